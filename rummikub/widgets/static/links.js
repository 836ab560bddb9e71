// Links between the notebooks, which work in the app and in JupyterLab.
import { el } from "./dom.js";

const inApp = () => Boolean(document.body.dataset.voila);

// In JupyterLab, a link to share leads to the same server's Voilà.
export function appUrl(notebook) {
  if (inApp()) return new URL(`${notebook}.ipynb`, location.href).href;
  const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  return `${location.origin}${config.baseUrl ?? "/"}voila/render/${notebook}.ipynb`;
}

export function link(className, { notebook, query = "" }, ...children) {
  const path = `${notebook}.ipynb`;
  const lab = {
    "data-commandlinker-command": "docmanager:open",
    "data-commandlinker-args": JSON.stringify({ path }),
  };
  return el("a", className, { href: path + query, ...(inApp() ? {} : lab) }, ...children);
}

export function download(name, href) {
  el("a", "", { href, download: name }).click();
}
