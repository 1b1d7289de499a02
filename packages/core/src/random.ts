import { arrayOf, type NDArray } from './array.ts';
import { settings } from './create.ts';
import {
  type DType,
  type FloatDType,
  type IntegerDType,
  integerRange,
  isFloat,
  isInteger,
} from './dtype.ts';
import { DTypeError, LazuliError, show } from './errors.ts';
import { castNode, indexNode, type Node, type Source } from './graph/node.ts';
import { active } from './graph/recording.ts';
import { binary, unary } from './ops/elementwise.ts';
import { apply, asType, scalarNode } from './ops/operands.ts';
import { checkOptions } from './options.ts';
import { build, checkRankOf, lift } from './routines/support.ts';
import { takeAt } from './routines/take.ts';
import { checkShape, type ShapeLike } from './shape.ts';
import { argsort } from './sweep-functions.ts';
import type { CreationOptions, DTypeOf, Operand } from './types.ts';

/** A whole number that fixes a stream of random values. */
export type Seed = number | bigint;

/** The options of `random.uniform`. */
export interface UniformOptions<D extends FloatDType = FloatDType> extends CreationOptions<D> {
  /** Included; 0 by default. */
  low?: number;
  /** Not included; 1 by default. */
  high?: number;
}

/** The options of `random.normal`. */
export interface NormalOptions<D extends FloatDType = FloatDType> extends CreationOptions<D> {
  mean?: number;
  std?: number;
}

/** The options of `random.integers`. */
export interface IntegersOptions<D extends IntegerDType = IntegerDType> extends CreationOptions<D> {
  /** Included; 0 by default. */
  low?: number | bigint;
  /** Not included; by default, one past the dtype's greatest value. */
  high?: number | bigint;
}

/** A source of random arrays, which are made on the device. */
export interface Generator<Extra = unknown> {
  /** Floats spread evenly from `low` up to `high`. */
  uniform<D extends FloatDType = 'float32'>(
    shape: ShapeLike,
    options?: UniformOptions<D> & Extra,
  ): NDArray<NoInfer<D>>;
  /** Normally distributed floats; by default with mean 0 and standard deviation 1. */
  normal<D extends FloatDType = 'float32'>(
    shape: ShapeLike,
    options?: NormalOptions<D> & Extra,
  ): NDArray<NoInfer<D>>;
  /** Integers spread evenly from `low` up to `high`. */
  integers<D extends IntegerDType = 'int32'>(
    shape: ShapeLike,
    options?: IntegersOptions<D> & Extra,
  ): NDArray<NoInfer<D>>;
  /** The numbers from 0 to `n - 1` in a random order. */
  permutation(n: number, options?: Pick<CreationOptions, 'device'> & Extra): NDArray<'int32'>;
  /** A copy that is shuffled along the first axis. */
  permutation<A extends Operand>(x: A, options?: Extra): NDArray<DTypeOf<A>>;
}

/** SplitMix64's output for a state, which spreads near seeds over unrelated keys. */
function scramble(state: bigint): bigint {
  let z = BigInt.asUintN(64, state);
  z = BigInt.asUintN(64, (z ^ (z >> 30n)) * 0xbf58476d1ce4e5b9n);
  z = BigInt.asUintN(64, (z ^ (z >> 27n)) * 0x94d049bb133111ebn);
  return z ^ (z >> 31n);
}

/** Hands out a key for each 32 random bits that an element needs. */
class Keys {
  private state: bigint;

  constructor(seed: unknown) {
    if (typeof seed !== 'bigint' && !Number.isSafeInteger(seed)) {
      throw new LazuliError(`A seed is a safe integer or a bigint, not ${show(seed)}`);
    }
    this.state = scramble(BigInt(seed as Seed));
    for (let rest = BigInt(seed as Seed) >> 64n; rest !== 0n && rest !== -1n; rest >>= 64n) {
      this.state = scramble(this.state + rest);
    }
  }

