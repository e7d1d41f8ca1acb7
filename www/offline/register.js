/** The page's part in offline play. */

/** @param {Document} page */
export const releaseOf = (page) => page.querySelector('meta[name="release"]')?.getAttribute("content");

/**
 * Sees to it that the site is kept, now and whenever it may have been lost: another app on this origin can
 * delete the caches or unregister the service worker while the page is open.
 * @param {NonNullable<typeof BUILD.offline>} site
 */
export function keepOffline({ serviceWorker, files }) {
  const id = releaseOf(document);
  const restore = async () => {
    try {
      const registration = await navigator.serviceWorker.register(serviceWorker);
      await navigator.serviceWorker.ready;
      registration.active?.postMessage({ id, files });
    } catch {
      // Where service workers are missing or refused, the game still plays, only not offline.
    }
  };
  restore();
  document.addEventListener("visibilitychange", restore);
  window.addEventListener("online", restore);
}
