// Every screen but the key's, by the name in its address. This is loaded when one is first needed,
// and brings the key's extras too: with a second lazy module, a cold key would be many small files.

// Importing main.js makes the bundler put all of a cold key's code in one file, which packs smaller.
import "./main.js";
import { InputError } from "./game/errors.js";
import { t } from "./game/messages.js";
import { warmUp } from "./platform/advisor.js";
import { prepareOffline } from "./platform/service-worker.js";
import { site } from "./platform/site.js";
import { advisorScreen } from "./screens/advisor/screen.js";
import { boardScreen } from "./screens/board/screen.js";
import { homeScreen } from "./screens/home.js";
import { hostScreen } from "./screens/host.js";
import { missionsScreen } from "./screens/missions.js";
import { practiceScreen } from "./screens/practice/screen.js";
import { reviewScreen } from "./screens/review.js";
import { rulesScreen } from "./screens/rules.js";
import { scanScreen } from "./screens/scan.js";
import { tableScreen } from "./screens/table/screen.js";
import { watchScreen } from "./screens/watch.js";
import { refitWords } from "./widgets/word.js";

/** @import { Screen } from "./main.js" */

export { createExtras } from "./screens/key/extras.js";
export { questions } from "./screens/key/questions.js";
export { migrate } from "./state/migration.js";
export { cheer } from "./widgets/cheer.js";

/** @type {Map<string, Screen>} */
const SCREENS = new Map([
  ["", homeScreen],
  ["host", hostScreen],
  ["scan", scanScreen],
  ["rules", rulesScreen],
  ["board", boardScreen],
  ["table", tableScreen],
  ["watch", watchScreen],
  ["missions", missionsScreen],
]);
if (site.lexicons) {
  SCREENS.set("advisor", advisorScreen).set("review", reviewScreen).set("practice", practiceScreen);
}

/** @type {(name: string) => Promise<Screen>} */
export async function screenAt(name) {
  const screen = SCREENS.get(name);
  if (!screen) throw new InputError(t("This link leads nowhere."));
  return screen;
}

// The display face comes with this module's styles, which may arrive before it or after.
document.fonts.ready.then(refitWords);
document.fonts.addEventListener("loadingdone", refitWords);

/** What waits until the first screen is up, so that it never delays a key. */
export function settleIn() {
  document.fonts.load("600 1em Oswald", document.body.textContent ?? "").then(refitWords, () => {});
  if (isSecureContext) prepareOffline();
  const warmUpAtAKey = () => /^#\w/.test(location.hash) && warmUp();
  addEventListener("hashchange", warmUpAtAKey);
  warmUpAtAKey();
}
