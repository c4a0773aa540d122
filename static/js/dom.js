// Finding and making elements, with their types.

/**
 * The first match, which the page is known to have.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, within = document) {
  const element = within.querySelector(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return /** @type {T} */ (element);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 */
export function make(tag, properties = {}) {
  return Object.assign(document.createElement(tag), properties);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 */
export function draw(tag, attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes))
    element.setAttribute(name, value);
  return element;
}

/**
 * Sets or removes an attribute, and leaves the element alone if that changes
 * nothing.
 * @param {Element} element
 * @param {string} name
 * @param {string | null} value
 */
export function set(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value)
    element.setAttribute(name, value);
}

/**
 * Likewise for text, which a screen reader would otherwise read out again.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** The path that the site is served under. */
export const root = document.documentElement.dataset.root ?? "";

export const siteName = document
  .querySelector("[property='og:site_name']")
  ?.getAttribute("content");

/** The folder of this version's files. */
export const assets = document.documentElement.dataset.assets ?? "";

/**
 * Greys a control out, or not. It keeps the focus either way.
 * @param {Element} control
 * @param {boolean} works
 */
export function enable(control, works) {
  set(control, "aria-disabled", String(!works));
}

/**
 * Calls `act` for each press, unless the control is greyed out.
 * @param {Element} control
 * @param {() => unknown} act
 */
export function onPress(control, act) {
  control.addEventListener(
    "click",
    () => control.getAttribute("aria-disabled") !== "true" && act(),
  );
}

/** @param {string} id */
export function dialog(id) {
  return /** @type {HTMLDialogElement} */ (find(`#${id}`));
}

/**
 * A key's character in lower case. On a layout of another script, it is the one
 * that an English layout has there.
 * @param {KeyboardEvent} event
 */
export function letterOf({ key, code, shiftKey }) {
  if (code === "Slash" && ".,".includes(key)) return shiftKey ? "?" : "/";
  const isForeign = /^Key[A-Z]$/.test(code) && /[^ -~]/.test(key);
  return (isForeign ? code.slice(-1) : key).toLowerCase();
}
