import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { median } from '../measure.ts';

const root = new URL('../../../', import.meta.url);
const built = new URL('node_modules/.cache/lazuli-startup/', root);

/** Milliseconds that importing the built package and reading a first result add to Node's start. */
export function startupCost(): number {
  const tsdown = fileURLToPath(import.meta.resolve('tsdown/run'));
  execFileSync(process.execPath, [tsdown, '--no-dts', '--out-dir', fileURLToPath(built)], {
    cwd: root,
    stdio: 'pipe',
  });
  const programs = [
    'console.log(String(14))',
    `import * as lz from ${JSON.stringify(new URL('index.js', built))};
    const x = lz.array([1, 2, 3]);
    console.log(String(await x.mul(x).add(lz.tanh(x.mul(0))).sum().item()))`,
  ];
  const times = programs.map((): number[] => []);
  for (let round = 0; round < 15; round++) {
    for (const [i, program] of programs.entries()) {
      const start = performance.now();
      const output = execFileSync(process.execPath, ['--input-type=module', '--eval', program], {
        encoding: 'utf8',
      });
      times[i].push(performance.now() - start);
      if (output !== '14\n') throw new Error(`The first result was ${output}, not 14`);
    }
  }
  return median(times[1]) - median(times[0]);
}
