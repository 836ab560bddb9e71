// Tells screen readers each move, and whatever is new in the verdict.
import { el } from "../dom.js";

export function createVoice(firstView) {
  const node = el("div", "rk-unseen", { role: "status", "aria-live": "polite" });
  let known = firstView.say.slice(1);

  // A new element each time, so that the same words twice are heard twice.
  const speak = (text) => node.replaceChildren(el("p", "", {}, text));

  function tell(view) {
    const [done, ...verdict] = view.say;
    const news = [done, ...verdict.filter((part) => !known.includes(part))].filter(Boolean);
    known = verdict;
    if (news.length > 0) speak(news.join(" "));
  }
  return { node, speak, tell };
}
