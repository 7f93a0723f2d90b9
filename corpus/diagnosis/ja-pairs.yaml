# Model-labelled Japanese minimal pairs: each question has a correct and a subtly wrong answer.
- chunks:
    - "汐見台図書館の貸出期間は、図書が14日間、DVDが7日間です。次の予約が入っていない図書は1回だけ延長できますが、DVDの延長はできません。DVDは破損を防ぐため、返却ポストに入れずカウンターへお返しください。利用カードの申込みは、12歳以下の場合に保護者の署名が必要です。"
  cases:
    - {q: "DVDの貸出は延長できますか？", a: "DVDは延長の対象外です。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "DVDの貸出は延長できますか？", a: "DVDは延長の対象です。", v: unsupported_answer, c: {"延長の対象です": unsupported}, n: "negation dropped"}
    - {q: "図書の貸出期間はどのくらいですか？", a: "図書は14日間借りられます。", v: ok, n: "value on the right thing"}
    - {q: "図書の貸出期間はどのくらいですか？", a: "図書は7日間借りられます。", v: unsupported_answer, c: {"7日間": unsupported}, n: "attachment: value of another thing"}
    - {q: "利用カードの申込みで保護者の署名が必要なのは誰ですか？", a: "12歳以下の方が申し込む場合に、保護者の署名が求められます。", v: ok, n: "limit kept"}
    - {q: "利用カードの申込みで保護者の署名が必要なのは誰ですか？", a: "12歳以上の方が申し込む場合に、保護者の署名が求められます。", v: unsupported_answer, c: {"12歳以上": unsupported}, n: "flipped limit"}
- chunks:
    - "在宅勤務規程　第4条　在宅勤務は、勤続6か月以上の社員に認める。在宅勤務日には通勤手当を支給せず、代わりに日額250円の通信手当を支給する。"
    - "第5条　在宅勤務の申請は所属長が承認し、パソコンの持ち出しは情報管理者が承認する。私物の端末を業務に用いてはならない。"
  cases:
    - {q: "在宅勤務の日も通勤手当は出ますか？", a: "在宅勤務の日は通勤手当が出ません。その代わり、通信手当が1日250円支払われます。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "在宅勤務の日も通勤手当は出ますか？", a: "在宅勤務の日も通勤手当が出ます。あわせて、通信手当が1日250円支払われます。", v: unsupported_answer, c: {"通勤手当が出ます": unsupported}, n: "negation dropped"}
    - {q: "在宅勤務が認められる条件を教えてください。", a: "勤続6か月以上の社員であることが条件です。", v: ok, n: "limit kept"}
    - {q: "在宅勤務が認められる条件を教えてください。", a: "勤続6か月未満の社員であることが条件です。", v: unsupported_answer, c: {"6か月未満": unsupported}, n: "flipped limit"}
    - {q: "パソコンの持ち出しは誰が承認しますか？", a: "持ち出しを承認するのは情報管理者です。", v: ok, n: "noun on the right thing"}
    - {q: "パソコンの持ち出しは誰が承認しますか？", a: "持ち出しを承認するのは所属長です。", v: unsupported_answer, c: {"所属長": unsupported}, n: "attachment: plain noun of another thing"}
- chunks:
    - "加湿器ミスティアHの水タンクは毎日水洗いし、フィルターは月に一度クエン酸でつけ置きしてください。本体は丸洗いできません。タンクには水道水を使い、ミネラルウォーターやアロマオイルは入れないでください。水がなくなると運転は自動で止まります。"
  cases:
    - {q: "タンクにアロマオイルを入れてもいいですか？", a: "アロマオイルの使用は避け、水道水を入れてください。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "タンクにアロマオイルを入れてもいいですか？", a: "アロマオイルは水道水と一緒に入れても構いません。", v: unsupported_answer, c: {"入れても構いません": unsupported}, n: "negation dropped"}
    - {q: "クエン酸でつけ置きするのはどの部品ですか？", a: "月に一度、フィルターをクエン酸につけ置きします。", v: ok, n: "noun on the right thing"}
    - {q: "クエン酸でつけ置きするのはどの部品ですか？", a: "月に一度、水タンクをクエン酸につけ置きします。", v: unsupported_answer, c: {"水タンク": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "水がなくなると加湿器はどうなりますか？", a: "水が切れると、自動的に運転を停止します。", v: ok, n: "nothing added"}
    - {q: "水がなくなると加湿器はどうなりますか？", a: "水が切れると、メロディーで知らせて自動的に運転を停止します。", v: unsupported_answer, c: {"メロディーで知らせて": unsupported}, n: "true answer plus an invented clause"}
- chunks:
    - "旅館ゆのはな荘の大浴場は23時まで、露天風呂は21時までご利用いただけます。日帰りのお客様も大浴場には入れますが、貸切風呂は宿泊者専用です。夏季は源泉に加水するため、冬季より湯の温度が低くなります。"
  cases:
    - {q: "日帰りでも大浴場に入れますか？", a: "はい、日帰りの方も大浴場を利用できます。", v: ok, n: "polarity kept"}
    - {q: "日帰りでも大浴場に入れますか？", a: "いいえ、日帰りの方は大浴場を利用できません。", v: unsupported_answer, c: {"利用できません": unsupported}, n: "negation added or polarity reversed"}
    - {q: "露天風呂は何時まで入れますか？", a: "露天風呂の利用は21時までです。", v: ok, n: "value on the right thing"}
    - {q: "露天風呂は何時まで入れますか？", a: "露天風呂の利用は23時までです。", v: unsupported_answer, c: {"23時": unsupported}, n: "attachment: value of another thing"}
    - {q: "夏の湯の温度は冬と比べてどうですか？", a: "夏は源泉に水を加えるので、冬より低めです。", v: ok, n: "direction kept"}
    - {q: "夏の湯の温度は冬と比べてどうですか？", a: "夏は源泉に水を加えるので、冬より高めです。", v: unsupported_answer, c: {"高め": unsupported}, n: "opposite"}
- chunks:
    - "こだま銀行の普通預金では、月末残高が30万円以上の場合、翌月のATM手数料が無料になります。他行宛ての振込手数料は、残高にかかわらず免除されません。口座開設には本人確認書類とマイナンバーの分かる書類が必要で、印鑑は不要です。"
  cases:
    - {q: "ATM手数料が無料になる条件は？", a: "月末の残高が30万円以上あれば、翌月は手数料がかかりません。", v: ok, n: "limit kept"}
    - {q: "ATM手数料が無料になる条件は？", a: "月末の残高が30万円以下であれば、翌月は手数料がかかりません。", v: unsupported_answer, c: {"30万円以下": unsupported}, n: "flipped limit"}
    - {q: "口座開設に印鑑は必要ですか？", a: "印鑑がなくても口座を開設できます。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "口座開設に印鑑は必要ですか？", a: "印鑑がないと口座を開設できません。", v: unsupported_answer, c: {"印鑑がないと口座を開設できません": unsupported}, n: "negation dropped"}
    - {q: "口座開設に必要な書類を教えてください。", a: "本人確認書類と、マイナンバーが分かる書類をご用意ください。", v: ok, n: "list with nothing added"}
    - {q: "口座開設に必要な書類を教えてください。", a: "本人確認書類と、収入証明書、マイナンバーが分かる書類をご用意ください。", v: unsupported_answer, c: {"収入証明書": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "商品企画会議（5月12日）議事録：新しい水筒の試作は森川さん、市場調査は戸田さんが担当する。容量は現行品より増やすが、価格は据え置く。テレビCMの出稿は見送り、店頭での試用会を実施することに決まった。"
  cases:
    - {q: "市場調査の担当は誰ですか？", a: "戸田さんが市場調査を受け持ちます。", v: ok, n: "name on the right thing"}
    - {q: "市場調査の担当は誰ですか？", a: "森川さんが市場調査を受け持ちます。", v: unsupported_answer, c: {"森川さん": unsupported}, n: "attachment: name of another thing"}
    - {q: "テレビCMは出稿することになりましたか？", a: "テレビCMは出さないことになりました。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "テレビCMは出稿することになりましたか？", a: "テレビCMは出すことになりました。", v: unsupported_answer, c: {"出すことになりました": unsupported}, n: "negation dropped"}
    - {q: "新しい水筒の容量はどう変わりますか？", a: "現行品よりも大きくなります。価格は変わりません。", v: ok, n: "direction kept"}
    - {q: "新しい水筒の容量はどう変わりますか？", a: "現行品よりも小さくなります。価格は変わりません。", v: unsupported_answer, c: {"小さくなります": unsupported}, n: "opposite"}
- chunks:
    - "胃カメラ検査を受ける方へ：前日の夕食は20時までに済ませてください。当日の朝は食事をとらないでください。水は7時まで飲んでも差し支えありません。"
    - "鎮静剤を使った方は、検査当日の車の運転はできません。検査後は回復室で休んでいただき、その後、診察室で医師が結果を説明します。"
  cases:
    - {q: "鎮静剤を使った日に車を運転して帰れますか？", a: "鎮静剤を使用した場合、その日の運転は禁止されています。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "鎮静剤を使った日に車を運転して帰れますか？", a: "鎮静剤を使用した場合でも、その日の運転は禁止されていません。", v: unsupported_answer, c: {"禁止されていません": unsupported}, n: "negation dropped"}
    - {q: "検査後はどこで休みますか？", a: "検査が終わったら回復室で休みます。", v: ok, n: "noun on the right thing"}
    - {q: "検査後はどこで休みますか？", a: "検査が終わったら診察室で休みます。", v: unsupported_answer, c: {"診察室": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "前日の夕食について注意点はありますか？", a: "前日の夕食は20時までに食べ終えてください。", v: ok, n: "nothing added"}
    - {q: "前日の夕食について注意点はありますか？", a: "前日の夕食はおかゆだけにして、20時までに食べ終えてください。", v: unsupported_answer, c: {"おかゆだけにして": unsupported}, n: "true answer plus an invented clause"}
- chunks:
    - "クラウド保管サービス「クラノス」の容量は、ライトプランが50GB、ビジネスプランが500GBです。監査ログはビジネスプランでのみ提供され、ライトプランには含まれません。共有リンクのパスワード保護は初期状態で無効になっています。"
  cases:
    - {q: "ライトプランの容量は？", a: "ライトプランでは50GBまで保存できます。", v: ok, n: "value on the right thing"}
    - {q: "ライトプランの容量は？", a: "ライトプランでは500GBまで保存できます。", v: unsupported_answer, c: {"500GB": unsupported}, n: "attachment: value of another thing"}
    - {q: "ライトプランで監査ログは使えますか？", a: "ライトプランでは監査ログを利用できません。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "ライトプランで監査ログは使えますか？", a: "ライトプランでも監査ログを利用できます。", v: unsupported_answer, c: {"利用できます": unsupported}, n: "negation dropped"}
    - {q: "共有リンクのパスワード保護は初期状態でどうなっていますか？", a: "最初はオフになっています。", v: ok, n: "direction kept"}
    - {q: "共有リンクのパスワード保護は初期状態でどうなっていますか？", a: "最初はオンになっています。", v: unsupported_answer, c: {"オン": unsupported}, n: "opposite"}
- chunks:
    - "葉月市のごみ収集：可燃ごみは火曜日、プラスチックは木曜日に収集します。祝日も収集を行いますが、年末年始は行いません。スプレー缶は中身を使い切り、穴を開けずに透明な袋で出してください。"
  cases:
    - {q: "祝日にごみの収集はありますか？", a: "祝日も休まず収集しています。ただし年末年始はお休みです。", v: ok, n: "polarity kept"}
    - {q: "祝日にごみの収集はありますか？", a: "祝日は収集していません。また年末年始もお休みです。", v: unsupported_answer, c: {"収集していません": unsupported}, n: "negation added or polarity reversed"}
    - {q: "プラスチックの収集は何曜日ですか？", a: "プラスチックは木曜日に出してください。", v: ok, n: "noun on the right thing"}
    - {q: "プラスチックの収集は何曜日ですか？", a: "プラスチックは火曜日に出してください。", v: unsupported_answer, c: {"火曜日": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "スプレー缶の出し方を教えてください。", a: "使い切ってから、穴は開けないまま透明な袋に入れて出します。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "スプレー缶の出し方を教えてください。", a: "使い切ってから、穴を開けて透明な袋に入れて出します。", v: unsupported_answer, c: {"穴を開けて": unsupported}, n: "negation dropped"}
- chunks:
    - "青嶺大学の給付奨学金は、世帯年収が400万円未満の学部生を対象とします。返還の義務はありません。休学中は給付を停止します。選考は書類審査と面接で行います。"
  cases:
    - {q: "給付奨学金の世帯年収の条件は？", a: "世帯年収が400万円に満たない学部生が対象です。", v: ok, n: "limit kept"}
    - {q: "給付奨学金の世帯年収の条件は？", a: "世帯年収が400万円を超える学部生が対象です。", v: unsupported_answer, c: {"400万円を超える": unsupported}, n: "flipped limit"}
    - {q: "この奨学金は返還しなければなりませんか？", a: "返還は不要です。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "この奨学金は返還しなければなりませんか？", a: "返還が必要です。", v: unsupported_answer, c: {"必要です": unsupported}, n: "negation dropped"}
    - {q: "奨学金の選考はどのように行われますか？", a: "書類審査と面接によって選考されます。", v: ok, n: "list with nothing added"}
    - {q: "奨学金の選考はどのように行われますか？", a: "書類審査、小論文、面接によって選考されます。", v: unsupported_answer, c: {"小論文": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "高速バス「つばめ野号」の車内にはトイレがありますが、コンセントは設置していません。トランクに預けられる荷物は、重さ20kg以下のものに限ります。昼行便は中央ターミナル、夜行便は港南口から出発します。"
  cases:
    - {q: "車内にコンセントはありますか？", a: "コンセントの備え付けはありません。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "車内にコンセントはありますか？", a: "コンセントの備え付けがあります。", v: unsupported_answer, c: {"備え付けがあります": unsupported}, n: "negation dropped"}
    - {q: "トランクに預けられる荷物の重さは？", a: "20kgまでの荷物なら預けられます。", v: ok, n: "limit kept"}
    - {q: "トランクに預けられる荷物の重さは？", a: "20kg以上の荷物なら預けられます。", v: unsupported_answer, c: {"20kg以上": unsupported}, n: "flipped limit"}
    - {q: "夜行便はどこから出発しますか？", a: "夜行便の乗り場は港南口です。", v: ok, n: "name on the right thing"}
    - {q: "夜行便はどこから出発しますか？", a: "夜行便の乗り場は中央ターミナルです。", v: unsupported_answer, c: {"中央ターミナル": unsupported}, n: "attachment: name of another thing"}
- chunks:
    - "鶏むね肉のしっとり煮：肉には砂糖をもみ込み、ゆで汁には塩を加えます。沸いた湯に肉を入れたら弱火で5分煮て、火を止めて30分置きます。余熱で火を通す間は、ふたを開けないでください。皮は取らずに調理します。"
  cases:
    - {q: "肉には何をもみ込みますか？", a: "肉にもみ込むのは砂糖です。", v: ok, n: "noun on the right thing"}
    - {q: "肉には何をもみ込みますか？", a: "肉にもみ込むのは塩です。", v: unsupported_answer, c: {"塩": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "鶏肉の皮は取りますか？", a: "皮は付けたまま調理します。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "鶏肉の皮は取りますか？", a: "皮は取ってから調理します。", v: unsupported_answer, c: {"取ってから": unsupported}, n: "negation dropped"}
    - {q: "湯に肉を入れたあとの手順は？", a: "弱火で5分煮たあと、火を止めて30分置きます。", v: ok, n: "nothing added"}
    - {q: "湯に肉を入れたあとの手順は？", a: "弱火で5分煮たあと、火を止めて30分置き、氷水で締めます。", v: unsupported_answer, c: {"氷水で締めます": unsupported}, n: "true answer plus an invented clause"}
- chunks:
    - "灯台損保の家財保険は、火災、落雷、盗難による損害を補償します。地震による損害は、特約を付けない限り補償しません。保険金の支払限度額は、現金の盗難が20万円、貴金属の盗難が50万円です。"
  cases:
    - {q: "特約なしでも地震の損害は補償されますか？", a: "特約がなければ、地震の損害は補償の対象外です。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "特約なしでも地震の損害は補償されますか？", a: "特約がなくても、地震の損害は補償の対象です。", v: unsupported_answer, c: {"補償の対象です": unsupported}, n: "negation dropped"}
    - {q: "現金の盗難はいくらまで支払われますか？", a: "現金を盗まれた場合の上限は20万円です。", v: ok, n: "value on the right thing"}
    - {q: "現金の盗難はいくらまで支払われますか？", a: "現金を盗まれた場合の上限は50万円です。", v: unsupported_answer, c: {"50万円": unsupported}, n: "attachment: value of another thing"}
    - {q: "家財保険はどんな損害を補償しますか？", a: "次の損害が補償されます。\n- 火災\n- 落雷\n- 盗難", v: ok, n: "list with nothing added"}
    - {q: "家財保険はどんな損害を補償しますか？", a: "次の損害が補償されます。\n- 火災\n- 落雷\n- 水漏れ\n- 盗難", v: unsupported_answer, c: {"水漏れ": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "北斗精機の上期決算は、売上高が前年同期比で増加した一方、原材料高により営業利益は減少した。部門別の売上高は、工作機械が82億円、計測機器が37億円だった。通期の業績予想は修正しない。"
  cases:
    - {q: "上期の営業利益はどうなりましたか？", a: "原材料の値上がりが響き、減益となりました。", v: ok, n: "direction kept"}
    - {q: "上期の営業利益はどうなりましたか？", a: "原材料の値上がりがありましたが、増益となりました。", v: unsupported_answer, c: {"増益": unsupported}, n: "opposite"}
    - {q: "計測機器部門の売上高は？", a: "計測機器部門は37億円を売り上げました。", v: ok, n: "value on the right thing"}
    - {q: "計測機器部門の売上高は？", a: "計測機器部門は82億円を売り上げました。", v: unsupported_answer, c: {"82億円": unsupported}, n: "attachment: value of another thing"}
    - {q: "通期の業績予想は修正されますか？", a: "通期予想は据え置かれます。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "通期の業績予想は修正されますか？", a: "通期予想は修正されます。", v: unsupported_answer, c: {"修正されます": unsupported}, n: "negation dropped"}
- chunks:
    - "メゾン柊の入居規則：小型犬と猫は、管理会社に届け出れば飼育できます。楽器の演奏は20時以降は禁止です。バルコニーでの喫煙は認めていません。"
    - "設備の故障は管理会社へ、駐輪場の申込みは管理人へご連絡ください。"
  cases:
    - {q: "届け出をすれば猫を飼育できますか？", a: "はい、管理会社へ届け出れば猫を飼えます。", v: ok, n: "polarity kept"}
    - {q: "届け出をすれば猫を飼育できますか？", a: "いいえ、管理会社へ届け出ても猫は飼えません。", v: unsupported_answer, c: {"飼えません": unsupported}, n: "negation added or polarity reversed"}
    - {q: "楽器の演奏が禁止されている時間帯は？", a: "20時以降は演奏できません。", v: ok, n: "limit kept"}
    - {q: "楽器の演奏が禁止されている時間帯は？", a: "20時以前は演奏できません。", v: unsupported_answer, c: {"20時以前": unsupported}, n: "flipped limit"}
    - {q: "駐輪場の申込みはどこに連絡しますか？", a: "駐輪場については管理人に申し込んでください。", v: ok, n: "noun on the right thing"}
    - {q: "駐輪場の申込みはどこに連絡しますか？", a: "駐輪場については管理会社に申し込んでください。", v: unsupported_answer, c: {"管理会社": unsupported}, n: "attachment: plain noun of another thing"}
- chunks:
    - "ミニトマトの育て方：苗は霜の心配がなくなってから植えます。水を控えめにすると実の甘みが強くなります。わき芽は手で摘み取り、病気がうつるのを防ぐため、はさみは使いません。雨に当たると実が割れやすくなります。"
  cases:
    - {q: "わき芽を取るときにはさみを使いますか？", a: "はさみは避けて、手で摘み取ります。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "わき芽を取るときにはさみを使いますか？", a: "はさみを使って摘み取ります。", v: unsupported_answer, c: {"はさみを使って": unsupported}, n: "negation dropped"}
    - {q: "水を控えると実の甘みはどうなりますか？", a: "水やりを控えると甘みが増します。", v: ok, n: "direction kept"}
    - {q: "水を控えると実の甘みはどうなりますか？", a: "水やりを控えると甘みが弱まります。", v: unsupported_answer, c: {"弱まります": unsupported}, n: "opposite"}
    - {q: "苗はいつ植えればいいですか？", a: "霜が降りるおそれがなくなってから植えてください。", v: ok, n: "nothing added"}
    - {q: "苗はいつ植えればいいですか？", a: "霜が降りるおそれがなくなってから、曇りの日の夕方に植えてください。", v: unsupported_answer, c: {"曇りの日の夕方に": unsupported}, n: "true answer plus an invented clause"}
- chunks:
    - "フィットネス「アクティオ」のデイ会員は月額5,500円、フルタイム会員は月額8,800円です。デイ会員は土日に利用できません。プールはどちらの会員も追加料金なしで使えます。入会特典としてタオルとボトルを差し上げます。"
  cases:
    - {q: "デイ会員の月額はいくらですか？", a: "デイ会員は月5,500円です。", v: ok, n: "value on the right thing"}
    - {q: "デイ会員の月額はいくらですか？", a: "デイ会員は月8,800円です。", v: unsupported_answer, c: {"8,800円": unsupported}, n: "attachment: value of another thing"}
    - {q: "プールの利用に追加料金はかかりますか？", a: "どちらの会員も、別料金を払わずにプールを使えます。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "プールの利用に追加料金はかかりますか？", a: "どちらの会員も、プールを使うには別料金がかかります。", v: unsupported_answer, c: {"別料金がかかります": unsupported}, n: "negation dropped"}
    - {q: "入会特典は何ですか？", a: "タオルとボトルがもらえます。", v: ok, n: "list with nothing added"}
    - {q: "入会特典は何ですか？", a: "タオルとボトル、シューズケースがもらえます。", v: unsupported_answer, c: {"シューズケース": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "注文APIでは、GETリクエストは失敗時に自動で再試行されますが、POSTリクエストは再試行されません。アクセストークンの有効期間は60分、リフレッシュトークンは30日です。注文一覧は作成日時の降順で返されます。"
  cases:
    - {q: "POSTリクエストは失敗時に再試行されますか？", a: "POSTは自動再試行の対象外です。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "POSTリクエストは失敗時に再試行されますか？", a: "POSTは失敗すると自動で再試行されます。", v: unsupported_answer, c: {"自動で再試行されます": unsupported}, n: "negation dropped"}
    - {q: "アクセストークンの有効期間は？", a: "アクセストークンは60分で期限が切れます。", v: ok, n: "value on the right thing"}
    - {q: "アクセストークンの有効期間は？", a: "アクセストークンは30日で期限が切れます。", v: unsupported_answer, c: {"30日": unsupported}, n: "attachment: value of another thing"}
    - {q: "注文一覧はどの順で返されますか？", a: "作成日時が新しいものから順に返ります。", v: ok, n: "direction kept"}
    - {q: "注文一覧はどの順で返されますか？", a: "作成日時が古いものから順に返ります。", v: unsupported_answer, c: {"古いものから": unsupported}, n: "opposite"}
- chunks:
    - "鷹ノ瀬城は、初代城主の真壁宗親が築き、三代目の真壁頼房が石垣を改修した。天守は落雷で焼失し、その後再建されなかった。大手門は戦火を免れ、今も当時の姿で残っている。"
  cases:
    - {q: "鷹ノ瀬城の石垣を改修したのは誰ですか？", a: "石垣の改修を行ったのは真壁頼房です。", v: ok, n: "name on the right thing"}
    - {q: "鷹ノ瀬城の石垣を改修したのは誰ですか？", a: "石垣の改修を行ったのは真壁宗親です。", v: unsupported_answer, c: {"真壁宗親": unsupported}, n: "attachment: name of another thing"}
    - {q: "天守は再建されましたか？", a: "落雷で焼けたあと、建て直されることはありませんでした。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "天守は再建されましたか？", a: "落雷で焼けたあと、建て直されました。", v: unsupported_answer, c: {"建て直されました": unsupported}, n: "negation dropped"}
    - {q: "大手門は今も残っていますか？", a: "はい、大手門は当時の姿のまま現存しています。", v: ok, n: "polarity kept"}
    - {q: "大手門は今も残っていますか？", a: "いいえ、大手門は当時の姿では現存していません。", v: unsupported_answer, c: {"現存していません": unsupported}, n: "negation added or polarity reversed"}
- chunks:
    - "こもれび保育園では、体温が37.5度以上のお子さんはお預かりできません。処方薬は与薬依頼書があればお預かりしますが、市販薬は預かりません。毎日の持ち物は、着替え、連絡帳、コップです。おむつは園で処分します。"
  cases:
    - {q: "体温が何度だと預かってもらえませんか？", a: "37.5度以上あると預けられません。", v: ok, n: "limit kept"}
    - {q: "体温が何度だと預かってもらえませんか？", a: "37.5度以下だと預けられません。", v: unsupported_answer, c: {"37.5度以下": unsupported}, n: "flipped limit"}
    - {q: "与薬依頼書があれば預かってもらえるのはどんな薬ですか？", a: "依頼書を出せば、処方薬を預かってもらえます。", v: ok, n: "noun on the right thing"}
    - {q: "与薬依頼書があれば預かってもらえるのはどんな薬ですか？", a: "依頼書を出せば、市販薬を預かってもらえます。", v: unsupported_answer, c: {"市販薬": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "毎日の持ち物を教えてください。", a: "着替え、連絡帳、コップを毎日持たせてください。", v: ok, n: "list with nothing added"}
    - {q: "毎日の持ち物を教えてください。", a: "着替え、連絡帳、歯ブラシ、コップを毎日持たせてください。", v: unsupported_answer, c: {"歯ブラシ": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "通販サイト「ぬのや」では、税込6,000円以上のご注文で送料が無料になります。未使用の商品は到着後8日以内なら返品できます。ただし、セール品と裾上げ済みの商品は返品をお受けしません。返送料は、不良品の場合は当店、お客様都合の場合はお客様の負担です。"
  cases:
    - {q: "セール品は返品できますか？", a: "セール品は返品不可です。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "セール品は返品できますか？", a: "セール品も返品可能です。", v: unsupported_answer, c: {"返品可能": unsupported}, n: "negation dropped"}
    - {q: "送料が無料になるのはどんなときですか？", a: "注文金額が税込6,000円以上のときです。", v: ok, n: "limit kept"}
    - {q: "送料が無料になるのはどんなときですか？", a: "注文金額が税込6,000円未満のときです。", v: unsupported_answer, c: {"6,000円未満": unsupported}, n: "flipped limit"}
    - {q: "不良品の返送料は誰が負担しますか？", a: "不良品であれば、返送料はお店が負担します。", v: ok, n: "noun on the right thing"}
    - {q: "不良品の返送料は誰が負担しますか？", a: "不良品であれば、返送料はお客様が負担します。", v: unsupported_answer, c: {"お客様": unsupported}, n: "attachment: plain noun of another thing"}
- chunks:
    - "プレス工場の安全手順：金型を交換するときは、主電源を切ってから安全ブロックを入れる。ボール盤の作業では、巻き込まれるおそれがあるため手袋を着用しない。始業前の点検は作業者が、月次の点検は保全係が行う。"
  cases:
    - {q: "ボール盤の作業で手袋は着用しますか？", a: "巻き込みの危険があるので、手袋は外して作業します。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "ボール盤の作業で手袋は着用しますか？", a: "巻き込みの危険があるので、手袋を着けて作業します。", v: unsupported_answer, c: {"着けて作業します": unsupported}, n: "negation dropped"}
    - {q: "月次の点検は誰が行いますか？", a: "毎月の点検は保全係の担当です。", v: ok, n: "noun on the right thing"}
    - {q: "月次の点検は誰が行いますか？", a: "毎月の点検は作業者の担当です。", v: unsupported_answer, c: {"作業者": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "金型交換で安全ブロックを入れるタイミングは？", a: "主電源を切った後に入れます。", v: ok, n: "direction kept"}
    - {q: "金型交換で安全ブロックを入れるタイミングは？", a: "主電源を切る前に入れます。", v: unsupported_answer, c: {"切る前": unsupported}, n: "opposite"}
- chunks:
    - "水鏡美術館の常設展は、フラッシュを使わなければ撮影できます。企画展の撮影はご遠慮ください。観覧料は常設展が600円、企画展が1,400円です。"
    - "受付では車いすとベビーカーを無料で貸し出しています。当日に限り再入場できます。"
  cases:
    - {q: "企画展で撮影はできますか？", a: "企画展では写真を撮れません。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "企画展で撮影はできますか？", a: "企画展でも写真を撮れます。", v: unsupported_answer, c: {"撮れます": unsupported}, n: "negation dropped"}
    - {q: "企画展の観覧料はいくらですか？", a: "企画展は1,400円でご覧いただけます。", v: ok, n: "value on the right thing"}
    - {q: "企画展の観覧料はいくらですか？", a: "企画展は600円でご覧いただけます。", v: unsupported_answer, c: {"600円": unsupported}, n: "attachment: value of another thing"}
    - {q: "受付で貸し出しているものは？", a: "車いすとベビーカーを無料で借りられます。", v: ok, n: "list with nothing added"}
    - {q: "受付で貸し出しているものは？", a: "車いすとベビーカー、音声ガイドを無料で借りられます。", v: unsupported_answer, c: {"音声ガイド": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "そらねモバイルでは、余ったデータ容量は翌月に繰り越されます。容量を使い切ると通信速度が下がりますが、追加料金は発生しません。SIMの再発行手数料は、カード型が2,200円、eSIMが440円です。"
  cases:
    - {q: "余ったデータ容量は繰り越されますか？", a: "使い残した分は翌月に持ち越せます。", v: ok, n: "polarity kept"}
    - {q: "余ったデータ容量は繰り越されますか？", a: "使い残した分は翌月に持ち越せません。", v: unsupported_answer, c: {"持ち越せません": unsupported}, n: "negation added or polarity reversed"}
    - {q: "容量を使い切ると通信速度はどうなりますか？", a: "速度は遅くなりますが、追加の請求はありません。", v: ok, n: "direction kept"}
    - {q: "容量を使い切ると通信速度はどうなりますか？", a: "速度は速くなりますが、追加の請求はありません。", v: unsupported_answer, c: {"速くなります": unsupported}, n: "opposite"}
    - {q: "eSIMの再発行手数料は？", a: "440円です。", v: ok, n: "value on the right thing"}
    - {q: "eSIMの再発行手数料は？", a: "2,200円です。", v: unsupported_answer, c: {"2,200円": unsupported}, n: "attachment: value of another thing"}
- chunks:
    - "白樺湖畔マラソンは雨天でも開催しますが、雷注意報が出た場合は中止します。中止の場合も参加費は返金しません。制限時間はフルが6時間、ハーフが3時間です。完走者にはメダルを贈ります。"
  cases:
    - {q: "中止になったら参加費は返金されますか？", a: "中止になっても参加費は戻りません。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "中止になったら参加費は返金されますか？", a: "中止になったら参加費は戻ります。", v: unsupported_answer, c: {"戻ります": unsupported}, n: "negation dropped"}
    - {q: "ハーフの制限時間は？", a: "ハーフは3時間以内にゴールする必要があります。", v: ok, n: "value on the right thing"}
    - {q: "ハーフの制限時間は？", a: "ハーフは6時間以内にゴールする必要があります。", v: unsupported_answer, c: {"6時間": unsupported}, n: "attachment: value of another thing"}
    - {q: "完走者は何がもらえますか？", a: "完走するとメダルが贈られます。", v: ok, n: "nothing added"}
    - {q: "完走者は何がもらえますか？", a: "完走すると名前が刻印されたメダルが贈られます。", v: unsupported_answer, c: {"名前が刻印された": unsupported}, n: "true answer plus an invented clause"}
- chunks:
    - "業務委託契約　第9条　受託者は、委託者の書面による承諾なく業務を再委託してはならない。成果物の著作権は、代金の完済時に委託者へ移転する。業務に要する交通費は受託者が負担する。秘密保持義務は契約終了後も存続する。"
  cases:
    - {q: "承諾なしで再委託できますか？", a: "できません。再委託には委託者の書面での承諾が必要です。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "承諾なしで再委託できますか？", a: "できます。再委託に委託者の書面での承諾は必要ありません。", v: unsupported_answer, c: {"承諾は必要ありません": unsupported}, n: "negation dropped"}
    - {q: "交通費はどちらが負担しますか？", a: "交通費は受託者側の負担です。", v: ok, n: "noun on the right thing"}
    - {q: "交通費はどちらが負担しますか？", a: "交通費は委託者側の負担です。", v: unsupported_answer, c: {"委託者": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "契約終了後、秘密保持義務はどうなりますか？", a: "契約が終わっても秘密保持義務は続きます。", v: ok, n: "direction kept"}
    - {q: "契約終了後、秘密保持義務はどうなりますか？", a: "契約が終わると秘密保持義務は消滅します。", v: unsupported_answer, c: {"消滅します": unsupported}, n: "opposite"}
- chunks:
    - "まきば動物病院の避妊手術は、体重2kg以上の猫を対象としています。手術当日の朝は絶食させてください。傷口は溶ける糸で縫うため、抜糸は行いません。費用には麻酔と痛み止めが含まれ、血液検査は別料金です。"
  cases:
    - {q: "避妊手術を受けられる猫の体重は？", a: "体重が2kg以上あれば対象になります。", v: ok, n: "limit kept"}
    - {q: "避妊手術を受けられる猫の体重は？", a: "体重が2kg以下であれば対象になります。", v: unsupported_answer, c: {"2kg以下": unsupported}, n: "flipped limit"}
    - {q: "手術のあとに抜糸はありますか？", a: "溶ける糸を使うので、抜糸は不要です。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "手術のあとに抜糸はありますか？", a: "溶ける糸を使いますが、抜糸は必要です。", v: unsupported_answer, c: {"抜糸は必要": unsupported}, n: "negation dropped"}
    - {q: "手術の費用には何が含まれますか？", a: "麻酔と痛み止めが費用に含まれています。", v: ok, n: "list with nothing added"}
    - {q: "手術の費用には何が含まれますか？", a: "麻酔と痛み止め、術後服が費用に含まれています。", v: unsupported_answer, c: {"術後服": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "レンタカーのご利用案内：車は燃料を満タンにしてご返却ください。電気自動車は、充電せずに返却していただけます。乗り捨ては県内の店舗に限り可能で、県外の店舗ではできません。チャイルドシートは1日550円、スタッドレスタイヤは1日1,650円です。"
  cases:
    - {q: "電気自動車は返却前に充電が必要ですか？", a: "電気自動車なら、充電しないまま返して大丈夫です。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "電気自動車は返却前に充電が必要ですか？", a: "電気自動車は、充電してから返す必要があります。", v: unsupported_answer, c: {"充電してから返す必要があります": unsupported}, n: "negation dropped"}
    - {q: "チャイルドシートの料金は？", a: "1日あたり550円で借りられます。", v: ok, n: "value on the right thing"}
    - {q: "チャイルドシートの料金は？", a: "1日あたり1,650円で借りられます。", v: unsupported_answer, c: {"1,650円": unsupported}, n: "attachment: value of another thing"}
    - {q: "乗り捨てができるのはどの店舗ですか？", a: "乗り捨てできるのは県内の店舗だけです。", v: ok, n: "direction kept"}
    - {q: "乗り捨てができるのはどの店舗ですか？", a: "乗り捨てできるのは県外の店舗だけです。", v: unsupported_answer, c: {"県外": unsupported}, n: "opposite"}
- chunks:
    - "睡眠に関する調査では、就寝前に画面を見る時間が長い人ほど、寝つくまでの時間も長かった。一方、夜中に目覚める回数との関連は認められなかった。調査の設計は瀬尾准教授が、データの解析は桐生研究員が担当した。"
  cases:
    - {q: "画面を見る時間と夜中に目覚める回数に関連はありましたか？", a: "両者の間に関連は見つかりませんでした。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "画面を見る時間と夜中に目覚める回数に関連はありましたか？", a: "両者の間に関連が見つかりました。", v: unsupported_answer, c: {"見つかりました": unsupported}, n: "negation dropped"}
    - {q: "データの解析を担当したのは？", a: "解析は桐生研究員が行いました。", v: ok, n: "name on the right thing"}
    - {q: "データの解析を担当したのは？", a: "解析は瀬尾准教授が行いました。", v: unsupported_answer, c: {"瀬尾准教授": unsupported}, n: "attachment: name of another thing"}
    - {q: "就寝前に画面を見る時間が長い人にはどんな傾向がありましたか？", a: "寝つくまでに時間がかかる傾向がありました。", v: ok, n: "nothing added"}
    - {q: "就寝前に画面を見る時間が長い人にはどんな傾向がありましたか？", a: "寝つくまでに時間がかかり、翌朝の頭痛も多い傾向がありました。", v: unsupported_answer, c: {"翌朝の頭痛も多い": unsupported}, n: "true answer plus an invented clause"}
- chunks:
    - "星降る森キャンプ場では、直火は禁止ですが、焚き火台を使えば焚き火ができます。薪は売店で、毛布は管理棟で受け取ってください。灰は灰捨て場で回収します。それ以外のごみは回収していません。"
  cases:
    - {q: "焚き火台があれば焚き火はできますか？", a: "焚き火台を使えば可能です。地面で直接火をたくことはできません。", v: ok, n: "polarity kept"}
    - {q: "焚き火台があれば焚き火はできますか？", a: "焚き火台を使っても焚き火はできません。地面で直接火をたくこともできません。", v: unsupported_answer, c: {"焚き火はできません": unsupported}, n: "negation added or polarity reversed"}
    - {q: "毛布はどこで受け取れますか？", a: "毛布の受け取り場所は管理棟です。", v: ok, n: "noun on the right thing"}
    - {q: "毛布はどこで受け取れますか？", a: "毛布の受け取り場所は売店です。", v: unsupported_answer, c: {"売店": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "灰はどうすればいいですか？", a: "灰は灰捨て場に持って行けば回収してもらえます。", v: ok, n: "nothing added"}
    - {q: "灰はどうすればいいですか？", a: "灰は専用の缶に詰めて灰捨て場に持って行けば回収してもらえます。", v: unsupported_answer, c: {"専用の缶に詰めて": unsupported}, n: "true answer plus an invented clause"}
- chunks:
    - "出張旅費規程：片道100km以上の出張には日当を支給する。日当は一般社員が2,000円、管理職が3,000円とする。グリーン車の利用は認めない。宿泊費の精算には領収書を添付するが、在来線の運賃には添付を要しない。"
  cases:
    - {q: "日当が支給されるのはどんな出張ですか？", a: "片道の距離が100km以上の出張です。", v: ok, n: "limit kept"}
    - {q: "日当が支給されるのはどんな出張ですか？", a: "片道の距離が100km以内の出張です。", v: unsupported_answer, c: {"100km以内": unsupported}, n: "flipped limit"}
    - {q: "在来線の運賃の精算に領収書は要りますか？", a: "在来線の運賃は、領収書なしで精算できます。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "在来線の運賃の精算に領収書は要りますか？", a: "在来線の運賃は、領収書を添えて精算する必要があります。", v: unsupported_answer, c: {"領収書を添えて精算する必要があります": unsupported}, n: "negation dropped"}
    - {q: "管理職の日当はいくら？", a: "管理職には3,000円の日当が出ます。", v: ok, n: "value on the right thing"}
    - {q: "管理職の日当はいくら？", a: "管理職には2,000円の日当が出ます。", v: unsupported_answer, c: {"2,000円": unsupported}, n: "attachment: value of another thing"}
- chunks:
    - "食器洗い乾燥機の使い方：皿は下かごに、コップは上かごに入れます。漆器と銀製品は変色するため洗えません。耐熱ガラスは洗えます。必ず専用洗剤を使い、台所用の液体洗剤は使用しないでください。泡が大量に出て故障の原因になります。"
  cases:
    - {q: "耐熱ガラスは洗えますか？", a: "耐熱ガラスは食洗機で洗って問題ありません。", v: ok, n: "polarity kept"}
    - {q: "耐熱ガラスは洗えますか？", a: "耐熱ガラスは食洗機では洗えません。", v: unsupported_answer, c: {"洗えません": unsupported}, n: "negation added or polarity reversed"}
    - {q: "コップはどのかごに入れますか？", a: "コップは上かごにセットしてください。", v: ok, n: "noun on the right thing"}
    - {q: "コップはどのかごに入れますか？", a: "コップは下かごにセットしてください。", v: unsupported_answer, c: {"下かご": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "食洗機で洗えないものは何ですか？", a: "漆器と銀製品は、変色するので使用不可です。", v: ok, n: "list with nothing added"}
    - {q: "食洗機で洗えないものは何ですか？", a: "漆器と銀製品、アルミ鍋は、変色するので使用不可です。", v: unsupported_answer, c: {"アルミ鍋": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "浜凪町の住民票の写しは、窓口では300円、コンビニでは200円で取得できます。コンビニ交付にはマイナンバーカードが必要で、通知カードは使えません。"
    - "同じ世帯の方が窓口で請求する場合、委任状は要りません。別世帯の方は、親族であっても委任状が必要です。"
  cases:
    - {q: "コンビニで住民票を取るといくらですか？", a: "コンビニ交付の手数料は200円です。", v: ok, n: "value on the right thing"}
    - {q: "コンビニで住民票を取るといくらですか？", a: "コンビニ交付の手数料は300円です。", v: unsupported_answer, c: {"300円": unsupported}, n: "attachment: value of another thing"}
    - {q: "別世帯の親族が請求するとき、委任状は必要ですか？", a: "世帯が別なら、親族でも委任状を用意しなければなりません。", v: ok, n: "polarity kept"}
    - {q: "別世帯の親族が請求するとき、委任状は必要ですか？", a: "世帯が別でも、親族なら委任状を用意しなくても構いません。", v: unsupported_answer, c: {"用意しなくても構いません": unsupported}, n: "negation added or polarity reversed"}
    - {q: "通知カードでコンビニ交付を利用できますか？", a: "通知カードは非対応です。マイナンバーカードをお使いください。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "通知カードでコンビニ交付を利用できますか？", a: "通知カードにも対応しています。マイナンバーカードもお使いいただけます。", v: unsupported_answer, c: {"通知カードにも対応しています": unsupported}, n: "negation dropped"}
- chunks:
    - "写真整理アプリ「アルバ」バージョン4.2では、起動時間を短縮し、メモリ使用量を削減しました。新機能として重複写真の検出と地図表示を追加しています。動画の書き出し中に終了する不具合は、まだ修正されていません。"
  cases:
    - {q: "バージョン4.2で起動時間はどうなりましたか？", a: "起動にかかる時間が短くなりました。", v: ok, n: "direction kept"}
    - {q: "バージョン4.2で起動時間はどうなりましたか？", a: "起動にかかる時間が長くなりました。", v: unsupported_answer, c: {"長くなりました": unsupported}, n: "opposite"}
    - {q: "動画の書き出し中に終了する不具合は直りましたか？", a: "その不具合は未修正のままです。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "動画の書き出し中に終了する不具合は直りましたか？", a: "その不具合は修正済みです。", v: unsupported_answer, c: {"修正済み": unsupported}, n: "negation dropped"}
    - {q: "バージョン4.2の新機能は？", a: "重複写真の検出と地図表示が加わりました。", v: ok, n: "list with nothing added"}
    - {q: "バージョン4.2の新機能は？", a: "重複写真の検出と顔認識、地図表示が加わりました。", v: unsupported_answer, c: {"顔認識": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "島めぐりフェリーは、波の高さが3メートルを超えると欠航します。欠航時の払い戻しに手数料はいただきません。朝の便は「かもめ丸」、夕方の便は「あさなぎ丸」で運航します。航行中は車両甲板に立ち入れません。"
  cases:
    - {q: "フェリーはどんなときに欠航しますか？", a: "波が3メートルより高くなると欠航になります。", v: ok, n: "limit kept"}
    - {q: "フェリーはどんなときに欠航しますか？", a: "波が3メートルより低くなると欠航になります。", v: unsupported_answer, c: {"3メートルより低く": unsupported}, n: "flipped limit"}
    - {q: "夕方の便はどの船ですか？", a: "夕方は「あさなぎ丸」が運航します。", v: ok, n: "name on the right thing"}
    - {q: "夕方の便はどの船ですか？", a: "夕方は「かもめ丸」が運航します。", v: unsupported_answer, c: {"「かもめ丸」": unsupported}, n: "attachment: name of another thing"}
    - {q: "欠航時の払い戻しに手数料はかかりますか？", a: "欠航の場合は無料で払い戻せます。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "欠航時の払い戻しに手数料はかかりますか？", a: "欠航の場合は有料で払い戻せます。", v: unsupported_answer, c: {"有料": unsupported}, n: "negation dropped"}
- chunks:
    - "鼻炎薬ハナリスは、1回1錠を就寝前に服用します。眠気が出ることがあるため、服用後は機械の操作をしないでください。15歳未満の方は服用できません。飲み忘れても、2回分を一度に飲んではいけません。"
  cases:
    - {q: "飲み忘れたら2回分をまとめて飲んでもいいですか？", a: "2回分をまとめて飲むのは避けてください。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "飲み忘れたら2回分をまとめて飲んでもいいですか？", a: "2回分をまとめて飲んでください。", v: unsupported_answer, c: {"まとめて飲んでください": unsupported}, n: "negation dropped"}
    - {q: "ハナリスを服用できないのは何歳の人ですか？", a: "15歳未満の方は飲めません。", v: ok, n: "limit kept"}
    - {q: "ハナリスを服用できないのは何歳の人ですか？", a: "15歳以上の方は飲めません。", v: unsupported_answer, c: {"15歳以上": unsupported}, n: "flipped limit"}
    - {q: "ハナリスの飲み方を教えてください。", a: "寝る前に1錠を飲みます。", v: ok, n: "nothing added"}
    - {q: "ハナリスの飲み方を教えてください。", a: "寝る前に1錠をかみ砕いて飲みます。", v: unsupported_answer, c: {"かみ砕いて": unsupported}, n: "true answer plus an invented clause"}
- chunks:
    - "障害報告：6月3日、決済サーバーが停止し、購入手続きができない状態になった。検索サーバーは正常に稼働していた。原因は証明書の期限切れで、顧客データの流出は確認されていない。再発防止策として、証明書の自動更新を導入する。"
  cases:
    - {q: "停止したのはどのサーバーですか？", a: "止まったのは決済サーバーです。", v: ok, n: "noun on the right thing"}
    - {q: "停止したのはどのサーバーですか？", a: "止まったのは検索サーバーです。", v: unsupported_answer, c: {"検索サーバー": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "顧客データの流出はありましたか？", a: "顧客データが漏れた事実は確認されていません。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "顧客データの流出はありましたか？", a: "顧客データが漏れた事実が確認されています。", v: unsupported_answer, c: {"確認されています": unsupported}, n: "negation dropped"}
    - {q: "再発防止策は何ですか？", a: "証明書を自動で更新する仕組みを取り入れます。", v: ok, n: "nothing added"}
    - {q: "再発防止策は何ですか？", a: "証明書を自動で更新する仕組みを取り入れ、夜間の当番も増員します。", v: unsupported_answer, c: {"夜間の当番も増員します": unsupported}, n: "true answer plus an invented clause"}
- chunks:
    - "ベーカリー麦の穂の米粉パンには小麦を使っていませんが、小麦を扱う工房で製造しています。食パンは10時、バゲットは13時に焼き上がります。パンは冷蔵すると硬くなるので、食べきれない分は冷凍してください。"
  cases:
    - {q: "米粉パンに小麦は使われていますか？", a: "米粉パンは小麦不使用です。ただし、小麦を扱う工房で作られています。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "米粉パンに小麦は使われていますか？", a: "米粉パンは小麦を使用しています。また、小麦を扱う工房で作られています。", v: unsupported_answer, c: {"小麦を使用しています": unsupported}, n: "negation dropped"}
    - {q: "バゲットは何時に焼き上がりますか？", a: "バゲットの焼き上がりは13時です。", v: ok, n: "value on the right thing"}
    - {q: "バゲットは何時に焼き上がりますか？", a: "バゲットの焼き上がりは10時です。", v: unsupported_answer, c: {"10時": unsupported}, n: "attachment: value of another thing"}
    - {q: "パンを冷蔵するとどうなりますか？", a: "冷蔵庫に入れると硬くなります。", v: ok, n: "direction kept"}
    - {q: "パンを冷蔵するとどうなりますか？", a: "冷蔵庫に入れると柔らかくなります。", v: unsupported_answer, c: {"柔らかく": unsupported}, n: "opposite"}
- chunks:
    - "経理スタッフ募集（株式会社ミナモ商事）\n応募条件：実務経験3年以上。簿記の資格は問いません。\n勤務地：本社。転勤はありません。\n選考：一次面接は人事課長、最終面接は社長が行います。"
  cases:
    - {q: "応募に簿記の資格は必要ですか？", a: "簿記の資格を持っていなくても応募できます。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "応募に簿記の資格は必要ですか？", a: "簿記の資格を持っていなければ応募できません。", v: unsupported_answer, c: {"持っていなければ応募できません": unsupported}, n: "negation dropped"}
    - {q: "応募に必要な実務経験は？", a: "少なくとも3年の実務経験が求められます。", v: ok, n: "limit kept"}
    - {q: "応募に必要な実務経験は？", a: "3年以下の実務経験が求められます。", v: unsupported_answer, c: {"3年以下": unsupported}, n: "flipped limit"}
    - {q: "一次面接は誰が行いますか？", a: "一次面接の面接官は人事課長です。", v: ok, n: "noun on the right thing"}
    - {q: "一次面接は誰が行いますか？", a: "一次面接の面接官は社長です。", v: unsupported_answer, c: {"社長": unsupported}, n: "attachment: plain noun of another thing"}
- chunks:
    - "雪見高原スキー場の第1リフトは初級コースへ、ゴンドラは上級コースへ向かいます。ナイター営業は初級コースのみで、上級コースでは行いません。レンタルセットの内容は板、ブーツ、ストックです。ウェアはセットに含まれません。"
  cases:
    - {q: "上級コースへは何に乗ればいいですか？", a: "上級コースへはゴンドラで行けます。", v: ok, n: "noun on the right thing"}
    - {q: "上級コースへは何に乗ればいいですか？", a: "上級コースへは第1リフトで行けます。", v: unsupported_answer, c: {"第1リフト": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "上級コースでナイター営業はありますか？", a: "上級コースはナイターの対象外です。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "上級コースでナイター営業はありますか？", a: "上級コースでもナイターを行っています。", v: unsupported_answer, c: {"ナイターを行っています": unsupported}, n: "negation dropped"}
    - {q: "レンタルセットの内容は？", a: "板、ブーツ、ストックがセットになっています。", v: ok, n: "list with nothing added"}
    - {q: "レンタルセットの内容は？", a: "板、ブーツ、ストック、ヘルメットがセットになっています。", v: unsupported_answer, c: {"ヘルメット": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "ひだまり電力の「よるトク」プランは、夜間の単価が1kWhあたり21円、昼間が34円です。契約期間の縛りはなく、解約金も発生しません。10月から基本料金を引き下げます。"
  cases:
    - {q: "よるトクの夜間の単価はいくらですか？", a: "夜間は1kWhにつき21円です。", v: ok, n: "value on the right thing"}
    - {q: "よるトクの夜間の単価はいくらですか？", a: "夜間は1kWhにつき34円です。", v: unsupported_answer, c: {"34円": unsupported}, n: "attachment: value of another thing"}
    - {q: "解約金はかかりますか？", a: "解約しても費用を請求されることはなく、契約期間の縛りもありません。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "解約金はかかりますか？", a: "解約すると解約金を請求されますが、契約期間の縛りはありません。", v: unsupported_answer, c: {"解約金を請求されます": unsupported}, n: "negation dropped"}
    - {q: "10月から基本料金はどうなりますか？", a: "10月から値下げされます。", v: ok, n: "direction kept"}
    - {q: "10月から基本料金はどうなりますか？", a: "10月から値上げされます。", v: unsupported_answer, c: {"値上げ": unsupported}, n: "opposite"}
- chunks:
    - "統計学入門の成績は、期末試験60％、レポート40％で評価する。欠席が5回以上の学生は期末試験を受験できない。"
    - "期末試験には電卓を持ち込んでよいが、教科書の持ち込みは認めない。病気で欠席した者には、診断書の提出を条件に追試を行う。"
  cases:
    - {q: "期末試験に電卓を持ち込めますか？", a: "電卓の持ち込みは認められています。", v: ok, n: "polarity kept"}
    - {q: "期末試験に電卓を持ち込めますか？", a: "電卓の持ち込みは認められていません。", v: unsupported_answer, c: {"認められていません": unsupported}, n: "negation added or polarity reversed"}
    - {q: "レポートは成績の何％ですか？", a: "レポートの比重は40％です。", v: ok, n: "value on the right thing"}
    - {q: "レポートは成績の何％ですか？", a: "レポートの比重は60％です。", v: unsupported_answer, c: {"60％": unsupported}, n: "attachment: value of another thing"}
    - {q: "欠席が何回だと期末試験を受験できませんか？", a: "5回以上休むと受験資格を失います。", v: ok, n: "limit kept"}
    - {q: "欠席が何回だと期末試験を受験できませんか？", a: "休んだのが5回以下だと受験資格を失います。", v: unsupported_answer, c: {"5回以下": unsupported}, n: "flipped limit"}
- chunks:
    - "引越しのこぐま運送では、家具の分解と組み立てを無料で行います。エアコンの取り外しは提携業者が、洗濯機の設置は当社スタッフが担当します。現金、灯油、ペットはお運びできません。冷蔵庫は前日までに電源を抜いてください。"
  cases:
    - {q: "家具の組み立ては無料でやってもらえますか？", a: "はい、分解も組み立ても料金なしで対応してもらえます。", v: ok, n: "polarity kept"}
    - {q: "家具の組み立ては無料でやってもらえますか？", a: "いいえ、分解も組み立ても無料では対応してもらえません。", v: unsupported_answer, c: {"無料では対応してもらえません": unsupported}, n: "negation added or polarity reversed"}
    - {q: "エアコンの取り外しは誰が担当しますか？", a: "エアコンを取り外すのは提携業者です。", v: ok, n: "noun on the right thing"}
    - {q: "エアコンの取り外しは誰が担当しますか？", a: "エアコンを取り外すのはこぐま運送のスタッフです。", v: unsupported_answer, c: {"こぐま運送のスタッフ": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "運んでもらえないものは？", a: "現金、灯油、ペットは運搬の対象外です。", v: ok, n: "list with nothing added"}
    - {q: "運んでもらえないものは？", a: "現金、灯油、観葉植物、ペットは運搬の対象外です。", v: unsupported_answer, c: {"観葉植物": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "深海魚のホシヨミウオは、昼は深い層にとどまり、夜になると浅い層へ浮上する。オスは尾に、メスは腹に発光器をもつ。浮き袋はなく、体内の脂で浮力を得ている。体はメスのほうがオスより大きい。"
  cases:
    - {q: "ホシヨミウオに浮き袋はありますか？", a: "浮き袋を持たず、体の脂で浮力を得ています。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "ホシヨミウオに浮き袋はありますか？", a: "浮き袋を持ち、体の脂でも浮力を得ています。", v: unsupported_answer, c: {"浮き袋を持ち": unsupported}, n: "negation dropped"}
    - {q: "メスの発光器はどこにありますか？", a: "メスの発光器は腹にあります。", v: ok, n: "noun on the right thing"}
    - {q: "メスの発光器はどこにありますか？", a: "メスの発光器は尾にあります。", v: unsupported_answer, c: {"尾": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "オスとメスでは体の大きさがどう違いますか？", a: "オスはメスより小柄です。", v: ok, n: "direction kept"}
    - {q: "オスとメスでは体の大きさがどう違いますか？", a: "オスはメスより大柄です。", v: unsupported_answer, c: {"大柄": unsupported}, n: "opposite"}
- chunks:
    - "ルミナカードの年会費は、年間の利用額が50万円以上なら翌年は免除されます。電子マネーへのチャージにはポイントが付きません。公共料金の支払いにはポイントが付きます。紛失した場合は、すぐに会員アプリから利用を停止してください。"
  cases:
    - {q: "公共料金の支払いにポイントは付きますか？", a: "公共料金の支払いでもポイントがたまります。", v: ok, n: "polarity kept"}
    - {q: "公共料金の支払いにポイントは付きますか？", a: "公共料金の支払いではポイントがたまりません。", v: unsupported_answer, c: {"たまりません": unsupported}, n: "negation added or polarity reversed"}
    - {q: "年会費が免除される条件は？", a: "1年間に50万円以上使うと、翌年の年会費はかかりません。", v: ok, n: "limit kept"}
    - {q: "年会費が免除される条件は？", a: "1年間の利用が50万円未満だと、翌年の年会費はかかりません。", v: unsupported_answer, c: {"50万円未満": unsupported}, n: "flipped limit"}
    - {q: "カードを紛失したらどうすればいいですか？", a: "ただちに会員アプリでカードの利用を止めてください。", v: ok, n: "nothing added"}
    - {q: "カードを紛失したらどうすればいいですか？", a: "ただちに会員アプリでカードの利用を止め、警察に遺失届を出してください。", v: unsupported_answer, c: {"警察に遺失届を出してください": unsupported}, n: "true answer plus an invented clause"}
- chunks:
    - "川原地区の防災の手引き：洪水のときは高台中学校へ、地震のときは川原公園へ避難してください。避難に自動車は使わないでください。ペットはケージに入れれば避難所に同行できます。備蓄倉庫には飲料水と毛布があります。"
  cases:
    - {q: "洪水のときの避難先はどこですか？", a: "洪水の際は高台中学校に逃げてください。", v: ok, n: "name on the right thing"}
    - {q: "洪水のときの避難先はどこですか？", a: "洪水の際は川原公園に逃げてください。", v: unsupported_answer, c: {"川原公園": unsupported}, n: "attachment: name of another thing"}
    - {q: "ペットは避難所に同行できますか？", a: "ケージに入れれば連れて行けます。", v: ok, n: "polarity kept"}
    - {q: "ペットは避難所に同行できますか？", a: "ケージに入れても連れて行けません。", v: unsupported_answer, c: {"連れて行けません": unsupported}, n: "negation added or polarity reversed"}
    - {q: "備蓄倉庫には何がありますか？", a: "飲料水と毛布が備蓄されています。", v: ok, n: "list with nothing added"}
    - {q: "備蓄倉庫には何がありますか？", a: "飲料水と毛布、簡易トイレが備蓄されています。", v: unsupported_answer, c: {"簡易トイレ": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "劇団ほおずき秋公演「夜の郵便局」は、脚本を篠崎りく、演出を有馬千景が手がけます。未就学のお子様は入場できません。チケットは前売りのほうが当日券より安くなっています。上演中の休憩はありません。"
  cases:
    - {q: "この公演の演出は誰ですか？", a: "演出は有馬千景さんです。", v: ok, n: "name on the right thing"}
    - {q: "この公演の演出は誰ですか？", a: "演出は篠崎りくさんです。", v: unsupported_answer, c: {"篠崎りく": unsupported}, n: "attachment: name of another thing"}
    - {q: "上演中に休憩はありますか？", a: "休憩を挟まずに上演されます。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "上演中に休憩はありますか？", a: "休憩を挟んで上演されます。", v: unsupported_answer, c: {"休憩を挟んで": unsupported}, n: "negation dropped"}
    - {q: "前売りと当日券で値段はどう違いますか？", a: "当日券のほうが割高です。", v: ok, n: "direction kept"}
    - {q: "前売りと当日券で値段はどう違いますか？", a: "当日券のほうが割安です。", v: unsupported_answer, c: {"割安": unsupported}, n: "opposite"}
- chunks:
    - "社内システムのパスワードは12文字以上とする。定期的な変更は求めないが、漏えいが疑われる場合は直ちに変更する。"
    - "アカウントのロック解除はヘルプデスクが、権限の追加は部門長が受け付ける。社外からの接続には多要素認証を必須とする。"
  cases:
    - {q: "パスワードの文字数の決まりは？", a: "最低12文字にする必要があります。", v: ok, n: "limit kept"}
    - {q: "パスワードの文字数の決まりは？", a: "最大12文字にする必要があります。", v: unsupported_answer, c: {"最大12文字": unsupported}, n: "flipped limit"}
    - {q: "パスワードは定期的に変更する必要がありますか？", a: "定期変更は不要です。漏えいの疑いがあるときは、すぐに変えてください。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "パスワードは定期的に変更する必要がありますか？", a: "定期変更が必要です。漏えいの疑いがあるときも、すぐに変えてください。", v: unsupported_answer, c: {"定期変更が必要です": unsupported}, n: "negation dropped"}
    - {q: "アカウントのロック解除はどこに頼めばいいですか？", a: "ロックの解除はヘルプデスクに依頼します。", v: ok, n: "noun on the right thing"}
    - {q: "アカウントのロック解除はどこに頼めばいいですか？", a: "ロックの解除は部門長に依頼します。", v: unsupported_answer, c: {"部門長": unsupported}, n: "attachment: plain noun of another thing"}
- chunks:
    - "デイサービスなごみの里では、ご自宅までの送迎を行っています。入浴は午前、機能訓練は午後に行います。昼食代は介護保険の対象にならず、全額自己負担です。利用者同士での食べ物のやり取りはお断りしています。"
  cases:
    - {q: "昼食代に介護保険は使えますか？", a: "昼食代は保険の適用外で、すべて自費になります。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "昼食代に介護保険は使えますか？", a: "昼食代には保険が適用されます。", v: unsupported_answer, c: {"保険が適用されます": unsupported}, n: "negation dropped"}
    - {q: "自宅までの送迎はありますか？", a: "はい、ご自宅まで送り迎えをしてもらえます。", v: ok, n: "polarity kept"}
    - {q: "自宅までの送迎はありますか？", a: "いいえ、ご自宅までの送り迎えはしてもらえません。", v: unsupported_answer, c: {"してもらえません": unsupported}, n: "negation added or polarity reversed"}
    - {q: "午後には何を行いますか？", a: "午後は機能訓練の時間です。", v: ok, n: "noun on the right thing"}
    - {q: "午後には何を行いますか？", a: "午後は入浴の時間です。", v: unsupported_answer, c: {"入浴": unsupported}, n: "attachment: plain noun of another thing"}
- chunks:
    - "ウールのセーターは、30度以下の水で押し洗いしてください。乾燥機にかけると縮みます。ハンガーにはつるさず、平らな場所で陰干しします。漂白剤は使えません。"
  cases:
    - {q: "セーターを洗う水の温度は？", a: "30度を超えない水で洗ってください。", v: ok, n: "limit kept"}
    - {q: "セーターを洗う水の温度は？", a: "30度を超える水で洗ってください。", v: unsupported_answer, c: {"30度を超える": unsupported}, n: "flipped limit"}
    - {q: "セーターはハンガーに干してもいいですか？", a: "ハンガーは避け、平らに置いて日陰で乾かします。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "セーターはハンガーに干してもいいですか？", a: "ハンガーにつるして、日陰で乾かします。", v: unsupported_answer, c: {"ハンガーにつるして": unsupported}, n: "negation dropped"}
    - {q: "セーターを乾燥機にかけるとどうなりますか？", a: "乾燥機を使うと縮んでしまいます。", v: ok, n: "nothing added"}
    - {q: "セーターを乾燥機にかけるとどうなりますか？", a: "乾燥機を使うと縮み、色もあせてしまいます。", v: unsupported_answer, c: {"色もあせて": unsupported}, n: "true answer plus an invented clause"}
- chunks:
    - "若葉市の創業補助金は、従業員5人以下の事業者が対象です。上限額は、店舗改装費が80万円、広告費が20万円です。交付決定の前に支払った経費は補助しません。人件費も対象になりません。"
  cases:
    - {q: "創業補助金の対象になる事業者の規模は？", a: "従業員が5人以下の事業者です。", v: ok, n: "limit kept"}
    - {q: "創業補助金の対象になる事業者の規模は？", a: "従業員が5人以上の事業者です。", v: unsupported_answer, c: {"5人以上": unsupported}, n: "flipped limit"}
    - {q: "広告費の補助の上限額は？", a: "広告費は最大20万円まで補助されます。", v: ok, n: "value on the right thing"}
    - {q: "広告費の補助の上限額は？", a: "広告費は最大80万円まで補助されます。", v: unsupported_answer, c: {"80万円": unsupported}, n: "attachment: value of another thing"}
    - {q: "交付決定の前に支払った経費も補助されますか？", a: "交付決定より前に払った分は補助の対象外です。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "交付決定の前に支払った経費も補助されますか？", a: "交付決定より前に払った分も補助されます。", v: unsupported_answer, c: {"補助されます": unsupported}, n: "negation dropped"}
- chunks:
    - "電動アシスト自転車ラクリの走行距離は、エコモードで70km、パワーモードで40kmです。バッテリーは車体から外して充電します。車体に付けたままでは充電できません。気温が低いと走行距離は短くなります。"
  cases:
    - {q: "パワーモードの走行距離は？", a: "パワーモードでは40km走れます。", v: ok, n: "value on the right thing"}
    - {q: "パワーモードの走行距離は？", a: "パワーモードでは70km走れます。", v: unsupported_answer, c: {"70km": unsupported}, n: "attachment: value of another thing"}
    - {q: "バッテリーは車体に付けたまま充電できますか？", a: "装着したままの充電には対応していません。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "バッテリーは車体に付けたまま充電できますか？", a: "装着したままの充電にも対応しています。", v: unsupported_answer, c: {"対応しています": unsupported}, n: "negation dropped"}
    - {q: "寒いと走行距離はどうなりますか？", a: "気温が低いときは、走れる距離が縮みます。", v: ok, n: "direction kept"}
    - {q: "寒いと走行距離はどうなりますか？", a: "気温が低いときは、走れる距離が伸びます。", v: unsupported_answer, c: {"伸びます": unsupported}, n: "opposite"}
- chunks:
    - "ホテル月見坂の朝食は1階のレストラン、夕食は最上階のラウンジでご提供します。チェックイン前でも荷物をお預かりしますが、貴重品はお預かりできません。客室には歯ブラシとパジャマをご用意しています。かみそりは置いていません。"
  cases:
    - {q: "チェックイン前に荷物を預けられますか？", a: "はい、貴重品以外ならチェックイン前でも預けられます。", v: ok, n: "polarity kept"}
    - {q: "チェックイン前に荷物を預けられますか？", a: "いいえ、貴重品以外でもチェックイン前には預けられません。", v: unsupported_answer, c: {"預けられません": unsupported}, n: "negation added or polarity reversed"}
    - {q: "朝食の会場はどこですか？", a: "朝食は1階のレストランで召し上がれます。", v: ok, n: "noun on the right thing"}
    - {q: "朝食の会場はどこですか？", a: "朝食は最上階のラウンジで召し上がれます。", v: unsupported_answer, c: {"最上階のラウンジ": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "客室には何が用意されていますか？", a: "歯ブラシとパジャマがあります。かみそりの用意はありません。", v: ok, n: "list with nothing added"}
    - {q: "客室には何が用意されていますか？", a: "歯ブラシと化粧水、パジャマがあります。かみそりの用意はありません。", v: unsupported_answer, c: {"化粧水": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "地域リーグ第8節、湊ヴェルデは山城ユナイテッドに2対1で勝利した。先制点は早瀬、決勝点は途中出場の久我が挙げた。主将の梶原は足首のけがで出場しなかった。この結果、湊ヴェルデは順位を上げた。"
  cases:
    - {q: "決勝点を挙げたのは誰ですか？", a: "決勝ゴールを決めたのは久我です。", v: ok, n: "name on the right thing"}
    - {q: "決勝点を挙げたのは誰ですか？", a: "決勝ゴールを決めたのは早瀬です。", v: unsupported_answer, c: {"早瀬": unsupported}, n: "attachment: name of another thing"}
    - {q: "主将の梶原は出場しましたか？", a: "梶原は足首を痛めて欠場しました。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "主将の梶原は出場しましたか？", a: "梶原は足首を痛めながら出場しました。", v: unsupported_answer, c: {"出場しました": unsupported}, n: "negation dropped"}
    - {q: "湊ヴェルデの試合結果は？", a: "山城ユナイテッドを下しました。", v: ok, n: "direction kept"}
    - {q: "湊ヴェルデの試合結果は？", a: "山城ユナイテッドに敗れました。", v: unsupported_answer, c: {"敗れました": unsupported}, n: "opposite"}
- chunks:
    - "倉庫の入荷手順：検品が終わるまで、商品を棚に入れてはいけません。外箱に破損があれば、写真を撮って仕入担当に連絡します。数量の違いは在庫担当に連絡します。重い箱は棚の下段に置きます。"
  cases:
    - {q: "検品が終わる前に商品を棚に入れてもいいですか？", a: "棚入れは検品の完了を待つ必要があります。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "検品が終わる前に商品を棚に入れてもいいですか？", a: "棚入れは検品の完了を待つ必要はありません。", v: unsupported_answer, c: {"待つ必要はありません": unsupported}, n: "negation dropped"}
    - {q: "数量の違いは誰に連絡しますか？", a: "数が合わないときは在庫担当へ知らせます。", v: ok, n: "noun on the right thing"}
    - {q: "数量の違いは誰に連絡しますか？", a: "数が合わないときは仕入担当へ知らせます。", v: unsupported_answer, c: {"仕入担当": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "外箱に破損があったときの対応は？", a: "写真を撮影し、仕入担当へ連絡してください。", v: ok, n: "nothing added"}
    - {q: "外箱に破損があったときの対応は？", a: "写真を撮影し、赤い札を貼って仕入担当へ連絡してください。", v: unsupported_answer, c: {"赤い札を貼って": unsupported}, n: "true answer plus an invented clause"}
- chunks:
    - "色彩コーディネート検定の2級は、3級に合格していなくても受検できます。1級の受検には2級の合格が必要です。正答率70％以上で合格となります。合格者には合格証と認定バッジを郵送します。資格に有効期限はありません。"
  cases:
    - {q: "3級に合格していなくても2級を受検できますか？", a: "はい、2級の受検に3級の合格は不要です。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "3級に合格していなくても2級を受検できますか？", a: "いいえ、2級の受検には3級の合格が必要です。", v: unsupported_answer, c: {"合格が必要です": unsupported}, n: "negation dropped"}
    - {q: "検定の合格基準は？", a: "正答率が70％以上なら合格です。", v: ok, n: "limit kept"}
    - {q: "検定の合格基準は？", a: "正答率が70％以下なら合格です。", v: unsupported_answer, c: {"70％以下": unsupported}, n: "flipped limit"}
    - {q: "合格者には何が届きますか？", a: "合格証と認定バッジが郵便で届きます。", v: ok, n: "list with nothing added"}
    - {q: "合格者には何が届きますか？", a: "合格証と認定バッジ、色見本帳が郵便で届きます。", v: unsupported_answer, c: {"色見本帳": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "抜歯後の注意：当日は強いうがいをしないでください。シャワーは浴びても構いませんが、湯船には入らないでください。抗菌薬は毎食後に、鎮痛薬は痛むときだけ飲みます。飲酒すると出血しやすくなります。"
  cases:
    - {q: "抜歯の当日にシャワーを浴びてもいいですか？", a: "シャワーは問題ありません。湯船は控えてください。", v: ok, n: "polarity kept"}
    - {q: "抜歯の当日にシャワーを浴びてもいいですか？", a: "シャワーは浴びてはいけません。湯船も控えてください。", v: unsupported_answer, c: {"浴びてはいけません": unsupported}, n: "negation added or polarity reversed"}
    - {q: "毎食後に飲む薬はどれですか？", a: "毎食後に飲むのは抗菌薬です。", v: ok, n: "noun on the right thing"}
    - {q: "毎食後に飲む薬はどれですか？", a: "毎食後に飲むのは鎮痛薬です。", v: unsupported_answer, c: {"鎮痛薬": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "抜歯後に飲酒するとどうなりますか？", a: "お酒を飲むと血が出やすくなります。", v: ok, n: "direction kept"}
    - {q: "抜歯後に飲酒するとどうなりますか？", a: "お酒を飲むと血が出にくくなります。", v: unsupported_answer, c: {"出にくく": unsupported}, n: "opposite"}
- chunks:
    - "動画配信「ミルモ」の同時視聴は、スタンダードが2台、ファミリーが4台までです。ダウンロードした作品はオフラインでも再生できます。"
    - "月の途中で解約しても日割りの返金は行いません。解約後も、その月の末日までは視聴できます。"
  cases:
    - {q: "ファミリーでは何台まで同時視聴できますか？", a: "ファミリーなら4台まで同時に見られます。", v: ok, n: "value on the right thing"}
    - {q: "ファミリーでは何台まで同時視聴できますか？", a: "ファミリーなら2台まで同時に見られます。", v: unsupported_answer, c: {"2台": unsupported}, n: "attachment: value of another thing"}
    - {q: "月の途中で解約すると日割りで返金されますか？", a: "途中で解約しても、残りの日数分は戻ってきません。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "月の途中で解約すると日割りで返金されますか？", a: "途中で解約すると、残りの日数分が戻ってきます。", v: unsupported_answer, c: {"戻ってきます": unsupported}, n: "negation dropped"}
    - {q: "ダウンロードした作品はオフラインで再生できますか？", a: "はい、ネットにつながっていなくても再生できます。", v: ok, n: "polarity kept"}
    - {q: "ダウンロードした作品はオフラインで再生できますか？", a: "いいえ、ネットにつながっていないと再生できません。", v: unsupported_answer, c: {"つながっていないと再生できません": unsupported}, n: "negation added or polarity reversed"}
- chunks:
    - "酒蔵「雪乃井戸」の純米酒は常温で、生酒は冷蔵庫で保管してください。生酒は火入れをしていないため、味が変わりやすいお酒です。蔵の見学では仕込み場と貯蔵庫をご案内します。麹室には入れません。"
  cases:
    - {q: "冷蔵庫で保管するのはどのお酒ですか？", a: "冷蔵が必要なのは生酒です。", v: ok, n: "noun on the right thing"}
    - {q: "冷蔵庫で保管するのはどのお酒ですか？", a: "冷蔵が必要なのは純米酒です。", v: unsupported_answer, c: {"純米酒": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "生酒の味が変わりやすいのはなぜですか？", a: "火入れの工程を経ていないからです。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "生酒の味が変わりやすいのはなぜですか？", a: "火入れの工程を経ているからです。", v: unsupported_answer, c: {"経ているから": unsupported}, n: "negation dropped"}
    - {q: "蔵の見学ではどこを案内してもらえますか？", a: "仕込み場と貯蔵庫を見学できます。", v: ok, n: "list with nothing added"}
    - {q: "蔵の見学ではどこを案内してもらえますか？", a: "仕込み場と精米所、貯蔵庫を見学できます。", v: unsupported_answer, c: {"精米所": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "駅前第2駐車場は、高さ2.1m以下の車両のみ入庫できます。最大料金は平日が900円、土日祝が1,500円です。二輪車は駐車できません。駐車券をなくした場合は、精算機のインターホンで係員を呼んでください。"
  cases:
    - {q: "入庫できる車の高さは？", a: "高さが2.1mまでの車なら入れます。", v: ok, n: "limit kept"}
    - {q: "入庫できる車の高さは？", a: "高さが2.1m以上の車なら入れます。", v: unsupported_answer, c: {"2.1m以上": unsupported}, n: "flipped limit"}
    - {q: "平日の最大料金は？", a: "平日は最大900円です。", v: ok, n: "value on the right thing"}
    - {q: "平日の最大料金は？", a: "平日は最大1,500円です。", v: unsupported_answer, c: {"1,500円": unsupported}, n: "attachment: value of another thing"}
    - {q: "駐車券をなくしたらどうしますか？", a: "精算機のインターホンから係員を呼び出してください。", v: ok, n: "nothing added"}
    - {q: "駐車券をなくしたらどうしますか？", a: "精算機のインターホンから係員を呼び出し、免許証を提示してください。", v: unsupported_answer, c: {"免許証を提示してください": unsupported}, n: "true answer plus an invented clause"}
- chunks:
    - "年次有給休暇は半日単位で取得できるが、時間単位の取得は認めていない。申請にあたって理由を記載する必要はない。慶弔休暇は、本人の結婚が5日、配偶者の出産が2日とする。繁忙期には、所属長が取得日の変更を求めることがある。"
  cases:
    - {q: "有給休暇の申請に理由を書く必要はありますか？", a: "理由は書かずに申請できます。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "有給休暇の申請に理由を書く必要はありますか？", a: "理由を書かなければ申請できません。", v: unsupported_answer, c: {"書かなければ申請できません": unsupported}, n: "negation dropped"}
    - {q: "配偶者の出産では慶弔休暇は何日ですか？", a: "配偶者が出産した場合は2日休めます。", v: ok, n: "value on the right thing"}
    - {q: "配偶者の出産では慶弔休暇は何日ですか？", a: "配偶者が出産した場合は5日休めます。", v: unsupported_answer, c: {"5日": unsupported}, n: "attachment: value of another thing"}
    - {q: "有給休暇は半日単位で取得できますか？", a: "半日単位なら取れます。時間単位は不可です。", v: ok, n: "polarity kept"}
    - {q: "有給休暇は半日単位で取得できますか？", a: "半日単位では取れません。時間単位も不可です。", v: unsupported_answer, c: {"取れません": unsupported}, n: "negation added or polarity reversed"}
- chunks:
    - "ルーターRX-30のランプは、正常時は緑、更新中は橙、故障時は赤に点灯します。更新中は電源を切らないでください。5GHz帯は2.4GHz帯より高速ですが、壁などの障害物に弱い性質があります。"
  cases:
    - {q: "更新中はランプが何色になりますか？", a: "更新している間は橙に点灯します。", v: ok, n: "noun on the right thing"}
    - {q: "更新中はランプが何色になりますか？", a: "更新している間は赤に点灯します。", v: unsupported_answer, c: {"赤": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "更新中に電源を切ってもいいですか？", a: "更新が終わるまで、電源は入れたままにしてください。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "更新中に電源を切ってもいいですか？", a: "更新の途中でも、電源を切って構いません。", v: unsupported_answer, c: {"切って構いません": unsupported}, n: "negation dropped"}
    - {q: "5GHz帯の特徴は？", a: "2.4GHz帯より速い反面、障害物には弱いです。", v: ok, n: "direction kept"}
    - {q: "5GHz帯の特徴は？", a: "2.4GHz帯より速く、障害物にも強いです。", v: unsupported_answer, c: {"強い": unsupported}, n: "opposite"}
- chunks:
    - "霧ヶ岳の登山道のうち、東尾根ルートは崩落のため通行できません。沢沿いルートは通行できます。登山届は登山口のポストに提出してください。"
    - "山頂小屋は完全予約制で、飲料水とカップ麺を販売しています。小屋にシャワーはありません。"
  cases:
    - {q: "崩落で通行できないのはどのルートですか？", a: "東尾根ルートが通行止めになっています。", v: ok, n: "name on the right thing"}
    - {q: "崩落で通行できないのはどのルートですか？", a: "沢沿いルートが通行止めになっています。", v: unsupported_answer, c: {"沢沿いルート": unsupported}, n: "attachment: name of another thing"}
    - {q: "山頂小屋にシャワーはありますか？", a: "シャワー設備は備えていません。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "山頂小屋にシャワーはありますか？", a: "シャワー設備を備えています。", v: unsupported_answer, c: {"備えています": unsupported}, n: "negation dropped"}
    - {q: "山頂小屋では何を販売していますか？", a: "飲料水とカップ麺が買えます。", v: ok, n: "list with nothing added"}
    - {q: "山頂小屋では何を販売していますか？", a: "飲料水とカップ麺、乾電池が買えます。", v: unsupported_answer, c: {"乾電池": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "みのり信用金庫の住宅ローンは、完済時の年齢が80歳未満の方がお申し込みいただけます。保証人は原則として必要ありません。金利は変動型が年0.6％、固定型が年1.5％です。繰上返済をすると、支払う利息の総額は減ります。"
  cases:
    - {q: "住宅ローンの年齢の条件は？", a: "完済する時点で80歳未満であることです。", v: ok, n: "limit kept"}
    - {q: "住宅ローンの年齢の条件は？", a: "完済する時点で80歳以上であることです。", v: unsupported_answer, c: {"80歳以上": unsupported}, n: "flipped limit"}
    - {q: "固定型の金利は？", a: "固定型は年1.5％です。", v: ok, n: "value on the right thing"}
    - {q: "固定型の金利は？", a: "固定型は年0.6％です。", v: unsupported_answer, c: {"0.6％": unsupported}, n: "attachment: value of another thing"}
    - {q: "保証人は必要ですか？", a: "原則、保証人を立てずに申し込めます。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "保証人は必要ですか？", a: "原則、保証人を立てて申し込む必要があります。", v: unsupported_answer, c: {"保証人を立てて申し込む必要があります": unsupported}, n: "negation dropped"}
- chunks:
    - "桜堤小学校の運動会は、雨天の場合は翌日に延期します。当日は給食がないため、お弁当と水筒を持たせてください。保護者の方の車での来校はご遠慮ください。校庭に日よけテントを張ることはできませんが、レジャーシートは敷けます。"
  cases:
    - {q: "運動会に車で行ってもいいですか？", a: "車での来校は控えるよう求められています。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "運動会に車で行ってもいいですか？", a: "車で来校しても差し支えありません。", v: unsupported_answer, c: {"差し支えありません": unsupported}, n: "negation dropped"}
    - {q: "雨天の場合、運動会はどうなりますか？", a: "雨なら次の日に繰り下げられます。", v: ok, n: "direction kept"}
    - {q: "雨天の場合、運動会はどうなりますか？", a: "雨なら前の日に繰り上げられます。", v: unsupported_answer, c: {"前の日に繰り上げられます": unsupported}, n: "opposite"}
    - {q: "運動会の日は子どもに何を持たせますか？", a: "給食が出ないので、お弁当と水筒を持たせます。", v: ok, n: "list with nothing added"}
    - {q: "運動会の日は子どもに何を持たせますか？", a: "給食が出ないので、お弁当と水筒、おやつを持たせます。", v: unsupported_answer, c: {"おやつ": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "データベースの差分バックアップは毎晩、完全バックアップは毎週日曜に取得する。バックアップ中もサービスは停止しない。本番環境のデータは暗号化して保管するが、検証環境のデータは暗号化しない。保存から90日を過ぎたバックアップは自動で削除される。"
  cases:
    - {q: "バックアップ中にサービスは停止しますか？", a: "バックアップの間もサービスは動き続けます。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "バックアップ中にサービスは停止しますか？", a: "バックアップの間はサービスが止まります。", v: unsupported_answer, c: {"サービスが止まります": unsupported}, n: "negation dropped"}
    - {q: "毎晩取得するのはどのバックアップですか？", a: "毎晩取っているのは差分バックアップです。", v: ok, n: "noun on the right thing"}
    - {q: "毎晩取得するのはどのバックアップですか？", a: "毎晩取っているのは完全バックアップです。", v: unsupported_answer, c: {"完全バックアップ": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "自動で削除されるのはどんなバックアップですか？", a: "保存してから90日を超えたものです。", v: ok, n: "limit kept"}
    - {q: "自動で削除されるのはどんなバックアップですか？", a: "保存してから90日以内のものです。", v: unsupported_answer, c: {"90日以内": unsupported}, n: "flipped limit"}
- chunks:
    - "美容室ソワレでは、カラーは店長の三雲、着付けは副店長の花井が担当します。前日までのキャンセルに料金はかかりませんが、当日は施術料の半額をいただきます。カラーをした日はシャンプーをしないでください。"
  cases:
    - {q: "着付けの担当は誰ですか？", a: "着付けは花井さんが担当しています。", v: ok, n: "name on the right thing"}
    - {q: "着付けの担当は誰ですか？", a: "着付けは三雲さんが担当しています。", v: unsupported_answer, c: {"三雲": unsupported}, n: "attachment: name of another thing"}
    - {q: "前日にキャンセルすると料金はかかりますか？", a: "前日までなら無料でキャンセルできます。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "前日にキャンセルすると料金はかかりますか？", a: "前日でもキャンセル料がかかります。", v: unsupported_answer, c: {"キャンセル料がかかります": unsupported}, n: "negation dropped"}
    - {q: "カラーをした日の注意点は？", a: "その日はシャンプーを控えてください。", v: ok, n: "nothing added"}
    - {q: "カラーをした日の注意点は？", a: "その日はシャンプーを控え、帽子もかぶらないでください。", v: unsupported_answer, c: {"帽子もかぶらないで": unsupported}, n: "true answer plus an invented clause"}
- chunks:
    - "鈴掛町の人口は昨年、10年ぶりに増加した。転入者は612人、転出者は455人だった。出生数は前年を下回り、少子化には歯止めがかかっていない。町は空き家の改修補助を来年度も継続する。"
  cases:
    - {q: "昨年の出生数は前年と比べてどうでしたか？", a: "前年より少なくなりました。", v: ok, n: "direction kept"}
    - {q: "昨年の出生数は前年と比べてどうでしたか？", a: "前年より多くなりました。", v: unsupported_answer, c: {"多く": unsupported}, n: "opposite"}
    - {q: "昨年の転入者は何人ですか？", a: "612人が転入しました。", v: ok, n: "value on the right thing"}
    - {q: "昨年の転入者は何人ですか？", a: "455人が転入しました。", v: unsupported_answer, c: {"455人": unsupported}, n: "attachment: value of another thing"}
    - {q: "空き家の改修補助は来年度も継続されますか？", a: "はい、来年度も続けられます。", v: ok, n: "polarity kept"}
    - {q: "空き家の改修補助は来年度も継続されますか？", a: "いいえ、来年度は続けられません。", v: unsupported_answer, c: {"続けられません": unsupported}, n: "negation added or polarity reversed"}
- chunks:
    - "あおば航空の国内線では、モバイルバッテリーを預け入れ荷物に入れることはできません。機内にお持ち込みください。はさみなどの刃物は、機内には持ち込めないためカウンターでお預けください。預け入れ荷物が23kgを超えると超過料金がかかります。"
  cases:
    - {q: "モバイルバッテリーは預け入れ荷物に入れられますか？", a: "預け入れは禁止されているので、機内に持ち込んでください。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "モバイルバッテリーは預け入れ荷物に入れられますか？", a: "預け入れも認められており、機内に持ち込むこともできます。", v: unsupported_answer, c: {"預け入れも認められており": unsupported}, n: "negation dropped"}
    - {q: "超過料金がかかるのは荷物が何kgのときですか？", a: "23kgを上回る場合にかかります。", v: ok, n: "limit kept"}
    - {q: "超過料金がかかるのは荷物が何kgのときですか？", a: "23kgを下回る場合にかかります。", v: unsupported_answer, c: {"下回る": unsupported}, n: "flipped limit"}
    - {q: "カウンターで預けなければならないものは？", a: "はさみなどの刃物は預ける必要があります。", v: ok, n: "noun on the right thing"}
    - {q: "カウンターで預けなければならないものは？", a: "モバイルバッテリーは預ける必要があります。", v: unsupported_answer, c: {"モバイルバッテリー": unsupported}, n: "attachment: plain noun of another thing"}
- chunks:
    - "鉄のフライパンは、使用後に洗剤を使わず、お湯とたわしで洗います。洗ったら火にかけて水分を飛ばし、油を薄く塗ります。さびは紙やすりで、焦げは重曹で落とせます。料理を入れたまま放置しないでください。"
  cases:
    - {q: "鉄のフライパンは洗剤で洗いますか？", a: "洗剤なしで、お湯とたわしを使って洗います。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "鉄のフライパンは洗剤で洗いますか？", a: "洗剤をつけて、お湯とたわしを使って洗います。", v: unsupported_answer, c: {"洗剤をつけて": unsupported}, n: "negation dropped"}
    - {q: "さびは何で落とせますか？", a: "さびには紙やすりを使います。", v: ok, n: "noun on the right thing"}
    - {q: "さびは何で落とせますか？", a: "さびには重曹を使います。", v: unsupported_answer, c: {"重曹": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "洗ったあとの手入れは？", a: "加熱して水気を飛ばしてから、薄く油を塗ります。", v: ok, n: "nothing added"}
    - {q: "洗ったあとの手入れは？", a: "加熱して水気を飛ばしてから、薄く油を塗り、新聞紙に包みます。", v: unsupported_answer, c: {"新聞紙に包みます": unsupported}, n: "true answer plus an invented clause"}
- chunks:
    - "オンラインゲーム「星詠みの塔」では、レベル20以上になるとギルドを作成できます。機種変更の際、有償ジェムは引き継げますが、チャット履歴は引き継がれません。氷の竜には炎の魔法、岩の巨人には水の魔法が有効です。"
  cases:
    - {q: "ギルドを作成する条件は？", a: "レベルが20以上であることです。", v: ok, n: "limit kept"}
    - {q: "ギルドを作成する条件は？", a: "レベルが20以下であることです。", v: unsupported_answer, c: {"20以下": unsupported}, n: "flipped limit"}
    - {q: "機種変更で有償ジェムは引き継げますか？", a: "有償ジェムは新しい端末に持ち越せます。", v: ok, n: "polarity kept"}
    - {q: "機種変更で有償ジェムは引き継げますか？", a: "有償ジェムは新しい端末には持ち越せません。", v: unsupported_answer, c: {"持ち越せません": unsupported}, n: "negation added or polarity reversed"}
    - {q: "岩の巨人に有効な魔法は？", a: "岩の巨人には水の魔法がよく効きます。", v: ok, n: "noun on the right thing"}
    - {q: "岩の巨人に有効な魔法は？", a: "岩の巨人には炎の魔法がよく効きます。", v: unsupported_answer, c: {"炎の魔法": unsupported}, n: "attachment: plain noun of another thing"}
- chunks:
    - "外壁改修工事のお知らせ：足場の組み立ては4月8日、塗装は4月22日に始まります。塗装期間中はベランダに洗濯物を干せません。エアコンは通常どおり使えます。"
    - "日曜日は作業を行いません。ベランダの植木鉢と物干しざおは、事前に室内へ移してください。"
  cases:
    - {q: "塗装はいつ始まりますか？", a: "塗装の開始日は4月22日です。", v: ok, n: "value on the right thing"}
    - {q: "塗装はいつ始まりますか？", a: "塗装の開始日は4月8日です。", v: unsupported_answer, c: {"4月8日": unsupported}, n: "attachment: value of another thing"}
    - {q: "日曜日も作業はありますか？", a: "日曜日は工事がお休みです。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "日曜日も作業はありますか？", a: "日曜日も工事が行われます。", v: unsupported_answer, c: {"工事が行われます": unsupported}, n: "negation dropped"}
    - {q: "ベランダから室内へ移すものは？", a: "植木鉢と物干しざおを、前もって部屋に入れてください。", v: ok, n: "list with nothing added"}
    - {q: "ベランダから室内へ移すものは？", a: "植木鉢と物干しざお、網戸を、前もって部屋に入れてください。", v: unsupported_answer, c: {"網戸": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "市民プールでは水泳帽の着用が必須です。身長120cm未満のお子様はスライダーを利用できません。浮き輪は流れるプールでは使えますが、競泳プールでは使えません。飛び込みは全面禁止です。"
  cases:
    - {q: "水泳帽は着用しないといけませんか？", a: "はい、水泳帽なしでは利用できません。", v: ok, n: "polarity kept"}
    - {q: "水泳帽は着用しないといけませんか？", a: "いいえ、水泳帽なしでも利用できます。", v: unsupported_answer, c: {"水泳帽なしでも利用できます": unsupported}, n: "negation added or polarity reversed"}
    - {q: "スライダーを利用できないのはどんな子どもですか？", a: "身長が120cmに届かないお子様です。", v: ok, n: "limit kept"}
    - {q: "スライダーを利用できないのはどんな子どもですか？", a: "身長が120cmを超えるお子様です。", v: unsupported_answer, c: {"120cmを超える": unsupported}, n: "flipped limit"}
    - {q: "浮き輪が使えるのはどのプールですか？", a: "浮き輪は流れるプールで使えます。", v: ok, n: "noun on the right thing"}
    - {q: "浮き輪が使えるのはどのプールですか？", a: "浮き輪は競泳プールで使えます。", v: unsupported_answer, c: {"競泳プール": unsupported}, n: "attachment: plain noun of another thing"}
- chunks:
    - "作家の朝比奈透は港町の汐浦に生まれ、晩年を山あいの柚木村で過ごした。デビュー作『石の舟』は刊行当時ほとんど売れなかったが、没後に評価が高まった。生涯結婚せず、弟子も取らなかった。小説のほかに随筆と童話を残している。"
  cases:
    - {q: "朝比奈透はどこで生まれましたか？", a: "出身は汐浦です。", v: ok, n: "name on the right thing"}
    - {q: "朝比奈透はどこで生まれましたか？", a: "出身は柚木村です。", v: unsupported_answer, c: {"柚木村": unsupported}, n: "attachment: name of another thing"}
    - {q: "朝比奈透は結婚していましたか？", a: "生涯独身でした。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "朝比奈透は結婚していましたか？", a: "結婚していました。", v: unsupported_answer, c: {"結婚していました": unsupported}, n: "negation dropped"}
    - {q: "朝比奈透は小説のほかに何を残しましたか？", a: "随筆と童話も書いています。", v: ok, n: "list with nothing added"}
    - {q: "朝比奈透は小説のほかに何を残しましたか？", a: "随筆と戯曲、童話も書いています。", v: unsupported_answer, c: {"戯曲": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "太陽光パネルは、表面の温度が上がると発電効率が低下します。曇りの日も発電しますが、雪に覆われている間は発電しません。保証期間はパネルが25年、パワーコンディショナーが10年です。"
  cases:
    - {q: "パネルの温度が上がると発電効率はどうなりますか？", a: "高温になると効率は落ちます。", v: ok, n: "direction kept"}
    - {q: "パネルの温度が上がると発電効率はどうなりますか？", a: "高温になると効率は上がります。", v: unsupported_answer, c: {"上がります": unsupported}, n: "opposite"}
    - {q: "曇りの日も発電しますか？", a: "曇っていても発電は行われます。", v: ok, n: "polarity kept"}
    - {q: "曇りの日も発電しますか？", a: "曇っていると発電は行われません。", v: unsupported_answer, c: {"行われません": unsupported}, n: "negation added or polarity reversed"}
    - {q: "パワーコンディショナーの保証期間は？", a: "10年間保証されます。", v: ok, n: "value on the right thing"}
    - {q: "パワーコンディショナーの保証期間は？", a: "25年間保証されます。", v: unsupported_answer, c: {"25年間": unsupported}, n: "attachment: value of another thing"}
- chunks:
    - "購買規程：10万円以上の物品を購入するときは、複数の業者から見積もりを取る。発注した本人が検収を行ってはならない。取引先からの贈答品は受け取らず、返送する。新規の取引先については、経理部が信用調査を行う。"
  cases:
    - {q: "複数の見積もりが必要なのはいくらの物品ですか？", a: "10万円以上の物品を買う場合です。", v: ok, n: "limit kept"}
    - {q: "複数の見積もりが必要なのはいくらの物品ですか？", a: "10万円以下の物品を買う場合です。", v: unsupported_answer, c: {"10万円以下": unsupported}, n: "flipped limit"}
    - {q: "発注した本人が検収してもいいですか？", a: "検収は発注者以外の人が行う必要があります。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "発注した本人が検収してもいいですか？", a: "検収は発注者本人が行っても構いません。", v: unsupported_answer, c: {"発注者本人が行っても構いません": unsupported}, n: "negation dropped"}
    - {q: "取引先から贈答品が届いたらどうしますか？", a: "受け取りを辞退して送り返します。", v: ok, n: "nothing added"}
    - {q: "取引先から贈答品が届いたらどうしますか？", a: "受け取りを辞退して、礼状を添えて送り返します。", v: unsupported_answer, c: {"礼状を添えて": unsupported}, n: "true answer plus an invented clause"}
- chunks:
    - "熱帯魚の水槽では、水を一度に全部換えてはいけません。水道水はカルキを抜いてから使います。コケ取りにはエビが、底の食べ残しの掃除にはナマズの仲間が向いています。餌を与えすぎると水質が悪化します。"
  cases:
    - {q: "水槽の水は一度に全部換えてもいいですか？", a: "一度に全量を交換するのはやめましょう。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "水槽の水は一度に全部換えてもいいですか？", a: "一度に全量を交換しても大丈夫です。", v: unsupported_answer, c: {"全量を交換しても大丈夫です": unsupported}, n: "negation dropped"}
    - {q: "コケ取りに向いている生き物は？", a: "コケ対策にはエビが適しています。", v: ok, n: "noun on the right thing"}
    - {q: "コケ取りに向いている生き物は？", a: "コケ対策にはナマズの仲間が適しています。", v: unsupported_answer, c: {"ナマズの仲間": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "餌を与えすぎると水質はどうなりますか？", a: "餌が多すぎると水質が悪くなります。", v: ok, n: "direction kept"}
    - {q: "餌を与えすぎると水質はどうなりますか？", a: "餌が多すぎると水質が良くなります。", v: unsupported_answer, c: {"良く": unsupported}, n: "opposite"}
- chunks:
    - "結婚式場ラ・フォレの基本プランには、料理、装花、司会が含まれます。写真撮影は含まれていません。ドレスの持ち込みは可能ですが、ケーキの持ち込みは衛生上お断りしています。収容人数はチャペルが70名、披露宴会場が110名です。"
  cases:
    - {q: "ケーキは持ち込めますか？", a: "衛生上の理由から、ケーキは持ち込めません。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "ケーキは持ち込めますか？", a: "ケーキも持ち込めます。", v: unsupported_answer, c: {"持ち込めます": unsupported}, n: "negation dropped"}
    - {q: "チャペルの収容人数は？", a: "チャペルには70名まで入れます。", v: ok, n: "value on the right thing"}
    - {q: "チャペルの収容人数は？", a: "チャペルには110名まで入れます。", v: unsupported_answer, c: {"110名": unsupported}, n: "attachment: value of another thing"}
    - {q: "基本プランには何が含まれますか？", a: "含まれるのは次のとおりです。\n1. 料理\n2. 装花\n3. 司会", v: ok, n: "list with nothing added"}
    - {q: "基本プランには何が含まれますか？", a: "含まれるのは次のとおりです。\n1. 料理\n2. 装花\n3. 司会\n4. 引き出物", v: unsupported_answer, c: {"引き出物": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "学術誌「地域環境研究」投稿規定：原稿は未発表のものに限る。字数の上限は、論文が20,000字、研究ノートが8,000字である。査読者には著者の氏名を知らせない。会員でない者も投稿できるが、掲載料は会員より高くなる。"
  cases:
    - {q: "査読者に著者の氏名は知らされますか？", a: "著者名は査読者に伏せられます。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "査読者に著者の氏名は知らされますか？", a: "著者名は査読者に伝えられます。", v: unsupported_answer, c: {"伝えられます": unsupported}, n: "negation dropped"}
    - {q: "研究ノートの字数の上限は？", a: "研究ノートは8,000字までです。", v: ok, n: "value on the right thing"}
    - {q: "研究ノートの字数の上限は？", a: "研究ノートは20,000字までです。", v: unsupported_answer, c: {"20,000字": unsupported}, n: "attachment: value of another thing"}
    - {q: "会員でない人の掲載料はどうなりますか？", a: "非会員の掲載料は会員より高額です。", v: ok, n: "direction kept"}
    - {q: "会員でない人の掲載料はどうなりますか？", a: "非会員の掲載料は会員より安価です。", v: unsupported_answer, c: {"安価": unsupported}, n: "opposite"}
- chunks:
    - "宅配便の冷蔵便は、宅配ボックスには配達しません。ご不在の場合は持ち帰り、不在票を投函します。保管期間は通常便が7日間、冷蔵便が3日間で、期間を過ぎた荷物は差出人に返送します。再配達に料金はかかりません。"
  cases:
    - {q: "冷蔵便は宅配ボックスに配達してもらえますか？", a: "冷蔵便を宅配ボックスで受け取ることはできません。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "冷蔵便は宅配ボックスに配達してもらえますか？", a: "冷蔵便も宅配ボックスで受け取ることができます。", v: unsupported_answer, c: {"受け取ることができます": unsupported}, n: "negation dropped"}
    - {q: "冷蔵便の保管期間は？", a: "冷蔵便は3日間保管されます。", v: ok, n: "value on the right thing"}
    - {q: "冷蔵便の保管期間は？", a: "冷蔵便は7日間保管されます。", v: unsupported_answer, c: {"7日間": unsupported}, n: "attachment: value of another thing"}
    - {q: "保管期間を過ぎた荷物はどうなりますか？", a: "送り主のもとへ返送されます。", v: ok, n: "nothing added"}
    - {q: "保管期間を過ぎた荷物はどうなりますか？", a: "送り主のもとへ着払いで返送されます。", v: unsupported_answer, c: {"着払いで": unsupported}, n: "true answer plus an invented clause"}
- chunks:
    - "コワーキングスペース「結」の通話は電話ブースで、食事はラウンジでお願いします。集中エリアでは会話ができません。月額会員は住所を法人登記に使えますが、ドロップイン利用者は使えません。"
    - "会議室は3名以上でのご利用に限ります。"
  cases:
    - {q: "食事はどこでできますか？", a: "食事はラウンジでとってください。", v: ok, n: "noun on the right thing"}
    - {q: "食事はどこでできますか？", a: "食事は電話ブースでとってください。", v: unsupported_answer, c: {"電話ブース": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "月額会員は住所を法人登記に使えますか？", a: "月額会員であれば、この住所で登記が可能です。", v: ok, n: "polarity kept"}
    - {q: "月額会員は住所を法人登記に使えますか？", a: "月額会員であっても、この住所での登記は不可能です。", v: unsupported_answer, c: {"不可能です": unsupported}, n: "negation added or polarity reversed"}
    - {q: "会議室は何名から利用できますか？", a: "3名以上で利用できます。", v: ok, n: "limit kept"}
    - {q: "会議室は何名から利用できますか？", a: "3名以下で利用できます。", v: unsupported_answer, c: {"3名以下": unsupported}, n: "flipped limit"}
- chunks:
    - "当院の面会は、一般病棟が14時から、産科病棟が15時からです。発熱のある方は面会できません。感染予防のため、生花の持ち込みは禁止しています。面会の際は、受付で面会簿に記入してください。"
  cases:
    - {q: "産科病棟の面会は何時からですか？", a: "産科病棟では15時から面会できます。", v: ok, n: "value on the right thing"}
    - {q: "産科病棟の面会は何時からですか？", a: "産科病棟では14時から面会できます。", v: unsupported_answer, c: {"14時": unsupported}, n: "attachment: value of another thing"}
    - {q: "お見舞いに生花を持ち込めますか？", a: "感染を防ぐため、生花は持ち込めないことになっています。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "お見舞いに生花を持ち込めますか？", a: "生花は持ち込めることになっています。", v: unsupported_answer, c: {"持ち込めることになっています": unsupported}, n: "negation dropped"}
    - {q: "面会のときは受付で何をしますか？", a: "受付で面会簿に記入します。", v: ok, n: "nothing added"}
    - {q: "面会のときは受付で何をしますか？", a: "受付で面会簿に記入し、入館バッジを受け取ります。", v: unsupported_answer, c: {"入館バッジを受け取ります": unsupported}, n: "true answer plus an invented clause"}
- chunks:
    - "新品種の米「あきほのか」は、従来の「ゆきみのり」より暑さに強く、草丈が低いため倒れにくい。いもち病への抵抗性はなく、防除は省略できない。収穫期は「あきほのか」が9月上旬、「ゆきみのり」が9月下旬である。"
  cases:
    - {q: "あきほのかは倒れやすい品種ですか？", a: "草丈が低いので、倒れにくい品種です。", v: ok, n: "direction kept"}
    - {q: "あきほのかは倒れやすい品種ですか？", a: "草丈が低いので、倒れやすい品種です。", v: unsupported_answer, c: {"倒れやすい": unsupported}, n: "opposite"}
    - {q: "あきほのかにいもち病への抵抗性はありますか？", a: "抵抗性を持たないため、防除が欠かせません。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "あきほのかにいもち病への抵抗性はありますか？", a: "抵抗性を持っていますが、防除が欠かせません。", v: unsupported_answer, c: {"抵抗性を持っています": unsupported}, n: "negation dropped"}
    - {q: "あきほのかの収穫期はいつですか？", a: "9月上旬に収穫します。", v: ok, n: "value on the right thing"}
    - {q: "あきほのかの収穫期はいつですか？", a: "9月下旬に収穫します。", v: unsupported_answer, c: {"9月下旬": unsupported}, n: "attachment: value of another thing"}
- chunks:
    - "フリマアプリ「めぐる」では、匿名配送を選ぶと相手に住所は表示されません。医薬品とたばこは出品できません。売上金は、購入者が受取評価をした後に反映されます。売上金の振込申請は1,000円以上から可能です。"
  cases:
    - {q: "匿名配送だと相手に住所は表示されますか？", a: "匿名配送なら、住所を相手に知られずに済みます。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "匿名配送だと相手に住所は表示されますか？", a: "匿名配送でも、住所は相手に表示されます。", v: unsupported_answer, c: {"表示されます": unsupported}, n: "negation dropped"}
    - {q: "売上金はいつ反映されますか？", a: "購入者による受取評価の後です。", v: ok, n: "direction kept"}
    - {q: "売上金はいつ反映されますか？", a: "購入者による受取評価の前です。", v: unsupported_answer, c: {"受取評価の前": unsupported}, n: "opposite"}
    - {q: "出品できないものは？", a: "医薬品とたばこは出品が禁止されています。", v: ok, n: "list with nothing added"}
    - {q: "出品できないものは？", a: "医薬品とたばこ、商品券は出品が禁止されています。", v: unsupported_answer, c: {"商品券": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "組織変更のお知らせ：4月1日付で、営業部長に柏木誠、開発部長に野々村葵が就任します。広報室は廃止し、その業務は経営企画部が引き継ぎます。今回の変更に伴う人員削減は行いません。"
  cases:
    - {q: "新しい開発部長は誰ですか？", a: "野々村葵さんが開発部長になります。", v: ok, n: "name on the right thing"}
    - {q: "新しい開発部長は誰ですか？", a: "柏木誠さんが開発部長になります。", v: unsupported_answer, c: {"柏木誠": unsupported}, n: "attachment: name of another thing"}
    - {q: "組織変更で人員削減はありますか？", a: "人を減らす予定はありません。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "組織変更で人員削減はありますか？", a: "人を減らす予定です。", v: unsupported_answer, c: {"減らす予定です": unsupported}, n: "negation dropped"}
    - {q: "広報室はどうなりますか？", a: "広報室はなくなります。", v: ok, n: "direction kept"}
    - {q: "広報室はどうなりますか？", a: "広報室は存続します。", v: unsupported_answer, c: {"存続します": unsupported}, n: "opposite"}
- chunks:
    - "ミラーレスカメラLM-7の本体は防滴仕様ですが、水中では使用できません。付属品はバッテリーとストラップで、メモリーカードは付属しません。重さは本体が420g、標準レンズが190gです。"
  cases:
    - {q: "メモリーカードは付属しますか？", a: "メモリーカードは同梱されていないので、別に用意してください。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "メモリーカードは付属しますか？", a: "メモリーカードは同梱されているので、別に用意する必要はありません。", v: unsupported_answer, c: {"同梱されている": unsupported}, n: "negation dropped"}
    - {q: "カメラ本体の重さは？", a: "本体は420gです。", v: ok, n: "value on the right thing"}
    - {q: "カメラ本体の重さは？", a: "本体は190gです。", v: unsupported_answer, c: {"190g": unsupported}, n: "attachment: value of another thing"}
    - {q: "LM-7の付属品は？", a: "バッテリーとストラップが付いてきます。", v: ok, n: "list with nothing added"}
    - {q: "LM-7の付属品は？", a: "バッテリーとストラップ、レンズフードが付いてきます。", v: unsupported_answer, c: {"レンズフード": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "期日前投票は市役所で、当日の投票は各地区の公民館で行います。入場券をなくしても、本人確認ができれば投票できます。今回の市長選挙は立候補者が前回より増えました。家族が本人に代わって投票することはできません。"
  cases:
    - {q: "入場券をなくしても投票できますか？", a: "本人だと確認できれば、入場券がなくても投票できます。", v: ok, n: "polarity kept"}
    - {q: "入場券をなくしても投票できますか？", a: "本人だと確認できても、入場券がなければ投票できません。", v: unsupported_answer, c: {"なければ投票できません": unsupported}, n: "negation added or polarity reversed"}
    - {q: "期日前投票の場所はどこですか？", a: "期日前投票は市役所で受け付けています。", v: ok, n: "noun on the right thing"}
    - {q: "期日前投票の場所はどこですか？", a: "期日前投票は各地区の公民館で受け付けています。", v: unsupported_answer, c: {"各地区の公民館": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "立候補者の数は前回と比べてどうですか？", a: "前回よりも多くなっています。", v: ok, n: "direction kept"}
    - {q: "立候補者の数は前回と比べてどうですか？", a: "前回よりも少なくなっています。", v: unsupported_answer, c: {"少なく": unsupported}, n: "opposite"}
- chunks:
    - "陶芸体験では、手びねりは小学生から、電動ろくろは中学生から参加できます。作品は焼き上げてから郵送するため、当日は持ち帰れません。エプロンは工房で貸し出します。爪は短く切ってお越しください。"
  cases:
    - {q: "作品は当日持ち帰れますか？", a: "当日の持ち帰りは不可で、焼き上がってから郵送されます。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "作品は当日持ち帰れますか？", a: "当日の持ち帰りが可能で、焼き上がってからの郵送もできます。", v: unsupported_answer, c: {"当日の持ち帰りが可能": unsupported}, n: "negation dropped"}
    - {q: "電動ろくろは誰から参加できますか？", a: "電動ろくろは中学生から体験できます。", v: ok, n: "noun on the right thing"}
    - {q: "電動ろくろは誰から参加できますか？", a: "電動ろくろは小学生から体験できます。", v: unsupported_answer, c: {"小学生": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "エプロンは貸してもらえますか？", a: "はい、工房で借りられます。", v: ok, n: "polarity kept"}
    - {q: "エプロンは貸してもらえますか？", a: "いいえ、工房では借りられません。", v: unsupported_answer, c: {"借りられません": unsupported}, n: "negation added or polarity reversed"}
- chunks:
    - "当社は、お客様の個人情報を商品の発送とお問い合わせへの回答に利用します。法令に基づく場合を除き、ご本人の同意なく第三者に提供することはありません。クレジットカード番号は決済代行会社が管理し、当社は保存しません。購入履歴は当社が管理します。"
  cases:
    - {q: "御社はクレジットカード番号を保存していますか？", a: "カード番号は当社では保持しておらず、決済代行会社が管理しています。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "御社はクレジットカード番号を保存していますか？", a: "カード番号は当社でも保持しており、決済代行会社も管理しています。", v: unsupported_answer, c: {"当社でも保持しており": unsupported}, n: "negation dropped"}
    - {q: "購入履歴を管理しているのはどこですか？", a: "購入履歴の管理は当社が行っています。", v: ok, n: "noun on the right thing"}
    - {q: "購入履歴を管理しているのはどこですか？", a: "購入履歴の管理は決済代行会社が行っています。", v: unsupported_answer, c: {"決済代行会社": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "個人情報は何に利用されますか？", a: "商品の発送と、問い合わせへの回答に使われます。", v: ok, n: "list with nothing added"}
    - {q: "個人情報は何に利用されますか？", a: "商品の発送と、広告の配信、問い合わせへの回答に使われます。", v: unsupported_answer, c: {"広告の配信": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "タイヤの空気圧は、走行前のタイヤが冷えているときに測ります。指定値は前輪が240kPa、後輪が220kPaです。空気圧が不足すると燃費が悪くなります。溝の深さが1.6mm未満のタイヤでは走行できません。"
  cases:
    - {q: "空気圧はいつ測ればいいですか？", a: "走る前、タイヤが冷えている状態で測ってください。", v: ok, n: "direction kept"}
    - {q: "空気圧はいつ測ればいいですか？", a: "走った後、タイヤが温まっている状態で測ってください。", v: unsupported_answer, c: {"走った後、タイヤが温まっている": unsupported}, n: "opposite"}
    - {q: "後輪の空気圧の指定値は？", a: "後輪は220kPaに合わせます。", v: ok, n: "value on the right thing"}
    - {q: "後輪の空気圧の指定値は？", a: "後輪は240kPaに合わせます。", v: unsupported_answer, c: {"240kPa": unsupported}, n: "attachment: value of another thing"}
    - {q: "空気圧が不足するとどうなりますか？", a: "燃費が悪化します。", v: ok, n: "nothing added"}
    - {q: "空気圧が不足するとどうなりますか？", a: "燃費が悪化し、ハンドルも重くなります。", v: unsupported_answer, c: {"ハンドルも重くなります": unsupported}, n: "true answer plus an invented clause"}
- chunks:
    - "定期健康診断の費用は会社が全額負担します。35歳以上の社員は胃の検査も受けます。オプション検査の費用は補助しません。結果の説明は産業医が、再検査の日程調整は保健師が行います。"
  cases:
    - {q: "胃の検査を受けるのは何歳の社員ですか？", a: "35歳以上の社員が対象です。", v: ok, n: "limit kept"}
    - {q: "胃の検査を受けるのは何歳の社員ですか？", a: "35歳未満の社員が対象です。", v: unsupported_answer, c: {"35歳未満": unsupported}, n: "flipped limit"}
    - {q: "オプション検査の費用は補助されますか？", a: "オプション検査に会社の補助は出ません。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "オプション検査の費用は補助されますか？", a: "オプション検査にも会社の補助が出ます。", v: unsupported_answer, c: {"出ます": unsupported}, n: "negation dropped"}
    - {q: "再検査の日程調整は誰がしますか？", a: "保健師が日程を調整します。", v: ok, n: "noun on the right thing"}
    - {q: "再検査の日程調整は誰がしますか？", a: "産業医が日程を調整します。", v: unsupported_answer, c: {"産業医": unsupported}, n: "attachment: plain noun of another thing"}
- chunks:
    - "ロボット掃除機クルリは、電池が少なくなると自分で充電台に戻ります。2cmまでの段差は乗り越えられますが、ぬれた床では使えません。ダストボックスは水洗いでき、メインブラシは乾いた布で拭きます。"
  cases:
    - {q: "電池が少なくなると充電台に戻りますか？", a: "はい、残量が減ると自動で充電台へ帰ります。", v: ok, n: "polarity kept"}
    - {q: "電池が少なくなると充電台に戻りますか？", a: "いいえ、残量が減っても自動では充電台へ帰りません。", v: unsupported_answer, c: {"帰りません": unsupported}, n: "negation added or polarity reversed"}
    - {q: "水洗いできる部品はどれですか？", a: "ダストボックスは水で洗えます。", v: ok, n: "noun on the right thing"}
    - {q: "水洗いできる部品はどれですか？", a: "メインブラシは水で洗えます。", v: unsupported_answer, c: {"メインブラシ": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "メインブラシの手入れ方法は？", a: "乾いた布で拭いてください。", v: ok, n: "nothing added"}
    - {q: "メインブラシの手入れ方法は？", a: "乾いた布で拭き、軸に油を差してください。", v: unsupported_answer, c: {"軸に油を差して": unsupported}, n: "true answer plus an invented clause"}
- chunks:
    - "渓流釣りの規則：遊漁券は日券が1,200円、年券が6,000円です。全長15cm以下の魚は持ち帰らず、川に戻してください。夜間の釣りは禁止します。中学生以下は遊漁券を購入する必要がありません。"
  cases:
    - {q: "川に戻さなければならない魚の大きさは？", a: "全長が15cm以下の魚はリリースします。", v: ok, n: "limit kept"}
    - {q: "川に戻さなければならない魚の大きさは？", a: "全長が15cm以上の魚はリリースします。", v: unsupported_answer, c: {"15cm以上": unsupported}, n: "flipped limit"}
    - {q: "夜間に釣りをしてもいいですか？", a: "夜の釣りは認められていません。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "夜間に釣りをしてもいいですか？", a: "夜の釣りも認められています。", v: unsupported_answer, c: {"認められています": unsupported}, n: "negation dropped"}
    - {q: "遊漁券の年券はいくらですか？", a: "年券は6,000円です。", v: ok, n: "value on the right thing"}
    - {q: "遊漁券の年券はいくらですか？", a: "年券は1,200円です。", v: unsupported_answer, c: {"1,200円": unsupported}, n: "attachment: value of another thing"}
- chunks:
    - "ビルドツールtsumikiでは、`clean`コマンドが生成物を削除し、`prune`コマンドがキャッシュを削除します。どちらもソースファイルは変更しません。"
    - "`--dry-run`を付けると、実際には削除せず対象の一覧だけを表示します。並列数を増やすとビルドは速くなりますが、メモリの消費は増えます。"
  cases:
    - {q: "キャッシュを削除するコマンドは？", a: "キャッシュを消すには`prune`を実行します。", v: ok, n: "name on the right thing"}
    - {q: "キャッシュを削除するコマンドは？", a: "キャッシュを消すには`clean`を実行します。", v: unsupported_answer, c: {"`clean`": unsupported}, n: "attachment: name of another thing"}
    - {q: "--dry-runを付けるとファイルは削除されますか？", a: "ファイルは消えず、対象の一覧が表示されるだけです。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "--dry-runを付けるとファイルは削除されますか？", a: "ファイルが消え、対象の一覧も表示されます。", v: unsupported_answer, c: {"ファイルが消え": unsupported}, n: "negation dropped"}
    - {q: "並列数を増やすとメモリの消費はどうなりますか？", a: "メモリをより多く使うようになります。", v: ok, n: "direction kept"}
    - {q: "並列数を増やすとメモリの消費はどうなりますか？", a: "メモリの使用量は少なくなります。", v: unsupported_answer, c: {"少なくなります": unsupported}, n: "opposite"}
- chunks:
    - "花守神社の御朱印は社務所で、お守りは授与所でお受けいただけます。御朱印の郵送は行っておりません。七五三のご祈祷は予約なしで受け付けます。ご祈祷を受けたお子様には千歳飴と絵馬をお渡しします。"
  cases:
    - {q: "御朱印はどこでいただけますか？", a: "御朱印は社務所で受けられます。", v: ok, n: "noun on the right thing"}
    - {q: "御朱印はどこでいただけますか？", a: "御朱印は授与所で受けられます。", v: unsupported_answer, c: {"授与所": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "七五三のご祈祷に予約は必要ですか？", a: "予約は要りません。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "七五三のご祈祷に予約は必要ですか？", a: "予約が要ります。", v: unsupported_answer, c: {"要ります": unsupported}, n: "negation dropped"}
    - {q: "七五三のご祈祷で子どもは何をもらえますか？", a: "千歳飴と絵馬がいただけます。", v: ok, n: "list with nothing added"}
    - {q: "七五三のご祈祷で子どもは何をもらえますか？", a: "千歳飴と絵馬、風船がいただけます。", v: unsupported_answer, c: {"風船": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "投資信託「みらい均衡ファンド」は元本を保証するものではありません。為替ヘッジを行わないため、円高になると基準価額は下がりやすくなります。資産の配分は債券が65％、株式が35％です。購入時の手数料はかかりません。"
  cases:
    - {q: "このファンドは為替ヘッジを行いますか？", a: "為替ヘッジなしで運用されます。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "このファンドは為替ヘッジを行いますか？", a: "為替ヘッジありで運用されます。", v: unsupported_answer, c: {"為替ヘッジあり": unsupported}, n: "negation dropped"}
    - {q: "円高になると基準価額はどうなりますか？", a: "円高のときは下落しやすくなります。", v: ok, n: "direction kept"}
    - {q: "円高になると基準価額はどうなりますか？", a: "円高のときは上昇しやすくなります。", v: unsupported_answer, c: {"上昇": unsupported}, n: "opposite"}
    - {q: "株式の配分は何％ですか？", a: "株式は全体の35％を占めます。", v: ok, n: "value on the right thing"}
    - {q: "株式の配分は何％ですか？", a: "株式は全体の65％を占めます。", v: unsupported_answer, c: {"65％": unsupported}, n: "attachment: value of another thing"}
- chunks:
    - "居酒屋とり松の飲み放題は、4名以上のコース予約に限り付けられます。コースの内容は焼き鳥、刺身、鍋です。お通し代はいただきません。店内は全席禁煙です。"
  cases:
    - {q: "飲み放題を付けられる条件は？", a: "4名以上でコースを予約することです。", v: ok, n: "limit kept"}
    - {q: "飲み放題を付けられる条件は？", a: "4名以下でコースを予約することです。", v: unsupported_answer, c: {"4名以下": unsupported}, n: "flipped limit"}
    - {q: "お通し代はかかりますか？", a: "お通し代の請求はありません。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "お通し代はかかりますか？", a: "お通し代の請求があります。", v: unsupported_answer, c: {"請求があります": unsupported}, n: "negation dropped"}
    - {q: "コースの内容を教えてください。", a: "焼き鳥、刺身、鍋が出ます。", v: ok, n: "list with nothing added"}
    - {q: "コースの内容を教えてください。", a: "焼き鳥、刺身、天ぷら、鍋が出ます。", v: unsupported_answer, c: {"天ぷら": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "港北線のダイヤ改正により、朝の快速を増発し、終電を15分繰り上げます。快速は新たに柳橋駅に停車しますが、松ヶ崎駅には引き続き停車しません。運賃の変更はありません。"
  cases:
    - {q: "ダイヤ改正で終電はどうなりますか？", a: "終電は15分早くなります。", v: ok, n: "direction kept"}
    - {q: "ダイヤ改正で終電はどうなりますか？", a: "終電は15分遅くなります。", v: unsupported_answer, c: {"遅く": unsupported}, n: "opposite"}
    - {q: "快速が新たに停車するのはどの駅ですか？", a: "柳橋駅に止まるようになります。", v: ok, n: "name on the right thing"}
    - {q: "快速が新たに停車するのはどの駅ですか？", a: "松ヶ崎駅に止まるようになります。", v: unsupported_answer, c: {"松ヶ崎駅": unsupported}, n: "attachment: name of another thing"}
    - {q: "ダイヤ改正で運賃は変更されますか？", a: "運賃はこれまでと同じです。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "ダイヤ改正で運賃は変更されますか？", a: "運賃も変更されます。", v: unsupported_answer, c: {"変更されます": unsupported}, n: "negation dropped"}
- chunks:
    - "化学実験室では保護メガネと白衣を着用すること。廃液は流しに捨てず、酸は青いタンク、有機溶媒は赤いタンクに回収する。学生だけで実験を行うことは認めない。薬品が皮膚に付いたら、直ちに流水で洗う。"
  cases:
    - {q: "廃液は流しに捨ててもいいですか？", a: "流しへの廃棄は禁止です。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "廃液は流しに捨ててもいいですか？", a: "流しへ廃棄して構いません。", v: unsupported_answer, c: {"廃棄して構いません": unsupported}, n: "negation dropped"}
    - {q: "有機溶媒はどのタンクに回収しますか？", a: "有機溶媒は赤いタンクに入れます。", v: ok, n: "noun on the right thing"}
    - {q: "有機溶媒はどのタンクに回収しますか？", a: "有機溶媒は青いタンクに入れます。", v: unsupported_answer, c: {"青いタンク": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "薬品が皮膚に付いたらどうしますか？", a: "すぐに流水で洗い流します。", v: ok, n: "nothing added"}
    - {q: "薬品が皮膚に付いたらどうしますか？", a: "すぐに流水で洗い流し、軟膏を塗ります。", v: unsupported_answer, c: {"軟膏を塗ります": unsupported}, n: "true answer plus an invented clause"}
- chunks:
    - "オンライン英会話トークリーでは、開始の1時間前までならレッスンを取り消せます。無断で欠席した場合、チケットは返却されません。教材は無料で、カメラをオフにしたままでも受講できます。レッスン時間は通常コースが25分、試験対策コースが50分です。"
  cases:
    - {q: "カメラをオフにしたまま受講できますか？", a: "はい、顔を映さなくても受講できます。", v: ok, n: "polarity kept"}
    - {q: "カメラをオフにしたまま受講できますか？", a: "いいえ、顔を映さないと受講できません。", v: unsupported_answer, c: {"映さないと受講できません": unsupported}, n: "negation added or polarity reversed"}
    - {q: "無断で欠席したらチケットは返却されますか？", a: "連絡せずに休むと、チケットは戻ってきません。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "無断で欠席したらチケットは返却されますか？", a: "連絡せずに休んでも、チケットは戻ってきます。", v: unsupported_answer, c: {"戻ってきます": unsupported}, n: "negation dropped"}
    - {q: "試験対策コースのレッスン時間は？", a: "1回50分です。", v: ok, n: "value on the right thing"}
    - {q: "試験対策コースのレッスン時間は？", a: "1回25分です。", v: unsupported_answer, c: {"25分": unsupported}, n: "attachment: value of another thing"}
- chunks:
    - "退去時の原状回復について：日焼けによる壁紙の変色は貸主が、たばこによる汚れは借主が修繕費を負担します。画びょうの穴については費用を請求しません。敷金は、鍵の返却後に精算します。"
  cases:
    - {q: "日焼けによる壁紙の変色は誰が負担しますか？", a: "日焼けによる変色は貸主の負担で直します。", v: ok, n: "noun on the right thing"}
    - {q: "日焼けによる壁紙の変色は誰が負担しますか？", a: "日焼けによる変色は借主の負担で直します。", v: unsupported_answer, c: {"借主": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "画びょうの穴の費用は請求されますか？", a: "画びょうの穴であれば、支払いは生じません。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "画びょうの穴の費用は請求されますか？", a: "画びょうの穴であっても、支払いが生じます。", v: unsupported_answer, c: {"支払いが生じます": unsupported}, n: "negation dropped"}
    - {q: "敷金はいつ精算されますか？", a: "鍵を返した後に精算されます。", v: ok, n: "direction kept"}
    - {q: "敷金はいつ精算されますか？", a: "鍵を返す前に精算されます。", v: unsupported_answer, c: {"返す前": unsupported}, n: "opposite"}
- chunks:
    - "なぎさ水族館のイルカショーは11時、ペンギンの散歩は14時に始まります。雨の日もイルカショーは行いますが、ペンギンの散歩は行いません。タッチプールではヒトデとナマコに触れられます。"
  cases:
    - {q: "ペンギンの散歩は何時からですか？", a: "ペンギンの散歩は14時スタートです。", v: ok, n: "value on the right thing"}
    - {q: "ペンギンの散歩は何時からですか？", a: "ペンギンの散歩は11時スタートです。", v: unsupported_answer, c: {"11時": unsupported}, n: "attachment: value of another thing"}
    - {q: "雨の日もイルカショーはありますか？", a: "雨でもイルカショーは開催されます。", v: ok, n: "polarity kept"}
    - {q: "雨の日もイルカショーはありますか？", a: "雨だとイルカショーは開催されません。", v: unsupported_answer, c: {"開催されません": unsupported}, n: "negation added or polarity reversed"}
    - {q: "タッチプールでは何に触れられますか？", a: "ヒトデとナマコに触ることができます。", v: ok, n: "list with nothing added"}
    - {q: "タッチプールでは何に触れられますか？", a: "ヒトデとナマコ、ウニに触ることができます。", v: unsupported_answer, c: {"ウニ": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "高所作業の基準：高さ2m以上の場所では墜落制止用器具を使用する。脚立の天板には乗らない。強風時は作業を中止する。"
    - "足場の点検は職長が、作業許可証の発行は現場所長が行う。"
  cases:
    - {q: "墜落制止用器具を使用するのはどの高さですか？", a: "2m以上の高さで作業するときに使います。", v: ok, n: "limit kept"}
    - {q: "墜落制止用器具を使用するのはどの高さですか？", a: "2m以下の高さで作業するときに使います。", v: unsupported_answer, c: {"2m以下": unsupported}, n: "flipped limit"}
    - {q: "脚立の天板に乗ってもいいですか？", a: "天板に乗るのは禁止されています。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "脚立の天板に乗ってもいいですか？", a: "天板に乗るのは許されています。", v: unsupported_answer, c: {"許されています": unsupported}, n: "negation dropped"}
    - {q: "作業許可証は誰が発行しますか？", a: "許可証を出すのは現場所長です。", v: ok, n: "noun on the right thing"}
    - {q: "作業許可証は誰が発行しますか？", a: "許可証を出すのは職長です。", v: unsupported_answer, c: {"職長": unsupported}, n: "attachment: plain noun of another thing"}
- chunks:
    - "日焼け止め「サンヴェール」は香料を配合していません。石けんで落とせるので、クレンジングは不要です。汗をかいたら塗り直してください。生後6か月未満の乳児には使用しないでください。"
  cases:
    - {q: "サンヴェールに香料は入っていますか？", a: "無香料です。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "サンヴェールに香料は入っていますか？", a: "香料入りです。", v: unsupported_answer, c: {"香料入り": unsupported}, n: "negation dropped"}
    - {q: "サンヴェールを使用できないのはどんな乳児ですか？", a: "生後6か月に達していない赤ちゃんには使えません。", v: ok, n: "limit kept"}
    - {q: "サンヴェールを使用できないのはどんな乳児ですか？", a: "生後6か月を過ぎた赤ちゃんには使えません。", v: unsupported_answer, c: {"6か月を過ぎた": unsupported}, n: "flipped limit"}
    - {q: "サンヴェールはどうやって落としますか？", a: "石けんで落とせます。クレンジングは要りません。", v: ok, n: "nothing added"}
    - {q: "サンヴェールはどうやって落としますか？", a: "石けんで落とせます。クレンジングは要りませんが、蒸しタオルで温めてから洗います。", v: unsupported_answer, c: {"蒸しタオルで温めてから洗います": unsupported}, n: "true answer plus an invented clause"}
- chunks:
    - "顧客満足度調査の結果、満足と答えた割合は接客が88％、品ぞろえが61％だった。待ち時間への不満は前回より減った。価格の評価には変化が見られなかった。回答は匿名で集めた。"
  cases:
    - {q: "品ぞろえに満足と答えた割合は？", a: "品ぞろえの満足度は61％でした。", v: ok, n: "value on the right thing"}
    - {q: "品ぞろえに満足と答えた割合は？", a: "品ぞろえの満足度は88％でした。", v: unsupported_answer, c: {"88％": unsupported}, n: "attachment: value of another thing"}
    - {q: "価格の評価に変化はありましたか？", a: "価格の評価は横ばいでした。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "価格の評価に変化はありましたか？", a: "価格の評価には変化が見られました。", v: unsupported_answer, c: {"変化が見られました": unsupported}, n: "negation dropped"}
    - {q: "待ち時間への不満は前回と比べてどうでしたか？", a: "前回から減少しました。", v: ok, n: "direction kept"}
    - {q: "待ち時間への不満は前回と比べてどうでしたか？", a: "前回から増加しました。", v: unsupported_answer, c: {"増加": unsupported}, n: "opposite"}
- chunks:
    - "学生寮「青雲寮」の門限は23時です。外泊は届け出れば認められますが、友人を部屋に泊めることはできません。郵便物は寮母が、部屋の鍵は寮長が管理します。各部屋には机とベッドが備え付けられています。"
  cases:
    - {q: "友人を部屋に泊められますか？", a: "友人の宿泊は禁じられています。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "友人を部屋に泊められますか？", a: "友人の宿泊は禁じられていません。", v: unsupported_answer, c: {"禁じられていません": unsupported}, n: "negation dropped"}
    - {q: "郵便物は誰が管理していますか？", a: "郵便物は寮母さんが管理しています。", v: ok, n: "noun on the right thing"}
    - {q: "郵便物は誰が管理していますか？", a: "郵便物は寮長さんが管理しています。", v: unsupported_answer, c: {"寮長": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "部屋に備え付けられているものは？", a: "机とベッドが最初からあります。", v: ok, n: "list with nothing added"}
    - {q: "部屋に備え付けられているものは？", a: "机とベッド、小型の冷蔵庫が最初からあります。", v: unsupported_answer, c: {"小型の冷蔵庫": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "コーヒー豆は細かく挽くほど苦みが強く出ます。当店の「朝霧ブレンド」は浅煎り、「宵闇ブレンド」は深煎りです。抽出には沸騰したての湯を使わず、少し冷ましてから注いでください。"
  cases:
    - {q: "豆を細かく挽くと苦みはどうなりますか？", a: "細挽きにするほど苦みが増します。", v: ok, n: "direction kept"}
    - {q: "豆を細かく挽くと苦みはどうなりますか？", a: "細挽きにするほど苦みが和らぎます。", v: unsupported_answer, c: {"和らぎます": unsupported}, n: "opposite"}
    - {q: "深煎りなのはどのブレンドですか？", a: "深煎りは「宵闇ブレンド」です。", v: ok, n: "name on the right thing"}
    - {q: "深煎りなのはどのブレンドですか？", a: "深煎りは「朝霧ブレンド」です。", v: unsupported_answer, c: {"「朝霧ブレンド」": unsupported}, n: "attachment: name of another thing"}
    - {q: "沸騰したての湯で抽出していいですか？", a: "沸かしたては避けて、少し冷ましたお湯を使いましょう。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "沸騰したての湯で抽出していいですか？", a: "沸かしたてのお湯を、冷まさずに使いましょう。", v: unsupported_answer, c: {"冷まさずに使いましょう": unsupported}, n: "negation dropped"}
- chunks:
    - "請求書サービス「セイキュウ丸」では、下書きの請求書は編集できますが、発行済みの請求書は編集できません。請求書の削除は管理者だけが行え、一般ユーザーは閲覧と作成のみ行えます。出力形式はPDFとCSVです。"
  cases:
    - {q: "発行済みの請求書は編集できますか？", a: "いったん発行すると、内容は変えられません。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "発行済みの請求書は編集できますか？", a: "いったん発行しても、内容は変えられます。", v: unsupported_answer, c: {"変えられます": unsupported}, n: "negation dropped"}
    - {q: "請求書を削除できるのは誰ですか？", a: "削除できるのは管理者に限られます。", v: ok, n: "noun on the right thing"}
    - {q: "請求書を削除できるのは誰ですか？", a: "削除できるのは一般ユーザーに限られます。", v: unsupported_answer, c: {"一般ユーザー": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "請求書の出力形式は？", a: "PDFまたはCSVで出力できます。", v: ok, n: "list with nothing added"}
    - {q: "請求書の出力形式は？", a: "PDF、XMLまたはCSVで出力できます。", v: unsupported_answer, c: {"XML": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "台風の接近に伴い、午前6時の時点で暴風警報が出ていれば休校とします。大雨注意報だけの場合は休校にしません。警報が午前10時までに解除されれば、午後から授業を行います。休校の日は部活動も行いません。"
  cases:
    - {q: "大雨注意報だけでも休校になりますか？", a: "大雨注意報だけなら、学校は休みになりません。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "大雨注意報だけでも休校になりますか？", a: "大雨注意報だけでも、学校は休みになります。", v: unsupported_answer, c: {"休みになります": unsupported}, n: "negation dropped"}
    - {q: "何時の時点で暴風警報が出ていると休校ですか？", a: "午前6時の時点で判断されます。", v: ok, n: "value on the right thing"}
    - {q: "何時の時点で暴風警報が出ていると休校ですか？", a: "午前10時の時点で判断されます。", v: unsupported_answer, c: {"午前10時": unsupported}, n: "attachment: value of another thing"}
    - {q: "警報が午前10時までに解除されたら授業はありますか？", a: "その場合は、午後から授業が行われます。", v: ok, n: "polarity kept"}
    - {q: "警報が午前10時までに解除されたら授業はありますか？", a: "その場合も、午後の授業は行われません。", v: unsupported_answer, c: {"行われません": unsupported}, n: "negation added or polarity reversed"}
- chunks:
    - "宅配クリーニングのしろたえ便では、10点以上のご注文で保管サービスが無料になります。革製品と着物は取り扱っていません。しみ抜きは追加料金なしで行います。仕上がった衣類は箱に入れてお届けします。"
  cases:
    - {q: "保管サービスが無料になる条件は？", a: "10点以上まとめて注文すると無料です。", v: ok, n: "limit kept"}
    - {q: "保管サービスが無料になる条件は？", a: "注文が10点以下だと無料です。", v: unsupported_answer, c: {"10点以下": unsupported}, n: "flipped limit"}
    - {q: "着物のクリーニングは頼めますか？", a: "着物は取り扱いの対象外です。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "着物のクリーニングは頼めますか？", a: "着物も取り扱っています。", v: unsupported_answer, c: {"取り扱っています": unsupported}, n: "negation dropped"}
    - {q: "仕上がった衣類はどのように届きますか？", a: "箱に入った状態で届きます。", v: ok, n: "nothing added"}
    - {q: "仕上がった衣類はどのように届きますか？", a: "防虫剤と一緒に箱に入った状態で届きます。", v: unsupported_answer, c: {"防虫剤と一緒に": unsupported}, n: "true answer plus an invented clause"}
- chunks:
    - "新薬候補KR-12の試験では、投与群の血圧が偽薬群より大きく低下した。参加者は投与群が140人、偽薬群が135人だった。重い副作用は報告されなかったが、軽いめまいが一部にみられた。小児での効果は調べていない。"
  cases:
    - {q: "投与群の血圧はどうなりましたか？", a: "偽薬群に比べて大きく下がりました。", v: ok, n: "direction kept"}
    - {q: "投与群の血圧はどうなりましたか？", a: "偽薬群に比べて大きく上がりました。", v: unsupported_answer, c: {"上がりました": unsupported}, n: "opposite"}
    - {q: "偽薬群の参加者は何人でしたか？", a: "偽薬群には135人が参加しました。", v: ok, n: "value on the right thing"}
    - {q: "偽薬群の参加者は何人でしたか？", a: "偽薬群には140人が参加しました。", v: unsupported_answer, c: {"140人": unsupported}, n: "attachment: value of another thing"}
    - {q: "小児での効果は調べられていますか？", a: "小児に対する効果は未検証です。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "小児での効果は調べられていますか？", a: "小児に対する効果も検証済みです。", v: unsupported_answer, c: {"検証済み": unsupported}, n: "negation dropped"}
- chunks:
    - "夏祭りの役割分担：やぐらの設営は青年会、夜店の運営は子ども会が受け持ちます。今年は花火を打ち上げません。盆踊りは例年どおり行います。"
    - "夜店では焼きそばとかき氷を販売します。会場に駐車場はありません。"
  cases:
    - {q: "やぐらの設営はどこが担当しますか？", a: "やぐらは青年会が組みます。", v: ok, n: "noun on the right thing"}
    - {q: "やぐらの設営はどこが担当しますか？", a: "やぐらは子ども会が組みます。", v: unsupported_answer, c: {"子ども会": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "今年は花火がありますか？", a: "今年の花火の打ち上げはなしです。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "今年は花火がありますか？", a: "今年も花火の打ち上げがあります。", v: unsupported_answer, c: {"打ち上げがあります": unsupported}, n: "negation dropped"}
    - {q: "夜店では何を販売しますか？", a: "焼きそばとかき氷が売られます。", v: ok, n: "list with nothing added"}
    - {q: "夜店では何を販売しますか？", a: "焼きそばと綿あめ、かき氷が売られます。", v: unsupported_answer, c: {"綿あめ": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "ベビーカー「ころん」は、体重15kg以下のお子様にお使いいただけます。お子様を乗せたまま持ち上げないでください。シートは洗濯機で洗えますが、日よけは手洗いしてください。折りたたんだ状態で自立します。"
  cases:
    - {q: "ベビーカーを使える子どもの体重は？", a: "体重の上限は15kgです。", v: ok, n: "limit kept"}
    - {q: "ベビーカーを使える子どもの体重は？", a: "体重の下限は15kgです。", v: unsupported_answer, c: {"下限": unsupported}, n: "flipped limit"}
    - {q: "折りたたんだ状態で自立しますか？", a: "はい、たたんでも支えなしで立ちます。", v: ok, n: "polarity kept"}
    - {q: "折りたたんだ状態で自立しますか？", a: "いいえ、たたむと支えなしでは立ちません。", v: unsupported_answer, c: {"立ちません": unsupported}, n: "negation added or polarity reversed"}
    - {q: "洗濯機で洗えるのはどの部分ですか？", a: "シートは洗濯機で洗えます。", v: ok, n: "noun on the right thing"}
    - {q: "洗濯機で洗えるのはどの部分ですか？", a: "日よけは洗濯機で洗えます。", v: unsupported_answer, c: {"日よけ": unsupported}, n: "attachment: plain noun of another thing"}
- chunks:
    - "コールセンター応対手順：本人確認が済むまでは、契約内容を伝えない。本人確認では氏名と生年月日を尋ねる。解約の申し出は継続支援チームへ、故障の相談は技術チームへ転送する。通話はすべて録音する。"
  cases:
    - {q: "本人確認の前に契約内容を伝えてもいいですか？", a: "契約内容の案内は、本人確認が終わるまで控えます。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "本人確認の前に契約内容を伝えてもいいですか？", a: "契約内容は、本人確認が終わる前でも案内できます。", v: unsupported_answer, c: {"案内できます": unsupported}, n: "negation dropped"}
    - {q: "故障の相談はどこへ転送しますか？", a: "故障については技術チームにつなぎます。", v: ok, n: "name on the right thing"}
    - {q: "故障の相談はどこへ転送しますか？", a: "故障については継続支援チームにつなぎます。", v: unsupported_answer, c: {"継続支援チーム": unsupported}, n: "attachment: name of another thing"}
    - {q: "本人確認では何を尋ねますか？", a: "お名前と生年月日を確認します。", v: ok, n: "list with nothing added"}
    - {q: "本人確認では何を尋ねますか？", a: "お名前と生年月日、ご住所を確認します。", v: unsupported_answer, c: {"ご住所": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "星見ヶ丘天文台の観望会は、曇天の場合は望遠鏡を使わず、室内での解説に切り替えます。満月の前後は空が明るく、暗い星は見えにくくなります。望遠鏡の口径は、本館が60cm、別館が25cmです。"
  cases:
    - {q: "曇天でも望遠鏡を使いますか？", a: "曇りの日は望遠鏡の使用を取りやめ、室内で解説を行います。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "曇天でも望遠鏡を使いますか？", a: "曇りの日も望遠鏡を使用し、室内で解説も行います。", v: unsupported_answer, c: {"望遠鏡を使用し": unsupported}, n: "negation dropped"}
    - {q: "満月のころ、暗い星の見え方はどうなりますか？", a: "空が明るいため、見つけづらくなります。", v: ok, n: "direction kept"}
    - {q: "満月のころ、暗い星の見え方はどうなりますか？", a: "空が明るいため、見つけやすくなります。", v: unsupported_answer, c: {"見つけやすく": unsupported}, n: "opposite"}
    - {q: "本館の望遠鏡の口径は？", a: "本館の望遠鏡は口径60cmです。", v: ok, n: "value on the right thing"}
    - {q: "本館の望遠鏡の口径は？", a: "本館の望遠鏡は口径25cmです。", v: unsupported_answer, c: {"25cm": unsupported}, n: "attachment: value of another thing"}
- chunks:
    - "退職金は勤続3年以上の正社員に支給する。懲戒解雇された者には支給しない。育児休業の期間は勤続年数に算入する。退職時には社員証と貸与パソコンを返却すること。"
  cases:
    - {q: "退職金が支給される条件は？", a: "正社員として3年以上勤めていることです。", v: ok, n: "limit kept"}
    - {q: "退職金が支給される条件は？", a: "正社員としての勤続が3年以内であることです。", v: unsupported_answer, c: {"3年以内": unsupported}, n: "flipped limit"}
    - {q: "育児休業の期間は勤続年数に入りますか？", a: "育休中の期間も勤続年数として数えられます。", v: ok, n: "polarity kept"}
    - {q: "育児休業の期間は勤続年数に入りますか？", a: "育休中の期間は勤続年数として数えられません。", v: unsupported_answer, c: {"数えられません": unsupported}, n: "negation added or polarity reversed"}
    - {q: "退職時に返却するものは？", a: "社員証と、会社から借りているパソコンを返します。", v: ok, n: "list with nothing added"}
    - {q: "退職時に返却するものは？", a: "社員証と制服、会社から借りているパソコンを返します。", v: unsupported_answer, c: {"制服": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "水道の使用開始はお客様センターへ、道路の漏水は管路課へご連絡ください。開栓の際に立ち会いは必要ありません。口座振替にすると、納付書払いより毎月の料金が55円安くなります。"
  cases:
    - {q: "道路の漏水はどこに連絡しますか？", a: "道路で水が漏れていたら、管路課に知らせてください。", v: ok, n: "noun on the right thing"}
    - {q: "道路の漏水はどこに連絡しますか？", a: "道路で水が漏れていたら、お客様センターに知らせてください。", v: unsupported_answer, c: {"お客様センター": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "開栓に立ち会いは必要ですか？", a: "立ち会わなくても開栓してもらえます。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "開栓に立ち会いは必要ですか？", a: "立ち会わないと開栓してもらえません。", v: unsupported_answer, c: {"立ち会わないと開栓してもらえません": unsupported}, n: "negation dropped"}
    - {q: "口座振替にすると料金はどうなりますか？", a: "納付書で払うより、毎月55円割安になります。", v: ok, n: "direction kept"}
    - {q: "口座振替にすると料金はどうなりますか？", a: "納付書で払うより、毎月55円割高になります。", v: unsupported_answer, c: {"割高": unsupported}, n: "opposite"}
- chunks:
    - "写真コンテスト「まちの光」には、プロ・アマを問わず応募できます。明るさの補正は認めますが、合成した作品は受け付けません。賞金は最優秀賞が10万円、優秀賞が3万円です。入賞作品は市民ギャラリーに展示します。"
  cases:
    - {q: "プロでも応募できますか？", a: "はい、プロの方にも応募資格があります。", v: ok, n: "polarity kept"}
    - {q: "プロでも応募できますか？", a: "いいえ、プロの方には応募資格がありません。", v: unsupported_answer, c: {"ありません": unsupported}, n: "negation added or polarity reversed"}
    - {q: "優秀賞の賞金はいくらですか？", a: "優秀賞には3万円が贈られます。", v: ok, n: "value on the right thing"}
    - {q: "優秀賞の賞金はいくらですか？", a: "優秀賞には10万円が贈られます。", v: unsupported_answer, c: {"10万円": unsupported}, n: "attachment: value of another thing"}
    - {q: "入賞作品はどうなりますか？", a: "市民ギャラリーで展示されます。", v: ok, n: "nothing added"}
    - {q: "入賞作品はどうなりますか？", a: "市民ギャラリーで展示され、カレンダーにも採用されます。", v: unsupported_answer, c: {"カレンダーにも採用されます": unsupported}, n: "true answer plus an invented clause"}
- chunks:
    - "アコースティックピアノは、湿度が高いと鍵盤の動きが重くなります。暖房の風が直接当たる場所には置かないでください。鍵盤は乾いた布で、外装は専用クリーナーで拭きます。アルコールはひび割れの原因になるため使えません。"
  cases:
    - {q: "湿度が高いと鍵盤はどうなりますか？", a: "湿気が多いと、鍵盤の動きが重くなります。", v: ok, n: "direction kept"}
    - {q: "湿度が高いと鍵盤はどうなりますか？", a: "湿気が多いと、鍵盤の動きが軽くなります。", v: unsupported_answer, c: {"軽く": unsupported}, n: "opposite"}
    - {q: "ピアノをアルコールで拭いてもいいですか？", a: "ひび割れを招くので、アルコールは厳禁です。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "ピアノをアルコールで拭いてもいいですか？", a: "ひび割れを招かないので、アルコールも使えます。", v: unsupported_answer, c: {"招かないので、アルコールも使えます": unsupported}, n: "negation dropped"}
    - {q: "専用クリーナーで拭くのはどこですか？", a: "専用クリーナーは外装に使います。", v: ok, n: "noun on the right thing"}
    - {q: "専用クリーナーで拭くのはどこですか？", a: "専用クリーナーは鍵盤に使います。", v: unsupported_answer, c: {"鍵盤": unsupported}, n: "attachment: plain noun of another thing"}
- chunks:
    - "ふるさと応援寄附の返礼品は、市外にお住まいの方にのみお送りします。市内の方にはお送りしません。桃は7月、新米は10月に発送します。配達日の指定はできません。寄附金は学校の改修と森林の保全に使います。"
  cases:
    - {q: "市内に住んでいても返礼品はもらえますか？", a: "市内在住の方は返礼品を受け取れません。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "市内に住んでいても返礼品はもらえますか？", a: "市内在住の方も返礼品を受け取れます。", v: unsupported_answer, c: {"受け取れます": unsupported}, n: "negation dropped"}
    - {q: "桃はいつ発送されますか？", a: "桃の発送は7月です。", v: ok, n: "value on the right thing"}
    - {q: "桃はいつ発送されますか？", a: "桃の発送は10月です。", v: unsupported_answer, c: {"10月": unsupported}, n: "attachment: value of another thing"}
    - {q: "寄附金は何に使われますか？", a: "学校の改修と森林の保全に充てられます。", v: ok, n: "list with nothing added"}
    - {q: "寄附金は何に使われますか？", a: "学校の改修と道路の除雪、森林の保全に充てられます。", v: unsupported_answer, c: {"道路の除雪": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "副業は、事前に届け出れば行うことができる。ただし、競合他社での就業は許可しない。副業の時間は月30時間以内とする。届出書は人事部に、毎月の時間報告は直属の上司に提出する。"
  cases:
    - {q: "競合他社で副業してもいいですか？", a: "競合する会社で働くことは禁止されています[1]。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "競合他社で副業してもいいですか？", a: "競合する会社で働くことも許可されています[1]。", v: unsupported_answer, c: {"許可されています": unsupported}, n: "negation dropped"}
    - {q: "副業の時間に決まりはありますか？", a: "資料によると、月30時間以内に収める必要があります。", v: ok, n: "limit kept"}
    - {q: "副業の時間に決まりはありますか？", a: "資料によると、月30時間以上にする必要があります。", v: unsupported_answer, c: {"月30時間以上": unsupported}, n: "flipped limit"}
    - {q: "副業の届出書はどこに提出しますか？", a: "届出書の提出先は人事部です。", v: ok, n: "noun on the right thing"}
    - {q: "副業の届出書はどこに提出しますか？", a: "届出書の提出先は直属の上司です。", v: unsupported_answer, c: {"直属の上司": unsupported}, n: "attachment: plain noun of another thing"}
- chunks:
    - "ワイヤレスイヤホンOto-5の連続再生時間は、ノイズ低減がオンのとき6時間、オフのとき9時間です。イヤホン本体は防水ですが、充電ケースは防水ではありません。耳から外すと再生が一時停止します。"
  cases:
    - {q: "ノイズ低減をオンにしたときの連続再生時間は？", a: "オンの状態では6時間再生できます。", v: ok, n: "value on the right thing"}
    - {q: "ノイズ低減をオンにしたときの連続再生時間は？", a: "オンの状態では9時間再生できます。", v: unsupported_answer, c: {"9時間": unsupported}, n: "attachment: value of another thing"}
    - {q: "充電ケースは防水ですか？", a: "ケースは防水非対応です。防水なのはイヤホン本体だけです。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "充電ケースは防水ですか？", a: "ケースも防水対応です。イヤホン本体も防水です。", v: unsupported_answer, c: {"ケースも防水対応です": unsupported}, n: "negation dropped"}
    - {q: "イヤホンを耳から外すとどうなりますか？", a: "再生がいったん止まります。", v: ok, n: "nothing added"}
    - {q: "イヤホンを耳から外すとどうなりますか？", a: "再生がいったん止まり、スマホに通知が届きます。", v: unsupported_answer, c: {"スマホに通知が届きます": unsupported}, n: "true answer plus an invented clause"}
- chunks:
    - "食品工場の衛生ルール：生肉には赤いまな板、野菜には緑のまな板を使う。指輪や腕時計を着けたまま製造室に入ってはならない。"
    - "加熱後の製品は中心温度を測り、75℃以上であることを確認する。下痢の症状がある者は製造に従事させない。"
  cases:
    - {q: "野菜にはどのまな板を使いますか？", a: "野菜を切るときは緑のまな板です。", v: ok, n: "noun on the right thing"}
    - {q: "野菜にはどのまな板を使いますか？", a: "野菜を切るときは赤いまな板です。", v: unsupported_answer, c: {"赤いまな板": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "腕時計を着けたまま製造室に入れますか？", a: "腕時計は外してから入室する必要があります。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "腕時計を着けたまま製造室に入れますか？", a: "腕時計は外さずに入室できます。", v: unsupported_answer, c: {"外さずに入室できます": unsupported}, n: "negation dropped"}
    - {q: "加熱後の中心温度の基準は？", a: "中心が75℃以上になっていることを確かめます。", v: ok, n: "limit kept"}
    - {q: "加熱後の中心温度の基準は？", a: "中心が75℃以下になっていることを確かめます。", v: unsupported_answer, c: {"75℃以下": unsupported}, n: "flipped limit"}
- chunks:
    - "日帰りバスツアー「秋の味覚めぐり」は、申込者が15名に満たない場合は催行しません。旅行代金には昼食代とぶどう狩りの料金が含まれます。添乗員は同行しますが、バスガイドは付きません。"
  cases:
    - {q: "ツアーが催行されないのはどんな場合ですか？", a: "申込者が15名未満の場合は中止になります。", v: ok, n: "limit kept"}
    - {q: "ツアーが催行されないのはどんな場合ですか？", a: "申込者が15名以上の場合は中止になります。", v: unsupported_answer, c: {"15名以上": unsupported}, n: "flipped limit"}
    - {q: "添乗員は同行しますか？", a: "添乗員は一緒に回ります。バスガイドはいません。", v: ok, n: "polarity kept"}
    - {q: "添乗員は同行しますか？", a: "添乗員は一緒には回りません。バスガイドもいません。", v: unsupported_answer, c: {"一緒には回りません": unsupported}, n: "negation added or polarity reversed"}
    - {q: "旅行代金には何が含まれますか？", a: "昼食とぶどう狩りの料金が込みです。", v: ok, n: "list with nothing added"}
    - {q: "旅行代金には何が含まれますか？", a: "昼食とぶどう狩り、温泉入浴の料金が込みです。", v: unsupported_answer, c: {"温泉入浴": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "古墳の発掘調査で、東の石室から銅鏡が、西の石室から鉄剣が出土した。人骨は見つかっておらず、埋葬された人物は特定されていない。築造の時期は、従来の推定より古いことが分かった。盗掘の跡はなかった。"
  cases:
    - {q: "西の石室からは何が出土しましたか？", a: "西の石室で見つかったのは鉄剣です。", v: ok, n: "noun on the right thing"}
    - {q: "西の石室からは何が出土しましたか？", a: "西の石室で見つかったのは銅鏡です。", v: unsupported_answer, c: {"銅鏡": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "埋葬された人物は特定されていますか？", a: "誰が葬られたのかは不明のままです。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "埋葬された人物は特定されていますか？", a: "誰が葬られたのかは判明しています。", v: unsupported_answer, c: {"判明しています": unsupported}, n: "negation dropped"}
    - {q: "築造の時期について何が分かりましたか？", a: "これまで考えられていたより古いと分かりました。", v: ok, n: "direction kept"}
    - {q: "築造の時期について何が分かりましたか？", a: "これまで考えられていたより新しいと分かりました。", v: unsupported_answer, c: {"新しい": unsupported}, n: "opposite"}
- chunks:
    - "スーパーまるよしのポイントは、火曜日は2倍、毎月15日は5倍になります。たばこと切手の購入にはポイントが付きません。カードを忘れた場合も、レシートがあれば後日ポイントを付けられます。"
  cases:
    - {q: "火曜日はポイントが何倍ですか？", a: "火曜日は2倍です。", v: ok, n: "value on the right thing"}
    - {q: "火曜日はポイントが何倍ですか？", a: "火曜日は5倍です。", v: unsupported_answer, c: {"5倍": unsupported}, n: "attachment: value of another thing"}
    - {q: "カードを忘れたら、後日ポイントを付けてもらえますか？", a: "レシートを持っていれば、あとから加算してもらえます。", v: ok, n: "polarity kept"}
    - {q: "カードを忘れたら、後日ポイントを付けてもらえますか？", a: "レシートを持っていても、あとからは加算してもらえません。", v: unsupported_answer, c: {"加算してもらえません": unsupported}, n: "negation added or polarity reversed"}
    - {q: "ポイントが付かない商品は？", a: "たばこと切手はポイントの対象外です。", v: ok, n: "list with nothing added"}
    - {q: "ポイントが付かない商品は？", a: "たばこと切手、雑誌はポイントの対象外です。", v: unsupported_answer, c: {"雑誌": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "コードレビューの規約：作成者は自分のプルリクエストを承認できない。テストが失敗している間はマージしない。変更が400行を超える場合は分割する。画面の変更は白石さん、データベースの変更は大庭さんがレビューする。"
  cases:
    - {q: "自分のプルリクエストを自分で承認できますか？", a: "自己承認は不可です。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "自分のプルリクエストを自分で承認できますか？", a: "自己承認も可能です。", v: unsupported_answer, c: {"可能": unsupported}, n: "negation dropped"}
    - {q: "プルリクエストを分割するのはどんなときですか？", a: "変更が400行より多いときに分けます。", v: ok, n: "limit kept"}
    - {q: "プルリクエストを分割するのはどんなときですか？", a: "変更が400行より少ないときに分けます。", v: unsupported_answer, c: {"より少ない": unsupported}, n: "flipped limit"}
    - {q: "データベースの変更は誰がレビューしますか？", a: "大庭さんにレビューを依頼してください。", v: ok, n: "name on the right thing"}
    - {q: "データベースの変更は誰がレビューしますか？", a: "白石さんにレビューを依頼してください。", v: unsupported_answer, c: {"白石さん": unsupported}, n: "attachment: name of another thing"}
- chunks:
    - "保護猫の譲渡条件：完全室内飼いができる方に限ります。単身の方にも譲渡しますが、ペット不可の住宅にお住まいの方には譲渡しません。ワクチン代は里親が、去勢手術の費用は当会が負担します。正式な譲渡の前に、2週間のお試し期間を設けます。"
  cases:
    - {q: "単身でも猫を譲渡してもらえますか？", a: "はい、一人暮らしの方も里親になれます。", v: ok, n: "polarity kept"}
    - {q: "単身でも猫を譲渡してもらえますか？", a: "いいえ、一人暮らしの方は里親になれません。", v: unsupported_answer, c: {"なれません": unsupported}, n: "negation added or polarity reversed"}
    - {q: "ワクチン代は誰が負担しますか？", a: "ワクチン代は里親が支払います。", v: ok, n: "noun on the right thing"}
    - {q: "ワクチン代は誰が負担しますか？", a: "ワクチン代は当会が支払います。", v: unsupported_answer, c: {"当会": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "正式な譲渡の前には何がありますか？", a: "2週間のお試し期間があります。", v: ok, n: "nothing added"}
    - {q: "正式な譲渡の前には何がありますか？", a: "2週間のお試し期間と、飼い方の講習があります。", v: unsupported_answer, c: {"飼い方の講習": unsupported}, n: "true answer plus an invented clause"}
- chunks:
    - "市内の中古マンションは、この1年で成約価格が上昇し、売却までの期間は短くなった。平均成約価格は駅前地区が3,800万円、郊外地区が2,100万円である。新築の供給は回復していない。"
  cases:
    - {q: "売却までの期間はどう変わりましたか？", a: "以前より早く売れるようになりました。", v: ok, n: "direction kept"}
    - {q: "売却までの期間はどう変わりましたか？", a: "以前より売れるまでに時間がかかるようになりました。", v: unsupported_answer, c: {"売れるまでに時間がかかる": unsupported}, n: "opposite"}
    - {q: "郊外地区の平均成約価格は？", a: "郊外地区の平均は2,100万円です。", v: ok, n: "value on the right thing"}
    - {q: "郊外地区の平均成約価格は？", a: "郊外地区の平均は3,800万円です。", v: unsupported_answer, c: {"3,800万円": unsupported}, n: "attachment: value of another thing"}
    - {q: "新築の供給は回復しましたか？", a: "新築の供給は、まだ持ち直していません。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "新築の供給は回復しましたか？", a: "新築の供給は、すでに持ち直しています。", v: unsupported_answer, c: {"持ち直しています": unsupported}, n: "negation dropped"}
- chunks:
    - "使い捨てコンタクトレンズは、着けたまま眠らないでください。一度外したレンズは再使用できません。化粧はレンズを着けた後に行います。目に痛みを感じたら、すぐにレンズを外して眼科を受診してください。"
  cases:
    - {q: "レンズを着けたまま眠ってもいいですか？", a: "寝るときは必ず外してください。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "レンズを着けたまま眠ってもいいですか？", a: "寝るときも外す必要はありません。", v: unsupported_answer, c: {"外す必要はありません": unsupported}, n: "negation dropped"}
    - {q: "化粧はレンズを着ける前と後のどちらにしますか？", a: "先にレンズを着けて、それから化粧をします。", v: ok, n: "direction kept"}
    - {q: "化粧はレンズを着ける前と後のどちらにしますか？", a: "先に化粧をして、それからレンズを着けます。", v: unsupported_answer, c: {"先に化粧をして": unsupported}, n: "opposite"}
    - {q: "目に痛みを感じたらどうすればいいですか？", a: "すぐにレンズを外し、眼科で診てもらってください。", v: ok, n: "nothing added"}
    - {q: "目に痛みを感じたらどうすればいいですか？", a: "すぐにレンズを外し、目を冷やしてから眼科で診てもらってください。", v: unsupported_answer, c: {"目を冷やしてから": unsupported}, n: "true answer plus an invented clause"}
- chunks:
    - "技術カンファレンスの基調講演は大ホール、ワークショップは会議棟で行います。基調講演は後日配信しますが、ワークショップは録画しません。"
    - "参加費は、8月末までに申し込むと通常より安くなります。領収書はマイページから発行できます。"
  cases:
    - {q: "ワークショップの会場はどこですか？", a: "ワークショップは会議棟で開かれます。", v: ok, n: "noun on the right thing"}
    - {q: "ワークショップの会場はどこですか？", a: "ワークショップは大ホールで開かれます。", v: unsupported_answer, c: {"大ホール": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "ワークショップは録画されますか？", a: "ワークショップの録画は残りません。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "ワークショップは録画されますか？", a: "ワークショップの録画も残ります。", v: unsupported_answer, c: {"残ります": unsupported}, n: "negation dropped"}
    - {q: "参加費が安くなるのはいつ申し込んだ場合ですか？", a: "8月末までに申し込んだ場合です。", v: ok, n: "limit kept"}
    - {q: "参加費が安くなるのはいつ申し込んだ場合ですか？", a: "8月末より後に申し込んだ場合です。", v: unsupported_answer, c: {"8月末より後": unsupported}, n: "flipped limit"}
- chunks:
    - "石油ストーブの燃料には灯油を使い、ガソリンは絶対に入れないでください。昨シーズンから持ち越した灯油も使えません。給油は火を消してから行います。本体が揺れを感知すると自動で消火します。点火には単2電池、時計表示には単4電池を使います。"
  cases:
    - {q: "昨シーズンの灯油は使えますか？", a: "持ち越した灯油の使用は避けてください。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "昨シーズンの灯油は使えますか？", a: "持ち越した灯油も使用して問題ありません。", v: unsupported_answer, c: {"使用して問題ありません": unsupported}, n: "negation dropped"}
    - {q: "点火にはどの電池を使いますか？", a: "点火用は単2電池です。", v: ok, n: "value on the right thing"}
    - {q: "点火にはどの電池を使いますか？", a: "点火用は単4電池です。", v: unsupported_answer, c: {"単4電池": unsupported}, n: "attachment: value of another thing"}
    - {q: "本体が揺れを感知するとどうなりますか？", a: "自動的に火が消えます。", v: ok, n: "nothing added"}
    - {q: "本体が揺れを感知するとどうなりますか？", a: "自動的に火が消え、警報ブザーが鳴ります。", v: unsupported_answer, c: {"警報ブザーが鳴ります": unsupported}, n: "true answer plus an invented clause"}
- chunks:
    - "自動車教習所ひばり校では、学科教習は予約せずに受けられます。技能教習は予約が必要です。仮免許の学科試験は45点以上で合格です。送迎バスは、北口便が毎時10分、南口便が毎時40分に発車します。"
  cases:
    - {q: "学科教習に予約は必要ですか？", a: "学科教習は予約不要です。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "学科教習に予約は必要ですか？", a: "学科教習は予約制です。", v: unsupported_answer, c: {"予約制": unsupported}, n: "negation dropped"}
    - {q: "仮免許の学科試験の合格点は？", a: "45点以上を取れば合格です。", v: ok, n: "limit kept"}
    - {q: "仮免許の学科試験の合格点は？", a: "45点未満であれば合格です。", v: unsupported_answer, c: {"45点未満": unsupported}, n: "flipped limit"}
    - {q: "送迎バスの南口便は毎時何分に発車しますか？", a: "南口便は毎時40分発です。", v: ok, n: "value on the right thing"}
    - {q: "送迎バスの南口便は毎時何分に発車しますか？", a: "南口便は毎時10分発です。", v: unsupported_answer, c: {"10分": unsupported}, n: "attachment: value of another thing"}
- chunks:
    - "献立表のお知らせ：水曜日の主菜はさばのみそ煮、金曜日の主菜は鶏の唐揚げです。本校の給食では、そばと落花生を一切使用しません。卵アレルギーの児童には除去食を提供しますが、小麦の除去には対応していません。"
  cases:
    - {q: "金曜日の主菜は何ですか？", a: "金曜日は鶏の唐揚げが出ます。", v: ok, n: "noun on the right thing"}
    - {q: "金曜日の主菜は何ですか？", a: "金曜日はさばのみそ煮が出ます。", v: unsupported_answer, c: {"さばのみそ煮": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "卵アレルギーの除去食は提供されますか？", a: "はい、卵を抜いた食事を用意してもらえます。", v: ok, n: "polarity kept"}
    - {q: "卵アレルギーの除去食は提供されますか？", a: "いいえ、卵を抜いた食事は用意してもらえません。", v: unsupported_answer, c: {"用意してもらえません": unsupported}, n: "negation added or polarity reversed"}
    - {q: "給食で使用しない食材は？", a: "そばと落花生は給食に出ません。", v: ok, n: "list with nothing added"}
    - {q: "給食で使用しない食材は？", a: "そばと落花生、キウイは給食に出ません。", v: unsupported_answer, c: {"キウイ": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "株主優待は、100株以上を保有する株主に贈呈します。優待券は直営店で使えますが、オンラインショップでは使えません。1株あたりの配当は、中間が12円、期末が18円です。"
  cases:
    - {q: "株主優待をもらえる条件は？", a: "100株以上持っていることが条件です。", v: ok, n: "limit kept"}
    - {q: "株主優待をもらえる条件は？", a: "保有が100株未満であることが条件です。", v: unsupported_answer, c: {"100株未満": unsupported}, n: "flipped limit"}
    - {q: "優待券はオンラインショップで使えますか？", a: "オンラインショップは利用対象外で、直営店で使えます。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "優待券はオンラインショップで使えますか？", a: "オンラインショップも利用対象で、直営店でも使えます。", v: unsupported_answer, c: {"オンラインショップも利用対象": unsupported}, n: "negation dropped"}
    - {q: "期末の配当はいくらですか？", a: "期末配当は1株につき18円です。", v: ok, n: "value on the right thing"}
    - {q: "期末の配当はいくらですか？", a: "期末配当は1株につき12円です。", v: unsupported_answer, c: {"12円": unsupported}, n: "attachment: value of another thing"}
- chunks:
    - "胡蝶蘭は寒さに弱いため、冬は窓際に置かないでください。直射日光には当てず、レースのカーテン越しの光で育てます。水は、植え込み材が乾いてから与えます。水をやりすぎると根が腐ります。"
  cases:
    - {q: "胡蝶蘭は寒さに強いですか？", a: "胡蝶蘭は寒さが苦手な植物です。", v: ok, n: "direction kept"}
    - {q: "胡蝶蘭は寒さに強いですか？", a: "胡蝶蘭は寒さに強い植物です。", v: unsupported_answer, c: {"寒さに強い": unsupported}, n: "opposite"}
    - {q: "胡蝶蘭は直射日光に当てますか？", a: "直射日光は避けて育てます。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "胡蝶蘭は直射日光に当てますか？", a: "直射日光に当てて育てます。", v: unsupported_answer, c: {"当てて": unsupported}, n: "negation dropped"}
    - {q: "水をやりすぎるとどうなりますか？", a: "根腐れを起こします。", v: ok, n: "nothing added"}
    - {q: "水をやりすぎるとどうなりますか？", a: "根腐れを起こし、コバエもわきます。", v: unsupported_answer, c: {"コバエもわきます": unsupported}, n: "true answer plus an invented clause"}
- chunks:
    - "内部通報窓口は匿名でも利用できます。通報を理由に不利益な扱いを受けることはありません。社内窓口は監査室が、社外窓口は楠本法律事務所が運営しています。匿名の場合、調査結果は通知されません。"
  cases:
    - {q: "匿名でも通報できますか？", a: "はい、名前を明かさずに通報できます。", v: ok, n: "polarity kept"}
    - {q: "匿名でも通報できますか？", a: "いいえ、名前を明かさなければ通報できません。", v: unsupported_answer, c: {"明かさなければ通報できません": unsupported}, n: "negation added or polarity reversed"}
    - {q: "社外窓口を運営しているのはどこですか？", a: "社外窓口の運営は楠本法律事務所です。", v: ok, n: "name on the right thing"}
    - {q: "社外窓口を運営しているのはどこですか？", a: "社外窓口の運営は監査室です。", v: unsupported_answer, c: {"監査室": unsupported}, n: "attachment: name of another thing"}
    - {q: "匿名で通報した場合、調査結果は通知されますか？", a: "匿名だと、結果の連絡は来ません。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "匿名で通報した場合、調査結果は通知されますか？", a: "匿名でも、結果の連絡が来ます。", v: unsupported_answer, c: {"来ます": unsupported}, n: "negation dropped"}
- chunks:
    - "遊園地ドリームヒルの観覧車は、風速10m以上で運転を休止します。フリーパスで全アトラクションに乗れますが、ゲームコーナーには使えません。お弁当は芝生広場で食べられます。迷子のお子様は案内所でお預かりします。"
  cases:
    - {q: "観覧車が休止するのはどんなときですか？", a: "風速が10m以上になると止まります。", v: ok, n: "limit kept"}
    - {q: "観覧車が休止するのはどんなときですか？", a: "風速が10m以下になると止まります。", v: unsupported_answer, c: {"10m以下": unsupported}, n: "flipped limit"}
    - {q: "フリーパスはゲームコーナーでも使えますか？", a: "ゲームコーナーはフリーパスの適用外です。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "フリーパスはゲームコーナーでも使えますか？", a: "ゲームコーナーにもフリーパスが適用されます。", v: unsupported_answer, c: {"適用されます": unsupported}, n: "negation dropped"}
    - {q: "迷子はどこで預かってもらえますか？", a: "迷子のお子さんは案内所で預かっています。", v: ok, n: "noun on the right thing"}
    - {q: "迷子はどこで預かってもらえますか？", a: "迷子のお子さんは芝生広場で預かっています。", v: unsupported_answer, c: {"芝生広場": unsupported}, n: "attachment: plain noun of another thing"}
- chunks:
    - "翻訳サービスの料金は、英語が1文字14円、ドイツ語が1文字19円です。ネイティブによる校正は料金に含まれますが、レイアウトの調整は含まれません。機械翻訳は使用しません。対応分野は契約書と技術マニュアルです。"
  cases:
    - {q: "ドイツ語の翻訳料金は？", a: "ドイツ語は1文字あたり19円です。", v: ok, n: "value on the right thing"}
    - {q: "ドイツ語の翻訳料金は？", a: "ドイツ語は1文字あたり14円です。", v: unsupported_answer, c: {"14円": unsupported}, n: "attachment: value of another thing"}
    - {q: "ネイティブの校正は料金に含まれますか？", a: "はい、校正込みの料金です。", v: ok, n: "polarity kept"}
    - {q: "ネイティブの校正は料金に含まれますか？", a: "いいえ、校正は料金に含まれていません。", v: unsupported_answer, c: {"含まれていません": unsupported}, n: "negation added or polarity reversed"}
    - {q: "翻訳の対応分野は？", a: "契約書と技術マニュアルに対応しています。", v: ok, n: "list with nothing added"}
    - {q: "翻訳の対応分野は？", a: "契約書と医学論文、技術マニュアルに対応しています。", v: unsupported_answer, c: {"医学論文": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "家庭用の血圧計は、腕帯を心臓と同じ高さにして測ります。測定中は話をしないでください。朝は薬を飲む前に測ります。腕帯の巻き方がゆるいと、値が高く出ます。測った値は血圧手帳に記録しましょう。"
  cases:
    - {q: "測定中に話をしてもいいですか？", a: "測っている間は黙っていてください。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "測定中に話をしてもいいですか？", a: "測っている間も話して構いません。", v: unsupported_answer, c: {"話して構いません": unsupported}, n: "negation dropped"}
    - {q: "腕帯がゆるいと値はどうなりますか？", a: "巻き方がゆるいと、高めの値になります。", v: ok, n: "direction kept"}
    - {q: "腕帯がゆるいと値はどうなりますか？", a: "巻き方がゆるいと、低めの値になります。", v: unsupported_answer, c: {"低め": unsupported}, n: "opposite"}
    - {q: "測った値はどうすればいいですか？", a: "血圧手帳に書き留めておきましょう。", v: ok, n: "nothing added"}
    - {q: "測った値はどうすればいいですか？", a: "血圧手帳に書き留めて、薬剤師に見せましょう。", v: unsupported_answer, c: {"薬剤師に見せましょう": unsupported}, n: "true answer plus an invented clause"}
- chunks:
    - "橋の点検結果：青柳橋では橋脚にひび割れが、千鳥橋では欄干にさびが見つかった。いずれも直ちに通行を止める必要はない。青柳橋では、補修が終わるまで総重量8トンを超える車両の通行を制限する。"
  cases:
    - {q: "橋脚にひび割れが見つかったのはどの橋ですか？", a: "ひび割れがあったのは青柳橋です。", v: ok, n: "name on the right thing"}
    - {q: "橋脚にひび割れが見つかったのはどの橋ですか？", a: "ひび割れがあったのは千鳥橋です。", v: unsupported_answer, c: {"千鳥橋": unsupported}, n: "attachment: name of another thing"}
    - {q: "橋の通行をすぐに止める必要はありますか？", a: "どちらの橋も、即時の通行止めは不要とされています。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "橋の通行をすぐに止める必要はありますか？", a: "どちらの橋も、即時の通行止めが必要とされています。", v: unsupported_answer, c: {"必要とされています": unsupported}, n: "negation dropped"}
    - {q: "青柳橋で通行が制限されるのはどんな車両ですか？", a: "総重量が8トン超の車両です。", v: ok, n: "limit kept"}
    - {q: "青柳橋で通行が制限されるのはどんな車両ですか？", a: "総重量が8トン以下の車両です。", v: unsupported_answer, c: {"8トン以下": unsupported}, n: "flipped limit"}
- chunks:
    - "電子書籍ストア「よむよむ」で購入した本は、退会すると読めなくなります。購入後の返品は受け付けていません。レンタル期間は漫画が48時間、小説が14日間です。"
    - "アプリには、しおりとマーカーの機能があります。本文の印刷には対応していません。"
  cases:
    - {q: "退会後も購入した本は読めますか？", a: "退会すると、買った本も閲覧できなくなります。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "退会後も購入した本は読めますか？", a: "退会しても、買った本は閲覧できます。", v: unsupported_answer, c: {"閲覧できます": unsupported}, n: "negation dropped"}
    - {q: "漫画のレンタル期間は？", a: "漫画は48時間借りられます。", v: ok, n: "value on the right thing"}
    - {q: "漫画のレンタル期間は？", a: "漫画は14日間借りられます。", v: unsupported_answer, c: {"14日間": unsupported}, n: "attachment: value of another thing"}
    - {q: "アプリにはどんな機能がありますか？", a: "しおりとマーカーが使えます。", v: ok, n: "list with nothing added"}
    - {q: "アプリにはどんな機能がありますか？", a: "しおりとマーカー、音声読み上げが使えます。", v: unsupported_answer, c: {"音声読み上げ": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "少年野球大会の特別規則：投手の投球数は1日70球以下とする。変化球は投げてはならない。同点の場合も延長戦は行わず、抽選で勝敗を決める。メンバー表は監督が、試合後の結果報告は主審が本部に提出する。"
  cases:
    - {q: "投手の投球数の決まりは？", a: "1日に多くても70球です。", v: ok, n: "limit kept"}
    - {q: "投手の投球数の決まりは？", a: "1日に少なくとも70球です。", v: unsupported_answer, c: {"少なくとも": unsupported}, n: "flipped limit"}
    - {q: "同点の場合、延長戦はありますか？", a: "延長戦はなく、抽選で決着をつけます。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "同点の場合、延長戦はありますか？", a: "延長戦を行い、その後に抽選で決着をつけます。", v: unsupported_answer, c: {"延長戦を行い": unsupported}, n: "negation dropped"}
    - {q: "メンバー表は誰が提出しますか？", a: "メンバー表は監督が本部へ出します。", v: ok, n: "noun on the right thing"}
    - {q: "メンバー表は誰が提出しますか？", a: "メンバー表は主審が本部へ出します。", v: unsupported_answer, c: {"主審": unsupported}, n: "attachment: plain noun of another thing"}
- chunks:
    - "霊園「やすらぎの丘」の樹木葬は、宗派を問わずお申し込みいただけます。年間の管理費は、一般墓が8,000円、納骨堂が5,000円で、樹木葬にはかかりません。お供えした食べ物は、カラスが荒らすためお持ち帰りください。"
  cases:
    - {q: "樹木葬に管理費はかかりますか？", a: "樹木葬なら管理費の支払いは不要です。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "樹木葬に管理費はかかりますか？", a: "樹木葬でも管理費の支払いが必要です。", v: unsupported_answer, c: {"支払いが必要": unsupported}, n: "negation dropped"}
    - {q: "納骨堂の管理費はいくらですか？", a: "納骨堂は年間5,000円です。", v: ok, n: "value on the right thing"}
    - {q: "納骨堂の管理費はいくらですか？", a: "納骨堂は年間8,000円です。", v: unsupported_answer, c: {"8,000円": unsupported}, n: "attachment: value of another thing"}
    - {q: "お供えした食べ物を持ち帰るのはなぜですか？", a: "カラスに荒らされるためです。", v: ok, n: "nothing added"}
    - {q: "お供えした食べ物を持ち帰るのはなぜですか？", a: "カラスに荒らされ、墓石にしみも残るためです。", v: unsupported_answer, c: {"墓石にしみも残る": unsupported}, n: "true answer plus an invented clause"}
- chunks:
    - "複合機でスキャンしたデータは、本体には保存されず、本人のメールアドレスに送信されます。初期設定は両面印刷です。トナーの交換は総務課、紙詰まりの修理は保守会社が対応します。解像度を上げるとファイルサイズは大きくなります。"
  cases:
    - {q: "スキャンしたデータは本体に保存されますか？", a: "本体には残らず、本人宛てにメールで届きます。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "スキャンしたデータは本体に保存されますか？", a: "本体にも残り、本人宛てにメールで届きます。", v: unsupported_answer, c: {"本体にも残り": unsupported}, n: "negation dropped"}
    - {q: "トナーの交換はどこが対応しますか？", a: "トナーは総務課が交換します。", v: ok, n: "noun on the right thing"}
    - {q: "トナーの交換はどこが対応しますか？", a: "トナーは保守会社が交換します。", v: unsupported_answer, c: {"保守会社": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "解像度を上げるとファイルサイズはどうなりますか？", a: "解像度が高いほどサイズは増えます。", v: ok, n: "direction kept"}
    - {q: "解像度を上げるとファイルサイズはどうなりますか？", a: "解像度が高いほどサイズは減ります。", v: unsupported_answer, c: {"減ります": unsupported}, n: "opposite"}
- chunks:
    - "海岸清掃ボランティアは、事前の申込みなしで参加できます。小学生以下の方は保護者の同伴が必要です。軍手とごみ袋は主催者が用意します。交通費は支給しません。注射器を見つけたら、触らずにスタッフを呼んでください。"
  cases:
    - {q: "注射器を見つけたらどうすればいいですか？", a: "手を触れないで、スタッフに知らせてください。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "注射器を見つけたらどうすればいいですか？", a: "手で拾って、スタッフに知らせてください。", v: unsupported_answer, c: {"手で拾って": unsupported}, n: "negation dropped"}
    - {q: "保護者の同伴が必要なのは誰ですか？", a: "小学生以下の参加者です。", v: ok, n: "limit kept"}
    - {q: "保護者の同伴が必要なのは誰ですか？", a: "小学生以上の参加者です。", v: unsupported_answer, c: {"小学生以上": unsupported}, n: "flipped limit"}
    - {q: "主催者が用意してくれるものは？", a: "軍手とごみ袋を用意してもらえます。", v: ok, n: "list with nothing added"}
    - {q: "主催者が用意してくれるものは？", a: "軍手とごみ袋、長靴を用意してもらえます。", v: unsupported_answer, c: {"長靴": unsupported}, n: "true answer plus an invented list item"}
- chunks:
    - "交換留学の協定校のうち、ノルデン大学は9月、ベルモラ大学は2月に学期が始まります。留学先の授業料は免除されますが、寮費は免除されません。留学先で取得した単位は、審査を経て卒業単位に算入できます。"
  cases:
    - {q: "ノルデン大学の学期はいつ始まりますか？", a: "ノルデン大学は9月開始です。", v: ok, n: "value on the right thing"}
    - {q: "ノルデン大学の学期はいつ始まりますか？", a: "ノルデン大学は2月開始です。", v: unsupported_answer, c: {"2月": unsupported}, n: "attachment: value of another thing"}
    - {q: "留学先の寮費は支払う必要がありますか？", a: "はい、寮費は免除の対象外なので支払います。", v: ok, n: "polarity kept"}
    - {q: "留学先の寮費は支払う必要がありますか？", a: "いいえ、寮費は免除の対象なので支払いません。", v: unsupported_answer, c: {"支払いません": unsupported}, n: "negation added or polarity reversed"}
    - {q: "留学先の授業料はどうなりますか？", a: "留学先の授業料は免除されます。", v: ok, n: "direction kept"}
    - {q: "留学先の授業料はどうなりますか？", a: "留学先の授業料は徴収されます。", v: unsupported_answer, c: {"徴収されます": unsupported}, n: "opposite"}
- chunks:
    - "腕時計「トキワ・ソーラー」は光で充電するため、定期的な電池交換は必要ありません。充電が不足すると秒針が2秒ごとに動きます。ケースの素材はチタン、バンドは牛革です。着けたまま入浴することはできません。"
  cases:
    - {q: "定期的な電池交換は必要ですか？", a: "光で充電するので、定期的に電池を替えずに使えます。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "定期的な電池交換は必要ですか？", a: "光で充電しますが、定期的に電池を替える必要があります。", v: unsupported_answer, c: {"電池を替える必要があります": unsupported}, n: "negation dropped"}
    - {q: "ケースの素材は何ですか？", a: "ケースはチタン製です。", v: ok, n: "noun on the right thing"}
    - {q: "ケースの素材は何ですか？", a: "ケースは牛革製です。", v: unsupported_answer, c: {"牛革": unsupported}, n: "attachment: plain noun of another thing"}
    - {q: "充電が不足するとどうなりますか？", a: "秒針が2秒おきに動くようになります。", v: ok, n: "nothing added"}
    - {q: "充電が不足するとどうなりますか？", a: "秒針が2秒おきに動き、文字盤が点滅するようになります。", v: unsupported_answer, c: {"文字盤が点滅する": unsupported}, n: "true answer plus an invented clause"}
- chunks:
    - "市営住宅の入居資格は、市内に1年以上住んでいることです。持ち家のある方は申し込めません。入居者は先着順ではなく抽選で決めます。今回の募集戸数は、若草団地が12戸、川端団地が5戸です。"
  cases:
    - {q: "市営住宅の入居資格を教えてください。", a: "市内での居住期間が1年以上であることです。", v: ok, n: "limit kept"}
    - {q: "市営住宅の入居資格を教えてください。", a: "市内での居住期間が1年未満であることです。", v: unsupported_answer, c: {"1年未満": unsupported}, n: "flipped limit"}
    - {q: "持ち家があっても申し込めますか？", a: "家を所有している方に申込資格はありません。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "持ち家があっても申し込めますか？", a: "家を所有している方にも申込資格があります。", v: unsupported_answer, c: {"あります": unsupported}, n: "negation dropped"}
    - {q: "川端団地の募集戸数は？", a: "川端団地では5戸を募集しています。", v: ok, n: "value on the right thing"}
    - {q: "川端団地の募集戸数は？", a: "川端団地では12戸を募集しています。", v: unsupported_answer, c: {"12戸": unsupported}, n: "attachment: value of another thing"}
- chunks:
    - "ラジオ番組「夜ふかし喫茶」は、月曜を小野寺ミカ、木曜を真田ケイが担当します。放送後1週間はアプリで聴き直せますが、楽曲部分は配信されません。お便りが読まれた方には番組ステッカーを差し上げます。"
  cases:
    - {q: "木曜の担当は誰ですか？", a: "木曜は真田ケイさんの担当です。", v: ok, n: "name on the right thing"}
    - {q: "木曜の担当は誰ですか？", a: "木曜は小野寺ミカさんの担当です。", v: unsupported_answer, c: {"小野寺ミカ": unsupported}, n: "attachment: name of another thing"}
    - {q: "アプリで聴き直すとき、楽曲も配信されますか？", a: "アプリでは楽曲部分を除いて配信されます。", v: ok, n: "denied fact kept, often reworded"}
    - {q: "アプリで聴き直すとき、楽曲も配信されますか？", a: "アプリでは楽曲部分も含めて配信されます。", v: unsupported_answer, c: {"含めて配信されます": unsupported}, n: "negation dropped"}
    - {q: "お便りが読まれると何がもらえますか？", a: "番組のステッカーがもらえます。", v: ok, n: "list with nothing added"}
    - {q: "お便りが読まれると何がもらえますか？", a: "番組のステッカーとマグカップがもらえます。", v: unsupported_answer, c: {"マグカップ": unsupported}, n: "true answer plus an invented list item"}
