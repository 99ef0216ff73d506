import { InputError } from "../game/errors.js";
import { t } from "../game/messages.js";
import { splitBoard } from "../game/paste.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { field, form, submit } from "./forms.js";

/** @type {(size: number, onWords: (words: string[]) => unknown, text?: string) => void} */
export function openPaste(size, onWords, text = "") {
  const box = h("textarea", { rows: 5, dir: "auto", spellcheck: "false", autofocus: true }, text);
  function take() {
    const words = splitBoard(box.value, size);
    if (words.length !== size) {
      throw new InputError(
        t(
          "Words found: {found}. The board has {size}. For a covered card, leave a gap: salt,,pipe.",
          { found: words.length, size },
        ),
      );
    }
    dialog.close();
    onWords(words);
  }
  const hint = t("Row by row, with commas or line breaks between them.");
  const content = form(
    take,
    field(t("The {size} words", { size }), box, hint),
    submit(t("Use these words")),
  );
  const dialog = openDialog(t("Paste words"), content);
}
