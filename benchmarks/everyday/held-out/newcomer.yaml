timezone: Europe/Berlin
sessions:
- at: "2026-09-02T18:10"
  turns:
  - user: Hello! I arrived to Leipzig 3 days ago from Colombia, my name is Maribel. Everybody tells me first do
      the Anmeldung. What I need to bring?
    assistant: |-
      Welcome, Maribel! For the Anmeldung, bring:
      - your passport with the visa
      - the Wohnungsgeberbestätigung, a form your landlord signs
      - birth and marriage certificates for any family, with translations
      You should register within two weeks of moving in. Your tax ID comes by post afterwards, so put your name on the letterbox.
  - user: ok. for now we are in a sublet in Eisenbahnstraße 88, me and my son Tomás, he has 8 years. a sublet counts?
    assistant: Yes. The main tenant at Eisenbahnstraße 88 can sign the form. Register Tomás at the same appointment.
    triples:
    - - Tomás
      - son_of
      - Maribel
  - user: y por qué todo está cerrado el domingo?? no tenemos ni leche
    assistant: Por ley, casi todas las tiendas cierran los domingos. Los supermercados de la estación central suelen
      abrir, y también los Spätis.
- at: "2026-09-07T20:30"
  turns:
  - user: I am nurse, 12 years in intensive care in Bucaramanga, but here I work as Pflegehelferin until they recognize
      my title. How is the process?
    assistant: The state authority compares your training with the German one and sends a notice listing the differences.
      You then close the gap with either an adaptation course or a knowledge exam, the Kenntnisprüfung. You also
      need German at B2, a medical certificate and a police certificate. Your 12 years in intensive care can count,
      so get detailed letters from your employer.
    remember:
    - Maribel is an intensive care nurse from Colombia, working as a care assistant in Leipzig until her qualification
      is recognised.
  - user: I'm in the Klinikum Auenwald, Station 4B, geriatría. my boss is Frau Rehbein. I say du or Sie?
    assistant: Use Sie with Frau Rehbein until she offers du, and always with patients. Colleagues on the ward often
      switch to du quickly.
    triples:
    - - Maribel
      - ward_manager
      - Frau Rehbein
  - user: when you write German for me put always the Spanish below, I don't want to sign or send things I don't
      understand
    assistant: |-
      Of course. For example:
      Ich fange morgen um sechs Uhr an.
      (Empiezo mañana a las seis.)
- at: "2026-09-12T10:15"
  turns:
  - user: dónde consigo harina para arepas aquí? Tomás es celíaco así que en la casa todo es de maíz o arroz
    assistant: Busca harina P.A.N. en tiendas latinas, africanas o asiáticas. El Maismehl del supermercado no sirve
      porque no es precocido. Para Tomás, fíjate en la palabra "glutenfrei" y en el símbolo de la espiga tachada.
    remember:
    - Tomás, el hijo de Maribel, es celíaco.
  - user: what is Pfand
    assistant: A deposit on bottles and cans, usually 25 cents for single-use ones. Return them to the machine in
      the supermarket and hand in the slip at the till.
  - user: and the neighbor was angry because I put glass in the container at 9 in the night
    assistant: Glass containers have set hours because of the noise, usually daytime from Monday to Saturday. The
      times are printed on the side. Almost every newcomer gets told off for this once.
- at: "2026-09-17T21:00"
  turns:
  - user: my German course is Monday and Wednesday evenings in the Volkshochschule. today Dativ and Akkusativ with
      in, auf, an. I understand nothing
    assistant: |-
      Ask one question: wo or wohin?
      Wo, a position, takes Dativ: Ich bin in der Küche. (Estoy en la cocina.)
      Wohin, a destination, takes Akkusativ: Ich gehe in die Küche. (Voy a la cocina.)
      If Spanish would use "en" with estar, it is nearly always Dativ.
  - user: Ich habe den Patient in das Bett gelegt. richtig?
    assistant: Fast! Ich habe den Patienten ins Bett gelegt. (Acosté al paciente en la cama.) Patient takes -en
      in every case except the nominative singular.
  - user: why a girl is neutral, das Mädchen, no tiene sentido
    assistant: Because -chen is a diminutive, like -ito, and all diminutives are neuter.
