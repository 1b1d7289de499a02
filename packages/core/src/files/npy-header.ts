import { type DType, dtypeInfo, dtypes } from '../dtype.ts';
import { FormatError, show } from '../errors.ts';
import { checkShape, sizeOf } from '../shape.ts';
import type { Shape } from '../view.ts';

/** What a .npy file says of its array. */
export interface Header {
  readonly stored: DType | 'float16';
  readonly itemBytes: number;
  readonly bigEndian: boolean;
  readonly fortranOrder: boolean;
  readonly shape: Shape;
  /** Where the elements start. */
  readonly offset: number;
}

type Fail = (problem: string) => never;

const magic = '\x93NUMPY';
const maxHeaderBytes = 2 ** 20;
const kindLetters = { bool: 'b', signed: 'i', unsigned: 'u', float: 'f' } as const;

const codeOf = (dtype: DType): string =>
  kindLetters[dtypeInfo[dtype].kind] + dtypeInfo[dtype].bytes;

const unsupported: Readonly<Record<string, string>> = {
  c: 'complex numbers',
  f: 'extended-precision floats',
  M: 'dates',
  m: 'time spans',
  O: 'pickled Python objects',
  S: 'strings',
  U: 'strings',
  V: 'structured or raw records',
};

/** The bytes that NumPy itself writes before a row-major array. */
export function formatHeader(dtype: DType, shape: Shape): Uint8Array {
  const descr = (dtypeInfo[dtype].bytes === 1 ? '|' : '<') + codeOf(dtype);
  const lengths = shape.length === 1 ? `${shape[0]},` : shape.join(', ');
  const text = `{'descr': '${descr}', 'fortran_order': False, 'shape': (${lengths}), }`;
  // NumPy leaves room for the first length to grow to 21 digits, then pads to 64 bytes.
  const room = shape.length === 0 ? 0 : 21 - String(shape[0]).length;
  const length = 64 * Math.ceil((text.length + room + 12) / 64) - 10;
  const all = `${magic}${String.fromCharCode(1, 0, length & 255, length >> 8)}${text.padEnd(length - 1)}\n`;
  return Uint8Array.from(all, (character) => character.charCodeAt(0));
}

/** Reads the header, and checks that the file holds all that it claims. `caller` starts each error. */
export function parseHeader(bytes: Uint8Array, caller: string): Header {
  const fail: Fail = (problem) => {
    throw new FormatError(`${caller}: ${problem}`);
  };
  const need = (end: number, what: string): void => {
    if (end > bytes.length)
      fail(`the file is truncated: ${what} needs ${end} bytes, and it has ${bytes.length}`);
  };

  const start = String.fromCharCode(...bytes.subarray(0, magic.length));
  if (start.startsWith('PK')) fail('this is a zip archive; read a .npz file with fromNpz');
  if (start.startsWith('\x80')) fail('this is a Python pickle, not a .npy file');
  if (!magic.startsWith(start)) fail('this is not a .npy file: it does not start with \\x93NUMPY');
  need(12, 'the header');
  const [major, minor] = bytes.subarray(6, 8);
  if (major < 1 || major > 3 || minor !== 0)
    fail(`version ${major}.${minor} is unknown; 1.0, 2.0 and 3.0 are supported`);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [textStart, length] =
    major === 1 ? [10, view.getUint16(8, true)] : [12, view.getUint32(8, true)];
  const offset = textStart + length;
  need(offset, 'the header');
  if (length > maxHeaderBytes)
    fail(`the header has ${length} bytes; the limit is ${maxHeaderBytes}`);

  // Versions differ in their encoding, but only the names of a structured dtype go beyond ASCII.
  // The copy is for browsers, which decode no shared memory.
  const text = new TextDecoder().decode(bytes.slice(textStart, offset));
  const { descr, fortranOrder, shape } = parseDictionary(text, fail);
  const type = parseDescr(descr, fail);
  try {
    checkShape(shape);
  } catch (error) {
    fail(`the header claims more than an array can hold. ${(error as Error).message}`);
  }
  need(offset + sizeOf(shape) * type.itemBytes, `${type.stored} of shape ${show(shape)}`);
  return { ...type, fortranOrder, shape, offset };
}

function parseDescr(descr: string, fail: Fail): Pick<Header, 'stored' | 'itemBytes' | 'bigEndian'> {
  const code = descr.replace(/^[<>|=]/, '');
  const stored = code === 'f2' ? 'float16' : dtypes.find((dtype) => codeOf(dtype) === code);
  if (stored) return { stored, itemBytes: Number(code[1]), bigEndian: descr[0] === '>' };
  const cause = /^(f1[26]$|[^f])/.test(code) ? unsupported[code[0]] : undefined;
  return fail(
    cause ? `${cause} (dtype ${show(descr)}) are not supported` : `dtype ${show(descr)} is unknown`,
  );
}

/** The header is a Python literal. This takes just the forms that its three values can have. */
function parseDictionary(
  text: string,
  fail: Fail,
): { descr: string; fortranOrder: boolean; shape: Shape } {
  const tokens = text.match(/'[^']*'|"[^"]*"|\w+|\S/g) ?? [];
  let at = 0;
  const accept = (token: string): boolean => tokens[at] === token && ++at > 0;
  const take = (pattern: RegExp, what: string): string => {
    if (at < tokens.length && pattern.test(tokens[at])) return tokens[at++];
    const found = at < tokens.length ? show(tokens[at]) : 'the end';
    return fail(`the header is malformed: expected ${what}, found ${found}`);
  };
  const string = (): string => take(/^['"]./s, 'a string').slice(1, -1);
  const itemsUntil = (end: '}' | ')', item: () => void): void => {
    while (!accept(end)) {
      item();
      if (tokens[at] !== end) take(/^,$/, `',' or '${end}'`);
    }
  };

  let descr: string | undefined;
  let fortranOrder: boolean | undefined;
  let shape: number[] | undefined;
  take(/^\{$/, "'{'");
  itemsUntil('}', () => {
    const key = string();
    take(/^:$/, "':'");
    if (key === 'descr') {
      if (accept('[') || accept('(')) fail('structured dtypes are not supported');
      descr = string();
    } else if (key === 'fortran_order') {
      fortranOrder = take(/^(True|False)$/, 'True or False') === 'True';
    } else if (key === 'shape') {
      const lengths: number[] = [];
      take(/^\($/, "'('");
      // Python 2 wrote long integers with an L.
      itemsUntil(')', () => lengths.push(Number.parseInt(take(/^\d+L?$/, 'a length'), 10)));
      shape = lengths;
    } else {
      fail(`the header has the unknown key ${show(key)}`);
    }
  });
  if (at < tokens.length) fail(`the header is malformed: ${show(tokens[at])} follows its end`);
  const missing = (key: string): never => fail(`the header has no '${key}'`);
  return {
    descr: descr ?? missing('descr'),
    fortranOrder: fortranOrder ?? missing('fortran_order'),
    shape: shape ?? missing('shape'),
  };
}
