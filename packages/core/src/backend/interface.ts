import type { DType } from '../dtype.ts';
import type { OpName, ReductionName } from '../op-table.ts';
import type { Hazards } from '../runtime/hazards.ts';
import type { View } from '../view.ts';
import type { RawCompiler } from './raw.ts';
import type { Problem, Stage } from './stage.ts';
import type { SweepName } from './sweeps.ts';

/** What a device is. */
export interface DeviceInfo {
  /** `'cpu'`, `'reference'`, `'opencl'` and so on. */
  readonly backend: string;
  readonly name: string;
  readonly vendor: string;
  readonly type: 'cpu' | 'gpu' | 'other';
}

export interface Limits {
  /** Bytes that all buffers together may take. */
  readonly memory: number;
  /** Bytes in one buffer. */
  readonly bufferBytes: number;
  /** Buffers in one stage; at least 4. */
  readonly buffers: number;
  /** The length of a problem's dims, offsets, strides and scalars together. */
  readonly argumentWords: number;
  /** The longest row of a `RowStage`. Without it, the backend gets none. */
  readonly rowLength?: number;
  /** Whether it runs a `MapStage` with a `guard`. Otherwise indices are checked in a stage of their own. */
  readonly checksIndices?: boolean;
}

/**
 * Memory and transfers. Commands take effect in the order of the calls. Core does the pooling,
 * the ownership and the hazards.
 */
export interface BackendBase<Buffer> {
  readonly info: DeviceInfo;
  readonly limits: Limits;
  /** `bytes` is a multiple of 64. Throws `OutOfMemoryError`; core then frees memory and retries. */
  allocate(bytes: number): Buffer;
  /**
   * For a new buffer that the device may yet refuse: resolves to the error, if it does. Core holds
   * later commands back until then, where it can, and launches nothing on a refused buffer. A
   * `write` to it may come first, and must then fail in silence.
   */
  refusalOf?(buffer: Buffer): Promise<Error | undefined> | undefined;
  /** Earlier commands may still be using the buffer. */
  free(buffer: Buffer): void;
  /** Fills the start of a buffer. The caller may change `data` once this returns. */
  write(buffer: Buffer, data: Uint8Array): void;
  /**
   * Rejects if any earlier command failed, or with `ReadRefusedError` if only the read did. Absent
   * when `readSync` never has to wait.
   */
  read?(buffer: Buffer, byteOffset: number, into: Uint8Array): Promise<void>;
  /** Absent when the host cannot wait for the device. */
  readSync?(buffer: Buffer, byteOffset: number, into: Uint8Array): void;
  /** Waits for earlier commands, and rejects if one failed. Absent when commands run at once. */
  synchronize?(): Promise<void>;
  close(): void | Promise<void>;
  /** Absent when the device has one queue. With it, buffers must be objects. */
  readonly queues?: BackendQueues;
  /** Absent when users cannot write kernels in the device's own language. */
  readonly raw?: RawCompiler<Buffer>;
}

/** The end of some commands. */
export interface BackendEvent {
  readonly queue: BackendQueue;
  /** True only once they have run; it may lag. */
  readonly done: boolean;
  /** Rejects if they failed. */
  wait(): Promise<void>;
}

export interface BackendQueue {
  readonly inOrder: boolean;
  /**
   * Runs `commands`, whose launches and transfers go to this queue and start after the events. With
   * no command and no event, the result stands for everything sent to this queue so far.
   */
  send(after: readonly BackendEvent[], commands: () => void): BackendEvent;
  /** Its commands still run. */
  close(): void;
}

/** The backend's `synchronize` waits for all of its queues; a read waits only for its own. */
export interface BackendQueues {
  /** Takes every command that is made outside `send`. */
  readonly main: BackendQueue;
  create(outOfOrder: boolean): BackendQueue;
  /** Gives `new Hazards(this)`. Core leaves that to the backend, so one queue bundles none of it. */
  track(): Hazards;
  /** Waits for all of them on this thread. If it throws, so does the next read. */
  catchUp?(): void;
}

/** The tuning of one template: numbers only. */
export type Profile = Readonly<Record<string, number>>;

/** Profiles to force, by template name. Parameters left out keep their default. */
export type ForcedProfiles = Readonly<Record<string, Profile>>;

/** Code that is compiled once and launched many times. */
export interface Kernel {
  readonly source: string;
  readonly built: boolean;
  /** Compiles now, even if `buildAsync` is under way. Throws `DeviceError` with the log. */
  build(): void;
  /** Compiles without blocking the event loop. Later commands wait for it. */
  buildAsync?(): Promise<void>;
  /** Compiles now from the source, whatever is built or cached. Without it, core calls `build`. */
  rebuild?(): void;
}

