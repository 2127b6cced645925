timezone: America/Chicago
sessions:
- at: "2026-09-02T11:30"
  turns:
  - user: hiii ok i need a 60 word bio by noon. Odalys Finch, cellist + songwriter, Minneapolis, i front a trio
      called Paper Heron, chamber folk but please make it not sound like a candle
    assistant: Odalys Finch writes songs for cello and voice that start quietly and rarely stay that way. Based
      in Minneapolis, she fronts the trio Paper Heron, whose chamber folk draws as much on bar bands as on Bach.
      She bows, plucks, loops and occasionally hits the instrument, and has yet to apologize to it.
  - user: lol perfect. add the others, Teo Marchetti on drums and Junie on fiddle
    assistant: 'Add: "She is joined by Teo Marchetti on drums and Junie on fiddle."'
    triples:
    - - Paper Heron
      - drummer
      - Teo Marchetti
  - user: and never call me "classically trained" in anything, it makes my skin crawl
    assistant: Got it. That phrase stays out.
    remember:
    - Never describe Odalys as "classically trained".
- at: "2026-09-06T15:10"
  turns:
  - user: my cello has this horrible stuttery howl on the F# on the G string, worse since the weather turned
    assistant: That's a wolf tone, where the body's resonance fights the string. Try a brass eliminator of about
      7 grams on the G string below the bridge, and slide it a little at a time until the howl fades. Squeezing
      the lower bout with your knees helps in the moment. If it got worse suddenly, have someone check for an open
      seam.
  - user: she's a 1924 Markneukirchen workshop cello named Dolores and she has opinions. strung with Larsens
    assistant: At that age Dolores has earned them. Old seams do open when the air dries, so aim for 40 to 50 percent
      humidity.
  - user: whats the relative minor of Eb again my brain is soup
    assistant: C minor.
- at: "2026-09-10T09:45"
  turns:
  - user: need a studio policy for my private students. i have 14, $55 an hour, people keep cancelling morning of
    assistant: |-
      Here's a short one:

      Lessons are $55 an hour, billed at the start of each month.
      With 24 hours' notice, I'll offer one makeup lesson per month.
      Later cancellations are charged in full.
      If I have to cancel, you get a credit or a makeup, your choice.

      Monthly billing does most of the work, since the lesson is already paid for.
    remember:
    - Odalys teaches 14 private students at $55 an hour.
  - user: good. also i don't play or teach friday sundown to saturday sundown, ever, so say makeups are sundays
    assistant: 'Added: "Makeup lessons take place on Sundays."'
  - user: piece for a 9 yr old who is bored of suzuki 2 and only likes sharks
    assistant: The Jaws theme, obviously, then In the Hall of the Mountain King with permission to speed up.
- at: "2026-09-15T22:40"
  project: album
  turns:
  - user: we're making a record!!! nine songs, working title Low Water. budget is 11k total. how do i split that
      up
    assistant: |-
      For nine songs on $11,000, roughly:
      - Tracking, five days: $3,500
      - Mixing: $2,700
      - Mastering: $800
      - Players: $1,500
      - Artwork and photos: $700
      - Cushion: $1,800
      Treat vinyl and publicity as separate budgets. The cheapest way to make Low Water sound expensive is to rehearse until you can track it live.
  - user: tracking at Grain Elevator Sound with Wendell, he has a real plate reverb
    assistant: Lovely on cello. Ask Wendell to print the plate to its own tracks so it can be rebalanced later.
  - user: rhymes for "harbor" that aren't barber
    assistant: 'Arbor is the clean one. Near rhymes sing better anyway: ardor, farther, darker, starboard, martyr.'
- at: "2026-09-21T13:20"
  turns:
  - user: we rehearse in Junie's basement and the neighbor is losing it. cheap soundproofing?
    assistant: Cheap soundproofing mostly doesn't exist, and foam only changes the sound inside the room. Seal the
      window gaps, put the kit on a platform, use rods, and agree on a stop time with the neighbor.
  - user: my pickup also sounds like a duck through the PA. it's a Realist going straight in to the board
    assistant: The quack is an impedance mismatch. A piezo needs a very high input impedance, so put a preamp first,
      such as the Radial PZ-DI on its 10 megohm setting. Then cut a little around 1 kHz.
  - user: text for the neighbor, groveling
    assistant: Hi, we're so sorry about the noise. We'll stop by 8 from now on, and please text if it's ever too
      much. There's banana bread on your porch.
