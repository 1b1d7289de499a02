import type { Timing } from '@lazuli/core/backend';
import type { Batch } from './batch.ts';
import type { Failures } from './failures.ts';
import { usage } from './gpu.ts';
import type { Transfers } from './transfers.ts';

type Dispatch = (timestampWrites?: GPUComputePassTimestampWrites) => void;

/** Times single dispatches: by the device's timestamps, or failing those by the host's clock. */
export class Stopwatch {
  private queries: { querySet: GPUQuerySet; results: GPUBuffer } | undefined;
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
    this.queries?.querySet.destroy();
    this.queries?.results.destroy();
  }

  private async onDevice(dispatch: Dispatch): Promise<Timing> {
    this.queries ??= this.failures.watch(() => ({
      querySet: this.gpu.createQuerySet({ type: 'timestamp', count: 2 }),
      results: this.gpu.createBuffer({ size: 16, usage: usage.queryResolve | usage.copySource }),
    }));
    const { querySet, results } = this.queries;
    dispatch({ querySet, beginningOfPassWriteIndex: 0, endOfPassWriteIndex: 1 });
    this.batch.commands().resolveQuerySet(querySet, 0, 2, results, 0);
    const stamps = new BigUint64Array(2);
    await this.transfers.read(results, 0, new Uint8Array(stamps.buffer), true);
    this.origin ??= stamps[0];
    const { origin } = this;
    const [start, end] = Array.from(stamps, (stamp) => Number(stamp - origin) / 1e6);
    // WebGPU has no timestamp for a submission.
    return { submit: start, start, end: Math.max(start, end) };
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
