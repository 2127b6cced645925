timezone: Europe/London
sessions:
- at: '2026-03-03T08:40'
  turns:
  - user: Good morning. I am a solicitor in Leeds, practising in commercial disputes. Please suggest a structure
      for a first letter to a new client, and never use the word "hereby" in anything you draft for me.
    assistant: 'I will avoid "hereby". A sound structure is:

      1. What you have been asked to do

      2. What falls outside the retainer

      3. Who will do the work

      4. Costs and billing

      5. The next step, with a date

      Put the next step in the opening paragraph too, since many clients read no further.'
  - user: My hourly rate is £310. Would you express that in six-minute units?
    assistant: At £310 an hour, each six-minute unit is £31 before VAT.
  - user: My trainee, Imogen, will prepare the first draft. How might I give comments without rewriting it?
    assistant: Give Imogen the three most important points, explain the reason for each, and let her make the changes.
    triples:
    - - user
      - trainee
      - Imogen
- at: '2026-03-06T14:00'
  project: harrowgill
  turns:
  - user: We act for Harrowgill Dairies against the supplier of a defective bottling line. The claim is valued at
      £486,000. What headings would you use for a chronology?
    assistant: For the £486,000 Harrowgill claim, use date, event, source document, witness and whether the fact
      is disputed.
  - user: The trial is listed for 12 October. When ought I to begin the bundle?
    assistant: For a trial on 12 October, circulate an index in early August and check the directions for the filing
      date.
  - user: I cannot get the paragraph numbering in Word to behave this afternoon.
    assistant: Link each list level to a style, then reapply the styles. Manual numbering is usually what breaks
      it.
- at: '2026-03-10T19:30'
  turns:
  - user: Could you suggest a quick supper involving leeks? I keep kosher, so please bear that in mind.
    assistant: Soften the leeks in butter, add white beans and lemon, and top with a poached egg. There is no meat,
      so the butter poses no difficulty.
  - user: My daughter, Tamar, has her Grade 5 cello examination this term. How do I encourage practice without nagging?
    assistant: Agree a fixed, short slot with Tamar, and ask her to perform one piece for you each weekend.
    remember:
    - The user's daughter Tamar plays the cello
  - user: Is it "fewer than ten miles" or "less than ten miles"?
    assistant: '"Less than ten miles", because distance is treated as a quantity.'
- at: '2026-03-16T10:15'
  project: pellam-lease
  turns:
  - user: This is a dilapidations dispute for Pellam Books, the tenant. Our file reference is PEL/0417; the older
      rent review was PEL/0471. What should I ask for first?
    assistant: Ask for the lease, any licences for alterations, the schedule of condition and the landlord's plans
      for the building.
  - user: The landlord is said to intend demolition. Does that assist us?
    assistant: Considerably. Section 18(1) of the Landlord and Tenant Act 1927 can bar damages for disrepair where
      the premises are to be pulled down shortly after the term. Search the planning register for evidence.
  - user: The other side's solicitor is Mr Okonedo-Platt. Please draft a holding reply.
    assistant: Dear Mr Okonedo-Platt, we acknowledge your letter and are taking instructions. Our client's position
      is reserved.
- at: '2026-03-20T16:00'
  project: harrowgill
  turns:
  - user: We have instructed Ms Thackeray of counsel. What should the instructions contain?
    assistant: Give Ms Thackeray a short summary, the pleadings, the contract and numbered questions on which you
      want her view.
    triples:
    - - Harrowgill
      - counsel
      - Ms Thackeray
  - user: The supplier relies upon a clause excluding consequential loss. What is our best answer?
    assistant: There are two. Lost production is often direct loss, and so outside the clause as traditionally construed.
      Further, if these were standard terms, the clause must satisfy the reasonableness test under the Unfair Contract
      Terms Act 1977. I would lead with the first, as it needs less evidence.
  - user: Thank you. I must stop, as I never work from Friday sunset until Saturday night.
    assistant: Of course. The instructions can be finished next week.
