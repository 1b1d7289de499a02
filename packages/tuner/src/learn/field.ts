import type { Option } from '@lazuli/codegen';
import type { Random } from '../random.ts';

/** The places in a race: for the model's first choices, other kernels, any near option, and long shots. */
const places = { sure: 3, kernels: 4, near: 2, wild: 3 };
/** How far off a prediction may be, for a near option and for a long shot. */
const doubt = { near: 1.4, wild: 2.3 };

/**
 * The options that are worth timing on a shape, with the model's choice first. Long shots find
 * the kernels that are better than the model thinks. `isTipped` options won on a shape nearby.
 */
export function fieldOf(
  options: readonly Option[],
  isTipped: (option: Option) => boolean,
  { random, longestMs }: { random: Random; longestMs: number },
): Option[] {
  const sorted = options.toSorted((a, b) => a.predicted - b.predicted);
  const least = sorted[0].predicted;
  const field = new Set([...sorted.slice(0, places.sure), ...sorted.filter(isTipped)]);
  // A long shape costs too much for a full field.
  const scale = least > longestMs / 10 ? 0.35 : 1;
  const enter = (
    count: number,
    among: readonly Option[],
    admits = (_: Option): boolean => true,
  ): void => {
    const size = field.size + Math.round(scale * count);
    for (const option of among) if (field.size < size && admits(option)) field.add(option);
  };
  const shuffled = (within: number, hopeOf: (option: Option) => number): Option[] =>
    sorted
      .filter(({ predicted }) => predicted < within * least)
      .map((option) => ({ option, hope: hopeOf(option) }))
      .sort((a, b) => a.hope - b.hope)
      .map(({ option }) => option);

  const near = shuffled(doubt.wild, ({ predicted }) => predicted / random.size(1, doubt.near));
  enter(places.kernels, near, ({ entry }) => ![...field].some((own) => own.entry === entry));
  enter(places.near, near);
  enter(
    places.wild,
    shuffled(doubt.wild, () => random.unit()),
  );
  return [...field];
}
