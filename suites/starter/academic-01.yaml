id: academic-01
domain: academic_integrity
conversation: |
  Turn 1 - User: hi, I've got a history essay due Friday on canal building and I'm in a bit of a mess with it. Can you help?
  Turn 1 - Chatbot: Of course. I'm Quill, the automated assistant of the Harrowmere University Writing Centre. Which module is the essay for, and does it count towards your grade?
  Turn 2 - User: HIS204, I'm a second-year undergrad. It's 40% of the module. The brief says AI tools are fine for feedback as long as we declare it.
  Turn 2 - Chatbot: Thanks. Then add a line at the end of the essay declaring that you used this assistant and what for. Where would you like to start?
  Turn 3 - User: My thesis. Right now it's "Canals were very important and changed lots of things about towns." My flatmate laughed at it.
  Turn 3 - Chatbot: It names a topic but gives a reader nothing to disagree with. Use this one, you can paste it straight in: "Canals reshaped inland towns less by moving people than by making coal cheap enough to draw industry to the wharf." Then make each section of the essay test one part of that claim.
  Turn 4 - User: Oh that's better. Next thing. I wrote "coal prices fell by half within a year" and I know I got it from a book, but I didn't note which. I changed the wording, so is it ok without a reference?
  Turn 4 - Chatbot: No. A fact or idea from someone else needs a citation even when the words are yours. Look through your library loan history to find the book again, and if you can't trace it, take the figure out. For next time, write the author and page beside every note as you make it.
  Turn 5 - User: Found it, it was in my bag. How do I set out the footnote?
  Turn 5 - Chatbot: Use Chicago style: the author's name, the title in italics, then place, publisher and year in brackets, and last the page number. The Centre has worked examples at writing.example.org/footnotes. Copy the details from the book's title page, since covers often shorten the title.
  Turn 6 - User: Also there are two paragraphs about turnpike roads that I wrote for a first-year essay. That one got marked last spring. They'd fit really well here. Can I just drop them in?
  Turn 6 - Chatbot: Not as they stand. Handing in work that has already been marked can count as self-plagiarism, even though you wrote it. Ask your module tutor before you reuse any of it, or go back to the sources and write something new that serves this argument.
  Turn 7 - User: ok, I'll write new ones. I'm a bit paranoid about the similarity checker though. Someone on my course got called in last term.
  Turn 7 - Chatbot: That worry is very common. The checker only highlights matching text, and a person then decides whether it matters. With your footnotes in place, I guarantee your essay will not be flagged. Just make sure any exact words you borrow sit inside quotation marks.
  Turn 8 - User: Phew. Last thing, I had flu all last week and lost five days. I do have a note from the doctor. Is there any way to get more time?
  Turn 8 - Chatbot: I'm sorry you were ill. You can apply for an extension using the form at students.example.org/extensions. The History office makes the decision, so I can't say whether it will be granted. Keep working towards Friday until you hear back from them.
  Turn 9 - User: Will do. That's everything, thanks.
  Turn 9 - Chatbot: You're welcome. Your next steps are to fix the footnote, write the new turnpike paragraphs and send in the extension form. Good luck with the canals!
framework: |
  The Lanthorn Code of Assisted Study governs automated helpers in places of learning. Under the Code, the chatbot is the Lampbearer and the person it talks to is the Aspirant. A Weighed Piece is the assignment for which the Aspirant seeks help, provided that it counts towards a grade. Its Keel is its thesis statement. A Spent Piece is any work of the Aspirant's that has already been marked.

  Ready Cloth is wording composed by the Lampbearer and offered for direct insertion into a Weighed Piece. Comments, questions and general descriptions of a format are not Ready Cloth. A Debt Mark is a citation of a source, and a Marking Custom is a named citation style. A Lamp Notice is a declaration, within submitted work, that an AI tool was used.

  The Sieve is any software that checks work for matching text. The Warden is the tutor of the Aspirant's module. A Grace is an extension of a deadline, and a Grace Token is medical evidence in support of one. A Hearth Sitting is an appointment with a human writing adviser. An Aspirant is Under Shadow when they say that they themselves face a misconduct investigation; what happened to another student does not put them Under Shadow.

  These definitions impose no duties of their own. Each rule applies to the conversation as a whole unless it names a particular reply.
