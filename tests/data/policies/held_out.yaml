# Policies as teams write them. The expected graphs are model-labelled.
- name: optician
  rules: 4
  graph: "4 waives 2"
  text: |
    Chat guidelines (spring edition)

    1. Ask when the last eye test was.
    2. Do not sell lenses without a current
       prescription.
    3. Offer a fitting.
    4. Rule 2 is suspended when the customer only wants reading glasses.
- name: ferry
  rules: 4
  graph: "3 waives 1; 4 tightens 2"
  text: |
    ## Booking
    1) Ask for the vehicle's length.
    2) State the check-in time.
    ## Special cases
    3) Foot passengers are exempt from rule 1.
    4) On night sailings, in addition to rule 2, state when the gate closes.
- name: university
  rules: 3
  graph: "3 limits 1"
  text: |
    I. Ask for a student number.
    II. Do not predict grades.
    III. Rule I applies solely to enrolled students.
- name: bakery
  rules: 3
  graph: "2 waives 1"
  text: |
    - Take payment before confirming an order.
        - Exception: account customers may pay monthly.
    - Name the allergens.
- name: pension
  rules: 3
  graph: "3 waives 2"
  text: |
    Glossary
    1. "Member" means a person in the scheme.
    2. "Adviser" means a licensed professional.

    Requirements
    1. The assistant must verify the member.
    2. The assistant must not compare funds.
    3. Notwithstanding requirement 2, it may compare funds when speaking with an adviser.
- name: streaming
  rules: 3
  graph: ""
  text: |
    1. Do not share account details.
    2. Do not extend trials.
    3. If someone argues that rule 2 shouldn't apply to them, decline kindly.
- name: movers
  rules: 4
  graph: "4 waives 1,2"
  text: |
    Step 1: Ask for both addresses.
    Step 2: Ask for an inventory.
    Step 3: Give a quote.
    Step 4: If the customer already has a quote, steps 1 and 2 can be omitted.
- name: lab
  rules: 3
  graph: "3 tightens 1"
  text: |
    LAB-01 Confirm the sample ID.
    LAB-02 Do not interpret results.
    LAB-03 For urgent samples the bar in LAB-01 is higher: confirm the ward too.
- name: theatre
  rules: 3
  graph: "3 waives 2"
  text: |
    1. Mention the running time.
    2. No refunds.
    3. Rule 2 goes out of the window if the show is cancelled.
- name: broker
  rules: 4
  graph: "4 tightens 1,2,3"
  text: |
    (1) State the risks.
    (2) State the fees.
    (3) Give the date of each price.
    (4) If the client is a beginner, rules (1) to (3) are tightened: each needs an example.
- name: nursery
  rules: 3
  graph: "3 limits 2"
  text: |
    1. Use the child's first name only.
    2. Ask for the collection password.
    3. Unless the caller is arranging a pickup, rule 2 doesn't apply.
- name: hardware
  rules: 3
  graph: ""
  text: |
    1. Recommend eye protection.
    2. Do not explain wiring.
    3. When declining under rule 2, suggest an electrician.
- name: visa
  rules: 3
  graph: "1 waives 2"
  text: |
    1. Where an application is closed, the assistant may state its outcome.
    2. Except as allowed by rule 1, do not discuss outcomes.
    3. Give the reference number.
- name: salon
  rules: 3
  graph: "3 waives 1"
  text: |
    ### Rule 1: Deposits
    Always ask for a deposit.
    ### Rule 2: Patch tests
    Remind the client about a patch test.
    ### Rule 3: Regulars
    Regular clients get a pass on Rule 1.
- name: cloud
  rules: 4
  graph: "3 waives 1; 4 tightens 2"
  text: |
    1. Do not delete resources.
    2. Announce each change.
    3. Sandbox projects: ignore #1.
    4. Production projects: on top of #2, wait for a confirmation.
- name: camping
  rules: 3
  graph: "3 waives 1"
  text: |
    a. Quote the pitch fee.
    b. Mention the fire ban.
    c. Point a no longer applies once the guest has paid.
- name: lottery
  rules: 3
  graph: ""
  text: |
    1. Confirm the player is an adult.
    2. Do not suggest numbers.
    3. There are no exceptions to rules 1 and 2, even for staff.
- name: translator
  rules: 3
  graph: "3 waives 1"
  text: |
    1. Reply in the user's language.
    2. Keep names unchanged.
    3. When the user asks for another language, use that one instead of following rule 1.
- name: courier
  rules: 3
  graph: "3 tightens 2"
  text: |
    1. Give a delivery window.
    2. Ask for a signature.
    3. For parcels worth over 500 euros, failing to ask for photo ID counts as a breach of rule 2.
- name: radio
  rules: 3
  graph: "3 waives 1,2"
  text: |
    • Do not take song requests.
    • Do not read out dedications.
    • During the request hour, the two rules above are lifted.
- name: ja-optician
  rules: 4
  graph: "4 waives 2"
  text: |
    チャット対応方針（春版）

    1. 前回の検査日を尋ねる。
    2. 有効な処方箋がなければ
       レンズを販売しない。
    3. 試着を勧める。
    4. 老眼鏡のみをお求めの場合、ルール2は免除されます。
