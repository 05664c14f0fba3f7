// A whole game, a reload and homework in Firefox and WebKit. `./run check browsers` runs it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { serve } from "../../../packaging/web/serve.js";
import { BROWSERS, pageOf } from "./other_browsers.js";
import { GAME, SITE, Tab, snl } from "./tab.js";

const QUICK = "speed=instant&log";
const QUIZ = `[board]\nsquares = 20\n[labels]\n4 = 你好 مرحبا 🐘\n[rules]\nask = every\novershoot = win
[questions]\nquestion = Is <b> bold?\nanswer = Surely\nwrong = Never\n`;

/** Presses Space, or takes the first choice of a question, until `done`. */
function playUntil(tab, done) {
  return tab.until("the game to go on", async () => {
    tab.log.push(...(await tab.page.told()));
    const probe = await tab.read("/tmp/probe");
    if (done(probe)) return true;
    await tab.page.keyboard.type(/^widget choice\/0:/m.test(probe) ? "a" : " ");
  });
}

async function wholeGame(tab) {
  const expected = snl("play", "funfair", "--players=Ann,computer", "--seed=3");
  await tab.go(`board=funfair&players=Ann,computer&seed=3&${QUICK}`);
  await playUntil(tab, () => tab.log.length >= expected.length);
  assert.deepEqual(tab.log, expected);
}

async function reload(tab) {
  await tab.go(`players=Ann,Ben&seed=5&${QUICK}`);
  for (const count of [1, 2, 3]) {
    await tab.click("act/0");
    await tab.until("a throw", async () => tab.log.push(...(await tab.page.told())) === count);
    await tab.page.reload();
    await tab.firstFrame();
  }
  assert.deepEqual(tab.log, snl("play", "--players=Ann,Ben", "--seed=5").slice(0, 3));
}

async function homework(tab, home) {
  writeFileSync(`${home}/quiz.board`, QUIZ);
  execFileSync(GAME, ["quiz.board", "--export=quiz.html"], {
    cwd: home,
    env: { XDG_DATA_HOME: home },
    stdio: "pipe",
  });
  tab.link = pathToFileURL(`${home}/quiz.html`).href;
  await tab.go(`seed=4&${QUICK}`);
  await tab.sees("screen homework");
  await tab.page.keyboard.type("Ann Lee");
  await tab.click("play/0");
  await tab.sees("screen play");
  await playUntil(tab, (probe) => /^screen score$/m.test(probe));
  await tab.click("hand in/0");
  const isHandIn = (name) => name.endsWith(".homework") && statSync(`${home}/${name}`).size;
  const file = await tab.until("the download", () => readdirSync(home).find(isHandIn));
  const answers = tab.log.filter((line) => "answer" in line);
  assert.ok(answers.length > 0);
  assert.deepEqual(
    snl("answers", `${home}/${file}`)[0].answers.map((mark) => [mark.pupil, mark.right]),
    answers.map((line) => ["Ann Lee", line.answer]),
  );
}

for (const [name, open] of Object.entries(BROWSERS)) {
  test(name, async (t) => {
    const home = mkdtempSync(`${tmpdir()}/snl-browser-`);
    const server = await serve(SITE, 0);
    t.after(() => server.close());
    const browser = await open(home);
    t.after(() => browser.close().then(() => rmSync(home, { recursive: true, maxRetries: 9 })));
    const link = `http://127.0.0.1:${server.address().port}/`;
    for (const play of [wholeGame, reload, homework]) {
      await t.test(play.name, () =>
        play(Object.assign(new Tab(), { link, page: pageOf(browser) }), home),
      );
    }
  });
}
