import { type DType, dtypeInfo } from '@lazuli/core/backend';
import { constant, type Value } from '../ir/index.ts';

/**
 * Turns the bits of a 32- or 64-bit element into an unsigned key that rises in the order of a sort.
 * `flip` is a `u32`: all ones for a falling order, else zero. Zeros share a key, as do all NaNs,
 * whose key is the greatest either way.
 */
export function orderKey(dtype: DType, bits: Value, flip: Value): Value {
  const { kind, bytes } = dtypeInfo[dtype];
  const { type } = bits;
  const sign = 1n << BigInt(8 * bytes - 1);
  const mask = bytes === 8 ? flip.bitcast('i32').convert('i64').bitcast('u64') : flip;
  if (kind !== 'float') return bits.xor(kind === 'signed' ? mask.xor(sign) : mask);
  const size = bits.and(sign - 1n);
  const rising = bits.lt(sign).select(size.add(sign), constant(type, sign).sub(size));
  const infinity = bytes === 8 ? 0x7ffn << 52n : 0xffn << 23n;
  return size.gt(infinity).select(constant(type, -1), rising.xor(mask));
}
