# Model-written translation.

## Engine errors

error-rules = Il n’y a pas de règles nommées « { $given } ». Choisis parmi : { $choices }.
error-size = Il n’y a pas de grille de taille « { $given } » pour ces règles. Choisis parmi : { $choices }.
error-level = Ce jeu n’a pas de niveau « { $given } ». Choisis parmi : { $choices }.
error-variant = Aucune variante ne s’appelle « { $given } ». Choix possibles : { $choices }.
error-variant-generated = Aucune grille n’est créée pour la variante « { $given } ». Une seule parmi : { $choices }.
error-variant-differs = Cette grille se dit « { $stated } », mais « { $given } » a été demandé. Omettez la variante, ou nommez toutes les règles, reliées par « + ».
error-variant-twice = Cette grille a ses propres « { $field } », et d’autres ont aussi été donnés.
error-variant-needs-regions = Un sudoku irrégulier a besoin de ses régions, et cette grille n’en a pas.
error-variant-needs-cages = Un killer a besoin de ses cages, et cette grille n’en a pas.
error-windoku-size = Le windoku se joue en 9×9, et cette grille fait { $size }×{ $size }.
error-killer-rules = Un killer ne se joue qu’avec les règles « paper ».
error-marks-rules = Une grille qui a besoin de ses annotations ne se joue qu’avec les règles « paper ».
error-board-code = La grille de cette adresse est abîmée ou tronquée. Il faut redemander le lien.
error-no-daily = Ce jeu n’a pas de grille du jour de cette taille.
error-generator = Cette version de Nine Lives n’a pas le générateur de grilles « { $given } ». Une version plus récente l’a peut-être.
error-relaxed = Le mode zen doit valoir true ou false.
error-seed = Cette graine est illisible. Utilise un nombre entier ou du texte ordinaire.
error-seed-too-long = Cette graine est trop longue. La limite est de { $limit } caractères.
error-no-puzzle = Cette graine n’a donné aucune grille. Essaies-en une autre.
error-order-rating = « { $given } » n’est pas une plage de cotes. Écris-la comme 5-6.5, entre 1 et 12.
error-order-technique = Il n’y a pas de technique « { $given } ». Choisis parmi : { $choices }.
error-order-symmetry = Il n’y a pas de symétrie « { $given } ». Choisis parmi : { $choices }.
error-order-with = Avec « { $given } », on ne peut choisir ni cote, ni technique, ni symétrie.
error-order-level = Une cote ou une technique remplace le niveau. Omets le niveau.
error-order-unmet = Aucune grille de ce genre en { $limit } étapes. La plus proche est cotée { $rating } ({ $technique }) : { $puzzle }
error-puzzle = Cette grille est endommagée et injouable.
error-board = Cette grille est inutilisable : « { $field } » est incorrect ou inconnu.
error-variant-part = « { $given } » n’a pas sa place ici dans le format { $form }.
error-variant-cells = Cette grille au format { $form } n’a pas le bon nombre de cases : { $count } au lieu de { $needed }.
error-variant-size = Il n’existe pas de grille « { $given } ». Les tailles vont de { $low } à { $high }, et un bloc fait au moins 2×2.
error-solo-seed = C’est une graine aléatoire de Solo, qui ne contient aucune grille. Il faut l’identifiant de la partie.
error-solo-parts = Cet identifiant Solo n’a pas le bon nombre de parties séparées par des virgules : { $count } au lieu de { $needed }.
error-solo-walls = Les cloisons de cet identifiant Solo ne correspondent pas à sa grille.
error-region-cells = La région en ligne { $row }, colonne { $column } n’a pas le bon nombre de cases : { $count } au lieu de { $needed }.
error-region-pieces = La région en ligne { $row }, colonne { $column } n’est pas d’un seul tenant : elle est en plusieurs morceaux.
error-cage-cells = La cage en ligne { $row }, colonne { $column } a trop de cases pour que tous ses chiffres diffèrent : { $count }, pour { $most } au plus.
error-cage-sum = La cage en ligne { $row }, colonne { $column } ne peut pas totaliser { $sum }. Ses cases font de { $low } à { $high }.
error-cage-two-sums = La cage en ligne { $row }, colonne { $column } a deux sommes, { $one } et { $other }.
error-cage-no-sum = La cage en ligne { $row }, colonne { $column } n’a pas de somme.
error-cage-overlap = La case en ligne { $row }, colonne { $column } est dans deux cages, ou deux fois dans la même.
error-cage-outside = La cage { $number } contient la case « { $given } », qui n’est pas sur la grille { $size }×{ $size }.
error-cage-empty = La cage { $number } n’a pas de liste de cases.
error-cage-total = Les cages totalisent { $total }, mais une grille entière fait { $needed }. Vérifie les sommes.
error-cage-arrow = La flèche en ligne { $row }, colonne { $column } pointe hors de la grille.
error-action = Un coup doit être un objet doté d’un « type ».
error-action-type = Il n’y a pas de coup nommé « { $given } ». Choisis parmi : { $choices }.
error-action-field = Le coup « { $type } » a besoin du champ « { $field } ».
error-cell = Il n’y a pas de case « { $given } ». Les cases sont des entiers de { $low } à { $high }.
error-value = Il n’y a pas de valeur « { $given } ». Les valeurs sont des entiers de { $low } à { $high }.
error-number-as-text = « { $given } » est du texte, alors qu’il faut un nombre.
error-step-limit = « { $given } » n’est pas une limite d’étapes. Donne un entier à partir de { $low }.
error-piece-number = « { $given } » n’est pas un numéro de pièce.
error-time = « { $given } » n’est pas un temps de jeu. Donne un nombre entier de millisecondes, de 0 à { $high }.
error-time-backwards = Le temps ne recule pas : la partie en est à { $latest } ms, et ce coup à { $given } ms.
error-move-limit = Cette partie a atteint la limite de { $limit } coups et n’en accepte plus.
error-save-damaged = Cette partie enregistrée est endommagée et ne peut pas être ouverte.
error-save-newer = Cette partie vient d’une version plus récente de Nine Lives. Mets le jeu à jour pour l’ouvrir.
error-save-too-long = C’est trop long pour une partie enregistrée. La limite est de { $limit } caractères.
error-run-review = Ceci est une course enregistrée. Seule une partie isolée peut être revue.
error-game-closed = Cette partie n’est plus ouverte.
error-request = Le jeu n’a pas compris la requête « { $given } ».
error-line-length = Une grille sur une ligne compte 16, 36, 81, 144 ou 256 caractères, mais celle-ci en a { $length }.
error-line-symbol = Le caractère { $position }, « { $given } », n’a pas sa place dans une grille { $size }×{ $size }.
error-line-too-long = Cette ligne dépasse la limite de { $limit } caractères : la lecture s’arrête ici.
error-on-line = Ligne { $line } : { $reason }
error-file = Impossible de lire « { $path } » : { $reason }.
error-no-puzzles = L’entrée ne contient aucune grille.
error-picture = Les photos et autres images ne peuvent pas être lues. Saisis les cases données ou colle la grille sous forme de texte.
error-binary = Ce n’est pas un fichier texte. Enregistre la grille en texte ou en CSV, ou saisis les cases données.
error-no-solution = aucune solution
error-several-solutions = plusieurs solutions
error-too-hard = trop difficile pour la limite d’étapes

## Reading puzzles from text

error-grid-rows = Une grille { $size }×{ $size } doit avoir { $size } lignes, mais celle-ci en a { $count }.
error-grid-row = Cette ligne doit avoir { $size } cases, mais elle en a { $count }.
error-grid-symbol = « { $given } » n’a pas sa place dans une grille { $size }×{ $size }.
error-alphabet = Les symboles peuvent être { $first } ou { $second }. Précise-le sur une ligne au-dessus, par exemple « Symbols: { $first } ».
error-rows-or-puzzles = Il peut s’agir d’une grille 16×16 ou de seize grilles 4×4. Écris « Size: 16 » ou « Size: 4 » sur une ligne au-dessus.
error-spreadsheet = Il manque des chiffres à « { $given } ». Un tableur a pu l’arrondir ou retirer ses zéros de tête : enregistre ces cellules comme du texte.
error-markup = Le { $format } est endommagé ou tronqué ici.
error-nesting = L’imbrication dépasse la limite de { $limit } niveaux.
error-read-variant = Cette grille a des règles qui ne sont pas prises en charge : { $rule }.
error-read-drawn = Cette grille a des dessins qui peuvent indiquer une règle, elle n’est donc pas lue sans eux : { $rule }.
error-read-ruleset = Cette grille semble exiger une règle que seul son texte énonce : « { $given } »
error-read-short-link = C’est un lien court, et seul son serveur connaît la grille. Ouvrez-le et copiez plutôt le lien long de f-puzzles.
error-read-sudokupad = Ce lien est au format propre à SudokuPad ({ $form }), qui contient un dessin et non les règles. Utilisez le lien f-puzzles de la grille.
error-read-seed = Cette adresse de Nine Lives désigne une partie, mais ne contient aucun chiffre. Ouvrez-la dans un navigateur pour y jouer.
error-read-map = C’est le plan des régions d’un sudoku irrégulier, sans ses chiffres. Placez-les juste au-dessus, ou devant sur la même ligne.
error-read-unpacked = Une fois décompressé, ce code { $program } dépasse la limite de { $limit } caractères.
error-write-form = Le format { $form } ne peut pas contenir cette grille. Il ne prévoit pas : { $rule }.
error-read-link = Aucun chiffre ne peut être lu dans ce lien. Ouvrez-le et copiez la grille depuis la page.
error-read-code = Ce code de { $program } est endommagé, tronqué ou d’une version illisible.

## Everywhere

app-name = Nine Lives
tagline = Du sudoku, des chats, et rien à deviner.
home = Accueil
close = Fermer
cancel = Annuler
try-again = Réessayer
copy-failed = Le navigateur a refusé la copie. Sélectionne le texte et copie-le toi-même.
about = À propos
about-credit = Nine Lives réunit les idées de deux jeux pour navigateur : Tedosu, de Lejo, et Pixeldoku.
about-privacy = Il tourne uniquement sur ton appareil et n’envoie rien nulle part.
about-licences = Licences

## Problems that the page finds

problem-title = Nom d’un matou !
error-engine-start = Le jeu n’a pas pu démarrer dans ce navigateur. Il lui faut WebAssembly et les web workers. ({ $reason })
error-engine-crash = Le jeu s’est arrêté sans prévenir. Recharge la page pour continuer. ({ $reason })
problem-unexpected = Le jeu a rencontré un problème : { $reason }
problem-part-missing = Une partie du jeu n’a pas été chargée. Vérifie ta connexion et réessaie.
problem-seed-long = Cette graine est trop longue. Une graine a au plus { $limit } caractères.
problem-seed-broken = Cette graine contient une moitié de caractère. Saisis-la ou colle-la de nouveau.
problem-address-unknown = Il n’y a pas de page « { $path } ».
problem-address-partial = Cette adresse est incomplète : il faut des règles, une taille et un niveau.
problem-address-game = Aucun jeu n’a les règles « { $rules } » et la taille « { $size } ».
problem-address-variant-size = { $game } n’a pas de grille de taille « { $size } ». Au choix : { $choices }.
problem-address-level = Ce jeu n’a pas de niveau « { $level } ».
problem-address-value = Dans cette adresse, { $name } ne peut pas valoir « { $given } ». Au choix : { $choices }.
problem-address-level-size = Ce jeu n’a pas de niveau « { $level } » en { $size }. Au choix : { $choices }.
problem-address-version = Cette adresse demande le générateur de grilles « { $version } », absent de cette version du jeu. Une plus récente pourra peut-être l’ouvrir.

## Games and levels

