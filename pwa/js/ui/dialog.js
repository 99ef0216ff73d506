import { button, h, iconButton } from "./dom.js";
import { loadStyles } from "./lazy.js";

/** @import { Child } from "./dom.js" */

loadStyles("css/dialog.css");

/**
 * A modal sheet. It goes when it is closed, tapped past, or its screen is left.
 * @type {(title: string, ...content: Child[]) => HTMLDialogElement}
 */
export function openDialog(title, ...content) {
  const close = () => dialog.close();
  const head = h("div", { class: "dialog-head" }, h("h2", {}, title));
  head.append(iconButton("close", "Close", close));
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    {
      "aria-label": title,
      onmousedown: ({ target }) => target === dialog && close(),
      onclose: () => {
        removeEventListener("hashchange", close);
        dialog.remove();
      },
    },
    h("div", { class: "stack" }, head, ...content),
  );
  addEventListener("hashchange", close);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @type {(title: string, text: string, yes: string) => Promise<boolean>} */
export const confirmed = (title, text, yes) =>
  new Promise((resolve) => {
    const dialog = openDialog(
      title,
      h("p", {}, text),
      h(
        "div",
        { class: "row fill" },
        button("Cancel", () => dialog.close()),
        button(yes, () => dialog.close("yes"), { class: "primary" }),
      ),
    );
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });

/**
 * A list of actions, each of which closes the sheet.
 * @type {(title: string, actions: ([Child | Child[], () => unknown] | false | null | undefined)[]) => HTMLDialogElement}
 */
export function openMenu(title, actions) {
  const buttons = actions.map(
    (action) =>
      action &&
      button(action[0], () => {
        dialog.close();
        return action[1]();
      }),
  );
  const dialog = openDialog(title, h("div", { class: "menu" }, ...buttons));
  return dialog;
}
