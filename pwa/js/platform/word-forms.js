import { fetchData } from "./fetching.js";

/** @import { FormsTable } from "../game/word-forms.js" */

// A spymaster is waiting to speak.
const PATIENCE_MS = 5000;
/** @type {Promise<FormsTable | null> | undefined} */
let loading;

/**
 * The referee's table of word forms, fetched on first use. Null if it failed or hung.
 * @param {string | URL} [base] Where the app lives, for a worker, whose own address is elsewhere.
 */
export function loadWordForms(base = location.href) {
  loading ??= fetchData(new URL("data/word-forms.json", base), PATIENCE_MS).then((forms) => {
    if (!forms) loading = undefined;
    return forms;
  });
  return loading;
}
