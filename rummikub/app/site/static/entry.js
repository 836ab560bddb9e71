// JupyterLite loads an extension as a module federation container. This is the least of one.
{
  const script = document.currentScript.src;
  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB.rummikub = {
    init() {},
    async get(name) {
      const plugins = await (await import(new URL(name, script).href)).makePlugins();
      return () => plugins;
    },
  };
}
