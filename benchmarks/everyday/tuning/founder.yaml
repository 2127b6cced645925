timezone: America/New_York
sessions:
- at: "2026-09-01T09:00"
  project: dockly-api
  turns:
  - user: 'Context: Dockly is slip booking for small marinas. FastAPI + Postgres, hosted on Heroku. Two boats just
      got the same slip. How do I make that impossible?'
    assistant: |-
      Let the database enforce it:
      ```sql
      CREATE EXTENSION btree_gist;
      ALTER TABLE bookings ADD CONSTRAINT no_double_berth
        EXCLUDE USING gist (slip_id WITH =, stay WITH &&)
        WHERE (status <> 'cancelled');
      ```
      Catch the violation and return a 409. Checking in application code will always race.
    remember:
    - Founder of Dockly, slip booking for small marinas
  - user: Nice. Also money is always integer cents in this codebase, I got burned at my last company. Write the
      proration helper
    assistant: |-
      ```python
      def prorate(total_cents: int, used: int, days: int) -> int:
          return (total_cents * used + days // 2) // days
      ```
      This rounds half up without touching a float.
  - user: 409 or 422 for a boat that's too long for the slip?
    assistant: 422. The request is invalid whatever other bookings exist.
- at: "2026-09-04T14:20"
  turns:
  - user: 'Gut check on pricing: $149 per marina flat. We have 11 paying'
    assistant: Eleven at $149 per marina is $1,639 MRR. Flat pricing is easy to sell, but a 400-slip marina gets
      far more value than a 40-slip one. Revisit at around twenty customers.
  - user: My cofounder Ilse wants to do a boat show. Worth $4k?
    assistant: Only if marina operators attend. Consumer shows bring boaters, who aren't your buyers. Ask for last
      year's attendee breakdown.
    remember:
    - Cofounder is Ilse
  - user: Draft a reply to an angel who wants 8am. I do daycare dropoff so nothing before 10, ever
    assistant: Thanks, I'd love to talk. Early mornings don't work for me. Could you do 10:30 or 2:00 on Thursday?
- at: "2026-09-09T11:10"
  project: dockly-web
  turns:
  - user: Next.js dashboard, pnpm, deployed on Vercel. Calendar grid crawls at 300 slips
    assistant: You're probably rendering every cell. Virtualize the rows with TanStack Virtual, memoize each row,
      and position bookings as absolute bars rather than one element per day.
  - user: Hydration mismatch on dates, why
    assistant: The server formats in UTC and the browser in local time. Pass the marina's timeZone explicitly to
      Intl.DateTimeFormat in both.
  - user: 'Brand color is #0B4F6C. White text OK on it?'
    assistant: 'Yes, white on #0B4F6C is around 9:1, comfortably above AA.'
- at: "2026-09-14T16:00"
  project: dockhand-app
  turns:
  - user: Starting the staff app in Expo. Docks have zero signal. Offline approach?
    assistant: Write every action to an outbox table in SQLite with a client-generated UUID, update the UI from
      local state, and flush in order when connectivity returns. Make the server idempotent on that UUID so retries
      are harmless.
  - user: Guys wear wet gloves. Button size?
    assistant: Go for 64 points minimum with generous spacing, and avoid swipe gestures.
  - user: Our contractor Mateus is building it, $70/hr, 20 hrs a week. Monthly?
    assistant: About $6,070 a month on average.
    triples:
    - - dockhand-app
      - developer
      - Mateus
- at: "2026-09-19T10:45"
  turns:
  - user: We have $310k in Mercury and burn 26k. Runway?
    assistant: $310k at $26k a month is just under 12 months.
  - user: Write the investor update. Never use exclamation marks or the word excited in stuff that goes out under
      my name
    assistant: |-
      September update

      Revenue: 11 paying marinas.
      Product: double bookings are fixed and the staff app is underway.
      Cash: about 12 months.
      Ask: introductions to harbor operators in New England.

      Thanks,
      Dev
  - user: Pre vs post money SAFE in one line
    assistant: A post-money SAFE fixes the investor's percentage, so later SAFEs dilute you rather than them.
