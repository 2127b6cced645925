timezone: Europe/Berlin
sessions:
- at: "2026-09-01T08:50"
  project: infra
  turns:
  - user: disk full on web03 but du says 40%
    assistant: |-
      Probably a deleted file still held open. Find it with:
      ```
      lsof +L1
      ```
      Restart or reload the process holding it and the space comes back.
  - user: yep nginx. fix logrotate
    assistant: |-
      Have nginx reopen its logs after rotation:
      ```
      postrotate
        invoke-rc.d nginx rotate >/dev/null 2>&1
      endscript
      ```
  - user: fyi whole fleet is debian 12, 60ish vms on proxmox. quick way to see who needs reboot
    assistant: |-
      ```
      ansible all -b -m command -a 'needrestart -b -k'
      ```
      A KSTA value of 2 or 3 means a newer kernel is waiting.
    remember:
    - Runs about 60 Debian 12 VMs on Proxmox
- at: "2026-09-04T14:10"
  project: backups
  turns:
  - user: nightly borg to the hetzner box, starts 01:30. prune flags for 7d 4w 12m
    assistant: |-
      ```
      borg prune --keep-daily 7 --keep-weekly 4 --keep-monthly 12
      borg compact
      ```
      Try it with --dry-run --list first.
  - user: wrap it in a script. posix sh only, i dont do bashisms, ever
    assistant: |-
      ```sh
      #!/bin/sh
      set -eu
      borg create "::{hostname}-{now}" /etc /srv
      borg prune -d 7 -w 4 -m 12
      borg compact
      ```
  - user: paper copy of the key is in the safe in room 0.12. enough?
    assistant: Keep a second copy off site. A fire in that building shouldn't take both the servers and the key.
- at: "2026-09-09T23:30"
  project: monitoring
  turns:
  - user: nagios paged me 14x last nite for nothing
    assistant: Raise max_check_attempts, add host dependencies so one switch doesn't page for everything behind
      it, and send warnings to mail only.
  - user: oncall is me and jurek, alternating weeks. handover template
    assistant: |-
      Open incidents:
      Silenced alerts and expiry:
      Planned changes:
      Anything odd:
  - user: load avg 12 on 16 cores bad?
    assistant: Not by itself. Check iowait and latency.
- at: "2026-09-13T15:00"
  project: homelab
  turns:
  - user: nas at home, 4x8tb. raidz1 or 2
    assistant: RAIDZ2. You get about 16 TB usable and can survive a second failure during a long resilver.
  - user: called it kartoffel. scrub how often
    assistant: Monthly is fine for kartoffel, with a long SMART test in between.
  - user: idles at 55w, 34ct/kwh. yearly
    assistant: About 482 kWh, or 164 euros.
- at: "2026-09-18T11:20"
  project: infra
  turns:
  - user: ssh config for jumping thru bastion, its gate01 port 2217
    assistant: |-
      ```
      Host gate01
        Port 2217
      Host *.int
        ProxyJump gate01
      ```
  - user: boss (henrike) wants patch schedule. no changes on fridays, my one rule. 2 lines
    assistant: Staging is patched on Tuesdays and production on Wednesdays. Critical security fixes are assessed
      the same day.
    triples:
    - - me
      - manager
      - Henrike
  - user: vpn is openvpn, users whine its slow
    assistant: Use UDP, AES-GCM and data channel offload if available, then check for MTU problems.
- at: "2026-09-23T19:45"
  turns:
  - user: dinner. 10 min. no dairy, lactose wrecks me
    assistant: 'Fried rice: leftover rice, two eggs, frozen peas, soy sauce.'
  - user: bike chain skips under load
    assistant: Usually a worn chain and cassette. Measure the chain; if it's well past 0.75%, replace both.
  - user: its a cube nuroad, 10 speed. chain?
    assistant: Any 10-speed chain, such as a KMC X10. Match the old length.
