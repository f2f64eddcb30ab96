// Says so when a script did not arrive. It imports nothing, since it must work when imports fail.
// A browser remembers a module that failed, so only a reload can fetch it again.
(() => {
  function report() {
    const line = document.getElementById("connection");
    if (line) line.textContent = line.dataset.loadFailure ?? "";
    else addEventListener("DOMContentLoaded", report);
  }

  addEventListener("error", ({ target }) => target instanceof HTMLScriptElement && report(), true);
  addEventListener("unhandledrejection", ({ reason }) => {
    if (reason instanceof TypeError && /import.* module/i.test(reason.message)) report();
  });
})();
