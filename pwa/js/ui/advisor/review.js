// After the game: each clue beside the best one there was, on the board as it then stood.

import { cardForm } from "../../game/board.js";
import { formatCode, parseCode } from "../../game/codes.js";
import { InputError } from "../../game/errors.js";
import { fold } from "../../game/turns.js";
import { button, fill, h } from "../dom.js";
import { loadGame } from "../games.js";
import { explain, page } from "../page.js";
import { guessChips } from "../play/history.js";
import { clueText, giverName } from "../play/names.js";
import { createBoard } from "./board.js";
import { clueButton } from "./clue.js";
import { advise, assess } from "./engine.js";
import { pocket } from "./pocket.js";
import { positionOf, questionOf } from "./position.js";
import { SIZE } from "./state.js";
import { picks } from "./trial.js";
import { blankNotes, unknownText } from "./unknown.js";
import { veil } from "./veil.js";

/** @import { Turn } from "../../game/turns.js" */
/** @import { Advice, Assessment, Clue } from "./engine.js" */
/** @import { Position } from "./position.js" */

/** @type {import("../../main.js").Screen} */
export function screen({ extras }, signal) {
  const key = parseCode(extras.get("game") ?? "");
  const game = loadGame(key);
  const play = fold(key, game.events);
  // Until a Duet game is over, the other player's clues would give their side away.
  const turns = play.turns.filter(({ giver }) => key.starts || play.outcome || giver === game.side);
  if (game.words?.length !== SIZE || turns.length === 0) {
    throw new InputError("A review needs a game with its words and at least one of your clues.");
  }
  const board = createBoard(() => {});
  const [steps, findings] = [h("div", { class: "steps" }), h("div", { class: "stack" })];
  let shown = 0;

  async function open(index = shown) {
    shown = index;
    const turn = turns[index];
    const position = positionOf(key, game, fold(key, game.events.slice(0, turn.event)), turn.giver);
    board.draw(position);
    fill(
      steps,
      button("Previous", () => open(index - 1), { disabled: index === 0 }),
      h("p", { role: "status" }, `Clue ${index + 1} of ${turns.length}`),
      button("Next", () => open(index + 1), { disabled: index === turns.length - 1 }),
    );
    const played = [
      h("h2", {}, `${giverName(turn.giver)}: ${clueText(turn)}`),
      guessChips(key, game, turn),
    ];
    fill(findings, ...played, h("p", { class: "muted" }, "Thinking…"));
    const answers = await analyse(position, turn).catch(explain);
    if (shown !== index) return;
    const found =
      typeof answers === "string"
        ? h("p", { class: "notice warning", role: "alert" }, answers)
        : comparison(position, turn, answers, (clue) => board.draw(position, clue));
    fill(findings, ...played, found);
  }

  open();
  const content = h("div", { class: "advisor" }, steps, board.element, findings);
  const isSecret = () => !play.outcome;
  const { element, hideButton } = veil(content, { isSecret, startsShown: false, signal });
  const frame = { title: "Review", back: formatCode(key), wide: true, action: hideButton };
  return page(frame, element, pocket(open));
}

/** @type {(position: Position, turn: Turn) => Promise<[Assessment | null, Advice]>} */
function analyse(position, { word, number }) {
  const question = questionOf(position);
  const given = { ...question, clue: word, number: number === "unlimited" ? 0 : number };
  return Promise.all([word ? assess(given) : null, advise(question)]);
}

/** @type {(position: Position, turn: Turn, answers: [Assessment | null, Advice], light: (clue: Clue | null) => void) => HTMLElement} */
function comparison(position, { word }, [given, { best, calibrated, unknown }], light) {
  const element = h("div", { class: "stack" });
  const noClue = word
    ? `The advisor does not know “${word}”.`
    : "This clue's word was not recorded.";

  const isBest = cardForm(word) === best?.word && given?.clue?.number === best.number;

  /** @param {Clue | null} chosen */
  function choose(chosen) {
    /** @type {(clue: Clue, note: string) => HTMLElement} */
    const item = (clue, note) =>
      clueButton(clue, {
        calibrated,
        note,
        isChosen: clue === chosen,
        onChoose: () => choose(clue),
      });
    light(chosen);
    fill(
      element,
      given?.clue
        ? item(given.clue, isBest ? "(given, and the advisor's best)" : "(given)")
        : h("p", { class: "notice" }, noClue),
      best && !isBest && item(best, "(the advisor's best)"),
      given?.clue && picks(position, given),
      ...blankNotes(position),
      ...unknown
        .filter((each) => each !== word)
        .map((each) => h("p", { class: "notice warning" }, unknownText(position, each))),
    );
  }

  choose(given?.clue ?? best);
  return element;
}
