import { type Func, func, type MathName, mathLibrary, type Statement, walk } from '@lazuli/codegen';
import { describe, expect, test } from 'vitest';
import { erf } from '../../packages/backend-cpu/src/reference/erf.ts';
import { readTestData } from '../conformance/support/settings.ts';
import { compile, type Target } from './math-compile.ts';
import { precisely, type Truth } from './math-reference.ts';

/** The most that each function may be off the true result, in units in the last place. */
const bounds: Record<MathName, number> = {
  acos: 1.5,
  acosh: 3,
  asin: 2.2,
  asinh: 3,
  atan: 2,
  atan2: 3,
  atanh: 3,
  cbrt: 3,
  cos: 2.5,
  cosh: 2,
  erf: 3,
  exp: 1.5,
  exp2: 3,
  expm1: 3,
  fmod: 0,
  hypot: 3,
  log: 2,
  log1p: 3,
  log2: 3,
  log10: 2.2,
  pow: 1,
  sin: 2.5,
  sinh: 2,
  tan: 2.7,
  tanh: 2.7,
};
const names = Object.keys(bounds) as MathName[];
const isBinary = (name: MathName) => ['atan2', 'fmod', 'hypot', 'pow'].includes(name);

const formats = [
  { type: 'f32', dtype: 'float32', digits: 23, bias: 127, round: Math.fround, samples: 20_000 },
  { type: 'f64', dtype: 'float64', digits: 52, bias: 1023, round: Number, samples: 1_500 },
] as const;
type Format = (typeof formats)[number];

const build = (name: MathName, { type }: Format) =>
  func(name, isBinary(name) ? [type, type] : [type], (...args) => [mathLibrary[name](...args)]);

const library = (format: Format, target: Target) =>
  Object.fromEntries(names.map((name) => [name, compile(build(name, format), target)]));

/** The engine's function, with C's answers where JavaScript's differ. */
function engine(name: MathName, x: number, y: number) {
  if (name === 'fmod') return x % y;
  if (name === 'erf') return erf(x);
  if (name === 'exp2') return 2 ** x;
  if (name !== 'pow') return Math[name](x, y);
  return x === 1 || (x === -1 && Math.abs(y) === Infinity) ? 1 : x ** y;
}

function truth(name: MathName, { type }: Format, x: number, y: number): Truth {
  const rough = engine(name, x, y);
  const special = ![x, y, rough].every(Number.isFinite) || x === 0 || rough === 0;
  return type === 'f32' || special ? [rough, 0] : precisely(name, x, y);
}

/** Infinite unless NaN, the infinities and the sign all match. */
function ulpsOff(actual: number, [nearest, rest]: Truth, { digits, bias, round }: Format) {
  const expected = round(nearest);
  if (!Number.isFinite(expected) || nearest === 0)
    return Object.is(actual, expected) ? 0 : Infinity;
  if (!(actual * Math.sign(nearest) >= 0) || Object.is(actual, -0 * nearest)) return Infinity;
  const exponent = Math.max(Math.floor(Math.log2(Math.abs(nearest))), 1 - bias);
  return Math.abs(actual - nearest - rest) / 2 ** (Math.min(exponent, bias) - digits);
}

function edges({ digits, bias, round }: Format) {
  const epsilon = 2 ** -digits;
  const least = 2 ** (1 - bias);
  const logarithms = [bias - 3, bias - 1, bias + 1, bias + 2, bias + digits].map(
    (k) => k * Math.LN2,
  );
  return [
    ...[0, least * epsilon, least * (1 - epsilon), least, 0.5, 1 - epsilon / 2, 1, 1 + epsilon],
    ...[1.5, 2, 3, 1000, 1 / epsilon - 0.5, 1 / epsilon + 1, 2 / epsilon],
    ...logarithms.flatMap((x) => [x * (1 - 4 * epsilon), x * (1 + 4 * epsilon)]),
    ...[(2 - epsilon) * 2 ** bias, Infinity, NaN],
  ].flatMap((x) => [round(x), round(-x)]);
}

