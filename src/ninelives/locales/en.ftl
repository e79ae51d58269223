## Engine errors

error-rules = There are no rules called “{ $given }”. Choose from: { $choices }.
error-size = There is no board of size “{ $given }” for these rules. Choose from: { $choices }.
error-level = This game has no level called “{ $given }”. Choose from: { $choices }.
error-variant = There is no variant called “{ $given }”. Choose from: { $choices }.
error-variant-generated = No puzzle is made for the variant “{ $given }”. Choose one of: { $choices }.
error-variant-differs = This puzzle says that it is “{ $stated }”, but “{ $given }” was asked for. Leave the variant out, or name every rule, joined by “+”.
error-variant-twice = This puzzle has its own “{ $field }”, and other ones were given too.
error-variant-needs-regions = A jigsaw needs its regions, and this puzzle comes without them.
error-variant-needs-cages = A killer needs its cages, and this puzzle comes without them.
error-windoku-size = Windoku is played on 9×9, and this board is { $size }×{ $size }.
error-killer-rules = A killer is played only under the rules called “paper”.
error-marks-rules = A puzzle that needs its pencil marks is played only under the rules called “paper”.
error-board-code = The board in this address is damaged or cut short. Ask for the link again.
error-no-daily = This game has no daily puzzle in this size.
error-generator = This version of Nine Lives has no puzzle generator “{ $given }”. A newer version may have it.
error-relaxed = Relaxed play must be either true or false.
error-seed = That seed cannot be read. Use a whole number or some ordinary text.
error-seed-too-long = That seed is too long. A seed can have up to { $limit } characters.
error-no-puzzle = No puzzle came of that seed. Please try another.
error-order-rating = “{ $given }” is no band of ratings. Write it as 5-6.5, between 1 and 12.
error-order-technique = There is no technique called “{ $given }”. Choose from: { $choices }.
error-order-symmetry = There is no symmetry called “{ $given }”. Choose from: { $choices }.
error-order-with = No rating, technique or symmetry can be ordered for “{ $given }”.
error-order-level = A rating or a technique takes the place of a level. Leave the level out.
error-order-unmet = No such puzzle was found in { $limit } steps. The nearest is rated { $rating } ({ $technique }): { $puzzle }
error-puzzle = That puzzle is damaged and cannot be played.
error-board = This board cannot be used: “{ $field }” is wrong or unknown.
# $form names a format, such as Solo or Andoku.
error-variant-part = “{ $given }” does not belong here in the { $form } format.
error-variant-cells = This puzzle in the { $form } format has the wrong number of cells: { $count } instead of { $needed }.
error-variant-size = There is no board “{ $given }”. Sizes run from { $low } to { $high }, and a box is at least 2×2.
error-solo-seed = This is a random seed of Solo, which holds no puzzle. Copy the game ID instead.
error-solo-parts = This Solo ID has the wrong number of comma-separated parts: { $count } instead of { $needed }.
error-solo-walls = The walls in this Solo ID do not fit its board.
error-region-cells = The region at row { $row }, column { $column } has the wrong number of cells: { $count } instead of { $needed }.
error-region-pieces = The region at row { $row }, column { $column } is not connected: it falls into separate pieces.
error-cage-cells = The cage at row { $row }, column { $column } has too many cells for all to differ: { $count }, where the most is { $most }.
error-cage-sum = The cage at row { $row }, column { $column } cannot add up to { $sum }. Its cells make from { $low } to { $high }.
error-cage-two-sums = The cage at row { $row }, column { $column } has two sums, { $one } and { $other }.
error-cage-no-sum = The cage at row { $row }, column { $column } has no sum.
error-cage-overlap = The cell at row { $row }, column { $column } is in two cages, or twice in one.
error-cage-outside = Cage { $number } has the cell “{ $given }”, which is not on the { $size }×{ $size } board.
error-cage-empty = Cage { $number } has no list of cells.
error-cage-total = The cages add up to { $total }, but a whole board makes { $needed }. Check the sums.
error-cage-arrow = The arrow at row { $row }, column { $column } points off the board.
error-action = A move must be an object with a “type”.
error-action-type = There is no move called “{ $given }”. Choose from: { $choices }.
error-action-field = The move “{ $type }” needs a “{ $field }”.
error-cell = There is no cell “{ $given }”. Cells are whole numbers from { $low } to { $high }.
error-value = There is no value “{ $given }”. Values are whole numbers from { $low } to { $high }.
error-number-as-text = “{ $given }” is text, where a number is needed.
error-step-limit = “{ $given }” is not a step limit. Give a whole number, from { $low } up.
error-piece-number = “{ $given }” is not the number of a piece.
error-time = “{ $given }” is not a play time. Give whole milliseconds, from 0 to { $high }.
error-time-backwards = Time cannot run backwards: the game is at { $latest } ms, and this move is at { $given } ms.
error-move-limit = This game has reached the limit of { $limit } moves, and takes no more.
error-save-damaged = This saved game is damaged and cannot be opened.
error-save-newer = This game was saved by a newer version of Nine Lives. Update to open it.
error-save-too-long = This is too long to be a saved game. The limit is { $limit } characters.
error-run-review = This is a saved run. Only a single game can be reviewed.
error-game-closed = That game is no longer open.
error-request = The game did not understand the request “{ $given }”.
error-line-length = A puzzle line has 16, 36, 81, 144 or 256 characters, but this one has { $length }.
error-line-symbol = Character { $position }, “{ $given }”, does not belong in a { $size }×{ $size } puzzle.
error-line-too-long = This line is longer than the limit of { $limit } characters, so reading stops here.
error-on-line = Line { $line }: { $reason }
error-file = Cannot read “{ $path }”: { $reason }.
error-no-puzzles = The input holds no puzzle.
error-picture = Photos and other pictures cannot be read. Type the clues, or paste the puzzle as text.
error-binary = This is not a text file. Save the puzzle as text or CSV, or type its clues.
error-no-solution = no solution
error-several-solutions = several solutions
error-too-hard = too hard for the step limit

## Reading puzzles from text

error-grid-rows = A { $size }×{ $size } grid needs { $size } rows, but this one has { $count }.
error-grid-row = This row needs { $size } cells, but it has { $count }.
error-grid-symbol = “{ $given }” does not belong in a { $size }×{ $size } puzzle.
# Programs read the quoted lines in the next two messages, so those stay in English.
error-alphabet = The symbols could be { $first } or { $second }. Say which in a line above, such as “Symbols: { $first }”.
error-rows-or-puzzles = This could be one 16×16 puzzle or sixteen 4×4 puzzles. Put “Size: 16” or “Size: 4” in a line above.
error-spreadsheet = “{ $given }” lacks digits. A spreadsheet may have rounded it or dropped its leading zeros: save such cells as text.
# $format is JSON or XML.
error-markup = The { $format } is damaged or cut off here.
error-nesting = This is nested deeper than the limit of { $limit } levels.
# $rule lists rules in English, as programs name them: anti-knight, thermometers.
error-read-variant = This puzzle has rules that are not supported: { $rule }.
error-read-drawn = This puzzle has drawings that may stand for a rule, so it is not read without them: { $rule }.
error-read-ruleset = This puzzle seems to need a rule that only its text states: “{ $given }”
error-read-short-link = This is a short link, and only its server knows the puzzle. Open it, and copy the long f-puzzles link instead.
error-read-sudokupad = This link is in SudokuPad’s own format ({ $form }), which holds a drawing and not the rules. Use the puzzle’s f-puzzles link.
error-read-seed = This Nine Lives address names a game, but holds no clues. Open it in a browser to play that game.
error-read-map = This is a map of a jigsaw’s regions, without its clues. Put them just above it, or before it on one line.
error-read-unpacked = This { $program } code unpacks to more than the limit of { $limit } characters.
# $rule lists, in English, what the format lacks.
error-write-form = The { $form } format cannot hold this puzzle. It has no place for: { $rule }.
error-read-link = No clues can be read from this link. Open it, and copy the puzzle from there.
error-read-code = This { $program } code is damaged, cut off, or of a version that cannot be read.

## Everywhere

app-name = Nine Lives
tagline = Sudoku with cats, and never a guess.
home = Home
close = Close
cancel = Cancel
try-again = Try again
copy-failed = This browser would not copy it. Select the text and copy it yourself.
about = About
about-credit = Nine Lives joins the ideas of two browser games: Tedosu, by Lejo, and Pixeldoku.
about-privacy = It runs on your device alone, and sends nothing anywhere.
about-licences = Licences

## Problems that the page finds

problem-title = Oh, whiskers!
error-engine-start = The game could not start in this browser. It needs WebAssembly and web workers. ({ $reason })
error-engine-crash = The game stopped unexpectedly. Reload the page to carry on. ({ $reason })
problem-unexpected = Something went wrong in the game: { $reason }
problem-part-missing = A part of the game did not load. Check your connection and try again.
problem-seed-long = That seed is too long. A seed has at most { $limit } characters.
problem-seed-broken = That seed holds half of a character. Type or paste it again.
problem-address-unknown = There is no page called “{ $path }”.
problem-address-partial = This address is incomplete: a game needs rules, a size and a level.
problem-address-game = There is no game with the rules “{ $rules }” and the size “{ $size }”.
problem-address-variant-size = { $game } has no board of the size “{ $size }”. Choose from: { $choices }.
problem-address-level = This game has no level called “{ $level }”.
problem-address-value = In this address, { $name } cannot be “{ $given }”. Choose from: { $choices }.
problem-address-level-size = This game has no level called “{ $level }” on { $size }. Choose from: { $choices }.
problem-address-version = This address needs puzzle generator “{ $version }”, which this copy of the game does not have. A newer copy may open it.

## Games and levels

