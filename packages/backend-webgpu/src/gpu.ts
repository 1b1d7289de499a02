import type { Target } from '@lazuli/codegen';
import { DeviceError } from '@lazuli/core';
import { adapterOptions, choose } from './adapters.ts';
import { dawn } from './dawn.ts';
import { messageOf } from './failures.ts';

export async function requestAdapter(wanted?: string | number): Promise<GPUAdapter> {
  if (dawn?.isUsed()) return dawn.requestAdapter(wanted);
  const builtIn: GPU | undefined = globalThis.navigator?.gpu;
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
  const instance: GPU | undefined = globalThis.navigator?.gpu ?? dawn?.instance();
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
