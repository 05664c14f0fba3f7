// The panel of the turn: whose it is, the dice, Roll, and the choice of a move.
/** @import {Act, Scene, State} from "./protocol.js" */
/** @import {Moment} from "./playback.js" */
import { button, figure, fill, inColor, make, part, reveal, write } from "./dom.js";
import { isFree, MOOD } from "./protocol.js";
import { announce, nudgeToken, word } from "./words.js";

const roll = button("roll");
const TUMBLE_FACES = 7;

/** @type {(scene: Scene, face: number, alt: string) => HTMLImageElement} */
function die(scene, face, alt) {
  return Object.assign(make("img", "die"), { src: scene.faces[face - 1], alt, draggable: false });
}

/** @type {(state: State) => boolean} */
const isIdle = ({ phase }) => phase === "lobby" || phase === "waiting" || phase === "paused";

/** @type {(state: State, moment: Moment) => (?string)[]} */
function caption(state, { beat }) {
  if (isIdle(state)) {
    return [word(state.phase, { name: state.you?.name ?? "" }), word(`${state.phase}_detail`)];
  }
  if (beat) return [beat.headline, beat.detail];
  return [state.you?.may.includes("roll") ? word("your_turn") : state.headline, state.detail];
}

/** @type {(state: State, scene: Scene, moment: Moment) => void} */
function drawDice(state, scene, { beat, t, calm }) {
  const tumbling = beat?.kind === "throw" && t < 1 && !calm;
  const thrown = state.move?.dice ?? state.dice ?? [];
  const sides = scene.faces.length;
  const faces = thrown.length ? thrown : Array(scene.dice_count || 1).fill(sides);
  const dice = part("dice");
  part("show").classList.toggle("two-dice", faces.length > 1);
  // Every face is there at once, so that none is still on its way when it comes up.
  fill(dice, [scene.faces, faces.length], () =>
    faces.map(() => make("div", "cube", ...scene.faces.map((_, i) => die(scene, i + 1, "")))),
  );
  faces.forEach((face, index) => {
    const cube = /** @type {HTMLElement} */ (dice.children[index]);
    const left = tumbling ? (1 - t) ** 2 : 0;
    const shown = (face - 1 + Math.floor(left * TUMBLE_FACES) * (index + 1)) % sides;
    cube.querySelectorAll("img").forEach((image, side) => {
      image.hidden = side !== shown;
      image.alt = thrown.length && !tumbling ? word("die", { face }) : "";
    });
    const bounce = Math.abs(Math.sin(t * 2.5 * Math.PI)) * left * 60;
    cube.style.transform = `translateY(${-bounce}%) rotate(${left * (index ? 1 : -1)}turn)`;
  });
}

/**
 * What changes in the course of a move.
 * @type {(state: State, scene: Scene, moment: Moment) => void}
 */
export function drawTurn(state, scene, moment) {
  const [headline, detail] = caption(state, moment);
  const label = isIdle(state) ? null : state.label;
  write(part("headline"), headline);
  write(part("detail"), detail);
  write(part("label"), label);
  announce("headline", headline);
  // The count of the hops grows too fast to be spoken.
  if (moment.beat?.kind !== "hop" && moment.beat?.kind !== "rest") announce("detail", detail);
  announce("label", label);

  const playing = state.podium?.[0]?.seat ?? state.move?.player ?? state.turn;
  const index =
    (isIdle(state) && state.seats[state.you?.seat ?? -1] ? state.you?.seat : playing) ?? 0;
  const seat = state.seats[index];
  const resting = state.phase === "paused" ? MOOD.asleep : MOOD.glad;
  const mood = isIdle(state) ? resting : moment.moods[index];
  if (seat) inColor(part("turn"), seat);
  fill(part("portrait"), [seat?.picture, mood], () => (seat ? [figure(seat.picture, mood)] : []));
  drawDice(state, scene, moment);
}

/** @type {(state: State, scene: Scene, act: Act) => void} */
function showPicks({ picks, you }, scene, act) {
  const may = Boolean(you?.may.includes("pick"));
  const group = part("picks");
  const comesRound = may && !group.querySelector("button:enabled");
  reveal(group, picks);
  group.classList.toggle("nudging", Boolean(picks?.some(({ nudge }) => nudge)));
  const crowded = (picks?.length ?? 0) > 3;
  group.classList.toggle("crowded", crowded);
  fill(group, [picks, may, scene.id], () =>
    (picks ?? []).map(({ face, steps, nudge, landed, to, says }, choice) => {
      const picture = nudge
        ? nudgeToken(nudge)
        : steps === face
          ? die(scene, face, word("die", { face }))
          : make("b", "", String(steps));
      const words =
        nudge || crowded
          ? [make("span", "", String(landed ?? to)), make("span", "unseen", says)]
          : [make("span", "", says)];
      const pick = make("button", "button pick", picture, ...words);
      pick.id = `pick-${choice}`;
      pick.dataset.nudge = String(nudge);
      pick.disabled = !may;
      pick.addEventListener("click", () => act("pick", choice));
      return pick;
    }),
  );
  if (comesRound) part(`pick-${picks?.findIndex(({ easiest }) => easiest)}`).focus();
}

/** @type {(state: State, scene: Scene, act: Act) => void} */
export function showTurn(state, scene, act) {
  const may = Boolean(state.you?.may.includes("roll"));
  const comesRound = may && roll.disabled;
  // A button that is disabled drops the focus, and a screen reader would start again from the top.
  if (!may && document.activeElement === roll) part("headline").focus();
  roll.disabled = !may;
  const seatIsOffered =
    state.you?.seat === -1 &&
    !state.class &&
    !state.picks &&
    !state.podium &&
    state.seats.some(isFree);
  reveal(part("take-seat"), seatIsOffered);
  // Other buttons take its room, but a screen reader finds it where it always is.
  roll.className =
    state.class || state.picks || state.podium || seatIsOffered ? "unseen" : "button large";
  roll.onclick = () => act("roll");
  part("dice").onclick = () => roll.click();
  part("turn").classList.toggle("yours", may);
  part("show").hidden = Boolean(state.picks);
  showPicks(state, scene, act);
  if (comesRound) roll.focus();
}
