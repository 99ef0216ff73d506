import { splitBoard } from "../../game/board.js";
import { InputError } from "../../game/errors.js";
import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { field, form, submit } from "../forms.js";
import { counted } from "../plural.js";

/** @type {(size: number, onWords: (words: string[]) => unknown, text?: string) => void} */
export function openPaste(size, onWords, text = "") {
  const box = h("textarea", { rows: 6, dir: "auto", spellcheck: "false", autofocus: true }, text);
  function take() {
    const words = splitBoard(box.value, size);
    if (words.length !== size) {
      const found = counted(words.length, "word");
      const gaps = words.length < size ? " For a covered card, leave a gap: salt,,pipe." : "";
      throw new InputError(`That reads as ${found}, and the board has ${size}.${gaps}`);
    }
    dialog.close();
    onWords(words);
  }
  const hint = "Row by row, with commas or line breaks between them.";
  const content = form(take, field(`The ${size} words`, box, hint), submit("Use these words"));
  const dialog = openDialog("Paste words", content);
}
