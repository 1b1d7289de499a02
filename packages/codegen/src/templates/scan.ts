import { dtypeInfo, type ScanStage } from '@lazuli/core/backend';
import type { Target } from '../driver.ts';
import { constant, load, loop, store, type Value, when } from '../ir/index.ts';
import { teamOf } from './fold.ts';
import { at, type Frame } from './frame.ts';
import { multiPass } from './passes.ts';
import { Carry, loadRuns, monoidOf, scanDType, teamScan } from './scan-parts.ts';
import {
  affordableCopies,
  ceilDiv,
  ceilPowerOfTwo,
  clamp,
  groupSizeFor,
  groupSizes,
  overLimits,
  perStage,
  product,
  suitsVectors,
} from './template.ts';

// A team walks its part of a row a tile at a time. When rows are split, a first pass totals each
// part, and each team of the second starts from the totals of the parts before its own.

export type ScanProfile = {
  /** Neighbouring elements that a thread totals by itself. */
  vector: number;
  /** Vectors that a thread loads before it uses any. */
  unroll: number;
  groupSize: number;
  /** Threads that share each row; 0 picks by shape. */
  team: number;
  /** Groups that share each row; 0 picks by shape. */
  splits: number;
};

const kernels = { whole: 0, totals: 1, parts: 2 };

/** Whether neighbours in memory belong to neighbouring rows, as when columns are summed. */
const isAcross = ({ accesses, stores, rank }: ScanStage): boolean =>
  accesses[stores[0]].steps[rank - 2] === 'unit';

function build(frame: Frame<ScanStage>, profile: ScanProfile, variant: number): number {
  const { vector, unroll, groupSize } = profile;
  const { stage } = frame;
  const axis = stage.rank - 1;
  const monoid = monoidOf(stage);
  const [rows, rowGroups, partLength] = [frame.extra(0), frame.extra(2), frame.extra(3)];
  const team = teamOf(frame, groupSize, frame.extra(1), !isAcross(stage));
  const scan = teamScan(frame, monoid, team, unroll);
  const length = frame.dim(axis);

  const turn = frame.groupId.div(rowGroups);
  // The first pass goes backwards, so the second finds its first parts still in the cache.
  const part = variant === kernels.totals ? frame.extra(4).sub(turn) : turn;
  const row = frame.groupId.sub(turn.mul(rowGroups)).mul(team.count).add(team.index);
  const ownRow = row.min(rows.sub(1));
  const leading = frame.unravel(ownRow, 0, axis);
  const isFirst = team.member.eq(0).and(row.lt(rows));
  const totalOf = (which: Value): Value => at(which.mul(rows).add(ownRow));

  const loadTile = (start: Value) => loadRuns(frame, team, profile, leading, start);
  const start = part.mul(partLength);
  const eachTile = (body: (start: Value) => void): void =>
    loop(start, start.add(partLength).min(length), team.size.mul(vector * unroll), body);
  const teamTotal = (collect: (own: Carry) => void): Value => {
    const own = new Carry(monoid);
    collect(own);
    return scan([own.joined(monoid.identity)]).all[0];
  };

  if (variant === kernels.totals) {
    const tileTotal = (first: Value): Value =>
      loadTile(first)
        .map(({ total }) => total)
        .reduce(monoid.join);
    const total = teamTotal((own) => eachTile((first) => own.absorb(tileTotal(first))));
    when(isFirst, () => store(frame.scratch(0, scanDType(stage), true), totalOf(part), [total]));
    return groupSize;
  }

  const [target] = stage.stores;
  const carry = new Carry(monoid);
  if (variant === kernels.parts) {
    const totals = frame.scratch(0, scanDType(stage), false);
    carry.absorb(
      teamTotal((own) =>
        loop(team.member, part, team.size, (i) => own.absorb(load(totals, totalOf(i))[0])),
      ),
    );
  }
  if (stage.initial) {
    const address = frame.address(target, leading).sub(frame.stride(target, axis));
    const identity = constant(monoid.identity.type, stage.op === 'sum' ? 0 : 1);
    when(isFirst.and(part.eq(0)), () => store(frame.memory(target, true), at(address), [identity]));
  }
  eachTile((first) => {
    const runs = loadTile(first);
    const { before, all } = scan(runs.map(({ total }) => total));
    for (const [i, { position, run, totals }] of runs.entries()) {
      const results = totals.map((total) => carry.joined(monoid.join(before[i], total)));
      when(position.lt(length).and(row.lt(rows)), () => frame.write(target, run, results));
      carry.absorb(all[i]);
    }
  });
  return groupSize;
}

