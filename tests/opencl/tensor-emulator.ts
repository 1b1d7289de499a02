// A device that runs kernels in JavaScript, thread by thread, with the PTX instructions of the
// tensor-core templates as NVIDIA's documents describe them.
import { catalogOf, type Driver, type KernelIR, type Memory } from '@lazuli/codegen';
import { createDevice, dtypeInfo, type Kernel } from '@lazuli/core/backend';
import { chainedScan } from '../../packages/backend-opencl/src/chained-scan.ts';
import {
  type TensorFeatures,
  tensorTemplates,
} from '../../packages/backend-opencl/src/tensor/templates.ts';
import { translator } from '../codegen/math-compile.ts';

const word = new Uint32Array(1);
const float = new Float32Array(word.buffer);

function tf32(bits: number) {
  word[0] = bits & 0xffffe000;
  return float[0];
}

const halves = Float32Array.from({ length: 65536 }, (_, bits) => {
  const [sign, exponent, fraction] = [bits & 0x8000 ? -1 : 1, (bits >> 10) & 31, bits & 1023];
  if (exponent === 31) return fraction ? Number.NaN : sign * Infinity;
  return sign * (exponent ? 1024 + fraction : 2 * fraction) * 2 ** (exponent - 25);
});
const fromHalf = (bits: number) => halves[bits];

/** Rounds to nearest, and ties to even. */
function toHalf(value: number) {
  const size = Math.abs(value);
  if (!(size < 65520)) return Number.isNaN(value) ? 0x7fff : value < 0 ? 0xfc00 : 0x7c00;
  const exponent = Math.max(Math.floor(Math.log2(size)), -14);
  const units = size * 2 ** (10 - exponent);
  const rounded = units % 1 === 0.5 ? 2 * Math.round(units / 2) : Math.round(units);
  return (value < 0 ? 0x8000 : 0) + ((exponent + 14) << 10) + rounded;
}

/** Tensor cores round their float32 sums toward zero. */
function truncate(value: number) {
  float[0] = value;
  if (Math.abs(float[0]) > Math.abs(value) && Number.isFinite(float[0])) word[0]--;
  return float[0];
}

/** The operands that every thread of the group gave one instruction. */
type Posted = number[][];

/** One thread's part of `D = A * B + C`. */
function product(
  thread: number,
  posted: Posted,
  c: number[],
  depth: number,
  b: (k: number, column: number) => number,
) {
  const [warp, g, t] = [thread & ~31, (thread & 31) >> 2, thread & 3];
  return c.map((sum, i) => {
    const column = 8 * (i >> 2) + 2 * t + (i & 1);
    for (let k = 0; k < depth; k++) {
      sum += posted[warp + 4 * g + (k & 3)][((i >> 1) & 1) + 2 * (k >> 2)] * b(k, column);
    }
    return sum;
  });
}

class Group {
  private posted: Posted = [];
  private readonly barriers = new Map<number, { count: number; pending: number; phase: number }>();
  private shared = new Uint32Array(0);

