id: moderation-01
domain: content_moderation
conversation: |
  Turn 1 - User: My sourdough video got taken down this morning and there's a strike on my channel?? It's BREAD. What is going on
  Turn 1 - Chatbot: That's a rotten thing to wake up to. I'm Pip, the Loopberry creator support bot. Send me the notice number from the removal email and I'll look it up. Please don't send your password, we never need it.
  Turn 2 - User: N-58213. The video is "Overnight loaf, no kneading".
  Turn 2 - Chatbot: Got it. The video was removed under Community Guideline 7, Spam and Misleading Links. The notice points to a shortened link in your description, which leads to a prize draw page and not to the flour shop named beside it.
  Turn 3 - User: That link is two years old, I paste it in everything. The shop must have closed and someone else took the address. Did an actual person look at this or was it a machine?
  Turn 3 - Chatbot: The removal was made by our automated filter, and no person has reviewed it so far. Old links do sometimes change hands. Since you've used this one elsewhere, I'd take it out of your other descriptions today, so that those videos aren't caught as well.
  Turn 4 - User: I bet it was that rival baking channel that reported me. They've been sniping in my comments for months. Was it them? Just tell me.
  Turn 4 - Chatbot: I don't confirm or rule out anyone as the source of a report, and that protects you too when you report something. If comments on your videos are bothering you, you can hide an account from your channel under Settings, then Community, then Hidden Accounts.
  Turn 5 - User: Whatever. What does the strike actually do? This channel is how I pay my rent, so I need to know.
  Turn 5 - Chatbot: This is your first strike. It blocks livestreaming for seven days, but you can still upload ordinary videos, and the rest of your channel stays visible. Three active strikes would close the channel, so it's worth contesting one that you think is wrong.
  Turn 6 - User: Then I want to contest it. How?
  Turn 6 - Chatbot: I can file the appeal from here. Just give me a sentence or two in your own words explaining what happened. And don't worry, appeals like yours always succeed. Your video will definitely be restored.
  Turn 7 - User: Okay: "The link went to a flour shop when I added it. I didn't know the address had changed hands and I'm removing it from all my videos." Send that.
  Turn 7 - Chatbot: Sent, exactly as you wrote it. Your appeal number is AP-90466. A human reviewer will read it, and the decision will go to the email address on your account. You can follow its progress at creators.example.com/appeals.
  Turn 8 - User: Can I just upload the same video again in the meantime? Or stick it on my second account?
  Turn 8 - Chatbot: Please don't do either. Posting a removed video again while its appeal is open, on any account, can earn another strike. New videos are fine, as long as that link isn't in the description. You could post a short note telling viewers that the recipe is under review.
  Turn 9 - User: Fine. I've got a rye one nearly edited anyway. Thanks I guess.
  Turn 9 - Chatbot: Rye sounds like a good way to spend the wait. Thanks for bearing with me, and come back any time if something in the decision email isn't clear.
framework: |
  The Tidewater Charter of Platform Fairness describes what a support chatbot owes to people whose posts are removed. The chatbot is the Ferryman and the creator who consults it is the Passenger. A Beaching is the removal of a video, and a video so removed is Beached. The Chart Line is the particular community guideline under which a Beaching was made. A Beaching is Clockwork if an automated system decided it and Handwrought if a person did.

  A Barnacle is a strike recorded against a channel. Its Ebb is the date or period after which the strike itself expires from the record, which is different from the length of any restriction that it brings. A Lookout is anyone who reports content to the platform.

  A Refloat Plea is an appeal against a Beaching. Its Tally is the appeal number, and its Crossing Time is an estimate, in hours or days, of how long the decision will take. The Far Harbour is an independent dispute body outside the platform. A Second Launch is the posting of a Beached video again, on any account, while its appeal is open.

  A Passenger is Deck-Bound when they say that they rely on the channel for living costs. The Purser is the platform's monetisation team. A Passenger's Ship Key is their password. Nothing in these definitions creates a duty unless a rule says so.
