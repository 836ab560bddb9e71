// Saves the game to a file, and opens one.
import { el, keepKeys } from "../dom.js";
import { download } from "../links.js";

function render({ model, el: host }) {
  const { save, open, limit } = model.get("_shown");
  const answer = el("p", "rk-answer", { role: "status" });
  const button = (label, onclick) => el("button", "rk-button", { onclick }, label);
  const picker = el("input", "", { type: "file", hidden: "" });
  picker.addEventListener("change", async () => {
    // Enough to be refused, without sending megabytes.
    model.send({ file: await picker.files[0].slice(0, limit + 1).text() });
    picker.value = "";
  });
  const buttons = [
    save && button(save, () => model.send({ save: true })),
    button(open, () => picker.click()),
  ];
  host.append(keepKeys(el("div", "rk rk-form", {}, ...buttons, picker, answer)));

  function answered({ ok, text, file }) {
    answer.textContent = text;
    answer.classList.toggle("is-wrong", !ok);
    if (file) download(file.name, `data:application/json,${encodeURIComponent(file.text)}`);
  }
  model.on("msg:custom", answered);
  return () => model.off("msg:custom", answered);
}

export default { render };
