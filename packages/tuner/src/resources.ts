import { type KernelIR, type Statement, Value } from '@lazuli/codegen';
import { dtypeInfo } from '@lazuli/core/backend';
import { sum } from './numbers.ts';

export const localBytesOf = ({ locals }: KernelIR): number =>
  sum(locals.map(({ dtype, length = 0 }) => length * dtypeInfo[dtype].bytes));

/** The most 32-bit words that are live at once. The driver's compiler may need more or fewer. */
export function registersOf({ body }: KernelIR): number {
  const spans = new Map<Value, { first: number; last: number }>();
  let position = 0;
  const visit = (statements: readonly Statement[]): void => {
    for (const statement of statements) {
      const start = ++position;
      for (const value of Object.values(statement).flat()) {
        if (!(value instanceof Value) || value.literal !== undefined) continue;
        spans.set(value, { first: spans.get(value)?.first ?? start, last: start });
      }
      if (statement.kind === 'if') visit([...statement.body, ...statement.otherwise]);
      if (statement.kind !== 'while') continue;
      visit([...statement.test, ...statement.body]);
      // What a loop takes from outside, it needs until its last turn.
      for (const span of spans.values()) {
        if (span.first < start && span.last >= start) span.last = position;
      }
    }
  };
  visit(body);

  const changes = new Array<number>(position + 2).fill(0);
  for (const [{ type }, { first, last }] of spans) {
    const words = type.endsWith('64') ? 2 : 1;
    changes[first] += words;
    changes[last + 1] -= words;
  }
  let [live, most] = [0, 0];
  for (const change of changes) {
    live += change;
    most = Math.max(most, live);
  }
  return most;
}
