// What stands under an open key. A guest gets the counts and three buttons; turns show when wanted.

import { t } from "../../game/messages.js";
import { giverOn } from "../../game/moves.js";
import { giverName } from "../../game/names.js";
import { counts, standing } from "../../game/standing.js";
import { openTurn, ownRole } from "../../game/turns.js";
import { cardName } from "../../game/words.js";
import { changeSeat } from "../../state/seats.js";
import { button, h, icon } from "../../widgets/dom.js";
import { counter, headline } from "../../widgets/scoreboard.js";
import { turnButton, undoButton } from "../common/playing.js";

/** @import { Key } from "../../game/keys.js" */
/** @import { Game } from "../../state/games.js" */
/** @import { Seat } from "../../state/seats.js" */
/** @import { Child } from "../../widgets/dom.js" */

/** @type {(game: Game, seat: Seat) => boolean} */
export const showsTurns = ({ setup, room, play, timer }, seat) =>
  Boolean(
    seat.showsTurns ||
      !setup.starts ||
      room ||
      timer ||
      play.turns.some(({ clue, penalty }) => clue || penalty),
  );

/**
 * @param {Key} key
 * @param {Game} game
 * @param {Seat} seat
 * @param {{ onClue: () => unknown, onHide: () => unknown, afterGame: Child[] }} parts
 * @returns {Child[]}
 */
export function keyPanel(key, game, seat, { onClue, onHide, afterGame }) {
  const { id, play, words } = game;
  const giver = giverOn(game, seat.side);
  const wantsClue = !play.outcome && play.turnsLeft > 0 && !openTurn(play)?.clue;
  const turn = h(
    "div",
    { class: "turn" },
    headline(standing(game, giver)),
    wantsClue && button(t("Clue"), onClue),
    turnButton(game, giver),
  );
  return [
    h("div", { class: "counters" }, ...counts(game).map(counter)),
    play.outcome || showsTurns(game, seat)
      ? turn
      : !words && h("p", { class: "hint" }, t("Tap a card once it is found.")),
    ...(play.outcome ? afterGame : [words && myWords(key, game, seat)]),
    h(
      "div",
      { class: "tools" },
      undoButton(game),
      button(
        [icon("rotate"), t("Rotate")],
        () => changeSeat(id, { rotation: (seat.rotation + 1) % 4 }),
        { "data-repeats": true },
      ),
      button([icon("hide"), t("Hide")], onHide, { class: "primary" }),
    ),
  ];
}

/**
 * The words still to be got across: the chosen team's, else those of the team on turn.
 * @type {(key: Key, game: Game, seat: Seat) => HTMLElement}
 */
function myWords(key, game, seat) {
  const giver = key.starts ? (seat.team ?? giverOn(game)) : (seat.side ?? "a");
  const role = ownRole(giver);
  const left = (game.words ?? []).filter(
    (word, cell) =>
      word && key.roles[seat.side ?? "a"][cell] === role && !(cell in game.play.covered),
  );
  const swap = () => changeSeat(game.id, { team: role === "red" ? "blue" : "red" });
  return h(
    "section",
    { class: `my-words tint-${role}`, "aria-label": t("My words"), tabindex: 0 },
    key.starts &&
      button([icon(role), icon("swap")], swap, {
        id: "my-team",
        "aria-label": t("My team: {team}. Change team", { team: giverName(giver) }),
      }),
    h("ul", {}, ...left.map((word) => h("li", { dir: "auto" }, cardName(word)))),
  );
}
