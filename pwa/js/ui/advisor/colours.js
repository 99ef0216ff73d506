// The second step: colours from a key's code, or by tapping.

import { rotated } from "../../game/board.js";
import { InputError } from "../../game/errors.js";
import { cellsFrom } from "../../game/keys.js";
import { parseLink } from "../../game/links.js";
import { openMenu } from "../dialog.js";
import { button, capital, fill, h, icon } from "../dom.js";
import { form, segments, submit, textInput } from "../forms.js";
import { swatch } from "../swatch.js";
import { createBoard } from "./board.js";
import { SIZE } from "./state.js";

/** @import { Key, Role, Side } from "../../game/keys.js" */
/** @import { State, Store } from "./state.js" */

/** @type {(state: State, onChoose: (team: Role) => unknown) => HTMLElement | null} */
export const teamChoice = ({ team }, onChoose) =>
  team === "agent"
    ? null
    : segments(
        "My team",
        {
          red: [h("span", { class: "inline" }, icon("red"), "I am red")],
          blue: [h("span", { class: "inline" }, icon("blue"), "I am blue")],
        },
        team,
        onChoose,
        false,
      );

/** @type {(store: Store, open: (step: State["step"]) => void) => HTMLElement[]} */
export function coloursStep({ state, save }, open) {
  let brush = state.team;
  const board = createBoard((cell) => {
    const colour = state.colours[cell] === brush ? "civilian" : brush;
    change({ colours: state.colours.with(cell, colour) });
  });
  const code = textInput({ "aria-label": "Key code", placeholder: "Or a key's code" });
  const [brushes, team] = [h("div"), h("div")];

  /** @param {Partial<State>} next */
  function change(next) {
    save(next);
    /** @type {Role[]} */
    const teams = state.team === "agent" ? ["agent"] : ["red", "blue"];
    const colours = teams.concat("civilian", "assassin");
    if (!colours.includes(brush)) brush = state.team;
    const choices = Object.fromEntries(
      colours.map((colour) => [colour, brushLabel(state, colour)]),
    );
    /** @param {string} chosen */
    const pick = (chosen) => (brush = /** @type {Role} */ (chosen));
    fill(brushes, segments("Tap cards to colour them", choices, brush, pick));
    fill(
      team,
      teamChoice(state, (chosen) => save({ team: chosen })),
    );
    board.draw(state);
  }

  /** @type {(key: Key, side: Side) => void} */
  function take(key, side) {
    code.value = "";
    const colours = cellsFrom(key, side).map((cell) => key.roles[side][cell]);
    change({ colours, team: key.starts ?? "agent", game: "" });
  }

  function useCode() {
    const { key } = parseLink(code.value);
    if (!key) throw new InputError("Type the code shown at the top of the key.");
    if (key.roles.a.length !== SIZE) throw new InputError("A Pictures key has too few cards.");
    if (key.starts) return take(key, "a");
    openMenu("Which side is yours?", [
      ["Side A", () => take(key, "a")],
      ["Side B", () => take(key, "b")],
    ]);
  }

  change({});
  const rotate = () => change({ colours: rotated(state.colours), game: "" });
  const controls = h(
    "div",
    { class: "stack" },
    brushes,
    form(useCode, h("div", { class: "inline" }, code, submit("Use", false))),
    team,
    button([icon("rotate"), "Rotate the colours"], rotate, { "data-repeats": true }),
    button("Find clues", () => open("clues"), { class: "primary" }),
  );
  return [board.element, controls];
}

/** @type {(state: State, colour: Role) => HTMLElement} */
const brushLabel = ({ colours }, colour) =>
  h(
    "span",
    { class: "brush" },
    swatch(colour),
    h("span", { class: "spoken" }, capital(colour)),
    `${colours.filter((each) => each === colour).length}`,
  );
