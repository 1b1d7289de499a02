// What makes a browser collect, since nothing can force it to.

/**
 * A browser's collector runs on host memory pressure and sees no device memory. Untouched host bytes
 * take no real memory, but show it what is at stake. It lets a few hundred MiB pass, so a device
 * with a lower limit than 1 GiB counts as having that much.
 */
export function ballastFor(bytes: number, limit: number): ArrayBuffer | undefined {
  const weight = Math.ceil(bytes * Math.max(1, 2 ** 30 / limit));
  return weight < 2 ** 16 ? undefined : new ArrayBuffer(Math.min(weight, 2 ** 27));
}

/**
 * For browsers: Chromium collects before it refuses a buffer. That frees only what earlier turns of
 * the event loop left.
 */
export function provokeCollection(): void {
  try {
    void new ArrayBuffer(2 ** 34);
  } catch {
    // The refusal is the purpose.
  }
}
