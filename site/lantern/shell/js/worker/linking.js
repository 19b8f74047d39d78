// Spares Emscripten's linker some work. It runs at every start, even one from a snapshot.

/**
 * To put a JavaScript function in its table, the linker catches an error and then compiles a tiny
 * module. There are 260 such functions, and few different modules. Gives a function that undoes this.
 */
export function hastenLinking() {
  const [{ Module }, traceLimit] = [WebAssembly, Reflect.get(Error, "stackTraceLimit")];
  /** @type {Map<string, WebAssembly.Module>} */
  const compiled = new Map();
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [bytes]) {
      const key = new Uint8Array(bytes).join();
      const module = compiled.get(key) ?? new Module(bytes);
      compiled.set(key, module);
      return module;
    },
  });
  Reflect.set(Error, "stackTraceLimit", 0);
  return () => {
    WebAssembly.Module = Module;
    Reflect.set(Error, "stackTraceLimit", traceLimit);
  };
}
