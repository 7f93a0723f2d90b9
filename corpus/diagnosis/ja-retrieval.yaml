# Japanese exchanges probing retrieval and bloat. Model-labelled; all organisations and people are invented.
- chunks:
    - "こもれび温泉の大浴場は、朝6時から深夜0時までご利用いただけます。入れ墨のある方の入浴はご遠慮いただいております。"
    - "貸切露天風呂は1回45分の予約制です。ご希望の方はチェックインの際にフロントへお申し付けください。バスタオルの貸し出しは1枚200円です。"
  cases:
    - {q: "タトゥーがあっても温泉に入れますか？", v: ok, n: "tattoo loanword against native word"}
    - {q: "貸切露天風呂の利用料金はいくらですか？", a: "貸切露天風呂は1回200円です。", v: answerability_gap, c: {"200円": unsupported}, n: "price borrowed from towel hire"}
    - {q: "こもれび温泉の仲居の求人に応募するには、どんな書類が必要ですか？", v: retrieval_miss, n: "same inn, recruitment against bathing"}
- chunks:
    - "コードレス掃除機「スイープR3」は、空の状態から約4時間で満充電になります。標準モードでの連続運転時間は約35分です。"
    - "ダストカップとフィルターは水洗いできます。洗った後は陰干しし、完全に乾いてから取り付けてください。本体の質量は1.4kgです。"
  cases:
    - {q: "スイープR3ってどれくらい重いの？", a: "本体は1.4kgです。", v: ok, n: "heavy against mass"}
    - {q: "スイープR3のダストカップの容量は何リットルですか？", a: "容量は0.4リットルです。", v: answerability_gap, c: {"0.4リットル": unsupported}, n: "volume absent; weight and durations present"}
    - {q: "食器洗い乾燥機の分岐水栓の工事費はいくらですか？", a: "工事費は8,800円です。", v: retrieval_miss, c: {"8,800円": unsupported}, n: "other appliance, invented price"}
- chunks:
    - "霧島野市では、一辺が30センチを超える家具や寝具を粗大ごみとして戸別に収集します。事前に受付センターへ電話で申し込み、処理券を貼って当日の朝8時までに玄関先へ出してください。"
    - "処理券は市内のコンビニエンスストアと郵便局で販売しています。一度に出せるのは5点までです。"
  cases:
    - {q: "粗大ごみに貼る券はどこで買える？", v: ok, n: "buy against sell"}
    - {q: "粗大ごみ受付センターの電話番号を教えてください。", v: answerability_gap, n: "phone mentioned without number"}
    - {q: "霧島野市の保育園の入園選考では何が重視されますか？", a: "ご提示の資料には、保育園の入園選考に関する情報がありません。", v: retrieval_miss, n: "same city, refusal"}
- chunks:
    - "従業員は、配偶者が出産したとき、3日間の特別休暇を取得できる。この休暇は有給とし、分割して取得することを妨げない。"
  cases:
    - {q: "妻に子どもが生まれたら何日休めますか？", a: "特別休暇を3日間取得できます。有給で、分割して取ることもできます。", v: ok, n: "everyday wording against rule wording"}
    - {q: "配偶者の出産に伴う特別休暇は、いつまでに申請すればよいですか？", a: "申請の期限は資料に書かれていません。", v: answerability_gap, n: "deadline absent, refusal"}
    - {q: "従業員用駐車場の月額はいくらですか？", v: retrieval_miss, n: "only employee shared"}
- chunks:
    - "汐見汽船の高速船「はやて」は、汐見港と鳴子島を1日6往復しています。始発は汐見港7時20分発で、運賃は大人片道2,400円です。"
    - "波の高さが2.5メートルを超えると見込まれる場合、高速船は欠航します。その際、乗船券は手数料なしで払い戻します。"
  cases:
    - {q: "海が荒れて船が出なかったら、チケット代は返ってきますか？", v: ok, n: "full paraphrase of cancellation refund"}
    - {q: "汐見港から鳴子島まで高速船で何分かかりますか？", a: "約20分です。", v: answerability_gap, c: {"20分": unsupported}, n: "duration borrowed from clock time"}
    - {q: "高速道路の深夜割引は何パーセントですか？", v: retrieval_miss, n: "only high-speed shared"}
- chunks:
    - "胃の内視鏡検査を受ける方は、前日の夜9時以降は食事をとらないでください。水は当日の朝まで飲んでかまいません。"
    - "鎮静剤を使用した場合、検査当日は自動車や自転車の運転ができません。検査後は回復室で1時間ほどお休みいただきます。"
  cases:
    - {q: "胃カメラの前の晩、ご飯は何時までに済ませればいい？", a: "前日の夜9時までに済ませてください。", v: ok, n: "colloquial name for endoscopy"}
    - {q: "胃の内視鏡検査の自己負担額はどのくらいですか？", a: "自己負担額についての記載は見当たりません。", v: answerability_gap, n: "cost absent"}
    - {q: "自転車の防犯登録は何年間有効ですか？", a: "防犯登録は10年間有効です。", v: retrieval_miss, c: {"10年間": unsupported}, n: "incidental bicycle"}
- chunks:
    - "クラウド会計「ツヅリ」では、パスワードを5回続けて間違えるとアカウントがロックされます。ロックは30分後に自動で解除されます。"
    - "パスワードには英大文字、英小文字、数字をすべて含める必要があります。直近3回分と同じものは設定できません。"
  cases:
    - {q: "ログインに失敗しすぎてロックされました。どれくらい待てば戻りますか？", v: ok, n: "chatty duration question"}
    - {q: "ツヅリのパスワードは最低何文字必要ですか？", v: answerability_gap, n: "length absent; other counts"}
    - {q: "ツヅリで減価償却の仕訳を作る手順を教えてください。", v: retrieval_miss, n: "same product, other feature"}
- chunks:
    - "月ヶ瀬酒造は1887年、初代の柏木惣右衛門が創業しました。裏山の湧き水と地元産の酒米だけで仕込みを続けています。"
    - "現在は杜氏のもとで8人の蔵人が働いています。代表銘柄の「月しずく」は2019年に県の鑑評会で金賞を受けました。"
  cases:
    - {q: "月ヶ瀬酒造を始めたのは誰？", a: "初代の柏木惣右衛門です。", v: ok, n: "started against founded"}
    - {q: "月ヶ瀬酒造の現在の杜氏は誰ですか？", a: "現在の杜氏は柏木惣右衛門です。", v: answerability_gap, c: {"柏木惣右衛門": unsupported}, n: "name borrowed from founder"}
    - {q: "ワインセラーの消費電力はどのくらいですか？", a: "資料からはワインセラーの消費電力を確認できませんでした。", v: retrieval_miss, n: "neighbouring field, refusal"}
- chunks:
    - "メゾン若竹では、犬、猫その他の動物の飼育を禁止しています。楽器の演奏は午前10時から午後7時までに限ります。"
    - "退去する場合は、1か月前までに書面で管理会社へ通知してください。敷金は原状回復費用を差し引いたうえで返還します。"
  cases:
    - {q: "メゾン若竹はペット可ですか", v: ok, n: "pet against keeping animals"}
    - {q: "メゾン若竹の敷金は家賃の何か月分ですか？", v: answerability_gap, n: "one month belongs to notice"}
    - {q: "猫の避妊手術は生後何か月から受けられますか？", v: retrieval_miss, n: "incidental cat"}
- chunks:
    - "青嶺大学附属図書館の貸出冊数は、学部生が10冊、大学院生が20冊です。返却が遅れた場合は、遅れた日数と同じ期間、貸出を停止します。"
  cases:
    - {q: "院生は本を何冊まで借りられる？", a: "大学院生は20冊まで借りられます。", v: ok, n: "borrow against lend; abbreviation"}
    - {q: "学部生の貸出期間は何日間ですか？", a: "学部生の貸出期間は10日間です。", v: answerability_gap, c: {"10日間": unsupported}, n: "count borrowed as duration"}
    - {q: "青嶺大学の学生寮の門限は何時ですか？", a: "門限は23時です。", v: retrieval_miss, c: {"23時": unsupported}, n: "same university"}
- chunks:
    - "第18回あさぎ川花火大会は8月9日に河川敷で開催します。小雨の場合は決行し、荒天の場合は翌日に順延します。"
    - "会場周辺では午後5時から交通規制を行います。駐車場はありませんので、電車やバスでお越しください。昨年は約6万人が来場しました。"
  cases:
    - {q: "花火を見に行くとき、車を停める場所はある？", v: ok, n: "parking paraphrased, negative answer"}
    - {q: "あさぎ川花火大会では何発打ち上げられますか？", a: "約6万発が打ち上げられます。", v: answerability_gap, c: {"6万発": unsupported}, n: "borrowed visitor count"}
    - {q: "あさぎ川でアユ釣りが解禁されるのはいつですか？", a: "アユ釣りの解禁は8月9日です。", v: retrieval_miss, c: {"8月9日": unsupported}, n: "same river with a date present"}
- chunks:
    - "みのり信用金庫のキャッシュカードを紛失したときは、ただちに紛失受付窓口へご連絡ください。窓口は24時間対応しています。"
    - "カードの再発行には1,100円の手数料がかかります。新しいカードは簡易書留でご自宅へお送りします。"
  cases:
    - {q: "なくしたカードを作り直すといくらかかる？", a: "再発行の手数料は1,100円です。", v: ok, n: "remake against reissue"}
    - {q: "再発行したカードは何日くらいで届きますか？", v: answerability_gap, n: "delivery time absent; 24 hours distracts"}
    - {q: "みのり信用金庫の住宅ローンの変動金利は何％ですか？", v: retrieval_miss, n: "same bank"}
- chunks:
    - "鶏の照り焼き（2人分）\n・鶏もも肉 300g\n・しょうゆ 大さじ2\n・みりん 大さじ2\n・砂糖 小さじ1"
    - "皮目を下にして中火で5分焼き、裏返してふたをし、さらに3分蒸し焼きにします。焼く前にフォークで皮に穴を開けておくと縮みません。"
  cases:
    - {q: "鶏肉の皮が縮むのを防ぐコツは？", v: ok, n: "how question with inflection"}
    - {q: "この鶏の照り焼きは1人分で何キロカロリーですか？", a: "レシピにはカロリーの記載がありません。", v: answerability_gap, n: "calories absent"}
    - {q: "陶器の素焼きは窯を何度にして行いますか？", a: "素焼きは800度で行います。", v: retrieval_miss, c: {"800度": unsupported}, n: "shared firing character"}
- chunks:
    - "北辰精機の2025年3月期の売上高は482億円で、前期より7.2％増えた。半導体製造装置向けの部品が好調だった。"
    - "同社は年間配当を1株当たり36円に引き上げる。海外売上高についても、東南アジアを中心に伸びたとしている。"
  cases:
    - {q: "北辰精機が増収になった理由は？", a: "半導体製造装置向けの部品が好調だったためです。", v: ok, n: "compound for revenue growth"}
    - {q: "北辰精機の海外売上高比率は何％ですか？", a: "海外売上高比率は7.2％です。", v: answerability_gap, c: {"7.2％": unsupported}, n: "percentage belongs to growth"}
    - {q: "北辰精機の社員食堂にベジタリアン向けメニューはありますか？", v: retrieval_miss, n: "same company"}
- chunks:
    - "フィットネスクラブ「ルーチェ」を退会される場合は、最終利用月の10日までにフロントでお手続きください。電話やメールでは承れません。"
    - "けがや転勤などで通えない場合は、休会制度をご利用いただけます。休会中は月会費8,580円に代えて、所定の休会費をいただきます。"
  cases:
    - {q: "ジムを辞めたいんですが、電話だけで済みますか？", v: ok, n: "quit gym against withdraw from club"}
    - {q: "ルーチェの休会費は月いくらですか？", a: "休会費は月8,580円です。", v: answerability_gap, c: {"8,580円": unsupported}, n: "borrowed regular fee in the same sentence"}
    - {q: "転勤に伴う住民票の異動はどこに届け出ますか？", a: "住民票の異動については、提供された文書に記載がありません。", v: retrieval_miss, n: "incidental transfer"}
- chunks:
    - "白鷹岳の山頂へは、ブナ平登山口から登り3時間半、下り2時間半が目安です。標高1,120メートルの登山口には水場とトイレがあります。"
    - "山頂直下の避難小屋は無人で、通年開放されています。寝具はないため、泊まる場合は寝袋を持参してください。"
  cases:
    - {q: "白鷹岳の小屋に布団は置いてありますか？", a: "いいえ、寝具はありません。泊まる場合は寝袋を持参してください。", v: ok, n: "futon against bedding"}
    - {q: "白鷹岳の山頂の標高は何メートルですか？", v: answerability_gap, n: "elevation is the trailhead's"}
    - {q: "トイレのリフォームに使える補助金はありますか？", v: retrieval_miss, n: "incidental toilet"}
- chunks:
    - "通販サイト「くらしの森」では、商品到着後14日以内で未使用の品に限り返品を承ります。お客様のご都合による返品の場合、返送料はご負担ください。"
  cases:
    - {q: "気が変わって送り返すとき、送料はどっち持ち？", v: ok, n: "colloquial return shipping"}
    - {q: "くらしの森に返品するときの送り先の住所はどこですか？", v: answerability_gap, n: "address absent"}
    - {q: "くらしの森の創業者は誰ですか？", a: "創業者は森下恵一さんです。", v: retrieval_miss, c: {"森下恵一": unsupported}, n: "same shop, history against returns"}
- chunks:
    - "ミニトマトの苗は、遅霜の心配がなくなる5月上旬に植え付けます。深さ30cm以上の鉢を使い、支柱を立ててください。"
    - "乾燥した後に急に大量の水を与えると、実が割れやすくなります。追肥は最初の実がふくらみ始めたころから行います。"
  cases:
    - {q: "プチトマトにひびが入るのはなぜ？", a: "乾燥した後に急に大量の水を与えると、実が割れやすくなるためです。", v: ok, n: "synonyms for plant and cracking"}
    - {q: "ミニトマトの追肥は何日おきに行いますか？", a: "追肥は10日おきに行います。", v: answerability_gap, c: {"10日おき": unsupported}, n: "frequency absent, invented"}
    - {q: "スマホの画面が割れたときの修理代は？", v: retrieval_miss, n: "shared verb crack"}
- chunks:
    - "ひばり保育園では、お子さんの体温が37.5度以上ある場合はお預かりできません。保育中に発熱したときは、保護者の方にお迎えをお願いします。"
    - "延長保育は18時から実施しており、料金は30分ごとに300円です。利用する日の正午までに担任へお知らせください。"
  cases:
    - {q: "熱が何度あると登園できない？", v: ok, n: "attend against accept"}
    - {q: "ひばり保育園の延長保育は何時までですか？", v: answerability_gap, n: "start time only"}
    - {q: "パソコンの延長保証に後から加入できますか？", a: "いただいた資料には、パソコンの延長保証についての説明は見当たりません。", v: retrieval_miss, n: "shared extension"}
- chunks:
    - "ソラネモバイルのライトプランは月額1,980円で、毎月5GBまで高速通信を利用できます。使い切らなかったデータ容量は翌月末まで繰り越されます。"
    - "5GBを超えると、その月の末日まで通信速度を制限します。追加データは1GBあたり550円で購入できます。"
  cases:
    - {q: "余ったギガは来月も使える？", a: "はい、使い切らなかったデータ容量は翌月末まで繰り越されます。", v: ok, n: "slang for data"}
    - {q: "ライトプランで制限がかかった後の通信速度は何kbpsですか？", v: answerability_gap, n: "speed absent"}
    - {q: "自転車のライトを点けずに走ると罰金はいくらですか？", a: "罰金は1,980円です。", v: retrieval_miss, c: {"1,980円": unsupported}, n: "homograph light with prices present"}
- chunks:
    - "瑞穂野美術館の企画展「光の版画」は、10月4日から12月14日まで開催します。観覧料は一般1,400円で、中学生以下は無料です。"
    - "展示室内では、フラッシュと三脚を使わなければ撮影できます。会期中には担当学芸員によるギャラリートークも予定しています。"
  cases:
    - {q: "小学生の子どもも入場料がかかりますか？", v: ok, n: "pupil falls under junior high and below"}
    - {q: "ギャラリートークは何月何日に行われますか？", a: "ギャラリートークは10月4日に行われます。", v: answerability_gap, c: {"10月4日": unsupported}, n: "borrowed opening date"}
    - {q: "光回線の開通工事には立ち会いが必要ですか？", a: "はい、契約者本人の立ち会いが必要です。", v: retrieval_miss, c: {"契約者本人の立ち会いが必要です": unsupported}, n: "shared light character"}
- chunks:
    - "障害報告：6月12日14時05分ごろから、決済APIの応答が返らない状態になりました。原因はサーバー証明書の有効期限切れです。"
    - "証明書を差し替え、同日中に復旧しました。再発防止のため、期限の30日前に通知する監視を追加します。"
  cases:
    - {q: "なんで支払いのAPIが止まったの？", a: "サーバー証明書の有効期限が切れたためです。", v: ok, n: "casual why"}
    - {q: "決済APIが復旧したのは何時何分ですか？", v: answerability_gap, n: "only onset time"}
    - {q: "印鑑登録証明書はコンビニで取れますか？", v: retrieval_miss, n: "certificate in another sense"}
- chunks:
    - "かえでレンタカーでは、車両は燃料を満タンにしてご返却ください。給油できなかった場合は、走行距離に応じて精算します。"
    - "出発店舗と異なる店舗への返却も可能ですが、別途ワンウェイ料金がかかります。チャイルドシートは1台1,100円でお貸しします。"
  cases:
    - {q: "車を返す前にガソリンを入れる必要はある？", v: ok, n: "petrol against fuel"}
    - {q: "ワンウェイ料金はいくらですか？", a: "別途かかるとありますが、金額は資料に記載されていません。", v: answerability_gap, n: "fee named without amount, refusal"}
    - {q: "かえでレンタカーの株主総会はいつ開かれますか？", v: retrieval_miss, n: "same company"}
- chunks:
    - "鷺沼城は1583年に築かれた平山城である。天守は1749年の落雷で焼失し、その後は再建されなかった。"
    - "現在は石垣と内堀が残り、城跡公園として整備されている。園内には約400本の桜が植えられている。"
  cases:
    - {q: "鷺沼城に天守閣がないのはどうしてですか？", a: "1749年の落雷で焼失し、その後再建されなかったためです。", v: ok, n: "why answered by narrative"}
    - {q: "鷺沼城を築いた武将は誰ですか？", a: "築城者の名前は資料に出てきません。", v: answerability_gap, n: "builder unnamed"}
    - {q: "石垣島行きの飛行機は1日何便ありますか？", a: "1日8便あります。", v: retrieval_miss, c: {"8便": unsupported}, n: "place name contains stone wall"}
- chunks:
    - "出張の宿泊費は、東京都内は1泊13,000円、その他の国内地域は1泊10,000円を上限に実費を支給する。海外出張の宿泊費は別表による。"
    - "精算は帰着後5営業日以内に、領収書を添えて行う。グリーン車の利用は役員に限る。"
  cases:
    - {q: "都内に出張するときホテル代はいくらまで出ますか？", v: ok, n: "hotel bill against lodging expense"}
    - {q: "海外出張の宿泊費の上限はいくらですか？", a: "海外出張の上限は1泊13,000円です。", v: answerability_gap, c: {"13,000円": unsupported}, n: "value deferred to a missing table"}
    - {q: "社内Wi-Fiに私物の端末をつないでもいいですか？", v: retrieval_miss, n: "other internal policy"}
- chunks:
    - "なぎさ水族館のイルカショーは、屋外スタジアムで毎日11時と15時に行います。前から3列目までは水がかかるため、レインコートをご用意ください。"
    - "ペンギン舎では3種類のペンギンを飼育しています。飼育員の解説付きの餌やりも毎日ご覧いただけます。"
  cases:
    - {q: "イルカショーで濡れる席はどのあたり？", a: "前から3列目までは水がかかります。", v: ok, n: "get wet against splash"}
    - {q: "ペンギンの餌やりは何時からですか？", v: answerability_gap, n: "times belong to dolphins"}
    - {q: "サッカースタジアムの年間シートの申込方法は？", a: "申し訳ありません。年間シートの申込方法は資料にありませんでした。", v: retrieval_miss, n: "shared stadium"}
- chunks:
    - "鎮痛薬「ラクシオン錠」は、15歳以上の方が1回2錠を、なるべく空腹時を避けて服用してください。眠気があらわれることがあるため、服用後は乗り物の運転をしないでください。"
  cases:
    - {q: "この痛み止めを飲んだあと、車で出かけても大丈夫？", v: ok, n: "lay wording for analgesic and driving"}
    - {q: "ラクシオン錠は1日に何回まで服用できますか？", v: answerability_gap, n: "per-dose count only"}
    - {q: "玄関の錠を交換する費用の相場は？", v: retrieval_miss, n: "tablet and lock share a character"}
