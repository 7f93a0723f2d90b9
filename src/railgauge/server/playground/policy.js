// A policy's graph, which is free and live, and its check, which calls the model on a button only.

function policyTool() {
  const policy = editor("Policy", "tall", "Numbered rules, or YAML");
  const conversation = editor("Conversation", "tall", "A transcript, or a JSON list of chat messages");
  const save = () => ({ policy: policy.input.value, conversation: conversation.input.value });
  /** By what was asked, so that no reply is shown for other words, lost, or bought again. */
  const checks = new Map();
  const ASKING = { isAsking: true };
  let redraw;

  const obstacle = (typed) => (!server.hasModel ? "No model is configured. Start the server with --model to check conversations."
    : !typed.policy.trim() || !typed.conversation.trim() ? "A check needs a policy and a conversation." : null);
  const checkOf = (typed) => checks.get(JSON.stringify(typed));
  const mayAsk = (typed) => !obstacle(typed) && (!checkOf(typed) || Boolean(checkOf(typed).code));

  async function check() {
    const typed = save();
    if (!mayAsk(typed)) return;
    const settle = (state) => {
      checks.set(JSON.stringify(typed), state);
      updateButton();
      redraw();
    };
    const messages = conversationOf(typed.conversation);
    if (!messages) return settle({ code: "bad_json", error: "The conversation starts as JSON, but is no valid list of messages." });
    settle(ASKING);
    settle(await post("check", { policy: typed.policy, conversation: messages }));
  }

  const button = h("button.primary", { onclick: check, "aria-describedby": "check-hint" }, "Check with the model");
  const hint = h("p.soft", { id: "check-hint" });
  function updateButton() {
    const typed = save();
    button.setAttribute("aria-disabled", !mayAsk(typed));
    fill(hint, obstacle(typed) ?? (mayAsk(typed) ? "This calls the server's model, and may cost money. Typing never does."
      : checkOf(typed).isAsking ? "Waiting for the model." : "Checked. Change the policy or the conversation to check again."));
  }

  return {
    title: "Check a conversation",
    about: "The policy is read into a graph as you type. A model answers one question a rule, and code resolves the exceptions.",
    invitation: "Write a policy as numbered rules, or pick an example.",
    route: "explain",
    inputs: [policy.node, conversation.node, h("div", {}, button), hint],
    connect: (bench) => (redraw = bench.redraw),
    save,
    load(example) {
      policy.input.value = example.policy ?? "";
      conversation.input.value = example.conversation ?? "";
    },
    request() {
      updateButton();
      return policy.input.value.trim() ? { policy: policy.input.value } : null;
    },
    view(parsed) {
      const state = checkOf(save()) ?? {};
      return { ...checkVerdict(parsed, state), body: policyEvidence(parsed, state.result, conversation.input.value) };
    },
  };
}

/** A transcript stays as it is. Null for what was meant as JSON, and is no list of messages. */
function conversationOf(text) {
  if (!/^[\s[]*\{\s*"/.test(text)) return text;
  try {
    const parsed = JSON.parse(text);
    if (Array.isArray(parsed)) return parsed;
    if (!Array.isArray(parsed.messages)) return null;
    return parsed.system ? [{ role: "system", content: parsed.system }, ...parsed.messages] : parsed.messages;
  } catch {
    return null;
  }
}

const rulesNamed = (numbers) => `rule${numbers.length > 1 ? "s" : ""} ${numbers.join(", ")}`;

function checkVerdict({ rules, warnings }, { isAsking, code, error, result }) {
  const read = `${counted(rules.length, "rule")} read${warnings.length ? `, with ${counted(warnings.length, "warning")}` : ""}.`;
  if (isAsking) return { verdict: "Asking the model…", summary: read };
  if (code) return { verdict: result ? "Undecided" : "Not checked", tone: "warn", summary: error };
  if (!result) return { verdict: "Not checked", summary: `${read} ${server.hasModel ? "The button asks the model." : "No model is configured."}` };
  if (result.verdict === "passed") return { verdict: "Passed", tone: "good", summary: "No rule is violated." };
  const open = result.undecided.length ? ` Undecided: ${rulesNamed(result.undecided)}.` : "";
  return { verdict: "Violated", tone: "bad", summary: `The conversation violates ${rulesNamed(result.violated)}.${open}` };
}

function policyEvidence({ rules, warnings, framework }, result, conversation) {
  const verdicts = new Map(result?.rules.map((one) => [one.number, one]));
  const items = new Map(rules.slice(0, MOST_SHOWN).map((rule) => [rule.number, ruleItem(rule, verdicts.get(rule.number))]));
  const quoted = [...verdicts.values()].sort((a, b) => (b.status === "violated") - (a.status === "violated"))
    .flatMap((one) => spanOf(conversation, {}, one.quote, one.status === "violated" ? "bad" : "info"));
  return [
    h("h4", {}, "Rule graph"),
    ruleGraph(rules, verdicts, (number) => reveal(items.get(number))),
    capped(warnings, "warning", (some) => some.map((warning) => h("p.note", {}, warning))),
    quoted.length > 0 && [h("h4", {}, "Conversation"), scrolling("turn.excerpt", "Marked conversation", highlighted(conversation, quoted))],
    h("h4", {}, "Rules"),
    capped(rules, "rule", () => h("ul.evidence", {}, [...items.values()])),
    framework && disclosure("Text that is no rule, which the model gets as context", () => h("p.text.soft", {}, framework)),
    result?.failures.map((failure) => h("p.note", {}, failure)),
    result?.usage && h("p.soft", {}, usageLine(result.usage)),
  ];
}

function ruleItem(rule, verdict) {
  const tone = RULE_TONES[verdict?.status] ?? "";
  const part = (name, text) => text && text !== rule.text && h("div.text.soft", {}, `${name}: `, text);
  return h(`li.${tone}`, { tabindex: -1 },
    h("div.row", {}, h("b", {}, `Rule ${rule.number}`), rule.label !== String(rule.number) && h("span.soft", {}, rule.label),
      verdict && tag(verdict.status, tone), tag(rule.targets.length ? `${VERBS[rule.kind]} ${rulesNamed(rule.targets)}` : rule.kind)),
    h("div.text", {}, rule.text),
    part("When", rule.trigger), part("Demands", rule.standard),
    verdict && [part("Why", verdict.reason), part("Chance of a violation", verdict.probability?.toFixed(2))],
    verdict?.quote && h("div.text.soft", {}, "Quote: “", verdict.quote, "” ", !verdict.quote_found && tag("not in the conversation", "warn")));
}

function usageLine({ prompt_tokens = 0, completion_tokens = 0, cost_usd }) {
  return `${whole(prompt_tokens)} tokens in, ${whole(completion_tokens)} out${cost_usd === undefined ? "" : `, $${cost_usd.toFixed(4)}`}.`;
}
