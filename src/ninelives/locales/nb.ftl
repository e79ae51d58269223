# Model-written translation.

## Engine errors

error-rules = Det finnes ingen regler som heter «{ $given }». Velg blant: { $choices }.
error-size = Disse reglene har ikke noe brett i størrelse «{ $given }». Velg blant: { $choices }.
error-level = Dette spillet har ikke noe nivå som heter «{ $given }». Velg blant: { $choices }.
error-variant = Det finnes ingen variant som heter «{ $given }». Velg blant: { $choices }.
error-variant-generated = Det lages ingen oppgaver for varianten «{ $given }». Velg én av: { $choices }.
error-variant-differs = Denne oppgaven sier at den er «{ $stated }», men det ble bedt om «{ $given }». Utelat varianten, eller nevn alle reglene med «+» mellom.
error-variant-twice = Denne oppgaven har egne «{ $field }», og det ble også oppgitt andre.
error-variant-needs-regions = En puslespillsudoku trenger områdene sine, og denne oppgaven mangler dem.
error-variant-needs-cages = En killer trenger burene sine, og denne oppgaven mangler dem.
error-windoku-size = Windoku spilles på 9×9, og dette brettet er { $size }×{ $size }.
error-killer-rules = En killer spilles bare med reglene «paper».
error-marks-rules = En oppgave som trenger notatene sine, spilles bare med reglene «paper».
error-board-code = Brettet i denne adressen er skadet eller kuttet av. Be om lenken på nytt.
error-no-daily = Dette spillet har ingen dagens oppgave i denne størrelsen.
error-generator = Denne versjonen av Nine Lives har ikke oppgavegeneratoren «{ $given }». En nyere versjon kan ha den.
error-relaxed = Rolig spill må være enten true eller false.
error-seed = Frøet kan ikke leses. Bruk et heltall eller vanlig tekst.
error-seed-too-long = Frøet er for langt. Et frø kan ha opptil { $limit } tegn.
error-no-puzzle = Det ble ingen oppgave av det frøet. Prøv et annet.
error-order-rating = «{ $given }» er ikke et intervall. Skriv det som 5-6.5, mellom 1 og 12.
error-order-technique = Det finnes ingen teknikk som heter «{ $given }». Velg blant: { $choices }.
error-order-symmetry = Det finnes ingen symmetri som heter «{ $given }». Velg blant: { $choices }.
error-order-with = For «{ $given }» kan du ikke velge vurdering, teknikk eller symmetri.
error-order-level = Vurdering eller teknikk erstatter nivået. Utelat nivået.
error-order-unmet = Fant ingen slik oppgave på { $limit } steg. Nærmest er { $rating } ({ $technique }): { $puzzle }
error-puzzle = Oppgaven er skadet og kan ikke spilles.
error-board = Dette brettet kan ikke brukes: «{ $field }» er feil eller ukjent.
error-variant-part = «{ $given }» hører ikke hjemme her i formatet { $form }.
error-variant-cells = Denne oppgaven i formatet { $form } har feil antall ruter: { $count } i stedet for { $needed }.
error-variant-size = Det finnes ikke noe brett «{ $given }». Størrelsene går fra { $low } til { $high }, og en boks er minst 2×2.
error-solo-seed = Dette er et tilfeldig frø fra Solo, og det inneholder ingen oppgave. Kopier spill-ID-en i stedet.
error-solo-parts = Denne Solo-ID-en har feil antall kommadelte deler: { $count } i stedet for { $needed }.
error-solo-walls = Veggene i denne Solo-ID-en passer ikke til brettet.
error-region-cells = Området i rad { $row }, kolonne { $column } har feil antall ruter: { $count } i stedet for { $needed }.
error-region-pieces = Området i rad { $row }, kolonne { $column } henger ikke sammen: det er delt i flere biter.
error-cage-cells = Buret i rad { $row }, kolonne { $column } har for mange ruter til at alle kan være ulike: { $count }, og grensen er { $most }.
error-cage-sum = Buret i rad { $row }, kolonne { $column } kan ikke ha summen { $sum }. Rutene gir fra { $low } til { $high }.
error-cage-two-sums = Buret i rad { $row }, kolonne { $column } har to summer, { $one } og { $other }.
error-cage-no-sum = Buret i rad { $row }, kolonne { $column } har ingen sum.
error-cage-overlap = Ruten i rad { $row }, kolonne { $column } er i to bur, eller to ganger i ett.
error-cage-outside = Bur { $number } har ruten «{ $given }», som ikke er på { $size }×{ $size }-brettet.
error-cage-empty = Bur { $number } har ingen liste over ruter.
error-cage-total = Burene blir { $total } til sammen, men et helt brett blir { $needed }. Sjekk summene.
error-cage-arrow = Pilen i rad { $row }, kolonne { $column } peker ut av brettet.
error-action = Et trekk må være et objekt med «type».
error-action-type = Det finnes ikke noe trekk som heter «{ $given }». Velg blant: { $choices }.
error-action-field = Trekket «{ $type }» trenger «{ $field }».
error-cell = Det finnes ingen rute «{ $given }». Ruter er heltall fra { $low } til { $high }.
error-value = Det finnes ingen verdi «{ $given }». Verdier er heltall fra { $low } til { $high }.
error-number-as-text = «{ $given }» er tekst, men her trengs et tall.
error-step-limit = «{ $given }» er ingen steggrense. Oppgi et heltall fra { $low } og oppover.
error-piece-number = «{ $given }» er ikke nummeret på en brikke.
error-time = «{ $given }» er ingen spilletid. Oppgi hele millisekunder fra 0 til { $high }.
error-time-backwards = Tiden kan ikke gå baklengs: Spillet er på { $latest } ms, og dette trekket på { $given } ms.
error-move-limit = Spillet har nådd grensen på { $limit } trekk og tar ikke imot flere.
error-save-damaged = Det lagrede spillet er skadet og kan ikke åpnes.
error-save-newer = Spillet ble lagret i en nyere versjon av Nine Lives. Oppdater for å åpne det.
error-save-too-long = Dette er for langt til å være et lagret spill. Grensen er { $limit } tegn.
error-run-review = Dette er et lagret løp. Bare et enkelt spill kan gjennomgås.
error-game-closed = Det spillet er ikke åpent lenger.
error-request = Spillet forsto ikke forespørselen «{ $given }».
error-line-length = En oppgavelinje har 16, 36, 81, 144 eller 256 tegn, men denne har { $length }.
error-line-symbol = Tegn { $position }, «{ $given }», hører ikke hjemme i en oppgave på { $size }×{ $size }.
error-line-too-long = Linjen er over grensen på { $limit } tegn, så lesingen stopper her.
error-on-line = Linje { $line }: { $reason }
error-file = Kan ikke lese «{ $path }»: { $reason }.
error-no-puzzles = Inndataene inneholder ingen oppgave.
error-picture = Foto og andre bilder kan ikke leses. Fyll inn startrutene, eller lim inn oppgaven som tekst.
error-binary = Dette er ikke en tekstfil. Lagre oppgaven som tekst eller CSV, eller fyll inn startrutene.
error-no-solution = ingen løsning
error-several-solutions = flere løsninger
error-too-hard = for vanskelig for steggrensen

## Reading puzzles from text

error-grid-rows = Et rutenett på { $size }×{ $size } må ha { $size } rader, men dette har { $count }.
error-grid-row = Denne raden må ha { $size } ruter, men har { $count }.
error-grid-symbol = «{ $given }» hører ikke hjemme i en oppgave på { $size }×{ $size }.
error-alphabet = Symbolene kan være { $first } eller { $second }. Oppgi hvilke på en linje over, for eksempel «Symbols: { $first }».
error-rows-or-puzzles = Dette kan være én oppgave på 16×16 eller seksten på 4×4. Skriv «Size: 16» eller «Size: 4» på en linje over.
error-spreadsheet = «{ $given }» mangler sifre. Et regneark kan ha rundet av tallet eller fjernet nullene foran: lagre slike celler som tekst.
error-markup = { $format }-teksten er skadet eller avkuttet her.
error-nesting = Dette er nøstet dypere enn grensen på { $limit } nivåer.
error-read-variant = Denne oppgaven har regler som ikke støttes: { $rule }.
error-read-drawn = Denne oppgaven har tegninger som kan stå for en regel, og leses derfor ikke uten dem: { $rule }.
error-read-ruleset = Denne oppgaven ser ut til å trenge en regel som bare står i teksten: «{ $given }»
error-read-short-link = Dette er en kortlenke, og bare serveren kjenner oppgaven. Åpne den, og kopier den lange f-puzzles-lenken i stedet.
error-read-sudokupad = Denne lenken har SudokuPads eget format ({ $form }), som inneholder en tegning og ikke reglene. Bruk oppgavens f-puzzles-lenke.
error-read-seed = Denne Nine Lives-adressen peker på et spill, men inneholder ingen tall. Åpne den i en nettleser for å spille det.
error-read-map = Dette er et kart over områdene i en puslespillsudoku, uten tallene. Sett dem rett over, eller foran på samme linje.
error-read-unpacked = Utpakket er denne { $program }-koden over grensen på { $limit } tegn.
error-write-form = Formatet { $form } kan ikke romme denne oppgaven. Det har ikke plass til: { $rule }.
error-read-link = Ingen tall kan leses fra denne lenken. Åpne den, og kopier oppgaven derfra.
error-read-code = Denne koden fra { $program } er skadet, avkuttet eller av en versjon som ikke kan leses.

## Everywhere

app-name = Nine Lives
tagline = Sudoku med katter, helt uten gjetting.
home = Hjem
close = Lukk
cancel = Avbryt
try-again = Prøv igjen
copy-failed = Nettleseren ville ikke kopiere. Merk teksten og kopier den selv.
about = Om spillet
about-credit = Nine Lives forener ideene fra to nettleserspill: Tedosu av Lejo og Pixeldoku.
about-privacy = Det kjører bare på enheten din og sender ingenting noe sted.
about-licences = Lisenser

## Problems that the page finds

problem-title = Katta også!
error-engine-start = Spillet kunne ikke starte i denne nettleseren. Det trenger WebAssembly og web workers. ({ $reason })
error-engine-crash = Spillet stoppet uventet. Last inn siden på nytt for å fortsette. ({ $reason })
problem-unexpected = Noe gikk galt i spillet: { $reason }
problem-part-missing = En del av spillet ble ikke lastet inn. Sjekk tilkoblingen og prøv igjen.
problem-seed-long = Frøet er for langt. Et frø har høyst { $limit } tegn.
problem-seed-broken = Frøet inneholder et halvt tegn. Skriv eller lim det inn på nytt.
problem-address-unknown = Det finnes ingen side som heter «{ $path }».
problem-address-partial = Adressen er ufullstendig: Et spill trenger regler, størrelse og nivå.
problem-address-game = Det finnes ikke noe spill med reglene «{ $rules }» og størrelsen «{ $size }».
problem-address-variant-size = { $game } har ikke noe brett med størrelsen «{ $size }». Velg mellom: { $choices }.
problem-address-level = Dette spillet har ikke noe nivå som heter «{ $level }».
problem-address-value = I denne adressen kan ikke { $name } være «{ $given }». Velg mellom: { $choices }.
problem-address-level-size = Dette spillet har ikke noe nivå som heter «{ $level }» på { $size }. Velg mellom: { $choices }.
problem-address-version = Adressen trenger oppgavegeneratoren «{ $version }», som denne utgaven mangler. En nyere utgave kan kanskje åpne den.

