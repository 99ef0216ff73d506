import { language, t } from "../../game/messages.js";
import { STORED } from "../../platform/language.js";
import { site } from "../../platform/site.js";
import { select } from "../../widgets/forms.js";

const YEAR_SECONDS = 365 * 24 * 3600;

/** @param {string} code */
function chooseLanguage(code) {
  const path = new URL(".", location.href).pathname;
  // biome-ignore lint/suspicious/noDocumentCookie: older phones have no Cookie Store API
  document.cookie = `language=${code}; path=${path}; max-age=${YEAR_SECONDS}; samesite=lax`;
  try {
    localStorage.setItem(STORED, code);
  } finally {
    location.reload();
  }
}

export const languageChoice = () =>
  select(Object.entries(site.languages), language(), chooseLanguage, {
    "aria-label": t("Language"),
  });
