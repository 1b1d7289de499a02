import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { catalogOf, Selector } from '@lazuli/codegen';
import * as lz from '@lazuli/core';
import { createDevice } from '@lazuli/core/backend';
import { onTestFinished, vi } from 'vitest';

export const paper = {
  backend: 'paper',
  name: 'Paper 1',
  vendor: 'Mill',
  type: 'gpu',
  architecture: 'A',
};

/** A GPU that plans and never runs, so that choices can be tested with no driver. */
export function paperDevice({ identity = paper, shipped = [], target = {}, templates = [] } = {}) {
  const driver = {
    target: { type: 'gpu', computeUnits: 16, maxGroupSize: 1024, localBytes: 49152, ...target },
    templates,
    print: () => '',
    createKernel: () => ({ source: '', built: true, build() {} }),
    launch: () => ({ submit: 0, start: 0, end: 1 }),
  };
  const tuning = new Selector(catalogOf(driver, identity), shipped);
  const device = createDevice({
    info: identity,
    limits: { memory: 2 ** 40, bufferBytes: 2 ** 40, buffers: 16, argumentWords: 256 },
    tuning,
    prepare: (stage) => tuning.prepare(stage),
    allocate: () => ({}),
    free() {},
    write() {},
    close() {},
  });
  const stored = (...shape) => {
    const x = lz.random.uniform(shape, { device });
    lz.evaluate(x);
    return x;
  };
  return { device, driver, stored };
}

export const firstKernel = (x, options?) => lz.explain(x, options).kernels[0];

/** A cache folder for this test alone, which child processes inherit. */
export function ownCache(): string {
  const folder = mkdtempSync(join(tmpdir(), 'lazuli-tuner-'));
  vi.stubEnv('LAZULI_CACHE_DIR', folder);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true, force: true });
  });
  return folder;
}
