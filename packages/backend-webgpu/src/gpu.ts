import type { Target } from '@lazuli/codegen';
import { DeviceError } from '@lazuli/core';

/** The `GPUBufferUsage` flags. Dawn does not install WebGPU's globals. */
export const usage = {
  mapRead: 0x1,
  copySource: 0x4,
  copyTarget: 0x8,
  index: 0x10,
  vertex: 0x20,
  uniform: 0x40,
  storage: 0x80,
  indirect: 0x100,
  queryResolve: 0x200,
} as const;

interface Dawn {
  create(options: string[]): GPU;
}

// The kernels stay within their buffers, write memory before they read it, and never divide by
// zero, so the guards that Dawn adds for untrusted pages are only a cost.
export const dawnToggles = [
  'enable-dawn-features=disable_robustness,disable_workgroup_init,disable_polyfills_on_integer_div_and_mod',
  'disable-dawn-features=lazy_clear_resource_on_first_use,timestamp_quantization',
];

/** Kept for good: the process crashes if one is collected before the objects that it made. */
const dawnInstances = new Map<string | undefined, GPU>();

export const messageOf = (error: unknown): string =>
  String((error as { message?: unknown } | undefined)?.message ?? error).trim();

async function loadDawn(name = 'webgpu'): Promise<Dawn> {
  try {
    // A name that bundlers cannot follow keeps Dawn out of a browser's bundle.
    return await import(/* @vite-ignore */ /* webpackIgnore: true */ name);
  } catch (cause) {
    throw new DeviceError(
      `webgpu: on Node, WebGPU comes from Dawn, which did not load. Run \`npm install webgpu\`. (${messageOf(cause)})`,
      { cause },
    );
  }
}

const adapterOptions = { powerPreference: 'high-performance' } as const;

function dawnAdapter(dawn: Dawn, name?: string): Promise<GPUAdapter | null> {
  const options = name === undefined ? dawnToggles : [...dawnToggles, `adapter=${name}`];
  const instance = dawnInstances.get(name) ?? dawn.create(options);
  dawnInstances.set(name, instance);
  return instance.requestAdapter(adapterOptions);
}

/** Dawn lists its adapters only in the error for a name that none has. */
async function dawnAdapterNames(dawn: Dawn): Promise<string[]> {
  const listing = await dawnAdapter(dawn, '?').then(() => '', messageOf);
  return Array.from(listing.matchAll(/name: '(.*)'/g), (match) => match[1]);
}

/** WebGPU gives a name in lower case with hyphens, and Dawn lists it as the driver spells it. */
const plain = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[\W_]+/g, ' ')
    .trim();

export function adapterName({ device, description, vendor, architecture }: GPUAdapterInfo): string {
  return plain(device) || description || `${vendor} ${architecture}`.trim() || 'WebGPU';
}

function choose(names: readonly string[], wanted: string | number): string {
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

/** Whether adapters come from Dawn, and not from the host's own WebGPU. */
export const usesDawn = (): boolean =>
  !globalThis.navigator?.gpu && globalThis.process?.versions?.node !== undefined;

export async function requestAdapter(wanted?: string | number): Promise<GPUAdapter> {
  const builtIn: GPU | undefined = globalThis.navigator?.gpu;
  if (!usesDawn()) {
    const adapter = await builtIn?.requestAdapter(adapterOptions);
    if (!adapter) {
      throw new DeviceError(
        builtIn
          ? 'webgpu: this browser offers no adapter. Turn on its hardware acceleration, or use cpu().'
          : 'webgpu: this page has no WebGPU. It needs a recent browser, and https or localhost; cpu() needs neither.',
      );
    }
    // A browser offers one adapter, so a name can only confirm it.
    const { vendor, architecture, device, description } = adapter.info;
    const name = [vendor, architecture, device, description].filter(Boolean).join(' ');
    if (wanted !== undefined) choose([name], wanted);
    return adapter;
  }
  const dawn = await loadDawn();
  const names = wanted === undefined ? [] : await dawnAdapterNames(dawn);
  const name = wanted === undefined || names.length === 0 ? undefined : choose(names, wanted);
  const adapter = await dawnAdapter(dawn, name);
  if (adapter) return adapter;
  throw new DeviceError(
    "webgpu: Dawn found no adapter. Install your GPU's driver (on Linux, its Vulkan driver and " +
      "libvulkan1). With no GPU, set VK_ICD_FILENAMES to Chromium's vk_swiftshader_icd.json, or use cpu().",
  );
}

const raisedLimits = [
  'maxBufferSize',
  'maxStorageBufferBindingSize',
  'maxStorageBuffersPerShaderStage',
  'maxComputeWorkgroupStorageSize',
  'maxComputeInvocationsPerWorkgroup',
  'maxComputeWorkgroupSizeX',
  'maxComputeWorkgroupsPerDimension',
] as const;

/** Kernels use subgroups only where WGSL can also number them. */
export function subgroupSizes({ features, adapterInfo }: GPUDevice): Target['subgroups'] {
  const instance: GPU | undefined = globalThis.navigator?.gpu ?? [...dawnInstances.values()][0];
  const { subgroupMinSize: least, subgroupMaxSize: most } = adapterInfo;
  const usable = features.has('subgroups') && instance?.wgslLanguageFeatures.has('subgroup_id');
  return usable && least && most ? { least, most } : undefined;
}

const usefulFeatures = ['timestamp-query', 'subgroups'] as const;

/** A new device with all that its adapter offers to compute shaders. */
export async function requestDevice(wanted?: string | number): Promise<GPUDevice> {
  const adapter = await requestAdapter(wanted);
  try {
    return await adapter.requestDevice({
      requiredLimits: Object.fromEntries(raisedLimits.map((name) => [name, adapter.limits[name]])),
      requiredFeatures: usefulFeatures.filter((name) => adapter.features.has(name)),
    });
  } catch (cause) {
    throw new DeviceError(`webgpu: the adapter gave no device: ${messageOf(cause)}`, { cause });
  }
}
