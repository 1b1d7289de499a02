import { join } from 'node:path';
import { install, pnpm, root, step } from './setup.mjs';

/** @param {...string} args */
const vite = (...args) => pnpm('--dir', join(root, 'examples'), 'exec', 'vite', ...args);

install();
step('Build', () => vite('build', 'playground'));
console.log('\nOpen this address in a browser. Ctrl-C stops the server.');
vite('preview', 'playground', '--logLevel', 'info', ...process.argv.slice(2));
