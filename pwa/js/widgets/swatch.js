// A role in its colour, with its symbol. Civilians have none.

import { h, icon } from "./dom.js";

/** @import { Role } from "../game/keys.js" */
/** @import { Child } from "./dom.js" */

/** @type {(look: string, role: Role, content: Child[]) => HTMLElement} */
const tinted = (look, role, content) =>
  h("span", { class: `${look} tint-${role}` }, role !== "civilian" && icon(role), ...content);

/** @param {Role} role */
export const swatch = (role) => tinted("swatch", role, []);

/** @type {(role: Role, ...content: Child[]) => HTMLElement} */
export const chip = (role, ...content) => tinted("chip", role, content);
