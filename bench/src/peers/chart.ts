import { parse, View } from 'vega';
import { compile } from 'vega-lite';
import { geometricMean } from '../measure.ts';
import { bySection, isPeer, type Results, ratiosOf } from './report.ts';
import { columnNames } from './targets.ts';

/** An SVG of Lazuli's speed over each peer's. A list of products shows as its geometric mean. */
export function drawChart(results: Results): Promise<string> {
  const values = bySection(results).flatMap(([{ title, columns }, rows]) => {
    const products = columns.includes('cublas');
    const lines = products
      ? [{ work: rows.length > 1 ? `${title} (mean of ${rows.length})` : title, rows }]
      : rows.map((row) => ({ work: row.name, rows: [row] }));
    const peers = products ? ['cublas' as const] : columns.filter(isPeer);
    return lines.flatMap(({ work, rows }) =>
      peers.flatMap((peer) => {
        const ratios = ratiosOf(rows, peer);
        return ratios.length > 0
          ? [{ work, peer: columnNames[peer], ratio: geometricMean(ratios) }]
          : [];
      }),
    );
  });
  const legend = { field: 'peer', type: 'nominal', title: null } as const;
  const { spec } = compile({
    title: { text: "Lazuli's speed over each peer's", subtitle: [...results.machine] },
    width: 420,
    data: { values },
    layer: [
      {
        mark: { type: 'rule', color: 'black' },
        encoding: { x: { datum: 1, type: 'quantitative' } },
      },
      {
        mark: { type: 'point', filled: true, size: 70, opacity: 0.9 },
        encoding: {
          x: {
            field: 'ratio',
            type: 'quantitative',
            scale: { type: 'log', base: 2 },
            title: 'Times as fast; left of the line, the peer wins',
          },
          y: {
            field: 'work',
            type: 'nominal',
            sort: null,
            title: null,
            axis: { labelLimit: 320, grid: true },
          },
          color: legend,
          shape: legend,
        },
      },
    ],
    config: { legend: { orient: 'top' } },
  });
  return new View(parse(spec), { renderer: 'none' }).toSVG();
}
