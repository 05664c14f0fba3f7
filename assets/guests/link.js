// The line to the host: follows its state, and sends it messages.
/** @import {Scene, State} from "./protocol.js" */
import { heldToken } from "./token.js";

/** @typedef {{kind: "lost"|"gone"|"ended"|"elsewhere"|"refused", says?: string}} Trouble */

// The host answers a wait within 10 s, and anything else at once.
const WAIT_LATE_MS = 11000;
const LATE_MS = 3000;
const SILENCE_MS = 15000;
// A page that cannot reach the host cannot tell whether there is still a game.
const GONE_MS = 30000;
const RETRY_MS = [200, 500, 1000, 2000];

export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} sentence
   */
  constructor(status, sentence) {
    super(sentence);
    this.status = status;
  }
}

/**
 * Gives the answer's JSON, or null for none.
 * @param {string} path
 * @param {{body?: object, stop?: AbortSignal, onLate?: () => void}} [options]
 */
export async function request(path, { body, stop, onLate = () => {} } = {}) {
  const ending = new AbortController();
  const end = () => ending.abort();
  const timer = setTimeout(end, SILENCE_MS);
  const late = setTimeout(onLate, path.includes("?") ? WAIT_LATE_MS : LATE_MS);
  stop?.addEventListener("abort", end);
  const token = heldToken();
  try {
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      headers: {
        ...(token && { "X-Guest": token }),
        ...(body && { "Content-Type": "application/json" }),
      },
      body: body && JSON.stringify(body),
      cache: "no-store",
      signal: ending.signal,
    }).finally(() => clearTimeout(late));
    if (response.ok) return response.status === 204 ? null : await response.json();
    const answer = await response.json().catch(() => null);
    throw new Refusal(response.status, answer?.error ?? "");
  } finally {
    clearTimeout(timer);
    stop?.removeEventListener("abort", end);
  }
}

/**
 * @param {unknown} error
 * @returns {Trouble}
 */
function troubleOf(error) {
  if (!(error instanceof Refusal)) return { kind: "lost" };
  if (error.status === 404 || error.status === 410) return { kind: "ended" };
  if (error.status === 409) return { kind: "elsewhere" };
  // With no sentence it came from a tunnel that cannot reach the host.
  return error.message ? { kind: "refused", says: error.message } : { kind: "lost" };
}

let following = new AbortController();
/** @type {?number} */
let lostAt = null;

export const stopFollowing = () => following.abort();

/**
 * Reports each new state until it is called again, which starts afresh.
 * @param {(state: State, scene: Scene) => void} onState
 * @param {(trouble: Trouble) => void} onTrouble
 */
export async function follow(onState, onTrouble) {
  stopFollowing();
  following = new AbortController();
  const stop = following.signal;
  /** @type {?Scene} */
  let scene = null;
  let path = "state";
  let failures = 0;
  const lose = () => {
    lostAt ??= Date.now();
    path = "state"; // whose answer takes the notice away, even if nothing is new
    onTrouble({ kind: Date.now() - lostAt > GONE_MS ? "gone" : "lost" });
  };
  while (!stop.aborted) {
    /** @type {?State} */
    let state;
    try {
      state = await request(path, { stop, onLate: lose });
      if (state && state.scene !== scene?.id) scene = await request("scene", { stop });
    } catch (error) {
      if (stop.aborted) return;
      const trouble = troubleOf(error);
      // One dropped request is not worth a fright.
      if (trouble.kind !== "lost") onTrouble(trouble);
      else if (failures > 0) lose();
      // A 404 may be a tunnel's, and pass. These two are the host's last word.
      if (error instanceof Refusal && [409, 410].includes(error.status)) return;
      // A host that has started again counts its versions afresh, and may draw anew.
      path = "state";
      scene = null;
      const pause = RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)];
      await new Promise((resolve) => setTimeout(resolve, pause));
      continue;
    }
    failures = 0;
    lostAt = null;
    if (state && scene && !stop.aborted) {
      // A scene may change between the two requests.
      const matches = state.scene === scene.id;
      path = matches ? `state?after=${state.version}` : "state";
      if (matches) onState(state, scene);
    }
  }
}
