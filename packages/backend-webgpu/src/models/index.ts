import type { ProfileSet } from '@lazuli/codegen';

/** The shipped models that may suit a vendor's devices. The others are never loaded. */
export async function modelsFor(vendor: string): Promise<ProfileSet[]> {
  if (vendor !== 'nvidia') return [];
  const { default: h100 } = await import('./h100.json');
  return [h100 as unknown as ProfileSet];
}
