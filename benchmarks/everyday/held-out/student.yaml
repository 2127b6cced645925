timezone: Australia/Melbourne
sessions:
  - at: 2026-09-01T22:10
    turns:
      - user: hey im Tamsin, 2nd yr environmental science. need a study plan, i work at the cinema fri
          + sat nights so those are out
        assistant: |-
          Hi Tamsin. With Friday and Saturday nights at the cinema, I'd build the week like this:
          - Monday to Wednesday: two 90-minute blocks a day on whatever is due next
          - Thursday: readings and catch-up
          - Friday morning: practice questions
          - Sunday afternoon: plan the week ahead
          Leave Saturday empty. A plan with slack in it survives a bad week.
        remember:
          - Tamsin is a second-year environmental science student
        triples:
          - [Tamsin, works_at, the cinema]
      - user: im dyslexic so walls of italics and long paragraphs kill me. how do i get thru readings
          faster
        assistant: Use text-to-speech while you follow along. Read the abstract, figures and conclusion
          first, and write one line per paper in your own words.
      - user: student number is s4418207 where do i put that on a cover sheet
        assistant: Top right, under your name, and again in the footer of each page in case they get separated.
      - user: whats the diff between weather and climate in one line for a tute
        assistant: Weather is what the atmosphere is doing today; climate is the pattern of that weather
          over thirty years or so.
  - at: 2026-09-09T14:30
    project: frog-survey
    turns:
      - user: field project! counting frog calls at Merri Creek. supervisor is Dr Halloran. what do i
          record each visit
        assistant: For each visit to Merri Creek, record the date, start time, air and water temperature,
          rain in the past 24 hours, wind, and a calling index from 0 to 3 for each species. Use the same
          listening time at every site, and show Dr Halloran your sheet before the first night.
        triples:
          - [frog survey, supervised_by, Dr Halloran]
      - user: we're doing 6 sites. hang on, 5, the one by the freeway is fenced off
        assistant: Five sites is fine. Mention the excluded one in your methods, since traffic noise would
          have been a problem there anyway.
      - user: report has to be 3500 words, harvard referencing. how do i split it
        assistant: Try 600 for the introduction, 700 for methods, 800 for results, 1200 for discussion
          and 200 for the conclusion. Write the methods first while you still remember them.
  - at: 2026-09-19T12:00
    turns:
      - user: housemates never do dishes. Kofi's fine, its Bridie. how do i say something without starting
          a war
        assistant: 'Keep it small and in person. Suggest a house rule rather than a complaint: the sink
          is empty by ten each night, whoever cooked. A rule that applies to everyone is easier for Bridie
          to accept than a list of her offences.'
      - user: Kofi handles the power bill, its 312 for the quarter, split 3 ways?
        assistant: That's $104 each to Kofi.
        triples:
          - [Kofi, pays, the electricity bill]
      - user: need a cheap dinner. coriander tastes like soap to me so none of that ever
        assistant: 'Peanut noodles: whisk peanut butter, soy sauce, a little sugar and hot water, then
          toss with noodles and frozen vegetables. About three dollars a serve.'
      - user: lease ends 28 Feb, when do we have to tell them if we're staying
        assistant: Usually the agent writes to you a couple of months ahead. If you plan to leave on 28
          Feb, give at least 28 days' written notice, and check your agreement for the details.
  - at: 2026-09-28T20:15
    project: zine
    turns:
      - user: im editing the enviro club zine. needs a name, something punny
        assistant: |-
          Some options:
          - The Compost Post
          - Leaf It Out
          - Current Affairs, if it's mostly about rivers
          I'd go with The Compost Post. It's easy to say and suits a photocopied look.
      - user: pieces are max 400 words, and we just put links at the bottom, no formal refs. write a call
          for submissions
        assistant: Got something to say about the planet? We want rants, recipes, comics and poems of
          up to 400 words. No experience needed. Put your sources as links at the end and send it in.
      - user: Xiulan is doing the cover art. what size for A5
        assistant: Ask Xiulan for 154 by 216 mm at 300 dpi, which is A5 plus 3 mm on each edge for trimming.
        triples:
          - [Xiulan, illustrates, zine cover]
  - at: 2026-10-07T09:40
    turns:
      - user: stats exam is on Nov 4. i still dont get p values
        assistant: 'A p-value answers one question: if nothing were really going on, how often would I
          see a result at least this extreme? Small means your data would be surprising in that world.
          It is not the chance that your hypothesis is true. With the stats exam on Nov 4, you have four
          weeks, which is enough.'
      - user: i always mix up type 1 and type 2
        assistant: Think of the boy who cried wolf. First the villagers believe in a wolf that isn't there,
          which is Type I. Second they ignore a wolf that is there, which is Type II.
      - user: make a countdown plan
        assistant: 'Counting down to the exam on Nov 4: this week t-tests, next week ANOVA, then regression,
          and past papers in the final week. Keep the night before Nov 4 free.'
      - user: ENV2041 is the soils unit and ENV2014 is hydrology and i keep submitting to the wrong one
        assistant: Rename them on your dashboard with the subject first and give each a different colour.
          Put the subject name in your file names too.
  - at: 2026-10-16T16:20
    turns:
      - user: 'mi compañera de intercambio se llama Ximena y es de Valparaíso. quiero practicar, corrígeme:
          "ayer yo fue al mercado"'
        assistant: 'Casi: "ayer fui al mercado". "Fue" es para él o ella. Con Ximena puedes practicar
          el pasado contándole tu fin de semana.'
      - user: nos juntamos los miércoles en la biblioteca. ¿de qué podemos hablar?
        assistant: Hablen de comidas de la infancia, del peor viaje de cada una o de palabras chilenas.
          Media hora en cada idioma funciona bien.
      - user: ella me prestó dos películas de Larraín. ¿cómo digo "I'll give them back soon"?
        assistant: '"Te las devuelvo pronto". Usas "las" porque "películas" es femenino y plural.'
  - at: 2026-10-23T11:05
    turns:
      - user: theres a clash so they've pushed my statistics paper back to the 17th. more time to panic
        assistant: Almost two extra weeks. Use the first for your other subjects, then return to past
          papers so that it's fresh on the day.
      - user: laptop is on macOS 14.6 and the uni vpn needs 14.7?? is it safe to update mid semester
        assistant: A point update is low risk. Back up first, plug in, and do it on a day with nothing
          due.
      - user: how long can rice sit in the fridge
        assistant: Cool it within an hour and eat it within a day or two. Reheat it only once, until steaming.
  - at: 2026-10-31T21:30
    project: frog-survey
    turns:
      - user: got my data in a csv, need mean calls per site in python
        assistant: |-
          With pandas:
          ```python
          # average calling index at each site
          means = df.groupby("site")["call_index"].mean()
          print(means.round(2))
          ```
          Drop the rows for cancelled visits first, or they will count as zeros.
      - user: heard a growling grass frog at site 3!!! only once
        assistant: That's a great record, as the species is threatened. Keep the audio, note the exact
          time and tell your supervisor so that it can be verified.
      - user: me and the group talk on Discord for this, write a msg asking everyone to upload sheets
        assistant: Hey all, could you upload your field sheets by Tuesday? Photos are fine. I'm merging
          everything that night.
  - at: 2026-11-10T18:45
    turns:
      - user: Halloran's off on sabbatical so A/Prof Mbeki is looking after our frog project now. intro
          email?
        assistant: Dear Associate Professor Mbeki, I'm one of the students on the frog call survey. Our
          fieldwork is complete, and I'd value twenty minutes to go over the analysis. Would next week
          suit? Kind regards, Tamsin
        triples:
          - [frog survey, supervised_by, A/Prof Mbeki]
      - user: also my sister Odette wants me to go on a whale boat and no. i get violently seasick, even
          on ferries. how do i get out of it nicely
        assistant: '"I''d love a day with you, but I''d spend it over the railing. Clifftop lookout and
          lunch instead?"'
        triples:
          - [Odette, sister_of, Tamsin]
      - user: whats a good movie about exams or uni to procrastinate with
        assistant: 3 Idiots is long, funny and very much about exam pressure. If you want something shorter,
          Monsters University is better than it needs to be.
  - at: 2026-11-24T13:10
    turns:
      - user: done with popcorn forever. started at Greenhood Nursery on monday, potting natives. what
          shoes
        assistant: Congratulations! Get waterproof elastic-sided boots with a steel or composite toe,
          plus a broad hat and thin nitrile gloves. You'll be on wet ground all day.
        triples:
          - [Tamsin, works_at, Greenhood Nursery]
      - user: its 31.40 an hour, 22 hrs a week, whats that
        assistant: $690.80 a week before tax.
      - user: bike chain keeps slipping when i stand up
        assistant: That usually means a worn chain or cassette. Measure the chain with a checker; if it's
          stretched, replace it soon, before it wears the cogs further. If it only skips in one gear,
          try a quarter turn of the barrel adjuster.
  - at: 2026-12-02T19:00
    project: zine
    turns:
      - user: zine crew uses a Signal group and nobody answers. how do i chase people
        assistant: Message people one at a time with one small request and a date. Group messages let
          everyone assume that someone else will reply.
      - user: print run 150 at the student union, 12 pages each, how many sheets
        assistant: Twelve A5 pages fit on three folded A4 sheets, so 450 sheets, printed on both sides.
          Add twenty for jams.
      - user: one piece is about a frog that lives in a letterbox, headline?
        assistant: '"Return to Sender: the Tenant Who Croaks". Keep it large and let the picture do the
          rest.'
  - at: 2026-12-12T10:20
    turns:
      - user: left my passport at dads in Ballarat, in the filing cabinet. can i use something else as
          ID for a police check
        assistant: Usually a birth certificate plus a licence and a Medicare card will do. The form lists
          which documents count in each category.
      - user: i sleep so badly after late screens, anything that works
        assistant: The most reliable fix is a fixed wake-up time, even at weekends, with ten minutes of
          daylight straight afterwards. Charge the phone across the room, and get up for a while if you've
          been lying awake for long.
      - user: whats the word count of a normal novel, curious
        assistant: Most run from 70,000 to 100,000 words. Fantasy is often longer.
  - at: 2026-12-16T23:00
    turns:
      - user: my mate wants a job in a lab, what goes on a resume with no experience
        assistant: |-
          Lead with skills rather than work history:
          - techniques from practicals, such as pipetting, titration or microscopy
          - software, even if it's only spreadsheets
          - one uni project, with what they did and what they found
          - any casual job, as proof that they turn up
          Keep it to one page and name a tutor as a referee.
      - user: is there a limit to how much coffee is ok
        assistant: Around 400 mg of caffeine a day is considered safe for most adults, which is three
          or four cafe coffees. Half of it is still in you five hours later, so the afternoon one matters
          most.
      - user: name ideas for a trivia team, group of 5
        assistant: Quiz Khalifa, Les Quizerables, or Five Guys No Answers.
      - user: how do i get a sticker off a laptop
        assistant: Warm it with a hairdryer on low, peel slowly, then rub off the glue with a drop of
          eucalyptus oil on a cloth.
  - at: 2026-12-22T17:30
    turns:
      - user: need a pavlova that wont collapse for christmas
        assistant: Beat four egg whites to soft peaks, add a cup of caster sugar a spoonful at a time,
          then fold in a teaspoon each of cornflour and vinegar. Bake at 120°C for 75 minutes and leave
          it in the oven until cold.
      - user: and how do i wrap a skateboard lol
        assistant: Wrap the deck like a long lolly, twisting the paper at both ends, and stuff tissue
          round the wheels to hide the shape.
  - at: 2026-12-30T15:00
    turns:
      - user: applying for a summer research scholarship, need a personal statement. where do i start
        assistant: Start with one specific moment that made you want to do research, then say what you
          did about it, and finish with why this lab. Three paragraphs are enough.
      - user: ok opening is about finding a platypus as a kid. too cute?
        assistant: Not if you move on quickly. Give it two sentences and then get to your own fieldwork.
      - user: gotta run. still havent written the bit on why this lab
        assistant: No problem. Next time, bring one of their recent papers and we'll build that paragraph
          around it.
