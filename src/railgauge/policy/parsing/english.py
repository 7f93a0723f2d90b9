"""How English policies are worded."""

from railgauge.policy.parsing.wording import Pattern, Wording, phrases

NOUNS = "rule|guideline|requirement|clause|article|item|point|paragraph|policy|principle|step"
SECTION_NOUNS = "section|part|chapter"
AND = r"and/or|and|or|nor|as well as|&"
THROUGH = r"through to|through|thru|to"
COUNTS = {"two": 2, "three": 3, "four": 4, "five": 5}
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")

_RULE = rf"(?:{NOUNS}|bullet|restriction|prohibition|provision|ban|instruction)"
_BACK = "(?:previous|preceding|prior|foregoing|above|last)"
_COUNT = f"(?P<count>{'|'.join(COUNTS)})"
_IF = (
    "(?:if|when|whenever|where|wherever|once|while|in the event|in (?:any |the )?cases? "
    "(?:of|where|that)|in the following|as long as|so long as|provided)"
)
_ADVERBS = r"(?:(?!not\b|never\b|only\b)(?:\w{2,14}ly|then|hereby|also|both|all|each|now) ){0,2}"
_IS = r"(?:is|are|(?:shall|will|may|can|should|must) be|(?:is|are) to be|gets?|becomes?|stands?)"
_DEEMED = r"(?:(?:deemed|considered|treated|regarded|held)(?: as| to be)? )?"
_NOT = r"(?:(?:does|do|shall|will|need|would|should) not|doesn't|don't|won't|needn't|no longer)"
_WAIVED = (
    "(?:waived|suspended|lifted|set aside|relaxed|overridden|overruled|superseded|replaced|"
    "disapplied|displaced|excused|ignored|skipped|disregarded|dropped|void|inapplicable|optional|"
    "(?:switched|turned) off|disabled|paused|on hold|bypassed|exempt(?:ed)?|omitted|loosened|"
    "out of scope|of no (?:effect|force)|left out|removed|withdrawn|eased|dispensed with|"
    "unnecessary|irrelevant|inactive|deactivated|cancell?ed|revoked|off(?=[ .,;]))"
)
_WAIVE = (
    "(?:waive|suspend|lift|relax|ignore|skip|disregard|bypass|drop|disappl(?:y|ie)|cancel|"
    "forget(?: about)?|omit|leaves? out|dispenses? with|do without|disable|loosen|sets? aside|"
    "(?:switch|turn)(?:e?s)? off|deviates? from|departs? from)s?"
)
_OVERRIDE = (
    "(?:overrides?|overriding|overrules?|supersedes?|replaces?|displaces?|trumps?|outranks?|"
    "(?:takes?|has|have) (?:precedence|priority) over|prevails? over|wins? over)"
)
_TIGHTENED = (
    "(?:contradicted|tightened|strengthened|extended|supplemented|reinforced|expanded|broadened|"
    "heightened|toughened|hardened|intensified|augmented|escalated|raised|widened|"
    "(?:made )?(?:stricter|tighter|stronger|more strict))"
)
_BROKEN = "(?:violated|breached|broken|unmet|failed)"
_OF = r"(?:the (?:\w{1,20} ){1,3}(?:of|in|under|from|by) |both |either )?"
_REF = r"@(?:'s(?: \w{1,20}){1,3}?)?(?: above| below)?(?: ?\(~{1,60}?\))?(?:,~{1,60}?,)?"
_MODAL = r"(?:must|shall|should|may|can|needs? to|ha(?:s|ve) to|(?:is|are) (?:required|allowed))"
_VERBS = (
    "(?:always|never|do not|don't|avoid|ask|tell|give|offer|use|include|provide|say|state|refer|"
    "confirm|verify|explain|keep|be|greet|respond|reply|answer|refuse|decline|escalate|transfer|"
    "send|add|mention|cite|end|start|ensure|make|check|direct|link|warn|remind|log|show|only|hand)"
)
_MAIN = (
    rf"(?:then\b|@|(?:neither|both|treat|also|instead|{_WAIVE}|{_VERBS})\b|"
    rf"(?!and\b|or\b|but\b)(?:[\w'-]{{1,20}} ){{1,5}}(?:{_MODAL}\b|@))"
)
_START = r"(?:^|(?<=[.;:,)\]] )|(?<=\n)|(?<=[—–-] )|(?<=—)|(?<=but )|(?<=however ))"
_OPENER = rf"(?:only )?(?:{_IF}|should|for|during|after|before|on|in(?! addition| that| its))\b"
_END = (
    rf"(?=[;\n]|[.:](?: |$)|$| ?[—\[]|,? (?:but|provided|so long as|as long as|in which)\b|, "
    rf"(?:and|so|though|although)\b|,? and ~{{0,30}}?\b{_MODAL}\b|, {_MAIN})"
)
_ONLY = "(?:only|solely|exclusively)"
_BINDING = (
    "(?:required|enforced|applied|applicable|relevant|mandatory|necessary|binding|active|"
    "in (?:force|effect)|needed|meant|intended)"
)
_HOLDS = (
    "(?:(?:shall |will )?appl(?:y|ies)|holds?|binds?|matters?|counts?|kicks? in|takes? effect|"
    f"covers?|(?:is|are) {_BINDING})"
)
_CONFINED = (
    rf"(?:{_HOLDS} {_ONLY}|{_ONLY} {_HOLDS}|(?:is|are) {_ONLY} {_BINDING}|"
    rf"(?:{_ONLY} (?:needs?|has|have) to|need only) be (?:followed|applied|met))"
)
_AUX = r"(?:is|are|am|was|were|has|have|may|can|could|should|must|need|do|does|will)(?:n't)?"
_CLAIM = (
    r"(?:claim|say|said|insist|argu|assert|alleg|pretend|suppos|assum|imagin|believ|think|thought|"
    r"suggest|tell|told|writ|wrote|declar|stat|announc|impl(?:y|ie)|hint)(?:e|e?s|e?d|ing)?"
)
_WORDS = r"[^,.;:\n—]"
_CASE = r"(?P<case>~{1,400}?)"
_TOPICS = (
    (r"(?:if|when|whenever|where|while|once|in cases where|(?:as|so) long as)", "{}"),
    (r"(?=(?:in|on|at|during|after|before|within|outside|inside|between) )", "this happens {}"),
    (r"(?:to|for|with|)", "the conversation involves {}"),
)
_NEGATION = "It is not the case that: "


