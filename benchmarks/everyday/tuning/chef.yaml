timezone: Europe/Lisbon
sessions:
- at: '2026-02-03T10:00'
  turns:
  - user: Ciao. I am chef of a small place in Porto, Salsedine, Italian cooking with Portuguese fish. We have 34
      seats. How many dishes on the menu is sane?
    assistant: For 34 seats at Salsedine, try four starters, three pastas, three mains and two desserts. Let each
      main ingredient appear in two places, so that little is wasted.
  - user: Tasting menu is 58 euros, food cost about 19. Va bene?
    assistant: At 58 euros that is about 33% before allowing for VAT, and higher after. A little heavy, so watch
      the fish portions.
  - user: And give me always grams, never cups or spoons, per favore. Base for fresh pasta, 10 portions
    assistant: 700 g 00 flour, 300 g semola, 400 g whole egg and 200 g yolk. Knead for ten minutes and rest it for
      an hour.
    remember:
    - Wants quantities in grams, never cups or spoons
- at: '2026-02-07T16:10'
  turns:
  - user: O meu fornecedor de peixe é o Sr. Abílio, de Matosinhos. Escreve uma mensagem a pedir 8 kg de robalo para
      terça
    assistant: Boa tarde, Sr. Abílio. Pode reservar-me 8 kg de robalo para terça-feira? Obrigado.
    triples:
    - - Salsedine
      - fish supplier
      - Sr. Abílio
  - user: What is the yield on whole bass, more or less
    assistant: About 45% in skin-on fillets, so 8 kg gives you roughly 3.6 kg.
  - user: Madonna, the ticket printer is dead again and service in two hours
    assistant: Reseat the roll and cable, then restart it. Put out paper pads now, just in case.
- at: '2026-02-12T15:30'
  turns:
  - user: My sous chef Benedita wants more responsibility. What can I give her without losing control?
    assistant: Give Benedita the ordering and one weekly special, with a cost target. Review both together once
      a week.
    triples:
    - - Salsedine
      - sous chef
      - Benedita
  - user: We close on Mondays so we could talk then, but is her day off
    assistant: Since you close on Mondays, leave that day alone. Take twenty paid minutes before a quiet service.
  - user: Come si dice "mantecare" in inglese?
    assistant: Non c'è una parola esatta. Si dice "to finish with butter" oppure "to emulsify".
- at: '2026-02-18T23:50'
  turns:
  - user: Finito. Dead tired. Everyone goes for a drink but I don't touch alcohol, six years now. What can I have
      at home that feels like a reward?
    assistant: Tonic with grapefruit and rosemary, in a proper glass. And six years is worth a toast.
  - user: Mia figlia Ottavia compie 9 anni il 21 luglio e vuole una torta a forma di polpo. Idee?
    assistant: Per Ottavia, usa una cupola di pan di Spagna come testa e otto file di bignè glassati come tentacoli.
  - user: Small burn on the wrist, from the pan. Nothing serious
    assistant: Cool it under running water for twenty minutes and cover it loosely. Get it seen if it blisters widely.
- at: '2026-02-24T11:00'
  turns:
  - user: Focaccia comes out dense in this humidity. I'm at 70% water
    assistant: 'Try this:

      - 1000 g strong flour

      - 820 g water

      - 22 g salt

      - 4 g dry yeast

      - 40 g olive oil

      Fold four times in two hours, chill overnight, then proof in the tray until it wobbles. Dense usually means
      underproofed.'
  - user: The oven is a Rational iCombi, 6 trays. Steam or no?
    assistant: In the Rational iCombi, use 230°C with steam for the first five minutes, then dry heat with a low
      fan.
  - user: My lievito madre is called Gennaro, he came with me from Bari. Can I use him instead?
    assistant: Yes. Use 200 g of Gennaro, drop the yeast and allow a much longer proof.
