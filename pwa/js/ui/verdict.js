// The referee's word on a clue.

import { referee } from "../game/referee.js";
import { h } from "./dom.js";
import { loadWordForms } from "./word-forms.js";

/** @import { Ruling } from "../game/referee.js" */

/** @type {["substring" | "word-forms", string][]} */
export const RULE_SETS = [
  ["substring", "No overlap with a word"],
  ["word-forms", "No form or part of a word"],
];
const LOOKS = {
  legal: ["good", "Legal."],
  illegal: ["error", "Not legal."],
  ask: ["warning", "Ask the other spymaster."],
};

/** @type {(clue: string, words: string[], rules: "substring" | "word-forms") => Promise<Ruling>} */
export const judge = async (clue, words, rules) =>
  referee({ clue, words, rules }, rules === "word-forms" ? await loadWordForms() : null);

/** @param {Ruling} ruling */
export function verdictNote({ verdict, reason }) {
  const [tone, lead] = LOOKS[verdict];
  return h("p", { class: `notice verdict ${tone}` }, h("b", {}, lead), ` ${reason}`);
}
