# Model-written translation.

## Engine errors

error-rules = Nie ma zasad o nazwie „{ $given }”. Do wyboru: { $choices }.
error-size = Dla tych zasad nie ma planszy o rozmiarze „{ $given }”. Do wyboru: { $choices }.
error-level = Ta gra nie ma poziomu „{ $given }”. Do wyboru: { $choices }.
error-generator = Ta wersja Nine Lives nie ma generatora plansz „{ $given }”. Może ma go nowsza.
error-relaxed = Tryb „Na luzie” przyjmuje tylko wartość true lub false.
error-seed = Nie da się odczytać tego ziarna. Podaj liczbę całkowitą lub zwykły tekst.
error-seed-too-long = To ziarno jest za długie. Limit znaków: { $limit }.
error-no-puzzle = Z tego ziarna nie wyrosła żadna plansza. Spróbuj innego.
error-puzzle = Ta plansza jest uszkodzona i nie da się na niej grać.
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
error-save-damaged = Ten zapis gry jest uszkodzony i nie da się go otworzyć.
error-save-newer = Tę grę zapisano w nowszej wersji Nine Lives. Zaktualizuj swoją, aby ją otworzyć.
error-save-too-long = To za długie jak na zapis gry. Limit znaków: { $limit }.
error-game-closed = Ta gra nie jest już otwarta.
error-request = Gra nie zrozumiała żądania „{ $given }”.
error-line-length = Linia z planszą ma 16, 81 lub 256 znaków, a ta ma { $length }.
error-line-symbol = Znak nr { $position }, „{ $given }”, nie pasuje do planszy { $size }×{ $size }.
error-line-too-long = Ta linia przekracza limit znaków ({ $limit }), więc odczyt kończy się tutaj.
error-on-line = Linia { $line }: { $reason }
error-file = Nie można odczytać „{ $path }”: { $reason }.
error-no-puzzles = W danych wejściowych nie ma żadnej planszy.
error-no-solution = brak rozwiązania
error-several-solutions = wiele rozwiązań
error-too-hard = za trudne przy tym limicie kroków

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
problem-seed-long = To ziarno jest za długie. Limit znaków: { $limit }.
problem-seed-broken = To ziarno zawiera połówkę znaku. Wpisz je lub wklej ponownie.
problem-address-unknown = Nie ma strony „{ $path }”.
problem-address-partial = Ten adres jest niepełny: gra potrzebuje zasad, rozmiaru i poziomu.
problem-address-game = Nie ma gry o zasadach „{ $rules }” i rozmiarze „{ $size }”.
problem-address-level = Ta gra nie ma poziomu „{ $level }”.
problem-address-version = Ten adres wymaga generatora plansz „{ $version }”, którego ta wersja gry nie ma. Może otworzy go nowsza.

## Games and levels

games-label = Gry
game-name-kids = Dzieci
game-name-classic = Klasyka
game-name-hex = Hex
game-blurb-kids = 4×4, cztery koty i zero pośpiechu
game-blurb-classic = 9×9, kafelek po kafelku, na czas
game-blurb-hex = 16×16, od 0 do F, dla odważnych
game-about-kids = Pomóż kotom znaleźć ich miejsca. W każdym wierszu, kolumnie i bloku każdy kot siedzi tylko raz.
game-about-classic = Dostajesz po jednej cyfrze. Dotknij właściwego pola, zanim minie czas. Zawsze da się je wydedukować.
game-about-hex = Ogromna plansza i szesnaście symboli rozdawanych po jednym. Miejsce kafelka zawsze da się wydedukować.
level-name-easy = Łatwy
level-name-medium = Średni
level-name-hard = Trudny
level-clues =
    { $clues ->
        [one] { $clues } odkryte pole
        [few] { $clues } odkryte pola
        [many] { $clues } odkrytych pól
       *[other] { $clues } odkrytego pola
    }
level-lives =
    { $lives ->
        [one] { $lives } życie
        [few] { $lives } życia
        [many] { $lives } żyć
       *[other] { $lives } życia
    }
level-timer = { $seconds } s na ruch
level-untimed = Bez zegara
level-cats =
    Koty: { $percent }%, min. raz na { $pieces ->
        [one] { $pieces } ruch
        [few] { $pieces } ruchy
        [many] { $pieces } ruchów
       *[other] { $pieces } ruchu
    }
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
storage-full = Pamięć przeglądarki jest pełna. Możesz grać, ale nowe postępy się nie zapiszą.
storage-blocked = Przeglądarka nie pozwala grze niczego przechowywać. Możesz grać, ale postępy się nie zapiszą.
save-damaged = Jeden z zapisów gry jest uszkodzony i nie dał się otworzyć. Odłożono go bez zmian.
save-newer = Jeden z zapisów gry pochodzi z nowszej wersji Nine Lives. Odłożono go bez zmian.
settings-damaged = Twoje ustawienia były uszkodzone. Odłożono je i włączono domyślne.
record-damaged = Część statystyk była uszkodzona, więc ją odłożono.
continue = Kontynuuj
continue-label = Kontynuuj: { $game }, { $level }, czas { $time }
bring-back = Przywróć
bring-back-label = Przywróć poprzednią grę: { $level }, czas { $time }
other-tab-title = Otwarta w innej karcie
other-tab-text = Tę grę otwarto w innej karcie, więc tutaj się zatrzymała. Nic nie przepadło.
other-tab-resume = Graj tutaj

