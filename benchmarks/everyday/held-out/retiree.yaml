timezone: Europe/London
sessions:
  - at: 2026-09-06T10:30
    turns:
      - user: Good morning. My granddaughter Zosia set this up for me. I am Henryk, 74, a retired railway
          signalman, living in Shrewsbury. What are you good for?
        assistant: Good morning, Henryk. I can help with letters, recipes, gardening questions, planning
          trips and explaining anything on your computer or phone. You can write to me just as you would
          to a person, and it's fine to ask the same thing twice.
        remember:
          - Henryk, 74, retired railway signalman, lives in Shrewsbury
        triples:
          - [Zosia, granddaughter_of, Henryk]
      - user: The doctor has me on ramipril, 5mg each morning. Is it all right with tea?
        assistant: Yes, ramipril 5mg each morning is fine with tea, with or without food. Take it at about
          the same time daily, and stand up slowly if you feel light-headed.
      - user: My GP is Dr Farouk. How does one get an appointment without ringing at eight?
        assistant: Most surgeries have an online form on their website, and you can ask for Dr Farouk
          by name in it. For routine matters, ringing after two in the afternoon is usually much quieter.
        triples:
          - [Henryk, GP, Dr Farouk]
      - user: Kindly give me Fahrenheit and inches, I never took to metric. How warm should a sitting
          room be?
        assistant: About 68 to 70°F for a room where you sit still, and no lower than 64°F in the bedroom.
  - at: 2026-09-14T15:00
    project: allotment
    turns:
      - user: I have plot 23A at the allotments, heavy clay. What can go in now?
        assistant: |-
          On heavy clay in September you can plant:
          - garlic, on a low ridge so that it drains
          - overwintering onion sets
          - broad beans, the variety Aquadulce Claudia
          - field beans or rye on any bare ground
          Spread compost on top rather than digging, and let the worms do the work over winter.
      - user: I keep my notes in a green ledger in the shed. What is worth writing down?
        assistant: Sowing dates, varieties, what grew in each bed, and first and last frosts. After two
          years it will be more useful than any book.
      - user: The subscription is £48 a year, paid to Mrs Tranter, our secretary. Is that dear?
        assistant: Not at all. £48 is about average for a full plot, especially if water is included.
        triples:
          - [Mrs Tranter, secretary_of, allotment society]
  - at: 2026-09-23T19:15
    project: family-history
    turns:
      - user: I am tracing my father, Tadeusz, who came over with Anders' Army. He was born in 1921. No,
          I tell a lie, 1919, I have his card here.
        assistant: Born in 1919, he'd have been about twenty when the war began. The Ministry of Defence
          holds the service records of Polish forces under British command, and next of kin can apply.
          The Sikorski Museum in London is the other place to try, for unit diaries and photographs.
      - user: Ojciec pochodził ze wsi pod Łuckiem, na Wołyniu. Gdzie szukać metryk?
        assistant: Część ksiąg z Wołynia jest w Archiwum Głównym Akt Dawnych w Warszawie, a część w archiwach
          ukraińskich. Warto zacząć od internetowych indeksów parafialnych.
      - user: My notes are all in a blue ring binder under the stairs. Should they be on the computer?
        assistant: A copy should be. Photograph each page in daylight and send the pictures to someone
          in the family, so that they exist in two places.
  - at: 2026-10-02T11:20
    turns:
      - user: Bridge club is on Mondays at the Methodist hall. My partner is Winifred and she says I overbid.
          What is a simple rule?
        assistant: 'Try the Rule of Twenty: add your high-card points to the lengths of your two longest
          suits, and open only if the total reaches twenty. It should keep Winifred happy on Mondays.'
        triples:
          - [Henryk, bridge_partner, Winifred]
      - user: 'Crossword: river through Florence, four letters.'
        assistant: ARNO.
      - user: I cannot manage more than a few stairs since the hip, so I sleep downstairs now. Is there
          a grant for a shower?
        assistant: There may be. Ask the council for an occupational therapy assessment, which is free,
          and mention the Disabled Facilities Grant. Small adaptations such as rails are usually provided
          without charge.
      - user: Write a line to the club saying I will bring the biscuits next time.
        assistant: Dear all, I shall bring the biscuits to bridge club on Monday. See you at the Methodist
          hall. Henryk
  - at: 2026-10-11T16:40
    turns:
      - user: Moja siostra Halina mieszka w Toruniu. Ma imieniny pierwszego lipca, a ja zawsze zapominam.
          Jak ustawić przypomnienie?
        assistant: Proszę otworzyć Kalendarz, wybrać datę, nacisnąć plus i wpisać nazwę. Potem wystarczy
          ustawić powtarzanie co rok i alert tydzień wcześniej, żeby zdążyć z kartką.
      - user: Żona zawsze dodawała do bigosu suszone śliwki i jałowiec. Ile tego dać?
        assistant: Na duży garnek wystarczy garść śliwek i sześć rozgniecionych ziaren jałowca. Najlepszy
          będzie trzeciego dnia.
      - user: The tablet keeps making the writing small again.
        assistant: Open Settings, then Display, then Text Size, and slide it to the right. If it happens
          only on web pages, press the aA at the top of the page and choose a larger size there.
  - at: 2026-10-20T09:10
    turns:
      - user: A man rang saying he was from the bank and wanted me to move my savings. I put the phone
          down.
        assistant: You did exactly right. A real bank will never ask you to move money. If it happens
          again, hang up, wait five minutes and dial 159, which connects you safely to your own bank.
      - user: The boiler showed F22 this morning. Last winter it was F28, which was the gas supply.
        assistant: F22 usually means low water pressure. Open the two filling taps underneath slowly until
          the needle is in the green, then close both. If it drops again within days, call an engineer.
      - user: That has done it. The stopcock is behind the washing machine, should I ever need it. Ought
          it to be turned now and then?
        assistant: Yes, twice a year, so that it doesn't seize. Open it fully and then go back a quarter
          turn.
  - at: 2026-10-29T14:00
    project: allotment
    turns:
      - user: Pigeons have had my cabbages.
        assistant: Netting is the only sure cure. Make hoops from blue water pipe, keep the net a good
          six inches clear of the leaves and peg the edges tightly. The plants will often recover if the
          centres are intact.
      - user: My neighbour on the next plot, Gwilym, helps me with the heavy work. How might I thank him?
          I have not touched drink since 1988 and will not buy it either.
        assistant: A good pair of gloves, a seed voucher or a jar of something made from your own crop.
          Gardeners like things that get used up.
      - user: The next job is to mend the water butt before spring.
        assistant: Empty and dry it, then patch the crack from the inside with pond repair tape. If it
          leaks at the tap, a new washer will do.
  - at: 2026-11-08T18:30
    project: family-history
    turns:
      - user: The records came! They cost £30. He was in the 5th Kresowa Division and was wounded at Monte
          Cassino.
        assistant: What a thing to hold in your hands. That division saw some of the hardest fighting
          there in May 1944. The papers may also list his medals and the hospital that treated him.
      - user: A lady at the library, Mrs Oyelaran, helps me with the searching. What should I ask her
          next?
        assistant: Ask Mrs Oyelaran about naturalisation papers and the Polish Resettlement Corps camps
          in Shropshire. Either could give you his first English address.
      - user: Then the next job is to write to the parish in Penrhos.
        assistant: Keep the letter to a page, give his full name and dates, and enclose a stamped envelope.
  - at: 2026-11-17T12:00
    turns:
      - user: Been to the surgery. Pressure still up, so the tablets are doubled to 10. Dr Farouk has
          retired and I am under Dr Pennington now.
        assistant: A higher dose is a common next step. You'll probably be asked for a blood test in a
          week or two. Tell the surgery if you get a dry cough or dizziness.
        triples:
          - [Henryk, GP, Dr Pennington]
      - user: Recommend me a book. I like sea stories but have read all of O'Brian.
        assistant: The Cruel Sea by Nicholas Monsarrat. It follows a corvette on the Atlantic convoys
          and is written by a man who served on one.
      - user: 'Crossword again: medicine, a small round dose, four letters.'
        assistant: PILL.
  - at: 2026-11-26T17:45
    turns:
      - user: The hall roof is leaking so our cards afternoon has gone to Wednesdays at the Legion. Which
          bus goes near Castle Foregate?
        assistant: I can't see live timetables, but it's a short way from the bus station and several
          routes pass along it. Traveline will give you the exact bus and the nearest stop.
      - user: My son Marek in Aberdeen has the power of attorney. Does he need the original paper?
        assistant: Not usually. Marek can use a certified copy, or an online access code if it was registered
          in recent years. Keep the original somewhere safe.
        triples:
          - [Marek, holds, power of attorney]
      - user: Why do my spectacles steam up on the bus?
        assistant: Warm damp air condenses on the cold lenses. A tiny smear of washing-up liquid, polished
          off dry, prevents it for a day or so.
  - at: 2026-12-05T10:00
    turns:
      - user: My postcode is SY2 6LB and parcels keep going to SY2 6BL. What can be done?
        assistant: Check the address saved with each shop, since the mistake is probably stored there.
          Adding a delivery note that describes your front door helps too.
      - user: Zosia has a place to study veterinary medicine at Liverpool. A few words for a card?
        assistant: '"Dear Zosia, the animals of this country do not yet know how lucky they are. I am
          prouder than I can say. With love, Dziadek."'
      - user: Na Wigilię jadę do kuzyna Bogusia do Wolverhampton. Co zawieźć?
        assistant: Makowiec albo słoik śledzi w oleju, no i opłatek. Jedno i drugie dobrze zniesie podróż.
  - at: 2026-12-13T15:30
    turns:
      - user: I watched a programme on the Forth Bridge. Do they really never stop painting it?
        assistant: It used to be nearly true, but a ten-year job finished in 2011 with a coating meant
          to last at least twenty-five years. The bridge opened in 1890 and still carries about two hundred
          trains a day.
      - user: How long does one boil an egg for a firm white and soft yolk?
        assistant: Six minutes for a large egg, lowered into water that is already boiling. Run it under
          the cold tap for a moment afterwards.
      - user: What are the notes on the lines of the treble clef? It came up in a quiz.
        assistant: From the bottom they are E, G, B, D and F. The spaces spell FACE.
  - at: 2026-12-16T14:20
    turns:
      - user: Who decided on Father Christmas wearing red? We had an argument at the club.
        assistant: No one person did. In England he was often shown in green, but red was common on cards
          by late Victorian times, helped by the American Santa Claus. The Coca-Cola advertisements of
          the 1930s spread the image, though they did not invent it.
      - user: How do I send a photograph to someone on this tablet?
        assistant: |-
          It takes four steps:
          1. Open Photos and tap the picture.
          2. Tap the square with an arrow pointing up.
          3. Choose Mail or Messages.
          4. Type the person's name and press Send.
          The picture stays on your tablet as well.
      - user: Is it true that hot water freezes quicker than cold?
        assistant: Occasionally, under particular conditions, and scientists still argue about why. For
          an ice tray at home, cold water will nearly always win.
      - user: My door key is stiff in the lock.
        assistant: Rub a soft pencil along the teeth of the key and work it in and out a few times. Avoid
          oil, which gathers dirt.
  - at: 2026-12-21T11:15
    turns:
      - user: There is a small bird on the feeder with a black cap and grey back. What is it?
        assistant: Very likely a male blackcap. More of them spend the winter here than they used to,
          and they're fond of fat balls and apples.
      - user: And my wristwatch is losing ten minutes a day. It is a wind-up one.
        assistant: It probably needs cleaning and oiling, as old oil thickens. A watchmaker can service
          it, and it is worth asking for an estimate first.
  - at: 2026-12-31T16:00
    turns:
      - user: I have been asked to give a talk to the U3A on life in a signal box. Twenty minutes. How
          should I arrange it?
        assistant: 'Three parts would do nicely: how the box worked, one ordinary shift from start to
          finish, and the night something went wrong. Bring an object to pass round.'
      - user: I shall tell them about the runaway wagons at Sutton Bridge Junction.
        assistant: That sounds like your centrepiece. Tell it slowly, in the order you learned things
          yourself that night.
      - user: My supper is ready. We have yet to think of a closing line.
        assistant: Enjoy your supper, Henryk. We'll find the ending next time.
