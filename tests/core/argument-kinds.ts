import { cpu } from '@lazuli/backend-cpu';
import * as lz from 'lazuli';

/** One argument: how to make a good value, the bad ones, and what they must throw. */
export class Slot {
  constructor(
    readonly good: () => unknown,
    readonly bad: unknown[],
    readonly error = lz.LazuliError,
    /** For an options object. */
    readonly fields: Record<string, Slot> = {},
  ) {}
}

const cyclic: unknown[] = [];
cyclic.push(cyclic);
let deep: unknown = 1;
for (let i = 0; i < 100_000; i++) deep = [deep];
const holed = [1, 1, 1];
delete holed[1];
const vast = new Array(2 ** 31 - 1);

/** No argument of any kind takes these. */
const junk = [Symbol('junk'), new Map(), Promise.resolve(), cyclic, deep, vast];
const notNumbers = [...junk, 'two', '1', () => 1, holed];
const notIntegers = [...notNumbers, 0.5, NaN, Infinity, -Infinity];

const slot = (bad: unknown[], error?: typeof lz.LazuliError) => (good: unknown) =>
  new Slot(() => good, bad, error);

export const shape = slot(
  [...notIntegers, -2, [2, -2], [1.5], [NaN], [2 ** 31], [2 ** 16, 2 ** 16], 1e300, true]
    // The last has too many axes.
    .concat([[[2]], [undefined], new Array(33).fill(1)]),
  lz.ShapeError,
);
export const axis = slot([...notIntegers, 9, -9, 2 ** 32, true, [9], [0.5], [[0]]], lz.ShapeError);
export const count = slot([...notIntegers, -1, 2 ** 31, 1e300, true]);
export const integer = slot([...notIntegers, true]);
export const finite = slot([...notNumbers, NaN, Infinity, true]);
export const number = slot([...notNumbers, NaN, true]);
export const scalar = slot(notNumbers);
export const flag = slot([...junk, 'false', 0, 1]);
export const word = slot([...junk, 'nonsense', 'toString', 3, true]);
export const text = slot([...junk, 3, true]);
export const list = slot([...junk, 'nonsense', 3, true, ['nonsense'], [3], holed]);
export const dtype = slot([...junk, 'float', 'toString', Float32Array, 32], lz.DTypeError);
export const index = slot(
  [...junk, 'two', 0.5, NaN, Infinity, true, [0], 9, -9, '1:2:3:4', '', { begin: 0 }],
  lz.IndexError,
);
export const indices = slot([...notIntegers, [0.5], [NaN], [[0], [0, 0]], [true]]);
export const callback = slot([...junk, 'x => x', 3]);
/** Anything that only the library or a driver can make. */
export const made = (good: () => unknown) => new Slot(good, [...junk, 'nonsense', -3, true]);
export const device = new Slot(lz.defaultDevice, [...junk, 'cpu', 0, cpu], lz.DeviceError);

function disposed() {
  const x = lz.ones([2, 2]);
  x.dispose();
  return x;
}

const notData = [...notNumbers, [[1, 2], [3]], [1, [2]], [[1], 2], [null], new ArrayBuffer(8)];
export const operand = (good: () => unknown) => new Slot(good, [...notData, disposed()]);
export const array = (good: () => unknown) => new Slot(good, [...notData, disposed(), 1, [1]]);
export const arrays = (good: () => unknown[]) =>
  new Slot(good, [
    ...[...junk, 'two', 1, Object.assign(new Array(2), { 1: lz.ones([2, 2]) })],
    ...notData.map((bad) => [lz.ones([2, 2]), bad]),
  ]);

/** Each field is tried by itself, beside those that are `required`. */
export function options(fields: Record<string, Slot>, ...required: string[]) {
  const good = () => Object.fromEntries(required.map((name) => [name, fields[name].good()]));
  return new Slot(good, [...junk, 'nonsense'], lz.LazuliError, fields);
}
