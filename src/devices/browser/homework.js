// An exported page has its packs inside it, and then the files that web_page.c added.
import { ask, byId, tr } from "./notices.js";

const FOLDER = "/game/assets/homework/";

/** Tells one board's page from another's. Undefined on the site. */
export const HOMEWORK = document.documentElement.dataset.homework;

/** The script comes early in the page, so that it can begin while the rest arrives. */
export const arrived = new Promise((done) => addEventListener("DOMContentLoaded", done));

/** @param {string | null | undefined} base64 */
function decode(base64) {
  const letters = atob(base64 ?? "");
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
  return bytes;
}

/**
 * In place of `fetch`.
 * @param {string} address Of a pack.
 */
export async function fetchFromPage(address) {
  await arrived;
  if (!byId("whole")) throw new Error("The page was cut short");
  return new Response(decode(byId(address).textContent));
}

/** @returns {{ files: Map<string, Uint8Array>, world: string }} The world is for --theme. */
export function readCarried() {
  const files = new Map();
  for (const one of document.querySelectorAll("script[data-file]")) {
    const name = new TextDecoder().decode(decode(one.getAttribute("data-file")));
    files.set(FOLDER + name, decode(one.textContent));
  }
  const world = new TextDecoder().decode(files.get(`${FOLDER}world`));
  return { files, world: world.includes("/") ? FOLDER + world : world };
}

/**
 * A frame may be forbidden to download, and is not told. Its pupil can still copy the file's text.
 * @param {Uint8Array} bytes Of the file that was just offered.
 */
export async function offerAsText(bytes) {
  if (!HOMEWORK || window.top === window) return;
  const answers = [tr("OK"), tr("No file came")];
  if ((await ask(tr("Some sites do not let a page save files."), answers, "warning")) === 0) return;
  ask(tr("Copy all of this text, and send it to your teacher."), [tr("OK")], "warning");
  const box = document.createElement("textarea");
  Object.assign(box, { value: new TextDecoder().decode(bytes), readOnly: true });
  byId("warning").querySelector("p")?.after(box);
  box.focus();
  box.select();
}
