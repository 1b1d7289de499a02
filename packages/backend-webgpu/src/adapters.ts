import { DeviceError } from '@lazuli/core';

export const adapterOptions = { powerPreference: 'high-performance' } as const;

/** WebGPU gives a name in lower case with hyphens, and Dawn lists it as the driver spells it. */
const plain = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[\W_]+/g, ' ')
    .trim();

export function adapterName({ device, description, vendor, architecture }: GPUAdapterInfo): string {
  return plain(device) || description || `${vendor} ${architecture}`.trim() || 'WebGPU';
}

export function choose(names: readonly string[], wanted: string | number): string {
  const found =
    typeof wanted === 'number'
      ? names[wanted]
      : names.find((name) => plain(name).includes(plain(wanted)));
  if (found !== undefined) return found;
  const known = names.map((name, i) => `${i}: ${name}`).join('; ');
  throw new DeviceError(
    `webgpu: no adapter matches ${JSON.stringify(wanted)}. There are: ${known}`,
  );
}
