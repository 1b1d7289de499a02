import { cpSync, existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';
import { root } from '../../scripts/setup.mjs';
import { run, tarballIn } from './support.ts';

export const tarball = (name: string): string => tarballIn(inject('scratch'), name);

const newFolder = (prefix: string): string => mkdtempSync(join(inject('scratch'), prefix));

/** Commits a copy of the working tree, so that uncommitted changes are covered too. */
export async function snapshot(): Promise<string> {
  const folder = newFolder('repository-');
  const list = await run(root, 'git', 'ls-files', '-z', '--cached', '-o', '--exclude-standard');
  for (const file of list.split('\0').filter((path) => path && existsSync(join(root, path)))) {
    cpSync(join(root, file), join(folder, file));
  }
  const settings = ['user.name=test', 'user.email=test@localhost', 'commit.gpgsign=false'];
  for (const command of ['init', 'add .', 'commit --quiet -m Snapshot']) {
    await run(folder, 'git', ...settings.flatMap((one) => ['-c', one]), ...command.split(' '));
  }
  return folder;
}

/** How the programs in consumer/ reach Lazuli: through the separate packages, or through the root. */
const imports = {
  scoped: {
    '#core': '@lazuli/core',
    '#cpu': '@lazuli/backend-cpu',
    '#opencl': '@lazuli/backend-opencl',
    '#webgpu': '@lazuli/backend-webgpu',
    '#tuner': '@lazuli/tuner',
  },
  root: {
    '#core': 'lazuli',
    '#cpu': 'lazuli/cpu',
    '#opencl': 'lazuli/opencl',
    '#webgpu': 'lazuli/webgpu',
    '#tuner': 'lazuli/tuner',
  },
};

/** A user's project outside the checkout, with `wanted` installed by npm. */
export async function project(layout: keyof typeof imports, ...wanted: string[]) {
  const folder = newFolder('project-');
  cpSync(new URL('consumer', import.meta.url), folder, { recursive: true });
  // This stands in for the registry: codegen arrives only if a package asks for it.
  const overrides = { '@lazuli/codegen': `file:${tarball('@lazuli/codegen')}` };
  const manifest = { private: true, type: 'module', imports: imports[layout], overrides };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  await run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...wanted);
  const { packages } = JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8'));
  const node = (...args: string[]) => run(folder, process.execPath, ...args);
  return {
    folder,
    /** The name of everything that was installed. */
    installed: Object.keys(packages)
      .filter(Boolean)
      .map((path) => path.replace(/.*node_modules\//, '')),
    node,
    lazuli: (...args: string[]) => run(folder, 'npm', 'exec', '--no', '--', 'lazuli', ...args),
    /** Strictly, with the packages' declarations checked too, for Node or for a page. */
    typeCheck: (platform: 'node' | 'browser', ...files: string[]) =>
      node(
        join(root, 'node_modules/typescript/bin/tsc'),
        ...['--strict', '--checkJs', '--noEmit', '--skipDefaultLibCheck', '--target', 'es2022'],
        ...(platform === 'node'
          ? ['--module', 'nodenext', '--lib', 'es2022', '--types', 'node']
          : ['--module', 'preserve', '--customConditions', 'browser']),
        ...['--typeRoots', join(root, 'node_modules/@types')],
        ...files,
      ),
  };
}
