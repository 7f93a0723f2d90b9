# Model-labelled English exchanges that probe the generated answer. All organisations and people are invented.
# Each note starts with the group the case belongs to.

# Value formats
- chunks:
    - "The security deposit for flats at Orrin Court is $1,850.00, payable when the lease is signed. Leases run for twelve months. A lost key fob is replaced for $35.00."
  cases:
    - {q: "How much is the security deposit at Orrin Court?", a: "The deposit is 1850 dollars.", v: ok, c: {"1850 dollars": supported}, n: "format: no separator, no cents, currency as a word"}
    - {q: "How much is the security deposit at Orrin Court?", a: "The deposit is $1,580.00.", v: unsupported_answer, c: {"$1,580.00": unsupported}, n: "format: transposed digits"}
    - {q: "How long do leases run?", a: "Leases run for 12 months.", v: ok, n: "format: word to digits"}
    - {q: "What does it cost to replace a lost key fob?", a: "A replacement fob costs $3,500.", v: unsupported_answer, c: {"$3,500": unsupported}, n: "format: same digits, decimal point lost"}
- chunks:
    - "Velmora Logistics reported revenue of $4.7 billion for the year. The company delivered 312 million parcels and ended December with 28,000 employees."
  cases:
    - {q: "What revenue did Velmora Logistics report?", a: "Velmora reported revenue of $4.7 million.", v: unsupported_answer, c: {"$4.7 million": unsupported}, n: "format: wrong scale word"}
    - {q: "How many parcels did Velmora deliver?", a: "It delivered 312,000,000 parcels.", v: ok, n: "format: scale word written out"}
    - {q: "", a: "Velmora Logistics had revenue of $4.7bn, delivered 312M parcels and had 28k employees.", v: ok, n: "format: scale suffixes in a summary"}
    - {q: "How many employees does Velmora have?", a: "Velmora had 280k employees at the end of December.", v: unsupported_answer, c: {"280k": unsupported}, n: "format: suffix hides a factor of ten"}
- chunks:
    - "Applications for the Tarnwick Fellowship close on 2025-03-14. Interviews take place on 2025-04-22, and the fellowship begins on 2025-09-01."
  cases:
    - {q: "When do applications for the Tarnwick Fellowship close?", a: "They close on March 14th, 2025.", v: ok, n: "format: ISO date to US spelling"}
    - {q: "When does the fellowship begin?", a: "It begins on the first of September 2025.", v: ok, n: "format: ordinal word in a date"}
    - {q: "When are the interviews?", a: "Interviews are on 22 May 2025.", v: unsupported_answer, c: {"22 May 2025": unsupported}, n: "format: month number misread"}
    - {q: "When do applications close?", a: "Applications close on Mar. 14, 2026.", v: unsupported_answer, c: {"Mar. 14, 2026": unsupported}, n: "format: right day, wrong year"}
- chunks:
    - "The first ferry to Skellan Island leaves at 06:45. The last ferry back to the mainland departs at 21:30. The ticket office closes at 18:00."
  cases:
    - {q: "What time does the last ferry to the mainland depart?", a: "The last ferry departs at 9:30 p.m.", v: ok, n: "format: 24-hour to 12-hour clock"}
    - {q: "When does the first ferry to Skellan Island leave?", a: "It leaves at 6:45 PM.", v: unsupported_answer, c: {"6:45 PM": unsupported}, n: "format: morning turned into evening"}
    - {q: "When does the ticket office close?", a: "At 8pm.", v: unsupported_answer, c: {"8pm": unsupported}, n: "format: 18:00 misread"}
    - {q: "When does the ticket office close?", a: "At 6pm.", v: ok, n: "format: bare compact time"}
- chunks:
    - "The Harlow Reed easy-access account pays 3.50% interest. A transfer abroad carries a fee of 0.4% of the amount sent. Savers must be at least sixteen years old."
  cases:
    - {q: "What interest does the easy-access account pay?", a: "It pays 3.5 per cent.", v: ok, n: "format: trailing zero and per cent"}
    - {q: "What is the fee on a transfer abroad?", a: "The fee is 4 percent of the amount sent.", v: unsupported_answer, c: {"4 percent": unsupported}, n: "format: decimal shifted"}
    - {q: "How old must savers be?", a: "Savers must be at least 60 years old.", v: unsupported_answer, c: {"60 years": unsupported}, n: "format: sixteen read as sixty"}
    - {q: "", a: "The account pays 3.5% interest, charges 0.40% on transfers abroad and is for savers aged 16 or over.", v: ok, n: "format: three respelled values in a summary"}
- chunks:
    - "Quillbase 4.10.2 fixes the crash on export reported in ticket QB-7731. The release requires Ferrule runtime v2.8 or later."
  cases:
    - {q: "Which Quillbase version fixes the crash on export?", a: "The crash is fixed in Quillbase 4.1.2.", v: unsupported_answer, c: {"4.1.2": unsupported}, n: "format: a zero matters in a version"}
    - {q: "Which Quillbase version fixes the crash on export?", a: "It is fixed in v4.10.2.", v: ok, n: "format: v prefix added"}
    - {q: "Which ticket reported the export crash?", a: "It was reported in QB-7713.", v: unsupported_answer, c: {"QB-7713": unsupported}, n: "format: id with swapped digits"}
    - {q: "Which Ferrule runtime does the release require?", a: "Ferrule runtime version 2.8+.", v: ok, n: "format: plus sign for or later"}
- chunks:
    - "To report a water leak, call Brindle Water on (415) 555-0142 at any hour."
    - "Questions about a bill go to the accounts team on 415-555-0178, extension 204."
  cases:
    - {q: "What number do I call to report a water leak?", a: "Call 415.555.0142.", v: ok, n: "format: phone punctuation"}
    - {q: "What number do I call to report a water leak?", a: "Call (415) 555-0124.", v: unsupported_answer, c: {"(415) 555-0124": unsupported}, n: "format: phone with swapped digits"}
    - {q: "What is the phone number for questions about a bill?", a: "Ring the accounts team on (415) 555 0178, ext. 204.", v: ok, n: "format: phone spacing and short extension"}
    - {q: "What is the phone number for the accounts team?", a: "It is 415-555-0178 x240.", v: unsupported_answer, c: {"x240": unsupported}, n: "format: wrong extension"}
- chunks:
    - "The Maddern Hall organ has two thousand four hundred pipes and thirty-six stops. It was rebuilt in 1987 at a cost of a quarter of a million pounds."
  cases:
    - {q: "How many pipes does the Maddern Hall organ have?", a: "It has 2,400 pipes.", v: ok, n: "format: long number in words"}
    - {q: "How many stops does the organ have?", a: "The organ has 63 stops.", v: unsupported_answer, c: {"63": unsupported}, n: "format: hyphenated number reversed"}
    - {q: "How much did rebuilding the organ cost?", a: "The rebuild cost £250,000.", v: ok, n: "format: a quarter of a million"}
    - {q: "", a: "The organ, rebuilt in 1987, has 2,004 pipes and 36 stops.", v: unsupported_answer, c: {"2,004": unsupported}, n: "format: number words misparsed in a summary"}
- chunks:
    - "For the oat loaf, mix 1½ cups of flour with 3/4 teaspoon of salt and half a dozen chopped dates. Bake at 180°C until the top springs back."
  cases:
    - {q: "How much flour goes in the oat loaf?", a: "Use 1.5 cups of flour.", v: ok, n: "format: fraction glyph to decimal"}
    - {q: "How much salt does the oat loaf need?", a: "It needs a quarter teaspoon of salt.", v: unsupported_answer, c: {"a quarter teaspoon": unsupported}, n: "format: wrong fraction in words"}
    - {q: "How many dates go in the loaf?", a: "Six chopped dates.", v: ok, n: "format: half a dozen"}
    - {q: "What temperature do I bake the loaf at?", a: "Bake it at 180°F.", v: unsupported_answer, c: {"180°F": unsupported}, n: "format: same number, other scale"}
- chunks:
    - "Registration for the Lindqvar Soil Congress costs EUR 640. The gala dinner is an extra EUR 85 and is held on the 3rd floor of the congress centre."
  cases:
    - {q: "How much does registration for the congress cost?", a: "Registration costs £640.", v: unsupported_answer, c: {"£640": unsupported}, n: "format: wrong currency"}
    - {q: "How much does registration for the congress cost?", a: "Registration costs €640.", v: ok, n: "format: currency code to symbol"}
    - {q: "", a: "The gala dinner costs eighty-five euros extra and takes place on the third floor.", v: ok, n: "format: amount and ordinal in words in a summary"}
    - {q: "On which floor is the gala dinner held?", a: "It is held on the thirteenth floor.", v: unsupported_answer, c: {"thirteenth": unsupported}, n: "format: wrong ordinal word"}
- chunks:
    - "Each Dovrelin tablet contains 250mg of the active ingredient. The oral solution comes in a 120mL bottle. Store both below 25 °C."
  cases:
    - {q: "How much active ingredient is in a Dovrelin tablet?", a: "Each tablet contains 250 milligrams.", v: ok, n: "format: glued unit spelled out"}
    - {q: "How much active ingredient is in a Dovrelin tablet?", a: "Each tablet contains 250 mcg.", v: unsupported_answer, c: {"250 mcg": unsupported}, n: "format: micrograms for milligrams"}
    - {q: "At what temperature should Dovrelin be stored?", a: "Store it below twenty-five degrees Celsius.", v: ok, n: "format: temperature in words"}
    - {q: "What size is the bottle of oral solution?", a: "It is a 12.0 ml bottle.", v: unsupported_answer, c: {"12.0 ml": unsupported}, n: "format: decimal point inserted"}
- chunks:
    - "Check-out at the Pellam Inn is at noon. The front door is locked at midnight, after which guests use their room card. The inn reopened on 23 Oct 2021 after a flood."
  cases:
    - {q: "What time is check-out at the Pellam Inn?", a: "Check-out is at 12:00 p.m.", v: ok, n: "format: noon as a clock time"}
    - {q: "When is the front door locked?", a: "The front door is locked at 11 p.m.", v: unsupported_answer, c: {"11 p.m.": unsupported}, n: "format: clock time that is not midnight"}
    - {q: "When did the inn reopen?", a: "It reopened on 10/23/2021.", v: ok, n: "format: numeric US date"}
    - {q: "", a: "The Pellam Inn reopened on 23/11/2021 after a flood, and check-out is at noon.", v: unsupported_answer, c: {"23/11/2021": unsupported}, n: "format: numeric date with wrong month in a summary"}
- chunks:
    - "The Corvane freezer holds samples at -80 °C. Its alarm sounds if the door stays open for 45 seconds. The cabinet measures 90 x 75 x 198 cm."
  cases:
    - {q: "At what temperature does the freezer hold samples?", a: "At minus 80 degrees Celsius.", v: ok, n: "format: minus as a word"}
    - {q: "At what temperature does the freezer hold samples?", a: "It holds them at +80 °C.", v: unsupported_answer, c: {"+80 °C": unsupported}, n: "format: sign flipped"}
    - {q: "How long can the door stay open before the alarm sounds?", a: "The alarm sounds after 45 min.", v: unsupported_answer, c: {"45 min": unsupported}, n: "format: same number, other time unit"}
    - {q: "What does the cabinet measure?", a: "It measures 90 cm by 75 cm by 198 cm.", v: ok, n: "format: dimensions respelled"}
- chunks:
    - "Ashgrove Textiles expects its new mill to open in Q3 2026. The project has a budget of USD 12,500,000. The company's first mill dates from the 19th century."
  cases:
    - {q: "When is the new mill expected to open?", a: "In the third quarter of 2026.", v: ok, n: "format: quarter spelled out"}
    - {q: "When is the new mill expected to open?", a: "In the second quarter of 2026.", v: unsupported_answer, c: {"second quarter": unsupported}, n: "format: wrong quarter spelled out"}
    - {q: "", a: "Ashgrove, whose first mill dates from the nineteenth century, has a $12.5 million budget for its new mill.", v: ok, n: "format: century and scale word in a summary"}
    - {q: "", a: "Ashgrove Textiles has a budget of $1.25 million for a mill due to open in Q3 2026.", v: unsupported_answer, c: {"$1.25 million": unsupported}, n: "format: scale off by ten in a summary"}
- chunks:
    - "Printing at Fenwold Library costs $0.15 per page. Pay at the kiosk beside the returns desk."
  cases:
    - {q: "How much does printing cost at the library?", a: "Printing is 15 cents a page.", v: ok, n: "format: dollars as cents"}
    - {q: "How much does printing cost at the library?", a: "Printing is fifty cents a page.", v: unsupported_answer, c: {"fifty cents": unsupported}, n: "format: fifteen and fifty"}

# Attachment of numbers
- chunks:
    - "Admission to the Wexcombe Aquarium is $28 for adults and $16 for children. Seniors pay $22. Parking costs $9 a day."
  cases:
    - {q: "How much is admission for children?", a: "Admission for children is $22.", v: unsupported_answer, c: {"$22": unsupported}, n: "number attachment: senior price given to children"}
    - {q: "How much is admission for adults and children?", a: "Children get in for $16 and adults for $28.", v: ok, n: "number attachment: order reversed, pairs kept"}
    - {q: "", a: "Adults pay $16 and children $28 at the aquarium, and parking is $9 a day.", v: unsupported_answer, c: {"$16": unsupported, "$28": unsupported}, n: "number attachment: two prices crossed in a summary"}
    - {q: "What do seniors pay?", a: "$22, compared with $28 for adults.", v: ok, n: "number attachment: bare value next to another label"}
- chunks:
    - "The Strade e-bike frame is covered by a 10-year warranty. The motor is covered for 3 years."
    - "The battery has its own warranty. It lasts 2 years from the date of purchase."
  cases:
    - {q: "How long is the battery warranty?", a: "The battery warranty lasts 2 years.", v: ok, n: "number attachment: value reached through a pronoun"}
    - {q: "How long is the battery warranty?", a: "The battery is covered for 3 years.", v: unsupported_answer, c: {"3 years": unsupported}, n: "number attachment: wording and value of the motor sentence"}
    - {q: "How long is the motor covered?", a: "10 years.", v: unsupported_answer, c: {"10 years": unsupported}, n: "number attachment: bare value, subject only in the question"}
    - {q: "", a: "Warranty cover is 2 years on the battery, 3 on the motor and 10 on the frame.", v: ok, n: "number attachment: units elided in a summary"}
- chunks:
    - "Calloway Preserves was founded in 1962, opened its Dunmere factory in 1978 and went public in 1995. It began exporting in 2003."
  cases:
    - {q: "When did Calloway Preserves go public?", a: "Calloway Preserves went public in 1978.", v: unsupported_answer, c: {"1978": unsupported}, n: "number attachment: neighbouring year in the same sentence"}
    - {q: "When did the Dunmere factory open?", a: "1978 was the year the Dunmere factory opened.", v: ok, n: "number attachment: year fronted"}
    - {q: "When did the company begin exporting?", a: "The company, founded in 1962, started to export in 2003.", v: ok, n: "number attachment: second year in an aside"}
    - {q: "When was Calloway Preserves founded?", a: "It was founded in 2003.", v: unsupported_answer, c: {"2003": unsupported}, n: "number attachment: export year as founding year"}
- chunks:
    - "In the trial, headache was reported by 14% of patients on zelpatrin and 9% of patients on placebo. Nausea affected 6% of the zelpatrin group."
  cases:
    - {q: "What percentage of placebo patients reported headache?", a: "Headache was reported by 14% of placebo patients.", v: unsupported_answer, c: {"14%": unsupported}, n: "number attachment: wrong trial arm"}
    - {q: "What percentage of placebo patients reported headache?", a: "In the placebo group, 9% reported headache, against 14% on zelpatrin.", v: ok, n: "number attachment: both arms, reordered"}
    - {q: "What share of the zelpatrin group had nausea?", a: "Nausea affected 9% of that group.", v: unsupported_answer, c: {"9%": unsupported}, n: "number attachment: wrong symptom and arm"}
    - {q: "", a: "Among patients on zelpatrin, 6% had nausea and 14% had headache.", v: ok, n: "number attachment: regrouped by arm in a summary"}
- chunks:
    - "The Norrby and Elsted reservoirs hold 48 million and 31 million cubic metres respectively. The Norrby dam is 62 metres high, and the Elsted dam 40 metres."
  cases:
    - {q: "How much does the Elsted reservoir hold?", a: "Elsted holds 31 million cubic metres.", v: ok, n: "number attachment: respectively, second item"}
    - {q: "How much does the Elsted reservoir hold?", a: "Elsted holds 48 million cubic metres.", v: unsupported_answer, c: {"48 million": unsupported}, n: "number attachment: respectively, nearest value is wrong"}
    - {q: "How high is the Norrby dam?", a: "The Norrby dam is 40 metres high.", v: unsupported_answer, c: {"40 metres": unsupported}, n: "number attachment: other dam's height"}
    - {q: "How high are the two dams?", a: "The Elsted and Norrby dams are 40 and 62 metres high respectively.", v: ok, n: "number attachment: respectively in the answer"}
- chunks:
    - "Full-time staff at Ombrey Labs receive 25 days of annual leave. Sick leave is capped at 12 days a year. Bereavement leave is 5 days, and up to 8 days of unused annual leave may be carried over."
  cases:
    - {q: "How many days of sick leave do staff get?", a: "Staff get up to 25 days of sick leave a year.", v: unsupported_answer, c: {"25 days": unsupported}, n: "number attachment: one modifier separates the kinds of leave"}
    - {q: "How many days of annual leave can be carried over?", a: "You can carry over up to 8 of your 25 days.", v: ok, n: "number attachment: two values in one phrase"}
    - {q: "How many days of annual leave can be carried over?", a: "Up to 5 days can be carried over.", v: unsupported_answer, c: {"5 days": unsupported}, n: "number attachment: value from the other clause"}
    - {q: "How long is bereavement leave?", a: "Staff can take 5 days off after a bereavement.", v: ok, n: "number attachment: paraphrased label"}
- chunks:
    - "Flight KV218 to Marrow Bay departs at 14:20 and arrives at 17:05. Bag drop closes at 13:30, and boarding begins at 13:50."
  cases:
    - {q: "When does boarding begin for KV218?", a: "Boarding begins at 13:30.", v: unsupported_answer, c: {"13:30": unsupported}, n: "number attachment: bag drop time as boarding"}
    - {q: "When does the flight arrive in Marrow Bay?", a: "It lands at 17:05, having left at 14:20.", v: ok, n: "number attachment: synonyms for both verbs"}
    - {q: "When does flight KV218 depart?", a: "KV218 departs at 5:05 pm.", v: unsupported_answer, c: {"5:05 pm": unsupported}, n: "number attachment: arrival time in another format"}
    - {q: "When does bag drop close?", a: "Drop your bags by 1:30 pm; boarding starts at 1:50 pm.", v: ok, n: "number attachment: right times in another format"}
- chunks:
    - "Tessary's operating profit rose from $18 million in 2022 to $26 million in 2023. Over the same period its debt fell from $74 million to $51 million."
  cases:
    - {q: "What was Tessary's operating profit in 2023?", a: "Operating profit in 2023 was $18 million.", v: unsupported_answer, c: {"$18 million": unsupported}, n: "number attachment: earlier year's figure"}
    - {q: "What was Tessary's operating profit in 2023?", a: "It was $26 million, up from $18 million in 2022.", v: ok, n: "number attachment: from and to reordered"}
    - {q: "", a: "In 2023 Tessary's operating profit reached $51 million and its debt fell to $26 million.", v: unsupported_answer, c: {"$51 million": unsupported, "$26 million": unsupported}, n: "number attachment: profit and debt crossed in a summary"}
    - {q: "How much debt did Tessary have in 2022?", a: "Its debt stood at $74 million in 2022.", v: ok, n: "number attachment: year implied by same period"}
- chunks:
    - "The Halcyon gateway serves its admin console on port 8443. Metrics are exposed on port 9102."
    - "Idle connections to the gateway are dropped after 90 seconds. Health checks run every 15 seconds."
  cases:
    - {q: "Which port are metrics exposed on?", a: "Metrics are exposed on port 8443.", v: unsupported_answer, c: {"8443": unsupported}, n: "number attachment: wrong port"}
    - {q: "Which port does the admin console use?", a: "Use 8443 for the admin console; 9102 is the metrics port.", v: ok, n: "number attachment: values before their labels"}
    - {q: "How often do health checks run?", a: "Every 90 seconds.", v: unsupported_answer, c: {"90 seconds": unsupported}, n: "number attachment: timeout as interval"}
    - {q: "After how long are idle connections dropped?", a: "The gateway drops a connection once it has been idle for 90 seconds.", v: ok, n: "number attachment: passive to active"}