- at: '2026-03-25T12:45'
  turns:
  - user: I have been asked to speak to law students for twenty minutes. Would you propose a title?
    assistant: I suggest "The Case You Should Settle". It promises a story and corrects a common assumption about
      litigation.
  - user: I qualified in 2009, after three years as a music teacher. Is that worth mentioning?
    assistant: Yes. Students are reassured by indirect routes, and teaching explains your interest in clarity.
  - user: The office printer has jammed for the third time today.
    assistant: Try a fresh ream and check the rear rollers for a torn scrap.
- at: '2026-03-30T20:00'
  turns:
  - user: My father is moving into Larchfield House, a care home in Harrogate. What should I ask the manager?
    assistant: Ask Larchfield House about night staffing, staff turnover, GP visits, how fees rise and how they
      will tell you about a fall.
  - user: The fees are £1,380 a week. What is that annually?
    assistant: £1,380 a week comes to £71,760 a year.
  - user: He uses a wheelchair now and cannot manage any steps. What clothing is easiest?
    assistant: Soft trousers with a high back, front-fastening tops and shorter jackets that do not bunch behind
      him.
- at: '2026-04-07T09:30'
  project: harrowgill
  turns:
  - user: Our engineering expert is Dr Vasquez-Lund. May I comment on her draft report?
    assistant: You may point out factual errors and unclear passages, but the opinions must remain hers.
  - user: Disclosure is hosted on Relativity, and there are some 41,000 documents. How should I begin?
    assistant: Remove duplicates, thread the emails, then review the commissioning period first.
  - user: 'Please shorten this: "It is respectfully submitted that the machine did not at any time function."'
    assistant: '"The machine never worked."'
- at: '2026-04-13T15:20'
  project: pellam-lease
  turns:
  - user: The client has authorised an offer of £22,000. Should it be made under Part 36?
    assistant: A Part 36 offer of £22,000 gives costs protection, but acceptance carries liability for the landlord's
      costs. Explain that to the client first.
  - user: The client dislikes email and prefers a telephone call before ten. How should I record the advice?
    assistant: Make an attendance note at once and confirm the essentials by post.
  - user: What is the origin of the word "dilapidation"?
    assistant: It comes from the Latin dilapidare, to squander, literally to scatter stones.
- at: '2026-04-18T21:45'
  turns:
  - user: I should like a novel with no lawyers in it whatsoever.
    assistant: Try A Month in the Country by J. L. Carr. It is short, set in Yorkshire, and concerns the uncovering
      of a church mural.
  - user: My choir rehearses on Tuesday evenings, and we are attempting the Duruflé Requiem. How should an alto
      learn it?
    assistant: Begin with the plainchant on which it is based, then mark every change of metre.
  - user: I have a slight cold. Ought I to sing through it?
    assistant: Gently, if it is only in your nose. Rest if you are hoarse.
- at: '2026-04-22T11:00'
  turns:
  - user: I am to chair a partners' meeting. I am deaf in my left ear, so where had I best sit?
    assistant: Take a corner with the wall on your left, and ask people to speak one at a time.
  - user: Please draft an agenda covering recruitment, insurance and the office move.
    assistant: '1. Apologies and minutes

      2. Recruitment: decision required

      3. Indemnity insurance: renewal timetable

      4. Office move: shortlist

      5. Any other business'
  - user: Our insurance broker is Cawthorne Risk. When should we approach them?
    assistant: Approach Cawthorne Risk about three months before renewal, with an updated claims summary.
- at: '2026-04-28T17:10'
  project: harrowgill
  turns:
  - user: The court has vacated our dates and relisted the trial for 23 November. Please draft a note to the client.
    assistant: The court has moved the trial to 23 November. This is no reflection on your case. Please ask each
      witness to confirm availability.
  - user: The finance director is irritated by the delay. How should I respond?
    assistant: Acknowledge it, state any effect on costs, and offer a brief call.
  - user: Is interest still accruing in the meantime?
    assistant: Yes, you continue to claim it to judgment, although the rate is ordinarily in the court's discretion.
  - user: Please convert 2.5 hours into six-minute units.
    assistant: That is 25 units.
  - user: I have mislaid my train of thought entirely. Let us leave it there for today.
    assistant: Of course. The note to the client is ready whenever you wish to send it.
