// Opening a key from a typed code, a pasted link or a scan.

import { InputError } from "../game/errors.js";
import { parseLink } from "../game/links.js";
import { h, icon } from "./dom.js";
import { form, submit, textInput } from "./forms.js";
import { go } from "./page.js";

/**
 * Only the part after the # is used, so a link made for any address opens in this copy of the app.
 * @param {string} text
 */
export function openLink(text) {
  if (text.includes("://") && !text.includes("#")) {
    throw new InputError("That is a web address with no key in it.");
  }
  const { key, screen } = parseLink(text);
  if (!key && !screen) throw new InputError("Type the code shown under the QR code.");
  go(text.slice(text.indexOf("#") + 1).trim());
}

/** @param {boolean} offerScan */
export function joinForm(offerScan) {
  const code = textInput({ "aria-label": "Key code", placeholder: "Type a code" });
  return form(
    () => openLink(code.value),
    offerScan && h("a", { class: "button", href: "#/scan" }, icon("scan"), "Scan a QR code"),
    h("div", { class: "inline" }, code, submit("Open", false)),
  );
}