- at: "2026-09-24T13:30"
  project: dockly-api
  turns:
  - user: Stripe webhooks are firing twice and we sent duplicate receipts
    assistant: Stripe delivers at least once. Insert each event ID into a processed_events table with a unique key,
      in the same transaction as the work, and skip on conflict.
  - user: Email goes through SendGrid. Should I send inline?
    assistant: No, queue it after commit. A SendGrid timeout shouldn't fail the webhook.
  - user: Tests need the db so I run make test-pg. Takes 6 min, speed up?
    assistant: Build the schema once, roll back a transaction per test, and run in parallel with pytest-xdist.
- at: "2026-09-29T19:15"
  turns:
  - user: Prep me for Pelican Cove tomorrow. 420 slips, GM is Rhonda Tibbets, they run on a paper ledger
    assistant: |-
      Ask Rhonda:
      1. What happens when a transient boat calls after hours?
      2. How long does seasonal billing take?
      3. Who else can read the ledger?
      4. What went wrong last Fourth of July?
      Hold the demo until she's named a problem.
    triples:
    - - Pelican Cove
      - general manager
      - Rhonda Tibbets
  - user: They're also looking at Molo. Do I bring it up?
    assistant: Ask what they liked about it, and don't criticize it. Sell your migration help.
  - user: Fast dinner, have salmon and a toddler
    assistant: Bake it for 12 minutes at 400F, with rice and peas. Flake the toddler's portion and check for bones.
- at: "2026-10-04T12:00"
  project: dockly-web
  turns:
  - user: Onboarding loses 60% at the draw your marina map step
    assistant: Make the map optional. Let them paste a slip list from a spreadsheet, get to a first booking, and
      offer to draw the map for them.
  - user: E2E is Playwright, pnpm e2e. Login test is flaky
    assistant: Replace fixed waits with an assertion on the URL, and reuse storageState so only one test logs in.
  - user: Empty state copy for no bookings
    assistant: Calm waters. Add your first booking to get started.
- at: "2026-10-09T15:40"
  turns:
  - user: Hiring first support person. 3 line job post
    assistant: Dockly helps small marinas run their docks. You'll onboard customers, answer the phone and tell us
      what to fix. Remote, with boating experience a plus.
  - user: Our lawyer is Priscilla Oyelaran. What should I ask her re contractor vs employee
    assistant: Ask Priscilla about your state's classification test, IP assignment, and payroll registration where
      the hire lives.
    triples:
    - - Dockly
      - lawyer
      - Priscilla Oyelaran
  - user: Standard option vesting?
    assistant: Four years with a one-year cliff, then monthly.
- at: "2026-10-14T22:05"
  project: dockly-api
  turns:
  - user: We were down 47 minutes today. Migration added an index and locked bookings
    assistant: Use CREATE INDEX CONCURRENTLY, outside a transaction, and set lock_timeout to five seconds in migrations
      so they fail instead of queueing all traffic behind them.
  - user: Customer note please
    assistant: Dockly was unavailable this afternoon after a database change. No bookings were lost. We're sorry,
      and we've changed how we make these updates.
  - user: What's 99.9% in minutes a month
    assistant: About 43.
- at: "2026-10-19T10:20"
  project: dockhand-app
  turns:
  - user: Apple rejected us, guideline 5.1.1, no account deletion
    assistant: Add a Delete Account option in settings that starts real deletion, then reply to the reviewer with
      a screen recording.
  - user: Targeting store launch Nov 16. Realistic?
    assistant: Nov 16 works if you resubmit this month and leave room for one more rejection.
  - user: Photos of hull damage are 8MB each
    assistant: Resize to 1600 px on the long edge at 0.7 JPEG quality before queuing them.
- at: "2026-10-24T09:35"
  turns:
  - user: Anniversary is Nov 8. Noor loves Georgian food, the country. Ideas?
    assistant: Book a Georgian restaurant, or make khinkali together after bedtime with a bottle of Saperavi.
  - user: Book on sales for an engineer who hates it
    assistant: Founding Sales by Pete Kazanjy. It's written for exactly that person.
  - user: Wrist hurts from trackpad
    assistant: Try a vertical mouse, keep the wrist neutral and take breaks. Get it checked if there's numbness.
- at: "2026-10-29T14:00"
  turns:
  - user: Pelican Cove signed. Moving everyone to $2 per slip, $99 minimum. Their bill?
    assistant: At $2 per slip, their 420 slips come to $840 a month.
    remember:
    - Pricing is now $2 per slip with a $99 minimum
  - user: Existing customers are grandfathered through next September. Write it up
    assistant: We're changing our pricing for new customers. As a thank you for joining early, your rate stays the
      same through next September.
  - user: Annual discount norm?
    assistant: Two months free, about 17%.
