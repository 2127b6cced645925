timezone: America/Denver
sessions:
- at: '2026-04-06T07:50'
  turns:
  - user: Okay so I finally did it, I signed up for the Cedar Basin Marathon on October 4 and I'm equal parts thrilled
      and nauseous! I'm mostly a 10k and triathlon person, so this is new. I'm thinking 3:25 as the goal, is that
      crazy off a 43 minute 10k?
    assistant: 'Not crazy at all. A 43 minute 10k supports 3:25 at Cedar Basin if you build the endurance:

      - April and May: easy volume and strides

      - June and July: tempo work and longer long runs

      - August and September: marathon pace blocks

      - the final three weeks: taper

      Take a lighter week every fourth week.'
  - user: Love it. I'm on about 35 miles a week right now, squeezed around my job, which is PT assistant at a clinic,
      so I'm on my feet all day anyway. Does that count for anything? Please say yes.
    assistant: It counts as fatigue, at least! From 35 miles a week, add slowly and keep the easy days very easy.
  - user: My coach Renaldo is going to say the same thing, he's always telling me I run my easy days like I'm late
      for a bus. How slow is slow?
    assistant: Renaldo is right. Slow enough to speak in full sentences, probably 9:00 to 9:45 a mile.
    triples:
    - - user
      - coach
      - Renaldo
- at: '2026-04-11T12:30'
  turns:
  - user: Just got back from 12 miles and I could eat the couch. The group went for bagels after and I sat there
      with a banana like always because celiac, yay. What can I make in ten minutes with eggs and leftover potatoes?
    assistant: Crisp the potatoes, add three eggs and some cheese, and have fruit on the side. All naturally gluten-free.
  - user: Inhaled it. Also my shoes are the Saucony Ride in a 9.5 and they've got about 300 miles on them, and the
      left one squeaks now, which is driving everyone nuts. Time to replace?
    assistant: Most last 300 to 500 miles. The squeak is often just the insole, so try a little powder under it.
  - user: Oh and my dog came for the first three miles! Pretzel, she's a heeler mix and she thinks she's my pacer.
      How far can she go?
    assistant: A healthy adult heeler can build to six miles or more. Watch Pretzel's paws and the heat.
    remember:
    - The user has a heeler mix called Pretzel
- at: '2026-04-16T20:10'
  turns:
  - user: So I got my bloodwork back because I've been dragging for weeks, and my ferritin is 18, which the doctor
      said explains a lot. She's put me on iron. Any tricks for taking it?
    assistant: A ferritin of 18 can certainly leave you dragging. Take the iron as she prescribed, with vitamin
      C and away from coffee and dairy.
  - user: Away from coffee is easy, I quit caffeine entirely two years ago because it gave me palpitations and I'm
      never going back. Dairy is harder, I basically live on yogurt. How big a gap?
    assistant: About two hours on either side is enough.
  - user: My watch won't sync tonight and I'm irrationally upset, like did the run even happen??
    assistant: It happened! Restart both watch and phone. The activity stays on the watch until it syncs.
- at: '2026-04-22T06:40'
  turns:
  - user: Track this morning was 6x800 and I died on the fifth one, like fully saw my ancestors. I went out in 3:08
      and finished in 3:29. What went wrong?
    assistant: You started too fast. Open at 3:20 next time and aim to make the last one your quickest.
  - user: Yeah, that's me in a nutshell. I need something to say to myself when it gets ugly, and not a poster slogan,
      something I can actually think while gasping.
    assistant: Try "Smooth is enough". It is three words, it fits your breathing, and it asks you to relax rather
      than fight.
  - user: Ooh, I like that. Gotta shower, I'm so late, is dry shampoo bad for you every day?
    assistant: Fine now and then, but it builds up. Wash properly every few days.
