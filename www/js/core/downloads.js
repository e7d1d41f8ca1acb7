/** Fetches the page's own files. Either function can be called again after it has failed. */

/**
 * Fetches a data file. Write its address as `new URL("./name", import.meta.url)`, which the build recognises.
 * @param {string | URL} url
 */
export async function fetchFile(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response;
}

const FAILED_MODULE = /dynamically imported module: (.+)/;
let retries = 0;

/**
 * Runs a dynamic import, and returns one of the module's exports.
 *
 * Chromium and Firefox remember that a module failed, and never request its address again. There the module is
 * requested under a new address. Only the error tells which address the build gave it.
 * @template {object} Module
 * @template {keyof Module} Name
 * @param {() => Promise<Module>} load Such as `() => import("./view.js")`.
 * @param {Name} name
 * @returns {Promise<Module[Name]>}
 */
export async function importOnDemand(load, name) {
  try {
    return (await load())[name];
  } catch (error) {
    const url = error instanceof TypeError && error.message.match(FAILED_MODULE)?.[1];
    if (!url) throw error;
    const module = await import(`${url}?retry=${++retries}`);
    // Firefox's error may have named one of the module's own imports instead.
    if (!(name in module)) throw error;
    return module[name];
  }
}
