# Model-written translation.

## Engine errors

error-rules = Regeln namens „{ $given }“ gibt es nicht. Zur Wahl stehen: { $choices }.
error-size = Für diese Regeln gibt es kein Brett der Größe „{ $given }“. Zur Wahl stehen: { $choices }.
error-level = Dieses Spiel hat keine Stufe „{ $given }“. Zur Wahl stehen: { $choices }.
error-variant = Es gibt keine Variante namens „{ $given }“. Zur Wahl stehen: { $choices }.
error-variant-generated = Für die Variante „{ $given }“ werden keine Rätsel erzeugt. Wähle eine von: { $choices }.
error-variant-differs = Dieses Rätsel gibt sich als „{ $stated }“ aus, verlangt war aber „{ $given }“. Lass die Variante weg oder nenne alle Regeln, mit „+“ verbunden.
error-variant-twice = Dieses Rätsel hat eigene „{ $field }“, und es wurden noch andere angegeben.
error-variant-needs-regions = Ein Chaos-Sudoku braucht seine Gebiete, und diesem Rätsel fehlen sie.
error-variant-needs-cages = Ein Killer-Sudoku braucht seine Käfige, und diesem Rätsel fehlen sie.
error-windoku-size = Windoku wird auf 9×9 gespielt, und dieses Brett ist { $size }×{ $size }.
error-killer-rules = Ein Killer-Sudoku wird nur nach den Regeln „paper“ gespielt.
error-marks-rules = Ein Rätsel, das seine Notizen braucht, wird nur nach den Regeln „paper“ gespielt.
error-board-code = Das Brett in dieser Adresse ist beschädigt oder abgeschnitten. Lass dir den Link noch einmal schicken.
error-no-daily = Dieses Spiel hat in dieser Größe kein Tagesrätsel.
error-generator = Diese Version von Nine Lives hat keinen Rätselgenerator „{ $given }“. Vielleicht hat ihn eine neuere.
error-relaxed = Entspanntes Spiel muss entweder true oder false sein.
error-seed = Dieser Seed ist nicht lesbar. Nimm eine ganze Zahl oder normalen Text.
error-seed-too-long = Dieser Seed ist zu lang. Erlaubt sind bis zu { $limit } Zeichen.
error-no-puzzle = Aus diesem Seed ist kein Rätsel entstanden. Versuch einen anderen.
error-order-rating = „{ $given }“ ist kein Wertungsbereich. Schreib ihn wie 5-6.5, zwischen 1 und 12.
error-order-technique = Es gibt keine Technik „{ $given }“. Zur Wahl stehen: { $choices }.
error-order-symmetry = Es gibt keine Symmetrie „{ $given }“. Zur Wahl stehen: { $choices }.
error-order-with = Für „{ $given }“ lassen sich Wertung, Technik und Symmetrie nicht wählen.
error-order-level = Wertung oder Technik ersetzen die Stufe. Lass die Stufe weg.
error-order-unmet = In { $limit } Schritten fand sich kein solches Rätsel. Am nächsten kommt { $rating } ({ $technique }): { $puzzle }
error-puzzle = Dieses Rätsel ist beschädigt und nicht spielbar.
error-board = Dieses Brett ist unbrauchbar: „{ $field }“ ist falsch oder unbekannt.
error-variant-part = „{ $given }“ gehört im Format { $form } nicht an diese Stelle.
error-variant-cells = Dieses Rätsel im Format { $form } hat die falsche Zahl an Feldern: { $count } statt { $needed }.
error-variant-size = Es gibt kein Brett „{ $given }“. Die Größen reichen von { $low } bis { $high }, und ein Block hat mindestens 2×2 Felder.
error-solo-seed = Das ist ein Startwert von Solo, der kein Rätsel enthält. Kopiere stattdessen die Spiel-ID.
error-solo-parts = Diese Solo-ID hat die falsche Zahl an durch Kommas getrennten Teilen: { $count } statt { $needed }.
error-solo-walls = Die Wände in dieser Solo-ID passen nicht zu ihrem Brett.
error-region-cells = Das Gebiet in Zeile { $row }, Spalte { $column } hat die falsche Zahl an Feldern: { $count } statt { $needed }.
error-region-pieces = Das Gebiet in Zeile { $row }, Spalte { $column } hängt nicht zusammen: Es zerfällt in getrennte Teile.
error-cage-cells = Der Käfig in Zeile { $row }, Spalte { $column } hat zu viele Felder für lauter verschiedene Ziffern: { $count } bei höchstens { $most }.
error-cage-sum = Der Käfig in Zeile { $row }, Spalte { $column } kann nicht { $sum } ergeben. Seine Felder ergeben { $low } bis { $high }.
error-cage-two-sums = Der Käfig in Zeile { $row }, Spalte { $column } hat zwei Summen, { $one } und { $other }.
error-cage-no-sum = Der Käfig in Zeile { $row }, Spalte { $column } hat keine Summe.
error-cage-overlap = Das Feld in Zeile { $row }, Spalte { $column } liegt in zwei Käfigen oder doppelt in einem.
error-cage-outside = Käfig { $number } enthält das Feld „{ $given }“, das nicht auf dem { $size }×{ $size }-Brett liegt.
error-cage-empty = Käfig { $number } hat keine Liste von Feldern.
error-cage-total = Die Käfige ergeben zusammen { $total }, ein ganzes Brett aber { $needed }. Prüf die Summen.
error-cage-arrow = Der Pfeil in Zeile { $row }, Spalte { $column } zeigt aus dem Brett hinaus.
error-action = Ein Zug muss ein Objekt mit „type“ sein.
error-action-type = Einen Zug „{ $given }“ gibt es nicht. Zur Wahl stehen: { $choices }.
error-action-field = Der Zug „{ $type }“ braucht die Angabe „{ $field }“.
error-cell = Ein Feld „{ $given }“ gibt es nicht. Felder sind ganze Zahlen von { $low } bis { $high }.
error-value = Einen Wert „{ $given }“ gibt es nicht. Werte sind ganze Zahlen von { $low } bis { $high }.
error-number-as-text = „{ $given }“ ist Text, gebraucht wird aber eine Zahl.
error-step-limit = „{ $given }“ ist kein Schrittlimit. Gib eine ganze Zahl ab { $low } an.
error-piece-number = „{ $given }“ ist nicht die Nummer eines Steins.
error-time = „{ $given }“ ist keine Spielzeit. Gib ganze Millisekunden von 0 bis { $high } an.
error-time-backwards = Die Zeit läuft nicht rückwärts: Das Spiel steht bei { $latest } ms, dieser Zug bei { $given } ms.
error-move-limit = Dieses Spiel hat die Grenze von { $limit } Zügen erreicht und nimmt keine weiteren an.
error-save-damaged = Dieser Spielstand ist beschädigt und lässt sich nicht öffnen.
error-save-newer = Dieser Spielstand stammt aus einer neueren Version von Nine Lives. Aktualisiere das Spiel, um ihn zu öffnen.
error-save-too-long = Das ist zu lang für einen Spielstand. Erlaubt sind { $limit } Zeichen.
error-run-review = Das ist ein gespeicherter Lauf. Nur ein einzelnes Spiel lässt sich auswerten.
error-game-closed = Dieses Spiel ist nicht mehr geöffnet.
error-request = Das Spiel hat die Anfrage „{ $given }“ nicht verstanden.
error-line-length = Eine Rätselzeile hat 16, 36, 81, 144 oder 256 Zeichen, diese aber { $length }.
error-line-symbol = Zeichen { $position }, „{ $given }“, gehört nicht in ein { $size }×{ $size }-Rätsel.
error-line-too-long = Diese Zeile hat mehr als die erlaubten { $limit } Zeichen, daher endet das Einlesen hier.
error-on-line = Zeile { $line }: { $reason }
error-file = „{ $path }“ lässt sich nicht lesen: { $reason }.
error-no-puzzles = Die Eingabe enthält kein Rätsel.
error-picture = Fotos und andere Bilder können nicht gelesen werden. Tipp die Vorgaben ein oder füg das Rätsel als Text ein.
error-binary = Das ist keine Textdatei. Speichere das Rätsel als Text oder CSV, oder tipp die Vorgaben ein.
error-no-solution = keine Lösung
error-several-solutions = mehrere Lösungen
error-too-hard = zu schwer für das Schrittlimit

## Reading puzzles from text

error-grid-rows = Ein { $size }×{ $size }-Gitter braucht { $size } Zeilen, dieses hat aber { $count }.
error-grid-row = Diese Zeile braucht { $size } Felder, hat aber { $count }.
error-grid-symbol = „{ $given }“ gehört nicht in ein { $size }×{ $size }-Rätsel.
error-alphabet = Die Symbole könnten { $first } oder { $second } sein. Leg das in einer Zeile darüber fest, etwa mit „Symbols: { $first }“.
error-rows-or-puzzles = Das könnte ein 16×16-Rätsel sein oder sechzehn 4×4-Rätsel. Schreib „Size: 16“ oder „Size: 4“ in eine Zeile darüber.
error-spreadsheet = Bei „{ $given }“ fehlen Ziffern. Vielleicht hat eine Tabellenkalkulation gerundet oder führende Nullen entfernt: Speichere solche Zellen als Text.
error-markup = Das { $format } ist hier beschädigt oder abgeschnitten.
error-nesting = Das ist zu tief verschachtelt. Erlaubt sind { $limit } Ebenen.
error-read-variant = Dieses Rätsel hat Regeln, die nicht unterstützt werden: { $rule }.
error-read-drawn = Dieses Rätsel hat Zeichnungen, die für eine Regel stehen können, und wird darum nicht ohne sie gelesen: { $rule }.
error-read-ruleset = Dieses Rätsel braucht offenbar eine Regel, die nur in seinem Text steht: „{ $given }“
error-read-short-link = Das ist ein Kurzlink, und nur sein Server kennt das Rätsel. Öffne ihn und kopiere stattdessen den langen f-puzzles-Link.
error-read-sudokupad = Dieser Link hat SudokuPads eigenes Format ({ $form }), das eine Zeichnung enthält und nicht die Regeln. Nimm den f-puzzles-Link des Rätsels.
error-read-seed = Diese Adresse von Nine Lives nennt ein Spiel, enthält aber keine Vorgaben. Öffne sie im Browser, um es zu spielen.
error-read-map = Das ist ein Plan der Gebiete eines Chaos-Sudokus ohne dessen Vorgaben. Setze sie direkt darüber oder in dieselbe Zeile davor.
error-read-unpacked = Dieser Code von { $program } ergibt entpackt mehr als die Grenze von { $limit } Zeichen.
error-write-form = Das Format { $form } kann dieses Rätsel nicht aufnehmen. Es hat keinen Platz für: { $rule }.
error-read-link = Aus diesem Link lassen sich keine Vorgaben lesen. Öffne ihn und kopiere das Rätsel von dort.
error-read-code = Dieser Code von { $program } ist beschädigt, abgeschnitten oder hat eine Version, die nicht gelesen werden kann.

## Everywhere

app-name = Nine Lives
tagline = Sudoku mit Katzen, ganz ohne Raten.
home = Start
close = Schließen
cancel = Abbrechen
try-again = Noch mal
copy-failed = Der Browser wollte nicht kopieren. Markiere den Text und kopiere ihn selbst.
about = Info
about-credit = Nine Lives vereint die Ideen zweier Browserspiele: Tedosu von Lejo und Pixeldoku.
about-privacy = Es läuft nur auf deinem Gerät und sendet keine Daten.
about-licences = Lizenzen

## Problems that the page finds

problem-title = Ach du dicker Kater!
error-engine-start = Das Spiel konnte in diesem Browser nicht starten. Es braucht WebAssembly und Web Worker. ({ $reason })
error-engine-crash = Das Spiel wurde unerwartet beendet. Lade die Seite neu, um weiterzuspielen. ({ $reason })
problem-unexpected = Im Spiel ist etwas schiefgegangen: { $reason }
problem-part-missing = Ein Teil des Spiels wurde nicht geladen. Prüfe deine Verbindung und versuche es noch einmal.
problem-seed-long = Dieser Seed ist zu lang. Ein Seed hat höchstens { $limit } Zeichen.
problem-seed-broken = Dieser Seed enthält ein halbes Zeichen. Tippe oder füge ihn noch einmal ein.
problem-address-unknown = Eine Seite „{ $path }“ gibt es nicht.
problem-address-partial = Diese Adresse ist unvollständig: Ein Spiel braucht Regeln, Größe und Stufe.
problem-address-game = Es gibt kein Spiel mit den Regeln „{ $rules }“ und der Größe „{ $size }“.
problem-address-variant-size = { $game } gibt es nicht in der Größe „{ $size }“. Zur Wahl stehen: { $choices }.
problem-address-level = Dieses Spiel hat keine Stufe „{ $level }“.
problem-address-value = In dieser Adresse kann { $name } nicht „{ $given }“ sein. Zur Wahl stehen: { $choices }.
problem-address-level-size = Dieses Spiel hat auf { $size } keine Stufe „{ $level }“. Zur Wahl stehen: { $choices }.
problem-address-version = Diese Adresse braucht den Rätselgenerator „{ $version }“, der dieser Version fehlt. Vielleicht kann eine neuere sie öffnen.