games-label = Jeux
game-name-sudoku = Sudoku
game-name-kids = Enfants
game-name-classic = Classique
game-name-hex = Hex
game-name-killer = Killer
game-name-jigsaw = Irrégulier
game-name-diagonal = Diagonal
game-name-windoku = Windoku
variants = Variantes
variants-blurb = Killer et trois autres
journey-run = Grille sur grille
journey-path = Pas à pas
variants-about = Le sudoku avec une règle en plus, ou une règle changée.
rules-label = Façon de jouer
rules-name-paper = Sur papier
rules-name-deal = Par pièces
rules-name-free = En couleurs
rules-about-paper = Écris, efface et annote à ta guise.
rules-about-deal = Un chiffre à la fois, contre la montre.
rules-about-deal-relaxed = Un chiffre à la fois, avec trois vies.
rules-about-free = Des couleurs pour chiffres. Une erreur se voit aussitôt.
rule-x = Rien ne se répète non plus sur chacune des deux grandes diagonales.
rule-windoku = Les quatre fenêtres teintées comptent aussi comme des blocs : rien ne se répète dans une fenêtre.
rule-jigsaw = Des régions sinueuses remplacent les blocs : rien ne se répète dans une région.
rule-killer = Les chiffres d’une cage en pointillé donnent la somme inscrite dans son coin, et aucun ne se répète dans la cage.
rule-marks = Les petits chiffres sont donnés eux aussi : une case qui en porte contient l’un d’eux.
game-blurb-sudoku = Le jeu habituel, avec crayon et gomme
game-blurb-kids = Des chats, en petit
game-blurb-classic = Pièce par pièce, trois vies, un chrono
game-blurb-hex = 16×16, pour les braves
more-daily = De nouvelles grilles chaque jour
more-games = Reprendre, revoir, partager
more-learn = Les techniques, pas à pas
more-import = D’un livre ou d’un fichier
more-code = Défie tes amis
game-about-sudoku = Place chaque chiffre une fois par ligne, colonne et bloc. Écris, efface et annote à ta guise.
game-about-kids = Aide chaque chat à trouver sa place. Il n’apparaît qu’une fois par ligne, par colonne et par bloc.
game-about-classic = Tu reçois un chiffre à la fois. Touche sa case avant la fin du chrono. La logique suffit toujours à la trouver.
game-about-hex = Seize symboles sur une grille géante, distribués un par un. Chaque pièce a une place que tu peux déduire.
level-name-easy = Facile
level-name-medium = Moyen
level-name-hard = Difficile
level-name-expert = Expert
level-feel-deal-easy = Bien remplie. Les places sautent aux yeux.
level-feel-deal-medium = Environ à moitié vide : ouvre l’œil.
level-feel-deal-hard = Très vide. Il faut chercher les places.
level-feel-free-easy = Repère la seule place d’une couleur.
level-feel-free-medium = Vois aussi ce qui reste à chaque case.
level-feel-free-hard = Prends des notes, élimine des couleurs.
level-feel-free-extreme = Des motifs subtils, à méditer longtemps.
level-feel-paper-easy = Repère la seule place d’un chiffre.
level-feel-paper-medium = Vois aussi ce qui reste à une case.
level-feel-paper-hard = Annote, cherche paires et triplets.
level-feel-paper-expert = Poissons, ailes et autres motifs.
level-feel-paper-extreme = Des chaînes, à méditer longtemps.
level-feel-killer-easy = Cherche quels chiffres font chaque somme.
level-feel-killer-medium = Additionne aussi des lignes et des blocs.
level-feel-killer-hard = Annote, et croise plusieurs cages.
level-clues =
    { $clues ->
        [one] { $clues } case donnée
       *[other] { $clues } cases données
    }
level-timer = { $seconds } s par pièce
level-untimed = Sans chrono
level-givens-some = Quelques chiffres donnés
level-givens-none = Rien que des sommes
level-cats-many = Plein de chats
level-cats-some = Quelques chats
level-cats-few = Peu de chats
level-free-hints = Indices illimités
best-time = Record : { $time }

## Seeds

seed = Graine
seed-placeholder = Au hasard
seed-help = Un mot ou un nombre. La même graine donne la même grille à tout le monde.
seed-copy = Copier la graine
seed-copied = Graine copiée.

## Saving

dismiss = Fermer
storage-full = Le stockage du navigateur est plein. Garde cette page ouverte : tes progrès seront enregistrés dès qu’il y aura de la place.
storage-blocked = Ce navigateur ne laisse rien stocker au jeu. Tu peux jouer, mais tes progrès ne sont pas enregistrés.
storage-unsaved = Non enregistré
storage-made-room = La place manquait : les plus anciennes parties terminées ont été retirées. Leurs résultats restent dans tes statistiques.
save-damaged = Une partie enregistrée était endommagée et n’a pas pu s’ouvrir. Elle a été mise de côté, telle quelle.
save-newer = Une partie enregistrée vient d’une version plus récente de Nine Lives. Elle est conservée et s’ouvrira après la mise à jour.
settings-damaged = Tes réglages étaient endommagés. Ils ont été mis de côté, et ceux par défaut s’appliquent.
record-damaged = Une part de tes statistiques était endommagée et a été mise de côté.
continue = Continuer
continue-label = Continuer : { $game }, { $level }, à { $time }
bring-back = Récupérer
bring-back-label = Récupérer la partie précédente : { $level }, à { $time }
other-tab-title = Ouverte dans un autre onglet
other-tab-text = Cette partie a été ouverte dans un autre onglet et s’est donc arrêtée ici. Rien n’est perdu.
other-tab-resume = Jouer ici
games = Mes parties
games-back = Retour à Mes parties
games-unfinished = En cours
games-finished = Terminées
games-none = Joue un coup dans une partie, et elle restera ici jusqu’à ce que tu la retires.
games-progress = { $filled } sur { $total }
games-solved = Résolu
games-lost = Perdue
games-stuck = Impasse
games-shared = Partagée
remove = Retirer
games-removed = Retirée : { $game }, { $level }.
games-undo = Annuler
games-gone = Cette partie n’est plus dans Mes parties.
safety-backup = Tes parties ne sont que dans ce navigateur, qui peut les perdre. Une sauvegarde les met à l’abri.
safety-install = Un navigateur peut effacer tes parties après une semaine d’absence. Garde une sauvegarde, ou installe Nine Lives et restaure-la dedans.
safety-file = Certains navigateurs lient tes parties au nom et au dossier de ce fichier. Fais une sauvegarde avant de le déplacer ou de le renommer.
safety-restore = Tu jouais déjà dans le navigateur ? Télécharge une sauvegarde là-bas et restaure-la ici.

## Settings

settings = Réglages
setting-language = Langue
setting-theme = Thème
setting-theme-own = Automatique
setting-theme-pastel = Pastel
setting-theme-dark = Sombre
setting-theme-crt = Rétro
setting-theme-contrast = Contrasté
setting-symbols = Symboles en 9×9
setting-symbols-own = Selon le jeu
setting-symbols-digits = Chiffres
setting-symbols-colours = Couleurs
setting-markGivens = Marquer les cases données
setting-markGivens-own = Selon le jeu
setting-markGivens-on = Oui
setting-markGivens-off = Non
setting-patterns = Motifs sur les couleurs
setting-patterns-help = Chaque couleur porte aussi sa propre forme.
setting-motion = Animation et scintillement
setting-motion-system = Système
setting-motion-on = Oui
setting-motion-off = Non
setting-keepColour = Garder la couleur
setting-keepColour-help = Une fois placée, la couleur reste dans ta main.
backup = Sauvegarde
backup-help = Parties, progrès et réglages en un fichier. La restauration complète ce qui est déjà là.
backup-download = Télécharger
backup-restore = Restaurer
backup-restored = La sauvegarde a été restaurée.
backup-nothing-new = Tout le contenu de cette sauvegarde est déjà là.
backup-count-added = Parties ajoutées
backup-count-advanced = Parties plus avancées
backup-count-records = Nouvelles dans les statistiques
backup-count-stars = Étoiles ajoutées
backup-count-prizes = Trophées ajoutés
backup-count-practice = Techniques plus avancées
backup-count-leftOut = Parties terminées sans place ici
backup-count-damaged = Parties illisibles, mises de côté
backup-settings-kept = Tes réglages n’ont pas changé. La sauvegarde contient ceux-ci :
backup-settings-used = Ces réglages de la sauvegarde s’appliquent désormais :
backup-use-settings = Les appliquer
backup-not-one = Ce fichier n’est pas une sauvegarde de Nine Lives. Rien n’a été modifié.
backup-damaged = Cette sauvegarde est endommagée au niveau de « { $name } ». Rien n’a été modifié.
backup-newer = Cette sauvegarde vient d’une version plus récente de Nine Lives. Rien n’a été modifié.
backup-too-big = Une sauvegarde fait au plus { $megabytes } Mo, et ce fichier est plus gros. Rien n’a été modifié.
backup-no-room = Le navigateur a refusé de stocker la sauvegarde. Rien n’a été modifié.

## The daily puzzles

daily = Défi du jour
daily-streak =
    { $days ->
        [one] { $days } jour de suite
       *[other] { $days } jours de suite
    }
daily-help = Réussis une grille le jour même pour garder ta série.
daily-back = Retour au calendrier
daily-earlier = Mois précédent
daily-later = Mois suivant
daily-day = { $date } : victoires, { $won } sur { $total }
daily-counted = Compte pour ta série
daily-uncounted = Pas la grille du jour : une nouvelle partie ne compte pas pour ta série.
daily-won = Gagné en { $time }
daily-attempt = Essai { $number }
daily-mistakes = Erreurs : { $number }
daily-hints = Indices : { $number }
daily-copy = Copier le résultat
daily-copied = Copié
problem-daily-date = Il n’y a pas de défi du jour pour « { $date } ».
problem-daily-early = Le défi du { $date } n’est pas encore sorti.

## Sound

setting-music = Musique
setting-music-help = Un air calme accompagne la partie.
setting-effects = Effets sonores
setting-effects-help = De petits sons ponctuent tes coups et les événements du jeu.

## Statistics

stats = Statistiques
stats-started = Lancées
stats-finished = Finies
stats-best = Record
stats-top-score = Meilleur score
stats-most-boards = Record de grilles
stats-favourite = Niveau préféré
stats-total = Temps de jeu
stats-unaided = Gagnées sans aide
stats-by-level = Par niveau
stats-none = Pas encore de partie.
trend = Dernières victoires
trend-chart = Temps des victoires, du plus ancien au plus récent : { $times }
trend-faster = Tu accélères : environ { $now } ces derniers temps, contre { $before } avant.
trend-slower = Tu prends plus de temps : environ { $now } ces derniers temps, contre { $before } avant.
trend-steady = Tu gardes ton rythme : environ { $now }.
trend-early = Encore quelques victoires et la tendance se dessinera.

## Playing

