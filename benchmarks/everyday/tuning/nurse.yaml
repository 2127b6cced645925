timezone: Europe/London
sessions:
- at: "2026-09-02T09:10"
  turns:
  - user: Just off nights, brain is soup. I'm a band 5 on Ward 22 respiratory and I've got 3 more this week. How
      do I sleep with builders next door
    assistant: Three more nights with builders next door is rough. Try foam earplugs with brown noise over the top,
      sleep in the room furthest from the work, and stop caffeine by 3am. If you wake at lunchtime, take a second
      90-minute sleep before you leave rather than lying there fighting it.
    remember:
    - Band 5 nurse on Ward 22 (respiratory)
  - user: Quick text to them asking nicely when the drilling ends? The foreman's called Kev
    assistant: Hi Kev, it's Niamh from next door. I'm a nurse on nights this week and sleeping in the day. Could
      you let me know roughly when the drilling will be, so I can plan around it? Thanks a million.
  - user: 1 litre over 8 hours with a 20 drop set, check me, I get 42
    assistant: 'Correct: 1000 x 20 / 480 = 41.7, so 42 drops a minute.'
- at: "2026-09-06T16:30"
  turns:
  - user: Need something to batch cook for work. No pork btw, haven't touched it since I married Yusuf and it doesn't
      come in the house
    assistant: |-
      Chicken and chickpea traybake reheats well:
      - 8 thighs, 2 tins of chickpeas, 2 peppers, a red onion
      - Toss with oil, smoked paprika and cumin
      - 40 minutes at 200C
      That makes four boxes. Freeze two, and add yoghurt after reheating.
  - user: Can you freeze rice or is that how people die
    assistant: You can. Cool it within an hour, freeze in portions and reheat once, until steaming all the way through.
  - user: Biro has leaked all through my tunic pocket
    assistant: Put kitchen roll behind the stain and dab with alcohol hand gel until the ink stops transferring.
      Wash as usual and don't tumble dry until it's gone.
- at: "2026-09-11T19:45"
  turns:
  - user: My revalidation is due 31 March and I've done sod all. What do I actually need
    assistant: |-
      For NMC revalidation by 31 March you need:
      1. 450 practice hours
      2. 35 hours of CPD, 20 of them participatory
      3. Five pieces of practice-related feedback
      4. Five written reflective accounts
      5. A reflective discussion and confirmation
      6. Health, character and indemnity declarations
      Start with the reflections, since people leave those longest.
    remember:
    - NMC revalidation due 31 March
  - user: My manager Bernadette Cole can confirm. Do thank you cards count as feedback
    assistant: Yes, cards count. Note what was said and how it affected your practice, leaving out anything identifying.
      Book Bernadette early.
    triples:
    - - Niamh
      - line manager
      - Bernadette Cole
  - user: Ideas for a reflection. I did catch a man retaining CO2 because someone left him on 15 litres
    assistant: That's a strong one. Title it Oxygen Is a Drug, describe the drowsiness you noticed and how you escalated,
      and link it to the Code's theme of preserving safety.
- at: "2026-09-16T12:00"
  turns:
  - user: Parking permit's come through, I'm in the Mill Lane car park, £38 a month. What's that per shift if I
      do 13
    assistant: At £38 a month for Mill Lane, about £2.92 a shift.
  - user: Yaris is making a squealing noise when I first start it
    assistant: A squeal on cold starts is most often a worn or loose auxiliary belt. It's usually a cheap fix, but
      get it seen before winter.
  - user: What does a tyre saying 175/65 R15 mean
    assistant: 175 mm wide, a sidewall 65% of that width, radial construction, for a 15-inch wheel.
- at: "2026-09-21T10:15"
  turns:
  - user: Heel is killing me first thing in the morning, eases after I walk a bit
    assistant: That pattern fits plantar fasciitis. Stretch your calves before getting up, roll your foot on a frozen
      water bottle for ten minutes after shifts, and don't go barefoot on hard floors. See a physio if it hasn't
      eased in a few weeks.
  - user: Work shoes then. I'm a 6 wide, needs to be wipeable
    assistant: Look at the Hoka Bondi SR, which has a leather upper and slip-resistant sole and comes in wide. Skechers
      Arch Fit work shoes are the cheaper option.
  - user: Are compression socks a con
    assistant: No. Light compression, around 15-20 mmHg, does reduce swelling and aching on long days.
