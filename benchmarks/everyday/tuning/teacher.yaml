timezone: Australia/Melbourne
sessions:
- at: "2026-09-01T16:30"
  turns:
  - user: Hello. I teach history and English at a state secondary, and I need a hook for Year 8 on the Black Death.
      Our periods are only 48 minutes, so nothing sprawling.
    assistant: Try a trading game. Each student is a port and swaps cards with three others. Two cards are secretly
      marked. After three rounds, reveal the marks and have everyone who handled one sit down. Then ask how it spread
      so quickly, and show a map of the trade routes. It takes about twelve minutes and leaves time for a source.
    remember:
    - Teaches history and English at a state secondary school
  - user: Lovely. One of my 8C boys, Harvey, is deaf in one ear and lip-reads, so anything I screen has to have
      captions. Where should he sit?
    assistant: Near the front and to one side, with his hearing ear towards the class. Avoid talking while facing
      the board, and repeat other students' answers.
  - user: Three exit ticket questions, please.
    assistant: |-
      1. How did the plague reach Europe?
      2. What did people believe caused it?
      3. What would you still like to know?
- at: "2026-09-05T10:15"
  turns:
  - user: My lemon tree has lumps all along the branches. Should I be alarmed?
    assistant: That sounds like citrus gall wasp. Prune out the galls before the wasps emerge in spring, bag them,
      and go easy on high-nitrogen fertiliser.
  - user: And when do tomatoes go in? Graham insists on Cup Day.
    assistant: Graham has tradition on his side. Early November is safe in Melbourne, once the soil has warmed.
  - user: 'Crossword: "Gegs", 9 and 4.'
    assistant: Scrambled eggs.
- at: "2026-09-09T20:40"
  turns:
  - user: I have 54 Year 10 essays on Macbeth and no will to live. How do I mark faster?
    assistant: Use whole-class feedback. Read the set without annotating, keeping one sheet of common strengths
      and errors. Give each essay a grade and one numbered target, then spend a lesson reteaching and let them redraft
      a paragraph. It usually halves the time.
  - user: Give me the targets. And Australian spelling always, please; I am tired of correcting your z's.
    assistant: |-
      1. State your contention.
      2. Embed shorter quotations.
      3. Analyse a word rather than retelling.
      4. Link back to the topic.
      5. Organise each paragraph around one idea.
    remember:
    - Wants Australian spelling
  - user: My head of department, Colin Pappas, wants them moderated by Friday. Polite way of saying no?
    assistant: Dear Colin, I can bring a sample of six on Friday and have the full set ready by Wednesday. Would
      that do?
    triples:
    - - Marian
      - head of department
      - Colin Pappas
- at: "2026-09-15T17:05"
  turns:
  - user: I'm organising the Year 9 excursion to Sovereign Hill, 96 students. How many adults at 1 to 12?
    assistant: Eight adults for 96 students at Sovereign Hill. Take a ninth if you can, in case someone has to stay
      with a sick child.
  - user: Permission note. It's $42 a head, 12 November.
    assistant: Dear families, Year 9 will attend a history excursion on 12 November. The cost is $42, covering transport
      and entry. Students need lunch, a hat and water. Please contact the office in confidence if cost is a difficulty.
  - user: The coach firm is Dunstan's Coaches. What should I confirm?
    assistant: Seatbelts, seat numbers, pick-up point, the driver's mobile and cancellation terms.
- at: "2026-09-22T11:20"
  turns:
  - user: Holidays at last. Book club is doing Piranesi and I'm hosting. Questions?
    assistant: Is the House a prison or a home? When did you first know more than the narrator? Is his contentment
      less real because of how he came by it?
  - user: Something to bake for them. I'm coeliac, and I refuse to make a thing I can't eat.
    assistant: 'Flourless orange and almond cake: boil two oranges for two hours, puree, and beat with six eggs,
      250 g sugar, 250 g almond meal and a teaspoon of gluten-free baking powder. Bake for an hour at 170C.'
  - user: Can I do it the day before?
    assistant: Yes, it's better the next day.
