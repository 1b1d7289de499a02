import { type DType, dtypeInfo, isFloat, type TypedArray } from './dtype.ts';
import { type Shape, View } from './view.ts';

// NumPy's default print options.
const threshold = 1000;
const edgeItems = 3;
const lineWidth = 75;
const precision = 8;

const isElided = (view: View, axis: number): boolean =>
  view.size > threshold && view.shape[axis] > 2 * edgeItems;

/** The elements that get printed: each elided axis becomes two ends of a few items. */
export function shownView(view: View): View {
  const axes = view.shape.flatMap((length, axis) => {
    const stride = view.strides[axis];
    if (!isElided(view, axis)) return [[length, stride]];
    return [
      [2, (length - edgeItems) * stride],
      [edgeItems, stride],
    ];
  });
  return new View(
    axes.map(([length]) => length),
    axes.map(([, stride]) => stride),
    view.offset,
  );
}

/** What NumPy's `print` shows, given the elements of `shownView(view)`. */
export function formatArray(view: View, dtype: DType, shown: TypedArray): string {
  if (view.size === 0) return '[]';
  if (view.shape.length === 0) return formatScalar(shown[0], dtype);
  const elided = view.shape.map((_, axis) => isElided(view, axis));
  const shape = view.shape.map((length, axis) => (elided[axis] ? 2 * edgeItems : length));
  return arrange(formatElements(shown, dtype), shape, elided);
}

function arrange(words: string[], shape: Shape, elided: boolean[]): string {
  let next = 0;
  const block = (axis: number): string => {
    const last = axis === shape.length - 1;
    const items = Array.from({ length: shape[axis] }, () =>
      last ? words[next++] : block(axis + 1),
    );
    if (elided[axis]) items.splice(edgeItems, 0, '...');
    const indent = ' '.repeat(axis + 1);
    if (!last) return `[${items.join('\n'.repeat(shape.length - axis - 1) + indent)}]`;
    // Every axis keeps a column for its closing bracket.
    const lines = [indent + items[0]];
    for (const item of items.slice(1)) {
      const line = lines[lines.length - 1];
      if (line.length + 1 + item.length <= lineWidth - shape.length)
        lines[lines.length - 1] += ` ${item}`;
      else lines.splice(-1, 1, line.trimEnd(), indent + item);
    }
    return `[${lines.join('\n').slice(indent.length)}]`;
  };
  return block(0);
}

function formatElements(values: TypedArray, dtype: DType): string[] {
  if (dtype === 'bool')
    return Array.from(values as Uint8Array, (value) => (value ? ' True' : 'False'));
  const words = isFloat(dtype)
    ? formatFloats([...(values as Float64Array)], dtype)
    : Array.from(values as Int32Array, String);
  const width = widest(words);
  return words.map((word) => word.padStart(width));
}

const widest = (words: string[]): number =>
  words.reduce((max, word) => Math.max(max, word.length), 0);

/** The fewest significant digits that identify the value in its dtype. */
function shortest(value: number, dtype: DType): number {
  if (dtype === 'float64') return value;
  for (let digits = 1; ; digits++) {
    const candidate = Number(value.toPrecision(digits));
    if (Math.fround(candidate) === value) return candidate;
  }
}

interface Digits {
  whole: string;
  fraction: string;
  exponent: number;
}

const signOf = (value: number): string => (value < 0 || Object.is(value, -0) ? '-' : '');

/** Rounds halves to even, as NumPy does; `toFixed` and `toExponential` round them up. */
function rounded(value: number, digits: number, print: (digits: number) => string): string {
  const [longer, exponent = ''] = print(100).split(/(?=e)/);
  const cut = longer.indexOf('.') + 1 + digits;
  const evenTie = value !== 0 && /^[02468]50*$/.test(longer.slice(cut - 1));
  return evenTie ? longer.slice(0, cut) + exponent : print(digits);
}

function scientific(value: number, dtype: DType, least = 0, most = precision): Digits {
  const size = Math.abs(value);
  let text = shortest(size, dtype).toExponential();
  const own = Math.max(0, text.indexOf('e') - 2);
  const digits = Math.min(Math.max(own, least), most);
  if (digits !== own) text = rounded(size, digits, (count) => size.toExponential(count));
  const [mantissa, exponent] = text.split('e');
  const [whole, fraction = ''] = mantissa.split('.');
  return {
    whole: signOf(value) + whole,
    fraction: fraction.replace(/0+$/, ''),
    exponent: +exponent,
  };
}

function positional(value: number, dtype: DType, most = precision): Digits {
  const size = Math.abs(value);
  let text = String(shortest(size, dtype));
  if (text.length - text.indexOf('.') - 1 > most && text.includes('.')) {
    text = rounded(size, most, (count) => size.toFixed(count));
  }
  const [whole, fraction = ''] = text.split('.');
  return { whole: signOf(value) + whole, fraction: fraction.replace(/0+$/, ''), exponent: 0 };
}

const exponentText = (exponent: number, width: number): string =>
  `e${exponent < 0 ? '-' : '+'}${String(Math.abs(exponent)).padStart(Math.max(2, width), '0')}`;

const nonFinite = (value: number): string => (Number.isNaN(value) ? 'nan' : `${signOf(value)}inf`);

/** From here up, positional notation would show digits that the dtype does not hold. */
const largeFrom = (dtype: DType, otherwise: number): number =>
  dtypeInfo[dtype].bytes === 4 ? 1e6 : otherwise;

function formatFloats(values: number[], dtype: DType): string[] {
  const finite = values.filter(Number.isFinite);
  const sizes = finite.filter((value) => value !== 0).map(Math.abs);
  const largest = sizes.reduce((a, b) => Math.max(a, b), 0);
  const smallest = sizes.reduce((a, b) => Math.min(a, b), Infinity);
  const own = dtype === 'float32' ? Math.fround : Number;
  const wide =
    largest >= largeFrom(dtype, 1e8) || smallest < own(1e-4) || own(largest / smallest) > 1000;

  const parts = finite.map((value) => (wide ? scientific(value, dtype) : positional(value, dtype)));
  const decimals = widest(parts.map(({ fraction }) => fraction));
  const exponentWidth = widest(parts.map(({ exponent }) => String(Math.abs(exponent))));
  return values.map((value) => {
    if (!Number.isFinite(value)) return nonFinite(value);
    const { whole, fraction, exponent } = wide
      ? scientific(value, dtype, decimals)
      : positional(value, dtype);
    if (!wide) return `${whole}.${fraction.padEnd(decimals)}`;
    return `${whole}.${fraction.padEnd(decimals, '0')}${exponentText(exponent, exponentWidth)}`;
  });
}

function formatScalar(value: number | bigint, dtype: DType): string {
  if (dtype === 'bool') return value ? 'True' : 'False';
  if (typeof value === 'bigint' || !isFloat(dtype)) return String(value);
  if (!Number.isFinite(value)) return nonFinite(value);
  const size = Math.abs(value);
  if (size === 0 || (size >= 1e-4 && size < largeFrom(dtype, 1e16))) {
    const { whole, fraction } = positional(value, dtype, Infinity);
    return `${whole}.${fraction || '0'}`;
  }
  const { whole, fraction, exponent } = scientific(value, dtype, 0, Infinity);
  return `${whole}${fraction && `.${fraction}`}${exponentText(exponent, 2)}`;
}