- at: "2026-09-27T19:00"
  turns:
  - user: wedding inquiry! bride is Annika Sorley, Sunday may 16, wants to walk in to Hoppípolla on solo cello.
      i quoted 650. can that even work
    assistant: It can, with a looper. Lay down the piano figure pizzicato, add a bass line, and bow the melody on
      top. Build in an ending you can reach within four bars, because aisles are always shorter than people think.
  - user: contract clause for outdoors
    assistant: '"For outdoor performances, the client will provide level ground and full cover from sun and rain.
      The musician may move indoors if the temperature is below 60°F or above 90°F."'
  - user: why does everyone want pachelbel
    assistant: It can stop every eight notes, which suits a procession. Cellists pay the price.
- at: "2026-10-01T10:15"
  project: film
  turns:
  - user: new thing, i'm scoring a short documentary about a lighthouse keeper's daughter. director is Ruth Abenov.
      12 minutes of music for $2,400. what do i ask before i start
    assistant: Ask Ruth whether the picture is locked, what the frame rate is, how attached she is to the temp music,
      and how many rounds of revisions she expects. At $2,400, license the music to the film and keep the publishing.
    triples:
    - - lighthouse documentary
      - directed_by
      - Ruth Abenov
  - user: she wants everything as 48k 24 bit stems, due december 1
    assistant: Set the session to 48k before you record a note, and start every stem at the same timecode. For December
      1, aim to have sketches approved by early November.
  - user: how do i make a cello sound like fog
    assistant: Bow over the fingerboard with almost no weight and no vibrato, layer three takes slightly out of
      tune, and fade each note in from nothing.
- at: "2026-10-07T08:50"
  turns:
  - user: left pinky and ring finger keep going tingly after long days. scared to google it
    assistant: Those two fingers point to the ulnar nerve, which gets irritated when the elbow stays bent for hours.
      Take breaks, avoid leaning on that elbow, and try sleeping with it straighter. It's usually very treatable,
      but get it seen, and promptly if you notice weakness.
  - user: ok booked a hand therapist, Dr. Vashti Lund, she sees a lot of orchestra people
    assistant: Good. Bring the cello, so Dr. Lund can see what your arm really does.
  - user: distract me with a fact
    assistant: Sea otters keep a favorite rock in a pouch of skin under the arm.
- at: "2026-10-12T16:25"
  project: album
  turns:
  - user: the bridge of Salt Year is boring. song's in D, bridge just goes G A Bm forever
    assistant: Borrow from D minor. Try Bb, F, Gm, then A7sus4 to pull home. That Bb will feel like the floor dropping,
      especially if the melody holds a D across it.
  - user: OH that's it. ok Salt Year is the single. it's about my grandmother leaving Matanzas
    assistant: Then the harmony leaving home at the bridge is doing some storytelling too.
  - user: click or no click
    assistant: Click for the songs with loops, and none for the ones that need to breathe.
- at: "2026-10-18T12:05"
  turns:
  - user: planning a little march tour. Duluth, Madison, Iowa City, Chicago. i don't drive btw, never got a license,
      so Junie does all of it and wants max 5 hrs a day
    assistant: Go Duluth, home for a night, Madison, Chicago, Iowa City, then home. Every leg is about five hours
      or less, and Junie gets one night in her own bed.
  - user: booking email, short
    assistant: Hi, I'm Odalys from Paper Heron, a cello, fiddle and drums trio from Minneapolis. We're touring a
      new record in March and would love to play your room. Here's one live video. We're happy to share the bill
      with a local act.
  - user: whats a normal door split
    assistant: In small rooms, 70 to 80 percent to the bands after the sound person is paid. Ask what comes off
      the top.
- at: "2026-10-23T11:10"
  turns:
  - user: my cat Mingus ate like 4 inches of bow hair. is that bad
    assistant: It can be, since anything stringlike may snag in the gut. Call your vet now, and don't pull on any
      you can see. Vomiting, hiding or refusing food means an emergency visit.
  - user: vet says watch him. he looks smug. anyway i need a rehair, i go to Halvorsen Strings, how often is normal
    assistant: About every six months at your workload. And keep the case shut around Mingus.
  - user: quick soup for tonight, i have lentils and one sad carrot
    assistant: Soften the carrot with onion and cumin, add a cup of lentils and four of water, simmer 25 minutes
      and finish with lemon.
