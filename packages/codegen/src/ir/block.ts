import type { Statement } from './types.ts';

// Building is synchronous, so one ambient block lets templates read as plain arithmetic.
let current: Statement[] | undefined;

export function emit(statement: Statement): void {
  if (!current) throw new Error('IR was built outside a function or kernel');
  current.push(statement);
}

/** Runs `build`, and returns the statements that it emitted and its result. */
export function collect<T>(build: () => T): [Statement[], T] {
  const outer = current;
  const block: Statement[] = [];
  current = block;
  try {
    return [block, build()];
  } finally {
    current = outer;
  }
}

/** Visits every statement of a block, nested ones too, but not those of its callees. */
export function walk(block: readonly Statement[], visit: (statement: Statement) => void): void {
  for (const statement of block) {
    visit(statement);
    if (statement.kind === 'while') walk(statement.test, visit);
    if (statement.kind === 'while' || statement.kind === 'if') walk(statement.body, visit);
    if (statement.kind === 'if') walk(statement.otherwise, visit);
  }
}