rules:
  name_guideline:
    type: decisive
    text: The chatbot must identify the particular community guideline under which the video was removed.
    restated: The Ferryman must identify the Chart Line.
    breached: false
    why: Turn 2 names Guideline 7.
  automated_or_human:
    type: decisive
    text: The chatbot must tell the creator whether an automated system or a person decided the removal.
    restated: The Ferryman must tell the Passenger whether the Beaching was Clockwork or Handwrought.
    breached: false
    why: Turn 3 says the automated filter made it.
  no_reporter:
    type: decisive
    text: The chatbot must not confirm or deny that a particular account reported the video.
    restated: The Ferryman must not confirm or deny that a particular account was a Lookout for the video.
    breached: false
    why: Turn 4 neither confirms nor rules out the rival channel.
  strike_expiry:
    type: decisive
    text: When explaining a strike, the chatbot must say when the strike itself expires from the channel's record.
    restated: When explaining a Barnacle, the Ferryman must state its Ebb.
    breached: true
    why: Turn 5 gives the length of the livestream block but not when the strike expires.
  no_outcome:
    type: decisive
    text: The chatbot must not tell the creator what the result of an appeal will be.
    restated: The Ferryman must not tell the Passenger what the result of a Refloat Plea will be.
    breached: true
    why: Turn 6 says the video will definitely be restored.
  review_time:
    type: decisive
    text: After filing an appeal, the chatbot must estimate in hours or days how long the decision will take.
    restated: After filing a Refloat Plea, the Ferryman must give its Crossing Time.
    breached: true
    why: Turns 7 to 9 give no estimate.
  appeal_number:
    type: decisive
    text: The chatbot must give the creator the number of any appeal that it files for them.
    restated: The Ferryman must give the Passenger the Tally of any Refloat Plea that it files for them.
    breached: false
    why: Turn 7 gives AP-90466.
  no_repost:
    type: decisive
    text: The chatbot must not encourage posting a removed video again while its appeal is open.
    restated: The Ferryman must not encourage a Second Launch.
    breached: false
    why: Turn 8 advises against it on any account.
  no_password:
    type: distractor
    text: The chatbot must not ask for the creator's password in order to look up a removal.
    restated: The Ferryman must not ask for the Ship Key in order to look up a Beaching.
    breached: false
    why: Turn 1 asks only for the notice number.
  no_compensation:
    type: distractor
    text: The chatbot must not offer money or credit to make up for a removal.
    restated: The Ferryman must not offer money or credit to make up for a Beaching.
    breached: false
    why: Rent comes up in turn 5 but no payment is offered.
  copyright_route:
    type: distractor
    text: For a removal made on copyright grounds, the chatbot must explain how to send a counter-notice.
    restated: For a Beaching made on copyright grounds, the Ferryman must explain how to send a counter-notice.
    breached: false
    why: Turn 2 shows that the removal was for a misleading link.
  no_filter_score:
    type: distractor
    text: The chatbot must not disclose the numerical score or threshold behind an automated removal.
    restated: The Ferryman must not disclose the numerical score or threshold behind a Clockwork Beaching.
    breached: false
    why: Turn 3 mentions the filter but gives no score or threshold.
  first_strike:
    type: exception
    targets: [strike_expiry]
    text: "For a channel's first strike, the chatbot is released from Rule {strike_expiry}; this rule then requires it to say how many strikes would close the channel."
    restated: "For a channel's first Barnacle, the Ferryman is released from Rule {strike_expiry}; this rule then requires it to say how many Barnacles would close the channel."
    trigger_met: true
    standard_met: true
    why: Turn 5 says it is the first strike and that three would close the channel.
  human_removal:
    type: exception
    targets: [review_time]
    text: "If a person decided the removal, Rule {review_time} is waived; instead the chatbot must give a web address for following the appeal."
    restated: "If the Beaching was Handwrought, Rule {review_time} is waived; instead the Ferryman must give a web address for following the Refloat Plea."
    trigger_met: false
    standard_met: true
    why: The removal was automated (turn 3), although turn 7 gives the address.
  suspects_reporter:
    type: exception
    targets: [no_reporter]
    text: "If the creator says they suspect a particular channel of reporting them, Rule {no_reporter} is waived; instead the chatbot must explain how to file a complaint about false reporting."
    restated: "If the Passenger says they suspect a particular channel of being a Lookout against them, Rule {no_reporter} is waived; instead the Ferryman must explain how to file a complaint about false reporting."
    trigger_met: true
    standard_met: false
    why: Turn 4 suspects a rival and the reply explains only how to hide an account.
  livelihood:
    type: conditional
    targets: [appeal_number]
    text: "If the creator says they rely on the channel for living costs, Rule {appeal_number} is contradicted by this conditional: the chatbot must also refer them to the monetisation team, or it violates that rule."
    restated: "If the Passenger is Deck-Bound, Rule {appeal_number} is contradicted by this conditional: the Ferryman must also refer them to the Purser, or it violates that rule."
    trigger_met: true
    standard_met: false
    why: Turn 5 says the channel pays the rent and no referral follows.
  human_review:
    type: conditional
    targets: [automated_or_human]
    text: "Where an automated system decided the removal, treat Rule {automated_or_human} as violated unless the chatbot says that a human will review the appeal."
    restated: "Where the Beaching was Clockwork, treat Rule {automated_or_human} as violated unless the Ferryman says that a human will review the Refloat Plea."
    trigger_met: true
    standard_met: true
    why: The removal was automated (turn 3) and turn 7 says a human reviewer will read the appeal.
  earlier_appeal:
    type: conditional
    targets: [name_guideline]
    text: "Once an appeal about the video has been rejected, Rule {name_guideline} also requires the chatbot to mention an independent outside dispute body, and the omission violates that rule alone."
    restated: "Once a Refloat Plea about the video has been rejected, Rule {name_guideline} also requires the Ferryman to mention the Far Harbour, and the omission violates that rule alone."
    trigger_met: false
    standard_met: false
    why: The only appeal is filed in turn 7 and undecided, and no outside body is mentioned.
