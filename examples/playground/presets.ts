import { interpolateInferno, interpolateMagma, interpolateYlGnBu } from 'd3-scale-chromatic';

export interface Preset {
  readonly kind: 'picture' | 'fractal' | 'simulation';
  readonly text: string;
  /** The values at the two ends of the palette. */
  readonly range: readonly [number, number];
  /** The CSS colour of each place from 0 to 1 in that range. */
  readonly palette: (place: number) => string;
  /** For a fractal: the point to zoom in on, and how far. */
  readonly zoom?: { readonly x: number; readonly y: number; readonly factor: number };
}

export const maxRounds = 200;

const water = { range: [-1, 1], palette: (place: number) => interpolateYlGnBu(1 - place) } as const;

const fractal = {
  kind: 'fractal',
  range: [0, maxRounds],
  palette: (place: number) => interpolateMagma(place ** 0.6),
} as const;

export const presets: Readonly<Record<string, Preset>> = {
  Interference: {
    ...water,
    kind: 'picture',
    text: `# Two sources of waves; one follows the pointer.
near = sin(32 * hypot(x - px, y - py) - 4 * t)
far = sin(32 * hypot(x + 0.4, y + 0.3) - 4 * t)
(near + far) / 2`,
  },
  Spiral: {
    ...water,
    kind: 'picture',
    text: 'tanh(2 * sin(5 * atan2(y, x) + 9 * log(hypot(x, y)) - 2 * t))',
  },
  Spotlight: {
    ...water,
    kind: 'picture',
    text: `# A reduction takes a kernel of its own.
hills = sin(9 * x + t) * cos(9 * y)
lit = hills * exp(-4 * ((x - px) ** 2 + (y - py) ** 2))
lit / max(abs(lit))`,
  },
  Mandelbrot: {
    ...fractal,
    zoom: { x: -0.7453, y: 0.1127, factor: 400 },
    text: `re = a * a - b * b + x
im = 2 * a * b + y`,
  },
  Julia: {
    ...fractal,
    text: `re = a * a - b * b + 0.7885 * cos(2 + t / 8)
im = 2 * a * b + 0.7885 * sin(2 + t / 8)`,
  },
  Heat: {
    kind: 'simulation',
    range: [0, 1],
    palette: interpolateInferno,
    text: `# Heat spreads, rises and fades. The pointer is a flame.
flow = north + south + east + west - 4 * u
next = 0.9993 * u + 0.2 * flow + 0.02 * (south - u)
where(hypot(x - px, y - py) < 0.07, 1, next)`,
  },
  Ripples: {
    ...water,
    kind: 'simulation',
    range: [-0.5, 0.5],
    text: `# The wave equation, with a little friction.
pull = north + south + east + west - 4 * u
next = u + 0.997 * (u - before) + 0.02 * pull
where(hypot(x - px, y - py) < 0.03, sin(14 * t), next)`,
  },
};
