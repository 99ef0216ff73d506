// The key: covered, then shown with a panel. Words and turns load only for those who use them.

import { formatCode } from "../../game/codes.js";
import { isTracked } from "../../game/events.js";
import { button, fill, h, icon, iconButton } from "../dom.js";
import { styled } from "../lazy.js";
import { bar, explain, toast } from "../page.js";
import { stayAwake } from "../wake-lock.js";
import { createKeyCard } from "./card.js";
import { createCover } from "./cover.js";
import { marksPanel } from "./marks.js";
import { Seat } from "./seat.js";

/** @import { Key, Role, Team } from "../../game/keys.js" */
/** @import { Child } from "../dom.js" */
/**
 * How a game stands, by marks alone or by tracked turns.
 * @typedef {object} Panel
 * @property {Record<number, Role>} covered
 * @property {(cell: number) => string} [noteOn]
 * @property {Team | null} [turn]
 * @property {string} status For screen readers.
 * @property {(cell: number) => unknown} tap
 * @property {Child[]} content
 */

/** @type {(key: Key, words: string[] | null, signal: AbortSignal) => Promise<HTMLElement>} */
export async function keyScreen(key, words, signal) {
  const seat = new Seat(key, signal, draw);
  const cover = createCover(seat);
  const card = createKeyCard(seat, (cell) => panel.tap(cell));
  const [stage, content, clock] = ["stage", "panel", "clock"].map((c) => h("div", { class: c }));
  const status = h("p", { class: "spoken", role: "status" });
  const openMenu = async () => (await styled(import("./menu.js"))).openKeyMenu(seat);
  const title = h("span");
  const head = bar(title, "", clock, iconButton("menu", "Menu", openMenu));
  const main = h("main", { class: "game" }, head, stage, content, status);
  let panel = marksPanel(seat);
  /** @type {{ panel: () => Panel } | undefined} */
  let turns;
  /** @type {typeof import("./words.js") | undefined} */
  let withWords;

  async function loadExtras() {
    if (seat.game.words && !withWords) {
      withWords = await styled(import("./words.js"));
      withWords.prepareAdvice(seat);
    }
    if (isTracked(seat.game.events) && !turns) {
      const { trackTurns } = await styled(import("../play/panel.js"));
      turns ??= trackTurns(seat, clock);
    }
  }

  async function draw() {
    if (!seat.isShown) showOnly(cover.draw());
    // Without them, the plain key still shows.
    await loadExtras().catch((error) => toast(explain(error)));
    panel = turns && isTracked(seat.game.events) ? turns.panel() : marksPanel(seat);
    if (!seat.isShown) return;
    card.draw(panel, withWords?.wordLabel);
    showOnly(card.element);
    status.textContent = panel.status;
    fill(
      content,
      ...panel.content,
      seat.game.words && withWords?.myWords(seat, panel),
      !isTracked(seat.game.events) && withWords?.askLink(seat),
      tools(seat),
    );
  }

  /** @param {HTMLElement} face */
  function showOnly(face) {
    main.classList.toggle("covered", !seat.isShown);
    // The code is the key, so it is covered too.
    fill(title, seat.isShown ? h("span", { class: "code" }, formatCode(key)) : "Spymaster");
    if (!seat.isShown) content.replaceChildren();
    if (stage.firstChild === face) return;
    stage.replaceChildren(face);
    /** @type {HTMLElement | null} */ (face.querySelector("[tabindex='0']"))?.focus();
  }

  const hide = () => seat.show(false);
  document.addEventListener("visibilitychange", () => document.hidden && hide(), { signal });
  addEventListener("pagehide", hide, { signal });
  addEventListener("storage", () => seat.refresh(), { signal });
  stayAwake(signal);
  seat.update({ openedAt: Date.now() });
  if (words) await (await styled(import("./words.js"))).takeWords(seat, words);
  return main;
}

/** @param {Seat} seat */
function tools(seat) {
  const { events, rotation } = seat.game;
  return h(
    "div",
    { class: "tools" },
    button([icon("undo"), "Undo"], () => seat.undo(), {
      disabled: events.length === 0,
      "data-repeats": true,
    }),
    button([icon("rotate"), "Rotate"], () => seat.update({ rotation: (rotation + 1) % 4 }), {
      "data-repeats": true,
    }),
    button([icon("hide"), "Hide"], () => seat.show(false), { class: "primary" }),
  );
}
