// Added to pages by `serve` alone: reloads after a good build, and shows a failed one's mistakes.
{
  const html = document.documentElement;
  const report = document.createElement("pre");
  report.id = "build-errors";
  report.role = "alert";
  report.style.cssText =
    "position:fixed;inset:auto 0 0;z-index:99;max-height:60vh;overflow:auto;margin:0;padding:1rem;" +
    "white-space:pre-wrap;font:14px/1.5 monospace;color:#fff;background:#6b1a12";
  /** @type {string | undefined} */
  let shown;

  /** @param {{ built: string, errors: string }} status */
  const follow = async ({ built, errors }) => {
    if (report.textContent !== errors) report.textContent = errors;
    if (errors) document.body.append(report);
    else report.remove();
    const changed = built !== (shown ?? built);
    shown = built;
    // The service worker would answer a reload with the old pages, so it goes first.
    const keeper = navigator.serviceWorker?.controller && (await navigator.serviceWorker.ready);
    if (changed && keeper) await keeper.update();
    else if (changed) location.reload();
    if ("update" in html.dataset)
      document.getElementById("update")?.querySelector("button")?.click();
  };
  const check = () =>
    fetch("/preview/status")
      .then((response) => response.json())
      .then(follow)
      .then(
        () => setTimeout(check, 500),
        () => setTimeout(check, 5_000),
      );
  check();
}
