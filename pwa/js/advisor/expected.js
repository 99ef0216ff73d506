// The clue with the best expected result for a modelled teammate. webapp/advisor/expected.py is the
// server's twin.

import { Board, sum } from "./board.js";
import { CLUE } from "./lexicon.js";
import { highest } from "./shortlist.js";
import { TUNING } from "./tuning.js";

/** @typedef {import("./shortlist.js").Shortlist} Shortlist */

/**
 * The chosen clues for each number, best first.
 * @param {Shortlist} shortlist
 * @param {string} caution
 */
export function choose(shortlist, caution) {
  const { board, aims, numbers } = shortlist;
  if (!numbers.length) return [];
  const care = TUNING.caution[caution];
  const rows = pool(shortlist);
  const nearness = board.nearness(rows, TUNING.target_link_pull);
  const own = aims.map((place) => nearness[place]);
  // An own word that was not asked for is a miss too, though a harmless one.
  const places = [...board.cards.keys()].filter((place) => !aims.includes(place));
  const costs = board.cards.map(({ role }) => board.cost(role));
  const unknown = board.unknown.filter(({ role }) => role !== "own");
  const unrelated = odds(TUNING.related);
  const unknownDamage = unrelated * sum(unknown.map(({ role }) => board.cost(role)));
  const rated = numbers.map((number) => ({
    number,
    least: leastLink(shortlist, number),
    merits: new Float64Array(rows.length).fill(-Infinity),
    worths: new Float64Array(rows.length),
  }));
  const [nearest, targets] = [new Float64Array(aims.length), new Float64Array(aims.length)];

  rows.forEach((row, at) => {
    // The team may also stop, seeing no link; so even an empty board needs a real clue.
    let miss = unrelated * (unknown.length + 1);
    let damage = unknownDamage;
    for (const place of places) {
      const wrong = odds(nearness[place][at]);
      miss += wrong;
      damage += costs[place] * wrong;
    }
    damage *= care / miss;
    miss *= Math.exp(TUNING.appeal * ((TUNING.typical_appeal - board.lexicon.appeal[row]) / 255));
    for (let i = 0; i < own.length; i++) nearest[i] = own[i][at];
    nearest.sort().reverse();
    for (let i = 0; i < own.length; i++) targets[i] = odds(nearest[i]);
    for (const { number, least, merits, worths } of rated) {
      if (nearest[number - 1] < least) break;
      const { clean, found } = turn(targets, number, miss);
      // A product, or a hopeless clue aimed at a civilian would beat a fair one with some risk.
      merits[at] = clean * Math.exp((clean - 1 - TUNING.unseen_link) * damage);
      worths[at] = found - (1 - clean) * (care * TUNING.miss_cost + TUNING.damage_weight * damage);
    }
  });
  return rated.map(({ number, merits, worths }) =>
    shortlist
      .pick(merits, number, rows, own)
      .map((at) => ({ row: rows[at], number, worth: worths[at] })),
  );
}

/** @param {number} near */
const odds = (near) => Math.exp(TUNING.choice_sharpness * near);

/** @type {(shortlist: Shortlist, number: number) => number} */
function leastLink({ isAsked }, number) {
  if (number === 1) return TUNING.related;
  return isAsked ? TUNING.linked_when_asked : TUNING.linked;
}

/**
 * The candidates nearest to each word to link. A clue that is near none of them is no use.
 * @param {Shortlist} shortlist
 */
function pool(shortlist) {
  const { board, aims } = shortlist;
  const { lexicon, audience } = board;
  const depth = Math.floor(TUNING.pool / aims.length);
  const allowed = (/** @type {number} */ row) => shortlist.admits(row);
  /** @type {Set<number>} */
  const found = new Set();
  const unlisted = [];
  for (const place of aims) {
    const listed = lexicon.deep.of(board.rows[place], audience);
    if (!listed) unlisted.push(board.cards[place].word);
    for (const row of listed?.rows.filter(allowed).subarray(0, depth) ?? []) found.add(row);
  }
  if (unlisted.length) {
    const standIns = Object.fromEntries(board.standIns);
    const few = new Board(lexicon, { own: unlisted, stand_ins: standIns, audience });
    const rows = lexicon.flagged(CLUE).filter(allowed);
    for (const line of few.nearness(rows, TUNING.target_link_pull)) {
      for (const at of highest(line, depth)) found.add(rows[at]);
    }
  }
  return [...Uint32Array.from(found).sort()];
}

/**
 * The chance of a turn with no miss, and the words found on average. Any own word counts.
 * @param {Float64Array} own The odds of the own words, greatest first.
 * @param {number} number
 * @param {number} miss
 */
function turn(own, number, miss) {
  let clean = 1;
  let found = 0;
  let left = 0;
  for (let i = own.length - 1; i >= 0; i--) {
    left += own[i];
    if (i >= number) continue;
    const hit = left / (left + miss);
    clean *= hit;
    found = hit * (1 + found);
  }
  return { clean, found };
}