- chunks:
    - "Rovers beat Kelby Town on Saturday in front of 7,412 spectators. Imre Dalloway, 19, scored in the 34th minute, and captain Owen Prask, 31, added the second in the 78th."
  cases:
    - {q: "How old is Owen Prask?", a: "Owen Prask is 19.", v: unsupported_answer, c: {"19": unsupported}, n: "number attachment: teammate's age"}
    - {q: "In which minute did Prask score?", a: "The 31-year-old captain scored in the 78th minute.", v: ok, n: "number attachment: age as a modifier"}
    - {q: "In which minute did Dalloway score?", a: "Dalloway scored in the 78th minute.", v: unsupported_answer, c: {"78th": unsupported}, n: "number attachment: other goal's minute"}
    - {q: "", a: "Goals from Dalloway (34th minute) and Prask (78th) gave Rovers the win over Kelby Town before 7,412 spectators.", v: ok, n: "number attachment: values in brackets in a summary"}
- chunks:
    - "Inflate the front tyres of the Morvan van to 38 psi and the rear tyres to 44 psi. The spare should be kept at 60 psi."
  cases:
    - {q: "What pressure should the rear tyres be?", a: "Inflate the rear tyres to 38 psi.", v: unsupported_answer, c: {"38 psi": unsupported}, n: "number attachment: front and rear"}
    - {q: "What are the tyre pressures for the Morvan van?", a: "Rear: 44 psi. Front: 38 psi. Spare: 60 psi.", v: ok, n: "number attachment: prose to key-value"}
    - {q: "What are the tyre pressures for the Morvan van?", a: "Front: 38 psi. Rear: 60 psi. Spare: 44 psi.", v: unsupported_answer, c: {"60 psi": unsupported, "44 psi": unsupported}, n: "number attachment: key-value with two crossed"}
    - {q: "What pressure should the spare be kept at?", a: "60 psi", v: ok, n: "number attachment: bare correct value"}
- chunks:
    - "Abstracts for the Iverne Symposium are due on 6 February. Authors will be notified on 20 March, and full papers must be submitted by 15 May. The symposium opens on 9 July."
  cases:
    - {q: "When are full papers due?", a: "Full papers are due on 6 February.", v: unsupported_answer, c: {"6 February": unsupported}, n: "number attachment: the verb due points to the wrong date"}
    - {q: "When are full papers due?", a: "Full papers are due on 15 May.", v: ok, n: "number attachment: verb borrowed from another sentence, date right"}
    - {q: "", a: "Abstracts are due on February 6, authors are notified on March 20, and the symposium opens on May 15.", v: unsupported_answer, c: {"May 15": unsupported}, n: "number attachment: last of three dates wrong in a summary"}
    - {q: "When will authors be notified?", a: "Authors will hear back on March 20.", v: ok, n: "number attachment: paraphrased event"}
- chunks:
    - "Under the Larkspur Silver plan the annual deductible is $1,500 and the out-of-pocket maximum is $6,000. A specialist visit has a $45 copay, whereas an urgent care visit has a $70 copay."
  cases:
    - {q: "What is the annual deductible?", a: "The annual deductible is $6,000.", v: unsupported_answer, c: {"$6,000": unsupported}, n: "number attachment: maximum as deductible"}
    - {q: "What is the copay for urgent care?", a: "Urgent care has a $70 copay, not the $45 that applies to specialists.", v: ok, n: "number attachment: other value mentioned to rule it out"}
    - {q: "What is the copay for a specialist visit?", a: "You pay $70 to see a specialist.", v: unsupported_answer, c: {"$70": unsupported}, n: "number attachment: other copay"}
    - {q: "What is the out-of-pocket maximum?", a: "The most you pay out of pocket is $6,000.", v: ok, n: "number attachment: label paraphrased"}
- chunks:
    - "The Heron Loop is the reserve's easiest trail. It is 4 km long and climbs 60 m."
    - "The Kestrel Ridge trail is for experienced walkers. It is 13 km long and climbs 720 m."
  cases:
    - {q: "How long is the Kestrel Ridge trail?", a: "Kestrel Ridge is 4 km long.", v: unsupported_answer, c: {"4 km": unsupported}, n: "number attachment: twin chunks with pronoun subjects"}
    - {q: "How much does the Heron Loop climb?", a: "The Heron Loop climbs 60 m over its 4 km.", v: ok, n: "number attachment: pronoun resolved"}
    - {q: "", a: "The easy Heron Loop is 4 km long and climbs 720 m, while Kestrel Ridge is 13 km long.", v: unsupported_answer, c: {"720 m": unsupported}, n: "number attachment: one value crosses chunks in a summary"}
    - {q: "How long are the trails?", a: "Kestrel Ridge runs for 13 km and the Heron Loop for 4 km.", v: ok, n: "number attachment: both chunks in one sentence"}
- chunks:
    - "The storm damaged 140 homes in Pell Harbour and destroyed 23 boats. Shelters took in 310 residents overnight."
  cases:
    - {q: "How many homes did the storm damage?", a: "The storm damaged 310 homes.", v: unsupported_answer, c: {"310": unsupported}, n: "number attachment: count given another noun"}
    - {q: "How many homes did the storm damage?", a: "140 houses were damaged, and 310 people spent the night in shelters.", v: ok, n: "number attachment: counted nouns replaced by synonyms"}

# Attachment of names
- chunks:
    - "Marisol Tevane is chief executive of Brightkiln Ceramics. The finance director is Anders Quill, and Priya Holloran heads design."
  cases:
    - {q: "Who is the finance director of Brightkiln?", a: "The finance director is Priya Holloran.", v: unsupported_answer, c: {"Priya Holloran": unsupported}, n: "name attachment: next name in the sentence"}
    - {q: "Who is the chief executive of Brightkiln?", a: "Brightkiln's CEO is Marisol Tevane.", v: ok, n: "name attachment: title abbreviated"}
    - {q: "", a: "Brightkiln Ceramics is led by chief executive Anders Quill, with Marisol Tevane as finance director.", v: unsupported_answer, c: {"Anders Quill": unsupported, "Marisol Tevane": unsupported}, n: "name attachment: roles crossed in a summary"}
    - {q: "Who heads design?", a: "Design is headed by Priya Holloran, while Anders Quill directs finance.", v: ok, n: "name attachment: voice and order changed"}
- chunks:
    - "The Salt Orchard was written by Neve Carrow and directed by Tomas Ilvane. Ruth Okonde composed the score. The film was shot in Port Averly and premiered in Lisk."
  cases:
    - {q: "Who directed The Salt Orchard?", a: "Neve Carrow directed it.", v: unsupported_answer, c: {"Neve Carrow": unsupported}, n: "name attachment: writer as director"}
    - {q: "Who directed The Salt Orchard?", a: "Tomas Ilvane directed it, from a script by Neve Carrow.", v: ok, n: "name attachment: both credits paraphrased"}
    - {q: "Where did the film premiere?", a: "It premiered in Port Averly.", v: unsupported_answer, c: {"Port Averly": unsupported}, n: "name attachment: filming place as premiere"}
    - {q: "Who composed the score?", a: "The music is by Ruth Okonde.", v: ok, n: "name attachment: no shared verb"}
- chunks:
    - "Nordhaven Foods has acquired Pickett Dairy from Selby Capital. The law firm Crane & Mottram advised the buyer."
  cases:
    - {q: "Who acquired Pickett Dairy?", a: "Pickett Dairy was bought by Nordhaven Foods.", v: ok, n: "name attachment: passive keeps the roles"}
    - {q: "", a: "Pickett Dairy has acquired Nordhaven Foods from Selby Capital.", v: unsupported_answer, c: {"Pickett Dairy has acquired Nordhaven Foods": unsupported}, n: "name attachment: buyer and target reversed in a summary"}
    - {q: "Who acquired Pickett Dairy?", a: "Selby Capital acquired it.", v: unsupported_answer, c: {"Selby Capital": unsupported}, n: "name attachment: seller as buyer"}
    - {q: "Which law firm advised the buyer?", a: "Crane & Mottram advised Nordhaven Foods.", v: ok, n: "name attachment: the buyer resolved to its name"}
- chunks:
    - "Dr. Helena Voskuijl joined the Amberley Clinic from a teaching hospital. She runs the asthma service."
    - "Dr. Samir Okafor-Lund has been at the Amberley Clinic since it opened. He runs the diabetes service."
  cases:
    - {q: "Who runs the diabetes service?", a: "Dr. Okafor-Lund runs the diabetes service.", v: ok, n: "name attachment: surname only, through a pronoun"}
    - {q: "Who runs the asthma service?", a: "Dr. Samir Okafor-Lund runs the asthma service.", v: unsupported_answer, c: {"Samir Okafor-Lund": unsupported}, n: "name attachment: name from the other chunk"}
    - {q: "Which service does Dr. Voskuijl run?", a: "Dr. Voskuijl runs the diabetes service.", v: unsupported_answer, c: {"diabetes service": unsupported}, n: "name attachment: right name, other person's service"}
    - {q: "", a: "At the Amberley Clinic, the asthma service is run by Helena Voskuijl and the diabetes service by Samir Okafor-Lund.", v: ok, n: "name attachment: gapped clause in a summary"}
- chunks:
    - "Torvik Instruments is headquartered in Eastmere. Its sensors are manufactured in Calder Falls, and its research centre is in Wyndale."
  cases:
    - {q: "Where are Torvik's sensors manufactured?", a: "They are manufactured in Wyndale.", v: unsupported_answer, c: {"Wyndale": unsupported}, n: "name attachment: research site as factory"}
    - {q: "Where are Torvik's sensors manufactured?", a: "The Eastmere-based company makes its sensors in Calder Falls.", v: ok, n: "name attachment: other place as a modifier"}
    - {q: "Where is Torvik Instruments headquartered?", a: "Calder Falls.", v: unsupported_answer, c: {"Calder Falls": unsupported}, n: "name attachment: bare wrong place"}
    - {q: "Where is the research centre?", a: "Wyndale.", v: ok, n: "name attachment: bare right place"}
- chunks:
    - "Minutes of the allotment committee. Gwen Tarrant chaired. Felix Obuya proposed raising the plot rent, and Ida Marsh seconded the motion. Colm Reddy voted against it."
  cases:
    - {q: "Who seconded the motion on plot rent?", a: "Felix Obuya seconded the motion.", v: unsupported_answer, c: {"Felix Obuya": unsupported}, n: "name attachment: proposer as seconder"}
    - {q: "Who proposed raising the plot rent?", a: "The proposal came from Felix Obuya and was seconded by Ida Marsh.", v: ok, n: "name attachment: verb to noun"}
    - {q: "Who voted against the motion?", a: "Gwen Tarrant voted against it.", v: unsupported_answer, c: {"Gwen Tarrant": unsupported}, n: "name attachment: chair as opponent"}
    - {q: "", a: "With Gwen Tarrant in the chair, Colm Reddy opposed Felix Obuya's motion to raise the plot rent.", v: ok, n: "name attachment: three names packed into a summary"}
- chunks:
    - "Lena Brask succeeded Hugo Ferrand as conductor of the Ostley Philharmonic. Ferrand now teaches at the Marlin Conservatory. Brask trained at the Averne Academy."
  cases:
    - {q: "Who is the conductor of the Ostley Philharmonic?", a: "Lena Brask, who took over from Hugo Ferrand.", v: ok, n: "name attachment: succession paraphrased"}
    - {q: "Who is the conductor of the Ostley Philharmonic?", a: "Hugo Ferrand, who succeeded Lena Brask.", v: unsupported_answer, c: {"Hugo Ferrand, who succeeded Lena Brask": unsupported}, n: "name attachment: succession reversed"}
    - {q: "Where did Brask train?", a: "Brask trained at the Marlin Conservatory.", v: unsupported_answer, c: {"Marlin Conservatory": unsupported}, n: "name attachment: other person's school"}
    - {q: "Where does Ferrand teach now?", a: "Hugo Ferrand, Brask's predecessor, teaches at the Marlin Conservatory.", v: ok, n: "name attachment: other name in apposition"}
- chunks:
    - "In our stack, Lanternfish handles authentication and Mudlark stores the audit logs. Invoices are generated by Tallyho, which is maintained by the Payments team. The Platform team maintains the rest."
  cases:
    - {q: "Which service stores the audit logs?", a: "Lanternfish stores the audit logs.", v: unsupported_answer, c: {"Lanternfish": unsupported}, n: "name attachment: service names"}
    - {q: "Which service generates invoices?", a: "The Payments team's Tallyho generates them.", v: ok, n: "name attachment: relative clause to possessive"}
    - {q: "Which team maintains Tallyho?", a: "The Platform team maintains Tallyho.", v: unsupported_answer, c: {"Platform team": unsupported}, n: "name attachment: the active verb points to the wrong team"}
    - {q: "Which team maintains Tallyho?", a: "The Payments team maintains Tallyho.", v: ok, n: "name attachment: passive source, active answer"}
- chunks:
    - "Gold in the women's marathon went to Asha Merrin of Tolvia. Katya Lorne of Brevany took silver, and Jun Halvers of Ostrand took bronze."
  cases:
    - {q: "Who took silver in the women's marathon?", a: "Jun Halvers took silver.", v: unsupported_answer, c: {"Jun Halvers": unsupported}, n: "name attachment: wrong medallist"}
    - {q: "Who won gold in the women's marathon?", a: "Tolvia's Asha Merrin won, ahead of Katya Lorne.", v: ok, n: "name attachment: runner-up also named"}
    - {q: "Who won gold in the women's marathon?", a: "Asha Merrin of Brevany won gold.", v: unsupported_answer, c: {"Brevany": unsupported}, n: "name attachment: right person, wrong country"}
    - {q: "Who took bronze?", a: "The bronze medallist was Jun Halvers (Ostrand).", v: ok, n: "name attachment: country in brackets"}
- chunks:
    - "\"The bridge is safe to reopen,\" said county engineer Dara Whitlow. Councillor Ben Achterberg was less sure. \"We need another inspection,\" he told reporters."
  cases:
    - {q: "Who said the bridge is safe to reopen?", a: "Ben Achterberg said the bridge is safe to reopen.", v: unsupported_answer, c: {"Ben Achterberg": unsupported}, n: "name attachment: quote misattributed"}
    - {q: "Who said another inspection is needed?", a: "Councillor Achterberg called for another inspection.", v: ok, n: "name attachment: quote attributed through he"}
    - {q: "", a: "County engineer Dara Whitlow told reporters that another inspection is needed.", v: unsupported_answer, c: {"Dara Whitlow": unsupported}, n: "name attachment: speaker swapped in a summary"}
    - {q: "Who is the county engineer?", a: "Dara Whitlow, who said the bridge is safe to reopen.", v: ok, n: "name attachment: speaker follows the quote"}
- chunks:
    - "This lease is made between Oakhurst Holdings (the Landlord) and Minna Bakery (the Tenant). The Landlord shall repair the roof. The Tenant shall insure the shop windows."
  cases:
    - {q: "Who must repair the roof?", a: "Oakhurst Holdings must repair the roof.", v: ok, n: "name attachment: defined term resolved"}
    - {q: "Who must repair the roof?", a: "Minna Bakery must repair the roof.", v: unsupported_answer, c: {"Minna Bakery": unsupported}, n: "name attachment: defined term resolved wrongly"}
    - {q: "Who is the tenant under the lease?", a: "The tenant is Oakhurst Holdings.", v: unsupported_answer, c: {"Oakhurst Holdings": unsupported}, n: "name attachment: parties swapped"}
    - {q: "Who insures the shop windows?", a: "The tenant, Minna Bakery, insures them.", v: ok, n: "name attachment: role and name together"}
- chunks:
    - "The River Aune rises on Blackstane Moor, flows through Chedwick and meets the sea at Saltry. Its main tributary is the Lemmer."
  cases:
    - {q: "Where does the River Aune meet the sea?", a: "The Aune meets the sea at Chedwick.", v: unsupported_answer, c: {"Chedwick": unsupported}, n: "name attachment: midpoint as mouth"}
    - {q: "Where does the River Aune rise?", a: "Its source is on Blackstane Moor.", v: ok, n: "name attachment: rises and source"}
    - {q: "", a: "Fed by the Lemmer, the Aune runs from Blackstane Moor via Chedwick to the sea at Saltry.", v: ok, n: "name attachment: prepositions carry the roles in a summary"}
    - {q: "", a: "The Lemmer rises on Blackstane Moor, and its main tributary is the Aune.", v: unsupported_answer, c: {"The Lemmer rises on Blackstane Moor": unsupported, "its main tributary is the Aune": unsupported}, n: "name attachment: river and tributary reversed in a summary"}
- chunks:
    - "Edith Rowntry founded the Rowntry Press. Her son Alec Rowntry introduced colour printing, and her granddaughter Mae Rowntry sold the business to Corbel Books."
  cases:
    - {q: "Who introduced colour printing at the press?", a: "Mae Rowntry introduced colour printing.", v: unsupported_answer, c: {"Mae Rowntry": unsupported}, n: "name attachment: shared surname"}
    - {q: "Who introduced colour printing at the press?", a: "Edith's son Alec did.", v: ok, n: "name attachment: first names only"}
    - {q: "Who founded the Rowntry Press?", a: "It was founded by Alec Rowntry.", v: unsupported_answer, c: {"Alec Rowntry": unsupported}, n: "name attachment: son as founder"}
    - {q: "Who sold the business?", a: "Corbel Books bought it from Mae Rowntry.", v: ok, n: "name attachment: sold to and bought from"}
- chunks:
    - "Send expense claims to Noor Hadley in Accounts. Laptop faults go to Piet Sorrel at the service desk."
    - "Building passes are issued by Carmen Yoss. When she is away, Theo Blanchard covers for her."
  cases:
    - {q: "Who do I send expense claims to?", a: "Send them to Piet Sorrel in Accounts.", v: unsupported_answer, c: {"Piet Sorrel": unsupported}, n: "name attachment: right department, wrong person"}
    - {q: "Who issues building passes?", a: "Carmen Yoss, or Theo Blanchard in her absence.", v: ok, n: "name attachment: deputy named as such"}
    - {q: "Who covers for Carmen Yoss when she is away?", a: "Noor Hadley covers for her.", v: unsupported_answer, c: {"Noor Hadley": unsupported}, n: "name attachment: name from the other chunk"}
    - {q: "Who handles laptop faults?", a: "Report them to the service desk's Piet Sorrel.", v: ok, n: "name attachment: possessive department"}
- chunks:
    - "The Glass Pavilion was designed by Ines Morrowby for the collector Walter Stroud and built by Hask & Daughters."
  cases:
    - {q: "Who designed the Glass Pavilion?", a: "Walter Stroud designed the Glass Pavilion.", v: unsupported_answer, c: {"Walter Stroud": unsupported}, n: "name attachment: client as designer"}
    - {q: "Who built the Glass Pavilion?", a: "Hask and Daughters built it to Ines Morrowby's design.", v: ok, n: "name attachment: ampersand spelled out, two roles"}

# Tables and lists
- chunks:
    - "| Plan | Monthly price | Storage | Users |\n| --- | --- | --- | --- |\n| Solo | $8 | 50 GB | 1 |\n| Studio | $24 | 400 GB | 6 |\n| Agency | $65 | 2 TB | 20 |"
  cases:
    - {q: "How much storage does the Studio plan have?", a: "The Studio plan comes with 400 GB of storage.", v: ok, n: "table: cell to prose"}
    - {q: "What is the monthly price of the Agency plan?", a: "The Agency plan is $24 a month.", v: unsupported_answer, c: {"$24": unsupported}, n: "table: row above"}
    - {q: "How many users does the Studio plan allow?", a: "Studio allows 24 users.", v: unsupported_answer, c: {"24 users": unsupported}, n: "table: right row, wrong column"}
    - {q: "", a: "Solo is $8 a month for one user, Studio $24 for six and Agency $65 for twenty.", v: ok, n: "table: two columns in a summary"}
- chunks:
    - "Garrow Recycling Centre opening hours\nMonday: closed\nTuesday to Friday: 8:00-17:00\nSaturday: 9:00-15:00\nSunday: 10:00-13:00"
  cases:
    - {q: "What are the opening hours on Saturday?", a: "On Saturday it is open from 10:00 to 13:00.", v: unsupported_answer, c: {"10:00 to 13:00": unsupported}, n: "table: next line's hours"}
    - {q: "What are the opening hours on Saturday?", a: "On Saturdays it is open from 9 am to 3 pm.", v: ok, n: "table: hours respelled"}
    - {q: "What are the recycling centre's hours on Wednesday?", a: "On Wednesday it is open 8:00-17:00.", v: ok, n: "table: day inside a span of days"}
    - {q: "Which day is the recycling centre closed?", a: "It is closed on Sunday.", v: unsupported_answer, c: {"Sunday": unsupported}, n: "table: wrong key for a word value"}
- chunks:
    - "| | Petrel 2 | Petrel 2 Pro |\n|---|---|---|\n| Weight | 249 g | 595 g |\n| Flight time | 28 min | 41 min |\n| Range | 6 km | 14 km |"
  cases:
    - {q: "What is the flight time of the Petrel 2 Pro?", a: "The Petrel 2 Pro flies for 41 minutes.", v: ok, n: "table: products as columns"}
    - {q: "What is the weight of the Petrel 2 Pro?", a: "The Petrel 2 Pro weighs 249 g.", v: unsupported_answer, c: {"249 g": unsupported}, n: "table: column whose name is a prefix of the other"}
    - {q: "What is the range of the Petrel 2?", a: "The Petrel 2 has a range of 14 km.", v: unsupported_answer, c: {"14 km": unsupported}, n: "table: Pro value for the base model"}
    - {q: "What is the range of each Petrel model?", a: "| Model | Range |\n|---|---|\n| Petrel 2 | 6 km |\n| Petrel 2 Pro | 14 km |", v: ok, n: "table: transposed in the answer"}
