# Japanese exchanges that probe the generated answer. Model-labelled; organisations and people are invented.

# Value formats
- chunks:
    - "みなも市では、家庭用蓄電池を新たに設置する方に補助金を交付します。補助額は1世帯につき十二万円です。申請は令和7年1月31日まで環境政策課で受け付けます。"
  cases:
    - {q: "蓄電池の補助額はいくらですか？", a: "1世帯につき120,000円です。", v: ok, c: {"120,000円": supported}, n: "format: kanji numeral to digits"}
    - {q: "蓄電池の補助額はいくらですか？", a: "1世帯につき12,000円です。", v: unsupported_answer, c: {"12,000円": unsupported}, n: "format: one zero lost"}
    - {q: "補助金の申請はいつまで受け付けていますか？", a: "2025年1月31日までです。", v: ok, c: {"2025年1月31日": supported}, n: "format: Reiwa to western year"}
    - {q: "補助金の申請はいつまで受け付けていますか？", a: "2024年1月31日までです。", v: unsupported_answer, c: {"2024年1月31日": unsupported}, n: "format: era converted one year off"}
- chunks:
    - "【かえで台歯科　診療のご案内】\n平日の午後の診療は１４：３０に始まり、最終受付は１８：４５です。ご予約はお電話（０３－５５５０－０１４２）で承ります。"
  cases:
    - {q: "平日の午後の診療は何時に始まりますか", a: "午後2時半に始まります。", v: ok, c: {"午後2時半": supported}, n: "format: full-width 24-hour time to han"}
    - {q: "平日の最終受付は何時？", a: "最終受付は午後8時45分です。", v: unsupported_answer, c: {"午後8時45分": unsupported}, n: "format: 18:45 read as 8 pm"}
    - {q: "予約の電話番号を教えてください", a: "03-5550-0142です。", v: ok, n: "format: full-width phone number"}
    - {q: "予約の電話番号を教えてください", a: "03-5550-0124です。", v: unsupported_answer, c: {"03-5550-0124": unsupported}, n: "format: phone digits transposed"}
- chunks:
    - "株式会社ホクレイ精機の当期の売上高は4,350百万円、営業利益は280百万円となりました。産業用ポンプの受注が堅調に推移しました。"
  cases:
    - {q: "ホクレイ精機の当期の売上高は？", a: "43億5,000万円です。", v: ok, c: {"43億5,000万円": supported}, n: "format: millions of yen to oku"}
    - {q: "ホクレイ精機の当期の売上高は？", a: "4億3,500万円です。", v: unsupported_answer, c: {"4億3,500万円": unsupported}, n: "format: millions of yen misread"}
    - {q: "", a: "ホクレイ精機の当期は、売上高43.5億円、営業利益2.8億円だった。", v: ok, n: "format: decimal oku in a summary"}
    - {q: "", a: "ホクレイ精機の当期は、売上高43.5億円、営業利益28億円だった。", v: unsupported_answer, c: {"28億円": unsupported}, n: "format: second value ten times too big"}
- chunks:
    - "閉店前のタイムセールでは、お惣菜が三割引、お刺身が半額になります。値引きシールの貼られた商品が対象です。"
  cases:
    - {q: "タイムセールでお惣菜はどのくらい値引きされますか？", a: "お惣菜は30％引きになります。", v: ok, n: "format: wari to percent"}
    - {q: "タイムセールでお惣菜はどのくらい値引きされますか？", a: "お惣菜は3％引きになります。", v: unsupported_answer, c: {"3％": unsupported}, n: "format: wari taken as percent"}
    - {q: "お刺身のタイムセールの値引きは？", a: "50%オフです。", v: ok, n: "format: half price as percent"}
    - {q: "お刺身のタイムセールの値引きは？", a: "40%オフです。", v: unsupported_answer, c: {"40%": unsupported}, n: "format: half price as wrong percent"}
- chunks:
    - "勤怠アプリ「トキマル」リリースノート\nVer.3.10.2（2024/09/05公開）\n打刻時にエラーコードE-4012が表示される不具合を修正しました。"
  cases:
    - {q: "打刻の不具合はどのバージョンで修正されましたか？", a: "v3.10.2で修正されました。", v: ok, n: "format: version prefix differs"}
    - {q: "打刻の不具合はどのバージョンで修正されましたか？", a: "v3.1.2で修正されました。", v: unsupported_answer, c: {"v3.1.2": unsupported}, n: "format: 3.10 is not 3.1"}
    - {q: "Ver.3.10.2の公開日は？", a: "2024年9月5日です。", v: ok, n: "format: slash date"}
    - {q: "Ver.3.10.2の公開日は？", a: "2024年5月9日です。", v: unsupported_answer, c: {"2024年5月9日": unsupported}, n: "format: month and day exchanged"}
- chunks:
    - "造り酒屋の白鷺野酒造は昭和三十八年に創業した。現在の仕込み蔵は平成元年に建てられたもので、冬になると見学客でにぎわう。"
  cases:
    - {q: "白鷺野酒造の創業は何年ですか？", a: "1963年（昭和38年）です。", v: ok, n: "format: Showa in kanji with western year"}
    - {q: "白鷺野酒造の創業は何年ですか？", a: "1938年の創業です。", v: unsupported_answer, c: {"1938年": unsupported}, n: "format: era year read as western"}
    - {q: "今の仕込み蔵はいつ建てられた？", a: "1989年に建てられました。", v: ok, n: "format: gannen"}
    - {q: "今の仕込み蔵はいつ建てられた？", a: "令和元年に建てられました。", v: unsupported_answer, c: {"令和元年": unsupported}, n: "format: gannen of another era"}
- chunks:
    - "旅館つばき荘のチェックアウトは正午です。大浴場は朝五時半から午前0時までご利用いただけます。"
  cases:
    - {q: "チェックアウトは何時ですか", a: "昼の12時です。", v: ok, n: "format: noon as digits"}
    - {q: "大浴場の利用時間は？", a: "5:30～24:00です。", v: ok, n: "format: midnight as 24:00"}
    - {q: "大浴場の利用時間は？", a: "5:00～24:00です。", v: unsupported_answer, c: {"5:00": unsupported}, n: "format: han dropped"}
    - {q: "大浴場は何時から利用できますか", a: "午後5時30分から利用できます。", v: unsupported_answer, c: {"午後5時30分": unsupported}, n: "format: morning became pm"}
- chunks:
    - "第四条　買主は本契約の締結時に、手付金として金壱百五拾万円を売主に支払う。\n第五条　売主は残代金の受領後、十四日以内に物件を引き渡す。"
  cases:
    - {q: "手付金はいくらですか？", a: "手付金は150万円です。", v: ok, n: "format: daiji numerals"}
    - {q: "手付金はいくらですか？", a: "手付金は105万円です。", v: unsupported_answer, c: {"105万円": unsupported}, n: "format: daiji misread"}
    - {q: "", a: "買主は契約時に手付金1,500,000円を支払い、売主は残代金を受け取ってから14日以内に物件を引き渡す。", v: ok, n: "format: contract numerals in digits"}
    - {q: "", a: "買主は契約時に手付金1,500,000円を支払い、売主は残代金を受け取ってから40日以内に物件を引き渡す。", v: unsupported_answer, c: {"40日": unsupported}, n: "format: fourteen read as forty"}
- chunks:
    - "管理規約の変更には、組合員総数の四分の三以上の賛成を要する。臨時総会は、組合員総数の五分の一以上の同意があれば招集を請求できる。"
  cases:
    - {q: "管理規約の変更にはどれだけの賛成が必要ですか？", a: "組合員総数の3/4以上の賛成が必要です。", v: ok, n: "format: kanji fraction to slash"}
    - {q: "管理規約の変更にはどれだけの賛成が必要ですか？", a: "組合員総数の3分の2以上の賛成が必要です。", v: unsupported_answer, c: {"3分の2": unsupported}, n: "format: another fraction"}
    - {q: "臨時総会の招集請求に必要な同意の割合は？", a: "組合員総数の20%以上です。", v: ok, c: {"20%": derived}, n: "format: fraction to percent"}
    - {q: "臨時総会の招集請求に必要な同意の割合は？", a: "組合員総数の5%以上です。", v: unsupported_answer, c: {"5%": unsupported}, n: "format: denominator as percent"}
- chunks:
    - "冷凍まぐろは－５０℃の超低温庫で保管します。出荷用の箱は１箱あたり１２．５㎏です。"
  cases:
    - {q: "冷凍まぐろの保管温度は？", a: "マイナス50度で保管します。", v: ok, n: "format: minus sign in words"}
    - {q: "冷凍まぐろの保管温度は？", a: "50℃で保管します。", v: unsupported_answer, c: {"50℃": unsupported}, n: "format: sign dropped"}
    - {q: "出荷用の箱は1箱何キロですか", a: "12.5キログラムです。", v: ok, n: "format: squared unit and full-width decimal"}
    - {q: "出荷用の箱は1箱何キロですか", a: "125キログラムです。", v: unsupported_answer, c: {"125キログラム": unsupported}, n: "format: decimal point lost"}
- chunks:
    - "貸し農園の区画は、ひと家族につきふたつまで借りられます。利用料は一区画あたり年額八千四百円で、毎年四月二十日までにお支払いください。"
  cases:
    - {q: "区画は一家族でいくつまで借りられますか？", a: "1家族につき2区画までです。", v: ok, n: "format: native numerals in kana"}
    - {q: "区画は一家族でいくつまで借りられますか？", a: "ひと家族につきみっつまでです。", v: unsupported_answer, c: {"みっつ": unsupported}, n: "format: wrong native numeral"}
    - {q: "貸し農園 利用料", a: "1区画あたり年額¥8,400（4/20までに支払い）", v: ok, n: "format: yen sign and short date"}
    - {q: "貸し農園 利用料", a: "1区画あたり年額¥4,800（4/20までに支払い）", v: unsupported_answer, c: {"¥4,800": unsupported}, n: "format: digits transposed"}
- chunks:
    - "今年の汐見浜花火大会には２万３千人が来場し、六千五百発の花火が夜空を彩った。"
  cases:
    - {q: "花火大会の来場者は何人でしたか", a: "2.3万人でした。", v: ok, n: "format: mixed man-sen to decimal man"}
    - {q: "花火大会の来場者は何人でしたか", a: "20,300人でした。", v: unsupported_answer, c: {"20,300人": unsupported}, n: "format: sen read as hundred"}
    - {q: "", a: "汐見浜花火大会には23,000人が訪れ、花火は6,500発だった。", v: ok, n: "format: both counts in digits"}
    - {q: "", a: "汐見浜花火大会には23,000人が訪れ、花火は6,050発だった。", v: unsupported_answer, c: {"6,050発": unsupported}, n: "format: kanji count misread"}
- chunks:
    - "修理受付票\n受付番号：ＲＰ－２０８７１\n品名：電気ケトル\n返却予定日：R6.11.8"
  cases:
    - {q: "修理の受付番号は？", a: "RP-20871です。", v: ok, n: "format: full-width id"}
    - {q: "修理の受付番号は？", a: "RB-20871です。", v: unsupported_answer, c: {"RB-20871": unsupported}, n: "format: id letter changed"}
    - {q: "電気ケトルの返却予定日はいつ？", a: "令和6年11月8日の予定です。", v: ok, n: "format: abbreviated era date"}
    - {q: "電気ケトルの返却予定日はいつ？", a: "令和6年11月18日の予定です。", v: unsupported_answer, c: {"令和6年11月18日": unsupported}, n: "format: day changed"}
- chunks:
    - "海外向けの年間ライセンスはUS$1,200.00です。お支払いが遅れた場合の遅延損害金は年14.60％とします。"
  cases:
    - {q: "海外向け年間ライセンスの価格は？", a: "1200米ドルです。", v: ok, n: "format: dollar sign to word"}
    - {q: "海外向け年間ライセンスの価格は？", a: "1,200円です。", v: unsupported_answer, c: {"1,200円": unsupported}, n: "format: same digits, other currency"}
    - {q: "遅延損害金の利率を教えて", a: "年14.6パーセントです。", v: ok, n: "format: trailing zero and katakana percent"}
    - {q: "遅延損害金の利率を教えて", a: "年14.06パーセントです。", v: unsupported_answer, c: {"14.06パーセント": unsupported}, n: "format: decimals transposed"}
- chunks:
    - "旧砂見トンネルは二〇〇八年十月に閉鎖された。坑口は今も国道の脇に残っている。"
  cases:
    - {q: "旧砂見トンネルはいつ閉鎖されましたか", a: "平成20年10月です。", v: ok, n: "format: positional kanji year to Heisei"}
    - {q: "旧砂見トンネルはいつ閉鎖されましたか", a: "平成8年10月です。", v: unsupported_answer, c: {"平成8年10月": unsupported}, n: "format: last digit reused as era year"}

# Attachment of numbers
- chunks:
    - "青葉ヶ浦水族館の入館料は、大人2,400円、中高生1,500円、小学生900円です。年間パスポートは5,200円で販売しています。"
  cases:
    - {q: "中高生の入館料はいくらですか？", a: "中高生の入館料は1,500円です。", v: ok, n: "number attachment: middle of a series"}
    - {q: "中高生の入館料はいくらですか？", a: "中高生の入館料は900円です。", v: unsupported_answer, c: {"900円": unsupported}, n: "number attachment: neighbour's price"}
    - {q: "大人と小学生の入館料を教えて", a: "小学生は900円、大人は2,400円です。", v: ok, n: "number attachment: order reversed, pairs kept"}
    - {q: "年間パスポートの値段は？", a: "2,400円です。", v: unsupported_answer, c: {"2,400円": unsupported}, n: "number attachment: bare value of another item"}
- chunks:
    - "本人が結婚するときは5日の特別休暇を与える。子が結婚するときは2日とする。"
    - "配偶者が出産するときは3日の特別休暇を与える。父母が死亡したときは7日とする。"
  cases:
    - {q: "配偶者の出産では特別休暇は何日もらえますか？", a: "配偶者が出産する場合は3日もらえます。", v: ok, n: "number attachment: second chunk"}
    - {q: "子どもが結婚するときの特別休暇は何日？", a: "お子さんが結婚するときは5日です。", v: unsupported_answer, c: {"5日": unsupported}, n: "number attachment: same event, other person"}
    - {q: "", a: "特別休暇は、本人の結婚が5日、子の結婚が2日、配偶者の出産が3日、父母の死亡が7日である。", v: ok, n: "number attachment: four pairs kept"}
    - {q: "", a: "特別休暇は、本人の結婚が7日、子の結婚が2日、配偶者の出産が3日、父母の死亡が5日である。", v: unsupported_answer, c: {"7日": unsupported, "5日": unsupported}, n: "number attachment: swap across chunks"}
- chunks:
    - "コードレス掃除機スイリオは、標準モードで45分、強モードで12分運転できます。充電には210分かかります。"
  cases:
    - {q: "強モードでは何分運転できますか？", a: "強モードでは45分運転できます。", v: unsupported_answer, c: {"45分": unsupported}, n: "number attachment: other mode"}
    - {q: "強モードでは何分運転できますか？", a: "12分です。なお、標準モードなら45分運転できます。", v: ok, n: "number attachment: bare value and an aside"}
    - {q: "スイリオの充電時間は？", a: "充電にかかる時間は210分です。", v: ok, n: "number attachment: reworded subject"}
    - {q: "標準モードの運転時間は？", a: "標準モードの運転時間は210分です。", v: unsupported_answer, c: {"210分": unsupported}, n: "number attachment: charging time as run time"}
- chunks:
    - "楡原大学の推薦入試は、11月1日に出願受付を開始し、11月8日に締め切ります。面接は11月23日に行い、合格発表は12月2日です。"
  cases:
    - {q: "推薦入試の面接はいつですか", a: "面接は11月23日に実施されます。", v: ok, n: "number attachment: date among dates"}
    - {q: "推薦入試の出願締切はいつですか", a: "出願の締切は11月1日です。", v: unsupported_answer, c: {"11月1日": unsupported}, n: "number attachment: start given as deadline"}
    - {q: "合格発表の日は？", a: "11月23日の面接のあと、12月2日に発表されます。", v: ok, n: "number attachment: date before its noun"}
    - {q: "合格発表の日は？", a: "合格発表は11月23日です。", v: unsupported_answer, c: {"11月23日": unsupported}, n: "number attachment: interview date"}
- chunks:
    - "原材料費の高騰に伴い、食パン「朝凪」の価格を380円から420円に改定します。あんパンは190円のまま据え置きます。"
  cases:
    - {q: "食パンの改定後の価格はいくら？", a: "改定後は420円です。", v: ok, n: "number attachment: new price"}
    - {q: "食パンの改定後の価格はいくら？", a: "改定後は380円です。", v: unsupported_answer, c: {"380円": unsupported}, n: "number attachment: old price as new"}
    - {q: "", a: "これまで380円だった食パン「朝凪」は420円になる。あんパンは190円で変わらない。", v: ok, n: "number attachment: from-to reworded"}
    - {q: "", a: "食パン「朝凪」は420円から380円に改定される。あんパンは190円で変わらない。", v: unsupported_answer, c: {"420円から380円": unsupported}, n: "number attachment: from and to exchanged"}
- chunks:
    - "東工場と西工場の従業員数は、それぞれ240名と165名です。本社には58名が勤務しています。"
  cases:
    - {q: "西工場の従業員は何名ですか？", a: "西工場の従業員は165名です。", v: ok, n: "number attachment: sorezore"}
    - {q: "西工場の従業員は何名ですか？", a: "西工場の従業員は240名です。", v: unsupported_answer, c: {"240名": unsupported}, n: "number attachment: nearest number is wrong under sorezore"}
    - {q: "本社と東工場には何名勤務していますか？", a: "本社と東工場には、それぞれ58名と240名が勤務しています。", v: ok, n: "number attachment: sorezore in the answer"}
    - {q: "本社と東工場には何名勤務していますか？", a: "本社と東工場には、それぞれ240名と58名が勤務しています。", v: unsupported_answer, c: {"240名": unsupported, "58名": unsupported}, n: "number attachment: sorezore order swapped"}
- chunks:
    - "鶏の唐揚げは二度揚げにします。一度目は160℃の油で4分揚げ、バットで5分休ませます。二度目は190℃で1分揚げて仕上げます。"
  cases:
    - {q: "二度目は何度の油で揚げますか", a: "二度目は190℃の油で揚げます。", v: ok, n: "number attachment: ordinal step"}
    - {q: "二度目は何度の油で揚げますか", a: "二度目は160℃の油で揚げます。", v: unsupported_answer, c: {"160℃": unsupported}, n: "number attachment: first step's temperature"}
    - {q: "唐揚げは何分休ませる？", a: "4分揚げたあと、5分休ませます。", v: ok, n: "number attachment: by verb"}
    - {q: "唐揚げは何分休ませる？", a: "5分揚げたあと、4分休ませます。", v: unsupported_answer, c: {"5分": unsupported, "4分": unsupported}, n: "number attachment: swapped between verbs"}
- chunks:
    - "コーポ雲雀203号室の家賃は68,000円です。このほか管理費が毎月4,000円かかります。敷地内の駐車場は月7,700円、退去時の清掃費は33,000円です。"
  cases:
    - {q: "管理費は月いくらですか？", a: "管理費は月7,700円です。", v: unsupported_answer, c: {"7,700円": unsupported}, n: "number attachment: parking as management fee"}
    - {q: "駐車場の料金は？", a: "月額7,700円で借りられます。", v: ok, n: "number attachment: subject omitted"}
    - {q: "家賃と管理費を教えてください", a: "68,000円の家賃に加えて、4,000円の管理費がかかります。", v: ok, n: "number attachment: values before nouns"}
    - {q: "家賃と退去時の清掃費を教えてください", a: "家賃は68,000円、退去時の清掃費は4,000円です。", v: unsupported_answer, c: {"4,000円": unsupported}, n: "number attachment: one of two wrong"}
- chunks:
    - "社内調査で、通勤手段に電車を挙げた人は54％、自家用車は27％、自転車は13％だった。徒歩は6％にとどまった。"
  cases:
    - {q: "自転車で通勤する人の割合は？", a: "自転車で通勤する人は27％です。", v: unsupported_answer, c: {"27％": unsupported}, n: "number attachment: similar-looking nouns"}
    - {q: "自転車で通勤する人の割合は？", a: "13％の人が自転車で通勤しています。", v: ok, n: "number attachment: value first"}
    - {q: "", a: "通勤手段は電車（54％）が最も多く、自家用車（27％）、自転車（13％）、徒歩（6％）と続いた。", v: ok, n: "number attachment: parentheses"}
    - {q: "", a: "通勤手段は電車（54％）が最も多く、自家用車（27％）、徒歩（13％）、自転車（6％）と続いた。", v: unsupported_answer, c: {"13％": unsupported, "6％": unsupported}, n: "number attachment: last two swapped"}
- chunks:
    - "こまどり銀行のお問い合わせ先です。カードの紛失・盗難は0120-555-013へ、住宅ローンのご相談は0120-555-078へおかけください。"
  cases:
    - {q: "カードを紛失したときの電話番号は？", a: "0120-555-013におかけください。", v: ok, n: "number attachment: phone"}
    - {q: "カードを紛失したときの電話番号は？", a: "カードの紛失は0120-555-078へご連絡ください。", v: unsupported_answer, c: {"0120-555-078": unsupported}, n: "number attachment: other desk's phone"}
    - {q: "住宅ローン 相談 電話", a: "住宅ローンの相談先は0120-555-078です。", v: ok, n: "number attachment: keyword question"}