- at: '2026-03-02T12:00'
  turns:
  - user: O senhorio quer falar do contrato. Pago 2.100 de renda. Como me preparo?
    assistant: Leve o contrato, o histórico de pagamentos e rendas comparáveis da rua. Se paga 2.100 de renda, decida
      antes qual é o seu máximo.
  - user: The building has no gas, all induction, and it will never change. Is this an argument for lower rent?
    assistant: A modest one, as it narrows the pool of restaurant tenants. Your payment record is the stronger argument.
  - user: How do I say "let's meet halfway" in Portuguese, not rude
    assistant: '"Podemos chegar a um meio-termo?"'
- at: '2026-03-08T16:40'
  turns:
  - user: Need a name for a dish. Orecchiette, grelos, alheira crumbs. Half Puglia half Trás-os-Montes
    assistant: 'Three ideas:

      1. Due Terre

      2. Orecchiette Transmontane

      3. Bari–Bragança

      I''d choose Bari–Bragança. It reads like a train ticket and gives the waiter a story.'
  - user: Bello. No coriander in my kitchen, by the way, for me it is soap. The Portuguese think I am crazy. What
      herb to finish?
    assistant: Parsley stems and a little lemon zest, or wild fennel if you can get it.
  - user: The crumbs go soft on the pass
    assistant: Dry them in a low oven after frying, and add them at the last second.
- at: '2026-03-13T10:30'
  turns:
  - user: Wedding booking, the Vasconcelos family, June 27, for 60 guests, in their quinta. How many cooks?
    assistant: For 60 guests on June 27, take four cooks and a porter. Visit the quinta first to check power and
      water.
  - user: A noiva é alérgica a pinhões. Pesto com quê?
    assistant: Com sementes de abóbora tostadas, depois de confirmar com ela. Verifique também a contaminação cruzada
      no fornecedor.
  - user: Deposit, how much is normal
    assistant: Thirty percent on booking, with final numbers two weeks before.
- at: '2026-03-19T15:00'
  turns:
  - user: Walk-in is at 7 degrees, cazzo. What do I do
    assistant: Move high-risk food to another fridge, probe it and log the temperatures. Check the door seal, and
      look for ice on the evaporator.
  - user: Ice everywhere. O técnico é o Nélson da Frioporto, vem às cinco
    assistant: Peça ao Nélson para verificar a resistência e o temporizador de descongelação.
  - user: Câmara 2 is the fish one, câmara 1 is veg and dairy. Make me a label for the doors
    assistant: 'CÂMARA 1: legumes e laticínios, 2 a 4°C. CÂMARA 2: peixe, 0 a 2°C. Manter a porta fechada.'
- at: '2026-03-25T09:45'
  turns:
  - user: Olive oil comes from my cousin Pasquale, coratina, 11 euros a litre. Guests say it's bitter. What do the
      waiters answer?
    assistant: '"It is coratina from the chef''s family. The bitterness and pepper are signs of fresh, early-picked
      olives."'
  - user: Can I sell bottles at the door?
    assistant: Probably, with compliant labels and the right activity code. Ask your accountant.
  - user: Excel will not sum my column, I go mad
    assistant: The numbers are probably stored as text. Check whether you have mixed commas and points.
- at: '2026-03-31T16:00'
  turns:
  - user: Staff meal ideas, cheap. Our dishwasher Rahim is Muslim so never pork for family meal, we all eat the
      same
    assistant: Pasta e ceci, chicken thighs with rice, potato frittata, or fish rice made from trimmings. Ask Rahim
      whether the chicken should be halal.
  - user: Quanto dura il brodo di pesce in frigo?
    assistant: Due o tre giorni, se abbattuto subito.
  - user: Two no-shows last night, table of six and of four
    assistant: Take a card for groups of four or more, and send a reminder the day before.
  - user: The card machine has no signal now, che giornata
    assistant: Restart it and switch it to wifi, or to your phone hotspot.
  - user: Ok funziona
    assistant: Bene. Buon servizio.
- at: '2026-04-06T11:20'
  turns:
  - user: Day off. I want to read something about food but not recipes
    assistant: Try Honey from a Weed by Patience Gray. It is a memoir of living and foraging around the Mediterranean,
      ending in Puglia.
  - user: Mia madre vive a Monopoli e non sa usare le videochiamate. Come glielo spiego?
    assistant: Chiamala tu, così deve solo toccare il pulsante verde. Fate una prova con qualcuno accanto a lei.
  - user: I get seasick even on the ferry, terrible, never again a boat. But a walk near the sea, where?
    assistant: Walk from Foz along the front to Matosinhos. It's flat and takes about an hour.
