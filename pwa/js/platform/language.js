// Which language this player reads. The server's pages follow the same cookie.

import { speak } from "../game/messages.js";
import { fetchData } from "./fetching.js";
import { site } from "./site.js";

// Past this, a key in English is better than no key.
const PATIENCE_MS = 4000;
// Safari drops a cookie that a script set after a week, so the choice is kept here as well.
export const STORED = "spymaster:language";

function storedChoice() {
  try {
    return localStorage.getItem(STORED);
  } catch {
    return null;
  }
}

export async function loadLanguage() {
  const chosen = document.cookie.match(/(?:^|; )language=(\w+)/)?.[1] ?? storedChoice();
  const wanted = [chosen, ...navigator.languages.map((tag) => tag.split("-")[0].toLowerCase())];
  const code = wanted.find((each) => each && site.languages[each]) ?? "en";
  const catalogue = code !== "en" && (await fetchData(`data/messages-${code}.json`, PATIENCE_MS));
  if (!catalogue) return;
  speak(catalogue);
  Object.assign(document.documentElement, { lang: code, dir: catalogue.direction });
}
