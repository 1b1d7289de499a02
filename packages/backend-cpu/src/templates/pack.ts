import { dtypeInfo } from '@lazuli/core/backend';
import { load, packed, store } from '../simd/memory.ts';
import { interleave } from '../simd/vector.ts';
import { add, type Expression, least, mul, op, sub } from '../wasm/code.ts';
import { axesBetween, type Frame, type Point, type Tile } from './frame.ts';

/** Elements between packed rows, so that they do not all fall in one cache set. */
export const ROW_PADDING = 16;

/**
 * Copies one operand's part of a tile to `to`, with its `columns` axis contiguous. Returns the
 * tile's first point, with that operand now read from the copy.
 */
export function packRows(
  frame: Frame,
  tile: Pick<Tile, 'point' | 'lengths'>,
  access: number,
  [rows, columns]: readonly [number, number],
  to: Expression,
): Point {
  const { code } = frame;
  const dtype = frame.dtypeOf(access);
  const { bytes } = dtypeInfo[dtype];
  const pitch = code.hoist('i32', mul(add(frame.tileLength(columns), ROW_PADDING), bytes));
  const strides = tile.point[access].strides.with(rows, pitch).with(columns, bytes);
  const copy = tile.point.with(access, { address: to, strides });
  const source = tile.point[access];
  if (source.strides[rows] === bytes) {
    // Squares at the edges repeat the last column into the padding, and read past the last row.
    const side = 16 / bytes;
    const last = code.let(sub(tile.lengths[columns], 1));
    code.loop(0, tile.lengths[columns], side, (column) => {
      const starts = axesBetween(0, side).map((i) =>
        code.let(add(source.address, mul(least(add(column, i), last), source.strides[columns]))),
      );
      const target = code.let(add(to, mul(column, bytes)));
      code.loop(0, tile.lengths[rows], side, (row) => {
        const square = starts.map((start) =>
          code.vector(op('v128.load', add(start, mul(row, bytes)))),
        );
        let at = add(target, mul(row, pitch));
        for (const register of interleave(code, square, bytes)) {
          at = code.let(at);
          code.emit(op('v128.store', at, register));
          at = add(at, pitch);
        }
      });
    });
    return copy;
  }
  // The inner loop follows the source, a few rows of it at once: each cache line is fetched once.
  frame.sweep(tile.point, columns, tile.lengths[columns], bytes < 8 ? 8 : 4, (span, column) => {
    const target = code.let(add(to, mul(column, bytes)));
    code.loop(0, tile.lengths[rows], 1, (row) => {
      const from = frame.lanes({ ...span, point: frame.move(span.point, rows, row) }, access);
      store(span.simd, packed(dtype, add(target, mul(row, pitch))), load(span.simd, from));
    });
  });
  return copy;
}
