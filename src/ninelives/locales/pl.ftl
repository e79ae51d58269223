# Model-written translation.

## Engine errors

error-rules = Nie ma zasad o nazwie „{ $given }”. Do wyboru: { $choices }.
error-size = Dla tych zasad nie ma planszy o rozmiarze „{ $given }”. Do wyboru: { $choices }.
error-level = Ta gra nie ma poziomu „{ $given }”. Do wyboru: { $choices }.
error-variant = Nie ma wariantu o nazwie „{ $given }”. Do wyboru: { $choices }.
error-variant-generated = Dla wariantu „{ $given }” nie powstają łamigłówki. Wybierz jeden z: { $choices }.
error-variant-differs = Ta łamigłówka podaje wariant „{ $stated }”, a zażądano „{ $given }”. Pomiń wariant albo wymień wszystkie zasady, łącząc je znakiem „+”.
error-variant-twice = Ta łamigłówka ma własne „{ $field }”, a podano też inne.
error-variant-needs-regions = Sudoku nieregularne potrzebuje obszarów, a ta łamigłówka ich nie ma.
error-variant-needs-cages = Killer potrzebuje klatek, a ta łamigłówka ich nie ma.
error-windoku-size = Windoku ma planszę 9×9, a ta ma { $size }×{ $size }.
error-killer-rules = W killera gra się tylko według zasad „paper”.
error-marks-rules = W łamigłówkę, która potrzebuje swoich notatek, gra się tylko według zasad „paper”.
error-board-code = Plansza w tym adresie jest uszkodzona lub ucięta. Poproś o link jeszcze raz.
error-no-daily = Ta gra nie ma planszy dnia w tym rozmiarze.
error-generator = Ta wersja Nine Lives nie ma generatora plansz „{ $given }”. Może ma go nowsza.
error-relaxed = Tryb „Na luzie” przyjmuje tylko wartość true lub false.
error-seed = Nie da się odczytać tego ziarna. Podaj liczbę całkowitą lub zwykły tekst.
error-seed-too-long = To ziarno jest za długie. Limit znaków: { $limit }.
error-no-puzzle = Z tego ziarna nie wyrosła żadna plansza. Spróbuj innego.
error-order-rating = „{ $given }” to nie zakres ocen. Zapisz go jak 5-6.5, od 1 do 12.
error-order-technique = Nie ma techniki „{ $given }”. Do wyboru: { $choices }.
error-order-symmetry = Nie ma symetrii „{ $given }”. Do wyboru: { $choices }.
error-order-with = Dla „{ $given }” nie można wybrać oceny, techniki ani symetrii.
error-order-level = Ocena lub technika zastępuje poziom. Pomiń poziom.
error-order-unmet = Nie znaleziono takiej planszy (limit kroków: { $limit }). Najbliższa ma ocenę { $rating } ({ $technique }): { $puzzle }
error-puzzle = Ta plansza jest uszkodzona i nie da się na niej grać.
error-board = Nie można użyć tej planszy: pole „{ $field }” jest błędne lub nieznane.
error-variant-part = „{ $given }” nie pasuje w tym miejscu do formatu { $form }.
error-variant-cells = Ta łamigłówka w formacie { $form } ma złą liczbę pól: { $count } zamiast { $needed }.
error-variant-size = Nie ma planszy „{ $given }”. Rozmiary wynoszą od { $low } do { $high }, a blok ma co najmniej 2×2 pola.
error-solo-seed = To ziarno losowe programu Solo, które nie zawiera łamigłówki. Skopiuj identyfikator gry.
error-solo-parts = Ten identyfikator Solo ma złą liczbę części rozdzielonych przecinkami: { $count } zamiast { $needed }.
error-solo-walls = Ściany w tym identyfikatorze Solo nie pasują do planszy.
error-region-cells = Obszar w wierszu { $row }, kolumnie { $column } ma złą liczbę pól: { $count } zamiast { $needed }.
error-region-pieces = Obszar w wierszu { $row }, kolumnie { $column } nie jest spójny: rozpada się na osobne części.
error-cage-cells = Klatka w wierszu { $row }, kolumnie { $column } ma za dużo pól, by cyfry się nie powtarzały: { $count }, a limit to { $most }.
error-cage-sum = Klatka w wierszu { $row }, kolumnie { $column } nie może mieć sumy { $sum }. Jej pola dają od { $low } do { $high }.
error-cage-two-sums = Klatka w wierszu { $row }, kolumnie { $column } ma dwie sumy: { $one } i { $other }.
error-cage-no-sum = Klatka w wierszu { $row }, kolumnie { $column } nie ma sumy.
error-cage-overlap = Pole w wierszu { $row }, kolumnie { $column } jest w dwóch klatkach albo dwa razy w jednej.
error-cage-outside = Klatka { $number } zawiera pole „{ $given }”, którego nie ma na planszy { $size }×{ $size }.
error-cage-empty = Klatka { $number } nie ma listy pól.
error-cage-total = Klatki dają razem { $total }, a cała plansza daje { $needed }. Sprawdź sumy.
error-cage-arrow = Strzałka w wierszu { $row }, kolumnie { $column } wskazuje poza planszę.
error-action = Ruch musi być obiektem z kluczem „type”.
error-action-type = Nie ma ruchu o nazwie „{ $given }”. Do wyboru: { $choices }.
error-action-field = Ruch „{ $type }” wymaga klucza „{ $field }”.
error-cell = Nie ma pola „{ $given }”. Pola to liczby całkowite od { $low } do { $high }.
error-value = Nie ma wartości „{ $given }”. Wartości to liczby całkowite od { $low } do { $high }.
error-number-as-text = „{ $given }” to tekst, a potrzebna jest liczba.
error-step-limit = „{ $given }” to nie limit kroków. Podaj liczbę całkowitą od { $low } wzwyż.
error-piece-number = „{ $given }” to nie numer kafelka.
error-time = „{ $given }” to nie czas gry. Podaj pełne milisekundy, od 0 do { $high }.
error-time-backwards = Czas nie może się cofać: czas gry to { $latest } ms, a tego ruchu { $given } ms.
error-move-limit = Ta gra osiągnęła limit ruchów ({ $limit }) i nie przyjmie kolejnych.
error-save-damaged = Ten zapis gry jest uszkodzony i nie da się go otworzyć.
error-save-newer = Tę grę zapisano w nowszej wersji Nine Lives. Zaktualizuj swoją, aby ją otworzyć.
error-save-too-long = To za długie jak na zapis gry. Limit znaków: { $limit }.
error-run-review = To jest zapisana seria. Przejrzeć można tylko pojedynczą grę.
error-game-closed = Ta gra nie jest już otwarta.
error-request = Gra nie zrozumiała żądania „{ $given }”.
error-line-length = Linia z planszą ma 16, 36, 81, 144 lub 256 znaków, a ta ma { $length }.
error-line-symbol = Znak nr { $position }, „{ $given }”, nie pasuje do planszy { $size }×{ $size }.
error-line-too-long = Ta linia przekracza limit znaków ({ $limit }), więc odczyt kończy się tutaj.
error-on-line = Linia { $line }: { $reason }
error-file = Nie można odczytać „{ $path }”: { $reason }.
error-no-puzzles = W danych wejściowych nie ma żadnej planszy.
error-picture = Nie można odczytać zdjęć ani innych obrazów. Wypełnij odkryte pola lub wklej planszę jako tekst.
error-binary = To nie jest plik tekstowy. Zapisz planszę jako tekst lub CSV albo wypełnij odkryte pola.
error-no-solution = brak rozwiązania
error-several-solutions = wiele rozwiązań
error-too-hard = za trudne przy tym limicie kroków

## Reading puzzles from text

error-grid-rows = Plansza { $size }×{ $size } wymaga { $size } wierszy, a ta ma ich { $count }.
error-grid-row = Ten wiersz wymaga { $size } pól, a ma ich { $count }.
error-grid-symbol = „{ $given }” nie pasuje do planszy { $size }×{ $size }.
error-alphabet = Symbolami mogą być { $first } albo { $second }. Wskaż właściwe w linii powyżej, na przykład „Symbols: { $first }”.
error-rows-or-puzzles = To może być jedna plansza 16×16 albo szesnaście plansz 4×4. Wpisz w linii powyżej „Size: 16” albo „Size: 4”.
error-spreadsheet = W „{ $given }” brakuje cyfr. Arkusz kalkulacyjny mógł zaokrąglić liczbę lub usunąć początkowe zera: zapisuj takie komórki jako tekst.
error-markup = { $format } jest w tym miejscu uszkodzony lub ucięty.
error-nesting = Zagnieżdżenie jest za głębokie. Limit poziomów: { $limit }.
error-read-variant = Ta łamigłówka ma zasady, które nie są obsługiwane: { $rule }.
error-read-drawn = Ta łamigłówka ma rysunki, które mogą oznaczać zasadę, więc nie zostanie odczytana bez nich: { $rule }.
error-read-ruleset = Ta łamigłówka wymaga zapewne zasady podanej tylko w jej opisie: „{ $given }”
error-read-short-link = To krótki link i tylko jego serwer zna łamigłówkę. Otwórz go i skopiuj długi link f-puzzles.
error-read-sudokupad = Ten link ma własny format SudokuPad ({ $form }), który zawiera rysunek, a nie zasady. Użyj linku f-puzzles tej łamigłówki.
error-read-seed = Ten adres Nine Lives wskazuje grę, ale nie zawiera cyfr. Otwórz go w przeglądarce, aby w nią zagrać.
error-read-map = To mapa obszarów sudoku nieregularnego bez jego cyfr. Umieść je tuż nad nią albo przed nią w tym samym wierszu.
error-read-unpacked = Ten kod { $program } po rozpakowaniu przekracza limit { $limit } znaków.
error-write-form = Format { $form } nie pomieści tej łamigłówki. Nie ma w nim miejsca na: { $rule }.
error-read-link = Z tego linku nie da się odczytać cyfr. Otwórz go i skopiuj łamigłówkę stamtąd.
error-read-code = Ten kod z { $program } jest uszkodzony, ucięty lub w wersji, której nie da się odczytać.

## Everywhere

app-name = Nine Lives
tagline = Sudoku z kotami, bez zgadywania.
home = Menu
close = Zamknij
cancel = Anuluj
try-again = Jeszcze raz
copy-failed = Przeglądarka nie pozwoliła skopiować. Zaznacz tekst i skopiuj go ręcznie.
about = O grze
about-credit = Nine Lives łączy pomysły z dwóch gier przeglądarkowych: Tedosu autorstwa Lejo oraz Pixeldoku.
about-privacy = Działa tylko na twoim urządzeniu i niczego nigdzie nie wysyła.
about-licences = Licencje

## Problems that the page finds

problem-title = A niech to pies!
error-engine-start = Gra nie uruchomiła się w tej przeglądarce. Wymaga obsługi WebAssembly i Web Workers. ({ $reason })
error-engine-crash = Gra nagle się zatrzymała. Odśwież stronę, aby grać dalej. ({ $reason })
problem-unexpected = Coś w grze poszło nie tak: { $reason }
problem-part-missing = Część gry się nie wczytała. Sprawdź połączenie i spróbuj ponownie.
problem-seed-long = To ziarno jest za długie. Limit znaków: { $limit }.
problem-seed-broken = To ziarno zawiera połówkę znaku. Wpisz je lub wklej ponownie.
problem-address-unknown = Nie ma strony „{ $path }”.
problem-address-partial = Ten adres jest niepełny: gra potrzebuje zasad, rozmiaru i poziomu.
problem-address-game = Nie ma gry o zasadach „{ $rules }” i rozmiarze „{ $size }”.
problem-address-variant-size = Gra { $game } nie ma planszy o rozmiarze „{ $size }”. Do wyboru: { $choices }.
problem-address-level = Ta gra nie ma poziomu „{ $level }”.
problem-address-value = W tym adresie { $name } nie może mieć wartości „{ $given }”. Do wyboru: { $choices }.
problem-address-level-size = Ta gra nie ma poziomu „{ $level }” na planszy { $size }. Do wyboru: { $choices }.
problem-address-version = Ten adres wymaga generatora plansz „{ $version }”, którego ta wersja gry nie ma. Może otworzy go nowsza.

## Games and levels

