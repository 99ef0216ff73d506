// The advisor on the phone, off the main thread so that the page stays responsive.

import { advise, assess, vocabulary } from "../../advisor/engine.js";
import { openLexicon } from "../../advisor/lexicon.js";
import { loadWordForms } from "../word-forms.js";
import { keptLexicon } from "./shelf.js";

const opening = keptLexicon()
  .then((kept) => kept?.arrayBuffer())
  .then((bytes) => openLexicon(bytes ?? new ArrayBuffer(0)))
  .catch(() => null);

/** @type {(task: string, question: any) => Promise<unknown>} */
async function answer(task, question) {
  const [lexicon, forms] = await Promise.all([opening, loadWordForms()]);
  if (!lexicon)
    throw new Error("The advisor on this phone is damaged. Remove it and keep it again.");
  if (!forms) throw new Error("Part of the app is missing. Reload it while you have a connection.");
  if (task === "advise") return advise(lexicon, question, forms);
  return task === "assess" ? assess(lexicon, question) : vocabulary(lexicon);
}

addEventListener("message", ({ data: { task, question }, ports: [port] }) =>
  answer(task, question).then(
    (answer) => port.postMessage({ answer }),
    (error) => port.postMessage({ problem: error.message }),
  ),
);
