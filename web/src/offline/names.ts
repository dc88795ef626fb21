/** An origin may hold other caches, and other copies of rosplay in other folders. */
export function cachePrefix(folder: string): string {
  return `rosplay ${folder} `;
}

/** Names a release's cache, and the lock that tabs of that release hold to keep it. */
export function releaseName(folder: string, release: string): string {
  return cachePrefix(folder) + release;
}

/** The page's one message to the service worker, which answers with its release. */
export const CHECK_IN = "rosplay-check-in";
