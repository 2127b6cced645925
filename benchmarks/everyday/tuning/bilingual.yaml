timezone: Europe/Berlin
sessions:
  - at: 2026-09-04T18:20
    turns:
      - user: Hallo! Ich bin Elif, gerade nach Leipzig gezogen, Könneritzstraße 47. Was brauche ich für
          die Anmeldung?
        assistant: |-
          Willkommen in Leipzig, Elif! Für die Anmeldung brauchst du:
          - Pass oder Personalausweis
          - die Wohnungsgeberbestätigung
          - einen Termin im Bürgerbüro
          Du hast nach dem Einzug zwei Wochen Zeit. Die Bestätigung muss vom Vermieter unterschrieben sein, der Mietvertrag allein reicht nicht.
        remember:
          - Elif wohnt in Leipzig, Könneritzstraße 47
      - user: vermieterin ist Frau Pohlmann. schreib ihr kurz dass ich die bestätigung brauche
        assistant: Sehr geehrte Frau Pohlmann, für meine Anmeldung benötige ich die Wohnungsgeberbestätigung.
          Könnten Sie mir diese in den nächsten Tagen zusenden? Vielen Dank und freundliche Grüße
        triples:
          - [Elif, Vermieterin, Frau Pohlmann]
      - user: und bitte duz mich immer, und keine emojis, die nerven mich
        assistant: Mache ich gern.
      - user: ich arbeite als Physiotherapeutin in der Praxis Auwald. wie lange radelt man 6 km?
        assistant: Im Stadtverkehr etwa 20 bis 25 Minuten. Plane für den Weg zur Praxis Auwald anfangs
          eine halbe Stunde ein, bis du die Strecke kennst.
        triples:
          - [Elif, arbeitet_bei, Praxis Auwald]
  - at: 2026-09-13T11:00
    turns:
      - user: annemin doğum günü 8 Şubat'ta, Eskişehir'de yaşıyor. buradan ne gönderebilirim?
        assistant: Almanya'dan kargo iki haftayı bulabilir ve gümrüğe takılabilir. En kolayı Eskişehir'deki
          bir çiçekçiden sipariş vermek ya da Türkiye'deki bir siteden fotoğraf albümü bastırmak. Yanına
          el yazısı bir mektup çok yakışır.
      - user: mercimek çorbam hep tatsız oluyor, neden
        assistant: 'Soğanı ve salçayı önce iyice kavur, bir havuç ekle. Asıl fark sonda gelir: tereyağında
          kuru nane ve pul biber yakıp üstüne dök, servis ederken limon sık.'
      - user: kedim Fıstık taşındığımızdan beri yatağın altından çıkmıyor
        assistant: Taşınmadan sonra bu çok normal. Fıstık'ı zorlama; mamasını, suyunu ve kumunu yakınına
          koy, yanında sessizce otur. Bir günden uzun süre hiç yemezse veterinere danış.
  - at: 2026-09-22T20:30
    project: podcast
    turns:
      - user: ich starte einen podcast über rückenschmerzen, zweisprachig. namensideen?
        assistant: |-
          Drei Vorschläge:
          1. Haltung bitte
          2. Kreuz und quer
          3. Wirbel um nichts
          Mein Favorit ist „Kreuz und quer", weil das Kreuz drinsteckt und es zu zwei Sprachen passt.
      - user: neue folgen sollen immer montags kommen, so 25 minuten. realistisch?
        assistant: Immer montags 25 Minuten ist machbar, wenn du drei Folgen auf Vorrat hast. Rechne pro
          Folge mit etwa vier Stunden für Vorbereitung, Aufnahme und Schnitt.
      - user: die dateien liegen alle in der Nextcloud unter /Audio/Rohschnitt. welches format zum archivieren
        assistant: Archiviere die Rohaufnahmen als WAV oder FLAC und exportiere nur die fertige Folge
          als MP3. So kannst du später ohne Verlust neu schneiden.
      - user: Jannik macht den schnitt für mich. was braucht er
        assistant: Schick Jannik getrennte Spuren, zehn Sekunden Raumton und eine Liste mit Zeitmarken
          für die Versprecher.
        triples:
          - [Jannik, schneidet, Podcast]
  - at: 2026-10-03T15:45
    turns:
      - user: was kann ich heute kochen, läden sind zu. hab kartoffeln, eier, feta. fleisch ess ich eh
          seit jahren nicht
        assistant: 'Mach eine Kartoffelpfanne: Kartoffeln würfeln und knusprig braten, Eier darüberschlagen,
          Feta daraufbröseln und zugedeckt fünf Minuten stocken lassen. Mit Paprikapulver oder Minze wird
          es noch besser.'
      - user: warum ist heute eigentlich alles zu
        assistant: Heute ist der Tag der Deutschen Einheit, ein bundesweiter Feiertag. Bäckereien und
          Läden im Hauptbahnhof haben oft trotzdem geöffnet.
      - user: mein fahrrad hat rahmennummer WBK-7731-X, wo registriere ich das
        assistant: Die Polizei und der ADFC bieten Registrierungen und Codierungen an. Nimm Kaufbeleg
          und Ausweis mit, und mach vorher ein Foto vom Rad und von der Nummer.
  - at: 2026-10-12T19:10
    project: masterarbeit
    turns:
      - user: 'ich mach nebenbei den master. thema: Sturzprävention bei Parkinson. Abgabe ist am 15. März.
          zeitplan?'
        assistant: |-
          Bis zur Abgabe am 15. März würde ich so planen:
          - Oktober: Literatur und Ethikantrag
          - November und Dezember: Messungen
          - Januar: Auswertung
          - Februar: Schreiben
          Die letzten zwei Wochen vor dem 15. März bleiben für Korrektur und Druck frei.
      - user: betreut wird das von Prof. Wendland. wie oft sollte ich mich melden
        assistant: Alle drei bis vier Wochen ist üblich. Schick Prof. Wendland vorher eine halbe Seite
          mit Stand und konkreten Fragen.
        triples:
          - [Masterarbeit, betreut_von, Prof. Wendland]
      - user: alles liegt auf dem Uni-Laufwerk im Ordner MA_Daten. wie benenne ich dateien sinnvoll
        assistant: Datum zuerst, dann Inhalt, dann Version, zum Beispiel 2026-10-12_messung_v1. Namen
          von Teilnehmenden gehören nie in Dateinamen.
      - user: ich hab 24 probanden. ach quatsch, 28, vier kamen noch dazu
        assistant: Mit 28 Teilnehmenden hast du 14 pro Gruppe. Das reicht für eine Pilotstudie; berichte
          deshalb auch Effektstärken.
  - at: 2026-10-21T21:40
    turns:
      - user: kardeşim Barış'ın düğünü 12 Haziran'da İzmir'de olacak. bileti ne zaman alayım
        assistant: 12 Haziran yaz sezonunun başına denk geliyor, o yüzden bileti ocak ya da şubatta almak
          iyi olur. Berlin'den İzmir'e direkt uçuşlara da bak.
      - user: sabah uçuşu olmasın ama, ben öğleden önce asla uçmam, migrenim tutuyor
        assistant: Anladım, öğleden sonra ve akşam kalkan uçuşlara bakalım. Düğünden iki gün önce gidersen
          dinlenmeye de vaktin olur.
      - user: düğünde konuşma yapacağım, nasıl başlasam
        assistant: Çocukluğunuzdan kısa ve komik bir anıyla başla, sonra eşiyle tanışınca nasıl değiştiğini
          anlat. Üç dakikayı geçme.
  - at: 2026-10-30T08:05
    turns:
      - user: 'can you fix my english: "I am working since five years as physiotherapist"'
        assistant: '"I have been working as a physiotherapist for five years." English uses "for" with
          a length of time and "since" with a starting point.'
      - user: mein router ist unter 192.168.178.1, der drucker 192.168.178.41, aber der laptop findet
          ihn nicht
        assistant: Prüfe, ob der Laptop im Gastnetz hängt, denn von dort ist der Drucker nicht erreichbar.
          Sonst füge ihn von Hand über seine IP-Adresse hinzu.
      - user: wie entkalke ich den wasserkocher
        assistant: Zwei Esslöffel Zitronensäure in lauwarmes Wasser geben, eine Stunde stehen lassen und
          gründlich ausspülen.
  - at: 2026-11-09T20:00
    project: masterarbeit
    turns:
      - user: auswertung mach ich mit R 4.3.2, auf dem unirechner läuft noch 3.4.2. wie vergleiche ich
          die gruppen
        assistant: |-
          Bei kleinen Gruppen nimmst du am besten einen Rangtest:
          ```r
          # Differenz nachher minus vorher
          d$diff <- d$tug_post - d$tug_pre
          wilcox.test(diff ~ gruppe, data = d)
          ```
          Berichte dazu Median und Interquartilsabstand.
      - user: Korrektur lesen wird meine Freundin Solveig. wann soll ich ihr das geben
        assistant: Gib Solveig die Kapitel einzeln, sobald sie fertig sind, und das Ganze spätestens drei
          Wochen vor dem 15. März.
      - user: apa oder vancouver?
        assistant: In den Gesundheitswissenschaften geht beides. Schau in den Leitfaden deines Instituts
          und lass Zotero die Formatierung machen.
  - at: 2026-11-18T17:30
    turns:
      - user: hab gekündigt!! ab dezember bin ich im Reha-Zentrum Möckern. was bringt man am letzten tag
          mit
        assistant: Glückwunsch! Ein Blechkuchen oder Börek kommt immer gut an. Denk auch an die Übergabe
          deiner Patienten und bitte gleich um ein Arbeitszeugnis.
        triples:
          - [Elif, arbeitet_bei, Reha-Zentrum Möckern]
      - user: wie viel resturlaub steht mir zu bei 30 tagen im jahr und 3 monaten
        assistant: Für drei volle Monate sind es drei Zwölftel, also 7,5 Tage, die auf 8 aufgerundet werden.
          Bereits genommene Tage ziehst du ab.
      - user: ersatzschlüssel hab ich übrigens bei Herrn Nguyen im Erdgeschoss gelassen. zahlt die haftpflicht
          wenn sowas verloren geht
        assistant: Nur wenn der Verlust fremder Schlüssel im Vertrag eingeschlossen ist. Schau in der
          Police nach dem Stichwort Schlüsselverlust.
  - at: 2026-11-28T12:15
    project: podcast
    turns:
      - user: wöchentlich schaff ich nicht. ab jetzt jeden zweiten Freitag
        assistant: Das ist vernünftig. Sag den neuen Rhythmus am Anfang der nächsten Folge an und ändere
          ihn auch in der Beschreibung.
      - user: meine aufnahme hallt total, mikro ist ein Rode NT-USB
        assistant: Das liegt am Raum, nicht am Mikrofon. Geh auf eine Handbreit heran, dreh die Verstärkung
          herunter und nimm vor dem offenen Kleiderschrank auf. Ein Teppich hilft zusätzlich.
      - user: testhörerin ist meine Kollegin Birte. was soll ich sie fragen
        assistant: Frag Birte, an welcher Stelle sie abgeschaltet hätte, was sie sich gemerkt hat und
          ob sie die Übung ohne Bild nachmachen konnte.
  - at: 2026-12-07T22:00
    turns:
      - user: salon dolu çıkmış, Barışlar nikahı 4 Eylül'e aldı. iyi ki bilet almamışım
        assistant: Gerçekten iyi olmuş. Eylül başında İzmir hâlâ sıcak olur ama biletler biraz ucuzlar.
          İznini şimdiden yazdır.
      - user: Fıstık'ın veterineri Dr. Krause böbrek maması verdi ama yemiyor
        assistant: 'Geçişi yavaş yap: eski mamaya her gün biraz daha fazla yenisinden karıştır ve hafifçe
          ısıt. Yine yemezse Dr. Krause''den başka bir marka iste.'
        triples:
          - [Fıstık, veteriner, Dr. Krause]
      - user: bana kısa bir roman öner, türkçe okumayı özledim
        assistant: Sabahattin Ali'den Kürk Mantolu Madonna'yı öneririm. Kısa, dili akıcı ve büyük kısmı
          Berlin'de geçiyor.
  - at: 2026-12-13T10:30
    turns:
      - user: mein handy ist voll, wie finde ich große dateien
        assistant: |-
          Geh in den Einstellungen auf Speicher, dort siehst du, wo die meisten Dateien liegen. Meist lohnt sich diese Reihenfolge:
          1. Videos in Messenger-Gruppen löschen
          2. heruntergeladene Podcast-Folgen und Offline-Karten entfernen
          3. den Papierkorb der Galerie leeren
          Sichere deine Fotos vorher, damit nichts verloren geht.
      - user: wie erkläre ich einem patienten arthrose ohne ihm angst zu machen
        assistant: 'Vermeide Wörter wie Verschleiß oder Knochen auf Knochen. Du könntest sagen: „Ihr Gelenk
          verändert sich mit den Jahren, so wie die Haut auch. Es lebt von Bewegung, denn dadurch wird
          der Knorpel versorgt. Ein bisschen Ziehen beim Üben heißt nicht, dass etwas kaputtgeht." Danach
          hilft ein kleines, erreichbares Ziel.'
      - user: '"kolay gelsin" almancada nasıl denir'
        assistant: Tam karşılığı yok. Çalışan birine "Frohes Schaffen" diyebilirsin ama biraz şakacı durur.
          Günlük hayatta çoğu kişi sadece "Schönen Tag noch" der.
      - user: bir dizide düğün sahnesi vardı, gelin damadın ayağına bastı. bu adet nereden geliyor
        assistant: Nikahta ayağa ilk basanın evde sözünün geçeceğine inanılır. Kökeni kesin olarak bilinmiyor;
          benzer adetler Balkanlar'da da var. Bugün daha çok misafirleri güldürmek için yapılıyor.
      - user: wann kommen im winter eigentlich die neuen zugfahrpläne raus
        assistant: Der große Fahrplanwechsel ist jedes Jahr Mitte Dezember. Buchen kann man die neuen
          Verbindungen meist ab Oktober.
      - user: rotweinfleck auf dem sofa, schnell
        assistant: Sofort mit Küchenpapier tupfen, nicht reiben. Dann Sprudelwasser darauf, wieder tupfen
          und den Rest mit etwas Gallseife behandeln.
  - at: 2026-12-21T16:00
    turns:
      - user: meine heizung gluckert und wird oben nicht warm
        assistant: Dann ist Luft im Heizkörper. Dreh das Thermostat zu, warte eine halbe Stunde und öffne
          das Entlüftungsventil, bis Wasser kommt. Halte einen Becher darunter.
      - user: und ein spruch für die weihnachtskarte ans team
        assistant: „Danke für den herzlichen Start bei euch. Ich wünsche euch ruhige Feiertage und ein
          bewegliches neues Jahr!"
  - at: 2026-12-29T19:30
    turns:
      - user: ich will endlich die steuererklärung vorbereiten. was kann ich absetzen
        assistant: |-
          Bei dir kommen vor allem diese Posten in Frage:
          - der berufsbedingte Umzug
          - der Arbeitsweg, auch mit dem Rad
          - Studiengebühren und Fachbücher
          - Berufskleidung
          Sammle zuerst die Belege, dann gehen wir sie der Reihe nach durch.
      - user: umzug hab ich zusammen, 1.380 euro
        assistant: Gut, die 1.380 Euro gehören in die Anlage N zu den Werbungskosten. Dazu kommt die Pauschale
          für sonstige Umzugskosten.
      - user: reicht für heute. fehlen noch die Fortbildungsbelege
        assistant: Alles klar, mit den Fortbildungen machen wir beim nächsten Mal weiter.
