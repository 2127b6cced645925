timezone: Europe/Madrid
sessions:
- at: "2026-09-02T10:20"
  turns:
  - user: hola! just landed in Valencia, working remote and wandering till spring. I travel on a Canadian passport
      plus an Irish one, which do I show?
    assistant: Use the Irish one to enter and leave the EU, since it gives you free movement, and the Canadian one
      for Canada. If you stay in one country for over three months, you may need to register locally.
    remember:
    - Has Canadian and Irish passports; works remotely while travelling
  - user: dónde como bien por Ruzafa? no como carne, pescado sí
    assistant: En Ruzafa, empieza por el mercado. Pide esgarraet, arroz del senyoret o fideuà, y pregunta si el
      caldo es solo de pescado.
  - user: how do I ask for tap water without sounding rude
    assistant: ¿Me pones un vaso de agua del grifo, por favor?
- at: "2026-09-06T18:00"
  turns:
  - user: mi casera se llama Amparo y el calentador no funciona. write her a whatsapp
    assistant: 'Hola, Amparo: el calentador no funciona desde ayer y no tengo agua caliente. ¿Podría venir alguien
      a mirarlo? ¡Gracias!'
  - user: rent is 780 a month, whats that in CAD roughly
    assistant: At about 1.5 dollars to the euro, around $1,170.
  - user: por vs para, I still mess it up
    assistant: Think of para as an arrow, pointing at a goal, recipient or deadline. Por is the cause, route or
      exchange. Lo hago por ti means because of you; es para ti means you receive it.
- at: "2026-09-11T15:30"
  turns:
  - user: I do subtitling, main client is Northlight Media in Toronto. they want a weekly call at 9 their time,
      cuándo es aquí
    assistant: 9:00 in Toronto is 15:00 in Spain, except for a week in autumn and a few in spring, when the clocks
      change on different dates.
    remember:
    - Freelance subtitler; main client Northlight Media
  - user: my rate is $7 per video minute. quote for 6 episodes of 44?
    assistant: 264 minutes at $7 per video minute is $1,848.
  - user: how would you subtitle "me cago en la leche" for a PG show
    assistant: '"Oh, for crying out loud" keeps the exasperation.'
- at: "2026-09-16T21:10"
  turns:
  - user: subí al Miguelete y casi me muero, tengo un vértigo horrible. never again with towers or edges. how do
      I stop shaking
    assistant: Siéntate, apoya bien los pies y suelta el aire más despacio de lo que lo tomas. Look at something
      close and level. It should ease within minutes.
  - user: something calm for tomorrow
    assistant: Take the bus to the Albufera and go out on a boat at sunset. Completely flat.
  - user: qué es la horchata exactly
    assistant: In Valencia it's made from chufas, tiger nuts, with water and sugar. Order fartons to dip.
- at: "2026-09-21T09:45"
  turns:
  - user: found a tutor, Nacho, 18 euros la hora. wants me to sit the DELE B2. worth it?
    assistant: It never expires and gives you a goal. If you enjoy deadlines, yes. Ask Nacho for a mock paper first.
    triples:
    - - Jo
      - Spanish tutor
      - Nacho
  - user: 'corrige: espero que tienes un buen día'
    assistant: Espero que tengas un buen día. Esperar que takes the subjunctive.
  - user: I told the baker estoy embarazada meaning embarrassed 💀
    assistant: A rite of passage. You wanted me da vergüenza. Expect extra kindness at that bakery.
- at: "2026-09-26T13:00"
  turns:
  - user: my phone is on Orange prepago and I burn through data. tips?
    assistant: Download maps and playlists on wifi, turn off photo backup on mobile data, and check what your laptop
      syncs when tethered.
  - user: insurance is SafetyWing, do I need receipts for a pharmacy visit
    assistant: Keep itemised receipts and any doctor's note. Over-the-counter purchases often aren't covered, so
      check your policy.
  - user: cómo se dice blister
    assistant: Ampolla. Ask for apósitos para ampollas.
