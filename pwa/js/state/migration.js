// Version 1 of a phone's storage becomes today's. An old record goes only once the new one is safe.
// The records "board", "deck" and "advisor" are still read as they are.

import { parseCode } from "../game/codes.js";
import { isBoard, isEvent } from "../game/events.js";
import { cellCount, isCooperative, variantOfSize } from "../game/keys.js";
import { readLog } from "../game/log.js";
import { giverOn, guess, takeBack } from "../game/moves.js";
import { OTHER, sideOf } from "../game/turns.js";
import { clueDraft } from "./drafts.js";
import { LOG, storeLog, withIds } from "./games.js";
import { changeSeat } from "./seats.js";
import { isDurable, read, readText, remove, storedNames, write } from "./storage.js";
import { layOutByHand } from "./table.js";

/** @import { GameEvent, Giver, Happening } from "../game/events.js" */
/** @import { Key } from "../game/keys.js" */
/** @import { Position } from "../game/log.js" */

const OLD_GAME = "game:";

export function migrate() {
  /** @type {(name: string, convert: (stored: any) => unknown) => void} */
  function upgrade(name, convert) {
    const stored = read(name);
    try {
      if (stored?.version !== 1) throw new TypeError(`${name} is not a record`);
      convert(stored);
    } catch {
      write(`unreadable:${name}`, readText(name));
    }
    if (isDurable()) remove(name);
  }
  const names = storedNames();
  for (const name of names.filter((each) => each.startsWith(OLD_GAME))) {
    upgrade(name, (stored) => upgradeGame(name.slice(OLD_GAME.length), stored));
  }
  if (names.includes("table")) upgrade("table", upgradeTable);
  if (names.includes("clue")) {
    upgrade("clue", ({ game, word }) => clueDraft(game.slice(OLD_GAME.length)).set({ word }));
  }
}

/** @type {(id: string, stored: any) => void} */
function upgradeGame(id, { events: old, words, side, team, rotation, rules, timer, openedAt }) {
  const key = parseCode(id);
  /** @type {GameEvent[]} */
  const events = [];
  /** @param {Happening[]} happenings */
  const add = (happenings) =>
    events.push(...withIds(happenings).filter((event) => isEvent(event, cellCount(key.variant))));

  add([
    { type: "words", words },
    { type: "settings", settings: { rules } },
  ]);
  for (const event of old) add(upgradeEvent(key, readLog(key, events), event, side ?? "a"));
  if (timer)
    add([
      {
        type: "timer",
        timer: { seconds: timer.seconds, endsAt: timer.endsAt, pausedAt: timer.pausedAt ?? null },
      },
    ]);
  // A tab of the old release may store the game again after it has moved here and been played on.
  if (readText(LOG + id) !== null) return;
  storeLog(id, { events });
  const showsTurns = old.some((/** @type {any} */ event) => event?.type === "track");
  changeSeat(id, { side, hasSeen: true, team, rotation, openedAt, showsTurns, isSpymaster: true });
}

/** @type {(key: Key, position: Position, event: any, side: Giver) => Happening[]} */
function upgradeEvent(key, position, event, side) {
  const { cell, word, number } = event ?? {};
  const by = {
    giver: event?.giver ?? giverOn(position, sideOf(side)),
    turn: position.play.turnsEnded,
  };
  switch (event?.type) {
    case "mark": {
      // A mark named no turn. In Duet it is read by this phone's side, unless that would have ended
      // the game where the partner's side has an agent.
      const wasPartners =
        key.roles[sideOf(side)][cell] === "assassin" &&
        key.roles[sideOf(OTHER[side])][cell] === "agent";
      const giver = isCooperative(key) ? (wasPartners ? OTHER[side] : side) : by.giver;
      return [{ type: "cover", ...by, giver, cell }];
    }
    case "unmark":
      return takeBack(position, cell);
    case "track":
      return [{ type: "settings", settings: { turns: event.turns } }];
    case "clue":
      return [{ type: "clue", ...by, word, number }];
    case "guess":
      return guess(position, by.giver, cell);
    case "pass":
      return [{ type: "pass", ...by }];
    case "forfeit":
      return [{ type: "penalty", ...by, kind: "turn" }];
    default:
      return [];
  }
}

/** @param {{ words: string[], covers: any[] }} stored */
function upgradeTable({ words, covers }) {
  if (!variantOfSize(words.length) || !isBoard(words, words.length)) return;
  layOutByHand(
    words,
    covers.flatMap((role, cell) =>
      role ? [{ type: "cover", giver: "red", turn: 0, cell, role }] : [],
    ),
  );
}