## Games and levels

games-label = Spill
game-name-sudoku = Sudoku
game-name-kids = Barn
game-name-classic = Klassisk
game-name-hex = Hex
game-name-killer = Killer
game-name-jigsaw = Puslespill
game-name-diagonal = Diagonal
game-name-windoku = Windoku
variants = Varianter
variants-blurb = Killer og tre til
journey-run = Brett etter brett
journey-path = Steg for steg
variants-about = Sudoku med én regel ekstra, eller én regel endret.
rules-label = Spillemåte
rules-name-paper = På papir
rules-name-deal = Med brikker
rules-name-free = I farger
rules-about-paper = Skriv, visk ut og noter som du vil.
rules-about-deal = Ett tall om gangen, mot klokka.
rules-about-deal-relaxed = Ett tall om gangen, med tre liv.
rules-about-free = Farger i stedet for tall. Feil vises med en gang.
rule-x = Ingenting gjentas på noen av de to lange diagonalene.
rule-windoku = De fire skyggelagte vinduene teller også som bokser: ingenting gjentas i et vindu.
rule-jigsaw = Kronglete områder erstatter boksene: ingenting gjentas i et område.
rule-killer = Sifrene i et stiplet bur gir summen i hjørnet, og ingen sifre gjentas i et bur.
rule-marks = De små sifrene er også gitt: en rute som har slike, inneholder ett av dem.
game-blurb-sudoku = Helt vanlig, med blyant og viskelær
game-blurb-kids = Katter på små brett
game-blurb-classic = Utdelte brikker, tre liv og klokke
game-blurb-hex = 16×16, for de modige
more-daily = Nye oppgaver hver dag
more-games = Fortsett, se gjennom, del
more-learn = Teknikker, steg for steg
more-import = Fra en bok eller en fil
more-code = Kappløp med en venn
game-about-sudoku = Hvert tall skal stå én gang i hver rad, kolonne og boks. Skriv, visk ut og noter som du vil.
game-about-kids = Hjelp hver katt å finne plassen sin. Hver rad, kolonne og boks har hver katt bare én gang.
game-about-classic = Du får ett tall om gangen. Trykk på ruten der det hører hjemme, før tiden går ut. Logikk viser alltid vei.
game-about-hex = Seksten symboler på et digert brett, ett om gangen. Hver brikke har en plass du kan tenke deg fram til.
level-name-easy = Lett
level-name-medium = Middels
level-name-hard = Vanskelig
level-name-expert = Ekspert
level-feel-deal-easy = Nesten fullt. Plassene er lette å se.
level-feel-deal-medium = Omtrent halvtomt, så se to ganger.
level-feel-deal-hard = Mye tomt. Du må lete etter plassene.
level-feel-free-easy = Finn den ene plassen en farge kan stå.
level-feel-free-medium = Se også hvilken farge en rute har igjen.
level-feel-free-hard = Ta notater, og utelukk farger.
level-feel-free-extreme = Dype mønstre for lang grubling.
level-feel-paper-easy = Finn den ene plassen for et tall.
level-feel-paper-medium = Se også hva en rute har igjen.
level-feel-paper-hard = Noter, og finn par og tripler.
level-feel-paper-expert = Fisk, vinger og andre mønstre.
level-feel-paper-extreme = Kjeder, for lang grubling.
level-feel-killer-easy = Finn hvilke tall som kan gi hver sum.
level-feel-killer-medium = Legg også sammen hele rader og bokser.
level-feel-killer-hard = Noter, og regn på flere bur sammen.
level-clues =
    { $clues ->
        [one] { $clues } startrute
       *[other] { $clues } startruter
    }
level-timer = { $seconds } s per brikke
level-untimed = Ingen frist
level-givens-some = Noen tall er gitt
level-givens-none = Bare summer
level-cats-many = Mange katter
level-cats-some = Noen katter
level-cats-few = Få katter
level-free-hints = Ubegrenset med hint
best-time = Rekord: { $time }

## Seeds

seed = Frø
seed-placeholder = Tilfeldig
seed-help = Et ord eller et tall. Samme frø gir alle samme oppgave.
seed-copy = Kopier frøet
seed-copied = Frøet er kopiert.

## Saving

dismiss = Lukk
storage-full = Nettleserens lager er fullt. La denne siden stå åpen: framgangen lagres så snart det blir plass.
storage-blocked = Nettleseren lar ikke spillet lagre noe. Du kan spille, men framgangen lagres ikke.
storage-unsaved = Ikke lagret
storage-made-room = Det ble lite plass, så de eldste ferdige spillene er fjernet. Resultatene står fortsatt i statistikken.
save-damaged = Et lagret spill var skadet og kunne ikke åpnes. Det er lagt urørt til side.
save-newer = Et lagret spill er fra en nyere versjon av Nine Lives. Det blir tatt vare på, og åpnes når du oppdaterer.
settings-damaged = Innstillingene dine var skadet. De er lagt til side, og standardvalgene er i bruk.
record-damaged = En del av statistikken din var skadet og er lagt til side.
continue = Fortsett
continue-label = Fortsett { $game }, { $level }, fra { $time }
bring-back = Hent igjen
bring-back-label = Hent igjen forrige spill: { $level }, fra { $time }
other-tab-title = Åpent i en annen fane
other-tab-text = Spillet ble åpnet i en annen fane, så det er stanset her. Ingenting er tapt.
other-tab-resume = Spill her
games = Mine spill
games-back = Tilbake til Mine spill
games-unfinished = Påbegynte
games-finished = Ferdige
games-none = Gjør et trekk i et spill, så blir det liggende her til du fjerner det.
games-progress = { $filled } av { $total }
games-solved = Løst
games-lost = Tapt
games-stuck = Står fast
games-shared = Delt
remove = Fjern
games-removed = Fjernet: { $game }, { $level }.
games-undo = Angre
games-gone = Det spillet ligger ikke lenger i Mine spill.
safety-backup = Spillene dine ligger bare i denne nettleseren, og den kan miste dem. En sikkerhetskopi tar vare på dem.
safety-install = En nettleser kan slette spillene dine etter en ukes pause. Ta en sikkerhetskopi, eller installer Nine Lives og gjenopprett den der.
safety-file = Noen nettlesere knytter spillene til navnet og mappen til denne filen. Ta en sikkerhetskopi før du flytter den eller gir den nytt navn.
safety-restore = Har du spilt i nettleseren før? Last ned en sikkerhetskopi der, og gjenopprett den her.

## Settings

settings = Innstillinger
setting-language = Språk
setting-theme = Tema
setting-theme-own = Automatisk
setting-theme-pastel = Pastell
setting-theme-dark = Mørkt
setting-theme-crt = CRT
setting-theme-contrast = Høy kontrast
setting-symbols = Symboler på 9×9
setting-symbols-own = Som spillet
setting-symbols-digits = Tall
setting-symbols-colours = Farger
setting-markGivens = Merk startruter
setting-markGivens-own = Som spillet
setting-markGivens-on = På
setting-markGivens-off = Av
setting-patterns = Mønster på farger
setting-patterns-help = Hver farge får også sin egen figur.
setting-motion = Bevegelse og flimmer
setting-motion-system = Som systemet
setting-motion-on = På
setting-motion-off = Av
setting-keepColour = Behold valgt farge
setting-keepColour-help = Fargen er fortsatt valgt etter at du har plassert den.
backup = Sikkerhetskopi
backup-help = Spill, fremgang og innstillinger i én fil. Det du gjenoppretter, legges til det du har.
backup-download = Last ned
backup-restore = Gjenopprett
backup-restored = Sikkerhetskopien er gjenopprettet.
backup-nothing-new = Alt i denne sikkerhetskopien er her fra før.
backup-count-added = Spill lagt til
backup-count-advanced = Spill med nye trekk
backup-count-records = Nye i statistikken
backup-count-stars = Nye stjerner
backup-count-prizes = Nye premier
backup-count-practice = Teknikker med mer øving
backup-count-leftOut = Ferdige spill det ikke var plass til
backup-count-damaged = Uleselige spill, lagt til side
backup-settings-kept = Innstillingene dine er uendret. Sikkerhetskopien har disse:
backup-settings-used = Disse innstillingene fra sikkerhetskopien gjelder nå:
backup-use-settings = Bruk dem
backup-not-one = Filen er ingen sikkerhetskopi fra Nine Lives. Ingenting er endret.
backup-damaged = Sikkerhetskopien er skadet ved «{ $name }». Ingenting er endret.
backup-newer = Sikkerhetskopien er fra en nyere versjon av Nine Lives. Ingenting er endret.
backup-too-big = En sikkerhetskopi er på høyst { $megabytes } MB, og denne filen er større. Ingenting er endret.
backup-no-room = Nettleseren ville ikke lagre sikkerhetskopien. Ingenting er endret.

## The daily puzzles

daily = Dagens
daily-streak =
    { $days ->
        [one] { $days } dag på rad
       *[other] { $days } dager på rad
    }
daily-help = Løs en oppgave samme dag som den kommer, så holder du rekka.
daily-back = Tilbake til kalenderen
daily-earlier = Forrige måned
daily-later = Neste måned
daily-day = { $date }: { $won } av { $total } vunnet
daily-counted = Teller med i rekka di
daily-uncounted = Ikke dagens oppgave: et nytt spill teller ikke med i rekka di.
daily-won = Vunnet på { $time }
daily-attempt = Forsøk { $number }
daily-mistakes = Feil: { $number }
daily-hints = Hint: { $number }
daily-copy = Kopier resultat
daily-copied = Kopiert
problem-daily-date = Det finnes ingen dagsoppgave for «{ $date }».
problem-daily-early = Dagsoppgaven for { $date } har ikke kommet ennå.

## Sound

setting-music = Musikk
setting-music-help = Du hører en rolig melodi mens du spiller.
setting-effects = Lydeffekter
setting-effects-help = Korte lyder følger trekkene dine og det som skjer i spillet.

## Statistics

stats = Statistikk
stats-started = Startet
stats-finished = Fullført
stats-best = Rekord
stats-top-score = Rekord
stats-most-boards = Flest brett
stats-favourite = Favorittnivå
stats-total = Spilletid
stats-unaided = Vunnet uten hjelp
stats-by-level = Per nivå
stats-none = Ikke spilt ennå.
trend = Siste seire
trend-chart = Vinnertider, eldste først: { $times }
trend-faster = Du blir raskere: rundt { $now } i det siste, mot { $before } før.
trend-slower = Du bruker mer tid: rundt { $now } i det siste, mot { $before } før.
trend-steady = Du holder deg jevnt på rundt { $now }.
trend-early = Noen seire til viser hvordan det går.

## Playing