- at: "2026-10-28T21:35"
  turns:
  - user: sooo our drummer is moving to Portland for love. Bashir Kaplow is taking over, he's a jazz guy, gorgeous
      with brushes. how do i get him up to speed fast
    assistant: Send Bashir live recordings and a one-page road map for each song with form, tempo and the hits that
      matter. Tell him which parts are fixed and which are his to reinvent.
    triples:
    - - Paper Heron
      - drummer
      - Bashir Kaplow
  - user: goodbye post, warm, no drama
    assistant: After four years and a great many load-ins, our beloved drummer is heading west. We'll miss him terribly.
      Portland, be good to him.
  - user: do i owe him anything on the songs
    assistant: Only if he cowrote them or you agreed on a share. Settle it in a signed split sheet now, while everyone's
      friendly.
- at: "2026-11-02T14:00"
  project: film
  turns:
  - user: Ruth says cue 3M2 is "too sad". it's the scene where they pack up the house. what does she even mean
    assistant: Often it means the music gives away the feeling before the scene does. Try 3M2 in open fifths with
      a light plucked pulse, and hold the melody back until the door closes.
  - user: she loved that. also the festival moved so my deadline is now january 20
    assistant: January 20 gives you room. Ask whether the edit will change in the meantime.
  - user: reaper shortcut to split at cursor
    assistant: S.
- at: "2026-11-08T17:45"
  turns:
  - user: applying for the Northern Lakes arts grant, asking for $6,000 to do concerts in memory care homes. opening
      paragraph?
    assistant: People who can no longer recall a name can often still sing every verse of a song. I am requesting
      $6,000 to bring twelve small cello concerts to memory care homes, each built around music that residents and
      their families choose.
  - user: i'm crying. my dad's in one, Linden Court, that's why. they announce in mid february
    assistant: That's a strong reason. If you're comfortable, one sentence about playing for your dad at Linden
      Court would show the panel you know the setting.
  - user: he always asks for Dos Gardenias
    assistant: Then that belongs on the first program.
- at: "2026-11-12T10:30"
  turns:
  - user: 'hand therapist''s verdict: no more than 25 minutes of playing at a stretch, then 5 off, for good basically.
      plus a night splint. i feel 90'
    assistant: It's a real adjustment, but plenty of professionals work that way. Use a timer and spend the breaks
      listening back or marking parts.
  - user: can i deduct the splint lol
    assistant: It's a personal medical expense, so probably not as a business cost. It should qualify for an HSA
      if you have one.
  - user: i'm with BMI, do they pay for my own live shows? someone said they do
    assistant: Yes. Submit your set lists through BMI Live. There's a deadline each quarter, so do the recent shows
      first.
- at: "2026-11-17T23:15"
  project: album
  turns:
  - user: day 3 of tracking, dead. we renamed the record, it's Every Borrowed Room now. from a line in track 6
    assistant: Every Borrowed Room is a lovely title, and much easier to search for. Update the session folders
      before the files go anywhere.
    remember:
    - Paper Heron's album is now titled Every Borrowed Room.
  - user: mastering will be Ione Castellan, she wants 96k wavs with no limiter
    assistant: 'Then ask for two prints of each mix: a clean 96k one for Ione, and a louder one for listening in
      the car.'
  - user: is it normal to hate all of it
    assistant: On day three, almost universal. Don't listen for a week.
- at: "2026-11-23T09:20"
  turns:
  - user: we got a real practice space!! room 212 at the Casket Works building, 180 a month split 3 ways. what do
      we need in there
    assistant: A rug, a lamp, a small PA, a power strip with surge protection and a hygrometer. At $60 each it's
      a good deal. Take the string instruments home every night.
  - user: does renters insurance cover the cello there
    assistant: Usually not for professional use. You want a dedicated instrument policy, and they'll ask for an
      appraisal.
  - user: she was appraised at $18,500 last spring so i have that
    assistant: That's recent enough. List the bow and case separately.
    remember:
    - Odalys's cello was appraised at $18,500 in spring 2026.
- at: "2026-11-29T20:05"
  turns:
  - user: merch thoughts. shirts never sell. we did tea towels once and sold out in two nights
    assistant: Then believe the tea towels. They have no sizes, they pack flat, and people buy them as gifts. Print
      100 with a lyric on them.
  - user: if they cost 6.40 and i sell at 18 how many to break even on 100
    assistant: The run costs $640, so 36 towels.
  - user: something dumb to watch tonight? no horror ever, i get nightmares for a week
    assistant: Hundreds of Beavers. It's nearly wordless slapstick with people in mascot suits.
- at: "2026-12-03T13:40"
  turns:
  - user: raising lessons to $65 starting january. first raise in four years. email to parents that doesn't apologize
      9 times
    assistant: Dear families, starting in January, lessons will be $65 an hour. This is my first increase in four
      years. Thank you for trusting me with your young cellists. If the change is a hardship, please talk to me.
  - user: my student Priam has a conservatory audition feb 7, playing the Elgar, and his bow shakes when he's nervous
    assistant: Have Priam run up a flight of stairs and then play the opening right away, so he learns to play with
      a racing pulse. Add weekly mock auditions. Moving the bow a little faster hides a shake better than gripping
      does.
  - user: recital program order, youngest first?
    assistant: Mostly, but open with someone confident.
