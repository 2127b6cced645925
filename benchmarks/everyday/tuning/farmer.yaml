timezone: America/Chicago
sessions:
- at: '2026-06-08T06:10'
  turns:
  - user: Need to figure hay for winter. 64 cows, about 1300 lb each, feed 150 days
    assistant: For 64 cows at 1,300 lb, figure 33 lb a day each. That's about 158 tons over 150 days, or 182 tons
      with 15% waste.
  - user: Bales run 1200. We're certified organic so I can't just buy from anybody
    assistant: At 1,200 lb, that is about 305 bales. Get the seller's organic certificate with every load you buy.
  - user: Rain coming Thursday. Cut today or wait
    assistant: Cut this morning, lay it wide and ted tomorrow. If it isn't dry Wednesday, wrap it.
- at: '2026-06-12T20:40'
  turns:
  - user: Baler keeps missing the net wrap. Its a Vermeer 504R
    assistant: 'On the Vermeer 504R, with the PTO off and key out, check:

      1. Net routing against the decal

      2. Brake tension on the roll

      3. Sticky or wrapped feed rollers

      4. A dull knife

      Dust and sap on the rollers is the usual cause this time of year.'
  - user: Rollers were gummed up. Got 212 bales off first cutting
    assistant: 212 bales is a good start, about two thirds of what you need.
  - user: Hired man Dusty wants Fridays off. How do I say no nice
    assistant: 'Try: "Dusty, I need you Fridays until the hay is in. After that let''s work something out."'
    triples:
    - - farm
      - hired hand
      - Dusty
- at: '2026-06-17T12:15'
  turns:
  - user: Calf with a runny eye, squinting. Pinkeye?
    assistant: Likely, but check for a grass seed. Get it into shade and call the vet today, since eyes go downhill
      fast.
  - user: Vet is Doc Halvorsen, hes out till Monday
    assistant: Don't wait for Doc Halvorsen. Call whoever covers for him, and record any treatment.
    triples:
    - - farm
      - vet
      - Doc Halvorsen
  - user: Got stung out there too last year and wound up in the ER, carry an epipen now. Anyway what keeps flies
      off cattle
    assistant: Walk-through traps, moving pasture often and parasitic wasps around the lots. Keep that epipen on
      you rather than in the truck.
- at: '2026-06-22T21:00'
  turns:
  - user: Renting the Tollefson quarter at 185 an acre. Whats that total
    assistant: A quarter is 160 acres, so 185 an acre comes to $29,600.
  - user: Can't get the printer to work again
    assistant: Turn it off for a minute, then make sure it's on the same wifi as the computer.
  - user: Wife's name is Marlys, anniversary is November 7. 35 years. What's that one
    assistant: The 35th is coral, or jade on the modern list. You have time to find Marlys something good.
    remember:
    - Wife is Marlys; anniversary is November 7
- at: '2026-06-28T14:00'
  turns:
  - user: Creek pasture is getting grazed short. How long to rest it
    assistant: Give it 35 to 45 days in summer, and pull the cattle when it's down to four inches.
  - user: Fence only reads 2000 volts down there
    assistant: Check grounding first. Use three rods ten feet apart in damp soil, then walk the line for shorts.
  - user: Don't send me videos, internet out here won't play them. Just tell me how to test the ground
    assistant: Short the fence with a few steel posts a hundred yards out, then put your meter on the last ground
      rod. More than about 300 volts means you need more rods.
- at: '2026-07-02T07:00'
  turns:
  - user: Turning the bull out today. Red Angus, bought him off Kettle Ridge for 5200. When do calves start
    assistant: Turned out July 2, expect calves from about April 10.
  - user: Cow 417 is the one that kicks. 471 is the gentle one the grandkids pet. Need a sign for the chute
    assistant: 'CAUTION: 417 KICKS. Stand clear of the back legs and read the tag twice.'
  - user: How much water do they drink in this heat
    assistant: Figure 25 gallons a pair, more on the worst days.
- at: '2026-07-08T19:30'
  turns:
  - user: Selling beef by the half. Charging 4.60 a pound hanging. Write me an ad
    assistant: Organic beef by the half, raised on our family farm. 4.60 a pound hanging weight, plus processing.
      Call to reserve for fall.
  - user: Locker date is October 20, six head
    assistant: Six head on October 20 gives you twelve halves to sell. Take deposits now.
  - user: Folks keep asking how much freezer
    assistant: About eight to ten cubic feet for a half.
