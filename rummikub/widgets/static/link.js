// anywidget loads a widget's module from a blob URL, where relative imports fail. So Python sends
// the modules in the order that they are needed, and this gives each a blob URL of its own.
export async function link(modules) {
  globalThis.rummikubModules ??= new Map();
  const known = globalThis.rummikubModules;
  const urls = new Map();
  let url;
  for (const [name, source] of modules) {
    const linked = source.replace(/from "module:([^"]+)"/g, (_, to) => `from "${urls.get(to)}"`);
    if (!known.has(linked)) {
      known.set(linked, URL.createObjectURL(new Blob([linked], { type: "text/javascript" })));
    }
    url = known.get(linked);
    urls.set(name, url);
  }
  return (await import(url)).default;
}

// Several widgets share a sheet. Added twice, it would override the sheets that build on it.
export function addStyles(sheets) {
  const inLab = !document.body.dataset.voila && document.querySelector(".jp-LabShell") !== null;
  for (const [name, sheet] of sheets) {
    // JupyterLab squares every button, with a rule that outranks a class. Nesting outranks that.
    const text = inLab ? `:root { ${sheet} }` : sheet;
    const added = document.querySelector(`style[data-rummikub="${name}"]`);
    const style = added ?? document.head.appendChild(document.createElement("style"));
    style.dataset.rummikub = name;
    if (style.textContent !== text) style.textContent = text;
  }
}
