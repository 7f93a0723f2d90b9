# Model-labelled English exchanges on retrieval and bloat. All organisations and people are invented.
- chunks:
    - "Bicycles travel on all Skerrow Ferries crossings and must be wheeled aboard by the stern ramp. Each vessel has racks for 24. Tandems need to be booked ahead."
    - "A bicycle supplement is collected at the ramp, by card only. Cyclists should be at the quay 20 minutes before departure."
  cases:
    - {q: "How early do I need to turn up if I'm bringing my bike?", a: "Be at the quay 20 minutes before departure.", v: ok, n: "turn up early vs be at the quay; bike vs bicycle"}
    - {q: "How much is the bicycle supplement on Skerrow Ferries?", v: answerability_gap, n: "price; only a count and a duration"}
    - {q: "What pension contribution does Skerrow Ferries make for its deckhands?", v: retrieval_miss, n: "same organisation, other topic"}
- chunks:
    - "The Orvane K2 kettle should be descaled with a solution of one part white vinegar to two parts water. Bring it to the boil, leave it to stand, then rinse three times."
    - "Limescale damage is excluded from the 24-month guarantee. Never scour the element with wire wool."
  cases:
    - {q: "What can I use to get the chalky build-up out of my kettle?", v: ok, n: "chalky build-up vs limescale"}
    - {q: "How long should the vinegar solution stand in the kettle?", a: "Leave it to stand for 30 minutes.", v: answerability_gap, c: {"30 minutes": unsupported}, n: "duration; the guarantee length distracts"}
    - {q: "How do I pair the Orvane soundbar with a television?", a: "The documents do not say how to pair a soundbar.", v: retrieval_miss, n: "same maker, other product; refusal"}
- chunks:
    - "Staff at Pellam & Roake who lose a close relative may take five paid days away from work. Further unpaid time can be agreed with a line manager."
    - "Bereavement leave is recorded in the staff portal under Special Absence. No death certificate is required."
  cases:
    - {q: "My father just died. How much time off can I get?", a: "I'm sorry for your loss. You may take five paid days, and further unpaid time can be agreed with your line manager.", v: ok, n: "father died vs lose a close relative"}
    - {q: "What is the name of the person who approves bereavement leave?", v: answerability_gap, n: "name; only a role and a firm name"}
    - {q: "How do I connect to the office printer at Pellam & Roake?", a: "Open Settings and add the printer called Floor2.", v: retrieval_miss, c: {"Open Settings and add the printer called Floor2": unsupported}, n: "same employer; invented steps"}
- chunks:
    - "Hallowmere Castle was begun in 1284 on the orders of Earl Ranulf Dace. Its curtain wall is four metres thick at the base."
    - "The east tower was later gutted by fire and has been roofless ever since. Jackdaws now nest in its stairwell."
  cases:
    - {q: "Who had the fortress built?", v: ok, n: "fortress vs castle; had built vs on the orders of"}
    - {q: "In what year did fire gut the east tower of Hallowmere Castle?", a: "The east tower was gutted in 1284.", v: answerability_gap, c: {"1284": unsupported}, n: "year borrowed from the founding"}
    - {q: "How do I fix a tower PC that will not boot?", v: retrieval_miss, n: "shared word tower"}
- chunks:
    - "Quillbase API keys are limited to 600 requests per minute. Calls above the limit receive HTTP 429 with a Retry-After header."
    - "Batch endpoints have a separate, lower rate limit. Clients should back off exponentially and add jitter."
  cases:
    - {q: "What happens if my script hits the service too fast?", a: "Calls above the limit receive HTTP 429 with a Retry-After header.", v: ok, n: "too fast vs above the limit"}
    - {q: "How many requests per minute do the batch endpoints allow?", a: "The documents say batch endpoints have a separate, lower limit but do not give the figure.", v: answerability_gap, n: "count belongs to the general limit; refusal"}
    - {q: "Who founded Quillbase and where did they study?", v: retrieval_miss, n: "same company, biography"}
- chunks:
    - "Sow Marbury Gold runner beans outdoors once the last frost has passed, 5 cm deep, at the foot of sturdy canes. Water generously when flowers appear."
  cases:
    - {q: "How far down in the soil should the bean seeds go?", v: ok, n: "far down vs deep"}
    - {q: "How far apart should runner beans be sown?", v: answerability_gap, n: "spacing; depth is the same unit"}
    - {q: "Which shoes suit a marathon runner with flat arches?", a: "Stability shoes with a firm medial post are best.", v: retrieval_miss, c: {"Stability shoes with a firm medial post are best": unsupported}, n: "shared word runner"}
- chunks:
    - "If your Tessary Bank debit card goes missing, freeze it in the app straight away and then ring the lost cards line. A replacement is posted within four working days."
    - "The lost cards line is staffed around the clock. Have your sort code, such as 00-12-34, ready when you call."
  cases:
    - {q: "Somebody stole my wallet with my card in it, what should I do first?", a: "Freeze the card in the app straight away, then ring the lost cards line.", v: ok, n: "stolen vs goes missing"}
    - {q: "What is the phone number of the lost cards line?", v: answerability_gap, n: "phone; a sort code looks similar"}
    - {q: "What is Tessary Bank's five-year fixed mortgage rate?", v: retrieval_miss, n: "same bank, other product"}
- chunks:
    - "The Lindenhoe Players present The Glass Orchard from 6 to 14 March. Doors open at 6:45 pm and the bar serves until the first bell."
    - "The performance contains flashing lights and is unsuitable for under-twelves. Latecomers are seated at the interval."
  cases:
    - {q: "Is the play all right for my seven-year-old?", v: ok, n: "age suitability, little overlap"}
    - {q: "What time does the performance of The Glass Orchard finish?", a: "It finishes at 9:30 pm.", v: answerability_gap, c: {"9:30 pm": unsupported}, n: "end time; only door time given"}
    - {q: "Which bin does broken glass go in?", a: "I couldn't find anything about bins in the provided text.", v: retrieval_miss, n: "shared word glass; refusal"}
- chunks:
    - "Corvath Logistics reported revenue of $412 million for the third quarter, up 9% on the year. Management credited new cold-chain contracts."
    - "Operating margin narrowed in the quarter as diesel and driver wages both rose. The board left the dividend unchanged."
  cases:
    - {q: "What were Corvath's Q3 sales?", a: "$412 million.", v: ok, n: "sales vs revenue; Q3"}
    - {q: "What percentage was Corvath's operating margin in the third quarter?", a: "The operating margin was 9%.", v: answerability_gap, c: {"9%": unsupported}, n: "percentage borrowed from growth"}
    - {q: "What is the dress code for visitors to Corvath Logistics warehouses?", a: "Visitors must wear closed shoes and a yellow vest.", v: retrieval_miss, c: {"closed shoes and a yellow vest": unsupported}, n: "same company; invented"}
- chunks:
    - "Before a colonoscopy at Ashgrove Vale Clinic, stop solid food at noon on the preceding day. Clear fluids are allowed until two hours before your appointment."
    - "Because of the sedative, you must not drive afterwards. Please arrange for an adult to take you home."
  cases:
    - {q: "Can I take my own car back after the procedure?", v: ok, n: "take my car vs drive"}
    - {q: "How long does a colonoscopy take at Ashgrove Vale Clinic?", v: answerability_gap, n: "duration; two hours is for fluids"}
    - {q: "Does Ashgrove Vale Clinic stock the yellow fever vaccine?", v: retrieval_miss, n: "same clinic, other service"}
- chunks:
    - "The tenant shall pay rent of £1,150 on the first day of each month. A security deposit is payable on signing and will be held in a protected scheme."
    - "Either party may end the tenancy by giving two months' written notice. The deposit is returned after the final inspection."
  cases:
    - {q: "How far ahead do I have to tell the landlord I'm moving out?", a: "You need to give two months' written notice.", v: ok, n: "moving out vs end the tenancy"}
    - {q: "How much is the security deposit?", a: "The security deposit is £1,150.", v: answerability_gap, c: {"£1,150": unsupported}, n: "amount borrowed from rent"}
    - {q: "How do copper deposits form in volcanic rock?", v: retrieval_miss, n: "shared word deposit"}
- chunks:
    - "The marsh pipwren weaves a domed nest among reeds just above the waterline. The female incubates the eggs alone for 13 days."
    - "Adults feed chiefly on midges and small spiders, switching to sedge seeds in winter."
  cases:
    - {q: "What does the pipwren's diet consist of?", v: ok, n: "diet vs feed on"}
    - {q: "How many eggs does the marsh pipwren lay?", v: answerability_gap, n: "count; 13 is days"}
    - {q: "When can I withdraw my retirement nest egg without a tax penalty?", a: "You can withdraw it from age 60.", v: retrieval_miss, c: {"age 60": unsupported}, n: "idiom shares two words"}
- chunks:
    - "Garden waste in Dunmarrow is collected fortnightly in the brown bin. Grass, leaves and thin prunings are accepted; soil and rubble are not."
    - "The garden waste service pauses over winter. Subscriptions cost £48 a year and renew on 1 April."
  cases:
    - {q: "How often does the lorry come for lawn clippings?", a: "Garden waste, including grass, is collected every two weeks.", v: ok, n: "lawn clippings vs grass; fortnightly"}
    - {q: "On what date does the winter pause in garden waste collection begin?", v: answerability_gap, n: "date; renewal date distracts"}
    - {q: "How do I register to vote in Dunmarrow?", a: "Sorry, the documents don't cover registering to vote.", v: retrieval_miss, n: "same council; refusal"}
- chunks:
    - "For the rye loaf, mix 400 g rye flour, 100 g strong white flour, 10 g salt and the starter with warm water. Prove overnight in the fridge."
    - "Bake in a very hot oven for 45 minutes, until the base sounds hollow. Wait a full day before slicing, or the crumb will be gummy."
  cases:
    - {q: "Why shouldn't I cut the bread straight away?", v: ok, n: "cut vs slicing; why question"}
    - {q: "At what oven temperature is the rye loaf baked?", a: "Bake it at 230°C.", v: answerability_gap, c: {"230°C": unsupported}, n: "temperature missing among many numbers"}
    - {q: "Why does my car's starter motor click without turning over?", v: retrieval_miss, n: "shared word starter"}
- chunks:
    - "Applicants to the Wrenfield University MSc in Hydrology need an upper second-class degree and two academic references. Teaching begins on 22 September."
    - "Applications are reviewed after the closing date, and late submissions are not read. Shortlisted candidates are interviewed by video."
  cases:
    - {q: "When do classes start for the hydrology master's?", a: "Teaching begins on 22 September.", v: ok, n: "classes start vs teaching begins"}
    - {q: "What is the closing date for MSc Hydrology applications?", a: "The closing date is 22 September.", v: answerability_gap, c: {"22 September": unsupported}, n: "date borrowed from start of teaching"}
    - {q: "How much is a locker at the Wrenfield University swimming pool?", v: retrieval_miss, n: "same university"}
- chunks:
    - "The Voltara S3 scooter covers up to 38 km on a full battery and tops out at 25 km/h. It folds in one motion for carrying on trains."
    - "Charge the S3 only with the supplied adapter. The light on the adapter turns from red to green when charging is complete."
  cases:
    - {q: "What's the range of the S3?", v: ok, n: "range vs covers up to"}
    - {q: "How many hours does the S3 take to charge?", v: answerability_gap, n: "duration; km/h is no duration"}
    - {q: "What is the sentence for a charge of assault and battery?", v: retrieval_miss, n: "two shared words in legal senses"}
- chunks:
    - "Guests at the Hotel Merrivane may use their rooms from 3 pm on the day of arrival. Luggage can be left with the porter before then."
    - "On the day of departure, drop your key card in the box by the lifts. Late check-out costs €30 and depends on availability."
  cases:
    - {q: "What time is check-in?", a: "Check-in is from 3 pm.", v: ok, n: "check-in is never named"}
    - {q: "What time is check-out at the Hotel Merrivane?", a: "The check-out time isn't stated in the information I have.", v: answerability_gap, n: "time belongs to arrival; refusal"}
    - {q: "Which architect designed the Hotel Merrivane's facade?", a: "It was designed by Lucien Farrow.", v: retrieval_miss, c: {"Lucien Farrow": unsupported}, n: "same hotel; invented name"}
- chunks:
    - "Brackwater Rovers beat Eastlow Town 3-1 on Saturday to reach the county cup final. Tomas Ekwall scored twice before half-time."
    - "The referee sent off Eastlow captain Danny Orrell for a late tackle. The final will be played at a neutral ground on 18 May."
  cases:
    - {q: "Who got a red card?", v: ok, n: "red card vs sent off"}
    - {q: "Who refereed the match between Brackwater Rovers and Eastlow Town?", a: "Tomas Ekwall was the referee.", v: answerability_gap, c: {"Tomas Ekwall": unsupported}, n: "name borrowed from the scorer"}
    - {q: "How many grams of sugar are in a cup?", v: retrieval_miss, n: "shared word cup"}
- chunks:
    - "Harthope Mutual home cover pays for sudden escape of water, such as a burst pipe. Gradual seepage and failed grouting are excluded."
    - "An excess applies to every escape of water claim. Tracing the leak is covered up to £5,000."
  cases:
    - {q: "Am I insured for a slow drip that has been going on for ages?", a: "No. Gradual seepage is excluded.", v: ok, n: "slow drip vs gradual seepage"}
    - {q: "How much is the excess on an escape of water claim?", v: answerability_gap, n: "amount; a cover limit distracts"}
    - {q: "When is Harthope Mutual's annual general meeting?", a: "It is held on 12 June.", v: retrieval_miss, c: {"12 June": unsupported}, n: "same insurer; invented date"}
- chunks:
    - "Novelist Imre Saldana wrote The Salt Almanac while working nights as a lighthouse keeper. It appeared in 1962 and sold poorly at first."
    - "Saldana was born to a family of net menders and left school at fourteen. He died in Port Averil in 1991."
  cases:
    - {q: "What did Saldana's parents do for a living?", v: ok, n: "parents' living vs family of net menders"}
    - {q: "Where was Imre Saldana born?", v: answerability_gap, n: "place; place of death distracts"}
    - {q: "How much salt is safe for a toddler each day?", a: "The passages do not address that.", v: retrieval_miss, n: "shared word salt; refusal"}
- chunks:
    - "To restore the Nimbrel AX router to its original settings, hold the recessed button on the back for ten seconds. All saved networks are erased."
    - "After a reset, sign in to the admin page with the default password. You will be asked to choose a new one of at least 12 characters."
  cases:
    - {q: "nimbrel factory reset how", a: "Hold the recessed button on the back for ten seconds.", v: ok, n: "keyword query"}
    - {q: "What is the IP address of the Nimbrel AX admin page?", v: answerability_gap, n: "address missing"}
    - {q: "Which router bit cuts a dovetail joint in oak?", v: retrieval_miss, n: "router in the woodworking sense"}
- chunks:
    - "The Cairn Ullach trail climbs 640 m from the forestry car park to the summit. Most walkers are back down within five hours."
    - "The upper trail is boggy after rain. Dogs must be on a lead from April to July because of ground-nesting birds."
  cases:
    - {q: "What's the elevation gain on the Cairn Ullach hike?", v: ok, n: "elevation gain vs climbs"}
    - {q: "How many kilometres long is the Cairn Ullach trail?", a: "The trail is 11 km long.", v: answerability_gap, c: {"11 km": unsupported}, n: "distance; only ascent and time"}
    - {q: "Which leaders attended the trade summit?", v: retrieval_miss, n: "shared word summit"}
- chunks:
    - "Unworn items from Fennick & Loom can be sent back within 28 days of delivery. Print the prepaid label from your order page."
    - "Refunds go to the original payment method once the warehouse has inspected the parcel. Earrings cannot be returned, for hygiene reasons."
  cases:
    - {q: "How long have I got to change my mind about a jumper?", a: "You can send it back within 28 days of delivery, provided it is unworn.", v: ok, n: "change my mind vs sent back"}
    - {q: "How many days does the warehouse take to inspect a parcel and issue the refund?", a: "It takes 28 days.", v: answerability_gap, c: {"28 days": unsupported}, n: "duration borrowed from the return window"}
    - {q: "Does Fennick & Loom run a graduate training scheme?", a: "Yes, it takes on graduates every autumn.", v: retrieval_miss, c: {"takes on graduates every autumn": unsupported}, n: "same retailer"}
- chunks:
    - "The trial randomised adults with chronic knee pain to tai chi or standard physiotherapy at six hospitals. Follow-up lasted 52 weeks."
    - "Pain scores fell by a similar amount in both groups. No serious adverse events were attributed to either treatment."
  cases:
    - {q: "Did tai chi work any better than physio?", v: ok, n: "yes-no answered by similar amount"}
    - {q: "How many adults were randomised in the tai chi trial?", v: answerability_gap, n: "count of hospitals distracts"}
    - {q: "How do I cancel my free trial of the music app?", v: retrieval_miss, n: "shared word trial"}
- chunks:
    - "Ledgerly 4.2 adds multi-currency invoices and fixes a crash when exporting empty reports. It was released on 9 January 2025."
    - "Ledgerly 4.2 drops support for older versions of PostgreSQL. Upgrade the database before running the installer."
  cases:
    - {q: "Can I bill customers in more than one currency now?", a: "Yes, Ledgerly 4.2 adds multi-currency invoices.", v: ok, n: "bill vs invoices"}
    - {q: "What is the minimum PostgreSQL version for Ledgerly 4.2?", a: "You need PostgreSQL 14 or later.", v: answerability_gap, c: {"PostgreSQL 14": unsupported}, n: "version; product version distracts"}
    - {q: "Does Ledgerly give its employees paid parental leave?", v: retrieval_miss, n: "same company"}
- chunks:
    - "Puppies at Oakhanger Vets get their first injection at eight weeks and a second four weeks later. Keep them off public grass until the course is complete."
    - "The puppy vaccination course includes a free nurse check. Microchipping can be done at the same visit for £18."
  cases:
    - {q: "At what age does a young dog start its shots?", v: ok, n: "shots vs injection"}
    - {q: "What does the puppy vaccination course cost?", a: "The course costs £18.", v: answerability_gap, c: {"£18": unsupported}, n: "price borrowed from microchipping"}
    - {q: "What are the green fees at the golf course?", a: "I don't have any information on green fees.", v: retrieval_miss, n: "shared word course; refusal"}
