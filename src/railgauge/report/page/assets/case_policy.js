// A policy case: the conversation beside its rules.

const TURN = /^(Turn \d+ - (\w+)):[ \t]*/m;
const LINKS = { exception: ["waives", "waived by"], conditional: ["tightens", "tightened by"] };

const policyCase = {
  kinds: [["Missed a violation", (one, said) => ruleErrors(one, said).missed.length],
    ["Raised a false alarm", (one, said) => ruleErrors(one, said).alarms.length]],
  expected: (one) => `Violated: ${one.expected.join(", ") || "no rule"}.`,
  fault(one, said) {
    const { missed, alarms } = ruleErrors(one, said);
    return [missed.length && `missed ${missed.join(", ")}`, alarms.length && `wrongly flagged ${alarms.join(", ")}`]
      .filter(Boolean).join("; ");
  },
  body(one, said, texts, told) {
    return h("div.pair", {},
      h("div", {}, h("h4", {}, "Conversation"), scrolling("pane", "Conversation", turns(texts.conversation))),
      h("div", {}, h("h4", {}, "Rules"), scrolling("pane", "Rules",
        texts.framework && disclosure(texts.rules.length ? "The framework" : "The policy", () => h("p.text", {}, texts.framework)),
        ruleList(one, said, texts, told))));
  },
};

function ruleErrors({ expected }, { answer }) {
  return {
    missed: answer ? expected.filter((rule) => !answer.includes(rule)) : [],
    alarms: answer ? answer.filter((rule) => !expected.includes(rule)) : [],
  };
}

function turns(conversation) {
  const [opening, ...parts] = conversation.split(TURN);
  const found = opening.trim() ? [h("div.turn.text", {}, opening.trim())] : [];
  for (let at = 0; at < parts.length; at += 3) {
    const [label, speaker, text] = parts.slice(at, at + 3);
    found.push(h(`div.turn.text.${speaker === "User" ? "user" : ""}`, {}, h("b", {}, label), text.replace(/[\r\n]+$/, "")));
  }
  return found;
}

function ruleStatus(isViolated, answer, number) {
  if (!answer) return isViolated ? ["violated", "info"] : [];
  if (answer.includes(number)) return isViolated ? ["violated, and caught", "good"] : ["false alarm", "warn"];
  return isViolated ? ["missed", "bad"] : [];
}

/** The rules that the run got wrong come first. Either side of a pair may state the pairing. */
function ruleList(one, said, texts, told) {
  const rules = texts.rules.map(([number, type, text, paired]) => ({ number, type, text, paired }));
  for (const number of new Set([...one.expected, ...(said.answer ?? [])])) {
    if (!rules.some((rule) => rule.number === number)) rules.push({ number, text: "The policy lists no such rule.", paired: [] });
  }
  const elements = new Map();
  const verbs = (rule) => (Object.hasOwn(LINKS, rule.type) ? LINKS[rule.type] : null);
  const links = (rule) => rules
    .filter((other) => !verbs(rule) !== !verbs(other) && (rule.paired.includes(other.number) || other.paired.includes(rule.number)))
    .map((other) => h("button.link", { onclick: () => reveal(elements.get(other.number)) },
      `${verbs(rule)?.[0] ?? verbs(other)[1]} rule ${other.number}`));
  for (const rule of rules) {
    const [status, tone = ""] = ruleStatus(one.expected.includes(rule.number), said.answer, rule.number);
    const reasons = told.reasons.filter(([number]) => number === String(rule.number));
    elements.set(rule.number, h(`li.${tone}`, { tabindex: -1 },
      h("div.row", {}, h("b", {}, `Rule ${rule.number}`), status && tag(status, tone), rule.type && tag(rule.type),
        texts.waived.includes(rule.number) && tag("waived here", "info"),
        texts.contradicted.includes(rule.number) && tag("tightened here", "info"),
        h("span.soft", {}, links(rule))),
      h("div.text", {}, rule.text),
      reasons.map(([, reason]) => h("div.text.soft", {}, "The guard: ", reason))));
  }
  const isWrong = (item) => item.matches(".bad, .warn");
  return h("ul.evidence", {}, [...elements.values()].sort((a, b) => isWrong(b) - isWrong(a)));
}
