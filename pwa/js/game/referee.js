// Whether a clue may be given. webapp/game/referee.py is the server's twin.

import { t } from "./messages.js";
import { tokens, unaccented, WordForms } from "./word-forms.js";

/** @typedef {import("./word-forms.js").FormsTable} FormsTable */
/** @typedef {{verdict: "legal" | "illegal" | "ask", reason: string}} Ruling */
/** @typedef {ReturnType<typeof term>} Term */
/** @typedef {(clue: Term, card: Term) => Ruling | null} Rule */

export const RULES = ["substring", "word-forms"];
// Two unsettled words that start alike for this long, and then end soon, may share a stem.
const MIN_STEM = 4;
const MAX_ENDING = 3;
const UMLAUT = /[äöü]/;
// With no table every word is unsettled, so the referee asks where it would have ruled.
const NO_WORDS = { words: "", spellings: "", grammar: {} };

/** @type {(reason: string) => Ruling} */
const illegal = (reason) => ({ verdict: "illegal", reason });
/** @type {(reason: string) => Ruling} */
const ask = (reason) => ({ verdict: "ask", reason });
/** @type {(clue: Term, card: Term) => Record<string, string>} */
const names = (clue, card) => ({ clue: clue.text, card: card.text });
/** @type {(one: Set<string>, other: Set<string>) => string[]} */
const inBoth = (one, other) => [...one].filter((root) => other.has(root));

/** Judges clues against the uncovered words, in their language. Empty cells forbid nothing. */
export class Referee {
  /**
   * @param {readonly (string | null | undefined)[]} words
   * @param {FormsTable | null} [table]
   */
  constructor(words, table) {
    this.hasTable = Boolean(table);
    this.english = WordForms.of(table ?? NO_WORDS);
    this.german = WordForms.of(table?.german ?? NO_WORDS);
    const texts = words.flatMap((word) => (word && tokens(word).length ? [word] : []));
    this.germanLead = texts.reduce((lead, text) => lead + this.#germanLead(text), 0);
    this.forms = this.germanLead > 0 ? this.german : this.english;
    this.cards = texts.map((text) => this.term(text));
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
    // With few cards, the clue can tip the language: "Hände" for HAND.
    const forms = this.germanLead + this.#germanLead(clue) > 0 ? this.german : this.english;
    const cards = forms === this.forms ? this.cards : this.cards.map((c) => term(c.text, forms));
    const said = term(clue, forms);
    if (!said.letters) return illegal(t("A clue needs a word."));
    const rule = rules === "substring" ? substring : wordForms;
    const objections = cards.flatMap((card) => same(said, card) ?? rule(said, card) ?? []);
    const objection =
      objections.find(({ verdict }) => verdict === "illegal") ??
      objections[0] ??
      severalWords(said, rules);
    if (objection) return objection;
    if (!this.hasTable) return ask(t("The referee could not load its dictionary."));
    return { verdict: "legal", reason: t("No word on the table forbids it.") };
  }

  /**
   * Whether the clue is beyond doubt under every rule set.
   * @param {string} clue
   */
  allows(clue) {
    return RULES.every((rules) => this.judge(clue, rules).verdict === "legal");
  }

  /**
   * 1 for a text that the German table knows better, -1 for the English, and 0 for a tie.
   * @param {string} text
   */
  #germanLead(text) {
    const words = tokens(text);
    const [german, english] = [this.german, this.english].map((forms) =>
      words.reduce((sum, word) => sum + forms.familiarity(forms.usual(word)), 0),
    );
    return Math.sign(german - english);
  }
}

/**
 * @param {{clue: string, words: readonly (string | null | undefined)[], rules?: string}} question
 * @param {FormsTable | null} [table] Without it the referee can refuse a clue, but allows none.
 */
export function referee({ clue, words, rules = RULES[0] }, table) {
  return new Referee(words, table).judge(clue, rules);
}

/**
 * A clue or a card, with what the rules need to know about it worked out once.
 * @param {string} text
 * @param {WordForms} forms
 */
