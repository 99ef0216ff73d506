// Test my clue: what the team would probably pick, and the referee's verdict.

import { tidyWord } from "../../game/board.js";
import { InputError } from "../../game/errors.js";
import { MAX_WORD_LENGTH } from "../../game/links.js";
import { suggestions } from "../../game/spelling.js";
import { button, fill, h } from "../dom.js";
import { form, select, submit, textInput } from "../forms.js";
import { chip } from "../swatch.js";
import { judge, verdictNote } from "../verdict.js";
import { clueButton, percent, ROLE_NAMES } from "./clue.js";
import { assess, vocabulary } from "./engine.js";
import { colourOf, openWords } from "./position.js";
import { questionFrom } from "./state.js";

/** @import { Assessment, Clue } from "./engine.js" */
/** @import { Position } from "./position.js" */
/** @import { Store } from "./state.js" */

const PICKS_BEYOND_NUMBER = 3;

/** @type {(store: Store, light: (clue: Clue | null) => void, giveButton: (clue: Clue) => HTMLElement) => { element: HTMLElement, clear: () => void }} */
export function createTrial({ state, save }, light, giveButton) {
  const word = textInput({
    "aria-label": "My clue",
    placeholder: "My clue",
    value: state.trial,
    maxlength: MAX_WORD_LENGTH,
    oninput: () => save({ trial: word.value }),
  });
  const numbers = [..."123456789"].map((n) => /** @type {[string, string]} */ ([n, n]));
  const number = select(numbers, state.trialNumber, (trialNumber) => save({ trialNumber }), {
    "aria-label": "Number",
  });
  const result = h("div", { class: "stack", "aria-live": "polite" });

  /** @returns {Promise<void>} */
  async function test() {
    const clue = tidyWord(word.value);
    if (!clue) throw new InputError("Type a clue to test.");
    fill(result, verdictNote(await judge(clue, openWords(state), state.rules)));
    const answer = await assess({ ...questionFrom(state), clue, number: Number(number.value) });
    const tested = answer.clue;
    light(tested);
    if (!tested) return result.append(await unknownClue(clue));
    const options = {
      calibrated: answer.calibrated,
      isChosen: true,
      onChoose: () => light(tested),
    };
    result.append(clueButton(tested, { ...options, note: "(yours)" }), picks(state, answer));
    result.append(giveButton(tested));
    element.scrollIntoView();
  }

  /** @param {string} clue */
  async function unknownClue(clue) {
    const fixes = suggestions(clue, await vocabulary(state.lexicon), 3).map((fix) =>
      button(fix, () => {
        word.value = fix;
        save({ trial: fix });
        return test();
      }),
    );
    const text = h("p", {}, `The advisor does not know “${clue}”.`);
    return h("div", { class: "notice warning stack" }, text, h("div", { class: "row" }, ...fixes));
  }

  const element = h(
    "section",
    { class: "group trial" },
    h("h2", {}, "Test my clue"),
    form(test, h("div", { class: "inline" }, word, number, submit("Test", false))),
    result,
  );
  return { element, clear: () => result.replaceChildren() };
}

/** @type {(position: Position, answer: Assessment) => HTMLElement} */
export function picks(position, { ranking, clue, calibrated }) {
  const likely = ranking.slice(0, (clue?.number ?? 0) + PICKS_BEYOND_NUMBER);
  const items = likely.map(({ word, role, chance }) => {
    return h(
      "li",
      {},
      chip(colourOf(position, word), word),
      h("span", { class: "hint" }, ROLE_NAMES[role]),
      calibrated && h("span", {}, percent(chance)),
    );
  });
  const list = h("ol", { class: "picks" }, ...items);
  return h("div", {}, h("h3", {}, "The team would probably pick"), list);
}
