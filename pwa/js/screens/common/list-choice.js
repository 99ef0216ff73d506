// Choosing the lists that a board is dealt from.

import { t } from "../../game/messages.js";
import { builtInLists, savedLists } from "../../platform/lists.js";
import { fill, h } from "../../widgets/dom.js";
import { checkbox, field, select } from "../../widgets/forms.js";

/** @import { Offer } from "../../platform/lists.js" */
/** @import { ListChoice } from "./dealing.js" */

/** @type {(first: ListChoice, linked?: Offer[]) => { element: HTMLElement, chosen: () => ListChoice }} */
export function listChoice(first, linked = []) {
  const lists = new Set(first.lists);
  let { alwaysList } = first;
  const element = h("div", { class: "stack" });

  /** @param {Offer[]} saved */
  function draw(saved) {
    const known = [...builtInLists(), ...saved, ...linked];
    // A list that came by link is not among this browser's own.
    const others = [...first.lists, first.alwaysList]
      .filter(Boolean)
      .map((name) => ({ name, title: t("The last list") }));
    /** @type {Offer[]} */
    const offers = [...known, ...others].filter(
      ({ name }, at, all) => all.findIndex((each) => each.name === name) === at,
    );
    /** @param {Offer} offer */
    const box = ({ name, title }) =>
      checkbox(title, lists.has(name), (isOn) => (isOn ? lists.add(name) : lists.delete(name)));
    const folded = offers.filter(({ name, isForeign }) => isForeign && !first.lists.includes(name));
    const own = offers.filter(({ name }) => !builtInLists().some((each) => each.name === name));
    /** @type {[string, string][]} */
    const choices = own.map(({ name, title }) => [name, title]);
    fill(
      element,
      h(
        "fieldset",
        { class: "list-boxes" },
        h("legend", {}, t("Words from")),
        ...offers.filter((offer) => !folded.includes(offer)).map(box),
      ),
      folded.length > 0 &&
        h(
          "details",
          {},
          h("summary", {}, t("Other languages")),
          h("div", { class: "list-boxes" }, ...folded.map(box)),
        ),
      own.length > 0 &&
        field(
          t("On every board"),
          select([["", t("No list")], ...choices], alwaysList, (name) => (alwaysList = name)),
        ),
    );
  }

  draw([]);
  savedLists().then((saved) => saved.length > 0 && draw(saved));
  return { element, chosen: () => ({ lists: [...lists], alwaysList }) };
}
