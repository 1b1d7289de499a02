// What the examples share: the choice of a backend, and the report of their checks.
import { Command, Option } from 'commander';
import * as lz from 'lazuli';
import { cpu, reference } from 'lazuli/cpu';

export const backends: Record<string, () => lz.Device | Promise<lz.Device>> = {
  cpu,
  reference,
  opencl: async () => (await import('lazuli/opencl')).opencl(),
  webgpu: async () => (await import('lazuli/webgpu')).webgpu(),
};

export interface Check {
  readonly claim: string;
  readonly holds: boolean;
}

export function atMost(what: string, value: number, bound: number): Check {
  return { claim: `${what}: ${value.toPrecision(2)} (at most ${bound})`, holds: value <= bound };
}

/** The largest distance of a value from what is expected at its position. NaN if any is. */
export function largestError(values: ArrayLike<unknown>, expected: (at: number) => number): number {
  let largest = 0;
  for (let at = 0; at < values.length; at++) {
    largest = Math.max(largest, Math.abs(Number(values[at]) - expected(at)));
  }
  return largest;
}

export function report(checks: readonly Check[]): void {
  console.log();
  for (const { claim, holds } of checks) console.log(`${holds ? 'ok    ' : 'FAILED'} ${claim}`);
  if (checks.some(({ holds }) => !holds)) throw new Error('The result failed its checks');
}

export function commandOf(name: string): Command {
  return new Command(name).addOption(
    new Option('--backend <name>', 'where to run').choices(Object.keys(backends)).default('cpu'),
  );
}

/** Runs `main` with the backend that the command line names as the default device. */
export async function runExample(name: string, main: () => Promise<Check[]>): Promise<void> {
  const command = commandOf(name).parse();
  try {
    const device = await backends[command.opts().backend]();
    lz.setDefaultDevice(device);
    console.log(`Device: ${device}`);
    report(await main());
  } catch (error) {
    command.error((error as Error).message);
  }
}
