import {
  affordableCopies,
  at,
  Carry,
  ceilDiv,
  emit,
  type Frame,
  loadRuns,
  loop,
  type Memory,
  monoidOf,
  multiPass,
  overLimits,
  scanDType,
  store,
  suitsVectors,
  teamOf,
  teamScan,
  u32,
  Value,
  type VendorTemplate,
  when,
} from '@lazuli/codegen';
import { dtypeInfo, type ScanStage, type Stage } from '@lazuli/core/backend';

// One long scan in a single pass over memory. Each group posts the total of its tile, and waits for
// those of the tiles before it. That needs groups to start in order and keep running, as NVIDIA's
// do. Totals combine in a fixed tree, so the result does not depend on who finishes first: a
// group adds up the earlier tiles of its own block, then the earlier blocks.

export type ChainedProfile = { unroll: number; groupSize: number };

const vector = 4;
const kernels = { clear: 0, scan: 1 };

/** A slot is 64 bits, so that a value and the mark that it is there arrive together. */
const slotAddress = '.reg .b64 slot, both; .reg .b32 mark; mad.wide.u32 slot, %1, 8, %2;';

function post(slots: Memory, slot: Value, value: Value): void {
  const text = `{ ${slotAddress} mov.b64 both, {%0, 1}; st.relaxed.gpu.global.b64 [slot], both; }`;
  emit({
    kind: 'assembly',
    text,
    results: [],
    updates: [],
    args: [value.bitcast('u32'), slot],
    buffer: slots,
  });
}

function awaitPosted(slots: Memory, slot: Value, like: Value): Value {
  const attempt =
    'ld.relaxed.gpu.global.b64 both, [slot]; mov.b64 {bits, mark}, both; setp.eq.u32 empty, mark, 0;';
  const text = `{ ${slotAddress} .reg .b32 bits; .reg .pred empty; again: ${attempt} @empty bra again; mov.b32 %0, bits; }`;
  const bits = new Value('u32');
  emit({ kind: 'assembly', text, results: [bits], updates: [], args: [slot], buffer: slots });
  return bits.bitcast(like.type);
}

function buildScan(
  frame: Frame<ScanStage>,
  { unroll, groupSize }: ChainedProfile,
  slots: Memory,
): void {
  const { stage, groupId: tile, localId } = frame;
  const axis = stage.rank - 1;
  const monoid = monoidOf(stage);
  const team = teamOf(frame, groupSize, u32(Math.log2(groupSize)), true);
  const scan = teamScan(frame, monoid, team, unroll);
  const leading = Array.from({ length: axis }, () => u32(0));
  const runs = loadRuns(
    frame,
    team,
    { vector, unroll },
    leading,
    tile.mul(groupSize * vector * unroll),
  );
  const { before, all } = scan(runs.map(({ total }) => total));
  const own = all.reduce(monoid.join);
  when(localId.eq(0), () => post(slots, tile, own));

  const totalOf = (first: Value, count: Value): Value => {
    const carry = new Carry(monoid);
    loop(localId, count, groupSize, (i) => carry.absorb(awaitPosted(slots, first.add(i), own)));
    return scan([carry.joined(monoid.identity)]).all[0];
  };
  const blockSlots = frame.extra(0);
  const [block, place] = [tile.div(groupSize), tile.rem(groupSize)];
  const inBlock = totalOf(tile.sub(place), place);
  when(localId.eq(0).and(place.eq(groupSize - 1)), () =>
    post(slots, blockSlots.add(block), monoid.join(inBlock, own)),
  );
  const earlier = totalOf(blockSlots, block);

  let inTile = inBlock;
  for (const [i, { position, run, totals }] of runs.entries()) {
    const start = monoid.join(inTile, before[i]);
    const results = totals.map((total) => monoid.join(earlier, monoid.join(start, total)));
    when(position.lt(frame.dim(axis)), () => frame.write(stage.stores[0], run, results));
    inTile = monoid.join(inTile, all[i]);
  }
}

export const chainedScan: VendorTemplate<ScanStage, ChainedProfile> = {
  ...multiPass<ScanStage, ChainedProfile>({
    name: 'scan-chained',
    space: { unroll: [1, 2, 4, 8], groupSize: [32, 128, 256, 512] },
    compiled: ['unroll', 'groupSize'],
    invalid: ({ unroll, groupSize }, _stage, target) =>
      overLimits(groupSize, 4 * groupSize * unroll, target),
    defaultProfile: () => ({ unroll: 8, groupSize: 512 }),

    passes(_stage, { dims }, { unroll, groupSize }) {
      const tiles = ceilDiv(dims[dims.length - 1], groupSize * vector * unroll);
      const words = 2 * (tiles + ceilDiv(tiles, groupSize));
      return {
        scratch: [4 * words],
        passes: [
          { groups: ceilDiv(words, groupSize), extras: [words], variant: kernels.clear },
          { groups: tiles, extras: [tiles], variant: kernels.scan },
        ],
      };
    },

    build(frame, profile, variant) {
      const slots = frame.scratch(0, 'uint32', true);
      if (variant === kernels.scan) {
        buildScan(frame, profile, slots);
      } else {
        const word = frame.groupId.mul(profile.groupSize).add(frame.localId);
        when(word.lt(frame.extra(0)), () => store(slots, at(word), [u32(0)]));
      }
      return profile.groupSize;
    },
  }),
  accepts: (stage: Stage, { dims }) =>
    stage.kind === 'scan' &&
    !stage.initial &&
    dtypeInfo[scanDType(stage)].bytes === 4 &&
    dims.slice(0, -1).every((length) => length === 1),
  // A row that fits the cache is as fast in two passes.
  prefers: (stage, { dims }, target) =>
    dims[stage.rank - 1] >= 2 ** 23 &&
    suitsVectors(stage, stage.rank - 1) &&
    affordableCopies(stage.body, target) >= 32,
};