/** Milliseconds on the device's clock. */
export interface Timing {
  readonly submit: number;
  readonly start: number;
  readonly end: number;
}

export interface Launch<Buffer> {
  readonly template: string;
  readonly profile: Profile;
  readonly kernel: Kernel;
  /**
   * Enqueues the built kernel. `buffers` holds the stage's buffers, then the plan's scratch.
   * When `timed`, returns its times.
   */
  run(buffers: readonly Buffer[], timed: boolean): Timing | Promise<Timing> | undefined;
}

export interface Plan<Buffer> {
  /** The size in bytes of each temporary buffer that the launches need. */
  readonly scratch: readonly number[];
  readonly launches: readonly Launch<Buffer>[];
}

/** Picks kernels for a problem. It neither compiles nor runs them, and is called on every use. */
export type PreparedStage<Buffer> = (problem: Problem, forced?: ForcedProfiles) => Plan<Buffer>;

/** What the `tune` option of `evaluate` needs. */
export interface Tuning {
  /** The profiles worth timing, each valid for the problem. None once a winner is known. */
  candidates(stage: Stage, problem: Problem): readonly ForcedProfiles[];
  /** From now on this exact problem runs with `winner`, one of its candidates. */
  remember(stage: Stage, problem: Problem, winner: ForcedProfiles): void;
}

/** A backend that runs the planner's fused stages. */
export interface KernelBackend<Buffer = unknown> extends BackendBase<Buffer> {
  /** Called once for each distinct stage; core caches the result. */
  prepare(stage: Stage): PreparedStage<Buffer>;
  /** Absent when there is nothing to choose between. */
  readonly tuning?: Tuning;
}

/** A scalar op inside a loop. `args` are positions among the loop's values. */
export interface LoopStep {
  readonly op: OpName | 'gather' | 'loop';
  readonly dtype: DType;
  readonly args: readonly number[];
  /** For an inner loop, whose inputs are `args`: that loop, and which of its values this is. */
  readonly loop: Loop | undefined;
  readonly output: number;
}

/**
 * What each element of a `loop` node runs. Its values are numbered: the inputs, of which the first
 * are the state, then the steps of `test`, then those of `body`.
 */
export interface Loop {
  /** Those of the state. */
  readonly dtypes: readonly DType[];
  readonly test: readonly LoopStep[];
  /** While this value is true, `body` runs and the state takes the values `next`. */
  readonly condition: number;
  readonly body: readonly LoopStep[];
  readonly next: readonly number[];
}

/**
 * A node of the unfused expression graph: `size` values in row-major order.
 * - `stored` values are in `buffer`, a `constant` is `value` throughout (a bigint for 64-bit
 *   integers, else a number; 0 or 1 for bool), and `index` counts up from 0 in int32.
 * - An elementwise op has inputs of its own shape.
 * - A reduction folds the axes that its input has after the node's own.
 * - `matmul` has shape `[...batch, m, n]` and inputs `[...batch, m, k]` and `[...batch, k, n]`.
 * - A table is an input with more axes after the node's own. `gather` takes one, then an int32 index
 *   for each of those axes, which it clamps to the axis.
 * - `loop` is the final value of state number `value`. Its inputs have its shape, or are tables.
 * - `placeholder` stands for an argument while a function is traced: throw `placeholderError()`.
 */
export interface Expression<Buffer = unknown> {
  readonly op:
    | OpName
    | ReductionName
    | SweepName
    | 'matmul'
    | 'gather'
    | 'loop'
    | 'constant'
    | 'index'
    | 'stored'
    | 'placeholder';
  readonly dtype: DType;
  readonly view: View;
  readonly inputs: readonly ExpressionInput<Buffer>[];
  readonly value: number | bigint;
  readonly buffer: Buffer | undefined;
  /** Shared by the nodes of one run of a loop, and by no others. */
  readonly loop: Loop | undefined;
}

/** A node's values, seen through a view. */
export interface ExpressionInput<Buffer = unknown> {
  readonly node: Expression<Buffer>;
  readonly view: View;
}

/** A backend that walks the graph itself, and so shares nothing with the planner. */
export interface InterpreterBackend<Buffer = unknown> extends BackendBase<Buffer> {
  /** Computes `value` and stores it in `target`, through a view of the same shape. */
  interpret(value: ExpressionInput<Buffer>, target: Buffer, view: View): void;
}

export type Backend<Buffer = unknown> = KernelBackend<Buffer> | InterpreterBackend<Buffer>;

/** What every backend's factory takes. */
export interface DeviceOptions {
  /** The most bytes that the device may hold, pooled buffers included. */
  memoryLimit?: number;
}
