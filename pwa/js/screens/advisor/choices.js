// How the advisor chooses, and what it has been told to leave out or read differently.

import { t } from "../../game/messages.js";
import { importedLexicons } from "../../platform/advisor.js";
import { unlessGone } from "../../platform/fetching.js";
import { changeAdvisor, loadChoices, loadSketch } from "../../state/advisor.js";
import { button, fill, h, icon } from "../../widgets/dom.js";
import { checkbox, field, segments, select } from "../../widgets/forms.js";
import { ruleSets } from "../../widgets/verdict.js";
import { sketchTable } from "./tables.js";

/** @import { Role } from "../../game/keys.js" */
/** @import { Choices } from "../../state/advisor.js" */
/** @import { Child } from "../../widgets/dom.js" */
/** @import { Table } from "./tables.js" */

/** @param {Table} table */
export function teamChoice(table) {
  /** @type {Partial<Record<Role, string>>} */
  const names = { red: t("I am red"), blue: t("I am blue"), agent: t("Duet") };
  const labels = table.teams.map((team) => [team, names[team]]);
  return (
    labels.length > 0 &&
    segments(t("My team"), Object.fromEntries(labels), table.look().team, table.takeTeam, false)
  );
}

/** @type {(table: Table, signal: AbortSignal) => { element: HTMLElement, draw: () => void }} */
export function createChoices(table, signal) {
  const [usual, rare] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  /** @type {string[] | null} */
  let imported = null;
  unlessGone(signal, importedLexicons()).then((names) => {
    imported = names;
    if (names && !names.includes(loadChoices().lexicon)) changeAdvisor({ lexicon: "" });
    draw();
  });

  function draw() {
    const { caution, audience, names, standIns } = loadChoices();
    const isSketch = table === sketchTable;
    const cautions = { cautious: t("Cautious"), normal: t("Normal"), bold: t("Bold") };
    /** @type {[Choices["audience"], string][]} */
    const audiences = [
      ["auto", t("Judge by the board")],
      ["general", t("Anyone")],
      ["children", t("Children")],
      ["programmers", t("Programmers")],
    ];
    const { words, used, rules } = table.look();
    const given = used.map((word) =>
      removable(word, () => changeAdvisor({ used: loadSketch().used.filter((w) => w !== word) })),
    );
    const standing = standIns
      .filter(([word]) => words.includes(word))
      .map(([word, other]) =>
        removable(`${word} = ${other}`, () =>
          changeAdvisor({ standIns: loadChoices().standIns.filter(([each]) => each !== word) }),
        ),
      );
    fill(
      usual,
      teamChoice(table),
      segments(t("Risk"), cautions, caution, (caution) => changeAdvisor({ caution }), false),
    );
    fill(
      rare,
      field(
        t("Who is guessing?"),
        select(audiences, audience, (audience) => changeAdvisor({ audience }), { id: "audience" }),
      ),
      checkbox(t("Allow real names as clues"), names, (names) => changeAdvisor({ names })),
      isSketch &&
        field(
          t("Rule for clues"),
          select(ruleSets(), rules, (rules) => changeAdvisor({ rules }), { id: "rules" }),
        ),
      ...(imported ? serverChoices(imported) : []),
      isSketch && row(t("Clues already given"), given),
      row(t("Stand-ins"), standing),
    );
  }

  const more = h("details", {}, h("summary", {}, t("More settings")), rare);
  return { element: h("div", { class: "stack" }, usual, more), draw };
}

/** @param {string[]} imported */
function serverChoices(imported) {
  const { strategy, lexicon } = loadChoices();
  /** @type {[string, string][]} */
  const strategies = [
    ["expected", t("Expected result (recommended)")],
    ["coherence", t("Coherence (the reference method)")],
  ];
  const lexicons = ["", ...imported].map(
    (name) => /** @type {[string, string]} */ ([name, name || t("Judge by the board")]),
  );
  return [
    field(
      t("Strategy"),
      select(strategies, strategy, (strategy) => changeAdvisor({ strategy }), { id: "strategy" }),
    ),
    imported.length > 0 &&
      field(
        t("Lexicon"),
        select(lexicons, lexicon, (lexicon) => changeAdvisor({ lexicon }), { id: "lexicon" }),
      ),
  ];
}

/** @type {(text: string, remove: () => unknown) => HTMLElement} */
const removable = (text, remove) =>
  button([text, icon("close")], remove, { "aria-label": t("Remove “{word}”", { word: text }) });

/** @type {(title: string, items: HTMLElement[]) => Child} */
const row = (title, items) =>
  items.length > 0 && h("div", { class: "row" }, h("b", {}, title), ...items);
