// Waiting, but not for ever.

/**
 * Resolves as `promise` does, or with undefined if that takes longer than `ms`.
 * @template T
 * @param {number} ms
 * @param {Promise<T>} promise
 * @returns {Promise<T | undefined>}
 */
export function within(ms, promise) {
  return new Promise((resolve, reject) => {
    // `setImmediate` lets pending I/O run first, in case the answer came in time while this process
    // was busy or suspended.
    const timer = setTimeout(() => setImmediate(resolve, undefined), ms);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