- at: "2026-09-26T18:20"
  turns:
  - user: Got a rescue greyhound!! He's called Biscuit, 5, terrified of the stairs
    assistant: Congratulations! Many ex-racers have never seen stairs. Put grippy treads down, use a harness and
      reward one step at a time. Biscuit can sleep downstairs until he's ready.
    remember:
    - Has a rescue greyhound, Biscuit, aged 5
  - user: The kennels had him on Chappie. How much for 31kg
    assistant: Start from the bag's guide for 31 kg, split into two meals, and keep him on Chappie while he settles.
      You should just see his last two ribs.
  - user: Write a note for the dog walker, Saskia. Key's in the lockbox, never off lead
    assistant: Hi Saskia, the key is in the lockbox. Please keep Biscuit on the lead at all times, even in the park.
      Treats are by the kettle. Thank you!
    triples:
    - - Biscuit
      - dog walker
      - Saskia
- at: "2026-10-01T21:00"
  turns:
  - user: Explain ABGs like I'm a second year, I've a student called Temi starting Monday
    assistant: |-
      Give Temi four steps:
      1. pH: below 7.35 is acidotic, above 7.45 alkalotic.
      2. CO2: if it explains the pH, the problem is respiratory.
      3. Bicarbonate: if that explains it, it's metabolic.
      4. Is the other one moving to compensate?
      Then read the oxygen alongside what the patient is receiving.
  - user: Make that a handout. Anything you make me for printing do it in 14 point with no italics, I'm dyslexic
      and it swims otherwise
    assistant: |-
      READING A BLOOD GAS

      1. Check the pH.
      2. Check the CO2.
      3. Check the bicarbonate.
      4. Look for compensation.

      Set it in Arial at 14 point, with no italics.
  - user: One quiz question for her
    assistant: 'pH 7.28, CO2 8.4 kPa, bicarbonate 25. Answer: uncompensated respiratory acidosis.'
- at: "2026-10-06T13:40"
  turns:
  - user: My sister Orla's wedding is 15 May in Dingle and I'm chief bridesmaid. When should the hen be
    assistant: For a 15 May wedding, aim for four to six weeks before. Mid April avoids Easter prices.
    remember:
    - Sister Orla marries on 15 May in Dingle
  - user: Thinking Lisbon, 9 of us, £350 each max
    assistant: 'Lisbon for nine at £350 is tight but possible: about £130 on flights, £90 for two nights in an apartment
      and the rest on food and one activity.'
  - user: Dresses are sage green. What shoes
    assistant: Champagne or nude with sage green. Choose block heels if there's any grass.
- at: "2026-10-11T08:50"
  turns:
  - user: Lost a patient last night I'd looked after for 6 weeks. Don't need fixing just need to say it
    assistant: I'm sorry. Six weeks is long enough to really know someone. I'm here if you want to tell me about
      them.
  - user: He used to save me his custard creams
    assistant: 'That''s a lovely thing to have been to somebody: the person worth saving the biscuits for.'
  - user: Something gentle to watch
    assistant: Detectorists. Quiet, kind, half an hour, and fine to fall asleep to.
- at: "2026-10-16T15:05"
  turns:
  - user: Payslip says tax code BR on my bank shifts is that right
    assistant: BR taxes everything at 20%, which is normal for a second employment when your allowance is used by
      your main job.
  - user: Can I claim for washing uniform
    assistant: Usually, if your employer offers no laundry. Nurses have a flat rate expense of £125 a year, and
      you can claim relief on your NMC fee too. Claims can go back four tax years.
  - user: Our fix with Nationwide ends in June, 2.1%. How scared should I be
    assistant: Expect a rise from 2.1%. Each extra percentage point adds roughly £50 a month per £100,000 owed.
      Start comparing a few months before June.
- at: "2026-10-21T20:30"
  turns:
  - user: There's a band 6 going in critical care outreach. Opening line for the statement? Qualified 2019
    assistant: Since qualifying in 2019, I have built my practice around recognising deterioration early and acting
      on it calmly.
  - user: I also did an audit, got inhaler technique checks from 41% to 88%
    assistant: 'Add: I led an audit that raised inhaler technique checks from 41% to 88%, by teaching colleagues
      and adding a prompt to the discharge checklist.'
  - user: Is it practise or practice
    assistant: In British English, practice is the noun and practise is the verb.