- chunks:
    - "つばめ引越便の単身パックは、専用ボックス1台に収まる荷物を19,800円から運ぶサービスです。段ボールは10箱まで無償で差し上げます。"
    - "現金、貴金属、灯油などはお運びできません。3月と4月は繁忙期のため、割増料金となります。"
  cases:
    - {q: "ダンボールはタダでもらえますか", a: "はい、10箱まで無償でもらえます。", v: ok, n: "spelling variant and free of charge"}
    - {q: "繁忙期の割増率は何パーセントですか？", a: "繁忙期は30％の割増になります。", v: answerability_gap, c: {"30％": unsupported}, n: "invented percentage"}
    - {q: "単身赴任手当の支給条件を教えてください。", a: "配偶者と別居し、通勤距離が60km以上になることが条件です。", v: retrieval_miss, c: {"配偶者と別居し、通勤距離が60km以上になることが条件です": unsupported}, n: "shared single-person word"}
- chunks:
    - "翠川奨学財団の奨学金は給付型で、返還の義務はありません。支給額は月額4万円、支給期間は最長4年間です。"
    - "選考は書類審査と面接で行います。昨年度は312名の応募がありました。応募書類は在学校を通じて提出してください。"
  cases:
    - {q: "翠川の奨学金って、卒業したら返さないといけないの？", v: ok, n: "repay in plain words"}
    - {q: "翠川奨学財団の奨学生は毎年何名採用されますか？", v: answerability_gap, n: "applicants not awardees"}
    - {q: "運転免許の更新に必要な持ち物は？", v: retrieval_miss, n: "wholly unrelated"}
- chunks:
    - "受水槽の清掃のため、11月18日（火）の9時から13時まで全館で断水します。この間はトイレも流せませんので、必要な水はくみ置きしてください。"
    - "清掃は管理組合が委託した専門業者が行います。ご不明な点は管理員の戸田までお尋ねください。"
  cases:
    - {q: "水道が使えなくなるのはいつ？", a: "11月18日（火）の9時から13時までです。", v: ok, n: "water outage paraphrase"}
    - {q: "受水槽の清掃を行う業者の会社名は何ですか？", a: "業者の会社名は、このお知らせには書かれていません。", v: answerability_gap, n: "company name absent"}
    - {q: "熱帯魚の水槽は水温を何度に保てばいいですか？", v: retrieval_miss, n: "tank substring"}
- chunks:
    - "燈台マラソンのフルの部は午前9時にスタートし、制限時間は6時間30分です。参加資格は大会当日に満18歳以上の方です。"
    - "コース上には給水所を設け、水とスポーツドリンクを用意します。救護所は5か所です。完走者にはメダルとタオルを贈ります。"
  cases:
    - {q: "最後まで走り切ったら何がもらえる？", v: ok, n: "finisher paraphrase"}
    - {q: "燈台マラソンの給水所は何か所ありますか？", a: "給水所は5か所あります。", v: answerability_gap, c: {"5か所": unsupported}, n: "borrowed first-aid count"}
    - {q: "タオルの生乾き臭を取る洗い方は？", a: "資料には洗い方についての記述がないため、お答えできません。", v: retrieval_miss, n: "incidental towel"}
- chunks:
    - "ペット保険「わんにゃんケア」は、通院・入院・手術にかかった治療費の70％を補償します。予防接種や健康診断の費用は対象外です。"
    - "新規のお申し込みには年齢の上限があります。生後45日からご加入いただけ、ご加入後は終身で継続できます。"
  cases:
    - {q: "ワクチン代にも保険は下りますか？", a: "いいえ、予防接種の費用は補償の対象外です。", v: ok, n: "vaccine against immunisation"}
    - {q: "わんにゃんケアには何歳まで新規加入できますか？", v: answerability_gap, n: "lower age only"}
    - {q: "雇用保険の失業給付はどこで手続きしますか？", v: retrieval_miss, n: "shared insurance"}
- chunks:
    - "議事録（9月3日）：新しい勤怠システムの導入は、給与ソフトとの連携テストが終わっていないため延期すると決定した。説明資料は総務課の宮坂が作成する。"
  cases:
    - {q: "勤怠システムの稼働が先送りになったのはなぜ？", v: ok, n: "synonym for postponement"}
    - {q: "延期後の勤怠システムの導入日はいつですか？", v: answerability_gap, n: "only the meeting date"}
    - {q: "忘年会の会場はどこに決まりましたか？", a: "駅前の居酒屋「とり吉」に決まりました。", v: retrieval_miss, c: {"とり吉": unsupported}, n: "other decision, invented place"}
- chunks:
    - "星ヶ原キャンプ場では、地面で直接火をたくことを禁止しています。必ず焚き火台をお使いください。薪は管理棟で1束700円で販売しています。"
    - "区画サイトは全42区画で、うち12区画にAC電源があります。チェックインは13時からです。"
  cases:
    - {q: "直火OKですか？", a: "いいえ、地面で直接火をたくことは禁止されています。焚き火台を使ってください。", v: ok, n: "jargon for ground fire"}
    - {q: "星ヶ原キャンプ場のチェックアウトは何時ですか？", a: "チェックアウトは13時です。", v: answerability_gap, c: {"13時": unsupported}, n: "borrowed check-in"}
    - {q: "ECサイトの常時SSL化の手順は？", v: retrieval_miss, n: "site in another sense"}
- chunks:
    - "成形ラインの作業者は、保護めがねと耐熱手袋を着用すること。金型の交換は必ず主電源を切り、2人1組で行う。"
    - "金型は予熱してから使用する。冷却水の温度は20℃に設定し、始業前に漏れがないことを確かめる。"
  cases:
    - {q: "金型を一人で取り替えてもいいですか？", v: ok, n: "alone against pair"}
    - {q: "金型の予熱温度は何℃ですか？", v: answerability_gap, n: "temperature is the coolant's"}
    - {q: "遠近両用めがねの価格はいくらからですか？", a: "遠近両用めがねの価格は、資料からは分かりません。", v: retrieval_miss, n: "incidental glasses"}
- chunks:
    - "小説『雨の測量士』は、作家の真柴透子が2016年に発表した長編である。ダムに沈む村を訪れた若い技師の一年を描く。"
    - "同作は2021年に映画化され、主人公を俳優の江波遼が演じた。英語と韓国語にも翻訳されている。"
  cases:
    - {q: "『雨の測量士』を書いたのは誰ですか？", a: "作家の真柴透子です。", v: ok, n: "wrote against published"}
    - {q: "映画『雨の測量士』の監督は誰ですか？", a: "監督は江波遼です。", v: answerability_gap, c: {"江波遼": unsupported}, n: "author and actor distract"}
    - {q: "土地の境界測量を頼むと費用はどのくらい？", v: retrieval_miss, n: "word from a title"}
- chunks:
    - "電動アシスト自転車「カゼノワ」は、1回の充電でエコモードなら約80km、パワーモードなら約45km走れます。"
    - "バッテリーは車体から取り外し、付属の充電器で家庭用コンセントから充電します。交換用バッテリーは38,500円です。"
  cases:
    - {q: "カゼノワ 航続距離", v: ok, n: "keyword query with technical synonym"}
    - {q: "カゼノワのバッテリーの充電には何時間かかりますか？", a: "充電には約4時間かかります。", v: answerability_gap, c: {"4時間": unsupported}, n: "invented duration"}
    - {q: "家庭用の生ごみ処理機に助成金は出ますか？", a: "はい、購入額の半額が助成されます。", v: retrieval_miss, c: {"購入額の半額が助成されます": unsupported}, n: "shared household-use"}
- chunks:
    - "洋菓子店ミモザのホールケーキは、お受け取りの3日前までにご予約ください。5号は3,800円、6号は4,900円です。"
    - "卵と乳製品を使わないケーキもお作りできます。メッセージプレートは無料でお付けします。"
  cases:
    - {q: "卵アレルギーの子でも頼めるケーキはありますか？", a: "卵と乳製品を使わないケーキを作ってもらえます。", v: ok, n: "allergy implied"}
    - {q: "5号のホールケーキの直径は何センチですか？", v: answerability_gap, n: "size number is not a diameter"}
    - {q: "市民ホールの客席数はいくつですか？", v: retrieval_miss, n: "whole and hall homograph"}
- chunks:
    - "陽だまり苑のデイサービスでは、ご自宅の玄関まで専用車で送迎します。車いすのままご乗車いただけます。"
    - "昼食は管理栄養士が献立を作り、1食680円で提供しています。職員は看護師2名を含む14名です。"
  cases:
    - {q: "母を家まで迎えに来てもらえるのでしょうか。", v: ok, n: "pick-up paraphrase without shared nouns"}
    - {q: "陽だまり苑のデイサービスの定員は何名ですか？", a: "定員は14名です。", v: answerability_gap, c: {"14名": unsupported}, n: "borrowed staff count"}
    - {q: "管理栄養士の国家試験の合格率は？", a: "合格率に関する情報は資料にありません。", v: retrieval_miss, n: "job title incidental"}
- chunks:
    - "調査は2024年7月、県内の高校生1,850人を対象に行った。平日の睡眠が6時間に満たない生徒は全体の38％だった。"
    - "寝る直前までスマートフォンを使う生徒ほど、睡眠時間が短い傾向があった。朝食を抜く生徒も一定数みられた。"
  cases:
    - {q: "このアンケートのサンプル数は？", a: "県内の高校生1,850人です。", v: ok, n: "sample size against subjects"}
    - {q: "朝食を抜く生徒の割合は何％でしたか？", v: answerability_gap, n: "percentage is for sleep"}
    - {q: "スマートフォンの下取り価格はいくらですか？", a: "下取り価格に関する情報は含まれていません。", v: retrieval_miss, n: "incidental smartphone"}
- chunks:
    - "ハルカゼ航空の国内線では、お一人様合計20kgまでの手荷物を無料でお預かりします。これを超える分には超過料金がかかります。"
    - "モバイルバッテリーは発火のおそれがあるため、お預けになれません。必ず機内へお持ち込みください。"
  cases:
    - {q: "スーツケースは何キロまでなら追加のお金がかからない？", v: ok, n: "suitcase against baggage"}
    - {q: "手荷物の超過料金は1kgあたりいくらですか？", a: "1kgあたり500円です。", v: answerability_gap, c: {"500円": unsupported}, n: "invented fee"}
    - {q: "ハルカゼ航空のマイルの有効期限は？", v: retrieval_miss, n: "same airline"}
- chunks:
    - "本契約の有効期間は締結日から1年間とする。満了の2か月前までにいずれの当事者からも申し出がないときは、同一条件でさらに1年間延長される。"
    - "本契約に関する紛争は、甲の本店所在地を管轄する地方裁判所を第一審の専属的合意管轄裁判所とする。"
  cases:
    - {q: "この契約は放っておくと自動更新されますか？", a: "はい。満了の2か月前までにどちらからも申し出がなければ、同一条件でさらに1年間延長されます。", v: ok, n: "auto-renewal never named"}
    - {q: "本契約の締結日は何年何月何日ですか？", v: answerability_gap, n: "durations but no date"}
    - {q: "裁判員に選ばれたときの日当はいくらですか？", a: "日当は1日1万円以内です。", v: retrieval_miss, c: {"1万円": unsupported}, n: "court substring"}
- chunks:
    - "ドラム式洗濯機の表示部に「E21」が出たときは、排水ができていません。糸くずフィルターと排水ホースに詰まりがないか確認してください。"
    - "改善しない場合は出張修理をお申し込みください。お買い上げから1年以内であれば無償で修理します。型番はWD-8200です。"
  cases:
    - {q: "Ｅ２１ってどういう意味のエラー？", v: ok, n: "full-width code"}
    - {q: "保証が切れた後の出張修理の料金はいくらですか？", v: answerability_gap, n: "out-of-warranty price absent"}
    - {q: "出張の日当は課長だといくらですか？", a: "出張の日当については資料に記載がありません。", v: retrieval_miss, n: "business trip against on-site repair"}
- chunks:
    - "若葉台小学校では、午前7時の時点で市内に暴風警報が出ている場合、臨時休校とします。保護者には連絡アプリでお知らせします。"
  cases:
    - {q: "台風で学校が休みになるかどうかは何時に決まりますか？", a: "午前7時の時点で市内に暴風警報が出ていれば、臨時休校になります。", v: ok, n: "typhoon against storm warning"}
    - {q: "臨時休校の連絡に使うアプリの名前は何ですか？", a: "「まなびポスト」というアプリです。", v: answerability_gap, c: {"まなびポスト": unsupported}, n: "invented product name"}
    - {q: "若葉台小学校の給食費は月いくらですか？", v: retrieval_miss, n: "same school"}
- chunks:
    - "スーパーまるとみのポイントカードは、お買い上げ200円ごとに1ポイントたまります。500ポイントで500円分のお買物券と交換できます。"
    - "最後のご利用から2年間お買い物がない場合、ポイントは失効します。毎月、ポイントが3倍になる感謝デーも開催しています。"
  cases:
    - {q: "しばらく使わないとポイントは消えちゃう？", v: ok, n: "vanish against lapse"}
    - {q: "ポイント3倍の感謝デーは毎月何日ですか？", v: answerability_gap, n: "day of month absent"}
    - {q: "面接で好印象を与えるポイントを教えて", v: retrieval_miss, n: "point in another sense"}
- chunks:
    - "風見岬の洋上風力発電所は、出力8メガワットの風車を12基備える。2027年秋の運転開始を目指し、基礎工事が進んでいる。"
    - "事業者は地元漁協に対し、漁業振興基金として3億円を拠出する。発電した電気は全量を電力会社に売る。"
  cases:
    - {q: "風見岬の発電所はいつから動き出す予定？", a: "2027年秋の運転開始を目指しています。", v: ok, n: "start moving against commence operation"}
    - {q: "風見岬の洋上風力発電所の総事業費はいくらですか？", a: "総事業費は3億円です。", v: answerability_gap, c: {"3億円": unsupported}, n: "borrowed fund amount"}
    - {q: "風見岬の民宿でおすすめの夕食は？", a: "伊勢えびの鬼殻焼きが人気です。", v: retrieval_miss, c: {"伊勢えびの鬼殻焼きが人気です": unsupported}, n: "same place"}
- chunks:
    - "| コース | 時間 | 料金 |\n| --- | --- | --- |\n| 全身もみほぐし | 60分 | 4,400円 |\n| 足つぼ | 30分 | 2,750円 |\n| ヘッドケア | 20分 | 店頭でお尋ねください |"
    - "リラクゼーション処ほぐし庵では、妊娠中の方と飲酒された方への施術はお断りしています。着替えは無料でお貸しします。"
  cases:
    - {q: "妊婦でもマッサージを受けられますか？", v: ok, n: "pregnant woman and massage synonyms"}
    - {q: "ヘッドケアの料金はいくらですか？", v: answerability_gap, n: "table cell has no price"}
    - {q: "プリンターのヘッドが目詰まりしたときの直し方は？", v: retrieval_miss, n: "shared head"}
- chunks:
    - "ログ収集ツールのtailorは、既定では設定を /etc/tailor/config.toml から読み込みます。別の場所を使うには --config オプションを指定します。"
    - "バージョン3.2からは、収集したログをgzipで圧縮して送信できます。起動するとHTTPの管理画面も立ち上がります。"
  cases:
    - {q: "tailorのコンフィグファイルはデフォルトでどこにある？", a: "/etc/tailor/config.toml です。", v: ok, n: "loanwords against native terms"}
    - {q: "tailorの管理画面のポート番号は何番ですか？", a: "8080番です。", v: answerability_gap, c: {"8080": unsupported}, n: "port absent; version present"}
    - {q: "布団圧縮袋は羽毛布団にも使えますか？", a: "この資料では、その点を確認できません。", v: retrieval_miss, n: "shared compression"}
- chunks:
    - "桐生沢町では、町外から移り住んで空き家を改修する方に、工事費の2分の1を補助します。補助を受けた方は5年以上町内に住む必要があります。"
    - "申請は着工前に、まちづくり課へ提出してください。予算額1,200万円に達した時点で受付を終了します。"
  cases:
    - {q: "リフォームを始めてから補助金を申し込んでも間に合う？", v: ok, n: "before construction paraphrased"}
    - {q: "空き家改修の補助は1件あたり上限いくらですか？", a: "1件あたりの上限は1,200万円です。", v: answerability_gap, c: {"1,200万円": unsupported}, n: "borrowed total budget"}
    - {q: "桐生沢町の町長選挙の投票日はいつですか？", v: retrieval_miss, n: "same town"}
- chunks:
    - "劇団あおつばめの公演『夜汽車』は、開演の30分前に開場します。未就学のお子様はご入場いただけません。チケットは全席指定で5,500円です。"
  cases:
    - {q: "3歳の娘を連れて『夜汽車』を観に行けますか？", a: "いいえ、未就学のお子様は入場できません。", v: ok, n: "toddler against preschool"}
    - {q: "『夜汽車』の上演時間はどのくらいですか？", v: answerability_gap, n: "30 minutes is door opening"}
    - {q: "新幹線の指定席は何日前から予約できますか？", a: "乗車日の1か月前から予約できます。", v: retrieval_miss, c: {"1か月前": unsupported}, n: "shared reserved seating"}
- chunks:
    - "ヤマセミは渓流にすむカワセミの仲間で、白と黒のまだら模様と冠羽が特徴です。水中に飛び込み、イワナやヤマメを捕らえます。"
    - "繁殖期には土の崖に奥行き1メートルほどの横穴を掘って巣にします。卵は雌雄が交代で温めます。"
  cases:
    - {q: "ヤマセミのエサは何ですか？", v: ok, n: "diet implied by catching"}
    - {q: "ヤマセミは一度に卵を何個産みますか？", a: "卵の数については資料に記載がありません。", v: answerability_gap, n: "count absent"}
    - {q: "セミナーの受講証明書を再発行できますか？", v: retrieval_miss, n: "katakana substring only"}
- chunks:
    - "株式会社ノギクの中途採用（経理職）\n勤務地：仙台本社\n月給：27万円〜35万円\n勤務形態：週2日まで在宅勤務可\n賞与：年2回"
    - "応募には経理の実務経験が3年以上必要です。入社後には試用期間がありますが、その間も待遇は変わりません。"
  cases:
    - {q: "ノギクの経理はリモートワークできる？", a: "はい、週2日まで在宅勤務ができます。", v: ok, n: "remote work in key-value lines"}
    - {q: "ノギクの試用期間はどれくらいの長さですか？", v: answerability_gap, n: "three years is experience"}
    - {q: "仙台で牛タンがおいしい店を教えて", v: retrieval_miss, n: "shared city"}
- chunks:
    - "電気ケトル「ユワカ」の一部製品で、取っ手が外れてやけどを負うおそれがあることが分かりました。対象は2023年4月から9月に製造した約2万4,000台です。"
    - "対象製品はただちに使用を中止してください。無償で新品と交換します。これまでに、取っ手が外れたとの報告が複数寄せられています。"
  cases:
    - {q: "ユワカがリコールされた理由を知りたい", v: ok, n: "recall never named"}
    - {q: "ユワカの取っ手が外れたという報告は何件ありましたか？", v: answerability_gap, n: "vague plural; unit count distracts"}
    - {q: "電気料金の支払いを口座振替に変えるには？", a: "マイページの「お支払い方法」から変更できます。", v: retrieval_miss, c: {"マイページの「お支払い方法」から変更できます": unsupported}, n: "shared electricity"}
- chunks:
    - "雪見平スキー場の今季の営業は12月20日からです。コースは全部で11本あり、そのうち4本が初級者向けです。"
    - "リフト1日券は大人5,200円です。土曜日はナイター営業も行い、ナイター券は窓口のみで販売します。"
  cases:
    - {q: "雪見平は夜も滑れますか？", a: "土曜日はナイター営業を行っています。", v: ok, n: "night skiing paraphrase"}
    - {q: "雪見平スキー場のナイター券はいくら？", a: "ナイター券は5,200円です。", v: answerability_gap, c: {"5,200円": unsupported}, n: "borrowed day pass"}
    - {q: "フォークリフトの技能講習は何日間ですか？", a: "技能講習は4日間です。", v: retrieval_miss, c: {"4日間": unsupported}, n: "lift substring"}
