export * from '@lazuli/tuner/browser';
