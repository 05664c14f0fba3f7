// Loading, the canvas, and what is fetched when.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { SITE, Site, Tab } from "./tab.js";

const site = await Site.open();
after(() => site.close());

const packsAskedFor = (tab) =>
  tab.asked.slice(1).map((one) => /^packs\/(.*)-\w+\.bin$/.exec(one)[1]);
const canvasSize = (tab) => tab.page.$eval("canvas", ({ width, height }) => `${width}x${height}`);

test("under 2.5 MB comes before the first frame, and the rest when it is wanted", async (t) => {
  const tab = await Tab.open(await site.device(t));
  assert.deepEqual(packsAskedFor(tab), ["program", "start"]);
  const files = ["index.html", ...tab.asked.slice(1, 3)];
  const bytes = files.reduce(
    (sum, one) => sum + gzipSync(readFileSync(`${SITE}/${one}`)).length,
    0,
  );
  assert.ok(bytes < 2.5e6, `${bytes} bytes`);

  await tab.click("new/0");
  await tab.click("tab/3");
  await tab.click("theme/3");
  await tab.sees("theme night");
  assert.ok(packsAskedFor(tab).includes("themes-night"));
});

for (const [locale, language, font] of [
  ["ar-EG", "ar", "NotoSansArabic-Bold"],
  ["zh-CN", "zh_CN", "Chinese"],
]) {
  test(`a browser in ${locale} fetches that language and one font`, async (t) => {
    const tab = await Tab.open(await site.device(t, { locale }));
    const extra = packsAskedFor(tab).filter((name) => /^(fonts|languages)/.test(name));
    assert.deepEqual(extra, [`languages-${language}`, "fonts-letters-txt", `fonts-${font}-ttf`]);
    assert.equal(await tab.page.getAttribute("html", "lang"), language.replace("_", "-"));
    assert.doesNotMatch(await tab.page.title(), /Snakes/);
  });
}

test("the drawings that were read beforehand give the first frame that their files do", async (t) => {
  async function firstFrame(withList) {
    const device = await site.device(t);
    await device.addInitScript((keep) => {
      const take = (files) => keep || files.unlink("/game/assets/ready-drawings");
      Object.defineProperty(window, "gameFiles", { set: take });
      const mark = performance.mark.bind(performance);
      performance.mark = (name) => {
        window.shown ??= document.querySelector("canvas").toDataURL();
        return mark(name);
      };
    }, withList);
    return (await Tab.open(device)).page.evaluate("shown");
  }
  const frame = await firstFrame(true);
  assert.ok(frame.length > 1e5, "it is not blank");
  assert.ok(frame === (await firstFrame(false)));
});

test("the game's emblem shows while it loads, and is then the tab's icon", async (t) => {
  const tab = await Tab.blank(await site.device(t));
  const held = new Promise((done) => tab.page.route("**/program-*", done));
  await tab.page.goto(site.link);
  const route = await held;
  assert.equal((await tab.page.locator("#emblem svg").boundingBox()).height, 216);
  await route.continue();
  await tab.firstFrame();
  assert.ok(await tab.page.isHidden("#emblem"));
  const width = await tab.page.$eval("link[rel=icon]", async ({ href }) => {
    const icon = Object.assign(new Image(), { src: href });
    await icon.decode();
    return icon.width;
  });
  assert.equal(width, 512);
});

test("the canvas has the screen's own pixels, and follows a turn", async (t) => {
  const viewport = { width: 400, height: 700 };
  const tab = await Tab.open(await site.device(t, { viewport, deviceScaleFactor: 1.5 }));
  assert.equal(await canvasSize(tab), "600x1050");
  await tab.page.setViewportSize({ width: 700, height: 400 });
  await tab.until("the new size", async () => (await canvasSize(tab)) === "1050x600");
  await tab.click("new/0");
  await tab.sees("screen setup");
});

test("a still screen has no frame and no timer waiting", async (t) => {
  const device = await site.device(t);
  await device.addInitScript(() => {
    window.waiting = new Set();
    for (const [start, stop] of [
      ["setTimeout", "clearTimeout"],
      ["setInterval", "clearInterval"],
      ["requestAnimationFrame", "cancelAnimationFrame"],
    ]) {
      const [realStart, realStop] = [window[start], window[stop]];
      window[start] = (action, delay) => {
        const id = realStart(() => {
          if (start !== "setInterval") window.waiting.delete(start + id);
          action();
        }, delay);
        window.waiting.add(start + id);
        return id;
      };
      window[stop] = (id) => (window.waiting.delete(start + id), realStop(id));
    }
  });
  const tab = await Tab.open(device);
  await tab.click("new/0");
  await tab.sees("screen setup");
  await tab.until("stillness", () => tab.page.evaluate("waiting.size === 0"));
  await tab.click("start/0");
  await tab.sees("screen play");
  await tab.until("stillness in a game", () => tab.page.evaluate("waiting.size === 0"));
});

test("a download that fails, at the start or later, can be tried again", async (t) => {
  const tab = await Tab.blank(await site.device(t));
  const cutShort = (route) => {
    const whole = readFileSync(`${SITE}/${route.request().url().slice(site.link.length)}`);
    return route.fulfill({ body: whole.subarray(0, whole.length >> 1) });
  };
  await tab.page.route("**/program-*", cutShort, { times: 1 });
  await tab.page.route("**/fonts-NotoSansArabic-*", cutShort, { times: 1 });
  await tab.page.route("**/fonts-NotoSansHebrew-*", cutShort);
  await tab.page.goto(`${site.link}?probe&players=ليلى,דנה`);
  const answer = async (sentence, name) => {
    await tab.page.getByText(sentence).waitFor();
    await tab.page.getByRole("button", { name }).click();
  };
  await answer(/^The game could not be fetched/, "Try again");
  await answer(/^Part of the game could not be fetched/, "Try again");
  await answer(/^Part of the game could not be fetched/, "Go on without it");
  await tab.sees("screen play");
});

test("a browser that is too old is told so, in its language", async (t) => {
  const device = await site.device(t, { locale: "de-AT" });
  await device.addInitScript(() => delete window.DecompressionStream);
  const tab = await Tab.blank(device);
  await tab.page.goto(site.link);
  await tab.page.getByText("Dieser Browser ist zu alt").waitFor();
  assert.deepEqual(packsAskedFor(tab), []);
});

test("a mistake in the query is shown as text, with a way to the title", async (t) => {
  const tab = await Tab.blank(await site.device(t));
  await tab.page.goto(`${site.link}?speed=<b>warp`);
  await tab.page.getByText(/--speed.*<b>warp/).waitFor();
  await tab.page.getByRole("button", { name: "Play" }).click();
  await tab.page.waitForURL((address) => !address.search);
  await tab.firstFrame();
});

test("an emoji is the device's own, and fetches no font", async (t) => {
  const tab = await Tab.open(await site.device(t), "players=Ann🦊,Ben");
  assert.deepEqual(
    packsAskedFor(tab).filter((name) => name.endsWith("-ttf")),
    [],
  );
});
