"""What an English question asks for."""

import re

from railgauge.rag.diagnosis.languages.base import Ask
from railgauge.rag.diagnosis.languages.units import spellings

_NOUNS = spellings(
    """money: price, pricing, cost, fee, fare, charge, surcharge, salary, wage, pay, rent, budget,
    revenue, profit, income, sales, fine, tuition, deductible, premium, copay, toll, worth, stipend,
    turnover, valuation, earnings, postage; amount: amount, margin, frequency, allowance, deposit,
    limit, discount, rate, bonus, penalty, balance, total, cap, maximum, minimum, threshold, excess,
    dose, dosage, quota, score, size, capacity, range, output, payment, load, refund, value,
    pressure, torque, voltage, wattage, resolution, bandwidth, quantity; percentage: percent,
    percentage, proportion, share, fraction, apr, apy, interest rate, tax rate, success rate,
    growth rate, pass rate, acceptance rate, uptime, ratio; count: population, headcount, count,
    attendance, enrollment, enrolment; duration: duration, period, lifespan, timeframe, time frame,
    battery life, shelf life, lead time, response time, processing time, delivery time, wait time,
    waiting time, timeout, turnaround, turnaround time, travel time, running time, time limit,
    charging time, cooking time; date: date, year, day, month, deadline, century, decade, birthday;
    time: hours, start time, opening time, closing time, departure time, arrival time; span: time;
    frequency: interval; age: age, age limit, minimum age; duration or length: length;
    length: height, width, depth, distance, diameter, altitude, elevation, dimensions;
    weight: weight, mass, payload; temperature: temperature; speed: speed; area: floor area,
    surface area, square footage; phone number: phone, phone number, telephone number,
    contact number, fax number, hotline; e-mail address: email, e-mail, email address,
    e-mail address; web address: url, website, link; code: code, policy number, reference,
    reference number, tracking number, invoice number, pin, id, version, port, port number,
    model number, part number, serial number, postcode, number, room number, version number,
    account number, flight number, order number, extension, isbn; place: location;
    named place: address, city, town, country, state, venue, headquarters, street, village;
    name: name, names, surname, company, firm, contractor, supplier, vendor, organisation,
    organization; person: ceo, founder, author, director, manager, president, architect, person,
    chair, owner"""
)
_TIME_UNITS = r"(?:second|minute|hour|day|night|week|month|year)s"
_PAYING = r"costs?|pay|paid|charged?|fees?|price[ds]?|spen[dt]|earn(?:ed)?|worth|owe|fined?|rent"
_DOES = r"(?:do|does|did|will|would|can|must|should|to)\b"
_VERB = rf"(?= (?:is|are|was|were|has|have)\b| {_DOES}|'s|\W*$)"
_CHARGING = r"(?:cost|charge|pay|sell for|retail at|earn|set \w+ back)"
# The first that matches at a question word decides.
_RULES = [
    ("count", r"what(?:'s| is| was) the (?:total |maximum |minimum |average )?number of"),
    ("frequency", r"how (?:often|frequently|regularly|many times(?= (?:a|per) ))"),
    ("duration", rf"how many (?:\w+ )?{_TIME_UNITS}\b|how much (?:time|notice|longer)"),
    ("duration", r"how (?:soon|quickly|far (?:in advance|ahead|back))"),
    ("speed", r"how fast(?=.{0,60}\b(?:go|drive|travel|fly|run|move)\b)"),
    ("duration", r"how fast(?= (?:will|do|must|should))|how long(?! (?:is|was|are|were)\b)"),
    ("duration or length", r"how long"),
    ("time", r"how (?:late|early)|what time\b"),
    ("age", r"how (?:old|young)"),
    ("reason", r"why|how come|what \w+ the reason"),
    ("length", r"how (?:tall|wide|deep|thick|much (?:taller|wider))"),
    ("length", r"how high(?= \w+ (?:mount|the (?:\w+ )?(?:tower|wall|dam|peak|summit|ceiling)))"),
    ("distance", r"how far(?! (?:over|under|above|below|behind|did)\b)"),
    ("weight", r"how heavy|how much(?=.{0,80}\bweighs?\b)"),
    ("temperature", r"how (?:hot|cold|warm)"),
    ("count", r"how many(?: (?P<counted>[a-z-]+(?: [a-z-]+)?))?"),
    ("money", r"how (?:expensive|much money)|how much(?= for\b)"),
    ("money", rf"how much(?= {_DOES}.{{0,80}}\b(?:{_PAYING})\b)"),
    ("money", r"how much(?= (?:is|are|was|were)\b(?!.{0,40}\b(?:left|needed|used|there)\b))"),
    (
        "money",
        rf"what(?=.{{0,60}}\b(?:do|does|did|will|would|gonna)\b.{{0,60}}\b{_CHARGING}(?:\W*$"
        r"| (?:for [^,]*$|(?:to|per|at|in|if|an?|me|us)\b)))",
    ),
    ("amount", r"how (?:much|far|big|large|high|low|fast|loud|small)"),
    ("phone number", r"(?:what|which) number(?! of)"),
    ("phone number", r"what(?:'s| is) .{0,30}(?:'s|the) number(?= (?:for|to)\b)"),
    (
        "percentage",
        r"what (?:percent(?:age)?|(?:is the )?rate of (?:interest|tax|growth|return))\b",
    ),
    ("name", r"what(?=.{0,80}\b(?:called|named)\W*$)"),
    ("floor", r"(?:which|what) (?:floor|room|platform|gate|terminal)\b"),
    ("moment", rf"when{_VERB}"),
    ("place", rf"where{_VERB}"),
    (
        "person",
        r"whom?\b(?! (?:is|are) (?:eligible|entitled|allowed|exempt|covered|required))(?! (?:can"
        r"|may|must|should|needs?|qualif\w+|pays|has to|gets)\b(?! (?:i|we)\b))",
    ),
]
_PATTERNS = [(name, re.compile(pattern)) for name, pattern in _RULES]
# A question word in the middle of a sentence opens a question only after one of these.
_OPENING = re.compile(
    r"(?:^\W*|[,.;:?!-] |\b(?:and|but|so|me|us|know|ask|wondering|out|check|in|on|at|by|for|to"
    r"|from|until|since|of|with|about|approximately|roughly) )(?=(?:wh(?:o|om|en|ere)\b))"
    r"|\b(?=(?:how|what|which|why)\b)|\b(?=(?:whom?|when|where)\W*$)"
)
_FOCUS = re.compile(
    r"(?:(?:what|which)(?P<copula>'s| (?:is|are|was|were|will be))?|(?:tell|give|send) me|know"
    r"|need)(?: (?:the|a|an|your|our|my|its|their))?"
    r"(?P<phrase>(?: (?!(?:of|for|to|in|on|at|by|from|with|per|if|when|that|is|are|was|were|do|does"
    r"|did|will|can|should|must|has|have|had|would|i|we|you|the|a|an|and|during|after|between)\b)"
    r"[\w'.-]{1,40}){1,7})"
)
_ASKS_OTHERWISE = re.compile(
    r"\b(?:how|why|who|when|where|what|which|is|are|can|do|does|did|will|should|was|may|must)\b"
)


