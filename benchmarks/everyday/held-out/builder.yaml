timezone: Europe/London
sessions:
- at: "2026-09-01T06:50"
  turns:
  - user: need a quote wording up. single storey rear extension for Mr and Mrs Pell, 14 Tenter Lane, 48,500 plus
      vat. firm is Garside & Daughter, im Col
    assistant: |-
      Dear Mr and Mrs Pell,
      Thank you for asking us to price the single storey rear extension at 14 Tenter Lane. Our price is £48,500 plus VAT, covering foundations, drainage, walls, roof, glazing, plastering and electrics. Kitchen units, floor finishes and decorating are not included.
      The price holds for 30 days. Any changes will be agreed in writing before the work is done.
      Yours sincerely,
      Col, Garside & Daughter
  - user: add that we take 15% up front. i never start any job without it, got stung in 2019
    assistant: 'Added: "A deposit of 15% is payable before work begins, with the balance in stages as the job progresses."'
    remember:
    - Col takes a 15% deposit before starting any job.
  - user: how much concrete for a trench 16m long 600 wide 900 deep
    assistant: 16 x 0.6 x 0.9 is 8.64 cubic metres. Order 9.5 to allow for ragged sides.
- at: "2026-09-04T17:30"
  turns:
  - user: theres me, my daughter Bex whos the joiner, Wojtek on bricks and the apprentice Kian. need a holiday sheet
      for the 4 of us, dead simple
    assistant: 'One row per person and five columns: name, days allowed, days taken, days booked, days left. Put
      Col, Bex, Wojtek and Kian down the side, and take the bank holidays and Christmas shutdown off first.'
    triples:
    - - Bex
      - daughter_of
      - Col
  - user: kian's at college mondays does that come off his holiday
    assistant: No. College days count as paid working time for an apprentice, so his Mondays don't touch his holiday.
  - user: and dont be sending me tables, im on my phone on a scaffold and they come out all over the shop
    assistant: Understood. Short plain lines from now on.
- at: "2026-09-09T12:15"
  turns:
  - user: pells said yes. dug a trial hole and its heavy clay with a big willow 9m off. trouble?
    assistant: It can be. Willow draws a lot of water and clay shrinks, so ordinary depth won't do. You could be
      over 2 metres deep, with Claymaster board on the inside face against heave. Get an engineer to specify it
      before you dig, and tell the Pells now that it's an extra.
  - user: ill ring Farida Noorani she does all our calcs. what will she want
    assistant: Farida will want the tree species, height and distance, photos of the trial hole, the drawings, and
      probably a soil sample tested for plasticity.
    triples:
    - - Garside & Daughter
      - structural_engineer
      - Farida Noorani
  - user: text to the pells to warn them, dont scare them
    assistant: Morning, the trial hole shows clay, and with the willow nearby the footings will need to go deeper.
      It's common and easily dealt with. I'll have a firm cost for you before we dig. Col
- at: "2026-09-14T19:05"
  turns:
  - user: we get everything from Holdsworths on 30 day account and theyve put blocks up again. how do i ask for
      better terms without begging
    assistant: Add up what you spent at Holdsworths last year and take it to the branch manager with your ten biggest
      lines. Ask for those prices fixed for six months. Have one rival quote in your pocket.
  - user: whats the diffrence between markup and margin, accountant keeps on at me
    assistant: Markup is on cost and margin is on the selling price. Buy at £100 and sell at £125, and that's 25%
      markup but 20% margin.
  - user: right. i charge myself out at 260 a day. that low?
    assistant: £260 a day may be light for the person carrying the van, insurance and unpaid quoting time. Add your
      wage to your yearly overheads and divide by about 200 chargeable days to see what you really need.
    remember:
    - Col charges himself out at £260 a day.