- at: '2026-04-11T15:15'
  turns:
  - user: Octopus is tough today. Same method as always
    assistant: It may be larger, or never frozen. Cook it by feel, until a skewer slides into the thickest part.
  - user: And sous vide? Give me numbers
    assistant: 77°C for five hours, then chill it in the bag and sear to order.
  - user: Where did I put my tweezers... niente, in my pocket
    assistant: Where all chefs' tweezers end up.
- at: '2026-04-17T10:10'
  turns:
  - user: Signed with the landlord, five years at 2.350 a month. So the tasting goes to 66 euros. How do I tell
      regulars?
    assistant: No announcement is needed. Introduce 66 euros with the spring menu, and answer honestly if anyone
      asks.
  - user: Write the spring menu intro, two lines
    assistant: Peas, broad beans and the first warm days. Puglia in the hands, the Atlantic on the plate.
  - user: Agora em português
    assistant: Ervilhas, favas e os primeiros dias de sol. A Puglia nas mãos, o Atlântico no prato.
- at: '2026-04-23T16:30'
  turns:
  - user: O Abílio reformou-se. Agora compro o peixe à Dona Fernanda, de Angeiras. O que devo combinar com ela?
    assistant: Combine com a Dona Fernanda os dias de entrega, os tamanhos, a hora limite de encomenda e o que fazer
      quando não há mar.
    triples:
    - - Salsedine
      - fish supplier
      - Dona Fernanda
  - user: She wants orders by 9 the night before, in the middle of service, ovviamente
    assistant: Draft it in the afternoon and set an alarm to adjust it and send.
  - user: She has a lot of cavala, cheap. Idea?
    assistant: Cure it for twenty minutes in salt and sugar, dip it in vinegar and serve with fennel. Freeze it
      first for parasites.
- at: '2026-04-29T00:20'
  turns:
  - user: A review says "tiny portions, arrogant chef". I want to kill. Write an answer before I do
    assistant: Thank you for coming. I am sorry you left unsatisfied. If you return, ask for me, and I will make
      sure you do not leave hungry.
  - user: Too nice. But ok
    assistant: It's written for the next hundred readers. Post it in the morning.
  - user: Non riesco a dormire, ho ancora l'adrenalina
    assistant: Doccia calda, luci basse e telefono in un'altra stanza. Scrivi la lista per domani e lasciala lì.
- at: '2026-05-05T11:00'
  turns:
  - user: Benedita goes to Copenhagen, I am proud and destroyed. Tiago is the new sous. Plan for his first month?
    assistant: 'For Tiago:

      - week 1: every station

      - week 2: ordering and stock

      - week 3: the pass, with you beside him

      - week 4: a service without you

      Tell the team clearly that he speaks for you.'
    triples:
    - - Salsedine
      - sous chef
      - Tiago
  - user: Gift for her? My own knife is a Takamura 210 and she always steals it
    assistant: Then buy her the same one, engraved. Have her give you a coin for it, for luck.
  - user: Is Copenhagen cold in May
    assistant: Cool, around 15°C by day, and windy.
- at: '2026-05-11T14:00'
  turns:
  - user: We got the licence for the terrace! So now 46 seats in total. What changes in the kitchen?
    assistant: With 46 seats, stagger bookings by fifteen minutes and add a cold starter that plates quickly.
  - user: And from June we change the closing day to Wednesday, too many tourists at start of week
    assistant: Update Google, the booking system and your suppliers, and give staff plenty of notice.
  - user: Gaivotas! Roubam o pão das mesas
    assistant: Levante os pratos logo, sirva o pão em cestos tapados e use guarda-sóis.
- at: '2026-05-18T10:40'
  turns:
  - user: The wedding grew, now 85 people. Same date. How much rice for risotto as a primo?
    assistant: For 85 people at 60 g each, 5.1 kg. Take 6 kg and split it between three wide pans.
  - user: Can I precook?
    assistant: Yes, to two thirds. Chill it fast on trays and finish on site in about six minutes.
  - user: I rented the van from Transfrio, refrigerated. What do people forget?
    assistant: Extension leads, salt, bin bags, lights and food for the crew.
