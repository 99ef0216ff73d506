// The key's panel while turns are tracked: whose turn it is, and the one thing to do next.

import { formatCode } from "../../game/codes.js";
import { TEAMS } from "../../game/keys.js";
import { canGuess, fold, givers, mayGive, OTHER, remaining } from "../../game/turns.js";
import { button, capital, h } from "../dom.js";
import { segments } from "../forms.js";
import { counter } from "../key/marks.js";
import { askLink } from "../key/words.js";
import { loadStyles } from "../lazy.js";
import { toast } from "../page.js";
import { counted } from "../plural.js";
import { createClock } from "./clock.js";
import { createClueForm } from "./clue-form.js";
import { openHistory } from "./history.js";
import { clueText, giverName, outcomeText } from "./names.js";

/** @import { Giver } from "../../game/events.js" */
/** @import { Key, Team } from "../../game/keys.js" */
/** @import { Play } from "../../game/turns.js" */
/** @import { Child } from "../dom.js" */
/** @import { Panel } from "../key/screen.js" */
/** @import { Seat } from "../key/seat.js" */

const DUET_AGENTS = 15;

loadStyles("css/play.css");

/** @type {(seat: Seat, clockSlot: HTMLElement) => { panel: () => Panel }} */
export function trackTurns(seat, clockSlot) {
  const { key } = seat;
  const clueForm = createClueForm(seat);
  const clock = createClock(seat, clockSlot);
  /** @type {Giver | null} Chosen by the players, for when the rules leave it open. */
  let chosen = null;

  /** @type {(play: Play) => Giver} */
  function giverOf(play) {
    const able = givers(key).filter((giver) => mayGive(key, play, giver));
    const usual = play.phase === "sudden-death" ? OTHER[seat.side] : (key.starts ?? seat.side);
    return [chosen, usual].find((giver) => giver && able.includes(giver)) ?? able[0];
  }

  /** @type {(play: Play, giver: Giver) => Child} */
  function chooser(play, giver) {
    if (play.giver || !givers(key).every((each) => mayGive(key, play, each))) return null;
    const isGuess = play.phase === "sudden-death";
    /** @param {Giver} each */
    const label = (each) =>
      isGuess ? `${giverName(OTHER[each])} guesses` : `${giverName(each)} starts`;
    const choices = Object.fromEntries(givers(key).map((each) => [each, label(each)]));
    /** @param {string} choice */
    const choose = (choice) => {
      chosen = /** @type {Giver} */ (choice);
      seat.refresh();
    };
    return segments("Whose move", choices, giver, choose, false);
  }

  /** @type {(play: Play, giver: Giver, cell: number) => void} */
  function tap(play, giver, cell) {
    if (play.phase === "over" || cell in play.covered) return;
    if (play.phase === "clue") toast("Give the clue first. Its word is optional.");
    else if (!canGuess(play, giver, cell)) toast(`That is a civilian on ${giverName(giver)}.`);
    else seat.record({ type: "guess", cell, giver });
  }

  /** @returns {Panel} */
  function panel() {
    const play = fold(key, seat.game.events);
    const giver = giverOf(play);
    const status = statusText(play);
    const choice = play.phase !== "over" && chooser(play, giver);
    clock.follow(play);
    return {
      covered: play.covered,
      noteOn: (cell) => noteOn(seat, play, cell),
      turn: key.starts && /** @type {Team | null} */ (play.giver),
      status,
      tap: (cell) => tap(play, giver, cell),
      content: [
        counters(key, play),
        h(
          "div",
          { class: "turn" },
          play.phase === "clue" && choice ? choice : headline(seat, play, status),
          play.phase === "clue" && clueForm.draw(play, giver),
          play.phase === "guess" && endTurnButton(seat, play),
          play.phase === "sudden-death" && choice,
          play.phase === "over" && afterGame(seat),
        ),
      ],
    };
  }

  return { panel };
}

/** @param {Play} play */
function statusText({ outcome, phase, giver, turns, guessesLeft }) {
  if (outcome) return outcomeText(outcome);
  if (phase === "sudden-death") return "Sudden death: no clues, and any miss loses.";
  if (!giver) return "Who gives the first clue?";
  if (phase === "clue") return `${giverName(giver)} gives a clue`;
  const left =
    guessesLeft === Infinity ? "no limit" : `${counted(guessesLeft, "guess", "guesses")} left`;
  return `${giverName(giver)}: ${clueText(turns[turns.length - 1])} · ${left}`;
}

/** @type {(seat: Seat, play: Play, status: string) => HTMLElement} */
function headline(seat, play, status) {
  // In Duet, the other player's clue comes from a side that this phone must not show.
  const isMine = play.phase === "clue" && (seat.key.starts || play.giver === seat.side);
  return h("p", { class: "headline" }, h("b", {}, status), isMine && askLink(seat));
}

/** @type {(key: Key, play: Play) => HTMLElement} */
function counters(key, play) {
  // Counted from what was covered, since a count from the key could tell of the other side.
  const found = Object.values(play.covered).filter((role) => role === "agent").length;
  const shown = key.starts
    ? TEAMS.map((team) =>
        counter(team, capital(team), remaining(key, play, team).length, team === play.giver),
      )
    : [
        counter("agent", "Agents", Math.max(0, DUET_AGENTS - found)),
        counter("civilian", "Turns", play.turnLimit - play.turnsEnded),
      ];
  return h("div", { class: "counters" }, ...shown);
}

/**
 * What a Duet guess has shown of a cell, beyond what this side's colour says.
 * @type {(seat: Seat, play: Play, cell: number) => string}
 */
function noteOn({ key, side }, play, cell) {
  if (play.covered[cell] === key.roles[side][cell]) return "";
  const missedOn = Object.entries(play.missed).find(([, cells]) => cells.includes(cell))?.[0];
  return play.covered[cell] ?? (missedOn ? `not ${missedOn.toUpperCase()}` : "");
}

/** @type {(seat: Seat, play: Play) => HTMLElement} */
const endTurnButton = (seat, play) =>
  play.turns.at(-1)?.guesses.length
    ? button("End turn", () => seat.record({ type: "pass" }))
    : h("p", { class: "hint" }, "Tap each word as it is touched.");

/** @param {Seat} seat */
function afterGame(seat) {
  const review = `#/review&game=${formatCode(seat.key)}`;
  return h(
    "div",
    { class: "row fill after-game" },
    seat.canAsk
      ? h("a", { class: "button", href: review }, "Review the clues")
      : button("Clue history", () => openHistory(seat)),
    h("a", { class: "button", href: "#" }, "New game"),
  );
}
