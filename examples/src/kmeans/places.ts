import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';

const zipCodes = (): URL => new URL('../data/zipcodes.csv', import.meta.resolve('vega-datasets'));

/** The longitude and latitude of each row of a CSV file; by default, of the US ZIP codes. */
export function readPlaces(path: string | URL = zipCodes()): Float32Array {
  const rows = parse<Record<string, string | undefined>>(readFileSync(path), {
    columns: true,
    bom: true,
    skip_empty_lines: true,
  });
  const degrees = rows.flatMap((row, i) =>
    ['longitude', 'latitude'].map((column) => {
      const value = Number(row[column]?.trim() || NaN);
      if (!Number.isFinite(value))
        throw new Error(`${path}: row ${i + 1} has no numeric ${column}`);
      // Guam lies west of Hawaii, not on the far side of the map.
      return column === 'longitude' && value > 0 ? value - 360 : value;
    }),
  );
  return Float32Array.from(degrees);
}
