// Dealing a board from word lists, with no repeats until a list runs out.

import { randomBelow } from "./chance.js";
import { InputError } from "./errors.js";
import { tn } from "./messages.js";
import { cardForm } from "./words.js";

/** @import { Key } from "./keys.js" */
/** @typedef {{ words: string[], seen: string[] }} Dealt `seen` runs from the oldest word to the newest. */

/** @param {number} limit */
const below = (limit) => Number(randomBelow(BigInt(limit)));

/** @type {<T>(items: T[], count?: number) => T[]} */
function sample(items, count = items.length) {
  const left = [...items];
  const draw = () => left.splice(below(left.length), 1)[0];
  return Array.from({ length: Math.min(count, left.length) }, draw);
}

/** @type {(words: string[], others: string[]) => string[]} */
function without(words, others) {
  const forms = new Set(others.map(cardForm));
  return words.filter((word) => !forms.has(cardForm(word)));
}

/**
 * Draw words that have not been seen. When the pool runs out, its last words are used up and its
 * count starts again, with the board just played kept back. Other lists' words stay seen.
 * @type {(pool: string[], seen: string[], count: number) => Dealt}
 */
export function draw(pool, seen, count) {
  if (pool.length < count) {
    const missing = count - pool.length;
    throw new InputError(
      tn(
        "A board needs {count} more word than these lists have.",
        "A board needs {count} more words than these lists have.",
        missing,
      ),
    );
  }
  const fresh = sample(without(pool, seen), count);
  if (fresh.length === count) return { words: fresh, seen: [...seen, ...fresh] };

  const ofOtherLists = without(seen, pool);
  const older = without(without(pool, fresh), without(seen, ofOtherLists).slice(-count));
  const justPlayed = without(pool, [...fresh, ...older]);
  const words = [...fresh, ...sample(older, count), ...sample(justPlayed)].slice(0, count);
  return { words, seen: [...ofOtherLists, ...words] };
}

/**
 * A board for a key, in cell order. The `always` words are all on it, or take turns if there are
 * more of them than cells, and `fill` gives the rest.
 * @type {(key: Key, lists: { always: string[], fill: string[] }, seen: string[]) => Dealt}
 */
export function dealBoard(key, { always, fill }, seen) {
  const size = key.roles.a.length;
  const wanted = always.length > size ? draw(always, seen, size) : { words: always, seen };
  const rest = draw(without(fill, always), wanted.seen, size - wanted.words.length);
  const chosen = fairCells(key, wanted.words.length);
  const [first, others] = [sample(wanted.words), sample(rest.words)];
  const words = key.roles.a.map((_, cell) => `${(chosen.has(cell) ? first : others).pop()}`);
  return { words, seen: rest.seen };
}

/**
 * Choose `count` cells so that each role gets its share, to within one. The cells are lined up role
 * by role and taken at even steps from a random start, so each is as likely as any other.
 * @type {(key: Key, count: number) => Set<number>}
 */
function fairCells({ roles }, count) {
  /** @param {number} cell */
  const kind = (cell) => roles.a[cell] + roles.b[cell];
  const cells = sample([...roles.a.keys()]).sort((a, b) => kind(a).localeCompare(kind(b)));
  const start = below(cells.length);
  /** @param {number} step */
  const cellAt = (step) => cells[Math.floor((start + step * cells.length) / count)];
  return new Set(Array.from({ length: count }, (_, step) => cellAt(step)));
}
