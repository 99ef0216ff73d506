// What a key shows until its spymaster asks for it.

import { VARIANT_NAMES } from "../../game/keys.js";
import { button, fill, h, icon } from "../dom.js";
import { styled } from "../lazy.js";
import { offlineNote } from "../offline.js";

/** @import { Side } from "../../game/keys.js" */
/** @import { Seat } from "./seat.js" */

const menu = () => styled(import("./menu.js"));

/** @param {Seat} seat */
export function createCover(seat) {
  const element = h("div", { class: "cover" });
  const note = offlineNote(seat.signal);
  const share = async () => (await menu()).share(seat);
  const restart = async () => (await menu()).restart(seat);
  const saveImage = async () => (await import("./image.js")).saveImage(seat);

  // Over plain HTTP the image is the last resort, so it must not need the network later.
  if (!isSecureContext) import("./image.js");

  /** @param {Side} side */
  async function choose(side) {
    const isSwitch = seat.game.events.length > 0 && seat.game.side && seat.game.side !== side;
    if (isSwitch) await (await menu()).switchSide(seat, side);
    else seat.update({ side });
  }

  /** @param {Side} side */
  const sideButton = (side) =>
    button(`Side ${side.toUpperCase()}`, () => choose(side), {
      "aria-pressed": `${seat.game.side === side}`,
    });

  function draw() {
    const { key, game } = seat;
    const isDuet = key.variant === "duet";
    const needsSide = isDuet && !game.side;
    const back = h(
      "div",
      { class: "back" },
      h("h2", {}, `${VARIANT_NAMES[key.variant]} key`),
      h("p", {}, isDuet ? "Take one side each." : "For spymasters' eyes only."),
      isDuet && h("div", { class: "row" }, sideButton("a"), sideButton("b")),
      button("Show key", () => seat.show(true), {
        class: "show",
        disabled: needsSide,
        tabindex: 0,
      }),
    );
    const actions = h(
      "div",
      { class: "row fill" },
      button([icon("qr"), "Share"], share),
      game.events.length > 0 && button("Start again", restart),
      !isSecureContext && button("Save as image", saveImage, { disabled: needsSide }),
    );
    fill(element, back, h("div", { class: "stack" }, actions, note));
    return element;
  }

  return { draw };
}
