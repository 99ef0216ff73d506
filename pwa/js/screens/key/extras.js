// Everything a key can do beyond being looked at and marked.

import { formatCode } from "../../game/codes.js";
import { t } from "../../game/messages.js";
import { missionAfter, missionSettings } from "../../game/missions.js";
import { giverOn, undo } from "../../game/moves.js";
import { giverName } from "../../game/names.js";
import { OTHER } from "../../game/turns.js";
import { go } from "../../platform/navigation.js";
import { site } from "../../platform/site.js";
import { keepProgress } from "../../state/campaign.js";
import { keyAfter } from "../../state/deck.js";
import { eveningScore } from "../../state/evening.js";
import { forget } from "../../state/forgetting.js";
import { act, loadGame } from "../../state/games.js";
import { leaveRoom, moveRoom, openRoom } from "../../state/rooms.js";
import { changeSeat, loadSeat } from "../../state/seats.js";
import { handedOn } from "../../state/table.js";
import { confirmed, openMenu } from "../../widgets/dialog.js";
import { button, h, linkButton } from "../../widgets/dom.js";
import { saveKeyImage } from "../../widgets/key-image.js";
import { toast } from "../../widgets/messages.js";
import { scoreLine } from "../../widgets/score.js";
import { runClock } from "../common/clock.js";
import { openClueForm } from "../common/clue-form.js";
import { gameActions } from "../common/game-menu.js";
import { goLive, whoStays } from "../common/live.js";
import { shareKey, shareWithGuessers } from "../common/sharing.js";
import { keyFace } from "./face.js";
import { showsTurns } from "./panel.js";

/** @import { Key } from "../../game/keys.js" */
/** @import { Game } from "../../state/games.js" */
/** @import { Child } from "../../widgets/dom.js" */

/**
 * @param {Key} key
 * @param {AbortSignal} signal
 * @param {{ clock: HTMLElement, live: HTMLElement, hide: () => void }} screen
 */
export function createExtras(key, signal, { clock, live, hide }) {
  const id = formatCode(key);
  runClock(id, clock, signal);
  goLive(id, live, signal);

  const hasSide = () => key.starts !== null || loadSeat(id).side !== null;
  const canAsk = () => Boolean(site.lexicons && hasSide());
  /** @param {Game} game */
  const canReview = ({ words, play }) =>
    canAsk() && words !== null && play.turns.some((turn) => turn.clue?.word);
  const advice = () =>
    loadGame(id).words
      ? go(`/advisor&game=${id}`, { isShown: true })
      : go(`/board&game=${id}&ask=1`);

  function share() {
    hide();
    shareKey(id, loadSeat(id).side);
  }

  function saveImage() {
    const seat = loadSeat(id);
    const face = keyFace(key, loadGame(id), seat);
    return saveKeyImage(
      face,
      `${face.heading}  ·  ${id}`,
      `spymaster-${id}${key.starts ? "" : `-${seat.side}`}.png`,
    );
  }

  function clue() {
    const [game, { side }] = [loadGame(id), loadSeat(id)];
    const giver = giverOn(game, side);
    // In Duet the partner's clue comes from a side that this phone must not show.
    const isMine = key.starts !== null || giver === side;
    openClueForm(id, giver, isMine && canAsk() && button(t("Ask for a clue"), advice));
  }

  async function nextKey() {
    const game = loadGame(id);
    const keep = await whoStays(game, false);
    if (!keep) return;
    const next = keyAfter(id, key.variant);
    const mission = missionAfter(game);
    const settings = { ...(mission && missionSettings(mission)), isOnScreen: false };
    act(next, (fresh) => (fresh.log.events.length > 0 ? [] : handedOn(game, settings)));
    if (mission) toast(t("Mission: {title}", { title: mission.title }));
    // Two spymasters who each press the button would otherwise play by two different keys.
    else if (keep.length === 0) toast(t("Only this phone has the new key. Share it."));
    const { side, rotation, team, showsTurns } = loadSeat(id);
    changeSeat(next, {
      openedAt: Date.now(),
      side: loadSeat(next).side ?? side,
      rotation,
      team,
      showsTurns,
    });
    moveRoom(id, next, keep);
    go(next, { isShown: true, back: history.state?.back });
  }

  async function forgetKey() {
    if (
      !(await confirmed(
        t("Forget this key?"),
        t("Its marks and words leave this phone."),
        t("Forget"),
      ))
    )
      return;
    keepProgress();
    go("", {}, true);
    forget(id);
  }

  function menu() {
    const [game, seat] = [loadGame(id), loadSeat(id)];
    const { words, room, play } = game;
    const isOnlyByChoice = !showsTurns(game, { ...seat, showsTurns: false });
    function playLive() {
      openRoom(id);
      share();
    }
    function showGuessers() {
      hide();
      shareWithGuessers(id);
    }
    openMenu(t("This key"), [
      hasSide() && [
        words ? t("Edit the words") : t("Add the table's words"),
        () => go(`/board&game=${id}`),
      ],
      isOnlyByChoice && [
        seat.showsTurns ? t("Hide turns") : t("Turns and clues"),
        () => changeSeat(id, { showsTurns: !seat.showsTurns }),
      ],
      canAsk() && !play.outcome && [t("Ask for a clue"), advice],
      canReview(game) && [t("Review the clues"), () => go(`/review&game=${id}`)],
      site.server && !room && [t("Play live with other phones"), playLive],
      words && [t("Show the guessers"), showGuessers],
      hasSide() && [t("Save as image"), saveImage],
      ...gameActions(game, id),
      room && [t("Leave the live game"), () => leaveRoom(id)],
      [t("Forget this key"), forgetKey],
    ]);
  }

  /** @type {(game: Game) => Child[]} */
  function afterGame(game) {
    const review = canReview(game) && linkButton(t("Review the clues"), `/review&game=${id}`);
    return [
      h(
        "div",
        { class: "after-game" },
        scoreLine(eveningScore(game)),
        otherTeamsGuess(game),
        review,
      ),
    ];
  }

  return { menu, share, nextKey, clue, saveImage, afterGame };
}

/**
 * With no turns entered, the app can only infer who touched the assassin, so it offers the other answer.
 * @type {(game: Game) => Child}
 */
function otherTeamsGuess(game) {
  const { id, play, moves, setup } = game;
  const last = moves[play.applied[play.applied.length - 1]];
  const isInferred =
    setup.starts &&
    play.outcome?.reason === "assassin" &&
    last.type === "guess" &&
    !showsTurns(game, loadSeat(id));
  if (!isInferred) return false;
  const giver = OTHER[last.giver];
  const correct = () =>
    act(id, (now) => [...undo(now), { type: "guess", cell: last.cell, turn: last.turn, giver }]);
  return button(t("{team} touched it", { team: giverName(giver) }), correct, { id: "other-team" });
}
