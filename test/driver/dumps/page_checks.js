// Appended to the page of sample.f90. It uses the page, and leaves what it finds in the title.
window.addEventListener("error", ({ message }) => (document.title = message));
(() => {
  const shown = (pane) =>
    [...document.querySelectorAll(`[data-pane="${pane}"] .chosen`)]
      .filter((row) => row.checkVisibility())
      .map((row) => row.textContent)
      .join("\n");
  const marked = (pane, change) =>
    [...document.querySelectorAll(`[data-pane="${pane}"] .${change}`)].map((row) => row.textContent).join("\n");
  const lines = [...document.querySelectorAll('[data-pane="source"] [data-line]')];
  const nodes = () => [...document.querySelectorAll('[data-pane="Ast"] [id]')].filter((row) => row.checkVisibility());
  const allNodes = nodes().length;
  const checks = {};

  checks.textStaysText = !window.injected && lines.some((line) => line.textContent.includes("<\/script><img src=x"));
  checks.accents = lines.some((line) => line.textContent.includes("caf\u00e9"));
  checks.selfContained = !document.querySelector("[src], link, a:not([href^='#'])");
  checks.linksResolve = [...document.links].every((link) => document.getElementById(link.hash.slice(1)));
  checks.added = marked("order", "added").includes("goto");
  checks.changed = marked("order", "changed").includes("do");
  checks.removed = marked("expand", "removed").includes("create locals");

  lines.find((line) => line.textContent.includes("v = v*s")).click();
  const expected = {
    check: "v = v*s + 1.0", expand: "end do", Ilm: "STORE", IR: "fmul", Ast: "v*s",
    Std: "end do", Shd: "(2:", ShapeUse: "has shape", Sym: "real(4) :: s", Dtype: "real(4)",
  };
  for (const [pane, text] of Object.entries(expected)) checks[pane] = shown(pane).includes(text);
  checks.othersHidden = nodes().length < allNodes && !shown("check").includes("count");

  const hidden = [...document.querySelectorAll('[data-pane="check"] [data-line]:not(.chosen) a.part')].pop();
  hidden.click();
  checks.linkReveals = document.querySelector(":target").checkVisibility();
  document.getElementById("clear").click();
  checks.clears = nodes().length === allNodes;
  document.querySelector('[data-pane="source"] h2').click();
  checks.folds = !lines[0].checkVisibility();

  const failed = Object.keys(checks).filter((name) => !checks[name]);
  document.title = failed.length ? `failed: ${failed}` : "all is well";
})();
