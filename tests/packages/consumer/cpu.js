import { cpu, reference } from '#cpu';
import { regress } from './regress.js';

await regress(cpu());
await regress(reference());
