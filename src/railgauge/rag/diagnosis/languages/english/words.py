"""English words: stems, and the words that say nothing by themselves."""

import re
import threading
import unicodedata

import Stemmer

STOP = frozenset(
    """a an the and or but nor so yet if then than that this these those there here it its they them
    their theirs he him his she her hers we us our ours you your yours i me my mine who whom whose
    which what when where why how is are was were be been being am do does did done doing have has
    had having will would shall should can could may might must of in on at by for with to from as
    into onto about upon per via also too very just not no yes any some each every all both either
    neither such own other another same s t d ll ve re m don doesn didn isn aren wasn weren won
    wouldn couldn shouldn hasn haven hadn mustn cannot never none while whereas although though
    because since unless whether however therefore thus hence within through throughout up out off
    much many itself themselves yourself himself herself myself etc e g eg ie get got gets getting
    ok okay gonna between nobody everybody everyone everything whatever whenever regardless one ones
    someone something anyone anything without during among across around along""".split()
)
_IRREGULAR = {
    form: forms.split()[0]
    for forms in """arise arose arisen; bear bore borne; beat beaten; become became;
    begin began begun; bend bent; bite bitten; bleed bled; blow blew blown; break broke broken;
    breed bred; bring brought; build built; burn burnt; buy bought; catch caught;
    choose chose chosen; come came; deal dealt; dig dug; draw drew drawn; drink drank drunk;
    drive drove driven; eat ate eaten; fall fell fallen; feed fed; feel felt; fight fought;
    flee fled; fly flew flown; forbid forbade forbidden; forget forgot forgotten;
    freeze froze frozen; give gave given; go went gone goes; grow grew grown; hang hung; hear heard;
    hide hid hidden; hold held; keep kept; know knew known; lay laid; lead led; learn learnt;
    leave left; lend lent; lose lost; make made; mean meant; meet met; pay paid; ride rode ridden;
    ring rang; rise rose risen; run ran; say said; see saw seen; seek sought; sell sold; send sent;
    shake shook shaken; shoot shot; show shown; shrink shrank shrunk; sing sang sung;
    sink sank sunk; sit sat; sleep slept; speak spoke spoken; spend spent; stand stood;
    steal stole stolen; stick stuck; strike struck; swim swam; take took taken; teach taught;
    tear tore torn; tell told; think thought; throw threw thrown; understand understood;
    undergo underwent undergone; wake woke; wear wore worn; win won; withdraw withdrew withdrawn;
    withhold withheld; write wrote written; oversee oversaw overseen; rebuild rebuilt; repay repaid;
    child children; man men; woman women; foot feet; tooth teeth; mouse mice; life lives;
    wife wives; knife knives; shelf shelves; criterion criteria; good better best; bad worse worst;
    high higher highest; low lowest; large larger largest; big bigger biggest;
    small smaller smallest; long longer longest; short shorter shortest; cheap cheaper cheapest;
    fast faster fastest; slow slower slowest; old older oldest; young younger youngest;
    early earlier earliest; light lighter lightest; heavy heavier heaviest; tall taller tallest;
    strong stronger strongest; near nearer nearest; wide wider widest;
    deep deeper deepest""".split(";")
    for form in forms.split()[1:]
}
_BRITISH = re.compile(r"(?<=\w{3})(?:is(?=e|ing|ation)|our(?=s?$|ed|ite|ful)|(?<=t)re(?=s?$))")
_AMERICAN = {"is": "iz", "our": "or", "re": "er"}
WORD = re.compile(r"[^\W_]+")


class _Stems(dict[str, str]):
    """A cache that `map` can read without a Python call."""

    _stemmer = Stemmer.Stemmer("english", 0)
    _lock = threading.Lock()

    def __missing__(self, word: str) -> str:
        if len(self) > 200_000:
            self.clear()
        parts = [word]
        if not word.isascii():
            parts = WORD.findall(re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", word)))
        parts = [_IRREGULAR.get(part, part) for part in parts]
        parts = [_BRITISH.sub(lambda match: _AMERICAN[match[0]], part) for part in parts]
        with self._lock:
            stem = " ".join(self._stemmer.stemWords(parts)).lower()
        if len(word) < 40:
            self[word] = stem
        return stem


stem = _Stems().__getitem__
