"""Quantities, dates, times and codes in Japanese."""

import re

from railgauge.rag.diagnosis.languages import reading
from railgauge.rag.diagnosis.languages.reading import DIGITS, either, found
from railgauge.rag.diagnosis.languages.units import CURRENCY_SIGNS, SYMBOLS, UNITS, spellings
from railgauge.rag.diagnosis.languages.values import Hedge, Value

_FIGURES = {figure: n for n, figure in enumerate("〇一二三四五六七八九")}
_FIGURES |= {"壱": 1, "弐": 2, "参": 3}
_SMALL = {"拾": 10, "十": 10, "百": 100, "千": 1000}
_LARGE = {"万": 1e4, "億": 1e8, "兆": 1e12}
_ERAS = {"明治": 1867, "大正": 1911, "昭和": 1925, "平成": 1988, "令和": 2018}
_WEEK = "月火水木金土日"
_UNITS = SYMBOLS | spellings(
    """ms: ミリ秒; second: 秒, 秒間; minute: 分, 分間; hour: 時間; day: 日, 日間, 営業日; week: 週,
    週間; month: か月, ヶ月, カ月, ヵ月, ケ月, 箇月, か月間, ヶ月間, カ月間; year: 年, 年間, か年;
    mm: ミリ, ミリメートル; cm: センチ, センチメートル; m: メートル; km: キロメートル; inch: インチ;
    foot: フィート; yard: ヤード; mile: マイル; mg: ミリグラム; g: グラム; kg: キログラム;
    tonne: トン; ml: ミリリットル; litre: リットル; m3: 立方メートル; m2: 平方メートル, 平米;
    km2: 平方キロメートル, 平方キロ; hectare: ヘクタール; tsubo: 坪; tatami: 畳, 帖; watt: ワット;
    kw: キロワット; volt: ボルト; kcal: キロカロリー; kb: キロバイト; mb: メガバイト, メガ;
    gb: ギガバイト, ギガ; tb: テラバイト; percent: パーセント; tenth: 割; years_old: 歳, 才;
    yen: 円; dollar: ドル, 米ドル; euro: ユーロ; pound_sterling: ポンド; yuan: 人民元; won: ウォン;
    celsius: 度c"""
)
COUNTERS = """人 名 個 件 台 回 本 枚 冊 匹 頭 羽 社 校 店 店舗 席 室 部屋 点 種 種類 か所 カ所 ヶ所
    箇所 か国 カ国 ヶ国 階 泊 倍 度 錠 包 杯 粒 滴 袋 箱 軒 戸 棟 基 機 隻 両 便 曲 巻 話 問 票 株
    口 食 品 通 部 文字 字 桁 ページ ポイント セット キロ 組 世帯 単位 科目 区画 段階 試合 勝 敗 つ
    着 足 作品 項目 周 拠点 品種 色 往復 品目 等級""".split()
_ORDINALS = (
    "課 階建 位 番 号 代目 世紀 世 条 章 期 級 等 丁目 番目 回目 番線 号室 号館 年生 周年".split()
)
_SAME_COUNTER = {
    "名": "人",
    "ヶ所": "か所",
    "カ所": "か所",
    "箇所": "か所",
    "店舗": "店",
    "部屋": "室",
}
_SAME_COUNTER |= {
    "カ国": "か国",
    "ヶ国": "か国",
    "種類": "種",
    "品種": "種",
    "字": "文字",
    "つ": "",
    "個": "",
}
_PERIODS = {
    "毎日": (1, "day"),
    "毎週": (1, "week"),
    "隔週": (2, "week"),
    "毎月": (1, "month"),
    "毎年": (1, "year"),
    "半年": (6, "month"),
    "半日": (12, "hour"),
    "半月": (15, "day"),
    "四半期": (3, "month"),
    "翌日": (1, "day"),
    "前日": (1, "day"),
    "翌週": (1, "week"),
    "翌月": (1, "month"),
    "翌年": (1, "year"),
    "年間": (1, "year"),
    "年額": (1, "year"),
    "往復": (2, ""),
    "終日": (24, "hour"),
    "ひと月": (1, "month"),
    **dict.fromkeys(("半額", "半分", "半数", "半減"), (50, "percent")),
    "全額": (100, "percent"),
    "ひとり": (1, " 人"),
    "ふたり": (2, " 人"),
    "両方": (2, ""),
    "半世紀": (50, "year"),
    "ひとつ": (1, ""),
    "ふたつ": (2, ""),
    "みっつ": (3, ""),
}