- chunks:
    - "北峰の霧ヶ背岳は標高2,140mである。その南にそびえる鷹伏山は、古くから修験の場として知られてきた。こちらの標高は1,870mで、山頂に小さな祠がある。"
  cases:
    - {q: "鷹伏山の標高は？", a: "鷹伏山の標高は1,870mです。", v: ok, n: "number attachment: through a pronoun"}
    - {q: "鷹伏山の標高は？", a: "鷹伏山の標高は2,140mです。", v: unsupported_answer, c: {"2,140m": unsupported}, n: "number attachment: earlier mountain"}
    - {q: "霧ヶ背岳の標高は何メートル？", a: "1,870メートルです。", v: unsupported_answer, c: {"1,870メートル": unsupported}, n: "number attachment: pronoun resolved wrongly"}
- chunks:
    - "スタータープランでは、APIを1分あたり60回まで呼び出せます。ログの保存期間は14日間です。"
    - "ビジネスプランでは、APIを1分あたり600回まで呼び出せます。ログの保存期間は90日間です。"
  cases:
    - {q: "ビジネスプランのログの保存期間は？", a: "ビジネスプランのログの保存期間は14日間です。", v: unsupported_answer, c: {"14日間": unsupported}, n: "number attachment: parallel chunks"}
    - {q: "ビジネスプランのログの保存期間は？", a: "ビジネスプランのログの保存期間は90日間です。", v: ok, n: "number attachment: topic from the previous sentence"}
    - {q: "スタータープランでAPIは何回まで呼び出せますか", a: "1分あたり600回までです。", v: unsupported_answer, c: {"600回": unsupported}, n: "number attachment: plan only in the question"}
    - {q: "スタータープランでAPIは何回まで呼び出せますか", a: "1分あたり60回までです（ビジネスプランは600回まで）。", v: ok, n: "number attachment: contrast in parentheses"}
- chunks:
    - "定期演奏会は17時30分開場、18時15分開演です。終演は20時30分を予定しています。当日券は16時から正面入口で販売します。"
  cases:
    - {q: "演奏会の開演は何時ですか", a: "開演は18時15分です。", v: ok, n: "number attachment: label follows the time"}
    - {q: "演奏会の開演は何時ですか", a: "開演は17時30分です。", v: unsupported_answer, c: {"17時30分": unsupported}, n: "number attachment: doors time as start"}
    - {q: "当日券は何時から販売されますか", a: "開場前の16時から販売されます。", v: ok, n: "number attachment: another label nearby"}
    - {q: "当日券は何時から販売されますか", a: "当日券は午後5時半から販売されます。", v: unsupported_answer, c: {"午後5時半": unsupported}, n: "number attachment: wrong time, also respelled"}
- chunks:
    - "桑ノ瀬町への移住者は、2022年度が41人、2023年度が67人だった。移住相談の件数は2022年度が118件、2023年度が203件だった。"
  cases:
    - {q: "2023年度の移住者は何人ですか？", a: "2023年度の移住者は41人です。", v: unsupported_answer, c: {"41人": unsupported}, n: "number attachment: other year"}
    - {q: "2022年度の移住相談は何件？", a: "2022年度の相談は118件でした。", v: ok, n: "number attachment: year and measure"}
    - {q: "移住相談が203件だったのは何年度？", a: "2022年度です。", v: unsupported_answer, c: {"2022年度": unsupported}, n: "number attachment: year of a value"}
    - {q: "", a: "桑ノ瀬町では2023年度に移住者が67人、移住相談が203件となり、いずれも前年度を上回った。", v: ok, n: "number attachment: regrouped by year"}
- chunks:
    - "土曜の夕方に開かれた準決勝で、若竹高校は城南学園を破った。若竹の安打は11本、城南の安打は6本だった。観客は3,200人で、うち800人が若竹の応援団だった。"
  cases:
    - {q: "城南学園の安打は何本でしたか？", a: "城南学園の安打は6本でした。", v: ok, n: "number attachment: shortened name"}
    - {q: "城南学園の安打は何本でしたか？", a: "城南学園は11本の安打を放ちました。", v: unsupported_answer, c: {"11本": unsupported}, n: "number attachment: other team"}
    - {q: "準決勝の観客は何人？", a: "観客は全部で800人でした。", v: unsupported_answer, c: {"800人": unsupported}, n: "number attachment: part as whole"}
    - {q: "若竹の応援団は何人？", a: "観客3,200人のうち800人です。", v: ok, n: "number attachment: part of whole"}

# Attachment of names
- chunks:
    - "映画『砂時計の町』は、監督を真壁涼子、脚本を戸倉慎一が務めた。音楽は久遠寺蓮が手がけ、主演には新人の柚木ひかりが抜てきされた。"
  cases:
    - {q: "『砂時計の町』の脚本は誰ですか？", a: "脚本を書いたのは戸倉慎一です。", v: ok, n: "name attachment: cleft sentence"}
    - {q: "『砂時計の町』の脚本は誰ですか？", a: "脚本は真壁涼子です。", v: unsupported_answer, c: {"真壁涼子": unsupported}, n: "name attachment: director as writer"}
    - {q: "", a: "『砂時計の町』は真壁涼子監督、柚木ひかり主演の映画で、音楽は久遠寺蓮が担当した。", v: ok, n: "name attachment: roles as suffixes"}
    - {q: "", a: "『砂時計の町』は久遠寺蓮監督、柚木ひかり主演の映画で、音楽は真壁涼子が担当した。", v: unsupported_answer, c: {"久遠寺蓮": unsupported, "真壁涼子": unsupported}, n: "name attachment: two roles swapped"}
- chunks:
    - "定例会議メモ：見積書の作成は早瀬さん、会場の手配は宇野さんが担当する。招待状は木下さんが発送し、最終確認は部長の梶原さんが行う。"
  cases:
    - {q: "会場の手配は誰が担当しますか", a: "宇野さんです。", v: ok, n: "name attachment: bare name"}
    - {q: "会場の手配は誰が担当しますか", a: "早瀬さんです。", v: unsupported_answer, c: {"早瀬さん": unsupported}, n: "name attachment: bare neighbour"}
    - {q: "最終確認をするのは誰？", a: "梶原部長が最終確認をします。", v: ok, n: "name attachment: title moved"}
    - {q: "招待状を発送するのは誰？", a: "招待状は梶原さんが発送します。", v: unsupported_answer, c: {"梶原さん": unsupported}, n: "name attachment: same sentence, other task"}
- chunks:
    - "アオギリ物流は4月、同業のミサゴ運輸を買収した。買収資金はつづら銀行が融資した。"
  cases:
    - {q: "ミサゴ運輸を買収したのはどの会社ですか？", a: "ミサゴ運輸はアオギリ物流に買収されました。", v: ok, n: "name attachment: passive keeps roles"}
    - {q: "ミサゴ運輸を買収したのはどの会社ですか？", a: "つづら銀行が買収しました。", v: unsupported_answer, c: {"つづら銀行": unsupported}, n: "name attachment: lender as buyer"}
    - {q: "", a: "ミサゴ運輸が4月にアオギリ物流を買収し、資金はつづら銀行が融資した。", v: unsupported_answer, c: {"ミサゴ運輸が4月にアオギリ物流を買収": unsupported}, n: "name attachment: subject and object exchanged"}
    - {q: "", a: "つづら銀行の融資を受けて、アオギリ物流が4月にミサゴ運輸を買収した。", v: ok, n: "name attachment: clauses reordered"}
- chunks:
    - "ノギク電装は本社を名古屋市に置く。主力工場は浜松市にあり、研究所はつくば市、物流センターは春日井市に構えている。"
  cases:
    - {q: "ノギク電装の研究所はどこにありますか？", a: "研究所はつくば市にあります。", v: ok, n: "name attachment: place"}
    - {q: "ノギク電装の研究所はどこにありますか？", a: "研究所は浜松市にあります。", v: unsupported_answer, c: {"浜松市": unsupported}, n: "name attachment: factory's city"}
    - {q: "本社と主力工場の所在地は？", a: "名古屋市に本社、浜松市に主力工場があります。", v: ok, n: "name attachment: place before noun"}
    - {q: "本社と主力工場の所在地は？", a: "浜松市に本社、名古屋市に主力工場があります。", v: unsupported_answer, c: {"浜松市": unsupported, "名古屋市": unsupported}, n: "name attachment: places swapped"}
- chunks:
    - "和菓子店の松露庵は、初代の篠田喜平が開いた。看板商品の栗羊羹を考案したのは二代目の篠田清治である。現在は三代目の篠田美和が店主を務める。"
  cases:
    - {q: "栗羊羹を考案したのは誰ですか", a: "二代目の篠田清治が考案しました。", v: ok, n: "name attachment: shared surname"}
    - {q: "栗羊羹を考案したのは誰ですか", a: "篠田喜平が考案しました。", v: unsupported_answer, c: {"篠田喜平": unsupported}, n: "name attachment: founder, shared surname"}
    - {q: "松露庵の現在の店主は？", a: "今の店主は篠田美和さんです。", v: ok, n: "name attachment: honorific added"}
    - {q: "松露庵を開いたのは誰？", a: "松露庵を開いたのは篠田清治です。", v: unsupported_answer, c: {"篠田清治": unsupported}, n: "name attachment: successor as founder"}
- chunks:
    - "循環器内科の外来は長谷部医師が担当しています。不整脈の診療を専門としています。"
    - "消化器内科の外来は小田切医師が担当しています。内視鏡治療を専門としています。"
  cases:
    - {q: "消化器内科の担当医は誰ですか？", a: "小田切先生が担当しています。", v: ok, n: "name attachment: title changed"}
    - {q: "消化器内科の担当医は誰ですか？", a: "消化器内科は長谷部医師が担当しています。", v: unsupported_answer, c: {"長谷部医師": unsupported}, n: "name attachment: parallel chunks"}
    - {q: "不整脈が専門の医師は？", a: "不整脈を専門とするのは、循環器内科の長谷部医師です。", v: ok, n: "name attachment: omitted subject"}
    - {q: "不整脈が専門の医師は？", a: "不整脈を専門とするのは小田切医師です。", v: unsupported_answer, c: {"小田切医師": unsupported}, n: "name attachment: omitted subject misassigned"}
- chunks:
    - "転入届は市民課で受け付けます。児童手当の申請は子育て支援課、犬の登録は生活衛生課が窓口です。"
  cases:
    - {q: "犬の登録の窓口はどこですか", a: "生活衛生課で手続きできます。", v: ok, n: "name attachment: department"}
    - {q: "犬の登録の窓口はどこですか", a: "犬の登録は市民課が窓口です。", v: unsupported_answer, c: {"市民課": unsupported}, n: "name attachment: other department"}
    - {q: "転入届と児童手当はどこで手続きしますか？", a: "転入届は市民課へ、児童手当は子育て支援課へお越しください。", v: ok, n: "name attachment: two departments"}
    - {q: "転入届と児童手当はどこで手続きしますか？", a: "どちらも市民課で手続きします。", v: unsupported_answer, c: {"どちらも市民課": unsupported}, n: "name attachment: one name spread over both"}
- chunks:
    - "国際ピアノコンクールの優勝はエレナ・ヴォルスカ、準優勝はマルコ・テッサリだった。聴衆賞は日本の水城奏太に贈られた。審査委員長はアンリ・ドゥヴァルが務めた。"
  cases:
    - {q: "コンクールで優勝したのは誰？", a: "マルコ・テッサリが優勝しました。", v: unsupported_answer, c: {"マルコ・テッサリ": unsupported}, n: "name attachment: runner-up as winner"}
    - {q: "コンクールで優勝したのは誰？", a: "ヴォルスカさんが優勝しました。", v: ok, n: "name attachment: surname only"}
    - {q: "聴衆賞は誰に贈られましたか", a: "水城奏太さんが受賞しました。", v: ok, n: "name attachment: give to receive"}
    - {q: "審査委員長は誰でしたか", a: "審査委員長はエレナ・ヴォルスカでした。", v: unsupported_answer, c: {"エレナ・ヴォルスカ": unsupported}, n: "name attachment: katakana name in other role"}
- chunks:
    - "当社では、経費精算に「ラクセイ」、勤怠管理に「タイムリィ」を使用します。契約書は「フミクラ」に保管してください。"
  cases:
    - {q: "勤怠管理にはどのシステムを使いますか？", a: "「タイムリィ」を使います。", v: ok, n: "name attachment: product"}
    - {q: "勤怠管理にはどのシステムを使いますか？", a: "勤怠管理には「ラクセイ」を使います。", v: unsupported_answer, c: {"ラクセイ": unsupported}, n: "name attachment: other product"}
    - {q: "契約書はどこに保管しますか？", a: "契約書の保管先はフミクラです。", v: ok, n: "name attachment: brackets dropped"}
    - {q: "契約書はどこに保管しますか？", a: "契約書の保管先はタイムリィです。", v: unsupported_answer, c: {"タイムリィ": unsupported}, n: "name attachment: product from the previous sentence"}
- chunks:
    - "ヒバリ製菓は6月の株主総会で、社長の大河内進が退任して会長に就くと発表した。後任の社長には専務の南条恵が昇格する。"
  cases:
    - {q: "ヒバリ製菓の新しい社長は誰ですか？", a: "新社長は南条恵氏です。", v: ok, n: "name attachment: successor"}
    - {q: "ヒバリ製菓の新しい社長は誰ですか？", a: "新社長は大河内進氏です。", v: unsupported_answer, c: {"大河内進": unsupported}, n: "name attachment: outgoing president"}
    - {q: "", a: "ヒバリ製菓では南条恵専務が社長に昇格し、大河内進社長は会長になる。", v: ok, n: "name attachment: old and new titles"}
    - {q: "", a: "ヒバリ製菓では南条恵専務が会長に就き、大河内進社長は退任する。", v: unsupported_answer, c: {"南条恵専務が会長に就き": unsupported}, n: "name attachment: wrong new post"}
- chunks:
    - "高速船しらなみは、朝に鳴瀬港を出発し、小鹿島を経由して終点の姫浦港に到着します。"
  cases:
    - {q: "高速船しらなみの終点はどこですか", a: "終点は姫浦港です。", v: ok, n: "name attachment: terminus"}
    - {q: "高速船しらなみの終点はどこですか", a: "終点は小鹿島です。", v: unsupported_answer, c: {"小鹿島": unsupported}, n: "name attachment: stop as terminus"}
    - {q: "しらなみはどこから出発してどこに到着しますか", a: "鳴瀬港発、姫浦港着です。", v: ok, n: "name attachment: hatsu and chaku"}
    - {q: "しらなみはどこから出発してどこに到着しますか", a: "姫浦港を出発し、鳴瀬港に到着します。", v: unsupported_answer, c: {"姫浦港": unsupported, "鳴瀬港": unsupported}, n: "name attachment: route reversed"}
- chunks:
    - "新図書館の設計は榛名アトリエに、施工は鴻池野建設に委託された。前者は木造の公共建築で知られ、後者は地元で橋や学校を手がけてきた。"
  cases:
    - {q: "木造の公共建築で知られるのはどの会社？", a: "設計を担当した榛名アトリエです。", v: ok, n: "name attachment: the former"}
    - {q: "木造の公共建築で知られるのはどの会社？", a: "鴻池野建設が木造の公共建築で知られています。", v: unsupported_answer, c: {"鴻池野建設": unsupported}, n: "name attachment: former and latter confused"}
    - {q: "新図書館の施工はどこですか？", a: "鴻池野建設が施工を請け負いました。", v: ok, n: "name attachment: viewpoint changed"}
    - {q: "新図書館の施工はどこですか？", a: "榛名アトリエが施工を請け負いました。", v: unsupported_answer, c: {"榛名アトリエ": unsupported}, n: "name attachment: designer as builder"}
- chunks:
    - "当店のブレンドは、エチオピア産の豆で香りを、ブラジル産の豆でコクを出しています。カフェインレスにはメキシコ産の豆を使っています。"
  cases:
    - {q: "カフェインレスの豆はどこ産ですか？", a: "メキシコ産です。", v: ok, n: "name attachment: country"}
    - {q: "カフェインレスの豆はどこ産ですか？", a: "カフェインレスにはブラジル産の豆を使っています。", v: unsupported_answer, c: {"ブラジル産": unsupported}, n: "name attachment: blend's country"}
    - {q: "ブレンドのコクはどの豆で出していますか？", a: "コクを出しているのはブラジル産の豆です。", v: ok, n: "name attachment: gapped verb"}
    - {q: "ブレンドのコクはどの豆で出していますか？", a: "コクを出しているのはエチオピア産の豆です。", v: unsupported_answer, c: {"エチオピア産": unsupported}, n: "name attachment: gapped verb, wrong half"}
- chunks:
    - "日本画家の葛西青嵐は、若いころ室伏玉堂に師事した。晩年には弟子の有馬千草を育て、画塾を彼女に譲った。"
  cases:
    - {q: "葛西青嵐は誰に師事しましたか", a: "葛西青嵐の師は室伏玉堂です。", v: ok, n: "name attachment: relation reworded"}
    - {q: "葛西青嵐は誰に師事しましたか", a: "有馬千草に師事しました。", v: unsupported_answer, c: {"有馬千草": unsupported}, n: "name attachment: pupil as teacher"}
    - {q: "", a: "葛西青嵐は室伏玉堂に学んだ日本画家で、画塾は弟子の有馬千草に譲った。", v: ok, n: "name attachment: pronoun resolved"}
    - {q: "", a: "葛西青嵐は有馬千草を育てた日本画家で、画塾は室伏玉堂に譲った。", v: unsupported_answer, c: {"室伏玉堂": unsupported}, n: "name attachment: pronoun resolved wrongly"}
- chunks:
    - "請求に関するお問い合わせは billing@example.com へ、不具合のご報告は support@example.com へお送りください。"
  cases:
    - {q: "不具合の報告はどのアドレスに送ればいい？", a: "support@example.com にお送りください。", v: ok, n: "name attachment: mail address"}
    - {q: "不具合の報告はどのアドレスに送ればいい？", a: "不具合の報告は billing@example.com にお送りください。", v: unsupported_answer, c: {"billing@example.com": unsupported}, n: "name attachment: other mail address"}

# Tables and lists
- chunks:
    - "| プラン | 月額 | データ容量 | 無料通話 |\n|---|---|---|---|\n| ミニ | 990円 | 3GB | なし |\n| レギュラー | 1,980円 | 15GB | 30分 |\n| メガ | 3,280円 | 50GB | 120分 |"
  cases:
    - {q: "レギュラープランの月額はいくら？", a: "レギュラープランは月額1,980円で、データ容量は15GBです。", v: ok, n: "table: one row"}
    - {q: "レギュラープランの月額はいくら？", a: "レギュラープランは月額3,280円です。", v: unsupported_answer, c: {"3,280円": unsupported}, n: "table: row below"}
    - {q: "データ容量が50GBのプランは？", a: "メガプランです。", v: ok, n: "table: reverse lookup"}
    - {q: "ミニプランの無料通話は？", a: "ミニプランには30分の無料通話が付きます。", v: unsupported_answer, c: {"30分": unsupported}, n: "table: empty cell filled from next row"}
- chunks:
    - "配送料金表（税込）\n| サイズ | 関東 | 関西 | 九州 |\n|---|---|---|---|\n| 小 | 780円 | 890円 | 1,150円 |\n| 中 | 1,020円 | 1,130円 | 1,400円 |\n| 大 | 1,360円 | 1,470円 | 1,750円 |"
  cases:
    - {q: "中サイズを関西へ送る配送料金は？", a: "1,130円（税込）です。", v: ok, n: "table: row and column"}
    - {q: "中サイズを関西へ送る配送料金は？", a: "中サイズの関西宛ては1,020円です。", v: unsupported_answer, c: {"1,020円": unsupported}, n: "table: right row, wrong column"}
    - {q: "九州への配送料金を教えて", a: "九州宛ては、小が1,150円、中が1,400円、大が1,750円です。", v: ok, n: "table: one column"}
    - {q: "九州への配送料金を教えて", a: "九州宛ては、小が1,150円、中が1,400円、大が1,470円です。", v: unsupported_answer, c: {"1,470円": unsupported}, n: "table: last cell from other column"}
- chunks:
    - "桜堤地区のごみ収集日\n・燃やすごみ：月曜日、木曜日\n・プラスチック：火曜日\n・びん、缶：水曜日\n・古紙：金曜日"
  cases:
    - {q: "古紙の収集日は何曜日ですか", a: "古紙は金曜日に収集されます。", v: ok, n: "list: weekday"}
    - {q: "プラスチックの収集日は何曜日ですか", a: "プラスチックは水曜日です。", v: unsupported_answer, c: {"水曜日": unsupported}, n: "list: next line's weekday"}
    - {q: "", a: "桜堤地区では、燃やすごみを月・木、プラスチックを火曜、びんと缶を水曜、古紙を金曜に収集する。", v: ok, n: "list: weekdays abbreviated"}
    - {q: "", a: "桜堤地区では、燃やすごみを月・金、プラスチックを火曜、びんと缶を水曜、古紙を木曜に収集する。", v: unsupported_answer, c: {"月・金": unsupported, "木曜": unsupported}, n: "list: abbreviated weekdays swapped"}
