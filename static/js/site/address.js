// The address follows the main form. Each spell of editing is one step for Back.
"use strict";

{
  const SPELL = 3000;
  const here = () => location.pathname + location.search;
  let shown = here();
  let editing = false;
  let pause;

  function updateShareLink() {
    const share = document.getElementById("_share");
    if (!share) return;
    const url = new URL(share.href);
    url.searchParams.set("to", shown.slice(document.documentElement.dataset.root.length));
    share.href = url;
  }

  document.addEventListener("htmx:after:settle", ({ target }) => {
    if (!target.matches("form[data-main] .reply")) return;
    const address = target.querySelector("[data-address]")?.dataset.address;
    if (!address || address === shown) return;
    history[editing ? "replaceState" : "pushState"](null, "", address);
    shown = here();
    updateShareLink();
    editing = true;
    clearTimeout(pause);
    pause = setTimeout(() => (editing = false), SPELL);
  });

  addEventListener("popstate", () => here() !== shown && location.reload());
}
