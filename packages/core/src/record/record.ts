import type { Device } from '../device.ts';
import { DisposedError, LazuliError, show } from '../errors.ts';
import { active, refuseWhileRecording } from '../graph/recording.ts';
import { refuseTracedWrite } from '../graph/tracing.ts';
import { store } from '../plan/schedule.ts';
import { writes } from '../runtime/hazards.ts';
import type { Allocation } from '../runtime/memory.ts';
import { arraysIn, keep } from '../scope.ts';
import { type Cell, Handle } from '../storage/handle.ts';
import { prepareOverwrite } from '../storage/write.ts';
import type { View } from '../view.ts';
import { Capture, wordsOf } from './capture.ts';
import { ReplayedChecks } from './checks.ts';
import type { Draw, Step } from './steps.ts';

/** What `record` gives: launches that can be enqueued again. */
export interface Recording<T = unknown> extends Disposable {
  /** What the function returned. Each replay writes the arrays in it again. */
  readonly result: T;
  /** Enqueues the same launches again, on the inputs' current contents. */
  replay(): void;
  /** Releases its temporaries now. Otherwise the collector does. */
  dispose(): void;
}

const forgotten = new FinalizationRegistry<() => void>((release) => release());

/** Leaves out the steps that no pinned array depends on, such as copies for outside readers. */
function neededSteps(steps: readonly Step[], pinned: ReadonlySet<Allocation>): Step[] {
  const needed = new Set(pinned);
  const kept: Step[] = [];
  for (const step of [...steps].reverse()) {
    if (!step.allocations.some((one, i) => writes(step.effects, i) && needed.has(one))) continue;
    for (const allocation of step.allocations) needed.add(allocation);
    kept.push(step);
  }
  return kept.reverse();
}

const disposedInput = ({ shape }: View): Error =>
  new DisposedError(`The recording uses an array of shape ${show(shape)} that was disposed`);

class Replayer {
  private steps: Step[] = [];
  private readonly draws: readonly Draw[];
  private readonly inputs: readonly Handle[];
  private readonly pinned: readonly { cell: Cell; allocation: Allocation }[];
  /** Keeps the arrays that the function made, and replays write, from being released. */
  private readonly outputs: Handle[] = [];
  private read: readonly Cell[] = [];
  private written: readonly Cell[] = [];
  private readonly checks: ReplayedChecks;
  private readonly release: () => void;
  private readonly temporaries: [Device, Allocation][] = [];
  private disposed = false;
  private readonly runSteps = (): void => {
    for (const step of this.steps) step.run(step.allocations);
  };

  constructor(capture: Capture) {
    for (const cell of capture.outputs) {
      if (!capture.made.has(cell) || cell.handles === 0) continue;
      this.outputs.push(keep(new Handle(cell, cell.node.view)));
      capture.pin(cell);
    }
    this.draws = capture.draws;
    this.inputs = [...capture.inputs];
    this.pinned = [...capture.pinned].map(([cell, allocation]) => ({ cell, allocation }));
    this.checks = new ReplayedChecks(capture.pinned.keys(), capture.earlierGuards);
    this.release = capture.releaser();
    forgotten.register(this, this.release, this);
  }

