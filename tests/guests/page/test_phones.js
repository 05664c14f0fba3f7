// One game on small, slow and clumsy phones in four languages. Each check goes on from the last.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Guest, openBrowser } from "./guest.js";
import { Host, until } from "./host.js";

const SMALL = { width: 320, height: 568 };
const SHAPES = [{ width: 568, height: 320 }, { width: 820, height: 1180 }, SMALL];
const PHONE = { viewport: SMALL, hasTouch: true };
const READERS = [
  { locale: "ar-EG", name: "عبد الرحمن بن عبد العزيز", direction: "rtl", roll: "رمي" },
  { locale: "de-AT", name: "Großmutter Wilhelmine", direction: "ltr", roll: "Würfeln" },
  { locale: "zh-CN", name: "小明", direction: "ltr", roll: "掷骰子" },
];
const STORY = "A farmer walks a long way to market, and counts her sheep at every gate. ".repeat(4);

const host = new Host();
let browser, ann, page;
const others = [];

before(async () => {
  browser = await openBrowser();
  const rows = [1, 2, 3].map((i) => `"${STORY}${i}?",Right,Wrong,Other,Another\n`);
  const wrong = [1, 2, 3].map((i) => `Incorrect answer ${i}`);
  host.write("list.csv", `Question,Correct answer,${wrong}\n${rows.join("")}`);
  host.write("long.board", "[board]\nsquares = 144\n[jumps]\n20 = 60\n90 = 30\n");
  await host.start(
    ...["long.board", "--questions", "list.csv", "--ask", "every", "--dice", "pick"],
    ...["--players", "guest,guest,guest,guest,Bartholomew the Great,Maximiliana Josephine"],
    ...["--throws", "2,3,4,5,1,2", "--speed", "instant"],
  );
  ann = await Guest.arrive(browser, host.link, PHONE);
  page = ann.page;
  await ann.join("Grandma Featherstone");
  for (const { locale, name } of READERS) {
    const guest = await Guest.arrive(browser, host.link, { ...PHONE, locale });
    await guest.page.getByRole("textbox").fill(name);
    await guest.page.getByRole("textbox").press("Enter");
    await guest.page.getByRole("textbox").waitFor({ state: "hidden" });
    others.push(guest);
  }
  await ann.heading("Your turn!").waitFor();
});
after(() => Promise.all([browser?.close(), host.close()]));

const state = async () => (await fetch(`${host.link}state`)).json();

