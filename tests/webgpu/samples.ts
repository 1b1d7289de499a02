// Pairs of operands: every two edge values, then seeded random bits.

function generator(seed) {
  let state = BigInt(seed);
  const word = () => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return state >> 32n;
  };
  const below = (limit) => word() % BigInt(limit);
  /** Half of these have long runs of zeros or ones, which make ties and carries. */
  const bits = (width) => {
    const all = BigInt.asUintN(width, (word() << 32n) | word());
    const low = (1n << below(width + 1)) - 1n;
    return [all, all, all, all & low, all & ~low, all | low][Number(below(6))];
  };
  return { below, bits };
}

function pairs(Typed, edges, count, draw) {
  const all = edges.flatMap((a) => edges.map((b) => [a, b]));
  for (let i = 0; i < count; i++) all.push(draw());
  return [0, 1].map((side) => Typed.from(all, (pair) => pair[side]));
}

export function integerPairs(Typed, count = 20_000) {
  const { bits } = generator(1);
  const powers = [0n, 1n, 24n, 31n, 32n, 53n, 63n].map((power) => 1n << power);
  const edges = powers.flatMap((x) => [x - 1n, x, x + 1n, -x, -x - 1n]);
  return pairs(Typed, edges, count, () => [bits(64), bits(64)]);
}

export function floatPairs(dtype, count = 60_000) {
  const [width, fraction, Floats] =
    dtype === 'float32' ? [32, 23, Float32Array] : [64, 52, Float64Array];
  const { below, bits } = generator(2);
  const exponents = 2 ** (width - 1 - fraction);
  const bias = exponents / 2 - 1;
  const scratch = new BigUint64Array(1);
  const view = new Floats(scratch.buffer);
  const float = (exponent) => {
    const top = (below(2) << BigInt(width - 1 - fraction)) | (exponent & BigInt(exponents - 1));
    scratch[0] = (top << BigInt(fraction)) | bits(fraction);
    return view[0];
  };
  const epsilon = 2 ** -fraction;
  const normal = 2 ** (1 - bias);
  const sizes = [
    ...[0, normal * epsilon, 3 * normal * epsilon, normal * (1 - epsilon), normal],
    ...[0.5 - epsilon / 4, 0.5, 1 - epsilon / 2, 1, 1 + epsilon, 1.5, 2 - epsilon, 2, 2.5, 3, 4],
    ...[2 ** 31, 2 ** 32, 2 ** 63, 0.5 / epsilon + 0.5, 1 / epsilon, 1 / epsilon + 1],
    ...[2 ** -150, 2 ** -149, 2 ** 128 - 2 ** 103, 2 ** bias * (2 - epsilon), Infinity],
  ];
  return pairs(Floats, [Number.NaN, ...sizes.flatMap((x) => [x, -x])], count, () => {
    const centre = [below(exponents), BigInt(bias), BigInt(bias), 0n][Number(below(4))];
    const near = (exponent, reach) => exponent + below(2 * reach + 1) - BigInt(reach);
    const first = near(centre, fraction + 12);
    const second = [below(exponents), near(first, 1), near(first, 60), near(BigInt(bias), 30)];
    return [float(first), float(second[Number(below(4))])];
  });
}
