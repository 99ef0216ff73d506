// Test my clue: the referee's verdict, and what the team would probably pick.

import { tidyWord } from "../../game/editing.js";
import { InputError } from "../../game/errors.js";
import { MAX_CLUE_NUMBER, MAX_WORD_LENGTH } from "../../game/events.js";
import { t } from "../../game/messages.js";
import { askedAs, colourOf, openWords } from "../../game/outlook.js";
import { suggestions } from "../../game/spelling.js";
import { assess, vocabulary } from "../../platform/advisor.js";
import { changeAdvisor, loadChoices } from "../../state/advisor.js";
import { clueCard, likelyPicks } from "../../widgets/clue-card.js";
import { button, fill, h } from "../../widgets/dom.js";
import { form, select, submit, textInput } from "../../widgets/forms.js";
import { verdictNote } from "../../widgets/verdict.js";
import { questionFor, unknownText } from "../common/advice.js";
import { judge } from "../common/judging.js";

/** @import { Clue } from "../../advisor/teammate.js" */
/** @import { Clue as Spoken } from "../../game/events.js" */
/** @import { Child } from "../../widgets/dom.js" */
/** @import { Table } from "./tables.js" */

const SPELLINGS = 3;

/** @type {(table: Table, signal: AbortSignal, light: (clue: Clue | null) => void) => { element: HTMLElement, clear: () => void }} */
export function createTester(table, signal, light) {
  const { trial, trialNumber } = loadChoices();
  const word = textInput({
    "aria-label": t("My clue"),
    placeholder: t("My clue"),
    value: trial,
    maxlength: MAX_WORD_LENGTH,
    oninput: edited,
  });
  const counts = Array.from(
    { length: MAX_CLUE_NUMBER + 1 },
    (_, n) => /** @type {[string, string]} */ ([`${n}`, `${n}`]),
  );
  const number = select([...counts, ["unlimited", "∞"]], trialNumber, edited, {
    "aria-label": t("Number"),
  });
  const result = h("div", { class: "stack", "aria-live": "polite" });
  let edits = 0;

  /** A result, and its button, stand only while the clue and the board are those tested. */
  function clear() {
    edits += 1;
    result.replaceChildren();
  }

  function edited() {
    clear();
    changeAdvisor({ trial: word.value, trialNumber: number.value });
  }

  async function test() {
    const count = number.value === "unlimited" ? number.value : Number(number.value);
    /** @type {Spoken} */
    const spoken = { word: tidyWord(word.value), number: count };
    if (!spoken.word) throw new InputError(t("Type a clue to test."));
    const tested = edits;
    const { clue, parts } = await findings(spoken);
    if (tested !== edits || signal.aborted) return;
    fill(result, ...parts);
    light(clue);
    element.scrollIntoView();
  }

  /** @type {(spoken: Spoken) => Promise<{ clue: Clue | null, parts: Child[] }>} */
  async function findings(spoken) {
    const outlook = table.look();
    const ruling = await judge(spoken.word, openWords(outlook), outlook.rules);
    if (ruling.verdict === "illegal") return { clue: null, parts: [verdictNote(ruling)] };
    const answer = await assess({ ...questionFor(outlook, loadChoices()), ...askedAs(spoken) });
    const { clue, calibrated, lexicon } = answer;
    const rating = clue
      ? [
          clueCard(clue, {
            spoken,
            calibrated,
            isChosen: true,
            onChoose: () => light(clue),
            note: t("yours"),
          }),
          likelyPicks(answer, (card) => colourOf(outlook, card)),
        ]
      : [await misspelt(spoken.word, lexicon)];
    function give() {
      word.value = "";
      edited();
      table.give(spoken);
    }
    const label = ruling.verdict === "legal" ? t("Give my clue") : t("They allow it: give my clue");
    const giving = !outlook.closed && button(label, give, { class: clue !== null && "primary" });
    return { clue, parts: [verdictNote(ruling), ...rating, giving] };
  }

  /** @type {(clue: string, lexicon: string) => Promise<HTMLElement>} */
  async function misspelt(clue, lexicon) {
    const known = await vocabulary(lexicon).catch(() => []);
    const fixes = suggestions(clue, known, SPELLINGS).map((fix) =>
      button(fix, () => {
        word.value = fix;
        edited();
        return test();
      }),
    );
    const text = h("p", {}, unknownText(table.look(), clue));
    return h("div", { class: "notice warning stack" }, text, h("div", { class: "row" }, ...fixes));
  }

  const element = h(
    "section",
    { class: "stack tester" },
    h("h2", {}, t("Test my clue")),
    form(test, h("div", { class: "inline" }, word, number, submit(t("Test"), false))),
    result,
  );
  return { element, clear };
}