## Settings

settings = Ustawienia
setting-language = Język
setting-theme = Motyw
setting-theme-own = Według gry
setting-theme-pastel = Pastele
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
backup-help = Gry, statystyki i ustawienia w jednym pliku. Wczytane dane dołączą do obecnych.
backup-download = Pobierz
backup-restore = Wczytaj
backup-restored = Wczytano kopię zapasową.
backup-not-one = Ten plik nie jest kopią zapasową Nine Lives. Niczego nie zmieniono.
backup-damaged = Ta kopia ma uszkodzony wpis „{ $name }”. Niczego nie zmieniono.
backup-newer = Ta kopia pochodzi z nowszej wersji Nine Lives. Niczego nie zmieniono.
backup-too-big = Kopia ma najwyżej { $megabytes } MB, a ten plik jest większy. Niczego nie zmieniono.
backup-no-room = Przeglądarka nie pozwoliła zapisać kopii. Niczego nie zmieniono.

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
stats-favourite = Ulubiony poziom
stats-total = Czas gry
stats-by-level = Według poziomu
stats-none = Jeszcze nie grano.

## Playing

loading = Szykujemy planszę…
back-to-levels = Wróć do poziomów
pause = Pauza
paused = Pauza
resume = Wznów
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
game-blurb-colours = 9×9, dziewięć kolorów, w twoim tempie
game-about-colours = Wypełniaj pola w dowolnej kolejności, aż każdy wiersz, kolumna i blok będą mieć wszystkie dziewięć kolorów. Ruch usuwa tylko „Cofnij”.
level-name-extreme = Ekspert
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
level-reasoning-easy = Ukryte single
level-reasoning-medium = Także nagie single
level-reasoning-hard = Zablokowani kandydaci, pary, trójki
level-reasoning-extreme = Więcej niż pary i trójki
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
play-on = Graj dalej
play-again = Jeszcze raz
return = Wróć
fact-hints = Podpowiedzi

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
tutor-deal-try = Dostajesz po jednym kafelku. Dotknij pustego pola, gdzie pasuje.
tutor-deal-lives = Złe pole kosztuje życie. Wypełnij całą planszę, by wygrać!
tutor-deal-timer = W grach Klasyka i Hex życie tracisz też, gdy minie czas.
tutor-free-try = Wybierz coś z palety i dotknij pustego pola, gdzie to pasuje.
tutor-free-undo = Zły ruch dostaje krzyżyk. Usunie go tylko „Cofnij”. Spróbuj!
tutor-free-help = Wahasz się? Notuj pomysły albo weź podpowiedź: wypełni pole.
tutor-right = Tak! Właśnie tutaj.
tutor-done = Brawo!
tutor-wrong = Nie tutaj: w tym wierszu jest już { $symbol }.
meet-joker = Oto Chu-Chu! Dotknij pustego pola, a wypełni je za ciebie.
meet-spy = Oto Ymil! Dotknij pola, by podejrzeć odpowiedzi dookoła.
meet-life = Oto Loki! Poczekaj chwilę, a dostaniesz dodatkowe życie.
meet-curse = Oto Daya! Przez nią zegar pędzi przez 30 sekund.

## Speech: heard through a screen reader, never seen

page-title = { $screen } – Nine Lives
page-title-play = { $game }, { $level } – Nine Lives
board-help = Poruszaj się strzałkami. Znak zapytania pokaże wszystkie klawisze.
said-sentence = { $text }.
said-row = Wiersz { $row }: { $cells }.
said-column = Kolumna { $column }: { $cells }.
said-box = Blok od wiersza { $row }, kolumny { $column }: { $cells }.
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
key-pause = Wstrzymaj lub wznów
key-escape = Usuń zaznaczenie lub zamknij okno
key-help = Pokaż te klawisze
key-row = Ten wiersz
key-column = Ta kolumna
key-box = Ten blok
key-where = Gdzie już jest taki kafelek, wybrana wartość lub wartość tego pola
key-status = Kafelek, życia, czas, cofnięcia i podpowiedzi
keys-colours = Klawisze kolorów
keys-screen-reader = Na planszy trzymaj czytnik ekranu w trybie formularzy, aby te klawisze docierały do gry.

## Relaxed play

setting-relaxed = Na luzie
setting-relaxed-help = Nowe gry nie mają limitu czasu na ruch ani Dayi, a rekordy liczą się osobno.
relaxed = Na luzie
level-no-curse = Bez Dayi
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