- at: "2026-09-23T16:40"
  turns:
  - user: 'Tomás started in the school, his teacher is Herr Wuttke. he sent a list: Federmappe, Hausschuhe, Turnbeutel,
      Schnellhefter. qué es todo esto'
    assistant: Federmappe es la cartuchera, Hausschuhe son pantuflas para usar dentro del colegio, Turnbeutel es
      la bolsa de deporte y Schnellhefter es una carpeta plástica con gancho, normalmente de un color por materia.
  - user: the Hort closes at 17:00 and with late shift I can't arrive. what do other mothers do
    assistant: Many ask for fixed early shifts, share pickups with another family, or find a Leihoma, a volunteer
      grandmother. Tell your ward that you are a single parent, as rosters can often be adjusted.
  - user: he cries a bit in the night. says nobody plays with him
    assistant: That is hard for both of you, and very common in the first months. An activity that needs little
      language often brings the first friend. Tell his teacher too.
- at: "2026-09-29T13:25"
  turns:
  - user: I got a letter from Rundfunkbeitrag asking money. is a scam? I don't have TV
    assistant: It is real. Every household pays the broadcasting fee, with or without a TV. If the main tenant already
      pays for the flat, reply with their contribution number and you owe nothing.
  - user: also I send 300 euros every month to my mamá and the bank took 28 of commission!!
    assistant: That is a lot. Compare transfer services such as Wise or Remitly by the pesos that actually arrive,
      since part of the cost hides in the exchange rate.
  - user: mi seguro es la Barmer. el niño queda incluido o pago aparte?
    assistant: Queda incluido sin costo con la Familienversicherung. Pide el formulario a la Barmer y le mandan
      su propia tarjeta.
- at: "2026-10-04T11:50"
  turns:
  - user: the old lady of downstairs, Frau Zschoche, brought us plum cake. I think we are friends now? what I do
      with the plate
    assistant: Return it in a few days with something small on it. That is a real gesture of welcome from Frau Zschoche.
  - user: she says "nu" all the time and I thought it's no
    assistant: In Saxony, "nu" means yes. So she has been agreeing with you.
  - user: jajaja. ok and a plan for today? we have no car and I never learned to ride a bike, qué pena
    assistant: Take the tram to the Wildpark in the south of the city. It is free, with deer, bison and a playground.
- at: "2026-10-09T19:35"
  turns:
  - user: Ausländerbehörde gave me appointment for 14 January but my visa ends 30 November. I am panicking
    assistant: If you apply before the visa expires, your stay normally remains legal until they decide. Send the
      application in writing now, keep proof, and ask for a Fiktionsbescheinigung, the paper that shows this to
      your employer. Then waiting until 14 January is not a problem.
  - user: my Aktenzeichen is 32-7719-MQ, where I put it
    assistant: 'In the subject line of every message: "Aktenzeichen 32-7719-MQ" (número de expediente), followed
      by your name and date of birth.'
  - user: they really use fax??
    assistant: They really do, and the fax report is useful as proof.
- at: "2026-10-15T14:20"
  turns:
  - user: Heute hat eine Patientin gesagt "mir ist blümerant" und ich habe nichts verstanden
    assistant: Das ist ein altes Wort für schwindelig oder flau. (Es una palabra antigua para mareada.) Gut zu wissen
      in der Geriatrie!
  - user: the Übergabe is the worst, I freeze when is my turn to speak
    assistant: 'Use the same four steps every time, the SBAR scheme: situation, background, assessment, recommendation.
      Write one short sentence for each on a pocket card before handover. Colleagues care much more about the order
      and the numbers than about your articles.'
  - user: one colleague helps me a lot, Dragana, she is from Serbia and passed all this 5 years ago
    assistant: Dragana sounds like the best guide you could have. Ask whether she kept her exam notes.
- at: "2026-10-21T21:45"
  turns:
  - user: looking for a real apartment. máximo 750 warm. what is warm and kalt
    assistant: Kalt is the basic rent. Warm adds heating and building costs. Electricity and internet are usually
      extra, so leave about 90 euros on top of your 750.
  - user: why the photos have no kitchen
    assistant: Many German flats come without one, and tenants bring their own. Look for "EBK", which means a fitted
      kitchen is included.
  - user: they ask Schufa and I exist here only 7 weeks
    assistant: You can still order it, and it will simply show nothing negative. Add your work contract and payslips.
      Housing cooperatives are often more open to newcomers.