- at: "2026-10-01T17:40"
  turns:
  - user: Granada this weekend, 2 days, plan please. and give me times in 24h always, am/pm made me miss a train
      once
    assistant: |-
      Saturday
      - 09:00 Alhambra, with the Nasrid Palaces booked ahead
      - 14:30 lunch in Realejo
      - 18:00 wander the Albaicín

      Sunday
      - 10:00 cathedral and Royal Chapel
      - 12:00 Arab baths
      - 14:00 tapas, which come free with drinks

      Bring your passport, since Alhambra tickets are checked against it.
  - user: entradas agotadas!!
    assistant: Check the official site around midnight for returns, or look at the Granada Card, which has its own
      allocation.
  - user: is the bus ok
    assistant: Yes, ALSA is comfortable, but it's a long ride. Bring a layer for the air conditioning.
- at: "2026-10-07T20:25"
  turns:
  - user: conocí a una ceramista en Granada, Maite, me invitó a su taller en Níjar. thank you message?
    assistant: ¡Maite, qué alegría conocerte! Me encantaría visitar tu taller en Níjar. Te escribo cuando baje al
      sur.
  - user: bought a bowl from her, how do I pack it
    assistant: Fill it with socks, wrap it in a sweater and put it in the middle of your bag.
  - user: my pack is an Osprey Fairview 40, ok for Ryanair?
    assistant: Not as the free underseat bag. You'll need the paid cabin bag, and don't overfill it.
- at: "2026-10-10T12:00"
  turns:
  - user: explícame indefinido vs imperfecto otra vez, I freeze every time I tell a story
    assistant: |-
      Think of a film. The imperfecto is the set and the indefinido is the action.

      - Background: Llovía y la plaza estaba vacía.
      - Habit: De niña iba al lago cada verano.
      - Single event: Ayer perdí el autobús.
      - Interruption: Dormía cuando sonó el teléfono.

      Some verbs shift meaning: conocía is knew and conocí is met; sabía is knew and supe is found out. When you freeze, ask whether the sentence answers "what happened next?" If it does, use the indefinido. Cuéntame qué hiciste ayer y te corrijo.
  - user: ayer fui al mercado y compraba higos
    assistant: 'Casi: compré higos. It''s the next thing that happened.'
  - user: lavandería machine says centrifugado??
    assistant: That's the spin cycle. Choose a low number for wool.
  - user: et comment on dit ça en français, for later
    assistant: Essorage.
- at: "2026-10-13T11:15"
  turns:
  - user: booked my flight home, March 28 from Lisbon. too early to think about taxes?
    assistant: With a March 28 return you'll have about a month before Canada's payment deadline. Keep invoices
      and a log of days in each country.
  - user: make me a tiny budget, 2100 euros a month total
    assistant: Rent 850, food 400, transport 250, insurance and phone 120, lessons 150, fun 200, buffer 130.
  - user: ATM asks euros or dollars?
    assistant: Always euros. The machine's conversion rate is worse.
- at: "2026-10-19T19:00"
  turns:
  - user: bon, je pars à Lyon en novembre. mon français est rouillé, école d'immersion il y a 20 ans. on pratique?
    assistant: Avec plaisir ! Qu'est-ce qui t'attire à Lyon, et qu'aimerais-tu y faire ?
  - user: ma grand-mère est née à Annonay, je veux trouver sa maison. elle s'appelait Odile Vasseur
    assistant: 'Quel beau projet. Demande l''acte de naissance d''Odile Vasseur à la mairie : il indique souvent
      l''adresse des parents. Les recensements aux archives de l''Ardèche peuvent aussi aider.'
  - user: is it le or la covid lol
    assistant: The Académie says la. Most people in France say le.
- at: "2026-10-25T16:20"
  turns:
  - user: Amparo wants to keep 200 of the fianza for a stain that was already there
    assistant: 'Send your dated move-in photo with: Amparo, la mancha ya estaba cuando llegué, como se ve en esta
      foto. Te agradecería la devolución íntegra de la fianza.'
  - user: funcionó!! todo devuelto. last night dinner idea?
    assistant: ¡Bien! Go to El Cabanyal for grilled cuttlefish and a walk on the beach.
  - user: leaving a box of summer stuff with my friend Pilar. how to say I owe you one
    assistant: Te debo una.