games-label = Games
game-name-sudoku = Sudoku
game-name-kids = Kids
game-name-classic = Classic
game-name-hex = Hex
game-name-killer = Killer
game-name-jigsaw = Jigsaw
game-name-diagonal = Diagonal
game-name-windoku = Windoku
variants = Variants
variants-blurb = Killer, jigsaw and more
journey-run = Board after board
journey-path = Step by step
variants-about = Sudoku with one rule more, or one rule changed.
rules-label = Way to play
rules-name-paper = On paper
rules-name-deal = Dealt
rules-name-free = In colours
rules-about-paper = Write, erase and take notes as you like.
rules-about-deal = One digit at a time, against the clock.
rules-about-deal-relaxed = One digit at a time, with three lives.
rules-about-free = Colours for digits. A mistake shows at once.
rule-x = Nothing repeats on either of the two long diagonals.
rule-windoku = The four shaded windows count as boxes too: nothing repeats in a window.
rule-jigsaw = Winding regions take the place of boxes: nothing repeats in a region.
rule-killer = The digits in a dashed cage add up to the sum in its corner, and no digit repeats in a cage.
rule-marks = The small digits are given too: a cell that has some holds one of them.
game-blurb-sudoku = The ordinary game, with pencil and eraser
game-blurb-kids = Cats on small boards
game-blurb-classic = Dealt pieces, three lives and a clock
game-blurb-hex = 16×16, for the brave
more-daily = New puzzles every day
more-games = Continue, review, share
more-learn = Techniques, step by step
more-import = From a book or a file
more-code = Race a friend’s ghost
game-about-sudoku = Fill every row, column and box with each digit once. Write, erase and take notes as you like.
game-about-kids = Help each cat find its place. Every row, column and box has each cat just once.
game-about-classic = You get one digit at a time. Tap the cell where it belongs before the timer runs out. You can always prove where.
game-about-hex = Sixteen symbols on a huge board, dealt one at a time. Every piece has a place that you can prove.
level-name-easy = Easy
level-name-medium = Medium
level-name-hard = Hard
level-name-expert = Expert
level-feel-deal-easy = Mostly filled in. Places are quick to spot.
level-feel-deal-medium = About half is empty, so look twice.
level-feel-deal-hard = Wide open. You have to hunt for places.
level-feel-free-easy = Spot the one place left for a colour.
level-feel-free-medium = Also ask which colour a cell has left.
level-feel-free-hard = Take notes, and rule colours out.
level-feel-free-extreme = Deep patterns, for a long think.
level-feel-paper-easy = Spot the one place left for a digit.
level-feel-paper-medium = Also ask which digit a cell has left.
level-feel-paper-hard = Take notes. Find pairs and triples.
level-feel-paper-expert = Fish, wings and other patterns.
level-feel-paper-extreme = Chains, for a long think.
level-feel-killer-easy = Ask which digits can make each sum.
level-feel-killer-medium = Also add up whole rows and boxes.
level-feel-killer-hard = Take notes. Work across several cages.
level-clues =
    { $clues ->
        [one] { $clues } clue
       *[other] { $clues } clues
    }
level-timer = { $seconds } s a piece
level-untimed = No timer
level-givens-some = A few digits given
level-givens-none = Sums only
# How often a special cat comes.
level-cats-many = Lots of cats
level-cats-some = Some cats
level-cats-few = Few cats
level-free-hints = Unlimited hints
best-time = Best: { $time }

## Seeds

seed = Seed
seed-placeholder = Random
seed-help = Any word or number. The same seed gives everyone the same puzzle.
seed-copy = Copy the seed
seed-copied = Seed copied.

## Saving

dismiss = Dismiss
storage-full = This browser’s storage is full. Keep this page open: your progress is saved as soon as there is room.
storage-blocked = This browser does not let the game store anything. You can play, but progress is not saved.
storage-unsaved = Not saved
storage-made-room = Storage ran short, so the oldest finished games made room. Their results stay in your statistics.
save-damaged = A saved game was damaged and could not be opened. It has been set aside, untouched.
save-newer = A saved game comes from a newer version of Nine Lives. It is kept, and opens once you update.
settings-damaged = Your settings were damaged. They have been set aside, and the usual ones are in use.
record-damaged = Part of your statistics was damaged and has been set aside.
continue = Continue
continue-label = Continue { $game }, { $level }, at { $time }
bring-back = Bring back
bring-back-label = Bring back the previous game: { $level }, at { $time }
other-tab-title = Open in another tab
other-tab-text = This game was opened in another tab, so it has stopped here. Nothing is lost.
other-tab-resume = Play here
# The screen that lists every game with a move in it.
games = My games
games-back = Back to My games
games-unfinished = In progress
games-finished = Finished
games-none = Make a move in any game, and it is kept here until you remove it.
# Cells filled, of those that were empty.
games-progress = { $filled } of { $total }
games-solved = Solved
games-lost = Lost
games-stuck = Stuck
games-shared = Shared
remove = Remove
games-removed = Removed: { $game }, { $level }.
games-undo = Undo
games-gone = That game is no longer in My games.
safety-backup = Your games live in this browser alone, and a browser can lose them. A backup keeps them safe.
safety-install = A browser may clear your games after a week away. Keep a backup, or install Nine Lives and restore it there.
safety-file = Some browsers tie your games to this file’s name and folder. Make a backup before you move or rename it.
safety-restore = Played in the browser before? Download a backup there, and restore it here.

## Settings

settings = Settings
setting-language = Language
setting-theme = Theme
setting-theme-own = Automatic
setting-theme-pastel = Pastel
setting-theme-dark = Dark
setting-theme-crt = CRT
setting-theme-contrast = High contrast
setting-symbols = Symbols on 9×9
setting-symbols-own = Game’s own
setting-symbols-digits = Digits
setting-symbols-colours = Colours
setting-markGivens = Mark givens
setting-markGivens-own = Game’s own
setting-markGivens-on = On
setting-markGivens-off = Off
setting-patterns = Patterns on colours
setting-patterns-help = Each colour also wears a shape of its own.
setting-motion = Motion and flicker
setting-motion-system = As the system
setting-motion-on = On
setting-motion-off = Off
setting-keepColour = Keep Color Selected
setting-keepColour-help = After you place a colour, it stays in your hand.
backup = Backup
backup-help = Games, progress and settings in one file. Restoring adds to what is here.
backup-download = Download
backup-restore = Restore
backup-restored = The backup has been restored.
backup-nothing-new = Everything in this backup is here already.
# Each of these eight stands beside a number.
backup-count-added = Games added
backup-count-advanced = Games taken further
backup-count-records = New in the statistics
backup-count-stars = Stars added
backup-count-prizes = Prizes added
backup-count-practice = Techniques practised further
backup-count-leftOut = Finished games with no room here
backup-count-damaged = Unreadable games, set aside
backup-settings-kept = Your settings are unchanged. The backup has these:
backup-settings-used = These settings from the backup are now in use:
backup-use-settings = Use them
backup-not-one = This file is not a Nine Lives backup. Nothing was changed.
backup-damaged = This backup is damaged at “{ $name }”. Nothing was changed.
backup-newer = This backup comes from a newer version of Nine Lives. Nothing was changed.
backup-too-big = A backup is at most { $megabytes } MB, and this file is bigger. Nothing was changed.
backup-no-room = This browser would not store the backup. Nothing was changed.

## The daily puzzles

