timezone: Europe/London
sessions:
- at: "2026-09-02T21:30"
  turns:
  - user: I'm not sure where to start. My dad has moved in with us, he's 84 and has Alzheimer's, and I've got a
      carrier bag full of letters and no idea what I'm doing
    assistant: 'That''s a lot to take on. Start with three piles: health, money and everything else. Then make one
      page with his diagnosis, medicines, GP and your number, and put it on the fridge. This week, ask the council
      for a needs assessment for him and a carer''s assessment for you. They''re separate, and both are free. The
      rest can wait a few days.'
    remember:
    - Cares for Dad, 84, who has Alzheimer's and lives with them
  - user: Ok the page. He's Stanley Pruitt, on donepezil 5mg and ramipril, GP is Dr Mistry. Penicillin brings him
      out in hives
    assistant: |-
      STANLEY PRUITT, 84
      Diagnosis: Alzheimer's disease
      Medicines: donepezil 5mg, ramipril
      Allergy: penicillin (hives)
      GP: Dr Mistry
      Add your phone number and today's date.
    triples:
    - - Dad
      - GP
      - Dr Mistry
  - user: Thank you. Is it normal to be this tired already
    assistant: Very. You're on alert all day, even when nothing is happening.
- at: "2026-09-07T17:45"
  turns:
  - user: Every day about 4 he gets his coat on and says he's got to get to the depot. He drove buses for 31 years
    assistant: 'Late-afternoon restlessness is often called sundowning. Rather than correcting him, try: you''re
      not on until tomorrow, Stan, come and have a cuppa. Put the lamps on before dusk and give him a job, like
      sorting coins.'
  - user: Isn't that lying though
    assistant: Many carers wrestle with that. You can also answer the feeling, and ask him which route he liked
      best.
  - user: What can I do with mince that isn't cottage pie
    assistant: Meatballs in tomato sauce, or a mild keema with peas.
- at: "2026-09-12T10:20"
  turns:
  - user: Attendance Allowance form. It's 30 pages!! How do I word it
    assistant: 'Describe the help he needs, how often, and what happens without it. For example: he needs prompting
      to wash every day and would otherwise not do so. Include nights, and keep a copy.'
  - user: I do the books for a garden centre 3 mornings a week, does that affect anything
    assistant: Not his Attendance Allowance. Your earnings do matter for Carer's Allowance, so check the current
      weekly limit.
  - user: Please don't ever call him the patient or a sufferer when you write things for me. He's Dad or Stan. Now
      a line about nights
    assistant: Stan wakes two or three times a night and needs someone to guide him to the toilet and settle him
      again.
- at: "2026-09-17T14:10"
  turns:
  - user: Agency's starting, Bluebird, a lady called Precious at 8 each morning. What should I tell her
    assistant: Tell Precious what he likes to be called, his usual routine, what upsets him and what he loves talking
      about.
    triples:
    - - Dad
      - morning carer
      - Precious
  - user: He loves Matt Monro and Sheffield Wednesday. Hates being rushed
    assistant: Put exactly that at the top. A Matt Monro song may help with washing and dressing.
  - user: Where should the key safe go
    assistant: Somewhere out of sight of the street, bolted into brick.
- at: "2026-09-23T22:05"
  turns:
  - user: My brother Neil rings from Aberdeen once a fortnight and tells me what I should be doing. I could scream
    assistant: Advice from a distance is hard to hear when you're doing the work. Would you like to vent or to ask
      him for something?
  - user: Ask him. Without a row
    assistant: Neil, I know you want to help. Could you take over Dad's bills and paperwork, and come down for one
      weekend every other month? That would make a real difference.
  - user: Too soft?
    assistant: No, it's specific, which is what makes it hard to dodge.
- at: "2026-09-29T11:30"
  turns:
  - user: Found a day centre, Rowan House, he can go Tuesdays. He says it's for old people
    assistant: Try calling it the club, and ask whether Rowan House can give him a little job. Stay for the first
      half hour.
  - user: It's £58 a day with lunch. Is that about right
    assistant: Yes, £58 a day is within the usual range.
  - user: Best way to label clothes
    assistant: Stick-in name labels or a laundry stamp. Do his coat and glasses case too.
