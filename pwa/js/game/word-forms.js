// Which words a word is made from. webapp/game/word_forms.py is the server's twin.

/** @typedef {{version: number, words: string}} FormsTable The parsed data/word-forms.json. */

const MIN_PART = 3;
// Regular English endings, and what the base word has in their place.
const ENDINGS = [
  ["s", ""],
  ["es", ""],
  ["men", "man"],
  ...["ies", "ied", "ier", "iest"].map((ending) => [ending, "y"]),
  ...["ed", "ing", "er", "est"].flatMap((ending) => ["e", ""].map((base) => [ending, base])),
];

/**
 * The words of a text, in one case and without punctuation. C# keeps its sign.
 * @param {string} text
 */
export function tokens(text) {
  // Upper then lower is the nearest that JavaScript has to case folding.
  return text
    .normalize("NFKC")
    .toUpperCase()
    .toLowerCase()
    .replaceAll("ς", "σ")
    .replaceAll("i\u0307", "i")
    .replace(/['’\p{Cf}]/gu, "")
    .split(/(?!#)[\p{P}\p{Z}\p{Cc}]/u)
    .filter(Boolean);
}

/**
 * A spelling in which case, spaces and hyphens make no difference.
 * @param {string} text
 */
export function fold(text) {
  return tokens(text).join("");
}

/** @param {string} text */
export function unaccented(text) {
  return text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC");
}

/**
 * What the word would be without a regular ending. Most guesses are not words.
 * @param {string} word
 */
export function uninflected(word) {
  return ENDINGS.flatMap(([ending, base]) => {
    const stem = word.slice(0, -ending.length);
    if (!word.endsWith(ending) || stem.length < 2) return [];
    const doubled = !base && !ending.endsWith("s") && /(.)\1$/.test(stem);
    return doubled ? [stem, stem.slice(0, -1)] : [stem + base];
  });
}

export class WordForms {
  /** @type {WeakMap<FormsTable, WordForms>} */
  static #opened = new WeakMap();

  /** @param {FormsTable} table */
  static of(table) {
    const forms = WordForms.#opened.get(table) ?? new WordForms(table);
    WordForms.#opened.set(table, forms);
    return forms;
  }

  /** @param {FormsTable} table */
  constructor(table) {
    /** @type {Map<string, string[]>} Every settled word, with the words that it comes from. */
    this.parts = new Map();
    for (const entry of table.words.split(" ")) {
      const words = entry.split(":");
      this.parts.set(words[0], words.slice(1));
    }
  }

  /**
   * The settled word that this is, or is a regular form of, if any.
   * @param {string} word
   */
  bases(word) {
    if (this.parts.has(word)) return [word];
    return uninflected(word)
      .filter((base) => this.parts.has(base))
      .slice(0, 1);
  }

  /** @param {string} word */
  settles(word) {
    return this.bases(word).length > 0;
  }

  /**
   * The words, and all that they surely come from.
   * @param {string[]} words
   */
  roots(words) {
    const found = new Set(words);
    for (const word of found) {
      const bases = this.parts.get(word) ?? this.bases(word);
      for (const part of this.settles(word) ? bases : uninflected(word)) found.add(part);
    }
    return found;
  }

  /**
   * The halves of an unsettled word, wherever it splits like a compound.
   * @param {string} word
   */
  guessedParts(word) {
    const parts = [];
    for (let cut = MIN_PART; cut <= word.length - MIN_PART; cut++) {
      const [head, tail] = [word.slice(0, cut), word.slice(cut)];
      if (this.parts.has(head) && this.settles(tail)) parts.push(head, tail);
    }
    return parts;
  }
}
