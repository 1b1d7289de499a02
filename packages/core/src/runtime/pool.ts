/** Every buffer is padded to this, so that kernels may load whole vectors at its end. */
export const padding = 64;

export const padded = (bytes: number): number => Math.ceil(bytes / padding) * padding;

/** Rounds up so that near sizes share buffers: by at most an eighth, and a 32nd when large. */
export function sizeClass(bytes: number): number {
  if (bytes <= 8 * padding) return padded(bytes);
  const steps = bytes > 2 ** 24 ? 32 : 8;
  const power = bytes < 2 ** 31 ? 1 << (31 - Math.clz32(bytes)) : 2 ** Math.floor(Math.log2(bytes));
  return Math.ceil(bytes / (power / steps)) * (power / steps);
}

/** With this many idle buffers of a size, waiting for one beats allocating another. */
const enoughIdle = 4;

/** Idle buffers by size. Their uses are ordered, so one may be reused as soon as it is given. */
export class Pool {
  bytes = 0;
  private readonly idle = new Map<number, unknown[]>();

  constructor(private readonly free: (buffer: unknown, bytes: number) => void) {}

  /** Passes over the buffers that are not `suitable`, while there are few. */
  take(bytes: number, suitable?: (buffer: unknown) => boolean): unknown {
    const buffers = this.idle.get(bytes);
    if (!buffers) return undefined;
    const found = suitable ? buffers.findLastIndex(suitable) : 0;
    if (found < 0 && buffers.length < enoughIdle) return undefined;
    const buffer = suitable ? buffers.splice(Math.max(found, 0), 1)[0] : buffers.pop();
    if (buffer !== undefined) this.bytes -= bytes;
    return buffer;
  }

  /** The least size from `bytes` to twice that with an idle buffer; else `bytes`. */
  nearest(bytes: number): number {
    const sizes = [...this.idle].filter(([size, { length }]) => length > 0 && size >= bytes);
    const least = Math.min(...sizes.map(([size]) => size));
    return least <= 2 * bytes ? least : bytes;
  }

  give(buffer: unknown, bytes: number): void {
    const buffers = this.idle.get(bytes);
    if (buffers) buffers.push(buffer);
    else this.idle.set(bytes, [buffer]);
    this.bytes += bytes;
  }

  /** Frees buffers, the sizes first seen longest ago first, until at most `keep` bytes remain. */
  trim(keep: number): void {
    for (const [bytes, buffers] of this.idle) {
      while (buffers.length > 0) {
        if (this.bytes <= keep) return;
        this.bytes -= bytes;
        this.free(buffers.pop(), bytes);
      }
      this.idle.delete(bytes);
    }
  }
}
