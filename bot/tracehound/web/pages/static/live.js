// Keeps each part that has `data-live`, the address of its page, up to date. Without it, reloading does the same.

const PAUSE_MS = 2000;

async function refresh() {
  const parts = document.querySelectorAll("[data-live]");
  if (!parts.length) return;
  try {
    if (document.hidden) return;
    const answer = await fetch(parts[0].dataset.live, { headers: { "X-Refresh": "yes" } });
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    for (const part of parts) {
      const fresh = page.getElementById(part.id);
      // A form's hidden token differs each time, and replacing a button for that could lose a click on it.
      if (fresh && fresh.textContent !== part.textContent) part.replaceWith(fresh);
    }
  } catch {
    // The service may be restarting; the next round tries again.
  } finally {
    setTimeout(refresh, PAUSE_MS);
  }
}

setTimeout(refresh, PAUSE_MS);
