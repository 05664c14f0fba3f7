// The board's picture with the pieces on it, fitted to its room or following the play from close by.
/** @import {Board, Point, State} from "./protocol.js" */
/** @import {Moment} from "./playback.js" */
/** @import {Pose} from "./poses.js" */
import { figure, fill, inColor, make, part } from "./dom.js";
import { clamp, posesAtRest, posesDuring } from "./poses.js";

// In CSS pixels: a square too small to read, and one seen from close by.
const TINY_CELL = 24;
const CLOSE_CELL = 64;

const viewport = part("viewport");
const world = part("world");
const room = { width: 0, height: 0 };
/** @type {?boolean} Null until the guest chooses. */
let wantsClose = null;

/** @param {() => void} redraw */
export function watchBoard(redraw) {
  new ResizeObserver(([{ contentRect }]) => {
    room.width = contentRect.width;
    room.height = contentRect.height;
    redraw();
  }).observe(viewport);
  part("zoom").addEventListener("click", () => {
    wantsClose = !viewport.classList.contains("close");
    redraw();
  });
}

/**
 * Puts the start pad below the board or beside it, whichever leaves the board larger.
 * @param {Board} board
 * @param {number} seats
 */
function arrange(board, seats) {
  const thick = Math.min(Math.max(board.width, board.height) / 10, 1.2 * board.cell);
  const gap = thick / 8;
  const below = { width: board.width, height: board.height + gap + thick };
  const beside = { width: board.width + gap + thick, height: board.height };
  const fit = (/** @type {typeof room} */ size) =>
    Math.min(room.width / size.width, room.height / size.height);
  const upright = fit(beside) > fit(below);
  const word = thick * (upright ? 0.5 : 1.5);
  const step = Math.min(
    thick * 0.9,
    ((upright ? board.height : board.width) - word - 2 * gap) / seats,
  );
  const long = word + seats * step + gap;
  const box = upright
    ? { x: -gap - thick, y: board.height - long - gap, width: thick, height: long }
    : { x: gap, y: board.height + gap, width: long, height: thick };
  const pad = Array.from({ length: seats }, (_, seat) => {
    /** @type {Point} */
    const foot = upright
      ? [box.x + thick / 2, box.y + word + (seat + 1) * step]
      : [box.x + word + (seat + 0.5) * step, box.y + (thick + step) / 2];
    return foot;
  });
  const size = upright ? beside : below;
  const left = upright ? box.x : 0;
  return {
    stage: { board, pad, padSize: step },
    box,
    upright,
    thick,
    left,
    size,
    scale: fit(size),
  };
}

/**
 * @param {HTMLElement} element
 * @param {{x: number, y: number, width: number, height: number}} box
 * @param {number} scale
 */
function place(element, box, scale) {
  element.style.left = `${box.x * scale}px`;
  element.style.top = `${box.y * scale}px`;
  element.style.width = `${box.width * scale}px`;
  element.style.height = `${box.height * scale}px`;
}

/**
 * How far to shift a world along one side, to bring `focus` as near the middle as its edges allow.
 * @type {(room: number, length: number, focus: number) => number}
 */
const shift = (room, length, focus) =>
  length <= room ? (room - length) / 2 : clamp(room / 2 - focus, room - length, 0);

/** @type {(piece: HTMLElement, pose: Pose, scale: number) => void} */
function pose(piece, { x, y, size, lift, lean, squash }, scale) {
  const side = size * scale;
  piece.style.width = piece.style.height = `${side}px`;
  piece.style.transform = `translate(${x * scale - side / 2}px, ${y * scale - side}px)`;
  const body = /** @type {HTMLElement} */ (piece.firstElementChild);
  body.style.transform = `translateY(${(squash * side) / 2 - lift * scale}px) rotate(${lean}rad) scale(${1 + squash}, ${1 - squash})`;
}

/** @type {(state: State, board: Board, scale: number) => void} */
function markPicks({ picks }, { squares, cell }, scale) {
  fill(part("marks"), [picks, scale], () =>
    (picks ?? []).flatMap(({ landed, face }) => {
      if (!landed) return [];
      const [x, y] = squares[landed - 1];
      const mark = make("div", "mark", make("span", "", String(face)));
      place(mark, { x: x - cell / 2, y: y - cell / 2, width: cell, height: cell }, scale);
      return [mark];
    }),
  );
}

/**
 * @param {State} state
 * @param {Board} board
 * @param {Moment} moment
 * @param {boolean} calm With reduced motion, a piece is simply on each square in turn.
 */
export function drawBoard(state, board, moment, calm) {
  if (!room.width || !room.height) return;
  const { stage, box, upright, thick, left, size, ...whole } = arrange(board, state.seats.length);
  const close = wantsClose ?? whole.scale * board.cell < TINY_CELL;
  const scale = close ? Math.max(CLOSE_CELL / board.cell, 1.5 * whole.scale) : whole.scale;
  viewport.classList.toggle("close", close);
  part("zoom").setAttribute("aria-pressed", String(close));

  place(part("board"), { x: 0, y: 0, width: board.width, height: board.height }, scale);
  place(part("pad"), box, scale);
  part("pad").classList.toggle("upright", upright);
  part("pad").style.fontSize = `${thick * scale}px`;
  markPicks(state, board, scale);

  const { beat, squares, t } = moment;
  const poses =
    beat && !calm
      ? posesDuring(stage, beat, squares, t)
      : posesAtRest(stage, beat && t >= 0.5 ? beat.squares : squares);
  const active = state.move?.player ?? state.turn;
  const pieces = part("pieces");
  fill(
    pieces,
    state.seats.map((seat) => [seat.picture, seat.color]),
    () => state.seats.map((seat) => inColor(make("div", "piece", figure(seat.picture, 0)), seat)),
  );
  poses.forEach((one, seat) => {
    const piece = /** @type {HTMLElement} */ (pieces.children[seat]);
    pose(piece, one, scale);
    piece.classList.toggle("active", seat === active);
    piece.style.zIndex = String(beat?.player === seat ? 99999 : Math.round(one.y));
    /** @type {HTMLElement} */ (piece.firstElementChild).style.setProperty(
      "--mood",
      String(moment.moods[seat]),
    );
  });

  const focus = poses[active ?? 0] ?? { x: 0, y: 0, size: 0 };
  const x = shift(room.width, size.width * scale, (focus.x - left) * scale) - left * scale;
  const y = shift(room.height, size.height * scale, (focus.y - focus.size / 2) * scale);
  world.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px)`;
}