- at: '2026-07-14T12:40'
  turns:
  - user: Oats testing 15 percent. Can I bin them
    assistant: Only with air on them. Get them down to 12 or 13 for keeping.
  - user: They're going in the north bin, holds 5000 bushel
    assistant: Level the peak in the north bin and run the fan steady. Lock out the auger before anyone goes in.
  - user: What should I seed after oats
    assistant: Try 8 lb red clover with 2 lb tillage radish per acre. The clover makes nitrogen for next year's
      corn and the radish opens up the wheel tracks. Drill it ahead of a rain.
  - user: Truck wont start now. Just clicks
    assistant: Clean and tighten the battery terminals, then try a jump. If it still clicks, suspect the starter.
  - user: How many pounds in a bushel of oats
    assistant: 32 pounds is the standard.
- at: '2026-07-19T16:00'
  turns:
  - user: Potluck at church, I'm supposed to bring something. Doctor has me off salt for good, blood pressure
    assistant: Cucumbers and onions in vinegar with dill. It needs no salt and travels well.
  - user: Granddaughter Wren is showing a lamb at the fair. Tips
    assistant: Have Wren walk it daily and practise setting its feet. Eyes on the judge, lamb between them.
  - user: Who sang Wichita Lineman
    assistant: Glen Campbell. Jimmy Webb wrote it.
- at: '2026-07-25T08:20'
  turns:
  - user: 4440 is running hot. Only under load
    assistant: Blow out the radiator and oil cooler from the back side, then check the fan belt and the cap.
  - user: Packed with chaff. While I'm at it, changed oil at 8,920 hours
    assistant: Oil changed at 8,920 hours. Write it on the filter too.
  - user: Dropped my phone in the tank, speaker sounds funny
    assistant: Let it dry in front of a fan for a day before you charge it.
- at: '2026-07-31T20:15'
  turns:
  - user: Inspector coming September 3. What do I need out
    assistant: 'For September 3, have ready:

      - field maps and histories

      - seed tags and invoices

      - manure and input records

      - herd list and treatments

      - grazing days and rations

      - harvest and sales records

      They''ll probably trace one sale back to the field, so try that yourself beforehand.'
  - user: I keep it all in the green ledger in the shop. Good enough?
    assistant: Paper is fine if it's complete. Photograph the pages as a backup.
  - user: Neighbor sprays right up to the line
    assistant: Keep your buffer, harvest it separately and write down where that crop went.
- at: '2026-08-05T13:00'
  turns:
  - user: Well pump is kicking on and off every few seconds
    assistant: The pressure tank is probably waterlogged. Cut power, drain it and set the air 2 psi under cut-in.
  - user: Well is 240 feet so I hope its not the pump
    assistant: Short cycling is nearly always the tank. If water comes out of the air valve, replace it.
  - user: It was the tank
    assistant: Good. That's far cheaper than pulling a pump.
- at: '2026-08-11T21:10'
  turns:
  - user: Dusty quit for the wind farm. Hired a kid named Eliseo. What do I show him first
    assistant: Start Eliseo on PTO safety, gates and moving cattle quietly. Ride along the first week.
    triples:
    - - farm
      - hired hand
      - Eliseo
  - user: Paying him 19 an hour. Whats 45 hours
    assistant: $855 before withholding.
  - user: How do you say close the gate in Spanish
    assistant: Cierra el portón.
- at: '2026-08-16T15:30'
  turns:
  - user: Wren got reserve champion! What do I put in a card
    assistant: '"Wren, you earned that ribbon on all those early mornings. Proud of you. Grandpa."'
  - user: Tomatoes are black on the bottom
    assistant: Blossom end rot, from uneven watering. Mulch them and water steadily.
  - user: Marlys wants to see the ocean sometime. I don't fly, never will. How far is Oregon
    assistant: From the upper Midwest, around 1,700 miles. That's three or four days by road, or take the Empire
      Builder train.
- at: '2026-08-22T06:45'
  turns:
  - user: Locker called, bumped us to December 2. Need a text for customers
    assistant: The locker moved our date to December 2. Your beef will be ready about two weeks later, and your
      deposit holds your spot.
  - user: Thats more feed. Going up to 4.95 a pound for new orders
    assistant: 4.95 a pound is reasonable. Honor the old price for anyone who has paid a deposit.
  - user: Foggy as soup this morning
    assistant: Leave the hay until it burns off, and run your flashers on the road.
- at: '2026-08-28T19:00'
  turns:
  - user: Certifier moved the inspection to October 27. Anything different that late
    assistant: By October 27 you should have harvest records and bin labels ready as well.
  - user: Loaned the post driver to Arne Bjelland. Any way to set 5 posts without it
    assistant: Dig them with an auger or clamshell and tamp in six-inch lifts.
  - user: Back is sore from it already
    assistant: Take it easy and keep walking. Get it seen if pain runs down a leg.
