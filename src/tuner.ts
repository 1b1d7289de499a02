export * from '@lazuli/tuner';
