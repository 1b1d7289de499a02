/** Loads one of Node's modules, out of a bundler's sight. Gives `undefined` in a browser. */
export const builtin = globalThis.process?.getBuiltinModule as
  | NodeJS.Process['getBuiltinModule']
  | undefined;
