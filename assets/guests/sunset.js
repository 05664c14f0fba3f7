// The setting sun, which shows that the game will soon end.
/** @import {State} from "./protocol.js" */
import { part, reveal } from "./dom.js";
import { announce, word } from "./words.js";

/** @param {State} state */
export function showSunset({ sunset }) {
  const sky = part("sunset");
  reveal(sky, sunset);
  announce("sunset", sunset?.last_round ? word("last_round") : null);
  if (!sunset) return;
  sky.style.setProperty("--daylight", String(sunset.daylight));
  sky.setAttribute("aria-label", word(sunset.last_round ? "last_round" : "finish_soon"));
}
