// A live game is its log, relayed. The server puts events in one order; those that it has not yet
// answered for stay at the end of the log, so play goes on alone and nothing is lost.

import { isWhole } from "../game/events.js";
import { scoreOnThisDevice } from "./evening.js";
import { act, loadGame, storeLog } from "./games.js";
import { randomId } from "./ids.js";
import { newMembership } from "./joining.js";
import { isText, record } from "./records.js";

/** @import { GameEvent } from "../game/events.js" */
/** @import { Team, Variant } from "../game/keys.js" */
/** @import { Room } from "./games.js" */
/**
 * The server's answer to a poll. A guesser's has no code, pass or seats.
 * @typedef {object} News
 * @property {number} game
 * @property {Variant} variant
 * @property {Team | null} starts
 * @property {Room["place"]} place
 * @property {number} from How many events come before these.
 * @property {GameEvent[]} events
 * @property {number} now
 * @property {number} wait
 * @property {string} [code]
 * @property {string} [pass]
 * @property {number[]} [seats]
 * @property {number} [seat]
 */

// 80 bits: beyond guessing, and short enough for a QR code that also holds the words.
const SECRET_LENGTH = 16;
// An answer's time on the way makes the measured skew wobble by less than this.
const CLOCK_WOBBLE_MS = 1500;

const device = record("device", { secret: "" }, { secret: isText });

/** What this browser proves itself with, in every room. */
export function deviceSecret() {
  if (!device.get().secret) device.set({ secret: randomId(2 * SECRET_LENGTH) });
  return device.get().secret;
}

/** Tells this browser's pointing from others'. It is too short a piece of the secret to help a forger. */
export const pointerName = () => deviceSecret().slice(0, 6);

/** @param {string} room */
export const guesserGameId = (room) => `~${room}`;

/** @type {(id: string, room: { id: string, game: number }, seats: number[]) => void} */
function host(id, room, seats) {
  const { given, events } = loadGame(id).log;
  const invitation = { id: room.id, game: room.game, pass: randomId(SECRET_LENGTH) };
  storeLog(id, {
    given: [],
    events: [...given, ...events],
    room: newMembership(invitation, "host", seats),
  });
  act(id, () => [{ type: "score", score: scoreOnThisDevice(id) }]);
}

/** @param {string} id */
export const openRoom = (id) => host(id, { id: randomId(SECRET_LENGTH), game: 1 }, []);

/**
 * Move the host's room on to its next game. Each game has a new pass, so only the spymasters in
 * `keep`, and those who scan again, get the new key.
 * @type {(from: string, to: string, keep: number[]) => void}
 */
export function moveRoom(from, to, keep) {
  const { room } = loadGame(from);
  if (room?.place !== "host") return;
  host(to, { id: room.id, game: room.game + 1 }, keep);
  leaveRoom(from);
}

/** @param {string} id */
export const leaveRoom = (id) => storeLog(id, { room: null });

/**
 * Take in the server's answer. One that is late, repeated or for another game does no harm, and
 * whatever the server turns out to lack, as after a restore from a backup, is sent again.
 * @type {(id: string, roomId: string, news: News) => void}
 */
export function receive(id, roomId, news) {
  const { room, events } = loadGame(id).log;
  if (room?.id !== roomId || room.game !== news.game || !isWhole(news.from, 0, room.synced)) return;
  const ordered = [...events.slice(0, news.from), ...news.events];
  const known = new Set(ordered.map((event) => event.type + event.id));
  const skew = news.now - Date.now();
  storeLog(id, {
    events: [
      ...ordered,
      ...events.slice(news.from).filter((event) => !known.has(event.type + event.id)),
    ],
    room: {
      ...room,
      hasJoined: true,
      synced: ordered.length,
      seats: news.seats ?? [],
      seat: news.seat ?? 0,
      skew: Math.abs(skew - room.skew) > CLOCK_WOBBLE_MS ? skew : room.skew,
    },
  });
}

/**
 * Begin the game that a room has moved on to, as a spymaster if the news holds its key. Returns its id.
 * @type {(roomId: string, news: Pick<News, "game" | "code" | "pass" | "variant" | "starts">) => string}
 */
export function enter(roomId, { game, code, pass = "", variant, starts }) {
  const id = code ?? guesserGameId(roomId);
  const { room } = loadGame(id);
  if (room?.id !== roomId || room.game < game) {
    const membership = newMembership({ id: roomId, game, pass }, code ? "spymaster" : "guesser");
    storeLog(id, {
      events: [],
      given: [],
      room: membership,
      setup: code ? null : { variant, starts },
    });
  }
  return id;
}
