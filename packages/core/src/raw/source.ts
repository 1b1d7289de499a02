import type { Kernel } from '../backend/interface.ts';
import type { RawCompiler, RawSignature } from '../backend/raw.ts';
import { bytesOf, type DType, dtypeInfo } from '../dtype.ts';
import { DeviceError } from '../errors.ts';
import type { Job } from './job.ts';

/** A user's code in one language. */
export interface RawCode {
  /** The statements that each thread runs. */
  readonly body: string;
  /** Functions and declarations that go before the kernel. */
  readonly helpers?: string;
}

/** The threads of one workgroup, and whether those past the edge of the work run too. */
export interface Group {
  readonly rows: number;
  readonly columns: number;
  readonly whole: boolean;
}

/** A value that is passed as argument words, under the name that the code knows it by. */
interface Constant {
  readonly name: string;
  readonly dtype: DType;
  readonly value: number | bigint;
}

const int = (name: string, value: number): Constant => ({ name, dtype: 'int32', value });

export function constantsOf(job: Job, group: Group): Constant[] {
  const prefix = job.elements ? 'lz_' : '';
  return [
    int('rows', job.rows),
    int('columns', job.columns),
    int('lz_group_columns', group.columns),
    int('lz_groups_across', Math.ceil(job.columns / group.columns)),
    ...job.scalars,
    ...job.arrays.flatMap(({ name, view }) => [
      int(`${prefix}${name}_offset`, view.offset),
      int(`${prefix}${name}_size`, view.size),
      ...view.shape.map((length, axis) => int(`${prefix}${name}_shape${axis}`, length)),
      ...view.strides.map((stride, axis) => int(`${prefix}${name}_stride${axis}`, stride)),
    ]),
  ];
}

export function wordsOf({ dtype, value }: Constant): number[] {
  if (dtypeInfo[dtype].bytes < 4 || dtype === 'int32') return [Number(value)];
  const data = new dtypeInfo[dtype].array(1);
  data[0] = value as never;
  return [...new Uint32Array(bytesOf(data).buffer)];
}

/** The statements before and after a body that sees single elements. */
function elementAccess(raw: RawCompiler<unknown>, { arrays }: Job): [string[], string[]] {
  const [{ name: first, view }] = arrays;
  const last = view.shape.length - 1;
  const loads = [raw.declare(`lz_rest${last}`, 'int32', 'i', false)];
  for (let axis = last; axis > 0; axis--) {
    const quotient = `lz_rest${axis} / lz_${first}_shape${axis}`;
    loads.push(raw.declare(`lz_rest${axis - 1}`, 'int32', quotient, false));
  }
  const stores: string[] = [];
  for (const { name, dtype, written } of arrays) {
    const steps = view.shape.map((_, axis) => {
      const index = axis === 0 ? 'lz_rest0' : `(lz_rest${axis} % lz_${first}_shape${axis})`;
      return ` + ${index} * lz_${name}_stride${axis}`;
    });
    const element = `lz_${name}_data[lz_${name}_offset${steps.join('')}]`;
    loads.push(raw.declare(name, dtype, element, written));
    if (written) stores.push(`${element} = ${name};`);
  }
  return [loads, stores];
}

export interface RawSource {
  readonly text: string;
  readonly signature: RawSignature;
  /** For each line of `text` that the user wrote, from 0: which of theirs it is. */
  readonly origins: ReadonlyMap<number, string>;
}

const linesOf = (text: string): string[] => text.split(/\r\n|\r|\n/);

/** Puts the frame round the user's code, which is copied as it stands. */
export function sourceOf(
  raw: RawCompiler<unknown>,
  code: RawCode,
  job: Job,
  group: Group,
): RawSource {
  let words = 0;
  const constants = constantsOf(job, group).map((constant) => {
    const { name, dtype } = constant;
    const line = raw.declare(name, dtype, raw.word(words, dtype), false);
    words += wordsOf(constant).length;
    return line;
  });
  const groupSize = group.rows * group.columns;
  const buffers = job.arrays.map(({ name, dtype, written }) => ({
    name: job.elements ? `lz_${name}_data` : name,
    dtype,
    written,
  }));
  const signature = { buffers, words, groupSize };
  const [loads, stores] = job.elements ? elementAccess(raw, job) : [[], []];
  const row = `group_id / lz_groups_across * (${groupSize} / lz_group_columns) + local_id / lz_group_columns`;
  const column = 'group_id % lz_groups_across * lz_group_columns + local_id % lz_group_columns';

  const parts: string[] = [];
  const origins = new Map<number, string>();
  const addOwn = (part: string, text: string): void => {
    const before = linesOf(parts.join('\n')).length;
    for (const [i, line] of linesOf(text).entries()) {
      origins.set(before + i, `line ${i + 1} of the ${raw.language} ${part}:\n${line}`);
    }
    parts.push(text);
  };
  parts.push(raw.header);
  if (code.helpers) addOwn('helpers', code.helpers);
  parts.push(
    '',
    raw.open(signature),
    ...constants,
    raw.declare('count', 'int32', 'rows * columns', false),
    raw.declare('i', 'int32', row, false),
    raw.declare('j', 'int32', column, false),
    // An index wraps round to a negative one only past the edge.
    group.whole ? '' : 'if (i < 0 || j < 0 || i >= rows || j >= columns) { return; }',
    ...loads,
  );
  // No block goes round it: OpenCL allows local memory only in a kernel's outermost one.
  addOwn('source', code.body);
  parts.push('', ...stores, '}', '');
  return { text: parts.join('\n'), signature, origins };
}

/** The same kernel, but a failed build names the user's own line before the log. */
export function withOwnLines(kernel: Kernel, label: string, { origins }: RawSource): Kernel {
  const explain = (cause: unknown): never => {
    if (!(cause instanceof DeviceError)) throw cause;
    // Every compiler gives a place as `:line:column`, on the line that says `error`.
    const [, line] = /^(?=.*error).*?:(\d+):\d+/im.exec(cause.message) ?? [];
    const origin = origins.get(Number(line) - 1);
    const place = origin ? `, at ${origin}` : '.';
    throw new DeviceError(`${label} did not compile${place}\n\n${cause.message}`, { cause });
  };
  const guarded = (build: () => void) => (): void => {
    try {
      build();
    } catch (error) {
      explain(error);
    }
  };
  const buildAsync = kernel.buildAsync?.bind(kernel);
  return {
    source: kernel.source,
    get built() {
      return kernel.built;
    },
    build: guarded(() => kernel.build()),
    rebuild: guarded(() => (kernel.rebuild ? kernel.rebuild() : kernel.build())),
    buildAsync: buildAsync && (() => buildAsync().catch(explain)),
  };
}
