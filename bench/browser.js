// Usage: node browser.js GAME [start|moving|surprise|worlds|list|waiting...]
// Measures dist/web in Chromium, beside the desktop game. docs/developers/performance.md has the
// methods.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const SITE = fileURLToPath(new URL("../dist/web", import.meta.url));

const STARTS = 15;
const SLOWED = 4;
const PLAYING_MS = 20000;
const WAITING_MS = 5000;

/** @type {(values: number[], share?: number) => number} */
const median = (values, share = 0.5) =>
  [...values].sort((a, b) => a - b)[Math.floor(values.length * share)];
/** @param {number} time */
const ms = (time) => `${time.toFixed(time < 10 ? 1 : 0)} ms`;

/**
 * @template T
 * @param {string} query With `probe` only where it is needed, since that writes a file each frame.
 * @param {(tab: Tab) => Promise<T>} use
 */
async function inNewProfile(query, use) {
  const device = await site.device({ after() {} }, { viewport: { width: 1280, height: 800 } });
  try {
    const tab = await Tab.blank(device);
    await tab.page.goto(`${tab.link}?${query}`);
    await sleep(1000); // asking whether it has started would hold the page up
    return await use(await tab.firstFrame());
  } finally {
    await device.close();
  }
}

/**
 * The CPU time of the page's own thread, which a busy machine hardly changes.
 * @type {(tab: Tab, action: () => Promise<unknown>) => Promise<Record<string, number[]>>}
 */
async function trace(tab, action) {
  const categories = ["devtools.timeline", "disabled-by-default-devtools.timeline"];
  await site.browser.startTracing(tab.page, { categories });
  await action();
  const events = JSON.parse(String(await site.browser.stopTracing())).traceEvents;
  const named = (/** @type {string} */ name) => events.filter((one) => one.name === name);
  const calls = named("FireAnimationFrame");
  const tasks = named("RunTask").filter(
    ({ pid, tid }) => pid === calls[0]?.pid && tid === calls[0].tid,
  );
  const frames = tasks.filter(({ ts, dur }) =>
    calls.some((one) => one.ts >= ts && one.ts < ts + dur),
  );
  const times = (/** @type {any[]} */ some) => some.map(({ tdur = 0 }) => tdur / 1000);
  return { tasks: times(tasks), frames: times(frames), timers: times(named("TimerFire")) };
}

async function desktopStart() {
  const home = mkdtempSync(`${tmpdir()}/snl-bench-`);
  const probe = `${home}/probe`;
  const env = { ...process.env, XDG_DATA_HOME: home, SNL_PROBE: probe, SDL_AUDIODRIVER: "dummy" };
  const began = performance.now();
  const game = spawn(process.argv[2], ["--size=1280x800"], { env, stdio: "inherit" });
  while (!existsSync(probe) || !readFileSync(probe, "utf8").includes("drawing 0")) {
    if (game.exitCode !== null) throw new Error("The desktop game did not start");
    await sleep(2);
  }
  const took = performance.now() - began;
  game.kill();
  await once(game, "exit");
  rmSync(home, { recursive: true });
  return took;
}

async function start() {
  const [page, desktop] = [[], []];
  let bytes = 0;
  for (let i = 0; i < STARTS; i++) {
    desktop.push(await desktopStart());
    const { at, fetched } = await inNewProfile("", (tab) =>
      tab.page.evaluate(() => {
        const at = performance.getEntriesByName("first-frame")[0].startTime;
        const before = performance.getEntriesByType("resource").filter((one) => one.startTime < at);
        return { at, fetched: before.map(({ name }) => name.slice(name.indexOf("packs/"))) };
      }),
    );
    page.push(at);
    const size = (/** @type {string} */ name) => gzipSync(readFileSync(`${SITE}/${name}`)).length;
    bytes ||= ["index.html", ...fetched].reduce((sum, name) => sum + size(name), 0);
  }
  console.log(`Fetched before the first frame: ${(bytes / 1e6).toFixed(2)} MB`);
  const ratio = (median(page) / median(desktop)).toFixed(2);
  console.log(`First frame: ${ms(median(page))}, ${ratio} x the desktop's ${ms(median(desktop))}`);
}

/** @param {Tab} tab */
async function moving(tab) {
  const { frames } = await trace(tab, () => sleep(PLAYING_MS));
  const late = frames.filter((time) => SLOWED * time > 1000 / 60).length;
  console.log(
    `Frames over a sixtieth at ${SLOWED} x their CPU time: ${((100 * late) / frames.length).toFixed(1)}% of`,
    `${frames.length}; median ${ms(median(frames))}, 95th percentile ${ms(median(frames, 0.95))}`,
  );
}

/** @type {(tab: Tab, what: string, action: () => Promise<unknown>) => Promise<void>} */
async function stall(tab, what, action) {
  const { tasks } = await trace(tab, async () => {
    await action();
    await tab.sees("drawing 0");
  });
  console.log(`Longest stall, ${what}: ${ms(Math.max(...tasks))}`);
}

/** @param {Tab} tab */
async function worlds(tab) {
  await tab.click("new/0");
  await tab.click("tab/3");
  await stall(tab, "changing world", async () => {
    for (const world of [1, 2, 3, 4, 0]) {
      const [before] = await tab.sees("theme .*");
      await tab.click(`theme/${world}`);
      await tab.sees(`(?!${before}$)theme .*`);
      await tab.sees("drawing 0");
    }
  });
}

/** @param {Tab} tab */
async function longList(tab) {
  const rows = Array.from(
    { length: 2000 },
    (_, i) => `What comes after ${i}?,${i + 1},${i},${i + 2}`,
  );
  await stall(tab, "opening 2,000 questions", async () => {
    await tab.drop({ "long.csv": `question,answer,wrong,wrong\n${rows.join("\n")}\n` });
    await tab.sees("widget use/0: .*");
    await tab.click("use/0");
    await tab.sees("screen setup");
  });
}

/** @param {Tab} tab */
async function surprise(tab) {
  await tab.click("workshop/0");
  await stall(tab, "Surprise me", async () => {
    await tab.click("surprise/0");
    await tab.click("another/0");
    await tab.click("use/0");
    await tab.sees("screen editor");
  });
}

/** @param {Tab} tab */
async function waiting(tab) {
  await tab.roll();
  await tab.sees("asleep 1");
  await sleep(WAITING_MS); // for the sound to close
  const { frames, timers } = await trace(tab, () => sleep(WAITING_MS));
  console.log(`Waiting in mid-game: ${frames.length} frames and ${timers.length} timers`);
}

if (!existsSync(`${SITE}/index.html`)) {
  console.log("The browser is not measured until ./run package web has run.");
  process.exit();
}
// Only now, since it needs the browser tests' packages.
const { Site, Tab } = await import("../tests/devices/browser/tab.js");
const site = await Site.open();
const measures = {
  start,
  moving: () => inNewProfile("players=computer,computer,computer,computer&seed=1", moving),
  surprise: () => inNewProfile("probe", surprise),
  worlds: () => inNewProfile("probe", worlds),
  list: () => inNewProfile("probe", longList),
  waiting: () => inNewProfile("probe&players=Ann,Ben&seed=1&log", waiting),
};
try {
  const wanted = process.argv.slice(3);
  for (const name of wanted.length ? wanted : Object.keys(measures)) await measures[name]();
} finally {
  await site.close();
}
