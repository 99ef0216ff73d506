// What a key shows until its spymaster asks for it.

import { isCooperative, SIDES } from "../../game/keys.js";
import { t } from "../../game/messages.js";
import { giverName, outcomeName, variantName } from "../../game/names.js";
import { changeSeat, loadSeat } from "../../state/seats.js";
import { button, h } from "../../widgets/dom.js";

/** @import { Side } from "../../game/keys.js" */
/** @import { Game } from "../../state/games.js" */
/** @import { Seat } from "../../state/seats.js" */
/** @import { Ask } from "./questions.js" */

/** @type {(id: string, side: Side, ask: Ask) => Promise<void>} */
async function takeSide(id, side, ask) {
  const seat = loadSeat(id);
  const isSwitch = seat.hasSeen && seat.side !== null && seat.side !== side;
  if (!isSwitch || (await ask("switchSides"))) {
    changeSeat(id, { side });
  }
}

/** @type {(game: Game, seat: Seat, onShow: () => unknown, ask: Ask) => HTMLElement} */
export function keyBack({ id, setup, play }, seat, onShow, ask) {
  const hasSides = isCooperative(setup);
  const sides = SIDES.map((side) =>
    button(giverName(side), () => takeSide(id, side, ask), {
      "aria-pressed": `${seat.side === side}`,
    }),
  );
  return h(
    "div",
    { class: "back" },
    hasSides
      ? h("div", { class: "row" }, ...sides)
      : h("span", { class: "stamp", "data-text": t("Top secret") }),
    h("h2", {}, play.outcome ? outcomeName(play.outcome) : variantName(setup.variant)),
    h("p", {}, hasSides ? t("Take one side each.") : t("For spymasters' eyes only.")),
    button(t("Show key"), onShow, { class: "show", disabled: hasSides && !seat.side }),
  );
}
