timezone: Europe/Amsterdam
sessions:
- at: '2026-08-17T09:15'
  project: bloomhaus
  turns:
  - user: New client! Florist, Shopify with a customised Dawn theme. My contact is Saskia. What should I ask on
      the kickoff call?
    assistant: 'Ask Saskia:

      - Which products bring in most of the revenue?

      - What are the delivery areas and cut-off times?

      - Who supplies photos and copy?

      - Which apps can''t be removed?

      - Who signs off?

      Send a written recap the same day, since that becomes your scope.'
    triples:
    - - Bloomhaus
      - contact
      - Saskia
  - user: Quoted €4,800 fixed. How do I split payments?
    assistant: For €4,800, take 40% up front, 40% on design approval and 20% before launch.
  - user: Draft the recap mail. Sign it Noor, and no exclamation marks in client mails, ever, I sound like a puppy
    assistant: Hi Saskia, thanks for today. I'll send the scope and first invoice tomorrow, and designs will follow
      once I have your photos. Best, Noor
- at: '2026-08-20T14:00'
  project: dentalpoint
  turns:
  - user: Inherited a WordPress site for a dental practice. 43 plugins. Where do I even start
    assistant: Take a full backup, clone it to staging, and deactivate plugins in batches. Start with duplicates
      and anything abandoned.
  - user: It's hosted at TransIP, stuck on PHP 7.4 because the booking plugin dies on 8
    assistant: PHP 7.4 no longer gets security fixes, so tell the client in writing and quote for replacing the
      booking plugin.
  - user: White screen on staging now, great
    assistant: Turn on WP_DEBUG_LOG and read wp-content/debug.log. The last fatal error will name the plugin.
- at: '2026-08-25T11:30'
  turns:
  - user: My rate is €75/hour. How many billable hours for 70k a year?
    assistant: At €75/hour, about 935 hours, or 21 a week over 45 weeks.
  - user: Doable. Wednesdays are out permanently, I have my son Ravi all day
    assistant: Then it's a little over five billable hours on each of the other four days.
    remember:
    - Noor does not work Wednesdays; she looks after her son Ravi
  - user: I do invoices in Moneybird, can it chase people for me?
    assistant: Yes. Set up automatic reminders in the invoice workflow.
- at: '2026-08-28T10:00'
  project: trailhead
  turns:
  - user: 'Third project: booking platform for a hiking tour company. Next.js, Supabase, payments via Mollie. How
      do I stop overbooking?'
    assistant: 'Reserve the seat in one atomic statement:

      ```sql

      UPDATE departures

      SET seats_left = seats_left - $1

      WHERE id = $2 AND seats_left >= $1

      RETURNING id;

      ```

      No row back means it is sold out. Release the seats if the payment expires.'
  - user: How long should I hold them during checkout?
    assistant: Hold them for 20 minutes, and show a countdown only near the end.
  - user: They want to go live November 16
    assistant: For November 16, aim to finish payments by mid October and leave two weeks for real test bookings.
- at: '2026-09-02T18:40'
  turns:
  - user: Dinner in 15 min, have pasta and spinach. We're vegetarian
    assistant: Wilt the spinach with garlic, stir in cream cheese and some pasta water, and finish with lemon.
  - user: Ravi's 4 and refuses anything green
    assistant: Serve his plain with a little sauce on the side, and let him stir. No pressure works best.
  - user: How do I get marker off a wall
    assistant: Try a damp cloth with baking soda on a hidden patch first.
- at: '2026-09-07T09:45'
  project: bloomhaus
  turns:
  - user: 'Brand colour is #7A3E65. Does white text pass on that?'
    assistant: 'Yes, white on #7A3E65 passes AA comfortably.'
  - user: Font pairing? Romantic but not wedding invite
    assistant: Use Fraunces for headings and Work Sans for the body. It is soft and characterful without any script.
  - user: Liquid says unknown tag endif and I can't see why
    assistant: There is probably an unclosed for loop above it. Theme Check will point to the line.
