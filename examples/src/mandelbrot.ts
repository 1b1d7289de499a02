// Draws the Mandelbrot set, with a loop for each pixel, into out/mandelbrot.png.
import { mkdirSync, writeFileSync } from 'node:fs';
import { rgb } from 'd3-color';
import { interpolateMagma } from 'd3-scale-chromatic';
import { encode } from 'fast-png';
import * as lz from 'lazuli';
import { escapeTimes, plainEscapeTime, wholeSet } from './jobs/mandelbrot.ts';
import { atMost, largestError, runExample } from './program.ts';

await runExample('mandelbrot', async () => {
  const [width, height, limit] = [1200, 900, 256];
  const region = wholeSet(width, height);
  const times = escapeTimes(region, limit);
  const counts = await times.data();

  const palette = lz.array(
    Array.from({ length: limit + 1 }, (_, rounds) => {
      const { r, g, b } = rgb(
        rounds === limit ? 'black' : interpolateMagma((rounds / limit) ** 0.4),
      );
      return [r, g, b];
    }),
    { dtype: 'uint8' },
  );
  const data = await palette.at(times.slice('...', null), lz.arange(3)).data();
  mkdirSync('out', { recursive: true });
  writeFileSync('out/mandelbrot.png', encode({ width, height, data, channels: 3 }));
  console.log('Wrote out/mandelbrot.png');

  const area = (await times.eq(limit).sum().item()) * region.step ** 2;
  console.log(`Area that has not escaped after ${limit} rounds: ${area.toFixed(3)}`);
  const error = largestError(counts, (pixel) => plainEscapeTime(region, limit, pixel));
  return [atMost('Difference in rounds from a plain loop', error, 0)];
});
