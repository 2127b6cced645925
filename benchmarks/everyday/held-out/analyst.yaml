timezone: Australia/Melbourne
sessions:
- at: "2026-09-01T09:05"
  project: retention
  turns:
  - user: 'Context: I''m a senior analyst at Pantry Post (meal kits). Warehouse is Snowflake. Need monthly cohort
      retention from fct_orders.'
    assistant: |-
      ```sql
      with firsts as (
        select customer_id, date_trunc('month', min(order_date)) as cohort
        from fct_orders group by 1
      )
      select f.cohort,
             datediff('month', f.cohort, o.order_date) as month_n,
             count(distinct o.customer_id) as active
      from fct_orders o
      join firsts f using (customer_id)
      group by 1, 2
      order by 1, 2;
      ```
      Divide each row by its cohort's month 0 to get the rate.
  - user: Numbers look high. Ah, staff boxes. Anything I ever pull on customers has to exclude is_internal = true,
      there's about 400 of them and they never cancel.
    assistant: Add where not is_internal in both places. Four hundred accounts that never cancel would noticeably
      flatten the tail of the older cohorts.
  - user: We call someone churned after 28 days without an order. Reasonable?
    assistant: For a weekly product, 28 days is four missed boxes, which is plausible. Check how many people come
      back after that point. If it's more than about a fifth, you're counting holidays as churn.
    remember:
    - At Pantry Post a customer counts as churned after 28 days without an order.
- at: "2026-09-04T15:20"
  turns:
  - user: My manager Corinne wants a self-intro for the new CFO. Three lines. Name's Devan, 3 years here, before
      that actuarial at an insurer.
    assistant: Hi, I'm Devan, a senior analyst in Corinne's team. I've spent three years at Pantry Post on retention
      and forecasting, after starting out in actuarial work. If a customer number looks odd, I'm a good first call.
    triples:
    - - Devan
      - reports_to
      - Corinne
  - user: CFO is Halvard Ng. Apparently he reads only the first paragraph and loathes pie charts. Noted for the
      future.
    assistant: 'So for Halvard: conclusion first, one number, and bars.'
    remember:
    - CFO Halvard Ng reads only the first paragraph and dislikes pie charts.
  - user: XLOOKUP with two criteria?
    assistant: =XLOOKUP(1, (A:A=x)*(B:B=y), C:C). Use bounded ranges if the sheet is large.
- at: "2026-09-09T11:40"
  project: forecast
  turns:
  - user: Building the weekly box forecast for ops. Current method is last week plus vibes, error about 11% MAPE.
      Where do I start?
    assistant: 'Start with a seasonal naive baseline so you know what you have to beat. Then model it the way the
      business works: active subscribers times the share who don''t skip, plus new signups. Backtest with a rolling
      origin at the horizon ops actually orders on. Beating 11% should be realistic.'
  - user: Procurement locks orders 9 days ahead. Contact there is Bronwyn. Under-forecasting costs about three times
      what over does.
    assistant: Then give Bronwyn the 75th percentile instead of the mean. With costs of three to one, the newsvendor
      ratio is 3/(3+1). Score it with pinball loss at the 9-day horizon.
  - user: Source of truth here is ops.boxes_shipped, not the orders table. Orders includes ones that were cancelled
      after cutoff.
    assistant: Good distinction. Train on ops.boxes_shipped, and note any weeks when you sold out, since those understate
      demand.
- at: "2026-09-13T10:10"
  turns:
  - user: Non-work. Looking to buy a 2BR unit, pre-approved to 620k. Looking around Preston. What should I check
      at inspections?
    assistant: Look for cracks wider than a few millimetres, damp in wardrobes, water pressure, and noise with the
      windows shut. Then read the owners corporation minutes for special levies, cladding and leaks. With a limit
      of 620k, search well below it, as quoted ranges tend to run low.
  - user: Has to be ground floor or have a lift. Amma uses a wheelchair and she's with me most weekends, same goes
      for anywhere I take her.
    assistant: Then also check for a step-free path from the car park, doorways of about 820 mm, and a shower without
      a hob.
  - user: Repayments on 500k at 5.9% over 30 years?
    assistant: About $2,966 a month.
