// Whole games, and what is stored of them.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Site, Tab, snl } from "./tab.js";

const SAVES = "/home/snakes-and-ladders/saves";
const site = await Site.open();
after(() => site.close());

/** The first throws of a game for two people. */
const throwsOf = (seed, count) =>
  snl("play", "--players=Ann,Ben", `--seed=${seed}`).slice(0, count);
const forTwo = (seed) => `players=Ann,Ben&seed=${seed}&speed=instant&mute&log`;

test("a seeded game is the one that snl plays", async (t) => {
  const query = "board=funfair&players=Ann,computer&seed=3&speed=instant&log&fbclid=shared";
  const tab = await Tab.open(await site.device(t), query);
  const expected = snl("play", "funfair", "--players=Ann,computer", "--seed=3");
  await tab.until("the end of the game", async () => {
    await tab.page.keyboard.press("Space");
    return tab.log.length >= expected.length;
  });
  assert.deepEqual(tab.log, expected);
});

test("a tab that is closed after a throw has lost nothing", async (t) => {
  const device = await site.device(t);
  await device.addInitScript(() => (navigator.storage.persist = async () => (window.kept = true)));
  const first = await Tab.open(device, forTwo(5));
  await first.roll();
  await first.roll();
  assert.equal(await first.page.evaluate("window.kept"), true);
  await first.page.close();

  const second = await Tab.open(device, "continue&speed=instant&log");
  await second.roll();
  await second.page.reload();
  await second.firstFrame();
  await second.roll();
  assert.deepEqual([...first.log, ...second.log], throwsOf(5, 4));
});

for (const locks of [true, false]) {
  test(`two tabs keep both games, ${locks ? "with" : "without"} Web Locks`, async (t) => {
    const device = await site.device(t);
    if (!locks) await device.addInitScript(() => delete Navigator.prototype.locks);
    const first = await Tab.open(device, forTwo(5));
    const second = await Tab.open(device, forTwo(6));
    for (const tab of [first, second, first, second, second]) await tab.roll();
    const other = await second.read(`${SAVES}/current-2.game`);
    assert.match(other, /Ann/);
    await first.until("the other tab's save", async () => {
      return (await first.read(`${SAVES}/current-2.game`)) === other;
    });
    await first.page.close();
    await second.page.close();

    const third = await Tab.open(device, "continue&speed=instant&log");
    await third.roll();
    assert.deepEqual([...first.log, ...third.log], throwsOf(5, 3));
    const shelved = (await third.list(SAVES)).filter((name) => name !== "current.game");
    assert.equal(shelved.length, 1);
    assert.equal(await third.read(`${SAVES}/${shelved[0]}`), other);
  });
}

test("where storage is refused, the game says so and plays on", async (t) => {
  const device = await site.device(t);
  await device.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  const tab = await Tab.open(device, forTwo(5));
  await tab.page.getByText("This browser is not storing the game").waitFor();
  await tab.page.getByRole("button", { name: "OK" }).click();
  await tab.roll();
  assert.deepEqual(tab.log, throwsOf(5, 1));
});

test("a throw that meets a full store is told of, and stored with the next", async (t) => {
  const tab = await Tab.open(await site.device(t), forTwo(5));
  await tab.roll();
  await tab.page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await tab.click("act/0");
  await tab.page.getByText("This browser is not storing the game").waitFor();
  assert.equal(tab.log.length, 1);
  await tab.page.evaluate(() => void (IDBObjectStore.prototype.put = window.put));
  await tab.click("act/0");
  await tab.until("both throws", () => tab.log.length === 3);
  await tab.go("continue&speed=instant&log");
  await tab.roll();
  assert.deepEqual(tab.log, throwsOf(5, 4));
});

test("an address that starts a game goes on with it after a reload", async (t) => {
  const tab = await Tab.open(await site.device(t), forTwo(5));
  await tab.roll();
  await tab.page.reload();
  await tab.firstFrame();
  await tab.roll();
  assert.deepEqual(tab.log, throwsOf(5, 2));
});

test("everything is saved as a file, and goes on in another browser", async (t) => {
  const first = await Tab.open(await site.device(t), forTwo(5));
  await first.roll();
  await first.go("mute");
  await first.click("grown-ups/0");
  const [download] = await Promise.all([
    first.page.waitForEvent("download"),
    first.click("back up/0"),
  ]);
  assert.match(download.suggestedFilename(), /^snakes-and-ladders-[-\d]+\.snlbackup$/);

  const second = await Tab.open(await site.device(t), "mute");
  await second.click("grown-ups/0");
  const [picker] = await Promise.all([
    second.page.waitForEvent("filechooser"),
    second.click("restore/0"),
  ]);
  await picker.setFiles(await download.path());
  await second.sees("notice All that was in the backup.*");
  await second.go("continue&speed=instant&log");
  await second.roll();
  assert.deepEqual([...first.log, ...second.log], throwsOf(5, 2));
});
