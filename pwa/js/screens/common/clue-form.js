// Entering a clue, with the referee's verdict as it is typed, and the penalties for an illegal one.

import { tidyWord } from "../../game/editing.js";
import { InputError } from "../../game/errors.js";
import { MAX_CLUE_NUMBER, MAX_WORD_LENGTH } from "../../game/events.js";
import { t } from "../../game/messages.js";
import { giveClue, penalise } from "../../game/moves.js";
import { giverName } from "../../game/names.js";
import { unlessGone } from "../../platform/fetching.js";
import { clueDraft } from "../../state/drafts.js";
import { act, loadGame } from "../../state/games.js";
import { openDialog, openMenu } from "../../widgets/dialog.js";
import { button, fill, h } from "../../widgets/dom.js";
import { form, segments, submit, textInput } from "../../widgets/forms.js";
import { verdictNote } from "../../widgets/verdict.js";
import { judge, wordsOnTable } from "./judging.js";

/** @import { Clue, Giver, Penalty } from "../../game/events.js" */
/** @import { Game } from "../../state/games.js" */
/** @import { Child } from "../../widgets/dom.js" */

/**
 * @param {string} id
 * @param {Giver} giver
 * @param {Child} [extra] Another button.
 * @param {(clue: Clue) => Promise<void>} [vet] In practice the team may refuse a clue, and there is
 *   nobody to allow an illegal one or to claim a penalty.
 */
export function openClueForm(id, giver, extra, vet) {
  const game = loadGame(id);
  const draft = clueDraft(id);
  const turn = `${game.play.turnsEnded} ${giver}`;
  if (draft.get().turn !== turn)
    draft.set({ turn, number: "", ...(draft.get().turn && { word: "" }) });

  const label = vet ? t("Clue") : t("Clue (optional)");
  /** @type {HTMLInputElement} */
  const word = textInput({
    "aria-label": label,
    placeholder: label,
    maxlength: MAX_WORD_LENGTH,
    autofocus: true,
    value: draft.get().word,
    oninput: () => {
      draft.set({ word: word.value });
      showVerdict();
    },
  });
  const counts = Object.fromEntries(
    Array.from({ length: MAX_CLUE_NUMBER + 1 }, (_, n) => [`${n}`, `${n}`]),
  );
  const unlimited = h("span", { role: "img", "aria-label": t("unlimited") }, "∞");
  const numbers = segments(
    t("Number"),
    { ...counts, unlimited },
    /** @type {any} */ (draft.get().number),
    (number) => draft.set({ number }),
    false,
  );
  numbers.className = "numbers";
  const verdict = h("div", { "aria-live": "polite" });
  const penalty = button(t("Penalty"), () => openPenalties(game, giver), { hidden: true });
  // Overruling the referee takes a press of its own, and Enter will not do.
  const allow = button(t("Allow"), () => element.dispatchEvent(new Event("submit")), {
    hidden: true,
    class: "primary",
  });
  const give = submit(t("Give"));

  async function showVerdict() {
    const [clue, words] = [word.value, wordsOnTable(loadGame(id))];
    const ruling =
      words.length > 0 && clue.trim()
        ? await unlessGone(dialog.signal, judge(clue, words, game.settings.rules))
        : null;
    if (clue !== word.value) return;
    give.hidden = give.disabled = ruling !== null && ruling.verdict !== "legal";
    allow.hidden = !give.hidden || (!!vet && ruling?.verdict === "illegal");
    penalty.hidden = !give.hidden || !!vet;
    fill(verdict, ruling && verdictNote(ruling));
  }

  async function onSubmit() {
    const { number } = draft.get();
    if (!number) throw new InputError(t("Choose the clue's number."));
    const [clue, isOverruled] = [word.value, give.hidden];
    await showVerdict();
    if (clue !== word.value || (give.hidden && !isOverruled)) return;
    /** @type {Clue} */
    const given = {
      word: tidyWord(clue),
      number: number === "unlimited" ? number : Number(number),
    };
    if (vet) await unlessGone(dialog.signal, vet(given));
    dialog.close();
    draft.clear();
    act(id, () => giveClue(game, giver, given));
  }

  const element = form(
    onSubmit,
    word,
    numbers,
    verdict,
    h("div", { class: "row fill" }, give, allow, penalty, extra),
  );
  const dialog = openDialog(t("Clue: {team}", { team: giverName(giver) }), element);
  showVerdict();
}

/** @type {(game: Game, giver: Giver) => void} */
export function openPenalties(game, giver) {
  /** @param {Penalty} kind */
  const impose = (kind) => () => {
    clueDraft(game.id).clear();
    act(game.id, () => penalise(game, giver, kind));
  };
  openMenu(t("Penalty: {team}", { team: giverName(giver) }), [
    !game.setup.starts && [t("Discard one turn, and still guess"), impose("discard")],
    [t("Lose the turn"), impose("turn")],
    game.setup.starts && [t("Lose the turn, and the others cover a word"), impose("cover")],
  ]);
}
