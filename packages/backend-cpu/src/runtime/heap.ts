import { OutOfMemoryError } from '@lazuli/core';

const PAGE = 2 ** 16;

/** Everything that a 32-bit address reaches. */
export const ADDRESS_SPACE = 2 ** 32;

/** Bytes after every block that a vector load may touch. */
export const OVERRUN = 256;

/** A stretch of the heap. */
export interface Block {
  readonly address: number;
  readonly bytes: number;
}

/** Hands out a WebAssembly memory above `start`, best fit first. Neighbouring gaps merge. */
export class Heap {
  readonly memory: WebAssembly.Memory;
  private size: number;
  /** Where the last block ends. */
  private top: number;
  /** The free stretches below `top`, by address. */
  private readonly gaps: Block[] = [];
  private buffer: ArrayBufferLike;

  constructor(start: number, shared: boolean) {
    const initial = Math.ceil((start + OVERRUN) / PAGE);
    try {
      this.memory = new WebAssembly.Memory({ initial, maximum: ADDRESS_SPACE / PAGE, shared });
    } catch (cause) {
      throw new OutOfMemoryError('The host could not reserve a WebAssembly memory', { cause });
    }
    this.buffer = this.memory.buffer;
    this.size = initial * PAGE;
    this.top = start;
  }

  allocate(bytes: number): Block {
    const { gaps } = this;
    let best = -1;
    for (let i = 0; i < gaps.length && gaps[best]?.bytes !== bytes; i++) {
      if (gaps[i].bytes >= bytes && (best < 0 || gaps[i].bytes < gaps[best].bytes)) best = i;
    }
    if (best < 0) {
      const address = this.top;
      this.reach(address + bytes + OVERRUN, bytes);
      this.top += bytes;
      return { address, bytes };
    }
    const gap = gaps[best];
    if (gap.bytes === bytes) gaps.splice(best, 1);
    else gaps[best] = { address: gap.address + bytes, bytes: gap.bytes - bytes };
    return { address: gap.address, bytes };
  }

  free(block: Block): void {
    const { gaps } = this;
    let start = block.address;
    let end = start + block.bytes;
    let from = gaps.findLastIndex((gap) => gap.address < start) + 1;
    let to = from;
    if (gaps[to]?.address === end) end += gaps[to++].bytes;
    if (from > 0 && gaps[from - 1].address + gaps[from - 1].bytes === start) {
      start = gaps[--from].address;
    }
    if (end === this.top) {
      this.top = start;
      gaps.length = from;
    } else {
      gaps.splice(from, to - from, { address: start, bytes: end - start });
    }
  }

  /** A view that is good until the next allocation. */
  bytes(address: number, length: number): Uint8Array {
    return new Uint8Array(this.buffer, address, length);
  }

  private reach(end: number, request: number): void {
    if (end <= this.size) return;
    const refuse = (reason: string, cause?: unknown): never => {
      throw new OutOfMemoryError(`Could not allocate ${request} bytes: ${reason}`, { cause });
    };
    if (end > ADDRESS_SPACE) refuse('WebAssembly memory ends at 4 GiB, and has no gap that large');
    // Each growth interrupts every worker, and pages cost nothing until they are touched.
    const size = Math.min(Math.ceil((end + 2 ** 24) / PAGE) * PAGE, ADDRESS_SPACE);
    try {
      this.memory.grow((size - this.size) / PAGE);
    } catch (cause) {
      refuse('the host would not grow the WebAssembly memory', cause);
    }
    this.size = size;
    this.buffer = this.memory.buffer;
  }
}
