// The third step: the advice, grouped by number, under the board that it lights up.

import { repeats } from "../../game/board.js";
import { button, fill, h } from "../dom.js";
import { explain, toast } from "../page.js";
import { counted } from "../plural.js";
import { createBoard } from "./board.js";
import { clueButton } from "./clue.js";
import { teamChoice } from "./colours.js";
import { advise } from "./engine.js";
import { giveClue } from "./game.js";
import { openWords } from "./position.js";
import { settings } from "./settings.js";
import { questionFrom } from "./state.js";
import { createTrial } from "./trial.js";
import { blankNotes, unknownNotes } from "./unknown.js";

/** @import { Advice, Clue } from "./engine.js" */
/** @import { State, Store } from "./state.js" */

/** @type {(store: Store, open: (step: State["step"]) => void) => HTMLElement[]} */
export function cluesStep(store, open) {
  const { state, save } = store;
  const board = createBoard((cell) =>
    change({ covered: state.covered.with(cell, !state.covered[cell]) }),
  );
  const [warnings, list] = [h("div", { class: "stack" }), h("div", { class: "group advice" })];
  const options = settings(store, change);
  const trial = createTrial(store, choose, giveButton);
  /** @type {Advice | null} */
  let advice = null;
  let asked = 0;
  /** @type {Set<number>} The numbers whose clues are unfolded. */
  const opened = new Set();

  /** @type {(next: Partial<State>) => Promise<void>} */
  async function change(next) {
    save(next);
    board.draw(state);
    options.draw();
    const [question, mine] = [questionFrom(state), ++asked];
    advice = null;
    trial.clear();
    if (question.own.length === 0) return showProblem(nothingToClue(state, open));
    list.inert = true;
    const answer = await advise(question).catch(explain);
    if (mine !== asked) return;
    if (typeof answer === "string") {
      const again =
        repeats(openWords(state)).length > 0
          ? button("Edit the words", () => open("words"))
          : button("Try again", () => change({}));
      return showProblem([h("p", { class: "notice warning", role: "alert" }, answer), again]);
    }
    advice = answer;
    list.inert = false;
    fill(warnings, ...blankNotes(state), ...unknownNotes(state, answer.unknown, change));
    choose(answer.best);
  }

  /** @param {Clue} clue */
  function giveButton(clue) {
    function give() {
      if (giveClue(state, clue)) return;
      toast(`Say “${clue.word}, ${clue.number}”. It will not be suggested again.`);
      change({ used: [...state.used, clue.word] });
    }
    return button("Give this clue", give, { class: "primary" });
  }

  /** @param {HTMLElement[]} content */
  function showProblem(content) {
    list.inert = false;
    warnings.replaceChildren();
    fill(list, ...content);
  }

  /** @param {Clue | null} chosen */
  function choose(chosen) {
    board.draw(state, chosen);
    if (!advice) return;
    const { best, clues, calibrated } = advice;
    /** @param {Clue} clue */
    const item = (clue) => {
      const isChosen = clue === chosen;
      return h(
        "div",
        { class: "offer" },
        clueButton(clue, { calibrated, isChosen, onChoose: () => choose(clue) }),
        isChosen && giveButton(clue),
      );
    };
    const others = clues.filter((clue) => clue.word !== best?.word || clue.number !== best.number);
    const groups = [...new Set(others.map(({ number }) => number))].map((number) => {
      const members = others.filter((clue) => clue.number === number);
      const preview = h(
        "span",
        { class: "hint" },
        ` ${members.map(({ word }) => word).join(", ")}`,
      );
      /** @param {{ target: HTMLDetailsElement }} event */
      const ontoggle = ({ target }) => (target.open ? opened.add(number) : opened.delete(number));
      return h(
        "details",
        { open: opened.has(number), ontoggle },
        h("summary", {}, `For ${counted(number, "word")}`, preview),
        h("div", { class: "group" }, ...members.map(item)),
      );
    });
    const first = best ? item(best) : "No clue is safe enough here.";
    fill(list, h("section", { class: "group" }, h("h2", {}, "Best clue"), first), ...groups);
  }

  fill(list, h("p", { class: "muted" }, "Thinking…"));
  change({});
  const controls = h(
    "div",
    { class: "stack" },
    h("p", { class: "hint" }, "Tap a card once it is covered."),
    warnings,
    list,
    trial.element,
    teamChoice(state, (team) => change({ team })),
    options.element,
  );
  return [board.element, controls];
}

/** @type {(state: State, open: (step: State["step"]) => void) => HTMLElement[]} */
function nothingToClue({ words }, open) {
  const step = words.some(Boolean) ? "colours" : "words";
  return [
    h("p", { class: "notice" }, "Your team has no uncovered word to give a clue for."),
    button(`Set the ${step}`, () => open(step), { class: "primary" }),
  ];
}