- at: '2026-04-27T19:20'
  turns:
  - user: My training partner Josie and I had the dumbest argument on our run about whether you should stretch first.
      She does this whole ten minute routine and I just sort of leave the house. Who wins?
    assistant: Josie, if it's dynamic. Leg swings and lunges help before speed work, while an easy first mile is
      enough on other days.
    triples:
    - - user
      - training partner
      - Josie
  - user: Ugh, fine. Also, can you please never give me calorie counts or weight loss stuff? I had a rough time
      with that in college and I'm good now and want to stay good. Anyway, snack ideas for work?
    assistant: Of course, I'll leave those out. Try trail mix, cheese and rice cakes, or apple with peanut butter.
  - user: The break room fridge smells like something died so it has to be desk-drawer stuff, haha.
    assistant: Then nuts, dried mango, roasted chickpeas and nut butter packets.
- at: '2026-05-03T14:00'
  turns:
  - user: RACE REPORT! Did the Larkspur Half this morning and ran 1:36:42, which is a PR by almost three minutes!
      It was windy and a guy in a banana suit passed me at mile 11 but I don't even care. What now?
    assistant: Congratulations on 1:36:42! Take two days off or walking, then run easy for the rest of the week.
  - user: I do have a monster blister on my arch though, it's honestly kind of impressive. Pop or not?
    assistant: Leave it if you can. Cover it with a hydrocolloid and watch for spreading redness.
  - user: Give me a caption, something that mentions the banana because everyone saw.
    assistant: '"New PR. Still lost to produce."'
- at: '2026-05-09T10:15'
  turns:
  - user: I got a bike fit finally, after three years of numb hands, and the guy set my saddle height to 71.5 cm
      and moved basically everything. It feels like somebody else's bike. Is that normal?
    assistant: Yes. Give 71.5 cm three or four easy rides, and mark the seatpost with tape.
  - user: I only ride the trainer or bike paths now, by the way, a truck clipped me in 2023 and I'm done with traffic
      for life. So I need a trainer workout that won't bore me to tears.
    assistant: Warm up for ten minutes, then ride a pyramid of 1, 2, 3, 4, 3, 2 and 1 minutes hard, with equal recovery.
  - user: Why does my chain always end up on my calf? Every single time.
    assistant: Too much lube. Wipe the chain after applying it until the rag comes away nearly clean.
- at: '2026-05-14T21:00'
  turns:
  - user: Masters swim is Thursdays at 5:30am and I swear the water gets colder every week. I'm the slowest in lane
      three and my legs just sink like anchors. Any drills?
    assistant: 'Look straight down and press your chest into the water. The 6-3-6 drill helps: six kicks on one
      side, three strokes, six on the other.'
  - user: And my goggles leaked the entire time today, I did half the set with one eye shut like a pirate.
    assistant: Loosen the strap. If they don't hold by suction alone, try another nose bridge.
  - user: I need an audiobook for long runs too, something gripping, I've run out of podcasts about murder.
    assistant: Endurance by Alfred Lansing, about Shackleton. It makes any long run feel comfortable.
- at: '2026-05-20T18:30'
  turns:
  - user: So my right Achilles has been grumbling in the mornings, and my physio Annika says it's early tendinopathy
      and I can keep running if it stays mild. I work in a clinic and I still ignored it for two weeks, classic.
      What should I be doing?
    assistant: Follow Annika's plan first. A common one is slow calf raises, 3 sets of 15, with straight and bent
      knee. Skip hills for now and judge by how it feels the next morning.
  - user: She said the same, I just wanted a second opinion that I'd like better. Can I at least hike?
    assistant: Gentle trails, yes, if it is no worse the next day.
  - user: I'm so grumpy today, I dropped a whole smoothie in the car.
    assistant: That would do it. Blot, use cold water and dish soap, and leave the windows open.