## Games and levels

games-label = Spiele
game-name-sudoku = Sudoku
game-name-kids = Kinder
game-name-classic = Klassik
game-name-hex = Hex
game-name-killer = Killer
game-name-jigsaw = Chaos
game-name-diagonal = Diagonal
game-name-windoku = Windoku
variants = Varianten
variants-blurb = Killer, Chaos und mehr
journey-run = Brett für Brett
journey-path = Schritt für Schritt
variants-about = Sudoku mit einer Regel mehr oder einer geänderten Regel.
rules-label = Spielweise
rules-name-paper = Auf Papier
rules-name-deal = Ausgeteilt
rules-name-free = In Farben
rules-about-paper = Schreib, radiere und notiere, wie du magst.
rules-about-deal = Eine Ziffer nach der anderen, gegen die Uhr.
rules-about-deal-relaxed = Eine Ziffer nach der anderen, mit drei Leben.
rules-about-free = Farben statt Ziffern. Fehler siehst du sofort.
rule-x = Auch auf den beiden langen Diagonalen wiederholt sich nichts.
rule-windoku = Die vier getönten Fenster zählen auch als Blöcke: In einem Fenster wiederholt sich nichts.
rule-jigsaw = Verwinkelte Gebiete ersetzen die Blöcke: In einem Gebiet wiederholt sich nichts.
rule-killer = Die Ziffern eines gestrichelten Käfigs ergeben die Summe in seiner Ecke, und keine Ziffer wiederholt sich im Käfig.
rule-marks = Auch die kleinen Ziffern sind vorgegeben: In ein Feld, das welche hat, gehört eine davon.
game-blurb-sudoku = Wie gewohnt, mit Bleistift und Radierer
game-blurb-kids = Katzen auf kleinem Brett
game-blurb-classic = Stein für Stein, drei Leben, auf Zeit
game-blurb-hex = 16×16, für Mutige
more-daily = Jeden Tag neue Rätsel
more-games = Fortsetzen, ansehen, teilen
more-learn = Techniken, Schritt für Schritt
more-import = Aus einem Buch oder einer Datei
more-code = Gegen Freunde antreten
game-about-sudoku = Jede Ziffer kommt einmal in jede Zeile, jede Spalte und jeden Block. Schreib, radiere und notiere, wie du magst.
game-about-kids = Hilf jeder Katze, ihr Plätzchen zu finden. In jede Zeile, jede Spalte und jeden Block gehört sie genau einmal.
game-about-classic = Du bekommst eine Ziffer nach der anderen. Tippe auf ihr Feld, bevor die Zeit abläuft. Mit Logik findest du es immer.
game-about-hex = Sechzehn Symbole auf einem Riesenbrett, eins nach dem anderen. Für jeden Stein findest du mit Logik einen Platz.
level-name-easy = Leicht
level-name-medium = Mittel
level-name-hard = Schwer
level-name-expert = Experte
level-feel-deal-easy = Fast voll. Plätze sind schnell gefunden.
level-feel-deal-medium = Etwa halb leer, also schau zweimal hin.
level-feel-deal-hard = Viel Leere. Plätze wollen gesucht sein.
level-feel-free-easy = Finde den letzten Platz für eine Farbe.
level-feel-free-medium = Frag auch, was einem Feld noch bleibt.
level-feel-free-hard = Mach Notizen und schließ Farben aus.
level-feel-free-extreme = Tiefe Muster für langes Grübeln.
level-feel-paper-easy = Finde den letzten Platz einer Ziffer.
level-feel-paper-medium = Frag auch, was einem Feld bleibt.
level-feel-paper-hard = Mach Notizen, such Paare und Tripel.
level-feel-paper-expert = Fische, Wings und andere Muster.
level-feel-paper-extreme = Ketten, für langes Grübeln.
level-feel-killer-easy = Frag, welche Ziffern eine Summe ergeben.
level-feel-killer-medium = Addiere auch ganze Zeilen und Blöcke.
level-feel-killer-hard = Mach Notizen, rechne über mehrere Käfige.
level-clues =
    { $clues ->
        [one] { $clues } Vorgabe
       *[other] { $clues } Vorgaben
    }
level-timer = { $seconds } s pro Stein
level-untimed = Kein Zeitlimit
level-givens-some = Ein paar Ziffern vorgegeben
level-givens-none = Nur Summen
level-cats-many = Viele Katzen
level-cats-some = Einige Katzen
level-cats-few = Wenige Katzen
level-free-hints = Tipps ohne Limit
best-time = Bestzeit: { $time }

## Seeds

seed = Seed
seed-placeholder = Zufällig
seed-help = Ein Wort oder eine Zahl. Mit demselben Seed bekommen alle dasselbe Rätsel.
seed-copy = Seed kopieren
seed-copied = Seed kopiert.

## Saving

dismiss = Schließen
storage-full = Der Speicher des Browsers ist voll. Lass diese Seite offen: Dein Fortschritt wird gespeichert, sobald Platz ist.
storage-blocked = Dieser Browser lässt das Spiel nichts speichern. Du kannst spielen, aber dein Fortschritt bleibt nicht erhalten.
storage-unsaved = Nicht gespeichert
storage-made-room = Der Speicher wurde knapp, daher haben die ältesten beendeten Spiele Platz gemacht. Ihre Ergebnisse bleiben in der Statistik.
save-damaged = Ein Spielstand war beschädigt und ließ sich nicht öffnen. Er wurde unverändert beiseitegelegt.
save-newer = Ein Spielstand stammt aus einer neueren Version von Nine Lives. Er bleibt erhalten und öffnet sich nach einem Update.
settings-damaged = Deine Einstellungen waren beschädigt und wurden beiseitegelegt. Jetzt gelten die Standardwerte.
record-damaged = Ein Teil deiner Statistik war beschädigt und wurde beiseitegelegt.
continue = Weiter
continue-label = Weiterspielen: { $game }, { $level }, bei { $time }
bring-back = Zurückholen
bring-back-label = Voriges Spiel zurückholen: { $level }, bei { $time }
other-tab-title = In anderem Tab offen
other-tab-text = Dieses Spiel wurde in einem anderen Tab geöffnet und hier angehalten. Nichts geht verloren.
other-tab-resume = Hier spielen
games = Meine Spiele
games-back = Zurück zu „Meine Spiele“
games-unfinished = Angefangen
games-finished = Beendet
games-none = Mach in einem Spiel einen Zug, und es bleibt hier, bis du es entfernst.
games-progress = { $filled } von { $total }
games-solved = Gelöst
games-lost = Verloren
games-stuck = Sackgasse
games-shared = Geteilt
remove = Entfernen
games-removed = Entfernt: { $game }, { $level }.
games-undo = Rückgängig
games-gone = Dieses Spiel ist nicht mehr unter „Meine Spiele“.
safety-backup = Deine Spiele liegen nur in diesem Browser, und ein Browser kann sie verlieren. Eine Sicherung schützt sie.
safety-install = Nach einer Woche Pause kann ein Browser deine Spiele löschen. Sichere sie, oder installiere Nine Lives und lies die Sicherung dort ein.
safety-file = Manche Browser binden deine Spiele an Name und Ordner dieser Datei. Sichere sie, bevor du die Datei verschiebst oder umbenennst.
safety-restore = Schon im Browser gespielt? Lade dort eine Sicherung herunter und lies sie hier ein.

## Settings

settings = Optionen
setting-language = Sprache
setting-theme = Design
setting-theme-own = Automatisch
setting-theme-pastel = Pastell
setting-theme-dark = Dunkel
setting-theme-crt = Röhre
setting-theme-contrast = Kontrastreich
setting-symbols = Symbole bei 9×9
setting-symbols-own = Je nach Spiel
setting-symbols-digits = Ziffern
setting-symbols-colours = Farben
setting-markGivens = Vorgaben markieren
setting-markGivens-own = Je nach Spiel
setting-markGivens-on = An
setting-markGivens-off = Aus
setting-patterns = Muster auf Farben
setting-patterns-help = Jede Farbe trägt zusätzlich eine eigene Form.
setting-motion = Bewegung und Flimmern
setting-motion-system = Wie System
setting-motion-on = An
setting-motion-off = Aus
setting-keepColour = Farbe behalten
setting-keepColour-help = Nach dem Setzen bleibt die Farbe ausgewählt.
backup = Sicherung
backup-help = Spiele, Fortschritt und Optionen in einer Datei. Das Einlesen ergänzt, was schon da ist.
backup-download = Speichern
backup-restore = Einlesen
backup-restored = Die Sicherung wurde eingelesen.
backup-nothing-new = Alles aus dieser Sicherung ist schon da.
backup-count-added = Neue Spiele
backup-count-advanced = Weitergeführte Spiele
backup-count-records = Neu in der Statistik
backup-count-stars = Neue Sterne
backup-count-prizes = Neue Preise
backup-count-practice = Weiter geübte Techniken
backup-count-leftOut = Beendete Spiele ohne Platz
backup-count-damaged = Unlesbare Spiele, beiseitegelegt
backup-settings-kept = Deine Optionen sind unverändert. Die Sicherung hat diese:
backup-settings-used = Diese Optionen aus der Sicherung gelten jetzt:
backup-use-settings = Übernehmen
backup-not-one = Diese Datei ist keine Sicherung von Nine Lives. Nichts wurde geändert.
backup-damaged = Diese Sicherung ist bei „{ $name }“ beschädigt. Nichts wurde geändert.
backup-newer = Diese Sicherung stammt aus einer neueren Version von Nine Lives. Nichts wurde geändert.
backup-too-big = Eine Sicherung hat höchstens { $megabytes } MB, diese Datei ist größer. Nichts wurde geändert.
backup-no-room = Der Browser wollte die Sicherung nicht speichern. Nichts wurde geändert.

## The daily puzzles

daily = Täglich
daily-streak =
    { $days ->
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }
daily-help = Löse ein Rätsel an seinem Tag, dann hält deine Serie.
daily-back = Zurück zum Kalender
daily-earlier = Voriger Monat
daily-later = Nächster Monat
daily-day = { $date }: { $won } von { $total } gewonnen
daily-counted = Zählt für deine Serie
daily-uncounted = Nicht von heute: Ein neues Spiel zählt nicht für deine Serie.
daily-won = Gelöst in { $time }
daily-attempt = Versuch { $number }
daily-mistakes = Fehler: { $number }
daily-hints = Tipps: { $number }
daily-copy = Ergebnis kopieren
daily-copied = Kopiert
problem-daily-date = Für „{ $date }“ gibt es kein Tagesrätsel.
problem-daily-early = Das Tagesrätsel ({ $date }) ist noch nicht erschienen.

## Sound

setting-music = Musik
setting-music-help = Beim Spielen läuft eine ruhige Melodie.
setting-effects = Soundeffekte
setting-effects-help = Kurze Töne begleiten deine Züge und das Spielgeschehen.

## Statistics

stats = Statistik
stats-started = Begonnen
stats-finished = Gelöst
stats-best = Bestzeit
stats-top-score = Rekord
stats-most-boards = Meiste Bretter
stats-favourite = Lieblingsstufe
stats-total = Spielzeit
stats-unaided = Ohne Hilfe gewonnen
stats-by-level = Nach Stufe
stats-none = Noch nicht gespielt.
trend = Letzte Siege
trend-chart = Siegzeiten, die älteste zuerst: { $times }
trend-faster = Du wirst schneller: zuletzt etwa { $now }, davor { $before }.
trend-slower = Du lässt dir mehr Zeit: zuletzt etwa { $now }, davor { $before }.
trend-steady = Du bleibst beständig bei etwa { $now }.
trend-early = Noch ein paar Siege, dann zeigt sich ein Trend.

## Playing

loading = Dein Rätsel entsteht …
loading-part = Wird geladen …
back-to-levels = Zurück zu den Stufen
pause = Pause
paused = Pausiert
resume = Weiter
print = Drucken
sheet-puzzles = Rätsel
sheet-solutions = Lösungen
sheet-name = Name
sheet-rule = Jede Zeile, jede Spalte und { $shape } enthält { $what } genau einmal.
sheet-shape-box = jeder Block
sheet-shape-region = jedes Gebiet
sheet-shape-either = jeder Block oder jedes Gebiet
sheet-each-digits = 1 bis { $size }
sheet-each-letters = 1 bis 9 und A bis C
sheet-each-hex = 0 bis F
sheet-each-cats = jede Katze
sheet-each-colours = jede Farbe
sheet-each-symbol = jedes Symbol
sheets = Klassensatz
sheets-game = Spiel
sheets-count = Blätter
sheets-each = Rätsel pro Blatt
sheets-heading = Überschrift
sheets-help = Derselbe Seed mit derselben Auswahl ergibt denselben Satz, die Lösungen können also warten.
sheets-made = Rätsel fertig: { $made } von { $wanted }
sheets-number = Blatt { $number }
sheets-key = Schreib ihre Zahlen:
reset = Neustart
hint = Tipp
elapsed-label = Spielzeit: { $time }
board-label = Brett, { $size } mal { $size }
cell-empty = Zeile { $row }, Spalte { $column }: leer
cell-filled = Zeile { $row }, Spalte { $column }: { $symbol }
cell-given = Zeile { $row }, Spalte { $column }: { $symbol }, vorgegeben
said-placed = Richtig: { $symbol } in Zeile { $row }, Spalte { $column }.

