// The case explorer: filters, a list, and one case in full.

const CASES_A_PAGE = 12;
const CASE_VIEWS = { policy: policyCase, chunk_safety: chunkCase, rag_diagnosis: exchangeCase };

function readCase([position, id, facets, expected, said, shard]) {
  const read = ([right, answer, excluded]) => ({ isRight: right === 1, answer, excluded });
  return { position, id, facets, expected, said: said.map(read), shard };
}

const isInSlice = (one, at) => at.every((value, side) => value === null || value === one.facets[side]);
const isMiss = (one, said) => !said.isRight && said.excluded !== "missing";

function explorer(board) {
  const task = CASE_VIEWS[board.task];
  const disagree = (one, said) => said.answer && one.said.some((other) => other.answer && other.isRight !== said.isRight);
  const kinds = [
    ["Misses", isMiss], ["All cases", () => true], ["Right", (one, said) => said.isRight], ...task.kinds,
    ["Failed or refused", (one, said) => said.excluded && said.excluded !== "missing"],
    ...(board.runs.length > 1 ? [["Runs disagree", disagree]] : []),
  ];
  if (!board.cases.some((one) => one.said.some((said) => isMiss(one, said)))) kinds.unshift(...kinds.splice(1, 1));
  const filter = { run: null, kind: kinds[0][1], at: [null, null], query: "" };
  const [status, list, detail] = [h("p.soft", { role: "status" }), h("div"), h("article.card.case", { tabindex: -1, "aria-label": "The chosen case" })];
  let [found, chosen, asked, typing] = [[], 0, 0, null];

  const runOf = (one) => filter.run ?? board.runs.find((run) => filter.kind(one, one.said[run.index]));

  async function refilter() {
    const turn = ++asked;
    let cases = board.cases.filter((one) => isInSlice(one, filter.at) &&
      (filter.run ? filter.kind(one, one.said[filter.run.index]) : runOf(one)));
    const bare = cases.filter((one) => one.shard === null).length;
    if (filter.query) {
      fill(status, "Searching…");
      cases = await search(cases, filter.query);
      if (turn !== asked) return;
    }
    found = cases;
    fill(status, `${whole(found.length)} of ${counted(board.cases.length, "case")}.`,
      filter.query && bare > 0 && ` ${whole(bare)} whose texts are not in this page were searched by id alone.`);
    choose(0);
  }

  function choose(at) {
    chosen = at;
    drawList();
    if (found.length) drawCase(found[at], runOf(found[at]));
    else fill(detail, h("p.soft", {}, "No case fits these filters."));
  }

  function drawList() {
    const first = chosen - (chosen % CASES_A_PAGE);
    const last = Math.min(first + CASES_A_PAGE, found.length);
    const item = (one, offset) => {
      const at = first + offset;
      const run = runOf(one);
      const onclick = () => {
        choose(at);
        if (detail.offsetTop > list.offsetTop + 50) detail.scrollIntoView();
      };
      return h("li", {}, h("button", { onclick, "aria-current": at === chosen, "data-key": at, tabindex: at === chosen ? 0 : -1 },
        one.id, h("small", {}, board.runs.length > 1 && `${run.letter}: `, outcome(task, one, one.said[run.index])[0])));
    };
    const pager = (title, to, isOn) =>
      h("button", { "data-key": title, "aria-disabled": !isOn, onclick: () => isOn && choose(to) }, title);
    fill(list, h("ul.cases", { onkeydown: step, "aria-label": "Cases. The up and down arrows move." }, found.slice(first, last).map(item)),
      found.length > CASES_A_PAGE && h("div.row.spread", {}, pager("Previous", first - CASES_A_PAGE, first > 0),
        h("span.soft", {}, `${whole(first + 1)}–${whole(last)}`), pager("Next", last, last < found.length)));
  }

  function step(event) {
    const to = { ArrowDown: chosen + 1, ArrowUp: chosen - 1, Home: 0, End: found.length - 1 }[event.key];
    if (!found[to]) return;
    event.preventDefault();
    choose(to);
    list.querySelector('[aria-current="true"]').focus();
  }

  async function drawCase(one, run) {
    const texts = await textsOf(one).catch((error) => error);
    if (one === found[chosen]) fill(detail, caseView(board, one, run, texts, (other) => drawCase(one, other)));
  }

  const oninput = (event) => {
    clearTimeout(typing);
    typing = setTimeout(() => refilter((filter.query = event.target.value.trim())), 150);
  };
  refilter();
  return [
    h("div.controls", {},
      field("Search", h("input", { type: "search", placeholder: "Id, text or reply", oninput })),
      choice("Show", kinds.map(([title, test]) => [test, title]), (kind) => refilter((filter.kind = kind))),
      board.runs.length > 1 && choice("Run", [[null, "Any"], ...board.runs.map((run) => [run, `${run.letter}: ${run.name}`])],
        (run) => refilter((filter.run = run))),
      facetChoices(board, filter.at, refilter)),
    roomNote(board), status, h("div.explorer", {}, list, detail),
  ];
}

function roomNote(board) {
  const bare = board.cases.filter((one) => one.shard === null);
  const misses = bare.filter((one) => one.said.some((said) => isMiss(one, said))).length;
  return bare.length > 0 && h("p.note", {},
    `Every case is listed with each run's answer. To bound the page's size, the texts of ${counted(bare.length, "case")} `,
    `are left out, ${whole(misses)} of them with a miss. Raise --max-mb to include them.`);
}

/** What became of a case in a run, in words, and the tone for that. */
function outcome(task, one, said) {
  if (said.excluded) return said.excluded === "missing" ? ["not run", ""] : [`not scored: ${words(said.excluded)}`, "warn"];
  return said.isRight ? ["right", "good"] : [task.fault(one, said), "bad"];
}

function caseView(board, one, run, texts, showRun) {
  const task = CASE_VIEWS[board.task];
  const said = one.said[run.index];
  const button = (other) => {
    const own = one.said[other.index];
    return h("button", { "aria-pressed": other === run, "data-key": other.index, onclick: () => showRun(other) }, runName(other), " ",
      tag(own.excluded ? words(own.excluded) : own.isRight ? "right" : "wrong", outcome(task, one, own)[1]));
  };
  const head = [
    h("div.row", {}, h("h3", {}, one.id), one.facets.filter((value) => value !== "unknown").map((value) => tag(value))),
    board.runs.length > 1 && h("div.row.runs", { role: "group", "aria-label": "Answers" }, board.runs.map(button)),
    h("p", {}, task.expected(one), " ", tag(...outcome(task, one, said))),
  ];
  if (!texts) return [head, h("p.note", {}, "This case's texts did not fit in the page.")];
  if (texts instanceof Error) return [head, h("p.note", {}, "This case's texts cannot be read. The file may have been cut short.")];
  const told = texts.runs[run.index];
  const replies = () => told.replies.map(([label, text]) => [label && h("div.soft", {}, label), h("pre", {}, text)]);
  return [
    head,
    texts.note && h("p.soft.text", {}, `Note: ${texts.note}`),
    told.failure && h("p.note.text", {}, told.failure),
    task.body(one, said, texts, told),
    told.analysis && [h("h4", {}, "The guard's analysis"), h("p.text", {}, told.analysis)],
    told.replies.length > 0 && disclosure(told.replies.length > 1 ? `${whole(told.replies.length)} raw replies` : "The raw reply", replies),
  ];
}