loading = Ta grille se prépare…
loading-part = Chargement…
back-to-levels = Retour aux niveaux
pause = Pause
paused = En pause
resume = Reprendre
print = Imprimer
sheet-puzzles = Grilles
sheet-solutions = Solutions
sheet-name = Nom
sheet-rule = Chaque ligne, colonne et { $shape } contient { $what } une seule fois.
sheet-shape-box = bloc
sheet-shape-region = région
sheet-shape-either = bloc ou région
sheet-each-digits = les nombres de 1 à { $size }
sheet-each-letters = 1 à 9 et A à C
sheet-each-hex = 0 à F
sheet-each-cats = chaque chat
sheet-each-colours = chaque couleur
sheet-each-symbol = chaque symbole
sheets = Fiches de classe
sheets-game = Jeu
sheets-count = Fiches
sheets-each = Grilles par fiche
sheets-heading = Titre
sheets-help = La même graine et les mêmes choix donnent les mêmes fiches : les solutions peuvent attendre.
sheets-made = Grilles prêtes : { $made } sur { $wanted }
sheets-number = Fiche { $number }
sheets-key = Écris leurs numéros :
reset = Refaire
hint = Indice
elapsed-label = Temps de jeu : { $time }
board-label = Grille, { $size } sur { $size }
cell-empty = Ligne { $row }, colonne { $column } : vide
cell-filled = Ligne { $row }, colonne { $column } : { $symbol }
cell-given = Ligne { $row }, colonne { $column } : { $symbol }, case donnée
said-placed = Correct : { $symbol } en ligne { $row }, colonne { $column }.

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
wardrobe-title = Garde-robe
wardrobe-about = Choisis le chat qui t’accompagne, et sa tenue.
wardrobe-count = Collection : { $count } sur { $total }
wardrobe-missing = Pas encore gagné.
setting-companion = Compagnon
setting-companion-any = Surprise
setting-outfit = Tenue
setting-outfit-none = Aucune
setting-outfit-bow-tie = Nœud papillon
setting-outfit-scarf = Écharpe
setting-outfit-glasses = Lunettes
setting-outfit-headphones = Écouteurs
setting-outfit-mortarboard = Diplômé
setting-outfit-pirate = Pirate
setting-outfit-helmet = Astronaute
setting-outfit-crown = Couronne
drop = Poser ici
piece-label = Ta pièce : { $symbol }
lives-label =
    { $lives ->
        [one] { $lives } vie
       *[other] { $lives } vies
    }
timer-label =
    { $seconds ->
        [one] Encore { $seconds } seconde pour cette pièce
       *[other] Encore { $seconds } secondes pour cette pièce
    }
cells-left-label =
    { $cells ->
        [one] { $cells } case à remplir
       *[other] { $cells } cases à remplir
    }
prompt-place = Où placer { $symbol } ?
prompt-aimed = Touche encore pour poser la pièce, ou vise ailleurs.
prompt-joker = Chu-Chu le Joker ! Touche une case vide pour la remplir.
prompt-spy = Ymil l’Espion ! Touche une case pour épier autour.
prompt-life = Loki t’apporte une vie…
prompt-curse = Oh oh, Daya mijote quelque chose…
remark-wrong =
    { $lives ->
        [0] Pas là. C’était ta dernière vie.
        [one] Pas là. Plus qu’une vie !
       *[other] Pas là. Il te reste { $lives } vies.
    }
remark-tried = Tu as déjà essayé cette case. Prends-en une autre !
remark-aim-stays = Cette case est prise. Tu vises toujours l’autre.
remark-timeout =
    { $lives ->
        [0] Temps écoulé. C’était ta dernière vie.
        [one] Temps écoulé. Plus qu’une vie !
       *[other] Temps écoulé. Il te reste { $lives } vies.
    }
remark-joker = Et hop ! Chu-Chu a placé { $symbol }.
remark-spy = Regarde vite, ça s’efface !
remark-life = Une vie de plus ! Tu en as { $lives }.
remark-curse = Pas de chance ! Le chrono s’emballe pendant 30 secondes.
remark-curse-end = Daya a d’autres chats à fouetter. Le chrono se calme.

## Free rules

game-name-colours = Couleurs
game-blurb-colours = Neuf couleurs, sans hâte
game-about-colours = Remplis les cases dans l’ordre que tu veux : il faut les neuf couleurs par ligne, colonne et bloc. Seul Annuler retire un coup.
level-name-extreme = Extrême
level-undos =
    { $undos ->
        [one] { $undos } annulation
       *[other] { $undos } annulations
    }
level-free-undos = Annulations à volonté
level-hints =
    { $hints ->
        [one] { $hints } indice
       *[other] { $hints } indices
    }
colour-name-1 = orange
colour-name-2 = bleu ciel
colour-name-3 = rouge
colour-name-4 = bleu canard
colour-name-5 = beige
colour-name-6 = lilas
colour-name-7 = vert
colour-name-8 = jaune
colour-name-9 = violet
undo = Annuler
notes = Notes
palette-label = Palette
swatch-complete = { $symbol }, au complet
cell-noted = Ligne { $row }, colonne { $column } : vide, avec en notes { $notes }
cell-wrong = { $cell }, erreur
cell-conflict = { $cell }, en conflit avec une case fausse
prompt-pick-either =
    { $mode ->
        [note] Notes : choisis
       *[place] Choisis
    } une case ou { $symbols ->
        [colours] une couleur
        [cats] un chat
       *[digits] un chiffre
    }.
prompt-pick-value =
    { $symbols ->
        [colours] Quelle couleur
        [cats] Quel chat
       *[digits] Quel chiffre
    } { $mode ->
        [note] pourrait aller
       *[place] va
    } ici ?
prompt-pick-cell =
    { $mode ->
        [note] Où pourrait aller { $symbol } ?
       *[place] Où placer { $symbol } ?
    }
prompt-undo = Une case est fausse. Annule jusqu’à l’effacer.
prompt-stuck = Tu ne peux plus gagner. Touche Refaire pour recommencer.
remark-misplaced = Oups, { $symbol } ne va pas là.
remark-hinted = Indice : { $symbol } en ligne { $row }, colonne { $column }.
remark-complete = { $symbol } : tout est en place !
remark-ruled-out = La ligne, la colonne ou le bloc contient déjà { $symbol }.
remark-ruled-out-variant = Cette case exclut déjà { $symbol }.
remark-note-where = Pour une note, choisis d’abord une case vide.
remark-nothing-to-undo = Il n’y a rien à annuler.
remark-no-undos = Tu n’as plus d’annulations.
remark-no-hints = Tu n’as plus d’indices.
said-undone = Coup annulé : { $symbol } en ligne { $row }, colonne { $column }.
said-noted = Note ajoutée : { $symbol } en ligne { $row }, colonne { $column }.
said-unnoted = Note effacée : { $symbol } en ligne { $row }, colonne { $column }.
said-notes-on = Notes activées.
said-notes-off = Notes désactivées.
stuck-title = Impasse !
stuck-reason = Tes annulations ne remontent plus jusqu’à la première case fausse : tu ne peux plus gagner cette partie.
stuck-ways = Impasse ! Que faire ?
play-on = Continuer
play-again = Rejouer
return = Retour
fact-hints = Indices utilisés
redo = Rétablir
erase = Effacer
paper-check = Vérifier
paper-options = Options
paper-check-cell = Vérifier la sélection
paper-rewind = À la dernière position juste
paper-mode-place = Chiffres
paper-mode-note = Notes (au centre)
paper-mode-corner = Notes dans les coins
paper-mode-paint = Colorer les cases
paper-mode-tint = Colorer les candidats
paper-cycle = Type de saisie suivant
paper-several = Sélectionner plusieurs cases
paper-zoom = Loupe
paper-select-all = Sélectionner toutes les cases
paper-select-alike = Sélectionner les cases pareilles (ou double clic)
paper-filter = Montrer un seul candidat
paper-pairs = Montrer les cases à deux candidats
paper-combinations = Killer : aller aux combinaisons de la cage, et revenir
paper-bookmark = Poser le signet
paper-return = Revenir au signet
paper-copy-line = Copier en ligne
paper-copy-marks = Copier avec les notes
setting-checking = Montrer pendant le jeu
setting-candidates = Candidats automatiques
setting-candidates-help = Le jeu tient les notes. Ce que tu rayes reste rayé.
setting-checking-none = Rien
setting-checking-clashes = Conflits
setting-checking-wrong = Erreurs
paper-checking-help = Avec erreurs montrées, vérification ou indice, pas de meilleur temps.
setting-digitFirst = Chiffre d’abord
setting-digitFirst-help = Choisis un chiffre, puis touche ses cases.
setting-clock = Chrono
setting-clock-help = Masqué, il tourne toujours.
setting-expert = Outils d’expert
setting-expert-help = Notes dans les coins, couleurs, filtres et signet.
setting-centreNotes = Notes au centre
setting-centreNotes-help = À la suite, et non chacune à sa place.
setting-tints = Teinter les cages et les régions
setting-tints-help = Deux voisines ne sont jamais pareilles.
swatch-left = { $symbol }, à placer : { $count }
cell-clash = { $cell }, en conflit
cell-placed-in = { $cell }, { $place }
cell-repeat = { $cell }, répété dans sa cage
cell-sum = { $cell }, la somme est impossible
cage-name = cage de { $count }, somme { $sum }
cage-left = restant
cage-broken-repeat = Un chiffre se répète dans la cage de { $sum }.
cage-broken-sum = Avec ces chiffres, la cage ne peut pas faire { $sum }.
cage-strike = Barrer { $digits }
said-struck = Combinaison { $digits } barrée.
said-unstruck = Combinaison { $digits } rétablie.
said-combinations = Combinaisons possibles : { $ways }.
said-no-combinations = Il ne reste aucune combinaison.
said-cage-left = Reste à faire : { $rest }.
cell-cornered = { $cell }, dans les coins { $notes }
cell-painted = { $cell }, couleur { $colour }
cell-note-painted = { $cell }, candidat { $symbol } { $colour }
prompt-long-press = Touche pour inscrire, maintiens pour noter.
prompt-help-costs = Avec Vérifier ou Indice, pas de meilleur temps.
prompt-erase = Touche ce que tu veux effacer.
prompt-several = Cases sélectionnées : { $cells }.
prompt-filter = Choisis le candidat à montrer.
prompt-full-wrong = Presque ! Il reste une erreur. Vérifier la montre, mais coûte le meilleur temps.
remark-given = Un chiffre donné ne peut pas changer.
remark-select-first = Sélectionne d’abord une case.
remark-nothing-to-redo = Il n’y a rien à rétablir.
remark-nothing-to-check = Il n’y a rien à vérifier.
remark-checked-right = Vérifié : aucune erreur.
remark-rewound = De retour à la dernière position juste.
remark-bookmarked = Le signet est posé.
remark-returned = De retour au signet.
remark-no-bookmark = Aucun signet n’est posé.
remark-position-copied = Position copiée.
said-changed = Cases modifiées : { $cells }.
said-found = Cases trouvées : { $cells }.
said-clashing = Cases en conflit : { $cells }.
said-on = { $name } : activé.
said-off = { $name } : désactivé.
fact-help = Aides
help-none = Aucune
help-rewind = Retour arrière
helped-ending = Avec de l’aide, donc pas de meilleur temps
replayed-ending = Déjà jouée, donc pas de meilleur temps
help-mistakes = Erreurs montrées
coach-mistake-paper = D’abord, une erreur : { $symbol } ne va pas en ligne { $row }, colonne { $column }. Efface-le.
coach-bad-note = D’abord, revois la ligne { $row }, colonne { $column } : ses notes excluent la réponse.

## The Coach

