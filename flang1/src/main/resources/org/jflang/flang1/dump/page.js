"use strict";
const hint = document.getElementById("status");
const rowOf = (link) => document.getElementById(link.hash.slice(1));

function clear() {
  document.querySelectorAll(".chosen").forEach((row) => row.classList.remove("chosen"));
  document.body.classList.remove("filtered");
  hint.textContent = "Click a line to see its rows in every table, or a heading to fold it away.";
}

// Marks the rows of a source line, and every row that they are made of.
function choose(line, clicked) {
  clear();
  const rows = new Set(document.querySelectorAll(`[data-line="${line}"]`));
  for (const row of rows) {
    row.classList.add("chosen");
    for (const link of row.querySelectorAll("a.part")) {
      const part = rowOf(link);
      if (part && !part.closest("#stages")) rows.add(part);
    }
  }
  document.body.classList.add("filtered");
  const number = document.querySelector('[data-pane="source"] .chosen button');
  hint.textContent = `Line ${number ? number.textContent : ""}: ${rows.size} rows`;
  for (const pane of document.querySelectorAll("#stages .rows")) {
    const first = pane.querySelector(".chosen");
    if (first && !pane.contains(clicked)) pane.scrollTop = first.offsetTop - pane.clientHeight / 4;
  }
}

document.addEventListener("click", ({ target }) => {
  const link = target.closest("a");
  const row = target.closest("[data-line]");
  if (link) rowOf(link).closest("section").classList.remove("folded");
  else if (target.closest("h2")) target.closest("section").classList.toggle("folded");
  else if (target.id === "clear") clear();
  else if (row) choose(row.dataset.line, row);
});
document.addEventListener("keydown", ({ key }) => key === "Escape" && clear());
clear();
