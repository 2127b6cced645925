timezone: Europe/Lisbon
sessions:
  - at: 2026-09-03T09:12
    project: ledgerline
    turns:
      - user: morning. new repo, it's the invoicing service for work. Go, postgres 16, deployed on fly.
          need a sane folder layout
        assistant: |-
          For a Go invoicing service on Postgres 16, deployed on Fly, I'd keep it flat:
          - cmd/server for main
          - internal/invoice for the domain
          - internal/store for SQL
          - migrations/ for the schema
          Add more packages only when one of these gets hard to read.
      - user: how should i store money, floats feel wrong
        assistant: They are wrong. Store amounts as bigint minor units with a three-letter currency column
          beside them, and round once per line rather than on the total.
      - user: ok. Priyanka is my manager btw and she signs off on every schema change so keep migrations
          small
        assistant: 'Understood: Priyanka signs off on schema changes, so one table per migration, each
          with a down step.'
        triples:
          - [Duarte, reports_to, Priyanka]
      - user: and i'm Duarte. staging db is at 10.40.2.17, prod is 10.40.17.2, yes someone thought that
          was funny
        assistant: Noted, Duarte. Those are easy to swap, so give them names in your ssh config and never
          type them by hand.
  - at: 2026-09-10T21:40
    project: tidewatch
    turns:
      - user: side project time. surf forecast app for me and my friends, sveltekit + a single sqlite
          file, runs on the raspberry pi in my hallway
        assistant: Nice scope. SvelteKit with the node adapter and SQLite will run comfortably on a Pi.
          Fetch forecasts on a timer and serve from the cache.
      - user: need a tagline, something not cringe
        assistant: |-
          Three options:
          1. Know before you paddle
          2. Less driving, more waves
          3. The sea, hourly
          I'd take the first: it says what the app is for.
      - user: make the good/bad conditions badges, and no red vs green pls, i can't tell those two apart
        assistant: I'll use blue for good and orange for poor, with an icon on each badge so that colour
          is never the only signal.
  - at: 2026-09-17T14:05
    project: ledgerline
    turns:
      - user: tests take forever, whats the go flag to run just one
        assistant: Use -run with a regular expression, such as go test -run TestTotals ./internal/invoice.
          Add -count=1 to skip the cache.
      - user: we run the full suite with make verify, it spins up docker first. can i skip that locally
        assistant: If make verify starts Docker each time, guard the slow tests with testing.Short() and
          pass -short while you work.
      - user: launch is set for November 9. rough plan?
        assistant: 'Working back from a November 9 launch: PDFs by the end of September, tax rules by
          mid October, then two weeks of shadow traffic and a freeze.'
      - user: write a slack msg telling the team
        assistant: Hi all, invoicing launches on November 9. PDFs come first, then tax rules, then shadow
          traffic. Shout this week if November 9 clashes with anything.
  - at: 2026-09-26T11:20
    turns:
      - user: what can i do with chickpeas and half a cabbage. no oven, this flat only has two hobs
        assistant: Char the cabbage in wedges in a hot pan, add the chickpeas with garlic and smoked paprika,
          and finish with lemon and yoghurt. Fifteen minutes, one pan.
      - user: my dog just stole a piece, is cabbage ok for dogs? Biscoito, he's a 9kg podengo
        assistant: A little plain cabbage is fine for Biscoito, though it may make him gassy. Garlic is
          the thing to keep from him.
        remember:
          - Duarte has a podengo called Biscoito
      - user: draft a note to my landlord, Sr. Valadares, tap's dripping again. i pay 940 a month, it
          should work
        assistant: Dear Sr. Valadares, the kitchen tap has started dripping again. Could you send someone
          this week? I am at home most mornings. Thank you, Duarte
        triples:
          - [Duarte, landlord, Sr. Valadares]
  - at: 2026-10-06T10:00
    project: ledgerline
    turns:
      - user: customers got billed twice when the webhook retried. help
        assistant: |-
          Make the insert idempotent:
          ```sql
          -- one row per provider event
          CREATE UNIQUE INDEX uq_event ON payments (provider_event_id);
          ```
          Then insert with ON CONFLICT DO NOTHING and return 200 either way.
      - user: that did it. also pgx 5.7.1 breaks our pooler, so we stay pinned on 5.5.4
        assistant: Good to know. Put a comment beside the pin in go.mod so that nobody bumps it casually.
      - user: will this delay the launch do you think
        assistant: It shouldn't. November 9 is still five weeks off and the fix is small. Add a regression
          test that replays an event.
      - user: Oskar owns the PDF renderer, what do i ask him for
        assistant: Ask Oskar for the input schema, the worst-case render time and what happens with very
          long line items.
        triples:
          - [PDF renderer, owned_by, Oskar]
  - at: 2026-10-14T22:10
    project: tidewatch
    turns:
      - user: wave data comes from open-meteo marine, how often should i poll
        assistant: Every three hours is plenty, since the models update only a few times a day. Keep the
          last good response in case a fetch fails.
      - user: tests here are just pnpm vitest run. how do i fake the clock
        assistant: Call vi.useFakeTimers() and vi.setSystemTime(date) in beforeEach, then vi.useRealTimers()
          afterwards.
      - user: backups go to /mnt/usb/tide-snapshots, nightly at 2
        assistant: Use sqlite3's .backup command from cron at 02:00 rather than cp, so that you never
          copy a half-written file.
      - user: hm no, do 4:30 instead, the router reboots around then
        assistant: Sure, the cron line becomes 30 4 * * *.
  - at: 2026-10-24T16:30
    turns:
      - user: my knee hurts after surfing, physio said no running or jumping, for good basically. any
          stretches
        assistant: Try gentle quad and hamstring stretches, calf raises and glute bridges. Stop at anything
          sharp, and check them with your physio.
      - user: recommend a scifi book, just finished Hyperion
        assistant: Try A Fire Upon the Deep by Vernor Vinge. It has the same huge scale and some of the
          best aliens in the genre.
      - user: como se diz "deadline" em português sem soar a consultor? a minha avó Lurdes faz 90 anos
          em março e quero escrever um discurso sem anglicismos
        assistant: Diz simplesmente "prazo". Para o discurso dos 90 anos, começa por uma memória concreta
          e deixa os agradecimentos para o fim.
  - at: 2026-11-02T09:30
    project: ledgerline
    turns:
      - user: legal hasn't approved the templates so go-live slips to January 18. ugh
        assistant: That's frustrating, but it gives you more time on shadow traffic. Ask legal for a named
          reviewer and a date.
      - user: explain context cancellation like i'm tired
        assistant: A context is a stop signal passed down through calls. When the caller gives up, everything
          holding it should notice and return. Pass it first, and always defer cancel().
      - user: logs go to grafana loki here, whats a query for 500s
        assistant: Try {app="ledgerline"} | json | status >= 500, and wrap it in count_over_time for a
          graph.
  - at: 2026-11-12T19:15
    turns:
      - user: reorg today. Priyanka's gone to the data org and i report to Henrike now. tips for a first
          1:1
        assistant: Bring a page with what you own, what is at risk and what you want next year. Ask Henrike
          how she likes to hear bad news.
        triples:
          - [Duarte, reports_to, Henrike]
      - user: she asked what else i know. i did four years of C# at a bank, never touched C++. how do
          i make that sound good
        assistant: Say that you spent four years shipping regulated financial software. That is directly
          useful for invoicing.
      - user: unrelated, whats the word for when a song is stuck in your head
        assistant: An earworm. Listening to the whole song once sometimes gets rid of it.
  - at: 2026-11-21T10:45
    turns:
      - user: landlord's letter came, from december it's 1015 a month. is that even legal
        assistant: That is about 8%. Annual updates are normally capped by a published coefficient unless
          your contract says otherwise, so check the clause and ask him for the calculation.
      - user: a vizinha do terceiro, a Dona Graça, ficou com a minha chave suplente. que lhe ofereço para
          agradecer?
        assistant: Uma caixa de pastéis ou uma planta pequena, com um cartão escrito à mão. É um gesto
          simples e cai sempre bem.
      - user: meu fato de surf rasgou no ombro, é um 4/3 da Deeply. dá para colar?
        assistant: Dá, com cola de neoprene. Limpa e seca bem, aplica duas camadas finas e espera um dia
          antes de ir à água.
  - at: 2026-12-01T21:00
    project: tidewatch
    turns:
      - user: the pi's sd card died. moved the whole thing to a hetzner box, so much calmer
        assistant: SD cards do that. On a VPS, turn on unattended upgrades and put Caddy in front for
          certificates.
      - user: errors just go to journald on this one, fine?
        assistant: Fine for a handful of users. Set SystemMaxUse so that the journal can't fill the disk.
      - user: Mafalda is doing the icons for us. what format should i ask for
        assistant: Ask Mafalda for SVGs on a 24 pixel grid using currentColor, so that they follow the
          theme.
        triples:
          - [Mafalda, designs, tidewatch icons]
  - at: 2026-12-10T15:20
    project: ledgerline
    turns:
      - user: Oskar left, Yevgenia took over the pdf stuff. handover checklist?
        assistant: 'For Yevgenia: repository access, font licences, the golden files, known bugs and who
          gets paged.'
        triples:
          - [PDF renderer, owned_by, Yevgenia]
      - user: ticket LED-482 is the credit note rounding bug, LED-428 is only a typo in the footer. write
          a commit msg for the first
        assistant: Round credit notes per line. Totals were rounded once at the end, so they could differ
          from the original invoice by a cent.
      - user: rebase or merge for a week old branch
        assistant: Rebase if it is yours alone. Merge if somebody else has pulled it.
  - at: 2026-12-15T13:00
    turns:
      - user: friend asks if he should rent or buy, give me the short version
        assistant: |-
          It mostly comes down to how long he'll stay:
          - Under five years, renting usually wins, because taxes and fees eat any gain.
          - Beyond that, compare a month's rent with interest, insurance and upkeep, leaving out the principal.
          - He should still have six months of expenses after the deposit.
          If the numbers are close, flexibility is a fair reason to keep paying rent.
      - user: stuck on the last boss in hollow knight, tips
        assistant: Learn the attacks one at a time and spend a few runs only dodging. Equip charms that
          lengthen your nail and speed up healing, and heal only during a stagger. Most deaths come from
          trying for one hit too many.
      - user: how do i launch an app from the terminal on mac
        assistant: |-
          Use open with the app's name:
          ```sh
          # launch the app, optionally with a file
          open -a Preview report.pdf
          ```
          Add -n to run a second copy.
  - at: 2026-12-22T18:00
    turns:
      - user: need a secret santa gift, 15 euro max, for a guy who likes coffee
        assistant: A bag of beans from a local roaster or a Vietnamese phin filter. Both fit within 15
          euros.
      - user: also how do i get candle wax out of a wool jumper
        assistant: Freeze it, crack off what you can, then iron on low through brown paper until the rest
          lifts.
      - user: thx. taking the train to Guarda for christmas, what do i pack for the dog
        assistant: A lead, a muzzle, his papers, a water bowl and a blanket. It will be cold there, so
          a coat too.
  - at: 2026-12-29T20:30
    project: tidewatch
    turns:
      - user: want push alerts when the swell is good
        assistant: Use Web Push with VAPID keys. You need a subscriptions table, a service worker and
          a check after each forecast fetch.
      - user: done the table and the worker. works on android, nothing on iphones
        assistant: On iOS the site must be added to the home screen, and the permission prompt must follow
          a tap.
      - user: ok too tired. next up is quiet hours so nobody gets pinged at 5am
        assistant: Good place to stop. For quiet hours, store a start and end for each subscriber and
          hold alerts until the window closes.
