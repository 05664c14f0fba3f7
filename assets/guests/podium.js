// The end of a game: the podium, and something kind for every player.
/** @import {Place, Seat, State} from "./protocol.js" */
import { figure, fill, inColor, make, part, reveal, write } from "./dom.js";
import { MOOD } from "./protocol.js";

const STEPS = 3;
const CONFETTI = 40;

/** @type {(place: Place, seat: Seat, winners: number) => HTMLElement} */
function step(place, seat, winners) {
  const who = figure(seat.picture, place.step === 1 ? MOOD.winning : MOOD.glad);
  const made = make("div", "step", who, make("div", "block", place.place));
  made.dataset.step = String(place.step);
  made.style.order = place.step === winners + 1 ? "-1" : "0";
  return inColor(made, seat);
}

/** @type {(place: Place, seat: Seat) => HTMLElement} */
function award(place, seat) {
  const who = make("div", "who", make("span", "place", place.place), make("bdi", "", seat.name));
  const lines = make("div", "lines", who, make("b", "", place.award ?? ""));
  lines.append(make("span", "reason", place.reason ?? ""));
  return inColor(make("li", "award", figure(seat.picture, MOOD.glad), lines), seat);
}

function confetti() {
  return Array.from({ length: CONFETTI }, () => {
    const scrap = make("i", "");
    scrap.style.left = `${100 * Math.random()}%`;
    scrap.style.background = `hsl(${360 * Math.random()}deg 90% 60%)`;
    scrap.style.animationDelay = `${1.5 * Math.random()}s`;
    scrap.style.animationDuration = `${2 + 1.5 * Math.random()}s`;
    return scrap;
  });
}

/** @type {(state: State, putAway: boolean) => void} */
export function showPodium({ podium, seats, headline }, putAway) {
  reveal(part("see-podium"), podium);
  const appears = reveal(part("podium"), podium && !putAway);
  if (!podium) return;
  write(part("winner"), headline);
  reveal(part("well-played"), podium.length > 1);
  const facts = [podium, seats.map((seat) => [seat.name, seat.picture])];
  const winners = podium.filter((place) => place.step === 1).length;
  fill(part("steps"), facts, () =>
    podium
      .filter((place) => place.step <= STEPS)
      .map((place) => step(place, seats[place.seat], winners)),
  );
  fill(part("awards"), facts, () => podium.map((place) => award(place, seats[place.seat])));
  if (appears) {
    part("confetti").replaceChildren(...confetti());
    part("winner").focus();
  }
}
