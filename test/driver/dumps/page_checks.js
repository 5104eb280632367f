// Appended to the page of sample.f90. It uses the page, and leaves what it finds in the title.
window.addEventListener("error", ({ message }) => (document.title = message));
window.addEventListener("unhandledrejection", ({ reason }) => (document.title = reason.stack));
(async () => {
  // The browser's virtual time stands still while a file is being fetched, but not for the page's own work.
  const settle = async () => {
    do await fetch("data:,");
    while (main.ariaBusy === "true");
  };
  // Draws every block, as scrolling would.
  const rowsOf = (pane, selector) => {
    const body = document.querySelector(`[data-pane="${pane}"] .rows`);
    body.fill();
    [...body.children].forEach((block) => block.fill());
    return [...body.querySelectorAll(selector)].filter((row) => row.checkVisibility());
  };
  const textOfRows = (pane, selector) => rowsOf(pane, selector).map((row) => row.textContent).join("\n");
  const buttons = () => [...document.querySelectorAll("nav button")].filter((button) => button.checkVisibility());
  const open = (name) => (buttons().find((button) => button.textContent === name).click(), settle());
  const checks = {};

  await settle();
  checks.lists = buttons().map((button) => button.textContent).join() === "m,scale,demo,(other rows)";
  checks.oneAtATime = !textOfRows("source", "[data-line]").includes("demo") && !textOfRows("IR", "div").includes("MAIN_");
  checks.unchangedIsFolded = rowsOf("order", "[data-line]").length === 0;
  document.querySelector('[data-pane="order"] h2').click();
  checks.unfolds = textOfRows("order", "[data-line]") === textOfRows("check", "[data-line]");

  const allNodes = rowsOf("Ast", "div div div").length;
  rowsOf("source", "[data-line]").find((line) => line.textContent.includes("v = v*s")).click();
  const expected = {
    check: "v = v*s + 1.0", expand: "end do", Ilm: "STORE", IR: "fmul", Ast: "v*s",
    Std: "end do", Shd: "(2:", ShapeUse: "has shape", Sym: "real(4) :: s", Dtype: "real(4)",
  };
  for (const [pane, text] of Object.entries(expected)) checks[pane] = textOfRows(pane, ".chosen").includes(text);
  checks.othersHidden = rowsOf("Ast", "div div div").length < allNodes;
  const hidden = rowsOf("check", "[data-line]:not(.chosen) a.part").pop();
  hidden.click();
  await settle();
  checks.linkReveals = document.querySelector(".target a").hash === hidden.hash;
  document.getElementById("clear").click();
  checks.clears = rowsOf("Ast", "div div div").length === allNodes;

  search.value = "do WHILE";
  search.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
  await settle();
  checks.searches = current.name === "demo" && rowsOf("source", "[data-line]").length === 1 && buttons().length === 1;
  document.getElementById("clear").click();

  const source = textOfRows("source", "[data-line]");
  checks.textStaysText = !window.injected && source.includes("<\/script><img src=x");
  checks.accents = source.includes("caf\u00e9") && textOfRows("check", "[data-line]").includes("caf\u00e9");
  checks.selfContained = !document.querySelector("[src], link, a:not([href^='#'])");
  checks.added = textOfRows("order", ".added").includes("goto");
  checks.changed = textOfRows("order", ".changed").includes("do");

  await open("scale");
  checks.removed = textOfRows("expand", ".removed").includes("create locals");
  const all = (await Promise.all(units.map(panesOf))).flat();
  const links = all.flatMap((pane) => [...pane.rows.join().matchAll(/title="(\w+)">(\d+)/g)]);
  checks.linksResolve = links.every(([, title, id]) => all.some((pane) => pane.title === title && pane.placeOf(id) >= 0));

  const failed = Object.keys(checks).filter((name) => !checks[name]);
  document.title = failed.length ? `failed: ${failed}` : "all is well";
})();