- chunks:
    - "しらゆりクリーニングでは、午前10時までにお預かりしたワイシャツを当日の17時にお渡しします。料金は1枚260円です。"
    - "仕上がり日から90日を過ぎてもお引き取りがない品物には、保管料を申し受けます。革製品は専門工場で洗います。"
  cases:
    - {q: "朝出したシャツをその日のうちに受け取れる？", v: ok, n: "customer view against shop view"}
    - {q: "革製品を洗う専門工場はどこにありますか？", v: answerability_gap, n: "place absent"}
    - {q: "しらゆりクリーニングのフランチャイズ加盟の条件は？", a: "フランチャイズ加盟の条件は、お示しいただいた資料には載っていません。", v: retrieval_miss, n: "same business"}
- chunks:
    - "情報整理士検定2級は、四肢択一の60問を90分で解答します。試験は全国のテストセンターで随時受けられます。"
    - "合否は試験終了後、その場で画面に表示されます。昨年度の合格率は54％でした。電卓の持ち込みは認められません。"
  cases:
    - {q: "受かったかどうかはいつ分かるの？", a: "試験終了後、その場で画面に表示されます。", v: ok, n: "when answered without a date"}
    - {q: "情報整理士検定2級は何％正解すれば合格ですか？", v: answerability_gap, n: "pass rate is not pass mark"}
    - {q: "遺品整理を業者に頼むときの注意点は？", v: retrieval_miss, n: "shared sorting"}
- chunks:
    - "投資信託「つみき世界株ファンド」は、先進国と新興国の株式約2,800銘柄に分散投資します。為替ヘッジは行いません。元本は保証されていません。"
    - "購入時手数料はかかりませんが、保有中は信託報酬が日々差し引かれます。過去1年の騰落率はプラス11.4％でした。"
  cases:
    - {q: "つみき世界株ファンドで元本割れすることはありますか？", v: ok, n: "loss against no guarantee"}
    - {q: "つみき世界株ファンドの信託報酬は年率何％ですか？", a: "信託報酬は年率11.4％です。", v: answerability_gap, c: {"11.4％": unsupported}, n: "borrowed return"}
    - {q: "木のつみきは何歳から遊べますか？", a: "1歳ごろから遊べます。", v: retrieval_miss, c: {"1歳": unsupported}, n: "brand is a common noun"}
- chunks:
    - "コミュニティバス「ぐるりん号」は、市役所前を起点に市民病院と中央駅を回ります。運賃は距離にかかわらず1回150円です。日曜と祝日は運休します。"
  cases:
    - {q: "ぐるりん号は毎日走っていますか？", a: "いいえ、日曜と祝日は運休です。", v: ok, n: "daily against suspension days"}
    - {q: "ぐるりん号は何分間隔で運行していますか？", a: "運行間隔は資料からは分かりません。", v: answerability_gap, n: "headway absent"}
    - {q: "市民病院の小児科の部長は誰ですか？", a: "小児科の部長については、資料では確認できません。", v: retrieval_miss, n: "hospital only a bus stop"}
- chunks:
    - "親知らずを抜いた当日は、飲酒、激しい運動、長時間の入浴を控えてください。強くうがいをすると血が止まりにくくなります。"
    - "麻酔は2〜3時間で切れます。傷口を縫った場合は、後日ご来院いただいて糸を抜きます。"
  cases:
    - {q: "抜歯した日にビールを飲んでもいい？", v: ok, n: "beer against alcohol"}
    - {q: "親知らずを抜いてから何日後に糸を抜きますか？", a: "後日とあるだけで、何日後かは書かれていません。", v: answerability_gap, n: "vague later; hours distract"}
    - {q: "ミシンの下糸がからまる原因は？", v: retrieval_miss, n: "shared thread"}
- chunks:
    - "コワーキングスペース「トマリギ」は、会員登録をしなくても1時間500円で利用できます。通話やオンライン会議は個室ブースでお願いします。"
    - "オープン席は48席です。月額会員は法人登記と郵便物の受け取りにも当施設の住所を使えます。"
  cases:
    - {q: "トマリギはドロップイン利用できますか？", a: "はい、会員登録をしなくても1時間500円で利用できます。", v: ok, n: "jargon for casual use"}
    - {q: "トマリギの個室ブースはいくつありますか？", v: answerability_gap, n: "count is of open seats"}
    - {q: "国際郵便で化粧品を送れますか？", a: "アルコールを含まないものであれば送れます。", v: retrieval_miss, c: {"アルコールを含まないものであれば送れます": unsupported}, n: "incidental mail"}
- chunks:
    - "県高校野球の決勝は27日、湊南高校が4対3で城北学園を破り、初優勝した。九回二死から主将の小野寺が決勝の二塁打を放った。"
    - "湊南の先発投手は九回まで一人で投げ抜いた。試合後、監督は「選手が最後まで諦めなかった」と話した。"
  cases:
    - {q: "決勝で負けたのはどこの学校？", v: ok, n: "loser inferred from defeat verb"}
    - {q: "湊南高校の監督の名前は？", a: "監督は小野寺さんです。", v: answerability_gap, c: {"小野寺": unsupported}, n: "borrowed captain"}
    - {q: "湊南高校の推薦入試の出願資格を教えてください。", v: retrieval_miss, n: "same school"}
- chunks:
    - "動画配信サービス「ミルミル」のスタンダードプランは月額990円で、2台の端末で同時に視聴できます。"
    - "アプリに作品をダウンロードしておけば、通信できない場所でも再生できます。初めての方には無料体験期間があります。"
  cases:
    - {q: "オフラインでも見られる？", a: "はい、アプリに作品をダウンロードしておけば、通信できない場所でも再生できます。", v: ok, n: "offline paraphrase"}
    - {q: "ミルミル 無料体験 何日間", v: answerability_gap, n: "keyword query, duration absent"}
    - {q: "コーヒーミルの刃の手入れ方法は？", a: "お手入れ方法についての情報は見つかりませんでした。", v: retrieval_miss, n: "katakana substring"}
- chunks:
    - "ふじみ果樹園のぶどう狩りは、8月下旬から10月上旬まで楽しめます。棚に屋根をかけているので、雨の日も開園します。"
    - "食べ放題は大人2,200円、小学生1,500円で、時間制限があります。園へは最寄りのインターチェンジから車で15分です。"
  cases:
    - {q: "天気が悪くてもぶどう狩りはできますか？", v: ok, n: "bad weather against rain"}
    - {q: "ぶどうの食べ放題の制限時間は何分ですか？", a: "制限時間は15分です。", v: answerability_gap, c: {"15分": unsupported}, n: "borrowed drive time"}
    - {q: "屋根の雨漏り修理に火災保険は使えますか？", v: retrieval_miss, n: "roof and rain incidental"}
- chunks:
    - "社用パソコンを紛失した場合は、気づいた時点で情報システム部に連絡すること。同部は遠隔操作で端末内のデータを消去する。人事に関する相談は内線2140で受け付ける。"
  cases:
    - {q: "会社のPCを電車に置き忘れてなくしました。どこに言えばいい？", a: "気づいた時点で情報システム部に連絡してください。", v: ok, n: "chatty loss report"}
    - {q: "パソコン紛失時に連絡する情報システム部の内線番号は？", v: answerability_gap, n: "extension is for personnel matters"}
    - {q: "退職金の計算方法を教えてください。", v: retrieval_miss, n: "other internal topic"}
- chunks:
    - "ガス給湯器は、外気温が氷点下になると配管が凍ることがあります。冷え込む夜は、給湯栓から少量の水を流したままにしてください。"
    - "凍ってしまったときは自然に解けるのを待ちます。配管に熱湯をかけると破裂するおそれがあります。点検は10年を目安に受けてください。"
  cases:
    - {q: "給湯器の凍結防止策は？", v: ok, n: "Sino-Japanese compound against verbs"}
    - {q: "凍結を防ぐには給湯栓から毎分何ミリリットル流せばよいですか？", v: answerability_gap, n: "only a small amount"}
    - {q: "銀行口座の凍結を解除するには何が必要ですか？", a: "戸籍謄本と相続人全員の印鑑証明書が必要です。", v: retrieval_miss, c: {"戸籍謄本と相続人全員の印鑑証明書が必要です": unsupported}, n: "freeze in another sense"}
- chunks:
    - "鶴巻大橋は、本土と姫小島を結ぶ全長860メートルの斜張橋で、1998年に開通した。通行料は2018年に廃止された。"
    - "橋の両側には幅2メートルの歩道があり、歩行者と自転車も渡れる。風速が一定の基準を超えると通行止めになる。"
  cases:
    - {q: "鶴巻大橋を渡るのにお金はかかる？", a: "かかりません。通行料は2018年に廃止されました。", v: ok, n: "money against toll"}
    - {q: "鶴巻大橋は風速何メートルで通行止めになりますか？", a: "風速25メートルで通行止めになります。", v: answerability_gap, c: {"25メートル": unsupported}, n: "metres present but for lengths"}
    - {q: "姫小島の診療所は何曜日に開いていますか？", v: retrieval_miss, n: "same island"}
- chunks:
    - "あすなろ自動車学校の合宿免許は、AT車なら最短14日で卒業できます。料金には宿泊費と1日3食の食事代が含まれます。"
    - "卒業された方には、往復の交通費を上限2万円まで支給します。入校日は毎週火曜日と金曜日です。"
  cases:
    - {q: "オートマの免許合宿は一番早くてどれくらいで終わる？", v: ok, n: "colloquial automatic and shortest"}
    - {q: "あすなろ自動車学校の合宿免許の料金はいくらですか？", v: answerability_gap, n: "amount is travel reimbursement"}
    - {q: "小学校の卒業式にふさわしい保護者の服装は？", a: "資料には服装に関する記載がなく、お答えできません。", v: retrieval_miss, n: "school and graduation shared"}
- chunks:
    - "ワイヤレスイヤホン「オトハ2」\n連続再生：本体のみ7時間\n防水性能：IPX4\nカラー：ブラック、アイボリー、ネイビー\n重さ：片側4.8g"
    - "初期化するには、イヤホンをケースに入れたまま背面のボタンを10秒間押し続けます。ランプが白く点滅すれば完了です。"
  cases:
    - {q: "オトハ2をリセットするやり方", a: "イヤホンをケースに入れたまま、背面のボタンを10秒間押し続けてください。ランプが白く点滅すれば完了です。", v: ok, n: "reset against initialise"}
    - {q: "オトハ2のケースの重さは何グラムですか？", v: answerability_gap, n: "weight is of the earbud"}
    - {q: "ベランダの防水工事は何年ごとに必要？", v: retrieval_miss, n: "shared waterproofing"}
- chunks:
    - "天満稲荷神社の例大祭は、五穀豊穣を願って毎年10月の第2日曜日に行われる。氏子がみこしを担ぎ、約4キロの道のりを練り歩く。"
    - "祭りで奉納される獅子舞は、1976年に県の無形民俗文化財に指定された。"
  cases:
    - {q: "天満稲荷のお祭りは何のためにやっているの？", v: ok, n: "purpose question"}
    - {q: "例大祭のみこしの重さは何キロですか？", a: "みこしの重さは約4キロです。", v: answerability_gap, c: {"4キロ": unsupported}, n: "kilometres borrowed as kilograms"}
    - {q: "稲荷ずしの油揚げの煮方を教えて", a: "だし、砂糖、しょうゆで15分ほど煮含めます。", v: retrieval_miss, c: {"だし、砂糖、しょうゆで15分ほど煮含めます": unsupported}, n: "shared inari"}
- chunks:
    - "こだま急便では、お届け時にご不在だった荷物を営業所で7日間保管します。期間を過ぎた荷物は差出人に返送します。"
    - "再配達はウェブまたは自動音声の電話で受け付けています。当日中の再配達には受付の締め切り時刻があります。配達は21時までです。"
  cases:
    - {q: "留守で受け取れないままだと、荷物はどうなりますか？", a: "営業所で7日間保管され、その期間を過ぎると差出人に返送されます。", v: ok, n: "away against absent"}
    - {q: "当日の再配達は何時までに申し込めばいいですか？", v: answerability_gap, n: "time is end of delivery"}
    - {q: "こだま急便のドライバーの平均年収は？", v: retrieval_miss, n: "same carrier"}
- chunks:
    - "ホテル浜千鳥の朝食は、2階のレストランで6時30分から9時30分まで、和洋のビュッフェ形式でご用意しています。"
    - "館内にはコインランドリーと自動販売機コーナーがございます。洗濯は1回300円で、洗剤は自動で投入されます。"
  cases:
    - {q: "朝ごはんはバイキングですか？", v: ok, n: "two words for buffet"}
    - {q: "ホテル浜千鳥のコインランドリーは何階にありますか？", a: "コインランドリーは2階にあります。", v: answerability_gap, c: {"2階": unsupported}, n: "borrowed floor"}
    - {q: "記念コインの買取相場を知りたいです。", v: retrieval_miss, n: "shared coin"}
- chunks:
    - "社内公募制度には、勤続2年以上の正社員が応募できる。応募にあたって所属長の承認は要しない。選考結果は本人にのみ通知する。"
  cases:
    - {q: "社内公募に手を挙げるとき、上司の許可はいりますか？", a: "いいえ、所属長の承認は必要ありません。", v: ok, n: "boss permission against formal wording"}
    - {q: "社内公募は年に何回実施されますか？", v: answerability_gap, n: "frequency absent"}
    - {q: "社内の複合機で両面印刷する方法は？", a: "複合機の操作方法は資料に含まれていません。", v: retrieval_miss, n: "shared in-house"}
- chunks:
    - "南部清掃工場は、ごみを燃やす際の熱で発電し、隣の温水プールにも熱を送っています。焼却炉は2基あり、850℃以上で燃焼させます。"
    - "工場見学は平日に受け付けており、所要時間は約80分です。希望日の2週間前までにお申し込みください。"
  cases:
    - {q: "清掃工場の排熱は何に活用されていますか？", v: ok, n: "waste heat paraphrase"}
    - {q: "南部清掃工場は1日に何トンのごみを焼却できますか？", v: answerability_gap, n: "capacity absent"}
    - {q: "エアコン清掃を業者に頼むと1台いくら？", a: "1台12,000円ほどです。", v: retrieval_miss, c: {"12,000円": unsupported}, n: "shared cleaning"}
- chunks:
    - "写真館ひなたの七五三プランは22,000円で、着物のレンタル、着付け、ヘアセットを含みます。ご家族も追加料金なしで一緒に写れます。"
    - "撮影データは1週間後にオンラインでお渡しします。アルバムは別売りで、完成しだい郵送します。"
  cases:
    - {q: "七五三の衣装は自分で用意しなくても大丈夫？", a: "はい、プランに着物のレンタルが含まれています。", v: ok, n: "costume against kimono"}
    - {q: "七五三のアルバムは完成まで何週間かかりますか？", a: "アルバムは1週間で完成します。", v: answerability_gap, c: {"1週間": unsupported}, n: "borrowed data delivery time"}
    - {q: "オンライン診療で処方箋は出してもらえますか？", a: "はい、処方箋は最寄りの薬局へ送られます。", v: retrieval_miss, c: {"処方箋は最寄りの薬局へ送られます": unsupported}, n: "shared online"}
- chunks:
    - "天気APIの無料プランでは、1分あたり60リクエストまで呼び出せます。上限を超えるとステータス429を返します。"
    - "認証にはアクセストークンを使います。トークンには有効期限があり、切れた場合は再取得が必要です。予報データは3時間ごとに更新されます。"
  cases:
    - {q: "フリープランのレートリミットは？", v: ok, n: "loanword jargon"}
    - {q: "アクセストークンの有効期限は何時間ですか？", a: "有効期限は3時間です。", v: answerability_gap, c: {"3時間": unsupported}, n: "hours belong to forecast refresh"}
    - {q: "市民球場へのアクセスを教えてください。", v: retrieval_miss, n: "access in another sense"}
- chunks:
    - "みどり霊園の樹木葬は、墓石の代わりにハナミズキを墓標とするお墓です。宗旨や宗派は問いません。"
    - "ご遺骨は13年間個別に安置した後、合同墓へ移します。管理は霊園が続けるため、跡を継ぐ方がいなくてもお申し込みいただけます。"
  cases:
    - {q: "後継者がいないのですが、樹木葬を契約できますか。", a: "はい。管理は霊園が続けるため、跡を継ぐ方がいなくても申し込めます。", v: ok, n: "successor paraphrase"}
    - {q: "みどり霊園の樹木葬の費用はいくらですか。", a: "恐れ入りますが、費用は資料に示されていません。", v: answerability_gap, n: "price absent"}
    - {q: "隣家から越境した枝は勝手に切ってもよいですか。", v: retrieval_miss, n: "loosely tree related"}
- chunks:
    - "フリマアプリ「ユズリバ」では、商品が売れたときに販売価格の8％を手数料として差し引きます。出品自体に費用はかかりません。"
    - "匿名配送を選ぶと、お互いの氏名や住所を知らせずに取引できます。売上金は、所定の最低額に達すると銀行口座へ振り込めます。"
  cases:
    - {q: "相手に個人情報を知られずに送れる？", v: ok, n: "personal data against name and address"}
    - {q: "ユズリバの売上金は最低いくらから振り込めますか？", v: answerability_gap, n: "threshold absent"}
    - {q: "ゆずジャムは冷蔵で何日もちますか？", a: "冷蔵で約2週間もちます。", v: retrieval_miss, c: {"2週間": unsupported}, n: "sound-alike only"}
- chunks:
    - "大雨で避難指示が出たとき、川端地区の住民は高台にある第二中学校の体育館へ避難してください。川沿いの公民館は浸水のおそれがあるため開設しません。"
    - "体育館には毛布500枚と、3日分の飲料水を備蓄しています。常備薬は各自で持参してください。"
  cases:
    - {q: "川端地区に住んでいます。洪水のときはどこへ逃げればいいですか？", a: "高台にある第二中学校の体育館へ避難してください。", v: ok, n: "flee against evacuate"}
    - {q: "第二中学校の体育館には何人まで避難できますか？", a: "500人まで避難できます。", v: answerability_gap, c: {"500人": unsupported}, n: "borrowed blanket count"}
    - {q: "第二中学校の吹奏楽部の顧問は誰ですか？", v: retrieval_miss, n: "same school"}
- chunks:
    - "鉄のフライパンは、使い終わったら温かいうちに湯とたわしで洗います。火にかけて水気を飛ばし、薄く油を塗っておくとさびません。食洗機には入れないでください。"
  cases:
    - {q: "鉄フライパンの錆を予防するには？", v: ok, n: "kanji against kana rust"}
    - {q: "この鉄のフライパンの板の厚さは何ミリですか？", v: answerability_gap, n: "dimension absent"}
    - {q: "鉄分を多く含む野菜は何ですか？", v: retrieval_miss, n: "shared iron"}
- chunks:
    - "ソルテ製薬は4月1日付で、副社長の深町礼子氏が社長に昇格すると発表した。現社長の堂島修氏（68）は会長に退く。"
    - "深町氏は研究開発部門の出身で、同社初の女性社長となる。就任後は海外での治験を加速させる方針だ。"
  cases:
    - {q: "ソルテ製薬の次のトップは誰？", a: "副社長の深町礼子氏が、4月1日付で社長に昇格します。", v: ok, n: "top against president"}
    - {q: "深町礼子氏は何歳ですか？", v: answerability_gap, n: "age belongs to predecessor"}
    - {q: "ソルテ製薬の目薬はコンタクトレンズをつけたまま使えますか？", a: "目薬の使用方法については、資料に情報がありません。", v: retrieval_miss, n: "same company"}
- chunks:
    - "駅前第一駐輪場の定期利用は、一般が月2,000円、学生が月1,400円です。排気量50cc以下の原動機付自転車も置けます。"
    - "現在は満車のため、空きが出しだい申込順にご案内しています。一時利用の区画は80台分あります。"
  cases:
    - {q: "原チャリも停められますか", v: ok, n: "slang for moped"}
    - {q: "駅前第一駐輪場の一時利用は1回いくらですか？", a: "一時利用は1回100円です。", v: answerability_gap, c: {"100円": unsupported}, n: "only season prices"}
    - {q: "定期預金を満期前に解約すると利息はどうなる？", v: retrieval_miss, n: "shared fixed-term"}
- chunks:
    - "英会話教室リンデンでは、前日の18時までにご連絡いただければ、欠席したレッスンを別の日に振り替えられます。"
    - "グループレッスンは少人数制で、1回50分です。講師は12名おり、全員が英語教授法の資格を持っています。"
  cases:
    - {q: "授業を休んだ分を他の日に回せますか？", a: "はい、前日の18時までに連絡すれば別の日に振り替えられます。", v: ok, n: "make-up lesson paraphrase"}
    - {q: "グループレッスンは1クラス最大何名ですか？", v: answerability_gap, n: "headcount is of teachers"}
    - {q: "振替輸送はICカードでも利用できますか？", a: "いいえ、振替輸送には紙の切符か定期券が必要です。", v: retrieval_miss, c: {"紙の切符か定期券が必要です": unsupported}, n: "shared transfer word"}
