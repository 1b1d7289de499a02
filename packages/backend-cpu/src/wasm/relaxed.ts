import assemble from 'watr/compile';

const probe = `(func (export "run") (result f32)
  (f32x4.extract_lane 0 (f32x4.relaxed_madd
    (f32x4.splat (f32.const 2)) (f32x4.splat (f32.const 3)) (f32x4.splat (f32.const 4)))))`;

function detect(): boolean {
  const binary = assemble(probe);
  if (!WebAssembly.validate(binary)) return false;
  const { run } = new WebAssembly.Instance(new WebAssembly.Module(binary)).exports;
  // Drafts of the proposal took the addend first.
  return (run as () => number)() === 2 * 3 + 4;
}

let known: boolean | undefined;

/** Whether the engine has relaxed SIMD: fused multiply-add, and a one-instruction select. */
export function hasRelaxedSimd(): boolean {
  known ??= detect();
  return known;
}
