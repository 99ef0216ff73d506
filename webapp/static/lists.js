// Conveniences for the word list pages, which all work without them.

const MEGABYTE = 1024 * 1024;

/**
 * Refuses an oversized list here, where nothing typed can be lost.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
function checkSize(field) {
  const limit = Number(field.dataset.maxBytes);
  const content = "files" in field ? field.files?.[0] : new Blob([field.value]);
  const tooLarge = (content?.size ?? 0) > limit;
  field.setCustomValidity(tooLarge ? `A word list can be at most ${limit / MEGABYTE} MB.` : "");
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
  button.textContent = "Copied";
  setTimeout(() => {
    button.textContent = "Copy";
  }, 2000);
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
