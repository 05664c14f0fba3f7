// The host's sentences, in the guest's language, and what a screen reader is told.
/** @import {State} from "./protocol.js" */
import { make, part, write } from "./dom.js";

/** @type {Record<string, string>} */
let words = {};

/**
 * A sentence with its {blanks} filled in. Each is isolated, so that a name in another script
 * cannot turn the sentence round.
 * @param {string} key
 * @param {Record<string, string|number>} [blanks]
 */
export function word(key, blanks = {}) {
  return (words[key] ?? "").replace(/\{(\w+)\}/g, (_, name) => `\u2068${blanks[name]}\u2069`);
}

/** @param {{name: string}[]} people */
export function namesOf(people) {
  const names = people.map((one) => `\u2068${one.name}\u2069`);
  return new Intl.ListFormat(document.documentElement.lang).format(names);
}

/** @param {State} state */
export function takeWords(state) {
  words = state.words;
  document.documentElement.lang = state.language.replace("_", "-");
  document.documentElement.dir = state.rtl ? "rtl" : "ltr";
  document.title = word("title");
  for (const element of document.querySelectorAll("[data-word]")) {
    write(element, word(element.getAttribute("data-word") ?? ""));
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = word(element.getAttribute("data-label") ?? "");
    element.setAttribute("aria-label", label);
    if (element instanceof HTMLButtonElement) element.title = label;
  }
}

const LINES_KEPT = 12;
/** @type {Map<string, string>} */
const lastSaid = new Map();

/**
 * Tells a screen reader, unless that is what it last heard on this topic.
 * @param {string} topic
 * @param {string|null|undefined} text
 */
export function announce(topic, text) {
  if (lastSaid.get(topic) === (text ?? "")) return;
  lastSaid.set(topic, text ?? "");
  if (!text) return;
  const log = part("spoken");
  log.append(make("p", "", text));
  if (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
}

/**
 * A nudge's token. It shows which way it goes, 1 or -1, or both for 0.
 * @param {number} way
 */
export function nudgeToken(way) {
  const token = make("span", "nudge", ["−", "±", "+"][way + 1]);
  token.setAttribute("role", "img");
  token.setAttribute("aria-label", word(["nudge_fewer", "nudge", "nudge_more"][way + 1]));
  return token;
}
