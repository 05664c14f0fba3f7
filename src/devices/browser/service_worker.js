// Gives the page that offline.js kept, when the server's does not come. It needs no updating, since
// it knows of no version.

// A network that is there in name only must not keep a child waiting.
const PATIENCE_MS = 3000;
const FOLDER = new URL(".", location.href).href;

/** @param {Request} request */
async function pageFor(request) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const answer = fresh.catch(() => null);
  const kept = await caches.match(FOLDER, { cacheName: FOLDER }).catch(() => null);
  if (!kept) return fresh;
  /** @type {Promise<null>} */
  const late = new Promise((done) => setTimeout(done, PATIENCE_MS, null));
  const came = await Promise.race([answer, late]);
  return came && came.status < 400 ? came : kept;
}

addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const isPage = [FOLDER, `${FOLDER}index.html`].includes(request.url.split(/[?#]/)[0]);
  if (isPage && request.mode === "navigate") event.respondWith(pageFor(request));
});
