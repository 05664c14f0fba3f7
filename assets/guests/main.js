// The guests' page: shows whatever state the host sends, and passes on what the guest presses.
/** @import {Action, Scene, Seat, State} from "./protocol.js" */
/** @import {View} from "./device.js" */
/** @import {Wish} from "./join.js" */
/** @import {Trouble} from "./link.js" */
/** @import {Notice} from "./notice.js" */
/** @import {Pass} from "./token.js" */
import { drawBoard, watchBoard } from "./board.js";
import { keepAwake, opened, openView, watchDevice } from "./device.js";
import { part, reveal, write } from "./dom.js";
import { complain, showJoin, watchJoin } from "./join.js";
import { follow, Refusal, request, stopFollowing } from "./link.js";
import { showNotice } from "./notice.js";
import { Playback } from "./playback.js";
import { showPodium } from "./podium.js";
import { showQuestion } from "./question.js";
import { showSeats } from "./seats.js";
import { showSunset } from "./sunset.js";
import { dropToken, heldToken, holdToken, recallToken } from "./token.js";
import { drawTurn, showTurn } from "./turn.js";
import { takeWords, word } from "./words.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const playback = new Playback();
/** @type {?{state: State, scene: Scene}} */
let latest = null;
/** @type {?Notice} */
let trouble = null;
/** @type {Seat|undefined} */
let ownSeat;
/** @type {?Pass} What another tab of this browser plays with. */
let othersPass = null;
/** @type {?{action: Action, ticket: number}} */
let pressed = null;
let removed = false;
let frame = 0;

/** @param {Scene} scene */
function dress({ palette, backdrop, board, moods, calm }) {
  const { style, classList } = document.documentElement;
  for (const [name, color] of Object.entries(palette)) {
    style.setProperty(`--${name.replace("_", "-")}`, color);
  }
  style.setProperty("--moods", String(moods));
  classList.toggle("calm", calm);
  part("backdrop").setAttribute("src", backdrop);
  // Now, so that the host has drawn it by the time that a name is typed.
  if (board) part("board").setAttribute("src", board.picture);
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", palette.background);
}

// Frames are asked for only while something moves.
function draw() {
  cancelAnimationFrame(frame);
  if (!latest || part("table").hidden) return;
  const { state, scene } = latest;
  const calm = scene.calm || reducedMotion.matches;
  const moment = playback.moment(state, performance.now(), calm);
  if (scene.board) drawBoard(state, scene.board, moment, act);
  drawTurn(state, scene, moment);
  if (moment.playing) frame = requestAnimationFrame(draw);
}

/** @type {(state: State, scene: Scene) => void} */
function showTable(state, scene) {
  const table = part("table");
  part("join").hidden = true;
  reveal(table, true);
  table.classList.toggle("lobby", !scene.board);
  showSeats(state, scene);
  showSunset(state);
  showQuestion(state, act);
  showPodium(state, opened === "board");
  const covered = !part("question").hidden || !part("podium").hidden;
  for (const under of table.querySelectorAll(":scope > :not(.cover)")) {
    under.toggleAttribute("inert", covered);
  }
  showTurn(state, scene, act);
  draw();
  if (!document.activeElement?.closest("#table :not([hidden])")) {
    part(covered ? (state.podium ? "winner" : "question-text") : "headline").focus({
      preventScroll: true,
    });
  }
}

function comeBack() {
  removed = false;
  show();
}

function changeName() {
  openView("form");
  show();
  part("name").focus();
}

/**
 * What a pupil sees in place of the table, until the lesson has begun and they are in it.
 * @type {(state: State) => ?Notice}
 */
function pupilNotice({ you, seats, class: lesson }) {
  if (!you || !lesson) return null;
  if (you.standing === "out") {
    return { kind: "out", offer: { word: "ask_in", take: () => join({ name: you.name }) } };
  }
  if (you.standing === "asking")
    return { kind: "asking", says: word("asking", { name: you.name }) };
  if (lesson.started || opened === "form") return null;
  return {
    kind: "lobby",
    says: word("lobby", { name: you.name }),
    detail: word("your_team", { name: seats[you.seat].name }),
    offer: you.standing === "joining" ? { word: "change_name", take: changeName } : undefined,
  };
}