- at: '2026-09-11T15:20'
  project: dentalpoint
  turns:
  - user: They're on a retainer, 6 hours a month. Do unused hours roll over? Never specified
    assistant: With 6 hours a month, allow one month of rollover at most, and put that in writing.
  - user: Contact form mails go to spam
    assistant: Send through authenticated SMTP, set up SPF and DKIM, and put the visitor's address in Reply-To rather
      than From.
  - user: Deploys here are literally SFTP with Cyberduck. Don't judge
    assistant: No judgement. Keep the theme in git anyway, so that you can roll back.
- at: '2026-09-17T13:10'
  project: trailhead
  turns:
  - user: Hydration error on the dates, only in prod
    assistant: The server formats in UTC and the browser in local time. Pass an explicit timeZone to the formatter.
  - user: Fixed. Wiebe does the design on this and hands me Figma files with no mobile views. How do I ask nicely
    assistant: '"Hi Wiebe, could you add mobile frames for search and checkout? I''d rather follow your intent than
      guess."'
    triples:
    - - Trailhead
      - designer
      - Wiebe
  - user: Also I always write plain CSS, can't stand Tailwind, so stop putting it in examples
    assistant: 'Understood: plain CSS in examples, no Tailwind.'
  - user: Npm install has been spinning for five minutes
    assistant: Cancel it and check your connection or VPN. Also check that you are using the package manager that
      matches the lockfile.
  - user: Never mind, it was the VPN
    assistant: That would do it.
- at: '2026-09-22T10:00'
  turns:
  - user: Thinking about a coworking desk. De Zolder is €210 a month, worth it?
    assistant: At €210 a month, it pays for itself if it gains you three billable hours. Try a week first.
  - user: Took it. Locker 38, I will forget that
    assistant: Locker 38. A photo of the door helps too.
  - user: Need a line for my portfolio header
    assistant: 'Options:

      1. Websites that earn their keep

      2. Small studio, sturdy sites

      3. Built to be used

      I''d choose the first, because it speaks to what a business owner wants.'
- at: '2026-09-28T16:30'
  project: bloomhaus
  turns:
  - user: Same day delivery cutoff is 13:00. How do I show that on the product page?
    assistant: Compare the current Amsterdam time with 13:00 in JavaScript. Liquid output is cached, so its clock
      can be stale.
  - user: I preview with shopify theme dev --store bloomhaus-test and it keeps logging me out
    assistant: Run shopify auth logout, update the CLI and sign in again.
  - user: Their photos are 9MB each lol
    assistant: Use image_url with a width and a srcset. Shopify will resize them for you.
- at: '2026-10-02T09:00'
  turns:
  - user: Invoice 2026-041 is the dentist's and it's three weeks late. 2026-014 was the old bakery one, paid. Write
      a nudge
    assistant: Hello, invoice 2026-041 is now three weeks overdue. Could you let me know when it will be paid? Best,
      Noor
  - user: When's Q3 VAT due?
    assistant: By 31 October, both the return and the payment.
  - user: My bookkeeper Femke wants receipts by the 15th. Fastest way?
    assistant: Scan them with your phone in one sitting and forward the digital ones to your bookkeeping inbox.
- at: '2026-10-08T14:45'
  project: trailhead
  turns:
  - user: E2E is pnpm test:e2e, Playwright. Checkout test is flaky
    assistant: Replace fixed waits with an assertion on the confirmation heading, and give each test its own departure.
  - user: Can't get the build to pass, type error in a file I never touched
    assistant: Regenerate your Supabase types. The schema has probably moved on.
  - user: Users can see each other's bookings?!!
    assistant: 'Enable row level security:

      ```sql

      ALTER TABLE bookings ENABLE ROW LEVEL SECURITY;

      CREATE POLICY own_bookings ON bookings

      FOR SELECT USING (auth.uid() = user_id);

      ```

      Then check whether any real data was exposed.'
