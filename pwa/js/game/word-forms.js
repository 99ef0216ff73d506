// Which words a word is made from. webapp/game/word_forms.py is the server's twin.

/**
 * How a language makes the words that are too rare or too regular for its table.
 * @typedef {object} Grammar
 * @property {string[]} [prefixes]
 * @property {string[][]} [endings] Each ending, and what the base word has in its place.
 * @property {string[]} [lost_endings] What the first half of a compound may have lost.
 * @property {boolean} [umlauts]
 * @property {number} [affixes] How many to strip: two for "unhorsed".
 */
/** @typedef {{words: string, spellings: string, grammar: Grammar}} LanguageTable */
/** @typedef {LanguageTable & {german: LanguageTable}} FormsTable The parsed data/word-forms.json. */

const MIN_PART = 3;
const LONGEST_PART = 24;
// German, as typed with no umlaut keys. The "ue" of Feuer, Bauer and Quelle is no ü.
const TYPED_UMLAUT = /[aeq]ue|([aou])e/g;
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
  /** @type {WeakMap<LanguageTable, WordForms>} */
  static #opened = new WeakMap();

  /** @param {LanguageTable} table */
  static of(table) {
    const forms = WordForms.#opened.get(table) ?? new WordForms(table);
    WordForms.#opened.set(table, forms);
    return forms;
  }

  /** @param {LanguageTable} table */
  constructor({ words, spellings, grammar }) {
    this.grammar = grammar;
    this.words = ` ${words} `;
    const groups = spellings.split(" ").map((group) => group.split(":"));
    /** Every way to spell a word that has several, the commonest first. */
    this.spellings = new Map(groups.flatMap((group) => group.map((word) => [word, group])));
  }

  /**
   * A settled word's entry: the word, then its parts, with colons between. The entries are in
   * order, and halving the text for a few thousand words is quicker than indexing all of them.
   * @param {string} word
   */
  entry(word) {
    let low = 1;
    let high = this.words.length - 1;
    while (low < high) {
      const start = this.words.lastIndexOf(" ", ((low + high) >> 1) - 1) + 1;
      const entry = this.words.slice(start, this.words.indexOf(" ", start));
      const colon = entry.indexOf(":");
      const found = colon < 0 ? entry : entry.slice(0, colon);
      if (found === word) return entry;
      if (found < word) low = start + entry.length + 1;
      else high = start - 1;
    }
    return "";
  }

  /**
   * The word's commonest spelling.
   * @param {string} word
   */
  usual(word) {
    const typed = this.grammar.umlauts && !this.entry(word);
    const respelt = typed
      ? word.replace(TYPED_UMLAUT, (all, vowel) => (vowel ? "äöü"["aou".indexOf(vowel)] : all))
      : word;
    return this.spellings.get(respelt)?.[0] ?? respelt;
  }

  /**
   * The settled word that this is, or is a regular form of, if any.
   * @param {string} word
   */
  bases(word) {
    let guesses = [word];
    for (let stripped = 0; stripped <= (this.grammar.affixes ?? 1); stripped++) {
      if (stripped) guesses = guesses.flatMap((guess) => this.#stripped(guess));
      const found = guesses.find((guess) => this.entry(guess));
      if (found) return [found];
    }
    return [];
  }

  /** @param {string} word */
  settles(word) {
    return this.bases(word).length > 0;
  }

  /**
   * 2 for a word in the table, 1 for one that can be made from those, and else 0.
   * @param {string} word
   */
  familiarity(word) {
    if (this.entry(word)) return 2;
    return Number(this.settles(word) || this.#compound(word).length > 0);
  }

  /**
   * The words, and all that they surely come from, or with `doubtful` all that they may.
   * @param {string[]} words
   */
  roots(words, doubtful = false) {
    const found = new Set(words);
    for (const word of found) {
      found.add(this.usual(word));
      for (const part of this.#madeFrom(word)) {
        if (part[0] !== "?") found.add(part);
        else if (doubtful) found.add(part.slice(1));
      }
    }
    return found;
  }

  /**
   * The settled words on each side, wherever the word splits like a compound.
   * @param {string} word
   */
  halves(word) {
    const { lost_endings: lost = [] } = this.grammar;
    const found = [];
    for (let cut = MIN_PART; cut <= Math.min(word.length - MIN_PART, LONGEST_PART); cut++) {
      const [head, tail] = [word.slice(0, cut), word.slice(cut)];
      const heads = ["", ...lost].map((ending) => head + ending);
      if (lost.length) heads.push(...this.#stripped(head));
      const first = heads.find((each) => this.entry(each));
      if (first && this.settles(tail)) found.push([first, tail]);
    }
    return found;
  }

  /**
   * A doubtful part starts with `?`.
   * @param {string} word
   */
  #madeFrom(word) {
    const entry = this.entry(word);
    if (entry) return entry.split(":").slice(1);
    const plain = this.grammar.umlauts ? [] : uninflected(word);
    return [this.bases(word), this.#compound(word)].find((parts) => parts.length) ?? plain;
  }

  /**
   * Short words turn up by chance, so the split whose shorter half is longest is taken.
   * @param {string} word
   */
  #compound(word) {
    /** @param {string[]} pair */
    const shorter = ([head = "", tail = ""]) => Math.min(head.length, tail.length);
    const splits = this.grammar.lost_endings?.length ? this.halves(word) : [];
    return splits.reduce((best, pair) => (shorter(pair) > shorter(best) ? pair : best), []);
  }

  /**
   * What the word would be with one affix less. Most guesses are not words.
   * @param {string} word
   */
  #stripped(word) {
    const { endings = [], prefixes = [], umlauts } = this.grammar;
    const guesses = umlauts ? [] : uninflected(word);
    for (const [ending, base] of endings) {
      if (!word.endsWith(ending) || word.length - ending.length < MIN_PART) continue;
      const stem = word.slice(0, word.length - ending.length);
      guesses.push(stem + base);
      if (umlauts) guesses.push(unaccented(stem) + base);
    }
    for (const prefix of prefixes) {
      if (word.startsWith(prefix) && word.length - prefix.length >= MIN_PART) {
        guesses.push(word.slice(prefix.length));
      }
    }
    return guesses;
  }
}
