// Loading a module together with its styles. Modules do not wait for their own with a top-level
// await, since Safari hands such a module unfinished to a second importer.

import { h } from "./dom.js";

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/** @param {string[]} hrefs */
export function loadStyles(...hrefs) {
  for (const href of hrefs.filter((href) => !styles.has(href))) {
    const loading = new Promise((done) => {
      document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror: done }));
    });
    styles.set(href, loading);
  }
}

/**
 * @template Module
 * @param {Promise<Module>} importing
 */
export async function styled(importing) {
  const module = await importing;
  await Promise.all(styles.values());
  return module;
}
