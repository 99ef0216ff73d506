// Words that came with no key. The players say what each card turns out to be.

import { ROLES } from "../../game/keys.js";
import { t } from "../../game/messages.js";
import { takeBack } from "../../game/moves.js";
import { roleName } from "../../game/names.js";
import { act } from "../../state/games.js";
import { openMenu } from "../../widgets/dialog.js";
import { swatch } from "../../widgets/swatch.js";

/** @import { Role } from "../../game/keys.js" */
/** @import { Game } from "../../state/games.js" */
/** @import { Action } from "../../widgets/dialog.js" */

/** @type {(game: Game, cell: number) => void} */
export function chooseCover({ id, words, play }, cell) {
  /** @type {(role: Role) => Action} */
  const coverWith = (role) => [
    [swatch(role), roleName(role)],
    () =>
      act(id, (now) => [
        ...takeBack(now, cell),
        { type: "cover", giver: "red", turn: 0, cell, role },
      ]),
  ];
  openMenu(words?.[cell] || t("Cover"), [
    ...ROLES.map(coverWith),
    cell in play.covered && [t("Uncover"), () => act(id, (now) => takeBack(now, cell))],
  ]);
}
