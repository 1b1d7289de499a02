import { type DType, dtypes } from '../dtype.ts';
import { DTypeError, LazuliError, show } from '../errors.ts';
import { isPlainObject } from '../options.ts';

type Numeric = Exclude<DType, 'bool'>;

/** A scalar, an array that is only read, or one that may also be written. */
export type RawParameter = Numeric | `${Numeric}[]` | `out ${Numeric}[]`;

export interface Parameter {
  readonly name: string;
  readonly dtype: DType;
  readonly array: boolean;
  readonly written: boolean;
}

/** The frame defines these, and every name that starts with `lz_`. */
const reserved = ['i', 'j', 'rows', 'columns', 'count', 'group_id', 'local_id', 'main'];

export function parseParameters(given: unknown): Parameter[] {
  if (!isPlainObject(given)) {
    throw new LazuliError(
      `rawKernel: parameters is like { a: 'float32', x: 'float32[]', y: 'out float32[]' }, not ${show(given)}`,
    );
  }
  const parameters = Object.entries(given).map(([name, type]): Parameter => {
    if (!/^(?!lz_)[A-Za-z]\w*$/.test(name) || reserved.includes(name)) {
      throw new LazuliError(
        `rawKernel: ${show(name)} cannot name a parameter: use an identifier other than ${reserved.join(', ')} and lz_...`,
      );
    }
    const [, out, word, brackets] =
      /^(out )?(\w+)(\[\])?$/.exec(typeof type === 'string' ? type : '') ?? [];
    const dtype = dtypes.find((one) => one === word && one !== 'bool');
    if (!dtype || (out && !brackets)) {
      throw new DTypeError(
        `rawKernel: the type of ${name} is a numeric one like 'float32', 'float32[]' or 'out float32[]', not ${show(type)}`,
      );
    }
    return { name, dtype, array: brackets !== undefined, written: out !== undefined };
  });
  if (parameters.some(({ written }) => written)) return parameters;
  throw new LazuliError("rawKernel: at least one parameter must be written, as 'out float32[]' is");
}