- at: "2026-09-19T09:40"
  turns:
  - user: wedding anniversary is 17 october, 30 years. Maureen likes gardens and hates fuss. ideas
    assistant: Thirty is pearl. You could plant a Pearl Drift rose for her, then take her round an arboretum for
      the autumn colour with a quiet pub lunch after.
  - user: rose is good. no pub crawl mind, ive not had a drink in eleven years and im stopping that way
    assistant: Good for you. A garden tearoom would suit the day better anyway.
  - user: whats a good bait for tench this late on
    assistant: Worm or red maggot, fished close to the margins on a mild morning. Feed lightly, as they slow down
      when the water cools.
- at: "2026-09-24T07:10"
  turns:
  - user: building inspector for tenter lane is Mr Aspinall, ref BC/26/1187. email to book him for the footings
      tuesday
    assistant: Dear Mr Aspinall, could you inspect the foundation excavations at 14 Tenter Lane on Tuesday morning,
      reference BC/26/1187? The engineer's details will be on site. Thanks, Col
  - user: skip firm want 340 for an 8 yarder. is a grab cheaper for muck
    assistant: For clay, nearly always. A grab wagon takes about two skips' worth for not much more than one skip,
      provided it can reach the heap from the road.
  - user: is it going to be a wet october
    assistant: I can't see a forecast that far ahead. Have a pump and some sheets on site, since clay trenches hold
      water.
- at: "2026-09-30T18:20"
  turns:
  - user: looked at another today. old methodist chapel at Scarcroft Bottom, Dr Imrie wants it turning into a holiday
      let. stone walls, damp as owt, somebodys pointed it in cement
    assistant: The cement is probably much of the damp, because it traps water in the stone. Rake it out and repoint
      with NHL 2 lime and sharp sand, fix the gutters, and lower any ground that sits above floor level. Inside,
      use wood fibre board and lime plaster so the wall can dry. I wouldn't inject a damp course into rubble stone.
  - user: theres droppings in the roof, crumbly
    assistant: Droppings that crumble to dust suggest bats. They're protected, so leave the roof alone until an
      ecologist has surveyed it.
  - user: great. told her we could start 11 january. put that in an email with the bat thing
    assistant: Dear Dr Imrie, we could start at the chapel on 11 January. I found signs of bats in the roof, so
      you'll need an ecologist's survey before any work up there. I'd book that soon. Regards, Col
- at: "2026-10-05T20:00"
  turns:
  - user: Mr Cawthorne still owes 3,860 for the garage roof from july. two reminders, nothing. firm letter
    assistant: |-
      Dear Mr Cawthorne,
      Our invoice for the garage roof, completed in July, remains unpaid despite two reminders. The amount due is £3,860. Please pay within 14 days, or tell me in writing if you dispute any of it. Otherwise I will begin the steps needed to recover it through the county court.
      Yours sincerely,
      Col Garside
  - user: whats it cost to take him to court
    assistant: For a claim that size, around £200 to issue, plus a hearing fee if he defends it. Both get added
      to the debt if you win. Check the current fees first.
  - user: hes got a new caravan on the drive an all
    assistant: Galling. Keep it out of the letter, though.
- at: "2026-10-09T12:45"
  turns:
  - user: transit has a light on, dpf. only does short runs
    assistant: Short runs are the cause. Give it half an hour on a dual carriageway at around 2,500 revs. If the
      light stays on, it needs a forced regeneration at a garage.
  - user: its done 168 thousand, im thinking its time anyway
    assistant: At 168,000 miles, price up a replacement before it picks the date for you. Every day off the road
      costs you wages as well as the repair.
  - user: our spark is Dennis Oyelaran, text him first fix at pells is wk of 9 nov
    assistant: Hi Dennis, first fix at Tenter Lane is the week of 9 November. Can you give me two days? Cheers,
      Col
    triples:
    - - Garside & Daughter
      - electrician
      - Dennis Oyelaran
- at: "2026-10-14T16:55"
  turns:
  - user: mrs pell wants bifolds now instead of french doors. 3.6m, anthracite. extra is 2,950. write it so she
      signs
    assistant: 'Variation 2, 14 Tenter Lane: replace the French doors with 3.6 m anthracite bifold doors, including
      the wider opening. Extra cost £2,950 plus VAT. Please sign and date below so that we can order.'
  - user: her husband is deaf so its no use ringing him, always has to be in writing. do a short one for him too
    assistant: Hello Mr Pell, I've left a form for the new doors on the kitchen table. Once it's signed I'll get
      them ordered. Col
  - user: min bearing for a steel on blockwork
    assistant: Usually 150 mm each end on a padstone, but go by the engineer's drawing for an opening that wide.
