// The menu, the file fields, and the buttons that copy and print.
"use strict";

for (const type of ["click", "keyup"]) {
  document.addEventListener(type, ({ target, key }) => {
    const menu = document.querySelector(".menu[open]");
    if (!menu || (menu.contains(target) && key !== "Escape")) return;
    if (menu.contains(target)) menu.querySelector("summary").focus();
    menu.open = false;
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

// A phone hides its Print command deep in a menu.
document.getElementById("_print")?.addEventListener("click", () => print());
