// The browser's voice, and the same words as text for a screen reader.
import { byId } from "./notices.js";
import { textAt } from "./program.js";

// A reader may be some sentences behind.
const LINES_KEPT = 30;

/** @type {SpeechSynthesisUtterance | null} Held, or Chrome may never tell of its end. */
let saying = null;

/** @param {string} language Such as "de" or "pt_BR". */
function voiceFor(language) {
  const tag = (/** @type {string} */ code) => code.toLowerCase().replace(/_/g, "-");
  const stem = (/** @type {string} */ code) => tag(code).split("-")[0].replace("cmn", "zh");
  const wishes = [language, ...navigator.languages].map(tag);
  const rank = (/** @type {SpeechSynthesisVoice} */ { lang, default: usual }) =>
    2 * [...wishes, tag(lang)].indexOf(tag(lang)) + (usual ? 0 : 1);
  // Any other voice would send the children's names to its maker.
  return (window.speechSynthesis?.getVoices() ?? [])
    .filter((voice) => voice.localService && stem(voice.lang) === stem(language))
    .sort((first, second) => rank(first) - rank(second))[0];
}

/** An iPad speaks unasked only once it has spoken in answer to a tap. */
export function allowSpeechAtFirstTouch() {
  const allow = () => saying ?? window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
  addEventListener("touchend", allow, { capture: true, once: true });
}

/** @param {string} text */
function addCaptions(text) {
  const log = byId("captions");
  for (const line of text.split("\n").filter(Boolean)) {
    log.appendChild(document.createElement("p")).textContent = line;
  }
  while (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
}

export const speechImports = {
  /** @param {number} language */
  page_has_voice: (language) => Boolean(voiceFor(textAt(language))),
  /** @type {(text: number, language: number) => boolean} */
  page_say(text, language) {
    const voice = voiceFor(textAt(language));
    if (saying) speechSynthesis.cancel();
    saying = null;
    if (!voice || !textAt(text)) return Boolean(voice);
    // Some voices would take a tag as a command.
    const said = new SpeechSynthesisUtterance(textAt(text).replace(/[<>]/g, " "));
    Object.assign(said, { voice, lang: voice.lang });
    said.onend = said.onerror = () => saying === said && (saying = null);
    speechSynthesis.speak((saying = said));
    return true;
  },
  page_is_speaking: () => saying !== null,
  /** @param {number} text */
  page_announce(text) {
    // Not with this frame, which has new words of its own to draw.
    const said = textAt(text);
    setTimeout(() => addCaptions(said));
  },
};