- at: "2026-11-02T12:30"
  turns:
  - user: arrivée! studio à la Croix-Rousse, le code de la porte c'est à demander au voisin. comment je demande
      poliment
    assistant: Bonjour, je viens d'emménager dans l'immeuble. Pourriez-vous m'indiquer le code de l'entrée, s'il
      vous plaît ?
    remember:
    - Staying in a studio in Croix-Rousse, Lyon
    triples:
    - - Jo
      - staying in
      - Lyon
  - user: switched my sim to Free Mobile. how do I cancel later
    assistant: With Free Mobile, check whether you bought a one-month SIM or a rolling plan. A rolling one must
      be cancelled explicitly; it won't end when you leave.
  - user: c'est quoi une traboule
    assistant: Un passage qui traverse un immeuble pour relier deux rues.
- at: "2026-11-07T09:10"
  turns:
  - user: 'à la pharmacie, vite: how do I say I''m allergic to ibuprofen, it gives me asthma. I have a sore throat'
    assistant: Je suis allergique à l'ibuprofène, ça me déclenche de l'asthme. J'ai mal à la gorge. Mention it for
      lozenges too, since some contain related drugs.
  - user: she gave me Doliprane, cest quoi
    assistant: Paracetamol, which you know as acetaminophen or Tylenol.
  - user: soupe facile avec des poireaux?
    assistant: Fais revenir trois poireaux au beurre, ajoute deux pommes de terre et de l'eau, cuis 25 minutes et
      mixe.
- at: "2026-11-12T14:45"
  turns:
  - user: Northlight agreed to $8.50 a minute!! thank you note, chill
    assistant: Thanks, Gwen, I appreciate it. I'll apply $8.50 a minute from the next invoice. Looking forward to
      the new season.
    triples:
    - - Northlight Media
      - contact
      - Gwen
  - user: my subs drift later and later through the episode
    assistant: Gradual drift means a frame rate mismatch, usually 23.976 against 25. Convert the frame rate instead
      of shifting the timings.
  - user: cafe to work in without getting glared at?
    assistant: Try the Part-Dieu library, or a coworking café that charges by the hour. Avoid laptops at lunchtime.
- at: "2026-11-18T18:35"
  turns:
  - user: J'AI TROUVÉ LA MAISON. 14 rue des Tanneurs, volets bleus. j'ai pleuré
    assistant: Quelle émotion ! Te voilà devant la maison de ta grand-mère. As-tu pu parler à quelqu'un ?
  - user: oui la dame, Mme Perrin, m'a offert un café. what do I send to thank her
    assistant: A handwritten card and a copy of an old family photo, perhaps with maple syrup if you can find some.
  - user: tu or vous in the card
    assistant: Vous, definitely.
- at: "2026-11-23T10:00"
  turns:
  - user: Nacho got a full time job so ahora tengo clases con Ximena, online, es de Oaxaca. will the accent confuse
      me
    assistant: Only briefly. Ximena will use ustedes instead of vosotros, and the exam accepts every standard variety.
    triples:
    - - Jo
      - Spanish tutor
      - Ximena
  - user: me apunté al examen, es el 12 de febrero en Sevilla. study plan?
    assistant: 'Hasta el 12 de febrero: un texto escrito por semana, quince minutos de audio al día y un simulacro
      completo cada tres semanas.'
  - user: podcast?
    assistant: Radio Ambulante. It has transcripts.
- at: "2026-11-29T17:20"
  turns:
  - user: train was 2h late coming back from Paris, do I get anything
    assistant: Yes, claim under the SNCF G30 guarantee online with your booking reference. A two-hour TGV delay
      normally gets you half back.
  - user: I left my kindle on it too, quelle journée
    assistant: File an objets trouvés declaration with the train and seat number, and deregister it if it doesn't
      turn up.
  - user: what does "bof" mean exactly
    assistant: Meh, with a shrug.
- at: "2026-12-04T13:50"
  turns:
  - user: my brother Callum is having a baby in April! well his wife is. French gift?
    assistant: Sophie la girafe is the classic, and it weighs almost nothing.
  - user: fête des lumières tips, I hate crowds
    assistant: Go on the first or last evening, late, and stick to the smaller installations away from Place des
      Terreaux.
  - user: combien de pourboire au resto
    assistant: Le service est compris. Un ou deux euros suffisent.