- at: "2026-09-18T14:30"
  project: retention
  turns:
  - user: Revenue doubled when I joined the promos table. I know it's a fan-out, I just can't see where.
    assistant: Group the promos table by order_id and look for counts above one. Stacked codes are the usual cause.
      Aggregate to one row per order before joining, or keep the latest with QUALIFY row_number() over (partition
      by order_id order by applied_at desc) = 1.
  - user: 'Stacked codes, yes. Interesting: people who join on the 60%-off offer retain at 14% by month three versus
      33% for referrals.'
    assistant: That's a large gap, though partly selection. Compare contribution margin per acquired customer across
      the two channels before recommending anything.
  - user: Source table for this project should be mart.subscriber_weeks from now on, data eng just built it. One
      row per customer per week.
    assistant: That grain makes things much simpler. Add a uniqueness test on customer and week to mart.subscriber_weeks.
- at: "2026-09-23T08:45"
  turns:
  - user: Weekly trading report goes out Monday 9am and it eats my Sunday night. It's Tableau plus a commentary
      email. How do I cut the time?
    assistant: Schedule the refresh, generate the routine sentences from the numbers, and write by hand only about
      metrics that moved outside their normal range. It's also worth asking whether anyone needs it at Monday 9am.
  - user: Draft an opener. Our financial year starts 1 July, so whenever I say Q1 I mean July to September. Q1 is
      tracking 3% under plan.
    assistant: With one week left, Q1 is tracking 3% under plan. The gap and its main drivers are set out below.
    remember:
    - Devan's financial year starts 1 July; Q1 is July to September.
  - user: Median vs mean for delivery delay, one line for a non-technical person.
    assistant: The median is what a typical customer experienced, while the mean gets pulled up by a few very late
      boxes.
- at: "2026-09-29T16:15"
  project: pricing
  turns:
  - user: New project. Testing a delivery fee rise from 9.99 to 11.99. Baseline conversion 4.2%, want to detect
      a 5% relative drop. Sample size?
    assistant: About 140,000 visitors per arm, at 80% power and 5% two-sided significance. Conversion alone won't
      settle it, though. Make margin per visitor the decision metric, since a small drop in signups could still
      pay.
  - user: Experiment key is EXP-2291. PM is Saoirse and she will peek daily.
    assistant: Then design for peeking. Use a group sequential design with O'Brien-Fleming boundaries and weekly
      looks, and show Saoirse only whether a boundary has been crossed.
    triples:
    - - pricing test
      - product_manager
      - Saoirse
  - user: Legal says Tasmania has to be left out, separate courier contract.
    assistant: Exclude Tasmania before randomisation and say so in the write-up.
- at: "2026-10-04T18:30"
  turns:
  - user: I keep wicket for the Merri Creek Thirds and somehow I'm also treasurer. 23 players, season costs 7,400.
      Fees?
    assistant: That's $322 each to break even. Charge $350 to cover a couple of non-payers, with a discount for
      paying by round three.
  - user: Reminder message, light tone.
    assistant: 'Fees are due, gents: $350. Unlike most of our catches, this one can''t be dropped.'
  - user: Quick dinner after training? Vegetarian, always have been, and no egg either.
    assistant: Chickpea and spinach stir-through with cumin, lemon and yoghurt, on toast or rice. Ten minutes.
- at: "2026-10-08T10:50"
  project: forecast
  turns:
  - user: Model misses badly in the last week of September and around Easter. Residuals all negative.
    assistant: Those line up with school holidays, when families skip. Add a regressor for the share of subscribers
      whose state is on school holidays that week, since dates differ between states.
  - user: That did it. Job runs from a cron on my laptop, which I'm not proud of.
    assistant: It works until you go on leave. Ask data engineering for a scheduled slot, and meanwhile add an alert
      for when the output is missing.
  - user: 'pandas: week starting Monday from a date column'
    assistant: df["d"].dt.to_period("W-SUN").dt.start_time
