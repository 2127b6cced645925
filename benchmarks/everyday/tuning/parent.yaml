timezone: America/Chicago
sessions:
  - at: 2026-09-02T20:45
    turns:
      - user: school started and im already out of lunch ideas. Wren is 8, Otis is 4. nothing with sesame,
          Otis swells up, we carry an epipen
        assistant: |-
          Here are five sesame-free lunches that work for both an 8-year-old and a 4-year-old:
          - Turkey and cheese pinwheels with grapes, quartered for Otis
          - Cold pasta with peas and parmesan
          - Mini quesadillas with mild salsa
          - Hard-boiled egg, pretzels and cucumber
          - Leftover pancakes with cream cheese and berries
          Check bread and cracker labels each time, since many bakeries now add sesame flour.
        remember:
          - 'Kids: Wren (8) and Otis (4)'
      - user: write a quick hello email to Wrens teacher Mrs. Abernathy, room 14B. mention she's shy about
          reading out loud
        assistant: Dear Mrs. Abernathy, I'm Wren's mom, and we're looking forward to third grade. Wren
          loves books but is shy about reading aloud, so a little warning before her turn helps a lot.
          Please reach out any time. Best, Renata
        triples:
          - [Wren, teacher, Mrs. Abernathy]
      - user: swim lessons are tuesdays at 4:15 at the Y. if school gets out 3:20 is that enough time
          for a snack
        assistant: Yes. With swim lessons Tuesdays at 4:15, you have nearly an hour. Keep it light, like
          a banana or a cheese stick in the car, and have the bag packed the night before.
      - user: how do i get slime out of carpet
        assistant: Scrape off what you can, soak the spot with two parts white vinegar to one part warm
          water, wait five minutes, then work it loose with a soft brush and blot dry.
  - at: 2026-09-12T07:30
    turns:
      - user: otis keeps coming out of his room at bedtime like 9 times. im losing it
        assistant: 'That''s exhausting, and very normal at four. Try a bedtime pass: he gets one card
          each night that he can trade for one trip out, for a hug or a drink. If he still has it in the
          morning, he earns a sticker. After the pass is spent, walk him back calmly with as few words
          as possible. Most families see a change within two weeks.'
      - user: he wont sleep without Captain Noodle either (stuffed octopus). can that go in the washer
        assistant: Usually, yes. Put the octopus in a pillowcase, use a cold gentle cycle and air dry.
          Start early in the day so he's dry by bedtime.
      - user: make me a saturday schedule, swim bag wash, groceries, library, nap
        assistant: |-
          Here's an easy Saturday:
          - 8:30 start the laundry, including the swim towels
          - 9:30 library
          - 11:00 groceries
          - 1:00 nap and quiet time
          That leaves the afternoon free.
  - at: 2026-09-20T13:10
    project: pta-auction
    turns:
      - user: i got roped into running the PTA auction. budget is $2,400 and its in the school gym. where
          do i even start
        assistant: 'Start with three things: a date, a donations lead and a way to take payments. With
          $2,400 and the gym as a free venue, I''d put about half toward food, a quarter toward printing
          and decorations, and hold the rest back for surprises.'
      - user: Deshawn is treasurer so he does payments. need a theme
        assistant: 'With Deshawn on payments, you can focus on the fun part. My pick is Under the Big
          Top: striped tablecloths are cheap, popcorn counts as catering, and each class can run a booth.
          Starry Night would be the runner-up.'
        triples:
          - [Deshawn, treasurer_of, PTA]
      - user: everything has to be final by Feb 6. write a donation ask for local businesses
        assistant: Dear neighbor, our elementary school is holding its annual auction to fund library
          books and field trips. Would you donate a gift card, product or experience by Feb 6? We'll thank
          you in the program and the school newsletter.
  - at: 2026-09-29T21:15
    turns:
      - user: mi mamá llega de Oaxaca el 19 de diciembre y se queda tres semanas. ¿qué le preparo en el
          cuarto?
        assistant: ¡Qué alegría! Para tres semanas en invierno, ponle una cobija extra, una lámpara junto
          a la cama, un cajón vacío y un humidificador, porque la calefacción reseca mucho.
      - user: toma losartán para la presión, ¿lo puede traer en el avión?
        assistant: Sí. Que lo lleve en el equipaje de mano, en su caja original y con la receta. Conviene
          traer para unos días de más.
      - user: also whats 3/4 cup doubled, brain is fried
        assistant: One and a half cups.
  - at: 2026-10-08T12:20
    turns:
      - user: pediatrician is Dr. Lindqvist, what should i ask at Wrens checkup? she's been squinting
        assistant: Tell Dr. Lindqvist when you notice the squinting, and whether there are headaches or
          trouble seeing the board. Ask for a vision screen, and bring up sleep, growth and the flu shot
          while you're there.
        triples:
          - [kids, pediatrician, Dr. Lindqvist]
      - user: appointment is the 21st at 9. write a note for school
        assistant: Please excuse Wren on the morning of October 21 for a medical appointment. She will
          be back before lunch. Thank you.
      - user: the form wants blood type, Wren is O- and Otis is O+. can siblings even be different??
        assistant: They can. Rh negative is recessive, so two parents who each carry the gene can have
          one negative child and one positive child. Nothing unusual there.
  - at: 2026-10-17T10:05
    project: kitchen
    turns:
      - user: we're finally redoing the kitchen. we can spend 18k tops. contractor is Bogdan from Northside
          Builds. what do i ask before signing
        assistant: Ask Bogdan for proof of insurance, an itemized quote, who pulls the permits, a payment
          schedule tied to milestones and how changes are priced. With an $18k ceiling, aim for a quote
          near $15k so you have room for whatever is behind the walls.
        triples:
          - [kitchen remodel, contractor, Bogdan]
      - user: going with butcher block counters i think
        assistant: Butcher block counters are warm and affordable. They need oiling every month or so,
          and the area around the sink must be sealed well. Butcher block also sands out nicely when kids
          scratch it.
      - user: cabinets in SW 6204, walls SW 7004. do those go
        assistant: Yes, that's a soft green-gray against a cool white, and both sit well with butcher
          block. Paint a large sample and look at it morning and evening before you commit.
      - user: he says done by March 12. how do people cook w no kitchen
        assistant: Set up a station with the microwave, a slow cooker and a dish tub, and freeze a few
          meals ahead. Plan for a couple of weeks beyond March 12, just in case.
  - at: 2026-10-26T19:50
    turns:
      - user: halloween costume for Wren, she wants to be an axolotl. i cannot sew
        assistant: 'No sewing needed: take a pink hoodie, hot-glue three feathery felt gills to each side
          of a headband, and pin on a felt tail. Add black dot eyes and a small smile on the hood. About
          an hour in all.'
      - user: whats a good movie for tonight thats not scary
        assistant: Try Kiki's Delivery Service. It has a witch and a black cat, so it feels seasonal,
          but nothing in it will keep a four-year-old up.
      - user: help me say no to the field trip carpool. i never got a license, we do everything by bus
          or my husband Theo takes us
        assistant: '"Thanks for organizing! I can''t take a carpool shift, but I''m happy to ride the
          school bus as a chaperone or pack the snacks."'
  - at: 2026-11-05T16:40
    turns:
      - user: the Y shuffled everything, Wren's pool class is now thursday 5:30. dinner ideas for getting
          home late
        assistant: 'For late Thursdays, lean on things that are ready when you walk in: slow cooker chili,
          baked potatoes with toppings, or scrambled eggs and toast. Ten minutes at most.'
      - user: she got her glasses! purple frames. how do i get her to keep them on
        assistant: Start with things she enjoys, like reading or a show, and praise her when she remembers.
          Make sure they don't pinch, and give them one home at night.
      - user: help w her homework, how do i explain 7x8 without just memorizing
        assistant: 'Break it into pieces she knows: 5 x 8 is 40, 2 x 8 is 16, and together that''s 56.
          Drawing it as a grid of dots makes the split easy to see.'
  - at: 2026-11-14T09:25
    project: kitchen
    turns:
      - user: saw my friends wood counters all black around the faucet. nope. we ordered quartz
        assistant: 'Quartz is a good call with young kids: no oiling and no water stains. Just use trivets,
          because a hot pan can scorch the resin.'
      - user: tile is coming from Marchetti Supply. how much for a 32 sq ft backsplash
        assistant: Order about 37 square feet, which allows 15% for cuts and breakage, and check that
          every box is from the same dye lot.
      - user: dishwasher gap is 24 inches. wait no i measured again, it's 18
        assistant: Then you need a compact 18-inch model. Those hold eight to ten place settings, so expect
          to run it daily.
  - at: 2026-11-22T15:00
    turns:
      - user: hosting thanksgiving, 9 people, how big a turkey
        assistant: About 13 pounds gives nine people a good meal and some leftovers. Move it to the fridge
          today, since it needs three to four days to thaw.
      - user: and pls always give me grams for baking, i got a scale and im never washing a measuring
          cup again. pie crust?
        assistant: 'For a double crust: 320 g flour, 225 g cold butter, 6 g salt and about 100 g ice water.
          Keep the butter in pea-sized pieces and chill the dough for an hour.'
      - user: mi tía Chelo me pasó su receta de mole, lleva chiles chilhuacles. ¿con qué los sustituyo?
        assistant: Son difíciles de encontrar fuera de Oaxaca. Usa guajillo con un poco de mulato, bien
          tostados, y el sabor queda bastante cerca.
  - at: 2026-12-03T20:10
    project: pta-auction
    turns:
      - user: programs are being printed by Quickleaf, they want a pdf with bleed?? what is that
        assistant: Bleed is an extra eighth of an inch of background past the trim line, so no white edge
          shows after cutting. In Canva, choose PDF Print and tick crop marks and bleed.
      - user: we have 41 donations so far, best one is a weekend at a lake cabin. starting bid?
        assistant: Open at about 40% of its value and raise in $25 steps. Put the cabin last in the live
          auction, when the room is warmest.
      - user: Marisol said she'll coordinate volunteers thank god. how many do we need
        assistant: 'Ask Marisol for about sixteen: four at check-in, six on the tables, four at checkout
          and two floaters.'
        triples:
          - [Marisol, coordinates, auction volunteers]
  - at: 2026-12-06T14:00
    turns:
      - user: wren wants to know if fish sleep and if they swim while they do it
        assistant: They do rest, though without eyelids it's hard to tell. Many hover in one spot or tuck
          into a rock, and their breathing slows. Some sharks and tuna swim all day and night, because
          they need water moving over their gills. Parrotfish even make themselves a sleeping bag out
          of mucus, which Wren may enjoy knowing.
      - user: how do i teach an 8yo what a budget is. she blew her whole allowance on erasers
        assistant: |-
          Make it something she can see:
          1. Give her three clear jars for spending, saving and giving.
          2. Let her pick one goal and tape its picture on the saving jar.
          3. Pay on the same day each week, and don't top it up.
          Running out of money over erasers is one of the cheapest lessons she'll ever get, so let it stand.
      - user: dishwasher smells like a swamp
        assistant: It's almost always the filter. Twist it out from the floor of the tub and scrub it
          with dish soap, wipe the door gasket, then run an empty hot cycle. If water is standing in the
          bottom afterwards, check the drain hose for a kink.
      - user: write a 2 line bedtime story about a doctor who is a bear
        assistant: 'Doctor Bear listened to every heart in the forest, and each one said the same thing:
          sleepy, sleepy, sleepy. So he prescribed one blanket apiece, turned off the moon, and took his
          own medicine.'
  - at: 2026-12-11T18:30
    turns:
      - user: Wren's class has Mr. Okonjo for the rest of the year, the other one's on maternity leave.
          gift ideas for both?
        assistant: A bookstore gift card and a drawing from Wren for Mr. Okonjo, and a meal delivery card
          for the new mom. Teachers already have plenty of mugs.
        triples:
          - [Wren, teacher, Mr. Okonjo]
      - user: i hid the christmas presents in the blue cooler in the garage lol. will cold hurt a lego
          set or a kindle
        assistant: The Lego will be fine. Bring the Kindle inside, because freezing temperatures are hard
          on its battery.
      - user: Otis dice que quiere ser bombero y ya no contesta en español. ¿qué hago?
        assistant: 'Es muy común. Sigue hablándole en español sin regañarlo y aprovecha lo que le gusta:
          cuentos y juegos de bomberos, solo en español.'
  - at: 2026-12-23T08:15
    turns:
      - user: otis has a barky cough, no fever, playing normally
        assistant: A barky cough often means croup. Keep him calm, offer fluids, and try a few minutes
          of cool outdoor air. Call the pediatrician today for advice, and get urgent care if he has noisy
          breathing at rest, pulling at the ribs or bluish lips.
      - user: ok. also need a note from the tooth fairy, wren lost a molar
        assistant: Dear Wren, what a splendid tooth! It's going straight to the top of my tallest tower.
          Keep brushing, especially way in the back. Love, T.F.
  - at: 2026-12-30T21:20
    turns:
      - user: thinking about a spring break trip by amtrak. st louis or milwaukee with the kids?
        assistant: St. Louis has the City Museum and a free zoo, and it's about five hours from Chicago.
          Milwaukee is only ninety minutes, with a great children's museum. For a four-year-old, the shorter
          ride may matter most.
      - user: milwaukee. 3 nights. do day one
        assistant: 'Day one: take a late morning train, drop the bags, have lunch at the Public Market,
          and spend the afternoon at Discovery World. Early dinner, early bed.'
      - user: gotta go, otis is up. we still need to choose a hotel with a pool
        assistant: Go get him. When you're back we'll compare hotels near the station.
