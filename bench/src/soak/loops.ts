import * as lz from 'lazuli';

/** A long loop that disposes of nothing. */
export interface Loop {
  readonly name: string;
  /** Its steps at full size. */
  readonly steps: number;
  /** At full size. */
  readonly memoryLimit?: number;
  /** Calls `tick` after each step. Returns a check, which gives the values and the right ones. */
  run(device: lz.Device, steps: number, scale: number, tick: () => void): Promise<Check>;
}

export type Check = () => Promise<[found: ArrayLike<number>, right: ArrayLike<number>][]>;

const { abs, fround, imul } = Math;

/**
 * Jacobi's method for a rod with a changing source of heat. It is far from converged at its last
 * step, and its products are exact, so every step shows in the bits of the result.
 */
function solver(name: string, stepsPerRead: number): Loop {
  const length = 1024;
  const heat = Float32Array.from({ length }, (_, i) => ((i * 7) % 11) / 2 ** 16);
  const strength = (step: number): number => 1 + (step % 97);

  function solveOnHost(steps: number): [Float32Array, number] {
    let [x, next] = [new Float32Array(length + 2), new Float32Array(length + 2)];
    let travel = 0;
    for (let step = 0; step < steps; step++) {
      let change = 0;
      for (let i = 0; i < length; i++) {
        next[i + 1] = fround(fround(x[i] + x[i + 2]) + heat[i] * strength(step)) / 2;
        change = Math.max(change, abs(fround(next[i + 1] - x[i + 1])));
      }
      travel = fround(travel + change);
      [x, next] = [next, x];
    }
    return [x, travel];
  }

  return {
    name,
    steps: 100_000,
    async run(device, steps, _, tick) {
      const source = lz.array(heat, { device });
      let x = lz.zeros([length + 2], { device });
      let travel = lz.zeros([], { device });
      for (let step = 0; step < steps; step++) {
        const sum = x
          .slice(':-2')
          .add(x.slice('2:'))
          .add(source.mul(strength(step)));
        const next = x.copy();
        next.slice('1:-1').assign(sum.mul(0.5));
        travel = travel.add(next.sub(x).abs().max());
        x = next;
        if ((step + 1) % stepsPerRead === 0) await travel.item();
        tick();
      }
      lz.evaluate([x, travel]);
      return async () => {
        const [rod, distance] = solveOnHost(steps);
        return [
          [await x.data(), rod],
          [await travel.data(), [distance]],
        ];
      };
    },
  };
}

/**
 * `x = x.mul(2).add(y)` on 64 MiB of int32. An element forgets all but its last 32 steps, so `y` is
 * a window that moves, and a sample of `x` is added up along the way.
 */
const largeArrays: Loop = {
  name: 'large arrays',
  steps: 2000,
  memoryLimit: 2 ** 30,
  async run(device, steps, scale, tick) {
    const length = 4 * Math.ceil(scale * 2 ** 22);
    const [stride, stepsPerSample, factor] = [4099, 16, 0x2545f491];
    const shift = (step: number): number => 4 * (step % 61);
    const terms = lz.arange(length + 256, { device }).mul(factor);
    lz.evaluate(terms);
    let x = lz.zeros([length], { dtype: 'int32', device });
    const samples = x.slice({ step: stride }).copy();
    for (let step = 0; step < steps; step++) {
      const y = terms.slice({ start: shift(step), stop: shift(step) + length });
      x = x.mul(2).add(y);
      lz.evaluate(x);
      if (step % stepsPerSample === 0) samples.addAssign(x.slice({ step: stride }));
      tick();
    }
    const after = (last: number, i: number): number => {
      let value = 0;
      for (let step = Math.max(0, last - 31); step <= last; step++) {
        value = (2 * value + imul(i + shift(step), factor)) | 0;
      }
      return value;
    };
    return async () => {
      const totals = new Int32Array(samples.size).map((_, i) => {
        let total = 0;
        for (let step = 0; step < steps; step += stepsPerSample) total += after(step, i * stride);
        return total;
      });
      // The last values are linear in the index.
      const first = after(steps - 1, 0);
      const slope = after(steps - 1, 1) - first;
      return [
        [await x.data(), new Int32Array(length).map((_, i) => first + imul(i, slope))],
        [await samples.data(), totals],
      ];
    };
  },
};

export const loops: readonly Loop[] = [
  solver('solver, read every 10 steps', 10),
  solver('solver, never read', Infinity),
  largeArrays,
];
