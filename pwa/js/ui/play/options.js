// Turning turn tracking on and off, and its settings.

import { startTimer } from "../../game/timer.js";
import { fold } from "../../game/turns.js";
import { confirmed, openDialog, openMenu } from "../dialog.js";
import { button, h } from "../dom.js";
import { field, select } from "../forms.js";
import { RULE_SETS } from "../verdict.js";

/** @import { Seat } from "../key/seat.js" */

/** @type {[string, string][]} */
const TIMES = [
  ["0", "No timer"],
  ["30", "30 seconds"],
  ["60", "1 minute"],
  ["120", "2 minutes"],
  ["180", "3 minutes"],
  ["300", "5 minutes"],
];

/** @param {Seat} seat */
export function startTracking(seat) {
  /** @param {number} turns */
  const start = (turns) => () => seat.record({ type: "track", turns });
  if (seat.key.starts) return start(9)();
  openMenu("How many turns?", [
    ["9 turns", start(9)],
    ["10 turns, easier", start(10)],
    ["11 turns, easiest", start(11)],
  ]);
}

/** @param {Seat} seat */
async function stopTracking(seat) {
  const text = "Found cards stay marked. The clue history is cleared.";
  if (!(await confirmed("Stop tracking turns?", text, "Stop"))) return;
  // In Duet a mark stands for an agent.
  const cells = Object.entries(fold(seat.key, seat.game.events).covered)
    .filter(([, role]) => seat.key.starts || role === "agent")
    .map(([cell]) => Number(cell));
  seat.update({ events: cells.map((cell) => ({ type: "mark", cell })), timer: null });
}

/** @param {Seat} seat */
export function openOptions(seat) {
  const { timer, rules, words, events } = seat.game;
  const play = fold(seat.key, events);
  /** @param {string} seconds */
  const setTimer = (seconds) =>
    seat.update({ timer: +seconds ? startTimer(+seconds, play.turnsEnded, Date.now()) : null });
  /** @param {() => unknown} action */
  const closing = (action) => () => {
    dialog.close();
    return action();
  };
  const dialog = openDialog(
    "Timer and referee",
    field("Time for a turn", select(TIMES, `${timer?.seconds ?? 0}`, setTimer)),
    field(
      "Rule for clues",
      select(RULE_SETS, rules, (chosen) => seat.update({ rules: chosen })),
      words ? "You can always overrule the referee." : "The referee needs the table's words.",
    ),
    h(
      "div",
      { class: "row fill" },
      play.giver &&
        button(
          "Lose this turn",
          closing(() => seat.record({ type: "forfeit" })),
        ),
      button(
        "Stop tracking turns",
        closing(() => stopTracking(seat)),
      ),
    ),
    button("Done", () => dialog.close(), { class: "primary" }),
  );
}
