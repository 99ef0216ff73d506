// Everything a key can do beyond being looked at.

import { formatCode } from "../../game/codes.js";
import { isTracked } from "../../game/events.js";
import { wordsFragment } from "../../game/links.js";
import { confirmed, openMenu } from "../dialog.js";
import { gameName } from "../games.js";
import { styled } from "../lazy.js";
import { go } from "../page.js";
import { read, remove } from "../storage.js";

/** @import { Seat } from "./seat.js" */

/** @param {Seat} seat */
export async function share(seat) {
  seat.show(false);
  await (await styled(import("../share.js"))).shareKey(seat.key, seat.game.words);
}

/** @type {(seat: Seat, words: string[]) => Promise<void>} */
async function shareTable(seat, words) {
  seat.show(false);
  const text = "Open this on a TV or tablet. It holds the words and nothing of the key.";
  await (await styled(import("../share.js"))).shareWords(
    "Table view",
    text,
    wordsFragment("table", words),
  );
}

/** @param {Seat} seat */
export async function restart(seat) {
  if (await confirmed("Start again?", "This clears the marks and clues on this key.", "Clear")) {
    seat.update({ events: [], timer: null });
  }
}

/** @type {(seat: Seat, side: "a" | "b") => Promise<void>} */
export async function switchSide(seat, side) {
  const text = "This game is under way, and that side is your partner's.";
  if (await confirmed("Switch sides?", text, "Switch")) seat.update({ side });
}

/** @param {Seat} seat */
async function forget(seat) {
  if (await confirmed("Forget this key?", "Its marks and words leave this phone.", "Forget")) {
    remove(gameName(seat.key));
    if (read("advisor")?.game === formatCode(seat.key)) remove("advisor");
    go("");
  }
}

/** @param {Seat} seat */
export function openKeyMenu(seat) {
  const { key, game } = seat;
  const { words, events } = game;
  const code = formatCode(key);
  const hasSide = key.variant !== "duet" || game.side !== null;
  const tracks = isTracked(events);
  const hasClues = events.some((event) => event.type === "clue");
  const options = () => styled(import("../play/options.js"));
  openMenu("This key", [
    ["Share by QR code", () => share(seat)],
    hasSide && ["Save as image", async () => (await import("./image.js")).saveImage(seat)],
    hasSide && [
      words ? "Edit the words" : "Add the table's words",
      () => go(`/board&game=${code}`),
    ],
    hasSide && !tracks && ["Track turns", async () => (await options()).startTracking(seat)],
    tracks && [
      "Clue history",
      async () => (await styled(import("../play/history.js"))).openHistory(seat),
    ],
    tracks && ["Timer and referee", async () => (await options()).openOptions(seat)],
    seat.canAsk && ["Ask for a clue", () => go(`/advisor&game=${code}`)],
    seat.canAsk && hasClues && ["Review the clues", () => go(`/review&game=${code}`)],
    words && ["Put the words on a big screen", () => shareTable(seat, words)],
    ["Rules", () => go(`/rules&game=${code}`)],
    events.length > 0 && ["Start again", () => restart(seat)],
    ["Forget this key", () => forget(seat)],
  ]);
}
