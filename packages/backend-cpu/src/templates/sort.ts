import { resolveProfile, type Tunable } from '@lazuli/codegen';
import { dtypeInfo, type PreparedStage, type SortStage } from '@lazuli/core/backend';
import type { Block } from '../runtime/heap.ts';
import { type CpuTarget, type Job, type Machine, WORKSPACE_BYTES } from '../runtime/machine.ts';
import { add, type Code, type Expression, least, less, mul, op, sub } from '../wasm/code.ts';
import { powerOfTwo, powersOfTwo } from './costs.ts';
import { GROUP, Network } from './network.ts';
import { Radix } from './radix.ts';
import { prepareRanks, selects } from './ranks.ts';
import { type Arguments, Routine } from './routine.ts';
import { positionWords, valueWords } from './sort-words.ts';

export type SortProfile = {
  /** Bits of the key that each pass sorts by. */
  readonly bits: number;
  /** Pieces of each row, which threads share. A row too long for a workspace has at least 2. */
  readonly pieces: number;
};

/** Rows of records up to this long are sorted by comparing every pair. */
const FEW = 160;
const TABLE_BYTES = 2 ** 16;
/** The tables of pieces may have this many entries, even if the rows have fewer elements. */
const SPARE = 2 ** 20;
/** Two copies of such a row's records fit in a workspace. */
const WORKSPACE_ROW = WORKSPACE_BYTES / 64;

const common = ['source', 'offset', 'result', 'resultOffset', 'length', 'flip', 'bits'] as const;
const rowNames = [...common, 'rows', 'strip', 'padded'] as const;
const pieceNames = [...common, 'pieces', 'pieceLength', 'shift', 'from', 'to', 'counts'] as const;

function setUp(args: Arguments<(typeof common)[number]>, stage: SortStage) {
  const radix = new Radix(args.code, stage.buffers[0].dtype, stage.positions);
  const start = (row: Expression): Expression => mul(row, args.word('length'));
  return {
    radix,
    size: args.code.hoist('i32', op('i32.shl', 1, args.word('bits'))),
    sourceOf: (row: Expression, at: Expression = 0) =>
      args.code.let(
        add(args.buffer('source'), mul(add(args.word('offset'), add(start(row), at)), radix.bytes)),
      ),
    resultOf: (row: Expression) =>
      add(
        args.buffer('result'),
        mul(add(args.word('resultOffset'), start(row)), radix.resultBytes),
      ),
  };
}

type RowArguments = Arguments<(typeof rowNames)[number]>;

function stripOf({ code, word }: RowArguments, unit: string): [Expression, Expression] {
  const first = code.let(mul(unit, word('strip')));
  return [first, code.let(least(add(first, word('strip')), word('rows')))];
}

/** Sorts whole rows with a network. Any number of `registers` over a group gives the same code. */
function exchangeRows(args: RowArguments, unit: string, stage: SortStage, registers: number): void {
  const { code, word, workspace } = args;
  const { radix, sourceOf, resultOf } = setUp(args, stage);
  const [length, flip, padded] = [word('length'), word('flip'), word('padded')];
  const [first, end] = stripOf(args, unit);
  // Results gather in the workspace, where each row's padding can spill into the next row's place.
  // V8 would repeat the whole network in every branch that guarded a store.
  const results = code.let(add(workspace, padded));
  const result = code.variable('i32', results);
  code.loop(first, end, 1, (row) => {
    const own = { source: sourceOf(row), result: result.get, length, flip };
    const words = (stage.positions ? positionWords : valueWords)(code, stage.buffers[0].dtype, own);
    const network = new Network(code, words);
    if (registers <= GROUP) network.inRegisters(words, registers);
    else network.inMemory(words, workspace, mul(length, words.bytes), padded);
    words.finish?.();
    result.set(add(result.get, mul(length, radix.resultBytes)));
  });
  copyWords(code, results, code.let(resultOf(first)), code.let(sub(result.get, results)));
}

/** `memory.copy` moves shared memory a word at a time. */
function copyWords(code: Code, from: Expression, to: Expression, bytes: Expression): void {
  const copy = (type: string) => (i: string) =>
    code.emit(op(`${type}.store`, add(to, i), op(`${type}.load`, add(from, i))));
  const whole = code.let(op('i32.and', bytes, -16));
  code.loop(0, whole, 16, copy('v128'));
  code.loop(whole, bytes, 4, copy('i32'));
}

