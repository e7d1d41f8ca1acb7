/** The address bar and the Back button. */

const INNER_VIEW = "inner view";

const bareAddress = () => location.href.replace(/#.*/s, "");

/** @param {(fragment: string) => void} read Called now, and for each later fragment, which is then gone. */
export function watchFragment(read) {
  const take = () => {
    const fragment = location.hash;
    if (!fragment) return;
    history.replaceState(history.state, "", bareAddress());
    read(fragment);
  };
  addEventListener("hashchange", take);
  take();
}

/** Gives the Back button a step to take within the page. One entry serves every inner view. */
export function holdBackButton() {
  if (history.state !== INNER_VIEW) history.pushState(INNER_VIEW, "");
}

/** @type {(back: () => void) => void} */
export const watchBackButton = (back) => addEventListener("popstate", () => back());

/** @param {string} fragment */
export async function copyAddress(fragment) {
  const url = bareAddress() + fragment;
  try {
    await navigator.clipboard.writeText(url);
    return { url, copied: true };
  } catch {
    return { url, copied: false };
  }
}
