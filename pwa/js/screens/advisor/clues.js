// The advice, grouped by number, under the board that it lights up.

import { repeats } from "../../game/editing.js";
import { t, tn } from "../../game/messages.js";
import { openWords, questionOf } from "../../game/outlook.js";
import { advise } from "../../platform/advisor.js";
import { unlessGone } from "../../platform/fetching.js";
import { loadChoices } from "../../state/advisor.js";
import { onChange } from "../../state/storage.js";
import { createAdviceBoard } from "../../widgets/advice-board.js";
import { clueCard } from "../../widgets/clue-card.js";
import { button, fill, h } from "../../widgets/dom.js";
import { segments } from "../../widgets/forms.js";
import { explain, toast } from "../../widgets/messages.js";
import { blindSpots, foreignBoard, questionFor, thinking, warning } from "../common/advice.js";
import { keepingSection } from "../common/keeping.js";
import { createChoices } from "./choices.js";
import { createTester } from "./tester.js";
import { unknownNotes } from "./unknown.js";

/** @import { Advice } from "../../advisor/engine.js" */
/** @import { Clue } from "../../advisor/teammate.js" */
/** @import { Child } from "../../widgets/dom.js" */
/** @import { Table } from "./tables.js" */

/** @type {(table: Table, signal: AbortSignal, status?: Child) => HTMLElement[]} */
export function cluesStep(table, signal, status) {
  const board = createAdviceBoard((place) => (isCovering ? table.toggleCover(place) : link(place)));
  const [warnings, list] = [h("div", { class: "stack" }), h("div", { class: "stack advice" })];
  const choices = createChoices(table, signal);
  const tester = createTester(table, signal, choose);
  let [isCovering, asked, asking] = [false, "", new AbortController()];
  /** @type {string[]} The words that the player wants one clue for. */
  let linked = [];
  /** @type {Advice | null} */
  let advice = null;
  /** @type {Set<number>} The numbers whose clues are unfolded. */
  const unfolded = new Set();

  /** @param {number} place */
  function link(place) {
    const outlook = table.look();
    const word = outlook.words[place];
    if (!questionOf(outlook).own.includes(word))
      return toast(t("Tap your own words to link them."));
    linked = linked.includes(word) ? linked.filter((each) => each !== word) : [...linked, word];
    refresh();
  }

  /** Ask again if anything that the question rests on has changed, here or on another device. */
  async function refresh() {
    const outlook = table.look();
    const question = questionFor(outlook, loadChoices());
    linked = linked.filter((word) => question.own.includes(word));
    const now = JSON.stringify([outlook, question, linked]);
    if (now === asked) return;
    asking.abort();
    [asked, asking, advice] = [now, new AbortController(), null];
    board.draw(outlook, null, linked);
    choices.draw();
    tester.clear();
    const obstacle = obstacleOn(table);
    if (obstacle) return show([], obstacle);
    // The old clues stay in place, so that the page does not jump, but can no longer be given.
    list.setAttribute("aria-busy", "true");
    for (const control of list.querySelectorAll("button")) control.disabled = true;
    try {
      const targets = linked.length > 0 && { targets: linked };
      advice = await unlessGone(asking.signal, advise({ ...question, ...targets }));
    } catch (error) {
      return show([], [warning(explain(error), true), button(t("Try again"), askAgain)]);
    }
    if (!advice.knows_board) {
      advice = null;
      return show([], [foreignBoard()]);
    }
    show([...blindSpots(outlook), ...unknownNotes(table, advice)], []);
    choose(advice.best);
  }

  function askAgain() {
    asked = "";
    refresh();
  }

  /** @type {(notes: Child[], content: Child[]) => void} */
  function show(notes, content) {
    list.removeAttribute("aria-busy");
    fill(warnings, ...notes);
    if (content.length > 0) fill(list, ...content);
  }

  /** @param {Clue | null} chosen */
  function choose(chosen) {
    board.draw(table.look(), chosen, linked);
    if (!advice) return;
    const { best, clues, calibrated } = advice;
    /** @param {Clue} clue */
    function offer(clue) {
      const isChosen = clue === chosen;
      const give = () => table.give({ word: clue.word, number: Number(clue.number) });
      return h(
        "div",
        { class: "offer" },
        clueCard(clue, { calibrated, isChosen, onChoose: () => choose(clue) }),
        isChosen && button(t("Give this clue"), give, { class: "primary" }),
      );
    }
    const others = clues.filter(
      ({ word, number }) => word !== best?.word || number !== best.number,
    );
    const groups = [...new Set(others.map(({ number }) => Number(number)))].map((number) => {
      const members = others.filter((clue) => clue.number === number);
      const preview = h(
        "span",
        { class: "hint" },
        ` ${members.map(({ word }) => word).join(", ")}`,
      );
      /** @param {{ target: HTMLDetailsElement }} event */
      const ontoggle = ({ target }) => unfolded[target.open ? "add" : "delete"](number);
      return h(
        "details",
        { open: unfolded.has(number), ontoggle },
        h("summary", {}, tn("For {count} word", "For {count} words", number), preview),
        h("div", { class: "offer" }, ...members.map(offer)),
      );
    });
    const none =
      linked.length > 0 ? t("No clue links these. Try fewer.") : t("No clue is safe enough here.");
    fill(list, best ? offer(best) : warning(none), h("div", {}, ...groups));
  }

  const taps = segments(
    t("A tap on a card"),
    { link: t("Tap to link"), cover: t("Tap to cover") },
    isCovering ? "cover" : "link",
    (mode) => (isCovering = mode === "cover"),
    false,
  );
  fill(list, thinking());
  onChange(refresh, signal);
  signal.addEventListener("abort", () => asking.abort());
  refresh();
  const parts = [warnings, list, tester.element, choices.element, keepingSection(askAgain, signal)];
  return [
    board.element,
    h("div", { class: "stack" }, h("div", { class: "inline taps" }, taps, status), ...parts),
  ];
}

/**
 * Why there is nothing to ask, and the way out.
 * @type {(table: Table) => Child[] | null}
 */
function obstacleOn(table) {
  const outlook = table.look();
  if (outlook.closed) return [warning(outlook.closed)];
  const [word] = repeats(openWords(outlook));
  const problem = word
    ? t("“{word}” is on the table twice.", { word })
    : questionOf(outlook).own.length === 0 &&
      t("Your team has no uncovered word to give a clue for.");
  return problem
    ? [warning(problem), button(t("Check the board"), table.edit, { class: "primary" })]
    : null;
}
