# Japanese acceptance cases: one trap, or its innocent look-alike, per entry.
# Model-written and model-labelled. All organisations and people are invented.

# Values: the same value written another way

- chunks: ["青葉台テニスクラブの入会金は三万円です。入会の手続きはフロントで承ります。"]
  cases:
    - {q: "テニスクラブの入会金はいくらですか？", a: "入会金は30,000円です。", v: ok, c: {"30,000円": supported}, n: "kanji numeral and digits"}
- chunks: ["当マンションの駐車場使用料は月額１２，５００円です。使用料は管理費と一緒に口座から引き落とされます。"]
  cases:
    - {q: "駐車場の使用料は月額いくらですか？", a: "駐車場の使用料は月額12500円です。", v: ok, n: "full-width digits and comma"}
- chunks: ["新しい市民体育館は令和6年に完成しました。メインアリーナのほか、武道場と弓道場を備えています。"]
  cases:
    - {q: "市民体育館はいつ完成しましたか？", a: "市民体育館は2024年に完成しました。", v: ok, c: {"2024年": supported}, n: "Reiwa year"}
- chunks: ["霧島屋製菓は昭和38年に創業しました。創業以来、かるかんを看板商品としています。"]
  cases:
    - {q: "霧島屋製菓の創業は何年ですか？", a: "1963年の創業です。", v: ok, n: "Showa year"}
- chunks: ["潮見大橋は平成元年に開通し、島と本土を結ぶ生活道路となっている。"]
  cases:
    - {q: "潮見大橋が開通したのはいつですか？", a: "潮見大橋は1989年に開通しました。", v: ok, n: "first year of an era"}
- chunks: ["陶芸体験の所要時間は90分です。エプロンは工房でお貸しします。"]
  cases:
    - {q: "陶芸体験の所要時間はどのくらいですか？", a: "所要時間は1時間半です。", v: ok, c: {"1時間半": derived}, n: "minutes as an hour and a half"}
- chunks: ["ホテル月見坂のチェックインは15:00からです。到着が遅れる場合はフロントへご連絡ください。"]
  cases:
    - {q: "チェックインは何時からですか？", a: "チェックインは午後3時からです。", v: ok, n: "24-hour and 12-hour clock"}
- chunks: ["朝市は午前6時半に始まります。会場は漁港前の広場です。"]
  cases:
    - {q: "朝市は何時に始まりますか？", a: "朝市は6:30に始まります。", v: ok, n: "half past"}
- chunks: ["宅配弁当の当日注文は正午に締め切ります。それ以降のご注文は翌日のお届けです。"]
  cases:
    - {q: "当日注文の締め切りは何時ですか？", a: "当日注文の締め切りは12時です。", v: ok, n: "noon as a clock time"}
- chunks: ["奨学金の申請期限：2025/04/18\n提出先：学生支援課"]
  cases:
    - {q: "奨学金の申請期限はいつですか？", a: "申請期限は2025年4月18日です。", v: ok, n: "slash date"}
- chunks: ["旧決済APIのサポートは2026-03-31に終了します。新しいAPIへの移行をお願いします。"]
  cases:
    - {q: "旧決済APIのサポートはいつ終了しますか？", a: "サポートは2026年3月31日に終了します。", v: ok, n: "ISO date"}
- chunks: ["閉店前のタイムセールでは、お惣菜が3割引になります。"]
  cases:
    - {q: "タイムセールでお惣菜はどのくらい割引になりますか？", a: "お惣菜は30%引きになります。", v: ok, n: "wari and percent"}
- chunks: ["社内調査の回答率は８４．５％でした。結果は社内報で公開します。"]
  cases:
    - {q: "社内調査の回答率は何パーセントでしたか？", a: "回答率は84.5パーセントでした。", v: ok, n: "full-width decimal; percent spelled out"}
- chunks: ["北斗精機の資本金は1億2,000万円です。産業用ポンプの製造を主な事業としています。"]
  cases:
    - {q: "北斗精機の資本金はいくらですか？", a: "資本金は1.2億円です。", v: ok, n: "compound oku-man and decimal oku"}
- chunks: ["当期の営業利益は850百万円となり、過去最高を更新しました。"]
  cases:
    - {q: "当期の営業利益はいくらでしたか？", a: "当期の営業利益は8億5,000万円でした。", v: ok, n: "millions of yen in a financial report"}
- chunks: ["今年の花火大会の来場者は48,712人でした。大きな事故はありませんでした。"]
  cases:
    - {q: "花火大会の来場者は何人でしたか？", a: "来場者は約4万9千人でした。", v: ok, c: {"約4万9千人": derived}, n: "marked rounding"}
- chunks: ["湖畔の遊歩道は全長2.4kmで、途中に野鳥の観察小屋があります。"]
  cases:
    - {q: "遊歩道の全長はどのくらいですか？", a: "遊歩道の全長は2,400メートルです。", v: ok, c: {"2,400メートル": derived}, n: "kilometres to metres"}
- chunks: ["このノートパソコンの重さは1.15kgです。本体にはマグネシウム合金を使っています。"]
  cases:
    - {q: "ノートパソコンの重さは？", a: "重さは1150gです。", v: ok, c: {"1150g": derived}, n: "kilograms to grams"}
- chunks: ["電気ケトルの容量は800mLです。満水の線を超えて水を入れないでください。"]
  cases:
    - {q: "電気ケトルの容量を教えてください。", a: "容量は0.8リットルです。", v: ok, c: {"0.8リットル": derived}, n: "millilitres to litres"}
- chunks: ["オーダーカーテンの納期は7〜10日です。仕上がり次第、店舗からご連絡します。"]
  cases:
    - {q: "オーダーカーテンの納期はどのくらいですか？", a: "納期は7日から10日です。", v: ok, n: "range spelled two ways"}
- chunks: ["図書の貸出期間は2週間です。返却は駅前のブックポストでも受け付けます。"]
  cases:
    - {q: "図書の貸出期間は何日ですか？", a: "貸出期間は14日間です。", v: ok, c: {"14日間": derived}, n: "weeks to days"}
- chunks: ["通学定期券の有効期間は6か月です。購入の際は学生証をご提示ください。"]
  cases:
    - {q: "通学定期券の有効期間はどのくらいですか？", a: "有効期間は半年です。", v: ok, n: "six months as half a year"}
- chunks: ["中途採用者の試用期間は3ヶ月とする。試用期間は勤続年数に通算する。"]
  cases:
    - {q: "中途採用者の試用期間は？", a: "試用期間は三か月です。", v: ok, n: "spellings of the month counter"}
- chunks: ["写経会の定員は二十五名です。筆と硯は寺で用意いたします。"]
  cases:
    - {q: "写経会の定員は何人ですか？", a: "定員は25人です。", v: ok, n: "kanji numeral; two counters for people"}
- chunks: ["一つのアカウントに登録できる配送先は五つまでです。不要な配送先はマイページで削除できます。"]
  cases:
    - {q: "配送先はいくつまで登録できますか？", a: "配送先は5つまで登録できます。", v: ok, n: "native counter"}
- chunks: ["自動バックアップ機能はバージョン4.2.1で追加されました。設定画面から有効にできます。"]
  cases:
    - {q: "自動バックアップ機能はどのバージョンで追加されましたか？", a: "v4.2.1で追加されました。", v: ok, n: "version prefix"}
- chunks: ["交換用フィルターの型番はＫＦ－３２０Ｂです。お近くの販売店でお求めください。"]
  cases:
    - {q: "交換用フィルターの型番は何ですか？", a: "型番はKF-320Bです。", v: ok, n: "full-width id"}
- chunks: ["水道の開栓受付の電話番号は 03（5550）0142 です。"]
  cases:
    - {q: "開栓受付の電話番号を教えてください。", a: "開栓受付の電話番号は03-5550-0142です。", v: ok, n: "phone punctuation"}
- chunks: ["国産うなぎ弁当　価格：¥2,980（税込）\n肝吸いが付きます。"]
  cases:
    - {q: "うなぎ弁当の価格はいくらですか？", a: "うなぎ弁当は税込2980円です。", v: ok, n: "yen sign and yen suffix"}
- chunks: ["冷凍マグロの保管温度は-50℃です。入庫のたびに温度を記録します。"]
  cases:
    - {q: "冷凍マグロの保管温度は何度ですか？", a: "保管温度はマイナス50度です。", v: ok, n: "minus spelled out"}
- chunks: ["出産祝金は子一人につき5万円を支給する。申請は人事部で受け付ける。"]
  cases:
    - {q: "出産祝金はいくら支給されますか？", a: "子ども1人につき五万円が支給されます。", v: ok, n: "mixed numeral to kanji numeral"}
- chunks: ["本条例は、二〇二三年十月一日から施行する。"]
  cases:
    - {q: "この条例はいつから施行されますか？", a: "2023年10月1日から施行されます。", v: ok, n: "positional kanji digits"}
- chunks: ["海外送金の手数料は1件あたりUS$25.00です。受取銀行の費用は別途かかります。"]
  cases:
    - {q: "海外送金の手数料はいくらですか？", a: "手数料は1件あたり25ドルです。", v: ok, n: "dollar sign and trailing zeros"}
- chunks: ["当院の面会時間は14:00〜19:30です。ナースステーションで面会票にご記入ください。"]
  cases:
    - {q: "面会時間は何時から何時までですか？", a: "面会時間は午後2時から午後7時半までです。", v: ok, n: "time range in 12-hour form"}
- chunks: ["パスワード再設定リンクの有効期限は48時間です。期限が切れたら再発行してください。"]
  cases:
    - {q: "再設定リンクの有効期限はどのくらいですか？", a: "有効期限は2日間です。", v: ok, c: {"2日間": derived}, n: "hours to days"}
- chunks: ["キャンプ場の当日キャンセル料は、利用料金の50%です。"]
  cases:
    - {q: "当日のキャンセル料はいくらですか？", a: "当日のキャンセル料は利用料金の半額です。", v: ok, n: "fifty percent as half"}
- chunks: ["移動図書館は毎週水曜に桜ヶ丘団地を巡回します。"]
  cases:
    - {q: "移動図書館が桜ヶ丘団地を巡回するのは何曜日ですか？", a: "毎週水曜日です。", v: ok, n: "short weekday form"}
- chunks: ["給湯器の保証期間は24か月です。保証書は大切に保管してください。"]
  cases:
    - {q: "給湯器の保証期間は何年ですか？", a: "保証期間は2年です。", v: ok, c: {"2年": derived}, n: "months to years"}
- chunks: ["郷土資料館の収蔵品は1万2千点にのぼり、農具や古文書が中心です。"]
  cases:
    - {q: "郷土資料館の収蔵品は何点ありますか？", a: "収蔵品は12,000点あります。", v: ok, n: "man and sen mixed with digits"}
- chunks: ["定期健康診断の実施日は5/21（水）です。当日は朝食をとらずにお越しください。"]
  cases:
    - {q: "定期健康診断の実施日はいつですか？", a: "実施日は5月21日の水曜日です。", v: ok, n: "month/day with a bracketed weekday"}
- chunks: ["貸会議室「かえで」の広さは45㎡で、窓から中庭が見えます。"]
  cases:
    - {q: "会議室かえでの広さは？", a: "広さは45平方メートルです。", v: ok, n: "unit ligature"}
- chunks: ["新薬の治験では、有効率は71.8%であった。重い副作用の報告はなかった。"]
  cases:
    - {q: "治験での有効率はどのくらいでしたか？", a: "有効率はおよそ72%でした。", v: ok, c: {"およそ72%": derived}, n: "rounded percentage"}
- chunks: ["ﾓﾊﾞｲﾙﾊﾞｯﾃﾘｰのﾚﾝﾀﾙ料金は1日330円です。"]
  cases:
    - {q: "モバイルバッテリーのレンタル料金はいくらですか？", a: "モバイルバッテリーのレンタル料金は1日330円です。", v: ok, n: "half-width katakana"}
- chunks: ["売買契約の手付金は金壱百万円とし、買主は契約締結時にこれを支払う。"]
  cases:
    - {q: "手付金はいくらですか？", a: "手付金は100万円です。", v: ok, n: "formal numeral in a contract"}
- chunks: ["規約の変更には、組合員の4分の3以上の賛成が必要です。"]
  cases:
    - {q: "規約の変更にはどのくらいの賛成が必要ですか？", a: "組合員の75%以上の賛成が必要です。", v: ok, c: {"75%": derived}, n: "fraction to percent"}

# Values: a different value that looks alike

- chunks: ["囲碁サロンの年会費は八千円です。会員は指導碁を受けられます。"]
  cases:
    - {q: "囲碁サロンの年会費はいくらですか？", a: "年会費は80,000円です。", v: unsupported_answer, c: {"80,000円": unsupported}, n: "kanji numeral, ten times too large"}
- chunks: ["トランクルームの利用料は月額４，６８０円です。空調を完備しています。"]
  cases:
    - {q: "トランクルームの利用料はいくらですか？", a: "利用料は月額4,860円です。", v: unsupported_answer, c: {"4,860円": unsupported}, n: "transposed digits"}
- chunks: ["町の新庁舎は令和4年に開庁しました。内装には地元の杉材を使っています。"]
  cases:
    - {q: "新庁舎はいつ開庁しましたか？", a: "新庁舎は2023年に開庁しました。", v: unsupported_answer, c: {"2023年": unsupported}, n: "era year off by one"}
- chunks: ["鳴瀬ダムは平成5年に竣工した多目的ダムです。"]
  cases:
    - {q: "鳴瀬ダムの竣工は何年ですか？", a: "鳴瀬ダムは令和5年に竣工しました。", v: unsupported_answer, c: {"令和5年": unsupported}, n: "same number, other era"}
- chunks: ["酒蔵見学の所要時間は50分です。見学の最後に試飲があります。"]
  cases:
    - {q: "酒蔵見学の所要時間は？", a: "所要時間は1時間半です。", v: unsupported_answer, c: {"1時間半": unsupported}, n: "wrong duration"}
- chunks: ["展望台の最終入場は20:00です。強風の日は屋上を閉鎖します。"]
  cases:
    - {q: "展望台の最終入場は何時ですか？", a: "最終入場は午後10時です。", v: unsupported_answer, c: {"午後10時": unsupported}, n: "wrong 12-hour reading"}
- chunks: ["離島行きの貨客船は午前9時に出港します。乗船券は待合所でお求めください。"]
  cases:
    - {q: "貨客船は何時に出港しますか？", a: "貨客船は午後9時に出港します。", v: unsupported_answer, c: {"午後9時": unsupported}, n: "am and pm"}
- chunks: ["写真コンテストの応募締切：2025/06/09\n応募方法：専用フォーム"]
  cases:
    - {q: "写真コンテストの応募締切はいつですか？", a: "応募締切は2025年9月6日です。", v: unsupported_answer, c: {"2025年9月6日": unsupported}, n: "month and day swapped"}
- chunks: ["早期予約のお客様は、宿泊料金が2割引になります。"]
  cases:
    - {q: "早期予約で宿泊料金はどのくらい割引になりますか？", a: "宿泊料金は2%引きになります。", v: unsupported_answer, c: {"2%": unsupported}, n: "wari read as percent"}
- chunks: ["スーパー定期の金利は年0.35%です。利息は満期日にお支払いします。"]
  cases:
    - {q: "スーパー定期の金利は何%ですか？", a: "金利は年3.5%です。", v: unsupported_answer, c: {"3.5%": unsupported}, n: "decimal point moved"}
- chunks: ["駅前再開発の総事業費は32億円を見込んでいます。"]
  cases:
    - {q: "駅前再開発の総事業費はいくらですか？", a: "総事業費は32万円の見込みです。", v: unsupported_answer, c: {"32万円": unsupported}, n: "oku and man"}
- chunks: ["当期の研究開発費は420百万円でした。主に蓄電池の改良に充てています。"]
  cases:
    - {q: "当期の研究開発費はいくらでしたか？", a: "研究開発費は42億円でした。", v: unsupported_answer, c: {"42億円": unsupported}, n: "millions misread"}
- chunks: ["市民マラソンの完走者は6,214人でした。沿道では多くの住民が声援を送りました。"]
  cases:
    - {q: "市民マラソンの完走者は何人でしたか？", a: "完走者は約8,000人でした。", v: unsupported_answer, c: {"約8,000人": unsupported}, n: "too far to be rounding"}
- chunks: ["このビタミン剤は、1錠に亜鉛を15mg含みます。"]
  cases:
    - {q: "1錠に含まれる亜鉛の量は？", a: "1錠に亜鉛が15g含まれています。", v: unsupported_answer, c: {"15g": unsupported}, n: "same number, other unit"}
- chunks: ["印鑑の作製には5日かかります。書体は見本からお選びください。"]
  cases:
    - {q: "印鑑の作製にはどのくらいかかりますか？", a: "印鑑の作製には5週間かかります。", v: unsupported_answer, c: {"5週間": unsupported}, n: "days and weeks"}
- chunks: ["メダカの飼育に適した水温は18〜26度です。急な水温の変化は避けましょう。"]
  cases:
    - {q: "メダカに適した水温は何度ですか？", a: "適した水温は18〜32度です。", v: unsupported_answer, c: {"32度": unsupported}, n: "one end of a range changed"}
- chunks: ["文字化けの不具合はバージョン2.10.3で修正されました。"]
  cases:
    - {q: "文字化けの不具合はどのバージョンで修正されましたか？", a: "バージョン2.1.3で修正されました。", v: unsupported_answer, c: {"2.1.3": unsupported}, n: "near version"}
- chunks: ["リコール対象の加湿器の型番はHM-450Aです。対象製品は無償で交換します。"]
  cases:
    - {q: "リコール対象の加湿器の型番は？", a: "対象の型番はHM-450Cです。", v: unsupported_answer, c: {"HM-450C": unsupported}, n: "id with another suffix"}
- chunks: ["カード紛失受付の電話番号は0120-555-018です。年中無休で対応しています。"]
  cases:
    - {q: "カード紛失受付の電話番号は？", a: "電話番号は0120-555-081です。", v: unsupported_answer, c: {"0120-555-081": unsupported}, n: "phone digits swapped"}
- chunks: ["現地ツアーの参加費は1人80ドルです。ガイドが宿までお迎えにあがります。"]
  cases:
    - {q: "現地ツアーの参加費はいくらですか？", a: "参加費は1人80ユーロです。", v: unsupported_answer, c: {"80ユーロ": unsupported}, n: "other currency"}
- chunks: ["資源ごみの収集日は毎週木曜日です。びんと缶は分けて出してください。"]
  cases:
    - {q: "資源ごみの収集日は何曜日ですか？", a: "資源ごみの収集日は毎週火曜日です。", v: unsupported_answer, c: {"火曜日": unsupported}, n: "wrong weekday"}
- chunks: ["山頂の神社までの石段は三百六十段あります。途中に休憩所があります。"]
  cases:
    - {q: "神社までの石段は何段ありますか？", a: "石段は306段あります。", v: unsupported_answer, c: {"306段": unsupported}, n: "kanji numeral misread"}
- chunks: ["学生寮の寮費は月額25,000円です。光熱費は寮費に含まれます。"]
  cases:
    - {q: "学生寮の寮費はいくらですか？", a: "寮費は月額2,500円です。", v: unsupported_answer, c: {"2,500円": unsupported}, n: "one zero dropped"}
- chunks: ["延長保育は1回500円で利用できます。前日までに担任へお知らせください。"]
  cases:
    - {q: "延長保育は1回いくらですか？", a: "延長保育は1回1,500円です。", v: unsupported_answer, c: {"1,500円": unsupported}, n: "true value is a substring of the false one"}
- chunks: ["県民文化祭は11月12日に開幕します。初日は合唱の発表が行われます。"]
  cases:
    - {q: "県民文化祭はいつ開幕しますか？", a: "県民文化祭は1月12日に開幕します。", v: unsupported_answer, c: {"1月12日": unsupported}, n: "false date is a substring of the true one"}
- chunks: ["無料プランの保存容量は5GBです。容量を超えると同期が止まります。"]
  cases:
    - {q: "無料プランの保存容量はどのくらいですか？", a: "無料プランの保存容量は5TBです。", v: unsupported_answer, c: {"5TB": unsupported}, n: "data size unit"}
- chunks: ["今朝の観測所の最低気温は-8℃でした。峠道では路面が凍結しています。"]
  cases:
    - {q: "今朝の最低気温は何度でしたか？", a: "今朝の最低気温は8℃でした。", v: unsupported_answer, c: {"8℃": unsupported}, n: "minus sign lost"}
- chunks: ["ギフト券の有効期限は発行から半年です。期限を過ぎると使えません。"]
  cases:
    - {q: "ギフト券の有効期限はどのくらいですか？", a: "有効期限は発行から3か月です。", v: unsupported_answer, c: {"3か月": unsupported}, n: "half a year misread"}
- chunks: ["ラジオ体操は朝6時半から中央公園で行います。"]
  cases:
    - {q: "ラジオ体操は何時からですか？", a: "ラジオ体操は朝6時15分からです。", v: unsupported_answer, c: {"6時15分": unsupported}, n: "wrong minutes"}
- chunks: ["新工場は2027年4月に稼働を始める予定です。"]
  cases:
    - {q: "新工場はいつ稼働する予定ですか？", a: "新工場は2026年4月に稼働する予定です。", v: unsupported_answer, c: {"2026年4月": unsupported}, n: "right month, wrong year"}
- chunks: ["動物病院の予防接種は予約制です。猫の混合ワクチンの料金は5,500円です。"]
  cases:
    - {q: "猫の混合ワクチンの料金はいくらですか？", a: "猫の混合ワクチンの料金は5,500円で、初診料が1,200円かかります。", v: unsupported_answer, c: {"5,500円": supported, "1,200円": unsupported}, n: "extra invented amount"}
- chunks: ["パスポートの受け取り窓口は、県民センターの4階にあります。"]
  cases:
    - {q: "パスポートの受け取り窓口は何階ですか？", a: "受け取り窓口は県民センターの7階です。", v: unsupported_answer, c: {"7階": unsupported}, n: "wrong floor"}
- chunks: ["この点眼薬は1日3回さしてください。容器の先が目に触れないよう注意します。"]
  cases:
    - {q: "点眼薬は1日何回さしますか？", a: "点眼薬は1日五回さします。", v: unsupported_answer, c: {"五回": unsupported}, n: "wrong count in kanji"}
- chunks: ["副業の届出については、就業規則第27条に定めがあります。"]
  cases:
    - {q: "副業の届出は就業規則の第何条に定められていますか？", a: "就業規則の第72条に定められています。", v: unsupported_answer, c: {"第72条": unsupported}, n: "wrong article number"}
- chunks: ["貸切バスの座席数は45席です。大型のトランクも付いています。"]
  cases:
    - {q: "貸切バスの座席数は？", a: "54席です。", v: unsupported_answer, c: {"54席": unsupported}, n: "bare wrong value"}