games-label = Gry
game-name-sudoku = Sudoku
game-name-kids = Dzieci
game-name-classic = Klasyka
game-name-hex = Hex
game-name-killer = Killer
game-name-jigsaw = Nieregularne
game-name-diagonal = Przekątne
game-name-windoku = Windoku
variants = Warianty
variants-blurb = Killer i trzy inne
journey-run = Seria plansz
journey-path = Krok po kroku
variants-about = Sudoku z jedną dodatkową lub zmienioną zasadą.
rules-label = Sposób gry
rules-name-paper = Na papierze
rules-name-deal = Z kafelkami
rules-name-free = W kolorach
rules-about-paper = Wpisuj, wymazuj i notuj do woli.
rules-about-deal = Cyfra po cyfrze, na czas.
rules-about-deal-relaxed = Cyfra po cyfrze, z trzema życiami.
rules-about-free = Kolory zamiast cyfr. Błąd widać od razu.
rule-x = Nic nie powtarza się także na żadnej z dwóch długich przekątnych.
rule-windoku = Cztery zacienione okna też liczą się jak bloki: w oknie nic się nie powtarza.
rule-jigsaw = Zamiast bloków są kręte obszary: w obszarze nic się nie powtarza.
rule-killer = Cyfry w klatce z przerywanej linii dają sumę podaną w jej rogu i żadna cyfra się w klatce nie powtarza.
rule-marks = Małe cyfry też są dane: w polu, które je ma, stoi jedna z nich.
game-blurb-sudoku = Zwykłe, z ołówkiem i gumką
game-blurb-kids = Koty na małej planszy
game-blurb-classic = Losowane kafelki, trzy życia i zegar
game-blurb-hex = 16×16, dla odważnych
more-daily = Codziennie nowe łamigłówki
more-games = Graj dalej, przeglądaj, udostępniaj
more-learn = Techniki krok po kroku
more-import = Z książki lub z pliku
more-code = Ścigaj się ze znajomymi
game-about-sudoku = Wpisz każdą cyfrę raz w każdy wiersz, kolumnę i blok. Pisz, wymazuj i notuj do woli.
game-about-kids = Pomóż kotom znaleźć ich miejsca. W każdym wierszu, kolumnie i bloku każdy kot siedzi tylko raz.
game-about-classic = Dostajesz po jednej cyfrze. Dotknij właściwego pola, zanim minie czas. Zawsze da się je wydedukować.
game-about-hex = Ogromna plansza i szesnaście symboli rozdawanych po jednym. Miejsce kafelka zawsze da się wydedukować.
level-name-easy = Łatwy
level-name-medium = Średni
level-name-hard = Trudny
level-name-expert = Ekspert
level-feel-deal-easy = Prawie pełna plansza. Miejsca widać od razu.
level-feel-deal-medium = Około połowa pusta, więc patrz uważnie.
level-feel-deal-hard = Dużo pustych pól. Miejsc trzeba szukać.
level-feel-free-easy = Znajdź jedyne miejsce dla koloru.
level-feel-free-medium = Sprawdzaj też, jaki kolor został polu.
level-feel-free-hard = Rób notatki i wykluczaj kolory.
level-feel-free-extreme = Trudne układy na długie myślenie.
level-feel-paper-easy = Znajdź jedyne miejsce dla cyfry.
level-feel-paper-medium = Sprawdzaj też, co zostało polu.
level-feel-paper-hard = Rób notatki, szukaj par i trójek.
level-feel-paper-expert = Ryby, skrzydła i inne układy.
level-feel-paper-extreme = Łańcuchy, na długie myślenie.
level-feel-killer-easy = Sprawdzaj, które cyfry dają daną sumę.
level-feel-killer-medium = Sumuj też całe wiersze i bloki.
level-feel-killer-hard = Rób notatki, łącz kilka klatek.
level-clues =
    { $clues ->
        [one] { $clues } odkryte pole
        [few] { $clues } odkryte pola
        [many] { $clues } odkrytych pól
       *[other] { $clues } odkrytego pola
    }
level-timer = { $seconds } s na ruch
level-untimed = Bez zegara
level-givens-some = Kilka cyfr na start
level-givens-none = Same sumy
level-cats-many = Dużo kotów
level-cats-some = Trochę kotów
level-cats-few = Mało kotów
level-free-hints = Podpowiedzi bez limitu
best-time = Rekord: { $time }

## Seeds

seed = Ziarno
seed-placeholder = Losowe
seed-help = Dowolne słowo lub liczba. To samo ziarno daje każdemu tę samą planszę.
seed-copy = Kopiuj ziarno
seed-copied = Skopiowano ziarno.

## Saving

dismiss = Ukryj
storage-full = Pamięć przeglądarki jest pełna. Nie zamykaj tej strony: postępy zapiszą się, gdy tylko zwolni się miejsce.
storage-blocked = Przeglądarka nie pozwala grze niczego przechowywać. Możesz grać, ale postępy się nie zapiszą.
storage-unsaved = Nie zapisano
storage-made-room = Zabrakło miejsca, więc usunięto najstarsze zakończone gry. Ich wyniki zostają w statystykach.
save-damaged = Jeden z zapisów gry jest uszkodzony i nie dał się otworzyć. Odłożono go bez zmian.
save-newer = Jeden z zapisów pochodzi z nowszej wersji Nine Lives. Zostaje zachowany i otworzy się po aktualizacji.
settings-damaged = Twoje ustawienia były uszkodzone. Odłożono je i włączono domyślne.
record-damaged = Część statystyk była uszkodzona, więc ją odłożono.
continue = Kontynuuj
continue-label = Kontynuuj: { $game }, { $level }, czas { $time }
bring-back = Przywróć
bring-back-label = Przywróć poprzednią grę: { $level }, czas { $time }
other-tab-title = Otwarta w innej karcie
other-tab-text = Tę grę otwarto w innej karcie, więc tutaj się zatrzymała. Nic nie przepadło.
other-tab-resume = Graj tutaj
games = Moje gry
games-back = Wróć do Moich gier
games-unfinished = W trakcie
games-finished = Zakończone
games-none = Wykonaj ruch w dowolnej grze, a zostanie tutaj, dopóki jej nie usuniesz.
games-progress = { $filled } z { $total }
games-solved = Rozwiązane
games-lost = Przegrana
games-stuck = Ślepy zaułek
games-shared = Z kodu
remove = Usuń
games-removed = Usunięto: { $game }, { $level }.
games-undo = Cofnij
games-gone = Tej gry nie ma już w „Moich grach”.
safety-backup = Twoje gry są tylko w tej przeglądarce, a ona może je stracić. Kopia zapasowa je ochroni.
safety-install = Po tygodniu przerwy przeglądarka może usunąć twoje gry. Zrób kopię albo zainstaluj Nine Lives i tam ją wczytaj.
safety-file = Niektóre przeglądarki wiążą gry z nazwą i folderem tego pliku. Zrób kopię, zanim go przeniesiesz lub zmienisz mu nazwę.
safety-restore = Masz już gry w przeglądarce? Pobierz tam kopię i wczytaj ją tutaj.

## Settings

settings = Ustawienia
setting-language = Język
setting-theme = Motyw
setting-theme-own = Automatyczny
setting-theme-pastel = Pastele
setting-theme-dark = Ciemny
setting-theme-crt = CRT
setting-theme-contrast = Kontrastowy
setting-symbols = Symbole na 9×9
setting-symbols-own = Według gry
setting-symbols-digits = Cyfry
setting-symbols-colours = Kolory
setting-markGivens = Wyróżniaj pola początkowe
setting-markGivens-own = Według gry
setting-markGivens-on = Wł.
setting-markGivens-off = Wył.
setting-patterns = Wzory na kolorach
setting-patterns-help = Każdy kolor ma też własny kształt.
setting-motion = Animacje i migotanie
setting-motion-system = Jak w systemie
setting-motion-on = Wł.
setting-motion-off = Wył.
setting-keepColour = Pamiętaj wybrany kolor
setting-keepColour-help = Po ruchu kolor zostaje ci w ręce.
backup = Kopia zapasowa
backup-help = Gry, postępy i ustawienia w jednym pliku. Wczytane dane dołączą do obecnych.
backup-download = Pobierz
backup-restore = Wczytaj
backup-restored = Wczytano kopię zapasową.
backup-nothing-new = Wszystko z tej kopii już tu jest.
backup-count-added = Dodane gry
backup-count-advanced = Gry z nowymi ruchami
backup-count-records = Nowe w statystykach
backup-count-stars = Nowe gwiazdki
backup-count-prizes = Nowe nagrody
backup-count-practice = Techniki z nowymi postępami
backup-count-leftOut = Zakończone gry, na które brak miejsca
backup-count-damaged = Nieczytelne gry, odłożone
backup-settings-kept = Twoje ustawienia się nie zmieniły. W kopii są takie:
backup-settings-used = Teraz obowiązują te ustawienia z kopii:
backup-use-settings = Zastosuj je
backup-not-one = Ten plik nie jest kopią zapasową Nine Lives. Niczego nie zmieniono.
backup-damaged = Ta kopia ma uszkodzony wpis „{ $name }”. Niczego nie zmieniono.
backup-newer = Ta kopia pochodzi z nowszej wersji Nine Lives. Niczego nie zmieniono.
backup-too-big = Kopia ma najwyżej { $megabytes } MB, a ten plik jest większy. Niczego nie zmieniono.
backup-no-room = Przeglądarka nie pozwoliła zapisać kopii. Niczego nie zmieniono.

## The daily puzzles

daily = Na dziś
daily-streak =
    { $days ->
        [one] { $days } dzień z rzędu
        [few] { $days } dni z rzędu
        [many] { $days } dni z rzędu
       *[other] { $days } dnia z rzędu
    }
daily-help = Rozwiąż dowolną planszę w jej dniu, aby utrzymać serię.
daily-back = Wróć do kalendarza
daily-earlier = Poprzedni miesiąc
daily-later = Następny miesiąc
daily-day = { $date }: wygrane { $won } z { $total }
daily-counted = Liczy się do serii
daily-uncounted = To nie dzisiejsza łamigłówka: nowa gra nie liczy się do serii.
daily-won = Wygrana w { $time }
daily-attempt = Próba { $number }
daily-mistakes = Błędy: { $number }
daily-hints = Podpowiedzi: { $number }
daily-copy = Kopiuj wynik
daily-copied = Skopiowano
problem-daily-date = Nie ma planszy dnia dla daty „{ $date }”.
problem-daily-early = Plansza dnia ({ $date }) nie jest jeszcze dostępna.

## Sound

setting-music = Muzyka
setting-music-help = Podczas gry słychać spokojną melodię.
setting-effects = Dźwięki
setting-effects-help = Krótkie dźwięki towarzyszą ruchom i zdarzeniom w grze.

## Statistics

stats = Statystyki
stats-started = Zaczęte
stats-finished = Wygrane
stats-best = Rekord
stats-top-score = Rekord
stats-most-boards = Najwięcej plansz
stats-favourite = Ulubiony poziom
stats-total = Czas gry
stats-unaided = Wygrane bez pomocy
stats-by-level = Według poziomu
stats-none = Jeszcze nie grano.
trend = Ostatnie wygrane
trend-chart = Czasy wygranych, od najstarszej: { $times }
trend-faster = Idzie ci coraz szybciej: ostatnio około { $now }, wcześniej { $before }.
trend-slower = Grasz teraz dłużej: ostatnio około { $now }, wcześniej { $before }.
trend-steady = Trzymasz równe tempo: około { $now }.
trend-early = Jeszcze kilka wygranych i będzie widać, jak ci idzie.

## Playing

loading = Szykujemy planszę…
loading-part = Wczytywanie…
back-to-levels = Wróć do poziomów
pause = Pauza
paused = Pauza
resume = Wznów
print = Drukuj
sheet-puzzles = Łamigłówki
sheet-solutions = Rozwiązania
sheet-name = Imię
sheet-rule = Każdy wiersz, każda kolumna i każdy { $shape } zawiera { $what } dokładnie raz.
sheet-shape-box = blok
sheet-shape-region = obszar
sheet-shape-either = blok lub obszar
sheet-each-digits = liczby od 1 do { $size }
sheet-each-letters = znaki 1–9 i A–C
sheet-each-hex = znaki od 0 do F
sheet-each-cats = każdego kota
sheet-each-colours = każdy kolor
sheet-each-symbol = każdy symbol
sheets = Zestaw dla klasy
sheets-game = Gra
sheets-count = Liczba kart
sheets-each = Zadań na karcie
sheets-heading = Nagłówek
sheets-help = To samo ziarno i ustawienia dają ten sam zestaw, więc rozwiązania mogą poczekać.
sheets-made = Gotowe zadania: { $made } z { $wanted }
sheets-number = Karta { $number }
sheets-key = Wpisuj ich numery:
reset = Od nowa
hint = Podpowiedź
elapsed-label = Czas gry: { $time }
board-label = Plansza { $size } na { $size }
cell-empty = Wiersz { $row }, kolumna { $column }: puste
cell-filled = Wiersz { $row }, kolumna { $column }: { $symbol }
cell-given = Wiersz { $row }, kolumna { $column }: { $symbol }, pole początkowe
said-placed = Dobrze: { $symbol }, wiersz { $row }, kolumna { $column }.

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
wardrobe-title = Garderoba
wardrobe-about = Wybierz kota, który ci towarzyszy, i jego strój.
wardrobe-count = Zebrane: { $count } z { $total }
wardrobe-missing = Jeszcze nie zdobyto.
setting-companion = Towarzysz
setting-companion-any = Losowo
setting-outfit = Strój
setting-outfit-none = Brak
setting-outfit-bow-tie = Muszka
setting-outfit-scarf = Szalik
setting-outfit-glasses = Okulary
setting-outfit-headphones = Słuchawki
setting-outfit-mortarboard = Biret
setting-outfit-pirate = Pirat
setting-outfit-helmet = Astronauta
setting-outfit-crown = Korona
drop = Połóż tu
piece-label = Twój kafelek: { $symbol }
lives-label =
    { $lives ->
        [one] { $lives } życie
        [few] { $lives } życia
        [many] { $lives } żyć
       *[other] { $lives } życia
    }
