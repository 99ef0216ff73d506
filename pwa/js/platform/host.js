// What the host's server offers, and at which addresses another phone can open the app.

import { api } from "./server.js";
import { HERE, site } from "./site.js";

/** @typedef {{ phone_url: string | null, public_url: string | null, addresses: string[], photo: boolean }} Host */

/**
 * What the server offers right now, or null if there is none within reach.
 * @returns {Promise<Host | null>}
 */
export const findHost = async () => (site.server ? api("host").catch(() => null) : null);

/**
 * Where another phone can open the app, the best first. Empty if nowhere, and null if the server
 * that knows did not answer. A room is on this server, so a live game prefers its addresses to the
 * published app's, which may be another origin.
 * @type {(isLive: boolean) => Promise<string[] | null>}
 */
export async function phoneAddresses(isLive) {
  const isLocalOnly = /^(127\.|0\.0\.0\.0$|\[::1?\]$)|(^|\.)localhost\.?$/.test(location.hostname);
  let [published, own] = [site.publicUrl, isLocalOnly ? [] : [HERE]];
  if (isLocalOnly && site.server) {
    // The host may have restarted with other settings since this page was cached.
    const host = await findHost();
    if (!host && !published) return null;
    if (host) [published, own] = [host.public_url, host.addresses];
  }
  return published && !(isLive && own.length > 0) ? [published] : own;
}
