// Talking to the host's server, when there is one. Nothing needed to play is here.

import { InputError } from "../game/errors.js";
import { HERE, site } from "./site.js";

const PROBE_MS = 3000;

/**
 * @param {string} path
 * @param {RequestInit} [options]
 * @returns {Promise<any>}
 */
export async function api(path, options = {}) {
  const response = await fetch(`api/${path}`, { signal: AbortSignal.timeout(20_000), ...options })
    // The answer is the same for no network, a timeout, and a proxy's error page.
    .catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  if (answer?.error) throw new InputError(answer.error);
  if (response?.status === 413) throw new InputError("That is more than the server takes.");
  throw new InputError("The host's server did not answer. Is it still running?");
}

/**
 * What the server offers right now, or null if there is none within reach.
 * @returns {Promise<{ phone_url: string | null, photo: boolean } | null>}
 */
export const findHost = async () =>
  site.server ? api("host", { signal: AbortSignal.timeout(PROBE_MS) }).catch(() => null) : null;

/** The address that another phone can open, or null if there is none. */
export async function phoneUrl() {
  const isLocalOnly = /^(127\.|0\.0\.0\.0$|\[::1?\]$)|(^|\.)localhost\.?$/.test(location.hostname);
  if (!isLocalOnly) return site.publicUrl ?? HERE;
  // The host may have restarted with other settings since this page was cached.
  const host = await findHost();
  return host ? host.phone_url : site.publicUrl;
}
