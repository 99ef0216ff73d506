// "Keep the advisor on this phone".

import { button, fill, h } from "../dom.js";
import { explain } from "../page.js";
import { site } from "../site.js";
import { stopWorker } from "./engine.js";
import { canKeep, keepLexicon, keptLexicon, removeLexicon } from "./shelf.js";

/** @param {number} bytes */
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

/** @type {(onChange: () => unknown) => HTMLElement} */
export function pocket(onChange) {
  const lexicon = /** @type {NonNullable<typeof site.lexicon>} */ (site.lexicon);
  const element = h("section", { class: "stack pocket", "aria-label": "Offline advisor" });
  const size = megabytes(lexicon.size);

  async function draw(problem = "") {
    const kept = await keptLexicon();
    const isStale = kept && kept.headers.get("ETag") !== lexicon.sha256;
    const look = { class: !site.server && "primary" };
    fill(
      element,
      !canKeep && h("p", { class: "hint" }, "Over plain HTTP the advisor cannot stay on a phone."),
      canKeep && !kept && button(`Keep the advisor on this phone (${size})`, keep, look),
      kept &&
        h(
          "div",
          { class: "row" },
          h("p", { class: "hint", role: "status" }, "✓ The advisor is on this phone."),
          isStale && button(`Update it (${size})`, keep),
          button("Remove it", () => removeLexicon().then(changed)),
        ),
      problem && h("p", { class: "notice error", role: "alert" }, problem),
    );
  }

  async function keep() {
    const cancel = new AbortController();
    const bar = h("progress", { max: lexicon.size, value: 0, "aria-label": "Download" });
    const count = h("p", { class: "hint" }, `0 of ${size}`);
    const stop = button("Cancel", () => cancel.abort());
    fill(element, bar, h("div", { class: "row" }, count, stop));
    /** @param {number} bytes */
    const onProgress = (bytes) => {
      bar.value = bytes;
      count.textContent = `${megabytes(bytes)} of ${size}`;
    };
    await keepLexicon(lexicon, onProgress, cancel.signal).then(changed, (error) =>
      draw(cancel.signal.aborted ? "" : explain(error)),
    );
  }

  async function changed() {
    stopWorker();
    await draw();
    onChange();
  }

  draw();
  return element;
}
