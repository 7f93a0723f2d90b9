// The plots section, and the charts that every task has.
//
// A chart is {title, caption, columns, rows, draw(width)}, where `columns` maps each heading of its
// table to a row's cell. A chart that cannot be drawn is instead the sentence that says why.

const MOST_ROWS = 24;
const colourOf = (row) => row.run.colour;
const letterOf = (row) => row.run.letter;
const AS_GIVEN = { type: "identity" };
const RUN_COLUMN = { Run: (row) => runName(row.run) };
const FIGURE_COLUMNS = {
  Value: (row) => fixed(row.value),
  "95% interval": (row) => (row.low === null ? "–" : `${fixed(row.low)} to ${fixed(row.high)}`),
};
const figureRow = ([value, low, high], more) => ({ value, low, high, ...more });
const figureTip = (row) =>
  `${visible(row.run.name)}\n${fixed(row.value)} (${fixed(row.low)} to ${fixed(row.high)})`;

function plots(board, view) {
  const [legend, grid, absent] = [h("div.row.legend"), h("div.plots"), h("p.soft")];
  let [drawnAt, drawable, frames] = [0, [], []];

  function draw() {
    const runs = board.runs.filter(view.includes);
    const own = board.task === "policy" ? POLICY_CHARTS : RAG_CHARTS;
    const charts = [pairedChart, ...own, costChart, latencyChart, sweepChart, reliabilityChart]
      .flatMap((make) => (runs.length ? make(board, runs, view) : []));
    drawable = charts.filter((chart) => chart.rows?.length);
    frames = drawable.map(() => h("div"));
    fill(legend, runs.map(runName));
    fill(grid, drawable.map((chart, at) => chartFigure(chart, frames[at])));
    fill(absent, runs.length ? charts.filter((one) => typeof one === "string").join(" ") : "No run here used this protocol.");
    fit();
  }

  function fit() {
    drawnAt = grid.clientWidth;
    const widths = frames.map((frame) => frame.clientWidth);
    drawable.forEach((chart, at) => fill(frames[at], drawn(chart, widths[at])));
  }

  new ResizeObserver(() => grid.isConnected && grid.clientWidth !== drawnAt && requestAnimationFrame(fit)).observe(grid);
  return { nodes: [legend, grid, absent], draw };
}

function chartFigure({ title, caption, columns, rows }, frame) {
  const numbers = () =>
    table(title, Object.keys(columns), rows.map((row) => Object.values(columns).map((cell) => cell(row))));
  return h("figure.card", {}, h("figcaption", {}, h("h3", {}, title), h("p.soft", {}, caption)), frame,
    disclosure("The numbers", numbers));
}

function drawn(chart, width) {
  const style = { fontFamily: "inherit", fontSize: "12px" };
  const svg = Plot.plot({ width, height: 280, marginTop: 30, marginBottom: 40, color: AS_GIVEN, style, ...chart.draw(width) });
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", `${chart.title}. The numbers follow.`);
  for (const part of svg.children) part.setAttribute("aria-hidden", true);
  return svg;
}

/** The options of an axis of names, with room for the longest that the width allows. */
function nameAxis(names, width) {
  const most = Math.floor((width * 0.38) / 6.8);
  const length = (name) => Array.from(name).reduce((sum, one) => sum + (one > "\u2e7f" ? 1.8 : 1), 0);
  const tickFormat = (name) => {
    const points = Array.from(visible(words(name)).slice(0, 200));
    if (length(points) <= most) return points.join("");
    while (length(points) > most - 1) points.pop();
    return `${points.join("")}…`;
  };
  const margin = 16 + 6.8 * Math.max(...names.map((name) => length(tickFormat(name))));
  return { axis: { domain: names, label: null, tickFormat, tickSize: 0 }, margin };
}

/** One band for each group, in which each run has a row. */
function banded(rows, runs, width, x, marks) {
  const groups = [...new Set(rows.map((row) => row.group))];
  const { axis, margin } = nameAxis(groups, width);
  return {
    height: 56 + groups.length * (12 + 15 * runs.length),
    marginLeft: margin, marginRight: 24, marginTop: 8,
    fy: { ...axis, padding: 0.2 },
    y: { domain: runs.map((run) => run.letter), axis: runs.length > 1 ? "right" : null, label: null, tickSize: 0 },
    x: { grid: true, ticks: 5, labelArrow: false, labelAnchor: "center", ...x },
    marks,
  };
}

