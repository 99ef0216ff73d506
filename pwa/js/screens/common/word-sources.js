// Where the word editor gets words from: the lists, and the server's photo reader.

import { randomKey } from "../../game/chance.js";
import { distinct } from "../../game/editing.js";
import { cellCount } from "../../game/keys.js";
import { t } from "../../game/messages.js";
import { unlessGone } from "../../platform/fetching.js";
import { findHost } from "../../platform/host.js";
import { builtInLists, fetchList } from "../../platform/lists.js";
import { api } from "../../platform/server.js";
import { openDialog } from "../../widgets/dialog.js";
import { form, submit } from "../../widgets/forms.js";
import { dealerOf, usualLists } from "./dealing.js";
import { listChoice } from "./list-choice.js";

/** @import { Variant } from "../../game/keys.js" */
/** @import { Options } from "../../widgets/word-editor.js" */

const PHOTO_PATIENCE_MS = 180_000;

/** @type {(variant: Variant) => Pick<Options, "deal" | "vocabulary" | "photoReader">} */
export const wordSources = (variant) => ({
  deal: () => askToDeal(variant),
  vocabulary: builtInWords(),
  // The photo reader finds a grid of five by five.
  photoReader: findHost().then((host) =>
    host?.photo && cellCount(variant) === cellCount("classic") ? readPhoto : null,
  ),
});

async function builtInWords() {
  const lists = await Promise.allSettled(
    builtInLists().flatMap(({ name, isForeign }) => (isForeign ? [] : [fetchList(name)])),
  );
  return distinct(lists.flatMap((list) => (list.status === "fulfilled" ? list.value.words : [])));
}

/** @type {(body: File, signal: AbortSignal) => Promise<{ words: string[], doubtful: boolean[] }>} */
async function readPhoto(body, signal) {
  /** @type {{ cells: { word: string, doubtful: boolean }[] }} */
  const { cells } = await api("photos", {
    method: "POST",
    body,
    signal,
    timeout: PHOTO_PATIENCE_MS,
  });
  return { words: cells.map(({ word }) => word), doubtful: cells.map(({ doubtful }) => doubtful) };
}

/** @type {(variant: Variant) => Promise<string[] | undefined>} */
const askToDeal = (variant) =>
  new Promise((resolve) => {
    const { element, chosen } = listChoice(usualLists(variant));
    async function deal() {
      const dealer = await unlessGone(dialog.signal, dealerOf(chosen(), variant));
      resolve(dealer(randomKey(variant)).words);
      dialog.close();
    }
    const dialog = openDialog(t("Deal from a list"), form(deal, element, submit(t("Deal"))));
    dialog.signal.addEventListener("abort", () => resolve(undefined));
  });