def read_asks(question: str) -> list[Ask]:
    lower = question.lower()
    asks = []
    for opening in _OPENING.finditer(lower):
        if ask := _by_rule(lower, opening.end()) or _by_focus(_FOCUS.match(lower, opening.end())):
            asks.append(ask)
    if not asks and re.match(r"\W*name the ", lower):
        return [Ask("name", 0, lower.index(" the "))]
    if not asks and not re.search(r"\b(?:how|why|wh(?:at|ich))\b", lower):
        ask = _by_focus(_FOCUS.search(lower))
        if not ask and not _ASKS_OTHERWISE.search(lower):
            phrase = re.split(r" (?:of|for|to|at|in|per) ", lower)[0]
            ask = _by_noun(phrase.rstrip("?. "), 0)
        asks += [ask] if ask else []
    unit = re.search(r"\bin ([a-z]+)\b(?! [a-z]{4})", lower)
    return [
        ask._replace(counted=ask.counted or unit[1]) if unit and ask.name == "amount" else ask
        for ask in asks
    ]


def _by_rule(question: str, start: int) -> Ask | None:
    for name, pattern in _PATTERNS:
        if match := pattern.match(question, start):
            if counted := match.groupdict().get("counted"):
                return Ask(name, start, match.start("counted"), counted)
            return Ask(name, *match.span())
    return None


def _by_focus(focus: re.Match[str] | None) -> Ask | None:
    """The head of "the late fee" is its last word. In "which city hosts", a verb follows it."""
    if not focus or re.fullmatch(r"what is an? \w+(?: \w+)?\W*", focus.string):
        return None
    words = focus["phrase"].rstrip(".").split(" ")
    for length in range(len(words), 1, -1):
        ask = _by_noun(" ".join(words[:length]), focus.start("phrase"))
        if ask or (focus["copula"] and not words[length - 1].endswith("ed")):
            return ask
        if not words[length - 1].endswith(("s", "ed")) and length == len(words) <= 3:
            return None
    return None


def _by_noun(phrase: str, start: int) -> Ask | None:
    words = phrase.split(" ")
    for head in (" ".join(words[-2:]), words[-1]):
        if name := _NOUNS.get(head) or _NOUNS.get(re.sub("ies$", "y", head).removesuffix("s")):
            # A weight limit is a weight.
            name = _NOUNS.get(words[-2:][0], name) if name == "amount" else name
            return Ask(name, start + len(phrase) - len(head), start + len(phrase))
    return None
