import type { DType, RawCompiler, RawProgram, RawSignature } from '@lazuli/core/backend';
import type { DeviceBuffer } from './buffer.ts';
import type { WebGPUBackend } from './webgpu-backend.ts';

/** The frame of a user's kernel, in WGSL. Its bindings and header words are those of every kernel. */
export class WebGPURaw implements RawCompiler<DeviceBuffer> {
  readonly language = 'wgsl';
  readonly types: Partial<Record<DType, string>> = { int32: 'i32', uint32: 'u32', float32: 'f32' };
  readonly header = '';
  readonly maxGroupSize: number;

  constructor(private readonly backend: WebGPUBackend) {
    this.maxGroupSize = backend.target.maxGroupSize;
  }

  open({ buffers, words, groupSize }: RawSignature): string {
    return [
      `struct lz_Launch { groups: u32, width: u32, @align(16) words: array<vec4<u32>, ${Math.ceil(words / 4)}> }`,
      '@group(0) @binding(0) var<uniform> lz_launch: lz_Launch;',
      ...buffers.map(
        ({ name, dtype, written }, i) =>
          `@group(0) @binding(${i + 1}) var<storage, ${written ? 'read_write' : 'read'}> ${name}: array<${this.types[dtype]}>;`,
      ),
      `@compute @workgroup_size(${groupSize})`,
      'fn main(@builtin(workgroup_id) lz_cell: vec3<u32>, @builtin(local_invocation_index) lz_thread: u32) {',
      'let lz_group = lz_cell.y * lz_launch.width + lz_cell.x;',
      'if (lz_group >= lz_launch.groups) { return; }',
      'let group_id = i32(lz_group);',
      'let local_id = i32(lz_thread);',
    ].join('\n');
  }

  word(index: number, dtype: DType): string {
    return `bitcast<${this.types[dtype]}>(lz_launch.words[${index >> 2}][${index & 3}])`;
  }

  declare(name: string, dtype: DType, value: string, mutable: boolean): string {
    return `${mutable ? 'var' : 'let'} ${name}: ${this.types[dtype]} = ${value};`;
  }

  compile(source: string, signature: RawSignature): RawProgram<DeviceBuffer> {
    const { backend } = this;
    const kernel = backend.createKernel(source, signature);
    return { kernel, launch: (...job) => backend.launch(kernel, ...job) };
  }
}
