import * as lz from 'lazuli';

export interface Market {
  readonly rate: number;
  readonly volatility: number;
}

/** The standard normal distribution function, to 7.5e-8: Abramowitz and Stegun, 26.2.17. */
function normalCdf(x: lz.NDArray): lz.NDArray {
  const t = lz.div(1, lz.abs(x).mul(0.2316419).add(1));
  let series = t.mul(1.330274429);
  for (const term of [-1.821255978, 1.781477937, -0.356563782, 0.31938153]) {
    series = series.add(term).mul(t);
  }
  const density = lz.exp(x.pow(2).mul(-0.5)).mul(1 / Math.sqrt(2 * Math.PI));
  const tail = density.mul(series);
  return lz.where(x.gt(0), lz.sub(1, tail), tail);
}

/** The prices of European calls and puts. */
export function price(
  spot: lz.NDArray,
  strike: lz.NDArray,
  years: lz.NDArray,
  { rate, volatility }: Market,
): [calls: lz.NDArray, puts: lz.NDArray] {
  const spread = lz.sqrt(years).mul(volatility);
  const drift = years.mul(rate + volatility ** 2 / 2);
  const d1 = lz.log(spot.div(strike)).add(drift).div(spread);
  const discounted = strike.mul(lz.exp(years.mul(-rate)));
  const calls = spot.mul(normalCdf(d1)).sub(discounted.mul(normalCdf(d1.sub(spread))));
  return [calls, calls.sub(spot).add(discounted)];
}
