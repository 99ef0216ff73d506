// One clue in words: its risk first, and a percentage only where that has been calibrated.

import { locale, t, tn } from "../game/messages.js";
import { clueText } from "../game/names.js";
import { cardName } from "../game/words.js";
import { button, h } from "./dom.js";
import { chip } from "./swatch.js";

/** @import { Assessment } from "../advisor/engine.js" */
/** @import { Clue } from "../advisor/teammate.js" */
/** @import { Clue as Spoken } from "../game/events.js" */
/** @import { Role } from "../game/keys.js" */
/** @import { Meaning } from "../game/outlook.js" */

const PICKS_BEYOND_TARGETS = 3;

/** @param {number} chance No guess is certain, so none shows as 100%. */
const percent = (chance) => Math.min(0.99, chance).toLocaleString(locale(), { style: "percent" });

/** @param {Meaning} meaning */
const meaningName = (meaning) =>
  ({
    own: t("yours"),
    opponent: t("the other team's"),
    civilian: t("civilian"),
    assassin: t("assassin"),
  })[meaning];

/**
 * @param {Clue} clue
 * @param {object} options
 * @param {boolean} options.calibrated
 * @param {boolean} options.isChosen
 * @param {() => unknown} options.onChoose
 * @param {string} [options.note]
 * @param {Spoken} [options.spoken] The clue as it was said, if it is not the advisor's own.
 */
export function clueCard(clue, { calibrated, isChosen, onChoose, note, spoken }) {
  const { targets, why, risk, chance, danger, excess } = clue;
  const title = clueText(spoken ?? { word: clue.word, number: Number(clue.number) });
  const aims = targets.map((word, at) =>
    h(
      "span",
      {},
      h("bdi", {}, cardName(word)),
      isChosen && why[at] && h("i", { dir: "auto" }, why[at]),
    ),
  );
  const facts = [
    excess > 0
      ? tn(
          "That is {count} more than you have left.",
          "That is {count} more than you have left.",
          excess,
        )
      : calibrated && t("{chance} chance of no miss.", { chance: percent(chance) }),
    danger &&
      t("Nearest danger: {word} ({role}).", {
        word: cardName(danger.word),
        role: meaningName(danger.role),
      }),
  ];
  const riskName = { safe: t("Safe"), fair: t("Fair"), risky: t("Risky") }[risk];
  return button(
    [
      h("span", {}, h("b", {}, title), " ", note && h("small", {}, note)),
      h("span", { class: `risk ${risk}` }, riskName),
      h("span", { class: "targets" }, ...aims),
      isChosen && h("span", { class: "hint" }, facts.filter(Boolean).join(" ")),
    ],
    onChoose,
    {
      class: "clue",
      "aria-pressed": `${isChosen}`,
      id: `clue-${encodeURIComponent(title + (note ?? ""))}`,
    },
  );
}

/** @type {(assessment: Assessment, colourOf: (word: string) => Role) => HTMLElement} */
export function likelyPicks({ ranking, clue, calibrated }, colourOf) {
  const likely = ranking.slice(0, (clue?.targets.length ?? 0) + PICKS_BEYOND_TARGETS);
  const items = likely.map(({ word, role, chance, linked }) =>
    h(
      "li",
      {},
      chip(colourOf(word), cardName(word)),
      h(
        "span",
        { class: "hint" },
        !linked && clue?.targets.includes(word) ? t("yours, but a stretch") : meaningName(role),
      ),
      calibrated && h("span", {}, percent(chance)),
    ),
  );
  return h(
    "div",
    {},
    h("h3", {}, t("The team's first pick")),
    h("ol", { class: "picks" }, ...items),
  );
}
