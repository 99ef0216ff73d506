// Dealing from word lists. The words in use are stored, so that later deals need no server.

import { deal, distinct } from "../../game/board.js";
import { InputError } from "../../game/errors.js";
import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { checkbox, form, submit } from "../forms.js";
import { isText, listOf, remembered } from "../remembered.js";
import { api, findHost } from "../server.js";

const BUILT_IN = new Map([
  ["general", "General"],
  ["programming", "Programming"],
]);

const storedDeck = () =>
  remembered(
    "deck",
    /** @type {Record<"lists" | "pool" | "seen", string[]>} */ ({ lists: [], pool: [], seen: [] }),
    { lists: listOf(isText), pool: listOf(isText), seen: listOf(isText) },
  );

/** @type {(list: string) => Promise<string[]>} */
async function wordsOf(list) {
  if (!BUILT_IN.has(list)) return (await api(`lists/${encodeURIComponent(list)}`)).words;
  const response = await fetch(`data/lists/${list}.txt`);
  if (!response.ok) throw new InputError("The word list could not be loaded. Try again.");
  return (await response.text()).trim().split(/\r?\n/);
}

/** @param {string[]} lists */
const mix = async (lists) => distinct((await Promise.all(lists.map(wordsOf))).flat());

export const builtInWords = () => mix([...BUILT_IN.keys()]);

/** @type {(lists: string[], size: number) => Promise<string[]>} */
export async function dealFrom(lists, size) {
  if (lists.length === 0) throw new InputError("Choose at least one list.");
  const pool = await mix(lists);
  const deck = storedDeck();
  const { words, seen } = deal(pool, deck.state.seen, size);
  deck.save({ lists, pool, seen });
  return words;
}

/**
 * The board after this one, from the same lists; if it came from none here, the player chooses.
 * @type {(current: string[], onDeal: (words: string[]) => unknown) => unknown}
 */
export function dealNext(current, onDeal) {
  const deck = storedDeck();
  const { pool } = deck.state;
  const seen = distinct([...deck.state.seen, ...current]);
  deck.save({ seen });
  const inPool = current.filter((word) => pool.includes(word));
  if (inPool.length <= current.length / 2 || pool.length < current.length) {
    return openDeal(current.length, onDeal);
  }
  const next = deal(pool, seen, current.length);
  deck.save({ seen: next.seen });
  return onDeal(next.words);
}

/** @type {(size: number, onDeal: (words: string[]) => unknown) => void} */
export function openDeal(size, onDeal) {
  const last = storedDeck().state.lists;
  /** @type {Set<string>} */
  const chosen = new Set();
  const choices = h("fieldset", {}, h("legend", { class: "spoken" }, "Lists to mix"));
  /** @type {(list: string, title: string) => void} */
  function offer(list, title) {
    const isChosen = last.length > 0 ? last.includes(list) : list === "general";
    if (isChosen) chosen.add(list);
    choices.append(
      checkbox(title, isChosen, (on) => (on ? chosen.add(list) : chosen.delete(list))),
    );
  }
  for (const [list, title] of BUILT_IN) offer(list, title);
  savedLists().then((saved) => {
    for (const { token, title } of saved) offer(token, title);
  });

  async function dealChosen() {
    const words = await dealFrom([...chosen], size);
    dialog.close();
    onDeal(words);
  }
  const dialog = openDialog(
    "Deal from a list",
    form(dealChosen, choices, submit(`Deal ${size} words`)),
  );
}

/** @returns {Promise<{ token: string, title: string }[]>} */
async function savedLists() {
  // With the server or its database down, the built-in lists still deal.
  const answer = (await findHost()) && (await api("lists").catch(() => null));
  return answer?.lists ?? [];
}
