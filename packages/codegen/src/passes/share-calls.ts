import { collect, emit, type Func, type Statement, type Value, walk } from '../ir/index.ts';
import { Machine } from './machine.ts';
import type { Pass } from './rewrite.ts';
import { contains, definitions, mentions } from './statements.ts';

/** Up to this many copies in one stretch of code are left to the driver: they run faster. */
const maxCopies = 16;

/** A shuffle, too, needs every thread to arrive together. */
const isBarrier = ({ kind }: Statement): boolean => kind === 'barrier' || kind === 'shuffle';

/**
 * Gives a test for the statements that hold a barrier, or that help decide whether one is reached.
 * WGSL has to see that all threads agree on those, and could not inside a machine.
 */
function steersBarriers(body: readonly Statement[]): (statement: Statement) => boolean {
  const steering = new Set<Value>();
  const steers = (statement: Statement): boolean =>
    isBarrier(statement) ||
    (statement.kind === 'set' ? [statement.variable] : definitions(statement)).some((value) =>
      steering.has(value),
    );
  for (let known = -1; known < steering.size;) {
    known = steering.size;
    walk(body, (statement) => {
      if (!contains(statement, steers)) return;
      const inputs = 'condition' in statement ? [statement.condition] : mentions([statement]);
      for (const value of inputs) steering.add(value);
    });
  }
  return (statement) => contains(statement, steers);
}

/**
 * Drivers inline every call, and take minutes over a kernel with hundreds of calls to a large
 * function. Where there would be many copies of the chosen functions, this leaves one of each.
 */
export function shareCalls(isShared: (callee: Func) => boolean): Pass {
  const counts = new WeakMap<Func, number>();
  /** How many copies inlining would make. */
  function copies(statements: readonly Statement[]): number {
    let total = 0;
    walk(statements, (statement) => {
      if (statement.kind !== 'call') return;
      const { callee } = statement;
      const count = counts.get(callee) ?? (isShared(callee) ? 1 : copies(callee.body));
      counts.set(callee, count);
      total += count;
    });
    return total;
  }
  const reachesShared = (statement: Statement): boolean => copies([statement]) > 0;

  return (kernel) => {
    if (copies(kernel.body) <= maxCopies) return kernel;
    const staysOutside = steersBarriers(kernel.body);
    const everywhere = tally(mentions(kernel.body));

    function stretch(statements: readonly Statement[]): void {
      const shares = copies(statements) > maxCopies;
      const start = shares ? statements.findIndex(reachesShared) : statements.length;
      const end = shares ? statements.findLastIndex(reachesShared) + 1 : statements.length;
      for (const statement of statements.slice(0, start)) emit(statement);
      if (shares) {
        const inside = statements.slice(start, end);
        const here = tally(mentions(inside));
        const escapes = (value: Value): boolean => here.get(value) !== everywhere.get(value);
        const escaping = inside.flatMap(definitions).filter(escapes);
        new Machine({ isShared, reachesShared }).emit(inside, escaping);
      }
      for (const statement of statements.slice(end)) emit(statement);
    }

    const block = (statements: readonly Statement[]): Statement[] =>
      collect(() => {
        const run: Statement[] = [];
        for (const statement of statements) {
          if (!staysOutside(statement)) {
            run.push(statement);
            continue;
          }
          stretch(run.splice(0));
          const copy = { ...statement };
          if ('test' in copy) copy.test = block(copy.test);
          if ('body' in copy) copy.body = block(copy.body);
          if ('otherwise' in copy) copy.otherwise = block(copy.otherwise);
          emit(copy);
        }
        stretch(run);
      })[0];

    return { ...kernel, body: block(kernel.body) };
  };
}

function tally(values: readonly Value[]): Map<Value, number> {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}