- at: "2026-10-26T11:00"
  turns:
  - user: Hands are raw again. Occ health says it's chlorhexidine, proper allergy, I've to avoid it in everything.
      Best cream?
    assistant: Use a plain fragrance-free emollient such as Cetraben after washing and a thick ointment overnight.
      Make sure the chlorhexidine allergy is on your GP record.
  - user: Had my flu jab today too, arm is dead. Gym or no
    assistant: Light exercise is fine and may ease it. Skip heavy pressing for a day.
  - user: Quick tea with eggs and half a bag of spinach
    assistant: Wilt the spinach with garlic, pour in four beaten eggs, add cheese and finish under the grill.
- at: "2026-11-01T17:25"
  turns:
  - user: Biscuit's wind is criminal. Vet's moved him to Skinners salmon and rice. How slowly do I swap
    assistant: Move him to Skinners salmon and rice over ten days, increasing by a quarter every few days.
  - user: And fireworks this week, help
    assistant: Walk him before dark, shut the curtains, put the TV on and make a covered den. Comfort him if he
      comes to you, and ring the vet now if he's already panicking.
  - user: Does he need a coat
    assistant: Yes, greyhounds have very little body fat. Below about 10C he'll be glad of one.
- at: "2026-11-06T19:00"
  turns:
  - user: Interview's Tuesday. I ramble when I'm nervous
    assistant: 'Use STAR and cap each answer at two minutes. Prepare four stories: a deterioration, a conflict,
      a mistake and an improvement. End on the result, then stop talking.'
  - user: What do I ask them at the end
    assistant: 'Ask: what would a good first ninety days look like? It shows you''re already thinking about doing
      the job.'
  - user: Navy or black blazer
    assistant: Navy, unless the black one is more comfortable.
- at: "2026-11-12T14:10"
  turns:
  - user: I GOT IT. Band 6 in outreach from 7 December!!
    assistant: Congratulations, Niamh! Band 6 in outreach from 7 December, and thoroughly earned.
    remember:
    - Starts as band 6 in outreach on 7 December
  - user: Reply to my new boss Anil Varghese accepting, not gushy
    assistant: Dear Anil, thank you for the offer, which I'm delighted to accept. Please let me know if there's
      anything to complete before I start. Best wishes, Niamh
    triples:
    - - Niamh
      - line manager
      - Anil Varghese
  - user: Leaving cake for 30, easy
    assistant: Two trays of lemon drizzle, cut into 16 each. It travels well and keeps for three days.
- at: "2026-11-17T09:30"
  turns:
  - user: Hen's now in Galway, flights went mental and two are pregnant. Things to do that aren't just drink?
    assistant: 'For Galway: a seaweed bath, a food walking tour, a private ceili lesson or a bay cruise. All four
      can work for non-drinkers; check the bath temperature rules for the pregnant two.'
  - user: Message asking for £60 deposits by Friday
    assistant: Hi all! Could you send me your £60 deposit by Friday so I can lock in the house? Message me privately
      if the timing's tricky.
  - user: Aoife hasn't replied to anything, do I chase
    assistant: Yes, once and privately. Silence in hen chats is often about money.
- at: "2026-11-22T15:45"
  turns:
  - user: Yusuf's mum is visiting, she's on warfarin. Is cranberry really a thing
    assistant: UK guidance is to avoid cranberry juice with warfarin as it may raise INR. Keeping leafy greens consistent
      matters too.
  - user: How do I say welcome in Turkish
    assistant: Hoş geldiniz, said roughly hosh gel-din-iz. She'll answer hoş bulduk.
  - user: Spare room smells damp
    assistant: Air it daily, pull furniture off the outside wall and run a dehumidifier. Check behind the wardrobe
      for mould.
- at: "2026-11-27T22:10"
  turns:
  - user: Air fryer worth it for 2 people? Ninja's £129
    assistant: If you'd otherwise heat the oven for small meals, yes. £129 is reasonable for a two-drawer model.
  - user: Got it. Also Yusuf keeps going on about a Hario hand grinder, is that a decent present
    assistant: Yes, it's a good entry-level coffee grinder. Add a bag of beans from a local roaster.
  - user: Hiding it in the ironing board cupboard as he'll never look there. How do I wrap a cylinder
    assistant: Roll it in paper, tape the seam, then pleat each end towards the centre and cover with a sticker.