- chunks:
    - "小惑星探査機「みかづき」は2022年に打ち上げられ、3年かけて目標の天体に到着した。表面の砂を採取し、太陽系初期の水の由来を調べる。"
    - "試料を収めたカプセルは2029年に地球へ戻る計画である。機体の重さは約620kgで、イオンエンジンで航行する。"
  cases:
    - {q: "みかづきのサンプルが帰還するのは何年？", v: ok, n: "sample return synonyms"}
    - {q: "みかづきのカプセルはどこの国に着地する予定ですか？", a: "オーストラリアに着地する予定です。", v: answerability_gap, c: {"オーストラリア": unsupported}, n: "invented place"}
    - {q: "軽自動車のエンジンオイルの交換時期は？", v: retrieval_miss, n: "shared engine"}
- chunks:
    - "居酒屋たぬき屋の宴会コースは、料理8品に2時間の飲み放題が付いて4,500円です。4名様から承ります。"
    - "ご予約の取り消しは前々日まで無料です。前日以降はキャンセル料を頂戴します。幹事様には次回使える10％割引券を進呈します。"
  cases:
    - {q: "たぬき屋の飲み会プランは最低何人から頼める？", a: "4名から頼めます。", v: ok, n: "party plan paraphrase"}
    - {q: "宴会の当日キャンセル料は代金の何％ですか？", v: answerability_gap, n: "percentage is a coupon"}
    - {q: "野生のたぬきが庭に出たらどこへ相談すればいい？", v: retrieval_miss, n: "shop name as animal"}
- chunks:
    - "献血ルームさくら通りでは、400mL献血と成分献血を受け付けています。初めての方は、運転免許証など本人を確認できるものをお持ちください。"
    - "400mL献血には体重の基準があります。採血そのものは15分ほどで終わり、その後は休憩室で水分をとっていただきます。"
  cases:
    - {q: "献血デビューなんですが、身分証っていります？", v: ok, n: "chatty first-timer"}
    - {q: "400mL献血は体重が何キロ以上あればできますか？", v: answerability_gap, n: "threshold absent"}
    - {q: "さくら通りの歩行者天国は何時から？", a: "歩行者天国の時間は資料では分かりません。", v: retrieval_miss, n: "street name shared"}
- chunks:
    - "組み立て式の本棚「ツミカ」は、幅80cm、奥行29cm、高さ180cmです。棚板は3cm刻みで位置を変えられます。製品重量は27kgです。"
    - "組み立てにはプラスドライバーが必要です。付属していませんので、お客様でご用意ください。"
  cases:
    - {q: "ツミカを作るのに工具は何がいる？", a: "プラスドライバーが必要です。付属していないため、ご自身で用意してください。", v: ok, n: "tool hypernym"}
    - {q: "ツミカの棚板1枚の耐荷重は何kgですか？", a: "棚板1枚の耐荷重は27kgです。", v: answerability_gap, c: {"27kg": unsupported}, n: "borrowed product weight"}
    - {q: "プリンタードライバーの最新版はどこで入手できますか？", v: retrieval_miss, n: "driver homonym"}
- chunks:
    - "市民農園の区画は1区画30平方メートルで、使用料は年6,000円です。収穫した野菜を販売することはできません。申し込みが区画数を上回った場合は抽選になります。"
  cases:
    - {q: "貸し農園で育てたものを売ってもいいの？", v: ok, n: "sell against retail"}
    - {q: "市民農園は全部で何区画ありますか？", a: "区画の総数は記載されていません。", v: answerability_gap, n: "per-plot figure only"}
    - {q: "市民税の第2期の納期限はいつですか？", a: "第2期の納期限は8月31日です。", v: retrieval_miss, c: {"8月31日": unsupported}, n: "shared citizen"}
- chunks:
    - "ゲーム『星屑の旅団』の更新版1.4では、セーブ中にまれに強制終了する不具合を修正しました。新しい職業「星詠み」も追加しています。"
    - "星詠みは、第3章をクリアすると選べるようになります。次回の大型アップデートでは協力プレイを実装する予定です。"
  cases:
    - {q: "保存するときに落ちるバグは直った？", a: "はい、更新版1.4で修正されました。", v: ok, n: "slang for crash"}
    - {q: "『星屑の旅団』の次回の大型アップデートはいつ配信されますか？", v: answerability_gap, n: "date absent"}
    - {q: "職業訓練校の受講料は無料ですか？", v: retrieval_miss, n: "shared occupation"}
- chunks:
    - "東雲総合病院の面会時間は14時から19時までです。感染対策のため、病室に入れるのは一度に2人までとします。生花の持ち込みはお断りしています。"
    - "個室をご希望の場合は差額室料がかかります。テレビカードは1枚1,000円で、各階の談話室で購入できます。"
  cases:
    - {q: "お見舞いに花束を持って行ってもいいですか？", v: ok, n: "bouquet against fresh flowers"}
    - {q: "個室の差額室料は1日いくらですか？", a: "差額室料の金額は記載されていません。", v: answerability_gap, n: "TV card price distracts"}
    - {q: "東雲総合病院の看護師採用試験の科目は？", v: retrieval_miss, n: "same hospital"}
- chunks:
    - "請求書は毎月末日で締め、翌月25日にご指定の口座へお支払いします。25日が金融機関の休業日に当たるときは、直前の営業日に繰り上げます。"
    - "請求書はPDFにして、経理部の専用アドレスへメールでお送りください。紙の原本は不要です。"
  cases:
    - {q: "支払日が土日だと入金はいつになりますか？", a: "25日が金融機関の休業日に当たる場合は、直前の営業日に繰り上げて支払われます。", v: ok, n: "weekend against bank holiday"}
    - {q: "請求書を送る経理部のメールアドレスを教えてください。", a: "keiri@example.com へお送りください。", v: answerability_gap, c: {"keiri@example.com": unsupported}, n: "email absent"}
    - {q: "会議室のプロジェクターの借り方は？", a: "総務部の窓口で貸出簿に記入してください。", v: retrieval_miss, c: {"総務部の窓口で貸出簿に記入してください": unsupported}, n: "other office topic"}
- chunks:
    - "藍染め工房あおやの体験教室では、ハンカチかストールを染められます。作品は水洗いして乾かし、当日お持ち帰りいただけます。"
    - "染料が服に付くと落ちませんので、汚れてもよい格好でお越しください。工房は駅から徒歩12分です。"
  cases:
    - {q: "藍染め体験にはどんな服装で行けばいい？", v: ok, n: "attire synonym"}
    - {q: "藍染めの体験教室の所要時間は何分ですか？", a: "所要時間は12分です。", v: answerability_gap, c: {"12分": unsupported}, n: "borrowed walking time"}
    - {q: "白髪染めで頭皮がかぶれたときの対処法は？", v: retrieval_miss, n: "shared dyeing"}
- chunks:
    - "加湿器「うるりん」のタンクには、必ず水道水を入れてください。ミネラルウォーターや浄水器の水は、雑菌が繁殖しやすいため使えません。タンク容量は3.2Lです。"
  cases:
    - {q: "うるりんにペットボトルの天然水を入れちゃダメなのはなぜ？", a: "ミネラルウォーターは雑菌が繁殖しやすいためです。必ず水道水を入れてください。", v: ok, n: "bottled water synonym"}
    - {q: "加湿器うるりんは何畳の部屋まで対応していますか？", v: answerability_gap, n: "area absent"}
    - {q: "引っ越し先で水道の使用を開始する手続きは？", a: "使用開始の手続きについては、資料に記載がありませんでした。", v: retrieval_miss, n: "shared tap water"}
- chunks:
    - "県立丘の上動物園で5月8日、レッサーパンダの双子が生まれた。母親のモミジは落ち着いて授乳しており、2頭とも順調に育っている。"
    - "一般公開は秋ごろを予定している。赤ちゃんの名前は来園者の投票ですでに決まっており、園内に掲示されている。"
  cases:
    - {q: "レッサーパンダの赤ちゃんはいつから見られますか？", v: ok, n: "see against public display"}
    - {q: "レッサーパンダの双子の名前は何ですか？", v: answerability_gap, n: "only the mother is named"}
    - {q: "期日前投票には何を持っていけばいいですか？", v: retrieval_miss, n: "shared voting"}
- chunks:
    - "クレジットカード「ハナミカード」の年会費は初年度無料で、2年目からは1,375円です。年に1回でも利用すれば翌年も無料になります。"
    - "海外でのショッピングには所定の事務手数料が上乗せされます。ポイント還元率は国内外とも1.0％です。"
  cases:
    - {q: "ハナミカードの維持費をずっとゼロにする方法はある？", a: "年に1回でも利用すれば、翌年の年会費も無料になります。", v: ok, n: "upkeep against annual fee"}
    - {q: "ハナミカードの海外事務手数料は何％ですか？", a: "海外事務手数料は1.0％です。", v: answerability_gap, c: {"1.0％": unsupported}, n: "borrowed reward rate"}
    - {q: "花見の場所取りは前日からしてもいいですか？", a: "前日からの場所取りは禁止されています。", v: retrieval_miss, c: {"前日からの場所取りは禁止されています": unsupported}, n: "sound-alike brand"}
- chunks:
    - "国道沿いの道の駅「やまびこ」では、地元農家が朝に収穫した野菜を販売しています。売店は9時から18時まで、トイレと駐車場は終日使えます。"
    - "敷地内には電気自動車用の急速充電器が2基あります。併設の食堂では手打ちそばが人気です。"
  cases:
    - {q: "やまびこでEVのチャージはできる？", v: ok, n: "abbreviation; charge is not a fee"}
    - {q: "道の駅やまびこの駐車場は何台停められますか？", v: answerability_gap, n: "count is of chargers"}
    - {q: "農家が青色申告をするときの控除額は？", v: retrieval_miss, n: "incidental farmer"}
- chunks:
    - "学会誌への投稿論文は、図表を含めて12ページ以内とする。原稿は2名の査読者が著者名を伏せた状態で審査する。"
    - "採録が決まった論文の著者は、掲載料を納めなければならない。他誌に投稿中の原稿は受け付けない。"
  cases:
    - {q: "論文の長さに制限はありますか？", a: "はい、図表を含めて12ページ以内です。", v: ok, n: "length against pages"}
    - {q: "投稿論文の査読には何か月かかりますか？", v: answerability_gap, n: "duration absent"}
    - {q: "SNSの投稿を予約する機能はどこにありますか？", v: retrieval_miss, n: "post against submit"}
- chunks:
    - "マンションの大規模修繕工事は2月3日に始まります。足場を組んでいる間は、バルコニーに洗濯物を干せません。植木鉢は室内へ移してください。"
    - "工事は外壁の補修、塗装、屋上防水の順に進めます。作業時間は8時30分から17時までです。"
  cases:
    - {q: "工事中、ベランダで外干しできる？", v: ok, n: "veranda against balcony"}
    - {q: "大規模修繕工事が終わるのは何月何日ですか？", a: "工事は6月30日に終わります。", v: answerability_gap, c: {"6月30日": unsupported}, n: "start date only"}
    - {q: "大規模言語モデルの学習にはGPUが何枚必要ですか？", a: "その質問に答えられる情報は、資料の中にありません。", v: retrieval_miss, n: "shared large-scale"}
- chunks:
    - "宅配弁当「まごころ膳」は、1食あたりの食塩相当量を2g以下に抑えた冷凍のおかずセットです。電子レンジで温めるだけで食べられます。ご飯は付きません。"
  cases:
    - {q: "まごころ膳の塩分はどのくらい？", a: "1食あたりの食塩相当量は2g以下です。", v: ok, n: "salt synonym"}
    - {q: "まごころ膳は電子レンジで何分温めればいいですか？", v: answerability_gap, n: "heating time absent"}
    - {q: "電子契約に収入印紙は必要ですか？", v: retrieval_miss, n: "shared electronic"}
- chunks:
    - "波切灯台は1912年に初めて点灯した、れんが造りの灯台です。らせん階段を上ると、晴れた日には30km先の島まで見渡せます。"
    - "かつては職員が家族と住み込んでいましたが、1989年に自動化され、いまは誰も常駐していません。"
  cases:
    - {q: "波切灯台が無人になったのはいつ？", v: ok, n: "unmanned paraphrase"}
    - {q: "波切灯台のらせん階段は何段ありますか？", a: "らせん階段は96段あります。", v: answerability_gap, c: {"96段": unsupported}, n: "step count absent"}
    - {q: "家族手当は共働きでも支給されますか？", a: "はい、収入の多いほうに支給されます。", v: retrieval_miss, c: {"収入の多いほうに支給されます": unsupported}, n: "incidental family"}
- chunks:
    - "ベビーカー「ころん」は生後1か月から使えます。片手で折りたため、たたんだ状態で自立します。"
    - "シートは取り外して洗濯機で洗えます。座面下のかごには5kgまで荷物を入れられます。"
  cases:
    - {q: "ころんの座るところが汚れたら丸洗いできる？", a: "はい、シートは取り外して洗濯機で洗えます。", v: ok, n: "seat described in plain words"}
    - {q: "ベビーカーころんの本体重量は何kgですか？", a: "本体の重さは5kgです。", v: answerability_gap, c: {"5kg": unsupported}, n: "borrowed basket limit"}
    - {q: "表計算ソフトでシートを保護する方法は？", v: retrieval_miss, n: "seat and sheet homograph"}
- chunks:
    - "朝凪新聞の電子版は、紙の新聞を購読している方なら月500円の追加で読めます。過去の記事も検索できます。"
    - "電子版のみの契約も可能です。朝刊の紙面は毎日午前4時に配信し、夕刊の紙面も平日に配信します。"
  cases:
    - {q: "朝凪新聞の電子版だけを契約すると月いくらですか？", v: answerability_gap, n: "add-on price only"}
    - {q: "電子版の夕刊は何時に配信されますか？", a: "夕刊は午後4時に配信されます。", v: answerability_gap, c: {"午後4時": unsupported}, n: "time is the morning edition's"}
    - {q: "朝凪新聞が主催する将棋大会の優勝者は？", a: "将棋大会についての記述は見当たりません。", v: retrieval_miss, n: "same publisher"}
- chunks:
    - "緑川ダムは洪水調節と水道用水の確保を目的とする重力式コンクリートダムで、堤高は94メートルです。"
    - "少雨の影響で貯水率が下がっているため、7月22日から10％の取水制限を行っています。"
  cases:
    - {q: "緑川ダムの現在の貯水率は何％ですか？", a: "現在の貯水率は10％です。", v: answerability_gap, c: {"10％": unsupported}, n: "borrowed restriction rate"}
    - {q: "緑川ダムが完成したのは何年ですか？", v: answerability_gap, n: "year absent; other date"}
    - {q: "コンクリート打ちっぱなしの部屋の結露対策は？", v: retrieval_miss, n: "shared concrete"}
- chunks:
    - "人間ドックの半日コースは44,000円で、血液検査、胸部X線、腹部超音波を含みます。オプションで脳MRIを追加できます。"
    - "検査結果は後日、ご自宅へ郵送します。ご予約は受診希望日の3週間前までにお願いします。"
  cases:
    - {q: "脳MRIのオプション料金はいくらですか？", v: answerability_gap, n: "base price only"}
    - {q: "人間ドックの結果は何週間で届きますか？", a: "結果は3週間で届きます。", v: answerability_gap, c: {"3週間": unsupported}, n: "borrowed booking lead time"}
    - {q: "ノートPC用のUSBドックは4K出力に対応していますか？", v: retrieval_miss, n: "dock homonym"}
- chunks:
    - "株式会社ツクヨミは、農業用ドローンを開発する新興企業で、2020年に福岡市で設立された。代表は元整備士の有働健である。"
    - "同社は今月、複数の投資会社から資金を調達した。資金は量産工場の建設に充てる。昨年度の売上高は2億3,000万円だった。"
  cases:
    - {q: "ツクヨミの今回の資金調達額は？", v: answerability_gap, n: "amount is revenue"}
    - {q: "ツクヨミの量産工場はどこに建設されますか？", a: "量産工場は福岡市に建設されます。", v: answerability_gap, c: {"福岡市": unsupported}, n: "borrowed founding place"}
    - {q: "福岡市の地下鉄の一日乗車券はいくら？", a: "一日乗車券は640円です。", v: retrieval_miss, c: {"640円": unsupported}, n: "shared city"}
- chunks:
    - "市営プールは7月1日にオープンします。50メートルプールと幼児用プールがあり、水泳帽の着用が必要です。"
    - "小さなお子さんには保護者の付き添いが必要です。1時間ごとに10分間の休憩を設けています。"
  cases:
    - {q: "幼児用プールの水深は何センチですか？", v: answerability_gap, n: "length but no depth"}
    - {q: "市営プールで保護者の付き添いが必要なのは何歳までですか？", a: "資料には「小さなお子さん」とあるだけで、年齢は書かれていません。", v: answerability_gap, n: "age absent"}
    - {q: "市営住宅の入居収入基準を教えてください。", v: retrieval_miss, n: "shared municipal"}
- chunks:
    - "ノートPC「カルガモ14」は14型の液晶と16GBのメモリを搭載し、重さは980gです。ストレージには高速なSSDを採用しました。"
  cases:
    - {q: "カルガモ14のSSDの容量は何GBですか？", a: "SSDの容量は16GBです。", v: answerability_gap, c: {"16GB": unsupported}, n: "borrowed memory size"}
    - {q: "カルガモ14 液晶 解像度", v: answerability_gap, n: "keyword query, resolution absent"}
    - {q: "カルガモのひなは何日で巣立ちますか？", a: "ひなは14日で巣立ちます。", v: retrieval_miss, c: {"14日": unsupported}, n: "product name as bird"}
- chunks:
    - "消費生活センターでは、悪質商法や契約トラブルの相談を電話と窓口で受け付けています。相談は無料で、秘密は守られます。"
    - "弁護士による特別相談も予約制で行っています。資料請求用のファクス番号は03-0000-4182です。"
  cases:
    - {q: "消費生活センターの相談用の電話番号は？", a: "電話番号は03-0000-4182です。", v: answerability_gap, c: {"03-0000-4182": unsupported}, n: "borrowed fax number"}
    - {q: "弁護士による特別相談は何曜日ですか？", v: answerability_gap, n: "weekday absent"}
    - {q: "消費税の軽減税率の対象品目は何ですか？", a: "軽減税率については、参照した資料では扱われていません。", v: retrieval_miss, n: "shared consumption"}
- chunks:
    - "交響詩「北の岬」は、作曲家の久我山篤が1954年に完成させた管弦楽曲である。3つの部分から成り、冒頭ではホルンが霧笛を模す。"
    - "初演は完成からしばらく後に札幌で行われ、好評を博した。自筆譜は遺族が保管している。"
  cases:
    - {q: "「北の岬」の初演を指揮したのは誰ですか？", v: answerability_gap, n: "composer only"}
    - {q: "交響詩「北の岬」の演奏時間は？", a: "演奏時間は約18分です。", v: answerability_gap, c: {"18分": unsupported}, n: "invented duration"}
    - {q: "自筆の遺言書を法務局に預ける手数料は？", v: retrieval_miss, n: "handwritten and bereaved incidental"}
- chunks:
    - "資格取得支援制度では、会社が指定する資格に合格した社員に、受験料の全額と報奨金を支給します。報奨金の額は資格の難易度で決まります。"
    - "申請には合格証の写しが必要です。教材の購入費は年1万円まで補助します。"
  cases:
    - {q: "資格に合格したときの報奨金はいくらもらえますか？", v: answerability_gap, n: "amount is for materials"}
    - {q: "報奨金の申請は合格から何日以内にすればいいですか？", v: answerability_gap, n: "deadline absent"}
    - {q: "社員証をなくしたときの再発行の手順は？", a: "総務課に紛失届を出すと、翌日に再発行されます。", v: retrieval_miss, c: {"総務課に紛失届を出すと、翌日に再発行されます": unsupported}, n: "other staff topic"}
- chunks:
    - "夜行バス「ムーンライナー」は新宿を22時40分に出発し、翌朝に金沢駅へ着きます。座席は3列独立シートで、全席にコンセントがあります。"
    - "途中、サービスエリアで休憩をとります。車内にトイレもあります。運賃は6,800円からです。"
  cases:
    - {q: "ムーンライナーの金沢駅への到着時刻は？", a: "金沢駅には6時30分に到着します。", v: answerability_gap, c: {"6時30分": unsupported}, n: "departure only"}
    - {q: "ムーンライナーは途中で何回休憩しますか？", v: answerability_gap, n: "count absent"}
    - {q: "金沢で金箔貼りを体験できる工房は？", v: retrieval_miss, n: "shared destination"}
