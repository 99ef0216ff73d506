// The rules of play, as a pure fold over a game's moves. A move that the rules do not allow
// changes nothing. Clues are optional: a guess with none begins a turn that has no cap.

import { isCooperative, SIDES, TEAMS, VARIANTS } from "./keys.js";

/** @import { Clue, Giver, Move, Penalty, Settings } from "./events.js" */
/** @import { Key, Role, Side, Team, Variant } from "./keys.js" */
/**
 * What is known of the key. A guesser's device has no roles, and learns each from its guess.
 * @typedef {{ variant: Variant, starts: Team | null, roles?: Key["roles"] }} Setup
 */
/**
 * @typedef {object} Turn
 * @property {number} number How many turns had ended before it.
 * @property {Giver} giver
 * @property {(Clue & { move: number }) | null} clue With its place in the list of moves.
 * @property {{ cell: number, role: Role }[]} guesses
 * @property {Penalty | null} penalty
 * @property {boolean} isSuddenDeath
 */
/**
 * @typedef {object} Outcome
 * @property {Giver | "both" | null} winner Duet is won by "both", or by nobody.
 * @property {"found" | "assassin" | "miss" | "turns"} reason
 */
/**
 * @typedef {object} Play
 * @property {Giver | null} giver Whose turn it is; null while either Duet side may start.
 * @property {Record<number, Role>} covered What each covered cell turned out to be.
 * @property {Record<Side, number[]>} missed Duet: cells found to be civilians on each side.
 * @property {Side[]} done Duet: the sides that have announced that they have no agents left.
 * @property {Turn[]} turns
 * @property {number} turnsEnded
 * @property {number} turnsLeft With none left, Duet is in sudden death.
 * @property {number} mistakesLeft
 * @property {boolean} mayCover A penalty lets the team on turn cover one of its words first.
 * @property {number[]} applied The places of the moves that counted.
 * @property {Outcome | null} outcome
 */

/** @type {Record<Giver, Giver>} */
export const OTHER = { red: "blue", blue: "red", a: "b", b: "a" };

/** @type {(setup: Setup) => Giver[]} */
export const givers = (setup) => (isCooperative(setup) ? SIDES : TEAMS);

/** @type {(giver: Giver) => Side} */
export const sideOf = (giver) => (giver === "b" ? "b" : "a");

/** @type {(giver: Giver) => Role} */
export const ownRole = (giver) => (giver === "a" || giver === "b" ? "agent" : giver);

/** @type {(play: Play, giver: Giver, cell: number) => boolean} */
export const canGuess = (play, giver, cell) =>
  !(cell in play.covered) && !play.missed[sideOf(giver)].includes(cell);

/**
 * How many cards of a role are still to be found, which anyone at the table can count.
 * @type {(setup: Setup, play: Play, role: Role) => number}
 */
export function cardsLeft({ variant, starts }, play, role) {
  const layout = VARIANTS[variant].layouts.find((each) => each.starts === starts);
  if (!layout) return Infinity;
  const kinds = Object.entries(layout.cells).filter(([kind]) => kind.includes(role));
  const found = Object.values(play.covered).filter((each) => each === role);
  return kinds.reduce((sum, [, count]) => sum + count, 0) - found.length;
}

/** @type {(setup: Setup, play: Play, giver: Giver) => boolean} */
export const hasWordsLeft = ({ roles }, play, giver) =>
  roles
    ? roles[sideOf(giver)].some((role, cell) => role === ownRole(giver) && !(cell in play.covered))
    : !play.done.some((side) => side === giver);

/** @type {(play: Play, number: number, giver: Giver | null) => Turn | undefined} */
const findTurn = (play, number, giver) =>
  play.turns.find((turn) => turn.number === number && turn.giver === giver);

/**
 * The turn under way, once it has a clue, a guess or a penalty.
 * @param {Play} play
 */
export const openTurn = (play) => findTurn(play, play.turnsEnded, play.giver);

/** @type {(setup: Setup, turn: Turn | undefined) => number} */
export function guessesLeft(setup, turn) {
  const number = turn?.clue?.number;
  if (!turn || !number || number === "unlimited" || isCooperative(setup)) return Infinity;
  return number + 1 - turn.guesses.length;
}

/**
 * A clue must get at least one guess.
 * @param {Play} play
 */
export function mayPass(play) {
  const turn = openTurn(play);
  const awaitsGuess = turn?.clue && turn.guesses.length === 0;
  return !play.outcome && play.giver !== null && play.turnsLeft > 0 && !awaitsGuess;
}

/** @type {(setup: Setup, moves: Move[], limits: Pick<Settings, "turns" | "mistakes">) => Play} */
export function fold(setup, moves, { turns, mistakes }) {
  const isLimited = isCooperative(setup);
  /** @type {Play} */
  const play = {
    giver: setup.starts,
    covered: {},
    missed: { a: [], b: [] },
    done: [],
    turns: [],
    turnsEnded: 0,
    turnsLeft: isLimited ? turns : Infinity,
    mistakesLeft: isLimited ? mistakes : Infinity,
    mayCover: false,
    applied: [],
    outcome: null,
  };
  moves.forEach((move, at) => {
    if (givers(setup).includes(move.giver) && apply(setup, play, move, at)) play.applied.push(at);
  });
  play.turns.sort((a, b) => a.number - b.number);
  return play;
}

/**
 * Change the play by one move, and return whether it counted.
 * @type {(setup: Setup, play: Play, move: Move, at: number) => boolean}
 */