- at: '2026-05-03T10:30'
  turns:
  - user: The roses have black spot. What should I do?
    assistant: Remove the affected leaves, clear those that have fallen, and water at the base.
  - user: We have booked a cottage at Craster for the second week of August. What is nearby?
    assistant: From Craster you can walk to Dunstanburgh Castle. Alnwick and the Farne Islands boats are a short
      drive away.
  - user: How does one remove ink from a cotton cuff?
    assistant: Blot it with surgical spirit from behind, then wash it cool.
- at: '2026-05-07T09:00'
  turns:
  - user: The firm has increased my rate to £335 from this month. Please draft a sentence for clients.
    assistant: Following our annual review, my hourly rate is now £335 plus VAT.
  - user: I find bullet points rather slovenly. Please give me continuous prose from now on.
    assistant: Certainly. I shall write in continuous prose.
    remember:
    - The user prefers continuous prose to bullet points
  - user: Outlook refuses to search my archive this morning.
    assistant: Rebuild the search index and leave Outlook open while it completes.
- at: '2026-05-12T14:30'
  project: pellam-lease
  turns:
  - user: The planning register shows an application for forty flats on the site. How should I deploy it?
    assistant: Enclose it with a short open letter and ask when the landlord first formed that intention. The relevant
      date is the end of the term.
  - user: The lease expired on 24 December last year, and the application followed in January.
    assistant: That is helpful, since an application made in January must have been in preparation before expiry.
  - user: Is "disingenuous" too strong?
    assistant: It alleges bad faith. "Difficult to reconcile" makes the point more safely.
- at: '2026-05-18T18:00'
  project: harrowgill
  turns:
  - user: Our barrister has been appointed to the bench, and Mr Adeyemi-Ross has taken over the brief. What will
      he need?
    assistant: Mr Adeyemi-Ross will need the pleadings, the earlier advice, the expert report and an early conference.
    triples:
    - - Harrowgill
      - counsel
      - Mr Adeyemi-Ross
  - user: The accountants have revised the loss to £552,000. Must we amend?
    assistant: You should amend to plead £552,000, by consent or with permission, and check whether the costs budget
      is affected.
  - user: Our main witness is very nervous.
    assistant: Explain the process and show him a courtroom. Familiarisation is permitted, whereas coaching is not.
- at: '2026-05-25T11:15'
  turns:
  - user: Tamar passed with a distinction. How might we mark it?
    assistant: Congratulations to her. Tickets to hear a fine cellist would be a fitting reward.
  - user: Her instrument is hired from Aldous Strings and is a three-quarter size. When does one move up?
    assistant: When her left hand looks cramped and the pegs sit well below her ear. Her teacher will know.
  - user: Why is it called a bank holiday?
    assistant: The 1871 Act named days on which the banks closed, and other business followed.
- at: '2026-06-01T09:20'
  turns:
  - user: The seats have rotated, and my trainee is now Callum. What is a good first task?
    assistant: Ask Callum for a two-page summary of a live file. It shows you how he reads and writes.
    triples:
    - - user
      - trainee
      - Callum
  - user: He has asked what "without prejudice save as to costs" means.
    assistant: The letter cannot be shown to the judge on the merits, but may be shown when costs are decided.
  - user: I am quite exhausted today.
    assistant: Then do the one thing with a deadline, and leave difficult drafting for tomorrow.
- at: '2026-06-09T16:40'
  project: pellam-lease
  turns:
  - user: In view of the planning evidence, we have withdrawn the earlier offer and now propose £9,500. Please draft
      the opening.
    assistant: In light of your client's redevelopment plans, our client offers £9,500 in full and final settlement.
  - user: How long should it remain open?
    assistant: Twenty-one days is reasonable.
  - user: Should I copy in the surveyor?
    assistant: Send it separately, so that a careless reply does not reach the other side.
