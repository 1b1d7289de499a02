import type { DeviceIdentity } from './catalog.ts';
import { type Portfolios, parseProfiles } from './profile-set.ts';
import { profilesPath } from './store.ts';

const isNode = typeof process === 'object' && typeof process.getBuiltinModule === 'function';

const warned = new Set<string>();

/** The user's profiles for a device. A file that cannot be used is named once and left alone. */
export function storedPortfolios(device: DeviceIdentity): Portfolios {
  if (!isNode) return {};
  const { existsSync, readFileSync } = process.getBuiltinModule('fs');
  let path = 'the cache folder';
  try {
    path = profilesPath(device);
    return existsSync(path) ? parseProfiles(readFileSync(path, 'utf8'), device).portfolios : {};
  } catch (error) {
    if (!warned.has(path)) console.warn(`Lazuli is ignoring ${path}: ${(error as Error).message}`);
    warned.add(path);
    return {};
  }
}