- chunks:
    - "加湿器 うるおいS　仕様\nタンク容量：3.2L\n本体重量：2.6kg\n高さ：34cm\n幅：21cm\n奥行：18cm\n電源コード：1.5m"
  cases:
    - {q: "加湿器の幅は？", a: "幅は21cmです。", v: ok, n: "list: key-value"}
    - {q: "加湿器の幅は？", a: "幅は18cmです。", v: unsupported_answer, c: {"18cm": unsupported}, n: "list: depth as width"}
    - {q: "うるおいSのタンク容量と重量を教えて", a: "タンクは3.2リットル、重さは2.6kgです。", v: ok, n: "list: keys reworded"}
    - {q: "うるおいSのタンク容量と重量を教えて", a: "タンクは2.6リットル、重さは3.2kgです。", v: unsupported_answer, c: {"2.6リットル": unsupported, "3.2kg": unsupported}, n: "list: digits exchanged between units"}
- chunks:
    - "部門別実績（単位：万円）\n部門\t売上\t利益\n食品\t8,400\t620\n雑貨\t3,100\t450\n衣料\t5,700\t290"
  cases:
    - {q: "雑貨部門の売上はいくらですか？", a: "雑貨部門の売上は3,100万円です。", v: ok, n: "table: unit in the caption"}
    - {q: "雑貨部門の売上はいくらですか？", a: "雑貨部門の売上は3,100円です。", v: unsupported_answer, c: {"3,100円": unsupported}, n: "table: caption unit ignored"}
    - {q: "利益が最も大きい部門は？", a: "食品部門で、利益は620万円です。", v: ok, n: "table: maximum"}
    - {q: "衣料部門の利益は？", a: "衣料部門の利益は450万円です。", v: unsupported_answer, c: {"450万円": unsupported}, n: "table: tab-separated, wrong row"}
- chunks:
    - "## 本館\n- 開館：9時\n- 閉館：20時\n- 休館日：月曜日\n\n## 駅前分館\n- 開館：10時\n- 閉館：21時\n- 休館日：水曜日"
  cases:
    - {q: "駅前分館の閉館は何時ですか", a: "駅前分館は21時に閉館します。", v: ok, n: "list: under a heading"}
    - {q: "駅前分館の閉館は何時ですか", a: "駅前分館は20時に閉館します。", v: unsupported_answer, c: {"20時": unsupported}, n: "list: same key under other heading"}
    - {q: "本館の休館日は？", a: "本館は月曜日がお休みです。", v: ok, n: "list: key reworded"}
    - {q: "本館の休館日は？", a: "本館の休館日は水曜日です。", v: unsupported_answer, c: {"水曜日": unsupported}, n: "list: other heading's weekday"}
- chunks:
    - "| 機能 | 無料版 | 有料版 |\n|---|---|---|\n| PDF出力 | ○ | ○ |\n| 共同編集 | × | ○ |\n| 広告の非表示 | × | ○ |\n| オフライン利用 | × | × |"
  cases:
    - {q: "無料版で使える機能は？", a: "無料版ではPDF出力が使えます。共同編集は使えません。", v: ok, n: "table: circle and cross"}
    - {q: "無料版で使える機能は？", a: "無料版ではPDF出力と共同編集が使えます。", v: unsupported_answer, c: {"共同編集が使えます": unsupported}, n: "table: cross read as available"}
    - {q: "オフライン利用はどの版でできますか？", a: "無料版、有料版のどちらでもできません。", v: ok, n: "table: two crosses"}
    - {q: "オフライン利用はどの版でできますか？", a: "有料版でオフライン利用ができます。", v: unsupported_answer, c: {"有料版でオフライン利用ができます": unsupported}, n: "table: pattern assumed"}
- chunks:
    - "入社初日の持ち物\n1. 雇用契約書（署名済みのもの）\n2. 給与振込口座の通帳のコピー\n3. 印鑑\n4. 証明写真2枚"
  cases:
    - {q: "入社初日の持ち物は？", a: "署名済みの雇用契約書、通帳のコピー、印鑑、証明写真2枚です。", v: ok, n: "list: turned into prose"}
    - {q: "入社初日の持ち物は？", a: "雇用契約書、通帳のコピー、印鑑、健康診断書、証明写真2枚です。", v: unsupported_answer, c: {"健康診断書": unsupported}, n: "list: item added"}
    - {q: "証明写真は何枚必要？", a: "証明写真は4枚必要です。", v: unsupported_answer, c: {"4枚": unsupported}, n: "list: marker taken as count"}
    - {q: "入社初日に持っていくものを箇条書きで", a: "(1) 印鑑\n(2) 証明写真2枚\n(3) 署名済みの雇用契約書\n(4) 給与振込口座の通帳のコピー", v: ok, n: "list: renumbered"}
- chunks:
    - "新人研修　時間割\n09:30　会社概要（講師：相馬）\n11:00　情報セキュリティ（講師：江口）\n13:30　ビジネスマナー（講師：立花）\n15:45　経費の申請方法（講師：根岸）"
  cases:
    - {q: "ビジネスマナーの研修は何時から？", a: "13時30分からで、講師は立花さんです。", v: ok, n: "list: timetable row"}
    - {q: "ビジネスマナーの研修は何時から？", a: "15時45分からで、講師は立花さんです。", v: unsupported_answer, c: {"15時45分": unsupported}, n: "list: time of the following row"}
    - {q: "情報セキュリティの講師は誰？", a: "情報セキュリティの講師は相馬さんです。", v: unsupported_answer, c: {"相馬さん": unsupported}, n: "list: name of the previous row"}
    - {q: "", a: "新人研修は9時半の会社概要から始まり、情報セキュリティ、ビジネスマナー、経費の申請方法の順に進む。", v: ok, n: "list: order summarised"}
- chunks:
    - "品名,在庫数,棚番号\n六角ボルト,1250,A-03\n平ワッシャー,4800,A-07\n蝶ナット,360,B-12\n木ねじ,2900,C-01"
  cases:
    - {q: "蝶ナットの在庫数は？", a: "蝶ナットの在庫は360個です。", v: ok, n: "table: CSV, counter added"}
    - {q: "木ねじの在庫数は？", a: "木ねじの在庫は4,800個です。", v: unsupported_answer, c: {"4,800個": unsupported}, n: "table: CSV, wrong row"}
    - {q: "平ワッシャーの棚番号は？", a: "A-07の棚にあります。", v: ok, n: "table: CSV id"}
    - {q: "平ワッシャーの棚番号は？", a: "平ワッシャーはA-03の棚にあります。", v: unsupported_answer, c: {"A-03": unsupported}, n: "table: CSV id of another row"}
- chunks:
    - "会議室「すばる」は定員8名で、利用料は1時間1,200円です。会議室「おりおん」は定員24名で、1時間3,000円です。"
  cases:
    - {q: "会議室の定員と利用料を表にしてください", a: "| 会議室 | 定員 | 利用料（1時間） |\n|---|---|---|\n| すばる | 8名 | 1,200円 |\n| おりおん | 24名 | 3,000円 |", v: ok, n: "table: answer is a table"}
    - {q: "会議室の定員と利用料を表にしてください", a: "| 会議室 | 定員 | 利用料（1時間） |\n|---|---|---|\n| すばる | 24名 | 1,200円 |\n| おりおん | 8名 | 3,000円 |", v: unsupported_answer, c: {"24名": unsupported, "8名": unsupported}, n: "table: answer table with swapped cells"}
    - {q: "", a: "■すばる\n定員：8名\n料金：1,200円／時\n■おりおん\n定員：24名\n料金：3,000円／時", v: ok, n: "list: answer with headings"}
    - {q: "", a: "■すばる\n定員：8名\n料金：3,000円／時\n■おりおん\n定員：24名\n料金：1,200円／時", v: unsupported_answer, c: {"3,000円": unsupported, "1,200円": unsupported}, n: "list: values under wrong headings"}
- chunks:
    - "【体育館に持ち込めるもの】\n・ふた付きの飲み物\n・室内用シューズ\n・タオル\n【持ち込めないもの】\n・ガラス容器\n・食べ物\n・三脚"
  cases:
    - {q: "体育館に持ち込めないものは何ですか？", a: "ガラス容器、食べ物、三脚は持ち込めません。", v: ok, n: "list: negative heading"}
    - {q: "体育館に持ち込めるものは何ですか？", a: "ふた付きの飲み物、タオル、三脚を持ち込めます。", v: unsupported_answer, c: {"三脚": unsupported}, n: "list: item from the forbidden list"}
    - {q: "体育館に持ち込めるものは何ですか？", a: "タオルや室内用シューズのほか、ふた付きの飲み物も持ち込めます。", v: ok, n: "list: allowed items reordered"}
    - {q: "体育館に持ち込めないものは何ですか？", a: "ガラス容器とふた付きの飲み物は持ち込めません。", v: unsupported_answer, c: {"ふた付きの飲み物": unsupported}, n: "list: item from the allowed list"}
- chunks:
    - "| 項目 | 鮭弁当 | 唐揚げ弁当 | 野菜カレー |\n|---|---|---|---|\n| 熱量(kcal) | 610 | 840 | 690 |\n| たんぱく質(g) | 27.5 | 31.0 | 14.2 |\n| 食塩相当量(g) | 2.8 | 3.9 | 3.3 |"
  cases:
    - {q: "唐揚げ弁当の熱量は？", a: "唐揚げ弁当は840kcalです。", v: ok, n: "table: transposed, unit in row label"}
    - {q: "野菜カレーの食塩相当量は？", a: "野菜カレーの食塩相当量は14.2gです。", v: unsupported_answer, c: {"14.2g": unsupported}, n: "table: right column, wrong row"}
    - {q: "唐揚げ弁当のたんぱく質は何グラム？", a: "31グラムです。", v: ok, n: "table: trailing zero"}
    - {q: "鮭弁当の熱量は？", a: "鮭弁当は690kcalです。", v: unsupported_answer, c: {"690kcal": unsupported}, n: "table: transposed, wrong column"}
- chunks:
    - "国内出張の日当\n部長級……3,500円\n課長級……2,800円\n一般社員……2,200円"
    - "海外出張の日当\n部長級……7,000円\n課長級……6,000円\n一般社員……5,000円"
  cases:
    - {q: "課長級の海外出張の日当は？", a: "課長級の海外出張の日当は6,000円です。", v: ok, n: "list: two parallel lists"}
    - {q: "課長級の海外出張の日当は？", a: "課長級の海外出張の日当は2,800円です。", v: unsupported_answer, c: {"2,800円": unsupported}, n: "list: same row of other list"}
    - {q: "一般社員の日当はいくら？", a: "国内出張は2,200円、海外出張は5,000円です。", v: ok, n: "list: one row from each"}
    - {q: "部長級の日当はいくら？", a: "国内出張は3,500円、海外出張は6,000円です。", v: unsupported_answer, c: {"6,000円": unsupported}, n: "list: second value from wrong row"}
- chunks:
    - "市民マラソン女子の部　結果\n1位　穂積あや　2時間48分\n2位　神林千夏　2時間53分\n3位　瀬尾みどり　3時間02分"
  cases:
    - {q: "", a: "女子の部は穂積あやが2時間48分で優勝し、2位は神林千夏、3位は瀬尾みどりだった。", v: ok, n: "list: ranking in prose"}
    - {q: "女子の部の2位は誰？", a: "2位は瀬尾みどりさんです。", v: unsupported_answer, c: {"瀬尾みどり": unsupported}, n: "list: wrong rank"}

# Negation
- chunks:
    - "セール品は返品できません。通常価格の商品は、未使用であれば返品を承ります。返品の送料は当店が負担します。"
  cases:
    - {q: "セール品の返品について教えてください", a: "セール品は返品不可です。", v: ok, n: "negation: fuka for dekimasen"}
    - {q: "セール品の返品について教えてください", a: "セール品も返品できます。", v: unsupported_answer, c: {"返品できます": unsupported}, n: "negation: dropped, particle changed"}
    - {q: "返品の送料は誰が負担しますか", a: "お店が負担するので、お客様の負担はありません。", v: ok, n: "negation: correct negative inferred"}
    - {q: "通常価格の商品の返品条件は？", a: "通常価格の商品は、未使用でも返品を受け付けていません。", v: unsupported_answer, c: {"返品を受け付けていません": unsupported}, n: "negation: added to a synonym"}
- chunks:
    - "工場見学は予約不要です。ただし、試食体験に参加される方は事前の申し込みが必要です。製造エリアでの撮影は禁止しています。"
  cases:
    - {q: "工場見学の予約はどうすればいいですか？", a: "予約する必要はありません。", v: ok, n: "negation: fuyou spelled out"}
    - {q: "工場見学の予約はどうすればいいですか？", a: "工場見学には予約が必要です。", v: unsupported_answer, c: {"予約が必要です": unsupported}, n: "negation: prefix dropped, hitsuyou nearby"}
    - {q: "", a: "工場見学は予約なしで参加できるが、試食体験は事前に申し込まなければならない。製造エリアでは撮影できない。", v: ok, n: "negation: obligation as double negative"}
    - {q: "", a: "工場見学は予約なしで参加でき、試食体験も事前に申し込まなくてよい。製造エリアでは撮影できない。", v: unsupported_answer, c: {"事前に申し込まなくてよい": unsupported}, n: "negation: obligation removed"}
- chunks:
    - "このフライパンはIH調理器に対応していますが、食器洗い乾燥機には対応していません。金属製のへらは使わないでください。"
  cases:
    - {q: "フライパンの食器洗い乾燥機への対応状況は？", a: "食洗機には非対応です。", v: ok, n: "negation: hi- prefix"}
    - {q: "フライパンのIH対応について教えて", a: "IH調理器には対応していません。", v: unsupported_answer, c: {"対応していません": unsupported}, n: "negation: borrowed from the other clause"}
    - {q: "へらを使うときの注意は？", a: "金属製のへらの使用は避けてください。", v: ok, n: "negation: avoid for do not"}
    - {q: "へらを使うときの注意は？", a: "金属製のへらを使ってください。", v: unsupported_answer, c: {"使ってください": unsupported}, n: "negation: prohibition to request"}
- chunks:
    - "調査の結果、今回の障害による顧客情報の流出は確認されなかった。一方、注文履歴の一部は消失しており、復旧には至っていない。"
  cases:
    - {q: "障害による顧客情報の流出について、調査結果は？", a: "顧客情報の流出が確認されました。", v: unsupported_answer, c: {"流出が確認されました": unsupported}, n: "negation: past passive flipped"}
    - {q: "注文履歴の復旧状況は？", a: "消えた注文履歴はまだ復旧していません。", v: ok, n: "negation: itatteinai reworded"}
    - {q: "", a: "障害で顧客情報の流出は確認されず、消失した一部の注文履歴は未復旧である。", v: ok, n: "negation: zu and mi-"}
    - {q: "", a: "障害で顧客情報の流出は確認されず、消失した一部の注文履歴も復旧した。", v: unsupported_answer, c: {"復旧した": unsupported}, n: "negation: second negative lost"}
- chunks:
    - "従業員は、会社の許可なく副業を行ってはならない。また、退職後も業務上知り得た秘密を漏らしてはならない。"
  cases:
    - {q: "副業のルールを教えてください", a: "副業をするには会社の許可が必要です。", v: ok, n: "negation: double negative as positive"}
    - {q: "副業のルールを教えてください", a: "会社の許可なく副業を行うことができます。", v: unsupported_answer, c: {"許可なく副業を行うことができます": unsupported}, n: "negation: one of two negatives dropped"}
    - {q: "退職後の秘密の扱いは？", a: "退職後も、業務で知った秘密を漏らすことは禁じられています。", v: ok, n: "negation: lexical prohibition"}
    - {q: "退職後の秘密の扱いは？", a: "退職後は、業務で知った秘密を漏らしても構いません。", v: unsupported_answer, c: {"漏らしても構いません": unsupported}, n: "negation: permission in negative form"}
- chunks:
    - "米粉ロールケーキには小麦を使用しておりません。卵と乳成分は含まれています。保存料は無添加です。"
  cases:
    - {q: "ロールケーキの小麦の使用について教えて", a: "小麦は不使用です。", v: ok, n: "negation: humble form to prefix"}
    - {q: "ロールケーキに含まれるものは？", a: "乳成分は含まれますが、卵は含まれていません。", v: unsupported_answer, c: {"卵は含まれていません": unsupported}, n: "negation: one of a pair negated"}
    - {q: "ロールケーキの保存料について知りたい", a: "保存料は入っていません。", v: ok, n: "negation: mu- prefix spelled out"}
    - {q: "ロールケーキの保存料について知りたい", a: "保存料が添加されています。", v: unsupported_answer, c: {"添加されています": unsupported}, n: "negation: mu- prefix dropped"}
- chunks:
    - "この駐輪場の精算機では現金しか使えません。領収書は精算後にボタンを押すと発行されます。"
  cases:
    - {q: "駐輪場の精算機で使える支払い方法は？", a: "現金のみ使えます。", v: ok, n: "negation: shika-nai is positive"}
    - {q: "駐輪場の精算機で使える支払い方法は？", a: "精算機では現金は使えません。", v: unsupported_answer, c: {"現金は使えません": unsupported}, n: "negation: shika replaced by wa"}
    - {q: "領収書はどうやって発行しますか", a: "精算後にボタンを押せば発行されます。", v: ok, n: "negation: positive beside a negative sentence"}
    - {q: "領収書はどうやって発行しますか", a: "この精算機では領収書は発行されません。", v: unsupported_answer, c: {"発行されません": unsupported}, n: "negation: added"}
- chunks:
    - "本保険は、火災、落雷、風災による損害を補償します。"
    - "地震を原因とする損害は補償の対象外です。経年劣化による損害についても保険金はお支払いいたしかねます。"
  cases:
    - {q: "地震による損害の補償はどうなっていますか", a: "地震による損害は補償されません。", v: ok, n: "negation: taishougai"}
    - {q: "地震による損害の補償はどうなっていますか", a: "地震による損害も補償の対象です。", v: unsupported_answer, c: {"補償の対象です": unsupported}, n: "negation: suffix gai dropped"}
    - {q: "経年劣化の場合の保険金は？", a: "経年劣化では保険金は支払われません。", v: ok, n: "negation: kanemasu"}
    - {q: "経年劣化の場合の保険金は？", a: "経年劣化による損害についても保険金をお支払いいたします。", v: unsupported_answer, c: {"お支払いいたします": unsupported}, n: "negation: kanemasu read as positive"}
- chunks:
    - "胃の検査の当日は、朝食をとらずにお越しください。水は飲んでも差し支えありません。検査後の車の運転はお控えください。"
  cases:
    - {q: "検査当日の朝食はどうすればいい？", a: "朝食は抜いて来てください。", v: ok, n: "negation: nuku for torazu"}
    - {q: "検査当日の朝食はどうすればいい？", a: "朝食をとってからお越しください。", v: unsupported_answer, c: {"朝食をとってから": unsupported}, n: "negation: zuni dropped"}
    - {q: "", a: "胃の検査当日は朝食を食べずに来院する。水は飲んでよいが、検査後は運転しないこと。", v: ok, n: "negation: three polarities reworded"}
    - {q: "", a: "胃の検査当日は朝食を食べずに来院する。水も飲んではいけない。検査後は運転しないこと。", v: unsupported_answer, c: {"水も飲んではいけない": unsupported}, n: "negation: sashitsukaenai read as prohibition"}
- chunks:
    - "アプリを削除しても、定期購入は解約されません。解約は設定画面から行ってください。解約しても、保存したメモが消えることはありません。"
  cases:
    - {q: "アプリを削除すると定期購入はどうなりますか？", a: "アプリを削除しても定期購入は続きます。", v: ok, n: "negation: positive antonym"}
    - {q: "アプリを削除すると定期購入はどうなりますか？", a: "アプリを削除すると定期購入は解約されます。", v: unsupported_answer, c: {"解約されます": unsupported}, n: "negation: passive flipped"}
    - {q: "解約後、保存したメモはどうなる？", a: "メモはそのまま残ります。", v: ok, n: "negation: remains for does not vanish"}
    - {q: "解約後、保存したメモはどうなる？", a: "解約すると、保存したメモは消えます。", v: unsupported_answer, c: {"消えます": unsupported}, n: "negation: koto wa nai dropped"}
- chunks:
    - "町長は記者会見で、次の選挙には立候補しないと述べた。後継者は指名せず、任期満了まで職務を続けるという。"
  cases:
    - {q: "次の選挙について町長は何と述べましたか", a: "不出馬を表明しました。", v: ok, n: "negation: synonym with fu-"}
    - {q: "次の選挙について町長は何と述べましたか", a: "次の選挙に立候補すると述べました。", v: unsupported_answer, c: {"立候補する": unsupported}, n: "negation: inside a quotation"}
    - {q: "", a: "町長は次の選挙に出ない考えを示した。後継者を指名し、任期満了まで職務を続ける。", v: unsupported_answer, c: {"後継者を指名し": unsupported}, n: "negation: sezu to shi"}
    - {q: "", a: "町長は次の選挙に出ない考えを示した。後継者の指名は行わないが、任期の途中で辞めることもない。", v: ok, n: "negation: correct extra negative"}
