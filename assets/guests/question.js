// The card of a question, which everybody sees and one seat answers.
/** @import {Act, Question, State} from "./protocol.js" */
import { button, figure, fill, inColor, make, part, reveal, write } from "./dom.js";
import { MOOD } from "./protocol.js";
import { announce, word } from "./words.js";

const COUNTERS_IN_A_ROW = 5;
// In letters. What is longer is set smaller.
const SHORT_QUESTION = 60;
const SHORT_CHOICE = 8;

/** @type {(question: Question, may: boolean, act: Act) => HTMLElement[]} */
function choiceButtons({ choices, chosen, right_choices }, may, act) {
  return (choices ?? []).map((text, index) => {
    const choice = make("button", "button choice", make("bdi", "", text));
    const verdict = right_choices?.includes(index) ? "right" : index === chosen ? "wrong" : "";
    if (verdict) {
      choice.classList.add(verdict);
      choice.append(make("span", "unseen", word(`${verdict}_choice`)));
    }
    choice.id = `choice-${index}`;
    choice.disabled = !may;
    choice.addEventListener("click", () => act("answer", index));
    return choice;
  });
}

/** @param {Question} question */
function showTimer({ seconds, seconds_left, stage }) {
  const bar = part("timer-bar");
  const timed = seconds && seconds_left !== null && (stage === "choosing" || stage === "thinking");
  reveal(part("timer"), timed);
  bar.getAnimations().forEach((running) => running.cancel());
  if (!timed) return;
  const widths = [`${(100 * seconds_left) / seconds}%`, "0%"];
  const easing = `steps(${Math.max(Math.ceil(seconds_left), 1)})`;
  bar.animate({ width: widths }, { duration: 1000 * seconds_left, easing, fill: "forwards" });
}

/** @type {(state: State, act: Act) => void} */
export function showQuestion(state, act) {
  const question = state.phase === "paused" ? null : state.question;
  const seat = state.seats[state.move?.player ?? state.turn ?? 0];
  const may = state.you?.may ?? [];
  const card = part("question");
  const appears = reveal(card, question);
  if (!question) return;

  const settled = question.stage === "settled";
  const verdictMood = question.right ? MOOD.glad : MOOD.alarmed;
  const mood = settled ? verdictMood : MOOD.turn;
  inColor(card, seat).dataset.stage = question.stage;
  fill(part("question-portrait"), [seat.picture, mood], () => [figure(seat.picture, mood)]);
  write(part("question-for"), word("question_for", { name: seat.name }));
  write(part("remark"), question.remark);
  write(part("question-text"), question.text);
  part("question-text").classList.toggle("long", question.text.length > SHORT_QUESTION);
  const answer = question.choices?.length ? null : question.answer;
  write(part("answer"), answer);
  reveal(part("judging"), question.stage === "judging");
  showTimer(question);

  const count = question.pictures ?? 0;
  part("counters").style.setProperty("--columns", String(Math.min(count, COUNTERS_IN_A_ROW)));
  fill(part("counters"), [count, seat.picture], () =>
    Array.from({ length: count }, () => {
      const counter = figure(seat.picture, MOOD.waiting);
      counter.setAttribute("role", "img");
      counter.setAttribute("aria-label", word("counter"));
      return counter;
    }),
  );

  const answers = may.includes("answer");
  const { choices, chosen, right_choices } = question;
  part("choices").classList.toggle(
    "long",
    Boolean(choices?.some((text) => text.length > SHORT_CHOICE)),
  );
  fill(part("choices"), [choices, chosen, right_choices, answers], () =>
    choiceButtons(question, answers, act),
  );
  reveal(part("reveal"), may.includes("reveal"));
  button("reveal").onclick = () => act("reveal");
  button("go-on").onclick = () => act("go_on");
  if (reveal(part("go-on"), may.includes("go_on"))) part("go-on").focus();
  // On the question, not on a choice: a second press of the key that rolled must not answer.
  if (appears) part("question-text").focus();
  announce("remark", question.remark);
  announce("answer", question.answer);
}
