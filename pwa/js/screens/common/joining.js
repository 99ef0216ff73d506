// Opening a key from a typed code, a pasted link or a scan.

import { InputError } from "../../game/errors.js";
import { parseLink } from "../../game/links.js";
import { t } from "../../game/messages.js";
import { go } from "../../platform/navigation.js";
import { h } from "../../widgets/dom.js";
import { form, submit, textInput } from "../../widgets/forms.js";

/** @import { Child } from "../../widgets/dom.js" */

// How our links and codes begin: a screen's name, or three groups of letters and digits.
const OURS = /(^|#)(\/[a-z]+(&|$)|\w{2,4}-\w{3,5}-\w{2,4}(&|$))/;

/**
 * Only the part after the # is used, so a link made for any address opens in this copy of the app.
 * @param {string} text
 */
function openLink(text) {
  if (text.includes("://") && !text.includes("#"))
    throw new InputError(t("That is a web address with no key in it."));
  const { key, screen } = parseLink(text);
  if (!key && !screen) throw new InputError(t("Type the code shown under the QR code."));
  go(text.slice(text.indexOf("#") + 1).trim());
}

/** @param {string} text What a QR code holds. It cannot have a typo, but may be anybody's. */
export function openScanned(text) {
  if (!OURS.test(text)) throw new InputError(t("That QR code is not one of Spymaster's."));
  openLink(text);
}

/** @param {Child} [beside] */
export function joinForm(beside) {
  const code = textInput({ "aria-label": t("Key code"), placeholder: t("Code") });
  return form(
    () => openLink(code.value),
    h(
      "div",
      { class: "inline joining" },
      beside,
      h("div", { class: "inline" }, code, submit(t("Open"), false)),
    ),
  );
}
