// What this browser remembers. Browsers may forbid storage or run out of it; the game then goes on without.

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function recall(key, fallback) {
  try {
    return JSON.parse(localStorage.getItem(`cassino.${key}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`cassino.${key}`, JSON.stringify(value));
  } catch (error) {
    console.warn(`Could not remember ${key}`, error);
  }
}
