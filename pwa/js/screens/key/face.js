// A game's key as one seat sees it.

import { VARIANTS } from "../../game/keys.js";
import { cellsFrom, coordinate } from "../../game/layout.js";
import { keyHeading, roleName } from "../../game/names.js";
import { missNote } from "../../game/standing.js";
import { viewFrom } from "../../state/seats.js";
import { spokenCard } from "../common/playing.js";

/** @import { Key } from "../../game/keys.js" */
/** @import { Game } from "../../state/games.js" */
/** @import { Seat } from "../../state/seats.js" */
/** @import { KeyFace } from "../../widgets/key-card.js" */

/** @type {(game: Game, seat: Seat) => number[]} The cell at each of the key's places. */
export const cellsSeen = (game, seat) =>
  cellsFrom(game.setup.variant, viewFrom(game, seat).isAcross);

/** @type {(key: Key, game: Game, seat: Seat) => KeyFace} */
export function keyFace(key, game, seat) {
  const { play, words, meanings } = game;
  const side = seat.side ?? "a";
  const { columns } = VARIANTS[key.variant];
  const cards = cellsSeen(game, seat).map((cell, place) => {
    const [role, cover] = [key.roles[side][cell], play.covered[cell]];
    // In Duet, a guess can show something that this side's colour does not.
    const badge = cover && cover !== role ? roleName(cover) : missNote(game, cell);
    return {
      name: spokenCard(place, columns, words?.[cell], role, badge),
      role,
      word: words?.[cell],
      meaning: meanings?.[cell],
      corner: coordinate(place, columns),
      badge,
      pressed: Boolean(cover) || play.missed[side].includes(cell),
      looks: { found: cover },
    };
  });
  return {
    cards,
    columns,
    rotation: seat.rotation,
    outline: key.starts ?? "agent",
    heading: keyHeading(key.starts ?? side),
  };
}