questions:
  - kind: time
    at: 2026-12-31T09:00
    ask: what did we talk about last night
    expect: [[spring break trip, milwaukee. 3 nights]]
  - kind: time
    at: 2026-12-31T09:00
    ask: ok im back, where were we
    expect: [choose a hotel with a pool]
  - kind: time
    at: 2026-12-31T09:00
    ask: remind me what i needed help with last week?
    expect: [barky cough, tooth fairy]
  - kind: time
    at: 2027-01-02T11:00
    ask: what costume did we come up with in october
    expect: [axolotl]
  - kind: exchange
    at: 2027-01-02T11:00
    ask: what was that trick you gave me for keeping otis in bed
    expect: [bedtime pass]
  - kind: exchange
    at: 2027-01-02T11:00
    ask: what theme did you pick for the fundraiser
    expect: [Under the Big Top]
  - kind: exchange
    at: 2027-01-02T11:00
    ask: can i get the pie dough amounts again
    expect: [320 g flour]
  - kind: fact
    at: 2027-01-02T11:00
    ask: where did i stash the kids gifts? i think one's missing
    expect: [blue cooler]
  - kind: fact
    at: 2027-01-02T11:00
    ask: whats the name of otis's stuffed animal
    expect: [Captain Noodle]
  - kind: fact
    at: 2027-01-02T11:00
    ask: how many items have been donated for the auction
    expect: [41 donations]
  - kind: changed
    at: 2027-01-02T11:00
    ask: what day are swim lessons
    expect: ['thursday 5:30']
    outdated: ['tuesdays at 4:15']
  - kind: changed
    at: 2027-01-02T11:00
    project: kitchen
    ask: what counters did we go with
    expect: [we ordered quartz]
    outdated: [going with butcher block]
  - kind: changed
    at: 2027-01-02T11:00
    project: kitchen
    ask: how wide is the space for the dishwasher
    expect: [[it's 18, compact 18-inch]]
  - kind: standing
    at: 2027-01-02T11:00
    ask: give me a hummus recipe for the family
    expect: [[Otis swells up, sesame-free]]
  - kind: standing
    at: 2027-01-02T11:00
    ask: whats the best way for me to get to ikea on monday, just me
    expect: [never got a license]
  - kind: standing
    at: 2027-01-02T11:00
    ask: banana bread recipe please
    expect: [always give me grams]
  - kind: triple
    at: 2027-01-02T11:00
    ask: who is Wren's teacher
    expect: [Mr. Okonjo]
    outdated: [Mrs. Abernathy]
  - kind: triple
    at: 2027-01-02T11:00
    ask: who's the kids doctor, need it for a camp form
    expect: [Dr. Lindqvist]
  - kind: triple
    at: 2027-01-02T11:00
    ask: whats Marisol in charge of
    expect: [[coordinate volunteers, auction volunteers]]
  - kind: followup
    at: 2027-01-02T11:00
    before:
      - user: ugh slime in the carpet again
        assistant: Oh no. Is it fresh or dried?
    ask: fresh. what did i use before?
    expect: [two parts white vinegar]
  - kind: followup
    at: 2027-01-02T11:00
    before:
      - user: my kids' blood types are on this camp form
        assistant: Do you need help filling it in?
    ask: yeah which one has which
    expect: [Wren is O-]
  - kind: followup
    at: 2027-01-02T11:00
    project: kitchen
    before:
      - user: about to order the backsplash tile
        assistant: Great. Want to double check anything first?
    ask: how much did you say to get?
    expect: [37 square feet]
  - kind: project
    at: 2027-01-02T11:00
    project: kitchen
    ask: what's our budget
    expect: [[18k tops, $18k ceiling]]
  - kind: project
    at: 2027-01-02T11:00
    project: pta-auction
    ask: what's our budget
    expect: ['$2,400']
  - kind: project
    at: 2027-01-02T11:00
    project: pta-auction
    ask: when's the deadline
    expect: [final by Feb 6]
  - kind: typing
    at: 2027-01-02T11:00
    ask: what was SW 6204 for
    expect: [cabinets in SW 6204]
  - kind: typing
    at: 2027-01-02T11:00
    ask: whos our contracter
    expect: [Bogdan]
  - kind: typing
    at: 2027-01-02T11:00
    ask: how much turky did i need for thanksgivng
    expect: [About 13 pounds]
  - kind: language
    at: 2027-01-02T11:00
    ask: ¿qué medicina toma mi mama?
    expect: [losartán]
  - kind: language
    at: 2027-01-02T11:00
    ask: ¿qué chile llevaba la receta de mi tia?
    expect: [chilhuacles]
  - kind: language
    at: 2027-01-02T11:00
    ask: how long is my mom staying with us
    expect: [se queda tres semanas]
  - kind: silence
    at: 2027-01-02T11:00
    ask: how many hearts does an octopus have
    expect: []
  - kind: silence
    at: 2027-01-02T11:00
    ask: who won the world cup in 2014
    expect: []
  - kind: silence
    at: 2027-01-02T11:00
    ask: what does a school of fish do when a shark comes
    expect: []
  - kind: silence
    at: 2027-01-02T11:00
    ask: how do i freeze the top row in excel
    expect: []
  - kind: silence
    at: 2027-01-02T11:00
    ask: why do quartz watches keep such good time
    expect: []
  - kind: silence
    at: 2027-01-02T11:00
    ask: ¿cuántos planetas tiene el sistema solar?
    expect: []
  - kind: silence
    at: 2027-01-02T11:00
    ask: difference between affect and effect
    expect: []
  - kind: silence
    at: 2027-01-02T11:00
    ask: how does a bill pass the senate
    expect: []
