// Where the advisor is kept, it loads while the spymaster studies the key, and then answers at once.

import { keptLexicon } from "./shelf.js";

let isWarm = false;

export async function warmUp() {
  if (!(await keptLexicon()) || isWarm) return;
  isWarm = true;
  const { advise } = await import("./engine.js");
  // Any question opens the lexicon and gets the browser to compile the inner loops.
  await Promise.all([
    advise({ own: ["salt", "fire"], assassin: ["string"] }),
    import("./screen.js"),
  ]);
}
