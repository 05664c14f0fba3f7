// Files come in by a drop, a paste or the picker, and go out as downloads.
import { wake } from "./clock.js";
import { HOMEWORK, offerAsText } from "./homework.js";
import { putFile } from "./packs.js";
import { call, runtime, textAt } from "./program.js";
import { placeOf } from "./screen.js";
import { OPENED, OWN_FOLDER } from "./storage.js";

// Past every limit of the game's, so it refuses such a file by its length alone.
const LARGEST_READ = 256 << 20;
/** @type {Record<string, string>} */
const TYPES = { pdf: "application/pdf", png: "image/png", csv: "text/csv", html: "text/html" };

let arrivals = 0;
/** @type {string | null} A path on each line; null while the picker is open. */
let chosen = "";
let lastDownload = "";

/**
 * Each has a folder of its own, since two may have one name. Messages name the last folder too.
 * @param {File} file
 */
async function takeIn(file) {
  const path = `${OWN_FOLDER}${OPENED}${Date.now()}-${++arrivals}/…/${file.name.replace(/[/\n]/g, " ")}`;
  try {
    putFile(path, file.size > LARGEST_READ ? file.size : new Uint8Array(await file.arrayBuffer()));
  } catch {
    runtime.FS.mkdirTree(path); // only a folder cannot be read, and the game has words for that
  }
  return path;
}

/**
 * @param {FileList | undefined} files
 * @param {number[]} place
 */
async function drop(files, place) {
  if (HOMEWORK) return; // it plays its own board and no other
  for (const path of await Promise.all([...(files ?? [])].map(takeIn))) {
    call("browser_drop", path, ...place);
  }
  wake();
}

export function watchDrops() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    drop(event.dataTransfer?.files, placeOf(event));
  });
  document.addEventListener("paste", ({ clipboardData }) => {
    // A spreadsheet offers its cells as a picture too.
    if (!clipboardData?.getData("text/plain")) drop(clipboardData?.files, [-1, -1]);
  });
}

export const fileImports = {
  /** @param {number} many */
  page_open_picker(many) {
    const picker = document.body.appendChild(document.createElement("input"));
    Object.assign(picker, { type: "file", multiple: Boolean(many), hidden: true });
    picker.onchange = picker.oncancel = async () => {
      chosen = (await Promise.all([...(picker.files ?? [])].map(takeIn))).join("\n");
      picker.remove();
    };
    chosen = null;
    picker.click();
  },
  page_picked: () => (chosen === null ? 0 : runtime.allocateUTF8(chosen)),
  /** @param {number} address */
  page_download(address) {
    const path = textAt(address);
    const type = TYPES[path.slice(path.lastIndexOf(".") + 1)] ?? "application/octet-stream";
    // Safari asks the person before it reads one, so each is kept until well after the next.
    const spent = lastDownload;
    if (spent) setTimeout(() => URL.revokeObjectURL(spent), 60000);
    const link = document.createElement("a");
    link.href = lastDownload = URL.createObjectURL(new Blob([runtime.FS.readFile(path)], { type }));
    link.download = path.slice(path.lastIndexOf("/") + 1);
    link.click();
    offerAsText(runtime.FS.readFile(path));
  },
};