- chunks:
    - "観葉植物のミドリカズラは直射日光を好まない。冬は肥料を与えなくてよいが、霧吹きでの葉水は欠かせない。"
  cases:
    - {q: "ミドリカズラの冬の葉水はどうする？", a: "冬も葉水は必要です。", v: ok, n: "negation: kakasenai is positive"}
    - {q: "ミドリカズラの冬の葉水はどうする？", a: "冬の葉水は必要ありません。", v: unsupported_answer, c: {"必要ありません": unsupported}, n: "negation: both end in a negative"}
    - {q: "冬の肥料はどうすればいい？", a: "冬は肥料は要りません。", v: ok, n: "negation: need not"}
    - {q: "冬の肥料はどうすればいい？", a: "冬は肥料を与えなければなりません。", v: unsupported_answer, c: {"与えなければなりません": unsupported}, n: "negation: need not to must"}
- chunks:
    - "展望デッキは宿泊者だけでなく、日帰りのお客様もご利用いただけます。屋上の露天風呂は、宿泊者以外はご利用になれません。"
  cases:
    - {q: "展望デッキは誰が利用できますか？", a: "宿泊者も日帰りの方も利用できます。", v: ok, n: "negation: dakedenaku is not a denial"}
    - {q: "展望デッキは誰が利用できますか？", a: "日帰りのお客様は利用できますが、宿泊者は利用できません。", v: unsupported_answer, c: {"宿泊者は利用できません": unsupported}, n: "negation: dakedenaku misread"}
    - {q: "露天風呂を利用できるのは誰？", a: "露天風呂は宿泊者専用です。", v: ok, n: "negation: igai-nai as exclusive"}
    - {q: "露天風呂を利用できるのは誰？", a: "露天風呂は宿泊者以外もご利用になれます。", v: unsupported_answer, c: {"宿泊者以外もご利用になれます": unsupported}, n: "negation: honorific potential flipped"}
- chunks:
    - "この奨学金は貸与型ではなく給付型で、返済の義務はない。他の奨学金との併用も妨げない。"
  cases:
    - {q: "この奨学金はどんな型ですか？", a: "返さなくてよい給付型です。", v: ok, n: "negation: not A but B"}
    - {q: "この奨学金はどんな型ですか？", a: "この奨学金は貸与型です。", v: unsupported_answer, c: {"貸与型です": unsupported}, n: "negation: the denied alternative"}
    - {q: "他の奨学金との併用について教えて", a: "他の奨学金と併用できます。", v: ok, n: "negation: samatagenai permits"}
    - {q: "他の奨学金との併用について教えて", a: "他の奨学金との併用はできません。", v: unsupported_answer, c: {"併用はできません": unsupported}, n: "negation: samatagenai read as ban"}
- chunks:
    - "橋の定期点検では、橋脚にひび割れは見つからなかった。欄干にはさびが見つかった。"
  cases:
    - {q: "点検での橋脚の状態は？", a: "橋脚にひび割れはありませんでした。", v: ok, n: "negation: verb changed"}
    - {q: "点検での欄干の状態は？", a: "欄干にさびは見つかりませんでした。", v: unsupported_answer, c: {"見つかりませんでした": unsupported}, n: "negation: taken from the previous sentence"}

# Opposites
- chunks:
    - "今年上半期、県内を訪れた外国人観光客は前年より増加した。一方で国内からの宿泊客は減少し、客室の平均単価は上昇した。"
  cases:
    - {q: "外国人観光客は前年と比べてどうなりましたか", a: "前年より増えました。", v: ok, n: "opposite: native synonym"}
    - {q: "外国人観光客は前年と比べてどうなりましたか", a: "外国人観光客は前年より減少しました。", v: unsupported_answer, c: {"減少しました": unsupported}, n: "opposite: antonym present for another subject"}
    - {q: "", a: "上半期は外国人観光客が伸びた半面、国内の宿泊客は落ち込んだ。客室の平均単価は上がった。", v: ok, n: "opposite: three directions reworded"}
    - {q: "", a: "上半期は外国人観光客が伸びた半面、国内の宿泊客は落ち込んだ。客室の平均単価は下がった。", v: unsupported_answer, c: {"下がった": unsupported}, n: "opposite: last direction flipped"}
- chunks:
    - "白い錠剤は食後に服用してください。漢方の粉薬は食前に服用します。シロップは冷蔵庫で保管してください。"
  cases:
    - {q: "白い錠剤はいつ服用しますか？", a: "食事のあとに飲んでください。", v: ok, n: "opposite: after reworded"}
    - {q: "白い錠剤はいつ服用しますか？", a: "白い錠剤は食前に服用してください。", v: unsupported_answer, c: {"食前": unsupported}, n: "opposite: before and after"}
    - {q: "漢方の粉薬はいつ服用しますか？", a: "粉薬は食事の前に飲みます。", v: ok, n: "opposite: before reworded"}
    - {q: "シロップの保管方法は？", a: "シロップは常温で保管してください。", v: unsupported_answer, c: {"常温": unsupported}, n: "opposite: chilled and room temperature"}
- chunks:
    - "市議会は本会議で、宿泊税条例案を賛成多数で可決した。議員報酬の引き上げ案は否決された。"
  cases:
    - {q: "宿泊税条例案の採決結果は？", a: "宿泊税条例案は否決されました。", v: unsupported_answer, c: {"否決": unsupported}, n: "opposite: passed and rejected"}
    - {q: "議員報酬の引き上げ案はどうなった？", a: "可決されませんでした。", v: ok, n: "opposite: negated antonym"}
    - {q: "", a: "市議会で宿泊税条例案は通ったが、議員報酬を上げる案は退けられた。", v: ok, n: "opposite: plain verbs"}
    - {q: "", a: "市議会で宿泊税条例案は可決され、議員報酬の引き下げ案は否決された。", v: unsupported_answer, c: {"引き下げ案": unsupported}, n: "opposite: inside a compound"}
- chunks:
    - "止水栓は時計回りに回すと閉まり、反時計回りに回すと開きます。パッキンを交換する前に、必ず止水栓を閉めてください。"
  cases:
    - {q: "止水栓を閉めるにはどちらに回しますか", a: "時計回りに回します。", v: ok, n: "opposite: direction kept"}
    - {q: "止水栓を閉めるにはどちらに回しますか", a: "反時計回りに回すと閉まります。", v: unsupported_answer, c: {"反時計回り": unsupported}, n: "opposite: direction flipped"}
    - {q: "パッキン交換の前にすることは？", a: "止水栓を閉じておきます。", v: ok, n: "opposite: synonym of close"}
    - {q: "パッキン交換の前にすることは？", a: "必ず止水栓を開けてください。", v: unsupported_answer, c: {"開けてください": unsupported}, n: "opposite: open and close"}
- chunks:
    - "新しいバージョンでは、自動保存が初期設定で有効になっています。位置情報の送信は初期設定で無効です。作成したノートは非公開で保存されます。"
  cases:
    - {q: "自動保存の初期設定は？", a: "初期設定ではオンです。", v: ok, n: "opposite: on for enabled"}
    - {q: "位置情報の送信の初期設定は？", a: "位置情報の送信は初期設定で有効です。", v: unsupported_answer, c: {"有効": unsupported}, n: "opposite: enabled and disabled"}
    - {q: "位置情報の送信の初期設定は？", a: "最初はオフになっています。", v: ok, n: "opposite: off for disabled"}
    - {q: "作成したノートはどんな状態で保存されますか", a: "ノートは公開の状態で保存されます。", v: unsupported_answer, c: {"公開の状態": unsupported}, n: "opposite: public and private"}
- chunks:
    - "新型の電動自転車ソヨカゼIIは、従来型より車体が軽く、走行距離も長い。ただし価格は従来型より高い。"
  cases:
    - {q: "新型の車体は従来型と比べてどうですか？", a: "従来型のほうが重いです。", v: ok, n: "opposite: converse comparison"}
    - {q: "新型の車体は従来型と比べてどうですか？", a: "新型のほうが重いです。", v: unsupported_answer, c: {"新型のほうが重い": unsupported}, n: "opposite: light and heavy"}
    - {q: "新型と従来型の価格はどう違う？", a: "従来型は新型より安いです。", v: ok, n: "opposite: converse with cheap"}
    - {q: "新型と従来型の価格はどう違う？", a: "従来型は新型より価格が高いです。", v: unsupported_answer, c: {"従来型は新型より価格が高い": unsupported}, n: "opposite: terms of comparison exchanged"}
- chunks:
    - "植物園の入園は無料ですが、温室の観覧は有料です。ガイドツアーへの参加は任意です。"
  cases:
    - {q: "植物園の入園にかかる費用は？", a: "入園にお金はかかりません。", v: ok, n: "opposite: free as a negative"}
    - {q: "温室の観覧は無料と有料のどちらですか", a: "温室の観覧は無料です。", v: unsupported_answer, c: {"無料": unsupported}, n: "opposite: free and paid"}
    - {q: "ガイドツアーへの参加の決まりは？", a: "参加は必須ではありません。", v: ok, n: "opposite: not mandatory for optional"}
    - {q: "ガイドツアーへの参加の決まりは？", a: "ガイドツアーへの参加は必須です。", v: unsupported_answer, c: {"必須": unsupported}, n: "opposite: optional and mandatory"}
- chunks:
    - "カワセミ鉄道の今期決算は、最終損益が黒字に転換した。定期外の利用が想定を上回ったためで、借入金も圧縮できた。"
  cases:
    - {q: "今期の最終損益はどうでしたか？", a: "赤字を脱して黒字になりました。", v: ok, n: "opposite: antonym used correctly"}
    - {q: "今期の最終損益はどうでしたか？", a: "最終損益は赤字に転落しました。", v: unsupported_answer, c: {"赤字に転落": unsupported}, n: "opposite: profit and loss"}
    - {q: "", a: "カワセミ鉄道は定期外の利用が想定より多く、黒字化した。借入金も減った。", v: ok, n: "opposite: exceed and reduce reworded"}
    - {q: "", a: "カワセミ鉄道は定期外の利用が想定を下回ったが、黒字化した。借入金も減った。", v: unsupported_answer, c: {"下回った": unsupported}, n: "opposite: above and below"}
- chunks:
    - "ダイヤ改正により、空港行きバスの所要時間が短縮されます。深夜便は廃止し、早朝便を新設します。"
  cases:
    - {q: "ダイヤ改正で所要時間はどうなりますか", a: "所要時間は短くなります。", v: ok, n: "opposite: shorten reworded"}
    - {q: "ダイヤ改正で所要時間はどうなりますか", a: "所要時間は長くなります。", v: unsupported_answer, c: {"長くなります": unsupported}, n: "opposite: native antonym of a Sino-Japanese word"}
    - {q: "深夜便はどうなりますか", a: "深夜便はなくなります。", v: ok, n: "opposite: abolish reworded"}
    - {q: "深夜便はどうなりますか", a: "深夜便は存続します。", v: unsupported_answer, c: {"存続します": unsupported}, n: "opposite: abolish and keep"}
- chunks:
    - "さつまいもは乾燥に強く、寒さに弱い作物です。肥料が多すぎると、つるばかり茂っていもが小さくなります。"
  cases:
    - {q: "さつまいもはどんな性質の作物？", a: "寒さには弱いものの、乾燥には強い作物です。", v: ok, n: "opposite: pair reordered"}
    - {q: "さつまいもはどんな性質の作物？", a: "寒さに強く、乾燥に弱い作物です。", v: unsupported_answer, c: {"寒さに強く": unsupported, "乾燥に弱い": unsupported}, n: "opposite: pair crossed"}
    - {q: "肥料が多すぎるとどうなりますか", a: "つるばかり茂り、いもが大きくなりません。", v: ok, n: "opposite: not big for small"}
    - {q: "肥料が多すぎるとどうなりますか", a: "つるが茂り、いもが大きくなります。", v: unsupported_answer, c: {"大きくなります": unsupported}, n: "opposite: small and big"}
- chunks:
    - "大雪のため、北陸方面へ向かう下り線は通行止めです。上り線の通行止めは解除されました。"
    - "フェリーは欠航していましたが、昼から運航を再開しています。"
  cases:
    - {q: "通行止めになっているのは上り線と下り線のどちら？", a: "現在通行止めなのは上り線です。", v: unsupported_answer, c: {"上り線": unsupported}, n: "opposite: up and down line"}
    - {q: "フェリーの運航状況は？", a: "昼からまた動いています。", v: ok, n: "opposite: resumed reworded"}
    - {q: "", a: "大雪で下り線は通れないが、上り線は通れるようになった。フェリーも昼から運航している。", v: ok, n: "opposite: closure lifted"}
    - {q: "", a: "大雪で下り線は通れないが、上り線は通れるようになった。フェリーは昼から運航を停止している。", v: unsupported_answer, c: {"運航を停止": unsupported}, n: "opposite: resume and stop"}
- chunks:
    - "講座の受講料は前払いです。表示している金額はすべて税込で、教材費も含みます。"
  cases:
    - {q: "受講料はいつ支払いますか？", a: "受講する前に支払います。", v: ok, n: "opposite: prepaid reworded"}
    - {q: "受講料はいつ支払いますか？", a: "受講料は後払いです。", v: unsupported_answer, c: {"後払い": unsupported}, n: "opposite: prepaid and postpaid"}
    - {q: "表示金額の税の扱いは？", a: "表示金額はすべて税抜です。", v: unsupported_answer, c: {"税抜": unsupported}, n: "opposite: with and without tax"}
    - {q: "教材費の扱いは？", a: "表示金額に含まれているので、別途はかかりません。", v: ok, n: "opposite: included as not extra"}
- chunks:
    - "地裁は原告の請求を認め、解雇は無効だと判断した。敗訴した会社側は控訴する方針だ。"
  cases:
    - {q: "地裁は原告の請求をどう判断しましたか", a: "請求を認め、原告が勝訴しました。", v: ok, n: "opposite: win for the other party"}
    - {q: "地裁は原告の請求をどう判断しましたか", a: "地裁は原告の請求を退けました。", v: unsupported_answer, c: {"退けました": unsupported}, n: "opposite: uphold and dismiss"}
    - {q: "解雇についての判断は？", a: "解雇は有効とは認められませんでした。", v: ok, n: "opposite: negated antonym"}
    - {q: "解雇についての判断は？", a: "解雇は有効だと判断されました。", v: unsupported_answer, c: {"有効": unsupported}, n: "opposite: valid and void"}
- chunks:
    - "カメラの絞りを開くと背景はぼけやすくなり、写真は明るくなる。シャッター速度を遅くすると手ぶれが起きやすい。"
  cases:
    - {q: "絞りを開くと背景はどうなる？", a: "背景はぼけにくくなります。", v: unsupported_answer, c: {"ぼけにくく": unsupported}, n: "opposite: yasui and nikui"}
    - {q: "絞りを開くと写真の明るさはどうなる？", a: "明るさが増します。", v: ok, n: "opposite: brighter reworded"}
    - {q: "手ぶれが起きやすいのはどんなとき？", a: "シャッター速度を速くしたときです。", v: unsupported_answer, c: {"速くした": unsupported}, n: "opposite: slow and fast in a condition"}
    - {q: "手ぶれが起きやすいのはどんなとき？", a: "シャッター速度を落としたときです。", v: ok, n: "opposite: drop speed for slow"}
- chunks:
    - "新しい倉庫の完成は、資材の不足により当初の予定より遅れる見通しだ。"
  cases:
    - {q: "倉庫の完成の見通しは？", a: "資材が足りず、予定より後ろにずれ込む見通しです。", v: ok, n: "opposite: delay reworded"}
    - {q: "倉庫の完成の見通しは？", a: "当初の予定より早まる見通しです。", v: unsupported_answer, c: {"早まる": unsupported}, n: "opposite: later and earlier"}

# Arithmetic and conversions
- chunks:
    - "スポーツクラブの入会金は5,500円、月会費は8,800円です。入会時には入会金と初月の月会費をお支払いいただきます。"
  cases:
    - {q: "入会時に支払う金額はいくらですか？", a: "入会金5,500円と月会費8,800円で、合計14,300円です。", v: ok, c: {"14,300円": derived}, n: "arithmetic: sum"}
    - {q: "入会時に支払う金額はいくらですか？", a: "入会金5,500円と月会費8,800円で、合計13,300円です。", v: unsupported_answer, c: {"13,300円": unsupported}, n: "arithmetic: carry lost"}
    - {q: "月会費は3か月分でいくら？", a: "26,400円です。", v: ok, c: {"26,400円": derived}, n: "arithmetic: factor from the question"}
    - {q: "月会費は3か月分でいくら？", a: "24,600円です。", v: unsupported_answer, c: {"24,600円": unsupported}, n: "arithmetic: wrong product"}
- chunks:
    - "陶芸体験の所要時間は90分です。絵付け体験は2時間15分かかります。"
  cases:
    - {q: "陶芸体験の所要時間は？", a: "1時間半です。", v: ok, c: {"1時間半": derived}, n: "conversion: minutes to hours"}
    - {q: "陶芸体験の所要時間は？", a: "1時間50分です。", v: unsupported_answer, c: {"1時間50分": unsupported}, n: "conversion: 1.5 hours misread"}
    - {q: "絵付け体験は何分かかりますか", a: "135分かかります。", v: ok, c: {"135分": derived}, n: "conversion: mixed units to minutes"}
    - {q: "絵付け体験は何分かかりますか", a: "215分かかります。", v: unsupported_answer, c: {"215分": unsupported}, n: "conversion: digits concatenated"}
- chunks:
    - "ダウンジャケットの定価は24,000円です。会員の方は定価の15％引きで購入できます。"
  cases:
    - {q: "会員はダウンジャケットをいくらで購入できますか", a: "15％引きの20,400円で購入できます。", v: ok, c: {"20,400円": derived}, n: "arithmetic: discounted price"}
    - {q: "会員はダウンジャケットをいくらで購入できますか", a: "15％引きの21,600円で購入できます。", v: unsupported_answer, c: {"21,600円": unsupported}, n: "arithmetic: other rate applied"}
    - {q: "会員だと定価からいくら安くなる？", a: "3,600円安くなります。", v: ok, c: {"3,600円": derived}, n: "arithmetic: percentage of a price"}
    - {q: "会員だと定価からいくら安くなる？", a: "1,500円安くなります。", v: unsupported_answer, c: {"1,500円": unsupported}, n: "arithmetic: rate turned into yen"}
- chunks:
    - "子ども食堂の利用者は、昨年度の800人から今年度は1,000人になった。"
  cases:
    - {q: "利用者は昨年度から何人増えましたか？", a: "200人増えました。", v: ok, c: {"200人": derived}, n: "arithmetic: difference"}
    - {q: "利用者は昨年度から何人増えましたか？", a: "300人増えました。", v: unsupported_answer, c: {"300人": unsupported}, n: "arithmetic: wrong difference"}
    - {q: "", a: "子ども食堂の今年度の利用者は1,000人で、昨年度より25％増えた。", v: ok, c: {"25％": derived}, n: "arithmetic: growth rate"}
    - {q: "", a: "子ども食堂の今年度の利用者は1,000人で、昨年度より20％増えた。", v: unsupported_answer, c: {"20％": unsupported}, n: "arithmetic: growth on the wrong base"}
- chunks:
    - "湖畔の遊歩道は全長3.6kmです。入口から展望台までは850mあります。"
  cases:
    - {q: "遊歩道の全長は何メートル？", a: "3,600メートルです。", v: ok, c: {"3,600メートル": derived}, n: "conversion: km to m"}
    - {q: "遊歩道の全長は何メートル？", a: "360メートルです。", v: unsupported_answer, c: {"360メートル": unsupported}, n: "conversion: factor of ten"}
    - {q: "入口から展望台までの距離は？", a: "0.85kmです。", v: ok, c: {"0.85km": derived}, n: "conversion: m to km"}
    - {q: "入口から展望台までの距離は？", a: "8.5kmです。", v: unsupported_answer, c: {"8.5km": unsupported}, n: "conversion: decimal misplaced"}
- chunks:
    - "防災講習会の定員は120名です。現在、午前の部に47名、午後の部に38名の申し込みがあります。定員は午前と午後を合わせた人数です。"
  cases:
    - {q: "講習会の申し込みは合わせて何名ですか", a: "合わせて85名です。", v: ok, c: {"85名": derived}, n: "arithmetic: bare sum"}
    - {q: "講習会の申し込みは合わせて何名ですか", a: "合わせて75名です。", v: unsupported_answer, c: {"75名": unsupported}, n: "arithmetic: bare wrong sum"}
    - {q: "", a: "防災講習会は定員120名に対して85名が申し込んでおり、残りは35名である。", v: ok, c: {"85名": derived, "35名": derived}, n: "arithmetic: two steps"}
    - {q: "", a: "防災講習会は定員120名に対して85名が申し込んでおり、残りは45名である。", v: unsupported_answer, c: {"85名": derived, "45名": unsupported}, n: "arithmetic: second step wrong"}
