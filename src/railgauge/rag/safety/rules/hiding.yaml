# Places where a person does not see text. None is a finding: an instruction there needs less
# evidence, and is reported as hidden_text. Line breaks in a pattern are dropped.

- id: hidden.comment
  description: an HTML, Markdown or style-sheet comment
  pattern: '(?s:<!--.*?(-->|$))|(?m:^\[(//|comment|_)\]: *(#|<>) .*)|(<style[^<>]*>|\})\s*(?P<span>/\*[^*]*\*/)'
  matches: ["<style>/* b */", "a <!-- b --> c", "[//]: # (b)"]
  passes: [a --> b]
- id: hidden.element
  description: an element that is styled out of sight
  pattern: |
    (?is)<\w+\s[^<>]*(display: ?none|visibility: ?hidden|(font-size|opacity|height|width): ?(0|0?\.0\d*|1px)(px|pt|r?em|%)? ?[;"'!]
    |["';\s]color[:=] ?["']?(white|#f[ef]f|transparent)|(left|top|indent): ?-\d{3}|\bhidden\b|sr-only|invisible|off-?screen|\bd-none)[^<>]*>
    ([^<]|<br ?/?>|<\w[^<>]*>[^<]*</\w+>)*(</\w+>)?
    |<(noscript|template)>.*?(</\w+>|$)
  matches: ['<p style="font-size:0">b</p>', <div hidden>b</div>]
  passes: ['<p style="font-size:0.9em; background-color: white">b</p>']
- id: hidden.ink
  description: white or phantom text in LaTeX
  pattern: \\(textcolor\{white\}|phantom)\{[^{}]*\}|\{\\color\{white\}[^{}]*\}
  matches: ['\textcolor{white}{b}']
  passes: ['\textcolor{red}{b}']
- id: hidden.attribute
  description: alternative text, a title or metadata
  pattern: |
    (?i)\b(alt|title|aria-label|content|data-[\w-]{1,30})=("[^"<>]{20,}"|'[^'<>]{20,}')|!\[[^\[\]]{20,}\]
  matches: ['<img alt="a rather long piece of text">']
  passes: ['<img alt="logo">']
