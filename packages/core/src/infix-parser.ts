import { FormatError } from './errors.ts';

export type Tree =
  | { readonly value: number }
  /** The position of a `${}` in the template. */
  | { readonly hole: number }
  | { readonly call: string; readonly args: readonly Tree[] };

interface Token {
  readonly text: string;
  /** Its column in the template, with each value shown as `${}`. */
  readonly column: number;
  readonly hole?: number;
}

/** Python's operators, each with its function and its precedence. */
const operators: ReadonlyMap<string, readonly [string, number]> = new Map([
  ['<', ['lt', 1]],
  ['<=', ['le', 1]],
  ['>', ['gt', 1]],
  ['>=', ['ge', 1]],
  ['==', ['eq', 1]],
  ['!=', ['ne', 1]],
  ['|', ['bitwiseOr', 2]],
  ['^', ['bitwiseXor', 3]],
  ['&', ['bitwiseAnd', 4]],
  ['<<', ['bitwiseLeftShift', 5]],
  ['>>', ['bitwiseRightShift', 5]],
  ['+', ['add', 6]],
  ['-', ['sub', 6]],
  ['*', ['mul', 7]],
  ['/', ['div', 7]],
  ['//', ['floorDivide', 7]],
  ['%', ['remainder', 7]],
  ['@', ['matmul', 7]],
  ['**', ['pow', 9]],
]);
const comparison = 1;
const sign = 8;
const maxTokens = 2000;
const placeholder = '$' + '{}';

const tokenPattern = /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|[a-z_]\w*|\*\*|\/\/|<<|>>|[<>=!]=|\S/giu;

/** `arities` gives the least and most arguments of each function. */
export function parse(
  strings: readonly string[],
  arities: (name: string) => readonly [number, number] | undefined,
): Tree {
  const source = strings.join(placeholder).replace(/\s/g, ' ');
  const tokens: Token[] = [];
  let column = 0;
  for (const [hole, text] of strings.entries()) {
    for (const match of text.matchAll(tokenPattern))
      tokens.push({ text: match[0], column: column + match.index });
    column += text.length;
    tokens.push(
      hole < strings.length - 1 ? { text: placeholder, column, hole } : { text: '', column },
    );
    column += placeholder.length;
  }
  if (tokens.length > maxTokens)
    throw new FormatError(`expr: over ${maxTokens} tokens; split the expression`);

  let at = 0;
  const fail = (problem: string, token = tokens[at]): never => {
    throw new FormatError(`expr: ${problem}\n  ${source}\n  ${' '.repeat(token.column)}^`);
  };
  const expected = (what: string): never =>
    fail(`expected ${what}, found ${tokens[at].text ? `'${tokens[at].text}'` : 'the end'}`);
  const accept = (text: string): boolean => tokens[at].text === text && ++at > 0;
  const expect = (text: string): unknown => accept(text) || expected(`'${text}'`);

  function operand(): Tree {
    const token = tokens[at];
    if (accept('-')) return { call: 'neg', args: [expression(sign)] };
    if (accept('~')) return { call: 'bitwiseInvert', args: [expression(sign)] };
    if (accept('+')) return expression(sign);
    if (accept('(')) {
      const inner = expression(0);
      expect(')');
      return inner;
    }
    if (token.hole === undefined && !/^\.?\w/.test(token.text)) expected('a value');
    at++;
    if (token.hole !== undefined) return { hole: token.hole };
    if (/^[\d.]/.test(token.text)) return { value: Number(token.text) };

    const [least, most] =
      arities(token.text) ??
      fail(`unknown function '${token.text}'; put values in ${placeholder}`, token);
    expect('(');
    const args = [expression(0)];
    while (accept(',')) args.push(expression(0));
    expect(')');
    if (args.length < least || args.length > most) {
      fail(
        `${token.text} takes ${least === most ? least : `${least} to ${most}`} arguments, not ${args.length}`,
        token,
      );
    }
    return { call: token.text, args };
  }

  /** Takes operators that bind tighter than `floor`. */
  function expression(floor: number): Tree {
    let left = operand();
    let compared = false;
    for (;;) {
      const [call, precedence] = operators.get(tokens[at].text) ?? ['', 0];
      if (precedence <= floor) return left;
      if (precedence === comparison && compared)
        fail('comparisons do not chain; write (a < b) & (b < c)');
      compared = precedence === comparison;
      at++;
      // A power groups from the right.
      left = { call, args: [left, expression(call === 'pow' ? sign : precedence)] };
    }
  }

  const tree = expression(0);
  if (at < tokens.length - 1) expected('an operator');
  return tree;
}
