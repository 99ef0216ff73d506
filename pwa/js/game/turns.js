// The rules of play, as a pure fold over a game's events. An event that the rules do not allow
// changes nothing.

import { marks } from "./events.js";
import { TEAMS } from "./keys.js";

/** @import { GameEvent, Giver } from "./events.js" */
/** @import { Key, Role, Side } from "./keys.js" */
/**
 * @typedef {object} Turn
 * @property {Giver} giver
 * @property {string} word
 * @property {number | "unlimited"} number
 * @property {{ cell: number, role: Role }[]} guesses
 * @property {number} event Where its clue stands in the list of events.
 */
/**
 * @typedef {object} Play
 * @property {"clue" | "guess" | "sudden-death" | "over"} phase
 * @property {Giver | null} giver Whose turn it is; null while either may start, or guess.
 * @property {Record<number, Role>} covered What each covered cell turned out to be.
 * @property {Record<Side, number[]>} missed Duet: cells found to be civilians on each side.
 * @property {number} guessesLeft
 * @property {number} turnsEnded
 * @property {number} turnLimit
 * @property {Turn[]} turns
 * @property {{ giver: Giver, event: number }[]} forfeits
 * @property {Outcome | null} outcome
 */
/**
 * @typedef {object} Outcome
 * @property {Giver | "both" | null} winner Duet is won by "both", or by nobody.
 * @property {"found" | "assassin" | "miss"} reason
 */

/** @type {Record<Giver, Giver>} */
export const OTHER = { red: "blue", blue: "red", a: "b", b: "a" };

/** @type {(key: Key) => Giver[]} */
export const givers = (key) => (key.variant === "duet" ? ["a", "b"] : TEAMS);

/** @type {(giver: Giver) => Side} */
export const sideOf = (giver) => (giver === "b" ? "b" : "a");

/** @type {(giver: Giver) => Role} */
export const ownRole = (giver) => (giver === "a" || giver === "b" ? "agent" : giver);

/**
 * The cells that a giver still has to get across.
 * @type {(key: Key, play: Play, giver: Giver) => number[]}
 */
export const remaining = (key, play, giver) =>
  key.roles[sideOf(giver)].flatMap((role, cell) =>
    role === ownRole(giver) && !(cell in play.covered) ? [cell] : [],
  );

/** @type {(play: Play, giver: Giver, cell: number) => boolean} */
export const canGuess = (play, giver, cell) =>
  !(cell in play.covered) && !play.missed[sideOf(giver)].includes(cell);

/** @type {(key: Key, events: GameEvent[]) => Play} */
export function fold(key, events) {
  const start = events.findIndex((event) => event.type === "track");
  const track = events[start];
  const first = opening(key, marks(events), track?.type === "track" ? track.turns : 9);
  if (start < 0) return first;
  return events.reduce(
    (play, event, at) => (at > start ? step(key, play, event, at) : play),
    first,
  );
}

/** @type {(key: Key, marked: Set<number>, turns: number) => Play} */
function opening(key, marked, turns) {
  const isDuet = key.variant === "duet";
  return checkWin(key, {
    phase: "clue",
    // With cards already marked, the game is under way and only the players know whose turn it is.
    giver: marked.size > 0 ? null : key.starts,
    covered: Object.fromEntries([...marked].map((c) => [c, isDuet ? "agent" : key.roles.a[c]])),
    missed: { a: [], b: [] },
    guessesLeft: 0,
    turnsEnded: 0,
    turnLimit: isDuet ? turns : Infinity,
    turns: [],
    forfeits: [],
    outcome: null,
  });
}

/** @type {(key: Key, play: Play, event: GameEvent, at: number) => Play} */
function step(key, play, event, at) {
  const { phase, giver } = play;
  if (event.type === "clue" && phase === "clue" && mayGive(key, play, event.giver)) {
    const { word, number } = event;
    const isCapped = key.variant !== "duet" && number !== 0 && number !== "unlimited";
    return {
      ...play,
      phase: "guess",
      giver: event.giver,
      guessesLeft: isCapped ? number + 1 : Infinity,
      turns: [...play.turns, { giver: event.giver, word, number, guesses: [], event: at }],
    };
  }
  if (event.type === "guess" && (phase === "guess" || phase === "sudden-death")) {
    const judge = giver ?? event.giver;
    const isAllowed = judge && mayGive(key, play, judge) && canGuess(play, judge, event.cell);
    return isAllowed ? guess(key, play, judge, event.cell) : play;
  }
  if (event.type === "forfeit" && giver) {
    return endTurn(key, { ...play, forfeits: [...play.forfeits, { giver, event: at }] }, giver);
  }
  const mayPass = event.type === "pass" && phase === "guess" && play.turns.at(-1)?.guesses.length;
  return giver && mayPass ? endTurn(key, play, giver) : play;
}

/** @type {(key: Key, play: Play, giver: Giver) => boolean} */
export const mayGive = (key, play, giver) =>
  givers(key).includes(giver) &&
  (play.giver ?? giver) === giver &&
  remaining(key, play, giver).length > 0;

/** @type {(key: Key, before: Play, giver: Giver, cell: number) => Play} */
function guess(key, before, giver, cell) {
  const isDuet = key.variant === "duet";
  const side = sideOf(giver);
  const role = key.roles[side][cell];
  const { phase, turns, covered, missed, guessesLeft } = before;
  const turn = phase === "guess" && turns.at(-1);
  // In Duet a civilian stays open to the other side, until both have missed it.
  const staysOpen = isDuet && role === "civilian" && canGuess(before, OTHER[giver], cell);
  const play = {
    ...before,
    guessesLeft: guessesLeft - 1,
    turns: turn ? turns.with(-1, { ...turn, guesses: [...turn.guesses, { cell, role }] }) : turns,
    covered: staysOpen ? covered : { ...covered, [cell]: role },
    missed: staysOpen ? { ...missed, [side]: [...missed[side], cell] } : missed,
  };

  if (role === "assassin") return end(play, isDuet ? null : OTHER[giver], "assassin");
  const checked = checkWin(key, play);
  if (checked.outcome) return checked;
  const isHit = role === ownRole(giver);
  if (play.phase === "sudden-death") return isHit ? play : end(play, null, "miss");
  const mayGoOn = isHit && play.guessesLeft > 0 && remaining(key, play, giver).length > 0;
  return mayGoOn ? play : endTurn(key, play, giver);
}

/** @type {(key: Key, play: Play, giver: Giver) => Play} */
function endTurn(key, play, giver) {
  const turnsEnded = play.turnsEnded + 1;
  if (turnsEnded === play.turnLimit) {
    return { ...play, turnsEnded, phase: "sudden-death", giver: null, guessesLeft: Infinity };
  }
  const next = remaining(key, play, OTHER[giver]).length > 0 ? OTHER[giver] : giver;
  return { ...play, turnsEnded, phase: "clue", giver: next, guessesLeft: 0 };
}

/** @type {(key: Key, play: Play) => Play} */
function checkWin(key, play) {
  const done = givers(key).filter((giver) => remaining(key, play, giver).length === 0);
  if (key.variant === "duet") return done.length === 2 ? end(play, "both", "found") : play;
  return done.length > 0 ? end(play, done[0], "found") : play;
}

/** @type {(play: Play, winner: Outcome["winner"], reason: Outcome["reason"]) => Play} */
const end = (play, winner, reason) => ({
  ...play,
  phase: "over",
  giver: null,
  guessesLeft: 0,
  outcome: { winner, reason },
});
