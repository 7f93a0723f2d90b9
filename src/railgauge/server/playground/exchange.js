// The auditor, on a question, its chunks and perhaps an answer.

const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

function exchangeTool() {
  const query = editor("Question", "", "Or paste a whole exchange as JSON: query, chunks, answer");
  const answer = editor("Answer", "", "Leave it empty to judge the chunks alone");
  const list = h("div.chunks");
  const chunks = () => Array.from(list.querySelectorAll("textarea"), (input) => input.value);
  let edited;

  function setChunks(texts) {
    fill(list, texts.map((text, at) => {
      const { input, node } = editor(`Chunk ${at + 1}`);
      input.value = text;
      const onclick = () => change(chunks().toSpliced(at, 1), at);
      return h("div", {}, node, texts.length > 1 && h("button.link", { onclick, "aria-label": `Remove chunk ${at + 1}` }, "Remove"));
    }));
  }

  function change(texts, focusAt) {
    setChunks(texts);
    list.querySelectorAll("textarea")[Math.min(focusAt, texts.length - 1)].focus();
    edited();
  }

  function load(example) {
    query.input.value = example.query ?? "";
    answer.input.value = example.answer ?? "";
    setChunks(example.chunks?.length ? example.chunks : [""]);
  }

  query.input.addEventListener("paste", (event) => {
    const pasted = exchangeIn(event.clipboardData.getData("text"));
    if (!pasted) return;
    event.preventDefault();
    load(pasted);
    edited();
  });

  const add = h("button", { onclick: () => change([...chunks(), ""], Infinity) }, "Add a chunk");
  const save = () => ({ query: query.input.value, chunks: chunks(), answer: answer.input.value });
  return {
    title: "Audit a RAG exchange",
    about: "Tells whether retrieval or generation failed, claim by claim. No model is called.",
    invitation: "Give a question, the chunks retrieved for it and the answer, or pick an example.",
    route: "audit",
    inputs: [query.node, list, h("div", {}, add), answer.node],
    connect: (bench) => (edited = bench.edited),
    save,
    load,
    request() {
      const typed = save();
      // An empty box is no chunk. The others keep their numbers.
      const filled = typed.chunks.map((text, at) => ({ text, chunk_id: `chunk ${at + 1}` })).filter((one) => one.text.trim());
      const request = { query: typed.query, chunks: filled, answer: typed.answer.trim() ? typed.answer : null };
      return request.query.trim() || request.answer ? request : null;
    },
    view: (result, request) => ({ ...diagnosisOf(result), body: exchangeEvidence(result, request) }),
  };
}

/** The exchange in a body for /v1/audit, or null for any other text. */
function exchangeIn(text) {
  try {
    const { query, chunks, answer } = JSON.parse(text);
    const texts = chunks.map((chunk) => chunk.text ?? chunk);
    return [query, answer ?? "", ...texts].every((one) => typeof one === "string") ? { query, chunks: texts, answer } : null;
  } catch {
    return null;
  }
}

function diagnosisOf({ verdict, side, advice, covered }) {
  if (verdict !== "ok") return { verdict: capitalised(words(verdict)), tone: side === "cost" ? "warn" : "bad", summary: advice };
  if (covered) return { verdict: "OK", tone: "good", summary: advice };
  return { verdict: "Not covered", tone: "warn", summary: "Nothing was found, but the wording could not be compared, so that means little." };
}

function exchangeEvidence(result, { chunks, answer }) {
  // Claims count chunks by position, and the page by box.
  const boxOf = (part) => part.chunk_id.split(" ")[1] - 1;
  const inBox = (passage) => passage && { ...passage, index: boxOf(passage) };
  const claims = result.claims.map((one) => ({ ...one, sources: one.sources.map(inBox), conflict: inBox(one.conflict) }));
  const items = new Map(chunks.map((chunk) => [boxOf(chunk), h("li", { tabindex: -1 })]));

  function mark(cited) {
    result.chunks.forEach((use, at) => {
      const box = boxOf(use);
      const about = h("div.row", {}, h("span.soft", {}, capitalised(use.chunk_id)),
        tag(use.duplicate_of ? `duplicate of ${use.duplicate_of}` : use.use, use.use === "used" ? "" : "warn"));
      fill(items.get(box), about, markedChunk(chunks[at].text, box, use.findings.slice(0, MOST_SHOWN), cited));
    });
  }

  function follow(box, claim) {
    mark([claim]);
    reveal(items.get(box));
    items.get(box).addEventListener("blur", () => mark(claims), { once: true });
  }

  mark(claims);
  const flags = Object.keys(result.flags).filter((flag) => result.flags[flag]);
  return [
    flags.length > 0 && [h("h4", {}, "Diagnosis"), h("div.row", {}, tag(`side: ${result.side}`, "info"), flags.map((flag) => tag(words(flag), "bad")))],
    result.missing_terms.length > 0 && h("p.soft", {}, `No chunk has: ${result.missing_terms.join(", ")}.`),
    answer !== null && [h("h4", {}, "Answer"), h("div.turn", {}, markedAnswer(answer, claims))],
    claims.length > 0 && [h("h4", {}, "Claims"), capped(claims, "claim", (some) => claimList(some, follow))],
    h("h4", {}, "Chunks"),
    items.size ? h("ul.evidence", {}, [...items.values()]) : h("p.soft", {}, "None."),
  ];
}
