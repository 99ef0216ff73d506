// The first screen: start a game, join one, or go back to one.

import { locale, t, tn } from "../game/messages.js";
import { outcomeName, variantName } from "../game/names.js";
import { findHost } from "../platform/host.js";
import { go } from "../platform/navigation.js";
import { offline, onOfflineChange } from "../platform/offline.js";
import { site } from "../platform/site.js";
import { loadDeck } from "../state/deck.js";
import { scoreOnThisDevice, seatsTaken } from "../state/evening.js";
import { loadGame } from "../state/games.js";
import { preferences } from "../state/preferences.js";
import { tableGame } from "../state/table.js";
import { openDialog } from "../widgets/dialog.js";
import { button, fill, h, icon } from "../widgets/dom.js";
import { field, form, submit, textInput } from "../widgets/forms.js";
import { scoreLine } from "../widgets/score.js";
import { newTableGame } from "./common/dealing.js";
import { joinForm } from "./common/joining.js";
import { languageChoice } from "./common/language-choice.js";
import { newKey } from "./common/new-key.js";
import { offlineNote } from "./common/offline-note.js";
import { variantChoice } from "./common/variant-choice.js";

/** @import { Game } from "../state/games.js" */
/** @import { Child } from "../widgets/dom.js" */

const RECENT_SHOWN = 3;

/** @type {(title: string, text: string) => Child[]} */
const caption = (title, text) => [h("b", {}, title), " ", h("span", { class: "hint" }, text)];

/** @type {(href: string, title: string, text: string) => HTMLElement} */
const tile = (href, title, text) => h("a", { class: "card", href }, ...caption(title, text));

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
const folder = (title, ...content) =>
  h(
    "section",
    { class: "folder" },
    h("h2", {}, title),
    h("div", { class: "card stack" }, ...content),
  );

/** @type {import("../main.js").Screen} */
export function homeScreen(_, signal) {
  const scan = h(
    "a",
    { class: "button", href: "#/scan", "aria-label": t("Scan a QR code") },
    icon("scan"),
    t("Scan"),
  );
  return h(
    "main",
    { class: "page home" },
    h(
      "header",
      {},
      h("img", { src: "icons/icon.svg", alt: "", width: 44, height: 44 }),
      h("h1", { tabindex: -1 }, "Spymaster"),
      languageChoice(),
    ),
    appOffers(signal),
    h(
      "div",
      { class: "columns" },
      folder(t("Start a game"), startForm(signal)),
      h("div", { class: "stack" }, folder(t("Join a game"), joinForm(scan)), recent()),
    ),
    h(
      "nav",
      { class: "tiles", "aria-label": t("More") },
      site.lexicons && tile("#/advisor", t("Clue advisor"), t("Find a clue that people will get.")),
      site.lexicons && tile("#/practice", t("Practice"), t("Play alone, or try today's board.")),
      tile("#/rules", t("Rules"), t("How to play, in two minutes.")),
      ...(site.server ? serverTiles() : []),
      site.printouts &&
        button(caption(t("Print"), t("Ready-made key cards and boxes.")), openPrintouts, {
          class: "card",
        }),
    ),
    h(
      "footer",
      { class: "stack" },
      offlineNote(signal),
      h("p", { class: "hint" }, t("Unofficial. Codenames is a trademark of Czech Games Edition.")),
    ),
  );
}

/** The server's own pages. This screen may have come from the phone's copy, with the server gone. */
function serverTiles() {
  const tiles = [
    tile("print", t("Print"), t("Key cards, a whole box, an event kit.")),
    tile("lists", t("Word lists"), t("Make an edition from your own words.")),
  ];
  if (navigator.serviceWorker?.controller) {
    findHost().then((host) => {
      for (const each of tiles) each.hidden = !host;
    });
  }
  return tiles;
}

/**
 * An update is offered only here, where no game is on screen.
 * @param {AbortSignal} signal
 */
function appOffers(signal) {
  const offers = h("div", { class: "row fill app-offers" });
  const draw = () =>
    fill(
      offers,
      offline.update && button(t("Update the app"), offline.update, { class: "primary" }),
      offline.install && button(t("Install the app"), offline.install),
    );
  onOfflineChange(draw, signal);
  draw();
  return offers;
}

/** @param {AbortSignal} signal */
function startForm(signal) {
  const seed = textInput();
  const seedOption = h(
    "details",
    {},
    h("summary", {}, t("Use a seed")),
    field(
      t("Seed"),
      seed,
      t("Any text. It always gives the same keys, so keep it from the guessers."),
    ),
  );
  const missions = h(
    "a",
    { href: "#/missions", hidden: preferences.get().variant !== "duet" },
    t("Duet missions"),
  );
  const deal = async () =>
    (await newTableGame({ variant: preferences.get().variant }, signal)) && go("/table");
  /** @type {(control: HTMLElement, hint: string) => HTMLElement} */
  const way = (control, hint) =>
    h("div", { class: "way" }, control, h("p", { class: "hint" }, hint));
  return form(
    () => newKey(preferences.get().variant, seedOption.open ? seed.value : ""),
    variantChoice((variant) => (missions.hidden = variant !== "duet")),
    h(
      "div",
      { class: "ways" },
      way(submit(t("New key")), t("For your own cards")),
      way(button(t("New game"), deal, { class: "primary" }), t("With the words on this screen")),
    ),
    h(
      "div",
      { class: "row links" },
      h("a", { href: "#/table&choose=1" }, t("Choose the words")),
      missions,
    ),
    seedOption,
  );
}

/** @param {Game} game */
function progress({ play }) {
  const found = Object.keys(play.covered).length;
  return play.outcome
    ? outcomeName(play.outcome)
    : tn("{count} card found", "{count} cards found", found);
}

/** A key's code is the key, so these show none, not even as a link's address. */
function recent() {
  const keys = seatsTaken()
    .filter(({ seat }) => seat.isSpymaster)
    .map(({ id, seat }) => {
      const game = loadGame(id);
      const when = new Date(seat.openedAt).toLocaleString(locale(), {
        day: "numeric",
        month: "short",
        hour: "numeric",
        minute: "2-digit",
      });
      return button(
        caption(`${variantName(game.setup.variant)} · ${when}`, progress(game)),
        () => go(id),
        { class: "card recent" },
      );
    });
  const [table, deck] = [tableGame(), loadDeck()];
  const shown = [
    table && tile("#/table", t("The table"), progress(table)),
    (deck.card > 1 || deck.isNamed) &&
      tile(
        "#/host",
        t("Your deck"),
        t("{variant}: key {card}", { variant: variantName(deck.variant), card: deck.card }),
      ),
    ...keys.slice(0, RECENT_SHOWN),
  ].filter(Boolean);
  const older = keys.slice(RECENT_SHOWN);
  return (
    shown.length > 0 &&
    h(
      "section",
      { class: "stack recents" },
      h("h2", {}, t("Carry on")),
      scoreLine(scoreOnThisDevice()),
      ...shown,
      older.length > 0 &&
        h("details", {}, h("summary", {}, t("Older keys")), h("div", { class: "stack" }, ...older)),
    )
  );
}

function openPrintouts() {
  const links = Object.entries(site.printouts ?? {}).map(([href, title]) =>
    h("a", { class: "button", href }, title),
  );
  openDialog(t("Print"), h("div", { class: "menu" }, ...links));
}
