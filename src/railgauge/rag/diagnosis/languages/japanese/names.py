"""Names in Japanese, told by a common surname, a title or a suffix."""

import re

from railgauge.rag.diagnosis.languages.reading import either
from railgauge.rag.diagnosis.languages.values import Value

_SURNAMES = """佐藤 鈴木 高橋 田中 伊藤 渡辺 渡部 山本 中村 小林 加藤 吉田 山田 佐々木 山口 松本
    井上 木村 斎藤 斉藤 清水 山崎 池田 橋本 阿部 石川 山下 中島 石井 小川 前田 岡田 長谷川 藤田 後藤
    近藤 村上 遠藤 青木 坂本 福田 太田 西村 藤井 金子 岡本 藤原 三浦 中野 中川 原田 松田 竹内 小野
    田村 中山 和田 石田 森田 上田 内田 柴田 酒井 宮崎 横山 高木 安藤 宮本 大野 小島 谷口 工藤 今井
    高田 丸山 増田 杉山 村田 大塚 小山 平野 藤本 河野 上野 野口 武田 松井 岩崎 菅原 木下 久保 佐野
    野村 松尾 市川 菊地 菊池 杉本 古川 大西 島田 水野 桜井 高野 吉川 山内 西田 飯田 西川 小松 北村
    安田 川口 五十嵐 平田 中田 久保田 服部 岩田 土屋 川崎 本田 樋口 秋山 田口 永井 山中 中西 吉村
    川上 石原 大橋 松岡 馬場 浜田 森本 星野 矢野 浅野 大久保 松下 吉岡 小池 野田 荒木 大谷 内藤 松浦
    熊谷 黒田 尾崎 永田 川村 望月 田辺 松村 荒井 堀内 大島 平井 早川 菅野 栗原 西山 広瀬 横田 石橋
    萩原 片山 宮田 大石 本間 須藤 吉野 岡崎 小田 伊東 上原 篠原 三宅 白石 高山 成田 小西 宮下 青山
    篠田 桐生 相沢 三好 森川 森下 森山 村井 村山 岡村 北川 河合 神田 榊原 沢田 真鍋
    白井""".split()
_PLACES = """北海道 青森 岩手 宮城 秋田 山形 福島 茨城 栃木 群馬 埼玉 千葉 東京 神奈川 新潟 富山
    福井 山梨 長野 岐阜 静岡 愛知 三重 滋賀 京都 大阪 兵庫 奈良 和歌山 鳥取 島根 岡山 広島 徳島 香川
    愛媛 高知 福岡 佐賀 長崎 熊本 大分 鹿児島 沖縄 札幌 仙台 横浜 名古屋 神戸 金沢 那覇 浜松 渋谷
    新宿 品川 日本 中国 韓国 台湾 米国 英国 アメリカ イギリス フランス ドイツ イタリア スペイン
    ロシア カナダ インド ベトナム シンガポール オーストラリア ブラジル""".split()
_K = "一-鿿々"
_TITLE = (
    "さん|氏|様|さま|くん|先生|教授|博士|医師|選手|監督|社長|会長|部長|課長|係長|主任|店長|館長"
    "|院長|所長|校長"
    "|市長|町長|知事|議員|弁護士|天皇|首相|大統領|将軍"
)
_ROLE = re.compile(
    rf"[{_K}ァ-ー]{{0,12}}?(?:{_TITLE}|責任者|担当者?|取締役|代表|講師|者|家|士|長"
    rf"|員)(?=[{_K}]{{2}})"
)
_NOT_A_PERSON = re.compile(
    "客|皆|者|子|仕|同|多|模|各|患|担当|営業|総務|人事|経理|開発|企画|管理|製造|技術|品質|事業"
    "|所属|取締|[部課室局会社]$|^[副前元本支]"
)
_NAME = re.compile(
    rf"(?P<person>{either(_SURNAMES)}(?![{_K}]{{0,2}}[市区町村県駅線店港川山社業院校堂屋寺城館])"
    rf"(?: ?(?!{_TITLE})[{_K}]){{0,3}}"
    r"|[ァ-ヺー]{2,12}(?:[・=](?:[A-Z]|[ァ-ヺー]{1,12})){1,4}|[ァ-ヺー]{2,12}(?=[0-9]{1,2}世))"
    rf"|(?<![{_K}ァ-ヺー])(?:(?P<titled>[{_K}]{{1,14}}?(?: [{_K}]{{1,3}}?)?"
    rf"|[ァ-ヺー]{{2,12}})(?={_TITLE})"
    rf"|(?P<place>[{_K}ァ-ヺー]{{1,6}}?(?:[都府県市区町村郡州駅港島湾]|空港|公園|ホール|会館|支店"
    r"|工場|倉庫|会議室))"
    rf"|(?P<known>{either(_PLACES)})(?![{_K}ァ-ヺー]{{2}})"
    rf"|(?P<short>[{_K}]{{2,5}})(?=(?:が|によって|により|に)(?:設計|創業|設立|執筆|発見|開発|就任"
    r"|担当|務め)))"
    rf"|(?P<name>(?<=株式会社)[{_K}ァ-ヺー]{{2,12}}|(?<![{_K}])[{_K}]{{2,4}}[部課](?![{_K}])"
    rf"|(?<=[『「])[^「」『』、。]{{2,16}}(?=[』」])"
    r"|(?<![A-Za-z0-9])[A-Z][A-Za-z]{1,20}(?: [A-Z][A-Za-z]{1,20}){0,3}(?![A-Za-z0-9-]))"
)
_NOT_A_PLACE = re.compile(
    "^(?:[各同当本全他]|市区?町村|都道府|地[区域]|都[市度]|最寄|政府|首都|[0-9])"
)


def read_names(sentence: str) -> list[Value]:
    names = []
    for match in _NAME.finditer(sentence):
        kind, (start, end) = (match.lastgroup or "").replace("known", "place"), match.span()
        if kind in ("titled", "short"):
            if role := _ROLE.match(match[0]):
                start += role.end()
            if (end - start > 6 and match[0][0] >= "一") or _NOT_A_PERSON.search(
                sentence[start:end]
            ):
                continue
        elif kind == "place" and _NOT_A_PLACE.match(match[0]):
            continue
        text = sentence[start:end]
        words = _words(text, kind)
        kind = kind if kind in ("place", "name") else "person"
        value = Value(kind, start, end, text, words=frozenset(words))
        value.loose = match.lastgroup == "short" or kind == "name" or "・" in text
        names.append(value)
    return names


def _words(name: str, kind: str) -> list[str]:
    """A surname alone refers to the same person as the full name."""
    if kind in ("place", "name") or name[0] < "一":
        return re.split("[ ・=]", re.sub("(?<=..)[都府県市]$", "", name.lower()))
    name = name.replace(" ", "")
    surname = next((name[:n] for n in (3, 2) if name[:n] in _SURNAMES), name[:2])
    return [part for part in (surname, name[len(surname) :]) if part]