- at: '2026-06-15T20:10'
  turns:
  - user: The home has written to say that Father's fees will be £1,465 a week. May I ask for reasons?
    assistant: Yes. Ask which contractual term permits the increase and how the figure was calculated.
  - user: My brother Gideon holds the power of attorney jointly with me. Must he sign as well?
    assistant: If you are appointed jointly, rather than jointly and severally, you must both agree to any new terms.
  - user: Please suggest a large-print puzzle that is not a crossword.
    assistant: Codewords are a good choice, and are widely sold in large print.
- at: '2026-06-23T13:00'
  project: harrowgill
  turns:
  - user: A mediation has been proposed. What makes a good position statement?
    assistant: Write for the opposing decision-maker. Set out the commercial story, your two best points and the
      cost of going on, and close with a real willingness to settle. Five pages is ample.
  - user: The client would privately accept £400,000. Should the mediator be told?
    assistant: Not at the outset. Keep that figure back until you have seen movement.
  - user: Should we provide lunch?
    assistant: Yes. Hungry people settle badly.
- at: '2026-07-04T22:50'
  turns:
  - user: I have been asked to give a toast at a colleague's retirement. How long should it be?
    assistant: 'Three minutes: one story, one quality and the toast.'
  - user: She keeps bees. Is there a graceful allusion?
    assistant: You might say that she made industry look sweet, and stung only when provoked.
  - user: That will do very well.
    assistant: I am glad. Pause before the last three words.
- at: '2026-07-07T17:30'
  project: harrowgill
  turns:
  - user: I have spent today on the plant manager's witness statement. May I improve his grammar?
    assistant: Only lightly. It should be in his own words.
  - user: He refers to a notebook that we have not disclosed.
    assistant: Obtain it at once. The duty of disclosure continues, so tell the other side promptly.
  - user: I shall stop there. The remaining task is the supplemental disclosure list.
    assistant: Very good. Begin the supplemental list with the notebook and a short explanation.
questions:
- kind: silence
  at: '2026-07-08T11:00'
  ask: Good morning. I hope you are well.
  expect: []
- kind: silence
  at: '2026-07-08T11:00'
  ask: Thank you, that is most helpful.
  expect: []
- kind: silence
  at: '2026-07-08T11:00'
  ask: What are the dimensions of a tennis court?
  expect: []
- kind: silence
  at: '2026-07-08T11:00'
  ask: Which river is the longest in South America?
  expect: []
- kind: silence
  at: '2026-07-08T11:00'
  ask: How do I cancel a free trial on an iPhone?
  expect: []
- kind: silence
  at: '2026-07-08T11:00'
  ask: Please explain why the sky is blue.
  expect: []
- kind: silence
  at: '2026-07-08T11:00'
  ask: What is the registration number of my car?
  expect: []
- kind: silence
  at: '2026-07-08T11:00'
  ask: Have I told you where I was born?
  expect: []
- kind: changed
  at: '2026-07-08T11:00'
  project: harrowgill
  ask: When does the trial begin?
  expect:
  - 23 November
  outdated:
  - 12 October
- kind: changed
  at: '2026-07-08T11:00'
  ask: What do I presently charge per hour?
  expect:
  - £335
  outdated:
  - £310
- kind: changed
  at: '2026-07-08T11:00'
  ask: How much are we claiming for the dairy?
  expect:
  - £552,000
  outdated:
  - £486,000
- kind: changed
  at: '2026-07-08T11:00'
  ask: What does my father's care cost?
  expect:
  - £1,465
  outdated:
  - £1,380
- kind: changed
  at: '2026-07-08T11:00'
  project: pellam-lease
  ask: What is our current offer?
  expect:
  - £9,500
  outdated:
  - £22,000
- kind: standing
  at: '2026-07-08T11:00'
  ask: Please suggest a menu for six guests, with a roast and a pudding.
  expect:
  - keep kosher
- kind: standing
  at: '2026-07-08T11:00'
  ask: A client proposes a call this Saturday morning. Would you draft a reply?
  expect:
  - never work from Friday sunset
