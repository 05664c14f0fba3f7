// When the program runs. While it sleeps the page asks for no frames.
import { awaiting } from "./program.js";

/** @type {(() => void) | null} */
let endSleep = null;
/** @type {(() => void) | null} */
let endFrameWait = null;
let hurried = false;

/** Tells the program that an event is in its queue. */
export function wake() {
  endSleep?.();
}

/**
 * The same, without waiting for the screen. Safari opens a keyboard or a file picker only while it
 * is still handling the tap.
 */
export function wakeNow() {
  hurried = !endFrameWait;
  endFrameWait?.();
  wake();
}

export const clockImports = {
  page_await_time: awaiting((seconds) => new Promise((done) => setTimeout(done, seconds * 1000))),
  page_await_event: awaiting(
    (seconds) =>
      new Promise((done) => {
        const timer = seconds < Infinity ? setTimeout(wake, Math.ceil(seconds * 1000)) : undefined;
        endSleep = () => {
          clearTimeout(timer);
          endSleep = null;
          done();
        };
      }),
  ),
  page_await_frame: awaiting(() => {
    if (hurried) return void (hurried = false);
    return new Promise((done) => {
      const request = requestAnimationFrame(() => endFrameWait?.());
      endFrameWait = () => {
        cancelAnimationFrame(request);
        endFrameWait = null;
        done();
      };
    });
  }),
};