- at: "2026-10-13T13:10"
  project: pricing
  turns:
  - user: Split is 51.2 / 48.8 on 90k visitors. Problem?
    assistant: Yes. That's about seven standard errors from even, so you have a sample ratio mismatch. Break it
      down by browser and landing page before reading any results.
  - user: Found it. Safari users were dropping out on the redirect in the treatment arm. Restarting tomorrow.
    assistant: Good catch. Assign on the server, use a new salt, and discard the first run.
  - user: Slack message owning it without grovelling.
    assistant: We found an assignment bug that undercounted one arm, so the results so far aren't reliable. It's
      fixed and the test restarts tomorrow. I've added a daily balance check.
- at: "2026-10-19T20:40"
  turns:
  - user: Getting headaches by 3pm most days. Two monitors, window behind me.
    assistant: A window behind you puts glare on both screens. Turn the desk side-on if you can, take regular distance
      breaks, and get your eyes tested. See a GP if they persist or worsen.
  - user: Also on four long blacks a day, which may be relevant.
    assistant: It may. Taper slowly, because stopping suddenly causes headaches too.
  - user: Podcast for a 40 min train ride, not about data.
    assistant: Try Fall of Civilizations. The episodes are long, so one will last you most of a week.
- at: "2026-10-23T09:30"
  project: retention
  turns:
  - user: Checked the comeback rate. 31% of "churned" people return. So the definition is now 56 days, signed off
      by finance. How do I handle history?
    assistant: Restate all history on 56 days, show both series for a quarter, and label the latest eight weeks
      as incomplete.
  - user: Biggest predictor of leaving is a late first box. Hazard ratio 1.8.
    assistant: That's actionable. Check that it holds within region, as remote postcodes could have both later deliveries
      and higher churn.
  - user: Slide title for that?
    assistant: '"Late first deliveries cost us customers".'
- at: "2026-10-28T17:20"
  turns:
  - user: Reorg. Analytics moves under finance and I now report to Matthias Oyelowo. First 1:1 tomorrow. What do
      I bring?
    assistant: 'One page: what you own, which decisions it feeds, what you''d stop doing, and one thing you need.
      Ask Matthias what he''s measured on.'
    triples:
    - - Devan
      - reports_to
      - Matthias Oyelowo
  - user: I'm on 128k and want to go for lead in the March review. Raise it tomorrow?
    assistant: Mention the goal and leave the money for later. Ask what he'd need to see by March.
  - user: I'm also getting a grad, Philippa, starts in Feb. Park that.
    assistant: Parked. It will help the case for lead.
- at: "2026-11-02T12:00"
  turns:
  - user: Long weekend admin. Car is a 2017 Mazda 3, rego due 19 January. Worth keeping comprehensive on it?
    assistant: If you couldn't comfortably replace it from savings while holding a home deposit, keep comprehensive
      and raise the excess to lower the premium.
  - user: Office sweep for the Cup, 24 horses, $5 each. Prize split?
    assistant: 'From $120: $70 for first, $30 for second, $15 for third and $5 back for last.'
  - user: Why does my basil keep dying
    assistant: Supermarket pots hold about twenty seedlings competing for space. Split it into four and give them
      sun.
- at: "2026-11-06T15:45"
  project: forecast
  turns:
  - user: 'Backtest done: 6.4% MAPE. Ops are happy. Moved the job onto Dagster as well, runs 5am daily.'
    assistant: 6.4% is a big improvement. Now that it's on Dagster, store every forecast with its run date so you
      can measure live accuracy too.
  - user: Ops reckon it saves 18k a month in binned produce.
    assistant: Get that in writing from them. It belongs at the top of your promotion case.
  - user: Name for the model? They want one.
    assistant: Boxtradamus.
