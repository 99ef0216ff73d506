// The key: covered, then shown with a panel. The rest of what it can do loads when first wanted.

import { sameWords } from "../../game/board.js";
import { formatCode } from "../../game/codes.js";
import { t } from "../../game/messages.js";
import { giverOn, guess, takeBack } from "../../game/moves.js";
import { standing } from "../../game/standing.js";
import { canGuess, sideOf } from "../../game/turns.js";
import { unlessGone } from "../../platform/fetching.js";
import { settleAt } from "../../platform/navigation.js";
import { site } from "../../platform/site.js";
import { act, isDamaged, loadGame } from "../../state/games.js";
import { takeLink } from "../../state/joining.js";
import { changeSeat, loadSeat } from "../../state/seats.js";
import { isDurable } from "../../state/storage.js";
import { button, fill, h, iconButton, publishSize } from "../../widgets/dom.js";
import { createKeyCard } from "../../widgets/key-card.js";
import { toast } from "../../widgets/messages.js";
import { bar } from "../../widgets/page.js";
import { offlineNote } from "../common/offline-note.js";
import { followGame } from "../common/playing.js";
import { keyBack } from "./cover.js";
import { cellsSeen, keyFace } from "./face.js";
import { keyPanel } from "./panel.js";

/** @import { Key } from "../../game/keys.js" */
/** @import { Link } from "../../game/links.js" */
/** @import { Game } from "../../state/games.js" */
/** @import { Ask } from "./questions.js" */
/** @typedef {ReturnType<typeof import("./extras.js").createExtras>} Extras */

/** @type {(loadRest: () => Promise<typeof import("../../routes.js")>) => import("../../main.js").Screen} */
export const keyScreen = (loadRest) => async (link, signal, arrival) => {
  const key = /** @type {Key} */ (link.key);
  const id = formatCode(key);
  const rest = () => unlessGone(signal, loadRest());
  /** @type {Ask} */
  const ask = async (question) => (await rest()).questions[question]();
  await unlessGone(signal, sitDown(id, link, signal, ask));

  let isShown = false;
  const card = createKeyCard((place) => tap(id, place, ask));
  const [stage, panel, clock, live] = ["stage", "panel", "clock", "live"].map((name) =>
    h("div", { class: name }),
  );
  const status = h("p", { class: "spoken", role: "status" });
  const note = offlineNote(signal);
  /** @type {Extras | undefined} */
  let extras;

  async function loadExtras() {
    const { createExtras } = await rest();
    if (!extras) {
      extras = createExtras(key, signal, { clock, live, hide: () => show(false) });
      redraw();
    }
    return extras;
  }
  /** @param {"menu" | "share" | "nextKey" | "clue" | "saveImage"} action */
  const doing = (action) => async () => (await loadExtras())[action]();

  const nextKey = button(t("Next key"), doing("nextKey"), { class: "quiet" });
  const head = bar(
    h("span", { class: "spoken" }, t("Key")),
    arrival.back,
    live,
    clock,
    nextKey,
    iconButton("qr", t("Share"), doing("share")),
    iconButton("menu", t("Menu"), doing("menu")),
  );
  const main = h("main", { class: "game" }, head, stage, panel, status);
  publishSize(stage);

  /** @param {Game} game */
  function draw(game) {
    const seat = loadSeat(id);
    main.classList.toggle("covered", !isShown);
    nextKey.hidden = (!isShown && !game.play.outcome) || game.room?.place === "spymaster";
    // The plain key still works if the rest cannot be fetched.
    if (!extras && (game.room || game.timer || game.play.outcome)) loadExtras().catch(() => {});
    if (!isShown) {
      const image =
        !isSecureContext &&
        button(t("Save as image"), doing("saveImage"), { disabled: !key.starts && !seat.side });
      fill(
        stage,
        h(
          "div",
          { class: "cover" },
          keyBack(game, seat, () => show(true), ask),
          h("div", { class: "stack" }, note, image),
        ),
      );
      panel.replaceChildren();
      status.replaceChildren();
      return;
    }
    card.draw(keyFace(key, game, seat));
    const afterGame = extras?.afterGame(game) ?? [];
    fill(
      panel,
      ...keyPanel(key, game, seat, { onClue: doing("clue"), onHide: () => show(false), afterGame }),
    );
    // The panel has the result in text already, and it is said once.
    status.textContent = game.play.outcome ? "" : standing(game, giverOn(game, seat.side)).headline;
    if (stage.firstChild !== card.element) fill(stage, card.element);
  }

  /** @param {boolean} wanted */
  function show(wanted) {
    if (wanted === isShown) return;
    isShown = wanted;
    if (wanted) changeSeat(id, { hasSeen: true, side: loadSeat(id).side });
    redraw();
    /** @type {HTMLElement | null} */ (stage.querySelector("[tabindex='0'], .show"))?.focus();
  }

  const redraw = followGame(id, signal, draw, (end) =>
    rest().then(
      ({ cheer }) => cheer(end),
      () => {},
    ),
  );
  document.addEventListener("visibilitychange", () => document.hidden && show(false), { signal });
  addEventListener("pagehide", () => show(false), { signal });
  if (arrival.isShown && key.starts) show(true);
  return main;
};

/**
 * Store what the link carries, asking first if it would replace other words.
 * @type {(id: string, link: Link, signal: AbortSignal, ask: Ask) => Promise<void>}
 */
async function sitDown(id, link, signal, ask) {
  if (isDamaged(id)) toast(t("This key's saved game was damaged, so some marks may be missing."));
  const { words, play } = loadGame(id);
  const clashes =
    words && link.words && !link.invitation && !play.outcome && !sameWords(words, link.words);
  const mayReplace = !clashes || (await ask("replaceWords"));
  if (signal.aborted) return;
  // A room is on the server that made the link. Any other copy of the app plays the game alone.
  takeLink(id, {
    ...link,
    words: mayReplace ? link.words : null,
    invitation: site.server ? link.invitation : null,
  });
  if (isDurable()) settleAt(id);
}

/**
 * A tap is a guess. On a card that is found already, it takes that guess back.
 * @type {(id: string, place: number, ask: Ask) => Promise<void>}
 */
async function tap(id, place, ask) {
  const [game, seat] = [loadGame(id), loadSeat(id)];
  const [cell, giver] = [cellsSeen(game, seat)[place], giverOn(game, seat.side)];
  const isGuess = canGuess(game.play, giver, cell);
  // In a live game a stray tap on an assassin would show everyone the key.
  const question = isGuess
    ? game.key?.roles[sideOf(giver)][cell] === "assassin" && "assassin"
    : "takeBack";
  if (game.room && question && !(await ask(question))) return;
  act(id, (now) => (isGuess ? guess(game, giver, cell) : takeBack(now, cell)));
}
