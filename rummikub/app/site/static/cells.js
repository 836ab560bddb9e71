// Runs a page's cells, and draws the widgets that they show.
import { startKernel } from "./lite.js";

const WIDGET = "application/vnd.jupyter.widget-view+json";
const FORGET = "import ipywidgets; ipywidgets.Widget.close_all(); get_ipython().reset()";

let starting;
let busy = Promise.resolve();
const views = [];

// Returns the ids of the widgets that `code` shows.
async function execute(kernel, code) {
  const shown = [];
  const request = kernel.requestExecute({ code });
  request.onIOPub = ({ content }) => {
    if (content.data?.[WIDGET]) shown.push(content.data[WIDGET].model_id);
  };
  const { content } = await request.done;
  if (content.status !== "ok") throw new Error(`${content.ename}: ${content.evalue}`);
  return shown;
}

async function draw(widgets, id, place, signal) {
  const view = await widgets.create_view(await widgets.get_model(id));
  views.push(view);
  if (!signal.aborted) view.luminoWidget.constructor.attach(view.luminoWidget, place);
}

// A page hides until Python has read what was saved.
function arrival(main, signal) {
  return new Promise((resolve) => {
    const check = () => {
      if (!signal.aborted && main.querySelector(".is-arriving")) return;
      observer.disconnect();
      resolve();
    };
    const observer = new MutationObserver(check);
    observer.observe(main, { subtree: true, attributeFilter: ["class"] });
    signal.addEventListener("abort", check);
    check();
  });
}

async function forgetLastPage({ kernel }) {
  // A last move may be on its way, and the old page must still save what comes of it.
  await execute(kernel, "");
  for (const view of views.splice(0)) {
    document.body.append(view.el); // Lumino detaches only what is in the document
    view.remove();
  }
  // Each widget adds its sheets as it loads, and their order counts.
  for (const sheet of document.querySelectorAll("style[data-rummikub]")) sheet.remove();
  await execute(kernel, FORGET);
}

async function run(main, signal) {
  const places = main.querySelectorAll("[data-code]");
  if (starting) await forgetLastPage(await starting);
  if (places.length === 0) return;
  starting ??= startKernel();
  const { kernel, widgets } = await starting;
  for (const place of places) {
    if (signal.aborted) return;
    for (const id of await execute(kernel, place.dataset.code)) {
      await draw(widgets, id, place, signal);
    }
  }
  await arrival(main, signal);
}

// One page at a time, however fast the visitor turns them.
export function runCells(main, signal) {
  const done = busy.then(() => run(main, signal));
  busy = done.catch(() => {});
  return done;
}
