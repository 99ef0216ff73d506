// One clue in words: the risk first, and a percentage only where it has been calibrated.

import { button, capital, h } from "../dom.js";

/** @import { Clue } from "./engine.js" */

export const ROLE_NAMES = {
  own: "yours",
  opponent: "the other team's",
  civilian: "a civilian",
  assassin: "the assassin",
};

/** @param {number} chance */
export const percent = (chance) => `${Math.min(99, Math.round(chance * 100))}%`;

/**
 * @param {Clue} clue
 * @param {{ calibrated: boolean, isChosen: boolean, onChoose: () => unknown, note?: string }} options
 */
export function clueButton(clue, { calibrated, isChosen, onChoose, note }) {
  const { word, number, targets, risk, chance, danger } = clue;
  const odds = calibrated ? `${percent(chance)} chance of a clean turn. ` : "";
  const threat = danger ? `Nearest danger: ${danger.word}, ${ROLE_NAMES[danger.role]}.` : "";
  return button(
    [
      h("b", {}, h("bdi", {}, word), ` ${number}`, note && h("small", {}, ` ${note}`)),
      h("span", { class: `risk ${risk}` }, capital(risk)),
      h("span", { class: "targets" }, targets.join(", ")),
      isChosen && h("span", { class: "hint" }, odds + threat),
    ],
    onChoose,
    {
      class: "clue",
      "aria-pressed": `${isChosen}`,
      id: `clue-${encodeURI(word + number + (note ?? ""))}`,
    },
  );
}
