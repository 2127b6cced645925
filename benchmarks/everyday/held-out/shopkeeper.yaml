timezone: America/Toronto
sessions:
  - at: 2026-09-05T06:40
    turns:
      - user: I run a small flower shop, Stem & Thistle, in Ottawa. Need a sign for the door with hours.
          Tues to Sat 9 to 5
        assistant: |-
          Here's a simple version:
          STEM & THISTLE
          Open Tuesday to Saturday, 9 to 5
          Closed Sunday and Monday
          Set the hours in the largest type, since that is what people read from the sidewalk, and add your phone number for orders.
        remember:
          - Owns Stem & Thistle, a flower shop in Ottawa
      - user: anything that goes out to customers has to be in both English and French by the way, half
          my regulars are from Gatineau
        assistant: 'Then add: « Ouvert du mardi au samedi, de 9 h à 17 h ». Give both languages the same
          size.'
      - user: my wholesaler is Van Roekel, roses came in bruised again. short complaint pls
        assistant: Hello, about a third of today's roses arrived with bruised outer petals, for the second
          time this month. Photos are attached. Please credit those stems and let me know what will change
          in the packing. Thank you.
        triples:
          - [shop, wholesaler, Van Roekel]
      - user: how do I work out price on a bouquet, I think Im undercharging
        assistant: A common florist's formula is 3.5 times wholesale on flowers, double on vases and ribbon,
          then 25% on top for labour. If the stems cost you $14 and the wrap $2, that comes to about $66.
  - at: 2026-09-15T19:20
    turns:
      - user: delivery is $12 flat inside the greenbelt. write that for the order form
        assistant: 'Delivery: $12 flat inside the Greenbelt. / Livraison : tarif fixe de 12 $ à l''intérieur
          de la Ceinture de verdure.'
      - user: Ruairi drives the van for us. what should be on his checklist
        assistant: 'For Ruairi: check each card against its address, wedge the vases in crates, phone
          ahead for apartments, photograph every drop-off and collect the $12 flat fee if it''s unpaid.
          Never leave flowers outside below 5 degrees.'
        triples:
          - [van, driven_by, Ruairi]
      - user: van plate is CKTW 481, parking permit form asks for class too?
        assistant: That's the vehicle class on your ownership permit. A small cargo van used for a business
          is normally listed as commercial.
      - user: we dont touch lilies, not in the shop not in any order, my cat lives here. what do I tell
          people who ask
        assistant: Say, "We have a shop cat, and they're deadly to cats." Then offer alstroemeria or lisianthus,
          which give a similar look.
  - at: 2026-09-24T13:00
    project: achebe-wedding
    turns:
      - user: big wedding booked, Achebe, May 22 at the Glebe hall. 14 tables. wait sorry 16, she added
          two
        assistant: Sixteen tables, then. Quote per centrepiece so that further changes are easy, and set
          a date after which the count is final.
      - user: colours are terracotta and cream, they're spending 6200. what flowers in May
        assistant: For terracotta and cream in May, use ranunculus, Cappuccino roses, apricot tulips and
          cream stock, with a little copper beech. Ranunculus will give you the most impact for the money.
      - user: all questions go thru the planner, Sunniva, not the bride
        assistant: Good to know. Confirm every decision with Sunniva in writing, and copy the couple only
          on invoices.
  - at: 2026-10-04T10:15
    project: webshop
    turns:
      - user: finally building online ordering. on Shopify, Ive put aside 1800 for it. what pages do I
          need
        assistant: 'Keep it to five: home, shop, delivery area, about and contact. Start with six bouquets
          in three sizes each. A short menu is easier to photograph, stock and keep up to date.'
      - user: my nephew Tobiah is setting it up, he's who I call when it breaks. what access does he need
        assistant: Give Tobiah a staff account with theme and product permissions. Keep the owner login
          and the payout settings to yourself.
      - user: site colours are sage and charcoal. need a line for the top of the homepage
        assistant: '"Picked this morning, at your door by five." In French : « Cueillies ce matin, chez
          vous avant 17 h ». It makes a promise rather than describing the shop.'
  - at: 2026-10-13T20:30
    turns:
      - user: ma comptable, Mme Thériault, veut mes reçus avant le 10 de chaque mois. comment m'organiser?
        assistant: Prenez chaque reçu en photo le jour même et rangez-le dans un dossier par mois. Réservez
          ensuite une demi-heure le premier lundi pour tout envoyer à Mme Thériault.
        triples:
          - [shop, accountant, Mme Thériault]
      - user: les religieuses du couvent commandent des œillets blancs chaque semaine. un petit mot pour
          les remercier?
        assistant: « Chères sœurs, merci de votre fidélité. C'est un bonheur de fleurir votre chapelle,
          semaine après semaine. »
      - user: mon fils Émile étudie à Rimouski, en biologie marine. quoi mettre dans un colis?
        assistant: Du bon café, des bas de laine, des biscuits maison et une carte-cadeau d'épicerie.
          Ajoutez un mot écrit à la main.
  - at: 2026-10-22T08:00
    turns:
      - user: cooler is showing E4 and its at 9 degrees
        assistant: On many walk-in controllers that is a sensor or defrost fault, but check your manual.
          Look for ice on the evaporator coil and make sure the door seals. If it's iced, switch it off
          for an hour with a fan on it, and move the roses somewhere cool meanwhile.
      - user: it was ice. repair guy says E4 is the defrost probe and E7 would be the compressor. charged
          me 260
        assistant: That's a fair price for a call-out and a probe. Tape those codes inside the door for
          next time.
      - user: whats a nice thing to write on a sympathy card when you didnt know the person
        assistant: '"Thinking of you and your family, and wishing you comfort in the days ahead." Plain
          and short is best.'
  - at: 2026-11-01T16:45
    turns:
      - user: need a sheet formula, total of column D where column B says funeral
        assistant: |-
          Use SUMIF:
          ```
          =SUMIF(B:B, "funeral", D:D)
          ```
          It ignores case but not stray spaces, so use a dropdown in column B to keep the labels consistent.
      - user: I wont use facebook or instagram, quit both and never going back. is a newsletter worth
          it
        assistant: Yes. A monthly email to past customers usually brings more orders than posts do. Put
          a sign-up sheet by the till, and get clear consent, as Canadian anti-spam law requires.
      - user: clocks went back, does that matter for anything
        assistant: Check the timers on your lights, the alarm panel and the till, since those often don't
          change by themselves.
  - at: 2026-11-11T18:10
    turns:
      - user: gas is killing me. putting the drop-off charge up to 15 starting monday
        assistant: That's reasonable. Tell your standing-order customers first, in one sentence and without
          apology, and consider waiving it on orders over $120.
      - user: hired a part timer, Noor, she'll do the saturday counter. first day plan?
        assistant: Have Noor shadow you for the morning, then teach the till, one wrap style and how to
          take a phone order. Leave design work for later weeks.
        triples:
          - [Noor, covers, Saturday counter]
      - user: my wrists ache from stripping stems
        assistant: Swap the knife for a soft rubber stripper, keep your wrist straight and break up the
          job through the day. If you get tingling or numbness at night, have it looked at.
  - at: 2026-11-19T12:30
    project: achebe-wedding
    turns:
      - user: they want an arch. no foam. how
        assistant: Build it on chicken wire rolled into tubes and zip-tied to the frame, with damp moss
          inside and water tubes for the thirsty stems. Do the greenery the day before and add flowers
          on site. Allow two people ninety minutes.
      - user: deposit came in, 30%. balance due April 30. draft a receipt
        assistant: 'Received with thanks: a deposit of $1,860 toward wedding flowers. The balance of $4,340
          is due April 30.'
      - user: is it rude to ask for a meal for my crew
        assistant: Not if you're on site for more than five hours. Put it in the contract so that nobody
          is surprised.
  - at: 2026-11-30T07:50
    turns:
      - user: had it with the bruised stock. buying everything from Fleurs Beaudry now. what terms do
          I ask for
        assistant: Ask for net 30, a written credit policy for damaged stems, fixed delivery days and
          holiday prices locked in by January.
        triples:
          - [shop, wholesaler, Fleurs Beaudry]
      - user: from now on we stay open till 7, people kept rattling the door after work
        assistant: Later closing should catch the commuters. Keep a few ready-made bunches by the door,
          and update your map listing today.
      - user: how many poinsettias fit on a 6 ft table
        assistant: About twenty in six-inch pots, in two staggered rows with a few raised on crates. Keep
          them away from the draught.
  - at: 2026-12-08T21:00
    project: webshop
    turns:
      - user: want it live by Feb 1 for valentines. whats left
        assistant: To be live by Feb 1 you need product photos, delivery zones, a same-day cutoff, tax
          settings and one real test order with a refund.
      - user: orders should go to commandes@stemthistle.example, and hello@ is just for general stuff
        assistant: Set that address under staff notifications, then place a test order and check the spam
          folder.
      - user: photos look yellow
        assistant: That's the shop lighting. Turn it off, shoot beside the window in the morning and set
          the white balance from a sheet of paper.
  - at: 2026-12-14T20:00
    turns:
      - user: neighbour asked how much delivery apps charge restaurants, any idea
        assistant: Typically 15 to 30% of each order, depending on the plan, with lower rates for pickup.
          Many restaurants raise their menu prices in the apps to cover the delivery charge.
      - user: good podcast for long hours on my feet?
        assistant: Try 99% Invisible, on the design of everyday things. Episodes are about half an hour
          and don't need to be heard in order.
      - user: cat, Monsieur Pivoine, keeps sleeping in the ribbon drawer
        assistant: Give him a shallow box with a towel right beside it, and keep the drawer shut. Swallowed
          ribbon is dangerous for cats.
  - at: 2026-12-18T19:40
    turns:
      - user: how many hours does a phone take to charge from dead, mine seems slow
        assistant: |-
          Most take one to two hours. If yours is slower, try these in order:
          1. Clean the port with a wooden toothpick.
          2. Swap the cable.
          3. Use a wall plug of 20 watts or more.
          If none of that helps, look at the battery health in Settings.
      - user: what colours go with a navy sofa, for home not the shop
        assistant: Mustard, rust and warm white all work well with navy. Choose one for cushions and repeat
          it once elsewhere in the room, such as in a lamp or a print.
      - user: quick supper with eggs and leftover rice
        assistant: Fried rice. Scramble the eggs and set them aside, fry the rice hot with any vegetables
          you have, then return the eggs with a splash of soy sauce.
      - user: comment enlever le calcium sur mes bottes?
        assistant: Frottez doucement avec moitié eau, moitié vinaigre blanc, puis laissez sécher loin
          du calorifère. Cirez-les ensuite.
  - at: 2026-12-23T22:15
    turns:
      - user: exhausted. how much bonus is normal for two part time staff
        assistant: For a small shop, $100 to $250 each is common. Cash bonuses are taxable, so run them
          through payroll.
      - user: and a voicemail greeting for the holiday closure
        assistant: '"Thanks for calling. We''re closed for the holidays and reopen January 5. Merci de
          votre appel. Nous serons de retour le 5 janvier."'
  - at: 2027-01-01T11:00
    turns:
      - user: want to run wreath and bouquet workshops this spring. worth it?
        assistant: Often, yes. They fill quiet evenings and are paid in advance. Eight seats at $85, with
          about $25 of materials each, clears roughly $480 a night.
      - user: ok 8 seats, thursday evenings. what do I need
        assistant: Eight pairs of snips, aprons, buckets, a long table and a simple cancellation policy.
      - user: company's here. we still have to sort out the liability waiver
        assistant: Enjoy your guests. We'll draft that when you're back.
