import type { DType, RawCompiler, RawProgram, RawSignature } from '@lazuli/core/backend';
import type { OpenCLBackend, OpenCLBuffer } from './opencl-backend.ts';
import { elementNames } from './printer.ts';

const entryPoint = 'lz_raw';

/** The frame of a user's kernel, in OpenCL C. */
export class OpenCLRaw implements RawCompiler<OpenCLBuffer> {
  readonly language = 'opencl';
  readonly types: Partial<Record<DType, string>>;
  readonly header: string;
  readonly maxGroupSize: number;

  constructor(private readonly backend: OpenCLBackend) {
    const { float64 } = backend.info;
    this.types = Object.fromEntries(
      Object.entries(elementNames).filter(
        ([dtype]) => dtype !== 'bool' && (float64 || dtype !== 'float64'),
      ),
    );
    this.header = float64 ? '#pragma OPENCL EXTENSION cl_khr_fp64 : enable' : '';
    this.maxGroupSize = backend.target.maxGroupSize;
  }

  open({ buffers, words, groupSize }: RawSignature): string {
    const parameters = buffers.map(
      ({ name, dtype, written }) =>
        `__global ${written ? '' : 'const '}${this.types[dtype]} *${name}`,
    );
    return [
      `typedef struct { uint at[${words}]; } lz_Words;`,
      `__kernel __attribute__((reqd_work_group_size(${groupSize}, 1, 1)))`,
      `void ${entryPoint}(${parameters.join(', ')}, lz_Words lz_words) {`,
      'const int group_id = get_group_id(0), local_id = get_local_id(0);',
    ].join('\n');
  }

  word(index: number, dtype: DType): string {
    const [low, high] = [index, index + 1].map((at) => `lz_words.at[${at}]`);
    if (dtype.endsWith('64')) return `as_${this.types[dtype]}(upsample(${high}, ${low}))`;
    return dtype.endsWith('32') ? `as_${this.types[dtype]}(${low})` : `as_int(${low})`;
  }

  declare(name: string, dtype: DType, value: string, mutable: boolean): string {
    return `${mutable ? '' : 'const '}${this.types[dtype]} ${name} = ${value};`;
  }

  compile(source: string, { words, groupSize }: RawSignature): RawProgram<OpenCLBuffer> {
    const { backend } = this;
    const kernel = backend.createKernel(source, { name: entryPoint, groupSize, words });
    return { kernel, launch: (...job) => backend.launch(kernel, ...job) };
  }
}
