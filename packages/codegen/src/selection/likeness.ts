import type { DeviceIdentity } from './catalog.ts';

/** 3 for the same device, 2 for the same architecture, 1 for the same vendor, else 0. */
export function likeness(a: DeviceIdentity, b: DeviceIdentity): number {
  if (a.backend !== b.backend || a.vendor !== b.vendor || a.type !== b.type) return 0;
  if (a.name === b.name) return 3;
  return a.architecture && a.architecture === b.architecture ? 2 : 1;
}
