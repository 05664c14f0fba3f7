// The card of a question, which everybody sees. One seat answers it, or in a class every pupil.
/** @import {Act, Question, State} from "./protocol.js" */
import { button, figure, fill, inColor, make, part, reveal, write } from "./dom.js";
import { withFractions } from "./fractions.js";
import { MOOD } from "./protocol.js";
import { announce, word } from "./words.js";

const WARNINGS = [10, 5]; // the seconds at which a screen reader is told
const COUNTERS_IN_A_ROW = 5;
// In letters. What is longer is set smaller.
const SHORT_QUESTION = 60;
const SHORT_CHOICE = 8;

/** @type {(source: ?string|undefined) => HTMLElement[]} */
const pictureOf = (source) =>
  source ? [Object.assign(new Image(), { src: source, alt: "" })] : [];

/** @type {(id: string, text: ?string) => void} */
function writeStacked(id, text) {
  fill(part(id), [text], () => (text ? withFractions(text) : []));
}

/** @type {(question: Question, may: boolean, act: Act) => HTMLElement[]} */
function choiceButtons(question, may, act) {
  const { choices, choice_pictures, chosen, right, right_choices, ruled_out } = question;
  return (choices ?? []).map((text, index) => {
    const letter = make("span", "letter", String.fromCharCode("A".charCodeAt(0) + index));
    const words = make("bdi", "", ...withFractions(text));
    const choice = make(
      "button",
      "button choice",
      ...pictureOf(choice_pictures?.[index]),
      letter,
      " ",
      words,
    );
    const missed = (right_choices && index === chosen) || index === ruled_out;
    const verdict = right_choices?.includes(index) ? "right" : missed ? "wrong" : "";
    if (!right_choices && index === chosen) choice.setAttribute("aria-current", "true");
    if (verdict) {
      // The green tick is only for one who got it right.
      choice.classList.add(verdict === "right" && !right ? "missed" : verdict);
      choice.append(make("span", "unseen", word(`${verdict}_choice`)));
    }
    choice.id = `choice-${index}`;
    choice.disabled = !may || index === ruled_out;
    choice.addEventListener("click", () => act("answer", index));
    return choice;
  });
}

/** @type {?Question} */
let timedQuestion = null;
let ticking = 0;

/** @param {?Question} question */
function showTimer(question) {
  if (question === timedQuestion) return;
  timedQuestion = question;
  clearTimeout(ticking);
  const seconds = question?.stage === "judging" ? null : question?.seconds;
  let isNews = reveal(part("timer"), seconds);
  if (!seconds) return announce("timer", "");
  const end = performance.now() + 1000 * (question?.seconds_left ?? 0);
  const tick = () => {
    const left = Math.max(end - performance.now(), 0);
    const shown = Math.ceil(left / 1000);
    write(part("seconds"), String(shown));
    part("timer-bar").style.width = `${(100 * shown) / seconds}%`;
    if (isNews || WARNINGS.includes(shown)) announce("timer", `${word("time_left")} ${shown}`);
    isNews = false;
    if (left) ticking = setTimeout(tick, (left % 1000) + 1);
  };
  tick();
}

/** @type {(question: Question, may: string[], act: Act) => void} */
function showTyping(question, may, act) {
  const field = /** @type {HTMLInputElement} */ (part("typed-answer"));
  const typing = question.stage === "typing";
  if (!typing) field.value = "";
  field.placeholder = word("type_answer");
  reveal(part("typing"), typing && may.includes("answer"));
  part("typing").onsubmit = (event) => {
    event.preventDefault();
    if (field.value.trim()) act("answer", 0, field.value.trim());
  };
  button("pass").onclick = () => act("answer", 0, "");
  reveal(part("listen"), typing && question.spelling);
  reveal(part("say-again"), may.includes("repeat"));
  button("say-again").onclick = () => act("repeat");
  const { typed, answer } = question;
  fill(part("typed"), [typed], () =>
    typed && typed !== answer
      ? [`${word("you_typed")} `, make("bdi", "", ...withFractions(typed))]
      : [],
  );
}