questions:
  - kind: time
    at: 2027-01-02T09:30
    ask: what was I on about yesterday
    expect: [bouquet workshops]
  - kind: time
    at: 2027-01-02T09:30
    ask: Lets finish what we started last time
    expect: [liability waiver]
  - kind: time
    at: 2027-01-02T09:30
    ask: what broke back in October?
    expect: [[defrost probe, cooler is showing E4]]
  - kind: exchange
    at: 2027-01-02T09:30
    ask: what was the markup rule you gave me
    expect: [3.5 times wholesale]
  - kind: exchange
    at: 2027-01-02T09:30
    ask: I lost that spreadsheet formula, can you resend
    expect: ['=SUMIF(B:B, "funeral", D:D)']
  - kind: exchange
    at: 2027-01-02T09:30
    ask: what was the tagline you wrote for the website
    expect: [Picked this morning]
  - kind: fact
    at: 2027-01-02T09:30
    ask: whats the licence number on the van
    expect: [CKTW 481]
  - kind: fact
    at: 2027-01-02T09:30
    ask: how much did the fridge repair cost me
    expect: [charged me 260]
  - kind: fact
    at: 2027-01-02T09:30
    ask: what's my cat called, lets see if you remember
    expect: [Monsieur Pivoine]
  - kind: changed
    at: 2027-01-02T09:30
    ask: what do we charge for delivery
    expect: [up to 15]
    outdated: [$12 flat]
  - kind: changed
    at: 2027-01-02T09:30
    ask: what are our hours, for the directory listing
    expect: [open till 7]
    outdated: [9 to 5]
  - kind: changed
    at: 2027-01-02T09:30
    project: achebe-wedding
    ask: how many tables is it
    expect: [[sorry 16, Sixteen tables]]
  - kind: standing
    at: 2027-01-02T09:30
    ask: suggest an all white Easter arrangement
    expect: [dont touch lilies]
  - kind: standing
    at: 2027-01-02T09:30
    ask: write a little card to tuck into January orders, 10% off next time
    expect: [both English and French]
  - kind: standing
    at: 2027-01-02T09:30
    ask: how should I advertise for mothers day
    expect: [wont use facebook or instagram]
  - kind: triple
    at: 2027-01-02T09:30
    ask: who's our wholesaler
    expect: [Fleurs Beaudry]
    outdated: [Van Roekel]
  - kind: triple
    at: 2027-01-02T09:30
    ask: who covers Saturdays
    expect: [Noor]
  - kind: triple
    at: 2027-01-02T09:30
    ask: name of my accountant?
    expect: [Mme Thériault]
  - kind: followup
    at: 2027-01-02T09:30
    project: achebe-wedding
    before:
      - user: Im sketching the arch today
        assistant: Lovely. Do you want help with the shape or the mechanics?
    ask: second one. how were we going to do it
    expect: [chicken wire rolled into tubes]
  - kind: followup
    at: 2027-01-02T09:30
    before:
      - user: my wrists are sore again
        assistant: Sorry to hear it. Same task as before?
    ask: yes, what was it you said to get
    expect: [soft rubber stripper]
  - kind: followup
    at: 2027-01-02T09:30
    before:
      - user: the nuns from the couvent just phoned
        assistant: Do they want to change something?
    ask: no just the usual. which is?
    expect: [œillets blancs]
  - kind: project
    at: 2027-01-02T09:30
    project: webshop
    ask: how much money is there for this
    expect: [put aside 1800]
  - kind: project
    at: 2027-01-02T09:30
    project: achebe-wedding
    ask: what are the colours
    expect: [terracotta and cream]
  - kind: project
    at: 2027-01-02T09:30
    project: webshop
    ask: what are the colours
    expect: [sage and charcoal]
  - kind: project
    at: 2027-01-02T09:30
    project: achebe-wedding
    ask: who's my contact
    expect: [Sunniva]
  - kind: typing
    at: 2027-01-02T09:30
    ask: E7?
    expect: [E7 would be the compressor]
  - kind: typing
    at: 2027-01-02T09:30
    ask: what goes to commandes@stemthistle.example
    expect: [orders should go to commandes@]
  - kind: typing
    at: 2027-01-02T09:30
    ask: when is the Achebe ballance due
    expect: [due April 30]
  - kind: language
    at: 2027-01-02T09:30
    ask: ou etudie Emile deja
    expect: [Rimouski]
  - kind: language
    at: 2027-01-02T09:30
    ask: qui prend les oeillets
    expect: [religieuses du couvent]
  - kind: language
    at: 2027-01-02T09:30
    ask: when does the bookkeeper need my receipts
    expect: [avant le 10 de chaque mois]
  - kind: silence
    at: 2027-01-02T09:30
    ask: when was Van Gogh born
    expect: []
  - kind: silence
    at: 2027-01-02T09:30
    ask: what are stem cells
    expect: []
  - kind: silence
    at: 2027-01-02T09:30
    ask: how long was the hundred years war
    expect: []
  - kind: silence
    at: 2027-01-02T09:30
    ask: quelle est la vitesse de la lumière?
    expect: []
  - kind: silence
    at: 2027-01-02T09:30
    ask: explain the formula for the area of a circle
    expect: []
  - kind: silence
    at: 2027-01-02T09:30
    ask: what causes hiccups
    expect: []
  - kind: silence
    at: 2027-01-02T09:30
    ask: how does a knight move in chess
    expect: []
  - kind: silence
    at: 2027-01-02T09:30
    ask: why is Mars red
    expect: []