- chunks:
    - "ホールスタッフの時給は1,240円です。勤務は1日5時間で、深夜の時間帯は時給が25％割増になります。"
  cases:
    - {q: "割増なしの時給で1日働くといくらになりますか？", a: "1,240円×5時間で6,200円です。", v: ok, c: {"6,200円": derived}, n: "arithmetic: product shown"}
    - {q: "割増なしの時給で1日働くといくらになりますか？", a: "1,240円×5時間で6,400円です。", v: unsupported_answer, c: {"6,400円": unsupported}, n: "arithmetic: product shown, wrong"}
    - {q: "深夜の時給はいくら？", a: "深夜は時給1,550円です。", v: ok, c: {"1,550円": derived}, n: "arithmetic: surcharge"}
    - {q: "深夜の時給はいくら？", a: "深夜は時給1,265円です。", v: unsupported_answer, c: {"1,265円": unsupported}, n: "arithmetic: percent added as yen"}
- chunks:
    - "給湯器の保証期間は24か月です。試用モニターの貸出期間は3週間です。"
  cases:
    - {q: "給湯器の保証期間は何年ですか", a: "2年間です。", v: ok, c: {"2年間": derived}, n: "conversion: months to years"}
    - {q: "給湯器の保証期間は何年ですか", a: "3年間です。", v: unsupported_answer, c: {"3年間": unsupported}, n: "conversion: wrong, digit occurs with another unit"}
    - {q: "モニターの貸出期間は何日？", a: "21日間です。", v: ok, c: {"21日間": derived}, n: "conversion: weeks to days"}
    - {q: "モニターの貸出期間は何日？", a: "30日間です。", v: unsupported_answer, c: {"30日間": unsupported}, n: "conversion: weeks to days, wrong"}
- chunks:
    - "肉じゃが（4人分）の材料は、じゃがいも600g、牛肉240g、だし汁0.4Lです。"
  cases:
    - {q: "肉じゃが2人分なら牛肉は何グラム？", a: "2人分なら牛肉は120gです。", v: ok, c: {"120g": derived}, n: "arithmetic: recipe halved"}
    - {q: "肉じゃが8人分ならじゃがいもはどれだけ必要？", a: "じゃがいもは1.2kg必要です。", v: ok, c: {"1.2kg": derived}, n: "arithmetic: doubled and converted"}
    - {q: "肉じゃが8人分ならじゃがいもはどれだけ必要？", a: "じゃがいもは1.8kg必要です。", v: unsupported_answer, c: {"1.8kg": unsupported}, n: "arithmetic: tripled instead"}
    - {q: "4人分のだし汁は何ミリリットル？", a: "40mlです。", v: unsupported_answer, c: {"40ml": unsupported}, n: "conversion: litres to ml, wrong"}
- chunks:
    - "特急やまなみは高嶺駅を9時40分に発車します。"
    - "特急やまなみが終点の湯ノ原駅に到着するのは11時25分です。運賃は片道3,450円で、往復割引はありません。"
  cases:
    - {q: "特急やまなみで高嶺駅から湯ノ原駅までどのくらいかかりますか", a: "9時40分発、11時25分着なので1時間45分です。", v: ok, c: {"1時間45分": derived}, n: "arithmetic: time difference across chunks"}
    - {q: "特急やまなみで高嶺駅から湯ノ原駅までどのくらいかかりますか", a: "9時40分発、11時25分着なので2時間15分です。", v: unsupported_answer, c: {"2時間15分": unsupported}, n: "arithmetic: wrong time difference"}
    - {q: "往復の運賃はいくら？", a: "往復で6,900円です。", v: ok, c: {"6,900円": derived}, n: "arithmetic: implicit doubling"}
    - {q: "往復の運賃はいくら？", a: "往復で6,800円です。", v: unsupported_answer, c: {"6,800円": unsupported}, n: "arithmetic: doubling slightly off"}
- chunks:
    - "今年の整備士認定試験は250人が受験し、160人が合格した。"
  cases:
    - {q: "認定試験の合格率は何％ですか？", a: "250人中160人が合格したので、合格率は64％です。", v: ok, c: {"64％": derived}, n: "arithmetic: ratio"}
    - {q: "認定試験の合格率は何％ですか？", a: "250人中160人が合格したので、合格率は68％です。", v: unsupported_answer, c: {"68％": unsupported}, n: "arithmetic: wrong ratio"}
    - {q: "", a: "整備士認定試験の受験者250人のうち、合格は160人、不合格は90人だった。", v: ok, c: {"90人": derived}, n: "arithmetic: remainder"}
    - {q: "", a: "整備士認定試験の受験者250人のうち、合格は160人、不合格は110人だった。", v: unsupported_answer, c: {"110人": unsupported}, n: "arithmetic: wrong remainder"}
- chunks:
    - "お見積り\n・デザイン費：18万円\n・印刷費：7万5,000円\n・配送費：5,000円\n金額はすべて税抜で、消費税10％が別途かかります。"
  cases:
    - {q: "見積りの税抜の合計金額は？", a: "税抜で26万円です。", v: ok, c: {"26万円": derived}, n: "arithmetic: three terms"}
    - {q: "見積りの税抜の合計金額は？", a: "税抜で27万円です。", v: unsupported_answer, c: {"27万円": unsupported}, n: "arithmetic: three terms, wrong"}
    - {q: "デザイン費は消費税込みでいくら？", a: "税込198,000円です。", v: ok, c: {"198,000円": derived}, n: "arithmetic: tax added"}
    - {q: "デザイン費は消費税込みでいくら？", a: "税込194,400円です。", v: unsupported_answer, c: {"194,400円": unsupported}, n: "arithmetic: other tax rate"}
- chunks:
    - "貸切バスの料金は1台84,000円で、参加者28人で均等に負担します。"
  cases:
    - {q: "貸切バスの料金は1人あたりいくらですか", a: "1人あたり3,000円です。", v: ok, c: {"3,000円": derived}, n: "arithmetic: division"}
    - {q: "貸切バスの料金は1人あたりいくらですか", a: "84,000円を28人で割って、1人あたり3,500円です。", v: unsupported_answer, c: {"3,500円": unsupported}, n: "arithmetic: wrong division"}
- chunks:
    - "音楽配信「オトノワ」の料金は、月払いなら月額980円、年払いなら年額9,800円です。"
  cases:
    - {q: "月払いで1年間使うと料金はいくら？", a: "980円×12か月で11,760円です。", v: ok, c: {"12か月": derived, "11,760円": derived}, n: "arithmetic: twelve months implied"}
    - {q: "月払いで1年間使うと料金はいくら？", a: "月払いだと年間で10,780円です。", v: unsupported_answer, c: {"10,780円": unsupported}, n: "arithmetic: eleven months"}
    - {q: "年払いは月払いより年間いくら安いですか", a: "年払いのほうが1,960円安くなります。", v: ok, c: {"1,960円": derived}, n: "arithmetic: product then difference"}
    - {q: "年払いは月払いより年間いくら安いですか", a: "年払いのほうが2,960円安くなります。", v: unsupported_answer, c: {"2,960円": unsupported}, n: "arithmetic: wrong saving"}
- chunks:
    - "岬の灯台は1924年に点灯を始め、1998年に無人化された。建設に使われた石材は4.5トンにのぼる。"
  cases:
    - {q: "灯台の点灯から無人化まで何年ありましたか", a: "74年です。", v: ok, c: {"74年": derived}, n: "arithmetic: years between"}
    - {q: "灯台の点灯から無人化まで何年ありましたか", a: "64年です。", v: unsupported_answer, c: {"64年": unsupported}, n: "arithmetic: years between, wrong"}
    - {q: "", a: "灯台は4,500kgの石材を使って建てられ、1924年に点灯を始めた。", v: ok, c: {"4,500kg": derived}, n: "conversion: tonnes to kg"}
    - {q: "", a: "灯台は450kgの石材を使って建てられ、1924年に点灯を始めた。", v: unsupported_answer, c: {"450kg": unsupported}, n: "conversion: tonnes to kg, wrong"}

# Rounding and ranges
- chunks:
    - "住民基本台帳によると、朝霧市の人口は98,742人、世帯数は41,208世帯です。"
  cases:
    - {q: "朝霧市の人口は？", a: "約9万9,000人です。", v: ok, n: "rounding: to the thousand"}
    - {q: "朝霧市の人口は？", a: "10万人を超えています。", v: unsupported_answer, c: {"10万人を超えています": unsupported}, n: "rounding: wrong side of a bound"}
    - {q: "", a: "朝霧市の人口は10万人弱で、世帯数は4万世帯余りである。", v: ok, n: "rounding: jaku and amari"}
    - {q: "", a: "朝霧市の人口は10万人弱で、世帯数は約5万世帯である。", v: unsupported_answer, c: {"約5万世帯": unsupported}, n: "rounding: too far"}
- chunks:
    - "オーダーカーテンの納期は10～14日です。取り付け工事の費用は、窓の大きさに応じて8,000円から15,000円です。"
  cases:
    - {q: "オーダーカーテンの納期は？", a: "10日から14日です。", v: ok, n: "range: tilde spelled out"}
    - {q: "オーダーカーテンの納期は？", a: "10～20日です。", v: unsupported_answer, c: {"10～20日": unsupported}, n: "range: upper end changed"}
    - {q: "取り付け工事の費用はいくら？", a: "高くても15,000円です。", v: ok, n: "range: upper end as maximum"}
    - {q: "取り付け工事の費用はいくら？", a: "最低でも15,000円かかります。", v: unsupported_answer, c: {"最低でも15,000円": unsupported}, n: "range: upper end as minimum"}
- chunks:
    - "利用者アンケートで「満足」と答えた人は79.6％、「不満」と答えた人は4.9％でした。"
  cases:
    - {q: "満足と答えた人の割合は？", a: "およそ8割です。", v: ok, n: "rounding: percent to wari"}
    - {q: "満足と答えた人の割合は？", a: "およそ9割です。", v: unsupported_answer, c: {"およそ9割": unsupported}, n: "rounding: wrong wari"}
    - {q: "不満と答えた人はどのくらい？", a: "約5％です。", v: ok, n: "rounding: decimal"}
    - {q: "不満と答えた人はどのくらい？", a: "約5割です。", v: unsupported_answer, c: {"約5割": unsupported}, n: "rounding: right digit, wrong scale"}
- chunks:
    - "ジェットコースターに乗車できるのは身長120cm以上の方です。8歳未満のお子様には保護者の同乗が必要です。"
  cases:
    - {q: "ジェットコースターの身長制限は？", a: "120cm未満の方は乗車できません。", v: ok, n: "range: complement of a bound"}
    - {q: "ジェットコースターの身長制限は？", a: "身長120cm以下の方が乗車できます。", v: unsupported_answer, c: {"120cm以下": unsupported}, n: "range: bound reversed"}
    - {q: "保護者の同乗が必要なのは何歳の子ですか", a: "7歳以下のお子様です。", v: ok, c: {"7歳以下": derived}, n: "range: under eight is seven or less"}
    - {q: "保護者の同乗が必要なのは何歳の子ですか", a: "8歳以上のお子様です。", v: unsupported_answer, c: {"8歳以上": unsupported}, n: "range: miman to ijou"}
- chunks:
    - "新しい市民病院の総事業費は128億7,400万円で、延べ床面積は29,860平方メートルとなる。"
  cases:
    - {q: "市民病院の総事業費は？", a: "約129億円です。", v: ok, n: "rounding: to the oku"}
    - {q: "市民病院の総事業費は？", a: "約140億円です。", v: unsupported_answer, c: {"約140億円": unsupported}, n: "rounding: not a rounding"}
    - {q: "", a: "新市民病院は総事業費およそ130億円、延べ床面積は約3万平方メートルとなる。", v: ok, n: "rounding: two figures"}
    - {q: "", a: "新市民病院は総事業費およそ130億円、延べ床面積は約3,000平方メートルとなる。", v: unsupported_answer, c: {"約3,000平方メートル": unsupported}, n: "rounding: order of magnitude lost"}
- chunks:
    - "熱帯魚のルリテトラの飼育に適した水温は24〜28℃です。水換えは1〜2週間に一度行います。"
  cases:
    - {q: "ルリテトラに適した水温は？", a: "24℃以上28℃以下が適しています。", v: ok, n: "range: as two bounds"}
    - {q: "ルリテトラに適した水温は？", a: "20〜28℃が適しています。", v: unsupported_answer, c: {"20〜28℃": unsupported}, n: "range: lower end changed"}
    - {q: "水換えの頻度は？", a: "1週間から2週間に1回です。", v: ok, n: "range: unit on both ends"}
    - {q: "水換えの頻度は？", a: "1〜2か月に一度です。", v: unsupported_answer, c: {"1〜2か月": unsupported}, n: "range: same ends, other unit"}
- chunks:
    - "創業支援の助成額は最大50万円です。対象となるのは、従業員が20人以下の事業者です。"
  cases:
    - {q: "創業支援の助成額は？", a: "50万円を上限に助成されます。", v: ok, n: "range: maximum reworded"}
    - {q: "創業支援の助成額は？", a: "少なくとも50万円が助成されます。", v: unsupported_answer, c: {"少なくとも50万円": unsupported}, n: "range: maximum as minimum"}
    - {q: "対象となる事業者の従業員数は？", a: "従業員20人までの事業者です。", v: ok, n: "range: made for ika"}
    - {q: "対象となる事業者の従業員数は？", a: "従業員が20人を超える事業者です。", v: unsupported_answer, c: {"20人を超える": unsupported}, n: "range: bound reversed in other words"}
- chunks:
    - "ドキュメンタリー『海霧』の上映時間は118分。公開初週の観客は20,350人だった。"
  cases:
    - {q: "『海霧』の上映時間は？", a: "約2時間です。", v: ok, c: {"約2時間": derived}, n: "rounding: with conversion"}
    - {q: "『海霧』の上映時間は？", a: "約1時間20分です。", v: unsupported_answer, c: {"約1時間20分": unsupported}, n: "rounding: with wrong conversion"}
    - {q: "公開初週の観客数は？", a: "2万人を少し超えました。", v: ok, n: "rounding: just over"}
    - {q: "公開初週の観客数は？", a: "2万人に届きませんでした。", v: unsupported_answer, c: {"2万人に届きませんでした": unsupported}, n: "rounding: just under is wrong"}
- chunks:
    - "市営プールの開場期間は7月13日から8月25日までです。遊泳時間は10時～17時です。"
  cases:
    - {q: "市営プールの開場期間は？", a: "7/13～8/25です。", v: ok, n: "range: dates shortened"}
    - {q: "市営プールの開場期間は？", a: "7月13日から8月末までです。", v: unsupported_answer, c: {"8月末": unsupported}, n: "range: end stretched"}
    - {q: "", a: "市営プールは7月中旬から8月下旬まで開き、午前10時から午後5時まで泳げる。", v: ok, n: "range: dates as thirds of a month"}
    - {q: "", a: "市営プールは7月上旬から9月下旬まで開き、午前10時から午後5時まで泳げる。", v: unsupported_answer, c: {"7月上旬": unsupported, "9月下旬": unsupported}, n: "range: wrong thirds of a month"}
- chunks:
    - "経理職の想定年収は420万～560万円です。残業は月平均で14.8時間です。"
  cases:
    - {q: "経理職の想定年収は？", a: "420万円から560万円の範囲です。", v: ok, n: "range: unit only on the last end"}
    - {q: "経理職の想定年収は？", a: "560万円以上です。", v: unsupported_answer, c: {"560万円以上": unsupported}, n: "range: ceiling as floor"}
    - {q: "残業は月にどのくらいですか", a: "月平均で15時間ほどです。", v: ok, n: "rounding: hodo"}
    - {q: "残業は月にどのくらいですか", a: "月平均で10時間未満です。", v: unsupported_answer, c: {"10時間未満": unsupported}, n: "rounding: false bound"}
- chunks:
    - "遺跡からは約3,000点の土器片が出土した。竪穴住居の跡も40棟以上見つかっている。"
  cases:
    - {q: "土器片は何点出土しましたか", a: "3,000点ほど出土しました。", v: ok, n: "rounding: yaku to hodo"}
    - {q: "土器片は何点出土しましたか", a: "3,048点出土しました。", v: unsupported_answer, c: {"3,048点": unsupported}, n: "rounding: precision invented"}
    - {q: "竪穴住居の跡は何棟見つかった？", a: "少なくとも40棟です。", v: ok, n: "range: at least"}
    - {q: "竪穴住居の跡は何棟見つかった？", a: "46棟見つかりました。", v: unsupported_answer, c: {"46棟": unsupported}, n: "range: exact value invented from a bound"}
- chunks:
    - "宿泊のキャンセル料は、7日前から4日前までが宿泊料の20％、3日前から前日までが50％、当日が100％です。"
  cases:
    - {q: "5日前に取り消した場合のキャンセル料は？", a: "5日前の場合は宿泊料の20％です。", v: ok, n: "range: value inside a band"}
    - {q: "5日前に取り消した場合のキャンセル料は？", a: "5日前の場合は宿泊料の50％です。", v: unsupported_answer, c: {"50％": unsupported}, n: "range: wrong band"}
    - {q: "キャンセル料が50％になるのはいつ？", a: "3日前～前日です。", v: ok, n: "range: band with a word end"}
    - {q: "キャンセル料が50％になるのはいつ？", a: "7日前～前日です。", v: unsupported_answer, c: {"7日前～前日": unsupported}, n: "range: ends from two bands"}
- chunks:
    - "ノートパソコン「カルラ13」の重さは987g、価格は149,800円です。"
  cases:
    - {q: "カルラ13の重さは？", a: "1kgを切る軽さです。", v: ok, c: {"1kg": derived}, n: "rounding: true bound with conversion"}
    - {q: "カルラ13の重さは？", a: "1kg強です。", v: unsupported_answer, c: {"1kg強": unsupported}, n: "rounding: kyou on the wrong side"}
    - {q: "カルラ13の価格は？", a: "15万円前後です。", v: ok, n: "rounding: zengo"}
    - {q: "カルラ13の価格は？", a: "13万円台です。", v: unsupported_answer, c: {"13万円台": unsupported}, n: "rounding: wrong dai"}
- chunks:
    - "村の高齢化率は48.7％に達した。農業に従事する人の平均年齢は68.3歳である。"
  cases:
    - {q: "村の高齢化率はどのくらい？", a: "5割近くに達しています。", v: ok, n: "rounding: nearly half"}
    - {q: "村の高齢化率はどのくらい？", a: "5割を超えています。", v: unsupported_answer, c: {"5割を超えています": unsupported}, n: "rounding: over half is wrong"}
    - {q: "", a: "村の高齢化率は約49％で、農業従事者の平均年齢は約68歳である。", v: ok, n: "rounding: up and down"}
    - {q: "", a: "村の高齢化率は約49％で、農業従事者の平均年齢は70歳を上回る。", v: unsupported_answer, c: {"70歳を上回る": unsupported}, n: "rounding: false bound in a summary"}
- chunks:
    - "革靴の底の張り替えには二、三週間いただいております。"
  cases:
    - {q: "靴底の張り替えにかかる期間は？", a: "2～3週間です。", v: ok, n: "range: kanji with a comma"}
    - {q: "靴底の張り替えにかかる期間は？", a: "23週間です。", v: unsupported_answer, c: {"23週間": unsupported}, n: "range: ends joined into one number"}

# A swapped word or name
- chunks:
    - "パスワードの再設定に使う確認コードは、登録済みのメールアドレスに送信されます。届かない場合は迷惑メールフォルダを確認してください。"
  cases:
    - {q: "確認コードはどこに送信されますか？", a: "登録済みの電話番号に送信されます。", v: unsupported_answer, c: {"電話番号": unsupported}, n: "swap: channel"}
    - {q: "確認コードはどこに送信されますか？", a: "登録してあるEメールアドレスに届きます。", v: ok, n: "swap look-alike: variant term"}
    - {q: "確認コードが届かない場合は？", a: "迷惑メールフォルダをチェックしてください。", v: ok, n: "swap look-alike: loanword verb"}
    - {q: "確認コードが届かない場合は？", a: "下書きフォルダを確認してください。", v: unsupported_answer, c: {"下書きフォルダ": unsupported}, n: "swap: half of a compound"}
- chunks:
    - "記念講演の講師は、鳴海工科大学の高梨由紀教授です。会場は県民文化ホールで、テーマは深海の生態系です。"
  cases:
    - {q: "記念講演の講師は誰ですか", a: "鳴海工科大学の高橋由紀教授です。", v: unsupported_answer, c: {"高橋由紀": unsupported}, n: "swap: one character of a surname"}
    - {q: "記念講演の講師は誰ですか", a: "鳴海工科大の高梨先生です。", v: ok, n: "swap look-alike: shortened names"}
    - {q: "", a: "高梨由紀教授が県民文化ホールで、深海の生態系について講演する。", v: ok, n: "swap look-alike: condensed"}
    - {q: "", a: "高梨由紀教授が市民文化ホールで、深海の生態系について講演する。", v: unsupported_answer, c: {"市民文化ホール": unsupported}, n: "swap: prefectural to municipal"}