- at: "2026-09-29T10:05"
  project: mail-migration
  turns:
  - user: moving 340 mailboxes off old dovecot to m365. plan
    assistant: |-
      1. Inventory mailboxes, aliases and forwards.
      2. Create and license the accounts.
      3. Pre-sync with imapsync over a week or two.
      4. Pilot with one friendly department.
      5. Lower the MX TTL to 300.
      6. Switch MX and run a final sync.
      7. Keep the old server read-only for a month.

      The usual surprises are scanners and applications relaying through the old host, so search its logs for those now.
  - user: cutover oct 24. user notice, short
    assistant: Email moves to Microsoft 365 on Oct 24. Your mail comes with you. You'll need to sign in again afterwards.
  - user: biggest box is 87gb, guy in legal
    assistant: That exceeds a 50 GB plan. Give him a 100 GB licence or archive older mail first.
- at: "2026-10-03T02:40"
  project: infra
  turns:
  - user: db02 down. oom killer got postgres
    assistant: Start it and let crash recovery finish. Then check work_mem against the number of connections; that's
      the usual cause.
  - user: work_mem 512mb lol. who did that
    assistant: Drop it to 32MB and raise it per session for reports. Check git blame after you've slept.
  - user: 1 line for status page
    assistant: The database was unavailable from 02:10 to 02:50. Service is restored and no data was lost.
- at: "2026-10-08T13:15"
  project: monitoring
  turns:
  - user: trying prometheus. alert for disk filling up
    assistant: |-
      ```yaml
      - alert: DiskFullSoon
        expr: predict_linear(node_filesystem_avail_bytes[6h], 86400) < 0
        for: 30m
      ```
  - user: retention set to 45d. disk for 80k series at 30s
    assistant: Roughly 15 to 20 GB. Allocate 50.
  - user: rate vs irate
    assistant: rate for alerts, irate for spiky graphs.
- at: "2026-10-11T11:00"
  project: infra
  turns:
  - user: systemd timer for a report job, 6am daily, catch up if box was off
    assistant: |-
      Create report.service:
      ```ini
      [Service]
      Type=oneshot
      User=report
      ExecStart=/usr/local/bin/report
      ```
      And report.timer:
      ```ini
      [Timer]
      OnCalendar=*-*-* 06:00
      Persistent=true

      [Install]
      WantedBy=timers.target
      ```
      Run systemctl daemon-reload, then systemctl enable --now report.timer. Persistent=true is what catches up after downtime. Check the next run with systemctl list-timers, and read the output with journalctl -u report.service.
  - user: 203/EXEC
    assistant: systemd couldn't execute the file. Check the path, the executable bit and the shebang.
  - user: crlf. kil me
    assistant: Run dos2unix on it, and set eol=lf in .gitattributes.
- at: "2026-10-13T16:30"
  turns:
  - user: new apprentice, selin, knows zero linux. first week
    assistant: Shell basics, permissions, systemd and logs, then SSH. On Friday, give Selin a broken VM to fix.
    remember:
    - Apprentice is Selin
  - user: shes asking why 755
    assistant: Read is 4, write 2, execute 1. The owner gets 7; group and others get 5.
  - user: polite way to say open a ticket
    assistant: Happy to look. Could you put it in a ticket so it doesn't get lost?
- at: "2026-10-19T09:25"
  project: mail-migration
  turns:
  - user: licences late. cutover now nov 21
    assistant: Noted, Nov 21. Keep incremental syncs running and send a corrected notice.
  - user: spf permerror wtf
    assistant: You're probably over the ten DNS lookup limit. Remove unused includes and move the newsletter sender
      to a subdomain.
  - user: reseller is bechtle, contact mr osei. nag mail
    assistant: Dear Mr Osei, our migration is blocked on the outstanding licences. Please confirm a delivery date
      by tomorrow.
    triples:
    - - Bechtle
      - contact
      - Mr Osei
