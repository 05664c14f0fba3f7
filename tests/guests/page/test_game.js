// Real pages play against the real window.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { Guest, LAPTOP, openBrowser } from "./guest.js";
import { Host, jsonLines, until } from "./host.js";

const MOST_PRESSES = 120;
const BOARD =
  "[board]\nsquares = 20\n[jumps]\n2 = 9\n3 = 11\n4 = 8\n5 = 13\n12 = 6\n15 = 7\n17 = 10\n";
const MARKUP = "<img src=x>&amp;";

let browser;
before(async () => (browser = await openBrowser()));
after(() => browser?.close());

async function setUp(t) {
  const host = new Host();
  t.after(async () => {
    await Promise.all(browser.contexts().map((device) => device.close()));
    await host.close();
  });
  host.write("short.board", BOARD);
  const rows = Array.from(
    { length: 20 },
    (_, i) => `Double ${i + 1},${2 * i + 2},${2 * i + 3},0\n`,
  );
  host.write(
    "list.csv",
    `Question,Correct answer,Incorrect answer 1,Incorrect answer 2\n${rows.join("")}`,
  );
  return host;
}

const drawsPiecesOn = (guest, squares) =>
  until(`pieces on ${squares}`, async () => isDeepStrictEqual(await guest.drawnSquares(), squares));

/** Whoever can press something next, or null at the podium. */
async function nextToPress(players) {
  const found = await until("a button to press or the podium", async () => {
    for (const guest of players) {
      const offers = await guest.offers();
      if (offers.includes("see-podium")) return { over: true };
      if (offers.some((id) => id !== "go-on")) return { guest, offers };
      // A right answer's verdict passes by itself, so the button may be gone by now.
      if (offers.length) await guest.page.$eval("#go-on", (button) => button.click());
    }
  });
  return found.over ? null : found;
}

async function answer(guest, rightly) {
  const asked = await guest.page.locator("#question-text").textContent();
  await guest.button(new RegExp(`^[A-C] ${rightly ? 2 * asked.match(/\d+/)[0] : 0}$`)).click();
}

test("guests play a whole game with questions, through a reload and a kill", async (t) => {
  const host = await setUp(t);
  const rules = ["--questions", "list.csv", "--dice", "pick", "--overshoot", "win", "--seed", "1"];
  const link = await host.start(
    "short.board",
    ...rules,
    "--players",
    "guest,guest",
    "--speed",
    "fast",
    "--log",
    "first.log",
  );
  const ann = await Guest.arrive(browser, link);
  await ann.join("Ann", "Panda");
  await ann.heading("Waiting for the others").waitFor();
  assert.equal(await ann.roll.isEnabled(), false);
  const bo = await Guest.arrive(browser, link, { viewport: LAPTOP, reducedMotion: "reduce" });
  await bo.join(MARKUP);
  const players = [ann, bo];

  const answers = [];
  const rollers = [];
  let picks = 0;
  for (let presses = 0, next; (next = await nextToPress(players)); presses++) {
    assert.ok(presses < MOST_PRESSES, "the game goes on too long");
    const { guest, offers } = next;
    const other = players.find((each) => each !== guest);
    assert.equal(await other.roll.isEnabled(), false);
    if (offers.includes("roll")) {
      const { turn, squares } = host.replay().at(-1);
      assert.equal(players.indexOf(guest) + 1, turn);
      await drawsPiecesOn(guest, squares);
      rollers.push(turn);
      if (rollers.length === 2) await guest.page.reload();
      await guest.roll.click();
    } else if (offers.includes("pick-0")) {
      picks++;
      await guest.page.locator("#pick-1").click();
    } else {
      if (answers.length === 1) {
        const asked = await guest.page.locator("#question-text").textContent();
        await host.kill();
        for (const each of players) await each.heading("Looking for the game").waitFor();
        assert.equal(
          await host.start("--continue", "--speed", "fast", "--log", "second.log"),
          link,
        );
        for (const each of players)
          await each.heading("Looking for the game").waitFor({ state: "hidden" });
        await guest.heading(asked).waitFor();
      }
      answers.push(answers.length % 3 !== 0);
      await answer(guest, answers.at(-1));
    }
  }

  const lines = jsonLines(host.read("first.log") + host.read("second.log"));
  const throws = lines.filter((line) => line.dice);
  assert.ok(answers.length >= 2 && picks > 0, "the seed must lead to picks and two questions");
  assert.deepEqual(
    throws.map((line) => line.player),
    rollers,
  );
  assert.deepEqual(
    throws.flatMap((line) => line.answer ?? []),
    answers,
  );
  for (const line of throws) assert.equal(line.steps, line.dice[1]);
  const { over, ranking, squares } = lines.at(-1);
  assert.ok(over);
  for (const guest of players) {
    await guest
      .heading(["Ann", MARKUP][ranking[0] - 1])
      .first()
      .waitFor();
    assert.match(await guest.page.locator("#awards").textContent(), /<img src=x>&amp;/);
    assert.equal(await guest.page.locator("img[src=x]").count(), 0);
    await guest.button("See the board").click();
    await drawsPiecesOn(guest, squares);
    await guest.page.goBack();
    await guest.button("See the board").waitFor();
    await guest.keepsScreenOn(false);
    assert.deepEqual(guest.faults, []);
  }
});

