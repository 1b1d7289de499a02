import { FormatError, ShapeError, show } from '../errors.ts';
import type { Shape } from '../view.ts';

/** A label for each axis. The axes under an ellipsis are `.1`, `.2` and so on, from its end. */
export interface Subscripts {
  readonly inputs: string[][];
  readonly output: string[];
}

/** Choosing their order takes time that grows with the cube of this. */
const maxOperands = 64;

const dots = (count: number): string[] => Array.from({ length: count }, (_, i) => `.${count - i}`);

/** Reads einsum's notation for operands of the given shapes. */
export function parseSubscripts(text: unknown, shapes: readonly Shape[]): Subscripts {
  const malformed = (why: string): Error => new FormatError(`einsum: ${show(text)} ${why}`);
  if (typeof text !== 'string') throw malformed("is not subscripts, such as 'ij,jk->ik'");
  if (shapes.length > maxOperands)
    throw new ShapeError(`einsum: it takes at most ${maxOperands} operands, not ${shapes.length}`);
  const [left, right, extra] = text.replaceAll(' ', '').split('->');
  if (extra !== undefined) throw malformed("has more than one '->'");
  const parts = (term: string): [string[], string[] | undefined] => {
    const match = /^([a-zA-Z]*)(?:\.\.\.([a-zA-Z]*))?$/.exec(term);
    if (!match) throw malformed(`has ${show(term)}, which is not letters with at most one '...'`);
    return [[...match[1]], match[2] === undefined ? undefined : [...match[2]]];
  };

  const terms = left.split(',');
  if (terms.length !== shapes.length)
    throw malformed(`names ${terms.length} operands, but ${shapes.length} were given`);
  let broadcast = 0;
  const inputs = terms.map((term, i) => {
    const [before, after] = parts(term);
    const unnamed = shapes[i].length - before.length - (after?.length ?? 0);
    if (unnamed < 0 || (unnamed > 0 && !after))
      throw new ShapeError(`einsum: ${show(term)} does not fit shape ${show(shapes[i])}`);
    broadcast = Math.max(broadcast, unnamed);
    return [...before, ...dots(unnamed), ...(after ?? [])];
  });

  const letters = inputs.flat().filter((label) => !label.startsWith('.'));
  if (right === undefined) {
    const once = letters.filter((label) => letters.indexOf(label) === letters.lastIndexOf(label));
    return { inputs, output: [...dots(broadcast), ...once.sort()] };
  }
  const [before, after] = parts(right);
  if (broadcast > 0 && !after) throw malformed("needs '...' in its output too");
  for (const [i, label] of [...before, ...(after ?? [])].entries()) {
    if (!letters.includes(label)) throw malformed(`has '${label}' only in its output`);
    if (right.replace('...', '').indexOf(label) < i)
      throw malformed(`repeats '${label}' in its output`);
  }
  return { inputs, output: [...before, ...dots(broadcast), ...(after ?? [])] };
}