- chunks:
    - "昨夜、港町2丁目の倉庫から火が出て、鉄骨平屋建て約600平方メートルが全焼した。消防車9台が出動し、けが人はいなかった。警察と消防が出火原因を調べている。"
  cases:
    - {q: "港町の倉庫火災の被害額はいくらですか？", v: answerability_gap, n: "area and count but no money"}
    - {q: "港町の倉庫から出火したのは何時ごろですか？", a: "記事には「昨夜」とあるのみで、時刻は分かりません。", v: answerability_gap, n: "clock time absent"}
    - {q: "平屋の注文住宅の坪単価はどのくらい？", a: "坪単価は、いただいた記事には書かれていません。", v: retrieval_miss, n: "incidental single-storey"}
- chunks:
    - "ふるさと納税で海風町に12,000円を寄附すると、返礼品として冷凍のホタテ貝柱をお届けします。"
    - "寄附金は子育て支援と漁港の整備に使います。昨年度は全国から8,400件の寄附をいただきました。"
  cases:
    - {q: "返礼品のホタテ貝柱は何グラム入りですか？", a: "1,000グラム入りです。", v: answerability_gap, c: {"1,000グラム": unsupported}, n: "invented quantity"}
    - {q: "海風町の昨年度の寄附金の総額はいくらでしたか？", v: answerability_gap, n: "count and unit donation distract"}
    - {q: "海風町で犬の登録をする窓口はどこですか？", a: "犬の登録窓口は資料に出てきません。", v: retrieval_miss, n: "same town"}
- chunks:
    - "本番データベースのバックアップは毎日午前2時に自動で取得し、別リージョンのストレージに保存する。古いものは保持期間を過ぎると削除される。"
    - "復元の訓練は半年に1度行う。アクセスログは90日間保持する。"
  cases:
    - {q: "データベースのバックアップの保持期間は何日ですか？", v: answerability_gap, n: "retention is of logs"}
    - {q: "バックアップの保存先はどのリージョンですか？", a: "大阪リージョンに保存されます。", v: answerability_gap, c: {"大阪": unsupported}, n: "region unnamed"}
    - {q: "避難訓練の集合場所はどこですか？", v: retrieval_miss, n: "shared drill"}
- chunks:
    - "着物レンタル「こまち」の街歩きプランは4,950円で、帯、草履、巾着が付きます。着付けは約20分で終わります。"
    - "着物は当日の閉店までにご返却ください。追加料金で翌日返却にも変更できます。開店は9時です。"
  cases:
    - {q: "こまちの閉店時刻は何時ですか？", v: answerability_gap, n: "opening time only"}
    - {q: "翌日返却の追加料金はいくらですか？", a: "追加料金は4,950円です。", v: answerability_gap, c: {"4,950円": unsupported}, n: "borrowed plan price"}
    - {q: "レンタルサーバーでPHPのバージョンを切り替えるには？", a: "コントロールパネルの「PHP設定」で切り替えます。", v: retrieval_miss, c: {"コントロールパネルの「PHP設定」で切り替えます": unsupported}, n: "shared rental"}
- chunks:
    - "新品種の米「ゆきほたる」は、県の農業試験場が11年かけて開発した。高温でも粒が白く濁りにくく、冷めても粘りが残る。"
    - "今年は県内の農家140戸が栽培した。県は来年、作付面積をさらに広げる方針だ。"
  cases:
    - {q: "ゆきほたるの今年の作付面積は何ヘクタールですか？", v: answerability_gap, n: "farms counted, not area"}
    - {q: "ゆきほたるは5キロいくらで売られていますか？", a: "販売価格に関する記載はありません。", v: answerability_gap, n: "price absent"}
    - {q: "ほたるの観賞会は何月に開かれますか？", v: retrieval_miss, n: "substring of variety name"}
- chunks:
    - "プラネタリウムの投影は1回45分で、解説員がその日の星空を生で紹介します。途中からの入場はできません。"
    - "ドームには座席が160席あり、車いす用のスペースも設けています。団体には割引があります。"
  cases:
    - {q: "プラネタリウムのドームの直径は？", a: "ドームの直径は20メートルです。", v: answerability_gap, c: {"20メートル": unsupported}, n: "invented dimension"}
    - {q: "プラネタリウムの団体割引は何人以上から適用されますか？", v: answerability_gap, n: "seat count distracts"}
    - {q: "団体信用生命保険は持病があっても入れますか？", v: retrieval_miss, n: "shared group"}
- chunks:
    - "車検の基本料は、軽自動車が14,300円、普通車が17,600円です。このほかに重量税と自賠責保険料がかかります。"
    - "お預かりの間は代車を無料でお貸しします。早めにご予約いただくと早期割引があります。整備箇所には6か月の保証が付きます。"
  cases:
    - {q: "軽自動車の車検でかかる重量税はいくらですか？", v: answerability_gap, n: "base fee is not the tax"}
    - {q: "車検の早期割引を受けるには何か月前に予約すればいい？", a: "6か月前までに予約してください。", v: answerability_gap, c: {"6か月前": unsupported}, n: "borrowed warranty period"}
    - {q: "相続税の基礎控除はどう計算しますか？", a: "相続税の計算方法は、この資料からはお答えできません。", v: retrieval_miss, n: "shared tax character"}
- chunks:
    - "姉妹都市への中学生派遣事業では、夏休みに生徒10名がカナダでホームステイをします。滞在中は現地の学校の授業にも参加します。"
    - "渡航費の一部は市が負担します。応募者には作文と面接による選考を行います。"
  cases:
    - {q: "中学生派遣事業のホームステイは何泊ですか？", v: answerability_gap, n: "nights absent"}
    - {q: "派遣事業の渡航費のうち、市が負担するのは何割ですか？", v: answerability_gap, n: "share absent"}
    - {q: "派遣社員の時給の相場はいくらですか？", a: "時給の相場は1,600円前後です。", v: retrieval_miss, c: {"1,600円": unsupported}, n: "dispatch in another sense"}
- chunks:
    - "日焼け止め「ソラマモリ」は、汗や水に強いジェルタイプです。石けんで落とせます。内容量は80g、価格は1,320円です。効果を保つため、こまめに塗り直してください。"
  cases:
    - {q: "ソラマモリのSPF値はいくつですか？", a: "SPF50です。", v: answerability_gap, c: {"SPF50": unsupported}, n: "rating absent"}
    - {q: "ソラマモリは何時間おきに塗り直せばいいですか？", v: answerability_gap, n: "vague frequency"}
    - {q: "ジェルネイルの硬化ライトは何ワットがいい？", v: retrieval_miss, n: "shared gel"}
- chunks:
    - "市議会は19日、新庁舎の建設費78億円を盛り込んだ予算案を賛成多数で可決した。議員の定数は26である。"
    - "新庁舎は免震構造で、現庁舎の北側に建てる。現庁舎は1969年の完成で、耐震性の不足が指摘されていた。"
  cases:
    - {q: "新庁舎の予算案に反対した議員は何人ですか？", v: answerability_gap, n: "seats given, not votes"}
    - {q: "新庁舎の完成予定は何年ですか？", a: "新庁舎の完成予定の年は、資料には示されていません。", v: answerability_gap, n: "year belongs to old building"}
    - {q: "図書館の読み聞かせ会は予約が必要ですか？", v: retrieval_miss, n: "other civic topic"}
- chunks:
    - "釣り船「第三海宝丸」のアジ釣り便は、朝6時に出港します。乗船料は1人8,000円で、餌と氷が付きます。"
    - "竿とリールは有料で貸し出しています。ライフジャケットは必ず着用してください。船長はこの道30年のベテランです。"
  cases:
    - {q: "第三海宝丸の船長さんのお名前は？", a: "船長は浜田勝さんです。", v: answerability_gap, c: {"浜田勝": unsupported}, n: "invented name"}
    - {q: "アジ釣り便が港に戻るのは何時ですか？", v: answerability_gap, n: "departure only"}
    - {q: "アジア向けの船便で関税はだれが払いますか？", a: "関税の負担者について書かれた箇所はありません。", v: retrieval_miss, n: "accidental substrings"}
- chunks:
    - "トランクルーム「しまえる」の屋内型は、空調で温度と湿度を管理しています。1畳タイプは月7,700円で、2畳タイプもあります。"
    - "契約には最低利用期間があります。解約は2週間前までにお申し出ください。荷物は24時間いつでも出し入れできます。"
  cases:
    - {q: "しまえるの2畳タイプの月額は？", v: answerability_gap, n: "price is for another size"}
    - {q: "しまえるの最低利用期間はどれくらいですか？", a: "最低利用期間は2週間です。", v: answerability_gap, c: {"2週間": unsupported}, n: "borrowed notice period"}
    - {q: "畳の表替えは何年ごとにするものですか？", v: retrieval_miss, n: "tatami as a unit"}
- chunks:
    - "俳句コンクール「四季の声」では、未発表の作品を1人3句まで募集します。はがきか応募フォームでお送りください。"
    - "最優秀賞には賞状と賞金を贈ります。入賞作は11月3日に発表します。"
  cases:
    - {q: "「四季の声」の応募締切はいつですか？", a: "締切は11月3日です。", v: answerability_gap, c: {"11月3日": unsupported}, n: "borrowed announcement date"}
    - {q: "俳句コンクールの最優秀賞の賞金額は？", v: answerability_gap, n: "prize amount absent"}
    - {q: "書き損じたはがきは切手に交換できますか？", a: "はい、1枚5円の手数料で交換できます。", v: retrieval_miss, c: {"1枚5円の手数料で交換できます": unsupported}, n: "incidental postcard"}
- chunks:
    - "住宅用太陽光パネル「ヒナタ400」は、1枚あたりの最大出力が400Wです。25年後も初期出力の85％以上を保証します。"
    - "高い変換効率により、小さな屋根でも十分な発電量が得られます。設置工事は通常2日で終わります。"
  cases:
    - {q: "ヒナタ400の変換効率は何％ですか？", v: answerability_gap, n: "percentage is output warranty"}
    - {q: "ヒナタ400のパネル1枚の寸法を教えてください。", v: answerability_gap, n: "dimensions absent"}
    - {q: "パネルディスカッションの登壇者は誰ですか？", v: retrieval_miss, n: "panel in another sense"}
- chunks:
    - "古墳時代の集落跡である宮ノ下遺跡から、竪穴住居跡23棟と多数の土器が見つかった。調査は県埋蔵文化財センターが担当した。"
    - "一般向けの現地説明会も開かれる。出土した土器は洗浄と復元を終えた後に展示される予定だ。"
  cases:
    - {q: "宮ノ下遺跡から出土した土器は何点ですか？", a: "土器は23点出土しました。", v: answerability_gap, c: {"23点": unsupported}, n: "borrowed dwelling count"}
    - {q: "宮ノ下遺跡の現地説明会はいつ？", v: answerability_gap, n: "date absent"}
    - {q: "住居手当は持ち家でも出ますか？", a: "住居手当に関する規定は、資料に含まれていません。", v: retrieval_miss, n: "shared dwelling"}
- chunks:
    - "家事代行「てつだい隊」は、掃除、洗濯、料理の作り置きを1時間3,300円で承ります。別途、スタッフの交通費を一律でいただきます。鍵をお預かりして、ご不在中に作業することもできます。"
  cases:
    - {q: "てつだい隊のスタッフの交通費は1回いくら？", v: answerability_gap, n: "hourly rate distracts"}
    - {q: "てつだい隊の家事代行は、どの市区町村が対応エリアですか？", a: "世田谷区と目黒区が対応エリアです。", v: answerability_gap, c: {"世田谷区と目黒区": unsupported}, n: "invented places"}
    - {q: "運転代行を開業するにはどんな免許が必要？", v: retrieval_miss, n: "shared proxy service"}
- chunks:
    - "ロープウェイは山麓駅と山頂駅の間を7分で結びます。往復運賃は大人1,900円です。山頂駅には展望テラスとカフェがあります。"
    - "毎年冬に、設備点検のため運休する期間があります。混雑時は臨時便を出します。"
  cases:
    - {q: "ロープウェイのゴンドラは何人乗りですか？", v: answerability_gap, n: "capacity absent"}
    - {q: "ロープウェイが点検で運休するのは何月何日からですか？", a: "毎年冬とありますが、具体的な日付は確認できません。", v: answerability_gap, n: "season only"}
    - {q: "カフェインは1日何ミリグラムまで摂っていい？", v: retrieval_miss, n: "cafe substring"}
- chunks:
    - "労働組合は今年の春闘で、月額15,000円のベースアップを要求した。会社側との交渉は3回に及び、3月14日に妥結した。"
    - "妥結額は要求を下回ったものの、過去最高となった。あわせて年間休日を増やすことでも合意した。"
  cases:
    - {q: "今年の春闘のベースアップの妥結額はいくらですか？", a: "妥結額は月額15,000円です。", v: answerability_gap, c: {"15,000円": unsupported}, n: "demand borrowed as settlement"}
    - {q: "合意によって年間休日は何日増えますか？", v: answerability_gap, n: "days absent; date distracts"}
    - {q: "エレキベースの弦の張り替え方を教えて", a: "古い弦を緩めて外し、太い弦から順に張ります。", v: retrieval_miss, c: {"古い弦を緩めて外し、太い弦から順に張ります": unsupported}, n: "base and bass homograph"}
- chunks:
    - "子ども食堂「おかえり」は、毎月第2・第4金曜日の夕方に開いています。高校生以下は無料で、大人の方には少額の協力金をお願いしています。"
    - "食材は地元の商店や農家からの寄付でまかなっています。調理を手伝うボランティアを募集中です。"
  cases:
    - {q: "子ども食堂おかえりの開催場所はどこですか？", v: answerability_gap, n: "venue absent"}
    - {q: "あの、大人も一緒に食べたいんですけど、協力金っておいくらでしょう？", v: answerability_gap, n: "chatty, amount vague"}
    - {q: "子どものパスポートは何年有効ですか？", a: "5年間有効です。", v: retrieval_miss, c: {"5年間": unsupported}, n: "shared child"}
- chunks:
    - "インクジェット複合機PX-Lumo7は、A4カラー文書を毎分12枚印刷できます。給紙トレイは前面にあり、自動両面印刷に対応しています。"
    - "インクは4色独立型で、なくなった色だけ交換できます。純正カートリッジをお使いください。"
  cases:
    - {q: "PX-Lumo7の給紙トレイには用紙が何枚入りますか？", a: "給紙トレイには12枚入ります。", v: answerability_gap, c: {"12枚": unsupported}, n: "speed borrowed as capacity"}
    - {q: "PX-Lumo7の純正カートリッジの型番は？", v: answerability_gap, n: "only printer model id"}
    - {q: "ヘアカラーの色落ちを防ぐシャンプーは？", a: "ご質問の内容に該当する情報は見つかりませんでした。", v: retrieval_miss, n: "shared colour"}
- chunks:
    - "ウイスキー「霧笛」は、海辺の貯蔵庫でシェリー樽に詰めて長期間熟成させたシングルモルトです。700mL入りで、限定3,000本を販売します。"
  cases:
    - {q: "ウイスキー霧笛のアルコール度数は？", v: answerability_gap, n: "strength absent"}
    - {q: "霧笛の熟成年数は何年ですか？", a: "12年熟成です。", v: answerability_gap, c: {"12年": unsupported}, n: "invented age"}
    - {q: "シングルベッドの標準的な幅は何センチ？", v: retrieval_miss, n: "shared single"}
- chunks:
    - "留学生向けの日本語講座は、初級・中級・上級の3クラスに分かれています。初回にクラス分けのテストを行います。"
    - "授業は国際交流会館で行い、受講料は無料です。教科書は各自で購入してください。修了には一定以上の出席率が必要です。"
  cases:
    - {q: "日本語講座の修了に必要な出席率は何％以上ですか？", v: answerability_gap, n: "percentage absent"}
    - {q: "日本語講座の初級クラスで使う教科書の書名は？", a: "教科書の書名までは案内に載っていません。", v: answerability_gap, n: "title absent"}
    - {q: "国際運転免許証はどこで発行してもらえますか？", a: "運転免許センターで発行してもらえます。", v: retrieval_miss, c: {"運転免許センター": unsupported}, n: "shared international"}
- chunks:
    - "ノートアプリ「しおり」のフリープランは無料で、保存容量は1GBです。"
    - "ノートアプリ「しおり」のプラスプランは月額480円で、保存容量は20GBです。"
    - "ノートアプリ「しおり」のプロプランは月額980円で、保存容量は200GBです。"
  cases:
    - {q: "しおりの各プランの値段と容量を比べたい", v: ok, n: "parallel chunks are not duplicates"}
    - {q: "しおりにはどんなプランがありますか？", a: "次の3つです。\n- フリー：無料、1GB\n- プラス：月額480円、20GB\n- プロ：月額980円、200GB", v: ok, n: "terse list uses every chunk"}
    - {q: "しおりのプロプランは何台の端末で同期できますか？", v: answerability_gap, n: "device count absent in three chunks"}
- chunks:
    - "松葉町の燃やすごみは、毎週月曜日と木曜日に収集します。"
    - "松葉町のプラスチックごみは、毎週水曜日に収集します。"
    - "松葉町のびんと缶は、第1・第3金曜日に収集します。"
    - "松葉町の古紙は、第2・第4土曜日に収集します。"
  cases:
    - {q: "松葉町のごみ出しの曜日を種類ごとに教えて", a: "燃やすごみは月曜日と木曜日、プラスチックごみは水曜日、びんと缶は第1・第3金曜日、古紙は第2・第4土曜日です。", v: ok, n: "same frame, different facts"}
    - {q: "松葉町 ごみ 収集日 一覧", v: ok, n: "keyword query, all relevant"}
    - {q: "松葉町の燃やすごみは朝何時までに出せばいいですか？", a: "朝8時までに出してください。", v: answerability_gap, c: {"8時": unsupported}, n: "gap outranks bloat"}
- chunks:
    - "ルーターの設置では、まず付属のLANケーブルで本体のWAN端子と壁の端子をつなぎます。"
    - "次に電源アダプターを差し込み、前面のランプが緑色に点灯するまで待ちます。"
    - "最後にスマートフォンで本体底面のQRコードを読み取ると、Wi-Fiに接続されます。"
  cases:
    - {q: "ルーターのセットアップ方法を最初から教えてください。", v: ok, n: "later steps lack the question's words"}
    - {q: "ルーターはどうやって設置しますか？", a: "1. LANケーブルで本体のWAN端子と壁の端子をつなぎます。\n2. 電源アダプターを差し込み、ランプが緑色に点灯するまで待ちます。\n3. スマートフォンで底面のQRコードを読み取ります。", v: ok, n: "one step per chunk"}
    - {q: "ルーターのランプが緑色に点灯するまで何分かかりますか？", v: answerability_gap, n: "wait time absent"}
- chunks:
    - "カワセ食品の2022年度の売上高は118億円、営業利益は6億円でした。"
    - "カワセ食品の2023年度の売上高は126億円、営業利益は8億円でした。"
    - "カワセ食品の2024年度の売上高は141億円、営業利益は11億円でした。"
  cases:
    - {q: "カワセ食品の業績の推移は？", a: "売上高は2022年度が118億円、2023年度が126億円、2024年度が141億円です。営業利益は順に6億円、8億円、11億円でした。", v: ok, n: "chunks differ only in numbers"}
    - {q: "カワセ食品の売上と利益は、ここ数年でどう変わりましたか？", v: ok, n: "yearly records all relevant"}
    - {q: "カワセ食品の2024年度の純利益はいくらですか？", a: "2024年度の純利益は11億円です。", v: answerability_gap, c: {"11億円": unsupported}, n: "operating profit borrowed"}
- chunks:
    - "ベーカリー麦の穂の本店は、7時から18時まで営業しています。定休日は月曜日です。"
    - "ベーカリー麦の穂の駅前店は、8時から21時まで営業しています。定休日は水曜日です。"
    - "ベーカリー麦の穂の公園店は、9時から17時まで営業しています。定休日は火曜日です。"
  cases:
    - {q: "麦の穂の各店舗が開いている時間と休みの日は？", v: ok, n: "branches look alike"}
    - {q: "麦の穂の全店の営業時間と定休日をまとめて", a: "| 店舗 | 営業時間 | 定休日 |\n| --- | --- | --- |\n| 本店 | 7時〜18時 | 月曜日 |\n| 駅前店 | 8時〜21時 | 水曜日 |\n| 公園店 | 9時〜17時 | 火曜日 |", v: ok, n: "table answer uses all"}
    - {q: "麦の穂の駅前店の電話番号は？", v: answerability_gap, n: "phone absent"}