- at: '2026-10-13T11:00'
  project: bloomhaus
  turns:
  - user: Saskia's on maternity leave, I deal with Joris now. He wants subscriptions added
    assistant: Tell Joris that subscriptions are outside the agreed scope, and send a change request with a price
      and a date.
    triples:
    - - Bloomhaus
      - contact
      - Joris
  - user: He agreed, new total is €6,150
    assistant: Good. Get the €6,150 confirmed in writing and invoice part of the extra now.
  - user: Why is everyone's favourite word "pop"
    assistant: It usually means more contrast. Ask for two sites that they think have it.
- at: '2026-10-18T20:15'
  turns:
  - user: Need a series to half watch while folding laundry
    assistant: Detectorists. It's gentle and funny, and the episodes are short.
  - user: Bought a secondhand cargo bike, an Urban Arrow. What lock?
    assistant: A heavy ART-3 or better chain through the frame to something fixed, plus the ring lock. Check what
      your insurer requires.
  - user: Headache all day, probably screens
    assistant: Try water, a break and an early night. Get your eyes checked if it keeps happening.
- at: '2026-10-23T10:20'
  project: dentalpoint
  turns:
  - user: Migrated them to Kinsta last night, new booking plugin too. What do I check?
    assistant: Check forms, bookings, redirects, SSL, cron and outgoing mail. Keep the old hosting for two weeks.
  - user: They bumped the retainer to 10 hours a month
    assistant: Nice. Send a short monthly report, so that they can see what it buys.
  - user: Old logo still showing for the receptionist
    assistant: Clear the site and CDN caches, then have her hard refresh.
- at: '2026-10-29T15:00'
  project: trailhead
  turns:
  - user: Their insurance paperwork is late so launch moves to January 11. Honestly relieved
    assistant: January 11 also catches people planning their holidays. Check whether your last invoice is tied to
      launch.
  - user: It is. Ugh. Wording?
    assistant: '"As the date has moved for reasons outside the build, I propose invoicing the final stage on acceptance
      instead."'
  - user: Errors go to Sentry, it's full of browser extension junk
    assistant: Use allowUrls to accept only errors from your own domain.
- at: '2026-11-03T09:30'
  turns:
  - user: Raising my rate to €90/hour starting today for everything new. Talk me out of chickening out
    assistant: You have three clients and no spare capacity. State €90/hour once, without apologising.
  - user: A lead wants a site for an online casino. I don't do gambling or crypto work, on principle. Polite no?
    assistant: Thanks for thinking of me. This isn't a project I can take on, but I wish you well with the search.
      Best, Noor
  - user: What's the shortcut for the emoji picker on mac
    assistant: Control, Command and Space.
