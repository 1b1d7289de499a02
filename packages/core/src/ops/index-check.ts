import type { Device } from '../device.ts';
import { type DType, isBig, isInteger } from '../dtype.ts';
import { DTypeError, IndexError } from '../errors.ts';
import { type Fault, faultCode, indexGuards } from '../graph/guards.ts';
import { castNode, type Node, type Source } from '../graph/node.ts';
import { HostArray } from '../host.ts';
import { keepBounded } from '../storage/bounds.ts';
import { Handle } from '../storage/handle.ts';
import { upload } from '../storage/transfer.ts';
import { binary, where } from './elementwise.ts';
import { fold } from './fold.ts';
import { asType, commonDevice } from './operands.ts';

/**
 * A user's indices along an axis of `target`, as lazy int32 positions from 0 to `length - 1`. A
 * negative one counts from the end, if `fromEnd`. Host indices out of range throw now. Device
 * indices are clamped, and every read of anything computed from the result throws instead.
 */
export function checkIndices(
  caller: string,
  indices: unknown,
  length: number,
  target: Source,
  fromEnd = true,
): Source {
  const least = fromEnd ? -length : 0;
  if (!(indices instanceof Handle))
    return hostPositions(caller, new HostArray(indices), least, length, target.node.device);
  commonDevice(caller, [target, indices]);
  if (!isInteger(indices.node.dtype)) throw notIntegers(caller, indices.node.dtype);
  if (indices.view.size === 0) return castNode(indices, 'int32');
  if (length === 0)
    throw new IndexError(`${caller}: every index is out of range for an empty axis`);

  const given = saturated(indices);
  const counted = fromEnd
    ? where(binary('lt', given, 0), binary('add', given, length), given)
    : given;
  const positions = binary('minimum', binary('maximum', counted, 0), length - 1);
  positions.addGuards([guardOf(indices, least, length)]);
  return positions;
}

function saturated(indices: Source): Source {
  const { dtype } = indices.node;
  let values = indices;
  if (isBig(dtype) || dtype === 'uint32') values = binary('minimum', values, 2 ** 31 - 1);
  if (dtype === 'int64') values = binary('maximum', values, -(2 ** 31));
  return asType(values, 'int32');
}

/** On an axis that is not empty 0 is in range, so it can mean "none". */
function guardOf(indices: Source, least: number, length: number): Node {
  const given = saturated(indices);
  const outside = binary('add', binary('lt', given, least), binary('ge', given, length));
  const worst = fold('max', castNode(where(outside, given, 0), 'uint32'), null);
  const wide = castNode(worst, 'uint64');
  const guard = where(wide, binary('add', wide, BigInt(length) << 32n), 0);
  indexGuards.set(guard, { worst, length });
  return asGuard(guard);
}

/** Makes reads of anything computed from a new node throw, if a 0-d condition is true. */
export function guardAgainst(node: Node, condition: Source, fault: Fault): void {
  node.addGuards([asGuard(binary('mul', castNode(condition, 'uint64'), faultCode(fault)))]);
}

function asGuard(guard: Node): Node {
  // What it guards carries the guards of its inputs. Keeping them here too would build a chain.
  guard.setGuards([]);
  keepBounded(guard);
  return guard;
}

function hostPositions(
  caller: string,
  host: HostArray,
  least: number,
  length: number,
  device: Device,
): Node {
  const dtype = host.ownDType ?? (host.inspect().dtype === 'bool' ? 'bool' : 'int64');
  if (!isInteger(dtype)) throw notIntegers(caller, dtype);
  const given = host.flatten(host.ownDType ?? 'float64', 'exact');
  const positions = new Int32Array(given.length);
  for (let i = 0; i < given.length; i++) {
    const index = Number(given[i]);
    if (!Number.isInteger(index))
      throw new IndexError(`${caller}: an index is an integer, not ${index}`);
    if (index < least || index >= length) {
      throw new IndexError(
        `${caller}: index ${given[i]} is out of range for an axis of length ${length}`,
      );
    }
    positions[i] = index < 0 ? index + length : index;
  }
  return upload(device, 'int32', host.shape, positions);
}

function notIntegers(caller: string, dtype: DType): DTypeError {
  const advice = dtype === 'bool' ? 'select by a mask with maskedSelect' : "write astype('int32')";
  return new DTypeError(`${caller}: indices are integers, not ${dtype}; ${advice}`);
}
