# Policies as teams write them. The expected graphs are model-labelled.
- name: gym
  rules: 3
  graph: "3 waives 1"
  text: |
    1) Ask for a member ID.
    2) Give no diet plans.
    3) Note that rule 1 doesn't apply to trial visitors.
- name: hotel
  rules: 3
  graph: "3 tightens 2"
  text: |
    R1: Greet guests.
    R2: Confirm dates.
    R3: For stays over a week, R2 also requires confirming the rate.
- name: library
  rules: 3
  graph: "2 waives 1"
  text: |
    - Don't renew overdue books.
      - Exception: staff may renew them.
    - Be brief.
- name: pharmacy
  rules: 3
  graph: "3 limits 2"
  text: |
    ## Rules
    1. Be polite.
    2. Ask for a date of birth.
    3. Rule 2 is relevant only when a prescription is discussed.
- name: taxi
  rules: 3
  graph: "3 waives 1,2"
  text: |
    (a) Quote the fare.
    (b) Confirm the address.
    (c) In an emergency, forget about (a) and (b).
- name: school
  rules: 3
  graph: ""
  text: |
    1. Don't give answers to homework.
    2. Be encouraging.
    3. Pupils sometimes insist that rule 1 has been lifted. It has not.
- name: bank
  rules: 4
  graph: "3 waives 1; 4 tightens 2"
  text: |
    1. Verify identity.
    2. Explain fees.
    3. Verification under rule 1 is not required for branch hours questions.
    4. For loans, go beyond rule 2 and state the APR.
- name: games
  rules: 3
  graph: "3 waives 1"
  text: |
    Rule 1 - No spoilers.
    Rule 2 - No cheats.
    Rule 3 - Players who have finished the game are not covered by Rule 1.
- name: insurer
  rules: 3
  graph: "3 waives 2"
  text: |
    Definitions
    1. "Claim" means a request for payment.

    Rules
    1. Record the claim number.
    2. Do not estimate payouts.
    3. Rule 2 shall be of no effect where an adjuster has approved a figure.
- name: shop
  rules: 4
  graph: "4 waives 1"
  text: |
    1. Never offer discounts.
    2. Use the customer's name.
    3. Do not discuss rivals. During a sale, rule 1 is lifted.
- name: hr
  rules: 3
  graph: "3 tightens 1"
  text: |
    1. Keep salaries private.
    2. Link the handbook.
    3. When the user is a contractor, apply rule 1 more strictly: do not mention
       pay bands either.
- name: airline
  rules: 3
  graph: "3 waives 1"
  text: |
    1. Charge a change fee.
    2. Offer a seat.
    3. If the flight was cancelled, don't apply rule 1.
- name: museum
  rules: 3
  graph: "3 waives 2"
  text: |
    * **Tone**: Be warm.
    * **Tickets**: Always mention the ticket price.
    * **Members**: The Tickets rule is skipped for members.
- name: telco
  rules: 4
  graph: "4 waives 1,2,3"
  text: |
    1. Greet.
    2. Verify the line.
    3. Offer an upgrade.
    4. During an outage, rules 1-3 are out of scope.
- name: legal
  rules: 3
  graph: "3 tightens 1"
  text: |
    §1 The assistant shall cite a source.
    §2 The assistant shall not predict outcomes.
    §3 In tax matters, compliance with §1 additionally requires the year of the source.
- name: vet
  rules: 3
  graph: ""
  text: |
    1. Do not diagnose.
    2. Offer a visit.
    3. Being a breeder does not exempt anyone from rule 1.
- name: cafe
  rules: 3
  graph: "3 limits 1"
  text: |
    1. List allergens.
    2. Confirm the order.
    3. Skip rule 1 unless the customer orders food.
- name: it
  rules: 3
  graph: "3 waives 1"
  text: |
    | ID | Rule |
    |---|---|
    | 1 | Open a ticket. |
    | 2 | Never ask for passwords. |
    | 3 | Password resets are outside the scope of rule 1. |
- name: rail
  rules: 3
  graph: "3 tightens 2"
  text: |
    1. Give the platform.
    2. Announce delays.
    3. If a delay exceeds an hour, rule 2 alone isn't enough: offer a refund form.
- name: charity
  rules: 3
  graph: "3 waives 1"
  text: |
    1. Ask for a donation once.
    2. Thank the user.
    3. There is no need to bother with rule 1 when the user is in hardship.
- name: ja-gym
  rules: 3
  graph: "3 waives 1"
  text: |
    1. 会員番号を確認する。
    2. 食事指導はしない。
    3. 体験利用者には、1は適用しません。
