// Whether a clue may be given. webapp/game/referee.py is the server's twin.

import { t } from "./messages.js";
import { tokens, unaccented, WordForms } from "./word-forms.js";

/** @typedef {import("./word-forms.js").FormsTable} FormsTable */
/** @typedef {{verdict: "legal" | "illegal" | "ask", reason: string}} Ruling */
/** @typedef {ReturnType<typeof term>} Term */

export const RULES = ["substring", "word-forms"];
// Two unsettled words that start alike for this long, and then end soon, may share a stem.
const MIN_STEM = 4;
const MAX_ENDING = 3;
// With no table every word is unsettled, so the referee asks where it would have ruled.
const NO_FORMS = { version: 1, words: "" };

/** @type {(reason: string) => Ruling} */
const illegal = (reason) => ({ verdict: "illegal", reason });
/** @type {(reason: string) => Ruling} */
const ask = (reason) => ({ verdict: "ask", reason });

/** Judges clues against the uncovered words. Empty cells forbid nothing. */
export class Referee {
  /**
   * @param {readonly (string | null | undefined)[]} words
   * @param {FormsTable | null} [forms]
   */
  constructor(words, forms) {
    this.forms = WordForms.of(forms ?? NO_FORMS);
    this.cards = words.map((word) => this.term(word ?? "")).filter((card) => card.letters);
  }

  /** @param {string} text */
  term(text) {
    return term(text, this.forms);
  }

  /**
   * @param {string} clue
   * @param {string} rules
   * @returns {Ruling}
   */
  judge(clue, rules) {
    const said = this.term(clue);
    if (!said.letters) return illegal(t("A clue needs a word."));
    const rule = rules === "substring" ? substring : wordForms;
    const objections = this.cards.flatMap((card) => same(said, card) ?? rule(said, card) ?? []);
    if (objections.length) {
      return objections.find(({ verdict }) => verdict === "illegal") ?? objections[0];
    }
    if (/\s/.test(said.text) && said.tokens.length > 1) {
      return ask(t("A clue of several words must be a real name."));
    }
    return { verdict: "legal", reason: t("No word on the table forbids it.") };
  }

  /**
   * Whether the clue is beyond doubt under every rule set.
   * @param {string} clue
   */
  allows(clue) {
    return RULES.every((rules) => this.judge(clue, rules).verdict === "legal");
  }
}

/**
 * @param {{clue: string, words: readonly (string | null | undefined)[], rules?: string}} question
 * @param {FormsTable | null} [forms] Needed for the rule set "word-forms" only.
 */
export function referee({ clue, words, rules = RULES[0] }, forms) {
  return new Referee(words, forms).judge(clue, rules);
}

/**
 * A clue or a card, with what the rules need to know about it worked out once.
 * @param {string} text
 * @param {WordForms} forms
 */
function term(text, forms) {
  const words = tokens(text);
  const letters = words.join("");
  const unsettled = words.filter((token) => !forms.settles(token));
  const guessed = unsettled.flatMap((token) => forms.guessedParts(token));
  return {
    text: text.trim(),
    tokens: words,
    letters,
    plain: unaccented(letters),
    unsettled,
    roots: forms.roots([letters, ...words]),
    possibleRoots: forms.roots([letters, ...words, ...guessed]),
  };
}

/** @type {(clue: Term, card: Term) => Ruling | null} */
function same(clue, card) {
  return clue.plain === card.plain
    ? illegal(t("“{card}” is on the table.", { card: card.text }))
    : null;
}

/** @type {(clue: Term, card: Term) => Ruling | null} */
function substring(clue, card) {
  if (clue.letters.includes(card.letters)) {
    return illegal(t("“{clue}” contains “{card}”.", { clue: clue.text, card: card.text }));
  }
  if (card.letters.includes(clue.letters)) {
    return illegal(t("“{clue}” is part of “{card}”.", { clue: clue.text, card: card.text }));
  }
  if (clue.plain.includes(card.plain) || card.plain.includes(clue.plain)) {
    return ask(
      t("Apart from accents, “{clue}” overlaps “{card}”.", { clue: clue.text, card: card.text }),
    );
  }
  return null;
}

/** @type {(clue: Term, card: Term) => Ruling | null} */
function wordForms(clue, card) {
  const shared = [...clue.roots].filter((root) => card.roots.has(root)).sort();
  if (shared.includes(card.letters))
    return illegal(t("“{clue}” comes from “{card}”.", { clue: clue.text, card: card.text }));
  if (shared.includes(clue.letters))
    return illegal(t("“{card}” comes from “{clue}”.", { clue: clue.text, card: card.text }));
  if (shared.length)
    return illegal(
      t("“{clue}” and “{card}” share “{root}”.", {
        clue: clue.text,
        card: card.text,
        root: shared[0],
      }),
    );
  const mayShare = [...clue.possibleRoots].some((root) => card.possibleRoots.has(root));
  if (mayShare || mayHide(clue, card) || mayHide(card, clue)) {
    return ask(t("“{clue}” may be related to “{card}”.", { clue: clue.text, card: card.text }));
  }
  return null;
}

/**
 * Spelling is all there is to go on for a rare word, or one in another language.
 * @type {(one: Term, other: Term) => boolean}
 */
function mayHide(one, other) {
  return one.unsettled.map(unaccented).some((token) => {
    const stem = token.slice(0, Math.max(MIN_STEM, token.length - MAX_ENDING + 1));
    return other.tokens.map(unaccented).some((word) => {
      const alike = word.startsWith(stem) && word.length <= stem.length + MAX_ENDING;
      return token.includes(word) || (other.unsettled.length > 0 && alike);
    });
  });
}