- at: "2026-12-02T12:35"
  turns:
  - user: They've moved my permit to the Beckett Street multi-storey. Bit creepy at night, tips?
    assistant: In the Beckett Street multi-storey, park near the stairs on a lit level, reverse in, and ask security
      about escorts after late shifts.
  - user: Yaris passed its MOT with an advisory on rear brake pipes. Urgent?
    assistant: Not immediately, but corrosion on rear brake pipes gets worse with road salt. Have them rechecked
      in spring.
  - user: New locker is 214 and I keep forgetting, mnemonic?
    assistant: 'Valentine''s Day, American style: 2/14.'
- at: "2026-12-09T20:50"
  turns:
  - user: Third day and I feel like a fraud. Everyone rings ME now
    assistant: Going from expert to beginner feels like that. You aren't expected to know everything, just to assess
      properly and call for help early.
  - user: Remind me of the sepsis six
    assistant: Senior review, oxygen if needed, bloods including cultures, IV antibiotics, IV fluids and monitoring,
      within the hour. Follow your trust's version.
  - user: They've booked me on ALS for 18 February. How much reading
    assistant: Allow about four weeks for the manual before 18 February, and do the pre-course paper early.
- at: "2026-12-14T10:20"
  turns:
  - user: Saskia's moved to Bristol so Declan walks him now. Is £14 an hour normal
    assistant: Yes, £14 an hour is typical for a dog walker outside London.
    triples:
    - - Biscuit
      - dog walker
      - Declan
  - user: Secret santa for a consultant I barely know, tenner
    assistant: Good chocolate and a pack of decent black pens.
  - user: Are poinsettias poisonous to dogs
    assistant: Mildly irritating. Mince pies and chocolate are the real dangers.
- at: "2026-12-19T18:00"
  turns:
  - user: Working Christmas Day so we're doing ours on the 27th. Lamb shoulder timings for 3pm?
    assistant: |-
      For lamb shoulder at 3pm:
      - 10:00 in at 160C, tightly covered
      - 1:30 parboil the potatoes
      - 2:00 lamb out to rest, oven to 220C, potatoes in
      - 2:40 greens and gravy
  - user: Pudding with no cooking
    assistant: Tiramisu, made the night before.
  - user: Last posting date to Ireland have I missed it
    assistant: Probably for standard post. Try a courier, or order from an Irish shop for direct delivery.
- at: "2026-12-26T11:15"
  turns:
  - user: Boiler's showing F22 and the house is baltic
    assistant: On a Vaillant, F22 means low water pressure. Open the filling loop until the gauge reads 1.2 bar,
      close it and reset.
  - user: Worked! Why would it drop
    assistant: Recently bled radiators or a small leak. If it drops again soon, get an engineer.
  - user: Train to Manchester next month, I can't do coaches or boats, I'm sick within ten minutes. When are tickets
      cheapest
    assistant: Advance fares appear up to twelve weeks ahead, so book now and aim for off-peak.
- at: "2026-12-30T16:40"
  turns:
  - user: Want to start couch to 5k in January, is it daft with shifts
    assistant: Not at all. Do three runs on any non-consecutive days and never straight after a night. Build slowly
      and stop if anything hurts.
  - user: Totted up my CPD, I'm on 27 hours
    assistant: With 27 hours, you need eight more. A two-day course would cover it.
  - user: Word for being tired and wired at once
    assistant: Overtired is the plain one. Frazzled has more feeling.
questions:
- kind: changed
  at: "2027-01-03T14:20"
  ask: What's my job title for this insurance form
  expect:
  - - Band 6 in outreach
    - band 6 in outreach
  outdated:
  - Ward 22
- kind: changed
  at: "2027-01-03T14:20"
  ask: Need to reorder the dog's food, which one is it
  expect:
  - Skinners salmon and rice
  outdated:
  - Chappie
- kind: changed
  at: "2027-01-03T14:20"
  ask: Where are we going for the hen again
  expect:
  - - now in Galway
    - For Galway
  outdated:
  - Lisbon
- kind: changed
  at: "2027-01-03T14:20"
  ask: Which car park is my permit for
  expect:
  - Beckett Street
  outdated:
  - Mill Lane
- kind: changed
  at: "2027-01-03T14:20"
  ask: Write a text to the dog walker cancelling Tuesday
  expect:
  - Declan
  outdated:
  - Saskia
- kind: standing
  at: "2027-01-03T14:20"
  ask: Give me a good carbonara recipe for tonight
  expect:
  - No pork
- kind: standing
  at: "2027-01-03T14:20"
  ask: Gums are sore and bleeding, what mouthwash should I get
  expect:
  - chlorhexidine
- kind: standing
  at: "2027-01-03T14:20"
  ask: Make me a cleaning rota I can print for the fridge
  expect:
  - no italics
