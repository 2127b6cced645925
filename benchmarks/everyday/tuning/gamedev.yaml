timezone: America/Toronto
sessions:
- at: '2026-01-06T10:10'
  project: mothlight
  turns:
  - user: ok new year, actually finishing this game. 2d metroidvania about a moth, godot 4.3, gdscript. my player
      script is 1400 lines, how do i split it
    assistant: 'For a 1400-line player script in Godot 4.3, use a state machine:

      - Player owns velocity and reads input

      - one child node each for Idle, Run, Jump, Glide and Hurt

      - each state has enter(), exit() and physics_update()

      Move one state at a time and play after every move, so you know which one changed the feel.'
  - user: jump feels bad off ledges, like it eats the input
    assistant: "Add coyote time and a jump buffer:\n```gdscript\nconst COYOTE_TIME := 0.12\nconst JUMP_BUFFER :=\
      \ 0.15\nif is_on_floor():\n    coyote = COYOTE_TIME\nelse:\n    coyote -= delta\n```\nJump whenever both timers\
      \ are above zero, then clear them."
  - user: way better. aiming to have the demo out April 14, realistic?
    assistant: A demo on April 14 gives you fourteen weeks. That is realistic for one area and one boss, if you
      stop adding features by mid March.
- at: '2026-01-10T20:30'
  turns:
  - user: what do i make with rice and frozen peas. no shrimp or crab in anything btw, my throat closes up
    assistant: Egg fried rice, with no shrimp or crab. Fry cold rice hard, add the peas, scramble two eggs at the
      side and finish with soy.
  - user: cat keeps sleeping on my keyboard. her name is Voxel and she has no shame
    assistant: 'Give Voxel a warmer option: a shallow box with a blanket right beside the monitor.'
    remember:
    - The user has a cat named Voxel
  - user: is it bad to leave a laptop plugged in all the time
    assistant: Not very. Set an 80% charge limit if it has one, and keep it cool.
- at: '2026-01-14T13:00'
  project: kartnet
  turns:
  - user: contract gig, netcode for a kart racer at Brindle Games. unity, c#, fishnet. my producer is Odalys and
      she wants an estimate for prediction
    assistant: Tell Odalys three weeks for client prediction and reconciliation in FishNet, plus one for kart collisions,
      which are the risky part.
    triples:
    - - kartnet
      - producer
      - Odalys
  - user: server ticks at 30hz, how much interp delay
    assistant: At 30hz a tick is 33 ms, so start with three ticks, about 100 ms. That survives one lost packet.
  - user: i can't get this to compile, CS0246 on NetworkBehaviour
    assistant: CS0246 means the type isn't visible. Add using FishNet.Object and reference FishNet.Runtime in your
      assembly definition.
  - user: they pay 70 an hour, whats that a month at 20h a week
    assistant: At 70 an hour and 20 hours a week, about 6,070 a month before tax.
- at: '2026-01-19T22:15'
  project: atlaspack
  turns:
  - user: started a lil rust cli that packs sprites into sheets. which algorithm
    assistant: Use MaxRects with best short side fit. Sort the sprites by longest side first and it packs tightly
      enough for nearly anything.
  - user: borrow checker hates me, cannot borrow free_rects as mutable
    assistant: You are pushing while iterating. Collect the new rectangles in a second Vec and extend after the
      loop.
  - user: getting thin lines between tiles in game
    assistant: That is texture bleeding. Extrude each sprite's edge pixels by one and leave two pixels of padding.
- at: '2026-01-24T11:00'
  project: mothlight
  turns:
  - user: Teodor is doing the soundtrack, what should i send him
    assistant: Send Teodor a gameplay clip per area, three reference tracks and the loop lengths you need.
    triples:
    - - mothlight soundtrack
      - composed_by
      - Teodor
  - user: need a hit effect. nothing that strobes or flashes, ever, i get migraines from it
    assistant: No flashing, then. Use a 60 ms hitstop, squash the sprite and throw a few dust particles away from
      the impact.
  - user: name for the first area? damp cellar, dead lamps everywhere
    assistant: 'Three ideas:

      1. The Wickless Deep

      2. Tallow Hollow

      3. Underlamp

      I''d go with Tallow Hollow. It is easy to say and hints at old candles.'