_KANJI_NUMBER = "".join([*_FIGURES, *_SMALL])
_N = rf"(?:[0-9]{{1,4}}|[{_KANJI_NUMBER}]{{1,7}})"
# Digits follow one another only across a word of scale, as in 1万5000.
_PIECE = rf"(?:{DIGITS}(?: ?[千百])?|[{_KANJI_NUMBER}]{{1,12}})"
_NUMBER = rf"(?:{_PIECE} ?[万億兆]){{0,3}}(?:[0-9]千(?=[0-9]))?{_PIECE}(?: ?[万億兆])?"
_FIRST = {word[0] for word in (*_ERAS, *_PERIODS, *CURRENCY_SIGNS, *_KANJI_NUMBER, *_WEEK)}
_VALUE = re.compile(
    rf"(?=[a-z0-9+(第午朝夜夕深昼正平週マ氷零▲△{re.escape(''.join(sorted(_FIRST)))}-])(?:"
    rf"(?<![a-z0-9_])(?:{reading.NUMERIC_DATE}|{reading.CODES}"
    r"|(?P<month_day>(?:1[0-2]|0?[1-9])/[0-3]?[0-9])(?![0-9/個本杯])"
    rf"|(?P<quarter>q[1-4](?![0-9])|[1-4]q(?![a-z])|第{_N}四半期))"
    rf"|(?P<date>(?:(?P<era>{either(_ERAS)})(?P<era_year>{_N}|元)年度?"
    rf"|(?<![0-9,.万])(?P<year>[12][0-9]{{3}}|[一二][〇一-九]{{3}})年(?![間分])(?:度"
    r"|(?P<decade>代))?)"
    rf"(?:\([^()]{{2,7}}\))?(?:の?(?P<month>{_N})月(?:(?P<day>{_N})日)?)?"
    rf"|(?P<month2>{_N})月(?:(?P<day2>{_N})日)?)"
    rf"|(?P<time>(?:(?P<half>午前|午後|朝|夜|夕方|深夜|昼)の?)?(?:(?P<hour>{_N})時(?![間的期点代])"
    rf"(?:(?P<minute>{_N})分|(?P<thirty>半))?|(?P<hour2>[012]?[0-9]):(?P<minute2>[0-5][0-9]))|正午)"
    rf"|(?P<weekday>(?P<from>[{_WEEK}])(?:曜日?)?(?:~|-|から)(?P<to>[{_WEEK}])(?:曜日?|(?![一-鿿]))"
    rf"|(?P<one>[{_WEEK}])(?:曜日?|(?=・[{_WEEK}])|(?<=[{_WEEK}]・.)(?![一-鿿])|(?<=\(.)(?=\)))"
    r"|平日|土日|週末)"
    rf"|(?P<fraction>(?P<below>{_N})分の(?P<above>{_N})(?![0-9回]))"
    rf"|(?P<period>{either(_PERIODS)})"
    rf"|(?P<number>(?P<nth>第)?(?P<minus>マイナス|氷点下|零下|[▲△]|(?<![^ (|はが])-)?"
    rf"(?:(?P<sign>{either(CURRENCY_SIGNS)}) ?)?(?<![a-z0-9])(?P<amount>{_NUMBER})"
    rf"(?: ?(?P<unit>{either([*_UNITS, *COUNTERS, *_ORDINALS])})(?!(?<=[a-z])[a-z0-9]|曜)"
    rf"(?P<and_half>半(?![分額数])|(?<=秒)[0-9]{{2}}(?![0-9])|(?<=割)[1-9一-九]分)?(?P<nth2>目)?)?)"
    rf"|(?<![a-z0-9_]){reading.LABEL})"
)
_IDIOM = re.compile(
    r"十分(?![間以前後ほ程おごでか]|です)|十分で[はあな]|一[部番時度方]"
    r"|一[本通点品種口着世足級等期杯両字食周]|[四九]国|千[歳代]|三分の"
)
_BEFORE = re.compile(
    r"(?:(?P<about>約|およそ|ほぼ|概ね|おおむね|だいたい)|(?P<under>最大|最長|最高|上限)|最低"
    r"|最短|少なくとも)[はでも]? ?$"
)
_AFTER = re.compile(
    r"(?:[一-鿿](?=[以未]))?(?:(?P<about>程度|ほど|くらい|ぐらい|前後|近く|ごろ|頃)"
    r"|(?P<under>以下|未満|弱|以内|まで|を下回)"
    r"|以上|超|強|を超|余り|あまり|を上回)"
)
_RANGE = re.compile(r" ?(?:-|~|前?から|×|x|(?P<listing>、|または)) ?")


def read_values(text: str) -> list[Value]:
    lower = text.lower()
    values = reading.matched(_VALUE.finditer(lower), text, _read)
    return reading.connect(values, lower, _RANGE, "と") if len(values) > 1 else values


def _read(kind: str, match: re.Match[str], text: str) -> Value | None:
    value = found(kind if kind in ("time", "weekday", "quarter") else "number", match, text)
    if kind == "number":
        return _quantity(value, match)
    if kind == "date":
        return _date(value, match)
    if kind == "time":
        return _time(value, match)
    if kind == "weekday":
        return _weekday(value, match)
    if kind == "quarter":
        value.words = frozenset([f"q{_whole(match[0].strip('q第半期').removesuffix('四'))}"])
    elif kind == "month_day":
        value.kind, value.readings = "date", ((None, *map(int, match[0].split("/"))),)
    elif kind == "fraction":
        value.amount = 100 * _amount(match["above"]) / (_amount(match["below"]) or 1)
        value.step = 5.0
        reading.measured(value, "percent").hedge = "about"
    else:
        value.amount, unit = _PERIODS[match[0]]
        reading.measured(value, unit).loose = match[0] not in ("半世紀", "半年", "半額", "隔週")
    return value