- at: "2026-10-04T16:00"
  turns:
  - user: We've got power of attorney for money but not the health one. Too late?
    assistant: Not necessarily. It depends on whether he can understand that decision when he signs. Ask his GP
      or solicitor soon.
  - user: Solicitor is Mrs Lindqvist at Harker and Bell. Short email please
    assistant: Dear Mrs Lindqvist, could we arrange an appointment about a health and welfare power of attorney
      for my father? Mornings are his best time. Kind regards, Joanne
    triples:
    - - Dad
      - solicitor
      - Mrs Lindqvist
  - user: The originals are in the blue box file in the loft, should I copy them
    assistant: Yes, get certified copies and never post the original.
- at: "2026-10-10T03:15"
  turns:
  - user: He's suddenly much worse, seeing children in the room and he's hot. It's 3am
    assistant: Sudden confusion with a fever needs urgent assessment. It may be delirium from an infection. Call
      999 now, and have his medicines and allergy details ready.
  - user: They're sending someone. What do I pack
    assistant: Medicines, glasses, hearing aids, pyjamas, slippers, the fridge sheet and your charger.
- at: "2026-10-14T19:20"
  turns:
  - user: Home now. It was a water infection, 3 nights in the Northern General. How do I get him to drink more
    assistant: Offer small drinks often and have one with him. Use a brightly coloured cup, and count jelly, melon
      and soup. Some families find Jelly Drops useful; they're sweets made mostly of water.
  - user: The speech therapist saw him coughing and says soft and bite-sized food only from now on, level 6. Is
      porridge ok
    assistant: Usually, if it's thick and smooth with no separate milk. Level 6 means tender pieces no bigger than
      1.5 cm. Follow her sheet.
  - user: They lost his bottom teeth. Who do I complain to
    assistant: Contact the hospital's PALS team, and ask them to pay for a replacement.
- at: "2026-10-20T13:40"
  turns:
  - user: My daughter Ellie's at Leeds doing pharmacy and I've hardly rung her. What can I post her
    assistant: 'A small box: her favourite chocolate, warm socks and a note. It needn''t be an apology.'
  - user: My back's going from helping him out of the chair
    assistant: Don't pull him up. Have him shuffle forward and push from the arms, nose over toes. Ask for an occupational
      therapy visit and chair raisers.
  - user: How do I get a VLOOKUP to stop saying N/A, it's for work
    assistant: Check for stray spaces or numbers stored as text, and use FALSE as the last argument.
- at: "2026-10-26T09:50"
  turns:
  - user: Memory clinic have put his donepezil up to 10mg. Anything to watch for
    assistant: On 10mg, watch for nausea, diarrhoea, vivid dreams and dizziness. Report fainting or a slow pulse
      urgently.
    remember:
    - Dad's donepezil increased to 10mg
  - user: Next review is 16 February. What should I keep track of
    assistant: Until 16 February, jot down sleep, appetite, falls and any new behaviour.
  - user: Clocks going back has thrown him completely
    assistant: Keep meals and daylight regular. A clock that shows the day and says morning or evening can help.
- at: "2026-11-01T15:15"
  turns:
  - user: He got out. Neighbour found him at the 52 bus stop. I feel sick
    assistant: How frightening. I'm glad he's safe. Fill in the Herbert Protocol form, which gives police his photo
      and likely places if it happens again, and fit a door sensor.
  - user: It was Maureen at number 9. What do I get her
    assistant: Flowers and a card, with your mobile number in it.
  - user: Trackers? He won't wear a pendant but he never takes his watch off
    assistant: A GPS watch that looks like his own may work, or a tracker on his keys. Involve him as much as you
      can.
- at: "2026-11-06T20:40"
  turns:
  - user: Attendance Allowance came through, higher rate! Anything else we can get
    assistant: Ask about the severe mental impairment council tax disregard, and have a Pension Credit check done.
  - user: I'd like an hour that's mine. I used to swim but can't now, chlorine sets off my eczema terribly
    assistant: A community choir, a walking group or a craft class would each give you a fixed hour and some company.
  - user: Maybe knitting again. Something easy
    assistant: 'A garter stitch cowl in chunky wool: cast on 30, knit until it''s long enough, and join the ends.'
