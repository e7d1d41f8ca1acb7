/** One build of the site. Each file has the integrity that it must match, or an empty string. */
type Release = { id: string; files: Record<string, string> };

/** The service worker's own release, filled in by scripts/dist.js. */
declare const RELEASE: Release;
