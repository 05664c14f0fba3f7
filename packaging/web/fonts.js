// The fonts that go with the page for the letters that Andika lacks, from Debian's packages.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, readdirSync, renameSync } from "node:fs";
import { createHash } from "node:crypto";
import { join } from "node:path";

const NOTO = "/usr/share/fonts/truetype/noto";
const CHINESE = "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc";
// With Chinese.ttf, these have the letters of the game's own languages.
const FIRST = ["NotoSans", "NotoSansArabic", "NotoSansDevanagari"].map((one) => `${one}-Bold.ttf`);
// The Chinese font is 5 MB, so it is cut up: the letters of the game's own words, and then these.
const CHINESE_PARTS = [
  "2e80-4dff,f900-ffff",
  ...[0, 1, 2, 3, 4, 5, 6].map(
    (part) => `${(0x4e00 + part * 0xc00).toString(16)}-${(0x59ff + part * 0xc00).toString(16)}`,
  ),
  "ac00-d7ff",
];

/** @param {string} pack */
export const isRareFont = (pack) =>
  pack.startsWith("fonts/") &&
  ![...FIRST, "Chinese.ttf", "letters.txt"].includes(pack.slice("fonts/".length));

/** @param {string} path */
function lettersIn(path) {
  return String(execFileSync("fc-query", ["--index=0", "--format=%{charset}", path])).trim();
}

/** @type {(cache: string, letters: string) => string} */
function cutChinese(cache, letters) {
  const path = join(cache, `${createHash("sha256").update(letters).digest("hex")}.ttf`);
  if (!existsSync(path)) {
    const options = [`--unicodes=${letters}`, "--no-hinting", `--output-file=${path}.new`];
    execFileSync("hb-subset", [CHINESE, ...options]);
    renameSync(`${path}.new`, path);
  }
  return path;
}

/**
 * @param {string} cache A folder for what is slow to make.
 * @param {string} chineseWords
 * @returns {Map<string, Buffer>} By name, with the list that system_fonts_browser.c reads.
 */
export function spareFonts(cache, chineseWords) {
  mkdirSync(cache, { recursive: true });
  const codes = [...new Set(chineseWords)].map((letter) => letter.codePointAt(0) ?? 0);
  const ownLetters = codes.filter((code) => code >= 0x2e80).sort((a, b) => a - b);
  const scripts = readdirSync(NOTO).filter((name) =>
    /^NotoSans(?!Display|Mono).*-Bold\.ttf$/.test(name),
  );
  const signs = ["NotoSansSymbols2-Regular.ttf", "NotoSansMath-Regular.ttf"];
  const noto = (/** @type {string} */ name) => /** @type {const} */ ([name, join(NOTO, name)]);
  const paths = new Map([
    ...FIRST.map(noto),
    ["Chinese.ttf", cutChinese(cache, ownLetters.map((code) => code.toString(16)).join())],
    ...CHINESE_PARTS.map(
      (letters, i) => /** @type {const} */ ([`Chinese-${i + 1}.ttf`, cutChinese(cache, letters)]),
    ),
    ...[...scripts.sort(), ...signs].map(noto),
  ]);
  const list = [...paths].map(([name, path]) => `${name} ${lettersIn(path)}`);
  const fonts = new Map([...paths].map(([name, path]) => [name, readFileSync(path)]));
  return fonts.set("letters.txt", Buffer.from(list.join("\n") + "\n"));
}