- at: "2026-11-03T11:25"
  project: dockly-api
  turns:
  - user: Finished moving to Render this weekend. Where do migrations go?
    assistant: On Render, set the pre-deploy command to alembic upgrade head so a failed migration blocks the release.
  - user: Rate limit for the public availability endpoint?
    assistant: Start at 120 requests per minute per key, returning 429 with Retry-After.
  - user: Cursor or offset pagination
    assistant: Cursor, on created_at and id. Offsets skip rows when data changes.
- at: "2026-11-08T13:00"
  project: tide-bot
  turns:
  - user: 'Weekend toy: Go bot that posts tides to our Slack. NOAA station 8452660'
    assistant: Call the CO-OPS datagetter with station 8452660, product=predictions and interval=hilo, decode the
      JSON and post to an incoming webhook.
  - user: Cheapest place to run it
    assistant: A scheduled GitHub Actions workflow, with the webhook in a secret.
  - user: Go date format is insane, remind me
    assistant: 'Use the reference time: 2006-01-02 15:04.'
- at: "2026-11-13T17:10"
  turns:
  - user: Pitched Tern Capital. They passed, said market too small. Response?
    assistant: Thank them and ask what would change their mind. For the next pitch, size the market on payments
      volume as well as subscriptions.
  - user: Halyard Ventures is interested, partner is Wes Okafor. We want $1.5M. Deck order?
    assistant: |-
      For Wes:
      1. The paper ledger problem
      2. Product
      3. Traction
      4. Payments opportunity
      5. Team
      6. The $1.5M ask and what it buys
      Keep everything else in an appendix.
  - user: Is 2% monthly churn bad
    assistant: It's about 22% a year, which is ordinary for small business software.
- at: "2026-11-18T10:50"
  project: dockhand-app
  turns:
  - user: Mateus took a full time job. Yuna Baek is taking over. Handoff list?
    assistant: Give Yuna the repo, signing credentials, store access, a walkthrough of sync, and a list of known
      bugs. Remove the old access afterwards.
    triples:
    - - dockhand-app
      - developer
      - Yuna Baek
  - user: Pushing launch to Feb 22, marinas are closed anyway
    assistant: Feb 22 still lands before spring commissioning. Use the gap for a small beta.
  - user: How long do TestFlight builds last
    assistant: 90 days.
- at: "2026-11-23T15:15"
  project: dockly-web
  turns:
  - user: Ilse is red-green colorblind and can't read the occupancy view. Fix?
    assistant: Use blue and orange, and add a hatch pattern or label so status never depends on color alone.
  - user: Bundle is 1.1MB
    assistant: Run the bundle analyzer, load the map library dynamically and replace moment with date-fns.
  - user: Sticky header inside overflow div won't stick
    assistant: 'Sticky is relative to the nearest scrolling ancestor. Give that div a height and set top: 0 on the
      header.'
- at: "2026-11-30T12:40"
  project: dockly-api
  turns:
  - user: Receipts kept hitting spam so I switched us to Postmark. DNS checklist?
    assistant: For Postmark, add the DKIM record and the Return-Path CNAME, then publish DMARC at p=none and watch
      the reports.
  - user: QuickBooks sync dies randomly with invalid_grant
    assistant: Refresh tokens rotate, and two workers are probably racing. Take an advisory lock around the refresh
      and always save the newest token.
  - user: Name for a function that frees expired holds
    assistant: release_expired_holds.
- at: "2026-12-05T09:55"
  turns:
  - user: Term sheet from Halyard. $9M post, 1x non-participating. Dilution?
    assistant: $1.5M at $9M post is 16.7%, before any option pool increase. 1x non-participating is standard.
  - user: Hired Colby for support, starts Jan 11. First week plan
    assistant: 'Monday: product tour. Tuesday: old tickets. Wednesday: shadow calls. Thursday: onboard a test marina.
      Friday: answer tickets with review.'
  - user: What's a pro rata right
    assistant: The right to invest in later rounds to maintain their percentage.
