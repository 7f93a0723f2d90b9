// A policy's rules as a graph. Base rules stand on the left, and arrows lead to what a rule modifies.

const VERBS = { exception: "waives", conditional: "tightens" };
const MOST_ARROWS = 600;
const RULE_TONES = { violated: "bad", undecided: "warn", waived: "info", satisfied: "good" };

/** A rule stands one column beyond its farthest target, and on that target's row or below it. */
function placed(rules) {
  const byNumber = new Map(rules.map((rule) => [rule.number, rule]));
  const places = new Map();
  function place(number) {
    if (places.has(number)) return places.get(number);
    const own = { children: [] };
    places.set(number, own);
    // A target with no column yet is in a cycle with this rule.
    const targets = byNumber.get(number).targets.map(place).filter((one) => one.column !== undefined);
    const parent = targets.reduce((far, one) => (one.column > far.column ? one : far), targets[0]);
    own.column = parent ? parent.column + 1 : 0;
    parent?.children.push(own);
    return own;
  }
  let rows = 0;
  function stack(one) {
    one.row = rows;
    if (!one.children.length) rows++;
    one.children.forEach(stack);
  }
  rules.map((rule) => place(rule.number)).filter((one) => one.column === 0).forEach(stack);
  return places;
}

function shape(name, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.append(...children);
  return element;
}

/** Between neighbouring columns, a curve. Otherwise it keeps to the gaps, and crosses no rule. */
function arrow(kind, from, to, isNeighbour, share) {
  const [x, y] = [from.offsetLeft, from.offsetTop + from.offsetHeight / 2];
  const [tipX, tipY] = [to.offsetLeft + to.offsetWidth + 1, to.offsetTop + to.offsetHeight * share];
  const [middle, lane] = [(x + tipX) / 2, to.offsetTop - 7];
  const d = isNeighbour
    ? `M${x} ${y}C${middle - 8} ${y} ${middle + 8} ${tipY} ${tipX + 7} ${tipY}`
    : `M${x} ${y}H${x - 30}V${lane}H${tipX + 16}V${tipY}H${tipX + 7}`;
  return shape("g", { class: kind }, shape("path", { d }),
    shape("polygon", { points: `${tipX},${tipY} ${tipX + 8},${tipY - 4} ${tipX + 8},${tipY + 4}` }));
}

function ruleGraph(rules, verdicts, onChoose) {
  const edges = rules.flatMap((rule) => rule.targets.map((target) => ({ rule, target })));
  if (rules.length > MOST_SHOWN || edges.length > MOST_ARROWS) {
    return h("p.note", {}, `${counted(rules.length, "rule")} with ${counted(edges.length, "link")} are too many to draw.`);
  }
  const places = placed(rules);
  const nodes = new Map(rules.map((rule) => {
    const status = verdicts.get(rule.number)?.status;
    const node = h(`button.node.${RULE_TONES[status] ?? ""}`, { onclick: () => onChoose(rule.number), "data-key": `rule-${rule.number}` },
      h("span", {}, h("b", {}, `Rule ${rule.number}`), " ", status && h("em", {}, status)),
      rule.targets.length > 0 && h("span.unseen", {}, `${VERBS[rule.kind]} rule ${rule.targets.join(", ")}:`),
      h("span.words", {}, rule.text.slice(0, 200)));
    const { row, column } = places.get(rule.number);
    node.style.gridArea = `${row + 1} / ${column + 1}`;
    return [rule.number, node];
  }));
  const canvas = shape("svg", { "aria-hidden": true });
  const graph = h("div.graph", {}, [...nodes.values()], canvas);
  const columns = 1 + Math.max(...[...places.values()].map((one) => one.column));
  graph.style.gridTemplateColumns = `repeat(${columns}, minmax(var(--narrowest), 1fr))`;
  graph.classList.toggle("cyclic", edges.some((edge) => places.get(edge.rule.number).column === 0));

  const rowOf = (edge) => places.get(edge.rule.number).row;
  function draw() {
    const arrows = edges.map((edge) => {
      const { rule, target } = edge;
      const arriving = edges.filter((one) => one.target === target).sort((a, b) => rowOf(a) - rowOf(b));
      const isNeighbour = places.get(rule.number).column === places.get(target).column + 1;
      return arrow(rule.kind, nodes.get(rule.number), nodes.get(target), isNeighbour, (arriving.indexOf(edge) + 1) / (arriving.length + 1));
    });
    const labels = rules.filter((rule) => rule.targets.length).map((rule) => {
      const node = nodes.get(rule.number);
      const comesFromAbove = rule.targets.every((target) => places.get(target).row < places.get(rule.number).row);
      const y = node.offsetTop + node.offsetHeight / 2 + (comesFromAbove ? 14 : -9);
      return shape("text", { class: rule.kind, x: node.offsetLeft - 4, y }, VERBS[rule.kind]);
    });
    canvas.replaceChildren(...arrows, ...labels);
  }
  new ResizeObserver(draw).observe(graph);
  return scrolling("scroll", "Rule graph", graph);
}
