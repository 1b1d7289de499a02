import { type DType, dtypeInfo, dtypes, isFloat, isInteger, type Scalar } from '../dtype.ts';
import { DTypeError, FormatError, show } from '../errors.ts';
import { isSource, type Term } from '../ops/operands.ts';
import { canStore, promote } from '../promote.ts';
import { defaultDType, holds } from '../scalar.ts';

/** The dtypes of one version of a user's function. */
export interface Signature {
  readonly inputs: readonly DType[];
  readonly outputs: readonly DType[];
}

export function parseSignatures(caller: string, texts: unknown): Signature[] {
  if (!Array.isArray(texts) || texts.length === 0) {
    throw new FormatError(
      `${caller}: signatures is a list such as ['float32,float32->float32'], not ${show(texts)}`,
    );
  }
  const signatures = Array.from(texts, (text): Signature => {
    const sides = (typeof text === 'string' ? text : '')
      .split('->')
      .map((side) => side.split(',').map((name) => name.trim() as DType));
    if (sides.length === 2 && sides.flat().every((name) => dtypes.includes(name))) {
      return { inputs: sides[0], outputs: sides[1] };
    }
    throw new FormatError(
      `${caller}: ${show(text)} is not a signature such as 'float32,float32->float32'; the dtypes are ${dtypes.join(', ')}`,
    );
  });
  const counts = signatures.map(({ inputs, outputs }) => `${inputs.length} ${outputs.length}`);
  if (new Set(counts).size === 1) return signatures;
  throw new FormatError(`${caller}: signatures ${show(texts)} differ in their numbers of dtypes`);
}

/** NumPy's safe casting. Unlike promotion here, it keeps wide integers out of float32. */
function castsSafely(from: DType, to: DType): boolean {
  return canStore(from, to) && !(to === 'float32' && isInteger(from) && dtypeInfo[from].bytes > 2);
}

function takes(dtype: DType, value: Scalar): boolean {
  return typeof value === 'boolean' || isFloat(dtype) || (isInteger(dtype) && holds(dtype, value));
}

/** The signature that has the arrays' own dtypes, or else the first that they cast to safely. */
export function resolve(
  caller: string,
  signatures: readonly Signature[],
  terms: readonly Term[],
): Signature {
  const first = (fits: (from: DType, to: DType) => boolean): Signature | undefined =>
    signatures.find(({ inputs }) =>
      terms.every((term, i) =>
        isSource(term) ? fits(term.node.dtype, inputs[i]) : takes(inputs[i], term),
      ),
    );
  const found = first((from, to) => from === to) ?? first(castsSafely);
  if (found) return found;
  const given = terms.map((term) => (isSource(term) ? term.node.dtype : show(term)));
  const known = signatures.map(({ inputs, outputs }) => `'${inputs}->${outputs}'`);
  throw new DTypeError(
    `${caller}: no signature takes (${given.join(', ')}) safely; it has ${known.join(', ')}. Convert with astype`,
  );
}

/** With no signatures, arrays keep their dtypes and a scalar takes the one that they promote to. */
export function naturalDTypes(terms: readonly Term[]): DType[] {
  let common: DType = 'bool';
  for (const term of terms) if (isSource(term)) common = promote(common, term.node.dtype);
  return terms.map((term) => {
    if (isSource(term)) return term.node.dtype;
    return common === 'bool' || typeof term === 'boolean' ? defaultDType(term) : common;
  });
}
