import { opencl } from '#opencl';
import { regress } from './regress.js';

await regress(await opencl());