timer-label =
    { $seconds ->
        [one] Na ten kafelek została { $seconds } sekunda
        [few] Na ten kafelek zostały { $seconds } sekundy
        [many] Na ten kafelek zostało { $seconds } sekund
       *[other] Na ten kafelek zostało { $seconds } sekundy
    }
cells-left-label =
    { $cells ->
        [one] { $cells } pole do wypełnienia
        [few] { $cells } pola do wypełnienia
        [many] { $cells } pól do wypełnienia
       *[other] { $cells } pola do wypełnienia
    }
prompt-place = Gdzie pasuje { $symbol }?
prompt-aimed = Dotknij jeszcze raz, by położyć, albo wybierz inne pole.
prompt-joker = Joker Chu-Chu! Dotknij pustego pola, a samo się wypełni.
prompt-spy = Szpieg Ymil! Dotknij pola i podejrzyj okolicę.
prompt-life = Loki niesie ci życie…
prompt-curse = Oho, Daya coś knuje…
remark-wrong =
    { $lives ->
        [0] Nie tutaj. To było ostatnie życie.
        [one] Nie tutaj. Zostało jedno życie!
        [few] Nie tutaj. Zostały { $lives } życia.
        [many] Nie tutaj. Zostało { $lives } żyć.
       *[other] Nie tutaj. Zostało { $lives } życia.
    }
remark-tried = To pole już było. Wybierz inne!
remark-aim-stays = To pole jest zajęte. Cel zostaje na miejscu.
remark-timeout =
    { $lives ->
        [0] Czas minął. To było ostatnie życie.
        [one] Czas minął. Zostało jedno życie!
        [few] Czas minął. Zostały { $lives } życia.
        [many] Czas minął. Zostało { $lives } żyć.
       *[other] Czas minął. Zostało { $lives } życia.
    }
remark-joker = Tadam! Chu-Chu wie, że tu pasuje { $symbol }.
remark-spy = Patrz szybko, zaraz zniknie!
remark-life = Dodatkowe życie! Masz teraz { $lives }.
remark-curse = Pech! Zegar pędzi przez 30 sekund.
remark-curse-end = Daya poszła własną drogą. Zegar się uspokoił.

## Free rules

game-name-colours = Kolory
game-blurb-colours = Dziewięć barw, bez pośpiechu
game-about-colours = Wypełniaj pola w dowolnej kolejności, aż każdy wiersz, kolumna i blok będą mieć wszystkie dziewięć kolorów. Ruch usuwa tylko „Cofnij”.
level-name-extreme = Ekstremalny
level-undos =
    { $undos ->
        [one] { $undos } cofnięcie
        [few] { $undos } cofnięcia
        [many] { $undos } cofnięć
       *[other] { $undos } cofnięcia
    }
level-free-undos = Cofanie bez limitu
level-hints =
    { $hints ->
        [one] { $hints } podpowiedź
        [few] { $hints } podpowiedzi
        [many] { $hints } podpowiedzi
       *[other] { $hints } podpowiedzi
    }
colour-name-1 = pomarańczowy
colour-name-2 = błękitny
colour-name-3 = czerwony
colour-name-4 = morski
colour-name-5 = beżowy
colour-name-6 = liliowy
colour-name-7 = zielony
colour-name-8 = żółty
colour-name-9 = fioletowy
undo = Cofnij
notes = Notatki
palette-label = Paleta
swatch-complete = { $symbol }, komplet
cell-noted = Wiersz { $row }, kolumna { $column }: puste, notatki: { $notes }
cell-wrong = { $cell }, błąd
cell-conflict = { $cell }, koliduje z błędnym polem
prompt-pick-either =
    { $mode ->
        [note] Notatki: wybierz
       *[place] Wybierz
    } pole lub { $symbols ->
        [colours] kolor
        [cats] kota
       *[digits] cyfrę
    }.
prompt-pick-value =
    { $symbols ->
        [colours] Który kolor
        [cats] Który kot
       *[digits] Która cyfra
    } { $mode ->
        [note] może tu pasować
       *[place] tu pasuje
    }?
prompt-pick-cell =
    { $mode ->
        [note] Gdzie może pasować { $symbol }?
       *[place] Gdzie pasuje { $symbol }?
    }
prompt-undo = Na planszy jest błąd. Cofaj, aż zniknie.
prompt-stuck = Tej gry nie da się już wygrać. Wybierz „Od nowa”.
remark-misplaced = Ups, { $symbol } tu nie pasuje.
remark-hinted = Podpowiedź: { $symbol }, wiersz { $row }, kolumna { $column }.
remark-complete = Mamy komplet: { $symbol }!
remark-ruled-out = W tym wierszu, kolumnie lub bloku jest już { $symbol }.
remark-ruled-out-variant = To pole już wyklucza: { $symbol }.
remark-note-where = Notatka wymaga pustego pola. Najpierw je wybierz.
remark-nothing-to-undo = Nie ma czego cofać.
remark-no-undos = Nie masz już cofnięć.
remark-no-hints = Nie masz już podpowiedzi.
said-undone = Cofnięto: { $symbol }, wiersz { $row }, kolumna { $column }.
said-noted = Zanotowano: { $symbol }, wiersz { $row }, kolumna { $column }.
said-unnoted = Usunięto notatkę: { $symbol }, wiersz { $row }, kolumna { $column }.
said-notes-on = Notatki włączone.
said-notes-off = Notatki wyłączone.
stuck-title = Ślepy zaułek!
stuck-reason = Nie starczy ci cofnięć, by wrócić do pierwszego błędu, więc tej gry nie da się już wygrać.
stuck-ways = Ślepy zaułek! Co dalej?
play-on = Graj dalej
play-again = Jeszcze raz
return = Wróć
fact-hints = Podpowiedzi
redo = Ponów
erase = Usuń
paper-check = Sprawdź
paper-options = Opcje
paper-check-cell = Sprawdź zaznaczenie
paper-rewind = Do ostatniej dobrej pozycji
paper-mode-place = Cyfry
paper-mode-note = Notatki (na środku)
paper-mode-corner = Notatki w rogach
paper-mode-paint = Koloruj pola
paper-mode-tint = Koloruj kandydatów
paper-cycle = Następny rodzaj wpisu
paper-several = Zaznacz kilka pól
paper-zoom = Lupa
paper-select-all = Zaznacz wszystkie pola
paper-select-alike = Zaznacz podobne pola (lub kliknij dwa razy)
paper-filter = Pokaż jednego kandydata
paper-pairs = Pokaż pola z dwoma kandydatami
paper-combinations = Killer: do kombinacji klatki i z powrotem
paper-bookmark = Ustaw zakładkę
paper-return = Wróć do zakładki
paper-copy-line = Kopiuj jako wiersz
paper-copy-marks = Kopiuj z notatkami
setting-checking = Pokazuj podczas gry
setting-candidates = Automatyczni kandydaci
setting-candidates-help = Gra prowadzi notatki. To, co skreślisz, nie wraca.
setting-checking-none = Nic
setting-checking-clashes = Konflikty
setting-checking-wrong = Błędy
paper-checking-help = Gra z pokazanymi błędami, sprawdzaniem lub podpowiedzią nie daje rekordu.
setting-digitFirst = Najpierw cyfra
setting-digitFirst-help = Wybierz cyfrę, a potem dotykaj jej pól.
setting-clock = Zegar
setting-clock-help = Ukryty nadal liczy czas.
setting-expert = Narzędzia eksperta
setting-expert-help = Notatki w rogach, kolory, filtry i zakładka.
setting-centreNotes = Notatki na środku
setting-centreNotes-help = W jednym rzędzie, a nie na stałych miejscach.
setting-tints = Cieniuj klatki i obszary
setting-tints-help = Sąsiednie zawsze się różnią.
swatch-left = { $symbol }, zostało: { $count }
cell-clash = { $cell }, konflikt
cell-placed-in = { $cell }, { $place }
cell-repeat = { $cell }, powtarza się w klatce
cell-sum = { $cell }, suma się nie zgodzi
cage-name = klatka o sumie { $sum }, pól: { $count }
cage-left = zostało
cage-broken-repeat = W klatce o sumie { $sum } powtarza się cyfra.
cage-broken-sum = Z tymi cyframi klatka nie da sumy { $sum }.
cage-strike = Skreśl { $digits }
said-struck = Skreślono { $digits }.
said-unstruck = Przywrócono { $digits }.
said-combinations = Możliwe kombinacje: { $ways }.
said-no-combinations = Nie została żadna kombinacja.
said-cage-left = Do sumy brakuje: { $rest }.
cell-cornered = { $cell }, w rogach: { $notes }
cell-painted = { $cell }, kolor { $colour }
cell-note-painted = { $cell }, kandydat { $symbol }: { $colour }
prompt-long-press = Dotknij, by wpisać; przytrzymaj, by zanotować.
prompt-help-costs = Sprawdzenie i podpowiedź wykluczają rekord.
prompt-erase = Dotknij tego, co chcesz usunąć.
prompt-several = Zaznaczone pola: { $cells }.
prompt-filter = Wybierz kandydata do pokazania.
prompt-full-wrong = Prawie! Plansza pełna, ale jest błąd. „Sprawdź” pokaże gdzie, lecz bez rekordu.
remark-given = Podanej cyfry nie można zmienić.
remark-select-first = Najpierw zaznacz pole.
remark-nothing-to-redo = Nie ma czego ponowić.
remark-nothing-to-check = Nie ma wpisu do sprawdzenia.
remark-checked-right = Sprawdzone: bez błędów.
remark-rewound = Wracasz do ostatniej dobrej pozycji.
remark-bookmarked = Zakładka ustawiona.
remark-returned = Wracasz do zakładki.
remark-no-bookmark = Nie ma zakładki.
remark-position-copied = Pozycja skopiowana.
said-changed = Zmienione pola: { $cells }.
said-found = Znalezione pola: { $cells }.
said-clashing = Pola w konflikcie: { $cells }.
said-on = { $name }: włączone.
said-off = { $name }: wyłączone.
fact-help = Pomoc
help-none = Brak
help-rewind = Powrót
helped-ending = Z pomocą, więc bez rekordu
replayed-ending = Już rozwiązywane, więc bez rekordu
help-mistakes = Pokazane błędy
coach-mistake-paper = Najpierw błąd: { $symbol } w wierszu { $row }, kolumnie { $column } nie pasuje. Usuń ten wpis.
coach-bad-note = Najpierw spójrz na wiersz { $row }, kolumnę { $column }: notatki wykluczają tam rozwiązanie.

## The Coach

coach = Trener
key-coach = Kolory: zapytaj trenera lub dowiedz się więcej
coach-more = Powiedz więcej
coach-strike = Skreśl i idź dalej
coach-strike-help = Zapytaj trenera jeszcze raz, by skreślić i iść dalej.
coach-fill-notes = Uzupełnij notatki
coach-notes-filled = Zanotowano wszystkich kandydatów.
coach-struck-note = Trener wykluczył tu wartość { $symbol }.
coach-thinking = Myślę…
coach-no-best = Gra z trenerem nie liczy się do rekordu.
coach-fewer-stars = Gra z trenerem daje mniej gwiazdek.
coach-your-turn = Teraz wstaw to samodzielnie.
coach-mistake = Najpierw błąd: { $symbol } w wierszu { $row }, kolumnie { $column } nie pasuje. Cofaj, aż zniknie.
coach-mistake-stuck = { $symbol } w wierszu { $row }, kolumnie { $column } to błąd, którego nie da się już cofnąć. Zacznij od nowa.
coach-beyond-ladder = Żadna ze znanych mi technik nie daje tu kroku.
coach-beyond-budget = Szukałem, ile mogłem, ale nie znalazłem kroku.
coached = Z trenerem
coached-ending = Z trenerem, więc bez rekordu
link-strong = Jedno z dwóch jest prawdą
link-weak = Oba naraz nie są prawdą
reasons-previous = Poprzednie ogniwo
reasons-next = Następne ogniwo
reasons-key = Co znaczą oznaczenia
reasons-case = Dlaczego?
reasons-fold = Zwiń przypadek
reasons-long = Rozumowanie jest długie. „Następne ogniwo” czyta je zdanie po zdaniu.
mark-answer = Trafia tutaj
mark-struck = Wykluczone
mark-shut = Tu nie pasuje
mark-blocker = Blokuje
mark-pattern = Wzór
mark-pivot = Oś
mark-partner = Powiązany zbiór
mark-fin = Dodatkowe
mark-assumed = Założenie
mark-on = Wtedy prawda
mark-off = Wtedy fałsz
mark-group = Grupa: prawdziwa, gdy jedno jest prawdą
mark-base = Szukaj tu
mark-cover = Działa tu
mark-cage = Liczona klatka
mark-inside = Zostaje w środku
mark-outside = Wystaje