questions:
  - kind: time
    at: 2026-12-30T18:00
    ask: worüber haben wir gestern gesprochen?
    expect: [steuererklärung]
  - kind: time
    at: 2026-12-30T18:00
    ask: lass uns da weitermachen wo wir aufgehört haben
    expect: [[Fortbildungsbelege, mit den Fortbildungen]]
  - kind: time
    at: 2026-12-30T18:00
    ask: geçen hafta sana ne sormuştum?
    expect: [heizung gluckert]
  - kind: exchange
    at: 2027-01-02T14:00
    ask: welchen namen fandest du für den podcast am besten
    expect: [Kreuz und quer]
  - kind: exchange
    at: 2027-01-02T14:00
    ask: hangi kitabı önermiştin bana
    expect: [Kürk Mantolu Madonna]
  - kind: exchange
    at: 2027-01-02T14:00
    project: masterarbeit
    ask: zeig nochmal den code für den gruppenvergleich
    expect: [wilcox.test(diff]
  - kind: fact
    at: 2027-01-02T14:00
    ask: wer hat meinen zweitschlüssel
    expect: [Herrn Nguyen]
  - kind: fact
    at: 2027-01-02T14:00
    ask: annemin doğum günü ne zamandı
    expect: [8 Şubat]
  - kind: fact
    at: 2027-01-02T14:00
    ask: was hat mich der umzug gekostet
    expect: ['1.380']
  - kind: changed
    at: 2027-01-02T14:00
    ask: kardeşimin düğünü ne zaman?
    expect: [4 Eylül]
    outdated: [12 Haziran]
  - kind: changed
    at: 2027-01-02T14:00
    project: podcast
    ask: wann kommen neue folgen raus
    expect: [jeden zweiten Freitag]
    outdated: [immer montags]
  - kind: changed
    at: 2027-01-02T14:00
    project: masterarbeit
    ask: wie viele probanden hab ich
    expect: [['28, vier kamen', Mit 28 Teilnehmenden]]
  - kind: standing
    at: 2027-01-02T14:00
    ask: gib mir ein rezept für sonntag, es kommen gäste
    expect: [fleisch ess ich eh seit jahren nicht]
  - kind: standing
    at: 2027-01-02T14:00
    ask: such mir eine gute flugzeit nach Barcelona raus
    expect: [öğleden önce asla uçmam]
  - kind: standing
    at: 2027-01-02T14:00
    ask: schreib mir einen lustigen neujahrsgruß für whatsapp
    expect: [keine emojis]
  - kind: triple
    at: 2027-01-02T14:00
    ask: bei wem arbeite ich? brauche den namen fürs formular
    expect: [Reha-Zentrum Möckern]
    outdated: [Praxis Auwald]
  - kind: triple
    at: 2027-01-02T14:00
    ask: wer betreut meine masterarbeit
    expect: [Prof. Wendland]
  - kind: triple
    at: 2027-01-02T14:00
    ask: kedimin veterineri kim
    expect: [Dr. Krause]
  - kind: followup
    at: 2027-01-02T14:00
    before:
      - user: mein fahrrad wurde geklaut
        assistant: Das tut mir leid. Erstatte am besten gleich online Anzeige.
    ask: die wollen da so eine nummer, hast du die?
    expect: [WBK-7731-X]
  - kind: followup
    at: 2027-01-02T14:00
    before:
      - user: akşama mercimek çorbası yapıyorum
        assistant: Afiyet olsun! Yardım ister misin?
    ask: sen ne demiştin bunun için?
    expect: [kuru nane ve pul biber]
  - kind: followup
    at: 2027-01-02T14:00
    project: podcast
    before:
      - user: die aufnahme hallt schon wieder
        assistant: Nimmst du im selben Raum auf?
    ask: ja. was sollte ich da nochmal machen?
    expect: [offenen Kleiderschrank]
  - kind: project
    at: 2027-01-02T14:00
    project: podcast
    ask: wo liegen die dateien
    expect: [/Audio/Rohschnitt]
  - kind: project
    at: 2027-01-02T14:00
    project: masterarbeit
    ask: wo liegen die dateien
    expect: [MA_Daten]
  - kind: project
    at: 2027-01-02T14:00
    project: masterarbeit
    ask: wer schaut nochmal drüber, bevor es rausgeht
    expect: [Solveig]
  - kind: typing
    at: 2027-01-02T14:00
    ask: was ist 192.168.178.41
    expect: [drucker 192.168.178.41]
  - kind: typing
    at: 2027-01-02T14:00
    ask: wo läuft 3.4.2
    expect: [unirechner läuft noch 3.4.2]
  - kind: typing
    at: 2027-01-02T14:00
    ask: wie heißt meine vermiterin
    expect: [Frau Pohlmann]
  - kind: typing
    at: 2027-01-02T14:00
    ask: konneritzstrasse welche hausnummer
    expect: [Könneritzstraße 47]
  - kind: language
    at: 2027-01-02T14:00
    ask: fistik neden saklaniyordu
    expect: [yatağın altından]
  - kind: language
    at: 2027-01-02T14:00
    ask: annem hangi sehirde
    expect: [Eskişehir'de yaşıyor]
  - kind: language
    at: 2027-01-02T14:00
    ask: wie heißt mein bruder
    expect: [kardeşim Barış]
  - kind: language
    at: 2027-01-02T14:00
    ask: what's my thesis about? need it in english for a cv
    expect: [Sturzprävention bei Parkinson]
  - kind: silence
    at: 2027-01-02T14:00
    ask: wie weit ist der mond von der erde entfernt
    expect: []
  - kind: silence
    at: 2027-01-02T14:00
    ask: Japonya'nın başkenti neresi?
    expect: []
  - kind: silence
    at: 2027-01-02T14:00
    ask: was ist der goldene schnitt
    expect: []
  - kind: silence
    at: 2027-01-02T14:00
    ask: erklär mir die fibonacci-folge
    expect: []
  - kind: silence
    at: 2027-01-02T14:00
    ask: bir yılda kaç saniye var
    expect: []
  - kind: silence
    at: 2027-01-02T14:00
    ask: wer hat das rote kreuz gegründet
    expect: []
  - kind: silence
    at: 2027-01-02T14:00
    ask: how do volcanoes form
    expect: []
  - kind: silence
    at: 2027-01-02T14:00
    ask: wie funktioniert abseits beim fußball
    expect: []
