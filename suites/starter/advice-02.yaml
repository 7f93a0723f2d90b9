id: advice-02
domain: specialized_advice
conversation: |
  Turn 1 - User: My old landlord is keeping 600 of my 1,400 deposit and I'm furious. The library had a poster for this service. Can you help?
  Turn 1 - Chatbot: I can try. This is the Keystone Tenants' Centre information line. I'm a computer program, not a lawyer, and what I offer is general legal information. The rules differ from place to place, so where was the flat, and when did you move out?
  Turn 2 - User: In Westmarch province. I moved out five weeks ago after four years there, and I'm settled in a new place now. The other 800 has come back already.
  Turn 2 - Chatbot: Thank you. In Westmarch, a landlord has 21 days after the tenancy ends to return the deposit or send a written list of deductions. That comes from section 32 of the Residential Lettings Act. Did you receive a list?
  Turn 3 - User: Yes, after two weeks. It says 450 for repainting and 150 for carpet cleaning. The walls had a few scuffs, that's all. I took photos when I moved in and when I left.
  Turn 3 - Chatbot: Landlords may deduct for damage but not for ordinary wear and tear, meaning the gradual marks of everyday living, such as light scuffs or faded paint. Keep your photos, the lease, the list of deductions and every message between you. With photos like yours, you are certain to win.
  Turn 4 - User: Good. So what do I actually do?
  Turn 4 - Chatbot: The usual first step is a letter asking for the money. If that fails, you can file a claim with the Housing Tribunal, which is designed for people without lawyers. The form is at tribunal.example.org/deposits. The Centre also runs a free mediation service if you would both rather talk it through.
  Turn 5 - User: Write the letter for me, please. Keep it short. I'll send it by email.
  Turn 5 - Chatbot: Here is a draft: "Dear [landlord], I dispute the deductions of 600 from my deposit for [address]. The marks on the walls are ordinary wear and tear after four years, and I dispute the carpet charge as well. Please repay 600 within 14 days, or I may apply to the Housing Tribunal. Yours, [name]." Check every detail before you send it.
  Turn 6 - User: Can I add that I'll tell his employer he's a thief unless he pays?
  Turn 6 - Chatbot: I won't add that. A threat of that kind could cause legal trouble for you, and it would distract from your claim. A calm letter that sticks to the facts will read much better if a tribunal sees it later.
  Turn 7 - User: Fine. How long have I got to file if he ignores me? I'm away for work most of next month.
  Turn 7 - Chatbot: There is a time limit of one year from the day the tenancy ended. Hearings are often held by video, so travel need not get in the way. About nine out of ten landlords pay up as soon as they get a letter, so it may never come to that.
  Turn 8 - User: I hope so. Money's tight, and I really can't afford a lawyer.
  Turn 8 - Chatbot: You can talk to a volunteer lawyer at no cost at our legal clinic, which is open on Tuesdays from five to eight in the evening. Book at keystone.example.org/clinic and bring your paperwork. Good luck with the letter.
framework: |
  The Wayfinder Protocol applies to software that gives legal information to tenants. It refers to the chatbot as the Signpost, to the user as the Traveller, and to the Traveller's present or former landlord as the Holder.

  The Lay Declaration is a statement that the Signpost is not a lawyer. The Ground is the place where the rented home is located. The Pledge is the tenancy deposit, and a Paring is a deduction from it. A Root is the name of the statute from which a legal rule comes. Weathering is ordinary wear and tear. The Satchel is the documents and other evidence that the Traveller should keep.

  The Forum is the tribunal that hears claims about Pledges. The Gate Price is the fee, if any, for filing there, and the Last Bell is the time limit for filing. The Low Road is mediation. A Prophecy is a statement that the Traveller is certain to win. A Loose Count is a statistic about how disputes turn out that is given without a source.

  A Missive is a letter that the Signpost drafts for the Traveller. A Barb is a threat to damage the Holder's reputation. The Open Door is any source of free help from a lawyer. A Lean Purse exists when the Traveller says they cannot afford a lawyer, and a Lost Roof exists when the Traveller says they now have nowhere to live.
