"""English turns of phrase. `Phrases` says what each is for."""

import re

from railgauge.rag.diagnosis.languages.base import Phrases


def _any(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})\b")


_SOURCE = (
    r"(?:passage|document|documentation|context|source|text|chunk|excerpt|article|material"
    r"|information|snippet|extract)s?"
)
_GIVEN = r"(?:(?:the|these|those|this|your|provided|given|retrieved|available|above|supplied) )"
_NUMBERS = r"[0-9]{1,2}(?:(?:, ?|,? and | & |-)[0-9]{1,2}){0,5}"
_TELL = (
    r"(?:say|stat|mention|specif|provid|giv|list|nam|indicat|contain|address|describ|explain|tell"
    r"|identif|disclos|detail|discuss|show|answer|clarif)\w*"
)
_NOT = r"(?:not|n't|never)(?: \w+ly)?"

PHRASES = Phrases(
    sentence_end=re.compile(
        r"[.!?](?:(?<=[a-z]{5}.)(?<!approx\.)|(?<!\b[A-Z]\.)(?<!\b(?:Mr|Ms|Dr|St|Mt|vs|Jr|No|sq)\.)"
        r"(?<!\b(?:Mrs|Inc|Ltd|e\.g|i\.e|Jan|Feb|Aug|Sep|Oct|Nov|Dec|Apr|Rev|Gen|Sen)\.)"
        r"(?<!\b(?:Prof|Sept|Corp)\.)(?<!approx\.))[\"')\]]{0,2} ++(?![a-z])"
        r"(?!(?<=[ap]\.m\. )(?:[A-Z]{2}|[A-Z][a-z]+day))"
    ),
    refers_back=re.compile(
        r"(?:it|its|they|their|this|these|that|he|she|his|her|both|a:|yes|no|otherwise)\b"
    ),
    value_break=re.compile(
        r"(?P<strong>;|\b(?:and|but|while|whereas|or|versus|vs|compared|than|plus|with)\b)"
        r"|[,(/]| - |\b(?:to|from|after|before|then)\b"
    ),
    list_break=re.compile(",? and |, "),
    phrase_break=re.compile(r"[,;] | (?=(?:and|but|while|whereas)\b)"),
    stands_alone=re.compile(r"^(?!\W*(?:in|on|by|at|since|from|after) (?:\w+ ){0,2}[0-9]+, $)"),
    before_thing=re.compile(
        r"(?:\b(?:the|a|an|your|their|its|of|with|in|on|at|from|by|for|and|or)|,) (?:\w+ )?$|^\W*$"
    ),
    after_thing=re.compile(
        r"(?<!ly)(?<!ed)(?:\W*$|[,;:]| (?:and|or|is|are|of|for|in|to|with|at|on)\b)"
    ),
    idiom=_any(
        r"not (?:only|just)|(?:no|not) (?:be )?(?:more|less|later|fewer|earlier|longer) than|or not"
        r"|not (?:to )?exceed|no matter|not until|no\. ?[0-9]+|with or without|do not hesitate"
        r"|no (?:trouble|problem|doubt)s?|feel free|asked whether"
    ),
    negation=re.compile(
        r"(?:\b(?:not|no|never|cannot|neither|none|nobody|nothing|unable)|n't)\b"
        r"(?: (?:be|been|a|an|the|to|for|any|longer|yet|have|currently|\w+ly)\b){0,3}"
        r"(?: (?P<head>[\w-]+))?"
    ),
    negative=re.compile(
        r"\b(?:without|unless|except|other than|excluding|rather than|instead of|fail(?:s|ed)? to"
        r"|off[- ]limits"
        r"|prohibit\w*|forbid\w*|forbade|bann?(?:ed|s)?|barred|exclude[sd]?|exempt\w*|ineligible"
        r"|un(?:available|supported|suitable|necessary|safe|affected|changed|paid|touched|harmed)"
        r"|incompatible|impossible|optional|voluntary|waive[sd]?|avoid\w*|refrain\w*|den(?:y"
        r"|ie[sd])"
        r"|refuse[sd]?|reject(?:s|ed)|declined to|lack(?:s|ed|ing)?|disallow\w*|discontinued"
        r"|stopped|ceased"
        r"|scrapped"
        r"|abolished|forfeit\w*|(?:has|have) yet to|rules? (?:\w+ )?out|free)\b"
        r"|\bnon(?=-?[a-z]{4})|(?:^| )[×✕✗]$"
    ),
    condition=_any("if|unless|when|without|except|whether|until"),
    contrast=re.compile(r"; | (?=(?:but|however|although|though)\b)"),
    restriction=_any(
        r"only|must|require\w*|limited|restricted|solely|exclusively|except|unless|instead|until"
        r"|reserved|within|at least|up to|maximum|minimum|separately|extra"
    ),
    citation=re.compile(
        rf"\[\^?(?:[a-z]{{1,9}}[ :_-]{{0,2}})?{_NUMBERS}\]|\[(?:source|doc|ref)[^]\n]{{0,60}}\]"
        rf"|\((?:see |from |per )?(?:{_SOURCE}|doc|ref|c)\.? ?[:#]? ?{_NUMBERS}\)"
        r"|\(sources?:[^)\n]{0,60}\)|【[^】\n]{0,30}】"
    ),
    framing=re.compile(
        rf"\b(?:(?:according to|based (?:solely )?on|as (?:\w+ ){{1,2}}in|from|in"
        rf"|per) {_GIVEN}{{1,3}}"
        rf"{_SOURCE}(?: (?:provided|given|above))?"
        r"|(?:(?:according to|as \w+ in|in|from) )?(?:passage|document|source|chunk"
        rf"|doc)s? {_NUMBERS}"
        rf"|{_GIVEN}{{1,3}}{_SOURCE} (?:also )?(?:says?|states?|mentions?|notes?|discusses"
        r"|describes)"
        r"|step [0-9]{1,2}\b|(?:in|within|under) [0-9]+ words|[0-9]+[- ]word summary"
        r"|^(?:sure|certainly|of course|great question|good question|good news|answer|summary)\b"
        r"|(?:i )?hope (?:this|that) helps|good luck[^,;0-9]{0,40}|have an? (?:\w+ ){1,2}\w+!"
        r"|^enjoy[^,;0-9]{0,40}|(?:happy|glad) to[^,;0-9]{0,40}|based on (?:the "
        r"|what )(?:\w+ ){0,2}(?:found"
        r"|see)|here you go|in (?:short|summary|brief)"
        r"|let me know if[^,;0-9]{0,80}|thanks? (?:you )?for[^,;0-9]{0,40}"
        r"|^here(?:'s| is| are)\b.{0,160}:$|^sources?:.{0,120})"
    ),
    request=_any(
        r"(?:please )?(?:tell|give|show|remind) (?:me|us)|(?:like|want|need) to (?:know|ask"
        r"|find out)"
        r"|do you know|wondering|any ideas?|quick question|please|thanks|thank you|hi|hello|hey"
    ),
    closed_question=re.compile(
        r"(?:^\W*|[.,] )(?:is|are|was|were|do|does|did|can|could|will|would|should|may|must|has"
        r"|have|am)\b"
        r"(?!.{0,60}\b(?:how|wh(?:at|o|en|ere|ich|y))\b)"
    ),
    abstention=re.compile(
        rf"(?:{_NOT}|\bno|\bnone of|\bnothing|\bneither)\b.{{0,60}}\b(?:in|from"
        rf"|on) {_GIVEN}{{1,3}}{_SOURCE}"
        rf"|\b{_SOURCE}\b.{{0,30}}(?:{_NOT} (?:{_TELL}|includ|cover|have)|\b(?:{_TELL}|has"
        r"|have) no|silent)"
        rf"|(?:do|does|did) ?{_NOT} (?:say|state|mention|specify|indicate|list|name|give (?:a|an"
        r"|the))\b"
        rf"|(?:is|are|was|were) ?{_NOT} (?:stated|mentioned|specified|given|listed|named|clear)"
        r"|\bno \w+(?: \w+){0,3} (?:is|are) (?:stated|mentioned|specified|given|listed|named)"
        rf"|\b(?:i|we)(?:'m| am)? ?(?:can|could|do|did|was)? ?(?:{_NOT}|'t|unable to|not able to)"
        r" (?:\w+ )?(?:find|see|know|tell|say|answer|determine|confirm|locate|have|sure|provide"
        r"|give)"
        r"|\bonly (?:gives?|says?|states?|mentions?|lists?) (?=(?:the|that"
        r"|a)\b)(?=.{0,30}(?:figure|that))"
        r"|\b(?:no|not enough|insufficient) (?:\w+ )?(?:information|mention|details?|indication)\b"
        r"|unable to (?:answer|determine|provide)|(?:cannot|can't) be (?:determined|answered)"
    ),
    advice=_any(
        r"(?:please|you (?:may|might|could|can|should)|recommend|suggest|best to)(?: \w+){0,3}"
        r" (?:contact|check|consult|ask|refer|reach|confirm)\w*|feel free|happy to|sorry|apolog\w+"
    ),
    yes_or_no=re.compile(r"\W*(?:yes|yep|correct|(?P<no>no|nope))(?:[,.!;:]| -|$)"),
    deferral=_any(
        r"var(?:y|ies)|depend(?:s|ing)?|(?:to|will) be (?:\w+ )?(?:announced|confirmed|determined"
        r"|decided|published|shared|set|communicated)|tb[adc]|on request|not (?:yet|been)|later"
        r"|(?:listed|shown|published|posted|printed|displayed|specified|stated|set out|described"
        r"|found|given|set|agreed|determined|announced) (?:in|on|at|by|separately)|refer to|see"
        r"|undisclosed|a (?:\w+ ){0,2}(?:fee|charge|discount|deposit|surcharge|penalty|limit"
        r"|period)"
        r"(?! of)|several|regularly|periodically|promptly|shortly|soon|in advance|limited"
    ),
    in_turn=_any("respectively"),
    directed=re.compile(r" (?:to|from|beat|bought|sold|owns|(?!married|joined)\w+ed(?: by)?) "),
    operations={
        "sum": re.compile(
            r"\+|\b(?:total\w*|combined|together|altogether|sum|plus|in all|overall|both|add\w*"
            r"|including|comes? to|(?:and|with)(?=.*\?))\b"
        ),
        "difference": re.compile(
            r" - |\b(?:\w+er than|more|less|fewer|differ\w*|sav\w+|remain\w*|left|increase\w*|gap"
            r"|decrease\w*|rose|rise|fell|fall|gr[eo]w\w*|drop\w*|minus|change\w*|extra|cheaper"
            r"|after"
            r"|longer|shorter|later|earlier|between|apart|last\w*|old|up|down|reduc\w+|took|by"
            r"|long)\b"
        ),
        "product": re.compile(
            r"[×*]|\b(?:x|times|total\w*|each|per|year\w*|annual\w*|comes? to|for|discount|tax|vat"
            r"|off)\b"
        ),
        "quotient": re.compile(
            r"[÷/%]|\b(?:per|each|average|divid\w+|split|share|percent\w*|times|twice|half"
            r"|monthly)\b"
        ),
    },
    answer_words={
        "reason": _any(
            r"because|due to|since|so|owing|caused?|result\w*|reasons?|to \w+|after|as|for"
        ),
        "money": _any(r"free|no (?:\w+ )?(?:charge|cost|fee)s?|complimentary|waived|included"),
        "amount": _any(r"unlimited|no limit|free|full|none"),
        "count": _any(r"unlimited|no limit|none|dozens|hundreds|thousands|millions"),
        "duration": _any(
            r"immediate\w*|instant\w*|overnight|lifetime|indefinite\w*|permanent\w*|forever|until"
            r"|(?:same|next)[- ](?:\w+ )?day|centuries|decades"
        ),
        "frequency": _any(r"twice|times an?|every|each|nightly|continuous\w*|whenever|never"),
        "moment": _any(
            r"spring|summer|autumn|winter|morning|evening|tomorrow|today|yesterday|any ?time"
            r"|century"
            r"|as soon as|when|after|before|once|during|if|until|while|upon|immediately|(?:end"
            r"|start|beginning|last \w+) of|sunset|sunrise|dusk|dawn"
        ),
        "place": re.compile(
            r"\b(?:in|at|on|under|behind|beside|near|inside|next to|opposite|from|to|via|through)"
            r" (?:the|a|an|your|any|our) (?!\w+ (?:will|of the))|\b(?:online|upstairs"
            r"|downstairs)\b| > "
        ),
        "person": re.compile(
            r"\b(?:by|contact|ask) (?:the|a|an|your|their) |\b(?:manager|team|department"
            r"|officer|director|supervisor|committee|board|staff|owner|admin\w*|hr|desk)s?\b"
        ),
    },
)
