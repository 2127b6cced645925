timezone: Europe/Stockholm
sessions:
- at: "2026-09-02T09:20"
  project: floeseg
  turns:
  - user: Picking this repo back up after the summer. It segments sea ice floes in Sentinel-1 scenes, PyTorch, U-Net
      with a ResNet-34 encoder. Validation loss goes NaN around epoch 12 and I have no idea why.
    assistant: |-
      A NaN that appears well into training is usually numerical. In the order I'd check:
      1. Dice loss on a tile with no positive pixels, which gives 0/0 without a smoothing term.
      2. Mixed precision overflow in the loss. Compute it in float32.
      3. No-data borders in the Sentinel-1 scenes turning into -inf when you convert to dB.
      Since it is only validation, the third is the most likely. Assert torch.isfinite(x).all() in the loader and print the scene name when it fails.
  - user: Third one. Of course it was. Zeros at the swath edge.
    assistant: Then clamp before the logarithm, x = 10 * torch.log10(x.clamp_min(1e-6)), and carry a validity mask
      so those pixels add nothing to the loss.
  - user: I'm Ilse by the way, second-year postdoc in Torbjörn's group. Can you give me a minimal sbatch script?
      We run on the Korpen cluster, one A100 is plenty.
    assistant: |-
      Here you go, Ilse:
      ```bash
      #!/bin/bash
      #SBATCH --job-name=floeseg
      #SBATCH --gpus=1
      #SBATCH --cpus-per-task=8
      #SBATCH --time=12:00:00
      #SBATCH --output=logs/%j.out
      srun python train.py "$@"
      ```
      Korpen will probably want an account line as well.
    triples:
    - - Ilse
      - works_in_group_of
      - Torbjörn
  - user: It does, ours is geo-2026-417. Submitted, 38th in the queue, wonderful.
    assistant: 'Add #SBATCH -A geo-2026-417 to the script so you needn''t pass it each time. squeue --start gives
      an estimated start.'
- at: "2026-09-07T13:45"
  project: buoyqc
  turns:
  - user: 'Different project: a small library for quality control of drifting buoy tracks. I need to flag GPS jumps.
      Currently anything faster than 1.5 m/s gets flagged.'
    assistant: A plain 1.5 m/s limit flags both the bad fix and the good one after it. Compute the speed to the
      previous and to the next fix, and flag a point only when both exceed the limit. pyproj.Geod.inv is vectorised
      and behaves near the pole.
  - user: Nice. Write the docstring too. And please never give me Google-style ones, everything I maintain uses
      numpydoc.
    assistant: |-
      ```python
      def flag_jumps(track, limit):
          """Flag isolated position errors.

          Parameters
          ----------
          track : DataFrame
              Columns time, lat and lon.
          limit : float
              Highest plausible speed in m/s.
          """
      ```
  - user: what's the difference between merge_asof and reindex with nearest
    assistant: reindex(method="nearest") aligns one object to a new index. merge_asof joins two sorted tables, can
      match within groups through by=, and lets you choose the direction. With several buoys in one frame you want
      merge_asof.
- at: "2026-09-11T20:10"
  turns:
  - user: Something for dinner from half a cabbage, eggs and rice? No prawns or anything like that, shellfish puts
      me in hospital.
    assistant: Cabbage fried rice. Shred the cabbage and char it in a very hot pan, push it aside, scramble two
      eggs, then add cold rice, soy sauce and a little vinegar. Leave out oyster sauce, as that is shellfish too.
    remember:
    - Ilse has a severe shellfish allergy.
  - user: Also my sourdough starter smells of nail polish remover. Is Gerald dead?
    assistant: Gerald is hungry, not dead. Discard all but a spoonful and feed him twice a day for three days. Only
      pink streaks or fuzzy mould mean starting again.
  - user: Short message to my landlord Mr Ekdahl, the bathroom fan has been screaming for a week.
    assistant: Hello Mr Ekdahl, the bathroom fan has been making a loud, high noise for about a week. Could someone
      look at it? You are welcome to use your key during the day. Best, Ilse
