// The referee's word on a clue.

import { t } from "../game/messages.js";
import { h } from "./dom.js";

/** @import { Ruling } from "../game/referee.js" */

/** @returns {["substring" | "word-forms", string][]} */
export const ruleSets = () => [
  ["substring", t("No overlap with a word")],
  ["word-forms", t("No form or part of a word")],
];

/** @param {Ruling} ruling */
export function verdictNote({ verdict, reason }) {
  const [tone, lead] = {
    legal: ["good", t("Legal.")],
    illegal: ["error", t("Not legal.")],
    ask: ["warning", t("Ask the other spymaster.")],
  }[verdict];
  return h("p", { class: `notice verdict ${tone}` }, h("b", {}, lead), ` ${reason}`);
}
