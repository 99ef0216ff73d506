// One player's view of one game: what the key screen's parts read and change.

import { loadGame, saveGame } from "../games.js";
import { site } from "../site.js";

/** @import { GameEvent } from "../../game/events.js" */
/** @import { Key } from "../../game/keys.js" */
/** @import { Game } from "../../game/saved.js" */

export class Seat {
  isShown = false;

  /**
   * @param {Key} key
   * @param {AbortSignal} signal
   * @param {() => unknown} redraw
   */
  constructor(key, signal, redraw) {
    this.key = key;
    this.signal = signal;
    this.redraw = redraw;
    this.game = loadGame(key);
  }

  get side() {
    return this.game.side ?? "a";
  }

  /** Whether there is an advisor, and enough of a board for it. */
  get canAsk() {
    const { variant } = this.key;
    const hasSide = variant === "classic" || (variant === "duet" && this.game.side !== null);
    return Boolean(site.lexicon && this.game.words && hasSide);
  }

  refresh() {
    this.game = loadGame(this.key);
    this.redraw();
  }

  /** @param {Partial<Game>} change */
  update(change) {
    const isSaved = saveGame(this.key, change);
    this.refresh();
    return isSaved;
  }

  /** @param {GameEvent} event */
  record(event) {
    this.update({ events: [...loadGame(this.key).events, event] });
  }

  undo() {
    this.update({ events: loadGame(this.key).events.slice(0, -1) });
  }

  /** @param {boolean} isShown */
  show(isShown) {
    this.isShown = isShown;
    this.refresh();
  }
}
