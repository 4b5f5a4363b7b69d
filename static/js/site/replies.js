// What htmx leaves undone around a reply: staleness, failure, focus, and saying it aloud.
"use strict";

{
  const PAUSE_IN_TYPING = 500;
  const resultOf = (reply) => reply.querySelector("[data-announce]");
  const told = new WeakMap();
  for (const reply of document.querySelectorAll(".reply")) told.set(reply, resultOf(reply)?.textContent);

  // A reply that no longer matches its form is dimmed or cleared until the next one comes.
  document.addEventListener("input", ({ target }) => {
    const form = target.closest("form[data-live]");
    if (!form) return;
    htmx.trigger(form, "htmx:abort");
    const reply = form.querySelector(".reply");
    if (reply.matches(".verdict")) {
      reply.replaceChildren();
      told.delete(reply);
    } else {
      reply.ariaBusy = "true";
    }
  }, true);

  // Only a result that has changed is announced. A claim's own verdict comes before its figure's.
  function announce(reply) {
    const result = resultOf(document.activeElement.closest(".claim") ?? reply) ?? resultOf(reply);
    if (result?.textContent === told.get(reply)) return;
    told.set(reply, result?.textContent);
    document.getElementById("_announcer").replaceChildren(...(result?.cloneNode(true).childNodes ?? []));
  }

  let announcement;
  function settle(reply) {
    reply.ariaBusy = null;
    if (reply.closest("[aria-live]")) return;
    clearTimeout(announcement);
    announcement = setTimeout(announce, PAUSE_IN_TYPING, reply);
  }
  document.addEventListener("htmx:after:settle", ({ target }) => target.matches(".reply") && settle(target));

  // If the control with the focus is swapped away, its place takes the focus.
  document.addEventListener("htmx:before:swap", ({ detail: { tasks } }) => {
    const place = tasks.find(({ target }) => target?.contains(document.activeElement))?.target;
    place?.addEventListener("htmx:after:settle", () => {
      if (document.activeElement !== document.body) return;
      place.tabIndex = -1;
      place.focus({ preventScroll: true });
    }, { once: true });
  });

  function showOffline({ target }) {
    const notice = document.getElementById("_offline").content.cloneNode(true);
    if (!(target instanceof Element)) return;
    // A page that polls would otherwise say it again at every try.
    if (target.textContent !== notice.textContent) target.replaceChildren(notice);
    settle(target);
  }
  document.addEventListener("htmx:error", ({ detail }) => detail.ctx && showOffline(detail.ctx));
  document.addEventListener("htmx:after:request", (event) => {
    // A gateway's own error page is in neither language.
    if (![502, 504].includes(event.detail.ctx.response.status)) return;
    event.preventDefault();
    showOffline(event.detail.ctx);
  });
}
