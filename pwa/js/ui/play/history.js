// Every clue so far, with what was touched for it, and every turn that was lost.

import { cellsFrom, coordinate } from "../../game/keys.js";
import { fold } from "../../game/turns.js";
import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { chip } from "../swatch.js";
import { clueText, giverName } from "./names.js";

/** @import { Key } from "../../game/keys.js" */
/** @import { Game } from "../../game/saved.js" */
/** @import { Turn } from "../../game/turns.js" */

/** @type {(key: Key, game: Game, turn: Turn) => HTMLElement} */
export function guessChips(key, { words, side }, { guesses }) {
  const chips = guesses.map(({ cell, role }) =>
    chip(
      role,
      words?.[cell] || coordinate(cellsFrom(key, side ?? "a").indexOf(cell)),
      h("span", { class: "spoken" }, `, ${role}`),
    ),
  );
  return h("p", { class: "chips" }, ...(chips.length > 0 ? chips : ["No guesses"]));
}

/** @param {{ key: Key, game: Game }} seat */
export function openHistory({ key, game }) {
  const { turns, forfeits } = fold(key, game.events);
  const clues = turns.map((turn) => ({
    at: turn.event,
    content: [
      h("b", {}, `${giverName(turn.giver)}: ${clueText(turn)}`),
      guessChips(key, game, turn),
    ],
  }));
  const lost = forfeits.map(({ giver, event }) => ({
    at: event,
    content: [`${giverName(giver)} lost the turn.`],
  }));
  const items = [...clues, ...lost]
    .sort((a, b) => a.at - b.at)
    .map(({ content }) => h("li", {}, ...content));
  openDialog(
    "Clue history",
    items.length > 0 ? h("ol", { class: "history stack" }, ...items) : h("p", {}, "No clues yet."),
  );
}
