import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { marked, type Token } from 'marked';

export const root = fileURLToPath(new URL('../..', import.meta.url));

const inside = (folder: string) =>
  readdirSync(join(root, folder)).map((name) => `${folder}/${name}`);

/** Every page for users, by its path from the root. */
export const pages = [
  ...inside('docs').filter((path) => path.endsWith('.md')),
  ...['.', 'tests', 'examples', 'bench', ...inside('packages')].map((at) => join(at, 'README.md')),
].filter((path) => existsSync(join(root, path)));

export const read = (path: string) => readFileSync(join(root, path), 'utf8');

/** The tokens of some Markdown in order, nested ones included. */
export function tokensOf(markdown: string): Token[] {
  const tokens: Token[] = [];
  marked.walkTokens(marked.lexer(markdown), (token) => void tokens.push(token));
  return tokens.filter(({ type }) => type !== 'space');
}