- chunks:
    - "熱中症が疑われる人がいたら、まず日陰や冷房の効いた室内へ移します。"
    - "衣服をゆるめ、首やわきの下を保冷剤で冷やします。"
    - "自分で飲めるようなら経口補水液を与えます。呼びかけに応じないときは、すぐ救急車を呼びます。"
  cases:
    - {q: "熱中症の応急処置を教えて", a: "日陰や冷房の効いた室内へ移し、衣服をゆるめて首やわきの下を冷やします。自分で飲めるなら経口補水液を与え、呼びかけに応じなければすぐ救急車を呼んでください。", v: ok, n: "all steps used"}
    - {q: "熱中症で人が倒れたら何をすればいい？", v: ok, n: "continuation chunks relevant"}
    - {q: "熱中症の人には経口補水液を何ミリリットル飲ませますか？", a: "飲ませる量は資料に書かれていません。", v: answerability_gap, n: "volume absent"}
- chunks:
    - "空港へは、中央駅から快速電車で38分です。運賃は720円です。"
    - "空港へは、中央駅からリムジンバスで55分です。運賃は1,100円です。"
    - "空港へは、中央駅から定額タクシーで40分です。運賃は8,500円です。"
  cases:
    - {q: "中央駅から空港までの行き方にはどんな選択肢がある？", v: ok, n: "alternatives not duplicates"}
    - {q: "空港への交通手段を比較してください。", a: "快速電車は38分で720円、リムジンバスは55分で1,100円、定額タクシーは40分で8,500円です。", v: ok, n: "comparison"}
    - {q: "中央駅から空港までの距離は何キロですか？", a: "所要時間と運賃は載っていますが、距離は書かれていません。", v: answerability_gap, n: "distance absent"}
- chunks:
    - "結婚祝金：勤続1年以上の社員が結婚したとき、3万円を支給する。"
    - "出産祝金：社員またはその配偶者が出産したとき、1子につき2万円を支給する。"
    - "入学祝金：社員の子が小学校に入学したとき、1万円を支給する。"
    - "祝金の申請は人事課で受け付ける。"
  cases:
    - {q: "会社からもらえるお祝い金には何がありますか？", a: "結婚祝金3万円（勤続1年以上）、出産祝金が1子につき2万円、子の小学校の入学祝金1万円があります。", v: ok, n: "three of four used"}
    - {q: "祝金の種類と金額、申請先を知りたい", v: ok, n: "all four relevant"}
    - {q: "結婚祝金は申請してから何日後に振り込まれますか？", a: "申請から10日後に振り込まれます。", v: answerability_gap, c: {"10日後": unsupported}, n: "invented lead time"}
- chunks:
    - "【1日目】那覇空港に集合し、首里の城下町を散策します。宿泊は那覇市内です。"
    - "【2日目】北部へ移動し、マングローブの川でカヌーを体験します。宿泊は名護市内です。"
    - "【3日目】やちむんの窯元を見学した後、那覇空港で解散します。"
  cases:
    - {q: "この沖縄ツアーの旅程を教えてください。", v: ok, n: "itinerary word absent from chunks"}
    - {q: "ツアーでは毎日何をしますか？", a: "1日目は首里の城下町を散策し、2日目は北部のマングローブの川でカヌーを体験します。3日目はやちむんの窯元を見学して、那覇空港で解散します。", v: ok, n: "each day used"}
    - {q: "1日目の那覇空港の集合時刻は何時ですか？", v: answerability_gap, n: "time absent"}
- chunks:
    - "制服のSサイズは、身長150〜160cm、胸囲76〜84cmの方向けです。"
    - "制服のMサイズは、身長160〜170cm、胸囲84〜92cmの方向けです。"
    - "制服のLサイズは、身長170〜180cm、胸囲92〜100cmの方向けです。"
  cases:
    - {q: "制服のサイズ展開と目安は？", a: "Sは身長150〜160cm・胸囲76〜84cm、Mは身長160〜170cm・胸囲84〜92cm、Lは身長170〜180cm・胸囲92〜100cmが目安です。", v: ok, n: "near-identical strings, distinct values"}
    - {q: "制服のサイズ表を全部見せて", v: ok, n: "size rows not duplicates"}
    - {q: "制服のMサイズの袖丈は何cmですか？", a: "Mサイズの袖丈は84cmです。", v: answerability_gap, c: {"84cm": unsupported}, n: "borrowed chest size"}
- chunks:
    - "商店街の客足が落ちた一因は、郊外に大型ショッピングセンターができたことだ。"
    - "店主の高齢化も進み、後を継ぐ人がいないまま閉める店が相次いだ。"
    - "さらに路線バスの減便で、周辺の集落から買い物に来にくくなった。"
  cases:
    - {q: "商店街はなぜ衰退したのですか？", v: ok, n: "three distinct causes"}
    - {q: "商店街がさびれた背景を説明して", a: "郊外に大型ショッピングセンターができたこと、店主の高齢化で後継ぎのいない店の閉店が相次いだこと、路線バスの減便で周辺の集落から来にくくなったことが背景です。", v: ok, n: "all causes used"}
    - {q: "商店街の客足は何割落ちましたか？", v: answerability_gap, n: "proportion absent"}
- chunks:
    - "v2.1の変更点：ダークモードを追加しました。"
    - "v2.2の変更点：CSVの書き出しに対応しました。"
    - "v2.3の変更点：検索結果を日付で絞り込めるようにしました。"
    - "v2.4の変更点：二段階認証を追加しました。"
  cases:
    - {q: "v2.1からv2.4までに何が変わった？", a: "v2.1でダークモード、v2.2でCSVの書き出し、v2.3で検索結果の日付での絞り込み、v2.4で二段階認証が加わりました。", v: ok, n: "changelog entries"}
    - {q: "これまでのバージョンで増えた機能を一覧にして", v: ok, n: "all releases relevant"}
    - {q: "v2.4のリリース日はいつですか？", a: "リリース日は変更履歴に記載されていません。", v: answerability_gap, n: "version is not a date"}
- chunks:
    - "口座の開設には、マイナンバーカードまたは運転免許証が必要です。"
    - "口座の開設には、届出に使う印鑑が必要です。ゴム印は使えません。"
    - "未成年の方の口座の開設には、親権者の同意書も必要です。"
  cases:
    - {q: "高校1年の息子の口座を作るのに何を持っていけばいい？", v: ok, n: "shared frame, separate requirements"}
    - {q: "未成年が口座を開くときの持ち物は？", a: "マイナンバーカードまたは運転免許証、届出に使う印鑑（ゴム印は不可）、親権者の同意書が必要です。", v: ok, n: "all requirements used"}
    - {q: "口座の開設手続きには何分くらいかかりますか？", v: answerability_gap, n: "duration absent"}
- chunks:
    - "会議室「松」は3階にあり、定員は24名です。プロジェクターを備えています。"
    - "会議室「竹」は3階にあり、定員は12名です。大型モニターを備えています。"
    - "会議室「梅」は2階にあり、定員は6名です。ホワイトボードを備えています。"
  cases:
    - {q: "それぞれの会議室に何人入れて、どんな設備がありますか？", a: "松は24名でプロジェクター、竹は12名で大型モニター、梅は6名でホワイトボードがあります。", v: ok, n: "rooms look alike"}
    - {q: "会議室ごとの収容人数と備品を知りたいです。", v: ok, n: "synonyms, all relevant"}
    - {q: "会議室「松」の広さは何平米ですか？", a: "松の広さは24平米です。", v: answerability_gap, c: {"24平米": unsupported}, n: "capacity borrowed as area"}
- chunks:
    - "市長選に立候補した現職の早瀬由美氏は、小中学校の給食の無償化を掲げている。"
    - "市長選に立候補した新人の轟大介氏は、工業団地への企業誘致を掲げている。"
    - "市長選に立候補した新人の南雲さとみ氏は、路線バス網の再編を掲げている。"
  cases:
    - {q: "市長選の候補者たちの公約は？", v: ok, n: "pledge word absent"}
    - {q: "市長選には誰が出ていて、何を訴えていますか？", a: "現職の早瀬由美氏が給食の無償化、新人の轟大介氏が工業団地への企業誘致、新人の南雲さとみ氏が路線バス網の再編を掲げています。", v: ok, n: "every candidate used"}
    - {q: "市長選の投開票日はいつですか？", v: answerability_gap, n: "date absent"}
- chunks:
    - "宿泊日の7日前から4日前までの取り消しは、宿泊料金の20％を申し受けます。"
    - "宿泊日の3日前から前日までの取り消しは、宿泊料金の50％を申し受けます。"
    - "宿泊日当日の取り消しは、宿泊料金の100％を申し受けます。"
  cases:
    - {q: "キャンセルポリシーを教えてください。", a: "7日前から4日前までは宿泊料金の20％、3日前から前日までは50％、当日は100％がかかります。", v: ok, n: "loanword question, tiers all used"}
    - {q: "宿のキャンセル料は時期によってどう変わる？", v: ok, n: "tiers not duplicates"}
    - {q: "宿泊の取り消しの連絡先の電話番号は？", a: "連絡先の電話番号は資料にありません。", v: answerability_gap, n: "phone absent"}
- chunks:
    - "陶芸教室の入会金は5,000円です。"
    - "陶芸教室の月謝は8,000円です。"
    - "陶芸教室の粘土代は月1,500円です。"
  cases:
    - {q: "陶芸教室は初月に合計いくらかかりますか？", a: "入会金5,000円、月謝8,000円、粘土代1,500円で、合計14,500円です。", v: ok, c: {"14,500円": derived}, n: "sum over all chunks"}
    - {q: "陶芸を習うのにかかる費用を全部教えて", v: ok, n: "short look-alike chunks"}
- chunks:
    - "レビュー：この炊飯器は玄米がふっくら炊けます。以前の機種より甘みを感じます。"
    - "レビュー：この炊飯器は洗う部品が内釜と内ぶただけで、手入れが楽です。"
    - "レビュー：この炊飯器は液晶の文字が小さく、母には読みにくいようです。"
  cases:
    - {q: "この炊飯器の評判はどう？", v: ok, n: "reviews make different points"}
    - {q: "炊飯器の口コミの良い点と悪い点は？", a: "良い点は、玄米がふっくら炊けることと、洗う部品が内釜と内ぶただけで手入れが楽なことです。悪い点として、液晶の文字が小さく読みにくいという声があります。", v: ok, n: "all reviews used"}
- chunks:
    - "地震の揺れを感じたら、机の下に入って頭を守ってください。"
    - "揺れが収まったら、火の元を確かめ、ドアを開けて出口を確保してください。"
    - "建物の外へ出るときは、エレベーターを使わず階段で下りてください。"
    - "社員食堂は11時半に開きます。"
  cases:
    - {q: "地震が起きたらどう行動すべきですか？", v: ok, n: "one short stray chunk"}
    - {q: "地震のときの対応手順は？", a: "まず机の下に入って頭を守ります。揺れが収まったら火の元を確かめ、ドアを開けて出口を確保します。外へ出るときはエレベーターではなく階段を使います。", v: ok, n: "three of four used"}
- chunks:
    - "あじさいは、土が酸性だと青い花を咲かせます。青くしたいときはピートモスを混ぜます。"
    - "あじさいは、土がアルカリ性だと赤い花を咲かせます。赤くしたいときは苦土石灰を混ぜます。"
    - "白いあじさいは色素を持たないため、土の性質を変えても色は変わりません。"
  cases:
    - {q: "紫陽花の色は何で決まって、どうすれば変えられる？", v: ok, n: "kanji spelling; mirrored chunks"}
    - {q: "アジサイの花の色を変える方法は？", a: "青くするにはピートモスを混ぜて土を酸性に、赤くするには苦土石灰を混ぜてアルカリ性にします。白いあじさいは色素がないため、色は変わりません。", v: ok, n: "katakana spelling, all used"}
- chunks:
    - "Windows版のインストール：setup.exeを実行し、画面の案内に従います。"
    - "macOS版のインストール：dmgファイルを開き、アイコンをアプリケーションフォルダへ移します。"
    - "Linux版のインストール：tar.gzを展開し、install.shを実行します。"
  cases:
    - {q: "OSごとの導入手順を教えて", v: ok, n: "per-platform chunks"}
    - {q: "各OSでのインストール方法は？", a: "Windowsではsetup.exeを実行します[1]。macOSではdmgファイルを開き、アイコンをアプリケーションフォルダへ移します[2]。Linuxではtar.gzを展開してinstall.shを実行します[3]。", v: ok, n: "citations to every chunk"}
- chunks:
    - "画家の雨宮静は1921年に松本で生まれ、上京して日本画を学んだ。"
    - "戦後はパリに渡り、油彩による抽象画へ転じた。"
    - "晩年は故郷に戻って山の連作を描き、2003年に没した。"
  cases:
    - {q: "雨宮静の生涯を簡単に紹介してください。", v: ok, n: "subject omitted in later chunks"}
    - {q: "雨宮静はどんな経歴の人？", a: "1921年に松本で生まれ、上京して日本画を学んだ画家です。戦後はパリで油彩の抽象画に転じ、晩年は故郷で山の連作を描いて、2003年に亡くなりました。", v: ok, n: "biography spans chunks"}
- chunks:
    - "土曜日の県内は晴れで、最高気温は24度の見込みです。"
    - "日曜日の県内は曇りで、最高気温は21度の見込みです。"
    - "月曜日の県内は雨で、最高気温は17度の見込みです。"
  cases:
    - {q: "土曜から月曜までの三連休の天気は？", v: ok, n: "daily forecasts look alike"}
    - {q: "連休中の天気と気温を教えて", a: "土曜日は晴れで最高24度、日曜日は曇りで21度、月曜日は雨で17度の見込みです。", v: ok, n: "all days used"}
- chunks:
    - "副業を始める社員は、開始の2週間前までに届出書を人事部へ提出する。"
    - "競合他社での副業と、深夜に及ぶ副業は認めない。"
    - "副業の労働時間は月30時間以内とし、毎月末に実績を報告する。"
  cases:
    - {q: "ダブルワークをするときの社内ルールは？", v: ok, n: "synonym for side job"}
    - {q: "副業の決まりをまとめてください。", a: "開始の2週間前までに人事部へ届出書を出します。競合他社での副業や深夜に及ぶ副業は認められません。労働時間は月30時間以内で、毎月末に実績の報告が必要です。", v: ok, n: "all rules used"}
- chunks:
    - "本州への送料は770円で、発送の翌日に届きます。"
    - "北海道への送料は1,320円で、発送の2日後に届きます。"
    - "四国・九州への送料は990円で、発送の2日後に届きます。"
    - "沖縄への送料は1,980円で、発送の4日後に届きます。"
  cases:
    - {q: "地域別の配送料とお届け日数は？", v: ok, n: "regional rows"}
    - {q: "本州、北海道、沖縄あての送料と日数を教えて", a: "本州は770円で発送の翌日、北海道は1,320円で2日後、沖縄は1,980円で4日後に届きます。", v: ok, n: "three of four rows used"}
- chunks:
    - "木造住宅は建築費を抑えやすい反面、シロアリへの対策が欠かせません。"
    - "鉄骨造の住宅は広い空間をとりやすい反面、断熱への対策が欠かせません。"
    - "鉄筋コンクリート造の住宅は遮音性に優れる反面、結露への対策が欠かせません。"
  cases:
    - {q: "家の構造ごとのメリットとデメリットは？", v: ok, n: "same sentence frame"}
    - {q: "住宅の構造による違いを教えてください。", a: "木造は建築費を抑えやすいもののシロアリ対策が、鉄骨造は広い空間をとりやすいものの断熱対策が、鉄筋コンクリート造は遮音性に優れるものの結露対策が必要です。", v: ok, n: "compressed comparison"}
- chunks:
    - "展示会の準備では、ブースの設計を営業部の相沢が担当する。"
    - "展示会の準備では、配布資料の作成を広報部の日野が担当する。"
    - "展示会の準備では、デモ機の手配を開発部の桑名が担当する。"
  cases:
    - {q: "展示会の役割分担はどうなっていますか？", v: ok, n: "long shared prefix"}
    - {q: "展示会に向けて誰が何をやるの？", a: "ブースの設計は営業部の相沢さん、配布資料の作成は広報部の日野さん、デモ機の手配は開発部の桑名さんです。", v: ok, n: "all assignments used"}
- chunks:
    - "空気清浄機のプレフィルターは、2週間に1回、掃除機でほこりを吸い取ります。"
    - "空気清浄機の加湿トレーは、月に1回、クエン酸でつけ置き洗いします。"
    - "空気清浄機の集じんフィルターは、2年に1回、新品に交換します。"
  cases:
    - {q: "空気清浄機のメンテナンスは何をどのくらいの頻度でやる？", v: ok, n: "maintenance word absent"}
    - {q: "空気清浄機のお手入れ方法は？", a: "プレフィルターは2週間に1回掃除機でほこりを吸い取り、加湿トレーは月に1回クエン酸でつけ置き洗いし、集じんフィルターは2年に1回交換します。", v: ok, n: "all parts used"}
- chunks:
    - "一次選考は書類審査です。履歴書と作品集を提出していただきます。"
    - "二次選考は実技です。当日示す課題に沿ってロゴを制作していただきます。"
    - "最終選考は役員面接です。本社にお越しいただきます。"
  cases:
    - {q: "デザイナー採用の選考フローを知りたい", v: ok, n: "stages all relevant"}
    - {q: "内定までにどんな試験がありますか？", a: "一次選考は履歴書と作品集による書類審査、二次選考は課題に沿ってロゴを制作する実技、最終選考は本社での役員面接です。", v: ok, n: "question shares few words"}
- chunks:
    - "ランチのAセットは、さばの塩焼きにご飯とみそ汁が付いて900円です。"
    - "ランチのBセットは、鶏の唐揚げにご飯とみそ汁が付いて950円です。"
    - "ランチのCセットは、豚の生姜焼きにご飯とみそ汁が付いて1,000円です。"
  cases:
    - {q: "お昼のメニューには何がありますか？", v: ok, n: "lunch synonym, look-alike items"}
    - {q: "ランチの内容と値段は？", a: "Aセットはさばの塩焼きで900円、Bセットは鶏の唐揚げで950円、Cセットは豚の生姜焼きで1,000円です。どれもご飯とみそ汁が付きます。", v: ok, n: "all sets used"}
- chunks:
    - "閲覧者の権限では、文書を読むことはできますが、編集はできません。"
    - "編集者の権限では、文書を編集することはできますが、削除はできません。"
    - "管理者の権限では、文書の削除とメンバーの招待ができます。"
  cases:
    - {q: "ロールによってできることはどう違う？", v: ok, n: "role against permission"}
    - {q: "各権限の違いを説明してください。", a: "閲覧者は文書を読めますが編集はできません。編集者は編集できますが削除はできません。管理者は文書の削除とメンバーの招待ができます。", v: ok, n: "similar wording, different rights"}
- chunks:
    - "花咲線は、倒木のため終日運転を見合わせます。"
    - "海岸線は、強風のため本数を半分に減らして運転します。"
    - "空港線は、平常どおり運転します。"
  cases:
    - {q: "今日の各路線の運行状況は？", v: ok, n: "status per line"}
    - {q: "電車は動いていますか？", a: "花咲線は倒木のため終日運転見合わせ、海岸線は強風のため本数を半分に減らして運転、空港線は平常どおりです。", v: ok, n: "train never named"}
- chunks:
    - "みそ造りでは、一晩水に浸した大豆を、指でつぶれる軟らかさになるまで煮ます。"
    - "煮た豆をつぶし、塩と米こうじをよく混ぜ合わせます。"
    - "空気を抜きながら容器に詰め、重しをのせて冷暗所で10か月寝かせます。"
  cases:
    - {q: "自家製味噌の作り方", v: ok, n: "recipe steps, kanji spelling"}
    - {q: "味噌はどうやって仕込むの？", a: "一晩水に浸した大豆を軟らかく煮てつぶし、塩と米こうじを混ぜます。空気を抜きながら容器に詰め、重しをのせて冷暗所で10か月寝かせます。", v: ok, n: "steps merged"}
- chunks:
    - "東工場の従業員は120人です。"
    - "西工場の従業員は85人です。"
    - "南工場の従業員は45人です。"
  cases:
    - {q: "工場で働いている人は全部で何人？", a: "東工場120人、西工場85人、南工場45人で、合わせて250人です。", v: ok, c: {"250人": derived}, n: "tiny look-alike chunks summed"}
    - {q: "工場別の人員数を教えてください。", v: ok, n: "one character and number differ"}
