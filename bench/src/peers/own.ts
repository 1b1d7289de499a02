import * as lz from 'lazuli';
import { type CaseDType, inputsOf, sizeOf, smallFused } from '../cpu/cases.ts';
import type { Samples } from '../cpu/expected.ts';
import { timeBatches } from '../gpu/compare.ts';
import { median } from '../measure.ts';
import { occupy } from '../occupy.ts';
import type { Row } from './row.ts';

function launch(row: Row, inputs: lz.NDArray[], options?: lz.EvaluateOptions): lz.Evaluation {
  const results = row.compute?.(...inputs) ?? [];
  const evaluation = lz.evaluate(results, options);
  for (const result of results) result.dispose();
  return evaluation;
}

async function endOf(evaluation: lz.Evaluation): Promise<number> {
  await evaluation.done;
  return Math.max(...evaluation.kernels.map(({ timing }) => (timing as lz.Timing).end));
}

/** Lazuli's side of the comparison. */
export class Own {
  /** For each dtype, the longest of each input. The rows' inputs are views of their starts. */
  private readonly pools = new Map<CaseDType, lz.NDArray[]>();

  constructor(
    private readonly device: lz.Device,
    rows: readonly Row[],
  ) {
    for (const dtype of new Set(rows.map((row) => row.dtype))) {
      const longest: number[][] = [];
      for (const { shapes } of rows.filter((row) => row.dtype === dtype)) {
        for (const [i, shape] of shapes.entries())
          longest[i] = [Math.max(longest[i]?.[0] ?? 0, sizeOf(shape))];
      }
      const inputs = inputsOf({ ...smallFused, dtype, shapes: longest });
      this.pools.set(
        dtype,
        inputs.map((data) => lz.array(data, { device })),
      );
    }
  }

  /** JavaScript takes some thousands of calls to reach its speed, more than a short row gets. */
  async warmUp(): Promise<void> {
    const x = lz.random.uniform([64, 64], { seed: 0, device: this.device });
    const run = (): void => lz.scope(() => void lz.evaluate(x.matmul(x.T).sum(0).add(1)));
    await timeBatches(run, () => this.device.synchronize());
    x.dispose();
  }

  /** Runs the row once, which also compiles its kernels. */
  sample(row: Row, positions: readonly number[]): Promise<Samples> {
    return this.withInputs(row, async (inputs) => {
      if (!row.compute) {
        const uploaded = lz.array(await inputs[0].data(), { device: this.device });
        const data = await uploaded.data();
        uploaded.dispose();
        return { size: data.length, values: positions.map((i) => Number(data[i])) };
      }
      const { size, reads } = lz.scope(() => {
        const results = row.compute?.(...inputs) ?? [];
        lz.evaluate(results);
        const flat = results[results.length - 1].reshape([-1]);
        return { size: flat.size, reads: positions.map((i) => flat.slice(i).toNumber()) };
      });
      return { size, values: await Promise.all(reads) };
    });
  }

  /** Milliseconds to build the work afresh and run it. */
  wallTime(row: Row, milliseconds: number): Promise<number> {
    return this.withInputs(row, async (inputs) => {
      const { device } = this;
      let run: () => unknown = () => launch(row, inputs);
      // A job stores arrays on the way, which PyTorch frees at once, and a scope does here.
      if (row.section === 'jobs') run = () => lz.scope(() => void launch(row, inputs));
      if (row.operation === 'download') run = () => inputs[0].data();
      if (row.operation === 'upload') {
        const host = await inputs[0].data();
        run = () => lz.array(host, { device }).dispose();
      }
      return timeBatches(run, () => device.synchronize(), milliseconds);
    });
  }

  /**
   * The device's milliseconds for one of many runs back to back, with every pass and the gaps between
   * them, as a graph's replay is timed. Timestamps take time too, so only the two ends have them.
   */
  deviceTime(row: Row, wallTime: number, milliseconds: number): Promise<number> {
    return this.withInputs(row, async (inputs) => {
      const count = Math.min(Math.ceil(milliseconds / wallTime), 100);
      const spans: number[] = [];
      for (let i = 0; i < 5; i++) {
        occupy(this.device);
        const runs = Array.from({ length: count + 1 }, (_, run) =>
          launch(row, inputs, { timing: run % count === 0 }),
        );
        const [start, end] = await Promise.all([runs[0], runs[count]].map(endOf));
        spans.push((end - start) / count);
      }
      return median(spans);
    });
  }

  private async withInputs<T>(row: Row, use: (inputs: lz.NDArray[]) => Promise<T>): Promise<T> {
    const pools = this.pools.get(row.dtype) as lz.NDArray[];
    const inputs = lz.scope(() => {
      const arrays = row.shapes.map((shape, i) => {
        const start = pools[i].slice({ stop: sizeOf(shape) }).reshape(shape);
        return row.scales ? start.mul(row.scales[i][0]).add(row.scales[i][1]) : start;
      });
      lz.evaluate(arrays);
      return row.setUp?.(...arrays) ?? arrays;
    });
    try {
      return await use(inputs);
    } finally {
      for (const input of inputs) input.dispose();
    }
  }
}
