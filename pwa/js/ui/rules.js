// The rules, in our own words.

import { capital, h } from "./dom.js";
import { loadStyles } from "./lazy.js";
import { page } from "./page.js";
import { swatch } from "./swatch.js";

/** @import { Role } from "../game/keys.js" */

loadStyles("css/parts.css", "css/home.css");

/** @type {[Role, string, string][]} */
const TOUCHES = [
  ["blue", "your own word", "Cover it. Guess again if you like, up to the number plus one."],
  ["civilian", "a civilian", "Your turn ends."],
  ["red", "the other team's word", "Cover it for them. Your turn ends."],
  ["assassin", "the assassin", "Your team loses at once."],
];

/** @type {(title: string, ...parts: (string | HTMLElement)[]) => HTMLElement} */
const section = (title, ...parts) =>
  h(
    "section",
    { class: "stack" },
    h("h2", {}, title),
    ...parts.map((part) => (typeof part === "string" ? h("p", {}, part) : part)),
  );

const touches = () =>
  h(
    "ul",
    { class: "touches stack" },
    ...TOUCHES.map(([role, what, effect]) =>
      h("li", {}, swatch(role), h("span", {}, h("b", {}, `${capital(what)}. `), effect)),
    ),
  );

/** @type {import("../main.js").Screen} */
export const screen = ({ extras }) =>
  page(
    { title: "Rules", back: extras.get("game") ?? "" },
    section(
      "Set up",
      "Make two teams, red and blue, each with one spymaster. Lay out 25 words in five rows of five.",
      "Only the spymasters see the key. It gives nine words to the team whose colour outlines " +
        "it, and that team starts. Eight belong to the other team, seven are civilians, and one " +
        "is the assassin. The first team to have all its words covered wins.",
    ),
    section(
      "A turn",
      "The spymaster says one word, or a real name, and how many of the team's words it points " +
        "to: “Cooking, 3”. The team touches words one at a time, and may stop after the first. " +
        "If blue is guessing and touches…",
      touches(),
      "After a clue for 0 or for “unlimited”, the team may guess for as long as it is right.",
    ),
    section(
      "Fair clues",
      "A clue is about meaning, never about spelling or where a card lies. Words that only sound " +
        "alike are fine, and covered words forbid nothing. Agree on one of two rules:",
      "No overlap: a clue may not contain a word on the table, or be contained in one. With " +
        "BLOCK on the table, “blockchain” is out; with STACK OVERFLOW, so is “flow”.",
      "No word forms: a clue may not be a form of a word on the table, or share part of a " +
        "compound. “Broken” is out with BREAK, but “sparrow” is fine with ROW.",
      "In doubt, the other spymaster decides, and sets the penalty.",
    ),
    section(
      "Pictures",
      "Lay 20 pictures in four rows of five. The starting team has eight, the other seven, with " +
        "four civilians and one assassin. Everything else is the same.",
    ),
    section(
      "Duet",
      "Two players face each other and win or lose together. Each sees one side of the key, with " +
        "nine agents and three assassins. The sides differ: between you there are 15 agents to find.",
      "Either player gives the first clue, and then you take turns. Only the clue giver's side " +
        "judges a guess. Keep guessing while you find agents. A civilian ends the turn, though " +
        "that word may still be an agent on the other side. An assassin ends the game.",
      "Once all nine agents on your side are found, your partner gives every clue. You have nine " +
        "turns, or 10 or 11 for an easier game. After that comes sudden death: no more clues, " +
        "and any miss loses.",
    ),
  );