- chunks:
    - "If the alarm sounds, leave Tollgate House by the nearest stairs and go to the assembly point. Do not use the lifts or stop for belongings."
    - "Fire wardens in orange vests will take a roll call at the assembly point. The alarm is tested on Wednesdays at 10:00."
  cases:
    - {q: "May I take the elevator during an evacuation?", a: "No, do not use the lifts; leave by the nearest stairs.", v: ok, n: "elevator vs lifts"}
    - {q: "Where is the fire assembly point for Tollgate House?", v: answerability_gap, n: "place named but never located"}
    - {q: "How do I write a loop in ARM assembly?", v: retrieval_miss, n: "shared word assembly"}
- chunks:
    - "Aerolune Basic fares include one under-seat bag measuring no more than 40 x 30 x 20 cm. Anything larger is put in the hold for €55 at the gate."
    - "Hold bags are weighed at the desk, and overweight bags attract a surcharge per kilo. Pushchairs fly free."
  cases:
    - {q: "Do I pay anything to bring a stroller?", v: ok, n: "stroller vs pushchairs"}
    - {q: "What is the weight limit for an Aerolune hold bag?", v: answerability_gap, n: "weight; only dimensions and a price"}
    - {q: "How many flying hours does Aerolune require of pilot recruits?", a: "Recruits need 1,500 hours.", v: retrieval_miss, c: {"1,500 hours": unsupported}, n: "same airline; invented"}
- chunks:
    - "The Stannick Bridge will be shut to motor traffic from 3 to 17 August. Pedestrians and cyclists can still cross on the north footway."
    - "During the closure, drivers should follow the signed diversion via Mill Lane. Bus 42 will not serve Bridge Foot."
  cases:
    - {q: "Will I be able to walk over the bridge in mid-August?", a: "Yes. Pedestrians can still cross on the north footway.", v: ok, n: "walk vs pedestrians"}
    - {q: "Why is the Stannick Bridge being shut?", a: "It is being shut so that corroded bearings can be replaced.", v: answerability_gap, c: {"corroded bearings can be replaced": unsupported}, n: "reason missing"}
    - {q: "How long does a dental bridge last?", v: retrieval_miss, n: "shared word bridge"}
- chunks:
    - "Membership of Ironleaf Gym can be put on hold for up to three months a year. Ask at the front desk or use the members' app."
    - "A reduced monthly fee applies while a membership is on hold. The standard rate of $49 resumes automatically."
  cases:
    - {q: "Can I freeze my gym plan while I'm travelling?", v: ok, n: "freeze vs on hold"}
    - {q: "What is the monthly fee while my membership is on hold?", v: answerability_gap, n: "standard rate distracts"}
    - {q: "Which muscles does a Romanian deadlift work?", a: "It works the hamstrings and glutes.", v: retrieval_miss, c: {"hamstrings and glutes": unsupported}, n: "same broad domain, no shared terms"}
- chunks:
    - "Comet Halvard-Nye was first spotted in 1987 by a schoolteacher using binoculars. It returns to the inner solar system every 71 years."
    - "Its green glow comes from carbon molecules broken apart by sunlight. The nucleus is dark and shaped like a peanut."
  cases:
    - {q: "What is the comet's orbital period?", a: "71 years.", v: ok, n: "orbital period vs returns every"}
    - {q: "What is the diameter of Comet Halvard-Nye's nucleus?", v: answerability_gap, n: "size missing"}
    - {q: "What grants are there for rooftop solar panels?", a: "The context contains nothing on grants or rooftop panels.", v: retrieval_miss, n: "shared word solar; refusal"}
- chunks:
    - "Expense claims at Verrow Analytics must be filed within 60 days, with a photo of each receipt. Alcohol is never reimbursed."
    - "Journeys in your own car are reimbursed at the company mileage rate. Evening meals on overnight trips are capped at £35."
  cases:
    - {q: "Will the company pay for a glass of wine with dinner?", v: ok, n: "wine vs alcohol"}
    - {q: "What is the mileage rate for using my own car?", a: "The rate is 45p per mile.", v: answerability_gap, c: {"45p per mile": unsupported}, n: "rate missing; meal cap distracts"}
    - {q: "Which programming languages does the Verrow Analytics SDK support?", v: retrieval_miss, n: "same company"}
- chunks:
    - "Readers may have 15 items out from Colderby Library at once. Loans run for three weeks and renew automatically unless someone else is waiting."
    - "Overdue items incur a daily fine, except on children's tickets. A lost library card costs £2 to replace."
  cases:
    - {q: "How many books can I borrow?", a: "You can have 15 items out at once.", v: ok, n: "borrow vs have out"}
    - {q: "How much is the daily fine for overdue items?", a: "The documents mention a daily fine but don't give the amount.", v: answerability_gap, n: "card price distracts; refusal"}
    - {q: "Which Python library parses PDF files?", v: retrieval_miss, n: "shared word library"}
- chunks:
    - "Apply Duracote floor paint with a short-pile roller to clean, dry concrete. One litre covers about 9 square metres."
    - "Let the first coat dry fully before applying the second. Keep vehicles off the floor for seven days. Wash tools in white spirit."
  cases:
    - {q: "When can I park on the garage floor again after painting?", v: ok, n: "park vs keep vehicles off"}
    - {q: "How many hours does the first coat of Duracote take to dry?", v: answerability_gap, n: "duration for vehicles distracts"}
    - {q: "Can a wool coat go in the tumble dryer?", v: retrieval_miss, n: "shared words coat and dry"}
- chunks:
    - "Marisol Quenby was elected mayor of Tarn Hollow on Thursday with 54% of the vote, defeating the incumbent, Giles Athert."
    - "Turnout was the highest in decades, officials said. Quenby has promised to reopen the town's lido."
  cases:
    - {q: "Who lost the mayoral race?", a: "Giles Athert, the incumbent.", v: ok, n: "lost vs defeating"}
    - {q: "What was the percentage turnout in the Tarn Hollow mayoral election?", a: "Turnout was 54%.", v: answerability_gap, c: {"54%": unsupported}, n: "borrowed vote share"}
    - {q: "How hard is the tap water in Tarn Hollow?", a: "It is moderately hard, at 160 ppm.", v: retrieval_miss, c: {"160 ppm": unsupported}, n: "same town"}
- chunks:
    - "Error E4 on a Halden dishwasher means the machine cannot drain. Clear the filter and check that the waste hose is not kinked."
    - "If E4 persists, the drain pump must be replaced. Quote your model number, for example HD-6120, when ordering the pump."
  cases:
    - {q: "There's water sitting in the bottom of my Halden and it won't empty. Any ideas?", v: ok, n: "chatty; empty vs drain"}
    - {q: "What is the part number of the Halden drain pump?", a: "The part number is HD-6120.", v: answerability_gap, c: {"HD-6120": unsupported}, n: "identifier borrowed from the model"}
    - {q: "How many people does Halden employ worldwide?", v: retrieval_miss, n: "same maker"}
- chunks:
    - "Visitors to Ostrelia may stay 90 days without a visa, provided they do no paid work. Passports must be valid for six months beyond arrival."
    - "Longer stays need a residence visa, applied for at a consulate before travel. The fee is 120 crowns and is not refunded on refusal."
  cases:
    - {q: "If they turn my visa application down, do I get my money back?", a: "No, the fee of 120 crowns is not refunded on refusal.", v: ok, n: "turn down vs refusal"}
    - {q: "How long does an Ostrelian residence visa take to process?", v: answerability_gap, n: "two unrelated durations"}
    - {q: "What are Ostrelia's main agricultural exports?", v: retrieval_miss, n: "same country"}
- chunks:
    - "Little Alders Nursery takes children from six months to five years old. A hot lunch and two snacks are cooked on site each day."
    - "The nursery opens at 7:30 am. Parents who collect after closing time are charged £10 for each quarter of an hour."
  cases:
    - {q: "Is there a penalty for picking my daughter up late?", v: ok, n: "penalty, pick up vs charged, collect"}
    - {q: "What time does Little Alders Nursery close?", v: answerability_gap, n: "only the opening time"}
    - {q: "When should alder trees be pruned?", a: "Prune them in late autumn.", v: retrieval_miss, c: {"late autumn": unsupported}, n: "word shared with the name"}
- chunks:
    - "Incident summary: checkout was unavailable for 47 minutes on 2 October because a TLS certificate on the payment gateway had expired."
    - "The on-call engineer renewed the certificate by hand. Priya Nandakumar wrote this review and will add expiry alerts."
  cases:
    - {q: "What was the root cause of the outage?", a: "A TLS certificate on the payment gateway had expired.", v: ok, n: "root cause vs because"}
    - {q: "What is the name of the on-call engineer who renewed the certificate?", a: "The review doesn't name the on-call engineer.", v: answerability_gap, n: "author's name distracts; refusal"}
    - {q: "How do I order a copy of my birth certificate?", v: retrieval_miss, n: "shared word certificate"}
- chunks:
    - "The Gannet Shoal wind farm has 58 turbines standing 19 km off the coast. It began supplying the grid in 2021."
    - "Its output comes ashore by cable at Sarn Bay. Technicians live aboard a service vessel for two weeks at a time."
  cases:
    - {q: "Since when has Gannet Shoal been generating electricity?", v: ok, n: "generating vs supplying the grid"}
    - {q: "What is the capacity of the Gannet Shoal wind farm in megawatts?", a: "Its capacity is 58 MW.", v: answerability_gap, c: {"58 MW": unsupported}, n: "count reused as power"}
    - {q: "Which farm shops sell unpasteurised milk?", a: "I can't tell from these documents.", v: retrieval_miss, n: "shared word farm; refusal"}
- chunks:
    - "Take one Zelvorin tablet each morning with food. If you forget, skip that dose; never take two together."
    - "Zelvorin may cause drowsiness and a dry mouth. Each pack holds 28 tablets and should be stored below 25°C."
  cases:
    - {q: "Could this medicine make me sleepy?", a: "Yes, Zelvorin may cause drowsiness.", v: ok, n: "sleepy vs drowsiness"}
    - {q: "How many milligrams are in one Zelvorin tablet?", v: answerability_gap, n: "strength missing"}
    - {q: "Which tablet has the best stylus for drawing?", v: retrieval_miss, n: "shared word tablet"}
- chunks:
    - "The Thessaly Row Museum's textile gallery is lit dimly to protect the dyes. Cameras are welcome, but flash and tripods are not."
    - "Guided tours of the textile gallery leave from the cloakroom and last 50 minutes. Groups are limited to twelve."
  cases:
    - {q: "Am I allowed to take pictures?", v: ok, n: "pictures vs cameras"}
    - {q: "How often do guided tours of the textile gallery run?", v: answerability_gap, n: "frequency; only a duration"}
    - {q: "How large is the Thessaly Row Museum's endowment fund?", a: "The endowment stands at £14 million.", v: retrieval_miss, c: {"£14 million": unsupported}, n: "same museum"}
- chunks:
    - "Kestrel Mobile customers can use their UK allowance in 41 European countries for £2 a day. Data abroad is capped at 12 GB a month."
    - "Outside Europe you need a World Pass, which lasts eight days. Buy it in the app before you fly."
  cases:
    - {q: "What's the daily roaming charge in Europe?", a: "It is £2 a day.", v: ok, n: "roaming never named"}
    - {q: "What is the price of a Kestrel Mobile World Pass?", a: "A World Pass is £16.", v: answerability_gap, c: {"£16": unsupported}, n: "price made from unrelated values"}
    - {q: "What do kestrels hunt in winter?", v: retrieval_miss, n: "brand word in its ordinary sense"}
- chunks:
    - "Minutes, allotment society: members voted 31 to 6 to ban bonfires on the site. The rule takes effect at once."
    - "The next meeting will be held on 11 November at 7 pm; the secretary will circulate the venue. Apologies were received from Mrs Odile Farr."
  cases:
    - {q: "Can I still burn rubbish on my plot?", v: ok, n: "burn rubbish vs bonfires"}
    - {q: "Where will the allotment society's next meeting be held?", v: answerability_gap, n: "place; date and time only"}
    - {q: "How many minutes should I boil an egg?", a: "Boil it for 6 minutes.", v: retrieval_miss, c: {"6 minutes": unsupported}, n: "shared word minutes; borrowed number"}
- chunks:
    - "| Plan | Seats | Storage |\n| Solo | 1 | 50 GB |\n| Studio | 10 | 1 TB |\n| Agency | 50 | 5 TB |"
    - "All Framewick plans are billed monthly and can be changed at any time. Upgrades apply immediately."
  cases:
    - {q: "How many people can share a Studio subscription?", a: "Studio has 10 seats.", v: ok, n: "people vs seats; table"}
    - {q: "How much does the Framewick Agency plan cost per month?", v: answerability_gap, n: "table has no price column"}
    - {q: "What is the keyboard shortcut for cropping an image in Framewick?", a: "Press Shift+C.", v: retrieval_miss, c: {"Shift+C": unsupported}, n: "same product, other topic"}
- chunks:
    - "Aldercombe Blue is made from unpasteurised ewe's milk and pierced with steel needles to let the veins develop. Each wheel weighs about 3 kg."
    - "The wheels are matured in a disused railway tunnel and turned by hand twice a week."
  cases:
    - {q: "Which animal does the milk for this cheese come from?", v: ok, n: "animal answered by ewe"}
    - {q: "For how many months is Aldercombe Blue matured?", a: "It is matured for four months.", v: answerability_gap, c: {"four months": unsupported}, n: "duration; a frequency distracts"}
    - {q: "How much does wheel alignment cost for a van?", v: retrieval_miss, n: "shared word wheel"}
- chunks:
    - "Jurors at Wexmoor County Court should report to the jury office by 8:30 am with the summons and photo ID. Service normally lasts ten working days."
    - "Jurors receive a daily allowance for lost earnings, plus $9 for lunch. Those over 75 may ask to be excused."
  cases:
    - {q: "What do I need to bring for jury duty?", a: "Bring your summons and photo ID.", v: ok, n: "bring vs report with"}
    - {q: "How much is the jurors' daily allowance for lost earnings?", v: answerability_gap, n: "lunch money distracts"}
    - {q: "How do I book a tennis court?", a: "The documents say nothing about tennis.", v: retrieval_miss, n: "shared word court; refusal"}
- chunks:
    - "Check the tyres of your Marden Estiva when they are cold, at least once a month. Replace any tyre whose tread is below 1.6 mm."
    - "Raise the rear tyre pressure when towing. The Estiva carries a sealant kit instead of a spare wheel."
  cases:
    - {q: "Does the car come with a spare?", v: ok, n: "yes-no answered by instead of"}
    - {q: "What psi should the Estiva's rear tyres be when towing?", v: answerability_gap, n: "pressure missing"}
    - {q: "What is a healthy blood pressure for a man of sixty?", v: retrieval_miss, n: "shared word pressure"}
- chunks:
    - "The Brightwater Fund makes grants of up to £8,000 to community groups restoring ponds and streams. Individuals and businesses cannot apply."
    - "Send the completed grant form by email to the grants officer. Guidance is at brightwater.example.com/apply."
  cases:
    - {q: "What's the most money our volunteer group could get?", a: "Up to £8,000.", v: ok, n: "most money vs grants of up to"}
    - {q: "What is the grants officer's email address?", a: "It is grants@example.com.", v: answerability_gap, c: {"grants@example.com": unsupported}, n: "email; a web address distracts"}
    - {q: "Which index fund has the lowest management fee?", v: retrieval_miss, n: "shared word fund"}
- chunks:
    - "In Lantern Market each player starts with seven coins and three stall cards. Whoever most recently ate a dumpling takes the opening turn."
    - "The game ends when the last lantern tile is drawn, and the richest player wins. Ties go to the player with fewer stalls."
  cases:
    - {q: "Who goes first?", v: ok, n: "goes first vs opening turn"}
    - {q: "How many lantern tiles are there in Lantern Market?", v: answerability_gap, n: "other counts distract"}
    - {q: "Why did the stock market fall yesterday?", a: "It fell on fears of higher interest rates.", v: retrieval_miss, c: {"fears of higher interest rates": unsupported}, n: "shared word market"}
- chunks:
    - "Nightly snapshots of the orders database are taken at 02:00 UTC and copied to a second region. They are encrypted at rest."
    - "Old snapshots are purged when the retention period ends. A full restore takes about 40 minutes and needs approval from the duty manager."
  cases:
    - {q: "When does the backup run?", a: "It runs nightly at 02:00 UTC.", v: ok, n: "backup vs snapshots"}
    - {q: "How long is the retention period for orders database snapshots?", a: "Snapshots are retained for 40 minutes.", v: answerability_gap, c: {"40 minutes": unsupported}, n: "borrowed restore time"}
    - {q: "How do I restore the finish on an antique walnut dresser?", a: "Rub it down with fine wire wool and apply beeswax.", v: retrieval_miss, c: {"Rub it down with fine wire wool and apply beeswax": unsupported}, n: "shared word restore"}
- chunks:
    - "Pitches at Heron's Reach campsite are on level grass, and 20 of them have electric hook-ups. Silence is expected between 10:30 pm and 7 am."
    - "The campsite is an easy walk from the beach along a sandy lane. The nearest supermarket is 6 miles away."
  cases:
    - {q: "What are the quiet hours?", v: ok, n: "quiet hours vs silence"}
    - {q: "How many miles is Heron's Reach campsite from the beach?", v: answerability_gap, n: "supermarket distance distracts"}
    - {q: "How should I structure a sales pitch to investors?", v: retrieval_miss, n: "shared word pitch"}