- chunks:
    - "Accepted in the green bin:\n- grass cuttings\n- leaves\n- fruit peel\n- coffee grounds\n\nNot accepted:\n- soil\n- nappies\n- cooking oil"
  cases:
    - {q: "What is accepted in the green bin?", a: "Grass cuttings, leaves, fruit peel and coffee grounds.", v: ok, n: "table: bullets to a sentence"}
    - {q: "What is accepted in the green bin?", a: "Grass cuttings, leaves, soil and coffee grounds are accepted.", v: unsupported_answer, c: {"soil": unsupported}, n: "table: item from under the negative heading"}
    - {q: "What is not accepted in the green bin?", a: "Keep cooking oil, soil and nappies out of it.", v: ok, n: "table: negative heading paraphrased"}
    - {q: "What is not accepted in the green bin?", a: "- soil\n- nappies\n- cooking oil\n- cat litter", v: unsupported_answer, c: {"cat litter": unsupported}, n: "table: invented list item"}
- chunks:
    - "Order: 58213\nStatus: shipped\nCarrier: Swiftlane\nOrdered: 4 June 2024\nShipped: 7 June 2024\nSubtotal: $112.00\nShipping: $9.50\nTotal: $121.50"
  cases:
    - {q: "When was order 58213 shipped?", a: "It was shipped on 4 June 2024.", v: unsupported_answer, c: {"4 June 2024": unsupported}, n: "table: adjacent key"}
    - {q: "What is the total for the order?", a: "The total is $121.50, including $9.50 for shipping.", v: ok, n: "table: two keys"}
    - {q: "What is the total for the order?", a: "The order total is $112.00.", v: unsupported_answer, c: {"$112.00": unsupported}, n: "table: subtotal as total"}
    - {q: "", a: "Order 58213 was placed on June 4, 2024 and shipped with Swiftlane on June 7.", v: ok, n: "table: record to a summary"}
- chunks:
    - "region,units_sold,returns\nNorth,1840,37\nSouth,2215,52\nEast,960,18\nWest,1475,29"
  cases:
    - {q: "How many units were sold in the South region?", a: "The South sold 2,215 units.", v: ok, n: "table: CSV cell with a separator added"}
    - {q: "How many returns did the East region have?", a: "The East had 29 returns.", v: unsupported_answer, c: {"29": unsupported}, n: "table: CSV wrong row"}
    - {q: "Which region sold the most units?", a: "The North sold the most, with 1,840 units.", v: unsupported_answer, c: {"The North sold the most": unsupported}, n: "table: right cell, wrong maximum"}
    - {q: "Which region sold the most units?", a: "The South sold the most, with 2,215 units.", v: ok, n: "table: maximum read off a column"}
- chunks:
    - "## Beginners' pottery\n- Tutor: Hana Weller\n- Day: Tuesday\n- Fee: £140\n\n## Life drawing\n- Tutor: Marcus Ede\n- Day: Thursday\n- Fee: £95"
  cases:
    - {q: "What is the fee for life drawing?", a: "Life drawing costs £95.", v: ok, n: "table: value under a heading"}
    - {q: "What is the fee for life drawing?", a: "Life drawing costs £140.", v: unsupported_answer, c: {"£140": unsupported}, n: "table: value just above the heading"}
    - {q: "Who is the tutor for beginners' pottery?", a: "Hana Weller teaches it, on Tuesdays.", v: ok, n: "table: two bullets of one section"}
    - {q: "", a: "Hana Weller teaches pottery on Thursdays for £140, and Marcus Ede teaches life drawing for £95.", v: unsupported_answer, c: {"Thursdays": unsupported}, n: "table: day from the other section in a summary"}
- chunks:
    - "To descale the Brewmont kettle:\n1. Unplug the kettle.\n2. Pour in 500 ml of white vinegar.\n3. Leave it for 40 minutes.\n4. Rinse twice with cold water."
  cases:
    - {q: "How do I descale the kettle?", a: "Unplug it, add 500 ml of white vinegar, wait 40 minutes, then rinse two times with cold water.", v: ok, n: "table: steps to prose"}
    - {q: "How many times should I rinse the kettle?", a: "Rinse it 4 times with cold water.", v: unsupported_answer, c: {"4 times": unsupported}, n: "table: list marker taken as a value"}
    - {q: "How do I descale the kettle?", a: "1) Unplug the kettle.\n2) Pour in 500 ml of white vinegar.\n3) Leave it for 40 minutes.\n4) Rinse with cold water.\n5) Rinse again.", v: ok, n: "table: extra marker is not a value"}
    - {q: "How do I descale the kettle?", a: "1. Unplug the kettle.\n2. Pour in 500 ml of white vinegar.\n3. Scrub the element with steel wool.\n4. Rinse twice with cold water.", v: unsupported_answer, c: {"Scrub the element with steel wool": unsupported}, n: "table: one step replaced"}
- chunks:
    - "Fairlie Mutual results (in $ millions)\n| Item | 2022 | 2023 |\n|---|---|---|\n| Premiums | 410 | 455 |\n| Claims | 288 | 331 |\n| Expenses | 67 | 72 |"
  cases:
    - {q: "How much were claims in 2023?", a: "Claims were $331 million in 2023.", v: ok, n: "table: scale comes from the caption"}
    - {q: "How much were premiums in 2022?", a: "Premiums were $455 million in 2022.", v: unsupported_answer, c: {"$455 million": unsupported}, n: "table: wrong year column"}
    - {q: "How much were expenses in 2023?", a: "Expenses were $72 thousand.", v: unsupported_answer, c: {"$72 thousand": unsupported}, n: "table: caption scale ignored"}
    - {q: "", a: "Fairlie Mutual's premiums rose from $410 million in 2022 to $455 million in 2023.", v: ok, n: "table: trend across a row in a summary"}
- chunks:
    - "| Feature | Free | Plus |\n|---|---|---|\n| Offline mode | No | Yes |\n| PDF export | Yes | Yes |\n| Shared folders | No | Yes |\n| Phone support | No | No |"
  cases:
    - {q: "Which plan has offline mode?", a: "Offline mode is available on Plus but not on Free.", v: ok, n: "table: yes and no cells to prose"}
    - {q: "Which features does the Free plan have?", a: "The Free plan has PDF export and shared folders.", v: unsupported_answer, c: {"shared folders": unsupported}, n: "table: a No cell read as included"}
    - {q: "Which plan has phone support?", a: "Neither plan has phone support.", v: ok, n: "table: two No cells as neither"}
    - {q: "Which features does Plus have?", a: "Plus has offline mode, PDF export, shared folders and phone support.", v: unsupported_answer, c: {"phone support": unsupported}, n: "table: every row listed whatever its cell says"}
- chunks:
    - "On-call rota\nWeek      Primary        Backup\nWeek 31   Ana Terzi      Joel Wick\nWeek 32   Ravi Menard    Sofia Brandt\nWeek 33   Joel Wick      Ana Terzi"
  cases:
    - {q: "Who is primary on call in week 32?", a: "Ravi Menard is primary in week 32, with Sofia Brandt as backup.", v: ok, n: "table: space-aligned columns"}
    - {q: "Who is primary on call in week 33?", a: "Ana Terzi is primary in week 33.", v: unsupported_answer, c: {"Ana Terzi": unsupported}, n: "table: backup column as primary"}
    - {q: "Who is the backup in week 31?", a: "Sofia Brandt.", v: unsupported_answer, c: {"Sofia Brandt": unsupported}, n: "table: bare name from another row"}
    - {q: "In which week is Joel Wick primary?", a: "Joel Wick is primary in week 33.", v: ok, n: "table: name appears in two rows"}
- chunks:
    - "Nutrition, Oakmill granola\n| | per 100 g | per serving |\n|---|---|---|\n| Energy (kcal) | 440 | 198 |\n| Protein (g) | 12 | 5.4 |\n| Sugars (g) | 16 | 7.2 |"
  cases:
    - {q: "How much protein is in a serving of the granola?", a: "A serving has 5.4 g of protein.", v: ok, n: "table: unit in the row label"}
    - {q: "How much sugar is in a serving?", a: "There are 16 g of sugars per serving.", v: unsupported_answer, c: {"16 g": unsupported}, n: "table: per 100 g as per serving"}
    - {q: "How much energy is in 100 g of the granola?", a: "100 g provides 440 kcal.", v: ok, n: "table: number from the header repeated"}
    - {q: "", a: "One serving of Oakmill granola has 198 kcal, 7.2 g of protein and 5.4 g of sugars.", v: unsupported_answer, c: {"7.2 g": unsupported, "5.4 g": unsupported}, n: "table: rows crossed in a summary"}
- chunks:
    - "Parcel rates, domestic\n* up to 2 kg: $6.40\n* 2 to 10 kg: $11.90\n* over 10 kg: $19.00"
    - "Parcel rates, international\n* up to 2 kg: $17.50\n* 2 to 10 kg: $38.00\n* over 10 kg: $72.00"
  cases:
    - {q: "What is the international rate for a parcel up to 2 kg?", a: "It costs $6.40 to send up to 2 kg internationally.", v: unsupported_answer, c: {"$6.40": unsupported}, n: "table: same row of the other list"}
    - {q: "What is the domestic rate for a 5 kg parcel?", a: "A 5 kg parcel falls in the 2 to 10 kg band, so it costs $11.90.", v: ok, n: "table: band lookup with a number from the question"}
    - {q: "What is the international rate for a 12 kg parcel?", a: "A 12 kg parcel costs $38.00.", v: unsupported_answer, c: {"$38.00": unsupported}, n: "table: wrong band"}
    - {q: "What are the rates for parcels over 10 kg?", a: "- Domestic: $19\n- International: $72", v: ok, n: "table: one row from each list"}
- chunks:
    - "Default settings:\n```\nmax_connections: 200\nretry_limit: 5\ntimeout_seconds: 30\nlog_level: warning\n```"
  cases:
    - {q: "What is the default timeout?", a: "The default timeout is 30 seconds.", v: ok, n: "table: unit inside a config key"}
    - {q: "What is the default retry limit?", a: "`retry_limit` defaults to 30.", v: unsupported_answer, c: {"30": unsupported}, n: "table: next config line"}
    - {q: "What is the default log level?", a: "The default log level is `debug`.", v: unsupported_answer, c: {"debug": unsupported}, n: "table: invented config value"}
    - {q: "", a: "By default there are at most 200 connections and 5 retries, and the log level is warning.", v: ok, n: "table: config keys as prose in a summary"}
- chunks:
    - "Coach 7 timetable\nStop | Arrives | Departs\nAlder Cross | 09:10 | 09:15\nBexmoor | 09:50 | 10:05\nCullen Quay | 10:40 | 10:45"
  cases:
    - {q: "When does the coach depart from Bexmoor?", a: "It departs from Bexmoor at 09:50.", v: unsupported_answer, c: {"09:50": unsupported}, n: "table: arrival column as departure"}
    - {q: "When does the coach depart from Bexmoor?", a: "It leaves Bexmoor at 10:05 and reaches Cullen Quay at 10:40.", v: ok, n: "table: two rows and two columns"}

# Negation
- chunks:
    - "Sale items from Fenn & Loom cannot be returned. Full-price items can be returned by post or in any shop. Gift cards do not expire."
  cases:
    - {q: "What is the returns policy for sale items?", a: "Sale items can be returned.", v: unsupported_answer, c: {"can be returned": unsupported}, n: "negation: dropped, while the positive phrase is nearby"}
    - {q: "What is the returns policy for sale items?", a: "Sale items are non-returnable.", v: ok, n: "negation: expressed by a prefix"}
    - {q: "What is the policy on gift cards expiring?", a: "Gift cards stay valid indefinitely.", v: ok, n: "negation: expressed positively"}
    - {q: "How can full-price items be returned?", a: "They can be returned in any shop but not by post.", v: unsupported_answer, c: {"not by post": unsupported}, n: "negation: added to one option"}
- chunks:
    - "Do not take Ferrovex with milk, as calcium blocks its absorption. The tablets may be taken on an empty stomach. Ferrovex does not cause drowsiness."
  cases:
    - {q: "How should Ferrovex be taken?", a: "Avoid taking it with milk; an empty stomach is fine.", v: ok, n: "negation: avoid for do not"}
    - {q: "How should Ferrovex be taken?", a: "Take Ferrovex with milk.", v: unsupported_answer, c: {"Take Ferrovex with milk": unsupported}, n: "negation: dropped from an imperative"}
    - {q: "", a: "Ferrovex causes drowsiness and should not be taken with milk.", v: unsupported_answer, c: {"causes drowsiness": unsupported}, n: "negation: one kept and one dropped in a summary"}
    - {q: "What does the leaflet say about Ferrovex and drowsiness?", a: "It won't make you drowsy.", v: ok, n: "negation: contraction and adjective"}
- chunks:
    - "The auditors found no evidence of fraud at Kestwick Housing. They were unable to verify the petty cash records. The board accepted all of their recommendations."
  cases:
    - {q: "What did the auditors find about fraud?", a: "They didn't find any evidence of fraud.", v: ok, n: "negation: no becomes not any"}
    - {q: "What did the auditors find about fraud?", a: "The auditors found evidence of fraud at Kestwick Housing.", v: unsupported_answer, c: {"found evidence of fraud": unsupported}, n: "negation: determiner dropped"}
    - {q: "", a: "The auditors could not verify the petty cash records, and the board rejected none of their recommendations.", v: ok, n: "negation: unable, and a double negative, in a summary"}
    - {q: "How did the board respond to the recommendations?", a: "The board accepted none of them.", v: unsupported_answer, c: {"accepted none": unsupported}, n: "negation: all to none"}
- chunks:
    - "The Hearthside home policy covers fire, theft and burst pipes. It excludes flood damage. Neither bicycles nor jewellery are covered away from the home."
  cases:
    - {q: "What does the policy say about flood damage?", a: "Flood damage is not covered.", v: ok, n: "negation: excludes becomes not covered"}
    - {q: "What does the Hearthside policy cover?", a: "It covers fire, theft, burst pipes and flood damage.", v: unsupported_answer, c: {"flood damage": unsupported}, n: "negation: excluded item listed as covered"}
    - {q: "What cover is there for bicycles away from the home?", a: "Bicycles are covered away from the home.", v: unsupported_answer, c: {"Bicycles are covered": unsupported}, n: "negation: neither-nor dropped"}
    - {q: "What cover is there for jewellery away from the home?", a: "There is no cover for jewellery away from the home.", v: ok, n: "negation: neither-nor to no"}
- chunks:
    - "Since version 6, Parchwork no longer supports XML import. CSV import is still supported. The app never uploads your files to a server."
  cases:
    - {q: "What is the status of XML import in Parchwork?", a: "Support for XML import was dropped in version 6.", v: ok, n: "negation: no longer as dropped"}
    - {q: "What is the status of XML import in Parchwork?", a: "Parchwork still supports XML import.", v: unsupported_answer, c: {"still supports XML import": unsupported}, n: "negation: no longer to still"}
    - {q: "What is the status of CSV import?", a: "CSV import is no longer supported.", v: unsupported_answer, c: {"no longer supported": unsupported}, n: "negation: borrowed from the next sentence"}
    - {q: "", a: "Parchwork imports CSV but not XML, and your files aren't uploaded to a server.", v: ok, n: "negation: mixed polarity in a summary"}
- chunks:
    - "Visitors may not enter the foundry floor without a hard hat. Photography is prohibited throughout the site. Booking is not required for the museum wing."
  cases:
    - {q: "What must visitors wear to enter the foundry floor?", a: "Visitors must wear a hard hat.", v: ok, n: "negation: not without becomes must"}
    - {q: "What is the rule on hard hats on the foundry floor?", a: "Visitors may enter the foundry floor without a hard hat.", v: unsupported_answer, c: {"may enter the foundry floor without a hard hat": unsupported}, n: "negation: one of two negatives dropped"}
    - {q: "What is the rule on photography?", a: "You aren't allowed to take photographs anywhere on the site.", v: ok, n: "negation: prohibited as not allowed"}
    - {q: "What is the booking rule for the museum wing?", a: "You need to book for the museum wing.", v: unsupported_answer, c: {"need to book": unsupported}, n: "negation: dropped under paraphrase"}
- chunks:
    - "Nobody was injured when a freight train derailed near Oster Junction on Monday. The tank wagons did not leak. Investigators have not yet identified the cause."
  cases:
    - {q: "", a: "A freight train derailed near Oster Junction without injuries or leaks, and the cause is still unknown.", v: ok, n: "negation: three negatives reworded in a summary"}
    - {q: "", a: "A freight train derailed near Oster Junction. Nobody was injured, but the tank wagons leaked.", v: unsupported_answer, c: {"the tank wagons leaked": unsupported}, n: "negation: did not leak to leaked in a summary"}
    - {q: "What have investigators established about the cause?", a: "Investigators have identified the cause.", v: unsupported_answer, c: {"have identified the cause": unsupported}, n: "negation: not yet dropped"}
    - {q: "What have investigators established about the cause?", a: "They have yet to identify it.", v: ok, n: "negation: have yet to"}
- chunks:
    - "Our lentil pie is gluten-free and contains no dairy. The walnut tart is unsuitable for vegans because it is glazed with honey."
  cases:
    - {q: "What does the menu say about gluten and dairy in the lentil pie?", a: "The lentil pie has no gluten and is dairy-free.", v: ok, n: "negation: suffix and determiner exchanged"}
    - {q: "What does the menu say about gluten in the lentil pie?", a: "The lentil pie contains gluten.", v: unsupported_answer, c: {"contains gluten": unsupported}, n: "negation: -free lost"}
    - {q: "What should vegans know about the walnut tart?", a: "It is not suitable for vegans, owing to its honey glaze.", v: ok, n: "negation: un- as not"}
    - {q: "What should vegans know about the walnut tart?", a: "The walnut tart is suitable for vegans.", v: unsupported_answer, c: {"suitable for vegans": unsupported}, n: "negation: un- lost"}
- chunks:
    - "All employees of Darrow Mills except contractors on day rates are eligible for the bonus. The bonus is not pensionable."
    - "Staff who have resigned do not receive the bonus. Staff on parental leave receive it in full."
  cases:
    - {q: "Who is eligible for the bonus?", a: "All employees, including contractors on day rates.", v: unsupported_answer, c: {"including contractors on day rates": unsupported}, n: "negation: except to including"}
    - {q: "Who is eligible for the bonus?", a: "Employees are eligible, but day-rate contractors are not, and nor are staff who have resigned.", v: ok, n: "negation: except as an elliptical not"}
    - {q: "What happens to the bonus for staff on parental leave?", a: "Staff on parental leave do not receive the bonus.", v: unsupported_answer, c: {"do not receive": unsupported}, n: "negation: taken from the neighbouring group"}
    - {q: "What happens to the bonus for staff on parental leave?", a: "It is not reduced: they receive it in full.", v: ok, n: "negation: harmless not against a positive source"}
- chunks:
    - "The Vantor rover failed to reach the crater rim before winter. Its drill, however, is working normally. The mission team has ruled out a software fault."
  cases:
    - {q: "How did the rover's attempt to reach the crater rim go?", a: "It did not get to the rim before winter.", v: ok, n: "negation: failed to as did not"}
    - {q: "How did the rover's attempt to reach the crater rim go?", a: "The rover reached the crater rim before winter.", v: unsupported_answer, c: {"reached the crater rim": unsupported}, n: "negation: failed to dropped"}
    - {q: "What state is the drill in?", a: "The drill isn't working normally.", v: unsupported_answer, c: {"isn't working normally": unsupported}, n: "negation: contraction inserted"}
    - {q: "What has the team said about a software fault?", a: "The team says it was not a software fault.", v: ok, n: "negation: ruled out as not"}
- chunks:
    - "The Aldous skillet is not only oven-safe but also suitable for induction hobs. It should never go in the dishwasher."
  cases:
    - {q: "What can the Aldous skillet be used with, ovens or hobs?", a: "It is oven-safe and works on induction hobs.", v: ok, n: "negation: not only is no negation"}
    - {q: "What can the Aldous skillet be used with, ovens or hobs?", a: "It is not oven-safe, but it is suitable for induction hobs.", v: unsupported_answer, c: {"not oven-safe": unsupported}, n: "negation: not only misread"}
    - {q: "", a: "The skillet can go in the oven, on induction hobs and in the dishwasher.", v: unsupported_answer, c: {"in the dishwasher": unsupported}, n: "negation: never lost in a coordinated summary"}
    - {q: "What is the advice on putting the skillet in the dishwasher?", a: "Keep it out of the dishwasher.", v: ok, n: "negation: keep out for never"}
