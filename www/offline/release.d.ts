/** Filled in by scripts/dist.js. Each file has the integrity that it must match, or an empty string. */
declare const RELEASE: { id: string; files: Record<string, string> };