loading = Lager oppgaven din …
loading-part = Laster …
back-to-levels = Tilbake til nivåene
pause = Pause
paused = På pause
resume = Fortsett
print = Skriv ut
sheet-puzzles = Oppgaver
sheet-solutions = Løsninger
sheet-name = Navn
sheet-rule = Hver rad, hver kolonne og { $shape } inneholder { $what } nøyaktig én gang.
sheet-shape-box = hver boks
sheet-shape-region = hvert område
sheet-shape-either = hver boks eller hvert område
sheet-each-digits = 1 til { $size }
sheet-each-letters = 1 til 9 og A til C
sheet-each-hex = 0 til F
sheet-each-cats = hver katt
sheet-each-colours = hver farge
sheet-each-symbol = hvert symbol
sheets = Klassesett
sheets-game = Spill
sheets-count = Ark
sheets-each = Oppgaver per ark
sheets-heading = Overskrift
sheets-help = Samme frø og valg gir samme sett, så løsningene kan vente.
sheets-made = Ferdige oppgaver: { $made } av { $wanted }
sheets-number = Ark { $number }
sheets-key = Skriv tallene deres:
reset = Nullstill
hint = Hint
elapsed-label = Spilletid: { $time }
board-label = Brett, { $size } ganger { $size }
cell-empty = Rad { $row }, kolonne { $column }: tom
cell-filled = Rad { $row }, kolonne { $column }: { $symbol }
cell-given = Rad { $row }, kolonne { $column }: { $symbol }, startrute
said-placed = Riktig: { $symbol } i rad { $row }, kolonne { $column }.

## Deal rules

cat-name-joker = Chu-Chu
cat-name-spy = Ymil
cat-name-life = Loki
cat-name-curse = Daya
cat-name-frog = Kiwi
cat-name-flower = Sunny
cat-name-lucky = Mochi
cat-name-sleepy = Luna
cat-name-robot = Piksel
wardrobe-title = Garderobe
wardrobe-about = Velg katten som holder deg med selskap, og hva den har på seg.
wardrobe-count = Samlet: { $count } av { $total }
wardrobe-missing = Ikke oppnådd ennå.
setting-companion = Følgesvenn
setting-companion-any = Tilfeldig
setting-outfit = Antrekk
setting-outfit-none = Ingen
setting-outfit-bow-tie = Sløyfe
setting-outfit-scarf = Skjerf
setting-outfit-glasses = Briller
setting-outfit-headphones = Headset
setting-outfit-mortarboard = Student
setting-outfit-pirate = Sjørøver
setting-outfit-helmet = Astronaut
setting-outfit-crown = Krone
drop = Legg her
piece-label = Din brikke: { $symbol }
lives-label = { $lives } liv
timer-label =
    { $seconds ->
        [one] { $seconds } sekund igjen for denne brikken
       *[other] { $seconds } sekunder igjen for denne brikken
    }
cells-left-label =
    { $cells ->
        [one] { $cells } rute igjen
       *[other] { $cells } ruter igjen
    }
prompt-place = Hvor skal { $symbol } stå?
prompt-aimed = Trykk igjen for å legge den, eller sikt et annet sted.
prompt-joker = Jokeren Chu-Chu! Trykk på en tom rute for å fylle den.
prompt-spy = Spionen Ymil! Trykk på en rute for å kikke rundt den.
prompt-life = Loki kommer med et liv til deg …
prompt-curse = Å nei, Daya pønsker på noe …
remark-wrong =
    { $lives ->
        [0] Ikke der. Det var ditt siste liv.
        [one] Ikke der. Ett liv igjen!
       *[other] Ikke der. { $lives } liv igjen.
    }
remark-tried = Den ruta har du prøvd. Velg en annen!
remark-aim-stays = Den ruta er opptatt. Du sikter fortsatt på den andre.
remark-timeout =
    { $lives ->
        [0] Tiden er ute. Det var ditt siste liv.
        [one] Tiden er ute. Ett liv igjen!
       *[other] Tiden er ute. { $lives } liv igjen.
    }
remark-joker = Vips! Chu-Chu fylte inn { $symbol }.
remark-spy = Se fort, før det forsvinner!
remark-life = Et ekstra liv! Nå har du { $lives }.
remark-curse = Uflaks! Klokka løper løpsk i 30 sekunder.
remark-curse-end = Daya har tuslet sin vei. Klokka går rolig igjen.

## Free rules

game-name-colours = Farger
game-blurb-colours = Ni farger, god tid
game-about-colours = Fyll rutene i den rekkefølgen du vil, til hver rad, kolonne og boks har alle ni farger. Bare Angre tar et trekk tilbake.
level-name-extreme = Ekstrem
level-undos =
    { $undos ->
        [one] Angre { $undos } gang
       *[other] Angre { $undos } ganger
    }
level-free-undos = Angre fritt
level-hints = { $hints } hint
colour-name-1 = oransje
colour-name-2 = himmelblå
colour-name-3 = rød
colour-name-4 = blågrønn
colour-name-5 = beige
colour-name-6 = lavendel
colour-name-7 = grønn
colour-name-8 = gul
colour-name-9 = lilla
undo = Angre
notes = Notater
palette-label = Palett
swatch-complete = { $symbol }, ferdig
cell-noted = Rad { $row }, kolonne { $column }: tom, notert: { $notes }
cell-wrong = { $cell }, feil
cell-conflict = { $cell }, kolliderer med en feilfylt rute
prompt-pick-either =
    { $mode ->
        [note] Notater: Velg
       *[place] Velg
    } en rute eller { $symbols ->
        [colours] en farge
        [cats] en katt
       *[digits] et tall
    }.
prompt-pick-value =
    { $symbols ->
        [colours] Hvilken farge
        [cats] Hvilken katt
       *[digits] Hvilket tall
    } { $mode ->
        [note] kan
       *[place] skal
    } stå her?
prompt-pick-cell =
    { $mode ->
        [note] Hvor kan { $symbol } stå?
       *[place] Hvor skal { $symbol } stå?
    }
prompt-undo = En rute er feil. Angre til feilen er borte.
prompt-stuck = Spillet kan ikke lenger vinnes. Nullstill for å starte på nytt.
remark-misplaced = Oi, { $symbol } skal ikke stå der.
remark-hinted = Hint: { $symbol } i rad { $row }, kolonne { $column }.
remark-complete = Nå er { $symbol } på plass overalt!
remark-ruled-out = Raden, kolonnen eller boksen har allerede { $symbol }.
remark-ruled-out-variant = { $symbol } er allerede utelukket her.
remark-note-where = Et notat trenger en tom rute. Velg en først.
remark-nothing-to-undo = Det er ingenting å angre.
remark-no-undos = Du kan ikke angre flere ganger.
remark-no-hints = Du har ingen hint igjen.
said-undone = Tok tilbake { $symbol } fra rad { $row }, kolonne { $column }.
said-noted = Noterte { $symbol } i rad { $row }, kolonne { $column }.
said-unnoted = Fjernet notatet { $symbol } fra rad { $row }, kolonne { $column }.
said-notes-on = Notater på.
said-notes-off = Notater av.
stuck-title = Du står fast!
stuck-reason = Du kan ikke angre helt tilbake til den første feilen, så spillet kan ikke lenger vinnes.
stuck-ways = Du står fast! Hva nå?
play-on = Spill videre
play-again = Spill igjen
return = Tilbake
fact-hints = Hint brukt
redo = Gjør om
erase = Visk ut
paper-check = Sjekk
paper-options = Valg
paper-check-cell = Sjekk de valgte
paper-rewind = Til siste riktige stilling
paper-mode-place = Tall
paper-mode-note = Notater (i midten)
paper-mode-corner = Hjørnenotater
paper-mode-paint = Fargelegg ruter
paper-mode-tint = Fargelegg kandidater
paper-cycle = Neste type oppføring
paper-several = Velg flere ruter
paper-zoom = Lupe
paper-select-all = Velg alle rutene
paper-select-alike = Velg like ruter (eller dobbeltklikk)
paper-filter = Vis én kandidat
paper-pairs = Vis ruter med to kandidater
paper-combinations = Killer: til burets kombinasjoner og tilbake
paper-bookmark = Sett bokmerket
paper-return = Tilbake til bokmerket
paper-copy-line = Kopier som linje
paper-copy-marks = Kopier med notater
setting-checking = Vis mens jeg spiller
setting-candidates = Automatiske kandidater
setting-candidates-help = Spillet fører notatene. Det du stryker, forblir strøket.
setting-checking-none = Ingenting
setting-checking-clashes = Kollisjoner
setting-checking-wrong = Feil
paper-checking-help = Med viste feil, sjekk eller hint blir det ingen bestetid.
setting-digitFirst = Tall først
setting-digitFirst-help = Velg et tall, og trykk så på rutene det skal i.
setting-clock = Klokke
setting-clock-help = Den går også når den er skjult.
setting-expert = Ekspertverktøy
setting-expert-help = Hjørnenotater, farger, filtre og bokmerke.
setting-centreNotes = Notater i midten
setting-centreNotes-help = På rad, ikke på hver sin plass.
setting-tints = Farg bur og områder
setting-tints-help = To naboer er aldri like.
swatch-left = { $symbol }, igjen: { $count }
cell-clash = { $cell }, kolliderer
cell-placed-in = { $cell }, { $place }
cell-repeat = { $cell }, gjentas i buret
cell-sum = { $cell }, summen går ikke opp
cage-name = bur på { $count } med sum { $sum }
cage-left = igjen
cage-broken-repeat = Et siffer gjentas i buret med sum { $sum }.
cage-broken-sum = Med disse sifrene kan ikke buret bli { $sum }.
cage-strike = Stryk { $digits }
said-struck = { $digits } er strøket.
said-unstruck = { $digits } er tilbake.
said-combinations = Åpne kombinasjoner: { $ways }.
said-no-combinations = Ingen kombinasjon er åpen.
said-cage-left = Igjen av summen: { $rest }.
cell-cornered = { $cell }, hjørnenotater { $notes }
cell-painted = { $cell }, farge { $colour }
cell-note-painted = { $cell }, kandidat { $symbol } { $colour }
prompt-long-press = Trykk for å fylle inn, hold for å notere.
prompt-help-costs = Sjekk og Hint koster bestetiden.
prompt-erase = Trykk på det du vil viske ut.
prompt-several = Valgte ruter: { $cells }.
prompt-filter = Velg kandidaten som skal vises.
prompt-full-wrong = Nesten! Brettet er fullt, men noe er feil. Sjekk viser hvor, men koster bestetiden.
remark-given = Et gitt tall kan ikke endres.
remark-select-first = Velg en rute først.
remark-nothing-to-redo = Det er ingenting å gjøre om.
remark-nothing-to-check = Det er ingenting å sjekke.
remark-checked-right = Sjekket: ingenting er feil.
remark-rewound = Tilbake ved siste riktige stilling.
remark-bookmarked = Bokmerket er satt.
remark-returned = Tilbake ved bokmerket.
remark-no-bookmark = Ingen bokmerke er satt.
remark-position-copied = Stillingen er kopiert.
said-changed = Endrede ruter: { $cells }.
said-found = Ruter funnet: { $cells }.
said-clashing = Ruter som kolliderer: { $cells }.
said-on = { $name }: på.
said-off = { $name }: av.
fact-help = Hjelp brukt
help-none = Ingen
help-rewind = Tilbakehopp
helped-ending = Med hjelp, så ingen bestetid
replayed-ending = Spilt før, så ingen bestetid
help-mistakes = Viste feil
coach-mistake-paper = Først en feil: { $symbol } skal ikke stå i rad { $row }, kolonne { $column }. Visk det ut.
coach-bad-note = Se først på rad { $row }, kolonne { $column }: notatene der utelukker svaret.

## The Coach