## Deal rules

cat-name-joker = Chu-Chu
cat-name-spy = Ymil
cat-name-life = Loki
cat-name-curse = Daya
cat-name-frog = Kiwi
cat-name-flower = Sunny
cat-name-lucky = Mochi
cat-name-sleepy = Luna
cat-name-robot = Pixel
wardrobe-title = Garderobe
wardrobe-about = Wähle die Katze, die dich begleitet, und was sie trägt.
wardrobe-count = Gesammelt: { $count } von { $total }
wardrobe-missing = Noch nicht verdient.
setting-companion = Begleitung
setting-companion-any = Zufall
setting-outfit = Outfit
setting-outfit-none = Ohne
setting-outfit-bow-tie = Fliege
setting-outfit-scarf = Schal
setting-outfit-glasses = Brille
setting-outfit-headphones = Kopfhörer
setting-outfit-mortarboard = Doktorhut
setting-outfit-pirate = Pirat
setting-outfit-helmet = Astronaut
setting-outfit-crown = Krone
drop = Ablegen
piece-label = Dein Stein: { $symbol }
lives-label = { $lives } Leben
timer-label =
    { $seconds ->
        [one] Noch { $seconds } Sekunde für diesen Stein
       *[other] Noch { $seconds } Sekunden für diesen Stein
    }
cells-left-label =
    { $cells ->
        [one] Noch { $cells } leeres Feld
       *[other] Noch { $cells } leere Felder
    }
prompt-place = Wohin gehört { $symbol }?
prompt-aimed = Tippe zum Ablegen noch mal, oder ziele woandershin.
prompt-joker = Joker Chu-Chu! Tippe auf ein leeres Feld, um es zu füllen.
prompt-spy = Spion Ymil! Tippe auf ein Feld und späh ringsum.
prompt-life = Loki bringt dir ein Leben …
prompt-curse = Oje, Daya heckt etwas aus …
remark-wrong =
    { $lives ->
        [0] Da nicht. Das war dein letztes Leben.
        [one] Da nicht. Nur noch ein Leben!
       *[other] Da nicht. Noch { $lives } Leben.
    }
remark-tried = Das Feld hast du schon versucht. Nimm ein anderes!
remark-aim-stays = Das Feld ist belegt. Dein Ziel bleibt, wo es war.
remark-timeout =
    { $lives ->
        [0] Die Zeit ist um. Das war dein letztes Leben.
        [one] Die Zeit ist um. Nur noch ein Leben!
       *[other] Die Zeit ist um. Noch { $lives } Leben.
    }
remark-joker = Tada! Chu-Chu hat { $symbol } eingesetzt.
remark-spy = Schau schnell, gleich ist es weg!
remark-life = Ein Extraleben! Jetzt hast du { $lives }.
remark-curse = Pech! Die Uhr rast 30 Sekunden lang.
remark-curse-end = Daya hat sich getrollt. Die Uhr tickt wieder ruhig.

## Free rules

game-name-colours = Farben
game-blurb-colours = Neun Farben, keine Eile
game-about-colours = Fülle die Felder in beliebiger Folge, bis jede Zeile, jede Spalte und jeder Block alle neun Farben hat. Nur „Zurück“ macht einen Zug rückgängig.
level-name-extreme = Extrem
level-undos =
    { $undos ->
        [one] { $undos } Zug zurück
       *[other] { $undos } Züge zurück
    }
level-free-undos = Zurück ohne Limit
level-hints =
    { $hints ->
        [one] { $hints } Tipp
       *[other] { $hints } Tipps
    }
colour-name-1 = Orange
colour-name-2 = Himmelblau
colour-name-3 = Rot
colour-name-4 = Petrol
colour-name-5 = Beige
colour-name-6 = Flieder
colour-name-7 = Grün
colour-name-8 = Gelb
colour-name-9 = Violett
undo = Zurück
notes = Notizen
palette-label = Palette
swatch-complete = { $symbol }, vollständig
cell-noted = Zeile { $row }, Spalte { $column }: leer, notiert: { $notes }
cell-wrong = { $cell }, falsch
cell-conflict = { $cell }, im Konflikt mit einem falschen Feld
prompt-pick-either =
    { $mode ->
        [note] Notizen: Wähle
       *[place] Wähle
    } ein Feld oder eine { $symbols ->
        [colours] Farbe
        [cats] Katze
       *[digits] Ziffer
    }.
prompt-pick-value =
    Welche { $symbols ->
        [colours] Farbe
        [cats] Katze
       *[digits] Ziffer
    } { $mode ->
        [note] könnte hier passen
       *[place] gehört hierher
    }?
prompt-pick-cell =
    { $mode ->
        [note] Wo könnte { $symbol } passen?
       *[place] Wohin gehört { $symbol }?
    }
prompt-undo = Ein Feld ist falsch. Nimm Züge zurück, bis es leer ist.
prompt-stuck = Das Spiel ist nicht mehr zu gewinnen. Wag einen Neustart!
remark-misplaced = Hoppla, { $symbol } gehört da nicht hin.
remark-hinted = Tipp: { $symbol } in Zeile { $row }, Spalte { $column }.
remark-complete = { $symbol } ist überall am Platz!
remark-ruled-out = { $symbol } steht schon in Zeile, Spalte oder Block.
remark-ruled-out-variant = { $symbol } ist hier schon ausgeschlossen.
remark-note-where = Wähle für eine Notiz erst ein leeres Feld.
remark-nothing-to-undo = Es gibt nichts zurückzunehmen.
remark-no-undos = Du kannst keinen Zug mehr zurücknehmen.
remark-no-hints = Du hast keine Tipps mehr.
said-undone = { $symbol } aus Zeile { $row }, Spalte { $column } zurückgenommen.
said-noted = { $symbol } in Zeile { $row }, Spalte { $column } notiert.
said-unnoted = Notiz { $symbol } aus Zeile { $row }, Spalte { $column } entfernt.
said-notes-on = Notizen an.
said-notes-off = Notizen aus.
stuck-title = Sackgasse!
stuck-reason = Du kannst nicht mehr bis zum ersten falschen Feld zurück. Dieses Spiel ist also nicht mehr zu gewinnen.
stuck-ways = Sackgasse! Was nun?
play-on = Weiterspielen
play-again = Noch mal
return = Zum Menü
fact-hints = Genutzte Tipps
redo = Vor
erase = Löschen
paper-check = Prüfen
paper-options = Optionen
paper-check-cell = Auswahl prüfen
paper-rewind = Zum letzten richtigen Stand
paper-mode-place = Ziffern
paper-mode-note = Notizen (in der Mitte)
paper-mode-corner = Ecknotizen
paper-mode-paint = Felder färben
paper-mode-tint = Kandidaten färben
paper-cycle = Nächste Eingabeart
paper-several = Mehrere Felder wählen
paper-zoom = Lupe
paper-select-all = Alle Felder wählen
paper-select-alike = Gleiche Felder wählen (oder Doppelklick)
paper-filter = Nur einen Kandidaten zeigen
paper-pairs = Felder mit zwei Kandidaten zeigen
paper-combinations = Killer: zu den Kombinationen des Käfigs und zurück
paper-bookmark = Lesezeichen setzen
paper-return = Zurück zum Lesezeichen
paper-copy-line = Als Zeile kopieren
paper-copy-marks = Mit Notizen kopieren
setting-checking = Beim Spielen zeigen
setting-candidates = Automatische Kandidaten
setting-candidates-help = Das Spiel führt die Notizen. Was du streichst, bleibt gestrichen.
setting-checking-none = Nichts
setting-checking-clashes = Konflikte
setting-checking-wrong = Fehler
paper-checking-help = Mit gezeigten Fehlern, Prüfen oder Tipp gibt es keine Bestzeit.
setting-digitFirst = Ziffer zuerst
setting-digitFirst-help = Wähle eine Ziffer und tippe dann auf ihre Felder.
setting-clock = Uhr
setting-clock-help = Sie läuft auch verborgen weiter.
setting-expert = Profi-Werkzeuge
setting-expert-help = Ecknotizen, Farben, Filter und ein Lesezeichen.
setting-centreNotes = Notizen in der Mitte
setting-centreNotes-help = In einer Reihe statt an festen Plätzen.
setting-tints = Käfige und Gebiete tönen
setting-tints-help = Nachbarn sehen nie gleich aus.
swatch-left = { $symbol }, übrig: { $count }
cell-clash = { $cell }, im Konflikt
cell-placed-in = { $cell }, { $place }
cell-repeat = { $cell }, doppelt im Käfig
cell-sum = { $cell }, die Summe geht nicht auf
cage-name = { $count }er-Käfig mit Summe { $sum }
cage-left = übrig
cage-broken-repeat = Im Käfig mit Summe { $sum } ist eine Ziffer doppelt.
cage-broken-sum = Mit diesen Ziffern ergibt der Käfig nicht { $sum }.
cage-strike = { $digits } streichen
said-struck = { $digits } ist gestrichen.
said-unstruck = { $digits } ist wieder da.
said-combinations = Offene Kombinationen: { $ways }.
said-no-combinations = Keine Kombination ist offen.
said-cage-left = Es fehlen noch: { $rest }.
cell-cornered = { $cell }, Ecknotizen { $notes }
cell-painted = { $cell }, Farbe { $colour }
cell-note-painted = { $cell }, Kandidat { $symbol } { $colour }
prompt-long-press = Tippen trägt ein, Halten notiert.
prompt-help-costs = Prüfen und Tipp kosten die Bestzeit.
prompt-erase = Tippe auf das, was weg soll.
prompt-several = Gewählte Felder: { $cells }.
prompt-filter = Wähle den Kandidaten, den du sehen willst.
prompt-full-wrong = Fast! Alles voll, aber etwas stimmt nicht. Prüfen zeigt wo, kostet aber die Bestzeit.
remark-given = Eine Vorgabe lässt sich nicht ändern.
remark-select-first = Wähle zuerst ein Feld.
remark-nothing-to-redo = Es gibt nichts zu wiederholen.
remark-nothing-to-check = Es gibt keinen Eintrag zu prüfen.
remark-checked-right = Geprüft: Nichts ist falsch.
remark-rewound = Zurück beim letzten richtigen Stand.
remark-bookmarked = Das Lesezeichen ist gesetzt.
remark-returned = Zurück beim Lesezeichen.
remark-no-bookmark = Es ist kein Lesezeichen gesetzt.
remark-position-copied = Stand kopiert.
said-changed = Geänderte Felder: { $cells }.
said-found = Gefundene Felder: { $cells }.
said-clashing = Felder im Konflikt: { $cells }.
said-on = { $name }: an.
said-off = { $name }: aus.
fact-help = Hilfen
help-none = Keine
help-rewind = Rücksprung
helped-ending = Mit Hilfe, daher keine Bestzeit
replayed-ending = Schon gespielt, daher keine Bestzeit
help-mistakes = Fehler gezeigt
coach-mistake-paper = Zuerst ein Fehler: { $symbol } in Zeile { $row }, Spalte { $column } ist falsch. Lösche den Eintrag.
coach-bad-note = Sieh dir zuerst Zeile { $row }, Spalte { $column } an: Die Notizen dort schließen die Lösung aus.

## The Coach