  /** A fresh uint32 for each counter. */
  bits(counters: Source): Node {
    const key = this.next();
    active.capture?.draw(key, () => this.next());
    return apply('randomBits', 'uint32', [counters, key & 0xffffffffn, key >> 32n]);
  }

  private next(): bigint {
    this.state += 0x9e3779b97f4a7c15n;
    return scramble(this.state);
  }
}

type Draw = () => Node;

function finite(caller: string, name: string, value: unknown): number {
  if (Number.isFinite(value)) return value as number;
  throw new LazuliError(`${caller}: ${name} is a finite number, not ${show(value)}`);
}

function floatDType(caller: string, dtype: DType = 'float32'): FloatDType {
  if (isFloat(dtype)) return dtype;
  throw new DTypeError(`${caller}: the dtype is float32 or float64, not ${dtype}`);
}

/** Multiples of 2^-24 or 2^-53 in [0, 1). Every step is exact, so all backends agree. */
function unit(draw: Draw, dtype: FloatDType): Node {
  const top = (count: number): Node =>
    castNode(binary('bitwiseRightShift', draw(), 32 - count), dtype);
  if (dtype === 'float32') return binary('mul', top(24), 2 ** -24);
  return binary('add', binary('mul', top(27), 2 ** -27), binary('mul', top(26), 2 ** -53));
}

/** The greatest value of the dtype below `x`, which is a value of it. */
function below(x: number, dtype: FloatDType): number {
  if (x === 0) return dtype === 'float32' ? -(2 ** -149) : -Number.MIN_VALUE;
  const floats = dtype === 'float32' ? Float32Array.of(x) : Float64Array.of(x);
  if (dtype === 'float32') new Int32Array(floats.buffer)[0] -= Math.sign(x);
  else new BigInt64Array(floats.buffer)[0] -= BigInt(Math.sign(x));
  return floats[0];
}

function uniform(draw: Draw, given: DType | undefined, options: UniformOptions): Source {
  const dtype = floatDType('uniform', given);
  const own = dtype === 'float32' ? Math.fround : Number;
  const low = own(finite('uniform', 'low', options.low ?? 0));
  const high = own(finite('uniform', 'high', options.high ?? 1));
  if (!(high >= low && Number.isFinite(own(high - low)))) {
    throw new LazuliError(
      `uniform: low ${low} and high ${high} are not a range that ${dtype} can span`,
    );
  }
  const values = unit(draw, dtype);
  if (low === 0 && high === 1) return values;
  // Rounding could land on `high` itself.
  const scaled = binary('add', binary('mul', values, high - low), low);
  return binary('minimum', scaled, Math.max(low, below(high, dtype)));
}

/** Box-Muller. */
function normal(draw: Draw, given: DType | undefined, options: NormalOptions): Source {
  const dtype = floatDType('normal', given);
  const mean = finite('normal', 'mean', options.mean ?? 0);
  const std = finite('normal', 'std', options.std ?? 1);
  if (std < 0) throw new LazuliError(`normal: std cannot be negative, but is ${std}`);
  // Never zero. In float32, using all 32 bits lets the tails reach 6.7 deviations.
  const positive =
    dtype === 'float32'
      ? binary('mul', binary('add', castNode(draw(), dtype), 0.5), 2 ** -32)
      : binary('sub', 1, unit(draw, dtype));
  const radius = unary('sqrt', binary('mul', unary('log', positive), -2));
  const values = binary('mul', radius, unary('cos', binary('mul', unit(draw, dtype), 2 * Math.PI)));
  return mean === 0 && std === 1 ? values : binary('add', binary('mul', values, std), mean);
}

