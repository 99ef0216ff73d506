// The advisor on the phone, off the main thread so that the page stays responsive.

import { advise, assess, chooseLexicon, vocabulary } from "../advisor/engine.js";
import { openLexicon } from "../advisor/lexicon.js";
import { par, touches } from "../advisor/practice.js";
import { keptLexicons } from "./kept-lexicons.js";
import { loadWordForms } from "./word-forms.js";

/** @import { Lexicon } from "../advisor/lexicon.js" */

const ROOT = new URL("..", location.href).href;
const TASKS = { advise, assess, vocabulary, touches, par };
/** @type {Map<string, Promise<Lexicon | null>>} */
const opened = new Map();

/**
 * Where nothing can be kept, as over plain HTTP, the file is fetched for this visit.
 * @type {(name: string, path: string) => Promise<Lexicon>}
 */
async function load(name, path) {
  const file = (await keptLexicons(ROOT).get(name)) ?? (await fetch(new URL(path, ROOT)));
  return openLexicon(await file.arrayBuffer(), name);
}

/** @param {{ task: keyof typeof TASKS, question: any, paths: Record<string, string> }} request */
async function reply({ task, question, paths }) {
  const opening = Object.entries(paths).map(([name, path]) => {
    if (!opened.has(name))
      opened.set(
        name,
        load(name, path).catch(() => null),
      );
    return opened.get(name);
  });
  const [forms, ...lexicons] = await Promise.all([loadWordForms(ROOT), ...opening]);
  const whole = lexicons.flatMap((lexicon) => lexicon ?? []);
  if (whole.length === 0) return { failure: "lexicon" };
  if (!forms) return { failure: "app" };
  return { answer: TASKS[task](chooseLexicon(whole, question), question, forms) };
}

addEventListener("message", ({ data, ports: [port] }) =>
  reply(data).then(
    (answer) => port.postMessage(answer),
    (error) => port.postMessage({ refusal: error.message }),
  ),
);
