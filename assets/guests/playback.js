// Plays the host's move against this device's clock.
/** @import {Beat, State} from "./protocol.js" */
import { clamp } from "./poses.js";

/**
 * What shows at one instant. `squares` are as the beat starts, and `t` is how far it has gone.
 * @typedef {{squares: number[], moods: number[], beat: ?Beat, t: number, playing: boolean}} Moment
 */

// Less than this is only the network's delay, and correcting it would make a piece stutter.
const DRIFT_SECONDS = 0.3;

export class Playback {
  /** @type {?number} */
  id = null;
  time = 0;
  since = 0;
  speed = 0;
  until = 0;

  /** @param {number} now In milliseconds. */
  timeAt(now) {
    return Math.min(this.time + (this.speed * (now - this.since)) / 1000, this.until);
  }

  /**
   * @param {State} state
   * @param {number} now
   */
  take({ move, phase }, now) {
    if (move) {
      const reached = this.timeAt(now);
      const inStep = move.id === this.id && Math.abs(reached - move.elapsed) < DRIFT_SECONDS;
      this.time = inStep ? reached : move.elapsed;
      this.since = now;
      this.speed = phase === "paused" ? 0 : move.speed;
      this.until = move.until;
    }
    this.id = move?.id ?? null;
  }

  /**
   * @param {State} state
   * @param {number} now
   * @returns {Moment}
   */
  moment({ move, seats }, now) {
    const squares = seats.map((seat) => seat.square);
    if (!move?.beats.length) {
      return { squares, moods: seats.map((seat) => seat.mood), beat: null, t: 0, playing: false };
    }
    const time = this.timeAt(now);
    // A move that holds between two beats must not give away the second.
    const index = Math.max(move.beats.filter((beat) => beat.start < time - 0.001).length - 1, 0);
    const beat = move.beats[index];
    return {
      squares: move.beats[index - 1]?.squares ?? squares,
      moods: beat.moods,
      beat,
      t: beat.seconds > 0 ? clamp((time - beat.start) / beat.seconds) : 1,
      playing: this.speed > 0 && time < this.until,
    };
  }
}