/**
 * A class's question as it stands for this pupil, who has a verdict only if they answered.
 * @type {(question: Question, state: State) => Question}
 */
function forPupil(question, { you, seats, class: lesson }) {
  const own = you?.answer;
  const teamRight = lesson?.teams_right?.[you?.seat ?? -1];
  const ownWord = own && (own.right === null ? "taken" : own.right ? "own_right" : "own_wrong");
  const remarks = [ownWord ? word(ownWord) : question.remark];
  if (you && teamRight !== undefined) {
    remarks.push(word(teamRight ? "team_right" : "team_wrong", { name: seats[you.seat].name }));
  }
  return { ...question, ...own, remark: remarks.join(" ").trim() };
}

let shownQuestion = "";

/** @type {(state: State, act: Act) => void} */
export function showQuestion(state, act) {
  const common = state.phase === "paused" ? null : state.question;
  const question = common && state.class ? forPupil(common, state) : common;
  const team = state.class ? state.seats[state.you?.seat ?? -1] : null;
  const seat = team ?? state.seats[state.move?.player ?? state.turn ?? 0];
  const may = state.you?.may ?? [];
  const card = part("question");
  // A slow page may never see the gap between two questions.
  const which = JSON.stringify([
    question?.text,
    question?.picture,
    seat?.name,
    state.class?.questions,
  ]);
  const isNew = reveal(card, question) || shownQuestion !== which;
  shownQuestion = which;
  showTimer(common);
  if (!question) return;

  if (isNew && state.class) /** @type {HTMLInputElement} */ (part("typed-answer")).value = "";
  const settled = question.right !== null;
  const verdictMood = question.right ? MOOD.glad : MOOD.alarmed;
  const mood = settled ? verdictMood : MOOD.turn;
  inColor(card, seat).dataset.verdict = settled ? (question.right ? "right" : "wrong") : "";
  fill(part("question-portrait"), [seat.picture, mood], () => [figure(seat.picture, mood)]);
  const asked = state.class ? (state.you?.name ?? "") : seat.name;
  write(part("question-for"), word("question_for", { name: asked }));
  write(part("remark"), question.remark);
  fill(part("question-picture"), [question.picture], () => pictureOf(question.picture));
  writeStacked("question-text", question.text);
  part("question-text").classList.toggle("long", question.text.length > SHORT_QUESTION);
  const answer = question.choices?.length ? null : question.answer;
  writeStacked("answer", answer);
  fill(part("answer-picture"), [question.answer_picture], () => pictureOf(question.answer_picture));
  writeStacked("explanation", question.explanation);
  showTyping(question, may, act);
  reveal(part("judging"), question.stage === "judging");

  const count = question.pictures ?? 0;
  part("counters").style.setProperty("--columns", String(Math.min(count, COUNTERS_IN_A_ROW)));
  fill(part("counters"), [count, seat.picture], () =>
    Array.from({ length: count }, () => {
      const counter = figure(seat.picture, MOOD.waiting);
      return Object.assign(counter, { alt: word("counter") });
    }),
  );

  const answers = may.includes("answer");
  const { choices, choice_pictures, chosen, right_choices, ruled_out } = question;
  const pictured = Boolean(choice_pictures?.some(Boolean));
  part("choices").classList.toggle(
    "long",
    !pictured && Boolean(choices?.some((text) => text.length > SHORT_CHOICE)),
  );
  part("choices").classList.toggle("pictured", pictured);
  fill(part("choices"), [choices, choice_pictures, chosen, right_choices, ruled_out, answers], () =>
    choiceButtons(question, answers, act),
  );
  reveal(part("reveal"), may.includes("reveal"));
  button("reveal").onclick = () => act("reveal");
  button("go-on").onclick = () => act("go_on");
  const goOn = part("go-on");
  if (reveal(goOn, may.includes("go_on"))) goOn.scrollIntoView({ block: "nearest" });
  if (isNew) {
    // Never on a button: a second press of the same key must not answer, or go on.
    part("question-text").focus({ preventScroll: true });
    card.scrollTop = 0;
  }
  announce("remark", question.remark);
  announce("answer", [question.answer, question.explanation].filter(Boolean).join("\n"));
}
