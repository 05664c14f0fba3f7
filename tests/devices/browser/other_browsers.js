// Firefox and WebKit, as Debian has them. Playwright drives only its own builds of those, so this
// gives a Tab the few parts of its page that a game needs, through WebDriver's commands.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { until } from "../../guests/page/host.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a program in a home of its own, and gives what ends it. */
function start(home, program, ...words) {
  const env = { PATH: process.env.PATH, HOME: home, LANG: "C.UTF-8" };
  for (const name of ["DISPLAY", "XAUTHORITY"]) env[name] = process.env[name];
  const child = spawn(program, words, { env, cwd: home, stdio: "ignore" });
  const ended = once(child, "exit");
  return () => (child.kill(), ended);
}

function reach(port) {
  return until("the browser", () => {
    const socket = connect(port, "127.0.0.1");
    return once(socket, "connect").then(
      () => socket,
      () => null,
    );
  });
}

/** Each message is its length, a colon and JSON. */
async function* marionetteMessages(socket) {
  let bytes = Buffer.alloc(0);
  for await (const more of socket) {
    bytes = Buffer.concat([bytes, more]);
    for (let colon; (colon = bytes.indexOf(":")) > 0;) {
      const end = colon + 1 + Number(bytes.subarray(0, colon));
      if (bytes.length < end) break;
      yield JSON.parse(bytes.subarray(colon + 1, end));
      bytes = bytes.subarray(end);
    }
  }
}

async function firefox(home) {
  const port = await freePort();
  const settings = Object.entries({
    "marionette.port": port,
    "network.dns.disabled": true, // so that it reaches nothing but 127.0.0.1
    "network.connectivity-service.enabled": false,
    "browser.download.folderList": 2,
    "browser.download.dir": home,
  });
  const lines = settings.map((one) => `user_pref(${JSON.stringify(one).slice(1, -1)});\n`);
  writeFileSync(`${home}/user.js`, lines.join(""));
  const end = start(home, "firefox-esr", "--marionette", "--no-remote", "--profile", home);
  const socket = await reach(port);
  const messages = marionetteMessages(socket);
  await messages.next(); // its greeting
  async function send(command, values = {}) {
    const text = JSON.stringify([0, 0, `WebDriver:${command}`, values]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(error.message);
    return result?.value;
  }
  await send("NewSession");
  return { send, close: () => (socket.destroy(), end()) };
}

async function webkit(home) {
  const port = await freePort();
  const end = start(home, "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`);
  (await reach(port)).destroy();
  async function ask(method, path, values) {
    const address = `http://127.0.0.1:${port}/session${path}`;
    const response = await fetch(address, { method, body: JSON.stringify(values) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  const { sessionId } = await ask("POST", "", { capabilities: {} });
  const paths = {
    Navigate: "url",
    Refresh: "refresh",
    ExecuteScript: "execute/sync",
    PerformActions: "actions",
  };
  return {
    send: (command, values = {}) => ask("POST", `/${sessionId}/${paths[command]}`, values),
    close: () => ask("DELETE", `/${sessionId}`).finally(end),
  };
}

export const BROWSERS = { Firefox: firefox, WebKit: webkit };

/** WebDriver hears nothing of the console, so the page keeps the lines of `log` until `told`. */
function listen() {
  window.lines = [];
  console.log = (line) => window.lines.push(line);
}

export function pageOf({ send }) {
  const evaluate = (action, value = null) =>
    send("ExecuteScript", { script: `return (${action})(arguments[0])`, args: [value] });
  const act = (type, actions) => send("PerformActions", { actions: [{ type, id: type, actions }] });
  const stroke = (value) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
  return {
    evaluate,
    goto: (url) => send("Navigate", { url }).then(() => evaluate(listen)),
    reload: () => send("Refresh").then(() => evaluate(listen)),
    told: async () => (await evaluate(() => window.lines.splice(0))).map((one) => JSON.parse(one)),
    keyboard: { type: (text) => act("key", [...text].flatMap(stroke)) },
    mouse: {
      click: (x, y) =>
        act("pointer", [
          { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ]),
    },
  };
}