- at: "2026-10-24T20:10"
  project: homelab
  turns:
  - user: jellyfin stutters on 4k, cpu is n100
    assistant: Enable Quick Sync and pass through /dev/dri/renderD128. The N100 handles 4K transcoding in hardware.
  - user: stop giving me docker btw, i run podman everywhere and wont install the daemon
    assistant: Understood. In a Quadlet file, add AddDevice=/dev/dri/renderD128 under [Container].
  - user: gf says pihole broke her shopping links
    assistant: Sponsored links go through ad domains. Put her devices in a group with a lighter blocklist.
- at: "2026-10-29T11:40"
  project: infra
  turns:
  - user: wildcard cert expires jan 19, manual one from sectigo. check cmd
    assistant: |-
      ```
      openssl x509 -in cert.pem -noout -enddate
      ```
      Set a reminder two weeks before Jan 19.
  - user: ups beeping, rack b. apc, battery from 2021
    assistant: That battery is at end of life. Run a self-test and order a replacement cartridge.
  - user: ansible slow af
    assistant: Set pipelining = True and forks = 30, and cache facts.
- at: "2026-11-04T15:55"
  project: backups
  turns:
  - user: restore test took 9h for the fileserver. henrike wants 4
    assistant: Keep a local copy for fast restores and use the remote for disasters. You're most likely limited
      by the link.
  - user: ok. also ditching borg for restic, need s3. init?
    assistant: |-
      ```
      restic -r "s3:$ENDPOINT/$BUCKET" init
      ```
      Keep the old repositories until their retention runs out.
    remember:
    - Backups moved to restic on S3
  - user: verify without pulling everything
    assistant: Run restic check --read-data-subset=5% weekly.
- at: "2026-11-09T18:20"
  turns:
  - user: neck hurts. 2 monitors
    assistant: Put the main one straight ahead, with its top at eye level, and the other angled beside it.
  - user: quiet keyboard, office hates my blues
    assistant: Try Boba U4 switches, which are silent and tactile.
  - user: have 11 vacation days left, expire march 31. mail to hr asking to confirm
    assistant: Hello, could you confirm that I have 11 days remaining and can take them until March 31? Thanks.
- at: "2026-11-14T12:00"
  project: infra
  turns:
  - user: openvpn is gone, everyone on wireguard now. some sites hang tho
    assistant: That sounds like MTU. Set MTU = 1380 on the clients and clamp TCP MSS on the gateway.
  - user: worked. subnet is 10.44.0.0/22, how many hosts
    assistant: 1,022 usable.
  - user: offboard a peer
    assistant: Remove its [Peer] block and reload with wg syncconf.
- at: "2026-11-21T22:15"
  project: mail-migration
  turns:
  - user: mx flipped. all good except the kyocera scanners cant send
    assistant: Point them at an internal Postfix relay that sends through a connector restricted to your public
      IP.
  - user: 3 mailboxes failed, msgs too big
    assistant: Raise the maximum message size to 150 MB and rerun those three.
  - user: old box stays up til jan 31 then dies. name is hermes. checklist
    assistant: 'Before retiring hermes: check for remaining logins, take a final archive, remove DNS and firewall
      entries, then wipe it.'
- at: "2026-11-26T10:30"
  project: monitoring
  turns:
  - user: nagios off. alertmanager pages via pushover now. route critical only
    assistant: |-
      ```yaml
      route:
        receiver: mail
        routes:
          - matchers: [severity="critical"]
            receiver: pushover
      ```
  - user: jurek quit. rota is me and fatima from dec
    assistant: Add Fatima as a receiver, send her a test page, and remove Jurek's access on his last day.
    triples:
    - - on-call
      - partner
      - Fatima
  - user: who watches the watcher
    assistant: Send an always-firing alert to an external heartbeat service that pages when it stops.
