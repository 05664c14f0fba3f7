// Files come in by a drop, a paste or the picker, and go out as downloads.
import { wake } from "./clock.js";
import { HOMEWORK, offerAsText } from "./homework.js";
import { ask, tr } from "./notices.js";
import { putFile } from "./packs.js";
import { call, runtime, textAt } from "./program.js";
import { placeOf } from "./screen.js";
import { OPENED, OWN_FOLDER } from "./storage.js";

// Past every limit of the game's, so it refuses such a file by its length alone.
const LARGEST_READ = 256 << 20;
const MOST_FILES = 5000;
/** @type {Record<string, string>} */
const TYPES = { pdf: "application/pdf", png: "image/png", csv: "text/csv", html: "text/html" };

let arrivals = 0;
/** @type {string | null} A path on each line; null while the picker is open. */
let chosen = "";
let lastDownload = "";

/** @type {(folder: string, name: string) => string} */
const pathIn = (folder, name) => `${folder}/${name.replace(/[/\n]/g, " ")}`;

/**
 * @param {File | FileSystemEntry} given
 * @param {string} path
 * @param {{ bytes: number, files: number }} room What is left, for all that is in one folder.
 */
async function copyIn(given, path, room) {
  const entry = /** @type {FileSystemDirectoryEntry & FileSystemFileEntry} */ (given);
  room.files--;
  if (entry.isDirectory) {
    runtime.FS.mkdirTree(path);
    const reader = entry.createReader();
    for (;;) {
      /** @type {FileSystemEntry[]} */
      const some = await new Promise((done, failed) => reader.readEntries(done, failed));
      if (!some.length) return;
      for (const one of some.filter(({ name }) => !name.startsWith("."))) {
        await copyIn(one, pathIn(path, one.name), room);
        if (room.files < 0 || room.bytes < 0) throw new RangeError("The folder is too large");
      }
    }
  }
  /** @type {File} */
  const file =
    given instanceof File ? given : await new Promise((done, failed) => entry.file(done, failed));
  room.bytes -= file.size;
  putFile(path, room.bytes < 0 ? file.size : new Uint8Array(await file.arrayBuffer()));
}

/**
 * Each has a folder of its own, since two may have one name. Messages name the last folder too.
 * @param {File | FileSystemEntry} given
 * @returns {Promise<string>} Empty when it cannot be had whole.
 */
async function takeIn(given) {
  const path = pathIn(`${OWN_FOLDER}${OPENED}${Date.now()}-${++arrivals}/…`, given.name);
  try {
    await copyIn(given, path, { bytes: LARGEST_READ, files: MOST_FILES });
    return path;
  } catch {
    ask(
      `${given.name}\n${tr("This cannot be read, or is too large for a browser.")}`,
      [tr("OK")],
      "warning",
    );
    return "";
  }
}

/** @param {Iterable<File | FileSystemEntry>} all */
const takeAllIn = async (all) => (await Promise.all([...all].map(takeIn))).filter(Boolean);

/**
 * @param {DataTransfer | null} transfer It is emptied once its event is over.
 * @returns {(File | FileSystemEntry)[]}
 */
function contentsOf(transfer) {
  return [...(transfer?.items ?? [])].flatMap((item) => {
    const entry = item.webkitGetAsEntry?.();
    return (entry?.isDirectory ? entry : item.getAsFile()) ?? [];
  });
}

/**
 * @param {DataTransfer | null} transfer
 * @param {number[]} place
 */
async function drop(transfer, place) {
  if (HOMEWORK) return; // it plays its own board and no other
  for (const path of await takeAllIn(contentsOf(transfer))) {
    call("browser_drop", path, ...place);
  }
  wake();
}

export function watchDrops() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    drop(event.dataTransfer, placeOf(event));
  });
  document.addEventListener("paste", ({ clipboardData }) => {
    // A spreadsheet offers its cells as a picture too.
    if (!clipboardData?.getData("text/plain")) drop(clipboardData, [-1, -1]);
  });
}

export const fileImports = {
  /** @param {number} many */
  page_open_picker(many) {
    const picker = document.body.appendChild(document.createElement("input"));
    Object.assign(picker, { type: "file", multiple: Boolean(many), hidden: true });
    picker.onchange = picker.oncancel = async () => {
      chosen = (await takeAllIn(picker.files ?? [])).join("\n");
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
