import * as lz from 'lazuli';
import { expect, test } from 'vitest';
import { parseProgram } from '../../examples/playground/program.ts';

const run = (text: string) => parseProgram(text)({ x: lz.array([1, 2]), north: 10 });

test('lines build on each other', async () => {
  const { named, last } = run(
    'e3 = x * 1e3 # a name, and an exponent\n\n sum (e3) + north == 3010',
  );
  expect([await named.get('e3').toArray(), await last.item()]).toEqual([[1000, 2000], true]);
});

test.each([
  ['x + north +', 'expected a value, found the end', 11],
  ['north * x north', "expected an operator, found 'north'", 10],
  ['y = north + sine(x)', "unknown function 'sine'", 12],
  ['x * (north, x)', "expected ')', found ','", 10],
  ['x + constructor', "unknown name 'constructor'; there are x, north, pi", 4],
  ['alert(1)', "unknown function 'alert'", 0],
  ['x + 🔥', "expected a value, found '🔥'", 4],
  ['x; x', "expected an operator, found ';'", 1],
])('%s is refused at its place', (text, problem, column) => {
  const message = `Line 2: ${problem}\n${text}\n${' '.repeat(column)}^`;
  expect(() => run(`x\n${text}`)).toThrow(new Error(message));
});

test('other errors name their line', () => {
  expect(() => run('x\nx & 1')).toThrow(/^Line 2: bitwiseAnd.*float32/);
  expect(() => run(' # nothing')).toThrow('Write an expression');
});