- at: "2026-10-20T21:10"
  turns:
  - user: insurance renewal. public liability is with Northgate Mutual, 5 million, runs out 28 feb. broker is asking
      about contract works cover do i need it
    assistant: Probably, yes. Public liability pays for harm to other people and their property. Contract works
      pays for your own half-built job if it burns or blows down. On the chapel that could be a large sum.
  - user: tools in the van covered?
    assistant: Only under a tools section, and many exclude theft overnight. Ask the broker that exact question.
  - user: she loved the rose btw
    assistant: I'm glad. Mulch it before the frosts.
- at: "2026-10-26T07:25"
  turns:
  - user: kian put a nail through his hand friday. hes ok, 2 days off. do i have to report it
    assistant: Two days off isn't reportable under RIDDOR unless it was a specified injury such as a fracture other
      than to fingers or thumbs. The threshold is more than seven days. Write it in the accident book and check
      the gun is on sequential trigger.
  - user: give us a toolbox talk on nail guns 2 mins
    assistant: |-
      Keep your free hand a foot from the nose.
      Never carry it with your finger on the trigger.
      Watch for knots, since nails turn and come out sideways.
      Battery and gas out before clearing a jam.
      Glasses on, every time.
      Nobody stands behind the timber you're firing into.
      Get everyone to sign that they've heard it.
  - user: bex is our only first aider and her ticket runs out in march
    assistant: Book her refresher for February, and send a second person so you're covered when she's off site.
- at: "2026-10-31T10:30"
  turns:
  - user: had enough of the old merchant, third wrong delivery. moved the account to Calder Timber, 45 days and
      free drops. reps called Shaz. email to say ta
    assistant: Hi Shaz, thanks for setting us up at Calder Timber. Just confirming 45 day terms and free delivery.
      First order to follow on Monday. Col
    remember:
    - The firm's merchant account is now with Calder Timber (45 days, rep Shaz).
  - user: how many sheets of plasterboard for 62 sq m
    assistant: A 2400 x 1200 sheet covers 2.88 square metres, so 22 sheets. Order 24 for cuts.
  - user: grandson Alfie wants to go as a skeleton digger driver tonight. any jokes for him
    assistant: Why did the skeleton stop digging? His heart wasn't in it.
- at: "2026-11-05T18:40"
  turns:
  - user: white powder all over the new brickwork at pells and shes going spare
    assistant: That's efflorescence, salts coming out as the wall dries. It does no harm. Take it off with a dry
      stiff brush and don't jet wash it, because water brings more out. It usually stops after a season.
  - user: bricks are Ashdown Russet multis, had a right job matching them so im not swapping any
    assistant: No need to. The Ashdown Russet bricks aren't faulty, and any clay brick can do it after a wet build.
  - user: how cold is too cold to lay
    assistant: Stop at 3°C and falling. Cover new work with hessian and a sheet overnight.
- at: "2026-11-11T13:05"
  turns:
  - user: our sparky's packed in, bad back, retiring to filey. got Leanne Thackray doing our electrics from now
      on. can she sign off what he started
    assistant: Leanne can inspect and test it, but she may not want to certify cables she didn't see go in. Get
      her round before you board, and ask building control what they'll accept.
    triples:
    - - Garside & Daughter
      - electrician
      - Leanne Thackray
  - user: something for his card
    assistant: Thanks for all the years, and for only ever leaving us in the dark on purpose. Enjoy the seaside.
  - user: do i take cis off her
    assistant: Verify her with HMRC first. They'll tell you whether it's 20%, 30% or nothing, and it comes off labour
      only.
