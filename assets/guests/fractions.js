// Fractions with one number above the other, by the same rule as the window's.
import { make } from "./dom.js";

// A whole run is taken, so that no part of a date or a formula passes for a fraction.
const RUN = /((?:[\p{Nd}A-Za-z/⁄^²³]|[.,](?=\p{Nd}))+)/u;
const FRACTION = /^(?!0\p{Nd})(\p{Nd}{1,3})[/⁄](?!0\p{Nd})(\p{Nd}{1,4})$/u;
const FRACTION_SIGN = /(\p{Nd}?)([¼-¾⅐-⅞])/gu;

/**
 * The text, with each fraction as an element that is still read as "3/4".
 * @param {string|null|undefined} text
 */
export function withFractions(text) {
  return (text ?? "")
    .replace(
      FRACTION_SIGN,
      (_, whole, sign) => (whole && `${whole}\u00a0`) + sign.normalize("NFKD"),
    )
    .split(RUN)
    .map((run) => {
      const [, top, bottom] = FRACTION.exec(run) ?? [];
      if (!top) return run;
      const stroke = make("span", "unseen", "/");
      return make("span", "fraction", make("span", "", top), stroke, make("span", "", bottom));
    });
}
