// The menu entries that a game has on any screen.

import { FEWEST_TURNS, MOST_TURNS } from "../../game/events.js";
import { t, tn } from "../../game/messages.js";
import { giverOn } from "../../game/moves.js";
import { startTimer } from "../../game/timer.js";
import { go } from "../../platform/navigation.js";
import { eveningScore, resetScore } from "../../state/evening.js";
import { act, loadGame, timeIn } from "../../state/games.js";
import { loadSeat } from "../../state/seats.js";
import { closeDialog, confirmed, openDialog } from "../../widgets/dialog.js";
import { button, h } from "../../widgets/dom.js";
import { field, select } from "../../widgets/forms.js";
import { scoreLine } from "../../widgets/score.js";
import { ruleSets } from "../../widgets/verdict.js";
import { openPenalties } from "./clue-form.js";
import { openHistory } from "./history.js";
import { languageChoice } from "./language-choice.js";

/** @import { Settings } from "../../game/events.js" */
/** @import { Game } from "../../state/games.js" */
/** @import { Action } from "../../widgets/dialog.js" */

const TURN_SECONDS = [30, 60, 120, 180, 300];

/** @type {(game: Game, here: string) => Action[]} `here` is the screen's own address. */
export function gameActions(game, here) {
  const { id, play, moves, meanings, room } = game;
  const mayChange = room?.place !== "guesser";
  return [
    meanings && [t("Glossary"), () => openGlossary(game)],
    play.turns.length > 0 && [t("History"), () => openHistory(game)],
    [t("Settings"), () => openSettings(id)],
    [t("Rules"), () => go("/rules", { back: here })],
    mayChange && moves.length > 0 && [t("Start again"), () => startAgain(id)],
  ];
}

/** @param {string} id */
async function startAgain(id) {
  if (
    await confirmed(
      t("Start again?"),
      t("Every card is uncovered. The words stay."),
      t("Start again"),
    )
  ) {
    act(id, () => [{ type: "restart" }]);
  }
}

/** @param {Game} game */
export function openGlossary({ words, meanings }) {
  const entries = (words ?? [])
    .map((word, cell) => [word, meanings?.[cell] ?? ""])
    .filter(([, meaning]) => meaning)
    .sort(([a], [b]) => a.localeCompare(b));
  const rows = entries.flatMap(([word, meaning]) => [
    h("dt", { dir: "auto" }, word),
    h("dd", { dir: "auto" }, meaning),
  ]);
  openDialog(t("Glossary"), h("dl", { class: "glossary" }, ...rows));
}

/** @param {string} id */
function openSettings(id) {
  const game = loadGame(id);
  const done = button(t("Done"), closeDialog, { class: "primary" });
  openDialog(
    t("Settings"),
    ...(game.room?.place === "guesser" ? [] : gameSettings(game)),
    field(t("Language"), languageChoice()),
    done,
  );
}

/** @param {Game} game */
function gameSettings(game) {
  const { id, setup, settings, timer, play, room } = game;
  /** @param {Partial<Settings>} settings */
  const change = (settings) => act(id, () => [{ type: "settings", settings }]);
  /** @param {string} seconds */
  const setTimer = (seconds) =>
    act(id, (now) => [
      { type: "timer", timer: +seconds ? startTimer(+seconds, timeIn(now)) : null },
    ]);
  /** @type {[string, string][]} */
  const times = TURN_SECONDS.map((seconds) => [
    `${seconds}`,
    seconds < 60
      ? tn("{count} second", "{count} seconds", seconds)
      : tn("{count} minute", "{count} minutes", seconds / 60),
  ]);
  /** @type {(label: string, name: "turns" | "mistakes", fewest: number) => HTMLElement} */
  function limit(label, name, fewest) {
    /** @type {[string, string][]} */
    const counts = Array.from({ length: MOST_TURNS - fewest + 1 }, (_, n) => [
      `${fewest + n}`,
      `${fewest + n}`,
    ]);
    // With other limits it is no longer that mission.
    return field(
      label,
      select(counts, `${settings[name]}`, (count) =>
        change({ [name]: Number(count), mission: "" }),
      ),
    );
  }
  function newScore() {
    closeDialog();
    resetScore(id);
  }
  const score = (!room || room.place === "host") && scoreLine(eveningScore(game));
  return [
    field(
      t("Time for a turn"),
      select([["0", t("No timer")], ...times], `${timer?.seconds ?? 0}`, setTimer),
      t("When time is up the screen flashes, with a chime if the sound is on."),
    ),
    field(
      t("Rule for clues"),
      select(ruleSets(), settings.rules, (rules) => change({ rules })),
    ),
    !setup.starts &&
      h(
        "div",
        { class: "row fill" },
        limit(t("Turns"), "turns", FEWEST_TURNS),
        limit(t("Mistakes"), "mistakes", 0),
      ),
    !play.outcome &&
      play.turnsLeft > 0 &&
      button(t("Penalty for an illegal clue"), () =>
        openPenalties(game, giverOn(game, loadSeat(id).side)),
      ),
    score && h("div", { class: "row fill" }, score, button(t("Reset the score"), newScore)),
  ];
}
