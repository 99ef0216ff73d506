// The one way to ask the advisor, whether it runs on this phone or on the host's server.

import { InputError } from "../game/errors.js";
import { t } from "../game/messages.js";
import { keptLexicons } from "./kept-lexicons.js";
import { api } from "./server.js";
import { HERE, site } from "./site.js";

/** @import { Advice, Assessment } from "../advisor/engine.js" */
/** @typedef {{ strategy?: string, lexicon?: string } & Record<string, unknown>} Question */

export const kept = keptLexicons(HERE);
export const BUILT_IN = Object.keys(site.lexicons ?? {});

/** @type {Worker | undefined} */
let worker;

/** @type {(question: Question) => Promise<Advice>} */
export const advise = (question) => ask("advise", question, "advice");

/** @type {(question: Question) => Promise<Assessment>} */
export const assess = (question) => ask("assess", question, "assessments");

/** @type {(lexicon: string) => Promise<string[]>} */
export async function vocabulary(lexicon) {
  const answer = (await kept.get(lexicon))
    ? askPhone("vocabulary", {}, [lexicon])
    : api(`lexicons/${encodeURIComponent(lexicon)}/words`);
  return (await answer).words;
}

/**
 * The lexicons that the host has imported, or null when only the phone can answer.
 * @returns {Promise<string[] | null>}
 */
export async function importedLexicons() {
  /** @type {{ lexicons: { name: string }[] } | null} */
  const answer = site.server ? await api("lexicons").catch(() => null) : null;
  return answer?.lexicons.flatMap(({ name }) => (BUILT_IN.includes(name) ? [] : name)) ?? null;
}

/** Where the advisor is kept, it loads while the spymaster studies the key, and then answers at once. */
export async function warmUp() {
  const onPhone = await keptHere();
  // Any question opens the lexicons and gets the browser to compile the inner loops.
  const question = { own: ["salt", "fire"], assassin: ["string"] };
  // If it fails, so will the real question, which says why.
  if (onPhone.length > 0 && !worker) await askPhone("advise", question, onPhone).catch(() => {});
}

async function keptHere() {
  const copies = await Promise.all(BUILT_IN.map(kept.get));
  return BUILT_IN.filter((_, at) => copies[at]);
}

/** Let go of the phone's engine, so that it next opens whichever lexicons are kept then. */
export function stopWorker() {
  worker?.terminate();
  worker = undefined;
}

/**
 * The phone answers if it can. The server has more lexicons and strategies, but may be gone.
 * @type {(task: string, question: Question, route: string) => Promise<any>}
 */
async function ask(task, { strategy = "expected", lexicon = "", ...question }, route) {
  const onPhone = await keptHere();
  const isImported = lexicon !== "" && !BUILT_IN.includes(lexicon);
  const askServer = () =>
    api(route, { json: { ...question, strategy, ...(isImported && { lexicon }) } });
  if (onPhone.length === 0) {
    if (site.server) return askServer();
    throw new InputError(t("Keep the advisor on this phone first."));
  }
  const askHere = () => askPhone(task, question, onPhone);
  if (!site.server) return askHere();
  if (isImported || strategy !== "expected") return askServer().catch(askHere);
  const answer = await askHere();
  return answer.knows_board ? answer : askServer().catch(() => answer);
}

/** @type {(task: string, question: Question, lexicons: string[]) => Promise<any>} */
export function askPhone(task, question, lexicons) {
  worker ??= new Worker(new URL("js/advisor-worker.js", HERE));
  const running = worker;
  const paths = Object.fromEntries(lexicons.map((name) => [name, site.lexicons?.[name].path]));
  return new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    /** @param {string} [failure] */
    function fail(failure) {
      // Other questions may still be on their way, so it is dropped but not stopped.
      if (worker === running) worker = undefined;
      const message =
        failure === "lexicon"
          ? t(
              "The advisor's words did not open. If they are on this phone, remove them and keep them again.",
            )
          : t("The advisor could not start. Check the connection, then try again.");
      reject(new InputError(message));
    }
    const onError = () => fail();
    running.addEventListener("error", onError);
    port1.onmessage = ({ data: { answer, failure, refusal } }) => {
      running.removeEventListener("error", onError);
      if (failure) fail(failure);
      else if (refusal) reject(new InputError(refusal));
      else resolve(answer);
    };
    running.postMessage({ task, question, paths }, [port2]);
  });
}
