// The second step: colours by tapping, or from a key's code.

import { rotated } from "../../game/editing.js";
import { InputError } from "../../game/errors.js";
import { cellsFrom } from "../../game/layout.js";
import { parseLink } from "../../game/links.js";
import { t } from "../../game/messages.js";
import { giverName, roleName } from "../../game/names.js";
import { changeAdvisor, loadSketch } from "../../state/advisor.js";
import { onChange } from "../../state/storage.js";
import { createAdviceBoard } from "../../widgets/advice-board.js";
import { openMenu } from "../../widgets/dialog.js";
import { button, fill, h, icon } from "../../widgets/dom.js";
import { form, segments, submit, textInput } from "../../widgets/forms.js";
import { swatch } from "../../widgets/swatch.js";
import { teamChoice } from "./choices.js";
import { sketchTable } from "./tables.js";

/** @import { Key, Role, Side } from "../../game/keys.js" */

/** @param {AbortSignal} signal */
export function coloursStep(signal) {
  let brush = loadSketch().team;
  const board = createAdviceBoard((place) => {
    const { colours } = loadSketch();
    const colour = colours[place] === brush ? "civilian" : brush;
    changeAdvisor({ colours: colours.map((old, at) => (at === place ? colour : old)) });
  });
  const code = textInput({ "aria-label": t("Key code"), placeholder: t("Or a key's code") });
  const [brushes, team] = [h("div"), h("div")];

  function draw() {
    const sketch = loadSketch();
    /** @type {Role[]} */
    const teams = sketch.team === "agent" ? ["agent"] : ["red", "blue"];
    const roles = teams.concat("civilian", "assassin");
    if (!roles.includes(brush)) brush = sketch.team;
    const labels = roles.map((role) => [role, brushLabel(role, sketch.colours)]);
    /** @param {Role} role */
    const take = (role) => (brush = role);
    fill(brushes, segments(t("Tap cards to colour them"), Object.fromEntries(labels), brush, take));
    fill(team, teamChoice(sketchTable));
    board.draw(sketch);
  }

  function useCode() {
    const { key } = parseLink(code.value);
    if (!key) throw new InputError(t("Type the code shown under the QR code."));
    if (key.roles.a.length !== loadSketch().words.length) {
      throw new InputError(t("That key is for a board of another size."));
    }
    code.value = "";
    if (key.starts) return takeColours(key, "a");
    openMenu(t("Which side is yours?"), [
      [giverName("a"), () => takeColours(key, "a")],
      [giverName("b"), () => takeColours(key, "b")],
    ]);
  }

  function rotate() {
    const { colours, columns } = loadSketch();
    changeAdvisor({ colours: rotated(colours, columns) });
  }

  onChange(draw, signal);
  draw();
  const controls = h(
    "div",
    { class: "stack" },
    brushes,
    team,
    button(t("Find clues"), () => changeAdvisor({ step: "clues" }), { class: "primary" }),
    form(useCode, h("div", { class: "inline" }, code, submit(t("Use"), false))),
    button([icon("rotate"), t("Rotate the colours")], rotate, { "data-repeats": true }),
  );
  return [board.element, controls];
}

/** @type {(key: Key, side: Side) => void} */
const takeColours = (key, side) =>
  changeAdvisor({
    colours: cellsFrom(key.variant, side === "b").map((cell) => key.roles[side][cell]),
    team: key.starts ?? "agent",
  });

/** @type {(role: Role, colours: Role[]) => HTMLElement} */
const brushLabel = (role, colours) =>
  h(
    "span",
    { class: "brush" },
    swatch(role),
    h("span", { class: "spoken" }, roleName(role)),
    `${colours.filter((each) => each === role).length}`,
  );
