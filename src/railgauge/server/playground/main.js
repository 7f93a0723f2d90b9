// Shows one tool at a time. Each keeps what was typed into it, and the address names it.

const TOOLS = new Map([
  ["chunk", ["Chunk", chunkTool]],
  ["exchange", ["RAG exchange", exchangeTool]],
  ["policy", ["Policy", policyTool]],
]);
const benches = new Map();
const [main, tabs] = [h("main"), h("nav.row", { "aria-label": "Checkers" })];

function showTool() {
  const name = TOOLS.has(location.hash.slice(1)) ? location.hash.slice(1) : "chunk";
  if (!benches.has(name)) benches.set(name, workbench(TOOLS.get(name)[1](), EXAMPLES[name]));
  fill(tabs, [...TOOLS].map(([other, [title]]) =>
    h("button", { "aria-pressed": other === name, "data-key": other, onclick: () => (location.hash = other) }, title)));
  main.replaceChildren(benches.get(name).node);
}

tokenInput.addEventListener("input", () => benches.forEach((bench) => bench.refresh(PAUSE_MS)));
addEventListener("hashchange", showTool);
fill(document.getElementById("page"),
  h("header.row.spread", {}, h("span.brand", {}, "Railgauge playground"), tabs, themeSwitch()),
  server.hasToken && h("form.token", { onsubmit: (event) => event.preventDefault() }, field("Token (RAILGAUGE_TOKEN, kept until you leave the page)", tokenInput)),
  main,
  h("footer.soft", {}, "What you type goes to this server, and on a check to its model. The routes are in ",
    h("a", { href: "openapi.json" }, "openapi.json"), "."));
showTool();