coach = Coach
key-coach = Farben: den Coach fragen oder mehr erfahren
coach-more = Mehr dazu
coach-strike = Streichen und weiter
coach-strike-help = Frag den Coach noch mal, um zu streichen und weiterzumachen.
coach-fill-notes = Notizen füllen
coach-notes-filled = Alle Kandidaten sind notiert.
coach-struck-note = Der Coach hat { $symbol } hier ausgeschlossen.
coach-thinking = Ich überlege …
coach-no-best = Mit Coach gibt es keine Bestzeit.
coach-fewer-stars = Mit Coach gibt es weniger Sterne.
coach-your-turn = Jetzt setz es selbst ein.
coach-mistake = Zuerst ein Fehler: { $symbol } in Zeile { $row }, Spalte { $column } ist falsch. Nimm Züge zurück, bis er weg ist.
coach-mistake-stuck = { $symbol } in Zeile { $row }, Spalte { $column } ist falsch und lässt sich nicht mehr zurücknehmen. Fang neu an.
coach-beyond-ladder = Keine Technik, die ich kenne, führt hier weiter.
coach-beyond-budget = Ich habe gesucht, so weit ich darf, und keinen Schritt gefunden.
coached = Mit Coach
coached-ending = Mit Coach, daher keine Bestzeit
link-strong = Mindestens eins ist wahr
link-weak = Nicht beide sind wahr
reasons-previous = Voriges Glied
reasons-next = Nächstes Glied
reasons-key = Was die Zeichen bedeuten
reasons-case = Warum?
reasons-fold = Fall zuklappen
reasons-long = Die Begründung ist lang. „Nächstes Glied“ liest sie Zeile für Zeile vor.
mark-answer = Gehört hierhin
mark-struck = Ausgeschlossen
mark-shut = Geht hier nicht
mark-blocker = Steht im Weg
mark-pattern = Das Muster
mark-pivot = Drehpunkt
mark-partner = Verbundene Menge
mark-fin = Zusätzlich
mark-assumed = Angenommen
mark-on = Dann wahr
mark-off = Dann falsch
mark-group = Gruppe: wahr, wenn eins wahr ist
mark-base = Hier suchen
mark-cover = Wirkt hier
mark-cage = Käfig, der zählt
mark-inside = Bleibt innen übrig
mark-outside = Ragt heraus

## Bringing a puzzle

import = Dein Rätsel
import-back = Zurück zu deinem Rätsel
import-help = Tipp die Vorgaben ein, füg ein Rätsel ein oder zieh eine Datei hierher.
import-paste = Rätsel einfügen
import-open = Datei öffnen
import-clear = Leeren
import-erase = Löschen
import-blank = Leeres Feld
import-size = Brettgröße
import-board-rules = Killer, Chaos und mehr
import-layer = Was du eingibst
import-layer-clues = Zahlen
import-layer-regions = Gebiete
import-layer-cages = Käfige
import-help-cages = Zieh oder tipp über die Felder eines Käfigs und gib seine Summe ein.
import-keys-cages = Tasten: Umschalt mit den Pfeilen zeichnet, die Leertaste fügt ein Feld hinzu, Enter geht zum nächsten Käfig.
import-help-regions = Zieh oder tipp über die Felder eines Gebiets. Ist es voll, beginnt das nächste.
import-keys-regions = Tasten: Gib der Reihe nach das Gebiet jedes Felds ein oder zeichne mit Umschalt und den Pfeilen.
import-regions-done = Die Gebiete sind fertig. Wähl jetzt „Zahlen“.
import-total = Summe { $total } von { $needed }
import-uncaged = Felder übrig: { $count }
import-unpainted = Felder ohne Gebiet: { $count }
import-cages-done = Keine weiteren Käfige
import-next-cage = Nächster Käfig
import-region = Gebiet { $number }, Felder: { $count } von { $needed }
import-no-region = kein Gebiet
import-no-cage = kein Käfig
import-cage-open = { $count }er-Käfig, noch ohne Summe
import-cage-pieces = Der Käfig in Zeile { $row }, Spalte { $column } besteht aus getrennten Teilen.
import-reading = Wird gelesen …
import-too-big = Das ist zu groß. Erlaubt sind { $megabytes } MB.
import-collection = Rätsel: { $count }
import-unreadable = Unlesbar: { $count }
import-line = Zeile { $line }
import-clash = Diese Vorgaben widersprechen sich: { $cells }.
import-suspects = Prüf diese Felder: { $cells }.
import-suspect-cages = Prüf die Käfige bei { $cells }.
import-differ = Zwei davon unterscheiden sich in { $cells }.
import-unique = Dieses Rätsel hat genau eine Lösung.
import-rating = Wertung { $rating }, schwerster Schritt: { $technique }.
import-estimate = Diese Wertung ist unsere eigene Schätzung.
import-marks = Die Notizen gehören zum Rätsel.
import-drop-marks = Notizen entfernen
import-other-size = Dieses Brett ist { $size } groß. Spielen kannst du hier { $choices }.
import-export = Kopieren oder drucken
import-form-solo = Solo-ID
import-form-fpuzzles = f-puzzles-Link
import-unrated = Für eine Wertung ist es zu schwer.
import-play-paper = Spielen
import-other-rules = Andere Regeln
import-play-free = Mit Fehleranzeige spielen
import-play-deal = Stein für Stein spielen
import-rules-paper = Sudoku
import-rules-free = Mit Fehleranzeige
import-rules-deal = Stein für Stein
import-about-free = Spiel wie bei Farben: Fehler kannst du nur begrenzt zurücknehmen.
import-about-deal = Spiel wie bei Klassik: Setz jeden Stein, den du bekommst. Ein Fehler kostet ein Leben.
import-draft-damaged = Das Rätsel, das du eingegeben hast, war beschädigt und wurde beiseitegelegt.
error-import-none = Dieses Rätsel hat keine Lösung.
error-import-several = Dieses Rätsel hat mehrere Lösungen.
error-import-too-hard = Dieses Rätsel ist zu schwer, um es im Schrittlimit zu prüfen.
error-import-full = Dieses Rätsel ist schon gelöst.
error-import-singles = Einer allein lösen dieses Rätsel nicht, darum lässt es sich nicht Stein für Stein spielen.

## How to play

how-to-play = Anleitung
tutor-offer = Neu hier? So geht’s
tutor-step = Schritt { $step } von { $steps }
tutor-next = Weiter
tutor-back = Zurück
tutor-skip = Auslassen
tutor-play = Los geht’s!
tutor-board = Übungsbrett
tutor-rule =
    Jede { $symbols ->
        [colours] Farbe
        [cats] Katze
       *[digits] Ziffer
    } kommt pro Zeile, Spalte und Block genau einmal vor.
tutor-rule-regions = Verwinkelte Gebiete ersetzen die Blöcke: In Zeile, Spalte und Gebiet wiederholt sich nichts.
tutor-deal-try = Du bekommst immer einen Stein. Tippe auf sein leeres Feld.
tutor-deal-lives = Ein Fehler kostet ein Leben. Ist das Brett voll, gewinnst du!
tutor-deal-timer = Hat ein Stein eine Uhr, kostet es auch ein Leben, wenn sie abläuft.
tutor-deal-aim = Auf diesem großen Brett zielen Finger und Stift erst. Tippe das Feld zum Ablegen noch mal an.
tutor-free-try = Wähle aus der Palette und tippe auf das passende leere Feld.
tutor-free-undo = Ein Fehler bekommt ein Kreuz. Nur „Zurück“ hilft. Probier’s!
tutor-free-help = Unsicher? Notizen halten Ideen fest, ein Tipp füllt ein Feld.
tutor-paper-try = Tipp auf ein Feld, dann auf eine Ziffer. Ein Fehler kostet nichts: Überschreib ihn einfach.
tutor-paper-check = Doppelte Ziffern siehst du sofort, andere Fehler erst mit „Prüfen“.
tutor-right = Ja! Genau da.
tutor-done = Gut gemacht!
tutor-wrong = Da nicht: { $symbol } steht schon in dieser Zeile.
meet-joker = Das ist Chu-Chu! Tippe auf ein leeres Feld, und es füllt sich.
meet-spy = Das ist Ymil! Tippe auf ein Feld und erspäh die Lösung ringsum.
meet-life = Das ist Loki! Warte kurz, und du bekommst ein Extraleben.
meet-curse = Das ist Daya! Sie lässt die Uhr 30 Sekunden lang rasen.
cats-title = Die Katzen
cats-about = Ab und zu kommt statt eines Steins eine Katze. Entspannten Spielen bleibt Daya fern.
cat-role-joker = Joker
cat-role-spy = Spion
cat-role-life = Extraleben
cat-role-curse = Fluch

## Telling a step: the parts of a sentence

cell-name = z{ $row }s{ $column }
cell-spoken = Zeile { $row } Spalte { $column }
unit-row = Zeile { $number }
unit-column = Spalte { $number }
unit-box = Block { $number }
unit-region = Gebiet { $number }
unit-diagonal = Diagonale { $number }
unit-window = Fenster { $number }
in-unit-row = in Zeile { $number }
in-unit-column = in Spalte { $number }
in-unit-box = in Block { $number }
in-unit-region = in Gebiet { $number }
in-unit-diagonal = auf Diagonale { $number }
in-unit-window = in Fenster { $number }
list-and = { $head } und { $last }
list-or = { $head } oder { $last }
list-separator = ,{" "}

## Telling a step: where to look, singles, locked candidates, subsets, and what follows

look-unit = Sieh dich { $in_unit } um.
look-dead-cell = Finde einen Kandidaten, der { $cell } keinen übrig ließe, wenn er stimmte.
look-dead-unit = Finde einen Kandidaten, der für { $value } keinen Platz { $in_unit } ließe, wenn er stimmte.
look-value = Schau, wo { $value } noch stehen kann.
look-cells = Sieh dir { $cells } an.
technique-clash = Konflikt
technique-full-house = Full House
technique-hidden-single = Versteckter Einer
technique-naked-single = Nackter Einer
technique-pointing = Block-Linie-Logik
technique-claiming = Linie-Block-Logik
technique-naked-pair = Nacktes Paar
technique-naked-triple = Nacktes Tripel
technique-naked-quad = Nacktes Quadrupel
technique-hidden-pair = Verstecktes Paar
technique-hidden-triple = Verstecktes Tripel
technique-hidden-quad = Verstecktes Quadrupel
tell-full-house = Nur ein Feld ist { $in_unit } leer, und dort fehlt nur noch { $value }.
tell-one-place = Für { $value } bleibt { $in_unit } nur ein Feld.
tell-blocked = { $value } steht schon in { $blockers } und kann daher nicht in { $cells } stehen.
tell-clash = { $value } steht schon { $in_unit }, in { $cell }.
tell-peers-hold = Zeile, Spalte und Block von { $cell } enthalten schon { $values }.
tell-earlier = Frühere Schritte haben { $values } in { $cells } ausgeschlossen.
tell-only-places = Für { $values } kommen { $in_unit } nur { $cells } infrage.
tell-locked = Sie liegen alle { $in_unit }, also kann { $value } dort in keinem anderen Feld stehen.
tell-only-candidates = Die einzigen Kandidaten in { $cells } sind { $values }.
tell-naked-subset = Diese Felder brauchen sie alle auf, also passen sie { $in_unit } in kein anderes Feld.
tell-hidden-subset = Sie füllen diese Felder und lassen keinen Platz für anderes.
tell-place = Also gehört { $value } in { $cell }.
tell-remove = Streiche also { $values } in { $cells }.
tell-remove-also = Streiche auch { $values } in { $cells }.
kids-tell-clash = { $value } sitzt schon { $in_unit }. Einmal reicht!
kids-tell-blocked = { $value } darf auf kein Kreuz: Dieselbe Katze sitzt schon in der Zeile, der Spalte oder dem Block.
kids-tell-peers-hold = In Zeile, Spalte und Block dieses Feldes sitzen schon { $values }.
kids-tell-place = Also sitzt { $value } im Kreis.
kids-tell-link-peers = Dann kann { $value } nicht auch im anderen Feld sitzen.

## Telling a step: chains, link by link

technique-x-chain = X-Kette
technique-xy-chain = XY-Kette
technique-aic = Alternierende Kette (AIC)
technique-grouped-aic = Kette mit Gruppen
technique-als-aic = Kette mit ALS-Knoten
technique-remote-pair = Entferntes Paar
technique-nishio = Nishio
technique-cell-forcing-chain = Feld-Zwangskette
technique-unit-forcing-chain = Bereichs-Zwangskette
technique-dynamic-forcing-chain = Dynamische Zwangskette
technique-nested-forcing-chain = Verschachtelte Zwangskette
tell-suppose = Angenommen, { $value } steht in { $cell }.
tell-suppose-not = Angenommen, { $value } steht nicht in { $cell }.
tell-suppose-none = Angenommen, { $value } steht in keinem der Felder { $cells }.
tell-link-last-value = Dann muss in { $cell } der letzte Kandidat stehen: { $value }.
tell-link-last-place = Dann muss { $value } in { $cell } stehen, dem letzten Platz dafür { $in_unit }.
tell-link-same-cell = Das schließt { $values } in { $cell } aus.
tell-link-peers = Damit kann { $value } nicht in { $cells } stehen.
tell-link-last-places = Dann muss { $value } in einem der Felder { $cells } stehen, den letzten Plätzen dafür { $in_unit }.
tell-either-end = Also steht { $value } in { $cell } oder { $other_value } in { $other_cell }. Was beidem widerspricht, ist falsch.
tell-either-group = Also ist das eine oder das andere Ende der Kette wahr. Was beiden widerspricht, ist falsch.
tell-loop = Die Kette schließt sich zum Ring, also hat jedes Glied ein wahres Ende. Was beiden Enden eines Glieds widerspricht, ist falsch.
tell-loop-set = So oder so müssen { $cells } { $values } enthalten.
tell-loop-breaks = Das widerspricht der Annahme.
tell-remote-pair = Jedes Feld sieht das nächste, also steht ein Wert in { $one } und der andere in { $other }. Ein Feld, das beide Seiten sieht, kann keinen davon aufnehmen.
tell-empty-cell = Jetzt hat { $cell } keinen Kandidaten mehr, und das kann nicht sein.
tell-empty-unit = Jetzt hat { $value } { $in_unit } keinen Platz mehr, und das kann nicht sein.
tell-cases-agree = Einer dieser Fälle trifft zu, und alle enden gleich.
tell-case-fails = Dann führt { $value } in { $cell } in eine Sackgasse.
tell-counted-sum = Nach den Käfigen über { $units } ist die Summe in { $cells } gleich { $total }.
tell-counted-difference = Nach den Käfigen über { $units } ist die Summe in { $more } minus die in { $less } gleich { $gap }.
tell-sum-holds = Diese Summe braucht { $value }; damit kann { $value } nicht in { $cells } stehen.
tell-sum-fails = Mit den Kandidaten, die dort bleiben, geht das nicht auf.