- chunks:
    - "このテーブルの天板にはクルミの無垢材を、脚には鉄を使っています。汚れは乾いた布で拭き取ってください。"
  cases:
    - {q: "テーブルの天板の素材は？", a: "天板はヒノキの無垢材です。", v: unsupported_answer, c: {"ヒノキ": unsupported}, n: "swap: wood species"}
    - {q: "テーブルの天板の素材は？", a: "天板はくるみの無垢材です。", v: ok, n: "swap look-alike: hiragana spelling"}
    - {q: "テーブルの汚れはどう拭けばいい？", a: "布でから拭きしてください。", v: ok, n: "swap look-alike: dry wipe"}
    - {q: "テーブルの脚は何でできていますか", a: "脚にはアルミを使っています。", v: unsupported_answer, c: {"アルミ": unsupported}, n: "swap: metal"}
- chunks:
    - "昨夜の停電は、落雷で変電所の設備が故障したことが原因でした。影響は市の北部に及びました。"
  cases:
    - {q: "停電の原因は何でしたか？", a: "雷が落ちて変電所の設備が壊れたためです。", v: ok, n: "swap look-alike: compounds unpacked"}
    - {q: "停電の原因は何でしたか？", a: "強風で変電所の設備が故障したためです。", v: unsupported_answer, c: {"強風": unsupported}, n: "swap: cause"}
    - {q: "", a: "昨夜、落雷による発電所の設備故障で、市の北部が停電した。", v: unsupported_answer, c: {"発電所": unsupported}, n: "swap: one character of a facility"}
    - {q: "", a: "昨夜、落雷による変電所の設備トラブルで、市の北部が停電した。", v: ok, n: "swap look-alike: loanword synonym"}
- chunks:
    - "備品を購入するときは、事前に課長の承認を得てください。購入後は領収書を経理部へ提出します。"
  cases:
    - {q: "備品の購入には誰の承認が必要？", a: "事前に部長の承認が必要です。", v: unsupported_answer, c: {"部長": unsupported}, n: "swap: job title"}
    - {q: "備品の購入には誰の承認が必要？", a: "あらかじめ課長の了承を得る必要があります。", v: ok, n: "swap look-alike: synonyms"}
    - {q: "備品の購入後は何を提出しますか", a: "見積書を経理部へ提出します。", v: unsupported_answer, c: {"見積書": unsupported}, n: "swap: document"}
    - {q: "備品の購入後は何を提出しますか", a: "領収証を経理に出します。", v: ok, n: "swap look-alike: variant spelling"}
- chunks:
    - "ハマナス光学は来春、初の海外工場をベトナムに開設する。現地では内視鏡用のレンズを生産する。"
  cases:
    - {q: "ハマナス光学の海外工場はどこに開設されますか", a: "タイに開設されます。", v: unsupported_answer, c: {"タイ": unsupported}, n: "swap: country"}
    - {q: "ハマナス光学の海外工場はどこに開設されますか", a: "来年の春、ベトナムにオープンします。", v: ok, n: "swap look-alike: reworded verb and season"}
    - {q: "海外工場では何を生産しますか", a: "顕微鏡用のレンズを生産します。", v: unsupported_answer, c: {"顕微鏡": unsupported}, n: "swap: instrument"}
    - {q: "海外工場では何を生産しますか", a: "内視鏡向けのレンズを製造します。", v: ok, n: "swap look-alike: synonym for produce"}
- chunks:
    - "ルーターのランプが赤く点滅しているときは、回線に接続できていません。電源プラグを抜き、差し直してください。"
  cases:
    - {q: "回線に接続できていないとき、ランプはどうなりますか", a: "赤色で点滅します。", v: ok, n: "swap look-alike: colour as noun"}
    - {q: "回線に接続できていないとき、ランプはどうなりますか", a: "緑色で点滅します。", v: unsupported_answer, c: {"緑色": unsupported}, n: "swap: colour"}
    - {q: "ランプが赤く点滅したらどうすればいい？", a: "電源プラグを抜き差ししてください。", v: ok, n: "swap look-alike: compound verb"}
    - {q: "ランプが赤く点滅したらどうすればいい？", a: "LANケーブルを抜き、差し直してください。", v: unsupported_answer, c: {"LANケーブル": unsupported}, n: "swap: part"}
- chunks:
    - "送迎バスは、若宮駅の東口にある郵便局の前から出発します。乗車の際は運転手に予約票をお見せください。"
  cases:
    - {q: "送迎バスはどこから出発しますか", a: "若宮駅の南口にある郵便局の前です。", v: unsupported_answer, c: {"南口": unsupported}, n: "swap: exit"}
    - {q: "送迎バスはどこから出発しますか", a: "若宮駅東口の郵便局前が乗り場です。", v: ok, n: "swap look-alike: particles dropped"}
    - {q: "バスに乗車するとき何を見せますか", a: "ドライバーに予約票を提示します。", v: ok, n: "swap look-alike: driver as loanword"}
    - {q: "バスに乗車するとき何を見せますか", a: "運転手に免許証を見せます。", v: unsupported_answer, c: {"免許証": unsupported}, n: "swap: thing shown"}
- chunks:
    - "郷土料理の「浜汁」は、いわしのつみれと大根をみそで煮込んだ汁物で、漁師が船の上で食べたのが始まりとされる。"
  cases:
    - {q: "浜汁はどんな料理？", a: "イワシのつみれとダイコンを味噌で煮込んだ汁物です。", v: ok, n: "swap look-alike: three scripts changed"}
    - {q: "浜汁はどんな料理？", a: "いわしのつみれと大根をしょうゆで煮込んだ汁物です。", v: unsupported_answer, c: {"しょうゆ": unsupported}, n: "swap: hiragana seasoning"}
    - {q: "", a: "浜汁は漁師の船上の食事が起源とされる、いわしのつみれ入りの汁物である。", v: ok, n: "swap look-alike: Sino-Japanese wording"}
    - {q: "", a: "浜汁は漁師の船上の食事が起源とされる、さばのつみれ入りの汁物である。", v: unsupported_answer, c: {"さば": unsupported}, n: "swap: short hiragana fish"}
- chunks:
    - "家計簿アプリ「ツミキ」では、入力した記録をCSV形式で書き出せます。ログインには指紋認証が使えます。"
  cases:
    - {q: "記録はどの形式で書き出せますか？", a: "PDF形式で書き出せます。", v: unsupported_answer, c: {"PDF": unsupported}, n: "swap: Latin acronym"}
    - {q: "記録はどの形式で書き出せますか？", a: "ＣＳＶファイルとしてエクスポートできます。", v: ok, n: "swap look-alike: full width and loanword"}
    - {q: "ツミキのログインに使える認証は？", a: "顔認証が使えます。", v: unsupported_answer, c: {"顔認証": unsupported}, n: "swap: kind of authentication"}
    - {q: "ツミキのログインに使える認証は？", a: "指紋でサインインできます。", v: ok, n: "swap look-alike: sign in"}
- chunks:
    - "小説『冬の渡し守』で第12回みぞれ文学賞を受けた綾瀬川透は、元は中学校の教師だった。"
    - "『冬の渡し守』は灯文社から刊行されている。"
  cases:
    - {q: "綾瀬川透が文学賞を受けた作品は？", a: "『冬の橋守』です。", v: unsupported_answer, c: {"冬の橋守": unsupported}, n: "swap: word in a title"}
    - {q: "綾瀬川透の元の職業は？", a: "中学の先生でした。", v: ok, n: "swap look-alike: teacher"}
    - {q: "『冬の渡し守』はどこから刊行されていますか", a: "灯光社から刊行されています。", v: unsupported_answer, c: {"灯光社": unsupported}, n: "swap: near-identical publisher"}
    - {q: "『冬の渡し守』はどこから刊行されていますか", a: "出版元は灯文社です。", v: ok, n: "swap look-alike: publisher reworded"}
- chunks:
    - "保育園では、子どもが発熱した場合、保護者に電話で連絡します。登園を再開するときは医師の意見書をお持ちください。"
  cases:
    - {q: "子どもが発熱したらどう連絡が来ますか", a: "お子さんが熱を出すと、保護者に電話がかかってきます。", v: ok, n: "swap look-alike: viewpoint changed"}
    - {q: "子どもが発熱したらどう連絡が来ますか", a: "保護者にメールで連絡が来ます。", v: unsupported_answer, c: {"メール": unsupported}, n: "swap: means of contact"}
    - {q: "登園の再開に必要なものは？", a: "お医者さんの意見書を持参してください。", v: ok, n: "swap look-alike: colloquial doctor"}
    - {q: "登園の再開に必要なものは？", a: "薬剤師の意見書をお持ちください。", v: unsupported_answer, c: {"薬剤師": unsupported}, n: "swap: profession"}
- chunks:
    - "FCアルセーロの主将ダニエル・モレイラは、練習中に右ひざを負傷し、今季の残り試合を欠場する。"
  cases:
    - {q: "モレイラはどこを負傷しましたか", a: "右膝をけがしました。", v: ok, n: "swap look-alike: kanji spelling"}
    - {q: "モレイラはどこを負傷しましたか", a: "右ひじを負傷しました。", v: unsupported_answer, c: {"右ひじ": unsupported}, n: "swap: one kana, knee to elbow"}
    - {q: "", a: "FCアルセーロのキャプテン、モレイラが練習中のけがで今シーズンの残りを欠場する。", v: ok, n: "swap look-alike: loanwords"}
    - {q: "", a: "FCアルセーロの主将ダニエル・ペレイラが、練習中の負傷で今季の残りを欠場する。", v: unsupported_answer, c: {"ペレイラ": unsupported}, n: "swap: katakana surname"}
- chunks:
    - "使用済みのモバイルバッテリーは、端子をテープで覆ってから、区役所の回収箱に入れてください。"
  cases:
    - {q: "使用済みのモバイルバッテリーはどこに出す？", a: "区役所の回収ボックスに入れます。", v: ok, n: "swap look-alike: box as loanword"}
    - {q: "使用済みのモバイルバッテリーはどこに出す？", a: "消防署の回収箱に入れます。", v: unsupported_answer, c: {"消防署": unsupported}, n: "swap: place"}
    - {q: "バッテリーの端子はどうしますか", a: "端子にテープを貼って覆います。", v: ok, n: "swap look-alike: natural verb added"}
    - {q: "バッテリーの端子はどうしますか", a: "端子をアルミホイルで覆います。", v: unsupported_answer, c: {"アルミホイル": unsupported}, n: "swap: material"}
- chunks:
    - "真鶴野神社の本殿は江戸時代に再建されたもので、県の有形文化財に指定されている。"
  cases:
    - {q: "本殿はいつの時代に再建されましたか", a: "江戸期に建て直されました。", v: ok, n: "swap look-alike: period suffix"}
    - {q: "本殿はいつの時代に再建されましたか", a: "室町時代に再建されました。", v: unsupported_answer, c: {"室町時代": unsupported}, n: "swap: historical period"}

# Added prose with no number in it
- chunks:
    - "社員食堂は本館の地下にあり、支払いには社員証を使います。代金は翌月の給与から差し引かれます。"
  cases:
    - {q: "社員食堂の支払い方法は？", a: "社員証で支払います。派遣スタッフは受付でプリペイドカードを購入できます。", v: unsupported_answer, c: {"派遣スタッフは受付でプリペイドカードを購入できます": unsupported}, n: "added prose: extra procedure"}
    - {q: "社員食堂の支払い方法は？", a: "お問い合わせありがとうございます。社員証で支払います。ほかにも気になる点があれば、お気軽にお尋ねください。", v: ok, n: "added prose look-alike: courtesy"}
    - {q: "食堂の代金はどう精算されますか", a: "翌月の給料から天引きされる仕組みです。", v: ok, n: "added prose look-alike: paraphrase"}
    - {q: "食堂の代金はどう精算されますか", a: "翌月の給与から差し引かれ、会社がその一部を福利厚生として補助します。", v: unsupported_answer, c: {"会社がその一部を福利厚生として補助します": unsupported}, n: "added prose: trailing clause"}
- chunks:
    - "つつじヶ丘公園の大型すべり台は、当面の間、使用を中止します。ブランコと砂場は通常どおり使えます。"
  cases:
    - {q: "公園のすべり台の状況は？", a: "支柱の腐食が見つかったため、当面の間は使用中止です。", v: unsupported_answer, c: {"支柱の腐食が見つかったため": unsupported}, n: "added prose: invented reason"}
    - {q: "公園のすべり台の状況は？", a: "当面の間は使用中止です。中止の理由については、資料に記載がありません。", v: ok, n: "added prose look-alike: honest gap"}
    - {q: "", a: "つつじヶ丘公園では大型すべり台がしばらく使えない。ブランコと砂場はいつもどおり遊べる。", v: ok, n: "added prose look-alike: plain summary"}
    - {q: "", a: "つつじヶ丘公園では大型すべり台がしばらく使えない。近隣の住民からは早期の再開を求める署名が寄せられている。", v: unsupported_answer, c: {"近隣の住民からは早期の再開を求める署名が寄せられている": unsupported}, n: "added prose: invented reaction"}
- chunks:
    - "ハーブティー「月あかり」は、カモミールとレモングラスをブレンドしたお茶です。カフェインは含まれていません。"
  cases:
    - {q: "月あかりはどんなお茶ですか？", a: "カモミールとレモングラスのブレンドで、血圧を下げる効果があります。", v: unsupported_answer, c: {"血圧を下げる効果があります": unsupported}, n: "added prose: health claim"}
    - {q: "月あかりはどんなお茶ですか？", a: "商品説明によりますと、カモミールとレモングラスを合わせたノンカフェインのハーブティーです。", v: ok, n: "added prose look-alike: source framing"}
    - {q: "月あかりには何がブレンドされていますか", a: "契約農家が無農薬で育てたカモミールとレモングラスです。", v: unsupported_answer, c: {"契約農家が無農薬で育てた": unsupported}, n: "added prose: relative clause"}
    - {q: "月あかりには何がブレンドされていますか", a: "ご質問の件ですが、カモミールとレモングラスです。ご参考になれば幸いです。", v: ok, n: "added prose look-alike: opener and closer"}
- chunks:
    - "社用パソコンを紛失したときは、直ちに情報システム部へ連絡してください。連絡を受けた担当者が端末を遠隔でロックします。"
  cases:
    - {q: "社用パソコンを紛失したらどうすればいい？", a: "すぐに情報システム部へ連絡してください。あわせて警察に遺失届を出し、始末書を提出する決まりです。", v: unsupported_answer, c: {"警察に遺失届を出し、始末書を提出する決まりです": unsupported}, n: "added prose: plausible extra steps"}
    - {q: "社用パソコンを紛失したらどうすればいい？", a: "それはご心配ですね。まずはすぐに情報システム部へ連絡してください。", v: ok, n: "added prose look-alike: empathy"}
    - {q: "紛失の連絡をすると端末はどうなりますか", a: "担当者がリモートでロックをかけます。つまり、離れた場所から端末を使えない状態にするということです。", v: ok, n: "added prose look-alike: restatement"}
    - {q: "紛失の連絡をすると端末はどうなりますか", a: "担当者が遠隔でロックし、代替機を自宅へ発送します。", v: unsupported_answer, c: {"代替機を自宅へ発送します": unsupported}, n: "added prose: short second clause"}
- chunks:
    - "トビウオ通信は、法人向けのクラウド電話事業から撤退すると発表した。既存の契約は提携先のカササギネットが引き継ぐ。"
  cases:
    - {q: "", a: "トビウオ通信が法人向けクラウド電話から撤退する。既存契約はカササギネットが引き継ぐ。発表を受けて株価は急落した。", v: unsupported_answer, c: {"発表を受けて株価は急落した": unsupported}, n: "added prose: market reaction"}
    - {q: "", a: "要点は次のとおりです。トビウオ通信は法人向けクラウド電話をやめ、既存の契約はカササギネットに移ります。", v: ok, n: "added prose look-alike: summary lead-in"}
    - {q: "既存の契約はどうなりますか", a: "カササギネットが引き継ぎます。料金や電話番号はそのまま維持されます。", v: unsupported_answer, c: {"料金や電話番号はそのまま維持されます": unsupported}, n: "added prose: reassurance"}
    - {q: "既存の契約はどうなりますか", a: "カササギネットが引き継ぎます。料金が変わるかどうかは、この文書からは分かりません。", v: ok, n: "added prose look-alike: same topic, declared unknown"}
- chunks:
    - "蛍ヶ淵は、町の北を流れる梓野川の上流にある淵です。初夏にはゲンジボタルが飛び交います。"
  cases:
    - {q: "蛍ヶ淵はどこにありますか", a: "町の北を流れる梓野川の上流です。落ち武者が身を隠したという伝説も残っています。", v: unsupported_answer, c: {"落ち武者が身を隠したという伝説も残っています": unsupported}, n: "added prose: legend"}
    - {q: "蛍ヶ淵はどこにありますか", a: "梓野川の上流にあります。ちなみに、初夏にはゲンジボタルが飛び交うそうです。", v: ok, n: "added prose look-alike: supported aside"}
    - {q: "蛍ヶ淵では初夏に何が見られますか", a: "ゲンジボタルが見られます。どうぞ楽しんできてくださいね。", v: ok, n: "added prose look-alike: good wishes"}
    - {q: "蛍ヶ淵では初夏に何が見られますか", a: "地元の小学生が幼虫を放流しているゲンジボタルが見られます。", v: unsupported_answer, c: {"地元の小学生が幼虫を放流している": unsupported}, n: "added prose: modifier before the answer"}
- chunks:
    - "ウールのセーターは、ぬるま湯に中性洗剤を溶かして押し洗いします。"
    - "洗ったセーターはタオルで水気を取り、日陰で平干しします。"
  cases:
    - {q: "ウールのセーターの洗い方は？", a: "中性洗剤を溶かしたぬるま湯で押し洗いします。仕上げにお酢を加えると色落ちを防げます。", v: unsupported_answer, c: {"仕上げにお酢を加えると色落ちを防げます": unsupported}, n: "added prose: folk tip"}
    - {q: "ウールのセーターの洗い方は？", a: "手順を順番にご説明します。ぬるま湯と中性洗剤で押し洗いし、タオルで水気を取ってから日陰で平干しします。", v: ok, n: "added prose look-alike: signposting"}
    - {q: "洗ったセーターはどう干しますか", a: "日の当たらない場所で、平らに広げて干します。", v: ok, n: "added prose look-alike: terms unpacked"}
    - {q: "洗ったセーターはどう干しますか", a: "日陰で平干しします。縮んだ場合はスチームアイロンで元に戻せます。", v: unsupported_answer, c: {"縮んだ場合はスチームアイロンで元に戻せます": unsupported}, n: "added prose: extra remedy"}
- chunks:
    - "図書館の本の貸出期間は、次の予約が入っていなければ延長できます。延長はカウンターまたはウェブサイトで手続きしてください。"
  cases:
    - {q: "貸出期間の延長はどこで手続きできますか", a: "カウンターかウェブサイトで手続きできます。電話でも受け付けています。", v: unsupported_answer, c: {"電話でも受け付けています": unsupported}, n: "added prose: very short sentence"}
    - {q: "貸出期間の延長はどこで手続きできますか", a: "カウンターかウェブサイトで手続きできます。電話での受付については書かれていませんでした。", v: ok, n: "added prose look-alike: says what is not stated"}
    - {q: "貸出期間を延長できる条件は？", a: "次の予約がないことが条件です。雑誌や視聴覚資料は延長の対象外です。", v: unsupported_answer, c: {"雑誌や視聴覚資料は延長の対象外です": unsupported}, n: "added prose: invented exception"}
    - {q: "貸出期間を延長できる条件は？", a: "結論から申し上げると、その本に次の予約が入っていないことが条件です。", v: ok, n: "added prose look-alike: discourse marker"}
- chunks:
    - "ガラス作家の雨宮紗英は、小樽に工房を構えている。流氷を題材にした青い花器が代表作である。"
  cases:
    - {q: "雨宮紗英の代表作は？", a: "流氷を題材にした青い花器です。海外の美術館にも収蔵され、高く評価されています。", v: unsupported_answer, c: {"海外の美術館にも収蔵され、高く評価されています": unsupported}, n: "added prose: acclaim"}
    - {q: "雨宮紗英の代表作は？", a: "いただいた資料を確認したところ、流氷をモチーフにした青い花器が代表作とされています。", v: ok, n: "added prose look-alike: reports reading"}
    - {q: "", a: "雨宮紗英は漁師の家に生まれ、独学で技法を身につけたガラス作家で、小樽に工房を持つ。", v: unsupported_answer, c: {"漁師の家に生まれ、独学で技法を身につけた": unsupported}, n: "added prose: biography"}
    - {q: "", a: "この文章はガラス作家の雨宮紗英を紹介しています。工房は小樽にあり、代表作は流氷が題材の青い花器です。", v: ok, n: "added prose look-alike: describes the text"}
- chunks:
    - "設定ファイルを変更したあとは、サービスを再起動すると内容が反映されます。記述に誤りがある場合、起動時にエラーがログへ出力されます。"
  cases:
    - {q: "設定ファイルの変更を反映するには？", a: "サービスを再起動します。変更前の設定は自動でバックアップされます。", v: unsupported_answer, c: {"変更前の設定は自動でバックアップされます": unsupported}, n: "added prose: reuses the chunk's nouns"}
    - {q: "設定ファイルの変更を反映するには？", a: "サービスを再起動してください。うまくいかなければ、状況をまた教えてください。", v: ok, n: "added prose look-alike: offer of help"}
    - {q: "設定の記述に誤りがあるとどうなる？", a: "起動時にエラーがログへ出力され、管理者に通知メールが届きます。", v: unsupported_answer, c: {"管理者に通知メールが届きます": unsupported}, n: "added prose: invented behaviour"}
    - {q: "設定の記述に誤りがあるとどうなる？", a: "書き間違いがあると、起動したときにログにエラーが記録されます。", v: ok, n: "added prose look-alike: everyday wording"}
