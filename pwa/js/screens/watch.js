// A guesser's phone: the words, how the game stands, and a finger to point with. It has no key.

import { InputError } from "../game/errors.js";
import { t } from "../game/messages.js";
import { unlessGone } from "../platform/fetching.js";
import { api } from "../platform/server.js";
import { site } from "../platform/site.js";
import { eveningScore } from "../state/evening.js";
import { act, loadGame } from "../state/games.js";
import { enter, guesserGameId, pointerName } from "../state/rooms.js";
import { cheer } from "../widgets/cheer.js";
import { openMenu } from "../widgets/dialog.js";
import { h, iconButton } from "../widgets/dom.js";
import { scoreLine } from "../widgets/score.js";
import { runClock } from "./common/clock.js";
import { gameActions } from "./common/game-menu.js";
import { goLive } from "./common/live.js";
import { followGame } from "./common/playing.js";
import { createTableView } from "./common/table-view.js";

/** @type {import("../main.js").Screen} */
export async function watchScreen({ extras }, signal) {
  const room = extras.get("room") ?? "";
  if (!site.server || !/^[\w-]+$/.test(room)) {
    throw new InputError(
      t(
        "A live game opens only from its host's address. Scan its QR code with the phone's camera.",
      ),
    );
  }
  const id = guesserGameId(room);
  if (!loadGame(id).room)
    enter(room, await unlessGone(signal, api(`rooms/${room}?game=0&after=0`)));

  const by = pointerName();
  /** @param {number} cell */
  const point = (cell) =>
    act(id, ({ play, pointers }) =>
      play.outcome || cell in play.covered
        ? []
        : [{ type: "point", cell: pointers.get(by) === cell ? null : cell, by, at: Date.now() }],
    );
  const view = createTableView(t("The table"), point, signal);
  const menu = () => openMenu(t("The table"), gameActions(loadGame(id), `/watch&room=${room}`));
  followGame(
    id,
    signal,
    (game) =>
      view.draw(game, {
        chosen: game.pointers.get(by),
        aside: scoreLine(eveningScore(game)),
        actions: [
          !game.play.outcome && h("p", { class: "hint" }, t("Tap a word to point at it.")),
          iconButton("menu", t("Menu"), menu),
        ],
      }),
    cheer,
  );
  runClock(id, view.clock, signal);
  goLive(id, view.live, signal);
  return view.element;
}
