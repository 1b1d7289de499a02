import * as lz from 'lazuli';
import { cpu } from 'lazuli/cpu';
import type { Row } from './row.ts';

const isFloat = ({ dtype }: lz.NDArray): boolean => dtype.startsWith('float');

async function agrees(actual: lz.NDArray, expected: lz.NDArray): Promise<boolean> {
  if (String(actual.shape) !== String(expected.shape)) return false;
  if (!isFloat(actual)) return actual.eq(expected).all().item();
  // Near a zero of the function, the error is relative to its usual size.
  const usual = await lz.where(lz.isfinite(expected), expected.abs(), 0).mean().toNumber();
  const atol = 1e-5 * Math.min(usual, 1);
  return lz.allclose(actual, expected, { rtol: 1e-4, atol, equalNan: true });
}

/** Throws unless `result` is what the row gives on one CPU thread, from operands of 64 bits. */
export async function check(
  row: Row,
  operands: readonly lz.NDArray[],
  result: lz.NDArray,
): Promise<void> {
  const reference = cpu({ threads: 1 });
  try {
    const copies = await Promise.all(operands.map((x) => x.to(reference)));
    const widened = copies.map((x) => x.astype(isFloat(x) ? 'float64' : 'int64'));
    const build = row.prepare(() => widened.shift() as lz.NDArray, reference);
    const expected = (await build()).astype(result.dtype);
    if (!(await agrees(await result.to(reference), expected))) throw new Error('a wrong result');
  } finally {
    await reference.close();
  }
}