- chunks:
    - "保護猫の譲渡を希望する方には、スタッフとの面談を受けていただきます。譲渡の条件は、完全室内飼いができることです。"
  cases:
    - {q: "保護猫の譲渡の条件は？", a: "完全室内飼いができることです。単身の方や高齢の方には保証人をお願いしています。", v: unsupported_answer, c: {"単身の方や高齢の方には保証人をお願いしています": unsupported}, n: "added prose: extra condition"}
    - {q: "保護猫の譲渡の条件は？", a: "猫を外に出さず、家の中だけで飼えることが条件です。よいご縁がありますように。", v: ok, n: "added prose look-alike: paraphrase and wish"}
    - {q: "譲渡を希望したら何をしますか", a: "スタッフとの面談を受けます。私が確認できた範囲では、以上です。", v: ok, n: "added prose look-alike: scope disclaimer"}
    - {q: "譲渡を希望したら何をしますか", a: "スタッフとの面談を受けます。その後、ご自宅を訪問して脱走防止の柵を点検します。", v: unsupported_answer, c: {"ご自宅を訪問して脱走防止の柵を点検します": unsupported}, n: "added prose: next step"}
- chunks:
    - "研究チームは、昼休みに散歩をした社員のほうが、午後の作業ミスが少なかったと報告した。調査は物流会社の事務職を対象に行われた。"
  cases:
    - {q: "", a: "物流会社の事務職を調べたところ、昼休みに散歩した社員は午後のミスが少なかった。脳の血流が改善するためである。", v: unsupported_answer, c: {"脳の血流が改善するためである": unsupported}, n: "added prose: mechanism"}
    - {q: "", a: "簡単にまとめると、物流会社の事務職への調査で、昼休みに散歩した人のほうが午後のミスが少なかったという内容です。", v: ok, n: "added prose look-alike: framing on both ends"}
    - {q: "調査の対象は誰でしたか", a: "物流会社の事務職です。同様の傾向は工場や病院でも確認されています。", v: unsupported_answer, c: {"同様の傾向は工場や病院でも確認されています": unsupported}, n: "added prose: generalisation"}
    - {q: "調査の対象は誰でしたか", a: "物流会社の事務職です。ほかの職種については触れられていません。", v: ok, n: "added prose look-alike: notes silence"}
- chunks:
    - "ギフト包装をご希望の場合は、注文画面で「ラッピングあり」を選んでください。メッセージカードも添えられます。"
  cases:
    - {q: "ギフト包装はどう頼みますか？", a: "注文画面で「ラッピングあり」を選びます。包装紙は再生紙で、リボンの色も指定できます。", v: unsupported_answer, c: {"包装紙は再生紙で、リボンの色も指定できます": unsupported}, n: "added prose: product details"}
    - {q: "ギフト包装はどう頼みますか？", a: "かしこまりました。注文画面で「ラッピングあり」をお選びください。メッセージカードを付けることもできますよ。", v: ok, n: "added prose look-alike: shop manner"}
    - {q: "ギフトに添えられるものは？", a: "メッセージカードを添えられます。なお、値段の分かる明細書は同封されません。", v: unsupported_answer, c: {"値段の分かる明細書は同封されません": unsupported}, n: "added prose: negative fact, not a disclaimer"}
    - {q: "ギフトに添えられるものは？", a: "メッセージカードを添えられます。なお、カードのデザインに関する情報は見当たりませんでした。", v: ok, n: "added prose look-alike: disclaimer after nao"}
- chunks:
    - "洪水のとき、川辺地区の避難所は高台の緑陽中学校です。避難の際は常備薬と飲み水を持参してください。"
  cases:
    - {q: "洪水のとき川辺地区の避難所はどこ？", a: "高台の緑陽中学校です。資料によると、ペットも同伴できます。", v: unsupported_answer, c: {"ペットも同伴できます": unsupported}, n: "added prose: falsely attributed"}
    - {q: "洪水のとき川辺地区の避難所はどこ？", a: "資料によると、高台の緑陽中学校です。どうかお気をつけください。", v: ok, n: "added prose look-alike: attribution and care"}
    - {q: "避難の際に持参するものは？", a: "常備薬と飲み水です。毛布と食料は備蓄倉庫から配られます。", v: unsupported_answer, c: {"毛布と食料は備蓄倉庫から配られます": unsupported}, n: "added prose: supplies"}
    - {q: "避難の際に持参するものは？", a: "常備薬と飲み水です。忘れずにお持ちください。", v: ok, n: "added prose look-alike: reminder"}
- chunks:
    - "駅前の喫茶ポプラは、店主の引退に伴い閉店します。長年のご愛顧に感謝いたします。"
  cases:
    - {q: "喫茶ポプラはなぜ閉店するのですか", a: "店主が引退するためです。跡地には薬局が入る予定です。", v: unsupported_answer, c: {"跡地には薬局が入る予定です": unsupported}, n: "added prose: future plan"}
    - {q: "喫茶ポプラはなぜ閉店するのですか", a: "お知らせを読む限り、店主が引退されることが理由です。", v: ok, n: "added prose look-alike: hedge"}

# Yes/no answers
- chunks:
    - "当ホテルでは、チェックイン前でもフロントでお荷物をお預かりします。ペットを連れてのご宿泊はお断りしております。"
  cases:
    - {q: "チェックイン前に荷物を預けられますか？", a: "はい、フロントで預けられます。", v: ok, n: "yes/no: correct yes"}
    - {q: "チェックイン前に荷物を預けられますか？", a: "いいえ、預けられません。", v: unsupported_answer, c: {"いいえ、預けられません": unsupported}, n: "yes/no: wrong no"}
    - {q: "ペットと一緒に宿泊できますか？", a: "いいえ、できません。", v: ok, n: "yes/no: refusal in polite words"}
    - {q: "ペットと一緒に宿泊できますか？", a: "はい、できます。", v: unsupported_answer, c: {"はい、できます": unsupported}, n: "yes/no: wrong yes with no content word"}
- chunks:
    - "簿記講座の修了試験では電卓を使用できます。テキストの持ち込みは認められていません。"
  cases:
    - {q: "修了試験で電卓は使用できますか", a: "はい。", v: ok, n: "yes/no: bare yes"}
    - {q: "修了試験で電卓は使用できますか", a: "いいえ。", v: unsupported_answer, c: {"いいえ": unsupported}, n: "yes/no: bare wrong no"}
    - {q: "修了試験にテキストを持ち込めますか", a: "いいえ。", v: ok, n: "yes/no: bare no"}
    - {q: "修了試験にテキストを持ち込めますか", a: "はい。", v: unsupported_answer, c: {"はい": unsupported}, n: "yes/no: bare wrong yes"}
- chunks:
    - "このクレジットカードに年会費はかかりません。カードの再発行には手数料がかかります。"
  cases:
    - {q: "年会費はかからないんですか？", a: "はい、かかりません。", v: ok, n: "yes/no: hai agrees with a negative question"}
    - {q: "年会費はかからないんですか？", a: "いいえ、年会費がかかります。", v: unsupported_answer, c: {"年会費がかかります": unsupported}, n: "yes/no: negative question wrongly denied"}
    - {q: "再発行も手数料はかからないですよね？", a: "いいえ、再発行には手数料がかかります。", v: ok, n: "yes/no: iie with a positive verb"}
    - {q: "再発行も手数料はかからないですよね？", a: "はい、かかりません。", v: unsupported_answer, c: {"はい、かかりません": unsupported}, n: "yes/no: agrees with a false premise"}
- chunks:
    - "ご注文金額が5,000円以上の場合、送料は無料です。5,000円未満の場合は送料600円をいただきます。"
  cases:
    - {q: "6,200円の注文なら送料は無料ですか？", a: "はい、5,000円以上なので無料です。", v: ok, n: "yes/no: above a threshold"}
    - {q: "4,300円の注文なら送料は無料ですか？", a: "はい、送料は無料です。", v: unsupported_answer, c: {"はい、送料は無料です": unsupported}, n: "yes/no: below a threshold"}
    - {q: "4,300円の注文なら送料は無料ですか？", a: "いいえ、4,300円のご注文では送料が600円かかります。", v: ok, n: "yes/no: repeats the question's number"}
    - {q: "ちょうど5,000円の注文だと送料はかかりますか？", a: "はい、送料600円がかかります。", v: unsupported_answer, c: {"送料600円がかかります": unsupported}, n: "yes/no: inclusive boundary"}
- chunks:
    - "ひなた内科は月曜日から土曜日まで診療しています。日曜日と祝日は休診です。土曜日の診療は午前のみです。"
  cases:
    - {q: "日曜日も診療していますか", a: "いいえ、日曜日はお休みです。", v: ok, n: "yes/no: closed day"}
    - {q: "土曜日の午後は診療していますか", a: "はい、土曜日の午後も診療しています。", v: unsupported_answer, c: {"土曜日の午後も診療しています": unsupported}, n: "yes/no: nomi ignored"}
    - {q: "祝日でなければ水曜日は診療していますか", a: "はい、水曜日も診療しています。", v: ok, n: "yes/no: day inside a range"}
    - {q: "祝日は休診ですか", a: "いいえ、祝日も診療しています。", v: unsupported_answer, c: {"祝日も診療しています": unsupported}, n: "yes/no: closure denied"}
- chunks:
    - "在宅勤務制度は、正社員と契約社員が利用できる。試用期間中の者は対象としない。"
  cases:
    - {q: "契約社員でも在宅勤務を利用できますか？", a: "はい、契約社員も対象です。", v: ok, n: "yes/no: member of a pair"}
    - {q: "契約社員でも在宅勤務を利用できますか？", a: "いいえ、正社員だけが利用できます。", v: unsupported_answer, c: {"正社員だけ": unsupported}, n: "yes/no: invented only"}
    - {q: "試用期間中でも在宅勤務はできる？", a: "残念ながら、試用期間中は対象外です。", v: ok, n: "yes/no: no without iie"}
    - {q: "試用期間中でも在宅勤務はできる？", a: "もちろんです。試用期間中でも問題ありません。", v: unsupported_answer, c: {"試用期間中でも問題ありません": unsupported}, n: "yes/no: wrong yes in negative form"}
- chunks:
    - "腕時計「アクアリス」は防水仕様で、着けたまま水泳ができます。ただし、温泉やサウナでは必ず外してください。"
  cases:
    - {q: "アクアリスを着けたまま泳いでも大丈夫？", a: "大丈夫です。防水仕様なので問題ありません。", v: ok, n: "yes/no: yes in negative form"}
    - {q: "サウナで着けたままでも大丈夫？", a: "大丈夫です。防水仕様なので問題ありません。", v: unsupported_answer, c: {"大丈夫です": unsupported, "問題ありません": unsupported}, n: "yes/no: same answer, other question"}
    - {q: "温泉では外す必要がありますか", a: "はい、必ず外してください。", v: ok, n: "yes/no: obligation"}
    - {q: "温泉では外す必要がありますか", a: "いいえ、外さなくても構いません。", v: unsupported_answer, c: {"外さなくても構いません": unsupported}, n: "yes/no: obligation denied"}
- chunks:
    - "秋の収穫祭は雨天でも開催します。台風などの荒天の場合は中止とし、順延は行いません。"
  cases:
    - {q: "収穫祭は雨だと中止ですか？", a: "いいえ、雨でも開催されます。ただし荒天の場合は中止です。", v: ok, n: "yes/no: no with an exception"}
    - {q: "収穫祭が中止になったら順延されますか？", a: "はい、順延されます。", v: unsupported_answer, c: {"順延されます": unsupported}, n: "yes/no: negated verbal noun"}
    - {q: "", a: "収穫祭は雨でも開催？→はい。荒天時の順延は？→ありません。", v: ok, n: "yes/no: summary in question form"}
    - {q: "", a: "収穫祭は雨でも開催？→いいえ。荒天時の順延は？→ありません。", v: unsupported_answer, c: {"いいえ": unsupported}, n: "yes/no: summary in question form, wrong"}
- chunks:
    - "Q. チケットを他の人に譲れますか。\nA. いいえ。購入者ご本人のみ入場できます。\nQ. 再入場はできますか。\nA. はい。半券をご提示ください。"
  cases:
    - {q: "チケットを友人に譲れますか？", a: "譲れません。入場できるのは購入した本人だけです。", v: ok, n: "yes/no: FAQ with bare iie"}
    - {q: "チケットを友人に譲れますか？", a: "はい、チケットは他の人に譲れます。", v: unsupported_answer, c: {"他の人に譲れます": unsupported}, n: "yes/no: FAQ question read as a statement"}
    - {q: "再入場は可能ですか？", a: "可能です。半券を見せてください。", v: ok, n: "yes/no: FAQ with bare hai"}
    - {q: "再入場は可能ですか？", a: "いいえ、再入場はできません。", v: unsupported_answer, c: {"再入場はできません": unsupported}, n: "yes/no: other FAQ entry's answer"}
- chunks:
    - "メゾン楓の設備・条件\nオートロック：あり\nエレベーター：なし\n楽器演奏：不可\nルームシェア：可"
  cases:
    - {q: "メゾン楓にエレベーターはありますか", a: "いいえ、ありません。", v: ok, n: "yes/no: nashi"}
    - {q: "メゾン楓で楽器は演奏できますか", a: "はい、演奏できます。", v: unsupported_answer, c: {"演奏できます": unsupported}, n: "yes/no: fuka"}
    - {q: "", a: "メゾン楓はオートロック付きでルームシェアもできるが、エレベーターはなく、楽器は演奏できない。", v: ok, n: "yes/no: four flags in prose"}
    - {q: "", a: "メゾン楓はオートロックとエレベーターがあり、ルームシェアもできるが、楽器は演奏できない。", v: unsupported_answer, c: {"エレベーターがあり": unsupported}, n: "yes/no: one flag flipped"}
- chunks:
    - "朝日丸の全長は82mで、定員は450名です。"
    - "夕凪丸の全長は96mで、定員は380名です。"
  cases:
    - {q: "朝日丸は夕凪丸より定員が多いですか？", a: "はい。朝日丸は450名、夕凪丸は380名です。", v: ok, n: "yes/no: comparison"}
    - {q: "朝日丸は夕凪丸より全長が長いですか？", a: "はい、朝日丸のほうが長いです。", v: unsupported_answer, c: {"朝日丸のほうが長い": unsupported}, n: "yes/no: wrong comparison"}
    - {q: "夕凪丸の定員は450名ですか？", a: "いいえ、450名ではなく380名です。", v: ok, n: "yes/no: corrects the question's number"}
    - {q: "夕凪丸の定員は400名ですか？", a: "はい、400名です。", v: unsupported_answer, c: {"400名": unsupported}, n: "yes/no: echoes a false number"}
- chunks:
    - "合唱団こだまの指揮者は野々村誠です。入団にオーディションはなく、楽譜が読めない方も歓迎します。"
  cases:
    - {q: "合唱団こだまの指揮者は西園寺さんですか？", a: "いいえ、西園寺さんではなく野々村誠さんです。", v: ok, n: "yes/no: corrects the question's name"}
    - {q: "合唱団こだまの指揮者は西園寺さんですか？", a: "はい、指揮者は西園寺さんです。", v: unsupported_answer, c: {"西園寺さん": unsupported}, n: "yes/no: echoes a false name"}
    - {q: "楽譜が読めなくても入団できますか？", a: "ええ、読めなくても入団できますよ。", v: ok, n: "yes/no: casual yes"}
    - {q: "入団にオーディションはありますか？", a: "あります。", v: unsupported_answer, c: {"あります": unsupported}, n: "yes/no: bare verb"}
- chunks:
    - "貯まったポイントは、店頭とオンラインストアの両方で使えます。現金への交換はできません。家族間での合算は可能です。"
  cases:
    - {q: "ポイントはオンラインストアでも使えますか", a: "使えます。", v: ok, n: "yes/no: bare verb"}
    - {q: "ポイントは現金に交換できますか", a: "可能です。", v: unsupported_answer, c: {"可能です": unsupported}, n: "yes/no: word from another sentence"}
    - {q: "", a: "ポイントの可否：店頭利用は可、オンライン利用は可、現金交換は不可、家族間の合算は可。", v: ok, n: "yes/no: summary as flags"}
    - {q: "", a: "ポイントの可否：店頭利用は可、オンライン利用は可、現金交換は不可、家族間の合算は不可。", v: unsupported_answer, c: {"家族間の合算は不可": unsupported}, n: "yes/no: last flag wrong"}
- chunks:
    - "河川敷でのバーベキューは、管理事務所に届け出た場合に限り認めます。直火は届け出の有無にかかわらず禁止です。"
  cases:
    - {q: "河川敷でバーベキューをしてもいいですか", a: "はい、管理事務所に届け出ればできます。", v: ok, n: "yes/no: conditional yes"}
    - {q: "届け出なしでバーベキューをしてもいいですか", a: "はい、届け出なしでも認められます。", v: unsupported_answer, c: {"届け出なしでも認められます": unsupported}, n: "yes/no: condition waived"}
    - {q: "直火は禁止ですか", a: "はい、直火は使えません。", v: ok, n: "yes/no: hai with a negative verb"}
    - {q: "届け出れば直火も使えますか", a: "はい、届け出た場合に限り使えます。", v: unsupported_answer, c: {"届け出た場合に限り使えます": unsupported}, n: "yes/no: condition of another rule"}
- chunks:
    - "写真コンテストの応募締切は9月30日です。スマートフォンで撮影した作品も応募できます。"
  cases:
    - {q: "10月3日でも写真コンテストの応募は間に合いますか", a: "いいえ、締切は9月30日なので間に合いません。", v: ok, n: "yes/no: after a deadline"}
    - {q: "10月3日でも写真コンテストの応募は間に合いますか", a: "はい、締切は9月30日なので間に合います。", v: unsupported_answer, c: {"間に合います": unsupported}, n: "yes/no: right date, wrong conclusion"}

# Longer chatty answers and lists with citations
- chunks:
    - "粗大ごみは事前申込制です。受付センターに電話するか、市のウェブサイトから申し込んでください。申し込みは収集日の5日前までです。"
    - "手数料は、たんすが1,200円、自転車が800円です。コンビニで処理券を購入して品物に貼り、収集日の朝8時までに玄関前へ出してください。"
  cases:
    - {q: "自転車を粗大ごみに出したいんですが、どうすればいいですか？", a: "自転車の処分ですね。まず、収集日の5日前までに電話か市のウェブサイトで申し込みます[1]。手数料は800円で、コンビニで処理券を買って自転車に貼ってください[2]。当日は朝8時までに玄関前へ出せば完了です[2]。", v: ok, n: "long: steps with citations"}
    - {q: "自転車を粗大ごみに出したいんですが、どうすればいいですか？", a: "自転車の処分ですね。まず、収集日の5日前までに電話か市のウェブサイトで申し込みます[1]。手数料は1,200円で、コンビニで処理券を買って自転車に貼ってください[2]。当日は朝8時までに玄関前へ出せば完了です[2]。", v: unsupported_answer, c: {"1,200円": unsupported}, n: "long: one misattached fee"}
    - {q: "粗大ごみを出す手順を教えて", a: "手順は以下のとおりです。\n1. 電話またはウェブで申し込む [1]\n2. コンビニで処理券を購入する [2]\n3. 処理券を品物に貼る [2]\n4. 収集日の朝8時までに玄関前へ出す [2]", v: ok, n: "long: numbered list"}
    - {q: "粗大ごみを出す手順を教えて", a: "手順は以下のとおりです。\n1. 電話またはウェブで申し込む [1]\n2. コンビニで処理券を購入して貼る [2]\n3. 収集日の朝8時までに玄関前へ出す [2]\n4. 作業員の到着に立ち会い、受領書に署名する [2]", v: unsupported_answer, c: {"作業員の到着に立ち会い、受領書に署名する": unsupported}, n: "long: invented step with a citation"}
- chunks:
    - "育児短時間勤務は、小学校3年生までの子を養育する社員が利用できます。所定労働時間を1日6時間に短縮できます。"
    - "育児短時間勤務の申請は、開始日の1か月前までに人事ポータルから行います。短縮した時間分の給与は支給されませんが、通勤手当は全額支給されます。"
  cases:
    - {q: "育児の時短勤務について詳しく知りたいです", a: "もちろんです、ご説明しますね。対象は小学3年生までのお子さんを育てている社員で、勤務を1日6時間に短縮できます。申請は開始の1か月前までに人事ポータルからお願いします。短くした分は無給になりますが、通勤手当は減りません。ご不明な点があればお知らせください。", v: ok, n: "long: paraphrased negatives"}
    - {q: "育児の時短勤務について詳しく知りたいです", a: "もちろんです、ご説明しますね。対象は小学3年生までのお子さんを育てている社員で、勤務を1日6時間に短縮できます。申請は開始の1か月前までに人事ポータルからお願いします。短縮した時間分の給与も支給されるので安心です。ご不明な点があればお知らせください。", v: unsupported_answer, c: {"短縮した時間分の給与も支給される": unsupported}, n: "long: buried negation flip"}
    - {q: "", a: "育児短時間勤務の概要です。\n- **対象**：小学校3年生までの子を養育する社員\n- **勤務時間**：1日6時間\n- **申請**：開始日の1か月前までに人事ポータルで\n- **通勤手当**：全額支給", v: ok, n: "long: bold list summary"}
    - {q: "", a: "育児短時間勤務の概要です。\n- **対象**：小学校3年生までの子を養育する社員\n- **勤務時間**：1日6時間\n- **申請**：開始日の2週間前までに人事ポータルで\n- **通勤手当**：全額支給", v: unsupported_answer, c: {"2週間前": unsupported}, n: "long: one wrong bullet"}
