// The host's screen: a QR code for the spymasters, and no key in sight.

import { t } from "../game/messages.js";
import { variantName } from "../game/names.js";
import { go } from "../platform/navigation.js";
import { site } from "../platform/site.js";
import { loadDeck, startDeck, stepDeck } from "../state/deck.js";
import { scoreOnThisDevice } from "../state/evening.js";
import { preferences } from "../state/preferences.js";
import { button, h } from "../widgets/dom.js";
import { page } from "../widgets/page.js";
import { scoreLine } from "../widgets/score.js";
import { sharedKey, sharing } from "./common/sharing.js";

/** @type {import("../main.js").Screen} */
export function hostScreen(_, signal, { isShown = false }) {
  if (!loadDeck().code) startDeck(preferences.get().variant);
  const { variant, seed, isNamed, card, code } = loadDeck();
  const { picture, help } = sharing({ ...sharedKey(code), isShown }, signal);
  /** @param {1 | -1} by */
  const step = (by) => () => {
    stepDeck(by);
    go("/host", { isShown: true }, true);
  };
  const print = `print/keys?${new URLSearchParams({ variant, seed: isNamed ? seed : "" })}`;
  return page(
    { title: t("Spymasters only"), wide: true },
    h(
      "div",
      { class: "share-body host" },
      picture,
      h(
        "div",
        { class: "stack" },
        h("h2", {}, t("{variant}: key {card}", { variant: variantName(variant), card })),
        h("p", {}, t("Scan it with a phone's camera. Whoever scans it has the key.")),
        h(
          "div",
          { class: "row fill" },
          button(t("Previous key"), step(-1), { disabled: card === 1 }),
          button(t("Next key"), step(1), { class: "primary" }),
        ),
        h(
          "div",
          { class: "row fill" },
          button(t("Open the key here"), () => go(code, { back: "/host" })),
          site.server && h("a", { class: "button", href: print }, t("Print key cards")),
        ),
        scoreLine(scoreOnThisDevice()),
        help,
      ),
    ),
  );
}
