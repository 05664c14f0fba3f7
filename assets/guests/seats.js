// Who is playing, where they are, and which of them this guest is.
/** @import {Scene, Seat, State} from "./protocol.js" */
import { figure, fill, inColor, make, part, write } from "./dom.js";
import { isFree } from "./protocol.js";
import { namesOf, nudgeToken, word } from "./words.js";

/** @type {(seat: Seat, yours: boolean, active: boolean, over: boolean, isTeam: boolean) => HTMLElement} */
function seatCard(seat, yours, active, over, isTeam) {
  // Whoever comes or goes afterwards, a finished game stays as it was played.
  const guests = over || seat.left ? [] : seat.guests;
  const away = guests.length > 0 && !guests.some((guest) => guest.connected);
  const free = !over && !isTeam && isFree(seat);
  const name = guests.length > 1 && !seat.named ? namesOf(guests) : seat.name;
  const status = away ? word("away") : free ? word("free_seat") : (seat.status ?? "");
  const lines = make(
    "div",
    "lines",
    make("bdi", "seat-name", name),
    make("span", "status", status),
  );
  const card = inColor(make("li", "seat", figure(seat.picture, seat.mood), lines), seat);
  const tokens = Array.from({ length: seat.nudges }, () => nudgeToken(0));
  if (tokens.length) card.append(make("span", "nudges", ...tokens));
  if (yours && !seat.computer) card.append(make("span", "you", word("you")));
  card.classList.toggle("absent", away || free || seat.left);
  if (active) card.setAttribute("aria-current", "true");
  return card;
}

/**
 * @param {State} state
 * @param {Scene} scene
 */
export function showSeats({ seats, you, turn, move, phase, language, class: lesson }, scene) {
  write(part("board-name"), scene.board?.name ?? word("title"));
  const watches = !you || you.seat < 0 || seats[you.seat].left;
  const role = watches ? "watching" : seats[you.seat].computer ? "replaced" : "playing";
  write(part("identity"), word(role, { name: you?.name ?? "" }));
  const active = ["lobby", "waiting", "over"].includes(phase) ? null : (move?.player ?? turn);
  part("table").dataset.seats = seats.length > 3 ? "many" : "few";
  part("seats").classList.toggle("four", seats.length === 4);
  const over = phase === "over";
  const inClass = Boolean(lesson);
  fill(part("seats"), [seats, you?.seat, active, over, inClass, language], () =>
    seats.map((seat, index) =>
      seatCard(seat, index === you?.seat, index === active, over, inClass),
    ),
  );
}
