// After the game: each clue beside the best one there was, on the board as it then stood.

import { formatCode, parseCode } from "../game/codes.js";
import { InputError } from "../game/errors.js";
import { t } from "../game/messages.js";
import { clueText, giverName } from "../game/names.js";
import { askedAs, beforeClue, colourOf, openWords, outlookOf } from "../game/outlook.js";
import { cardForm } from "../game/words.js";
import { advise, assess } from "../platform/advisor.js";
import { unlessGone } from "../platform/fetching.js";
import { loadChoices, USUAL_CHOICES } from "../state/advisor.js";
import { loadGame } from "../state/games.js";
import { changeSeat, loadSeat, viewFrom } from "../state/seats.js";
import { createAdviceBoard } from "../widgets/advice-board.js";
import { clueCard, likelyPicks } from "../widgets/clue-card.js";
import { button, fill, h } from "../widgets/dom.js";
import { explain } from "../widgets/messages.js";
import { page } from "../widgets/page.js";
import { keepSecret } from "../widgets/secret.js";
import { verdictNote } from "../widgets/verdict.js";
import {
  blindSpots,
  foreignBoard,
  questionFor,
  thinking,
  unknownText,
  warning,
} from "./common/advice.js";
import { guessChips } from "./common/history.js";
import { judge } from "./common/judging.js";
import { keepingSection } from "./common/keeping.js";

/** @import { Clue } from "../advisor/teammate.js" */
/** @import { Clue as Spoken, Settings } from "../game/events.js" */
/** @import { Outlook } from "../game/outlook.js" */
/** @import { Choices } from "../state/advisor.js" */

/** @type {import("../main.js").Screen} */
export function reviewScreen({ extras }, signal, { back }) {
  const key = parseCode(extras.get("game") ?? "");
  const id = formatCode(key);
  const [game, seat] = [loadGame(id), loadSeat(id)];
  const { play } = game;
  // Until a Duet game is over, the other player's clues would give their side away.
  const turns = play.turns.filter(
    ({ giver, clue }) => clue?.word && (key.starts || play.outcome || giver === seat.side),
  );
  if (!game.words || turns.length === 0) {
    throw new InputError(t("A review needs a game with its words and at least one of your clues."));
  }
  const board = createAdviceBoard(() => {});
  const [steps, findings] = [h("div", { class: "steps row" }), h("div", { class: "stack" })];
  let [shown, asking] = [0, new AbortController()];

  async function open(at = shown) {
    asking.abort();
    [shown, asking] = [at, new AbortController()];
    const turn = turns[at];
    const spoken = /** @type {Spoken} */ (turn.clue);
    const outlook = outlookOf(key, beforeClue(game, turn), turn.giver, viewFrom(game, seat));
    board.draw(outlook);
    fill(
      steps,
      button(t("Previous"), () => open(at - 1), { disabled: at === 0, "data-repeats": true }),
      h(
        "p",
        { role: "status" },
        t("Clue {number} of {total}", { number: at + 1, total: turns.length }),
      ),
      button(t("Next"), () => open(at + 1), {
        disabled: at === turns.length - 1,
        "data-repeats": true,
      }),
    );
    const played = [
      h("h2", {}, `${giverName(turn.giver)} · ${clueText(spoken)}`),
      guessChips(game, turn),
    ];
    fill(findings, ...played, thinking());
    const choices = seat.isPractice ? USUAL_CHOICES : loadChoices();
    try {
      const answers = await unlessGone(
        asking.signal,
        analyse(outlook, spoken, choices, game.settings),
      );
      fill(
        findings,
        ...played,
        comparison(outlook, spoken, answers, (clue) => board.draw(outlook, clue)),
      );
    } catch (error) {
      // Keeping the advisor is the remedy when no server answers.
      fill(findings, ...played, warning(explain(error), true), keepingSection(open, signal));
    }
  }

  open();
  const { element, hideButton } = keepSecret(
    h("div", { class: "advisor" }, steps, board.element, findings),
    {
      isSecret: () => !play.outcome,
      onShow: () => changeSeat(id, { hasSeen: true }),
      signal,
    },
  );
  const action = !play.outcome && hideButton;
  return page({ title: t("Review"), back: back ?? id, wide: true, action }, element);
}

/**
 * @param {Outlook} outlook
 * @param {Spoken} spoken
 * @param {Choices} choices
 * @param {Settings} settings
 */
function analyse(outlook, spoken, choices, { rules }) {
  const question = questionFor(outlook, choices);
  return Promise.all([
    assess({ ...question, ...askedAs(spoken) }),
    advise(question),
    judge(spoken.word, openWords(outlook), rules),
  ]);
}

/** @type {(outlook: Outlook, spoken: Spoken, answers: Awaited<ReturnType<typeof analyse>>, light: (clue: Clue | null) => void) => HTMLElement} */
function comparison(outlook, spoken, [given, advice, ruling], light) {
  const { best, calibrated, unknown } = advice;
  if (!advice.knows_board) return foreignBoard();
  const element = h("div", { class: "stack" });
  const isIllegal = ruling.verdict === "illegal";
  const rated = isIllegal ? null : given.clue;
  const isBest =
    cardForm(spoken.word) === cardForm(best?.word ?? "") && spoken.number === best?.number;

  /** @param {Clue | null} chosen */
  function choose(chosen) {
    /** @type {(clue: Clue, note: string, spoken?: Spoken) => HTMLElement} */
    const card = (clue, note, spoken) =>
      clueCard(clue, {
        calibrated,
        note,
        spoken,
        isChosen: clue === chosen,
        onChoose: () => choose(clue),
      });
    light(chosen);
    fill(
      element,
      isIllegal && verdictNote(ruling),
      !isIllegal && !rated && warning(unknownText(outlook, spoken.word)),
      rated && card(rated, isBest ? t("the advisor's best") : t("as given"), spoken),
      best && !isBest && card(best, t("the advisor's best")),
      rated && likelyPicks(given, (word) => colourOf(outlook, word)),
      ...blindSpots(outlook),
      ...unknown.map((word) => warning(unknownText(outlook, word))),
    );
  }

  choose(rated ?? best);
  return element;
}
