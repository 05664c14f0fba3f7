// The board's picture with the pieces on it, fitted to its room or following the play from close by.
/** @import {Act, Board, Pose, State} from "./protocol.js" */
/** @import {Moment} from "./playback.js" */
import { clamp, figure, fill, inColor, make, part, reveal } from "./dom.js";
import { nudgeToken } from "./words.js";

// In CSS pixels: a square too small to read, one seen from close by, and a tap that has slipped.
const TINY_CELL = 24;
const CLOSE_CELL = 64;
const SLIP = 8;

const viewport = part("viewport");
const room = { width: 0, height: 0 };
/** @type {?boolean} Null until the guest chooses. */
let wantsClose = null;
/** Where the picture's corner is in the viewport, and where the guest's own piece is on it. */
let corner = [0, 0];
let ownPiece = [0, 0];
/** @type {?number[]} Where the guest has put that corner. It stays until the next throw. */
let dragged = null;
let followed = "";

/** @param {() => void} redraw */
export function watchBoard(redraw) {
  new ResizeObserver(([{ contentRect }]) => {
    room.width = contentRect.width;
    room.height = contentRect.height;
    redraw();
  }).observe(viewport);
  /** @param {?number[]} to */
  const dragTo = (to) => {
    dragged = to;
    redraw();
  };
  part("zoom").onclick = () => {
    wantsClose = !viewport.classList.contains("close");
    dragTo(null);
  };
  part("mine").onclick = () =>
    dragTo([room.width / 2 - ownPiece[0], room.height / 2 - ownPiece[1]]);
  viewport.onpointerdown = (down) => {
    const [x, y] = corner;
    viewport.onpointermove = ({ clientX, clientY, buttons, pointerId }) => {
      const [across, along] = [clientX - down.clientX, clientY - down.clientY];
      if (!buttons || pointerId !== down.pointerId || Math.hypot(across, along) < SLIP) return;
      viewport.setPointerCapture(pointerId); // so that a drag is no press on a square
      dragTo([x + across, y + along]);
    };
  };
}

/** @type {(element: HTMLElement, box: number[], scale: number) => HTMLElement} */
function putAt(element, box, scale) {
  const [left, top, width, height] = box.map((length) => `${length * scale}px`);
  Object.assign(element.style, { left, top, width, height });
  return element;
}

/** @type {(state: State, board: Board, scale: number, act: Act) => void} */
function markPicks({ picks, you }, { squares, cell }, scale, act) {
  const may = you?.may.includes("pick");
  fill(part("marks"), [picks, scale, may], () =>
    (picks ?? []).flatMap(({ landed, steps, nudge }, choice) => {
      if (!landed) return [];
      const [x, y] = squares[landed - 1];
      const mark = make("div", may ? "mark offered" : "mark", make("span", "", String(steps)));
      mark.classList.toggle("nudged", nudge !== 0);
      if (may) mark.onclick = () => act("pick", choice);
      return [putAt(mark, [x - cell / 2, y - cell / 2, cell, cell], scale)];
    }),
  );
}

/**
 * The picture's own numbers are behind the pieces, so those of their squares are put in front.
 * @type {(state: State, board: Board, scale: number) => void}
 */
function numberSquares({ seats, move }, { squares, cell }, scale) {
  const resting = seats.filter((seat, index) => !seat.left && index !== move?.player);
  const taken = [...new Set(resting.map(({ square }) => square))].filter(
    (square) => square > 0 && square < squares.length && cell * scale >= TINY_CELL,
  );
  fill(part("numbers"), [taken, cell * scale, taken.map((square) => squares[square - 1])], () =>
    taken.map((square) => {
      const [x, y] = squares[square - 1];
      const tag = make("div", "", String(square));
      tag.style.fontSize = `${0.25 * cell * scale}px`;
      return putAt(tag, [x - 0.44 * cell, y - 0.42 * cell, 0.37 * cell, 0.27 * cell], scale);
    }),
  );
}

/** @type {(piece: HTMLElement, pose: Pose, mood: number, scale: number) => void} */
function posePiece(piece, [x, y, height, lift = 0, lean = 0, squashed = 0], mood, scale) {
  const [side, squash] = [height * scale, squashed / 100];
  piece.style.width = piece.style.height = `${side}px`;
  piece.style.transform = `translate(${x * scale - side / 2}px, ${y * scale - side}px)`;
  const { style } = /** @type {HTMLElement} */ (piece.firstElementChild);
  style.transform = `translateY(${0.4 * squash * side - lift * scale}px) rotate(${lean}deg) scale(${1 + squash}, ${1 - squash})`;
  style.setProperty("--mood", String(mood));
}

