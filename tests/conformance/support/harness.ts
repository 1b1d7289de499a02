import * as lz from '@lazuli/core';
// The standalone bundle replaces this module with standalone/runner.ts.
import { describe, expect, test } from 'vitest';
import { backends, type TestedBackend } from '../backends.ts';
import outside from '../outside.ts';
import { settings } from './settings.ts';

export { expect };

/** Ends a test that cannot run here, saying why. In CI that is a failure. */
export type Skip = (reason: string) => never;

/** Declares a test, which runs with the backend's device as the default. */
export type Test = (name: string, run: (device: lz.Device, skip: Skip) => unknown) => void;

const required = {
  name: 'string',
  open: 'function',
  fuses: 'boolean',
  templates: 'boolean',
  quick: 'boolean',
  syncReads: 'boolean',
};

/** A flag that was left out would silently turn tests off. */
function checked(row: unknown): TestedBackend {
  for (const [key, type] of Object.entries(required)) {
    if (typeof Object(row)[key] === type) continue;
    throw new Error(`The default export of LAZULI_TEST_BACKEND must have ${key}, a ${type}`);
  }
  return row as TestedBackend;
}

const outsiders = [outside].flat().map(checked);
const known = [...outsiders, ...backends];

export const selectedBackends: readonly TestedBackend[] =
  settings.backends?.map((name) => {
    const backend = known.find((candidate) => candidate.name === name);
    if (backend) return backend;
    const names = known.map((candidate) => candidate.name).join(', ');
    throw new Error(`LAZULI_BACKENDS names '${name}'; the backends are ${names}`);
  }) ?? (outsiders.length > 0 ? outsiders : backends);

const devices = new Map<TestedBackend, Promise<lz.Device>>();

/** Tests share one device for each backend, and with it the compiled kernels. */
export function sharedDevice(backend: TestedBackend): Promise<lz.Device> {
  const device = devices.get(backend) ?? (async () => backend.open())();
  devices.set(backend, device);
  return device;
}

/** Declares the same tests for every backend. */
export function topic(title: string, declare: (test: Test, backend: TestedBackend) => void): void {
  for (const backend of selectedBackends) {
    const declared: Parameters<Test>[] = [];
    declare((...args) => void declared.push(args), backend);
    // A topic may have nothing for some backends, and an empty suite counts as a failure.
    const group = declared.length > 0 ? describe : describe.skip;
    group(`${backend.name}: ${title}`, () => {
      for (const [name, run] of declared) test(name, (context) => runOn(backend, run, context));
    });
  }
}

async function runOn(
  backend: TestedBackend,
  run: Parameters<Test>[1],
  context: { skip: Skip },
): Promise<void> {
  const skip: Skip = (reason) => {
    if (settings.ci) throw new Error(`CI may skip nothing: ${reason}`);
    return context.skip(reason);
  };
  const device = await sharedDevice(backend).catch((error) => {
    // A backend that was asked for has to be there.
    const wanted = settings.backends || outsiders.includes(backend);
    if (wanted || !(error instanceof lz.DeviceError)) throw error;
    return skip(`${backend.name} is not available: ${error.message}`);
  });
  lz.setDefaultDevice(device);
  await run(device, skip);
}