- at: "2026-09-16T10:05"
  project: meltpaper
  turns:
  - user: Starting the melt pond paper. LaTeX, aiming for The Cryosphere. Main result is that ponds form 9 days
      earlier on first-year ice than they did in 2005. Outline?
    assistant: |-
      For The Cryosphere I'd use:
      1. Introduction: why pond onset matters for albedo
      2. Data: optical retrievals and ice age
      3. Methods: onset detection and trend estimation
      4. Results: the 9-day shift first, regions second
      5. Discussion: cloud gaps, sensor drift, comparison with models
      6. Conclusions
      Make the figures first and write the results around them.
  - user: Coauthors are Torbjörn and Xiadani Roque, she did the retrievals. She's in Boulder so every meeting is
      at a stupid hour. Author contribution statement please.
    assistant: IV designed the study, carried out the analysis and wrote the manuscript. XR produced the pond fraction
      retrievals. TL supervised the work. All authors discussed the results and revised the text.
  - user: How do I stop a figure floating into the next section
    assistant: Load placeins with the section option, or put \FloatBarrier where you need it. Check that the journal
      class allows extra packages before you rely on it.
- at: "2026-09-22T15:30"
  project: floeseg
  turns:
  - user: Baseline is done, mean IoU 0.71 on the held-back scenes. Touching floes get merged into one blob though.
    assistant: An IoU of 0.71 hides that problem, because a thin missed gap costs very few pixels. Add a third class
      for floe boundaries, weight it about five times higher, and run a watershed from the eroded interiors afterwards.
  - user: Where should checkpoints go? Home quota is full again. I've been dumping them in /proj/ice/ckpt
    assistant: /proj/ice/ckpt is the right sort of place, since project storage isn't purged. Keep only the best
      and the last checkpoint of each run.
  - user: Group meeting is Tuesdays at 10 and I'm presenting at the next one. Three slides, what goes on them?
    assistant: One scene with the prediction overlaid, one close-up of merged floes, and one slide with the plan
      and the question you want help with.
- at: "2026-09-28T08:50"
  turns:
  - user: I've been given a master's student, Anselm, who will work on ridge detection from laser altimetry. Never
      supervised before. What do I cover in the first meeting?
    assistant: 'Cover four things with Anselm: what he wants after the degree, how often you''ll meet, what a passable
      thesis looks like as opposed to an excellent one, and a first task he can finish within a week. Plotting a
      single altimetry track and marking ridges by eye would do.'
    triples:
    - - Anselm
      - thesis_topic
      - ridge detection
  - user: Draft the invite. I pick up Mats from preschool so I'm always out the door by 15:15, make it a morning.
    assistant: Hi Anselm, welcome to the group! Could we meet on Thursday at 9:30 to talk through the project? No
      need to prepare anything. Ilse
  - user: is it "data is" or "data are"
    assistant: Both are accepted. Most geoscience journals still prefer "data are", so use that in papers and be
      consistent.
- at: "2026-10-02T14:15"
  project: buoyqc
  turns:
  - user: CI takes 14 minutes, nearly all of it is conda solving. Options?
    assistant: Switch to pixi with a committed lock file, so CI installs without solving at all. The alternative
      is plain wheels, since pyproj and pandas both ship them, but you lose the shared environment with your colleagues.
  - user: Did that, 90 seconds now. Tests here run with pixi run check. Add a line to CONTRIBUTING.
    assistant: '"Before opening a pull request, run `pixi run check`. It creates the environment on first use and
      runs the linter and the test suite."'
  - user: One buoy, 2024P231, reports dates in 2005. The others are fine.
    assistant: 'An offset of about 19.6 years is the GPS week rollover: the receiver''s ten-bit week counter wrapped.
      Add 1024 weeks to the timestamps of 2024P231, and flag them as corrected instead of changing them silently.'
- at: "2026-10-06T21:25"
  turns:
  - user: My knee hurts on the outside after about 6 km of running, fine when walking. What is it likely to be?
    assistant: Pain on the outside of the knee that starts at a predictable distance often comes from the iliotibial
      band. Stop short of the distance that triggers it, avoid downhills, and do side planks and single-leg bridges.
      See a physiotherapist if it swells, locks or lasts beyond a few weeks.
  - user: Ugh. I signed up for the Göteborgsvarvet in May with my sister Femke, so it had better.
    assistant: May leaves plenty of room. A few easy weeks now won't cost you the half marathon with Femke.
  - user: Recommend a novel, nothing with ice in it.
    assistant: 'Try The Summer Book by Tove Jansson: a grandmother and a child on an island, short chapters, and
      entirely thawed.'
