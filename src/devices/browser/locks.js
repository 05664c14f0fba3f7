// The claims that keep two tabs from writing one saved game or draft. They end with the tab.
import { awaiting, textAt } from "./program.js";
import { OWN_FOLDER, readStored, whenStored } from "./storage.js";

const BUSY = -1;
const ANSWER_MS = 250;

/** @type {Map<number, { name: string, release: () => void }>} */
const held = new Map();
/** @type {Map<string, Promise<void>>} Those that are being let go. */
const ending = new Map();
let lastNumber = 0;
/** @type {BroadcastChannel | undefined} */
let otherTabs;

/** @param {string} name */
const holds = (name) => [...held.values()].some((lock) => lock.name === name);

/**
 * A page that came by plain HTTP has no Web Locks, so it asks the other tabs. Of two that ask at
 * once, the one with the lower number wins.
 * @param {string} name
 * @returns {Promise<(() => void) | null>}
 */
function askOtherTabs(name) {
  const tabs = (otherTabs ??= new BroadcastChannel("snakes-and-ladders locks"));
  tabs.onmessage = ({ data }) => {
    if (data.number > 0 && holds(data.name)) tabs.postMessage({ name: data.name, number: 0 });
  };
  const number = 1 + Math.random();
  let taken = false;
  const listen = (/** @type {MessageEvent} */ { data }) => {
    if (data.name !== name) return;
    if (data.number < number) taken = true;
    else if (data.number > number) tabs.postMessage({ name, number });
  };
  tabs.addEventListener("message", listen);
  tabs.postMessage({ name, number });
  return new Promise((done) =>
    setTimeout(() => {
      tabs.removeEventListener("message", listen);
      done(taken ? null : () => {});
    }, ANSWER_MS),
  );
}

/**
 * @param {string} name
 * @returns {Promise<(() => void | Promise<void>) | null>} How to let go; null if another has it.
 */
function claim(name) {
  if (!navigator.locks) return askOtherTabs(name);
  return new Promise((done) => {
    const request = navigator.locks.request(name, { ifAvailable: true }, (lock) => {
      if (!lock) return done(null);
      return new Promise((release) => done(() => (release(null), request)));
    });
    request.catch(() => done(() => {})); // a page that may not have locks shares no storage either
  });
}

/** @param {string} path */
async function lock(path) {
  await ending.get(path);
  const release = holds(path) ? null : await claim(path);
  if (!release) return BUSY;
  held.set(++lastNumber, { name: path, release });
  // Its last owner may have closed before it could tell of its last write.
  await readStored(path.slice(OWN_FOLDER.length, path.lastIndexOf("/") + 1)).catch(() => {});
  return lastNumber;
}

export const lockImports = {
  page_await_lock: awaiting((path) => lock(textAt(path))),
  /** @param {number} number */
  page_unlock(number) {
    const spent = held.get(number);
    held.delete(number);
    if (!spent) return;
    // After the write has been queued, which the next owner's read then waits behind.
    whenStored(() => {});
    ending.set(spent.name, Promise.resolve().then(spent.release));
  },
};
