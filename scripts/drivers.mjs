import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { run } from './setup.mjs';

/** Software drivers that let the GPU backends be tested without a GPU. */
const drivers = [
  {
    name: 'PoCL',
    tests: 'OpenCL',
    file: '/etc/OpenCL/vendors/pocl.icd',
    packages: ['pocl-opencl-icd', 'ocl-icd-libopencl1'],
  },
];

/** @param {string[]} command */
const succeeds = ([program, ...args]) => spawnSync(program, args, { stdio: 'ignore' }).status === 0;

/**
 * Installs the missing drivers through apt, where that takes no password.
 * @returns {string[]} A notice for each one that is still missing.
 */
export function installDrivers() {
  const missing = () => drivers.filter(({ file }) => !existsSync(file));
  const sudo = process.getuid?.() === 0 ? [] : ['sudo', '--non-interactive'];
  const [program, ...apt] = [...sudo, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get'];
  const wanted = missing().flatMap(({ packages }) => packages);
  if (wanted.length > 0 && succeeds([program, ...apt, '--version'])) {
    run(program, [...apt, 'update', '-qq']);
    run(program, [...apt, 'install', '-qq', '--yes', '--no-install-recommends', ...wanted]);
  }
  return missing().map(
    ({ name, tests, packages }) =>
      `${name} is not installed, so the ${tests} tests are skipped unless another driver is. ` +
      `On Debian or Ubuntu, run:\n  sudo apt-get install ${packages.join(' ')}`,
  );
}
