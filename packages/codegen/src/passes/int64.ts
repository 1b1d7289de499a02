import {
  constant,
  isSignedType,
  load,
  type Primitive,
  store,
  type Type,
  type Value,
} from '../ir/index.ts';
import { createPass, type Parts, type Pass } from './rewrite.ts';
import * as pairs from './word-pairs.ts';

const isLong = (type: Type): boolean => type === 'i64' || type === 'u64';

function convert([low, high]: Parts, from: Type, to: Type): Parts {
  if (!isLong(to)) return [low.bitcast(to)];
  if (isLong(from)) return [low, high];
  return [low.bitcast('u32'), isSignedType(from) ? pairs.signWord(low) : pairs.zero];
}

function primitive(op: Primitive, args: readonly Parts[], from: Type, to: Type): Parts | undefined {
  if (!isLong(from) && !isLong(to)) return undefined;
  const [a, b, c] = args;
  const signed = isSignedType(from);
  switch (op) {
    case 'add':
      return pairs.add(a, b);
    case 'sub':
      return pairs.subtract(a, b);
    case 'mul':
      return pairs.multiply(a, b);
    case 'div':
    case 'rem':
      return pairs.divide(op, a, b, signed);
    case 'neg':
      return pairs.negate(a);
    case 'abs':
      return signed ? pairs.absolute(a) : a;
    case 'min':
      return pairs.select(pairs.less(a, b, signed), a, b);
    case 'max':
      return pairs.select(pairs.less(a, b, signed), b, a);
    case 'and':
    case 'or':
    case 'xor':
      return pairs.bitwise(op, a, b);
    case 'not':
      return a.map((word) => word.not());
    case 'shl':
      return pairs.shiftLeft(a, b[0]);
    case 'shr':
      return pairs.shiftRight(a, b[0], isSignedType(to));
    case 'lt':
      return [pairs.less(a, b, signed)];
    case 'le':
      return [pairs.less(b, a, signed).not()];
    case 'eq':
      return [pairs.equal(a, b)];
    case 'ne':
      return [pairs.equal(a, b).not()];
    case 'select':
      return pairs.select(a[0], b, c);
    case 'convert':
    case 'bitcast':
    case 'copy':
      return convert(a, from, to);
    default:
      throw new TypeError(`IR: ${op} does not take ${from}`);
  }
}

/** Splits an access of `words` words into the widest that the IR has: their index, and offset. */
function pieces(index: Value, words: number): [Value, number][] {
  const first = index.mul(2);
  return (words > 4 ? [0, 4] : [0]).map((offset) => [first.add(offset), offset]);
}

/**
 * Replaces `i64` and `u64` by pairs of `u32`. Run `correctFloat32` and `emulateFloat64` first: they
 * remove the conversions between these and floats.
 */
export const emulateInt64: Pass = createPass({
  types: (type) => (isLong(type) ? ['u32', 'u32'] : undefined),
  constant: ({ literal = 0 }) => [0n, 32n].map((by) => constant('u32', BigInt(literal) >> by)),
  memory(memory) {
    if (memory.dtype !== 'int64' && memory.dtype !== 'uint64') return memory;
    return { ...memory, dtype: 'uint32', length: memory.length && 2 * memory.length };
  },
  primitive,
  load({ results }, memory, index) {
    const words = 2 * results.length;
    return pieces(index, words).flatMap(([at]) => load(memory, at, Math.min(words, 4)));
  },
  store(_, memory, index, words) {
    for (const [at, offset] of pieces(index, words.length)) {
      store(memory, at, words.slice(offset, offset + 4));
    }
  },
});