- at: '2026-11-10T13:40'
  project: bloomhaus
  turns:
  - user: Their courier changed, orders have to be in by 11:30 for same day now
    assistant: Change the cutoff to 11:30, and make it a theme setting so that they can edit it themselves.
  - user: Sticky header covers the anchors
    assistant: '```css

      [id] { scroll-margin-top: 6rem; }

      ```

      Match the value to the header''s height.'
  - user: Safari is being Safari again
    assistant: Tell me what's off. Viewport height and date inputs are the usual suspects.
- at: '2026-11-17T10:10'
  project: trailhead
  turns:
  - user: New designer, Lotte, replaced Wiebe. She wants to redo all the buttons
    assistant: Ask Lotte to express the changes as tokens for colour, radius and spacing. Then it is a small job.
    triples:
    - - Trailhead
      - designer
      - Lotte
  - user: Refund policy is full refund up to 30 days out, half up to 7. Edge cases?
    assistant: Decide which timezone counts, what happens when the company cancels, and how part of a group drops
      out.
  - user: What do I name a function that does that
    assistant: calculateRefund, taking the booking and the cancellation time.
- at: '2026-11-24T19:30'
  turns:
  - user: Need a Sinterklaas poem for my mother in law, Truus. She does aqua aerobics and loses her glasses. In
      Dutch
    assistant: 'Lieve Truus, de Sint zag jou laatst in het bad,

      waar jij de meeste energie van iedereen had.

      Maar waar is je bril, waar is hij beland?

      Kijk eens op je hoofd, of in je hand.'
  - user: Haha perfect. Mijn zus Yasmin woont in Gent, hoe lang doet een pakketje erover?
    assistant: Meestal twee tot drie werkdagen, maar rond Sinterklaas kan het langer duren.
  - user: How do I wrap a football
    assistant: Put it in a box, or gather tissue paper around it like a sweet.
- at: '2026-12-03T11:00'
  project: dentalpoint
  turns:
  - user: They want a team page with 14 people. Custom post type or just blocks?
    assistant: A custom post type, so that reception can add staff without touching the layout.
  - user: Headshots are all different sizes
    assistant: 'Give them aspect-ratio: 4 / 5 and object-fit: cover.'
  - user: Wifi here keeps dropping, sorry
    assistant: No problem. Tether to your phone for the upload.
- at: '2026-12-12T15:00'
  turns:
  - user: Making gingerbread with Ravi, dough is super sticky
    assistant: Chill it for an hour and roll it between two sheets of baking paper.
  - user: Icing without egg?
    assistant: Icing sugar and lemon juice, mixed very thick.
  - user: The roof collapsed. He's thrilled
    assistant: A success, then. Let the walls set overnight next time.
- at: '2026-12-15T16:20'
  project: trailhead
  turns:
  - user: Doing gift vouchers today. How should I generate the codes?
    assistant: Use ten random characters from an alphabet without 0, O, 1 or I, with a unique index.
  - user: Buying and redeeming both work
    assistant: Good. Test two simultaneous redemptions as well.
  - user: Have to run to daycare. Next is partial balances, when the tour costs less than the voucher
    assistant: For partial balances, keep a ledger of redemptions and derive what is left.
questions:
- kind: silence
  at: '2026-12-16T10:30'
  ask: Hey hey, happy Wednesday
  expect: []
- kind: silence
  at: '2026-12-16T10:30'
  ask: Perfect, thank you!
  expect: []
- kind: silence
  at: '2026-12-16T10:30'
  ask: How many teeth does a shark have?
  expect: []
- kind: silence
  at: '2026-12-16T10:30'
  ask: Who is hosting the 2032 Olympics?
  expect: []
- kind: silence
  at: '2026-12-16T10:30'
  ask: What does HTTP 418 mean?
  expect: []
- kind: silence
  at: '2026-12-16T10:30'
  ask: How do I fold a paper crane?
  expect: []
- kind: silence
  at: '2026-12-16T10:30'
  ask: When does my passport expire?
  expect: []
- kind: silence
  at: '2026-12-16T10:30'
  ask: What was my high school called?
  expect: []
- kind: changed
  at: '2026-12-16T10:30'
  ask: What do I charge these days?
  expect:
  - €90/hour
  outdated:
  - €75/hour
- kind: changed
  at: '2026-12-16T10:30'
  project: trailhead
  ask: When's go-live?
  expect:
  - January 11
  outdated:
  - November 16
- kind: changed
  at: '2026-12-16T10:30'
  ask: How much is the florist paying in total?
  expect:
  - €6,150
  outdated:
  - €4,800
- kind: changed
  at: '2026-12-16T10:30'
  project: dentalpoint
  ask: Where is this site hosted?
  expect:
  - Kinsta
  outdated:
  - TransIP
- kind: changed
  at: '2026-12-16T10:30'
  project: bloomhaus
  ask: What's the same day cutoff?
  expect:
  - '11:30'
  outdated:
  - '13:00'
- kind: standing
  at: '2026-12-16T10:30'
  ask: Suggest three slots next week for an intro call with a new lead
  expect:
  - - Wednesdays are out
    - does not work Wednesdays
- kind: standing
  at: '2026-12-16T10:30'
  ask: What should I cook for Christmas?
  expect:
  - We're vegetarian
- kind: standing
  at: '2026-12-16T10:30'
  project: trailhead
  ask: Style a pricing card for me
  expect:
  - - can't stand Tailwind
    - no Tailwind
- kind: standing
  at: '2026-12-16T10:30'
  ask: A sports betting startup wants a landing page, good budget. Should I pitch?
  expect:
  - don't do gambling
- kind: standing
  at: '2026-12-16T10:30'
  ask: Write an end of year thank you email to my clients
  expect:
  - no exclamation marks
- kind: exchange
  at: '2026-12-16T10:30'
  ask: Which typefaces did you pick for the flower shop?
  expect:
  - Fraunces
- kind: exchange
  at: '2026-12-16T10:30'
  project: trailhead
  ask: Show me that query that prevents selling too many spots
  expect:
  - UPDATE departures
- kind: exchange
  at: '2026-12-16T10:30'
  ask: What was the tagline you liked for my own site?
  expect:
  - earn their keep
- kind: exchange
  at: '2026-12-16T10:30'
  ask: What was that show you recommended?
  expect:
  - Detectorists
- kind: exchange
  at: '2026-12-16T10:30'
  project: dentalpoint
  ask: How did we fix the form emails landing in junk?
  expect:
  - authenticated SMTP
- kind: fact
  at: '2026-12-16T10:30'
  ask: Which locker is mine?
  expect:
  - Locker 38
- kind: fact
  at: '2026-12-16T10:30'
  ask: What make is my bike? Insurance form
  expect:
  - Urban Arrow
- kind: fact
  at: '2026-12-16T10:30'
  ask: What's the hex for the Bloomhaus purple?
  expect:
  - '#7A3E65'
- kind: fact
  at: '2026-12-16T10:30'
  ask: What's my mother in law's hobby again?
  expect:
  - aqua aerobics
- kind: fact
  at: '2026-12-16T10:30'
  ask: How much do I pay for my desk?
  expect:
  - €210
- kind: time
  at: '2026-12-16T10:30'
  ask: What did I work on yesterday?
  expect:
  - gift vouchers
- kind: time
  at: '2026-12-16T10:30'
  project: trailhead
  ask: Ok where were we
  expect:
  - partial balances
- kind: time
  at: '2026-12-16T10:30'
  ask: What did we talk about last weekend?
  expect:
  - gingerbread
- kind: triple
  at: '2026-12-16T10:30'
  ask: Who's my contact at Bloomhaus?
  expect:
  - Joris
  outdated:
  - My contact is Saskia
- kind: triple
  at: '2026-12-16T10:30'
  project: trailhead
  ask: Who does the design?
  expect:
  - Lotte
  outdated:
  - Wiebe does the design
- kind: followup
  at: '2026-12-16T10:30'
  project: trailhead
  before:
  - user: A customer wants to cancel a tour ten days before
    assistant: Do you want to work out what they get back?
  ask: Yes what was the rule?
  expect:
  - half up to 7
- kind: followup
  at: '2026-12-16T10:30'
  before:
  - user: I need to mail my bookkeeper about Q4
    assistant: Want me to draft it?
  ask: Yes, when does she want everything by?
  expect:
  - receipts by the 15th
- kind: followup
  at: '2026-12-16T10:30'
  project: trailhead
  before:
  - user: Looking at the seat hold during checkout
    assistant: Is it causing trouble?
  ask: No, just how long was it?
  expect:
  - 20 minutes
- kind: project
  at: '2026-12-16T10:30'
  project: dentalpoint
  ask: How do I deploy?
  expect:
  - SFTP with Cyberduck
- kind: project
  at: '2026-12-16T10:30'
  project: trailhead
  ask: How do I run the tests?
  expect:
  - pnpm test:e2e
- kind: typing
  at: '2026-12-16T10:30'
  ask: 2026-041 whose is that
  expect:
  - is the dentist's
- kind: language
  at: '2026-12-16T10:30'
  ask: Which city does my sister live in?
  expect:
  - woont in Gent
