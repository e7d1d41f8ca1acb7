/** The page's part in offline play. */

/**
 * The release that scripts/dist.js has stamped on a page. Only the hosted site has one.
 * @param {Document} page
 * @returns {Release | null}
 */
export function releaseOf(page) {
  const stamp = page.querySelector('meta[name="release"]');
  if (!(stamp instanceof HTMLMetaElement)) return null;
  return { id: stamp.content, files: JSON.parse(stamp.dataset.files ?? "{}") };
}

/**
 * Has the service worker cache the release. It asks again whenever the cache may have been lost, since
 * another app on this origin can delete caches or unregister the service worker while the page is open.
 * @param {Release} release
 */
export function keepOffline(release) {
  const restore = async () => {
    try {
      const registration = await navigator.serviceWorker.register("sw.js");
      await navigator.serviceWorker.ready;
      registration.active?.postMessage(release);
    } catch {
      // Where service workers are missing or refused, the game still plays, only not offline.
    }
  };
  restore();
  document.addEventListener("visibilitychange", restore);
  window.addEventListener("online", restore);
}
