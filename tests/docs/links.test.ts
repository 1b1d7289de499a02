import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Slugger from 'github-slugger';
import { expect, test } from 'vitest';
import { pages, read, root, tokensOf } from './pages.ts';

function anchorsOf(page: string): string[] {
  const slugger = new Slugger();
  return tokensOf(read(page))
    .filter(({ type }) => type === 'heading')
    .map(({ text }) => slugger.slug(text));
}

function relativeLinks(page: string, markdown = read(page)) {
  return tokensOf(markdown)
    .filter(({ type, href }) => ['link', 'image'].includes(type) && !URL.canParse(href))
    .map(({ href }) => {
      const [path, anchor] = decodeURI(href).split('#');
      return { href, anchor, target: path ? join(dirname(page), path) : page };
    });
}

const brokenLinks = (page: string, markdown?: string) =>
  relativeLinks(page, markdown)
    .filter(
      ({ target, anchor }) =>
        !existsSync(join(root, target)) || (anchor && !anchorsOf(target).includes(anchor)),
    )
    .map(({ href }) => href);

test.each(pages)('the links of %s lead somewhere', (page) => {
  expect(brokenLinks(page)).toEqual([]);
});

test('a missing file or heading is found, in a table too', () => {
  const markdown = '| [a](gone.md) [b](guide.md#gone) [c](guide.md#arrays) |\n| - |';
  expect(brokenLinks('docs/memory.md', markdown)).toEqual(['gone.md', 'guide.md#gone']);
});

test('the README leads to every page of the manual', () => {
  const targets = relativeLinks('README.md').map(({ target }) => target);
  expect(pages.filter((page) => page.startsWith('docs/') && !targets.includes(page))).toEqual([]);
});

test.each(pages)('the source files and npm scripts that %s names exist', (page) => {
  const text = read(page);
  const paths = [...text.matchAll(/`((?:packages|examples|bench|scripts|tests)\/[\w./-]+)`/g)];
  expect(paths.map(([, path]) => path).filter((path) => !existsSync(join(root, path)))).toEqual([]);
  const { scripts } = JSON.parse(read('package.json'));
  const named = [...text.matchAll(/\bnpm run ([\w:-]+)/g)].map(([, name]) => name);
  expect(named.filter((name) => !(name in scripts))).toEqual([]);
});