function invalid({ unroll, groupSize, team }: ScanProfile, stage: ScanStage, target: Target) {
  if (team > groupSize) return 'team cannot exceed groupSize';
  return overLimits(groupSize, groupSize * unroll * dtypeInfo[scanDType(stage)].bytes, target);
}

const standard = perStage((stage: ScanStage, target): ScanProfile => {
  const cpu = target.type === 'cpu';
  const copies = affordableCopies(stage.body, target);
  const wide = cpu || isAcross(stage) || suitsVectors(stage, stage.rank - 1);
  const vector = wide && copies >= 4 ? 4 : 2;
  const groupSize = groupSizeFor(target, cpu ? 16 : 256);
  const profile = { vector, unroll: 1, groupSize, team: 0, splits: 0 };
  const unrolled = (cpu ? [] : [4, 2]).map((unroll) => ({ ...profile, unroll }));
  return (
    unrolled.find((own) => own.unroll * vector <= copies && !invalid(own, stage, target)) ?? profile
  );
});

function teamFor(stage: ScanStage, rows: number, runs: number, groupSize: number, target: Target) {
  if (target.type === 'cpu') return 1;
  const toFillDevice = (target.computeUnits * 2048) / rows;
  // Along a row, a team is what coalesces the loads; across rows, the teams beside it are.
  const wanted = isAcross(stage)
    ? Math.min(toFillDevice, groupSize / Math.min(ceilPowerOfTwo(rows), 32))
    : Math.max(toFillDevice, 32);
  return clamp(ceilPowerOfTwo(Math.min(wanted, runs)), 1, groupSize);
}

export const scan = multiPass<ScanStage, ScanProfile>({
  name: 'scan',
  space: {
    vector: [1, 2, 4],
    unroll: [1, 2, 4, 8],
    groupSize: groupSizes,
    team: [0, 1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024],
    splits: [0, 1, 2, 3, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096],
  },
  compiled: ['vector', 'unroll', 'groupSize'],
  invalid,
  defaultProfile(stage, { dims }, target) {
    const profile = standard(stage, target);
    // On a CPU, threads with no row of their own take as long as the others.
    if (target.type === 'cpu' && product(dims, 0, stage.rank - 1) < profile.groupSize)
      return { ...profile, groupSize: 1 };
    return dims[stage.rank - 1] <= 128 ? { ...profile, unroll: 1 } : profile;
  },

  passes(stage, { dims }, profile, target) {
    const { vector, unroll, groupSize } = profile;
    const rows = product(dims, 0, stage.rank - 1);
    const runs = ceilDiv(dims[stage.rank - 1], vector * unroll);
    const team = profile.team || teamFor(stage, rows, runs, groupSize, target);
    const rowGroups = ceilDiv(rows, groupSize / team);
    const steps = ceilDiv(runs, team);
    const [groupsPerUnit, leastSteps] = target.type === 'cpu' ? [4, 4096] : [16, 2];
    const toFillDevice = Math.floor((target.computeUnits * groupsPerUnit) / rowGroups);
    // Splitting reads everything twice, so it must bring many more groups.
    const useful = Math.min(toFillDevice, Math.floor(steps / leastSteps), 64 * team);
    const stepsPerPart = ceilDiv(steps, profile.splits || (useful >= 5 ? useful : 1));
    const parts = ceilDiv(steps, stepsPerPart);
    const partLength = stepsPerPart * team * vector * unroll;
    const extras = [rows, Math.log2(team), rowGroups, partLength, parts - 2];
    if (parts === 1)
      return { scratch: [], passes: [{ groups: rowGroups, extras, variant: kernels.whole }] };
    return {
      scratch: [(parts - 1) * rows * dtypeInfo[scanDType(stage)].bytes],
      passes: [
        { groups: rowGroups * (parts - 1), extras, variant: kernels.totals },
        { groups: rowGroups * parts, extras, variant: kernels.parts },
      ],
    };
  },
  build,
});
