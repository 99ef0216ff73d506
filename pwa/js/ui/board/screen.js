// The table's words: for one game's key, or on their own, on the way to a key, a TV or the advisor.

import { seatView } from "../../game/board.js";
import { formatCode, parseCode } from "../../game/codes.js";
import { cellCount, randomKey } from "../../game/keys.js";
import { isBoard, keyFragment, wordsFragment } from "../../game/links.js";
import { openMenu } from "../dialog.js";
import { button, fill, h } from "../dom.js";
import { loadGame, saveGame } from "../games.js";
import { styled } from "../lazy.js";
import { go, page } from "../page.js";
import { recentGames } from "../recent.js";
import { listOf, oneOf, remembered } from "../remembered.js";
import { site } from "../site.js";
import { read } from "../storage.js";
import { createEditor, draftOf } from "./editor.js";
import { dealFrom } from "./lists.js";

/** @import { Key } from "../../game/keys.js" */
/** @import { Child } from "../dom.js" */

const SIZE = cellCount("classic");
const KEYS_OFFERED = 2;

/** @type {import("../../main.js").Screen} */
export async function screen({ words, extras }, signal) {
  const [code, list] = [extras.get("game"), extras.get("list")];
  if (code) return wordsOfGame(parseCode(code));
  const given = list ? await dealFrom([list], SIZE) : words;
  signal.throwIfAborted();
  return wordsAlone(given, words !== null);
}

/**
 * The words as a game stores them, from the words as its player sees them.
 * @type {(key: Key, seen: string[]) => string[]}
 */
function inKeyOrder(key, seen) {
  const { cells } = seatView(key, loadGame(key));
  return seen.map((_, cell) => seen[cells.indexOf(cell)]);
}

/** @param {Key} key */
function wordsOfGame(key) {
  const game = loadGame(key);
  const { cells, columns } = seatView(key, game);
  const editor = createEditor({
    draft: draftOf(cells.map((cell) => game.words?.[cell] ?? "")),
    columns,
    onChange: ({ words }) =>
      saveGame(key, { words: words.some(Boolean) ? inKeyOrder(key, words) : null }),
  });
  const back = formatCode(key);
  const done = h("a", { class: "button primary", href: `#${back}` }, "Done");
  return page({ title: "The table's words", back }, editor, done);
}

/** @type {(given: string[] | null, cameByLink: boolean) => HTMLElement} */
function wordsAlone(given, cameByLink) {
  const { state, save } = remembered("board", draftOf(Array(SIZE).fill("")), {
    words: isBoard,
    doubtful: listOf(oneOf(true, false)),
  });
  const actions = h("div", { class: "stack" });
  // Once saved, a link's words leave the address, or a reload would undo later edits.
  if (given && save(draftOf(given))) history.replaceState(null, "", "#/board");
  const editor = createEditor({
    draft: { words: state.words, doubtful: state.words.map((_, cell) => !!state.doubtful[cell]) },
    onChange(draft) {
      save(draft);
      fill(actions, ...nextSteps(draft.words, cameByLink));
    },
  });
  fill(actions, ...nextSteps(state.words, cameByLink));
  const resume = read("table") && h("a", { href: "#/table" }, "Back to this screen's last board");
  const side = h("div", { class: "stack" }, actions, resume);
  const columns = h("div", { class: "columns board-screen" }, editor, side);
  return page({ title: "The table's words", wide: true }, columns);
}

/** @type {(words: string[], cameByLink: boolean) => Child[]} */
function nextSteps(words, cameByLink) {
  if (!words.some(Boolean)) return [h("p", { class: "muted" }, "Deal, paste or type the words.")];
  async function send() {
    const text = "This holds the words and no key, so anyone may scan it.";
    const { shareWords } = await styled(import("../share.js"));
    await shareWords("Send the words", text, wordsFragment("board", words));
  }
  // Words that came by link are usually on a spymaster's phone; words dealt here, on the table's screen.
  const steps = [
    button("Show on this screen", () => go(wordsFragment("table", words))),
    button("Put a key on them", () => chooseKey(words)),
  ];
  if (cameByLink) steps.reverse();
  steps[0].className = "primary";
  return [
    ...steps,
    button("Send to a phone", send),
    site.lexicon &&
      words.length === SIZE &&
      button("Ask the advisor", () => go(wordsFragment("advisor", words))),
    h("p", { class: "hint" }, "One spymaster draws the key, then shares it with the other."),
  ];
}

/** @param {string[]} words */
function chooseKey(words) {
  /** @type {(key: Key) => () => void} */
  const open = (key) => () => go(keyFragment(key, inKeyOrder(key, words)));
  const recent = recentGames().filter(({ key }) => cellCount(key.variant) === words.length);
  /** @type {[string, () => void][]} */
  const earlier = recent
    .slice(0, KEYS_OFFERED)
    .map(({ key }) => [`Use key ${formatCode(key)}`, open(key)]);
  openMenu("Which key?", [
    ["Draw a new key", open(randomKey(words.length === SIZE ? "classic" : "pictures"))],
    words.length === SIZE && ["Draw a Duet key", open(randomKey("duet"))],
    ...earlier,
  ]);
}
