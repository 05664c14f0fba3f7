// The page's playback, with no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Playback } from "../../../assets/guests/playback.js";

const beat = (kind, start, ...track) => ({ kind, start, seconds: 1, poses: [track] });
const beats = [
  beat("throw", 0, [30, 5, 8]),
  beat("hop", 1, [30, 5, 8], [35, 5, 8, 4, 10, -6], [40, 5, 8]),
  beat("slide", 2, [40, 5, 8], [10, 5, 8]),
];
const moving = (changes, phase = "moving") => ({
  phase,
  move: { id: 1, elapsed: 0, until: 3, speed: 1, beats, ...changes },
});

function played(state, milliseconds, calm) {
  const playback = new Playback();
  playback.take(state, 0);
  const { beat, t, poses, playing } = playback.moment(state, milliseconds, calm);
  return [beat.kind, t, poses[0].join(), playing];
}

test("a move plays from where the host is, at the host's speed", () => {
  assert.deepEqual(played(moving(), 1500), ["hop", 0.5, "35,5,8,4,10,-6", true]);
  assert.deepEqual(played(moving({ elapsed: 1.5, speed: 2 }), 500), [
    "slide",
    0.5,
    "25,5,8,0,0,0",
    true,
  ]);
  assert.deepEqual(played(moving({ elapsed: 0.5 }, "paused"), 9000), [
    "throw",
    0.5,
    "30,5,8,0,0,0",
    false,
  ]);
});

test("a move that holds gives nothing away, and asks for no more frames", () => {
  assert.deepEqual(played(moving({ until: 2 }), 9000), ["hop", 1, "40,5,8,0,0,0", false]);
});

test("a late state does not pull a move back, but a stalled host does", () => {
  const playback = new Playback();
  playback.take(moving(), 0);
  playback.take(moving({ elapsed: 1.4 }), 1500);
  assert.equal(playback.timeAt(1500), 1.5);
  playback.take(moving({ elapsed: 1.4 }), 2500);
  assert.equal(playback.timeAt(2500), 1.4);
});

test("a piece is blended between the host's poses, or with reduced motion is at one end", () => {
  assert.equal(played(moving(), 1250)[2], "32.5,5,8,2,5,-3");
  assert.equal(played(moving(), 1250, true)[2], "30,5,8,0,0,0");
  assert.equal(played(moving(), 1750, true)[2], "40,5,8,0,0,0");
});
