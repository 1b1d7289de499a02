import type { Kernel } from '@lazuli/core/backend';
import type { DeviceIdentity } from './catalog.ts';

/** Lazuli's part of the user's cache folder. Only for Node. */
export function cacheFolder(): string {
  const { env, platform } = process;
  const { join, resolve } = process.getBuiltinModule('path');
  if (env.LAZULI_CACHE_DIR) return resolve(env.LAZULI_CACHE_DIR);
  const home = env.HOME || process.getBuiltinModule('os').homedir();
  if (platform === 'darwin') return join(home, 'Library', 'Caches', 'lazuli');
  if (platform === 'win32') return join(env.LOCALAPPDATA || home, 'lazuli', 'Cache');
  return join(env.XDG_CACHE_HOME || join(home, '.cache'), 'lazuli');
}

/** Kernels that are only being tried, and so are not worth a place in the cache folder. */
export const transientKernels = new WeakSet<Kernel>();

/** Where a device looks for its user's profiles. Only for Node. */
export function profilesPath({ backend, name }: DeviceIdentity): string {
  const words = `${backend} ${name}`.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  const file = `${words.join('-').slice(0, 120)}.json`;
  return process.getBuiltinModule('path').join(cacheFolder(), 'profiles', file);
}
