// Dealing the table's next game.

import { randomKey } from "../../game/chance.js";
import { cellCount } from "../../game/keys.js";
import { unlessGone } from "../../platform/fetching.js";
import { defaultList, fetchList } from "../../platform/lists.js";
import { site } from "../../platform/site.js";
import { startTableGame, tableGame } from "../../state/table.js";
import { dealWords, loadWordDeck } from "../../state/word-deck.js";
import { whoStays } from "./live.js";

/** @import { Settings } from "../../game/events.js" */
/** @import { Key, Variant } from "../../game/keys.js" */
/** @typedef {{ lists: string[], alwaysList: string }} ListChoice */

/**
 * The lists last used, unless the variant changes between words and pictures.
 * @type {(variant: Variant) => ListChoice}
 */
export function usualLists(variant) {
  const { lists, alwaysList } = loadWordDeck();
  const isSameKind = defaultList(tableGame()?.setup.variant) === defaultList(variant);
  return isSameKind && lists.length + alwaysList.length > 0
    ? { lists, alwaysList }
    : { lists: [defaultList(variant)], alwaysList: "" };
}

/**
 * Fetch the lists, and return a way to deal from them. If the server has gone since they were
 * last used, the stored words serve.
 * @type {(choice: ListChoice, variant: Variant) => Promise<(key: Key) => { words: string[], meanings: string[] | null }>}
 */
export async function dealerOf({ lists, alwaysList }, variant) {
  const stored = loadWordDeck();
  try {
    const [always, ...fill] = await Promise.all([
      alwaysList ? fetchList(alwaysList) : null,
      ...lists.map(fetchList),
    ]);
    // A list that is too short for a board goes on every board, and the usual list fills the rest.
    const isShort = !always && fill.length === 1 && fill[0].words.length < cellCount(variant);
    const chosen = isShort
      ? { always: fill[0], fill: [await fetchList(defaultList(variant))] }
      : { always, fill };
    return (key) => dealWords(key, chosen);
  } catch (error) {
    if (`${[lists, alwaysList]}` !== `${[stored.lists, stored.alwaysList]}`) throw error;
    return (key) => dealWords(key);
  }
}

/**
 * Put a new game on this device's table screen. Returns whether the players went ahead.
 * @param {{ variant: Variant, lists?: ListChoice, words?: string[], settings?: Partial<Settings> }} game
 * @param {AbortSignal} signal
 */
export async function newTableGame(
  { variant, lists = usualLists(variant), words, settings },
  signal,
) {
  const deal = words ? () => ({ words }) : await unlessGone(signal, dealerOf(lists, variant));
  const keep = await unlessGone(signal, whoStays(tableGame(), true));
  if (!keep) return false;
  const key = randomKey(variant);
  startTableGame(key, deal(key), { isLive: site.server, keep, settings });
  return true;
}
