// Keeps a print form's preview in step with its fields. The form works without this.

const TYPING_PAUSE_MS = 300;

const form = /** @type {HTMLFormElement} */ (document.querySelector("form.print"));
const preview = /** @type {HTMLElement} */ (form.querySelector(".preview"));
const sheet = /** @type {HTMLImageElement} */ (form.querySelector("#sheet"));
const problem = /** @type {HTMLElement} */ (form.querySelector("#problem"));
const position = /** @type {HTMLElement} */ (form.querySelector("#position"));
const previous = /** @type {HTMLButtonElement} */ (form.querySelector("#previous"));
const next = /** @type {HTMLButtonElement} */ (form.querySelector("#next"));

let page = Number(next.value) - 1;
let pending = new AbortController();
let timer = 0;

function fields() {
  const query = new URLSearchParams();
  for (const [name, value] of new FormData(form)) {
    if (name !== "csrf_token") query.append(name, String(value));
  }
  return query;
}

async function refresh() {
  pending.abort();
  pending = new AbortController();
  const { signal } = pending;
  const url = `${form.dataset.preview}?${fields()}&page=${page}`;
  preview.classList.add("stale");
  try {
    const response = await fetch(url, { signal });
    // Read to the end, so that the picture is in the browser's cache when it is shown.
    const body = await response.text();
    if (response.ok) show(url, response.headers);
    else if (response.headers.get("Content-Type")?.startsWith("text/plain")) refuse(body);
    else refuse("The preview is not available just now. Try again in a moment.");
  } catch {
    if (!signal.aborted) refuse("The server cannot be reached. Check that it is still running.");
  }
}

/**
 * @param {string} url
 * @param {Headers} headers
 */
function show(url, headers) {
  const pages = Number(headers.get("X-Pages"));
  page = Math.min(page, pages);
  sheet.src = url;
  sheet.hidden = false;
  problem.textContent = "";
  position.textContent = `Page ${page} of ${pages}`;
  previous.disabled = page === 1;
  next.disabled = page === pages;
  preview.classList.remove("stale");
}

/** @param {string} message */
function refuse(message) {
  problem.textContent = message;
  position.textContent = "No preview";
}

/**
 * @param {HTMLButtonElement} button
 * @param {number} step
 */
function turnPagesWith(button, step) {
  button.type = "button";
  button.addEventListener("click", () => {
    page = Math.max(1, page + step);
    refresh();
  });
}

turnPagesWith(previous, -1);
turnPagesWith(next, 1);
form.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(refresh, TYPING_PAUSE_MS);
});

// Going back restores the fields but not the preview, and a broken picture cannot say why.
addEventListener("pageshow", () => {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (visit?.type === "back_forward" || (!sheet.hidden && !sheet.naturalWidth)) refresh();
});