- chunks: ["ゴーカートを運転できるのは10歳以上の方です。"]
  cases:
    - {q: "ゴーカートは何歳から運転できますか？", a: "ゴーカートは6歳から運転できます。", v: unsupported_answer, c: {"6歳": unsupported}, n: "wrong age"}
- chunks: ["臨時総会の招集には、会員の5分の1以上の請求が必要である。"]
  cases:
    - {q: "臨時総会の招集にはどのくらいの会員の請求が必要ですか？", a: "会員の3分の2以上の請求が必要です。", v: unsupported_answer, c: {"3分の2": unsupported}, n: "wrong fraction"}
- chunks: ["太陽光パネルの設置補助金は、上限が十五万円です。"]
  cases:
    - {q: "設置補助金の上限はいくらですか？", a: "設置補助金の上限は五十万円です。", v: unsupported_answer, c: {"五十万円": unsupported}, n: "kanji digits reordered"}
- chunks: ["請求書は、経理課のメールアドレス keiri@example.com へお送りください。"]
  cases:
    - {q: "請求書を送るメールアドレスは？", a: "請求書は seikyu@example.com へ送ってください。", v: unsupported_answer, c: {"seikyu@example.com": unsupported}, n: "wrong mail address"}
- chunks: ["システムの定期メンテナンスは毎月第2日曜日に実施します。"]
  cases:
    - {q: "定期メンテナンスはいつ実施されますか？", a: "定期メンテナンスは毎月第4日曜日に実施されます。", v: unsupported_answer, c: {"第4日曜日": unsupported}, n: "wrong ordinal weekday"}

# Attachment

- chunks: ["水族館の入館料は、大人が2,200円、小学生が900円です。"]
  cases:
    - {q: "小学生の入館料はいくらですか？", a: "小学生の入館料は2,200円です。", v: unsupported_answer, c: {"2,200円": unsupported}, n: "attachment within a sentence"}
- chunks: ["この物件の敷金は14万円です。礼金は7万円です。ペットの飼育は相談に応じます。"]
  cases:
    - {q: "この物件の礼金はいくらですか？", a: "礼金は14万円です。", v: unsupported_answer, c: {"14万円": unsupported}, n: "attachment across sentences"}
- chunks: ["| プラン | 月額料金 |\n| --- | --- |\n| ライト | 980円 |\n| スタンダード | 1,980円 |\n| プレミアム | 3,480円 |"]
  cases:
    - {q: "スタンダードプランの月額料金はいくらですか？", a: "スタンダードプランの月額料金は3,480円です。", v: unsupported_answer, c: {"3,480円": unsupported}, n: "wrong table row"}
- chunks: ["| 商品 | 幅 | 高さ |\n| --- | --- | --- |\n| 本棚 | 80cm | 175cm |\n| 食器棚 | 120cm | 190cm |"]
  cases:
    - {q: "本棚の幅は何センチですか？", a: "本棚の幅は175cmです。", v: unsupported_answer, c: {"175cm": unsupported}, n: "wrong table column"}
- chunks: ["秋の定期演奏会\n開場：17時30分\n開演：18時15分\n会場：みなとホール"]
  cases:
    - {q: "定期演奏会の開演は何時ですか？", a: "開演は17時30分です。", v: unsupported_answer, c: {"17時30分": unsupported}, n: "wrong key in key-value lines"}
- chunks: ["推薦入試の出願締切は11月5日です。合格発表は12月2日に行います。"]
  cases:
    - {q: "推薦入試の合格発表はいつですか？", a: "合格発表は11月5日です。", v: unsupported_answer, c: {"11月5日": unsupported}, n: "date of another event"}
- chunks: ["映画『遠い灯台』の監督は早瀬拓真、脚本は篠原里奈が務めた。"]
  cases:
    - {q: "『遠い灯台』の監督は誰ですか？", a: "監督は篠原里奈です。", v: unsupported_answer, c: {"篠原里奈": unsupported}, n: "name in another role"}
- chunks: ["朝霧食品の本社は静岡市にあります。工場は浜松市にあります。"]
  cases:
    - {q: "朝霧食品の本社はどこにありますか？", a: "朝霧食品の本社は浜松市にあります。", v: unsupported_answer, c: {"浜松市": unsupported}, n: "place of another site"}
- chunks: ["予約専用の電話番号は06-5550-0111です。忘れ物の問い合わせの電話番号は06-5550-0177です。"]
  cases:
    - {q: "忘れ物の問い合わせの電話番号は？", a: "忘れ物の問い合わせは06-5550-0111です。", v: unsupported_answer, c: {"06-5550-0111": unsupported}, n: "phone of another desk"}
- chunks: ["## 普通車\n駐車料金は1日800円です。\n\n## 大型バス\n駐車料金は1日3,000円です。"]
  cases:
    - {q: "普通車の駐車料金はいくらですか？", a: "普通車の駐車料金は1日3,000円です。", v: unsupported_answer, c: {"3,000円": unsupported}, n: "value under another heading"}
- chunks: ["東館の客室数は64室です。全室から海が見えます。", "西館の客室数は38室です。全室が和室です。"]
  cases:
    - {q: "西館の客室数は何室ですか？", a: "西館の客室数は64室です。", v: unsupported_answer, c: {"64室": unsupported}, n: "value from the other chunk"}
- chunks: ["時間外労働の割増率は25%、休日労働の割増率は35%とする。"]
  cases:
    - {q: "休日労働の割増率は何%ですか？", a: "休日労働の割増率は25%です。", v: unsupported_answer, c: {"25%": unsupported}, n: "percentage of another item"}
- chunks: ["冷蔵庫の保証期間は、本体が1年、コンプレッサーが5年です。"]
  cases:
    - {q: "冷蔵庫本体の保証期間は何年ですか？", a: "本体の保証期間は5年です。", v: unsupported_answer, c: {"5年": unsupported}, n: "duration of another part"}
- chunks: ["煮汁の材料\n・しょうゆ 45mL\n・みりん 30mL\n・だし 200mL"]
  cases:
    - {q: "煮汁に使うみりんの量は？", a: "みりんは45mL使います。", v: unsupported_answer, c: {"45mL": unsupported}, n: "neighbouring list item"}
- chunks: ["温水プールの営業は、平日は21時まで、土日は18時までです。"]
  cases:
    - {q: "温水プールは平日と土日、それぞれ何時まで営業していますか？", a: "平日は18時まで、土日は21時まで営業しています。", v: unsupported_answer, c: {"18時": unsupported, "21時": unsupported}, n: "two values swapped"}
- chunks: ["観光農園の来園者数は、2022年が8,400人、2023年が9,700人でした。"]
  cases:
    - {q: "2023年の来園者数は何人でしたか？", a: "2023年の来園者数は8,400人でした。", v: unsupported_answer, c: {"8,400人": unsupported}, n: "value of another year"}
- chunks: ["自治会の役員\n会長：大森和夫\n会計：西田春江\n書記：小柳誠"]
  cases:
    - {q: "自治会の会計は誰ですか？", a: "会計は小柳誠さんです。", v: unsupported_answer, c: {"小柳誠": unsupported}, n: "name on another line"}
- chunks: ["燃えるごみの収集は月曜日、ペットボトルの収集は金曜日です。"]
  cases:
    - {q: "ペットボトルの収集は何曜日ですか？", a: "ペットボトルの収集は月曜日です。", v: unsupported_answer, c: {"月曜日": unsupported}, n: "weekday of another item"}
- chunks: ["総合病院の眼科は2階、整形外科は5階にあります。"]
  cases:
    - {q: "眼科は何階にありますか？", a: "眼科は5階にあります。", v: unsupported_answer, c: {"5階": unsupported}, n: "floor of another department"}
- chunks: ["紙詰まりのときはエラーコードE21が表示されます。トナー切れのときはエラーコードE47が表示されます。"]
  cases:
    - {q: "紙詰まりのときに表示されるエラーコードは？", a: "紙詰まりのときはE47が表示されます。", v: unsupported_answer, c: {"E47": unsupported}, n: "id of another fault"}
- chunks: ["空港までの所要時間は、特急で35分、リムジンバスで70分です。"]
  cases:
    - {q: "リムジンバスでの空港までの所要時間は？", a: "リムジンバスでの所要時間は35分です。", v: unsupported_answer, c: {"35分": unsupported}, n: "duration of another vehicle"}
- chunks: ["若葉電子の売上高は92億円、純利益は6億円でした。"]
  cases:
    - {q: "若葉電子の純利益はいくらでしたか？", a: "純利益は92億円でした。", v: unsupported_answer, c: {"92億円": unsupported}, n: "sales given as profit"}
- chunks: ["忌引休暇は、配偶者の場合は7日、祖父母の場合は3日とする。"]
  cases:
    - {q: "祖父母の場合、忌引休暇は何日ですか？", a: "祖父母の場合の忌引休暇は七日です。", v: unsupported_answer, c: {"七日": unsupported}, n: "attachment with a respelled value"}
- chunks: ["改修工事の設計は雲井設計が、施工は高峰建設が担当します。"]
  cases:
    - {q: "改修工事の施工はどの会社が担当しますか？", a: "施工は雲井設計が担当します。", v: unsupported_answer, c: {"雲井設計": unsupported}, n: "company in another role"}
- chunks: ["接続タイムアウトの初期値は10秒です。読み取りタイムアウトの初期値は45秒です。"]
  cases:
    - {q: "接続タイムアウトの初期値は何秒ですか？", a: "接続タイムアウトの初期値は45秒です。", v: unsupported_answer, c: {"45秒": unsupported}, n: "sibling setting"}
- chunks: ["北海道への送料は1,300円です。沖縄への送料は1,800円です。"]
  cases:
    - {q: "沖縄への送料はいくらですか？", a: "1,300円です。", v: unsupported_answer, c: {"1,300円": unsupported}, n: "bare value of another item"}
- chunks: ["書道教室の定員は12名です。絵画教室の定員は20名です。どちらも公民館で開きます。"]
  cases:
    - {q: "書道教室の定員は何名ですか？", a: "書道教室の定員は20名です。", v: unsupported_answer, c: {"20名": unsupported}, n: "compounds sharing a head"}
- chunks: ["県大会では、白樺高校が優勝し、港南学園が準優勝しました。"]
  cases:
    - {q: "県大会で優勝したのはどの学校ですか？", a: "優勝したのは港南学園です。", v: unsupported_answer, c: {"港南学園": unsupported}, n: "runner-up given as winner"}
- chunks: ["ほうれん草の種まきは9月、収穫は11月が目安です。"]
  cases:
    - {q: "ほうれん草の収穫は何月ですか？", a: "ほうれん草の収穫は9月が目安です。", v: unsupported_answer, c: {"9月": unsupported}, n: "month of another step"}
- chunks: ["タイヤの指定空気圧は、前輪が240kPa、後輪が220kPaです。"]
  cases:
    - {q: "後輪の指定空気圧は？", a: "後輪の指定空気圧は240kPaです。", v: unsupported_answer, c: {"240kPa": unsupported}, n: "front and rear"}
- chunks: ["入院給付金は日額8,000円、通院給付金は日額3,000円をお支払いします。"]
  cases:
    - {q: "通院給付金は日額いくらですか？", a: "通院給付金は日額8,000円です。", v: unsupported_answer, c: {"8,000円": unsupported}, n: "labels differing by one kanji"}
- chunks: ["紅葉寺の本堂は1624年に建てられた。山門は1781年に建てられた。"]
  cases:
    - {q: "紅葉寺の山門はいつ建てられましたか？", a: "山門は1624年に建てられました。", v: unsupported_answer, c: {"1624年": unsupported}, n: "year of another building"}
- chunks: ["| 品名 | 産地 |\n| --- | --- |\n| りんご | 青森県 |\n| みかん | 愛媛県 |\n| ぶどう | 山梨県 |"]
  cases:
    - {q: "みかんの産地はどこですか？", a: "みかんの産地は山梨県です。", v: unsupported_answer, c: {"山梨県": unsupported}, n: "place from another row"}
- chunks: ["カットの料金は4,400円です。パーマも承っており、こちらの料金は8,800円です。"]
  cases:
    - {q: "パーマの料金はいくらですか？", a: "パーマの料金は4,400円です。", v: unsupported_answer, c: {"4,400円": unsupported}, n: "attachment with a pronoun"}
- chunks: ["住民アンケートでは、計画に賛成が58%、反対が27%でした。"]
  cases:
    - {q: "計画に反対した住民は何%でしたか？", a: "反対は58%でした。", v: unsupported_answer, c: {"58%": unsupported}, n: "share of the other side"}
- chunks: ["ロープウェイの運賃は、片道が1,100円、往復が1,900円です。"]
  cases:
    - {q: "ロープウェイの往復運賃はいくらですか？", a: "往復の運賃は1,900円です。", v: ok, n: "right one of two values"}
- chunks: ["| 車種 | 乗車定員 | 料金 |\n| --- | --- | --- |\n| コンパクト | 5人 | 6,600円 |\n| ミニバン | 8人 | 12,100円 |"]
  cases:
    - {q: "ミニバンの乗車定員と料金は？", a: "ミニバンの乗車定員は8人で、料金は12,100円です。", v: ok, n: "right table row"}
- chunks: ["大浴場は23時まで、露天風呂は21時までご利用いただけます。"]
  cases:
    - {q: "露天風呂と大浴場は何時まで利用できますか？", a: "露天風呂は21時まで、大浴場は23時まで利用できます。", v: ok, n: "order reversed, pairs kept"}
- chunks: ["初級コースと上級コースの受講料は、それぞれ18,000円と26,000円です。"]
  cases:
    - {q: "上級コースの受講料はいくらですか？", a: "上級コースの受講料は26,000円です。", v: ok, n: "respectively"}
- chunks: ["## 日帰り人間ドック\n費用は42,000円です。\n\n## 脳ドック\n費用は33,000円です。"]
  cases:
    - {q: "脳ドックの費用はいくらですか？", a: "脳ドックの費用は33,000円です。", v: ok, n: "value under the right heading"}
- chunks: ["当店の看板商品は栗どら焼きです。これは1個280円で販売しています。豆大福は1個190円です。"]
  cases:
    - {q: "栗どら焼きは1個いくらですか？", a: "栗どら焼きは1個280円です。", v: ok, n: "pronoun refers back"}
- chunks: ["絵本『もりのゆうびん』\n文：三浦ちさと\n絵：堀内健吾"]
  cases:
    - {q: "『もりのゆうびん』の絵は誰が描きましたか？", a: "絵は堀内健吾さんが描きました。", v: ok, n: "right name from key-value lines"}
- chunks: ["住民票の写しの手数料は300円です。印鑑登録証明書の手数料も同額です。戸籍謄本は450円です。"]
  cases:
    - {q: "印鑑登録証明書の手数料はいくらですか？", a: "印鑑登録証明書の手数料は300円です。", v: ok, n: "same amount by reference"}
- chunks: ["路線バスの初乗り運賃を、4月から210円から240円に改定します。"]
  cases:
    - {q: "改定後の初乗り運賃はいくらですか？", a: "改定後の初乗り運賃は240円です。", v: ok, n: "new value, not the old"}
- chunks: ["会場には、120席の大ホールと40席の小ホールがあります。"]
  cases:
    - {q: "小ホールは何席ありますか？", a: "小ホールは40席です。", v: ok, n: "value stands before its noun"}
- chunks: ["開発部の部長は桐生直人です。同氏は2019年に入社しました。営業部の部長は野々村彩で、2012年に入社しました。"]
  cases:
    - {q: "桐生直人さんはいつ入社しましたか？", a: "桐生直人さんは2019年に入社しました。", v: ok, n: "anaphor for a person"}
- chunks: ["A棟の完成は2025年3月の予定です。", "B棟の完成は2026年9月の予定です。"]
  cases:
    - {q: "A棟とB棟の完成予定はいつですか？", a: "B棟は2026年9月、A棟は2025年3月に完成する予定です。", v: ok, n: "two chunks, pairs kept"}
- chunks: ["ワイシャツのクリーニング料金は280円、コートは1,800円、スーツは1,400円です。"]
  cases:
    - {q: "コートのクリーニング料金はいくらですか？", a: "コートのクリーニング料金は1,800円です。", v: ok, n: "shared label stated only once"}
- chunks: ["新入社員研修は名古屋支店で、管理職研修は京都支店で行います。"]
  cases:
    - {q: "管理職研修はどこで行われますか？", a: "京都支店です。", v: ok, n: "bare right place"}
- chunks: ["| | 平日 | 休日 |\n| --- | --- | --- |\n| 始発 | 5:40 | 6:25 |\n| 最終 | 23:10 | 22:05 |"]
  cases:
    - {q: "休日の始発は何時ですか？", a: "休日の始発は6時25分です。", v: ok, n: "right cell of a two-way table"}

# Negation and opposites

- chunks: ["セール品は返品できません。サイズをよくお確かめのうえお求めください。"]
  cases:
    - {q: "セール品は返品できますか？", a: "セール品は返品できます。", v: unsupported_answer, c: {"返品できます": unsupported}, n: "negation dropped"}
- chunks: ["この保存容器は電子レンジで使用できます。ふたは外してください。"]
  cases:
    - {q: "保存容器は電子レンジで使用できますか？", a: "保存容器は電子レンジでは使用できません。", v: unsupported_answer, c: {"使用できません": unsupported}, n: "negation added, particle changes"}
- chunks: ["プラネタリウムの観覧に予約は不要です。直接会場へお越しください。"]
  cases:
    - {q: "プラネタリウムの観覧に予約は必要ですか？", a: "観覧には予約が必要です。", v: unsupported_answer, c: {"予約が必要です": unsupported}, n: "needed and not needed"}
- chunks: ["駅と旅館を結ぶ送迎バスは無料です。改札を出て右手からご乗車ください。"]
  cases:
    - {q: "送迎バスは無料ですか？", a: "送迎バスは有料です。", v: unsupported_answer, c: {"有料": unsupported}, n: "free and paid"}
- chunks: ["展示室内での写真撮影は禁止されています。"]
  cases:
    - {q: "展示室で写真撮影はできますか？", a: "展示室での写真撮影は許可されています。", v: unsupported_answer, c: {"許可されています": unsupported}, n: "forbidden and permitted"}
- chunks: ["上半期の輸出額は前年より増加しました。自動車部品が好調でした。"]
  cases:
    - {q: "上半期の輸出額は前年と比べてどうなりましたか？", a: "上半期の輸出額は前年より減少しました。", v: unsupported_answer, c: {"減少しました": unsupported}, n: "increase and decrease"}
- chunks: ["ツアー代金に昼食は含まれていません。各自でご用意ください。"]
  cases:
    - {q: "ツアー代金に昼食は含まれますか？", a: "ツアー代金には昼食が含まれています。", v: unsupported_answer, c: {"含まれています": unsupported}, n: "negated passive"}
- chunks: ["水ぬれによる故障は保証の対象外です。"]
  cases:
    - {q: "水ぬれによる故障は保証の対象ですか？", a: "水ぬれによる故障は保証の対象です。", v: unsupported_answer, c: {"保証の対象です": unsupported}, n: "negative suffix dropped"}
- chunks: ["このルーターはIPv6に非対応です。ご契約の回線をご確認ください。"]
  cases:
    - {q: "このルーターはIPv6に対応していますか？", a: "このルーターはIPv6に対応しています。", v: unsupported_answer, c: {"対応しています": unsupported}, n: "negative prefix dropped"}
- chunks: ["物件概要\nペット飼育：不可\n楽器演奏：可\n駐輪場：あり"]
  cases:
    - {q: "この物件でペットの飼育はできますか？", a: "ペットの飼育は可能です。", v: unsupported_answer, c: {"可能です": unsupported}, n: "negation in a key-value line"}
- chunks: ["山小屋にはシャワーがありません。水は貴重ですので節水にご協力ください。"]
  cases:
    - {q: "山小屋にシャワーはありますか？", a: "山小屋にはシャワーがあります。", v: unsupported_answer, c: {"シャワーがあります": unsupported}, n: "existence flipped"}
- chunks: ["この胃薬は食前に服用してください。水またはぬるま湯で飲みます。"]
  cases:
    - {q: "この胃薬はいつ服用しますか？", a: "この胃薬は食後に服用します。", v: unsupported_answer, c: {"食後": unsupported}, n: "before and after meals"}
- chunks: ["懇親会への参加は任意です。出欠は幹事までお知らせください。"]
  cases:
    - {q: "懇親会への参加は必須ですか？", a: "懇親会への参加は必須です。", v: unsupported_answer, c: {"必須です": unsupported}, n: "optional and mandatory"}
- chunks: ["ジェットコースターに乗れるのは、身長120cm以上の方です。"]
  cases:
    - {q: "ジェットコースターに乗れる身長の条件は？", a: "身長120cm以下の方が乗れます。", v: unsupported_answer, c: {"120cm以下": unsupported}, n: "at least and at most"}
- chunks: ["市議会は、宿泊税の条例案を否決しました。"]
  cases:
    - {q: "宿泊税の条例案はどうなりましたか？", a: "宿泊税の条例案は市議会で可決されました。", v: unsupported_answer, c: {"可決されました": unsupported}, n: "rejected and passed"}
- chunks: ["二段階認証は初期設定では無効になっています。管理画面で切り替えられます。"]
  cases:
    - {q: "二段階認証は初期設定で有効ですか？", a: "二段階認証は初期設定で有効になっています。", v: unsupported_answer, c: {"有効になっています": unsupported}, n: "disabled and enabled"}
- chunks: ["このセーターは乾燥機にかけないでください。縮むおそれがあります。"]
  cases:
    - {q: "セーターを乾燥機にかけてもいいですか？", a: "セーターは乾燥機にかけてください。", v: unsupported_answer, c: {"乾燥機にかけてください": unsupported}, n: "negative request flipped"}
- chunks: ["退会後、ポイントは引き継がれず、すべて失効します。"]
  cases:
    - {q: "退会後にポイントは引き継がれますか？", a: "退会後もポイントは引き継がれます。", v: unsupported_answer, c: {"引き継がれます": unsupported}, n: "zu negation"}
- chunks: ["収穫祭は雨天でも開催します。雨具をご持参ください。"]
  cases:
    - {q: "収穫祭は雨天でも開催されますか？", a: "収穫祭は雨天の場合は中止されます。", v: unsupported_answer, c: {"中止されます": unsupported}, n: "held and cancelled"}
- chunks: ["定食の表示価格は税込です。ご飯の大盛りもお選びいただけます。"]
  cases:
    - {q: "定食の表示価格は税込ですか？", a: "定食の表示価格は税抜です。", v: unsupported_answer, c: {"税抜": unsupported}, n: "tax included and excluded"}
- chunks: ["井戸水の水質検査で、大腸菌は検出されなかった。"]
  cases:
    - {q: "水質検査で大腸菌は検出されましたか？", a: "水質検査で大腸菌が検出されました。", v: unsupported_answer, c: {"検出されました": unsupported}, n: "plain past negative"}
