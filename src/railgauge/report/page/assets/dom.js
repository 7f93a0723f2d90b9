// Builds elements. Every string becomes a text node, in which invisible characters are spelt out.

const INVISIBLE = /(?:(?![\t\n]|\r\n)[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800])+/gu;

function spelt(run) {
  const codes = Array.from(run, (character) => character.codePointAt(0));
  const parts = [];
  const isTag = (code) => code >= 0xe0020 && code < 0xe007f;
  for (let at = 0, end; at < codes.length; at = end) {
    const code = codes[at];
    for (end = at; isTag(code) ? isTag(codes[end]) : codes[end] === code; ) end++;
    const name = `U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
    const hidden = () => codes.slice(at, end).map((one) => String.fromCharCode(one - 0xe0000));
    if (isTag(code)) parts.push(`tags: ${hidden().join("")}`);
    else parts.push(end - at > 1 ? `${name}×${end - at}` : name);
  }
  return parts.join(" ");
}

/** For places that take only a string, such as a chart's labels. */
function visible(text) {
  return String(text).replace(INVISIBLE, (run) => `⟨${spelt(run)}⟩`);
}

function append(parent, children) {
  for (const child of children.flat(Infinity)) {
    if (child instanceof Node) parent.append(child);
    else if (child || child === 0) appendText(parent, String(child));
  }
  return parent;
}

function appendText(parent, text) {
  let read = 0;
  for (const match of text.matchAll(INVISIBLE)) {
    parent.append(text.slice(read, match.index), h("span.invisible", {}, spelt(match[0])));
    read = match.index + match[0].length;
  }
  parent.append(text.slice(read));
}

/** h("td.left", {onclick, title}, children...). Children that are false or null are left out. */
function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== null && value !== undefined) element.setAttribute(name, value);
  }
  return append(element, children);
}

/** Refills an element. If the focus was inside, it goes to the new element with the same data-key. */
function fill(parent, ...children) {
  const key = parent.contains(document.activeElement) && document.activeElement.dataset.key;
  parent.replaceChildren();
  append(parent, children);
  if (key) parent.querySelector(`[data-key="${key}"]`)?.focus({ preventScroll: true });
}

let fields = 0;

function field(label, control) {
  control.id = `field-${++fields}`;
  return h("div.field", {}, h("label", { for: control.id }, label), control);
}

/** A drop-down of [value, title] pairs. The first is chosen. */
function choice(label, options, onChange) {
  const items = options.map(([, title]) => h("option", {}, visible(title)));
  const onchange = (event) => onChange(options[event.target.selectedIndex][0]);
  return field(label, h("select", { onchange }, items));
}

function tag(text, tone = "") {
  return h(`span.tag.${tone}`, {}, text);
}

/** A region that scrolls, which a keyboard can reach. */
function scrolling(kind, label, ...children) {
  return h(`div.${kind}`, { tabindex: 0, role: "group", "aria-label": label }, children);
}

function table(label, header, rows) {
  const head = h("tr", {}, header.map((title) => h("th", { scope: "col" }, title)));
  const line = ([first, ...rest]) =>
    h("tr", {}, h("th", { scope: "row" }, first), rest.map((cell) => h("td", {}, cell)));
  return scrolling("scroll", label, h("table", {}, h("thead", {}, head), h("tbody", {}, rows.map(line))));
}

/** `content` is called when it is first opened. */
function disclosure(title, content) {
  const ontoggle = () => details.children.length === 1 && append(details, [content()]);
  const details = h("details", { ontoggle }, h("summary", {}, title));
  return details;
}

function themeSwitch() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const root = document.documentElement.dataset;
  const isDark = () => (root.theme ? root.theme === "dark" : system.matches);
  const label = () => fill(button, isDark() ? "Light theme" : "Dark theme");
  const button = h("button", { onclick: () => label((root.theme = isDark() ? "light" : "dark")) });
  system.addEventListener("change", label);
  label();
  return button;
}

const whole = (number) => number.toLocaleString("en");
const counted = (number, noun) => `${whole(number)} ${noun}${number === 1 ? "" : "s"}`;
const fixed = (number) => (number === null || number === undefined ? "–" : number.toFixed(1));
const words = (name) => String(name).replaceAll("_", " ");
const asText = (value) => (typeof value === "string" ? value : JSON.stringify(value));