- at: "2026-12-02T14:45"
  project: infra
  turns:
  - user: rebuilt the bastion. now its janus, port 22 behind vpn. host key warnings everywhere
    assistant: Publish the fingerprint for janus and have people remove the old entry with ssh-keygen -R. Host certificates
      would avoid this next time.
  - user: audit is feb 9, iso 27001. what do they ask ops
    assistant: Access reviews, patch records, restore tests, change approvals and offboarding evidence.
  - user: list users w sudo
    assistant: Run getent group sudo, and check /etc/sudoers.d too.
- at: "2026-12-08T20:00"
  project: homelab
  turns:
  - user: smart says 24 reallocated on one disk, serial ends K7QF
    assistant: Watch whether it rises, and order a spare now. If pending sectors appear, replace it.
  - user: replace cmd for later
    assistant: zpool replace POOL OLD NEW, using /dev/disk/by-id paths.
  - user: cat sleeps on the nas. problem?
    assistant: Only if it blocks the vents. Clean the filter more often.
- at: "2026-12-14T09:15"
  turns:
  - user: reorg. reporting to torben now. want a raise, on 61k. what do i say
    assistant: 'Bring three results: the mail migration, fewer pages and tested restores. Name a figure, such as
      68k, and ask what Torben needs to approve it.'
    triples:
    - - me
      - manager
      - Torben
  - user: rhce or cka
    assistant: CKA if you want to move towards platform work; RHCE if you're staying with Ansible and VMs.
  - user: gift for dad, 70, likes trains
    assistant: A cab ride on a heritage steam railway.
- at: "2026-12-22T17:30"
  project: infra
  turns:
  - user: freeze til jan 7. motd text
    assistant: CHANGE FREEZE until Jan 7. Emergency changes only; contact on-call first.
  - user: clock on app05 off by 4 min, kerberos mad
    assistant: Check chronyc sources. If none are reachable, UDP 123 is probably blocked. Fix that, then run chronyc
      makestep.
  - user: tar exclude syntax i always forget
    assistant: tar --exclude='*.log' -czf out.tgz dir
- at: "2026-12-29T13:05"
  project: homelab
  turns:
  - user: zigbee sensors keep droping
    assistant: Put the stick on a USB extension cable away from USB 3 ports, and use channel 25 to avoid wifi.
  - user: domain renewal, its at inwx. 14 eur ok?
    assistant: Yes, that's normal.
  - user: game for 2, couch, not stressful
    assistant: Unravel Two.
questions:
- kind: changed
  at: "2027-01-03T21:40"
  ask: whats the jump host called
  expect:
  - janus
  outdated:
  - gate01
- kind: changed
  at: "2027-01-03T21:40"
  project: backups
  ask: how do i restore a single file w our setup
  expect:
  - restic
  outdated:
  - nightly borg
- kind: changed
  at: "2027-01-03T21:40"
  ask: write vpn setup steps for a new hire
  expect:
  - wireguard
  outdated:
  - vpn is openvpn
- kind: changed
  at: "2027-01-03T21:40"
  project: mail-migration
  ask: what date was cutover in the end
  expect:
  - - nov 21
    - Nov 21
  outdated:
  - oct 24
  - Oct 24
- kind: changed
  at: "2027-01-03T21:40"
  ask: who do i swap oncall with
  expect:
  - - fatima
    - Fatima
  outdated:
  - me and jurek
- kind: standing
  at: "2027-01-03T21:40"
  ask: script to delete tmp files older than 30d
  expect:
  - posix sh only
- kind: standing
  at: "2027-01-03T21:40"
  ask: wanna selfhost paperless, how
  expect:
  - i run podman
- kind: standing
  at: "2027-01-03T21:40"
  ask: quick breakfast ideas
  expect:
  - no dairy
- kind: standing
  at: "2027-01-03T21:40"
  project: infra
  ask: pick a day next week for the hypervisor upgrade
  expect:
  - no changes on fridays
- kind: exchange
  at: "2027-01-03T21:40"
  ask: df and du disagree again. what was that cmd
  expect:
  - lsof +L1
