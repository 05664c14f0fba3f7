// What makes the page that a board is exported into differ from the site's: it has its packs inside.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

const NOTICE = `Snakes & Ladders is free software under the MIT licence. This page also holds libraries,
each under its own terms. Cairo is under the Mozilla Public License 1.1, and FriBidi under
the GNU Lesser General Public License 2.1 or later. Their source, and all that is needed to link
the game again, comes in the licences folder of the game that saved this page: ask whoever gave it
to you.`;

/**
 * The other fonts are 16 MB, so the device's own stand in for them.
 * @param {string} pack
 */
export const goesInHomework = (pack) => !pack.startsWith("fonts/");

/**
 * @param {string} folder What gather-licences made.
 * @returns {Buffer} All its terms as one text.
 */
export function joinLicences(folder) {
  const terms = readdirSync(folder, { withFileTypes: true }).flatMap((one) =>
    one.isDirectory()
      ? readdirSync(join(folder, one.name)).map((name) => `${one.name}/${name}`)
      : one.name,
  );
  const texts = terms
    .filter((name) => name.endsWith(".txt"))
    .map((name) => `==== ${name}\n\n${readFileSync(join(folder, name), "utf8")}`);
  return Buffer.from([NOTICE, ...texts].join("\n\n"));
}

/**
 * @param {string} page With its script, and a list of these packs.
 * @param {Map<string, Buffer>} packs Gzipped, by address.
 * @returns {Buffer} Left open, for web_page.c to go on with.
 */
export function emptyHomework(page, packs) {
  const where = "For all the terms, open this page, and choose Settings and then About.";
  const top = page
    .slice(0, page.lastIndexOf("</body>"))
    .replace("<html", '<html data-homework="@HOMEWORK@"')
    .replace("</head>", `<!--\n${NOTICE}\n${where}\n-->\n</head>`);
  const inside = [...packs].map(
    ([address, bytes]) =>
      `<script type="text/plain" id="${address}">${bytes.toString("base64")}</script>\n`,
  );
  return Buffer.from(top + inside.join(""));
}