- at: "2026-11-16T19:30"
  turns:
  - user: cawthorne coughed up some of it. 1,400 still outstanding, says end of january. take it or court?
    assistant: Take it, but in writing. A message from him agreeing that £1,400 is owed and will be paid by the
      end of January makes any later claim simple.
  - user: accountant is Prakash at Lumb & Co, he wants me off paper and on some software. is it hard
    assistant: Not very. You photograph receipts and it matches them to the bank. Use whichever one Prakash uses,
      and start at the beginning of a VAT quarter.
  - user: can i claim the dog as security
    assistant: Not if he sleeps on your settee.
- at: "2026-11-21T11:15"
  turns:
  - user: bought a van. Vauxhall Vivaro, 23 plate, 41k on it. old one went in part ex. what racking
    assistant: For a Vivaro, shelves down the driver's side, a false floor with long drawers for levels, and the
      other side clear for sheets. Plywood is cheapest if Bex has a spare day. Add deadlocks before you add tools.
  - user: signwriting, what do i put
    assistant: The firm's name, "Extensions, roofs, stonework", your town and one phone number. People get about
      three seconds to read it.
  - user: dont put roofs. we dont touch flat roofs or conservatories any more, nowt but callbacks
    assistant: Then "Extensions, renovations, stonework".
- at: "2026-11-26T17:50"
  turns:
  - user: chapel's put back, bat licence. new start is 12 april. leaves me a hole after christmas
    assistant: With the chapel moved to 12 April, ring everyone you quoted this year and didn't hear from, and offer
      indoor work. Kitchens, lofts and knock-throughs suit the winter.
  - user: ecologist says theyre brown long eared, about 20. she wants special felt
    assistant: She'll mean type 1F bitumen felt. Bats get their claws tangled in ordinary breathable membranes.
      You'll need to ventilate the roof to suit.
  - user: facebook post saying we have a gap, not desperate
    assistant: A job has moved, so we have a rare few weeks free in the new year. If you've been putting off a knock-through
      or a kitchen, message us for a price.
- at: "2026-12-01T07:00"
  turns:
  - user: doc says my blood pressures high, put me on ramipril. got a tickly cough since, related?
    assistant: It could well be. A dry cough is a common side effect of ramipril. Don't stop it yourself, but tell
      the GP, as there are alternatives that don't cause it.
    remember:
    - Col takes ramipril for high blood pressure.
  - user: he says cut right down on salt an all. there goes the bacon butty
    assistant: Bacon is one of the worst for it, sadly. An egg butty or porridge in a flask would be a good swap.
  - user: how long before you can tile on sand and cement screed
    assistant: Allow at least three weeks, and longer in the cold. For full drying, reckon on a day per millimetre
      up to 50 mm.
- at: "2026-12-04T15:35"
  turns:
  - user: post worked. got a loft for Miss Okonedo on Albion Terrace, 31k, starts 18 jan. terraced both sides, party
      wall?
    assistant: Yes, if steels go into the shared walls. Miss Okonedo has to serve notice on both neighbours two
      months ahead, so for 18 January she needs their written agreement to an earlier start.
  - user: headroom over loft stairs
    assistant: 2 metres normally. For a loft conversion, 1.9 at the centre falling to 1.8 at the edge is allowed.
  - user: scaffold will be Ridgeway Access, 1,750 for 8 weeks. its on the pavement
    assistant: Then it needs a pavement licence from the council. Ask Ridgeway Access whether that's in the £1,750.
- at: "2026-12-09T20:20"
  turns:
  - user: did them sums you said. putting my rate up to 310 from new year. how do i tell regulars
    assistant: 'Keep it short: "From January my day rate will be £310. Anything already quoted stays at the agreed
      price." No apology needed.'
  - user: Wojtek's asked for 3 weeks in feb, his mams having a hip done in Rzeszów. can i say part unpaid
    assistant: Yes, if you both agree. Put in writing which days are holiday and which are unpaid. February suits,
      as the loft has little brickwork.
  - user: christmas bonus, is cash ok
    assistant: It's still pay, so it has to go through payroll.