function apply(setup, play, move, at) {
  if (move.type === "cover") return cover(setup, play, move);
  if (play.outcome) return false;
  if (move.type === "guess") return guess(setup, play, move);
  if (move.type === "clue") return giveClue(setup, play, move, at);
  if (isLate(play, move) || !hasWordsLeft(setup, play, move.giver)) return false;
  if (move.type === "penalty") return penalise(setup, play, move);
  if (move.type === "pass") {
    if (move.giver !== play.giver || !mayPass(play)) return false;
    endTurn(setup, play);
  } else {
    play.giver = move.giver;
    play.mayCover = false;
  }
  return true;
}

/** @type {(play: Play, move: Move) => boolean} Another device's move has ended its turn since. */
const isLate = (play, move) => move.turn < play.turnsEnded;

/**
 * The turn that a move belongs to. If the other team moves, the turn under way must have ended.
 * @type {(setup: Setup, play: Play, move: Move) => Turn}
 */
function turnOf(setup, play, move) {
  const { giver } = move;
  const wasLate = isLate(play, move);
  if (!wasLate) {
    if (giver !== play.giver && openTurn(play) && play.turnsLeft > 0) endTurn(setup, play);
    play.giver = giver;
    play.mayCover = false;
  }
  const number = wasLate ? move.turn : play.turnsEnded;
  const isSuddenDeath = !wasLate && play.turnsLeft === 0;
  const known = findTurn(play, number, giver);
  const turn = known ?? { number, giver, clue: null, guesses: [], penalty: null, isSuddenDeath };
  if (!known) play.turns.push(turn);
  return turn;
}

/** @type {(setup: Setup, play: Play, move: Move & Clue, at: number) => boolean} */
function giveClue(setup, play, move, at) {
  const { giver, word, number } = move;
  const isTaken = findTurn(play, Math.min(move.turn, play.turnsEnded), giver)?.clue;
  if (isTaken || play.turnsLeft === 0 || !hasWordsLeft(setup, play, giver)) return false;
  const turn = turnOf(setup, play, move);
  turn.clue = { word, number, move: at };
  if (turn === openTurn(play) && guessesLeft(setup, turn) <= 0) endTurn(setup, play);
  return true;
}

/** @type {(setup: Setup, play: Play, move: Move & { kind: Penalty }) => boolean} */
function penalise(setup, play, move) {
  if (play.turnsLeft === 0 || findTurn(play, play.turnsEnded, move.giver)?.penalty) return false;
  turnOf(setup, play, move).penalty = move.kind;
  // The partner still guesses after a discard, so the last turn is never discarded.
  if (move.kind === "discard") play.turnsLeft -= Number(play.turnsLeft > 1);
  else endTurn(setup, play);
  play.mayCover = move.kind === "cover";
  return true;
}

/**
 * Turn a card over, if it can be, and return its role.
 * @type {(setup: Setup, play: Play, move: Move & { cell: number, role?: Role, done?: Side[] }) => Role | undefined}
 */
function reveal(setup, play, { giver, cell, role: stamp, done }) {
  const role = setup.roles?.[sideOf(giver)][cell] ?? stamp;
  if (!role || !canGuess(play, giver, cell)) return;
  // In Duet a civilian stays open to the other side, until both have missed it.
  const staysOpen =
    isCooperative(setup) && role === "civilian" && canGuess(play, OTHER[giver], cell);
  if (staysOpen) play.missed[sideOf(giver)].push(cell);
  else play.covered[cell] = role;
  play.done = done ?? play.done;
  return role;
}

/** @type {(setup: Setup, play: Play, move: Move & { cell: number }) => boolean} */
function cover(setup, play, move) {
  const role = reveal(setup, play, move);
  if (!role) return false;
  play.mayCover = false;
  // Nobody's guess turned this card, so an assassin ends the game with no winner.
  play.outcome ??= role === "assassin" ? { winner: null, reason: role } : win(setup, play);
  return true;
}

/** @type {(setup: Setup, play: Play, move: Move & { cell: number }) => boolean} */
function guess(setup, play, move) {
  const role = reveal(setup, play, move);
  if (!role) return false;
  const { giver, cell } = move;
  const turn = turnOf(setup, play, move);
  const isHit = role === ownRole(giver);
  turn.guesses.push({ cell, role });

  const survivor = isCooperative(setup) ? null : OTHER[giver];
  play.outcome = role === "assassin" ? { winner: survivor, reason: role } : win(setup, play);
  if (play.outcome || turn !== openTurn(play)) return true;
  if (turn.isSuddenDeath) {
    if (!isHit) play.outcome = { winner: null, reason: "miss" };
    else if (!hasWordsLeft(setup, play, giver)) play.giver = OTHER[giver];
  } else if (!isHit) {
    const cost = play.mistakesLeft > 0 ? 1 : 2;
    play.mistakesLeft = Math.max(0, play.mistakesLeft - 1);
    if (cost > play.turnsLeft) play.outcome = { winner: null, reason: "turns" };
    else endTurn(setup, play, cost);
  } else if (guessesLeft(setup, turn) === 0 || !hasWordsLeft(setup, play, giver)) {
    endTurn(setup, play);
  }
  return true;
}

/** @type {(setup: Setup, play: Play, cost?: number) => void} */
function endTurn(setup, play, cost = 1) {
  const next = OTHER[/** @type {Giver} */ (play.giver)];
  if (hasWordsLeft(setup, play, next)) play.giver = next;
  play.turnsEnded += 1;
  play.turnsLeft -= cost;
  play.mayCover = false;
}

/** @type {(setup: Setup, play: Play) => Outcome | null} */
function win(setup, play) {
  const winner = givers(setup).find((giver) => cardsLeft(setup, play, ownRole(giver)) === 0);
  return winner ? { winner: isCooperative(setup) ? "both" : winner, reason: "found" } : null;
}