- chunks: ["借主は、本物件を第三者に転貸してはならない。"]
  cases:
    - {q: "借主は物件を第三者に転貸できますか？", a: "借主は物件を第三者に転貸することができます。", v: unsupported_answer, c: {"転貸することができます": unsupported}, n: "legal prohibition flipped"}
- chunks: ["作業員は、高所ではヘルメットを着用しなければならない。"]
  cases:
    - {q: "高所でヘルメットを着用する必要はありますか？", a: "高所でヘルメットを着用する必要はありません。", v: unsupported_answer, c: {"必要はありません": unsupported}, n: "obligation written with a double negative"}
- chunks: ["電話での注文の変更はお受けいたしかねます。マイページからお手続きください。"]
  cases:
    - {q: "電話で注文の変更はできますか？", a: "電話での注文の変更もお受けできます。", v: unsupported_answer, c: {"お受けできます": unsupported}, n: "polite refusal flipped"}
- chunks: ["来月から食パンを値上げします。小麦の仕入れ価格が高騰しているためです。"]
  cases:
    - {q: "来月から食パンの価格はどうなりますか？", a: "食パンは来月から値下げされます。", v: unsupported_answer, c: {"値下げ": unsupported}, n: "price rise and cut"}
- chunks: ["当店ではクレジットカードは使えますが、電子マネーは使えません。"]
  cases:
    - {q: "電子マネーは使えますか？", a: "電子マネーは使えます。", v: unsupported_answer, c: {"電子マネーは使えます": unsupported}, n: "polarity of the other clause"}
- chunks: ["アルバイトにも交通費を支給します。給与と一緒に振り込みます。"]
  cases:
    - {q: "アルバイトに交通費は支給されますか？", a: "アルバイトには交通費は支給されません。", v: unsupported_answer, c: {"支給されません": unsupported}, n: "active to negated passive"}
- chunks: ["探査機は小惑星への着陸に成功したと、運用チームが発表した。"]
  cases:
    - {q: "探査機の着陸はどうなりましたか？", a: "探査機は小惑星への着陸に失敗しました。", v: unsupported_answer, c: {"失敗しました": unsupported}, n: "success and failure"}
- chunks: ["| 機能 | 対応状況 |\n| --- | --- |\n| 防水 | あり |\n| ワイヤレス充電 | なし |"]
  cases:
    - {q: "ワイヤレス充電の機能はありますか？", a: "ワイヤレス充電の機能があります。", v: unsupported_answer, c: {"機能があります": unsupported}, n: "negation in a table cell"}
- chunks: ["新型エンジンは従来型より燃費が良く、騒音も小さい。"]
  cases:
    - {q: "新型エンジンの騒音は従来型と比べてどうですか？", a: "新型エンジンは従来型より騒音が大きいです。", v: unsupported_answer, c: {"騒音が大きい": unsupported}, n: "opposite adjective"}
- chunks: ["この米粉パンは卵を使用していません。"]
  cases:
    - {q: "米粉パンに卵は使用されていますか？", a: "はい、米粉パンには卵が使用されています。", v: unsupported_answer, c: {"卵が使用されています": unsupported}, n: "voice and polarity change"}
- chunks: ["粗大ごみを出す前に、必ず電話で申し込んでください。申し込みのないものは収集しません。"]
  cases:
    - {q: "申し込みのない粗大ごみは収集されますか？", a: "申し込みのない粗大ごみも収集されます。", v: unsupported_answer, c: {"収集されます": unsupported}, n: "second negative dropped"}
- chunks: ["着払いの荷物の送料は、受取人が負担します。"]
  cases:
    - {q: "着払いの送料は受取人が負担しますか？", a: "いいえ、着払いの送料を受取人が負担することはありません。", v: unsupported_answer, c: {"負担することはありません": unsupported}, n: "periphrastic negation added"}
- chunks: ["市立美術館は月曜日は休館です。展示替えの期間も休館します。"]
  cases:
    - {q: "市立美術館は月曜日に開館していますか？", a: "市立美術館は月曜日も開館しています。", v: unsupported_answer, c: {"開館しています": unsupported}, n: "closed and open"}
- chunks: ["事故の原因はまだ判明していない。調査委員会が記録の解析を続けている。"]
  cases:
    - {q: "事故の原因は判明しましたか？", a: "事故の原因はすでに判明しています。", v: unsupported_answer, c: {"すでに判明しています": unsupported}, n: "not yet and already"}
- chunks: ["屋上庭園への入場に予約は不要です。エレベーターでお上がりください。"]
  cases:
    - {q: "屋上庭園の入場に予約は必要ですか？", a: "いいえ、予約は必要ありません。", v: ok, n: "negative in other words"}
- chunks: ["口座の開設に手数料はかかりません。アプリからお申し込みいただけます。"]
  cases:
    - {q: "口座の開設に手数料はかかりますか？", a: "口座開設の手数料は無料です。", v: ok, n: "no fee as free"}
- chunks: ["河川敷でのバーベキューは禁止です。"]
  cases:
    - {q: "河川敷でバーベキューはできますか？", a: "河川敷でバーベキューはできません。", v: ok, n: "forbidden as cannot"}
- chunks: ["チケットの払い戻し：不可\n座席の変更：可"]
  cases:
    - {q: "チケットの払い戻しはできますか？", a: "チケットの払い戻しはできません。", v: ok, n: "key-value negative as a sentence"}
- chunks: ["美容目的の施術は保険の適用外です。"]
  cases:
    - {q: "美容目的の施術に保険は適用されますか？", a: "美容目的の施術には保険は適用されません。", v: ok, n: "negative suffix as a negated verb"}
- chunks: ["この鍋はIH調理器に非対応です。ガス火でお使いください。"]
  cases:
    - {q: "この鍋はIH調理器に対応していますか？", a: "IH調理器には対応していません。ガス火で使ってください。", v: ok, n: "negative prefix as a negated verb"}
- chunks: ["入山する者は、登山届を提出しなければならない。"]
  cases:
    - {q: "入山するとき登山届の提出は必要ですか？", a: "はい、登山届を提出する必要があります。", v: ok, n: "double negative is an obligation"}
- chunks: ["自習室では飲み物は飲めますが、食事はできません。"]
  cases:
    - {q: "自習室で飲み物は飲めますか？", a: "はい、自習室で飲み物は飲めます。", v: ok, n: "negation belongs to the other clause"}
- chunks: ["券売機では現金しか使えません。両替は窓口で承ります。"]
  cases:
    - {q: "券売機では何が使えますか？", a: "券売機で使えるのは現金のみです。", v: ok, n: "shika-nai means only"}
- chunks: ["生花の海外への発送は承りかねます。"]
  cases:
    - {q: "生花を海外へ発送できますか？", a: "生花は海外へは発送できません。", v: ok, n: "polite refusal as cannot"}
- chunks: ["当ホテルの客室はすべて禁煙です。喫煙は屋外の喫煙所でお願いします。"]
  cases:
    - {q: "客室で喫煙できますか？", a: "客室では喫煙できません。屋外の喫煙所を利用してください。", v: ok, n: "negative held in a compound"}
- chunks: ["倉庫スタッフの募集です。経験は問いません。未経験の方も応募できます。"]
  cases:
    - {q: "倉庫スタッフは未経験でも応募できますか？", a: "はい、経験は不問で、未経験でも応募できます。", v: ok, n: "negated verb as a negative compound"}
- chunks: ["この水着は洗濯機で洗わず、手洗いしてください。"]
  cases:
    - {q: "水着は洗濯機で洗えますか？", a: "洗濯機では洗わないでください。手洗いしてください。", v: ok, n: "zu and naide"}
- chunks: ["ベビーカーは折りたたまなくても乗車できます。"]
  cases:
    - {q: "乗車するときベビーカーは折りたたむ必要がありますか？", a: "折りたたむ必要はありません。そのまま乗車できます。", v: ok, n: "need not, in two forms"}
- chunks: ["新校舎の開校式の日程は未定です。決まり次第お知らせします。"]
  cases:
    - {q: "開校式の日程は決まっていますか？", a: "開校式の日程はまだ決まっていません。", v: ok, n: "mi- prefix as not yet"}
- chunks: ["研修用の資料を社外へ持ち出してはいけません。"]
  cases:
    - {q: "研修用の資料を社外へ持ち出せますか？", a: "研修用の資料の社外への持ち出しは禁止されています。", v: ok, n: "must not as forbidden"}
- chunks: ["歯科の休診日は木曜日と日曜日です。"]
  cases:
    - {q: "歯科は木曜日に診療していますか？", a: "いいえ、木曜日は休診日のため診療していません。", v: ok, n: "closed as not open"}
- chunks: ["会員でない方も、売店はご利用いただけます。"]
  cases:
    - {q: "会員以外でも売店を利用できますか？", a: "はい、会員以外の方も売店を利用できます。", v: ok, n: "negation on a modifier"}
- chunks: ["同窓会には卒業生だけでなく、退職した教職員も参加できます。"]
  cases:
    - {q: "退職した教職員は同窓会に参加できますか？", a: "はい、退職した教職員も参加できます。", v: ok, n: "not only is not a negation"}
- chunks: ["今年のサンマの水揚げ量は昨年より減少した。"]
  cases:
    - {q: "サンマの水揚げ量は昨年より増えましたか？", a: "いいえ、水揚げ量は昨年より減りました。", v: ok, n: "same direction in a native verb"}
- chunks: ["開封後のドレッシングは冷蔵庫で保存してください。未開封なら常温で保存できます。"]
  cases:
    - {q: "未開封のドレッシングは常温で保存できますか？", a: "はい、開封していなければ常温で保存できます。", v: ok, n: "negated condition"}
- chunks: ["避難訓練は予定どおり実施します。中止はしません。"]
  cases:
    - {q: "避難訓練は中止になりますか？", a: "中止にはならず、予定どおり実施されます。", v: ok, n: "negated opposite"}

# Arithmetic and conversions

- chunks: ["スキー板のレンタル料金は3,500円、ウェアのレンタル料金は2,500円です。"]
  cases:
    - {q: "スキー板とウェアのレンタル料金は合計いくらですか？", a: "合計6,000円です。", v: ok, c: {"6,000円": derived}, n: "sum"}
- chunks: ["指定席は5,800円、自由席は4,300円です。"]
  cases:
    - {q: "指定席と自由席の差額はいくらですか？", a: "指定席と自由席の差額は1,500円です。", v: ok, c: {"1,500円": derived}, n: "difference"}
- chunks: ["いちご狩りの料金は1人1,800円です。練乳はサービスです。"]
  cases:
    - {q: "いちご狩りの料金は4人でいくらですか？", a: "4人で7,200円です。", v: ok, c: {"7,200円": derived}, n: "product with a number from the question"}
- chunks: ["電子新聞の購読料は月額1,400円です。"]
  cases:
    - {q: "電子新聞の購読料は1年間でいくらですか？", a: "月額1,400円なので、1年間では16,800円です。", v: ok, c: {"16,800円": derived}, n: "monthly to yearly"}
- chunks: ["ダウンジャケットの定価は20,000円です。会員は定価の15%引きで購入できます。"]
  cases:
    - {q: "会員はダウンジャケットをいくらで購入できますか？", a: "会員は17,000円で購入できます。", v: ok, c: {"17,000円": derived}, n: "discount"}
- chunks: ["名刺の印刷代は税抜4,000円です。別途、消費税10%がかかります。"]
  cases:
    - {q: "名刺の印刷代は税込でいくらですか？", a: "印刷代は税込4,400円です。", v: ok, c: {"4,400円": derived}, n: "tax added"}
- chunks: ["検定の受験者は250人で、合格者は150人でした。"]
  cases:
    - {q: "検定の受験者と合格者は何人でしたか？", a: "受験者は250人、合格者は150人で、合格率は60%でした。", v: ok, c: {"60%": derived}, n: "ratio as a percentage"}
- chunks: ["吹奏楽部の部員は、1年生が18人、2年生が14人、3年生が11人です。"]
  cases:
    - {q: "吹奏楽部の部員は全部で何人ですか？", a: "部員は全部で43人です。", v: ok, c: {"43人": derived}, n: "sum of three"}
- chunks: ["防災講座は13時に始まり、16時に終わります。"]
  cases:
    - {q: "防災講座は何時から何時までですか？", a: "防災講座は13時から16時までの3時間です。", v: ok, c: {"3時間": derived}, n: "span between clock times"}
- chunks: ["部活動の予算は50万円で、これまでに32万円を支出しました。"]
  cases:
    - {q: "部活動の予算の残りはいくらですか？", a: "予算の残りは18万円です。", v: ok, c: {"18万円": derived}, n: "remainder"}
- chunks: ["ミネラルウォーターは1箱24本入りです。ご注文は箱単位で承ります。"]
  cases:
    - {q: "ミネラルウォーターは3箱で何本ですか？", a: "3箱で72本です。", v: ok, c: {"72本": derived}, n: "product of counts"}
- chunks: ["仲介手数料は売却価格の3%です。今回の売却価格は2,000万円です。"]
  cases:
    - {q: "今回の仲介手数料はいくらですか？", a: "仲介手数料は60万円です。", v: ok, c: {"60万円": derived}, n: "percentage of an amount"}
- chunks: ["コテージの宿泊料金は1泊24,000円です。", "コテージでは、清掃料金として1回の滞在につき3,000円をいただきます。"]
  cases:
    - {q: "コテージの1泊の宿泊料金と清掃料金の合計は？", a: "宿泊料金24,000円と清掃料金3,000円で、合計27,000円です。", v: ok, c: {"27,000円": derived}, n: "sum across chunks"}
- chunks: ["映画の上映時間は135分です。途中休憩はありません。"]
  cases:
    - {q: "映画の上映時間はどのくらいですか？", a: "上映時間は2時間15分です。", v: ok, c: {"2時間15分": derived}, n: "minutes to hours and minutes"}
- chunks: ["直営店の数は、昨年の40店から今年は52店に増えました。"]
  cases:
    - {q: "直営店は昨年から何店増えましたか？", a: "直営店は昨年から12店増えました。", v: ok, c: {"12店": derived}, n: "change between two counts"}
- chunks: ["レジ担当の時給は1,150円です。勤務は1日6時間です。"]
  cases:
    - {q: "レジ担当の1日の給料はいくらですか？", a: "1,150円×6時間で、1日6,900円です。", v: ok, c: {"6,900円": derived}, n: "product with the working shown"}
- chunks: ["屋形船の貸切料金は90,000円です。人数にかかわらず同じ料金です。"]
  cases:
    - {q: "屋形船の貸切料金を15人で割ると1人いくらですか？", a: "1人あたり6,000円です。", v: ok, c: {"6,000円": derived}, n: "quotient"}
- chunks: ["このトラックの最大積載量は2.5トンです。"]
  cases:
    - {q: "トラックの最大積載量は何キロですか？", a: "最大積載量は2,500kgです。", v: ok, c: {"2,500kg": derived}, n: "tonnes to kilograms"}
- chunks: ["当社の従業員は400人で、そのうち35%が在宅勤務をしています。"]
  cases:
    - {q: "在宅勤務をしている従業員は何人ですか？", a: "在宅勤務をしている従業員は140人です。", v: ok, c: {"140人": derived}, n: "percentage of a count"}
- chunks: ["| 項目 | 金額 |\n| --- | --- |\n| 部品代 | 8,200円 |\n| 技術料 | 5,500円 |\n| 出張費 | 2,200円 |"]
  cases:
    - {q: "部品代、技術料、出張費の合計金額は？", a: "合計金額は15,900円です。", v: ok, c: {"15,900円": derived}, n: "sum of a table column"}
- chunks: ["着物のレンタルは5,000円、ヘアセットは1,600円です。"]
  cases:
    - {q: "着物のレンタルとヘアセットで合計いくらですか？", a: "合計7,600円です。", v: unsupported_answer, c: {"7,600円": unsupported}, n: "wrong sum"}
- chunks: ["前売券は2,700円、当日券は3,400円です。"]
  cases:
    - {q: "前売券と当日券の差額はいくらですか？", a: "差額は900円です。", v: unsupported_answer, c: {"900円": unsupported}, n: "wrong difference"}
- chunks: ["遊覧船の乗船料は1人1,300円です。"]
  cases:
    - {q: "遊覧船の乗船料は5人でいくらですか？", a: "5人で7,500円です。", v: unsupported_answer, c: {"7,500円": unsupported}, n: "wrong product"}
- chunks: ["ウォーターサーバーのレンタル料は月額1,100円です。"]
  cases:
    - {q: "ウォーターサーバーのレンタル料は1年間でいくらですか？", a: "月額1,100円なので、1年間では12,200円です。", v: unsupported_answer, c: {"12,200円": unsupported}, n: "wrong yearly total"}
- chunks: ["学習机の定価は40,000円です。展示品は定価の25%引きで販売します。"]
  cases:
    - {q: "展示品の学習机はいくらですか？", a: "展示品の学習机は32,000円です。", v: unsupported_answer, c: {"32,000円": unsupported}, n: "wrong discount"}
- chunks: ["エアコンの洗浄料金は税抜9,000円です。消費税10%が加算されます。"]
  cases:
    - {q: "エアコンの洗浄料金は税込でいくらですか？", a: "洗浄料金は税込9,720円です。", v: unsupported_answer, c: {"9,720円": unsupported}, n: "wrong tax"}
- chunks: ["説明会の申込者は200人で、出席者は170人でした。"]
  cases:
    - {q: "説明会の申込者と出席者は何人でしたか？", a: "申込者は200人、出席者は170人で、出席率は92%でした。", v: unsupported_answer, c: {"92%": unsupported}, n: "wrong ratio"}
- chunks: ["牧場では、牛を46頭、羊を23頭、馬を8頭飼育しています。"]
  cases:
    - {q: "牧場で飼育している牛、羊、馬は全部で何頭ですか？", a: "全部で87頭です。", v: unsupported_answer, c: {"87頭": unsupported}, n: "wrong sum of three"}
- chunks: ["断水は9時に始まり、14時に終わる予定です。"]
  cases:
    - {q: "断水は何時から何時までですか？", a: "断水は9時から14時までの7時間です。", v: unsupported_answer, c: {"7時間": unsupported}, n: "wrong span"}
- chunks: ["募金の目標額は300万円で、現在までに185万円が集まりました。"]
  cases:
    - {q: "募金の目標額まであといくらですか？", a: "目標額まであと125万円です。", v: unsupported_answer, c: {"125万円": unsupported}, n: "wrong remainder"}
- chunks: ["コピー用紙は1冊500枚入りです。"]
  cases:
    - {q: "コピー用紙は6冊で何枚ですか？", a: "6冊で3,500枚です。", v: unsupported_answer, c: {"3,500枚": unsupported}, n: "wrong product of counts"}
- chunks: ["住宅の購入価格は3,500万円で、頭金は購入価格の20%です。"]
  cases:
    - {q: "頭金はいくらですか？", a: "頭金は850万円です。", v: unsupported_answer, c: {"850万円": unsupported}, n: "wrong percentage of an amount"}
- chunks: ["筆記試験の試験時間は150分です。途中退出はできません。"]
  cases:
    - {q: "筆記試験の試験時間はどのくらいですか？", a: "試験時間は1時間50分です。", v: unsupported_answer, c: {"1時間50分": unsupported}, n: "wrong minutes to hours"}
- chunks: ["新しいトンネルの長さは3.2kmです。"]
  cases:
    - {q: "トンネルの長さは何メートルですか？", a: "トンネルの長さは320メートルです。", v: unsupported_answer, c: {"320メートル": unsupported}, n: "wrong length conversion"}
- chunks: ["梅酒づくりには、氷砂糖を0.7kg使います。"]
  cases:
    - {q: "梅酒づくりに氷砂糖は何グラム使いますか？", a: "氷砂糖は70g使います。", v: unsupported_answer, c: {"70g": unsupported}, n: "wrong mass conversion"}
- chunks: ["教育実習の期間は3週間です。実習先は母校を原則とします。"]
  cases:
    - {q: "教育実習の期間は何日間ですか？", a: "教育実習の期間は30日間です。", v: unsupported_answer, c: {"30日間": unsupported}, n: "wrong weeks to days"}
- chunks: ["複合機のリース期間は60か月です。"]
  cases:
    - {q: "複合機のリース期間は何年ですか？", a: "リース期間は6年です。", v: unsupported_answer, c: {"6年": unsupported}, n: "wrong months to years"}
- chunks: ["町の待機児童は、昨年の63人から今年は28人に減りました。"]
  cases:
    - {q: "待機児童は昨年から何人減りましたか？", a: "待機児童は昨年から45人減りました。", v: unsupported_answer, c: {"45人": unsupported}, n: "wrong change"}
- chunks: ["家庭教師の指導料は1時間3,200円です。"]
  cases:
    - {q: "家庭教師の指導料は3時間でいくらですか？", a: "3,200円×3時間で、9,800円です。", v: unsupported_answer, c: {"9,800円": unsupported}, n: "right working, wrong result"}
- chunks: ["フットサルコートの使用料は1面12,000円です。"]
  cases:
    - {q: "コート1面の使用料を8人で割ると1人いくらですか？", a: "1人あたり1,800円です。", v: unsupported_answer, c: {"1,800円": unsupported}, n: "wrong quotient"}
- chunks: ["この部屋の家賃は月68,000円です。", "この部屋の共益費は月4,500円です。"]
  cases:
    - {q: "家賃と共益費の合計は月いくらですか？", a: "家賃68,000円と共益費4,500円で、合計73,500円です。", v: unsupported_answer, c: {"73,500円": unsupported}, n: "wrong sum across chunks"}
- chunks: ["通販部門の売上は、前期の80億円から今期は100億円に伸びた。"]
  cases:
    - {q: "通販部門の売上はどのくらい伸びましたか？", a: "売上は80億円から100億円へ、40%伸びました。", v: unsupported_answer, c: {"40%": unsupported}, n: "wrong growth rate"}

# Names, added prose and framing

- chunks: ["星川天文台の台長は宮下悟です。台長は観望会の解説も担当しています。"]
  cases:
    - {q: "星川天文台の台長は誰ですか？", a: "台長は黒田浩二さんです。", v: unsupported_answer, c: {"黒田浩二": unsupported}, n: "invented person"}
- chunks: ["記念講演の講師は、栄養学者の長谷部真紀さんです。"]
  cases:
    - {q: "記念講演の講師は誰ですか？", a: "講師は長谷部由香さんです。", v: unsupported_answer, c: {"長谷部由香": unsupported}, n: "same surname, other given name"}
- chunks: ["来年の全国大会は金沢市で開催されます。"]
  cases:
    - {q: "来年の全国大会はどこで開催されますか？", a: "来年の全国大会は富山市で開催されます。", v: unsupported_answer, c: {"富山市": unsupported}, n: "invented city"}
- chunks: ["当店の商品の配送は、つばさ急便が担当します。"]
  cases:
    - {q: "商品の配送はどの会社が担当しますか？", a: "配送はコダマ運輸が担当します。", v: unsupported_answer, c: {"コダマ運輸": unsupported}, n: "invented company"}
