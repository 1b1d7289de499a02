// Stands in for the suite's list of backends, some of which need Node.
import { cpu } from 'lazuli/cpu';
import { webgpu } from 'lazuli/webgpu';

export const backends = [
  { name: 'cpu', open: cpu, fuses: true, templates: false, quick: false, syncReads: true },
  {
    name: 'webgpu',
    open: webgpu,
    fuses: true,
    templates: true,
    quick: false,
    syncReads: false,
    language: 'wgsl',
  },
];