coach = Coach
key-coach = Couleurs : consulter le Coach ou en savoir plus
coach-more = Dis-m’en plus
coach-strike = Barrer et continuer
coach-strike-help = Redemande au Coach pour barrer et continuer.
coach-fill-notes = Remplir les notes
coach-notes-filled = Tous les candidats sont notés.
coach-struck-note = Le Coach a éliminé { $symbol } ici.
coach-thinking = Je réfléchis…
coach-no-best = Avec le Coach, pas de record.
coach-fewer-stars = Avec le Coach, moins d’étoiles.
coach-your-turn = À toi de remplir la case.
coach-mistake = D’abord, une erreur : { $symbol } ne va pas en ligne { $row }, colonne { $column }. Annule jusqu’à l’effacer.
coach-mistake-stuck = { $symbol } en ligne { $row }, colonne { $column } est une erreur que tu ne peux plus annuler. Recommence.
coach-beyond-ladder = Aucune technique que je connais ne permet d’avancer ici.
coach-beyond-budget = J’ai cherché aussi loin que permis, sans trouver d’étape.
coached = Avec Coach
coached-ending = Avec Coach, donc pas de record
link-strong = Au moins un des deux est vrai
link-weak = Au plus un des deux est vrai
reasons-previous = Maillon précédent
reasons-next = Maillon suivant
reasons-key = Sens des marques
reasons-case = Pourquoi ?
reasons-fold = Replier ce cas
reasons-long = Le raisonnement est long. « Maillon suivant » le lit ligne par ligne.
mark-answer = Va ici
mark-struck = Éliminé
mark-shut = Pas ici
mark-blocker = Fait obstacle
mark-pattern = Le motif
mark-pivot = Pivot
mark-partner = Ensemble lié
mark-fin = En plus
mark-assumed = Supposé
mark-on = Alors vrai
mark-off = Alors faux
mark-group = Groupe : vrai si l’un est vrai
mark-base = Regarde ici
mark-cover = Agit ici
mark-cage = Cage comptée
mark-inside = Reste dedans
mark-outside = Dépasse

## Bringing a puzzle

import = Ta grille
import-back = Retour à ta grille
import-help = Saisis les cases données, colle une grille ou dépose un fichier ici.
import-paste = Coller une grille
import-open = Ouvrir un fichier
import-clear = Vider
import-erase = Effacer
import-blank = Case vide
import-size = Taille de la grille
import-board-rules = Killer, irrégulier et autres
import-layer = Que saisir
import-layer-clues = Chiffres
import-layer-regions = Régions
import-layer-cages = Cages
import-help-cages = Glisse sur les cases d’une cage ou touche-les, puis tape sa somme.
import-keys-cages = Touches : Maj avec les flèches dessine, Espace ajoute une case et Entrée passe à la cage suivante.
import-help-regions = Glisse sur les cases d’une région ou touche-les. Une fois pleine, la suivante commence.
import-keys-regions = Touches : tape tour à tour la région de chaque case, ou dessine avec Maj et les flèches.
import-regions-done = Les régions sont complètes. Choisis maintenant « Chiffres ».
import-total = Total { $total } sur { $needed }
import-uncaged = Cases restantes : { $count }
import-unpainted = Cases sans région : { $count }
import-cages-done = Pas d’autre cage
import-next-cage = Cage suivante
import-region = Région { $number }, cases : { $count } sur { $needed }
import-no-region = sans région
import-no-cage = sans cage
import-cage-open = cage de { $count }, encore sans somme
import-cage-pieces = La cage en ligne { $row }, colonne { $column } est en plusieurs morceaux.
import-reading = Lecture…
import-too-big = C’est trop gros. La limite est de { $megabytes } Mo.
import-collection = Grilles : { $count }
import-unreadable = Illisibles : { $count }
import-line = Ligne { $line }
import-clash = Ces cases données sont en conflit : { $cells }.
import-suspects = Vérifie ces cases : { $cells }.
import-suspect-cages = Vérifie les cages en { $cells }.
import-differ = Deux d’entre elles diffèrent en { $cells }.
import-unique = Cette grille a une seule solution.
import-rating = Difficulté { $rating }, étape la plus dure : { $technique }.
import-estimate = Cette note est notre propre estimation.
import-marks = Les notes font partie de la grille.
import-drop-marks = Retirer les notes
import-other-size = Cette grille fait { $size }. Ici, on peut jouer en { $choices }.
import-export = Copier ou imprimer
import-form-solo = Identifiant Solo
import-form-fpuzzles = Lien f-puzzles
import-unrated = Elle est trop difficile pour être évaluée.
import-play-paper = Jouer
import-other-rules = Autres règles
import-play-free = Jouer avec erreurs signalées
import-play-deal = Jouer pièce par pièce
import-rules-paper = Sudoku
import-rules-free = Erreurs signalées
import-rules-deal = Pièce par pièce
import-about-free = Joue comme dans Couleurs : seul Annuler, en nombre limité, retire une erreur.
import-about-deal = Joue comme en Classique : place chaque pièce reçue. Une erreur coûte une vie.
import-draft-damaged = La grille que tu saisissais était endommagée et a été mise de côté.
error-import-none = Cette grille n’a aucune solution.
error-import-several = Cette grille a plusieurs solutions.
error-import-too-hard = Cette grille est trop difficile à vérifier dans la limite d’étapes.
error-import-full = Cette grille est déjà résolue.
error-import-singles = Les singletons ne suffisent pas à résoudre cette grille : elle ne peut pas se jouer pièce par pièce.

## How to play

how-to-play = Comment jouer
tutor-offer = Tu débutes ? Apprends à jouer
tutor-step = Étape { $step } sur { $steps }
tutor-next = Suivant
tutor-back = Retour
tutor-skip = Passer
tutor-play = On joue !
tutor-board = Grille d’entraînement
tutor-rule =
    Chaque { $symbols ->
        [colours] couleur
        [cats] chat
       *[digits] chiffre
    } figure une seule fois par ligne, colonne et bloc.
tutor-rule-regions = Des régions sinueuses remplacent les blocs : rien ne se répète dans une ligne, une colonne ou une région.
tutor-deal-try = Tu reçois une pièce à la fois. Touche la case vide où elle va.
tutor-deal-lives = Une erreur coûte une vie. Remplis toute la grille pour gagner !
tutor-deal-timer = Si la pièce a un chrono, dépasser le temps coûte aussi une vie.
tutor-deal-aim = Sur cette grande grille, le doigt ou le stylet vise d’abord. Touche encore la case pour poser la pièce.
tutor-free-try = Choisis dans la palette, puis touche la bonne case vide.
tutor-free-undo = Une erreur reçoit une croix. Seul Annuler la retire. Essaie !
tutor-free-help = Un doute ? Note tes idées, ou laisse un indice remplir une case.
tutor-paper-try = Touche une case, puis un chiffre. Une erreur ne coûte rien : écris par-dessus.
tutor-paper-check = Les doublons se voient tout de suite. Les autres erreurs, seulement avec « Vérifier ».
tutor-right = Oui ! C’est sa place.
tutor-done = Bien joué !
tutor-wrong = Pas là : cette ligne contient déjà { $symbol }.
meet-joker = Voici Chu-Chu ! Touche une case vide : elle se remplit seule.
meet-spy = Voici Ymil ! Touche une case pour épier les réponses autour.
meet-life = Voici Loki ! Attends un peu, et tu gagnes une vie.
meet-curse = Voici Daya ! Elle affole le chrono pendant 30 secondes.
cats-title = Les chats
cats-about = Parfois, un chat arrive à la place d’une pièce. Daya ne vient pas en mode Zen.
cat-role-joker = Joker
cat-role-spy = Espion
cat-role-life = Vie en plus
cat-role-curse = Mauvais sort

## Telling a step: the parts of a sentence

cell-name = L{ $row }C{ $column }
cell-spoken = ligne { $row } colonne { $column }
unit-row = la ligne { $number }
unit-column = la colonne { $number }
unit-box = le bloc { $number }
unit-region = la région { $number }
unit-diagonal = la diagonale { $number }
unit-window = la fenêtre { $number }
in-unit-row = dans la ligne { $number }
in-unit-column = dans la colonne { $number }
in-unit-box = dans le bloc { $number }
in-unit-region = dans la région { $number }
in-unit-diagonal = sur la diagonale { $number }
in-unit-window = dans la fenêtre { $number }
list-and = { $head } et { $last }
list-or = { $head } ou { $last }
list-separator = ,{" "}

## Telling a step: where to look, singles, locked candidates, subsets, and what follows

look-unit = Regarde { $in_unit }.
look-dead-cell = Trouve un candidat qui, s’il était vrai, n’en laisserait aucun en { $cell }.
look-dead-unit = Trouve un candidat qui, s’il était vrai, ne laisserait aucune place pour { $value } { $in_unit }.
look-value = Regarde où { $value } peut encore aller.
look-cells = Regarde { $cells }.
technique-clash = Conflit
technique-full-house = Dernière case
technique-hidden-single = Singleton caché
technique-naked-single = Singleton nu
technique-pointing = Candidats pointants
technique-claiming = Réduction de bloc
technique-naked-pair = Paire nue
technique-naked-triple = Triplet nu
technique-naked-quad = Quadruplet nu
technique-hidden-pair = Paire cachée
technique-hidden-triple = Triplet caché
technique-hidden-quad = Quadruplet caché
tell-full-house = Une seule case est vide { $in_unit }, et il n’y manque que { $value }.
tell-one-place = Il ne reste qu’une case pour { $value } { $in_unit }.
tell-blocked = Avec { $value } déjà en { $blockers }, cette valeur ne peut pas aller en { $cells }.
tell-clash = { $value } est déjà { $in_unit }, en { $cell }.
tell-peers-hold = La ligne, la colonne et le bloc de { $cell } contiennent déjà { $values }.
tell-earlier = Des étapes précédentes ont éliminé { $values } en { $cells }.
tell-only-places = Les seules places pour { $values } { $in_unit } sont { $cells }.
tell-locked = Elles sont toutes { $in_unit }, donc aucune autre case ne peut y recevoir { $value }.
tell-only-candidates = Les seuls candidats en { $cells } sont { $values }.
tell-naked-subset = Ces cases les prennent tous, donc aucune autre case { $in_unit } ne peut les recevoir.
tell-hidden-subset = Ces valeurs remplissent ces cases et n’y laissent de place à rien d’autre.
tell-place = Donc { $value } va en { $cell }.
tell-remove = Élimine donc { $values } en { $cells }.
tell-remove-also = Élimine aussi { $values } en { $cells }.
kids-tell-clash = { $value } est déjà { $in_unit }. Une fois suffit !
kids-tell-blocked = { $value } ne peut pas aller sur une croix : le même chat est déjà dans cette ligne, cette colonne ou ce bloc.
kids-tell-peers-hold = La ligne, la colonne et le bloc de cette case ont déjà { $values }.
kids-tell-place = Donc { $value } va dans le cercle.
kids-tell-link-peers = Alors { $value } ne peut pas aller aussi dans l’autre case.

## Telling a step: chains, link by link

technique-x-chain = Chaîne X
technique-xy-chain = Chaîne XY
technique-aic = Chaîne d’inférences alternées
technique-grouped-aic = Chaîne à groupes
technique-als-aic = Chaîne à nœuds ALS
technique-remote-pair = Paire distante
technique-nishio = Nishio
technique-cell-forcing-chain = Chaîne forcée de case
technique-unit-forcing-chain = Chaîne forcée de zone
technique-dynamic-forcing-chain = Chaîne forcée dynamique
technique-nested-forcing-chain = Chaîne forcée imbriquée
tell-suppose = Supposons { $value } en { $cell }.
tell-suppose-not = Supposons que la case { $cell } ne contienne pas { $value }.
tell-suppose-none = Supposons qu’aucune des cases { $cells } ne contienne { $value }.
tell-link-last-value = Alors { $cell } doit recevoir { $value }, son dernier candidat.
tell-link-last-place = Alors { $value } doit aller en { $cell }, sa dernière place { $in_unit }.
tell-link-same-cell = Cela élimine { $values } en { $cell }.
tell-link-peers = Cela interdit { $value } en { $cells }.
tell-link-last-places = Alors { $value } doit aller dans l’une des cases { $cells }, ses dernières places { $in_unit }.
tell-either-end = Donc { $value } va en { $cell }, ou { $other_value } va en { $other_cell }. Tout ce qui contredit les deux est faux.
tell-either-group = Donc l’un des deux bouts de la chaîne est vrai. Tout ce qui contredit les deux est faux.
tell-loop = La chaîne forme une boucle, donc chaque maillon a un bout vrai. Tout ce qui contredit les deux bouts d’un maillon est faux.
tell-loop-set = Dans les deux cas, { $cells } doivent contenir { $values }.
tell-loop-breaks = Cela contredit la supposition.
tell-remote-pair = Chacune voit la suivante : une valeur va donc en { $one } et l’autre en { $other }. Une case qui voit les deux camps ne peut prendre aucune des deux.
tell-empty-cell = Maintenant, { $cell } n’a plus de candidat : c’est impossible.
tell-empty-unit = Maintenant, { $value } n’a plus de place { $in_unit } : c’est impossible.
tell-cases-agree = L’un de ces cas est vrai, et tous mènent au même résultat.
tell-case-fails = Alors { $value } en { $cell } mène à une impasse.
tell-counted-sum = D’après les cages qui couvrent { $units }, le total en { $cells } vaut { $total }.
tell-counted-difference = D’après les cages qui couvrent { $units }, le total en { $more }, moins celui en { $less }, vaut { $gap }.
tell-sum-holds = Cette somme a besoin de { $value }, ce qui l’interdit en { $cells }.
tell-sum-fails = Les candidats qui y restent ne le permettent pas.