/** Scales a random fraction with 32 bits more than the range, so the bias is below 2^-32. */
function integers(draw: Draw, given: DType | undefined, options: IntegersOptions): Source {
  const dtype = given ?? 'int32';
  if (!isInteger(dtype))
    throw new DTypeError(`integers: the dtype is an integer one, not ${dtype}`);
  const [least, greatest] = integerRange(dtype);
  const [low, high] = [options.low ?? 0, options.high ?? greatest + 1n].map((bound) => {
    if (typeof bound === 'bigint' || Number.isInteger(bound)) return BigInt(bound);
    throw new DTypeError(`integers: low and high are integers, not ${show(bound)}`);
  });
  if (low < least || high > greatest + 1n) {
    throw new DTypeError(`integers: ${dtype} cannot hold the range from ${low} to ${high}`);
  }
  if (high <= low) throw new LazuliError(`integers: high (${high}) must be above low (${low})`);

  // Long multiplication by 32-bit digits, keeping only what carries past the binary point.
  const range = high - low;
  const rangeHigh = (range - 1n) >> 32n;
  const rangeLow = range - (rangeHigh << 32n);
  const upper = (x: Source): Node => binary('bitwiseRightShift', x, 32);
  const step = (carry?: Source): Node => {
    const digit = castNode(draw(), 'uint64');
    const product = binary('mul', digit, rangeLow);
    if (rangeHigh === 0n) return upper(carry ? binary('add', product, carry) : product);
    const whole = binary('mul', digit, rangeHigh);
    if (!carry) return binary('add', whole, upper(product));
    const carryLow = castNode(castNode(carry, 'uint32'), 'uint64');
    return binary(
      'add',
      binary('add', whole, upper(carry)),
      upper(binary('add', product, carryLow)),
    );
  };
  const offsets = asType(rangeHigh === 0n ? step(step()) : step(step(step())), dtype);
  return binary('add', offsets, scalarNode(offsets.node.device, low, dtype));
}

function methods<Extra>(
  extra: string[],
  keysFor: (options: { seed?: Seed }) => Keys,
): Generator<Extra> {
  const method =
    <Options extends CreationOptions>(
      name: string,
      known: string[],
      build: (draw: Draw, dtype: DType | undefined, options: Options) => Source,
    ) =>
    (shape: ShapeLike, options = {} as Options): NDArray<never> => {
      const { device, dtype } = settings(name, options, [...known, ...extra]);
      const counters = castNode(indexNode(device, checkShape(shape)), 'uint32');
      const keys = keysFor(options as { seed?: Seed });
      return arrayOf(build(() => keys.bits(counters), dtype, options));
    };
  const draw = method('integers', ['low', 'high'], integers);
  // Sorts random keys, which are wide enough that ties do not favour the first order.
  const permutation = (x: Operand, options?: unknown): NDArray<never> =>
    build(() => {
      checkOptions('permutation', options, typeof x === 'number' ? [...extra, 'device'] : extra);
      const keys = { ...(options as object), dtype: 'uint64' } as const;
      if (typeof x === 'number') return argsort(draw(x, keys));
      const rows = lift(x);
      checkRankOf('permutation', rows, 1);
      return takeAt(rows, 0, argsort(draw(rows.shape[0], { ...keys, device: rows.device })));
    });
  return {
    uniform: method('uniform', ['low', 'high'], uniform),
    normal: method('normal', ['mean', 'std'], normal),
    integers: draw,
    permutation,
  };
}

const freshSeed = (): bigint => crypto.getRandomValues(new BigUint64Array(1))[0];

/** A stream of draws that advances with each call. Its first draw is that of the same `seed`. */
function generator(seed: Seed = freshSeed()): Generator {
  const keys = new Keys(seed);
  return methods([], () => keys);
}

/** Counter-based random arrays, made on the device. With no `seed`, each call draws fresh values. */
export const random: Generator<{ seed?: Seed }> & { generator: typeof generator } = {
  ...methods<{ seed?: Seed }>(['seed'], ({ seed = freshSeed() }) => new Keys(seed)),
  generator,
};
