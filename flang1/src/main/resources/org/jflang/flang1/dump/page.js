"use strict";
// A row is a line of HTML. Only the blocks of rows that come into sight are put into the document.
const BLOCK_ROWS = 100;
const ROW_HEIGHT = 18;
const [hint, search, list, stages, tables] = ["status", "search", "units", "stages", "tables"].map((id) =>
  document.getElementById(id),
);
const main = document.querySelector("main");
const escaped = (text) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll('"', "&quot;");
const textOf = (row) => row.replace(/<[^>]*>/g, "").toLowerCase();

// ---- The data; see PagePacker and ProcedurePanes.

async function inflate(element) {
  const binary = atob(element.textContent);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

const decoded = (bytes) => new TextDecoder().decode(bytes);
const RECENT_NUMBERS = 4;
const CLOSE = 8;

let dictionary;

function unpack(bytes) {
  let at = 0;
  function next() {
    let number = 0;
    let scale = 1;
    for (; bytes[at] >= 0x80; scale *= 0x80) number += (bytes[at++] - 0x80) * scale;
    return number + bytes[at++] * scale;
  }
  const pieces = Array.from({ length: next() }, next);
  const recentByWord = new Map();
  const known = [];
  const rows = [];
  let row = "";
  for (const index of pieces) {
    if (!known[index]) {
      const word = dictionary[index].slice(dictionary[index].lastIndexOf(" ") + 1);
      if (!recentByWord.has(word)) recentByWord.set(word, Array(RECENT_NUMBERS).fill(0));
      known[index] = { parts: dictionary[index].split("\n"), recent: recentByWord.get(word) };
    }
    const { parts, recent } = known[index];
    row += parts[0];
    for (let part = 1; part < parts.length; part++) {
      rows.push(row);
      row = parts[part];
    }
    if (at === bytes.length) break;
    const code = next();
    const nearest = code % RECENT_NUMBERS;
    const distance = Math.floor(code / (2 * RECENT_NUMBERS));
    const number = recent[nearest] + (code % (2 * RECENT_NUMBERS) < RECENT_NUMBERS ? distance : -distance);
    for (let i = distance <= CLOSE ? nearest : RECENT_NUMBERS - 1; i > 0; i--) recent[i] = recent[i - 1];
    row += recent[0] = number;
  }
  return rows;
}

const source = [];
{
  let file;
  for (const line of document.getElementById("source").textContent.split("\n").slice(0, -1)) {
    const [, unit, number, text] = /^(?:file |(\d+) (\d+) )(.*)/s.exec(line);
    if (unit === undefined) file = text;
    else source.push({ key: source.length, unit, number, text, file });
  }
}

function sourceRows(unit, keys) {
  const rows = [];
  let file;
  for (const line of source.filter((line) => line.unit === unit.id || keys.has(line.key))) {
    if (line.file !== file) rows.push(`<h3>${(file = line.file)}</h3>`);
    rows.push(`<div data-line="${line.key}"><button class="index">${line.number}</button>${line.text}</div>`);
  }
  return rows;
}

// A pass names the rows that it shares with the one before by their places there.
function withSharedRows(rows, before) {
  let kept;
  return rows.map((row) => {
    if (row[0] !== "=") return row;
    kept ??= before.rows.filter((earlier) => !earlier.startsWith('<div class="removed"'));
    return kept[row.slice(1)].replace(/^<div class="\w+"/, "<div");
  });
}

async function panesOf(unit) {
  const bytes = new Uint8Array(await inflate(unit.data));
  let at = bytes.indexOf(0);
  const [keys, ...lines] = decoded(bytes.subarray(0, at++)).split("\n");
  const panes = [new Pane("source", "stage", () => sourceRows(unit, new Set(JSON.parse(`[${keys}]`))))];
  for (const line of lines) {
    const [place, title, size] = line.split(";");
    const packed = bytes.subarray(at, (at += Number(size)));
    const before = panes.at(-1);
    panes.push(new Pane(title, place, () => withSharedRows(unpack(packed), before)));
  }
  return panes;
}

// ---- One column

const sight = new IntersectionObserver((entries) =>
  entries.filter((entry) => entry.isIntersecting).forEach((entry) => entry.target.fill()),
);

class Pane {
  #read;
  #rows;
  #places;
  chosen = new Set();

  constructor(title, place, read) {
    Object.assign(this, { title, isTable: place === "table", startsFolded: place === "unchanged_stage" });
    this.#read = read;
  }

  get rows() {
    return (this.#rows ??= this.#read());
  }

  // The place of the table's row that has an index.
  placeOf(id) {
    this.#places ??= new Map(this.rows.map((row, place) => [/>(\d+)<\/a>/.exec(row)?.[1], place]));
    return this.#places.get(id);
  }

  placesWhere(test) {
    return [...this.rows.keys()].filter((place) => test(this.rows[place]));
  }

  attach() {
    this.section = document.createElement("section");
    this.section.dataset.pane = this.title;
    this.section.innerHTML = `<h2><button>${this.title} <small></small></button></h2><div class="rows"></div>`;
    this.section.classList.toggle("folded", this.startsFolded);
    if (this.startsFolded) this.section.firstChild.title = "This pass changed nothing";
    this.body = this.section.lastChild;
    (this.isTable ? tables : stages).append(this.section);
  }

  // Shows the rows at some places, or with none all of them.
  show(places) {
    this.places = places;
    this.section.hidden = places?.length === 0;
    this.section.querySelector("small").textContent = places?.length ?? "";
    this.body.replaceChildren();
    this.body.fill = () => this.#layOut();
    sight.unobserve(this.body);
    sight.observe(this.body);
  }

  #layOut() {
    sight.unobserve(this.body);
    if (this.body.firstChild) return;
    const places = this.places ?? [...this.rows.keys()];
    for (let start = 0; start < places.length; start += BLOCK_ROWS) {
      const block = this.body.appendChild(document.createElement("div"));
      const part = places.slice(start, start + BLOCK_ROWS);
      block.style.minHeight = `${part.length * ROW_HEIGHT}px`;
      block.fill = () => this.#fill(block, part);
      if (start === 0) block.fill();
      else sight.observe(block);
    }
  }

  #fill(block, places) {
    sight.unobserve(block);
    if (block.firstChild) return;
    block.innerHTML = places.map((place) => this.rows[place]).join("");
    places.forEach((place, i) => block.children[i].classList.toggle("chosen", this.chosen.has(place)));
    for (const link of block.querySelectorAll("a")) link.href = `#${link.title}-${link.textContent}`;
  }

  // Scrolls to a row, which must be among those shown, and gives its element.
  reveal(place) {
    this.#layOut();
    const index = this.places ? this.places.indexOf(place) : place;
    const block = this.body.children[Math.floor(index / BLOCK_ROWS)];
    block.previousSibling?.fill();
    block.fill();
    const row = block.children[index % BLOCK_ROWS];
    this.body.scrollTop = row.offsetTop - this.body.clientHeight / 4;
    return row;
  }
}

