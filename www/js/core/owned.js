/**
 * The wasm objects that the page's state holds. The garbage collector cannot see how much memory they take, so
 * the controller frees them as soon as the state has let them go.
 */

/** @typedef {{ free(): void }} WasmObject */

/** @type {Set<WasmObject>} */
const owned = new Set();

/** @type {<T extends WasmObject>(object: T) => T} */
export function own(object) {
  owned.add(object);
  return object;
}

/** @param {WasmObject[]} inUse */
export function freeAllExcept(inUse) {
  for (const object of owned) {
    if (inUse.includes(object)) continue;
    owned.delete(object);
    object.free();
  }
}

/**
 * Caches a function of a wasm object that never changes. Many views ask the same thing as they draw one state.
 * @template {WasmObject} Owner
 * @template Key, Value
 * @param {number} capacity How many answers to keep for each object.
 * @param {(owner: Owner, key: Key) => Value} compute
 * @returns {(owner: Owner, key: Key) => Value}
 */
export function cached(capacity, compute) {
  /** @type {WeakMap<Owner, Map<Key, Value>>} */
  const caches = new WeakMap();
  return (owner, key) => {
    const cache = caches.get(owner) ?? new Map();
    const value = cache.get(key) ?? compute(owner, key);
    // A map lists its keys in order of insertion, so the first is the one that was used longest ago.
    cache.delete(key);
    caches.set(owner, cache.set(key, value));
    if (cache.size > capacity) cache.delete(cache.keys().next().value);
    return value;
  };
}