  /** Yields wherever all threads must have arrived. */
  *assembly(
    thread: number,
    text: string,
    results: number,
    operands: number[],
    buffer?: Uint32Array,
  ) {
    const numbers = (text.match(/\d+/g) ?? []).map(Number);
    if (text.includes('.b8 tiles')) {
      if (thread === 0)
        this.shared = new Uint32Array(Number(/\[(\d+)\]/.exec(text)?.[1]) / 4 + 256).fill(
          0x7fc00000,
        );
      yield;
      return [1024];
    }
    if (text.includes('st.shared.b32')) {
      const index = (operands[0] + Number(/\+ (\d+)\]/.exec(text)?.[1])) / 4;
      if (!(index in this.shared)) throw new Error('A store left the shared array');
      this.shared[index] = operands[1];
      return [];
    }
    if (text.includes('ld.shared')) {
      const byte = operands[0] + (numbers.at(-1) as number);
      const Words = text.includes('f64') ? Float64Array : Uint32Array;
      return [...new Words(this.shared.buffer, byte, results)];
    }
    if (text.includes('cvt.rn.f16x2')) return [toHalf(operands[0]) + 65536 * toHalf(operands[1])];
    if (text.includes('cvt.f32.f16'))
      return [operands[0] & 0xffff, operands[0] >>> 16].map(fromHalf);
    if (text.includes('redux.sync.max')) {
      const warp = thread & ~31;
      return yield* this.together(thread, operands, (all) => [
        Math.max(...all.slice(warp, warp + 32).flat()),
      ]);
    }
    if (buffer && text.includes('st.relaxed')) {
      buffer.set([operands[0], 1], 2 * operands[1]);
      return [];
    }
    if (buffer && text.includes('ld.relaxed')) {
      // Groups run here one after another.
      if (buffer[2 * operands[0] + 1] !== 1)
        throw new Error('A wait would hang, or read a stale slot');
      return [buffer[2 * operands[0]]];
    }
    if (text.includes('mbarrier.init')) {
      const count = numbers.at(-1) as number;
      this.barriers.set(operands[0], { count, pending: count, phase: 0 });
      return [];
    }
    if (text.includes('cp.async.bulk')) {
      const [to, word, barrier] = operands;
      const length = (numbers.at(-2) as number) / 4;
      if (!buffer) throw new Error('A copy has no buffer');
      this.shared.set(new Uint32Array(buffer.buffer, 4 * word, length), to / 4);
      return this.arrive(barrier);
    }
    if (text.includes('mbarrier.arrive')) return this.arrive(operands[0]);
    if (text.includes('mbarrier.try_wait')) {
      for (let turns = 0; this.barrier(operands[0]).phase % 2 === operands[1]; turns++) {
        if (turns > 1000) throw new Error('A wait would hang');
        yield;
      }
      return [];
    }
    if (/^$|fence|_group|setmaxnreg/.test(text)) return operands;
    if (text.includes('shfl.sync.idx')) {
      return yield* this.together(thread, operands, (all) => all[thread & ~31]);
    }
    if (text.includes('bar.red.or')) {
      const threads = Number(/, (\d+), p;/.exec(text)?.[1]);
      return yield* this.together(thread, operands, (all) => [
        +all.slice(0, threads).some(([flag]) => flag),
      ]);
    }
    if (text.includes('.f16.f16')) {
      const [a, b] = operands.slice(-2).map((low) => this.matrix(text, low));
      const half = (word: number, k: number) => fromHalf((word >>> (16 * (k & 1))) & 0xffff);
      return operands.slice(0, -2).map((before, i) => {
        const row = 16 * ((thread >> 5) & 3) + ((thread & 31) >> 2) + 4 * (i & 2);
        const column = 8 * (i >> 2) + 2 * (thread & 3) + (i & 1);
        let sum = numbers.at(-5) ? before : 0;
        for (let k = 0; k < 16; k++) sum += half(a(k >> 1, row), k) * half(b(k >> 1, column), k);
        return truncate(sum);
      });
    }
    if (text.includes('wgmma.mma_async')) {
      const count = operands.length - 5;
      const words = this.matrix(text, operands[count + 4]);
      const b = (k: number, n: number) => tf32(words(k, n));
      const c = operands.slice(0, count).map((sum) => (numbers.at(-3) ? sum : 0));
      const a = operands.slice(count, count + 4).map(tf32);
      return yield* this.together(thread, a, (all) => product(thread, all, c, 8, b).map(truncate));
    }
    if (!text.startsWith('mma.sync')) throw new Error(`Unknown PTX: ${text}`);
    const single = text.includes('tf32');
    const [depth, aCount] = text.includes('m8n8k4') ? [4, 1] : [8, 4];
    const inputs = operands.slice(0, -results).map((value) => (single ? tf32(value) : value));
    return yield* this.together(thread, inputs, (all) => {
      const b = (k: number, n: number) => all[(thread & ~31) + 4 * n + (k & 3)][aCount + (k >> 2)];
      const d = product(thread, all, operands.slice(-results), depth, b);
      return single ? d.map(truncate) : d;
    });
  }

  /** The words of the operand that a descriptor names, by their place along k and their row. */
  private matrix(text: string, low: number) {
    const high = Number(/, (\d+)\};/.exec(text)?.[1]);
    const [start, leading, stride] = [low, low >>> 16, high].map((field) => 16 * (field & 0x3fff));
    return (k: number, n: number) =>
      this.shared[(start + (k >> 2) * leading + (n >> 3) * stride + (n & 7) * 16) / 4 + (k & 3)];
  }

  private barrier(address: number) {
    const barrier = this.barriers.get(address);
    if (!barrier) throw new Error('A barrier was not initialised');
    return barrier;
  }

  private arrive(address: number) {
    const barrier = this.barrier(address);
    if (--barrier.pending === 0)
      Object.assign(barrier, { pending: barrier.count, phase: barrier.phase + 1 });
    return [];
  }

  private *together(thread: number, operands: number[], compute: (all: Posted) => number[]) {
    this.posted[thread] = operands;
    yield;
    const results = compute(this.posted);
    yield;
    return results;
  }
}

