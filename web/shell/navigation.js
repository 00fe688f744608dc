// Keeps the address in step with the open game. An embed leaves its host's history alone.

import { addressOf, embedded, root, site } from "./site.js";

function slugInAddress() {
  const slug = location.pathname.slice(root.pathname.length).split("/")[0];
  return Object.hasOwn(site.games, slug) ? slug : null;
}

/** @param {(slug: string | null) => void} open @returns {(slug: string | null) => void} Goes to a game or the hub. */
export function navigation(open) {
  // A relative base would be resolved again against each new address.
  document.querySelector("base")?.setAttribute("href", root.href);
  addEventListener("popstate", () => open(slugInAddress()));

  /** @param {string | null} slug */
  function go(slug) {
    if (!embedded && !slug && history.state?.fromHub) {
      history.replaceState(null, ""); // A second press must not go back twice.
      return history.back();
    }
    if (!embedded && slug !== slugInAddress()) history.pushState({ fromHub: Boolean(slug) }, "", addressOf(slug));
    open(slug);
  }

  for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("a[data-slug]"))) {
    const slug = link.dataset.slug || null;
    link.search = location.search;
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey || link.target) return;
      event.preventDefault();
      go(slug);
    });
  }
  return go;
}