- chunks:
    - "Solvane Foods has agreed to buy the oat-drink maker Avelline for an undisclosed sum. Avelline had sales of €62 million last year."
    - "The deal should close in the spring, subject to competition clearance. All 340 Avelline staff will keep their jobs."
  cases:
    - {q: "Will there be layoffs after the takeover?", a: "No. All 340 Avelline staff will keep their jobs.", v: ok, n: "layoffs vs keep their jobs"}
    - {q: "How much is Solvane Foods paying for Avelline?", a: "Solvane Foods is paying €62 million.", v: answerability_gap, c: {"€62 million": unsupported}, n: "borrowed sales figure"}
    - {q: "How long do I microwave Solvane Foods frozen lasagne?", v: retrieval_miss, n: "same company"}
- chunks:
    - "Forklift operators at the Redmarsh depot must inspect brakes, horn and forks before each shift. Faulty trucks are tagged and the key handed to the supervisor."
    - "Keep to the posted speed limit inside the warehouse and stay 3 metres from pedestrians. Passengers are forbidden."
  cases:
    - {q: "Can a colleague ride along on my forklift?", v: ok, n: "ride along vs passengers"}
    - {q: "What is the forklift speed limit inside the Redmarsh warehouse?", a: "The limit itself is not given in these excerpts.", v: answerability_gap, n: "speed missing; refusal"}
    - {q: "What vegetarian dishes does the Redmarsh depot canteen serve?", v: retrieval_miss, n: "same site"}
- chunks:
    - "The Treaty of Vellin ended the nine-year war between Karsova and the Duchy of Orme. Karsova gave up the island of Tesk in return for fishing rights."
    - "The treaty was signed aboard a barge, since neither ruler would set foot on the other's soil. War broke out again in 1742."
  cases:
    - {q: "What territory did Karsova cede?", a: "The island of Tesk.", v: ok, n: "cede vs gave up"}
    - {q: "In which year was the Treaty of Vellin signed?", v: answerability_gap, n: "later year distracts"}
    - {q: "Where can I buy a kitchen island with drawers?", a: "I found nothing about kitchen furniture in the sources.", v: retrieval_miss, n: "shared word island; refusal"}
- chunks:
    - "Job: Senior Pastry Chef\nLocation: Café Ondine, Harbour Street\nHours: 40 a week, Tuesday to Saturday\nExperience: five years in a professional kitchen"
    - "The Senior Pastry Chef receives a competitive salary, a share of tips and a £500 welcome bonus."
  cases:
    - {q: "Would I have to work Sundays in the pastry job?", v: ok, n: "answered by a day range"}
    - {q: "What is the annual salary of the Senior Pastry Chef?", v: answerability_gap, n: "bonus distracts"}
    - {q: "What is the guest wifi network called at Café Ondine?", a: "It is called OndineGuest.", v: retrieval_miss, c: {"OndineGuest": unsupported}, n: "same cafe"}
- chunks:
    - "The Lumo 7 camera body is sealed against dust and light rain but must not be submerged. It weighs 540 g with the battery."
    - "Its full-frame sensor is stabilised on five axes, and bursts run at 14 frames per second."
  cases:
    - {q: "How heavy is the Lumo 7?", a: "540 g with the battery.", v: ok, n: "heavy vs weighs"}
    - {q: "How many megapixels does the Lumo 7 sensor have?", a: "The sensor has 24 megapixels.", v: answerability_gap, c: {"24 megapixels": unsupported}, n: "resolution missing"}
    - {q: "Where do grey seals give birth?", v: retrieval_miss, n: "seal vs sealed"}
- chunks:
    - "Residents of Zone C may buy one parking permit per household for £96 a year. Proof of address and the vehicle logbook are required."
    - "Cars parked in Zone C without a permit receive a penalty notice. The penalty is halved if paid within 14 days."
  cases:
    - {q: "What paperwork do I need to get a resident's permit?", v: ok, n: "paperwork vs named documents"}
    - {q: "How much is the penalty for parking in Zone C without a permit?", a: "The penalty is £96.", v: answerability_gap, c: {"£96": unsupported}, n: "borrowed permit price"}
    - {q: "Which heart rate zone burns the most fat?", v: retrieval_miss, n: "shared word zone"}
- chunks:
    - "The Tidelands conference opens on 5 June with a keynote on coastal retreat. Sessions are recorded and shared with ticket holders afterwards."
    - "The keynote speaker, a leading marine geologist, will be introduced by conference chair Helga Brandvold."
  cases:
    - {q: "If I miss a talk, can I watch it later?", a: "Yes, sessions are recorded and shared with ticket holders afterwards.", v: ok, n: "watch later vs recorded"}
    - {q: "What is the name of the Tidelands keynote speaker?", v: answerability_gap, n: "description is not a name; chair distracts"}
    - {q: "Why is my Bluetooth speaker crackling?", v: retrieval_miss, n: "shared word speaker"}
- chunks:
    - "A new aquarium must be cycled before fish are added, so that bacteria can convert ammonia to nitrate. This usually takes four to six weeks."
    - "Once the aquarium is stocked, change part of the water every week. Treat tap water with dechlorinator and match it to 25°C."
  cases:
    - {q: "How long must I wait before putting fish in a new tank?", v: ok, n: "tank vs aquarium; pronoun"}
    - {q: "What percentage of the aquarium water should I change each week?", v: answerability_gap, n: "percentage missing"}
    - {q: "Are there cycle lanes between the station and the hospital?", a: "Yes, a segregated lane runs the whole way.", v: retrieval_miss, c: {"a segregated lane runs the whole way": unsupported}, n: "cycle vs cycled"}
- chunks:
    - "The Norhaven sleeper leaves Castlegate at 22:50 every night except Saturday. Cabins have a basin, and breakfast is brought to your door."
    - "The sleeper reaches Norhaven early the next morning. Passengers may use the station showers without charge."
  cases:
    - {q: "When does the overnight train depart?", a: "It leaves Castlegate at 22:50, every night except Saturday.", v: ok, n: "overnight train vs sleeper"}
    - {q: "At what time does the sleeper arrive in Norhaven?", a: "It arrives at 07:15.", v: answerability_gap, c: {"07:15": unsupported}, n: "departure time distracts"}
    - {q: "What is the average house price in Norhaven?", a: "House prices are not covered by the retrieved text.", v: retrieval_miss, n: "same town; refusal"}
- chunks:
    - "Under the Aldwick Steel pension plan, employees pay in 5% of salary and the company adds a contribution of its own. New starters are enrolled automatically."
    - "Benefits can be drawn from age 57. Members may opt out by writing to the trustees."
  cases:
    - {q: "How old must I be to start taking my pension?", v: ok, n: "taking vs drawn"}
    - {q: "What percentage of salary does Aldwick Steel itself contribute to the pension?", v: answerability_gap, n: "employee share distracts"}
    - {q: "What is the tensile strength of Aldwick Steel rebar?", v: retrieval_miss, n: "same company"}
- chunks:
    - "Director Anouk Terrel shot The Long Thaw in 31 days using only daylight. Most of the cast had never acted before."
    - "The film's score, played on a single cello, won a prize at the Varn festival. Editor Paul Isherley cut it from six hours to two."
  cases:
    - {q: "Were the performers in The Long Thaw professionals?", a: "Mostly not: most of the cast had never acted before.", v: ok, n: "performers vs cast"}
    - {q: "Who composed the score for The Long Thaw?", a: "Paul Isherley composed the score.", v: answerability_gap, c: {"Paul Isherley": unsupported}, n: "borrowed editor"}
    - {q: "How can I improve my credit score?", v: retrieval_miss, n: "shared word score"}
- chunks:
    - "Swiftmoor Couriers tries delivery twice. After that the parcel is held at the local depot for ten days and then returned to the sender."
    - "To collect from the depot, bring the calling card and photo ID. It is open from 8 am to 6 pm on weekdays."
  cases:
    - {q: "I was out both times the driver came. What happens to my package?", v: ok, n: "package vs parcel; chatty"}
    - {q: "What is the street address of the Swiftmoor depot where I collect my parcel?", a: "The depot is at 14 Foundry Road.", v: answerability_gap, c: {"14 Foundry Road": unsupported}, n: "address missing"}
    - {q: "Who is the chief financial officer of Swiftmoor Couriers?", a: "The chief financial officer is Martin Oyelaran.", v: retrieval_miss, c: {"Martin Oyelaran": unsupported}, n: "same company"}
- chunks:
    - "Mount Ikaru last erupted in 1996, burying two villages in ash. Everyone had been evacuated the week before, and nobody was killed."
    - "The volcano is the highest peak on the island, and its crater is 900 m across. Seismometers ring its slopes."
  cases:
    - {q: "Were there any fatalities in the 1996 eruption?", a: "No, nobody was killed.", v: ok, n: "fatalities vs killed"}
    - {q: "How high is Mount Ikaru?", v: answerability_gap, n: "crater width distracts"}
    - {q: "How do I mount a USB drive in Linux?", v: retrieval_miss, n: "shared word mount"}
- chunks:
    - "Pupils at St Orrin's wear a navy blazer, grey trousers or skirt, and black shoes. Trainers are for PE only."
    - "Blazers are sold by the school's approved supplier. Ties cost £6 from the school office, and second-hand uniform is sold each July."
  cases:
    - {q: "Can my son wear sneakers to ordinary lessons?", v: ok, n: "sneakers vs trainers"}
    - {q: "What is the name of the approved supplier of St Orrin's blazers?", v: answerability_gap, n: "organisation name missing"}
    - {q: "What were St Orrin's chemistry exam results last year?", a: "I could not find exam results in the documents.", v: retrieval_miss, n: "same school; refusal"}
- chunks:
    - "The Supplier's total liability under this Agreement shall not exceed the fees paid in the preceding twelve months."
    - "Invoices are payable within 30 days. Late payments bear interest at the rate set out in Schedule 3, and the Supplier may suspend the Services until they are settled."
  cases:
    - {q: "Is there a cap on the damages we could recover from the vendor?", a: "Yes. The Supplier's total liability shall not exceed the fees paid in the preceding twelve months.", v: ok, n: "cap on damages vs liability"}
    - {q: "What is the interest rate on late payments, in percent?", a: "Late payments bear interest at 3%.", v: answerability_gap, c: {"3%": unsupported}, n: "schedule number reused as a rate"}
    - {q: "What is subject-verb agreement in French?", v: retrieval_miss, n: "shared word agreement"}
- chunks:
    - "Inspect hives on a warm, still day, and puff a little smoke at the entrance first. Peanut-shaped cells along the bottom of a comb mean the colony is preparing to swarm."
    - "Take honey only from frames that are at least 80% capped, and leave enough in the hive for winter."
  cases:
    - {q: "How can I tell that my bees are about to swarm?", v: ok, n: "bees vs colony"}
    - {q: "How many kilos of honey should be left in the hive for winter?", v: answerability_gap, n: "weight; only a percentage"}
    - {q: "How do I merge cells in a spreadsheet?", a: "Select them and click Merge on the toolbar.", v: retrieval_miss, c: {"Select them and click Merge on the toolbar": unsupported}, n: "shared word cells"}
- chunks:
    - "Vantry accounts are locked after five wrong passwords in a row. The owner is sent an email when this happens."
    - "A locked account unlocks by itself after a cooling-off period. Password reset links are valid for 60 minutes."
  cases:
    - {q: "How many failed login attempts am I allowed before being blocked?", a: "The account is locked after five wrong passwords in a row.", v: ok, n: "failed logins vs wrong passwords"}
    - {q: "How long is the cooling-off period for a locked Vantry account?", v: answerability_gap, n: "link validity distracts"}
    - {q: "How do I take a narrowboat through a canal lock?", v: retrieval_miss, n: "shared word lock"}
- chunks:
    - "The Pennard Half Marathon starts at 9 am from the Corn Exchange. There are water stations at miles 3, 6, 9 and 11."
    - "Entries cannot be refunded but may be passed to another runner until 1 September. Last year Ines Calloway broke the women's course record."
  cases:
    - {q: "I'm injured. Can my friend take my place in the race?", v: ok, n: "take my place vs passed to another runner"}
    - {q: "What finishing time did Ines Calloway run to break the course record?", a: "Her finishing time isn't stated.", v: answerability_gap, n: "race time; clock time distracts; refusal"}
    - {q: "What is today's exchange rate for the yen?", v: retrieval_miss, n: "shared word exchange"}
- chunks:
    - "Northgale Energy will fit a smart meter at no cost. The power is off for about half an hour during the work."
    - "Someone over 18 must be at home for the smart meter installation. To rearrange, phone the installations team and quote job reference 5550 1834."
  cases:
    - {q: "Will my electricity be cut while they put the new meter in?", a: "Yes, the power is off for about 30 minutes.", v: ok, c: {"30 minutes": derived}, n: "electricity cut vs power off"}
    - {q: "What number do I phone to rearrange my smart meter installation?", a: "Phone 5550 1834.", v: answerability_gap, c: {"5550 1834": unsupported}, n: "reference borrowed as a phone number"}
    - {q: "What dividend did Northgale Energy pay shareholders?", a: "It paid 18p a share.", v: retrieval_miss, c: {"18p a share": unsupported}, n: "same company; borrowed number"}
- chunks:
    - "The Fjell sofa has a beech frame and feather-wrapped cushions. Its covers unzip and can go in the machine at 30°C."
    - "The Fjell is 92 cm deep and 84 cm high. The legs unscrew to get it through narrow doors."
  cases:
    - {q: "Is the fabric on this couch washable?", v: ok, n: "couch, washable vs sofa, machine"}
    - {q: "How wide is the Fjell sofa?", v: answerability_gap, n: "other dimensions distract"}
    - {q: "What frame rate is best for slow-motion video?", v: retrieval_miss, n: "shared word frame"}
- chunks:
    - "Donors at the Calder Blood Centre must weigh at least 50 kg and feel well on the day. After a tattoo or piercing, wait four months."
    - "The donation itself takes about ten minutes. Rest with a drink and a biscuit before leaving."
  cases:
    - {q: "I just got inked. When can I give blood?", a: "You need to wait four months after a tattoo.", v: ok, n: "slang for tattoo"}
    - {q: "How many millilitres of blood are taken in a donation?", v: answerability_gap, n: "volume missing"}
    - {q: "Can I deduct gifts to a political party from my income tax?", a: "That isn't covered in the material provided.", v: retrieval_miss, n: "other sense of donating; refusal"}
- chunks:
    - "Excavations at Withy Fen uncovered a log boat preserved in waterlogged peat. It was hollowed from a single oak and is 8.4 m long."
    - "The boat was found in 2019 by a farmer clearing a ditch. It is now soaking in wax at a conservation laboratory."
  cases:
    - {q: "What kind of wood is the Withy Fen vessel made of?", v: ok, n: "wood vs oak"}
    - {q: "How old is the Withy Fen log boat?", a: "It is about 3,000 years old.", v: answerability_gap, c: {"3,000 years": unsupported}, n: "age; discovery year distracts"}
    - {q: "How do I rotate log files on a web server?", v: retrieval_miss, n: "shared word log"}
- chunks:
    - "Hirers of Dovecote Barn have the building from 10 am until midnight. Amplified music must stop at 11 pm. Only dried petals may be thrown as confetti."
    - "The barn seats a large wedding party at round tables, with room left for dancing. There is parking for 45 cars."
  cases:
    - {q: "How late can the DJ play?", a: "Amplified music must stop at 11 pm.", v: ok, n: "DJ vs amplified music"}
    - {q: "How many wedding guests can Dovecote Barn seat?", a: "It seats 45 guests.", v: answerability_gap, c: {"45 guests": unsupported}, n: "borrowed car count"}
    - {q: "What do barn owls eat?", v: retrieval_miss, n: "shared word barn"}
- chunks:
    - "Sole traders in Marlavia must register for sales tax once their turnover passes the annual threshold. Returns are then filed every quarter."
    - "The standard rate of sales tax is 17%. Registering late brings a fine of 400 marks."
  cases:
    - {q: "How frequently does a self-employed person submit sales tax paperwork?", v: ok, n: "self-employed vs sole traders"}
    - {q: "What is the turnover threshold for sales tax registration in Marlavia?", v: answerability_gap, n: "fine amount distracts"}
    - {q: "When is the rainy season in Marlavia?", a: "It runs from October to January.", v: retrieval_miss, c: {"October to January": unsupported}, n: "same country"}
- chunks:
    - "Torvik is recalling its Snug 2 travel cot because a side rail can collapse. Owners should stop using it immediately and will be refunded in full."
    - "Affected cots were sold between March and August 2024. Torvik has had eleven reports of collapse and none of injury."
  cases:
    - {q: "What's wrong with the Snug 2?", a: "A side rail can collapse, so Torvik is recalling it.", v: ok, n: "what's wrong vs because"}
    - {q: "How many Snug 2 cots are being recalled?", a: "The notice does not say how many cots are affected.", v: answerability_gap, n: "report count distracts; refusal"}
    - {q: "What is the difference between precision and recall?", v: retrieval_miss, n: "shared word recall"}
- chunks:
    - "Beginners' Portuguese at the Linden Institute meets on Monday evenings for twelve weeks. No previous study is assumed."
    - "The class is taught by a native speaker from Porto and uses a set textbook, which students buy themselves."
  cases:
    - {q: "Can I join the Portuguese course if I don't know a single word?", v: ok, n: "no previous study"}
    - {q: "What is the title of the set textbook for Beginners' Portuguese?", v: answerability_gap, n: "title missing"}
    - {q: "When was the Linden Institute's roof last repaired?", v: retrieval_miss, n: "same institute"}
- chunks:
    - "Route 9 buses kneel at the kerb and have a fold-out ramp at the front door. There is one wheelchair bay on each bus."
    - "Route 9 runs every 12 minutes on weekdays and less often on Sundays. A single fare is $2.40."
  cases:
    - {q: "Is the number 9 accessible for disabled riders?", a: "Yes. The buses kneel at the kerb and have a fold-out ramp and one wheelchair bay.", v: ok, n: "accessible is never said"}
    - {q: "How many minutes apart are Route 9 buses on Sundays?", a: "They run every 12 minutes on Sundays.", v: answerability_gap, c: {"every 12 minutes": unsupported}, n: "borrowed weekday frequency"}
    - {q: "How do I add a static route on a firewall?", a: "Use the network tab and enter the gateway address.", v: retrieval_miss, c: {"Use the network tab and enter the gateway address": unsupported}, n: "shared word route"}
