// Runs before any large download, in syntax that browsers of 2012 can read.
(function () {
  // A module with one exception tag and one externref global: both are features that Pyodide needs.
  var probe = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 13, 3, 1, 0, 0, 6, 6, 1, 111, 0, 208, 111, 11];
  var site = /** @type {Element} */ (document.getElementById("site"));
  var capable =
    typeof WebAssembly === "object" &&
    WebAssembly.validate(new Uint8Array(probe)) &&
    "hasOwn" in Object &&
    "ResizeObserver" in window &&
    "PointerEvent" in window &&
    ("DecompressionStream" in window || site.innerHTML.indexOf(".gzipped") < 0);
  if (!capable) document.body.setAttribute("data-view", "old");
})();