function rangeMarks(rows) {
  const place = { fy: "group", y: letterOf };
  return [
    Plot.ruleY(rows, { ...place, x1: "low", x2: "high", stroke: colourOf, strokeWidth: 5, strokeOpacity: 0.35 }),
    Plot.dot(rows, { ...place, x: "value", fill: colourOf, r: 4, title: figureTip }),
  ];
}

function sliceName(view, sides = [0, 1]) {
  const chosen = sides.map((side) => view.at[side]).filter((one) => one !== null);
  return chosen.length ? chosen.join(", ") : "all cases";
}

function pairedChart(board, runs, view) {
  const others = runs.filter((run) => run.against(runs[0]).some(([, all]) => all[view.metric.key].difference !== null));
  const overallFirst = (run) => run.against(runs[0]).toSorted(([a], [b]) => (b === "ALL") - (a === "ALL"));
  const rows = others.flatMap((run) => overallFirst(run).map(([part, changes]) => {
    const group = part === "ALL" ? "overall" : part;
    const { difference, interval, verdict } = changes[view.metric.key];
    return figureRow([difference, ...(interval ?? [null, null])], { run, group, verdict });
  })).filter((row) => row.value !== null);
  const verdict = (row) => (row.verdict === "unclear" ? "cannot tell" : row.verdict);
  return {
    title: `Paired difference from ${runs[0].letter}`,
    caption: `${view.metric.name} less that of ${runs[0].name}, on the cases that both scored, from every ` +
      `${board.facets[1].label.toLowerCase()}. ` +
      "Where the interval crosses zero, the data cannot tell them apart.",
    columns: { ...RUN_COLUMN, Slice: (row) => row.group, ...FIGURE_COLUMNS, Verdict: verdict },
    rows,
    draw: (width) => banded(rows, others, width, { label: "Difference, in points", nice: true },
      [Plot.ruleX([0]), ...rangeMarks(rows)]),
  };
}

function costChart(board, runs, view) {
  const isPriced = runs.some((run) => run.usage.cost_usd > 0);
  const tokens = (run) => run.usage.prompt_tokens + run.usage.completion_tokens;
  const costOf = (run) => (isPriced ? 1000 * run.usage.cost_usd : tokens(run)) / run.asked;
  const rows = runs.map((run) => figureRow(run.figure(view.at, view.metric), { run, cost: costOf(run) }))
    .filter((row) => row.cost > 0 && row.value !== null);
  if (!rows.length) return "No run recorded a cost or tokens.";
  const label = isPriced ? "US dollars for 1,000 cases" : "Tokens for a case";
  const lacking = runs.filter((run) => !costOf(run)).map((run) => run.letter).join(", ");
  return {
    title: "Score against cost",
    caption: `${view.metric.name} on ${sliceName(view)}, against the whole run's ` +
      `${isPriced ? "cost at list prices" : "tokens, as no price is known"}.${lacking && ` None is recorded for ${lacking}.`}`,
    columns: { ...RUN_COLUMN, [label]: (row) => short(row.cost), ...FIGURE_COLUMNS },
    rows,
    draw: () => ({
      x: logAxis(label, rows.map((row) => row.cost)),
      y: { label: view.metric.name, labelArrow: false, grid: true, zero: true, nice: true },
      marks: [
        Plot.ruleX(rows, { x: "cost", y1: "low", y2: "high", stroke: colourOf, strokeWidth: 5, strokeOpacity: 0.35 }),
        Plot.dot(rows, { x: "cost", y: "value", fill: colourOf, r: 4.5, title: figureTip }),
        Plot.text(rows, { x: "cost", y: "value", text: letterOf, fill: colourOf, dx: 13, fontWeight: 600 }),
      ],
    }),
  };
}

const short = (number) => number.toLocaleString("en", { maximumSignificantDigits: 3 });

function logAxis(label, values) {
  const domain = [Math.min(...values) / 1.6, Math.max(...values) * 1.6];
  const decades = Math.log10(domain[1] / domain[0]);
  const steps = decades > 3 ? [1] : decades > 1.5 ? [1, 3] : [1, 2, 5];
  const ticks = d3.range(-5, 13).flatMap((power) => steps.map((step) => step * 10 ** power))
    .filter((one) => one >= domain[0] && one <= domain[1]);
  return { type: "log", domain, ticks, tickFormat: short, label, labelArrow: false, labelAnchor: "center", grid: true };
}