coach = Trener
key-coach = Farger: spør treneren, eller hør mer
coach-more = Fortell mer
coach-strike = Stryk og gå videre
coach-strike-help = Spør treneren igjen for å stryke og gå videre.
coach-fill-notes = Fyll inn notater
coach-notes-filled = Alle kandidater er notert.
coach-struck-note = Treneren har utelukket { $symbol } her.
coach-thinking = Tenker …
coach-no-best = Spill med trener gir ingen rekord.
coach-fewer-stars = Spill med trener gir færre stjerner.
coach-your-turn = Nå kan du fylle inn selv.
coach-mistake = Først en feil: { $symbol } skal ikke stå i rad { $row }, kolonne { $column }. Angre til feilen er borte.
coach-mistake-stuck = { $symbol } i rad { $row }, kolonne { $column } er feil, og du kan ikke angre så langt. Start på nytt.
coach-beyond-ladder = Ingen teknikk jeg kan, finner et steg her.
coach-beyond-budget = Jeg lette så langt jeg får lov, uten å finne noe steg.
coached = Med trener
coached-ending = Med trener, så ingen rekord
link-strong = Minst én av de to er sann
link-weak = Høyst én av de to er sann
reasons-previous = Forrige ledd
reasons-next = Neste ledd
reasons-key = Hva merkene betyr
reasons-case = Hvorfor?
reasons-fold = Fold sammen
reasons-long = Resonnementet er langt. «Neste ledd» leser det linje for linje.
mark-answer = Skal hit
mark-struck = Utelukket
mark-shut = Kan ikke stå her
mark-blocker = Står i veien
mark-pattern = Mønsteret
mark-pivot = Dreiepunkt
mark-partner = Koblet mengde
mark-fin = Ekstra
mark-assumed = Antatt
mark-on = Da sann
mark-off = Da usann
mark-group = Gruppe: sann hvis én er sann
mark-base = Se her
mark-cover = Virker her
mark-cage = Bur som teller
mark-inside = Til overs innenfor
mark-outside = Stikker ut

## Bringing a puzzle

import = Din oppgave
import-back = Tilbake til oppgaven din
import-help = Fyll inn startrutene, lim inn en oppgave eller slipp en fil her.
import-paste = Lim inn oppgave
import-open = Åpne en fil
import-clear = Tøm
import-erase = Visk ut
import-blank = Tom rute
import-size = Brettstørrelse
import-board-rules = Killer, puslespill og mer
import-layer = Hva du legger inn
import-layer-clues = Tall
import-layer-regions = Områder
import-layer-cages = Bur
import-help-cages = Dra over eller trykk på rutene i et bur, og skriv summen.
import-keys-cages = Taster: Skift med piltastene tegner, mellomrom legger til en rute, og Enter går til neste bur.
import-help-regions = Dra over eller trykk på rutene i et område. Når det er fullt, begynner det neste.
import-keys-regions = Taster: skriv området til hver rute etter tur, eller tegn med Skift og piltastene.
import-regions-done = Områdene er ferdige. Velg nå «Tall».
import-total = Sum { $total } av { $needed }
import-uncaged = Ruter igjen: { $count }
import-unpainted = Ruter uten område: { $count }
import-cages-done = Ingen flere bur
import-next-cage = Neste bur
import-region = Område { $number }, ruter: { $count } av { $needed }
import-no-region = uten område
import-no-cage = uten bur
import-cage-open = bur på { $count }, ennå uten sum
import-cage-pieces = Buret i rad { $row }, kolonne { $column } består av atskilte deler.
import-reading = Leser …
import-too-big = Det er for stort. Grensen er { $megabytes } MB.
import-collection = Oppgaver: { $count }
import-unreadable = Uleselige: { $count }
import-line = Linje { $line }
import-clash = Disse startrutene kolliderer: { $cells }.
import-suspects = Sjekk disse rutene: { $cells }.
import-suspect-cages = Sjekk burene ved { $cells }.
import-differ = To av dem er ulike i { $cells }.
import-unique = Denne oppgaven har én løsning.
import-rating = Gradering { $rating }, vanskeligste steg: { $technique }.
import-estimate = Denne vurderingen er vårt eget anslag.
import-marks = Notatene er en del av oppgaven.
import-drop-marks = Fjern notatene
import-other-size = Dette brettet er { $size }. Her kan du spille { $choices }.
import-export = Kopier eller skriv ut
import-form-solo = Solo-id
import-form-fpuzzles = f-puzzles-lenke
import-unrated = Den er for vanskelig til å graderes.
import-play-paper = Spill
import-other-rules = Andre regler
import-play-free = Spill med synlige feil
import-play-deal = Spill brikke for brikke
import-rules-paper = Sudoku
import-rules-free = Synlige feil
import-rules-deal = Brikke for brikke
import-about-free = Spill som i Farger: du kan bare angre et begrenset antall feil.
import-about-deal = Spill som i Klassisk: plasser hver brikke du får. En feil koster et liv.
import-draft-damaged = Oppgaven du holdt på å legge inn, var skadet og er lagt til side.
error-import-none = Denne oppgaven har ingen løsning.
error-import-several = Denne oppgaven har flere løsninger.
error-import-too-hard = Denne oppgaven er for vanskelig til å sjekkes innenfor steggrensen.
error-import-full = Denne oppgaven er allerede løst.
error-import-singles = Singler alene løser ikke denne oppgaven, så den kan ikke spilles brikke for brikke.

## How to play

how-to-play = Slik spiller du
tutor-offer = Ny her? Lær å spille
tutor-step = Steg { $step } av { $steps }
tutor-next = Neste
tutor-back = Tilbake
tutor-skip = Hopp over
tutor-play = Sett i gang!
tutor-board = Øvingsbrett
tutor-rule =
    { $symbols ->
        [colours] Hver farge
        [cats] Hver katt
       *[digits] Hvert tall
    } står bare én gang i hver rad, kolonne og boks.
tutor-rule-regions = Kronglete områder erstatter boksene: ingenting gjentas i en rad, en kolonne eller et område.
tutor-deal-try = Du får én brikke om gangen. Trykk på den tomme ruten den skal i.
tutor-deal-lives = Feil rute koster et liv. Fyll hele brettet for å vinne!
tutor-deal-timer = Har brikken en klokke, mister du også et liv når tiden går ut.
tutor-deal-aim = På dette store brettet sikter finger og penn først. Trykk på ruta igjen for å legge brikken.
tutor-free-try = Velg fra paletten, og trykk på den tomme ruten som passer.
tutor-free-undo = Feil trekk får et kryss. Bare Angre tar det tilbake. Prøv!
tutor-free-help = Usikker? Noter ideene dine, eller la et hint fylle en rute.
tutor-paper-try = Trykk på en rute og så på et tall. En feil koster ingenting: bare skriv over.
tutor-paper-check = Like tall vises med en gang. Andre feil vises bare med «Sjekk».
tutor-right = Ja! Der skal den stå.
tutor-done = Godt jobbet!
tutor-wrong = Ikke der: Denne raden har allerede { $symbol }.
meet-joker = Hils på Chu-Chu! Trykk på en tom rute, så fylles den for deg.
meet-spy = Hils på Ymil! Trykk på en rute for å skimte svarene rundt den.
meet-life = Hils på Loki! Bare vent, så får du et ekstra liv.
meet-curse = Hils på Daya! Hun får klokka til å løpe løpsk i 30 sekunder.
cats-title = Kattene
cats-about = Av og til kommer en katt i stedet for en brikke. Daya holder seg unna rolige spill.
cat-role-joker = Joker
cat-role-spy = Spion
cat-role-life = Ekstra liv
cat-role-curse = Ulykke

## Telling a step: the parts of a sentence

cell-name = r{ $row }k{ $column }
cell-spoken = rad { $row } kolonne { $column }
unit-row = rad { $number }
unit-column = kolonne { $number }
unit-box = boks { $number }
unit-region = område { $number }
unit-diagonal = diagonal { $number }
unit-window = vindu { $number }
in-unit-row = i rad { $number }
in-unit-column = i kolonne { $number }
in-unit-box = i boks { $number }
in-unit-region = i område { $number }
in-unit-diagonal = på diagonal { $number }
in-unit-window = i vindu { $number }
list-and = { $head } og { $last }
list-or = { $head } eller { $last }
list-separator = ,{" "}

## Telling a step: where to look, singles, locked candidates, subsets, and what follows

look-unit = Se { $in_unit }.
look-dead-cell = Finn en kandidat som ville tømt { $cell } for kandidater hvis den var riktig.
look-dead-unit = Finn en kandidat som ikke ville gitt plass til { $value } { $in_unit } hvis den var riktig.
look-value = Se hvor { $value } fortsatt kan stå.
look-cells = Se på { $cells }.
technique-clash = Kollisjon
technique-full-house = Fullt hus
technique-hidden-single = Skjult singel
technique-naked-single = Naken singel
technique-pointing = Boks-linje-låsing
technique-claiming = Linje-boks-låsing
technique-naked-pair = Nakent par
technique-naked-triple = Naken trippel
technique-naked-quad = Naken kvartett
technique-hidden-pair = Skjult par
technique-hidden-triple = Skjult trippel
technique-hidden-quad = Skjult kvartett
tell-full-house = Én rute er tom { $in_unit }, og der mangler bare { $value }.
tell-one-place = Bare én rute { $in_unit } er igjen til { $value }.
tell-blocked = Siden { $value } allerede står i { $blockers }, kan ikke verdien stå i { $cells }.
tell-clash = { $value } står allerede { $in_unit }, i { $cell }.
tell-peers-hold = Raden, kolonnen og boksen til { $cell } har allerede { $values }.
tell-earlier = Tidligere steg utelukket { $values } i { $cells }.
tell-only-places = De eneste plassene for { $values } { $in_unit } er { $cells }.
tell-locked = Alle ligger { $in_unit }, så ingen annen rute der kan ha { $value }.
tell-only-candidates = De eneste kandidatene i { $cells } er { $values }.
tell-naked-subset = Disse rutene bruker opp alle, så ingen annen rute { $in_unit } kan ha dem.
tell-hidden-subset = De fyller disse rutene, så det blir ikke plass til noe annet.
tell-place = Altså skal { $value } stå i { $cell }.
tell-remove = Stryk derfor { $values } i { $cells }.
tell-remove-also = Stryk også { $values } i { $cells }.
kids-tell-clash = { $value } sitter allerede { $in_unit }. Én gang er nok!
kids-tell-blocked = { $value } kan ikke sitte på et kryss: samme katt er alt i den raden, kolonnen eller boksen.
kids-tell-peers-hold = Raden, kolonnen og boksen til denne ruten har alt { $values }.
kids-tell-place = Så { $value } skal sitte i ringen.
kids-tell-link-peers = Da kan ikke { $value } sitte i den andre ruten også.

## Telling a step: chains, link by link