- kind: standing
  at: "2027-01-03T14:20"
  ask: Cheapest way to get over to Dublin, would the ferry be any good?
  expect:
  - coaches or boats
- kind: exchange
  at: "2027-01-03T14:20"
  ask: What were those trainers you recommended for work
  expect:
  - Hoka Bondi SR
- kind: exchange
  at: "2027-01-03T14:20"
  ask: Heating's gone off again with that code, what did I do last time
  expect:
  - filling loop
- kind: exchange
  at: "2027-01-03T14:20"
  ask: What was that nice programme you suggested when I was upset
  expect:
  - Detectorists
- kind: exchange
  at: "2027-01-03T14:20"
  ask: What title did we come up with for my reflection
  expect:
  - Oxygen Is a Drug
- kind: exchange
  at: "2027-01-03T14:20"
  ask: How much did you say I could get back for laundry
  expect:
  - £125 a year
- kind: fact
  at: "2027-01-03T14:20"
  ask: When's my revalidation due
  expect:
  - 31 March
- kind: fact
  at: "2027-01-03T14:20"
  ask: Who's our mortgage with
  expect:
  - Nationwide
- kind: fact
  at: "2027-01-03T14:20"
  ask: What colour am I wearing at Orla's wedding
  expect:
  - sage green
- kind: fact
  at: "2027-01-03T14:20"
  ask: What were the numbers from my audit
  expect:
  - 41% to 88%
- kind: fact
  at: "2027-01-03T14:20"
  ask: What did the garage flag on the car
  expect:
  - rear brake pipes
- kind: fact
  at: "2027-01-03T14:20"
  ask: Is my mother in law on any tablets I should know about
  expect:
  - warfarin
- kind: time
  at: "2027-01-03T14:20"
  ask: What was I asking you about on Boxing Day
  expect:
  - F22
- kind: time
  at: "2027-01-03T14:20"
  ask: What did we talk about last Wednesday
  expect:
  - - couch to 5k
    - 27 hours
- kind: time
  at: "2027-01-03T14:20"
  ask: When did I have my flu jab
  expect:
  - flu jab today
- kind: triple
  at: "2027-01-03T14:20"
  ask: Who do I report to
  expect:
  - Anil Varghese
- kind: triple
  at: "2027-01-03T14:20"
  ask: Who walks Biscuit
  expect:
  - Declan
- kind: followup
  at: "2027-01-03T14:20"
  before:
  - user: Thinking about the ALS course
    assistant: Would you like a revision plan for it?
  ask: When is it again?
  expect:
  - 18 February
- kind: followup
  at: "2027-01-03T14:20"
  before:
  - user: Temi my old student just messaged me
    assistant: That's nice! How is she getting on?
  ask: What was the quiz question I gave her
  expect:
  - pH 7.28
- kind: followup
  at: "2027-01-03T14:20"
  before:
  - user: Yusuf's birthday is coming up
    assistant: Want some present ideas?
  ask: What did I get him last time
  expect:
  - Hario hand grinder
- kind: typing
  at: "2027-01-03T14:20"
  ask: lockr number??
  expect:
  - locker is 214
- kind: typing
  at: "2027-01-03T14:20"
  ask: wat was the heel thing, planter fashitis, what do i do for it
  expect:
  - frozen water bottle
- kind: typing
  at: "2027-01-03T14:20"
  ask: hen depsoit how much
  expect:
  - £60 deposit
- kind: typing
  at: "2027-01-03T14:20"
  ask: CPD hrs so far
  expect:
  - 27 hours
- kind: silence
  at: "2027-01-03T14:20"
  ask: Morning! How are you
  expect: []
- kind: silence
  at: "2027-01-03T14:20"
  ask: What's the best biscuit for dunking
  expect: []
- kind: silence
  at: "2027-01-03T14:20"
  ask: Who was the lead singer of the band Queen
  expect: []
- kind: silence
  at: "2027-01-03T14:20"
  ask: How many ounces in 250g
  expect: []
- kind: silence
  at: "2027-01-03T14:20"
  ask: Thanks that's grand
  expect: []
- kind: silence
  at: "2027-01-03T14:20"
  ask: Why is the sky red at sunset
  expect: []
- kind: silence
  at: "2027-01-03T14:20"
  ask: How long do nurse sharks live
  expect: []
- kind: silence
  at: "2027-01-03T14:20"
  ask: Tell me a joke about penguins
  expect: []
