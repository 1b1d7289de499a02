// The manifest's `browser` field puts this in place of user-profiles.ts: a page has no cache folder.
import type { Portfolios } from './profile-set.ts';

export const storedPortfolios = (): Portfolios => ({});