daily = Daily
daily-streak =
    { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
daily-help = Win any puzzle on its own day to keep your streak.
daily-back = Back to the calendar
daily-earlier = Previous month
daily-later = Next month
# Read out for a day of the calendar. $total is the number of games on that day.
daily-day = { $date }: { $won } of { $total } won
daily-counted = Counts for your streak
daily-uncounted = Not today’s puzzle: a new game will not count for your streak.
daily-won = Won in { $time }
daily-attempt = Attempt { $number }
daily-mistakes = Mistakes: { $number }
daily-hints = Hints: { $number }
daily-copy = Copy result
daily-copied = Copied
problem-daily-date = There is no daily puzzle for “{ $date }”.
problem-daily-early = The daily puzzle for { $date } is not out yet.

## Sound

setting-music = Music
setting-music-help = A calm tune plays during a game.
setting-effects = Sound effects
setting-effects-help = Short sounds mark your moves and what happens in the game.

## Statistics

stats = Statistics
stats-started = Started
stats-finished = Finished
stats-best = Best time
stats-top-score = Best score
stats-most-boards = Most boards
stats-favourite = Favourite level
stats-total = Time played
stats-unaided = Won without help
stats-by-level = By level
stats-none = Not played yet.
trend = Recent wins
# Read out for the chart. $times is a list.
trend-chart = Winning times, oldest first: { $times }
trend-faster = You are getting faster: about { $now } lately, down from { $before }.
trend-slower = You are taking more time: about { $now } lately, up from { $before }.
trend-steady = You are holding steady at about { $now }.
trend-early = A few more wins will show how it is going.

## Playing

loading = Making your puzzle…
loading-part = Loading…
back-to-levels = Back to the levels
pause = Pause
paused = Paused
resume = Resume
# A button on the pause cover: puts the board on paper.
print = Print
# The sheet- messages are printed, in booklets and in a class set.
sheet-puzzles = Puzzles
sheet-solutions = Solutions
sheet-name = Name
sheet-rule = Every row, column and { $shape } holds { $what } exactly once.
sheet-shape-box = box
sheet-shape-region = region
sheet-shape-either = box or region
sheet-each-digits = 1 to { $size }
sheet-each-letters = 1 to 9 and A to C
sheet-each-hex = 0 to F
sheet-each-cats = each cat
sheet-each-colours = each colour
sheet-each-symbol = each symbol
# A screen that prints a different sheet for each pupil.
sheets = Class set
sheets-game = Game
sheets-count = Sheets
sheets-each = Puzzles per sheet
sheets-heading = Heading
sheets-help = The same seed and choices give the same set, so the solutions can wait.
sheets-made = Puzzles made: { $made } of { $wanted }
sheets-number = Sheet { $number }
# Before the cats or colours, each with its number.
sheets-key = Write their numbers:
reset = Reset
hint = Hint
elapsed-label = Time played: { $time }
board-label = Board, { $size } by { $size }
cell-empty = Row { $row }, column { $column }: empty
cell-filled = Row { $row }, column { $column }: { $symbol }
cell-given = Row { $row }, column { $column }: { $symbol }, given
said-placed = Right: { $symbol } in row { $row }, column { $column }.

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
wardrobe-title = Wardrobe
wardrobe-about = Choose the cat that keeps you company, and what it wears.
wardrobe-count = Collected: { $count } of { $total }
wardrobe-missing = Not earned yet.
setting-companion = Companion
# No fixed companion: one of four cats turns up at each visit.
setting-companion-any = Surprise
setting-outfit = Outfit
setting-outfit-none = None
setting-outfit-bow-tie = Bow tie
setting-outfit-scarf = Scarf
setting-outfit-glasses = Glasses
setting-outfit-headphones = Headphones
setting-outfit-mortarboard = Scholar
setting-outfit-pirate = Pirate
setting-outfit-helmet = Astronaut
setting-outfit-crown = Crown
drop = Drop here
piece-label = Your piece: { $symbol }
lives-label =
    { $lives ->
        [one] { $lives } life
       *[other] { $lives } lives
    }
timer-label =
    { $seconds ->
        [one] { $seconds } second left for this piece
       *[other] { $seconds } seconds left for this piece
    }
cells-left-label =
    { $cells ->
        [one] { $cells } cell to fill
       *[other] { $cells } cells to fill
    }
prompt-place = Where does { $symbol } go?
prompt-aimed = Tap again to drop it, or aim elsewhere.
prompt-joker = Chu-Chu the Joker! Tap any empty cell to fill it.
prompt-spy = Ymil the Spy! Tap a cell to peek around it.
prompt-life = Loki is bringing you a life…
prompt-curse = Uh-oh, Daya is up to something…
remark-wrong =
    { $lives ->
        [0] Not there. That was your last life.
        [one] Not there. One life left!
       *[other] Not there. { $lives } lives left.
    }
remark-tried = You have tried that cell. Pick another!
remark-aim-stays = That cell is taken. Your aim stays where it was.
remark-timeout =
    { $lives ->
        [0] Time is up. That was your last life.
        [one] Time is up. One life left!
       *[other] Time is up. { $lives } lives left.
    }
remark-joker = Ta-da! Chu-Chu filled in { $symbol }.
remark-spy = Look quickly, it fades!
remark-life = An extra life! Now you have { $lives }.
remark-curse = Bad luck! The timer races for 30 seconds.
remark-curse-end = Daya has wandered off. The timer is calm again.

## Free rules

game-name-colours = Colours
game-blurb-colours = Nine colours, no hurry
game-about-colours = Fill any cell in any order, until every row, column and box has all nine colours. Only Undo takes a move back.
level-name-extreme = Extreme
level-undos =
    { $undos ->
        [one] { $undos } undo
       *[other] { $undos } undos
    }
level-free-undos = Unlimited undos
level-hints =
    { $hints ->
        [one] { $hints } hint
       *[other] { $hints } hints
    }
colour-name-1 = orange
colour-name-2 = sky blue
colour-name-3 = red
colour-name-4 = teal
colour-name-5 = beige
colour-name-6 = lilac
colour-name-7 = green
colour-name-8 = yellow
colour-name-9 = purple
undo = Undo
notes = Notes
palette-label = Palette
swatch-complete = { $symbol }, complete
cell-noted = Row { $row }, column { $column }: empty, with notes { $notes }
cell-wrong = { $cell }, wrong
cell-conflict = { $cell }, clashes with a wrong cell
prompt-pick-either =
    { $mode ->
        [note] Notes: pick
       *[place] Pick
    } a cell or { $symbols ->
        [colours] a colour
        [cats] a cat
       *[digits] a digit
    }.
prompt-pick-value =
    Which { $symbols ->
        [colours] colour
        [cats] cat
       *[digits] digit
    } { $mode ->
        [note] might go
       *[place] goes
    } here?
prompt-pick-cell =
    { $mode ->
        [note] Where might { $symbol } go?
       *[place] Where does { $symbol } go?
    }
prompt-undo = A cell is wrong. Undo until it is gone.
prompt-stuck = This game can no longer be won. Reset starts it over.
remark-misplaced = Oops, { $symbol } does not go there.
remark-hinted = Hint: { $symbol } in row { $row }, column { $column }.
remark-complete = Every { $symbol } is in place!
remark-ruled-out = This row, column or box already has { $symbol }.
remark-ruled-out-variant = { $symbol } is already ruled out here.
remark-note-where = A note needs an empty cell. Pick one first.
remark-nothing-to-undo = There is nothing to undo.
remark-no-undos = No undos are left.
remark-no-hints = No hints are left.
said-undone = Took back { $symbol } from row { $row }, column { $column }.
said-noted = Noted { $symbol } in row { $row }, column { $column }.
said-unnoted = Removed the note { $symbol } from row { $row }, column { $column }.
said-notes-on = Notes on.
said-notes-off = Notes off.
stuck-title = Stuck!
stuck-reason = Your undos cannot reach back to the first wrong cell, so this game can no longer be won.
stuck-ways = Stuck! What now?
play-on = Play on
play-again = Play Again
return = Return
fact-hints = Hints used
redo = Redo
erase = Erase
paper-check = Check
paper-options = Options
paper-check-cell = Check the selection
paper-rewind = Back to the last right position
paper-mode-place = Digits
paper-mode-note = Notes (centre marks)
paper-mode-corner = Corner marks
paper-mode-paint = Colour cells
paper-mode-tint = Colour candidates
paper-cycle = Next kind of entry
paper-several = Select several cells
paper-zoom = Zoom
paper-select-all = Select every cell
paper-select-alike = Select cells alike (or double click)
paper-filter = Show one candidate
paper-pairs = Show cells with two candidates
paper-combinations = Killer: to the cage’s combinations, and back
paper-bookmark = Set the bookmark
paper-return = Return to the bookmark
paper-copy-line = Copy as a line
paper-copy-marks = Copy with notes
setting-checking = Show as I play
setting-candidates = Automatic candidates
setting-candidates-help = The game keeps the notes. What you strike out stays out.
setting-checking-none = Nothing
setting-checking-clashes = Clashes
setting-checking-wrong = Mistakes
paper-checking-help = A game with mistakes shown, a check or a hint sets no best time.
setting-digitFirst = Digit first
setting-digitFirst-help = Pick a digit, then tap each cell that gets it.
setting-clock = Clock
setting-clock-help = Hidden, it still counts.
setting-expert = Expert’s tools
setting-expert-help = Corner marks, colours, filters and a bookmark.
setting-centreNotes = Notes in the centre
setting-centreNotes-help = In a line, and not each in its own spot.
setting-tints = Tint cages and regions
setting-tints-help = No two neighbours look alike.
swatch-left = { $symbol }, left: { $count }
cell-clash = { $cell }, clashes
# $place is a region, a diagonal, a window or a cage.
cell-placed-in = { $cell }, { $place }
cell-repeat = { $cell }, repeats in its cage
cell-sum = { $cell }, the sum cannot be met
cage-name = cage of { $count } with sum { $sum }
# Under the number that a cage's empty cells must still make. Eight letters at most.
cage-left = left
cage-broken-repeat = A digit repeats in the cage of { $sum }.
cage-broken-sum = With these digits, the cage cannot make { $sum }.
# $digits is a sum such as “1 + 2 + 6”.
cage-strike = Strike out { $digits }
said-struck = { $digits } is struck out.
said-unstruck = { $digits } is back.
said-combinations = Open combinations: { $ways }.
said-no-combinations = No combination is open.
said-cage-left = Left to make: { $rest }.
cell-cornered = { $cell }, corner marks { $notes }
cell-painted = { $cell }, coloured { $colour }
cell-note-painted = { $cell }, candidate { $symbol } { $colour }
prompt-long-press = Tap to enter, hold for a note.
prompt-help-costs = Check and Hint cost the best time.
prompt-erase = Tap what you want to erase.
prompt-several = Cells selected: { $cells }.
prompt-filter = Pick the candidate to show.
prompt-full-wrong = So close! The board is full, but not right yet. Check shows where, but costs the best time.
remark-given = A given cannot be changed.
remark-select-first = Select a cell first.
remark-nothing-to-redo = There is nothing to redo.
remark-nothing-to-check = There is no entry to check.
remark-checked-right = Checked: nothing is wrong.
remark-rewound = Back at the last right position.
remark-bookmarked = The bookmark is set.
remark-returned = Back at the bookmark.
remark-no-bookmark = No bookmark is set.
remark-position-copied = Position copied.
said-changed = Cells changed: { $cells }.
said-found = Cells found: { $cells }.
said-clashing = Cells that clash: { $cells }.
said-on = { $name }: on.
said-off = { $name }: off.
fact-help = Help used
help-none = None
help-rewind = Way back
helped-ending = With help, so no best time
replayed-ending = Played before, so no best time
help-mistakes = Mistakes shown
coach-mistake-paper = First, a mistake: { $symbol } in row { $row }, column { $column } is wrong. Erase it.
coach-bad-note = First, look again at row { $row }, column { $column }: its notes rule out the answer.

## The Coach

# A button, as short as “Hint”.
coach = Coach
key-coach = Colours: ask the Coach, or hear more
coach-more = Tell me more
coach-strike = Cross out and go on
coach-strike-help = Ask the Coach again to cross out and go on.
coach-fill-notes = Fill in notes
coach-notes-filled = Every candidate is noted.
coach-struck-note = The Coach has ruled out { $symbol } here.
coach-thinking = Thinking…
coach-no-best = A coached game sets no best time.
coach-fewer-stars = A coached game earns fewer stars.
coach-your-turn = Now place it yourself.
coach-mistake = First, a mistake: { $symbol } in row { $row }, column { $column } is wrong. Undo until it is gone.
coach-mistake-stuck = { $symbol } in row { $row }, column { $column } is wrong, and your undos cannot reach it. Reset starts over.
coach-beyond-ladder = No technique that I know finds a step here.
coach-beyond-budget = I searched as far as I may, and found no step.
# Marks a game in which the Coach has helped.
coached = Coached
coached-ending = Coached, so no best time
# The keys to the lines of a chain drawn on the board.
link-strong = One of the two is true
link-weak = Not both are true
reasons-previous = Previous link
reasons-next = Next link
reasons-key = What the marks mean
reasons-case = Why?
reasons-fold = Fold this case
reasons-long = The argument is long. “Next link” reads it line by line.
# The key to the other marks of a step.
mark-answer = Goes here
mark-struck = Ruled out
mark-shut = Cannot go here
mark-blocker = In the way
mark-pattern = The pattern
mark-pivot = Turning point
mark-partner = Linked set
mark-fin = Extra
mark-assumed = Supposed
mark-on = Then true
mark-off = Then false
mark-group = Group: true if any one is
mark-base = Look here
mark-cover = Acts here
mark-cage = Cage that counts
mark-inside = Left over inside
mark-outside = Sticks out

## Bringing a puzzle

# The screen where players enter a puzzle of their own, and the name of such a game.
import = Your puzzle
import-back = Back to your puzzle
import-help = Type the clues, paste a puzzle, or drop a file here.
import-paste = Paste a puzzle
import-open = Open a file
# Clear empties the whole board, Erase one cell.
import-clear = Clear
import-erase = Erase
# The key that leaves a cell empty and moves on to the next.
import-blank = Empty cell
import-size = Board size
import-board-rules = Killer, jigsaw and more
# Names the choice of the three below.
import-layer = What to enter
import-layer-clues = Clues
import-layer-regions = Regions
import-layer-cages = Cages
import-help-cages = Drag or tap over a cage’s cells, then type its sum.
import-keys-cages = Keys: Shift with the arrows draws, Space adds a cell, and Enter goes to the next cage.
import-help-regions = Drag or tap over a region’s cells. When it is full, the next begins.
import-keys-regions = Keys: type each cell’s region in turn, or draw with Shift and the arrows.
import-regions-done = The regions are complete. Now choose “Clues”.
# The sums so far, against those of a whole board.
import-total = Total { $total } of { $needed }
import-uncaged = Cells left: { $count }
import-unpainted = Cells with no region: { $count }
# For a puzzle that leaves some cells uncaged.
import-cages-done = No more cages
import-next-cage = Next cage
import-region = Region { $number }, cells: { $count } of { $needed }
# This and the next three end a cell’s spoken name.
import-no-region = no region
import-no-cage = no cage
import-cage-open = cage of { $count } with no sum yet
import-cage-pieces = The cage at row { $row }, column { $column } is in separate pieces.
import-reading = Reading…
import-too-big = That is too big. The limit is { $megabytes } MB.
import-collection = Puzzles: { $count }
import-unreadable = Unreadable: { $count }
# Where a puzzle starts in its file.
import-line = Line { $line }
import-clash = These clues clash: { $cells }.
import-suspects = Check these cells: { $cells }.
import-suspect-cages = Check the cages at { $cells }.
import-differ = Two of them differ in { $cells }.
import-unique = This puzzle has one solution.
import-rating = Rating { $rating }, hardest step: { $technique }.
import-estimate = This rating is our own estimate.
import-marks = Its pencil marks are part of the puzzle.
import-drop-marks = Remove the marks
import-other-size = This board is { $size }. The sizes that can be played here are { $choices }.
import-export = Copy or print
import-form-solo = Solo id
import-form-fpuzzles = f-puzzles link
import-unrated = It is too hard to rate.
import-play-paper = Play
import-other-rules = Other rules
# Each of the other rules stands over the sentence that explains it.
import-play-free = Play with mistakes shown
import-play-deal = Play piece by piece
# How an unfinished imported game is played, on its Continue button.
import-rules-paper = Sudoku
import-rules-free = Mistakes shown
import-rules-deal = Piece by piece
import-about-free = Play as in Colours: only a limited Undo takes a mistake back.
import-about-deal = Play as in Classic: place each piece that you are dealt. A mistake costs a life.
import-draft-damaged = The puzzle that you were entering was damaged and has been set aside.
error-import-none = This puzzle has no solution.
error-import-several = This puzzle has several solutions.
error-import-too-hard = This puzzle is too hard to check within the step limit.
error-import-full = This puzzle is already solved.
error-import-singles = Singles alone do not solve this puzzle, so it cannot be played piece by piece.

## How to play

how-to-play = How to play
tutor-offer = New here? Learn to play
tutor-step = Step { $step } of { $steps }
tutor-next = Next
tutor-back = Back
tutor-skip = Skip
tutor-play = Let’s play!
tutor-board = Practice board
tutor-rule =
    Every row, column and box has each { $symbols ->
        [colours] colour
        [cats] cat
       *[digits] digit
    } just once.
tutor-rule-regions = Winding regions take the place of boxes: nothing repeats in a row, a column or a region.
tutor-deal-try = You get one piece at a time. Tap the empty cell where it belongs.
tutor-deal-lives = A wrong cell costs a life. Fill the whole board to win!
tutor-deal-timer = If a piece has a timer, running out of time costs a life too.
tutor-deal-aim = On this big board, a finger or pen aims first. Tap that cell again to drop the piece.
tutor-free-try = Pick from the palette, then tap the empty cell where it belongs.
tutor-free-undo = A wrong move gets a cross. Only Undo takes it back. Try it!
tutor-free-help = Not sure? Notes mark your ideas, and a hint fills a cell for you.
tutor-paper-try = Tap a cell, then a digit. A slip costs nothing: just write over it.
tutor-paper-check = Clashes show at once. Other mistakes show only if you press Check.
tutor-right = Yes! That is its place.
tutor-done = Well done!
tutor-wrong = Not there: this row already has { $symbol }.
meet-joker = Meet Chu-Chu! Tap any empty cell, and it is filled for you.
meet-spy = Meet Ymil! Tap a cell to glimpse the answers around it.
meet-life = Meet Loki! Just wait, and you get an extra life.
meet-curse = Meet Daya! She makes the timer race for 30 seconds.
cats-title = The cats
cats-about = Now and then a cat comes in place of a piece. Daya stays out of relaxed games.
cat-role-joker = Joker
cat-role-spy = Spy
cat-role-life = Extra life
cat-role-curse = Curse

## Telling a step: the parts of a sentence

# A cell's short name, and the same for a screen reader.
cell-name = r{ $row }c{ $column }
cell-spoken = row { $row } column { $column }
unit-row = row { $number }
unit-column = column { $number }
unit-box = box { $number }
unit-region = region { $number }
unit-diagonal = diagonal { $number }
unit-window = window { $number }
# These arrive in the sentences below as $in_unit.
in-unit-row = in row { $number }
in-unit-column = in column { $number }
in-unit-box = in box { $number }
in-unit-region = in region { $number }
in-unit-diagonal = on diagonal { $number }
in-unit-window = in window { $number }
# $head is one item, or several with commas between them.
list-and = { $head } and { $last }
list-or = { $head } or { $last }
# Stands between the items of a list.
list-separator = ,{" "}

## Telling a step: where to look, singles, locked candidates, subsets, and what follows

# A value is a digit, a colour's name or a cat's. $values and $cells are lists of one or more.
look-unit = Look { $in_unit }.
look-dead-cell = Find a candidate that, if true, would leave { $cell } with none.
look-dead-unit = Find a candidate that, if true, would leave { $value } no place { $in_unit }.
look-value = Look at where { $value } can still go.
look-cells = Look at { $cells }.
# Shown in a review: the value was already in the same row, column or box.
technique-clash = Clash
technique-full-house = Full house
technique-hidden-single = Hidden single
technique-naked-single = Naked single
technique-pointing = Pointing
technique-claiming = Claiming
technique-naked-pair = Naked pair
technique-naked-triple = Naked triple
technique-naked-quad = Naked quad
technique-hidden-pair = Hidden pair
technique-hidden-triple = Hidden triple
technique-hidden-quad = Hidden quad
tell-full-house = One cell is empty { $in_unit }, and only { $value } is missing there.
tell-one-place = Only one cell { $in_unit } is left for { $value }.
tell-blocked = With { $value } already in { $blockers }, it cannot go in { $cells }.
tell-clash = { $value } is already { $in_unit }, at { $cell }.
tell-peers-hold = The row, column and box of { $cell } already hold { $values }.
tell-earlier = Earlier steps ruled out { $values } in { $cells }.
tell-only-places = The only places for { $values } { $in_unit } are { $cells }.
tell-locked = They all lie { $in_unit }, so no other cell there can take { $value }.
tell-only-candidates = The only candidates in { $cells } are { $values }.
tell-naked-subset = These cells use them all up, so no other cell { $in_unit } can take them.
tell-hidden-subset = They fill these cells and leave no room for anything else.
tell-place = So { $value } goes in { $cell }.
tell-remove = So rule out { $values } in { $cells }.
tell-remove-also = Also rule out { $values } in { $cells }.
# For a child, in place of the sentences of the same names. They point at the picture and name no cell.
kids-tell-clash = { $value } is already { $in_unit }. Once is enough!
kids-tell-blocked = { $value } cannot sit on a cross: the same cat is already in that row, column or box.
kids-tell-peers-hold = This square’s row, column and box already have { $values }.
kids-tell-place = So { $value } sits in the ring.
kids-tell-link-peers = Then { $value } cannot sit in the other square too.

## Telling a step: chains, link by link

technique-x-chain = X-Chain
technique-xy-chain = XY-Chain
technique-aic = Alternating inference chain
technique-grouped-aic = Grouped chain
technique-als-aic = Chain with ALS nodes
technique-remote-pair = Remote pair
technique-nishio = Nishio
technique-cell-forcing-chain = Cell forcing chain
technique-unit-forcing-chain = Unit forcing chain
technique-dynamic-forcing-chain = Dynamic forcing chain
technique-nested-forcing-chain = Nested forcing chain
tell-suppose = Suppose { $value } goes in { $cell }.
tell-suppose-not = Suppose { $value } does not go in { $cell }.
tell-suppose-none = Suppose { $value } goes in none of { $cells }.
# Each of these four follows from the lines before it.
tell-link-last-value = Then { $cell } must take { $value }, its last candidate.
tell-link-last-place = Then { $value } must go in { $cell }, its last place { $in_unit }.
tell-link-same-cell = That rules out { $values } in { $cell }.
tell-link-peers = That keeps { $value } out of { $cells }.
tell-link-last-places = Then { $value } must go in one of { $cells }, its last places { $in_unit }.
tell-either-end = So { $value } goes in { $cell }, or { $other_value } goes in { $other_cell }. Whatever clashes with both is wrong.
tell-either-group = So one end of the chain or the other is true. Whatever clashes with both is wrong.
tell-loop = The chain closes into a loop, so every link has one true end. Whatever clashes with both ends of a link is wrong.
tell-loop-set = Either way, { $cells } must hold { $values }.
tell-loop-breaks = That contradicts what was supposed.
tell-remote-pair = Each sees the next, so one value goes in { $one } and the other in { $other }. A cell that sees both sides can take neither.
tell-empty-cell = Now { $cell } has no candidate left, which cannot be.
tell-empty-unit = Now { $value } has no place left { $in_unit }, which cannot be.
tell-cases-agree = One of these cases is true, and they all end the same way.
tell-case-fails = Then { $value } in { $cell } leads to a dead end.
tell-counted-sum = By the cages over { $units }, the total in { $cells } is { $total }.
tell-counted-difference = By the cages over { $units }, the total in { $more }, less that in { $less }, is { $gap }.
tell-sum-holds = That sum needs { $value }, which keeps it out of { $cells }.
tell-sum-fails = The candidates left there cannot make that.

## Telling a step: direct forms, fish, single-value patterns, wings, uniqueness and colouring

technique-direct-pointing = Direct pointing
technique-direct-claiming = Direct claiming
technique-direct-hidden-pair = Direct hidden pair
technique-direct-hidden-triple = Direct hidden triple
technique-x-wing = X-Wing
technique-swordfish = Swordfish
technique-jellyfish = Jellyfish
technique-finned-x-wing = Finned X-Wing
technique-finned-swordfish = Finned Swordfish
technique-finned-jellyfish = Finned Jellyfish
technique-skyscraper = Skyscraper
technique-two-string-kite = 2-String Kite
technique-turbot-fish = Turbot Fish
technique-empty-rectangle = Empty Rectangle
technique-xy-wing = XY-Wing
technique-xyz-wing = XYZ-Wing
technique-w-wing = W-Wing
technique-wxyz-wing = WXYZ-Wing
technique-vwxyz-wing = VWXYZ-Wing
technique-uvwxyz-wing = UVWXYZ-Wing
technique-tuvwxyz-wing = TUVWXYZ-Wing
technique-als-xz = ALS-XZ
technique-als-xy-wing = ALS-XY-Wing
technique-als-chain = ALS chain
technique-death-blossom = Death Blossom
technique-sue-de-coq = Sue de Coq
technique-aligned-pair-exclusion = Aligned pair exclusion
technique-aligned-triplet-exclusion = Aligned triplet exclusion
technique-unique-rectangle-1 = Unique rectangle 1
technique-unique-rectangle-2 = Unique rectangle 2
technique-unique-rectangle-3 = Unique rectangle 3
technique-unique-rectangle-4 = Unique rectangle 4
technique-unique-rectangle-5 = Unique rectangle 5
technique-unique-rectangle-6 = Unique rectangle 6
technique-hidden-rectangle = Hidden rectangle
technique-avoidable-rectangle-1 = Avoidable rectangle 1
technique-avoidable-rectangle-2 = Avoidable rectangle 2
technique-bug-plus-one = BUG+1
technique-unique-loop = Unique loop
technique-bug-type-2 = BUG type 2
technique-bug-type-3 = BUG type 3
technique-bug-type-4 = BUG type 4
technique-simple-colouring = Simple colouring
technique-multi-colouring = Multi-colouring
technique-franken-fish = Franken fish
technique-finned-franken-fish = Finned Franken fish
# $units is a list such as "column 2 and column 5". A cell "sees" those of its row, column and box.
tell-fish = These places supply { $value } to { $units }, so no other cell there can take it.
tell-fish-unless = Leave the fin at { $cells } aside, and these places supply { $value } to { $units }.
tell-fin = Whether or not the fin holds { $value }, no other cell there that sees the whole fin can take it.
tell-at-most-one = At most one of { $cells } is { $value }, because they lie { $in_unit }.
tell-at-least-one = So at least one of { $cells } must be { $value }, and no cell that sees each of them can be.
tell-wing = If { $cell } is { $value }, then { $wing } is left with { $forced }.
tell-almost-locked = Each of these sets is almost locked: without one of its candidates, it needs all the others.
tell-set-without = Without { $value }, { $cells } must hold { $values }.
tell-set-with = With { $value } there instead, it cannot go in { $cells }.
tell-petal = If { $cell } is { $value }, then { $cells } must hold { $values }.
tell-no-repeat = In { $cells }, there is no room to repeat { $values }.
tell-just-enough = That is just enough to fill these cells, so each value is used there, and no cell that sees all those places can take it.
tell-excluded = With { $value } in { $cell }, nothing would be left for { $other }.
tell-triplet = Together, { $cells } must not use up the candidates of a cell that sees all three.
tell-both-excluded = With { $value } in { $cell } and { $other_value } in { $other_cell }, no value fits { $third }.
tell-rectangle = If { $cells } held only { $values }, these could swap, and the puzzle would have two solutions.
tell-one-way-out = Only { $cell } can prevent that, by taking something else.
tell-way-out = To prevent that, one of { $cells } must take something else, which leaves { $values }.
tell-way-out-subset = Together with { $cells }, that cell uses up { $values } { $in_unit }.
tell-way-out-locked = One of the two is { $value } and the other is that something else, so neither is { $other }.
tell-rectangle-forced = So { $value } in { $cell } would leave all four corners with only { $values }.
tell-no-clues = { $cells } were empty at the start, so no clue holds them in place.
tell-bug = Without { $value } in { $cell }, every empty cell would have two candidates, each with two places in its row, column and box.
tell-bug-end = Such a board never has exactly one solution, so { $cell } must be { $value }.
tell-grave = Without the extra candidates in { $cells }, every empty cell would have two candidates, each with two places in its row, column and box. Such a board never has exactly one solution.
tell-grave-way-out = So one of these cells takes an extra candidate. The extras: { $values }.
tell-grave-locked = One of the two is { $value }, and the other takes its extra candidate.
tell-opposites = Where a row, column or box has just two places for { $value }, one is right and the other wrong.
tell-sides = That makes two sides: { $value } goes either in { $one }, or else in { $other }.
tell-side-clash = But { $cells } see each other, so their side cannot be { $value }.
tell-sides-meet = But { $cells } see each other, so { $value } goes in the side with { $one }, in that with { $other }, or in both.
tell-side-meets-both = But { $one } see each other, and so do { $other }. A side that sees both sides of the other pair cannot be { $value }.
tell-sees-both-sides = A cell that sees both sides cannot be { $value }.
technique-cage-last = Last cell of a cage
technique-cage-combinations = Cage combinations
technique-cage-must-hold = A value the cage needs
technique-innies = Innies
technique-outies = Outies
technique-innies-outies = Innies and outies
technique-leftovers = Law of leftovers
look-cage = Look at the cage of { $total } at { $cell }.
look-units = Look at the edge of { $units }.
tell-unit-holds = { $cell } cannot repeat { $values }, already { $in_unit }.
tell-cage-holds = { $cell } cannot repeat { $values }, already in its cage.
tell-each-opposites = Of each such two places, one is right and the other wrong.
kids-tell-blocked-variant = { $value } cannot sit on a cross: the same cat can already see that square.
tell-cage = The cage of { $cells } adds up to { $total }.
# $rest here, and often $total, $gap and $ways below, is arithmetic: "15 − 3 − 4 = 8", "1+7, 2+6".
tell-cage-rest = The cage of { $total } already holds { $values }. That leaves { $rest } for { $cells }.
tell-cage-ways = With no repeat in the cage, { $total } can only be { $ways }.
tell-cage-lacks = None of these cells can take { $values }, which rules out { $ways }.
tell-cage-unfit = No candidate of { $cell } is part of { $ways }.
tell-cage-open = The candidates allow only { $ways }.
tell-cage-many = The combinations that the candidates allow use only { $values }.
tell-cage-needs = The cage cannot do without { $value }, and has room for it only in { $cells }.
tell-cage-claimed = They all lie in one cage, which must hold { $value } there and nowhere else.
tell-cage-with = With { $value }, that leaves { $ways }.
tell-sum-too-large = In { $cell }, { $values } would leave nothing of { $total } for the others.
tell-sum-misfit = Try { $values } in { $cell }: that leaves { $rest } for { $cells }, which cannot be made there.
tell-total = The values { $in_unit } are 1 to { $size }, which add up to { $total }.
tell-totals = { $units } each hold 1 to { $size }, so together they add up to { $total }.
tell-cages-within = The cages that lie wholly inside make { $total }.
tell-cages-over = Count any cages wholly inside, and each cage that crosses the edge at { $cells }: { $total }.
tell-filled-inside = Add what else is filled in there, in { $cells }: { $total }.
tell-filled-outside = Take away what these cages hold outside, in { $cells }: { $total }.
tell-innies = That leaves { $rest } for { $cells }.
tell-outies = The surplus is what sticks out: { $rest } in { $cells }.
tell-innies-outies = That count leaves out { $inside } inside, and takes in { $outside } outside.
tell-difference = So the total in { $more }, less that in { $less }, is { $gap }.
tell-difference-misfit = With { $values } in { $cell }, the other cells cannot make that difference.
tell-same-values = The same values fill { $lines } as fill { $units }.
tell-leftovers = Leave out the cells that they share. What is left must match: { $inside } on one side, { $outside } on the other.
tell-leftovers-matched = Both sides already hold { $values }. Set aside what matches.
tell-leftovers-owed = { $value } in { $cells } needs a match on the other side, where only { $cell } can take it.
tell-leftovers-lack = On the side of { $cells }, no empty cell can take { $values }. The other side must do without, too.
tell-link-sum = Then the sum of the cage cannot be made with { $values } in { $cell }.

## The explain command

explain-solved =
    { $steps ->
        [one] Solved in { $steps } step.
       *[other] Solved in { $steps } steps.
    }
explain-beyond-ladder = No technique that Nine Lives knows leads on from here, and it will not guess.
explain-beyond-budget = The search for the next step reached its limit and stopped here.
# Only print uses the booklet- messages, so the page's build leaves them out.
booklet-solutions-page = Solutions: p. { $page }.
booklet-solutions-pages = Solutions: p. { $first } and { $last }.
booklet-seed = Seed { $seed }
booklet-rating = Rating { $rating }
booklet-estimate = Estimated rating { $rating }
booklet-unrated = Too hard to rate
booklet-beyond = Beyond Extreme
booklet-odd-x = Nothing repeats on a shaded diagonal.
booklet-odd-windoku = Nothing repeats in a shaded window.
booklet-marks = Marks
booklet-clues-cells = The clues are on shaded cells.
booklet-clues-discs = The clues are on shaded discs.
booklet-clues-either = The clues are on shaded cells or discs.
# Only the library draws pictures, so the page's build leaves the error-draw- messages out.
error-draw-option = For this picture, { $option } cannot be “{ $given }”. Choose from: { $choices }.
error-draw-title = A picture’s title is text of up to { $limit } characters.
error-draw-solution = The solution cannot be drawn: this puzzle has none, has several, or is too hard to solve.
booklet-tiles = Tiles to cut out
booklet-tiles-help = Cut along the dashed lines. Each puzzle has one tile for every empty cell.
error-language = There is no language “{ $given }”. Choose from: { $choices }.
error-action-remove = “remove” must be a list of [cell, value] pairs.
error-action-cells = Give either a “cell”, or “cells” as a list of at least one cell.
error-action-choice = “{ $field }” cannot be “{ $given }”. Choose from: { $choices }.
error-review-unfinished = Only a finished game can be reviewed.
error-moment = There is no moment “{ $given }”. Moments are whole numbers from { $low } to { $high }.

## The review of a finished game

# A button and a heading: look back over the game, move by move.
review = Review
review-none = There is no finished game to review here. Play one to its end first.
review-back = Back to the game
review-timeline = Timeline
review-move = Move { $move } of { $moves }, at { $time }
review-move-untimed = Move { $move } of { $moves }
review-previous = Previous move
review-next = Next move
review-next-fault = Next mistake
# The moves that the player thought about for longest.
review-thinks = Longest thinks
review-think = A long think: { $time }.
review-start = The board at the start.
review-flawless = Not a single mistake!
review-wrong = Wrong: { $symbol } in row { $row }, column { $column }.
review-erased = Erased { $symbol } from row { $row }, column { $column }.
review-replaced = It took the place of { $symbol }.
review-stood = It stayed for { $time }, until move { $move }.
review-checked-right = A check found nothing wrong.
review-checked-wrong = A check found mistakes: { $cells }.
review-right = That cell takes { $symbol }.
review-timeout = Time ran out for { $symbol }.
# $symbol is the name of a special cat.
review-cat = A visit from { $symbol }.
review-belongs = The place for { $symbol } was row { $row }, column { $column }.
review-later = It was too early to tell. Here the board is solved further, to where it shows.
review-unproved = There is no short proof to show for this move.

## Lessons on the techniques

learn = Learn
learn-intro = Ways to find the next move, easiest first, then for variants. r4c5 means row 4, column 5.
learn-all = All lessons
learn-example = Example
learn-practice = Practice
learn-ask-place = Tap a cell that this technique fills.
learn-ask-remove = Tap a cell where this technique rules out a candidate.
# Why a tap in a lesson is wrong. A cell “sees” another that shares a row, column or box.
miss-filled = { $cell } is already filled.
miss-other-technique = There is a move in { $cell }, but by another technique: { $technique }.
miss-elsewhere = This technique does reach { $cell }, but not from where the question points.
miss-not-last = { $cell } is not the only empty cell { $in_unit }.
miss-candidates = { $cell } still has several candidates: { $values }.
miss-no-extra = { $cell } has just two candidates. Find a cell with more.
miss-other-place = { $value } fits { $cell }, but also has another place { $in_unit }.
miss-pattern = { $cell } is part of the pattern, but the result lies in another cell.
miss-off-pattern = Here the result lies in the pattern itself, and { $cell } is not part of it.
miss-lacks = This step rules out { $values }, which { $cell } does not have.
miss-base = { $cell } lies { $in_unit }, where the pattern is found. Look at what crosses there.
miss-area = { $cell } lies outside the pattern’s reach: { $units }.
miss-fin = { $cell } does not see the whole fin, { $cells }.
miss-end = The chain starts at { $cells }. Find a cell that sees both its ends: { $cell } does not.
miss-sides = { $cell } does not see { $value } on both of the marked sides.
miss-unseen = One of { $cells } holds { $value }, but { $cell } does not see { $unseen }.
miss-no-contradiction = With this technique, no candidate of { $cell } leads to a contradiction.
miss-no-agreement = Follow each case: they do not all agree on { $cell }.
miss-cage = { $cell } lies outside this cage of { $total }.
miss-edge = { $cell } is neither left over in the area nor sticking out of it.
miss-unchanged = The step that you are looking for changes nothing in { $cell }.
learn-another = Another round
learn-position = Position { $number } of { $total }
learn-score = Right first time: { $right } of { $total }
learn-tally = Practised: { $done } of { $total }
learn-pattern = The reasoning uses { $cells }.
learn-whole = Whole puzzle
learn-next = Next lesson
path = The Path
path-map = Map
path-stage = Stage { $number }
path-stars = Stars: { $count } of { $total }
path-closed = Closed
path-not-yet = This stage is still closed. Finish the one before it, or pass its chapter’s test.
path-test = Test
path-test-about = Know all this already? Solve one puzzle without hints, checks or the Coach, and the whole chapter opens.
path-test-passed = Test passed!
path-test-failed = Not passed yet
path-chapter-done = Chapter done!
path-done = You walked the whole Path!
path-next = Next stage
path-more-stars = Win more stars
path-show = Show me
path-goal-finish = Fill the board
path-goal-no-mistakes = No mistakes
path-goal-no-help = No help
path-goal-met = Done
path-goal-missed = Not this time
path-not-that = Not { $symbol }. Look again!
path-chapter-first-cats = First cats
path-chapter-crossings = Crossings
path-chapter-six = Six cats
path-chapter-nine = The big board
path-name-last-in-row = Rows
path-name-last-in-column = Columns
path-name-last-in-box = Boxes
path-name-crossing = Row and column
path-name-crossing-box = All three
path-name-last = Who is missing?
path-name-place-in-box = A place in a box
path-name-place-in-line = A place in a line
path-name-digits = Nine digits
path-card-row = Each cat sits once in every row. Who is missing?
path-card-column = Each cat sits once in every column. Who is missing?
path-card-box = Each cat sits once in every box. Who is missing?
path-card-cross = Look along the row and down the column. Who is in neither?
path-card-cross-box = Look at the row, the column and the box. Who is in none of them?
path-card-only-place = This cat needs a seat in the lit cells. Its twins rule out all but one.
path-card-digits = Digits follow the cats’ rule: 1 to 9, once in every row, column and box.
path-card-notes = Two digits still fit here. Turn on Notes and tap both, so that you need not remember them.
path-card-last-note = A new digit in the column rules out one note. The last note left is the answer.
family-singles = Singles
family-locked-candidates = Locked candidates
family-subsets = Pairs and triples
family-fish = Fish
family-single-value = Single-value patterns
family-wings = Wings
family-almost-locked = Almost locked sets
family-uniqueness = Uniqueness
family-colouring = Colouring
family-chains = Chains
family-forcing-chains = Forcing chains
family-cages = Killer cages
family-innies-outies = The rule of 45
family-leftovers = Jigsaw leftovers
lesson-singles = The values that still fit a cell are its candidates. A unit is a row, column or box.
lesson-locked-candidates = A value’s places are the cells that it still fits. A line is a row or column.
lesson-subsets = A unit (row, column or box) holds each value just once.
lesson-fish = A fish follows one value, and its rows and columns can swap roles. Cells of one unit (row, column or box) see each other.
lesson-single-value = Cells of one unit (row, column or box) see each other. A value’s only two places in a unit are a strong link: one of them is true.
lesson-wings = Cells of one unit (row, column or box) see each other. A cell XY has just two candidates, X and Y.
lesson-almost-locked = Cells of one unit (row, column or box) see each other. An almost locked set (ALS) is cells of one unit with one value more than cells: without one value, it holds all the others. Two sets are linked by X if all their Xs see each other, so that only one can hold it.
lesson-uniqueness = Our puzzles have one solution. Four corners in two rows, two columns and two boxes cannot be left with the same pair, which could swap. So an extra candidate, one outside the pair, is true. Cells of one unit (row, column or box) see each other.
lesson-colouring = Cells of one unit (row, column or box) see each other. A value’s only two places in a unit are a strong link: one of them is true.
lesson-chains = Cells of one unit (row, column or box) see each other. A value’s only two places in a unit are a strong link: one of them is true. So are a cell’s only two candidates. A chain joins strong links by ends that cannot both be true, so one of its two far ends is true.
lesson-forcing-chains = Suppose a candidate is true, and follow what it forces: a cell’s last candidate, or a value’s last place in a unit (row, column or box).
lesson-cages = In a killer, a cage’s digits differ and add up to its sum. Cells of one unit (row, column or box) see each other.
lesson-innies-outies = Every row, column and box holds 1 to 9, which add up to 45. Two rows make 90, and on a 6×6 board a row makes 21.
lesson-leftovers = In a jigsaw, two rows hold every value twice, and so do two regions.
about-full-house = A unit has one empty cell left. It takes the missing value.
about-hidden-single = A value fits just one cell of a unit, so it goes there.
about-naked-single = A cell has just one candidate, so it must take it.
about-pointing = All of a box’s places for a value lie in one line. The rest of that line loses the value.
about-claiming = All of a line’s places for a value lie in one box. The rest of that box loses the value.
about-direct = That leaves a value just one place in a row, column or box, and it goes there.
about-naked = { $count } cells of a unit have only { $count } candidates between them. They use these up, so the unit’s other cells lose them.
about-hidden = { $count } values fit only the same { $count } cells of a unit. They fill these cells, which lose all other candidates.
about-fish = { $count } rows have room for the value only in the same { $count } columns. They supply it to these columns, whose other cells lose it.
about-franken = Two to four units, with boxes on either side, have room for the value only within as many other units. The other cells of those lose it.
about-fin = Here spare places, the fin, spoil that: only those cells that also see the whole fin lose the value.
about-skyscraper = Two rows each have a strong link on a value, with one end of each in the same column (or the other way round). A cell that sees both far ends loses the value.
about-two-string-kite = A row and a column each have a strong link on a value, with one end of each in the same box. A cell that sees both far ends loses the value.
about-turbot-fish = Two strong links on a value have ends that see each other; an end may be several cells side by side in a box. A cell that sees both far ends loses the value.
about-empty-rectangle = A box has a value only in one row and one column, and a strong link has an end in one of these lines. The cell of the other line that sees the far end loses the value.
about-xy-wing = A cell XY sees two wings, XZ and YZ. One wing must be Z, so a cell that sees both loses Z.
about-xyz-wing = A cell XYZ sees two wings, XZ and YZ. One of the three must be Z, so a cell that sees all three loses Z.
about-w-wing = A unit has just two places for X, and each sees one of two cells XZ. One of these must be Z, so a cell that sees both loses Z.
about-large-wing = { $count } cells of a unit have one value more than cells, X and Z among them, and a cell XZ sees all their Xs. One of them holds Z, so a cell that sees all their Zs loses Z.
about-exclusion = List the ways to fill { $count } cells, and drop each that clashes or would empty a cell that sees them all. A candidate in none of the rest is ruled out.
about-unique-rectangle-1 = Only one corner has extra candidates. It must take one, so it loses the pair.
about-side = Just two corners, on one side, have extra candidates.
about-opposite = Two opposite corners, or three corners, have extra candidates.
about-same-extra = The extras are all one value, so a cell that sees them all loses it.
about-extra-subset = Count the extras as one cell. With others of their unit it makes a naked pair or larger set, whose values the rest of the unit loses.
about-extra-link = A unit has X only in the two cells with extras. One takes X and the other an extra, so both lose whatever else they have.
about-unique-rectangle-6 = Two opposite corners have just the pair XY, and both rows and columns have X only in the rectangle. The other two corners lose X.
about-hidden-rectangle = A corner has just the pair XY. The opposite corner’s row and column have X only in the rectangle, so that corner loses Y.
about-avoidable = Filled corners could swap too, as long as none was given at the start.
about-unique-loop = Six or more cells with one pair, two in each of their units, could swap too. A lone cell with extras loses the pair; with more, reason as in rectangles 2 to 4.
about-bug = Nor can every empty cell be left with two candidates, each with two places in every unit: a BUG. Here the extras are what differs from that.
about-bug-plus-one = One cell has three candidates. It takes the one with three places in its row.
about-remote-pair = Four or more cells have the same two candidates, each seeing the next, so the values alternate. A cell that sees two of them an odd number of steps apart loses both values.
about-simple-colouring = Follow a value’s strong links, marking two sides by turns: one side is all true. A cell that sees both sides loses the value, and so does a side that sees itself.
about-multi-colouring = Mark two separate nets of a value’s strong links with two sides each. If a side of each see each other, a cell that sees both their opposites loses the value. So does a side that sees both sides of the other net.
about-x-chain = Here every link is on one value. A cell that sees both far ends loses the value.
about-xy-chain = Here every strong link is a cell with two candidates, and the chain starts and ends on one value. A cell that sees both far ends loses the value.
about-aic = Links of both kinds may mix. A candidate that clashes with both far ends is ruled out; in a closed loop, that holds at every joint.
about-grouped-aic = Here an end may be a group: a value’s places where a box and a line cross, true if any of them is.
about-als-aic = An almost locked set (ALS) is cells of one unit with one value more than cells: without one value, it holds all the others. So it strongly links any two of its values.
about-als-xz = Two sets are linked by X, and both have Z. One of them holds Z, so a cell that sees all their Zs loses Z. With two linking values, each set holds all its other values.
about-als-chain = { $count } sets are linked in a row, by a new value at each step, and the two at the ends have Z. One of them holds Z, so a cell that sees all their Zs loses Z.
about-death-blossom = Each candidate of one cell links it to a set, and all these sets have Z. One of them holds Z, so a cell that sees all their Zs loses Z.
about-sue-de-coq = Cells where a box and a line cross, with some more in each, have just as many values as cells, and none can repeat. Each is used, so a cell that sees all its places there loses it.
about-nishio = Follow just one value. If that leaves it no place in some unit, the candidate is false.
about-cell-forcing-chain = Try each candidate of one cell. Whatever follows from all of them is certain.
about-unit-forcing-chain = Try each place of a value in one unit. Whatever follows from all of them is certain.
about-dynamic-forcing-chain = Each step may use all before it. If a cell is left with no candidate, or a value with no place, the supposed candidate is false.
about-nested-forcing-chain = If you get stuck, suppose a second candidate within the first, refute it in the same way, and go on.
about-cage-last = A cage has one empty cell left. It takes what the sum still lacks.
about-innies-outies = With cells both left over inside and sticking out, the cages give the difference of their sums. A candidate that cannot make it is ruled out.
about-cage-combinations = Few combinations do that: two cells make 4 only as 1+3. A digit in none of them is ruled out.
about-cage-must-hold = A digit in every combination that makes the sum must be in the cage, so a cell that sees all its places there loses it.
about-innies = Take away the cages that lie inside, and you have the sum of the cells left over, the innies.
about-outies = Add up the cages that cover a row, column or box: whatever is above 45 lies in the cells that stick out, the outies.
about-known-sum = One such cell is that sum; several lose the candidates that cannot make it.
about-leftovers = Lay the one over the other and leave out the cells that they share. The cells left over in the rows hold the same values as those that stick out of them. It works for columns too, and for any number.

## Speech: heard through a screen reader, never seen

# The browser tab's title. $screen is the name of a game, or a heading.
page-title = { $screen } – Nine Lives
page-title-play = { $game }, { $level } – Nine Lives
board-help = Arrow keys move. Press question mark for all the keys.
# Ends a label such as “3 lives” with this language's full stop.
said-sentence = { $text }.
# $cells and $symbols are lists, such as “5, empty, 7”.
said-row = Row { $row }: { $cells }.
said-column = Column { $column }: { $cells }.
said-box = Box from row { $row }, column { $column }: { $cells }.
said-region = Region from row { $row }, column { $column }: { $cells }.
# $name is that of a cage, a diagonal or a window.
said-group = { $name }: { $cells }.
said-missing = Missing: { $symbols }.
said-item-empty = empty
said-item-wrong = { $symbol } (wrong)
said-place = Row { $row }, column { $column }.
said-where =
    { $cells ->
        [0] { $symbol } is not on the board yet.
        [one] { $symbol } is in { $cells } cell.
       *[other] { $symbol } is in { $cells } cells.
    }
said-where-what = Move to a filled cell first.
said-taken = This cell already holds { $symbol }.
said-spy =
    { $cells ->
        [0] Ymil finds no empty cell here.
        [one] Ymil peeks into { $cells } empty cell.
       *[other] Ymil peeks into { $cells } empty cells.
    }
said-cursed = The timer runs { $rate } times as fast.
said-selected = Selected: { $symbol }.
said-deselected = Nothing is selected.
said-clash = It clashes with row { $row }, column { $column }.
said-wrong-cells =
    { $cells ->
        [one] { $cells } cell is wrong.
       *[other] { $cells } cells are wrong.
    }
said-undos =
    { $undos ->
        [one] { $undos } undo left.
       *[other] { $undos } undos left.
    }
said-hints =
    { $hints ->
        [one] { $hints } hint left.
       *[other] { $hints } hints left.
    }
said-won = You won, in { $time }.
said-lost = The game is lost.

## The help screen for keys

keys = Keyboard
keys-group-move = Moving
keys-group-play = Playing
keys-group-read = Reading out
# Names printed on the keys of a keyboard.
key-name-enter = Enter
key-name-space = Space
key-name-escape = Esc
key-name-delete = Delete
key-name-home = Home
key-name-end = End
key-name-page-up = Page Up
key-name-page-down = Page Down
key-name-control = Ctrl
key-name-shift = Shift
key-step = Move by one cell
key-row-ends = Start or end of the row
key-column-ends = Top or bottom of the column
key-corners = First or last cell
key-next-empty = Next empty cell
key-previous-empty = Previous empty cell
key-tap = Drop the piece, or play the cell
key-value = Colours: place a value
key-note = Colours: note a value
key-notes = Colours: notes on or off
key-undo = Colours: undo
key-hint = Hint, where there is one
key-choose = Choose a gift
key-keep = Swap with the pocket
key-call-joker = Call Chu-Chu
key-call-spy = Call Ymil
key-gifts = Your gifts
key-tally = Where the points came from
key-pause = Pause or resume
key-escape = Clear the selection, or close a dialog
key-help = Show these keys
key-row = This row
key-column = This column
key-box = This box or region, with any cage, diagonal or window
key-where = Where the piece, the selected value or this cell’s value already stands
key-status = Piece, lives, time, undos and hints
keys-colours = The keys of the colours
keys-screen-reader = With a screen reader, keep it in focus mode on the board, so that these keys reach the game.

## Sharing and races. A ghost is the recording of a friend's finished game.

error-share-damaged = This link or code is cut off or altered, so it cannot be opened. Ask for it again. Your saved games are untouched.
error-share-newer = This link or code comes from a newer version of Nine Lives. Update to open it.
error-share-missing = There is no Nine Lives link or code in this text.
error-share-too-long = This is too long for a link or code. The limit is { $limit } characters.
share = Share
share-link-help = This link opens the same puzzle.
share-code-help = In any copy of Nine Lives, choose “Enter a code” on the home screen and paste this.
share-ghost = Add my ghost
share-ghost-help = Your friend races your progress, and never sees your moves.
share-copy = Copy
share-copied = Copied
share-qr = QR code
share-qr-too-long = Too long for a QR code.
share-enter = Enter a code
share-paste = Paste a friend’s code or link
share-open = Open
race-you = You
race-ghost = Ghost
race-filled = Filled
race-beat-time = A race! Time to beat: { $time }
race-beat-cells = A race! Cells to beat: { $filled } of { $total }
# Heads a solved puzzle whose race was lost.
race-second-title = Second place
race-ahead = You beat the ghost!
race-behind = The ghost wins this time.
race-level = It’s a tie!

## Relaxed play

setting-relaxed = Relaxed
setting-relaxed-help = New games have no piece timer and no Daya, and best times of their own.
relaxed = Relaxed
game-about-classic-relaxed = You get one digit at a time. Take as long as you like, and tap the cell where it belongs. You can always prove where.
best-time-relaxed = Relaxed best: { $time }
new-best-relaxed = New relaxed best time!
stats-best-relaxed = Relaxed best

## The end of a game

won-title = Purr-fect!
lost-title = Out of lives
lost-progress = You filled { $filled } of { $total } cells.
new-best = New best time!
fact-time = Time
fact-level = Level
fact-lives = Lives left
fact-mistakes = Mistakes
fact-timeouts = Time-outs
new-puzzle = New puzzle
same-puzzle = Same puzzle
levels = Levels
show-result = Show the result
runs-title = The Run
prizes = Prizes
prize-count = { $count } of { $total }
prize-won = Won
prize-missing = Not won yet
prize-new = New prize
prize-new-several = New prizes: { $count }
prize-brings = For your wardrobe: { $item }
prize-group-explore = Exploring
prize-group-skill = Skill
prize-group-habit = Practice
prize-fair-skill = On 9×9 or larger, at the first try, with no hints, checks, Coach or relaxed play. Harder levels count too.
prize-fair-run = With the clock on, at the first try of a run.
prize-name-first-win = First paw print
prize-name-killer = Out of the cage
prize-name-jigsaw = A perfect fit
prize-name-diagonal = Corner to corner
prize-name-windoku = Window seat
prize-name-all-variants = Curious cat
prize-name-all-sizes = Any box will do
prize-name-own-puzzle = Look what I found
prize-name-flawless = Flawless
prize-name-last-life = By a whisker
prize-name-hex = Big cat
prize-name-no-undo = No looking back
prize-name-no-notes = All in the head
prize-name-unaided = Lone hunter
prize-name-extreme = Lionheart
prize-name-ghost = Ghost catcher
prize-name-daily = Catch of the day
prize-name-daily-days = Regular guest
prize-name-round = Sharp eyes
prize-name-family = Scholar
prize-name-run-stage = On the prowl
prize-name-run-far = Far from home
prize-name-run-combo = Quick paws
prize-name-run-clean = Clean paws
prize-name-run-score = A full bowl
prize-name-run-high = Top cat
prize-name-path-chapter = On the way
prize-name-path-stars = Starry sky
prize-name-path-test = A great leap
prize-name-path-end = Journey’s end
prize-how-first-win = Win any game.
prize-how-variant = Win a game of { $game }.
prize-how-all-variants = Win every variant.
prize-how-all-sizes = Win on every size, from 4×4 to 16×16.
prize-how-own-puzzle = Bring your own puzzle with 40 or more blanks, and solve it unaided.
prize-how-flawless = Win on { $level } without one slip.
prize-how-last-life = Win on { $level } with one life left.
prize-how-level = Win { $game } on { $level }.
prize-how-no-undo = Win { $game } on { $level } without Undo.
prize-how-no-notes = Win { $game } on { $level } without notes or paint.
prize-how-extreme = Win on { $level }.
prize-how-ghost = Beat the time of a friend’s ghost.
prize-how-daily = Win a daily puzzle.
prize-how-daily-days = Win the dailies of any { $count } days. Past days count.
prize-how-round = Get a whole round of practice right first time.
prize-how-family = Practise every technique of one family.
prize-how-run-boards = Clear board { $count } of a run.
prize-how-run-combo = Reach a combo of { $count } in a run.
prize-how-run-clean = Clear { $count } boards of one run without a slip.
prize-how-run-points = Score { $count } points in a run.
prize-how-path-chapter = Finish every stage of a chapter.
prize-how-path-stars = Win three stars in every stage of a chapter.
prize-how-path-test = Pass a chapter’s test.
prize-how-path-end = Finish every chapter, or pass its test.
run-stage = Board { $stage }
run-level = Endless
run-back = Back to the runs
run-cleared = Board { $stage } cleared!
run-choose = Choose a gift
run-next = Board { $stage }: { $board }
run-rule-classic = Nothing repeats in a row, a column or a box.
run-combo = Combo { $combo }, points ×{ $multiplier }
run-ahead = After it: { $symbol }.
run-kept = In the pocket: { $symbol }.
run-shielded = Not there, but Loki saved your life!
run-banked = The clock now runs on your saved time.
run-gifts = Gifts
run-retire = End the run
run-retire-title = End this run?
run-retire-text = Your score of { $score } will count. You cannot go on afterwards.
score-total = In all
score-for-piece = Pieces
score-why-piece = For every piece in its right place.
score-for-combo = Combo
score-why-combo =
    { $pace ->
        [relaxed] Each right piece raises it, and a slip ends it.
       *[timed] Place a piece before the flame’s bar runs out to raise it. A slow one halves it, and a slip ends it.
    }
score-for-unit = Rows & boxes
score-why-unit = For every row, column, box or region that you finish.
score-for-board = Board
score-why-board = For every board that you clear.
score-for-clean = Flawless
score-why-clean =
    { $pace ->
        [relaxed] For a board with no wrong tap.
       *[timed] For a board with no wrong tap and no time-out.
    }
score-for-risk = Risk
score-why-risk = What your daring gifts have added.
score-for-treat = Treats
score-why-treat = Points that the cats gave you.
gift-name-time = Catnap
gift-does-time = { $amount }% more time for every piece.
gift-name-bank = Time jar
gift-does-bank = Saves { $amount }% of unused time for when the clock runs out.
gift-name-life = Bowl of cream
gift-does-life =
    { $amount ->
        [one] Get { $amount } life back right now.
       *[other] Get { $amount } lives back right now.
    }
gift-name-shield = Soft landing
gift-does-shield = On every board, your first wrong tap does not count.
gift-name-mend = Purr
gift-does-mend =
    { $amount ->
        [one] Get { $amount } life back after every board.
       *[other] Get { $amount } lives back after every board.
    }
gift-name-peek = Cat’s eyes
gift-does-peek =
    { $pace ->
        [relaxed] See the next piece.
       *[timed] See the next piece. A quick move may take { $amount }% longer.
    }
gift-name-spy = Spyglass
gift-does-spy = Swap a piece for Ymil, who spies around a cell. Calls: { $amount }.
gift-name-pocket = Pocket
gift-does-pocket =
    { $pace ->
        [relaxed] Keep a piece to swap in later.
       *[timed] Keep a piece to swap in later. Filling it restarts the clock.
    }
gift-name-steady = Steady paws
gift-does-steady =
    { $pace ->
        [relaxed] A slip only halves the combo.
       *[timed] A slow piece keeps the combo, and a slip only halves it.
    }
gift-name-harvest = Harvest
gift-does-harvest = Finished rows, columns and boxes pay { $amount }% more.
gift-name-joker = Helping paw
gift-does-joker = Call Chu-Chu to place a piece for you. Calls: { $amount }.
gift-name-treat = Treat
gift-does-treat =
    { $amount ->
        [one] Take { $amount } point right now.
       *[other] Take { $amount } points right now.
    }
gift-name-wager = Perfect pounce
gift-does-wager = If the next board is flawless, its bonus counts ×{ $amount }.
gift-name-haste = Zoomies
gift-does-haste = { $amount }% more points from now on, but less time.
gift-name-dare = Daya’s dare
gift-does-dare = Next board: { $amount }% more points, but a slip costs two lives.
runs-about = Nine lives for board after board, each harder than the last. How far can you get?
runs-about-more =
    { $pace ->
        [relaxed] Right moves build a combo, and the cats bring a gift after each board.
       *[timed] Quick moves build a combo, and the cats bring a gift after each board.
    }
runs-new = New run
runs-daily = Daily run
runs-daily-help = The same boards for everyone today
runs-seed-help = Any word or number. The same seed gives everyone the same boards.
runs-daily-best = Your best today: { $score }
runs-standing = Board { $stage } · Score { $score }
runs-best = Best runs
runs-none = Your best runs will appear here.
runs-score = Points
runs-points =
    { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
runs-boards = Boards
runs-cleared =
    { $boards ->
        [one] { $boards } board in { $time }
       *[other] { $boards } boards in { $time }
    }
runs-replay = Play this seed again
runs-over = What a run!
runs-over-early = The run is over
runs-new-best = A new best!
runs-beyond = { $points } more than your old best
runs-short = { $points } short of your best
runs-level = Level with your best
runs-next = Next would have been: { $board }
runs-again = Again!
runs-same = Same boards
runs-race = A race! Score to beat: { $score }
runs-ghost-coming = The ghost is on its way…
runs-ghost-refused = This ghost’s moves do not add up, so you run alone.
