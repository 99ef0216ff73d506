// The words as the whole table sees them: on a TV, on a guesser's phone, or in practice. It draws a
// role only once the card is guessed, or the game is over.

import { isCooperative, VARIANTS } from "../../game/keys.js";
import { coordinate } from "../../game/layout.js";
import { t } from "../../game/messages.js";
import { giverOn } from "../../game/moves.js";
import { counts, missNote, standing } from "../../game/standing.js";
import { followArrow } from "../../widgets/arrow-keys.js";
import { fill, h, icon } from "../../widgets/dom.js";
import { createGrid } from "../../widgets/grid.js";
import { counter, headline } from "../../widgets/scoreboard.js";
import { spokenCard } from "./playing.js";

/** @import { Role } from "../../game/keys.js" */
/** @import { Standing } from "../../game/standing.js" */
/** @import { Game } from "../../state/games.js" */
/** @import { Child } from "../../widgets/dom.js" */
/**
 * @typedef {object} Shown
 * @property {Child[]} actions The buttons under the cards.
 * @property {Standing} [standing] In place of the game's own.
 * @property {Child} [aside] A line beside the standing, such as the score.
 * @property {number | null} [chosen] A card that this device has picked out.
 * @property {string} [chosenNote]
 * @property {boolean} [showsKey] For a lone player who is spymaster.
 * @property {Role} [team] A lone player's team, which is always on turn.
 */

/** @type {(game: Game, cell: number) => Role | null} In Duet, whichever side's role matters more. */
function roleOnKey({ key }, cell) {
  const both = key ? [key.roles.a[cell], key.roles.b[cell]] : [];
  return (
    both.find((role) => role === "agent") ??
    both.find((role) => role !== "civilian") ??
    both[0] ??
    null
  );
}

/** @type {(title: string, onTap: (cell: number) => unknown, signal: AbortSignal, back?: string) => { element: HTMLElement, clock: HTMLElement, live: HTMLElement, draw: (game: Game, shown: Shown) => void }} */
export function createTableView(title, onTap, signal, back = "") {
  const grid = createGrid(t("The table"), onTap, { repeats: true });
  const [scores, clock, live, actions] = ["counters", "clock", "live", "actions"].map((name) =>
    h("div", { class: name }),
  );
  const status = h("div", { class: "standing", role: "status" });
  const leave = h(
    "a",
    { class: "button quiet", href: `#${back}`, "aria-label": t("Back") },
    icon("back"),
  );
  const element = h(
    "main",
    { class: "table" },
    h(
      "header",
      {},
      leave,
      h("h1", { class: "spoken", tabindex: -1 }, title),
      status,
      clock,
      scores,
    ),
    h("div", { class: "board" }, grid.element),
    h("footer", {}, live, actions),
  );
  addEventListener(
    "keydown",
    (event) => element.closest("[inert]") || followArrow(element, event),
    { signal },
  );

  /** @type {(game: Game, shown: Shown) => void} */
  function draw(game, shown) {
    const { setup, play, words, meanings, pointers } = game;
    const { columns, rows } = VARIANTS[setup.variant];
    const pointedAt = [...pointers.values()];
    const cards = Array.from({ length: columns * rows }, (_, cell) => {
      const role = play.covered[cell];
      const hint = !role && (play.outcome || shown.showsKey) ? roleOnKey(game, cell) : null;
      const [isChosen, fingers] = [
        cell === shown.chosen,
        pointedAt.filter((each) => each === cell).length,
      ];
      const badge = [
        isChosen && shown.chosenNote,
        missNote(game, cell),
        fingers > 0 && `☝ ${fingers}`,
      ]
        .filter(Boolean)
        .join(" · ");
      return {
        name: spokenCard(cell, columns, words?.[cell], role ?? hint, badge),
        role,
        hint,
        word: words?.[cell],
        meaning: meanings?.[cell],
        corner: coordinate(cell, columns),
        badge,
        looks: { chosen: isChosen, pointed: fingers > 0 },
      };
    });
    grid.show(cards, { columns });
    // Words that came with no key have no turns or counts.
    const isRuled = setup.starts !== null || isCooperative(setup);
    const now = shown.standing ?? (isRuled && standing(game, giverOn(game)));
    element.className = `table tint-${now ? now.tint : "civilian"}`;
    const said = [now && headline(now), shown.aside];
    // Left alone while it is the same, or a screen reader would repeat it at every change.
    if (h("div", {}, ...said).textContent !== status.textContent) fill(status, ...said);
    const tallies = counts(game).map((count) =>
      counter(shown.team ? { ...count, isOnTurn: count.role === shown.team } : count),
    );
    fill(scores, ...(isRuled ? tallies : []));
    fill(actions, ...shown.actions);
  }

  return { element, clock, live, draw };
}

// Long enough to find the card again, and short enough that a stray tap does not lie in wait.
const SECOND_TAP_MS = 6000;

/**
 * Guards against stray taps: the first picks a card out, and a second on the same card guesses it.
 * @type {(onConfirm: (cell: number) => unknown, redraw: () => unknown) => { tap: (cell: number) => void, shown: () => Pick<Shown, "chosen" | "chosenNote"> }}
 */
export function twoTaps(onConfirm, redraw) {
  /** @type {number | null} */
  let chosen = null;
  let timer = 0;
  /** @param {number | null} cell */
  function choose(cell) {
    clearTimeout(timer);
    chosen = cell;
    if (cell !== null) timer = setTimeout(choose, SECOND_TAP_MS, null);
    redraw();
  }
  return {
    tap(cell) {
      const isSecond = cell === chosen;
      choose(isSecond ? null : cell);
      if (isSecond) onConfirm(cell);
    },
    shown: () => ({ chosen, chosenNote: t("Tap again") }),
  };
}
