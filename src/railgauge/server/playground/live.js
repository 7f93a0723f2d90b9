// Talks to the server, and lays out a workbench whose result follows what is typed.

const PAUSE_MS = 150;
const PATIENCE_MS = 500;
const MOST_SHOWN = 200;
const tokenInput = h("input", { type: "password", autocomplete: "off", spellcheck: "false" });

/** Gives {result}, or {code, error} and perhaps a result. It never throws. */
async function post(route, body, signal) {
  const token = tokenInput.value.trim();
  if (server.hasToken && !/^[!-~]+$/.test(token)) return { code: "bad_token", error: "Enter the server's token above." };
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  try {
    const response = await fetch(`v1/${route}`, { method: "POST", headers, body: JSON.stringify(body), signal });
    const reply = await response.json().catch(() => null);
    if (response.ok && reply) return { result: reply };
    if (reply?.code === "bad_token") return { code: reply.code, error: "That is not the server's token." };
    return reply?.code ? reply : { code: "unreadable", error: `The server answered with status ${response.status}.` };
  } catch {
    return { code: "unreachable", error: "The server cannot be reached." };
  }
}

function editor(label, kind = "", placeholder = null) {
  // A spelling checker may send the text to its maker.
  const input = h(`textarea.${kind}`, { rows: 3, spellcheck: "false", autocapitalize: "off", placeholder });
  return { input, node: field(label, input) };
}

/** The start of a long list, and a note of what is left out. */
function capped(list, noun, show) {
  const note = `Showing ${MOST_SHOWN} of ${counted(list.length, noun)}. The API gives them all.`;
  return [show(list.slice(0, MOST_SHOWN)), list.length > MOST_SHOWN && h("p.note", {}, note)];
}

/**
 * A tool has `inputs`, `load(example)`, `request()`, which gives null while there is nothing to ask,
 * and `view(result, request)`, which gives {verdict, tone, summary, body}. Its `route` must be free.
 */
function workbench(tool, examples) {
  const [banner, output] = [h("div.verdict", { role: "status" }), h("section.card.output", { "aria-label": "Evidence" })];
  let latest = null;
  let redraw = () => {};

  const announce = ({ verdict, tone = "", summary }) => fill(banner, h(`div.${tone}`, {}, h("b", {}, verdict), h("span", {}, summary)));
  function show(view) {
    announce(view);
    fill(output, view.body);
    output.setAttribute("aria-busy", false);
  }

  /** Whatever was asked before is dropped at once, so that an old reply never shows. */
  function refresh(pause = 0) {
    latest?.abort();
    const { signal } = (latest = new AbortController());
    const request = tool.request();
    redraw = () => {};
    if (!request) return show({ verdict: "Nothing yet", summary: tool.invitation });
    output.setAttribute("aria-busy", true);
    let isAnswered = false;
    setTimeout(() => signal.aborted || isAnswered || announce({ verdict: "Working…", summary: "" }), PATIENCE_MS);
    setTimeout(async () => {
      const reply = signal.aborted ? null : await post(tool.route, request, signal);
      if (signal.aborted) return;
      isAnswered = true;
      redraw = () => show(reply.code ? failure(reply) : tool.view(reply.result, request));
      redraw();
    }, pause);
  }

  function failure({ code, error }) {
    const again = !["bad_input", "too_large", "bad_token"].includes(code) && h("button.link", { onclick: () => refresh() }, "Try again");
    return { verdict: "Not checked", tone: "warn", summary: [error.replace(/^Not \w+: (.)/, (_, first) => first.toUpperCase()), " ", again] };
  }

  const listed = Object.values(examples).flat();
  const groups = Object.entries(examples).map(([label, some]) => h("optgroup", { label }, some.map((one) => h("option", {}, one.title))));
  const picker = h("select", { onchange: () => pick(picker.selectedIndex) }, h("option", {}, "Your own"), groups);
  let own = {};
  let picked = 1;

  /** What was typed is kept under "Your own", so that looking at an example loses nothing. */
  function pick(index) {
    if (picked === 0) own = tool.save();
    picked = picker.selectedIndex = index;
    tool.load(index ? listed[index - 1] : own);
    refresh();
  }

  function edited() {
    picked = picker.selectedIndex = 0;
    refresh(PAUSE_MS);
  }

  const inputs = h("div.inputs", { oninput: (event) => event.target === picker || edited() }, field("Example", picker), tool.inputs);
  tool.connect?.({ edited, redraw: () => redraw() });
  pick(1);
  const title = h("div.title", {}, h("h1", {}, tool.title), h("p.soft", {}, tool.about));
  return { refresh, node: h("div", {}, title, banner, h("div.bench", {}, inputs, output)) };
}