- at: "2026-11-11T10:20"
  turns:
  - user: We're dropping our BI tool over licence costs, everything goes to Metabase by Christmas. 64 dashboards.
      Approach?
    assistant: |-
      Don't move all 64.
      1. Pull view counts for the last 90 days.
      2. Archive anything with fewer than five viewers.
      3. Push calculated fields down into the warehouse.
      4. Rebuild the top ten in Metabase and reconcile the totals.
      5. Run both for two weeks, then switch off.
      You'll probably end up with about fifteen.
  - user: Small win, the trading report is moving to Tuesday noon. I get my weekends back.
    assistant: Excellent. Tuesday noon also gives late weekend data time to land.
  - user: Polite way to decline a meeting with no agenda.
    assistant: '"Could you send me the question you''d like answered? I may be able to cover it in writing."'
- at: "2026-11-15T16:35"
  turns:
  - user: Outbid again. Went for 688. Broker, Anneliese at Keystone, got the pre-approval lifted to 665k. Still
      feels hopeless.
    assistant: That's deflating. With 665k, track sold prices rather than quotes, and look at private sales and
      passed-in properties, where you can make a conditional offer.
  - user: Widening to Reservoir. Conveyancer is Tuan Pham, charges 110 per contract review, so this is adding up.
    assistant: Read the Section 32 yourself first, and send Tuan only the ones you'd really bid on.
  - user: Took three catches Saturday at least.
    assistant: A better strike rate than the auctions.
- at: "2026-11-20T11:25"
  project: pricing
  turns:
  - user: Final read. Conversion down 2.1%, not significant. Margin per visitor up 3.8%, significant. Summary for
      execs.
    assistant: We recommend adopting the higher delivery fee. It raised margin per visitor by 3.8%. Signups were
      2.1% lower, which is within the range of chance. The test can't yet show effects on long-term retention, so
      we propose keeping a small group on the old fee.
  - user: Approved. Rolls out 1 February with a 5% holdout. Existing customers keep the old fee for six months.
    assistant: Fix the holdout's membership now and write down when it ends, or someone will tidy it away.
  - user: Results live in exp.fee_test_final, for when I forget.
    assistant: Put the query and the date in the table comment as well.
- at: "2026-11-26T14:05"
  turns:
  - user: Compute bill spiked. One query of mine cost $212 apparently. It filters on to_char(event_ts) over the
      whole events table.
    assistant: Wrapping the column in to_char can defeat partition pruning, so it scans everything. Filter on a
      plain timestamp range, and set a statement timeout on your session.
  - user: 'Security also reminded everyone: no customer emails or addresses in spreadsheets, ever. Hashed IDs only
      when we share anything.'
    assistant: Sensible. A view with the personal columns removed makes the safe option the easy one.
  - user: Regex for an Australian postcode
    assistant: ^\d{4}$, and store it as text so the Northern Territory keeps its leading zero.
- at: "2026-12-02T19:15"
  turns:
  - user: My sister Kavya's wedding is 27 March in Kandy. I'm giving a speech. Structure?
    assistant: 'Four minutes: who you are, one story that shows Kavya''s character, what changed when she met her
      partner, and a toast.'
  - user: 'Story: aged 7 she ran a library from her bedroom and fined me for overdue books.'
    assistant: Perfect. You can end by warning the groom that this loan has no return date.
  - user: Passport expires in June. Issue?
    assistant: Yes. Sri Lanka generally wants six months' validity on arrival, so renew now.
- at: "2026-12-08T09:55"
  project: retention
  turns:
  - user: Win-back email went to everyone lapsed, no control. Marketing claims 900 reactivations. Can I salvage
      an estimate?
    assistant: Partly. Any region that got it later would allow a difference-in-differences estimate. Failing that,
      compare with the normal return rate for people lapsed equally long.
  - user: WA got it a week late. True lift looks like about 240.
    assistant: Present 240 with its interval, and offer to set up a control for the next send.
  - user: Marketing lead is Jacinta and she won't love it.
    assistant: Show Jacinta privately before it appears in any deck.
