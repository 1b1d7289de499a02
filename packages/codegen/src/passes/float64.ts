import { constant, type Primitive, routine, type Type, type Value } from '../ir/index.ts';
import { add, divide, multiply, squareRoot } from './float-arithmetic.ts';
import { comparisons, fromInteger, resize, toInteger, wholeNumbers } from './float-convert.ts';
import { double } from './float-format.ts';
import { createPass, type Pass } from './rewrite.ts';
import { shareCalls } from './share-calls.ts';

/** Marks the large routines, of which a kernel should not hold many copies. */
const largePrefix = 'double_';
const large = (name: string, build: (...args: Value[]) => Value) =>
  routine(largePrefix + name, build);

const sum = large('add', add);
const fromSingle = large('from_single', resize);
const toSingle = large('to_single', resize);
const fromWhole = large('from_integer', fromInteger.f64);
const negate = (x: Value): Value => x.xor(double.signBit);

const operations: Partial<Record<Primitive, (...args: Value[]) => Value>> = {
  ...comparisons,
  ...wholeNumbers,
  add: sum,
  sub: (a, b) => sum(a, negate(b)),
  mul: large('multiply', multiply),
  div: large('divide', divide),
  fma: large('fma', (a, b, c) => add(multiply(a, b), c)),
  neg: negate,
  abs: (x) => double.magnitude(x),
  min: (a, b) => comparisons.lt(a, b).select(a, b),
  max: (a, b) => comparisons.lt(a, b).select(b, a),
  sqrt: large('root', squareRoot),
};

function convert(x: Value, from: Type, to: Type): Value {
  if (from === 'f32') return fromSingle(x.bitcast('u32'));
  if (to === 'f32') return toSingle(x).bitcast('f32');
  return to === 'f64' ? fromWhole(x) : toInteger(x, to);
}

const toSoftware = createPass({
  types: (type) => (type === 'f64' ? ['u64'] : undefined),
  constant({ literal }) {
    const [bits] = new BigUint64Array(Float64Array.of(Number(literal)).buffer);
    return [constant('u64', Number.isNaN(literal) ? double.nan : bits)];
  },
  memory: (memory) => (memory.dtype === 'float64' ? { ...memory, dtype: 'uint64' } : memory),
  primitive(op, operands, from, to) {
    if (from !== 'f64' && to !== 'f64') return undefined;
    const args = operands.flat();
    if (op === 'convert') return [convert(args[0], from, to)];
    if (op === 'bitcast') return [args[0].bitcast(to === 'f64' ? 'u64' : to)];
    const operation = operations[op];
    return operation && [operation(...args)];
  },
});

const shareLarge = shareCalls(({ name }) => name.startsWith(largePrefix));

/**
 * Replaces `f64` by `u64` and IEEE 754 arithmetic in software, subnormals included. Run
 * `useMathLibrary` first.
 */
export const emulateFloat64: Pass = (kernel) => shareLarge(toSoftware(kernel));