## Telling a step: direct forms, fish, single-value patterns, wings, uniqueness and colouring

technique-direct-pointing = Direkte Block-Linie-Logik
technique-direct-claiming = Direkte Linie-Block-Logik
technique-direct-hidden-pair = Direktes verstecktes Paar
technique-direct-hidden-triple = Direktes verstecktes Tripel
technique-x-wing = X-Wing
technique-swordfish = Swordfish
technique-jellyfish = Jellyfish
technique-finned-x-wing = X-Wing mit Flosse
technique-finned-swordfish = Swordfish mit Flosse
technique-finned-jellyfish = Jellyfish mit Flosse
technique-skyscraper = Skyscraper
technique-two-string-kite = 2-String Kite
technique-turbot-fish = Turbot Fish
technique-empty-rectangle = Leeres Rechteck
technique-xy-wing = XY-Wing
technique-xyz-wing = XYZ-Wing
technique-w-wing = W-Wing
technique-wxyz-wing = WXYZ-Wing
technique-vwxyz-wing = VWXYZ-Wing
technique-uvwxyz-wing = UVWXYZ-Wing
technique-tuvwxyz-wing = TUVWXYZ-Wing
technique-als-xz = ALS-XZ
technique-als-xy-wing = ALS-XY-Wing
technique-als-chain = ALS-Kette
technique-death-blossom = Death Blossom
technique-sue-de-coq = Sue de Coq
technique-aligned-pair-exclusion = Paar-Ausschluss
technique-aligned-triplet-exclusion = Tripel-Ausschluss
technique-unique-rectangle-1 = Eindeutiges Rechteck 1
technique-unique-rectangle-2 = Eindeutiges Rechteck 2
technique-unique-rectangle-3 = Eindeutiges Rechteck 3
technique-unique-rectangle-4 = Eindeutiges Rechteck 4
technique-unique-rectangle-5 = Eindeutiges Rechteck 5
technique-unique-rectangle-6 = Eindeutiges Rechteck 6
technique-hidden-rectangle = Verstecktes Rechteck
technique-avoidable-rectangle-1 = Vermeidbares Rechteck 1
technique-avoidable-rectangle-2 = Vermeidbares Rechteck 2
technique-bug-plus-one = BUG+1
technique-unique-loop = Eindeutige Schleife
technique-bug-type-2 = BUG Typ 2
technique-bug-type-3 = BUG Typ 3
technique-bug-type-4 = BUG Typ 4
technique-simple-colouring = Einfaches Färben
technique-multi-colouring = Mehrfaches Färben
technique-franken-fish = Franken-Fisch
technique-finned-franken-fish = Franken-Fisch mit Flosse
tell-fish = Diese Plätze versorgen { $units } mit { $value }, also kann der Wert dort in keinem anderen Feld stehen.
tell-fish-unless = Ohne die Flosse in { $cells } versorgen diese Plätze { $units } mit { $value }.
tell-fin = Ob { $value } in der Flosse steht oder nicht: Kein anderes Feld dort, das die ganze Flosse sieht, kann den Wert haben.
tell-at-most-one = Höchstens eines der Felder { $cells } ist { $value }, denn sie liegen { $in_unit }.
tell-at-least-one = Also muss mindestens eines der Felder { $cells } den Wert { $value } haben, und kein Feld, das jedes davon sieht, kann ihn haben.
tell-wing = Steht { $value } in { $cell }, bleibt für { $wing } nur { $forced }.
tell-almost-locked = Jede dieser Mengen ist fast gesperrt: Ohne einen ihrer Kandidaten braucht sie alle anderen.
tell-set-without = Ohne { $value } braucht es { $values } in { $cells }.
tell-set-with = Steht { $value } aber dort, dann nicht in { $cells }.
tell-petal = Steht { $value } in { $cell }, braucht es { $values } in { $cells }.
tell-no-repeat = In { $cells } kann man { $values } nicht wiederholen.
tell-just-enough = Das reicht gerade für diese Felder. Jeder Wert wird dort also gebraucht und passt in kein Feld, das all diese Plätze sieht.
tell-excluded = Mit { $value } in { $cell } bliebe nichts für { $other }.
tell-triplet = Zusammen dürfen { $cells } keinem Feld, das alle drei sieht, sämtliche Kandidaten nehmen.
tell-both-excluded = Mit { $value } in { $cell } und { $other_value } in { $other_cell } passt kein Wert in { $third }.
tell-rectangle = Gäbe es in { $cells } nur { $values }, ließen sich diese tauschen, und das Rätsel hätte zwei Lösungen.
tell-one-way-out = Das kann nur { $cell } verhindern, mit einem anderen Wert.
tell-way-out = Um das zu verhindern, braucht eines der Felder { $cells } einen anderen Wert. Übrig dafür: { $values }.
tell-way-out-subset = Zusammen mit { $cells } braucht dieses Feld { $values } { $in_unit } auf.
tell-way-out-locked = Eines der beiden ist { $value }, das zweite hat jenen anderen Wert, also ist keines { $other }.
tell-rectangle-forced = Mit { $value } in { $cell } blieben also allen vier Ecken nur { $values }.
tell-no-clues = { $cells } waren anfangs leer, keine Vorgabe hält sie also fest.
tell-bug = Ohne { $value } in { $cell } hätte jedes leere Feld zwei Kandidaten, jeder mit je zwei Plätzen in seiner Zeile, seiner Spalte und seinem Block.
tell-bug-end = So ein Brett hat nie genau eine Lösung, also muss { $value } in { $cell } stehen.
tell-grave = Ohne die zusätzlichen Kandidaten in { $cells } hätte jedes leere Feld zwei Kandidaten, jeder mit je zwei Plätzen in seiner Zeile, seiner Spalte und seinem Block. So ein Brett hat nie genau eine Lösung.
tell-grave-way-out = Also hat eines dieser Felder einen zusätzlichen Kandidaten als Wert. Zur Wahl: { $values }.
tell-grave-locked = Eines der beiden ist { $value }, das zweite hat seinen zusätzlichen Kandidaten.
tell-opposites = Wo eine Zeile, eine Spalte oder ein Block nur zwei Plätze für { $value } hat, ist einer richtig und der andere falsch.
tell-sides = Das ergibt zwei Seiten: { $value } steht entweder in { $one } oder aber in { $other }.
tell-side-clash = Doch { $cells } sehen einander, also kann ihre Seite nicht { $value } sein.
tell-sides-meet = Doch { $cells } sehen einander, also steht { $value } auf der Seite mit { $one }, auf der mit { $other } oder auf beiden.
tell-side-meets-both = Doch { $one } sehen einander, ebenso { $other }. Eine Seite, die beide Seiten des anderen Paars sieht, kann nicht { $value } sein.
tell-sees-both-sides = Ein Feld, das beide Seiten sieht, kann nicht { $value } sein.
technique-cage-last = Letztes Feld im Käfig
technique-cage-combinations = Käfigkombinationen
technique-cage-must-hold = Pflichtwert im Käfig
technique-innies = Innenfelder
technique-outies = Außenfelder
technique-innies-outies = Innen- und Außenfelder
technique-leftovers = Gesetz der Reste
look-cage = Sieh dir den Käfig mit der Summe { $total } bei { $cell } an.
look-units = Sieh dir den Rand von { $units } an.
tell-unit-holds = { $cell } darf nicht wiederholen, was schon { $in_unit } steht: { $values }.
tell-cage-holds = { $cell } darf nicht wiederholen, was schon in seinem Käfig steht: { $values }.
tell-each-opposites = Von je zwei solchen Plätzen ist einer richtig und der andere falsch.
kids-tell-blocked-variant = { $value } darf auf kein Kreuz: Dieselbe Katze sieht dieses Feld schon.
tell-cage = Der Käfig aus { $cells } hat die Summe { $total }.
tell-cage-rest = Der Käfig mit der Summe { $total } enthält schon { $values }. Für { $cells } bleibt { $rest }.
tell-cage-ways = Ohne Wiederholung im Käfig geht { $total } nur als { $ways }.
tell-cage-lacks = Keines dieser Felder erlaubt { $values }. Damit entfällt { $ways }.
tell-cage-unfit = Kein Kandidat von { $cell } kommt in { $ways } vor.
tell-cage-open = Die Kandidaten erlauben nur { $ways }.
tell-cage-many = Die Kombinationen, die die Kandidaten erlauben, verwenden nur { $values }.
tell-cage-needs = Der Käfig kommt nicht ohne { $value } aus und hat dafür nur in { $cells } Platz.
tell-cage-claimed = Sie liegen alle in einem Käfig, der { $value } also dort und nirgends sonst enthält.
tell-cage-with = Mit { $value } bleibt nur { $ways }.
tell-sum-too-large = Mit { $values } in { $cell } bliebe von { $total } nichts für die anderen.
tell-sum-misfit = Probiere { $values } in { $cell }: Für { $cells } bliebe { $rest }, und das geht dort nicht.
tell-total = { $in_unit } stehen die Werte 1 bis { $size }, zusammen { $total }.
tell-totals = { $units } enthalten je 1 bis { $size }, zusammen also { $total }.
tell-cages-within = Die Käfige, die ganz darin liegen, ergeben { $total }.
tell-cages-over = Zähle alle Käfige ganz darin und jeden, der bei { $cells } über den Rand ragt: { $total }.
tell-filled-inside = Addiere, was dort sonst schon steht, in { $cells }: { $total }.
tell-filled-outside = Ziehe ab, was diese Käfige außerhalb enthalten, in { $cells }: { $total }.
tell-innies = Für { $cells } bleibt { $rest }.
tell-outies = Der Überschuss ist das, was herausragt: { $rest } in { $cells }.
tell-innies-outies = In dieser Rechnung fehlt innen { $inside }, dafür zählt außen { $outside } mit.
tell-difference = Die Summe in { $more } minus die in { $less } ist also { $gap }.
tell-difference-misfit = Mit { $values } in { $cell } können die anderen Felder diese Differenz nicht ergeben.
tell-same-values = In { $lines } stehen dieselben Werte wie in { $units }.
tell-leftovers = Lass die gemeinsamen Felder weg. Die Reste müssen gleich sein: hier { $inside }, dort { $outside }.
tell-leftovers-matched = Beide Seiten enthalten schon { $values }. Lass weg, was sich deckt.
tell-leftovers-owed = { $value } in { $cells } braucht ein Gegenstück auf der anderen Seite, und dort passt nur { $cell }.
tell-leftovers-lack = Auf der Seite von { $cells } erlaubt kein leeres Feld { $values }. Für die andere Seite gilt dann dasselbe.
tell-link-sum = Dann geht die Summe des Käfigs mit { $values } in { $cell } nicht auf.

## The explain command

explain-solved =
    { $steps ->
        [one] In { $steps } Schritt gelöst.
       *[other] In { $steps } Schritten gelöst.
    }