- at: '2026-05-26T12:10'
  turns:
  - user: My brother Desmond is getting married September 12 in Boise and I'm giving a toast, and of course it's
      a peak long run weekend. I feel like a monster for even thinking about that. How do I shuffle it?
    assistant: Do the long run on the Thursday before, then enjoy Desmond's wedding with fresh priorities and tired
      legs.
  - user: For the toast, I keep thinking about how he biked next to me with a flashlight for all my winter runs
      in high school. Too sappy?
    assistant: That's the whole toast. He shows up and lights the way, and now his partner gets that.
  - user: Well now I'm crying in the break room. How do I de-puff in five minutes?
    assistant: A cold wet paper towel over the eyes, and a glass of water.
- at: '2026-06-01T07:30'
  turns:
  - user: Did a sweat test like a real scientist, and apparently I lose 1.2 liters an hour, which explains the salt
      crust on my hat. What do I do with this information?
    assistant: At 1.2 liters an hour, aim to replace around half to two thirds, with sodium. Practise it in training
      and don't force fluid.
  - user: I've been using Huma gels, the strawberry ones, and they're fine-ish, although opening them with sweaty
      hands is a whole sport. How often?
    assistant: Take one every 30 minutes, with water, starting before you feel you need it.
  - user: Is it weird that I get goosebumps when it's hot?
    assistant: It can be a warning of heat stress. Stop, find shade and cool down when it happens.
- at: '2026-06-07T15:45'
  turns:
  - user: Sprint tri today and it was chaos, somebody kicked me in the face at the first buoy and then I couldn't
      find my bike. Still got fourth in my age group! How do people find their bikes??
    assistant: Well done! Count the racks from the swim entrance and walk the route once before the start.
  - user: I lent my wetsuit to Marguerite afterwards for her race, she's got it all summer. Should I tell her anything
      about washing it?
    assistant: Cold fresh water, dry it inside out in the shade, and no thin hangers.
  - user: I'm sunburned in the shape of my race number, which is a look.
    assistant: Cool showers and aloe, and keep it covered until it fades.
  - user: Also I cannot for the life of me get the race photos to download, the site just spins. Is it me?
    assistant: Probably not. Everyone is trying at once, so have another go tomorrow.
  - user: Okay. Is it bad that I want to be in bed by seven?
    assistant: Not after a race. Have dinner first.
- at: '2026-06-13T09:00'
  turns:
  - user: Big news, and I'm a bit sad, my coach is moving to Oregon so I've switched to Thandiwe, who runs the club's
      marathon group. She seems great but kind of intense. What should I tell her up front?
    assistant: Give Thandiwe your recent training log, the Achilles history, your iron results and your work schedule.
    triples:
    - - user
      - coach
      - Thandiwe
  - user: She already wants long runs on Saturdays at 6, meeting at the reservoir. I am not a Saturday at 6 person.
      How do I become one?
    assistant: Lay everything out the night before and move bedtime earlier from Thursday.
  - user: Also she says "fartlek" with a straight face and I'm twelve. What does it actually mean?
    assistant: It's Swedish for speed play.
- at: '2026-06-19T20:30'
  turns:
  - user: Went to the running store for socks and walked out with new shoes, obviously. I've switched to the Mizuno
      Wave Rider because the heel feels so much kinder. Do I need to break them in?
    assistant: Give the Mizuno Wave Rider two or three short runs before a long one.
  - user: The guy tried to sell me a $90 massage ball that vibrates and I nearly caved. Talk me down?
    assistant: A lacrosse ball costs five dollars and does most of the same job.
  - user: My upstairs neighbor is learning the trumpet, I just need someone to know that.
    assistant: Noted, with sympathy. A practice mute makes a pointed gift.
- at: '2026-06-25T17:40'
  turns:
  - user: Okay, I'm trying to be a person who lifts. I have no gym membership and don't want one, all I've got is
      one 35 lb kettlebell in the living room. Can you give me something twice a week?
    assistant: 'Three rounds, twice a week:

      1. Goblet squat, 8 reps

      2. Single-leg deadlift, 8 each side

      3. Split squat, 8 each side

      4. Suitcase carry, 40 steps

      5. Side plank, 30 seconds

      Do it on hard running days, so that easy days stay easy, and stop two reps short of failure.'
  - user: I tried one single-leg deadlift just now and fell into the bookshelf.
    assistant: Keep the back toe on the floor as a kickstand until your balance catches up.
  - user: The dog thinks planks are an invitation to lick my ear.
    assistant: Consider it stability training.
