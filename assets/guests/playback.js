// Plays the host's move against this device's clock.
/** @import {Beat, Pose, State} from "./protocol.js" */

/**
 * What shows at one instant. `t` is how far the beat has gone.
 * @typedef {{poses: Pose[], moods: number[], beat: ?Beat, t: number, playing: boolean, calm: boolean}} Moment
 */

// Less than this is only the network's delay, and correcting it would make a piece stutter.
const DRIFT_SECONDS = 0.3;

/** @type {(track: Pose[], t: number) => Pose} */
function blend(track, t) {
  const along = t * (track.length - 1);
  const [from, to] = [track[Math.floor(along)], track[Math.ceil(along)]];
  return [0, 1, 2, 3, 4, 5].map(
    (i) => (from[i] ?? 0) * (1 - (along % 1)) + (to[i] ?? 0) * (along % 1),
  );
}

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
   * @param {boolean} calm With reduced motion, a piece is simply on each square in turn.
   * @returns {Moment}
   */
  moment({ move, seats }, now, calm) {
    if (!move?.beats.length) {
      const poses = seats.map((seat) => seat.pose ?? []);
      return {
        poses,
        moods: seats.map((seat) => seat.mood),
        beat: null,
        t: 0,
        playing: false,
        calm,
      };
    }
    const time = this.timeAt(now);
    // A move that holds between two beats must not give away the second.
    const index = Math.max(move.beats.filter((beat) => beat.start < time - 0.001).length - 1, 0);
    const beat = move.beats[index];
    const t = beat.seconds > 0 ? Math.min(Math.max((time - beat.start) / beat.seconds, 0), 1) : 1;
    return {
      poses: beat.poses.map((track) => blend(track, calm ? Math.round(t) : t)),
      moods: beat.moods,
      beat,
      t,
      playing: this.speed > 0 && time < this.until,
      calm,
    };
  }
}
