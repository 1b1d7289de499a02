import { View } from '../view.ts';

/**
 * Views that cover, of `size` elements, exactly those that `view` leaves out: what lies before it,
 * after it, and in the gaps along each axis. Undefined when its axes interleave.
 */
export function complementOf(view: View, size: number): View[] | undefined {
  let first = view.offset;
  const axes: { length: number; stride: number }[] = [];
  for (const [axis, length] of view.shape.entries()) {
    const stride = view.strides[axis];
    if (stride < 0) first += stride * (length - 1);
    if (length > 1) axes.push({ length, stride: Math.abs(stride) });
  }
  axes.sort((a, b) => b.stride - a.stride);

  const parts: View[] = [];
  // The distance from the first element to just past the last, over the axes done so far.
  let span = 1;
  for (let axis = axes.pop(); axis; axis = axes.pop()) {
    const { length, stride } = axis;
    if (stride < span) return undefined;
    const shape = [...axes.map((outer) => outer.length), length - 1, stride - span];
    parts.push(new View(shape, [...axes.map((outer) => outer.stride), stride, 1], first + span));
    span += stride * (length - 1);
  }
  const end = first + span;
  // An even border leaves two equal ends, which one view covers.
  if (first === size - end) parts.push(new View([2, first], [end, 1], 0));
  else parts.push(new View([first], [1], 0), new View([size - end], [1], end));
  return parts.filter((part) => part.size > 0);
}
