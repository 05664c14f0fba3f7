// With no network, and across an update.
import assert from "node:assert/strict";
import {
  cpSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { SITE, Site, Tab } from "./tab.js";

/** A copy of the site that can be changed, and a tab that has kept it. */
async function visited(t, query) {
  const above = mkdtempSync(`${tmpdir()}/snl-site-`);
  const folder = `${above}/web`;
  cpSync(SITE, folder, { recursive: true });
  const site = await Site.open(folder);
  const tab = await Tab.open(await site.device(t, { serviceWorkers: "allow" }), query);
  t.after(() => site.close().then(() => rmSync(above, { recursive: true })));
  await kept(tab);
  let cut = false;
  site.server.prependListener("request", ({ socket }) => cut && socket.destroy());
  const connect = (connected) => (cut = !connected);
  tab.faults.push = () => {}; // each request that fails is told of
  return { tab, folder, connect };
}

const kept = (tab) =>
  tab.until("a whole copy", () =>
    tab.page.evaluate(() => performance.getEntriesByName("ready-offline").length),
  );
const keptNames = (tab) =>
  tab.page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url.split("/").pop());
  });

test("after one visit, every world and language plays with no network", async (t) => {
  const { tab, connect } = await visited(t, "players=דנה,Ben&mute");
  const tools = await tab.page.context().newCDPSession(tab.page);
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter((one) => one.errorId !== "in-incognito"),
    [],
  );
  connect(false);
  const visits = { night: "ar", cloth: "zh_CN", playground: "hi", contrast: "ru" };
  for (const [theme, language] of Object.entries(visits)) {
    await tab.go(`players=דנה,Ben&theme=${theme}&language=${language}&speed=instant&log`);
    await tab.sees(`theme ${theme}`);
    await tab.roll();
  }
});

test("the old version stays whole until the new one is", async (t) => {
  const { tab, folder, connect } = await visited(t, "mute");
  const old = readdirSync(`${folder}/packs`).find((name) => name.startsWith("themes-night"));
  const fresh = "themes-night-0.bin";
  const page = readFileSync(`${folder}/index.html`, "utf8");
  writeFileSync(`${folder}/index.html`, page.replace(old, fresh));
  renameSync(`${folder}/packs/${old}`, `${folder}/still to come`);
  const names = async (name) => (await tab.page.content()).includes(name);

  const refused = tab.page.waitForResponse((response) => response.url().endsWith(fresh));
  await tab.go("mute");
  await refused;
  connect(false);
  await tab.go("theme=night");
  assert.ok(await names(old));

  connect(true);
  renameSync(`${folder}/still to come`, `${folder}/packs/${fresh}`);
  await tab.go("mute");
  await kept(tab);
  connect(false);
  await tab.go("theme=night");
  assert.ok(await names(fresh));
  assert.ok(!(await keptNames(tab)).includes(old));
});
