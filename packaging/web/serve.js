// Usage: node serve.js FOLDER
// A plain file server, for this computer alone.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";

// Always the same, since a browser keeps saved games by the port.
const PORT = 8642;
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".txt": "text/plain; charset=utf-8",
};

/**
 * @param {string} folder
 * @param {number} port 0 takes any free one.
 * @returns {Promise<import("node:http").Server>}
 */
export function serve(folder, port) {
  const server = createServer(async (request, response) => {
    try {
      const path = normalize(decodeURIComponent((request.url ?? "/").split("?")[0]));
      if (!path.startsWith("/")) throw new Error("Not a path");
      const file = join(folder, path.replace(/\/$/, "/index.html"));
      const bytes = await readFile(file);
      response.writeHead(200, {
        "Content-Type": TYPES[extname(file)] ?? "application/octet-stream",
      });
      response.end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  return new Promise((ready, failed) =>
    server.once("error", failed).listen(port, "127.0.0.1", () => ready(server)),
  );
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  serve(process.argv[2], PORT).then(
    () => console.log(`Open http://127.0.0.1:${PORT}/ in a browser. Ctrl+C stops the server.`),
    (cause) => {
      console.error(`The page cannot be served on port ${PORT}: ${cause.message}`);
      process.exitCode = 1;
    },
  );
}