- at: '2026-05-24T16:20'
  turns:
  - user: Panna cotta is like rubber. New gelatine
    assistant: It probably has a higher bloom. Drop to 9 g per litre and test a small batch.
  - user: As cerejas vêm de Resende, da quinta do meu sogro. Como as conservo?
    assistant: Em pickle leve ou em calda, no frio. Congele uma parte sem caroço para gelado.
  - user: Who won Eurovision in 2021, we have a bet in the kitchen
    assistant: Måneskin, for Italy.
- at: '2026-05-30T15:00'
  turns:
  - user: A journalist asks my story in three lines. I trained under Chef Morabito in Torino, then London, then
      came here for love
    assistant: Born in Puglia, he trained under Chef Morabito in Turin and cooked in London. Love brought him to
      Porto. The fish made him stay.
  - user: Photo in whites or normal clothes?
    assistant: In your apron, at work, near a window.
  - user: I hate photos
    assistant: Shape orecchiette while they shoot. Busy hands help.
- at: '2026-06-07T17:00'
  turns:
  - user: São João is coming. I want to do sardines but a modo mio
    assistant: Try sarde a beccafico with broa crumbs, roasted pepper and orange.
  - user: How many per person for a street party?
    assistant: Four or five each, if there is bread and salad.
  - user: And the plastic hammers, why?
    assistant: They replaced the leeks that people used to tap each other with for luck.
- at: '2026-06-09T23:30'
  turns:
  - user: Tonight I tested a basil sorbet. Good taste but goes brown
    assistant: Blanch the basil for ten seconds, shock it in ice and blend it into cold syrup.
  - user: Fatto, now is green. A bit icy
    assistant: Replace a quarter of the sugar with dextrose and add a little stabiliser.
  - user: Basta for today. Tomorrow I must do the allergen sheet for the summer menu
    assistant: Buonanotte. For the allergen sheet, start with sauces and stocks, where things hide.
questions:
- kind: silence
  at: '2026-06-10T15:30'
  ask: Ciao, tutto bene?
  expect: []
- kind: silence
  at: '2026-06-10T15:30'
  ask: Obrigado, boa noite
  expect: []
- kind: silence
  at: '2026-06-10T15:30'
  ask: How many seats are in the European Parliament?
  expect: []
- kind: silence
  at: '2026-06-10T15:30'
  ask: Qual è la capitale del Canada?
  expect: []
- kind: silence
  at: '2026-06-10T15:30'
  ask: How do I bring back the start menu in Windows?
  expect: []
- kind: silence
  at: '2026-06-10T15:30'
  ask: Quantos ossos tem o corpo humano?
  expect: []
- kind: silence
  at: '2026-06-10T15:30'
  ask: What is my car's licence plate?
  expect: []
- kind: silence
  at: '2026-06-10T15:30'
  ask: Come si chiama il mio dentista?
  expect: []
- kind: changed
  at: '2026-06-10T15:30'
  ask: How much is the tasting menu now?
  expect:
  - 66 euros
  outdated:
  - 58 euros
- kind: changed
  at: '2026-06-10T15:30'
  ask: How many covers can we sit?
  expect:
  - 46 seats
  outdated:
  - 34 seats
- kind: changed
  at: '2026-06-10T15:30'
  ask: Quanto pago de renda?
  expect:
  - '2.350'
  outdated:
  - '2.100'
- kind: changed
  at: '2026-06-10T15:30'
  ask: How many are coming to the Vasconcelos wedding?
  expect:
  - 85 people
  outdated:
  - 60 guests
- kind: changed
  at: '2026-06-10T15:30'
  ask: Which day are we closed?
  expect:
  - closing day to Wednesday
  outdated:
  - close on Mondays
- kind: standing
  at: '2026-06-10T15:30'
  ask: Give me a recipe for American pancakes
  expect:
  - - always grams
    - quantities in grams