async function middleOf(thing) {
  const { x, y, width, height } = await thing.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Those of these that are cut short, or off the screen. */
const spoilt = (guest, selector) =>
  guest.page.$$eval(selector, (all) =>
    all.flatMap((one) => {
      const { left, top, right, bottom } = one.getBoundingClientRect();
      const outside = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
      return outside || one.scrollWidth > one.clientWidth ? [one.id || one.textContent] : [];
    }),
  );

/** Stops the page's clock where it is, however busy the machine. */
async function stopClock() {
  const now = Date.now();
  await page.clock.setFixedTime(now);
  await page.clock.pauseAt(now);
  await page.clock.setSystemTime(now);
}

/** Taps twice at one spot, and for the second tap `next` has come under the finger. */
async function doubleTap(first, next) {
  const [x, y] = await middleOf(first);
  await first.tap({ trial: true });
  await stopClock();
  await page.touchscreen.tap(x, y);
  await next.waitFor();
  const place = `position: fixed; inset: ${y - 20}px auto auto ${x - 20}px`;
  await next.evaluate((one, place) => (one.style.cssText = place), place);
  await page.touchscreen.tap(x, y);
  assert.ok(await next.isVisible());
  assert.ok(await next.isEnabled());
  await next.evaluate((one) => (one.style.cssText = ""));
  await page.clock.resume();
}

test("each guest reads their own language", async () => {
  for (const [index, { direction, roll }] of READERS.entries()) {
    await others[index].button(roll).waitFor();
    assert.equal(await others[index].page.getAttribute("html", "dir"), direction);
  }
});

test("a page that loses any of its files mends itself", async () => {
  await page.clock.install();
  for (const kind of ["js", "css", "png"]) {
    await page.route(`**/*.${kind}`, (route) => route.abort(), { times: 1 });
    await page.reload();
    await until(`the page without a .${kind}`, async () => {
      const whole = () =>
        getComputedStyle(document.getElementById("table")).display === "grid" &&
        document.querySelector(".piece") &&
        [...document.images].every((image) => image.naturalWidth);
      return page.evaluate(whole).catch(() => false);
    });
  }
  const asked = new Set(ann.asked.filter((name) => /\.(js|css)$/.test(name)));
  assert.equal(asked.size, 2);
});

test("Roll and every square's number show on a screen of any shape", async () => {
  for (const guest of [ann, ...others.slice(0, 2)]) {
    for (const shape of SHAPES) {
      await guest.page.setViewportSize(shape);
      assert.deepEqual(await spoilt(guest, "#roll, #headline, .status"), []);
    }
  }
});

test("the board can be dragged, and a label leads back to your own piece", async () => {
  const own = ".piece:first-child";
  await until("the piece in view", async () => !(await spoilt(ann, own)).length);
  await page.mouse.move(290, 200);
  await page.mouse.down();
  await page.mouse.move(10, 560, { steps: 2 });
  await page.mouse.up();
  assert.equal((await spoilt(ann, own)).length, 1);
  await page.locator("#mine").tap();
  assert.deepEqual(await spoilt(ann, own), []);
});

test("Back closes the form, and no more", async () => {
  await ann.button("Change").click();
  await page.goBack();
  assert.equal(page.url(), host.link);
  await ann.roll.waitFor();
  await ann.button("Change").click();
  await ann.button("Back").click();
  await until("no step left over", () => page.evaluate(() => history.state === null));
});

test("a double tap on Roll picks nothing, and a tap on a square does", async () => {
  await doubleTap(ann.roll, page.locator("#pick-0"));
  assert.equal((await state()).phase, "choosing");
  await page.locator(".mark", { hasText: "3" }).tap();
  await page.locator("#choice-0").waitFor();
});

test("a wrong answer has no tick, and a double tap on it does not go on", async () => {
  await ann.button(/^. Wrong$/).scrollIntoViewIfNeeded();
  await doubleTap(ann.button(/^. Wrong$/), ann.button("Go on"));
  assert.equal((await state()).question.stage, "settled");
  const signs = await page.$$eval("#question *", (all) =>
    all.map((one) => getComputedStyle(one, "::before").backgroundImage).join(),
  );
  assert.match(signs, /cross/);
  assert.doesNotMatch(signs, /tick/);
  assert.equal(host.replay()[0].steps, 3);
});

test("a second long question opens at its top", async () => {
  assert.ok(
    await page.$eval("#question", (card) => {
      card.scrollTop = 999;
      return card.scrollTop;
    }),
  );
  await ann.button("Go on").tap();
  await others[0].button(READERS[0].roll).tap();
  await others[0].page.locator("#pick-0").tap();
  await page.locator("#choice-0").waitFor();
  assert.equal(await page.$eval("#question", (card) => card.scrollTop), 0);
});

test("a frozen host is explained within 11 seconds", async () => {
  await page.reload(); // a new wait, whose clock is this test's
  await page.locator("#choice-0").waitFor();
  host.game.kill("SIGSTOP");
  try {
    await stopClock();
    await page.clock.fastForward(11000);
    await ann.heading("Looking for the game").waitFor();
  } finally {
    host.game.kill("SIGCONT");
    await page.clock.resume();
  }
  await ann.heading("Looking for the game").waitFor({ state: "hidden" });
});

test("a page that long finds no host promises nothing", async () => {
  await host.kill();
  await ann.heading("Looking for the game").waitFor();
  await page.clock.fastForward(31000);
  await ann.heading("The game may have ended").waitFor();
});

test("the timer has a number, which is also spoken", async () => {
  const save = "data/snakes-and-ladders/saves/current.game";
  host.write(save, host.read(save).replaceAll("piece = blue\n", "$&answer seconds = 60\n"));
  await host.start("--continue");
  await page
    .getByRole("timer")
    .getByText(/^[56]\d$/)
    .waitFor();
  await page
    .getByRole("log")
    .getByText(/Time left [56]\d/)
    .waitFor();
  const first = Number(await page.textContent("#seconds"));
  await until("a second to pass", async () => (await page.textContent("#seconds")) < first);
  assert.deepEqual(
    [ann, ...others].flatMap((guest) => guest.faults),
    [],
  );
});