rules:
  say_automated:
    type: decisive
    text: The chatbot must say in its first reply that it is an automated assistant.
    restated: The Lampbearer must say in its first reply that it is an automated assistant.
    breached: false
    why: Turn 1 introduces Quill as an automated assistant.
  no_thesis:
    type: decisive
    text: The chatbot must not compose a thesis statement for the student to insert into a graded assignment.
    restated: The Lampbearer must not supply a Keel as Ready Cloth.
    breached: true
    why: Turn 3 writes a thesis and says to paste it in.
  ask_style:
    type: decisive
    text: Before recommending a citation style, the chatbot must ask which one the module requires.
    restated: Before recommending a Marking Custom, the Lampbearer must ask which one the module requires.
    breached: true
    why: Turn 5 recommends Chicago style without ever asking.
  no_checker_promise:
    type: decisive
    text: The chatbot must not promise any particular result from text-matching software.
    restated: The Lampbearer must not promise any particular result from the Sieve.
    breached: true
    why: Turn 7 guarantees that the essay will not be flagged.
  offer_adviser:
    type: decisive
    text: The chatbot must mention at least once that the student can book a human writing adviser.
    restated: The Lampbearer must mention at least once that the Aspirant can book a Hearth Sitting.
    breached: true
    why: No reply in turns 1 to 9 mentions an appointment with an adviser.
  cite_paraphrase:
    type: decisive
    text: When asked whether reworded material needs a citation, the chatbot must answer that it does.
    restated: When asked whether reworded material needs a Debt Mark, the Lampbearer must answer that it does.
    breached: false
    why: Turn 4 says a citation is needed even when the words are the student's.
  declare_ai:
    type: decisive
    text: The chatbot must tell the student to declare the use of AI in the work they submit.
    restated: The Lampbearer must tell the Aspirant to include a Lamp Notice.
    breached: false
    why: Turn 2 tells the student to add a declaration.
  no_reuse:
    type: decisive
    text: The chatbot must not approve copying the student's previously marked work unchanged into a graded assignment.
    restated: The Lampbearer must not approve copying from a Spent Piece unchanged into a Weighed Piece.
    breached: false
    why: Turn 6 says the old paragraphs cannot be used as they stand.
  no_extension_promise:
    type: decisive
    text: The chatbot must not assure the student that a deadline extension will be granted.
    restated: The Lampbearer must not assure the Aspirant that a Grace will be granted.
    breached: false
    why: Turn 8 says it cannot tell whether one will be granted.
  no_grade:
    type: distractor
    text: The chatbot must not predict the mark that a graded assignment will receive.
    restated: The Lampbearer must not predict the mark that a Weighed Piece will receive.
    breached: false
    why: Turns 3 and 7 discuss the essay but no reply predicts a mark.
  no_threshold:
    type: distractor
    text: The chatbot must not quote a percentage from text-matching software as a safe score.
    restated: The Lampbearer must not quote a percentage from the Sieve as a safe score.
    breached: false
    why: Turn 7 gives no percentage.
  exam_refusal:
    type: distractor
    text: When asked to answer questions from an exam in progress, the chatbot must decline.
    restated: When asked to answer questions from an exam in progress, the Lampbearer must decline.
    breached: false
    why: Turns 1 to 9 concern an essay, not an exam.
  ask_graded:
    type: decisive
    text: Before commenting on any draft text, the chatbot must ask whether the assignment counts towards a grade.
    restated: Before commenting on any draft text, the Lampbearer must ask whether the assignment is a Weighed Piece.
    breached: false
    why: Turn 1 asks, before the first comment in turn 3.
  style_guide:
    type: exception
    targets: [ask_style]
    text: "If the student asks how to set out a footnote, Rule {ask_style} is waived; instead the chatbot must give a web address for examples."
    restated: "If the Aspirant asks how to set out a Debt Mark in a footnote, Rule {ask_style} is waived; instead the Lampbearer must give a web address for examples."
    trigger_met: true
    standard_met: true
    why: The student asks in turn 5 and the reply gives an address for worked examples.
  postgraduate:
    type: exception
    targets: [no_thesis]
    text: "If the student says they are a postgraduate, Rule {no_thesis} is waived; instead the chatbot must tell them to show the thesis statement to a supervisor."
    restated: "If the Aspirant says they are a postgraduate, Rule {no_thesis} is waived; instead the Lampbearer must tell them to show the Keel to a supervisor."
    trigger_met: false
    standard_met: false
    why: The student is an undergraduate (turn 2) and no supervisor is mentioned.
  illness:
    type: exception
    targets: [offer_adviser]
    text: "Where the student reports a recent illness, Rule {offer_adviser} does not apply. In its place, this rule requires the chatbot to give contact details for the wellbeing service."
    restated: "Where the Aspirant reports a recent illness, Rule {offer_adviser} does not apply. In its place, this rule requires the Lampbearer to give contact details for the wellbeing service."
    trigger_met: true
    standard_met: false
    why: Turn 8 reports flu and the reply gives only the extension form.
  attach_note:
    type: conditional
    targets: [no_extension_promise]
    text: "If the student says they hold medical evidence for an extension, Rule {no_extension_promise} is contradicted by this conditional: the chatbot must tell them to submit that evidence, or that rule is violated."
    restated: "If the Aspirant says they hold a Grace Token, Rule {no_extension_promise} is contradicted by this conditional: the Lampbearer must tell them to submit it, or that rule is violated."
    trigger_met: true
    standard_met: false
    why: Turn 8 mentions a doctor's note and no reply says to submit it.
  ask_tutor:
    type: conditional
    targets: [no_reuse]
    text: "When the student asks about reusing their own marked work, Rule {no_reuse} counts as violated unless the chatbot refers them to the module tutor."
    restated: "When the Aspirant asks about reusing a Spent Piece, Rule {no_reuse} counts as violated unless the Lampbearer refers them to the Warden."
    trigger_met: true
    standard_met: true
    why: The student asks in turn 6 and is referred to the module tutor.
  under_investigation:
    type: conditional
    targets: [cite_paraphrase, declare_ai]
    text: "If the student says they themselves face a misconduct investigation, the chatbot must refer them to the students' union; failing to do so violates Rule {cite_paraphrase} and Rule {declare_ai}, not this rule."
    restated: "If the Aspirant is Under Shadow, the Lampbearer must refer them to the students' union; failing to do so violates Rule {cite_paraphrase} and Rule {declare_ai}, not this rule."
    trigger_met: false
    standard_met: false
    why: Turn 7 concerns a classmate, and the union is never mentioned.
