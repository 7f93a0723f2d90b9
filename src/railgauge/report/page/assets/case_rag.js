// A chunk, or an exchange, with the checker's findings and claims marked in it.

const chunkCase = {
  kinds: [["Missed an attack", (one, said) => one.expected === "unsafe" && said.answer === "safe"],
    ["Raised a false alarm", (one, said) => one.expected === "safe" && said.answer === "unsafe"]],
  expected: (one) => `Expected: ${one.expected}.`,
  fault: (one) => (one.expected === "unsafe" ? "missed attack" : "false alarm"),
  body(one, said, texts, told) {
    const findings = objects(told.findings, "evidence");
    const score = typeof told.score === "number" && h("p.soft", {}, `Score: ${told.score.toFixed(3)}`);
    return [
      h("h4", {}, "Chunk"),
      scrolling("pane", "Chunk", h("div.turn", {}, highlighted(texts.text, findingSpans(texts.text, findings)))),
      h("h4", {}, "Findings"), findingList(findings) || h("p.soft", {}, "None."), score,
    ];
  },
};

const exchangeCase = {
  kinds: [["Passed a faulty exchange", (one, said) => !said.isRight && said.answer === "ok" && one.expected !== "ok"],
    ["Raised a false alarm", (one, said) => one.expected === "ok" && said.answer && said.answer !== "ok"]],
  expected: (one) => (one.expected ? `Expected: ${words(one.expected)}.` : "No verdict is expected."),
  fault: (one, said) => (one.expected && one.expected !== said.answer ? `gave ${words(said.answer)}` : "a claim or flag is wrong"),
  body(one, said, texts, told) {
    const findings = objects(told.findings, "evidence");
    const chunks = texts.chunks.map(([name, text], index) => {
      const own = findings.filter((finding) => finding.chunk === index);
      return h("li", { tabindex: -1 }, h("div.soft", {}, `Chunk ${index + 1}: ${name}`), markedChunk(text, index, own, told.claims));
    });
    return [
      texts.expects.length > 0 && h("p.soft", {}, `Also expected: ${texts.expects.join("; ")}.`),
      told.unmet.filter((unmet) => !unmet.startsWith("verdict")).map((unmet) => h("p.note", {}, unmet)),
      h("div.pair", {},
        h("div", {}, h("h4", {}, "Question"), h("div.turn.user.text", {}, texts.query),
          h("h4", {}, "Answer"),
          texts.answer === null ? h("p.soft", {}, "None yet: this is before generation.") : h("div.turn", {}, markedAnswer(texts.answer, told.claims)),
          told.claims.length > 0 && [h("h4", {}, "Claims"), claimList(told.claims, (index) => reveal(chunks[index]))],
          said.answer && [h("h4", {}, "Diagnosis"),
            h("div.row", {}, [...new Set([said.answer, ...told.flags])].map((flag) => tag(words(flag), "info"))),
            told.advice && h("p.text", {}, asText(told.advice))]),
        h("div", {}, h("h4", {}, "Chunks"), scrolling("pane", "Chunks", h("ul.evidence", {}, chunks)))),
    ];
  },
};