test("a team and a watcher come, play against the window, and go", async (t) => {
  const host = await setUp(t);
  const link = await host.start(
    "short.board",
    "--players",
    "guest,Dad",
    "--throws",
    "1,2,6",
    "--speed",
    "instant",
  );
  const ann = await Guest.arrive(browser, link);
  await ann.button("Join").click();
  await ann.page.getByRole("alert").getByText("Type what we should call you.").waitFor();
  await ann.join("Ann");
  await ann.heading("Your turn!").waitFor();
  assert.equal(await ann.page.evaluate(() => document.activeElement.id), "roll");
  await ann.keepsScreenOn(true);
  const bo = await Guest.arrive(browser, link);
  await bo.join("Bo", /Team up with .*Ann/);
  // A second tab of one browser may be a second person.
  const cy = await new Guest().open(bo.device, link);
  await cy.page.getByRole("button", { name: /Carry on as .Bo/ }).waitFor();
  await cy.join("Cy", "Just watch");
  assert.deepEqual(await cy.offers(), []);

  await bo.roll.click();
  await drawsPiecesOn(cy, [1, 0]);
  await ann.heading("Dad’s turn").waitFor();
  assert.equal(await ann.roll.isEnabled(), false);
  await host.click("act/0");
  await drawsPiecesOn(ann, [1, 9]);
  await ann.page.getByRole("log").getByText("Up the ladder to 9").waitFor();

  // A phone that scans the code again has a new tab, and the same seat.
  await ann.page.close();
  await ann.open(ann.device, link);
  await ann.heading("Your turn!").waitFor();
  await ann.page.keyboard.press("Enter");
  await drawsPiecesOn(bo, [7, 9]);

  await bo.button("Change").click();
  await bo.button("Leave the game").click();
  await bo.button("Leave the game").waitFor({ state: "hidden" });
  for (const id of ["menu/0", "invite/0", "holder/2"]) await host.click(id);
  await ann.page.getByText("The computer is playing for you").waitFor();
  for (const id of ["holder/1", "remove guest/0"]) await host.click(id);
  await ann.heading("You are no longer in this game").waitFor();
  assert.doesNotMatch(await ann.page.textContent("#notice"), /host/);
  await cy.button("Take a seat").waitFor();
  assert.equal(await cy.page.textContent("#headline"), "A short break");
  await host.click("done/0");
  await cy.button("Take a seat").click();
  await cy.page.getByText(/You are .Cy/).waitFor();
  for (const id of ["invite/0", "stop/0"]) await host.click(id);
  await cy.page.getByText("This invitation has ended.").first().waitFor();
  assert.deepEqual(
    [ann, bo, cy].flatMap((guest) => guest.faults),
    [],
  );
});

test("a question shows the picture of its square", async (t) => {
  const host = await setUp(t);
  host.write(
    "spot.svg",
    '<svg viewBox="0 0 20 10"><rect width="20" height="10" fill="red"/></svg>',
  );
  host.write("spot.board", "[board]\nformat = 2\nsquares = 20\n[pictures]\n2 = spot.svg\n");
  const rules = ["--questions", "list.csv", "--ask", "every", "--throws", "2"];
  const link = await host.start("spot.board", ...rules, "--players", "guest");
  const ann = await Guest.arrive(browser, link);
  await ann.join("Ann");
  await ann.roll.click();
  const picture = ann.page.locator("#question-picture img");
  await until("the picture", () => picture.evaluate((shown) => shown.naturalWidth > 100));
  const { width, height } = await picture.boundingBox();
  assert.ok(width > 200 && Math.abs(width / height - 2) < 0.1, `it is ${width} by ${height}`);
});

test("a guest types a word that the page was never sent, and then picks a picture", async (t) => {
  const host = await setUp(t);
  host.write("zebra.svg", '<svg viewBox="0 0 9 9"><rect width="9" height="9" fill="red"/></svg>');
  const start = async (questions) => {
    host.write("quiz.board", `[board]\nsquares = 20\n[questions]\n${questions}`);
    const rules = ["--ask", "every", "--throws", "2", "--players", "guest"];
    const guest = await Guest.arrive(browser, await host.start("quiz.board", ...rules));
    await guest.join("Ann");
    await guest.roll.click();
    return guest;
  };
  const ann = await start(
    "Q: zebra\npicture = zebra.svg\nanswered = spelled\nexplanation = A zebra is 1/2 black",
  );
  const picture = ann.page.locator("#question-picture img");
  await until("the picture", () => picture.evaluate((shown) => shown.naturalWidth > 100));
  await ann.page.getByRole("textbox", { name: "Type your answer" }).fill("Zebra ");
  assert.doesNotMatch(await ann.page.evaluate(async () => (await fetch("state")).text()), /zebra/i);
  await ann.button("Done").click();
  await ann.page.getByText("Well done!").first().waitFor();
  assert.equal(await ann.page.locator("#explanation .fraction").textContent(), "1/2");
  await host.kill();

  const bo = await start("Q: Which?\nwrong picture = zebra.svg\nwrong = Ox\nA: All of the above");
  await bo.button("C All of the above").waitFor();
  await until("a choice's picture", () =>
    bo
      .button("A")
      .locator("img")
      .evaluate((shown) => shown.naturalWidth > 100),
  );
  assert.deepEqual([...ann.faults, ...bo.faults], []);
});

test("the form gives a seat's own name, and only the characters that no guest has", async (t) => {
  const host = await setUp(t);
  const link = await host.start("short.board", "--players", "Owls,guest");
  await host.click("holder/1");
  const ann = await Guest.arrive(browser, link);
  const bo = await Guest.arrive(browser, link);
  const panda = bo.page.getByRole("radio", { name: "Panda" });
  await panda.click();
  await ann.join("Ann", "Owls", "Panda");
  await panda.waitFor({ state: "detached" });
  await bo.join("Bo");
  await bo.heading("Owls’s turn").or(bo.heading("Owls’ turn")).waitFor();
});
