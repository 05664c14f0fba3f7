// The person's own folder, kept in IndexedDB with a record for each file. A tab writes only the
// files that it changed, and tells the others, so that tabs share it as programs share a disk.
import { HOMEWORK } from "./homework.js";
import { ask, tr } from "./notices.js";
import { putFile } from "./packs.js";
import { runtime } from "./program.js";

/** @typedef {{ path: string, bytes: Uint8Array, changedAt: number }} StoredFile */

// Exported pages on one disk or site share a browser's storage and locks, so each has its own names.
export const HOME = HOMEWORK ? `/home/${HOMEWORK}/` : "/home/";
const DATABASE = HOMEWORK ? `snakes-and-ladders ${HOMEWORK}` : "snakes-and-ladders";
export const OWN_FOLDER = HOME + "snakes-and-ladders/";
// Files from outside. One is kept only while the settings name it, as the board last played.
export const OPENED = "opened/";
const SETTINGS = "settings.ini";
// Locks, half-written files, and what has gone to the person as a download.
const NOT_KEPT = /(^|\/)\.(lock-|snl-unfinished-|.*\.lock$)|^(prints|tables|to-send)\//;
// Safari has been known never to answer.
const PATIENCE_MS = 10000;

/** @type {IDBDatabase | null} */
let database = null;
/** @type {BroadcastChannel | undefined} */
let otherTabs;
/** @type {Set<string>} Paths within the folder, here and below. */
const changed = new Set();
/** @type {Set<string[]>} */
const beingWritten = new Set();
/** @type {(() => void)[]} */
let afterwards = [];
let scheduled = false;
let warned = false;
let askedToKeep = Boolean(HOMEWORK); // a pupil is spared the question, for so short a time

function warn() {
  if (warned) return;
  warned = true;
  const sentence = tr(
    "This browser is not storing the game. You can play, but what you do now is lost when this page closes.",
  );
  ask(sentence, [tr("OK")], "warning");
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((done, failed) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => failed(request.error);
  });
}

/** @returns {Promise<void>} */
export async function openStorage() {
  let timer = 0;
  try {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => request.result.createObjectStore("files", { keyPath: "path" });
    const silence = new Promise((_, failed) => (timer = setTimeout(failed, PATIENCE_MS)));
    database = /** @type {IDBDatabase} */ (await Promise.race([resultOf(request), silence]));
    // Safari drops the connection of a tab that has been in the background.
    database.onclose = () => openStorage().then(schedule);
    database.onversionchange = () => database?.close();
  } catch {
    database = null;
    warn();
  } finally {
    clearTimeout(timer);
  }
}

/** @param {string} path */
const nodeAt = (path) => runtime.FS.analyzePath(OWN_FOLDER + path).object;
/** @param {string} path */
const isNewerHere = (path) =>
  changed.has(path) || [...beingWritten].some((paths) => paths.includes(path));

/** @param {string} path */
function isToBeStored(path) {
  if (!nodeAt(path) || NOT_KEPT.test(path)) return false;
  if (!path.startsWith(OPENED)) return true;
  const folder = path.slice(0, path.indexOf("/", OPENED.length) + 1);
  const read = () => runtime.FS.readFile(OWN_FOLDER + SETTINGS, { encoding: "utf8" });
  return Boolean(nodeAt(SETTINGS)) && read().includes(folder);
}

/**
 * @param {string} path Of a file, or of a folder with its last slash.
 * @returns {string[]}
 */
function filesAt(path) {
  const node = nodeAt(path);
  if (!node?.isFolder) return isToBeStored(path) ? [path] : [];
  const folder = path.endsWith("/") ? path : `${path}/`;
  return Object.keys(node.contents).flatMap((name) => filesAt(folder + name));
}

/**
 * Takes in what is stored.
 * @param {string} path Of a file, of a folder with its last slash, or "" for everything.
 */
