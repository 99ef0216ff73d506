// What every screen of a game in progress does: redraw when the log changes, and cheer its end.

import { coordinate } from "../../game/layout.js";
import { t } from "../../game/messages.js";
import { endTurn, giverOn, switchTo, undo } from "../../game/moves.js";
import { giverName, roleName } from "../../game/names.js";
import { standing } from "../../game/standing.js";
import { hasWordsLeft, mayPass, OTHER, openTurn } from "../../game/turns.js";
import { cardName } from "../../game/words.js";
import { stayAwake } from "../../platform/wake-lock.js";
import { act, loadGame } from "../../state/games.js";
import { onChange } from "../../state/storage.js";
import { button, h, icon } from "../../widgets/dom.js";

/** @import { Giver } from "../../game/events.js" */
/** @import { Role } from "../../game/keys.js" */
/** @import { Game } from "../../state/games.js" */

/** @type {(id: string, signal: AbortSignal, draw: (game: Game) => unknown, cheer: (end: import("../../game/standing.js").Standing) => unknown) => () => void} Returns a way to redraw. */
export function followGame(id, signal, draw, cheer) {
  let wasOver = true;
  function redraw() {
    const game = loadGame(id);
    if (game.play.outcome && !wasOver) cheer(standing(game, giverOn(game)));
    wasOver = game.play.outcome !== null;
    draw(game);
  }
  onChange(redraw, signal);
  stayAwake(signal);
  redraw();
  return redraw;
}

/**
 * What a screen reader says of a card.
 * @type {(place: number, columns: number, word: string | undefined, role?: Role | null, note?: string) => string}
 */
export const spokenCard = (place, columns, word, role, note) =>
  [coordinate(place, columns), word && cardName(word), role && roleName(role), note]
    .filter(Boolean)
    .join(", ");

/** @type {(game: Game, look?: string) => HTMLElement} */
export const undoButton = (game, look) =>
  button([icon("undo"), h("span", {}, t("Undo"))], () => act(game.id, undo), {
    class: look,
    disabled: undo(game).length === 0,
    "data-repeats": true,
  });

/**
 * The button that hands the move on, if the rules have one now. It acts on the turn that was on
 * screen, so two people who press it at once end one turn.
 * @type {(game: Game, giver: Giver) => HTMLElement | false}
 */
export function turnButton(game, giver) {
  const { id, setup, play } = game;
  if (play.outcome) return false;
  if (play.mayCover) return button(t("Skip"), () => act(id, () => switchTo(game, giver)));
  const isOpening = !setup.starts && play.turnsEnded === 0 && !openTurn(play);
  if (!isOpening && play.turnsLeft > 0) {
    return mayPass(play) && button(t("End turn"), () => act(id, () => endTurn(game)));
  }
  // In Duet either side may give the first clue, and either may guess in sudden death.
  const label = isOpening
    ? t("{side} starts", { side: giverName(OTHER[giver]) })
    : t("{side} guesses", { side: giverName(giver) });
  return (
    hasWordsLeft(setup, play, OTHER[giver]) &&
    button([icon("swap"), label], () => act(id, () => switchTo(game, OTHER[giver])), {
      id: "switch",
    })
  );
}