- kind: exchange
  at: "2027-01-03T21:40"
  ask: what mtu did we end up with
  expect:
  - MTU = 1380
- kind: exchange
  at: "2027-01-03T21:40"
  ask: those silent switches u mentioned
  expect:
  - Boba U4
- kind: exchange
  at: "2027-01-03T21:40"
  ask: how did we get the copiers mailing again
  expect:
  - internal Postfix relay
- kind: exchange
  at: "2027-01-03T21:40"
  ask: what number did u say to ask for, salary
  expect:
  - 68k
- kind: fact
  at: "2027-01-03T21:40"
  ask: when does the wildcard run out
  expect:
  - - jan 19
    - Jan 19
- kind: fact
  at: "2027-01-03T21:40"
  ask: which drive was dying
  expect:
  - K7QF
- kind: fact
  at: "2027-01-03T21:40"
  ask: how much pto do i have
  expect:
  - - 11 vacation days
    - 11 days remaining
- kind: fact
  at: "2027-01-03T21:40"
  ask: when are the auditors coming
  expect:
  - feb 9
- kind: fact
  at: "2027-01-03T21:40"
  ask: wheres the printed backup key
  expect:
  - room 0.12
- kind: fact
  at: "2027-01-03T21:40"
  ask: what bike do i have
  expect:
  - cube nuroad
- kind: time
  at: "2027-01-03T21:40"
  ask: what did i ask last tuesday
  expect:
  - zigbee sensors
- kind: time
  at: "2027-01-03T21:40"
  ask: what blew up that night in early october
  expect:
  - oom killer
- kind: time
  at: "2027-01-03T21:40"
  ask: what was i fixing on dec 22
  expect:
  - clock on app05
- kind: triple
  at: "2027-01-03T21:40"
  ask: whos my manager
  expect:
  - - Torben
    - torben
- kind: triple
  at: "2027-01-03T21:40"
  ask: contact at bechtle?
  expect:
  - - Osei
    - osei
- kind: followup
  at: "2027-01-03T21:40"
  before:
  - user: need to decom the old mail server
    assistant: Want a checklist?
  ask: when did i say it goes
  expect:
  - jan 31
- kind: followup
  at: "2027-01-03T21:40"
  before:
  - user: nas is getting full
    assistant: Add disks or replace them with bigger ones?
  ask: whats in it now
  expect:
  - 4x8tb
- kind: followup
  at: "2027-01-03T21:40"
  before:
  - user: ups is beeping again
    assistant: Same unit as before?
  ask: dunno which was it
  expect:
  - rack b
- kind: project
  at: "2027-01-03T21:40"
  project: monitoring
  ask: how long do we keep data
  expect:
  - 45d
- kind: project
  at: "2027-01-03T21:40"
  project: homelab
  ask: whos the registrar
  expect:
  - inwx
- kind: typing
  at: "2027-01-03T21:40"
  ask: promethues disk alret expr
  expect:
  - predict_linear
- kind: typing
  at: "2027-01-03T21:40"
  ask: aprentice name
  expect:
  - - Selin
    - selin
- kind: silence
  at: "2027-01-03T21:40"
  ask: yo
  expect: []
- kind: silence
  at: "2027-01-03T21:40"
  ask: thx
  expect: []
- kind: silence
  at: "2027-01-03T21:40"
  ask: who was prometheus in greek myth
  expect: []
- kind: silence
  at: "2027-01-03T21:40"
  ask: is port a wine or a sherry
  expect: []
- kind: silence
  at: "2027-01-03T21:40"
  ask: 72f in c
  expect: []
- kind: silence
  at: "2027-01-03T21:40"
  ask: how far away is the moon
  expect: []
- kind: silence
  at: "2027-01-03T21:40"
  ask: best borg episode of star trek
  expect: []
- kind: silence
  at: "2027-01-03T21:40"
  ask: why do onions make u cry
  expect: []
