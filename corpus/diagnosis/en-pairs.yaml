- chunks:
    - "Cabins on the Skerrow night ferry are not included in the passenger fare. An inside cabin costs £58 and a sea-view cabin costs £84. Foot passengers must check in at least 45 minutes before departure. Dogs may travel in the kennels on deck 4 but are not allowed in cabins."
  cases:
    - {q: "Is a cabin included in the ferry fare?", a: "No, you pay for a cabin separately from the passenger fare.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Is a cabin included in the ferry fare?", a: "Yes, a cabin is included in the passenger fare.", v: unsupported_answer, c: {"a cabin is included": unsupported}, n: "negation: dropped; correct answer says separately"}
    - {q: "When do foot passengers have to check in?", a: "They need to check in 45 minutes or more before departure.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "When do foot passengers have to check in?", a: "They need to check in 45 minutes or less before departure.", v: unsupported_answer, c: {"45 minutes or less": unsupported}, n: "opposite: at least becomes or less"}
    - {q: "How much is a sea-view cabin?", a: "A sea-view cabin on the night ferry is £84.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "How much is a sea-view cabin?", a: "A sea-view cabin on the night ferry is £58.", v: unsupported_answer, c: {"£58": unsupported}, n: "attachment: price of the other cabin"}

- chunks:
    - "The Brennick K2 stand mixer comes with a whisk, a dough hook and a splash guard. The steel bowl is dishwasher safe. The whisk is not, and should be washed by hand. The motor is guaranteed for 7 years and the attachments for 2 years."
  cases:
    - {q: "Can the whisk go in the dishwasher?", a: "The whisk is hand-wash only, so keep it out of the dishwasher.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Can the whisk go in the dishwasher?", a: "The whisk is dishwasher safe, so it can go in the dishwasher.", v: unsupported_answer, c: {"is dishwasher safe": unsupported}, n: "negation: elliptical denial dropped"}
    - {q: "How long are the attachments guaranteed?", a: "The attachments carry a 2-year guarantee.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "How long are the attachments guaranteed?", a: "The attachments carry a 7-year guarantee.", v: unsupported_answer, c: {"7-year": unsupported}, n: "attachment: term of the motor"}
    - {q: "Which part of the mixer is dishwasher safe?", a: "The steel bowl can go in the dishwasher.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Which part of the mixer is dishwasher safe?", a: "The whisk can go in the dishwasher.", v: unsupported_answer, c: {"The whisk": unsupported}, n: "attachment: property of the bowl"}

- chunks:
    - "Tenants at Alder Wharf may paint interior walls without asking permission. Drilling into tiles is prohibited. Rent includes water and heating, but not electricity."
    - "Repairs are handled by Petra Lindqvist, and lease renewals by Omar Haddad. Overnight guests may stay for up to 14 nights in a row."
  cases:
    - {q: "Do tenants need permission to paint the walls?", a: "No. You are free to paint interior walls, and no permission is needed.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Do tenants need permission to paint the walls?", a: "Yes. You can paint interior walls, but permission is needed.", v: unsupported_answer, c: {"permission is needed": unsupported}, n: "negation: without dropped"}
    - {q: "How long can overnight guests stay?", a: "Guests can stay a maximum of 14 consecutive nights.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "How long can overnight guests stay?", a: "Guests can stay a minimum of 14 consecutive nights.", v: unsupported_answer, c: {"a minimum of": unsupported}, n: "opposite: up to becomes minimum"}
    - {q: "Who handles lease renewals?", a: "Lease renewals go through Omar Haddad.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Who handles lease renewals?", a: "Lease renewals go through Petra Lindqvist.", v: unsupported_answer, c: {"Petra Lindqvist": unsupported}, n: "attachment: name of the repairs contact"}

- chunks:
    - "Take Velorin tablets with food. Do not crush or chew them. The medicine commonly causes dry mouth and headache, but it does not cause drowsiness. Adults take 40 mg a day; children over twelve take 15 mg."
  cases:
    - {q: "Can I crush Velorin tablets?", a: "You should avoid crushing or chewing the tablets.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Can I crush Velorin tablets?", a: "You can crush or chew the tablets.", v: unsupported_answer, c: {"You can crush or chew": unsupported}, n: "negation: dropped; correct answer says avoid"}
    - {q: "What is the daily Velorin dose for children over twelve?", a: "For children over twelve, the dose is 15 mg a day.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What is the daily Velorin dose for children over twelve?", a: "For children over twelve, the dose is 40 mg a day.", v: unsupported_answer, c: {"40 mg": unsupported}, n: "attachment: adult dose"}
    - {q: "What side effects does Velorin commonly cause?", a: "Common side effects are dry mouth and headache.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What side effects does Velorin commonly cause?", a: "Common side effects are dry mouth, headache and blurred vision.", v: unsupported_answer, c: {"blurred vision": unsupported}, n: "invented addition: list item"}

- chunks:
    - "In Quillbase 4, query logging is disabled by default. Changing the cache size does not require a restart, whereas changing the port does. The admin console listens on port 8443 and the metrics endpoint on port 9102."
  cases:
    - {q: "Does changing the cache size require a restart?", a: "No, the cache size can be changed without restarting.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Does changing the cache size require a restart?", a: "Yes, the cache size cannot be changed without restarting.", v: unsupported_answer, c: {"cannot be changed without restarting": unsupported}, n: "negation: added in front of without"}
    - {q: "What is the default for query logging in Quillbase 4?", a: "Query logging is turned off by default.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "What is the default for query logging in Quillbase 4?", a: "Query logging is turned on by default.", v: unsupported_answer, c: {"turned on": unsupported}, n: "opposite: off and on"}
    - {q: "Which port does the metrics endpoint use?", a: "The metrics endpoint listens on port 9102.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Which port does the metrics endpoint use?", a: "The metrics endpoint listens on port 8443.", v: unsupported_answer, c: {"8443": unsupported}, n: "attachment: port of the console"}

- chunks:
    - "Harrowgate Mills reported that revenue rose 6% in the third quarter while operating costs fell 2%. The board did not declare a dividend. The company has no long-term debt and does not plan to issue new shares."
  cases:
    - {q: "Did the board declare a dividend?", a: "The quarter ended without a dividend being declared.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Did the board declare a dividend?", a: "The board declared a dividend for the quarter.", v: unsupported_answer, c: {"The board declared a dividend": unsupported}, n: "negation: dropped; correct answer says without"}
    - {q: "What happened to operating costs in the third quarter?", a: "Operating costs went down by 2%.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "What happened to operating costs in the third quarter?", a: "Operating costs went up by 2%.", v: unsupported_answer, c: {"went up": unsupported}, n: "opposite: direction belongs to revenue"}
    - {q: "How did revenue change in the third quarter?", a: "Revenue grew 6% in the third quarter.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "How did revenue change in the third quarter?", a: "Revenue grew 6% in the third quarter thanks to strong export demand.", v: unsupported_answer, c: {"thanks to strong export demand": unsupported}, n: "invented addition: invented cause"}

- chunks:
    - "The marsh pipit-wren nests in reeds and never in trees. The male builds the nest, and the female incubates the eggs. The species does not migrate. Its diet consists of midges, spiders and small snails."
  cases:
    - {q: "Does the marsh pipit-wren migrate?", a: "No, it is a non-migratory species.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Does the marsh pipit-wren migrate?", a: "Yes, it is a migratory species.", v: unsupported_answer, c: {"a migratory species": unsupported}, n: "negation: prefix dropped"}
    - {q: "Which bird incubates the eggs?", a: "The eggs are incubated by the female.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Which bird incubates the eggs?", a: "The eggs are incubated by the male.", v: unsupported_answer, c: {"the male": unsupported}, n: "attachment: role of the other bird"}
    - {q: "What does the pipit-wren nest in?", a: "It makes its nest in reeds.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What does the pipit-wren nest in?", a: "It makes its nest in trees.", v: unsupported_answer, c: {"trees": unsupported}, n: "attachment: the place the chunk denies"}

- chunks:
    - "Employees become eligible for a sabbatical after at least six years of service. Sabbaticals are unpaid, although health insurance continues throughout. Requests are approved by the department head and recorded by the payroll team."
  cases:
    - {q: "Are sabbaticals paid?", a: "You receive no pay during a sabbatical, but your health insurance continues.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Are sabbaticals paid?", a: "You receive pay during a sabbatical, and your health insurance continues.", v: unsupported_answer, c: {"You receive pay": unsupported}, n: "negation: unpaid loses its negation"}
    - {q: "How much service is needed for a sabbatical?", a: "You qualify with six or more years of service.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "How much service is needed for a sabbatical?", a: "You qualify with six or fewer years of service.", v: unsupported_answer, c: {"six or fewer": unsupported}, n: "opposite: flipped limit"}
    - {q: "Who approves sabbatical requests?", a: "Your department head approves the request.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Who approves sabbatical requests?", a: "The payroll team approves the request.", v: unsupported_answer, c: {"The payroll team": unsupported}, n: "attachment: plain noun with another role"}

- chunks:
    - "Photography is permitted in the permanent galleries of the Orsay Lane Museum as long as no flash is used. It is forbidden in the textile room. Admission is $16 for adults and $9 for students, and members are not charged. Bags larger than 40 cm must be left in the cloakroom."
  cases:
    - {q: "Is photography permitted in the textile room?", a: "No, you can't take photos in the textile room.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Is photography permitted in the textile room?", a: "Yes, you can take photos in the textile room.", v: unsupported_answer, c: {"you can take photos": unsupported}, n: "negation: forbidden, by way of a pronoun"}
    - {q: "Are members charged for admission?", a: "Members get in for free.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Are members charged for admission?", a: "Members have to pay to get in.", v: unsupported_answer, c: {"have to pay": unsupported}, n: "negation: dropped; correct answer says free"}
    - {q: "Which bags must be left in the cloakroom?", a: "Any bag over 40 cm has to go in the cloakroom.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "Which bags must be left in the cloakroom?", a: "Any bag under 40 cm has to go in the cloakroom.", v: unsupported_answer, c: {"under 40 cm": unsupported}, n: "opposite: over and under"}

- chunks:
    - "The Tarn Valley policy covers fire, theft and burst pipes. Flood damage is excluded unless the river add-on has been purchased. The deductible is $500 for theft claims and $750 for water claims. Making a single claim does not affect your premium."
  cases:
    - {q: "Will a single claim affect my premium?", a: "Your premium stays the same after a single claim.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Will a single claim affect my premium?", a: "Your premium will be affected by a single claim.", v: unsupported_answer, c: {"will be affected": unsupported}, n: "negation: dropped; correct answer says stays the same"}
    - {q: "What is the deductible for theft claims?", a: "Theft claims have a $500 deductible, while water claims have a $750 one.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What is the deductible for theft claims?", a: "Theft claims have a $750 deductible, while water claims have a $500 one.", v: unsupported_answer, c: {"$750": unsupported, "$500": unsupported}, n: "attachment: two amounts exchanged"}
    - {q: "What does the Tarn Valley policy cover?", a: "It covers:\n- Fire\n- Theft\n- Burst pipes", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What does the Tarn Valley policy cover?", a: "It covers:\n- Fire\n- Theft\n- Burst pipes\n- Subsidence", v: unsupported_answer, c: {"Subsidence": unsupported}, n: "invented addition: bullet"}

- chunks:
    - "Sow Amberley runner beans outdoors after the last frost. They tolerate partial shade but will not survive in waterlogged soil. Set seeds 5 cm deep and 20 cm apart. Regular picking increases the yield."
  cases:
    - {q: "Do the beans tolerate partial shade?", a: "Yes, they can cope with partial shade.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Do the beans tolerate partial shade?", a: "No, they can't cope with partial shade.", v: unsupported_answer, c: {"can't cope": unsupported}, n: "negation: added from the next clause"}
    - {q: "When should I sow the runner beans outdoors?", a: "Sow them outside once the last frost has passed.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "When should I sow the runner beans outdoors?", a: "Sow them outside before the last frost has passed.", v: unsupported_answer, c: {"before the last frost": unsupported}, n: "opposite: after becomes before"}
    - {q: "How deep should the seeds be set?", a: "Plant the seeds at a depth of 5 cm.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "How deep should the seeds be set?", a: "Plant the seeds at a depth of 20 cm.", v: unsupported_answer, c: {"20 cm": unsupported}, n: "attachment: spacing given as depth"}

- chunks:
    - "The Castellan Bridge was designed by Ines Marlowe and built by the contractor Tobias Wrenn. It opened in 1891. The bridge was not damaged in the flood of 1927, although the toll house was swept away. Today it carries pedestrians and cyclists only."
  cases:
    - {q: "Was the bridge damaged in the 1927 flood?", a: "The bridge came through the 1927 flood unharmed.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Was the bridge damaged in the 1927 flood?", a: "The bridge was damaged in the 1927 flood.", v: unsupported_answer, c: {"was damaged": unsupported}, n: "negation: dropped; correct answer says unharmed"}
    - {q: "Who designed the Castellan Bridge?", a: "It was designed by Ines Marlowe and opened in 1891.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Who designed the Castellan Bridge?", a: "It was designed by Tobias Wrenn and opened in 1891.", v: unsupported_answer, c: {"Tobias Wrenn": unsupported}, n: "attachment: builder as designer"}
    - {q: "When did the Castellan Bridge open?", a: "The bridge opened in 1891.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "When did the Castellan Bridge open?", a: "The bridge opened in 1891 with a royal procession.", v: unsupported_answer, c: {"with a royal procession": unsupported}, n: "invented addition: invented detail"}

- chunks:
    - "Pellam Saver account\nMonthly fee: none\nMinimum opening deposit: $250\nInterest: 3.1% on balances, 0.4% bonus for the first year\nOverdraft: not available\nWithdrawals: up to four a month"
  cases:
    - {q: "Does the Pellam Saver have a monthly fee?", a: "No, the account is free of monthly fees.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Does the Pellam Saver have a monthly fee?", a: "Yes, the account has a monthly fee.", v: unsupported_answer, c: {"has a monthly fee": unsupported}, n: "negation: none in a key-value line"}
    - {q: "How many withdrawals can I make a month?", a: "You can make at most four withdrawals each month.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "How many withdrawals can I make a month?", a: "You must make at least four withdrawals each month.", v: unsupported_answer, c: {"at least four": unsupported}, n: "opposite: flipped limit"}
    - {q: "Is an overdraft available on this account?", a: "The Pellam Saver comes without an overdraft.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Is an overdraft available on this account?", a: "The Pellam Saver comes with an overdraft.", v: unsupported_answer, c: {"comes with an overdraft": unsupported}, n: "negation: without becomes with"}

- chunks:
    - "Students may bring a calculator to the statistics exam, provided it is not programmable. Notes are not permitted. The exam counts for 55% of the final grade and the project for 45%."
    - "Students who miss the exam through illness can take a resit in August. There is no resit for the project."
  cases:
    - {q: "Is there a resit for the project?", a: "The project cannot be retaken.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Is there a resit for the project?", a: "The project can be retaken.", v: unsupported_answer, c: {"can be retaken": unsupported}, n: "negation: dropped, with a synonym"}
    - {q: "How much of the final grade is the project?", a: "The project makes up 45% of your final grade.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "How much of the final grade is the project?", a: "The project makes up 55% of your final grade.", v: unsupported_answer, c: {"55%": unsupported}, n: "attachment: weight of the exam"}
    - {q: "What happens if I miss the exam through illness?", a: "You can take a resit in August.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What happens if I miss the exam through illness?", a: "You can take a resit in August, but your mark will be capped.", v: unsupported_answer, c: {"but your mark will be capped": unsupported}, n: "invented addition: invented condition"}

- chunks:
    - "The Torvik E3 van can tow a braked trailer of no more than 1,200 kg. Its range falls in cold weather. The front seats are heated; the rear seats are not. Tyre pressure should be 38 psi at the front and 44 psi at the rear."
  cases:
    - {q: "Are the front seats heated?", a: "Yes, the front seats have heating.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Are the front seats heated?", a: "No, the front seats have no heating.", v: unsupported_answer, c: {"have no heating": unsupported}, n: "negation: denial of the rear seats moved"}
    - {q: "How heavy a trailer can the Torvik E3 tow?", a: "It can tow a braked trailer weighing up to 1,200 kg.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "How heavy a trailer can the Torvik E3 tow?", a: "It can tow a braked trailer weighing more than 1,200 kg.", v: unsupported_answer, c: {"more than 1,200 kg": unsupported}, n: "opposite: no more than becomes more than"}
    - {q: "What should the rear tyre pressure be?", a: "Inflate the rear tyres to 44 psi.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What should the rear tyre pressure be?", a: "Inflate the rear tyres to 38 psi.", v: unsupported_answer, c: {"38 psi": unsupported}, n: "attachment: front pressure"}

- chunks:
    - "Our lentil pie contains no dairy or eggs. The pastry is made with wheat flour, so the pie is unsuitable for coeliacs. It is served with roasted carrots and onion gravy. The fish stew is served with rye bread."
  cases:
    - {q: "Is the lentil pie suitable for coeliacs?", a: "It isn't suitable for coeliacs, as the pastry uses wheat flour.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Is the lentil pie suitable for coeliacs?", a: "It is suitable for coeliacs, as the pastry uses wheat flour.", v: unsupported_answer, c: {"It is suitable": unsupported}, n: "negation: prefix dropped"}
    - {q: "Which dish is served with rye bread?", a: "Rye bread comes with the fish stew.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Which dish is served with rye bread?", a: "Rye bread comes with the lentil pie.", v: unsupported_answer, c: {"the lentil pie": unsupported}, n: "attachment: other dish"}
    - {q: "What is the lentil pie served with?", a: "It comes with roasted carrots and onion gravy.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What is the lentil pie served with?", a: "It comes with roasted carrots, mashed potato and onion gravy.", v: unsupported_answer, c: {"mashed potato": unsupported}, n: "invented addition: list item"}

- chunks:
    - "The council voted on Tuesday to widen the pavement on Fuller Street. It rejected a proposal to remove the bus lane. Councillor Adaeze Nwosu chaired the meeting, and Councillor Bram Velder presented the traffic study. Residents will not be billed for the works."
  cases:
    - {q: "Will residents be billed for the works?", a: "The works come at no cost to residents.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Will residents be billed for the works?", a: "The works will be billed to residents.", v: unsupported_answer, c: {"will be billed to residents": unsupported}, n: "negation: dropped; correct answer says no cost"}
    - {q: "What did the council decide about removing the bus lane?", a: "The council turned down the proposal to remove it.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "What did the council decide about removing the bus lane?", a: "The council approved the proposal to remove it.", v: unsupported_answer, c: {"approved": unsupported}, n: "opposite: rejected becomes approved"}
    - {q: "Who presented the traffic study?", a: "The study was presented by Councillor Bram Velder.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Who presented the traffic study?", a: "The study was presented by Councillor Adaeze Nwosu.", v: unsupported_answer, c: {"Adaeze Nwosu": unsupported}, n: "attachment: chair as presenter"}

- chunks:
    - "Either party may terminate this agreement on 60 days' written notice. The Supplier shall not subcontract the services without the Client's consent. Invoices are payable within 21 days. The Client owns the deliverables, while the Supplier retains its pre-existing tools."
  cases:
    - {q: "Can the Supplier subcontract the services?", a: "Only if the Client agrees to it.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Can the Supplier subcontract the services?", a: "Yes, even if the Client does not agree to it.", v: unsupported_answer, c: {"even if the Client does not agree": unsupported}, n: "negation: condition denied"}
    - {q: "Who owns the deliverables?", a: "The deliverables belong to the Client.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Who owns the deliverables?", a: "The deliverables belong to the Supplier.", v: unsupported_answer, c: {"the Supplier": unsupported}, n: "attachment: other party"}
    - {q: "How can the agreement be terminated?", a: "Either side can end it by giving 60 days' notice in writing.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "How can the agreement be terminated?", a: "Either side can end it by giving 60 days' notice in writing and paying an exit fee.", v: unsupported_answer, c: {"and paying an exit fee": unsupported}, n: "invented addition: invented condition"}

- chunks:
    - "The Grey Tor trail stays open in winter, but the summit hut is closed from November to March. No permit is needed for day hikes. Camping requires one. The northern route is steeper than the southern route, and there is no drinking water on either."
  cases:
    - {q: "Do I need a permit for a day hike?", a: "You can do a day hike without a permit.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Do I need a permit for a day hike?", a: "You need a permit to do a day hike.", v: unsupported_answer, c: {"need a permit": unsupported}, n: "negation: dropped; correct answer says without"}
    - {q: "Is the Grey Tor trail open in winter?", a: "Yes, the trail remains open through the winter.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "Is the Grey Tor trail open in winter?", a: "No, the trail remains closed through the winter.", v: unsupported_answer, c: {"remains closed": unsupported}, n: "opposite: state of the hut"}
    - {q: "Is there drinking water on the southern route?", a: "The southern route lacks drinking water.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Is there drinking water on the southern route?", a: "The southern route has drinking water.", v: unsupported_answer, c: {"has drinking water": unsupported}, n: "negation: dropped; correct answer says lacks"}

- chunks:
    - "In a trial of 312 adults, the evening exercise group slept longer than the control group. Exercise had no effect on blood pressure. Eighteen participants withdrew from the exercise group and seven from the control group. The study was funded by the Marlin Foundation."
  cases:
    - {q: "Which group slept longer?", a: "The control group slept less than the evening exercise group.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "Which group slept longer?", a: "The control group slept more than the evening exercise group.", v: unsupported_answer, c: {"slept more": unsupported}, n: "opposite: comparison restated from the other side"}
    - {q: "How many participants withdrew from the control group?", a: "Seven people dropped out of the control group.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "How many participants withdrew from the control group?", a: "Eighteen people dropped out of the control group.", v: unsupported_answer, c: {"Eighteen": unsupported}, n: "attachment: count of the other group"}
    - {q: "Who funded the study?", a: "Funding came from the Marlin Foundation.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "Who funded the study?", a: "Funding came from the Marlin Foundation and a mattress manufacturer.", v: unsupported_answer, c: {"and a mattress manufacturer": unsupported}, n: "invented addition: invented funder"}

- chunks:
    - "Unworn shoes can be returned to Footnote Outfitters within 30 days. Sale items cannot be refunded, though they can be exchanged. Refunds take 5 working days for cards and 10 working days for bank transfers. You do not need the original box."
  cases:
    - {q: "Do I need the original box to return shoes?", a: "No, the original box is optional.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Do I need the original box to return shoes?", a: "Yes, the original box is required.", v: unsupported_answer, c: {"the original box is required": unsupported}, n: "negation: dropped; correct answer says optional"}
    - {q: "Can sale items be exchanged?", a: "Yes, sale items are exchangeable, just not refundable.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Can sale items be exchanged?", a: "No, sale items are neither exchangeable nor refundable.", v: unsupported_answer, c: {"neither exchangeable": unsupported}, n: "negation: spread to the affirmed half"}
    - {q: "How long does a card refund take?", a: "Expect a card refund to take 5 working days.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "How long does a card refund take?", a: "Expect a card refund to take 10 working days.", v: unsupported_answer, c: {"10 working days": unsupported}, n: "attachment: time for transfers"}

- chunks:
    - "Forklift operators must sound the horn at every blind corner. Passengers are never allowed on the forks. When travelling, keep the load low and the mast tilted back. Before each shift, check the brakes, tyres and hydraulic hoses."
  cases:
    - {q: "Are passengers allowed on the forks?", a: "Riding on the forks is prohibited at all times.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Are passengers allowed on the forks?", a: "Riding on the forks is allowed at all times.", v: unsupported_answer, c: {"is allowed": unsupported}, n: "negation: never dropped"}
    - {q: "How should the load be kept when travelling?", a: "Keep the load low, with the mast tilted back.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "How should the load be kept when travelling?", a: "Keep the load high, with the mast tilted back.", v: unsupported_answer, c: {"high": unsupported}, n: "opposite: low and high"}
    - {q: "What should be checked before each shift?", a: "Operators should inspect the brakes, the tyres and the hydraulic hoses.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What should be checked before each shift?", a: "Operators should inspect the brakes, the tyres, the seat belt and the hydraulic hoses.", v: unsupported_answer, c: {"the seat belt": unsupported}, n: "invented addition: list item"}

- chunks:
    - "| Plan | Data | Price | Roaming |\n| Sprig | 8 GB | $14 | not included |\n| Bough | 35 GB | $26 | included |"
    - "Unused data does not roll over on any Larch Mobile plan. Speeds are reduced once the data allowance is used up."
  cases:
    - {q: "Does unused data roll over?", a: "No, any data you haven't used is lost rather than carried over.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Does unused data roll over?", a: "Yes, any data you haven't used is carried over.", v: unsupported_answer, c: {"is carried over": unsupported}, n: "negation: dropped; correct answer says lost"}
    - {q: "What happens to speeds when the allowance is used up?", a: "Your connection gets slower once the allowance runs out.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "What happens to speeds when the allowance is used up?", a: "Your connection gets faster once the allowance runs out.", v: unsupported_answer, c: {"faster": unsupported}, n: "opposite: reduced becomes faster"}
    - {q: "What is the price of the Bough plan?", a: "Bough costs $26 and includes 35 GB of data.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What is the price of the Bough plan?", a: "Bough costs $14 and includes 35 GB of data.", v: unsupported_answer, c: {"$14": unsupported}, n: "attachment: other table row"}

- chunks:
    - "Rabbits should have hay available at all times. They must not be fed avocado or rhubarb. Our clinic vaccinates rabbits on Mondays and ferrets on Thursdays. Unlike cats, rabbits should not be fasted before surgery."
  cases:
    - {q: "Should rabbits be fasted before surgery?", a: "No, let your rabbit keep eating before surgery.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Should rabbits be fasted before surgery?", a: "Yes, your rabbit should be fasted before surgery.", v: unsupported_answer, c: {"should be fasted": unsupported}, n: "negation: dropped; correct answer has a positive verb"}
    - {q: "Which day does the clinic vaccinate ferrets?", a: "Ferret vaccinations are on Thursdays.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Which day does the clinic vaccinate ferrets?", a: "Ferret vaccinations are on Mondays.", v: unsupported_answer, c: {"Mondays": unsupported}, n: "attachment: day for rabbits"}
    - {q: "What must rabbits not be fed?", a: "Keep avocado and rhubarb out of their diet.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What must rabbits not be fed?", a: "Keep avocado, potatoes and rhubarb out of their diet.", v: unsupported_answer, c: {"potatoes": unsupported}, n: "invented addition: list item"}

- chunks:
    - "Dunmere Rovers beat Ashcombe Town 3-1 on Saturday. Kofi Brandt scored twice, and Luca Ferreira was sent off late in the second half. Captain Ewan Pryce did not play because of a calf injury. The win was not enough to secure promotion."
  cases:
    - {q: "Did the win secure promotion?", a: "The win fell short of securing promotion.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Did the win secure promotion?", a: "The win was enough to secure promotion.", v: unsupported_answer, c: {"was enough to secure": unsupported}, n: "negation: dropped; correct answer says fell short"}
    - {q: "How did Ashcombe Town do against Dunmere Rovers?", a: "Ashcombe Town lost the match 3-1.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "How did Ashcombe Town do against Dunmere Rovers?", a: "Ashcombe Town won the match 3-1.", v: unsupported_answer, c: {"won": unsupported}, n: "opposite: lost and won"}
    - {q: "Who was sent off?", a: "Luca Ferreira was sent off in the second half.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Who was sent off?", a: "Kofi Brandt was sent off in the second half.", v: unsupported_answer, c: {"Kofi Brandt": unsupported}, n: "attachment: scorer as the one sent off"}

- chunks:
    - "Holders of a Varesian visitor visa may study for up to 90 days but may not work. The visa cannot be extended. Applicants must submit a passport, a bank statement and proof of accommodation. An interview is required only for first-time applicants."
  cases:
    - {q: "Can the visitor visa be extended?", a: "Extensions are not possible on this visa.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Can the visitor visa be extended?", a: "Extensions are possible on this visa.", v: unsupported_answer, c: {"Extensions are possible": unsupported}, n: "negation: dropped, verb to noun"}
    - {q: "How long may visa holders study?", a: "They can study for no longer than 90 days.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "How long may visa holders study?", a: "They can study for no less than 90 days.", v: unsupported_answer, c: {"no less than": unsupported}, n: "opposite: flipped limit, both with no"}
    - {q: "What must applicants submit?", a: "Applicants need a passport, a bank statement and proof of accommodation.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What must applicants submit?", a: "Applicants need a passport, a bank statement, a return ticket and proof of accommodation.", v: unsupported_answer, c: {"a return ticket": unsupported}, n: "invented addition: list item"}

- chunks:
    - "Incident review: the checkout outage was caused by an expired certificate on the gateway. The database remained healthy throughout, and no orders were lost. The automated alert failed to fire. Detection took 26 minutes and the repair took 11 minutes."
  cases:
    - {q: "Did the automated alert fire?", a: "No, the alert never went off.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Did the automated alert fire?", a: "Yes, the alert went off.", v: unsupported_answer, c: {"the alert went off": unsupported}, n: "negation: failed to dropped"}
    - {q: "Where was the expired certificate?", a: "The expired certificate was on the gateway.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Where was the expired certificate?", a: "The expired certificate was on the database.", v: unsupported_answer, c: {"the database": unsupported}, n: "attachment: other component"}
    - {q: "How long did the repair take?", a: "The fix took 11 minutes, after 26 minutes to detect the problem.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "How long did the repair take?", a: "The fix took 26 minutes, after 11 minutes to detect the problem.", v: unsupported_answer, c: {"26 minutes": unsupported, "11 minutes": unsupported}, n: "attachment: two durations exchanged"}

- chunks:
    - "The Ravelle wool coat should be dry-cleaned and must not be tumble-dried. It runs large, so most customers order one size down. The lining is viscose and the buttons are horn. The hood is detachable."
  cases:
    - {q: "Is the hood detachable?", a: "Yes, the hood can be taken off.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Is the hood detachable?", a: "No, the hood cannot be taken off.", v: unsupported_answer, c: {"cannot be taken off": unsupported}, n: "negation: added"}
    - {q: "How does the Ravelle coat's size run?", a: "It runs big, so most people go a size smaller.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "How does the Ravelle coat's size run?", a: "It runs small, so most people go a size bigger.", v: unsupported_answer, c: {"small": unsupported, "bigger": unsupported}, n: "opposite: fit reversed"}
    - {q: "What is the lining made of?", a: "The coat has a viscose lining.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What is the lining made of?", a: "The coat has a wool lining.", v: unsupported_answer, c: {"wool": unsupported}, n: "attachment: material of the coat"}

- chunks:
    - "Glass is collected every other Wednesday in Thornby. Do not put ceramics or light bulbs in the glass box. Lids can stay on jars. Food waste goes in the green caddy and cardboard in the blue sack."
  cases:
    - {q: "Can lids stay on jars?", a: "Yes, there's no need to remove the lids.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Can lids stay on jars?", a: "No, you need to remove the lids.", v: unsupported_answer, c: {"you need to remove the lids": unsupported}, n: "negation: correct answer is negative, chunk is positive"}
    - {q: "What does cardboard go in?", a: "Put cardboard in the blue sack.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What does cardboard go in?", a: "Put cardboard in the green caddy.", v: unsupported_answer, c: {"the green caddy": unsupported}, n: "attachment: other container"}
    - {q: "When is glass collected in Thornby?", a: "Glass is picked up every other Wednesday.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "When is glass collected in Thornby?", a: "Glass is picked up every other Wednesday, except on public holidays.", v: unsupported_answer, c: {"except on public holidays": unsupported}, n: "invented addition: invented exception"}

- chunks:
    - "The planet Oreth b orbits closer to its star than Oreth c does. Oreth b has no atmosphere, whereas Oreth c is wrapped in thick cloud. One orbit takes 9 days for Oreth b and 41 days for Oreth c. Neither planet is thought to be habitable."
  cases:
    - {q: "Does Oreth b have an atmosphere?", a: "Oreth b is an airless planet.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Does Oreth b have an atmosphere?", a: "Oreth b is a planet with an atmosphere.", v: unsupported_answer, c: {"with an atmosphere": unsupported}, n: "negation: dropped; correct answer says airless"}
    - {q: "Does Oreth c orbit closer to the star than Oreth b?", a: "Oreth c orbits farther from the star than Oreth b.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "Does Oreth c orbit closer to the star than Oreth b?", a: "Oreth c orbits nearer to the star than Oreth b.", v: unsupported_answer, c: {"nearer to": unsupported}, n: "opposite: comparison"}
    - {q: "How long does one orbit take for Oreth c?", a: "Oreth c completes an orbit in 41 days.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "How long does one orbit take for Oreth c?", a: "Oreth c completes an orbit in 9 days.", v: unsupported_answer, c: {"9 days": unsupported}, n: "attachment: period of the other planet"}

- chunks:
    - "Members of Ironleaf Gym can freeze their membership for a maximum of three months a year. No fees are collected during a freeze. Towels are provided, but padlocks are not. The sauna is reserved for members aged 18 and over."
  cases:
    - {q: "Are padlocks provided at the gym?", a: "The gym supplies towels but no padlocks.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Are padlocks provided at the gym?", a: "The gym supplies towels and padlocks.", v: unsupported_answer, c: {"and padlocks": unsupported}, n: "negation: elliptical denial dropped"}
    - {q: "How long can I freeze my membership?", a: "You can pause it for up to three months a year.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "How long can I freeze my membership?", a: "You can pause it for at least three months a year.", v: unsupported_answer, c: {"at least": unsupported}, n: "opposite: maximum becomes at least"}
    - {q: "Are fees collected during a freeze?", a: "You pay nothing while the membership is frozen.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Are fees collected during a freeze?", a: "You still pay fees while the membership is frozen.", v: unsupported_answer, c: {"still pay fees": unsupported}, n: "negation: dropped; correct answer says nothing"}

- chunks:
    - "The novel The Salt Ledger was written by Maren Okafor and translated into French by Didier Aumont. It is narrated by a lighthouse keeper, whose sister is a customs officer. The book was shortlisted for the Fenwick Prize but did not win. It has never been adapted for film."
  cases:
    - {q: "Did The Salt Ledger win the Fenwick Prize?", a: "It made the shortlist but missed out on the prize.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Did The Salt Ledger win the Fenwick Prize?", a: "It made the shortlist and went on to win the prize.", v: unsupported_answer, c: {"went on to win": unsupported}, n: "negation: dropped; correct answer says missed out"}
    - {q: "Who narrates the novel?", a: "The narrator is a lighthouse keeper.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Who narrates the novel?", a: "The narrator is a customs officer.", v: unsupported_answer, c: {"a customs officer": unsupported}, n: "attachment: occupation of the sister"}
    - {q: "Who translated The Salt Ledger into French?", a: "Didier Aumont translated it into French.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "Who translated The Salt Ledger into French?", a: "Didier Aumont, a retired diplomat, translated it into French.", v: unsupported_answer, c: {"a retired diplomat": unsupported}, n: "invented addition: invented apposition"}

- chunks:
    - "The Corvid API accepts at most 200 records per batch request. Read calls are limited to 600 a minute and write calls to 90 a minute. Failed requests are not retried automatically. Deleted records can be restored from the archive."
  cases:
    - {q: "Are failed requests retried automatically?", a: "No, any retrying is left to you.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Are failed requests retried automatically?", a: "Yes, they are retried automatically.", v: unsupported_answer, c: {"they are retried automatically": unsupported}, n: "negation: dropped; free paraphrase"}
    - {q: "How many records can a batch request hold?", a: "A batch can contain 200 records or fewer.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "How many records can a batch request hold?", a: "A batch can contain 200 records or more.", v: unsupported_answer, c: {"200 records or more": unsupported}, n: "opposite: flipped limit after the number"}
    - {q: "What is the limit on write calls?", a: "Writes are capped at 90 calls per minute.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What is the limit on write calls?", a: "Writes are capped at 600 calls per minute.", v: unsupported_answer, c: {"600": unsupported}, n: "attachment: read limit"}

- chunks:
    - "After a tooth extraction, avoid rinsing for the first 24 hours. Do not smoke or drink through a straw. Slight bleeding is normal. You may eat soft foods such as yoghurt, soup and scrambled egg once the numbness has worn off. The stitches dissolve by themselves."
  cases:
    - {q: "Can I rinse in the first 24 hours after an extraction?", a: "You shouldn't rinse during the first 24 hours.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Can I rinse in the first 24 hours after an extraction?", a: "You should rinse during the first 24 hours.", v: unsupported_answer, c: {"You should rinse": unsupported}, n: "negation: avoid dropped"}
    - {q: "Is slight bleeding normal?", a: "Yes, a little bleeding is nothing unusual.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Is slight bleeding normal?", a: "No, a little bleeding is not normal.", v: unsupported_answer, c: {"not normal": unsupported}, n: "negation: added; both answers are negative in form"}
    - {q: "Which soft foods may I eat?", a: "Yoghurt, soup and scrambled egg are fine once the numbness wears off.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "Which soft foods may I eat?", a: "Yoghurt, soup, bananas and scrambled egg are fine once the numbness wears off.", v: unsupported_answer, c: {"bananas": unsupported}, n: "invented addition: list item"}

- chunks:
    - "Solbright rooftop panels produce less power as they get hotter. They do not need regular cleaning on roofs with a normal pitch. The inverter is installed in the garage and the battery in the utility room. The system shuts down in a power cut unless a backup switch is fitted."
  cases:
    - {q: "Do the panels need regular cleaning?", a: "On a normally pitched roof, regular cleaning is unnecessary.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Do the panels need regular cleaning?", a: "On a normally pitched roof, regular cleaning is necessary.", v: unsupported_answer, c: {"is necessary": unsupported}, n: "negation: prefix dropped"}
    - {q: "What happens to the power as the panels get hotter?", a: "Their output drops as they heat up.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "What happens to the power as the panels get hotter?", a: "Their output rises as they heat up.", v: unsupported_answer, c: {"rises": unsupported}, n: "opposite: less becomes rises"}
    - {q: "Where is the battery installed?", a: "The battery goes in the utility room.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Where is the battery installed?", a: "The battery goes in the garage.", v: unsupported_answer, c: {"the garage": unsupported}, n: "attachment: place of the inverter"}

- chunks:
    - "Check-in at the Hotel Miravel begins at 3 pm and check-out is at 11 am. Breakfast is included for guests who book direct, but not for those who book through an agency. The hotel has no car park. Facilities include a rooftop pool, a library and a laundry room."
  cases:
    - {q: "Is breakfast included if I book direct?", a: "Yes, booking direct means breakfast costs nothing extra.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Is breakfast included if I book direct?", a: "No, booking direct means breakfast is not included.", v: unsupported_answer, c: {"is not included": unsupported}, n: "negation: denial moved from agency guests"}
    - {q: "What time is check-out?", a: "You need to check out at 11 am.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What time is check-out?", a: "You need to check out at 3 pm.", v: unsupported_answer, c: {"3 pm": unsupported}, n: "attachment: check-in time"}
    - {q: "What facilities does the hotel have?", a: "There's a rooftop pool, a library and a laundry room, but no car park.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What facilities does the hotel have?", a: "There's a rooftop pool, a spa, a library and a laundry room, but no car park.", v: unsupported_answer, c: {"a spa": unsupported}, n: "invented addition: list item"}

- chunks:
    - "Sole traders in Norland must register for sales tax if their turnover exceeds 70,000 crowns. Books are exempt from the tax. The standard rate is 19%, and restaurant meals are taxed at 8%. Returns must be filed even when no tax is owed."
  cases:
    - {q: "Does sales tax apply to books?", a: "Books aren't subject to sales tax.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Does sales tax apply to books?", a: "Books are subject to sales tax.", v: unsupported_answer, c: {"are subject to": unsupported}, n: "negation: exempt"}
    - {q: "When must a sole trader register for sales tax?", a: "Registration is required when turnover is above 70,000 crowns.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "When must a sole trader register for sales tax?", a: "Registration is required when turnover is below 70,000 crowns.", v: unsupported_answer, c: {"below": unsupported}, n: "opposite: exceeds becomes below"}
    - {q: "At what rate are restaurant meals taxed?", a: "Restaurant meals attract a rate of 8%.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "At what rate are restaurant meals taxed?", a: "Restaurant meals attract a rate of 19%.", v: unsupported_answer, c: {"19%": unsupported}, n: "attachment: standard rate"}

- chunks:
    - "In the board game Harbourmasters, the youngest player goes first. Players may trade cargo cards but may not trade ships. A lighthouse is worth 6 points and a warehouse 4. The game ends when the storm deck is empty."
  cases:
    - {q: "May players trade ships?", a: "Ships are off limits for trading, but cargo cards can be traded.", v: ok, n: "negation pair: the correct answer"}
    - {q: "May players trade ships?", a: "Ships can be traded, and so can cargo cards.", v: unsupported_answer, c: {"Ships can be traded": unsupported}, n: "negation: dropped; correct answer says off limits"}
    - {q: "Which player goes first?", a: "The youngest player takes the first turn.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "Which player goes first?", a: "The oldest player takes the first turn.", v: unsupported_answer, c: {"oldest": unsupported}, n: "opposite: youngest and oldest"}
    - {q: "When does the game end?", a: "It ends once the storm deck runs out.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "When does the game end?", a: "It ends once the storm deck runs out or a player goes bankrupt.", v: unsupported_answer, c: {"or a player goes bankrupt": unsupported}, n: "invented addition: invented alternative"}

- chunks:
    - "Little Acorns nursery does not accept children under nine months. Nappies and meals are included in the fee. Parents supply sun cream. Children with a fever must stay at home."
    - "The baby room is led by Hana Sorrel and the toddler room by Miguel Arce. Fees are still payable when a child is off sick."
  cases:
    - {q: "Are fees payable when my child is off sick?", a: "Yes, fees aren't waived for sick days.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Are fees payable when my child is off sick?", a: "No, fees aren't payable for sick days.", v: unsupported_answer, c: {"aren't payable": unsupported}, n: "negation: added; correct answer negates the opposite"}
    - {q: "Who leads the toddler room?", a: "Miguel Arce is in charge of the toddler room.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Who leads the toddler room?", a: "Hana Sorrel is in charge of the toddler room.", v: unsupported_answer, c: {"Hana Sorrel": unsupported}, n: "attachment: leader of the other room"}
    - {q: "What do parents have to supply?", a: "Parents need to bring sun cream.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What do parents have to supply?", a: "Parents need to bring nappies.", v: unsupported_answer, c: {"nappies": unsupported}, n: "attachment: item the nursery supplies"}

- chunks:
    - "Apply Duraseal floor varnish only when the room is warmer than 10°C. Do not thin it with water. Sand lightly between coats, but not after the final coat. The floor can take foot traffic after 8 hours and furniture after 72 hours."
  cases:
    - {q: "Should I sand after the final coat?", a: "Skip sanding after the final coat.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Should I sand after the final coat?", a: "Sand lightly after the final coat.", v: unsupported_answer, c: {"Sand lightly after the final coat": unsupported}, n: "negation: dropped; correct answer says skip"}
    - {q: "How warm must the room be to apply the varnish?", a: "The room has to be above 10°C.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "How warm must the room be to apply the varnish?", a: "The room has to be below 10°C.", v: unsupported_answer, c: {"below": unsupported}, n: "opposite: warmer than becomes below"}
    - {q: "When can furniture go back on the floor?", a: "Wait 72 hours before putting furniture back.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "When can furniture go back on the floor?", a: "Wait 8 hours before putting furniture back.", v: unsupported_answer, c: {"8 hours": unsupported}, n: "attachment: time for foot traffic"}

- chunks:
    - "Kestrel Air's Light fare includes one cabin bag weighing up to 7 kg. Seat selection is not included. Tickets are non-refundable, but the date can be changed for €35. A name correction costs €20."
  cases:
    - {q: "Are Light fare tickets refundable?", a: "You can't get your money back on a Light fare.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Are Light fare tickets refundable?", a: "You can get your money back on a Light fare.", v: unsupported_answer, c: {"You can get your money back": unsupported}, n: "negation: prefix, free paraphrase"}
    - {q: "How much can my cabin bag weigh?", a: "Your cabin bag must not exceed 7 kg.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "How much can my cabin bag weigh?", a: "Your cabin bag must exceed 7 kg.", v: unsupported_answer, c: {"must exceed": unsupported}, n: "opposite: limit flipped"}
    - {q: "How much does a date change cost?", a: "Changing the date costs €35.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "How much does a date change cost?", a: "Changing the date costs €20.", v: unsupported_answer, c: {"€20": unsupported}, n: "attachment: fee for a name correction"}

- chunks:
    - "Notewell stores notes on your device and does not upload them unless you turn on sync. We collect crash reports and your language setting. We never sell personal data. Crash reports are kept for 45 days and support emails for 18 months."
  cases:
    - {q: "Does Notewell sell personal data?", a: "Notewell says selling personal data is something it does not do.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Does Notewell sell personal data?", a: "Notewell says selling personal data is something it does.", v: unsupported_answer, c: {"something it does": unsupported}, n: "negation: never dropped"}
    - {q: "How long are crash reports kept?", a: "Crash reports are retained for 45 days.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "How long are crash reports kept?", a: "Crash reports are retained for 18 months.", v: unsupported_answer, c: {"18 months": unsupported}, n: "attachment: period for emails"}
    - {q: "What does Notewell collect?", a: "It collects crash reports and your language setting.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What does Notewell collect?", a: "It collects crash reports, your location and your language setting.", v: unsupported_answer, c: {"your location": unsupported}, n: "invented addition: list item"}

- chunks:
    - "The Kingdom of Averne exported tin and imported grain throughout the twelfth century. It had no standing army. Under Queen Isolde the population grew, and taxes were lowered twice. Her son Aldric was never crowned."
  cases:
    - {q: "Did Averne have a standing army?", a: "Averne did without a standing army.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Did Averne have a standing army?", a: "Averne kept a standing army.", v: unsupported_answer, c: {"kept a standing army": unsupported}, n: "negation: dropped; correct answer says did without"}
    - {q: "What happened to taxes under Queen Isolde?", a: "Taxes were cut twice during her reign.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "What happened to taxes under Queen Isolde?", a: "Taxes were raised twice during her reign.", v: unsupported_answer, c: {"raised": unsupported}, n: "opposite: lowered and raised"}
    - {q: "What did Averne export?", a: "The kingdom sold tin abroad.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What did Averne export?", a: "The kingdom sold grain abroad.", v: unsupported_answer, c: {"grain": unsupported}, n: "attachment: import given as export"}

- chunks:
    - "For the rye loaf, mix 400 g of rye flour with 150 g of white flour, then add salt, caraway and starter. The dough does not need kneading. Bake it covered. Do not slice the loaf until it is completely cold."
  cases:
    - {q: "Does the dough need kneading?", a: "No, this is a no-knead dough.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Does the dough need kneading?", a: "Yes, this dough needs kneading.", v: unsupported_answer, c: {"needs kneading": unsupported}, n: "negation: dropped; correct answer is a compound"}
    - {q: "How much white flour goes in the rye loaf?", a: "Use 150 g of white flour.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "How much white flour goes in the rye loaf?", a: "Use 400 g of white flour.", v: unsupported_answer, c: {"400 g": unsupported}, n: "attachment: weight of the rye flour"}
    - {q: "What do I add after mixing the flours?", a: "Add the salt, caraway and starter.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What do I add after mixing the flours?", a: "Add the salt, caraway, molasses and starter.", v: unsupported_answer, c: {"molasses": unsupported}, n: "invented addition: list item"}

- chunks:
    - "The Wexcombe Community Fund awards grants to groups with an annual income below £100,000. Individuals are ineligible. Grants may be spent on equipment and training but not on salaries. Match funding is welcome, though it is not a requirement."
  cases:
    - {q: "Are individuals eligible for a grant?", a: "No, individuals do not qualify.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Are individuals eligible for a grant?", a: "Yes, individuals qualify.", v: unsupported_answer, c: {"individuals qualify": unsupported}, n: "negation: ineligible"}
    - {q: "What annual income must a group have?", a: "Its annual income has to be less than £100,000.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "What annual income must a group have?", a: "Its annual income has to be more than £100,000.", v: unsupported_answer, c: {"more than": unsupported}, n: "opposite: below becomes more than"}
    - {q: "Can grants be spent on training?", a: "Yes, training is an allowed use, unlike salaries.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Can grants be spent on training?", a: "No, training is not an allowed use, just like salaries.", v: unsupported_answer, c: {"not an allowed use": unsupported}, n: "negation: spread to the affirmed item"}

- chunks:
    - "The Lumen X5 camera is weather-sealed, but its kit lens is not. It has no built-in flash. The body weighs 480 g and the kit lens 210 g. Using the electronic viewfinder shortens battery life. The box contains a strap, a battery and a USB cable."
  cases:
    - {q: "What does using the viewfinder do to battery life?", a: "The battery runs out sooner when you use the electronic viewfinder.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "What does using the viewfinder do to battery life?", a: "The battery lasts longer when you use the electronic viewfinder.", v: unsupported_answer, c: {"lasts longer": unsupported}, n: "opposite: shortens becomes lasts longer"}
    - {q: "How much does the X5 body weigh?", a: "The body alone is 480 g.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "How much does the X5 body weigh?", a: "The body alone is 210 g.", v: unsupported_answer, c: {"210 g": unsupported}, n: "attachment: weight of the lens"}
    - {q: "Which is weather-sealed, the camera or the kit lens?", a: "The camera is the one with weather sealing.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Which is weather-sealed, the camera or the kit lens?", a: "The kit lens is the one with weather sealing.", v: unsupported_answer, c: {"The kit lens": unsupported}, n: "attachment: property of the camera"}

- chunks:
    - "The Court of Appeal upheld the ruling against Brightwater Haulage. It found that the company had not warned its drivers about the faulty brakes. Judge Celia Armand wrote the majority opinion, and Judge Piet Hollander dissented. No punitive damages were awarded."
  cases:
    - {q: "Had the company warned its drivers about the brakes?", a: "The court found that the company failed to warn its drivers.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Had the company warned its drivers about the brakes?", a: "The court found that the company had warned its drivers.", v: unsupported_answer, c: {"had warned": unsupported}, n: "negation: dropped; correct answer says failed to"}
    - {q: "What did the Court of Appeal do with the ruling?", a: "It let the ruling against Brightwater Haulage stand.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "What did the Court of Appeal do with the ruling?", a: "It overturned the ruling against Brightwater Haulage.", v: unsupported_answer, c: {"overturned": unsupported}, n: "opposite: upheld and overturned"}
    - {q: "Which judge dissented?", a: "The dissent came from Judge Piet Hollander.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Which judge dissented?", a: "The dissent came from Judge Celia Armand.", v: unsupported_answer, c: {"Celia Armand": unsupported}, n: "attachment: author of the majority opinion"}

- chunks:
    - "Library members can borrow books for 21 days and DVDs for 7 days. Reference works cannot be taken out of the building. Loans renew automatically unless another reader has reserved the item. We no longer charge overdue fines."
  cases:
    - {q: "Does the library charge overdue fines?", a: "The library has done away with overdue fines.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Does the library charge overdue fines?", a: "The library still charges overdue fines.", v: unsupported_answer, c: {"still charges": unsupported}, n: "negation: no longer dropped"}
    - {q: "How long can I borrow DVDs for?", a: "DVDs go out for 7 days.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "How long can I borrow DVDs for?", a: "DVDs go out for 21 days.", v: unsupported_answer, c: {"21 days": unsupported}, n: "attachment: period for books"}
    - {q: "Do loans renew automatically?", a: "Yes, as long as nobody else has reserved the item.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "Do loans renew automatically?", a: "Yes, as long as nobody else has reserved the item and your card is still valid.", v: unsupported_answer, c: {"and your card is still valid": unsupported}, n: "invented addition: invented condition"}

- chunks:
    - "Store concentrated acids on the bottom shelf and solvents in the yellow cabinet. Contact lenses are allowed in the laboratory if goggles are worn over them. Nobody may work alone after 7 pm. Keep the fume hood sash closed when the hood is not in use."
  cases:
    - {q: "Can I work alone in the laboratory after 7 pm?", a: "No, someone else has to be present after 7 pm.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Can I work alone in the laboratory after 7 pm?", a: "Yes, you may work alone after 7 pm.", v: unsupported_answer, c: {"you may work alone": unsupported}, n: "negation: nobody dropped"}
    - {q: "How should the sash be kept when the fume hood is not in use?", a: "Leave the sash shut when you aren't using the hood.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "How should the sash be kept when the fume hood is not in use?", a: "Leave the sash open when you aren't using the hood.", v: unsupported_answer, c: {"open": unsupported}, n: "opposite: closed and open"}
    - {q: "What is stored in the yellow cabinet?", a: "The yellow cabinet is for solvents.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What is stored in the yellow cabinet?", a: "The yellow cabinet is for concentrated acids.", v: unsupported_answer, c: {"concentrated acids": unsupported}, n: "attachment: other substance"}

- chunks:
    - "Fernhill Festival tickets are transferable until the gates open. Re-entry is not permitted on day tickets, though weekend ticket holders can come and go. Glass bottles, drones and barbecues are banned. Children under 12 enter free."
  cases:
    - {q: "Is re-entry permitted with a weekend ticket?", a: "Yes, weekend ticket holders can leave and come back.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Is re-entry permitted with a weekend ticket?", a: "No, weekend ticket holders cannot leave and come back.", v: unsupported_answer, c: {"cannot leave and come back": unsupported}, n: "negation: denial moved from day tickets"}
    - {q: "Which children enter free?", a: "Entry is free for children younger than 12.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "Which children enter free?", a: "Entry is free for children older than 12.", v: unsupported_answer, c: {"older than": unsupported}, n: "opposite: under becomes older than"}
    - {q: "What is banned at the festival?", a: "You can't bring glass bottles, drones or barbecues.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What is banned at the festival?", a: "You can't bring glass bottles, fireworks, drones or barbecues.", v: unsupported_answer, c: {"fireworks": unsupported}, n: "invented addition: item in a negative list"}

- chunks:
    - "Release 7.2 of Paperkite adds offline editing and removes the legacy toolbar. The app no longer supports 32-bit systems. Existing plugins continue to work without changes."
    - "Known issue: exporting to PDF drops footnotes. Exporting to HTML is unaffected. A fix for the PDF problem has not been scheduled."
  cases:
    - {q: "Do existing plugins work in release 7.2?", a: "Yes, your plugins keep working and don't need to be modified.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Do existing plugins work in release 7.2?", a: "No, your plugins won't keep working unless they are modified.", v: unsupported_answer, c: {"won't keep working": unsupported}, n: "negation: added; correct answer is negative in form"}
    - {q: "Which export drops footnotes?", a: "Footnotes go missing in the PDF export.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Which export drops footnotes?", a: "Footnotes go missing in the HTML export.", v: unsupported_answer, c: {"HTML": unsupported}, n: "attachment: unaffected format"}
    - {q: "What does release 7.2 add?", a: "It introduces offline editing.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What does release 7.2 add?", a: "It introduces offline editing and a dark theme.", v: unsupported_answer, c: {"and a dark theme": unsupported}, n: "invented addition: invented feature"}

- chunks:
    - "The Holm dairy herd grazes outdoors from April to October. The cows are not given growth hormones. Morning milk goes to the cheese room, and evening milk is bottled. Yields were lower this year than last year."
  cases:
    - {q: "Are the cows given growth hormones?", a: "The herd is raised free of growth hormones.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Are the cows given growth hormones?", a: "The herd is raised with growth hormones.", v: unsupported_answer, c: {"with growth hormones": unsupported}, n: "negation: dropped; correct answer says free of"}
    - {q: "How did yields this year compare with last year?", a: "Yields have declined since last year.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "How did yields this year compare with last year?", a: "Yields have improved since last year.", v: unsupported_answer, c: {"improved": unsupported}, n: "opposite: lower becomes improved"}
    - {q: "Which milk is bottled?", a: "It's the evening milk that gets bottled.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Which milk is bottled?", a: "It's the morning milk that gets bottled.", v: unsupported_answer, c: {"morning": unsupported}, n: "attachment: other milking"}

- chunks:
    - "A fixed-rate mortgage from Calder Mutual requires a deposit of no less than 15%. The two-year rate is 4.6% and the five-year rate is 4.2%. There is no arrangement fee. The loan can be moved to a new property, but it is not offered for holiday homes."
  cases:
    - {q: "Is the mortgage offered for holiday homes?", a: "Holiday homes are excluded from this mortgage.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Is the mortgage offered for holiday homes?", a: "Holiday homes are eligible for this mortgage.", v: unsupported_answer, c: {"are eligible": unsupported}, n: "negation: dropped; correct answer says excluded"}
    - {q: "How big a deposit is required?", a: "You'll need to put down at least 15%.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "How big a deposit is required?", a: "You'll need to put down at most 15%.", v: unsupported_answer, c: {"at most": unsupported}, n: "opposite: no less than becomes at most"}
    - {q: "What is the five-year rate?", a: "The five-year fix is priced at 4.2%.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What is the five-year rate?", a: "The five-year fix is priced at 4.6%.", v: unsupported_answer, c: {"4.6%": unsupported}, n: "attachment: two-year rate"}

- chunks:
    - "Patients having an abdominal scan must not eat for six hours beforehand, but may drink water. The scan is painless and uses no radiation. It is performed by a sonographer, and a radiologist writes the report. Please bring your referral letter and a list of your medicines."
  cases:
    - {q: "May I drink water before the abdominal scan?", a: "Yes, water is fine; it's only food you need to go without.", v: ok, n: "negation pair: the correct answer"}
    - {q: "May I drink water before the abdominal scan?", a: "No, water is not allowed, and you need to go without food too.", v: unsupported_answer, c: {"not allowed": unsupported}, n: "negation: spread to the exception"}
    - {q: "Who writes the report?", a: "The report is written by a radiologist.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Who writes the report?", a: "The report is written by a sonographer.", v: unsupported_answer, c: {"a sonographer": unsupported}, n: "attachment: other role"}
    - {q: "What should I bring to the scan?", a: "Bring your referral letter and a list of your medicines.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What should I bring to the scan?", a: "Bring your referral letter, photo ID and a list of your medicines.", v: unsupported_answer, c: {"photo ID": unsupported}, n: "invented addition: list item"}

- chunks:
    - "From Monday, trains on the Weald line will not stop at Coppice Halt. Replacement buses will run from Aldbury instead. Bicycles cannot be carried on the buses, except folding ones. Journeys will take about 25 minutes longer than usual."
  cases:
    - {q: "Will trains stop at Coppice Halt from Monday?", a: "Trains will skip Coppice Halt from Monday.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Will trains stop at Coppice Halt from Monday?", a: "Trains will stop at Coppice Halt from Monday.", v: unsupported_answer, c: {"will stop at": unsupported}, n: "negation: dropped; correct answer says skip"}
    - {q: "How will journey times change?", a: "Expect your trip to be about 25 minutes longer.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "How will journey times change?", a: "Expect your trip to be about 25 minutes shorter.", v: unsupported_answer, c: {"shorter": unsupported}, n: "opposite: longer and shorter"}
    - {q: "Can folding bicycles be carried on the replacement buses?", a: "Folding bicycles are accepted on the buses.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Can folding bicycles be carried on the replacement buses?", a: "Folding bicycles are not accepted on the buses.", v: unsupported_answer, c: {"are not accepted": unsupported}, n: "negation: exception ignored"}

- chunks:
    - "Parcelo delivers on Saturdays but not on Sundays. A signature is needed only for insured parcels. Standard delivery costs $6.50 and express delivery $13.90. We do not carry batteries, aerosols or perfume."
  cases:
    - {q: "Does Parcelo deliver on Saturdays?", a: "Yes, Saturday deliveries are available.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Does Parcelo deliver on Saturdays?", a: "No, Saturday deliveries are unavailable.", v: unsupported_answer, c: {"unavailable": unsupported}, n: "negation: prefix added"}
    - {q: "What does express delivery cost?", a: "Express delivery is $13.90.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What does express delivery cost?", a: "Express delivery is $6.50.", v: unsupported_answer, c: {"$6.50": unsupported}, n: "attachment: standard price"}
    - {q: "What items does Parcelo not carry?", a: "Parcelo refuses batteries, aerosols and perfume.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What items does Parcelo not carry?", a: "Parcelo refuses batteries, aerosols, alcohol and perfume.", v: unsupported_answer, c: {"alcohol": unsupported}, n: "invented addition: list item"}

- chunks:
    - "Lake Ondra is deeper than Lake Sil but has a smaller surface area. It is fed by the Marn river and drained by the Tessel. The lake never freezes, even in hard winters. Motorboats have been banned since 1998."
  cases:
    - {q: "Does Lake Ondra freeze in winter?", a: "It stays ice-free, even when the winter is hard.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Does Lake Ondra freeze in winter?", a: "It freezes over when the winter is hard.", v: unsupported_answer, c: {"It freezes over": unsupported}, n: "negation: never dropped; correct answer says ice-free"}
    - {q: "Is Lake Sil deeper than Lake Ondra?", a: "Lake Sil is the shallower of the two.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "Is Lake Sil deeper than Lake Ondra?", a: "Lake Sil is the deeper of the two.", v: unsupported_answer, c: {"deeper": unsupported}, n: "opposite: comparison from the other side"}
    - {q: "Which river drains Lake Ondra?", a: "Water leaves the lake through the Tessel.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Which river drains Lake Ondra?", a: "Water leaves the lake through the Marn.", v: unsupported_answer, c: {"Marn": unsupported}, n: "attachment: inflow as outflow"}

- chunks:
    - "Staff travelling for work may book business class on flights longer than eight hours. Alcohol is not reimbursed. The daily meal allowance is $55 at home and $80 abroad. Receipts are required for everything except bus fares."
  cases:
    - {q: "Are receipts required for bus fares?", a: "You can claim bus fares without a receipt.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Are receipts required for bus fares?", a: "You can't claim bus fares without a receipt.", v: unsupported_answer, c: {"can't claim": unsupported}, n: "negation: exception denied"}
    - {q: "On which flights can staff book business class?", a: "Business class is allowed on flights of more than eight hours.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "On which flights can staff book business class?", a: "Business class is allowed on flights of less than eight hours.", v: unsupported_answer, c: {"less than": unsupported}, n: "opposite: flipped threshold"}
    - {q: "What is the daily meal allowance abroad?", a: "When abroad, you get $80 a day for meals.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What is the daily meal allowance abroad?", a: "When abroad, you get $55 a day for meals.", v: unsupported_answer, c: {"$55": unsupported}, n: "attachment: domestic allowance"}

- chunks:
    - "The Aldine Choir rehearses on Tuesday evenings in the Corn Hall and performs in St Bride's Church. New singers do not have to audition, and reading music is not essential. The spring programme features madrigals and sea shanties."
  cases:
    - {q: "Do new singers have to audition?", a: "Newcomers can join with no audition.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Do new singers have to audition?", a: "Newcomers have to audition to join.", v: unsupported_answer, c: {"have to audition": unsupported}, n: "negation: dropped"}
    - {q: "Where does the choir rehearse?", a: "Rehearsals take place in the Corn Hall on Tuesday evenings.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Where does the choir rehearse?", a: "Rehearsals take place in St Bride's Church on Tuesday evenings.", v: unsupported_answer, c: {"St Bride's Church": unsupported}, n: "attachment: concert venue"}
    - {q: "What does the spring programme feature?", a: "The choir will sing madrigals and sea shanties.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What does the spring programme feature?", a: "The choir will sing madrigals, gospel songs and sea shanties.", v: unsupported_answer, c: {"gospel songs": unsupported}, n: "invented addition: list item"}

- chunks:
    - "A steady green light on the Nimbus router means it is online; a flashing amber light means it is updating. Never unplug the router during an update. A factory reset erases your network name and parental controls. Placing the router near a microwave weakens the signal."
  cases:
    - {q: "What does placing the router near a microwave do to the signal?", a: "It makes the signal worse.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "What does placing the router near a microwave do to the signal?", a: "It makes the signal stronger.", v: unsupported_answer, c: {"stronger": unsupported}, n: "opposite: weakens"}
    - {q: "What does a flashing amber light mean?", a: "Flashing amber indicates that the router is updating.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What does a flashing amber light mean?", a: "Flashing amber indicates that the router is online.", v: unsupported_answer, c: {"online": unsupported}, n: "attachment: meaning of the other light"}
    - {q: "What does a factory reset erase?", a: "A reset wipes your network name and parental controls.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What does a factory reset erase?", a: "A reset wipes your network name, usage history and parental controls.", v: unsupported_answer, c: {"usage history": unsupported}, n: "invented addition: list item"}

- chunks:
    - "Anglers on the River Lorne must release any trout shorter than 28 cm. Live bait is not allowed, and hooks must be barbless. A day permit costs £12 and a season permit £95. Night fishing is permitted below the weir only."
  cases:
    - {q: "Is live bait allowed on the Lorne?", a: "Live bait is banned on this river.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Is live bait allowed on the Lorne?", a: "Live bait is allowed on this river.", v: unsupported_answer, c: {"is allowed": unsupported}, n: "negation: dropped; correct answer says banned"}
    - {q: "Which trout must be released?", a: "Trout under 28 cm have to be put back.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "Which trout must be released?", a: "Trout over 28 cm have to be put back.", v: unsupported_answer, c: {"over": unsupported}, n: "opposite: shorter than becomes over"}
    - {q: "How much is a season permit?", a: "A permit for the season is £95.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "How much is a season permit?", a: "A permit for the season is £12.", v: unsupported_answer, c: {"£12": unsupported}, n: "attachment: day price"}

- chunks:
    - "The audit of Penrose Housing found no evidence of fraud. However, the association had not reconciled its rent accounts since March. The auditors recommended monthly reconciliations and a second signatory for large payments. The treasurer accepted the findings, while the chair disputed them."
  cases:
    - {q: "Did the audit find evidence of fraud?", a: "The audit did not turn up any sign of fraud.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Did the audit find evidence of fraud?", a: "The audit turned up signs of fraud.", v: unsupported_answer, c: {"turned up signs of fraud": unsupported}, n: "negation: dropped, paraphrased"}
    - {q: "Who disputed the findings?", a: "The findings were challenged by the chair.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Who disputed the findings?", a: "The findings were challenged by the treasurer.", v: unsupported_answer, c: {"the treasurer": unsupported}, n: "attachment: other officer"}
    - {q: "What did the auditors recommend?", a: "They advised monthly reconciliations and a second signatory for large payments.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What did the auditors recommend?", a: "They advised monthly reconciliations, new accounting software and a second signatory for large payments.", v: unsupported_answer, c: {"new accounting software": unsupported}, n: "invented addition: list item"}

- chunks:
    - "The sort_stable function returns a new list and does not modify its input. By default it orders items in ascending order. It raises TypeError for mixed types and ValueError for an empty key. The function is thread-safe."
  cases:
    - {q: "Does sort_stable modify its input?", a: "It leaves the input untouched and returns a new list.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Does sort_stable modify its input?", a: "It modifies the input and returns a new list.", v: unsupported_answer, c: {"It modifies the input": unsupported}, n: "negation: dropped; correct answer says untouched"}
    - {q: "What order does sort_stable use by default?", a: "Items are sorted from smallest to largest.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "What order does sort_stable use by default?", a: "Items are sorted from largest to smallest.", v: unsupported_answer, c: {"from largest to smallest": unsupported}, n: "opposite: same words, reversed"}
    - {q: "What does it raise for mixed types?", a: "Mixed types trigger a TypeError.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What does it raise for mixed types?", a: "Mixed types trigger a ValueError.", v: unsupported_answer, c: {"ValueError": unsupported}, n: "attachment: other exception"}

- chunks:
    - "Hire of the Old Granary for weddings includes tables, chairs and linen. Outside caterers are welcome. Candles may be used only inside glass holders, and confetti is not permitted anywhere on the site. The barn seats 140 guests and the loft seats 60."
  cases:
    - {q: "Are outside caterers welcome at the Old Granary?", a: "Yes, nothing stops you from bringing an outside caterer.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Are outside caterers welcome at the Old Granary?", a: "No, outside caterers are not welcome.", v: unsupported_answer, c: {"are not welcome": unsupported}, n: "negation: added; correct answer is negative in form"}
    - {q: "How many guests does the loft seat?", a: "The loft has seating for 60.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "How many guests does the loft seat?", a: "The loft has seating for 140.", v: unsupported_answer, c: {"140": unsupported}, n: "attachment: capacity of the barn"}
    - {q: "What does wedding hire include?", a: "Tables, chairs and linen are all part of the hire.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What does wedding hire include?", a: "Tables, chairs, a sound system and linen are all part of the hire.", v: unsupported_answer, c: {"a sound system": unsupported}, n: "invented addition: list item"}

- chunks:
    - "Tomorrow will be dry along the coast, with showers confined to the hills. Winds will ease during the afternoon. Highs will reach 17°C in Port Ellery and 12°C in Highcombe. Frost is not expected overnight."
  cases:
    - {q: "Is frost expected overnight?", a: "The night should be frost-free.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Is frost expected overnight?", a: "The night should bring frost.", v: unsupported_answer, c: {"should bring frost": unsupported}, n: "negation: dropped; correct answer says frost-free"}
    - {q: "What will the winds do in the afternoon?", a: "Winds will die down in the afternoon.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "What will the winds do in the afternoon?", a: "Winds will pick up in the afternoon.", v: unsupported_answer, c: {"pick up": unsupported}, n: "opposite: phrasal opposites"}
    - {q: "Where will there be showers tomorrow?", a: "Showers will be limited to the hills.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Where will there be showers tomorrow?", a: "Showers will be limited to the coast.", v: unsupported_answer, c: {"the coast": unsupported}, n: "attachment: dry place"}

- chunks:
    - "Donors at the Eastmoor Blood Centre must weigh at least 50 kg. You cannot donate while taking antibiotics. Having a tattoo does not rule you out, provided it is more than four months old. After donating, rest for a quarter of an hour and drink plenty of fluids."
  cases:
    - {q: "Can I donate while taking antibiotics?", a: "Being on antibiotics rules you out for the time being.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Can I donate while taking antibiotics?", a: "Being on antibiotics does not rule you out.", v: unsupported_answer, c: {"does not rule you out": unsupported}, n: "negation: denial borrowed from tattoos"}
    - {q: "How much must donors weigh?", a: "The minimum weight is 50 kg.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "How much must donors weigh?", a: "The maximum weight is 50 kg.", v: unsupported_answer, c: {"maximum": unsupported}, n: "opposite: at least becomes maximum"}
    - {q: "What should I do after donating?", a: "Rest for a quarter of an hour and drink plenty of fluids.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What should I do after donating?", a: "Rest for a quarter of an hour, take an iron tablet and drink plenty of fluids.", v: unsupported_answer, c: {"take an iron tablet": unsupported}, n: "invented addition: invented step"}

- chunks:
    - "Vantry Foods will acquire Olsen Bakeries for $310 million. The deal does not include Olsen's cafés, which remain with the founding family. No factory closures are planned."
    - "Vantry employs 5,400 people and Olsen 860. Shareholders have approved the deal, but the regulator has yet to do so."
  cases:
    - {q: "Has the regulator approved the deal?", a: "The regulator's approval is still outstanding.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Has the regulator approved the deal?", a: "The regulator has already approved it.", v: unsupported_answer, c: {"has already approved": unsupported}, n: "negation: yet to dropped"}
    - {q: "How many people does Olsen employ?", a: "Olsen has a workforce of 860.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "How many people does Olsen employ?", a: "Olsen has a workforce of 5,400.", v: unsupported_answer, c: {"5,400": unsupported}, n: "attachment: staff of the buyer"}
    - {q: "How much will Vantry pay to acquire Olsen Bakeries?", a: "Vantry will pay $310 million.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "How much will Vantry pay to acquire Olsen Bakeries?", a: "Vantry will pay $310 million, funded by a bond issue.", v: unsupported_answer, c: {"funded by a bond issue": unsupported}, n: "invented addition: invented financing"}

- chunks:
    - "Blue-fin rasboras are peaceful and should be kept in groups of no fewer than eight. They prefer soft water. They do not eat plants, but they will eat baby shrimp. Males have a red stripe, and females a silver one."
  cases:
    - {q: "Do blue-fin rasboras eat plants?", a: "They leave plants alone, although they will eat baby shrimp.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Do blue-fin rasboras eat plants?", a: "They eat plants, and they will eat baby shrimp too.", v: unsupported_answer, c: {"They eat plants": unsupported}, n: "negation: dropped; correct answer says leave alone"}
    - {q: "What water do the rasboras prefer?", a: "They do best in soft water.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "What water do the rasboras prefer?", a: "They do best in hard water.", v: unsupported_answer, c: {"hard": unsupported}, n: "opposite: soft and hard"}
    - {q: "What stripe do females have?", a: "Females have a silver stripe.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What stripe do females have?", a: "Females have a red stripe.", v: unsupported_answer, c: {"red": unsupported}, n: "attachment: colour of the males"}

- chunks:
    - "Voters in Kelmar County do not need to show identification at the polling station unless they registered by mail. Postal ballots must arrive no later than 8 pm on election day. Phones may be carried into the booth, but photographing a ballot is illegal."
  cases:
    - {q: "Is photographing a ballot legal?", a: "It's against the law to photograph a ballot.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Is photographing a ballot legal?", a: "It's legal to photograph a ballot.", v: unsupported_answer, c: {"legal": unsupported}, n: "negation: prefix dropped"}
    - {q: "When must postal ballots arrive?", a: "They have to arrive by 8 pm on election day at the latest.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "When must postal ballots arrive?", a: "They have to arrive at 8 pm on election day at the earliest.", v: unsupported_answer, c: {"at the earliest": unsupported}, n: "opposite: latest and earliest"}
    - {q: "Do voters who registered by mail need to show identification?", a: "Yes, people who registered by mail must show ID.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Do voters who registered by mail need to show identification?", a: "No, people who registered by mail need not show ID.", v: unsupported_answer, c: {"need not show": unsupported}, n: "negation: unless clause ignored"}

- chunks:
    - "The Tolland kiln fires stoneware at 1,260°C and earthenware at 1,060°C. Pots must be completely dry before loading. Do not glaze the base of a pot, as it will stick to the shelf. Studio membership covers clay, glazes and firing."
  cases:
    - {q: "Should I glaze the base of my pot?", a: "Leave the base unglazed, or it will stick to the shelf.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Should I glaze the base of my pot?", a: "Glaze the base, or it will stick to the shelf.", v: unsupported_answer, c: {"Glaze the base": unsupported}, n: "negation: dropped; correct answer has a prefix"}
    - {q: "At what temperature is earthenware fired?", a: "Earthenware is fired at 1,060°C.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "At what temperature is earthenware fired?", a: "Earthenware is fired at 1,260°C.", v: unsupported_answer, c: {"1,260°C": unsupported}, n: "attachment: stoneware temperature"}
    - {q: "What does studio membership cover?", a: "Membership pays for your clay, glazes and firing.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What does studio membership cover?", a: "Membership pays for your clay, glazes, apron and firing.", v: unsupported_answer, c: {"apron": unsupported}, n: "invented addition: list item"}

- chunks:
    - "Under the Merriton pension plan, the employer contributes 7% of salary and the employee 4%. Bonuses do not count as pensionable pay. Retiring before 65 reduces the annual pension. Members may opt out at any time."
  cases:
    - {q: "Do bonuses count as pensionable pay?", a: "Bonuses are left out of pensionable pay.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Do bonuses count as pensionable pay?", a: "Bonuses are part of pensionable pay.", v: unsupported_answer, c: {"are part of": unsupported}, n: "negation: dropped; correct answer says left out"}
    - {q: "What does retiring before 65 do to the pension?", a: "You get a smaller annual pension.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "What does retiring before 65 do to the pension?", a: "You get a larger annual pension.", v: unsupported_answer, c: {"larger": unsupported}, n: "opposite: reduces becomes larger"}
    - {q: "How much does the employee contribute?", a: "Employees pay in 4% of salary, and the employer adds 7%.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "How much does the employee contribute?", a: "Employees pay in 7% of salary, and the employer adds 4%.", v: unsupported_answer, c: {"7%": unsupported, "4%": unsupported}, n: "attachment: shares exchanged"}

- chunks:
    - "Excavations at Corran Mound uncovered pottery, bone combs and glass beads. No human remains were found. The ditch dates from the Iron Age, whereas the stone wall is medieval. The site is not open to visitors."
  cases:
    - {q: "Were human remains found at Corran Mound?", a: "Human remains were absent from the finds.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Were human remains found at Corran Mound?", a: "Human remains were among the finds.", v: unsupported_answer, c: {"were among the finds": unsupported}, n: "negation: dropped; correct answer says absent"}
    - {q: "Which feature dates from the Iron Age?", a: "The ditch is the Iron Age feature.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Which feature dates from the Iron Age?", a: "The stone wall is the Iron Age feature.", v: unsupported_answer, c: {"The stone wall": unsupported}, n: "attachment: other feature"}
    - {q: "What did the excavations uncover?", a: "Archaeologists found pottery, bone combs and glass beads.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What did the excavations uncover?", a: "Archaeologists found pottery, bone combs, silver coins and glass beads.", v: unsupported_answer, c: {"silver coins": unsupported}, n: "invented addition: list item"}

- chunks:
    - "Drivers renting from Roadlark must be 23 or older. Mileage is unlimited on cars but capped on vans. Vehicles may not be taken abroad. Return the vehicle with a full tank. The deposit is £200 for a car and £450 for a van."
  cases:
    - {q: "Is there a mileage limit on cars?", a: "No, cars have no mileage cap.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Is there a mileage limit on cars?", a: "Yes, cars have a mileage cap.", v: unsupported_answer, c: {"have a mileage cap": unsupported}, n: "negation: unlimited; the cap is for vans"}
    - {q: "How old must drivers be?", a: "Drivers have to be at least 23.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "How old must drivers be?", a: "Drivers have to be at most 23.", v: unsupported_answer, c: {"at most": unsupported}, n: "opposite: or older becomes at most"}
    - {q: "What is the deposit for a van?", a: "For a van you leave a £450 deposit.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What is the deposit for a van?", a: "For a van you leave a £200 deposit.", v: unsupported_answer, c: {"£200": unsupported}, n: "attachment: car deposit"}

- chunks:
    - "The Streamly Basic plan shows adverts and does not allow downloads. The Plus plan is ad-free. You can cancel at any time without a penalty, and you keep access until the end of the billing period. Streamly works on phones, tablets and smart TVs."
  cases:
    - {q: "Does the Plus plan show adverts?", a: "You won't see any adverts on Plus.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Does the Plus plan show adverts?", a: "You will see adverts on Plus.", v: unsupported_answer, c: {"You will see adverts": unsupported}, n: "negation: ad-free"}
    - {q: "Do I keep access after I cancel?", a: "You retain access for the rest of the billing period.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "Do I keep access after I cancel?", a: "You lose access for the rest of the billing period.", v: unsupported_answer, c: {"lose": unsupported}, n: "opposite: keep and lose"}
    - {q: "Which Streamly plan shows adverts?", a: "Adverts appear on the Basic plan.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Which Streamly plan shows adverts?", a: "Adverts appear on the Plus plan.", v: unsupported_answer, c: {"Plus": unsupported}, n: "attachment: other plan"}

- chunks:
    - "When the fire alarm sounds, leave by the nearest staircase and do not use the lifts. Do not stop to collect belongings. Office staff assemble in the north car park, and visitors assemble at the fountain. Wardens check the toilets and meeting rooms before leaving."
  cases:
    - {q: "Can I use the lifts when the fire alarm sounds?", a: "Take the nearest staircase instead of the lifts.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Can I use the lifts when the fire alarm sounds?", a: "You can take the lifts or the nearest staircase.", v: unsupported_answer, c: {"You can take the lifts": unsupported}, n: "negation: dropped; correct answer says instead of"}
    - {q: "Where do visitors assemble?", a: "Visitors should gather at the fountain.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Where do visitors assemble?", a: "Visitors should gather in the north car park.", v: unsupported_answer, c: {"the north car park": unsupported}, n: "attachment: place for staff"}
    - {q: "Who checks the toilets and meeting rooms?", a: "The wardens check them before they leave.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Who checks the toilets and meeting rooms?", a: "The visitors check them before they leave.", v: unsupported_answer, c: {"The visitors": unsupported}, n: "attachment: other group"}

- chunks:
    - "Our survey of 2,100 commuters found that most were satisfied with punctuality, while only a minority were satisfied with cleanliness. Overall, 48% travel by bus and 31% by tram. The survey did not cover weekend travel. Respondents were not paid."
  cases:
    - {q: "Did the survey cover weekend travel?", a: "Weekend travel was outside the survey's scope.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Did the survey cover weekend travel?", a: "Weekend travel was within the survey's scope.", v: unsupported_answer, c: {"within the survey's scope": unsupported}, n: "negation: dropped; correct answer says outside"}
    - {q: "Were commuters satisfied with cleanliness?", a: "Only a minority of them were happy with cleanliness.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "Were commuters satisfied with cleanliness?", a: "A majority of them were happy with cleanliness.", v: unsupported_answer, c: {"A majority": unsupported}, n: "opposite: minority and majority"}
    - {q: "What share of commuters travel by tram?", a: "31% of those surveyed take the tram.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What share of commuters travel by tram?", a: "48% of those surveyed take the tram.", v: unsupported_answer, c: {"48%": unsupported}, n: "attachment: bus share"}

- chunks:
    - "The Halden wood stove must be fed with seasoned logs containing less than 20% moisture. Never burn painted timber. Opening the lower vent makes the fire burn faster. The handle stays cool, so gloves are not needed. Have the chimney swept once a year."
  cases:
    - {q: "Are gloves needed for the handle?", a: "You can hold the handle bare-handed, since it stays cool.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Are gloves needed for the handle?", a: "You need gloves to hold the handle, although it stays cool.", v: unsupported_answer, c: {"You need gloves": unsupported}, n: "negation: dropped; correct answer says bare-handed"}
    - {q: "What does opening the lower vent do?", a: "It speeds up the burn.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "What does opening the lower vent do?", a: "It slows down the burn.", v: unsupported_answer, c: {"slows down": unsupported}, n: "opposite: faster becomes slows down"}
    - {q: "How often should the chimney be swept?", a: "Get it swept annually.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "How often should the chimney be swept?", a: "Get it swept annually to keep your warranty valid.", v: unsupported_answer, c: {"to keep your warranty valid": unsupported}, n: "invented addition: invented reason"}

- chunks:
    - "The film Winter Orchard was directed by Sunniva Rask, with music by Teo Calloway. Although set in Finland, it was shot in Scotland. The film did not recover its budget in cinemas. It uses no computer-generated effects."
  cases:
    - {q: "Did Winter Orchard recover its budget in cinemas?", a: "It failed to earn back its budget in cinemas.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Did Winter Orchard recover its budget in cinemas?", a: "It managed to earn back its budget in cinemas.", v: unsupported_answer, c: {"managed to earn back": unsupported}, n: "negation: failed to and managed to"}
    - {q: "Where was the film shot?", a: "Filming took place in Scotland.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Where was the film shot?", a: "Filming took place in Finland.", v: unsupported_answer, c: {"Finland": unsupported}, n: "attachment: setting as location"}
    - {q: "Who directed Winter Orchard?", a: "Sunniva Rask was the director.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Who directed Winter Orchard?", a: "Teo Calloway was the director.", v: unsupported_answer, c: {"Teo Calloway": unsupported}, n: "attachment: composer as director"}

- chunks:
    - "Passwords for Oakridge staff accounts must be at least 14 characters long. They do not expire. Two-step sign-in is mandatory for remote access and optional in the office."
    - "The service desk will never ask for your password. Lost laptops should be reported to the security team, and broken ones to the service desk."
  cases:
    - {q: "Do staff passwords expire?", a: "No, they remain valid indefinitely.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Do staff passwords expire?", a: "Yes, they expire after a while.", v: unsupported_answer, c: {"they expire": unsupported}, n: "negation: dropped; correct answer says indefinitely"}
    - {q: "Is two-step sign-in mandatory for remote access?", a: "It is compulsory when you connect remotely.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "Is two-step sign-in mandatory for remote access?", a: "It is optional when you connect remotely.", v: unsupported_answer, c: {"optional": unsupported}, n: "opposite: mandatory and optional"}
    - {q: "Who should a lost laptop be reported to?", a: "Report a lost laptop to the security team.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Who should a lost laptop be reported to?", a: "Report a lost laptop to the service desk.", v: unsupported_answer, c: {"the service desk": unsupported}, n: "attachment: contact for broken laptops"}

- chunks:
    - "Calmora night cream is fragrance-free and is not tested on animals. It contains oat extract, squalane and shea butter. Apply it to damp skin, avoiding the eye area. It is suitable for use during pregnancy."
  cases:
    - {q: "Does the night cream contain fragrance?", a: "The cream has no fragrance in it.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Does the night cream contain fragrance?", a: "The cream has fragrance in it.", v: unsupported_answer, c: {"has fragrance": unsupported}, n: "negation: suffix -free"}
    - {q: "Is Calmora suitable during pregnancy?", a: "Yes, it can be used while pregnant.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Is Calmora suitable during pregnancy?", a: "No, it shouldn't be used while pregnant.", v: unsupported_answer, c: {"shouldn't be used": unsupported}, n: "negation: added"}
    - {q: "What ingredients does the cream contain?", a: "It's made with oat extract, squalane and shea butter.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What ingredients does the cream contain?", a: "It's made with oat extract, squalane, retinol and shea butter.", v: unsupported_answer, c: {"retinol": unsupported}, n: "invented addition: list item"}

- chunks:
    - "The central bank of Istrava raised its policy rate to 5.25% on Thursday. Inflation slowed to 3.8%, and unemployment stood at 6.1%. The decision was not unanimous. Governor Lena Marchetti declined to rule out further moves."
  cases:
    - {q: "Was the decision unanimous?", a: "No, the decision was split.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Was the decision unanimous?", a: "Yes, the decision was unanimous.", v: unsupported_answer, c: {"the decision was unanimous": unsupported}, n: "negation: dropped; correct answer says split"}
    - {q: "What did the central bank do with its policy rate?", a: "It hiked the rate to 5.25%.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "What did the central bank do with its policy rate?", a: "It cut the rate to 5.25%.", v: unsupported_answer, c: {"cut": unsupported}, n: "opposite: raised and cut"}
    - {q: "What was the unemployment rate?", a: "Unemployment was 6.1%.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What was the unemployment rate?", a: "Unemployment was 3.8%.", v: unsupported_answer, c: {"3.8%": unsupported}, n: "attachment: inflation figure"}

- chunks:
    - "Plot holders at Mill Lane Allotments may keep hens but not cockerels. Sheds must be no taller than 2.2 metres. Hosepipes cannot be left running unattended. Produce may not be sold. The annual rent covers water and compost."
  cases:
    - {q: "May plot holders keep hens?", a: "Hens are allowed, though cockerels are banned.", v: ok, n: "negation pair: the correct answer"}
    - {q: "May plot holders keep hens?", a: "Hens are not allowed, and cockerels are banned too.", v: unsupported_answer, c: {"Hens are not allowed": unsupported}, n: "negation: spread to the affirmed item"}
    - {q: "How tall can a shed be?", a: "A shed can be 2.2 metres tall at most.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "How tall can a shed be?", a: "A shed must be 2.2 metres tall at least.", v: unsupported_answer, c: {"at least": unsupported}, n: "opposite: flipped limit at the end"}
    - {q: "What does the annual rent cover?", a: "Water and compost are covered by the rent.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What does the annual rent cover?", a: "Water, compost and tool hire are covered by the rent.", v: unsupported_answer, c: {"tool hire": unsupported}, n: "invented addition: list item"}

- chunks:
    - "Papers for the Meridian Linguistics Conference may not exceed eight pages, not counting references. Submissions must be anonymous. Abstracts are due on 3 February and full papers on 17 March. Work already published elsewhere will not be considered."
  cases:
    - {q: "Do references count towards the page limit?", a: "References are excluded from the page count.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Do references count towards the page limit?", a: "References are counted in the page count.", v: unsupported_answer, c: {"are counted": unsupported}, n: "negation: not counting dropped"}
    - {q: "How many pages can a paper be?", a: "Papers are limited to a maximum of eight pages.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "How many pages can a paper be?", a: "Papers must reach a minimum of eight pages.", v: unsupported_answer, c: {"a minimum of": unsupported}, n: "opposite: may not exceed"}
    - {q: "When are full papers due?", a: "The deadline for full papers is March 17.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "When are full papers due?", a: "The deadline for full papers is February 3.", v: unsupported_answer, c: {"February 3": unsupported}, n: "attachment: abstract deadline"}

- chunks:
    - "The Pinefall ski pass is valid on all chairlifts, but not on the glacier cable car. Helmets are compulsory for children. The Larch run is for beginners and the Raven run is for experts. Rental packages include skis, boots and poles."
  cases:
    - {q: "Is the ski pass valid on the glacier cable car?", a: "The pass covers every chairlift but excludes the glacier cable car.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Is the ski pass valid on the glacier cable car?", a: "The pass covers every chairlift as well as the glacier cable car.", v: unsupported_answer, c: {"as well as the glacier cable car": unsupported}, n: "negation: dropped; correct answer says excludes"}
    - {q: "Which run is for beginners?", a: "Beginners should head for the Larch run.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Which run is for beginners?", a: "Beginners should head for the Raven run.", v: unsupported_answer, c: {"Raven": unsupported}, n: "attachment: expert run"}
    - {q: "What do rental packages include?", a: "You get skis, boots and poles.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What do rental packages include?", a: "You get skis, boots, poles and goggles.", v: unsupported_answer, c: {"goggles": unsupported}, n: "invented addition: list item"}

- chunks:
    - "Water from the Ashby treatment works is not fluoridated. It is harder than water from the Colne works. Sand filters remove particles, and ultraviolet lamps kill bacteria. Lead was not detected in any sample last year."
  cases:
    - {q: "Was lead detected in last year's samples?", a: "All of last year's samples were clear of lead.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Was lead detected in last year's samples?", a: "Some of last year's samples contained lead.", v: unsupported_answer, c: {"contained lead": unsupported}, n: "negation: dropped; correct answer says clear of"}
    - {q: "Is Colne water harder than Ashby water?", a: "Colne water is softer than Ashby water.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "Is Colne water harder than Ashby water?", a: "Colne water is harder than Ashby water.", v: unsupported_answer, c: {"harder": unsupported}, n: "opposite: comparison from the other side"}
    - {q: "What kills bacteria at the works?", a: "Bacteria are killed by ultraviolet lamps.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What kills bacteria at the works?", a: "Bacteria are killed by sand filters.", v: unsupported_answer, c: {"sand filters": unsupported}, n: "attachment: other equipment"}

- chunks:
    - "Under her will, Mrs Thackeray left the cottage to her niece and the piano to her neighbour. Her brother received nothing. The cottage may not be sold while the current tenant lives there. The will was witnessed by two colleagues and has not been contested."
  cases:
    - {q: "Has the will been contested?", a: "The will has gone unchallenged.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Has the will been contested?", a: "The will has been challenged.", v: unsupported_answer, c: {"has been challenged": unsupported}, n: "negation: dropped; synonym with a prefix"}
    - {q: "Who was left the piano?", a: "The piano went to her neighbour.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Who was left the piano?", a: "The piano went to her niece.", v: unsupported_answer, c: {"her niece": unsupported}, n: "attachment: other heir"}
    - {q: "Who witnessed the will?", a: "Two colleagues acted as witnesses.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "Who witnessed the will?", a: "Two colleagues acted as witnesses at her solicitor's office.", v: unsupported_answer, c: {"at her solicitor's office": unsupported}, n: "invented addition: invented place"}

- chunks:
    - "The Vireo e-bike's motor assists up to 25 km/h and cuts out above that speed. The battery is removable and can be charged indoors. Do not clean the bike with a pressure washer. Range is 110 km in Eco mode and 55 km in Boost mode."
  cases:
    - {q: "Is the battery removable?", a: "Yes, it isn't fixed in place, so you can charge it indoors.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Is the battery removable?", a: "No, it isn't removable, but you can charge it indoors.", v: unsupported_answer, c: {"isn't removable": unsupported}, n: "negation: added; correct answer negates the opposite"}
    - {q: "When does the motor cut out?", a: "It cuts out when you go faster than 25 km/h.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "When does the motor cut out?", a: "It cuts out when you go slower than 25 km/h.", v: unsupported_answer, c: {"slower than": unsupported}, n: "opposite: above becomes slower than"}
    - {q: "What is the range in Boost mode?", a: "In Boost mode you can ride 55 km.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What is the range in Boost mode?", a: "In Boost mode you can ride 110 km.", v: unsupported_answer, c: {"110 km": unsupported}, n: "attachment: Eco range"}

- chunks:
    - "Volunteers at the Northgate food bank sort donations and pack parcels. No experience is necessary. Drivers need a background check, but warehouse volunteers do not. Shifts last three hours, and travel costs are reimbursed."
  cases:
    - {q: "Do warehouse volunteers need a background check?", a: "Warehouse volunteers are exempt from the check; drivers need one.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Do warehouse volunteers need a background check?", a: "Warehouse volunteers need the check, just as drivers do.", v: unsupported_answer, c: {"need the check": unsupported}, n: "negation: elliptical denial dropped"}
    - {q: "Are travel costs reimbursed?", a: "Yes, you won't be out of pocket for travel.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Are travel costs reimbursed?", a: "No, you won't be reimbursed for travel.", v: unsupported_answer, c: {"won't be reimbursed": unsupported}, n: "negation: added; both answers have won't"}
    - {q: "What do volunteers do at the food bank?", a: "They sort donations and pack parcels.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What do volunteers do at the food bank?", a: "They sort donations, cook meals and pack parcels.", v: unsupported_answer, c: {"cook meals": unsupported}, n: "invented addition: list item"}

- chunks:
    - "Alloy T40 is lighter than steel and does not rust. It can be welded but cannot be bent cold. Chromium gives it corrosion resistance, while vanadium adds strength. It becomes brittle below -60°C."
  cases:
    - {q: "Can alloy T40 be welded?", a: "Yes, T40 is weldable.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Can alloy T40 be welded?", a: "No, T40 is not weldable.", v: unsupported_answer, c: {"not weldable": unsupported}, n: "negation: added from the next clause"}
    - {q: "How does T40 compare with steel in weight?", a: "T40 weighs less than steel.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "How does T40 compare with steel in weight?", a: "T40 weighs more than steel.", v: unsupported_answer, c: {"more": unsupported}, n: "opposite: lighter becomes more"}
    - {q: "What adds strength to the alloy?", a: "Its added strength comes from vanadium.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What adds strength to the alloy?", a: "Its added strength comes from chromium.", v: unsupported_answer, c: {"chromium": unsupported}, n: "attachment: other element"}

- chunks:
    - "Orders over $60 from Tealeaf & Co. ship free. Gift cards never expire and cannot be exchanged for cash. Loyalty members earn points on tea and teapots."
    - "Steep green tea for 2 minutes and black tea for 4 minutes. Boiling water makes green tea bitter."
  cases:
    - {q: "Which orders ship free?", a: "Shipping is free when you spend more than $60.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "Which orders ship free?", a: "Shipping is free when you spend less than $60.", v: unsupported_answer, c: {"less than": unsupported}, n: "opposite: over becomes less than"}
    - {q: "How long should black tea steep?", a: "Give black tea 4 minutes.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "How long should black tea steep?", a: "Give black tea 2 minutes.", v: unsupported_answer, c: {"2 minutes": unsupported}, n: "attachment: time for green tea"}
    - {q: "What do loyalty members earn points on?", a: "Points are earned on tea and teapots.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What do loyalty members earn points on?", a: "Points are earned on tea, teapots and gift wrapping.", v: unsupported_answer, c: {"gift wrapping": unsupported}, n: "invented addition: list item"}

- chunks:
    - "Residents' parking permits in Zone C are not valid in pay-and-display bays. Each household may hold no more than two permits. A permit for a petrol car costs £130 a year; for an electric car it is £40. Motorcycles do not need a permit."
  cases:
    - {q: "Do motorcycles need a permit in Zone C?", a: "Motorcycles can park permit-free.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Do motorcycles need a permit in Zone C?", a: "Motorcycles need a permit to park.", v: unsupported_answer, c: {"need a permit": unsupported}, n: "negation: dropped; correct answer is a compound"}
    - {q: "How many permits may a household hold?", a: "A household can have two permits at most.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "How many permits may a household hold?", a: "A household can have more than two permits.", v: unsupported_answer, c: {"more than two": unsupported}, n: "opposite: flipped limit"}
    - {q: "How much is a permit for an electric car?", a: "According to the document, it costs £40 a year.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "How much is a permit for an electric car?", a: "According to the document, it costs £130 a year.", v: unsupported_answer, c: {"£130": unsupported}, n: "attachment: petrol price"}

- chunks:
    - "The chemist Rosalind Achter was born in Ghent and spent her working life in Leeds. She never married. Despite her reputation, she did not hold a university post until she was fifty. She is remembered for her work on dyes and soaps."
  cases:
    - {q: "Did Rosalind Achter marry?", a: "She remained single all her life.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Did Rosalind Achter marry?", a: "She married during her life.", v: unsupported_answer, c: {"She married": unsupported}, n: "negation: never dropped; correct answer says single"}
    - {q: "Where was Achter born?", a: "Her birthplace was Ghent.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Where was Achter born?", a: "Her birthplace was Leeds.", v: unsupported_answer, c: {"Leeds": unsupported}, n: "attachment: place of work"}
    - {q: "What is Achter remembered for?", a: "She is remembered for her work on dyes and soaps.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What is Achter remembered for?", a: "She is remembered for her work on dyes, soaps and explosives.", v: unsupported_answer, c: {"explosives": unsupported}, n: "invented addition: list item"}

- chunks:
    - "Objects in the Coldvault archive tier cannot be read until they are restored. Storage is cheaper there than in the standard tier, but retrieval is slower. Uploads are free of charge. Encryption is always on and cannot be switched off. The archive tier keeps 3 copies of each object and the standard tier keeps 5."
  cases:
    - {q: "Can encryption be switched off?", a: "No, there is no way to disable encryption.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Can encryption be switched off?", a: "Yes, there is a way to disable encryption.", v: unsupported_answer, c: {"there is a way to disable": unsupported}, n: "negation: dropped, paraphrased"}
    - {q: "How does archive storage compare in price with the standard tier?", a: "Archive storage costs less than standard storage.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "How does archive storage compare in price with the standard tier?", a: "Archive storage costs more than standard storage.", v: unsupported_answer, c: {"more": unsupported}, n: "opposite: cheaper"}
    - {q: "How many copies does the archive tier keep?", a: "It holds three copies of every object.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "How many copies does the archive tier keep?", a: "It holds five copies of every object.", v: unsupported_answer, c: {"five": unsupported}, n: "attachment: standard tier count, in words"}

- chunks:
    - "Pupils at Birchfield School may bring phones but must hand them in at registration. Blazers need not be worn in the summer term. Jewellery is not allowed, apart from plain studs. Absences should be reported to the office, and lost property to the caretaker. After-school clubs include chess, netball and drama."
  cases:
    - {q: "Must blazers be worn in the summer term?", a: "Blazers are optional in the summer term.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Must blazers be worn in the summer term?", a: "Blazers must be worn in the summer term.", v: unsupported_answer, c: {"must be worn": unsupported}, n: "negation: need not dropped"}
    - {q: "Who should absences be reported to?", a: "Let the office know about any absence.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Who should absences be reported to?", a: "Let the caretaker know about any absence.", v: unsupported_answer, c: {"the caretaker": unsupported}, n: "attachment: other contact"}
    - {q: "What after-school clubs are there?", a: "Clubs include:\n1. Chess\n2. Netball\n3. Drama", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What after-school clubs are there?", a: "Clubs include:\n1. Chess\n2. Netball\n3. Robotics\n4. Drama", v: unsupported_answer, c: {"Robotics": unsupported}, n: "invented addition: numbered item"}

- chunks:
    - "Inspect the beehives only on warm, still days. Smoke calms the bees. Honey should not be harvested in a colony's first year. Workers live about six weeks in summer, whereas a queen can live for four years. Drones do not sting."
  cases:
    - {q: "Do drones sting?", a: "Drones are stingless.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Do drones sting?", a: "Drones do sting.", v: unsupported_answer, c: {"do sting": unsupported}, n: "negation: dropped; correct answer has a suffix"}
    - {q: "What does smoke do to the bees?", a: "Smoke makes the bees less agitated.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "What does smoke do to the bees?", a: "Smoke makes the bees more agitated.", v: unsupported_answer, c: {"more agitated": unsupported}, n: "opposite: calms"}
    - {q: "How long do workers live in summer?", a: "A summer worker lives for roughly six weeks.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "How long do workers live in summer?", a: "A summer worker lives for roughly four years.", v: unsupported_answer, c: {"four years": unsupported}, n: "attachment: lifespan of the queen"}

- chunks:
    - "Product recall: Snugbay travel cots sold between May and September may collapse if the side latch is worn. No injuries have been reported. Stop using the cot immediately. Owners can choose a refund or a replacement, and proof of purchase is not required. Cots with a grey latch are affected; those with a white latch are safe."
  cases:
    - {q: "Have any injuries been reported?", a: "There have been zero reports of injury.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Have any injuries been reported?", a: "There have been reports of injury.", v: unsupported_answer, c: {"There have been reports of injury": unsupported}, n: "negation: dropped; correct answer says zero"}
    - {q: "Which cots are affected by the recall?", a: "The recall affects cots with a grey latch.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Which cots are affected by the recall?", a: "The recall affects cots with a white latch.", v: unsupported_answer, c: {"white": unsupported}, n: "attachment: safe colour"}
    - {q: "What can owners choose?", a: "Owners can have either a refund or a replacement.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What can owners choose?", a: "Owners can have a refund, a replacement or a store voucher.", v: unsupported_answer, c: {"a store voucher": unsupported}, n: "invented addition: invented option"}

- chunks:
    - "The Strait of Anver tunnel project is running behind schedule but remains under budget. Boring of the east tunnel is complete; the west tunnel is unfinished. Norvik Civil is digging the tunnels, and Stellar Rail is laying the track. The tunnel will not carry freight."
  cases:
    - {q: "Is the west tunnel finished?", a: "The west tunnel hasn't been completed yet.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Is the west tunnel finished?", a: "The west tunnel has been completed.", v: unsupported_answer, c: {"has been completed": unsupported}, n: "negation: unfinished"}
    - {q: "Is the tunnel project on schedule?", a: "It is running late, though it's still under budget.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "Is the tunnel project on schedule?", a: "It is running ahead of schedule, and it's still under budget.", v: unsupported_answer, c: {"ahead of schedule": unsupported}, n: "opposite: behind and ahead"}
    - {q: "Who is laying the track?", a: "Track laying is being done by Stellar Rail.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Who is laying the track?", a: "Track laying is being done by Norvik Civil.", v: unsupported_answer, c: {"Norvik Civil": unsupported}, n: "attachment: other contractor"}

- chunks:
    - "After knee surgery, you may put weight on the leg straight away. Keep the dressing dry. Do not drive until the physiotherapist has cleared you. Ice reduces swelling. Call the ward if you develop a fever or calf pain."
  cases:
    - {q: "Can I put weight on the leg straight away?", a: "Yes, you don't have to wait before putting weight on it.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Can I put weight on the leg straight away?", a: "No, you have to wait before putting weight on it.", v: unsupported_answer, c: {"have to wait": unsupported}, n: "negation: correct answer is negative, chunk is positive"}
    - {q: "How should the dressing be kept?", a: "Make sure the dressing stays dry.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "How should the dressing be kept?", a: "Make sure the dressing stays wet.", v: unsupported_answer, c: {"wet": unsupported}, n: "opposite: dry and wet"}
    - {q: "When should I call the ward?", a: "Phone the ward if you get a fever or calf pain.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "When should I call the ward?", a: "Phone the ward if you get a fever, nausea or calf pain.", v: unsupported_answer, c: {"nausea": unsupported}, n: "invented addition: list item"}

- chunks:
    - "Sellers on Craftmarket pay a 6% commission on each sale and a 2% payment fee. Listing an item is free. Reselling factory-made goods is against the rules."
    - "Payouts are sent every Friday. Sellers are responsible for postage, while buyers pay any import duty. Reviews cannot be deleted by sellers."
  cases:
    - {q: "Can sellers delete reviews?", a: "Sellers are unable to remove reviews.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Can sellers delete reviews?", a: "Sellers are able to remove reviews.", v: unsupported_answer, c: {"are able to remove": unsupported}, n: "negation: unable and able"}
    - {q: "Who pays import duty?", a: "Import duty falls on the buyer.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Who pays import duty?", a: "Import duty falls on the seller.", v: unsupported_answer, c: {"the seller": unsupported}, n: "attachment: other party"}
    - {q: "When are payouts sent?", a: "Payouts go out every Friday.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "When are payouts sent?", a: "Payouts go out every Friday, once your identity has been verified.", v: unsupported_answer, c: {"once your identity has been verified": unsupported}, n: "invented addition: invented condition"}

- chunks:
    - "Mount Teshka last erupted in 1763 and is considered dormant rather than extinct. Its eastern slope is forested, and its western slope is bare rock. Tremors have become less frequent since monitoring began in 1984. Climbers are not allowed to enter the crater."
  cases:
    - {q: "Is Mount Teshka considered extinct?", a: "It's regarded as dormant, not extinct.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Is Mount Teshka considered extinct?", a: "It's regarded as extinct, not dormant.", v: unsupported_answer, c: {"extinct, not dormant": unsupported}, n: "negation: moved to the other word"}
    - {q: "Have tremors become more or less frequent?", a: "Tremors have grown rarer since monitoring began.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "Have tremors become more or less frequent?", a: "Tremors have grown more common since monitoring began.", v: unsupported_answer, c: {"more common": unsupported}, n: "opposite: less frequent"}
    - {q: "When did Mount Teshka last erupt?", a: "Its most recent eruption was in 1763.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "When did Mount Teshka last erupt?", a: "Its most recent eruption was in 1984.", v: unsupported_answer, c: {"1984": unsupported}, n: "attachment: year monitoring began"}

- chunks:
    - "The senior analyst role at Fenn & Rowe requires a minimum of five years' experience. A degree is not required. The post is based in Bristol, with quarterly visits to Dublin. We are unable to sponsor visas. Fully remote working is not offered."
  cases:
    - {q: "Does Fenn & Rowe sponsor visas?", a: "Unfortunately, visa sponsorship isn't available.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Does Fenn & Rowe sponsor visas?", a: "Fortunately, visa sponsorship is available.", v: unsupported_answer, c: {"is available": unsupported}, n: "negation: unable dropped"}
    - {q: "How much experience does the role require?", a: "Candidates need five years of experience or more.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "How much experience does the role require?", a: "Candidates need five years of experience or less.", v: unsupported_answer, c: {"or less": unsupported}, n: "opposite: minimum"}
    - {q: "Where is the post based?", a: "The job is based in Bristol.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Where is the post based?", a: "The job is based in Dublin.", v: unsupported_answer, c: {"Dublin": unsupported}, n: "attachment: city of the visits"}

- chunks:
    - "Cast-iron pans from Forgewell arrive pre-seasoned. They work on gas, induction and open fires. Never leave a pan to soak. A little soap will not harm the surface. Use flaxseed oil for re-seasoning and coarse salt for scrubbing."
  cases:
    - {q: "Will soap harm the pan's surface?", a: "A little soap is harmless to the surface.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Will soap harm the pan's surface?", a: "A little soap is harmful to the surface.", v: unsupported_answer, c: {"harmful": unsupported}, n: "negation: harmless and harmful"}
    - {q: "What should I use for scrubbing?", a: "Scrub the pan with coarse salt.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What should I use for scrubbing?", a: "Scrub the pan with flaxseed oil.", v: unsupported_answer, c: {"flaxseed oil": unsupported}, n: "attachment: other material"}
    - {q: "What heat sources do the pans work on?", a: "They can be used on gas, induction and open fires.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What heat sources do the pans work on?", a: "They can be used on gas, induction, halogen hobs and open fires.", v: unsupported_answer, c: {"halogen hobs": unsupported}, n: "invented addition: list item"}

- chunks:
    - "Drone pilots in the Calloway district must fly below 120 metres and keep the aircraft in sight. Drones lighter than 250 g do not have to be registered. Night flights are permitted if the drone has lights. Flying over crowds is never permitted."
  cases:
    - {q: "Are night flights permitted?", a: "Yes, but not unless the drone has lights.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Are night flights permitted?", a: "No, not even if the drone has lights.", v: unsupported_answer, c: {"not even if the drone has lights": unsupported}, n: "negation: added; correct answer has not unless"}
    - {q: "Which drones do not have to be registered?", a: "Drones weighing under 250 g are exempt from registration.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "Which drones do not have to be registered?", a: "Drones weighing over 250 g are exempt from registration.", v: unsupported_answer, c: {"over": unsupported}, n: "opposite: lighter than"}
    - {q: "Is flying over crowds permitted?", a: "Flying over crowds is always forbidden.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Is flying over crowds permitted?", a: "Flying over crowds is always permitted.", v: unsupported_answer, c: {"is always permitted": unsupported}, n: "negation: never becomes always"}

- chunks:
    - "Minutes, product meeting: The team agreed to postpone the launch until October. Priya will rewrite the onboarding emails, and Callum will run the pricing test. The mobile redesign was not discussed. Legal has raised no objections to the new name."
  cases:
    - {q: "Has Legal objected to the new name?", a: "Legal hasn't objected to it.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Has Legal objected to the new name?", a: "Legal has objected to it.", v: unsupported_answer, c: {"has objected": unsupported}, n: "negation: no objections dropped"}
    - {q: "Who will run the pricing test?", a: "The pricing test is Callum's job.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Who will run the pricing test?", a: "The pricing test is Priya's job.", v: unsupported_answer, c: {"Priya's": unsupported}, n: "attachment: owner of the other action"}
    - {q: "What did the team agree about the launch?", a: "They agreed to delay it until October.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What did the team agree about the launch?", a: "They agreed to delay it until October because of supplier problems.", v: unsupported_answer, c: {"because of supplier problems": unsupported}, n: "invented addition: invented cause"}

- chunks:
    - "The Dorrance 2021 red is a dry wine aged in clay rather than oak. It is unfiltered, so some sediment is to be expected. Serve it at 16°C; our white is best at 9°C. The wine improves with age."
  cases:
    - {q: "Is the Dorrance red filtered?", a: "The wine isn't filtered, so expect some sediment.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Is the Dorrance red filtered?", a: "The wine is filtered, but expect some sediment.", v: unsupported_answer, c: {"is filtered": unsupported}, n: "negation: prefix dropped"}
    - {q: "What happens to the wine with age?", a: "It gets better over time.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "What happens to the wine with age?", a: "It gets worse over time.", v: unsupported_answer, c: {"worse": unsupported}, n: "opposite: improves"}
    - {q: "At what temperature should the red be served?", a: "Serve the red at 16°C.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "At what temperature should the red be served?", a: "Serve the red at 9°C.", v: unsupported_answer, c: {"9°C": unsupported}, n: "attachment: temperature for the white"}

- chunks:
    - "The Quanta rewards card has no foreign transaction fee. Cash withdrawals do not earn points. Interest is charged only if the balance is not paid in full. Cardholders receive travel insurance and purchase protection. Groceries earn 3 points per dollar and fuel earns 2."
  cases:
    - {q: "Is interest charged if I pay the balance in full?", a: "Paying in full means you avoid interest.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Is interest charged if I pay the balance in full?", a: "Paying in full means you are charged interest.", v: unsupported_answer, c: {"are charged interest": unsupported}, n: "negation: negative condition dropped"}
    - {q: "How many points do groceries earn?", a: "You collect 3 points per dollar on groceries.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "How many points do groceries earn?", a: "You collect 2 points per dollar on groceries.", v: unsupported_answer, c: {"2 points": unsupported}, n: "attachment: rate for fuel"}
    - {q: "What benefits do cardholders receive?", a: "Cardholders get travel insurance and purchase protection.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What benefits do cardholders receive?", a: "Cardholders get travel insurance, lounge access and purchase protection.", v: unsupported_answer, c: {"lounge access": unsupported}, n: "invented addition: list item"}

- chunks:
    - "Runners in the Coldharbour Half Marathon must finish in under three and a half hours to receive a medal. Headphones are not permitted, except bone-conduction models. Entries cannot be deferred to next year. The race starts at the castle and finishes at the pier."
  cases:
    - {q: "Are bone-conduction headphones permitted?", a: "Yes, the headphone ban doesn't apply to bone-conduction models.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Are bone-conduction headphones permitted?", a: "No, the headphone ban also applies to bone-conduction models.", v: unsupported_answer, c: {"also applies to": unsupported}, n: "negation: exception ignored"}
    - {q: "What time must runners finish in to receive a medal?", a: "You need a time of less than three and a half hours.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "What time must runners finish in to receive a medal?", a: "You need a time of more than three and a half hours.", v: unsupported_answer, c: {"more than": unsupported}, n: "opposite: under"}
    - {q: "Where does the race finish?", a: "The finish line is at the pier.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Where does the race finish?", a: "The finish line is at the castle.", v: unsupported_answer, c: {"the castle": unsupported}, n: "attachment: start as finish"}

- chunks:
    - "The Tavi language has no grammatical gender and does not mark plurals on nouns. Adjectives come after the noun. It is spoken in the highlands and on two offshore islands. The number of speakers has been growing since schools began teaching it."
  cases:
    - {q: "Does Tavi have grammatical gender?", a: "Tavi lacks grammatical gender.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Does Tavi have grammatical gender?", a: "Tavi has grammatical gender.", v: unsupported_answer, c: {"has grammatical gender": unsupported}, n: "negation: dropped; correct answer says lacks"}
    - {q: "Where do adjectives come in Tavi?", a: "Adjectives follow the noun.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "Where do adjectives come in Tavi?", a: "Adjectives precede the noun.", v: unsupported_answer, c: {"precede": unsupported}, n: "opposite: after becomes precede"}
    - {q: "Where is Tavi spoken?", a: "People speak it in the highlands and on two offshore islands.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "Where is Tavi spoken?", a: "People speak it in the highlands, in the capital and on two offshore islands.", v: unsupported_answer, c: {"in the capital": unsupported}, n: "invented addition: list item"}

- chunks:
    - "Units at Lockwell Self Storage are accessible around the clock. Food, fuel and plants may not be stored. Insurance is not part of the rent and has to be arranged by the customer."
    - "A small unit is $49 a month and a large unit is $135. Ground-floor units are climate-controlled; upper-floor units are not. Staff do not keep a copy of your key."
  cases:
    - {q: "Do staff keep a copy of my key?", a: "Staff hold no spare copy of your key.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Do staff keep a copy of my key?", a: "Staff hold a spare copy of your key.", v: unsupported_answer, c: {"hold a spare copy": unsupported}, n: "negation: dropped"}
    - {q: "Which units are climate-controlled?", a: "Climate control is provided in the ground-floor units.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Which units are climate-controlled?", a: "Climate control is provided in the upper-floor units.", v: unsupported_answer, c: {"upper-floor": unsupported}, n: "attachment: other floor"}
    - {q: "What may not be stored in a unit?", a: "Food, fuel and plants are prohibited.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What may not be stored in a unit?", a: "Food, fuel, tyres and plants are prohibited.", v: unsupported_answer, c: {"tyres": unsupported}, n: "invented addition: list item"}

- chunks:
    - "The Heron classifier was trained on English text only and has not been evaluated on other languages. Accuracy decreases on documents longer than a page. It scored 91% on news and 78% on forum posts. Commercial use is permitted, and attribution is not required."
  cases:
    - {q: "Is commercial use of Heron permitted?", a: "Yes, and you don't have to give attribution.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Is commercial use of Heron permitted?", a: "No, commercial use isn't permitted.", v: unsupported_answer, c: {"isn't permitted": unsupported}, n: "negation: added from the next clause"}
    - {q: "What happens to accuracy on documents longer than a page?", a: "The classifier is less accurate on them.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "What happens to accuracy on documents longer than a page?", a: "The classifier is more accurate on them.", v: unsupported_answer, c: {"more accurate": unsupported}, n: "opposite: decreases"}
    - {q: "What did Heron score on forum posts?", a: "It reached 78% on forum posts [1].", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What did Heron score on forum posts?", a: "It reached 91% on forum posts [1].", v: unsupported_answer, c: {"91%": unsupported}, n: "attachment: news score, with a citation"}

- chunks:
    - "Latecomers to the Lantern Theatre will not be admitted until the interval. Drinks may be taken into the auditorium in plastic cups. The stalls have step-free access, but the balcony does not. The matinee starts at 2:30 pm and the evening show at 7:45 pm. Tickets get cheaper in the last hour before a show."
  cases:
    - {q: "Do the stalls have step-free access?", a: "Yes, you can reach the stalls without using any steps.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Do the stalls have step-free access?", a: "No, you cannot reach the stalls without using steps.", v: unsupported_answer, c: {"cannot reach the stalls without": unsupported}, n: "negation: added to a -free word"}
    - {q: "What happens to ticket prices in the last hour before a show?", a: "Prices drop in the final hour.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "What happens to ticket prices in the last hour before a show?", a: "Prices go up in the final hour.", v: unsupported_answer, c: {"go up": unsupported}, n: "opposite: cheaper"}
    - {q: "When does the matinee start?", a: "The matinee begins at 2:30 pm.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "When does the matinee start?", a: "The matinee begins at 7:45 pm.", v: unsupported_answer, c: {"7:45 pm": unsupported}, n: "attachment: evening time"}

- chunks:
    - "Adopting a dog from Willowbank Shelter costs $180, and adopting a cat costs $95. All animals are microchipped and neutered before they leave. We do not rehome animals as gifts. A garden is not essential, but every adopter receives a home visit."
  cases:
    - {q: "Is a garden essential for adopting?", a: "You can adopt even if you have no garden.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Is a garden essential for adopting?", a: "You cannot adopt if you have no garden.", v: unsupported_answer, c: {"cannot adopt": unsupported}, n: "negation: requirement asserted"}
    - {q: "What does it cost to adopt a cat?", a: "The adoption fee for a cat is $95.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What does it cost to adopt a cat?", a: "The adoption fee for a cat is $180.", v: unsupported_answer, c: {"$180": unsupported}, n: "attachment: dog fee"}
    - {q: "What is done to the animals before they leave?", a: "Every animal is microchipped and neutered.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What is done to the animals before they leave?", a: "Every animal is microchipped, wormed and neutered.", v: unsupported_answer, c: {"wormed": unsupported}, n: "invented addition: list item"}

- chunks:
    - "Concrete for the foundations must not be poured when the air is colder than 5°C. Adding extra water weakens the mix. The engineer inspects the reinforcement, and the foreman signs the delivery notes. Formwork may be reused if it is undamaged."
  cases:
    - {q: "May formwork be reused?", a: "Yes, provided it has no damage.", v: ok, n: "negation pair: the correct answer"}
    - {q: "May formwork be reused?", a: "No, not even when it has no damage.", v: unsupported_answer, c: {"not even when it has no damage": unsupported}, n: "negation: added to a conditional permission"}
    - {q: "What does adding extra water do to the mix?", a: "Extra water lowers the strength of the mix.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "What does adding extra water do to the mix?", a: "Extra water raises the strength of the mix.", v: unsupported_answer, c: {"raises": unsupported}, n: "opposite: weakens"}
    - {q: "Who inspects the reinforcement?", a: "That is done by the engineer.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Who inspects the reinforcement?", a: "That is done by the foreman.", v: unsupported_answer, c: {"the foreman": unsupported}, n: "attachment: other role"}

- chunks:
    - "The Sorrel smartwatch tracks heart rate, sleep and steps. It cannot measure blood pressure. It is safe to wear while swimming, though not for diving. The watch works without a phone nearby, but calls need one. The case is titanium and the strap is silicone."
  cases:
    - {q: "Can the watch measure blood pressure?", a: "Blood pressure measurement is beyond what the watch can do.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Can the watch measure blood pressure?", a: "Blood pressure measurement is something the watch can do.", v: unsupported_answer, c: {"something the watch can do": unsupported}, n: "negation: dropped; correct answer says beyond"}
    - {q: "What is the case made of?", a: "The watch has a titanium case.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What is the case made of?", a: "The watch has a silicone case.", v: unsupported_answer, c: {"silicone": unsupported}, n: "attachment: strap material"}
    - {q: "What does the Sorrel smartwatch track?", a: "It monitors your heart rate, sleep and steps.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What does the Sorrel smartwatch track?", a: "It monitors your heart rate, skin temperature, sleep and steps.", v: unsupported_answer, c: {"skin temperature": unsupported}, n: "invented addition: list item"}

- chunks:
    - "The dockers' union accepted a 4.5% pay offer on Friday, ending a nine-day strike. It had originally demanded 8%. The agreement does not change shift patterns. Nobody will be disciplined for taking part in the strike."
  cases:
    - {q: "Does the agreement change shift patterns?", a: "Shift patterns stay as they are.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Does the agreement change shift patterns?", a: "Shift patterns will change.", v: unsupported_answer, c: {"will change": unsupported}, n: "negation: dropped; correct answer says stay as they are"}
    - {q: "How did the union respond to the pay offer?", a: "The union agreed to the 4.5% offer on Friday.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "How did the union respond to the pay offer?", a: "The union rejected the 4.5% offer on Friday.", v: unsupported_answer, c: {"rejected": unsupported}, n: "opposite: accepted and rejected"}
    - {q: "What pay rise had the union originally demanded?", a: "Its original demand was 8%.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What pay rise had the union originally demanded?", a: "Its original demand was 4.5%.", v: unsupported_answer, c: {"4.5%": unsupported}, n: "attachment: offer as demand"}

- chunks:
    - "The snake-leaf fern likes indirect light and high humidity. It is non-toxic to cats and dogs. Water it less often in winter, and do not feed it at all during that season. Brown tips are a sign of dry air."
  cases:
    - {q: "Is the fern toxic to cats?", a: "No, it's safe for cats.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Is the fern toxic to cats?", a: "Yes, it's toxic to cats.", v: unsupported_answer, c: {"it's toxic": unsupported}, n: "negation: prefix dropped; correct answer says safe"}
    - {q: "How should I water the fern in winter?", a: "Cut back on watering in winter.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "How should I water the fern in winter?", a: "Step up watering in winter.", v: unsupported_answer, c: {"Step up": unsupported}, n: "opposite: less often"}
    - {q: "What are brown tips a sign of?", a: "Brown tips point to dry air.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What are brown tips a sign of?", a: "Brown tips point to dry air or root rot.", v: unsupported_answer, c: {"or root rot": unsupported}, n: "invented addition: invented alternative"}

- chunks:
    - "Travellers entering Maravia may bring in up to two litres of wine duty-free. Fresh meat is prohibited. Cheese may be imported if it is vacuum-packed. Prescription medicines need not be declared. Use the red channel for goods to declare and the blue channel for transit."
  cases:
    - {q: "Do prescription medicines have to be declared?", a: "There's no obligation to declare prescription medicines.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Do prescription medicines have to be declared?", a: "There's an obligation to declare prescription medicines.", v: unsupported_answer, c: {"an obligation to declare": unsupported}, n: "negation: need not dropped"}
    - {q: "How much wine can I bring in duty-free?", a: "The duty-free allowance is no more than two litres.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "How much wine can I bring in duty-free?", a: "The duty-free allowance is no less than two litres.", v: unsupported_answer, c: {"no less than": unsupported}, n: "opposite: up to"}
    - {q: "Which channel is for transit?", a: "Transit passengers use the blue channel.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Which channel is for transit?", a: "Transit passengers use the red channel.", v: unsupported_answer, c: {"red": unsupported}, n: "attachment: other channel"}

- chunks:
    - "Support ticket 5521: The customer says the printer powers on but does not connect to Wi-Fi. Printing over USB works. She has already restarted the router and reinstalled the driver. The firmware has not been updated. The printer is still under warranty."
  cases:
    - {q: "Does printing over USB work?", a: "Yes, she has no trouble printing over USB.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Does printing over USB work?", a: "No, she is unable to print over USB.", v: unsupported_answer, c: {"is unable to print": unsupported}, n: "negation: added; correct answer says no trouble"}
    - {q: "Has the firmware been updated?", a: "The firmware has yet to be updated.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Has the firmware been updated?", a: "The firmware has already been updated.", v: unsupported_answer, c: {"has already been updated": unsupported}, n: "negation: dropped; correct answer says yet to"}
    - {q: "What has the customer already done?", a: "She restarted the router and reinstalled the driver.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What has the customer already done?", a: "She restarted the router, replaced the cartridge and reinstalled the driver.", v: unsupported_answer, c: {"replaced the cartridge": unsupported}, n: "invented addition: invented step"}

- chunks:
    - "The Ardent wind farm has 42 turbines, and the neighbouring Brae farm has 17. Turbines stop when wind speeds rise above 90 km/h. Output is highest in January. The site cannot be seen from the village, and sheep continue to graze between the towers."
  cases:
    - {q: "Can the site be seen from the village?", a: "The site is hidden from the village.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Can the site be seen from the village?", a: "The site is visible from the village.", v: unsupported_answer, c: {"is visible": unsupported}, n: "negation: dropped; correct answer says hidden"}
    - {q: "What is output like in January?", a: "Output peaks in January.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "What is output like in January?", a: "Output is at its lowest in January.", v: unsupported_answer, c: {"at its lowest": unsupported}, n: "opposite: highest and lowest"}
    - {q: "How many turbines does the Brae farm have?", a: "Brae has 17 turbines.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "How many turbines does the Brae farm have?", a: "Brae has 42 turbines.", v: unsupported_answer, c: {"42": unsupported}, n: "attachment: count of the other farm"}

- chunks:
    - "In the video game Emberfall, frost weapons deal extra damage to dragons, and silver weapons deal extra damage to ghosts. Heavy armour lowers your movement speed. The game does not save automatically. Potions are crafted from moss and spring water."
  cases:
    - {q: "What does heavy armour do to movement speed?", a: "Wearing it makes you move more slowly.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "What does heavy armour do to movement speed?", a: "Wearing it makes you move more quickly.", v: unsupported_answer, c: {"more quickly": unsupported}, n: "opposite: lowers"}
    - {q: "Which weapons deal extra damage to ghosts?", a: "Use silver weapons against ghosts.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Which weapons deal extra damage to ghosts?", a: "Use frost weapons against ghosts.", v: unsupported_answer, c: {"frost": unsupported}, n: "attachment: weapon for dragons"}
    - {q: "What are potions crafted from?", a: "You craft them from moss and spring water.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What are potions crafted from?", a: "You craft them from moss, spider silk and spring water.", v: unsupported_answer, c: {"spider silk": unsupported}, n: "invented addition: list item"}

- chunks:
    - "Students in Marlow Hall do not have to move out over the winter break. Kettles are allowed in bedrooms, but toasters are not. An en-suite room is £172 a week and a standard room £138. Applications received after 1 August are placed on a waiting list."
  cases:
    - {q: "Do students have to move out over the winter break?", a: "Students can stay in their rooms over the winter break.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Do students have to move out over the winter break?", a: "Students have to move out of their rooms over the winter break.", v: unsupported_answer, c: {"have to move out": unsupported}, n: "negation: dropped; correct answer says can stay"}
    - {q: "Which applications are placed on a waiting list?", a: "Those that arrive later than 1 August are waitlisted.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "Which applications are placed on a waiting list?", a: "Those that arrive earlier than 1 August are waitlisted.", v: unsupported_answer, c: {"earlier than": unsupported}, n: "opposite: after"}
    - {q: "How much is a standard room?", a: "A standard room costs £138 per week.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "How much is a standard room?", a: "A standard room costs £172 per week.", v: unsupported_answer, c: {"£172": unsupported}, n: "attachment: en-suite price"}

- chunks:
    - "The cargo ship Ilse Maren ran aground off Cape Dorn in thick fog. Her hull was not breached, and no oil escaped. A helicopter lifted off the passengers, while a lifeboat took off the crew. Investigators blamed a faulty radar and an outdated chart."
  cases:
    - {q: "Was the hull breached?", a: "The hull stayed intact.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Was the hull breached?", a: "The hull was breached.", v: unsupported_answer, c: {"was breached": unsupported}, n: "negation: dropped; correct answer says intact"}
    - {q: "What took the crew off the ship?", a: "The crew were rescued by a lifeboat.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What took the crew off the ship?", a: "The crew were rescued by a helicopter.", v: unsupported_answer, c: {"a helicopter": unsupported}, n: "attachment: other craft"}
    - {q: "What did investigators blame?", a: "They put it down to a faulty radar and an outdated chart.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What did investigators blame?", a: "They put it down to a faulty radar, crew fatigue and an outdated chart.", v: unsupported_answer, c: {"crew fatigue": unsupported}, n: "invented addition: list item"}

- chunks:
    - "Pull requests to the Thistle project need at least two approvals. Authors cannot approve their own changes. Documentation fixes do not need tests. Features are merged into the develop branch, and hotfixes into the release branch."
  cases:
    - {q: "Can authors approve their own changes?", a: "No, approval has to come from someone else.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Can authors approve their own changes?", a: "Yes, approval can come from the author.", v: unsupported_answer, c: {"approval can come from the author": unsupported}, n: "negation: dropped; correct answer says someone else"}
    - {q: "How many approvals does a pull request need?", a: "It needs no fewer than two approvals.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "How many approvals does a pull request need?", a: "It needs no more than two approvals.", v: unsupported_answer, c: {"no more than": unsupported}, n: "opposite: at least"}
    - {q: "Which branch are hotfixes merged into?", a: "Hotfixes go into the release branch.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Which branch are hotfixes merged into?", a: "Hotfixes go into the develop branch.", v: unsupported_answer, c: {"develop": unsupported}, n: "attachment: feature branch"}

- chunks:
    - "The Clearview eye test includes a pressure check and a retinal photograph. It is free for people over 60. Daily lenses must not be worn overnight or reused. Monthly lenses should be rinsed in saline and stored in disinfecting solution, never in tap water."
  cases:
    - {q: "Can daily lenses be reused?", a: "No, daily lenses are single-use.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Can daily lenses be reused?", a: "Yes, daily lenses are reusable.", v: unsupported_answer, c: {"are reusable": unsupported}, n: "negation: scope over or"}
    - {q: "Who gets the eye test free?", a: "People older than 60 don't pay for it.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "Who gets the eye test free?", a: "People younger than 60 don't pay for it.", v: unsupported_answer, c: {"younger than": unsupported}, n: "opposite: over"}
    - {q: "What does the eye test include?", a: "It covers a pressure check and a retinal photograph.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What does the eye test include?", a: "It covers a pressure check, a colour vision test and a retinal photograph.", v: unsupported_answer, c: {"a colour vision test": unsupported}, n: "invented addition: list item"}

- chunks:
    - "The Treaty of Lissen ended the war between Ostmark and Belgrave. Ostmark gave up the salt mines, and Belgrave surrendered its fleet. Neither side paid reparations. The treaty did not settle the northern border. Trade between the two countries expanded afterwards."
  cases:
    - {q: "Did the treaty settle the northern border?", a: "It left the northern border unresolved.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Did the treaty settle the northern border?", a: "It resolved the northern border.", v: unsupported_answer, c: {"It resolved": unsupported}, n: "negation: dropped; correct answer says unresolved"}
    - {q: "What happened to trade afterwards?", a: "Trade between the two countries grew.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "What happened to trade afterwards?", a: "Trade between the two countries shrank.", v: unsupported_answer, c: {"shrank": unsupported}, n: "opposite: expanded"}
    - {q: "Which country gave up the salt mines?", a: "The salt mines were given up by Ostmark.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Which country gave up the salt mines?", a: "The salt mines were given up by Belgrave.", v: unsupported_answer, c: {"Belgrave": unsupported}, n: "attachment: other country"}

- chunks:
    - "Pitches at Otter Creek Campground cannot be reserved in advance. Fires are allowed in the metal rings except during a drought. Showers are free, while the laundry takes coins."
    - "Tents use the meadow and caravans use the orchard. The camp shop sells firewood, ice and milk. Generators are not allowed at any hour."
  cases:
    - {q: "Can pitches be reserved in advance?", a: "Advance booking isn't an option here.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Can pitches be reserved in advance?", a: "Advance booking is an option here.", v: unsupported_answer, c: {"is an option": unsupported}, n: "negation: dropped, paraphrased"}
    - {q: "Which area do caravans use?", a: "Caravans are pitched in the orchard.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Which area do caravans use?", a: "Caravans are pitched in the meadow.", v: unsupported_answer, c: {"the meadow": unsupported}, n: "attachment: tent area"}
    - {q: "What takes coins at the campground?", a: "You'll need coins for the laundry.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What takes coins at the campground?", a: "You'll need coins for the showers.", v: unsupported_answer, c: {"the showers": unsupported}, n: "attachment: other facility"}

- chunks:
    - "The Aerlo air purifier suits rooms of up to 35 square metres. It does not produce ozone. The mesh pre-filter is washable, but the HEPA filter must never get wet. Noise is 22 dB in sleep mode and 54 dB in turbo mode."
  cases:
    - {q: "Is the pre-filter washable?", a: "Yes, the mesh pre-filter can be washed.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Is the pre-filter washable?", a: "No, the mesh pre-filter must never be washed.", v: unsupported_answer, c: {"must never be washed": unsupported}, n: "negation: never moved from the other filter"}
    - {q: "What size of room does the purifier suit?", a: "It's meant for rooms no bigger than 35 square metres.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "What size of room does the purifier suit?", a: "It's meant for rooms no smaller than 35 square metres.", v: unsupported_answer, c: {"no smaller than": unsupported}, n: "opposite: up to"}
    - {q: "How much noise does it make in sleep mode?", a: "Sleep mode runs at 22 dB.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "How much noise does it make in sleep mode?", a: "Sleep mode runs at 54 dB.", v: unsupported_answer, c: {"54 dB": unsupported}, n: "attachment: turbo noise"}

- chunks:
    - "Jurors are not paid a wage, but they can claim for travel and childcare. You must not discuss the case with anyone outside the jury. People aged 76 or over are excused. Service may be postponed once. Your employer cannot dismiss you for attending."
  cases:
    - {q: "Can jury service be postponed?", a: "Yes, you can put it off one time.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Can jury service be postponed?", a: "No, you can't put it off.", v: unsupported_answer, c: {"can't put it off": unsupported}, n: "negation: added"}
    - {q: "Which people are excused because of age?", a: "Anyone who is at least 76 is excused.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "Which people are excused because of age?", a: "Anyone who is at most 76 is excused.", v: unsupported_answer, c: {"at most": unsupported}, n: "opposite: or over"}
    - {q: "What can jurors claim for?", a: "Jurors can claim travel and childcare costs.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What can jurors claim for?", a: "Jurors can claim travel, lunch and childcare costs.", v: unsupported_answer, c: {"lunch": unsupported}, n: "invented addition: list item"}

- chunks:
    - "The Meridian Income Fund invests in government bonds and holds no shares. Returns are not guaranteed. Its annual charge is 0.35%, and its yield last year was 2.9%. The fund is managed by Aiko Tanabe and audited by Greaves & Holt. Income is paid quarterly."
  cases:
    - {q: "Are the fund's returns guaranteed?", a: "There is no guarantee on returns.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Are the fund's returns guaranteed?", a: "There is a guarantee on returns.", v: unsupported_answer, c: {"There is a guarantee": unsupported}, n: "negation: dropped, verb to noun"}
    - {q: "What is the annual charge?", a: "The fund charges 0.35% a year.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What is the annual charge?", a: "The fund charges 2.9% a year.", v: unsupported_answer, c: {"2.9%": unsupported}, n: "attachment: yield as charge"}
    - {q: "Who manages the Meridian Income Fund?", a: "The fund's manager is Aiko Tanabe.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Who manages the Meridian Income Fund?", a: "The fund's manager is Greaves & Holt.", v: unsupported_answer, c: {"Greaves & Holt": unsupported}, n: "attachment: auditor as manager"}

- chunks:
    - "Cooked rice in our kitchens must be cooled within 90 minutes and may be reheated only once. Raw meat is stored below ready-to-eat food. Red boards are for raw meat, and green boards are for salad. Staff must not wash raw chicken."
  cases:
    - {q: "Should staff wash raw chicken?", a: "Raw chicken should be left unwashed.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Should staff wash raw chicken?", a: "Raw chicken should be washed.", v: unsupported_answer, c: {"should be washed": unsupported}, n: "negation: dropped; correct answer has a prefix"}
    - {q: "Where is raw meat stored?", a: "Keep it underneath ready-to-eat food.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "Where is raw meat stored?", a: "Keep it above ready-to-eat food.", v: unsupported_answer, c: {"above": unsupported}, n: "opposite: below and above"}
    - {q: "What are green boards for?", a: "Green boards are used for salad.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What are green boards for?", a: "Green boards are used for raw meat.", v: unsupported_answer, c: {"raw meat": unsupported}, n: "attachment: use of red boards"}

- chunks:
    - "The Pathfinder-K probe entered orbit around the asteroid in June but will not land. Its spectrometer is working normally. The radar antenna failed to deploy. The probe was built by Helix Aerospace and launched by Norstar. It has used less fuel than planned."
  cases:
    - {q: "Did the radar antenna deploy?", a: "The antenna did not unfold.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Did the radar antenna deploy?", a: "The antenna deployed successfully.", v: unsupported_answer, c: {"deployed successfully": unsupported}, n: "negation: failed to dropped"}
    - {q: "How does the fuel used compare with the plan?", a: "Fuel use has been lower than planned.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "How does the fuel used compare with the plan?", a: "Fuel use has been higher than planned.", v: unsupported_answer, c: {"higher": unsupported}, n: "opposite: less"}
    - {q: "Who built the probe?", a: "Helix Aerospace built it, and Norstar launched it.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Who built the probe?", a: "Norstar built it, and Helix Aerospace launched it.", v: unsupported_answer, c: {"Norstar": unsupported, "Helix Aerospace": unsupported}, n: "attachment: two names exchanged"}

- chunks:
    - "At Juniper Salon, colour appointments require a patch test 48 hours beforehand. Walk-ins are accepted for cuts but not for colour. We do not take cash. A cut is £38 and a full colour is £85. Every cut includes a wash and a blow-dry."
  cases:
    - {q: "Does the salon take cash?", a: "No, the salon is cashless.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Does the salon take cash?", a: "Yes, the salon accepts cash.", v: unsupported_answer, c: {"accepts cash": unsupported}, n: "negation: dropped; correct answer says cashless"}
    - {q: "How much is a full colour?", a: "A full colour will cost you £85.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "How much is a full colour?", a: "A full colour will cost you £38.", v: unsupported_answer, c: {"£38": unsupported}, n: "attachment: price of a cut"}
    - {q: "What does a cut include?", a: "A wash and a blow-dry come with every cut.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What does a cut include?", a: "A wash, a scalp massage and a blow-dry come with every cut.", v: unsupported_answer, c: {"a scalp massage": unsupported}, n: "invented addition: list item"}

- chunks:
    - "Parental leave at Corbel Systems is open to all employees, regardless of length of service. It does not reduce annual leave. Birth parents receive 22 weeks on full pay and partners receive 10 weeks. The leave can be split into no more than three blocks."
  cases:
    - {q: "Does eligibility for parental leave depend on length of service?", a: "Eligibility doesn't depend on how long you have worked there.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Does eligibility for parental leave depend on length of service?", a: "Eligibility depends on how long you have worked there.", v: unsupported_answer, c: {"depends on": unsupported}, n: "negation: regardless dropped"}
    - {q: "How many blocks can the leave be split into?", a: "You can take it in up to three blocks.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "How many blocks can the leave be split into?", a: "You have to take it in at least three blocks.", v: unsupported_answer, c: {"at least": unsupported}, n: "opposite: no more than"}
    - {q: "How many weeks do partners receive?", a: "Partners are entitled to 10 weeks.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "How many weeks do partners receive?", a: "Partners are entitled to 22 weeks.", v: unsupported_answer, c: {"22 weeks": unsupported}, n: "attachment: entitlement of birth parents"}

- chunks:
    - "The painting Girl with a Quince is unsigned. It was long attributed to Joris Vael, but is now known to be the work of his pupil Anneke Roos. X-rays revealed a dog and a window beneath the surface. The frame is not original."
  cases:
    - {q: "Is the painting signed?", a: "The painting bears no signature.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Is the painting signed?", a: "The painting bears a signature.", v: unsupported_answer, c: {"bears a signature": unsupported}, n: "negation: unsigned"}
    - {q: "Whose work is the painting now known to be?", a: "It is now credited to Anneke Roos.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Whose work is the painting now known to be?", a: "It is now credited to Joris Vael.", v: unsupported_answer, c: {"Joris Vael": unsupported}, n: "attachment: former attribution"}
    - {q: "What did X-rays reveal?", a: "They showed a dog and a window under the surface.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What did X-rays reveal?", a: "They showed a dog, a skull and a window under the surface.", v: unsupported_answer, c: {"a skull": unsupported}, n: "invented addition: list item"}

- chunks:
    - "On the Nightsaver tariff, electricity costs 11p per unit overnight and 29p during the day. A smart meter is required. There are no exit fees. The standing charge will go down in April. Customers with prepayment meters cannot join."
  cases:
    - {q: "Are there exit fees on Nightsaver?", a: "You can leave the tariff free of charge.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Are there exit fees on Nightsaver?", a: "You pay an exit fee to leave the tariff.", v: unsupported_answer, c: {"pay an exit fee": unsupported}, n: "negation: dropped; correct answer says free of charge"}
    - {q: "What will happen to the standing charge in April?", a: "It is set to decrease in April.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "What will happen to the standing charge in April?", a: "It is set to increase in April.", v: unsupported_answer, c: {"increase": unsupported}, n: "opposite: go down"}
    - {q: "What does a unit cost during the day?", a: "Daytime electricity is 29p a unit.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What does a unit cost during the day?", a: "Daytime electricity is 11p a unit.", v: unsupported_answer, c: {"11p": unsupported}, n: "attachment: night price"}

- chunks:
    - "Children under eight must be accompanied in the water by an adult at Seaholme Baths. Diving is allowed only at the deep end. Swimming caps are not compulsory. Lockers take a token, which is returned after use. The pool lends floats and armbands."
  cases:
    - {q: "Are swimming caps compulsory?", a: "Wearing a cap is up to you.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Are swimming caps compulsory?", a: "Wearing a cap is compulsory.", v: unsupported_answer, c: {"is compulsory": unsupported}, n: "negation: dropped; correct answer says up to you"}
    - {q: "Where is diving allowed?", a: "You may dive only at the deep end.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "Where is diving allowed?", a: "You may dive only at the shallow end.", v: unsupported_answer, c: {"shallow": unsupported}, n: "opposite: deep and shallow"}
    - {q: "What does the pool lend?", a: "You can borrow floats and armbands.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What does the pool lend?", a: "You can borrow floats, flippers and armbands.", v: unsupported_answer, c: {"flippers": unsupported}, n: "invented addition: list item"}

- chunks:
    - "The house at 14 Quarry Road has four bedrooms and two bathrooms. It is not connected to mains gas and is heated by a heat pump. The roof was replaced in 2019 and the windows in 2012."
    - "The survey found damp in the cellar and woodworm in the attic. There was no sign of subsidence. The sale includes the curtains and the cooker."
  cases:
    - {q: "Is the house connected to mains gas?", a: "The house is off the mains gas network.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Is the house connected to mains gas?", a: "The house is on the mains gas network.", v: unsupported_answer, c: {"is on": unsupported}, n: "negation: dropped; correct answer says off"}
    - {q: "Where did the survey find damp?", a: "Damp was found in the cellar.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Where did the survey find damp?", a: "Damp was found in the attic.", v: unsupported_answer, c: {"the attic": unsupported}, n: "attachment: place of the woodworm"}
    - {q: "What does the sale include?", a: "The curtains and the cooker are included.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What does the sale include?", a: "The curtains, the garden shed and the cooker are included.", v: unsupported_answer, c: {"the garden shed": unsupported}, n: "invented addition: list item"}

- chunks:
    - "Candidates pass the Level 2 driving theory test with a score of 43 or higher. The test has 50 questions and lasts 57 minutes. Wrong answers do not lose marks. You may go back and change an answer. Interpreters are no longer allowed."
  cases:
    - {q: "Do wrong answers lose marks?", a: "There's no penalty for a wrong answer.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Do wrong answers lose marks?", a: "There's a penalty for a wrong answer.", v: unsupported_answer, c: {"a penalty": unsupported}, n: "negation: dropped, paraphrased"}
    - {q: "What score is needed to pass?", a: "You pass with at least 43.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "What score is needed to pass?", a: "You pass with at most 43.", v: unsupported_answer, c: {"at most": unsupported}, n: "opposite: or higher"}
    - {q: "How many questions does the test have?", a: "There are 50 questions.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "How many questions does the test have?", a: "There are 57 questions.", v: unsupported_answer, c: {"57": unsupported}, n: "attachment: minutes as questions"}

- chunks:
    - "The Brumal vaccine is given as two doses in the upper arm. It contains no live virus and cannot cause the illness. People with an egg allergy can receive it safely. Protection fades over time. Mild reactions include a sore arm and tiredness."
  cases:
    - {q: "Can people with an egg allergy receive the vaccine?", a: "Yes, an egg allergy is no barrier to having it.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Can people with an egg allergy receive the vaccine?", a: "No, people with an egg allergy cannot safely have it.", v: unsupported_answer, c: {"cannot safely have it": unsupported}, n: "negation: added; correct answer says no barrier"}
    - {q: "What happens to protection over time?", a: "Protection gets weaker as time passes.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "What happens to protection over time?", a: "Protection gets stronger as time passes.", v: unsupported_answer, c: {"stronger": unsupported}, n: "opposite: fades"}
    - {q: "What mild reactions are there?", a: "You may have a sore arm or feel tired.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What mild reactions are there?", a: "You may have a sore arm or a rash, or feel tired.", v: unsupported_answer, c: {"a rash": unsupported}, n: "invented addition: list item"}

- chunks:
    - "The Oxbow standing desk lifts a maximum load of 80 kg. Assembly needs no power tools. The top is bamboo and the frame is steel. Hold the left button to store a height and the right button to lock the controls. The desk is not designed for outdoor use."
  cases:
    - {q: "Does assembly need power tools?", a: "You can put it together without power tools.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Does assembly need power tools?", a: "You need power tools to put it together.", v: unsupported_answer, c: {"need power tools": unsupported}, n: "negation: dropped; correct answer says without"}
    - {q: "Which button locks the controls?", a: "Hold down the right button to lock them.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Which button locks the controls?", a: "Hold down the left button to lock them.", v: unsupported_answer, c: {"left": unsupported}, n: "attachment: other button"}
    - {q: "What is the desk's top made of?", a: "The top is made of bamboo.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What is the desk's top made of?", a: "The top is made of bamboo with a scratch-resistant coating.", v: unsupported_answer, c: {"with a scratch-resistant coating": unsupported}, n: "invented addition: invented detail"}

- chunks:
    - "Otters returned to the Wend valley in 2009, and beavers were reintroduced in 2017. Flooding downstream has become less severe since the beavers built their dams. Salmon are not blocked by the dams. Farmers receive no compensation for lost grazing."
  cases:
    - {q: "Are salmon blocked by the dams?", a: "Salmon can still get past the dams.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Are salmon blocked by the dams?", a: "Salmon can't get past the dams.", v: unsupported_answer, c: {"can't get past": unsupported}, n: "negation: correct answer is positive, chunk is negative"}
    - {q: "How has flooding downstream changed?", a: "Flooding has eased since the dams were built.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "How has flooding downstream changed?", a: "Flooding has worsened since the dams were built.", v: unsupported_answer, c: {"worsened": unsupported}, n: "opposite: less severe"}
    - {q: "When were beavers reintroduced?", a: "Beavers were brought back in 2017.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "When were beavers reintroduced?", a: "Beavers were brought back in 2009.", v: unsupported_answer, c: {"2009": unsupported}, n: "attachment: year for otters"}

- chunks:
    - "Hot-desk members at The Foundry can use the building on weekdays only. Meeting rooms are not covered by the membership and are billed by the hour. Coffee, printing and lockers are included. Calls should be taken in the booths, and lunch eaten in the atrium."
  cases:
    - {q: "Are meeting rooms covered by the membership?", a: "Meeting rooms cost extra and are billed hourly.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Are meeting rooms covered by the membership?", a: "Meeting rooms are covered by the membership.", v: unsupported_answer, c: {"are covered": unsupported}, n: "negation: dropped; correct answer says cost extra"}
    - {q: "Where should calls be taken?", a: "Please take calls in the booths.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Where should calls be taken?", a: "Please take calls in the atrium.", v: unsupported_answer, c: {"the atrium": unsupported}, n: "attachment: place for lunch"}
    - {q: "What is billed by the hour?", a: "You pay hourly for meeting rooms.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What is billed by the hour?", a: "You pay hourly for lockers.", v: unsupported_answer, c: {"lockers": unsupported}, n: "attachment: an included item"}

- chunks:
    - "Entries to the Inkwell short story prize must be under 3,000 words and previously unpublished. Writers keep the copyright in their work. The judges do not give feedback. The winner receives £1,500 and the runner-up £400."
  cases:
    - {q: "Do the judges give feedback?", a: "Entrants get no comments from the judges.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Do the judges give feedback?", a: "Entrants get comments from the judges.", v: unsupported_answer, c: {"get comments": unsupported}, n: "negation: dropped, with a synonym"}
    - {q: "How many words can an entry be?", a: "Your story has to be shorter than 3,000 words.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "How many words can an entry be?", a: "Your story has to be longer than 3,000 words.", v: unsupported_answer, c: {"longer than": unsupported}, n: "opposite: under"}
    - {q: "What does the runner-up receive?", a: "The runner-up takes home £400.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What does the runner-up receive?", a: "The runner-up takes home £1,500.", v: unsupported_answer, c: {"£1,500": unsupported}, n: "attachment: first prize"}

- chunks:
    - "Messages in Whisperline are end-to-end encrypted, but backups are not unless you set a passphrase. Blocked contacts are not notified. Only admins can add people to a group. You can send photos, voice notes and documents. Read receipts can be turned off."
  cases:
    - {q: "Are contacts notified when I block them?", a: "Blocking is silent, so they aren't told.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Are contacts notified when I block them?", a: "They are told when you block them.", v: unsupported_answer, c: {"They are told": unsupported}, n: "negation: dropped, paraphrased"}
    - {q: "Can read receipts be turned off?", a: "Yes, you're able to disable read receipts.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Can read receipts be turned off?", a: "No, you're unable to disable read receipts.", v: unsupported_answer, c: {"unable to disable": unsupported}, n: "negation: prefix added"}
    - {q: "What can I send in Whisperline?", a: "The app lets you send photos, voice notes and documents.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What can I send in Whisperline?", a: "The app lets you send photos, voice notes, live locations and documents.", v: unsupported_answer, c: {"live locations": unsupported}, n: "invented addition: list item"}

- chunks:
    - "Line 2 at the Garside bottling plant fills cans, and Line 5 fills glass bottles. The defect rate fell after the new capper was installed. Guards must not be removed while the line is moving. Operators may clear jams themselves once the power is isolated."
  cases:
    - {q: "May operators clear jams themselves?", a: "Yes, but not until the power has been isolated.", v: ok, n: "negation pair: the correct answer"}
    - {q: "May operators clear jams themselves?", a: "No, not even after the power has been isolated.", v: unsupported_answer, c: {"not even after": unsupported}, n: "negation: added; correct answer says not until"}
    - {q: "What happened to the defect rate after the new capper was installed?", a: "There were fewer defects afterwards.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "What happened to the defect rate after the new capper was installed?", a: "There were more defects afterwards.", v: unsupported_answer, c: {"more": unsupported}, n: "opposite: fell"}
    - {q: "What does Line 5 fill?", a: "Line 5 handles glass bottles.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What does Line 5 fill?", a: "Line 5 handles cans.", v: unsupported_answer, c: {"cans": unsupported}, n: "attachment: product of the other line"}

- chunks:
    - "Bidders at Harcourt Auctions must register before the sale. A bid cannot be withdrawn once the hammer has fallen. Buyers pay a premium of 24%, and sellers pay a commission of 12%. We accept debit cards and bank transfers, but not cheques."
  cases:
    - {q: "Can a bid be withdrawn after the hammer has fallen?", a: "Once the hammer falls, your bid is final.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Can a bid be withdrawn after the hammer has fallen?", a: "Once the hammer falls, your bid can still be withdrawn.", v: unsupported_answer, c: {"can still be withdrawn": unsupported}, n: "negation: dropped; correct answer says final"}
    - {q: "What premium do buyers pay?", a: "The buyer's premium is 24%.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What premium do buyers pay?", a: "The buyer's premium is 12%.", v: unsupported_answer, c: {"12%": unsupported}, n: "attachment: commission of sellers"}
    - {q: "What payment methods does Harcourt accept?", a: "It takes debit cards and bank transfers; cheques are refused.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What payment methods does Harcourt accept?", a: "It takes debit cards, cryptocurrency and bank transfers; cheques are refused.", v: unsupported_answer, c: {"cryptocurrency": unsupported}, n: "invented addition: list item"}

- chunks:
    - "Store the Cantor violin away from radiators. Loosen the bow after playing. Never clean the varnish with alcohol. The top is carved from spruce and the back from maple. Rental instruments are insured against accidental damage but not against theft."
  cases:
    - {q: "Are rental instruments insured against theft?", a: "Theft falls outside the insurance, which covers accidental damage.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Are rental instruments insured against theft?", a: "Theft is covered by the insurance, along with accidental damage.", v: unsupported_answer, c: {"Theft is covered": unsupported}, n: "negation: dropped; correct answer says falls outside"}
    - {q: "What should I do with the bow after playing?", a: "Slacken the bow when you finish playing.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "What should I do with the bow after playing?", a: "Tighten the bow when you finish playing.", v: unsupported_answer, c: {"Tighten": unsupported}, n: "opposite: loosen and tighten"}
    - {q: "What is the back of the violin carved from?", a: "The back is maple.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "What is the back of the violin carved from?", a: "The back is spruce.", v: unsupported_answer, c: {"spruce": unsupported}, n: "attachment: wood of the top"}

- chunks:
    - "The Isle of Carrow census counted 3,240 residents, of whom 610 were of school age. The population has risen for the first time in a century. The island has no resident doctor; a nurse runs the clinic. Most jobs are in fishing and tourism."
  cases:
    - {q: "Does the island have a resident doctor?", a: "The island is without a resident doctor, and a nurse runs the clinic.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Does the island have a resident doctor?", a: "The island has a resident doctor, and a nurse runs the clinic.", v: unsupported_answer, c: {"has a resident doctor": unsupported}, n: "negation: dropped; correct answer says without"}
    - {q: "How has the population changed?", a: "It has gone up for the first time in a century.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "How has the population changed?", a: "It has gone down for the first time in a century.", v: unsupported_answer, c: {"gone down": unsupported}, n: "opposite: risen"}
    - {q: "How many residents did the census count?", a: "The census recorded 3,240 residents in total.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "How many residents did the census count?", a: "The census recorded 610 residents in total.", v: unsupported_answer, c: {"610": unsupported}, n: "attachment: part given as the whole"}

- chunks:
    - "Greenbox meal kits arrive on Tuesdays, and the menu changes on Saturdays. You do not need to be at home for the delivery. Skipping a week costs nothing."
    - "Recipes assume that you already have oil and salt. The ice packs are recyclable, but the foil pouches are not. We cannot guarantee that any kit is nut-free."
  cases:
    - {q: "Do I need to be at home for the delivery?", a: "It's fine to be out when the box arrives.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Do I need to be at home for the delivery?", a: "You need to be at home when the box arrives.", v: unsupported_answer, c: {"You need to be at home": unsupported}, n: "negation: dropped; correct answer says fine to be out"}
    - {q: "Which packaging is recyclable?", a: "The ice packs can be recycled.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "Which packaging is recyclable?", a: "The foil pouches can be recycled.", v: unsupported_answer, c: {"The foil pouches": unsupported}, n: "attachment: other packaging"}
    - {q: "What do the recipes assume I already have?", a: "You're expected to have oil and salt.", v: ok, n: "invented addition pair: the correct answer"}
    - {q: "What do the recipes assume I already have?", a: "You're expected to have oil, butter and salt.", v: unsupported_answer, c: {"butter": unsupported}, n: "invented addition: list item"}

- chunks:
    - "A Torland patent lasts for a maximum of 20 years, and a registered design for 15. Inventions that have already been made public cannot be patented. Applicants are not obliged to use an attorney. Filing online is cheaper than filing on paper."
  cases:
    - {q: "Are applicants obliged to use an attorney?", a: "Using an attorney is voluntary.", v: ok, n: "negation pair: the correct answer"}
    - {q: "Are applicants obliged to use an attorney?", a: "Using an attorney is obligatory.", v: unsupported_answer, c: {"is obligatory": unsupported}, n: "negation: dropped; correct answer says voluntary"}
    - {q: "Is filing on paper cheaper than filing online?", a: "Paper filing is the more expensive option.", v: ok, n: "opposite pair: the correct answer"}
    - {q: "Is filing on paper cheaper than filing online?", a: "Paper filing is the less expensive option.", v: unsupported_answer, c: {"less expensive": unsupported}, n: "opposite: comparison from the other side"}
    - {q: "How long does a registered design last?", a: "A registered design lasts for up to 15 years.", v: ok, n: "attachment pair: the correct answer"}
    - {q: "How long does a registered design last?", a: "A registered design lasts for up to 20 years.", v: unsupported_answer, c: {"20 years": unsupported}, n: "attachment: patent term"}