- at: "2026-12-10T11:05"
  turns:
  - user: moved my flight to April 9 so I land just before the baby. tell mum nicely
    assistant: 'Hi Mum, small change: I''m now home April 9, in time to meet the baby. Can''t wait to see you.'
  - user: Wise card got swallowed by a machine
    assistant: Freeze it in the app, order a replacement and use a digital card in the meantime.
  - user: how do you say swallowed for that
    assistant: Le distributeur a avalé ma carte.
- at: "2026-12-16T19:30"
  turns:
  - user: ya estoy en Sevilla, piso en Triana hasta marzo. why is it colder inside than outside
    assistant: 'Los pisos están hechos para el verano: baldosas y poco aislamiento. Get slippers and a hot water
      bottle, and open the shutters when the sun''s out.'
    remember:
    - Now living in Triana, Sevilla, until March
    triples:
    - - Jo
      - staying in
      - Sevilla
  - user: my flatmate Rocío says "miarma" all the time??
    assistant: It's mi alma in a Seville accent, like saying love or darling.
  - user: se va la luz cuando pongo el horno y la estufa
    assistant: Superas la potencia contratada. Usa uno cada vez y vuelve a subir el interruptor general.
- at: "2026-12-22T16:10"
  turns:
  - user: signed up for sevillanas, jueves a las 20h, academia Los Lunares. shoes?
    assistant: Any closed shoe with a low, solid heel to start. Don't buy flamenco shoes until you know you like
      it.
  - user: invited to Rocío's family for nochebuena, qué llevo
    assistant: Una botella de vino y una caja de mantecados de Estepa.
  - user: didn't win el Gordo. shocking
    assistant: 'You and nearly everyone. Check the last digit, though: a reintegro refunds the ticket.'
- at: "2026-12-28T10:40"
  turns:
  - user: thinking Morocco for a week in late Feb. Tangier or Fez?
    assistant: Tangier is easier and pairs well with Asilah. Fez is more intense and deserves three full days. With
      a week you can do both by train.
  - user: me robaron la bici de alquiler. what now
    assistant: Pon una denuncia en la Policía Nacional y avisa hoy a la empresa. Lleva el contrato y la llave del
      candado.
  - user: the grapes thing on new years, explain
    assistant: Twelve grapes, one per chime at midnight. Buy seedless.
- at: "2026-12-30T18:15"
  turns:
  - user: 'mock exam back: 71 on reading, listening was a disaster'
    assistant: Listening improves quickly with dictation. Transcribe one minute a day, compare with the transcript,
      and note the words that ran together.
  - user: one word to sum up my year, en español
    assistant: 'Andanzas: wanderings, with a hint of adventure.'
questions:
- kind: changed
  at: "2027-01-03T12:15"
  ask: when do I fly home again
  expect:
  - April 9
  outdated:
  - March 28
- kind: changed
  at: "2027-01-03T12:15"
  ask: quote a 90 minute documentary at my rate
  expect:
  - $8.50 a minute
  outdated:
  - $7 per video minute
- kind: changed
  at: "2027-01-03T12:15"
  ask: who's my phone carrier, need to top up
  expect:
  - Free Mobile
  outdated:
  - Orange prepago
- kind: changed
  at: "2027-01-03T12:15"
  ask: good running routes near where I'm living?
  expect:
  - Triana
  outdated:
  - Croix-Rousse
- kind: changed
  at: "2027-01-03T12:15"
  ask: write my tutor that I'm sick tomorrow
  expect:
  - Ximena
  outdated:
  - found a tutor, Nacho
- kind: standing
  at: "2027-01-03T12:15"
  ask: which tapas should I order tonight
  expect:
  - no como carne
- kind: standing
  at: "2027-01-03T12:15"
  ask: is the Caminito del Rey a good day trip for me?
  expect:
  - vértigo horrible
- kind: standing
  at: "2027-01-03T12:15"
  ask: twisted my ankle, what painkiller should I buy
  expect:
  - allergic to ibuprofen
- kind: standing
  at: "2027-01-03T12:15"
  ask: make me an itinerary for a day in Córdoba
  expect:
  - times in 24h
- kind: exchange
  at: "2027-01-03T12:15"
  ask: what was your trick for por and para
  expect:
  - para as an arrow
