// Each guest reads the page in the language that their browser asks for, whatever the host's is.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Guest, openBrowser } from "./guest.js";
import { Host } from "./host.js";

const READERS = [
  { locale: "de-AT", direction: "ltr", roll: "Würfeln" },
  { locale: "ar-EG", direction: "rtl", roll: "رمي" },
  { locale: "zh-CN", direction: "ltr", roll: "掷骰子" },
];

test("guests of three languages share a game", async (context) => {
  const host = new Host();
  context.after(() => host.close());
  const browser = await openBrowser();
  context.after(() => browser.close());
  const link = await host.start("classic", "--players", "guest,guest,guest", "--seed", "1");
  const guests = [];
  for (const { locale } of READERS) {
    const guest = await Guest.arrive(browser, link, { locale });
    await guest.page.getByRole("textbox").fill(locale);
    await guest.page.getByRole("textbox").press("Enter");
    await guest.page.getByRole("textbox").waitFor({ state: "hidden" });
    guests.push(guest);
  }
  for (const [index, { direction, roll }] of READERS.entries()) {
    const guest = guests[index];
    await guest.button(roll).click();
    assert.equal(
      await guest.page.$eval("body", (all) => getComputedStyle(all).direction),
      direction,
    );
    assert.deepEqual(guest.faults, []);
  }
});
