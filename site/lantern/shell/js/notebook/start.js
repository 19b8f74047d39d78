// The Notebook's scripts are fetched by the first page that has one.

/** Have any Notebook on this page turn to the address. Gives a function that waits for its drawing. */
export async function turnNotebook() {
  if (!document.querySelector("#page [data-type=notebook]")) return;
  document.body.dataset.working = "";
  return (await import("./notebook.js").catch(console.error))?.arrive();
}
