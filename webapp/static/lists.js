// Conveniences for the word list pages, which all work without them.

// Safari refuses a page that rewrites its history more than about three times a second.
const DRAFT_DELAY_MS = 400;

/**
 * Refuses an oversized list here, where nothing typed can be lost.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
function checkSize(field) {
  const limit = Number(field.dataset.maxBytes);
  const content = "files" in field ? field.files?.[0] : new Blob([field.value]);
  const tooLarge = (content?.size ?? 0) > limit;
  field.setCustomValidity(tooLarge ? (field.dataset.tooLarge ?? "") : "");
  if (tooLarge) field.reportValidity();
}

/** @param {HTMLElement} button */
async function copyLink(button) {
  const field = document.getElementById(button.dataset.copies ?? "");
  if (!(field instanceof HTMLInputElement)) return;
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // Plain HTTP has no clipboard object.
    if (!document.execCommand("copy")) return;
  }
  button.dataset.label ??= button.textContent ?? "";
  button.textContent = button.dataset.done ?? "";
  setTimeout(() => {
    button.textContent = button.dataset.label ?? "";
  }, 2000);
}

/**
 * Keeps what was typed in the page's history entry, for Back and reload. The fields that
 * `data-draft` names return together or not at all, since a text belongs to its version.
 * @param {HTMLFormElement} form
 */
function keepDraft(form) {
  const fields = (form.dataset.draft ?? "")
    .split(" ")
    .map((name) => form.elements.namedItem(name))
    .filter((field) => field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement);
  const draft = history.state?.draft;
  if (draft && fields.every(({ name }) => name in draft)) {
    for (const field of fields) {
      const fold = field.closest("details");
      if (fold && field.value !== draft[field.name]) fold.open = true;
      field.value = draft[field.name];
    }
  }

  let timer = 0;
  function keep() {
    clearTimeout(timer);
    timer = 0;
    const draft = Object.fromEntries(fields.map(({ name, value }) => [name, value]));
    history.replaceState({ draft }, "");
  }
  form.addEventListener("input", () => {
    clearTimeout(timer);
    timer = window.setTimeout(keep, DRAFT_DELAY_MS);
  });
  // Typing may be followed at once by the form's button, or by a link.
  form.addEventListener("submit", () => timer && keep());
  document.addEventListener("click", () => timer && keep());
}

for (const form of document.forms) {
  if (form.dataset.draft) keepDraft(form);
}

for (const field of document.querySelectorAll("[data-max-bytes]")) {
  if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) {
    field.addEventListener("input", () => checkSize(field));
  }
}

for (const button of document.querySelectorAll("[data-copies]")) {
  if (button instanceof HTMLElement) {
    button.hidden = false;
    button.addEventListener("click", () => copyLink(button));
  }
}