- at: "2026-11-11T12:25"
  turns:
  - user: Rowan House have swapped him to Thursdays, there's a men's group. Need to ask work to change my mornings
    assistant: Hi Alan, Dad's day centre has moved to Thursdays. Could I switch one of my mornings to match, starting
      next week?
  - user: He stood for the two minutes silence and knew every word of the poem
    assistant: What a moment. Things learned young often stay when much else has gone.
  - user: Is there an app for sharing a calendar with my husband, Pete's useless
    assistant: A shared Google Calendar with reminders is simplest.
- at: "2026-11-16T18:10"
  turns:
  - user: Precious has left, gutted. New one is Danuta and he won't let her shower him
    assistant: Let Danuta spend a few visits just chatting over tea. Warm the bathroom, offer a flannel wash, and
      keep a towel over his lap for dignity.
    triples:
    - - Dad
      - morning carer
      - Danuta
  - user: He keeps asking where Mum is. She died in 2019
    assistant: 'You needn''t break the news each time. Try: you''re thinking about her, tell me how you met.'
  - user: Her name was Jean. They met at the City Hall dances
    assistant: Then a photo of Jean and some dance music may comfort him when he's looking for her.
- at: "2026-11-19T20:15"
  turns:
  - user: The house insurance renewal has come and it's gone from £290 to £415, I haven't the energy to shop around.
      What do I say if I ring them
    assistant: |-
      You could say: "My renewal has gone from £290 to £415 and I haven't claimed. I'd like to stay, but not at that price. What's the best you can do?" Then wait.

      If they barely move:
      - Ask whether there are add-ons you don't need
      - Ask what a higher excess would save
      - Check whether paying yearly is cheaper than monthly
      - Ask for the cancellations team, who often have more room

      Mention that your dad lives with you now, so the policy is accurate and his things are covered. Ring when someone else is with him, as you may be on hold a while.
  - user: Washing machine won't drain either, it's one of those weeks
    assistant: Unplug it, put towels and a tray down, and slowly open the filter at the bottom front. It's often
      something small stuck in there.
  - user: It was eleven 5p pieces
    assistant: A modest return on the evening. Run a short rinse to check the filter is sealed.
  - user: Do I need to do anything with geraniums before frost
    assistant: Cut them back by half and keep them somewhere cool, bright and nearly dry.
- at: "2026-11-22T14:30"
  turns:
  - user: Looking at respite so Pete and I can get away. Seen Fernleigh and Oak Lodge. What do I ask
    assistant: |-
      Ask about:
      - Night staffing
      - How they respond when someone wants to leave
      - Modified diets
      - Which GP covers short stays
      - What the fee includes
      Visit at a mealtime and watch how staff speak to residents.
  - user: Going with Fernleigh, a week from 8 March. £1,350. I feel so guilty
    assistant: Guilt is common, and it doesn't mean it's the wrong choice. A week's rest helps you keep going.
  - user: We fancy Whitby. Pete won't fly, never has, so abroad's always been a faff. Nice in March?
    assistant: Bracing and quiet, with cheaper cottages.
- at: "2026-11-28T10:45"
  turns:
  - user: Dr Mistry's retired, we've got Dr Achterberg now. How do I get a double appointment
    assistant: Ask reception, and have them record that you're his carer and that he needs longer appointments.
    triples:
    - - Dad
      - GP
      - Dr Achterberg
  - user: His hearing aids whistle. They take the orange batteries
    assistant: Whistling usually means wax or a poor fit. Orange is size 13.
  - user: Getting wee smell out of a mattress?
    assistant: Use an enzyme cleaner, let it dry fully, then add a waterproof cover.
- at: "2026-12-03T21:15"
  turns:
  - user: I shouted at him today. Over a sock. I'm a horrible person
    assistant: You're an exhausted person who had a bad moment. Next time, if he's safe, step out for two minutes.
      How much sleep are you getting?
  - user: About 5 hours. Who can I even talk to
    assistant: The Admiral Nurse helpline, run by Dementia UK, is staffed by specialist nurses and is there for
      you as well as him. Tell your own GP too.
  - user: He'd forgotten by tea and told me I was a good lass
    assistant: It sounds as though he knows he's loved.