- at: '2026-01-29T09:40'
  project: kartnet
  turns:
  - user: builds here go through teamcity, job's called Nightly_Dedicated. it's red and the log is 40k lines
    assistant: In the Nightly_Dedicated log, search for the first "error CS". Everything after it is usually fallout.
  - user: was a missing meta file lol
    assistant: A classic. Add a pre-commit check that every asset has its .meta.
  - user: standup is tuesdays 10:30, give me 2 lines for it
    assistant: Prediction works for one kart on flat ground. Next is reconciliation on ramps, with no blockers.
- at: '2026-02-03T19:00'
  turns:
  - user: wrist hurts from the mouse today, quick stretches
    assistant: Arm straight, pull the fingers gently back for 20 seconds, then down for 20. Stop if it tingles.
  - user: how far is the ontario science centre from union. i never got a licence so transit only
    assistant: Allow roughly 45 minutes by subway and bus to the Don Mills area, but check where it is operating
      first, as the old building closed.
  - user: my sister Ilse turns 30 on June 19, she's big into bouldering. gift?
    assistant: For Ilse's 30th, a session with a climbing coach plus a good chalk bucket. Avoid shoes, since fit
      is too personal.
- at: '2026-02-08T14:20'
  project: mothlight
  turns:
  - user: saves are json in user://slots/, sometimes empty after a crash
    assistant: Write to a temporary file, close it, then rename it over the real one. Keep the previous save as
      a .bak and load that if parsing fails.
  - user: thinking $14.99 for the full game, 6ish hours
    assistant: $14.99 is a normal price for a six-hour metroidvania and leaves room for discounts.
  - user: why is my tilemap collision offset by half a tile
    assistant: The collision polygon is probably drawn from the corner while the tile origin is the centre. Reset
      the polygon in the TileSet editor.
- at: '2026-02-12T23:00'
  project: atlaspack
  turns:
  - user: snapshot tests run with cargo insta test, they differ every run??
    assistant: You are probably iterating a HashMap. Use a BTreeMap, or sort by file name before packing.
  - user: yep. capping sheets at 2048px, ok?
    assistant: A 2048px cap is safe everywhere. Spill the rest to a second sheet.
  - user: clap derive or builder
    assistant: Derive. It's shorter, and your doc comments become the help text.
- at: '2026-02-17T10:00'
  project: kartnet
  turns:
  - user: KART-317 is karts teleporting after boost pads, KART-371 is just the horn not syncing. which first
    assistant: KART-317, since it affects races. The boost timer probably isn't in your reconcile data.
  - user: how do i fake bad wifi
    assistant: Use the latency simulator on the TransportManager. Try 150 ms with 3% loss.
  - user: stop explaining before the code pls. snippet first then talk, always
    assistant: 'Got it: snippet first, explanation afterwards.'
- at: '2026-02-22T16:00'
  turns:
  - user: taxes. sole proprietor, can i write off my steam deck if i test on it
    assistant: Generally the business share, through capital cost allowance. Keep the receipt and a note of how
      you use it.
  - user: my accountant is Mr. Fenwright, write him a 2 line email asking
    assistant: Hi Mr. Fenwright, I bought a Steam Deck mainly to test my game. Can I claim it, and what records
      do you need?
  - user: good podcast or book for when i'm burnt on code
    assistant: Read Blood, Sweat, and Pixels by Jason Schreier. The Stardew Valley chapter will feel familiar.
- at: '2026-02-27T12:30'
  project: mothlight
  turns:
  - user: 'playtest results: 9 of 12 people never found the glide. ouch'
    assistant: If 9 of 12 missed the glide, put it on the critical path. Drop players into a pit that they can only
      leave by using it.
  - user: boss is a spider called the Seamstress, need 3 attacks
    assistant: 'For the Seamstress:

      - a needle lunge with a long wind-up

      - threads strung across the arena that block gliding

      - a ceiling drop, announced by falling dust

      In phase two, combine them rather than adding new ones. Players enjoy recognising a pattern under pressure.'
  - user: shader won't compile, says expected ;
    assistant: Look at the line above the reported one. It is often a uniform missing its semicolon.
