// The rules, in our own words.

import { t } from "../game/messages.js";
import { clueText, giverName } from "../game/names.js";
import { h } from "../widgets/dom.js";
import { page } from "../widgets/page.js";
import { chip, swatch } from "../widgets/swatch.js";

/** @import { Role, Team } from "../game/keys.js" */

/** @type {(title: string, ...parts: (string | HTMLElement)[]) => HTMLElement} */
const section = (title, ...parts) =>
  h(
    "section",
    { class: "stack" },
    h("h2", {}, title),
    ...parts.map((part) => (typeof part === "string" ? h("p", {}, part) : part)),
  );

/** @type {(role: Role, text: string) => HTMLElement} */
const touch = (role, text) => h("li", {}, swatch(role), h("span", {}, text));

/** @type {(team: Team, word: string, number: number, touched: [Role, string][], text: string) => HTMLElement} */
const turn = (team, word, number, touched, text) =>
  h(
    "li",
    { class: "card stack" },
    h("b", {}, `${giverName(team)} · ${clueText({ word, number })}`),
    h("p", { class: "chips" }, ...touched.map(([role, card]) => chip(role, card))),
    h("p", {}, text),
  );

/** @type {(question: string, answer: string) => HTMLElement} */
const question = (question, answer) =>
  h("details", {}, h("summary", {}, question), h("p", {}, answer));

const example = () =>
  h(
    "ol",
    { class: "example stack" },
    turn(
      "blue",
      t("Sky"),
      3,
      [
        ["blue", t("Moon")],
        ["blue", t("Cloud")],
        ["civilian", t("Bird")],
      ],
      t(
        "Two right, then a civilian, so the turn ends. The spymaster meant the star, and says nothing.",
      ),
    ),
    turn(
      "red",
      t("Fruit"),
      2,
      [
        ["red", t("Apple")],
        ["red", t("Lemon")],
      ],
      t("Both right. Red may make one more guess, but has no idea, and stops."),
    ),
    turn(
      "blue",
      t("Music"),
      1,
      [
        ["blue", t("Piano")],
        ["blue", t("Star")],
      ],
      t("Blue spends its extra guess on the word left over from its first clue."),
    ),
    turn(
      "red",
      t("Animal"),
      2,
      [
        ["red", t("Horse")],
        ["assassin", t("Snake")],
      ],
      t("The spymaster overlooked the assassin. Blue wins at once."),
    ),
  );

/** @type {import("../main.js").Screen} */
export const rulesScreen = ({ extras }, _, { back }) =>
  page(
    { title: t("Rules"), back: back ?? extras.get("game") ?? "" },
    section(
      t("Set up"),
      t(
        "Make two teams, red and blue, each with one spymaster. Lay out 25 words in five rows of five.",
      ),
      t(
        "Only the spymasters see the key. The team whose colour outlines it starts, and has nine words. The other team has eight, seven are civilians, and one is the assassin. The first team to have all its words covered wins.",
      ),
    ),
    section(
      t("A turn"),
      t(
        "The spymaster says one word, or a real name, and how many of the team's words it points to. The team touches words one at a time, and may stop after the first.",
      ),
      h(
        "ul",
        { class: "touches stack" },
        touch("blue", t("Your own word: cover it. You may go on, up to the number plus one.")),
        touch("civilian", t("A civilian: your turn ends.")),
        touch("red", t("The other team's word: cover it for them. Your turn ends.")),
        touch("assassin", t("The assassin: your team loses at once.")),
      ),
    ),
    section(t("An example game"), example()),
    section(
      t("Common questions"),
      h(
        "div",
        {},
        question(
          t("Which clues are allowed?"),
          t(
            "A clue is about meaning, never about spelling or where a card lies. Agree on one rule: a clue may not overlap a word on the table at all, or it may not be a form or a part of one. Covered words forbid nothing.",
          ),
        ),
        question(
          t("What if a clue is not allowed?"),
          t(
            "The other spymaster decides. Usually the turn ends, and that spymaster may cover one of their own words. In Duet, discard a turn and guess anyway.",
          ),
        ),
        question(
          t("What do 0 and ∞ mean?"),
          t(
            "0 says that none of your words fits the clue. ∞ leaves the number open, so that the team can go back to earlier clues. After either, guess for as long as you are right.",
          ),
        ),
        question(
          t("May we guess a word from an earlier clue?"),
          t("Yes, at any time. That is what the extra guess is for."),
        ),
        question(t("What if we touch the other team's last word?"), t("They win.")),
      ),
    ),
    section(
      t("Pictures"),
      t(
        "Lay 20 pictures in four rows of five. The starting team has eight and the other seven, with four civilians and one assassin.",
      ),
    ),
    section(
      t("Family"),
      t(
        "A short game for children, on four rows of four. The starting team has six cards and the other five. There is no assassin.",
      ),
    ),
    section(
      t("Duet"),
      t(
        "Two players win or lose together. Each sees one side of the key, with nine agents and three assassins. The sides differ: between you there are 15 agents to find.",
      ),
      t(
        "Either player gives the first clue, and then you take turns. Only the clue giver's side judges a guess. Keep guessing while you find agents. A civilian ends the turn, though that word may be an agent on the other side. An assassin ends the game.",
      ),
      t(
        "Once all nine agents on your side are found, your partner gives every clue. After nine turns comes sudden death: no more clues, and any miss loses.",
      ),
    ),
  );
