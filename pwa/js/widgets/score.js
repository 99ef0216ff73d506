import { t } from "../game/messages.js";
import { h } from "./dom.js";

/** @import { Score } from "../game/events.js" */

/**
 * The evening's score, or nothing before a game has ended.
 * @param {Score} score
 */
export function scoreLine({ red, blue, won, lost }) {
  const lines = [
    red + blue > 0 && t("Tonight: Red {red}, Blue {blue}", { red, blue }),
    won + lost > 0 && t("Duet tonight: {won} won, {lost} lost", { won, lost }),
  ].filter(Boolean);
  return lines.length > 0 && h("p", { class: "score" }, lines.join(" · "));
}
