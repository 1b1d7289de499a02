import assemble from 'watr/compile';

/** A compiled kernel. */
export interface Program {
  readonly module: WebAssembly.Module;
  /** Runs the units of work from `from` up to `to`. The others are addresses. */
  readonly run: (args: number, workspace: number, from: number, to: number) => void;
}

/** Compiles synchronously: V8 only validates here, and generates code as it is called. */
export function instantiate(source: string, memory: WebAssembly.Memory): Program {
  const module = new WebAssembly.Module(assemble(source));
  const { run } = new WebAssembly.Instance(module, { host: { memory } }).exports;
  return { module, run: run as Program['run'] };
}
