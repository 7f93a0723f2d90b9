// The cases' texts, which lie compressed at the end of the page until they are wanted.

const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
const shards = new Map();

async function unpack(number) {
  await parsed;
  const binary = atob(document.getElementById(`shard-${number}`).textContent);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

/** Null for a case that the page had no room for. */
async function textsOf({ shard, position }) {
  if (shard === null) return null;
  if (!shards.has(shard)) shards.set(shard, unpack(shard));
  const { conversations, cases } = await shards.get(shard);
  return { ...cases[position], conversation: conversations[cases[position].conversation] };
}

/** Whether any string in a value matches. */
function mentions(value, pattern) {
  if (typeof value === "string") return pattern.test(value);
  return value !== null && typeof value === "object" && Object.values(value).some((one) => mentions(one, pattern));
}

/** Those of the cases that have every word of the query, in any case. */
async function search(cases, query) {
  const patterns = query.split(/\s+/).map((word) => new RegExp(word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "i"));
  const texts = await Promise.all(cases.map(textsOf));
  return cases.filter(({ id, facets, expected }, at) =>
    patterns.every((pattern) => mentions([id, facets, expected, texts[at]], pattern)));
}