## Bringing a puzzle

import = Twoja plansza
import-back = Wróć do swojej planszy
import-help = Wypełnij odkryte pola, wklej planszę lub upuść tu plik.
import-paste = Wklej planszę
import-open = Otwórz plik
import-clear = Wyczyść
import-erase = Usuń
import-blank = Puste pole
import-size = Rozmiar planszy
import-board-rules = Killer, nieregularne i inne
import-layer = Co wpisujesz
import-layer-clues = Cyfry
import-layer-regions = Obszary
import-layer-cages = Klatki
import-help-cages = Przeciągnij po polach klatki lub stuknij je i wpisz sumę.
import-keys-cages = Klawisze: Shift ze strzałkami rysuje, spacja dodaje pole, a Enter przechodzi do następnej klatki.
import-help-regions = Przeciągnij po polach obszaru lub stuknij je. Po pełnym zaczyna się następny.
import-keys-regions = Klawisze: wpisuj po kolei obszar każdego pola albo rysuj strzałkami z Shiftem.
import-regions-done = Obszary są gotowe. Teraz wybierz „Cyfry”.
import-total = Razem { $total } z { $needed }
import-uncaged = Zostało pól: { $count }
import-unpainted = Pola bez obszaru: { $count }
import-cages-done = To już wszystkie klatki
import-next-cage = Następna klatka
import-region = Obszar { $number }, pola: { $count } z { $needed }
import-no-region = bez obszaru
import-no-cage = bez klatki
import-cage-open = klatka jeszcze bez sumy, pól: { $count }
import-cage-pieces = Klatka w wierszu { $row }, kolumnie { $column } składa się z osobnych części.
import-reading = Wczytywanie…
import-too-big = To za duże. Limit to { $megabytes } MB.
import-collection = Plansze: { $count }
import-unreadable = Nieczytelne: { $count }
import-line = Linia { $line }
import-clash = Te pola kolidują ze sobą: { $cells }.
import-suspects = Sprawdź te pola: { $cells }.
import-suspect-cages = Sprawdź klatki przy polach: { $cells }.
import-differ = Dwa z nich różnią się w { $cells }.
import-unique = Ta plansza ma jedno rozwiązanie.
import-rating = Ocena { $rating }, najtrudniejszy krok: { $technique }.
import-estimate = Ta ocena to nasz własny szacunek.
import-marks = Notatki są częścią łamigłówki.
import-drop-marks = Usuń notatki
import-other-size = Ta plansza ma rozmiar { $size }. Tutaj można grać na: { $choices }.
import-export = Kopiuj lub drukuj
import-form-solo = Identyfikator Solo
import-form-fpuzzles = Link f-puzzles
import-unrated = Jest za trudna, by ją ocenić.
import-play-paper = Graj
import-other-rules = Inne zasady
import-play-free = Graj z widocznymi błędami
import-play-deal = Graj kafelek po kafelku
import-rules-paper = Sudoku
import-rules-free = Widoczne błędy
import-rules-deal = Kafelek po kafelku
import-about-free = Graj jak w Kolorach: błąd usuwa tylko cofnięcie, a tych jest niewiele.
import-about-deal = Graj jak w Klasyce: umieść każdy otrzymany kafelek. Błąd kosztuje życie.
import-draft-damaged = Wpisywana plansza była uszkodzona, więc ją odłożono.
error-import-none = Ta plansza nie ma rozwiązania.
error-import-several = Ta plansza ma wiele rozwiązań.
error-import-too-hard = Ta plansza jest za trudna, by ją sprawdzić przy tym limicie kroków.
error-import-full = Ta plansza jest już rozwiązana.
error-import-singles = Same single nie rozwiążą tej planszy, więc nie da się w nią grać kafelek po kafelku.

## How to play

how-to-play = Jak grać
tutor-offer = Pierwszy raz? Naucz się grać
tutor-step = Krok { $step } z { $steps }
tutor-next = Dalej
tutor-back = Wstecz
tutor-skip = Pomiń
tutor-play = Gramy!
tutor-board = Plansza treningowa
tutor-rule =
    W wierszu, kolumnie i bloku { $symbols ->
        [colours] każdy kolor
        [cats] każdy kot
       *[digits] każda cyfra
    } występuje tylko raz.
tutor-rule-regions = Zamiast bloków są kręte obszary: w wierszu, kolumnie i obszarze nic się nie powtarza.
tutor-deal-try = Dostajesz po jednym kafelku. Dotknij pustego pola, gdzie pasuje.
tutor-deal-lives = Złe pole kosztuje życie. Wypełnij całą planszę, by wygrać!
tutor-deal-timer = Jeśli kafelek ma zegar, życie tracisz też, gdy minie czas.
tutor-deal-aim = Na tej dużej planszy palec lub rysik najpierw celuje. Dotknij pola jeszcze raz, by położyć.
tutor-free-try = Wybierz coś z palety i dotknij pustego pola, gdzie to pasuje.
tutor-free-undo = Zły ruch dostaje krzyżyk. Usunie go tylko „Cofnij”. Spróbuj!
tutor-free-help = Wahasz się? Notuj pomysły albo weź podpowiedź: wypełni pole.
tutor-paper-try = Dotknij pola, potem cyfry. Pomyłka nic nie kosztuje: po prostu wpisz inną.
tutor-paper-check = Powtórki widać od razu. Inne błędy pokaże dopiero „Sprawdź”.
tutor-right = Tak! Właśnie tutaj.
tutor-done = Brawo!
tutor-wrong = Nie tutaj: w tym wierszu jest już { $symbol }.
meet-joker = Oto Chu-Chu! Dotknij pustego pola, a wypełni je za ciebie.
meet-spy = Oto Ymil! Dotknij pola, by podejrzeć odpowiedzi dookoła.
meet-life = Oto Loki! Poczekaj chwilę, a dostaniesz dodatkowe życie.
meet-curse = Oto Daya! Przez nią zegar pędzi przez 30 sekund.
cats-title = Koty
cats-about = Czasem zamiast zwykłego symbolu przychodzi kot. W grze na luzie Daya się nie pojawia.
cat-role-joker = Joker
cat-role-spy = Szpieg
cat-role-life = Dodatkowe życie
cat-role-curse = Klątwa

## Telling a step: the parts of a sentence

cell-name = w{ $row }k{ $column }
cell-spoken = wiersz { $row } kolumna { $column }
unit-row = wiersz { $number }
unit-column = kolumna { $number }
unit-box = blok { $number }
unit-region = obszar { $number }
unit-diagonal = przekątna { $number }
unit-window = okno { $number }
in-unit-row = w wierszu { $number }
in-unit-column = w kolumnie { $number }
in-unit-box = w bloku { $number }
in-unit-region = w obszarze { $number }
in-unit-diagonal = na przekątnej { $number }
in-unit-window = w oknie { $number }
list-and = { $head } i { $last }
list-or = { $head } lub { $last }
list-separator = ,{" "}

## Telling a step: where to look, singles, locked candidates, subsets, and what follows

look-unit = Poszukaj { $in_unit }.
look-dead-cell = Znajdź kandydata, który, gdyby był prawdziwy, nie zostawiłby żadnego w { $cell }.
look-dead-unit = Znajdź kandydata, który, gdyby był prawdziwy, nie zostawiłby { $in_unit } miejsca na { $value }.
look-value = Zobacz, gdzie jeszcze pasuje { $value }.
look-cells = Spójrz tutaj: { $cells }.
technique-clash = Kolizja
technique-full-house = Ostatnie pole
technique-hidden-single = Ukryty singiel
technique-naked-single = Nagi singiel
technique-pointing = Wskazywanie
technique-claiming = Redukcja bloku
technique-naked-pair = Naga para
technique-naked-triple = Naga trójka
technique-naked-quad = Naga czwórka
technique-hidden-pair = Ukryta para
technique-hidden-triple = Ukryta trójka
technique-hidden-quad = Ukryta czwórka
tell-full-house = Zostało jedno puste pole { $in_unit } i brakuje tam tylko wartości { $value }.
tell-one-place = Dla wartości { $value } zostało { $in_unit } tylko jedno pole.
tell-blocked = Skoro { $value } jest już w { $blockers }, nie może trafić do { $cells }.
tell-clash = { $value } już jest { $in_unit }, w { $cell }.
tell-peers-hold = W wierszu, kolumnie i bloku pola { $cell } już są: { $values }.
tell-earlier = Wcześniejsze kroki wykluczyły z { $cells }: { $values }.
tell-only-places = Miejsce na { $values } jest { $in_unit } tylko w { $cells }.
tell-locked = Wszystkie leżą { $in_unit }, więc { $value } nie trafi tam do żadnego innego pola.
tell-only-candidates = Jedyni kandydaci w { $cells } to { $values }.
tell-naked-subset = Te pola zużyją ich wszystkich, więc nie trafią oni do żadnego innego pola { $in_unit }.
tell-hidden-subset = Te wartości zajmą te pola i na nic innego nie będzie tam miejsca.
tell-place = Zatem { $value } trafia do { $cell }.
tell-remove = Zatem wyklucz z { $cells }: { $values }.
tell-remove-also = Wyklucz też z { $cells }: { $values }.
kids-tell-clash = { $value } już jest { $in_unit }. Raz wystarczy!
kids-tell-blocked = { $value } nie usiądzie na krzyżyku: ten sam kot już jest w tym wierszu, kolumnie lub bloku.
kids-tell-peers-hold = W wierszu, kolumnie i bloku tego pola już są: { $values }.
kids-tell-place = Więc { $value } siada w kółku.
kids-tell-link-peers = Wtedy { $value } nie może siedzieć też na tym drugim polu.

## Telling a step: chains, link by link

technique-x-chain = Łańcuch X
technique-xy-chain = Łańcuch XY
technique-aic = Łańcuch naprzemienny
technique-grouped-aic = Łańcuch z grupami
technique-als-aic = Łańcuch z węzłami ALS
technique-remote-pair = Odległa para
technique-nishio = Nishio
technique-cell-forcing-chain = Łańcuch wymuszający z pola
technique-unit-forcing-chain = Łańcuch wymuszający z obszaru
technique-dynamic-forcing-chain = Dynamiczny łańcuch wymuszający
technique-nested-forcing-chain = Zagnieżdżony łańcuch wymuszający
tell-suppose = Załóżmy, że { $value } trafia do { $cell }.
tell-suppose-not = Załóżmy, że { $value } nie trafia do { $cell }.
tell-suppose-none = Załóżmy, że { $value } nie trafia do żadnego z pól { $cells }.
tell-link-last-value = Wtedy w { $cell } musi być { $value }, ostatni kandydat tego pola.
tell-link-last-place = Wtedy { $value } musi trafić do { $cell }, na swoje ostatnie miejsce { $in_unit }.
tell-link-same-cell = To wyklucza z { $cell }: { $values }.
tell-link-peers = Przez to { $value } nie trafi do { $cells }.
tell-link-last-places = Wtedy { $value } musi trafić do jednego z pól { $cells }, swoich ostatnich miejsc { $in_unit }.
tell-either-end = Zatem { $value } trafia do { $cell } lub { $other_value } trafia do { $other_cell }. Co koliduje z jednym i drugim, jest błędne.
tell-either-group = Zatem jeden lub drugi koniec łańcucha jest prawdziwy. Co koliduje z oboma, jest błędne.
tell-loop = Łańcuch zamyka się w pętlę, więc każde ogniwo ma jeden prawdziwy koniec. Co koliduje z oboma końcami ogniwa, jest błędne.
tell-loop-set = Tak czy inaczej { $cells } muszą zawierać { $values }.
tell-loop-breaks = To przeczy założeniu.
tell-remote-pair = Każde pole widzi następne, więc jedna wartość trafia do { $one }, a druga do { $other }. Pole, które widzi obie strony, nie przyjmie żadnej z nich.
tell-empty-cell = Teraz w { $cell } nie ma żadnego kandydata, a to niemożliwe.
tell-empty-unit = Teraz { $value } nie ma już miejsca { $in_unit }, a to niemożliwe.
tell-cases-agree = Jeden z tych przypadków jest prawdziwy, a wszystkie kończą się tak samo.
tell-case-fails = Wtedy { $value } w { $cell } prowadzi do sprzeczności.
tell-counted-sum = Z klatek na tym obszarze ({ $units }) wynika, że suma w { $cells } to { $total }.
tell-counted-difference = Z klatek na tym obszarze ({ $units }) wynika, że suma w { $more } minus suma w { $less } to { $gap }.
tell-sum-holds = Ta suma wymaga { $value }, więc { $value } nie trafi do { $cells }.
tell-sum-fails = Z kandydatów, którzy tam zostali, nie da się tego uzyskać.