- kind: exchange
  at: "2027-01-03T12:15"
  ask: captions going out of sync again, what was the cause last time
  expect:
  - frame rate mismatch
- kind: exchange
  at: "2027-01-03T12:15"
  ask: what did I send the landlady that got my deposit back
  expect:
  - la mancha ya estaba
- kind: exchange
  at: "2027-01-03T12:15"
  ask: which podcast did you recommend
  expect:
  - Radio Ambulante
- kind: exchange
  at: "2027-01-03T12:15"
  ask: that french baby present you suggested?
  expect:
  - Sophie la girafe
- kind: fact
  at: "2027-01-03T12:15"
  ask: who is my travel insurance with
  expect:
  - SafetyWing
- kind: fact
  at: "2027-01-03T12:15"
  ask: what model is my backpack
  expect:
  - Osprey Fairview 40
- kind: fact
  at: "2027-01-03T12:15"
  ask: where did I leave my summer clothes
  expect:
  - my friend Pilar
- kind: fact
  at: "2027-01-03T12:15"
  ask: what's my monthly budget supposed to be
  expect:
  - 2100 euros
- kind: fact
  at: "2027-01-03T12:15"
  ask: dónde está el taller de Maite
  expect:
  - Níjar
- kind: fact
  at: "2027-01-03T12:15"
  ask: what did I score on the practice test
  expect:
  - 71 on reading
- kind: time
  at: "2027-01-03T12:15"
  ask: qué te pregunté el lunes pasado
  expect:
  - - me robaron la bici
    - Tangier or Fez
- kind: time
  at: "2027-01-03T12:15"
  ask: where did I go the first weekend of October
  expect:
  - Granada this weekend
- kind: time
  at: "2027-01-03T12:15"
  ask: what went wrong at the end of November
  expect:
  - - 2h late
    - left my kindle
- kind: triple
  at: "2027-01-03T12:15"
  ask: who's my contact at Northlight Media
  expect:
  - Gwen
- kind: triple
  at: "2027-01-03T12:15"
  ask: who was my Spanish tutor before Ximena
  expect:
  - Nacho
- kind: followup
  at: "2027-01-03T12:15"
  before:
  - user: I still need to post that card to Annonay
    assistant: Want help with the envelope?
  ask: oui, what was the lady's name
  expect:
  - Mme Perrin
- kind: followup
  at: "2027-01-03T12:15"
  before:
  - user: getting nervous about the DELE
    assistant: That's normal. Want to go over a plan?
  ask: cuándo es exactamente?
  expect:
  - 12 de febrero
- kind: followup
  at: "2027-01-03T12:15"
  before:
  - user: might skip sevillanas this week
    assistant: Tired, or not enjoying it?
  ask: tired. what's the place called, I'll message them
  expect:
  - Los Lunares
- kind: language
  at: "2027-01-03T12:15"
  ask: what was my grandmother's full name, for the archive form
  expect:
  - Odile Vasseur
- kind: language
  at: "2027-01-03T12:15"
  ask: why does the power cut out when I'm cooking
  expect:
  - potencia contratada
- kind: language
  at: "2027-01-03T12:15"
  ask: ¿cómo era la receta de la sopa de puerros?
  expect:
  - trois poireaux
- kind: language
  at: "2027-01-03T12:15"
  ask: mon frère attend son bébé pour quand déjà ?
  expect:
  - baby in April
- kind: silence
  at: "2027-01-03T12:15"
  ask: buenas! qué tal
  expect: []
- kind: silence
  at: "2027-01-03T12:15"
  ask: merci, c'est parfait
  expect: []
- kind: silence
  at: "2027-01-03T12:15"
  ask: which came first, orange the fruit or orange the colour
  expect: []
- kind: silence
  at: "2027-01-03T12:15"
  ask: ¿cuántos huesos tiene el cuerpo humano?
  expect: []
- kind: silence
  at: "2027-01-03T12:15"
  ask: who directed Vertigo
  expect: []
- kind: silence
  at: "2027-01-03T12:15"
  ask: quelle est la racine carrée de 144
  expect: []
- kind: silence
  at: "2027-01-03T12:15"
  ask: how do I screenshot on a mac
  expect: []
- kind: silence
  at: "2027-01-03T12:15"
  ask: what is a resting heart rate
  expect: []
