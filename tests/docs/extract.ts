import { tokensOf } from './pages.ts';

export interface Sample {
  /** The page and line. */
  readonly place: string;
  /** A whole module, in which each line has the number that it has on the page. */
  readonly code: string;
  /** The lines that it must print, if it shows any. */
  readonly output: string[];
}

/**
 * The TypeScript and JavaScript blocks of a page. `lz` is imported for a block that does not do so.
 * A comment `<!-- test: code -->` right after a block adds code that readers do not see.
 */
export function samplesOf(page: string, markdown: string): Sample[] {
  const tokens = tokensOf(markdown);
  const lines = markdown.split('\n');
  const fences = [...lines.keys()].filter((at) => /^[\s>]*```(ts|js|\w+script)\b/.test(lines[at]));
  return tokens
    .filter(({ type, lang }) => type === 'code' && /^(ts|js|\w+script)\b/.test(lang))
    .map((block, i) => {
      const next = tokens[tokens.indexOf(block) + 1];
      const hidden = next?.raw.match(/^<!-- test:(.*)-->/s)?.[1] ?? '';
      const text = `${block.text}\n\n\n${hidden}`;
      const preamble = text.includes('* as lz ') ? '' : "import * as lz from 'lazuli';";
      return {
        place: `${page}:${fences[i] + 1}`,
        code: preamble + '\n'.repeat(fences[i] + 1) + text,
        output: [...text.matchAll(/\/\/ => ?(.*)/g)].map(([, line]) => line),
      };
    });
}
