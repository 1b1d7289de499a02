import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { ClassResult } from '../campaign.ts';
import type { TuneResult } from '../tuning.ts';

const escaped = (text: unknown): string =>
  String(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const parameters = (profile: object): string =>
  Object.entries(profile)
    .map(([name, value]) => `${name} ${value}`)
    .join(', ') || 'the default';

export const summaryHeadings = ['Class', 'Tried', 'Dropped', 'Kernels', 'Of best', 'Worst', 'Gain'];

export const summaryOf = (own: ClassResult): (string | number)[] => [
  own.name,
  own.tried,
  own.dropped.length,
  own.portfolio.length,
  percent(own.ofBest.mean),
  percent(own.ofBest.worst),
  own.adopted ? `${own.gain.toFixed(2)}x` : 'none',
];

function table(
  headings: readonly string[],
  rows: readonly (readonly unknown[])[],
  style = '',
): string {
  const row = (cells: readonly unknown[], tag: string): string =>
    `<tr>${cells.map((cell) => `<${tag}>${escaped(cell)}</${tag}>`).join('')}</tr>`;
  const body = rows.map((cells) => row(cells, 'td')).join('\n');
  return rows.length > 0 ? `<table class="${style}">${row(headings, 'th')}\n${body}</table>` : '';
}

function section({ name, heldOut, unit, portfolio, dropped }: ClassResult): string {
  const sorted = heldOut.toSorted((a, b) => a.work - b.work);
  const plot = {
    unit: unit === 'flops' ? 'GFLOP/s' : 'GB/s',
    shapes: sorted.map(({ shape }) => shape.join(' × ')),
    standard: sorted.map(({ work, defaultMs }) => work / defaultMs / 1e6),
    tuned: sorted.map(({ work, tunedMs }) => work / tunedMs / 1e6),
  };
  return `<section><h2>${escaped(name)}</h2>
<div data-plot="${escaped(JSON.stringify(plot))}"></div>
<details><summary>${portfolio.length} kernels kept, ${dropped.length} dropped</summary>
${table(
  ['Template', 'Profile'],
  portfolio.map(({ template, profile }) => [template, parameters(profile)]),
)}
${table(
  ['Dropped', 'Profile', 'Why'],
  dropped.map(({ template, profile, reason }) => [template, parameters(profile), reason]),
)}
</details></section>`;
}

const style = `
body { font: 15px/1.45 system-ui, sans-serif; color: #1c2430; max-width: 1200px; margin: 2rem auto; padding: 0 1rem }
h2 { font-size: 1rem; margin-bottom: 0 }
table { border-collapse: collapse; margin: 1rem 0 }
th, td { text-align: left; padding: 0.2rem 0.8rem; border-bottom: 1px solid #dde2e8 }
.figures :is(th, td):not(:first-child) { text-align: right; font-variant-numeric: tabular-nums }
main { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(520px, 100%), 1fr)); gap: 0 2rem }
details { font-size: 0.85rem }`;

const script = `
for (const element of document.querySelectorAll('[data-plot]')) {
  const { unit, shapes, standard, tuned } = JSON.parse(element.dataset.plot);
  const short = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });
  const value = (_, speed) => (speed == null ? '' : short.format(speed));
  const dots = (label, stroke, fill, size) =>
    ({ label, stroke, value, paths: () => null, points: { show: true, size, fill } });
  new uPlot({
    width: element.clientWidth,
    height: 260,
    scales: { x: { time: false, range: (_, low, high) => [low - 1, high + 1] }, y: { distr: 3 } },
    axes: [
      { label: 'Held-out shapes, by amount of work', values: (_, ticks) => ticks.map(() => ''), size: 8 },
      { label: unit, values: (_, ticks) => ticks.map((tick) => value(_, tick)) },
    ],
    series: [
      { label: 'Shape', value: (_, i) => shapes[i] ?? '' },
      dots('Default', '#c2620a', '#fff', 7),
      dots('Tuned', '#1f4fb8', '#1f4fb8', 4),
    ],
  }, [[...shapes.keys()], standard, tuned], element);
}`;

/** One HTML page that needs no other file: default against tuned speed, shape by shape. */
export function renderReport({ profiles, classes, untuned, elapsedMs }: TuneResult): string {
  const { resolve } = createRequire(import.meta.url);
  const uplot = (file: string): string => readFileSync(resolve(`uplot/dist/${file}`), 'utf8');
  const title = escaped(`Tuning of ${profiles.device.name} (${profiles.device.backend})`);
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${title}</title><style>${uplot('uPlot.min.css')}${style}</style></head>
<body><h1>${title}</h1>
<p>It took ${Math.round(elapsedMs / 1000)} s. All figures are for shapes that neither the search nor the model saw.
<b>Of best</b> is the speed of the chosen profile as a share of the best in the portfolio, and <b>Gain</b> is its speed
over the default's. Both are geometric means. A class with no gain keeps its defaults.</p>
${table(summaryHeadings, classes.map(summaryOf), 'figures')}
${table(
  ['Not tuned', 'Why'],
  untuned.map(({ name, reason }) => [name, reason]),
)}
<main>${classes.map(section).join('\n')}</main>
<script>${uplot('uPlot.iife.min.js')}</script><script>${script}</script></body></html>
`;
}