technique-x-chain = X-kjede
technique-xy-chain = XY-kjede
technique-aic = Vekslende slutningskjede
technique-grouped-aic = Kjede med grupper
technique-als-aic = Kjede med ALS-noder
technique-remote-pair = Fjernpar
technique-nishio = Nishio
technique-cell-forcing-chain = Tvangskjede fra rute
technique-unit-forcing-chain = Tvangskjede fra område
technique-dynamic-forcing-chain = Dynamisk tvangskjede
technique-nested-forcing-chain = Nøstet tvangskjede
tell-suppose = Anta at { $value } står i { $cell }.
tell-suppose-not = Anta at { $value } ikke står i { $cell }.
tell-suppose-none = Anta at { $value } ikke står i noen av rutene { $cells }.
tell-link-last-value = Da må { $cell } ha { $value }, sin siste kandidat.
tell-link-last-place = Da må { $value } stå i { $cell }, sin siste plass { $in_unit }.
tell-link-same-cell = Det utelukker { $values } i { $cell }.
tell-link-peers = Det holder { $value } ute av { $cells }.
tell-link-last-places = Da må { $value } stå i en av rutene { $cells }, sine siste plasser { $in_unit }.
tell-either-end = Altså står { $value } i { $cell }, eller { $other_value } i { $other_cell }. Alt som kolliderer med begge, er feil.
tell-either-group = Altså er den ene eller den andre enden av kjeden sann. Alt som kolliderer med begge, er feil.
tell-loop = Kjeden lukker seg til en ring, så hvert ledd har én sann ende. Alt som kolliderer med begge endene av et ledd, er feil.
tell-loop-set = Uansett må { $cells } inneholde { $values }.
tell-loop-breaks = Det strider mot antakelsen.
tell-remote-pair = Hver rute ser den neste, så én verdi står i { $one } og den andre i { $other }. En rute som ser begge sider, kan ikke ha noen av dem.
tell-empty-cell = Nå har { $cell } ingen kandidat igjen, og det går ikke.
tell-empty-unit = Nå har { $value } ingen plass igjen { $in_unit }, og det går ikke.
tell-cases-agree = Ett av disse tilfellene stemmer, og alle ender likt.
tell-case-fails = Da fører { $value } i { $cell } til en blindvei.
tell-counted-sum = Burene over { $units } viser at summen i { $cells } er { $total }.
tell-counted-difference = Burene over { $units } viser at summen i { $more } minus summen i { $less } er { $gap }.
tell-sum-holds = Den summen trenger { $value }, som dermed holdes ute av { $cells }.
tell-sum-fails = Kandidatene som er igjen der, kan ikke gi det.

## Telling a step: direct forms, fish, single-value patterns, wings, uniqueness and colouring

technique-direct-pointing = Direkte boks-linje-låsing
technique-direct-claiming = Direkte linje-boks-låsing
technique-direct-hidden-pair = Direkte skjult par
technique-direct-hidden-triple = Direkte skjult trippel
technique-x-wing = X-Wing
technique-swordfish = Sverdfisk
technique-jellyfish = Manet
technique-finned-x-wing = X-Wing med finne
technique-finned-swordfish = Sverdfisk med finne
technique-finned-jellyfish = Manet med finne
technique-skyscraper = Skyskraper
technique-two-string-kite = Drage med to snorer
technique-turbot-fish = Piggvar
technique-empty-rectangle = Tomt rektangel
technique-xy-wing = XY-Wing
technique-xyz-wing = XYZ-Wing
technique-w-wing = W-Wing
technique-wxyz-wing = WXYZ-Wing
technique-vwxyz-wing = VWXYZ-Wing
technique-uvwxyz-wing = UVWXYZ-Wing
technique-tuvwxyz-wing = TUVWXYZ-Wing
technique-als-xz = ALS-XZ
technique-als-xy-wing = ALS-XY-Wing
technique-als-chain = ALS-kjede
technique-death-blossom = Death Blossom
technique-sue-de-coq = Sue de Coq
technique-aligned-pair-exclusion = Parutelukking
technique-aligned-triplet-exclusion = Trippelutelukking
technique-unique-rectangle-1 = Unikt rektangel 1
technique-unique-rectangle-2 = Unikt rektangel 2
technique-unique-rectangle-3 = Unikt rektangel 3
technique-unique-rectangle-4 = Unikt rektangel 4
technique-unique-rectangle-5 = Unikt rektangel 5
technique-unique-rectangle-6 = Unikt rektangel 6
technique-hidden-rectangle = Skjult rektangel
technique-avoidable-rectangle-1 = Unngåelig rektangel 1
technique-avoidable-rectangle-2 = Unngåelig rektangel 2
technique-bug-plus-one = BUG+1
technique-unique-loop = Unik løkke
technique-bug-type-2 = BUG type 2
technique-bug-type-3 = BUG type 3
technique-bug-type-4 = BUG type 4
technique-simple-colouring = Enkel fargelegging
technique-multi-colouring = Flerfargelegging
technique-franken-fish = Franken-fisk
technique-finned-franken-fish = Franken-fisk med finne
tell-fish = Disse plassene forsyner { $units } med { $value }, så ingen annen rute der kan ha den verdien.
tell-fish-unless = Ser vi bort fra finnen i { $cells }, forsyner disse plassene { $units } med { $value }.
tell-fin = Enten finnen har { $value } eller ikke, kan ingen annen rute der som ser hele finnen, ha den verdien.
tell-at-most-one = Høyst én av { $cells } er { $value }, for de ligger { $in_unit }.
tell-at-least-one = Altså må minst én av { $cells } være { $value }, og ingen rute som ser hver av dem, kan være det.
tell-wing = Hvis { $cell } er { $value }, har { $wing } bare { $forced } igjen.
tell-almost-locked = Hver av disse mengdene er nesten låst: uten én av kandidatene trenger den alle de andre.
tell-set-without = Uten { $value } må { $cells } ha { $values }.
tell-set-with = Står { $value } der likevel, kan det ikke stå i { $cells }.
tell-petal = Hvis { $cell } er { $value }, må { $cells } ha { $values }.
tell-no-repeat = I { $cells } kan ikke { $values } gjentas.
tell-just-enough = Det er akkurat nok til disse rutene, så hver verdi brukes der, og ingen rute som ser alle de plassene, kan ha den.
tell-excluded = Med { $value } i { $cell } blir det ingenting igjen til { $other }.
tell-triplet = Sammen kan ikke { $cells } bruke opp kandidatene til en rute som ser alle tre.
tell-both-excluded = Med { $value } i { $cell } og { $other_value } i { $other_cell } passer ingen verdi i { $third }.
tell-rectangle = Hvis { $cells } bare hadde { $values }, kunne disse byttet plass, og oppgaven ville hatt to løsninger.
tell-one-way-out = Bare { $cell } kan hindre det, ved å ha noe annet.
tell-way-out = For å hindre det må én av { $cells } ha noe annet, og da gjenstår { $values }.
tell-way-out-subset = Sammen med { $cells } bruker den ruten opp { $values } { $in_unit }.
tell-way-out-locked = Den ene av de to er { $value } og den andre har denne andre verdien, så ingen av dem er { $other }.
tell-rectangle-forced = Med { $value } i { $cell } ville altså alle fire hjørnene bare hatt { $values }.
tell-no-clues = { $cells } var tomme fra start, så verdiene der er ikke gitt.
tell-bug = Uten { $value } i { $cell } ville hver tom rute hatt to kandidater, hver med to plasser i både raden, kolonnen og boksen.
tell-bug-end = Et slikt brett har aldri nøyaktig én løsning, så { $cell } må være { $value }.
tell-grave = Uten de ekstra kandidatene i { $cells } ville hver tom rute hatt to kandidater, hver med to plasser i både raden, kolonnen og boksen. Et slikt brett har aldri nøyaktig én løsning.
tell-grave-way-out = Altså har én av disse rutene en ekstra kandidat som verdi. Å velge i: { $values }.
tell-grave-locked = Den ene av de to er { $value }, og den andre har sin ekstra kandidat.
tell-opposites = Der en rad, kolonne eller boks har bare to plasser for { $value }, er den ene riktig og den andre feil.
tell-sides = Det gir to sider: { $value } står enten i { $one }, eller i { $other }.
tell-side-clash = Men { $cells } ser hverandre, så deres side kan ikke være { $value }.
tell-sides-meet = Men { $cells } ser hverandre, så { $value } står på siden med { $one }, på siden med { $other } eller på begge.
tell-side-meets-both = Men { $one } ser hverandre, og det gjør også { $other }. En side som ser begge sidene i det andre paret, kan ikke være { $value }.
tell-sees-both-sides = En rute som ser begge sider, kan ikke være { $value }.
technique-cage-last = Siste rute i buret
technique-cage-combinations = Burkombinasjoner
technique-cage-must-hold = Verdi buret må ha
technique-innies = Innerruter
technique-outies = Ytterruter
technique-innies-outies = Inner- og ytterruter
technique-leftovers = Restloven
look-cage = Se på buret med sum { $total } ved { $cell }.
look-units = Se på kanten av { $units }.
tell-unit-holds = { $cell } kan ikke gjenta { $values }, som allerede står { $in_unit }.
tell-cage-holds = { $cell } kan ikke gjenta { $values }, som allerede står i buret.
tell-each-opposites = I hvert slikt par er den ene plassen riktig og den andre feil.
kids-tell-blocked-variant = { $value } kan ikke sitte på et kryss: samme katt ser alt den ruten.
tell-cage = Buret med { $cells } har summen { $total }.
tell-cage-rest = Buret med sum { $total } har allerede { $values }. Da gjenstår { $rest } til { $cells }.
tell-cage-ways = Uten gjentakelse i buret kan { $total } bare være { $ways }.
tell-cage-lacks = Ingen av disse rutene kan ha { $values }, og det utelukker { $ways }.
tell-cage-unfit = Ingen kandidat i { $cell } er med i { $ways }.
tell-cage-open = Kandidatene tillater bare { $ways }.
tell-cage-many = Kombinasjonene som kandidatene tillater, bruker bare { $values }.
tell-cage-needs = Buret må ha { $value }, og har bare plass til det i { $cells }.
tell-cage-claimed = Alle ligger i samme bur, som må ha { $value } der og ingen andre steder.
tell-cage-with = Med { $value } gjenstår bare { $ways }.
tell-sum-too-large = Med { $values } i { $cell } blir ingenting av { $total } igjen til de andre.
tell-sum-misfit = Prøv { $values } i { $cell }: da gjenstår { $rest } til { $cells }, og det går ikke der.
tell-total = { $in_unit } står verdiene 1 til { $size }, til sammen { $total }.
tell-totals = { $units } har hver 1 til { $size }, til sammen { $total }.
tell-cages-within = Burene som ligger helt innenfor, gir { $total }.
tell-cages-over = Tell burene som ligger helt innenfor, og hvert bur som krysser kanten ved { $cells }: { $total }.
tell-filled-inside = Legg til det som ellers er fylt ut der, i { $cells }: { $total }.
tell-filled-outside = Trekk fra det disse burene har utenfor, i { $cells }: { $total }.
tell-innies = Da gjenstår { $rest } til { $cells }.
tell-outies = Overskuddet er det som stikker ut: { $rest } i { $cells }.
tell-innies-outies = Regnestykket utelater { $inside } innenfor og tar med { $outside } utenfor.
tell-difference = Summen i { $more } minus summen i { $less } er altså { $gap }.
tell-difference-misfit = Med { $values } i { $cell } kan ikke de andre rutene gi den differansen.
tell-same-values = De samme verdiene fyller { $lines } som { $units }.
tell-leftovers = Se bort fra rutene de deler. Restene må være like: { $inside } på den ene siden, { $outside } på den andre.
tell-leftovers-matched = Begge sider har allerede { $values }. Se bort fra det som er likt.
tell-leftovers-owed = { $value } i { $cells } må ha en make på den andre siden, der bare { $cell } passer.
tell-leftovers-lack = På siden med { $cells } kan ingen tom rute ha { $values }. Da kan ikke den andre siden det heller.
tell-link-sum = Da går ikke summen i buret opp med { $values } i { $cell }.

