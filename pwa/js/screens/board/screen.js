// The table's words: for one game's key, or on their own, on the way to a key, a TV or the advisor.

import { randomKey } from "../../game/chance.js";
import { formatCode, parseCode } from "../../game/codes.js";
import { editWords, seatView } from "../../game/editing.js";
import { isBoard } from "../../game/events.js";
import { keyFragment, wordsFragment } from "../../game/fragments.js";
import { cellCount, VARIANT_IDS, VARIANTS, variantOfSize } from "../../game/keys.js";
import { t } from "../../game/messages.js";
import { variantName } from "../../game/names.js";
import { unlessGone } from "../../platform/fetching.js";
import { go, settleAt } from "../../platform/navigation.js";
import { site } from "../../platform/site.js";
import { looseBoard, wordsDraft } from "../../state/drafts.js";
import { seatsTaken } from "../../state/evening.js";
import { act, loadGame } from "../../state/games.js";
import { loadSeat, viewFrom } from "../../state/seats.js";
import { isDurable } from "../../state/storage.js";
import { choice } from "../../widgets/dialog.js";
import { button, fill, h, linkButton } from "../../widgets/dom.js";
import { page } from "../../widgets/page.js";
import { createEditor, draftOf } from "../../widgets/word-editor.js";
import { dealerOf, newTableGame } from "../common/dealing.js";
import { shareWords } from "../common/sharing.js";
import { wordSources } from "../common/word-sources.js";

/** @import { Game } from "../../state/games.js" */
/** @import { Child } from "../../widgets/dom.js" */

/** @type {import("../../main.js").Screen} */
export async function boardScreen({ words, extras }, signal) {
  const [code, list] = [extras.get("game"), extras.get("list")];
  if (code) return wordsOfGame(formatCode(parseCode(code)), extras.has("ask"), signal);
  const dealer =
    list && (await unlessGone(signal, dealerOf({ lists: [list], alwaysList: "" }, "classic")));
  const given = dealer ? dealer(randomKey("classic")).words : words;
  if (given) looseBoard.set(draftOf(given));
  if (given && isDurable()) settleAt("/board");
  return wordsAlone(words !== null, signal);
}

/** @param {Game} game */
const seatOf = (game) => seatView(game.setup.variant, viewFrom(game, loadSeat(game.id)));

/** @type {<T>(game: Game, seen: T[]) => T[]} By cell, from the order in which this seat sees them. */
function byCell(game, seen) {
  const { cells } = seatOf(game);
  return seen.map((_, cell) => seen[cells.indexOf(cell)]);
}

/**
 * The edit is a draft until the screen is left, and then enters the game's log as one event.
 * @type {(id: string, isAsking: boolean, signal: AbortSignal) => HTMLElement}
 */
function wordsOfGame(id, isAsking, signal) {
  const [game, draft] = [loadGame(id), wordsDraft(id)];
  const { cells, columns } = seatOf(game);
  const isResumed = isBoard(draft.get().words, cells.length);
  const now = game.words ?? cells.map(() => "");
  const { words, doubtful, before } = isResumed ? draft.get() : { ...draftOf(now), before: now };
  signal.addEventListener("abort", () => {
    const edit = draft.get();
    draft.clear();
    if (edit.words.length > 0) act(id, (latest) => editWords(latest, edit.before, edit.words));
  });
  const editor = createEditor({
    ...wordSources(game.setup.variant),
    draft: {
      words: cells.map((cell) => words[cell]),
      doubtful: cells.map((cell) => !!doubtful[cell]),
    },
    columns,
    signal,
    onChange: (seen) =>
      draft.set({ words: byCell(game, seen.words), doubtful: byCell(game, seen.doubtful), before }),
  });
  // Whoever came here by asking for a clue goes on to the advisor.
  const ask = () =>
    go(draft.get().words.some(Boolean) ? `/advisor&game=${id}` : id, { isShown: true }, true);
  const action = isAsking
    ? button(t("Done"), ask, { class: "primary" })
    : linkButton(t("Done"), id, "primary");
  return page({ title: t("The table's words"), back: id, action }, editor);
}

/** @type {(cameByLink: boolean, signal: AbortSignal) => HTMLElement} */
function wordsAlone(cameByLink, signal) {
  const stored = looseBoard.get();
  const variant = variantOfSize(stored.words.length) ?? "classic";
  const words = isBoard(stored.words, cellCount(variant))
    ? stored.words
    : Array(cellCount(variant)).fill("");
  const actions = h("div", { class: "stack next-steps" }, ...nextSteps(words, cameByLink, signal));
  const editor = createEditor({
    ...wordSources(variant),
    draft: { words, doubtful: words.map((_, cell) => !!stored.doubtful[cell]) },
    columns: VARIANTS[variant].columns,
    signal,
    onChange(draft) {
      looseBoard.set(draft);
      fill(actions, ...nextSteps(draft.words, cameByLink, signal));
    },
  });
  return page(
    { title: t("The table's words"), wide: true },
    h("div", { class: "columns board-screen" }, editor, actions),
  );
}

/** @type {(words: string[], cameByLink: boolean, signal: AbortSignal) => Child[]} */
function nextSteps(words, cameByLink, signal) {
  if (!words.some(Boolean)) return [];
  const variants = VARIANT_IDS.filter((variant) => cellCount(variant) === words.length);
  /** @type {[string, (typeof variants)[number]][]} */
  const named = variants.map((variant) => [variantName(variant), variant]);

  async function playHere() {
    const variant =
      named.length > 1
        ? await choice(
            t("Which game?"),
            t("The words go on this screen, and the spymasters scan the key."),
            named,
          )
        : variants[0];
    if (variant && (await newTableGame({ variant, words }, signal))) go("/table");
  }

  async function putKeyOn() {
    const last = seatsTaken().find(
      ({ id, seat }) => seat.isSpymaster && variants.includes(loadGame(id).setup.variant),
    );
    /** @type {[string, string][]} */
    const keys = named.map(([name, variant]) => [name, formatCode(randomKey(variant))]);
    if (last) keys.push([t("My last key"), last.id]);
    const id = await choice(
      t("Which key?"),
      t("One spymaster draws the key, then shares it with the other."),
      keys,
    );
    if (id) go(keyFragment(parseCode(id), { words: byCell(loadGame(id), words) }));
  }

  // Words that came by link are usually on a spymaster's phone; words typed here, on the table's screen.
  const steps = [
    button(t("Play on this screen"), playHere),
    button(t("Put a key on them"), putKeyOn),
  ];
  if (cameByLink) steps.reverse();
  steps[0].className = "primary";
  return [
    ...steps,
    button(t("Send to a phone"), () => shareWords("board", words)),
    site.lexicons && linkButton(t("Clue advisor"), wordsFragment("advisor", words)),
  ];
}
