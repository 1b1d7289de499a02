import type { Device } from '@lazuli/core';
import { checkOptions } from '@lazuli/core/backend';
import { Rig } from './measure/rig.ts';
import { selectorOf } from './subject.ts';
import { runTuning, type TuneOptions, type TuneResult, tuneOptions } from './tuning.ts';

export * from './common.ts';
export type { TuneOptions };

/** Tunes a device and puts the result to use on it. `exportProfiles` then gives text to keep. */
export async function tune(device: Device, options: TuneOptions = {}): Promise<TuneResult> {
  checkOptions('tune', options, tuneOptions);
  selectorOf(device);
  // On a GPU, the browser compiles for some rigs while another measures.
  const workers = device.info.type === 'cpu' ? 1 : 2;
  return runTuning(device, options, { workers, spawn: () => new Rig(device) });
}
