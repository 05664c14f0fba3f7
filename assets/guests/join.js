// The form that a guest joins with, and comes back to for another name, character or seat.
/** @import {Scene, Seat, State} from "./protocol.js" */
import { figure, fill, inColor, make, part, reveal, write } from "./dom.js";
import { isFree, MOOD } from "./protocol.js";
import { namesOf, word } from "./words.js";

/** @typedef {{name: string, seat?: number, character?: number}} Wish */

const WATCHING = -1;
const nameBox = /** @type {HTMLInputElement} */ (part("name"));
// Only what the guest has picked is sent. Two who were both shown the same free seat, and left it
// at that, then get one each.
/** @type {{seat?: number, character?: number}} */
let picked = {};

/** @param {?string} sentence */
export function complain(sentence) {
  write(part("join-error"), sentence);
  nameBox.setAttribute("aria-invalid", String(Boolean(sentence)));
  if (sentence) nameBox.focus();
}

/**
 * @param {() => void} redraw
 * @param {(wish: Wish) => Promise<void>} join
 */
export function watchJoin(redraw, join) {
  let sending = false;
  part("join-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    const name = nameBox.value.trim();
    complain(name ? null : word("need_name"));
    if (!name || sending) return;
    sending = true;
    await join({ name, ...picked });
    sending = false;
  });
  // A click, not a change: picking what was already suggested counts too.
  part("join-form").addEventListener("click", ({ target }) => {
    if (target instanceof HTMLInputElement && target.type === "radio") {
      picked = { ...picked, [target.name]: Number(target.value) };
      redraw();
    }
  });
  nameBox.addEventListener("input", () => complain(null));
}

/** @type {(group: string, value: number, ...content: Node[]) => HTMLElement} */
function option(group, value, ...content) {
  const radio = Object.assign(make("input", ""), { type: "radio", name: group, value });
  radio.id = `${group}-${value}`;
  return make("label", "option", radio, ...content);
}

/** @type {(group: string, value: number) => void} */
function check(group, value) {
  for (const radio of part("join-form").querySelectorAll("input")) {
    if (radio.name !== group) continue;
    radio.checked = Number(radio.value) === value;
    radio.parentElement?.classList.toggle("chosen", radio.checked);
  }
}

/** @type {(seat: Seat, index: number, yours: boolean) => HTMLElement} */
function seatOption(seat, index, yours) {
  const others = seat.guests.length ? word("team", { names: namesOf(seat.guests) }) : "";
  const byName = yours || seat.named;
  const words = byName ? make("bdi", "", seat.name) : make("span", "", others || word("free_seat"));
  // Free seats differ only by their colour, which is also their name.
  if (!byName && !others) words.append(make("span", "unseen", seat.name));
  return inColor(option("seat", index, figure(seat.picture, MOOD.waiting), words), seat);
}

/** @type {(state: State, scene: Scene) => void} */
export function showJoin({ seats: all, you, language, class: lesson }, scene) {
  const seats = lesson ? [] : all; // pupils are dealt into teams
  if (reveal(part("join"), true)) {
    picked = you && !lesson ? { seat: you.seat } : {};
    nameBox.value = you?.name ?? nameBox.value;
    complain(null);
    // On a phone the keyboard would hide the characters.
    if (matchMedia("(pointer: fine)").matches) nameBox.focus();
  }
  reveal(part("join-ways-out"), you);
  reveal(part("leave"), !lesson);
  if (picked.seat !== WATCHING && !seats[picked.seat ?? 0]?.open) delete picked.seat;
  const chosen = picked.seat ?? seats.findIndex(isFree);

  const offered = seats.map((one) => [one.open, one.picture, one.name, one.named, one.guests]);
  reveal(part("places-set"), seats.length);
  fill(part("places"), [offered, you?.seat, language], () => [
    ...seats.flatMap((seat, i) => (seat.open ? [seatOption(seat, i, i === you?.seat)] : [])),
    option("seat", WATCHING, make("span", "figure eye"), make("span", "", word("watch"))),
  ]);
  check("seat", chosen);

  // A team already has its character.
  const seat = seats[chosen];
  const joinsTeam = seat && seat.guests.length > 0 && chosen !== you?.seat;
  const pictures = seat && !joinsTeam && scene.characters.length ? (seat.choices ?? []) : [];
  reveal(part("gallery-set"), pictures.length);
  const taken = seats
    .filter(({ guests }, i) => i !== chosen && guests.length > (i === you?.seat ? 1 : 0))
    .map(({ character }) => character);
  if (!pictures.length || taken.includes(picked.character ?? -1)) delete picked.character;
  fill(part("gallery"), [pictures, scene.characters, taken], () =>
    pictures
      .map((picture, i) =>
        option(
          "character",
          i,
          figure(picture, MOOD.waiting),
          make("span", "", scene.characters[i]),
        ),
      )
      .filter((_, i) => !taken.includes(i)),
  );
  if (seat) {
    inColor(part("gallery"), seat);
    check("character", picked.character ?? seat.character);
  }
}
