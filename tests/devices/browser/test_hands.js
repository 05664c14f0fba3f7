// Touch, typing, sound, and files in and out.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { Site, Tab, snl } from "./tab.js";

const BOARD = "[board]\nname = Tiny ليلى\nsquares = 20\n[ladders]\n3 = 11\n[labels]\n5 = 小明\n";
const site = await Site.open();
after(() => site.close());

/** How often the picture goes from light to dark near a place. Smaller squares make it oftener. */
function edgesAround(tab, x, y) {
  const count = (canvas, [left, top]) => {
    const { data } = canvas.getContext("2d").getImageData(left, top, 300, 300);
    return data.filter((green, i) => i % 4 === 1 && green < 190 && data[i - 4] >= 190).length;
  };
  return tab.page.$eval("canvas", count, [x - 150, y - 150]);
}

async function downloadBy(tab, id) {
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.click(id)]);
  return { name: download.suggestedFilename(), path: await download.path() };
}

test("the first tap throws the die, and it is heard", async (t) => {
  const device = await site.device(t, { hasTouch: true });
  await device.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      const loud = this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.05);
      this.addEventListener("ended", () => (window.heard ||= loud));
      start.call(this);
    };
  });
  const tab = await Tab.open(device, "players=Ann,Ben&log");
  await tab.tap("act/0");
  await tab.until("a sound", () => tab.page.evaluate("window.heard"));
  assert.equal(tab.log.length, 1);
});

test("a name is typed, composed, mended by a keyboard with no keys, and pasted", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const tab = await Tab.open(await site.device(t, { hasTouch: true, permissions }), "mute");
  const { page } = tab;
  const inputMethod = await page.context().newCDPSession(page);
  await tab.tap("new/0");
  await tab.tap("name/0");
  await tab.sees("screen prompt");
  assert.equal(await page.evaluate("document.activeElement.tagName"), "INPUT");
  await page.keyboard.type("Zoë mx");
  await page.evaluate(() => document.execCommand("delete"));
  await page.evaluate(() => navigator.clipboard.writeText("-B"));
  await page.keyboard.press("Control+V");
  await inputMethod.send("Input.imeSetComposition", {
    text: "xiao",
    selectionStart: 4,
    selectionEnd: 4,
  });
  await inputMethod.send("Input.insertText", { text: "小" });
  await tab.tap("done/0");
  await tab.tap("start/0");
  await tab.sees("screen play");
  assert.equal(await page.evaluate("document.activeElement.tagName"), "CANVAS");
  assert.match(await tab.read("/home/snakes-and-ladders/saves/current.game"), /= Zoë m-B小$/m);
});

test("a dropped board is opened, zooms under two fingers, and is there at the next visit", async (t) => {
  const tab = await Tab.open(await site.device(t, { hasTouch: true }), "mute");
  await tab.drop({ "large.board": "[board]\nsquares = 400\n" });
  await tab.sees("widget zoom out/0: .*");
  const [x, y] = await tab.placeOf("board/0");
  await tab.sees("drawing 0");
  const before = await edgesAround(tab, x, y);
  assert.ok(before > 0);
  const screen = await tab.page.context().newCDPSession(tab.page);
  const touch = (type, ...offsets) =>
    screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: offsets.map((offset, id) => ({ x: x + offset, y, id })),
    });
  await touch("touchStart", -160, 160);
  for (const apart of [120, 70, 20]) await touch("touchMove", -apart, apart);
  await touch("touchEnd");
  await tab.until("smaller squares", async () => (await edgesAround(tab, x, y)) > 1.4 * before);

  await tab.go("mute");
  await tab.click("new/0");
  await tab.click("start/0");
  await tab.sees("screen play");
  assert.match(await tab.read("/home/snakes-and-ladders/saves/current.game"), /^squares = 400$/m);
});

test("a picked board comes back as a PDF and as a copy to send", async (t) => {
  const tab = await Tab.open(await site.device(t), "mute");
  await tab.click("workshop/0");
  const [picker] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.click("open/0")]);
  await picker.setFiles({ name: "tiny.board", mimeType: "text/plain", buffer: Buffer.from(BOARD) });
  await tab.click("more/0");
  await tab.click("print/0");
  const page = await downloadBy(tab, "make/0");
  assert.match(page.name, /^tiny.*\.pdf$/i);
  assert.match(String(execFileSync("pdftotext", [page.path, "-"])), /Tiny[^]*小明/);
  await tab.page.keyboard.press("Escape");
  await tab.click("save/0");
  await tab.click("done/0");
  await tab.sees("notice Saved with your boards.*");

  await tab.go("mute");
  await tab.click("workshop/0");
  await tab.click("more/0");
  const copy = await downloadBy(tab, "send/0");
  assert.match(copy.name, /\.snlboard$/);
  assert.equal(snl("check", copy.path)[0].name, "Tiny ليلى");
});

// A PNG is written in slices, from within libpng's setjmp.
test("a board comes back as a whole PNG", async (t) => {
  const tab = await Tab.open(await site.device(t), "mute");
  await tab.click("workshop/0");
  const [picker] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.click("open/0")]);
  await picker.setFiles({ name: "tiny.board", mimeType: "text/plain", buffer: Buffer.from(BOARD) });
  for (const id of ["more/0", "print/0", "format/1"]) await tab.click(id);
  const { path } = await downloadBy(tab, "make/0");
  const facts = execFileSync("identify", ["-regard-warnings", "-format", "%m %k", path]);
  assert.match(String(facts), /^PNG \d{3,}$/);
});

test("a dropped folder is a theme, and is there at the next visit", async (t) => {
  const tab = await Tab.open(await site.device(t), "mute");
  const folder = fileURLToPath(new URL("../../data/format-1/theme", import.meta.url));
  const desktop = await tab.page.context().newCDPSession(tab.page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await desktop.send("Input.dispatchDragEvent", { type, x: 99, y: 99, data });
  }
  await tab.sees("theme theme");
  await tab.go("mute");
  await tab.sees("theme theme");
});
