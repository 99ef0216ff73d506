/** @import { FormsTable } from "../game/word-forms.js" */

/** @type {Promise<FormsTable | null> | undefined} */
let loading;

/** The referee's table of word forms, fetched on first use. Without it, the referee asks more. */
export function loadWordForms() {
  loading ??= fetch(new URL("../../data/word-forms.json", import.meta.url))
    .then((response) => response.json())
    .catch(() => {
      loading = undefined;
      return null;
    });
  return loading;
}
