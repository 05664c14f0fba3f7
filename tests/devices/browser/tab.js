// The game in a tab of a real browser, served from dist/web on 127.0.0.1.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { serve } from "../../../packaging/web/serve.js";
import { openBrowser } from "../../guests/page/guest.js";
import { PATIENCE_MS, jsonLines, until } from "../../guests/page/host.js";

export const SITE = fileURLToPath(new URL("../../../dist/web", import.meta.url));

export const GAME = fileURLToPath(
  new URL("../../../build/bin/snakes-and-ladders", import.meta.url),
);
const SNL = fileURLToPath(new URL("../../../build/bin/snl", import.meta.url));

export const snl = (...words) => jsonLines(String(execFileSync(SNL, [...words, "--json"])));

export class Site {
  static async open(folder = SITE) {
    const site = new Site();
    // From the folder above, since the page must work from any folder of a server.
    site.server = await serve(`${folder}/..`, 0);
    site.link = `http://127.0.0.1:${site.server.address().port}/web/`;
    site.browser = await openBrowser();
    return site;
  }

  /** A browser profile of its own, which closes with the test. */
  async device(test, options = {}) {
    // With no service worker, the page fetches only what it needs now.
    const usual = {
      viewport: { width: 800, height: 600 },
      locale: "en-GB",
      serviceWorkers: "block",
    };
    const device = await this.browser.newContext({ ...usual, ...options });
    device.setDefaultTimeout(PATIENCE_MS);
    device.link = this.link;
    test.after(() => device.close());
    return device;
  }

  async close() {
    await this.browser.close();
    this.server.close();
  }
}

export class Tab {
  /** The lines of `log`. */
  log = [];
  /** Errors in the page's script, and requests to anywhere else. */
  faults = [];
  asked = [];

  static async blank(device) {
    const tab = new Tab();
    tab.link = device.link;
    tab.page = await device.newPage();
    tab.page.on("pageerror", (error) => tab.faults.push(error.stack));
    tab.page.on("console", (message) => {
      if (message.type() === "log") tab.log.push(JSON.parse(message.text()));
      if (message.type() === "error") tab.faults.push(message.text());
    });
    tab.page.on("request", (request) => {
      tab.asked.push(request.url().slice(tab.link.length));
      if (!request.url().startsWith(tab.link)) tab.faults.push(`Asked for ${request.url()}`);
    });
    return tab;
  }

  static async open(device, query = "") {
    return (await Tab.blank(device)).go(query);
  }

  async go(query) {
    await this.page.goto(`${this.link}?probe&${query}`);
    return this.firstFrame();
  }

  async firstFrame() {
    await this.until("the first frame", () =>
      this.page.evaluate(() => performance.getEntriesByName("first-frame").length),
    );
    return this;
  }

  until(awaited, look) {
    return until(awaited, () => {
      if (this.faults.length) throw new Error(this.faults.join("\n"));
      return look();
    });
  }

  read(path) {
    return this.page.evaluate((name) => {
      const files = window.gameFiles;
      return files.analyzePath(name).exists ? files.readFile(name, { encoding: "utf8" }) : "";
    }, path);
  }

  async list(folder) {
    const names = await this.page.evaluate((name) => window.gameFiles.readdir(name), folder);
    return names.filter((name) => !name.startsWith("."));
  }

  /** Waits for a line of the probe's, and returns the match. */
  sees(line) {
    const pattern = new RegExp(`^${line}$`, "m");
    return this.until(line, async () => (await this.read("/tmp/probe")).match(pattern));
  }

  /** The middle of a widget, named as the probe lists it: "act/0". */
  async placeOf(id) {
    const found = await this.sees(`widget ${id}: (\\d+) (\\d+) (\\d+) (\\d+)`);
    const ratio = await this.page.evaluate(() => devicePixelRatio);
    const [x, y, width, height] = found.slice(1).map((pixels) => pixels / ratio);
    return [x + width / 2, y + height / 2];
  }

  async click(id) {
    await this.page.mouse.click(...(await this.placeOf(id)));
  }

  async tap(id) {
    await this.page.touchscreen.tap(...(await this.placeOf(id)));
  }

  /** Drops files, given as their texts by name. */
  drop(texts) {
    return this.page.evaluate((files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, Object.entries(texts));
  }

  /** Throws for whoever's turn it is, and waits until that is stored. */
  async roll() {
    const before = this.log.length;
    await this.click("act/0");
    await this.until("a throw", () => this.log.length > before);
  }
}
