// The program and its shipped files come in gzipped packs, each named for its contents. Every file
// is listed from the start, and its pack is fetched when it is first read.
import { HOMEWORK, fetchFromPage } from "./homework.js";
import { ask, byId, showProgress, tr } from "./notices.js";
import { keepForOffline, keepPack, keptPack } from "./offline.js";
import { awaiting, runtime, textAt } from "./program.js";

/**
 * @typedef {object} Pack
 * @property {string} address
 * @property {number} bytes As fetched.
 * @property {Record<string, number>} files Their lengths, in the order in which they are joined.
 * @property {boolean} [rare] It is kept for use offline only once it has been wanted.
 * @property {number} [received]
 * @property {Promise<Uint8Array | WebAssembly.Module>} [coming]
 * @property {boolean} [unpacked]
 * @property {boolean} [forgone] It failed, and the player chose to go on without.
 */

const ASSETS = "/game/assets/";
const SILENCE_MS = 30000;
const PIECE_BYTES = 1 << 16; // the browser checks one piece of the program while the next is unpacked
const PROGRESS_MS = 250; // each move of the bar costs a frame
const [FOLDER_MODE, FILE_MODE] = [0o40777, 0o100666];

/** @type {Record<string, Pack>} */
export const PACKS = JSON.parse(byId("packs").textContent ?? "");
/** @type {Map<string, Pack>} */
const packOfFile = new Map();
/** @type {Pack[]} Those that the bar stands for. */
let watched = [];
let shownAt = 0;

function noteProgress() {
  shownAt = performance.now();
  const sum = (/** @type {"received" | "bytes"} */ key) =>
    watched.reduce((total, pack) => total + (pack[key] ?? 0), 0);
  showProgress(watched.length ? sum("received") / sum("bytes") : null);
}

/**
 * The program is compiled as it comes.
 * @param {Pack} pack
 * @returns {Promise<Uint8Array | WebAssembly.Module>}
 */
async function download(pack) {
  const kept = await keptPack(pack.address);
  /** @type {BlobPart[]} */
  const chunks = [];
  const stop = new AbortController();
  let timer = 0;
  const heard = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), SILENCE_MS);
  };
  try {
    heard();
    pack.received = 0;
    const { ok, body } = await (HOMEWORK
      ? fetchFromPage(pack.address)
      : (kept ?? fetch(pack.address, { signal: stop.signal })));
    if (!ok || !body) throw new Error(`${pack.address} was refused`);
    const counter = new TransformStream({
      transform(chunk, onward) {
        heard();
        pack.received += chunk.length;
        if (performance.now() > shownAt + PROGRESS_MS) noteProgress();
        chunks.push(chunk);
        for (let at = 0; at < chunk.length; at += PIECE_BYTES) {
          onward.enqueue(chunk.subarray(at, at + PIECE_BYTES));
        }
      },
    });
    // Its check sum also catches a file that was cut short, or a network's own page in its place.
    const plain = body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    const response = new Response(plain, { headers: { "Content-Type": "application/wasm" } });
    const whole =
      pack === PACKS.program
        ? await WebAssembly.compileStreaming(response)
        : new Uint8Array(await response.arrayBuffer());
    if (!kept && !HOMEWORK) keepPack(pack.address, chunks);
    return whole;
  } catch (cause) {
    if (kept) await keepPack(pack.address, null);
    throw cause;
  } finally {
    clearTimeout(timer);
  }
}

/** @param {Pack} pack */
function contentsOf(pack) {
  return (pack.coming ??= download(pack).catch((cause) => {
    pack.coming = undefined;
    throw cause;
  }));
}

/**
 * Fetches them with the bar showing.
 * @param {Pack[]} packs
 */
export async function fetchPacks(packs) {
  watched = packs;
  noteProgress();
  try {
    return await Promise.all(packs.map(contentsOf));
  } finally {
    watched = [];
    noteProgress();
  }
}

/**
 * Makes what is not there yet. Emscripten's own ways throw at each step, and so hold up the start.
 * @param {string} path Of a file, from the root.
 */
function nodeFor(path) {
  const names = path.split("/").filter((name) => name && name !== ".");
  return names.reduce((folder, name, i) => {
    if (name === "..") return folder.parent;
    if (Object.prototype.hasOwnProperty.call(folder.contents, name)) return folder.contents[name];
    return folder.node_ops.mknod(folder, name, i < names.length - 1 ? FOLDER_MODE : FILE_MODE, 0);
  }, runtime.FS.root);
}

/**
 * Makes a file and its folders.
 * @param {string} path
 * @param {Uint8Array | number} contents It keeps them. A number is the length of an unread file.
 */
export function putFile(path, contents) {
  const node = nodeFor(path);
  node.contents = typeof contents === "number" ? null : contents;
  node.usedBytes = typeof contents === "number" ? contents : contents.length;
  return node;
}

/** @param {Pack} pack */
async function unpack(pack) {
  const bytes = /** @type {Uint8Array} */ (await contentsOf(pack));
  let at = 0;
  for (const [name, length] of Object.entries(pack.files)) {
    putFile(ASSETS + name, bytes.subarray(at, (at += length)));
  }
  pack.unpacked = true;
}

export function listShippedFiles() {
  for (const pack of Object.values(PACKS)) {
    for (const [name, length] of Object.entries(pack.files)) {
      putFile(ASSETS + name, length).timestamp = 1000; // the same at every visit, for the caches
      packOfFile.set(ASSETS + name, pack);
    }
  }
  addEventListener("online", () => Object.values(PACKS).forEach((pack) => (pack.forgone = false)));
}

/** @param {Pack} pack */
async function insistOn(pack) {
  while (!pack.unpacked && !pack.forgone) {
    try {
      await fetchPacks([pack]);
      await unpack(pack);
    } catch {
      const sentence = tr("Part of the game could not be fetched. Check the connection.");
      pack.forgone = (await ask(sentence, [tr("Try again"), tr("Go on without it")])) === 1;
    }
  }
  return Number(Boolean(pack.unpacked));
}

/**
 * Fetches it while the game goes on.
 * @param {Pack} pack
 * @returns {Promise<boolean>} Whether it came.
 */
export function fetchQuietly(pack) {
  return unpack(pack).then(
    () => true,
    () => false,
  );
}

export function fetchForOffline() {
  if (!HOMEWORK) keepForOffline(Object.values(PACKS), download).catch(() => {});
}

export const packImports = {
  page_await_file: awaiting((path) => {
    const given = textAt(path);
    const pack = packOfFile.get(given) ?? packOfFile.get(runtime.FS.analyzePath(given).path);
    return !pack || pack.unpacked ? 1 : pack.forgone ? 0 : insistOn(pack);
  }),
};
