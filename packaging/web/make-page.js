// Usage: node make-page.js BUILD SITE
// Makes index.html, which holds all the script, and the packs that it fetches. Also makes
// BUILD/homework.html, which a board is exported into. SITE/licences must be there already.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { isRareFont, spareFonts } from "./fonts.js";
import { emptyHomework, goesInHomework, joinLicences } from "./homework.js";

const [build, site] = process.argv.slice(2);
const source = (/** @type {string} */ path) =>
  fileURLToPath(new URL(`../../${path}`, import.meta.url));
const assets = join(build, "share/snakes-and-ladders");

/** @type {(folder: string, below?: string) => string[]} */
function filesIn(folder, below = "") {
  return readdirSync(join(folder, below), { withFileTypes: true })
    .flatMap((one) =>
      one.isDirectory() ? filesIn(folder, `${below}${one.name}/`) : below + one.name,
    )
    .sort();
}

/**
 * @param {string} name Of a shipped file.
 * @returns {string | null} Its pack. "start" is fetched with the program.
 */
function packOf(name) {
  const [folder, part] = name.split("/");
  if (folder === "guests" || name === "icon.png") return null;
  if (folder === "stickers") return folder;
  if (folder === "languages") return name.replace(/\.mo$/, "");
  if (folder === "fonts") return part.startsWith("Andika") ? "start" : name;
  // Every world falls back on the jungle's pictures, and each is listed by its theme.ini.
  const isOtherWorld = folder === "themes" && part !== "jungle" && !name.endsWith("/theme.ini");
  return isOtherWorld ? `themes/${part}` : "start";
}

/** @type {(name: string, files: Map<string, Buffer>) => object} A Pack, as in packs.js. */
function writePack(name, files) {
  const plain = Buffer.concat([...files.values()]);
  const sum = createHash("sha256").update(plain).digest("hex").slice(0, 12);
  // Not .gz, which some servers would unpack on the way and others not.
  const address = `packs/${name.replace(/\W/g, "-")}-${sum}.bin`;
  if (!existsSync(join(site, address))) {
    writeFileSync(join(site, address), gzipSync(plain, { level: 9 }));
  }
  const lengths = name === "program" ? [] : [...files].map(([file, bytes]) => [file, bytes.length]);
  const bytes = readFileSync(join(site, address)).length;
  const rare = name === "homework" || isRareFont(name) || undefined;
  return { address, bytes, rare, files: Object.fromEntries(lengths) };
}

function writePacks() {
  const files = new Map(filesIn(assets).map((name) => [name, readFileSync(join(assets, name))]));
  const chinese = readFileSync(source("po/zh_CN.po"), "utf8");
  for (const [name, bytes] of spareFonts(join(build, "fonts"), chinese)) {
    files.set(`fonts/${name}`, bytes);
  }
  const program = readFileSync(join(build, "program.wasm"));
  const contents = new Map([["program", new Map([["", program]])]]);
  for (const [name, bytes] of files) {
    const pack = packOf(name);
    if (pack) contents.set(pack, (contents.get(pack) ?? new Map()).set(name, bytes));
  }
  mkdirSync(join(site, "packs"), { recursive: true });
  return Object.fromEntries([...contents].map(([name, inside]) => [name, writePack(name, inside)]));
}

/** @param {object} packs */
function removePacksBut(packs) {
  const wanted = JSON.stringify(packs);
  for (const name of readdirSync(join(site, "packs"))) {
    if (!wanted.includes(`"packs/${name}"`)) rmSync(join(site, "packs", name));
  }
}

/** @type {(catalogue: Buffer) => [string, string][]} The sentences of a .mo file. */
function sentencesOf(catalogue) {
  const number = (/** @type {number} */ at) => catalogue.readUInt32LE(at);
  const text = (/** @type {number} */ at) =>
    catalogue.toString("utf8", number(at + 4), number(at + 4) + number(at));
  return Array.from({ length: number(8) }, (_, i) => [
    text(number(12) + 8 * i),
    text(number(16) + 8 * i),
  ]);
}

/** The page's own sentences, which it needs before the game has come. */
function wordsOfPage() {
  const folder = source("src/devices/browser");
  const script = filesIn(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  const calls = script.join().matchAll(/\btr\(\s*("(?:[^"\\]|\\.)*")/g);
  const used = new Set([...calls].map((call) => JSON.parse(call[1])));
  return Object.fromEntries(
    filesIn(join(assets, "languages")).map((name) => {
      const all = sentencesOf(readFileSync(join(assets, "languages", name)));
      return [name.replace(/\.mo$/, ""), Object.fromEntries(all.filter(([key]) => used.has(key)))];
    }),
  );
}

/** @param {string[]} options */
function script(...options) {
  // Old enough for a browser that cannot play to say so.
  const text = execFileSync("esbuild", [
    ...options,
    "--minify",
    "--target=es2017",
    "--log-level=error",
  ]);
  return `<script>${text}</script>`;
}

/** @type {(id: string, value: object) => string} */
function data(id, value) {
  const text = JSON.stringify(value).replaceAll("<", "\\u003c");
  return `<script id="${id}" type="application/json">${text}</script>`;
}

const scripts = [
  data("words", wordsOfPage()),
  script(source("src/devices/browser/main.js"), "--bundle"),
  script(join(build, "bin/snakes-and-ladders.js")),
];
const icon = readFileSync(source("packaging/icon/icon.svg"), "utf8");

/** @param {object} packs */
function pageWith(packs) {
  return readFileSync(source("src/devices/browser/index.html"), "utf8")
    .replace("<!-- icon -->", () => icon)
    .replace("<!-- scripts -->", () => [data("packs", packs), ...scripts].join("\n"));
}

/** @param {Record<string, any>} packs The site's. */
function makeHomework(packs) {
  const terms = new Map([["licences.txt", joinLicences(join(site, "licences"))]]);
  const inside = Object.entries(packs).filter(([name]) => goesInHomework(name));
  inside.push(["licences", writePack("licences", terms)]);
  const bytes = new Map(
    inside.map(([, { address }]) => [address, readFileSync(join(site, address))]),
  );
  return emptyHomework(pageWith(Object.fromEntries(inside)), bytes);
}

/** @returns {string} What the page's head needs, for the game to go on a home screen. */
function writeApp() {
  const icons = [256, 512].map((side) => {
    copyFileSync(source(`packaging/icon/${side}.png`), join(site, `icon-${side}.png`));
    return { src: `icon-${side}.png`, sizes: `${side}x${side}`, type: "image/png" };
  });
  const colours = { background_color: "#1d4a35", theme_color: "#1d4a35" };
  const manifest = { name: "Snakes & Ladders", start_url: "./", display: "standalone", icons };
  writeFileSync(join(site, "manifest.json"), JSON.stringify({ ...manifest, ...colours }));
  copyFileSync(source("src/devices/browser/service_worker.js"), join(site, "service-worker.js"));
  return '<link rel="manifest" href="manifest.json" /><link rel="apple-touch-icon" href="icon-256.png" />';
}

const packs = writePacks();
const homework = makeHomework(packs);
writeFileSync(join(build, "homework.html"), homework);
packs.homework = writePack("homework", new Map([["homework/page.html", homework]]));
removePacksBut(packs);
writeFileSync(join(site, "index.html"), pageWith(packs).replace("</head>", `${writeApp()}</head>`));