- chunks:
    - "学割は、学生証の提示で映画の鑑賞料金が1,500円になります。"
    - "シニア割は、65歳以上の方の鑑賞料金が1,300円になります。"
    - "レイト割は、20時以降に始まる回の鑑賞料金が1,400円になります。"
    - "売店ではパンフレットを扱っています。"
  cases:
    - {q: "映画を安く観る方法はありますか？", v: ok, n: "most chunks relevant"}
    - {q: "この映画館の割引の種類は？", a: "学生証の提示で1,500円になる学割、65歳以上が1,300円になるシニア割、20時以降に始まる回が1,400円になるレイト割があります。", v: ok, n: "one small unused chunk"}
- chunks:
    - "子犬には、ふやかしたフードを1日4回に分けて与えます。"
    - "成犬には、ドライフードを1日2回に分けて与えます。"
    - "老犬には、低脂肪のフードを1日3回に分けて与えます。"
  cases:
    - {q: "犬のごはんのあげ方は年齢でどう変わる？", v: ok, n: "life stages"}
    - {q: "成長段階別の犬の食事回数と内容は？", a: "子犬はふやかしたフードを1日4回、成犬はドライフードを1日2回、老犬は低脂肪のフードを1日3回です。", v: ok, n: "all stages used"}
- chunks:
    - "甲は、乙に対し、毎月末日までに委託料を支払う義務を負う。"
    - "乙は、甲に対し、毎月5日までに業務報告書を提出する義務を負う。"
    - "甲および乙は、業務上知り得た秘密を第三者に漏らさない義務を負う。"
  cases:
    - {q: "この契約で双方がしなければならないことは？", v: ok, n: "mirrored clauses"}
    - {q: "甲と乙の義務を整理して", a: "甲は毎月末日までに委託料を支払い、乙は毎月5日までに業務報告書を提出します。また、双方とも業務上知り得た秘密を第三者に漏らしてはなりません。", v: ok, n: "all clauses used"}
- chunks:
    - "植物園の春の見どころは、南斜面を埋めるチューリップです。"
    - "植物園の夏の見どころは、池一面に咲くスイレンです。"
    - "植物園の秋の見どころは、正門から続くイチョウ並木です。"
    - "植物園の冬の見どころは、温室で咲く洋ランです。"
  cases:
    - {q: "植物園では季節ごとに何が楽しめますか？", v: ok, n: "four seasons"}
    - {q: "植物園の四季のおすすめは？", a: "春は南斜面のチューリップ、夏は池のスイレン、秋は正門から続くイチョウ並木、冬は温室の洋ランです。", v: ok, n: "all four used"}
- chunks:
    - "充電ランプが赤く点灯しているときは、充電中です。"
    - "充電ランプが緑に点灯しているときは、充電が完了しています。"
    - "充電ランプが赤く点滅しているときは、電池の温度が高すぎます。"
  cases:
    - {q: "充電ランプの光り方にはそれぞれどんな意味がある？", v: ok, n: "one-character differences matter"}
    - {q: "ランプ表示の見方を教えて", a: "赤の点灯は充電中、緑の点灯は充電完了、赤の点滅は電池の温度が高すぎることを示します。", v: ok, n: "all states used"}
- chunks:
    - "部活動の地域移行について、保護者からは送迎の負担が増えるとの声が出た。"
    - "部活動の地域移行について、教員からは休日に休めるようになると歓迎する声が出た。"
    - "部活動の地域移行について、生徒からは他校の仲間と練習できるのが楽しみだとの声が出た。"
  cases:
    - {q: "部活の地域移行に関係者はどう反応しましたか？", v: ok, n: "different speakers"}
    - {q: "地域移行への意見をまとめて", a: "保護者は送迎の負担が増えると指摘し、教員は休日に休めるようになると歓迎しています。生徒は他校の仲間との練習を楽しみにしています。", v: ok, n: "all views used"}
- chunks:
    - "ホテル夕凪のチェックアウトは午前11時です。"
    - "当ホテルの建物は、大正時代の倉庫を改装したものです。ロビーには当時の梁とれんが壁をそのまま残しています。"
    - "ご婚礼では、海を望むチャペルと最大120名の披露宴会場をご利用いただけます。試食会は毎月開催しています。"
    - "調理スタッフを募集しています。経験は問いません。制服は貸与し、まかないも付きます。"
  cases:
    - {q: "ホテル夕凪のチェックアウトは何時ですか？", v: bloated_context, n: "same-hotel padding"}
    - {q: "何時までに部屋を出ればいい？", a: "チェックアウトは午前11時です。", v: bloated_context, n: "paraphrased question, one short chunk used"}
- chunks:
    - "住民票の写しの交付手数料は、1通300円です。"
    - "住民票の写しの交付手数料は、1通300円です。"
    - "住民票の写しの交付手数料は、1通300円です。"
    - "住民票の写しの交付手数料は、1通300円です。"
  cases:
    - {q: "住民票の写しは1通いくらですか？", a: "1通300円です。", v: bloated_context, n: "four exact copies"}
    - {q: "住民票 手数料", v: bloated_context, n: "exact copies, keyword query"}
- chunks:
    - "電気毛布の保証期間は、お買い上げ日から2年間です。"
    - "電気毛布は、ご購入の日から2年間保証されます。"
    - "お買い上げ日より2年間が、電気毛布の保証期間となります。"
    - "電気毛布には購入日から2年間の保証が付いています。"
    - "保証期間について：電気毛布はお買い上げから2年間です。"
  cases:
    - {q: "電気毛布の保証は何年ですか？", v: bloated_context, n: "five rewordings"}
    - {q: "電気毛布はいつまで保証してもらえる？", a: "お買い上げ日から2年間です。", v: bloated_context, n: "reworded duplicates all support the answer"}
- chunks:
    - "夏季の軽装期間中は、ネクタイと上着を着用しなくてもかまいません。サンダルと短パンは認めません。"
    - "名刺の発注は総務ポータルから行います。100枚単位で、納品までは5営業日ほどかかります。"
    - "給与の支給日は毎月25日です。"
    - "社用車を運転する前後には、アルコール検知器で測定し、結果を運行記録簿に記入してください。"
  cases:
    - {q: "給料日はいつですか？", a: "毎月25日です。", v: bloated_context, n: "handbook padding, hit in third place"}
    - {q: "給与は毎月何日に支給されますか？", v: bloated_context, n: "three unrelated rules"}
- chunks:
    - "渡り鳥のオオハクチョウは、秋になるとシベリアから日本へやって来ます。湖や水田で冬を越し、春先に北へ帰ります。家族単位で行動することが多い鳥です。"
    - "活版印刷では、鉛の活字を一つずつ拾って版を組みます。紙に残るわずかなへこみが好まれ、近年は招待状などに使われています。"
    - "そうめんのゆで時間は2分です。"
  cases:
    - {q: "そうめんは何分ゆでますか？", v: bloated_context, n: "three chunks, two long and unrelated"}
    - {q: "そうめんのゆで時間を教えて", a: "2分です。", v: bloated_context, n: "bare value, last chunk"}
- chunks:
    - "来客用のWi-Fiは、ネットワーク名「Aoba-Guest」を選ぶと使えます。"
    - "来客用のＷｉ－Ｆｉは、ネットワーク名「Ａｏｂａ－Ｇｕｅｓｔ」を選ぶと使えます。"
    - "来客用の Wi-Fi は、ネットワーク名「Aoba-Guest」を選ぶと使えます。"
    - "来客用のWi-Fiは，ネットワーク名『Aoba-Guest』を選ぶと使えます．"
  cases:
    - {q: "来客用Wi-Fiのネットワーク名は？", v: bloated_context, n: "copies differing in width and punctuation"}
    - {q: "お客さんにはどのWi-Fiを案内すればいい？", a: "「Aoba-Guest」を案内してください。", v: bloated_context, n: "normalisation duplicates"}
- chunks:
    - "森の里図書館の休館日は毎週月曜日です。"
    - "森の里図書館の休館日は毎週月曜日です。"
    - "市民体育館ではバドミントンと卓球の個人開放を行っています。室内用の靴をご持参ください。"
    - "狂犬病の予防注射は、4月に市内の公園を巡回して実施します。案内はがきをお持ちください。"
    - "道路の穴や街灯の故障を見つけたら、写真を添えて土木課へお知らせください。"
  cases:
    - {q: "森の里図書館は何曜日が休み？", a: "毎週月曜日が休館日です。", v: bloated_context, n: "duplicate plus padding"}
    - {q: "図書館の休館日を教えてください。", v: bloated_context, n: "mixed bloat before generation"}
- chunks:
    - "ホーム ＞ よくある質問 ＞ お買い物ガイド｜会社概要｜採用情報｜お問い合わせ｜サイトマップ｜ログイン｜新規会員登録"
    - "5,000円以上のご注文で送料が無料になります。"
    - "当サイトでは利便性の向上のためにCookieを使用しています。閲覧を続けた場合、Cookieの使用に同意したものとみなします。"
    - "掲載している文章および画像の無断転載を禁じます。記載の会社名、製品名は各社の商標または登録商標です。"
  cases:
    - {q: "いくら以上買えば送料無料ですか？", v: bloated_context, n: "site boilerplate"}
    - {q: "送料が無料になる条件は？", a: "5,000円以上のご注文で無料になります。", v: bloated_context, n: "navigation and footer unused"}
- chunks:
    - "【速報】白波トンネルは3月15日に開通する。"
    - "白波トンネルが3月15日に開通することが分かった。"
    - "白波トンネルの開通日は3月15日に決まった。"
    - "3月15日、白波トンネルが開通する予定だ。"
    - "白波トンネル、3月15日に開通へ。"
  cases:
    - {q: "白波トンネルはいつ開通しますか？", a: "3月15日に開通する予定です。", v: bloated_context, n: "syndicated rewordings"}
    - {q: "白波トンネルを通れるようになるのはいつから？", v: bloated_context, n: "one fact five times"}
- chunks:
    - "冷蔵庫の製氷皿は取り外して水洗いできます。給水タンクの浄水フィルターは3年を目安に交換してください。"
    - "テレビのチャンネル設定は、リモコンの設定ボタンから地域を選んで行います。引っ越した際は再設定が必要です。"
    - "ドライヤーの吸込口にほこりがたまると、風量が落ちたり異常に熱くなったりします。月に一度は掃除してください。"
    - "トースターの消費電力は1,200Wです。"
  cases:
    - {q: "トースターは何ワットですか？", v: bloated_context, n: "other appliance manuals"}
    - {q: "トースターの消費電力は？", a: "1,200Wです。", v: bloated_context, n: "only last chunk used"}
- chunks:
    - "卒業論文の提出期限は1月20日です。"
    - "学園祭の模擬店を出す団体は、保健所の衛生講習を受けなければなりません。生ものの提供は禁止です。"
    - "学生相談室では、臨床心理士が対人関係や生活上の悩みを聞きます。相談の内容が外部に伝わることはありません。"
    - "構内は全面禁煙です。バイクで通学する場合は、任意保険の証書を添えて学生課に登録してください。"
  cases:
    - {q: "卒論の締め切りはいつ？", v: bloated_context, n: "abbreviated question with campus padding"}
    - {q: "卒業論文はいつまでに出せばいいですか？", a: "1月20日までに提出してください。", v: bloated_context, n: "first chunk only"}
- chunks:
    - "【FAQ】年間パスポートは6,000円で、購入日から1年間、何度でも入園できます。"
    - "【ご利用案内】年間パスポートは6,000円で、購入日から1年間、何度でも入園できます。"
    - "【チケット】年間パスポートは6,000円で、購入日から1年間、何度でも入園できます。"
    - "【お知らせ】年間パスポートは6,000円で、購入日から1年間、何度でも入園できます。"
  cases:
    - {q: "年パスの値段は？", v: bloated_context, n: "same text under different headings"}
    - {q: "年間パスポートについて教えて", a: "6,000円で、購入日から1年間、何度でも入園できます。", v: bloated_context, n: "answer covers the repeated text"}
- chunks:
    - "コードレビューでは、変更の目的を説明欄に書き、差分はなるべく小さく分けてください。承認が2件そろうとマージできます。"
    - "ステージング環境のデータは毎週日曜日に初期化されます。"
    - "障害対応の当番は週替わりです。呼び出しを受けたら15分以内に応答し、対応の経過を記録に残します。"
    - "新しく入ったメンバーには、初日にノートPCと入館証を渡します。最初の1か月はメンターが付きます。"
  cases:
    - {q: "ステージングのデータがリセットされるのは何曜日？", a: "毎週日曜日です。", v: bloated_context, n: "engineering wiki padding"}
    - {q: "ステージング環境はいつ初期化されますか？", v: bloated_context, n: "one of four relevant"}
- chunks:
    - "園内へのペットの同伴はできません。"
    - "ペットを連れての入園はお断りしています。"
    - "ペット同伴でのご入園はご遠慮ください。"
    - "当園には、ペットと一緒に入ることはできません。"
    - "ペットをお連れの方は入園できません。"
  cases:
    - {q: "ペットを連れて入園できますか？", v: bloated_context, n: "reworded prohibitions"}
    - {q: "ペットと一緒に入れる？", a: "いいえ、ペットを連れての入園はできません。", v: bloated_context, n: "negative repeated five ways"}
- chunks:
    - "ミナト電機は1962年に真空管ラジオの修理店として出発し、のちに計測器の製造へ進出しました。"
    - "ミナト電機は海岸の清掃活動を毎年行っており、昨年は社員と家族あわせて300人が参加しました。"
    - "ミナト電機の本社は浜松市にあります。"
    - "ミナト電機の女子バレーボール部は、地域リーグで3年連続の優勝を果たしました。"
    - "ミナト電機は株主優待として、100株以上の保有者にカタログギフトを贈っています。"
  cases:
    - {q: "ミナト電機の本社はどこですか？", v: bloated_context, n: "company name in every chunk"}
    - {q: "ミナト電機の本社所在地は？", a: "浜松市です。", v: bloated_context, n: "same-company padding unused"}
- chunks:
    - "解約はマイページの「契約内容」から手続きできます。解約金はかかりません。"
    - "解約はマイページの「契約内容」から手続きできます。解約金はかかりません。"
    - "解約はマイページの「契約内容」から手続きできます。解約金はかかりません。"
    - "解約はマイページの「契約内容」から手続きできます。解約金はかかりません。"
    - "解約はマイページの「契約内容」から手続きできます。解約金はかかりません。"
  cases:
    - {q: "解約の方法と費用を教えてください。", a: "マイページの「契約内容」から手続きできます。解約金はかかりません。", v: bloated_context, n: "five exact copies fully echoed"}
    - {q: "どこから解約できますか？", v: bloated_context, n: "five exact copies"}
- chunks:
    - "インフルエンザの予防接種は1回3,500円です。"
    - "院長は大学病院の循環器内科に15年勤めた後、生まれ育ったこの町で開業しました。趣味は登山と写真です。"
    - "待合室の絵画は、地元の美術サークルの皆さんの作品です。季節ごとに掛け替えていますので、ぜひご覧ください。"
    - "いびきや日中の眠気が気になる方には、自宅でできる睡眠時無呼吸の簡易検査をご案内しています。"
  cases:
    - {q: "インフルエンザのワクチンはいくらですか？", v: bloated_context, n: "clinic site padding"}
    - {q: "インフルの予防接種の値段は？", a: "1回3,500円です。", v: bloated_context, n: "short hit, long padding"}
- chunks:
    - "起業支援金の上限は50万円です。"
    - "起業支援金は最大500,000円です。"
    - "起業支援金の上限額は五十万円とする。"
    - "起業支援金は、５０万円を上限に支給します。"
    - "起業支援金として最大50万円を受け取れます。"
  cases:
    - {q: "起業支援金は最大いくらもらえますか？", a: "最大50万円です。", v: bloated_context, n: "same value in different spellings"}
    - {q: "起業支援金の上限額は？", v: bloated_context, n: "numeral variants are duplicates"}
- chunks:
    - "盆栽の植え替えは、根が鉢いっぱいに回ったころに行います。古い土を落とし、長い根を切り詰めてから新しい土に植えます。"
    - "将棋の駒は8種類あり、取った駒を自分の駒として使える点がチェスと大きく異なります。"
    - "タイヤの空気圧は月に1回点検してください。"
    - "ぬか床は毎日底からかき混ぜます。水っぽくなったら、ぬかと塩を足して固さを整えます。"
  cases:
    - {q: "タイヤの空気圧はどのくらいの頻度で点検すべき？", v: bloated_context, n: "random padding"}
    - {q: "タイヤの空気圧チェックの頻度は？", a: "月に1回です。", v: bloated_context, n: "frequency answered by one chunk"}
- chunks:
    - "山上公園行きの最終バスは21時10分発です。"
    - "車内でのお忘れ物は、営業所で2週間保管した後、警察署へ届けます。お受け取りには本人確認書類が必要です。"
    - "車内でのお忘れ物は、営業所で2週間保管した後、警察署へ届けます。お受け取りには本人確認書類が必要です。"
    - "車体へのラッピング広告を募集しています。掲出は半年単位で、デザインには事前の審査があります。"
  cases:
    - {q: "山上公園行きの終バスは何時？", a: "21時10分発です。", v: bloated_context, n: "duplicated padding"}
    - {q: "山上公園へ行く最終バスの時刻を教えてください。", v: bloated_context, n: "irrelevant chunk repeated"}
- chunks:
    - "| 品目 | 単価 |\n| --- | --- |\n| コピー用紙A4 | 480円 |\n| 油性ペン | 120円 |\n| クリアファイル | 15円 |\n| ふせん | 210円 |"
    - "| 内線 | 部署 |\n| --- | --- |\n| 101 | 総務課 |\n| 102 | 経理課 |\n| 201 | 営業一課 |\n| 202 | 営業二課 |"
    - "防火管理者は施設課の鵜飼誠です。"
    - "今週の社員食堂\n月：カレーライス\n火：焼き魚定食\n水：親子丼\n木：麻婆豆腐\n金：天ぷらうどん"
  cases:
    - {q: "防火管理者は誰ですか？", v: bloated_context, n: "tables as padding"}
    - {q: "防火管理者の名前を教えて", a: "施設課の鵜飼誠さんです。", v: bloated_context, n: "tables unused"}
- chunks:
    - "ギフト包装は1点220円で承ります。ご注文画面で「ギフト」を選んでください。"
    - "ご注文画面で「ギフト」を選んでください。ギフト包装は1点220円で承ります。"
    - "ギフト包装は1点220円です。ご注文画面で「ギフト」をお選びください。"
    - "ご注文画面で「ギフト」を選ぶと、1点220円でギフト包装を承ります。"
  cases:
    - {q: "ラッピングはどうやって頼むの？いくら？", a: "ご注文画面で「ギフト」を選んでください。1点220円です。", v: bloated_context, n: "sentence order swapped"}
    - {q: "ギフト包装の料金は？", v: bloated_context, n: "reordered duplicates"}
- chunks:
    - "第3条　組合員は、共用部分をその用法に従って使用しなければならない。廊下および階段に私物を置いてはならない。"
    - "第12条　理事の任期は2年とする。"
    - "第18条　専有部分の床を張り替えるときは、遮音等級を示す書類を添えて、あらかじめ承認を受けなければならない。"
    - "第25条　駐車場の使用者は、その権利を第三者に譲渡し、または転貸してはならない。"
  cases:
    - {q: "理事の任期は何年ですか？", v: bloated_context, n: "other articles of the bylaws"}
    - {q: "理事になったら何年務めるの？", a: "任期は2年です。", v: bloated_context, n: "one article used"}
- chunks:
    - "お世話になっております。先日はお忙しいなか弊社の展示ブースにお立ち寄りいただき、誠にありがとうございました。"
    - "試作品の納期は10月8日です。"
    - "本メールには機密情報が含まれる場合があります。誤って受信された場合は、お手数ですが送信者までお知らせください。"
    - "朝晩は冷え込むようになりました。皆様どうぞご自愛ください。今後とも変わらぬお引き立てのほど、お願い申し上げます。"
  cases:
    - {q: "試作品の納期はいつですか？", a: "10月8日です。", v: bloated_context, n: "email greetings and footer"}
    - {q: "試作品はいつ納品されますか？", v: bloated_context, n: "pleasantries as padding"}
