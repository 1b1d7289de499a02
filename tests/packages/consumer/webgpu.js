import { webgpu } from '#webgpu';
import { regress } from './regress.js';

await regress(await webgpu());
