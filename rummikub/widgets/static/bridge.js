// Hands Python the query and what was saved, and writes changes back. Each tab goes on from its
// own copy; a new tab starts from the copy that was written last.
import { el, say } from "./dom.js";
import { read, write } from "./storage.js";

function render({ model, el: host }) {
  const key = model.get("_key");
  const own = read("sessionStorage", key);
  const saved = own ?? read("localStorage", key) ?? "";
  const fresh = performance.getEntriesByType("navigation")[0]?.type === "navigate";

  const keep = () => {
    const text = model.get("_kept");
    const kept = ["sessionStorage", "localStorage"].map((kind) => write(kind, key, text));
    host.replaceChildren(kept.includes(true) ? "" : el("p", "rk rk-quiet", {}, say("noStorage")));
  };
  const setAside = () => write("localStorage", `${key}:set-aside`, saved);
  model.on("change:_kept", keep);
  model.on("msg:custom", setAside);
  model.send({ query: location.search, saved, reloaded: own !== null && !fresh });
  return () => {
    model.off("change:_kept", keep);
    model.off("msg:custom", setAside);
  };
}

export default { render };
