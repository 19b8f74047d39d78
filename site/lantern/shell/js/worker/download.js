// Pyodide waits for ever on a missing or damaged file. So we fetch its files, and watch it compile.

/** @import { Sized } from "../types.js" */

/**
 * Fetch every file at once, and answer later calls of `fetch` from these.
 * @param {Sized[]} files
 * @param {string} root
 * @param {(progress: number) => void} onProgress
 * @returns {Promise<never>} rejects if any file is missing, short or will not compile
 */
export function download(files, root, onProgress) {
  return new Promise((_, fail) => {
    const total = files.reduce((sum, [, size]) => sum + size, 0);
    let arrived = 0;
    /** @param {number} bytes */
    const count = (bytes) => {
      const percent = Math.floor((100 * arrived) / total);
      arrived += bytes;
      if (Math.floor((100 * arrived) / total) > percent) onProgress(arrived / total);
    };
    const responses = new Map(
      files.map((file) => [root + file[0], checked(root, file, count, fail)]),
    );
    for (const response of responses.values()) response.catch(fail);

    self.fetch = (url) => {
      const path = new URL(String(url), location.href).pathname;
      return responses.get(path) ?? Promise.reject(new Error(`${path} is not part of the site.`));
    };
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (source, imports) => {
      const instance = instantiate(source, imports);
      instance.catch(() => fail(new Error("The WebAssembly file is damaged or cut short.")));
      return instance;
    };
  });
}

/**
 * @param {string} root
 * @param {Sized} file
 */
export async function bytesOf(root, [path]) {
  return new Uint8Array(await (await fetch(root + path)).arrayBuffer());
}

/**
 * @param {string} root
 * @param {Sized} file
 * @param {(bytes: number) => void} count
 * @param {(error: Error) => void} fail
 */
async function checked(root, [path, size], count, fail) {
  const name = path.split("/").at(-1);
  const response = await fetch(root + path);
  if (!response.ok || !response.body) throw new Error(`${name} is missing from the site.`);
  const reader = response.body.getReader();
  const body = new ReadableStream({
    // Reads to the end whether or not anybody is taking the bytes yet.
    async start(controller) {
      let length = 0;
      for (;;) {
        const { value } = await reader.read().catch(() => ({ value: undefined }));
        if (!value) break;
        length += value.length;
        count(value.length);
        controller.enqueue(value);
      }
      if (length === size) controller.close();
      else fail(new Error(`${name} was cut short.`));
    },
  });
  return new Response(body, { headers: { "Content-Type": "application/wasm" } });
}
