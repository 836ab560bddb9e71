// The site's JupyterLite plugin. It gathers the kinds of widget, to draw them outside a notebook.
const MANAGER = "@jupyter-widgets/jupyterlab-manager";

let announce;
export const activated = new Promise((resolve) => {
  announce = resolve;
});

export async function makePlugins() {
  const manager = (await window._JUPYTERLAB[MANAGER].get("./index"))();
  const kinds = [];

  function manageWidgets(kernel) {
    const widgets = new manager.KernelWidgetManager(kernel, null);
    for (const kind of kinds) widgets.register(kind);
    return widgets;
  }

  const registry = {
    id: "rummikub:widgets",
    autoStart: true,
    provides: manager.default.find(({ id }) => id === `${MANAGER}:plugin`).provides,
    activate(app) {
      announce({ app, manageWidgets });
      return { registerWidget: (kind) => kinds.push(kind) };
    },
  };
  return [registry];
}