## Telling a step: direct forms, fish, single-value patterns, wings, uniqueness and colouring

technique-direct-pointing = Candidats pointants directs
technique-direct-claiming = Réduction de bloc directe
technique-direct-hidden-pair = Paire cachée directe
technique-direct-hidden-triple = Triplet caché direct
technique-x-wing = X-Wing
technique-swordfish = Swordfish
technique-jellyfish = Jellyfish
technique-finned-x-wing = X-Wing à nageoire
technique-finned-swordfish = Swordfish à nageoire
technique-finned-jellyfish = Jellyfish à nageoire
technique-skyscraper = Gratte-ciel
technique-two-string-kite = Cerf-volant
technique-turbot-fish = Turbot Fish
technique-empty-rectangle = Rectangle vide
technique-xy-wing = XY-Wing
technique-xyz-wing = XYZ-Wing
technique-w-wing = W-Wing
technique-wxyz-wing = WXYZ-Wing
technique-vwxyz-wing = VWXYZ-Wing
technique-uvwxyz-wing = UVWXYZ-Wing
technique-tuvwxyz-wing = TUVWXYZ-Wing
technique-als-xz = ALS-XZ
technique-als-xy-wing = ALS-XY-Wing
technique-als-chain = Chaîne ALS
technique-death-blossom = Death Blossom
technique-sue-de-coq = Sue de Coq
technique-aligned-pair-exclusion = Exclusion de paire alignée
technique-aligned-triplet-exclusion = Exclusion de triplet aligné
technique-unique-rectangle-1 = Rectangle unique 1
technique-unique-rectangle-2 = Rectangle unique 2
technique-unique-rectangle-3 = Rectangle unique 3
technique-unique-rectangle-4 = Rectangle unique 4
technique-unique-rectangle-5 = Rectangle unique 5
technique-unique-rectangle-6 = Rectangle unique 6
technique-hidden-rectangle = Rectangle caché
technique-avoidable-rectangle-1 = Rectangle évitable 1
technique-avoidable-rectangle-2 = Rectangle évitable 2
technique-bug-plus-one = BUG+1
technique-unique-loop = Boucle unique
technique-bug-type-2 = BUG type 2
technique-bug-type-3 = BUG type 3
technique-bug-type-4 = BUG type 4
technique-simple-colouring = Coloriage simple
technique-multi-colouring = Coloriage multiple
technique-franken-fish = Poisson Franken
technique-finned-franken-fish = Poisson Franken à nageoire
tell-fish = Ces places fournissent { $value } pour { $units }, donc aucune autre case ne peut y recevoir cette valeur.
tell-fish-unless = Sans la nageoire en { $cells }, ces places fournissent { $value } pour { $units }.
tell-fin = Que la nageoire contienne { $value } ou non, aucune autre case qui voit toute la nageoire ne peut y recevoir cette valeur.
tell-at-most-one = Au plus une des cases { $cells } contient { $value }, car elles sont { $in_unit }.
tell-at-least-one = Donc au moins une des cases { $cells } contient { $value }, et aucune case qui voit chacune d’elles ne peut recevoir cette valeur.
tell-wing = Si { $cell } contient { $value }, il ne reste que { $forced } en { $wing }.
tell-almost-locked = Chacun de ces ensembles est presque verrouillé : sans l’un de ses candidats, il lui faut tous les autres.
tell-set-without = Sans { $value }, il faut { $values } en { $cells }.
tell-set-with = Si au contraire { $value } y figure, cela l’interdit en { $cells }.
tell-petal = Si { $cell } contient { $value }, il faut { $values } en { $cells }.
tell-no-repeat = En { $cells }, impossible de répéter { $values }.
tell-just-enough = Cela suffit tout juste pour ces cases : chaque valeur y sert donc, et aucune case qui voit toutes ces places ne peut la recevoir.
tell-excluded = Avec { $value } en { $cell }, il ne resterait rien pour { $other }.
tell-triplet = Ensemble, { $cells } ne doivent pas épuiser les candidats d’une case qui voit les trois.
tell-both-excluded = Avec { $value } en { $cell } et { $other_value } en { $other_cell }, aucune valeur ne convient en { $third }.
tell-rectangle = Si { $cells } ne contenaient que { $values }, on pourrait les échanger, et la grille aurait deux solutions.
tell-one-way-out = Seule { $cell } peut l’empêcher, en recevant autre chose.
tell-way-out = Pour l’empêcher, une des cases { $cells } doit recevoir autre chose, ce qui laisse { $values }.
tell-way-out-subset = Avec { $cells }, cette case accapare { $values } { $in_unit }.
tell-way-out-locked = L’une des deux contient { $value } et l’autre cette autre chose, donc aucune ne contient { $other }.
tell-rectangle-forced = Donc { $value } en { $cell } ne laisserait que { $values } aux quatre coins.
tell-no-clues = { $cells } étaient vides au départ, donc aucun indice ne les fixe.
tell-bug = Sans { $value } en { $cell }, chaque case vide aurait deux candidats, chacun avec deux places dans sa ligne, dans sa colonne et dans son bloc.
tell-bug-end = Une telle grille n’a jamais exactement une solution, donc { $cell } doit contenir { $value }.
tell-grave = Sans les candidats en plus en { $cells }, chaque case vide aurait deux candidats, chacun avec deux places dans sa ligne, dans sa colonne et dans son bloc. Une telle grille n’a jamais exactement une solution.
tell-grave-way-out = Donc une de ces cases reçoit un candidat en plus. Au choix : { $values }.
tell-grave-locked = L’une des deux contient { $value } et l’autre son candidat en plus.
tell-opposites = Quand une ligne, une colonne ou un bloc n’a que deux places pour { $value }, l’une est juste et l’autre fausse.
tell-sides = Cela fait deux camps : { $value } va soit en { $one }, soit en { $other }.
tell-side-clash = Mais { $cells } se voient, donc leur camp ne peut pas contenir { $value }.
tell-sides-meet = Mais { $cells } se voient, donc { $value } va dans le camp de { $one }, dans celui de { $other }, ou dans les deux.
tell-side-meets-both = Mais { $one } se voient, tout comme { $other }. Un camp qui voit les deux camps de l’autre paire ne peut pas contenir { $value }.
tell-sees-both-sides = Une case qui voit les deux camps ne peut pas contenir { $value }.
technique-cage-last = Dernière case de la cage
technique-cage-combinations = Combinaisons de la cage
technique-cage-must-hold = Valeur obligée de la cage
technique-innies = Cases intérieures
technique-outies = Cases qui dépassent
technique-innies-outies = Cases dedans et dehors
technique-leftovers = Loi des restes
look-cage = Regarde la cage de { $total } en { $cell }.
look-units = Regarde le bord de cette zone : { $units }.
tell-unit-holds = { $cell } ne peut pas répéter ce qui est déjà { $in_unit } : { $values }.
tell-cage-holds = { $cell } ne peut pas répéter ce qui est déjà dans sa cage : { $values }.
tell-each-opposites = Dans chacune de ces paires, une place est juste et l’autre fausse.
kids-tell-blocked-variant = { $value } ne peut pas aller sur une croix : le même chat voit déjà cette case.
tell-cage = La cage de { $cells } a pour somme { $total }.
tell-cage-rest = La cage de { $total } contient déjà { $values }. Il reste { $rest } pour { $cells }.
tell-cage-ways = Sans répétition dans la cage, { $total } ne peut être que { $ways }.
tell-cage-lacks = Aucune de ces cases n’accepte { $values }, ce qui élimine { $ways }.
tell-cage-unfit = Aucun candidat de { $cell } ne figure dans { $ways }.
tell-cage-open = Les candidats ne permettent que { $ways }.
tell-cage-many = Les combinaisons que permettent les candidats n’utilisent que { $values }.
tell-cage-needs = La cage ne peut pas se passer de { $value }, et n’a de place pour lui qu’en { $cells }.
tell-cage-claimed = Elles sont toutes dans une même cage, qui contient donc { $value } là et nulle part ailleurs.
tell-cage-with = Avec { $value }, il ne reste que { $ways }.
tell-sum-too-large = Avec { $values } en { $cell }, il ne resterait rien de { $total } pour les autres.
tell-sum-misfit = Essaie { $values } en { $cell } : il resterait { $rest } pour { $cells }, ce qui y est impossible.
tell-total = { $in_unit }, les valeurs de 1 à { $size } font { $total }.
tell-totals = { $units } contiennent les valeurs de 1 à { $size }, soit en tout { $total }.
tell-cages-within = Les cages entièrement à l’intérieur font { $total }.
tell-cages-over = Compte les cages entièrement dedans, et chacune qui franchit le bord en { $cells } : { $total }.
tell-filled-inside = Ajoute ce qui y est déjà inscrit par ailleurs, en { $cells } : { $total }.
tell-filled-outside = Retire ce que ces cages contiennent au-dehors, en { $cells } : { $total }.
tell-innies = Il reste { $rest } pour { $cells }.
tell-outies = L’excédent est ce qui dépasse : { $rest } en { $cells }.
tell-innies-outies = Ce compte omet { $inside } dedans, et inclut { $outside } dehors.
tell-difference = Le total en { $more }, moins celui en { $less }, vaut donc { $gap }.
tell-difference-misfit = Avec { $values } en { $cell }, les autres cases ne peuvent pas donner cette différence.
tell-same-values = Les mêmes valeurs remplissent d’une part { $lines }, d’autre part { $units }.
tell-leftovers = Retire les cases communes. Les restes doivent concorder : { $inside } d’un côté, { $outside } de l’autre.
tell-leftovers-matched = Les deux côtés ont déjà { $values }. Écarte ce qui concorde.
tell-leftovers-owed = { $value } en { $cells } doit se retrouver de l’autre côté, où seule { $cell } l’accepte.
tell-leftovers-lack = Du côté de { $cells }, aucune case vide n’accepte { $values }. L’autre côté doit s’en passer aussi.
tell-link-sum = La somme de la cage est alors impossible avec { $values } en { $cell }.

## The explain command

explain-solved =
    { $steps ->
        [one] Grille résolue en { $steps } étape.
       *[other] Grille résolue en { $steps } étapes.
    }
