// Numbers each action and sends it until Python says that it is done. Python skips numbers that
// it has seen, so nothing is lost or doubled however the link behaves.
const RESEND_MS = 2000;
const QUICK_MS = 80;
const LATE_MS = 8000;

export function createOutbox(model, onStillWaiting) {
  const sender = Math.random().toString(36).slice(2);
  let actions = [];
  let first = 1;
  let since = 0;
  let timer;
  let roundTrip = 0;

  function post() {
    clearTimeout(timer);
    if (actions.length === 0) return;
    timer = setTimeout(() => {
      post();
      onStillWaiting();
    }, RESEND_MS);
    try {
      model.send({ sender, first, actions });
    } catch {
      // The kernel is gone. The board says so once the answer is late.
    }
  }

  return {
    waiting: () => actions,
    isQuick: () => roundTrip < QUICK_MS,
    isLate: () => actions.length > 0 && performance.now() - since > LATE_MS,
    send(action) {
      if (actions.length === 0) since = performance.now();
      actions = [...actions, action];
      post();
    },
    confirm(done) {
      const count = (done[sender] ?? 0) - first + 1;
      if (count <= 0) return;
      actions = actions.slice(count);
      first += count;
      roundTrip = performance.now() - since;
      since = performance.now();
      if (actions.length === 0) clearTimeout(timer);
    },
    close: () => clearTimeout(timer),
  };
}