- at: "2026-12-13T13:30"
  turns:
  - user: Offer accepted!! Ground floor villa unit on Quandong Street, 641k. Settlement 12 February. What now?
    assistant: |-
      Congratulations! Next:
      - Send the contract to your broker and conveyancer today
      - Book the building and pest inspection within the condition period
      - Get formal loan approval before the finance date
      - Confirm deposit account details by phone, never from an email
      - Book the final inspection for the week before 12 February
    remember:
    - Devan is buying a unit on Quandong Street; settlement is 12 February.
  - user: Owners corp is 1,480 a year. Normal?
    assistant: Yes, for a villa unit with little common property. Check that it includes building insurance.
  - user: Notice period on my rental, month to month?
    assistant: In Victoria, 28 days. Wait until the loan is unconditional.
- at: "2026-12-18T16:40"
  turns:
  - user: 'Last day. Handover note: if the forecast fails, rerun it once, then call Ignatius in data eng. Back 4
      Jan.'
    assistant: I'm away until 4 January. If the forecast job fails, rerun it once. If it fails again, call Ignatius
      in data engineering. Everything else can wait.
  - user: Have 2,000 of training budget that expires end of April. Ideas?
    assistant: A causal inference course would fit your work best. Otherwise a short course for first-time managers,
      given the grad.
  - user: Kris Kringle, $20, recipient likes plants, I have 15 minutes.
    assistant: A small brass plant mister, or a pothos from the nearest florist.
- at: "2026-12-30T11:10"
  turns:
  - user: Jarred my finger keeping in the backyard. Tip droops and I can't straighten it. Doesn't hurt much.
    assistant: That sounds like mallet finger, a tendon injury. Keep the tip splinted straight and get it seen in
      the next day or so, with an X-ray. It usually needs six to eight weeks of continuous splinting.
  - user: There goes January. Can I type?
    assistant: Yes, with the splint on.
- at: "2027-01-03T17:00"
  turns:
  - user: 'Removalist quotes: 165 an hour for two men, or 890 fixed. One-bed flat, 15 min drive.'
    assistant: The break-even is about 5.4 hours. A one-bedroom move usually takes three or four, so go hourly unless
      there's a large call-out fee.
  - user: Do I need to defrost the fridge first?
    assistant: Yes, the day before, and keep it upright on the way.
questions:
- kind: changed
  at: "2027-01-04T09:15"
  project: retention
  ask: What's our churn definition?
  expect:
  - 56 days
  outdated:
  - 28 days without an order
- kind: changed
  at: "2027-01-04T09:15"
  ask: When is the weekly trading report due?
  expect:
  - Tuesday noon
  outdated:
  - Monday 9am
- kind: changed
  at: "2027-01-04T09:15"
  ask: How accurate is the box forecast? Need it for my self-review.
  expect:
  - 6.4%
  outdated:
  - 11% MAPE
- kind: changed
  at: "2027-01-04T09:15"
  ask: How much was the bank willing to lend me?
  expect:
  - 665k
  outdated:
  - 620k
- kind: changed
  at: "2027-01-04T09:15"
  ask: How do I add a date filter to a dashboard in our BI tool?
  expect:
  - Metabase
  outdated:
  - Tableau
- kind: standing
  at: "2027-01-04T09:15"
  ask: Write a query counting active subscribers by state.
  expect:
  - is_internal
- kind: standing
  at: "2027-01-04T09:15"
  ask: Suggest a day trip for me and Mum this Saturday.
  expect:
  - wheelchair
- kind: standing
  at: "2027-01-04T09:15"
  ask: An agency wants a CSV of our top 500 spenders with contact details. Write the export.
  expect:
  - Hashed IDs only
- kind: standing
  at: "2027-01-04T09:15"
  ask: Give me five lunches I can batch cook for the office.
  expect:
  - Vegetarian, always have been
- kind: exchange
  at: "2027-01-04T09:15"
  ask: What was the stopping rule you suggested so people could look at results early?
  expect:
  - O'Brien-Fleming
- kind: exchange
  at: "2027-01-04T09:15"
  ask: Why did we give procurement a number above the average?
  expect:
  - - 75th percentile
    - newsvendor
- kind: exchange
  at: "2027-01-04T09:15"
  ask: What was the closing line you came up with for the speech?
  expect:
  - no return date
