import { parseArgs } from 'node:util';
import { DeviceError } from 'lazuli';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    filter: { type: 'string', default: '' },
    seconds: { type: 'string' },
    backend: { type: 'string' },
    out: { type: 'string', default: 'out' },
    from: { type: 'string' },
    scale: { type: 'string', default: '1' },
  },
});

const suites: Record<string, () => Promise<void>> = {
  cpu: async () => (await import('./cpu/index.ts')).run(values.filter),
  kernels: async () => (await import('./kernels/index.ts')).run(values.backend),
  opencl: async () => (await import('./gpu/opencl.ts')).run(values.filter),
  webgpu: async () => (await import('./gpu/webgpu.ts')).run(values.filter),
  peers: async () => (await import('./peers/index.ts')).run(values),
  replay: async () => (await import('./replay.ts')).run(values.filter),
  soak: async () => (await import('./soak/index.ts')).run(values),
  tuner: async () => (await import('./tuner/index.ts')).run(values),
  wide: async () => (await import('./wide/index.ts')).run(values),
};

const unknown = positionals.find((name) => !Object.hasOwn(suites, name));
if (unknown) {
  console.error(
    `Usage: pnpm bench [${Object.keys(suites).join('] [')}] [--filter text] [--seconds n] [--backend name] [--out folder] [--from peers.json] [--scale fraction]; not '${unknown}'`,
  );
  process.exit(2);
}

// These take minutes, so they run only by name.
const usual = Object.keys(suites).filter((name) => !['soak', 'tuner', 'wide'].includes(name));
for (const name of positionals.length > 0 ? positionals : usual) {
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
