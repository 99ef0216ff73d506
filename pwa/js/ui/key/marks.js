// The plain panel: tap a cell to mark it found, and see how many are left.

import { marks } from "../../game/events.js";
import { TEAMS } from "../../game/keys.js";
import { capital, h, icon } from "../dom.js";

/** @import { Role } from "../../game/keys.js" */
/** @import { Panel } from "./screen.js" */
/** @import { Seat } from "./seat.js" */

/** @type {(role: Role, label: string, count: number, isOnTurn?: boolean) => HTMLElement} */
export const counter = (role, label, count, isOnTurn) =>
  h(
    "p",
    { class: `counter tint-${role}`, "aria-current": isOnTurn && "true" },
    role !== "civilian" && icon(role),
    `${label} `,
    h("b", {}, `${count} left`),
  );

/** @type {(seat: Seat) => Panel} */
export function marksPanel(seat) {
  const { key, game } = seat;
  const roles = key.roles[seat.side];
  const marked = marks(game.events);
  /** @type {Role[]} */
  const teams = key.starts ? TEAMS : ["agent"];
  const counters = teams.map((team) => {
    const left = roles.filter((role, cell) => role === team && !marked.has(cell));
    return counter(team, team === "agent" ? "Agents" : capital(team), left.length);
  });
  return {
    covered: Object.fromEntries([...marked].map((cell) => [cell, roles[cell]])),
    status: counters.map((element) => element.textContent).join(", "),
    tap: (cell) => seat.record({ type: marked.has(cell) ? "unmark" : "mark", cell }),
    content: [
      h("div", { class: "counters" }, ...counters),
      !game.words && h("p", { class: "hint" }, "Tap a card once it is found."),
    ],
  };
}
