import { install, pnpm } from './setup.mjs';

install();
pnpm('--dir', 'docs', 'exec', 'typedoc');
console.log('Open out/api/index.html in a browser.');