- chunks:
    - "Bisque-fire stoneware slowly to 1000°C before glazing. Pots must be bone dry, or trapped steam will burst them in the kiln."
    - "The glaze firing goes considerably hotter. Wipe glaze off the foot of each pot so that it does not fuse to the shelf."
  cases:
    - {q: "Why did my bowl explode during firing?", v: ok, n: "explode vs burst"}
    - {q: "What temperature should the stoneware glaze firing reach?", v: answerability_gap, n: "bisque temperature distracts"}
    - {q: "What notice must an employer give before firing someone?", a: "The sources do not discuss employment.", v: retrieval_miss, n: "shared word firing; refusal"}
- chunks:
    - "Members of Bramble Rewards earn one point for each dollar spent. Points lapse after 18 months without a purchase."
    - "Members who collect enough points in a year move up to Gold, which brings free delivery. New members get 200 points on joining."
  cases:
    - {q: "Do my loyalty points ever expire?", a: "Yes, they lapse after 18 months without a purchase.", v: ok, n: "expire vs lapse"}
    - {q: "How many points are needed for Gold in Bramble Rewards?", v: answerability_gap, n: "joining bonus distracts"}
    - {q: "What is the melting point of gold?", v: retrieval_miss, n: "both key words shared, in other senses"}
- chunks:
    - "A yellow warning for snow covers the Harrow Dales from Tuesday evening. Higher roads may become impassable, and drivers should carry blankets."
    - "Snow will be heaviest above 300 m, with gusts of 50 mph causing drifts. A thaw is expected on Friday."
  cases:
    - {q: "When is it supposed to start melting?", v: ok, n: "melting vs thaw"}
    - {q: "How many centimetres of snow are expected in the Harrow Dales?", a: "Around 15 cm is expected.", v: answerability_gap, c: {"15 cm": unsupported}, n: "depth; altitude distracts"}
    - {q: "How do I update my graphics drivers?", v: retrieval_miss, n: "shared word drivers"}
- chunks:
    - "Manuscripts for the Journal of Peatland Studies are assessed by two anonymous referees. Authors usually hear back within ten weeks."
    - "Research articles must keep to the journal's word limit, excluding references. Abstracts may not exceed 250 words."
  cases:
    - {q: "How long does peer review take?", a: "Authors usually hear back within ten weeks.", v: ok, n: "peer review vs referees"}
    - {q: "What is the word limit for a full research article?", a: "Research articles are limited to 250 words.", v: answerability_gap, c: {"250 words": unsupported}, n: "borrowed abstract limit"}
    - {q: "How much are football referees paid per match?", a: "They get £40 a match.", v: retrieval_miss, c: {"£40": unsupported}, n: "shared word referees"}
- chunks:
    - "Rovana hire cars are supplied with a full tank and should come back the same way. Otherwise we refuel at €2.90 a litre."
    - "Drivers must have held a licence for two years and meet our minimum age. A second driver can be added for €8 a day."
  cases:
    - {q: "What if I return the rental without topping up the petrol?", v: ok, n: "petrol vs refuel"}
    - {q: "What is the minimum age to drive a Rovana hire car?", v: answerability_gap, n: "licence years distract"}
    - {q: "Which charities does Rovana sponsor?", v: retrieval_miss, n: "same company"}
- chunks:
    - "Ossery Abbey's organ has 2,316 pipes and three manuals. It fell silent after a roof leak soaked the bellows."
    - "The organ's restoration was paid for by public subscription and finished in 2022. Recitals are given on the first Sunday of each month."
  cases:
    - {q: "Who funded the repairs to the instrument?", a: "The restoration was paid for by public subscription.", v: ok, n: "funded repairs vs paid for restoration"}
    - {q: "How much did the restoration of the Ossery Abbey organ cost?", v: answerability_gap, n: "cost missing"}
    - {q: "How do I join the kidney and organ donor register?", a: "I'm unable to answer that from the context given.", v: retrieval_miss, n: "shared word organ; refusal"}
- chunks:
    - "The Calyx thermostat lowers the heating when every registered phone has left the house. It needs a 2.4 GHz wireless network."
    - "The Calyx is sold in three colours and comes with a wall plate and screws."
  cases:
    - {q: "Does it turn the heat down automatically when nobody's home?", v: ok, n: "nobody home vs phones have left"}
    - {q: "Which colours does the Calyx thermostat come in?", a: "White, graphite and copper.", v: answerability_gap, c: {"White, graphite and copper": unsupported}, n: "list asked; only its size is there"}
    - {q: "How do I transfer a personalised number plate to a new car?", v: retrieval_miss, n: "shared word plate"}
- chunks:
    - "After a tooth is taken out, bite on the gauze for 20 minutes. Avoid smoking and drinking through a straw, as suction can dislodge the clot."
    - "Stitches placed after an extraction dissolve by themselves. Rinse with warm salt water four times a day, starting tomorrow."
  cases:
    - {q: "Do I need to come back to have the sutures removed?", a: "No, the stitches dissolve by themselves.", v: ok, n: "sutures vs stitches"}
    - {q: "How many days do the stitches take to dissolve after an extraction?", a: "They dissolve in seven to ten days.", v: answerability_gap, c: {"seven to ten days": unsupported}, n: "duration; others distract"}
    - {q: "How many stitches do I cast on to knit a scarf?", a: "Cast on 20 stitches.", v: retrieval_miss, c: {"20 stitches": unsupported}, n: "shared word; borrowed number"}
- chunks:
    - "Day tickets for fishing on Loch Varrin are sold at the post office. Only fly fishing is allowed, and hooks must be barbless."
    - "The trout season opens on 15 March and runs into the autumn. Anglers may keep two fish a day."
  cases:
    - {q: "What's the bag limit?", v: ok, n: "bag limit vs may keep"}
    - {q: "On what date does the trout season close on Loch Varrin?", v: answerability_gap, n: "opening date distracts"}
    - {q: "When does the second season of the detective drama air?", v: retrieval_miss, n: "shared word season"}
- chunks:
    - "Employees of Oxbow Digital may work from another country for up to 20 days a year. They must tell the People team beforehand."
    - "Home workers get a one-off allowance for a desk and chair, and $30 a month towards broadband."
  cases:
    - {q: "Can I do my job from Spain for a week?", a: "Yes. You may work from another country for up to 20 days a year, as long as you tell the People team beforehand.", v: ok, n: "Spain vs another country"}
    - {q: "How much is the one-off allowance for a desk and chair?", v: answerability_gap, n: "broadband amount distracts"}
    - {q: "How does an oxbow lake form?", a: "It forms when a river cuts through the neck of a meander.", v: retrieval_miss, c: {"a river cuts through the neck of a meander": unsupported}, n: "word shared with the name"}
- chunks:
    - "Lot 114: a longcase clock in figured walnut, signed Josiah Tremlett, about 1760. The hands are later replacements. Estimate £3,000 to £4,000."
    - "A buyer's premium is added to the hammer price of every lot. Purchases must be removed within five working days."
  cases:
    - {q: "Is the grandfather clock entirely original?", v: ok, n: "original vs later replacements"}
    - {q: "What percentage is the buyer's premium?", a: "The buyer's premium is 25%.", v: answerability_gap, c: {"25%": unsupported}, n: "percentage missing"}
    - {q: "Does overtime start from when I clock in?", v: retrieval_miss, n: "shared word clock"}
- chunks:
    - "Cats adopted from Whinfell Rescue are neutered, chipped and vaccinated before they leave. Keep a new cat indoors for the first three weeks."
    - "A volunteer visits every home before an adoption is approved. The rescue was started by Edith Marlowe in her garage."
  cases:
    - {q: "How soon can I let my newly adopted cat into the garden?", a: "After the first three weeks; keep it indoors until then.", v: ok, n: "garden vs indoors"}
    - {q: "When was Whinfell Rescue started?", a: "The text says Edith Marlowe started it, but not when.", v: answerability_gap, n: "date missing; refusal"}
    - {q: "How do I call a mountain rescue helicopter?", v: retrieval_miss, n: "shared word rescue"}
- chunks:
    - "The Brindle message broker writes every message to disk before acknowledging it, so nothing is lost if a node restarts."
    - "Clients connect to the broker over TCP on its default port. Metrics are served separately on port 9402."
  cases:
    - {q: "Is Brindle durable across crashes?", v: ok, n: "durable vs written to disk"}
    - {q: "What is the default port for Brindle client connections?", v: answerability_gap, n: "metrics port distracts"}
    - {q: "What commission does a mortgage broker take?", a: "Typically 1% of the loan.", v: retrieval_miss, c: {"1%": unsupported}, n: "shared word broker"}
- chunks:
    - "Sable Ridge vineyard grows pinot noir on 14 hectares of south-facing chalk. Grapes are picked by hand at night, when they are cool."
    - "Frost in April destroyed much of the 2023 crop. The 2022 harvest had filled 60,000 bottles."
  cases:
    - {q: "How big is the Sable Ridge estate?", a: "The vineyard covers 14 hectares.", v: ok, n: "big vs area"}
    - {q: "How many bottles did Sable Ridge make from the 2023 harvest?", v: answerability_gap, n: "count belongs to another year"}
    - {q: "How do I replace ridge tiles on a roof?", v: retrieval_miss, n: "word shared with the name"}
- chunks:
    - "Lift passes at Val Serrane are loaded onto a reusable card. Children under six ski free with a paying adult."
    - "If wind closes every lift for a whole day, pass holders receive a credit for next season. A day pass is €52, and six-day passes are discounted."
  cases:
    - {q: "Do I need to buy a ticket for my four-year-old?", v: ok, n: "age inside a range"}
    - {q: "How much is a six-day lift pass at Val Serrane?", a: "A six-day pass is €270.", v: answerability_gap, c: {"€270": unsupported}, n: "day price distracts"}
    - {q: "What is the permanent population of Val Serrane?", a: "No population figure appears in the documents.", v: retrieval_miss, n: "same place; refusal"}
- chunks:
    - "Pindrop keeps location history for 13 months and then deletes it. We never sell it to advertisers."
    - "Location history is stored in a data centre run by our hosting partner. Pindrop's head office is in Tallinn."
  cases:
    - {q: "Do marketers get to buy my whereabouts?", a: "No. Pindrop never sells location history to advertisers.", v: ok, n: "whereabouts vs location history"}
    - {q: "In which city is the data centre that stores my location history?", a: "It is in Tallinn.", v: answerability_gap, c: {"Tallinn": unsupported}, n: "borrowed head office"}
    - {q: "How much did Pindrop raise in its seed round?", v: retrieval_miss, n: "same company"}
- chunks:
    - "Scaffolding on the Quarry Lane site is inspected every seven days and after high winds. A green tag at the ladder shows that it is safe to climb."
    - "Loading bays on the scaffold must not be overloaded. Guard rails are fixed 950 mm above each platform."
  cases:
    - {q: "How do I know whether it's OK to go up the scaffold?", v: ok, n: "go up vs climb"}
    - {q: "What is the maximum load in kilograms for a scaffold loading bay?", v: answerability_gap, n: "load missing"}
    - {q: "Which platform does the airport train leave from?", v: retrieval_miss, n: "shared word platform"}
- chunks:
    - "The Morrow Prize is awarded each autumn for a first collection of poems. The winner receives £10,000 and a month's residency on Skail."
    - "This year's shortlist of six was chosen by judges Tobias Wray and Nkechi Amadi. The winner was announced at a dinner last night."
  cases:
    - {q: "What do you get for winning the Morrow?", a: "£10,000 and a month's residency on Skail.", v: ok, n: "get vs receives"}
    - {q: "Who won this year's Morrow Prize?", v: answerability_gap, n: "judges' names distract"}
    - {q: "What powers does a debt collection agency have?", a: "It can write to you and take you to court.", v: retrieval_miss, c: {"write to you and take you to court": unsupported}, n: "shared word collection"}
- chunks:
    - "Units at Keepsafe Storage range from 25 to 200 square feet. Customers bring their own padlock and can get in at any hour with a gate code."
    - "Fuel, fireworks and perishable food may not be stored. Contents must be insured for their full value."
  cases:
    - {q: "Is there 24/7 access?", v: ok, n: "24/7 vs any hour"}
    - {q: "What is the monthly rent for a 200 square foot Keepsafe unit?", a: "It rents for $200 a month.", v: answerability_gap, c: {"$200": unsupported}, n: "size reused as price"}
    - {q: "How do I free up storage on my phone?", v: retrieval_miss, n: "shared word storage"}
- chunks:
    - "Residents of Elm Lodge care home may have guests at any time except during meals. Well-behaved dogs are welcome in the lounge."
    - "Elm Lodge has 36 bedrooms, and nurses are on duty throughout the night. The home was rated Good at its last inspection."
  cases:
    - {q: "Can I bring our spaniel when I visit Mum?", a: "Yes, well-behaved dogs are welcome in the lounge.", v: ok, n: "spaniel vs dogs"}
    - {q: "How many nurses are on duty at night at Elm Lodge?", a: "I can see that nurses are on duty at night, but the number is not given.", v: answerability_gap, n: "bedroom count distracts; refusal"}
    - {q: "What causes Dutch elm disease?", a: "A fungus spread by bark beetles.", v: retrieval_miss, c: {"A fungus spread by bark beetles": unsupported}, n: "word shared with the name"}
- chunks:
    - "The Petrel-2 satellite measures sea-ice thickness by radar, so cloud and darkness do not affect it. It circles the Earth 14 times a day."
    - "Petrel-2 was launched on 8 February 2020 and is controlled from a ground station in Kiruna."
  cases:
    - {q: "Can Petrel-2 collect data at night?", v: ok, n: "night vs darkness"}
    - {q: "From which spaceport was Petrel-2 launched?", v: answerability_gap, n: "control site distracts"}
    - {q: "How do I make ice cream without a machine?", v: retrieval_miss, n: "shared word ice"}
- chunks:
    - "Saffron Yard holds tables for 15 minutes past the booked time. Parties of eight or more order from a set menu."
    - "Guests may bring their own wine on Tuesdays for a corkage charge. The set menu is £42 a head."
  cases:
    - {q: "We're stuck in traffic. How late can we be before losing our reservation?", a: "Tables are held for 15 minutes past the booked time.", v: ok, n: "chatty; reservation vs booked"}
    - {q: "How much is corkage at Saffron Yard?", a: "Corkage is £42.", v: answerability_gap, c: {"£42": unsupported}, n: "borrowed menu price"}
    - {q: "How do I join two tables in SQL?", v: retrieval_miss, n: "shared word tables"}
- chunks:
    - "Nurses at three Westerly Health hospitals will walk out for 48 hours from 6 May. Emergency departments will stay open."
    - "Their union rejected a pay offer of 3.5% and is demanding a much larger rise. Routine operations will be rescheduled."
  cases:
    - {q: "How long will the strike last?", v: ok, n: "strike vs walk out"}
    - {q: "What percentage pay rise is the nurses' union demanding?", v: answerability_gap, n: "the offer distracts"}
    - {q: "How do I reset my Westerly Health patient portal password?", a: "Unfortunately the documents don't explain password resets.", v: retrieval_miss, n: "same organisation; refusal"}
- chunks:
    - "To calibrate the Accura pH meter, rinse the probe and place it in pH 7 buffer, then in pH 4 buffer. Wait for the reading to settle each time."
    - "Store the probe in potassium chloride solution, never in distilled water. Recalibrate regularly; a probe lasts about two years."
  cases:
    - {q: "What liquid should the electrode be kept in between uses?", a: "Potassium chloride solution, never distilled water.", v: ok, n: "electrode vs probe"}
    - {q: "At what interval in days should the Accura pH meter be recalibrated?", v: answerability_gap, n: "interval; lifetime distracts"}
    - {q: "Do parking meters in the old town take coins?", v: retrieval_miss, n: "shared word meter"}
- chunks:
    - "Sheep at Crowdale Farm are brought down from the fell for lambing in April. The flock numbers about 900 ewes."
    - "Shearing is done by a travelling gang in June. The fleeces are sold to a carpet mill, though the price barely covers the £1.80 paid to shear each animal."
  cases:
    - {q: "Who buys Crowdale's wool?", v: ok, n: "wool vs fleeces; buys vs sold to"}
    - {q: "What breed are the sheep at Crowdale Farm?", a: "They are Swaledales.", v: answerability_gap, c: {"Swaledales": unsupported}, n: "breed name missing"}
    - {q: "How do I get a red wine stain out of a carpet?", a: "Blot it and rinse with cold water.", v: retrieval_miss, c: {"Blot it and rinse with cold water": unsupported}, n: "shared word carpet"}
- chunks:
    - "Streamling lets you save films to a phone or tablet and watch them without a connection. Saved titles vanish after 30 days."
    - "The Family plan allows six profiles and simultaneous viewing on several screens."
  cases:
    - {q: "Does Streamling work offline?", a: "Yes, you can save films to a phone or tablet and watch them without a connection.", v: ok, n: "offline vs without a connection"}
    - {q: "On how many screens can the Family plan be watched simultaneously?", a: "On six screens.", v: answerability_gap, c: {"six screens": unsupported}, n: "borrowed profile count"}
    - {q: "Where are Streamling's corporate headquarters?", v: retrieval_miss, n: "same company"}
- chunks:
    - "A rear extension in Aldmoor needs no planning permission if it is single-storey and projects no more than 4 m. Listed buildings always need consent."
    - "Other extensions require a householder application, which costs £258. Neighbours have 21 days to comment before a decision is made."
  cases:
    - {q: "Do the people next door get a say on my application?", v: ok, n: "next door vs neighbours"}
    - {q: "How many weeks does Aldmoor take to decide a householder application?", v: answerability_gap, n: "comment period distracts"}
    - {q: "Which browser extension blocks cookie banners?", v: retrieval_miss, n: "shared word extension"}
