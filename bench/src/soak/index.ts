// Long loops that dispose of nothing must give right values, in flat memory, with few compiles.
import { spawnSync } from 'node:child_process';
import type * as lz from 'lazuli';
import { cpu } from 'lazuli/cpu';
import { opencl } from 'lazuli/opencl';
import { webgpu } from 'lazuli/webgpu';
import { chooseBackend } from '../choose-backend.ts';
import { figure } from '../measure.ts';
import { loops } from './loops.ts';
import { fillHeap, type Peaks, soak } from './soak.ts';

const backends: Record<string, Parameters<typeof soak>[0]> = { cpu, opencl, webgpu };

const cases = [0, 300e6].flatMap((heapBytes) =>
  loops.map((loop) => ({
    name: `${loop.name}; ${heapBytes > 0 ? 'large' : 'small'} heap`,
    loop,
    heapBytes,
  })),
);

const mebibytes = (bytes: number): string => (bytes / 2 ** 20).toFixed(1);

/** Outside any function, so that no optimiser finds it unused. */
const ballast: unknown[] = [];

async function runHere(backend: string, chosen: (typeof cases)[number], scale: number) {
  ballast.push(fillHeap(chosen.heapBytes));
  let device: lz.Device | undefined;
  const open: (typeof backends)[string] = async (options) => {
    device = await backends[backend](options);
    return device;
  };
  const outcome = await soak(open, chosen.loop, scale);
  const { steps, seconds, reclaimSeconds, compiles, halves, keptHeap, faults } = outcome;
  const peaks = (kind: keyof Peaks): string =>
    `${kind} ${halves.map((half) => mebibytes(half[kind])).join(', ')}`;
  console.log(`\n${faults.length > 0 ? 'FAILED' : 'passed'}: ${chosen.name}; ${device}`);
  console.log(
    `  ${steps} steps in ${figure(seconds)} s, of which ${figure(reclaimSeconds)} s reclaiming; ${compiles} compiles`,
  );
  console.log(
    `  peak MiB in each half: ${peaks('device')}; ${peaks('heap')}; ${peaks('resident')}. Heap kept: ${mebibytes(keptHeap)}`,
  );
  for (const fault of faults) console.log(`  ${fault}`);
  return faults.length === 0;
}

export async function run(options: {
  backend?: string;
  filter: string;
  scale: string;
}): Promise<void> {
  const { backend = 'cpu', filter } = options;
  const scale = Number(options.scale);
  const chosen = cases.filter(({ name }) => name.includes(filter));
  chooseBackend(backends, backend);
  if (!(scale >= 0.001 && scale <= 1)) {
    throw new Error(`--scale is from 0.001 to 1, not '${options.scale}'`);
  }
  if (chosen.length === 0) {
    throw new Error(
      `--filter '${filter}' is in none of:\n${cases.map(({ name }) => name).join('\n')}`,
    );
  }
  // A process seldom gives memory back, so each case gets its own.
  const runApart = ({ name }: (typeof cases)[number]): boolean => {
    const own = ['soak', '--backend', backend, '--filter', name, '--scale', options.scale];
    const args = [...process.execArgv, process.argv[1], ...own];
    const { status, signal } = spawnSync(process.execPath, args, { stdio: 'inherit' });
    if (signal) console.log(`\nFAILED: ${name}; its process ended with ${signal}`);
    return status === 0;
  };
  const passed =
    chosen.length === 1 ? [await runHere(backend, chosen[0], scale)] : chosen.map(runApart);
  if (passed.includes(false)) process.exitCode = 1;
}
