// A modelled team to practise with, and the par for a board. Only the phone has these.

import { crc32 } from "../game/checksum.js";
import { cardForm } from "../game/words.js";
import { Board, ROLES } from "./board.js";
import { advise } from "./engine.js";
import { TUNING } from "./tuning.js";

/** @typedef {import("./lexicon.js").Lexicon} Lexicon */
/** @typedef {import("./teammate.js").ClueNumber} ClueNumber */

/**
 * The words that a team which sees no colours would touch, in order, if it never missed. It is
 * empty if the clue is unknown. The same seed always gives the same picks.
 * @param {Lexicon} lexicon
 * @param {import("./board.js").Hearing & {words: readonly (string | null)[], clue: string,
 *   number: ClueNumber, seed?: string}} question
 * @returns {{picks: string[]}}
 */
export function touches(lexicon, { words, clue, number, seed = "", stand_ins, audience }) {
  const board = new Board(lexicon, { civilian: words, stand_ins, audience });
  const heard = (board.similarities(clue) ?? []).map((near, place) => {
    const { word } = board.cards[place];
    const whim = gumbel(`${seed}/${cardForm(clue)}/${cardForm(word)}`);
    return { word, near, pull: TUNING.choice_sharpness * near + whim };
  });
  heard.sort((one, other) => other.pull - one.pull);
  // A zero says what to avoid, and the team still has to touch one word.
  if (number === "zero") return { picks: heard.slice(-1).map(({ word }) => word) };
  const cap = typeof number === "number" ? number : 0;
  const least = cap ? TUNING.linked_when_asked : TUNING.linked;
  const picks = heard.filter(({ near }, place) => place === 0 || near >= least);
  return { picks: picks.slice(0, cap || undefined).map(({ word }) => word) };
}

/**
 * How many clues the advisor needs to get every own word across to that team. Any miss, even the
 * assassin, only ends the turn, so that every board has a par.
 * @param {Lexicon} lexicon
 * @param {import("./engine.js").Question & {seed?: string}} question
 * @param {import("../game/word-forms.js").FormsTable} forms
 */
export function par(lexicon, question, forms) {
  let { table } = new Board(lexicon, question);
  /** @param {string} role */
  const left = (role) => table.filter((card) => card.role === role).map(({ word }) => word);
  /** @type {string[]} */
  const used = [];
  while (left("own").length) {
    const roles = Object.fromEntries(ROLES.map((role) => [role, left(role)]));
    const { best } = advise(lexicon, { ...question, ...roles, used, targets: [] }, forms);
    if (!best) break;
    used.push(best.word);
    const words = table.map(({ word }) => word);
    const turn = { ...question, words, clue: best.word, number: best.number };
    for (const pick of touches(lexicon, turn).picks) {
      const isOwn = left("own").includes(pick);
      table = table.filter(({ word }) => word !== pick);
      if (!isOwn) break;
    }
  }
  // A word that the advisor does not know takes a clue of its own.
  return { turns: used.length + left("own").length };
}

/**
 * Sorting by log-odds plus this noise draws the words one by one, each with its odds.
 * @param {string} text
 */
function gumbel(text) {
  // Checksums of texts that differ in one place are related, so the bits are mixed once more.
  const sum = crc32(new TextEncoder().encode(text));
  const mixed = Math.imul(sum ^ (sum >>> 15), 0x2c1b3c6d) >>> 0;
  return -Math.log(-Math.log((mixed + 0.5) / 2 ** 32));
}