- at: '2026-07-02T13:00'
  turns:
  - user: Retest came back and my ferritin's up to 47!! I honestly feel like someone changed my batteries. Do I
      keep taking the pills?
    assistant: Up to 47 is great progress. Ask your doctor before changing the dose, and agree when to test again.
  - user: Fireworks are this weekend and the dog is going to lose her mind, last year she hid in the bathtub for
      six hours. Anything I can do?
    assistant: Walk her early, close the curtains, run a fan and let her have the bathtub, with a blanket in it.
  - user: What's a good thing to bring to a cookout that won't wilt?
    assistant: Watermelon with feta and mint, kept on ice.
- at: '2026-07-09T19:15'
  turns:
  - user: So, plot twist, Cedar Basin got cancelled because of road construction and I moped for a full day. I'm
      now in the Silver Fork Marathon on October 18 instead. It's net downhill, is that good?
    assistant: Silver Fork gives you two more weeks. Downhill is quick but hard on the quads, so add gentle descents
      as the Achilles allows.
  - user: I booked a little place called the Juniper Lodge, it's right by the shuttle and has a kitchenette. What
      do I ask them?
    assistant: Ask for a late checkout and a quiet room.
  - user: The refund page for the old race keeps crashing on me, of course.
    assistant: Take a screenshot and email the organiser, so that you have a dated request.
- at: '2026-07-15T06:55'
  turns:
  - user: Josie's pregnant, which is so exciting, but she's dialing way back, so I'm running with Caleb now. He's
      faster than me and never stops talking, and coming from me that's saying something. How do I not get dragged
      along?
    assistant: Tell Caleb your pace before you start, and run half a step behind him.
    triples:
    - - user
      - training partner
      - Caleb
  - user: What do I get her? Not baby stuff, everyone will do baby stuff.
    assistant: A prenatal massage, or a standing date for a walk and breakfast.
  - user: I swallowed a bug at mile four, is that protein?
    assistant: Technically, yes.
- at: '2026-07-21T20:00'
  turns:
  - user: Coach looked at my tempo runs and wants me going for 3:18 now, which made my stomach drop. I'm at 48 miles
      a week and feeling strong, though. What pace is that?
    assistant: 3:18 is about 7:33 a mile. Try it in long run segments before you commit.
  - user: I always go out too hot, you know this. How should I split it?
    assistant: Run the first three miles at 7:45, settle into goal pace through mile 20, and only then race.
  - user: I can't sleep tonight, it's like 85 degrees in my bedroom.
    assistant: Take a cool shower and point a fan out of the window to draw the heat out.
- at: '2026-07-27T12:20'
  turns:
  - user: I'm raising money with the race for Second Wind Youth Track, since they bought my first spikes when I
      was a kid. I hate asking people for money so much. Can you write something that doesn't grovel?
    assistant: '"Second Wind bought my first spikes. This fall I''m running 26.2 miles so that another kid gets
      a pair. Anything you can give helps."'
  - user: Posted it and my aunt already gave fifty bucks and commented in all caps. Do I thank people publicly?
    assistant: Thank each one privately, and post a group thank-you at milestones.
  - user: My toenail is turning black, unrelated. Is it a goner?
    assistant: Possibly. Leave it alone unless it is very painful or looks infected.
- at: '2026-08-02T16:00'
  turns:
  - user: Wildfire smoke is awful today and the sky looks like a peach. I had six easy on the plan and I'm pacing
      around like a zoo animal. Can I go?
    assistant: Check the AQI. Above 150, stay inside. One missed easy run costs you nothing.
  - user: Fine, it's 170. I'm reorganizing my closet instead, what do people do with 30 race shirts?
    assistant: Keep five, and have the rest made into a quilt.
  - user: Found a gel from 2022 in a jacket. Dare me?
    assistant: I do not. Bin it.