/**
 * A spent nudge rises over its piece, and then spins away.
 * @type {(moment: Moment, scale: number) => void}
 */
function flyToken({ poses, beat, t, calm }, scale) {
  const token = part("spent");
  reveal(token, beat?.kind === "nudge");
  if (beat?.kind !== "nudge") return;
  fill(token, beat.nudge, () => [nudgeToken(beat.nudge)]);
  const [x, y, height] = poses[beat.player].map((length) => length * scale);
  const size = 0.8 * height;
  const off = calm ? 0 : clamp(2 * t - 1, 0, 1);
  const grown = calm ? 1 : Math.min(4 * t, 1) * (1 - off * off);
  const top = Math.max(y - height - size, 0) - 2.5 * size * off * (2 - off);
  token.style.fontSize = `${size / 1.25}px`;
  token.style.transform = `translate(${x + size * (1.5 * off - 0.5)}px, ${top}px) rotate(${7 * off}rad) scale(${grown})`;
}

/**
 * Labels the guest's own piece, clear of its square's number, or the edge that it is beyond.
 * @type {(pose: Pose|undefined, cell: number, scale: number) => void}
 */
function markOwnPiece(pose, cell, scale) {
  const label = part("mine");
  reveal(label, pose);
  if (!pose) return;
  ownPiece = [pose[0] * scale, (pose[1] - Math.max(pose[2], 0.95 * cell) - (pose[3] ?? 0)) * scale];
  const { offsetWidth, offsetHeight } = label;
  const x = clamp(corner[0] + ownPiece[0] - offsetWidth / 2, 0, room.width - offsetWidth);
  const y = clamp(corner[1] + ownPiece[1] - offsetHeight, 0, room.height - offsetHeight);
  label.style.transform = `translate(${x}px, ${y}px)`;
}

/** @type {(room: number, length: number, wanted: number) => number} */
const withinEdges = (room, length, wanted) =>
  Math.round(length <= room ? (room - length) / 2 : clamp(wanted, room - length, 0));

/** @type {(state: State, board: Board, moment: Moment, act: Act) => void} */
export function drawBoard(state, board, moment, act) {
  if (!room.width || !room.height) return;
  const { poses, moods, beat } = moment;
  const { seats, move, turn, you } = state;
  const height = board.start[1] + board.start[3];
  const whole = Math.min(room.width / board.width, room.height / height);
  const close = wantsClose ?? whole * board.cell < TINY_CELL;
  const scale = close ? Math.max(CLOSE_CELL / board.cell, 1.5 * whole) : whole;
  viewport.classList.toggle("close", close);
  part("zoom").setAttribute("aria-pressed", String(close));

  putAt(part("board"), [0, 0, board.width, board.height], scale);
  putAt(part("pad"), board.start, scale).style.fontSize = `${board.start[3] * scale}px`;
  markPicks(state, board, scale, act);

  const active = move?.player ?? turn ?? 0;
  const pieces = part("pieces");
  fill(
    pieces,
    seats.map((seat) => [seat.picture, seat.color]),
    () => seats.map((seat) => inColor(make("div", "piece", figure(seat.picture, 0)), seat)),
  );
  poses.forEach((pose, seat) => {
    const piece = /** @type {HTMLElement} */ (pieces.children[seat]);
    posePiece(piece, pose, moods[seat], scale);
    piece.hidden = seats[seat].left;
    piece.classList.toggle("active", seat === active);
    piece.style.zIndex = String(beat?.player === seat ? 99999 : Math.round(pose[1]));
  });

  numberSquares(state, board, scale);
  flyToken(moment, scale);

  if (followed !== `${state.ticket} ${scale}`) dragged = null;
  followed = `${state.ticket} ${scale}`;
  const [x, y, tall] = poses[active];
  const offered = state.picks?.flatMap(({ landed }) => (landed ? [board.squares[landed - 1]] : []));
  const [one = [x, y - tall / 2], other = one] = offered ?? [];
  const wanted =
    dragged ?? [room.width, room.height].map((side, i) => (side - (one[i] + other[i]) * scale) / 2);
  corner = [
    withinEdges(room.width, board.width * scale, wanted[0]),
    withinEdges(room.height, height * scale, wanted[1]),
  ];
  viewport.classList.toggle("dragged", Boolean(dragged));
  part("world").style.transform = `translate(${corner[0]}px, ${corner[1]}px)`;
  // During the guest's pick, the label could hide a square that is offered, and then the token.
  const own = seats[you?.seat ?? -1];
  const busy = you?.may.includes("pick") || beat?.kind === "nudge";
  const labelled = you && !own?.computer && !own?.left && !busy;
  markOwnPiece(labelled ? poses[you.seat] : undefined, board.cell, scale);
}