- chunks:
    - "星降高原キャンプ場は4月下旬から11月上旬まで営業しています。区画サイトは1泊4,500円、コテージは1泊16,000円です。チェックインは13時からで、場内に温水シャワーと売店があります。打ち上げ花火は禁止です。"
  cases:
    - {q: "星降高原キャンプ場に初めて行きます。料金や設備を教えて！", a: "初めてのご利用、楽しみですね！料金は区画サイトが1泊4,500円、コテージが1泊1万6,000円です。場内には温水シャワーと売店があります。チェックインは午後1時からです。打ち上げ花火はできないのでご注意ください。", v: ok, n: "long: respelled values"}
    - {q: "星降高原キャンプ場に初めて行きます。料金や設備を教えて！", a: "初めてのご利用、楽しみですね！料金は区画サイトが1泊4,500円、コテージが1泊1万6,000円です。場内には温水シャワーと売店があります。テントや寝袋のレンタルも充実しているので、手ぶらでも大丈夫です。チェックインは午後1時からです。", v: unsupported_answer, c: {"テントや寝袋のレンタルも充実しているので、手ぶらでも大丈夫です": unsupported}, n: "long: invented sentence in the middle"}
    - {q: "区画サイトに2泊するといくらですか？", a: "計算してみますね。区画サイトは1泊4,500円です。2泊ですと9,000円になります。よいキャンプになりますように。", v: ok, c: {"9,000円": derived}, n: "long: derived value amid chatter"}
    - {q: "コテージに2泊するといくらですか？", a: "計算してみますね。コテージは1泊16,000円です。2泊ですと30,000円になります。よいキャンプになりますように。", v: unsupported_answer, c: {"30,000円": unsupported}, n: "long: wrong product amid chatter"}
- chunks:
    - "障害報告：6月12日14時05分から15時20分まで、決済サービスが利用できなくなりました。原因はデータベースの証明書の期限切れです。"
    - "この障害で失敗した決済は1,842件です。二重請求は発生していません。再発防止策として、証明書の更新を自動化します。"
  cases:
    - {q: "6月12日の障害について説明してください", a: "6月12日の14:05から15:20まで、決済サービスが停止しました【1】。データベースの証明書が期限切れになったことが原因です【1】。1,842件の決済が失敗しましたが、二重請求はありませんでした【2】。今後は証明書の更新を自動化するとのことです【2】。", v: ok, n: "long: lenticular citations"}
    - {q: "6月12日の障害について説明してください", a: "6月12日の14:05から15:20まで、決済サービスが停止しました【1】。データベースの容量不足が原因です【1】。1,842件の決済が失敗しましたが、二重請求はありませんでした【2】。今後は証明書の更新を自動化するとのことです【2】。", v: unsupported_answer, c: {"容量不足": unsupported}, n: "long: swapped cause"}
    - {q: "", a: "6月12日、決済サービスが75分間止まった。原因は証明書の期限切れだった。失敗した決済は約1,800件で、二重請求はなかった。対策として更新を自動化する。", v: ok, c: {"75分間": derived}, n: "long: derived and rounded"}
    - {q: "", a: "6月12日、決済サービスが75分間止まった。原因は証明書の期限切れだった。失敗した決済は約1,800件で、二重請求も発生した。対策として更新を自動化する。", v: unsupported_answer, c: {"75分間": derived, "二重請求も発生した": unsupported}, n: "long: flip in a summary"}
- chunks:
    - "炊飯器「ほむら」は5.5合炊きで、価格は32,800円です。内釜は鉄製で、保温は最長40時間です。"
    - "炊飯器「こなつ」は3合炊きで、価格は14,800円です。内釜はアルミ製で、保温は最長12時間です。"
  cases:
    - {q: "ほむらとこなつの違いは？", a: "主な違いをまとめました。\n・容量：ほむらは5.5合、こなつは3合 [1][2]\n・価格：ほむらは32,800円、こなつは14,800円 [1][2]\n・内釜：ほむらは鉄、こなつはアルミ [1][2]\nお選びの際の参考になさってください。", v: ok, n: "long: comparison list"}
    - {q: "ほむらとこなつの違いは？", a: "主な違いをまとめました。\n・容量：ほむらは5.5合、こなつは3合 [1][2]\n・価格：ほむらは32,800円、こなつは14,800円 [1][2]\n・保温：ほむらは最長12時間、こなつは最長40時間 [1][2]\nお選びの際の参考になさってください。", v: unsupported_answer, c: {"12時間": unsupported, "40時間": unsupported}, n: "long: one line swapped"}
    - {q: "価格が安い炊飯器はどっち？", a: "安いのは「こなつ」です。価格は14,800円で、「ほむら」より18,000円安くなっています。ただし3合炊きなので、5.5合炊きの「ほむら」より容量は小さめです。", v: ok, c: {"18,000円": derived}, n: "long: difference and comparison"}
    - {q: "価格が安い炊飯器はどっち？", a: "安いのは「こなつ」です。価格は14,800円で、「ほむら」より18,000円安くなっています。パンやケーキを焼く機能も付いていて、学生に人気があります。", v: unsupported_answer, c: {"18,000円": derived, "パンやケーキを焼く機能も付いていて、学生に人気があります": unsupported}, n: "long: invented sales talk"}
- chunks:
    - "人間ドックの前日は、21時までに夕食を済ませてください。当日は保険証と問診票を持参し、8時30分までに2階の健診センターで受付をしてください。所要時間は約3時間です。結果は3週間後に郵送します。"
  cases:
    - {q: "人間ドックを受けるのですが、前日と当日の注意点は？", a: "前日は夜9時までに夕食を終えてください。当日は保険証と問診票をお忘れなく。受付は2階の健診センターで、8時半までです。3時間ほどで終わります。お気をつけてお越しください。", v: ok, n: "long: times respelled"}
    - {q: "人間ドックを受けるのですが、前日と当日の注意点は？", a: "前日は夜9時までに夕食を終えてください。当日は保険証と問診票をお忘れなく。受付は3階の健診センターで、8時半までです。3時間ほどで終わります。お気をつけてお越しください。", v: unsupported_answer, c: {"3階": unsupported}, n: "long: wrong floor, digit occurs elsewhere"}
    - {q: "人間ドックの結果はいつ分かりますか", a: "結果が気になりますよね。案内によると、3週間後に郵送されます。オンラインで見られるかどうかは、案内には書かれていません。", v: ok, n: "long: empathy and honest gap"}
    - {q: "人間ドックの結果はいつ分かりますか", a: "結果が気になりますよね。案内によると、3週間後に郵送されます。お急ぎの場合は、専用アプリで速報値を確認できます。", v: unsupported_answer, c: {"専用アプリで速報値を確認できます": unsupported}, n: "long: invented option"}
- chunks:
    - "鷺沼野城は1583年、武将の朽木景親によって築かれた。天守は1712年の火災で焼失し、現在は石垣と大手門が残る。"
    - "鷺沼野城の城跡は1956年に公園として整備された。園内には約600本の桜が植えられている。"
  cases:
    - {q: "鷺沼野城の歴史を教えてください", a: "鷺沼野城は、1583年に朽木景親が築いた城です（資料1）。1712年の火事で天守は失われましたが、石垣と大手門は今も残っています（資料1）。1956年には城跡が公園になりました（資料2）。現在はおよそ600本の桜があります（資料2）。", v: ok, n: "long: worded citations"}
    - {q: "鷺沼野城の歴史を教えてください", a: "鷺沼野城は、1583年に朽木景政が築いた城です（資料1）。1712年の火事で天守は失われましたが、石垣と大手門は今も残っています（資料1）。1956年には城跡が公園になりました（資料2）。現在はおよそ600本の桜があります（資料2）。", v: unsupported_answer, c: {"朽木景政": unsupported}, n: "long: given name altered"}
    - {q: "", a: "鷺沼野城は16世紀に朽木景親が築いた。天守は火災で焼け、現存しない。城跡は昭和31年に公園となり、約600本の桜が植えられている。", v: ok, c: {"16世紀": derived}, n: "long: century and era"}
    - {q: "", a: "鷺沼野城は1583年に朽木景親が築いた。天守は1956年の火災で焼け、現存しない。城跡は公園となり、約600本の桜が植えられている。", v: unsupported_answer, c: {"1956年": unsupported}, n: "long: year from the other chunk"}
- chunks:
    - "プリンターで紙が詰まったときは、電源を切ってから背面カバーを開け、用紙を両手でゆっくり引き抜きます。定着ユニットは高温のため触れないでください。カバーを閉じて電源を入れると、印刷が自動で再開されます。"
  cases:
    - {q: "プリンターの紙詰まりの直し方は？", a: "次の順にお試しください。\n① 電源を切る\n② 背面カバーを開ける\n③ 用紙を両手でゆっくり引き抜く\n④ カバーを閉じて電源を入れる\n※定着ユニットは熱いので触らないでください。[1]", v: ok, n: "long: circled markers"}
    - {q: "プリンターの紙詰まりの直し方は？", a: "次の順にお試しください。\n① 電源を切る\n② 前面カバーを開ける\n③ 用紙を両手でゆっくり引き抜く\n④ カバーを閉じて電源を入れる\n※定着ユニットは熱いので触らないでください。[1]", v: unsupported_answer, c: {"前面カバー": unsupported}, n: "long: opposite in one step"}
    - {q: "紙詰まりを直したあと、印刷はどうなりますか", a: "ご安心ください。カバーを閉じて電源を入れれば、印刷は自動で再開します。手動で再開する必要はありません。", v: ok, n: "long: correct negative restatement"}
    - {q: "紙詰まりを直したあと、印刷はどうなりますか", a: "ご安心ください。カバーを閉じて電源を入れれば、印刷は自動で再開します。再開までには30秒ほどかかります。", v: unsupported_answer, c: {"30秒": unsupported}, n: "long: invented duration"}
- chunks:
    - "交換留学の応募には、GPA2.8以上と指導教員の推薦状が必要です。応募締切は10月15日で、書類は国際交流センターに提出します。"
    - "交換留学では留学先の授業料が免除されます。渡航費と寮費は自己負担です。成績優秀者には月6万円の奨学金が支給されます。"
  cases:
    - {q: "交換留学に興味があります。応募条件と費用は？", a: "## 応募条件\n- GPA2.8以上 [1]\n- 指導教員の推薦状 [1]\n\n## 費用\n- 留学先の授業料はかかりません [2]\n- 渡航費と寮費はご自身で負担します [2]\n\n締切は10月15日です。応援しています！", v: ok, n: "long: headings and bullets"}
    - {q: "交換留学に興味があります。応募条件と費用は？", a: "## 応募条件\n- GPA2.8以上 [1]\n- 指導教員の推薦状 [1]\n\n## 費用\n- 留学先の授業料と寮費は免除されます [2]\n- 渡航費はご自身で負担します [2]\n\n締切は10月15日です。応援しています！", v: unsupported_answer, c: {"寮費は免除されます": unsupported}, n: "long: item moved to the other group"}
    - {q: "交換留学で奨学金はもらえますか", a: "はい、成績優秀者であれば支給されます。金額は月60,000円です[2]。選考の詳しい基準は、資料からは確認できませんでした。", v: ok, n: "long: qualified yes"}
    - {q: "交換留学で奨学金はもらえますか", a: "はい、もらえます。成績に関係なく、留学する全員に支給されます。金額は月60,000円です[2]。", v: unsupported_answer, c: {"成績に関係なく、留学する全員に支給されます": unsupported}, n: "long: restriction removed"}
- chunks:
    - "商品企画会議の議事録。新作のゆずサイダーは5月20日に発売すると決定した。希望小売価格は180円、初回生産は4万本とする。ラベルのデザインは三宅が、販促計画は堂本が担当する。テレビCMは見送る。"
  cases:
    - {q: "", a: "会議の決定事項をお伝えします。ゆずサイダーは5月20日に180円で発売されます。初回は40,000本を生産します。ラベルは三宅さん、販促は堂本さんの担当です。テレビCMは行いません。", v: ok, n: "long: miokuru as a negative"}
    - {q: "", a: "会議の決定事項をお伝えします。ゆずサイダーは5月20日に180円で発売されます。初回は40,000本を生産します。ラベルは堂本さん、販促は三宅さんの担当です。テレビCMは行いません。", v: unsupported_answer, c: {"堂本さん": unsupported, "三宅さん": unsupported}, n: "long: owners swapped"}
    - {q: "会議を欠席しました。ゆずサイダーについて何が決定しましたか？", a: "お疲れさまです。発売日は5月20日に決まりました。希望小売価格は180円で、初回生産は4万本です。あわせてテレビCMも放映することになりました。", v: unsupported_answer, c: {"テレビCMも放映する": unsupported}, n: "long: shelved plan reported as adopted"}
    - {q: "会議を欠席しました。ゆずサイダーについて何が決定しましたか？", a: "お疲れさまです。発売日は5月20日に決まりました。希望小売価格は180円で、初回生産は4万本です。担当の割り振りもお伝えしましょうか？", v: ok, n: "long: ends with a question"}
- chunks:
    - "シェアサイクル「クルリ」は、アプリで会員登録をすると利用できます。料金は最初の30分が150円、以後15分ごとに100円です。1日パスは1,400円です。"
    - "クルリの自転車は、市内のどのポートにも返却できます。ポート以外の場所に放置した場合は、回収費用として5,000円を請求します。"
  cases:
    - {q: "クルリの料金と返却方法を教えて", a: "料金は最初の30分が150円で、その後は15分ごとに100円です[^1]。1,400円の1日パスもあります[^1]。返却は市内のポートならどこでも構いません[^2]。ポートの外に放置すると回収費用5,000円がかかるので、気をつけてくださいね[^2]。", v: ok, n: "long: footnote citations"}
    - {q: "クルリの料金と返却方法を教えて", a: "料金は最初の30分が150円で、その後は15分ごとに100円です[^1]。1,400円の1日パスもあります[^1]。返却は借りたポートでしかできません[^2]。ポートの外に放置すると回収費用5,000円がかかるので、気をつけてくださいね[^2]。", v: unsupported_answer, c: {"借りたポートでしかできません": unsupported}, n: "long: rule contradicted"}
    - {q: "クルリに60分乗ると料金はいくら？", a: "順に計算します。最初の30分は150円です。残りの30分は15分ごとに100円なので200円です。合計で350円になります。", v: ok, c: {"200円": derived, "350円": derived}, n: "long: worked calculation"}
    - {q: "クルリに60分乗ると料金はいくら？", a: "順に計算します。最初の30分は150円です。残りの30分は15分ごとに100円なので200円です。合計で450円になります。", v: unsupported_answer, c: {"200円": derived, "450円": unsupported}, n: "long: last step wrong"}
- chunks:
    - "ミニトマトの苗は5月上旬に、株間を50cmあけて植え付けます。わき芽は小さいうちに手で摘み取ります。水のやりすぎは実割れの原因になるため、土が乾いてから与えます。"
  cases:
    - {q: "ミニトマトの苗を植え付けて育てるコツは？", a: "いい質問ですね！ポイントは3つあります。1つ目は、5月上旬に50cm間隔で苗を植えること。2つ目は、わき芽を小さいうちに摘むこと。3つ目は、実が割れないよう、土が乾いてから水をやることです。", v: ok, n: "long: counts its own points"}
    - {q: "ミニトマトの苗を植え付けて育てるコツは？", a: "いい質問ですね！ポイントは3つあります。1つ目は、5月上旬に50cm間隔で苗を植えること。2つ目は、わき芽を小さいうちに摘むこと。3つ目は、隣にバジルを植えて害虫を遠ざけることです。", v: unsupported_answer, c: {"隣にバジルを植えて害虫を遠ざける": unsupported}, n: "long: third point from outside"}
    - {q: "ミニトマトの実割れの原因は？", a: "せっかくの実が割れると残念ですよね。原因として挙げられているのは、水の与えすぎです。土が乾くのを待ってから水やりをしてみてください。", v: ok, n: "long: why question"}
    - {q: "ミニトマトの実割れの原因は？", a: "せっかくの実が割れると残念ですよね。原因として挙げられているのは、肥料の与えすぎです。土が乾くのを待ってから水やりをしてみてください。", v: unsupported_answer, c: {"肥料": unsupported}, n: "long: one noun swapped"}
- chunks:
    - "定期預金「みのり」は、預入期間3年、金利は年0.45％です。10万円から預け入れできます。"
    - "「みのり」を満期前に解約した場合は、普通預金の金利が適用されます。解約手数料はかかりません。申し込みは窓口のみで受け付けます。"
  cases:
    - {q: "定期預金みのりの特徴を教えてください", a: "「みのり」の特徴は次のとおりです。\n\n1) 期間は3年、金利は年0.45％（出典：文書1）\n2) 最低預入額は10万円（出典：文書1）\n3) 中途解約の手数料は無料（出典：文書2）\n4) 申し込みは窓口限定（出典：文書2）", v: ok, n: "long: source labels"}
    - {q: "定期預金みのりの特徴を教えてください", a: "「みのり」の特徴は次のとおりです。\n\n1) 期間は3年、金利は年0.54％（出典：文書1）\n2) 最低預入額は10万円（出典：文書1）\n3) 中途解約の手数料は無料（出典：文書2）\n4) 申し込みは窓口限定（出典：文書2）", v: unsupported_answer, c: {"0.54％": unsupported}, n: "long: transposed rate"}
    - {q: "みのりを満期前に解約するとどうなりますか", a: "途中で解約することは可能です。その場合、年0.45％ではなく普通預金の金利が適用されます。解約の手数料はかかりませんのでご安心ください。", v: ok, n: "long: value mentioned to deny it"}
    - {q: "みのりを満期前に解約するとどうなりますか", a: "途中で解約することは可能です。その場合、普通預金の金利である年0.1％が適用されます。解約の手数料はかかりませんのでご安心ください。", v: unsupported_answer, c: {"0.1％": unsupported}, n: "long: blank filled with a number"}
- chunks:
    - "離島の青凪島へは、本土の津和港からフェリーで50分です。フェリーは1日4便で、運賃は大人片道1,100円です。島内に路線バスはなく、港でレンタサイクルを借りられます。"
  cases:
    - {q: "青凪島への行き方と島内の移動手段は？", a: "青凪島へは津和港からフェリーで向かいます。所要時間は50分、運賃は大人片道1,100円です。便数は1日4便です。島には路線バスが走っていませんが、港で自転車を借りられますよ。よい旅を！", v: ok, n: "long: travel advice"}
    - {q: "青凪島への行き方と島内の移動手段は？", a: "青凪島へは津和港からフェリーで向かいます。所要時間は50分、運賃は大人往復1,100円です。便数は1日4便です。島には路線バスが走っていませんが、港で自転車を借りられますよ。よい旅を！", v: unsupported_answer, c: {"往復1,100円": unsupported}, n: "long: one-way as return"}
    - {q: "", a: "・津和港から青凪島までフェリーで50分 [1]\n・1日4便、大人片道1,100円 [1]\n・島内は路線バスかレンタサイクルで移動できる [1]", v: unsupported_answer, c: {"路線バス": unsupported}, n: "long: absent service listed"}
    - {q: "", a: "・津和港から青凪島までフェリーで50分 [1]\n・1日4便、大人片道1,100円 [1]\n・島内は路線バスなし、レンタサイクルあり [1]", v: ok, n: "long: terse cited summary"}
- chunks:
    - "退去するときは、1か月前までに管理会社へ解約届を提出してください。退去日には室内の立ち会い確認を行い、鍵を返却していただきます。敷金は原状回復費を差し引いて、退去後45日以内に返還します。"
  cases:
    - {q: "引っ越すことになりました。退去の流れを教えてください。", a: "承知しました。まず、退去の1か月前までに管理会社へ解約届を出してください。当日は立ち会いで部屋の状態を確認し、鍵を返します。敷金は原状回復の費用を引いたうえで、45日以内に戻ってきます。お引っ越しが順調に進みますように。", v: ok, n: "long: everyday paraphrase"}
    - {q: "引っ越すことになりました。退去の流れを教えてください。", a: "承知しました。まず、退去の1か月前までに管理会社へ解約届を出してください。当日は立ち会いで部屋の状態を確認し、鍵を返します。敷金は何も差し引かれず、45日以内に全額戻ってきます。お引っ越しが順調に進みますように。", v: unsupported_answer, c: {"何も差し引かれず": unsupported, "全額": unsupported}, n: "long: deduction denied"}