- at: "2026-12-11T16:30"
  turns:
  - user: Team offsite, we picked Portland Maine. Agenda for 2 days?
    assistant: 'Day one: what worked, what didn''t, and a customer visit. Day two: three priorities with an owner
      each. Leave the evening free.'
  - user: Accountant says Delaware franchise tax is $85,000??
    assistant: That's the authorized shares calculation. Recalculate with the assumed par value method, which usually
      gives early startups a far smaller bill. It's due March 1.
  - user: Gift for customers under $30
    assistant: A floating keychain and a handwritten card.
- at: "2026-12-18T11:00"
  project: dockly-web
  turns:
  - user: Dropped pnpm, whole repo is on bun now. CI snippet?
    assistant: |-
      ```yaml
      - uses: oven-sh/setup-bun@v2
      - run: bun install --frozen-lockfile
      - run: bun run build
      ```
  - user: Waitlist feature is behind the flag waitlist_v2. Rollout order?
    assistant: Internal first, then three friendly marinas, then everyone after a quiet week.
  - user: Debounce vs throttle for search
    assistant: Debounce, around 250 ms.
- at: "2026-12-28T14:45"
  turns:
  - user: 'Year end: 34 marinas, $8,900 MRR. One line for LinkedIn'
    assistant: We ended the year with 34 marinas running on Dockly. Thank you to every dockmaster who took a chance
      on us.
  - user: Need a SOC 2 answer for a city-owned harbor, we don't have it
    assistant: Say so plainly, and offer a security overview, a completed questionnaire and a target date.
  - user: How do I actually take 3 days off
    assistant: Name one person for emergencies, define an emergency, and take Slack off your phone.
- at: "2026-12-31T11:20"
  project: dockly-api
  turns:
  - user: 'Review my plan for spring renewals: cron at midnight, loop over every seasonal contract, charge the card,
      email the receipt. About 3,000 contracts across all marinas.'
    assistant: |-
      A single loop will hurt the first time it dies halfway. I would change four things:

      1. Have the cron only enqueue one job per contract, so a bad card cannot stop the rest.
      2. Give each charge an idempotency key built from the contract and the season, so retries never bill twice.
      3. Run mid-morning in the local time of each marina, when someone is there to answer the phone.
      4. Email boaters a week ahead with the amount and a link to update their card.

      Add a dry-run mode that prints totals per marina, and have one friendly customer check theirs against last year before you charge anyone.
  - user: Cards vs ACH for those? Average contract is $4,200
    assistant: Offer ACH first. At $4,200, card fees are over $120, while ACH is typically a few dollars. It takes
      several days to settle, so show a pending state.
questions:
- kind: changed
  at: "2027-01-03T10:30"
  ask: What do we charge these days?
  expect:
  - $2 per slip
  outdated:
  - $149 per marina
- kind: changed
  at: "2027-01-03T10:30"
  project: dockly-api
  ask: Where is this hosted?
  expect:
  - - moving to Render
    - On Render
  outdated:
  - Heroku
- kind: changed
  at: "2027-01-03T10:30"
  project: dockly-api
  ask: Which email provider do I list as a subprocessor?
  expect:
  - Postmark
  outdated:
  - SendGrid
- kind: changed
  at: "2027-01-03T10:30"
  project: dockhand-app
  ask: When do we launch?
  expect:
  - Feb 22
  outdated:
  - Nov 16
- kind: changed
  at: "2027-01-03T10:30"
  project: dockly-web
  ask: What package manager are we using here?
  expect:
  - on bun now
  outdated:
  - dashboard, pnpm
  - pnpm e2e
- kind: standing
  at: "2027-01-03T10:30"
  ask: Suggest three times for a call with the bank on Tuesday
  expect:
  - nothing before 10
- kind: standing
  at: "2027-01-03T10:30"
  ask: Write a post announcing our seed round
  expect:
  - Never use exclamation marks
- kind: standing
  at: "2027-01-03T10:30"
  project: dockly-api
  ask: Add a late fee field to the invoice model
  expect:
  - always integer cents
- kind: standing
  at: "2027-01-03T10:30"
  project: dockly-web
  ask: Pick colors for a paid vs overdue chart Ilse will use
  expect:
  - red-green colorblind
- kind: exchange
  at: "2027-01-03T10:30"
  ask: What was the trick to get that huge Delaware bill down?
  expect:
  - assumed par value
