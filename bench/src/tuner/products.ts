import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import * as lz from 'lazuli';

export interface Product {
  readonly shape: readonly [m: number, n: number, k: number];
  readonly layout: string;
}

export const labelOf = ({ shape, layout }: Product): string => `${shape.join(' x ')} ${layout}`;

export function readProducts(folder: string, file: string): Product[] {
  const rows = parse<Record<string, string>>(readFileSync(join(folder, file)), { columns: true });
  return rows.map(({ m, n, k, layout }) => ({ shape: [+m, +n, +k], layout }));
}

/** The operands as they are stored, and as they are multiplied. */
export function operandsOf({ shape: [m, n, k], layout }: Product, device: lz.Device) {
  const stored = [layout[0] === 'T' ? [k, m] : [m, k], layout[1] === 'T' ? [n, k] : [k, n]].map(
    (shape, seed) => lz.random.uniform(shape, { low: -1, high: 1, seed, device }),
  );
  lz.evaluate(stored);
  const [a, b] = stored.map((x, i) => (layout[i] === 'T' ? x.T : x));
  return { stored, a, b };
}

/** Milliseconds on the device's clock, summed over the product's kernels. */
export async function deviceTime(
  a: lz.NDArray,
  b: lz.NDArray,
  profile?: lz.ForcedProfiles,
): Promise<number> {
  const c = a.matmul(b);
  const { done, kernels } = lz.evaluate(c, { timing: true, profile });
  await done;
  c.dispose();
  return kernels.reduce(
    (sum, { timing }) => sum + (timing ? timing.end - timing.start : Number.NaN),
    0,
  );
}
