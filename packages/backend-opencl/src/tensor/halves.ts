import {
  at,
  type Block,
  barrier,
  constant,
  type Frame,
  load,
  type Memory,
  range,
  store,
  u32,
  type Value,
  type Variable,
  variable,
  when,
} from '@lazuli/codegen';
import type { MatmulStage } from '@lazuli/core/backend';
import { square } from './fragments.ts';
import { inHardwareOrder, multiplyTiles, type Tiling } from './pipeline.ts';
import * as ptx from './ptx.ts';
import { type Arrived, forPackedTiles } from './ring.ts';
import { Splitter } from './split.ts';
import { stagedFeed } from './staged.ts';
import { type PackTile, packTiles, packWarps, type Tiles } from './tiles.ts';
import { wgmmaMultiply, wgmmaTiles } from './wgmma.ts';

// Float16 has as many digits as tf32, and twice the speed, but few exponents. So each tile is scaled
// by a power of two that brings its largest value just under 2^15, and its low parts by a further
// 2^11. A tile is its high parts, its low parts and its scale. Each part is a list of chunks, and a
// chunk holds eight steps for each row.

const topExponent = 14;
const lowExponent = 11;
/** Values under this, once scaled, keep fewer digits: they are off by up to 2^-36. */
const leastWhole = 2 ** -14;
/** Scales stay within these exponents, so that no product of two leaves float32's range. */
const exponentLimit = 40;
/** The last bit of a scale, which is otherwise zero: the tile has values under `leastWhole`. */
const lossy = 1;

const powerOfTwo = (biased: Value): Value => biased.shl(23).bitcast('f32');

/** Non-negative floats are ordered as their bits are, with NaN last. */
function largestBits(frame: Frame, values: readonly Value[]): Value {
  const own = values.map((value) => value.abs().bitcast('u32')).reduce((a, b) => a.max(b));
  const warps = frame.local('uint32', packWarps);
  store(warps, at(frame.localId.shr(5)), [ptx.largestInWarp(own)]);
  barrier();
  return range(packWarps)
    .map((i) => load(warps, i)[0])
    .reduce((a, b) => a.max(b));
}

function packTile(
  frame: Frame,
  { depth }: Tiling,
  memory: Memory,
  tiles: Tiles,
  tile: Value,
  first: Value,
): void {
  const squares = tiles.fetch(tile);
  const all = squares.flatMap(({ fragment }) => fragment.flat());
  const exponent = largestBits(frame, all)
    .shr(23)
    .max(127 - exponentLimit);
  const factor = powerOfTwo(u32(2 * 127 + topExponent).sub(exponent));
  const lane = frame.localId.and(31);
  const partWords = (tiles.rows * depth) / 2;

  // The order of steps is free, so a thread's own eight make a chunk.
  for (const pair of range(squares.length / 2)) {
    const [{ place, fragment }, next] = squares.slice(2 * pair);
    const chunk = place.step.mul(2).add(lane.and(3));
    const row = place.column.mul(square).add(lane.shr(2));
    const index = first.add(chunk.mul(tiles.rows).add(row).mul(4));
    for (const [i, steps] of fragment.entries()) {
      const scaled = [...steps, ...next.fragment[i]].map((value) => value.mul(factor));
      const high = range(4).map((j) => ptx.toHalves(scaled[2 * j], scaled[2 * j + 1]));
      const low = high.map((word, j) => {
        const rests = ptx
          .fromHalves(word)
          .map((part, h) => scaled[2 * j + h].sub(part).mul(2 ** lowExponent));
        return ptx.toHalves(rests[0], rests[1]);
      });
      store(memory, at(index, 32 * i), high);
      store(memory, at(index, partWords + 32 * i), low);
    }
  }

  // Subtracting one turns zero into the most.
  const below = (value: Value): Value => value.abs().bitcast('u32').sub(1);
  const least = all.map(below).reduce((a, b) => a.min(b));
  const scale = powerOfTwo(exponent.sub(topExponent));
  const loses = ptx.anyInGroup(least.lt(below(scale.mul(leastWhole))), 32 * packWarps);
  // A tile that is too large, or not finite, turns its sums into NaN.
  const word = exponent.lt(127 + exponentLimit).select(scale.bitcast('u32'), 0x7fc00000);
  when(frame.localId.eq(0), () =>
    store(memory, at(first, 2 * partWords), [word.or(loses.select(u32(lossy), 0))]),
  );
}