## The explain command

explain-solved = Løst på { $steps } steg.
explain-beyond-ladder = Ingen teknikk Nine Lives kan, fører videre herfra, og spillet gjetter ikke.
explain-beyond-budget = Søket etter neste steg nådde grensen og stoppet her.
booklet-solutions-page = Løsninger: s. { $page }.
booklet-solutions-pages = Løsninger: s. { $first } og { $last }.
booklet-seed = Frø { $seed }
booklet-rating = Gradering { $rating }
booklet-estimate = Anslått gradering { $rating }
booklet-unrated = For vanskelig å gradere
booklet-beyond = Over ekstrem
booklet-odd-x = Ingenting gjentas på en skyggelagt diagonal.
booklet-odd-windoku = Ingenting gjentas i et skyggelagt vindu.
booklet-marks = Kandidater
booklet-clues-cells = Det som var gitt, står i skyggelagte ruter.
booklet-clues-discs = Det som var gitt, står i skyggelagte sirkler.
booklet-clues-either = Det som var gitt, står i skyggelagte ruter eller sirkler.
error-draw-option = For dette bildet kan ikke { $option } være «{ $given }». Velg blant: { $choices }.
error-draw-title = Tittelen på et bilde er tekst på opptil { $limit } tegn.
error-draw-solution = Løsningen kan ikke tegnes: oppgaven har ingen, har flere eller er for vanskelig.
booklet-tiles = Brikker til å klippe ut
booklet-tiles-help = Klipp langs de stiplede linjene. Hver oppgave har én brikke for hver tomme rute.
error-language = Det finnes ikke noe språk «{ $given }». Velg blant: { $choices }.
error-action-remove = «remove» må være en liste med par av typen [rute, verdi].
error-action-cells = Oppgi enten «cell», eller «cells» som en liste med minst én rute.
error-action-choice = «{ $field }» kan ikke være «{ $given }». Velg mellom: { $choices }.
error-review-unfinished = Bare et avsluttet spill kan analyseres.
error-moment = Det finnes ikke noe øyeblikk «{ $given }». Øyeblikk er heltall fra { $low } til { $high }.

## The review of a finished game

review = Analyse
review-none = Her er det ikke noe avsluttet spill å analysere. Spill et til ende først.
review-back = Tilbake til spillet
review-timeline = Tidslinje
review-move = Trekk { $move } av { $moves }, ved { $time }
review-move-untimed = Trekk { $move } av { $moves }
review-previous = Forrige trekk
review-next = Neste trekk
review-next-fault = Neste feil
review-thinks = Lengste tenkepauser
review-think = En lang tenkepause: { $time }.
review-start = Brettet ved start.
review-flawless = Ikke en eneste feil!
review-wrong = Feil: { $symbol } i rad { $row }, kolonne { $column }.
review-erased = Visket ut { $symbol } fra rad { $row }, kolonne { $column }.
review-replaced = Før sto det { $symbol } der.
review-stood = Feilen sto i { $time }, til trekk { $move }.
review-checked-right = En sjekk fant ingen feil.
review-checked-wrong = En sjekk fant feil: { $cells }.
review-right = Riktig der: { $symbol }.
review-timeout = Tiden gikk ut for { $symbol }.
review-cat = Besøk av { $symbol }.
review-belongs = Plassen til { $symbol } var rad { $row }, kolonne { $column }.
review-later = Det var for tidlig å vite. Her er brettet løst videre, til det viser seg.
review-unproved = Det er ikke noe kort bevis å vise for dette trekket.

## Lessons on the techniques

