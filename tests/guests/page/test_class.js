// One lesson for 28 pupils, three of them at real pages. Each check goes on from the last.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { after, before, test } from "node:test";
import { Guest, openBrowser } from "./guest.js";
import { Host, until } from "./host.js";
import { Pupil } from "./pupil.js";

const TEAMS = ["Owls", "Foxes", "Bees", "Cats"];
const CHOICES = ["Right", "Wrong", "Other"];
const AT_PAGES = ["Zoë", "Sam", "Sam"];
const SCRIPTED = 25;
const [ZOE, SAM, SECOND_SAM] = [0, 1, 2];
const REMOVED = 7;

const host = new Host();
let browser, address, code;
/** In the order of joining: `name` and `team` as the marks should have them, and a `page` or a `script`. */
const pupils = [];
const pressed = [];

before(async () => {
  browser = await openBrowser();
  const rows = [1, 2, 3, 4, 5, 6].map((i) => `Number ${i},${CHOICES}\n`);
  host.write("list.csv", `Question,Answer,Wrong answer,Wrong answer\n${rows.join("")}`);
  host.write("small.board", "[board]\nsquares = 36\n");
  await host.start(
    ...["small.board", "--class", "--questions", "list.csv", "--players", String(TEAMS)],
    ...["--speed", "instant", "--mute"],
  );
  address = new URL("/", host.link).href;
  await host.shows("lobby");
  const kept = await until("the code", () => host.read("data/snakes-and-ladders/invitation.json"));
  code = JSON.parse(kept).code.slice(0, 6);
});
after(() => {
  for (const { script } of pupils) script?.leave();
  return Promise.all([browser?.close(), host.close()]);
});

async function typeCode({ page }, typed) {
  await page.getByRole("textbox", { name: "Type the code" }).fill(typed);
  await page.keyboard.press("Enter");
}

async function giveName(guest, name) {
  await guest.page.getByRole("textbox", { name: "Name" }).fill(name);
  await guest.button("Join").click();
}

const witness = () => pupils[AT_PAGES.length].script;

async function goToRound(round) {
  await host.shows(round === 1 ? "lobby" : "class question");
  await host.press("Return");
  await witness().sees(`question ${round}`, (state) => state.class.questions === round);
}

async function answer(number, round) {
  const { name, team, guest, script } = pupils[number];
  const given = CHOICES[(number * round + round) % CHOICES.length];
  const isUp = (state) => state.class.questions === round && state.phase === "asking";
  const { question } = await (script ?? witness()).sees("the question", isUp);
  if (script) {
    assert.equal(await script.choose(given), true);
  } else {
    await guest.heading(question.text).waitFor();
    const taken = guest.page.waitForResponse(/act$/);
    await guest.page.getByRole("button", { name: given }).click();
    assert.deepEqual(await (await taken).json(), { done: true });
  }
  pressed.push({
    round,
    pupil: name,
    team,
    question: question.text,
    given,
    right: given === "Right",
  });
}

const allAnswer = (round, wanted = () => true) =>
  Promise.all([...pupils.keys()].filter(wanted).map((number) => answer(number, round)));

const settles = () => witness().sees("the verdict", (state) => state.question?.stage === "settled");

async function atLobby(...widgets) {
  await host.click("lobby/0");
  for (const [screen, widget] of widgets) {
    await host.shows(screen);
    await host.click(widget);
  }
  await host.shows("lobby");
  await host.click("done/0");
  await host.shows("class question");
}

test("pupils come in by the code, and are dealt evenly into teams", async () => {
  const guests = await Promise.all(AT_PAGES.map(() => Guest.arrive(browser, address)));
  await typeCode(guests[0], (code[0] === "C" ? "D" : "C") + code.slice(1));
  await guests[0].page.getByText("That is not the code").waitFor();
  await Promise.all(guests.map((guest) => typeCode(guest, code.toLowerCase())));
  for (const [number, guest] of guests.entries()) {
    const name = number === SECOND_SAM ? "Sam 2" : AT_PAGES[number];
    await giveName(guest, AT_PAGES[number]);
    await guest.heading(new RegExp(`You’re in, .${name}.!`)).waitFor();
    await guest.page.getByRole("paragraph").getByText(TEAMS[number]).first().waitFor();
    pupils.push({ name, team: TEAMS[number], guest });
  }
  for (let i = 0; i < SCRIPTED; i++) {
    const name = `Pupil ${pupils.length}`;
    const team = TEAMS[pupils.length % TEAMS.length];
    pupils.push({ name, team, script: await Pupil.join(address, code, name) });
  }
  await Promise.all(pupils.map(({ script }) => script?.sees("the lobby", () => true)));
  const { seats } = await witness().sees("all", (state) => state.seats[3].guests.length === 7);
  assert.deepEqual(
    seats.map(({ name, guests }) => [name, guests.length]),
    TEAMS.map((name) => [name, 7]),
  );
});

