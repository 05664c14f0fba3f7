// Runs the compiled game. It is an ordinary program that waits when it likes: Asyncify puts its
// stack away until a promise is kept. Its tasks are fibres, whose stacks are put away likewise.

/**
 * @typedef {object} Runtime What Emscripten makes; see packaging/web/runtime.js.in.
 * @property {Record<string, (...numbers: number[]) => number>} asm The functions that C exports.
 * @property {any} FS
 * @property {Uint8Array} HEAPU8 Replaced whenever the memory grows.
 * @property {Uint32Array} HEAPU32
 * @property {(address: number) => string} UTF8ToString
 * @property {(text: string) => number} allocateUTF8
 */
/** @typedef {{ record: number, pointer: number, begun: boolean }} Stack */

const RECORD_BYTES = 1 << 18;

/** @type {Runtime} */
export let runtime;
/** @type {Stack} */
let current;
/** @type {Map<number, Stack>} */
const fibres = new Map();
let leaving = false;
let returning = false;
/** @type {Promise<number | void> | null} What the whole program waits for. */
let awaited = null;
let outcome = 0;

/** @param {Runtime} loaded */
export function adopt(loaded) {
  runtime = loaded;
}

/** @param {number} address */
export const textAt = (address) => runtime.UTF8ToString(address);

/**
 * Calls a function that C exports. Strings last only for the call.
 * @param {string} name
 * @param {(number | boolean | string)[]} values
 */
export function call(name, ...values) {
  const { asm, allocateUTF8 } = runtime;
  const numbers = values.map((one) => (typeof one === "string" ? allocateUTF8(one) : Number(one)));
  asm[name](...numbers);
  numbers.forEach((address, i) => typeof values[i] === "string" && asm.free(address));
}

/**
 * @param {number} pointer The top of its stack in C's memory.
 * @returns {Stack}
 */
function newStack(pointer) {
  const record = runtime.asm.malloc(RECORD_BYTES);
  runtime.HEAPU32.set([record + 8, record + RECORD_BYTES], record / 4);
  return { record, pointer, begun: false };
}

function leave() {
  current.pointer = runtime.asm.stackSave();
  leaving = true;
  runtime.asm.asyncify_start_unwind(current.record);
}

/** Whether this call is only the way back to where a stack was left. */
function arrived() {
  if (!returning) return false;
  returning = false;
  runtime.asm.asyncify_stop_rewind();
  return true;
}

/**
 * @param {Stack} stack
 * @param {() => void} begin
 * @returns {boolean} Whether it left part-way.
 */
function runOn(stack, begin) {
  current = stack;
  runtime.asm.stackRestore(stack.pointer);
  returning = stack.begun;
  stack.begun = true;
  if (returning) runtime.asm.asyncify_start_rewind(stack.record);
  begin();
  if (!leaving) return false;
  leaving = false;
  runtime.asm.asyncify_stop_unwind();
  return true;
}

/**
 * Makes a page_await_ function. If `start` gives a promise, the program and all its tasks stand
 * still until it is kept, as they would for a slow disk.
 * @param {(...numbers: number[]) => number | void | Promise<number | void>} start
 * @returns {(...numbers: number[]) => number | void}
 */
export function awaiting(start) {
  return (...numbers) => {
    if (arrived()) return outcome;
    const result = start(...numbers);
    if (!(result instanceof Promise)) return result;
    awaited = result;
    leave();
  };
}

export const fibreImports = {
  /** @type {(fibre: number, top: number) => boolean} */
  page_await_fibre(fibre, top) {
    arrived();
    const outer = current;
    const pointer = runtime.asm.stackSave();
    const stack = fibres.get(fibre) ?? newStack(top);
    fibres.set(fibre, stack);
    const unfinished = runOn(stack, () => runtime.asm.fibre_begin(fibre));
    current = outer;
    runtime.asm.stackRestore(pointer);
    if (!unfinished) {
      runtime.asm.free(stack.record);
      fibres.delete(fibre);
    }
    if (awaited) leave();
    return unfinished;
  },
  page_await_turn() {
    if (!arrived()) leave();
  },
};

/**
 * @param {string[]} words Its command line.
 * @returns {Promise<number>} Its exit status.
 */
export async function runProgram(words) {
  const { asm, allocateUTF8 } = runtime;
  const addresses = [...["snakes-and-ladders", ...words].map((word) => allocateUTF8(word)), 0];
  const list = asm.malloc(4 * addresses.length);
  runtime.HEAPU32.set(addresses, list / 4);
  const stack = newStack(asm.stackSave());
  let status = 0;
  while (runOn(stack, () => (status = asm.main(addresses.length - 1, list)))) {
    // Calls from the page must not write over the frames that are waiting.
    asm.stackRestore(stack.pointer);
    outcome = Number(await awaited);
    awaited = null;
  }
  return status;
}
