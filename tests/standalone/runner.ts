// The part of vitest's interface that the conformance suite uses, for machines without vitest.
import { JestAsymmetricMatchers, JestChaiExpect, JestExtend } from '@vitest/expect';
import * as chai from 'chai';

chai.use(JestExtend);
chai.use(JestChaiExpect);
chai.use(JestAsymmetricMatchers);

export const { expect } = chai;

interface Context {
  skip(reason: string): never;
}

export interface Case {
  readonly name: string;
  run(context: Context): unknown;
}

export interface Outcome {
  readonly status: 'passed' | 'failed' | 'skipped';
  readonly detail: string;
}

/** Every test declared so far. */
export const cases: Case[] = [];

let titles: readonly string[] = [];

export function describe(title: string, declare: () => void): void {
  titles = [...titles, title];
  declare();
  titles = titles.slice(0, -1);
}

describe.skip = (): void => {};

export function test(name: string, run: Case['run']): void {
  cases.push({ name: [...titles, name].join(' > '), run });
}

class Skipped extends Error {}

export async function runCase({ run }: Case): Promise<Outcome> {
  try {
    await run({
      skip(reason) {
        throw new Skipped(reason);
      },
    });
    return { status: 'passed', detail: '' };
  } catch (error) {
    if (error instanceof Skipped) return { status: 'skipped', detail: error.message };
    return { status: 'failed', detail: (error instanceof Error && error.stack) || String(error) };
  }
}