learn = Lær
learn-intro = Måter å finne neste trekk på, fra de letteste til varianter. r4k5 betyr rad 4, kolonne 5.
learn-all = Alle leksjoner
learn-example = Eksempel
learn-practice = Øving
learn-ask-place = Trykk på en rute som denne teknikken fyller.
learn-ask-remove = Trykk på en rute der denne teknikken utelukker en kandidat.
miss-filled = { $cell } er allerede fylt.
miss-other-technique = Det finnes et trekk i { $cell }, men med en annen teknikk: { $technique }.
miss-elsewhere = Denne teknikken når { $cell }, men ikke fra stedet som er oppgitt.
miss-not-last = { $cell } er ikke den eneste tomme ruten { $in_unit }.
miss-candidates = { $cell } har fortsatt flere kandidater: { $values }.
miss-no-extra = { $cell } har bare to kandidater. Finn en rute med flere.
miss-other-place = { $value } passer i { $cell }, men har også en annen plass { $in_unit }.
miss-pattern = { $cell } er en del av mønsteret, men resultatet ligger i en annen rute.
miss-off-pattern = Her ligger resultatet i selve mønsteret, og { $cell } er ikke en del av det.
miss-lacks = Dette steget stryker { $values }, som { $cell } ikke har.
miss-base = { $cell } ligger { $in_unit }, der mønsteret står. Se på det som krysser der.
miss-area = { $cell } ligger utenfor mønsterets rekkevidde: { $units }.
miss-fin = { $cell } ser ikke hele finnen, { $cells }.
miss-end = Kjeden starter i { $cells }. Finn en rute som ser begge endene: { $cell } gjør ikke det.
miss-sides = { $cell } ser ikke { $value } på begge de merkede sidene.
miss-unseen = En av { $cells } har { $value }, men { $cell } ser ikke { $unseen }.
miss-no-contradiction = Med denne teknikken fører ingen kandidat i { $cell } til en motsigelse.
miss-no-agreement = Følg hvert tilfelle: Ikke alle gir det samme i { $cell }.
miss-cage = { $cell } ligger utenfor dette buret med sum { $total }.
miss-edge = { $cell } er verken til overs i området eller stikker ut av det.
miss-unchanged = Resultatet av steget du leter etter, ligger ikke i { $cell }.
learn-another = Ny runde
learn-position = Stilling { $number } av { $total }
learn-score = Rett på første forsøk: { $right } av { $total }
learn-tally = Øvd på: { $done } av { $total }
learn-pattern = Resonnementet bruker { $cells }.
learn-whole = Hel oppgave
learn-next = Neste leksjon
path = Stien
path-map = Kart
path-stage = Etappe { $number }
path-stars = Stjerner: { $count } av { $total }
path-closed = Stengt
path-not-yet = Denne etappen er fortsatt stengt. Fullfør den forrige, eller bestå kapitlets prøve.
path-test = Prøve
path-test-about = Kan du dette fra før? Løs én oppgave uten hint, sjekk eller Trener, så åpnes hele kapitlet.
path-test-passed = Prøven er bestått!
path-test-failed = Ikke bestått ennå
path-chapter-done = Kapitlet er ferdig!
path-done = Du har gått hele Stien!
path-next = Neste etappe
path-more-stars = Vinn flere stjerner
path-show = Vis meg
path-goal-finish = Fyll brettet
path-goal-no-mistakes = Uten feil
path-goal-no-help = Uten hjelp
path-goal-met = Klart
path-goal-missed = Ikke denne gangen
path-not-that = Ikke { $symbol }. Se en gang til!
path-chapter-first-cats = De første kattene
path-chapter-crossings = Veikryss
path-chapter-six = Seks katter
path-chapter-nine = Det store brettet
path-name-last-in-row = Rader
path-name-last-in-column = Kolonner
path-name-last-in-box = Bokser
path-name-crossing = Rad og kolonne
path-name-crossing-box = Alle tre
path-name-last = Hvem mangler?
path-name-place-in-box = En plass i boksen
path-name-place-in-line = En plass i linjen
path-name-digits = Ni sifre
path-card-row = Hver katt sitter én gang i hver rad. Hvem mangler?
path-card-column = Hver katt sitter én gang i hver kolonne. Hvem mangler?
path-card-box = Hver katt sitter én gang i hver boks. Hvem mangler?
path-card-cross = Se langs raden og ned kolonnen. Hvem er ikke i noen av dem?
path-card-cross-box = Se på raden, kolonnen og boksen. Hvem er ikke i noen av dem?
path-card-only-place = Denne katten trenger en plass i de lyse rutene. Tvillingene stenger alle unntatt én.
path-card-digits = Sifrene følger kattenes regel: 1 til 9, én gang i hver rad, kolonne og boks.
path-card-notes = To sifre passer fortsatt her. Slå på Notater og trykk på begge, så slipper du å huske dem.
path-card-last-note = Et nytt siffer i kolonnen utelukker ett notat. Det siste notatet er svaret.
family-singles = Singler
family-locked-candidates = Låste kandidater
family-subsets = Par og tripler
family-fish = Fisker
family-single-value = Mønstre med én verdi
family-wings = Vinger
family-almost-locked = Nesten låste mengder
family-uniqueness = Entydighet
family-colouring = Fargelegging
family-chains = Kjeder
family-forcing-chains = Tvangskjeder
family-cages = Killer-bur
family-innies-outies = 45-regelen
family-leftovers = Rester i puslespill
lesson-singles = Verdiene som fortsatt passer i en rute, er kandidatene dens. Et område er en rad, kolonne eller boks.
lesson-locked-candidates = Plassene til en verdi er rutene den fortsatt passer i. En linje er en rad eller kolonne.
lesson-subsets = Et område (rad, kolonne eller boks) har hver verdi nøyaktig én gang.
lesson-fish = En fisk følger én verdi, og radene og kolonnene kan bytte rolle. Ruter i samme område (rad, kolonne eller boks) ser hverandre.
lesson-single-value = Ruter i samme område (rad, kolonne eller boks) ser hverandre. En verdis eneste to plasser i et område er en sterk lenke: én av dem er sann.
lesson-wings = Ruter i samme område (rad, kolonne eller boks) ser hverandre. En rute XY har bare to kandidater, X og Y.
lesson-almost-locked = Ruter i samme område (rad, kolonne eller boks) ser hverandre. En nesten låst mengde (ALS) er ruter i ett område med én verdi mer enn ruter: uten én verdi har den alle de andre. To mengder er koblet med X hvis alle X-ene deres ser hverandre, så bare én kan ha den.
lesson-uniqueness = Oppgavene våre har én løsning. Fire hjørner i to rader, to kolonner og to bokser kan ikke stå igjen med samme par, for det kunne byttet plass. Altså er en ekstra kandidat, en utenfor paret, sann. Ruter i samme område (rad, kolonne eller boks) ser hverandre.
lesson-colouring = Ruter i samme område (rad, kolonne eller boks) ser hverandre. En verdis eneste to plasser i et område er en sterk lenke: én av dem er sann.
lesson-chains = Ruter i samme område (rad, kolonne eller boks) ser hverandre. En verdis eneste to plasser i et område er en sterk lenke: én av dem er sann. Det samme er en rutes eneste to kandidater. En kjede skjøter sterke lenker i ender som ikke begge kan være sanne, så én av de to ytre endene er sann.
lesson-forcing-chains = Anta at en kandidat er sann, og følg det den tvinger fram: en rutes siste kandidat eller en verdis siste plass i et område (rad, kolonne eller boks).
lesson-cages = I killer er sifrene i et bur ulike og gir burets sum. Ruter i samme område (rad, kolonne eller boks) ser hverandre.
lesson-innies-outies = Hver rad, kolonne og boks har 1 til 9, til sammen 45. To rader gir 90, og på et 6×6-brett gir en rad 21.
lesson-leftovers = I puslespill har to rader hver verdi to ganger, og det har to områder også.
about-full-house = Et område har én tom rute igjen. Den får verdien som mangler.
about-hidden-single = En verdi passer i bare én rute i et område, så den skal stå der.
about-naked-single = En rute har bare én kandidat, så den må ha den.
about-pointing = Alle plassene til en verdi i en boks ligger på én linje. Resten av linjen mister verdien.
about-claiming = Alle plassene til en verdi på en linje ligger i én boks. Resten av boksen mister verdien.
about-direct = Da har en verdi bare én plass igjen i en rad, kolonne eller boks, og der skal den stå.
about-naked = { $count } ruter i et område har bare { $count } kandidater til sammen. De bruker opp disse, så de andre rutene i området mister dem.
about-hidden = { $count } verdier passer bare i de samme { $count } rutene i et område. De fyller disse rutene, som mister alle andre kandidater.
about-fish = { $count } rader har plass til verdien bare i de samme { $count } kolonnene. De forsyner disse kolonnene med den, og de andre rutene der mister den.
about-franken = To til fire områder har plass til verdien bare innenfor like mange andre, bokser medregnet. De andre rutene i disse mister den.
about-fin = Her ødelegger ekstra plasser, finnen, for det: bare de som også ser hele finnen, mister verdien.
about-skyscraper = To rader har hver sin sterke lenke for en verdi, med én ende hver i samme kolonne (eller omvendt). En rute som ser begge de ytre endene, mister verdien.
about-two-string-kite = En rad og en kolonne har hver sin sterke lenke for en verdi, med én ende hver i samme boks. En rute som ser begge de ytre endene, mister verdien.
about-turbot-fish = To sterke lenker for en verdi har ender som ser hverandre; en ende kan være flere ruter på linje i en boks. En rute som ser begge de ytre endene, mister verdien.
about-empty-rectangle = En boks har en verdi bare i én rad og én kolonne, og en sterk lenke har en ende på en av disse linjene. Ruten på den andre linjen som ser den ytre enden, mister verdien.
about-xy-wing = En rute XY ser to vinger, XZ og YZ. Én vinge må være Z, så en rute som ser begge, mister Z.
about-xyz-wing = En rute XYZ ser to vinger, XZ og YZ. Én av de tre må være Z, så en rute som ser alle tre, mister Z.
about-w-wing = Et område har bare to plasser for X, og hver ser én av to ruter XZ. Én av disse må være Z, så en rute som ser begge, mister Z.
about-large-wing = { $count } ruter i et område har én verdi mer enn ruter, blant dem X og Z, og en rute XZ ser alle X-ene deres. Z står i en av dem, så en rute som ser alle Z-ene deres, mister Z.
about-exclusion = List opp måtene å fylle { $count } ruter på, og stryk dem som kolliderer eller ville tømt en rute som ser alle. En kandidat som ikke er med i resten, er utelukket.
about-unique-rectangle-1 = Bare ett hjørne har ekstra kandidater. Det må ta en av dem og mister paret.
about-side = Bare to hjørner, på samme side, har ekstra kandidater.
about-opposite = To motsatte hjørner, eller tre hjørner, har ekstra kandidater.
about-same-extra = Det er samme verdi overalt, så en rute som ser alle, mister den.
about-extra-subset = Regn de ekstra som én rute. Med andre i området danner den et nakent par eller en større mengde, og resten av området mister disse verdiene.
about-extra-link = Et område har X bare i de to rutene med ekstra kandidater. Én tar X og den andre en ekstra, så begge mister alt annet.
about-unique-rectangle-6 = To motsatte hjørner har bare paret XY, og begge rader og kolonner har X bare i rektangelet. De to andre hjørnene mister X.
about-hidden-rectangle = Et hjørne har bare paret XY. Raden og kolonnen til det motsatte hjørnet har X bare i rektangelet, så det hjørnet mister Y.
about-avoidable = Utfylte hjørner kunne også byttet plass, så lenge ingen var gitt fra start.
about-unique-loop = Seks eller flere ruter med samme par, to i hvert område, kunne også byttet plass. Har bare én ekstra kandidater, mister den paret; ellers tenker du som i rektangel 2 til 4.
about-bug = Heller ikke kan alle tomme ruter stå igjen med to kandidater, hver med to plasser per område: en BUG. Her er de ekstra det som kommer i tillegg.
about-bug-plus-one = Én rute har tre kandidater. Den får den som har tre plasser i raden.
about-remote-pair = Fire eller flere ruter har de samme to kandidatene, og hver ser den neste, så verdiene veksler. En rute som ser to av dem med et odde antall steg mellom, mister begge verdiene.
about-simple-colouring = Følg de sterke lenkene til en verdi, og merk to sider annenhver gang: den ene er helt sann. En rute som ser begge sider, mister verdien, og det gjør også en side som ser seg selv.
about-multi-colouring = Merk to sider i hvert av to nett av sterke lenker for en verdi. Ser en side fra hvert nett hverandre, mister en rute som ser begge de motsatte, verdien. Det gjør også en side som ser begge sider i det andre nettet.
about-x-chain = Her gjelder alle lenkene én verdi. En rute som ser begge de ytre endene, mister verdien.
about-xy-chain = Her er hver sterke lenke en rute med to kandidater, og kjeden starter og slutter på samme verdi. En rute som ser begge de ytre endene, mister verdien.
about-aic = Begge slags lenker kan blandes. En kandidat som kolliderer med begge de ytre endene, er utelukket; i en lukket løkke gjelder det i hver skjøt.
about-grouped-aic = Her kan en ende være en gruppe: plassene til en verdi der en boks og en linje krysses, sann hvis én er sann.
about-als-aic = En nesten låst mengde (ALS) er ruter i ett område med én verdi mer enn ruter: uten én verdi har den alle de andre. Slik gir den en sterk lenke mellom to vilkårlige av verdiene sine.
about-als-xz = To mengder er koblet med X, og begge har Z. Z står i en av dem, så en rute som ser alle Z-ene deres, mister Z. Med to koblende verdier har hver mengde alle de andre verdiene sine.
about-als-chain = { $count } mengder er koblet på rekke, med ny verdi for hvert steg, og de to i endene har Z. Z står i en av dem, så en rute som ser alle Z-ene deres, mister Z.
about-death-blossom = Hver kandidat i én rute kobler den til en mengde, og alle disse mengdene har Z. Z står i en av dem, så en rute som ser alle Z-ene deres, mister Z.
about-sue-de-coq = Ruter der en boks og en linje krysses, og noen flere i hver, har like mange verdier som ruter, og ingen kan gjentas. Hver blir brukt, så en rute som ser alle plassene dens der, mister den.
about-nishio = Følg bare én verdi. Blir den uten plass i et område, er kandidaten usann.
about-cell-forcing-chain = Prøv hver kandidat i én rute. Det som følger av alle, er sikkert.
about-unit-forcing-chain = Prøv hver plass for en verdi i ett område. Det som følger av alle, er sikkert.
about-dynamic-forcing-chain = Hvert steg kan bruke de forrige. Blir en rute uten kandidater eller en verdi uten plass, er den antatte kandidaten usann.
about-nested-forcing-chain = Står du fast, antar du en ny kandidat innenfor den første, motbeviser den på samme måte og går videre.
about-cage-last = Et bur har én tom rute igjen. Den får det som mangler på summen.
about-innies-outies = Med både innerruter og ytterruter gir burene forskjellen mellom summene deres. En kandidat som ikke kan gi den, strykes.
about-cage-combinations = Få kombinasjoner klarer det: to ruter gir 4 bare som 1+3. Et siffer som ikke er med i noen, strykes.
about-cage-must-hold = Et siffer som er med i alle kombinasjoner som gir summen, må stå i buret, så en rute som ser alle plassene dets der, mister det.
about-innies = Trekk fra burene som ligger innenfor, så har du summen av rutene som er til overs, innerrutene.
about-outies = Legg sammen burene som dekker en rad, kolonne eller boks: det som er over 45, ligger i ytterrutene som stikker ut.
about-known-sum = Én slik rute er denne summen; flere mister kandidatene som ikke kan gi den.
about-leftovers = Legg dem over hverandre og se bort fra rutene de deler. Rutene som er til overs i radene, har de samme verdiene som de som stikker ut. Det gjelder også kolonner, og for alle antall.

## Speech: heard through a screen reader, never seen

page-title = { $screen } – Nine Lives
page-title-play = { $game }, { $level } – Nine Lives
board-help = Flytt med piltastene. Trykk spørsmålstegn for alle tastene.
said-sentence = { $text }.
said-row = Rad { $row }: { $cells }.
said-column = Kolonne { $column }: { $cells }.
said-box = Boks fra rad { $row }, kolonne { $column }: { $cells }.
said-region = Område fra rad { $row }, kolonne { $column }: { $cells }.
said-group = { $name }: { $cells }.
said-missing = Mangler: { $symbols }.
said-item-empty = tom
said-item-wrong = { $symbol } (feil)
said-place = Rad { $row }, kolonne { $column }.
said-where =
    { $cells ->
        [0] { $symbol } er ikke på brettet ennå.
        [one] { $symbol } står i én rute.
       *[other] { $symbol } står i { $cells } ruter.
    }
said-where-what = Gå til en fylt rute først.
said-taken = Denne ruten har allerede { $symbol }.
said-spy =
    { $cells ->
        [0] Ymil finner ingen tom rute her.
        [one] Ymil kikker i én tom rute.
       *[other] Ymil kikker i { $cells } tomme ruter.
    }
said-cursed = Klokka går { $rate } ganger så fort.
said-selected = Valgt: { $symbol }.
said-deselected = Ingenting er valgt.
said-clash = Det kolliderer med rad { $row }, kolonne { $column }.
said-wrong-cells =
    { $cells ->
        [one] Én rute er feil.
       *[other] { $cells } ruter er feil.
    }
said-undos =
    { $undos ->
        [one] Du kan angre én gang til.
       *[other] Du kan angre { $undos } ganger til.
    }
said-hints =
    { $hints ->
        [one] Ett hint igjen.
       *[other] { $hints } hint igjen.
    }
said-won = Du vant på { $time }.
said-lost = Spillet er tapt.

## The help screen for keys

keys = Tastatur
keys-group-move = Flytting
keys-group-play = Spilling
keys-group-read = Opplesing
key-name-enter = Enter
key-name-space = Mellomrom
key-name-escape = Esc
key-name-delete = Delete
key-name-home = Home
key-name-end = End
key-name-page-up = Page Up
key-name-page-down = Page Down
key-name-control = Ctrl
key-name-shift = Skift
key-step = Flytt én rute
key-row-ends = Først eller sist i raden
key-column-ends = Øverst eller nederst i kolonnen
key-corners = Første eller siste rute
key-next-empty = Neste tomme rute
key-previous-empty = Forrige tomme rute
key-tap = Legg brikken, eller spill ruten
key-value = Farger: plasser en verdi
key-note = Farger: noter en verdi
key-notes = Farger: notater på eller av
key-undo = Farger: angre
key-hint = Hint, der det finnes
key-choose = Velg en gave
key-keep = Bytt med lomma
key-call-joker = Rop på Chu-Chu
key-call-spy = Rop på Ymil
key-gifts = Gavene dine
key-tally = Hvor poengene kom fra
key-pause = Ta pause eller fortsett
key-escape = Fjern valget, eller lukk en dialog
key-help = Vis disse tastene
key-row = Denne raden
key-column = Denne kolonnen
key-box = Denne boksen eller dette området, med bur, diagonal eller vindu
key-where = Hvor brikken, den valgte verdien eller rutens verdi allerede står
key-status = Brikke, liv, tid, angring og hint
keys-colours = Tastene for fargene
keys-screen-reader = Bruker du skjermleser, bør den stå i fokusmodus på brettet, så tastene når fram til spillet.

