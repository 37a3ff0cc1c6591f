// Follows a running simulation, and shows its results when it ends.
const bar = document.querySelector("[data-progress]");
const PAUSE = 500;

async function follow() {
  const reply = await fetch(bar.dataset.progress).catch(() => null);
  if (!reply) return setTimeout(follow, 10 * PAUSE);
  const news = await reply.json().catch(() => ({ running: false }));
  if (!news.running) return location.reload();
  bar.value = news.done;
  setTimeout(follow, PAUSE);
}

if (bar) setTimeout(follow, PAUSE);
