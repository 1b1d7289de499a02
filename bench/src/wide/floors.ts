import * as lz from 'lazuli';
import { figure } from '../measure.ts';
import type { Build, Input } from './row.ts';
import { Timed } from './timing.ts';

/** Builds an expression afresh, enqueues it and drops the result. */
export function launching(device: lz.Device, build: Build): Timed {
  const launch = (result: lz.NDArray): void => {
    lz.evaluate(result);
    result.dispose();
  };
  const run = (): unknown => {
    const result = build();
    return result instanceof Promise ? result.then(launch) : launch(result);
  };
  return new Timed(run, () => device.synchronize());
}

/** What a device can do at best on operands of `n` elements. */
export class Floors {
  readonly probes: readonly Timed[];
  private readonly launch: Timed;
  private readonly copy: Timed;
  /** Plain multiply-adds are at their fastest in a large product: float32, then float64. */
  private readonly products: readonly Timed[];
  private readonly side: number;

  /**
   * `knownRate` is the best copy so far, in bytes a millisecond: one of few elements would time only
   * its launch. The products do not depend on `n`, so those of `earlier` floors go on being timed.
   */
  constructor(
    device: lz.Device,
    input: Input,
    private readonly n: number,
    private readonly knownRate: number,
    earlier?: Floors,
  ) {
    const [one, many] = [input([1]), input([n])];
    this.launch = launching(device, () => lz.neg(one));
    this.copy = launching(device, () => lz.neg(many));
    this.side = device.info.type === 'cpu' ? 256 : 2048;
    this.products =
      earlier?.products ??
      (['float32', 'float64'] as const).map((dtype) => {
        const x = input([this.side, this.side], dtype);
        return launching(device, () => x.matmul(x, { precision: 'ieee' }));
      });
    this.probes = [this.launch, this.copy, ...this.products];
  }

  /** Milliseconds, by what would set them. */
  of(bytes: number, arithmetic: number, wide: boolean): [string, number][] {
    return [
      ['launch', this.launch.least],
      ['memory', bytes / this.copyRate],
      ['arithmetic', arithmetic / this.peak(wide)],
    ];
  }

  toString(): string {
    const peaks = [false, true].map((wide) => figure((2 * this.peak(wide)) / 1e6));
    return `launch ${figure(1e3 * this.launch.least)} us, copy ${figure(this.copyRate / 1e6)} GB/s, ${peaks[0]} GFLOP/s in float32 and ${peaks[1]} in float64`;
  }

  get copyRate(): number {
    return Math.max((8 * this.n) / this.copy.least, this.knownRate);
  }

  private peak(wide: boolean): number {
    return this.side ** 3 / this.products[Number(wide)].least;
  }
}
