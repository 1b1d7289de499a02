// The visitor's text: lines of `name = expression`. Only the parser of `lz.expr` reads it, so it is
// never run as JavaScript, and none of it reaches a kernel's source.
import * as lz from 'lazuli';

type Value = lz.NDArray | number;

/** Runs every line. It gives the values by name, and that of the last line. */
export type Program = (inputs: Readonly<Record<string, Value>>) => {
  readonly named: ReadonlyMap<string, Value>;
  readonly last: lz.NDArray;
};

interface Line {
  readonly number: number;
  readonly text: string;
  readonly target: string | undefined;
  /** The names that the expression reads, and their columns. */
  readonly uses: readonly { readonly name: string; readonly column: number }[];
  /** The text around them: a template for `lz.expr`, which parses each one once. */
  readonly parts: TemplateStringsArray;
}

/** A number, whose exponent is no name; or a name, with the bracket that makes it a call. */
const words = /[\d.]+(?:e[+-]?\d+)?|([a-z_]\w*)(\s*\()?/gi;

/** How `lz.expr` shows a value in its errors. */
const hole = '$' + '{}';

function parseLine(text: string, number: number): Line {
  const [prefix = '', target] = text.match(/^\s*([a-z_]\w*)\s*=(?!=)/i) ?? [];
  const expression = text.slice(prefix.length).padStart(text.length);
  const uses = [...expression.matchAll(words)]
    .filter(([, name, call]) => name && !call)
    .map(({ 1: name, index }) => ({ name, column: index }));
  const starts = [0, ...uses.map(({ name, column }) => column + name.length)];
  const parts = starts.map((start, i) => expression.slice(start, uses[i]?.column));
  return { number, text, target, uses, parts: Object.assign(parts, { raw: parts }) };
}

function fault({ number, text }: Line, problem: string, column?: number): Error {
  const place = column === undefined ? '' : `\n${text}\n${' '.repeat(column)}^`;
  return new Error(`Line ${number}: ${problem}${place}`);
}

/** Restates a syntax error of the template, with the names back in their places. */
function syntaxFault(line: Line, message: string): Error {
  const [problem, , caret] = message.replace(/^expr: /, '').split('\n');
  if (!caret) return fault(line, problem);
  let column = caret.indexOf('^') - 2;
  for (const use of line.uses) if (use.column < column) column += use.name.length - hole.length;
  const found = line.uses.find((use) => use.column === column)?.name ?? '';
  return fault(line, problem.replace(`; put values in ${hole}`, '').replace(hole, found), column);
}

function runLine(line: Line, named: ReadonlyMap<string, Value>): lz.NDArray {
  const values = line.uses.map(({ name, column }) => {
    const value = named.get(name);
    if (value !== undefined) return value;
    throw fault(line, `unknown name '${name}'; there are ${[...named.keys()].join(', ')}`, column);
  });
  try {
    return lz.expr(line.parts, ...values);
  } catch (error) {
    if (error instanceof lz.FormatError) throw syntaxFault(line, error.message);
    if (!(error instanceof lz.LazuliError) || error instanceof lz.DeviceError) throw error;
    throw fault(line, error.message);
  }
}

export function parseProgram(source: string): Program {
  const lines = source
    .split('\n')
    .map((text, i) => parseLine(text.replace(/#.*/, '').replace(/\s/g, ' ').trimEnd(), i + 1))
    .filter(({ text }) => text !== '');
  if (lines.length === 0) throw new Error('Write an expression, or pick a preset.');
  return (inputs) => {
    const named = new Map<string, Value>(Object.entries({ ...inputs, pi: lz.pi }));
    const results = lines.map((line) => {
      const value = runLine(line, named);
      if (line.target) named.set(line.target, value);
      return value;
    });
    return { named, last: results[results.length - 1] };
  };
}