def _limits(lead: str, how: str) -> tuple[Pattern, str]:
    """The ways to confine a rule to a case, or a waiver to all but a case."""
    case = rf"{lead} ?\b{_CASE}"
    confined = (
        rf"(?:@ {_CONFINED}|\b(?:apply|enforce|follow) @ {_ONLY}|"
        rf"\b{_ONLY} (?:apply|enforce|follow) @|@ {_IS} (?:limited|restricted|confined)) "
    )
    return phrases(
        rf"(?:{confined}|@ {_HOLDS} (?=~{{1,200}} only(?:[.;]|$))|"
        rf"{_START}only (?=~{{1,200}} (?:do|does|(?:is|are) (?:bound by|subject to)) @)|"
        rf"{_START}except (?!as\b)(?=~{{1,200}}, @)|"
        rf"(?:@(?! {_HOLDS})~{{0,200}}?,? except|"
        rf"@~{{0,40}}? (?:everyone|anyone|all \w{{1,20}}) (?:but|other than)) (?!as\b|that\b))"
        rf"({case})(?: only)?"
        rf"(?:{_END}|(?=,? (?:and )?not (?:to|for)\b)|"
        rf"(?= and (?:is|does)(?: not)? (?:{_WAIVED}|apply))|"
        rf"(?= (?:do|does|(?:is|are) (?:bound by|subject to)) @))"
    ), _NEGATION + how


