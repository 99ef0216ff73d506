// The numbering of keys. webapp/game/keys.py is the twin; tests/cases/keys.json pins both.

/** @typedef {"red" | "blue"} Team */
/** @typedef {Team | "agent" | "civilian" | "assassin"} Role */
/** @typedef {"a" | "b"} Side */
/** @typedef {"classic" | "pictures" | "duet"} Variant */
/** @typedef {[Role[], number][]} Layout Each kind of cell (its role per side), and how many. */
/**
 * @typedef {object} Key
 * @property {Variant} variant
 * @property {bigint} number
 * @property {Team | null} starts Null in Duet.
 * @property {Record<Side, Role[]>} roles By cell, both in side A's order; only in Duet do they differ.
 */

export const COLUMNS = 5;
export const VARIANT_NAMES = { classic: "Classic", pictures: "Pictures", duet: "Duet" };
/** @type {Team[]} */
export const TEAMS = ["red", "blue"];

/** @type {(first: number, civilians: number) => Layout[]} */
const twoTeams = (first, civilians) =>
  TEAMS.map((starts) => [
    [["red"], starts === "red" ? first : first - 1],
    [["blue"], starts === "blue" ? first : first - 1],
    [["civilian"], civilians],
    [["assassin"], 1],
  ]);

/** @type {Record<Variant, Layout[]>} */
const LAYOUTS = {
  classic: twoTeams(9, 7),
  pictures: twoTeams(8, 4),
  duet: [
    [
      [["agent", "agent"], 3],
      [["agent", "civilian"], 5],
      [["agent", "assassin"], 1],
      [["civilian", "agent"], 5],
      [["civilian", "civilian"], 7],
      [["civilian", "assassin"], 1],
      [["assassin", "agent"], 1],
      [["assassin", "civilian"], 1],
      [["assassin", "assassin"], 1],
    ],
  ],
};

/** @type {(n: number) => bigint} */
const factorial = (n) => (n < 2 ? 1n : BigInt(n) * factorial(n - 1));

/** @param {Variant} variant */
export const cellCount = (variant) => LAYOUTS[variant][0].reduce((sum, [, n]) => sum + n, 0);

/** @param {Variant} variant */
const arrangements = (variant) =>
  LAYOUTS[variant][0].reduce((ways, [, n]) => ways / factorial(n), factorial(cellCount(variant)));

/** @param {Variant} variant */
export const keyCount = (variant) => BigInt(LAYOUTS[variant].length) * arrangements(variant);

/** @type {(variant: Variant, number: bigint) => Key} */
export function keyNumbered(variant, number) {
  let ways = arrangements(variant);
  let rank = number % ways;
  const starter = Number(number / ways);
  const left = LAYOUTS[variant][starter].map(([kind, n]) => ({ kind, count: BigInt(n) }));
  /** @type {Key["roles"]} */
  const roles = { a: [], b: [] };
  for (let cellsLeft = BigInt(cellCount(variant)); cellsLeft > 0n; cellsLeft--) {
    for (const next of left) {
      const waysWithKindNext = (ways * next.count) / cellsLeft;
      if (rank < waysWithKindNext) {
        ways = waysWithKindNext;
        next.count--;
        roles.a.push(next.kind[0]);
        roles.b.push(next.kind[1] ?? next.kind[0]);
        break;
      }
      rank -= waysWithKindNext;
    }
  }
  return { variant, number, starts: variant === "duet" ? null : TEAMS[starter], roles };
}

/**
 * A uniform number below a limit of at most 2^64.
 * @param {bigint} limit
 */
export function randomBelow(limit) {
  const fair = 2n ** 64n - (2n ** 64n % limit);
  for (;;) {
    const [draw] = crypto.getRandomValues(new BigUint64Array(1));
    if (draw < fair) return draw % limit;
  }
}

/** @param {Variant} variant */
export const randomKey = (variant) => keyNumbered(variant, randomBelow(keyCount(variant)));

/**
 * The cells in reading order from a seat. Side B sits across the table.
 * @type {(key: Key, side: Side) => number[]}
 */
export function cellsFrom(key, side) {
  const cells = [...key.roles.a.keys()];
  return side === "b" ? cells.reverse() : cells;
}

/** @param {number} place A position in reading order. */
export const coordinate = (place, columns = COLUMNS) =>
  "ABCDE"[place % columns] + (Math.floor(place / columns) + 1);

/**
 * A grid's positions in the order they are read after some quarter turns clockwise.
 * @type {(size: number, turns: number, columns?: number) => { order: number[], columns: number }}
 */
export function turned(size, turns, columns = COLUMNS) {
  if (turns === 0) return { order: [...Array(size).keys()], columns };
  const { order, columns: width } = turned(size, turns - 1, columns);
  const height = size / width;
  const from = order.map((_, at) => (height - 1 - (at % height)) * width + Math.floor(at / height));
  return { order: from.map((at) => order[at]), columns: height };
}
