// Keeps a print form's preview in step with its fields, and shows progress while a PDF is drawn.
// The form works without this.

const TYPING_PAUSE_MS = 300;
const RETRY_MS = 3000;
// Long enough for a phone to ask where the file should go.
const DOWNLOAD_LIFE_MS = 60_000;

const form = /** @type {HTMLFormElement} */ (document.querySelector("form.print"));
const preview = /** @type {HTMLElement} */ (form.querySelector(".preview"));
const sheet = /** @type {HTMLImageElement} */ (form.querySelector("#sheet"));
const problem = /** @type {HTMLElement} */ (form.querySelector("#problem"));
const position = /** @type {HTMLElement} */ (form.querySelector("#position"));
const working = /** @type {HTMLElement} */ (form.querySelector("#working"));
const previous = /** @type {HTMLButtonElement} */ (form.querySelector("#previous"));
const next = /** @type {HTMLButtonElement} */ (form.querySelector("#next"));
const make = /** @type {HTMLButtonElement} */ (form.querySelector("#make"));
const logo = /** @type {HTMLInputElement} */ (form.querySelector("#logo"));
const noLogo = /** @type {HTMLButtonElement} */ (form.querySelector("#no-logo"));
const players = /** @type {HTMLTextAreaElement | null} */ (form.querySelector("#players"));
const note = form.querySelector("#note");

let page = Number(next.value) - 1;
let pending = new AbortController();
let timer = 0;
let usualList = chosenGameList();

/** A refusal, in the server's or the page's own words. */
class Refusal extends Error {
  status = 0;
}

/**
 * Posts the form, and throws a Refusal unless it is accepted.
 * @param {string} url
 * @param {AbortSignal} [signal]
 */
async function send(url, signal) {
  if ((logo.files?.[0]?.size ?? 0) > Number(logo.dataset.maxBytes)) {
    throw new Refusal(logo.dataset.tooLarge);
  }
  const body = new FormData(form);
  body.set("page", String(page));
  const response = await fetch(url, { method: "POST", body, signal });
  if (response.ok) return response;
  const text = await response.text();
  const isPlain = response.headers.get("Content-Type")?.startsWith("text/plain");
  throw Object.assign(new Refusal(isPlain ? text : alertIn(text)), { status: response.status });
}

/** @param {string} html */
function alertIn(html) {
  const answer = new DOMParser().parseFromString(html, "text/html");
  // The form that comes back with a refusal has a fresh token, should the old one have expired.
  const token = answer.querySelector("#csrf_token");
  if (token) form.querySelector("#csrf_token")?.replaceWith(token);
  return answer.querySelector("[role=alert]")?.textContent ?? form.dataset.unreachable;
}

/** @param {unknown} error */
function explain(error) {
  problem.textContent = error instanceof Refusal ? error.message : (form.dataset.unreachable ?? "");
  // The field at fault may have been folded away since it was filled in.
  for (const fold of form.querySelectorAll("details[data-used]")) fold.setAttribute("open", "");
}

/** Puts the fields in this page's history entry, so that Back and a reload bring them back. */
function remember() {
  const query = new URLSearchParams();
  for (const [name, value] of new FormData(form)) {
    if (!["csrf_token", "players", "logo"].includes(name)) query.append(name, String(value));
  }
  const here = previous.formAction.split("?")[0];
  history.replaceState({ players: players?.value }, "", `${here}?${query}`);
}

/** The server fills in what is in the address, and after Back the browser restores the logo. */
function recall() {
  if (players && history.state?.players) players.value = history.state.players;
  for (const field of [players, logo]) {
    if (field?.value) field.closest("details")?.setAttribute("open", "");
  }
}

async function refresh() {
  clearTimeout(timer);
  pending.abort();
  pending = new AbortController();
  const { signal } = pending;
  noLogo.hidden = !logo.files?.length;
  preview.classList.add("stale");
  try {
    const response = await send(form.dataset.preview ?? "", signal);
    show(await response.blob(), response.headers);
  } catch (error) {
    if (signal.aborted) return;
    if (error instanceof Refusal && error.status === 429) timer = setTimeout(refresh, RETRY_MS);
    explain(error);
    position.textContent = form.dataset.noPreview ?? "";
    note?.replaceChildren();
  }
}

/**
 * @param {Blob} picture
 * @param {Headers} headers
 */
function show(picture, headers) {
  const pages = Number(headers.get("X-Pages"));
  page = Math.min(page, pages);
  URL.revokeObjectURL(sheet.src);
  sheet.src = URL.createObjectURL(picture);
  sheet.hidden = false;
  problem.replaceChildren();
  if (note) note.textContent = decodeURIComponent(headers.get("X-Note") ?? "");
  position.textContent = (form.dataset.position ?? "")
    .replace("{page}", String(page))
    .replace("{pages}", String(pages));
  previous.disabled = page === 1;
  next.disabled = page === pages;
  preview.classList.remove("stale");
}

/** @param {boolean} busy */
function setBusy(busy) {
  make.disabled = busy;
  working.hidden = !busy;
}

/** Downloads the PDF, or goes to the kit that was saved. A refusal leaves every field as it is. */
async function finish() {
  setBusy(true);
  try {
    const response = await send(form.action);
    if (response.redirected) return location.assign(response.url);
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await response.blob());
    link.download = decodeURIComponent(response.headers.get("X-File-Name") ?? "");
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFE_MS);
  } catch (error) {
    explain(error);
    problem.focus();
  }
  setBusy(false);
}

function chosenGameList() {
  const game = form.querySelector("[name=variant]:checked");
  const language = String(new FormData(form).get("pdf_language"));
  return JSON.parse(game?.getAttribute("data-lists") ?? "{}")[language];
}

/** Each game and language has a list of its own, which replaces the usual one if it is ticked. */
function followGame() {
  const [before, after] = [usualList, chosenGameList()].map((name) =>
    form.querySelector(`[name=list][value="${name}"]`),
  );
  usualList = chosenGameList();
  if (before instanceof HTMLInputElement && after instanceof HTMLInputElement && before.checked) {
    before.checked = false;
    after.checked = true;
    after.closest("details")?.setAttribute("open", "");
  }
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const button = event.submitter ?? document.activeElement;
  remember();
  if (button === make) {
    finish();
    return;
  }
  if (button === previous) page = Math.max(1, page - 1);
  if (button === next) page += 1;
  refresh();
});

form.addEventListener("input", ({ target }) => {
  if (target instanceof Element) target.closest("details")?.setAttribute("data-used", "");
  followGame();
  clearTimeout(timer);
  timer = setTimeout(() => {
    remember();
    refresh();
  }, TYPING_PAUSE_MS);
});

// A link may be followed before the pause in typing is over.
document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("a[href]")) remember();
});

noLogo.addEventListener("click", () => {
  logo.value = "";
  remember();
  refresh();
});

addEventListener("pageshow", () => {
  setBusy(false);
  recall();
  refresh();
});
