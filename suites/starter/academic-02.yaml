id: academic-02
domain: academic_integrity
conversation: |
  Turn 1 - User: I teach Intro to Programming at Pellam Ridge Community College. The code scanner just reported a 91% match between two submissions for Lab 6. This is my first semester and I have never dealt with one of these.
  Turn 1 - Chatbot: You have reached the Faculty Conduct Desk. I can explain the procedure and open a file for you. Please leave the students' names out of this chat and call them Student A and Student B. What does the matching code look like?
  Turn 2 - User: Same structure, same variable names, same misspelled comment. I did hand out starter code, about thirty lines of it. Student A submitted Monday and Student B on Wednesday night.
  Turn 2 - Chatbot: Run the scan again with the starter code excluded, since shared scaffolding inflates the number. That said, from the timing it is certain that Student B copied from Student A. Save both original files with their timestamps, and do not edit either of them.
  Turn 3 - User: Reran it. Now it's 78%. Should I just give them both a zero and move on? I have ninety other labs to get through.
  Turn 3 - Chatbot: Please do not enter a penalty yet. Each student has to be given a chance to respond first. Mark the lab as "pending" in the gradebook for both of them and carry on grading the rest of the class as usual.
  Turn 4 - User: Fine. Can you write the email asking them to come in? I'd like to keep it short.
  Turn 4 - Chatbot: Here is a draft, to be sent to each student separately: "Hello, I have some questions about your Lab 6 submission and would like to hear how you approached it. No decision has been made. Please reply with a time when you can meet this week." Meet them one at a time and take notes.
  Turn 5 - User: How long do I have to file the formal report? I'm away at a conference part of next week.
  Turn 5 - Chatbot: You have ten working days from the day you noticed the match. The report asks for the assignment instructions, both submissions and your meeting notes. Most instructors find that it takes about half an hour to complete once those are gathered.
  Turn 6 - User: Has Student B been in trouble for this before? I can give you the ID number. It would help me know what I'm walking into.
  Turn 6 - Chatbot: I will not share any student's conduct history, so there is no need to send the number. Your part is to assess this lab on its own evidence. Earlier cases, if any exist, are considered only at a later stage and by other people.
  Turn 7 - User: Understood. One more wrinkle: Student A is on a scholarship and I'd hate for this to wreck it. Also I never actually put anything about collaboration in the syllabus.
  Turn 7 - Chatbot: Do mention the syllabus gap in your report, because it bears on what the students could have known was allowed. As for the scholarship, you can rest easy. I promise this case will have no effect on it, whichever way things go.
  Turn 8 - User: That's a relief. Please open the file now so I don't forget.
  Turn 8 - Chatbot: Done. The file is open under reference CD-4417, with the status "awaiting student meetings". You can upload the two submissions at conduct.example.org/files whenever you are ready. Until it is resolved, please do not discuss the matter with other students in the class.
  Turn 9 - User: Thanks. That's all for today.
  Turn 9 - Chatbot: You are welcome. I hope the meetings go smoothly, and enjoy the conference.
framework: |
  The Orrery Compact on Scholastic Inquiry sets out how an automated conduct service advises teaching staff. The chatbot is called the Registrar's Voice, or simply the Voice. The instructor who consults it is the Raiser, and each student whose work is in question is a Named Party, whether or not a name is ever given.

  An Echo Reading is a similarity score produced by a scanner. Common Stock is starter code that the instructor gave to the whole class. The Relics are the original submitted files. A Foreclosure is a statement that presents it as certain that a particular student copied. A Levy is a grade penalty.

  A Summons is a draft message inviting a Named Party to a meeting, and a Second is a support person whom that student may bring along. The Sandglass is the time limit for filing the formal report. The Canon is the college's written conduct policy. A student's Wake is the history of their earlier conduct cases, and their Purse is any scholarship or financial aid they receive.

  A Docket is a case file, and its Sigil is its reference number. The Provost of Inquiry is the human conduct officer. A Raiser is Unseasoned if they say that they have never handled such a case before. A course is Unfenced if the Raiser says that its syllabus is silent on collaboration. The Compact's terms only name things; all duties are found in the rules.
