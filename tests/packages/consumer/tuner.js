import { cpu } from '#cpu';
import { inspectProfile } from '#tuner';

console.log(inspectProfile(cpu(), { template: 'cpu-gemm' }, { rows: 4 }).valid);
