"""What a Japanese question asks for."""

import re

from railgauge.rag.diagnosis.languages.base import Ask
from railgauge.rag.diagnosis.languages.japanese.values import COUNTERS
from railgauge.rag.diagnosis.languages.reading import either
from railgauge.rag.diagnosis.languages.units import spellings

_NOUNS = spellings(
    """money: 料, 料金, 金, 額, 費, 費用, 価格, 値段, 価, 運賃, 賃, 代, 給, 給与, 年収, 月収, 予算,
    売上, 売上高, 利益, 報酬, 月謝, 手当, コスト, お金; amount: 間隔, 圧, 上限, 下限, 量, 容量,
    限度, サイズ, 大きさ, 出力, 電力, 電圧, 点数, 規模, 割引; percentage: 率, 割合, 金利, 年利,
    シェア; count: 数, 定員, 人口; duration: 日数, 年数, 所要時間, リードタイム, 寿命, 納期, 工期,
    任期, 待ち時間, 充電時間; span: 期間, 時間; date: 日, 日付, 日程, 年月日, 年; time: 時刻;
    moment: 期限, 締切, 締め切り, 締切り, 期日, 日時, 時期; frequency: 頻度, ペース, 周期; age: 齢;
    duration or length: 長さ; length: 高さ, 幅, 深さ, 標高, 全長, 寸法, 厚さ, 奥行き, 直径;
    distance: 距離; weight: 重さ, 重量, 体重, 荷重; temperature: 温度, 気温, 水温; speed: 速度,
    速さ; area: 面積, 広さ; phone number: 電話番号, 電話, 内線番号, fax番号, ファクス番号,
    ファックス番号; name: 名前, 名称, 名, 社名, 会社; e-mail address: メールアドレス;
    web address: url; code: 番号, 型番, コード, バージョン, 品番; place: 場所, 会場;
    named place: 住所, 所在地, 産地, 出身地; person: 氏名, 者, 者名, 担当者の名前, 社長,
    館長"""
)
_HOW_MUCH = (
    "(?:どの|どれ)(?:くらい|ぐらい|位|程度|ほど|だけ)|いくら(?!でも|の[^おご料金])"
    "|いくつ(?![かも]の|も)"
)
_RULES = {
    "frequency": (
        r"(?:どの|どれ)[くぐ]らいの(?:頻度|間隔)|何(?:日|年|[かヶカ]月|時間|分|週間)(?:おき|ごと"
        r"|に[1一])"
    ),
    "money": r"何[万千億]?(?:円|ドル|ユーロ)",
    "percentage": r"何(?:%|パーセント|割)",
    "duration": (
        r"何(?:営業日|日間|年間|年[前後分]|日[前後分以]|時間|分|秒|週間?|[かヶカヵケ]月)"
        r"|何[日年](?=かか|で(?!す|し)|続)"
    ),
    "time": r"何時(?!代|頃の)",
    "date": r"何(?:年何月|月何日|月|曜日?|世紀|年度)|何[年日](?=に|の|から|頃|ごろ)",
    "span": r"何[年日](?!生)",
    "age": r"何[歳才]",
    "length": r"何(?:メートル|センチ|ミリ(?!リ|グ)|キロメートル|[ckm]?m(?![a-z]))",
    "weight": r"何(?:キログラム|グラム|トン|[km]?g(?![a-z]))",
    "phone number": r"(?<=内線は)何番|(?<=番号は)何番",
    "temperature": r"何(?:℃|°c|度(?=で(?!も)|に|まで|[くぐ]らい|以|の|から|[?。]|$))",
    "amount": (
        r"何(?:ポイント|キロカロリー|キロ|リットル|ミリリットル|ミリグラム|平方|平米|坪|ギガ"
        r"|ワット|アンペア"
        r"|ボルト|位|番|倍|[a-z]{1,3})"
    ),
    "count": rf"何(?P<counted>{either(COUNTERS)})(?!か[^?。か]|でも|も)",
    "moment": r"何時代|いつ(?!も|でも|か[らの]?[^らのでま?。]|の間に)",
    "person": r"(?:誰|だれ|どなた)(?!でも|も|か[^?。])",
    "place": r"(?:どこ|何処)(?!でも|まで|が違|か[^ら?。])",
    "named place": r"何[県市区町駅]",
    "reason": r"なぜ|どうして|何故|(?:理由|原因)(?=[はをが])",
    "name": r"(?:何|なん)(?:という|ていう|と呼|と言)",
    "how much": _HOW_MUCH,
}
_PATTERNS = {name: re.compile(pattern) for name, pattern in _RULES.items()}
_ANY = re.compile("|".join(_RULES.values()))
_TOPIC = re.compile(
    rf"(?P<noun>{either(_NOUNS)})(?<![材原資燃飲香肥塗味存]料|[時年世]代)(?:\([^()]{{1,12}}\))?"
    r"(?=(?:は|って|を|が|について)、?(?:[?。]|$|教え|おしえ|知り|しり|確認し|何(?:です|[?。]|$)"
    r"|どうなって)|[?。]?$)"
)
_SUBJECT = re.compile(rf"(?P<noun>{either(_NOUNS)})(?:は|って|が)")
_OF = re.compile(rf"の({either(_NOUNS)})")
_VAGUE = re.compile("[^何]|何(?:キロ$|ポイント|番|位)")
_PAYING = re.compile("払|支給|もらえ|円|[金費料額]|借り|買")
_TAKING = re.compile("かか|掛か|持ち|もち|待|続|前|届")


def read_asks(question: str) -> list[Ask]:
    lower = question.lower()
    asks = []
    for found in _ANY.finditer(lower):
        name = next(name for name, rule in _PATTERNS.items() if rule.match(lower, found.start()))
        if name == "how much":
            name = _amount_of(lower, found)
        unit = found[0][1:] if name == "amount" and not _VAGUE.match(found[0]) else ""
        asks.append(Ask(name, *found.span(), found["counted"] or unit))
    if not asks and not re.search("どうやって|どのよう|どんな", lower):
        asks = [Ask(_NOUNS[one["noun"]], *one.span()) for one in _TOPIC.finditer(lower)]
    # 30度 is read as a count, since 度 also means "times".
    return [ask._replace(counted="度") if ask.name == "temperature" else ask for ask in asks]


def _amount_of(question: str, found: re.Match[str]) -> str:
    """いくら and どのくらい leave the kind of amount to the rest of the question."""
    after = _OF.match(question, found.end())
    subjects = _SUBJECT.findall(question, max(0, found.start() - 30), found.start())
    name = _NOUNS[after[1] if after else subjects[-1]] if after or subjects else ""
    if name and name not in ("person", "date", "place", "named place", "name"):
        return {"span": "duration", "moment": "span"}.get(name, name)
    if found[0] == "いくら":
        return (
            "amount"
            if re.match("入|まで|にす", question[found.end() :]) and not _PAYING.search(question)
            else "money"
        )
    if found[0] != "いくつ" and _TAKING.search(question, found.end()):
        return "amount" if _PAYING.search(question) else "duration"
    return "amount"
