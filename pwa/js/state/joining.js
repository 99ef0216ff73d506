// Taking in what a key's link carries: words, settings, a side, and a place in a room.

import { layWords } from "../game/moves.js";
import { act, loadGame, storeLog, withIds } from "./games.js";
import { changeSeat, loadSeat } from "./seats.js";

/** @import { Happening } from "../game/events.js" */
/** @import { Carried, Invitation } from "../game/links.js" */
/** @import { Room } from "./games.js" */

/** @type {(invitation: Invitation, place: Room["place"], seats?: number[]) => Room} */
export const newMembership = (invitation, place, seats = []) => ({
  ...invitation,
  place,
  hasJoined: false,
  synced: 0,
  seats,
  seat: 0,
  skew: 0,
});

/** @type {(id: string, link: Carried) => void} */
export function takeLink(id, { words, meanings, settings, side, invitation }) {
  const seat = loadSeat(id);
  changeSeat(id, { openedAt: Date.now(), isSpymaster: true, side: seat.side ?? side });
  const { room } = loadGame(id);
  /** @type {Happening[]} */
  const chosen = Object.keys(settings).length > 0 ? [{ type: "settings", settings }] : [];
  if (!invitation) {
    act(id, (game) => [...(words ? layWords(game, words, meanings ?? undefined) : []), ...chosen]);
  } else if (room?.id !== invitation.id || room.game !== invitation.game) {
    // The room's log is the game now. The link's facts serve until it arrives, and are never sent.
    const given = withIds([{ type: "words", words, ...(meanings && { meanings }) }, ...chosen]);
    storeLog(id, { events: [], given, room: newMembership(invitation, "spymaster") });
  }
}
