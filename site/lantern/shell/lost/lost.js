// This page is served at any depth. The nearest folder above it that holds the icon is the site.
(async () => {
  const folders = location.pathname.split("/").slice(0, -1);
  for (; folders.length; folders.pop()) {
    const root = `${location.origin}${folders.join("/")}/`;
    // Offline, a folder that lacks the icon gives no answer at all.
    const icon = await fetch(`${root}icon.svg`).catch(() => undefined);
    if (icon?.ok) {
      return document.querySelector("a")?.setAttribute("href", root);
    }
  }
})();