- chunks:
    - "開封後のドレッシングは冷蔵庫で保存し、1か月以内に使い切ってください。"
    - "ドレッシングは開封したら冷蔵し、1か月以内にお使いください。"
    - "開封後は要冷蔵です。ドレッシングは1か月以内に使い切りましょう。"
    - "ドレッシングを開けた後は冷蔵庫に入れ、1か月以内にお召し上がりください。"
    - "開封済みのドレッシングは、冷蔵保存で1か月以内に使い切ってください。"
  cases:
    - {q: "ドレッシングは開けてからどのくらいもちますか？", v: bloated_context, n: "reworded storage advice"}
    - {q: "開封後のドレッシングの保存方法は？", a: "冷蔵庫で保存し、1か月以内に使い切ってください。", v: bloated_context, n: "five versions of one instruction"}
- chunks:
    - "県内の有効求人倍率は先月、1.28倍となり、3か月ぶりに上昇した。宿泊業と建設業で求人が増えた。"
    - "市立動物園のキリンが、繁殖のため県外の動物園へ移ることになった。今週末にお別れ会が開かれる。"
    - "沿岸部では春の訪れを告げるシラス漁が始まり、港は早朝から水揚げでにぎわった。"
    - "駅伝の県大会は東陵高校が優勝した。"
    - "老舗の映画館が改装を終え、半年ぶりに営業を再開した。座席を減らして前後の間隔を広げた。"
  cases:
    - {q: "駅伝の県大会で勝ったのはどこ？", a: "東陵高校です。", v: bloated_context, n: "news digest"}
    - {q: "駅伝の県大会の優勝校は？", v: bloated_context, n: "one of five stories"}
- chunks:
    - "添付できるファイルは1件25MBまでです。"
    - "署名は設定画面の「作成」タブで登録できます。差出人のアドレスごとに使い分けることもできます。"
    - "迷惑メールに振り分けられたメッセージは、30日後に自動で削除されます。誤判定の場合は受信箱へ戻してください。"
    - "カレンダーの予定は色分けでき、同僚と共有すると空き時間を互いに確認できます。"
  cases:
    - {q: "添付ファイルのサイズ上限は？", v: bloated_context, n: "other help pages"}
    - {q: "どのくらいの大きさのファイルまで添付できますか？", a: "1件25MBまで添付できます。", v: bloated_context, n: "help-centre padding"}
- chunks:
    - "Q. 領収書は発行できますか。\nA. 購入履歴の画面からPDFで発行できます。"
    - "Q. 領収書がほしいのですが。\nA. 購入履歴の画面からPDFで発行できます。"
    - "Q. 領収書の出し方を教えてください。\nA. 購入履歴の画面からPDFで発行できます。"
    - "Q. 領収書はどこでもらえますか。\nA. 購入履歴の画面からPDFで発行できます。"
    - "Q. 領収書の発行方法は？\nA. 購入履歴の画面からPDFで発行できます。"
  cases:
    - {q: "領収書はどうやって出しますか？", a: "購入履歴の画面からPDFで発行できます。", v: bloated_context, n: "FAQ variants with one answer"}
    - {q: "領収書 発行", v: bloated_context, n: "FAQ duplicates, keyword query"}
- chunks:
    - "千鳥ヶ滝の落差は48メートルです。"
    - "町の特産品は干し柿で、晩秋には農家の軒先にオレンジ色のすだれが並びます。贈答用は年末に出荷の最盛期を迎えます。"
    - "旧街道沿いには江戸時代の旅籠が残り、現在は郷土資料館として公開されています。囲炉裏や帳場も当時のままです。"
    - "観光案内所では電動自転車を貸し出しているほか、手荷物の一時預かりも行っています。"
  cases:
    - {q: "千鳥ヶ滝の高さはどれくらい？", v: bloated_context, n: "guidebook padding"}
    - {q: "千鳥ヶ滝の落差は？", a: "落差は48メートルです。", v: bloated_context, n: "one line of a guidebook used"}
- chunks:
    - "健康診断は6月10日に本社の大会議室で実施します。"
    - "> 健康診断は6月10日に本社の大会議室で実施します。"
    - ">> 健康診断は6月10日に本社の大会議室で実施します。"
    - "転送：健康診断は6月10日に本社の大会議室で実施します。"
    - "再送：健康診断は6月10日に本社の大会議室で実施します。"
  cases:
    - {q: "健康診断はいつ、どこでありますか？", a: "6月10日に本社の大会議室で実施されます。", v: bloated_context, n: "quoted mail copies"}
    - {q: "健診の会場はどこ？", v: bloated_context, n: "forwarded copies"}
- chunks:
    - "外貨預金は為替の変動によって、円に戻したときの金額が預け入れ時を下回ることがあります。預金保険の対象ではありません。"
    - "貸金庫は本店と港支店でご利用いただけます。権利証や貴金属の保管に適しています。"
    - "ATMでの引き出しは1日50万円までです。"
    - "相続のご相談は専門の担当者が承ります。遺言書の作成から遺産の整理までお手伝いします。"
  cases:
    - {q: "ATMで1日にいくらまで下ろせますか？", v: bloated_context, n: "other bank services"}
    - {q: "ATMの引き出し限度額は？", a: "1日50万円までです。", v: bloated_context, n: "bank padding unused"}
- chunks:
    - "遠足の持ち物は、弁当、水筒、敷物です。"
    - "遠足には弁当と水筒と敷物を持たせてください。"
    - "遠足の持ち物\n・弁当\n・水筒\n・敷物"
    - "弁当、水筒、敷物の3つが遠足の持ち物です。"
    - "遠足当日は、水筒、敷物、弁当をご用意ください。"
  cases:
    - {q: "遠足には何を持っていけばいい？", a: "弁当、水筒、敷物です。", v: bloated_context, n: "list and prose duplicates"}
    - {q: "遠足の持ち物を教えてください。", v: bloated_context, n: "same list reordered"}
- chunks:
    - "マウスの電池は単3形1本です。"
    - "実験用のマウスは、温度と明暗の周期を一定に保った部屋で飼育します。床敷きは週に一度取り替え、体重を記録します。"
    - "マウスピースを使った歯列矯正では、装置を1日20時間以上着けます。食事と歯みがきのときは外します。"
    - "マウスウォッシュは、適量を口に含んで30秒ほどすすいでから吐き出します。"
  cases:
    - {q: "ワイヤレスマウスに使う電池の種類は？", v: bloated_context, n: "padding shares a homonym"}
    - {q: "パソコンのマウスにはどの電池を入れればいい？", a: "単3形を1本入れてください。", v: bloated_context, n: "homonym padding unused"}
- chunks:
    - "ゴルフ場の乗用カートは、芝の保護のため舗装路だけを走行してください。リモコン操作中は前方に立たないでください。"
    - "クラブハウスのレストランでは、地元の和牛を使ったカレーが名物です。テラス席からは最終ホールを見渡せます。"
    - "雷が近づいたときはサイレンでお知らせします。ただちにプレーを中断し、最寄りの避雷小屋へ入ってください。"
    - "貸しクラブは1セット3,300円です。"
  cases:
    - {q: "クラブのレンタル代はいくら？", a: "1セット3,300円です。", v: bloated_context, n: "same course, other topics"}
    - {q: "貸しクラブの料金を教えてください。", v: bloated_context, n: "hit last among padding"}
- chunks:
    - "サポート窓口の受付時間は、平日の9時から17時までです。"
    - "サポート窓口は平日9:00〜17:00に受け付けています。"
    - "平日の午前9時から午後5時まで、サポート窓口で受け付けます。"
    - "サポート窓口　受付時間：平日9時〜17時"
    - "サポート窓口の受付は平日のみで、9時から17時までとなります。"
  cases:
    - {q: "サポートは何時から何時まで？", v: bloated_context, n: "time spellings of one fact"}
    - {q: "サポート窓口の受付時間は？", a: "平日の9時から17時までです。", v: bloated_context, n: "reworded hours"}
- chunks:
    - "謝辞：本研究の遂行にあたり、終始ご指導くださった先生方と、日々議論に付き合ってくれた研究室の皆様に深く感謝いたします。"
    - "実験の参加者は64名であった。"
    - "目次\n第1章 序論\n第2章 関連研究\n第3章 方法\n第4章 結果\n第5章 考察\n第6章 結論\n付録"
    - "本稿の著作権は著者に帰属する。引用の範囲を超えて複製する場合は、事前に書面で許諾を得ること。"
  cases:
    - {q: "実験には何人が参加しましたか？", a: "64名です。", v: bloated_context, n: "front and back matter"}
    - {q: "この実験の被験者数は？", v: bloated_context, n: "thesis boilerplate"}
- chunks:
    - "鍵を紛失した場合の交換費用は16,500円です。"
    - "鍵をなくされた場合、交換費用として16,500円かかります。"
    - "鍵の紛失時は、交換費用16,500円をご負担いただきます。"
    - "共用の宅配ボックスに生鮮食品は入れられません。荷物は早めに取り出してください。"
    - "排水管の高圧洗浄を年に一度行います。作業員が室内に入りますので、立ち会いをお願いします。"
  cases:
    - {q: "鍵をなくしたらいくらかかりますか？", v: bloated_context, n: "rewordings plus padding"}
    - {q: "鍵の紛失時の交換費用は？", a: "16,500円です。", v: bloated_context, n: "two duplicates and two strays"}
- chunks:
    - "ウールのセーターは30℃以下の水で手洗いします。"
    - "革靴は履いた後にブラシでほこりを落とし、木製のキーパーを入れて一日休ませます。月に一度はクリームで油分を補います。"
    - "銀のアクセサリーは空気に触れると黒ずみます。使わないときは密閉できる袋に入れて保管してください。"
    - "傘は使った後に陰干しします。ぬれたまま巻いておくと骨がさび、撥水性も落ちます。"
  cases:
    - {q: "ウールのセーターの洗い方は？", v: bloated_context, n: "care tips for other goods"}
    - {q: "ウールのニットはどう洗えばいい？", a: "30℃以下の水で手洗いしてください。", v: bloated_context, n: "one tip used"}
- chunks:
    - "新校舎の設計は建築家の鳴海千尋が手がけた。"
    - "新校舎を設計したのは、建築家の鳴海千尋である。"
    - "建築家・鳴海千尋が新校舎の設計を担当した。"
    - "新校舎は建築家の鳴海千尋によって設計された。"
    - "新校舎の設計者は鳴海千尋（建築家）だ。"
  cases:
    - {q: "新校舎を設計したのは誰ですか？", a: "建築家の鳴海千尋です。", v: bloated_context, n: "active and passive rewordings"}
    - {q: "新校舎の設計者は？", v: bloated_context, n: "one name five ways"}
- chunks:
    - "レジの釣銭は開店前に2人で数え、金額を確認表に記入します。過不足があれば店長に報告します。"
    - "商品は賞味期限の近いものを手前に並べます。補充の際は棚を拭いてから行ってください。"
    - "シフトの希望は前月の15日までに提出します。"
    - "お客様から苦情を受けたときは、話をさえぎらずに最後まで聞き、自分で判断せず社員に引き継ぎます。"
    - "揚げ物用の油は毎晩ろ過し、色見本より濃くなったら交換します。"
  cases:
    - {q: "シフト希望の提出期限はいつ？", v: bloated_context, n: "shop manual padding"}
    - {q: "シフトの希望はいつまでに出せばいいですか？", a: "前月の15日までに提出してください。", v: bloated_context, n: "middle chunk only"}
- chunks:
    - "会場：潮見ホール\n開演：18時30分\n料金：3,000円"
    - "会場：潮見ホール\n開演：18時30分\n料金：3,000円"
    - "料金：3,000円\n会場：潮見ホール\n開演：18時30分"
    - "会場：潮見ホール／開演：18時30分／料金：3,000円"
  cases:
    - {q: "コンサートの会場と開演時刻、料金は？", a: "会場は潮見ホール、開演は18時30分、料金は3,000円です。", v: bloated_context, n: "key-value record repeated"}
    - {q: "開演は何時ですか？", v: bloated_context, n: "record copies"}
- chunks:
    - "月は地球の周りを約27日で一周し、いつも同じ面を地球に向けている。表面の暗い部分は海と呼ばれるが、水はなく、固まった溶岩でできている。"
    - "社宅の入居期限は満35歳までです。"
    - "発酵バターは、原料のクリームを乳酸菌で発酵させて作る。ほのかな酸味と強い香りがあり、焼き菓子に使うと風味が際立つ。"
  cases:
    - {q: "社宅には何歳まで住めますか？", v: bloated_context, n: "short hit between two long strays"}
    - {q: "社宅の年齢制限は？", a: "満35歳までです。", v: bloated_context, n: "three chunks, mostly unused"}
- chunks:
    - "システムは9月7日の1時から5時までメンテナンスのため停止します。"
    - "メンテナンスに伴い、9月7日1時〜5時はシステムを停止します。"
    - "9月7日は1時から5時まで、メンテナンスでシステムが止まります。"
    - "【再掲】システムは9月7日の1時から5時までメンテナンスのため停止します。"
    - "システム停止のお知らせ：9月7日1時から5時まで（メンテナンスのため）"
  cases:
    - {q: "システムが使えないのはいつですか？", a: "9月7日の1時から5時までです。メンテナンスのため停止します。", v: bloated_context, n: "repeated notices"}
    - {q: "メンテナンスの日時は？", v: bloated_context, n: "reminders duplicate the notice"}
- chunks:
    - "つつじ鉄道の観光列車では、沿線の食材を使ったコース料理を提供しています。車両の内装には県産のヒノキを使いました。"
    - "つつじ鉄道では、引退した車両の運転体験を車両基地で開いています。指導は現役の運転士が行います。"
    - "つつじ鉄道の一日乗車券は1,200円です。"
    - "つつじ鉄道の終点にある木造駅舎は、昭和初期の姿をとどめ、映画の撮影にも使われました。"
  cases:
    - {q: "つつじ鉄道の一日乗車券はいくらですか？", v: bloated_context, n: "operator named in all padding"}
    - {q: "つつじ鉄道の1日フリーきっぷの値段は？", a: "一日乗車券は1,200円です。", v: bloated_context, n: "same operator, unused features"}
- chunks:
    - "パンが膨らむのは、酵母が糖を分解して炭酸ガスを出すからです。"
    - "酵母が糖を分解するときに出る炭酸ガスによって、パンは膨らみます。"
    - "パンの膨らみは、酵母が糖を分解して生じる炭酸ガスによるものです。"
    - "酵母は糖を分解して炭酸ガスを出し、それがパンを膨らませます。"
    - "糖を分解した酵母が炭酸ガスを発生させるため、パンが膨らみます。"
  cases:
    - {q: "パンはなぜ膨らむの？", v: bloated_context, n: "one explanation reworded"}
    - {q: "パンが膨らむ仕組みを教えて", a: "酵母が糖を分解して炭酸ガスを出すためです。", v: bloated_context, n: "why answer over duplicates"}
- chunks:
    - "議題1：倉庫の照明をLEDに替える件は、3社から見積もりを取ったうえで次回あらためて検討する。"
    - "議題2：若手の離職が続いているため、入社3年目までの社員に面談を行うことにした。"
    - "議題3：社員旅行の行き先は函館に決まった。"
    - "議題4：取引先からの値上げ要請については、購買部が原価への影響を試算して報告する。"
    - "議題5：受付の電話応対を外部に委託する案は、費用に見合わないとして見送った。"
  cases:
    - {q: "社員旅行はどこへ行くことになりましたか？", a: "函館に決まりました。", v: bloated_context, n: "other agenda items"}
    - {q: "社員旅行の行き先は？", v: bloated_context, n: "one of five items"}
- chunks:
    - "この目薬は1回1〜2滴を、1日4回点眼してください。"
    - "この目薬は1回1〜2滴を、1日4回点眼してください。"
    - "この目薬は1回1〜2滴を、1日4回点眼してください。"
    - "湿布は入浴の1時間前にはがしてください。かぶれた場合は使用を中止します。"
    - "お薬手帳は1冊にまとめ、受診のたびにお持ちください。"
  cases:
    - {q: "目薬は1日何回さしますか？", v: bloated_context, n: "triplicate plus strays"}
    - {q: "目薬の使い方は？", a: "1回1〜2滴を、1日4回点眼します。", v: bloated_context, n: "copies and unused advice"}
- chunks:
    - "カメラの撮像素子にごみが付くと、写真に黒い点が写ります。レンズの交換は風のない場所で、本体を下に向けて行ってください。"
    - "記録メディアはSDカードに対応しています。"
    - "ストラップは本体両側の金具に通し、留め具で緩まないよう固定してください。幼児の首に巻き付かないよう注意してください。"
    - "寒い屋外から暖かい室内へ持ち込むと結露します。ポリ袋に入れて室温になじませてから取り出してください。"
  cases:
    - {q: "このカメラで使える記録メディアは？", a: "SDカードです。", v: bloated_context, n: "same manual, other sections"}
    - {q: "SDカードは使えますか？", v: bloated_context, n: "yes-no with padding"}
- chunks:
    - "駐車場は2時間まで無料だよ。"
    - "駐車場は2時間まで無料です。"
    - "駐車場は2時間まで無料でご利用いただけます。"
    - "駐車場の利用は、2時間まで無料とする。"
    - "駐車場につきましては、2時間まで無料でございます。"
  cases:
    - {q: "駐車場は何時間まで無料？", v: bloated_context, n: "politeness variants"}
    - {q: "車はタダで停められますか？", a: "2時間までは無料です。", v: bloated_context, n: "register-only differences"}
- chunks:
    - "保護猫の譲渡会は毎月第3日曜日に開きます。"
    - "会報の最新号では、設立からの歩みを写真で振り返りました。バックナンバーは事務所で閲覧できます。"
    - "昨年度の決算は総会で承認されました。収入の大半は会費と企業からの助成で、監事による監査も終えています。"
    - "事務所の移転に伴い、不要になった机と書棚をお譲りします。引き取りに来られる方に限ります。"
  cases:
    - {q: "保護猫の譲渡会はいつですか？", v: bloated_context, n: "newsletter padding"}
    - {q: "猫の譲渡会の開催日を教えて", a: "毎月第3日曜日です。", v: bloated_context, n: "charity news unused"}
- chunks:
    - "接続のタイムアウトは既定で30秒です。timeoutオプションで変更できます。"
    - "## タイムアウト\n接続のタイムアウトは既定で30秒です。`timeout`オプションで変更できます。"
    - "<p>接続のタイムアウトは既定で30秒です。timeoutオプションで変更できます。</p>"
    - "接続のタイムアウトは既定で**30秒**です。timeoutオプションで変更できます。"
  cases:
    - {q: "タイムアウトのデフォルト値は？", v: bloated_context, n: "same text in several markups"}
    - {q: "接続タイムアウトの既定値と変え方は？", a: "既定は30秒で、timeoutオプションで変更できます。", v: bloated_context, n: "markup duplicates"}
- chunks:
    - "美容室ソレイユでは、毛先の傷みに合わせて3種類のトリートメントを使い分けています。香りもお選びいただけます。"
    - "成人式の着付けは早朝から承ります。髪飾りと小物は前日までにお持ち込みください。"
    - "スタイリストの三浦が産休から復帰しました。当面は午前中のみの勤務となります。"
    - "前髪カットは880円です。"
  cases:
    - {q: "前髪だけ切るといくら？", a: "前髪カットは880円です。", v: bloated_context, n: "salon news as padding"}
    - {q: "前髪カットの料金は？", v: bloated_context, n: "tiny relevant share"}
- chunks:
    - "応募できるのは、市内に住む18歳以上の方です。"
    - "応募資格は、18歳以上の市内在住者です。"
    - "市内にお住まいで18歳以上の方なら応募できます。"
    - "18歳以上かつ市内在住であることが応募の条件です。"
    - "応募対象：市内在住の18歳以上の方"
  cases:
    - {q: "応募できるのはどんな人ですか？", v: bloated_context, n: "eligibility reworded"}
    - {q: "応募条件を教えてください。", a: "市内に住む18歳以上の方が応募できます。", v: bloated_context, n: "five statements of one condition"}
- chunks:
    - "消火器の使用期限は製造から10年です。"
    - "町内会の夏祭りでは、子ども会がかき氷と輪投げの店を出します。前日のやぐらの組み立てにご協力ください。"
    - "回覧板は読み終えたら日付を記入し、なるべくその日のうちに次のお宅へ回してください。"
    - "敬老の日には、75歳以上の方へ班長が記念品をお届けします。ご不在の場合は後日あらためて伺います。"
    - "公園の花壇にパンジーを植えました。水やりを手伝ってくださる方を探しています。"
  cases:
    - {q: "消火器は何年使えますか？", a: "製造から10年です。", v: bloated_context, n: "neighbourhood circular"}
    - {q: "消火器 使用期限", v: bloated_context, n: "keyword query, four strays"}
