// Usage: node allow-waiting.js LINKED.wasm MADE.wasm NM OPTIONS ARCHIVE...
// Has Asyncify rewrite the program so that its stack can be put away. That makes a function twice
// as large and slow to compile, so only those of the archives are open to it. OPTIONS are wasm-opt's.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";

const [linked, made, nm, options, ...archives] = process.argv.slice(2);
const ALL_OF_CPP = "*(*)*";
const FEATURES = ["simd", "nontrapping-float-to-int", "sign-ext", "mutable-globals", "bulk-memory"];

/** @type {(tool: string, words: string[]) => string} */
const run = (tool, words) =>
  String(execFileSync(tool, words, { maxBuffer: Infinity, stdio: ["ignore", "pipe", "inherit"] }));
/** @param {string[]} words */
const optimiser = (...words) =>
  run("wasm-opt", [linked, ...FEATURES.map((one) => `--enable-${one}`), ...words]);

const symbols = run(nm, ["--defined-only", "--just-symbol-name", "--quiet", ...archives]).split(
  "\n",
);
const mayWait = new Set(["main", ...symbols]);
const neverWaiting = [...optimiser("--nm", "--quiet").matchAll(/^ +([\w.]+) : [1-9]\d*$/gm)]
  .map((found) => found[1])
  // Functions of one name are told apart by a number.
  .filter((name) => !mayWait.has(name) && !mayWait.has(name.replace(/\.\d+$/, "")));
writeFileSync(`${made}.never-waiting`, [ALL_OF_CPP, ...neverWaiting].join());

optimiser(
  ...options.split(" ").filter(Boolean),
  "--asyncify",
  // Where there is a setjmp, calls go by way of the page's invoke_ functions.
  "--pass-arg=asyncify-imports@env.page_await_*,env.invoke_*",
  `--pass-arg=asyncify-removelist@@${made}.never-waiting`,
  "--zero-filled-memory",
  "--memory-packing",
  "--duplicate-function-elimination",
  `--output=${made}`,
);
