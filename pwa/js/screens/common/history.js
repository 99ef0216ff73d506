// Every turn so far, with what was touched in it.

import { VARIANTS } from "../../game/keys.js";
import { cellsFrom, coordinate } from "../../game/layout.js";
import { t } from "../../game/messages.js";
import { clueText, giverName, roleName } from "../../game/names.js";
import { loadSeat, viewFrom } from "../../state/seats.js";
import { openDialog } from "../../widgets/dialog.js";
import { h } from "../../widgets/dom.js";
import { chip } from "../../widgets/swatch.js";

/** @import { Turn } from "../../game/turns.js" */
/** @import { Game } from "../../state/games.js" */

/** @type {(game: Game, turn: Turn) => HTMLElement} */
export function guessChips(game, { guesses }) {
  const { variant } = game.setup;
  const cells = cellsFrom(variant, viewFrom(game, loadSeat(game.id)).isAcross);
  const chips = guesses.map(({ cell, role }) =>
    chip(
      role,
      game.words?.[cell] || coordinate(cells.indexOf(cell), VARIANTS[variant].columns),
      h("span", { class: "spoken" }, `, ${roleName(role)}`),
    ),
  );
  return h("p", { class: "chips" }, ...chips);
}

/** @param {Game} game */
export function openHistory(game) {
  const items = game.play.turns.map((turn) => {
    const { giver, clue, penalty, isSuddenDeath } = turn;
    const what = [
      clue && clueText(clue),
      isSuddenDeath && t("Sudden death"),
      penalty && t("Penalty"),
    ].filter(Boolean);
    return h("li", {}, h("b", {}, [giverName(giver), ...what].join(" · ")), guessChips(game, turn));
  });
  openDialog(t("History"), h("ol", { class: "history stack" }, ...items));
}