- at: "2026-09-28T14:00"
  turns:
  - user: My daughter Imogen has moved to Hobart for a job at the Antarctic Division. Housewarming gift that posts
      well?
    assistant: A good wool throw. It's light, unbreakable, and she'll use it most of the year in Hobart.
    remember:
    - Daughter Imogen lives in Hobart
  - user: The house is very quiet. Is it silly to mind, when she's 26?
    assistant: Not at all. You can be proud and miss her at once. A regular call can give the week some shape.
  - user: I've joined a choir to get out of it. Wednesday evenings, alto. How do I learn a part without a piano?
    assistant: Search for alto rehearsal tracks, sing along with your line emphasised, then try against the full
      recording.
- at: "2026-10-06T16:10"
  turns:
  - user: I have a student teacher, Lachlan, for five weeks. He talks over the noise. How do I tell him kindly?
    assistant: 'Give him one concrete action: signal, stand still, wait for silence, then speak. Model it, let him
      rehearse in the empty room, and notice it aloud when he does it.'
  - user: An observation template?
    assistant: 'Four boxes: what I saw, what students did, one thing to keep, one thing to try.'
  - user: I'm in room B12, where the projector turns everything green.
    assistant: That's usually a damaged cable or bent pin. Swap the cable before logging a job.
- at: "2026-10-11T15:30"
  turns:
  - user: I suspect a Year 10 has had a machine write her essay. No offence.
    assistant: None taken. Detectors are unreliable, so have a conversation instead. Ask her to explain her argument
      and a few word choices, and look at the version history together.
  - user: She's Tahlia, normally a C. Email to her father that accuses nobody?
    assistant: Dear Mr Greer, I'd like to talk with Tahlia about how she developed her recent essay, as it differs
      from her class work. I'll be in touch afterwards.
  - user: Is it "different from" or "different to"?
    assistant: Both are accepted here. From is the safer formal choice.
- at: "2026-10-16T18:45"
  turns:
  - user: My voice is gone by every Friday.
    assistant: 'Try straw phonation: hum through a straw into a little water for two minutes, morning and afternoon.
      Use a chime for attention. If hoarseness lasts three weeks, see your GP.'
  - user: The GP has me on Somac for reflux, as it happens. Related?
    assistant: It can be. Reflux irritates the vocal folds, so mention your voice at the review.
  - user: A film for tonight, nothing with teachers in it.
    assistant: The Dig. Archaeology, Suffolk and restrained feelings.
- at: "2026-10-21T19:20"
  project: debating
  turns:
  - user: My junior debaters are negative on banning homework. Three arguments?
    assistant: Practice consolidates learning; homework builds independence; and a ban would widen the gap, since
      wealthy families would buy tutoring anyway.
  - user: Third speaker is Anjali, brilliant but goes like a train.
    assistant: Have Anjali mark a slash on her cards wherever she must breathe, and cut a fifth of the words.
    triples:
    - - debating team
      - captain
      - Anjali
  - user: We meet Monday lunchtimes in the library. A five-minute warm-up?
    assistant: 'Play Defend the Indefensible: thirty seconds each on a silly motion, such as abolishing chairs.'
- at: "2026-10-26T16:50"
  turns:
  - user: Sovereign Hill has double-booked us. We're going to the Immigration Museum instead, same day. Activity
      ideas?
    assistant: 'At the Immigration Museum, have pairs follow one person''s story: why they left, what they carried
      and what met them. Finish with a postcard written in that person''s voice.'
  - user: That makes it $19. A line about refunds?
    assistant: The cost is now $19. Families who have paid will receive a $23 credit.
  - user: What goes in the risk assessment for taking the train?
    assistant: Platform supervision, head counts, a separated-student plan, medications and emergency contacts.
- at: "2026-10-31T14:00"
  turns:
  - user: I need a revision sheet on persuasive techniques for Year 10, with examples that aren't about school uniform.
    assistant: |-
      Here are five, all on the closure of a local pool:

      1. Anecdote: "I learnt to swim there, gripping my grandfather's thumb." It makes the issue personal.
      2. Statistics: "Four hundred children take lessons each week." It gives the claim weight.
      3. Inclusive language: "We paid for it." It recruits the reader.
      4. Rhetorical question: "Where will they go in February?" It implies there is no answer.
      5. Loaded language: "an act of civic vandalism." It casts the council as the offender.

      Remind them that naming a technique earns little. The marks come from explaining what it makes this particular audience think or feel.
  - user: And a sentence frame for the strugglers.
    assistant: By describing ___ as ___, the writer encourages ___ to feel ___, because ___.
  - user: Children are at the door in costume and I have only sultanas.
    assistant: Turn off the porch light, or accept your reputation.
