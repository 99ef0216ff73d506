// The advisor's one screen: words, then colours, then clues.

import { parseCode } from "../../game/codes.js";
import { InputError } from "../../game/errors.js";
import { isTracked } from "../../game/events.js";
import { fold } from "../../game/turns.js";
import { createEditor } from "../board/editor.js";
import { button, fill, h } from "../dom.js";
import { segments } from "../forms.js";
import { loadGame } from "../games.js";
import { page } from "../page.js";
import { cluesStep } from "./clues.js";
import { coloursStep } from "./colours.js";
import { vocabulary } from "./engine.js";
import { pocket } from "./pocket.js";
import { positionOf } from "./position.js";
import { freshTable, openState, SIZE } from "./state.js";

/** @import { Link } from "../../game/links.js" */
/** @import { State, Store } from "./state.js" */

const STEPS = { words: "Words", colours: "Colours", clues: "Clues" };

/** @type {import("../../main.js").Screen} */
export function screen(link) {
  const store = openState();
  const { state, save } = store;
  const given = tableIn(link);
  if (given?.words && given.words.length !== SIZE) {
    throw new InputError(`The advisor needs a board of ${SIZE} words.`);
  }
  // Once saved, the link's table leaves the address, or a reload would undo later edits.
  if (given && save({ ...freshTable(), ...given })) history.replaceState(null, "", "#/advisor");
  const content = h("div", { class: "advisor" });

  function open(step = state.step) {
    save({ step });
    const build = { words: wordsStep, colours: coloursStep, clues: cluesStep }[step];
    fill(content, segments("Step", STEPS, step, open, false), ...build(store, open));
    scrollTo(0, 0);
  }

  open();
  return page(
    { title: "Clue advisor", back: state.game, wide: true },
    content,
    pocket(() => open()),
  );
}

/** @type {(link: Link) => Partial<State> | null} */
function tableIn({ words, extras }) {
  const code = extras.get("game");
  if (!code) return words && { words, step: "colours" };
  const key = parseCode(code);
  const game = loadGame(key);
  if (!game.words) throw new InputError("That game has no words on this phone yet.");
  const play = fold(key, game.events);
  const onTurn = isTracked(game.events) ? play.giver : null;
  const giver = key.starts ? (onTurn ?? game.team ?? key.starts) : (game.side ?? "a");
  return { ...positionOf(key, game, play, giver), rules: game.rules, game: code, step: "clues" };
}

/** @type {(store: Store, open: (step: State["step"]) => void) => HTMLElement[]} */
function wordsStep({ state, save }, open) {
  const editor = createEditor({
    draft: { words: state.words, doubtful: state.doubtful },
    vocabulary: vocabulary(state.lexicon),
    onChange(draft) {
      const kept = draft.words.filter((word) => word && state.words.includes(word));
      const isNewTable = kept.length < draft.words.filter(Boolean).length / 2 && kept.length < 5;
      save({ ...(isNewTable && { covered: freshTable().covered, used: [], game: "" }), ...draft });
    },
  });
  const next = button("Next: colours", () => open("colours"), { class: "primary" });
  const hint = h("p", { class: "muted" }, "Type, paste or deal the words on the table.");
  return [editor, h("div", { class: "stack" }, hint, next)];
}