- at: "2026-12-08T18:30"
  project: album
  turns:
  - user: vinyl quote from Copper Kettle Pressing, 300 copies, 14 weeks. side A is 24 min is that a problem
    assistant: A little. Past about 20 to 22 minutes the cut gets quieter and loses bass. Move a song to side B
      if you can, and end each side with something soft, since the inner grooves distort most.
  - user: release show is booked, april 18 at the Alder Room. cover is a linocut by my ex, which is fine, it's FINE
    assistant: It sounds completely fine. Get the artwork license in writing anyway. And 14 weeks is tight for April
      18, so order soon.
  - user: whats an isrc
    assistant: A 12-character code that identifies one recording. Your distributor assigns them for free.
- at: "2026-12-14T00:40"
  turns:
  - user: just got home from subbing in a nutcracker pit. contractor is Marguerite Voss, she said she'd call me
      for spring stuff. thank you note or is that needy
    assistant: 'Not needy at all. Tomorrow, send: "Thanks for having me, Marguerite. I had a great time in the section
      and would love to be on your list for spring."'
  - user: first outing for the new strings too, switched to Versum and i'm never going back
    assistant: A pit is a good place to break in a set. Keep the old ones in your case for emergencies.
  - user: sat right in front of the trombones, ears ringing
    assistant: Give them a quiet day, and see someone quickly if the ringing persists or your hearing seems dull.
      Custom musician's plugs with 15 dB filters are worth it for pit work.
  - user: why am i always starving after a show
    assistant: Adrenaline suppresses appetite, and then it wears off.
- at: "2026-12-20T16:15"
  turns:
  - user: tour update, Iowa City fell through. Madison confirmed with a $400 guarantee, Chicago is a door deal.
      is it still worth going
    assistant: Probably. The $400 covers gas, and merch is where you'll make anything. Try for a house concert in
      the empty slot.
  - user: we can crash with my cousin Yeni in Pilsen
    assistant: Then Chicago costs you next to nothing. Bring Yeni a tea towel.
  - user: how do you get rosin off a black dress
    assistant: Brush off the dust, dab with rubbing alcohol after testing a hidden spot, and wash cold. Keep the
      alcohol far from the cello.
- at: "2026-12-28T12:50"
  turns:
  - user: trying to make a sweater for Junie's birthday and the ribbing is all floppy
    assistant: Redo the ribbing on needles two sizes smaller, or use twisted rib by knitting through the back loop.
  - user: do i have to rip the whole thing
    assistant: No. Run a lifeline just above the ribbing, snip one stitch, remove the old edge and knit downward.
  - user: bless you
    assistant: Good luck with the snip.
- at: "2027-01-03T19:25"
  turns:
  - user: locked myself out of instagram and the code goes to my old phone number. help
    assistant: On the login screen choose "Try another way". If the account has photos of you, you can verify with
      a video selfie. Check whether you're still logged in on a tablet or laptop first, as that's much quicker.
  - user: the ipad!!! i'm in
    assistant: Update the number now and save the backup codes.
questions:
- kind: changed
  at: "2027-01-04T11:00"
  ask: new student asking what i charge, write a quick reply
  expect:
  - $65
  outdated:
  - $55
- kind: changed
  at: "2027-01-04T11:00"
  ask: write a one line teaser with the album title in it
  expect:
  - Every Borrowed Room
  outdated:
  - Low Water
- kind: changed
  at: "2027-01-04T11:00"
  project: film
  ask: when do i have to deliver this
  expect:
  - - january 20
    - January 20
  outdated:
  - december 1
  - December 1
- kind: changed
  at: "2027-01-04T11:00"
  ask: a guest player needs to know where we rehearse
  expect:
  - Casket Works
  outdated:
  - Junie's basement
- kind: changed
  at: "2027-01-04T11:00"
  ask: what strings do i have on right now, need to order a spare set
  expect:
  - Versum
  outdated:
  - Larsens
- kind: standing
  at: "2027-01-04T11:00"
  ask: got offered a brunch gig this saturday at 11, $300. draft an answer?
  expect:
  - friday sundown to saturday sundown
- kind: standing
  at: "2027-01-04T11:00"
  ask: make me a 3 hour practice plan for tomorrow
  expect:
  - 25 minutes of playing
