// What belongs to one player's seat at a game, and so is never shared: side, rotation and team.

import { isWhole } from "../game/events.js";
import { SIDES, TEAMS } from "../game/keys.js";
import { isFlag, oneOf, record } from "./records.js";
import { inThisTab } from "./storage.js";

/** @import { Side, Team } from "../game/keys.js" */
/** @import { Game } from "./games.js" */
/**
 * @typedef {object} Seat
 * @property {Side | null} side The Duet side that this tab shows.
 * @property {boolean} hasSeen The key has been shown, so the other side must stay secret.
 * @property {number} rotation Quarter turns, clockwise.
 * @property {Team | null} team Whose words are "my words"; null follows the turn.
 * @property {boolean} showsTurns
 * @property {boolean} isSpymaster False where the device only keeps the key, as a table's does.
 * @property {boolean} isPractice Such a game is no part of the evening's score.
 * @property {number} openedAt
 */

export const SEAT = "seat:";
/** @type {Seat} */
const NEW_SEAT = {
  side: null,
  hasSeen: false,
  rotation: 0,
  team: null,
  showsTurns: false,
  isSpymaster: false,
  isPractice: false,
  openedAt: 0,
};

/** @param {string} id */
const stored = (id) =>
  record(SEAT + id, NEW_SEAT, {
    side: oneOf(...SIDES),
    hasSeen: isFlag,
    rotation: (turns) => isWhole(turns, 0, 3),
    team: oneOf(...TEAMS),
    showsTurns: isFlag,
    isSpymaster: isFlag,
    isPractice: isFlag,
    openedAt: (time) => isWhole(time, 0, 8e15),
  });

/**
 * A tab keeps the side that it took, whatever another tab takes later.
 * @type {(id: string) => Seat}
 */
export function loadSeat(id) {
  const seat = stored(id).get();
  return { ...seat, side: SIDES.find((side) => side === inThisTab.read(SEAT + id)) ?? seat.side };
}

/** @type {(id: string, change: Partial<Seat>) => void} */
export function changeSeat(id, change) {
  if (change.side) inThisTab.write(SEAT + id, change.side);
  stored(id).set(change);
}

/**
 * How the table lies for this seat. Side B sits across it, unless both sides face one screen.
 * @type {(game: Game, seat: Seat) => { isAcross: boolean, rotation: number }}
 */
export const viewFrom = ({ settings }, { side, rotation }) => ({
  isAcross: side === "b" && !settings.isOnScreen,
  rotation,
});
