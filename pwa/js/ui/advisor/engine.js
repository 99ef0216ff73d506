// The one way to ask the advisor, whether it runs on this phone or on the host's server.

import { InputError } from "../../game/errors.js";
import { api } from "../server.js";
import { site } from "../site.js";
import { keptLexicon } from "./shelf.js";

/** @import { Role } from "./position.js" */
/**
 * @typedef {object} Clue
 * @property {string} word
 * @property {number} number
 * @property {string[]} targets
 * @property {number} chance
 * @property {"safe" | "fair" | "risky"} risk
 * @property {{ word: string, role: Role } | null} danger
 */
/** @typedef {{ unknown: string[], calibrated: boolean }} Answer */
/** @typedef {Answer & { best: Clue | null, clues: Clue[] }} Advice */
/** @typedef {Answer & { clue: Clue | null, ranking: { word: string, role: Role, chance: number }[] }} Assessment */
/** @typedef {{ strategy?: string, lexicon?: string } & Record<string, unknown>} Question */

export const BUILT_IN = "english";

/** @type {Worker | undefined} */
let worker;

/** @type {(question: Question) => Promise<Advice>} */
export const advise = (question) => ask("advise", question, "advice");

/** @type {(question: Question) => Promise<Assessment>} */
export const assess = (question) => ask("assess", question, "assessments");

/** @type {(lexicon: string) => Promise<string[]>} */
export const vocabulary = async (lexicon) =>
  (await ask("vocabulary", { lexicon }, `lexicons/${encodeURIComponent(lexicon)}/words`)).words;

/**
 * The server's lexicons, or null when only the phone can answer.
 * @returns {Promise<string[] | null>}
 */
export async function serverLexicons() {
  /** @type {{ lexicons: { name: string }[] } | null} */
  const answer = site.server ? await api("lexicons").catch(() => null) : null;
  return answer?.lexicons.map(({ name }) => name) ?? null;
}

/** Let go of the phone's engine, so that it next opens whichever lexicon is kept then. */
export function stopWorker() {
  worker?.terminate();
  worker = undefined;
}

/** @type {(task: string, question: Question, route: string) => Promise<any>} */
async function ask(task, question, route) {
  const { strategy = "expected", lexicon = BUILT_IN } = question;
  const suitsPhone = strategy === "expected" && lexicon === BUILT_IN;
  if (suitsPhone && (await keptLexicon())) return askPhone(task, question);
  if (!site.server) throw new InputError("Keep the advisor on this phone first.");
  if (task === "vocabulary") return api(route);
  const headers = { "Content-Type": "application/json" };
  return api(route, { method: "POST", headers, body: JSON.stringify(question) });
}

/** @type {(task: string, question: Question) => Promise<unknown>} */
function askPhone(task, question) {
  const running = worker ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker = running;
  return new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    running.addEventListener("error", failed);
    port1.onmessage = ({ data: { answer, problem } }) => {
      running.removeEventListener("error", failed);
      if (problem) reject(new InputError(problem));
      else resolve(answer);
    };
    function failed() {
      stopWorker();
      reject(new InputError("The advisor could not start on this phone. Reload and try again."));
    }
    running.postMessage({ task, question }, [port2]);
  });
}
