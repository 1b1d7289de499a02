import { regress } from './regress.js';

await regress();