test("a pupil whom the teacher moves stays moved", async () => {
  const moved = pupils[4];
  await host.click("pupil/4");
  await host.click("move to/1");
  await moved.script.sees("the new team", (state) => state.you.seat === 1);
  moved.team = TEAMS[1];
  assert.match((await moved.script.send("join", { name: "Hop", seat: 0 })).error, /the teacher/);
  await goToRound(1);
  await allAnswer(1);
  await settles();
});

test("a kill in the middle of a question loses nobody and nothing", async () => {
  await goToRound(2);
  await allAnswer(2, (number) => number % 2 === 0);
  await host.kill();
  await Promise.all(pupils.map(({ script }) => script && until("the loss", () => !script.state)));
  await host.start("--continue", "--speed", "instant", "--mute");
  await allAnswer(2, (number) => number % 2 === 1);
  await settles();
});

test("a latecomer waits for the teacher's yes, and a tablet that slept does not", async () => {
  const late = await Pupil.join(address, code, "Late");
  pupils.push({ name: "Late", team: TEAMS[0], script: late });
  const { guest } = pupils[ZOE];
  await guest.page.close();
  await guest.open(guest.device, address);
  await typeCode(guest, code);
  await guest.page.getByText(/A question for .Zoë/).waitFor();
  await goToRound(3);
  await late.sees("the question", (state) => state.class.questions === 3);
  assert.equal(late.state.you.standing, "asking");
  assert.equal(await late.choose("Right"), false);
  await atLobby(["lobby", "let in/0"]);
  await late.sees("the yes", (state) => state.you.may.includes("answer"));
  await allAnswer(3);
  await settles();
});

test("those who are removed stay out until the teacher says yes", async () => {
  const remove = (number) => [
    ["lobby", `pupil/${number}`],
    ["pupil", "remove/0"],
  ];
  await atLobby(...remove(SAM), ...remove(REMOVED));
  const { script } = pupils[REMOVED];
  await script.send("join", { name: "Somebody else" });
  await pupils[SAM].guest.button("Ask to come in").click();
  await pupils[SAM].guest.heading("Hello").waitFor();
  await atLobby(["lobby", "asking/0"], ["newcomer", "yes/0"]);
  await goToRound(4);
  await script.sees("the question", (state) => state.class.questions === 4);
  assert.equal(await script.choose("Right"), false);
  await allAnswer(4, (number) => number !== REMOVED);
  await settles();
});

test("the marks are what was pressed", async () => {
  const sorted = (marks) => marks.map((mark) => JSON.stringify(mark)).sort();
  assert.equal(pressed.length, 28 + 28 + 29 + 28);
  assert.deepEqual(sorted(host.ask("answers")[0].answers), sorted(pressed));

  await host.click("menu/0");
  await host.click("answers/0");
  await host.click("save/0");
  const folder = "data/snakes-and-ladders/answers";
  await until("the spreadsheet", () => host.read("probe").includes("widget folder/0"));
  const sheet = host.read(`${folder}/${readdirSync(`${host.folder}/${folder}`)[0]}`);
  const rows = sheet.trim().replaceAll('"', "").split("\r\n").slice(1);
  const expected = pupils.map(({ name, team }) => {
    const own = pressed.filter(({ pupil }) => pupil === name);
    const right = own.filter((mark) => mark.right).length;
    const cells = [1, 2, 3, 4].map((round) => {
      const mark = own.find((one) => one.round === round);
      return mark ? `${mark.given},${Number(mark.right)}` : ",";
    });
    return String([name, team, right, own.length - right, cells]);
  });
  const withoutUnanswered = (row) => String(row.split(",").filter((_, column) => column !== 4));
  assert.deepEqual(rows.map(withoutUnanswered).sort(), expected.sort());
  assert.deepEqual(
    pupils.flatMap(({ guest }) => guest?.faults ?? []),
    [],
  );
});
