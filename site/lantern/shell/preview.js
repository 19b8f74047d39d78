// Added to pages by `serve` alone: reloads after a good build, and shows its mistakes and warnings.
{
  const html = document.documentElement;
  const report = document.createElement("pre");
  report.id = "build-errors";
  report.role = "alert";
  report.style.cssText =
    "position:fixed;inset:auto 0 0;z-index:99;max-height:60vh;overflow:auto;margin:0;padding:1rem;" +
    "white-space:pre-wrap;font:14px/1.5 monospace;color:#fff;background:#6b1a12";
  const doubts = document.createElement("details");
  doubts.id = "build-warnings";
  doubts.className = "fold mentions";
  doubts.innerHTML = "<summary>Warnings from the build</summary><pre></pre>";
  const doubtsText = /** @type {HTMLElement} */ (doubts.lastChild);
  doubtsText.style.whiteSpace = "pre-wrap";
  /** @type {string | undefined} */
  let shown;

  /** @param {{ built: string, errors: string, warnings: string }} status */
  const follow = async ({ built, errors, warnings }) => {
    if (doubtsText.textContent !== warnings) doubtsText.textContent = warnings;
    if (!warnings) doubts.remove();
    else if (!doubts.isConnected) document.getElementById("main")?.append(doubts);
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
