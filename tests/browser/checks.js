// What axe cannot see. Each check lists the faults of the page as it stands.
() => {
  const all = (selector) => [...document.querySelectorAll(selector)].filter(
    (each) => each.checkVisibility({ visibilityProperty: true }) && !each.closest(".unseen:not(input), .skip"));
  const name = (each) => `<${each.localName} class="${each.getAttribute("class") ?? ""}"> ${each.textContent.replace(/\s+/g, " ").slice(0, 40)}`;
  const ownText = (each) => [...each.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data).join("");

  const BOXES = ".formula, .notice, .panel, .answer, .options label, button, .button, .columns > *, main, header";
  function spills() {
    const { scrollWidth, clientWidth } = document.documentElement;
    const outside = all("math, bdi, code, table, input, select, button, svg, p, a").filter((each) => {
      const box = each.parentElement.closest(`${BOXES}, .scroll`);
      if (!box || getComputedStyle(box).overflowX === "auto") return false;
      const [inner, outer] = [each.getBoundingClientRect(), box.getBoundingClientRect()];
      return inner.left < outer.left - 4 || inner.right > outer.right + 4;
    });
    // Only the lab's tables are too wide to show whole.
    const cut = all("main :not(input, textarea, select, progress, math *, svg *, #lab .scroll)").filter(
      (each) => each.scrollWidth > each.clientWidth + 1 && getComputedStyle(each).overflowX !== "visible");
    return [...(scrollWidth > clientWidth ? ["the page scrolls sideways"] : []), ...[...outside, ...cut].map(name)];
  }

  const unmarked = () => all("body :not(svg *, textarea, option, .segmented > *)")
    .filter((each) => /\p{Script=Arabic}/u.test(ownText(each)) && !each.matches(":lang(ar)"))
    .map(name);

  function colourAlone() {
    const alike = all(".legend").filter((legend) => {
      const dashes = [...legend.querySelectorAll("polyline")].map((line) => getComputedStyle(line).strokeDasharray);
      return new Set(dashes).size < legend.children.length;
    });
    const shape = (each) => {
      const style = getComputedStyle(each);
      return [style.fontWeight, style.boxShadow !== "none", style.backgroundColor !== "rgba(0, 0, 0, 0)"].join();
    };
    const current = all("[aria-current]").filter((each) => {
      const other = each.closest("nav, table, .segmented").querySelector(`${each.localName}:not([aria-current])`);
      return shape(each) === shape(other);
    });
    const shades = all("[class^=heat-]:is(li, label), .impossible").filter((each) => !/[\d∞]/.test(each.textContent));
    const verdicts = all(".notice:is(.right, .wrong, .error), .tried b, .place").filter((each) => !/\p{L}/u.test(each.textContent));
    return [...alike, ...current, ...shades, ...verdicts].map(name);
  }

  // The focus must show on the control, or on the label or box that stands for it.
  const reached = new Set();
  function focusFault() {
    const control = document.activeElement;
    reached.add(control);
    const shown = control.matches(".unseen, [type=file]") ? control.closest("label") : control;
    const [{ outlineStyle, outlineWidth }, box] = [getComputedStyle(shown), shown.getBoundingClientRect()];
    const seen = outlineStyle !== "none" && parseFloat(outlineWidth) >= 2 && box.width > 8 && box.bottom > 0 && box.top < innerHeight;
    return seen ? null : name(control);
  }

  // Tab stops once in a group of radio buttons.
  const unreached = () => all("a[href], button, input, select, textarea, summary, [tabindex='0']")
    .filter((each) => ![...(each.type === "radio" ? document.getElementsByName(each.name) : [each])].some(
      (one) => one.form === each.form && reached.has(one)))
    .map(name);

  if (window.checks) return;
  window.checks = { spills, unmarked, colourAlone, focusFault, unreached, swaps: 0 };
  document.addEventListener("htmx:after:swap", () => checks.swaps++);
}
