import { emit, type Memory, type Type, typed, Value, type Variable } from '@lazuli/codegen';

// Every PTX instruction that the tensor-core templates use. In a warp, lane `4 * g + t` holds:
//   of A (16 x 8): (g, t), (g + 8, t), (g, t + 4), (g + 8, t + 4)
//   of B (8 x 8):  (t, g), (t + 4, g)
//   of D (16 x 8): (g, 2t), (g, 2t + 1), (g + 8, 2t), (g + 8, 2t + 1)

/**
 * The OpenCL compiler targets `sm_90`, which refuses `wgmma` and large shared arrays. Lines with
 * this prefix pass through it as comments, and `retarget` then brings them to life. The first build
 * is assembled too, and a register that is never written can crash the assembler: so no result may
 * come from a hidden line alone.
 */
const hidden = '// sm_90a: ';

export const needsRetargeting = (source: string): boolean => source.includes(hidden);

export function retarget(ptx: string): string {
  const revealed = ptx.replace(/\.target sm_90\b/, '.target sm_90a').replaceAll(hidden, '');
  // The assembler ignores `setmaxnreg` unless it knows how many registers a thread starts with.
  return ptx.includes('setmaxnreg')
    ? revealed.replace(/^\.reqntid.*/m, '$&\n.minnctapersm 1')
    : revealed;
}

const hopperOnly = (text: string): string => `\n${hidden}${text}\n`;

function assembly(
  text: string,
  types: Type[],
  updates: readonly Variable[],
  args: readonly Value[],
): Value[] {
  const results = types.map((type) => new Value(type));
  emit({ kind: 'assembly', text, results, updates: [...updates], args: [...args] });
  return results;
}

/** `{%0, %1}`, `{%2}` and so on, for operands of these lengths. */
function lists(...lengths: number[]): string[] {
  let next = 0;
  return lengths.map((length) => `{${Array.from({ length }, () => `%${next++}`).join(', ')}}`);
}

/** `a * b + c` for one warp. Float32 operands are `u32`, whose low 13 bits the hardware ignores. */
export function mma(
  shape: 'm16n8k8' | 'm8n8k4',
  a: Value[],
  b: Value[],
  c: readonly Value[],
): Value[] {
  const types = c[0].type === 'f64' ? 'f64.f64.f64.f64' : 'f32.tf32.tf32.f32';
  const operands = lists(c.length, a.length, b.length, c.length).join(', ');
  const text = `mma.sync.aligned.${shape}.row.col.${types} ${operands};`;
  return assembly(
    text,
    c.map(({ type }) => type),
    [],
    [...a, ...b, ...c],
  );
}

/** The address of a shared array, which may be larger than OpenCL's local memory. */
export function sharedArray(bytes: number): Value {
  const text = hopperOnly(`{ .shared .align 128 .b8 tiles[${bytes}]; mov.u32 %0, tiles; }`);
  return assembly(`mov.u32 %0, 0;${text}`, ['u32'], [], [])[0];
}

export function storeShared(address: Value, offset: number, value: Value): void {
  assembly(hopperOnly(`st.shared.b32 [%0 + ${offset}], %1;`), [], [], [address, value]);
}

export function loadShared(address: Value, offset: number): Value {
  return assembly(`ld.shared.b32 %0, [%1 + ${offset}];`, ['u32'], [], [address])[0];
}

export function loadSharedDoubles(address: Value, offset: number): Value[] {
  const text = `ld.shared.v2.f64 {%0, %1}, [%2 + ${offset}];`;
  return assembly(text, ['f64', 'f64'], [], [address]);
}

/** Two float32 values, each rounded to the nearest float16, in one word. */
export function toHalves(first: Value, second: Value): Value {
  return assembly('cvt.rn.f16x2.f32 %0, %2, %1;', ['u32'], [], [first, second])[0];
}

export function fromHalves(word: Value): Value[] {
  const text = '{ .reg .b16 a, b; mov.b32 {a, b}, %2; cvt.f32.f16 %0, a; cvt.f32.f16 %1, b; }';
  return assembly(text, ['f32', 'f32'], [], [word]);
}

export function largestInWarp(word: Value): Value {
  return assembly('redux.sync.max.u32 %0, %1, -1;', ['u32'], [], [word])[0];
}

/** An `mbarrier`, which ends a phase when `count` arrivals and all expected bytes have come. */
export function initBarrier(barrier: Value, count: number): void {
  assembly(hopperOnly(`mbarrier.init.shared::cta.b64 [%0], ${count};`), [], [], [barrier]);
}

export function arrive(barrier: Value): void {
  assembly(hopperOnly('mbarrier.arrive.shared::cta.b64 _, [%0];'), [], [], [barrier]);
}

/** Waits for the end of the phase with this parity. */
export function awaitBarrier(barrier: Value, parity: Value): void {
  const attempt = 'mbarrier.try_wait.parity.shared::cta.b64 over, [%0], %1;';
  assembly(
    hopperOnly(`{ .reg .pred over; again: ${attempt} @!over bra again; }`),
    [],
    [],
    [barrier, parity],
  );
}

