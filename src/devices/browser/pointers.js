// The mouse, fingers, pens and controllers.
import { wake, wakeNow } from "./clock.js";
import { call } from "./program.js";
import { canvas, placeOf } from "./screen.js";

// As in input_system_browser.c.
const [MOVED, PRESSED, RELEASED, LEFT] = [0, 1, 2, 3];
const PIXELS_A_NOTCH = 100;
const LINES_A_NOTCH = 3;

function watchMouse() {
  let pressed = false;
  /** @type {(change: number, event: MouseEvent) => void} */
  const send = (change, event) => {
    call("browser_mouse", change, ...placeOf(event), event.detail);
    (change === PRESSED || change === RELEASED ? wakeNow : wake)();
  };
  canvas.addEventListener("mousedown", (event) => {
    if (event.button !== 0) return;
    event.preventDefault(); // which would take the focus from the text field
    window.focus(); // for a page in a frame
    pressed = true;
    send(PRESSED, event);
  });
  // A drag goes on outside the page.
  addEventListener("mousemove", (event) => send(MOVED, event));
  addEventListener("mouseup", (event) => {
    if (event.button !== 0 || !pressed) return;
    pressed = false;
    send(RELEASED, event);
  });
  canvas.addEventListener("mouseleave", (event) => pressed || send(LEFT, event));
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      call("browser_wheel", -event.deltaY / (event.deltaMode ? LINES_A_NOTCH : PIXELS_A_NOTCH));
      wake();
    },
    { passive: false },
  );
}

function watchFingers() {
  /** @type {Set<number>} */
  const touching = new Set();
  const changes = /** @type {const} */ ([
    ["pointerdown", PRESSED],
    ["pointermove", MOVED],
    ["pointerup", RELEASED],
    ["pointercancel", RELEASED],
  ]);
  for (const [type, change] of changes) {
    canvas.addEventListener(type, (event) => {
      if (event.pointerType === "mouse") return;
      if (change === PRESSED) touching.add(event.pointerId);
      if (!touching.has(event.pointerId)) return; // a pen that hovers
      if (change === RELEASED) touching.delete(event.pointerId);
      event.preventDefault(); // or it would come again as the mouse
      // One that the system took over is let go outside, so that it clicks nothing.
      const place = type === "pointercancel" ? [-1, -1] : placeOf(event);
      call("browser_finger", change, ...place, event.pointerId);
      (change === MOVED ? wake : wakeNow)();
    });
  }
  // Or Safari would zoom at a double tap, and close the keyboard.
  canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}

export function watchPointers() {
  watchMouse();
  watchFingers();
  addEventListener("gamepadconnected", wake); // SDL reads them itself
}
