// Word lists: the built-in ones, which work offline, and those saved on the host's server.

import index from "../../data/lists.json" with { type: "json" };
import { InputError } from "../game/errors.js";
import { language, t } from "../game/messages.js";
import { fetchData } from "./fetching.js";
import { api } from "./server.js";
import { site } from "./site.js";

/** @typedef {{ name: string, title: string, words: string[], glossary?: Record<string, string> }} WordList */
/** @typedef {{ name: string, title: string, isForeign?: boolean }} Offer */

/**
 * The list to deal from when none is chosen: in the player's language, if there is one.
 * @param {string} [variant]
 */
export function defaultList(variant = "") {
  const name = { pictures: "pictures", family: "kids" }[variant] ?? "general";
  return index.find((list) => list.name === `${name}-${language()}`)?.name ?? name;
}

/** @returns {Offer[]} A translated list is offered only in its own language. */
export function builtInLists() {
  const spoken = index.some((list) => list.language === language()) ? language() : "en";
  return index
    .filter((list) => list.language === spoken || !("translates" in list))
    .map(({ name, title, language: own }) => ({
      name,
      title: own === spoken ? title : `${title} (${site.languages[own]})`,
      isForeign: own !== spoken,
    }));
}

/**
 * With the server or its database down there are none, and the built-in lists still deal.
 * @returns {Promise<Offer[]>}
 */
export async function savedLists() {
  /** @type {{ lists: { token: string, title: string }[] } | null} */
  const answer = site.server ? await api("lists").catch(() => null) : null;
  return answer?.lists.map(({ token, title }) => ({ name: token, title })) ?? [];
}

/** @type {(name: string) => Promise<WordList>} */
export async function fetchList(name) {
  const builtIn = index.find((list) => list.name === name);
  if (!builtIn) return { name, ...(await api(`lists/${encodeURIComponent(name)}`)) };
  const lists = await fetchData(`data/lists-${builtIn.language}.json`);
  if (!lists) throw new InputError(t("The word list could not be loaded. Try again."));
  return { name, title: builtIn.title, words: lists[name] };
}