questions:
  - kind: time
    at: 2026-12-30T10:00
    ask: what were we working on yesterday?
    expect: [[push alerts, Web Push]]
  - kind: time
    at: 2026-12-30T10:00
    project: tidewatch
    ask: ok let's pick up where we stopped
    expect: [quiet hours]
  - kind: time
    at: 2026-12-30T10:00
    ask: what did i ask you about last week
    expect: [secret santa, candle wax]
  - kind: exchange
    at: 2027-01-02T10:00
    ask: which slogan did you like best for the surf app?
    expect: [Know before you paddle]
  - kind: exchange
    at: 2027-01-02T10:00
    project: ledgerline
    ask: give me that sql again that stopped the double charges
    expect: [CREATE UNIQUE INDEX uq_event]
  - kind: exchange
    at: 2027-01-02T10:00
    ask: what was the novel you told me to read
    expect: [A Fire Upon the Deep]
  - kind: exchange
    at: 2027-01-02T10:00
    ask: how did you say i should represent money in the db
    expect: [bigint minor units]
  - kind: fact
    at: 2027-01-02T10:00
    ask: how heavy is my dog? need it for the flea pills
    expect: [9kg]
  - kind: fact
    at: 2027-01-02T10:00
    ask: what did the physio tell me to avoid
    expect: [no running or jumping]
  - kind: fact
    at: 2027-01-02T10:00
    ask: where did i spend christmas
    expect: [train to Guarda]
  - kind: changed
    at: 2027-01-02T10:00
    project: ledgerline
    ask: when do we launch?
    expect: [January 18]
    outdated: [November 9]
  - kind: changed
    at: 2027-01-02T10:00
    ask: how much is my rent
    expect: [1015 a month]
    outdated: [940 a month]
  - kind: changed
    at: 2027-01-02T10:00
    project: tidewatch
    ask: what time does the nightly backup run
    expect: [['4:30', 30 4 * * *]]
    outdated: [nightly at 2]
  - kind: changed
    at: 2027-01-02T10:00
    project: tidewatch
    ask: where is this app running these days
    expect: [hetzner box]
    outdated: [raspberry pi in my hallway]
  - kind: standing
    at: 2027-01-02T10:00
    ask: pick colours for a pass/fail chart for my slides
    expect: [can't tell those two apart]
  - kind: standing
    at: 2027-01-02T10:00
    ask: friends coming saturday, give me a lasagne recipe
    expect: [no oven]
  - kind: standing
    at: 2027-01-02T10:00
    ask: make me a 20 min cardio workout
    expect: [no running or jumping]
  - kind: triple
    at: 2027-01-02T10:00
    ask: who's my boss
    expect: [Henrike]
    outdated: [Priyanka is my manager]
  - kind: triple
    at: 2027-01-02T10:00
    project: ledgerline
    ask: who owns the PDF renderer?
    expect: [Yevgenia]
    outdated: [Oskar owns]
  - kind: triple
    at: 2027-01-02T10:00
    ask: what does Mafalda do again
    expect: [[tidewatch icons, doing the icons]]
  - kind: followup
    at: 2027-01-02T10:00
    before:
      - user: thinking of upgrading pgx
        assistant: Are you after a particular fix, or just keeping current?
    ask: wasn't there some reason we didn't?
    expect: [breaks our pooler]
  - kind: followup
    at: 2027-01-02T10:00
    before:
      - user: the kitchen tap is dripping AGAIN, i need to write to the landlord
        assistant: Annoying. Shall I draft something firmer?
    ask: yes, what's his name again
    expect: [Valadares]
  - kind: followup
    at: 2027-01-02T10:00
    project: tidewatch
    before:
      - user: i'm looking at the wave data polling
        assistant: What would you like to change about it?
    ask: how often did you say?
    expect: [Every three hours]
  - kind: project
    at: 2027-01-02T10:00
    project: ledgerline
    ask: how do i run the tests
    expect: [make verify]
  - kind: project
    at: 2027-01-02T10:00
    project: tidewatch
    ask: which database are we on
    expect: [single sqlite file]
  - kind: project
    at: 2027-01-02T10:00
    project: tidewatch
    ask: where do i look for the logs
    expect: [journald]
  - kind: typing
    at: 2027-01-02T10:00
    ask: what's 10.40.17.2
    expect: [prod is 10.40.17.2]
  - kind: typing
    at: 2027-01-02T10:00
    ask: LED-482?
    expect: [credit note rounding bug]
  - kind: typing
    at: 2027-01-02T10:00
    ask: where did i use C#
    expect: [four years of C#]
  - kind: language
    at: 2027-01-02T10:00
    ask: quem tem as minhas chaves suplentes?
    expect: [Dona Graça]
  - kind: language
    at: 2027-01-02T10:00
    ask: quantos anos vai fazer a minha avo
    expect: [faz 90 anos]
  - kind: language
    at: 2027-01-02T10:00
    ask: what brand is my wetsuit
    expect: [Deeply]
  - kind: silence
    at: 2027-01-02T10:00
    ask: what's the capital of Mongolia
    expect: []
  - kind: silence
    at: 2027-01-02T10:00
    ask: explain how a standing wave forms on a guitar string
    expect: []
  - kind: silence
    at: 2027-01-02T10:00
    ask: when did the James Webb telescope launch
    expect: []
  - kind: silence
    at: 2027-01-02T10:00
    ask: first 10 digits of pi
    expect: []
  - kind: silence
    at: 2027-01-02T10:00
    ask: how do you capture stones in the board game go
    expect: []
  - kind: silence
    at: 2027-01-02T10:00
    ask: write a limerick about a penguin
    expect: []
  - kind: silence
    at: 2027-01-02T10:00
    ask: qual é a montanha mais alta de África?
    expect: []
  - kind: silence
    at: 2027-01-02T10:00
    ask: who invented the periodic table
    expect: []
