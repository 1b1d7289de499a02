import * as lz from '@lazuli/core';
import fixture from '../files/numpy-files.json' with { type: 'json' };
import { expectAll, oracle } from './support/compare.ts';
import { expect, topic } from './support/harness.ts';
import { parseValues } from './support/numpy.ts';

const decode = (text: string): Uint8Array =>
  Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));

const eachSaved = <T>(make: (saved: { file: string; values: string }) => T): Record<string, T> =>
  Object.fromEntries(Object.entries(fixture.saved).map(([name, saved]) => [name, make(saved)]));

// The formats themselves are tested once, in ../files.
topic('files', (test) => {
  test("NumPy's files keep every bit on their way through the device", async (device) => {
    const arrays = eachSaved(({ file }) => lz.fromNpy(decode(file)));
    const loaded = lz.fromNpz(await lz.toNpz(arrays, { compress: true }));
    await expectAll(
      loaded,
      eachSaved(({ values }) => parseValues(values)),
    );
    for (const [name, { file }] of Object.entries(fixture.saved)) {
      expect(loaded[name].device).toBe(device);
      expect([...(await lz.toNpy(loaded[name]))], name).toEqual([...decode(file)]);
    }
    expect(lz.fromNpz(decode(fixture.archives.stored), { device: oracle }).x.device).toBe(oracle);
  });
});
