// The manifest's `browser` field puts this in place of collect.ts: a page cannot force a collection.

export const canCollect: boolean = false;

export function collectGarbage(): void {}
