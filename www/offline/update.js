/** Gets the host's latest release at once, for a link that needs it. */

import { releaseOf } from "./register.js";

const REMINDER_MS = 500;

/**
 * Waits until a new service worker has taken over, or has failed to.
 * @param {ServiceWorker} worker
 */
async function settled(worker) {
  // If the old worker gets an event while it is stopping, Chromium lets the new one wait until it asks again.
  const reminder = setInterval(() => worker.state === "installed" && worker.postMessage(null), REMINDER_MS);
  while (worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  clearInterval(reminder);
}

async function updateServiceWorker() {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration?.update();
  const worker = registration?.installing ?? registration?.waiting ?? registration?.active;
  if (worker) await settled(worker);
}

/**
 * Whether a reload would now bring another release. It asks for the page as a reload would, so a host that has
 * nothing new cannot make the page reload for ever.
 * @returns {Promise<boolean>}
 */
export async function fetchUpdate() {
  // With no service worker, or no network, there may still be a later page to be had.
  await updateServiceWorker().catch(() => {});
  const page = await fetch(location.href, { cache: "no-cache" }).then(
    (response) => response.text(),
    () => "",
  );
  const release = releaseOf(new DOMParser().parseFromString(page, "text/html"));
  return release !== null && release.id !== releaseOf(document)?.id;
}
