// The counts, and whose turn it is.

import { tn } from "../game/messages.js";
import { h, icon } from "./dom.js";

/** @import { Count, Standing } from "../game/standing.js" */

/** @param {Count} count */
export const counter = ({ role, label, count, isOnTurn }) =>
  h(
    "p",
    { class: `counter tint-${role}`, "aria-current": isOnTurn && "true" },
    role !== "civilian" && icon(role),
    h("span", {}, `${label} `),
    h("b", {}, tn("{count} left", "{count} left", count)),
  );

/** @param {Standing} standing */
export const headline = ({ headline, detail, tint }) =>
  h(
    "p",
    { class: `headline tint-${tint}` },
    h("b", {}, headline),
    " ",
    detail && h("span", {}, detail),
  );
