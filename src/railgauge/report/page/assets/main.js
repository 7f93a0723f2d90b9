// Shows one board at a time.

const report = JSON.parse(document.getElementById("data").textContent);
const [main, tabs] = [h("main"), h("nav.row", { "aria-label": "Benchmarks" })];

/** A file goes by its name alone. */
function datasetTitle({ dataset: { name } }) {
  return /\.\w+$/.test(name) && !/^[^:]{2,}:/.test(name) ? name.split(/[/\\]/).at(-1) : name;
}

function showBoard(board) {
  const view = { protocol: null, metric: board.metrics[0], at: [null, null] };
  view.includes = (entry) => view.protocol === null || entry.protocol === view.protocol;
  const figures = plots(board, view);
  const sections = [
    ["leaderboard", "Leaderboard", leaderboard(board, view, figures.draw)],
    ["plots", "Plots", figures.nodes],
    ["cases", "Cases", explorer(board)],
    ["what-was-run", "What was run", provenance(board)],
  ];
  const tab = (other, at) => {
    const isTwin = report.boards.some((one) => one !== other && one.task === other.task);
    return h("button", { "aria-pressed": other === board, "data-key": at, onclick: () => showBoard(other) },
      other.title, isTwin && `: ${other.dataset.name}`);
  };
  fill(tabs, report.boards.length > 1 && report.boards.map(tab));
  fill(main,
    h("div.title", {}, h("h1", {}, `${board.title} on ${datasetTitle(board)}`),
      h("p.soft", {}, `${counted(board.runs.length, "run")} on ${counted(board.cases.length, "case")}`)),
    h("nav.row.contents", { "aria-label": "Sections" }, sections.map(([id, title]) => h("a", { href: `#${id}` }, title))),
    sections.map(([id, title, content]) => h("section", { id }, h("h2", {}, title), content)));
  figures.draw();
}

for (const board of report.boards) {
  board.cases = board.cases.map(readCase);
  prepare(board);
}
fill(document.getElementById("page"),
  h("header.row.spread", {}, h("span.brand", {}, "Railgauge report"), tabs, themeSwitch()),
  main,
  h("footer.soft", {}, `Written on ${report.date} by Railgauge ${report.version}. Charts by Observable Plot and D3.`));
showBoard(report.boards[0]);
