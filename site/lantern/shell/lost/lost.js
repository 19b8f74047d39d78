// This page is served at any depth. The nearest folder above it that holds the icon is the site.
(async () => {
  const folders = location.pathname.split("/").slice(0, -1);
  for (; folders.length; folders.pop()) {
    const root = `${location.origin}${folders.join("/")}/`;
    if ((await fetch(`${root}icon.svg`, { method: "HEAD" })).ok) {
      return document.querySelector("a")?.setAttribute("href", root);
    }
  }
})();
