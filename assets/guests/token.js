// The token that keeps a guest's seat. A tab keeps its own through a reload. The browser keeps the
// latest too, for a phone that closes the tab and scans the code again.

/** @typedef {{token: string, name: string}} Pass */

const KEY = `guest ${location.pathname}`;
const ANSWER_MS = 250;
const tabs = "BroadcastChannel" in window ? new BroadcastChannel(KEY) : null;

/** @type {?Pass} */
let held = null;

/**
 * A browser may forbid storage. The seat then lasts as long as the page.
 * @template Result
 * @param {() => Result} use
 */
function stored(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/**
 * @param {() => Storage} storage
 * @returns {?Pass}
 */
const read = (storage) => stored(() => JSON.parse(storage().getItem(KEY) ?? "null"));

export const heldToken = () => held?.token;

/** @param {Pass} pass */
export function holdToken(pass) {
  held = pass;
  stored(() => sessionStorage.setItem(KEY, JSON.stringify(pass)));
  stored(() => localStorage.setItem(KEY, JSON.stringify(pass)));
}

export function dropToken() {
  stored(() => sessionStorage.removeItem(KEY));
  if (read(() => localStorage)?.token === held?.token) stored(() => localStorage.removeItem(KEY));
  held = null;
}

tabs?.addEventListener("message", ({ data }) => {
  if (held && data.whoHas === held.token) tabs.postMessage({ inUse: held.token });
});

/**
 * @param {Pass} pass
 * @returns {Promise<boolean>}
 */
function isInAnotherTab({ token }) {
  return new Promise((resolve) => {
    tabs?.addEventListener("message", ({ data }) => data.inUse === token && resolve(true));
    tabs?.postMessage({ whoHas: token });
    setTimeout(resolve, ANSWER_MS, false);
  });
}

/**
 * Takes up the token of an earlier visit. One that another open tab holds is only returned, since
 * this tab may be for a second person at the same device.
 */
export async function recallToken() {
  const own = read(() => sessionStorage);
  const pass = own ?? read(() => localStorage);
  if (pass && !own && (await isInAnotherTab(pass))) return pass;
  if (pass) holdToken(pass);
  return null;
}
