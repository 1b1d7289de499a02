import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, type TestContext, test } from 'vitest';
import { settings } from '../conformance/support/settings.ts';
import { project, snapshot, tarball } from './project.ts';
import { folders, manifestIn } from './support.ts';

type Project = Awaited<ReturnType<typeof project>>;

const withCore = (...names: string[]) => ['@lazuli/core', ...names].map(tarball);

async function expectFit(user: Project, backend: string, { skip }: TestContext) {
  const output = await user.node(`${backend}.js`).catch((error) => {
    if (settings.ci || !/DeviceError: .*(no|No) (OpenCL|adapter)/.test(error.message)) throw error;
    return skip(`this machine has no driver for ${backend}`);
  });
  expect(output).toContain(`Fitted on ${backend}`);
}

async function expectTuning(user: Project) {
  expect(await user.node('tuner.js')).toBe('true\n');
  const narrowly = ['--backend=cpu', '--template=cpu-reduce-across', '--parameter=lanes'];
  const printed = await user.lazuli('tune', ...narrowly, '--out=profiles.json', '--json');
  const { classes, report } = JSON.parse(printed);
  expect(classes[0].tried).toBeGreaterThan(1);
  expect(readFileSync(report, 'utf8')).toContain(classes[0].name);
}

test('the root package, from a git URL', async (context) => {
  const user = await project('root', `git+${pathToFileURL(await snapshot())}`);
  await user.typeCheck('node', 'cpu.js', 'opencl.js', 'tuner.js');
  await user.typeCheck('browser', 'cpu.js', 'webgpu.js', 'tuner.js');
  expect(await user.node('default-device.js')).toBe('Fitted on cpu\n');
  await expectTuning(user);
  // Dawn is an optional peer, which this project did not install.
  await expect(user.node('webgpu.js')).rejects.toThrow(/DeviceError: .*npm install webgpu/);
  await expectFit(user, 'opencl', context);
});

test('core and the CPU backend, with neither koffi nor Dawn', async (context) => {
  const user = await project('scoped', ...withCore('@lazuli/backend-cpu'));
  expect(user.installed.sort()).toEqual([
    '@lazuli/backend-cpu',
    '@lazuli/codegen',
    '@lazuli/core',
    'fflate',
    'watr',
  ]);
  await user.typeCheck('node', 'cpu.js');
  await expectFit(user, 'cpu', context);
});

test('core and the OpenCL backend', async (context) => {
  const user = await project('scoped', ...withCore('@lazuli/backend-opencl'));
  expect(user.installed).not.toContain('webgpu');
  await user.typeCheck('node', 'opencl.js');
  await expectFit(user, 'opencl', context);
});

test('core and the WebGPU backend', async (context) => {
  const dawn = `webgpu@${manifestIn(folders['@lazuli/backend-webgpu']).devDependencies.webgpu}`;
  const user = await project('scoped', ...withCore('@lazuli/backend-webgpu'), dawn);
  expect(user.installed).not.toContain('koffi');
  await user.typeCheck('browser', 'webgpu.js');
  await expectFit(user, 'webgpu', context);
});

test('the tuner with one backend', async () => {
  const user = await project('scoped', ...withCore('@lazuli/backend-cpu', '@lazuli/tuner'));
  expect(user.installed).not.toContain('koffi');
  expect(await user.lazuli('devices')).toContain('npm install @lazuli/backend-opencl');
  await user.typeCheck('node', 'tuner.js');
  await expectTuning(user);
});
