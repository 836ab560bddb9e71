// Shows the notice for each "rummikub-link" event, and stills the widgets while no kernel hears.
{
  const notices = document.querySelector(".rk-notices");
  let focused;

  function show(state = "fine") {
    for (const notice of notices.children)
      notice.hidden = !notice.dataset.when.split(" ").includes(state);
    // A move made now would seem to work, and then be lost.
    const still = state !== "fine" && state !== "error";
    if (still) focused ??= document.activeElement;
    for (const output of document.querySelectorAll(".rk-output")) output.inert = still;
    if (state === "idle") notices.querySelector("[data-link=wanted]").focus();
    if (still) return;
    focused?.focus({ preventScroll: true });
    focused = undefined;
  }

  notices.addEventListener("click", ({ target }) => {
    const detail = target.dataset.link;
    if (detail) dispatchEvent(new CustomEvent("rummikub-link", { detail }));
  });
  addEventListener("rummikub-link", ({ detail }) => show(detail));
  show(document.documentElement.dataset.rkLink);
}
