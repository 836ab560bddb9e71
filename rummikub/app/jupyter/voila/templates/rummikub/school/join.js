const form = document.querySelector("main form");

// If nobody is in a class here now, whatever a pupil left in this browser goes.
if (!form.hasAttribute("data-member")) {
  for (const kind of ["localStorage", "sessionStorage"]) {
    try {
      for (const key of Object.keys(window[kind])) {
        if (key.startsWith("rummikub-tutor:pupil-")) window[kind].removeItem(key);
      }
    } catch {
      // This browser keeps nothing.
    }
  }
}

// A second tap would find the name taken, by the first.
let sent = 0;
form.addEventListener("submit", (event) => {
  if (Date.now() - sent < 10_000) event.preventDefault();
  else sent = Date.now();
});
