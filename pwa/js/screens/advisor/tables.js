// The two kinds of table that the advisor works on: a game, and a board coloured by hand. Both are
// read afresh each time, and changed where they are stored.

import { seatView } from "../../game/editing.js";
import { t } from "../../game/messages.js";
import { endTurn, giveClue, giverOn, guess, layWords, takeBack } from "../../game/moves.js";
import { clueText } from "../../game/names.js";
import { outlookOf } from "../../game/outlook.js";
import { canGuess, openTurn } from "../../game/turns.js";
import { go } from "../../platform/navigation.js";
import { changeAdvisor, loadSketch } from "../../state/advisor.js";
import { act, loadGame } from "../../state/games.js";
import { changeSeat, loadSeat, viewFrom } from "../../state/seats.js";
import { confirmed } from "../../widgets/dialog.js";
import { toast } from "../../widgets/messages.js";

/** @import { Clue, Giver, Happening, Settings } from "../../game/events.js" */
/** @import { Key, Role, Team } from "../../game/keys.js" */
/** @import { Outlook } from "../../game/outlook.js" */
/** @import { Game } from "../../state/games.js" */
/**
 * @typedef {object} Table
 * @property {() => Outlook & { rules: Settings["rules"], closed?: string }} look `closed` says why no clue can be given.
 * @property {Role[]} teams Those that the player may choose between.
 * @property {(team: Role) => unknown} takeTeam
 * @property {(place: number) => unknown} toggleCover
 * @property {(wrong: string, right: string) => unknown} correct
 * @property {(clue: Clue) => unknown} give
 * @property {() => unknown} edit
 */

/** @type {(words: string[], wrong: string, right: string) => string[]} */
const corrected = (words, wrong, right) => words.map((word) => (word === wrong ? right : word));

/**
 * Players who keep no turns never end one, so a team's next clue ends its last turn, or takes the
 * place of a clue that has had no guess.
 * @type {(game: Game, giver: Giver, clue: Clue) => Happening[]}
 */
function nextClue(game, giver, clue) {
  const { play, moves } = game;
  const turn = openTurn(play);
  if (turn?.giver === giver && turn.guesses.length > 0) {
    return [...endTurn(game), { type: "clue", giver, turn: play.turnsEnded + 1, ...clue }];
  }
  const waiting = turn?.giver === giver && turn.clue;
  /** @type {Happening[]} */
  const withdrawn = waiting ? [{ type: "undo", of: [moves[waiting.move].id] }] : [];
  return [...withdrawn, ...giveClue(game, giver, clue)];
}

/** @type {(id: string, key: Key) => Table} */
export function gameTable(id, key) {
  /** @param {Game} game */
  function me(game) {
    const { team, side } = loadSeat(id);
    return key.starts ? (team ?? giverOn(game)) : (side ?? "a");
  }
  return {
    look() {
      const game = loadGame(id);
      const closed = game.play.outcome
        ? t("This game is over.")
        : game.play.turnsLeft === 0
          ? t("Sudden death has no clues.")
          : undefined;
      const outlook = outlookOf(key, game, me(game), viewFrom(game, loadSeat(id)));
      return { ...outlook, rules: game.settings.rules, closed };
    },
    teams: key.starts ? ["red", "blue"] : [],
    takeTeam: (team) => changeSeat(id, { team: /** @type {Team} */ (team) }),
    toggleCover(place) {
      const [game, seat] = [loadGame(id), loadSeat(id)];
      const cell = seatView(key.variant, viewFrom(game, seat)).cells[place];
      const giver = giverOn(game, seat.side);
      // A miss passes the turn, but this player still wants their own team's clues.
      if (key.starts) this.takeTeam(/** @type {Team} */ (me(game)));
      act(id, (now) =>
        canGuess(now.play, giver, cell) ? guess(now, giver, cell) : takeBack(now, cell),
      );
    },
    correct: (wrong, right) =>
      act(id, (now) => layWords(now, corrected(now.words ?? [], wrong, right), now.meanings)),
    async give(clue) {
      const game = loadGame(id);
      const turn = openTurn(game.play);
      const waiting = turn?.giver === me(game) && turn.guesses.length === 0 && turn.clue;
      const text = waiting && t("“{clue}” has had no guess yet.", { clue: clueText(waiting) });
      if (text && !(await confirmed(t("Replace the last clue?"), text, t("Replace")))) return;
      act(id, (now) => nextClue(now, me(game), clue));
      go(id, { isShown: true });
    },
    edit: () => go(`/board&game=${id}`),
  };
}

/** @type {Table} */
export const sketchTable = {
  look: loadSketch,
  teams: ["red", "blue", "agent"],
  takeTeam: (team) => changeAdvisor({ team }),
  toggleCover: (place) =>
    changeAdvisor({ covered: loadSketch().covered.map((is, at) => is !== (at === place)) }),
  correct: (wrong, right) => changeAdvisor({ words: corrected(loadSketch().words, wrong, right) }),
  give(clue) {
    toast(t("Say “{clue}”. It will not be suggested again.", { clue: clueText(clue) }));
    changeAdvisor({ used: [...loadSketch().used, clue.word] });
  },
  edit: () => changeAdvisor({ step: loadSketch().words.some(Boolean) ? "colours" : "words" }),
};
