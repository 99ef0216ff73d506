// The advisor's board, with a clue's targets and nearest danger lit.

import { coordinate } from "../../game/keys.js";
import { h } from "../dom.js";
import { createGrid } from "../grid.js";
import { loadStyles } from "../lazy.js";
import { wordLabel } from "../word.js";

/** @import { Clue } from "./engine.js" */
/** @import { Position } from "./position.js" */

loadStyles("css/words.css", "css/board.css", "css/advisor.css");

/** @param {(cell: number) => unknown} onTap */
export function createBoard(onTap) {
  const grid = createGrid("Board", onTap);
  const element = h("div", { class: "pinned" }, h("div", { class: "board" }, grid.element));

  /** @type {(position: Position, clue?: Clue | null) => void} */
  function draw({ words, colours, covered }, clue) {
    const cards = words.map((word, cell) => {
      const isOpen = word !== "" && !covered[cell];
      const target = isOpen && clue?.targets.includes(word) ? "target" : "";
      const badge = target || (isOpen && clue?.danger?.word === word ? "danger" : "");
      const facts = [coordinate(cell), word, colours[cell], covered[cell] && "covered", badge];
      return {
        name: facts.filter(Boolean).join(", "),
        word: wordLabel(word),
        role: colours[cell],
        badge,
        looks: {
          found: covered[cell],
          lit: badge,
          threat: badge === "danger",
          unlit: clue && !badge,
        },
      };
    });
    grid.show(cards);
  }

  return { element, draw };
}
