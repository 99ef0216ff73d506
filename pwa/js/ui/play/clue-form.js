// Entering a clue, with the referee's verdict as it is typed.

import { tidyWord } from "../../game/board.js";
import { MAX_CLUE_NUMBER } from "../../game/events.js";
import { MAX_WORD_LENGTH } from "../../game/links.js";
import { button, fill, h } from "../dom.js";
import { select, submit, textInput } from "../forms.js";
import { gameName } from "../games.js";
import { isText, remembered } from "../remembered.js";
import { judge, verdictNote } from "../verdict.js";

/** @import { Giver } from "../../game/events.js" */
/** @import { Play } from "../../game/turns.js" */
/** @import { Seat } from "../key/seat.js" */

/** @type {[string, string][]} */
const NUMBERS = Array.from({ length: MAX_CLUE_NUMBER + 1 }, (_, n) => [`${n}`, `${n}`]);

/** @param {Seat} seat */
export function createClueForm(seat) {
  const name = gameName(seat.key);
  const draft = remembered("clue", { game: "", word: "" }, { game: isText, word: isText });
  let isDisputed = false;
  /** @type {HTMLInputElement} */
  const word = textInput({
    id: "clue",
    "aria-label": "Clue (optional)",
    placeholder: "Clue",
    maxlength: MAX_WORD_LENGTH,
    value: draft.state.game === name && draft.state.word,
    oninput: () => type(word.value),
    // Overruling the referee takes a press of Allow.
    onkeydown: (event) => event.key === "Enter" && isDisputed && event.preventDefault(),
  });
  const number = select([...NUMBERS, ["unlimited", "∞"]], "2", () => {}, {
    "aria-label": "Number",
  });
  number.lastElementChild?.setAttribute("aria-label", "unlimited");
  const give = submit("Give");
  const verdict = h("div", { class: "inline ruling", "aria-live": "polite" });
  const element = h(
    "form",
    { onsubmit },
    h("div", { class: "inline" }, word, number, give),
    verdict,
  );
  /** @type {{ play: Play, giver: Giver }} */
  let turn;

  /** @param {string} text */
  function type(text) {
    if (word.value !== text) word.value = text;
    draft.save({ game: name, word: text });
    showVerdict();
  }

  async function showVerdict() {
    const [clue, { words, rules }] = [word.value, seat.game];
    const open = words?.filter((_, cell) => !(cell in turn.play.covered));
    const ruling = open && clue.trim() ? await judge(clue, open, rules) : null;
    if (clue !== word.value) return;
    isDisputed = ruling !== null && ruling.verdict !== "legal";
    give.textContent = isDisputed ? "Allow" : "Give";
    const forfeit = isDisputed && turn.play.giver && button("Lose turn", loseTurn);
    fill(verdict, ruling && verdictNote(ruling), forfeit);
  }

  function loseTurn() {
    type("");
    seat.record({ type: "forfeit" });
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const clue = tidyWord(word.value);
    const count = number.value === "unlimited" ? "unlimited" : Number(number.value);
    type("");
    seat.record({ type: "clue", giver: turn.giver, word: clue, number: count });
  }

  return {
    /** @type {(play: Play, giver: Giver) => HTMLElement} */
    draw(play, giver) {
      turn = { play, giver };
      showVerdict();
      return element;
    },
  };
}
