// The frame that screens share.

import { t } from "../game/messages.js";
import { h, icon, linkButton } from "./dom.js";
import { explain } from "./messages.js";

/** @import { Child } from "./dom.js" */

/** @type {(title: Child, back?: string, ...actions: Child[]) => HTMLElement} */
export const bar = (title, back = "", ...actions) =>
  h(
    "header",
    { class: "bar screen-bar" },
    h("a", { class: "button quiet", href: `#${back}`, "aria-label": t("Back") }, icon("back")),
    h("h1", { tabindex: -1 }, title),
    ...actions,
  );

/** @type {(options: { title: string, back?: string, wide?: boolean, action?: Child }, ...content: Child[]) => HTMLElement} */
export const page = ({ title, back, wide, action }, ...content) =>
  h(
    "div",
    {},
    bar(title, back, action),
    h("main", { class: wide ? "page wide" : "page" }, ...content),
  );

/** @param {unknown} error */
export const problemPage = (error) =>
  page(
    { title: t("That did not open") },
    h("p", { class: "notice error", role: "alert" }, explain(error)),
    h("p", {}, t("Your saved games are as you left them.")),
    linkButton(t("Go to the start"), "", "primary"),
  );