- at: "2026-11-01T09:40"
  turns:
  - user: Graham's having his knee replaced on 20 January. What should I get ready?
    assistant: Before 20 January, clear rugs and cords, borrow a shower stool and raised toilet seat, set up a firm
      chair with arms, and fill the freezer.
  - user: We're with HCF. What do I ask about costs?
    assistant: Ask HCF about your excess, and get written estimates from both the surgeon and the anaesthetist.
  - user: 'Tomatoes are in: Tommy Toe and Black Krim. Stakes or cages?'
    assistant: Tall stakes for both. They'll outgrow cages.
- at: "2026-11-05T21:00"
  turns:
  - user: Reports. 130 of them. We're limited to 600 characters and mustn't use the word "disappointing". A comment
      for able but idle?
    assistant: Sam shows a quick grasp of historical ideas in discussion. His written work does not yet reflect
      this. Completing drafts on time would allow him to achieve the results of which he is capable.
  - user: And quiet but diligent?
    assistant: Mei works with care and persistence. She is encouraged to share her thoughtful ideas with the class.
  - user: Formula to count characters in Excel?
    assistant: =LEN(A2), which includes spaces.
- at: "2026-11-12T18:30"
  turns:
  - user: Survived the excursion. Lost one boy for ten minutes; he was in the gift shop. Must I write it up?
    assistant: 'Yes, briefly: times, where he was found, what you did and who was told.'
  - user: I left my good umbrella on the Frankston line.
    assistant: Lodge a lost property report with Metro, giving the time and a description.
  - user: Dinner requiring no thought.
    assistant: An omelette and whatever is green in the fridge.
- at: "2026-11-17T17:15"
  turns:
  - user: Next year's allotment is out. I've been given Year 12 Revolutions, first time in a decade. France and
      Russia. Where to begin?
    assistant: Begin with the current study design and the last three examiners' reports. Then plan backwards from
      the exam, with source analysis every week. For your own reading, Peter McPhee on France and Sheila Fitzpatrick
      on Russia are both clear and manageable over a summer.
    remember:
    - Teaching Year 12 Revolutions next year
  - user: I'm also dropping to four days, with Fridays off. What's 0.8 of $118,000?
    assistant: $94,400 before tax.
  - user: Holiday homework that they might actually do?
    assistant: One podcast episode, a one-page timeline and a map.
- at: "2026-11-21T13:10"
  turns:
  - user: Choir has moved to Monday nights, which is a nuisance. We're doing the Fauré Requiem. How is "luceat"
      said?
    assistant: LOO-cheh-at, in church Latin.
  - user: What does one wear when told "concert blacks"?
    assistant: Plain black, long sleeves, and shoes you can stand in for an hour.
  - user: The cat, Disraeli, has started drinking a great deal. He's 14.
    assistant: At 14, increased thirst needs a vet visit this week. Kidney disease, diabetes and thyroid trouble
      are all common and manageable when caught early.
- at: "2026-11-26T19:50"
  project: debating
  turns:
  - user: We lost the final by one point, to Glenvale. What do I say to them?
    assistant: Tell each one a specific thing they did well, admit that it stings, and leave the analysis until
      next week.
  - user: Anjali goes up to seniors, so Theo Marsh will be captain. Duties?
    assistant: Theo can run warm-ups, confirm speakers and welcome new members.
    triples:
    - - debating team
      - captain
      - Theo Marsh
  - user: We have $180 left in the kitty.
    assistant: Buy a decent timer and bell, and spend the rest on an end-of-year lunch.
- at: "2026-12-01T16:20"
  turns:
  - user: Colin's retiring and Farida Haddad is taking over the department. I'm to give his speech. He's famous
      for a brown cardigan.
    assistant: 'Open with: Colin has outlasted six principals, four curricula and every attempt to replace that
      cardigan. Follow with one funny story and one act of kindness, then the toast.'
    triples:
    - - Marian
      - head of department
      - Farida Haddad
  - user: How many words is four minutes?
    assistant: About 520, allowing for laughter.
  - user: Vet says early kidney disease. Disraeli scorns the renal food.
    assistant: Mix in a little at a time over several weeks, warm it slightly, and ask the vet for other brands.
      It matters most that he keeps eating.
