// What a phone needs looking after: its screen, its Back button, fingers and a weak signal.
import { part } from "./dom.js";

const DOUBLE_TAP_MS = 600;
const PICTURE_RETRY_MS = 2000;
const AWAKE_MS = 5 * 60000;

/** @type {?Promise<?WakeLockSentinel>} */
let screenLock = null;
let bedtime = 0;

/**
 * Keeps the screen on for some minutes more, or lets it sleep. A browser may refuse, and offers
 * this only over HTTPS.
 * @param {boolean} wanted
 */
export function keepAwake(wanted) {
  clearTimeout(bedtime);
  if (wanted && !document.hidden) {
    screenLock ??= navigator.wakeLock?.request("screen").catch(() => (screenLock = null));
    bedtime = setTimeout(keepAwake, AWAKE_MS, false);
  } else {
    screenLock?.then((lock) => lock?.release());
    screenLock = null;
  }
}

/** @typedef {?("form"|"board")} View */
/** @type {View} What the guest has opened. It is a step of the history, for Back. */
export let opened = history.state;

/** @param {View} view Null closes what is open. */
export function openView(view) {
  if (view) history[opened ? "replaceState" : "pushState"](view, "");
  else if (opened) history.back();
  opened = view;
}

// A press changes what is under the finger, so that spot takes no other until the finger rests.
function shieldPresses() {
  const shield = part("shield");
  let lowering = 0;
  /** @param {MouseEvent} press */
  const raise = ({ clientX, clientY }) => {
    shield.hidden = false;
    shield.style.transform = `translate(${clientX}px, ${clientY}px)`;
    clearTimeout(lowering);
    lowering = setTimeout(() => (shield.hidden = true), DOUBLE_TAP_MS);
  };
  shield.addEventListener("pointerdown", raise);
  shield.addEventListener("mousedown", (press) => press.preventDefault()); // the focus stays
  document.addEventListener("click", (press) => {
    const target = /** @type {Element} */ (press.target);
    if (press.detail && target.closest(".button, .mark, #dice")) raise(press);
  });
}

/** @param {() => void} onBack */
export function watchDevice(onBack) {
  shieldPresses();
  window.addEventListener("popstate", () => {
    opened = history.state;
    onBack();
  });
  document.addEventListener("visibilitychange", () => keepAwake(false));
  /** @param {Event} failure */
  const askAgain = ({ target }) => {
    if (!(target instanceof HTMLImageElement)) return;
    setTimeout(
      () => target.isConnected && target.setAttribute("src", target.src),
      PICTURE_RETRY_MS,
    );
  };
  document.addEventListener("error", askAgain, true);
}