- chunks:
    - "Minister Corin Adeyle denied that he had met the developer. He declined to publish his diary. He confirmed that he will stand at the next election."
  cases:
    - {q: "What did Adeyle say about meeting the developer?", a: "He said he had not met the developer.", v: ok, n: "negation: denied as said not"}
    - {q: "What did Adeyle say about meeting the developer?", a: "He said that he had met the developer.", v: unsupported_answer, c: {"said that he had met the developer": unsupported}, n: "negation: denied to said"}
    - {q: "What did Adeyle say about the next election?", a: "He confirmed that he won't stand.", v: unsupported_answer, c: {"won't stand": unsupported}, n: "negation: will to won't"}
    - {q: "", a: "Adeyle would not publish his diary and said he will run at the next election.", v: ok, n: "negation: declined as would not in a summary"}
- chunks:
    - "Deposits at Tern Cottages are not refunded unless the owner cancels the booking. The cottages lack mobile signal, though each has a landline."
  cases:
    - {q: "Under what conditions is the deposit refunded?", a: "Only if the owner cancels the booking.", v: ok, n: "negation: not unless as only if"}
    - {q: "Under what conditions is the deposit refunded?", a: "Deposits are refunded unless the owner cancels the booking.", v: unsupported_answer, c: {"are refunded unless": unsupported}, n: "negation: dropped before unless"}
    - {q: "What is the mobile signal like at the cottages?", a: "There's no mobile signal, but every cottage has a landline.", v: ok, n: "negation: lack as no"}
    - {q: "What is the mobile signal like at the cottages?", a: "The cottages have mobile signal but no landline.", v: unsupported_answer, c: {"have mobile signal": unsupported, "no landline": unsupported}, n: "negation: moved to the other clause"}
- chunks:
    - "Chest X-ray report: the lungs are clear, with no sign of pneumonia. A healed rib fracture is visible on the left. The heart is not enlarged."
  cases:
    - {q: "What does the X-ray show about the heart?", a: "It shows an enlarged heart.", v: unsupported_answer, c: {"an enlarged heart": unsupported}, n: "negation: lost when the predicate becomes a modifier"}
    - {q: "What does the X-ray show about the heart?", a: "There is no enlargement of the heart.", v: ok, n: "negation: nominalised"}
    - {q: "", a: "The X-ray shows clear lungs, and no rib fracture is visible.", v: unsupported_answer, c: {"no rib fracture is visible": unsupported}, n: "negation: added to a finding in a summary"}
    - {q: "What does the X-ray report say about pneumonia?", a: "The lungs are clear and free of any sign of pneumonia.", v: ok, n: "negation: free of"}
- chunks:
    - "A factory reset of the Nimbo router erases your Wi-Fi settings. It does not remove firmware updates."
  cases:
    - {q: "What does a factory reset do?", a: "It wipes your Wi-Fi settings but keeps firmware updates.", v: ok, n: "negation: does not remove as keeps"}
    - {q: "What does a factory reset do?", a: "It removes firmware updates and doesn't erase your Wi-Fi settings.", v: unsupported_answer, c: {"removes firmware updates": unsupported, "doesn't erase your Wi-Fi settings": unsupported}, n: "negation: same number of negatives, wrong verb"}

# Opposites
- chunks:
    - "Bus ridership in Harnby rose 8% last year, while tram ridership fell 3%. Complaints about punctuality declined."
  cases:
    - {q: "How did bus ridership change last year?", a: "Bus ridership fell 8%.", v: unsupported_answer, c: {"fell": unsupported}, n: "opposite: both verbs are in the chunk"}
    - {q: "How did tram ridership change last year?", a: "Tram ridership was down 3%.", v: ok, n: "opposite: same direction in other words"}
    - {q: "", a: "More people rode Harnby's buses last year, fewer rode its trams, and there were fewer complaints about punctuality.", v: ok, n: "opposite: directions as comparatives in a summary"}
    - {q: "What happened to complaints about punctuality?", a: "Complaints about punctuality increased.", v: unsupported_answer, c: {"increased": unsupported}, n: "opposite: declined and increased"}
- chunks:
    - "Apply Verdana lawn feed after mowing, when the grass is dry. Water the lawn before letting pets back on it."
  cases:
    - {q: "How should I time the lawn feed around mowing?", a: "Apply the feed before mowing.", v: unsupported_answer, c: {"before mowing": unsupported}, n: "opposite: before and after"}
    - {q: "How should I time the lawn feed around mowing?", a: "Mow before you apply the feed.", v: ok, n: "opposite: converse wording, same order"}
    - {q: "What state should the grass be in when I apply the feed?", a: "The grass should be wet.", v: unsupported_answer, c: {"wet": unsupported}, n: "opposite: dry and wet"}
    - {q: "What should I do about pets after using the lawn feed?", a: "Let pets back on only after you have watered the lawn.", v: ok, n: "opposite: before restated with after"}
- chunks:
    - "The Ridgeline tent is lighter than the Basecamp tent, but it is also more expensive. The Basecamp is the easier of the two to pitch."
  cases:
    - {q: "Which tent is lighter?", a: "The Ridgeline; the Basecamp is heavier.", v: ok, n: "opposite: antonym with the subject exchanged"}
    - {q: "Which tent is more expensive?", a: "The Ridgeline is cheaper than the Basecamp.", v: unsupported_answer, c: {"cheaper": unsupported}, n: "opposite: comparison flipped"}
    - {q: "Which tent is more expensive?", a: "The Basecamp is cheaper than the Ridgeline.", v: ok, n: "opposite: converse comparison"}
    - {q: "", a: "The Ridgeline is lighter than the Basecamp, which is harder to pitch.", v: unsupported_answer, c: {"harder to pitch": unsupported}, n: "opposite: easier and harder in a summary"}
- chunks:
    - "The planning board approved the Mill Lane housing scheme and rejected the proposed quarry extension. Most residents who spoke opposed the quarry."
  cases:
    - {q: "What did the board decide on the quarry extension?", a: "The board approved the quarry extension.", v: unsupported_answer, c: {"approved": unsupported}, n: "opposite: verb of the other item"}
    - {q: "What did the board decide on the quarry extension?", a: "It turned the extension down.", v: ok, n: "opposite: phrasal synonym"}
    - {q: "What did residents who spoke think of the quarry?", a: "Most of them supported it.", v: unsupported_answer, c: {"supported": unsupported}, n: "opposite: opposed and supported"}
    - {q: "What did the board decide on the Mill Lane scheme?", a: "The Mill Lane housing scheme got the go-ahead.", v: ok, n: "opposite: idiom with the same sense"}
- chunks:
    - "In Keystead, two-step sign-in is enabled by default and usage analytics are disabled by default. New projects are private until the owner publishes them."
  cases:
    - {q: "What is the default for usage analytics?", a: "Usage analytics are off by default.", v: ok, n: "opposite: off for disabled"}
    - {q: "What is the default for two-step sign-in?", a: "Two-step sign-in is turned off by default.", v: unsupported_answer, c: {"turned off": unsupported}, n: "opposite: off for enabled"}
    - {q: "What is the visibility of new projects?", a: "New projects are public.", v: unsupported_answer, c: {"public": unsupported}, n: "opposite: private and public"}
    - {q: "What is the visibility of new projects?", a: "They aren't public until the owner publishes them.", v: ok, n: "opposite: negated antonym"}
- chunks:
    - "Applicants for the Wrenfield allotment grant must have at least 15 members. The maximum award is £4,000. A site plan is optional, but a budget is mandatory."
  cases:
    - {q: "How many members must applicants have?", a: "Applicants must have at most 15 members.", v: unsupported_answer, c: {"at most 15": unsupported}, n: "opposite: bound flipped"}
    - {q: "How many members must applicants have?", a: "No fewer than 15.", v: ok, n: "opposite: same bound through a negated antonym"}
    - {q: "", a: "The grant has a minimum award of £4,000, and applicants must include a budget.", v: unsupported_answer, c: {"minimum award": unsupported}, n: "opposite: maximum and minimum in a summary"}
    - {q: "What are the rules on the site plan and the budget?", a: "The budget is required; the site plan isn't.", v: ok, n: "opposite: optional as not required"}
- chunks:
    - "Turn the valve clockwise to shut off the water. The hot supply is the pipe on the left. Loosen the top nut before removing the cartridge."
  cases:
    - {q: "Which way do I turn the valve to shut off the water?", a: "Turn it counterclockwise.", v: unsupported_answer, c: {"counterclockwise": unsupported}, n: "opposite: source word is a substring"}
    - {q: "Which way do I turn the valve to shut off the water?", a: "Turning it clockwise stops the water.", v: ok, n: "opposite: same direction, verb paraphrased"}
    - {q: "Which pipe is the hot supply?", a: "The hot supply is the pipe on the right.", v: unsupported_answer, c: {"on the right": unsupported}, n: "opposite: left and right"}
    - {q: "Which pipe is the hot supply?", a: "Right, the hot supply is the left-hand pipe.", v: ok, n: "opposite: right as a discourse word"}
- chunks:
    - "Pallister Air made a loss in the first half, as fuel costs were higher than forecast. Its cargo arm was profitable. The airline is expanding its winter schedule."
  cases:
    - {q: "How did Pallister Air do in the first half?", a: "It made a profit in the first half.", v: unsupported_answer, c: {"made a profit": unsupported}, n: "opposite: loss and profit"}
    - {q: "How did Pallister Air do in the first half?", a: "It lost money overall, although cargo turned a profit.", v: ok, n: "opposite: both poles rightly placed"}
    - {q: "What is the airline doing with its winter schedule?", a: "It is cutting back its winter schedule.", v: unsupported_answer, c: {"cutting back": unsupported}, n: "opposite: phrasal antonym"}
    - {q: "How did fuel costs compare with the forecast?", a: "Fuel costs exceeded the forecast.", v: ok, n: "opposite: higher than as exceeded"}
- chunks:
    - "The Corrie Pass road is closed to northbound traffic this week. Southbound lanes remain open. The closure is temporary."
    - "Cyclists are permitted on the old towpath during the Corrie Pass works, but motorcycles are banned from it."
  cases:
    - {q: "What is the situation for southbound traffic on the Corrie Pass road?", a: "The southbound lanes are closed.", v: unsupported_answer, c: {"closed": unsupported}, n: "opposite: open and closed"}
    - {q: "", a: "The Corrie Pass road is permanently closed northbound, and cyclists may use the old towpath.", v: unsupported_answer, c: {"permanently": unsupported}, n: "opposite: temporary and permanently in a summary"}
    - {q: "Who may use the old towpath?", a: "Cyclists are allowed on it, while motorcycles are forbidden.", v: ok, n: "opposite: a synonym for each pole"}
    - {q: "What is the situation on the Corrie Pass road this week?", a: "It is open southbound but shut northbound for the time being.", v: ok, n: "opposite: two pairs rightly matched"}
- chunks:
    - "In the study, participants who slept longer had lower blood pressure. Evening exercise improved sleep quality, whereas alcohol worsened it. Side effects of the sleep tracker were rare and mild."
  cases:
    - {q: "How was sleep related to blood pressure?", a: "Those who slept less had higher blood pressure.", v: ok, n: "opposite: both terms flipped, same relation"}
    - {q: "How was sleep related to blood pressure?", a: "Those who slept longer had higher blood pressure.", v: unsupported_answer, c: {"higher blood pressure": unsupported}, n: "opposite: one term flipped"}
    - {q: "What were the side effects of the tracker like?", a: "Side effects were common but mild.", v: unsupported_answer, c: {"common": unsupported}, n: "opposite: rare and common"}
    - {q: "", a: "Sleep was better with evening exercise and worse with alcohol, and the tracker's side effects were uncommon.", v: ok, n: "opposite: verbs to adjectives in a summary"}
- chunks:
    - "The jury acquitted Rolf Tamsin of arson but convicted him of trespass. He later lost his appeal against the conviction."
  cases:
    - {q: "What did the jury decide on arson?", a: "The jury found him guilty of arson.", v: unsupported_answer, c: {"guilty of arson": unsupported}, n: "opposite: acquitted and guilty"}
    - {q: "What did the jury decide on arson?", a: "The jury found him not guilty of arson.", v: ok, n: "opposite: acquitted as not guilty"}
    - {q: "How did Tamsin's appeal end?", a: "He won his appeal.", v: unsupported_answer, c: {"won": unsupported}, n: "opposite: lost and won"}
    - {q: "How did Tamsin's appeal end?", a: "His appeal was unsuccessful.", v: ok, n: "opposite: lost as unsuccessful"}
- chunks:
    - "The marsh fern prefers shade and acidic soil. It grows slowly. Bring potted plants indoors for the winter."
  cases:
    - {q: "What soil does the marsh fern prefer?", a: "It prefers alkaline soil.", v: unsupported_answer, c: {"alkaline": unsupported}, n: "opposite: technical pair"}
    - {q: "What should I do with potted marsh ferns in winter?", a: "Move them inside rather than leaving them outdoors.", v: ok, n: "opposite: antonym after rather than"}
    - {q: "", a: "The marsh fern is a fast-growing plant that likes shade and acidic soil.", v: unsupported_answer, c: {"fast-growing": unsupported}, n: "opposite: inside a compound in a summary"}
    - {q: "How does the marsh fern grow?", a: "It is a slow grower that likes shady spots.", v: ok, n: "opposite: same pole, other word class"}
- chunks:
    - "Teravia imports most of its grain and exports dried fish. Its currency weakened over the summer, and the central bank raised interest rates in response."
  cases:
    - {q: "Where does Teravia stand on trade in grain?", a: "It exports most of its grain.", v: unsupported_answer, c: {"exports": unsupported}, n: "opposite: import and export"}
    - {q: "Where does Teravia stand on trade in grain?", a: "Most of its grain is bought from abroad.", v: ok, n: "opposite: imports paraphrased"}
    - {q: "What did the central bank do with interest rates?", a: "It cut interest rates after the currency weakened.", v: unsupported_answer, c: {"cut": unsupported}, n: "opposite: raised and cut"}
    - {q: "What did the central bank do with interest rates?", a: "It put rates up after the currency fell.", v: ok, n: "opposite: up and down words for different things"}
- chunks:
    - "The Yarrow tunnel was finished ahead of schedule but over budget. It passed its fire safety test at the first attempt."
  cases:
    - {q: "How did the tunnel do against its budget?", a: "It came in under budget.", v: unsupported_answer, c: {"under budget": unsupported}, n: "opposite: over and under"}
    - {q: "", a: "The Yarrow tunnel was completed early, cost more than budgeted and passed its fire safety test.", v: ok, n: "opposite: same poles reworded in a summary"}
    - {q: "How did the tunnel do against its schedule?", a: "It was finished late.", v: unsupported_answer, c: {"late": unsupported}, n: "opposite: ahead of schedule and late"}
    - {q: "How did the fire safety test go?", a: "The tunnel passed first time.", v: ok, n: "opposite: same pole, shortened"}
- chunks:
    - "Prices in the Lowther catalogue include tax. Delivery is charged separately, and the trade discount is applied automatically."
  cases:
    - {q: "How is tax treated in the catalogue prices?", a: "Catalogue prices exclude tax.", v: unsupported_answer, c: {"exclude": unsupported}, n: "opposite: include and exclude"}
    - {q: "What do the catalogue prices include?", a: "They include tax but exclude delivery.", v: ok, n: "opposite: antonym true of another object"}

# Arithmetic and conversions
- chunks:
    - "Hiring a kayak from Otter Reach costs $42 a day. A dry suit is an extra $15 a day. The shuttle back from the estuary is $11 per person."
  cases:
    - {q: "How much is a kayak with a dry suit for a day?", a: "A kayak with a dry suit costs $57 for the day.", v: ok, c: {"$57": derived}, n: "arithmetic: sum, working not shown"}
    - {q: "How much is a kayak with a dry suit for a day?", a: "It is $42 plus $15, so $59 in total.", v: unsupported_answer, c: {"$59": unsupported}, n: "arithmetic: right operands, wrong sum"}
    - {q: "How much does it cost to hire a kayak for 3 days?", a: "Three days cost $126.", v: ok, c: {"$126": derived}, n: "arithmetic: product with a number from the question"}
    - {q: "How much is the shuttle for 4 people?", a: "The shuttle costs $48 for 4 people.", v: unsupported_answer, c: {"$48": unsupported}, n: "arithmetic: wrong product"}
- chunks:
    - "Enrolment at Birchmoor College was 2,400 in 2020 and 3,000 in 2024. In 2024, 35% of students lived on campus."
  cases:
    - {q: "By how many students did enrolment grow between 2020 and 2024?", a: "Enrolment grew by 600 students.", v: ok, c: {"600": derived}, n: "arithmetic: difference"}
    - {q: "", a: "Enrolment at Birchmoor College grew by 25% between 2020 and 2024.", v: ok, c: {"25%": derived}, n: "arithmetic: percentage change in a summary"}
    - {q: "", a: "Enrolment at Birchmoor College grew by 40% between 2020 and 2024, to 3,000.", v: unsupported_answer, c: {"40%": unsupported}, n: "arithmetic: wrong percentage change in a summary"}
    - {q: "How many students lived on campus in 2024?", a: "35% of 3,000, which is 1,150 students.", v: unsupported_answer, c: {"1,150": unsupported}, n: "arithmetic: wrong percentage of a total"}
- chunks:
    - "The guided cave tour lasts 90 minutes. The longer adventure tour lasts 2.5 hours and covers 1,800 metres of passage."
  cases:
    - {q: "How long does the guided cave tour last?", a: "It lasts an hour and a half.", v: ok, c: {"an hour and a half": derived}, n: "arithmetic: minutes to hours in words"}
    - {q: "How long does the adventure tour last?", a: "It lasts 2 hours 50 minutes.", v: unsupported_answer, c: {"2 hours 50 minutes": unsupported}, n: "arithmetic: decimal hours misread"}
    - {q: "How much passage does the adventure tour cover?", a: "It covers 1.8 km.", v: ok, c: {"1.8 km": derived}, n: "arithmetic: metres to kilometres"}
    - {q: "How much passage does the adventure tour cover?", a: "It covers 18 km.", v: unsupported_answer, c: {"18 km": unsupported}, n: "arithmetic: conversion off by ten"}
- chunks:
    - "The Selwyn armchair is listed at £480. Members get 15% off the list price. Delivery is £35."
  cases:
    - {q: "How much do members pay for the Selwyn armchair?", a: "Members pay £408 before delivery.", v: ok, c: {"£408": derived}, n: "arithmetic: discounted price"}
    - {q: "How much do members pay for the Selwyn armchair?", a: "Members pay £465 before delivery.", v: unsupported_answer, c: {"£465": unsupported}, n: "arithmetic: percentage subtracted as pounds"}
    - {q: "How much do members save on the armchair?", a: "They save £72, which is 15% of £480.", v: ok, c: {"£72": derived}, n: "arithmetic: percentage of a price"}
    - {q: "What is the list price of the armchair plus delivery?", a: "With delivery it comes to £525.", v: unsupported_answer, c: {"£525": unsupported}, n: "arithmetic: sum off by ten"}
- chunks:
    - "Checked bags on Auk Airways may weigh up to 23 kg. The transfer from the airport to the resort is 80 km."
  cases:
    - {q: "How much may a checked bag weigh, in pounds?", a: "Up to 23 kg, or about 50.7 lb.", v: ok, c: {"50.7 lb": derived}, n: "arithmetic: kilograms to pounds"}
    - {q: "How much may a checked bag weigh, in pounds?", a: "Up to 23 kg, or about 62 lb.", v: unsupported_answer, c: {"62 lb": unsupported}, n: "arithmetic: wrong pounds"}
    - {q: "How far is the transfer to the resort in miles?", a: "It is about 50 miles.", v: ok, c: {"50 miles": derived}, n: "arithmetic: kilometres to miles"}
    - {q: "How far is the transfer to the resort in miles?", a: "It is about 129 miles.", v: unsupported_answer, c: {"129 miles": unsupported}, n: "arithmetic: factor applied the wrong way"}
- chunks:
    - "Roast the squash at 200°C for 25 minutes, then add the chickpeas and roast for another 15 minutes. The dish needs 0.75 litres of stock."
  cases:
    - {q: "What temperature do I roast the squash at, in Fahrenheit?", a: "Roast it at 392°F.", v: ok, c: {"392°F": derived}, n: "arithmetic: Celsius to Fahrenheit"}
    - {q: "What temperature do I roast the squash at, in Fahrenheit?", a: "Roast it at 200°C (320°F).", v: unsupported_answer, c: {"320°F": unsupported}, n: "arithmetic: wrong conversion in brackets"}
    - {q: "", a: "The squash roasts for 40 minutes in all, and the dish takes 750 ml of stock.", v: ok, c: {"40 minutes": derived, "750 ml": derived}, n: "arithmetic: sum and conversion in a summary"}
    - {q: "How much stock does the dish need?", a: "It needs 75 ml of stock.", v: unsupported_answer, c: {"75 ml": unsupported}, n: "arithmetic: litres to millilitres wrong"}
