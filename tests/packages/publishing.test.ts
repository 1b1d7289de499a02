import { writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../scripts/setup.mjs';
import { snapshot, tarball } from './project.ts';
import { folders, manifestIn, run } from './support.ts';

const tool = (folder: string, name: string) => join(root, folder, 'node_modules/.bin', name);

test.for(Object.keys(folders))('%s is fit to publish', async (name) => {
  const file = tarball(name);
  await run(root, tool('tests', 'publint'), 'run', file, '--strict');
  await run(root, tool('tests', 'attw'), file, '--profile', 'esm-only', '--no-definitely-typed');

  const files = (await run(root, 'tar', '-tf', file)).trim().split('\n');
  const besideDist = files.filter((path) => !path.startsWith('package/dist/')).sort();
  const bin = name === 'lazuli' ? ['package/bin/lazuli.js'] : [];
  expect(besideDist).toEqual([
    'package/LICENSE',
    'package/README.md',
    ...bin,
    'package/package.json',
  ]);
  // Without any, are-the-types-wrong has nothing to object to.
  expect(files).toContain('package/dist/index.d.ts');

  const manifest = JSON.parse(await run(root, 'tar', '-xOf', file, 'package/package.json'));
  const { version, engines, license } = manifestIn(root);
  expect(manifest).toMatchObject({ version, engines, license, sideEffects: expect.anything() });
  const ranges = Object.entries({ ...manifest.dependencies, ...manifest.peerDependencies });
  for (const [other, range] of ranges) {
    if (other in folders) expect(range, other).toBe(`^${version}`);
  }
});

test('the root package depends on just what the packages inside it do', () => {
  const { lazuli, ...scoped } = folders;
  const needed = Object.values(scoped)
    .flatMap((folder) => Object.entries(manifestIn(folder).dependencies ?? {}))
    .filter(([name]) => !(name in folders));
  expect(manifestIn(lazuli).dependencies).toEqual(Object.fromEntries(needed));
});

test('Changesets moves every package to the same version', async () => {
  const copy = await snapshot();
  const changesets = join(copy, '.changeset');
  const versionsAfterRelease = async () => {
    await run(copy, tool('.', 'changeset'), 'version');
    const copies = Object.values(folders).map((folder) => join(copy, relative(root, folder)));
    return [...new Set(copies.map((folder) => manifestIn(folder).version))];
  };
  const [pending, ...others] = await versionsAfterRelease();
  expect(others).toEqual([]);

  writeFileSync(join(changesets, 'feature.md'), "---\n'@lazuli/core': minor\n---\n\nA feature.\n");
  const [major, minor] = pending.split('.').map(Number);
  expect(await versionsAfterRelease()).toEqual([`${major}.${minor + 1}.0`]);
});
