// Keeping a game in step with its room: send what is new here, ask what is new there, and repeat.

import { api, ServerError } from "../platform/server.js";
import { loadGame } from "./games.js";
import { deviceSecret, enter, leaveRoom, openRoom, receive } from "./rooms.js";
import { onChange } from "./storage.js";

/** @import { Game, Room } from "./games.js" */
/** @import { News } from "./rooms.js" */
/**
 * @typedef {object} Listeners
 * @property {(problem: string) => unknown} onTouch Told why the room is out of reach, or "" when it is not.
 * @property {(id: string) => unknown} onNextGame
 * @property {() => unknown} onClosed The room has expired.
 */

const TIMEOUT_MS = 5000;
const RETRY_MS = 1500;
// Few enough that a request stays inside the server's size limit, even if each is a board of words.
const BATCH = 20;

/** @type {(room: Room, path: string, method?: string, body?: unknown) => Promise<any>} */
const ask = (room, path, method = "GET", body = undefined) =>
  api(`rooms/${room.id}${path}`, {
    method,
    json: body,
    timeout: TIMEOUT_MS,
    // A guesser's screen asks as nobody, so that it gets no key even on a device that may have one.
    secret: room.place === "guesser" && method === "GET" ? undefined : deviceSecret(),
  });

/** @param {Game} game */
const unsent = ({ log, room }) =>
  room
    ? log.events
        .slice(room.synced)
        .filter(({ type }) => room.place !== "guesser" || type === "point")
    : [];

/** @type {(game: Game, room: Room) => Promise<void>} */
async function send(game, room) {
  if (!room.hasJoined && room.place === "host") {
    await ask(room, "", "PUT", {
      game: room.game,
      code: game.id,
      pass: room.pass,
      keep: room.seats,
    });
  } else if (room.place === "spymaster" && !room.seat) {
    await ask(room, "/seat", "PUT", { pass: room.pass });
  }
  const events = unsent(game).slice(0, BATCH);
  if (events.length > 0) await ask(room, "/events", "POST", { game: room.game, events });
}

/**
 * A refusal does not stop the listening: the news may well explain it, as when a game has ended.
 * @type {(game: Game, room: Room) => Promise<{ news: News, refusal: string }>}
 */
async function exchange(game, room) {
  let refusal = "";
  await send(game, room).catch((error) => {
    if (!error.status || (room.place === "host" && !room.hasJoined)) throw error;
    refusal = error.message;
  });
  return { refusal, news: await ask(room, `?game=${room.game}&after=${room.synced}`) };
}

/**
 * Follow a game's room, whenever it has one, until the signal ends it.
 * @type {(id: string, signal: AbortSignal, listeners: Listeners) => Promise<void>}
 */
export async function stayInTouch(id, signal, { onTouch, onNextGame, onClosed }) {
  let wake = () => {};
  onChange(() => unsent(loadGame(id)).length > 0 && wake(), signal);
  document.addEventListener("visibilitychange", () => wake(), { signal });

  /** @type {(game: Game, room: Room) => Promise<number>} Returns how long to wait. */
  async function step(game, room) {
    try {
      const { news, refusal } = await exchange(game, room);
      if (signal.aborted) return 0;
      if (news.game > room.game) {
        const next = enter(room.id, news);
        if (next !== id) leaveRoom(id);
        onNextGame(next);
        return 0;
      }
      receive(id, room.id, news);
      onTouch(refusal);
      const [before, after] = [unsent(game)[0], unsent(loadGame(id))[0]];
      return after && after.id !== before?.id ? 0 : news.wait;
    } catch (error) {
      if (!(error instanceof ServerError) || signal.aborted) return RETRY_MS;
      if (error.status === 404 && room.hasJoined) {
        if (room.place === "host") openRoom(id);
        else leaveRoom(id);
        onClosed();
      } else onTouch(error.message);
      return RETRY_MS;
    }
  }

  while (!signal.aborted) {
    const game = loadGame(id);
    const isWanted = !document.hidden || unsent(game).length > 0;
    const pause = game.room && isWanted ? await step(game, game.room) : RETRY_MS;
    await new Promise((resolve) => {
      wake = () => resolve(null);
      setTimeout(resolve, pause);
    });
  }
}