explain-beyond-ladder = Keine Technik, die Nine Lives kennt, führt hier weiter, und geraten wird nicht.
explain-beyond-budget = Die Suche nach dem nächsten Schritt hat ihr Limit erreicht und endet hier.
booklet-solutions-page = Lösungen: S. { $page }.
booklet-solutions-pages = Lösungen: S. { $first } und { $last }.
booklet-seed = Seed { $seed }
booklet-rating = Wertung { $rating }
booklet-estimate = Geschätzte Wertung { $rating }
booklet-unrated = Zu schwer für eine Wertung
booklet-beyond = Jenseits von Extrem
booklet-odd-x = Auf einer getönten Diagonale wiederholt sich nichts.
booklet-odd-windoku = In einem getönten Fenster wiederholt sich nichts.
booklet-marks = Kandidaten
booklet-clues-cells = Die Vorgaben stehen auf getönten Feldern.
booklet-clues-discs = Die Vorgaben stehen auf getönten Kreisen.
booklet-clues-either = Die Vorgaben stehen auf getönten Feldern oder Kreisen.
error-draw-option = Für dieses Bild kann { $option } nicht „{ $given }“ sein. Zur Wahl stehen: { $choices }.
error-draw-title = Der Titel eines Bildes ist ein Text mit bis zu { $limit } Zeichen.
error-draw-solution = Die Lösung lässt sich nicht zeichnen: Dieses Rätsel hat keine, hat mehrere oder ist zu schwer.
booklet-tiles = Kärtchen zum Ausschneiden
booklet-tiles-help = Schneide an den gestrichelten Linien. Zu jedem Rätsel gibt es ein Kärtchen für jedes leere Feld.
error-language = Eine Sprache „{ $given }“ gibt es nicht. Zur Wahl stehen: { $choices }.
error-action-remove = „remove“ muss eine Liste von Paaren [Feld, Wert] sein.
error-action-cells = Gib entweder „cell“ an oder „cells“ als Liste mit mindestens einem Feld.
error-action-choice = „{ $field }“ kann nicht „{ $given }“ sein. Zur Wahl stehen: { $choices }.
error-review-unfinished = Einen Rückblick gibt es nur für beendete Spiele.
error-moment = Einen Zeitpunkt „{ $given }“ gibt es nicht. Zeitpunkte sind ganze Zahlen von { $low } bis { $high }.

## The review of a finished game

review = Rückblick
review-none = Hier gibt es kein beendetes Spiel für einen Rückblick. Spiel erst eins zu Ende.
review-back = Zurück zum Spiel
review-timeline = Zeitleiste
review-move = Zug { $move } von { $moves }, bei { $time }
review-move-untimed = Zug { $move } von { $moves }
review-previous = Voriger Zug
review-next = Nächster Zug
review-next-fault = Nächster Fehler
review-thinks = Längste Denkpausen
review-think = Lange überlegt: { $time }.
review-start = Das Brett zu Beginn.
review-flawless = Kein einziger Fehler!
review-wrong = Falsch: { $symbol } in Zeile { $row }, Spalte { $column }.
review-erased = { $symbol } aus Zeile { $row }, Spalte { $column } gelöscht.
review-replaced = Vorher stand dort: { $symbol }.
review-stood = Das blieb { $time } lang stehen, bis Zug { $move }.
review-checked-right = Eine Prüfung fand keinen Fehler.
review-checked-wrong = Eine Prüfung fand Fehler: { $cells }.
review-right = Richtig wäre { $symbol }.
review-timeout = Die Zeit für { $symbol } ist abgelaufen.
review-cat = Besuch von { $symbol }.
review-belongs = Der Platz für { $symbol } war Zeile { $row }, Spalte { $column }.
review-later = Das war noch nicht zu sehen. Hier ist das Brett so weit gelöst, dass es sich zeigt.
review-unproved = Für diesen Zug lässt sich kein kurzer Beweis zeigen.

## Lessons on the techniques

learn = Lernen
learn-intro = Wege zum nächsten Zug, erst leichte, zuletzt für Varianten. z4s5 heißt Zeile 4, Spalte 5.
learn-all = Alle Lektionen
learn-example = Beispiel
learn-practice = Übung
learn-ask-place = Tippe auf ein Feld, das diese Technik füllt.
learn-ask-remove = Tippe auf ein Feld, wo diese Technik einen Kandidaten streicht.
miss-filled = { $cell } ist schon gefüllt.
miss-other-technique = In { $cell } geht etwas, aber mit einer anderen Technik: { $technique }.
miss-elsewhere = Diese Technik erreicht { $cell }, aber nicht von der genannten Stelle aus.
miss-not-last = { $cell } ist nicht das einzige leere Feld { $in_unit }.
miss-candidates = { $cell } hat noch mehrere Kandidaten: { $values }.
miss-no-extra = { $cell } hat nur zwei Kandidaten. Finde ein Feld mit mehr.
miss-other-place = { $value } passt in { $cell }, hat { $in_unit } aber noch einen Platz.
miss-pattern = { $cell } gehört zum Muster, aber das Ergebnis liegt in einem anderen Feld.
miss-off-pattern = Hier liegt das Ergebnis im Muster selbst, und { $cell } gehört nicht dazu.
miss-lacks = Dieser Schritt streicht { $values }, doch das hat { $cell } nicht.
miss-base = { $cell } liegt { $in_unit }, wo das Muster steht. Schau, was dort kreuzt.
miss-area = { $cell } liegt außerhalb der Reichweite des Musters: { $units }.
miss-fin = { $cell } sieht nicht die ganze Flosse, { $cells }.
miss-end = Die Kette beginnt in { $cells }. Finde ein Feld, das beide Enden sieht: { $cell } tut es nicht.
miss-sides = { $cell } sieht { $value } nicht auf beiden markierten Seiten.
miss-unseen = Eines von { $cells } enthält { $value }, aber { $cell } sieht { $unseen } nicht.
miss-no-contradiction = Mit dieser Technik führt kein Kandidat von { $cell } zu einem Widerspruch.
miss-no-agreement = Verfolge jeden Fall: Bei { $cell } stimmen nicht alle überein.
miss-cage = { $cell } liegt außerhalb dieses Käfigs mit der Summe { $total }.
miss-edge = { $cell } bleibt weder im Bereich übrig, noch ragt es heraus.
miss-unchanged = Der gesuchte Schritt hat sein Ergebnis nicht in { $cell }.
learn-another = Noch eine Runde
learn-position = Stellung { $number } von { $total }
learn-score = Auf Anhieb richtig: { $right } von { $total }
learn-tally = Geübt: { $done } von { $total }
learn-pattern = Die Begründung nutzt { $cells }.
learn-whole = Ganzes Rätsel
learn-next = Nächste Lektion
path = Der Pfad
path-map = Karte
path-stage = Etappe { $number }
path-stars = Sterne: { $count } von { $total }
path-closed = Geschlossen
path-not-yet = Diese Etappe ist noch geschlossen. Schaffe die vorige oder bestehe den Test ihres Kapitels.
path-test = Test
path-test-about = Du kannst das schon? Löse ein Rätsel ohne Tipps, Prüfen und Coach, und das ganze Kapitel öffnet sich.
path-test-passed = Test bestanden!
path-test-failed = Noch nicht bestanden
path-chapter-done = Kapitel geschafft!
path-done = Du bist den ganzen Pfad gegangen!
path-next = Nächste Etappe
path-more-stars = Mehr Sterne holen
path-show = Zeig es mir
path-goal-finish = Alles ausfüllen
path-goal-no-mistakes = Ohne Fehler
path-goal-no-help = Ohne Hilfe
path-goal-met = Geschafft
path-goal-missed = Diesmal nicht
path-not-that = Nicht { $symbol }. Schau noch mal!
path-chapter-first-cats = Die ersten Katzen
path-chapter-crossings = Kreuzungen
path-chapter-six = Sechs Katzen
path-chapter-nine = Das große Brett
path-name-last-in-row = Zeilen
path-name-last-in-column = Spalten
path-name-last-in-box = Blöcke
path-name-crossing = Zeile und Spalte
path-name-crossing-box = Alle drei
path-name-last = Wer fehlt?
path-name-place-in-box = Ein Platz im Block
path-name-place-in-line = Ein Platz in der Linie
path-name-digits = Neun Ziffern
path-card-row = Jede Katze sitzt einmal in jeder Zeile. Wer fehlt?
path-card-column = Jede Katze sitzt einmal in jeder Spalte. Wer fehlt?
path-card-box = Jede Katze sitzt einmal in jedem Block. Wer fehlt?
path-card-cross = Schau in die Zeile und in die Spalte. Wer ist in keiner von beiden?
path-card-cross-box = Schau in Zeile, Spalte und Block. Wer ist nirgends dabei?
path-card-only-place = Diese Katze braucht einen Platz in den hellen Feldern. Ihre Zwillinge sperren alle bis auf eines.
path-card-digits = Für Ziffern gilt die Regel der Katzen: 1 bis 9, einmal in jeder Zeile, jeder Spalte und jedem Block.
path-card-notes = Hier passen noch zwei Ziffern. Schalte Notizen ein und tippe beide an, dann musst du sie dir nicht merken.
path-card-last-note = Eine neue Ziffer in der Spalte schließt eine Notiz aus. Die letzte Notiz ist die Lösung.
family-singles = Einer
family-locked-candidates = Block-Linie-Logik
family-subsets = Paare und Tripel
family-fish = Fische
family-single-value = Muster mit einem Wert
family-wings = Wings
family-almost-locked = Fast gesperrte Mengen
family-uniqueness = Eindeutigkeit
family-colouring = Färben
family-chains = Ketten
family-forcing-chains = Zwangsketten
family-cages = Killer-Käfige
family-innies-outies = Die 45er-Regel
family-leftovers = Reste im Chaos-Sudoku
lesson-singles = Die Werte, die noch in ein Feld passen, sind seine Kandidaten. Ein Bereich ist eine Zeile, eine Spalte oder ein Block.
lesson-locked-candidates = Die Plätze eines Werts sind die Felder, in die er noch passt. Eine Linie ist eine Zeile oder Spalte.
lesson-subsets = Ein Bereich (Zeile, Spalte oder Block) enthält jeden Wert genau einmal.
lesson-fish = Ein Fisch verfolgt einen Wert, und seine Zeilen und Spalten können die Rollen tauschen. Felder eines Bereichs (Zeile, Spalte oder Block) sehen einander.
lesson-single-value = Felder eines Bereichs (Zeile, Spalte oder Block) sehen einander. Die einzigen zwei Plätze eines Werts in einem Bereich sind eine starke Verbindung: Einer davon ist wahr.
lesson-wings = Felder eines Bereichs (Zeile, Spalte oder Block) sehen einander. Ein Feld XY hat nur die zwei Kandidaten X und Y.
lesson-almost-locked = Felder eines Bereichs (Zeile, Spalte oder Block) sehen einander. Eine fast gesperrte Menge (ALS) sind Felder eines Bereichs mit einem Wert mehr als Feldern: Ohne einen Wert enthält sie alle anderen. Zwei Mengen sind durch X verbunden, wenn alle ihre X einander sehen, sodass nur eine es enthalten kann.
lesson-uniqueness = Unsere Rätsel haben genau eine Lösung. Vier Ecken in zwei Zeilen, zwei Spalten und zwei Blöcken kann nicht nur dasselbe Paar bleiben, denn es ließe sich tauschen. Also ist ein Zusatzkandidat wahr, einer außerhalb des Paars. Felder eines Bereichs (Zeile, Spalte oder Block) sehen einander.
lesson-colouring = Felder eines Bereichs (Zeile, Spalte oder Block) sehen einander. Die einzigen zwei Plätze eines Werts in einem Bereich sind eine starke Verbindung: Einer davon ist wahr.
lesson-chains = Felder eines Bereichs (Zeile, Spalte oder Block) sehen einander. Die einzigen zwei Plätze eines Werts in einem Bereich sind eine starke Verbindung: Einer davon ist wahr. Ebenso die einzigen zwei Kandidaten eines Felds. Eine Kette reiht starke Verbindungen an Enden aneinander, die nicht beide wahr sein können, also ist eins ihrer zwei fernen Enden wahr.
lesson-forcing-chains = Nimm an, ein Kandidat sei wahr, und verfolge, was er erzwingt: den letzten Kandidaten eines Felds oder den letzten Platz eines Werts in einem Bereich (Zeile, Spalte oder Block).
lesson-cages = Im Killer sind die Ziffern eines Käfigs verschieden und ergeben seine Summe. Felder eines Bereichs (Zeile, Spalte oder Block) sehen einander.
lesson-innies-outies = Jede Zeile, jede Spalte und jeder Block enthält 1 bis 9, zusammen 45. Zwei Zeilen ergeben 90, und bei 6×6 ergibt eine Zeile 21.
lesson-leftovers = Im Chaos-Sudoku enthalten zwei Zeilen jeden Wert zweimal, und zwei Gebiete ebenso.
about-full-house = Ein Bereich hat nur noch ein leeres Feld. Es bekommt den fehlenden Wert.
about-hidden-single = Ein Wert passt nur in ein Feld eines Bereichs, also gehört er dorthin.
about-naked-single = Ein Feld hat nur einen Kandidaten, also muss er hinein.
about-pointing = Alle Plätze eines Werts in einem Block liegen in einer Linie. Der Rest der Linie verliert den Wert.
about-claiming = Alle Plätze eines Werts in einer Linie liegen in einem Block. Der Rest des Blocks verliert den Wert.
about-direct = So bleibt einem Wert in einer Zeile, einer Spalte oder einem Block nur ein Platz, und dort gehört er hin.
about-naked = { $count } Felder eines Bereichs haben zusammen nur { $count } Kandidaten. Sie brauchen diese auf, also verlieren die übrigen Felder des Bereichs sie.
about-hidden = { $count } Werte passen nur in dieselben { $count } Felder eines Bereichs. Sie füllen diese Felder, die alle anderen Kandidaten verlieren.
about-fish = { $count } Zeilen haben nur in denselben { $count } Spalten Platz für den Wert. Sie versorgen diese Spalten damit, deren übrige Felder ihn verlieren.
about-franken = Zwei bis vier Bereiche haben nur innerhalb ebenso vieler anderer Platz für den Wert, und Blöcke zählen mit. Die übrigen Felder dieser anderen verlieren ihn.
about-fin = Hier stören überzählige Plätze, die Flosse: Den Wert verlieren davon nur Felder, die auch die ganze Flosse sehen.
about-skyscraper = Zwei Zeilen haben je eine starke Verbindung eines Werts, mit je einem Ende in derselben Spalte (oder umgekehrt). Ein Feld, das beide fernen Enden sieht, verliert den Wert.
about-two-string-kite = Eine Zeile und eine Spalte haben je eine starke Verbindung eines Werts, mit je einem Ende im selben Block. Ein Feld, das beide fernen Enden sieht, verliert den Wert.
about-turbot-fish = Zwei starke Verbindungen eines Werts haben Enden, die einander sehen; ein Ende darf aus mehreren Feldern einer Linie im Block bestehen. Ein Feld, das beide fernen Enden sieht, verliert den Wert.
about-empty-rectangle = Ein Block hat einen Wert nur in einer Zeile und einer Spalte, und eine starke Verbindung endet in einer dieser Linien. Das Feld der anderen Linie, das das ferne Ende sieht, verliert den Wert.
about-xy-wing = Ein Feld XY sieht zwei Flügel, XZ und YZ. Ein Flügel muss Z sein, also verliert ein Feld, das beide sieht, das Z.
about-xyz-wing = Ein Feld XYZ sieht zwei Flügel, XZ und YZ. Eins der drei muss Z sein, also verliert ein Feld, das alle drei sieht, das Z.
about-w-wing = Ein Bereich hat nur zwei Plätze für X, und jeder sieht eins von zwei Feldern XZ. Eins davon muss Z sein, also verliert ein Feld, das beide sieht, das Z.
about-large-wing = { $count } Felder eines Bereichs haben einen Wert mehr als Felder, darunter X und Z, und ein Feld XZ sieht alle ihre X. Eins davon enthält Z, also verliert ein Feld, das alle ihre Z sieht, das Z.
about-exclusion = Liste auf, wie sich { $count } Felder füllen lassen, und streiche, was kollidiert oder ein Feld leeren würde, das sie alle sieht. Ein Kandidat, der im Rest fehlt, ist ausgeschlossen.
about-unique-rectangle-1 = Nur eine Ecke hat Zusatzkandidaten. Sie muss einen nehmen und verliert das Paar.
about-side = Nur zwei Ecken einer Seite haben Zusatzkandidaten.
about-opposite = Zwei gegenüberliegende oder drei Ecken haben Zusatzkandidaten.
about-same-extra = Es ist überall derselbe Wert, also verliert ihn ein Feld, das sie alle sieht.
about-extra-subset = Zähle die Zusatzkandidaten als ein Feld. Mit anderen seines Bereichs bildet es ein nacktes Paar oder eine größere Menge, deren Werte der Rest des Bereichs verliert.
about-extra-link = Ein Bereich hat X nur in den zwei Feldern mit Zusatzkandidaten. Eins nimmt X, das andere einen Zusatzkandidaten, also verlieren beide alles Übrige.
about-unique-rectangle-6 = Zwei gegenüberliegende Ecken haben nur das Paar XY, und beide Zeilen und Spalten haben X nur im Rechteck. Die anderen zwei Ecken verlieren X.
about-hidden-rectangle = Eine Ecke hat nur das Paar XY. Zeile und Spalte der Gegenecke haben X nur im Rechteck, also verliert die Gegenecke Y.
about-avoidable = Auch gefüllte Ecken ließen sich tauschen, solange keine vorgegeben war.
about-unique-loop = Auch sechs oder mehr Felder mit einem Paar, je zwei pro Bereich, ließen sich tauschen. Hat nur eins Zusatzkandidaten, verliert es das Paar; sonst gilt, was für die Rechtecke 2 bis 4 gilt.
about-bug = Ebenso wenig können allen leeren Feldern zwei Kandidaten mit je zwei Plätzen pro Bereich bleiben: ein BUG. Zusatzkandidat ist hier, was davon abweicht.
about-bug-plus-one = Ein Feld hat drei Kandidaten. Es bekommt den mit drei Plätzen in seiner Zeile.
about-remote-pair = Vier oder mehr Felder haben dieselben zwei Kandidaten, und jedes sieht das nächste, also wechseln die Werte ab. Ein Feld, das zwei davon mit ungeradem Abstand sieht, verliert beide Werte.
about-simple-colouring = Folge den starken Verbindungen eines Werts und markiere abwechselnd zwei Seiten: Eine ist ganz wahr. Ein Feld, das beide Seiten sieht, verliert den Wert, ebenso eine Seite, die sich selbst sieht.
about-multi-colouring = Markiere zwei getrennte Netze starker Verbindungen eines Werts mit je zwei Seiten. Sehen sich zwei Seiten verschiedener Netze, verliert ein Feld, das beide Gegenseiten sieht, den Wert. Ebenso eine Seite, die beide Seiten des anderen Netzes sieht.
about-x-chain = Hier gehören alle Verbindungen zu einem Wert. Ein Feld, das beide fernen Enden sieht, verliert den Wert.
about-xy-chain = Hier ist jede starke Verbindung ein Feld mit zwei Kandidaten, und die Kette beginnt und endet mit demselben Wert. Ein Feld, das beide fernen Enden sieht, verliert den Wert.
about-aic = Beide Arten von Verbindungen dürfen sich mischen. Ein Kandidat, der beiden fernen Enden widerspricht, ist ausgeschlossen; in einer Schleife gilt das an jeder Nahtstelle.
about-grouped-aic = Hier darf ein Ende eine Gruppe sein: die Plätze eines Werts, wo Block und Linie sich kreuzen, wahr, wenn einer wahr ist.
about-als-aic = Eine fast gesperrte Menge (ALS) sind Felder eines Bereichs mit einem Wert mehr als Feldern: Ohne einen Wert enthält sie alle anderen. So verbindet sie je zwei ihrer Werte stark.
about-als-xz = Zwei Mengen sind durch X verbunden, und beide haben Z. Eins davon enthält Z, also verliert ein Feld, das alle ihre Z sieht, das Z. Bei zwei verbindenden Werten enthält jede Menge alle ihre übrigen.
about-als-chain = { $count } Mengen sind in einer Reihe verbunden, mit wechselndem Wert, und die beiden an den Enden haben Z. Eins davon enthält Z, also verliert ein Feld, das alle ihre Z sieht, das Z.
about-death-blossom = Jeder Kandidat eines Felds verbindet es mit einer Menge, und alle diese Mengen haben Z. Eins davon enthält Z, also verliert ein Feld, das alle ihre Z sieht, das Z.
about-sue-de-coq = Felder, wo Block und Linie sich kreuzen, und einige weitere in beiden haben genau so viele Werte wie Felder, und keiner kann doppelt stehen. Jeder wird gebraucht, also verliert ihn ein Feld, das alle seine Plätze dort sieht.
about-nishio = Verfolge nur einen Wert. Bleibt ihm dann in einem Bereich kein Platz, ist der Kandidat falsch.
about-cell-forcing-chain = Probiere jeden Kandidaten eines Felds. Was aus allen folgt, ist sicher.
about-unit-forcing-chain = Probiere jeden Platz eines Werts in einem Bereich. Was aus allen folgt, ist sicher.
about-dynamic-forcing-chain = Jeder Schritt darf alle vorigen nutzen. Bleibt einem Feld kein Kandidat oder einem Wert kein Platz, ist der angenommene Kandidat falsch.
about-nested-forcing-chain = Kommst du nicht weiter, nimm innerhalb der Annahme einen zweiten Kandidaten an, widerlege ihn genauso und mach weiter.
about-cage-last = Ein Käfig hat nur noch ein leeres Feld. Es bekommt, was zur Summe fehlt.
about-innies-outies = Gibt es Innen- und Außenfelder zugleich, liefern die Käfige die Differenz ihrer Summen. Ein Kandidat, mit dem sie nicht aufgeht, wird gestrichen.
about-cage-combinations = Das schaffen nur wenige Kombinationen: Zwei Felder ergeben 4 nur als 1+3. Eine Ziffer, die in keiner vorkommt, wird gestrichen.
about-cage-must-hold = Eine Ziffer, die in jeder Kombination für die Summe vorkommt, muss im Käfig stehen, und ein Feld, das all ihre Plätze dort sieht, verliert sie.
about-innies = Ziehst du die Käfige darin ab, bleibt die Summe der übrigen Felder, der Innenfelder.
about-outies = Addiere die Käfige, die eine Zeile, eine Spalte oder einen Block bedecken: Was über 45 liegt, steht in den herausragenden Außenfeldern.
about-known-sum = Ein einzelnes Feld ist diese Summe; mehrere verlieren die Kandidaten, mit denen sie nicht aufgeht.
about-leftovers = Lege beides übereinander und lass die gemeinsamen Felder weg. Die übrigen Felder der Zeilen enthalten dieselben Werte wie die, die herausragen. Das geht auch mit Spalten und mit jeder Anzahl.

