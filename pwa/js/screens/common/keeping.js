// "Keep the advisor on this phone", for each language that it speaks.

import { language, locale, t } from "../../game/messages.js";
import { BUILT_IN, kept, stopWorker } from "../../platform/advisor.js";
import { canKeep } from "../../platform/kept-lexicons.js";
import { site } from "../../platform/site.js";
import { button, fill, h } from "../../widgets/dom.js";
import { explain } from "../../widgets/messages.js";

/** @type {Record<string, { language: string, list: string }>} Each lexicon's language, and its own words. */
export const LEXICONS = {
  english: { language: "en", list: "general" },
  german: { language: "de", list: "general-de" },
};

export const usualLexicon = () =>
  BUILT_IN.find((name) => LEXICONS[name].language === language()) ?? "english";

/** @param {string} name */
export const lexiconTitle = (name) =>
  `${new Intl.DisplayNames(locale(), { type: "language" }).of(LEXICONS[name].language)}`;

/** @param {number} bytes */
const megabytes = (bytes) =>
  (bytes / 1e6).toLocaleString(locale(), {
    style: "unit",
    unit: "megabyte",
    maximumFractionDigits: 1,
  });

/**
 * The player's own language is in view, and the others are folded away.
 * @type {(onChange: () => unknown, signal: AbortSignal) => HTMLElement}
 */
export function keepingSection(onChange, signal) {
  const others = BUILT_IN.filter((name) => name !== usualLexicon()).map((name) =>
    keeping(name, { onChange, signal, isNeeded: false }),
  );
  const parts = canKeep
    ? [
        keeping(usualLexicon(), { onChange, signal, isNeeded: !site.server }),
        others.length > 0 && h("details", {}, h("summary", {}, t("Other languages")), ...others),
      ]
    : [h("p", { class: "hint" }, t("Over plain HTTP the advisor cannot stay on a phone."))];
  return h("section", { class: "stack keeping" }, ...parts);
}

/** @type {(name: string, options: { onChange: () => unknown, signal: AbortSignal, isNeeded: boolean }) => HTMLElement} */
export function keeping(name, { onChange, signal, isNeeded }) {
  const lexicon = /** @type {NonNullable<typeof site.lexicons>} */ (site.lexicons)[name];
  const names = { language: lexiconTitle(name), size: megabytes(lexicon.size) };
  const element = h("div", { class: "stack keeping" });

  async function draw(problem = "") {
    const copy = await kept.get(name);
    const isStale = copy && copy.headers.get("ETag") !== lexicon.sha256;
    fill(
      element,
      copy
        ? h(
            "div",
            { class: "row" },
            h(
              "p",
              { class: "hint", role: "status" },
              t("The advisor is on this phone ({language}).", names),
            ),
            isStale && button(t("Update ({size})", names), keep),
            button(t("Remove"), () => kept.remove(name).then(changed)),
          )
        : button(t("Keep the advisor on this phone ({language}, {size})", names), keep, {
            class: isNeeded && "primary",
          }),
      problem && h("p", { class: "notice error", role: "alert" }, problem),
    );
  }

  async function keep() {
    const cancel = new AbortController();
    const bar = h("progress", { max: lexicon.size, value: 0, "aria-label": t("Download") });
    fill(
      element,
      h(
        "div",
        { class: "row" },
        bar,
        button(t("Cancel"), () => cancel.abort()),
      ),
    );
    await kept
      .keep(name, lexicon, (bytes) => (bar.value = bytes), cancel.signal)
      .then(changed, (error) => draw(cancel.signal.aborted ? "" : explain(error)));
  }

  async function changed() {
    // The download goes on if the screen is left, and must not stop an answer to a later one.
    if (signal.aborted) return;
    stopWorker();
    await draw();
    onChange();
  }

  draw();
  return element;
}