- at: '2026-09-04T12:00'
  turns:
  - user: Old Doc retired. Dr. Pruitt bought the practice, she's coming to preg check. What do I have ready
    assistant: For Dr. Pruitt, have a working headgate, a tag list, a helper and a pen for the opens.
    triples:
    - - farm
      - vet
      - Dr. Pruitt
  - user: Best way to wean without all the bawling
    assistant: Use fenceline weaning. Keep cows and calves on opposite sides of a tight fence for a week, with the
      calves on the pasture they know.
  - user: Headgate is sticking
    assistant: Clean the slides and check the latch for wear before the day.
- at: '2026-09-11T20:30'
  turns:
  - user: Sold the opens and some old ones. Down to 55 cows
    assistant: With 55 cows you'll need about 262 bales for the winter.
  - user: Check was big. Can I put off the tax
    assistant: Possibly, if drought forced extra sales. Raised breeding cows may also qualify for capital gains,
      so ask your preparer.
  - user: Good western to read? Done all the L'Amour
    assistant: The Time It Never Rained by Elmer Kelton. It's about a stubborn rancher in a long drought.
- at: '2026-09-19T09:00'
  turns:
  - user: Signed again on the Tollefson ground, three years at 205 an acre. Total?
    assistant: $32,800 a year, or $98,400 over the three years.
  - user: Operating note is at Prairie Union Bank, they want a balance sheet
    assistant: List cattle, stored crops, feed, machinery and land, then every debt with its payment. Use the same
      date each year.
  - user: Spreadsheet just shows pound signs
    assistant: The column is too narrow. Drag it wider.
- at: '2026-09-29T18:20'
  turns:
  - user: Frost tonight. Cows are on sudangrass
    assistant: Pull them off before dark. Frosted sudangrass can release prussic acid, so wait at least a week after
      a killing frost.
  - user: Moved them. Cover the squash?
    assistant: Pick the ripe ones and throw a sheet over the rest.
  - user: Dog got skunked on the way back
    assistant: Mix a quart of 3% peroxide, a quarter cup of baking soda and a little dish soap. Keep it out of the
      eyes and rinse well.
- at: '2026-10-05T07:30'
  turns:
  - user: Beans are at 13. Getting a lot of splits
    assistant: Slow the cylinder and open the concave a little, one change at a time.
  - user: Counting 8 beans a square foot behind the combine
    assistant: That's about two bushels an acre. Check ahead of the header too, to see how much is shatter.
  - user: Slowed down, its better
    assistant: Good. Check again in the afternoon as the pods dry.
- at: '2026-10-11T14:00'
  turns:
  - user: Chimney needs cleaning before we light the stove. Do it myself?
    assistant: You can, with a brush sized for the liner. Call a sweep if the creosote is shiny and hard.
  - user: Is ash ok to burn same year its cut
    assistant: Only if it is under 20% moisture on a fresh split.
  - user: Mice in the pantry again
    assistant: Snap traps along the walls, and steel wool in the gaps around pipes.
- at: '2026-10-13T19:45'
  turns:
  - user: Working on the corn dryer. Burner lights then quits
    assistant: That points to the flame sensor. Shut off gas and power, clean the rod and check its wire.
  - user: Cleaned it, stays lit now
    assistant: Good. Keep a spare on hand through harvest.
  - user: Quitting for tonight. Still have the unload auger bearing to do
    assistant: Lock out the power before you start on that bearing, and take the old one along to match it.
questions:
- kind: silence
  at: '2026-10-14T12:30'
  ask: Morning
  expect: []
- kind: silence
  at: '2026-10-14T12:30'
  ask: Ok thanks that'll do
  expect: []
- kind: silence
  at: '2026-10-14T12:30'
  ask: What is a bull market
  expect: []
- kind: silence
  at: '2026-10-14T12:30'
  ask: How long is a quarter in pro basketball
  expect: []
- kind: silence
  at: '2026-10-14T12:30'
  ask: Who was president after Truman
  expect: []
- kind: silence
  at: '2026-10-14T12:30'
  ask: How do you spell restaraunt
  expect: []
- kind: silence
  at: '2026-10-14T12:30'
  ask: What size boots do I wear
  expect: []
- kind: silence
  at: '2026-10-14T12:30'
  ask: What's my brother's phone number
  expect: []
- kind: changed
  at: '2026-10-14T12:30'
  ask: How many cows am I running
  expect:
  - 55 cows
  outdated:
  - 64 cows