## Speech: heard through a screen reader, never seen

page-title = { $screen } – Nine Lives
page-title-play = { $game }, { $level } – Nine Lives
board-help = Bewegen mit den Pfeiltasten. Das Fragezeichen zeigt alle Tasten.
said-sentence = { $text }.
said-row = Zeile { $row }: { $cells }.
said-column = Spalte { $column }: { $cells }.
said-box = Block ab Zeile { $row }, Spalte { $column }: { $cells }.
said-region = Gebiet ab Zeile { $row }, Spalte { $column }: { $cells }.
said-group = { $name }: { $cells }.
said-missing = Noch offen: { $symbols }.
said-item-empty = leer
said-item-wrong = { $symbol } (falsch)
said-place = Zeile { $row }, Spalte { $column }.
said-where =
    { $cells ->
        [0] { $symbol } steht noch nicht auf dem Brett.
        [one] { $symbol } steht in einem Feld.
       *[other] { $symbol } steht in { $cells } Feldern.
    }
said-where-what = Geh erst auf ein gefülltes Feld.
said-taken = In diesem Feld steht schon { $symbol }.
said-spy =
    { $cells ->
        [0] Ymil findet hier kein leeres Feld.
        [one] Ymil späht in ein leeres Feld.
       *[other] Ymil späht in { $cells } leere Felder.
    }
said-cursed = Die Uhr läuft { $rate }-mal so schnell.
said-selected = Ausgewählt: { $symbol }.
said-deselected = Nichts ist ausgewählt.
said-clash = Konflikt mit Zeile { $row }, Spalte { $column }.
said-wrong-cells =
    { $cells ->
        [one] Ein Feld ist falsch.
       *[other] { $cells } Felder sind falsch.
    }
said-undos =
    { $undos ->
        [one] Du kannst noch einen Zug zurücknehmen.
       *[other] Du kannst noch { $undos } Züge zurücknehmen.
    }
said-hints =
    { $hints ->
        [one] Noch ein Tipp.
       *[other] Noch { $hints } Tipps.
    }
said-won = Gewonnen! Deine Zeit: { $time }.
said-lost = Das Spiel ist verloren.

## The help screen for keys

keys = Tastatur
keys-group-move = Bewegen
keys-group-play = Spielen
keys-group-read = Vorlesen
key-name-enter = Enter
key-name-space = Leertaste
key-name-escape = Esc
key-name-delete = Entf
key-name-home = Pos1
key-name-end = Ende
key-name-page-up = Bild auf
key-name-page-down = Bild ab
key-name-control = Strg
key-name-shift = Umschalt
key-step = Ein Feld weiter
key-row-ends = Anfang oder Ende der Zeile
key-column-ends = Anfang oder Ende der Spalte
key-corners = Erstes oder letztes Feld
key-next-empty = Nächstes leeres Feld
key-previous-empty = Voriges leeres Feld
key-tap = Stein ablegen oder Feld spielen
key-value = Farben: Wert setzen
key-note = Farben: Wert notieren
key-notes = Farben: Notizen an oder aus
key-undo = Farben: Zug zurück
key-hint = Tipp, wo es einen gibt
key-choose = Geschenk wählen
key-keep = Mit der Tasche tauschen
key-call-joker = Chu-Chu rufen
key-call-spy = Ymil rufen
key-gifts = Deine Geschenke
key-tally = Woher die Punkte kommen
key-pause = Pause oder weiter
key-escape = Auswahl aufheben oder Dialog schließen
key-help = Diese Tasten zeigen
key-row = Diese Zeile
key-column = Diese Spalte
key-box = Dieser Block oder dieses Gebiet, samt Käfig, Diagonale oder Fenster
key-where = Wo der Stein, der gewählte Wert oder der Wert dieses Felds schon steht
key-status = Stein, Leben, Zeit, Züge zurück und Tipps
keys-colours = Die Tasten der Farben
keys-screen-reader = Lass deinen Screenreader auf dem Brett im Fokusmodus, damit diese Tasten das Spiel erreichen.

