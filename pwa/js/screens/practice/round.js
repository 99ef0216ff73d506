// One practice game, on the table's screen.

import { t } from "../../game/messages.js";
import { endTurn, guess } from "../../game/moves.js";
import { clueText, guessCount } from "../../game/names.js";
import { result, roundKey, squares } from "../../game/practice.js";
import { canGuess, guessesLeft, mayPass, openTurn } from "../../game/turns.js";
import { unlessGone } from "../../platform/fetching.js";
import { go } from "../../platform/navigation.js";
import { HERE, site } from "../../platform/site.js";
import { act, loadGame } from "../../state/games.js";
import { cheer } from "../../widgets/cheer.js";
import { openDialog } from "../../widgets/dialog.js";
import { button, h } from "../../widgets/dom.js";
import { explain, toast } from "../../widgets/messages.js";
import { openClueForm } from "../common/clue-form.js";
import { openHistory } from "../common/history.js";
import { followGame } from "../common/playing.js";
import { createTableView, twoTaps } from "../common/table-view.js";
import { anotherBoard, roundAddress } from "./addresses.js";
import { createPartner } from "./partner.js";

/** @import { Team } from "../../game/keys.js" */
/** @import { Round } from "../../game/practice.js" */
/** @import { Standing } from "../../game/standing.js" */
/** @import { Game } from "../../state/games.js" */
/** @import { Child } from "../../widgets/dom.js" */

/** @type {(round: Round, id: string, signal: AbortSignal) => HTMLElement} */
export function playRound(round, id, signal) {
  const key = roundKey(round);
  const team = /** @type {Team} */ (key.starts);
  const partner = createPartner(round, id, key);
  const isGuessing = round.mode === "guess";
  /** @type {number | null} */
  let par = null;
  let [awaited, problem] = [-1, ""];

  /** @type {(game: Game, cell: number) => boolean} */
  const mayGuess = (game, cell) =>
    isGuessing && !game.play.outcome && !partner.isDue(game) && canGuess(game.play, team, cell);
  const taps = twoTaps(
    (cell) => act(id, (game) => (mayGuess(game, cell) ? guess(game, team, cell) : [])),
    () => redraw(),
  );
  /** @param {number} cell */
  const tap = (cell) => mayGuess(loadGame(id), cell) && taps.tap(cell);
  const view = createTableView(t("Practice"), tap, signal, `/practice&lexicon=${round.lexicon}`);

  /** @param {Game} game */
  async function letPartnerMove(game) {
    if (!partner.isDue(game) || awaited === game.moves.length) return;
    awaited = game.moves.length;
    try {
      const moves = await unlessGone(signal, partner.move(game));
      act(id, (now) => (now.moves.length === game.moves.length ? moves : []));
    } catch (error) {
      problem = explain(error);
      redraw();
    }
  }

  /** @type {(game: Game) => Standing} */
  function standing(game) {
    const turn = openTurn(game.play);
    if (game.play.outcome) return result(game, par);
    if (problem) return { headline: t("That did not work"), detail: problem, tint: team };
    const mine = team === "red" ? t("Your words are red.") : t("Your words are blue.");
    if (!turn?.clue) {
      return { headline: isGuessing ? t("Thinking…") : t("Your clue"), detail: mine, tint: team };
    }
    const detail = isGuessing ? guessCount(guessesLeft(key, turn)) : t("Your team is guessing…");
    return { headline: clueText(turn.clue), detail, tint: team };
  }

  /** @type {(game: Game) => Child[]} */
  function actions(game) {
    const { play } = game;
    if (play.outcome) {
      const review = () => go(`/review&game=${id}`, { back: roundAddress(round) });
      return [
        button(t("Share"), () => share(round, game, par)),
        button(isGuessing ? t("What it meant") : t("Review"), review, { class: "primary" }),
        button(t("Another board"), () => go(anotherBoard(round))),
      ];
    }
    function tryAgain() {
      [awaited, problem] = [-1, ""];
      redraw();
    }
    const giveClue = () => openClueForm(id, team, null, (clue) => partner.vet(game, clue));
    const isMine = !partner.isDue(game);
    return [
      play.turnsEnded > 0 && button(t("History"), () => openHistory(game)),
      problem && button(t("Try again"), tryAgain, { class: "primary" }),
      isMine && !isGuessing && button(t("Give a clue"), giveClue, { class: "primary" }),
      isGuessing &&
        button(t("End turn"), () => act(id, () => endTurn(game)), {
          disabled: !isMine || !mayPass(play),
        }),
    ];
  }

  /** @param {Game} game */
  function draw(game) {
    const { outcome, turnsEnded } = game.play;
    const score = [
      !outcome && t("Clue {number}", { number: turnsEnded + 1 }),
      par && t("Par {number}", { number: par }),
    ];
    view.draw(game, {
      ...taps.shown(),
      standing: standing(game),
      actions: actions(game),
      aside: h("p", { class: "score" }, score.filter(Boolean).join(" · ")),
      showsKey: !isGuessing,
      team,
    });
    letPartnerMove(game);
  }

  const redraw = followGame(id, signal, draw, () => cheer(result(loadGame(id), par)));
  // If this fails, so does the partner's move, which says why.
  unlessGone(signal, partner.par(loadGame(id))).then(
    (turns) => {
      par = turns;
      redraw();
    },
    () => {},
  );
  return view.element;
}

/** @type {(round: Round, game: Game, par: number | null) => void} */
function share(round, game, par) {
  const { headline, detail } = result(game, par);
  // A host's own address means nothing to a friend elsewhere.
  const address = site.publicUrl ?? (site.server ? null : HERE);
  const lines = [
    `Spymaster · ${round.mode === "guess" ? t("You guess") : t("You give the clues")} · ${round.board}`,
    [headline, detail].filter(Boolean).join(" · "),
    ...squares(game),
    address && `${address}#${roundAddress(round)}`,
  ];
  const text = lines.filter(Boolean).join("\n");
  const copy = () =>
    navigator.clipboard.writeText(text).then(
      () => toast(t("Copied.")),
      () => toast(t("The browser did not allow copying. Select the text.")),
    );
  openDialog(
    t("Share"),
    h("textarea", { readonly: true, rows: 9, "aria-label": t("Result") }, text),
    h(
      "div",
      { class: "row fill" },
      navigator.clipboard && button(t("Copy"), copy, { class: "primary" }),
      "share" in navigator && button(t("Send"), () => navigator.share({ text }).catch(() => {})),
    ),
  );
}
