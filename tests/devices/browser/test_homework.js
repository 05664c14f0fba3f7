// A board that the desktop game exports, played as a pupil would.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { serve } from "../../../packaging/web/serve.js";
import { GAME, Site, Tab, snl } from "./tab.js";

const MARKUP = "</script><!--<script>window.ran=1</script>";
const REFUSALS = /screen-wake-lock is not allowed|Download is disallowed/;
const QUICK = "speed=instant&mute&log";

const site = await Site.open();
const folder = mkdtempSync(join(tmpdir(), "homework-"));
const at = (name) => join(folder, name);
after(() => site.close().then(() => rmSync(folder, { recursive: true })));

function exported(name, ...words) {
  const env = { XDG_DATA_HOME: at("teacher") };
  execFileSync(GAME, [...words, "--export", name], { cwd: folder, env, stdio: "pipe" });
  return name;
}

const SVG = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><!-- </script> -->
<rect width="9" height="9" fill="#0102fe"/></svg>`;
writeFileSync(at("blue.svg"), SVG);
writeFileSync(
  at("quiz.board"),
  `[board]\nname = Quiz ${MARKUP}\nsquares = 9\n[ladders]\n2 = 5\n[labels]\n3 = ${MARKUP}
4 = 你好 مرحبا नमस्ते 🐘\n[pictures]\n6 = blue.svg\n[rules]\nask = every\novershoot = win\n`,
);
writeFileSync(at("list.csv"), `Question,Answer,Wrong answer\n${MARKUP}?,yes,no\n一 + 一?,二,三\n`);
exported("quiz.html", "quiz.board", "--questions=list.csv");

async function fromDisk(device, name, query) {
  const tab = await Tab.blank(device);
  tab.link = pathToFileURL(at(name)).href;
  return tab.go(query);
}

async function giveName(tab, name) {
  await tab.sees("screen homework");
  await tab.page.keyboard.insertText(name);
  await tab.click("play/0");
  await tab.sees("screen play");
}

/** Takes the first choice of each question. */
function playToTheEnd(tab) {
  return tab.until("the score", async () => {
    const probe = await tab.read("/tmp/probe");
    if (/^screen score$/m.test(probe)) return true;
    await tab.page.keyboard.press(/^widget choice\/0:/m.test(probe) ? "a" : "Space");
  });
}

async function saved(tab, id) {
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.click(id)]);
  await download.saveAs(at(download.suggestedFilename()));
  return at(download.suggestedFilename());
}

/** How many of the game's pixels have that colour. */
const countPixels = (tab, colour) =>
  tab.page.evaluate((wanted) => {
    const canvas = document.getElementById("game");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let count = 0;
    for (let i = 0; i < data.length; i += 4) count += wanted.every((one, j) => data[i + j] === one);
    return count;
  }, colour);

test("a quiz is played from a disk, through a reload, to the file that is handed in", async (t) => {
  const tab = await fromDisk(await site.device(t), "quiz.html", `seed=4&${QUICK}`);
  await tab.until("the picture", async () => (await countPixels(tab, [1, 2, 254])) > 100);
  await giveName(tab, "Zoë 王");
  await playToTheEnd(tab);
  const answers = tab.log.filter((line) => "answer" in line).map((line) => line.answer);
  assert.ok(answers.length > 0);

  await tab.page.reload();
  await tab.firstFrame();
  await tab.click("continue/0");
  const file = await saved(tab, "hand in/0");
  assert.ok(statSync(file).size < 20000);
  const marks = snl("answers", file)[0].answers;
  assert.deepEqual(
    marks.map((mark) => [mark.pupil, mark.right]),
    answers.map((right) => ["Zoë 王", right]),
  );
  assert.ok(marks.some((mark) => mark.question === `${MARKUP}?`));
  assert.equal(await tab.page.evaluate("window.ran"), undefined);
  assert.deepEqual(tab.faults, []);
});

test("the page is small, and none of people's text is markup in it", () => {
  const page = readFileSync(at("quiz.html"), "utf8");
  assert.ok(!page.includes("window.ran"));
  assert.ok(page.length < 8e6, `It has ${page.length} bytes.`);
});

test("with players in its query, it plays the game that snl does, in the teacher's own world", async (t) => {
  mkdirSync(at("own/art"), { recursive: true });
  writeFileSync(at("own/art/goal.svg"), SVG);
  writeFileSync(at("own/notes.txt"), "");
  writeFileSync(at("own/theme.ini"), "[theme]\nname = Own\n[board]\ngoal = art/goal.svg\n");
  const page = exported("funfair.html", "funfair", "--theme=own", "--again=yes");
  const tab = await fromDisk(
    await site.device(t),
    page,
    `players=computer,computer&seed=3&${QUICK}`,
  );
  const expected = snl("play", "funfair", "--again=yes", "--players=computer,computer", "--seed=3");
  await tab.until("the end of the game", () => tab.log.length >= expected.length);
  assert.deepEqual(tab.log, expected);
  assert.deepEqual(await tab.list("/game/assets/homework/worlds/own"), ["theme.ini", "art"]);

  await tab.sees("theme own");
});

test("a game is offered again by its own page, and by no other board's", async (t) => {
  const device = await site.device(t);
  const first = await fromDisk(device, exported("classic.html", "classic"), QUICK);
  await giveName(first, "Ann");
  await first.roll();
  const other = await fromDisk(device, "quiz.html", QUICK);
  await other.sees("screen homework");
  assert.doesNotMatch(await other.read("/tmp/probe"), /continue/);
  await first.page.reload();
  await first.firstFrame();
  await first.click("continue/0");
  await first.sees("screen play");
});

test("in a frame that may neither store nor download, the file is given as text", async (t) => {
  const frame = `<iframe sandbox="allow-scripts" width="780" height="580" src="quiz.html?probe&${QUICK}">`;
  writeFileSync(
    at("school.html"),
    `<link rel="icon" href="data:,"><body style="margin: 0">${frame}</iframe>`,
  );
  const school = await serve(folder, 0);
  t.after(() => school.close());
  // Playwright's way of blocking them throws in such a frame.
  const tab = await Tab.blank(await site.device(t, { serviceWorkers: "allow" }));
  const { page } = tab;
  // Chromium logs each thing that the frame is refused.
  page.on("console", () => (tab.faults = tab.faults.filter((one) => !REFUSALS.test(one))));
  tab.link = `http://127.0.0.1:${school.address().port}/`;
  await page.goto(`${tab.link}school.html`);
  const inside = page.frames()[1];
  tab.page = Object.assign(inside, { keyboard: page.keyboard, mouse: page.mouse });
  await tab.firstFrame();
  await inside.getByRole("button", { name: "OK" }).click();
  await giveName(tab, "Bo");
  await playToTheEnd(tab);
  await tab.click("hand in/0");
  await inside.getByRole("button", { name: "No file came" }).click();
  writeFileSync(at("pasted.txt"), await inside.locator("textarea").inputValue());
  assert.equal(snl("answers", at("pasted.txt"))[0].answers[0].pupil, "Bo");
});

test("the game in a browser saves the page too, which asks when the teacher chose", async (t) => {
  const EVERY_MOVE = "ask/2"; // an empty board has no ladder or snake to ask at
  const tab = await Tab.open(await site.device(t), "mute");
  for (const id of ["workshop/0", "empty/0"]) await tab.click(id);
  await tab.sees("screen editor");
  await tab.drop({ "list.csv": "Question,Answer,Wrong answer\nTwo and two?,4,5\n" });
  await tab.click("use/0");
  await tab.sees("screen question table");
  for (const id of ["back/0", "more/0", "web page/0", EVERY_MOVE]) await tab.click(id);
  await saved(tab, "save/0").then((path) => renameSync(path, at("again.html")));
  const pupil = await fromDisk(await site.device(t), "again.html", QUICK);
  await giveName(pupil, "Ann");
  await pupil.click("act/0");
  await pupil.sees("screen question");
});
