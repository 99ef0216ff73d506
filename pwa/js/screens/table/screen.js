// The table's screen: a TV, projector or tablet that keeps the key, and never draws it.

import { sameWords } from "../../game/board.js";
import { t } from "../../game/messages.js";
import { missionAfter, missionOf, missionSettings } from "../../game/missions.js";
import { giverOn, guess, undo } from "../../game/moves.js";
import { standing } from "../../game/standing.js";
import { canGuess, openTurn } from "../../game/turns.js";
import { unlessGone } from "../../platform/fetching.js";
import { defaultList, fetchList } from "../../platform/lists.js";
import { go, settleAt } from "../../platform/navigation.js";
import { eveningScore } from "../../state/evening.js";
import { act, loadGame } from "../../state/games.js";
import { onChange } from "../../state/storage.js";
import { layOutByHand, tableGame } from "../../state/table.js";
import { cheer } from "../../widgets/cheer.js";
import { confirmed, openMenu } from "../../widgets/dialog.js";
import { button, h, icon, iconButton } from "../../widgets/dom.js";
import { scoreLine } from "../../widgets/score.js";
import { runClock } from "../common/clock.js";
import { openClueForm } from "../common/clue-form.js";
import { newTableGame } from "../common/dealing.js";
import { gameActions, openGlossary } from "../common/game-menu.js";
import { goLive } from "../common/live.js";
import { followGame, turnButton, undoButton } from "../common/playing.js";
import { shareKey, shareWithGuessers, shareWords } from "../common/sharing.js";
import { createTableView, twoTaps } from "../common/table-view.js";
import { chooseCover } from "./by-hand.js";
import { setupPage } from "./setup.js";

/** @import { Game } from "../../state/games.js" */
/** @import { Child } from "../../widgets/dom.js" */

// The address never names a game, so Back cannot bring an old board up in place of the live one.
const HERE = "/table";
const reopen = () => go(HERE, {}, true);

/** @type {import("../../main.js").Screen} */
export async function tableScreen({ words, extras }, signal) {
  if (words) await unlessGone(signal, takeWords(words));
  const game = tableGame();
  const [list, always] = [extras.get("list"), extras.get("always")];
  if (game && !list && !always && !extras.has("choose")) return playOn(game.id, signal);
  const name = always ?? list;
  const offer = name && (await unlessGone(signal, fetchList(name)));
  const choice = always
    ? { lists: [defaultList()], alwaysList: always }
    : { lists: [`${list}`], alwaysList: "" };
  return setupPage(
    { back: game ? HERE : "", linked: offer ? { offer, choice } : undefined },
    reopen,
    signal,
  );
}

/** @param {string[]} words */
async function takeWords(words) {
  const game = tableGame();
  const isBusy = game && !game.play.outcome && (game.key || game.moves.length > 0);
  const isNew = !sameWords(words, game?.words ?? []);
  if (
    isNew &&
    (!isBusy ||
      (await confirmed(
        t("Replace the game on this screen?"),
        t("This game is not finished."),
        t("Replace words"),
      )))
  ) {
    layOutByHand(words);
  }
  if (location.hash.startsWith(`#${HERE}`)) settleAt(HERE);
}

/** @type {(id: string, signal: AbortSignal) => HTMLElement} */
function playOn(id, signal) {
  const taps = twoTaps(
    (cell) => act(id, (game) => guess(game, giverOn(game), cell)),
    () => redraw(),
  );
  const view = createTableView(t("The table"), tap, signal);

  /** @param {number} cell */
  function tap(cell) {
    const game = loadGame(id);
    if (!game.key) chooseCover(game, cell);
    else if (!game.play.outcome && canGuess(game.play, giverOn(game), cell)) taps.tap(cell);
  }

  const redraw = followGame(
    id,
    signal,
    (game) =>
      view.draw(game, {
        ...taps.shown(),
        actions: actions(game, signal),
        standing: isWaiting(game) ? invitation(game) : undefined,
        aside: missionLine(game) || scoreLine(eveningScore(game)),
      }),
    cheer,
  );
  runClock(id, view.clock, signal);
  goLive(id, view.live, signal);
  // The next game may be dealt here or in another tab.
  onChange(() => tableGame()?.id !== id && reopen(), signal);
  return view.element;
}

/** @param {Game} game Dealt, and no spymaster is known to have the key yet. */
const isWaiting = ({ play, room }) => play.applied.length === 0 && !room?.seats.length;

/** @param {Game} game */
const invitation = (game) =>
  game.key
    ? { ...standing(game, giverOn(game)), detail: t("Spymasters, scan the key to begin.") }
    : undefined;

/** @param {Game} game */
function missionLine(game) {
  const title = missionOf(game)?.title;
  return title && h("p", { class: "score" }, t("Mission: {title}", { title }));
}

/** @type {(game: Game, signal: AbortSignal) => Child[]} */
function actions(game, signal) {
  const { id, key, play, room, setup, words, meanings } = game;
  const giver = giverOn(game);
  const mission = missionAfter(game);
  const nextGame = () =>
    newTableGame({ variant: setup.variant, settings: mission && missionSettings(mission) }, signal);
  const spymasters = () => (key ? shareKey(id) : shareWords("board", words ?? []));
  const wantsClue = key && !play.outcome && play.turnsLeft > 0 && !openTurn(play)?.clue;
  const fullScreen = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  const menu = () =>
    openMenu(t("The table"), [
      !play.outcome && [t("Next game"), nextGame],
      [t("Other words or game"), () => go(`${HERE}&choose=1`)],
      room && [t("Guessers"), () => shareWithGuessers(id)],
      ...gameActions(loadGame(id), HERE),
      document.fullscreenEnabled && [t("Full screen"), fullScreen],
    ]);
  return [
    button([icon("qr"), h("span", {}, t("Spymasters"))], spymasters, {
      id: "spymasters",
      class: isWaiting(game) ? "primary" : "spare",
    }),
    room &&
      play.applied.length === 0 &&
      button(t("Guessers"), () => shareWithGuessers(id), { class: "wide-only" }),
    meanings && button(t("Glossary"), () => openGlossary(game), { class: "wide-only" }),
    wantsClue && button(t("Clue"), () => openClueForm(id, giver), { id: "clue" }),
    key && turnButton(game, giver),
    play.outcome && button(t("Next game"), nextGame, { class: "primary" }),
    undo(game).length > 0 && undoButton(game, "spare"),
    iconButton("menu", t("Menu"), menu),
  ];
}
