// The line to the host: follows its state, and sends it messages.
/** @import {Scene, State} from "./protocol.js" */
import { heldToken } from "./token.js";

/** @typedef {{kind: "lost"|"ended"|"elsewhere"|"refused", says?: string}} Trouble */

// The host answers a wait within 10 s, so a longer silence is a dead link.
const SILENCE_MS = 15000;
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
 * @param {{body?: object, stop?: AbortSignal}} [options]
 */
export async function request(path, { body, stop } = {}) {
  const ending = new AbortController();
  const end = () => ending.abort();
  const timer = setTimeout(end, SILENCE_MS);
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
    });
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
  while (!stop.aborted) {
    /** @type {?State} */
    let state;
    try {
      state = await request(path, { stop });
      if (state && state.scene !== scene?.id) scene = await request("scene", { stop });
    } catch (error) {
      if (stop.aborted) return;
      const trouble = troubleOf(error);
      // One dropped request is not worth a fright.
      if (trouble.kind !== "lost" || failures > 0) onTrouble(trouble);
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
    if (state && scene && !stop.aborted) {
      // A scene may change between the two requests.
      const matches = state.scene === scene.id;
      path = matches ? `state?after=${state.version}` : "state";
      if (matches) onState(state, scene);
    }
  }
}
