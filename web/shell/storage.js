// Where site data is blocked, even reading `localStorage` throws. Python deals with that.

export const storage = {
  read: (/** @type {string} */ key) => localStorage.getItem(key) ?? undefined,
  write: (/** @type {string} */ key, /** @type {string} */ text) => localStorage.setItem(key, text),
  names: () => Object.keys(localStorage),
};
