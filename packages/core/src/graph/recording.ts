import { LazuliError } from '../errors.ts';
import type { Capture } from '../record/capture.ts';

/** What `record` is capturing now, if anything. */
export const active: { capture: Capture | undefined } = { capture: undefined };

export function refuseWhileRecording(what: string): void {
  if (!active.capture) return;
  throw new LazuliError(
    `record: ${what} cannot be replayed, so do it before or after the recorded function`,
  );
}
