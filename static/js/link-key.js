// A sign-in link keeps its key after the #, which is never sent. This moves it into the form.
"use strict";

function takeKey() {
  const form = document.querySelector("form[data-key]");
  if (!/^#[\w-]{20,}$/.test(location.hash)) return;
  form.elements.key.value = location.hash.slice(1);
  history.replaceState(null, "", location.pathname + location.search);
  if (form.dataset.key === "submit") form.submit();
}
takeKey();
addEventListener("hashchange", takeKey);