export async function readStored(path) {
  if (!database) return;
  const range = IDBKeyRange.bound(path, /(^|\/)$/.test(path) ? path + "\uffff" : path);
  const unstored = new Set([...changed, ...[...beingWritten].flat()]);
  const isKept = (/** @type {string} */ one) => unstored.has(one) || isNewerHere(one);
  /** @type {StoredFile[]} */
  const stored = await resultOf(database.transaction("files").objectStore("files").getAll(range));
  const present = new Set(stored.map((file) => file.path));
  for (const gone of filesAt(path).filter((one) => !present.has(one) && !isKept(one))) {
    runtime.FS.unlink(OWN_FOLDER + gone);
    changed.delete(gone);
  }
  for (const file of stored.filter((one) => !isKept(one.path))) {
    putFile(OWN_FOLDER + file.path, file.bytes).timestamp = file.changedAt;
  }
}

// All that one frame changed is one transaction, so a save and its album page agree.
function write() {
  scheduled = false;
  const paths = [...changed];
  const waiting = afterwards;
  if (database && !paths.length && beingWritten.size) return; // it is called again after those
  changed.clear();
  afterwards = [];
  if (!database || !paths.length) return waiting.forEach((action) => action());
  const failed = () => {
    beingWritten.delete(paths);
    paths.forEach((path) => changed.add(path)); // they go again with the next change
    afterwards.unshift(...waiting);
    warn();
  };
  /** @type {IDBTransaction | undefined} */
  let transaction;
  try {
    transaction = database.transaction("files", "readwrite");
    const files = transaction.objectStore("files");
    for (const path of paths) {
      if (isToBeStored(path)) {
        const bytes = runtime.FS.readFile(OWN_FOLDER + path);
        files.put({ path, bytes, changedAt: nodeAt(path).timestamp });
      } else {
        files.delete(path);
      }
    }
    beingWritten.add(paths);
    transaction.onabort = failed;
    transaction.oncomplete = () => {
      beingWritten.delete(paths);
      warned = false;
      otherTabs?.postMessage(paths);
      waiting.forEach((action) => action());
      schedule();
    };
    transaction.commit(); // now, in case the tab is closing
  } catch {
    transaction?.abort();
    failed();
  }
  // Not at the first visit, since Firefox puts it to the person as a question.
  if (!askedToKeep && paths.some((path) => path !== SETTINGS)) {
    askedToKeep = true;
    navigator.storage?.persist?.().catch(() => {});
  }
}

function schedule() {
  if (!scheduled) queueMicrotask(write);
  scheduled = true;
}

/** @param {() => void} action Done once all that has been written so far is stored. */
export function whenStored(action) {
  afterwards.push(action);
  schedule();
}

/** @param {string} whole A path that is about to go, or has just come. */
function noteChange(whole) {
  if (!whole.startsWith(OWN_FOLDER)) return;
  filesAt(whole.slice(OWN_FOLDER.length)).forEach((path) => changed.add(path));
  if (whole === OWN_FOLDER + SETTINGS) noteChange(OWN_FOLDER + OPENED);
  if (changed.size) schedule();
}

/** Fills the folder, and follows it from then on. The game only ever renames a file into place. */
export async function attachStorage() {
  const { FS } = runtime;
  const { rename, unlink } = FS;
  FS.mkdirTree(OWN_FOLDER);
  FS.unlink = (/** @type {string} */ path) => {
    noteChange(path);
    unlink(path);
  };
  FS.rename = (/** @type {string} */ from, /** @type {string} */ to) => {
    const replaced = FS.analyzePath(to).object;
    noteChange(from);
    noteChange(to);
    rename(from, to);
    // Emscripten leaves it in its table of names, from where it would come back.
    if (replaced && replaced !== FS.analyzePath(to).object) FS.destroyNode(replaced);
    noteChange(to);
  };
  if (!database) return;
  otherTabs = new BroadcastChannel(`${DATABASE} files`);
  otherTabs.onmessage = ({ data }) => Promise.all(data.map(readStored)).catch(() => {});
  // A tab in the background may have been frozen, and heard nothing.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) schedule();
    else readStored("").catch(() => {});
  });
  await readStored("").catch(() => {
    database = null; // so that what could not be read is not written over
    warn();
  });
}
