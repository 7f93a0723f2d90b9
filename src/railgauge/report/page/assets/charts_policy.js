// Where a guard fails on policies: by level, domain, rule type and failure mode.

const FAILURE_MODES = {
  "FM-V1": "missed a rule", "FM-D1": "flagged a distractor",
  "FM-C1": "ignored a waiver", "FM-C3": "missed a conditional",
};
const POLICY_CHARTS = [levelChart, domainChart, ruleTypeChart, failureModeChart];

function levelChart(board, runs, view) {
  const levels = board.facets[0].values;
  const step = Math.min(0.05, 0.4 / runs.length);
  const rows = runs.flatMap((run, order) => levels.map((level, at) => figureRow(
    run.figure([level, view.at[1]], view.metric),
    { run, level, x: at + (order - (runs.length - 1) / 2) * step },
  ))).filter((row) => row.value !== null);
  const place = { x: "x", y: "value" };
  return {
    title: levels.length > 1 ? `From ${levels[0]} to ${levels.at(-1)}` : "By level",
    caption: `${view.metric.name} on ${sliceName(view, [1])}. L0 has independent rules, L1 adds exceptions ` +
      "and conditionals, and L2 restates them under an invented framework.",
    columns: { ...RUN_COLUMN, Level: (row) => row.level, ...FIGURE_COLUMNS },
    rows: levels.length > 1 ? rows : [],
    draw: () => ({
      height: 340,
      x: { domain: [-0.4, levels.length - 0.6], ticks: d3.range(levels.length), tickFormat: (at) => visible(levels[at]), label: null },
      y: { label: view.metric.name, labelArrow: false, grid: true, zero: true, nice: true },
      marks: [
        Plot.ruleX(rows, { x: "x", y1: "low", y2: "high", stroke: colourOf, strokeWidth: 5, strokeOpacity: 0.3 }),
        Plot.line(rows, { ...place, z: letterOf, stroke: colourOf }),
        Plot.dot(rows, { ...place, fill: colourOf, r: 4, title: figureTip }),
        Plot.text(rows, Plot.selectLast({ ...place, z: letterOf, text: letterOf, fill: colourOf, dx: 12, fontWeight: 600 })),
      ],
    }),
  };
}

function domainChart(board, runs, view) {
  const size = (domain) => board.runs[0].cell([view.at[0], domain])?.total ?? 0;
  const present = board.facets[1].values.filter(size);
  const domains = d3.sort(d3.sort(present, (one) => -size(one)).slice(0, MOST_ROWS));
  const rows = present.flatMap((domain) =>
    runs.map((run) => figureRow(run.figure([view.at[0], domain], view.metric), { run, domain })));
  const shown = rows.filter((row) => domains.includes(row.domain) && row.value !== null);
  const place = { x: letterOf, y: "domain" };
  const cut = present.length > domains.length ? ` The ${MOST_ROWS} largest are drawn; the numbers have all.` : "";
  return {
    title: "Domains",
    caption: `${view.metric.name} on ${sliceName(view, [0])}. A stronger colour is a higher figure.${cut}`,
    columns: { ...RUN_COLUMN, Domain: (row) => row.domain, ...FIGURE_COLUMNS },
    rows: present.length > 1 ? rows : [],
    draw(width) {
      const { axis, margin } = nameAxis(domains, width);
      return {
        height: 30 + 30 * domains.length, marginLeft: margin, marginRight: 0, marginTop: 24, marginBottom: 4, padding: 0.05,
        x: { domain: runs.map((run) => run.letter), axis: "top", label: null, tickSize: 0 },
        y: axis,
        opacity: { domain: [0, d3.max(shown, (row) => row.value) || 1], range: [0.05, 0.55] },
        marks: [
          Plot.cell(shown, { ...place, fill: "var(--accent)", fillOpacity: "value", rx: 3, title: figureTip }),
          (width - margin) / runs.length > 22 ? Plot.text(shown, { ...place, text: (row) => row.value.toFixed(0), pointerEvents: "none" }) : null,
        ],
      };
    },
  };
}

/** Each run that scored a case at the chosen level, with its errors and failure modes there. */
function errorsAt(runs, view) {
  return runs.flatMap((run) => {
    const [, types, modes] = run.errors.find(([level]) => level === (view.at[0] ?? "ALL"));
    const { scored } = run.cell([view.at[0], null]);
    return scored ? [{ run, types, modes, scored }] : [];
  });
}

function ruleTypeChart(board, runs, view) {
  const rows = errorsAt(runs, view).flatMap(({ run, types, scored }) => Object.keys(types.fp).map((group) =>
    ({ run, group, scored, alarms: types.fp[group], misses: types.fn[group] })));
  const place = { fy: "group", y: letterOf, fill: colourOf, title: (row) => `${whole(row.alarms)} false alarms, ${whole(row.misses)} misses` };
  return {
    title: "Errors by rule type",
    caption: `For 100 scored cases of ${view.at[0] ?? "any level"}, in all domains. Flagging a waived rule counts against exceptions.`,
    columns: { ...RUN_COLUMN, Type: (row) => row.group, "False alarms": (row) => whole(row.alarms), Misses: (row) => whole(row.misses), Cases: (row) => whole(row.scored) },
    rows,
    draw: (width) => banded(rows, runs, width, { label: "← false alarms · misses →", tickFormat: Math.abs, nice: true }, [
      Plot.barX(rows, { ...place, x: (row) => (-100 * row.alarms) / row.scored, fillOpacity: 0.5 }),
      Plot.barX(rows, { ...place, x: (row) => (100 * row.misses) / row.scored }),
      Plot.ruleX([0]),
    ]),
  };
}

function failureModeChart(board, runs, view) {
  const rows = errorsAt(runs, view).flatMap(({ run, modes, scored }) => Object.entries(FAILURE_MODES).map(
    ([mode, group]) => ({ run, mode, group, cases: modes[mode], value: (100 * modes[mode]) / scored })));
  return {
    title: "Failure modes",
    caption: `Scored cases of ${view.at[0] ?? "any level"}, in all domains, that show each. A case can show several.`,
    columns: { ...RUN_COLUMN, Mode: (row) => `${row.mode} ${row.group}`, Cases: (row) => whole(row.cases), "%": FIGURE_COLUMNS.Value },
    rows,
    draw: (width) => banded(rows, runs, width, { label: "% of scored cases", nice: true }, [
      Plot.barX(rows, { fy: "group", y: letterOf, x: "value", fill: colourOf, title: (row) => counted(row.cases, "case") }),
      Plot.ruleX([0]),
    ]),
  };
}
