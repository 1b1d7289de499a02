import type { DeviceInfo, Kernel, Timing } from '@lazuli/core/backend';
import type { KernelIR, Type } from './ir/index.ts';
import type { VendorTemplate } from './templates/template.ts';

/** What the templates need to know of a device. */
export interface Target {
  readonly type: DeviceInfo['type'];
  /** Multiprocessors or cores; an estimate where the API does not tell. */
  readonly computeUnits: number;
  readonly maxGroupSize: number;
  /** Bytes of local memory for one workgroup. */
  readonly localBytes: number;
  /** The 32-bit registers that a thread can use well; 128 when absent. */
  readonly registers?: number;
  /** The range of subgroup sizes, where the backend prints `shuffle` statements. */
  readonly subgroups?: { readonly least: number; readonly most: number };
  /** Types that the backend emulates. Their code is long, so templates unroll it less. */
  readonly emulated?: readonly Type[];
}

/** The part of a workgroup-based backend that turns IR into running kernels. */
export interface Driver<Buffer, Compiled extends Kernel = Kernel> {
  readonly target: Target;
  /** Considered before the portable templates, in order. */
  readonly templates?: readonly VendorTemplate[];
  /** Legalises and prints. Kernels with equal text are compiled once. */
  print(ir: KernelIR): string;
  /** An unbuilt kernel for text that `print` made from `ir`. */
  createKernel(source: string, ir: KernelIR): Compiled;
  /**
   * Enqueues `groups` workgroups, up to 2^31 - 1. `words` are the kernel's argument words, as
   * signed or unsigned 32-bit numbers; neither list may be kept. Groups numbered `groups` and
   * above, which a driver may add to fill a grid, must not run the kernel's body.
   */
  launch(
    kernel: Compiled,
    buffers: readonly Buffer[],
    words: readonly number[],
    groups: number,
    timed: boolean,
  ): Timing | Promise<Timing> | undefined;
}
