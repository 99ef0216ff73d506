// How the advisor chooses, and what it has been told to leave out or read differently.

import { button, fill, h, icon } from "../dom.js";
import { checkbox, field, segments, select } from "../forms.js";
import { RULE_SETS } from "../verdict.js";
import { BUILT_IN, serverLexicons } from "./engine.js";

/** @import { State, Store } from "./state.js" */

const CAUTIONS = { cautious: "Cautious", normal: "Normal", bold: "Bold" };
/** @type {[string, string][]} */
const STRATEGIES = [
  ["expected", "Expected result (recommended)"],
  ["coherence", "Coherence (the reference method)"],
];

/** @type {(store: Store, change: (next: Partial<State>) => unknown) => { element: HTMLElement, draw: () => void }} */
export function settings({ state }, change) {
  const [onServer, lists] = [h("div", { class: "stack" }), h("div", { class: "stack" })];

  serverLexicons().then((lexicons) => {
    // With the server out of reach, go back to what the phone can do.
    if (!lexicons && state.strategy !== "expected") change({ strategy: "expected" });
    if (!(lexicons ?? [BUILT_IN]).includes(state.lexicon)) change({ lexicon: BUILT_IN });
    if (!lexicons) return;
    const names = lexicons.map((name) => /** @type {[string, string]} */ ([name, name]));
    fill(
      onServer,
      field(
        "Strategy",
        select(STRATEGIES, state.strategy, (strategy) => change({ strategy })),
      ),
      names.length > 1 &&
        field(
          "Lexicon",
          select(names, state.lexicon, (lexicon) => change({ lexicon })),
        ),
    );
  });

  function draw() {
    const used = state.used.map((word) =>
      removable(word, () => change({ used: state.used.filter((each) => each !== word) })),
    );
    const standIns = state.standIns
      .filter(([word]) => state.words.includes(word))
      .map((pair) =>
        removable(pair.join(" as "), () =>
          change({ standIns: state.standIns.filter((each) => each !== pair) }),
        ),
      );
    fill(lists, row("Clues already given", used), row("Stand-ins", standIns));
  }

  const more = h(
    "details",
    {},
    h("summary", {}, "More settings"),
    h(
      "div",
      { class: "stack" },
      checkbox("Allow real names as clues", state.names, (names) => change({ names })),
      field(
        "Rule for testing my clue",
        select(RULE_SETS, state.rules, (rules) => change({ rules })),
      ),
      onServer,
    ),
  );
  const caution = segments(
    "Risk",
    CAUTIONS,
    state.caution,
    (caution) => change({ caution }),
    false,
  );
  return { element: h("div", { class: "stack" }, caution, lists, more), draw };
}

/** @type {(text: string, remove: () => unknown) => HTMLElement} */
const removable = (text, remove) =>
  button([text, icon("close")], remove, { "aria-label": `Remove ${text}` });

/** @type {(title: string, items: HTMLElement[]) => HTMLElement | false} */
const row = (title, items) =>
  items.length > 0 && h("div", { class: "row" }, h("b", {}, title), ...items);
