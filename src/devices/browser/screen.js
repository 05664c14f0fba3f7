// The canvas, with one of its pixels to each of the screen's.
import { wake } from "./clock.js";
import { byId, showCover, showIcon, showProgress, useLanguage } from "./notices.js";
import { fetchForOffline } from "./packs.js";
import { call, runtime, textAt } from "./program.js";

// Safari makes no larger canvas.
const MOST_PIXELS = 4096 * 4096;

export const canvas = /** @type {HTMLCanvasElement} */ (byId("game"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
let size = { width: 0, height: 0 };
let fullScreenComing = false;
let wantsLight = false;
/** @type {Promise<WakeLockSentinel | void> | undefined} */
let light;

/** @param {ResizeObserverSize} [exact] Not every browser says, nor always truly. */
function measure(exact) {
  const box = canvas.getBoundingClientRect();
  const ratio = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (box.width * box.height)));
  const pixels = (/** @type {number} */ length, said = Infinity) =>
    Math.max(Math.abs(said - length * ratio) < 2 ? said : Math.round(length * ratio), 1);
  return {
    width: pixels(box.width, exact?.inlineSize),
    height: pixels(box.height, exact?.blockSize),
  };
}

function repaint() {
  call("browser_screen_changed");
  wake();
}

/** @param {ResizeObserverSize} [exact] */
function follow(exact) {
  const before = size;
  size = measure(exact);
  if (size.width !== before.width || size.height !== before.height) repaint();
}

function followRatio() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followRatio, {
    once: true,
  });
  follow();
}

export function watchScreen() {
  size = measure();
  new ResizeObserver(([entry]) => follow(entry.devicePixelContentBoxSize?.[0])).observe(canvas);
  followRatio();
  canvas.addEventListener("contextrestored", repaint);
  document.addEventListener("fullscreenchange", repaint);
  document.addEventListener("visibilitychange", () => {
    light = undefined; // a hidden page loses it
    wantsLight = false;
    repaint();
  });
}

/**
 * @param {{ clientX: number, clientY: number }} event
 * @returns {[number, number]} In shares of the canvas's width and height.
 */
export function placeOf({ clientX, clientY }) {
  const box = canvas.getBoundingClientRect();
  return [(clientX - box.x) / box.width, (clientY - box.y) / box.height];
}

export const screenImports = {
  page_width: () => size.width,
  page_height: () => size.height,
  page_is_hidden: () => document.hidden,
  /** @type {(pixels: number, x: number, y: number, width: number, height: number) => void} */
  page_paint(pixels, x, y, width, height) {
    // Only now, since it clears the canvas.
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    const bytes = new Uint8ClampedArray(runtime.HEAPU8.buffer, pixels, 4 * width * height);
    context.putImageData(new ImageData(bytes, width, height), x, y);
  },
  page_begin() {
    showCover(false);
    showProgress(null);
    performance.mark("first-frame");
    showIcon();
    try {
      history.replaceState({ begun: true }, "");
    } catch {
      // A frame may not be allowed to.
    }
    fetchForOffline();
  },
  page_is_reloaded: () => Boolean(history.state?.begun),
  /** @type {(title: number, language: number) => void} */
  page_set_title(title, language) {
    if (document.title === textAt(title) && canvas.lang === textAt(language)) return;
    document.title = textAt(title);
    canvas.lang = textAt(language);
    canvas.setAttribute("aria-label", document.title);
    useLanguage([canvas.lang]);
  },
  page_is_full_screen: () => fullScreenComing || Boolean(document.fullscreenElement),
  /** @param {number} wanted */
  async page_set_full_screen(wanted) {
    fullScreenComing = Boolean(wanted);
    try {
      await (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
      // An iPhone has no such thing, and a frame may not be allowed it. The switch goes back.
    }
    fullScreenComing = false;
    repaint();
  },
  /** @param {number} wanted */
  page_keep_lit(wanted) {
    if (wantsLight === Boolean(wanted)) return;
    wantsLight = Boolean(wanted);
    light?.then((lock) => lock?.release());
    light = wanted ? navigator.wakeLock?.request("screen").catch(() => {}) : undefined;
  },
};