/** Starts the copy engine on the bytes from a word of a buffer, and arrives at the barrier for them. */
export function copyToShared(
  to: Value,
  from: Memory,
  word: Value,
  bytes: number,
  barrier: Value,
): void {
  const text = [
    '{ .reg .u64 source; mad.wide.u32 source, %1, 4, %3;',
    `mbarrier.arrive.expect_tx.shared::cta.b64 _, [%2], ${bytes};`,
    `cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [source], ${bytes}, [%2]; }`,
  ].join(' ');
  emit({
    kind: 'assembly',
    text: hopperOnly(text),
    results: [],
    updates: [],
    args: [to, word, barrier],
    buffer: from,
  });
}

/** Makes this thread's shared stores visible to `wgmma`, once a barrier follows. */
export function publishShared(): void {
  assembly(hopperOnly('fence.proxy.async.shared::cta;'), [], [], []);
}

/**
 * The low word of the descriptor of an operand in shared memory, without swizzling. Each column has
 * two 16-byte chunks along k; a chunk's columns are neighbours, and its twin lies
 * `chunkBytes` further on. Adding 1 moves the matrix 16 bytes.
 */
export function matrixDescriptor(address: Value, chunkBytes: number): Value {
  return address
    .and(0x3ffff)
    .shr(4)
    .or((chunkBytes >> 4) << 16);
}

/** The high word: eight columns take 128 bytes. */
const descriptorHigh = 128 >> 4;

/** Keeps the compiler from computing these any later. */
export function settle(values: readonly Variable[]): void {
  assembly('', [], values, []);
}

/** Keeps the compiler from treating a buffer as constant, and so from delaying loads from it. */
export function keepLoadsInPlace(buffer: Memory): void {
  emit({ kind: 'assembly', text: '', results: [], updates: [], args: [], buffer });
}

/** Lane 0's value. It tells the assembler that the value belongs in a uniform register. */
export function uniform(value: Value): Value {
  return assembly('shfl.sync.idx.b32 %0, %1, 0, 31, -1;', ['u32'], [], [value])[0];
}

/** Moves registers between the warpgroups of a group. Every thread of a warpgroup must call it. */
export function setRegisters(change: 'inc' | 'dec', count: number): void {
  assembly(hopperOnly(`setmaxnreg.${change}.sync.aligned.u32 ${count};`), [], [], []);
}

export function exit(): void {
  assembly('exit;', [], [], []);
}

/** Comes before a batch of `wgmma`, after the registers that it uses were written. */
export function beginBatch(sums: readonly Variable[]): void {
  assembly(hopperOnly('wgmma.fence.sync.aligned;'), [], sums, []);
}

/** Starts `sums = a * B`, or `+=`, for four warps with 16 rows each. */
export function wgmma(
  sums: readonly Variable[],
  a: readonly Value[],
  descriptor: Value,
  adds: boolean,
): void {
  const [d, fragment] = lists(sums.length, a.length);
  const name = `wgmma.mma_async.sync.aligned.m64n${2 * sums.length}k8.f32.tf32.tf32`;
  const whole = `.reg .b64 b; mov.b64 b, {%${sums.length + a.length}, ${descriptorHigh}};`;
  const text = `{ ${whole} ${name} ${d}, ${fragment}, b, ${+adds}, 1, 1; }`;
  assembly(hopperOnly(text), [], sums, [...a, descriptor]);
}

/** The same for 16 steps of float16, with both operands in shared memory. */
export function wgmmaOfHalves(sums: readonly Variable[], a: Value, b: Value, adds: boolean): void {
  const name = `wgmma.mma_async.sync.aligned.m64n${2 * sums.length}k16.f32.f16.f16`;
  const whole = ['a', 'b'].map(
    (side, i) => `.reg .b64 ${side}; mov.b64 ${side}, {%${sums.length + i}, ${descriptorHigh}};`,
  );
  const text = `{ ${whole.join(' ')} ${name} ${lists(sums.length)}, a, b, ${+adds}, 1, 1, 0, 0; }`;
  assembly(hopperOnly(text), [], sums, [a, b]);
}

export function commitBatch(): void {
  assembly(hopperOnly('wgmma.commit_group.sync.aligned;'), [], [], []);
}

/** Waits for all but the `later` last batches. Naming the sums keeps them from being read earlier. */
export function awaitBatch(sums: readonly Variable[], later = 0): void {
  assembly(hopperOnly(`wgmma.wait_group.sync.aligned ${later};`), [], sums, []);
}

/** A barrier for this many threads, which tells each whether the condition held for any. */
export function anyInGroup(condition: Value, threads: number): Value {
  const text = `{ .reg .pred p; setp.ne.u32 p, %1, 0; bar.red.or.pred p, 1, ${threads}, p; selp.u32 %0, 1, 0, p; }`;
  return assembly(text, ['u32'], [], [condition.select(typed('u32', 1), 0)])[0].ne(0);
}