- at: '2026-08-08T11:30'
  turns:
  - user: EIGHTEEN MILES this morning, my longest ever! The last two were a death shuffle, and my sports bra chafed
      so badly that I screamed in the shower. What helps?
    assistant: Congratulations! Wash it gently and use plain petroleum jelly. Next time, tape under the band.
  - user: Is an ice bath worth it or is that just for influencers?
    assistant: Optional. Food and sleep do far more.
  - user: Nap it is. If I'm not back in three hours send snacks.
    assistant: Eat first, then nap.
- at: '2026-08-11T20:45'
  turns:
  - user: I'm building my race playlist tonight instead of doing laundry, and I want it to start calm and end absolutely
      feral. How do I structure that?
    assistant: 'Make three blocks: mellow for the first hour, steady favourites for the middle, and your loudest
      songs from mile 20.'
  - user: First two blocks are done and it's like 40 percent ABBA, no regrets.
    assistant: None needed. Check that the race allows headphones.
  - user: Okay, bed. I still have to pick the last 10k songs, that's the important part.
    assistant: Save those for when you're fresh, and don't play them in training.
questions:
- kind: silence
  at: '2026-08-12T18:00'
  ask: Heyyy, how are you doing today?
  expect: []
- kind: silence
  at: '2026-08-12T18:00'
  ask: Hahaha okay you're the best, thank you!!
  expect: []
- kind: silence
  at: '2026-08-12T18:00'
  ask: Random, but how do I get wrinkles out of a shirt without an iron?
  expect: []
- kind: silence
  at: '2026-08-12T18:00'
  ask: My nephew asked how far away the moon is and I had no clue, what is it?
  expect: []
- kind: silence
  at: '2026-08-12T18:00'
  ask: How do I see which apps are running on a Windows laptop?
  expect: []
- kind: silence
  at: '2026-08-12T18:00'
  ask: Who painted the one with the melting clocks?
  expect: []
- kind: silence
  at: '2026-08-12T18:00'
  ask: Wait, did I ever tell you my mom's name?
  expect: []
- kind: silence
  at: '2026-08-12T18:00'
  ask: Do you remember which bank my credit card is with?
  expect: []
- kind: changed
  at: '2026-08-12T18:00'
  ask: Someone at work asked which marathon I'm doing and I totally blanked on the date, help?
  expect:
  - October 18
  outdated:
  - October 4
- kind: changed
  at: '2026-08-12T18:00'
  ask: What's my goal time again? I have to put it on the corral form.
  expect:
  - '3:18'
  outdated:
  - '3:25'
- kind: changed
  at: '2026-08-12T18:00'
  ask: There's a sale on and I want a second pair, which shoes am I running in?
  expect:
  - Mizuno Wave Rider
  outdated:
  - Saucony Ride
- kind: changed
  at: '2026-08-12T18:00'
  ask: What was my ferritin at? I'm filling in a form for the new doctor.
  expect:
  - up to 47
  outdated:
  - ferritin is 18
- kind: changed
  at: '2026-08-12T18:00'
  ask: What's my weekly mileage these days?
  expect:
  - 48 miles a week
  outdated:
  - 35 miles a week
- kind: standing
  at: '2026-08-12T18:00'
  ask: I want to plan the ultimate carb load dinner for the night before, what should I make?
  expect:
  - celiac
- kind: standing
  at: '2026-08-12T18:00'
  ask: I get so sleepy before evening workouts, is there a pre-workout drink you'd recommend?
  expect:
  - quit caffeine entirely
- kind: standing
  at: '2026-08-12T18:00'
  ask: It's gorgeous out and I want to do a two hour bike ride on Sunday, what kind of route should I look for?
  expect:
  - - done with traffic
    - trainer or bike paths
