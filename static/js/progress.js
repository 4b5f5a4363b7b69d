// Which questions a student has answered rightly. It stays in this browser.
"use strict";

{
  // A browser may deny storage to a page framed by a course site.
  const stored = () => {
    try {
      return JSON.parse(localStorage.progress ?? "{}");
    } catch {
      return null;
    }
  };

  document.addEventListener("htmx:after:settle", ({ target }) => {
    const lesson = target.closest("[data-lesson]")?.dataset.lesson;
    const progress = stored();
    if (!lesson || !progress || !target.querySelector(".notice.right")) return;
    progress[lesson] = [...new Set([...(progress[lesson] ?? []), target.closest(".block").id])];
    localStorage.progress = JSON.stringify(progress);
  });

  addEventListener("pageshow", () => {
    const progress = stored() ?? {};
    for (const entry of document.querySelectorAll("[data-questions]")) {
      const questions = entry.dataset.questions.split(" ");
      const answered = questions.filter((id) => progress[entry.dataset.lesson]?.includes(id)).length;
      entry.dataset.progress = answered === questions.length ? "done" : answered ? "begun" : "";
      for (const count of entry.querySelectorAll("[data-answered]")) count.textContent = answered;
    }
  });
}