export function buildHalfPack(frame: Frame<MatmulStage>, tiling: Tiling, memory: Memory): number {
  const pack: PackTile = (tiles, tile, word) => packTile(frame, tiling, memory, tiles, tile, word);
  return packTiles(frame, tiling, pack, pack);
}

/** Tf32 has all of float32's exponents, and needs no packed tiles. `address` is free shared memory. */
function recomputeWithTf32(block: Block, halves: Tiling, address: Value): void {
  const tiling = { ...halves, depth: 2 * square, packed: undefined };
  const splitter = new Splitter(32 * tiling.warps);
  for (const sum of block.sums.flat()) sum.set(0);
  multiplyTiles(block, tiling, () => [
    stagedFeed(block, tiling, wgmmaTiles(block.frame, tiling, splitter, address)),
    wgmmaMultiply(tiling, address, splitter),
  ]);
  splitter.recomputeIfUnsafe(block);
}

export function multiplyHalves(block: Block, tiling: Tiling, memory: Memory): void {
  const { frame } = block;
  const { depth } = tiling;
  const [sums] = inHardwareOrder(block, tiling);
  const [main, cross] = range(2).map(() => sums.map(() => variable(constant('f32', 0))));
  const lossyScales = variable(constant('f32', 0));
  // Each warpgroup has 64 rows, which take 16 bytes each in a chunk.
  const ownRows = ptx.uniform(frame.localId.shr(7).mul(64 * 16));

  const operand = ({ address, rows }: Arrived): ((part: number, step: number) => Value) => {
    const descriptor = ptx.uniform(ptx.matrixDescriptor(address, 16 * rows));
    return (part, step) => descriptor.add(((part * depth) / 8 + 2 * step) * rows);
  };

  const free = forPackedTiles(block, tiling, memory, (own, shared, release) => {
    const [a, b] = [operand({ ...own, address: own.address.add(ownRows) }), operand(shared)];
    const batch = (partial: Variable[], parts: number[][]): void => {
      for (const [i, [left, right]] of parts.entries()) {
        for (const step of range(depth / square))
          ptx.wgmmaOfHalves(partial, a(left, step), b(right, step), i + step > 0);
      }
      ptx.commitBatch();
    };
    ptx.beginBatch([...main, ...cross]);
    batch(main, [[0, 0]]);
    batch(cross, [
      [1, 0],
      [0, 1],
    ]);

    const words = [own, shared].map(({ address, rows }) =>
      ptx.loadShared(address, 4 * rows * depth),
    );
    const scale = words.map((word) => word.and(~lossy).bitcast('f32')).reduce((x, y) => x.mul(y));
    lossyScales.set(lossyScales.add(words[0].or(words[1]).and(lossy).ne(0).select(scale, 0)));
    // Tensor cores truncate as they add, so long sums are left to ordinary rounding.
    ptx.awaitBatch(main, 1);
    for (const [i, sum] of sums.entries()) sum.set(main[i].fma(scale, sum));
    ptx.settle(sums);
    ptx.awaitBatch(cross);
    release();
    const lowScale = scale.mul(2 ** -lowExponent);
    for (const [i, sum] of sums.entries()) sum.set(cross[i].fma(lowScale, sum));
  });

  // In a lossy round, each of the 64 products is off by at most 2^-19 of the scale. That must stay
  // within a quarter of the usual bound, which is at least k * 2^-24 of the sum.
  const least = lossyScales.mul(2 ** 13).div(frame.dim(frame.stage.rank - 1).convert('f32'));
  const sound = sums.map((sum): Value => sum.abs().ge(least)).reduce((x, y) => x.and(y));
  when(ptx.anyInGroup(sound.not(), 32 * tiling.warps), () =>
    recomputeWithTf32(block, tiling, free),
  );
}