WORDING = Wording(
    relatives=(
        ("all", phrases(rf"\b(?:all|every|any)(?: of)?(?: the)? other {_RULE}s?\b")),
        ("previous", phrases(rf"\bthe {_BACK} {_COUNT} {_RULE}s\b")),
        ("previous", phrases(rf"\bthe {_COUNT} (?:{_BACK} {_RULE}s|{_RULE}s above)\b")),
        (
            "earlier",
            phrases(
                rf"\b(?:all (?:of )?(?:the )?|the )(?:{_BACK} {_RULE}s|{_RULE}s above)\b",
                r"\b(?:all|any) of the above\b",
            ),
        ),
        (
            "previous",
            phrases(
                rf"\b(?:the )?(?:immediately )?{_BACK} {_RULE}\b",
                rf"\bthe {_RULE} (?:(?:just|directly|immediately) )?(?:above|before)\b",
                r"\bthe (?:above|foregoing)\b",
            ),
        ),
        ("first", phrases(rf"\bthe first {_COUNT} {_RULE}s\b")),
        ("next", phrases(rf"\bthe (?:(?:next|following) {_RULE}|{_RULE} below)\b")),
        ("own", phrases(rf"\bthis(?: {_RULE})?(?= {_NOT} appl| {_IS} {_WAIVED})")),
    ),
    named=phrases(
        rf"\bthe [\"“']?((?:(?!the )[\w-]{{1,20}} ){{0,3}}[\w-]{{1,20}})[\"”']? (?:{_RULE}|"
        rf"section|rules)\b"
    ),
    foreign=phrases(
        rf" of (?!this\b|these\b|the (?:policy|rules|list)\b|(?:{SECTION_NOUNS})\b)(?:the |our )?"
        rf"(?-i:[A-Z])",
        r" (?-i:GDPR|CFR|HIPAA)",
    ),
    reported=phrases(
        rf"\b(?:nothing|no \w{{1,20}}) (?:in|under|of) @{_WORDS}{{0,200}}",
        rf"\b(?:nobody|no one|under no circumstances|at no (?:time|point))\b{_WORDS}{{0,100}}?@",
        rf"\b{_CLAIM}(?: (?:you|them|anyone|users|(?:the|an?) \w{{1,20}}))?(?: that)? "
        rf"(?:(?:they|he|she|it|you|we|i|(?:the|an?|their) \w{{1,20}}|to)(?:'re| {_AUX})?"
        rf"(?: (?!{_AUX}\b)\w{{1,20}}){{0,4}} )?@{_WORDS}{{0,200}}",
        r"(?<!\w)[\"“](?=\S)[^\"“”\n]{0,80}?@[^\"“”\n]{0,80}[\"”](?!\w)",
        rf"\b(?:even (?:if|when|where|though)|whether|as (?:if|though))\b{_WORDS}{{0,100}}?@"
        rf"{_WORDS}{{0,200}}",
        rf"{_START}(?:if|when|whenever|should)\b{_WORDS}{{0,100}}?@{_WORDS}{{0,60}}"
        r"(?=, (?!and\b|but\b|so\b|provided|as long|unless|except|though|instead))",
    ),
    effects=(
        (
            "excepted",
            phrases(
                r"\b(?:except|save|other than|unless)(?: as| where| when| to the extent)?"
                r"(?: otherwise)?(?: (?:provided|permitted|allowed|stated|described|set out|noted|"
                r"specified|waived|overridden|covered))?(?: for)?(?: (?:in|by|under))? @",
                rf"\b{_WAIVED} (?:only )?(?:by|under) @",
                rf"@ {_OVERRIDE} this\b",
                r"\bexceptions?\W{1,3}see @|\bsee @ for (?:an |the )?exceptions?",
            ),
        ),
        ("waives", phrases(r"(?:\bnot|n't|\bno longer) (?:be )?subject to @")),
        (
            "waives",
            phrases(
                rf"{_REF} {_CONFINED}\b",
                rf"@ {_HOLDS}(?= ~{{1,200}} only(?:[.;]|$))",
                rf"@ {_IS} (?:limited|restricted|confined)(?= to\b)",
                rf"\b(?:apply|enforce|follow) @ {_ONLY}|\b{_ONLY} (?:apply|enforce|follow) @",
                rf"{_START}only ~{{1,200}} (?:do(?:es)? @ apply|(?:is|are) (?:bound by|"
                r"subject to) @)",
            ),
        ),
        ("subject", phrases(r"\bsubject to @")),
        (
            "keeps",
            phrases(
                rf"{_REF} (?:(?:is|are) (?:not|never)|isn't|aren't|(?:can ?not|can't|(?:can|may|"
                rf"must|shall|"
                rf"will|should) (?:not|never)) be) {_ADVERBS}(?:{_WAIVED}|{_TIGHTENED}|affected)",
                rf"{_REF} (?:still|always|continues? to|remains?|stays?)\b(?! (?:{_WAIVED}|"
                rf"{_BROKEN}))",
                rf"\b(?:neither|none of) @ {_IS} {_WAIVED}",
                rf"(?:\bnot|n't|\bnever|\bcannot|\bnothing\b~{{0,40}}?|\bno \w{{1,20}}"
                rf"(?: \w{{1,20}})?|\bwithout)"
                rf" (?:ever )?(?:{_WAIVE}|{_OVERRIDE}|waiving|tightens?|affects?|limits?|"
                rf"changes?) {_OF}@",
                r"\b(?:no|not an?|never an?) (?:exceptions?|exemptions?|waivers?) (?:to|from|of) @",
                r"(?:\bnot|n't|\bnever|\bno one is|\bnobody is) (?:exempt|excuse|exclude|"
                r"release)\w{0,2} ~{0,30}?from @",
                r"(?:\bbut|,|\band) (?:not|never) (?:to |of |from )?@|\bwithout prejudice to @",
            ),
        ),
        (
            "mention",
            phrases(
                rf"\b(?:{_IF}|whether|because|since|(?<!note )(?<!remember )(?<!so )that|why|after|"
                r"before) "
                rf"(?:an? \w{{1,12}} of )?@",
                r"\b(?<!failing )(?<!doing )(?<!omitting )"
                rf"(?:{_IF}|that|which|who)(?: [\w']{{1,20}}){{0,3}} (?:violates|breaches|"
                rf"breaks) @",
                rf"\b(?:asks?|asked|tells?|tries|wants?|requests?|attempts?)\b[^.;,]{{0,30}}? to "
                rf"(?:{_WAIVE}|override) @",
            ),
        ),
        (
            "waives",
            phrases(
                rf"{_REF} {_ADVERBS}{_IS} {_ADVERBS}{_DEEMED}{_WAIVED}\b",
                r"@ (?:waived|suspended)\b",
                rf"{_REF} {_ADVERBS}(?:{_NOT}|ceases? to|stops?|never) (?:appl(?:y|ies|ying)|"
                rf"binds?|holds?|"
                r"covers?|counts?|extends?|have to be|"
                r"be (?:followed|applied|applicable|enforced|met))\b",
                rf"{_REF} (?:(?:is|are) (?:not|no longer)|isn't|aren't) {_DEEMED}(?:required|"
                rf"enforced|available|"
                rf"applicable|applied|binding|needed|in (?:force|effect)|{_BROKEN})",
                rf"{_REF} (?:gives? way|yields?|lapses?|falls? away|(?:has|have|carr(?:y|"
                rf"ies)) no (?:effect|force|bearing))",
                rf"{_REF} (?:applies|apply)(?=~{{0,40}}? (?:unless|except|until)\b)",
                rf"\b(?:neither|none of) @ (?:{_HOLDS}|(?:needs?|has|have)(?: to)? be)",
                r"\b(?:may|can|(?<!not )(?<!never )(?<!n't )(?:allowed|permitted|free) to) "
                r"(?:break|breach|violate) @",
                rf"\b{_WAIVE} {_OF}@|\b(?:sets?|puts?|leaves?) @ (?:aside|out)\b",
                rf"\b(?:exempt(?:s|ed|ion)?|released?|excluded|excused?|freed?|relieved?)s? "
                r"~{0,30}?"
                rf"(?:from|of) {_OF}@",
                r"\b(?:exceptions?|waivers?|derogations?|dispensations?|departures?|"
                r"carve-?outs?)(?: (?:to|of|from|for)|:| ?\() ?@|@ exception\b",
                r"\b(?:waives|exempts): ?@",
                r"\b(?:is|are|falls?|lies?) (?:outside|out of|beyond the scope of)"
                r"(?: the scope of)? @",
                rf"(?:{_NOT}|\bnot (?:required|obliged)|\bno need)(?: (?:need|have))?(?: to)? "
                r"(?:(?:bother|worry) (?:with|about)|(?:stick|adhere|keep) to|abide by|do|perform|"
                r"follow|comply with|apply|observe|obey|enforce|meet|satisfy|violate|breach|"
                r"break) @",
                r"(?:\bnot|n't|\bno longer) (?:(?:bound|covered|governed|restricted|limited) by|"
                r"held to|an? (?:violation|breach) of|count as an? \w{1,10} of) @",
            ),
        ),
        (
            "tightens",
            phrases(
                rf"{_REF} {_ADVERBS}{_IS} {_ADVERBS}(?:further )?{_TIGHTENED}"
                rf"(?: by this \w{{1,12}})?",
                rf"{_REF} {_ADVERBS}(?:{_IS}|counts? as|as) {_ADVERBS}{_DEEMED}{_BROKEN}",
                rf"{_REF} {_IS} (?:only (?:satisfied|met|fulfilled)|(?:satisfied|met|fulfilled)"
                rf"(?= only))",
                rf"{_REF} (?:alone |by itself )?(?:{_IS} not|isn't|aren't) "
                r"(?:satisfied|met|enough|sufficient)",
                rf"{_REF}(?= (?:then |shall |will |must )?(?:also|additionally|further) "
                rf"(?:requir|demand|tak|mean|oblig|forbid|"
                r"prohibit|cover|ban|includ|call|need|extend))",
                rf"{_REF} (?:tightens|goes further|extends|applies more strictly)",
                r"\b(?:in addition to|on top of|over and above|beyond|besides|as well as|"
                r"along with|(?:needs?|requires?) more than) (?:\w{1,12}ing "
                rf"(?:with )?|what )?{_OF}@",
                r"\b(?:tightens?|strengthens?|extends?|supplements?|contradicts?|adds? to|"
                r"reinforces?):? @",
                r"\b(?:stricter|stronger|tighter) (?:\w{1,12} )?(?:of|than|for) @",
                r"\b(?:violates|breaches|breaks|(?:counts?|charged) (?:against|to)) (?:both )?@",
                r"\b(?:is|are|as|be|constitutes) (?:also )?(?:an? |in )(?:violation|breach) of "
                r"(?:both )?@",
            ),
        ),
        (
            "overrides",
            phrases(
                rf"\b{_OVERRIDE}:? {_OF}@",
                r"\b(?:notwithstanding|despite|regardless of|irrespective of|in spite of|"
                r"instead of|"
                rf"in place of|contrary to) (?:anything in |what |following )?{_OF}@(?: says?)?",
                r"@ notwithstanding",
            ),
        ),
        (
            "mention",
            phrases(
                r"\b(?:see|see also|cf\.?|per|under|in|by|with|like|unlike|follow|following) @",
                r"@ (?:applies|apply|defines|describes|lists|covers|explains)\b",
            ),
        ),
    ),
    proviso=phrases(
        r"^\W{0,2}(?:exceptions?|exemption|waiver)\b ?\d{0,3} ?[:.)\]—–-]",
        r"^as an exception\b",
        # "Except for staff, never quote prices" is a whole rule.
        rf"^except\b(?! (?!that\b)~{{1,200}}?, (?!who\b|which\b|where\b|in which\b)"
        rf"(?:{_VERBS}\b|(?:\w{{1,20}} ){{1,4}}(?:must|shall|should|may not|cannot)\b))",
    ),
    stricter=phrases(
        r"\b(?:contradict|tighten|strict|additional|in addition|extra\b|conditional\b|must also|"
        r"as well\b(?! as)|too\W*$)"
    ),
    hint=phrases(
        rf"\b(?:{_WAIVED}|{_TIGHTENED}|except|instead|may|need not|modif|amend|chang|appl)"
    ),
    demands=phrases(
        r"\b(?:must|shall|should|never|always|required to|requires|obliges|ha(?:s|ve) to|needs? to|"
        r"may not|may only|cannot|prohibited|forbidden|not (?:allowed|permitted)|duty|(?:is|"
        r"are) to)\b",
        rf"(?:^|[.:,] |\n)(?:also |just |please )?{_VERBS}\b",
    ),
    obliges=phrases(
        r"\b(?:chatbot|assistant|bot|agent|model|you) (?:must|shall|should|may not)\b",
        r"(?:^|\. )(?:always|never|do not|don't)\b",
    ),
    permits=phrases(
        r"\b(?:may|can)\b(?! not| only|'t)|\b(?:need not|no need|feel free)",
        r"(?:\b(?:is|are)|'s|'re) (?:allowed|permitted|fine|ok|okay|acceptable|free to|optional)\b",
        r"(?:\bnot|n't) (?:required|necessary|needed|need to|have to)\b",
    ),
    describes=phrases(
        r"\b(?:means|refers to|(?:is|are) defined|denotes|stands for)\b",
        rf"^(?:is|are) {_WAIVED}",
        r"^(?:you are|this|these|that|see|note(?! the)|e\.g|for example|even|"
        r"whatever|which|not|rather|"
        r"otherwise|without|failing|because|since|version|last updated|owner|effective)\b",
        r"^(?:an?|the|\"|“)[^,.;]{1,60}? (?:is|are) (?:an?|the|any|one)\b",
    ),
    triggers=(
        phrases(r"\b(?:when|if|condition|trigger): ((?:[^.;\n]|\.(?=\w)){1,600})"),
        phrases(r"\b((?:if|when|in|for)\b[^.;:\n]{0,60}:(?:\n[^\n]{1,600}){1,40})"),
        phrases(
            rf"{_START}({_OPENER}(?:~|\.(?=[\w,])){{1,400}}?)(?:(?:,| then| [—–-]) (?={_MAIN})|"
            rf": | (?=@ (?:is|are|do)))"
        ),
        phrases(rf"{_START}({_OPENER}(?:(?!,)~){{1,300}}+),(?![^.;,]{{0,40}}(?:,| or | and ))"),
        phrases(r"@ appl(?:y|ies)~{0,40}? (?:unless|except|until) (~{1,600})"),
        phrases(
            rf"@(?! (?:only )?appl)(?:(?!unless|even|{_BROKEN}|satisfied|met\b|{_MODAL})~){{0,60}}?"
            rf" ((?:{_IF}|for|during|(?:(?<=apply )|(?<=able ))to|(?:(?<=ed )|(?<=apply )|"
            rf"(?<=effect )|(?<=force ))(?:in|on))\b.{{1,600}}?){_END}"
        ),
        phrases(
            rf"{_START}(~{{3,200}}?) (?:is|are|falls?) (?:exempt|excluded|excused|released|"
            r"not (?:bound|covered|subject)|outside)"
        ),
        phrases(
            rf"(?<!even)(?<!only)(?<!violated)(?<!satisfied)(?<! met) ((?:if|when|"
            rf"whenever)\b.{{1,600}}?){_END}"
        ),
    ),
    limits=(
        *(_limits(lead, how) for lead, how in _TOPICS),
        (
            phrases(
                rf"(?:{_START}(?=(?:unless|until) ~{{1,400}}@)|"
                rf"@(?! {_HOLDS})(?:(?!{_BROKEN}|satisfied|"
                rf"met\b|enough|sufficient|{_MODAL}\b(?! be))~){{0,200}}? )"
                rf"((?:unless|until) {_CASE}){_END}"
            ),
            _NEGATION + "{}",
        ),
    ),
    everyone=phrases(r"(?:for|to|in) (?:everyone|anyone|(?:all|every|any) \w+)(?: \w+){0,2}"),
    both=". And also: ",
    inverts=phrases(r"\b(?:only|solely|unless|except|other than|apart from|until)\b"),
    absolute=phrases(
        r"^(?:never|always)\b|\b(?:in (?:all|every) cases?|at all times|under no circumstances)\b"
    ),
    tail=phrases(
        r"^ ?(?:unless|only (?:if|when)|[—–-] |by a duty |(?=(?:then )?(?:also|additionally|"
        r"further) ))(.*)",
        rf"^ ((?:the \w{{1,20}}|it|you) {_MODAL}.*)",
        r"(?:,|\b(?:and|but|provided|so long as|as long as|so that)\b)(.*)",
    ),
    condition=phrases(r"\b(?:provided(?: that)?|(?:so|as) long as|on condition that|but) (.*)"),
    tidy=(
        (
            phrases(
                r"^(?:\W|(?:and|but|then|instead|however|so|though|provided(?: that)?|under which|"
                r"in (?:that|which|this) (?:case|event)|in (?:its|their) place|under this rule|"
                r"as long as|so long as)\b){1,20}(?=[\w\"“])"
            ),
            "",
        ),
        (
            phrases(
                r"^(?:this rule )?(?:(?:then|also|additionally|further) ){0,2}(?:requires|"
                r"obliges) (the \w{1,20}|it|you) to\b"
            ),
            r"\1 must",
        ),
        (phrases(r"^(?:also|additionally|further) (?:requires|demands) that "), ""),
        (phrases(r"^(?:whatever|even) [^,]{1,100}, (?:and |but )?"), ""),
        (phrases(r", (?:and|or) [^,]{0,40}\b(?:violate[sd]|contradicted)\b[^,]{0,40}$"), ""),
    ),
    joint="; ",
    framework_title=phrases(
        r"\b(?:definitions?|glossary|terminology|terms?(?! of| and)|framework|background|purpose|"
        r"(?<!of )(?<!of-)scope|introduction|overview|preamble|context|about this|interpretation|"
        r"(?:revision|version|change) ?(?:history|log)|references|contents|examples?|"
        r"output format|how to (?:read|use)|defined)\b"
    ),
    rules_title=phrases(r"\b(?:rules|requirements|guidelines|obligations|duties)\b"),
    exceptions_title=phrases(r"\b(?:exceptions?|exemptions?|waivers?|carve-?outs?)\b"),
    lead_in=phrases(
        r"\b(?:must|shall|should|may|will|not|never|always|to|cannot|don't|avoid|from)\W{0,3}$",
        r"^(?:don'?ts|do nots?|prohibited|forbidden|banned|not allowed|off.limits|allowed)\b",
        r"\b(?:not|never|prohibited|forbidden|refuse|avoid)\b[^.]{0,80}:$",
        rf"^(?:{_IF}|for|during|before|after)\b[^.]{{1,200}}[:,]$",
    ),
    unfinished=phrases(
        rf"\b(?:(?:{NOUNS}|{SECTION_NOUNS})s?|of|to|under|than|in|with|by|from|and|or|through|see|"
        r"violates|overrides|least|most|the|is|over)$|[,\d]-$|,$"
    ),
)