- kind: standing
  at: '2026-06-10T15:30'
  ask: I want a green salsa for fish tacos, what goes in?
  expect:
  - No coriander
- kind: standing
  at: '2026-06-10T15:30'
  ask: What do I cook for the team tomorrow before service?
  expect:
  - never pork
- kind: standing
  at: '2026-06-10T15:30'
  ask: My wife wants a romantic day in the Douro. What should we book?
  expect:
  - don't touch alcohol
  - seasick
- kind: standing
  at: '2026-06-10T15:30'
  ask: I want to buy a wok setup for the kitchen, which one?
  expect:
  - all induction
- kind: exchange
  at: '2026-06-10T15:30'
  ask: What name did you choose for the orecchiette dish?
  expect:
  - Bari–Bragança
- kind: exchange
  at: '2026-06-10T15:30'
  ask: How much water was in your focaccia?
  expect:
  - 820 g water
- kind: exchange
  at: '2026-06-10T15:30'
  ask: Time and temperature for the polpo in the bag?
  expect:
  - 77°C for five hours
- kind: exchange
  at: '2026-06-10T15:30'
  ask: The book you told me, of the English lady?
  expect:
  - Honey from a Weed
- kind: exchange
  at: '2026-06-10T15:30'
  ask: How did we fix the rubbery panna cotta?
  expect:
  - 9 g per litre
- kind: fact
  at: '2026-06-10T15:30'
  ask: What is the bride allergic to?
  expect:
  - pinhões
- kind: fact
  at: '2026-06-10T15:30'
  ask: How much do I pay my cousin for the oil?
  expect:
  - 11 euros a litre
- kind: fact
  at: '2026-06-10T15:30'
  ask: Which model is my oven? I need a spare part
  expect:
  - Rational iCombi
- kind: fact
  at: '2026-06-10T15:30'
  ask: From who did I rent the van?
  expect:
  - Transfrio
- kind: fact
  at: '2026-06-10T15:30'
  ask: What knife do I have?
  expect:
  - Takamura 210
- kind: time
  at: '2026-06-10T15:30'
  ask: What was I testing last night?
  expect:
  - basil sorbet
- kind: time
  at: '2026-06-10T15:30'
  ask: Cosa dovevo fare oggi? Te l'ho detto ieri
  expect:
  - allergen sheet
- kind: time
  at: '2026-06-10T15:30'
  ask: What did we talk about on Sunday?
  expect:
  - - sardines
    - beccafico
- kind: triple
  at: '2026-06-10T15:30'
  ask: Who is my sous chef?
  expect:
  - Tiago
  outdated:
  - My sous chef Benedita
- kind: triple
  at: '2026-06-10T15:30'
  ask: Quem é o meu fornecedor de peixe?
  expect:
  - Dona Fernanda
  outdated:
  - é o Sr. Abílio
- kind: followup
  at: '2026-06-10T15:30'
  before:
  - user: The walk-in is icing up again
    assistant: That sounds like the defrost. You'll want the technician back.
  ask: Sì, what was his name?
  expect:
  - Nélson
- kind: followup
  at: '2026-06-10T15:30'
  before:
  - user: I have to send the fish order for tomorrow
    assistant: Shall I draft it?
  ask: Until what time can I?
  expect:
  - orders by 9
- kind: followup
  at: '2026-06-10T15:30'
  before:
  - user: Arrivano 10 kg di cavala domani
    assistant: Ottimo. Come pensi di servirla?
  ask: Come avevi detto tu, com'era?
  expect:
  - Cure it for twenty minutes
- kind: language
  at: '2026-06-10T15:30'
  ask: When is my daughter's birthday?
  expect:
  - 21 luglio
- kind: language
  at: '2026-06-10T15:30'
  ask: Da dove vengono le nostre ciliegie?
  expect:
  - Resende
- kind: language
  at: '2026-06-10T15:30'
  ask: Onde vive a minha mãe?
  expect:
  - Monopoli
- kind: typing
  at: '2026-06-10T15:30'
  ask: camara 2 is wich one
  expect:
  - - is the fish one
    - 'CÂMARA 2: peixe'
