// The cache of hashed files. The page fills it, and so does a new service worker before it takes over.

/** @typedef {Record<string, [url: string, wire: number][]>} Inventory By slug; "" is what every title needs. */

const AT_ONCE = 4;
const BACK_OFF_MS = [0, 500, 2000];

/** Sites of one owner share an origin, and so its caches. @param {URL | string} root */
export const cacheNameFor = (root) => `quintal:files:${root}`;

/** The same as `digest` in web/builder/cache.py. @param {ArrayBuffer} bytes */
async function digest(bytes) {
  const twice = await crypto.subtle.digest("SHA-256", await crypto.subtle.digest("SHA-256", bytes));
  return [...new Uint8Array(twice, 0, 6)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Keeper {
  /** @param {Cache} cache @param {URL | string} root */
  constructor(cache, root) {
    this.cache = cache;
    this.root = String(root);
  }

  async held() {
    return new Set((await this.cache.keys()).map((request) => request.url.slice(this.root.length)));
  }

  /** Remembers that a title is wanted offline, so that a broken download resumes and an update brings it too. */
  want(/** @type {string} */ slug) {
    return this.cache.put(`${this.root}wanted/${slug}`, new Response());
  }

  async wanted() {
    return [...(await this.held())].filter((url) => url.startsWith("wanted/")).map((url) => url.slice(7));
  }

  /** An error page or a cut-off body is never kept. @param {string} url */
  async keep(url) {
    for (const pause of BACK_OFF_MS) {
      if (pause) await new Promise((resume) => setTimeout(resume, pause));
      const response = await fetch(this.root + url, { cache: pause ? "reload" : "default" }).catch(() => null);
      const bytes =
        response?.ok &&
        (await response
          .clone()
          .arrayBuffer()
          .catch(() => null));
      if (bytes && url.includes(`.${await digest(bytes)}.`)) return this.cache.put(this.root + url, response);
    }
    throw new Error(`${url} did not arrive whole`);
  }

  /** @param {string} url @returns {Promise<Inventory>} */
  async inventory(url) {
    if (!(await this.cache.match(this.root + url, { ignoreVary: true }))) await this.keep(url);
    return (await this.cache.match(this.root + url, { ignoreVary: true }))?.json();
  }

  /**
   * Fetches what those titles lack. It awaits `onKept`, which may so set the pace.
   * @param {Inventory} inventory @param {string[]} slugs @param {(url: string) => unknown} onKept
   */
  async fill(inventory, slugs, onKept = () => {}) {
    const held = await this.held();
    const all = new Set(["", ...slugs].flatMap((slug) => inventory[slug] ?? []).map(([url]) => url));
    const missing = [...all].filter((url) => !held.has(url)).reverse();
    const work = async () => {
      for (let url = missing.pop(); url; url = missing.pop()) {
        await this.keep(url).catch((error) => {
          missing.length = 0;
          throw error;
        });
        await onKept(url);
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
  }
}