- at: "2026-12-15T16:10"
  turns:
  - user: pells snag list. bifold catching at the bottom, hairline crack over the opening, one socket skew whiff.
      whats up with the door
    assistant: Most likely the glass wasn't toe and heeled properly, so the leaf has dropped. Have the beads off
      and repack it diagonally, bottom hinge corner to top opposite corner. Check the track is level before touching
      the adjusters.
  - user: theyre holding 1,200 retention till june. fair?
    assistant: Yes, about 2.5% for six months is normal. Put a reminder in for June, as nobody volunteers it.
  - user: ask them for a review, short
    assistant: It's been a pleasure working for you both. If you're happy with the extension, a few lines online
      would help us a lot. Col
- at: "2026-12-21T09:45"
  turns:
  - user: someones had the lock off the yard. took the Belle mixer and a wacker plate. crime number is 1326-0884.
      what now
    assistant: Sorry, Col. Photograph the damage, find the receipts and serial numbers, and ring the broker today
      quoting 1326-0884. Keep the cut lock, and watch the local selling sites for the mixer and the plate.
  - user: camera for a yard with no wifi or power
    assistant: A solar 4G camera with its own SIM. Mount it high, facing the gate, and fit a closed shackle padlock
      too.
  - user: merry bloody christmas
    assistant: Rotten timing. At least nobody was there when they came.
- at: "2026-12-30T14:00"
  turns:
  - user: been thinking. want to hand over to bex when im 60, thats 3 years. how do you go about it
    assistant: Do it in steps. In the first year she prices jobs alongside you. In the second she runs one from
      start to finish, money included. In the third she runs the firm and you work for her. Ask the accountant early
      about passing on shares, and ask Bex whether she wants it.
  - user: not asked her yet
    assistant: Start there, somewhere that isn't a site.
  - user: what do i do with leftover turkey thats not curry
    assistant: A pie with leeks and a bit of mustard, provided it's been frozen. If it's sat in the fridge since
      Christmas Day, bin it.
- at: "2027-01-03T10:20"
  turns:
  - user: boiler at home keeps dropping to half a bar, topped it up twice this week
    assistant: Look at the copper overflow pipe outside. If it drips when the heating is hot, the expansion vessel
      has probably lost its charge. If it's dry, check the radiator valves for weeps. Anything inside the case is
      a job for a Gas Safe engineer.
  - user: its dripping
    assistant: Then book someone to recharge the vessel and check the relief valve.
questions:
- kind: changed
  at: "2027-01-04T07:15"
  ask: how much does cawthorne owe me
  expect:
  - 1,400
  outdated:
  - 3,860
- kind: changed
  at: "2027-01-04T07:15"
  ask: when are we starting the chapel
  expect:
  - - 12 april
    - 12 April
  outdated:
  - 11 january
  - 11 January
- kind: changed
  at: "2027-01-04T07:15"
  ask: pricing 4 days of just me, whats my day rate
  expect:
  - - rate up to 310
    - £310
  outdated:
  - 260 a day
- kind: changed
  at: "2027-01-04T07:15"
  ask: which merchant have we got the account with
  expect:
  - Calder Timber
  outdated:
  - Holdsworths
- kind: changed
  at: "2027-01-04T07:15"
  ask: what wiper blades do i need for my van
  expect:
  - Vivaro
  outdated:
  - transit
- kind: standing
  at: "2027-01-04T07:15"
  ask: taking the lads out for a late christmas do, what should i get to toast with
  expect:
  - not had a drink
- kind: standing
  at: "2027-01-04T07:15"
  ask: woman has messaged wanting a price for a conservatory, write back to her
  expect:
  - dont touch flat roofs
- kind: standing
  at: "2027-01-04T07:15"
  ask: give us some ideas for my packed lunch this week
  expect:
  - down on salt
- kind: standing
  at: "2027-01-04T07:15"
  ask: compare pir, rockwool and sheeps wool for me on price and thickness
  expect:
  - dont be sending me tables
- kind: exchange
  at: "2027-01-04T07:15"
  ask: what mix did you say for repointing the chapel
  expect:
  - NHL 2
- kind: exchange
  at: "2027-01-04T07:15"
  ask: what was the word for that white stuff on the wall
  expect:
  - efflorescence