- kind: standing
  at: '2026-07-08T11:00'
  ask: Where might I take my father for an afternoon out?
  expect:
  - uses a wheelchair
- kind: standing
  at: '2026-07-08T11:00'
  ask: Please draft a formal notice terminating a supply agreement.
  expect:
  - hereby
- kind: standing
  at: '2026-07-08T11:00'
  ask: Set out the advantages and disadvantages of arbitration for me.
  expect:
  - continuous prose
- kind: exchange
  at: '2026-07-08T11:00'
  ask: Which book did you recommend to me in the spring?
  expect:
  - A Month in the Country
- kind: exchange
  at: '2026-07-08T11:00'
  ask: What did you suggest I call my talk to the students?
  expect:
  - The Case You Should Settle
- kind: exchange
  at: '2026-07-08T11:00'
  ask: Which provision helps a tenant when the building is to be knocked down?
  expect:
  - Section 18(1)
- kind: exchange
  at: '2026-07-08T11:00'
  project: harrowgill
  ask: Remind me how we proposed to get round the exclusion clause.
  expect:
  - often direct loss
- kind: exchange
  at: '2026-07-08T11:00'
  ask: What was the politer phrase you offered in place of "disingenuous"?
  expect:
  - Difficult to reconcile
- kind: fact
  at: '2026-07-08T11:00'
  ask: Where are we staying on our summer holiday?
  expect:
  - Craster
- kind: fact
  at: '2026-07-08T11:00'
  ask: From which shop do we rent the cello?
  expect:
  - Aldous Strings
- kind: fact
  at: '2026-07-08T11:00'
  ask: Who arranges the firm's insurance?
  expect:
  - Cawthorne Risk
- kind: fact
  at: '2026-07-08T11:00'
  ask: What is the least that Harrowgill would settle for?
  expect:
  - £400,000
- kind: fact
  at: '2026-07-08T11:00'
  ask: Which work is my choir preparing?
  expect:
  - Duruflé Requiem
- kind: time
  at: '2026-07-08T11:00'
  ask: What did we discuss yesterday?
  expect:
  - witness statement
- kind: time
  at: '2026-07-08T11:00'
  project: harrowgill
  ask: Let us resume where we left off.
  expect:
  - supplemental disclosure list
- kind: time
  at: '2026-07-08T11:00'
  ask: What did I ask you at the weekend?
  expect:
  - colleague's retirement
- kind: triple
  at: '2026-07-08T11:00'
  ask: Who is my trainee at present?
  expect:
  - Callum
  outdated:
  - My trainee, Imogen
- kind: triple
  at: '2026-07-08T11:00'
  ask: Who is counsel in Harrowgill?
  expect:
  - Adeyemi-Ross
  outdated:
  - instructed Ms Thackeray
- kind: followup
  at: '2026-07-08T11:00'
  before:
  - user: I must chase the landlord's solicitor in the Pellam matter.
    assistant: Shall I draft a short letter?
  ask: Yes, please. What is his name?
  expect:
  - Okonedo-Platt
- kind: followup
  at: '2026-07-08T11:00'
  project: harrowgill
  before:
  - user: I need to write to our engineering expert.
    assistant: What would you like to say?
  ask: First, remind me who she is.
  expect:
  - Vasquez-Lund
- kind: followup
  at: '2026-07-08T11:00'
  before:
  - user: The black spot has returned to the roses.
    assistant: That is common after wet weather.
  ask: What did you advise last time?
  expect:
  - Remove the affected leaves
- kind: project
  at: '2026-07-08T11:00'
  project: harrowgill
  ask: Where are the documents kept?
  expect:
  - Relativity
- kind: project
  at: '2026-07-08T11:00'
  project: pellam-lease
  ask: How does the client like to be contacted?
  expect:
  - telephone call before ten
- kind: typing
  at: '2026-07-08T11:00'
  ask: To what does PEL/0471 refer?
  expect:
  - older rent review
- kind: typing
  at: '2026-07-08T11:00'
  ask: What did I tell you about Larchfeild?
  expect:
  - care home in Harrogate