// ---- What the reader does

const units = [...document.querySelectorAll("[data-unit]")].map((data) => {
  const button = list.appendChild(document.createElement("button"));
  button.append(data.dataset.name, document.createElement("small"));
  button.style.paddingLeft = `${8 + 12 * data.dataset.depth}px`;
  return { id: data.dataset.unit, name: data.dataset.name, data, button };
});
let current;
let panes = [];

async function openUnit(unit, itsPanes) {
  current?.button.removeAttribute("aria-current");
  current = unit;
  unit.button.setAttribute("aria-current", "true");
  unit.button.scrollIntoView({ block: "nearest" });
  main.setAttribute("aria-busy", "true");
  const opened = itsPanes ?? (await panesOf(unit));
  if (unit !== current) return;
  panes = opened;
  sight.disconnect();
  stages.replaceChildren();
  tables.replaceChildren();
  panes.forEach((pane) => pane.attach());
  applySearch();
  history.replaceState(null, "", `#${encodeURIComponent(unit.name)}`);
  main.setAttribute("aria-busy", "false");
}

// Keeps the rows that hold the text, and the procedures whose name or source does.
function applySearch() {
  const sought = escaped(search.value.trim()).toLowerCase();
  const hits = new Map();
  for (const line of sought ? source : []) {
    if (line.text.toLowerCase().includes(sought)) hits.set(line.unit, (hits.get(line.unit) ?? 0) + 1);
  }
  for (const unit of units) {
    unit.matches = hits.has(unit.id) || unit.name.toLowerCase().includes(sought);
    unit.button.hidden = !unit.matches && unit !== current;
    unit.button.lastChild.textContent = hits.get(unit.id) ?? "";
  }
  let count = 0;
  for (const pane of panes) {
    pane.chosen.clear();
    pane.show(sought ? pane.placesWhere((row) => textOf(row).includes(sought)) : undefined);
    count += pane.places?.length ?? 0;
  }
  document.body.classList.toggle("filtered", sought !== "");
  hint.textContent = sought
    ? `${count} rows of ${current.name} match. Enter opens the next procedure that does.`
    : "Click a line to see its rows in every table, or a heading to fold or unfold it.";
}

