export const product = (values: readonly number[]): number => values.reduce((a, b) => a * b, 1);
export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
export const geometricMean = (values: readonly number[]): number =>
  Math.exp(sum(values.map(Math.log)) / values.length);
export const indexOfLeast = (values: readonly number[]): number =>
  values.indexOf(Math.min(...values));
export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[(values.length - 1) >> 1];
