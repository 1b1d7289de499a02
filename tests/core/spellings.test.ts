import { readFileSync } from 'node:fs';
import * as lz from 'lazuli';
import { expect, test } from 'vitest';

const page = readFileSync(new URL('../../docs/numpy.md', import.meta.url), 'utf8');
const tables = page.slice(page.indexOf('## Spellings'), page.indexOf('## What is missing'));
const listed = [...tables.matchAll(/^\|([^|]*)\|/gm)].flatMap(([, cell]) =>
  [...cell.matchAll(/`([\w.]+)[^`]*`/g)].map(([, name]) => name),
);

test('every name in the table of spellings exists', () => {
  const owners: Record<string, object> = {
    lz,
    random: lz.random,
    x: lz.NDArray.prototype,
    f: lz.ufunc((a, b) => a.add(b)),
  };
  const unknown = listed.filter((path) => {
    const [owner, name] = path.includes('.') ? path.split('.') : ['lz', path];
    return !(name in owners[owner]);
  });
  expect(unknown).toEqual([]);
});

test('every exported function and constant is in the table of spellings', async () => {
  const exported = Object.keys(await import('@lazuli/core')).flatMap((name) =>
    name === 'random' ? Object.keys(lz.random).map((own) => `random.${own}`) : name,
  );
  // Classes begin with a capital.
  expect(exported.filter((name) => /^[a-z]/.test(name) && !listed.includes(name))).toEqual([]);
});
