// This browser's storage, which may be damaged, full or switched off. The app goes on regardless.

const PREFIX = "spymaster:";
/** @type {Map<string, string>} What could not be stored, held for as long as the page is open. */
const unsaved = new Map();
const news = new EventTarget();

// Another tab's writes.
globalThis.addEventListener?.("storage", () => news.dispatchEvent(new Event("change")));

/** @type {(listener: () => unknown, signal: AbortSignal) => void} Whatever changes, in any tab. */
export const onChange = (listener, signal) => news.addEventListener("change", listener, { signal });

/** @param {() => unknown} listener Told once, when something first cannot be stored. */
export const onFull = (listener) => news.addEventListener("full", listener, { once: true });

/** Whether everything written will outlive the page. */
export const isDurable = () => unsaved.size === 0;

/** @param {string} name */
export function readText(name) {
  try {
    return unsaved.get(name) ?? localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/** @type {(name: string) => any} */
export function read(name) {
  try {
    return JSON.parse(readText(name) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(name: string, value: unknown) => void} */
export function write(name, value) {
  const text = JSON.stringify(value);
  if (text === readText(name)) return;
  try {
    localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
    news.dispatchEvent(new Event("full"));
  }
  news.dispatchEvent(new Event("change"));
}

/** @param {string} name */
export function remove(name) {
  unsaved.delete(name);
  if (readText(name) !== null) localStorage.removeItem(PREFIX + name);
}

export function storedNames() {
  const names = new Set(unsaved.keys());
  try {
    for (const name of Object.keys(localStorage)) {
      if (name.startsWith(PREFIX)) names.add(name.slice(PREFIX.length));
    }
  } catch {
    // Storage is switched off.
  }
  return [...names];
}

/** Text that is kept for this tab alone, across its reloads. */
export const inThisTab = {
  /** @type {Map<string, string>} */
  held: new Map(),
  /** @param {string} name */
  read(name) {
    try {
      return this.held.get(name) ?? sessionStorage.getItem(PREFIX + name);
    } catch {
      return null;
    }
  },
  /** @type {(name: string, text: string) => void} Empty text removes it. */
  write(name, text) {
    this.held.set(name, text);
    try {
      if (text) sessionStorage.setItem(PREFIX + name, text);
      else sessionStorage.removeItem(PREFIX + name);
    } catch {
      // It is held until the page closes.
    }
  },
};