/** Seeded arguments of every size, crowded where the function is hardest. */
function sweep(name: MathName, { digits, bias, round, samples }: Format) {
  let state = 1;
  const step = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const between = (low: number, high: number) => low + (high - low) * (step() + step() * 2 ** -31);
  const signed = (x: number) => (step() < 0.5 ? -x : x);
  const kinds = [
    () => signed(2 ** between(-bias - digits, bias + 1)),
    () => signed(2 ** between(-12, 24)),
    () => between(-1, 1),
    () => between(0, 4),
    () => 1 + signed(2 ** between(-digits, -1)),
    () => between(-1, 1) * (bias + digits) * Math.LN2,
    () => (Math.floor(2 ** between(0, 22)) * Math.PI) / 2,
  ];
  const draw = () => round(kinds[Math.floor(step() * kinds.length)]());
  return Array.from({ length: samples }, () => {
    const x = draw();
    if (name === 'atan2' || name === 'hypot')
      return [x, step() < 0.5 ? draw() : round(x * between(-3, 3))];
    if (name !== 'pow') return [x, draw()];
    const y = between(-bias - digits - 2, bias + 2) / Math.log2(Math.abs(x));
    return [x, round(x < 0 ? Math.round(y) : y)];
  });
}

describe.each(formats)('$type', (format) => {
  const { type, dtype, digits, bias, round } = format;
  const libraries = [false, true].map((fused) => library(format, { fused }));

  function expectWithin(name: MathName, bound: number, cases: [number[], Truth][]) {
    const faults = libraries.flatMap((functions, fused) =>
      cases
        .map(([args, expected]) => ({ fused, args, expected, actual: functions[name](...args) }))
        .filter(({ actual, expected }) => !(ulpsOff(actual, expected, format) <= bound)),
    );
    expect(faults.slice(0, 5), name).toEqual([]);
  }

  function expectAccurate(name: MathName, inputs: number[][]) {
    const cases = inputs.map(([x, y]): [number[], Truth] => [[x, y], truth(name, format, x, y)]);
    expectWithin(name, bounds[name], cases);
  }

  const expectExact = (name: MathName, rows: number[][]) =>
    expectWithin(
      name,
      0,
      rows.map(([result, ...args]) => [args, [result, 0]]),
    );

  test.each(names)('%s is accurate on random arguments', (name) => {
    expectAccurate(name, sweep(name, format));
  });

  test.each(names)('%s follows C at the edges', (name) => {
    const seconds = isBinary(name) ? edges(format) : [0];
    expectAccurate(
      name,
      edges(format).flatMap((x) => seconds.map((y) => [x, y])),
    );
  });

  test("NumPy's accuracy vectors pass", ({ skip }) => {
    const fromBits = (hex: string) =>
      new (type === 'f32' ? Float32Array : Float64Array)(BigUint64Array.of(BigInt(hex)).buffer)[0];
    for (const name of names.filter((name) => !isBinary(name) && name !== 'erf')) {
      const csv = readTestData(`numpy-umath/${name.replace(/^a/, 'arc')}.csv`);
      const rows = (csv ?? skip('LAZULI_TEST_DATA is not set'))
        .split('\n')
        .filter((line) => line.startsWith(`np.${dtype}`))
        .map((line) => line.split(',').slice(1, 3).map(fromBits));
      expect(rows.length).toBeGreaterThan(50);
      expectWithin(
        name,
        3,
        rows.map(([x, result]) => [[x], [result, 0]]),
      );
    }
  });

  test('angles of every exponent reduce, and so does the closest to a right angle', () => {
    const closest = type === 'f32' ? 16367173 * 2 ** 72 : 6381956970095103 * 2 ** 797;
    const angles = Array.from({ length: bias + 1 }, (_, k) => round(Math.SQRT2 * 2 ** k));
    expectAccurate(
      'tan',
      [closest, ...angles].map((x) => [x, 0]),
    );
  });

  test('pow is exact on whole results and on powers of two', () => {
    const rows = [];
    for (let base = 2; base < 3000; base++) {
      rows.push([base, base * base, 0.5]);
      for (let k = 0, power = 1; power < 2 ** (digits + 1); k++, power *= base) {
        rows.push([power, base, k], [k % 2 ? -power : power, -base, k]);
      }
    }
    for (let k = bias, power = 2 ** bias; round(power) > 0; k--, power /= 2)
      rows.push([power, 2, k]);
    expectExact('pow', rows);
  });

  test('log10 is exact on powers of ten', () => {
    const most = Math.floor((bias - 1) * Math.log10(2));
    const powers = Array.from({ length: 2 * most + 1 }, (_, i) => i - most);
    expectExact(
      'log10',
      powers.map((k) => [k, round(Number(`1e${k}`))]),
    );
  });

  test('exp2 and log2 are exact on powers of two', () => {
    const rows = [];
    for (let k = bias, power = 2 ** bias; round(power) > 0; k--, power /= 2) rows.push([power, k]);
    expectExact('exp2', rows);
    expectExact(
      'log2',
      rows.map((row) => row.toReversed()),
    );
  });

  test('cbrt and hypot are exact on whole results', () => {
    const wholes = Array.from({ length: 255 }, (_, i) => i + 1);
    expectExact(
      'cbrt',
      wholes.map((n) => [-n, -(n * n * n)]),
    );
    expectExact(
      'hypot',
      wholes.map((n) => [13 * n, -5 * n, 12 * n]),
    );
  });

  test('values that must be exactly one are', () => {
    for (const name of ['exp', 'cos', 'cosh'] as const) expectExact(name, [[1, 0]]);
    expectExact('sin', [[1, round(Math.PI / 2)]]);
    expectExact('tanh', [
      [1, 20],
      [1, 1000],
      [-1, -Infinity],
    ]);
  });

  test('tanh never exceeds one', () => {
    const inputs = Array.from({ length: 20_000 }, (_, i) => round(5 + i / 1300));
    for (const { tanh } of libraries) expect(inputs.filter((x) => !(tanh(x) <= 1))).toEqual([]);
  });

  test('the common path has nothing that is slow in SIMD', () => {
    const isSlow = (s: Statement) =>
      s.kind === 'let' &&
      (['clz', 'convert', 'rem'].includes(s.op) ||
        (s.op === 'div' && s.result.type !== type) ||
        (['shl', 'shr'].includes(s.op) && s.args[1].literal === undefined));
    const common = ({ body }: Func): Statement[] =>
      body.flatMap((s) => (s.kind === 'call' ? common(s.callee) : s));
    expect(names.filter((name) => common(build(name, format)).some(isSlow))).toEqual([]);
  });
});