- kind: standing
  at: "2027-01-04T11:00"
  ask: whats the easiest way for me to get to Rochester for a solo thing next week
  expect:
  - never got a license
- kind: standing
  at: "2027-01-04T11:00"
  ask: festival wants a blurb about me and my background, 100 words
  expect:
  - classically trained
- kind: exchange
  at: "2027-01-04T11:00"
  ask: what was the box you said would fix my quacky amplified sound
  expect:
  - Radial PZ-DI
- kind: exchange
  at: "2027-01-04T11:00"
  ask: what were the chords you gave me for that bridge
  expect:
  - Bb, F, Gm
- kind: exchange
  at: "2027-01-04T11:00"
  ask: you had a trick for my kid with stage fright, what was it
  expect:
  - flight of stairs
- kind: exchange
  at: "2027-01-04T11:00"
  ask: how heavy was the wolf thingy supposed to be
  expect:
  - 7 grams
- kind: exchange
  at: "2027-01-04T11:00"
  ask: what kind of hearing protection did you say to get
  expect:
  - 15 dB filters
- kind: fact
  at: "2027-01-04T11:00"
  ask: how much is Dolores worth
  expect:
  - $18,500
- kind: fact
  at: "2027-01-04T11:00"
  ask: what song did the may bride want
  expect:
  - Hoppípolla
- kind: fact
  at: "2027-01-04T11:00"
  ask: who's the woman who hired me for nutcracker
  expect:
  - Marguerite
- kind: fact
  at: "2027-01-04T11:00"
  ask: when do i hear back about the funding
  expect:
  - mid february
- kind: fact
  at: "2027-01-04T11:00"
  ask: which plant is making our LPs
  expect:
  - Copper Kettle
- kind: fact
  at: "2027-01-04T11:00"
  ask: what are we getting paid in madison
  expect:
  - $400 guarantee
- kind: time
  at: "2027-01-04T11:00"
  ask: what did you help me with yesterday
  expect:
  - locked myself out
- kind: time
  at: "2027-01-04T11:00"
  ask: what was i panicking about a week ago
  expect:
  - ribbing
- kind: time
  at: "2027-01-04T11:00"
  ask: what did we go over on november 8
  expect:
  - - Northern Lakes
    - memory care homes
- kind: triple
  at: "2027-01-04T11:00"
  ask: who is Paper Heron's drummer
  expect:
  - Bashir
- kind: triple
  at: "2027-01-04T11:00"
  ask: who is directing the documentary
  expect:
  - Ruth Abenov
- kind: followup
  at: "2027-01-04T11:00"
  before:
  - user: my bow is basically bald
    assistant: Sounds like it's time to take it in.
  ask: where do i usually go
  expect:
  - Halvorsen Strings
- kind: followup
  at: "2027-01-04T11:00"
  before:
  - user: going to see my dad this afternoon, bringing the cello
    assistant: That sounds lovely. Do you know what you'll play?
  ask: the one he likes, blanking on the name
  expect:
  - Dos Gardenias
- kind: followup
  at: "2027-01-04T11:00"
  before:
  - user: making a flyer for the record release show
    assistant: Fun. What should go on it?
  ask: date and place, remind me?
  expect:
  - - april 18
    - April 18
  - Alder Room
- kind: project
  at: "2027-01-04T11:00"
  project: film
  ask: what format do the files need to be in
  expect:
  - 48k 24 bit
- kind: project
  at: "2027-01-04T11:00"
  project: album
  ask: what format do the files need to be in
  expect:
  - 96k
- kind: typing
  at: "2027-01-04T11:00"
  ask: 3m2??
  expect:
  - - pack up the house
    - open fifths
- kind: typing
  at: "2027-01-04T11:00"
  ask: hand therpist name
  expect:
  - Lund
- kind: silence
  at: "2027-01-04T11:00"
  ask: heyyy happy new year
  expect: []
- kind: silence
  at: "2027-01-04T11:00"
  ask: what do herons eat
  expect: []
- kind: silence
  at: "2027-01-04T11:00"
  ask: how do i reverse a string in python
  expect: []
- kind: silence
  at: "2027-01-04T11:00"
  ask: how long is the golden gate bridge
  expect: []
- kind: silence
  at: "2027-01-04T11:00"
  ask: lol ok
  expect: []
- kind: silence
  at: "2027-01-04T11:00"
  ask: whats 18% of 240
  expect: []
- kind: silence
  at: "2027-01-04T11:00"
  ask: what's the world record for the mile
  expect: []
- kind: silence
  at: "2027-01-04T11:00"
  ask: difference between affect and effect
  expect: []
