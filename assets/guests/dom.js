// Small helpers for the document. Text only ever goes in as text.

/** @param {string} id */
export function part(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

/** @type {(number: number, least: number, most: number) => number} */
export const clamp = (number, least, most) => Math.min(Math.max(number, least), most);

/** @param {string} id */
export const button = (id) => /** @type {HTMLButtonElement} */ (part(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node|string)} children
 */
export function make(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * Leaves unchanged text alone, so that a screen reader keeps its place in it.
 * @param {Element} element
 * @param {string|null|undefined} text
 */
export function write(element, text) {
  if (element.textContent !== (text ?? "")) element.textContent = text ?? "";
}

/** @type {WeakMap<Element, string>} */
const builtFrom = new WeakMap();

/**
 * Builds an element's children again only when `facts` have changed, and keeps the focus on the
 * child with the same id.
 * @param {Element} element
 * @param {unknown} facts
 * @param {() => (Node|string)[]} build
 */
export function fill(element, facts, build) {
  const key = JSON.stringify(facts);
  if (builtFrom.get(element) === key) return;
  builtFrom.set(element, key);
  const focused = element.contains(document.activeElement) ? document.activeElement?.id : "";
  element.replaceChildren(...build());
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/**
 * Returns whether it has just appeared.
 * @param {HTMLElement} element
 * @param {unknown} shown
 */
export function reveal(element, shown) {
  const appears = element.hidden && Boolean(shown);
  element.hidden = !shown;
  return appears;
}

/**
 * A character. Its picture is a row of moods, of which the style sheet shows one.
 * @param {string} picture
 * @param {number} mood
 */
export function figure(picture, mood) {
  const made = Object.assign(make("img", "figure"), { src: picture, alt: "", draggable: false });
  made.style.setProperty("--mood", String(mood));
  return made;
}

/**
 * @template {HTMLElement} Kind
 * @param {Kind} element
 * @param {{color: string}} seat
 */
export function inColor(element, seat) {
  element.style.setProperty("--seat", seat.color);
  return element;
}