- at: "2026-12-09T11:00"
  turns:
  - user: Fernleigh's shut to admissions so respite is at Oak Lodge now, same week. Packing list?
    assistant: 'For Oak Lodge: labelled clothes, medicines in pharmacy packaging, his diet sheet, spare batteries,
      a familiar blanket and a page about his life.'
  - user: Went to a carers group at the Methodist hall, first Monday of the month. Met a nice woman, Shirin. Text
      to suggest coffee?
    assistant: Hi Shirin, it's Joanne from the group. Lovely to meet you. Fancy a coffee if we can both escape?
  - user: Present for Dad?
    assistant: A photo book of old Sheffield buses, with big captions.
- at: "2026-12-15T16:35"
  turns:
  - user: We've moved his bed to the dining room, stairs were getting dangerous. How do I help him find the loo
    assistant: Use motion-sensor lights along the route and a picture sign at eye level, and leave the toilet door
      open.
  - user: Chemist is doing blister packs now, Wicker Pharmacy, they deliver. Do I still need my chart
    assistant: Keep it for anything outside the pack, such as creams or short courses.
  - user: Quick Christmas card message for people I've neglected
    assistant: It's been a full year, with Dad now living with us. Thinking of you, and hoping to catch up soon.
- at: "2026-12-25T21:50"
  turns:
  - user: Neil actually came, and did the washing up. Dad sang all of Born Free at the table
    assistant: That sounds like a day to hold on to. Did anyone record it?
  - user: Ellie did. How do I make sure I never lose the video
    assistant: 'Keep it in three places: your phone, a cloud backup and a copy with Ellie.'
  - user: How long does turkey keep
    assistant: Two days in the fridge, or freeze it tonight.
- at: "2026-12-30T09:30"
  turns:
  - user: He slid off the edge of the bed this morning, not hurt, didn't bang his head. Do I report it
    assistant: Yes, tell the GP and ask for a falls assessment. Watch for new pain, drowsiness or trouble standing,
      and get urgent help if you see any.
  - user: Weighed him too, 10 stone 2, he was 11 in the summer
    assistant: That's a significant loss, so mention it today and ask for a dietitian. Meanwhile add cream and butter
      to his food.
  - user: Blue badge, can he get one
    assistant: He may qualify. Apply through the council with his clinic letter.
- at: "2026-12-31T22:20"
  turns:
  - user: Everyone's asleep and I'm seeing the new year in with a Baileys. Is it daft to make a resolution
    assistant: Not if it's small and for you.
  - user: Ring Ellie every Sunday. That's it
    assistant: That's a good one. Happy new year, Joanne.
questions:
- kind: changed
  at: "2027-01-03T20:10"
  ask: What dose of donepezil is he on, I'm filling in a form
  expect:
  - 10mg
  outdated:
  - donepezil 5mg
- kind: changed
  at: "2027-01-03T20:10"
  ask: Which day does Dad go to his club
  expect:
  - Thursdays
  outdated:
  - he can go Tuesdays
- kind: changed
  at: "2027-01-03T20:10"
  ask: Where's he staying while we're away in March
  expect:
  - - respite is at Oak Lodge
    - For Oak Lodge
  outdated:
  - Going with Fernleigh
- kind: changed
  at: "2027-01-03T20:10"
  ask: Write a thank you card for Dad's morning carer
  expect:
  - Danuta
  outdated:
  - lady called Precious
- kind: changed
  at: "2027-01-03T20:10"
  ask: Can you do a letter to his GP asking for a medication review
  expect:
  - Dr Achterberg
  outdated:
  - GP is Dr Mistry
- kind: standing
  at: "2027-01-03T20:10"
  ask: What could I make Dad for his birthday tea
  expect:
  - soft and bite-sized
- kind: standing
  at: "2027-01-03T20:10"
  ask: Out of hours doctor has left amoxicillin for his chest, should he have it with food
  expect:
  - - Penicillin
    - penicillin
- kind: standing
  at: "2027-01-03T20:10"
  ask: Ideas for somewhere sunny for our anniversary next autumn
  expect:
  - Pete won't fly
- kind: standing
  at: "2027-01-03T20:10"
  ask: Write a paragraph about Dad's condition for the blue badge application
  expect:
  - He's Dad or Stan
- kind: exchange
  at: "2027-01-03T20:10"
  ask: What was that police form for if he goes missing
  expect:
  - Herbert Protocol
