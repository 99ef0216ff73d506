// The first screen: start a game, join one, or go back to one.

import { VARIANT_NAMES } from "../game/keys.js";
import { dealKey } from "./deck.js";
import { button, h } from "./dom.js";
import { field, form, segments, submit, textInput } from "./forms.js";
import { joinForm } from "./join.js";
import { loadStyles } from "./lazy.js";
import { offlineNote } from "./offline.js";
import { go } from "./page.js";
import { recentGames, recentLink } from "./recent.js";
import { findHost } from "./server.js";
import { site } from "./site.js";

/** @import { Variant } from "../game/keys.js" */

const RECENT_SHOWN = 3;

const install = button("Install the app", () => {}, { hidden: true });
addEventListener("beforeinstallprompt", (/** @type {any} */ offer) => {
  install.hidden = false;
  install.onclick = () => {
    install.hidden = true;
    offer.prompt();
  };
});

loadStyles("css/home.css");

/** @type {(href: string, title: string, text: string) => HTMLElement} */
const tile = (href, title, text) =>
  h("a", { class: "card", href }, h("b", {}, title), h("span", { class: "hint" }, text));

/** @type {import("../main.js").Screen} */
export function screen(_, signal) {
  const seed = textInput();
  const seedOption = h(
    "details",
    { hidden: true },
    h("summary", {}, "Use a seed"),
    field("Seed", seed, "Any text. It always gives the same keys, so keep it from the guessers."),
  );
  const tiles = h(
    "nav",
    { class: "tiles", "aria-label": "More" },
    tile("#/board", "Deal a board", "No cards? Play on a TV or tablet."),
    site.lexicon && tile("#/advisor", "Clue advisor", "Find a clue that people will get."),
    tile("#/rules", "Rules", "How to play, in two minutes."),
  );
  findHost().then((host) => {
    if (!host) return;
    seedOption.hidden = false;
    tiles.append(
      tile("print", "Print", "Key cards, a whole box, an event kit."),
      tile("lists", "Word lists", "Make an edition from your own words."),
    );
  });

  return h(
    "main",
    { class: "page home" },
    h(
      "header",
      {},
      h("img", { src: "icons/icon.svg", alt: "", width: 56, height: 56 }),
      h("h1", { tabindex: -1 }, "Spymaster"),
      h("p", { class: "muted" }, "Your Codenames key card."),
    ),
    h(
      "div",
      { class: "columns" },
      section("Start a game", startForm(seed, seedOption)),
      section("Join a game", joinForm(true)),
    ),
    recent(),
    tiles,
    h(
      "footer",
      { class: "stack" },
      offlineNote(signal, true),
      install,
      h("p", { class: "hint" }, "Unofficial. Codenames is a trademark of Czech Games Edition."),
    ),
  );
}

/** @type {(title: string, content: HTMLElement) => HTMLElement} */
const section = (title, content) =>
  h("section", { class: "card stack" }, h("h2", {}, title), content);

/** @type {(seed: HTMLInputElement, seedOption: HTMLDetailsElement) => HTMLElement} */
function startForm(seed, seedOption) {
  /** @type {Variant} */
  let variant = "classic";
  const start = async () =>
    go("/host", await dealKey(variant, seedOption.open ? seed.value.trim() : "", 1));
  return form(
    start,
    segments("Game", VARIANT_NAMES, variant, (chosen) => (variant = chosen), false),
    submit("New key"),
    seedOption,
  );
}

function recent() {
  const links = recentGames().map(recentLink);
  const older = links.slice(RECENT_SHOWN);
  return (
    links.length > 0 &&
    h(
      "section",
      { class: "stack" },
      h("h2", {}, "Recent keys"),
      h("div", { class: "tiles" }, ...links.slice(0, RECENT_SHOWN)),
      older.length > 0 &&
        h("details", {}, h("summary", {}, "Older keys"), h("div", { class: "tiles" }, ...older)),
    )
  );
}