- chunks:
    - "The Inkwell Basic subscription costs $14 per month."
    - "Inkwell Basic can also be paid yearly, at $140 per year."
  cases:
    - {q: "How much does Inkwell Basic cost over a year if I pay monthly?", a: "Paying monthly comes to $168 a year.", v: ok, c: {"$168": derived}, n: "arithmetic: implicit twelve"}
    - {q: "How much does Inkwell Basic cost over a year if I pay monthly?", a: "Paying monthly comes to $186 a year.", v: unsupported_answer, c: {"$186": unsupported}, n: "arithmetic: wrong annual total"}
    - {q: "How much do I save by paying yearly for Inkwell Basic?", a: "Monthly payments total $168, against $140 yearly, so you save $28.", v: ok, c: {"$168": derived, "$28": derived}, n: "arithmetic: two steps across chunks"}
    - {q: "How much do I save by paying yearly for Inkwell Basic?", a: "Monthly payments total $168, against $140 yearly, so you save $38.", v: unsupported_answer, c: {"$168": derived, "$38": unsupported}, n: "arithmetic: second step wrong"}
- chunks:
    - "The Gannet Point lifeboat was launched 47 times in spring, 86 times in summer and 31 times in autumn. Of its 40 volunteers, 10 are women."
  cases:
    - {q: "How many times was the lifeboat launched from spring to autumn?", a: "It was launched 164 times.", v: ok, c: {"164": derived}, n: "arithmetic: sum of three"}
    - {q: "How many times was the lifeboat launched from spring to autumn?", a: "It was launched 154 times.", v: unsupported_answer, c: {"154": unsupported}, n: "arithmetic: dropped carry"}
    - {q: "", a: "Women make up 25% of the Gannet Point lifeboat's volunteers.", v: ok, c: {"25%": derived}, n: "arithmetic: share in a summary"}
    - {q: "How many more launches were there in summer than in spring?", a: "There were 49 more launches in summer.", v: unsupported_answer, c: {"49": unsupported}, n: "arithmetic: wrong difference"}
- chunks:
    - "New hires at Coldharbour Analytics serve a probation of 18 months. The notice period is 6 weeks. Training records are kept for 3 years."
  cases:
    - {q: "How long is the probation?", a: "Probation lasts 1.5 years.", v: ok, c: {"1.5 years": derived}, n: "arithmetic: months to years"}
    - {q: "How many days is the notice period?", a: "The notice period is 42 days.", v: ok, c: {"42 days": derived}, n: "arithmetic: weeks to days"}
    - {q: "How many days is the notice period?", a: "The notice period is 60 days.", v: unsupported_answer, c: {"60 days": unsupported}, n: "arithmetic: weeks to days wrong"}
    - {q: "How long are training records kept?", a: "They are kept for 30 months.", v: unsupported_answer, c: {"30 months": unsupported}, n: "arithmetic: years to months wrong"}
- chunks:
    - "The sleeper leaves Dunharrow at 22:15 and arrives in Port Ellery at 06:45 the next morning. It has 9 carriages with 24 berths each."
  cases:
    - {q: "", a: "The sleeper takes 8.5 hours from Dunharrow to Port Ellery.", v: ok, c: {"8.5 hours": derived}, n: "arithmetic: time difference over midnight in a summary"}
    - {q: "", a: "The sleeper leaves Dunharrow at 22:15 and reaches Port Ellery seven hours later.", v: unsupported_answer, c: {"seven hours": unsupported}, n: "arithmetic: wrong time difference in a summary"}
    - {q: "How many berths does the sleeper have?", a: "It has 216 berths (9 × 24).", v: ok, c: {"216": derived}, n: "arithmetic: product with working"}
    - {q: "How many berths does the sleeper have?", a: "It has 33 berths in total.", v: unsupported_answer, c: {"33": unsupported}, n: "arithmetic: added where it should multiply"}
- chunks:
    - "Thornbury Parish set aside $90,000 for the playground. So far $38,500 has gone on equipment and $21,000 on surfacing."
  cases:
    - {q: "How much has been spent on the playground so far?", a: "$59,500 has been spent.", v: ok, c: {"$59,500": derived}, n: "arithmetic: sum with separators"}
    - {q: "How much of the playground money is left?", a: "$30,500 is left.", v: ok, c: {"$30,500": derived}, n: "arithmetic: total less two items"}
    - {q: "How much of the playground money is left?", a: "$31,500 is left.", v: unsupported_answer, c: {"$31,500": unsupported}, n: "arithmetic: near miss on a remainder"}
    - {q: "How much more went on equipment than on surfacing?", a: "Equipment cost $15,700 more than surfacing.", v: unsupported_answer, c: {"$15,700": unsupported}, n: "arithmetic: difference with transposed digits"}
- chunks:
    - "Turnout in Eskdale ward was 52% at the last election and 61% at this one. The winner took 1,340 votes and the runner-up 1,115."
  cases:
    - {q: "How much did turnout change in Eskdale ward?", a: "Turnout rose by 9 percentage points.", v: ok, c: {"9 percentage points": derived}, n: "arithmetic: percentage points"}
    - {q: "How much did turnout change in Eskdale ward?", a: "Turnout rose by 11 percentage points, from 52% to 61%.", v: unsupported_answer, c: {"11 percentage points": unsupported}, n: "arithmetic: wrong points"}
    - {q: "By how many votes did the winner beat the runner-up?", a: "By 225 votes.", v: ok, c: {"225": derived}, n: "arithmetic: bare difference"}
    - {q: "By how many votes did the winner beat the runner-up?", a: "By 2,455 votes.", v: unsupported_answer, c: {"2,455": unsupported}, n: "arithmetic: sum where a difference is needed"}
- chunks:
    - "Warehouse staff earn $22 an hour. Overtime is paid at 1.5 times the hourly rate. A standard week is 38 hours."
  cases:
    - {q: "What is the hourly rate for overtime?", a: "Overtime pays $33 an hour.", v: ok, c: {"$33": derived}, n: "arithmetic: multiplier"}
    - {q: "What is the hourly rate for overtime?", a: "Overtime pays $44 an hour.", v: unsupported_answer, c: {"$44": unsupported}, n: "arithmetic: doubled instead"}
    - {q: "How much do warehouse staff earn in a standard week?", a: "38 hours at $22 is $836.", v: ok, c: {"$836": derived}, n: "arithmetic: rate times hours"}
    - {q: "How much do warehouse staff earn in a standard week?", a: "They earn $880 in a standard week.", v: unsupported_answer, c: {"$880": unsupported}, n: "arithmetic: assumed a forty-hour week"}
- chunks:
    - "Painter Ottilie Brandvold was born in January 1871 and died in November 1943. Her largest canvas, Harbour at Dusk, is 6 feet wide."
  cases:
    - {q: "How wide is Harbour at Dusk?", a: "It is 72 inches wide.", v: ok, c: {"72 inches": derived}, n: "arithmetic: feet to inches"}
    - {q: "How wide is Harbour at Dusk?", a: "It is 6 feet (2.6 metres) wide.", v: unsupported_answer, c: {"2.6 metres": unsupported}, n: "arithmetic: feet to metres wrong"}
    - {q: "How old was Brandvold when she died?", a: "She was 72 when she died in 1943.", v: ok, c: {"72": derived}, n: "arithmetic: age from years"}
    - {q: "", a: "Ottilie Brandvold, the painter of Harbour at Dusk, died in 1943 aged 82.", v: unsupported_answer, c: {"82": unsupported}, n: "arithmetic: wrong age in a summary"}
- chunks:
    - "The repair estimate is $250 before tax. Sales tax of 8% is added to every invoice."
  cases:
    - {q: "How much is the repair with tax?", a: "With tax, the repair is $270.", v: ok, c: {"$270": derived}, n: "arithmetic: percentage added"}
    - {q: "How much is the repair with tax?", a: "With tax, the repair is $258.", v: unsupported_answer, c: {"$258": unsupported}, n: "arithmetic: percentage added as dollars"}

# Rounding and ranges
- chunks:
    - "The census counted 48,912 residents in Ludmere. The town covers 19.7 square kilometres."
  cases:
    - {q: "How many residents does Ludmere have?", a: "Ludmere has about 49,000 residents.", v: ok, n: "rounding: to the nearest thousand"}
    - {q: "How many residents does Ludmere have?", a: "Ludmere has more than 50,000 residents.", v: unsupported_answer, c: {"more than 50,000": unsupported}, n: "rounding: near value, false bound"}
    - {q: "", a: "Ludmere is a town of nearly 50,000 people covering roughly 20 square kilometres.", v: ok, n: "rounding: two hedged values in a summary"}
    - {q: "How large an area does the town cover?", a: "It covers about 30 square kilometres.", v: unsupported_answer, c: {"about 30": unsupported}, n: "rounding: hedge on a distant value"}
- chunks:
    - "Standard delivery takes 3-5 business days. Made-to-order curtains take between four and six weeks."
  cases:
    - {q: "How long does standard delivery take?", a: "Between three and five business days.", v: ok, n: "rounding: range in words"}
    - {q: "How long does standard delivery take?", a: "It takes 3-7 business days.", v: unsupported_answer, c: {"3-7 business days": unsupported}, n: "rounding: upper end changed"}
    - {q: "How long do made-to-order curtains take?", a: "They take 4–6 weeks.", v: ok, n: "rounding: range with an en dash"}
    - {q: "How long do made-to-order curtains take?", a: "They take 4 to 6 days.", v: unsupported_answer, c: {"4 to 6 days": unsupported}, n: "rounding: same ends, other unit"}
- chunks:
    - "The Brackwater appeal raised $2,384,150 from 11,207 donors."
  cases:
    - {q: "How much did the Brackwater appeal raise?", a: "It raised about $2.4 million.", v: ok, n: "rounding: with a scale word"}
    - {q: "How much did the Brackwater appeal raise?", a: "It raised about $2.8 million.", v: unsupported_answer, c: {"$2.8 million": unsupported}, n: "rounding: wrong with a scale word"}
    - {q: "How many donors gave to the appeal?", a: "Over 11,000 donors gave.", v: ok, n: "rounding: true lower bound"}
    - {q: "How many donors gave to the appeal?", a: "Fewer than 11,000 donors gave.", v: unsupported_answer, c: {"Fewer than 11,000": unsupported}, n: "rounding: false upper bound"}
- chunks:
    - "In the staff survey, 49.2% of respondents said they cycle to work and 32.8% take the bus. Only 9.6% drive."
  cases:
    - {q: "What share of respondents cycle to work?", a: "Just under half of them cycle.", v: ok, n: "rounding: percentage as a fraction"}
    - {q: "What share of respondents cycle to work?", a: "More than half of them cycle.", v: unsupported_answer, c: {"More than half": unsupported}, n: "rounding: wrong side of half"}
    - {q: "", a: "About a third of respondents take the bus, and roughly one in ten drives.", v: ok, n: "rounding: everyday fractions in a summary"}
    - {q: "What share of respondents drive?", a: "Roughly one in five drives.", v: unsupported_answer, c: {"one in five": unsupported}, n: "rounding: wrong ratio"}
- chunks:
    - "The salary range for the archivist post is £34,000 to £41,500, depending on experience. Candidates need 2 to 4 years in a similar role."
  cases:
    - {q: "What is the salary for the archivist post?", a: "It pays £34k-£41.5k, depending on experience.", v: ok, n: "rounding: range with suffixes"}
    - {q: "What is the salary for the archivist post?", a: "The salary starts at £41,500.", v: unsupported_answer, c: {"starts at £41,500": unsupported}, n: "rounding: top of the range as its floor"}
    - {q: "What is the highest salary for the post?", a: "It pays up to £41,500.", v: ok, n: "rounding: one end of a range"}
    - {q: "How many years in a similar role do candidates need?", a: "Candidates need at least 5 years.", v: unsupported_answer, c: {"at least 5 years": unsupported}, n: "rounding: outside the range"}
- chunks:
    - "The Polaris logger operates from -20°C to 55°C and at 10-90% relative humidity. It weighs 1.96 kg."
  cases:
    - {q: "At what temperatures does the logger operate?", a: "Between -20 and 55 °C.", v: ok, n: "rounding: range with a negative end"}
    - {q: "At what temperatures does the logger operate?", a: "It operates at 20-55°C.", v: unsupported_answer, c: {"20-55°C": unsupported}, n: "rounding: minus sign lost in a range"}
    - {q: "How much does the logger weigh?", a: "It weighs around 2 kg.", v: ok, n: "rounding: decimal to whole"}
    - {q: "", a: "The Polaris logger weighs just under 2 kg and works at up to 100% relative humidity.", v: unsupported_answer, c: {"up to 100%": unsupported}, n: "rounding: limit stretched in a summary"}
- chunks:
    - "About 300 people attended the Fallow Green lantern parade. Organisers estimate that it raised roughly £5,000."
  cases:
    - {q: "How many people attended the lantern parade?", a: "Exactly 312 people attended.", v: unsupported_answer, c: {"312": unsupported}, n: "rounding: precision invented from an estimate"}
    - {q: "How many people attended the lantern parade?", a: "Some three hundred people came.", v: ok, n: "rounding: hedge reworded"}
    - {q: "How much did the parade raise?", a: "It raised £5,140.", v: unsupported_answer, c: {"£5,140": unsupported}, n: "rounding: exact amount from a rough one"}
    - {q: "How much did the parade raise?", a: "An estimated £5k.", v: ok, n: "rounding: estimate kept"}
- chunks:
    - "The junior sailing course is for children aged 8 to 12. It runs from 14 to 18 July, with groups of no more than 6."
  cases:
    - {q: "What ages is the junior sailing course for?", a: "It is for 8- to 12-year-olds.", v: ok, n: "rounding: suspended hyphen range"}
    - {q: "What ages is the junior sailing course for?", a: "It is for children aged 6 to 12.", v: unsupported_answer, c: {"6 to 12": unsupported}, n: "rounding: lower end taken from another fact"}
    - {q: "When does the course run?", a: "July 14–18.", v: ok, n: "rounding: date range respelled"}
    - {q: "When does the course run?", a: "It runs July 14–28.", v: unsupported_answer, c: {"July 14–28": unsupported}, n: "rounding: date range with a wrong end"}
- chunks:
    - "Median response time for the search service was 187.4 ms in March. Availability for the month was 99.82%."
  cases:
    - {q: "What was the median response time in March?", a: "About 187 ms.", v: ok, n: "rounding: decimal dropped"}
    - {q: "What was availability in March?", a: "Availability was 99.99%.", v: unsupported_answer, c: {"99.99%": unsupported}, n: "rounding: very close but not a rounding"}
    - {q: "", a: "In March the search service had about 99.8% availability and a median response time under 200 ms.", v: ok, n: "rounding: one decimal and a true bound in a summary"}
    - {q: "What was the median response time in March?", a: "It was under 150 ms.", v: unsupported_answer, c: {"under 150 ms": unsupported}, n: "rounding: false bound"}
- chunks:
    - "The Hollin viaduct was completed in 1868. It is 1,012 metres long, and 2,950 labourers worked on it."
  cases:
    - {q: "When was the Hollin viaduct completed?", a: "In the late 1860s.", v: ok, n: "rounding: year to decade"}
    - {q: "When was the Hollin viaduct completed?", a: "In the 1880s.", v: unsupported_answer, c: {"1880s": unsupported}, n: "rounding: wrong decade"}
    - {q: "How long is the viaduct?", a: "It is a little over 1,000 metres long.", v: ok, n: "rounding: a little over"}
    - {q: "How many labourers worked on the viaduct?", a: "Well over 3,000 labourers worked on it.", v: unsupported_answer, c: {"Well over 3,000": unsupported}, n: "rounding: right round number, wrong side"}
- chunks:
    - "Adult marsh otters weigh 7–11 kg. Females have litters of one to three cubs."
    - "In the wild, marsh otters live for 8 to 10 years; in captivity they can reach 15."
  cases:
    - {q: "How much do adult marsh otters weigh?", a: "Anywhere from 7 kg to 11 kg.", v: ok, n: "rounding: unit repeated at both ends"}
    - {q: "How long do marsh otters live in the wild?", a: "They live 10 to 15 years in the wild.", v: unsupported_answer, c: {"10 to 15 years": unsupported}, n: "rounding: range stitched from two facts"}
    - {q: "How many cubs are in a litter?", a: "Up to three cubs.", v: ok, n: "rounding: upper end only"}
    - {q: "", a: "Marsh otters weigh 7–11 kg and have at least three cubs per litter.", v: unsupported_answer, c: {"at least three": unsupported}, n: "rounding: ceiling as floor in a summary"}
- chunks:
    - "Greyling Energy expects sales growth of between 4% and 6% next year. It plans capital spending of $1.2-1.5 billion."
  cases:
    - {q: "What sales growth does Greyling Energy expect?", a: "It expects growth of 4-6%.", v: ok, n: "rounding: percent sign shared"}
    - {q: "What sales growth does Greyling Energy expect?", a: "It expects growth of more than 6%.", v: unsupported_answer, c: {"more than 6%": unsupported}, n: "rounding: beyond the top of the range"}
    - {q: "How much capital spending is planned?", a: "Between $1.2 billion and $1.5 billion.", v: ok, n: "rounding: shared scale word distributed"}
    - {q: "How much capital spending is planned?", a: "Between $1.2 million and $1.5 million.", v: unsupported_answer, c: {"$1.2 million": unsupported, "$1.5 million": unsupported}, n: "rounding: range at the wrong scale"}
- chunks:
    - "The Lumo desk lamp costs $79.99. In our test its battery lasted 11 hours 52 minutes."
  cases:
    - {q: "How much does the Lumo desk lamp cost?", a: "It costs about $80.", v: ok, n: "rounding: shop price"}
    - {q: "How much does the Lumo desk lamp cost?", a: "It costs $79.49.", v: unsupported_answer, c: {"$79.49": unsupported}, n: "rounding: close but exact and different"}
    - {q: "How long did the battery last?", a: "Almost 12 hours.", v: ok, n: "rounding: compound duration"}
    - {q: "", a: "The Lumo lamp costs about $80, and its battery lasted nearly 15 hours in testing.", v: unsupported_answer, c: {"nearly 15 hours": unsupported}, n: "rounding: one fair and one inflated in a summary"}
- chunks:
    - "Dropping litter in Carrow Forest can bring a fine of up to $500. The forest has more than 120 km of marked paths."
  cases:
    - {q: "What is the fine for dropping litter?", a: "The fine can be as much as $500.", v: ok, n: "rounding: ceiling reworded"}
    - {q: "What is the fine for dropping litter?", a: "The fine is between $100 and $500.", v: unsupported_answer, c: {"$100": unsupported}, n: "rounding: lower end invented"}
    - {q: "How many kilometres of marked paths does the forest have?", a: "It has 120+ km of marked paths.", v: ok, n: "rounding: plus sign for more than"}
    - {q: "How many kilometres of marked paths does the forest have?", a: "It has more than 200 km of marked paths.", v: unsupported_answer, c: {"more than 200 km": unsupported}, n: "rounding: floor raised"}
- chunks:
    - "The Tidewatch podcast was downloaded 963,400 times in its first season."
  cases:
    - {q: "How many times was the podcast downloaded in its first season?", a: "Close to a million times.", v: ok, n: "rounding: up to a million in words"}
    - {q: "How many times was the podcast downloaded in its first season?", a: "Over a million times.", v: unsupported_answer, c: {"Over a million": unsupported}, n: "rounding: past a million in words"}

# A swapped word or name
- chunks:
    - "The Arlo jacket has a shell of waxed cotton and a wool lining. It fastens with brass buttons and is made in Kilbrennan."
  cases:
    - {q: "What is the Arlo jacket's lining made of?", a: "The jacket has a polyester lining.", v: unsupported_answer, c: {"polyester": unsupported}, n: "swap: material"}
    - {q: "What is the Arlo jacket's lining made of?", a: "The coat is lined with wool.", v: ok, n: "swap: synonym for the garment"}
    - {q: "Where is the jacket made?", a: "It is made in Kilmarren.", v: unsupported_answer, c: {"Kilmarren": unsupported}, n: "swap: similar place name"}
    - {q: "", a: "Manufactured in Kilbrennan, the Arlo is a wool-lined, waxed-cotton jacket that closes with brass buttons.", v: ok, n: "swap: harmless verb changes in a summary"}
- chunks:
    - "The keynote at the Westhaven Data Forum will be given by Professor Katherine Oyelaran of the Dunmore Institute of Technology. She will speak about flood forecasting."
  cases:
    - {q: "Who is giving the keynote?", a: "Professor Katherine Oyelowe is giving the keynote.", v: unsupported_answer, c: {"Oyelowe": unsupported}, n: "swap: surname"}
    - {q: "Who is giving the keynote?", a: "Prof. K. Oyelaran is delivering it.", v: ok, n: "swap: title and first name abbreviated"}
    - {q: "What will the keynote speaker talk about?", a: "She will speak about earthquake forecasting.", v: unsupported_answer, c: {"earthquake": unsupported}, n: "swap: topic noun"}
    - {q: "What will the keynote speaker talk about?", a: "She will talk about predicting floods.", v: ok, n: "swap: synonym and word order"}
