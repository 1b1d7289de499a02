export type * from './driver.ts';
export * from './ir/index.ts';
export { wrap } from './lower/ops.ts';
export { orderKey } from './lower/order.ts';
export * from './lower/program.ts';
export * from './lower/reducer.ts';
export { mathLibrary } from './math/index.ts';
export * from './passes/index.ts';
export { catalogOf } from './prepare.ts';
export * from './selection/index.ts';
export { teamOf } from './templates/fold.ts';
export { at, type Frame, range, u32 } from './templates/frame.ts';
export { multiPass } from './templates/passes.ts';
export * from './templates/product.ts';
export { rowLengthFor } from './templates/rows.ts';
export * from './templates/scan-parts.ts';
export { templates } from './templates/select.ts';
export {
  affordableCopies,
  ceilDiv,
  overLimits,
  suitsVectors,
  type Template,
  templateWords,
  type VendorTemplate,
} from './templates/template.ts';
export * from './templates/tunable.ts';
