// Talking to the host's server, when there is one. Nothing needed to play is here.

import { InputError } from "../game/errors.js";
import { language, t } from "../game/messages.js";
import { fetchJson } from "./fetching.js";

export class ServerError extends InputError {
  /**
   * @param {string} message
   * @param {number} status 0 when there was no answer.
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {string} path
 * @param {RequestInit & { json?: unknown, secret?: string, timeout?: number }} [options]
 * @returns {Promise<any>}
 */
export async function api(path, { json, secret, ...options } = {}) {
  const asked =
    language() === "en" ? "" : `${path.includes("?") ? "&" : "?"}language=${language()}`;
  const answer = await fetchJson(`api/${path}${asked}`, {
    headers: {
      ...(secret && { Authorization: `Bearer ${secret}` }),
      ...(json !== undefined && { "Content-Type": "application/json" }),
    },
    ...(json !== undefined && { method: "POST", body: JSON.stringify(json) }),
    ...options,
  });
  if (answer?.body && answer.status < 300) return answer.body;
  if (answer?.body?.error) throw new ServerError(answer.body.error, answer.status);
  if (answer?.status === 413) throw new ServerError(t("That is more than the server takes."), 413);
  throw new ServerError(t("The host's server did not answer. Is it still running?"), 0);
}