questions:
  - kind: time
    at: 2026-12-30T21:00
    ask: what did we go over earlier today
    expect: [[research scholarship, personal statement]]
  - kind: time
    at: 2026-12-30T21:00
    ask: k im home, can we keep going
    expect: [why this lab]
  - kind: time
    at: 2026-12-30T21:00
    ask: what was i asking about last week again
    expect: [pavlova, skateboard]
  - kind: exchange
    at: 2027-01-02T12:00
    ask: what was ur memory trick for the two error types
    expect: [boy who cried wolf]
  - kind: exchange
    at: 2027-01-02T12:00
    project: frog-survey
    ask: paste the pandas snippet again pls
    expect: [df.groupby("site")]
  - kind: exchange
    at: 2027-01-02T12:00
    ask: what did you reckon we should call the zine
    expect: [The Compost Post]
  - kind: fact
    at: 2027-01-02T12:00
    ask: where's my passport
    expect: [filing cabinet]
  - kind: fact
    at: 2027-01-02T12:00
    ask: whats my hourly pay
    expect: ['31.40']
  - kind: fact
    at: 2027-01-02T12:00
    ask: when's our rental agreement up
    expect: [lease ends 28 Feb]
  - kind: fact
    at: 2027-01-02T12:00
    ask: which rare frog did i hear
    expect: [growling grass frog]
  - kind: changed
    at: 2027-01-02T12:00
    ask: what date was my stats exam, need it for a form
    expect: [back to the 17th]
    outdated: [Nov 4]
  - kind: changed
    at: 2027-01-02T12:00
    project: frog-survey
    ask: how many sites did we survey
    expect: [['hang on, 5', Five sites]]
  - kind: changed
    at: 2027-01-02T12:00
    ask: add my current job to my resume
    expect: [Greenhood Nursery]
    outdated: [work at the cinema]
  - kind: standing
    at: 2027-01-02T12:00
    ask: recipe for guacamole?
    expect: [coriander tastes like soap]
  - kind: standing
    at: 2027-01-02T12:00
    ask: how should i get to tasmania in feb
    expect: [violently seasick]
  - kind: standing
    at: 2027-01-02T12:00
    ask: pick a font and layout for my revision notes
    expect: [im dyslexic]
  - kind: triple
    at: 2027-01-02T12:00
    ask: who supervises the frog survey
    expect: [Mbeki]
    outdated: [Dr Halloran]
  - kind: triple
    at: 2027-01-02T12:00
    ask: who's Odette
    expect: [[my sister Odette, sister_of]]
  - kind: triple
    at: 2027-01-02T12:00
    ask: who do i pay for electricity
    expect: [[Kofi handles the power bill, the electricity bill]]
  - kind: followup
    at: 2027-01-02T12:00
    before:
      - user: my bike chain is doing the thing again
        assistant: Slipping under load?
    ask: yep. what did you think it was
    expect: [worn chain or cassette]
  - kind: followup
    at: 2027-01-02T12:00
    before:
      - user: filling in a cover sheet, it wants my student number
        assistant: That's normally on your ID card.
    ask: dont have it on me, do you know it
    expect: [s4418207]
  - kind: followup
    at: 2027-01-02T12:00
    before:
      - user: Bridie left dishes in the sink again
        assistant: That's frustrating. Do you want to raise it?
    ask: yeah how were you saying i should do it
    expect: [sink is empty by ten]
  - kind: project
    at: 2027-01-02T12:00
    project: zine
    ask: whats the word limit
    expect: [[max 400 words, up to 400 words]]
  - kind: project
    at: 2027-01-02T12:00
    project: frog-survey
    ask: whats the word limit
    expect: [3500 words]
  - kind: project
    at: 2027-01-02T12:00
    project: zine
    ask: where does the group chat
    expect: [Signal group]
  - kind: typing
    at: 2027-01-02T12:00
    ask: which one is ENV2014
    expect: [ENV2014 is hydrology]
  - kind: typing
    at: 2027-01-02T12:00
    ask: what needed 14.7
    expect: [uni vpn needs 14.7]
  - kind: typing
    at: 2027-01-02T12:00
    ask: when do i meet Ximnea
    expect: [los miércoles]
  - kind: language
    at: 2027-01-02T12:00
    ask: ¿quién era de valparaiso?
    expect: [se llama Ximena]
  - kind: language
    at: 2027-01-02T12:00
    ask: ¿qué pelicula tengo que devolver?
    expect: [películas de Larraín]
  - kind: language
    at: 2027-01-02T12:00
    ask: what did my exchange partner lend me
    expect: [películas de Larraín]
  - kind: silence
    at: 2027-01-02T12:00
    ask: who painted the sistine chapel
    expect: []
  - kind: silence
    at: 2027-01-02T12:00
    ask: what is 2 to the power of 16
    expect: []
  - kind: silence
    at: 2027-01-02T12:00
    ask: lyrics to the nursery rhyme humpty dumpty
    expect: []
  - kind: silence
    at: 2027-01-02T12:00
    ask: how does a supply chain attack work
    expect: []
  - kind: silence
    at: 2027-01-02T12:00
    ask: ¿quién escribió Don Quijote?
    expect: []
  - kind: silence
    at: 2027-01-02T12:00
    ask: why did the roman empire fall
    expect: []
  - kind: silence
    at: 2027-01-02T12:00
    ask: how is soap made
    expect: []
  - kind: silence
    at: 2027-01-02T12:00
    ask: rules of badminton scoring
    expect: []