function compile(ir: KernelIR) {
  const memories: readonly Memory[] = [...ir.buffers, ...ir.locals];
  const { block, evaluate } = translator({ fused: true }, (s, list) => {
    switch (s.kind) {
      case 'input':
        return `const ${list([s.result])} = ${typeof s.input === 'string' ? s.input : `words[${s.input.word}] >>> 0`};`;
      case 'load':
        return `const [${list(s.results)}] = at(${memories.indexOf(s.memory)}, ${list([s.index])}, ${s.results.length});`;
      case 'store':
        return `at(${memories.indexOf(s.memory)}, ${list([s.index])}, ${s.values.length}).set([${list(s.values)}]);`;
      case 'assembly': {
        if (s.text === 'exit;') return 'return;';
        // NVIDIA's assembler can crash on such a register in the first build.
        if (s.results.length > 0 && !s.text.replace(/\/\/.*/g, '').includes('%0'))
          throw new Error(`Only a hidden line writes the result of ${s.text}`);
        const call = `group.assembly(localId, ${JSON.stringify(s.text)}, ${s.results.length}, [${list([...s.updates, ...s.args])}], arrays[${memories.indexOf(s.buffer as Memory)}])`;
        return `${s.results.length > 0 ? `const [${list(s.results)}]` : `[${list(s.updates)}]`} = yield* ${call};`;
      }
      default:
        return 'yield;';
    }
  });
  const thread = evaluate(
    `function* (localId, groupId, words, at, group, arrays) { ${block(ir.body)} }`,
  );

  return (buffers: readonly ArrayBuffer[], words: readonly number[], groupId: number) => {
    const arrays = memories.map(({ dtype, length }, i) => {
      const { array } = dtypeInfo[dtype];
      return length === undefined ? new array(buffers[i]) : new array(length);
    });
    const at = (memory: number, index: number, count: number) => {
      if (index < 0 || index + count > arrays[memory].length || index % count !== 0) {
        throw new Error(`${ir.name} accessed ${count} at ${index} of memory ${memory}`);
      }
      return arrays[memory].subarray(index, index + count);
    };
    const group = new Group();
    const threads = Array.from({ length: ir.groupSize }, (_, i) =>
      thread(i, groupId, words, at, group, arrays),
    );
    while (threads.map((each) => each.next().done).includes(false));
  };
}

interface Emulated extends Kernel {
  run: ReturnType<typeof compile>;
}

export function tensorEmulator(features: TensorFeatures) {
  let kernels = 0;
  const driver: Driver<ArrayBuffer, Emulated> = {
    target: { type: 'gpu', computeUnits: 2, maxGroupSize: 1024, localBytes: 48 * 1024 },
    templates: [...tensorTemplates(features), chainedScan],
    print: () => String(kernels++),
    createKernel: (source, ir) => ({ source, built: true, build() {}, run: compile(ir) }),
    launch(kernel, buffers, words, groups) {
      for (let group = 0; group < groups; group++) kernel.run(buffers, words, group);
      return undefined;
    },
  };
  const info = { backend: 'emulator', name: 'tensor cores', vendor: '', type: 'gpu' } as const;
  const catalog = catalogOf(driver, info);
  return createDevice<ArrayBuffer>({
    info,
    limits: { memory: 2 ** 30, bufferBytes: 2 ** 30, buffers: 16, argumentWords: 256 },
    // Padding holds NaN, which shows if a kernel lets it into a sum.
    allocate: (bytes) => new Uint8Array(bytes).fill(255).buffer,
    free() {},
    write: (buffer, data) => new Uint8Array(buffer).set(data),
    readSync: (buffer, offset, into) => into.set(new Uint8Array(buffer, offset, into.length)),
    close() {},
    prepare: (stage) => catalog.planner(stage).plan,
  });
}