## Sharing and races. A ghost is the recording of a friend's finished game.

error-share-damaged = Lenken eller koden er avkuttet eller endret og kan ikke åpnes. Be om å få den på nytt. De lagrede spillene dine er urørt.
error-share-newer = Lenken eller koden er fra en nyere versjon av Nine Lives. Oppdater for å åpne den.
error-share-missing = Teksten har ingen lenke eller kode til Nine Lives.
error-share-too-long = Dette er for langt til å være en lenke eller kode. Grensen er { $limit } tegn.
share = Del
share-link-help = Denne lenken åpner samme oppgave.
share-code-help = Velg «Skriv inn kode» på hjemskjermen i en hvilken som helst kopi av Nine Lives, og lim inn dette.
share-ghost = Ta med spøkelset mitt
share-ghost-help = Vennen din kappes med fremdriften din, men ser aldri trekkene dine.
share-copy = Kopier
share-copied = Kopiert
share-qr = QR-kode
share-qr-too-long = For langt for en QR-kode.
share-enter = Skriv inn kode
share-paste = Lim inn kode eller lenke fra en venn
share-open = Åpne
race-you = Du
race-ghost = Spøkelse
race-filled = Fylt
race-beat-time = Kappløp! Tid å slå: { $time }
race-beat-cells = Kappløp! Ruter å slå: { $filled } av { $total }
race-second-title = Andreplass
race-ahead = Du slo spøkelset!
race-behind = Spøkelset vant denne gangen.
race-level = Uavgjort!

## Relaxed play

setting-relaxed = Rolig
setting-relaxed-help = Nye spill er uten frist og uten Daya, og har egne rekorder.
relaxed = Rolig
game-about-classic-relaxed = Du får ett tall om gangen. Ta den tiden du trenger, og trykk på ruten der det hører hjemme. Logikk viser alltid vei.
best-time-relaxed = Rolig rekord: { $time }
new-best-relaxed = Ny rekord i rolig spill!
stats-best-relaxed = Rolig rekord

## The end of a game

won-title = Mjau-sterlig!
lost-title = Tom for liv
lost-progress = Du fylte { $filled } av { $total } ruter.
new-best = Ny rekord!
fact-time = Tid
fact-level = Nivå
fact-lives = Liv igjen
fact-mistakes = Feil
fact-timeouts = For sent
new-puzzle = Ny oppgave
same-puzzle = Samme oppgave
levels = Nivåer
show-result = Vis resultatet
runs-title = Løpet
prizes = Premier
prize-count = { $count } av { $total }
prize-won = Vunnet
prize-missing = Ikke vunnet ennå
prize-new = Ny premie
prize-new-several = Nye premier: { $count }
prize-brings = Til garderoben: { $item }
prize-group-explore = Utforsking
prize-group-skill = Dyktighet
prize-group-habit = Øving
prize-fair-skill = På 9×9 eller større, på første forsøk, uten hint, sjekk, trener eller rolig spill. Høyere nivåer teller også.
prize-fair-run = Med klokka på, i første forsøk på et løp.
prize-name-first-win = Første potespor
prize-name-killer = Ut av buret
prize-name-jigsaw = Alt på plass
prize-name-diagonal = Hjørne til hjørne
prize-name-windoku = Vindusplass
prize-name-all-variants = Nysgjerrig katt
prize-name-all-sizes = Alle esker passer
prize-name-own-puzzle = Se hva jeg fant
prize-name-flawless = Feilfri
prize-name-last-life = På et værhår
prize-name-hex = Stor katt
prize-name-no-undo = Ingen vei tilbake
prize-name-no-notes = Alt i hodet
prize-name-unaided = Ensom jeger
prize-name-extreme = Løvehjerte
prize-name-ghost = Spøkelsesjeger
prize-name-daily = Dagens fangst
prize-name-daily-days = Stamgjest
prize-name-round = Skarpt blikk
prize-name-family = Lærd katt
prize-name-run-stage = På jakt
prize-name-run-far = Langt hjemmefra
prize-name-run-combo = Raske poter
prize-name-run-clean = Rene poter
prize-name-run-score = Full skål
prize-name-run-high = Toppkatt
prize-name-path-chapter = På vei
prize-name-path-stars = Stjernehimmel
prize-name-path-test = Et stort sprang
prize-name-path-end = Ved reisens slutt
prize-how-first-win = Vinn et spill.
prize-how-variant = Vinn et spill { $game }.
prize-how-all-variants = Vinn alle variantene.
prize-how-all-sizes = Vinn på alle størrelser, fra 4×4 til 16×16.
prize-how-own-puzzle = Løs en egen oppgave med minst 40 tomme ruter uten hjelp.
prize-how-flawless = Vinn på { $level } uten en eneste feil.
prize-how-last-life = Vinn på { $level } med ett liv igjen.
prize-how-level = Vinn { $game } på { $level }.
prize-how-no-undo = Vinn { $game } på { $level } uten å angre.
prize-how-no-notes = Vinn { $game } på { $level } uten notater eller maling.
prize-how-extreme = Vinn på { $level }.
prize-how-ghost = Slå tiden til spøkelset til en venn.
prize-how-daily = Vinn en dagens oppgave.
prize-how-daily-days = Vinn dagens oppgave for { $count } dager. Tidligere dager teller.
prize-how-round = Klar en hel øvingsrunde på første forsøk.
prize-how-family = Øv på alle teknikkene i én familie.
prize-how-run-boards = Klar brett { $count } i et løp.
prize-how-run-combo = Nå en kombo på { $count } i et løp.
prize-how-run-clean = Klar { $count } brett i ett løp uten feil.
prize-how-run-points = Få { $count } poeng i et løp.
prize-how-path-chapter = Fullfør alle etappene i et kapittel.
prize-how-path-stars = Få tre stjerner på hver etappe i et kapittel.
prize-how-path-test = Bestå prøven i et kapittel.
prize-how-path-end = Fullfør hvert kapittel, eller bestå prøven.
run-stage = Brett { $stage }
run-level = Endeløst
run-back = Tilbake til løpene
run-cleared = Brett { $stage } er klart!
run-choose = Velg en gave
run-next = Brett { $stage }: { $board }
run-rule-classic = Ingenting gjentas i en rad, kolonne eller boks.
run-combo = Kombo { $combo }, poeng ×{ $multiplier }
run-ahead = Deretter: { $symbol }.
run-kept = I lomma: { $symbol }.
run-shielded = Ikke der, men Loki reddet deg!
run-banked = Nå går den oppsparte tiden din.
run-gifts = Gaver
run-retire = Avslutt løpet
run-retire-title = Avslutte dette løpet?
run-retire-text = Poengsummen din på { $score } teller. Du kan ikke fortsette etterpå.
score-total = Til sammen
score-for-piece = Brikker
score-why-piece = For hver brikke på rett plass.
score-for-combo = Kombo
score-why-combo =
    { $pace ->
        [relaxed] Øker for hver riktige brikke, og en feil avslutter den.
       *[timed] Øker når du legger før flammestripen er tom. Et tregt trekk halverer den, og en feil avslutter den.
    }
score-for-unit = Rader og bokser
score-why-unit = For hver rad, kolonne, boks eller region du fullfører.
score-for-board = Brett
score-why-board = For hvert brett du klarer.
score-for-clean = Feilfritt
score-why-clean =
    { $pace ->
        [relaxed] For et brett uten feil.
       *[timed] For et brett uten feil og uten at tiden gikk ut.
    }
score-for-risk = Risiko
score-why-risk = Det de dristige gavene dine har gitt.
score-for-treat = Godbiter
score-why-treat = Poeng som kattene har gitt deg.
gift-name-time = Høneblund
gift-does-time = { $amount } % mer tid til hver brikke.
gift-name-bank = Sparegris
gift-does-bank = Sparer { $amount } % av ubrukt tid til klokka går ut.
gift-name-life = Fløteskål
gift-does-life = Du får { $amount } liv tilbake nå.
gift-name-shield = Myk landing
gift-does-shield = Første feil på hvert brett teller ikke.
gift-name-mend = Maling
gift-does-mend = Du får { $amount } liv tilbake etter hvert brett.
gift-name-peek = Katteøyne
gift-does-peek =
    { $pace ->
        [relaxed] Se neste brikke.
       *[timed] Se neste brikke. Raske trekk kan ta { $amount } % lengre tid.
    }
gift-name-spy = Kikkert
gift-does-spy = Bytt en brikke mot spionen Ymil. Ganger: { $amount }.
gift-name-pocket = Lomme
gift-does-pocket =
    { $pace ->
        [relaxed] Spar en brikke til bytte.
       *[timed] Spar en brikke til bytte. Fyller du lomma, får du ny tid.
    }
gift-name-steady = Stødige poter
gift-does-steady =
    { $pace ->
        [relaxed] En feil bare halverer komboen.
       *[timed] Trege trekk beholder komboen, feil bare halverer den.
    }
gift-name-harvest = Innhøsting
gift-does-harvest = Fulle rader, kolonner og bokser gir { $amount } % mer.
gift-name-joker = Hjelpende pote
gift-does-joker = Chu-Chu legger en brikke for deg. Ganger: { $amount }.
gift-name-treat = Godbit
gift-does-treat = Få { $amount } poeng med en gang.
gift-name-wager = Perfekt sprang
gift-does-wager = Er neste brett feilfritt, teller bonusen ×{ $amount }.
gift-name-haste = Raptus
gift-does-haste = { $amount } % flere poeng fra nå, men mindre tid.
gift-name-dare = Dayas utfordring
gift-does-dare = Neste brett: { $amount } % flere poeng, men en feil koster to liv.
runs-about = Ni liv til brett etter brett, stadig vanskeligere. Hvor langt kommer du?
runs-about-more =
    { $pace ->
        [relaxed] Riktige trekk bygger kombo, og kattene kommer med en gave etter hvert brett.
       *[timed] Raske trekk bygger kombo, og kattene kommer med en gave etter hvert brett.
    }
runs-new = Nytt løp
runs-daily = Dagens løp
runs-daily-help = Samme brett for alle i dag
runs-seed-help = Et ord eller et tall. Samme frø gir alle de samme brettene.
runs-daily-best = Din beste i dag: { $score }
runs-standing = Brett { $stage } · Poeng { $score }
runs-best = Beste løp
runs-none = De beste løpene dine vises her.
runs-score = Poeng
runs-points = { $score } poeng
runs-boards = Brett
runs-cleared = { $boards } brett på { $time }
runs-replay = Spill dette frøet igjen
runs-over = For et løp!
runs-over-early = Løpet er over
runs-new-best = Ny rekord!
runs-beyond = { $points } mer enn den gamle rekorden
runs-short = { $points } bak rekorden din
runs-level = Likt med rekorden din
runs-next = Neste ville vært: { $board }
runs-again = Igjen!
runs-same = Samme brett
runs-race = Kappløp! Poeng å slå: { $score }
runs-ghost-coming = Spøkelset er på vei …
runs-ghost-refused = Trekkene til dette spøkelset stemmer ikke, så du løper alene.
