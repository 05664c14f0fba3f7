// The page's playback and poses, with no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Playback } from "../../../assets/guests/playback.js";
import { posesAtRest, posesDuring } from "../../../assets/guests/poses.js";

// Four squares in a row, and a snake from 4 to 1 that bows far below them.
const squares = [50, 150, 250, 350].map((x) => [x, 50]);
const jumps = [{ from: 4, to: 1, points: [squares[3], [200, 400], squares[0]] }];
const pad = [0, 1, 2, 3, 4, 5].map((seat) => [60 * seat, 600]);
const stage = { board: { cell: 100, squares, jumps }, pad, padSize: 60 };

const beat = (kind, start, from, to) => ({
  kind,
  start,
  seconds: 1,
  player: 0,
  from,
  to,
  squares: [to, 1],
  moods: [0, 0],
});
const beats = [beat("throw", 0, 3, 3), beat("hop", 1, 3, 4), beat("slide", 2, 4, 1)];
const moving = (changes, phase = "moving") => ({
  phase,
  seats: [{ square: 3 }, { square: 1 }],
  move: { id: 1, elapsed: 0, until: 3, speed: 1, beats, ...changes },
});

function played(state, milliseconds) {
  const playback = new Playback();
  playback.take(state, 0);
  const { beat, t, squares, playing } = playback.moment(state, milliseconds);
  return [beat.kind, t, squares, playing];
}

test("a move plays from where the host is, at the host's speed", () => {
  assert.deepEqual(played(moving(), 1500), ["hop", 0.5, [3, 1], true]);
  assert.deepEqual(played(moving({ elapsed: 1.5, speed: 2 }), 500), ["slide", 0.5, [4, 1], true]);
  assert.deepEqual(played(moving({ elapsed: 0.5 }, "paused"), 9000), ["throw", 0.5, [3, 1], false]);
});

test("a move that holds gives nothing away, and asks for no more frames", () => {
  assert.deepEqual(played(moving({ until: 2 }), 9000), ["hop", 1, [3, 1], false]);
});

test("a late state does not pull a move back, but a stalled host does", () => {
  const playback = new Playback();
  playback.take(moving(), 0);
  playback.take(moving({ elapsed: 1.4 }), 1500);
  assert.equal(playback.timeAt(1500), 1.5);
  playback.take(moving({ elapsed: 1.4 }), 2500);
  assert.equal(playback.timeAt(2500), 1.4);
});

test("every way of moving begins and ends where the pieces rest", () => {
  for (const kind of ["hop", "stride", "climb", "slide", "return", "bump", "one of a later host"]) {
    const acted = beat(kind, 0, 4, 1);
    for (const [t, resting] of [
      [0, [4, 1]],
      [1, acted.squares],
    ]) {
      posesDuring(stage, acted, [4, 1], t).forEach((pose, seat) => {
        const rest = posesAtRest(stage, resting)[seat];
        assert.ok(
          Math.hypot(pose.x - rest.x, pose.y - rest.y, pose.lift) < 0.01,
          `${kind} at ${t}`,
        );
      });
    }
  }
});

test("a slide follows the snake's own curve", () => {
  const [{ x, y, size }] = posesDuring(stage, beats[2], [4, 1], 0.5);
  assert.equal(x, 200);
  assert.ok(y > 400 && y - size < 400);
});

test("pieces that share a square each have a place in it", () => {
  for (let count = 1; count <= 6; count++) {
    const poses = posesAtRest(stage, Array(count).fill(2));
    poses.forEach((pose, seat) => {
      assert.ok(Math.abs(pose.x - 150) <= 50 && Math.abs(pose.y - 50) <= 50);
      for (const other of poses.slice(0, seat)) {
        assert.ok(Math.hypot(pose.x - other.x, pose.y - other.y) > pose.size / 2);
      }
    });
  }
});
