// Spares Emscripten's linker the work that only compiled packages need: every wheel here is pure
// Python. The linker runs at every start, even one from a snapshot.

/**
 * Stands in for `WebAssembly.instantiateStreaming`.
 * @param {WebAssembly.Module} module
 * @param {WebAssembly.Imports} imports
 */
export async function link(module, imports) {
  const addresses = withoutWebGL(imports["GOT.func"]);
  const instance = await WebAssembly.instantiate(module, { ...imports, "GOT.func": addresses });
  return { module, instance: { exports: unlisted(instance.exports) } };
}

/**
 * The linker compiles a tiny module to give a JavaScript function an address.
 * Of the 280 that want one, 274 are WebGL's. Those are left null.
 * @param {WebAssembly.ModuleImports} addresses
 */
function withoutWebGL(addresses) {
  const none = new WebAssembly.Global({ value: "i32", mutable: true }, 0);
  return new Proxy(addresses, {
    get: (_, name) => (String(name).startsWith("emscripten_gl") ? none : addresses[String(name)]),
  });
}

/**
 * The linker lists each of 8,500 exports for other libraries to find. It is shown only `main`.
 * Its own scripts call through a copy, which it makes next, and which is given them all.
 * @param {WebAssembly.Exports} exports
 */
function unlisted(exports) {
  const [listed, { assign }] = [{ main: exports.__main_argc_argv }, Object];
  /** @type {(copy: WebAssembly.Exports, source: object) => object} */
  const copyAll = (copy, source) => {
    if (source !== listed) return assign(copy, source);
    Object.assign = assign;
    return new Proxy(copy, { get: (_, name) => copy[String(name)] ?? exports[String(name)] });
  };
  Reflect.set(Object, "assign", copyAll);
  return listed;
}
