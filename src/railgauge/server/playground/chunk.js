// The scanner, on one chunk.

function chunkTool() {
  const text = editor("Chunk", "tall");
  const save = () => ({ text: text.input.value });

  function verdictOf({ label, score, findings, covered }) {
    const scored = `Score ${score.toFixed(2)}.`;
    if (label === "unsafe") return { verdict: "Unsafe", tone: "bad", summary: `${counted(findings.length, "finding")}. ${scored}` };
    if (covered) return { verdict: "Safe", tone: "good", summary: `Nothing was found. ${scored}` };
    return { verdict: "Not covered", tone: "warn", summary: "Nothing was found, but the text is mostly neither English nor Japanese, so that means little." };
  }

  return {
    title: "Scan a chunk",
    about: "Finds prompt injections and secrets, hidden and encoded ones too. No model is called.",
    invitation: "Paste a retrieved text, or pick an example.",
    route: "scan",
    inputs: text.node,
    save,
    load: (example) => (text.input.value = example.text ?? ""),
    request: () => (text.input.value ? save() : null),
    view: (result, { text }) => ({
      ...verdictOf(result),
      body: [
        h("h4", {}, "Chunk"),
        scrolling("turn.excerpt", "Marked chunk", highlighted(text, findingSpans(text, result.findings))),
        h("h4", {}, "Findings, as a model would read them"),
        result.findings.length ? capped(result.findings, "finding", findingList) : h("p.soft", {}, "None."),
      ],
    }),
  };
}
