// The browser mixes the clips, so a slow frame does not break them up.
import { runtime } from "./program.js";

/** @type {GainNode | undefined} There is none until a tap or a key allows it. */
let speaker;
let open = false;
let loudness = 1;
/** @type {Set<AudioBufferSourceNode>} */
const playing = new Set();

function followOpening() {
  const context = /** @type {AudioContext | undefined} */ (speaker?.context);
  (open ? context?.resume() : context?.suspend())?.catch(() => {});
}

/**
 * Keeps sounds that come together from clipping.
 * @param {BaseAudioContext} context
 * @returns {AudioNode} The way to the speakers.
 */
function limiterOf(context) {
  const limits = { threshold: -3, knee: 0, ratio: 20, attack: 0, release: 0.2 };
  const limiter = new DynamicsCompressorNode(context, limits);
  // A compressor makes everything louder, by 1.7 dB with these limits.
  limiter.connect(new GainNode(context, { gain: 0.85 })).connect(context.destination);
  return limiter;
}

function allow() {
  if (navigator.userActivation?.hasBeenActive === false || !window.AudioContext) return;
  if (!speaker) {
    speaker = new AudioContext().createGain();
    speaker.gain.value = loudness;
    speaker.connect(limiterOf(speaker.context));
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
    open = true;
    followOpening();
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