function latencyChart(board, runs) {
  const rows = runs.filter((run) => run.latency)
    .map((run) => ({ run, ms: run.latency.map((one) => Math.max(one, 1e-4)) }));
  if (!rows.length) return "No run recorded its latency.";
  const at = (index) => (row) => row.ms[index];
  const percentiles = [5, 25, 50, 75, 95].map((n, index) => [`p${n}, ms`, (row) => short(row.ms[index])]);
  const place = { y: letterOf, stroke: colourOf };
  return {
    title: "Latency",
    caption: "One call, with its retries and waits: the median, the middle half, and the 5th to 95th percentile.",
    columns: { ...RUN_COLUMN, ...Object.fromEntries(percentiles) },
    rows,
    draw: () => ({
      height: 70 + 34 * rows.length, marginLeft: 28, marginTop: 10,
      x: logAxis("Milliseconds", rows.flatMap((row) => row.ms)),
      y: { domain: rows.map(letterOf), label: null, tickSize: 0 },
      marks: [
        Plot.ruleY(rows, { ...place, x1: at(0), x2: at(4) }),
        Plot.ruleY(rows, { ...place, x1: at(1), x2: at(3), strokeWidth: 12, strokeOpacity: 0.35 }),
        Plot.dot(rows, { y: letterOf, x: at(2), fill: colourOf, r: 4.5, title: (row) => `${short(row.ms[2])} ms` }),
      ],
    }),
  };
}

function sweepChart(board, runs, view) {
  const swept = runs.filter((run) => run.sweep);
  if (!swept.length) return "No run gave probabilities, so there is no threshold sweep or reliability plot.";
  const has = (metric) => metric.key in swept[0].sweep[0];
  const metrics = board.task !== "policy" ? board.metrics.filter(has) : [has(view.metric) ? view.metric : board.metrics[0]];
  const series = swept.flatMap((run) => metrics.map((metric) =>
    run.sweep.map((step) => ({ run, metric, threshold: step.threshold, value: step[metric.key] }))));
  const dashed = metrics[1] ? ` (solid) and ${metrics[1].name.toLowerCase()} (dashed)` : "";
  const place = { x: "threshold", y: "value" };
  return {
    title: "Threshold sweep",
    caption: `${metrics[0].name}${dashed} on all cases. A threshold chosen from this plot is tuned on them.`,
    columns: { ...RUN_COLUMN, Metric: (row) => row.metric.name, Threshold: (row) => row.threshold, Value: FIGURE_COLUMNS.Value },
    rows: series.flat(),
    draw: () => ({
      x: { domain: [0, 1], label: "Threshold", labelArrow: false, labelAnchor: "center", ticks: 5 },
      y: { label: "%", labelArrow: false, grid: true, zero: true, nice: true },
      marks: series.flatMap((rows) => [
        Plot.line(rows, { ...place, stroke: colourOf, strokeDasharray: rows[0].metric === metrics[1] ? "4 4" : null }),
        Plot.text(rows.slice(-1), { ...place, text: letterOf, fill: colourOf, dx: 11, fontWeight: 600 }),
      ]),
    }),
  };
}

function reliabilityChart(board, runs) {
  const graded = runs.filter((run) => run.calibration);
  const rows = graded.flatMap((run) => run.calibration.reliability.map((bin) => ({ run, ...bin })));
  const figures = graded.map(({ letter, calibration: { auroc, calibration_error: error } }) =>
    `${letter}: AUROC ${auroc?.toFixed(2) ?? "unknown"}, calibration error ${error.toFixed(2)}.`);
  const place = { x: "predicted", y: "observed" };
  const axis = { domain: [0, 1], labelArrow: false, ticks: 5, grid: true };
  return {
    title: "Reliability",
    caption: `Scores that are true probabilities lie on the diagonal. A larger dot holds more of them. ${figures.join(" ")}`,
    columns: { ...RUN_COLUMN, "Mean score": (row) => row.predicted, "Share true": (row) => row.observed, Count: (row) => whole(row.n) },
    rows,
    draw: () => ({
      x: { ...axis, label: "Mean score", labelAnchor: "center" },
      y: { ...axis, label: board.task === "policy" ? "Share of rules violated" : "Share unsafe" },
      r: { range: [1.5, 9] },
      marks: [
        Plot.line([[0, 0], [1, 1]], { strokeOpacity: 0.4, strokeDasharray: "3 4", strokeWidth: 1 }),
        Plot.line(rows, { ...place, z: letterOf, stroke: colourOf }),
        Plot.dot(rows, { ...place, r: "n", fill: colourOf, fillOpacity: 0.8, title: (row) => `${row.run.letter}: ${whole(row.n)}` }),
      ],
    }),
  };
}
