// The real window as a host, on an X server and in a folder of its own. It listens on 127.0.0.1 only.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const PROGRAMS =
  process.env.SNL_PROGRAMS ?? fileURLToPath(new URL("../../../build/bin", import.meta.url));
export const PATIENCE_MS = 60000;

/** Waits for `look` to give something true, and returns that. */
export async function until(awaited, look) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(50)) {
    const seen = await look();
    if (seen) return seen;
  }
  throw new Error(`Gave up waiting for ${awaited}`);
}

async function firstLine(child) {
  for await (const line of createInterface(child.stdout)) return line;
  throw new Error(`${child.spawnfile} ended without a word`);
}

async function end(child, signal) {
  if (!child || child.exitCode !== null || child.signalCode !== null) return;
  child.kill(signal);
  await once(child, "exit");
}

export class Host {
  folder = mkdtempSync(join(tmpdir(), "snl-guests-"));

  constructor(size = "800x600") {
    this.size = size;
  }

  write(name, text) {
    writeFileSync(join(this.folder, name), text);
  }

  read(name) {
    const path = join(this.folder, name);
    return existsSync(path) ? readFileSync(path, "utf8") : "";
  }

  get surroundings() {
    const env = {
      ...process.env,
      DISPLAY: this.display,
      HOME: this.folder,
      XDG_DATA_HOME: join(this.folder, "data"),
      SDL_VIDEODRIVER: "x11",
      SDL_AUDIODRIVER: "dummy",
      SNL_PROBE: join(this.folder, "probe"),
      SPEECHD_ADDRESS: `unix_socket:${join(this.folder, "no-voice")}`,
      SPEECHD_CMD: "/bin/false",
      LANG: "C.UTF-8",
      LC_ALL: "C.UTF-8",
      LANGUAGE: "en",
    };
    return { cwd: this.folder, env, stdio: ["ignore", "pipe", "inherit"] };
  }

  /** Returns the link. A second start takes the port of the first. */
  async start(...options) {
    if (!this.screen) {
      const flags = [
        "-displayfd",
        "1",
        "-screen",
        "0",
        `${this.size}x24`,
        "-nolisten",
        "tcp",
        "-noreset",
      ];
      this.screen = spawn("Xvfb", flags, { stdio: ["ignore", "pipe", "ignore"] });
      this.display = `:${await firstLine(this.screen)}`;
    }
    rmSync(join(this.folder, "probe"), { force: true });
    const port = this.link ? new URL(this.link).port : "0";
    const hosting = ["--host", "--listen", "127.0.0.1", "--port", port, "--size", this.size];
    this.game = spawn(
      join(PROGRAMS, "snakes-and-ladders"),
      [...options, ...hosting],
      this.surroundings,
    );
    this.link = await firstLine(this.game);
    return this.link;
  }

  kill() {
    return end(this.game, "SIGKILL");
  }

  /** Guests hear of a change before the window shows it. The probe counts middle clicks. */
  async #catchUp() {
    const marks = () => /^marks \d+$/m.exec(this.read("probe"))?.[0];
    const before = await until("the window", marks);
    this.#work("mousemove", "1", "1", "click", "--delay", "0", "2");
    await until("the window to catch up", () => marks() !== before);
  }

  #work(...words) {
    execFileSync("xdotool", words, this.surroundings);
  }

  /** Clicks a widget, named as the probe lists it: "act/0". */
  async click(id) {
    await this.#catchUp();
    const line = new RegExp(`^widget ${id}: (\\d+) (\\d+) (\\d+) (\\d+)$`, "m");
    const found = await until(`the widget ${id}`, () => this.read("probe").match(line));
    const [x, y, width, height] = found.slice(1).map(Number);
    const middle = [x + width / 2, y + height / 2].map((part) => String(Math.round(part)));
    this.#work("mousemove", ...middle, "click", "--delay", "0", "1");
    await this.#catchUp();
  }

  /** Waits until that screen is on top. */
  shows(name) {
    return until(`the screen ${name}`, () => this.read("probe").startsWith(`screen ${name}\n`));
  }

  async press(key) {
    await this.#catchUp();
    this.#work("key", key);
  }

  /** What `snl` says of the saved game. */
  ask(command) {
    const save = "data/snakes-and-ladders/saves/current.game";
    const text = execFileSync(join(PROGRAMS, "snl"), [command, save, "--json"], this.surroundings);
    return jsonLines(String(text));
  }

  /** The throws of the saved game, and its closing line, as `snl replay` tells them. */
  replay() {
    return this.ask("replay");
  }

  async close() {
    await this.kill();
    await end(this.screen, "SIGTERM");
    rmSync(this.folder, { recursive: true, force: true });
  }
}

export const jsonLines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
