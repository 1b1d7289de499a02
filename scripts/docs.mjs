import { install, pnpm } from './setup.mjs';

install();
pnpm('exec', 'typedoc');
console.log('Open out/api/index.html in a browser.');