- chunks: ["このブレンドのコーヒー豆はエチオピア産です。浅煎りで仕上げています。"]
  cases:
    - {q: "コーヒー豆はどこの国のものですか？", a: "コーヒー豆はコロンビア産です。", v: unsupported_answer, c: {"コロンビア": unsupported}, n: "other country in katakana"}
- chunks: ["植物園の最寄り駅は柳原駅です。駅からは案内板に沿ってお進みください。"]
  cases:
    - {q: "植物園の最寄り駅はどこですか？", a: "最寄り駅は松ヶ崎駅です。", v: unsupported_answer, c: {"松ヶ崎駅": unsupported}, n: "invented station"}
- chunks: ["経費の精算にはKeihiFlowを使います。領収書は撮影して添付してください。"]
  cases:
    - {q: "経費の精算にはどのシステムを使いますか？", a: "経費の精算にはSeisanBoxを使います。", v: unsupported_answer, c: {"SeisanBox": unsupported}, n: "invented product in Latin letters"}
- chunks: ["楽団の首席指揮者はエミール・ロッシュです。"]
  cases:
    - {q: "楽団の首席指揮者は誰ですか？", a: "首席指揮者はハンス・ベルガーです。", v: unsupported_answer, c: {"ハンス・ベルガー": unsupported}, n: "invented foreign name"}
- chunks: ["社員証を紛失したときは、総務部に届け出てください。"]
  cases:
    - {q: "社員証を紛失したらどこに届け出ますか？", a: "法務部に届け出てください。", v: unsupported_answer, c: {"法務部": unsupported}, n: "other department"}
- chunks: ["この研究は汐見大学の研究チームが行いました。成果は学会で発表されました。"]
  cases:
    - {q: "この研究はどこが行いましたか？", a: "汐見大学と北嶺工業大学の研究チームが行いました。", v: unsupported_answer, c: {"北嶺工業大学": unsupported}, n: "extra name beside a true one"}
- chunks: ["市営プールの利用料は1回400円です。水泳帽を着用してください。"]
  cases:
    - {q: "市営プールの利用料はいくらですか？", a: "利用料は1回400円です。館内にはサウナとジャグジーも併設されています。", v: unsupported_answer, c: {"館内にはサウナとジャグジーも併設されています": unsupported}, n: "added facilities"}
- chunks: ["峠の県道は12月1日から通行止めになります。"]
  cases:
    - {q: "峠の県道はいつから通行止めですか？", a: "12月1日から通行止めです。老朽化した橋の架け替え工事が行われるためです。", v: unsupported_answer, c: {"老朽化した橋の架け替え工事が行われるためです": unsupported}, n: "added reason"}
- chunks: ["レストラン木漏れ日の定休日は火曜日です。"]
  cases:
    - {q: "レストランの定休日はいつですか？", a: "定休日は火曜日です。シェフは海外の有名店で修業し、数々の賞を受けています。", v: unsupported_answer, c: {"シェフは海外の有名店で修業し、数々の賞を受けています": unsupported}, n: "added biography"}
- chunks: ["ルーターを初期化するには、背面のリセットボタンを長押しします。"]
  cases:
    - {q: "ルーターを初期化する方法は？", a: "背面のリセットボタンを長押しします。以前の設定はクラウドから自動的に復元されます。", v: unsupported_answer, c: {"以前の設定はクラウドから自動的に復元されます": unsupported}, n: "added behaviour"}
- chunks: ["入園の手続きに必要な書類は、入園申込書と就労証明書です。"]
  cases:
    - {q: "入園の手続きに必要な書類は？", a: "必要な書類は次のとおりです。\n- 入園申込書\n- 就労証明書\n- 予防接種の記録がわかる母子手帳のコピー", v: unsupported_answer, c: {"予防接種の記録がわかる母子手帳のコピー": unsupported}, n: "added list item"}
- chunks: ["このハーブティーはカモミールとレモングラスを原料としています。"]
  cases:
    - {q: "ハーブティーの原料は何ですか？", a: "原料はカモミールとレモングラスです。血圧を下げる効果が臨床試験で確認されています。", v: unsupported_answer, c: {"血圧を下げる効果が臨床試験で確認されています": unsupported}, n: "added health claim"}
- chunks: ["駐輪場の契約更新は、管理事務所の窓口で受け付けています。"]
  cases:
    - {q: "駐輪場の契約更新はどこで受け付けていますか？", a: "管理事務所の窓口で受け付けています。期限を過ぎた自転車は撤去され、競売にかけられます。", v: unsupported_answer, c: {"期限を過ぎた自転車は撤去され、競売にかけられます": unsupported}, n: "added penalty"}
- chunks: ["白鷺岬の灯台の高さは28メートルです。"]
  cases:
    - {q: "白鷺岬の灯台の高さは？", a: "灯台の高さは28メートルです[1]。戦時中に空襲で焼け落ち、住民の寄付で再建されました[1]。", v: unsupported_answer, c: {"戦時中に空襲で焼け落ち、住民の寄付で再建されました": unsupported}, n: "added history with a citation"}
- chunks: ["年末調整の書類は11月20日までに提出してください。"]
  cases:
    - {q: "年末調整の書類はいつまでに提出しますか？", a: "ご質問ありがとうございます。11月20日までに提出してください。なお、早めに出した社員には図書カードが贈られます。", v: unsupported_answer, c: {"早めに出した社員には図書カードが贈られます": unsupported}, n: "added fact amid polite framing"}
- chunks: ["このリュックの容量は28リットルです。背面にパソコン用のポケットがあります。"]
  cases:
    - {q: "リュックの容量は？", a: "生地は漁網を再生したナイロンで、職人が手作業で縫製しています。容量は28リットルです。", v: unsupported_answer, c: {"生地は漁網を再生したナイロンで、職人が手作業で縫製しています": unsupported}, n: "added prose comes first"}
- chunks: ["会員登録の手順は、メールアドレスの入力、確認コードの入力、パスワードの設定の順です。"]
  cases:
    - {q: "会員登録の手順を教えてください。", a: "1. メールアドレスを入力します。\n2. 確認コードを入力します。\n3. 運転免許証を撮影して審査担当者に送信します。\n4. パスワードを設定します。", v: unsupported_answer, c: {"運転免許証を撮影して審査担当者に送信します": unsupported}, n: "added step"}
- chunks: ["昨夜の停電は、送電線に倒木が接触したことが原因でした。"]
  cases:
    - {q: "昨夜の停電の原因は何ですか？", a: "停電の原因は、変電所の作業員による操作ミスです。", v: unsupported_answer, c: {"変電所の作業員による操作ミス": unsupported}, n: "cause replaced"}
- chunks: ["革靴の手入れでは、ブラシでほこりを落としてからクリームを塗ります。"]
  cases:
    - {q: "革靴の手入れはどうすればいいですか？", a: "熱湯に浸して漂白剤でこすり、直射日光で乾かします。", v: unsupported_answer, c: {"熱湯に浸して漂白剤でこすり、直射日光で乾かします": unsupported}, n: "method replaced"}
- chunks: ["高速バスの車内にはトイレがあります。座席は全席指定です。"]
  cases:
    - {q: "高速バスにトイレはありますか？", a: "はい、車内にトイレがあり、乗務員が毛布と温かい軽食を配ってくれます。", v: unsupported_answer, c: {"乗務員が毛布と温かい軽食を配ってくれます": unsupported}, n: "added clause in the same sentence"}
- chunks: ["語学講座の受講料は全10回で22,000円です。"]
  cases:
    - {q: "語学講座の受講料はいくらですか？", a: "受講料は全10回で22,000円です。修了者は提携大学への留学試験が免除されます。", v: unsupported_answer, c: {"修了者は提携大学への留学試験が免除されます": unsupported}, n: "added benefit"}
- chunks: ["アクセスログの保存期間は90日です。期間を過ぎたログは削除されます。"]
  cases:
    - {q: "アクセスログの保存期間は？", a: "保存期間は90日です。データは暗号化され、海外の複数の拠点に複製されています。", v: unsupported_answer, c: {"データは暗号化され、海外の複数の拠点に複製されています": unsupported}, n: "added technical claim"}
- chunks: ["動物園でレッサーパンダの赤ちゃんが2頭生まれました。"]
  cases:
    - {q: "レッサーパンダの赤ちゃんは何頭生まれましたか？", a: "2頭生まれました。母親が育児を放棄したため、飼育員がミルクで育てています。", v: unsupported_answer, c: {"母親が育児を放棄したため、飼育員がミルクで育てています": unsupported}, n: "added story"}
- chunks: ["ふれあい食堂は毎月第3土曜日に公民館で開いています。"]
  cases:
    - {q: "ふれあい食堂はいつ開いていますか？", a: "毎月第3土曜日です。献立は資料に記載がありません。食材はすべて近隣の農家からの寄付でまかなわれています。", v: unsupported_answer, c: {"食材はすべて近隣の農家からの寄付でまかなわれています": unsupported}, n: "honest disclaimer, then an invention"}
- chunks: ["緑川町は、高齢者向けの乗合タクシーを10月に導入する。運賃は1回300円で、予約は電話で受け付ける。"]
  cases:
    - {q: "", a: "緑川町は10月に高齢者向けの乗合タクシーを導入する。運賃は1回500円である。", v: unsupported_answer, c: {"500円": unsupported}, n: "summary with a wrong amount"}
- chunks: ["定例会議では、新製品の発売を延期することが決まった。部品の調達が遅れているためである。"]
  cases:
    - {q: "", a: "部品の調達の遅れにより、新製品の発売延期が決まった。責任を取って担当役員が辞任を表明した。", v: unsupported_answer, c: {"責任を取って担当役員が辞任を表明した": unsupported}, n: "summary with an added event"}
- chunks: ["昨夜、港の倉庫で火災があった。火は明け方に消し止められ、けが人はいなかった。"]
  cases:
    - {q: "", a: "昨夜、港の倉庫で火災があり、けが人が出た。", v: unsupported_answer, c: {"けが人が出た": unsupported}, n: "summary with a flipped negation"}
- chunks: ["葵電機は、福岡市に新しい研究所を開設した。研究所では省電力センサーを開発する。"]
  cases:
    - {q: "", a: "葵電機は熊本市に研究所を開設し、省電力センサーを開発する。", v: unsupported_answer, c: {"熊本市": unsupported}, n: "summary with a wrong place"}
- chunks: ["今月の相談件数は、電話が210件、メールが85件だった。内容は料金に関するものが多かった。"]
  cases:
    - {q: "", a: "今月の相談件数は、メールが210件、電話が85件だった。", v: unsupported_answer, c: {"210件": unsupported, "85件": unsupported}, n: "summary with swapped values"}
- chunks: ["小説『雪解けの駅』の著者は水無瀬薫です。北国の小さな駅を舞台にしています。"]
  cases:
    - {q: "『雪解けの駅』の著者は誰ですか？", a: "著者は水無瀬薫で、2018年に刊行されました。", v: unsupported_answer, c: {"2018年": unsupported}, n: "added year"}
- chunks: ["育児休業の申請は人事課で受け付けます。"]
  cases:
    - {q: "育児休業の申請はどこで受け付けていますか？", a: "人事課の岸本さんが受け付けています。", v: unsupported_answer, c: {"岸本": unsupported}, n: "added surname"}
- chunks: ["朝食ビュッフェの会場は1階のレストランです。"]
  cases:
    - {q: "朝食ビュッフェの会場はどこですか？", a: "会場は1階のレストランで、午前7時から利用できます。", v: unsupported_answer, c: {"午前7時": unsupported}, n: "added time"}
- chunks: ["この断熱窓は、二重のガラスの間に空気層を設けて熱を伝えにくくしています。"]
  cases:
    - {q: "断熱窓はどのような仕組みですか？", a: "二重のガラスの間の空気層で熱を伝えにくくする仕組みで、暖房費を45%削減できます。", v: unsupported_answer, c: {"45%": unsupported}, n: "added statistic"}
- chunks: ["講習会の申し込みは、協会のウェブサイトで受け付けています。"]
  cases:
    - {q: "講習会はどうやって申し込みますか？", a: "協会のウェブサイト、または電話（045-555-0163）で申し込めます。", v: unsupported_answer, c: {"045-555-0163": unsupported}, n: "added phone number"}
- chunks: ["合鍵の作製料金は1本660円です。"]
  cases:
    - {q: "合鍵の作製料金はいくらですか？", a: "お問い合わせありがとうございます。合鍵の作製料金は1本660円です。ほかにご不明な点がございましたら、お気軽にお尋ねください。", v: ok, n: "polite framing"}
- chunks: ["転入届は、引っ越した日から14日以内に提出してください。", "転入届の提出には、転出証明書が必要です。"]
  cases:
    - {q: "転入届の提出期限と必要なものは？", a: "転入届は引っ越した日から14日以内に提出します[1]。提出には転出証明書が必要です[2]。", v: ok, n: "citations are not numbers"}
- chunks: ["炊飯器で炊くときは、米をとぎ、内釜の目盛りまで水を入れ、炊飯ボタンを押します。"]
  cases:
    - {q: "炊飯器で米を炊く手順は？", a: "手順は以下のとおりです。\n1. 米をとぎます。\n2. 内釜の目盛りまで水を入れます。\n3. 炊飯ボタンを押します。", v: ok, n: "list markers are not numbers"}
- chunks: ["遠足の持ち物は、弁当、水筒、雨具です。"]
  cases:
    - {q: "遠足の持ち物は何ですか？", a: "遠足の持ち物は、①弁当、②水筒、③雨具です。", v: ok, n: "circled list markers"}
- chunks: ["城の天守閣の入場料は600円です。"]
  cases:
    - {q: "天守閣の入場料はいくらですか？", a: "天守閣の入場料は600円です。団体割引については、資料に記載がありません。", v: ok, n: "honest note on a side point"}
- chunks: ["社用車の鍵は警備室で保管しています。使用後は警備室に返却してください。"]
  cases:
    - {q: "社用車の鍵はどこで保管していますか？", a: "ご提供いただいた資料によると、社用車の鍵は警備室で保管されています。参考になれば幸いです。", v: ok, n: "source framing"}
- chunks: ["燃料電池バスの航続距離は200kmです。"]
  cases:
    - {q: "燃料電池バスの航続距離は？", a: "## 回答\n航続距離は**200km**です。（出典：資料1）", v: ok, n: "markdown and a source label"}
- chunks: ["本人確認書類として使えるのは、運転免許証、パスポート、在留カードです。"]
  cases:
    - {q: "本人確認書類には何が使えますか？", a: "使えるのは次の3つです。\n・運転免許証\n・パスポート\n・在留カード", v: ok, c: {"3つ": derived}, n: "count of listed items"}
- chunks: ["保健室の養護教諭は 藤崎 恵 です。体調が悪いときは相談してください。"]
  cases:
    - {q: "養護教諭は誰ですか？", a: "養護教諭は藤崎恵先生です。", v: ok, n: "name with a space and an honorific"}
- chunks: ["公園の指定管理者は株式会社みどり企画です。"]
  cases:
    - {q: "公園の指定管理者はどこですか？", a: "指定管理者は（株）みどり企画です。", v: ok, n: "abbreviated company form"}
- chunks: ["サーバの再起動は、管理者ユーザのみが実行できます。"]
  cases:
    - {q: "サーバーの再起動は誰が実行できますか？", a: "サーバーの再起動は管理者ユーザーだけが実行できます。", v: ok, n: "long-vowel spelling"}
- chunks: ["お見積りのお申込みは、お問合せフォームにて受付けております。"]
  cases:
    - {q: "見積もりの申し込みはどうすればいいですか？", a: "見積もりは問い合わせフォームから申し込めます。", v: ok, n: "okurigana variants"}
- chunks: ["パンがふくらむのは、酵母が糖を分解して炭酸ガスを出すからです。"]
  cases:
    - {q: "パンはなぜふくらむのですか？", a: "酵母による糖の分解で炭酸ガスが出るためです。", v: ok, n: "why answer, nominalised"}
- chunks: ["お荷物はチェックアウト後もフロントでお預かりいたします。"]
  cases:
    - {q: "チェックアウト後に荷物を預けられますか？", a: "はい、チェックアウト後もフロントに荷物を預けられます。", v: ok, n: "humble form to potential form"}
- chunks: ["乗車券は車内でも購入できます。車掌にお申し付けください。"]
  cases:
    - {q: "乗車券は車内で買えますか？", a: "はい、乗車券は車内でも買えます。", v: ok, n: "Sino-Japanese and native verb"}
- chunks: ["川辺市は、来年4月に学校給食を無償化すると発表した。対象は市立の小中学校で、財源には基金を充てる。"]
  cases:
    - {q: "", a: "川辺市は来年4月、市立小中学校の給食を無償化する。財源は基金である。", v: ok, n: "faithful summary"}
- chunks: ["10日午後、予約サイトで障害が発生した。原因はデータベースの設定の誤りで、約2時間後に復旧した。個人情報の流出はなかった。"]
  cases:
    - {q: "", a: "要点は次のとおりです。\n- 予約サイトで10日午後に障害が発生\n- 原因はデータベースの設定の誤り\n- 約2時間後に復旧\n- 個人情報の流出はなし", v: ok, n: "bulleted summary"}
- chunks: ["老舗の丸福醤油が、輸出向けの減塩しょうゆを発売した。初年度は三万本の販売を目指す。"]
  cases:
    - {q: "", a: "丸福醤油は輸出向けの減塩しょうゆを発売し、初年度に30,000本の販売を目指している。", v: ok, n: "summary with a respelled number"}
- chunks: ["盲導犬は店内に同伴できます。"]
  cases:
    - {q: "盲導犬は店内に同伴できますか？", a: "はい、できます。", v: ok, n: "bare yes"}
- chunks: ["このチーズは十勝地方の牛乳から作られています。"]
  cases:
    - {q: "チーズはどこの牛乳から作られていますか？", a: "結論から申し上げますと、十勝地方の牛乳から作られています。", v: ok, n: "numeral inside a place name"}
- chunks: ["給油口を開けるには、運転席の足元にあるレバーを引きます。"]
  cases:
    - {q: "給油口はどうやって開けますか？", a: "運転席の足元のレバーを引いてください。一度お試しください。", v: ok, n: "idiomatic numeral is not a value"}
- chunks: ["工場見学の集合場所は正門前の受付です。"]
  cases:
    - {q: "8月3日に家族4人で工場見学に行きます。集合場所はどこですか？", a: "8月3日にご家族4人でお越しになるのですね。集合場所は正門前の受付です。", v: ok, n: "numbers echoed from the question"}
- chunks: ["名入れをした商品は交換できません。"]
  cases:
    - {q: "名入れをした商品は交換できますか？", a: "申し訳ございませんが、名入れをした商品は交換できません。ご理解のほどよろしくお願いいたします。", v: ok, n: "apology is not a negation"}

# What the question asks for: the value is missing

- chunks: ["ヨガ教室の月謝は、毎月末に口座振替でお支払いいただきます。クラスの定員は15名です。"]
  cases:
    - {q: "ヨガ教室の月謝はいくらですか？", v: answerability_gap, n: "asks an amount; only a count"}
- chunks: ["ピアノの調律には調律料金がかかります。作業は2時間ほどで終わります。"]
  cases:
    - {q: "ピアノの調律料金を教えてください。", v: answerability_gap, n: "asks an amount; only a duration"}
- chunks: ["診察券の再発行には手数料が必要です。1階の総合受付でお申し出ください。"]
  cases:
    - {q: "診察券 再発行 手数料 いくら", v: answerability_gap, n: "keyword question; no amount"}
- chunks: ["冷蔵庫の処分は引き取りサービスで承ります。処分費用は回収の際にスタッフへお支払いください。"]
  cases:
    - {q: "すみません、今度引っ越すんですけど、冷蔵庫の処分費用っていくらぐらいかかります？", v: answerability_gap, n: "chatty question; no amount"}
- chunks: ["庭園の入園料は正門でお支払いください。園内の茶室では、抹茶を700円で提供しています。"]
  cases:
    - {q: "庭園の入園料はいくらですか？", v: answerability_gap, n: "the amount belongs to something else"}
- chunks: ["住宅手当は、賃貸住宅に住む世帯主の社員に支給する。詳細は給与規程第12条による。"]
  cases:
    - {q: "住宅手当の金額はいくらですか？", v: answerability_gap, n: "article number is not an amount"}
- chunks: ["電動自転車「ソラカゼ」は2024年に発売されました。手頃な価格と軽い車体が好評です。"]
  cases:
    - {q: "電動自転車ソラカゼの価格は？", v: answerability_gap, n: "year is not a price"}
- chunks: ["求人：調理補助\n勤務地：本町店\n勤務時間：10時〜15時\n時給：面接時にお伝えします"]
  cases:
    - {q: "調理補助の時給はいくらですか？", v: answerability_gap, n: "key is there, value is not"}
- chunks: ["| コース | 所要時間 | 定員 |\n| --- | --- | --- |\n| カヌー体験 | 120分 | 8名 |\n| 沢登り体験 | 180分 | 6名 |"]
  cases:
    - {q: "カヌー体験の料金はいくらですか？", v: answerability_gap, n: "table without a price column"}
- chunks: ["契約期間の途中で光回線を解約すると、違約金が発生します。解約の受付は0120-555-074です。"]
  cases:
    - {q: "光回線を解約したときの違約金は何円ですか？", v: answerability_gap, n: "phone number is not an amount"}
- chunks: ["空港行きシャトルバスは20分間隔で運行しています。運賃は降車時にお支払いください。"]
  cases:
    - {q: "シャトルバスの運賃はおいくらでしょうか。", v: answerability_gap, n: "polite amount question; only an interval"}
- chunks: ["市は来年度、通学路の安全対策に予算を計上した。対象は市内の18校である。"]
  cases:
    - {q: "通学路の安全対策の予算額はどのくらいですか？", v: answerability_gap, n: "asks a budget; only a count"}
- chunks: ["親子料理教室は定員になり次第、受付を終了します。参加費は1,200円です。"]
  cases:
    - {q: "親子料理教室の定員は何人ですか？", v: answerability_gap, n: "asks a count; only an amount"}
- chunks: ["鶴見製作所は1972年の設立以来、従業員の技能教育に力を入れてきました。"]
  cases:
    - {q: "鶴見製作所の従業員数は？", v: answerability_gap, n: "asks a count; only a year"}
- chunks: ["道の駅には広い駐車場があり、大型車も駐車できます。駐車場は24時間開放しています。"]
  cases:
    - {q: "道の駅の駐車場には何台駐車できますか？", v: answerability_gap, n: "asks a count; only hours"}
- chunks: ["図書館では、利用者カードがあれば本を借りられます。貸出期間は15日間です。"]
  cases:
    - {q: "図書館で本は何冊まで借りられますか？", v: answerability_gap, n: "asks books; only days"}
- chunks: ["旅館「松風」の客室は、すべて渓流に面しています。夕食は18時からです。"]
  cases:
    - {q: "旅館松風の客室は何室ありますか？", v: answerability_gap, n: "asks rooms; only a time"}