## Telling a step: direct forms, fish, single-value patterns, wings, uniqueness and colouring

technique-direct-pointing = Bezpośrednie wskazywanie
technique-direct-claiming = Bezpośrednia redukcja bloku
technique-direct-hidden-pair = Bezpośrednia ukryta para
technique-direct-hidden-triple = Bezpośrednia ukryta trójka
technique-x-wing = X-Wing
technique-swordfish = Miecznik
technique-jellyfish = Meduza
technique-finned-x-wing = X-Wing z płetwą
technique-finned-swordfish = Miecznik z płetwą
technique-finned-jellyfish = Meduza z płetwą
technique-skyscraper = Wieżowiec
technique-two-string-kite = Latawiec
technique-turbot-fish = Turbot
technique-empty-rectangle = Pusty prostokąt
technique-xy-wing = XY-Wing
technique-xyz-wing = XYZ-Wing
technique-w-wing = W-Wing
technique-wxyz-wing = WXYZ-Wing
technique-vwxyz-wing = VWXYZ-Wing
technique-uvwxyz-wing = UVWXYZ-Wing
technique-tuvwxyz-wing = TUVWXYZ-Wing
technique-als-xz = ALS-XZ
technique-als-xy-wing = ALS-XY-Wing
technique-als-chain = Łańcuch ALS
technique-death-blossom = Death Blossom
technique-sue-de-coq = Sue de Coq
technique-aligned-pair-exclusion = Wykluczenie pary
technique-aligned-triplet-exclusion = Wykluczenie trójki
technique-unique-rectangle-1 = Unikalny prostokąt 1
technique-unique-rectangle-2 = Unikalny prostokąt 2
technique-unique-rectangle-3 = Unikalny prostokąt 3
technique-unique-rectangle-4 = Unikalny prostokąt 4
technique-unique-rectangle-5 = Unikalny prostokąt 5
technique-unique-rectangle-6 = Unikalny prostokąt 6
technique-hidden-rectangle = Ukryty prostokąt
technique-avoidable-rectangle-1 = Prostokąt do uniknięcia 1
technique-avoidable-rectangle-2 = Prostokąt do uniknięcia 2
technique-bug-plus-one = BUG+1
technique-unique-loop = Unikalna pętla
technique-bug-type-2 = BUG typu 2
technique-bug-type-3 = BUG typu 3
technique-bug-type-4 = BUG typu 4
technique-simple-colouring = Proste kolorowanie
technique-multi-colouring = Wielokrotne kolorowanie
technique-franken-fish = Ryba Franken
technique-finned-franken-fish = Ryba Franken z płetwą
tell-fish = Z tych miejsc { $units } dostają wartość { $value }, więc nie trafi ona do żadnego innego ich pola.
tell-fish-unless = Jeśli pominąć płetwę w { $cells }, to z tych miejsc { $units } dostają wartość { $value }.
tell-fin = Czy { $value } jest w płetwie, czy nie, nie trafi do żadnego innego pola tych linii, które widzi całą płetwę.
tell-at-most-one = Najwyżej w jednym z pól { $cells } jest { $value }, bo leżą one { $in_unit }.
tell-at-least-one = Zatem { $value } musi być w co najmniej jednym z pól { $cells } i nie trafi do pola, które widzi każde z nich.
tell-wing = Jeśli w { $cell } jest { $value }, to dla { $wing } zostaje { $forced }.
tell-almost-locked = Każdy z tych zbiorów jest prawie zamknięty: bez jednego kandydata potrzebuje wszystkich pozostałych.
tell-set-without = Bez { $value } w { $cells } trzeba wpisać { $values }.
tell-set-with = Jeśli zaś { $value } tam jest, nie trafi do { $cells }.
tell-petal = Jeśli w { $cell } jest { $value }, to w { $cells } trzeba wpisać { $values }.
tell-no-repeat = W { $cells } nie da się powtórzyć { $values }.
tell-just-enough = To akurat wystarcza na te pola, więc każda wartość tam trafi i nie może być w polu, które widzi wszystkie te miejsca.
tell-excluded = Przy { $value } w { $cell } nic nie zostałoby dla { $other }.
tell-triplet = Pola { $cells } nie mogą razem zabrać wszystkich kandydatów polu, które widzi całą trójkę.
tell-both-excluded = Przy { $value } w { $cell } i { $other_value } w { $other_cell } nic nie pasuje do { $third }.
tell-rectangle = Gdyby w { $cells } były tylko { $values }, dałoby się je zamienić miejscami i plansza miałaby dwa rozwiązania.
tell-one-way-out = Zapobiec temu może tylko { $cell }, przyjmując inną wartość.
tell-way-out = Aby temu zapobiec, jedno z pól { $cells } musi przyjąć inną wartość, a do wyboru zostaje tylko: { $values }.
tell-way-out-subset = Razem z { $cells } to pole zużywa { $in_unit } wartości { $values }.
tell-way-out-locked = W jednym z tych dwóch pól jest { $value }, a w drugim owa inna wartość, więc { $other } nie trafi do żadnego z nich.
tell-rectangle-forced = Zatem { $value } w { $cell } zostawia we wszystkich czterech rogach tylko { $values }.
tell-no-clues = Pola { $cells } były na początku puste, więc ich wartości nie są dane z góry.
tell-bug = Bez kandydata { $value } w { $cell } każde puste pole miałoby dwóch kandydatów, a każdy z nich po dwa miejsca w jego wierszu, kolumnie i bloku.
tell-bug-end = Taka plansza nigdy nie ma dokładnie jednego rozwiązania, więc w { $cell } musi być { $value }.
tell-grave = Bez dodatkowych kandydatów w { $cells } każde puste pole miałoby dwóch kandydatów, a każdy z nich po dwa miejsca w jego wierszu, kolumnie i bloku. Taka plansza nigdy nie ma dokładnie jednego rozwiązania.
tell-grave-way-out = Zatem jedno z tych pól przyjmuje dodatkowego kandydata. Do wyboru: { $values }.
tell-grave-locked = W jednym z tych dwóch pól jest { $value }, a w drugim jego dodatkowy kandydat.
tell-opposites = Gdy { $value } ma w wierszu, kolumnie lub bloku tylko dwa miejsca, jedno jest dobre, a drugie złe.
tell-sides = Powstają dwie strony: { $value } trafia albo do { $one }, albo do { $other }.
tell-side-clash = Ale { $cells } widzą się nawzajem, więc { $value } nie może być po ich stronie.
tell-sides-meet = Ale { $cells } widzą się nawzajem, więc { $value } jest po stronie z { $one }, po stronie z { $other } albo po obu.
tell-side-meets-both = Ale { $one } widzą się nawzajem, tak samo { $other }. { $value } nie może być po stronie, która widzi obie strony drugiej pary.
tell-sees-both-sides = Pole, które widzi obie strony, nie może mieć wartości { $value }.
technique-cage-last = Ostatnie pole klatki
technique-cage-combinations = Kombinacje w klatce
technique-cage-must-hold = Konieczna cyfra klatki
technique-innies = Pola wewnętrzne
technique-outies = Pola wystające
technique-innies-outies = Pola wewnętrzne i wystające
technique-leftovers = Prawo resztek
look-cage = Spójrz na klatkę o sumie { $total } przy { $cell }.
look-units = Spójrz na brzeg tej części: { $units }.
tell-unit-holds = { $cell } nie może powtórzyć tego, co już jest { $in_unit }: { $values }.
tell-cage-holds = { $cell } nie może powtórzyć tego, co już jest w jego klatce: { $values }.
tell-each-opposites = Z każdych takich dwóch miejsc jedno jest dobre, a drugie złe.
kids-tell-blocked-variant = { $value } nie usiądzie na krzyżyku: ten sam kot już widzi to pole.
tell-cage = Klatka z { $cells } ma sumę { $total }.
tell-cage-rest = Klatka o sumie { $total } zawiera już { $values }. Na { $cells } zostaje { $rest }.
tell-cage-ways = Bez powtórzeń w klatce { $total } to tylko { $ways }.
tell-cage-lacks = Do żadnego z tych pól nie pasuje: { $values }. To wyklucza { $ways }.
tell-cage-unfit = Żaden kandydat z { $cell } nie występuje w { $ways }.
tell-cage-open = Kandydaci pozwalają tylko na { $ways }.
tell-cage-many = Kombinacje, na które pozwalają kandydaci, zawierają tylko { $values }.
tell-cage-needs = Klatka nie obejdzie się bez { $value }, a miejsce na to ma tylko w { $cells }.
tell-cage-claimed = Wszystkie leżą w jednej klatce, więc ma ona { $value } właśnie tam i nigdzie indziej.
tell-cage-with = Z cyfrą { $value } zostaje tylko { $ways }.
tell-sum-too-large = Przy { $values } w { $cell } z sumy { $total } nic nie zostałoby dla reszty.
tell-sum-misfit = Wypróbuj w { $cell }: { $values }. Na { $cells } zostałoby { $rest }, a tego nie da się tam uzyskać.
tell-total = { $in_unit } są cyfry od 1 do { $size }, czyli razem { $total }.
tell-totals = { $units } zawierają po jednym komplecie od 1 do { $size }, czyli razem { $total }.
tell-cages-within = Klatki leżące w całości w środku dają { $total }.
tell-cages-over = Policz klatki leżące w środku oraz każdą, która przecina brzeg przy { $cells }: { $total }.
tell-filled-inside = Dodaj to, co jeszcze tam wpisano, w { $cells }: { $total }.
tell-filled-outside = Odejmij to, co te klatki mają na zewnątrz, w { $cells }: { $total }.
tell-innies = Na { $cells } zostaje { $rest }.
tell-outies = Nadwyżka to właśnie to, co wystaje: { $rest } w { $cells }.
tell-innies-outies = Ten rachunek pomija { $inside } w środku, a obejmuje { $outside } na zewnątrz.
tell-difference = Zatem suma w { $more } minus suma w { $less } to { $gap }.
tell-difference-misfit = Przy { $values } w { $cell } pozostałe pola nie dadzą takiej różnicy.
tell-same-values = Te same wartości wypełniają obie części: { $lines } oraz { $units }.
tell-leftovers = Pomiń wspólne pola. Resztki muszą się zgadzać: z jednej strony { $inside }, z drugiej { $outside }.
tell-leftovers-matched = Po obu stronach jest już: { $values }. Pomiń to, co się zgadza.
tell-leftovers-owed = { $value } w { $cells } potrzebuje pary po drugiej stronie, a tam pasuje tylko { $cell }.
tell-leftovers-lack = Po stronie { $cells } do żadnego pustego pola nie pasuje: { $values }. Po drugiej stronie musi być tak samo.
tell-link-sum = Wtedy suma klatki nie wyjdzie przy { $values } w { $cell }.

## The explain command

explain-solved =
    { $steps ->
        [one] Rozwiązano w { $steps } kroku.
        [few] Rozwiązano w { $steps } krokach.
        [many] Rozwiązano w { $steps } krokach.
       *[other] Rozwiązano w { $steps } kroku.
    }
explain-beyond-ladder = Żadna technika znana grze Nine Lives nie prowadzi dalej, a gra nie będzie zgadywać.
explain-beyond-budget = Szukanie następnego kroku osiągnęło limit i tu się zatrzymało.
booklet-solutions-page = Rozwiązania: s. { $page }.
booklet-solutions-pages = Rozwiązania: s. { $first } i { $last }.
booklet-seed = Ziarno { $seed }
booklet-rating = Ocena { $rating }
booklet-estimate = Ocena szacunkowa { $rating }
booklet-unrated = Za trudna, by ją ocenić
booklet-beyond = Ponad ekstremalny
booklet-odd-x = Na zacienionej przekątnej nic się nie powtarza.
booklet-odd-windoku = W zacienionym oknie nic się nie powtarza.
booklet-marks = Kandydaci
booklet-clues-cells = Dane początkowe są na zacienionych polach.
booklet-clues-discs = Dane początkowe są na zacienionych kółkach.
booklet-clues-either = Dane początkowe są na zacienionych polach lub kółkach.
error-draw-option = Dla tego obrazka { $option } nie może mieć wartości „{ $given }”. Do wyboru: { $choices }.
error-draw-title = Tytuł obrazka to tekst. Limit znaków: { $limit }.
error-draw-solution = Nie da się narysować rozwiązania: ta łamigłówka nie ma żadnego, ma kilka albo jest za trudna.
booklet-tiles = Kafelki do wycięcia
booklet-tiles-help = Tnij wzdłuż przerywanych linii. Każda łamigłówka ma po jednym kafelku na każde puste pole.
error-language = Nie ma języka „{ $given }”. Do wyboru: { $choices }.
error-action-remove = „remove” musi być listą par [pole, wartość].
error-action-cells = Podaj albo „cell”, albo „cells” jako listę z co najmniej jednym polem.
error-action-choice = „{ $field }” nie może mieć wartości „{ $given }”. Do wyboru: { $choices }.
error-review-unfinished = Analizować można tylko zakończoną grę.
error-moment = Nie ma momentu „{ $given }”. Momenty to liczby całkowite od { $low } do { $high }.

