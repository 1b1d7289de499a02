import { type Device, DeviceError, type DeviceInfo } from '@lazuli/core';

export interface BackendChoice {
  open(device?: string | number): Promise<Device>;
  list(): Promise<DeviceInfo[]>;
}

/** The backends are optional: a user installs one, or all of them as `lazuli`. */
function load<T>(name: string, loading: Promise<T>): Promise<T> {
  return loading.catch((cause) => {
    if (cause?.code !== 'ERR_MODULE_NOT_FOUND') throw cause;
    throw new DeviceError(`Not installed. Run \`npm install @lazuli/backend-${name}\`.`, { cause });
  });
}

async function infoOf(opening: Promise<Device>): Promise<DeviceInfo> {
  const device = await opening;
  await device.close();
  return device.info;
}

const opencl: BackendChoice = {
  open: async (device) =>
    (await load('opencl', import('@lazuli/backend-opencl'))).opencl({ device }),
  async list() {
    const found = (await load('opencl', import('@lazuli/backend-opencl'))).opencl.devices();
    // With none, opening fails with advice on what to install.
    return found.length > 0 ? found : [await infoOf(opencl.open())];
  },
};

const webgpu: BackendChoice = {
  open: async (device) =>
    (await load('webgpu', import('@lazuli/backend-webgpu'))).webgpu({ device }),
  async list() {
    const found = [await infoOf(webgpu.open(0))];
    // WebGPU has no list of adapters; an index past the last is refused.
    for (;;) {
      const next = await infoOf(webgpu.open(found.length)).catch(() => undefined);
      if (!next) return found;
      found.push(next);
    }
  },
};

const cpu: BackendChoice = {
  /** Its devices differ in their number of threads, which is the one number in their names. */
  async open(device) {
    const threads = device === undefined ? undefined : Number(/\d+/.exec(`${device}`)?.[0]);
    return (await load('cpu', import('@lazuli/backend-cpu'))).cpu({ threads });
  },
  list: async () => [await infoOf(cpu.open())],
};

/** In order of preference. */
export const backends: Readonly<Record<string, BackendChoice>> = { opencl, webgpu, cpu };