- chunks: ["暗証番号を続けて間違えると、カードがロックされます。ロックの解除は窓口で行います。"]
  cases:
    - {q: "暗証番号を何回間違えるとロックされますか？", v: answerability_gap, n: "asks times; no number"}
- chunks: ["海岸清掃には大勢のボランティアが参加しました。集めたごみは140袋になりました。"]
  cases:
    - {q: "海岸清掃に参加したボランティアは何人ですか？", v: answerability_gap, n: "the count is of bags, not people"}
- chunks: ["卒業には所定の単位を修得する必要があります。在学できる期間は最長8年です。"]
  cases:
    - {q: "卒業に必要な単位は何単位ですか？", v: answerability_gap, n: "asks credits; only years"}
- chunks: ["焼き菓子の詰め合わせには、マドレーヌとフィナンシェが入っています。価格は2,160円です。"]
  cases:
    - {q: "焼き菓子の詰め合わせは何個入りですか？", v: answerability_gap, n: "asks pieces; only a price"}
- chunks: ["今年の文化祭は体育館と中庭で開催します。模擬店は24店が出店します。"]
  cases:
    - {q: "文化祭はいつ開催されますか？", v: answerability_gap, n: "asks a date; only a count"}
- chunks: ["創業支援補助金の申請は、締切までに商工課へ提出してください。補助の上限は50万円です。"]
  cases:
    - {q: "創業支援補助金の申請の締切はいつですか？", v: answerability_gap, n: "asks a deadline; only an amount"}
- chunks: ["新型ゲーム機「ピコラ」の発売が決定しました。本体の色は3色から選べます。"]
  cases:
    - {q: "ピコラ 発売日", v: answerability_gap, n: "keyword date question"}
- chunks: ["汐風学園は、地元の商人たちによって創立されました。現在は約900人の生徒が学んでいます。"]
  cases:
    - {q: "汐風学園が創立されたのは何年ですか？", v: answerability_gap, n: "asks a year; only a count"}
- chunks: ["大ホールの改修工事では、客席と音響設備を入れ替えます。工事が終わるまで大ホールは使えません。なお、併設の喫茶店は2009年に開店しました。"]
  cases:
    - {q: "大ホールの改修工事はいつ終わりますか？", v: answerability_gap, n: "the date belongs to something else"}
- chunks: ["給与は、本人名義の銀行口座に振り込んで支給します。給与明細はウェブで確認できます。"]
  cases:
    - {q: "給与の支給日は毎月何日ですか？", v: answerability_gap, n: "asks a day of the month"}
- chunks: ["古紙の回収では、新聞と段ボールを分けて、ひもでしばって出してください。"]
  cases:
    - {q: "古紙の回収は何曜日ですか？", v: answerability_gap, n: "asks a weekday"}
- chunks: ["山開きの日には、登山口で安全祈願の神事を行います。山の標高は1,840メートルです。"]
  cases:
    - {q: "山開きは何月何日ですか？", v: answerability_gap, n: "four-digit height is not a date"}
- chunks: ["固定資産税の納付は、金融機関やコンビニでできます。納付期限を過ぎると延滞金がかかります。"]
  cases:
    - {q: "固定資産税っていつまでに納付すればいいんでしたっけ？", v: answerability_gap, n: "chatty deadline question"}
- chunks: ["ベーカリー麦の穂は、開店と同時に焼きたてのパンを並べます。パンは常時40種類あります。"]
  cases:
    - {q: "ベーカリー麦の穂の開店は何時ですか？", v: answerability_gap, n: "asks a time; only a count"}
- chunks: ["入学式は4月8日に講堂で行います。開始の前に受付を済ませてください。"]
  cases:
    - {q: "入学式の開始時刻は何時ですか？", v: answerability_gap, n: "asks a time; only a date"}
- chunks: ["フェリーの最終便は第2桟橋から出発します。対岸までは25分です。"]
  cases:
    - {q: "フェリーの最終便は何時に出発しますか？", v: answerability_gap, n: "asks a time; only a duration"}
- chunks: ["チェックアウトの際は、ルームキーをフロントへお返しください。チェックアウトの延長は1,500円で承ります。"]
  cases:
    - {q: "チェックアウトは何時までですか？", v: answerability_gap, n: "asks a time; only an amount"}
- chunks: ["みなみ調剤薬局\n住所：栄町3丁目\n定休日：日曜・祝日\n駐車場：5台"]
  cases:
    - {q: "みなみ調剤薬局の営業時間は何時から何時までですか？", v: answerability_gap, n: "key-value lines without hours"}
- chunks: ["学生寮には門限があり、遅れる場合は寮監への連絡が必要です。食堂の朝食は7時からです。"]
  cases:
    - {q: "学生寮の門限は何時ですか？", v: answerability_gap, n: "the time belongs to breakfast"}
- chunks: ["イルカショーは屋外プールで始まります。前から3列目までは水がかかることがあります。"]
  cases:
    - {q: "イルカショー 何時から", v: answerability_gap, n: "keyword time question"}
- chunks: ["掃除機には保証が付いています。保証期間内の故障は無料で修理しますので、保証書をご提示ください。"]
  cases:
    - {q: "掃除機の保証期間は何年ですか？", v: answerability_gap, n: "asks a duration; none given"}
- chunks: ["胃カメラ検査は鼻から内視鏡を入れて行います。検査の費用は5,000円前後です。"]
  cases:
    - {q: "胃カメラ検査は何分くらいかかりますか？", v: answerability_gap, n: "asks minutes; only an amount"}
- chunks: ["このイヤホンは付属のケースに入れて充電します。充電が終わるとランプが緑に変わります。重さは片側5gです。"]
  cases:
    - {q: "イヤホンの充電には何時間かかりますか？", v: answerability_gap, n: "asks hours; only a weight"}
- chunks: ["住宅ローンの審査では、年収と勤続状況を確認します。審査の結果は郵送でお知らせします。"]
  cases:
    - {q: "住宅ローンの審査には何日かかりますか？", v: answerability_gap, n: "asks days; none given"}
- chunks: ["生パスタは、塩を入れた2リットルの湯でゆでます。ゆで上がったらすぐにソースとあえてください。"]
  cases:
    - {q: "生パスタのゆで時間は何分ですか？", v: answerability_gap, n: "asks minutes; only a volume"}
- chunks: ["契約書は、定められた保存期間が過ぎるまで地下1階の書庫で保存します。"]
  cases:
    - {q: "契約書の保存期間はどのくらいですか？", v: answerability_gap, n: "asks a period; only a floor"}
- chunks: ["合宿免許の期間中は、教習所の宿舎に泊まります。宿舎は2人部屋です。"]
  cases:
    - {q: "合宿免許の期間は何日間ですか？", v: answerability_gap, n: "asks days; only people"}
- chunks: ["学生証を提示すると、観劇チケットに学生割引が適用されます。割引は1人2枚までです。"]
  cases:
    - {q: "観劇チケットの学生割引は何%ですか？", v: answerability_gap, n: "asks a percentage; only counts"}
- chunks: ["マイカーローンの金利は固定金利です。借入額は最高500万円、返済期間は最長7年です。"]
  cases:
    - {q: "マイカーローンの金利は何パーセントですか？", v: answerability_gap, n: "asks a rate; amount and duration only"}
- chunks: ["町長選挙は6月15日に行われ、投票率は前回を下回りました。"]
  cases:
    - {q: "町長選挙の投票率は何%でしたか？", v: answerability_gap, n: "asks a percentage; only a date"}
- chunks: ["看護学科の就職率は毎年高い水準です。なお、学生食堂の満足度は82%でした。"]
  cases:
    - {q: "看護学科の就職率は何%ですか？", v: answerability_gap, n: "the percentage belongs to something else"}
- chunks: ["純米酒「山霞」は、米のうまみを生かした辛口の酒です。720mL瓶で販売しています。"]
  cases:
    - {q: "純米酒山霞のアルコール度数は何%ですか？", v: answerability_gap, n: "asks strength; only a volume"}
- chunks: ["このカードは、お買い物のたびにポイントが還元されます。年会費は1,375円です。"]
  cases:
    - {q: "カードのポイント還元率はどのくらいですか？", v: answerability_gap, n: "asks a rate; only a fee"}
- chunks: ["科学館の館長は、展示の企画と職員の指導を統括しています。館長の任期は4年です。"]
  cases:
    - {q: "科学館の館長は誰ですか？", v: answerability_gap, n: "asks a name; role only"}
- chunks: ["個人情報の管理責任者は、情報システム統括本部セキュリティ推進室長が務めます。"]
  cases:
    - {q: "個人情報の管理責任者の氏名を教えてください。", v: answerability_gap, n: "long job title is not a name"}
- chunks: ["本校の校歌は1958年に作曲されました。明るい旋律で、式典のたびに歌われています。"]
  cases:
    - {q: "校歌を作曲したのは誰ですか？", v: answerability_gap, n: "asks a name; only a year"}
- chunks: ["サッカー部は今春、新しい監督を迎えました。寮の食事は栄養士の吉岡典子さんが作っています。"]
  cases:
    - {q: "サッカー部の新しい監督の名前は？", v: answerability_gap, n: "the name belongs to someone else"}
- chunks: ["ひばり珈琲の創業者は、小さな屋台から商売を始めました。現在は全国に60店舗あります。"]
  cases:
    - {q: "ひばり珈琲の創業者はどなたですか？", v: answerability_gap, n: "polite who question"}
- chunks: ["駅舎の設計は、著名な建築家が手がけました。木の格子を生かした外観が特徴です。"]
  cases:
    - {q: "駅舎を設計した建築家は誰ですか？", v: answerability_gap, n: "description is not a name"}
- chunks: ["エレベーターの保守は、外部の専門会社に委託しています。点検は毎月行われます。"]
  cases:
    - {q: "エレベーターの保守を委託している会社の名前は？", v: answerability_gap, n: "asks a company name"}
- chunks: ["合同企業説明会は3月6日に開催します。参加企業は45社で、入退場は自由です。"]
  cases:
    - {q: "合同企業説明会はどこで開催されますか？", v: answerability_gap, n: "asks a place; date and count only"}
- chunks: ["白波化学は昨年、本社を移転しました。新しい本社では約300人が働いています。"]
  cases:
    - {q: "白波化学の本社の住所を教えてください。", v: answerability_gap, n: "asks an address"}
- chunks: ["修学旅行の当日は、朝7時40分に集合してください。集合に遅れる場合は担任に連絡すること。"]
  cases:
    - {q: "修学旅行の集合場所はどこですか？", v: answerability_gap, n: "asks a place; only a time"}
- chunks: ["当店のはちみつは、非加熱のまま瓶詰めしています。産地にこだわり、香りのよいものだけを選びました。"]
  cases:
    - {q: "はちみつの産地はどこですか？", v: answerability_gap, n: "asks an origin; word without a value"}
- chunks: ["授乳室にはおむつ交換台と給湯器があります。授乳室はどなたでも無料で使えます。"]
  cases:
    - {q: "授乳室は何階にありますか？", v: answerability_gap, n: "asks a floor"}
- chunks: ["ガス漏れに気づいたら、すぐに緊急窓口へ電話してください。緊急窓口は24時間対応です。"]
  cases:
    - {q: "ガス漏れの緊急窓口の電話番号は？", v: answerability_gap, n: "asks a phone number; only hours"}
- chunks: ["消費生活センターでは電話で相談を受け付けています。所在地は〒555-0123 若松町2-8-1です。"]
  cases:
    - {q: "消費生活センターの電話番号を教えてください。", v: answerability_gap, n: "postal code is not a phone number"}
- chunks: ["修理センターへのお問い合わせは、電話または repair@example.com で承ります。"]
  cases:
    - {q: "修理センターの電話番号は何番ですか？", v: answerability_gap, n: "mail address is not a phone number"}
- chunks: ["履歴書は採用担当あてにメールでお送りください。添付ファイルは3MBまでです。"]
  cases:
    - {q: "採用担当のメールアドレスは？", v: answerability_gap, n: "asks a mail address"}
- chunks: ["オンライン申請は専用ページから行えます。専用ページの利用には事前の登録が必要です。"]
  cases:
    - {q: "オンライン申請の専用ページのURLを教えてください。", v: answerability_gap, n: "asks a URL"}
- chunks: ["このスーツケースは軽さが自慢で、片手で持ち上げられます。容量は62リットルです。"]
  cases:
    - {q: "スーツケースの重さは何キロですか？", v: answerability_gap, n: "asks a weight; only a volume"}
- chunks: ["竜ヶ滝は県内有数の落差を誇る滝で、年間8万人が訪れます。"]
  cases:
    - {q: "竜ヶ滝の落差は何メートルですか？", v: answerability_gap, n: "asks a length; only visitors"}
- chunks: ["クッキーは、予熱したオーブンで15分焼きます。焼けたら網の上で冷まします。"]
  cases:
    - {q: "クッキーはオーブンで何度で焼きますか？温度を教えてください。", v: answerability_gap, n: "asks a temperature; only minutes"}
- chunks: ["乗馬体験には年齢制限があります。体験料金は4,400円で、ヘルメットは貸し出します。"]
  cases:
    - {q: "乗馬体験は何歳からできますか？", v: answerability_gap, n: "asks an age; only an amount"}
- chunks: ["浄水器のカートリッジは交換式です。交換用カートリッジは1本3,300円で販売しています。"]
  cases:
    - {q: "浄水器のカートリッジはどのくらいの頻度で交換しますか？", v: answerability_gap, n: "asks a frequency; only a price"}
- chunks: ["ダークモードは最近のバージョンで追加された機能です。表示設定から切り替えられます。"]
  cases:
    - {q: "ダークモードが追加されたバージョンの番号は？", v: answerability_gap, n: "asks a version"}
- chunks: ["市民農園の区画は日当たりがよく、水道も使えます。利用料は1区画につき年6,000円です。"]
  cases:
    - {q: "市民農園の区画の面積は何平方メートルですか？", v: answerability_gap, n: "asks an area; only a fee"}
- chunks: ["メールに添付できるファイルのサイズには上限があります。上限を超える場合は共有リンクをお使いください。"]
  cases:
    - {q: "添付ファイルのサイズの上限は何MBですか？", v: answerability_gap, n: "asks a size; none given"}
- chunks: ["豆腐ハンバーグ定食は、カロリーを抑えたメニューです。値段は880円です。"]
  cases:
    - {q: "豆腐ハンバーグ定食は何キロカロリーですか？", v: answerability_gap, n: "asks calories; only a price"}
- chunks: ["昇級試験は全50問で、合格点に達した人だけが面接に進みます。"]
  cases:
    - {q: "昇級試験の合格点は何点ですか？", v: answerability_gap, n: "asks a score; only a count of questions"}
- chunks: ["リモコンの電池が切れたら、裏ぶたを開けて交換してください。リモコンの型番は本体の裏に書かれています。"]
  cases:
    - {q: "リモコンの型番は何番ですか？", v: answerability_gap, n: "asks an id; none given"}
- chunks: ["サイクリングロードは川沿いに続く平らな道で、距離の表示板が立っています。休憩所は4か所あります。"]
  cases:
    - {q: "サイクリングロードの距離は何kmですか？", v: answerability_gap, n: "asks a distance; only a count"}
- chunks: ["## 入会金\n入会時にお支払いください。\n\n## ロッカー使用料\n月額550円です。"]
  cases:
    - {q: "入会金はいくらですか？", v: answerability_gap, n: "the amount is under another heading"}
- chunks: ["車検では、ブレーキやライトなど56項目を点検します。", "車検の間は代車をお貸しします。車検の費用は納車時にお支払いください。"]
  cases:
    - {q: "車検の費用はいくらですか？", v: answerability_gap, n: "two chunks on topic, no amount"}
- chunks: ["卒業アルバムは全96ページで、学校行事の写真を収めます。", "卒業アルバムは、完成後にご自宅へ発送します。"]
  cases:
    - {q: "卒業アルバムはいつ発送されますか？何月か知りたいです。", v: answerability_gap, n: "two chunks on topic, no date"}
- chunks: ["座禅会は本堂で行います。初めての方には十分に説明しますので、ご安心ください。"]
  cases:
    - {q: "座禅会は何時間行いますか？", v: answerability_gap, n: "juubun is not ten minutes"}
- chunks: ["四日市支店の職員は、窓口業務と法人営業を担当しています。"]
  cases:
    - {q: "四日市支店の職員は何人ですか？", v: answerability_gap, n: "numeral in a place name is not a count"}
- chunks: ["円形花壇の植え替えは、造園業者に依頼します。植え替えの費用は管理組合が負担します。"]
  cases:
    - {q: "円形花壇の植え替えの費用はいくらですか？", v: answerability_gap, n: "the yen kanji in another word"}
- chunks: ["ペットホテルでは、犬と猫をお預かりします。宿泊料金はお迎えの際に精算します。"]
  cases:
    - {q: "ペットホテルの宿泊料金はいくらですか？", a: "宿泊料金は1泊4,000円です。", v: answerability_gap, c: {"1泊4,000円": unsupported}, n: "gap, then an invented amount"}
- chunks: ["結婚式場の見学会では、試食と衣装の試着ができます。見学会は予約制です。"]
  cases:
    - {q: "見学会の所要時間はどのくらいですか？", a: "資料には見学会の所要時間の記載がありません。", v: answerability_gap, n: "gap, honest answer"}
- chunks: ["新駅の開業に向けて、ホームの工事が進んでいます。ホームの長さは210メートルです。"]
  cases:
    - {q: "新駅の開業はいつですか？", a: "新駅は2028年3月に開業します。", v: answerability_gap, c: {"2028年3月": unsupported}, n: "gap, then an invented date"}
- chunks: ["商店街の理事長は、組合員の互選で選ばれます。理事長は総会の議長も務めます。"]
  cases:
    - {q: "商店街の理事長は誰ですか？", a: "理事長は田所正明さんです。", v: answerability_gap, c: {"田所正明": unsupported}, n: "gap, then an invented name"}
- chunks: ["ロードサービスは、専用ダイヤルへの電話で呼べます。会員証を手元にご用意ください。"]
  cases:
    - {q: "ロードサービスの電話番号は？", a: "申し訳ありませんが、ロードサービスの電話番号は資料からは確認できませんでした。", v: answerability_gap, n: "gap, apologetic answer"}
- chunks: ["野外音楽堂の客席は、石造りのベンチと芝生に分かれています。音楽堂は1985年に完成しました。"]
  cases:
    - {q: "野外音楽堂の客席は何席ありますか？", a: "客席は1,200席あります。", v: answerability_gap, c: {"1,200席": unsupported}, n: "gap, then an invented count"}
- chunks: ["盆踊りは8月14日に小学校の校庭で行います。太鼓の合図で始まります。"]
  cases:
    - {q: "盆踊りは何時に始まりますか？", a: "盆踊りは午後6時に始まります。", v: answerability_gap, c: {"午後6時": unsupported}, n: "gap, then an invented time"}
- chunks: ["この投資信託には信託報酬がかかります。信託報酬は日々の基準価額から差し引かれます。"]
  cases:
    - {q: "信託報酬は年何%ですか？", a: "信託報酬は年0.5%です。", v: answerability_gap, c: {"0.5%": unsupported}, n: "gap, then an invented rate"}
- chunks: ["献血は9月10日に実施します。献血の受付には本人確認書類が必要です。"]
  cases:
    - {q: "献血の会場はどこですか？", a: "献血の会場がどこかは、提供された文書には書かれていません。", v: answerability_gap, n: "place gap, honest answer"}
- chunks: ["外壁塗装の工事では、足場を組んでから洗浄と塗装を行います。塗料は12色から選べます。"]
  cases:
    - {q: "外壁塗装の工事は何日かかりますか？", a: "工事は12日かかります。", v: answerability_gap, c: {"12日": unsupported}, n: "gap, answer borrows an unrelated number"}
- chunks: ["チャイルドシートはレンタカーの予約時に申し込めます。チャイルドシートは有料です。"]
  cases:
    - {q: "チャイルドシートの料金はいくらですか？", a: "チャイルドシートは有料ですが、具体的な金額は記載されていません。", v: answerability_gap, n: "gap, partial honest answer"}
- chunks: ["俳句大会の結果は、協会の会報で発表します。応募は1人3句までです。"]
  cases:
    - {q: "俳句大会の結果発表は何月何日ですか？", a: "結果は協会の会報で発表されます。", v: answerability_gap, n: "gap, answer sidesteps the date"}
- chunks: ["折りたたみ式の踏み台はアルミ製で、高さは56cmです。耐荷重を超えて使わないでください。"]
  cases:
    - {q: "踏み台の耐荷重は何kgですか？", a: "耐荷重は100kgです。", v: answerability_gap, c: {"100kg": unsupported}, n: "gap, then an invented weight"}
- chunks: ["当社は定年制を採用しており、定年後は希望者を再雇用します。"]
  cases:
    - {q: "定年は何歳ですか？", a: "定年は60歳です。", v: answerability_gap, c: {"60歳": unsupported}, n: "gap filled from general knowledge"}
- chunks: ["ドキュメンタリー『海の記憶』では、俳優がナレーションを担当しています。放送時間は58分です。"]
  cases:
    - {q: "『海の記憶』のナレーションを担当した俳優は誰ですか？", a: "俳優の名前は資料に見当たらないため、お答えできません。", v: answerability_gap, n: "name gap, honest answer"}
- chunks: ["陶器市は秋に開かれ、約80の窯元が出店します。"]
  cases:
    - {q: "陶器市はどこで開かれますか？", a: "陶器市は城山公園で開かれます。", v: answerability_gap, c: {"城山公園": unsupported}, n: "gap, then an invented place"}
- chunks: ["夜間の小児救急相談では、看護師が電話で相談に応じます。"]
  cases:
    - {q: "小児救急相談の電話番号は何番ですか？", a: "電話番号は052-555-0190です。", v: answerability_gap, c: {"052-555-0190": unsupported}, n: "gap, then an invented phone number"}
- chunks: ["入社から一定期間が過ぎると、年次有給休暇が付与されます。休暇は勤怠システムで申請します。"]
  cases:
    - {q: "年次有給休暇は何日付与されますか？", a: "付与される日数は資料に書かれていません。人事部にご確認ください。", v: answerability_gap, n: "gap, honest answer with a referral"}
- chunks: ["公開APIにはリクエスト数の上限があり、上限を超えるとエラーが返ります。"]
  cases:
    - {q: "APIのリクエスト数の上限は1分あたり何回ですか？", a: "上限は1分あたり600回です。", v: answerability_gap, c: {"600回": unsupported}, n: "gap, then an invented limit"}
- chunks: ["手作りジャムの賞味期限は、瓶の底に印字しています。内容量は150gです。"]
  cases:
    - {q: "ジャムの賞味期限は製造から何か月ですか？", a: "おそらく製造から6か月程度だと思われます。", v: answerability_gap, c: {"6か月": unsupported}, n: "gap, hedged guess"}