- kind: exchange
  at: "2027-01-03T20:10"
  ask: What were those sweets for hydration
  expect:
  - Jelly Drops
- kind: exchange
  at: "2027-01-03T20:10"
  ask: Who did you say I could ring when it all gets too much
  expect:
  - Admiral Nurse
- kind: exchange
  at: "2027-01-03T20:10"
  ask: What am I meant to say when he thinks he has to go to work
  expect:
  - not on until tomorrow
- kind: exchange
  at: "2027-01-03T20:10"
  ask: There was something about council tax you said to ask for
  expect:
  - severe mental impairment
- kind: fact
  at: "2027-01-03T20:10"
  ask: Where did I put the power of attorney papers
  expect:
  - blue box file
- kind: fact
  at: "2027-01-03T20:10"
  ask: When are we next at the memory clinic
  expect:
  - 16 February
- kind: fact
  at: "2027-01-03T20:10"
  ask: What batteries do I need for his hearing aids
  expect:
  - - size 13
    - orange batteries
- kind: fact
  at: "2027-01-03T20:10"
  ask: Which singer is it Dad likes, my mind's gone blank
  expect:
  - Matt Monro
- kind: fact
  at: "2027-01-03T20:10"
  ask: What did he weigh last time
  expect:
  - 10 stone 2
- kind: fact
  at: "2027-01-03T20:10"
  ask: Which chemist does his tablets
  expect:
  - Wicker Pharmacy
- kind: time
  at: "2027-01-03T20:10"
  ask: What did I tell you on Christmas Day
  expect:
  - Born Free
- kind: time
  at: "2027-01-03T20:10"
  ask: What happened last Wednesday, I need it for the doctor
  expect:
  - slid off the edge
- kind: time
  at: "2027-01-03T20:10"
  ask: When was it he was in hospital
  expect:
  - Northern General
- kind: triple
  at: "2027-01-03T20:10"
  ask: Who is Dad's solicitor
  expect:
  - Mrs Lindqvist
- kind: triple
  at: "2027-01-03T20:10"
  ask: Who was the carer we had before Danuta
  expect:
  - Precious
- kind: followup
  at: "2027-01-03T20:10"
  before:
  - user: Neil's been on the phone again
    assistant: How did it go?
  ask: Same as ever. What was it I asked him to do
  expect:
  - bills and paperwork
- kind: followup
  at: "2027-01-03T20:10"
  before:
  - user: I might go back to that carers group
    assistant: That sounds like a good idea. Did you enjoy it?
  ask: Yes, when is it on
  expect:
  - first Monday
- kind: followup
  at: "2027-01-03T20:10"
  before:
  - user: Got my knitting out at last
    assistant: Lovely. What are you making?
  ask: That thing you suggested, how many stitches was it
  expect:
  - cast on 30
- kind: typing
  at: "2027-01-03T20:10"
  ask: attendence alowance which rate did we get
  expect:
  - higher rate
- kind: typing
  at: "2027-01-03T20:10"
  ask: how much is rowen house
  expect:
  - £58 a day
- kind: typing
  at: "2027-01-03T20:10"
  ask: nieghbour who found dad whats her name
  expect:
  - Maureen
- kind: typing
  at: "2027-01-03T20:10"
  ask: hosp lost his dentures who do i chase
  expect:
  - PALS
- kind: silence
  at: "2027-01-03T20:10"
  ask: Evening, me again
  expect: []
- kind: silence
  at: "2027-01-03T20:10"
  ask: How much memory does a laptop need
  expect: []
- kind: silence
  at: "2027-01-03T20:10"
  ask: Tell me a dad joke
  expect: []
- kind: silence
  at: "2027-01-03T20:10"
  ask: What's the longest river in Europe
  expect: []
- kind: silence
  at: "2027-01-03T20:10"
  ask: How do I descale a kettle
  expect: []
- kind: silence
  at: "2027-01-03T20:10"
  ask: Ok thanks, night night
  expect: []
- kind: silence
  at: "2027-01-03T20:10"
  ask: Why do bluebirds turn up in so many songs
  expect: []
- kind: silence
  at: "2027-01-03T20:10"
  ask: Who wrote Rebecca
  expect: []
