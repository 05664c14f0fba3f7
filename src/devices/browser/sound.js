// The browser mixes the clips, so a slow frame does not break them up.
import { PACKS, fetchQuietly } from "./packs.js";
import { runtime } from "./program.js";

/** @type {GainNode | undefined} There is none until a tap or a key allows it. */
let speaker;
let open = false;
let loudness = 1;
/** @type {Set<AudioBufferSourceNode>} */
const playing = new Set();
/** @type {"none" | "fetching" | "failed"} */
let download = "none";

function followOpening() {
  const context = /** @type {AudioContext | undefined} */ (speaker?.context);
  (open ? context?.resume() : context?.suspend())?.catch(() => {});
}

function allow() {
  if (navigator.userActivation?.hasBeenActive === false || !window.AudioContext) return;
  if (!speaker) {
    speaker = new AudioContext().createGain();
    speaker.gain.value = loudness;
    speaker.connect(speaker.context.destination);
    // Safari lets it start unasked later only if it has once been started by a tap.
    /** @type {AudioContext} */ (speaker.context).resume().then(followOpening, () => {});
  } else if (open) {
    followOpening(); // a call or an alarm may have stopped it
  }
}

export function watchForFirstTap() {
  for (const type of ["mousedown", "pointerup", "touchend", "keydown"]) {
    addEventListener(type, allow, { capture: true });
  }
}

export const soundImports = {
  page_open_sound() {
    if (PACKS.sounds.unpacked) {
      open = true;
      followOpening();
      return 1;
    }
    if (download === "none") {
      download = "fetching";
      fetchQuietly(PACKS.sounds).then((came) => (download = came ? "none" : "failed"));
    }
    if (download === "fetching") return 0;
    download = "none";
    return -1;
  },
  page_close_sound() {
    playing.forEach((source) => source.stop());
    open = false;
    followOpening();
  },
  /** @param {number} share */
  page_set_loudness(share) {
    loudness = share;
    if (speaker) speaker.gain.value = share;
  },
  /** @type {(samples: number, count: number, rate: number) => void} */
  page_play(samples, count, rate) {
    if (!speaker || !count) return;
    const source = speaker.context.createBufferSource();
    const buffer = speaker.context.createBuffer(1, count, rate);
    const [from, to] = [
      new Int16Array(runtime.HEAPU8.buffer, samples, count),
      buffer.getChannelData(0),
    ];
    for (let i = 0; i < count; i++) to[i] = from[i] / 32768;
    source.buffer = buffer;
    source.connect(speaker);
    source.onended = () => playing.delete(source);
    playing.add(source);
    source.start();
  },
};