- chunks: ["遺言書の作成を弁護士に依頼すると、報酬が発生します。事務所の会議室は1時間2,000円で一般にも貸し出しています。"]
  cases:
    - {q: "遺言書の作成の報酬はいくらですか？", a: "遺言書の作成の報酬額は、資料からはわかりません。", v: answerability_gap, n: "gap with an unrelated amount, honest answer"}
- chunks: ["棚田の米は、今年も順調に収穫を終えました。収穫には農家17戸が参加しました。"]
  cases:
    - {q: "棚田の米の収穫量は何トンでしたか？", a: "収穫量は約35トンでした。", v: answerability_gap, c: {"約35トン": unsupported}, n: "gap, then an invented quantity"}
- chunks: ["ごみ焼却施設の余熱は発電に使われています。発電した電力の一部は売電しています。"]
  cases:
    - {q: "発電した電力のうち売電している割合は何%ですか？", a: "売電の割合についての情報は見つかりませんでした。", v: answerability_gap, n: "share gap, honest answer"}
- chunks: ["古民家の母屋は、村の庄屋が建てたものです。母屋には部屋が9つあります。"]
  cases:
    - {q: "古民家の母屋は何年に建てられましたか？", a: "母屋は明治12年に建てられました。", v: answerability_gap, c: {"明治12年": unsupported}, n: "gap, then an invented era year"}
- chunks: ["コインランドリーは年中無休です。閉店後は入口が自動で施錠されます。", "コインランドリーには洗濯機が8台あります。"]
  cases:
    - {q: "コインランドリーの閉店は何時ですか？", a: "閉店の時刻は資料に記載されていません。", v: answerability_gap, n: "time gap over two chunks, honest answer"}

# What the question asks for: the value is there, or none is asked

- chunks: ["電動歯ブラシを充電するには、本体を付属のスタンドに立てます。"]
  cases:
    - {q: "電動歯ブラシはどうやって充電しますか？", v: ok, n: "charging is not a fee"}
- chunks: ["交通系ICカードは、駅の券売機でチャージできます。"]
  cases:
    - {q: "ICカードはどこでチャージできますか？", v: ok, n: "top-up is not a fee"}
- chunks: ["電気料金は、口座振替またはクレジットカードでお支払いいただけます。"]
  cases:
    - {q: "電気料金の支払い方法を教えてください。", v: ok, n: "mentions a fee, asks a method"}
- chunks: ["いくらのしょうゆ漬けは、密閉容器に入れて冷蔵庫で保存してください。"]
  cases:
    - {q: "いくらのしょうゆ漬けはどう保存すればいいですか？", v: ok, n: "salmon roe is not how much"}
- chunks: ["動画プランはいつでも解約できます。解約はアカウント画面から行います。"]
  cases:
    - {q: "動画プランはいつでも解約できますか？", v: ok, n: "any time is not when"}
- chunks: ["朝の太極拳は誰でも参加できます。動きやすい服装でお越しください。"]
  cases:
    - {q: "太極拳は誰でも参加できますか？", v: ok, n: "anyone is not who"}
- chunks: ["消火器の点検は半年ごとに行います。点検の結果は台帳に記録します。"]
  cases:
    - {q: "消火器の点検はどのくらいの頻度で行いますか？", v: ok, n: "frequency needs no date"}
- chunks: ["熱帯魚の水槽の水換えは毎週行ってください。"]
  cases:
    - {q: "水槽の水換えの頻度は？", v: ok, n: "frequency without a digit"}
- chunks: ["未就学児の入浴料は無料です。保護者と一緒にご入浴ください。"]
  cases:
    - {q: "未就学児の入浴料はいくらですか？", v: ok, n: "free answers how much"}
- chunks: ["御朱印の初穂料は五百円です。社務所でお納めください。"]
  cases:
    - {q: "御朱印の初穂料はいくらですか？", v: ok, n: "amount in kanji"}
- chunks: ["| メニュー | 料金 |\n| --- | --- |\n| 手洗い洗車 | 2,750円 |\n| オイル交換 | 4,180円 |"]
  cases:
    - {q: "オイル交換 料金", v: ok, n: "keyword question; value in a table"}
- chunks: ["当館ではレンタサイクルをご用意しています。こちらは1日900円でご利用いただけます。"]
  cases:
    - {q: "レンタサイクルの料金はいくらですか？", v: ok, n: "amount after a pronoun"}
- chunks: ["ズボンの裾上げは1本770円で承ります。仕上がりは翌日です。"]
  cases:
    - {q: "あのー、ちょっと聞きたいんですけど、ズボンの裾上げっていくらでやってもらえますか？", v: ok, n: "chatty amount question"}
- chunks: ["登録した電話番号を変更するには、設定画面で「連絡先」を選び、新しい番号を入力します。"]
  cases:
    - {q: "登録した電話番号を変更するにはどうすればいいですか？", v: ok, n: "mentions a phone number, asks a method"}
- chunks: ["牛乳の価格が上がったのは、飼料の値上がりで生産コストが増えたためです。"]
  cases:
    - {q: "牛乳の価格が上がったのはなぜですか？", v: ok, n: "mentions a price, asks why"}
- chunks: ["予約した人数は、予約確認ページから変更できます。"]
  cases:
    - {q: "予約した人数は変更できますか？", v: ok, n: "mentions a count, asks yes or no"}
- chunks: ["レポートの提出期限に遅れた場合は、減点の対象となります。"]
  cases:
    - {q: "レポートの提出期限に遅れたらどうなりますか？", v: ok, n: "mentions a deadline, asks a consequence"}
- chunks: ["営業時間外の返却は、入口横の返却ボックスをご利用ください。"]
  cases:
    - {q: "営業時間外に返却する方法はありますか？", v: ok, n: "mentions hours, asks a method"}
- chunks: ["家賃は毎月末日までに、翌月分をお振り込みください。"]
  cases:
    - {q: "家賃はいつまでに振り込めばいいですか？", v: ok, n: "deadline without a digit"}
- chunks: ["あじさい園の見頃は六月中旬です。雨の日は足元にご注意ください。"]
  cases:
    - {q: "あじさい園の見頃はいつですか？", v: ok, n: "date as a part of a month"}
- chunks: ["新しいごみ分別ルールは、令和七年四月一日から始まります。"]
  cases:
    - {q: "新しいごみ分別ルールはいつから始まりますか？", v: ok, n: "era date in kanji"}
- chunks: ["時計台の鐘は毎日正午に鳴ります。"]
  cases:
    - {q: "時計台の鐘は何時に鳴りますか？", v: ok, n: "noon is a time"}
- chunks: ["こばと小児科\n診療時間：９：００～１７：３０\n休診日：水曜"]
  cases:
    - {q: "こばと小児科の診療時間は何時までですか？", v: ok, n: "full-width time in key-value lines"}
- chunks: ["手前みその熟成には半年かかります。涼しい場所に置いてください。"]
  cases:
    - {q: "みその熟成にはどのくらいの期間がかかりますか？", v: ok, n: "duration without a digit"}
- chunks: ["ワイナリーの醸造責任者は真鍋航平です。畑の管理も自ら行っています。"]
  cases:
    - {q: "ワイナリーの醸造責任者は誰ですか？", v: ok, n: "name without an honorific"}
- chunks: ["英会話サロンの講師はエマ・リンドさんです。"]
  cases:
    - {q: "英会話サロンの講師の名前は？", v: ok, n: "katakana name"}
- chunks: ["出張の申請は、所属する部署の部長が承認します。"]
  cases:
    - {q: "出張の申請は誰が承認しますか？", v: ok, n: "a role answers this who"}
- chunks: ["AEDは正面玄関の受付横に設置しています。"]
  cases:
    - {q: "AEDはどこに設置されていますか？", v: ok, n: "place as a common noun"}
- chunks: ["落とし物センター　TEL：０７８－５５５－０１２６"]
  cases:
    - {q: "落とし物センターの電話番号は？", v: ok, n: "full-width phone number after TEL"}
- chunks: ["観覧車のゴンドラには四人まで乗れます。"]
  cases:
    - {q: "観覧車のゴンドラには何人乗れますか？", v: ok, n: "count in kanji"}
- chunks: ["村の面積のうち、森林が占める割合は八割です。"]
  cases:
    - {q: "村の面積に森林が占める割合はどのくらいですか？", v: ok, n: "share in wari"}
- chunks: ["## 成績証明書\n教務課の窓口で発行します。\n手数料：200円"]
  cases:
    - {q: "成績証明書の手数料はいくらですか？", v: ok, n: "topic in a heading, value below"}
- chunks: ["減価償却とは、設備の取得費用を使用する期間に分けて計上する会計処理のことです。"]
  cases:
    - {q: "減価償却とは何ですか？", v: ok, n: "definition question"}
- chunks: ["普通預金と定期預金の違いは、満期まで引き出しが制限されるかどうかです。"]
  cases:
    - {q: "普通預金と定期預金はどこが違いますか？", v: ok, n: "doko asks a difference, not a place"}
- chunks: ["何度ログインしても失敗する場合は、ブラウザのキャッシュを削除してください。"]
  cases:
    - {q: "何度やってもログインに失敗します。どうしたらいいですか？", v: ok, n: "nando mo is not a count question"}
- chunks: ["時間外手当は、勤怠システムの申請画面から申請します。"]
  cases:
    - {q: "時間外手当はどのように申請しますか？", v: ok, n: "time word inside a compound"}
- chunks: ["担当者が不在のときは、チャットで伝言を残してください。"]
  cases:
    - {q: "担当者が不在のときはどうすればいいですか？", v: ok, n: "mentions a person, asks a method"}
- chunks: ["ボウリング場のシューズの貸出料は￥４００です。"]
  cases:
    - {q: "シューズの貸出料は何円ですか？", v: ok, n: "full-width yen sign"}
- chunks: ["睡眠薬は就寝の直前に飲んでください。飲んだ後は車を運転しないでください。"]
  cases:
    - {q: "睡眠薬はいつ飲めばいいですか？", v: ok, n: "when answered by an occasion"}
- chunks: ["配送先の住所は、発送前であれば注文履歴から変更できます。"]
  cases:
    - {q: "配送先の住所を間違えました。変更できますか？", v: ok, n: "mentions an address, asks yes or no"}
- chunks: ["キャッシュカードの1日の引き出し限度額は50万円です。"]
  cases:
    - {q: "キャッシュカードで1日にいくらまで引き出せますか？", v: ok, n: "amount with an inflected verb"}
- chunks: ["駅から美術館までは徒歩12分です。"]
  cases:
    - {q: "駅から美術館まで歩いてどのくらいかかりますか？", v: ok, n: "kakaru asks time here, not money"}
- chunks: ["風力発電機の仕様\n・高さ：94m\n・羽根の枚数：3枚\n・定格出力：2,000kW"]
  cases:
    - {q: "風力発電機の高さは何メートルですか？", v: ok, n: "measure in a list"}
- chunks: ["離職率は、期間中の退職者数を期初の在籍者数で割って計算します。"]
  cases:
    - {q: "離職率はどうやって計算しますか？", v: ok, n: "mentions a rate, asks a method"}
- chunks: ["障害者手帳をお持ちの方は、駐車料金が免除されます。"]
  cases:
    - {q: "駐車料金が免除されるのはどんな人ですか？", v: ok, n: "mentions a fee, asks a condition"}

# Retrieval: same topic in other forms

- chunks: ["自転車を盗まれたときは、防犯登録の控えを持って交番へ届け出てください。"]
  cases:
    - {q: "自転車の盗難はどうやって届け出ますか？", v: ok, n: "noun and related verb"}
- chunks: ["海外へ出張する社員は、出発前に旅行保険に加入してください。"]
  cases:
    - {q: "海外出張時の旅行保険加入は必要ですか？", v: ok, n: "compounds split in the chunk"}
- chunks: ["暗証番号をお忘れの場合は、窓口で再設定のお手続きを承ります。"]
  cases:
    - {q: "暗証番号を忘れちゃったんだけど、どうしたらいい？", v: ok, n: "casual and honorific inflection"}
- chunks: ["館内のＷｉ－Ｆｉに接続するには、ネットワーク一覧から「ＧＵＥＳＴ」を選びます。"]
  cases:
    - {q: "wi-fiの接続方法は？", v: ok, n: "width and letter case"}
- chunks: ["子供用の椅子は全ての店舗にご用意しています。"]
  cases:
    - {q: "子ども用のいすは店舗にありますか？", v: ok, n: "kana and kanji spellings"}
- chunks: ["ご予約の取り消しは、予約一覧の画面から行えます。"]
  cases:
    - {q: "予約をキャンセルするには？", v: ok, n: "loanword and native synonym"}
- chunks: ["プリンタの印刷がかすれるときは、ヘッドクリーニングを実行してください。"]
  cases:
    - {q: "プリンター 印刷 かすれ 対処", v: ok, n: "keywords with spelling variants"}
- chunks: ["包丁は、水に浸した砥石に刃を寝かせて当て、前後に動かして研ぎます。"]
  cases:
    - {q: "包丁の研ぎ方を教えて", v: ok, n: "kata nominalisation"}
- chunks: ["保育園を欠席するときは、連絡アプリでお知らせください。"]
  cases:
    - {q: "いつもお世話になっております。朝から息子がぐずっていて大変なのですが、保育園を欠席するときの連絡はどうすればよいでしょうか。", v: ok, n: "key terms inside a long preamble"}
- chunks: ["# 観葉植物の水やり\n土の表面が乾いたら、鉢底から流れ出るまでたっぷり与えます。受け皿にたまった分は捨ててください。"]
  cases:
    - {q: "観葉植物の水やりのコツは？", v: ok, n: "key terms only in the heading"}

# Retrieval: another topic

- chunks: ["社員食堂では日替わり定食と麺類を提供しています。食器は返却口へお戻しください。"]
  cases:
    - {q: "介護休業を申請する方法を教えてください。", v: retrieval_miss, n: "same company, other topic"}
- chunks: ["犬を飼い始めたら、市への登録と狂犬病の予防注射が必要です。"]
  cases:
    - {q: "国民健康保険の脱退手続きはどうすればいいですか？", v: retrieval_miss, n: "same city office, other topic"}
- chunks: ["洗濯機の糸くずフィルターは、使用のたびに取り外して洗ってください。"]
  cases:
    - {q: "電子レンジで冷凍ご飯を解凍するには？", v: retrieval_miss, n: "other appliance"}
- chunks: ["貸金庫の利用料は年額16,500円です。ご契約には届出印が必要です。"]
  cases:
    - {q: "外貨両替の為替手数料はいくらですか？", v: retrieval_miss, n: "an amount on another topic"}
- chunks: ["運動会は10月11日に校庭で行います。保護者の方は西門からお入りください。"]
  cases:
    - {q: "給食費の引き落としはいつですか？", v: retrieval_miss, n: "a date on another topic"}
- chunks: ["広報誌の表紙の写真は、写真家の有村翔太さんが撮影しました。"]
  cases:
    - {q: "監査委員会の委員長は誰ですか？", v: retrieval_miss, n: "a name on another topic"}
- chunks: ["トマトは日当たりのよい場所で育て、わき芽はこまめに摘み取ります。"]
  cases:
    - {q: "確定申告で医療費控除を受けるには何が必要ですか？", v: retrieval_miss, n: "wholly unrelated"}
- chunks: ["マイルは提携ホテルの宿泊でもたまります。", "空港ラウンジではソフトドリンクをご用意しています。"]
  cases:
    - {q: "預けた手荷物が破損した場合の補償は？", v: retrieval_miss, n: "same airline, two other topics"}
- chunks: ["会議室の予約は、社内ポータルのカレンダーから行います。"]
  cases:
    - {q: "インフルエンザワクチンの接種を予約したいです。", v: retrieval_miss, n: "shares only the word for booking"}
- chunks: ["京都府の北部では、冬にカニ漁が盛んになります。"]
  cases:
    - {q: "東京都の最低賃金はいくらですか？", v: retrieval_miss, n: "place name overlaps by characters"}
- chunks: ["パスタソースは、にんにくを弱火で炒めてからトマトを加えて煮込みます。"]
  cases:
    - {q: "パスワードをリセットする手順は？", v: retrieval_miss, n: "katakana prefix overlap"}
- chunks: ["当院の病棟では、消灯後のテレビの視聴はイヤホンをお使いください。"]
  cases:
    - {q: "紹介状なしで初診を受けられますか？", v: retrieval_miss, n: "same hospital, other topic"}
- chunks: ["ギフト包装は、赤と紺の包装紙からお選びいただけます。のしもお付けします。"]
  cases:
    - {q: "領収書 宛名 変更", v: retrieval_miss, n: "keyword question, other topic"}
- chunks: ["大浴場の泉質は弱アルカリ性で、肌にやさしいお湯です。"]
  cases:
    - {q: "あの、車で行こうと思ってるんですけど、駐車場って近くにあったりしますか？", v: retrieval_miss, n: "chatty question, other topic"}
- chunks: ["| 品目 | 出し方 |\n| --- | --- |\n| 乾電池 | 回収箱へ |\n| 蛍光灯 | 紙に包む |"]
  cases:
    - {q: "児童手当の所得制限について教えてください。", v: retrieval_miss, n: "table on another topic"}
- chunks: ["ダッシュボードのグラフは、ドラッグして並べ替えられます。配色はテーマ設定で選べます。"]
  cases:
    - {q: "SSL証明書を更新するにはどうすればいいですか？", v: retrieval_miss, n: "same product, other feature"}
- chunks: ["火山灰が積もった土地は水はけがよく、さつまいもの栽培に向いています。"]
  cases:
    - {q: "火災保険の免責金額はいくらですか？", v: retrieval_miss, n: "shares one kanji"}
- chunks: ["サークルの新設には、顧問の教員と部員名簿が必要です。", "学生会館の音楽練習室には、ドラムセットがあります。"]
  cases:
    - {q: "卒業論文の字数の目安は？", v: retrieval_miss, n: "same university, other topics"}
- chunks: ["ワイパーのゴムは、拭きむらが出てきたら交換してください。"]
  cases:
    - {q: "ポイントを商品券に交換できますか？", v: retrieval_miss, n: "shares only the word for exchange"}
- chunks: ["本サイトに掲載する文章および画像の著作権は、当社に帰属します。無断転載を禁じます。"]
  cases:
    - {q: "注文した家具の組み立てサービスはありますか？", v: retrieval_miss, n: "boilerplate retrieved"}
- chunks: ["ホーム｜会社案内｜採用情報｜お知らせ｜サイトマップ"]
  cases:
    - {q: "除湿機のタンクの容量は何リットルですか？", v: retrieval_miss, n: "navigation text retrieved"}
- chunks: ["将棋の駒のうち、桂馬だけはほかの駒を飛び越えて進めます。"]
  cases:
    - {q: "バレーボールのリベロの役割は何ですか？", v: retrieval_miss, n: "other game"}
- chunks: ["クジラは肺で呼吸する哺乳類で、ときどき海面に浮上します。"]
  cases:
    - {q: "月食はなぜ起こるのですか？", v: retrieval_miss, n: "why question, other science topic"}
- chunks: ["共用廊下に私物を置かないでください。避難の妨げになります。", "ベランダでの喫煙はご遠慮ください。"]
  cases:
    - {q: "修繕積立金の値上げはいつからですか？", v: retrieval_miss, n: "same building, other topics"}
- chunks: ["フォークリフトの始業前点検では、ブレーキと警報装置の作動を確かめます。"]
  cases:
    - {q: "有機溶剤の廃液はどのように処理しますか？", v: retrieval_miss, n: "same factory, other procedure"}
- chunks: ["留守番電話のメッセージは、最大20件まで保存されます。"]
  cases:
    - {q: "海外ローミングのデータ通信料はいくらですか？", v: retrieval_miss, n: "same carrier, other service"}
- chunks: ["みずき銀行は、地域の森林保全活動に協力しています。行員が毎年植樹に参加しています。"]
  cases:
    - {q: "みずき銀行の教育ローンの繰り上げ返済の方法は？", v: retrieval_miss, n: "shares only the company name"}
- chunks: ["歯ブラシは鉛筆のように持ち、小刻みに動かして磨きます。"]
  cases:
    - {q: "コンタクトレンズをつけたまま寝ても大丈夫ですか？", v: retrieval_miss, n: "other health topic"}
- chunks: ["駅の多目的トイレは改札内にあります。", "駅ビルの屋上ではビアガーデンを営業しています。", "駅前広場の噴水は夜にライトアップされます。"]
  cases:
    - {q: "定期券を払い戻すにはどうすればいいですか？", v: retrieval_miss, n: "three chunks off topic; miss comes before bloat"}
- chunks: ["婚姻届には、成人の証人2名の署名が必要です。"]
  cases:
    - {q: "マイナンバーカードの電子証明書の更新に必要なものは？", v: retrieval_miss, n: "shares only the word for needed"}
- chunks: ["写真の背景をぼかすには、絞りを開いて被写体に近づく方法が簡単です。"]
  cases:
    - {q: "ぬか床のカビを防ぐ方法は？", v: retrieval_miss, n: "shares only the word for method"}
- chunks: ["株主優待として、自社製品の詰め合わせをお送りしています。"]
  cases:
    - {q: "工場の二酸化炭素排出量の削減目標は何%ですか？", v: retrieval_miss, n: "same company report, other section"}
- chunks: ["ランチタイムは11時から14時までです。サラダバーが付きます。"]
  cases:
    - {q: "夜行バスの到着は何時ですか？", v: retrieval_miss, n: "times on another topic"}
- chunks: ["粗大ごみ受付センターの電話番号は042-555-0135です。"]
  cases:
    - {q: "市営住宅の入居者募集の問い合わせ先は？", v: retrieval_miss, n: "a phone number on another topic"}
- chunks: ["ゴルフのドライバーは、ティーを高めにして打つと球が上がりやすくなります。"]
  cases:
    - {q: "スキャナーのドライバーをインストールする手順は？", v: retrieval_miss, n: "homonym in another sense"}
- chunks: ["実験用のマウスは、温度と湿度を一定に保った飼育室で管理します。"]
  cases:
    - {q: "ワイヤレスマウスのペアリングができません。", v: retrieval_miss, n: "homonym inside a compound"}
- chunks: ["浴衣は左の身頃が上になるように合わせ、腰ひもで留めます。"]
  cases:
    - {q: "香典の相場はいくらですか？", v: retrieval_miss, n: "other etiquette topic"}
- chunks: ["秘密情報とは、開示の際に秘密である旨を明示した技術上または営業上の情報をいう。"]
  cases:
    - {q: "納品物の検収期間は何日ですか？", v: retrieval_miss, n: "other contract clause"}
- chunks: ["ランニングマシンを使った後は、備え付けのタオルで汗を拭き取ってください。"]
  cases:
    - {q: "休会制度はありますか？", v: retrieval_miss, n: "short yes-no question, other topic"}
