// A page follows the changes that are made at the table.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Guest, openBrowser } from "./guest.js";
import { Host, until } from "./host.js";

test("a newcomer comes, a piece goes, the sun sets and equals share a step", async (t) => {
  const [host, browser] = [new Host(), await openBrowser()];
  t.after(() => Promise.all([browser.close(), host.close()]));
  const game = ["classic", "--players", "guest,Bo", "--throws", "5,5", "--speed", "instant"];
  const guest = await Guest.arrive(browser, await host.start(...game));
  const { page } = guest;
  await guest.join("Ann");
  await until("the game to begin", async () => (await guest.offers()).includes("roll"));
  const change = async (...ids) => {
    for (const id of ["menu/0", ...ids]) await host.click(id);
  };
  await change("join/0", "done/0");
  await page.getByText("Yellow joins the game").first().waitFor();
  await change("go/0", "player/1");
  await page.getByText("Has left").waitFor();
  assert.equal(await page.locator(".piece:visible").count(), 2);
  assert.equal(await page.locator("#sunset").isVisible(), false);
  await change("soon/0", "minutes/0");
  await page.getByRole("img", { name: "Last round" }).waitFor();
  await guest.roll.click();
  await guest.heading("Yellow’s turn").waitFor();
  await page.locator("#numbers div", { hasText: /^5$/ }).waitFor();
  await host.click("act/0");
  await guest.heading("Ann and Yellow win!").first().waitFor();
  const heights = await page.$$eval(".block", (all) => all.map((one) => one.offsetHeight));
  assert.deepEqual(heights, [heights[0], heights[0]]);
  assert.deepEqual(guest.faults, []);
});

test("a spent nudge flies off its piece, and is then gone", async (t) => {
  const [host, browser] = [new Host(), await openBrowser()];
  t.after(() => Promise.all([browser.close(), host.close()]));
  const game = ["classic", "--players", "guest,Bo", "--throws", "5", "--nudges", "2"];
  const guest = await Guest.arrive(browser, await host.start(...game));
  const { page } = guest;
  await guest.join("Ann");
  // Noted as it shows, since it may be over before the test could look.
  await page.$eval("#spent", (token) => {
    const note = () => token.hidden || (document.body.dataset.flown = token.textContent);
    new MutationObserver(note).observe(token, { attributes: true });
  });
  await guest.roll.click();
  await page.locator('.pick[data-nudge="1"]').click();
  await guest.heading("Bo’s turn").waitFor();
  assert.equal(await page.locator("body").getAttribute("data-flown"), "+");
  assert.equal(await page.locator("#spent").isVisible(), false);
  assert.deepEqual(guest.faults, []);
});