- at: "2026-10-27T07:55"
  turns:
  - user: Tomás tiene 38,8 de fiebre y dolor de oído. tengo turno hoy. qué hago con el trabajo
    assistant: Llama ya a tu planta y di que el niño está enfermo. Pide al pediatra el certificado desde el primer
      día, porque con él tu seguro paga el Kinderkrankengeld. Si empeora fuera del horario de consulta, el número
      es 116117.
  - user: ya, nos atendió la Dra. Pohlmann en Reudnitz, muy querida. otitis. nos mandó a poner cebolla en la oreja??
      en serio?
    assistant: 'En serio: el Zwiebelsäckchen es un remedio casero muy alemán. No reemplaza el analgésico ni el control
      si la fiebre sigue.'
  - user: how do you say he is better already
    assistant: Es geht ihm schon besser. (Ya está mejor.)
- at: "2026-11-01T17:15"
  turns:
  - user: it's dark at 5. FIVE. I am tired all the time and I miss everybody
    assistant: The first winter is a shock when you come from twelve hours of light all year. Get outside around
      midday, even under clouds, and try a 10,000 lux lamp for half an hour in the morning. If the low mood stays
      for weeks, please tell a doctor.
  - user: Sundays at 7pm I always do videocall with my mamá, that is sacred, I don't move it for nothing. today
      I will try not to cry
    assistant: It is all right if you do. She probably misses you just as much.
  - user: what clothes for the winter, we never had one
    assistant: 'Layers: thermal underwear, fleece, and a waterproof coat that covers the hips. Buy boots with room
      for thick socks. Children''s flea markets are great for snow trousers.'
- at: "2026-11-06T15:30"
  turns:
  - user: WE HAVE APARTMENT!! Birkenhof 6 in Grünau, from a cooperative, 640 warm, fourth floor. we move the 21st.
      what I must not forget
    assistant: |-
      Congratulations! For the move to Birkenhof 6:
      1. Photograph every defect and get it into the handover record.
      2. Note the meter readings.
      3. Register the new address within two weeks.
      4. Tell the immigration office, your bank, insurer, employer and school.
      5. Order internet now, because it can take weeks.
      6. Buy lamps. There may be only wires in the ceiling.
    remember:
    - Maribel moves to Birkenhof 6, Grünau, on 21 November.
  - user: everybody says I need Haftpflicht. really?
    assistant: Yes. It costs around five euros a month and covers damage you cause to others, such as a leaking
      washing machine. Choose one that includes lost work keys.
  - user: the contract says no dogs and no cats. Tomás is destroyed
    assistant: Poor Tomás. Small caged animals are normally allowed, and it is worth asking the cooperative about
      exceptions later.
- at: "2026-11-11T19:10"
  turns:
  - user: today was the lantern walk, so beautiful. and Tomás has a friend!! Yusuf, from his judo class
    assistant: That is wonderful news. Invite Yusuf over once you have moved.
    triples:
    - - Yusuf
      - friend_of
      - Tomás
  - user: I registered for B2 Pflege exam, is 20 February, cost me 195 euros. how I prepare
    assistant: Do one full practice test now to find your weakest part. Then each week write two care reports, record
      one spoken handover, and do one timed listening section. Keep the last two weeks before 20 February for mock
      exams.
    remember:
    - Maribel's B2 Pflege exam is on 20 February.
  - user: diferencia entre kennen y wissen
    assistant: 'Igual que en español: kennen es conocer y wissen es saber.'
- at: "2026-11-16T12:05"
  turns:
  - user: Ich brauche eine Waschmaschine, gebraucht. Auf Kleinanzeigen steht "VB" und "nur Selbstabholer"
    assistant: VB heißt Verhandlungsbasis (precio negociable). Nur Selbstabholer heißt, du musst sie selbst abholen
      (hay que recogerla). Zahl nie im Voraus. (Nunca pagues por adelantado.)
  - user: Der Mann von Dragana hilft mit seinem Transporter, er heißt Miloš. Soll ich ihm Geld geben?
    assistant: Biete Benzingeld an und koch etwas für die beiden. (Ofrece para la gasolina y cocínales algo.)
  - user: how many boxes for 2 persons with almost nothing
    assistant: Ten to fifteen should do.
