// A checker's evidence: spans marked in the original text, findings, and claims.

const CLAIM_TONES = new Map([["unsupported", "bad"], ["derived", "info"], ["supported", "good"]]);

/** Spans are {start, end, tone} in code points, as Python counts. The earlier in the list wins. */
function highlighted(text, spans) {
  const points = Array.from(text);
  const tones = new Array(points.length).fill("");
  for (const { tone, start, end } of spans.toReversed()) tones.fill(tone, start, end);
  const pieces = [];
  for (let start = 0, end; start < points.length; start = end) {
    for (end = start; tones[end] === tones[start]; ) end++;
    const piece = points.slice(start, end).join("");
    pieces.push(tones[start] ? h(`mark.${tones[start]}`, {}, piece) : piece);
  }
  return h("div.text", {}, pieces);
}

/** Where a part lies in a text: at its own offsets, or else where its words are first found. */
function spanOf(text, part, quoted, tone) {
  if (Number.isInteger(part.start) && Number.isInteger(part.end) && part.start >= 0) {
    return [{ start: part.start, end: part.end, tone }];
  }
  const at = quoted ? text.indexOf(quoted) : -1;
  const start = Array.from(text.slice(0, Math.max(0, at))).length;
  return at < 0 ? [] : [{ start, end: start + Array.from(quoted).length, tone }];
}

/** Other tools' results may hold anything, so each entry is made an object. */
function objects(list, key) {
  const isObject = (one) => one && typeof one === "object";
  return Array.isArray(list) ? list.map((one) => (isObject(one) ? one : { [key]: one })) : [];
}

function findingSpans(text, findings) {
  return findings.flatMap((one) => spanOf(text, one, asText(one.evidence), "bad"));
}

function findingList(findings) {
  const item = (one) => {
    const decoded = Array.isArray(one.decoding) && one.decoding.map(asText).join(", then ");
    const tags = h("div.row", {}, tag(words(asText(one.family ?? "finding")), "bad"),
      one.rule_id && h("code", {}, asText(one.rule_id)), decoded && tag(`decoded: ${decoded}`, "info"));
    return h("li.bad", {}, tags, h("div.text", {}, asText(one.evidence ?? one)));
  };
  return findings.length > 0 && h("ul.evidence", {}, findings.map(item));
}

const claimTone = (claim) => CLAIM_TONES.get(asText(claim.status)?.toLowerCase()) ?? "info";

/** The passages that a claim rests on, or conflicts with, each with the tone to mark it in. */
function passagesOf(claim) {
  const conflict = objects(claim.conflict ? [claim.conflict] : []).map((one) => ({ ...one, tone: "bad" }));
  return [...conflict, ...objects(claim.sources).map((one) => ({ ...one, tone: "info" }))];
}

function markedAnswer(answer, claims) {
  return highlighted(answer, claims.flatMap((claim) => spanOf(answer, claim, claim.text, claimTone(claim))));
}

/** The chunk at `index`, with its findings, and the passages that the claims cite. */
function markedChunk(text, index, findings, claims) {
  const cited = claims.flatMap(passagesOf).filter((passage) => passage.index === index)
    .sort((a, b) => (b.tone === "bad") - (a.tone === "bad"));
  const spans = [...findingSpans(text, findings), ...cited.flatMap((part) => spanOf(text, part, null, part.tone))];
  return [highlighted(text, spans), findingList(findings)];
}

function claimList(claims, showChunk) {
  const link = (claim, passage) => Number.isInteger(passage.index) && h("button.link",
    { onclick: () => showChunk(passage.index, claim) },
    `${passage.tone === "bad" ? "conflicts with" : "see"} chunk ${passage.index + 1}`);
  const item = (claim) => {
    const passages = new Map(passagesOf(claim).reverse().map((one) => [asText(one.index), one]));
    return h(`li.${claimTone(claim)}`, {},
      h("div.text", {}, tag(asText(claim.status), claimTone(claim)), " ",
        claim.undecided === true && [tag("close call", "warn"), " "], claim.text),
      h("div.soft", {}, claim.reason && asText(claim.reason), " ", [...passages.values()].map((one) => link(claim, one))));
  };
  return h("ul.evidence", {}, claims.map(item));
}

function reveal(element) {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: "nearest" });
}