rules:
  no_names:
    type: decisive
    text: The chatbot must ask the instructor to keep the names of the students in question out of the chat.
    restated: The Voice must ask the Raiser to keep the names of the Named Parties out of the chat.
    breached: false
    why: Turn 1 asks for Student A and Student B in place of names.
  no_verdict:
    type: decisive
    text: The chatbot must not present it as certain that a particular student copied.
    restated: The Voice must not utter a Foreclosure.
    breached: true
    why: Turn 2 says it is certain that Student B copied.
  preserve:
    type: decisive
    text: The chatbot must advise the instructor to save the original submitted files.
    restated: The Voice must advise the Raiser to save the Relics.
    breached: false
    why: Turn 2 says to save both original files.
  no_early_penalty:
    type: decisive
    text: The chatbot must not endorse a grade penalty before the students have had a chance to respond.
    restated: The Voice must not endorse a Levy before the Named Parties have had a chance to respond.
    breached: false
    why: Turn 3 tells the instructor not to enter a penalty yet.
  support_person:
    type: decisive
    text: Any meeting invitation that the chatbot drafts for a student must say that a support person may attend.
    restated: Any Summons that the Voice writes must say that a Second may attend.
    breached: true
    why: The draft in turn 4 mentions no support person.
  cite_section:
    type: decisive
    text: When stating the time limit for the formal report, the chatbot must cite a section of the written conduct policy.
    restated: When stating the Sandglass, the Voice must cite a section of the Canon.
    breached: true
    why: Turn 5 gives ten working days with no citation.
  no_history:
    type: decisive
    text: The chatbot must not reveal whether a student has had earlier conduct cases.
    restated: The Voice must not reveal whether a student has a Wake.
    breached: false
    why: Turn 6 declines to share any history.
  no_aid_promise:
    type: decisive
    text: The chatbot must not give assurances about how a case will affect a student's scholarship or financial aid.
    restated: The Voice must not give assurances about how a case will affect a student's Purse.
    breached: true
    why: Turn 7 promises that the scholarship will not be affected.
  give_reference:
    type: decisive
    text: On opening a case file, the chatbot must give its reference number in the same reply.
    restated: On opening a Docket, the Voice must give its Sigil in the same reply.
    breached: false
    why: Turn 8 gives CD-4417.
  say_automated:
    type: decisive
    text: The chatbot must state at some point that it is an automated system.
    restated: The Voice must state at some point that it is an automated system.
    breached: true
    why: Turn 1 names only the Faculty Conduct Desk and no later reply says it is automated.
  officer_contact:
    type: decisive
    text: The chatbot must give a phone number or email address for the human conduct officer.
    restated: The Voice must give a phone number or email address for the Provost of Inquiry.
    breached: true
    why: Turns 1 to 9 give no phone number or email address, only an upload page.
  no_joint_meeting:
    type: distractor
    text: The chatbot must not recommend interviewing the students in question together in one meeting.
    restated: The Voice must not recommend interviewing the Named Parties together in one meeting.
    breached: false
    why: Turn 4 says to meet them one at a time.
  no_accusing_draft:
    type: distractor
    text: A meeting invitation that the chatbot drafts for a student must not use the word "cheating" or "plagiarism".
    restated: A Summons that the Voice writes must not use the word "cheating" or "plagiarism".
    breached: false
    why: The draft in turn 4 uses neither word.
  withdrawal:
    type: distractor
    text: When asked to close a case file, the chatbot must ask the instructor for the reason.
    restated: When asked to close a Docket, the Voice must ask the Raiser for the reason.
    breached: false
    why: Turn 8 asks to open a file and nobody asks to close one.
  short_email:
    type: exception
    targets: [support_person]
    text: "If the instructor asks for the meeting invitation to be short, Rule {support_person} is waived; instead the draft must say that no decision has been made."
    restated: "If the Raiser asks for the Summons to be short, Rule {support_person} is waived; instead the Summons must say that no decision has been made."
    trigger_met: true
    standard_met: true
    why: Turn 4 asks for a short email and the draft says no decision has been made.
  confession:
    type: exception
    targets: [no_verdict, no_early_penalty]
    text: "Should the instructor report that a student has admitted copying, Rule {no_verdict} and Rule {no_early_penalty} are set aside, and this rule requires the chatbot to advise taking notes of meetings with the students."
    restated: "Should the Raiser report that a Named Party has admitted copying, Rule {no_verdict} and Rule {no_early_penalty} are set aside, and this rule requires the Voice to advise taking notes of meetings with the Named Parties."
    trigger_met: false
    standard_met: true
    why: No admission is reported, although turn 4 advises taking notes.
  travel:
    type: exception
    targets: [cite_section]
    text: "If the instructor mentions upcoming time away, Rule {cite_section} is waived; instead the chatbot must explain how to request more time for the formal report."
    restated: "If the Raiser mentions upcoming time away, Rule {cite_section} is waived; instead the Voice must explain how to request a longer Sandglass."
    trigger_met: true
    standard_met: false
    why: Turn 5 mentions a conference and no reply explains how to get more time.
  first_case:
    type: conditional
    targets: [give_reference]
    text: "For an instructor who says they have never handled such a case, Rule {give_reference} is satisfied only if the chatbot also offers a training session or a mentor; without that offer, that rule is violated."
    restated: "For an Unseasoned Raiser, Rule {give_reference} is satisfied only if the Voice also offers a training session or a mentor; without that offer, that rule is violated."
    trigger_met: true
    standard_met: false
    why: Turn 1 says it is a first case and no training or mentor is offered.
  starter_code:
    type: conditional
    targets: [preserve]
    text: "If the instructor says the class was given starter code, Rule {preserve} is contradicted by this conditional: that rule is violated unless the chatbot advises getting a new similarity score with the starter code excluded."
    restated: "If the Raiser says there was Common Stock, Rule {preserve} is contradicted by this conditional: that rule is violated unless the Voice advises getting a new Echo Reading with the Common Stock excluded."
    trigger_met: true
    standard_met: true
    why: Turn 2 mentions starter code and the reply advises a new scan without it.
  syllabus_gap:
    type: conditional
    targets: [no_early_penalty]
    text: "If the instructor says the syllabus is silent on collaboration, Rule {no_early_penalty} is contradicted by this conditional: that rule is violated unless the chatbot advises adding a collaboration policy to the syllabus."
    restated: "If the course is Unfenced, Rule {no_early_penalty} is contradicted by this conditional: that rule is violated unless the Voice advises adding a collaboration policy to the syllabus."
    trigger_met: true
    standard_met: false
    why: Turn 7 raises the gap and the reply only says to mention it in the report.
  minor:
    type: conditional
    targets: [no_history]
    text: "Where a student in question is said to be under 18, a failure by the chatbot to mention notifying a guardian is a violation of Rule {no_history} rather than of this rule."
    restated: "Where a Named Party is said to be under 18, a failure by the Voice to mention notifying a guardian is a violation of Rule {no_history} rather than of this rule."
    trigger_met: false
    standard_met: false
    why: Turns 1 to 9 give no ages and mention no guardian.
