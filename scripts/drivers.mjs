import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { machine } from 'node:os';
import { root, run } from './setup.mjs';

const swiftShader = '/usr/lib/chromium/vk_swiftshader_icd.json';

/** Software drivers that let the GPU backends be tested without a GPU. */
const drivers = [
  {
    name: 'PoCL',
    tests: 'OpenCL',
    files: ['/etc/OpenCL/vendors/pocl.icd'],
    packages: ['pocl-opencl-icd', 'ocl-icd-libopencl1'],
  },
  {
    name: "Chromium's SwiftShader",
    tests: 'WebGPU',
    files: [swiftShader, `/usr/lib/${machine()}-linux-gnu/libvulkan.so.1`],
    packages: ['chromium', 'libvulkan1'],
  },
];

/** Shows SwiftShader to Dawn, beside any real GPU, in this process and those that it starts. */
export function offerSwiftShader() {
  if (existsSync(swiftShader)) process.env.VK_ADD_DRIVER_FILES ??= swiftShader;
}

/** @param {string[]} command */
const succeeds = ([program, ...args]) => spawnSync(program, args, { stdio: 'ignore' }).status === 0;

/**
 * Installs the missing drivers through apt, where that takes no password.
 * @returns {string[]} A notice for each one that is still missing.
 */
export function installDrivers(needed = drivers) {
  const missing = () => needed.filter(({ files }) => !files.every(existsSync));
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

/** Where the built package finds no WebGPU adapter, falls back on SwiftShader. */
export function provideWebGPU() {
  const probe = "import('lazuli/webgpu').then(({ webgpu }) => webgpu())";
  const { status } = spawnSync(process.execPath, ['--eval', probe], { cwd: root, stdio: 'ignore' });
  if (status === 0) return;
  console.log('No GPU was found, so WebGPU runs on SwiftShader, a slow software driver.');
  installDrivers(drivers.filter(({ tests }) => tests === 'WebGPU'));
  offerSwiftShader();
}
