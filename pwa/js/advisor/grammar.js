// How a language bends and joins words. webapp/advisor/grammar.py is the server's twin.

import { unaccented } from "../game/word-forms.js";

/** @typedef {{digraphs?: Record<string, string>, endings?: string[], joints?: string[]}} Grammar */

const MIN_STEM = 3;
// Shorter halves would find a compound in almost any string of letters.
const MIN_HALF = 4;

/**
 * What the word might be listed as, likeliest first. Most guesses are not words.
 * @type {(grammar: Grammar, key: string) => string[]}
 */
export function bases({ digraphs = {}, endings = [] }, key) {
  const respelt = Object.entries(digraphs).reduce(
    (word, [digraph, letter]) => word.replaceAll(digraph, letter),
    key,
  );
  const stems = endings.flatMap((ending) =>
    [key, respelt]
      .filter((word) => word.endsWith(ending) && word.length - ending.length >= MIN_STEM)
      .map((word) => word.slice(0, word.length - ending.length)),
  );
  return [respelt, ...stems.flatMap((stem) => [stem, unaccented(stem)])];
}

/**
 * Where the word might split, the longest second half first.
 * @type {(grammar: Grammar, key: string) => string[][]}
 */
export function halves({ joints = [] }, key) {
  const found = [];
  for (let cut = MIN_HALF; cut <= key.length - MIN_HALF; cut++) {
    for (const joint of joints) {
      const tail = key.slice(cut + joint.length);
      if (key.startsWith(joint, cut) && tail.length >= MIN_HALF) {
        found.push([key.slice(0, cut), tail]);
      }
    }
  }
  return found;
}
