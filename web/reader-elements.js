// The real element that stands for each of the game's nodes.

/** @typedef {import("./description.js").GameNode} GameNode */

/** @type {Record<GameNode["role"], [tag: string, attributes: Record<string, string>]>} */
const ELEMENTS = {
  heading: ["h1", { tabindex: "-1" }],
  text: ["p", { tabindex: "-1" }],
  button: ["button", {}],
  switch: ["button", { role: "switch" }],
  slider: ["input", { type: "range" }],
  // The web has no direct touch. In an application, a screen reader at least lets the keys through.
  playArea: ["div", { role: "application", tabindex: "0" }],
};

/**
 * Leaves alone those that are right already, because a screen reader may repeat whatever is written again.
 * @param {HTMLElement} element
 * @param {Record<string, unknown>} attributes
 * @returns {void}
 */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
}

/**
 * @param {HTMLElement} element
 * @param {string} text
 * @returns {void}
 */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {GameNode} node
 * @returns {HTMLElement}
 */
export function createFor({ role }) {
  const [tag, attributes] = ELEMENTS[role];
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {GameNode} node
 * @returns {void}
 */
export function update(element, { role, label, value, box, isOn, steps }) {
  element.style.left = `${box.left}px`;
  element.style.top = `${box.top}px`;
  element.style.width = `${box.right - box.left}px`;
  element.style.height = `${box.bottom - box.top}px`;

  if (steps && element instanceof HTMLInputElement) {
    const [min, now, max] = steps;
    setAttributes(element, { "aria-label": label, "aria-valuetext": value, min, max, value: now });
    element.valueAsNumber = now;
  } else if (role === "switch") {
    setText(element, label);
    setAttributes(element, { "aria-checked": isOn });
  } else if (role === "playArea") {
    setAttributes(element, { "aria-label": label });
  } else {
    setText(element, value ? `${label}, ${value}` : label);
  }
}
