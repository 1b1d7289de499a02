import { parseArgs } from 'node:util';
import { DeviceError } from 'lazuli';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { filter: { type: 'string', default: '' } },
});

const suites: Record<string, () => Promise<void>> = {
  cpu: async () => (await import('./cpu/index.ts')).run(values.filter),
  opencl: async () => (await import('./gpu/opencl.ts')).run(values.filter),
  webgpu: async () => (await import('./gpu/webgpu.ts')).run(values.filter),
};

const unknown = positionals.find((name) => !Object.hasOwn(suites, name));
if (unknown) {
  console.error(
    `Usage: pnpm bench [${Object.keys(suites).join('] [')}] [--filter text]; not '${unknown}'`,
  );
  process.exit(2);
}

for (const name of positionals.length > 0 ? positionals : Object.keys(suites)) {
  try {
    await suites[name]();
  } catch (error) {
    // A backend that was not asked for by name may simply have no driver here.
    if (!(error instanceof DeviceError) || positionals.length > 0) throw error;
    console.log(`\nSkipped ${name}: ${error.message}`);
  }
}
// The peers' devices keep the process alive.
process.exit();
