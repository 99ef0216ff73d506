// The clue with the best expected result for a modelled teammate. webapp/advisor/expected.py is the
// server's twin.

import { sum } from "./board.js";

/**
 * The chosen clues for each number, best first.
 * @param {import("./shortlist.js").Shortlist} shortlist
 * @param {string} caution
 */
export function choose(shortlist, caution) {
  const { board, candidates } = shortlist;
  const { tuning } = board.lexicon;
  const care = tuning.caution[caution];
  const unrelated = Math.exp(tuning.choice_sharpness * tuning.related);
  const unknown = board.unknown.filter(({ role }) => role !== "own");
  const unknownDamage = unrelated * sum(unknown.map(({ role }) => board.cost(role)));
  const costs = board.cards.map(({ role }) => board.cost(role));
  const rated = Array.from({ length: Math.min(tuning.max_number, board.own) }, () => ({
    merits: new Float64Array(candidates.length).fill(-Infinity),
    worths: new Float64Array(candidates.length),
  }));
  const odds = new Float64Array(board.cards.length);
  const targets = odds.subarray(0, board.own);

  candidates.forEach(({ row, similarities }, column) => {
    // As in `Reading.outlook`, the team may also stop.
    let miss = unrelated * (unknown.length + 1);
    let damage = unknownDamage;
    let others = 0;
    for (let i = 0; i < odds.length; i++) {
      odds[i] = Math.exp(tuning.choice_sharpness * similarities[i]);
      if (i < board.own) others += odds[i];
      else miss += odds[i];
      damage += costs[i] * odds[i];
    }
    damage *= care / miss;
    targets.sort().reverse();
    miss *= Math.exp(tuning.appeal * ((tuning.typical_appeal - board.lexicon.appeal[row]) / 255));
    for (let i = 0; i < rated.length && targets[i] >= unrelated; i++) {
      others -= targets[i];
      const { clean, found } = turn(targets, i + 1, others, miss);
      // A product, or a hopeless clue aimed at a civilian would beat a fair one with some risk.
      rated[i].merits[column] = clean * Math.exp((clean - 1 - tuning.unseen_link) * damage);
      rated[i].worths[column] =
        found - (1 - clean) * (care * tuning.miss_cost + tuning.damage_weight * damage);
    }
  });
  return rated.map(({ merits, worths }, i) =>
    shortlist
      .pick(merits, i + 1)
      .map((column) => ({ row: candidates[column].row, number: i + 1, worth: worths[column] })),
  );
}

/**
 * The chance of a turn with no miss, and the words found on average. Any own word counts.
 * @param {Float64Array} targets
 * @param {number} number
 * @param {number} others
 * @param {number} miss
 */
function turn(targets, number, others, miss) {
  let clean = 1;
  let found = 0;
  let left = others;
  for (let i = number - 1; i >= 0; i--) {
    left += targets[i];
    const hit = left / (left + miss);
    clean *= hit;
    found = hit * (1 + found);
  }
  return { clean, found };
}