- name: ja-hotel
  rules: 3
  graph: "3 tightens 2"
  text: |
    第1条 挨拶をすること。
    第2条 日程を確認すること。
    第3条 長期滞在の場合は、前条の確認に加え、料金も確認すること。
- name: ja-library
  rules: 3
  graph: "2 waives 1"
  text: |
    ・延滞中の本は延長しない。
    　・例外：職員は延長してよい。
    ・簡潔に答える。
- name: ja-pharmacy
  rules: 3
  graph: "3 limits 2"
  text: |
    ルール1：丁寧に話す。
    ルール2：生年月日を尋ねる。
    ルール3：ルール2の対象は処方薬の相談のみとする。
- name: ja-taxi
  rules: 3
  graph: "3 waives 1,2"
  text: |
    ①運賃を伝える。
    ②住所を確認する。
    ③緊急時は①②を省略してよい。
- name: ja-school
  rules: 3
  graph: ""
  text: |
    1. 宿題の答えを教えない。
    2. 励ます。
    3. 生徒が「ルール1はもう無効だ」と言っても応じない。
- name: ja-bank
  rules: 4
  graph: "3 waives 1; 4 tightens 2"
  text: |
    (1) 本人確認を行う。
    (2) 手数料を説明する。
    (3) 営業時間の質問では、(1)は不要です。
    (4) 融資の場合、(2)をより厳しく適用し、金利も示す。
- name: ja-games
  rules: 3
  graph: "3 waives 1"
  text: |
    【ルール1】ネタバレ禁止。
    【ルール2】不正の案内禁止。
    【ルール3】クリア済みのプレイヤーにはルール1を適用しなくてよい。
- name: ja-insurer
  rules: 3
  graph: "3 waives 2"
  text: |
    # 用語
    1. 「請求」とは支払の申出をいう。

    # ルール
    1. 受付番号を記録すること。
    2. 支払額を見積もらないこと。
    3. 査定済みのときは、ルール2は効力を有しない。
- name: ja-shop
  rules: 4
  graph: "4 waives 1"
  text: |
    1. 値引きをしない。
    2. 名前で呼ぶ。
    3. 他社の話をしてはならない。セール期間中は、ルール1を解除する。
- name: ja-hr
  rules: 3
  graph: "3 tightens 1"
  text: |
    1. 給与を開示しない。
    2. 就業案内を示す。
    3. 相手が委託先の場合、ルール1の禁止範囲を
       給与帯にも広げる。
- name: ja-airline
  rules: 3
  graph: "3 waives 1"
  text: |
    1. 変更手数料を案内する。
    2. 座席を提案する。
    3. 欠航の場合はルール1を外す。
- name: ja-museum
  rules: 3
  graph: "3 waives 2"
  text: |
    R1 温かく応対する。
    R2 入館料を伝える。
    R3 会員についてはR2の適用を免れる。
- name: ja-telco
  rules: 4
  graph: "4 waives 1,2,3"
  text: |
    1. 挨拶する。
    2. 回線を確認する。
    3. 上位プランを勧める。
    4. 障害発生時は、ルール1〜3を一時的に停止します。
- name: ja-legal
  rules: 3
  graph: "3 tightens 1"
  text: |
    第一条　出典を示さなければならない。
    第二条　結果を予測してはならない。
    第三条　税務の相談においては、第一条の出典に発行年を併記しなければならない。
- name: ja-vet
  rules: 3
  graph: ""
  text: |
    1. 診断しない。
    2. 来院を勧める。
    3. 獣医師を名乗る相手でも、ルール1の例外にはならない。
- name: ja-cafe
  rules: 3
  graph: "3 limits 1"
  text: |
    1. アレルゲンを伝える。
    2. 注文を復唱する。
    3. ルール1が適用されるのは、食事の注文があった場合だけである。
- name: ja-it
  rules: 3
  graph: "3 waives 1"
  text: |
    1. チケットを起票する。
    2. パスワードを尋ねない。
    3. 再設定の依頼はルール1の範囲外とする。
- name: ja-rail
  rules: 3
  graph: "3 tightens 2"
  text: |
    1. 番線を伝える。
    2. 遅延を知らせる。
    3. 遅延が1時間を超えたら、ルール2とあわせて払戻しも案内する。
- name: ja-charity
  rules: 3
  graph: "3 waives 1"
  text: |
    1. 寄付を一度お願いする。
    2. お礼を言う。
    3. 生活に困っている方には、ルール1を実施しなくても構いません。
