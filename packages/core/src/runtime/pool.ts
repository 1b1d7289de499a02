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

/** Idle buffers by size. Commands run in order, so a buffer may be reused as soon as it is given. */
export class Pool {
  bytes = 0;
  private readonly idle = new Map<number, unknown[]>();

  constructor(private readonly free: (buffer: unknown) => void) {}

  take(bytes: number): unknown {
    const buffer = this.idle.get(bytes)?.pop();
    if (buffer !== undefined) this.bytes -= bytes;
    return buffer;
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
        this.free(buffers.pop());
      }
      this.idle.delete(bytes);
    }
  }
}