/** Sorts whole rows of records in the workspace. */
function sortRows(args: RowArguments, unit: string, stage: SortStage): void {
  const { code, word, workspace: table } = args;
  const { radix, size, sourceOf, resultOf } = setUp(args, stage);
  const count = word('length');
  code.loop(...stripOf(args, unit), 1, (row) => {
    const from = code.variable('i32', add(table, TABLE_BYTES));
    const records = { address: from.get, count };
    radix.encode(sourceOf(row), records, 0, word('flip'));
    const byDigits = (): void => {
      const to = code.variable('i32', add(from.get, mul(add(count, 4), 2 * radix.bytes)));
      code.loop(0, 8 * radix.bytes, word('bits'), (shift) => {
        const digit = { shift, size };
        const move = (start: Expression, what: 'record' | 'result', bytes: number): void => {
          const next = code.variable('i32', start);
          code.loop(table, add(table, mul(size, 4)), 4, (entry) => {
            const taken = code.let(mul(op('i32.load', entry), bytes));
            code.emit(op('i32.store', entry, next.get));
            next.set(add(next.get, taken));
          });
          radix.move(records, digit, table, what);
        };
        radix.count(records, digit, table);
        code.when(
          less(add(shift, word('bits')), 8 * radix.bytes),
          () => move(to.get, 'record', 2 * radix.bytes),
          () => move(resultOf(row), 'result', radix.resultBytes),
        );
        const spent = code.let(from.get);
        from.set(to.get);
        to.set(spent);
      });
    };
    code.when(less(FEW, count), byDigits, () =>
      radix.rank(records, table, code.let(resultOf(row))),
    );
  });
}

/** One half of a pass over a piece of a long row. The first count also makes the records. */
function sortPiece(
  args: Arguments<(typeof pieceNames)[number]>,
  unit: string,
  stage: SortStage,
  half: 'count' | 'move',
): void {
  const { code, word, buffer, workspace } = args;
  const { radix, size, sourceOf, resultOf } = setUp(args, stage);
  const row = code.let(op('i32.div_u', unit, word('pieces')));
  const piece = code.let(sub(unit, mul(row, word('pieces'))));
  const start = code.let(mul(piece, word('pieceLength')));
  const recordsOf = (name: 'from' | 'to', from: Expression): Expression =>
    code.let(add(buffer(name), mul(mul(from, word('pieceLength')), 2 * radix.bytes)));
  const count = code.let(least(word('pieceLength'), sub(word('length'), start)));
  const records = { address: recordsOf('from', unit), count };
  const digit = { shift: word('shift'), size };
  const tableOf = (which: Expression): Expression =>
    code.let(add(buffer('counts'), mul(mul(which, size), 4)));
  if (half === 'count') {
    code.when(op('i32.eqz', digit.shift), () =>
      radix.encode(sourceOf(row, start), records, start, word('flip')),
    );
    radix.count(records, digit, tableOf(unit));
    return;
  }
  const firstUnit = code.let(sub(unit, piece));
  const move = (first: Expression, what: 'record' | 'result', bytes: number): void => {
    // A value's records go after those of lower values, and after its own from earlier pieces.
    const next = code.variable('i32', first);
    code.loop(0, mul(size, 4), 4, (entry) =>
      code.loop(0, word('pieces'), 1, (other) => {
        code.when(op('i32.eq', other, piece), () =>
          code.emit(op('i32.store', add(workspace, entry), next.get)),
        );
        const taken = op('i32.load', add(tableOf(add(firstUnit, other)), entry));
        next.set(add(next.get, mul(taken, bytes)));
      }),
    );
    radix.move(records, digit, workspace, what);
  };
  code.when(
    less(add(digit.shift, word('bits')), 8 * radix.bytes),
    () => move(recordsOf('to', firstUnit), 'record', 2 * radix.bytes),
    () => move(resultOf(row), 'result', radix.resultBytes),
  );
}

