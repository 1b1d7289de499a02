/** The power series near 0, and beyond 1 the continued fraction of erfc; each from its far end. */
export function erf(x: number): number {
  const size = Math.abs(x);
  if (size > 6) return Math.sign(x);
  const square = x * x;
  if (size < 1) {
    let series = 0;
    for (let n = 20; n > 0; n--) series = (-square / n) * (1 / (2 * n + 1) + series);
    return x * (2 / Math.sqrt(Math.PI)) * (1 + series);
  }
  let fraction = size;
  for (let n = 240; n > 0; n--) fraction = size + n / 2 / fraction;
  return Math.sign(x) * (1 - Math.exp(-square) / (Math.sqrt(Math.PI) * fraction));
}
