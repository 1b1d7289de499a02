import { runExample, setUp } from './setup.mjs';

setUp();
console.log();
runExample(process.argv.slice(2));
