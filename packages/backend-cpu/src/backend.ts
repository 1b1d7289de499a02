import { type ProfileSet, Selector } from '@lazuli/codegen';
import { type Device, LazuliError } from '@lazuli/core';
import {
  checkOptions,
  createDevice,
  type DeviceInfo,
  type DeviceOptions,
  type KernelBackend,
  type Limits,
  type PreparedStage,
  type Stage,
  show,
} from '@lazuli/core/backend';
import model from './models/cpu.json' with { type: 'json' };
import { builtin } from './node.ts';
import { ADDRESS_SPACE, type Block, OVERRUN } from './runtime/heap.ts';
import { Machine } from './runtime/machine.ts';
import type { Pool } from './runtime/pool.ts';
import { cpuCatalog } from './templates/select.ts';

/** The options of `cpu`. */
export interface CpuOptions extends DeviceOptions {
  /** The most threads to compute on, the caller's included. By default, one for each core. */
  threads?: number;
}

const MOST_THREADS = 64;

/** Stops the workers of a device that was dropped without being closed. */
const abandoned = new FinalizationRegistry<Pool>((pool) => void pool.close());

class CpuBackend implements KernelBackend<Block> {
  readonly info: DeviceInfo;
  readonly limits: Limits;
  readonly tuning: Selector<Block>;

  constructor(private readonly machine: Machine) {
    const { threads, reserved, pool } = machine;
    const name = `WebAssembly SIMD, ${threads} ${threads === 1 ? 'thread' : 'threads'}`;
    this.info = { backend: 'cpu', name, vendor: 'Lazuli', type: 'cpu' };
    const memory = ADDRESS_SPACE - reserved - OVERRUN;
    this.limits = { memory, bufferBytes: memory, buffers: 32, argumentWords: 2048 };
    this.tuning = new Selector(cpuCatalog(machine, this.info), [model as unknown as ProfileSet]);
    if (pool) abandoned.register(machine, pool);
  }

  allocate(bytes: number): Block {
    return this.machine.heap.allocate(bytes);
  }

  free(buffer: Block): void {
    this.machine.heap.free(buffer);
  }

  write(buffer: Block, data: Uint8Array): void {
    this.machine.heap.bytes(buffer.address, data.length).set(data);
  }

  readSync(buffer: Block, byteOffset: number, into: Uint8Array): void {
    into.set(this.machine.heap.bytes(buffer.address + byteOffset, into.length));
  }

  prepare(stage: Stage): PreparedStage<Block> {
    return this.tuning.prepare(stage);
  }

  async close(): Promise<void> {
    await this.machine.pool?.close();
  }
}

/** The CPU, through kernels that are compiled to WebAssembly SIMD and shared among its cores. */
export function cpu(options?: CpuOptions): Device {
  checkOptions('cpu', options, ['memoryLimit', 'threads']);
  const cores = builtin?.('node:os').availableParallelism() ?? navigator.hardwareConcurrency;
  const { threads = Math.min(cores, MOST_THREADS) } = options ?? {};
  if (!Number.isInteger(threads) || threads < 1 || threads > MOST_THREADS) {
    throw new LazuliError(
      `cpu: threads must be a whole number from 1 to ${MOST_THREADS}, not ${show(threads)}`,
    );
  }
  // Browsers share memory between threads only on cross-origin isolated pages.
  const shares =
    typeof SharedArrayBuffer === 'function' && globalThis.crossOriginIsolated !== false;
  return createDevice(new CpuBackend(new Machine(shares ? threads : 1)), options);
}
