// Where each piece stands during a beat, in pixels of the board's picture. Geometry only: which
// squares a piece visits is for the host's beats to say.
/** @import {Beat, Board, Point} from "./protocol.js" */

/** @typedef {{x: number, y: number, size: number, lift: number, lean: number, squash: number}} Pose */
/** @typedef {{board: Board, pad: Point[], padSize: number}} Stage `pad` has a foot for each seat. */

// How a crowd shares a square: the size of each, and each foot from the middle, in squares.
// prettier-ignore
const CROWDS = [
  { size: 1.0, feet: [[0.1, 0.48]] },
  { size: 0.86, feet: [[-0.24, 0.48], [0.26, 0.44]] },
  { size: 0.76, feet: [[-0.28, 0.49], [0.06, 0.1], [0.3, 0.49]] },
  { size: 0.68, feet: [[-0.3, 0.49], [-0.1, 0.02], [0.14, 0.49], [0.34, 0.02]] },
  { size: 0.62, feet: [[-0.36, 0.49], [-0.18, 0], [0, 0.49], [0.2, 0], [0.36, 0.49]] },
  { size: 0.6, feet: [[-0.36, 0.49], [-0.36, 0], [0, 0.49], [0, 0], [0.36, 0.49], [0.36, 0]] },
];
const UPRIGHT = { lift: 0, lean: 0, squash: 0 };
const FLIGHT = 0.78; // of a hop; the rest is its landing

/** @param {number} t */
export const clamp = (t, least = 0, most = 1) => Math.min(Math.max(t, least), most);
/** @param {number} t */
const smooth = (t) => clamp(t) ** 2 * (3 - 2 * clamp(t));
/** @param {number} t */
const arc = (t) => 4 * t * (1 - t);
/** @type {(from: number, to: number, t: number) => number} */
const mix = (from, to, t) => from + (to - from) * t;

/**
 * @param {Stage} stage
 * @param {number[]} squares
 * @returns {Pose[]}
 */
export function posesAtRest({ board, pad, padSize }, squares) {
  return squares.map((square, seat) => {
    if (square === 0) return { x: pad[seat][0], y: pad[seat][1], size: padSize, ...UPRIGHT };
    const crowd = squares.flatMap((other, index) => (other === square ? [index] : []));
    const { size, feet } = CROWDS[crowd.length - 1];
    const [across, down] = feet[crowd.indexOf(seat)];
    const [x, y] = board.squares[square - 1];
    const { cell } = board;
    return { x: x + across * cell, y: y + down * cell, size: size * cell, ...UPRIGHT };
  });
}

/** @type {(from: Pose, to: Pose, t: number) => Pose} */
const between = (from, to, t) => ({
  x: mix(from.x, to.x, t),
  y: mix(from.y, to.y, t),
  size: mix(from.size, to.size, t),
  ...UPRIGHT,
});

/** @type {(from: Pose, to: Pose, t: number, height: number) => Pose} */
function hop(from, to, t, height) {
  const flown = clamp(t / FLIGHT);
  return {
    ...between(from, to, flown),
    lift: height * arc(flown),
    squash: t < FLIGHT ? -0.07 * arc(flown) : 0.15 * arc((t - FLIGHT) / (1 - FLIGHT)),
    lean: 0.14 * arc(flown) * clamp((to.x - from.x) / from.size, -1, 1),
  };
}

/** @type {(from: Pose, to: Pose, t: number) => Pose} */
function fling(from, to, t) {
  const height = 0.6 * from.size + 0.16 * Math.hypot(to.x - from.x, to.y - from.y);
  const spin = (to.x < from.x ? -2 : 2) * Math.PI;
  return { ...hop(from, to, t, height), lean: spin * smooth(t / FLIGHT) };
}

/**
 * The piece's middle follows the points. It gets on and off over the first and last stretch.
 * @type {(points: Point[], from: Pose, to: Pose, along: number) => Pose}
 */
function ride(points, from, to, along) {
  const last = points.length - 1;
  const index = Math.min(Math.floor(along * last), last - 1);
  const t = along * last - index;
  const pose = between(from, to, along);
  const on = smooth(Math.min(along, 1 - along) / 0.15);
  const rest = along < 0.5 ? from : to;
  const x = mix(points[index][0], points[index + 1][0], t);
  const y = mix(points[index][1], points[index + 1][1], t) + 0.35 * pose.size;
  return { ...pose, x: mix(rest.x, x, on), y: mix(rest.y, y, on) };
}

/** @type {(board: Board, beat: Beat, from: Pose, to: Pose, t: number) => Pose} */
function jumpPose(board, beat, from, to, t) {
  const points = board.jumps.find((jump) => jump.from === beat.from)?.points;
  if (!points) return fling(from, to, t);
  if (beat.kind === "slide") {
    const lean = 0.4 * Math.sin(t * 4 * Math.PI) * arc(t);
    return { ...ride(points, from, to, smooth(t)), lean, squash: 0.08 * arc(t) };
  }
  const pulls = clamp(
    Math.round((2 * Math.hypot(to.x - from.x, to.y - from.y)) / board.cell),
    2,
    20,
  );
  const pull = Math.floor(t * pulls);
  const effort = t * pulls - pull;
  const lean = (pull % 2 ? 0.12 : -0.12) * arc(effort);
  return { ...ride(points, from, to, (pull + smooth(effort)) / pulls), lean };
}

/** @type {(board: Board, beat: Beat, from: Pose, to: Pose, t: number) => Pose} */
function actorPose(board, beat, from, to, t) {
  const sway = (/** @type {number} */ times) => Math.sin(t * times * Math.PI);
  switch (beat.kind) {
    case "hop":
    case "hurray":
      return hop(from, to, t, 0.42 * board.cell);
    case "stride":
    case "sign":
      return hop(from, to, t, 0.16 * board.cell);
    case "climb":
    case "slide":
      return jumpPose(board, beat, from, to, t);
    case "return":
      return fling(from, to, t);
    case "cheer":
      return hop(from, to, (t * 3) % 1, 0.45 * board.cell);
    case "twirl":
      return { ...hop(from, to, t, 0.4 * board.cell), lean: 2 * Math.PI * smooth(t) };
    case "bite":
      return { ...from, lift: 0.62 * board.cell * Math.sqrt(arc(t)), lean: 0.12 * sway(8) };
    case "daze":
      return { ...from, lean: 0.3 * sway(3) * (1 - t), squash: 0.2 * arc(clamp(3 * t)) };
    case "refuse":
      return { ...from, lean: 0.26 * sway(5) * Math.sqrt(arc(t)) };
    case "doze":
    case "pass":
      return { ...from, lean: 0.2 * arc(t), squash: 0.06 * sway(4) };
    default:
      return between(from, to, smooth(t));
  }
}

/**
 * @param {Stage} stage
 * @param {Beat} beat
 * @param {number[]} before Everybody's squares as it starts.
 * @param {number} t From 0 to 1.
 */
export function posesDuring(stage, beat, before, t) {
  const ends = posesAtRest(stage, beat.squares);
  return posesAtRest(stage, before).map((from, seat) => {
    const moves = before[seat] !== beat.squares[seat];
    if (beat.kind === "bump" && moves) return fling(from, ends[seat], t);
    if (seat === beat.player) return actorPose(stage.board, beat, from, ends[seat], t);
    return between(from, ends[seat], smooth(t));
  });
}