  /**
   * Takes over the steps with temporaries of its own, since arrays may still hold those of the
   * first run. Each is used again once its last reader is past.
   */
  adopt(capture: Capture): void {
    this.check();
    const pinned = new Set(this.pinned.map(({ allocation }) => allocation));
    const checks = this.checks.byAllocation;
    const steps = neededSteps(capture.steps, new Set([...pinned, ...checks.keys()]));
    for (const { allocation } of capture.held) pinned.add(allocation as Allocation);
    if (steps.length === 0 && pinned.size > 0) {
      throw new LazuliError(
        'record: the function changed no array, so a replay would do nothing. Write with x.assign(...) rather than x = ..., or return the results',
      );
    }
    const lastUse = new Map(steps.flatMap((step) => step.allocations.map((one) => [one, step])));
    const replacements = new Map<Allocation, Allocation>();
    const written = new Set<Allocation>();
    const idle: [Device, Allocation][] = [];
    const temporary = (device: Device, bytes: number): Allocation => {
      const found = idle.findIndex(([owner, one]) => owner === device && one.bytes === bytes);
      if (found >= 0) return idle.splice(found, 1)[0][1];
      const allocation = device.memory.allocate(bytes, this);
      this.temporaries.push([device, allocation]);
      return allocation;
    };
    for (const step of steps) {
      const allocations = step.allocations.map((one, i) => {
        if (writes(step.effects, i)) written.add(one);
        if (pinned.has(one) || checks.has(one)) return one;
        if (capture.earlierGuards.has(one)) return this.passedGuard(step.device, one.bytes);
        if (!written.has(one)) {
          throw new LazuliError(
            'record: the function reads values that were captured before it ran; pass their array in',
          );
        }
        const own = replacements.get(one) ?? temporary(step.device, one.bytes);
        replacements.set(one, own);
        return own;
      });
      for (const one of new Set(step.allocations)) {
        const own = replacements.get(one);
        if (own && lastUse.get(one) === step) idle.push([step.device, own]);
      }
      for (const [i, one] of step.allocations.entries())
        checks.get(one)?.places.push([allocations, i]);
      this.steps.push({ ...step, allocations });
    }
    this.written = this.pinned.filter((one) => written.has(one.allocation)).map((one) => one.cell);
    this.read = this.pinned.map(({ cell }) => cell).filter((cell) => !capture.made.has(cell));
  }

  replay(): void {
    refuseWhileRecording('a replay');
    refuseTracedWrite();
    this.check();
    for (const cell of this.written) prepareOverwrite(cell);
    for (const draw of this.draws) draw.words = wordsOf(draw.next());
    this.checks.around(this.runSteps, this.read, this.written);
  }

  dispose(): void {
    if (this.disposed) return;
    this.disposed = true;
    this.steps = [];
    forgotten.unregister(this);
    this.release();
    for (const handle of this.outputs) handle.dispose();
    for (const [device, allocation] of this.temporaries) device.memory.release(allocation);
  }

  /** Stands in for an input's guard of that time: each replay inherits those of its own time. */
  private passedGuard(device: Device, bytes: number): Allocation {
    const allocation = device.memory.allocate(bytes, this);
    this.temporaries.push([device, allocation]);
    device.queue.write(allocation, new Uint8Array(bytes));
    return allocation;
  }

  private check(): void {
    if (this.disposed) throw new DisposedError('This recording was disposed');
    for (const input of this.inputs) if (input.disposed) throw disposedInput(input.view);
    for (const { cell, allocation } of this.pinned) {
      cell.node.device.checkOpen();
      if (cell.handles === 0) throw disposedInput(cell.node.view);
      if (allocation.failure) throw allocation.failure;
    }
  }
}

const asyncRefusal = (): Error =>
  new LazuliError('record cannot take an async function: await reads outside it, between replays');

/**
 * Runs `fn` once, and keeps its launches for `replay`. State must change through writes. JS numbers
 * and host data are frozen, and random draws advance. The arrays that `fn` writes, evaluates or
 * returns are written by each replay.
 */
export function record<T>(fn: () => T): Recording<T> {
  if (typeof fn !== 'function') throw new LazuliError(`record takes a function, not ${show(fn)}`);
  if (Object.prototype.toString.call(fn) === '[object AsyncFunction]') throw asyncRefusal();
  refuseWhileRecording('another recording');
  const capture = new Capture();
  let result: T;
  active.capture = capture;
  try {
    result = fn();
    if (result instanceof Promise) throw asyncRefusal();
    for (const handle of arraysIn(result)) {
      store(handle.node);
      capture.outputs.add(handle.cell);
    }
  } catch (error) {
    capture.releaser()();
    throw error;
  } finally {
    active.capture = undefined;
  }
  const replayer = new Replayer(capture);
  try {
    replayer.adopt(capture);
  } catch (error) {
    replayer.dispose();
    throw error;
  }
  const dispose = replayer.dispose.bind(replayer);
  return { result, replay: replayer.replay.bind(replayer), dispose, [Symbol.dispose]: dispose };
}
