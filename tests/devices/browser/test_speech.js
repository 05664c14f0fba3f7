// Voice, and what a screen reader is given.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Site, Tab } from "./tab.js";

const site = await Site.open();
after(() => site.close());

/** The browser here has no voices. These say everything at once, into `said`. */
async function deviceWithVoices(t, voices) {
  const device = await site.device(t);
  await device.addInitScript((listed) => {
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    let asked = 0;
    speechSynthesis.getVoices = () => (asked++ ? listed : []); // as Chrome does
    speechSynthesis.speak = (words) => {
      window.said.push(`${words.voice.name}: ${words.text}`);
      setTimeout(words.onend);
    };
  }, voices);
  return device;
}

const captions = (tab) => tab.page.getByRole("log").innerText();
const REMOTE = { name: "remote", lang: "en-GB", localService: false };

test("Voice tells the game in the device's own voice for the language", async (t) => {
  const device = await deviceWithVoices(t, [
    REMOTE,
    { name: "German", lang: "de-DE", localService: true, default: true },
    { name: "American", lang: "en-US", localService: true },
    { name: "British", lang: "en_GB", localService: true },
  ]);
  const tab = await Tab.open(device, "players=Ann,Ben&seed=5&speed=instant&voice=on&log");
  const said = () => tab.page.evaluate("said.join('\\n')");
  await tab.until("Ann's turn", async () => /Ann/.test(await said()));
  await tab.roll();
  await tab.until("Ben's turn", async () => /Ben/.test(await said()));
  assert.doesNotMatch(await said(), /^(?!British: )/m);
  assert.equal(await captions(tab), "");
});

test("no word goes to a voice elsewhere, and a screen reader has them instead", async (t) => {
  const tab = await Tab.open(await deviceWithVoices(t, [REMOTE]), "players=Ann,Ben&voice=on");
  await tab.until("Ann's turn", async () => /Ann/.test(await captions(tab)));
  assert.deepEqual(await tab.page.evaluate("said"), []);
});

test("with Voice off, a screen reader is given captions and questions as text", async (t) => {
  const tab = await Tab.open(await site.device(t), "speed=instant&mute");
  await tab.drop({
    "quiz.board":
      "[board]\nsquares = 20\n[rules]\nask = every\n[questions]\nquestion = Is <b> bold?\nanswer = Surely\nwrong = Never\n",
  });
  await tab.sees("screen play");
  await tab.until("whose turn it is", async () => /Red/.test(await captions(tab)));
  await tab.click("act/0");
  await tab.until("the question", async () => /bold\?[^]*[AB]: Surely/.test(await captions(tab)));
  assert.equal(await tab.page.locator("#captions b").count(), 0);
});