- at: "2026-11-24T20:50"
  turns:
  - user: we moved! but the windows are wet inside every morning and there is a black spot in the corner
    assistant: 'That is condensation, and the spot may be early mould. Do Stoßlüften: open the windows fully for
      five minutes, three times a day, instead of leaving them tilted. Keep rooms at 18 degrees or more and furniture
      off the outside walls. Photograph the spot and report it in writing now.'
  - user: the Hausmeister is Herr Kunze, only answers the phone 7 to 8 in the morning. increíble
    assistant: Then ring Herr Kunze at seven, and email the cooperative as well so there is a record.
  - user: from here the school of languages is too far so I changed to an online class, Saturday mornings. is online
      worse?
    assistant: Not if you get to speak. You already have German all day at work, so use Saturday mornings for writing
      and exam technique.
- at: "2026-11-30T14:45"
  turns:
  - user: from tomorrow they move me to the Stroke Unit, because of my experience! new boss is Herr Adeyemi. give
      me vocabulary
    assistant: |-
      Congratulations! To start:
      - der Schlaganfall (el ACV)
      - die Lähmung (la parálisis)
      - die Schluckstörung (la disfagia)
      - die Sprachstörung (la afasia)
      - der hängende Mundwinkel (la comisura caída)
      - Drücken Sie meine Hände. (Apriete mis manos.)
    triples:
    - - Maribel
      - ward_manager
      - Herr Adeyemi
  - user: what do I bring for goodbye to the old team
    assistant: Cake is the custom, and it is called an Ausstand. Something Colombian would be a hit.
  - user: my payslip says Steuerklasse 1. is correct for a mother alone?
    assistant: You can probably get class 2, which includes relief for single parents. Apply at the Finanzamt, and
      ask for it to be backdated.
- at: "2026-12-04T18:20"
  turns:
  - user: the immigration office wrote, they changed my Termin to 3 February, 8:40, room 117. otra vez esperar
    assistant: Frustrating. Check that your temporary certificate is valid beyond 3 February, and ask for an extension
      now if it is not.
  - user: Tomás says he must clean his boots for Nikolaus. explain please
    assistant: On the night of 5 December, children leave clean boots by the door and find mandarins, nuts and chocolate
      in them in the morning.
  - user: y el 7 son las velitas. puedo prender velas en el balcón?
    assistant: En general sí, dentro de faroles y sin dejarlas solas. En la escalera del edificio, no.
- at: "2026-12-08T22:05"
  turns:
  - user: para el reconocimiento me piden traducción jurada del plan de estudios. la traductora, Frau Ibáñez-Roth,
      cobra 480 euros. es normal?
    assistant: Para un documento largo, sí. Antes de pagar, pregunta por el Anerkennungszuschuss o si tu hospital
      lo cubre, porque las ayudas suelen pedirse antes del gasto.
  - user: mi diploma original lo tiene mi hermana Yolanda, en la caja fuerte de su oficina. lo manda por DHL?
    assistant: Sí, con seguimiento. Que Yolanda lo apostille y lo escanee antes de enviarlo.
  - user: ok gracias, me voy a dormir, mañana madrugo
    assistant: Que descanses.
- at: "2026-12-13T16:00"
  turns:
  - user: Weihnachtsmarkt today. very pretty but I fainted almost, too many people. crowds give me panic since always,
      I should know better
    assistant: That sounds frightening. I hope you are somewhere calm now. If you want to see the lights again,
      weekday mornings are much quieter.
  - user: with the night bonus I can send more home, now it's 380 each month. do I get something back in taxes for
      that?
    assistant: Possibly. Support for a parent in need can be deductible, with proof of her income and bank transfers.
      Keep every receipt for the 380 and ask a Lohnsteuerhilfeverein, a low-cost tax help association.
  - user: what is Kinderpunsch
    assistant: Hot spiced fruit juice, without alcohol.
