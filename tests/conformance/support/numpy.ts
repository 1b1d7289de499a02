import type * as lz from '@lazuli/core';
import fixture from '../numpy/values.json' with { type: 'json' };
import type { Values } from './compare.ts';
import { hostValues } from './inputs.ts';

/** A table of the fixture, or the record of one expression. */
export function recorded(section: keyof typeof fixture, key: string): string {
  const entry = (fixture[section] as Record<string, string>)[key];
  if (entry === undefined) throw new Error(`No value for ${key}; run conformance/numpy/record.py`);
  return entry;
}

/** Reads `dtype|shape|values`. */
export function parseValues(entry: string): Values {
  const [dtype, shape, data] = entry.split('|');
  const words = data.split(' ');
  const lengths = shape ? shape.split(' ').map(Number) : [];
  const parse = dtype.endsWith('int64') ? BigInt : Number;
  return hostValues(dtype as lz.DType, lengths, (i) => parse(words[i]));
}

/** The value of a NumPy expression. record.py finds each use of this tag and evaluates it. */
export function numpy([expression]: TemplateStringsArray): Values {
  return parseValues(recorded('expressions', expression));
}

/** The text that NumPy prints for an expression. */
export function printed([expression]: TemplateStringsArray): string {
  return recorded('printed', expression);
}
