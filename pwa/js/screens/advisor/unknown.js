// Words that the advisor does not know: it offers other spellings, or takes a word in their place.

import { tidyWord } from "../../game/editing.js";
import { MAX_WORD_LENGTH } from "../../game/events.js";
import { t } from "../../game/messages.js";
import { colourOf, openWords } from "../../game/outlook.js";
import { suggestions } from "../../game/spelling.js";
import { cardForm, cardName } from "../../game/words.js";
import { vocabulary } from "../../platform/advisor.js";
import { changeAdvisor, loadChoices } from "../../state/advisor.js";
import { button, fill, h } from "../../widgets/dom.js";
import { form, submit, textInput } from "../../widgets/forms.js";
import { unknownText, warning } from "../common/advice.js";

/** @import { Advice } from "../../advisor/engine.js" */
/** @import { Child } from "../../widgets/dom.js" */
/** @import { Table } from "./tables.js" */

const SPELLINGS = 3;
const NOTES_SHOWN = 4;
/** @type {Map<string, string>} Stand-ins being typed, which new advice must not wipe. */
const typed = new Map();

/** @type {(table: Table, advice: Advice) => Child[]} The assassin comes first. */
export function unknownNotes(table, { unknown, lexicon }) {
  const outlook = table.look();
  /** @param {string} word */
  const isAssassin = (word) => colourOf(outlook, word) === "assassin";
  const words = openWords(outlook)
    .filter((word) => unknown.map(cardForm).includes(cardForm(word)))
    .sort((a, b) => Number(isAssassin(b)) - Number(isAssassin(a)));
  if (words.length === 0) return [];
  const known = vocabulary(lexicon).catch(() => []);

  /** @param {string} word */
  function note(word) {
    const fixes = h("div", { class: "row", hidden: true });
    known.then((list) => {
      const close = suggestions(word, list, SPELLINGS);
      fixes.hidden = close.length === 0;
      fill(
        fixes,
        t("Did you mean:"),
        ...close.map((fix) => button(fix, () => table.correct(word, fix))),
      );
    });
    const isGrave = isAssassin(word);
    return h(
      "div",
      { class: `notice stack ${isGrave ? "error" : "warning"}`, role: isGrave && "alert" },
      h(isGrave ? "strong" : "p", {}, unknownText(outlook, word)),
      fixes,
      ...standInForm(word),
    );
  }

  const rest = words.slice(NOTES_SHOWN).map(cardName).join(", ");
  return [
    ...words.slice(0, NOTES_SHOWN).map(note),
    rest && warning(t("Also unknown: {words}.", { words: rest })),
  ];
}

/** @param {string} word */
function standInForm(word) {
  const tried = loadChoices().standIns.find(([each]) => each === word)?.[1];
  const other = textInput({
    "aria-label": t("A word like “{word}”", { word: cardName(word) }),
    placeholder: t("A word like it"),
    maxlength: MAX_WORD_LENGTH,
    value: typed.get(word) ?? tried,
    oninput: ({ target }) => typed.set(word, target.value),
    required: true,
  });
  function use() {
    const others = loadChoices().standIns.filter(([each]) => each !== word);
    changeAdvisor({ standIns: [...others, [word, tidyWord(other.value)]] });
  }
  return [
    tried && h("p", {}, t("It does not know “{word}” either.", { word: tried })),
    form(use, h("div", { class: "inline" }, other, submit(t("Use"), false))),
  ];
}