- at: "2026-12-18T09:30"
  turns:
  - user: Ich habe meine Handschuhe und meinen Schal in der Straßenbahn vergessen, Linie 15. Den Schal hat meine
      Oma gestrickt
    assistant: Oh nein. Frag beim Fundbüro nach und nenne Linie, Uhrzeit und Richtung. (Pregunta en objetos perdidos
      e indica línea, hora y dirección.) Es kann ein paar Tage dauern. (Puede tardar unos días.)
  - user: Mein Fahrkarten-Abo kostet nur 34 Euro, weil die Klinik den Rest zahlt. Gilt das auch bis Dresden?
    assistant: Wenn es ein Deutschlandticket ist, ja, aber nur im Regionalzug. (Si es el Deutschlandticket, sí,
      pero solo en trenes regionales.)
  - user: is my German getting better? be honest
    assistant: Yes. You just wrote a weil clause with the verb in the right place.
- at: "2026-12-23T17:40"
  turns:
  - user: quiero hacer buñuelos mañana y no hay queso costeño. con qué lo reemplazo
    assistant: Mezcla mitad feta y mitad Gouda joven, bien rallados. El feta da la sal y el Gouda la textura. Fríelos
      a unos 160 grados para que no se revienten.
  - user: I bought the flights for the summer!! 11 July to Bogotá, three weeks. first time back
    assistant: Something to look forward to all winter. Make sure you have your residence card in hand before 11
      July.
  - user: what I write in the card for the neighbors
    assistant: Frohe Weihnachten und ein gutes neues Jahr wünschen Maribel und Tomás. (Feliz Navidad y próspero
      año les desean Maribel y Tomás.)
- at: "2026-12-29T11:15"
  turns:
  - user: a piece of my tooth broke with a turrón. no pain. dentists are open this week?
    assistant: Some are, and there is an emergency rota, the zahnärztlicher Notdienst. Without pain it can usually
      wait a few days. Chew on the other side, and go sooner if it hurts or swells.
  - user: is it free?
    assistant: The examination and a basic filling are covered. They must tell you beforehand about any extra cost.
  - user: why people are buying so many fireworks
    assistant: They are only sold on the last days of the year, for New Year's Eve. Expect a very loud night.
- at: "2027-01-03T15:45"
  turns:
  - user: SNOW!! first time in our life. where can we get a sled today
    assistant: How exciting! Shops are closed on Sunday, so ask a neighbour, as many have one in the cellar. A strong
      bin bag with a cushion inside also works.
  - user: the bag worked jajaja. his fingers are very red now
    assistant: Warm them slowly in your hands or in lukewarm water, not on the radiator.
questions:
- kind: changed
  at: "2027-01-04T19:00"
  ask: I'm filling a form, what is my address
  expect:
  - Birkenhof 6
  outdated:
  - Eisenbahnstraße 88
- kind: changed
  at: "2027-01-04T19:00"
  ask: when is my appointment in the Ausländerbehörde
  expect:
  - 3 February
  outdated:
  - 14 January
- kind: changed
  at: "2027-01-04T19:00"
  ask: making my budget. how much I send to my mother?
  expect:
  - '380'
  outdated:
  - 300 euros
- kind: changed
  at: "2027-01-04T19:00"
  ask: which days I have German class?
  expect:
  - Saturday mornings
  outdated:
  - Monday and Wednesday evenings
- kind: changed
  at: "2027-01-04T19:00"
  ask: in which ward I work, I need it for my CV
  expect:
  - Stroke Unit
  outdated:
  - Station 4B
- kind: standing
  at: "2027-01-04T19:00"
  ask: give me a recipe of a typical German cake to bake with my son
  expect:
  - celíaco
- kind: standing
  at: "2027-01-04T19:00"
  ask: write a message to the cooperative that the heating in the bedroom doesn't work
  expect:
  - always the Spanish below
- kind: standing
  at: "2027-01-04T19:00"
  ask: Dragana invites me to the cinema Sunday 18:30, help me answer
  expect:
  - videocall with my mamá
- kind: standing
  at: "2027-01-04T19:00"
  ask: is it a good idea for us to go to the carnival in Cologne?
  expect:
  - crowds give me panic
- kind: exchange
  at: "2027-01-04T19:00"
  ask: what was the method you told me for giving report at shift change
  expect:
  - SBAR
- kind: exchange
  at: "2027-01-04T19:00"
  ask: how was the name of the paper that proves I'm legal while I wait
  expect:
  - Fiktionsbescheinigung