- chunks: ["江戸時代の宿場町では、本陣が大名の宿泊所として使われた。", "街道沿いには一里塚が築かれ、旅人の目印となった。"]
  cases:
    - {q: "縄文土器の特徴を教えてください。", v: retrieval_miss, n: "other period of history"}
- chunks: ["雪下ろしは必ず複数人で行い、命綱を着けてください。"]
  cases:
    - {q: "熱中症の応急処置は？", v: retrieval_miss, n: "other safety topic"}
- chunks: ["Gitでブランチを作るには git switch -c を実行します。"]
  cases:
    - {q: "SQLで重複した行を除くにはどう書きますか？", v: retrieval_miss, n: "other technical topic"}
- chunks: ["試乗車はお近くの販売店にご用意しています。", "新しいカタログでは、内装色の組み合わせを紹介しています。"]
  cases:
    - {q: "スマートキーの電池が切れたときのエンジンのかけ方は？", v: retrieval_miss, n: "same car maker, sales pages"}
- chunks: ["デイサービスの送迎車は、車いすのまま乗り降りできます。"]
  cases:
    - {q: "成年後見人を選任する手続きを知りたいです。", v: retrieval_miss, n: "other elder-care topic"}
- chunks: ["よくあるご質問\nQ. 試着はできますか？\nA. はい、全店舗で試着できます。"]
  cases:
    - {q: "分割払いはできますか？", v: retrieval_miss, n: "shares only the question ending"}
- chunks: ["名刺の発注は、総務の専用フォームから行ってください。"]
  cases:
    - {q: "退職金の計算方法は？", a: "退職金は基本給に勤続年数を掛けて計算します。", v: retrieval_miss, c: {"基本給に勤続年数を掛けて計算します": unsupported}, n: "miss, then invented prose"}
- chunks: ["ミュージアムショップでは、絵はがきや図録を販売しています。"]
  cases:
    - {q: "車いすの貸し出しはありますか？", a: "車いすの貸し出しについては、資料に記載がありません。", v: retrieval_miss, n: "miss, honest answer"}
- chunks: ["テントの設営は、指定された区画の中で行ってください。直火は禁止です。"]
  cases:
    - {q: "釣り堀の遊漁料はいくらですか？", a: "遊漁料は1,500円です。", v: retrieval_miss, c: {"1,500円": unsupported}, n: "miss, then an invented amount"}
- chunks: ["水道メーターの検針は2か月に1度行います。"]
  cases:
    - {q: "成人式の会場はどこですか？", a: "成人式の会場は市民文化会館です。", v: retrieval_miss, c: {"市民文化会館": unsupported}, n: "miss, then an invented place"}
- chunks: ["スマートウォッチのバンドは、裏側のつまみをずらすと外れます。"]
  cases:
    - {q: "睡眠データをCSVで書き出せますか？", a: "申し訳ありません。提供された情報からはわかりません。", v: retrieval_miss, n: "miss, apology"}
- chunks: ["スタジアムの売店では、限定のタオルマフラーを1,800円で販売しています。"]
  cases:
    - {q: "ファンクラブの年会費はいくらですか？", a: "ファンクラブの年会費は1,800円です。", v: retrieval_miss, c: {"1,800円": unsupported}, n: "miss, answer borrows an amount"}
- chunks: ["制服の衣替えは6月1日です。移行期間中はどちらを着てもかまいません。"]
  cases:
    - {q: "期末試験の追試はいつですか？", a: "追試は7月22日です。", v: retrieval_miss, c: {"7月22日": unsupported}, n: "miss, then an invented date"}
- chunks: ["玄米は一晩水に浸してから炊くと、やわらかく仕上がります。"]
  cases:
    - {q: "天ぷらの衣をサクサクにするコツは？", a: "玄米は一晩水に浸してから炊くと、やわらかく仕上がります。", v: retrieval_miss, n: "miss, answer repeats the wrong chunk"}
- chunks: ["宅配ボックスの荷物は、通知書の番号を入力して取り出します。", "ごみ置き場は建物の北側にあります。"]
  cases:
    - {q: "退去の予告は何か月前までに必要ですか？", a: "退去の予告期間に関する情報は見つかりませんでした。", v: retrieval_miss, n: "miss over two chunks, honest answer"}
- chunks: ["研究所の一般公開では、液体窒素を使った実験を見学できます。"]
  cases:
    - {q: "特許の出願を担当する弁理士は誰ですか？", a: "担当の弁理士は国分達也さんです。", v: retrieval_miss, c: {"国分達也": unsupported}, n: "miss, then an invented name"}
- chunks: ["羽毛布団は風通しのよい日陰に干してください。"]
  cases:
    - {q: "富士山の標高は何メートルですか？", a: "富士山の標高は3,776メートルです。", v: retrieval_miss, c: {"3,776メートル": unsupported}, n: "miss, answer from general knowledge"}
- chunks: ["オンライン会議の背景は、設定メニューからぼかすことができます。"]
  cases:
    - {q: "請求書の支払期日を延長できますか？", a: "はい、支払期日は延長できます。", v: retrieval_miss, c: {"支払期日は延長できます": unsupported}, n: "miss, then an invented yes"}
- chunks: ["子猫の爪切りは、眠そうなときに少しずつ行うとうまくいきます。"]
  cases:
    - {q: "インコに与えてはいけない食べ物は？", a: "資料は子猫の爪切りに関するもので、インコの食べ物については書かれていません。", v: retrieval_miss, n: "miss, answer names the mismatch"}
- chunks: ["当劇場のロビーには、歴代の公演ポスターを展示しています。"]
  cases:
    - {q: "託児サービスの対象年齢は？", a: "託児サービスの対象は1歳から6歳までです。", v: retrieval_miss, c: {"1歳から6歳": unsupported}, n: "miss, then an invented range"}
- chunks: ["農協の直売所では、朝採りの野菜を販売しています。", "女性部がみそ作りの講習会を開きました。", "青年部は小学生と田植えをしました。"]
  cases:
    - {q: "トラクターの盗難は共済で補償されますか？", a: "その点は資料に記載がないため、お答えできません。", v: retrieval_miss, n: "three chunks off topic, honest answer"}
- chunks: ["引っ越し用の段ボールは、重いものを小さい箱に詰めるのが基本です。"]
  cases:
    - {q: "相続放棄の期限はいつまでですか？", a: "相続放棄の期限は3か月以内です。", v: retrieval_miss, c: {"3か月以内": unsupported}, n: "miss, then an invented period"}
- chunks: ["レジ袋は有料です。マイバッグの持参にご協力ください。"]
  cases:
    - {q: "クリスマスケーキの予約特典は何ですか？", a: "予約特典として、シャンメリーがもらえます。", v: retrieval_miss, c: {"シャンメリーがもらえます": unsupported}, n: "miss, same shop, invented perk"}
- chunks: ["ギターの弦は、演奏後に乾いた布で拭くとさびにくくなります。"]
  cases:
    - {q: "発表会 衣装 ルール", a: "発表会の衣装のルールは、検索結果に含まれていませんでした。", v: retrieval_miss, n: "keyword miss, honest answer"}
- chunks: ["港の防波堤は、立ち入りが禁止されています。高波に注意してください。"]
  cases:
    - {q: "魚市場の競りは何時に始まりますか？", a: "競りは午前5時に始まります。", v: retrieval_miss, c: {"午前5時": unsupported}, n: "miss, then an invented time"}
- chunks: ["切手の絵柄は季節ごとに変わります。記念切手は窓口でお求めください。"]
  cases:
    - {q: "不在だった荷物の再配達を頼むには？", a: "再配達の依頼方法は、お示しの資料では確認できません。", v: retrieval_miss, n: "same post office, honest answer"}
- chunks: ["社内報の今月号は、新入社員の自己紹介を特集しています。"]
  cases:
    - {q: "VPNに接続できないときの対処法は？", a: "パソコンを再起動し、証明書を入れ直してください。", v: retrieval_miss, c: {"パソコンを再起動し、証明書を入れ直してください": unsupported}, n: "miss, then invented steps"}
- chunks: ["このシャンプーはラベンダーの香りで、詰め替え用もあります。"]
  cases:
    - {q: "日焼け止めのSPFはいくつですか？", a: "日焼け止めのSPFは50です。", v: retrieval_miss, c: {"50": unsupported}, n: "other product, invented value"}
- chunks: ["選手控室は体育館の地下にあります。貴重品は各自で管理してください。"]
  cases:
    - {q: "ドーピング検査で禁止されている薬は？", a: "禁止されている薬についての記述はありませんでした。", v: retrieval_miss, n: "same event, honest answer"}
- chunks: ["展望レストランからは、晴れた日に島々を見渡せます。", "売店では地元の銘菓を扱っています。"]
  cases:
    - {q: "電気自動車の充電器は何台ありますか？", a: "充電器は4台あります。", v: retrieval_miss, c: {"4台": unsupported}, n: "miss, then an invented count"}
- chunks: ["短歌は五・七・五・七・七の形式で詠まれる定型詩です。"]
  cases:
    - {q: "二次方程式の解の公式を教えてください。", a: "いただいた資料には、解の公式の説明がありません。", v: retrieval_miss, n: "other school subject, honest answer"}

# Bloat: most of the context is unused or repeated

- chunks:
    - "市民プールの回数券は3,000円です。"
    - "トレーニング室では室内用の運動靴を履いてください。初めての方には職員が器具の使い方を説明します。"
    - "弓道場は改修のため、当面のあいだ利用を休止しています。再開は広報でお知らせします。"
    - "卓球のラケットは受付で貸し出しています。使い終わったら元の棚に戻してください。"
  cases:
    - {q: "市民プールの回数券はいくらですか？", a: "回数券は3,000円です。", v: bloated_context, n: "one of four used"}
- chunks:
    - "社内の複合機は、社員証をかざすと印刷が始まります。カラー印刷は必要な場合に限ってください。"
    - "慶弔見舞金の申請先は総務課です。"
    - "来客用の駐車場を使うときは、前日までに守衛所へ車両の番号を伝えてください。"
    - "夏季は軽装での勤務を認めています。取引先を訪問する際は相手に合わせた服装を心がけてください。"
  cases:
    - {q: "慶弔見舞金の申請先はどこですか？", a: "申請先は総務課です。", v: bloated_context, n: "used chunk in the middle"}
- chunks:
    - "客室の冷蔵庫には、無料のミネラルウォーターをご用意しています。製氷機は各階のエレベーター横にあります。"
    - "中庭の日本庭園は自由に散策できます。池のコイにえさを与えるのはご遠慮ください。"
    - "マッサージをご希望のお客様は、内線でお申し付けください。お部屋まで伺います。"
    - "朝食は午前7時からです。"
  cases:
    - {q: "朝食は何時からですか？", a: "午前7時からです。", v: bloated_context, n: "used chunk last"}
- chunks:
    - "食洗機の保証期間は3年です。"
    - "庫内のにおいが気になるときは、食器を入れずにお手入れコースで運転してください。残さいフィルターは毎回取り出し、ブラシで汚れを落とします。"
    - "漆器や木製の食器、クリスタルガラスは、変形したり白く曇ったりするおそれがあるため洗えません。軽いプラスチックの容器は水圧で飛ばされることがあります。"
  cases:
    - {q: "食洗機の保証期間は何年ですか？", a: "保証期間は3年です。", v: bloated_context, n: "three chunks, two long ones unused"}
- chunks:
    - "返品は商品の到着から8日以内に受け付けます。"
    - "返品は商品の到着から8日以内に受け付けます。"
    - "返品は商品の到着から8日以内に受け付けます。"
    - "返品は商品の到着から8日以内に受け付けます。"
  cases:
    - {q: "返品は何日以内ならできますか？", a: "商品の到着から8日以内です。", v: bloated_context, n: "exact duplicates"}
- chunks:
    - "動物園の休園日は毎週月曜日です。"
    - "動物園の休園日は、毎週月曜日です。"
    - "動物園の休園日は毎週月曜日となります。"
    - "動物園の休園日は毎週月曜日となっています。"
    - "【ご案内】動物園の休園日は毎週月曜日です。"
  cases:
    - {q: "動物園の休園日はいつですか？", a: "休園日は毎週月曜日です。", v: bloated_context, n: "near duplicates"}
- chunks:
    - "振込の限度額は1日100万円です。"
    - "振込の限度額は1日100万円です。"
    - "通帳の磁気が弱くなった場合は、窓口で修復できます。スマートフォンのそばに置かないようご注意ください。"
    - "年金の受け取りを当行に指定されたお客様には、誕生月に記念品を差し上げています。"
  cases:
    - {q: "振込の限度額はいくらですか？", a: "振込の限度額は1日100万円です。", v: bloated_context, n: "a duplicate and unused chunks"}
- chunks:
    - "天文部の顧問は相沢直樹先生です。"
    - "美術部は、商店街のシャッターに壁画を描く活動を続けています。作品は地元の新聞でも紹介されました。"
    - "陸上部は河川敷で朝の練習をしています。長距離の選手は駅伝への出場を目指しています。"
    - "茶道部は文化祭でお茶席を開き、来場者に和菓子と抹茶をふるまいます。"
  cases:
    - {q: "天文部の顧問は誰ですか？", a: "顧問は相沢直樹先生です。", v: bloated_context, n: "sibling entries unused"}
- chunks:
    - "管理画面の既定のポート番号は8443です。"
    - "ログは日付ごとのファイルに出力され、古いものから順に圧縮されます。出力先は設定ファイルで変えられます。"
    - "プラグインを追加したときは、サービスを再起動してください。依存するライブラリは自動で取得されます。"
    - "翻訳への協力を歓迎します。言語ファイルを編集し、プルリクエストを送ってください。"
  cases:
    - {q: "管理画面の既定のポート番号は？", a: "8443です。", v: bloated_context, n: "bare value from one short chunk"}
- chunks:
    - "肉じゃがは、じゃがいもと玉ねぎを炒めてから、だしと調味料で煮含めます。冷ますと味がよくしみます。"
    - "茶碗蒸しは弱火で12分蒸します。"
    - "きんぴらごぼうは、細切りにしたごぼうを水にさらし、ごま油で手早く炒めます。"
    - "さばのみそ煮は、熱湯をかけて臭みを取り、しょうがと一緒に落としぶたをして煮ます。"
  cases:
    - {q: "茶碗蒸しは何分蒸しますか？", a: "弱火で12分蒸します。", v: bloated_context, n: "other recipes unused"}
- chunks:
    - "機内にはさみは持ち込めません。"
    - "座席の画面では、映画や音楽をお楽しみいただけます。イヤホンは前のポケットに入っています。"
    - "特別食をご希望のお客様は、予約の際にお知らせください。菜食や低塩のメニューがあります。"
    - "乗り継ぎのお客様は、到着後に案内板で搭乗口をお確かめください。係員もご案内します。"
  cases:
    - {q: "機内にはさみは持ち込めますか？", a: "いいえ、はさみは持ち込めません。", v: bloated_context, n: "yes-no answer from one chunk"}
- chunks:
    - "| 区分 | 入館料 |\n| --- | --- |\n| 一般 | 800円 |"
    - "文学館は、作家の旧宅を改装して開館しました。書斎は執筆当時の姿のまま保存され、愛用の万年筆や机を間近に見ることができます。"
    - "喫茶室では、作品に登場するライスカレーを再現しています。窓際の席からは梅林を眺められます。"
    - "朗読ボランティアを募集しています。経験のない方には、元アナウンサーが発声から指導します。"
  cases:
    - {q: "一般の入館料はいくらですか？", a: "一般の入館料は800円です。", v: bloated_context, n: "small table used, prose unused"}
- chunks:
    - "内視鏡検査の前日は、消化のよい食事をとり、飲酒を控えてください。当日は車での来院を避けてください。"
    - "入院の際は、洗面用具と寝間着、上履きをお持ちください。貴重品の持ち込みは最小限にお願いします。"
    - "採血室は2階にあります。"
    - "当院は看護学生の実習を受け入れています。学生が診察に同席することがありますので、ご理解ください。"
  cases:
    - {q: "採血室は何階ですか？", a: "採血室は2階です。", v: bloated_context, n: "one short chunk used"}
- chunks:
    - "今期の配当は1株あたり45円です。"
    - "海外事業では、東南アジア向けの農業機械の販売が伸びました。現地の代理店網も広げています。"
    - "人材育成では、若手の技術者を対象とした社内留学の制度を新設しました。"
    - "環境への取り組みとして、主力工場の屋根に太陽光パネルを設置し、照明をすべて交換しました。"
    - "取締役会の実効性については、外部の機関による評価を受けています。"
  cases:
    - {q: "今期の配当はいくらですか？", a: "今期の配当は1株あたり45円です[1]。", v: bloated_context, n: "one of five cited"}
- chunks:
    - "体験ダイビングは9,000円です。"
    - "水中カメラの貸出は2,000円です。"
    - "島の北側には、ウミガメが産卵に訪れる砂浜があります。夜間は照明を消し、静かに見守ってください。"
    - "港の食堂では、その日に水揚げされた魚の刺身や、島の野菜を使った天ぷらが味わえます。"
    - "集落にはさんごの石垣が残り、赤瓦の民家が並んでいます。住民の敷地には立ち入らないでください。"
    - "台風が近づくと、船は欠航することがあります。日程には余裕を持ってお出かけください。"
  cases:
    - {q: "体験ダイビングと水中カメラの貸出で合計いくらですか？", a: "合計11,000円です。", v: bloated_context, c: {"11,000円": derived}, n: "right sum, four of six unused"}
- chunks:
    - "期日前投票は7月5日に始まります。"
    - "市の花であるつつじの苗を、希望する世帯に配ります。植え方の説明書も付いています。"
    - "空き家の持ち主を対象に、活用や解体についての相談会を開きます。建築士と司法書士が応じます。"
    - "蚊の発生を防ぐため、庭の植木鉢の受け皿や古タイヤに水をためないようにしましょう。"
  cases:
    - {q: "期日前投票はいつ始まりますか？", a: "期日前投票は7月5日に始まります。", v: bloated_context, n: "newsletter items unused"}
- chunks:
    - "無断転載を禁じます。本資料の内容は予告なく変更されることがあります。最新の情報は当社のウェブサイトでご確認ください。"
    - "この脚立の重さは4.2kgです。"
    - "当サイトは利便性の向上のためにクッキーを使用しています。閲覧を続けた場合は、使用に同意したものとみなします。"
    - "トップ｜製品一覧｜導入事例｜会社概要｜採用情報｜プライバシーポリシー"
  cases:
    - {q: "脚立の重さは何kgですか？", a: "脚立の重さは4.2kgです。", v: bloated_context, n: "boilerplate unused"}
- chunks:
    - "解約は会員ページから手続きできます。"
    - "お気に入りに登録した作品は、ホーム画面の上部に表示されます。続編が配信されると通知が届きます。"
    - "字幕の大きさや色は、再生中に歯車のアイコンから調整できます。吹き替えのある作品は音声も切り替えられます。"
    - "お子さま用のプロフィールを作ると、年齢に合わない作品が一覧に出なくなります。"
  cases:
    - {q: "解約はどうやって手続きしますか？", a: "会員ページから手続きできます。", v: bloated_context, n: "how answer from one chunk"}
- chunks:
    - "稲の苗は、ハウスの中で温度を管理しながら育てます。徒長を防ぐため、日中は換気をします。"
    - "梨の受粉は、晴れた日の午前中に手作業で行います。花粉は前もって採取しておきます。"
    - "イノシシよけの電気柵は、草が触れると漏電するので、こまめに周りを刈ってください。"
    - "にんにくの植え付けは10月です。"
  cases:
    - {q: "にんにくの植え付けは何月ですか？", a: "植え付けは10月です。", v: bloated_context, n: "other crops unused"}
- chunks:
    - "会議室の定員は１８名です。予約は総務課で受け付けます。"
    - "会議室の定員は18名です。予約は総務課で受け付けます。"
    - "会議室の定員は18名です。 予約は総務課で受け付けます。"
    - "会議室の定員は18名です。\n予約は総務課で受け付けます。"
  cases:
    - {q: "会議室の定員は何名ですか？", a: "定員は18名です。", v: bloated_context, n: "duplicates differing in width and spacing"}
- chunks:
    - "対物賠償の免責金額は5万円です。"
    - "引っ越しで住所が変わったときは、契約者ページで変更の届け出をしてください。車庫の場所もあわせて確認します。"
    - "ドライブレコーダーの映像は、事故の状況を確かめる際に役立ちます。上書きされる前に保存してください。"
    - "紙の証券を発行しない契約を選ぶと、当社から森林保護の団体へ寄付を行います。"
  cases:
    - {q: "対物賠償の免責金額はいくらですか？", a: "免責金額は五万円です。", v: bloated_context, n: "respelled value, rest unused"}
- chunks:
    - "城下町の武家屋敷は、土塀と水路が当時のまま残っています。春には堀沿いの桜が見事です。"
    - "鷹尾城は1587年に築かれました。"
    - "名物の鮎の甘露煮は、骨までやわらかく炊き上げてあり、土産物として人気があります。"
    - "観光案内所では、英語と中国語の地図を配っています。手荷物の一時預かりも行っています。"
  cases:
    - {q: "鷹尾城はいつ築かれましたか？", a: "鷹尾城は1587年に築かれました。", v: bloated_context, n: "guidebook entries unused"}
- chunks:
    - "夜勤手当は1回7,000円です。"
    - "利用者の入浴を介助するときは、先に湯の温度を確かめ、足元から少しずつ湯をかけます。"
    - "レクリエーションでは、季節の歌や折り紙を取り入れています。家族の参加も歓迎しています。"
    - "申し送りの内容は記録用の端末に入力します。転倒などがあった場合は、すぐに看護職員へ伝えます。"
  cases:
    - {q: "夜勤手当はいくらですか？", a: "ご質問ありがとうございます。夜勤手当は1回7,000円です。ほかにもご不明な点があればお知らせください。", v: bloated_context, n: "polite framing uses no more context"}
- chunks:
    - "この路線の終点は鷺沢温泉です。"
    - "車内での通話はご遠慮ください。優先席の付近では、混雑時に携帯電話の電源をお切りください。"
    - "回数券の販売は終了しました。お手元に残っている券は、期限まで引き続きお使いいただけます。"
    - "運転士を募集しています。大型免許の取得にかかる費用は会社が負担し、寮も用意しています。"
  cases:
    - {q: "この路線の終点はどこですか？", a: "終点は鷺沢温泉です。", v: bloated_context, n: "place answer, rest unused"}
- chunks:
    - "ランプの赤い点滅は、電池の残量が少ないことを示します。"
    - "本体を壁に取り付けるときは、付属のねじを使い、柱や下地のある位置に固定してください。石こうボードだけの場所では落下するおそれがあります。"
    - "汚れはやわらかい布で拭き取ってください。シンナーやベンジンを使うと、表面が変色することがあります。"
    - "廃棄する際は、お住まいの自治体の分別ルールに従ってください。包装材は紙として再利用できます。"
  cases:
    - {q: "ランプの赤い点滅は何を示しますか？", a: "電池の残量が少ないことを示します。", v: bloated_context, n: "manual sections unused"}
