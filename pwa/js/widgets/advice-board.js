// The advisor's board, with a clue's targets and its nearest danger lit.

import { coordinate } from "../game/layout.js";
import { t } from "../game/messages.js";
import { roleName } from "../game/names.js";
import { cardForm, cardName } from "../game/words.js";
import { h } from "./dom.js";
import { createGrid } from "./grid.js";

/** @import { Clue } from "../advisor/teammate.js" */
/** @import { Outlook } from "../game/outlook.js" */

/** @param {(place: number) => unknown} onTap */
export function createAdviceBoard(onTap) {
  const grid = createGrid(t("The table"), onTap);
  const element = h("div", { class: "pinned" }, h("div", { class: "board" }, grid.element));

  /** @type {(outlook: Outlook, clue?: Clue | null, linked?: string[]) => void} */
  function draw({ words, colours, covered, columns }, clue, linked = []) {
    const targets = (clue?.targets ?? linked).map(cardForm);
    const cards = words.map((word, at) => {
      const isOpen = word !== "" && !covered[at];
      const target = isOpen && targets.includes(cardForm(word));
      const threat = isOpen && cardForm(clue?.danger?.word ?? "") === cardForm(word);
      const badge = linked.includes(word)
        ? t("linked")
        : (target && t("target")) || (threat && t("danger")) || "";
      const facts = [cardName(word), roleName(colours[at]), covered[at] && t("covered"), badge];
      return {
        name: [coordinate(at, columns), ...facts].filter(Boolean).join(", "),
        word,
        role: colours[at],
        badge,
        looks: { found: covered[at], target, threat, unlit: targets.length > 0 && !badge },
      };
    });
    grid.show(cards, { columns });
  }

  return { element, draw };
}