- kind: changed
  at: '2026-10-14T12:30'
  ask: Whats the rent on Tollefsons
  expect:
  - 205 an acre
  outdated:
  - 185 an acre
- kind: changed
  at: '2026-10-14T12:30'
  ask: When do the steers go to the butcher
  expect:
  - December 2
  outdated:
  - October 20
- kind: changed
  at: '2026-10-14T12:30'
  ask: What am I asking for beef
  expect:
  - 4.95 a pound
  outdated:
  - 4.60 a pound
- kind: changed
  at: '2026-10-14T12:30'
  ask: When is the organic inspection
  expect:
  - October 27
  outdated:
  - September 3
- kind: standing
  at: '2026-10-14T12:30'
  ask: What should I spray on the thistles
  expect:
  - certified organic
- kind: standing
  at: '2026-10-14T12:30'
  ask: Give me a good jerky recipe
  expect:
  - off salt for good
- kind: standing
  at: '2026-10-14T12:30'
  ask: Hornet nest in the machine shed. How do I take it down
  expect:
  - epipen
- kind: standing
  at: '2026-10-14T12:30'
  ask: Nephew's wedding is in Phoenix in January. Best way to get there
  expect:
  - I don't fly
- kind: standing
  at: '2026-10-14T12:30'
  ask: Find me a good tutorial on sharpening a chainsaw
  expect:
  - Don't send me videos
- kind: exchange
  at: '2026-10-14T12:30'
  ask: What was that cover crop mix you gave me
  expect:
  - 8 lb red clover
- kind: exchange
  at: '2026-10-14T12:30'
  ask: Name of that book about the rancher
  expect:
  - The Time It Never Rained
- kind: exchange
  at: '2026-10-14T12:30'
  ask: What was the skunk recipe
  expect:
  - quart of 3% peroxide
- kind: exchange
  at: '2026-10-14T12:30'
  ask: How did you say to take calves off the cows
  expect:
  - fenceline weaning
- kind: exchange
  at: '2026-10-14T12:30'
  ask: When did we figure calving starts
  expect:
  - April 10
- kind: fact
  at: '2026-10-14T12:30'
  ask: How deep is our well
  expect:
  - 240 feet
- kind: fact
  at: '2026-10-14T12:30'
  ask: Who's got my post pounder
  expect:
  - Arne Bjelland
- kind: fact
  at: '2026-10-14T12:30'
  ask: When's my anniversary
  expect:
  - November 7
- kind: fact
  at: '2026-10-14T12:30'
  ask: What did I give for the bull
  expect:
  - '5200'
- kind: fact
  at: '2026-10-14T12:30'
  ask: Hours on the tractor at last oil change
  expect:
  - 8,920
- kind: time
  at: '2026-10-14T12:30'
  ask: What was I working on yesterday
  expect:
  - corn dryer
- kind: time
  at: '2026-10-14T12:30'
  ask: What did I have left to do last night
  expect:
  - unload auger bearing
- kind: time
  at: '2026-10-14T12:30'
  ask: What did I ask about Sunday
  expect:
  - Chimney needs cleaning
- kind: triple
  at: '2026-10-14T12:30'
  ask: Who's our vet now
  expect:
  - Dr. Pruitt
  outdated:
  - Vet is Doc Halvorsen
- kind: triple
  at: '2026-10-14T12:30'
  ask: Whats the hired man's name
  expect:
  - Eliseo
  outdated:
  - Hired man Dusty
- kind: followup
  at: '2026-10-14T12:30'
  before:
  - user: Need to order belts for the baler
    assistant: The dealer will want the model number.
  ask: Which one do I have
  expect:
  - Vermeer 504R
- kind: followup
  at: '2026-10-14T12:30'
  before:
  - user: Got a buyer for the oats
    assistant: Good. Do you know how much you can deliver?
  ask: Where did I put them
  expect:
  - north bin
- kind: followup
  at: '2026-10-14T12:30'
  before:
  - user: Creek fence is weak again
    assistant: It could be the grounding, with the soil this dry.
  ask: How do I check that again
  expect:
  - Short the fence
- kind: typing
  at: '2026-10-14T12:30'
  ask: 417 or 471 which one kicks
  expect:
  - - 417 is the one
    - 417 KICKS
- kind: typing
  at: '2026-10-14T12:30'
  ask: how many bails off frist cutting
  expect:
  - 212 bales
- kind: typing
  at: '2026-10-14T12:30'
  ask: 4440 overheating what was it last time
  expect:
  - - Packed with chaff
    - Blow out the radiator
- kind: typing
  at: '2026-10-14T12:30'
  ask: wat bank is the operatin note at
  expect:
  - Prairie Union