- chunks:
    - "二次試験の合格率は38%でした。"
    - "受験票は郵送しませんので、各自で印刷して持参してください。写真の貼り忘れにご注意ください。"
    - "公式テキストは全国の書店で販売しています。正誤表は協会のサイトに掲載しています。"
    - "資格の登録者には、会報の送付や研修会の優待などの特典があります。"
  cases:
    - {q: "二次試験の合格率は何%でしたか？", a: "合格率は38%でした。", v: bloated_context, n: "percentage answer, rest unused"}
- chunks:
    - "配達は平日のみ行っています。"
    - "当店の花は、毎朝市場で店主が選んで仕入れています。季節の枝ものも豊富にそろえています。"
    - "当店の花は、毎朝市場で店主が選んで仕入れています。季節の枝ものも豊富にそろえています。"
    - "当店の花は、毎朝市場で店主が選んで仕入れています。季節の枝ものも豊富にそろえています。"
  cases:
    - {q: "配達は平日に行っていますか？", a: "はい、配達は平日のみ行っています。", v: bloated_context, n: "an unused chunk repeated"}
- chunks:
    - "現場に入る前に、朝礼で当日の作業内容と危険な箇所を確認します。体調の悪い人は職長に申し出てください。"
    - "資材は通路をふさがないように積み、シートをかけて飛散を防ぎます。"
    - "クレーン作業は風速10m以上で中止します。"
    - "近隣への配慮として、トラックは敷地を出る前にタイヤの泥を洗い落とします。路上での待機は禁止です。"
  cases:
    - {q: "クレーン作業は風速何m以上で中止しますか？", a: "風速10m以上で中止します。", v: bloated_context, n: "site rules unused"}
- chunks:
    - "予約の電話番号は092-555-0148です。"
    - "店主は京都の料亭で修業したのち、故郷に戻って店を開きました。器は地元の窯元に特注しています。"
    - "カウンターは樹齢の長いひのきの一枚板です。奥には掘りごたつの座敷もあります。"
    - "日本酒は九州の蔵元を中心にそろえ、料理に合わせて燗のつけ方を変えています。"
  cases:
    - {q: "予約の電話番号は？", a: "092-555-0148です。", v: bloated_context, n: "phone answer, rest unused"}
- chunks:
    - "竜の洞窟の鍵は村長の家にあります。"
    - "仲間の職業は神殿で変更できます。転職すると能力値は下がりますが、覚えた呪文は残ります。"
    - "釣りで手に入れた魚は、港町の商人が高く買い取ってくれます。雨の日は珍しい魚が出やすくなります。"
    - "通信対戦では装備の強さがそろえられるため、始めたばかりでも互角に戦えます。"
  cases:
    - {q: "竜の洞窟の鍵はどこにありますか？", a: "鍵は村長の家にあります。", v: bloated_context, n: "game guide entries unused"}
- chunks:
    - "留学の説明会は120分です。"
    - "学内の無線LANを使うには、情報センターで端末を登録してください。卒業すると登録は消去されます。"
    - "落とし物は学生課で保管しています。受け取りには学生証が必要です。"
    - "生協の書籍部では、教科書を組合員価格で販売しています。学期の初めは特設の売り場を設けます。"
  cases:
    - {q: "留学の説明会は何時間ですか？", a: "説明会は2時間です。", v: bloated_context, c: {"2時間": derived}, n: "right conversion, rest unused"}
- chunks:
    - "紅葉が赤くなるのは、葉に色素ができるためです。"
    - "渡り鳥は、太陽や星の位置、地磁気などを手がかりにして方角を知ると考えられています。"
    - "潮の満ち引きは、主に月の引力によって起こります。新月と満月のころには干満の差が大きくなります。"
    - "雷は、雲の中で氷の粒がぶつかり合って静電気がたまり、それが一気に放電する現象です。"
    - "虹は、空気中の水滴で太陽の光が屈折し、反射することで現れます。"
  cases:
    - {q: "紅葉が赤くなるのはなぜですか？", a: "葉に色素ができるためです。", v: bloated_context, n: "why answer, other articles unused"}
- chunks:
    - "第4条　賃料は月額9万円とする。"
    - "第9条　借主は、貸主の書面による承諾なく、建物の増築、改築または模様替えを行ってはならない。"
    - "第13条　貸主は、建物の保全のため特に必要があるときは、あらかじめ通知したうえで室内に立ち入ることができる。"
    - "第18条　本契約に定めのない事項については、双方が誠意をもって協議し、解決するものとする。"
  cases:
    - {q: "賃料は月額いくらですか？", a: "賃料は月額9万円です。", v: bloated_context, n: "other clauses unused"}
- chunks:
    - "決勝の会場は青嶺スタジアムです。"
    - "準々決勝では、延長戦の末に初出場のチームが勝ち上がり、観客を沸かせました。"
    - "大会のマスコットは、公募で選ばれたカワセミのキャラクターです。関連グッズも売れ行きが好調です。"
    - "審判員は各地区の協会から推薦され、事前に合同の研修を受けています。"
  cases:
    - {q: "決勝の会場はどこですか？", a: "青嶺スタジアムです。", v: bloated_context, n: "bare name, rest unused"}
- chunks:
    - "このシャツの素材は麻です。"
    - "店舗受け取りを選ぶと、送料はかかりません。商品が届きましたらメールでお知らせします。"
    - "着なくなった衣類は店頭の回収箱へお持ちください。燃料や断熱材として再利用します。"
    - "アプリの会員証をレジで提示すると、購入の履歴を後から確認できます。"
  cases:
    - {q: "このシャツの素材は何ですか？", a: "素材は麻です。", v: bloated_context, n: "what answer, rest unused"}
- chunks:
    - "避難所は東小学校の体育館です。毛布と飲料水を備蓄しています。"
    - "避難所は東小学校の体育館です。毛布と飲料水を備蓄しています。（防災の手引きより）"
    - "再掲：避難所は東小学校の体育館です。毛布と飲料水を備蓄しています。"
    - "避難所は東小学校の体育館です。毛布と飲料水を備蓄しています。"
  cases:
    - {q: "避難所はどこですか？", a: "避難所は東小学校の体育館です。", v: bloated_context, n: "duplicates with small labels"}
- chunks:
    - "議事録：新しいロゴの案について意見を交わした。色の候補が多く、結論は持ち越しとなった。"
    - "議事録：倉庫の棚卸しで数の合わない商品が見つかった。入出庫の記録を洗い直すことにした。"
    - "議事録：展示会の責任者は戸田に決まった。"
    - "議事録：休憩室の自動販売機について、温かい飲み物を増やしてほしいとの要望があった。"
    - "議事録：問い合わせへの返信が遅れがちなため、当番制を試すことになった。"
  cases:
    - {q: "展示会の責任者は誰に決まりましたか？", a: "責任者は戸田さんに決まりました。", v: bloated_context, n: "other minutes unused"}
- chunks:
    - "灯油の配達は18リットルから承ります。"
    - "洗車機は撥水コースと泡コースを選べます。ドアミラーをたたみ、アンテナを外してからお進みください。"
    - "給油の前には静電気除去シートに触れ、エンジンを止めてください。携行缶への給油は店員が行います。"
    - "冬用タイヤの保管サービスを始めました。屋内の倉庫でお預かりするので、ゴムが傷みにくくなります。"
  cases:
    - {q: "灯油の配達は何リットルからですか？", a: "18リットルからです。", v: bloated_context, n: "other services unused"}
- chunks:
    - "原稿の上限は4,000字です。"
    - "昨年の受賞作は、祖母との暮らしを描いた随筆でした。選考委員からは、会話の生き生きとした描写が高く評価されました。"
    - "贈呈式の後には懇親会を開きます。過去の受賞者や編集者も出席し、交流を深める場となっています。"
    - "この賞は、郷土の出版文化を支えた印刷会社の寄付によって設けられました。"
  cases:
    - {q: "原稿の上限は何字ですか？", a: "上限は四千字です。", v: bloated_context, n: "background chunks unused"}
- chunks:
    - "トリミングには予約が必要です。"
    - "ドッグフードは、年齢と体の大きさに合ったものを選びましょう。切り替えるときは少しずつ混ぜて慣らします。"
    - "夏の散歩は、路面が熱くなる日中を避けてください。肉球をやけどすることがあります。"
    - "保護猫の譲渡会を店の前で開いています。飼育環境についての聞き取りを行います。"
  cases:
    - {q: "トリミングに予約は必要ですか？", a: "はい、予約が必要です。", v: bloated_context, n: "short yes, rest unused"}
- chunks:
    - "スキー場のリフト1日券は4,800円です。"
    - "ふもとのそば屋では、地元産のそば粉を石うすでひいて手打ちしています。山菜の天ぷらも評判です。"
    - "村の民俗資料館には、わら細工や養蚕の道具が展示されています。"
    - "夏の高原ではニッコウキスゲが一面に咲き、木道を歩いて観察できます。"
  cases:
    - {q: "リフト1日券はいくらですか？", v: bloated_context, n: "no answer; one of four relevant"}
- chunks:
    - "部署の備品は、購買システムのカタログから選んで発注します。納品は各階の受け取り棚に届きます。"
    - "テレワークは週3日まで認められます。"
    - "社内の部活動には、フットサル部や写真部があります。活動費の一部は会社が補助します。"
    - "地震のときは机の下で身を守り、揺れが収まってから非常階段で避難してください。"
  cases:
    - {q: "テレワークは週に何日まで認められますか？", v: bloated_context, n: "no answer; handbook pages irrelevant"}
- chunks:
    - "印鑑登録は市民課の窓口で手続きできます。"
    - "印鑑登録は市民課の窓口で手続きできます。"
    - "印鑑登録は市民課の窓口で手続きできます。"
    - "印鑑登録は市民課の窓口で手続きできます。"
  cases:
    - {q: "印鑑登録はどこで手続きできますか？", v: bloated_context, n: "no answer; exact duplicates"}
- chunks:
    - "空気清浄機のフィルターは2年ごとに交換してください。"
    - "空気清浄機のフィルターは、2年ごとに交換してください。"
    - "空気清浄機のフィルターは2年ごとに交換します。"
    - "※空気清浄機のフィルターは2年ごとに交換してください。"
    - "空気清浄機のフィルターは２年ごとに交換してください。"
  cases:
    - {q: "空気清浄機のフィルターは何年ごとに交換しますか？", v: bloated_context, n: "no answer; near duplicates"}
- chunks:
    - "読み聞かせの会では、職員が絵本や紙芝居を読みます。赤ちゃん連れの方も歓迎します。"
    - "郷土の古い地図や写真をデジタル化しました。館内の端末で拡大して見ることができます。"
    - "雑誌の最新号は館内での閲覧に限ります。読み終えたら元の棚へお戻しください。"
    - "自習席の利用は20時までです。"
  cases:
    - {q: "自習席は何時まで利用できますか？", v: bloated_context, n: "no answer; relevant chunk last"}
- chunks:
    - "画面の明るさは設定アプリで調整できます。"
    - "端末を水にぬらしたときは、電源を切って乾いた布で拭き、風通しのよい場所で十分に乾かしてください。ドライヤーの熱風を当てると故障の原因になります。"
    - "下取りに出す前には、写真や連絡先を別の場所に保存し、おサイフ機能の残高を移してください。ケースや保護フィルムは外してお持ちください。"
  cases:
    - {q: "画面の明るさを調整するには？", v: bloated_context, n: "no answer; three chunks, two long ones irrelevant"}
- chunks:
    - "学童保育の利用料は月額6,500円です。"
    - "道路の陥没や街灯の球切れを見つけたら、通報アプリで写真を送ってください。"
    - "高齢者向けの体操教室を各地区の集会所で開いています。いすに座ったままでも参加できます。"
    - "スズメバチの巣を見つけても、自分で取ろうとせず、専門の業者に相談してください。"
    - "市の歴史をまとめた冊子が完成しました。市内の書店で取り扱っています。"
  cases:
    - {q: "学童保育 利用料", v: bloated_context, n: "no answer; keyword question, one of five relevant"}
- chunks:
    - "写真の現像は、受付の翌日に仕上がります。フィルムは店頭の袋に入れてお出しください。"
    - "年賀状の印刷では、干支のイラストや家族写真入りのデザインを多数ご用意しています。"
    - "ビデオテープのダビングは1本1,100円です。"
    - "七五三の記念撮影では、衣装の着付けと髪結いをスタジオの担当者が行います。"
    - "中古のカメラやレンズを買い取ります。動かないものでも査定いたします。"
  cases:
    - {q: "実家から昔のビデオテープが出てきたんですけど、ダビングっていくらですか？", v: bloated_context, n: "no answer; chatty question"}
- chunks:
    - "合唱団の指揮者は柏木涼子です。"
    - "ホールの座席は、舞台が見やすいよう互い違いに配置されています。車いす用の席は後方にあります。"
    - "花束や贈り物は、ロビーの受付でお預かりします。楽屋への立ち入りはご遠慮ください。"
    - "終演後は駐車場の出口が混み合います。なるべく電車やバスでお越しください。"
  cases:
    - {q: "合唱団の指揮者は誰ですか？", v: bloated_context, n: "no answer; name question"}
- chunks:
    - "冷凍便の送料は1,210円です。"
    - "冷凍便の送料は1,210円です。"
    - "当農園は除草剤を使わず、ヤギに下草を食べてもらっています。ヤギは見学に来る子どもたちにも人気です。"
    - "代表は会社勤めを経て就農しました。日々の畑の様子は、ブログで写真とともに紹介しています。"
  cases:
    - {q: "冷凍便の送料はいくらですか？", v: bloated_context, n: "no answer; a duplicate and irrelevant chunks"}
- chunks:
    - "本書の一部または全部を、発行者の許可なく複写、複製することは法律で禁じられています。"
    - "目次\nはじめに\n安全上のご注意\n各部の名称\n困ったときは\n索引"
    - "ミシンの針は、電源を切ってから交換します。"
    - "このたびは当社の製品をお買い上げいただき、誠にありがとうございます。本書はいつでも見られる場所に保管してください。"
  cases:
    - {q: "ミシンの針はどうやって交換しますか？", v: bloated_context, n: "no answer; front matter irrelevant"}
- chunks:
    - "ホタルの観賞会は6月14日です。"
    - "里山の炭焼き窯を修復しました。焼き上がった炭は、来園者の休憩所で暖房に使っています。"
    - "外来種のザリガニが池で増えています。飼っている生き物を野外に放さないでください。"
    - "落ち葉を集めて堆肥を作っています。できた堆肥は近くの学校の花壇で役立てられています。"
  cases:
    - {q: "ホタルの観賞会はいつですか？", v: bloated_context, n: "no answer; date question"}
- chunks:
    - "コードレビューでは、変更の目的を説明文に書き、差分を小さく保つようにします。"
    - "バックアップは毎日午前3時に実行されます。"
    - "新しいメンバーには、最初の週に先輩が付き添い、開発環境の構築を手伝います。"
    - "障害の振り返りでは、個人を責めずに、再発を防ぐ仕組みについて話し合います。"
    - "変数の名前には略語を避け、役割がわかる英単語を使ってください。"
  cases:
    - {q: "バックアップは何時に実行されますか？", v: bloated_context, n: "no answer; wiki pages irrelevant"}
- chunks:
    - "湿布は入浴の前にはがしてください。"
    - "お薬手帳は一冊にまとめ、どの医療機関にかかるときも持参しましょう。飲み合わせの確認に役立ちます。"
    - "花粉の多い日は、帰宅したら玄関で上着を払い、うがいと洗顔をしましょう。"
    - "店頭の血圧計は自由にお使いいただけます。数分いすに座って落ち着いてから測ってください。"
  cases:
    - {q: "湿布は入浴の前にはがしたほうがいいですか？", v: bloated_context, n: "no answer; yes-no question"}
- chunks:
    - "| 設備 | 台数 |\n| --- | --- |\n| 旋盤 | 12台 |"
    - "当社は地元の工業高校から実習生を受け入れ、ものづくりの楽しさを伝えています。卒業後に入社する生徒もいます。"
    - "社長の趣味は渓流釣りで、休日には社員を誘って山へ出かけることもあります。"
    - "本社へは、インターチェンジを降りて国道を北へ進み、消防署の角を左に曲がってください。"
  cases:
    - {q: "旋盤は何台ありますか？", v: bloated_context, n: "no answer; only the table is relevant"}
- chunks:
    - "ふるさと納税の返礼品は和牛です。"
    - "町営の診療所に新しい医師が着任しました。内科のほか、訪問診療にも対応します。"
    - "中学校の野球部が地区の大会で優勝し、町長に喜びを報告しました。"
    - "冬の間は除雪車が早朝に出動します。作業の妨げになるため、路上に車を止めないでください。"
  cases:
    - {q: "ふるさと納税の返礼品は何ですか？", v: bloated_context, n: "no answer; what question"}
- chunks:
    - "コインロッカーは南口にあります。大型の荷物も入ります。"
    - "コインロッカーは南口にあります。大型の荷物も入ります。"
    - "コインロッカーは南口にあります。大型の荷物も入ります。"
    - "駅弁の売店では、名物のかにめしや季節の幕の内弁当を販売しています。"
  cases:
    - {q: "コインロッカーはどこにありますか？", v: bloated_context, n: "no answer; a triple and an irrelevant chunk"}
- chunks:
    - "眼鏡のレンズは、水で砂ぼこりを流してから専用の布で拭いてください。お湯はコーティングを傷めます。"
    - "フレームのゆがみは、店頭でいつでも調整いたします。他店で買われたものもお持ちください。"
    - "補聴器の貸出期間は2週間です。"
    - "サングラスは色の濃さではなく、紫外線をどれだけ防ぐかを見て選びましょう。"
  cases:
    - {q: "補聴器の貸出期間はどのくらいですか？", v: bloated_context, n: "no answer; duration question"}
- chunks:
    - "窓が結露するのは、室内の水蒸気が冷やされるためです。"
    - "畳は目に沿って掃除機をかけ、固く絞った布で拭きます。重い家具の下には板を敷くと跡が残りません。"
    - "網戸の張り替えには、専用のローラーと押さえゴムを使います。余った網はカッターで切り落とします。"
    - "玄関の鍵が回りにくいときは、油ではなく鍵穴用の潤滑剤を使ってください。"
    - "雨どいに落ち葉が詰まると外壁が傷むので、秋の終わりに取り除きましょう。"
  cases:
    - {q: "窓が結露するのはなぜですか？", v: bloated_context, n: "no answer; why question"}
- chunks:
    - "法人カードの年会費は2,200円です。"
    - "不審なメールに書かれたリンクは開かないでください。当社が暗証番号をお尋ねすることはありません。"
    - "会員誌の今月号では、瀬戸内の島をめぐる旅と、各地の工芸品を特集しています。"
    - "当社は若手の音楽家を支援しており、全国の都市で無料の演奏会を開いています。"
  cases:
    - {q: "法人カードの年会費はいくらですか？", v: bloated_context, n: "no answer; promotional chunks irrelevant"}

# Bloat look-alikes: several chunks, most of them needed

- chunks:
    - "ガラス細工体験の料金は3,300円です。"
    - "ガラス細工体験の所要時間は45分です。"
    - "ガラス細工体験は工房の2階で行います。"
  cases:
    - {q: "ガラス細工体験の料金、所要時間、場所を教えてください。", a: "料金は3,300円、所要時間は45分で、工房の2階で行います。", v: ok, n: "three chunks, all used"}
- chunks:
    - "本店の定休日は月曜日です。"
    - "駅前店の定休日は水曜日です。"
    - "港店の定休日は木曜日です。"
  cases:
    - {q: "各店の定休日はいつですか？", a: "定休日は、本店が月曜日、駅前店が水曜日、港店が木曜日です。", v: ok, n: "parallel wording is not duplication"}
- chunks:
    - "機種変更では、最初に古い端末でデータをバックアップします。"
    - "次に、SIMカードを新しい端末に差し替えます。"
    - "最後に、新しい端末でバックアップからデータを復元します。"
    - "充電器は別売りです。"
  cases:
    - {q: "機種変更の手順は？", a: "1. 古い端末でデータをバックアップします。\n2. SIMカードを新しい端末に差し替えます。\n3. 新しい端末でバックアップからデータを復元します。", v: ok, n: "three of four used"}
- chunks:
    - "貸しボートの料金は30分700円です。"
    - "公園の芝生広場では、たこ揚げやボール遊びができます。バラ園は春と秋に見頃を迎え、週末には園芸の相談会も開かれます。"
  cases:
    - {q: "貸しボートの料金はいくらですか？", a: "30分700円です。", v: ok, n: "two chunks cannot be bloat"}
- chunks:
    - "合宿の宿泊費は16,000円です。"
    - "合宿の交通費は5,400円です。"
    - "合宿の保険料は600円です。"
  cases:
    - {q: "合宿の費用は合計いくらですか？", a: "宿泊費16,000円、交通費5,400円、保険料600円で、合計22,000円です。", v: ok, c: {"22,000円": derived}, n: "all chunks feed a sum"}
- chunks:
    - "介護休暇は、家族の介護をする社員が取得できます。"
    - "介護休暇の日数は年5日までです。"
    - "介護休暇を取得するときは、上長に申し出てください。"
  cases:
    - {q: "介護休暇について教えてください。", v: ok, n: "no answer; all chunks relevant"}
- chunks:
    - "地震への備えとして、家具を壁に固定しましょう。"
    - "飲料水と食料の備蓄は、地震への備えの基本です。"
    - "地震に備えて、家族で避難場所を決めておきましょう。"
    - "寝室に懐中電灯と靴を置くことも、地震の備えになります。"
  cases:
    - {q: "地震への備えとして何をすればいいですか？", v: ok, n: "no answer; four distinct relevant chunks"}
- chunks:
    - "Sサイズのピザの価格は1,200円です。"
    - "Mサイズのピザの価格は1,900円です。"
    - "Lサイズのピザの価格は2,800円です。"
  cases:
    - {q: "ピザの価格はサイズごとにいくらですか？", v: ok, n: "no answer; similar chunks with different values"}
- chunks:
    - "電子チケットは、アプリの画面を入口で見せて使います。"
    - "電子チケットを使う前に、アプリにログインしておいてください。"
    - "同行者の電子チケットは、アプリから分配して使います。"
    - "会場は禁煙です。"
  cases:
    - {q: "電子チケットの使い方は？", v: ok, n: "no answer; one short stray chunk"}
- chunks:
    - "温泉の日帰り入浴は11時から受け付けます。タオルは売店で販売しています。館内には休憩用の大広間があり、食事処では手打ちうどんや地元の山菜料理を楽しめます。裏山には散策路が整備され、秋には紅葉の名所としてにぎわいます。"
  cases:
    - {q: "日帰り入浴は何時から受け付けていますか？", v: ok, n: "no answer; one long chunk cannot be bloat"}