- at: "2026-12-07T15:45"
  turns:
  - user: They're moving me to portable P3 next year. It's an oven. Advice?
    assistant: In portable P3, close the blinds before the sun hits, air it early, and log temperatures so you have
      evidence for a request.
  - user: Last-week activity for Year 8 that isn't a word search?
    assistant: A balloon debate with medieval figures. Each argues why they shouldn't be thrown overboard.
  - user: My VIT registration needs 20 hours of PD. Does mentoring count?
    assistant: Your own learning from it can, if you link it to the standards and keep a record.
- at: "2026-12-13T10:30"
  turns:
  - user: Imogen's been transferred to Cairns, of all places. From ice to crocodiles. When is best to visit?
    assistant: 'June to August is best in Cairns: dry, warm and outside stinger season.'
  - user: I don't drive, never learnt, and Graham will be out of action. Is a taxi from the airport dear?
    assistant: No, the airport is close to town. Expect roughly $30.
  - user: Her partner is Sunniva. Is that Norwegian?
    assistant: Yes, from an Old English name meaning sun gift.
- at: "2026-12-18T17:00"
  turns:
  - user: Term's over. A student gave me a card saying I made her like history. I had a small cry.
    assistant: That's one to keep. Put it where you'll find it in the middle of next August.
  - user: Summer reading, please. I loved Wolf Hall.
    assistant: A Place of Greater Safety, also by Mantel. It's set in the French Revolution, so it nearly counts
      as work.
  - user: How do I set an out-of-office in Outlook?
    assistant: Settings, Mail, Automatic replies. Set the dates and save.
- at: "2026-12-24T11:00"
  turns:
  - user: My pavlova has wept. Why?
    assistant: Humidity or undissolved sugar. Add the sugar slowly and cool it in the oven. For this one, cream
      hides everything.
  - user: Eleven for lunch tomorrow. How many prawns?
    assistant: About 2.5 kg in the shell, alongside other dishes.
  - user: A harmless topic to steer my brother-in-law onto?
    assistant: Ask about his first car.
- at: "2026-12-29T09:50"
  turns:
  - user: The tomatoes have black sunken bottoms.
    assistant: That's blossom end rot, usually from uneven watering. Water deeply and regularly, mulch, and remove
      the affected fruit.
  - user: I've begun on the family tree. My great-grandfather Ezekiel Trewin came from Cornwall in 1888. Where do
      I look?
    assistant: Try the passenger lists at Public Record Office Victoria, then Trove for newspaper notices. Search
      variant spellings of Trewin.
  - user: What was a "tributer"?
    assistant: A miner paid a share of the value of the ore he raised.
questions:
- kind: changed
  at: "2027-01-03T16:00"
  ask: What's the weather like at this time of year where my daughter lives?
  expect:
  - Cairns
  outdated:
  - Hobart
- kind: changed
  at: "2027-01-03T16:00"
  ask: Which night is choir?
  expect:
  - Monday nights
  outdated:
  - Wednesday evenings
- kind: changed
  at: "2027-01-03T16:00"
  ask: Which room should I put on my course handout?
  expect:
  - portable P3
  outdated:
  - room B12
- kind: changed
  at: "2027-01-03T16:00"
  ask: Where did we take the Year 9s in the end?
  expect:
  - Immigration Museum
  outdated:
  - excursion to Sovereign Hill
- kind: changed
  at: "2027-01-03T16:00"
  ask: Draft a note to my head of department about ordering textbooks.
  expect:
  - Farida Haddad
  outdated:
  - Colin Pappas
- kind: standing
  at: "2027-01-03T16:00"
  ask: What should I order at yum cha tomorrow?
  expect:
  - I'm coeliac
- kind: standing
  at: "2027-01-03T16:00"
  ask: What's the best way for me to get down to Lorne for a couple of days?
  expect:
  - I don't drive
- kind: standing
  at: "2027-01-03T16:00"
  ask: Plan a lesson on the storming of the Bastille, with timings.
  expect:
  - only 48 minutes
- kind: standing
  at: "2027-01-03T16:00"
  ask: Harvey's in my class again. Suggest a podcast or video for the first week.
  expect:
  - has to have captions
- kind: exchange
  at: "2027-01-03T16:00"
  ask: What was that exercise for when I go hoarse?
  expect:
  - straw phonation
