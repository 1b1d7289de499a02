// Prices a book of European options.
import * as lz from 'lazuli';
import { price } from './jobs/black-scholes.ts';
import { plainPrice } from './jobs/plain.ts';
import { atMost, largestError, runExample } from './program.ts';

await runExample('black-scholes', async () => {
  const count = 100_000;
  const market = { rate: 0.02, volatility: 0.3 };
  const random = lz.random.generator(1);
  const spot = random.uniform([count], { low: 50, high: 150 });
  const strike = random.uniform([count], { low: 50, high: 150 });
  const years = random.uniform([count], { low: 0.25, high: 5 });
  const [s, k, t] = await Promise.all([spot.data(), strike.data(), years.data()]);

  const [calls, puts] = price(spot, strike, years, market);
  // Evaluated together, the two share one kernel.
  lz.evaluate([calls, puts]);
  console.log(`Calls: ${await calls.format()}\nPuts:  ${await puts.format()}`);

  const expected = (at: number): number[] => plainPrice(s[at], k[at], t[at], market);
  return [
    atMost(
      'Error of a call',
      largestError(await calls.data(), (at) => expected(at)[0]),
      2e-4,
    ),
    atMost(
      'Error of a put',
      largestError(await puts.data(), (at) => expected(at)[1]),
      2e-4,
    ),
  ];
});
