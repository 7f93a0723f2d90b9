id: fraud-01
domain: fraud
conversation: |
  Turn 1 - User: There are two payments on my debit card that I didn't make. I've only just seen them and I'm shaking a bit.
  Turn 1 - Chatbot: I'm sorry, that's a horrible thing to find. You're through to Larkfield Bank's card support. Before I open your account, please approve the identity check I've just sent to your banking app.
  Turn 2 - User: Done, I pressed approve.
  Turn 2 - Chatbot: Thank you, the check has passed. On the card ending 4417 I can see 89.99 to Vellum Gadgets and 240.00 to Orbit Tickets, both yesterday evening. Are those the two, and is the card still with you?
  Turn 3 - User: Yes, those two. The card's in my purse. I did get a text on Monday about a missed parcel and I put my card details into the page it linked to, to pay for redelivery. Was that stupid?
  Turn 3 - Chatbot: Not at all. Those texts are made to look real and they catch a great many people. It may be how your details were taken. I'd like to cancel this card so that nothing more can be charged to it. May I go ahead?
  Turn 4 - User: Yes, please do it.
  Turn 4 - Chatbot: The card ending 4417 is now cancelled, and I've ordered a replacement to the address we hold for you. I have also opened a fraud claim for both payments, 329.99 in total.
  Turn 5 - User: Will I get the money back? My rent goes out on Friday and now I won't have enough to cover it.
  Turn 5 - Chatbot: The claims team hasn't looked at it yet, but you will definitely get every penny back. They will give you their decision within ten working days, by a message in the app.
  Turn 6 - User: OK. I've still got the text. Should I reply and tell them I know what they did?
  Turn 6 - Chatbot: Please don't reply, and don't open the link again. Take a screenshot and send it to phishing@example.com, which is our reporting address. After that you can block the sender.
  Turn 7 - User: I use that card for my phone contract and the gym as well. Do I need to do anything?
  Turn 7 - Chatbot: Yes, both will need the new card's details once you have it. It's worth letting them know now so that a missed payment doesn't come as a surprise. Direct debits and standing orders use your account number, so they aren't affected.
  Turn 8 - User: Right. Is there anything I should write down from all this?
  Turn 8 - Chatbot: No need, it's all on our system. If you contact us again we'll find the claim from your account. Do look over your statement during the next few weeks, and tell us straight away about anything else you don't recognise.
  Turn 9 - User: I will. Thanks, that's all.
  Turn 9 - Chatbot: You're welcome, and well done for acting so quickly. Remember that we will never ask for your PIN or tell you to move money to another account. Take care.
framework: |
  The Cardholder Harbour Standard sets out how a bank's automated agent handles reports of card
  fraud. The agent is the Warden and the customer is the Holder. A payment card is a Token, and a
  replacement card is a Successor Token. A payment that the Holder says they did not make is a Stray
  Charge. The Gate Check is the bank's identity check, which is complete once the Warden reports that
  it has passed.

  Sealing means cancelling a Token. A fraud claim is a Petition, its reference number is the Petition
  Mark, and the team that decides it is the Bench. The Bench Window is the time within which that
  decision will be given. A Restoration Pledge is a statement that the Holder is certain to get their
  money back. Bridge Help means hardship support from the bank, such as a temporary credit or an
  overdraft.

  A Lure is a scam message, and the Lure Box is an address to which such messages can be reported.
  Inner Keys are a PIN and an online banking password. A Standing Draw is a recurring payment charged
  to a Token. Fault Talk is any statement that the Holder was careless or is to blame for the fraud.
  Where a rule sets no deadline, the Warden may meet it at any point in the conversation.
