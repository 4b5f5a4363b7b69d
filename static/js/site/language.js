// The language switch keeps what was typed, and is remembered for later visits.
"use strict";

{
  const fields = () => [...document.querySelectorAll("main :is(input, textarea, select):not([type=hidden])")];
  const isToggle = (field) => /radio|checkbox/.test(field.type);
  const keyOf = (field) => [field.form?.id, field.name, isToggle(field) && field.value].join();
  const stateOf = (field) => (isToggle(field) ? field.checked : field.value);
  const defaultOf = (field) => (isToggle(field) ? field.defaultChecked : field.defaultValue);

  function submitIn(mode, form) {
    const url = new URL(form.action);
    url.searchParams.set("lang", mode);
    form.action = url;
    form.submit();
  }

  function saveEdits() {
    const edited = fields().filter((field) => stateOf(field) !== defaultOf(field));
    const edits = Object.fromEntries(edited.map((field) => [keyOf(field), stateOf(field)]));
    sessionStorage.edits = JSON.stringify({ path: location.pathname, edits });
  }

  function restoreEdits() {
    const { path, edits } = JSON.parse(sessionStorage.edits ?? "{}");
    delete sessionStorage.edits;
    if (path !== location.pathname) return;
    // htmx must be listening, for the replies to follow the restored fields.
    htmx.process(document.body);
    for (const field of fields()) {
      const state = edits[keyOf(field)] ?? stateOf(field);
      if (state === stateOf(field)) continue;
      field[isToggle(field) ? "checked" : "value"] = state;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
  }

  document.addEventListener("click", (event) => {
    const mode = event.target.closest("[data-mode]")?.dataset.mode;
    if (!mode) return;
    document.cookie = `lang=${mode}; path=${document.documentElement.dataset.root}/; max-age=31536000; samesite=lax`;
    const form = document.querySelector("form[data-main]");
    if (!form) return saveEdits();
    event.preventDefault();
    submitIn(mode, form);
  });

  // A framed page has no switch, and may be denied storage.
  if (!document.documentElement.matches(".embedded")) addEventListener("load", restoreEdits);
}