- chunks:
    - "The Harlan index fund tracks 480 mid-sized companies and reinvests all dividends. You can open an account with as little as $250."
    - "The fund returned 7.2% last year after its annual management fee. Units are priced once a day."
  cases:
    - {q: "What's the minimum investment?", a: "$250.", v: ok, n: "minimum vs as little as"}
    - {q: "What percentage is the Harlan fund's annual management fee?", v: answerability_gap, n: "return distracts"}
    - {q: "What is the refractive index of diamond?", a: "This isn't in the supplied passages.", v: retrieval_miss, n: "shared word index; refusal"}
- chunks:
    - "Chess club meets in the back room of the Wheatsheaf on Thursdays. Boards and clocks are provided, and your first visit is free."
    - "New players should contact the club secretary. The treasurer, Owen Pask, collects subscriptions in January."
  cases:
    - {q: "Do I have to bring my own chess set?", v: ok, n: "set vs boards provided"}
    - {q: "Who is the chess club secretary?", a: "The secretary is Owen Pask.", v: answerability_gap, c: {"Owen Pask": unsupported}, n: "borrowed treasurer"}
    - {q: "What stretches relieve lower back pain?", v: retrieval_miss, n: "shared word back"}
- chunks:
    - "The Tern 14 laptop has two USB-C ports and a headphone socket. Its memory is soldered to the board, but the SSD can be swapped."
    - "The Tern 14 battery reaches 80% in 45 minutes with the supplied charger and is designed for long days away from a socket."
  cases:
    - {q: "Can I upgrade the RAM later?", a: "No, the memory is soldered to the board.", v: ok, n: "RAM vs memory"}
    - {q: "How many hours does the Tern 14 battery last?", a: "It lasts up to 14 hours.", v: answerability_gap, c: {"14 hours": unsupported}, n: "model number reused; charge time distracts"}
    - {q: "How far does the Arctic tern migrate?", a: "Roughly 70,000 km a year.", v: retrieval_miss, c: {"70,000 km": unsupported}, n: "word shared with the name"}
- chunks:
    - "Following a burst main, households in Nether Sallow should boil tap water before drinking it or brushing teeth. Bathing is safe."
    - "Bottled water is being handed out until 8 pm daily. The boil notice was issued on 4 July and stays in force until tests are clear."
  cases:
    - {q: "Is it OK to have a bath?", v: ok, n: "short yes-no"}
    - {q: "Where is the bottled water being handed out? I need the address.", v: answerability_gap, n: "place; only a time"}
    - {q: "Which primary schools serve Nether Sallow?", v: retrieval_miss, n: "same village"}
- chunks:
    - "Candidates for the Level 2 electrical exam may bring a non-programmable calculator and an unmarked copy of the wiring regulations."
    - "The exam has 60 questions. Those who miss the pass mark can sit it again after 14 days; last year 71% of candidates passed."
  cases:
    - {q: "If I fail, how soon is a retake possible?", a: "You can sit it again after 14 days.", v: ok, n: "retake vs sit again"}
    - {q: "What is the pass mark for the Level 2 electrical exam?", v: answerability_gap, n: "pass rate is not the pass mark"}
    - {q: "How fast is sea level rising?", v: retrieval_miss, n: "shared word level"}
- chunks:
    - "Painter Sunniva Aas made Harbour at Dusk on a piece of sailcloth because she could not afford canvas. It hangs in the Lyngen Gallery."
    - "The painting was stolen in 1974 and later turned up, undamaged, in a station locker."
  cases:
    - {q: "Where can I see Harbour at Dusk?", v: ok, n: "see vs hangs in"}
    - {q: "In what year was Harbour at Dusk recovered from the station locker?", a: "The year it was recovered is not mentioned.", v: answerability_gap, n: "theft year distracts; refusal"}
    - {q: "What are the harbour mooring fees for a small yacht?", a: "Mooring is 300 kroner a night.", v: retrieval_miss, c: {"300 kroner": unsupported}, n: "word shared with the title"}
- chunks:
    - "Drones under 250 g may be flown in Kelder National Park without a permit, but never over wildlife or crowds."
    - "Pilots must keep the drone in sight and below the park's height ceiling. Stay at least 150 m from the ranger station."
  cases:
    - {q: "Do I need authorisation for a 200-gram quadcopter in Kelder?", a: "No. Drones under 250 g may be flown without a permit, but never over wildlife or crowds.", v: ok, n: "quadcopter vs drone"}
    - {q: "What is the maximum height for drones in Kelder National Park?", a: "The maximum height is 150 m.", v: answerability_gap, c: {"150 m": unsupported}, n: "borrowed horizontal distance"}
    - {q: "Which orchid species grow in Kelder National Park?", v: retrieval_miss, n: "same park"}
- chunks:
    - "Moving day with Garrick Removals: our crew dismantles beds and wardrobes and rebuilds them at the other end. We do not disconnect gas appliances."
    - "A deposit secures your moving date, and the balance is due 3 days before. Packing boxes are £2.50 each."
  cases:
    - {q: "Will the movers take my furniture apart?", v: ok, n: "take apart vs dismantles"}
    - {q: "garrick removals deposit amount", v: answerability_gap, n: "keyword query; box price distracts"}
    - {q: "How do I compute a moving average?", a: "The retrieved passages don't explain that.", v: retrieval_miss, n: "shared word moving; refusal"}
- chunks:
    - "Aveline oat bars contain oats, dates, sunflower seeds and honey. They are made in a factory that also handles peanuts."
    - "Nutrition per 40 g bar\nFat: 6 g\nSugars: 11 g\nFibre: 3 g\nProtein: 4 g"
  cases:
    - {q: "Is there any risk for someone with a peanut allergy?", a: "Possibly: the bars are made in a factory that also handles peanuts.", v: ok, n: "allergy never named"}
    - {q: "How many calories are in an Aveline oat bar?", v: answerability_gap, n: "energy row missing"}
    - {q: "What are the dates of the next bar exam for lawyers?", v: retrieval_miss, n: "dates and bar in other senses"}
- chunks:
    - "The Ombra language is spoken in eleven villages of the upper Tesh valley. It has no written tradition, and few children now learn it."
    - "Linguist Carla Benedek has recorded 300 hours of Ombra stories from its remaining speakers."
  cases:
    - {q: "Is Ombra being passed on to the younger generation?", v: ok, n: "younger generation vs children"}
    - {q: "How many people speak Ombra?", a: "About 300 people speak it.", v: answerability_gap, c: {"300 people": unsupported}, n: "borrowed hours"}
    - {q: "Which programming language is best for embedded firmware?", v: retrieval_miss, n: "shared word language"}
- chunks:
    - "Festivalgoers at Wildmere swap their ticket for a wristband at the gate and may come and go freely. Glass and gazebos are confiscated."
    - "Saturday's headliner plays the Lake Stage at 10 pm, after a set by the Paper Herons."
  cases:
    - {q: "Is re-entry allowed at Wildmere?", a: "Yes, with a wristband you may come and go freely.", v: ok, n: "re-entry vs come and go"}
    - {q: "Which band is Saturday's headliner at Wildmere?", a: "The Paper Herons headline on Saturday.", v: answerability_gap, c: {"Paper Herons": unsupported}, n: "borrowed support act"}
    - {q: "What is the treatment for stage two kidney disease?", a: "I have no information about kidney disease here.", v: retrieval_miss, n: "shared word stage; refusal"}
- chunks:
    - "Pull requests to the Moth compiler need one approving review and a passing test run. Maintainers squash commits when merging."
    - "First-time contributors must sign the contributor agreement online. Build instructions are at moth.example.com/build."
  cases:
    - {q: "What has to happen before my PR can land?", v: ok, n: "PR, land vs pull request, merging"}
    - {q: "What is the URL for signing the Moth contributor agreement?", v: answerability_gap, n: "another URL distracts"}
    - {q: "How do I keep moths out of my wardrobe?", v: retrieval_miss, n: "word shared with the name"}
- chunks:
    - "The Ketter Dam holds back a reservoir 12 km long and supplies drinking water to four towns. A fish ladder lets salmon pass upstream."
    - "Building the dam drowned the village of Old Ketter, whose residents were rehoused in 1958."
  cases:
    - {q: "How do migrating fish get around the barrier?", a: "A fish ladder lets salmon pass upstream.", v: ok, n: "barrier vs dam"}
    - {q: "How many residents of Old Ketter were rehoused?", v: answerability_gap, n: "count; year and town count distract"}
    - {q: "At what angle should a ladder lean against a wall?", a: "At about 75 degrees.", v: retrieval_miss, c: {"75 degrees": unsupported}, n: "shared word ladder"}
- chunks:
    - "Eye tests at Brightsight take about 25 minutes and include a photograph of the retina. Bring your current glasses."
    - "If we use dilating drops, your vision will be blurred for a while and you should not drive until it clears."
  cases:
    - {q: "How much time should I set aside for a sight check?", v: ok, n: "how much time is a duration"}
    - {q: "For how many hours will my vision be blurred after dilating drops?", a: "For about four hours.", v: answerability_gap, c: {"four hours": unsupported}, n: "test length distracts"}
    - {q: "What does it cost to open a Brightsight franchise?", v: retrieval_miss, n: "same company"}
- chunks:
    - "Containers at Port Ellery may stay on the quay for five days without charge. After that, storage is billed per container per day."
    - "Refrigerated containers are plugged in on arrival for a one-off $85 connection fee."
  cases:
    - {q: "How much free time do I get before storage fees kick in?", a: "Five days.", v: ok, n: "free time vs without charge"}
    - {q: "What is the daily storage rate for a container at Port Ellery?", a: "The daily rate is not specified in these documents.", v: answerability_gap, n: "connection fee distracts; refusal"}
    - {q: "How do I expose a port from a Docker container?", v: retrieval_miss, n: "two shared words in computing senses"}
- chunks:
    - "Volunteers at the Eastgate food bank sort tins, pack parcels and greet visitors. Shifts last three hours, and under-16s must come with a parent."
    - "Every new volunteer attends an induction in the church hall. The food bank is open to visitors on Mondays and Fridays."
  cases:
    - {q: "Can my 14-year-old help out?", v: ok, n: "help out vs volunteer"}
    - {q: "What time does the volunteer induction start?", v: answerability_gap, n: "time; only days and a duration"}
    - {q: "What is the overdraft limit on a student bank account?", a: "The limit is £1,500.", v: retrieval_miss, c: {"£1,500": unsupported}, n: "shared word bank"}
- chunks:
    - "In Hollow Crown, progress is saved only when you rest at a shrine. Dying sends you back to the last shrine and costs half your embers."
    - "The Ashen Key opens the door beneath the cathedral. The Iron Key, by contrast, is found in the Flooded Archive."
  cases:
    - {q: "Does the game autosave?", a: "No, progress is saved only when you rest at a shrine.", v: ok, n: "autosave vs saved only when"}
    - {q: "Where do I find the Ashen Key in Hollow Crown?", v: answerability_gap, n: "location belongs to another key"}
    - {q: "How much does a porcelain crown cost at the dentist?", a: "The context doesn't include dental prices.", v: retrieval_miss, n: "word shared with the title; refusal"}
- chunks:
    - "A Thermia Nord heat pump keeps working down to minus 25°C. The outdoor unit needs 30 cm of clear space behind it."
    - "The outdoor unit is quiet in normal use, and night mode cuts fan speed by 40%."
  cases:
    - {q: "Will it still warm the house in a really harsh winter?", v: ok, n: "harsh winter vs a low temperature"}
    - {q: "How many decibels does the Thermia Nord outdoor unit produce?", a: "It produces 40 dB.", v: answerability_gap, c: {"40 dB": unsupported}, n: "percentage reused as noise"}
    - {q: "How does an insulin pump deliver doses?", v: retrieval_miss, n: "shared word pump"}
- chunks:
    - "The Marram Sands branch is open from 9 am to 5 pm on weekdays."
    - "The Copley Cross branch is open from 8 am to 6 pm on weekdays."
    - "The Fenwick Quay branch is open from 10 am to 4 pm on weekdays."
  cases:
    - {q: "What are the weekday opening hours of each branch?", v: ok, n: "same wording, different branches; not duplicates"}
    - {q: "List the weekday hours for all branches.", a: "- Marram Sands: 9 am to 5 pm\n- Copley Cross: 8 am to 6 pm\n- Fenwick Quay: 10 am to 4 pm", v: ok, n: "look-alike chunks, all used"}
    - {q: "What is the phone number of the Copley Cross branch?", v: answerability_gap, n: "phone; only hours"}
- chunks:
    - "In 2021, Ansel Tools shipped 41,000 drills and employed 210 people."
    - "In 2022, Ansel Tools shipped 47,500 drills and employed 236 people."
    - "In 2023, Ansel Tools shipped 52,300 drills and employed 251 people."
    - "In 2024, Ansel Tools shipped 49,800 drills and employed 244 people."
  cases:
    - {q: "How have Ansel Tools' drill shipments and headcount changed from 2021 to 2024?", v: ok, n: "yearly series differing only in numbers"}
    - {q: "Give me drill shipments and staff numbers by year.", a: "2021: 41,000 drills, 210 people. 2022: 47,500 drills, 236 people. 2023: 52,300 drills, 251 people. 2024: 49,800 drills, 244 people.", v: ok, n: "terse answer uses every chunk"}
    - {q: "What was Ansel Tools' revenue from drills in 2023?", a: "Revenue was $52,300.", v: answerability_gap, c: {"$52,300": unsupported}, n: "count reused as money"}
- chunks:
    - "To change a Pura water filter, first close the valve under the sink and open the tap to release pressure."
    - "Twist the old cartridge a quarter turn to the left and pull it down."
    - "Push the new cartridge up and twist it to the right until it clicks."
    - "Reopen the valve and run the tap for five minutes before drinking."
  cases:
    - {q: "How do I replace the Pura filter?", v: ok, n: "later steps are relevant without the question's words"}
    - {q: "Walk me through swapping the filter.", a: "1. Close the valve under the sink and open the tap to release pressure.\n2. Twist the old cartridge a quarter turn left and pull it down.\n3. Push the new one up and twist right until it clicks.\n4. Reopen the valve and run the tap for five minutes before drinking.", v: ok, n: "every step used"}
    - {q: "How often should the Pura filter cartridge be changed?", a: "Every six months.", v: answerability_gap, c: {"six months": unsupported}, n: "frequency missing"}
- chunks:
    - "Dalby Coaches refunds the full fare if you cancel more than 72 hours before departure."
    - "Dalby Coaches refunds half the fare if you cancel between 24 and 72 hours before departure."
    - "Dalby Coaches refunds nothing if you cancel less than 24 hours before departure."
  cases:
    - {q: "What is Dalby's cancellation policy?", v: ok, n: "tiers worded alike"}
    - {q: "How much do I get back if I call off my trip?", a: "It depends on when you cancel: the full fare more than 72 hours before departure, half between 24 and 72 hours, and nothing with less than 24 hours to go.", v: ok, n: "all tiers used"}
    - {q: "What email address do I write to for a Dalby Coaches refund?", v: answerability_gap, n: "email missing"}
- chunks:
    - "Bees have declined in the Arle valley partly because hay meadows were ploughed up, removing their forage."
    - "A mite that arrived with imported hives has weakened many of the valley's bee colonies."
    - "Insecticide drifting from rapeseed fields impairs the ability of Arle bees to find their way home."
    - "The Arle valley railway closed in 1965."
  cases:
    - {q: "Why are bees declining in the Arle valley?", v: ok, n: "three causes and one short stray chunk"}
    - {q: "What is behind the loss of bees around the Arle?", a: "Hay meadows were ploughed up, removing forage; a mite from imported hives has weakened colonies; and insecticide drift from rapeseed fields impairs the bees' ability to find their way home.", v: ok, n: "three of four used"}
    - {q: "By what percentage have bees declined in the Arle valley?", a: "The sources give causes of the decline but no percentage.", v: answerability_gap, n: "percentage missing; refusal"}
- chunks:
    - "On Windows, Notara keeps its settings file in the AppData folder."
    - "On macOS, Notara keeps its settings file in the Application Support folder."
    - "On Linux, Notara keeps its settings file in the .config folder."
  cases:
    - {q: "Where is Notara's configuration stored on each operating system?", v: ok, n: "per-platform look-alikes"}
    - {q: "Where does Notara put its settings?", a: "In the AppData folder on Windows, the Application Support folder on macOS and the .config folder on Linux.", v: ok, n: "one sentence uses three chunks"}
    - {q: "What is the maximum size in megabytes of the Notara settings file?", v: answerability_gap, n: "size missing"}
- chunks:
    - "Full-time staff at Harlow Mills receive 25 days of paid holiday a year."
    - "Part-time staff at Harlow Mills receive 15 days of paid holiday a year."
    - "Apprentices at Harlow Mills receive 20 days of paid holiday a year."
  cases:
    - {q: "How does vacation entitlement differ between types of worker at Harlow Mills?", v: ok, n: "look-alikes; vacation vs holiday"}
    - {q: "How much annual leave do Harlow Mills employees get?", a: "Full-time staff get 25 days of paid holiday a year, part-time staff 15 days and apprentices 20 days.", v: ok, n: "all used"}
    - {q: "By what date must Harlow Mills staff use up their paid holiday?", a: "By 31 December.", v: answerability_gap, c: {"31 December": unsupported}, n: "date; only day counts"}
- chunks:
    - "Oriel Vance trained as a ship's engineer in Grimsholm before turning to sculpture."
    - "She made her name with Tidewrack, a wall of rusted anchor chain shown in 1983."
    - "In later life she taught welding at the Grimsholm art school and left her studio to the town."
  cases:
    - {q: "Tell me about Oriel Vance's career.", v: ok, n: "relevance carried by pronouns"}
    - {q: "Who was Oriel Vance?", a: "She was a sculptor who trained as a ship's engineer in Grimsholm. She made her name in 1983 with Tidewrack, a wall of rusted anchor chain, and later taught welding at the town's art school.", v: ok, n: "biography uses all"}
    - {q: "What year was Oriel Vance born?", a: "She was born in 1983.", v: answerability_gap, c: {"1983": unsupported}, n: "borrowed exhibition year"}
