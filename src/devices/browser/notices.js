// What the page itself shows: the loading picture, and sentences for when the game cannot speak.

/** @type {Record<string, Record<string, string>>} By language, from po/. */
const WORDS = JSON.parse(byId("words").textContent ?? "");

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {readonly string[]} wishes Such as "pt-PT", best first.
 * @returns {string} The code of the language taken, such as "pt_BR".
 */
export function useLanguage(wishes) {
  const stem = (/** @type {string} */ code) => code.toLowerCase().split(/[-_]/)[0];
  const known = ["en", ...Object.keys(WORDS)];
  const code = wishes.map((wish) => known.find((one) => stem(one) === stem(wish))).find(Boolean);
  document.documentElement.lang = (code ?? "en").replace("_", "-");
  return code ?? "en";
}

/** @param {string} english */
export function tr(english) {
  return WORDS[document.documentElement.lang.replace("-", "_")]?.[english] ?? english;
}

/** @param {number | null} share Of a download that the game waits for; null once there is none. */
export function showProgress(share) {
  const bar = /** @type {HTMLProgressElement} */ (byId("progress"));
  bar.hidden = share === null;
  bar.value = share ?? 0;
}

/** @param {boolean} shown The picture that stands in for the game. */
export function showCover(shown) {
  document.body.classList.toggle("playing", !shown);
}

/** Not at the start, when the browser would stop to draw it. */
export function showIcon() {
  const drawing = new XMLSerializer().serializeToString(byId("emblem").children[0]);
  byId("icon").setAttribute("href", `data:image/svg+xml,${encodeURIComponent(drawing)}`);
}

/**
 * @param {string} sentence
 * @param {string[]} answers
 * @param {string} [place] "warning" is for what the game does not wait on.
 * @returns {Promise<number>} Which answer was chosen.
 */
export function ask(sentence, answers, place = "question") {
  const box = byId(place);
  const words = document.createElement("p");
  words.textContent = sentence;
  words.dir = "auto";
  box.textContent = ""; // not replaceChildren: a browser that is too old comes here too
  box.appendChild(words);
  return new Promise((chose) => {
    answers.forEach((answer, index) => {
      const button = box.appendChild(document.createElement("button"));
      button.textContent = answer;
      button.onclick = () => {
        box.textContent = "";
        chose(index);
      };
    });
    if (place === "question") box.querySelector("button")?.focus();
  });
}