describe('f32 on a GPU', () => {
  const [format] = formats;

  test('uses no 64-bit type', () => {
    const types = new Set<string>();
    const visit = (s: Statement) => {
      if (s.kind === 'let') types.add(s.result.type);
      if (s.kind === 'call') walk(s.callee.body, visit);
    };
    for (const name of names) walk(build(name, format).body, visit);
    expect([...types].sort()).toEqual(['bool', 'f32', 'u32']);
  });

  test.each(names)('%s is right but for reading or giving a subnormal as zero', (name) => {
    const isSubnormal = (x: number) => Math.abs(x) < 2 ** -126;
    const readings = (x: number) => (isSubnormal(x) ? [x, x * 0] : [x]);
    const run = compile(build(name, format), { fused: false, flushes: true });
    const pairs = edges(format).flatMap((x) => edges(format).map((y) => [x, y]));
    const faults = [...pairs, ...sweep(name, format).slice(0, 4000)].filter(([x, y]) => {
      const actual = run(x, y);
      return !readings(x)
        .flatMap((a) => readings(y).map((b) => engine(name, a, b)))
        .flatMap(readings)
        .some((expected) => ulpsOff(actual, [expected, 0], format) <= bounds[name]);
    });
    expect(faults.slice(0, 5)).toEqual([]);
  });
});
