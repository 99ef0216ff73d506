// What the advisor's screen, the review and practice have in common.

import { t, tn } from "../../game/messages.js";
import { colourOf, lacksAssassin, questionOf } from "../../game/outlook.js";
import { cardName } from "../../game/words.js";
import { h } from "../../widgets/dom.js";

/** @import { Outlook } from "../../game/outlook.js" */
/** @import { Choices } from "../../state/advisor.js" */

/** @type {(outlook: Outlook, choices: Choices) => ReturnType<typeof questionOf> & Record<string, unknown>} */
export function questionFor(outlook, { standIns, caution, audience, names, strategy, lexicon }) {
  const stand_ins = Object.fromEntries(standIns.filter(([word]) => outlook.words.includes(word)));
  return { ...questionOf(outlook), stand_ins, caution, audience, names, strategy, lexicon };
}

/** @type {(text: string, isGrave?: boolean) => HTMLElement} */
export const warning = (text, isGrave = false) =>
  h("p", { class: `notice ${isGrave ? "error" : "warning"}`, role: isGrave && "alert" }, text);

export const thinking = () => h("p", { class: "muted" }, t("Thinking…"));

export const foreignBoard = () =>
  warning(t("The advisor does not know this board's language, so it has no clues for it."), true);

/** @type {(outlook: Outlook, word: string) => string} */
export const unknownText = (outlook, word) =>
  colourOf(outlook, word) === "assassin"
    ? t("The advisor does not know the assassin, “{word}”, so any clue may point at it.", {
        word: cardName(word),
      })
    : t("The advisor does not know “{word}”.", { word: cardName(word) });

/**
 * The advisor cannot steer clear of a card with no word, or of an assassin that was never coloured.
 * @param {Outlook} outlook
 */
export function blindSpots({ words, colours, covered }) {
  const blank = colours.filter((_, at) => !words[at] && !covered[at]);
  const grave = blank.includes("assassin")
    ? t("The assassin's card has no word, so any clue may point at it.")
    : lacksAssassin(colours) && t("No card is the assassin, so no clue avoids it.");
  const count = tn(
    "{count} card has no word, and is taken as covered.",
    "{count} cards have no word, and are taken as covered.",
    blank.length,
  );
  return [
    grave && warning(grave, true),
    blank.some((colour) => colour !== "assassin") && warning(count),
  ];
}
