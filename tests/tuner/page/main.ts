import { webgpu } from '@lazuli/backend-webgpu';
import * as lz from '@lazuli/core';
import { exportProfiles, loadProfiles, setProfiles, tune } from '@lazuli/tuner/browser';

globalThis.tuneHere = async () => {
  const device = await webgpu();
  const result = await tune(device, {
    templates: ['reduce-full'],
    parameters: ['vector'],
    fresh: true,
  });
  // Whether tuning gains anything depends on the machine, so this gives the export something to hold.
  setProfiles(device, { template: 'elementwise' }, [{ groupSize: 32 }]);
  const next = await webgpu();
  loadProfiles(next, exportProfiles(device));
  const x = lz.array([1, 2, 3, 4], { device: next });
  const isSame = exportProfiles(next) === exportProfiles(device);
  const { groupSize } = lz.explain(x.neg()).kernels[0].profile;
  return { result, isSame, groupSize, sum: await x.sum().item() };
};