- kind: exchange
  at: "2027-01-04T19:00"
  ask: what did you say to do against the wet windows
  expect:
  - Stoßlüften
- kind: exchange
  at: "2027-01-04T19:00"
  ask: you recommended some kind of light for the winter sadness, which?
  expect:
  - 10,000 lux
- kind: exchange
  at: "2027-01-04T19:00"
  ask: who did you say can help me cheap with the tax declaration
  expect:
  - Lohnsteuerhilfeverein
- kind: fact
  at: "2027-01-04T19:00"
  ask: what's the name of Tomás teacher
  expect:
  - Wuttke
- kind: fact
  at: "2027-01-04T19:00"
  ask: when is my language exam
  expect:
  - 20 February
- kind: fact
  at: "2027-01-04T19:00"
  ask: how much rent do I pay
  expect:
  - 640 warm
- kind: fact
  at: "2027-01-04T19:00"
  ask: what day we fly to Colombia
  expect:
  - 11 July
- kind: fact
  at: "2027-01-04T19:00"
  ask: how is called the husband of Dragana
  expect:
  - Miloš
- kind: fact
  at: "2027-01-04T19:00"
  ask: at what time can I call the caretaker of the building
  expect:
  - 7 to 8
- kind: time
  at: "2027-01-04T19:00"
  ask: what did I tell you yesterday?
  expect:
  - - get a sled
    - bin bag
- kind: time
  at: "2027-01-04T19:00"
  ask: qué te pregunté el martes pasado?
  expect:
  - tooth broke
- kind: time
  at: "2027-01-04T19:00"
  ask: what we talked about the day before Christmas Eve
  expect:
  - - buñuelos
    - 11 July
- kind: triple
  at: "2027-01-04T19:00"
  ask: who is my boss now
  expect:
  - Adeyemi
- kind: triple
  at: "2027-01-04T19:00"
  ask: who is the friend of Tomás?
  expect:
  - Yusuf
- kind: followup
  at: "2027-01-04T19:00"
  before:
  - user: I have to write again to the immigration office
    assistant: All right. What do you need to tell them?
  ask: first, what was my number for the subject?
  expect:
  - 32-7719-MQ
- kind: followup
  at: "2027-01-04T19:00"
  before:
  - user: el niño está otra vez con dolor de oído
    assistant: Pobrecito. Conviene que lo revisen mañana.
  ask: cómo se llamaba la que lo vio la otra vez?
  expect:
  - Pohlmann
- kind: followup
  at: "2027-01-04T19:00"
  before:
  - user: I want to visit the old lady from our first building
    assistant: What a kind idea. She will be happy to see you both.
  ask: how do you write her name?
  expect:
  - Zschoche
- kind: language
  at: "2027-01-04T19:00"
  ask: Bei welcher Krankenkasse bin ich?
  expect:
  - Barmer
- kind: language
  at: "2027-01-04T19:00"
  ask: who was keeping my original degree certificate?
  expect:
  - Yolanda
- kind: language
  at: "2027-01-04T19:00"
  ask: qué fue lo que se me quedó en el tranvía?
  expect:
  - meinen Schal
- kind: language
  at: "2027-01-04T19:00"
  ask: which cheese do I use for the Colombian fried dough balls?
  expect:
  - mitad feta
- kind: silence
  at: "2027-01-04T19:00"
  ask: hola, buenas noches
  expect: []
- kind: silence
  at: "2027-01-04T19:00"
  ask: Wie viele Beine hat eine Spinne?
  expect: []
- kind: silence
  at: "2027-01-04T19:00"
  ask: who wrote Snow White
  expect: []
- kind: silence
  at: "2027-01-04T19:00"
  ask: cuál es el planeta más grande
  expect: []
- kind: silence
  at: "2027-01-04T19:00"
  ask: danke, bis morgen!
  expect: []
- kind: silence
  at: "2027-01-04T19:00"
  ask: what is the keyboard shortcut for a screenshot in Windows
  expect: []
- kind: silence
  at: "2027-01-04T19:00"
  ask: how many players has a volleyball team
  expect: []
- kind: silence
  at: "2027-01-04T19:00"
  ask: which is older, Visa or Mastercard
  expect: []