function showAll() {
  const places = panes.map((pane) => (pane.places ? undefined : pane.body.scrollTop));
  search.value = "";
  applySearch();
  panes.forEach((pane, i) => places[i] && pane.reveal(Math.floor(places[i] / ROW_HEIGHT)));
}

// Marks the rows of a source line, and every row that they are made of.
function choose(key, clicked) {
  const byTitle = new Map(panes.map((pane) => [pane.title, pane]));
  const stays = panes.find((pane) => !pane.isTable && !pane.places && pane.body.contains(clicked));
  const marked = new Set();
  search.value = "";
  units.forEach((unit) => ((unit.button.hidden = false), (unit.button.lastChild.textContent = "")));
  for (const pane of panes) {
    pane.chosen = new Set(pane.placesWhere((row) => row.includes(` data-line="${key}">`)));
    pane.chosen.forEach((place) => marked.add(pane.rows[place]));
  }
  for (const row of marked) {
    for (const [, title, id] of row.matchAll(/part" title="(\w+)">(\d+)/g)) {
      const pane = byTitle.get(title);
      const place = pane?.isTable ? pane.placeOf(id) : undefined;
      if (place !== undefined) marked.add(pane.rows[place]), pane.chosen.add(place);
    }
  }
  for (const pane of panes) {
    const places = [...pane.chosen].sort((a, b) => a - b);
    if (pane === stays) {
      for (const row of pane.body.querySelectorAll("[data-line]")) row.classList.toggle("chosen", row.dataset.line === key);
    } else {
      pane.show(pane.isTable ? places : undefined);
      if (!pane.isTable && places.length > 0 && !pane.section.matches(".folded")) pane.reveal(places[0]);
    }
  }
  document.body.classList.add("filtered");
  hint.textContent = `Line ${source[key].number}: ${marked.size === 1 ? "no statement starts here" : `${marked.size} rows`}`;
}

// Shows a table's row, in another procedure if this one lacks it.
async function follow(title, id) {
  const holder = (among) => among.find((pane) => pane.title === title && pane.placeOf(id) !== undefined);
  for (let i = 0; !holder(panes) && i < units.length; i++) {
    const others = await panesOf(units[i]);
    if (holder(others)) await openUnit(units[i], others);
  }
  const pane = holder(panes);
  if (!pane) {
    hint.textContent = `${title} ${id} belongs to a procedure that this page leaves out.`;
    return;
  }
  const place = pane.placeOf(id);
  if (pane.places && !pane.places.includes(place)) pane.show([...pane.places, place].sort((a, b) => a - b));
  pane.section.classList.remove("folded");
  pane.section.scrollIntoView({ inline: "nearest", block: "nearest" });
  document.querySelector(".target")?.classList.remove("target");
  pane.reveal(place).classList.add("target");
}

function toggleFolding(section) {
  const pane = panes.find((each) => each.section === section);
  if (!section.classList.toggle("folded") && pane.chosen.size > 0) pane.reveal(pane.chosen.values().next().value);
}

document.addEventListener("click", (event) => {
  const { target } = event;
  const link = target.closest("a");
  const row = target.closest("[data-line]");
  const unit = units.find(({ button }) => button.contains(target));
  if (link) event.preventDefault(), follow(link.title, link.textContent);
  else if (unit) openUnit(unit);
  else if (target.closest("h2")) toggleFolding(target.closest("section"));
  else if (target.id === "clear") showAll();
  else if (row && getSelection().isCollapsed) choose(row.dataset.line, row);
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") {
    showAll();
  } else if (event.target !== search && event.key === "/") {
    event.preventDefault();
    search.focus();
  } else if (event.target === search && event.key === "Enter") {
    applySearch();
    const next = units.indexOf(current) + 1;
    openUnit([...units.slice(next), ...units].find((unit) => unit.matches) ?? current);
  }
});

let typing;
search.addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(() => {
    applySearch();
    const other = units.find((unit) => unit.matches);
    if (other && panes.every((pane) => pane.places?.length === 0)) openUnit(other);
  }, 200);
});

// The address may name a procedure. A module has no statements, and would be a dull start.
const ready = inflate(document.getElementById("dictionary")).then((bytes) => {
  dictionary = decoded(bytes).split("\0");
  const named = units.find((unit) => `#${encodeURIComponent(unit.name)}` === location.hash);
  const first = named ?? units.find((unit) => "hasCode" in unit.data.dataset) ?? units[0];
  if (first) return openUnit(first);
  hint.textContent = "No procedure has a name that -fdump-procedure gives.";
});
