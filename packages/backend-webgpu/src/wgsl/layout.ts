import { type KernelIR, type Memory, type Value, Variable, walk } from '@lazuli/codegen';

/** How a memory is declared. */
export interface Layout {
  /** The elements in each entry of the array: 1, or a vector's 2 or 4. */
  readonly width: number;
  readonly atomic: boolean;
}

/**
 * Vectors make loads wide, but WGSL lets a write to one component touch the whole vector. So the
 * stores set the width of a written memory. In a buffer, the thread that stores part of a vector
 * beside whole ones owns all of it; in local memory it need not.
 */
export function chooseLayout(kernel: KernelIR, memory: Memory): Layout {
  const loads = new Set([1]);
  const stores = new Set<number>();
  let atomic = false;
  walk(kernel.body, (statement) => {
    if (statement.kind === 'load' && statement.memory === memory) {
      loads.add(statement.results.length);
    } else if (statement.kind === 'store' && statement.memory === memory) {
      stores.add(statement.values.length);
      atomic ||= statement.mask !== undefined || statement.atomic !== undefined;
    }
  });
  if (atomic) return { width: 1, atomic };
  if (stores.size === 0) return { width: Math.max(...loads), atomic };
  return { width: memory.space === 'local' ? Math.min(...stores) : Math.max(...stores), atomic };
}

/**
 * Divides element indices by a vector's width. A constant offset is divided apart from the rest:
 * behind a shift, a driver could not fold it into the address.
 */
export class VectorIndices {
  private readonly sums = new Map<Value, readonly Value[]>();

  constructor(
    kernel: KernelIR,
    private readonly spell: (value: Value) => string,
  ) {
    walk(kernel.body, (statement) => {
      if (statement.kind !== 'let' || statement.op !== 'add') return;
      // A variable may have changed by the time of the access.
      if (!(statement.args[0] instanceof Variable)) this.sums.set(statement.result, statement.args);
    });
  }

  /** For an index that is a multiple of `width`. */
  quotient(index: Value, width: number): string {
    const [base, offset] = this.sums.get(index) ?? [];
    const entries = Number(offset?.literal) / width;
    if (Number.isInteger(entries)) return `${this.quotient(base, width)} + ${entries}`;
    return `(${this.spell(index)} >> ${Math.log2(width)}u)`;
  }
}