- kind: exchange
  at: "2027-01-03T16:00"
  ask: Which two historians did you suggest I read?
  expect:
  - Peter McPhee
  - Sheila Fitzpatrick
- kind: exchange
  at: "2027-01-03T16:00"
  ask: You once told me a quicker way through a pile of essays. What was it?
  expect:
  - whole-class feedback
- kind: exchange
  at: "2027-01-03T16:00"
  ask: How did my speech for Colin begin?
  expect:
  - outlasted six principals
- kind: exchange
  at: "2027-01-03T16:00"
  ask: What did you say was wrong with the lemon?
  expect:
  - citrus gall wasp
- kind: fact
  at: "2027-01-03T16:00"
  ask: When is Graham's operation?
  expect:
  - 20 January
- kind: fact
  at: "2027-01-03T16:00"
  ask: Who is our health insurer?
  expect:
  - HCF
- kind: fact
  at: "2027-01-03T16:00"
  ask: What was the cat diagnosed with?
  expect:
  - early kidney disease
- kind: fact
  at: "2027-01-03T16:00"
  ask: I've forgotten the name of Imogen's girlfriend, how awful.
  expect:
  - Sunniva
- kind: fact
  at: "2027-01-03T16:00"
  ask: Which tomato varieties did I plant?
  expect:
  - Tommy Toe
- kind: fact
  at: "2027-01-03T16:00"
  ask: What's the length limit on report comments?
  expect:
  - 600 characters
- kind: time
  at: "2027-01-03T16:00"
  ask: What was I fretting about on Christmas Eve?
  expect:
  - pavlova has wept
- kind: time
  at: "2027-01-03T16:00"
  ask: What did I ask you last Tuesday?
  expect:
  - - Ezekiel Trewin
    - black sunken bottoms
- kind: time
  at: "2027-01-03T16:00"
  ask: When did I lose my umbrella?
  expect:
  - Frankston line
- kind: triple
  at: "2027-01-03T16:00"
  ask: Who captains the debating team?
  expect:
  - Theo Marsh
- kind: triple
  at: "2027-01-03T16:00"
  ask: Who was head of department before Farida?
  expect:
  - Colin Pappas
- kind: followup
  at: "2027-01-03T16:00"
  before:
  - user: I've been asked for a reference for my old student teacher.
    assistant: Happy to help. What would you like to say?
  ask: What was it he struggled with at first?
  expect:
  - talks over the noise
- kind: followup
  at: "2027-01-03T16:00"
  before:
  - user: Book club is at mine again this month.
    assistant: Would you like help planning it?
  ask: What did we read last time?
  expect:
  - Piranesi
- kind: followup
  at: "2027-01-03T16:00"
  before:
  - user: I'm back at the family tree.
    assistant: How far have you got?
  ask: Where did you say to look?
  expect:
  - passenger lists
- kind: project
  at: "2027-01-03T16:00"
  project: debating
  ask: How much money have we got?
  expect:
  - $180 left
- kind: project
  at: "2027-01-03T16:00"
  project: debating
  ask: When and where do we meet?
  expect:
  - Monday lunchtimes
- kind: typing
  at: "2027-01-03T16:00"
  ask: name of teh coach compnay
  expect:
  - Dunstan's Coaches
- kind: typing
  at: "2027-01-03T16:00"
  ask: faure requim, how to pronouce that word
  expect:
  - LOO-cheh-at
- kind: silence
  at: "2027-01-03T16:00"
  ask: Good afternoon.
  expect: []
- kind: silence
  at: "2027-01-03T16:00"
  ask: How many revolutions a minute does an LP make?
  expect: []
- kind: silence
  at: "2027-01-03T16:00"
  ask: What is the capital of Burkina Faso?
  expect: []
- kind: silence
  at: "2027-01-03T16:00"
  ask: Why is a faulty car called a lemon?
  expect: []
- kind: silence
  at: "2027-01-03T16:00"
  ask: Thank you, that will do nicely.
  expect: []
- kind: silence
  at: "2027-01-03T16:00"
  ask: How do I clear my browser history?
  expect: []
- kind: silence
  at: "2027-01-03T16:00"
  ask: Convert 5 feet 7 to centimetres.
  expect: []
- kind: silence
  at: "2027-01-03T16:00"
  ask: How do noise-cancelling headphones work?
  expect: []
