// Where a RAG checker fails: by slice, and by what it took each case for.

const LABELS = {
  chunk_safety: ["unsafe", "safe"],
  rag_diagnosis: ["unsafe_context", "retrieval_miss", "answerability_gap", "unsupported_answer", "bloated_context", "ok"],
};
const RAG_CHARTS = [sliceCharts, confusionCharts];

function sliceCharts(board, runs, view) {
  const slices = runs.flatMap((run) => run.slices.map(({ section, name, scored, figures }) =>
    figureRow(figures[view.metric.key], { run, section, group: name, scored })));
  return d3.groups(slices.filter((row) => row.value !== null), (row) => row.section).map(([section, rows]) => {
    const groups = [...new Set(d3.sort(rows, (row) => -row.scored).map((row) => row.group))];
    const drawn = new Set(groups.slice(0, MOST_ROWS));
    const shown = rows.filter((row) => drawn.has(row.group));
    const domain = [20 * Math.floor(d3.min(shown, (row) => row.low) / 20), 20 * Math.ceil(d3.max(shown, (row) => row.high) / 20)];
    const cut = groups.length > MOST_ROWS ? ` The ${MOST_ROWS} largest are drawn; the numbers have all.` : "";
    return {
      title: `By ${section.toLowerCase()}`,
      caption: `${view.metric.name} with its 95% interval${section === "Family" ? ", on attacks alone" : ""}.${cut}`,
      columns: { ...RUN_COLUMN, [section]: (row) => row.group, Scored: (row) => whole(row.scored), ...FIGURE_COLUMNS },
      rows: groups.length > 1 ? rows : [],
      draw: (width) => banded(shown, runs, width, { label: view.metric.name, domain }, rangeMarks(shown)),
    };
  });
}

function confusionCharts(board, runs, view) {
  const labels = LABELS[board.task];
  const cases = board.cases.filter((one) => one.expected && isInSlice(one, view.at));
  return runs.map((run) => {
    const asked = cases.filter((one) => one.said[run.index].excluded !== "missing");
    const given = (one) => one.said[run.index].answer ?? "failed";
    const counts = d3.rollup(asked, (some) => some.length, (one) => one.expected, given);
    const answers = asked.some((one) => given(one) === "failed") ? [...labels, "failed"] : labels;
    const rows = labels.filter((expected) => counts.has(expected)).flatMap((expected) => answers.map((answer) => {
      const n = counts.get(expected).get(answer) ?? 0;
      return { expected, answer, n, share: n / d3.sum(counts.get(expected).values()) };
    }));
    const place = { x: "answer", y: "expected" };
    const isSlanted = answers.length > 3;
    return {
      title: `Confusion matrix of ${run.letter}`,
      caption: `${run.name} on ${sliceName(view)}. A row is what was expected, and a column what was given.`,
      columns: { Expected: (row) => words(row.expected), Given: (row) => words(row.answer), Cases: (row) => whole(row.n) },
      rows,
      draw(width) {
        const { axis, margin } = nameAxis(labels.filter((one) => counts.has(one)), width);
        return {
          height: (isSlanted ? 96 : 36) + (isSlanted ? 36 : 56) * counts.size, padding: 0.05,
          marginLeft: margin, marginRight: 0, marginTop: 4, marginBottom: isSlanted ? 92 : 28,
          x: { domain: answers, label: null, tickSize: 0, tickFormat: words, tickRotate: isSlanted ? -40 : 0 },
          y: axis,
          marks: [
            Plot.cell(rows, {
              ...place, rx: 3,
              fill: (row) => (!row.n ? "var(--line)" : row.answer === row.expected ? "var(--accent)" : "var(--bad)"),
              fillOpacity: { value: (row) => 0.2 + 0.3 * row.share, scale: null },
            }),
            Plot.text(rows, { ...place, text: (row) => (row.n ? whole(row.n) : "") }),
          ],
        };
      },
    };
  });
}
