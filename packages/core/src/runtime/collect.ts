// The one file of core that knows about Node. It imports nothing, so browser bundles need no shim.

let collector: (() => void) | undefined;

/** Whether `collectGarbage` works here. Browsers give no way to force a collection. */
export const canCollect: boolean =
  typeof process === 'object' && typeof process.getBuiltinModule === 'function';

/** Clears the `WeakRef`s of all unreachable objects, even in the middle of a synchronous loop. */
export function collectGarbage(): void {
  collector ??= createCollector();
  collector();
}

function createCollector(): () => void {
  const vm = process.getBuiltinModule('vm');
  const v8 = process.getBuiltinModule('v8');
  let gc: (() => void) | undefined = globalThis.gc;
  if (!gc) {
    // The flag stays set, since other threads may be between these two lines.
    v8.setFlagsFromString('--expose-gc');
    gc = vm.runInNewContext('gc') as () => void;
  }
  // A WeakRef keeps its target until the end of the job. Draining a microtask queue ends the job,
  // and this context has a queue of its own, so none of the user's microtasks run early.
  const context = vm.createContext({}, { microtaskMode: 'afterEvaluate' });
  const endJob = new vm.Script('');
  return () => {
    endJob.runInContext(context);
    gc();
  };
}
