// Keeps the game for when there is no network. Packs are named for their contents, and the page is
// kept only once all that it needs is there, so what is kept is always one whole version.
import { HOMEWORK } from "./homework.js";
import { byId } from "./notices.js";

/** @typedef {import("./packs.js").Pack} Pack */

/** @type {Set<Promise<unknown>>} */
const writes = new Set();
/** @type {(() => void) | undefined} */
let allowWrites;
// The first frame does not wait for the cache to be made, or written to.
const begun = new Promise((done) => (allowWrites = () => done(null)));
let mayHavePacks = !HOMEWORK && Boolean(navigator.serviceWorker?.controller);

/** The site's folder, which also names its cache, here and in service_worker.js. */
const folder = () => new URL(".", location.href).href;

async function openCache() {
  try {
    return await caches.open(folder());
  } catch {
    return null; // as on plain HTTP, or in some private windows
  }
}

/** @param {string} address */
export async function keptPack(address) {
  if (!mayHavePacks) return undefined;
  return (await openCache())?.match(address).catch(() => undefined);
}

/**
 * @param {string} address
 * @param {BlobPart[] | null} bytes Null for a pack that proved damaged.
 */
export function keepPack(address, bytes) {
  const write = (bytes ? begun.then(openCache) : openCache())
    .then(async (cache) =>
      bytes ? cache?.put(address, new Response(new Blob(bytes))) : cache?.delete(address),
    )
    .catch(() => {});
  writes.add(write);
  return write;
}

/**
 * What fails is tried again at the next visit, and the last whole version stays until then.
 * @param {Pack[]} packs
 * @param {(pack: Pack) => Promise<unknown>} download Keeps what it fetches.
 */
export async function keepForOffline(packs, download) {
  mayHavePacks = true;
  allowWrites?.();
  const cache = await openCache();
  if (!cache || !(await navigator.serviceWorker?.register("service-worker.js"))) return;
  const addresses = async () => (await cache.keys()).map(({ url }) => url.slice(folder().length));
  const unversioned = (/** @type {string} */ address) => address.replace(/-\w+\.bin$/, "");
  const before = await addresses();
  // A rare font that the last version had fetched is still in use.
  const used = before.map(unversioned);
  const needed = packs.filter((pack) => !pack.rare || used.includes(unversioned(pack.address)));
  for (const pack of needed.filter(({ address }) => !before.includes(address))) {
    await (pack.coming ?? download(pack));
  }
  await Promise.all(writes);
  const page = await fetch("index.html", { cache: "no-cache" });
  const text = await page.text();
  const now = await addresses();
  const isThisVersion = page.ok && text.includes(byId("packs").textContent ?? "");
  if (!isThisVersion || !needed.every(({ address }) => now.includes(address))) return;
  await cache.put("./", new Response(text, { headers: { "Content-Type": "text/html" } }));
  for (const old of now.filter((one) => one && !packs.some(({ address }) => address === one))) {
    await cache.delete(old);
  }
  await navigator.serviceWorker.ready;
  performance.mark("ready-offline");
}