explain-beyond-ladder = Aucune technique connue de Nine Lives ne mène plus loin, et le jeu refuse de deviner.
explain-beyond-budget = La recherche de l’étape suivante a atteint sa limite et s’est arrêtée ici.
booklet-solutions-page = Solutions : p. { $page }.
booklet-solutions-pages = Solutions : p. { $first } et { $last }.
booklet-seed = Graine { $seed }
booklet-rating = Difficulté { $rating }
booklet-estimate = Difficulté estimée { $rating }
booklet-unrated = Trop difficile à évaluer
booklet-beyond = Au-delà d’Extrême
booklet-odd-x = Rien ne se répète sur une diagonale teintée.
booklet-odd-windoku = Rien ne se répète dans une fenêtre teintée.
booklet-marks = Candidats
booklet-clues-cells = Les indices sont sur des cases teintées.
booklet-clues-discs = Les indices sont sur des disques teintés.
booklet-clues-either = Les indices sont sur des cases ou des disques teintés.
error-draw-option = Pour cette image, { $option } ne peut pas valoir « { $given } ». Choix possibles : { $choices }.
error-draw-title = Le titre d’une image est un texte d’au plus { $limit } caractères.
error-draw-solution = Impossible de dessiner la solution : cette grille n’en a aucune, en a plusieurs ou est trop difficile.
booklet-tiles = Vignettes à découper
booklet-tiles-help = Découpe le long des pointillés. Chaque grille a une vignette par case vide.
error-language = Il n’y a pas de langue « { $given } ». Choisis parmi : { $choices }.
error-action-remove = « remove » doit être une liste de paires [case, valeur].
error-action-cells = Indique soit « cell », soit « cells » sous forme de liste d’au moins une case.
error-action-choice = « { $field } » ne peut pas valoir « { $given } ». Choix possibles : { $choices }.
error-review-unfinished = Seule une partie finie peut être analysée.
error-moment = Il n’y a pas d’instant « { $given } ». Les instants sont des entiers de { $low } à { $high }.

## The review of a finished game

review = Analyse
review-none = Il n’y a pas de partie finie à analyser ici. Joues-en d’abord une jusqu’au bout.
review-back = Retour à la partie
review-timeline = Chronologie
review-move = Coup { $move } sur { $moves }, à { $time }
review-move-untimed = Coup { $move } sur { $moves }
review-previous = Coup précédent
review-next = Coup suivant
review-next-fault = Erreur suivante
review-thinks = Plus longues réflexions
review-think = Une longue réflexion : { $time }.
review-start = La grille au départ.
review-flawless = Pas une seule erreur !
review-wrong = Erreur : { $symbol } en ligne { $row }, colonne { $column }.
review-erased = Effacé : { $symbol } en ligne { $row }, colonne { $column }.
review-replaced = Avant, il y avait : { $symbol }.
review-stood = L’erreur est restée { $time }, jusqu’au coup { $move }.
review-checked-right = Une vérification n’a trouvé aucune erreur.
review-checked-wrong = Une vérification a trouvé des erreurs : { $cells }.
review-right = Il fallait { $symbol }.
review-timeout = Temps écoulé pour { $symbol }.
review-cat = { $symbol } te rend visite.
review-belongs = La place pour { $symbol } était en ligne { $row }, colonne { $column }.
review-later = Il était trop tôt pour le savoir. Ici, la grille est résolue jusqu’à ce que cela se voie.
review-unproved = Il n’y a pas de preuve courte à montrer pour ce coup.

## Lessons on the techniques

learn = Apprendre
learn-intro = Trouver le prochain coup, du plus facile aux variantes. L4C5 signifie ligne 4, colonne 5.
learn-all = Toutes les leçons
learn-example = Exemple
learn-practice = Exercice
learn-ask-place = Touche une case que cette technique remplit.
learn-ask-remove = Touche une case où cette technique élimine un candidat.
miss-filled = { $cell } est déjà remplie.
miss-other-technique = Il y a un coup en { $cell }, mais par une autre technique : { $technique }.
miss-elsewhere = Cette technique atteint bien { $cell }, mais pas depuis l’endroit indiqué.
miss-not-last = { $cell } n’est pas la seule case vide { $in_unit }.
miss-candidates = { $cell } a encore plusieurs candidats : { $values }.
miss-no-extra = { $cell } n’a que deux candidats. Trouve une case qui en a plus.
miss-other-place = { $value } peut aller en { $cell }, mais a une autre place { $in_unit }.
miss-pattern = { $cell } fait partie du motif, mais le résultat est dans une autre case.
miss-off-pattern = Ici, le résultat est dans le motif même, et { $cell } n’en fait pas partie.
miss-lacks = Cette étape élimine { $values }, que { $cell } n’a pas.
miss-base = { $cell } est { $in_unit }, où se trouve le motif. Regarde ce qui le croise.
miss-area = { $cell } est hors de la portée du motif : { $units }.
miss-fin = { $cell } ne voit pas toute la nageoire, { $cells }.
miss-end = La chaîne part de { $cells }. Trouve une case qui voit ses deux bouts : ce n’est pas le cas de { $cell }.
miss-sides = { $cell } ne voit pas { $value } dans les deux camps marqués.
miss-unseen = L’une des cases { $cells } contient { $value }, mais { $cell } ne voit pas { $unseen }.
miss-no-contradiction = Avec cette technique, aucun candidat de { $cell } ne mène à une contradiction.
miss-no-agreement = Suis chaque cas : ils ne s’accordent pas tous sur { $cell }.
miss-cage = { $cell } est hors de cette cage de { $total }.
miss-edge = { $cell } n’est ni une case restante de la zone, ni une case qui en dépasse.
miss-unchanged = Le résultat de l’étape cherchée n’est pas en { $cell }.
learn-another = Autre série
learn-position = Position { $number } sur { $total }
learn-score = Du premier coup : { $right } sur { $total }
learn-tally = Pratiquées : { $done } sur { $total }
learn-pattern = Le raisonnement utilise { $cells }.
learn-whole = Grille entière
learn-next = Leçon suivante
path = Le Sentier
path-map = Carte
path-stage = Étape { $number }
path-stars = Étoiles : { $count } sur { $total }
path-closed = Fermée
path-not-yet = Cette étape est encore fermée. Termine la précédente ou réussis le test de son chapitre.
path-test = Test
path-test-about = Tu sais déjà tout cela ? Résous une grille sans indice, vérification ni Coach, et tout le chapitre s’ouvre.
path-test-passed = Test réussi !
path-test-failed = Pas encore réussi
path-chapter-done = Chapitre terminé !
path-done = Tu as fait tout le Sentier !
path-next = Étape suivante
path-more-stars = Gagner plus d’étoiles
path-show = Montre-moi
path-goal-finish = Remplis la grille
path-goal-no-mistakes = Sans erreur
path-goal-no-help = Sans aide
path-goal-met = Réussi
path-goal-missed = Pas cette fois
path-not-that = Pas { $symbol }. Regarde encore !
path-chapter-first-cats = Premiers chats
path-chapter-crossings = Croisements
path-chapter-six = Six chats
path-chapter-nine = La grande grille
path-name-last-in-row = Lignes
path-name-last-in-column = Colonnes
path-name-last-in-box = Blocs
path-name-crossing = Ligne et colonne
path-name-crossing-box = Les trois
path-name-last = Qui manque ?
path-name-place-in-box = Une place dans le bloc
path-name-place-in-line = Une place dans la ligne
path-name-digits = Neuf chiffres
path-card-row = Chaque chat est une fois dans chaque ligne. Qui manque ?
path-card-column = Chaque chat est une fois dans chaque colonne. Qui manque ?
path-card-box = Chaque chat est une fois dans chaque bloc. Qui manque ?
path-card-cross = Regarde la ligne et la colonne. Qui n’est dans aucune des deux ?
path-card-cross-box = Regarde la ligne, la colonne et le bloc. Qui n’y est nulle part ?
path-card-only-place = Ce chat cherche une place dans les cases éclairées. Ses jumeaux les excluent toutes sauf une.
path-card-digits = Les chiffres suivent la règle des chats : de 1 à 9, une fois par ligne, colonne et bloc.
path-card-notes = Deux chiffres sont encore possibles ici. Active Notes et touche les deux, pour ne pas avoir à les retenir.
path-card-last-note = Un nouveau chiffre dans la colonne exclut une note. La dernière qui reste est la réponse.
family-singles = Singletons
family-locked-candidates = Candidats bloqués
family-subsets = Paires et triplets
family-fish = Poissons
family-single-value = Motifs à une valeur
family-wings = Wings
family-almost-locked = Ensembles presque verrouillés
family-uniqueness = Unicité
family-colouring = Coloriage
family-chains = Chaînes
family-forcing-chains = Chaînes forcées
family-cages = Cages du killer
family-innies-outies = La règle de 45
family-leftovers = Loi des restes
lesson-singles = Les valeurs encore possibles dans une case sont ses candidats. Une zone est une ligne, une colonne ou un bloc.
lesson-locked-candidates = Les places d’une valeur sont les cases où elle reste possible. Une rangée est une ligne ou une colonne.
lesson-subsets = Une zone (ligne, colonne ou bloc) contient chaque valeur une seule fois.
lesson-fish = Un poisson suit une seule valeur, et ses lignes et colonnes peuvent échanger leurs rôles. Les cases d’une même zone (ligne, colonne ou bloc) se voient.
lesson-single-value = Les cases d’une même zone (ligne, colonne ou bloc) se voient. Les deux seules places d’une valeur dans une zone forment un lien fort : l’une est vraie.
lesson-wings = Les cases d’une même zone (ligne, colonne ou bloc) se voient. Une case XY n’a que deux candidats, X et Y.
lesson-almost-locked = Les cases d’une même zone (ligne, colonne ou bloc) se voient. Un ensemble presque verrouillé (ALS) réunit des cases d’une zone avec une valeur de plus que de cases : sans l’une, il contient toutes les autres. Deux ensembles sont liés par X si tous leurs X se voient : un seul peut alors le contenir.
lesson-uniqueness = Nos grilles ont une seule solution. Quatre coins sur deux lignes, deux colonnes et deux blocs ne peuvent pas se réduire à la même paire, qu’on pourrait échanger. Un candidat en plus, hors de la paire, est donc vrai. Les cases d’une même zone (ligne, colonne ou bloc) se voient.
lesson-colouring = Les cases d’une même zone (ligne, colonne ou bloc) se voient. Les deux seules places d’une valeur dans une zone forment un lien fort : l’une est vraie.
lesson-chains = Les cases d’une même zone (ligne, colonne ou bloc) se voient. Les deux seules places d’une valeur dans une zone forment un lien fort : l’une est vraie. De même pour les deux seuls candidats d’une case. Une chaîne joint des liens forts par des bouts qui ne peuvent pas être vrais ensemble, donc l’un de ses deux bouts restants est vrai.
lesson-forcing-chains = Suppose qu’un candidat est vrai et suis ce qu’il impose : le dernier candidat d’une case, ou la dernière place d’une valeur dans une zone (ligne, colonne ou bloc).
lesson-cages = Dans un killer, les chiffres d’une cage diffèrent et donnent sa somme. Les cases d’une même zone (ligne, colonne ou bloc) se voient.
lesson-innies-outies = Chaque ligne, colonne et bloc contient les chiffres de 1 à 9, soit 45. Deux lignes font 90, et sur une grille 6×6 une ligne fait 21.
lesson-leftovers = Dans un sudoku irrégulier, deux lignes contiennent chaque valeur deux fois, tout comme deux régions.
about-full-house = Il reste une seule case vide dans une zone. Elle reçoit la valeur manquante.
about-hidden-single = Une valeur n’est possible que dans une case d’une zone : c’est là qu’elle va.
about-naked-single = Une case n’a qu’un candidat : elle doit le recevoir.
about-pointing = Toutes les places d’une valeur dans un bloc sont sur une rangée. Le reste de la rangée perd la valeur.
about-claiming = Toutes les places d’une valeur sur une rangée sont dans un bloc. Le reste du bloc perd la valeur.
about-direct = Une valeur n’a alors plus qu’une place dans une ligne, une colonne ou un bloc, et elle y va.
about-naked = { $count } cases d’une zone n’ont en tout que { $count } candidats. Elles les prennent tous, donc les autres cases de la zone les perdent.
about-hidden = { $count } valeurs ne sont possibles que dans les { $count } mêmes cases d’une zone. Elles remplissent ces cases, qui perdent leurs autres candidats.
about-fish = { $count } lignes n’ont de place pour la valeur que dans les { $count } mêmes colonnes. Elles la fournissent à ces colonnes, dont les autres cases la perdent.
about-franken = Deux à quatre zones n’ont de place pour la valeur que dans autant d’autres zones, blocs compris. Les autres cases de celles-ci la perdent.
about-fin = Ici des places en trop, la nageoire, gâchent le motif : seules celles qui voient aussi toute la nageoire perdent la valeur.
about-skyscraper = Deux lignes ont chacune un lien fort sur une valeur, avec un bout de chacun dans la même colonne (ou l’inverse). Une case qui voit les deux bouts restants perd la valeur.
about-two-string-kite = Une ligne et une colonne ont chacune un lien fort sur une valeur, avec un bout de chacun dans le même bloc. Une case qui voit les deux bouts restants perd la valeur.
about-turbot-fish = Deux liens forts sur une valeur ont des bouts qui se voient ; un bout peut réunir des cases alignées d’un bloc. Une case qui voit les deux bouts restants perd la valeur.
about-empty-rectangle = Un bloc n’a une valeur que sur une ligne et une colonne, et un lien fort a un bout sur l’une d’elles. La case de l’autre qui voit le bout restant perd la valeur.
about-xy-wing = Une case XY voit deux ailes, XZ et YZ. Une aile vaut Z, donc une case qui voit les deux perd Z.
about-xyz-wing = Une case XYZ voit deux ailes, XZ et YZ. L’une des trois vaut Z, donc une case qui voit les trois perd Z.
about-w-wing = Une zone n’a que deux places pour X, et chacune voit l’une de deux cases XZ. L’une de celles-ci vaut Z, donc une case qui voit les deux perd Z.
about-large-wing = { $count } cases d’une zone ont une valeur de plus que de cases, dont X et Z, et une case XZ voit tous leurs X. Z est dans l’une de ces cases, donc une case qui voit tous leurs Z perd Z.
about-exclusion = Liste les façons de remplir { $count } cases, et écarte celles qui se contredisent ou videraient une case qui les voit toutes. Un candidat absent des autres est éliminé.
about-unique-rectangle-1 = Un seul coin a des candidats en plus. Il doit en prendre un, donc il perd la paire.
about-side = Seuls deux coins, d’un même côté, ont des candidats en plus.
about-opposite = Deux coins opposés, ou trois coins, ont des candidats en plus.
about-same-extra = Il s’agit partout de la même valeur, donc une case qui les voit tous la perd.
about-extra-subset = Compte les candidats en plus comme une case. Avec d’autres de sa zone, elle forme une paire nue ou un ensemble plus grand, dont le reste de la zone perd les valeurs.
about-extra-link = Une zone n’a X que dans les deux cases à candidats en plus. L’une prend X et l’autre un candidat en plus, donc toutes deux perdent le reste.
about-unique-rectangle-6 = Deux coins opposés n’ont que la paire XY, et les deux lignes et colonnes n’ont X que dans le rectangle. Les deux autres coins perdent X.
about-hidden-rectangle = Un coin n’a que la paire XY. La ligne et la colonne du coin opposé n’ont X que dans le rectangle, donc celui-ci perd Y.
about-avoidable = Des coins remplis pourraient aussi s’échanger, si aucun n’était donné au départ.
about-unique-loop = Six cases ou plus avec une même paire, deux par zone, pourraient aussi s’échanger. Si une seule a des candidats en plus, elle perd la paire ; sinon, raisonne comme pour les rectangles 2 à 4.
about-bug = Toutes les cases vides ne peuvent pas non plus garder deux candidats, à deux places par zone : c’est un BUG. Ici, les candidats en plus sont ceux qui s’y ajoutent.
about-bug-plus-one = Une case a trois candidats. Elle reçoit celui qui a trois places dans sa ligne.
about-remote-pair = Quatre cases ou plus ont les deux mêmes candidats et chacune voit la suivante, donc les valeurs alternent. Une case qui en voit deux à un nombre impair de pas perd les deux valeurs.
about-simple-colouring = Suis les liens forts d’une valeur en marquant deux camps tour à tour : l’un est tout vrai. Une case qui voit les deux camps perd la valeur, tout comme un camp qui se voit lui-même.
about-multi-colouring = Marque deux camps dans chacun de deux réseaux de liens forts d’une valeur. Si un camp de chacun se voient, une case qui voit leurs deux opposés perd la valeur. De même pour un camp qui voit les deux camps de l’autre réseau.
about-x-chain = Ici tous les liens portent sur une seule valeur. Une case qui voit les deux bouts restants perd la valeur.
about-xy-chain = Ici chaque lien fort est une case à deux candidats, et la chaîne commence et finit sur la même valeur. Une case qui voit les deux bouts restants perd la valeur.
about-aic = Les deux sortes de liens peuvent se mêler. Un candidat qui contredit les deux bouts restants est éliminé ; dans une boucle fermée, cela vaut à chaque jonction.
about-grouped-aic = Ici un bout peut être un groupe : les places d’une valeur au croisement d’un bloc et d’une rangée, vrai si l’une est vraie.
about-als-aic = Un ensemble presque verrouillé (ALS) réunit des cases d’une zone avec une valeur de plus que de cases : sans l’une, il contient toutes les autres. Il forme donc un lien fort entre deux quelconques de ses valeurs.
about-als-xz = Deux ensembles sont liés par X et ont tous deux Z. Z est dans l’une de ces cases, donc une case qui voit tous leurs Z perd Z. Avec deux valeurs de liaison, chacun contient toutes ses autres valeurs.
about-als-chain = { $count } ensembles sont liés à la suite, en changeant de valeur à chaque pas, et ceux des deux bouts ont Z. Z est dans l’une de ces cases, donc une case qui voit tous leurs Z perd Z.
about-death-blossom = Chaque candidat d’une case la lie à un ensemble, et tous ces ensembles ont Z. Z est dans l’une de ces cases, donc une case qui voit tous leurs Z perd Z.
about-sue-de-coq = Les cases au croisement d’un bloc et d’une rangée, avec quelques autres de chacun, ont autant de valeurs que de cases, sans répétition possible. Chacune sert, donc une case qui y voit toutes ses places la perd.
about-nishio = Suis une seule valeur. Si elle n’a plus de place dans une zone, le candidat est faux.
about-cell-forcing-chain = Essaie chaque candidat d’une case. Ce qui découle de tous est certain.
about-unit-forcing-chain = Essaie chaque place d’une valeur dans une zone. Ce qui découle de toutes est certain.
about-dynamic-forcing-chain = Chaque pas peut s’appuyer sur les précédents. Si une case n’a plus de candidat, ou une valeur plus de place, le candidat supposé est faux.
about-nested-forcing-chain = Si tu bloques, suppose un second candidat à l’intérieur du premier, réfute-le de même et continue.
about-cage-last = Il reste une seule case vide dans une cage. Elle reçoit ce qui manque à la somme.
about-innies-outies = S’il y a des cases restées dedans et d’autres qui dépassent, les cages donnent la différence de leurs sommes. Un candidat qui ne la permet pas est éliminé.
about-cage-combinations = Peu de combinaisons y arrivent : deux cases ne font 4 qu’avec 1+3. Un chiffre absent de toutes est éliminé.
about-cage-must-hold = Un chiffre présent dans toutes les combinaisons de la somme doit être dans la cage, et une case qui y voit toutes ses places le perd.
about-innies = Retire les cages situées dedans : il reste la somme des autres cases, les cases intérieures.
about-outies = Additionne les cages qui couvrent une ligne, une colonne ou un bloc : l’excédent sur 45 est dans les cases qui dépassent.
about-known-sum = Une case seule vaut cette somme ; plusieurs perdent les candidats qui ne la permettent pas.
about-leftovers = Superpose-les et retire les cases communes. Les cases qui restent dans les lignes ont les mêmes valeurs que celles qui dépassent. Cela vaut aussi pour les colonnes, et quel que soit leur nombre.

