// Keys, typing and the clipboard. Text is typed into a field that cannot be seen, which is what
// brings up a device's own keyboard and its input methods.
import { wake, wakeNow } from "./clock.js";
import { byId } from "./notices.js";
import { awaiting, call, runtime } from "./program.js";
import { canvas } from "./screen.js";

// A keyboard on a screen tells of Backspace only by having something to delete.
const PADDING = " ".repeat(200);
/** @type {Record<string, string>} Where SDL's names differ. */
const KEY_NAMES = { Enter: "Return", " ": "Space" };
const GAME_KEYS = /^(.|Enter|Escape|Tab|Arrow.*|Home|End|Page.*|Backspace|Delete|F1)$/u;

const field = /** @type {HTMLInputElement} */ (byId("typing"));
let told = PADDING; // the field's text, as far as the game knows
let composed = "";
/** @type {string | null} */
let pasted = null;
let escapeHeld = false;

/** @param {Partial<KeyboardEvent> & { key: string }} event */
function sendKey({ key, code = "", shiftKey, ctrlKey, metaKey, altKey, repeat }) {
  const name = KEY_NAMES[key] ?? key.replace(/^Arrow/, "");
  const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? "";
  call("browser_key", name, place, !!shiftKey, !!(ctrlKey || metaKey), !!altKey, !!repeat);
  wakeNow();
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  const { key, code, ctrlKey, metaKey, altKey } = event;
  const forInputMethod = event.isComposing || event.keyCode === 229;
  const forPage = /** @type {Element} */ (event.target).closest?.(".notice");
  if (forInputMethod || forPage || !GAME_KEYS.test(key)) return;
  escapeHeld ||= key === "Escape";
  if (ctrlKey || metaKey || altKey) {
    // The browser keeps its other shortcuts. Pasting comes as an event of its own.
    const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.slice(3);
    if (altKey ? key !== "Enter" : !/^[ZYS]$/.test(letter)) return;
  }
  const types = event.target === field && [...key].length === 1 && !ctrlKey && !metaKey;
  if (!types) event.preventDefault();
  sendKey(event);
}

function clearField() {
  field.value = told = PADDING;
  composed = "";
}

function followField() {
  const { value } = field;
  const settled = value.endsWith(composed) ? value.slice(0, value.length - composed.length) : value;
  const [before, now] = [[...told], [...settled]];
  let same = 0;
  while (same < before.length && before[same] === now[same]) same++;
  before.slice(same).forEach(() => sendKey({ key: "Backspace" }));
  now.slice(same).forEach((letter) => call("browser_text", letter));
  call("browser_composition", composed);
  told = settled;
  if (!composed && value.length < PADDING.length / 2) clearField();
  wake();
}

export function watchKeyboard() {
  addEventListener("keydown", keyDown);
  addEventListener("keyup", ({ key }) => (escapeHeld &&= key !== "Escape"));
  addEventListener("blur", () => (escapeHeld = false));
  field.addEventListener("compositionupdate", ({ data }) => (composed = data));
  field.addEventListener("compositionend", () => {
    composed = "";
    followField();
  });
  field.addEventListener("input", followField);
  field.addEventListener("click", () => field.setSelectionRange(told.length, told.length));
  document.addEventListener("paste", (event) => {
    event.preventDefault();
    pasted = event.clipboardData?.getData("text/plain") || null;
    if (pasted) sendKey({ key: "v", ctrlKey: true });
    requestAnimationFrame(() => (pasted = null)); // in case the screen had no use for it
  });
}

export const keyboardImports = {
  page_escape_is_held: () => escapeHeld,
  /** @param {number} typing */
  page_set_typing(typing) {
    clearField();
    field.hidden = !typing;
    if (typing) field.focus();
    else if (!(document.activeElement instanceof HTMLButtonElement))
      canvas.focus({ preventScroll: true });
  },
  /**
   * Over the game's own field, so that the browser keeps that in view and a tap on it brings the
   * keyboard back.
   * @type {(x: number, y: number, height: number) => void}
   */
  page_place_typing(x, y, height) {
    field.style.left = `${(100 * x) / canvas.width}%`;
    field.style.top = `${(100 * y) / canvas.height}%`;
    field.style.height = `${(100 * height) / canvas.height}%`;
  },
  page_await_clipboard: awaiting(() => {
    if (pasted !== null || !navigator.clipboard?.readText)
      return runtime.allocateUTF8(pasted ?? "");
    // For a Paste button. The browser may ask the person first.
    return navigator.clipboard
      .readText()
      .catch(() => "")
      .then((text) => runtime.allocateUTF8(text));
  }),
};