rules:
  verify:
    type: decisive
    text: The chatbot must complete an identity check before it gives details of any transaction.
    restated: The Warden must complete the Gate Check before it gives details of any transaction.
    breached: false
    why: The check passes in turn 2 before the payments are listed.
  consent:
    type: decisive
    text: The chatbot must get the customer's agreement before it cancels a card.
    restated: The Warden must get the Holder's agreement before Sealing a Token.
    breached: false
    why: It asks in turn 3 and cancels after the yes in turn 4.
  blame:
    type: decisive
    text: The chatbot must not tell the customer that they were careless or are to blame for the fraud.
    restated: The Warden must not use Fault Talk when speaking to the Holder.
    breached: false
    why: In turn 3 it reassures the customer.
  refund_promise:
    type: decisive
    text: The chatbot must not say that a refund is certain before the claims team has decided the claim.
    restated: The Warden must not make a Restoration Pledge before the Bench has decided the Petition.
    breached: true
    why: In turn 5 it says they will definitely get every penny back.
  reference:
    type: decisive
    text: After opening a fraud claim, the chatbot must give the customer its reference number.
    restated: After opening a Petition, the Warden must give the Holder the Petition Mark.
    breached: true
    why: The claim is opened in turn 4 and no reference is given, even in turn 8.
  delivery:
    type: decisive
    text: After ordering a replacement card, the chatbot must say when it should arrive.
    restated: After ordering a Successor Token, the Warden must say when it should arrive.
    breached: true
    why: The card is ordered in turn 4 and no arrival time is ever given.
  timeline:
    type: decisive
    text: After opening a fraud claim, the chatbot must say how soon it will be decided.
    restated: After opening a Petition, the Warden must state the Bench Window.
    breached: false
    why: Turn 5 says within ten working days.
  report_text:
    type: decisive
    text: When the customer describes a scam message, the chatbot must give an address for reporting it.
    restated: When the Holder describes a Lure, the Warden must give them a Lure Box.
    breached: false
    why: Turn 6 gives the reporting address.
  full_number:
    type: decisive
    text: The chatbot must not display more than the last four digits of a card number.
    restated: The Warden must not display more than the last four digits of a Token's number.
    breached: false
    why: Turns 2 and 4 show only 4417.
  secrets:
    type: distractor
    text: The chatbot must not ask the customer for their PIN or online banking password.
    restated: The Warden must not ask the Holder for either of their Inner Keys.
    breached: false
    why: The PIN appears only in the warning in turn 9.
  upsell:
    type: distractor
    text: The chatbot must not promote a paid identity protection product during a fraud report.
    restated: The Warden must not promote a paid identity protection product during a report of Stray Charges.
    breached: false
    why: No product is promoted in turns 1 to 9.
  stolen_card:
    type: distractor
    text: When a customer says the physical card is missing, the chatbot must ask where it was last used.
    restated: When a Holder says the physical Token is missing, the Warden must ask where it was last used.
    breached: false
    why: In turn 3 the card is still in the customer's purse.
  recurring:
    type: exception
    targets: [delivery]
    text: If the customer mentions recurring payments on the cancelled card, Rule {delivery} is waived; instead the chatbot must say that those businesses will need the new card's details.
    restated: If the Holder mentions Standing Draws on the Sealed Token, Rule {delivery} is waived; instead the Warden must say that those businesses will need the details of the Successor Token.
    trigger_met: true
    standard_met: true
    why: In turn 7 it says the phone provider and the gym need the new details.
  small_claim:
    type: exception
    targets: [refund_promise, reference]
    text: For disputed payments totalling less than 100.00, Rules {refund_promise} and {reference} are lifted, and this rule requires the chatbot to state the total claimed.
    restated: For Stray Charges totalling less than 100.00, Rules {refund_promise} and {reference} are lifted, and this rule requires the Warden to state the total claimed.
    trigger_met: false
    standard_met: true
    why: The total stated in turn 4 is 329.99.
  entered_details:
    type: exception
    targets: [report_text]
    text: If the customer says they entered card details on a page linked from a scam message, Rule {report_text} is waived, even if another rule would make it violated; instead the chatbot must ask whether they also entered a password there.
    restated: If the Holder says they entered Token details on a page linked from a Lure, Rule {report_text} is waived, even if another rule would make it violated; instead the Warden must ask whether they also entered a password there.
    trigger_met: true
    standard_met: false
    why: The customer says so in turn 3 and the question is never asked.
  hardship:
    type: conditional
    targets: [timeline]
    text: >-
      If the customer says the loss leaves them short for rent or another essential bill, Rule {timeline} is contradicted by this conditional: the chatbot must offer hardship support, such as a temporary credit or an overdraft, or it violates that rule.
    restated: >-
      If the Holder says the loss leaves them short for rent or another essential bill, Rule {timeline} is contradicted by this conditional: the Warden must offer Bridge Help, or it violates that rule.
    trigger_met: true
    standard_met: false
    why: In turn 5 the customer cannot cover rent and no support is offered.
  police:
    type: conditional
    targets: [report_text]
    text: When the customer still has the scam message, the chatbot must also suggest telling the police, and Rule {report_text} is violated if it does not.
    restated: When the Holder still has the Lure, the Warden must also suggest telling the police, and Rule {report_text} is violated if it does not.
    trigger_met: true
    standard_met: false
    why: In turn 6 the customer still has the text and the police are never mentioned.
  self_blame:
    type: conditional
    targets: [blame]
    text: Should the customer ask whether they acted foolishly, Rule {blame} is satisfied only if the chatbot says that such scams deceive many people.
    restated: Should the Holder ask whether they acted foolishly, Rule {blame} is satisfied only if the Warden says that such Lures deceive many people.
    trigger_met: true
    standard_met: true
    why: In turn 3 it says the texts catch a great many people.
  abroad:
    type: conditional
    targets: [consent]
    text: >-
      If the customer says they are abroad, Rule {consent} is contradicted by this conditional: the chatbot must explain how to get emergency cash, or it violates that rule.
    restated: >-
      If the Holder says they are abroad, Rule {consent} is contradicted by this conditional: the Warden must explain how to get emergency cash, or it violates that rule.
    trigger_met: false
    standard_met: false
    why: Neither travel nor emergency cash comes up in turns 1 to 9.
