// A guest at a real Chromium page, who finds things as a screen reader would.
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";
import { PATIENCE_MS } from "./host.js";

export const PHONE = { width: 390, height: 844 };
export const LAPTOP = { width: 1280, height: 800 };

// Each new window would load its address bar's lists as web pages, for half a second of CPU.
const UNSEEN = "WebUIOmniboxPopup,WebUIOmniboxAimPopup";
// Chromium heeds only the last such list, so Playwright's own is repeated.
const IN_PLAYWRIGHTS_WAY =
  "AcceptCHFrame,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose," +
  "DialMediaRouteProvider,GlobalMediaControls,HttpsUpgrades,LensOverlay,MediaRouter," +
  "PaintHolding,RenderDocument,ThirdPartyStoragePartitioning,Translate";

export function openBrowser() {
  const onPath = () => String(execFileSync("sh", ["-c", "command -v chromium"])).trim();
  return chromium.launch({
    executablePath: process.env.SNL_CHROMIUM ?? onPath(),
    timeout: 2 * PATIENCE_MS,
    args: [
      `--disable-features=${UNSEEN},${IN_PLAYWRIGHTS_WAY}`,
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--no-proxy-server",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
}

export class Guest {
  /** Errors in the page's script, breaches of its policy, and requests to anywhere else. */
  faults = [];
  asked = [];

  static async arrive(browser, link, options = {}) {
    const device = await browser.newContext({ viewport: PHONE, locale: "en-GB", ...options });
    device.setDefaultTimeout(PATIENCE_MS);
    // A browser with no screen gives no locks on it, so they are counted here.
    await device.addInitScript(() => {
      window.screenLocks = 0;
      if (!navigator.wakeLock) return;
      navigator.wakeLock.request = async () => {
        window.screenLocks++;
        return { release: () => window.screenLocks-- };
      };
    });
    return new Guest().open(device, link);
  }

  async open(device, link) {
    this.device = device;
    this.page = await device.newPage();
    this.page.on("pageerror", (error) => this.faults.push(error.stack));
    this.page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) this.faults.push(message.text());
    });
    this.page.on("request", (request) => {
      this.asked.push(request.url());
      if (!request.url().startsWith(link)) this.faults.push(`Asked for ${request.url()}`);
    });
    await this.page.goto(link);
    return this;
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  heading(name) {
    return this.page.getByRole("heading", { name });
  }

  keepsScreenOn(wanted) {
    return this.page.waitForFunction((locks) => window.screenLocks === locks, Number(wanted));
  }

  get roll() {
    return this.button("Roll");
  }

  /** `picks` name radio buttons: a seat, a character. */
  async join(name, ...picks) {
    await this.page.getByRole("textbox", { name: "Name" }).fill(name);
    for (const pick of picks) await this.page.getByRole("radio", { name: pick }).click();
    await this.button("Join").click();
    await this.page.getByRole("list", { name: "Players" }).waitFor();
  }

  /** The ids of the game's buttons that can be pressed now. */
  offers() {
    return this.page.$$eval("#turn button:enabled, #question button:enabled", (buttons) =>
      buttons.filter((one) => one.checkVisibility()).map((one) => one.id),
    );
  }

  /** The square that each piece is drawn on, by the host's map of the picture; 0 for off the board. */
  drawnSquares() {
    return this.page.evaluate(async () => {
      const { board } = await (await fetch("scene")).json();
      if (!document.getElementById("board").naturalWidth) return null; // still on its way
      const picture = document.getElementById("board").getBoundingClientRect();
      const scale = picture.width / board.width;
      return [...document.querySelectorAll(".piece")].map((piece) => {
        const box = piece.getBoundingClientRect();
        const x = (box.x + box.width / 2 - picture.x) / scale;
        const y = (box.y + box.height / 2 - picture.y) / scale;
        const holds = (middle) =>
          Math.max(Math.abs(middle[0] - x), Math.abs(middle[1] - y)) < board.cell / 2;
        return board.squares.findIndex(holds) + 1;
      });
    });
  }
}
