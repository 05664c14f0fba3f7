// Loads the game and runs it, with the page's query as its command line.
/* global createRuntime */
import { clockImports } from "./clock.js";
import { fileImports, watchDrops } from "./files.js";
import { HOMEWORK, arrived, readCarried } from "./homework.js";
import { keyboardImports, watchKeyboard } from "./keyboard.js";
import { letterImports } from "./letters.js";
import { lockImports } from "./locks.js";
import { ask, byId, showCover, showProgress, tr, useLanguage } from "./notices.js";
import {
  PACKS,
  fetchPacks,
  fetchQuietly,
  listShippedFiles,
  packImports,
  putFile,
} from "./packs.js";
import { watchPointers } from "./pointers.js";
import { adopt, fibreImports, runProgram, runtime } from "./program.js";
import { screenImports, watchScreen } from "./screen.js";
import { soundImports, watchForFirstTap } from "./sound.js";
import { allowSpeechAtFirstTouch, speechImports } from "./speech.js";
import { HOME, attachStorage, openStorage, whenStored } from "./storage.js";

// What other sites add to a link that is shared through them.
const NOT_OPTIONS = /^(utm_.*|[a-z]*clid|authuser|usp|igsh.*|mc_.*|_gl|ref)$/;
// A module whose one function gives a vector.
const USES_VECTORS = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15,
  11,
];

const query = new URLSearchParams(location.search);
/** @type {string[]} */
const said = [];

function commandLine() {
  return [...query].flatMap(([name, value]) => {
    if (NOT_OPTIONS.test(name) || name === "probe") return [];
    if (name === "board") return [value.replace(/^-/, "./-")];
    if (name === "log") return ["--log=/dev/stdout"];
    return [value ? `--${name}=${value}` : `--${name}`];
  });
}

/**
 * Its files can be used at once, and the rest when the promise is kept.
 * @param {Promise<WebAssembly.Module>} program
 * @returns {Promise<unknown>}
 */
function startRuntime(program) {
  const page = {
    ...fibreImports,
    ...clockImports,
    ...packImports,
    ...lockImports,
    ...screenImports,
    ...letterImports,
    ...keyboardImports,
    ...fileImports,
    ...soundImports,
    ...speechImports,
  };
  const environment = {
    XDG_DATA_HOME: HOME,
    LANGUAGE: navigator.languages.join(":"),
    ...(query.has("probe") && { SNL_PROBE: "/tmp/probe" }),
  };
  let made;
  /** @type {any} Emscripten adds its own to these. */
  const parts = {
    /** @type {(imports: WebAssembly.Imports, take: (made: object) => void) => void} */
    instantiateWasm: (imports, take) =>
      void (made = program.then((module) => WebAssembly.instantiate(module, imports)).then(take)),
    page,
    environment,
    print(/** @type {string} */ line) {
      if (query.has("log")) whenStored(() => console.log(line));
      else said.push(line);
    },
    printErr(/** @type {string} */ line) {
      said.splice(0, said.length, line);
      console.warn(line);
    },
  };
  // @ts-expect-error: Emscripten's script, which follows this one, defines it.
  const ready = createRuntime(parts);
  adopt(parts);
  return Promise.all([made, ready]);
}

/**
 * @param {string} sentence
 * @param {string} answer
 * @param {boolean} sameOptions
 */
async function offerRestart(sentence, answer, sameOptions) {
  showCover(true);
  showProgress(null);
  await ask(sentence, [answer]);
  if (sameOptions || !location.search) location.reload();
  else location.search = "";
}

/** @param {string} language */
async function play(language) {
  const wanted = [
    PACKS.start,
    PACKS.licences,
    PACKS[`themes/${query.get("theme")}`],
    PACKS[`languages/${language}`],
  ];
  const packs = wanted.filter(Boolean);
  const fetched = fetchPacks([PACKS.program, ...packs]);
  // The files are made ready while the program comes.
  const storage = openStorage();
  const prepared = arrived.then(() => {
    const started = startRuntime(fetched.then(([program]) => program));
    listShippedFiles();
    return Promise.all([started, storage.then(attachStorage), ...packs.map(fetchQuietly)]);
  });
  const [coming] = await Promise.allSettled([fetched, prepared]);
  if (coming.status === "rejected" && !(coming.reason instanceof WebAssembly.CompileError)) {
    const sentence = tr("The game could not be fetched. Check the connection.");
    return offerRestart(sentence, tr("Try again"), true);
  }
  await prepared;
  showProgress(1);
  if (query.has("probe")) Object.assign(window, { gameFiles: runtime.FS });
  watchScreen();
  watchPointers();
  watchKeyboard();
  const words = commandLine();
  if (HOMEWORK) {
    const { files, world } = readCarried();
    files.forEach((bytes, path) => putFile(path, bytes));
    if (!query.has("theme")) words.push(`--theme=${world}`);
  }
  watchDrops();
  const status = await runProgram(words);
  const played = document.body.classList.contains("playing");
  return offerRestart(status || !played ? said.join("\n") : "", tr("Play"), false);
}

function begin() {
  const language = useLanguage([query.get("language") ?? "", ...navigator.languages]);
  document.title = tr("Snakes & Ladders");
  byId("too-old").remove();
  if (!window.DecompressionStream || !window.WebAssembly?.validate(new Uint8Array(USES_VECTORS))) {
    showProgress(null);
    return ask(
      tr(
        "This browser is too old for the game. Update it, or open this page in a recent Chrome, Edge, Firefox or Safari.",
      ),
      [],
    );
  }
  watchForFirstTap();
  allowSpeechAtFirstTouch();
  play(language).catch((cause) => {
    console.error(cause);
    offerRestart(tr("The game has stopped. What was saved is still there."), tr("Play"), false);
  });
}

begin();