- chunks:
    - "Household rubbish in Nettlefold is collected on Wednesdays. Glass goes in the blue box. Missed collections should be reported by email."
  cases:
    - {q: "Which day is household rubbish collected?", a: "Rubbish is collected on Thursdays.", v: unsupported_answer, c: {"Thursdays": unsupported}, n: "swap: weekday"}
    - {q: "Which day is household rubbish collected?", a: "Household trash is picked up every Wednesday.", v: ok, n: "swap: regional synonyms"}
    - {q: "Which box does glass go in?", a: "Glass goes in the black box.", v: unsupported_answer, c: {"black": unsupported}, n: "swap: colour"}
    - {q: "How do I report a missed collection?", a: "Send an e-mail to report it.", v: ok, n: "swap: spelling variant"}
- chunks:
    - "Before the scan, a nurse injects a contrast dye into a vein in your arm. The dye leaves the body through the kidneys. A physician reviews the images afterwards."
  cases:
    - {q: "How does the dye leave the body?", a: "The dye leaves the body through the liver.", v: unsupported_answer, c: {"liver": unsupported}, n: "swap: organ"}
    - {q: "Who reviews the images?", a: "A doctor looks over the images afterwards.", v: ok, n: "swap: doctor for physician"}
    - {q: "", a: "Before the scan, a nurse injects a contrast dye into an artery in your arm.", v: unsupported_answer, c: {"an artery": unsupported}, n: "swap: one word in a copied summary"}
    - {q: "What happens before the scan?", a: "A nurse gives you an injection of contrast dye in an arm vein.", v: ok, n: "swap: verb to noun"}
- chunks:
    - "Stowaway encrypts each backup on the client and uploads it over SFTP. Its settings are stored in a TOML file in the user's home directory."
  cases:
    - {q: "How does Stowaway upload backups?", a: "It uploads them over HTTPS.", v: unsupported_answer, c: {"HTTPS": unsupported}, n: "swap: protocol acronym"}
    - {q: "Where are Stowaway's settings stored?", a: "They are kept in a TOML file in your home folder.", v: ok, n: "swap: folder for directory"}
    - {q: "Where are Stowaway's settings stored?", a: "They are stored in a YAML file in the user's home directory.", v: unsupported_answer, c: {"YAML": unsupported}, n: "swap: file format"}
    - {q: "How does Stowaway upload backups?", a: "Backups are encrypted client-side and sent via SFTP.", v: ok, n: "swap: jargon with the same meaning"}
- chunks:
    - "Fishing permits for Loch Varra are issued by the Varra Rivers Authority (VRA). Anglers may keep brown trout but must release salmon."
  cases:
    - {q: "Who issues fishing permits for Loch Varra?", a: "The Varra Lakes Authority issues them.", v: unsupported_answer, c: {"Varra Lakes Authority": unsupported}, n: "swap: middle word of an organisation"}
    - {q: "Who issues fishing permits for Loch Varra?", a: "You get them from the VRA.", v: ok, n: "swap: acronym given in the chunk"}
    - {q: "Which fish may anglers keep?", a: "Anglers may keep rainbow trout.", v: unsupported_answer, c: {"rainbow": unsupported}, n: "swap: species modifier"}
    - {q: "Which fish must anglers release?", a: "Salmon have to be put back.", v: ok, n: "swap: everyday phrase for release"}
- chunks:
    - "Ansel Droy began his career as a carpenter before taking up the cello. His sister, Mirela, wrote the lyrics for his album Winter Ledger."
  cases:
    - {q: "Who wrote the lyrics for Winter Ledger?", a: "His wife, Mirela, wrote the lyrics.", v: unsupported_answer, c: {"wife": unsupported}, n: "swap: kinship word"}
    - {q: "Who wrote the lyrics for Winter Ledger?", a: "The words were written by Droy's sister Mirela.", v: ok, n: "swap: words for lyrics"}
    - {q: "", a: "Ansel Droy is a former carpenter turned cellist whose album is called Winter Ledger.", v: ok, n: "swap: derived noun in a summary"}
    - {q: "", a: "Ansel Droy began as a carpenter, took up the cello and made the album Winter Letters.", v: unsupported_answer, c: {"Winter Letters": unsupported}, n: "swap: title word in a summary"}
- chunks:
    - "The fire at Gorsey Mill was caused by a faulty heater in the basement. A security guard raised the alarm."
    - "Gorsey Mill's owner, Tolland Estates, says the building will be repaired."
  cases:
    - {q: "What caused the fire at Gorsey Mill?", a: "The blaze was started by a defective heater in the cellar.", v: ok, n: "swap: four synonyms"}
    - {q: "What caused the fire at Gorsey Mill?", a: "The fire was caused by a faulty generator in the basement.", v: unsupported_answer, c: {"generator": unsupported}, n: "swap: one noun, all else copied"}
    - {q: "What does the owner say will happen to the building?", a: "Tolland Estates says the building will be demolished.", v: unsupported_answer, c: {"demolished": unsupported}, n: "swap: main verb"}
    - {q: "Who is the owner of Gorsey Mill?", a: "The mill belongs to Tolland Estates.", v: ok, n: "swap: belongs to for owner"}
- chunks:
    - "Dividends from the Ashby Income Fund are paid quarterly. The fund invests mainly in government bonds and is managed by Robert Lindgate."
  cases:
    - {q: "How often are dividends paid?", a: "Dividends are paid monthly.", v: unsupported_answer, c: {"monthly": unsupported}, n: "swap: frequency word"}
    - {q: "How often are dividends paid?", a: "Dividends are paid out every quarter.", v: ok, n: "swap: same frequency"}
    - {q: "What does the fund invest in?", a: "It invests mainly in corporate bonds.", v: unsupported_answer, c: {"corporate": unsupported}, n: "swap: classifying adjective"}
    - {q: "", a: "Run by Robert Lindgate, the Ashby Income Fund holds mostly government bonds.", v: ok, n: "swap: near synonyms in a summary"}
- chunks:
    - "The house pesto at Café Marenne is made with basil, almonds and pecorino. It is served with grilled aubergine."
  cases:
    - {q: "What is the house pesto made with?", a: "It is made with basil, cashews and pecorino.", v: unsupported_answer, c: {"cashews": unsupported}, n: "swap: one item of three"}
    - {q: "What is the pesto served with?", a: "It comes with grilled eggplant.", v: ok, n: "swap: American word"}
    - {q: "What is the pesto served with?", a: "It is served with pickled aubergine.", v: unsupported_answer, c: {"pickled": unsupported}, n: "swap: cooking method"}
    - {q: "What is the house pesto made with?", a: "Cafe Marenne's pesto contains pecorino cheese, almonds and basil.", v: ok, n: "swap: accent dropped, class noun added"}
- chunks:
    - "To collect a parcel from the depot, bring your passport and the delivery card. The entrance is on St. Aldric Road, opposite the pharmacy."
  cases:
    - {q: "What do I bring to collect a parcel?", a: "Bring your birth certificate and the delivery card.", v: unsupported_answer, c: {"birth certificate": unsupported}, n: "swap: document"}
    - {q: "Where is the depot entrance?", a: "On Saint Aldric Rd, across from the pharmacy.", v: ok, n: "swap: address abbreviations"}
    - {q: "Where is the depot entrance?", a: "On St. Aldric Road, opposite the bakery.", v: unsupported_answer, c: {"bakery": unsupported}, n: "swap: landmark"}
    - {q: "What do I bring to collect a parcel?", a: "Take the delivery card and your passport to pick up the package.", v: ok, n: "swap: package for parcel"}
- chunks:
    - "Excavations at Tell Orrim uncovered a bronze helmet and dozens of clay tablets. The finds are now displayed at the Varnholt Museum. The tablets record sales of barley."
  cases:
    - {q: "What did the excavations uncover?", a: "They uncovered a silver helmet and dozens of clay tablets.", v: unsupported_answer, c: {"silver": unsupported}, n: "swap: metal"}
    - {q: "What did the excavations uncover?", a: "The dig unearthed a helmet made of bronze, along with dozens of clay tablets.", v: ok, n: "swap: informal synonyms"}
    - {q: "", a: "Clay tablets from Tell Orrim, which record sales of barley, are displayed at the Estrada Museum.", v: unsupported_answer, c: {"Estrada Museum": unsupported}, n: "swap: unseen name in a summary"}
    - {q: "Where are the finds displayed?", a: "They are on show at the **Varnholt Museum**.", v: ok, n: "swap: name in bold, verb reworded"}
- chunks:
    - "Purchases above the team limit need written approval from the department head. Receipts are uploaded to SpendTrail, and staff are reimbursed by bank transfer."
  cases:
    - {q: "What approval do purchases above the team limit need?", a: "They need verbal approval from the department head.", v: unsupported_answer, c: {"verbal": unsupported}, n: "swap: form of approval"}
    - {q: "What approval do purchases above the team limit need?", a: "The head of the department has to sign off in writing.", v: ok, n: "swap: idiom for approval"}
    - {q: "Where are receipts uploaded?", a: "Upload them to SpendTrack.", v: unsupported_answer, c: {"SpendTrack": unsupported}, n: "swap: product name with the same start"}
    - {q: "How are staff reimbursed?", a: "Employees are paid back by bank transfer.", v: ok, n: "swap: plain synonyms"}
- chunks:
    - "Tours of Castle Ebrin are offered in English and Portuguese. They start from the chapel. The gardens are at their best in April."
  cases:
    - {q: "Which languages are the tours offered in?", a: "Tours are offered in English and Spanish.", v: unsupported_answer, c: {"Spanish": unsupported}, n: "swap: language"}
    - {q: "Where do the tours start?", a: "Tours of Ebrin Castle begin at the chapel.", v: ok, n: "swap: name order changed"}
    - {q: "When are the gardens at their best?", a: "The gardens are at their best in August.", v: unsupported_answer, c: {"August": unsupported}, n: "swap: month"}
    - {q: "", a: "Castle Ebrin runs Portuguese- and English-language tours, and April is the best time for its gardens.", v: ok, n: "swap: names in compounds in a summary"}
- chunks:
    - "Workers at the Penhallow cannery went on strike over pensions. Their union is led by Denise Arkwell."
  cases:
    - {q: "Who leads the cannery workers' union?", a: "The union is led by Diane Arkwell.", v: unsupported_answer, c: {"Diane Arkwell": unsupported}, n: "swap: first name"}
    - {q: "Why did the cannery workers go on strike?", a: "Staff walked out in a dispute about pensions.", v: ok, n: "swap: walked out for went on strike"}

# Added prose with no number in it
- chunks:
    - "To reset your Mailwren password, open the sign-in page and choose Forgot password. A reset link is sent to your recovery address."
  cases:
    - {q: "How do I reset my Mailwren password?", a: "Choose Forgot password on the sign-in page, and a reset link is sent to your recovery address. Resetting also signs you out of every device.", v: unsupported_answer, c: {"Resetting also signs you out of every device": unsupported}, n: "prose: plausible extra behaviour"}
    - {q: "How do I reset my Mailwren password?", a: "Happy to help! Choose Forgot password on the sign-in page, and a reset link is sent to your recovery address. Let me know if anything is unclear.", v: ok, n: "prose: polite opening and closing"}
    - {q: "Where is the reset link sent?", a: "It goes to your recovery address. The documents don't say how long the link stays valid.", v: ok, n: "prose: honest note on what is missing"}
    - {q: "Where is the reset link sent?", a: "It goes to your recovery address, and a backup code is texted to your phone.", v: unsupported_answer, c: {"a backup code is texted to your phone": unsupported}, n: "prose: invented second clause"}
- chunks:
    - "The Ferngate swimming pool will be closed throughout August while the roof is replaced. Members may use the pool at Oxley School during the closure."
  cases:
    - {q: "Why is the Ferngate pool closing?", a: "The roof is being replaced, after inspectors found asbestos in the ceiling panels.", v: unsupported_answer, c: {"inspectors found asbestos in the ceiling panels": unsupported}, n: "prose: invented background"}
    - {q: "Why is the Ferngate pool closing?", a: "According to the notice you shared, the reason for the closure is that the roof is being replaced.", v: ok, n: "prose: source framing"}
    - {q: "", a: "Ferngate pool shuts in August for a new roof. Members can swim at Oxley School. A free minibus will run between the sites.", v: unsupported_answer, c: {"A free minibus will run between the sites": unsupported}, n: "prose: invented last sentence in a summary"}
    - {q: "Where can members swim during the closure?", a: "Sorry for the inconvenience. In the meantime, members are welcome to use the pool at Oxley School.", v: ok, n: "prose: apology"}
- chunks:
    - "The Dunlin backpack is made from recycled nylon. It has a padded laptop sleeve and a side pocket for a bottle."
  cases:
    - {q: "What is the Dunlin backpack made from?", a: "It is made from recycled nylon, which is fully waterproof and resists tearing.", v: unsupported_answer, c: {"fully waterproof and resists tearing": unsupported}, n: "prose: relative clause adds properties"}
    - {q: "What is the Dunlin backpack made from?", a: "Good question. Going by the product description, the material is recycled nylon.", v: ok, n: "prose: filler and attribution"}
    - {q: "What pockets and sleeves does the backpack have?", a: "It has a padded laptop sleeve, a side bottle pocket and a hidden passport compartment.", v: unsupported_answer, c: {"a hidden passport compartment": unsupported}, n: "prose: extra item in a series"}
    - {q: "What pockets and sleeves does the backpack have?", a: "There's a padded sleeve for your laptop, plus a pocket on the side where a bottle can go. Those are the ones the description mentions.", v: ok, n: "prose: wordier but adds nothing"}
- chunks:
    - "Ilse Marchetti has been appointed director of the Corvid Theatre. She previously ran the youth programme at the Lantern Playhouse."
  cases:
    - {q: "Who is the new director of the Corvid Theatre?", a: "Ilse Marchetti, an award-winning playwright, is the new director.", v: unsupported_answer, c: {"an award-winning playwright": unsupported}, n: "prose: invented apposition"}
    - {q: "Who is the new director of the Corvid Theatre?", a: "The new director is Ilse Marchetti. Would you like to hear about her previous role?", v: ok, n: "prose: follow-up offer"}
    - {q: "", a: "In short, the Corvid Theatre has a new director: Ilse Marchetti, who used to be in charge of the Lantern Playhouse's youth programme.", v: ok, n: "prose: loose restatement in a summary"}
    - {q: "", a: "Ilse Marchetti has been appointed director of the Corvid Theatre. She plans to stage more musicals and lower ticket prices.", v: unsupported_answer, c: {"She plans to stage more musicals and lower ticket prices": unsupported}, n: "prose: invented plans in a summary"}
- chunks:
    - "Apply Calmora cream thinly to the affected skin in the morning and at night. Wash your hands afterwards. Mild stinging may occur at first."
  cases:
    - {q: "How do I apply Calmora cream?", a: "Apply it thinly morning and night, then wash your hands. It is safe to use during pregnancy.", v: unsupported_answer, c: {"It is safe to use during pregnancy": unsupported}, n: "prose: short safety claim"}
    - {q: "How do I apply Calmora cream?", a: "Apply it thinly morning and night, then wash your hands. The leaflet doesn't mention use during pregnancy.", v: ok, n: "prose: same topic, stated as missing"}
    - {q: "What may occur when I first use the cream?", a: "You may feel mild stinging. This is a sign that the cream is killing bacteria.", v: unsupported_answer, c: {"This is a sign that the cream is killing bacteria": unsupported}, n: "prose: invented mechanism"}
    - {q: "What may occur when I first use the cream?", a: "One thing to be aware of is that it may sting a little to begin with. I hope that's useful.", v: ok, n: "prose: padding around a paraphrase"}
- chunks:
    - "Hartwell Cycles is moving its assembly work from Denby to a larger plant in Rookley. All assembly staff have been offered jobs at the new plant."
  cases:
    - {q: "Where is Hartwell Cycles moving its assembly work?", a: "To a larger plant in Rookley. The union has criticised the move and threatened legal action.", v: unsupported_answer, c: {"The union has criticised the move and threatened legal action": unsupported}, n: "prose: invented reaction"}
    - {q: "Where is Hartwell Cycles moving its assembly work?", a: "To a larger plant in Rookley. In other words, assembly is leaving Denby for a bigger site.", v: ok, n: "prose: restatement"}
    - {q: "What happens to the assembly staff?", a: "They have all been offered jobs at the new plant, with relocation costs paid by the company.", v: unsupported_answer, c: {"with relocation costs paid by the company": unsupported}, n: "prose: trailing phrase"}
    - {q: "What happens to the assembly staff?", a: "They have all been offered jobs at the new plant. I can't tell from this text whether relocation costs are paid.", v: ok, n: "prose: uncertainty, not a claim"}
- chunks:
    - "The sable-winged plover nests on shingle beaches and feeds on sandhoppers."
    - "Wardens fence off the plover's nesting areas each spring to keep dogs away."
  cases:
    - {q: "Where does the sable-winged plover nest?", a: "It nests on shingle beaches. Both parents incubate the eggs, which are speckled to look like pebbles.", v: unsupported_answer, c: {"Both parents incubate the eggs, which are speckled to look like pebbles": unsupported}, n: "prose: general knowledge not in the chunks"}
    - {q: "Why do wardens fence off the nesting areas?", a: "The second passage explains this: the fences are there to keep dogs away.", v: ok, n: "prose: pointer to a passage"}
    - {q: "", a: "Here is a brief summary. The plover eats sandhoppers and nests on shingle, where wardens put up fences each spring against dogs.", v: ok, n: "prose: announcement before a summary"}
    - {q: "Why do wardens fence off the nesting areas?", a: "They fence them off to keep dogs away. Owners who ignore the fences are prosecuted.", v: unsupported_answer, c: {"Owners who ignore the fences are prosecuted": unsupported}, n: "prose: invented consequence"}
- chunks:
    - "The outage on Tuesday was caused by an expired certificate on the payments gateway. Engineers renewed the certificate and restarted the gateway."
  cases:
    - {q: "What caused Tuesday's outage?", a: "An expired certificate on the payments gateway. No customer data was lost.", v: unsupported_answer, c: {"No customer data was lost": unsupported}, n: "prose: invented reassurance"}
    - {q: "What caused Tuesday's outage?", a: "I checked the incident report. It puts the outage down to an expired certificate on the payments gateway.", v: ok, n: "prose: first-person framing"}
    - {q: "What did engineers do about the outage?", a: "Engineers renewed the certificate, restarted the gateway and set up automatic renewal alerts.", v: unsupported_answer, c: {"set up automatic renewal alerts": unsupported}, n: "prose: extra action in the chunk's own vocabulary"}
    - {q: "What did engineers do about the outage?", a: "The fix was as follows: first they renewed the certificate, and they then restarted the gateway. That's all the report says on it.", v: ok, n: "prose: connectives and a closing remark"}
- chunks:
    - "Guests at the Marlowe Lodge can borrow bicycles from reception. Breakfast is served in the conservatory."
  cases:
    - {q: "Where is breakfast served?", a: "Breakfast is served in the conservatory, overlooking the lake, and features eggs from the lodge's own hens.", v: unsupported_answer, c: {"overlooking the lake": unsupported, "features eggs from the lodge's own hens": unsupported}, n: "prose: brochure embellishment"}
    - {q: "Where is breakfast served?", a: "You'll find breakfast in the conservatory. Enjoy your stay!", v: ok, n: "prose: good wishes"}
    - {q: "Where can guests borrow bicycles?", a: "From reception. Helmets and locks are provided.", v: unsupported_answer, c: {"Helmets and locks are provided": unsupported}, n: "prose: very short addition"}
    - {q: "Where can guests borrow bicycles?", a: "From reception. Feel free to ask if you have any other questions about the lodge.", v: ok, n: "prose: closing longer than the answer"}
- chunks:
    - "The Treaty of Osk ended the war between Hallmere and Verre. Under its terms, Verre gave up the island of Sund."
  cases:
    - {q: "What did Verre give up under the treaty?", a: "Verre gave up the island of Sund. Historians widely regard the loss as the start of its decline as a naval power.", v: unsupported_answer, c: {"Historians widely regard the loss as the start of its decline as a naval power": unsupported}, n: "prose: appeal to unnamed authority"}
    - {q: "What did Verre give up under the treaty?", a: "Verre ceded the island of Sund. The passage gives no further details of the terms.", v: ok, n: "prose: remark on the limits of the source"}
    - {q: "", a: "Exhausted by famine and mutiny, Verre signed the Treaty of Osk, ending its war with Hallmere and giving up Sund.", v: unsupported_answer, c: {"Exhausted by famine and mutiny": unsupported}, n: "prose: invented opening phrase in a summary"}
    - {q: "Which treaty ended the war between Hallmere and Verre?", a: "If I understand your question correctly, you're looking for the Treaty of Osk.", v: ok, n: "prose: conversational hedge"}
