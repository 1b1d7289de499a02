export * from '@lazuli/backend-cpu';