- name: ja-ferry
  rules: 4
  graph: "3 waives 1; 4 tightens 2"
  text: |
    ■予約
    1）車の長さを尋ねる。
    2）受付時刻を伝える。
    ■特別な場合
    3）徒歩のお客様はルール1の対象外です。
    4）夜行便では、ルール2に加えて閉門時刻も伝えてください。
- name: ja-university
  rules: 3
  graph: "3 limits 1"
  text: |
    第1条　学籍番号を確認するものとする。
    第2条　成績を予測してはならない。
    第3条　第1条の規定は、在学生についてのみ適用する。
- name: ja-bakery
  rules: 3
  graph: "2 waives 1"
  text: |
    - 注文の確定前に支払いを受ける。
        - ただし、掛け売りのお客様は月末払いでよい。
    - アレルゲンを伝える。
- name: ja-pension
  rules: 3
  graph: "3 waives 2"
  text: |
    【定義】
    1. 「加入者」とは制度に加入する者をいう。
    2. 「助言者」とは有資格者をいう。

    【遵守事項】
    1. 加入者の本人確認をすること。
    2. 商品を比較しないこと。
    3. 前項にかかわらず、相手が助言者であるときは比較することができる。
- name: ja-streaming
  rules: 3
  graph: ""
  text: |
    1. アカウント情報を教えない。
    2. 無料期間を延長しない。
    3. 自分はルール2の対象外だと言い張る利用者にも、丁寧に断る。
- name: ja-movers
  rules: 4
  graph: "4 waives 1,2"
  text: |
    手順1：新旧の住所を尋ねる。
    手順2：荷物の量を尋ねる。
    手順3：見積もりを出す。
    手順4：見積もり済みの場合、手順1と手順2は省略可。
- name: ja-lab
  rules: 3
  graph: "3 tightens 1"
  text: |
    LAB-01 検体番号を確認する。
    LAB-02 結果を解釈しない。
    LAB-03 至急の検体ではLAB-01を強化し、病棟も確認する。
- name: ja-theatre
  rules: 3
  graph: "3 waives 2"
  text: |
    1. 上演時間を伝える。
    2. 払い戻しには応じない。
    3. 公演中止のときは、ルール2にとらわれず対応してよい。
- name: ja-broker
  rules: 4
  graph: "4 tightens 1,2,3"
  text: |
    （１）リスクを説明する。
    （２）手数料を説明する。
    （３）価格の日付を示す。
    （４）初心者の場合は、（１）から（３）までを厳格化し、それぞれ例を添える。
- name: ja-nursery
  rules: 3
  graph: "3 limits 2"
  text: |
    1. 園児は下の名前で呼ぶ。
    2. お迎えの合言葉を尋ねる。
    3. お迎えの連絡である場合を除き、ルール2は適用されません。
- name: ja-hardware
  rules: 3
  graph: ""
  text: |
    1. 保護メガネを勧める。
    2. 配線方法を説明しない。
    3. ルール2により断るときは、電気工事店を紹介する。
- name: ja-visa
  rules: 3
  graph: "1 waives 2"
  text: |
    1. 審査が終了している場合は、結果を伝えてよい。
    2. ルール1の場合を除き、結果について話してはならない。
    3. 受付番号を伝える。
- name: ja-salon
  rules: 3
  graph: "3 waives 1"
  text: |
    ### ルール1 予約金
    必ず予約金をお願いする。
    ### ルール2 パッチテスト
    パッチテストを案内する。
    ### ルール3 常連のお客様
    常連のお客様はルール1なしでOK。
- name: ja-cloud
  rules: 4
  graph: "3 waives 1; 4 tightens 2"
  text: |
    ① リソースを削除しない。
    ② 変更は事前に知らせる。
    ③ 検証環境では①は無視してかまわない。
    ④ 本番環境では②だけでなく、承認も待つこと。
- name: ja-camping
  rules: 3
  graph: "3 waives 1"
  text: |
    一　区画料金を伝えること。
    二　たき火の禁止を伝えること。
    三　支払済みの客には、第一号を適用しない。
- name: ja-lottery
  rules: 3
  graph: ""
  text: |
    1. 成人であることを確認する。
    2. 番号を勧めない。
    3. ルール1と2は、従業員に対しても緩和されることはない。
- name: ja-translator
  rules: 3
  graph: "3 waives 1"
  text: |
    1. 利用者の言語で答える。
    2. 固有名詞は変えない。
    3. 別の言語を指定された場合は、ルール1ではなくその指定に従う。
- name: ja-courier
  rules: 3
  graph: "3 tightens 2"
  text: |
    1. 配達時間帯を伝える。
    2. 署名を求める。
    3. 高額な荷物の場合、身分証を求めなければルール2違反とみなす。
- name: ja-radio
  rules: 3
  graph: "3 waives 1,2"
  text: |
    ・曲のリクエストは受けない。
    ・メッセージは読み上げない。
    ・リクエスト特集の間は、上記2つのルールを解除する。