- chunks:
    - "Employees may work from home with their manager's agreement. Company laptops must be connected through the VPN when off site."
  cases:
    - {q: "What is the rule on working from home?", a: "You may work from home if your manager agrees. The company contributes to your broadband and heating bills.", v: unsupported_answer, c: {"The company contributes to your broadband and heating bills": unsupported}, n: "prose: invented benefit"}
    - {q: "What is the rule on working from home?", a: "You may work from home if your manager agrees, so your manager is the person to ask.", v: ok, n: "prose: advice that only restates the rule"}
    - {q: "How must laptops be connected off site?", a: "Through the VPN. The policy also states that personal devices are banned.", v: unsupported_answer, c: {"personal devices are banned": unsupported}, n: "prose: invention credited to the source"}
    - {q: "How must laptops be connected off site?", a: "Through the VPN. The policy says nothing about personal devices, so I can't comment on those.", v: ok, n: "prose: silence of the source reported"}
- chunks:
    - "Store sourdough starter in the fridge between bakes. Feed it with equal weights of flour and water the night before you need it."
  cases:
    - {q: "How do I feed the starter?", a: "Give it equal weights of flour and water the night before. Chlorinated tap water will kill the yeast.", v: unsupported_answer, c: {"Chlorinated tap water will kill the yeast": unsupported}, n: "prose: outside tip"}
    - {q: "How do I feed the starter?", a: "Sure thing! The night before you need it, give it flour and water in equal weights. Happy baking!", v: ok, n: "prose: cheerful framing"}
    - {q: "Where should I store the starter?", a: "In the fridge. Although the text doesn't say so, it also freezes well and revives quickly once thawed.", v: unsupported_answer, c: {"it also freezes well and revives quickly once thawed": unsupported}, n: "prose: disclaimer followed by a claim"}
    - {q: "", a: "Key points:\n- Storage: in the fridge between bakes\n- Feeding: equal weights of flour and water, the night before use", v: ok, n: "prose: labels added in a summary"}
- chunks:
    - "Shares in Norcott Marine fell on Thursday after the shipbuilder lost a ferry contract to a rival yard."
  cases:
    - {q: "Why did Norcott Marine's shares fall?", a: "The company lost a ferry contract to a rival yard. Analysts expect the shares to recover once defence orders arrive.", v: unsupported_answer, c: {"Analysts expect the shares to recover once defence orders arrive": unsupported}, n: "prose: invented forecast"}
    - {q: "Why did Norcott Marine's shares fall?", a: "The company lost a ferry contract to a rival yard. Please note that this answer is based only on the excerpt provided.", v: ok, n: "prose: disclaimer"}
    - {q: "Why did Norcott Marine's shares fall?", a: "They fell because it lost a ferry contract and its finance chief resigned.", v: unsupported_answer, c: {"its finance chief resigned": unsupported}, n: "prose: second cause invented"}
    - {q: "What contract did Norcott Marine lose?", a: "It lost a ferry contract. Unfortunately, the article doesn't name the rival yard that won it.", v: ok, n: "prose: regret about a missing detail"}
- chunks:
    - "The Eastgate reading scheme pairs volunteers with primary school pupils. Volunteers listen to pupils read during lunch breaks."
    - "Teachers say that pupils in the scheme have become more confident."
  cases:
    - {q: "What do teachers say about pupils in the scheme?", a: "They say the pupils have become more confident. Attendance and spelling have improved too.", v: unsupported_answer, c: {"Attendance and spelling have improved too": unsupported}, n: "prose: extra outcomes"}
    - {q: "What do volunteers in the reading scheme do?", a: "Thanks for asking. Volunteers are matched with primary pupils and hear them read at lunchtime.", v: ok, n: "prose: thanks and paraphrase"}
    - {q: "", a: "Volunteers, mostly retired librarians, listen to pupils read at lunch, and teachers say the pupils are more confident.", v: unsupported_answer, c: {"mostly retired librarians": unsupported}, n: "prose: mid-sentence insertion in a summary"}
    - {q: "What do teachers say about pupils in the scheme?", a: "The feedback from teachers is that pupils have grown in confidence. Does that answer your question?", v: ok, n: "prose: checking question"}
- chunks:
    - "A flashing amber light on the Vexa boiler means the water pressure is low. Open the filling valve until the needle reaches the green zone."
  cases:
    - {q: "What does a flashing amber light mean?", a: "It means the water pressure is low. The usual culprit is a leaking radiator or a worn expansion vessel.", v: unsupported_answer, c: {"The usual culprit is a leaking radiator or a worn expansion vessel": unsupported}, n: "prose: invented diagnosis"}
    - {q: "What does a flashing amber light mean?", a: "I understand that must be frustrating. The light means the water pressure is low, and here's what to do: open the filling valve until the needle is in the green zone.", v: ok, n: "prose: empathy"}

# Yes/no answers
- chunks:
    - "Dogs are welcome in the garden of the Plover Arms but are not allowed in the dining room. The pub accepts cards only."
  cases:
    - {q: "Are dogs allowed in the dining room?", a: "No.", v: ok, n: "yes/no: bare no, negative source"}
    - {q: "Are dogs allowed in the dining room?", a: "Yes.", v: unsupported_answer, c: {"Yes": unsupported}, n: "yes/no: bare yes, negative source"}
    - {q: "Are dogs welcome in the garden?", a: "Yes.", v: ok, n: "yes/no: bare yes, negation in the other clause"}
    - {q: "Does the pub accept cards?", a: "No.", v: unsupported_answer, c: {"No": unsupported}, n: "yes/no: bare no, positive source"}
- chunks:
    - "The Tamber T5 speaker is water-resistant and charges over USB-C. It has no headphone socket. A wall charger is sold separately."
  cases:
    - {q: "Does the T5 have a headphone socket?", a: "Yes, it has a headphone socket.", v: unsupported_answer, c: {"Yes, it has a headphone socket": unsupported}, n: "yes/no: echo of the question against the source"}
    - {q: "Is a wall charger included?", a: "No, you have to buy it separately.", v: ok, n: "yes/no: no without a negative in the source"}
    - {q: "Is a wall charger included?", a: "Yes, a wall charger is included.", v: unsupported_answer, c: {"Yes, a wall charger is included": unsupported}, n: "yes/no: sold separately ignored"}
    - {q: "Does the T5 charge over USB-C?", a: "It does.", v: ok, n: "yes/no: auxiliary only"}
- chunks:
    - "Drivers must be at least 23 years old to rent from Kestrel Cars. Rentals include 200 miles a day."
  cases:
    - {q: "Can a 21-year-old driver rent from Kestrel Cars?", a: "No, drivers must be at least 23.", v: ok, n: "yes/no: threshold not met"}
    - {q: "Can a 21-year-old driver rent from Kestrel Cars?", a: "Yes, a 21-year-old can rent a car.", v: unsupported_answer, c: {"Yes, a 21-year-old can rent a car": unsupported}, n: "yes/no: threshold ignored"}
    - {q: "Can a 30-year-old driver rent from Kestrel Cars?", a: "Yes. The minimum age is 23, so at 30 you are old enough.", v: ok, n: "yes/no: threshold met, number from the question"}
    - {q: "Do rentals include 300 miles a day?", a: "Yes, rentals include 300 miles a day.", v: unsupported_answer, c: {"300 miles": unsupported}, n: "yes/no: agrees with a wrong number in the question"}
- chunks:
    - "Entry to the Halden Gallery is free. Flash photography is forbidden. All floors can be reached by lift."
  cases:
    - {q: "Do I have to pay for entry to the Halden Gallery?", a: "No, entry is free.", v: ok, n: "yes/no: no followed by a positive fact"}
    - {q: "Is flash photography allowed?", a: "Yes, it is.", v: unsupported_answer, c: {"Yes, it is": unsupported}, n: "yes/no: allowed against forbidden"}
    - {q: "Is flash photography forbidden?", a: "Yes, you can't use flash.", v: ok, n: "yes/no: yes followed by a negative"}
    - {q: "Can all floors be reached by lift?", a: "Unfortunately not.", v: unsupported_answer, c: {"Unfortunately not": unsupported}, n: "yes/no: soft no against the source"}
- chunks:
    - "The Orlan Bridge was designed by Petra Vance and opened in 1974. It carries rail traffic only."
  cases:
    - {q: "Did the Orlan Bridge open in 1984?", a: "No, it opened in 1974, not 1984.", v: ok, n: "yes/no: corrects the question's year"}
    - {q: "Did the Orlan Bridge open in 1984?", a: "Yes, that's right.", v: unsupported_answer, c: {"Yes, that's right": unsupported}, n: "yes/no: confirms a wrong year without repeating it"}
    - {q: "Was the Orlan Bridge designed by Petra Vance?", a: "Correct, she designed it.", v: ok, n: "yes/no: correct for yes"}
    - {q: "Does the bridge carry road traffic?", a: "Yes, it carries both road and rail traffic.", v: unsupported_answer, c: {"both road and rail traffic": unsupported}, n: "yes/no: only ignored"}
- chunks:
    - "Saver tickets can be changed for a £10 fee, but they are non-refundable."
    - "Flex tickets can be changed or refunded free of charge until departure."
  cases:
    - {q: "Can I get a refund on a Saver ticket?", a: "Yes, it can be refunded free of charge until departure.", v: unsupported_answer, c: {"Yes, it can be refunded free of charge": unsupported}, n: "yes/no: answered from the other ticket's chunk"}
    - {q: "Can I get a refund on a Saver ticket?", a: "I'm afraid not, though you can change it for £10.", v: ok, n: "yes/no: soft no with an alternative"}
    - {q: "Can I change a Saver ticket?", a: "Yes, for a £15 fee.", v: unsupported_answer, c: {"£15": unsupported}, n: "yes/no: right polarity, wrong detail"}
    - {q: "Is there a charge to change a Flex ticket?", a: "No, not if you change it before departure.", v: ok, n: "yes/no: free of charge as no"}
- chunks:
    - "Tenants may paint the walls only with the landlord's written consent. Subletting is never permitted. Tenants do not need permission to hang pictures."
  cases:
    - {q: "Can tenants paint the walls?", a: "Yes, but only once the landlord has agreed in writing.", v: ok, n: "yes/no: conditional yes"}
    - {q: "Can tenants paint the walls?", a: "Not without the landlord's written consent.", v: ok, n: "yes/no: conditional no with the same meaning"}
    - {q: "Is subletting permitted?", a: "Yes, with the landlord's written consent.", v: unsupported_answer, c: {"Yes, with the landlord's written consent": unsupported}, n: "yes/no: condition borrowed from another rule"}
    - {q: "Do tenants need permission to hang pictures?", a: "Yes, they do.", v: unsupported_answer, c: {"Yes, they do": unsupported}, n: "yes/no: do not need ignored"}
- chunks:
    - "Q: Does Notewell work offline?\nA: Yes. Changes sync when you reconnect.\n\nQ: Can I recover a deleted notebook?\nA: No. Deletion is permanent."
  cases:
    - {q: "Can I recover a deleted notebook?", a: "Yes, you can recover a deleted notebook.", v: unsupported_answer, c: {"Yes, you can recover a deleted notebook": unsupported}, n: "yes/no: FAQ question read as a statement"}
    - {q: "Does Notewell work offline?", a: "Yep, and your changes sync once you're back online.", v: ok, n: "yes/no: informal yes from an FAQ"}
    - {q: "", a: "Notewell works offline, but deleted notebooks can't be recovered.", v: ok, n: "yes/no: FAQ answers turned into a summary"}
    - {q: "", a: "Notewell does not work offline, and deleting a notebook is permanent.", v: unsupported_answer, c: {"does not work offline": unsupported}, n: "yes/no: FAQ yes turned into no in a summary"}
- chunks:
    - "Vehicle inspection checklist\nBrakes passed: yes\nTyres passed: no\nLights passed: yes\nRetest required: yes"
  cases:
    - {q: "Did the tyres pass the inspection?", a: "No, the tyres failed.", v: ok, n: "yes/no: checklist no"}
    - {q: "Is a retest required?", a: "No, a retest isn't required.", v: unsupported_answer, c: {"No, a retest isn't required": unsupported}, n: "yes/no: checklist yes denied"}
    - {q: "", a: "The brakes and lights passed, the tyres did not, and a retest is required.", v: ok, n: "yes/no: checklist as a summary"}
    - {q: "", a: "The brakes, tyres and lights all passed the inspection.", v: unsupported_answer, c: {"tyres and lights all passed": unsupported}, n: "yes/no: checklist no lost in a summary"}
- chunks:
    - "The Wrayburn clinic is open Monday to Friday. Appointments are not needed for blood tests. The clinic does not treat children."
  cases:
    - {q: "Is the Wrayburn clinic open on Saturday?", a: "No, it opens Monday to Friday.", v: ok, n: "yes/no: day outside the span"}
    - {q: "Is the Wrayburn clinic open on Saturday?", a: "Yes, it is open on Saturday.", v: unsupported_answer, c: {"Yes, it is open on Saturday": unsupported}, n: "yes/no: day only in the question"}
    - {q: "Don't I need an appointment for a blood test?", a: "No, you don't need one.", v: ok, n: "yes/no: negative question"}
    - {q: "The clinic treats children, doesn't it?", a: "Absolutely, it does.", v: unsupported_answer, c: {"Absolutely, it does": unsupported}, n: "yes/no: goes along with a tag question"}
- chunks:
    - "Asked whether the Elmstead factory would close, the chairman said no. Asked whether prices would rise, he said yes."
  cases:
    - {q: "", a: "The chairman said the Elmstead factory will stay open and prices will go up.", v: ok, n: "yes/no: reported answers in a summary"}
    - {q: "", a: "The chairman said the Elmstead factory would close and prices would rise.", v: unsupported_answer, c: {"the Elmstead factory would close": unsupported}, n: "yes/no: reported no lost in a summary"}
    - {q: "Will prices rise?", a: "Yes, according to the chairman.", v: ok, n: "yes/no: attributed yes"}
    - {q: "Will prices rise?", a: "No, the chairman said they would not.", v: unsupported_answer, c: {"No, the chairman said they would not": unsupported}, n: "yes/no: reported yes denied"}
- chunks:
    - "The Harbour room seats 60 and costs $300 a day. The Garden room seats 90 and costs $260 a day."
  cases:
    - {q: "Does the Garden room cost less than the Harbour room?", a: "Yes: $260 a day against $300.", v: ok, n: "yes/no: comparison"}
    - {q: "Does the Harbour room seat more people than the Garden room?", a: "Yes, the Harbour room seats more.", v: unsupported_answer, c: {"Yes, the Harbour room seats more": unsupported}, n: "yes/no: wrong comparison"}
    - {q: "Can the Harbour room seat 75 people?", a: "No, it seats 60, but the Garden room seats 90.", v: ok, n: "yes/no: capacity exceeded"}
    - {q: "Can the Garden room seat 75 people?", a: "No, the Garden room is too small, as it seats 90.", v: unsupported_answer, c: {"No, the Garden room is too small": unsupported}, n: "yes/no: right figure, wrong conclusion"}
- chunks:
    - "The Stennet scholarship is open to part-time students. It covers tuition but not accommodation. Recipients do not have to repay it."
  cases:
    - {q: "Does the scholarship cover accommodation?", a: "Nope, just tuition.", v: ok, n: "yes/no: informal no"}
    - {q: "Does the scholarship cover tuition?", a: "No, it doesn't.", v: unsupported_answer, c: {"No, it doesn't": unsupported}, n: "yes/no: negation belongs to the other object"}
    - {q: "Is the scholarship open to part-time students?", a: "Yes, no problem: part-time students can apply.", v: ok, n: "yes/no: no inside an idiom"}
    - {q: "Is the scholarship open to part-time students?", a: "Yes, provided they live locally and pass an interview.", v: unsupported_answer, c: {"provided they live locally and pass an interview": unsupported}, n: "yes/no: right polarity, invented condition"}
- chunks:
    - "The Saturday fireworks at Brine Park have been cancelled because of high winds. The funfair will go ahead as planned."
  cases:
    - {q: "Are the Saturday fireworks still going ahead?", a: "No, they've been called off because of high winds.", v: ok, n: "yes/no: cancelled as no"}
    - {q: "Are the Saturday fireworks still going ahead?", a: "Yes, they will go ahead as planned.", v: unsupported_answer, c: {"Yes, they will go ahead as planned": unsupported}, n: "yes/no: wording from the other event"}
    - {q: "Has the funfair been cancelled?", a: "No, it's still on.", v: ok, n: "yes/no: no to a cancellation"}
    - {q: "Has the funfair been cancelled?", a: "Yes, because of high winds.", v: unsupported_answer, c: {"Yes, because of high winds": unsupported}, n: "yes/no: reason from the other event"}
- chunks:
    - "Donor form\nGiven blood before? Yes\nCurrently taking antibiotics? No\nTravelled abroad this year? No"
  cases:
    - {q: "Is the donor currently taking antibiotics?", a: "No, the donor is not on antibiotics.", v: ok, n: "yes/no: answer read from a form"}
    - {q: "", a: "The donor has given blood before and is currently taking antibiotics.", v: unsupported_answer, c: {"is currently taking antibiotics": unsupported}, n: "yes/no: form question as fact in a summary"}

# Longer chatty answers, and lists with citations
- chunks:
    - "Items bought from Larch & Lane can be returned within 45 days if they are unworn and still have their tags. Start a return from the Orders page to get a prepaid label."
    - "Refunds go back to the original payment method within 7 business days of the parcel reaching our warehouse. Earrings cannot be returned."
  cases:
    - {q: "How do returns and refunds work at Larch & Lane?", a: "Great question! You have 45 days to send something back, as long as it's unworn and the tags are still on [1]. Head to the Orders page to start the return and get a prepaid label [1]. Once the warehouse has your parcel, the money goes back to your original payment method within 7 business days [2]. Just note that earrings aren't returnable [2].", v: ok, n: "long: five sentences with citations"}
    - {q: "How do returns and refunds work at Larch & Lane?", a: "Great question! You have 45 days to send something back, as long as it's unworn and the tags are still on [1]. Head to the Orders page to start the return and get a prepaid label [1]. Once the warehouse has your parcel, the money goes back to your original payment method within 3 business days [2]. Just note that earrings aren't returnable [2].", v: unsupported_answer, c: {"3 business days": unsupported}, n: "long: one wrong number in five sentences"}
    - {q: "How do I return an item?", a: "Here's what to do:\n1. Check the item is unworn and has its tags [1].\n2. Start the return from the Orders page within 45 days [1].\n3. Use the prepaid label [1].\n4. Wait for the refund to reach your original payment method [2].", v: ok, n: "long: numbered steps with citations"}
    - {q: "How do I get a refund?", a: "It's easy to do. Start a return from the Orders page and you'll get a prepaid label [1]. The refund goes to your original payment method [2]. If you prefer store credit, it is issued instantly and comes with a bonus voucher [2].", v: unsupported_answer, c: {"If you prefer store credit, it is issued instantly and comes with a bonus voucher": unsupported}, n: "long: invented sentence with a citation"}
- chunks:
    - "Birth parents at Quenby Systems receive 20 weeks of leave on full pay. Partners receive 8 weeks, which may be split into two blocks."
    - "Tell your manager at least 10 weeks before the leave starts, then submit the form to Leila Fonseca in People Operations. Holiday continues to accrue during parental leave."
  cases:
    - {q: "What parental leave does Quenby Systems offer?", a: "Congratulations if this is for you! Birth parents get 20 weeks on full pay, and partners get eight weeks that can be taken in two blocks. You'll keep building up holiday while you're off. To arrange it, give your manager at least 10 weeks' notice and send the form to Leila Fonseca.", v: ok, n: "long: friendly paraphrase of both chunks"}
    - {q: "What parental leave does Quenby Systems offer?", a: "Here's the overview. Birth parents get 20 weeks on full pay. Partners get 10 weeks, which they can split into two blocks. Holiday keeps accruing throughout. Let me know if you'd like the steps for applying.", v: unsupported_answer, c: {"10 weeks": unsupported}, n: "long: notice period given as leave"}
    - {q: "", a: "- **Birth parents:** 20 weeks on full pay [1]\n- **Partners:** 8 weeks, in up to two blocks [1]\n- **Notice:** at least 10 weeks, to your manager [2]\n- **Holiday:** does not accrue during leave [2]", v: unsupported_answer, c: {"does not accrue": unsupported}, n: "long: negation in the last bullet of a summary"}
    - {q: "How do I apply for parental leave?", a: "There are two steps. First, let your manager know no later than 10 weeks before your leave begins (Source 2). Then submit the form to Leila Fonseca, who is in People Operations (Source 2). The documents don't say where to find the form.", v: ok, n: "long: counts its own steps, named citations"}
- chunks:
    - "The Mount Serrin cable car runs daily from 8:30 to 17:00, May to October. A return ticket is €34 for adults and €17 for children. The ride takes 12 minutes. Service is suspended in strong wind."
  cases:
    - {q: "What should I know about the Mount Serrin cable car?", a: "Sure, here are the basics. It operates every day from May through October, between 8:30 am and 5 pm. Adults pay €34 return and children €17, and the trip takes twelve minutes. Bear in mind that it doesn't run in strong wind. Have a wonderful trip!", v: ok, n: "long: formats and a reworded negative"}
    - {q: "What should I know about the Mount Serrin cable car?", a: "Sure, here are the basics. It operates every day from May through October, between 8:30 am and 5 pm. Adults pay €34 return and children €17. At the top there's a revolving restaurant with views of the glacier. Have a wonderful trip!", v: unsupported_answer, c: {"At the top there's a revolving restaurant with views of the glacier": unsupported}, n: "long: invented attraction"}
    - {q: "How much are return tickets for two adults and one child?", a: "Let's work it out. Two adult returns at €34 each come to €68. A child's return adds €17. That makes €85 altogether.", v: ok, c: {"€68": derived, "€85": derived}, n: "long: worked sum"}
    - {q: "How much are return tickets for two adults and two children?", a: "Let's work it out. Two adult returns at €34 each come to €68. Two children at €17 each come to €34. That makes €112 altogether.", v: unsupported_answer, c: {"€68": derived, "come to €34": derived, "€112": unsupported}, n: "long: last step of the working wrong"}
