// The leaderboard, and the switches that it shares with the plots.

const protocolName = (protocol) => protocol.replaceAll("_", "-");
const STANDINGS = { held_out: ["held out", "good"], tuned_on: ["tuned on", "warn"] };

/** Gives each run a letter and a colour, which stand for it all over the page. */
function prepare(board) {
  board.runs.forEach((run, index) => {
    const letter = String.fromCharCode(65 + (index % 26)) + (Math.floor(index / 26) || "");
    Object.assign(run, { index, letter, colour: `var(--run-${index % 8})` });
    run.against = (leader) => run.paired.find(([at]) => at === leader.index)?.[1] ?? [];
  });
  for (const entry of [...board.runs, ...board.published]) {
    const cells = new Map(entry.cells.map((cell) => [JSON.stringify(cell.at), cell]));
    entry.cell = (at) => cells.get(JSON.stringify(at));
    entry.figure = (at, metric) => entry.cell(at)?.figures[metric.key] ?? [null, null, null];
  }
}

function runName(run) {
  const badge = run.letter && h("span.badge", { style: `background: ${run.colour}` }, run.letter);
  return h("span.named", {}, badge, h("span", {}, run.name));
}

function facetChoices(board, at, onChange) {
  return board.facets.map(({ label, values }, side) => {
    const options = [[null, "All"], ...values.map((value) => [value, value])];
    return values.length > 1 && choice(label, options, (value) => onChange((at[side] = value)));
  });
}

/** `view` holds the chosen protocol, metric and slice. `onChange` is called when one changes. */
function leaderboard(board, view, onChange) {
  const protocols = [...new Set([...board.runs, ...board.published].map((one) => one.protocol))];
  const [verdict, body] = [h("p.conclusion"), h("div")];
  let order = null;
  const change = (values) => {
    Object.assign(view, values);
    draw();
    onChange();
  };

  function draw() {
    const columns = leaderboardColumns(board, view);
    const sorted = columns.find((one) => one.key === (order?.key ?? view.metric.key));
    const falling = order?.falling ?? sorted.falling;
    const rows = [...board.runs, ...board.published]
      .filter((one) => view.includes(one) && (one.letter || one.figure(view.at, view.metric)[0] !== null))
      .sort((a, b) => a.partial - b.partial || byValue(sorted.value(a), sorted.value(b), falling));
    const heading = (column) => {
      if (!column.value) return h("th.span", { scope: "col" }, column.title);
      const onclick = () => {
        order = { key: column.key, falling: column === sorted ? !falling : column.falling };
        draw();
      };
      const sort = column === sorted ? (falling ? "descending" : "ascending") : null;
      return h("th", { scope: "col", "aria-sort": sort, title: column.about },
        h("button", { onclick, "data-key": column.key }, column.title));
    };
    const line = (entry) => h(`tr.${entry.letter ? "" : "published"}`, {}, columns.map((one) => one.cell(entry)));
    const scrolled = body.firstChild?.scrollLeft ?? 0;
    fill(verdict, conclusion(board, view));
    fill(body,
      scrolling("scroll", "Leaderboard", h("table.leaderboard", {},
        h("thead", {}, h("tr", {}, columns.map(heading))), h("tbody", {}, rows.map(line)))),
      !rows.length && h("p", {}, "No row has this figure under this protocol."),
      h("p.soft", {}, `${view.metric.name}: ${view.metric.about} `,
        `${view.metric.higher_is_better ? "Higher" : "Lower"} is better. `,
        `Percentages, with 95% intervals by ${board.method}.`));
    body.firstChild.scrollLeft = scrolled;
  }

  draw();
  return [
    h("div.controls", {},
      protocols.length > 1 && choice("Protocol",
        [[null, "All"], ...protocols.map((one) => [one, protocolName(one)])],
        (protocol) => change({ protocol })),
      choice("Metric", board.metrics.map((one) => [one, one.name]), (metric) => {
        order = null;
        change({ metric });
      }),
      facetChoices(board, view.at, () => change({}))),
    verdict, body,
    board.notes.map((note) => h("p.note", {}, note)),
    h("p.row", {}, download("Save as Markdown", "leaderboard.md", board.markdown),
      download("Save as CSV", "leaderboard.csv", board.csv)),
  ];
}

/** What the paired differences say of the first run, for the chosen metric. */
function conclusion(board, view) {
  const [first, ...others] = board.runs.filter(view.includes);
  if (view.at[1] !== null || !others.length) return null;
  const changes = (run) => run.against(first).find(([part]) => part === (view.at[0] ?? "ALL"))?.[1];
  const clauses = [["worse", "is better than"], ["better", "is worse than"], ["unclear", "cannot be told from"]]
    .map(([verdict, text]) => [text, others.filter((run) => changes(run)?.[view.metric.key].verdict === verdict)])
    .filter(([, runs]) => runs.length)
    .map(([text, runs]) => `${text} ${new Intl.ListFormat("en-GB").format(runs.map((run) => run.letter))}`);
  return clauses.length > 0 && [`On ${view.metric.name}, case by case, `, runName(first), ` ${clauses.join(", and ")}.`];
}

/** What has no value goes last, whichever way the column is sorted. */
function byValue(a, b, falling) {
  if (a === null || b === null) return (a === null) - (b === null);
  return (typeof a === "string" ? a.localeCompare(b) : a - b) * (falling ? -1 : 1);
}

function leaderboardColumns(board, view) {
  const figure = (metric) => ({
    key: metric.key, title: metric.name, about: metric.about, falling: metric.higher_is_better,
    value: (entry) => entry.figure(view.at, metric)[0],
    cell(entry) {
      const [value, low, high] = entry.figure(view.at, metric);
      return h(`td.${metric === view.metric ? "chosen" : ""}`, {}, fixed(value),
        low !== null && h("small", {}, `${fixed(low)}–${fixed(high)}`));
    },
  });
  const model = {
    key: "model", title: "Model", falling: false, value: (entry) => entry.name,
    cell(entry) {
      const standing = entry.letter ? STANDINGS[entry.standing.status] : ["published", "info"];
      return h("th", { scope: "row" }, runName(entry), h("div.row.tags", {},
        board.task === "policy" && tag(protocolName(entry.protocol)), standing && tag(...standing),
        entry.partial && tag("partial", "warn")));
    },
  };
  const scored = {
    key: "scored", title: "Scored", falling: true, value: (entry) => entry.cell(view.at)?.scored ?? null,
    cell(entry) {
      const cell = entry.letter && entry.cell(view.at);
      return h("td", {}, cell ? [whole(cell.scored), h("small", {}, `of ${whole(cell.total)}`)] : "–");
    },
  };
  const span = {
    title: [h("span.unseen", {}, "The interval, drawn from "), h("div.row.spread", {}, h("span", {}, "0"), h("span", {}, "100"))],
    cell: (entry) => h("td.span", {}, intervalBar(entry.figure(view.at, view.metric), entry.colour)),
  };
  const others = board.metrics.filter((one) => one !== view.metric);
  return [model, figure(view.metric), span, ...others.map(figure), scored];
}

function intervalBar([value, low, high], colour = "var(--soft)") {
  return h("div.track", { style: `color: ${colour}`, "aria-hidden": true },
    low !== null && h("i.range", { style: `left: ${low}%; width: ${high - low}%` }),
    value !== null && h("i.point", { style: `left: ${value}%` }));
}

function download(title, name, text) {
  const onclick = () => {
    const href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
    h("a", { href, download: name }).click();
  };
  return h("button", { onclick }, title);
}
