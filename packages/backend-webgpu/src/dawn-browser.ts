// The manifest's `browser` field puts this in place of dawn.ts.
export const dawn = undefined;