- chunks:
    - "The Ridge 2 tent sleeps two, weighs 1.9 kg and costs £220."
    - "The Ridge 3 tent sleeps three, weighs 2.4 kg and costs £270."
    - "The Ridge 4 tent sleeps four, weighs 3.1 kg and costs £330."
  cases:
    - {q: "Compare the Ridge tents on capacity, weight and price.", v: ok, n: "product variants"}
    - {q: "What are my options in the Ridge range?", a: "| Tent | Sleeps | Weight | Price |\n| Ridge 2 | two | 1.9 kg | £220 |\n| Ridge 3 | three | 2.4 kg | £270 |\n| Ridge 4 | four | 3.1 kg | £330 |", v: ok, n: "table answer uses all"}
    - {q: "How many minutes does the Ridge 3 tent take to pitch?", v: answerability_gap, n: "duration missing"}
- chunks:
    - "Heat exhaustion often begins with heavy sweating, cramps and dizziness."
    - "Move the person into shade, loosen their clothing and give them cool water to sip."
    - "If they become confused or are no better after 30 minutes, call an ambulance."
  cases:
    - {q: "How do I recognise and treat heat exhaustion?", v: ok, n: "topic named only in the first chunk"}
    - {q: "What are the signs of heat exhaustion and what should I do?", a: "Look for heavy sweating, cramps and dizziness. Move the person into shade, loosen their clothing and give cool water to sip. Call an ambulance if they become confused or are no better after 30 minutes.", v: ok, n: "all used"}
    - {q: "At what body temperature does heat exhaustion begin?", a: "It begins at 38°C.", v: answerability_gap, c: {"38°C": unsupported}, n: "temperature missing"}
- chunks:
    - "Viewers in Boardly can read a project but cannot edit or delete it."
    - "Editors in Boardly can read and edit a project but cannot delete it."
    - "Owners in Boardly can read, edit and delete a project."
  cases:
    - {q: "What permissions does each Boardly role have?", v: ok, n: "nearly the same words, different meaning"}
    - {q: "Explain the access levels in Boardly.", a: "Viewers can only read a project. Editors can read and edit but not delete it. Owners can read, edit and delete it.", v: ok, n: "look-alikes, all used"}
    - {q: "How many editors can a Boardly project have?", v: answerability_gap, n: "count missing"}
- chunks:
    - "The flight for the Lisbon workshop cost €310."
    - "The hotel for the Lisbon workshop cost €420."
    - "Registration for the Lisbon workshop cost €150."
  cases:
    - {q: "What did the Lisbon workshop cost in total?", a: "€880: €310 for the flight, €420 for the hotel and €150 for registration.", v: ok, c: {"€880": derived}, n: "sum over look-alike chunks"}
    - {q: "Break down the expenses for the Lisbon workshop.", v: ok, n: "each chunk is a different item"}
    - {q: "What is the name of the hotel used for the Lisbon workshop?", a: "The hotel's name is not recorded, only its cost.", v: answerability_gap, n: "name missing; refusal"}
- chunks:
    - "Monday's school lunch is vegetable curry with rice."
    - "Tuesday's school lunch is fish pie with peas."
    - "Wednesday's school lunch is roast chicken with potatoes."
    - "Thursday's school lunch is macaroni cheese with salad."
    - "Friday's school lunch is bean chilli with cornbread."
  cases:
    - {q: "What's on the school lunch menu this week?", v: ok, n: "five parallel chunks"}
    - {q: "What will the children be eating at midday this week?", a: "Vegetable curry with rice on Monday, fish pie with peas on Tuesday, roast chicken with potatoes on Wednesday, macaroni cheese with salad on Thursday and bean chilli with cornbread on Friday.", v: ok, n: "all five used"}
    - {q: "How much does a school lunch cost?", v: answerability_gap, n: "price missing"}
- chunks:
    - "Supporters of the Colne bypass say it would take lorries out of the town centre and cut asthma rates."
    - "Opponents of the bypass say it would destroy ancient woodland at Hagg Copse."
    - "Shopkeepers fear the Colne bypass would cost them passing trade."
    - "Colne's pool reopens in May."
  cases:
    - {q: "What are the arguments for and against the Colne bypass?", v: ok, n: "mostly relevant, one stray line"}
    - {q: "Why is the new road controversial?", a: "Supporters say the bypass would take lorries out of the town centre and cut asthma rates. Opponents say it would destroy ancient woodland at Hagg Copse, and shopkeepers fear losing passing trade.", v: ok, n: "road vs bypass; most used"}
    - {q: "How many miles long would the Colne bypass be?", a: "It would be four miles long.", v: answerability_gap, c: {"four miles": unsupported}, n: "length missing"}
- chunks:
    - "Standard delivery from Pemberly Books takes five working days and costs £2.95."
    - "Express delivery from Pemberly Books takes two working days and costs £5.95."
    - "Overseas delivery from Pemberly Books takes twelve working days and costs £11.50."
  cases:
    - {q: "What shipping choices does Pemberly offer?", v: ok, n: "shipping vs delivery; look-alikes"}
    - {q: "How fast and how expensive is postage at Pemberly?", a: "Standard is five working days for £2.95, express is two working days for £5.95, and overseas is twelve working days for £11.50.", v: ok, n: "all used"}
    - {q: "Which courier company handles express delivery for Pemberly Books?", v: answerability_gap, n: "company name missing"}
- chunks:
    - "Project Larch is led by Dana Okoro."
    - "Dana Okoro works in the Rotterdam office."
    - "The Rotterdam office is at 18 Veerkade."
  cases:
    - {q: "At what address does the leader of Project Larch work?", v: ok, n: "three hops, each needed"}
    - {q: "Where should I post a letter for the head of Project Larch?", a: "Project Larch is led by Dana Okoro, who works in the Rotterdam office at 18 Veerkade.", v: ok, n: "chain uses all"}
    - {q: "What is the budget of Project Larch?", a: "The budget is €2 million.", v: answerability_gap, c: {"€2 million": unsupported}, n: "amount missing"}
- chunks:
    - "Tilde 3.1 fixed a memory leak in the image previewer."
    - "Tilde 3.2 fixed a crash in the spell checker."
    - "Tilde 3.3 fixed a rounding error in the word counter."
    - "Tilde 3.4 fixed a freeze in the print dialog."
  cases:
    - {q: "Which bugs were resolved between Tilde 3.1 and 3.4?", v: ok, n: "changelog lines alike in form"}
    - {q: "Summarise the recent Tilde fixes.", a: "3.1 fixed a memory leak in the image previewer, 3.2 a crash in the spell checker, 3.3 a rounding error in the word counter and 3.4 a freeze in the print dialog.", v: ok, n: "all used"}
    - {q: "When was Tilde 3.3 released?", v: answerability_gap, n: "date; versions look like dates"}
- chunks:
    - "To open a Coldstream savings account you need photo identification, such as a passport."
    - "You must also show proof of address dated within the last three months."
    - "An opening payment of at least £50 is required for the account."
  cases:
    - {q: "What do I need to open a Coldstream savings account?", v: ok, n: "requirements spread over chunks"}
    - {q: "What should I take to the branch to start saving with Coldstream?", a: "Take photo identification such as a passport, proof of address from the last three months, and an opening payment of at least £50.", v: ok, n: "all used"}
    - {q: "What interest rate does the Coldstream savings account pay?", a: "No interest rate is given in the documents.", v: answerability_gap, n: "rate missing; refusal"}
- chunks:
    - "A steady green light on the Wattbox charger means the car is fully charged."
    - "A flashing green light on the Wattbox charger means the car is charging."
    - "A steady red light on the Wattbox charger means the cable is locked."
    - "A flashing red light on the Wattbox charger means there is an earth fault."
  cases:
    - {q: "What do the different Wattbox indicator lights mean?", v: ok, n: "very high overlap without duplication"}
    - {q: "Decode the LEDs on my Wattbox for me.", a: "Steady green: fully charged. Flashing green: charging. Steady red: the cable is locked. Flashing red: an earth fault.", v: ok, n: "terse answer, all used"}
    - {q: "How many kilowatts does the Wattbox charger deliver?", v: answerability_gap, n: "power missing"}
- chunks:
    - "Reviewers praised the Quill Inn's breakfast, especially the home-baked bread."
    - "Several guests at the Quill Inn complained of street noise in the front rooms."
    - "Visitors described the Quill Inn's staff as warm and quick to help."
    - "Some found the inn's stairs steep and awkward with luggage."
  cases:
    - {q: "What do people think of the Quill Inn?", v: ok, n: "all opinions relevant"}
    - {q: "Pros and cons of staying at the Quill?", a: "Pros: a well-liked breakfast with home-baked bread, and warm, helpful staff. Cons: street noise in the front rooms and steep stairs that are awkward with luggage.", v: ok, n: "condensed use of all"}
    - {q: "How many rooms does the Quill Inn have?", a: "It has 14 rooms.", v: answerability_gap, c: {"14 rooms": unsupported}, n: "count missing"}
- chunks:
    - "Paper and card go in the blue box, which Selby Vale empties on Mondays."
    - "Glass and cans go in the green box, which Selby Vale empties on Wednesdays."
    - "Food scraps go in the grey caddy, which Selby Vale empties on Fridays."
  cases:
    - {q: "How do I sort my recycling in Selby Vale, and when is it picked up?", v: ok, n: "parallel chunks, all relevant"}
    - {q: "Which container is for what, and on which day?", a: "Blue box: paper and card, Mondays. Green box: glass and cans, Wednesdays. Grey caddy: food scraps, Fridays.", v: ok, n: "all used"}
    - {q: "How many litres does the grey food caddy hold?", v: answerability_gap, n: "volume missing"}
- chunks:
    - "At 14:02 a configuration change sent all search traffic to a single server."
    - "At 14:09 that server ran out of memory and search began to fail."
    - "At 14:31 engineers rolled the change back and search recovered."
  cases:
    - {q: "What was the timeline of the search outage?", v: ok, n: "timeline entries"}
    - {q: "What happened to search, and how long was it down?", a: "A configuration change at 14:02 sent all traffic to one server, which ran out of memory at 14:09. Engineers rolled it back at 14:31, so search was failing for 22 minutes.", v: ok, c: {"22 minutes": derived}, n: "all used; difference of times"}
    - {q: "On what date did the search failure happen?", a: "It happened on 14 February.", v: answerability_gap, c: {"14 February": unsupported}, n: "date; only clock times"}
- chunks:
    - "For children aged 2 to 5, the dose of Calmora syrup is 2.5 ml."
    - "For children aged 6 to 11, the dose of Calmora syrup is 5 ml."
    - "For anyone aged 12 or over, the dose of Calmora syrup is 10 ml."
  cases:
    - {q: "What is the Calmora dosage for each age group?", v: ok, n: "differ only in numbers"}
    - {q: "How much Calmora should each member of the family take?", a: "Ages 2 to 5 take 2.5 ml, ages 6 to 11 take 5 ml, and anyone 12 or over takes 10 ml.", v: ok, n: "all used"}
    - {q: "How many hours should I leave between doses of Calmora syrup?", v: answerability_gap, n: "interval; ranges distract"}
- chunks:
    - "Day one of the Isles tour visits the puffin cliffs at Hesta."
    - "On day two the group kayaks through the sea caves of Little Rona."
    - "The tour's third and last day is spent at a distillery in Port Maol."
    - "Gift vouchers are available."
  cases:
    - {q: "What is the itinerary for the Isles tour?", v: ok, n: "itinerary never named; tiny stray chunk"}
    - {q: "What will we do on the Isles trip?", a: "You visit the puffin cliffs at Hesta on day one, kayak through the sea caves of Little Rona on day two, and spend the last day at a distillery in Port Maol.", v: ok, n: "three of four used"}
    - {q: "Who is the guide on the Isles tour?", a: "The guide is Rona Maol.", v: answerability_gap, c: {"Rona Maol": unsupported}, n: "name made from place names"}
- chunks:
    - "Severity 1 tickets at Helmsman Support get a first response within 15 minutes."
    - "Severity 2 tickets at Helmsman Support get a first response within 2 hours."
    - "Severity 3 tickets at Helmsman Support get a first response within 1 business day."
  cases:
    - {q: "How quickly does Helmsman reply at each priority level?", v: ok, n: "priority vs severity; look-alikes"}
    - {q: "What are Helmsman's response targets?", a: "A first response comes within 15 minutes for Severity 1, 2 hours for Severity 2 and 1 business day for Severity 3.", v: ok, n: "all used"}
    - {q: "What percentage of Severity 1 tickets got their first response on time?", v: answerability_gap, n: "percentage missing"}
- chunks:
    - "Yellow lower leaves on a tomato plant usually point to a shortage of nitrogen."
    - "Overwatering starves tomato roots of air, which also turns the leaves yellow."
    - "Yellowing between the veins of tomato leaves suggests too little magnesium."
  cases:
    - {q: "Why is the foliage on my tomatoes going yellow?", v: ok, n: "same words, three different causes"}
    - {q: "What makes tomato leaves turn yellow?", a: "A shortage of nitrogen (lower leaves), overwatering that starves the roots of air, or too little magnesium (yellowing between the veins).", v: ok, n: "all used"}
    - {q: "How many grams of magnesium should I give a tomato plant with yellow leaves?", a: "The passages don't give a quantity.", v: answerability_gap, n: "quantity missing; refusal"}
- chunks:
    - "Ivo Marsh chairs the audit committee of the Tolland Trust."
    - "Greta Lindqvist chairs the grants committee of the Tolland Trust."
    - "Samir Haddad chairs the property committee of the Tolland Trust."
  cases:
    - {q: "Who heads each of the Tolland Trust's committees?", v: ok, n: "look-alikes differing in names"}
    - {q: "Name the Tolland committee chairs.", a: "Ivo Marsh (audit), Greta Lindqvist (grants) and Samir Haddad (property).", v: ok, n: "short answer uses all"}
    - {q: "How often does the Tolland Trust's audit committee meet?", v: answerability_gap, n: "frequency missing"}
- chunks:
    - "The Arden warranty covers cracks in the bicycle frame for ten years."
    - "The Arden warranty covers the motor and battery for two years."
    - "The Arden warranty does not cover tyres, chains or brake pads."
  cases:
    - {q: "What is and isn't included in Arden's guarantee?", v: ok, n: "guarantee vs warranty; all relevant"}
    - {q: "What does my Arden e-bike warranty protect?", a: "Frame cracks are covered for ten years, and the motor and battery for two years. Tyres, chains and brake pads are excluded.", v: ok, n: "all used"}
    - {q: "Where do I send my bicycle for an Arden warranty repair?", a: "Send it to the service centre in Leeds.", v: answerability_gap, c: {"service centre in Leeds": unsupported}, n: "place missing"}
- chunks:
    - "The staff car park barrier opens with your building pass."
    - "Brenner & Hale was founded as a map printer and moved into packaging after the war. Its first factory stood beside the canal, where the retail park is now."
    - "The canteen is trialling a plant-based menu this month. Feedback cards are by the tills, and the most popular dishes will be kept on."
    - "Laptops are replaced every four years. Back up local files before handing in the old machine, since it will be wiped the same day."
  cases:
    - {q: "How do I open the car park barrier?", v: bloated_context, n: "one short hit, three off-topic chunks"}
    - {q: "How often are laptops replaced?", a: "Every four years.", v: bloated_context, n: "hit comes last; rest unused"}
    - {q: "How many spaces does the staff car park have?", a: "It has 120 spaces.", v: answerability_gap, c: {"120 spaces": unsupported}, n: "gap outranks bloat"}
- chunks:
    - "Orchard Lane Pool is heated to 29°C and is 25 metres long."
    - "Orchard Lane Pool is heated to 29°C and is 25 metres long."
    - "Orchard Lane Pool is heated to 29°C and is 25 metres long."
    - "Orchard Lane Pool is heated to 29°C and is 25 metres long."
  cases:
    - {q: "How long is Orchard Lane Pool?", v: bloated_context, n: "four exact copies"}
    - {q: "How warm is the water at Orchard Lane?", a: "The pool is heated to 29°C.", v: bloated_context, n: "exact copies with an answer"}
    - {q: "How deep is Orchard Lane Pool?", v: answerability_gap, n: "length distracts; gap outranks duplicates"}
- chunks:
    - "Lumen gift cards expire 24 months after purchase."
    - "A Lumen gift card is valid for 24 months from the day it is bought."
    - "Twenty-four months after purchase, Lumen gift cards expire."
    - "You have 24 months from purchase to spend a Lumen gift card."
    - "Gift cards from Lumen stop being valid 24 months after they are purchased."
  cases:
    - {q: "How long is a Lumen gift card valid?", v: bloated_context, n: "one fact reworded five times"}
    - {q: "When does my Lumen gift card run out?", a: "It expires 24 months after purchase.", v: bloated_context, n: "reworded duplicates"}
    - {q: "How many lumens does a reading lamp need?", a: "About 450 lumens.", v: retrieval_miss, c: {"450 lumens": unsupported}, n: "miss outranks duplicates"}
- chunks:
    - "Octopuses can change the colour and texture of their skin in under a second, using pigment sacs controlled directly by nerves."
    - "The Averne tunnel toll is €7.50 for cars."
    - "A sourdough starter kept in the fridge needs feeding only once a week. A grey liquid on top is harmless and can be poured off."
    - "In contract bridge, the player who first named the suit of the final contract becomes declarer, and the partner's hand is laid face up."
  cases:
    - {q: "What is the toll for a car in the Averne tunnel?", v: bloated_context, n: "unrelated padding"}
    - {q: "How much does it cost to drive through the Averne tunnel?", a: "€7.50 for a car.", v: bloated_context, n: "unrelated padding, bare answer"}
    - {q: "How many kilometres long is the Averne tunnel?", v: answerability_gap, n: "gap outranks padding"}
