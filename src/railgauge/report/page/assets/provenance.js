// What was run, on what, and what was left out.

function facts(pairs) {
  return h("dl", {}, pairs.filter(([, value]) => value).map(([name, value]) => [h("dt", {}, name), h("dd", {}, value)]));
}

const tallied = (pairs) => pairs.map(([name, n]) => `${whole(n)} ${words(name)}`).join(", ");
const hashed = (hash) => hash && h("code", {}, asText(hash));

function settingsList(settings) {
  const pairs = Object.entries(settings ?? {}).filter(([, value]) => value !== null);
  return pairs.length > 0 && pairs.map(([name, value]) => h("div", {}, h("code", {}, `${name}: ${asText(value)}`)));
}

function provenance(board) {
  const labels = tallied(Object.entries(board.runs[0].standing.labels));
  return [
    h("div.card", {}, h("h3", {}, "Dataset"), facts([
      ["Name", board.dataset.name], ["Cases", whole(board.dataset.cases)], ["Hash", hashed(board.dataset.hash)],
      ["Labels", labels], ["Intervals", `95%, by ${board.method}`],
    ])),
    h("div.ran", {}, board.runs.map((run) => runFacts(board, run))),
  ];
}

function runFacts(board, run) {
  const { usage, recorded, standing } = run;
  const tokens = usage.prompt_tokens + usage.completion_tokens > 0 &&
    `${whole(usage.prompt_tokens)} in (${whole(usage.cached_tokens)} cached), ${whole(usage.completion_tokens)} out`;
  const hash = recorded.dataset?.name && recorded.dataset.hash;
  return h("div.card", {}, h("h3", {}, runName(run)),
    facts([
      ["Tuned on this?", [tag(...(STANDINGS[standing.status] ?? ["not known"])), " ", standing.reason]],
      ["Protocol", [protocolName(run.protocol), run.votes && `, ${counted(run.votes, "vote")} at threshold ${run.threshold}`]],
      ["Calls", tallied(run.outcomes)],
      ["Excluded cases", tallied(run.exclusions) || "none"],
      ["Tokens", tokens],
      ["Cost", usage.cost_usd !== null && `US$${short(usage.cost_usd)} at list prices`],
      ["Settings", settingsList(recorded.settings) || "not recorded"],
      ["Environment", settingsList(recorded.environment)],
      ["Prompt hash", hashed(recorded.prompt_hash)],
      ["Run on hash", hash !== board.dataset.hash && hashed(hash)],
      ["Started", recorded.started && `${asText(recorded.started)}, with Railgauge ${asText(recorded.railgauge)}`],
      ["File", h("code", {}, run.results_file)],
    ]));
}
