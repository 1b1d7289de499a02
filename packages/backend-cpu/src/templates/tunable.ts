import { LazuliError } from '@lazuli/core';
import type { ForcedProfiles, Profile } from '@lazuli/core/backend';

export interface Tunable<P extends Profile> {
  readonly name: string;
  readonly space: Readonly<Record<keyof P, readonly number[]>>;
}

export function resolveProfile<P extends Profile>(
  template: Tunable<P>,
  fallback: P,
  forced?: ForcedProfiles,
  why?: (p: P) => string | undefined,
): P {
  const own = forced?.[template.name];
  if (!own) return fallback;
  const p = { ...fallback, ...own };
  const r = why?.(p);
  if (r) throw new LazuliError(r);
  return p;
}