## Speech: heard through a screen reader, never seen

page-title = { $screen } – Nine Lives
page-title-play = { $game }, { $level } – Nine Lives
board-help = Déplace-toi avec les flèches. Le point d’interrogation affiche toutes les touches.
said-sentence = { $text }.
said-row = Ligne { $row } : { $cells }.
said-column = Colonne { $column } : { $cells }.
said-box = Bloc à partir de la ligne { $row }, colonne { $column } : { $cells }.
said-region = Région à partir de la ligne { $row }, colonne { $column } : { $cells }.
said-group = { $name } : { $cells }.
said-missing = Il manque : { $symbols }.
said-item-empty = vide
said-item-wrong = { $symbol } (erreur)
said-place = Ligne { $row }, colonne { $column }.
said-where =
    { $cells ->
        [0] { $symbol } n’est pas encore sur la grille.
        [one] { $symbol } est dans une case.
       *[other] { $symbol } est dans { $cells } cases.
    }
said-where-what = Va d’abord sur une case remplie.
said-taken = Cette case contient déjà { $symbol }.
said-spy =
    { $cells ->
        [0] Ymil ne trouve aucune case vide ici.
        [one] Ymil épie une case vide.
       *[other] Ymil épie { $cells } cases vides.
    }
said-cursed = Le chrono va { $rate } fois plus vite.
said-selected = Sélection : { $symbol }.
said-deselected = Rien n’est sélectionné.
said-clash = Conflit avec la ligne { $row }, colonne { $column }.
said-wrong-cells =
    { $cells ->
        [one] { $cells } case est fausse.
       *[other] { $cells } cases sont fausses.
    }
said-undos =
    { $undos ->
        [one] Il reste { $undos } annulation.
       *[other] Il reste { $undos } annulations.
    }
said-hints =
    { $hints ->
        [one] Il reste { $hints } indice.
       *[other] Il reste { $hints } indices.
    }
said-won = Tu as gagné, en { $time }.
said-lost = La partie est perdue.

## The help screen for keys

keys = Clavier
keys-group-move = Se déplacer
keys-group-play = Jouer
keys-group-read = Faire lire
key-name-enter = Entrée
key-name-space = Espace
key-name-escape = Échap
key-name-delete = Suppr
key-name-home = Début
key-name-end = Fin
key-name-page-up = Page préc.
key-name-page-down = Page suiv.
key-name-control = Ctrl
key-name-shift = Maj
key-step = Se déplacer d’une case
key-row-ends = Début ou fin de la ligne
key-column-ends = Haut ou bas de la colonne
key-corners = Première ou dernière case
key-next-empty = Case vide suivante
key-previous-empty = Case vide précédente
key-tap = Poser la pièce ou jouer la case
key-value = Couleurs : placer une valeur
key-note = Couleurs : noter une valeur
key-notes = Couleurs : activer ou couper les notes
key-undo = Couleurs : annuler
key-hint = Indice, s’il y en a
key-choose = Choisir un cadeau
key-keep = Échanger avec la poche
key-call-joker = Appeler Chu-Chu
key-call-spy = Appeler Ymil
key-gifts = Tes cadeaux
key-tally = D’où viennent les points
key-pause = Mettre en pause ou reprendre
key-escape = Désélectionner ou fermer une fenêtre
key-help = Afficher ces touches
key-row = Cette ligne
key-column = Cette colonne
key-box = Ce bloc ou cette région, avec sa cage, sa diagonale ou sa fenêtre
key-where = Où figure déjà la pièce, la valeur choisie ou celle de cette case
key-status = Pièce, vies, temps, annulations et indices
keys-colours = Les touches des couleurs
keys-screen-reader = Avec un lecteur d’écran, reste en mode formulaire sur la grille pour que ces touches parviennent au jeu.

