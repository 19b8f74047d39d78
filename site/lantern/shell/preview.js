// Added to pages by `serve` alone: reloads after a good build, and shows a failed one's mistakes.
{
  const shown = document.currentScript?.dataset.built;
  const report = document.createElement("pre");
  report.id = "build-errors";
  report.role = "alert";
  report.style.cssText =
    "position:fixed;inset:auto 0 0;z-index:99;max-height:60vh;overflow:auto;margin:0;padding:1rem;" +
    "white-space:pre-wrap;font:14px/1.5 monospace;color:#fff;background:#6b1a12";

  const check = async () => {
    const status = await fetch("/preview/status").then((response) => response.json(), Boolean);
    if (typeof status === "object" && status.built !== shown) return location.reload();
    if (status.errors && report.textContent !== status.errors) report.textContent = status.errors;
    if (status.errors) document.body.append(report);
    setTimeout(check, 500);
  };
  check();
}
