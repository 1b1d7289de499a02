import { DeviceError } from '@lazuli/core';
import { adapterOptions, choose } from './adapters.ts';
import { messageOf } from './failures.ts';

interface DawnModule {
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

async function loadDawn(name = 'webgpu'): Promise<DawnModule> {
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

function dawnAdapter(dawn: DawnModule, name?: string): Promise<GPUAdapter | null> {
  const options = name === undefined ? dawnToggles : [...dawnToggles, `adapter=${name}`];
  const instance = dawnInstances.get(name) ?? dawn.create(options);
  dawnInstances.set(name, instance);
  return instance.requestAdapter(adapterOptions);
}

/** Dawn lists its adapters only in the error for a name that none has. */
async function dawnAdapterNames(dawn: DawnModule): Promise<string[]> {
  const listing = await dawnAdapter(dawn, '?').then(() => '', messageOf);
  return Array.from(listing.matchAll(/name: '(.*)'/g), (match) => match[1]);
}

async function requestAdapter(wanted?: string | number): Promise<GPUAdapter> {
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

export interface Dawn {
  /** Whether adapters come from Dawn, and not from the host's own WebGPU. */
  isUsed(): boolean;
  requestAdapter(wanted?: string | number): Promise<GPUAdapter>;
  instance(): GPU | undefined;
}

/** WebGPU for Node. A browser's bundle has dawn-browser.ts in place of this file. */
export const dawn: Dawn | undefined = {
  isUsed: () => !globalThis.navigator?.gpu && globalThis.process?.versions?.node !== undefined,
  requestAdapter,
  instance: () => [...dawnInstances.values()][0],
};