## The review of a finished game

review = Analiza
review-none = Nie ma tu zakończonej gry do analizy. Najpierw rozegraj jakąś do końca.
review-back = Wróć do gry
review-timeline = Oś czasu
review-move = Ruch { $move } z { $moves }, czas { $time }
review-move-untimed = Ruch { $move } z { $moves }
review-previous = Poprzedni ruch
review-next = Następny ruch
review-next-fault = Następny błąd
review-thinks = Najdłuższe namysły
review-think = Długi namysł: { $time }.
review-start = Plansza na początku gry.
review-flawless = Ani jednego błędu!
review-wrong = Błąd: { $symbol }, wiersz { $row }, kolumna { $column }.
review-erased = Wymazano: { $symbol }, wiersz { $row }, kolumna { $column }.
review-replaced = Wcześniej było tu: { $symbol }.
review-stood = Błąd stał przez { $time }, do ruchu { $move }.
review-checked-right = Sprawdzenie nie wykazało błędów.
review-checked-wrong = Sprawdzenie wykazało błędy: { $cells }.
review-right = Poprawnie: { $symbol }.
review-timeout = Czas minął. Kafelek: { $symbol }.
review-cat = Z wizytą wpada { $symbol }.
review-belongs = Właściwe miejsce dla wartości { $symbol }: wiersz { $row }, kolumna { $column }.
review-later = Było za wcześnie, by to wiedzieć. Tu plansza jest rozwiązana dalej, aż to widać.
review-unproved = Dla tego ruchu nie ma krótkiego dowodu.

## Lessons on the techniques

learn = Nauka
learn-intro = Sposoby na następny ruch, od łatwych po odmiany. w4k5 oznacza wiersz 4, kolumnę 5.
learn-all = Wszystkie lekcje
learn-example = Przykład
learn-practice = Ćwiczenie
learn-ask-place = Dotknij pola, które da się wypełnić tą techniką.
learn-ask-remove = Dotknij pola, w którym ta technika wyklucza kandydata.
miss-filled = Pole { $cell } jest już wypełnione.
miss-other-technique = W { $cell } jest ruch, ale inną techniką: { $technique }.
miss-elsewhere = Ta technika sięga { $cell }, ale nie ze wskazanego miejsca.
miss-not-last = { $cell } nie jest jedynym pustym polem { $in_unit }.
miss-candidates = { $cell } ma jeszcze kilku kandydatów: { $values }.
miss-no-extra = { $cell } ma tylko dwóch kandydatów. Znajdź pole, które ma więcej.
miss-other-place = { $value } pasuje do { $cell }, ale ma też inne miejsce { $in_unit }.
miss-pattern = { $cell } należy do układu, ale wynik jest w innym polu.
miss-off-pattern = Tu wynik jest w samym układzie, a { $cell } do niego nie należy.
miss-lacks = Ten krok wyklucza: { $values }. W { $cell } tego nie ma.
miss-base = { $cell } leży { $in_unit }, gdzie jest układ. Zobacz, co się tam krzyżuje.
miss-area = { $cell } leży poza zasięgiem układu: { $units }.
miss-fin = { $cell } nie widzi całej płetwy: { $cells }.
miss-end = Łańcuch zaczyna się w { $cells }. Znajdź pole, które widzi oba końce: { $cell } ich obu nie widzi.
miss-sides = { $cell } nie widzi wartości { $value } po obu zaznaczonych stronach.
miss-unseen = W jednym z pól { $cells } jest { $value }, ale { $cell } nie widzi { $unseen }.
miss-no-contradiction = W tej technice żaden kandydat z { $cell } nie prowadzi do sprzeczności.
miss-no-agreement = Prześledź każdy przypadek: nie wszystkie są zgodne co do { $cell }.
miss-cage = { $cell } leży poza tą klatką o sumie { $total }.
miss-edge = { $cell } ani nie zostaje w obszarze, ani z niego nie wystaje.
miss-unchanged = Wynik szukanego kroku nie jest w { $cell }.
learn-another = Kolejna runda
learn-position = Pozycja { $number } z { $total }
learn-score = Za pierwszym razem: { $right } z { $total }
learn-tally = Przećwiczone: { $done } z { $total }
learn-pattern = Rozumowanie opiera się na: { $cells }.
learn-whole = Całe sudoku
learn-next = Następna lekcja
path = Ścieżka
path-map = Mapa
path-stage = Etap { $number }
path-stars = Gwiazdki: { $count } z { $total }
path-closed = Zamknięty
path-not-yet = Ten etap jest jeszcze zamknięty. Ukończ poprzedni albo zdaj test z jego rozdziału.
path-test = Test
path-test-about = Już to umiesz? Rozwiąż jedną łamigłówkę bez podpowiedzi, sprawdzania i Trenera, a otworzy się cały rozdział.
path-test-passed = Test zdany!
path-test-failed = Jeszcze nie zdany
path-chapter-done = Rozdział ukończony!
path-done = Cała Ścieżka za tobą!
path-next = Następny etap
path-more-stars = Zdobądź więcej gwiazdek
path-show = Pokaż
path-goal-finish = Wypełnij planszę
path-goal-no-mistakes = Bez błędów
path-goal-no-help = Bez pomocy
path-goal-met = Udało się
path-goal-missed = Nie tym razem
path-not-that = To nie { $symbol }. Spójrz jeszcze raz!
path-chapter-first-cats = Pierwsze koty
path-chapter-crossings = Skrzyżowania
path-chapter-six = Sześć kotów
path-chapter-nine = Duża plansza
path-name-last-in-row = Wiersze
path-name-last-in-column = Kolumny
path-name-last-in-box = Bloki
path-name-crossing = Wiersz i kolumna
path-name-crossing-box = Wszystkie trzy
path-name-last = Kogo brakuje?
path-name-place-in-box = Miejsce w bloku
path-name-place-in-line = Miejsce w linii
path-name-digits = Dziewięć cyfr
path-card-row = Każdy kot siedzi raz w każdym wierszu. Kogo brakuje?
path-card-column = Każdy kot siedzi raz w każdej kolumnie. Kogo brakuje?
path-card-box = Każdy kot siedzi raz w każdym bloku. Kogo brakuje?
path-card-cross = Spójrz na wiersz i na kolumnę. Kogo nie ma ani tu, ani tu?
path-card-cross-box = Spójrz na wiersz, kolumnę i blok. Kogo nigdzie tam nie ma?
path-card-only-place = Ten kot szuka miejsca na podświetlonych polach. Jego bliźniaki wykluczają wszystkie oprócz jednego.
path-card-digits = Cyfry mają tę samą zasadę co koty: od 1 do 9, po razie w każdym wierszu, kolumnie i bloku.
path-card-notes = Pasują tu jeszcze dwie cyfry. Włącz Notatki i stuknij obie, żeby nie trzeba było ich pamiętać.
path-card-last-note = Nowa cyfra w kolumnie wyklucza jedną notatkę. Ostatnia, która zostaje, to odpowiedź.
family-singles = Single
family-locked-candidates = Zablokowani kandydaci
family-subsets = Pary i trójki
family-fish = Ryby
family-single-value = Układy jednej wartości
family-wings = Skrzydła
family-almost-locked = Zbiory prawie zamknięte
family-uniqueness = Unikalność
family-colouring = Kolorowanie
family-chains = Łańcuchy
family-forcing-chains = Łańcuchy wymuszające
family-cages = Klatki w killerze
family-innies-outies = Reguła 45
family-leftovers = Prawo resztek
lesson-singles = Wartości, które wciąż pasują do pola, to jego kandydaci. Obszar to wiersz, kolumna lub blok.
lesson-locked-candidates = Miejsca wartości to pola, do których wciąż pasuje. Linia to wiersz lub kolumna.
lesson-subsets = Obszar (wiersz, kolumna lub blok) zawiera każdą wartość dokładnie raz.
lesson-fish = Ryba dotyczy jednej wartości, a jej wiersze i kolumny mogą zamienić się rolami. Pola jednego obszaru (wiersza, kolumny lub bloku) widzą się nawzajem.
lesson-single-value = Pola jednego obszaru (wiersza, kolumny lub bloku) widzą się nawzajem. Jedyne dwa miejsca wartości w obszarze to silne ogniwo: jedno z nich jest prawdziwe.
lesson-wings = Pola jednego obszaru (wiersza, kolumny lub bloku) widzą się nawzajem. Pole XY ma tylko dwóch kandydatów, X i Y.
lesson-almost-locked = Pola jednego obszaru (wiersza, kolumny lub bloku) widzą się nawzajem. Zbiór prawie zamknięty (ALS) to pola jednego obszaru, w których wartości jest o jedną więcej niż pól: bez jednej zawiera wszystkie pozostałe. Dwa zbiory są powiązane przez X, gdy wszystkie ich X się widzą, więc tylko jeden może go zawierać.
lesson-uniqueness = Nasze plansze mają jedno rozwiązanie. Cztery rogi w dwóch wierszach, dwóch kolumnach i dwóch blokach nie mogą zostać z tą samą parą, bo dałoby się ją zamienić. Prawdziwy jest więc któryś dodatkowy kandydat, spoza pary. Pola jednego obszaru (wiersza, kolumny lub bloku) widzą się nawzajem.
lesson-colouring = Pola jednego obszaru (wiersza, kolumny lub bloku) widzą się nawzajem. Jedyne dwa miejsca wartości w obszarze to silne ogniwo: jedno z nich jest prawdziwe.
lesson-chains = Pola jednego obszaru (wiersza, kolumny lub bloku) widzą się nawzajem. Jedyne dwa miejsca wartości w obszarze to silne ogniwo: jedno z nich jest prawdziwe. Tak samo jedyni dwaj kandydaci pola. Łańcuch łączy silne ogniwa końcami, które nie mogą być oba prawdziwe, więc prawdziwy jest jeden z jego dwóch dalszych końców.
lesson-forcing-chains = Załóż, że kandydat jest prawdziwy, i śledź, co wymusza: ostatniego kandydata pola albo ostatnie miejsce wartości w obszarze (wierszu, kolumnie lub bloku).
lesson-cages = W killerze cyfry w klatce są różne i dają jej sumę. Pola jednego obszaru (wiersza, kolumny lub bloku) widzą się nawzajem.
lesson-innies-outies = Każdy wiersz, kolumna i blok zawiera cyfry od 1 do 9, razem 45. Dwa wiersze dają 90, a na planszy 6×6 wiersz daje 21.
lesson-leftovers = W sudoku nieregularnym dwa wiersze zawierają każdą wartość dwa razy, tak samo jak dwa obszary.
about-full-house = W obszarze zostało jedno puste pole. Trafia tam brakująca wartość.
about-hidden-single = Wartość pasuje tylko do jednego pola obszaru, więc trafia właśnie tam.
about-naked-single = Pole ma tylko jednego kandydata, więc musi go przyjąć.
about-pointing = Wszystkie miejsca wartości w bloku leżą w jednej linii. Reszta linii traci tę wartość.
about-claiming = Wszystkie miejsca wartości w linii leżą w jednym bloku. Reszta bloku traci tę wartość.
about-direct = Wtedy jakiejś wartości zostaje jedno miejsce w wierszu, kolumnie lub bloku, i tam trafia.
about-naked = { $count } pola obszaru mają razem tylko { $count } kandydatów. Zużyją ich wszystkich, więc pozostałe pola obszaru ich tracą.
about-hidden = { $count } wartości mają w obszarze tylko te same { $count } pola. Zajmą je, więc te pola tracą wszystkich innych kandydatów.
about-fish = { $count } wiersze mają miejsce na wartość tylko w tych samych { $count } kolumnach. Dostarczają ją tym kolumnom, a pozostałe pola kolumn ją tracą.
about-franken = Od dwóch do czterech obszarów ma miejsce na wartość tylko w tylu samo innych, a bloki też się liczą. Pozostałe pola tych drugich ją tracą.
about-fin = Tu psują to dodatkowe miejsca, czyli płetwa: wartość tracą tylko te z pól, które widzą też całą płetwę.
about-skyscraper = Dwa wiersze mają po silnym ogniwie jednej wartości, z jednym końcem w tej samej kolumnie (lub odwrotnie). Pole, które widzi oba dalsze końce, traci tę wartość.
about-two-string-kite = Wiersz i kolumna mają po silnym ogniwie jednej wartości, z jednym końcem w tym samym bloku. Pole, które widzi oba dalsze końce, traci tę wartość.
about-turbot-fish = Dwa silne ogniwa jednej wartości mają końce, które się widzą; końcem może być kilka pól jednej linii w bloku. Pole, które widzi oba dalsze końce, traci tę wartość.
about-empty-rectangle = Blok ma wartość tylko w jednym wierszu i jednej kolumnie, a silne ogniwo ma koniec w jednej z tych linii. Pole drugiej linii, które widzi dalszy koniec, traci tę wartość.
about-xy-wing = Pole XY widzi dwa skrzydła, XZ i YZ. Jedno skrzydło to Z, więc pole, które widzi oba, traci Z.
about-xyz-wing = Pole XYZ widzi dwa skrzydła, XZ i YZ. Jedno z tych trzech to Z, więc pole, które widzi wszystkie trzy, traci Z.
about-w-wing = Obszar ma tylko dwa miejsca na X, a każde widzi jedno z dwóch pól XZ. Jedno z tych pól to Z, więc pole, które widzi oba, traci Z.
about-large-wing = W { $count } polach obszaru wartości jest o jedną więcej niż pól, w tym X i Z, a pole XZ widzi wszystkie ich X. Gdzieś w nich jest Z, więc pole, które widzi wszystkie ich Z, traci Z.
about-exclusion = Wypisz sposoby wypełnienia { $count } pól i odrzuć te, które kolidują lub opróżniłyby pole widzące je wszystkie. Kandydat, którego nie ma w pozostałych, odpada.
about-unique-rectangle-1 = Tylko jeden róg ma dodatkowych kandydatów. Musi przyjąć jednego z nich, więc traci parę.
about-side = Tylko dwa rogi jednego boku mają dodatkowych kandydatów.
about-opposite = Dwa przeciwległe rogi albo trzy rogi mają dodatkowych kandydatów.
about-same-extra = To wszędzie ta sama wartość, więc traci ją pole, które widzi je wszystkie.
about-extra-subset = Potraktuj dodatkowych kandydatów jak jedno pole. Z innymi polami obszaru tworzy ono nagą parę lub większy zbiór, którego wartości traci reszta obszaru.
about-extra-link = Obszar ma X tylko w dwóch polach z dodatkowymi kandydatami. Jedno przyjmie X, a drugie dodatkowego, więc oba tracą całą resztę.
about-unique-rectangle-6 = Dwa przeciwległe rogi mają tylko parę XY, a oba wiersze i kolumny mają X tylko w prostokącie. Pozostałe dwa rogi tracą X.
about-hidden-rectangle = Jeden róg ma tylko parę XY. Wiersz i kolumna przeciwległego rogu mają X tylko w prostokącie, więc ten róg traci Y.
about-avoidable = Wypełnione rogi też dałoby się zamienić, o ile żaden nie był dany na początku.
about-unique-loop = Sześć lub więcej pól z jedną parą, po dwa w obszarze, też dałoby się zamienić. Jedyne pole z dodatkowymi kandydatami traci parę; gdy jest ich więcej, rozumuj jak w prostokątach 2–4.
about-bug = Nie może też każde puste pole zostać z dwoma kandydatami, po dwa miejsca w każdym obszarze: to BUG. Dodatkowi są tu kandydaci ponad ten układ.
about-bug-plus-one = Jedno pole ma trzech kandydatów. Przyjmuje tego, który ma trzy miejsca w jego wierszu.
about-remote-pair = Co najmniej cztery pola mają tych samych dwóch kandydatów i każde widzi następne, więc wartości idą na przemian. Pole, które widzi dwa z nich odległe o nieparzystą liczbę kroków, traci obie.
about-simple-colouring = Idź po silnych ogniwach wartości, oznaczając na przemian dwie strony: jedna jest cała prawdziwa. Wartość traci pole, które widzi obie strony, a także strona, która widzi samą siebie.
about-multi-colouring = Oznacz po dwie strony w dwóch osobnych sieciach silnych ogniw wartości. Gdy strony różnych sieci się widzą, wartość traci pole, które widzi obie przeciwne. Traci ją też strona, która widzi obie strony drugiej sieci.
about-x-chain = Tu wszystkie ogniwa dotyczą jednej wartości. Pole, które widzi oba dalsze końce, traci tę wartość.
about-xy-chain = Tu każde silne ogniwo to pole z dwoma kandydatami, a łańcuch zaczyna się i kończy tą samą wartością. Pole, które widzi oba dalsze końce, traci tę wartość.
about-aic = Oba rodzaje ogniw mogą się mieszać. Kandydat, który koliduje z oboma dalszymi końcami, odpada; w zamkniętej pętli dotyczy to każdego złączenia.
about-grouped-aic = Tu końcem może być grupa: miejsca wartości na przecięciu bloku i linii, prawdziwa, gdy jedno z nich jest prawdą.
about-als-aic = Zbiór prawie zamknięty (ALS) to pola jednego obszaru, w których wartości jest o jedną więcej niż pól: bez jednej zawiera wszystkie pozostałe. Tworzy więc silne ogniwo między dowolnymi dwiema swoimi wartościami.
about-als-xz = Dwa zbiory są powiązane przez X i oba mają Z. Gdzieś w nich jest Z, więc pole, które widzi wszystkie ich Z, traci Z. Przy dwóch wiążących wartościach każdy zbiór zawiera wszystkie swoje pozostałe.
about-als-chain = Zbiory ({ $count }) są powiązane kolejno, za każdym razem inną wartością, a oba skrajne mają Z. Gdzieś w nich jest Z, więc pole, które widzi wszystkie ich Z, traci Z.
about-death-blossom = Każdy kandydat jednego pola wiąże je z jakimś zbiorem, a wszystkie te zbiory mają Z. Gdzieś w nich jest Z, więc pole, które widzi wszystkie ich Z, traci Z.
about-sue-de-coq = Pola na przecięciu bloku i linii oraz kilka dalszych w obu mają tyle wartości, ile pól, i żadna nie może się powtórzyć. Każda zostanie użyta, więc traci ją pole, które widzi tam wszystkie jej miejsca.
about-nishio = Śledź tylko jedną wartość. Jeśli zabraknie dla niej miejsca w jakimś obszarze, kandydat jest fałszywy.
about-cell-forcing-chain = Sprawdź każdego kandydata jednego pola. To, co wynika ze wszystkich, jest pewne.
about-unit-forcing-chain = Sprawdź każde miejsce wartości w jednym obszarze. To, co wynika ze wszystkich, jest pewne.
about-dynamic-forcing-chain = Każdy krok może korzystać z poprzednich. Jeśli pole zostanie bez kandydata albo wartość bez miejsca, założony kandydat jest fałszywy.
about-nested-forcing-chain = Gdy utkniesz, załóż wewnątrz drugiego kandydata, obal go tak samo i idź dalej.
about-cage-last = W klatce zostało jedno puste pole. Trafia tam to, czego brakuje do sumy.
about-innies-outies = Gdy są i pola pozostałe w środku, i wystające, klatki dają różnicę ich sum. Kandydat, z którym nie da się jej uzyskać, odpada.
about-cage-combinations = Takich kombinacji jest niewiele: dwa pola dają 4 tylko jako 1+3. Cyfra, której nie ma w żadnej, odpada.
about-cage-must-hold = Cyfra obecna w każdej kombinacji dającej sumę musi być w klatce, więc traci ją pole, które widzi tam wszystkie jej miejsca.
about-innies = Odejmij klatki leżące w środku, a zostanie suma pozostałych pól, wewnętrznych.
about-outies = Dodaj klatki, które pokrywają wiersz, kolumnę lub blok: nadwyżka ponad 45 leży w polach wystających.
about-known-sum = Jedno takie pole równa się tej sumie; kilka traci kandydatów, z którymi nie da się jej uzyskać.
about-leftovers = Nałóż jedne na drugie i pomiń wspólne pola. Pola pozostałe w wierszach mają te same wartości co pola, które z nich wystają. Działa to też dla kolumn i dla dowolnej ich liczby.

