import type { Device } from '../device.ts';
import { LazuliError } from '../errors.ts';
import type { Cell } from '../storage/handle.ts';
import type { Node } from './node.ts';

/** One run of a user's function on placeholders. Every array made during it belongs to it. */
export class Tracing {
  finished = false;
  /** The placeholder of each array from outside, so that a replay reads what it holds by then. */
  readonly captures = new Map<Cell, Node>();
  /** Bool arrays that nothing has used, except perhaps an `if`. */
  readonly unused = new Set<Cell>();

  constructor(
    readonly caller: string,
    readonly device: Device,
  ) {}
}

/** The innermost tracing under way. */
export let tracing: Tracing | undefined;

export function during<T>(inner: Tracing, run: () => T): T {
  const outer = tracing;
  tracing = inner;
  try {
    return run();
  } finally {
    tracing = outer;
    inner.finished = true;
  }
}

/** For an attempt to compute a placeholder. */
export function placeholderError(): LazuliError {
  return new LazuliError(
    `${tracing?.caller}: a traced function runs on placeholders, whose values it cannot read or evaluate; choose with lz.where, and repeat with lz.whileLoop`,
  );
}

export function refuseTracedWrite(): void {
  if (tracing === undefined) return;
  throw new LazuliError(
    `${tracing.caller}: a traced function cannot write to an array; return the new values`,
  );
}