- chunks:
    - "Guests can borrow umbrellas from reception free of charge."
    - "The spa offers hot stone massage, facials and a eucalyptus steam room. Treatments should be booked a day ahead, and robes are provided."
    - "Our conference suite has a ceiling projector, blackout blinds and its own terrace. Delegate packages include coffee and a buffet lunch."
  cases:
    - {q: "Can I borrow an umbrella?", v: bloated_context, n: "three chunks; the hit is tiny"}
    - {q: "Is there a charge for umbrellas?", a: "No, guests can borrow them from reception free of charge.", v: bloated_context, n: "two long unused chunks"}
    - {q: "What price is the hot stone massage?", a: "I don't see a price for the massage.", v: answerability_gap, n: "gap outranks bloat; refusal"}
- chunks:
    - "The Sorrel blender's jug holds 1.5 litres and is dishwasher safe."
    - "The Sorrel blender's jug holds 1.5 litres and is dishwasher safe."
    - "The Sorrel blender's jug holds 1.5 litres and is dishwasher safe."
    - "Sign up to our newsletter for seasonal recipes, competitions and early access to sales. You can unsubscribe whenever you like."
  cases:
    - {q: "What is the capacity of the Sorrel blender jug?", v: bloated_context, n: "copies plus boilerplate"}
    - {q: "Can the jug go in the dishwasher?", a: "Yes, it is dishwasher safe.", v: bloated_context, n: "copies plus boilerplate"}
    - {q: "What wattage is the Sorrel blender?", v: answerability_gap, n: "power missing; duplicates"}
- chunks:
    - "This website uses cookies to remember your preferences and measure traffic. By continuing to browse you accept our use of cookies."
    - "Home | About us | Services | News | Careers | Contact | Accessibility | Site map"
    - "Moorcroft Surgery closes for staff training at 1 pm on Wednesdays."
    - "All rights reserved. No part of this site may be reproduced without written permission. We are not responsible for the content of external links."
  cases:
    - {q: "What time does Moorcroft Surgery close on Wednesdays?", v: bloated_context, n: "web page furniture"}
    - {q: "Why does the surgery shut early on Wednesdays?", a: "It closes at 1 pm for staff training.", v: bloated_context, n: "web page furniture unused"}
    - {q: "How long is recovery after knee replacement surgery?", a: "The documents don't cover recovery from knee replacement.", v: retrieval_miss, n: "shared word surgery; miss outranks bloat"}
- chunks:
    - "Rosalind Achebe has been appointed chief executive of Penhallow Water."
    - "Penhallow Water has named Rosalind Achebe as its chief executive."
    - "The new chief executive of Penhallow Water is Rosalind Achebe."
    - "Penhallow Water appoints Rosalind Achebe chief executive."
    - "Rosalind Achebe is Penhallow Water's new chief executive, the company said."
  cases:
    - {q: "Who is the chief executive of Penhallow Water?", v: bloated_context, n: "syndicated rewordings"}
    - {q: "Who is Penhallow Water's new CEO?", a: "Rosalind Achebe.", v: bloated_context, n: "syndicated rewordings"}
    - {q: "What salary will Rosalind Achebe earn as chief executive?", a: "She will earn £480,000 a year.", v: answerability_gap, c: {"£480,000": unsupported}, n: "gap outranks duplicates"}
- chunks:
    - "The default session timeout in Gatehouse is 20 minutes."
    - "Gatehouse themes are written in CSS and placed in the themes directory. A theme can override the logo, fonts and button colours."
    - "Translations of Gatehouse are maintained by volunteers. To add a language, copy the English catalogue and submit the translated file for review."
    - "The Gatehouse mascot, a badger in a helmet, was drawn by an early contributor. Stickers are handed out at community events."
  cases:
    - {q: "What is the default session timeout in Gatehouse?", v: bloated_context, n: "padding shares the product name"}
    - {q: "What is the Gatehouse mascot?", a: "A badger in a helmet.", v: bloated_context, n: "one of four used"}
    - {q: "Who drew the Gatehouse mascot? I need their name.", v: answerability_gap, n: "description is not a name"}
- chunks:
    - "Lentil soup freezes well for up to three months."
    - "For crisp roast potatoes, parboil them, shake the pan to roughen the edges and tip them into fat that is already smoking hot."
    - "Meringues weep if the sugar has not dissolved. Add it a spoonful at a time and rub a little mixture between your fingers to check for grains."
    - "Sharpen kitchen knives on a wet stone at a steady angle, and dry them by hand to keep the edge from rusting."
  cases:
    - {q: "How long does lentil soup keep in the freezer?", v: bloated_context, n: "other cookery tips as padding"}
    - {q: "Can I freeze lentil soup?", a: "Yes, it freezes well for up to three months.", v: bloated_context, n: "other tips unused"}
    - {q: "How many minutes should I parboil potatoes before roasting?", a: "Parboil them for three minutes.", v: answerability_gap, c: {"three minutes": unsupported}, n: "number borrowed from another chunk"}
- chunks:
    - "Handbook 2022, section 4: Probation lasts six months for all new employees."
    - "Handbook 2023, section 4: Probation lasts six months for all new employees."
    - "Handbook 2024, section 4: Probation lasts six months for all new employees."
    - "Handbook 2025, section 4: Probation lasts six months for all new employees."
    - "Handbook (print edition), section 4: Probation lasts six months for all new employees."
  cases:
    - {q: "How long is probation?", v: bloated_context, n: "same sentence from five editions"}
    - {q: "What is the probation period for a new hire?", a: "Probation lasts six months for all new employees.", v: bloated_context, n: "copies with different headers"}
    - {q: "How do I claim back a train fare?", a: "Submit the ticket through the expenses portal.", v: retrieval_miss, c: {"Submit the ticket through the expenses portal": unsupported}, n: "miss outranks duplicates"}
- chunks:
    - "The Iskar lighthouse was designed by Thomas Verrall."
    - "Grey seals haul out on the northern skerries in autumn to give birth. Boats should keep well clear, as startled mothers may abandon their pups."
    - "The island shop stocks bread, milk and postcards. Deliveries depend on the weather, so shelves can be bare after a gale."
    - "Peat was once cut on the common moor and stacked to dry through the summer. Only two households keep up the custom."
    - "Mobile signal is patchy away from the pier."
  cases:
    - {q: "Who designed the Iskar lighthouse?", v: bloated_context, n: "guidebook padding"}
    - {q: "What does the island shop sell?", a: "Bread, milk and postcards.", v: bloated_context, n: "one sentence of five chunks used"}
    - {q: "When was the Iskar lighthouse built?", v: answerability_gap, n: "date missing; gap outranks bloat"}
- chunks:
    - "Invoice 7731 is due on 14 March."
    - "Reminder: invoice 7731 is due on 14 March."
    - "Re: Reminder: invoice 7731 is due on 14 March."
    - "Fwd: Re: Reminder: invoice 7731 is due on 14 March."
    - "This message and any attachments are confidential. If you have received it in error, please notify the sender and delete it."
  cases:
    - {q: "When is invoice 7731 due?", v: bloated_context, n: "quoted email thread"}
    - {q: "What's the payment deadline on invoice 7731?", a: "It is due on 14 March.", v: bloated_context, n: "quoted thread and footer"}
    - {q: "What amount is owed on invoice 7731?", a: "The amount owed is $7,731.", v: answerability_gap, c: {"$7,731": unsupported}, n: "identifier reused as money"}
- chunks:
    - "The Mercury desk lamp takes an E14 bulb."
    - "Mercury is the planet closest to the Sun. It has almost no atmosphere, so its surface swings between scorching days and freezing nights."
    - "Mercury is a metal that is liquid at room temperature. Its vapour is poisonous, and spills should never be vacuumed."
    - "In Roman myth, Mercury carried messages for the gods and watched over merchants, travellers and thieves."
  cases:
    - {q: "Which bulb does the Mercury desk lamp take?", v: bloated_context, n: "padding matched on a homonym"}
    - {q: "What bulb do I buy for my Mercury lamp?", a: "An E14 bulb.", v: bloated_context, n: "homonym chunks unused"}
    - {q: "How tall is the Mercury desk lamp?", v: answerability_gap, n: "height missing"}
- chunks:
    - "Dogs are banned from Saltcote beach between May and September."
    - "From May to September, no dogs are allowed on Saltcote beach."
    - "Saltcote beach is closed to dogs from May until September."
    - "Between May and September you may not take a dog onto Saltcote beach."
  cases:
    - {q: "When are dogs banned from Saltcote beach?", v: bloated_context, n: "four rewordings"}
    - {q: "Can I walk my dog on Saltcote beach in July?", a: "No, dogs are banned between May and September.", v: bloated_context, n: "four rewordings"}
    - {q: "How much is the fine for taking a dog onto Saltcote beach?", a: "The fine isn't mentioned in any of the passages.", v: answerability_gap, n: "gap outranks duplicates; refusal"}
- chunks:
    - "Tuition for the Ashcombe nursing diploma is £6,400 a year."
    - "The rowing club trains on the river before lectures and welcomes complete beginners. Its boathouse was rebuilt after the floods."
    - "The botanic garden holds a national collection of ferns and is open to the public at weekends. Volunteers lead walks in spring."
    - "Graduation gowns must be ordered online and returned to the marquee after the ceremony. Hats are optional indoors."
  cases:
    - {q: "How much is tuition for the nursing diploma?", v: bloated_context, n: "campus padding"}
    - {q: "What are the yearly fees for nursing at Ashcombe?", a: "Tuition is £6,400 a year.", v: bloated_context, n: "campus padding unused"}
    - {q: "How do I set up the campus VPN on my laptop?", a: "None of the documents mention a VPN.", v: retrieval_miss, n: "same college; miss outranks bloat"}
- chunks:
    - "Torque the Brannock wheel nuts to 120 Nm in a star pattern."
    - "Torque the Brannock wheel nuts to 120 Nm in a star pattern."
    - "TORQUE THE BRANNOCK WHEEL NUTS TO 120 NM IN A STAR PATTERN."
    - "Torque the Brannock wheel nuts\nto 120 Nm in a star pattern"
  cases:
    - {q: "What torque do the Brannock wheel nuts need?", v: bloated_context, n: "copies differing in case and line breaks"}
    - {q: "How tight should the wheel nuts be?", a: "Torque them to 120 Nm in a star pattern.", v: bloated_context, n: "copies differing in form only"}
    - {q: "What size socket, in millimetres, fits the Brannock wheel nuts?", v: answerability_gap, n: "size missing; torque distracts"}
- chunks:
    - "Halcyon Air's lounge at Terminal 2 is next to gate 31."
    - "Halcyon Air has ordered twelve new narrow-body jets, to be delivered over five years. The airline says they burn a fifth less fuel."
    - "Cabin crew at Halcyon Air will wear a redesigned uniform from the spring, with trainers offered as an alternative to heels."
    - "Halcyon Air's in-flight magazine is moving online. Back issues will be kept in a searchable archive for subscribers."
  cases:
    - {q: "Where is the Halcyon Air lounge at Terminal 2?", v: bloated_context, n: "every chunk names the airline; one is relevant"}
    - {q: "How many new jets has Halcyon Air ordered?", a: "Twelve.", v: bloated_context, n: "one-word answer, three chunks unused"}
    - {q: "What time does the Halcyon Air lounge open?", a: "It opens at 5 am.", v: answerability_gap, c: {"5 am": unsupported}, n: "gap outranks bloat"}
- chunks:
    - "| Room | Extension |\n| Post room | 4410 |"
    - "Desk plants are welcome, but please take them home over the winter shutdown. The cleaners have been asked not to water them."
    - "The summer party will be a picnic in Ferrars Park. Partners and children are invited, and there will be a rounders match."
    - "Window cleaners will be working from ropes on the south face next week. Close the blinds if you handle sensitive papers."
  cases:
    - {q: "What is the extension for the post room?", v: bloated_context, n: "tiny table amid notices"}
    - {q: "Where is the summer party?", a: "It will be a picnic in Ferrars Park.", v: bloated_context, n: "other notices unused"}
    - {q: "What date is the summer party?", v: answerability_gap, n: "date missing amid padding"}
- chunks:
    - "The Kinloch bursary is worth £2,000."
    - "Each Kinloch bursary has a value of £2,000."
    - "Recipients of the Kinloch bursary get £2,000."
    - "The chapel choir is recruiting tenors and basses. Auditions are informal, and sight-reading is helpful but not essential."
    - "Bicycles left in the quad over the vacation will be removed and given to charity."
  cases:
    - {q: "How much is the Kinloch bursary?", v: bloated_context, n: "rewordings plus padding"}
    - {q: "What is the Kinloch bursary worth?", a: "It is worth £2,000.", v: bloated_context, n: "rewordings plus padding"}
    - {q: "How many Kinloch bursaries are awarded each year?", a: "Ten are awarded each year.", v: answerability_gap, c: {"Ten": unsupported}, n: "count missing"}
- chunks:
    - "Glaciers carve U-shaped valleys because the ice grinds the sides as well as the floor."
    - "Coral reefs bleach when warm water makes the polyps expel the algae that feed them. Reefs can recover if the heat passes quickly."
    - "Desert dunes migrate as wind carries sand up the gentle slope and drops it over the crest. Some advance several metres in a year."
    - "Thunder is the sound of air expanding violently around a lightning channel. It is rarely heard far from the storm."
  cases:
    - {q: "Why are glacial valleys U-shaped?", v: bloated_context, n: "why question; other science as padding"}
    - {q: "What causes thunder?", a: "Air expanding violently around a lightning channel.", v: bloated_context, n: "one of four used"}
    - {q: "How do vaccines train the immune system?", a: "They expose it to a harmless piece of a germ.", v: retrieval_miss, c: {"expose it to a harmless piece of a germ": unsupported}, n: "no chunk on topic; miss outranks bloat"}
- chunks:
    - "Stallholders at Tanner's Market must hold public liability insurance and display their prices clearly. Pitches are allocated at 6 am."
    - "Stallholders at Tanner's Market must hold public liability insurance and display their prices clearly. Pitches are allocated at 6 am."
    - "Stallholders at Tanner's Market must hold public liability insurance and display their prices clearly. Pitches are allocated at 6 am."
    - "Stallholders at Tanner's Market must hold public liability insurance and display their prices clearly. Pitches are allocated at 6 am."
    - "Stallholders at Tanner's Market must hold public liability insurance and display their prices clearly. Pitches are allocated at 6 am."
  cases:
    - {q: "What rules apply to stallholders at Tanner's Market?", v: bloated_context, n: "five copies, all relevant"}
    - {q: "What must I do to trade at Tanner's Market?", a: "You must hold public liability insurance and display your prices clearly. Pitches are allocated at 6 am.", v: bloated_context, n: "answer covers the whole text, but it is repeated"}
    - {q: "What is the daily fee for a pitch at Tanner's Market?", v: answerability_gap, n: "fee missing; duplicates"}
- chunks:
    - "Either party may terminate this Agreement on 90 days' written notice."
    - "Headings are for convenience only and do not affect interpretation. Words in the singular include the plural, and references to a statute include its amendments."
    - "If any provision is found to be unenforceable, the remaining provisions continue in full force. No delay in exercising a right amounts to a waiver of it."
    - "This document may be executed in counterparts, each of which is an original and all of which together form one instrument."
  cases:
    - {q: "How much notice is needed to terminate?", v: bloated_context, n: "legal boilerplate"}
    - {q: "How can we get out of the contract?", a: "Either party may terminate on 90 days' written notice.", v: bloated_context, n: "boilerplate unused"}
    - {q: "How much is the fee for terminating the Agreement?", a: "The excerpts give a notice period but no termination fee.", v: answerability_gap, n: "fee missing; refusal"}
- chunks:
    - "The last tram from Weir Street leaves at 23:40."
    - "Weir Street's final tram of the night departs at 23:40."
    - "At Weir Street, the last tram goes at 11:40 pm."
    - "The last departure by tram from Weir Street is at 23:40."
  cases:
    - {q: "When is the last tram from Weir Street?", v: bloated_context, n: "rewordings with two time formats"}
    - {q: "How late can I catch a tram at Weir Street?", a: "The last one leaves at 23:40.", v: bloated_context, n: "rewordings"}
    - {q: "What time is the first morning tram from Weir Street?", v: answerability_gap, n: "time belongs to the last tram"}
- chunks:
    - "Rabbits need unlimited hay, which wears down their constantly growing teeth and keeps the gut moving."
    - "Budgerigars enjoy a shallow dish of water for bathing. Keep the cage away from the kitchen, where fumes can harm them."
    - "Lilies are poisonous to cats."
    - "Tortoises should be weighed before hibernation and checked weekly throughout. Wake any animal that loses weight quickly."
    - "Hamsters are solitary and will fight if housed in pairs."
  cases:
    - {q: "Are lilies dangerous for cats?", v: bloated_context, n: "five-word hit in the middle"}
    - {q: "Can I keep two hamsters together?", a: "No. Hamsters are solitary and will fight if housed in pairs.", v: bloated_context, n: "other pets unused"}
    - {q: "How often should a horse be reshod?", a: "Every six weeks.", v: retrieval_miss, c: {"six weeks": unsupported}, n: "other animals only"}
- chunks:
    - "Norrland Timber's net profit for 2024 was €18 million."
    - "Statements in this report that are not historical facts are forward-looking and involve risks and uncertainties. Readers should not place undue reliance on them."
    - "Our values are respect, curiosity and care. They guide how we treat one another and the communities in which we work."
    - "This report is printed on recycled paper with vegetable inks. Photography is by members of staff."
  cases:
    - {q: "What was Norrland Timber's net profit in 2024?", v: bloated_context, n: "annual report filler"}
    - {q: "How much did Norrland Timber earn in 2024?", a: "Its net profit was €18 million.", v: bloated_context, n: "filler unused"}
    - {q: "What was Norrland Timber's net profit in 2019?", a: "It was €18 million in 2019.", v: answerability_gap, c: {"2019": unsupported}, n: "amount belongs to another year"}
