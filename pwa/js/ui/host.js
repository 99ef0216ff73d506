// The host's screen: a QR code for the spymasters, and no key in sight.

import { parseCode } from "../game/codes.js";
import { VARIANT_NAMES } from "../game/keys.js";
import { dealKey } from "./deck.js";
import { button, fill, h } from "./dom.js";
import { go, page } from "./page.js";
import { findHost, phoneUrl } from "./server.js";
import { reachNote, secretCode } from "./share.js";

/** @import { Dealt } from "./deck.js" */

/** @type {import("../main.js").Screen} */
export async function screen(_, signal) {
  const base = await phoneUrl();
  const content = h("div", { class: "host" });
  const print = h("a", { class: "button", hidden: true }, "Print key cards");
  findHost().then((host) => (print.hidden = !host));

  /** @param {Dealt} dealt */
  function draw({ code, seed, card, isFresh }) {
    if (signal.aborted) return;
    history.replaceState({ code, seed, card, isFresh: false }, "");
    const key = parseCode(code);
    const { variant } = key;
    print.href = `print/keys?${new URLSearchParams({ variant, seed })}`;
    const next = async () => draw(await dealKey(variant, seed, card + 1));
    fill(
      content,
      secretCode(base, key, null, isFresh),
      h(
        "div",
        { class: "stack" },
        h("h2", {}, `${VARIANT_NAMES[variant]} key ${card}${seed ? " of your seed" : ""}`),
        h("p", {}, "Scan it with a phone's camera. Whoever scans it has the key."),
        button("Open the key here", () => go(code), { class: "primary" }),
        h("div", { class: "row fill" }, button("Next key", next), print),
        reachNote(base),
      ),
    );
  }

  draw(history.state ?? (await dealKey("classic", "", 1)));
  return page({ title: "Spymasters only", wide: true }, content);
}
