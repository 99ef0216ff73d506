// The numbering of keys. webapp/game/keys.py is the twin; tests/cases/keys.json pins both.

import table from "../../data/variants.json" with { type: "json" };

/** @typedef {"red" | "blue"} Team */
/** @typedef {Team | "agent" | "civilian" | "assassin"} Role */
/** @typedef {"a" | "b"} Side */
/** @typedef {keyof typeof table} Variant */
/**
 * @typedef {object} VariantFacts
 * @property {number} columns
 * @property {number} rows
 * @property {{ groups: number[], prime: number, first: number }} code
 * @property {{ starts: Team | null, cells: Record<string, number> }[]} layouts For each starting
 *   team, how many cells there are of each kind: a role, or in Duet a role for each side.
 */
/**
 * @typedef {object} Key
 * @property {Variant} variant
 * @property {bigint} number
 * @property {Team | null} starts Null in Duet.
 * @property {Record<Side, Role[]>} roles By cell, both in side A's order; only in Duet do they differ.
 */

export const VARIANTS = /** @type {Record<Variant, VariantFacts>} */ (
  /** @type {unknown} */ (table)
);
export const VARIANT_IDS = /** @type {Variant[]} */ (Object.keys(table));
/** @type {Team[]} */
export const TEAMS = ["red", "blue"];
/** @type {Side[]} */
export const SIDES = ["a", "b"];
/** @type {Role[]} */
export const ROLES = [...TEAMS, "agent", "civilian", "assassin"];

/** @type {(n: number) => bigint} */
const factorial = (n) => (n < 2 ? 1n : BigInt(n) * factorial(n - 1));

/** @param {Variant} variant */
export const cellCount = (variant) => VARIANTS[variant].columns * VARIANTS[variant].rows;

/**
 * The first variant whose table has this many cards.
 * @param {number} cells
 */
export const variantOfSize = (cells) => VARIANT_IDS.find((id) => cellCount(id) === cells);

/**
 * Whether two sides win or lose together, each with a role of its own for every cell.
 * @param {{ variant: Variant }} game
 */
export const isCooperative = ({ variant }) => VARIANTS[variant].layouts[0].starts === null;

/** @param {Variant} variant */
const arrangements = (variant) =>
  Object.values(VARIANTS[variant].layouts[0].cells).reduce(
    (ways, count) => ways / factorial(count),
    factorial(cellCount(variant)),
  );

/** @param {Variant} variant */
export const keyCount = (variant) =>
  BigInt(VARIANTS[variant].layouts.length) * arrangements(variant);

/** @type {(variant: Variant, number: bigint) => Key} */
export function keyNumbered(variant, number) {
  let ways = arrangements(variant);
  let rank = number % ways;
  const { starts, cells } = VARIANTS[variant].layouts[Number(number / ways)];
  const left = Object.entries(cells).map(([kind, count]) => ({
    kind: /** @type {Role[]} */ (kind.split(" ")),
    count: BigInt(count),
  }));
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
  return { variant, number, starts, roles };
}
