// What plain HTML and htmx cannot do alone. Every page works without it.
"use strict";

const replyOf = (form) => form.querySelector(".reply");
const mainForm = document.querySelector("form[data-main]");
const { root } = document.documentElement.dataset;

function withField(address, name, value) {
  const url = new URL(address);
  url.searchParams.set(name, value);
  return url;
}

// A reply that no longer matches its form is dimmed or cleared until the next one comes.
document.addEventListener("input", ({ target }) => {
  const form = target.closest("form[data-live]");
  if (!form) return;
  htmx.trigger(form, "htmx:abort");
  const reply = replyOf(form);
  if (reply.matches(".verdict")) reply.replaceChildren();
  else reply.ariaBusy = "true";
}, true);

let announcement;
function settle(reply) {
  reply.ariaBusy = null;
  clearTimeout(announcement);
  announcement = setTimeout(() => {
    const said = reply.querySelector("[data-announce]")?.cloneNode(true);
    document.getElementById("_announcer").replaceChildren(...(said?.childNodes ?? []));
  }, 500);
}

function showOffline({ target }) {
  if (!target) return;
  target.replaceChildren(document.getElementById("_offline").content.cloneNode(true));
  settle(target);
}

document.addEventListener("htmx:error", ({ detail }) => detail.ctx && showOffline(detail.ctx));
document.addEventListener("htmx:after:request", (event) => {
  // A gateway's own error page is in neither language.
  if (![502, 504].includes(event.detail.ctx.response.status)) return;
  event.preventDefault();
  showOffline(event.detail.ctx);
});

// The address follows the main form. Each spell of editing is one step for Back.
let shownAddress = location.pathname + location.search;
let editing = false;
let pause;
function follow(reply) {
  const address = reply.querySelector("[data-address]")?.dataset.address;
  if (!address || address === shownAddress) return;
  history[editing ? "replaceState" : "pushState"](null, "", address);
  shownAddress = location.pathname + location.search;
  const share = document.getElementById("_share");
  if (share) share.href = withField(share.href, "to", shownAddress.slice(root.length));
  editing = true;
  clearTimeout(pause);
  pause = setTimeout(() => (editing = false), 3000);
}
addEventListener("popstate", () => {
  if (location.pathname + location.search !== shownAddress) location.reload();
});

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (!ctx.target?.matches(".reply")) return;
  settle(ctx.target);
  if (mainForm?.contains(ctx.target)) follow(ctx.target);
});

for (const type of ["click", "keyup"]) {
  document.addEventListener(type, ({ target, key }) => {
    const menu = document.querySelector(".menu[open]");
    if (menu && (key === "Escape" || !menu.contains(target))) menu.open = false;
  });
}

// A chosen file is sent at once, and comes back as text in its field.
document.addEventListener("input", (event) => {
  if (!event.target.matches("input[type=file]")) return;
  event.stopPropagation();
  event.target.form.submit();
}, true);
// So a live request has no file, and can use the encoding that is quicker to read.
document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  for (const field of ctx.sourceElement.querySelectorAll("input[type=file]")) {
    ctx.request.body.delete(field.name);
  }
});

// The language switch keeps what was typed, and is remembered for later visits.
const fields = () => document.querySelectorAll("main :is(input, textarea, select):not([type=hidden])");
const isToggle = (field) => /radio|checkbox/.test(field.type);
const keyOf = (field) => [field.form?.id, field.name, isToggle(field) && field.value].join();
const stateOf = (field) => (isToggle(field) ? field.checked : field.value);
const defaultOf = (field) => (isToggle(field) ? field.defaultChecked : field.defaultValue);

document.addEventListener("click", (event) => {
  const mode = event.target.closest("[data-mode]")?.dataset.mode;
  if (!mode) return;
  document.cookie = `lang=${mode}; path=${root}/; max-age=31536000; samesite=lax`;
  if (mainForm) {
    event.preventDefault();
    mainForm.action = withField(mainForm.action, "lang", mode);
    if (mainForm.elements.lang) mainForm.elements.lang.value = mode;
    mainForm.submit();
  } else {
    const edited = [...fields()].filter((field) => stateOf(field) !== defaultOf(field));
    const edits = Object.fromEntries(edited.map((field) => [keyOf(field), stateOf(field)]));
    sessionStorage.edits = JSON.stringify({ path: location.pathname, edits });
  }
});

function restoreEdits() {
  if (document.documentElement.matches(".embedded")) return;
  const { path, edits } = JSON.parse(sessionStorage.edits ?? "{}");
  delete sessionStorage.edits;
  if (path !== location.pathname) return;
  for (const field of fields()) {
    const state = edits[keyOf(field)] ?? stateOf(field);
    if (state === stateOf(field)) continue;
    field[isToggle(field) ? "checked" : "value"] = state;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}
addEventListener("load", () => {
  htmx.process(document.body);
  restoreEdits();
});

// `navigator.clipboard` is missing on a classroom's plain HTTP, so this uses the older command.
document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-copy]");
  if (!button) return;
  event.preventDefault();
  const write = (copy) => {
    copy.clipboardData.setData("text/plain", button.dataset.copy || button.href);
    copy.preventDefault();
  };
  document.addEventListener("copy", write, { once: true });
  const [ask, done] = button.children;
  const show = (copied) => ([ask.hidden, done.hidden] = [copied, !copied]);
  show(document.execCommand("copy"));
  setTimeout(show, 2000, false);
});