questions:
  - kind: time
    at: 2027-01-01T10:00
    ask: What were we discussing yesterday?
    expect: [talk to the U3A]
  - kind: time
    at: 2027-01-01T10:00
    ask: Shall we carry on from where we left off?
    expect: [closing line]
  - kind: time
    at: 2027-01-01T10:00
    ask: I asked you a couple of things last week. What were they?
    expect: [[black cap, blackcap], wristwatch]
  - kind: exchange
    at: 2027-01-02T10:30
    ask: What number did you tell me to ring if the fraudsters call?
    expect: [dial 159]
  - kind: exchange
    at: 2027-01-02T10:30
    ask: You recommended a naval novel. What was the title?
    expect: [The Cruel Sea]
  - kind: exchange
    at: 2027-01-02T10:30
    ask: Which sort of broad bean did you say to sow?
    expect: [Aquadulce Claudia]
  - kind: fact
    at: 2027-01-02T10:30
    ask: Where do I turn off the water?
    expect: [behind the washing machine]
  - kind: fact
    at: 2027-01-02T10:30
    ask: Where was my father injured in the war?
    expect: [Monte Cassino]
  - kind: fact
    at: 2027-01-02T10:30
    ask: Which university is my granddaughter going to?
    expect: [veterinary medicine at Liverpool]
  - kind: changed
    at: 2027-01-02T10:30
    ask: What dose of ramipril am I on?
    expect: [doubled to 10]
    outdated: [5mg each morning]
  - kind: changed
    at: 2027-01-02T10:30
    ask: Which day is bridge club?
    expect: [Wednesdays at the Legion]
    outdated: [on Mondays at the Methodist hall]
  - kind: changed
    at: 2027-01-02T10:30
    project: family-history
    ask: What year was Father born?
    expect: [['I tell a lie, 1919', Born in 1919]]
  - kind: standing
    at: 2027-01-02T10:30
    ask: How hot should the oven be for a joint of pork?
    expect: [Fahrenheit and inches]
  - kind: standing
    at: 2027-01-02T10:30
    ask: Suggest somewhere to stay for a weekend in York.
    expect: [more than a few stairs]
  - kind: standing
    at: 2027-01-02T10:30
    ask: What should I take along to a housewarming?
    expect: [not touched drink since 1988]
  - kind: triple
    at: 2027-01-02T10:30
    ask: Who is my GP?
    expect: [Dr Pennington]
    outdated: [My GP is Dr Farouk]
  - kind: triple
    at: 2027-01-02T10:30
    ask: Who holds my power of attorney?
    expect: [Marek]
  - kind: triple
    at: 2027-01-02T10:30
    ask: Remind me who Mrs Tranter is.
    expect: [[our secretary, allotment society]]
  - kind: followup
    at: 2027-01-02T10:30
    before:
      - user: The boiler has F22 on it again.
        assistant: I'm sorry to hear that. Is the house cold?
    ask: Rather. What did I do about it before?
    expect: [two filling taps]
  - kind: followup
    at: 2027-01-02T10:30
    project: allotment
    before:
      - user: The pigeons are back.
        assistant: They are persistent. Have they done much damage?
    ask: Some. What was it you advised?
    expect: [hoops from blue water pipe]
  - kind: followup
    at: 2027-01-02T10:30
    before:
      - user: Winifred says I am overbidding again.
        assistant: Oh dear. Do you think she has a point?
    ask: Possibly. How did that go, the thing you taught me?
    expect: [Rule of Twenty]
  - kind: project
    at: 2027-01-02T10:30
    project: allotment
    ask: Where do I keep my notes?
    expect: [green ledger]
  - kind: project
    at: 2027-01-02T10:30
    project: family-history
    ask: What was the next job?
    expect: [parish in Penrhos]
  - kind: project
    at: 2027-01-02T10:30
    project: family-history
    ask: Who is it that helps me with this?
    expect: [Mrs Oyelaran]
  - kind: typing
    at: 2027-01-02T10:30
    ask: What was F28
    expect: ['F28, which was the gas supply']
  - kind: typing
    at: 2027-01-02T10:30
    ask: is it SY2 6LB or the other way about
    expect: [My postcode is SY2 6LB]
  - kind: typing
    at: 2027-01-02T10:30
    ask: how much is the alotment subscripton
    expect: [£48]
  - kind: typing
    at: 2027-01-02T10:30
    ask: what is 23A
    expect: [plot 23A]
  - kind: language
    at: 2027-01-02T10:30
    ask: Kiedy są imieniny siostry?
    expect: [pierwszego lipca]
  - kind: language
    at: 2027-01-02T10:30
    ask: co zona dawala do bigosu
    expect: [suszone śliwki i jałowiec]
  - kind: language
    at: 2027-01-02T10:30
    ask: Whom did I spend Christmas Eve with?
    expect: [kuzyna Bogusia]
  - kind: silence
    at: 2027-01-02T10:30
    ask: How long is the Golden Gate Bridge?
    expect: []
  - kind: silence
    at: 2027-01-02T10:30
    ask: What is the plot of Macbeth?
    expect: []
  - kind: silence
    at: 2027-01-02T10:30
    ask: Who was the first actor to play Doctor Who?
    expect: []
  - kind: silence
    at: 2027-01-02T10:30
    ask: Ile nóg ma pająk?
    expect: []
  - kind: silence
    at: 2027-01-02T10:30
    ask: What does the Bank of England base rate mean?
    expect: []
  - kind: silence
    at: 2027-01-02T10:30
    ask: Why do zebras have stripes?
    expect: []
  - kind: silence
    at: 2027-01-02T10:30
    ask: Who composed the Four Seasons?
    expect: []
  - kind: silence
    at: 2027-01-02T10:30
    ask: What is a black hole?
    expect: []