## Sharing and races. A ghost is the recording of a friend's finished game.

error-share-damaged = Dieser Link oder Code ist abgeschnitten oder verändert und lässt sich nicht öffnen. Lass ihn dir noch einmal schicken. Deine Spielstände bleiben unberührt.
error-share-newer = Dieser Link oder Code stammt aus einer neueren Version von Nine Lives. Aktualisiere das Spiel, um ihn zu öffnen.
error-share-missing = In diesem Text steht kein Link oder Code für Nine Lives.
error-share-too-long = Das ist zu lang für einen Link oder Code. Erlaubt sind { $limit } Zeichen.
share = Teilen
share-link-help = Dieser Link öffnet dasselbe Rätsel.
share-code-help = Öffne Nine Lives, egal wo, wähle auf der Startseite „Code eingeben“ und füg das hier ein.
share-ghost = Mit meinem Geist
share-ghost-help = Dein Gegenüber tritt gegen deinen Fortschritt an, sieht aber nie deine Züge.
share-copy = Kopieren
share-copied = Kopiert
share-qr = QR-Code
share-qr-too-long = Zu lang für einen QR-Code.
share-enter = Code eingeben
share-paste = Geteilten Code oder Link einfügen
share-open = Öffnen
race-you = Du
race-ghost = Geist
race-filled = Gefüllt
race-beat-time = Ein Rennen! Zu schlagen: { $time }
race-beat-cells = Ein Rennen! Zu schlagen: { $filled } von { $total } Feldern
race-second-title = Zweiter Platz
race-ahead = Du hast den Geist besiegt!
race-behind = Diesmal gewinnt der Geist.
race-level = Unentschieden!

## Relaxed play

setting-relaxed = Entspannt
setting-relaxed-help = Neue Spiele laufen ohne Zeitlimit und ohne Daya, mit eigenen Bestzeiten.
relaxed = Entspannt
game-about-classic-relaxed = Du bekommst eine Ziffer nach der anderen. Lass dir Zeit und tippe auf ihr Feld. Mit Logik findest du es immer.
best-time-relaxed = Bestzeit entspannt: { $time }
new-best-relaxed = Neue entspannte Bestzeit!
stats-best-relaxed = Bestzeit entspannt

## The end of a game

won-title = Miau-sterhaft!
lost-title = Alle Leben weg
lost-progress = Du hast { $filled } von { $total } Feldern gefüllt.
new-best = Neue Bestzeit!
fact-time = Zeit
fact-level = Stufe
fact-lives = Übrige Leben
fact-mistakes = Fehler
fact-timeouts = Zu spät
new-puzzle = Neues Rätsel
same-puzzle = Selbes Rätsel
levels = Stufen
show-result = Ergebnis zeigen
runs-title = Der Lauf
prizes = Preise
prize-count = { $count } von { $total }
prize-won = Gewonnen
prize-missing = Noch nicht gewonnen
prize-new = Neuer Preis
prize-new-several = Neue Preise: { $count }
prize-brings = Für die Garderobe: { $item }
prize-group-explore = Entdecken
prize-group-skill = Können
prize-group-habit = Übung
prize-fair-skill = Ab 9×9, im ersten Versuch, ohne Tipps, Prüfen, Coach oder entspanntes Spiel. Schwerere Stufen zählen auch.
prize-fair-run = Mit laufender Uhr, im ersten Versuch eines Laufs.
prize-name-first-win = Erste Pfote
prize-name-killer = Aus dem Käfig
prize-name-jigsaw = Passt genau
prize-name-diagonal = Von Ecke zu Ecke
prize-name-windoku = Fensterplatz
prize-name-all-variants = Neugierige Katze
prize-name-all-sizes = Jeder Karton passt
prize-name-own-puzzle = Mitbringsel
prize-name-flawless = Makellos
prize-name-last-life = Um ein Schnurrhaar
prize-name-hex = Großkatze
prize-name-no-undo = Kein Zurück
prize-name-no-notes = Alles im Kopf
prize-name-unaided = Einzelgänger
prize-name-extreme = Löwenherz
prize-name-ghost = Geisterjäger
prize-name-daily = Fang des Tages
prize-name-daily-days = Stammgast
prize-name-round = Luchsaugen
prize-name-family = Gelehrte Katze
prize-name-run-stage = Auf der Pirsch
prize-name-run-far = Weit gereist
prize-name-run-combo = Flinke Pfoten
prize-name-run-clean = Saubere Pfoten
prize-name-run-score = Voller Napf
prize-name-run-high = Spitzenkatze
prize-name-path-chapter = Unterwegs
prize-name-path-stars = Sternenhimmel
prize-name-path-test = Katzensprung
prize-name-path-end = Am Ziel
prize-how-first-win = Gewinne ein Spiel.
prize-how-variant = Gewinne eine Partie { $game }.
prize-how-all-variants = Gewinne jede Variante.
prize-how-all-sizes = Gewinne in jeder Größe, von 4×4 bis 16×16.
prize-how-own-puzzle = Löse ohne Hilfe ein eigenes Rätsel mit mindestens 40 leeren Feldern.
prize-how-flawless = Gewinne auf „{ $level }“ ohne einen Fehler.
prize-how-last-life = Gewinne auf „{ $level }“ mit dem letzten Leben.
prize-how-level = Gewinne { $game } auf „{ $level }“.
prize-how-no-undo = Gewinne { $game } auf „{ $level }“ ohne „Zurück“.
prize-how-no-notes = Gewinne { $game } auf „{ $level }“ ohne Notizen und Farbe.
prize-how-extreme = Gewinne auf „{ $level }“.
prize-how-ghost = Unterbiete die Zeit eines geteilten Geists.
prize-how-daily = Gewinne ein Tagesrätsel.
prize-how-daily-days = Gewinne Tagesrätsel von { $count } Tagen. Vergangene zählen auch.
prize-how-round = Löse eine ganze Übungsrunde auf Anhieb.
prize-how-family = Übe jede Technik einer Familie.
prize-how-run-boards = Schaffe Brett { $count } eines Laufs.
prize-how-run-combo = Erreiche in einem Lauf eine Kombo von { $count }.
prize-how-run-clean = Schaffe { $count } Bretter eines Laufs ohne Fehler.
prize-how-run-points = Hole { $count } Punkte in einem Lauf.
prize-how-path-chapter = Schaffe jede Etappe eines Kapitels.
prize-how-path-stars = Hole drei Sterne in jeder Etappe eines Kapitels.
prize-how-path-test = Bestehe den Test eines Kapitels.
prize-how-path-end = Schaffe jedes Kapitel oder seinen Test.
run-stage = Brett { $stage }
run-level = Endlos
run-back = Zurück zu den Läufen
run-cleared = Brett { $stage } geschafft!
run-choose = Wähle ein Geschenk
run-next = Brett { $stage }: { $board }
run-rule-classic = In Zeile, Spalte und Block wiederholt sich nichts.
run-combo = Kombo { $combo }, Punkte ×{ $multiplier }
run-ahead = Danach: { $symbol }.
run-kept = In der Tasche: { $symbol }.
run-shielded = Nicht dort, aber Loki hat dich gerettet!
run-banked = Jetzt läuft deine gesparte Zeit.
run-gifts = Geschenke
run-retire = Lauf beenden
run-retire-title = Diesen Lauf beenden?
run-retire-text = Dein Ergebnis von { $score } zählt. Danach geht es nicht weiter.
score-total = Insgesamt
score-for-piece = Steine
score-why-piece = Für jeden richtig gesetzten Stein.
score-for-combo = Kombo
score-why-combo =
    { $pace ->
        [relaxed] Jeder richtige Stein erhöht sie, ein Fehler beendet sie.
       *[timed] Setze, bevor der Flammenbalken leer ist, und sie steigt. Langsam halbiert sie, ein Fehler beendet sie.
    }
score-for-unit = Zeilen & Blöcke
score-why-unit = Für jede volle Zeile oder Spalte, jeden Block und jede Region.
score-for-board = Brett
score-why-board = Für jedes geschaffte Brett.
score-for-clean = Fehlerfrei
score-why-clean =
    { $pace ->
        [relaxed] Für ein Brett ohne Fehler.
       *[timed] Für ein Brett ohne Fehler und ohne Zeitablauf.
    }
score-for-risk = Risiko
score-why-risk = Was deine gewagten Geschenke einbringen.
score-for-treat = Leckerli
score-why-treat = Punkte, die dir die Katzen geschenkt haben.
gift-name-time = Nickerchen
gift-does-time = { $amount } % mehr Zeit für jeden Stein.
gift-name-bank = Zeitglas
gift-does-bank = Spart { $amount } % der Restzeit, falls die Uhr abläuft.
gift-name-life = Schale Sahne
gift-does-life = Du bekommst sofort { $amount } Leben zurück.
gift-name-shield = Weiche Landung
gift-does-shield = Der erste Fehler auf jedem Brett zählt nicht.
gift-name-mend = Schnurren
gift-does-mend = Nach jedem Brett bekommst du { $amount } Leben zurück.
gift-name-peek = Katzenaugen
gift-does-peek =
    { $pace ->
        [relaxed] Sieh den nächsten Stein.
       *[timed] Sieh den nächsten Stein. { $amount } % mehr Zeit für schnelle Züge.
    }
gift-name-spy = Fernrohr
gift-does-spy = Tausche einen Stein gegen Spion Ymil. Rufe: { $amount }.
gift-name-pocket = Tasche
gift-does-pocket =
    { $pace ->
        [relaxed] Hebt einen Stein zum Tauschen auf.
       *[timed] Hebt einen Stein zum Tauschen auf. Füllen startet die Uhr neu.
    }
gift-name-steady = Ruhige Pfoten
gift-does-steady =
    { $pace ->
        [relaxed] Ein Fehler halbiert die Kombo nur.
       *[timed] Langsam hält die Kombo, ein Fehler halbiert sie nur.
    }
gift-name-harvest = Ernte
gift-does-harvest = Volle Zeilen, Spalten und Blöcke bringen { $amount } % mehr.
gift-name-joker = Helfende Pfote
gift-does-joker = Chu-Chu setzt einen Stein für dich. Rufe: { $amount }.
gift-name-treat = Leckerli
gift-does-treat =
    { $amount ->
        [one] Du bekommst sofort { $amount } Punkt.
       *[other] Du bekommst sofort { $amount } Punkte.
    }
gift-name-wager = Perfekter Sprung
gift-does-wager = Ist das nächste Brett fehlerfrei, zählt der Bonus ×{ $amount }.
gift-name-haste = Wilde Jagd
gift-does-haste = Ab jetzt { $amount } % mehr Punkte, aber weniger Zeit.
gift-name-dare = Dayas Mutprobe
gift-does-dare = Nächstes Brett: { $amount } % mehr Punkte, ein Fehler kostet zwei Leben.
runs-about = Neun Leben für Brett um Brett, jedes schwerer als das letzte. Wie weit kommst du?
runs-about-more =
    { $pace ->
        [relaxed] Richtige Züge bauen eine Kombo auf, und nach jedem Brett bringen die Katzen ein Geschenk.
       *[timed] Schnelle Züge bauen eine Kombo auf, und nach jedem Brett bringen die Katzen ein Geschenk.
    }
runs-new = Neuer Lauf
runs-daily = Tageslauf
runs-daily-help = Heute für alle dieselben Bretter
runs-seed-help = Ein Wort oder eine Zahl. Mit demselben Seed bekommen alle dieselben Bretter.
runs-daily-best = Dein Rekord heute: { $score }
runs-standing = Brett { $stage } · Punkte { $score }
runs-best = Beste Läufe
runs-none = Hier werden deine besten Läufe stehen.
runs-score = Punkte
runs-points =
    { $score ->
        [one] { $score } Punkt
       *[other] { $score } Punkte
    }
runs-boards = Bretter
runs-cleared =
    { $boards ->
        [one] { $boards } Brett in { $time }
       *[other] { $boards } Bretter in { $time }
    }
runs-replay = Diesen Seed noch einmal spielen
runs-over = Was für ein Lauf!
runs-over-early = Der Lauf ist vorbei
runs-new-best = Neuer Rekord!
runs-beyond = { $points } mehr als dein alter Rekord
runs-short = { $points } unter deinem Rekord
runs-level = Gleichauf mit deinem Rekord
runs-next = Als Nächstes wäre gekommen: { $board }
runs-again = Noch mal!
runs-same = Gleiche Bretter
runs-race = Ein Rennen! Zu schlagende Punktzahl: { $score }
runs-ghost-coming = Der Geist ist unterwegs …
runs-ghost-refused = Die Züge dieses Geistes gehen nicht auf, also läufst du allein.