- at: "2026-10-12T11:00"
  project: meltpaper
  turns:
  - user: Xiadani says my trend p-values are too optimistic. I used ordinary least squares on the yearly onset dates.
    assistant: She's probably right, because neighbouring years are correlated and OLS assumes they aren't. Use
      the Theil-Sen slope with a moving block bootstrap for the interval, with blocks of three or four years. The
      estimate should barely move, but the interval will widen.
  - user: OK still significant. Figure 3 is the regional map. Torbjörn reads everything printed in greyscale, so
      any plot I make has to survive that.
    assistant: Use cividis for the map, since its lightness rises steadily, and stipple the significant cells. For
      lines, vary the dash pattern as well as the colour.
  - user: 'shorten: "It is important to note that the results that we obtain are in general agreement with those
      of previous studies"'
    assistant: '"Our results agree with earlier studies."'
- at: "2026-10-16T09:40"
  turns:
  - user: I want to apply for the Nordlys fellowship. Four years of funding, deadline 15 January. How should I pace
      it?
    assistant: |-
      Working back from 15 January:
      - October: one-page idea, and ask a host department
      - November: full draft of the research plan
      - Early December: two readers, one outside your field
      - Before Christmas: budget through the finance office
      - January: polishing only
      The host letter is what usually runs late, so ask now.
    remember:
    - Ilse is applying for the Nordlys fellowship; the deadline is 15 January.
  - user: Host would be Tromsø, with Professor Aune. My contract here ends 31 August 2027, so it's this or industry.
    assistant: Then write to Professor Aune this week with the one-pager, and name an autumn start so there is no
      gap after your contract.
    remember:
    - Ilse's postdoc contract ends 31 August 2027.
  - user: Title ideas? It's about how floe size controls melt.
    assistant: '"Breaking Point: Floe Size and the Fate of Summer Ice", "Small Floes, Fast Melt", or "The Geometry
      of Ice Loss".'
  - user: Second one. Short enough for a tired panel.
    assistant: Agreed. It states the hypothesis in four words.
- at: "2026-10-21T16:35"
  project: floeseg
  turns:
  - user: Swapped the backbone for ConvNeXt-Tiny, and with the boundary class it's much better at separating floes.
      Training is slow though, GPU sits at 30%.
    assistant: With the GPU at 30%, the loader is the bottleneck, not ConvNeXt-Tiny. Reading windows from compressed
      GeoTIFFs on a shared filesystem is slow. Cut the tiles once, pack them into WebDataset shards, and copy those
      to node-local scratch when the job starts.
  - user: Tests in this repo are just python -m pytest tests/fast, the rest need a GPU. Can I make a pre-push hook
      of it?
    assistant: |-
      Yes. Put this in .git/hooks/pre-push and make it executable:
      ```sh
      #!/bin/sh
      exec python -m pytest tests/fast -q
      ```
  - user: remind me what label smoothing does
    assistant: It replaces hard 0 and 1 targets with slightly softer ones, which discourages overconfident predictions.
      It can help when the labels are noisy along edges.
- at: "2026-10-26T12:20"
  turns:
  - user: Abstract accepted for the polar symposium in Bremerhaven, 8 to 10 December, as a poster. I gave up flying
      three years ago, so how do I get there from Gothenburg?
    assistant: By train through Copenhagen and Hamburg, then Bremen and a regional service to Bremerhaven. It is
      a long day. The overnight ferry to Kiel is the comfortable alternative, with about four hours by rail afterwards.
  - user: Ferry. Travel claims go to Gunvor in admin and she rejects anything without the original receipt. What
      should I keep?
    assistant: For Gunvor, keep the ferry booking, the rail tickets, the hotel invoice in the university's name,
      the registration receipt and the programme page with your name on it.
  - user: A0 in pixels at 300 dpi?
    assistant: 9933 by 14043 pixels.
