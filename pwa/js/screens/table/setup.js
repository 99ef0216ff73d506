// Choosing the table's game and its words.

import { t } from "../../game/messages.js";
import { preferences } from "../../state/preferences.js";
import { followArrow } from "../../widgets/arrow-keys.js";
import { fill, h } from "../../widgets/dom.js";
import { form, submit } from "../../widgets/forms.js";
import { page } from "../../widgets/page.js";
import { newTableGame, usualLists } from "../common/dealing.js";
import { listChoice } from "../common/list-choice.js";
import { variantChoice } from "../common/variant-choice.js";

/** @import { Offer } from "../../platform/lists.js" */
/** @import { ListChoice } from "../common/dealing.js" */

/**
 * @param {{ back: string, linked?: { offer: Offer, choice: ListChoice } }} options `linked` is a list that the address named.
 * @param {() => unknown} onDealt
 * @param {AbortSignal} signal
 */
export function setupPage({ back, linked }, onDealt, signal) {
  const lists = h("div");
  /** @type {() => ListChoice} */
  let chosen;
  function offerLists() {
    const choice = listChoice(
      linked?.choice ?? usualLists(preferences.get().variant),
      linked && [linked.offer],
    );
    chosen = choice.chosen;
    fill(lists, choice.element);
  }
  async function deal() {
    if (await newTableGame({ variant: preferences.get().variant, lists: chosen() }, signal))
      onDealt();
  }
  offerLists();
  const element = page(
    { title: t("Play on this screen"), back },
    h("p", {}, t("The words go on this screen, and the spymasters scan the key.")),
    h(
      "div",
      { class: "card" },
      form(deal, variantChoice(offerLists), submit(t("New game")), lists),
    ),
    h("a", { href: "#/board" }, t("Type or paste the words yourself")),
  );
  element.addEventListener("keydown", (event) => followArrow(element, event));
  return element;
}
