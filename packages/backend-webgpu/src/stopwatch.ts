import type { Timing } from '@lazuli/core/backend';
import type { Batch } from './batch.ts';
import { usage } from './buffer.ts';
import type { Failures } from './failures.ts';
import type { Transfers } from './transfers.ts';

type Dispatch = (timestampWrites?: GPUComputePassTimestampWrites) => void;

/** Dispatches whose timestamps are read together. A read costs as much as dozens of dispatches. */
const slots = 128;

/** The timed dispatches since the last read. */
interface Sheet {
  count: number;
  readonly stamps: Promise<BigUint64Array>;
  readonly read: () => void;
}

/** Times single dispatches: by the device's timestamps, or failing those by the host's clock. */
export class Stopwatch {
  private queries: { querySet: GPUQuerySet; results: GPUBuffer } | undefined;
  private sheet: Sheet | undefined;
  /** The first timestamp. Counting from it keeps nanoseconds exact in a `number`. */
  private origin: bigint | undefined;

  constructor(
    private readonly gpu: GPUDevice,
    private readonly failures: Failures,
    private readonly batch: Batch,
    private readonly transfers: Transfers,
  ) {}

  time(dispatch: Dispatch): Promise<Timing> {
    const hasTimestamps = this.gpu.features.has('timestamp-query');
    const timing = hasTimestamps ? this.onDevice(dispatch) : this.onHost(dispatch);
    // The next read reports a failure too, so nobody has to wait for this.
    timing.catch(() => undefined);
    return timing;
  }

  close(): void {
    this.sheet?.read();
    this.queries?.querySet.destroy();
    this.queries?.results.destroy();
  }

  private async onDevice(dispatch: Dispatch): Promise<Timing> {
    this.queries ??= this.failures.watch(() => ({
      querySet: this.gpu.createQuerySet({ type: 'timestamp', count: 2 * slots }),
      results: this.gpu.createBuffer({
        size: 16 * slots,
        usage: usage.queryResolve | usage.copySource,
      }),
    }));
    const { querySet, results } = this.queries;
    this.sheet ??= this.newSheet(querySet, results);
    const { sheet } = this;
    const at = 2 * sheet.count;
    dispatch({ querySet, beginningOfPassWriteIndex: at, endOfPassWriteIndex: at + 1 });
    if (++sheet.count === slots) sheet.read();
    const stamps = (await sheet.stamps).subarray(at, at + 2);
    this.origin ??= stamps[0];
    const { origin } = this;
    const [start, end] = Array.from(stamps, (stamp) => Number(stamp - origin) / 1e6);
    // WebGPU has no timestamp for a submission.
    return { submit: start, start, end: Math.max(start, end) };
  }

  /** It is read when it is full, or else when the current task ends. */
  private newSheet(querySet: GPUQuerySet, results: GPUBuffer): Sheet {
    const fetch = async ({ count }: Sheet): Promise<BigUint64Array> => {
      const stamps = new BigUint64Array(2 * count);
      if (count === 0) return stamps;
      this.batch.commands().resolveQuerySet(querySet, 0, stamps.length, results, 0);
      await this.transfers.read(results, 0, new Uint8Array(stamps.buffer), true);
      return stamps;
    };
    let settle: (stamps: Promise<BigUint64Array>) => void;
    const sheet: Sheet = {
      count: 0,
      stamps: new Promise((resolve) => {
        settle = resolve;
      }),
      read: () => {
        if (this.sheet !== sheet) return;
        this.sheet = undefined;
        settle(fetch(sheet));
      },
    };
    queueMicrotask(sheet.read);
    return sheet;
  }

  private async onHost(dispatch: Dispatch): Promise<Timing> {
    const finished = async (): Promise<number> => {
      this.batch.submit();
      await this.failures.check(this.gpu.queue.onSubmittedWorkDone(), true);
      return performance.now();
    };
    const submit = performance.now();
    const earlierWork = finished();
    dispatch();
    const [start, end] = await Promise.all([earlierWork, finished()]);
    return { submit, start, end: Math.max(start, end) };
  }
}