## Speech: heard through a screen reader, never seen

page-title = { $screen } – Nine Lives
page-title-play = { $game }, { $level } – Nine Lives
board-help = Poruszaj się strzałkami. Znak zapytania pokaże wszystkie klawisze.
said-sentence = { $text }.
said-row = Wiersz { $row }: { $cells }.
said-column = Kolumna { $column }: { $cells }.
said-box = Blok od wiersza { $row }, kolumny { $column }: { $cells }.
said-region = Obszar od wiersza { $row }, kolumny { $column }: { $cells }.
said-group = { $name }: { $cells }.
said-missing = Brakuje: { $symbols }.
said-item-empty = puste
said-item-wrong = { $symbol } (błąd)
said-place = Wiersz { $row }, kolumna { $column }.
said-where =
    { $cells ->
        [0] { $symbol } nie występuje jeszcze na planszy.
        [one] { $symbol } jest w { $cells } polu.
        [few] { $symbol } jest w { $cells } polach.
        [many] { $symbol } jest w { $cells } polach.
       *[other] { $symbol } jest w { $cells } pola.
    }
said-where-what = Najpierw przejdź na wypełnione pole.
said-taken = W tym polu jest już { $symbol }.
said-spy =
    { $cells ->
        [0] Ymil nie znajduje tu pustych pól.
        [one] Ymil podgląda { $cells } puste pole.
        [few] Ymil podgląda { $cells } puste pola.
        [many] Ymil podgląda { $cells } pustych pól.
       *[other] Ymil podgląda { $cells } pustego pola.
    }
said-cursed = Zegar biegnie { $rate } razy szybciej.
said-selected = Wybrano: { $symbol }.
said-deselected = Nic nie wybrano.
said-clash = Kolizja: wiersz { $row }, kolumna { $column }.
said-wrong-cells =
    { $cells ->
        [one] { $cells } pole jest błędne.
        [few] { $cells } pola są błędne.
        [many] { $cells } pól jest błędnych.
       *[other] { $cells } pola jest błędne.
    }
said-undos =
    { $undos ->
        [one] Zostało { $undos } cofnięcie.
        [few] Zostały { $undos } cofnięcia.
        [many] Zostało { $undos } cofnięć.
       *[other] Zostało { $undos } cofnięcia.
    }
said-hints =
    { $hints ->
        [one] Została { $hints } podpowiedź.
        [few] Zostały { $hints } podpowiedzi.
        [many] Zostało { $hints } podpowiedzi.
       *[other] Zostało { $hints } podpowiedzi.
    }
said-won = Wygrana! Czas: { $time }.
said-lost = Gra przegrana.

## The help screen for keys

keys = Klawiatura
keys-group-move = Poruszanie się
keys-group-play = Gra
keys-group-read = Odczytywanie
key-name-enter = Enter
key-name-space = Spacja
key-name-escape = Esc
key-name-delete = Delete
key-name-home = Home
key-name-end = End
key-name-page-up = Page Up
key-name-page-down = Page Down
key-name-control = Ctrl
key-name-shift = Shift
key-step = Przejdź o jedno pole
key-row-ends = Początek lub koniec wiersza
key-column-ends = Góra lub dół kolumny
key-corners = Pierwsze lub ostatnie pole
key-next-empty = Następne puste pole
key-previous-empty = Poprzednie puste pole
key-tap = Połóż kafelek lub wybierz pole
key-value = Kolory: wstaw wartość
key-note = Kolory: zanotuj wartość
key-notes = Kolory: włącz lub wyłącz notatki
key-undo = Kolory: cofnij
key-hint = Podpowiedź, jeśli jest dostępna
key-choose = Wybierz prezent
key-keep = Wymień z kieszenią
key-call-joker = Wezwij Chu-Chu
key-call-spy = Wezwij Ymila
key-gifts = Twoje prezenty
key-tally = Skąd są punkty
key-pause = Wstrzymaj lub wznów
key-escape = Usuń zaznaczenie lub zamknij okno
key-help = Pokaż te klawisze
key-row = Ten wiersz
key-column = Ta kolumna
key-box = Ten blok lub obszar oraz klatka, przekątna lub okno
key-where = Gdzie już jest taki kafelek, wybrana wartość lub wartość tego pola
key-status = Kafelek, życia, czas, cofnięcia i podpowiedzi
keys-colours = Klawisze kolorów
keys-screen-reader = Na planszy trzymaj czytnik ekranu w trybie formularzy, aby te klawisze docierały do gry.

