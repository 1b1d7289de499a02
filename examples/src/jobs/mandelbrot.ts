import * as lz from 'lazuli';

/** A rectangle of the complex plane, in pixels. */
export interface Region {
  readonly width: number;
  readonly height: number;
  readonly left: number;
  readonly top: number;
  /** The distance between pixels. */
  readonly step: number;
}

export function wholeSet(width: number, height: number): Region {
  const step = 3.2 / width;
  return { width, height, left: -2.25, top: (step * height) / 2, step };
}

/** For each pixel c, how many rounds of z = z^2 + c keep z within a radius of 2, up to `limit`. */
export function escapeTimes(region: Region, limit: number): lz.NDArray<'int32'> {
  const { width, height, left, top, step } = region;
  return lz.fromFunction([height, width], (row, column) => {
    const real = column.astype('float32').mul(step).add(left);
    const imaginary = row.astype('float32').mul(-step).add(top);
    const [, , rounds] = lz.whileLoop(
      (x, y, k) => lz.logicalAnd(x.mul(x).add(y.mul(y)).le(4), k.lt(limit)),
      (x, y, k) => [x.mul(x).sub(y.mul(y)).add(real), x.add(x).mul(y).add(imaginary), k.add(1)],
      [0, 0, lz.scalar(0, 'int32')],
    );
    return rounds;
  });
}

/** The same for one pixel, rounding to float32 at each step as the kernel does. */
export function plainEscapeTime(region: Region, limit: number, pixel: number): number {
  const f = Math.fround;
  const { width, left, top, step } = region;
  const real = f(f((pixel % width) * f(step)) + f(left));
  const imaginary = f(f(Math.floor(pixel / width) * f(-step)) + f(top));
  let [x, y, rounds] = [0, 0, 0];
  for (; f(f(x * x) + f(y * y)) <= 4 && rounds < limit; rounds++) {
    const next = f(f(f(x * x) - f(y * y)) + real);
    y = f(f(2 * x * y) + imaginary);
    x = next;
  }
  return rounds;
}
