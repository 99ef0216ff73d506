// The lists that boards are dealt from. Their words are stored, so later deals need no server.

import { dealBoard } from "../game/dealing.js";
import { distinct } from "../game/editing.js";
import { cardForm } from "../game/words.js";
import { isText, listOf, record } from "./records.js";

/** @import { Key } from "../game/keys.js" */
/** @import { WordList } from "../platform/lists.js" */
/**
 * @typedef {object} WordDeck
 * @property {string[]} lists The names of the lists that fill a board.
 * @property {string[]} pool Their words.
 * @property {string} alwaysList The name of the list that is on every board, or empty.
 * @property {string[]} always Its words.
 * @property {[string, string][]} glossary
 * @property {string[]} seen
 */

const texts = listOf(isText);
const deck = record(
  "deck",
  /** @type {WordDeck} */ ({
    lists: [],
    pool: [],
    alwaysList: "",
    always: [],
    glossary: [],
    seen: [],
  }),
  {
    lists: texts,
    pool: texts,
    alwaysList: isText,
    always: texts,
    glossary: listOf(listOf(isText, 2)),
    seen: texts,
  },
);

export const loadWordDeck = deck.get;

/**
 * Deal from these lists, or with none given from the last ones, and remember what was dealt.
 * @type {(key: Key, chosen?: { fill: WordList[], always: WordList | null }) => { words: string[], meanings: string[] | null }}
 */
export function dealWords(key, chosen) {
  const lists = chosen && {
    lists: chosen.fill.map(({ name }) => name),
    pool: distinct(chosen.fill.flatMap(({ words }) => words)),
    alwaysList: chosen.always?.name ?? "",
    always: distinct(chosen.always?.words ?? []),
    glossary: [...chosen.fill, chosen.always].flatMap((list) =>
      Object.entries(list?.glossary ?? {}),
    ),
  };
  const { pool, always, glossary, seen } = { ...deck.get(), ...lists };
  const dealt = dealBoard(key, { always, fill: pool }, seen);
  deck.set({ ...lists, seen: dealt.seen });
  const meaningOf = new Map(glossary.map(([word, meaning]) => [cardForm(word), meaning]));
  const meanings = dealt.words.map((word) => meaningOf.get(cardForm(word)) ?? "");
  return { words: dealt.words, meanings: meanings.some(Boolean) ? meanings : null };
}