function show() {
  const standing = latest?.state.you?.standing;
  if (standing && standing !== "joining" && opened === "form") openView(null);
  reveal(part("change"), !standing);
  const farewell = { kind: "removed", offer: { word: "come_back", take: comeBack } };
  const notice = trouble ?? (removed ? farewell : latest && pupilNotice(latest.state));
  showNotice(notice, ownSeat);
  if (!latest) return;
  const { state, scene } = latest;
  if (!state.you || (opened === "board" && !state.podium)) openView(null);
  if (removed || pupilNotice(state)) {
    part("table").hidden = part("join").hidden = true;
  } else if (state.you && opened !== "form") {
    showTable(state, scene);
  } else {
    part("table").hidden = true;
    reveal(part("carry-on"), othersPass);
    write(part("carry-on"), word("carry_on", { name: othersPass?.name ?? "" }));
    showJoin(state, scene);
  }
}

/** @type {(state: State, scene: Scene) => void} */
function takeState(state, scene) {
  if (scene !== latest?.scene) dress(scene);
  latest = { state, scene };
  trouble = null;
  ownSeat = state.seats[state.you?.seat ?? -1] ?? ownSeat;
  if (!state.you && heldToken()) {
    removed = true;
    dropToken();
  }
  // A state that crossed a press on its way must not offer the same button again.
  if (state.you && state.ticket === pressed?.ticket) {
    state.you.may = state.you.may.filter((action) => action !== pressed?.action);
  }
  keepAwake(Boolean(state.you) && state.phase !== "paused" && state.phase !== "over");
  takeWords(state);
  playback.take(state, performance.now());
  show();
}

/** @param {Trouble} met */
function takeTrouble(met) {
  if (["lost", "gone"].includes(met.kind) && trouble?.kind === "ended") return;
  if (met.kind !== "lost") keepAwake(false);
  const offer = met.kind === "elsewhere" ? { word: "play_here", take: connect } : undefined;
  trouble = { ...met, offer };
  pressed = null;
  withdrawActions();
}

function withdrawActions() {
  if (latest?.state.you) latest.state.you.may = [];
  show();
}

function connect() {
  pressed = null;
  follow(takeState, takeTrouble);
}

/**
 * @param {Action} action
 * @param {number} [choice]
 * @param {string} [text]
 */
async function act(action, choice = 0, text = undefined) {
  if (!latest) return;
  const body = { action, choice, text, ticket: latest.state.ticket };
  pressed = body;
  withdrawActions();
  const answer = await request("act", { body, onLate: connect }).catch(() => null);
  // Nothing changed at the host, so no new state is on its way to give the buttons back.
  if (!answer?.done) connect();
}

/** @param {Wish} wish */
async function join(wish) {
  try {
    const { token } = await request("join", { body: wish });
    holdToken({ token, name: wish.name });
    openView(null);
    othersPass = null;
    connect();
  } catch (error) {
    complain(error instanceof Refusal && error.message ? error.message : word("not_sent"));
  }
}

function carryOn() {
  if (othersPass) holdToken(othersPass);
  othersPass = null;
  connect();
}

async function leave() {
  stopFollowing();
  try {
    await request("leave", { body: {} });
    dropToken();
    openView(null);
  } catch {
    complain(word("not_sent"));
  }
  connect();
}

/** @type {(id: string, view: View, focus: string) => void} */
function opens(id, view, focus) {
  part(id).addEventListener("click", () => {
    openView(view);
    show();
    part(focus).focus();
  });
}

async function start() {
  // Without its style sheet the page is no use, and index.html loads it again.
  if (!getComputedStyle(document.documentElement).getPropertyValue("--moods")) return;
  document.documentElement.dataset.whole = "yes";
  watchDevice(show);
  watchBoard(draw);
  watchJoin(show, join);
  opens("change", "form", "name");
  opens("back", null, "change");
  opens("see-board", "board", "see-podium");
  opens("see-podium", null, "winner");
  part("take-seat").addEventListener("click", () => join({ name: latest?.state.you?.name ?? "" }));
  part("leave").addEventListener("click", leave);
  part("carry-on").addEventListener("click", carryOn);
  othersPass = await recallToken();
  // A phone that slept may hold a request that will never be answered.
  const wake = () => !document.hidden && trouble?.kind !== "elsewhere" && connect();
  document.addEventListener("visibilitychange", wake);
  window.addEventListener("online", wake);
  connect();
}

start();