## Sharing and races. A ghost is the recording of a friend's finished game.

error-share-damaged = Ce lien ou ce code est tronqué ou modifié et ne peut pas être ouvert. Redemande-le. Tes parties enregistrées sont intactes.
error-share-newer = Ce lien ou ce code vient d’une version plus récente de Nine Lives. Mets le jeu à jour pour l’ouvrir.
error-share-missing = Ce texte ne contient ni lien ni code Nine Lives.
error-share-too-long = C’est trop long pour un lien ou un code. La limite est de { $limit } caractères.
share = Partager
share-link-help = Ce lien ouvre la même grille.
share-code-help = Dans n’importe quelle copie de Nine Lives, choisis « Saisir un code » à l’accueil et colle ceci.
share-ghost = Ajouter mon fantôme
share-ghost-help = L’autre fait la course avec ta progression, sans jamais voir tes coups.
share-copy = Copier
share-copied = Copié
share-qr = Code QR
share-qr-too-long = Trop long pour un code QR.
share-enter = Saisir un code
share-paste = Colle le code ou le lien reçu
share-open = Ouvrir
race-you = Toi
race-ghost = Fantôme
race-filled = Cases
race-beat-time = Une course ! Temps à battre : { $time }
race-beat-cells = Une course ! Cases à battre : { $filled } sur { $total }
race-second-title = Deuxième place
race-ahead = Tu as battu le fantôme !
race-behind = Le fantôme gagne, cette fois.
race-level = Égalité !

## Relaxed play

setting-relaxed = Mode zen
setting-relaxed-help = Les nouvelles parties sont sans chrono ni Daya, et ont leurs propres records.
relaxed = Zen
game-about-classic-relaxed = Tu reçois un chiffre à la fois. Prends ton temps, puis touche sa case. La logique suffit toujours à la trouver.
best-time-relaxed = Record zen : { $time }
new-best-relaxed = Nouveau record zen !
stats-best-relaxed = Record zen

## The end of a game

won-title = Chat-peau !
lost-title = Plus de vies
lost-progress =
    { $filled ->
        [one] Tu as rempli { $filled } case sur { $total }.
       *[other] Tu as rempli { $filled } cases sur { $total }.
    }
new-best = Nouveau record !
fact-time = Temps
fact-level = Niveau
fact-lives = Vies restantes
fact-mistakes = Erreurs
fact-timeouts = Hors délai
new-puzzle = Autre grille
same-puzzle = Même grille
levels = Niveaux
show-result = Voir le résultat
runs-title = La Course
prizes = Trophées
prize-count = { $count } sur { $total }
prize-won = Obtenu
prize-missing = Pas encore obtenu
prize-new = Nouveau trophée
prize-new-several = Nouveaux trophées : { $count }
prize-brings = Pour la garde-robe : { $item }
prize-group-explore = Exploration
prize-group-skill = Maîtrise
prize-group-habit = Entraînement
prize-fair-skill = En 9×9 ou plus, du premier coup, sans indice, vérification, coach ni mode zen. Les niveaux supérieurs comptent aussi.
prize-fair-run = Avec le chrono, au premier essai d’une course.
prize-name-first-win = Première patte
prize-name-killer = Hors de la cage
prize-name-jigsaw = Tout s’emboîte
prize-name-diagonal = D’un coin à l’autre
prize-name-windoku = Côté fenêtre
prize-name-all-variants = Chat curieux
prize-name-all-sizes = Tout carton me va
prize-name-own-puzzle = Ma trouvaille
prize-name-flawless = Sans faute
prize-name-last-life = D’un poil
prize-name-hex = Grand fauve
prize-name-no-undo = Sans retour
prize-name-no-notes = Tout de tête
prize-name-unaided = Chasseur solitaire
prize-name-extreme = Cœur de lion
prize-name-ghost = Chasse-fantôme
prize-name-daily = Prise du jour
prize-name-daily-days = Habitué
prize-name-round = Œil de lynx
prize-name-family = Chat savant
prize-name-run-stage = À l’affût
prize-name-run-far = Loin de chez soi
prize-name-run-combo = Pattes agiles
prize-name-run-clean = Patte blanche
prize-name-run-score = Gamelle pleine
prize-name-run-high = Roi des chats
prize-name-path-chapter = En chemin
prize-name-path-stars = Ciel étoilé
prize-name-path-test = Un grand bond
prize-name-path-end = Au bout du chemin
prize-how-first-win = Gagne une partie.
prize-how-variant = Gagne une partie de { $game }.
prize-how-all-variants = Gagne dans chaque variante.
prize-how-all-sizes = Gagne dans chaque taille, de 4×4 à 16×16.
prize-how-own-puzzle = Résous sans aide ta propre grille d’au moins 40 cases vides.
prize-how-flawless = Gagne en { $level } sans la moindre erreur.
prize-how-last-life = Gagne en { $level } avec ta dernière vie.
prize-how-level = Gagne { $game } en { $level }.
prize-how-no-undo = Gagne { $game } en { $level } sans annuler.
prize-how-no-notes = Gagne { $game } en { $level } sans notes ni couleurs.
prize-how-extreme = Gagne en { $level }.
prize-how-ghost = Bats le temps du fantôme d’un ami.
prize-how-daily = Gagne un défi du jour.
prize-how-daily-days = Gagne les défis de { $count } jours, même passés.
prize-how-round = Réussis toute une série d’exercices du premier coup.
prize-how-family = Travaille chaque technique d’une famille.
prize-how-run-boards = Termine la grille { $count } d’une course.
prize-how-run-combo = Atteins un combo de { $count } en course.
prize-how-run-clean = Termine sans erreur { $count } grilles d’une course.
prize-how-run-points = Marque { $count } points en une course.
prize-how-path-chapter = Termine chaque étape d’un chapitre.
prize-how-path-stars = Gagne trois étoiles à chaque étape d’un chapitre.
prize-how-path-test = Réussis le test d’un chapitre.
prize-how-path-end = Termine chaque chapitre ou réussis son test.
run-stage = Grille { $stage }
run-level = Sans fin
run-back = Retour aux courses
run-cleared = Grille { $stage } réussie !
run-choose = Choisis un cadeau
run-next = Grille { $stage } : { $board }
run-rule-classic = Rien ne se répète dans une ligne, une colonne ou un bloc.
run-combo = Combo { $combo }, score ×{ $multiplier }
run-ahead = Ensuite : { $symbol }.
run-kept = Dans la poche : { $symbol }.
run-shielded = Pas là, mais Loki t’a sauvé la vie !
run-banked = Tu puises dans ton temps épargné.
run-gifts = Cadeaux
run-retire = Finir la course
run-retire-title = Finir cette course ?
run-retire-text = Ton score de { $score } comptera. Tu ne pourras plus continuer.
score-total = Au total
score-for-piece = Pièces
score-why-piece = Pour chaque pièce bien placée.
score-for-combo = Série
score-why-combo =
    { $pace ->
        [relaxed] Elle monte à chaque bon coup, une faute l’arrête.
       *[timed] Elle monte si tu joues avant la fin de la barre de flamme. Traîner la divise par deux, une faute l’arrête.
    }
score-for-unit = Lignes et blocs
score-why-unit = Pour chaque ligne, colonne, bloc ou région que tu termines.
score-for-board = Grille
score-why-board = Pour chaque grille réussie.
score-for-clean = Sans faute
score-why-clean =
    { $pace ->
        [relaxed] Pour une grille sans erreur.
       *[timed] Pour une grille sans erreur ni temps écoulé.
    }
score-for-risk = Risque
score-why-risk = Ce qu’ont rapporté tes cadeaux audacieux.
score-for-treat = Friandises
score-why-treat = Des points offerts par les chats.
gift-name-time = Sieste
gift-does-time = { $amount } % de temps en plus par pièce.
gift-name-bank = Tirelire
gift-does-bank = Épargne { $amount } % du temps restant pour les coups durs.
gift-name-life = Bol de crème
gift-does-life =
    { $amount ->
        [one] Récupère { $amount } vie tout de suite.
       *[other] Récupère { $amount } vies tout de suite.
    }
gift-name-shield = Patte de velours
gift-does-shield = La première erreur de chaque grille ne compte pas.
gift-name-mend = Ronron
gift-does-mend =
    { $amount ->
        [one] Récupère { $amount } vie après chaque grille.
       *[other] Récupère { $amount } vies après chaque grille.
    }
gift-name-peek = Œil de chat
gift-does-peek =
    { $pace ->
        [relaxed] Vois la pièce suivante.
       *[timed] Vois la pièce suivante. { $amount } % de marge en plus pour le combo.
    }
gift-name-spy = Longue-vue
gift-does-spy = Échange une pièce contre Ymil l’Espion. Appels : { $amount }.
gift-name-pocket = Poche
gift-does-pocket =
    { $pace ->
        [relaxed] Garde une pièce à échanger.
       *[timed] Garde une pièce à échanger. La remplir relance le chrono.
    }
gift-name-steady = Patte sûre
gift-does-steady =
    { $pace ->
        [relaxed] Une faute n’ôte que la moitié de la série.
       *[timed] Traîner garde la série, une faute n’en ôte que la moitié.
    }
gift-name-harvest = Récolte
gift-does-harvest = Lignes, colonnes et blocs finis valent { $amount } % de plus.
gift-name-joker = Coup de patte
gift-does-joker = Chu-Chu place une pièce pour toi. Appels : { $amount }.
gift-name-treat = Friandise
gift-does-treat =
    { $amount ->
        [one] Gagne { $amount } point tout de suite.
       *[other] Gagne { $amount } points tout de suite.
    }
gift-name-wager = Bond parfait
gift-does-wager = Si la prochaine grille est sans faute, son bonus vaut ×{ $amount }.
gift-name-haste = Coup de folie
gift-does-haste = Désormais { $amount } % de points en plus, mais moins de temps.
gift-name-dare = Défi de Daya
gift-does-dare = Prochaine grille : +{ $amount } % de points, mais une faute coûte deux vies.
runs-about = Neuf vies pour des grilles de plus en plus dures. Jusqu’où iras-tu ?
runs-about-more =
    { $pace ->
        [relaxed] Les bons coups font un combo, et les chats offrent un cadeau après chaque grille.
       *[timed] Les coups rapides font un combo, et les chats offrent un cadeau après chaque grille.
    }
runs-new = Nouvelle course
runs-daily = Course du jour
runs-daily-help = Les mêmes grilles pour tous aujourd’hui
runs-seed-help = Un mot ou un nombre. La même graine donne les mêmes grilles à tout le monde.
runs-daily-best = Ton record du jour : { $score }
runs-standing = Grille { $stage } · Score { $score }
runs-best = Meilleures courses
runs-none = Tes meilleures courses s’afficheront ici.
runs-score = Score
runs-points =
    { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
runs-boards = Grilles
runs-cleared =
    { $boards ->
        [one] { $boards } grille en { $time }
       *[other] { $boards } grilles en { $time }
    }
runs-replay = Rejouer cette graine
runs-over = Quelle course !
runs-over-early = Fin de la course
runs-new-best = Nouveau record !
runs-beyond = { $points } de plus que ton ancien record
runs-short = À { $points } de ton record
runs-level = Record égalé
runs-next = Ensuite venait : { $board }
runs-again = Encore !
runs-same = Mêmes grilles
runs-race = Un duel ! Score à battre : { $score }
runs-ghost-coming = Le fantôme arrive…
runs-ghost-refused = Les coups de ce fantôme sont incohérents : tu cours sans lui.
