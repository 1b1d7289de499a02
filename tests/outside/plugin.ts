import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { isAbsolute, join, normalize } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));
const standIn = join(root, 'tests', 'conformance', 'outside.ts');

/** The module that `LAZULI_TEST_BACKEND` names, if any. */
const outsideModule = ((path) => {
  if (!path) return undefined;
  if (isAbsolute(path) && existsSync(path)) return realpathSync(path);
  throw new Error(`LAZULI_TEST_BACKEND must be the absolute path of a module, got '${path}'`);
})(process.env.LAZULI_TEST_BACKEND);

/**
 * Puts that module into the suite, for Vitest and for the bundler. Its imports of Lazuli get this
 * checkout's source, whatever is installed beside it: a device works only with its own copy of core.
 */
export function outsideBackend({ bundling }: { bundling: boolean }) {
  if (!outsideModule) return [];
  const { paths } = JSON.parse(readFileSync(join(root, 'tsconfig.json'), 'utf8')).compilerOptions;
  const resolveId = (source: string, importer = root) => {
    if (join(importer, '..', source) === standIn) return outsideModule;
    if (Object.hasOwn(paths, source)) return join(root, paths[source][0]);
    // Its own dependencies may be native, so they stay out of a bundle as ours do.
    const isPackage = !source.startsWith('.') && !isAbsolute(source);
    const isTheirs = isAbsolute(importer) && !normalize(importer).startsWith(root);
    return bundling && isPackage && isTheirs ? { id: source, external: true } : undefined;
  };
  return [{ name: 'outside-backend', resolveId: { order: 'pre', handler: resolveId } } as const];
}