- at: "2026-10-30T10:10"
  project: buoyqc
  turns:
  - user: 'A user in Hobart opened issue #58: real storm drift in the Southern Ocean is getting flagged. I''m raising
      the default to 2.2 m/s. Changelog entry?'
    assistant: '"Changed: the default speed limit is now 2.2 m/s, because genuine storm drift in the Southern Ocean
      was being flagged (#58). Pass limit= to restore the earlier behaviour."'
  - user: Licence question. I went with EUPL-1.2 because the university lawyer insisted. Can companies still use
      it?
    assistant: Yes. EUPL-1.2 permits commercial use. If they distribute a modified version or offer it as a service,
      they have to share the source under the same or a compatible licence.
  - user: how do I undo the last commit but keep the changes
    assistant: git reset --soft HEAD~1 leaves the changes staged. Drop --soft to have them unstaged.
- at: "2026-11-03T19:50"
  turns:
  - user: Mats turns five on the 21st and wants a volcano party. Eight children, small flat. Help.
    assistant: |-
      Keep it to two hours:
      - Arrival: colour paper dinosaurs
      - The floor is lava, with cushions
      - One baking soda volcano each, on trays
      - Chocolate cake baked in a bowl, upside down, with red icing
      - A hunt for foil-wrapped "lava rocks" to take home
      Eight children in a small flat is fine so long as there is never a gap between activities.
  - user: Joris says he'll do the cake. He's a pastry chef so I'm not going to argue with my own husband.
    assistant: A sound division of labour. Joris gets the cake and you get the eruptions.
    triples:
    - - Ilse
      - married_to
      - Joris
  - user: how much vinegar for eight of those
    assistant: About 150 ml and a tablespoon of baking soda per eruption. Buy three litres, as everyone will want
      a second go.
- at: "2026-11-09T09:15"
  turns:
  - user: Anselm is dropping his original topic, the altimetry data is under embargo. He'll do iceberg tracking
      instead. Is it too late for a June defence?
    assistant: No. Seven months is enough for iceberg tracking if he uses open imagery and an existing detector,
      and makes the linking of detections his contribution.
    triples:
    - - Anselm
      - thesis_topic
      - iceberg tracking
  - user: And group meeting has moved to Thursdays at 13, because of Torbjörn's teaching. Give me a two-line note
      for the mailing list.
    assistant: Hi all, from this week the group meeting is on Thursdays at 13, in the same room. Please update your
      calendars.
  - user: I've also agreed to review a paper on snow radar. Why do I do this. How long should a review be?
    assistant: 'One to two pages: a short summary, up to five major points, then minor ones by line number. Say
      which requests are essential.'
- at: "2026-11-13T14:40"
  project: meltpaper
  turns:
  - user: Torbjörn thinks the result is punchy enough for a letter, so we're going for Geophysical Research Letters
      now. I have 7800 words. What goes?
    assistant: For Geophysical Research Letters you need roughly 4000 words and four figures. Move the sensor comparison
      and the sensitivity tests to the supplement, cut the introduction to three paragraphs, and merge the discussion
      with the conclusions.
  - user: They want a plain language summary.
    assistant: Each summer, pools of meltwater form on Arctic sea ice. They are darker than the ice, so they absorb
      more sunlight and speed up melting. Using two decades of satellite images, we show that these pools now appear
      more than a week earlier on young ice. Models that miss this shift may underestimate how quickly the ice disappears.
  - user: Fine. The PDF builds with tectonic main.tex here and it's complaining about an undefined citation.
    assistant: Look for a key that differs in case from the bib entry, or a missing comma in the entry just above
      it. Running with --keep-logs lets you read the BibTeX log.
- at: "2026-11-18T17:05"
  project: floeseg
  turns:
  - user: 'New best: mean IoU 0.83, run name brisk-walrus. But it falls apart on summer scenes.'
    assistant: 0.83 is a real improvement. In summer, wet ice and open water have similar backscatter, so brisk-walrus
      has little contrast to use. Add the incidence angle as an input channel, oversample July and August, and report
      the scores by season.
  - user: We only have 46 annotated summer scenes, Pernilla drew them all by hand before she left.
    assistant: With 46 scenes, use cross-validation grouped by scene, so tiles from one image never land on both
      sides.
  - user: rsync flag to show overall progress?
    assistant: --info=progress2, ideally with --no-inc-recursive so the total is right from the start.
- at: "2026-11-24T08:35"
  turns:
  - user: Laptop died on the tram. IT has lent me a ThinkPad with Fedora and I've only ever used a Mac. What do
      I need to know?
    assistant: Install software with dnf, press the Super key for search, and use Ctrl where you used Cmd, except
      in the terminal, where copy and paste are Ctrl+Shift+C and V. Your shell scripts will mostly work, though
      sed -i takes no empty argument.
  - user: Luckily all my notes are in Logseq and synced. The ssh key is gone though.
    assistant: Make a new one with ssh-keygen -t ed25519, register it with the cluster and your git host, and revoke
      the old one.
  - user: The repair ticket is INC-77309. Polite chaser I can send next week?
    assistant: Hello, is there any news on INC-77309, my laptop repair? I travel in early December and would like
      to know whether to plan on keeping the loan machine. Thanks, Ilse
- at: "2026-11-29T15:10"
  turns:
  - user: Finally saw a physio, Linnea at Rörelseverket. She says weak hips. I'm supposed to do exercises daily
      and I keep forgetting.
    assistant: Attach them to something that already happens every day, such as Mats's bath, and leave the band
      where you'll see it. Five minutes done daily beats twenty skipped.
  - user: Is there a trick for getting candle wax out of a tablecloth
    assistant: Freeze it and crack off what you can, then iron the rest between sheets of kitchen paper on low heat.
      Wash as usual.
  - user: and how long do lussekatter keep
    assistant: They dry out within a day or two. Freeze them as soon as they are cool and warm them as needed.
- at: "2026-12-03T11:30"
  turns:
  - user: 'Email from the fellowship office: the call has been extended to 2 February. I could cry. Budget next.
      Overhead at the host is 42%, is that on salary only?'
    assistant: Good news, 2 February gives you a proper January. Whether the 42% applies to salaries or to all direct
      costs varies by institution, so ask the host's finance office, and check whether the funder caps it.
  - user: I want one field season in there, ship time on the Havørn, about three weeks.
    assistant: List the Havørn berth days, freight, safety training and polar clothing separately. Add a sentence
      on what you'll do if the cruise is cancelled, since panels look for that.
  - user: 'When you edit my text, by the way, keep British spelling and stop adding em dashes. Fix: "We will utilise
      drones in order to characterise floes."'
    assistant: '"We will use drones to characterise floes."'
- at: "2026-12-09T22:15"
  turns:
  - user: In the hotel. Poster went well! A man from the Finnish ice service, Eero Halkola, wants to try my model
      operationally. Follow-up email?
    assistant: Dear Eero, it was good to talk at my poster today. I'd be glad to run the model on a few of your
      Baltic scenes, with the caveat that it was trained on Arctic ice. Could you send five or so with matching
      charts? Best wishes, Ilse
  - user: Someone also asked why I don't fit a power law to the floe sizes and I waffled.
    assistant: A good answer is that your sizes span under two orders of magnitude and are cut off by both resolution
      and scene size, so a power law is hard to tell from a lognormal. Fit both by maximum likelihood and report
      the likelihood ratio.
  - user: how do I ask for a late checkout in German
    assistant: '"Wäre es möglich, etwas später auszuchecken?"'
- at: "2026-12-15T10:25"
  project: buoyqc
  turns:
  - user: Releasing 0.6.0 today. I want it citable.
    assistant: Enable the repository in Zenodo before you tag 0.6.0, add a CITATION.cff, and put the concept DOI
      in the README, because that one always resolves to the latest version.
  - user: Oddný from Reykjavík has agreed to co-maintain, she'll handle the releases from now on. What access does
      she need?
    assistant: Give Oddný the maintain role on the repository and add her as an owner on PyPI. With trusted publishing,
      neither of you needs to hold a token.
    triples:
    - - buoyqc
      - released_by
      - Oddný
  - user: DeprecationWarning or FutureWarning for a renamed argument?
    assistant: FutureWarning, as your users are scientists in notebooks and scripts, and DeprecationWarning is often
      hidden from them.
- at: "2026-12-18T15:00"
  project: meltpaper
  turns:
  - user: Submitted!! Manuscript number 2026GL900412. I suggested three reviewers and asked them to exclude Brandvold,
      who has a competing paper.
    assistant: Congratulations! Quote 2026GL900412 in any correspondence. Tag the commit you submitted so that latexdiff
      has a clean base for the revision.
    remember:
    - The melt pond paper was submitted on 18 December as manuscript 2026GL900412.
  - user: Tag command?
    assistant: git tag -a submitted-v1 -m "As submitted", then git push --tags.
  - user: Out of office until 4 January, dry but not rude.
    assistant: I am away until 4 January and will reply after that. The ice will keep, mostly.
- at: "2026-12-29T13:20"
  turns:
  - user: At my parents' in Zwolle. Dad wants to digitise about 2000 old slides. Buy a scanner or send them off?
    assistant: For 2000 slides, first sort them down to the few hundred he cares about. A scanner takes two or three
      minutes a slide, which suits someone who wants a winter project. A service is quicker and costs roughly the
      same as the scanner for that number.
  - user: He wants the project. What resolution?
    assistant: 3000 dpi is enough for most 35 mm slides. Turn on infrared dust removal, except for Kodachrome.
  - user: oliebollen oil temperature?
    assistant: 180 °C, about three minutes a side.
- at: "2027-01-03T20:30"
  turns:
  - user: Back home and the dishwasher shows E15 and won't stop pumping.
    assistant: On many models E15 means water in the base tray has tripped the leak sensor. Unplug it, close the
      tap, tilt it back carefully to drain the tray and let it dry overnight. If it returns, the sump seal is the
      usual cause.
  - user: Tilted, small flood, error gone.
    assistant: Good. Run a short cycle while you're home and check underneath afterwards.
questions:
- kind: changed
  at: "2027-01-04T09:30"
  ask: Which journal did the pond paper end up going to?
  expect:
  - Geophysical Research Letters
  outdated:
  - The Cryosphere
- kind: changed
  at: "2027-01-04T09:30"
  ask: When is the Nordlys application due?
  expect:
  - 2 February
  outdated:
  - 15 January
- kind: changed
  at: "2027-01-04T09:30"
  project: floeseg
  ask: What's my best segmentation score so far?
  expect:
  - '0.83'
  outdated:
  - '0.71'
- kind: changed
  at: "2027-01-04T09:30"
  project: buoyqc
  ask: what's the default speed threshold
  expect:
  - 2.2 m/s
  outdated:
  - 1.5 m/s
- kind: changed
  at: "2027-01-04T09:30"
  ask: Putting recurring things in my new calendar. When is group meeting?
  expect:
  - Thursdays at 13
  outdated:
  - Tuesdays at 10
- kind: standing
  at: "2027-01-04T09:30"
  ask: I've been invited to give a seminar in Vienna in March. Work out the best way to get there.
  expect:
  - gave up flying
- kind: standing
  at: "2027-01-04T09:30"
  ask: Xiadani proposes a weekly call at 16:00 my time. Write a reply.
  expect:
  - out the door by 15:15
- kind: standing
  at: "2027-01-04T09:30"
  ask: We're going to a Thai place tonight, what should I order?
  expect:
  - shellfish
- kind: standing
  at: "2027-01-04T09:30"
  project: meltpaper
  ask: Write matplotlib code for onset date against year, five regions on one set of axes.
  expect:
  - greyscale
- kind: exchange
  at: "2027-01-04T09:30"
  ask: What did you tell me to use instead of least squares for the trend?
  expect:
  - Theil-Sen
- kind: exchange
  at: "2027-01-04T09:30"
  ask: One of the drifters had timestamps twenty years off. What was the explanation again?
  expect:
  - - week rollover
    - 1024 weeks
- kind: exchange
  at: "2027-01-04T09:30"
  project: floeseg
  ask: How did you suggest fixing the slow data loading?
  expect:
  - WebDataset shards
- kind: exchange
  at: "2027-01-04T09:30"
  ask: What was that book you recommended?
  expect:
  - The Summer Book
- kind: exchange
  at: "2027-01-04T09:30"
  ask: What was the good answer to the power law question?
  expect:
  - lognormal
- kind: fact
  at: "2027-01-04T09:30"
  ask: What's our allocation ID for cluster jobs?
  expect:
  - geo-2026-417
- kind: fact
  at: "2027-01-04T09:30"
  ask: When does my contract run out?
  expect:
  - 31 August 2027
- kind: fact
  at: "2027-01-04T09:30"
  ask: Who was the Finnish guy interested in my model?
  expect:
  - Eero
- kind: fact
  at: "2027-01-04T09:30"
  ask: Who do I send my conference expenses to?
  expect:
  - Gunvor
- kind: fact
  at: "2027-01-04T09:30"
  ask: Name of the vessel I put in the proposal budget?
  expect:
  - Havørn
- kind: fact
  at: "2027-01-04T09:30"
  ask: Which physio did I go to? I need to rebook.
  expect:
  - - Linnea
    - Rörelseverket
- kind: time
  at: "2027-01-04T09:30"
  ask: What was I asking you about last night?
  expect:
  - E15
- kind: time
  at: "2027-01-04T09:30"
  ask: What did I work on on 15 December?
  expect:
  - - 0.6.0
    - Oddný
- kind: time
  at: "2027-01-04T09:30"
  ask: What did we talk about last Tuesday?
  expect:
  - - 2000 old slides
    - 2000 slides
    - 3000 dpi
- kind: triple
  at: "2027-01-04T09:30"
  ask: What is Anselm's thesis on?
  expect:
  - iceberg tracking
- kind: triple
  at: "2027-01-04T09:30"
  ask: Who does the buoyqc releases?
  expect:
  - Oddný
- kind: followup
  at: "2027-01-04T09:30"
  before:
  - user: I should check on the manuscript I submitted before Christmas.
    assistant: You could write to the editorial office for a status update.
  ask: They'll want the number, what was it?
  expect:
  - 2026GL900412
- kind: followup
  at: "2027-01-04T09:30"
  before:
  - user: IT still has my broken laptop.
    assistant: That's a long wait. Shall I draft another reminder?
  ask: yes, with the reference in it
  expect:
  - INC-77309
- kind: followup
  at: "2027-01-04T09:30"
  before:
  - user: A company emailed asking about using buoyqc in their product.
    assistant: Nice. What do they want to know?
  ask: what terms did I put it under?
  expect:
  - EUPL-1.2
- kind: project
  at: "2027-01-04T09:30"
  project: floeseg
  ask: how do I run the tests
  expect:
  - pytest tests/fast
- kind: project
  at: "2027-01-04T09:30"
  project: buoyqc
  ask: how do I run the tests
  expect:
  - pixi run check
- kind: project
  at: "2027-01-04T09:30"
  project: meltpaper
  ask: what's the build command?
  expect:
  - tectonic main.tex
- kind: typing
  at: "2027-01-04T09:30"
  ask: chekpoints dir??
  expect:
  - /proj/ice/ckpt
- kind: silence
  at: "2027-01-04T09:30"
  ask: Good morning!
  expect: []
- kind: silence
  at: "2027-01-04T09:30"
  ask: Why does ice cream get grainy when it's refrozen?
  expect: []
- kind: silence
  at: "2027-01-04T09:30"
  ask: What is a group in abstract algebra?
  expect: []
- kind: silence
  at: "2027-01-04T09:30"
  ask: Convert 72 Fahrenheit to Celsius
  expect: []
- kind: silence
  at: "2027-01-04T09:30"
  ask: Who directed The Fellowship of the Ring?
  expect: []
- kind: silence
  at: "2027-01-04T09:30"
  ask: thanks, that's all for now
  expect: []
- kind: silence
  at: "2027-01-04T09:30"
  ask: What causes cluster headaches?
  expect: []
- kind: silence
  at: "2027-01-04T09:30"
  ask: Explain the offside rule in two sentences.
  expect: []
