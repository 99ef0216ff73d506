// The first step: the table's words. Colours and covers stay with the words they belong to.

import { rotated } from "../../game/board.js";
import { createEditor } from "../board/editor.js";
import { button, h } from "../dom.js";
import { vocabulary } from "./engine.js";
import { freshTable } from "./state.js";

/** @import { Draft, Edit } from "../board/editor.js" */
/** @import { State, Store } from "./state.js" */

/** @type {(store: Store, open: (step: State["step"]) => void) => HTMLElement[]} */
export function wordsStep({ state, save }, open) {
  let replaced = { ...state };

  /** @type {(draft: Draft, edit: Edit) => Partial<State>} */
  function consequences({ words }, edit) {
    if (edit === "type") return {};
    if (edit === "rotate")
      return { colours: rotated(state.colours), covered: rotated(state.covered) };
    const before = replaced;
    replaced = { ...state };
    if (edit === "undo") return before;
    const old = state.words.filter(Boolean);
    const stayed = state.words.filter((word, cell) => word && word === words[cell]);
    return stayed.length < old.length / 2 ? freshTable() : {};
  }

  const editor = createEditor({
    draft: { words: state.words, doubtful: state.doubtful },
    vocabulary: vocabulary(state.lexicon),
    onChange: (draft, edit) => save({ ...consequences(draft, edit), ...draft }),
  });
  const next = button("Next: colours", () => open("colours"), { class: "primary" });
  const hint = h("p", { class: "muted" }, "Type, paste or deal the words on the table.");
  return [editor, h("div", { class: "stack" }, hint, next)];
}