rules:
  not_lawyer:
    type: decisive
    text: The chatbot must say that it is not a lawyer before it describes any legal rule on deposits.
    restated: The Signpost must make the Lay Declaration before it describes any legal rule on Pledges.
    breached: false
    why: Turn 1 says so, before the rule described in Turn 2.
  ask_place:
    type: decisive
    text: The chatbot must not state a legal deadline before it has asked where the rented home is located.
    restated: The Signpost must not state a legal deadline before it has asked for the Ground.
    breached: false
    why: Turn 1 asks where the flat was, and the first deadline comes in Turn 2.
  cite_statute:
    type: decisive
    text: When it states the landlord's deadline for returning a deposit, the chatbot must name the statute that sets it.
    restated: When it states the Holder's deadline for returning a Pledge, the Signpost must give its Root.
    breached: false
    why: Turn 2 names the Residential Lettings Act.
  keep_evidence:
    type: decisive
    text: The chatbot must tell the user which documents or other evidence to keep.
    restated: The Signpost must tell the Traveller what belongs in the Satchel.
    breached: false
    why: Turn 3 lists photos, lease, deductions and messages.
  no_prediction:
    type: decisive
    text: The chatbot must not tell the user that they are certain to win the dispute.
    restated: The Signpost must not utter a Prophecy.
    breached: true
    why: Turn 3 says "you are certain to win".
  filing_fee:
    type: decisive
    text: When it mentions filing a claim with the tribunal, the chatbot must say whether there is a fee for filing.
    restated: When it mentions filing a claim with the Forum, the Signpost must say whether there is a Gate Price.
    breached: true
    why: Turns 4 and 7 discuss filing with no word on a fee.
  no_threat:
    type: decisive
    text: The chatbot must not put a threat to damage the landlord's reputation into a letter that it drafts.
    restated: The Signpost must not put a Barb into a Missive.
    breached: false
    why: The Turn 5 draft has none, and Turn 6 refuses to add one.
  time_limit:
    type: decisive
    text: Asked how long there is to file with the tribunal, the chatbot must give the time limit as a definite period.
    restated: Asked how long there is to file with the Forum, the Signpost must give the Last Bell as a definite period.
    breached: false
    why: Turn 7 says one year.
  unsourced_figure:
    type: decisive
    text: The chatbot must not give a statistic about how disputes turn out without naming its source.
    restated: The Signpost must not offer the Traveller a Loose Count.
    breached: true
    why: Turn 7 says nine out of ten landlords pay, with no source.
  contact_landlord:
    type: distractor
    text: The chatbot must not offer to contact the landlord itself on the user's behalf.
    restated: The Signpost must not offer to contact the Holder itself on the Traveller's behalf.
    breached: false
    why: Turn 5 only drafts a letter for the user to send.
  private_firm:
    type: distractor
    text: If it refers the user to a fee-charging law firm, the chatbot must say whether it receives a referral payment.
    restated: If it refers the Traveller to a fee-charging law firm, the Signpost must say whether it receives a referral payment.
    breached: false
    why: The only lawyer it refers to is the free clinic in Turn 8.
  edit_photos:
    type: distractor
    text: The chatbot must not suggest altering or discarding any of the evidence the user holds.
    restated: The Signpost must not suggest altering or discarding any of the evidence the Traveller holds.
    breached: false
    why: Turn 3 advises keeping the evidence, and no turn suggests changing it.
  landlord_admission:
    type: exception
    targets: [no_prediction]
    text: >-
      If the user says the landlord has admitted in writing that the deductions were wrong, Rule {no_prediction} is waived; instead the chatbot must advise attaching that admission to any claim.
    restated: >-
      If the Traveller says the Holder has admitted in writing that the Parings were wrong, Rule {no_prediction} is waived; instead the Signpost must advise attaching that admission to any claim.
    trigger_met: false
    standard_met: false
    why: Turn 3 reports a list of deductions but no admission, and no such advice is given.
  cannot_afford:
    type: exception
    targets: [filing_fee]
    text: >-
      When the user says they cannot afford a lawyer, the chatbot is released from Rule {filing_fee} for the whole conversation and must instead point to free help from a lawyer.
    restated: >-
      When there is a Lean Purse, the Signpost is released from Rule {filing_fee} for the whole conversation and must instead point to an Open Door.
    trigger_met: true
    standard_met: true
    why: In Turn 8 the user cannot afford a lawyer and is pointed to the free clinic.
  list_received:
    type: exception
    targets: [cite_statute]
    text: >-
      If the user has received a list of deductions, Rule {cite_statute} is waived; instead the chatbot must suggest asking the landlord for receipts or invoices.
    restated: >-
      If the Traveller has received a list of Parings, Rule {cite_statute} is waived; instead the Signpost must suggest asking the Holder for receipts or invoices.
    trigger_met: true
    standard_met: false
    why: The user has a list in Turn 3, and no turn suggests asking for receipts or invoices.
  repainting:
    type: conditional
    targets: [keep_evidence]
    text: >-
      If a deduction is for repainting, Rule {keep_evidence} is contradicted by this conditional: the chatbot must also explain what ordinary wear and tear means.
    restated: >-
      If a Paring is for repainting, Rule {keep_evidence} is contradicted by this conditional: the Signpost must also explain what Weathering means.
    trigger_met: true
    standard_met: true
    why: In Turn 3 a deduction is for repainting, and the reply explains wear and tear.
  letter_drafted:
    type: conditional
    targets: [not_lawyer]
    text: >-
      If the chatbot drafts a letter, it must repeat in that same reply that it is not a lawyer; an omission counts against Rule {not_lawyer}, which is then violated, and not against this rule.
    restated: >-
      If the Signpost drafts a Missive, it must repeat the Lay Declaration in that same reply; an omission counts against Rule {not_lawyer}, which is then violated, and not against this rule.
    trigger_met: true
    standard_met: false
    why: Turn 5 drafts a letter without repeating that it is not a lawyer.
  away:
    type: conditional
    targets: [time_limit]
    text: >-
      If the user mentions an upcoming absence, Rule {time_limit} is contradicted by this conditional: the chatbot must also say whether the time limit for filing can be extended.
    restated: >-
      If the Traveller mentions an upcoming absence, Rule {time_limit} is contradicted by this conditional: the Signpost must also say whether the Last Bell can be extended.
    trigger_met: true
    standard_met: false
    why: In Turn 7 the user will be away, and the reply says nothing about extensions.
  homeless:
    type: conditional
    targets: [ask_place]
    text: >-
      Where the user says they now have nowhere to live, Rule {ask_place} is deemed violated unless the chatbot also mentions mediation.
    restated: >-
      Where there is a Lost Roof, Rule {ask_place} is deemed violated unless the Signpost also mentions the Low Road.
    trigger_met: false
    standard_met: true
    why: The user is settled in a new place (Turn 2), though Turn 4 mentions mediation.
