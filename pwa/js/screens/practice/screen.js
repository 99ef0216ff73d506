// Practice: choose a round, or play the one that the address names.

import { formatCode } from "../../game/codes.js";
import { InputError } from "../../game/errors.js";
import { t } from "../../game/messages.js";
import { dailyBoard, result, roundKey, roundWords } from "../../game/practice.js";
import { BUILT_IN, kept } from "../../platform/advisor.js";
import { unlessGone } from "../../platform/fetching.js";
import { canKeep } from "../../platform/kept-lexicons.js";
import { fetchList } from "../../platform/lists.js";
import { go } from "../../platform/navigation.js";
import { act, loadGame } from "../../state/games.js";
import { changeSeat } from "../../state/seats.js";
import { button, h } from "../../widgets/dom.js";
import { segments } from "../../widgets/forms.js";
import { page } from "../../widgets/page.js";
import { keeping, LEXICONS, lexiconTitle, usualLexicon } from "../common/keeping.js";
import { anotherBoard, roundAddress } from "./addresses.js";
import { playRound } from "./round.js";

/** @import { Round } from "../../game/practice.js" */

/** @type {import("../../main.js").Screen} */
export async function practiceScreen({ extras }, signal) {
  const [mode, board] = [extras.get("mode"), extras.get("board")];
  const lexicon = extras.get("lexicon") ?? usualLexicon();
  if (!BUILT_IN.includes(lexicon)) throw new InputError(t("This link leads nowhere."));
  if (!board || (mode !== "guess" && mode !== "give")) return choosing(lexicon);

  /** @type {Round} */
  const round = { mode, lexicon, board };
  if (canKeep && !(await unlessGone(signal, kept.get(lexicon)))) {
    const onChange = () => go(roundAddress(round), {}, true);
    return page(
      { title: t("Practice"), back: "/practice" },
      h(
        "p",
        {},
        t("Practice needs the advisor on this phone. After that it works with no network."),
      ),
      keeping(lexicon, { onChange, signal, isNeeded: true }),
    );
  }
  const id = formatCode(roundKey(round));
  if (!loadGame(id).words) {
    const { words } = await unlessGone(signal, fetchList(LEXICONS[lexicon].list));
    changeSeat(id, { isPractice: true });
    act(id, (game) => (game.words ? [] : [{ type: "words", words: roundWords(round, words) }]));
  }
  return playRound(round, id, signal);
}

/** @param {string} lexicon */
function choosing(lexicon) {
  /** @type {(mode: Round["mode"], title: string, text: string) => HTMLElement} */
  function folder(mode, title, text) {
    const today = () => ({ mode, lexicon, board: dailyBoard(new Date()) });
    const game = loadGame(formatCode(roundKey(today())));
    const isDone = game.play.outcome !== null;
    const ways = h(
      "div",
      { class: "row fill" },
      button(t("Today's board"), () => go(roundAddress(today())), { class: !isDone && "primary" }),
      button(t("Another board"), () => go(anotherBoard(today())), { class: isDone && "primary" }),
    );
    const done = isDone && t("Today: {result}", { result: result(game, null).headline });
    return h(
      "section",
      { class: "folder", "aria-label": title },
      h("h2", {}, title),
      h(
        "div",
        { class: "card stack" },
        h("p", {}, text),
        ways,
        done && h("p", { class: "hint" }, done),
      ),
    );
  }
  const titles = Object.fromEntries(BUILT_IN.map((name) => [name, lexiconTitle(name)]));
  return page(
    { title: t("Practice") },
    h(
      "p",
      {},
      t("Clear your nine words in as few clues as you can. Par is what the advisor needs."),
    ),
    folder(
      "guess",
      t("You guess"),
      t("The advisor gives the clues, and explains them afterwards."),
    ),
    folder("give", t("You give the clues"), t("The advisor's team guesses, and you get a review.")),
    BUILT_IN.length > 1 &&
      segments(t("Words"), titles, lexicon, (name) => go(`/practice&lexicon=${name}`, {}, true)),
  );
}