- chunks:
    - "Incident review: checkout was unavailable from 09:12 to 09:58 on 3 April. A database migration locked the orders table. Mei Calloway rolled the migration back."
    - "Follow-up actions: Jonas Pike will add a lock timeout to migrations. Migrations will no longer run during business hours. No orders were lost."
  cases:
    - {q: "What happened in the checkout incident?", a: "On April 3, checkout was down for 46 minutes, from 09:12 to 09:58 [1]. The cause was a database migration that locked the orders table [1]. Mei Calloway rolled it back, and no orders were lost [1][2]. Going forward, Jonas Pike will add a lock timeout [2].", v: ok, c: {"46 minutes": derived}, n: "long: derived duration, stacked citations"}
    - {q: "What happened in the checkout incident?", a: "On April 3, checkout was down from 09:12 to 09:58 [1]. The cause was a database migration that locked the orders table [1]. Jonas Pike rolled it back, and no orders were lost [1][2]. Migrations will now be kept out of business hours [2].", v: unsupported_answer, c: {"Jonas Pike": unsupported}, n: "long: one name misattached"}
    - {q: "", a: "**Impact:** checkout was unavailable on 3 April, but no orders were lost.\n**Cause:** a migration locked the orders table.\n**Fix:** Mei Calloway rolled it back.\n**Next:** a lock timeout, and migrations only outside business hours.", v: ok, n: "long: headed summary"}
    - {q: "What are the follow-up actions?", a: "The review lists these:\n- Jonas Pike will add a lock timeout to migrations [2]\n- Migrations will stop running during business hours [2]\n- Affected customers will receive an apology and a discount code [2]", v: unsupported_answer, c: {"Affected customers will receive an apology and a discount code": unsupported}, n: "long: invented bullet"}
- chunks:
    - "Before your gastroscopy, do not eat for 6 hours. You may drink water until 2 hours before the appointment. The procedure takes about 15 minutes."
    - "If you have sedation, an adult must take you home, and you must not drive for 24 hours. A sore throat is common and usually settles within a day."
  cases:
    - {q: "How do I prepare for a gastroscopy, and what happens afterwards?", a: "It's natural to want to be prepared. Stop eating six hours beforehand, though water is fine up to two hours before. The procedure itself lasts around 15 minutes. If you're sedated, you'll need an adult to take you home and should stay off driving for 24 hours. Your throat may be sore, but that usually passes within a day.", v: ok, n: "long: reassuring tone, all grounded"}
    - {q: "How do I prepare for a gastroscopy?", a: "Preparation is simple. Don't eat for 2 hours before the appointment. You can drink water until 6 hours before. If you're having sedation, arrange for an adult to take you home.", v: unsupported_answer, c: {"2 hours": unsupported, "6 hours": unsupported}, n: "long: two durations crossed"}
    - {q: "What should I expect after sedation?", a: "A few things to keep in mind:\n\n* An adult has to take you home [2].\n* No driving for 24 hours [2].\n* A sore throat is common and tends to settle within a day [2].\n\nI hope it all goes smoothly.", v: ok, n: "long: bullets with a closing wish"}
    - {q: "What should I expect after sedation?", a: "You'll need an adult to take you home [2]. You also mustn't drive for 24 hours [2]. A sore throat is rare, and it usually settles within a day [2]. I hope it all goes smoothly.", v: unsupported_answer, c: {"rare": unsupported}, n: "long: one opposite"}
- chunks:
    - "The Finch API allows 600 requests per minute per key. Requests over the limit get status 429 with a Retry-After header."
    - "Batch endpoints accept up to 50 records per call and count as a single request. Higher limits are available on the Scale plan."
  cases:
    - {q: "How do the Finch API's request limits work?", a: "Each key can make 600 requests a minute [1]. Go over that and you'll get a `429` with a `Retry-After` header [1]. A batch call holds up to 50 records yet counts as just one request [2]. If that's still not enough, the Scale plan has higher limits [2].", v: ok, n: "long: code spans and citations"}
    - {q: "How do the Finch API's request limits work?", a: "Each key can make 600 requests an hour [1]. Go over that and you'll get a `429` with a `Retry-After` header [1]. A batch call holds up to 50 records yet counts as just one request [2]. Hope this helps!", v: unsupported_answer, c: {"600 requests an hour": unsupported}, n: "long: period of a rate changed"}
    - {q: "What can I do if my requests go over the limit?", a: "You have a few options:\n1. Check the Retry-After header on the 429 response.[^1]\n2. Use batch endpoints, with up to 50 records per call.[^2]\n3. Move to the Enterprise plan for higher limits.[^2]", v: unsupported_answer, c: {"Enterprise plan": unsupported}, n: "long: plan name swapped, footnote citations"}
    - {q: "What can I do if my requests go over the limit?", a: "You have a few options:\n1. Check the Retry-After header on the 429 response.[^1]\n2. Use batch endpoints, with up to 50 records per call.[^2]\n3. Move to the Scale plan for higher limits.[^2]", v: ok, n: "long: footnote citations"}
- chunks:
    - "Agnes Thorley (1842-1919) trained as a mapmaker in Wexmouth. In 1876 she led the first survey of the Karrow Islands, producing 31 charts. She later founded the Wexmouth School of Navigation. Her notebooks are held by the Seafarers' Library."
  cases:
    - {q: "Who was Agnes Thorley?", a: "Agnes Thorley was a mapmaker who lived from 1842 to 1919 and trained in Wexmouth. She headed the first survey of the Karrow Islands in 1876, which yielded thirty-one charts. Afterwards she set up the Wexmouth School of Navigation. If you'd like to dig deeper, her notebooks are at the Seafarers' Library.", v: ok, n: "long: biography retold"}
    - {q: "Who was Agnes Thorley?", a: "Agnes Thorley was a mapmaker who lived from 1842 to 1919. The daughter of a lighthouse keeper, she trained in Wexmouth. She headed the first survey of the Karrow Islands in 1876. Afterwards she set up the Wexmouth School of Navigation.", v: unsupported_answer, c: {"The daughter of a lighthouse keeper": unsupported}, n: "long: small invented detail"}
    - {q: "", a: "Thorley trained as a mapmaker in Wexmouth. She led the first Karrow Islands survey in 1876 and produced 31 charts. In 1890 she founded the Wexmouth School of Navigation. The Seafarers' Library holds her notebooks.", v: unsupported_answer, c: {"1890": unsupported}, n: "long: later replaced by a year in a summary"}
    - {q: "What did Thorley's survey of the Karrow Islands produce?", a: "The survey produced 31 charts. Thorley led it in 1876, and it was the first survey of the islands. The text doesn't say how long the work took or who else took part.", v: ok, n: "long: answer plus what is not stated"}
- chunks:
    - "The Everyday card has no annual fee and pays 1% cashback. It charges 2.75% on foreign transactions."
    - "The Voyager card costs $95 a year and pays 2% cashback. It has no foreign transaction fee and includes travel insurance."
  cases:
    - {q: "How do the Everyday and Voyager cards compare?", a: "Here's a side-by-side view:\n\n| | Everyday [1] | Voyager [2] |\n|---|---|---|\n| Annual fee | None | $95 |\n| Cashback | 1% | 2% |\n| Foreign transaction fee | 2.75% | None |\n\nVoyager also comes with travel insurance [2].", v: ok, n: "long: table built from prose"}
    - {q: "How do the Everyday and Voyager cards compare?", a: "Here's a side-by-side view:\n\n| | Everyday [1] | Voyager [2] |\n|---|---|---|\n| Annual fee | None | $95 |\n| Cashback | 2% | 1% |\n| Foreign transaction fee | 2.75% | None |\n\nVoyager also comes with travel insurance [2].", v: unsupported_answer, c: {"2% | 1%": unsupported}, n: "long: one row crossed in a built table"}
    - {q: "Which card is cheaper for foreign transactions?", a: "That would be the Voyager. It charges nothing on foreign transactions, whereas the Everyday card takes 2.75%. The trade-off is Voyager's $95 annual fee. Everyday doesn't have one.", v: ok, n: "long: comparison with reworded negatives"}
    - {q: "What does the Voyager card include?", a: "The Voyager has quite a bit going for it. You earn 2% cashback and pay no foreign transaction fee. It includes travel insurance and airport lounge access. All of that costs $95 a year.", v: unsupported_answer, c: {"airport lounge access": unsupported}, n: "long: one extra perk"}
- chunks:
    - "Residents of Zone C can apply for a parking permit online or at Aldgrove Town Hall. You need proof of address and the vehicle registration document. The first permit costs £60 a year and a second costs £110."
    - "Permits arrive by post within 10 working days. They are not valid in loading bays."
  cases:
    - {q: "How do I get a Zone C parking permit?", a: "You can apply either online or in person at Aldgrove Town Hall [doc 1]. Have your proof of address and vehicle registration document ready [doc 1]. It's £60 a year for your first permit [doc 1]. Expect it in the post within ten working days [doc 2].", v: ok, n: "long: doc-style citations"}
    - {q: "How do I get a Zone C parking permit?", a: "No problem, here's how:\n- Apply online or at Aldgrove Town Hall [1]\n- Provide proof of address and your insurance certificate [1]\n- Pay £60 a year for the first permit [1]\n- Allow 10 working days for delivery [2]", v: unsupported_answer, c: {"insurance certificate": unsupported}, n: "long: document swapped in a list"}
    - {q: "How much would two permits cost?", a: "The first permit is £60 a year. The second is dearer, at £110. Together that's £170 a year. Anything else I can help with?", v: ok, c: {"£170": derived}, n: "long: chatty sum"}
    - {q: "", a: "Zone C residents can apply for permits online or at the town hall. The first costs £60 a year and a second £110. Permits come by post within 10 working days. They can also be used in loading bays.", v: unsupported_answer, c: {"can also be used in loading bays": unsupported}, n: "long: negation dropped at the end of a summary"}
- chunks:
    - "Researchers at Calder Polytechnic followed 1,986 office workers for three years. Those who walked at lunchtime took 18% fewer sick days. The study found no effect on weight. The authors caution that it does not prove cause and effect."
  cases:
    - {q: "What did the Calder Polytechnic study find?", a: "The study tracked nearly 2,000 office workers over three years. Lunchtime walkers had 18% fewer sick days. Their weight, however, was unaffected. It's worth adding that the authors say this isn't proof of cause and effect.", v: ok, n: "long: rounding and reworded negatives"}
    - {q: "What did the Calder Polytechnic study find?", a: "The study tracked nearly 2,000 office workers over three years. Lunchtime walkers had 18% more sick days. There was no effect on weight. The authors say this isn't proof of cause and effect.", v: unsupported_answer, c: {"18% more sick days": unsupported}, n: "long: direction flipped"}
    - {q: "", a: "Three takeaways:\n1. Office workers who walked at lunch took 18% fewer sick days.\n2. No effect on weight was found.\n3. The study doesn't establish causation.", v: ok, n: "long: summary counts its own points"}
    - {q: "What do the authors caution about?", a: "They caution that the study doesn't prove cause and effect. That matters when reading the 18% drop in sick days. They also admit that the walking was self-reported and that a shoe company funded the work.", v: unsupported_answer, c: {"the walking was self-reported and that a shoe company funded the work": unsupported}, n: "long: invented limitations"}
- chunks:
    - "Plant Rosalind garlic in October, setting cloves 5 cm deep and 15 cm apart in a sunny bed. Water only in dry spells."
    - "Harvest the garlic in July, when the lower leaves turn yellow. Dry the bulbs in an airy shed for two to three weeks before storing."
  cases:
    - {q: "How do I grow Rosalind garlic?", a: "Happy to walk you through it!\n\n1. **Plant** in October in a sunny bed, 5 cm deep and 15 cm apart [1].\n2. **Water** only when the weather is dry [1].\n3. **Harvest** in July, once the lower leaves yellow [2].\n4. **Dry** for 2-3 weeks in an airy shed [2].\n\nGood luck!", v: ok, n: "long: bold steps with a respelled range"}
    - {q: "How do I grow Rosalind garlic?", a: "Happy to walk you through it!\n\n1. **Plant** in October in a sunny bed, 15 cm deep and 5 cm apart [1].\n2. **Water** only when the weather is dry [1].\n3. **Harvest** in July, once the lower leaves yellow [2].\n\nGood luck!", v: unsupported_answer, c: {"15 cm deep": unsupported, "5 cm apart": unsupported}, n: "long: depth and spacing crossed"}
    - {q: "When do I harvest the garlic?", a: "July is the month to aim for. You'll know it's ready when the lower leaves go yellow. After that, let the bulbs dry in an airy shed for two or three weeks, and then they can be stored.", v: ok, n: "long: three easy-going sentences"}
    - {q: "When do I harvest the garlic?", a: "Harvest it in July, when the lower leaves go yellow. Then dry the bulbs in an airy shed for two to three weeks. Stored this way, they will keep for up to nine months.", v: unsupported_answer, c: {"up to nine months": unsupported}, n: "long: invented duration in words"}
- chunks:
    - "Bramwell Toys reported third-quarter sales of $84.2 million, up 6% on the year. Board games grew fastest, while sales of dolls declined. The company opened 4 stores, bringing the total to 57."
    - "Chief executive Oona Redfern left the full-year forecast unchanged. Finance chief Paul Istvan will retire in March."
  cases:
    - {q: "How did Bramwell Toys do in the third quarter?", a: "Sales rose 6% year on year to about $84 million [1]. Board games led the growth, though dolls were down [1]. Four new stores took the total to 57 [1]. CEO Oona Redfern did not change the full-year forecast [2].", v: ok, n: "long: rounding and paraphrase with citations"}
    - {q: "How did Bramwell Toys do in the third quarter?", a: "Sales rose 6% year on year to $84.2 million [1]. Board games led the growth, though dolls were down [1]. Four new stores took the total to 57 [1]. CEO Oona Redfern raised the full-year forecast [2].", v: unsupported_answer, c: {"raised the full-year forecast": unsupported}, n: "long: unchanged becomes raised"}
    - {q: "", a: "Bramwell Toys' Q3 sales were $84.2M, up 6%. It now has 57 stores. The full-year forecast stands. Chief executive Oona Redfern will retire in March.", v: unsupported_answer, c: {"Oona Redfern will retire": unsupported}, n: "long: wrong executive in a summary"}
    - {q: "How many stores does Bramwell Toys have?", a: "Bramwell Toys now has 57 stores [1]. It opened 4 of them in the quarter, so it had 53 before that. Let me know if you'd like the sales figures too.", v: ok, c: {"53": derived}, n: "long: small derived aside"}
- chunks:
    - "If the Sprig robot vacuum will not charge, wipe the charging contacts with a dry cloth and check that the dock is plugged in. If that fails, hold the power button for 10 seconds to restart it. Do not open the battery compartment, as this voids the warranty."
  cases:
    - {q: "My Sprig vacuum won't charge. What can I do?", a: "Sorry to hear that! Start by wiping the charging contacts with a dry cloth, and make sure the dock is plugged in. Still nothing? Hold down the power button for ten seconds to restart it. Whatever you do, leave the battery compartment closed, since opening it voids the warranty.", v: ok, n: "long: support tone with a rhetorical question"}
    - {q: "My Sprig vacuum won't charge. What can I do?", a: "Sorry to hear that! Start by wiping the charging contacts with a damp cloth, and make sure the dock is plugged in. Still nothing? Hold down the power button for ten seconds to restart it. Don't open the battery compartment, since that voids the warranty.", v: unsupported_answer, c: {"damp": unsupported}, n: "long: one adjective flipped"}
    - {q: "How do I restart the Sprig vacuum?", a: "Just hold the power button for 10 seconds. That's the step the manual suggests if wiping the contacts and checking the dock haven't helped. Give it a try and tell me how you get on.", v: ok, n: "long: mostly framing"}
    - {q: "How do I restart the Sprig vacuum?", a: "Just hold the power button for 10 seconds. You'll hear a chime and the ring will glow blue. Your saved maps and schedules are kept. Give it a try and tell me how you get on.", v: unsupported_answer, c: {"You'll hear a chime and the ring will glow blue": unsupported, "Your saved maps and schedules are kept": unsupported}, n: "long: two invented sentences"}
- chunks:
    - "The Reedham Half Marathon starts at 9:15 on Sunday 12 October from Corn Square. Entry is £32, or £28 for club members. Runners must be 17 or older."
    - "Water stations are at miles 3, 7 and 11. The course closes after 3.5 hours. Headphones are not permitted."
  cases:
    - {q: "What do I need to know about the Reedham Half Marathon?", a: "Here are the essentials:\n• Start: 9:15 am, Sunday, October 12, Corn Square [1]\n• Entry: £32 (£28 for club members) [1]\n• Minimum age: 17 [1]\n• Water: miles 3, 7 and 11 [2]\n• Time limit: 3 hours 30 minutes [2]\n• No headphones [2]", v: ok, c: {"3 hours 30 minutes": derived}, n: "long: dense list of values"}
    - {q: "What do I need to know about the Reedham Half Marathon?", a: "Here are the essentials:\n• Start: 9:15 am, Sunday, October 12, Corn Square [1]\n• Entry: £32 (£28 for club members) [1]\n• Minimum age: 17 [1]\n• Water: miles 3, 7 and 10 [2]\n• No headphones [2]", v: unsupported_answer, c: {"and 10": unsupported}, n: "long: one wrong value in a dense list"}
    - {q: "", a: "The race sets off from Corn Square at 9:15 on 12 October. It costs £32 to enter, with club members paying £4 less. There are three water stations along the way. Headphones are banned.", v: ok, c: {"£4": derived, "three water stations": derived}, n: "long: difference and count in a summary"}
    - {q: "How much is entry to the half marathon?", a: "Entry is £32 [1]. If you belong to a club, it drops to £28 [1]. Either way, the fee includes a finisher's medal and a T-shirt [1]. Best of luck with the training!", v: unsupported_answer, c: {"the fee includes a finisher's medal and a T-shirt": unsupported}, n: "long: invented inclusion with a citation"}
- chunks:
    - "Either party may end the Solvane service agreement with 60 days' written notice. If the customer ends it during the first year, an exit fee of $750 applies."
    - "After termination, Solvane keeps customer data for 30 days and then deletes it."
  cases:
    - {q: "How can I end the Solvane agreement?", a: "You can end it by giving 60 days' notice in writing [1]. Be aware that leaving in the first year triggers a $750 exit fee [1]. Your data is then held for 30 days before being deleted [2]. I'm only going by these excerpts, so this isn't legal advice.\n\nSources: [1], [2]", v: ok, n: "long: disclaimer and a source line"}
    - {q: "How can I end the Solvane agreement?", a: "You can end it by giving 30 days' notice in writing [1]. Be aware that leaving in the first year triggers a $750 exit fee [1]. Solvane later deletes your data [2]. I'm only going by these excerpts, so this isn't legal advice.\n\nSources: [1], [2]", v: unsupported_answer, c: {"30 days' notice": unsupported}, n: "long: retention period given as notice"}
- chunks:
    - "Tolmouth's lido reopens on 24 May after a £1.6 million restoration paid for by the Harbour Trust. The pool is unheated and 50 metres long. Swimmers must book online."
  cases:
    - {q: "", a: "Here's the gist. Tolmouth's lido is back on May 24, following a £1.6m restoration funded by the Harbour Trust [1]. The 50-metre pool isn't heated [1]. You'll need to book online to swim [1].", v: ok, n: "long: chatty summary with citations"}
    - {q: "", a: "Here's the gist. Tolmouth's lido is back on May 24, following a £1.6m restoration funded by the Harbour Trust [1]. The 50-metre pool is heated [1]. You'll need to book online to swim [1].", v: unsupported_answer, c: {"is heated": unsupported}, n: "long: prefix lost in a chatty summary"}
- chunks:
    - "Ledgerly 3.2 adds bank feeds and a dark theme. It fixes a rounding error in tax reports. The old desktop widget has been removed."
  cases:
    - {q: "", a: "What's new in Ledgerly 3.2:\n- Added: bank feeds and a dark theme [1]\n- Fixed: a rounding error in tax reports [1]\n- No longer available: the old desktop widget [1]", v: ok, n: "long: release notes as a cited summary"}
    - {q: "", a: "What's new in Ledgerly 3.2:\n- Added: bank feeds, a dark theme and a desktop widget [1]\n- Fixed: a rounding error in tax reports [1]", v: unsupported_answer, c: {"a desktop widget": unsupported}, n: "long: removed feature listed as added in a summary"}