def _amount(written: str) -> float:
    total = group = last = 0.0
    for piece in re.findall(rf"{DIGITS}|[{''.join(_FIGURES)}]+|[拾十百千万億兆]", written):
        if piece in _LARGE:
            total, group, last = total + (group + last) * _LARGE[piece], 0, 0
        elif piece in _SMALL:
            group, last = group + (last or 1) * _SMALL[piece], 0
        else:
            last = float("".join(str(_FIGURES.get(one, one)) for one in piece if one != ","))
    return total + group + last


def _whole(written: str | None) -> int | None:
    return None if written is None else 1 if written == "元" else int(_amount(written))


def _quantity(value: Value, match: re.Match[str]) -> Value | None:
    written, spelt, text = match["amount"], match["unit"] or "", match.string
    is_kanji = not written[0].isdigit() or (not written.isascii() and written[0] in _KANJI_NUMBER)
    if (is_kanji and not (spelt or match["nth"] or written[-1] in _LARGE)) or written == "参":
        return None  # As in 一般 or 三重.
    if is_kanji and (
        _IDIOM.match(text, value.start)
        or (
            re.match("[一-九]{2}(?![〇一-九])", written)
            and len(written) == 2
            and not {*written} & {*_SMALL, *_LARGE}
        )
    ):
        return None
    amount = _amount(written)
    decimals = re.search(r"\.([0-9]+)", written)
    value.step = reading.step_of(str(round(amount)))
    if decimals:
        value.step = 10.0 ** -len(decimals[1]) * _amount("1" + written[decimals.end() :])
    if extra := match["and_half"]:
        part = (
            0.5
            if extra == "半"
            else int(extra) / 100
            if extra.isdigit()
            else _amount(extra[0]) / 10
        )
        amount, value.step = amount + part, 0.01
    value.amount = -amount if match["minus"] else amount
    value.loose = written == "一" or (amount == 1 and spelt in ("日", "回", "人", "名", "つ", "年"))
    unit = CURRENCY_SIGNS.get(match["sign"]) or _UNITS.get(spelt, "")
    if match["nth"] or match["nth2"] or spelt in _ORDINALS:
        value.kind, value.unit = "ordinal", f" {spelt}".rstrip()
        return value
    counter = _SAME_COUNTER.get(spelt, spelt)
    reading.measured(value, unit or (f" {counter}" if counter else ""))
    if unit in UNITS and _is_a_date(amount, spelt, text, value):
        day = (None, None, int(amount))
        value.kind, value.readings = "date", (day if spelt == "日" else (int(amount), None, None),)
    elif written == match[0] and re.fullmatch("1[0-9]{3}|20[0-9]{2}", written):
        value.kind, value.readings = "date", ((int(amount), None, None),)
    if text.endswith("時速", 0, value.start):
        reading.measured(value, "kmh")
    value.hedge = _hedge(text, value)
    return value


def _is_a_date(amount: float, spelt: str, text: str, value: Value) -> bool:
    """25日 is a day of the month or so many days, and 710年 a year or so many years."""
    after, before = text[value.end : value.end + 2], text[max(0, value.start - 3) : value.start]
    if spelt == "年":
        return 100 < amount < 1000 and not re.match("前|後|以上|ぶり|分|近く|余|ほど", after)
    is_of_month = "月" in before or re.match(r"まで|締|払|付け|\(|時点|必着|に[^1一]", after)
    return spelt == "日" and amount <= 31 and bool(is_of_month)


def _hedge(text: str, value: Value) -> Hedge:
    found = _AFTER.match(text, value.end) or _BEFORE.search(
        text, max(0, value.start - 7), value.start
    )
    if not found:
        return ""
    return "about" if found["about"] else "under" if found["under"] else "over"


def _date(value: Value, match: re.Match[str]) -> Value:
    year = _whole(match["year"])
    if match["era"]:
        year = _ERAS[match["era"]] + (_whole(match["era_year"]) or 0)
    month, day = _whole(match["month"] or match["month2"]), _whole(match["day"] or match["day2"])
    value.kind, value.readings = "date", ((year, month, day),)
    value.unit = "decade" if match["decade"] else ""
    return value


def _time(value: Value, match: re.Match[str]) -> Value:
    hour = _whole(match["hour"] or match["hour2"])
    if hour is None:
        return reading.clock(value, 12, 0, True)
    afternoon = {"午前": False, "朝": False, "午後": True, "夕方": True, "夜": 4 < hour < 12}
    minute = 30 if match["thirty"] else _whole(match["minute"] or match["minute2"]) or 0
    return reading.clock(value, hour, minute, afternoon.get(match["half"]))


def _weekday(value: Value, match: re.Match[str]) -> Value:
    if first := match["from"] or match["one"]:
        return reading.weekdays(value, _WEEK.index(first), _WEEK.index(match["to"] or first))
    value.loose = True
    return reading.weekdays(value, *((0, 4) if match[0] == "平日" else (5, 6)))
