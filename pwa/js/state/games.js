// The one owner of every game on this device. A screen reads a game and changes it only through
// `act`, which appends to its log. Each game is stored alone, so damage to one spares the rest.

import { parseCode } from "../game/codes.js";
import { isEvent, isWhole } from "../game/events.js";
import { cellCount, TEAMS, VARIANT_IDS } from "../game/keys.js";
import { readLog } from "../game/log.js";
import { startTimer } from "../game/timer.js";
import { randomId } from "./ids.js";
import { read, readText, write } from "./storage.js";

/** @import { GameEvent, Happening } from "../game/events.js" */
/** @import { Key } from "../game/keys.js" */
/** @import { Invitation } from "../game/links.js" */
/** @import { Position } from "../game/log.js" */
/** @import { Setup } from "../game/turns.js" */
/**
 * This device's place in the room where a game is live.
 * @typedef {object} Membership
 * @property {"host" | "spymaster" | "guesser"} place
 * @property {boolean} hasJoined The server has answered for this game.
 * @property {number} synced How many of the log's events the server has put in order.
 * @property {number[]} seats The spymasters' numbers; until a host has joined, those that stay.
 * @property {number} seat This spymaster's number, or 0.
 * @property {number} skew How far the server's clock is ahead of this one, in milliseconds.
 */
/** @typedef {Invitation & Membership} Room */
/**
 * A game as it is stored.
 * @typedef {object} Log
 * @property {GameEvent[]} events
 * @property {GameEvent[]} given What a link said of a live game. The room's events override it.
 * @property {Room | null} room
 * @property {Setup | null} setup Only for a game whose key this device does not have.
 */
/** @typedef {Position & { id: string, key: Key | null, room: Room | null, log: Log }} Game */

export const LOG = "log:";
const VERSION = 2;

/**
 * A game's id is its key's code, or a name that starts with "~" where there is no key.
 * @param {string} id
 */
const keyOf = (id) => (id.startsWith("~") ? null : parseCode(id));

/** @param {any} room */
const isRoom = (room) =>
  [room?.id, room?.pass, room?.place].every((text) => typeof text === "string") &&
  [room.game, room.synced, room.seat].every((count) => isWhole(count, 0)) &&
  Number.isFinite(room.skew) &&
  Array.isArray(room.seats);

/** @param {any} setup */
const isSetup = (setup) =>
  VARIANT_IDS.includes(setup?.variant) && [...TEAMS, null].includes(setup.starts);

/** @param {any} stored */
const isLog = (stored) =>
  stored?.version === VERSION && Array.isArray(stored.events) && Array.isArray(stored.given);

/** @param {string} id */
export const isDamaged = (id) => readText(LOG + id) !== null && !isLog(read(LOG + id));

/** @type {(id: string) => Game} */
export function loadGame(id) {
  const found = read(LOG + id);
  const stored = isLog(found) ? found : { events: [], given: [] };
  const key = keyOf(id);
  /** @type {Log} */
  const log = {
    events: stored.events.filter((/** @type {any} */ event) => typeof event?.id === "string"),
    given: stored.given,
    room: isRoom(stored.room) ? stored.room : null,
    setup: isSetup(stored.setup) ? stored.setup : null,
  };
  const setup = key ?? log.setup ?? { variant: "classic", starts: null };
  // An event that this release cannot read keeps its place in the log, for one that can.
  const events = [...log.given, ...log.events].filter((event) =>
    isEvent(event, cellCount(setup.variant)),
  );
  return { ...readLog(setup, events), id, key, room: log.room, log };
}

/**
 * Store a game. Only this folder calls it: everything else appends through `act`.
 * @type {(id: string, change: Partial<Log>) => void}
 */
export function storeLog(id, change) {
  if (isDamaged(id)) write(`unreadable:${LOG}${id}`, readText(LOG + id));
  write(LOG + id, { version: VERSION, ...loadGame(id).log, ...change });
}

/** @type {(happenings: Happening[]) => GameEvent[]} */
export const withIds = (happenings) => happenings.map((each) => ({ ...each, id: randomId(10) }));

/**
 * The time by the room's clock, so that every device shows the same timer.
 * @param {Game} game
 */
export const timeIn = (game) => Date.now() + (game.room?.skew ?? 0);

/**
 * Append what the player did. `decide` sees the game as it is stored now, since another tab or
 * device may have played on since the screen was drawn.
 * @type {(id: string, decide: (game: Game) => Happening[]) => void}
 */
export function act(id, decide) {
  const game = loadGame(id);
  const added = withIds(decide(game));
  if (added.length === 0) return;
  const { given, events } = game.log;
  const readable = [...given, ...events, ...added].filter((event) =>
    isEvent(event, cellCount(game.setup.variant)),
  );
  const { play, timer } = readLog(game.setup, readable);
  const isNewTurn =
    play.turnsEnded !== game.play.turnsEnded || added.some(({ type }) => type === "restart");
  if (timer && isNewTurn && !added.some(({ type }) => type === "timer")) {
    added.push(...withIds([{ type: "timer", timer: startTimer(timer.seconds, timeIn(game)) }]));
  }
  storeLog(id, { events: [...events, ...added] });
}