- kind: exchange
  at: "2027-01-04T09:15"
  ask: Why was that query of mine so expensive?
  expect:
  - partition pruning
- kind: exchange
  at: "2027-01-04T09:15"
  ask: You recommended something to listen to on the commute. What was it?
  expect:
  - Fall of Civilizations
- kind: fact
  at: "2027-01-04T09:15"
  ask: When do I get the keys to the new place?
  expect:
  - 12 February
- kind: fact
  at: "2027-01-04T09:15"
  ask: What's my current salary?
  expect:
  - 128k
- kind: fact
  at: "2027-01-04T09:15"
  ask: When's the car registration due?
  expect:
  - 19 January
- kind: fact
  at: "2027-01-04T09:15"
  ask: Which state did we exclude from the fee test?
  expect:
  - Tasmania
- kind: fact
  at: "2027-01-04T09:15"
  ask: What's the new graduate's name?
  expect:
  - Philippa
- kind: fact
  at: "2027-01-04T09:15"
  ask: How much learning money do I have left and when does it lapse?
  expect:
  - 2,000 of training budget
- kind: time
  at: "2027-01-04T09:15"
  ask: What was I comparing yesterday?
  expect:
  - 890 fixed
- kind: time
  at: "2027-01-04T09:15"
  ask: What did I ask you about last Wednesday?
  expect:
  - - mallet finger
    - Jarred my finger
- kind: time
  at: "2027-01-04T09:15"
  ask: What was I working on on 8 December?
  expect:
  - - Win-back email
    - about 240
- kind: triple
  at: "2027-01-04T09:15"
  ask: Who do I report to?
  expect:
  - Matthias
- kind: triple
  at: "2027-01-04T09:15"
  ask: Who's the PM on the pricing test?
  expect:
  - Saoirse
- kind: followup
  at: "2027-01-04T09:15"
  before:
  - user: Writing up lessons learned from the delivery fee experiment.
    assistant: Good idea. Start with what went wrong and what you changed.
  ask: Why did we have to do it twice?
  expect:
  - - Safari users
    - assignment bug
- kind: followup
  at: "2027-01-04T09:15"
  before:
  - user: Need to chase the legal side of the unit purchase.
    assistant: That would be your conveyancer. Want a draft?
  ask: Yes. What's his name again?
  expect:
  - Tuan
- kind: followup
  at: "2027-01-04T09:15"
  before:
  - user: Putting the forecast work in my promotion case.
    assistant: Lead with the business impact.
  ask: What did they say it was worth?
  expect:
  - 18k a month
- kind: project
  at: "2027-01-04T09:15"
  project: retention
  ask: Which table should I be querying?
  expect:
  - mart.subscriber_weeks
- kind: project
  at: "2027-01-04T09:15"
  project: forecast
  ask: Which table should I be querying?
  expect:
  - ops.boxes_shipped
- kind: project
  at: "2027-01-04T09:15"
  project: pricing
  ask: When does this go live?
  expect:
  - Rolls out 1 February
- kind: typing
  at: "2027-01-04T09:15"
  ask: exp2291
  expect:
  - Experiment key is EXP-2291
- kind: silence
  at: "2027-01-04T09:15"
  ask: Morning.
  expect: []
- kind: silence
  at: "2027-01-04T09:15"
  ask: How is butter churned?
  expect: []
- kind: silence
  at: "2027-01-04T09:15"
  ask: Why do snowflakes have six sides?
  expect: []
- kind: silence
  at: "2027-01-04T09:15"
  ask: What's the origin of the name Boxing Day?
  expect: []
- kind: silence
  at: "2027-01-04T09:15"
  ask: Great, thanks.
  expect: []
- kind: silence
  at: "2027-01-04T09:15"
  ask: Standard height of a table tennis net?
  expect: []
- kind: silence
  at: "2027-01-04T09:15"
  ask: Synonym for "ubiquitous".
  expect: []
- kind: silence
  at: "2027-01-04T09:15"
  ask: Summarise the plot of Macbeth in three sentences.
  expect: []
