// A live game as a screen meets it: the light that says whether it is in touch, and the next game.

import { t } from "../../game/messages.js";
import { go } from "../../platform/navigation.js";
import { loadGame } from "../../state/games.js";
import { stayInTouch } from "../../state/live.js";
import { changeSeat, loadSeat } from "../../state/seats.js";
import { onChange } from "../../state/storage.js";
import { choice, confirmed } from "../../widgets/dialog.js";
import { button, fill, h } from "../../widgets/dom.js";
import { toast } from "../../widgets/messages.js";

/** @import { Game } from "../../state/games.js" */

/**
 * Keep the game in step with its room, if it has one, and follow the room to its next game.
 * @type {(id: string, slot: HTMLElement, signal: AbortSignal) => void}
 */
export function goLive(id, slot, signal) {
  let problem = "";
  function draw() {
    const { room } = loadGame(id);
    const label = problem
      ? t("Out of touch")
      : room?.seat
        ? t("Spymaster {seat}", { seat: room.seat })
        : t("Live");
    const explain = () =>
      toast(
        problem
          ? `${problem} ${t("Play on: it catches up by itself.")}`
          : t("Every device in this game sees each move."),
      );
    fill(
      slot,
      room &&
        (room.hasJoined || problem) &&
        button(h("span", {}, label), explain, { class: problem ? "quiet lost" : "quiet" }),
    );
  }
  onChange(draw, signal);
  stayInTouch(id, signal, {
    onTouch(latest) {
      if (latest === problem) return;
      problem = latest;
      draw();
    },
    onNextGame(next) {
      const { key, room } = loadGame(next);
      if (!key && loadGame(id).key) toast(t("A new game has begun, and you are a guesser."));
      // Duet partners keep their sides, so they cannot both pick the same one.
      if (key && !key.starts) changeSeat(next, { side: loadSeat(next).side ?? loadSeat(id).side });
      go(key ? next : `/watch&room=${room?.id}`, {}, true);
    },
    onClosed: () => toast(t("The live game has closed. Scan the QR code again to join a new one.")),
  });
  draw();
}

/**
 * Ask whatever must be settled before the next game. The answer is the spymasters who will get its
 * key, or undefined if there is to be no next game yet.
 * @type {(game: Game | null, isReplaced: boolean) => Promise<number[] | undefined>}
 */
export async function whoStays(game, isReplaced) {
  if (!game) return [];
  const seats = game.room?.place === "host" ? game.room.seats : [];
  const isUnfinished = game.play.applied.length > 0 && !game.play.outcome;
  const warning = t("This game is not finished.");
  if (seats.length === 0) {
    return !isUnfinished ||
      !isReplaced ||
      (await confirmed(t("Next game?"), warning, t("Next game")))
      ? []
      : undefined;
  }
  const text = t(
    "Phones that stay get the new key by themselves. The others become guessers, and new spymasters scan.",
  );
  /** @type {[string, number[]][]} */
  const alone =
    seats.length > 1 ? seats.map((seat) => [t("Only Spymaster {seat}", { seat }), [seat]]) : [];
  return choice(t("Who stays spymaster?"), isUnfinished ? `${warning} ${text}` : text, [
    [t("Same spymasters"), seats],
    [t("New spymasters"), []],
    ...alone,
  ]);
}
