// Building elements. Text always goes in as text, never as markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes] Those named on… are listeners.
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * Replace an element's children, keeping the keyboard's place on a control of the same name.
 * @type {(parent: Element, ...children: Child[]) => void}
 */
export function fill(parent, ...children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  parent.replaceChildren(...children.filter((c) => typeof c === "string" || c instanceof Node));
  if (!focused || focused === document.activeElement) return;
  const controls = /** @type {NodeListOf<HTMLElement>} */ (
    parent.querySelectorAll(focused.tagName)
  );
  [...controls].find((c) => nameOf(c) === nameOf(focused))?.focus({ preventScroll: true });
}

/** @param {Element} control */
const nameOf = (control) => control.id || control.getAttribute("aria-label") || control.textContent;

/** @param {string} name One of the shapes in index.html. */
export function icon(name) {
  const [svg, use] = ["svg", "use"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  svg.setAttribute("class", `icon icon-${name}`);
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  use.setAttribute("href", `#icon-${name}`);
  svg.append(use);
  return svg;
}

/** @type {(label: Child | Child[], onclick: (event: MouseEvent) => unknown, attributes?: Attributes) => HTMLButtonElement} */
export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", onclick, ...attributes }, ...[label].flat());

/** @type {(name: string, label: string, onclick: () => unknown) => HTMLButtonElement} */
export const iconButton = (name, label, onclick) =>
  button(icon(name), onclick, { class: "quiet", "aria-label": label, title: label });

/** @type {(label: Child | Child[], fragment: string, look?: string) => HTMLAnchorElement} */
export const linkButton = (label, fragment, look = "") =>
  h("a", { class: `button ${look}`, href: `#${fragment}` }, ...[label].flat());

/**
 * Tell the stylesheet an element's size, as --width and --height. Container units would, but iOS 15
 * has none.
 * @type {(measured: Element, holder?: HTMLElement) => void}
 */
export function publishSize(measured, holder = /** @type {HTMLElement} */ (measured)) {
  new ResizeObserver(([{ contentRect }]) => {
    // Later, since sizes that follow from these would otherwise change while being observed.
    requestAnimationFrame(() => {
      holder.style.setProperty("--width", `${contentRect.width}px`);
      holder.style.setProperty("--height", `${contentRect.height}px`);
    });
  }).observe(measured);
}
