import { type DType, dtypeInfo } from '../dtype.ts';
import { nextStamp } from '../graph/node.ts';
import { type CodedName, instructionLength, opCodes } from './codes.ts';
import type { Indirect } from './indirect.ts';

const float32Code = dtypeInfo.float32.code;

/** A scalar program in the making. */
export class Program {
  readonly stamp = nextStamp();
  readonly code: number[] = [];
  readonly outputs: number[] = [];
  indirect: Indirect | undefined = undefined;
  // Most programs keep to one dtype, and a look-up by name is the slowest part of an instruction.
  private dtype: DType = 'float32';
  private dtypeCode = float32Code;

  /** Accesses before this one belong to another program. */
  constructor(readonly firstAccess: number) {}

  emit(op: CodedName, dtype: DType, a = 0, b = 0, c = 0): number {
    return this.emitCode(opCodes.get(op) as number, dtype, a, b, c);
  }

  emitCode(op: number, dtype: DType, a: number, b: number, c: number): number {
    if (dtype !== this.dtype) {
      this.dtype = dtype;
      this.dtypeCode = dtypeInfo[dtype].code;
    }
    this.code.push(op, this.dtypeCode, a, b, c);
    return this.code.length / instructionLength - 1;
  }
}
