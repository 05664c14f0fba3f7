// The card that covers the page when the guest cannot play: lost, removed, ended and the like.
/** @import {Seat} from "./protocol.js" */
import { button, figure, fill, part, reveal, write } from "./dom.js";
import { MOOD } from "./protocol.js";
import { announce, word } from "./words.js";

/**
 * `kind` is the key of its headline and detail, unless it brings its own.
 * @typedef {{kind: string, says?: string, detail?: string, offer?: {word: string, take: () => void}}} Notice
 */

const notice = part("notice");

/**
 * @param {?Notice} shown
 * @param {Seat} [seat] Whose character keeps the guest company.
 */
export function showNotice(shown, seat) {
  const changed = notice.dataset.kind !== shown?.kind;
  notice.dataset.kind = shown?.kind ?? "";
  reveal(notice, shown);
  part("join").inert = part("table").inert = Boolean(shown);
  if (!shown) return;
  const { kind, says, detail = word(`${kind}_detail`), offer } = shown;
  write(part("notice-headline"), says ?? word(kind));
  write(part("notice-detail"), detail);
  announce("notice", detail);
  reveal(part("notice-button"), offer);
  // A pupil who is in has nothing to do but wait, so the offer must not invite.
  part("notice-button").className = kind === "lobby" ? "button plain" : "button large";
  write(part("notice-button"), offer && word(offer.word));
  button("notice-button").onclick = offer?.take ?? null;
  // The picture of a seat has been fetched already, so it shows with no host.
  const mood = ["lost", "gone", "elsewhere"].includes(kind) ? MOOD.asleep : MOOD.turn;
  if (seat) fill(part("notice-picture"), [seat.picture, mood], () => [figure(seat.picture, mood)]);
  if (changed) part("notice-headline").focus();
}
