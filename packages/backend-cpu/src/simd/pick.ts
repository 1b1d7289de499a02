import { type DType, dtypeInfo } from '@lazuli/core/backend';
import { add, type Expression, op } from '../wasm/code.ts';
import { hasRelaxedSimd } from '../wasm/relaxed.ts';
import { loaded, packed } from './memory.ts';
import { type Simd, shuffle, type Vector } from './vector.ts';

/** Where one lane lies: a constant number of bytes from an address. */
export interface Place {
  readonly base: Expression;
  readonly offset: number;
}

/** The lanes of a register that one load, from this place on, covers. */
interface Window extends Place {
  readonly lanes: number[];
}

function windowsOf(places: readonly Place[], bytes: number): Window[] {
  const windows: Window[] = [];
  const rising = places.map((_, lane) => lane).sort((a, b) => places[a].offset - places[b].offset);
  for (const lane of rising) {
    const { base, offset } = places[lane];
    const window = windows.find((own) => own.base === base && offset + bytes <= own.offset + 16);
    if (window) window.lanes.push(lane);
    else windows.push({ base, offset, lanes: [lane] });
  }
  return windows.sort((a, b) => b.lanes.length - a.lanes.length);
}

/** The offset in an instruction cannot be negative. */
function read(name: string, { base, offset }: Place, lane = '', ...rest: string[]): string {
  if (offset < 0) return op(`v128.${name} ${lane}`, add(base, offset), ...rest);
  return op(`v128.${name} offset=${offset} ${lane}`, base, ...rest);
}

function register(simd: Simd, places: readonly Place[], bytes: number): string {
  const windows = windowsOf(places, bytes);
  /** For each byte of the register, the byte of the window that it takes, or -1. */
  const bytesFrom = ({ offset, lanes }: Window): number[] =>
    Array.from({ length: 16 }, (_, i) => {
      const lane = Math.floor(i / bytes);
      return lanes.includes(lane) ? places[lane].offset - offset + (i % bytes) : -1;
    });
  const swizzle = (window: Window): string =>
    op(
      hasRelaxedSimd() ? 'i8x16.relaxed_swizzle' : 'i8x16.swizzle',
      read('load', window),
      simd.constant(`(v128.const i8x16 ${bytesFrom(window).join(' ')})`),
    );
  /** With no other window to be merged in, the remaining lanes may hold anything. */
  const alone = (window: Window): string => {
    if (window.lanes.every((lane) => places[lane].offset === window.offset)) {
      return read(`load${8 * bytes}_splat`, window);
    }
    const from = bytesFrom(window).map((byte, i) => (byte < 0 ? i : byte));
    if (from.every((byte, i) => byte === i)) return read('load', window);
    if (bytes < 4) return swizzle(window);
    const words = [0, 4, 8, 12].map((i) => from[i] / 4);
    return shuffle(words, simd.code.vector(read('load', window)));
  };
  const merged = windows.filter(({ lanes }, i) => i === 0 || lanes.length > 1);
  const most =
    merged.length === 1
      ? alone(merged[0])
      : merged.map(swizzle).reduce((a, b) => op('v128.or', a, b));
  return windows
    .slice(merged.length)
    .reduce((into, own) => read(`load${8 * bytes}_lane`, own, `${own.lanes[0]}`, into), most);
}

/** Reads each lane from its own place. Lanes that lie close together share one load. */
export function pick(simd: Simd, dtype: DType, places: readonly Place[]): Vector {
  const { bytes } = dtypeInfo[dtype];
  const each = 16 / bytes;
  return loaded(simd, packed(dtype, 0), (i) =>
    register(simd, places.slice(i * each, (i + 1) * each), bytes),
  );
}