- at: '2026-03-04T09:50'
  project: kartnet
  turns:
  - user: Odalys moved to their other title, Bashir is producing now. quick intro msg
    assistant: Hi Bashir, I'm the netcode contractor. Prediction is done, collisions are in progress, and I can
      walk you through it any time.
    triples:
    - - kartnet
      - producer
      - Bashir
  - user: we bumped the sim to 60hz, bandwidth doubled obviously. ideas
    assistant: Quantise positions to 16 bits per axis, compress the rotation, and send distant karts less often.
  - user: whats smallest three
    assistant: Drop the largest quaternion component and send the other three with its index. The receiver rebuilds
      it from unit length.
- at: '2026-03-09T21:00'
  turns:
  - user: sink is draining slow
    assistant: Pull the stopper and clear it, then empty the trap into a bucket. Skip the chemicals.
  - user: vet says Voxel is 5.8 kg and needs to lose some. how
    assistant: Weigh her food and cut about ten percent, with the vet's target in mind. Cats must lose weight slowly.
  - user: movie for tonight, under 2 hrs
    assistant: Hunt for the Wilderpeople. It's funny, warm and about 100 minutes.
- at: '2026-03-15T15:10'
  project: mothlight
  turns:
  - user: not gonna make it. pushing the demo to June 8. write a discord post
    assistant: The Mothlight demo is moving to June 8. Playtests showed that the opening needs more work, and I
      want your first flight to feel right. Thanks for waiting.
  - user: wishlists at 2,340. bad?
    assistant: 2,340 before a demo is a decent base. Demos usually bring the largest jump.
  - user: i export with just ship-demo, can it upload too
    assistant: '```sh

      steamcmd +login "$BUILD_USER" +run_app_build demo.vdf +quit

      ```

      Add that as the last line of the recipe.'
- at: '2026-03-20T22:40'
  project: atlaspack
  turns:
  - user: packing 3000 sprites takes 11 sec
    assistant: '```rust

      let imgs: Vec<_> = paths.par_iter().map(load).collect();

      ```

      PNG decoding is the likely cost, so parallelise it with rayon.'
  - user: down to 2. staying on image 0.24 btw, the newer one mangles my indexed palettes
    assistant: Pin it in Cargo.toml with a comment about the indexed palettes, and add one as a test fixture.
  - user: mit or apache
    assistant: Both. Dual licensing is the Rust convention.
- at: '2026-03-26T11:00'
  project: kartnet
  turns:
  - user: renewed the contract, got them up to 82 an hour!!
    assistant: Well done. Make sure that the new rate and its start date are in the signed renewal.
  - user: editor keeps freezing on domain reload today
    assistant: Look for a socket thread that never exits, and stop it before the assembly reloads.
  - user: how do i shelve in perforce, they dont use git here
    assistant: '```sh

      p4 shelve -c 1234

      ```

      Restore it with p4 unshelve -s 1234.'
- at: '2026-04-01T18:20'
  turns:
  - user: got a table at a local indie night, what do i bring
    assistant: Two controllers, headphones, a power bar, wipes and a big QR code for wishlists. Make the build reset
      itself when idle.
  - user: lent my spare monitor to Quillon so i only have the laptop. enough?
    assistant: Yes. Raise the laptop on a box so that passers-by can see it.
  - user: how do i not lose my voice
    assistant: Sip water, stand close instead of shouting, and let the game explain itself.
- at: '2026-04-07T13:30'
  project: mothlight
  turns:
  - user: Teodor dropped out, new baby. Anouk is taking over the music. what does she need
    assistant: Give Anouk the existing stems, tempos and keys, plus a build. Confirm in writing that you may keep
      the finished tracks.
    triples:
    - - mothlight soundtrack
      - composed_by
      - Anouk
  - user: everyone at the indie night said i was too pricey so going with $11.99
    assistant: $11.99 it is. Check the regional prices after you change the base.
  - user: crossfade between rooms how
    assistant: '```gdscript

      var t := create_tween().set_parallel()

      t.tween_property(old, "volume_db", -40, 1.5)

      t.tween_property(next, "volume_db", 0, 1.5)

      ```

      Keep both players in an autoload so they survive scene changes.'
- at: '2026-04-13T23:10'
  project: atlaspack
  turns:
  - user: raised the max sheet to 4096px, the boss frames didn't fit
    assistant: 4096px is fine on desktop. Make it a flag in case you ever target old phones.
  - user: write a one line readme blurb
    assistant: A fast, deterministic sprite packer with trimming and edge extrusion.
  - user: windows ci is failing on paths ugh
    assistant: Normalise separators to forward slashes before writing names into the output.
- at: '2026-04-19T10:30'
  turns:
  - user: neighbour's drilling and i can't think
    assistant: Try brown noise over earplugs, and do the mindless tasks until it stops.
  - user: how long does cold brew keep
    assistant: About a week in the fridge as a concentrate.
  - user: whats a good word for 'glows faintly'
    assistant: Glimmers. Lambent, if you want something fancier.
- at: '2026-04-28T14:00'
  project: kartnet
  turns:
  - user: host migration, worth it?
    assistant: Not with dedicated servers. Spend the time on reconnecting instead.
  - user: ok reconnect then. how long do i hold the slot
    assistant: Hold the slot for 45 seconds and let a bot drive in the meantime.
  - user: bot drives into walls lol
    assistant: Start it from the nearest waypoint ahead of the kart, rather than the last checkpoint.
- at: '2026-05-02T12:00'
  turns:
  - user: bike has a flat, can i patch a tube with superglue
    assistant: No, it goes brittle. Use a vulcanising patch kit or a new tube.
  - user: also repotting my monstera, what soil
    assistant: Equal parts potting mix, bark and perlite, in a pot one size up.
  - user: leaves are kinda yellow
    assistant: Usually overwatering. Let the top few centimetres dry first.
- at: '2026-05-05T21:30'
  project: mothlight
  turns:
  - user: doing controller remapping tonight
    assistant: '```gdscript

      InputMap.action_erase_events(action)

      InputMap.action_add_event(action, event)

      ```

      Save the bindings in a ConfigFile and apply them at startup.'
  - user: works but stick drift binds itself instantly
    assistant: Ignore axis events below 0.5 while listening.
  - user: nice. bed. still gotta do the button glyphs for playstation pads
    assistant: Good stopping point. For the glyphs, choose the icon set from Input.get_joy_name().
questions:
- kind: silence
  at: '2026-05-06T15:00'
  ask: yo, how's it going
  expect: []
- kind: silence
  at: '2026-05-06T15:00'
  ask: haha nice, thanks
  expect: []
- kind: silence
  at: '2026-05-06T15:00'
  ask: how many players on a rugby team
  expect: []
- kind: silence
  at: '2026-05-06T15:00'
  ask: why are moths attracted to light
  expect: []
- kind: silence
  at: '2026-05-06T15:00'
  ask: how do i get rust off a cast iron pan
  expect: []
- kind: silence
  at: '2026-05-06T15:00'
  ask: convert 350f to celsius
  expect: []
- kind: silence
  at: '2026-05-06T15:00'
  ask: what's my blood type
  expect: []
- kind: silence
  at: '2026-05-06T15:00'
  ask: what did i say my dentist was called
  expect: []
- kind: changed
  at: '2026-05-06T15:00'
  project: mothlight
  ask: when's the demo coming out
  expect:
  - June 8
  outdated:
  - April 14
- kind: changed
  at: '2026-05-06T15:00'
  ask: what's my hourly with brindle
  expect:
  - 82 an hour
  outdated:
  - 70 an hour
- kind: changed
  at: '2026-05-06T15:00'
  project: kartnet
  ask: what tick rate is the server on
  expect:
  - 60hz
  outdated:
  - 30hz
- kind: changed
  at: '2026-05-06T15:00'
  ask: what price did i settle on for the game
  expect:
  - $11.99
  outdated:
  - $14.99
- kind: changed
  at: '2026-05-06T15:00'
  project: atlaspack
  ask: how big can a sheet get
  expect:
  - 4096px
  outdated:
  - 2048px
- kind: standing
  at: '2026-05-06T15:00'
  ask: ordering thai tonight, pick me 3 dishes
  expect:
  - no shrimp or crab
- kind: standing
  at: '2026-05-06T15:00'
  project: mothlight
  ask: design a lightning storm effect for the rooftop level
  expect:
  - - strobes or flashes
    - get migraines
- kind: standing
  at: '2026-05-06T15:00'
  ask: plan me a weekend up in algonquin, how should i get there
  expect:
  - never got a licence
- kind: standing
  at: '2026-05-06T15:00'
  project: kartnet
  ask: how do i pool the missile objects
  expect:
  - snippet first
- kind: standing
  at: '2026-05-06T15:00'
  ask: is a seafood boil a good idea for my birthday
  expect:
  - my throat closes up
- kind: exchange
  at: '2026-05-06T15:00'
  ask: what name did you like for the cellar level
  expect:
  - Tallow Hollow
- kind: exchange
  at: '2026-05-06T15:00'
  project: mothlight
  ask: what was the coyote time value you gave me
  expect:
  - '0.12'
- kind: exchange
  at: '2026-05-06T15:00'
  ask: that book about making games you recommended?
  expect:
  - Blood, Sweat, and Pixels
- kind: exchange
  at: '2026-05-06T15:00'
  project: atlaspack
  ask: how did we fix the seams between tiles
  expect:
  - Extrude each sprite's edge
- kind: exchange
  at: '2026-05-06T15:00'
  ask: how were we stopping save files getting corrupted
  expect:
  - rename it over
- kind: fact
  at: '2026-05-06T15:00'
  ask: when's my sister's birthday
  expect:
  - June 19
- kind: fact
  at: '2026-05-06T15:00'
  ask: how much does the cat weigh
  expect:
  - 5.8 kg
- kind: fact
  at: '2026-05-06T15:00'
  ask: who has my other screen
  expect:
  - Quillon
- kind: fact
  at: '2026-05-06T15:00'
  ask: how many wishlists did i have last i checked
  expect:
  - 2,340
- kind: fact
  at: '2026-05-06T15:00'
  ask: who does my taxes
  expect:
  - Fenwright
- kind: time
  at: '2026-05-06T15:00'
  ask: what was i doing last night
  expect:
  - controller remapping
- kind: time
  at: '2026-05-06T15:00'
  project: mothlight
  ask: where'd we leave off
  expect:
  - button glyphs
- kind: time
  at: '2026-05-06T15:00'
  ask: what did i ask you on saturday
  expect:
  - - patch a tube
    - repotting my monstera
- kind: triple
  at: '2026-05-06T15:00'
  project: kartnet
  ask: who's the producer
  expect:
  - Bashir
  outdated:
  - my producer is Odalys
- kind: triple
  at: '2026-05-06T15:00'
  ask: who's composing for mothlight
  expect:
  - Anouk
  outdated:
  - Teodor is doing the soundtrack
- kind: followup
  at: '2026-05-06T15:00'
  project: atlaspack
  before:
  - user: thinking about bumping the image crate
    assistant: Do you need something from the newer release?
  ask: no. why was i holding off again
  expect:
  - indexed palettes
- kind: followup
  at: '2026-05-06T15:00'
  project: kartnet
  before:
  - user: back on the reconnect stuff
    assistant: Sure. Which part?
  ask: how long did we say
  expect:
  - 45 seconds
- kind: followup
  at: '2026-05-06T15:00'
  project: mothlight
  before:
  - user: gonna tune the spider boss today
    assistant: What feels off about the fight?
  ask: remind me what her moves were
  expect:
  - needle lunge
- kind: project
  at: '2026-05-06T15:00'
  project: atlaspack
  ask: how do i run the tests
  expect:
  - cargo insta test
- kind: project
  at: '2026-05-06T15:00'
  project: kartnet
  ask: what version control is this on
  expect:
  - perforce
- kind: project
  at: '2026-05-06T15:00'
  project: mothlight
  ask: whats the command to make a build
  expect:
  - just ship-demo
- kind: typing
  at: '2026-05-06T15:00'
  ask: KART-317?
  expect:
  - teleporting after boost pads