/** The cycles that one thread takes over a row, and its bytes in a network if that is fastest. */
function costOfRow({ buffers, positions }: SortStage, length: number) {
  const { bytes, kind } = dtypeInfo[buffers[0].dtype];
  const records = length * bytes * Math.min(2 + length / 25 + 8 / length, 4 + 600 / length);
  const padded = powerOfTwo(length, 4, 2 ** 30) * (positions ? 8 : bytes);
  // There is no instruction for the lesser of two 64-bit integers.
  const slowness = bytes === 8 && kind !== 'float' ? 1.5 : 1;
  const network = slowness * padded * (0.7 + Math.log2(padded / 4) ** 2 / 60);
  // No lane holds a 64-bit key and a position.
  const usesNetwork = network < records && !(positions && bytes === 8);
  return usesNetwork ? { cycles: network, padded } : { cycles: records, padded: 0 };
}

export const sortTemplate: Tunable<SortStage, SortProfile, CpuTarget> = {
  name: 'cpu-sort',
  space: { bits: [4, 6, 8, 11, 13], pieces: powersOfTwo(1, 128) },
  invalid: () => undefined,
  defaultProfile(_stage, { dims: [rows, length] }, { threads }) {
    const shared = length > WORKSPACE_ROW || (rows < threads && length >= 2 ** 15);
    const pieces = shared ? powerOfTwo(Math.min((4 * threads) / rows, length / 8192), 2, 128) : 1;
    // More bits save a pass, but outside the cache they write to too many pages at once.
    return { bits: length >= 2048 && length <= 2 ** 14 ? 11 : 8, pieces };
  },
};

export function prepareSort(machine: Machine, stage: SortStage): PreparedStage<Block> {
  const { bytes } = dtypeInfo[stage.buffers[0].dtype];
  const whole = new Routine(machine, 2, rowNames, (args, unit) => sortRows(args, unit, stage));
  const networks = powersOfTwo(1, 2 * GROUP).map(
    (count) =>
      new Routine(machine, 2, rowNames, (args, unit) => exchangeRows(args, unit, stage, count)),
  );
  const halves = (['count', 'move'] as const).map(
    (half) =>
      new Routine(machine, 5, pieceNames, (args, unit) => sortPiece(args, unit, stage, half)),
  );
  const search = prepareRanks(machine, stage.buffers[0].dtype);
  return (problem, forced) => {
    const { name } = sortTemplate;
    const profile = resolveProfile(sortTemplate, stage, problem, machine, forced);
    if (selects(problem)) return search(name, profile, problem);
    const { bits } = profile;
    const [rows, length] = problem.dims;
    const [[offset, resultOffset], [flip]] = [problem.offsets, problem.scalars];
    const values = { source: 0, offset, result: 1, resultOffset, length, flip, bits };
    // Each piece has a table, and a tuned profile also meets more rows than it was timed on.
    const wanted = Math.min(profile.pieces, Math.floor(Math.max(length, SPARE / rows) / 2 ** bits));
    if (wanted <= 1 && length <= WORKSPACE_ROW) {
      const strip = Math.ceil(1024 / length);
      const units = Math.ceil(rows / strip);
      const { cycles, padded } = costOfRow(stage, length);
      const routine = padded ? networks[Math.log2(Math.min(padded / 16, 2 * GROUP))] : whole;
      const own = { ...values, rows, strip, padded };
      const job = routine.job(name, profile, own, units, rows * cycles);
      return { scratch: [], launches: [job] };
    }
    const passes = Math.ceil((8 * bytes) / bits);
    const work = 8 * rows * length;
    const pieceLength = 4 * Math.ceil(length / (4 * Math.max(wanted, 2)));
    const pieces = Math.ceil(length / pieceLength);
    const launches: Job[] = [];
    for (let pass = 0; pass < passes; pass++) {
      const [from, to] = pass % 2 === 0 ? [2, 3] : [3, 2];
      const own = { ...values, pieces, pieceLength, shift: pass * bits, from, to, counts: 4 };
      launches.push(...halves.map((half) => half.job(name, profile, own, rows * pieces, work)));
    }
    const records = rows * pieces * pieceLength * 2 * bytes;
    return { scratch: [records, records, rows * pieces * 4 * 2 ** bits], launches };
  };
}
