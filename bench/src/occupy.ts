import * as lz from 'lazuli';

/** Keeps a GPU busy for some milliseconds, so that launches pile up and then run back to back. */
export function occupy(device: lz.Device): void {
  if (device.info.type === 'cpu') return;
  for (let i = 0; i < 12; i++) {
    lz.scope(() => void lz.evaluate(lz.random.uniform([2 ** 27], { seed: i, device })));
  }
}
