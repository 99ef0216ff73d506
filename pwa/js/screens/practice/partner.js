// The advisor's half of a practice game. What it does next follows from the log alone, so a reload
// or a second tab goes on from the same place.

import { InputError } from "../../game/errors.js";
import { t } from "../../game/messages.js";
import { endTurn, giveClue, guess } from "../../game/moves.js";
import { askedAs, beforeClue, openWords, outlookOf } from "../../game/outlook.js";
import { fold, openTurn } from "../../game/turns.js";
import { askPhone } from "../../platform/advisor.js";
import { USUAL_CHOICES } from "../../state/advisor.js";
import { questionFor } from "../common/advice.js";

/** @import { Clue, Happening } from "../../game/events.js" */
/** @import { Key, Team } from "../../game/keys.js" */
/** @import { Position } from "../../game/log.js" */
/** @import { Round } from "../../game/practice.js" */
/** @import { Game } from "../../state/games.js" */

// Long enough to see each card turn over.
const PICK_MS = 900;

/** @type {(round: Round, id: string, key: Key) => { isDue: (game: Game) => boolean, move: (game: Game) => Promise<Happening[]>, vet: (game: Game, clue: Clue) => Promise<void>, par: (game: Game) => Promise<number> }} */
export function createPartner({ mode, lexicon }, id, key) {
  const team = /** @type {Team} */ (key.starts);
  /** @type {(task: string, position: Position, more?: object) => Promise<any>} */
  const ask = (task, position, more) =>
    askPhone(
      task,
      { ...questionFor(outlookOf(key, position, team), USUAL_CHOICES), seed: id, ...more },
      [lexicon],
    );

  /** @type {(position: Position, clue: Clue) => Promise<string[]>} */
  async function picks(position, clue) {
    const words = openWords(outlookOf(key, position, team));
    const question = { words, ...askedAs(clue), seed: id, audience: USUAL_CHOICES.audience };
    return (await askPhone("touches", question, [lexicon])).picks;
  }

  /** @param {Game} game */
  async function nextClue(game) {
    const best =
      (await ask("advise", game)).best ?? (await ask("advise", game, { caution: "bold" })).best;
    // With nothing safe to say, it leaves the player to guess from the earlier clues.
    return giveClue(game, team, best ?? { word: "", number: 1 });
  }

  /** @param {Game} game */
  async function nextPick(game) {
    const turn = openTurn(game.play);
    if (!turn?.clue) return [];
    const pause = new Promise((resolve) => setTimeout(resolve, PICK_MS));
    const [words] = await Promise.all([picks(beforeClue(game, turn), turn.clue), pause]);
    const cell = game.words?.indexOf(words[turn.guesses.length]) ?? -1;
    return cell < 0 ? endTurn(game) : guess(game, team, cell);
  }

  return {
    isDue: ({ play }) => !play.outcome && Boolean(openTurn(play)?.clue) === (mode === "give"),
    move: mode === "guess" ? nextClue : nextPick,
    async vet(game, clue) {
      if (!clue.word) throw new InputError(t("Type a clue."));
      if ((await picks(game, clue)).length > 0) return;
      throw new InputError(
        t("Your team does not know “{word}”. Try another word.", { word: clue.word }),
      );
    },
    par: async (game) => (await ask("par", { ...game, play: fold(key, [], game.settings) })).turns,
  };
}