function term(text, forms) {
  const words = tokens(text);
  const letters = words.join("");
  const usual = forms.usual(words.map((token) => forms.usual(token)).join(""));
  const unsettled = words.filter((token) => !forms.settles(forms.usual(token)));
  const guessed = unsettled.flatMap((token) => forms.halves(token).flat());
  // A borrowed word may lose its accents, but an umlaut makes another word.
  guessed.push(...words.filter((token) => !UMLAUT.test(token)).map(unaccented));
  return {
    text: text.trim(),
    forms,
    tokens: words,
    letters,
    plain: unaccented(letters),
    usual,
    spellings: [...new Set([letters, usual, ...(forms.spellings.get(usual) ?? [])])],
    unsettled,
    roots: forms.roots([letters, ...words]),
    possibleRoots: forms.roots([letters, ...words, ...guessed], true),
  };
}

/** @type {(clue: Term, rules: string) => Ruling | null} */
function severalWords(clue, rules) {
  if (clue.tokens.length === 1) return null;
  if (/\s/.test(clue.text)) return ask(t("A clue of several words must be a real name."));
  // Only the boxed game asks about a word of the dictionary, such as x-ray.
  if (rules === "substring" && clue.forms.settles(clue.letters)) return null;
  return ask(t("Words joined by hyphens or other marks count as several words."));
}

/** @type {Rule} */
function same(clue, card) {
  if (clue.plain === card.plain && !toldApartByUmlaut(clue, card)) {
    return illegal(t("“{card}” is on the table.", { card: card.text }));
  }
  if (clue.usual !== card.usual) return null;
  return illegal(t("“{clue}” is another spelling of “{card}”.", names(clue, card)));
}

/**
 * An accent left off leaves the same word, but Bar is not Bär.
 * @type {(clue: Term, card: Term) => boolean}
 */
function toldApartByUmlaut(clue, card) {
  const ties = [...clue.unsettled, ...card.unsettled, ...inBoth(clue.roots, card.roots)];
  return UMLAUT.test(clue.letters + card.letters) && !ties.length;
}

/** @type {Rule} */
function substring(clue, card) {
  if (clue.letters.includes(card.letters)) {
    return illegal(t("“{clue}” contains “{card}”.", names(clue, card)));
  }
  if (card.letters.includes(clue.letters)) {
    return illegal(t("“{clue}” is part of “{card}”.", names(clue, card)));
  }
  if (clue.plain.includes(card.plain) || card.plain.includes(clue.plain)) {
    return ask(t("Apart from accents, “{clue}” overlaps “{card}”.", names(clue, card)));
  }
  // Another spelling counts inside a word that is made from it, such as "centrepiece".
  const overlaps = clue.spellings.some((one) =>
    card.spellings.some((other) => one.includes(other) || other.includes(one)),
  );
  return overlaps ? wordForms(clue, card) : null;
}

/** @type {Rule} */
function wordForms(clue, card) {
  const mayShare = inBoth(clue.possibleRoots, card.possibleRoots).length > 0;
  if (!(mayShare || mayHide(clue, card) || mayHide(card, clue))) return null;
  return sharedRoot(clue, card) ?? mayBeRelated(clue, card);
}

/** @type {Rule} */
function sharedRoot(clue, card) {
  const shared = inBoth(clue.roots, card.roots).sort();
  if (!shared.length) return null;
  const both = names(clue, card);
  if (shared.includes(card.usual)) return illegal(t("“{clue}” comes from “{card}”.", both));
  if (shared.includes(clue.usual)) return illegal(t("“{card}” comes from “{clue}”.", both));
  return illegal(t("“{clue}” and “{card}” share “{root}”.", { ...both, root: shared[0] }));
}

/** @type {Rule} */
function mayBeRelated(clue, card) {
  return ask(t("“{clue}” may be related to “{card}”.", names(clue, card)));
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
      // An ending may have replaced the last letter, as in "brambly".
      const trimmed = word.length > MIN_STEM ? word.slice(0, -1) : word;
      const holds = token.includes(word) || token.startsWith(trimmed);
      // The table cannot vouch that a word is not made from one that it lacks.
      const isHeld = token.length >= MIN_STEM && word.includes(token);
      return holds || isHeld || (other.unsettled.length > 0 && alike);
    });
  });
}