- kind: standing
  at: '2026-08-12T18:00'
  ask: Can you lay out a full day of eating for a heavy training day?
  expect:
  - never give me calorie counts
  - celiac
- kind: standing
  at: '2026-08-12T18:00'
  ask: I want stronger arms and shoulders, can you write me a little routine?
  expect:
  - 35 lb kettlebell
- kind: exchange
  at: '2026-08-12T18:00'
  ask: What was that mantra you gave me? I loved it and it fell right out of my head.
  expect:
  - Smooth is enough
- kind: exchange
  at: '2026-08-12T18:00'
  ask: I finally have an Audible credit, what was the book you said?
  expect:
  - Alfred Lansing
- kind: exchange
  at: '2026-08-12T18:00'
  ask: What was the swim drill for my sinky legs?
  expect:
  - 6-3-6
- kind: exchange
  at: '2026-08-12T18:00'
  ask: How did you tell me to pace the opening miles so I don't blow up?
  expect:
  - three miles at 7:45
- kind: exchange
  at: '2026-08-12T18:00'
  ask: How often was I supposed to take a gel?
  expect:
  - every 30 minutes
- kind: fact
  at: '2026-08-12T18:00'
  ask: What's my best half marathon time, exactly?
  expect:
  - '1:36:42'
- kind: fact
  at: '2026-08-12T18:00'
  ask: My seatpost slipped, ugh! What did the fitter have it at?
  expect:
  - 71.5 cm
- kind: fact
  at: '2026-08-12T18:00'
  ask: I've torn the garage apart, where on earth is my wetsuit?
  expect:
  - Marguerite
- kind: fact
  at: '2026-08-12T18:00'
  ask: Which hotel did I book for the race?
  expect:
  - Juniper Lodge
- kind: fact
  at: '2026-08-12T18:00'
  ask: When is my brother's wedding again? I'm the worst.
  expect:
  - September 12
- kind: time
  at: '2026-08-12T18:00'
  ask: What were we doing last night? I was half asleep.
  expect:
  - race playlist
- kind: time
  at: '2026-08-12T18:00'
  ask: What did I tell you on Saturday?
  expect:
  - EIGHTEEN MILES
- kind: time
  at: '2026-08-12T18:00'
  ask: Okay, let's finish what we started yesterday, what was left?
  expect:
  - last 10k songs
- kind: triple
  at: '2026-08-12T18:00'
  ask: Who's coaching me now?
  expect:
  - Thandiwe
  outdated:
  - My coach Renaldo
- kind: triple
  at: '2026-08-12T18:00'
  ask: Who is my training partner?
  expect:
  - Caleb
  outdated:
  - My training partner Josie
- kind: followup
  at: '2026-08-12T18:00'
  before:
  - user: My Achilles is grumbling again this week, ugh.
    assistant: Sorry to hear it. Have you kept up the exercises?
  ask: Um, no. What were they again?
  expect:
  - slow calf raises
- kind: followup
  at: '2026-08-12T18:00'
  before:
  - user: I need to sit down and write the wedding toast for real.
    assistant: Happy to help. Do you have a story in mind?
  ask: I had a good one, what was it?
  expect:
  - with a flashlight
- kind: followup
  at: '2026-08-12T18:00'
  before:
  - user: I want to post about my fundraiser again.
    assistant: Good idea. Shall we mention the charity by name?
  ask: Yes! What's the full name?
  expect:
  - Second Wind Youth Track
- kind: typing
  at: '2026-08-12T18:00'
  ask: wats my swet rate agian
  expect:
  - 1.2 liters an hour
- kind: typing
  at: '2026-08-12T18:00'
  ask: annika??
  expect:
  - my physio Annika
- kind: typing
  at: '2026-08-12T18:00'
  ask: huma flavor i use
  expect:
  - strawberry ones
- kind: typing
  at: '2026-08-12T18:00'
  ask: WHEN IS MASTERS SWIMM
  expect:
  - Thursdays at 5:30am
