import { type Machine, WasmKernel } from '../runtime/machine.ts';
import type { Module } from '../wasm/code.ts';
import type { Layout } from './frame.ts';

/** The kernels of one stage, by the few small numbers that shape their code. */
export class Variants<Choices extends readonly number[]> {
  private readonly kernels = new Map<number, WasmKernel>();

  constructor(
    private readonly machine: Machine,
    private readonly layout: Layout,
    private readonly generate: (module: Module, ...choices: Choices) => string,
  ) {}

  /** Each choice is a whole number below 64. */
  get(...choices: Choices): WasmKernel {
    let key = 0;
    for (let i = 0; i < choices.length; i++) key = 64 * key + choices[i];
    let kernel = this.kernels.get(key);
    if (!kernel) {
      const generate = (module: Module): string => this.generate(module, ...choices);
      kernel = new WasmKernel(this.machine, this.layout.buffers.length, generate);
      this.kernels.set(key, kernel);
    }
    return kernel;
  }
}