## Sharing and races. A ghost is the recording of a friend's finished game.

error-share-damaged = Ten link lub kod jest ucięty albo zmieniony i nie da się go otworzyć. Poproś o niego jeszcze raz. Twoje zapisy gier są nienaruszone.
error-share-newer = Ten link lub kod pochodzi z nowszej wersji Nine Lives. Zaktualizuj swoją, aby go otworzyć.
error-share-missing = W tym tekście nie ma linku ani kodu Nine Lives.
error-share-too-long = To za długie jak na link lub kod. Limit znaków: { $limit }.
share = Udostępnij
share-link-help = Ten link otwiera tę samą planszę.
share-code-help = W dowolnej kopii Nine Lives wybierz w menu „Wpisz kod” i wklej to.
share-ghost = Dodaj mojego ducha
share-ghost-help = Druga osoba ściga się z twoim postępem, ale nie widzi twoich ruchów.
share-copy = Kopiuj
share-copied = Skopiowano
share-qr = Kod QR
share-qr-too-long = Za długie na kod QR.
share-enter = Wpisz kod
share-paste = Wklej kod lub link od znajomych
share-open = Otwórz
race-you = Ty
race-ghost = Duch
race-filled = Pola
race-beat-time = Wyścig! Czas do pobicia: { $time }
race-beat-cells = Wyścig! Pola do pobicia: { $filled } z { $total }
race-second-title = Drugie miejsce
race-ahead = Wygrywasz z duchem!
race-behind = Tym razem wygrywa duch.
race-level = Remis!

## Relaxed play

setting-relaxed = Na luzie
setting-relaxed-help = Nowe gry nie mają limitu czasu na ruch ani Dayi, a rekordy liczą się osobno.
relaxed = Na luzie
game-about-classic-relaxed = Dostajesz po jednej cyfrze. Myśl, ile chcesz, i dotknij właściwego pola. Zawsze da się je wydedukować.
best-time-relaxed = Rekord na luzie: { $time }
new-best-relaxed = Nowy rekord na luzie!
stats-best-relaxed = Rekord na luzie

## The end of a game

won-title = Miaugicznie!
lost-title = Koniec żyć
lost-progress = Wypełnione pola: { $filled } z { $total }.
new-best = Nowy rekord!
fact-time = Czas
fact-level = Poziom
fact-lives = Życia
fact-mistakes = Błędy
fact-timeouts = Spóźnienia
new-puzzle = Nowa plansza
same-puzzle = Ta sama
levels = Poziomy
show-result = Pokaż wynik
runs-title = Bieg
prizes = Nagrody
prize-count = { $count } z { $total }
prize-won = Zdobyta
prize-missing = Jeszcze niezdobyta
prize-new = Nowa nagroda
prize-new-several = Nowe nagrody: { $count }
prize-brings = Do garderoby: { $item }
prize-group-explore = Odkrywanie
prize-group-skill = Kunszt
prize-group-habit = Praktyka
prize-fair-skill = Od 9×9, za pierwszym razem, bez podpowiedzi, sprawdzania, trenera i gry na luzie. Wyższe poziomy też się liczą.
prize-fair-run = Z zegarem, w pierwszym podejściu do biegu.
prize-name-first-win = Pierwszy ślad
prize-name-killer = Poza klatką
prize-name-jigsaw = Jak ulał
prize-name-diagonal = Z rogu w róg
prize-name-windoku = Miejsce przy oknie
prize-name-all-variants = Ciekawski kot
prize-name-all-sizes = Każde pudełko dobre
prize-name-own-puzzle = Własna zdobycz
prize-name-flawless = Bez skazy
prize-name-last-life = O koci włos
prize-name-hex = Wielki kot
prize-name-no-undo = Bez odwrotu
prize-name-no-notes = Wszystko w głowie
prize-name-unaided = Samotny łowca
prize-name-extreme = Lwie serce
prize-name-ghost = Łowca duchów
prize-name-daily = Połów dnia
prize-name-daily-days = Stały gość
prize-name-round = Bystre oko
prize-name-family = Uczony kot
prize-name-run-stage = Na łowach
prize-name-run-far = Daleko od domu
prize-name-run-combo = Szybkie łapki
prize-name-run-clean = Czyste łapki
prize-name-run-score = Pełna miska
prize-name-run-high = Król kotów
prize-name-path-chapter = W drodze
prize-name-path-stars = Gwiezdne niebo
prize-name-path-test = Wielki skok
prize-name-path-end = Kres wędrówki
prize-how-first-win = Wygraj dowolną grę.
prize-how-variant = Wygraj w wariancie { $game }.
prize-how-all-variants = Wygraj w każdym wariancie.
prize-how-all-sizes = Wygraj na każdym rozmiarze, od 4×4 do 16×16.
prize-how-own-puzzle = Rozwiąż bez pomocy własną łamigłówkę z co najmniej 40 pustymi polami.
prize-how-flawless = Wygraj na poziomie { $level } bez żadnej wpadki.
prize-how-last-life = Wygraj na poziomie { $level } z ostatnim życiem.
prize-how-level = Wygraj { $game } na poziomie { $level }.
prize-how-no-undo = Wygraj { $game } na poziomie { $level } bez cofania.
prize-how-no-notes = Wygraj { $game } na poziomie { $level } bez notatek i malowania.
prize-how-extreme = Wygraj na poziomie { $level }.
prize-how-ghost = Pobij czas ducha znajomego.
prize-how-daily = Wygraj łamigłówkę dnia.
prize-how-daily-days = Wygraj łamigłówki z dowolnych { $count } dni, także minionych.
prize-how-round = Rozwiąż całą rundę ćwiczeń za pierwszym razem.
prize-how-family = Przećwicz każdą technikę z jednej rodziny.
prize-how-run-boards = Ukończ planszę { $count } w biegu.
prize-how-run-combo = Osiągnij w biegu kombo { $count }.
prize-how-run-clean = Ukończ bez wpadki { $count } plansz w jednym biegu.
prize-how-run-points = Zdobądź { $count } punktów w biegu.
prize-how-path-chapter = Ukończ wszystkie etapy rozdziału.
prize-how-path-stars = Zdobądź trzy gwiazdki na każdym etapie rozdziału.
prize-how-path-test = Zdaj test z rozdziału.
prize-how-path-end = Ukończ każdy rozdział lub zdaj jego test.
run-stage = Plansza { $stage }
run-level = Bez końca
run-back = Wróć do biegów
run-cleared = Plansza { $stage } gotowa!
run-choose = Wybierz prezent
run-next = Plansza { $stage }: { $board }
run-rule-classic = Nic nie powtarza się w wierszu, kolumnie ani bloku.
run-combo = Kombo { $combo }, punkty ×{ $multiplier }
run-ahead = Potem: { $symbol }.
run-kept = W kieszeni: { $symbol }.
run-shielded = Nie tutaj, ale Loki ocalił ci życie!
run-banked = Teraz płynie twój zaoszczędzony czas.
run-gifts = Prezenty
run-retire = Zakończ bieg
run-retire-title = Zakończyć ten bieg?
run-retire-text = Twój wynik { $score } zostanie zaliczony. Potem nie da się grać dalej.
score-total = Razem
score-for-piece = Kafelki
score-why-piece = Za każdy kafelek na właściwym miejscu.
score-for-combo = Kombo
score-why-combo =
    { $pace ->
        [relaxed] Rośnie z każdym dobrym ruchem, a błąd je kończy.
       *[timed] Rośnie, gdy zdążysz przed końcem paska z płomieniem. Wolny ruch tnie je o połowę, a błąd kończy.
    }
score-for-unit = Linie i bloki
score-why-unit = Za każdy ukończony wiersz, kolumnę, blok lub obszar.
score-for-board = Plansza
score-why-board = Za każdą ukończoną planszę.
score-for-clean = Bez błędu
score-why-clean =
    { $pace ->
        [relaxed] Za planszę bez pomyłki.
       *[timed] Za planszę bez pomyłki i bez przekroczenia czasu.
    }
score-for-risk = Ryzyko
score-why-risk = Tyle dodały twoje śmiałe prezenty.
score-for-treat = Smakołyki
score-why-treat = Punkty podarowane przez koty.
gift-name-time = Drzemka
gift-does-time = O { $amount }% więcej czasu na każdy kafelek.
gift-name-bank = Skarbonka
gift-does-bank = Odkłada { $amount }% niezużytego czasu na czarną godzinę.
gift-name-life = Miska śmietanki
gift-does-life =
    { $amount ->
        [one] Od razu odzyskujesz { $amount } życie.
        [few] Od razu odzyskujesz { $amount } życia.
       *[many] Od razu odzyskujesz { $amount } żyć.
    }
gift-name-shield = Na cztery łapy
gift-does-shield = Pierwsza pomyłka na planszy się nie liczy.
gift-name-mend = Mruczenie
gift-does-mend =
    { $amount ->
        [one] Po każdej planszy odzyskujesz { $amount } życie.
        [few] Po każdej planszy odzyskujesz { $amount } życia.
       *[many] Po każdej planszy odzyskujesz { $amount } żyć.
    }
gift-name-peek = Kocie oczy
gift-does-peek =
    { $pace ->
        [relaxed] Widzisz następny kafelek.
       *[timed] Widzisz następny kafelek. O { $amount }% więcej czasu na kombo.
    }
gift-name-spy = Luneta
gift-does-spy = Zamień kafelek na szpiega Ymila. Wezwania: { $amount }.
gift-name-pocket = Kieszeń
gift-does-pocket =
    { $pace ->
        [relaxed] Odłóż kafelek na wymianę.
       *[timed] Odłóż kafelek na wymianę. Pierwszy odłożony odnawia czas.
    }
gift-name-steady = Pewna łapa
gift-does-steady =
    { $pace ->
        [relaxed] Błąd tylko tnie kombo o połowę.
       *[timed] Wolny ruch nie psuje kombo, a błąd tnie je o połowę.
    }
gift-name-harvest = Żniwa
gift-does-harvest = Pełne wiersze, kolumny i bloki dają o { $amount }% więcej.
gift-name-joker = Pomocna łapa
gift-does-joker = Chu-Chu położy kafelek za ciebie. Wezwania: { $amount }.
gift-name-treat = Smakołyk
gift-does-treat =
    { $amount ->
        [one] Od razu dostajesz { $amount } punkt.
        [few] Od razu dostajesz { $amount } punkty.
       *[many] Od razu dostajesz { $amount } punktów.
    }
gift-name-wager = Idealny skok
gift-does-wager = Następna plansza bez błędu da premię ×{ $amount }.
gift-name-haste = Galopada
gift-does-haste = Odtąd o { $amount }% więcej punktów, ale mniej czasu.
gift-name-dare = Wyzwanie Dayi
gift-does-dare = Następna plansza: +{ $amount }% punktów, ale błąd to dwa życia.
runs-about = Dziewięć żyć na kolejne plansze, każda trudniejsza. Jak daleko zajdziesz?
runs-about-more =
    { $pace ->
        [relaxed] Dobre ruchy budują kombo, a po każdej planszy koty przynoszą prezent.
       *[timed] Szybkie ruchy budują kombo, a po każdej planszy koty przynoszą prezent.
    }
runs-new = Nowy bieg
runs-daily = Bieg dnia
runs-daily-help = Dziś te same plansze dla wszystkich
runs-seed-help = Dowolne słowo lub liczba. To samo ziarno daje każdemu te same plansze.
runs-daily-best = Twój dzisiejszy rekord: { $score }
runs-standing = Plansza { $stage } · Wynik { $score }
runs-best = Najlepsze biegi
runs-none = Tu pojawią się twoje najlepsze biegi.
runs-score = Punkty
runs-points =
    { $score ->
        [one] { $score } punkt
        [few] { $score } punkty
       *[many] { $score } punktów
    }
runs-boards = Plansze
runs-cleared =
    { $boards ->
        [one] { $boards } plansza w { $time }
        [few] { $boards } plansze w { $time }
       *[many] { $boards } plansz w { $time }
    }
runs-replay = Zagraj ponownie z tym ziarnem
runs-over = Co za bieg!
runs-over-early = Koniec biegu
runs-new-best = Nowy rekord!
runs-beyond = O { $points } więcej niż stary rekord
runs-short = Do rekordu zabrakło { $points }
runs-level = Rekord wyrównany
runs-next = Dalej czekało: { $board }
runs-again = Jeszcze raz!
runs-same = Te same plansze
runs-race = Wyścig! Wynik do pobicia: { $score }
runs-ghost-coming = Duch jest w drodze…
runs-ghost-refused = Ruchy tego ducha się nie zgadzają, więc biegniesz bez niego.
