// A classic script, loaded before the first paint so that the wrong theme never flashes.
(() => {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const contrast = matchMedia("(prefers-contrast: more)");

  /** @type {Record<string, string | null>} */
  const chosen = {};

  function read() {
    try {
      chosen.theme = localStorage.getItem("parlour.theme");
      chosen.contrast = localStorage.getItem("parlour.contrast");
    } catch {
      // Storage is blocked: follow the system.
    }
    apply();
  }

  function apply() {
    const isDark = chosen.theme === "dark" || (chosen.theme !== "light" && dark.matches);
    const isHigh = chosen.contrast ? chosen.contrast === "on" : contrast.matches;
    document.documentElement.dataset.theme = isDark ? "dark" : "light";
    document.documentElement.dataset.contrast = isHigh ? "high" : "normal";
    document.querySelector("meta[name=theme-color]")
      ?.setAttribute("content", isDark ? "#1b1613" : "#f6efe2");
  }

  dark.addEventListener("change", apply);
  contrast.addEventListener("change", apply);
  addEventListener("storage", read);
  addEventListener("preference", (event) => {
    const { name, value } = /** @type {CustomEvent} */ (event).detail;
    chosen[name] = value;
    apply();
  });
  read();
})();
