// Form controls in the shared stylesheet's shapes.

import { h } from "./dom.js";
import { explain } from "./messages.js";

/** @import { Attributes, Child } from "./dom.js" */

let groups = 0;

/** @type {(label: string, control: HTMLElement, hint?: string) => HTMLElement} */
export const field = (label, control, hint) =>
  h(
    "div",
    { class: "field" },
    h("label", { class: "field" }, label, control),
    hint && h("p", { class: "hint" }, hint),
  );

/**
 * A box for codes, seeds and words, which a phone's keyboard must leave as typed.
 * @param {Attributes} [attributes]
 */
export const textInput = (attributes = {}) =>
  h("input", {
    type: "text",
    dir: "auto",
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
    ...attributes,
  });

/**
 * @template {string} Value
 * @param {string} legend
 * @param {Partial<Record<Value, Child | Child[]>>} choices
 * @param {Value | null} chosen
 * @param {(value: Value) => unknown} onChoose
 * @param {boolean} [isLegendShown]
 */
export function segments(legend, choices, chosen, onChoose, isLegendShown = true) {
  const name = `choice-${groups++}`;
  const labels = /** @type {Value[]} */ (Object.keys(choices)).map((value) => {
    const id = `${legend}-${value}`.replaceAll(" ", "-");
    const onchange = () => onChoose(value);
    // A remote's OK button is Enter, which would send the form without choosing what is in focus.
    const onkeydown = (/** @type {KeyboardEvent} */ { key }) => key === "Enter" && radio.click();
    /** @type {HTMLInputElement} */
    const radio = h("input", {
      type: "radio",
      id,
      name,
      checked: value === chosen,
      onchange,
      onkeydown,
    });
    return h(
      "label",
      {},
      radio,
      h("span", {}, .../** @type {Child[]} */ ([choices[value]].flat())),
    );
  });
  return h(
    "fieldset",
    {},
    h("legend", { class: !isLegendShown && "spoken" }, legend),
    h("div", { class: "segments" }, ...labels),
  );
}

/**
 * @template {string} Value
 * @param {[Value, string][]} choices
 * @param {Value} chosen
 * @param {(value: Value) => unknown} onChoose
 * @param {Attributes} [attributes]
 */
export const select = (choices, chosen, onChoose, attributes = {}) =>
  h(
    "select",
    { ...attributes, onchange: ({ target }) => onChoose(target.value) },
    ...choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );

/** @type {(label: string, checked: boolean, onChange: (checked: boolean) => unknown) => HTMLElement} */
export const checkbox = (label, checked, onChange) =>
  h(
    "label",
    { class: "check" },
    h("input", { type: "checkbox", checked, onchange: ({ target }) => onChange(target.checked) }),
    label,
  );

/**
 * A form that shows why it was refused, keeps what was typed, and is sent only once at a time.
 * @type {(onSubmit: () => unknown, ...children: Child[]) => HTMLFormElement}
 */
export function form(onSubmit, ...children) {
  const problem = h("p", { class: "notice error", role: "alert" });
  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (element.hasAttribute("aria-busy")) return;
    element.setAttribute("aria-busy", "true");
    problem.textContent = "";
    try {
      await onSubmit();
    } catch (error) {
      problem.textContent = explain(error);
      problem.scrollIntoView({ block: "nearest" });
    }
    element.removeAttribute("aria-busy");
  }
  /** @type {HTMLFormElement} */
  const element = h("form", { class: "stack", onsubmit }, ...children, problem);
  return element;
}

/** @type {(label: string, isPrimary?: boolean) => HTMLButtonElement} */
export const submit = (label, isPrimary = true) =>
  h("button", { type: "submit", class: isPrimary && "primary" }, label);

/**
 * A button that takes a picture with the camera, or picks one.
 * @type {(label: string, onPicture: (file: File) => unknown) => HTMLElement}
 */
export function pictureButton(label, onPicture) {
  function onchange() {
    const file = input.files?.[0];
    input.value = "";
    if (file) return onPicture(file);
  }
  /** @type {HTMLInputElement} */
  const input = h("input", { type: "file", accept: "image/*", class: "spoken", onchange });
  return h("label", { class: "button upload" }, label, input);
}