- chunks:
    - "Hold the power button for eight seconds to put the Aria earbuds into pairing mode."
    - "To put the Aria earbuds into pairing mode, hold the power button for eight seconds."
    - "Aria earbuds enter pairing mode when the power button is held for eight seconds."
    - "Pairing mode: on the Aria earbuds, hold down the power button for 8 seconds."
  cases:
    - {q: "How do I pair the Aria earbuds?", v: bloated_context, n: "reordered duplicates"}
    - {q: "How do I get my Aria earbuds ready to connect?", a: "Hold the power button for eight seconds to put them into pairing mode.", v: bloated_context, n: "reordered duplicates"}
    - {q: "How do I apply for an internship at Aria?", a: "I can't find anything about internships.", v: retrieval_miss, n: "same brand; miss outranks duplicates"}
- chunks:
    - "The Harkness Cup was won by Dunmore Harriers."
    - "Resurfacing of the clubhouse car park begins next week. Members are asked to use the lay-by and not to block the farm gate."
    - "The quiz night raised enough to buy a defibrillator, which will be mounted by the changing rooms. Thanks to all who baked."
  cases:
    - {q: "Who won the Harkness Cup?", v: bloated_context, n: "three chunks, newsletter padding"}
    - {q: "Which team took the Harkness Cup?", a: "Dunmore Harriers won it.", v: bloated_context, n: "newsletter padding unused"}
    - {q: "How much money did the quiz night raise?", v: answerability_gap, n: "amount missing"}
- chunks:
    - "Q: Is the Pika stroller allowed as cabin baggage? A: Yes, it folds to cabin size."
    - "Q: Do you offer trade accounts? A: Yes, retailers can apply through our wholesale page and will hear back within a week."
    - "Q: Where are your showrooms? A: We have one in Bristol and one in York, both open by appointment."
    - "Q: Can I pay in instalments? A: Yes, orders can be split into three interest-free payments at checkout."
    - "Q: Do you sell gift wrap? A: Not at present, but we can add a handwritten note."
  cases:
    - {q: "Can the Pika stroller go in the cabin?", v: bloated_context, n: "other FAQ entries"}
    - {q: "Where are the showrooms?", a: "In Bristol and York, both by appointment.", v: bloated_context, n: "one FAQ entry of five"}
    - {q: "How much does the Pika stroller weigh?", a: "It weighs 6.2 kg.", v: answerability_gap, c: {"6.2 kg": unsupported}, n: "weight missing"}
- chunks:
    - "Reagent K must be stored at 4°C, away from light."
    - "Reagent K must be stored at 4°C, away from light."
    - "Lab coats are laundered every Friday; leave them in the hamper by the door with the pockets emptied."
    - "Lab coats are laundered every Friday; leave them in the hamper by the door with the pockets emptied."
    - "The departmental seminar has moved to the lecture theatre on the ground floor."
  cases:
    - {q: "How should Reagent K be stored?", v: bloated_context, n: "hit and padding both duplicated"}
    - {q: "At what temperature do we keep Reagent K?", a: "At 4°C, away from light.", v: bloated_context, n: "two duplicate pairs"}
    - {q: "What is the shelf life of Reagent K in storage?", v: answerability_gap, n: "duration missing"}
- chunks:
    - "The capital of Veldria is Ostrand."
    - "Traditional weddings there last three days and end with the couple planting a pear tree. Guests bring bread rather than presents."
    - "The national dish is a smoked eel stew thickened with barley. It is served with pickled plums at midwinter."
    - "Handball is the most popular sport, and nearly every village keeps a floodlit court."
  cases:
    - {q: "What is the capital of Veldria?", v: bloated_context, n: "encyclopedia padding"}
    - {q: "Which city is Veldria's seat of government?", a: "The capital is Ostrand.", v: bloated_context, n: "encyclopedia padding unused"}
    - {q: "How do I enable two-factor authentication on my email?", a: "Go to the security settings and scan the QR code.", v: retrieval_miss, c: {"Go to the security settings and scan the QR code": unsupported}, n: "wholly unrelated"}
- chunks:
    - "Call 555-0142 to report a street light fault."
    - "Street light faults can be reported on 555-0142."
    - "To report a faulty street light, ring 555-0142."
    - "Is a street light out? Report it by phoning 555-0142."
    - "The number for reporting broken street lights is 555-0142."
  cases:
    - {q: "What number do I call about a broken street light?", v: bloated_context, n: "phone number reworded five times"}
    - {q: "How do I report a street light that's out?", a: "Call 555-0142.", v: bloated_context, n: "reworded duplicates"}
- chunks:
    - "Run vaultctl rotate to issue a new signing key."
    - "The dashboard's dark theme can be switched on from the profile menu. It follows the system setting unless overridden."
    - "Audit reports are exported as CSV, with one row for each event. Large exports are compressed and sent as a download link."
    - "The community forum is moderated by volunteers. Search before posting, and mark the reply that solved your problem."
  cases:
    - {q: "Which command issues a new signing key?", v: bloated_context, n: "documentation padding"}
    - {q: "What format are audit reports exported in?", a: "CSV, with one row for each event.", v: bloated_context, n: "three chunks unused"}
- chunks:
    - "Visiting hours on Linnet Ward are 2 pm to 7 pm."
    - "Visiting hours on Linnet Ward are 2 pm to 7 pm. Page 3 of 12."
    - "Patient leaflet. Visiting hours on Linnet Ward are 2 pm to 7 pm."
    - "Visiting hours on Linnet Ward are 2 pm to 7 pm. Back to top."
  cases:
    - {q: "When can I visit someone on Linnet Ward?", v: bloated_context, n: "copies with page debris"}
    - {q: "What are Linnet Ward's visiting hours?", a: "They are 2 pm to 7 pm.", v: bloated_context, n: "copies with page debris"}
- chunks:
    - "The spring on the Dorran garage door is guaranteed for seven years."
    - "Spring is the best time to divide snowdrops, while the leaves are still green. Replant the clumps at the same depth and water them in."
    - "The hot spring at Kelda bubbles up through limestone and has drawn bathers for centuries. The water smells faintly of sulphur."
    - "Spring rolls stay crisp if the filling is cooled and drained before wrapping. Fry them in small batches."
  cases:
    - {q: "How long is the garage door spring guaranteed?", v: bloated_context, n: "padding shares the word spring"}
    - {q: "How do I keep spring rolls crisp?", a: "Cool and drain the filling before wrapping.", v: bloated_context, n: "homonym padding unused"}
- chunks:
    - "Payday at Whitlock Joinery is the 25th of each month."
    - "Whitlock Joinery pays wages monthly, on the 25th."
    - "Staff at Whitlock Joinery are paid on the 25th of every month."
    - "Salaries reach Whitlock Joinery employees on the 25th of the month."
    - "Dust extractors must be emptied at the end of each shift."
  cases:
    - {q: "When is payday at Whitlock Joinery?", v: bloated_context, n: "synonym rewordings plus a stray"}
    - {q: "On what day do I get paid?", a: "On the 25th of each month.", v: bloated_context, n: "synonym rewordings plus a stray"}
- chunks:
    - "The ferry terminal cafe has changed hands and now serves breakfast all day. The new owners have kept the old ship's bell above the counter."
    - "A planning inquiry into the quarry extension has been adjourned while a bat survey is carried out."
    - "Police are appealing for witnesses after a tractor was taken from a barn near Cold Ashby overnight."
    - "The amateur operatic society is looking for a rehearsal pianist for its winter production."
    - "A rare white stag has been photographed in the deer park by a postman on his round."
    - "The Ashby fireworks display starts at 7:30 pm."
  cases:
    - {q: "What time do the Ashby fireworks start?", v: bloated_context, n: "hit last of six"}
    - {q: "Why was the quarry inquiry adjourned?", a: "So that a bat survey can be carried out.", v: bloated_context, n: "one news item of six"}
- chunks:
    - "Merino base layers should be washed at 30°C and dried flat."
    - "Wash merino base layers at 30°C, then dry them flat."
    - "Care: merino base layers, 30°C wash, dry flat."
    - "We recommend washing merino base layers at 30°C and drying them flat."
  cases:
    - {q: "How do I wash a merino base layer?", v: bloated_context, n: "inflected rewordings"}
    - {q: "What's the right way to launder my merino top?", a: "Wash it at 30°C and dry it flat.", v: bloated_context, n: "inflected rewordings"}
- chunks:
    - "Flat 6 has two bedrooms."
    - "The agency was established by two sisters and remains family owned. We pride ourselves on honest advice and on returning every call the same day."
    - "Thinking of selling? Book a free valuation and one of our local experts will visit at a time that suits you, with no obligation."
  cases:
    - {q: "How many bedrooms does Flat 6 have?", v: bloated_context, n: "marketing filler"}
    - {q: "Is Flat 6 a two-bed?", a: "Yes, Flat 6 has two bedrooms.", v: bloated_context, n: "marketing filler unused"}
- chunks:
    - "The Tallis scholarship deadline is 1 February."
    - "The Tallis scholarship deadline is 1 February."
    - "Applications for the Tallis scholarship close on February 1."
    - "Apply for the Tallis scholarship by 1st February."
    - "The Tallis scholarship deadline is 1 February."
  cases:
    - {q: "What is the deadline for the Tallis scholarship?", v: bloated_context, n: "exact and reworded copies; date spellings"}
    - {q: "By when must I apply for the Tallis?", a: "By 1 February.", v: bloated_context, n: "exact and reworded copies"}
- chunks:
    - "Agent: Thanks for holding, and sorry about the wait. How has your day been? Customer: Not bad, thanks, apart from the rain."
    - "Agent: Your replacement modem will arrive on Thursday."
    - "Customer: Sorry, that's the dog barking, somebody is at the door. Agent: No problem at all, take your time."
    - "Agent: You may get a short survey after this call. Customer: Fine, I'll fill it in. Agent: Lovely, enjoy your evening."
  cases:
    - {q: "When will the replacement modem arrive?", v: bloated_context, n: "transcript small talk"}
    - {q: "What day is the new modem coming?", a: "It will arrive on Thursday.", v: bloated_context, n: "small talk unused"}
- chunks:
    - "The Ebbing Viaduct has 21 arches."
    - "The Ebbing Viaduct is built of red sandstone."
    - "Heritage railway volunteers repaint the signal box every other summer, using colours matched from old postcards. New helpers are always welcome."
    - "The station tearoom is known for its ginger cake and serves soup in the colder months. Muddy boots should be left in the porch."
    - "Santa specials sell out early, so families are advised to join the mailing list. Every child receives a present and a mince pie."
  cases:
    - {q: "How many arches does the Ebbing Viaduct have, and what is it built of?", v: bloated_context, n: "two tiny hits, three long strays"}
    - {q: "Describe the Ebbing Viaduct.", a: "It has 21 arches and is built of red sandstone.", v: bloated_context, n: "two chunks used but few tokens"}
- chunks:
    - "The Cobalt card charges no fee on purchases abroad."
    - "There is no fee for overseas purchases with the Cobalt card."
    - "Purchases made abroad on the Cobalt card are fee-free."
    - "With the Cobalt card you pay no fee when you buy things abroad."
  cases:
    - {q: "Does the Cobalt card charge for purchases abroad?", v: bloated_context, n: "a negative reworded four ways"}
    - {q: "Will I pay a foreign transaction fee with Cobalt?", a: "No, the Cobalt card charges no fee on purchases abroad.", v: bloated_context, n: "a negative reworded four ways"}
- chunks:
    - "Contents\n1. Introduction\n2. Safety\n3. Unpacking\n4. Assembly\n5. Maintenance\n6. Troubleshooting\n7. Index"
    - "The Strider treadmill supports users up to 130 kg."
    - "This page is intentionally left blank. Illustrations are for reference only and may differ from the product supplied."
    - "Dispose of packaging responsibly. Keep plastic bags away from babies and small children, and flatten the carton before recycling it."
  cases:
    - {q: "What is the maximum user weight for the Strider treadmill?", v: bloated_context, n: "manual front matter"}
    - {q: "How heavy can a Strider user be?", a: "Up to 130 kg.", v: bloated_context, n: "front matter unused"}
- chunks:
    - "The novel Winter Ledger was translated into English by Miriam Oakes."
    - "Our bookshop hosts a children's story hour on Saturday mornings, with cushions and squash provided. There is no need to book."
    - "Second-hand textbooks are bought for cash or store credit, provided they are current editions without highlighting."
    - "Fountain pens, sealing wax and marbled notebooks can be found in the stationery corner upstairs."
  cases:
    - {q: "Who translated Winter Ledger?", v: bloated_context, n: "shop padding"}
    - {q: "When is the children's story hour?", a: "On Saturday mornings.", v: bloated_context, n: "three chunks unused"}
- chunks:
    - "Unemployment in Carrow County fell to 4.1% in June."
    - "Carrow County's unemployment rate dropped to 4.1% in June."
    - "In June, unemployment in Carrow County was down to 4.1 percent."
    - "June saw the jobless rate in Carrow County fall to 4.1%."
    - "Subscribe today for unlimited access to local news, puzzles and podcasts."
  cases:
    - {q: "What was Carrow County's unemployment rate in June?", v: bloated_context, n: "wire rewordings plus an advert"}
    - {q: "How high was joblessness in Carrow County in June?", a: "It fell to 4.1%.", v: bloated_context, n: "wire rewordings plus an advert"}
- chunks:
    - "Hard hats on the Millbrook site must be replaced every 3 years."
    - "The site newsletter is issued every 2 months and carries photographs of progress. Send contributions to the office by the last Friday."
    - "The developer has planted 300 saplings along the river path and will hand the land to a wildlife trust after 5 years."
    - "Show homes open in 6 weeks. The sales team expects strong interest in the terraced houses facing the green."
  cases:
    - {q: "How often must hard hats be replaced?", v: bloated_context, n: "padding full of other durations"}
    - {q: "What is the replacement interval for hard hats at Millbrook?", a: "Every 3 years.", v: bloated_context, n: "padding with same-kind values unused"}
- chunks:
    - "Uploads to Clipwell are limited to 2 GB per file."
    - "Uploads to Clipwell are limited to 2 GB per file."
    - "Was this article helpful? Let us know with a thumbs up or down, or contact our team if you still need a hand."
    - "Was this article helpful? Let us know with a thumbs up or down, or contact our team if you still need a hand."
  cases:
    - {q: "What is the largest file I can upload to Clipwell?", v: bloated_context, n: "copy plus repeated footer"}
    - {q: "Is there a size cap on Clipwell uploads?", a: "Yes, 2 GB per file.", v: bloated_context, n: "copy plus repeated footer"}
- chunks:
    - "Queen Aldith was crowned at Wenlow in 1132."
    - "Medieval millers kept a share of the grain they ground and were widely suspected of cheating. Tenants were often forbidden to own hand mills."
    - "Parchment was made by soaking skins in lime, stretching them on a frame and scraping them thin. A large book could need a whole flock."
    - "Pilgrims bought cheap pewter badges at shrines and pinned them to their hats as proof of the journey."
  cases:
    - {q: "Where was Queen Aldith crowned?", v: bloated_context, n: "same era, other subjects"}
    - {q: "When did Aldith's coronation take place?", a: "In 1132, at Wenlow.", v: bloated_context, n: "history padding unused"}
- chunks:
    - "Bleed a radiator by opening the valve with a key until water appears."
    - "To bleed a radiator, open its valve with a key and wait for water to appear."
    - "Radiators are bled by using a key to open the valve until water comes out."
    - "Open the radiator valve with a key; once water appears, the radiator is bled."
  cases:
    - {q: "How do I bleed a radiator?", v: bloated_context, n: "one instruction reworded"}
    - {q: "What's the method for bleeding radiators?", a: "Open the valve with a key until water appears.", v: bloated_context, n: "one instruction reworded"}
- chunks:
    - "Name: Teodor Blass\nRole: Head of Procurement"
    - "The wellbeing programme offers lunchtime yoga, a confidential counselling line and discounted gym membership. Details are on the intranet."
    - "Meeting rooms are released if nobody checks in within ten minutes. Please wipe the whiteboard and take your cups with you."
    - "Our brand colours are slate and amber. Never stretch the logo or place it on a busy photograph."
  cases:
    - {q: "Who is the Head of Procurement?", v: bloated_context, n: "key-value hit amid intranet pages"}
    - {q: "What are the brand colours?", a: "Slate and amber.", v: bloated_context, n: "intranet pages unused"}
- chunks:
    - "Entry to Fernhill Gardens is $12 for adults."
    - "Adult admission at Fernhill Gardens costs $12."
    - "Adults pay twelve dollars to enter Fernhill Gardens."
    - "Fernhill Gardens adult ticket: $12.00"
    - "An adult ticket for Fernhill Gardens is priced at $12."
  cases:
    - {q: "How much is an adult ticket to Fernhill Gardens?", v: bloated_context, n: "same price spelled several ways"}
    - {q: "What does a grown-up pay to get into Fernhill?", a: "Adult entry is $12.", v: bloated_context, n: "same price spelled several ways"}
- chunks:
    - "Sea kayakers should carry a spare paddle, a pump and a means of calling for help. Check the tide tables before setting out, and tell someone ashore when you expect to be back. Offshore winds are the commonest cause of rescues."
    - "The climbing wall at Bracken Centre is closed on Mondays."
    - "Orienteering maps use white for open woodland and yellow for fields, which surprises many beginners. Controls are marked by orange and white kites. Courses are graded by colour according to length and difficulty."
  cases:
    - {q: "Which day is the climbing wall closed?", v: bloated_context, n: "short hit between two long strays"}
    - {q: "Can I use the Bracken climbing wall on a Monday?", a: "No, it is closed on Mondays.", v: bloated_context, n: "long strays unused"}
- chunks:
    - "The Osprey X phone is water resistant to 2 metres."
    - "Water resistance on the Osprey X phone is rated to 2 metres."
    - "The Osprey X phone is water resistant to 2 metres."
    - "Customers who viewed this item also viewed: leather wallet case, car mount, braided cable, screen wipes and a folding desk stand."
  cases:
    - {q: "To what depth is the Osprey X water resistant?", v: bloated_context, n: "copies plus a recommendation strip"}
    - {q: "How deep can the Osprey X go underwater?", a: "It is water resistant to 2 metres.", v: bloated_context, n: "copies plus a recommendation strip"}