- kind: exchange
  at: "2027-01-03T10:30"
  ask: Which sales book did you tell me to read?
  expect:
  - Founding Sales
- kind: exchange
  at: "2027-01-03T10:30"
  project: dockly-api
  ask: How did we stop overlapping reservations?
  expect:
  - no_double_berth
- kind: exchange
  at: "2027-01-03T10:30"
  project: dockly-api
  ask: QuickBooks is disconnecting again. What was the fix?
  expect:
  - advisory lock
- kind: exchange
  at: "2027-01-03T10:30"
  project: dockhand-app
  ask: Remind me how we designed it to work without a connection
  expect:
  - outbox table
- kind: fact
  at: "2027-01-03T10:30"
  ask: What valuation did we get offered?
  expect:
  - $9M post
- kind: fact
  at: "2027-01-03T10:30"
  ask: Which VC turned us down and why?
  expect:
  - market too small
- kind: fact
  at: "2027-01-03T10:30"
  ask: When does the support hire start?
  expect:
  - starts Jan 11
- kind: fact
  at: "2027-01-03T10:30"
  ask: What's our brand hex?
  expect:
  - '#0B4F6C'
- kind: fact
  at: "2027-01-03T10:30"
  ask: What cuisine is Noor into?
  expect:
  - Georgian food
- kind: fact
  at: "2027-01-03T10:30"
  ask: How long do the early customers keep their old rate?
  expect:
  - through next September
- kind: time
  at: "2027-01-03T10:30"
  ask: What did I work on last Monday?
  expect:
  - - SOC 2
    - 34 marinas
- kind: time
  at: "2027-01-03T10:30"
  ask: What broke in mid October?
  expect:
  - down 47 minutes
- kind: time
  at: "2027-01-03T10:30"
  ask: What was I hacking on the weekend of November 8?
  expect:
  - posts tides
- kind: triple
  at: "2027-01-03T10:30"
  ask: Who's our lawyer?
  expect:
  - Priscilla Oyelaran
- kind: triple
  at: "2027-01-03T10:30"
  ask: Who is the developer on dockhand-app?
  expect:
  - Yuna Baek
- kind: followup
  at: "2027-01-03T10:30"
  before:
  - user: I have a check-in with Pelican Cove this week
    assistant: Want to put an agenda together?
  ask: Yes. Who runs it again?
  expect:
  - Rhonda Tibbets
- kind: followup
  at: "2027-01-03T10:30"
  before:
  - user: About to resubmit to Apple
    assistant: Want a pre-submission checklist?
  ask: Why did they bounce us last time?
  expect:
  - no account deletion
- kind: followup
  at: "2027-01-03T10:30"
  before:
  - user: Need to book travel for the offsite
    assistant: Sure. Flying or driving?
  ask: Depends, where did we land on?
  expect:
  - Portland Maine
- kind: project
  at: "2027-01-03T10:30"
  project: dockly-api
  ask: How do I run the tests?
  expect:
  - make test-pg
- kind: project
  at: "2027-01-03T10:30"
  project: tide-bot
  ask: Which station is it?
  expect:
  - '8452660'
- kind: project
  at: "2027-01-03T10:30"
  project: dockly-web
  ask: What's the flag called?
  expect:
  - waitlist_v2
- kind: typing
  at: "2027-01-03T10:30"
  ask: halyrd partner name
  expect:
  - Wes Okafor
- kind: silence
  at: "2027-01-03T10:30"
  ask: Hey, happy new year
  expect: []
- kind: silence
  at: "2027-01-03T10:30"
  ask: What's a Freudian slip?
  expect: []
- kind: silence
  at: "2027-01-03T10:30"
  ask: Reverse a string in Rust
  expect: []
- kind: silence
  at: "2027-01-03T10:30"
  ask: How hot is the surface of Mercury?
  expect: []
- kind: silence
  at: "2027-01-03T10:30"
  ask: ok ship it
  expect: []
- kind: silence
  at: "2027-01-03T10:30"
  ask: Why are airport runways numbered?
  expect: []
- kind: silence
  at: "2027-01-03T10:30"
  ask: What's 18% of 240?
  expect: []
- kind: silence
  at: "2027-01-03T10:30"
  ask: Explain the rules of cricket briefly
  expect: []