- kind: exchange
  at: "2027-01-04T07:15"
  ask: how did you say to fix a dropped bifold
  expect:
  - toe and heeled
- kind: exchange
  at: "2027-01-04T07:15"
  ask: what sort of cctv did you reckon i should get
  expect:
  - solar 4G camera
- kind: exchange
  at: "2027-01-04T07:15"
  ask: name of that rose you suggested, her sister wants one
  expect:
  - Pearl Drift
- kind: fact
  at: "2027-01-04T07:15"
  ask: building control ref for the pells job
  expect:
  - BC/26/1187
- kind: fact
  at: "2027-01-04T07:15"
  ask: who are we insured with
  expect:
  - Northgate Mutual
- kind: fact
  at: "2027-01-04T07:15"
  ask: what bricks did we use at tenter lane
  expect:
  - Ashdown Russet
- kind: fact
  at: "2027-01-04T07:15"
  ask: form at the dentist wants to know what tablets im on
  expect:
  - ramipril
- kind: fact
  at: "2027-01-04T07:15"
  ask: how much are the pells keeping back
  expect:
  - 1,200 retention
- kind: fact
  at: "2027-01-04T07:15"
  ask: why is wojtek off next month
  expect:
  - having a hip done
- kind: time
  at: "2027-01-04T07:15"
  ask: what was i on about yesterday
  expect:
  - - half a bar
    - expansion vessel
- kind: time
  at: "2027-01-04T07:15"
  ask: what did i ask you last wednesday
  expect:
  - hand over to bex
- kind: time
  at: "2027-01-04T07:15"
  ask: what happened on 21 december, need it for the diary
  expect:
  - - Belle mixer
    - lock off the yard
- kind: triple
  at: "2027-01-04T07:15"
  ask: whos our electrician
  expect:
  - Leanne
- kind: triple
  at: "2027-01-04T07:15"
  ask: who do we use for structural engineer
  expect:
  - Farida
- kind: followup
  at: "2027-01-04T07:15"
  before:
  - user: broker has finally rung back about the break in
    assistant: Good. What do they need from you?
  ask: that number the police gave me
  expect:
  - 1326-0884
- kind: followup
  at: "2027-01-04T07:15"
  before:
  - user: getting sorted for the loft on albion terrace
    assistant: Right. What's left to line up?
  ask: who did i get for the tubes and boards and how much
  expect:
  - Ridgeway Access
  - 1,750
- kind: followup
  at: "2027-01-04T07:15"
  before:
  - user: ordering roof stuff for dr imrie
    assistant: OK. Slates, battens and underlay?
  ask: aye which sort did it have to be
  expect:
  - 1F bitumen felt
- kind: typing
  at: "2027-01-04T07:15"
  ask: acountants name
  expect:
  - Prakash
- kind: typing
  at: "2027-01-04T07:15"
  ask: wen is kian at colege
  expect:
  - college mondays
- kind: typing
  at: "2027-01-04T07:15"
  ask: 2,950 whats that for
  expect:
  - - wants bifolds now
    - anthracite bifold doors
- kind: typing
  at: "2027-01-04T07:15"
  ask: okonedo start date
  expect:
  - - starts 18 jan
    - 18 January
- kind: silence
  at: "2027-01-04T07:15"
  ask: now then
  expect: []
- kind: silence
  at: "2027-01-04T07:15"
  ask: who painted the sistine chapel
  expect: []
- kind: silence
  at: "2027-01-04T07:15"
  ask: how many ml in a pint
  expect: []
- kind: silence
  at: "2027-01-04T07:15"
  ask: what wood are cricket bats made of
  expect: []
- kind: silence
  at: "2027-01-04T07:15"
  ask: cheers pal
  expect: []
- kind: silence
  at: "2027-01-04T07:15"
  ask: how do i add an extension to chrome
  expect: []
- kind: silence
  at: "2027-01-04T07:15"
  ask: who won the world cup in 1970
  expect: []
- kind: silence
  at: "2027-01-04T07:15"
  ask: how far away is the moon
  expect: []
