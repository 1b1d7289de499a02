import { reference } from '@lazuli/backend-cpu';
import * as lz from '@lazuli/core';

export { default as fixture } from './numpy-files.json' with { type: 'json' };

export const device = reference();
lz.setDefaultDevice(device);

export const decode = (text: string) => new Uint8Array(Buffer.from(text, 'base64'));
export const encode = (bytes: Uint8Array) => Buffer.from(bytes).toString('base64');

/** Undefined where the file is refused. Any error but a FormatError fails the test. */
export function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof lz.FormatError)) throw error;
  }
}
