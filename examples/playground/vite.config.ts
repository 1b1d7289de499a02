import { defineConfig } from 'vite';

export default defineConfig({
  root: import.meta.dirname,
  logLevel: 'warn',
  resolve: { tsconfigPaths: true },
  worker: { format: 'es' },
  build: { outDir: '../../out/playground', emptyOutDir: true },
  preview: {
    host: 'localhost',
    headers: {
      // These two let the CPU backend use every core.
      'Cross-Origin-Opener-Policy': 'same-origin',
      'Cross-Origin-Embedder-Policy': 'require-corp',
      'Content-Security-Policy':
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; img-src data:",
    },
  },
});
