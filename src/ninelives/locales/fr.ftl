# Model-written translation.

## Engine errors

error-rules = Il n’y a pas de règles nommées « { $given } ». Choisis parmi : { $choices }.
error-size = Il n’y a pas de grille de taille « { $given } » pour ces règles. Choisis parmi : { $choices }.
error-level = Ce jeu n’a pas de niveau « { $given } ». Choisis parmi : { $choices }.
error-generator = Cette version de Nine Lives n’a pas le générateur de grilles « { $given } ». Une version plus récente l’a peut-être.
error-relaxed = Le mode zen doit valoir true ou false.
error-seed = Cette graine est illisible. Utilise un nombre entier ou du texte ordinaire.
error-seed-too-long = Cette graine est trop longue. La limite est de { $limit } caractères.
error-no-puzzle = Cette graine n’a donné aucune grille. Essaies-en une autre.
error-puzzle = Cette grille est endommagée et injouable.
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
error-save-damaged = Cette partie enregistrée est endommagée et ne peut pas être ouverte.
error-save-newer = Cette partie vient d’une version plus récente de Nine Lives. Mets le jeu à jour pour l’ouvrir.
error-save-too-long = C’est trop long pour une partie enregistrée. La limite est de { $limit } caractères.
error-game-closed = Cette partie n’est plus ouverte.
error-request = Le jeu n’a pas compris la requête « { $given } ».
error-line-length = Une grille sur une ligne compte 16, 81 ou 256 caractères, mais celle-ci en a { $length }.
error-line-symbol = Le caractère { $position }, « { $given } », n’a pas sa place dans une grille { $size }×{ $size }.
error-line-too-long = Cette ligne dépasse la limite de { $limit } caractères : la lecture s’arrête ici.
error-on-line = Ligne { $line } : { $reason }
error-file = Impossible de lire « { $path } » : { $reason }.
error-no-puzzles = L’entrée ne contient aucune grille.
error-no-solution = aucune solution
error-several-solutions = plusieurs solutions
error-too-hard = trop difficile pour la limite d’étapes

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
problem-seed-long = Cette graine est trop longue. Une graine a au plus { $limit } caractères.
problem-seed-broken = Cette graine contient une moitié de caractère. Saisis-la ou colle-la de nouveau.
problem-address-unknown = Il n’y a pas de page « { $path } ».
problem-address-partial = Cette adresse est incomplète : il faut des règles, une taille et un niveau.
problem-address-game = Aucun jeu n’a les règles « { $rules } » et la taille « { $size } ».
problem-address-level = Ce jeu n’a pas de niveau « { $level } ».
problem-address-version = Cette adresse demande le générateur de grilles « { $version } », absent de cette version du jeu. Une plus récente pourra peut-être l’ouvrir.

## Games and levels

games-label = Jeux
game-name-kids = Enfants
game-name-classic = Classique
game-name-hex = Hex
game-blurb-kids = 4×4, quatre chats et rien ne presse
game-blurb-classic = 9×9, pièce par pièce, contre la montre
game-blurb-hex = 16×16, de 0 à F, pour les braves
game-about-kids = Aide chaque chat à trouver sa place. Il n’apparaît qu’une fois par ligne, par colonne et par bloc.
game-about-classic = Tu reçois un chiffre à la fois. Touche sa case avant la fin du chrono. La logique suffit toujours à la trouver.
game-about-hex = Seize symboles sur une grille géante, distribués un par un. Chaque pièce a une place que tu peux déduire.
level-name-easy = Facile
level-name-medium = Moyen
level-name-hard = Difficile
level-clues =
    { $clues ->
        [one] { $clues } case donnée
       *[other] { $clues } cases données
    }
level-lives =
    { $lives ->
        [one] { $lives } vie
       *[other] { $lives } vies
    }
level-timer = { $seconds } s par pièce
level-untimed = Sans chrono
level-cats = Chats : { $percent } %, au moins 1 en { $pieces } pièces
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
storage-full = Le stockage du navigateur est plein. Tu peux jouer, mais tes nouveaux progrès ne sont pas enregistrés.
storage-blocked = Ce navigateur ne laisse rien stocker au jeu. Tu peux jouer, mais tes progrès ne sont pas enregistrés.
save-damaged = Une partie enregistrée était endommagée et n’a pas pu s’ouvrir. Elle a été mise de côté, telle quelle.
save-newer = Une partie enregistrée vient d’une version plus récente de Nine Lives. Elle a été mise de côté, telle quelle.
settings-damaged = Tes réglages étaient endommagés. Ils ont été mis de côté, et ceux par défaut s’appliquent.
record-damaged = Une part de tes statistiques était endommagée et a été mise de côté.
continue = Continuer
continue-label = Continuer : { $game }, { $level }, à { $time }
bring-back = Récupérer
bring-back-label = Récupérer la partie précédente : { $level }, à { $time }
other-tab-title = Ouverte dans un autre onglet
other-tab-text = Cette partie a été ouverte dans un autre onglet et s’est donc arrêtée ici. Rien n’est perdu.
other-tab-resume = Jouer ici

## Settings

settings = Réglages
setting-language = Langue
setting-theme = Thème
setting-theme-own = Selon le jeu
setting-theme-pastel = Pastel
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
backup-help = Parties, statistiques et réglages en un fichier. La restauration complète ce qui est déjà là.
backup-download = Télécharger
backup-restore = Restaurer
backup-restored = La sauvegarde a été restaurée.
backup-not-one = Ce fichier n’est pas une sauvegarde de Nine Lives. Rien n’a été modifié.
backup-damaged = Cette sauvegarde est endommagée au niveau de « { $name } ». Rien n’a été modifié.
backup-newer = Cette sauvegarde vient d’une version plus récente de Nine Lives. Rien n’a été modifié.
backup-too-big = Une sauvegarde fait au plus { $megabytes } Mo, et ce fichier est plus gros. Rien n’a été modifié.
backup-no-room = Le navigateur a refusé de stocker la sauvegarde. Rien n’a été modifié.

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
stats-favourite = Niveau préféré
stats-total = Temps de jeu
stats-by-level = Par niveau
stats-none = Pas encore de partie.

## Playing

loading = Ta grille se prépare…
back-to-levels = Retour aux niveaux
pause = Pause
paused = En pause
resume = Reprendre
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
game-blurb-colours = 9×9 en neuf couleurs, à ton rythme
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
level-reasoning-easy = Singletons cachés
level-reasoning-medium = Singletons nus aussi
level-reasoning-hard = Candidats bloqués, paires, triplets
level-reasoning-extreme = Au-delà des paires et triplets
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
play-on = Continuer
play-again = Rejouer
return = Retour
fact-hints = Indices utilisés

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
tutor-deal-try = Tu reçois une pièce à la fois. Touche la case vide où elle va.
tutor-deal-lives = Une erreur coûte une vie. Remplis toute la grille pour gagner !
tutor-deal-timer = En Classique et en Hex, dépasser le temps coûte aussi une vie.
tutor-free-try = Choisis dans la palette, puis touche la bonne case vide.
tutor-free-undo = Une erreur reçoit une croix. Seul Annuler la retire. Essaie !
tutor-free-help = Un doute ? Note tes idées, ou laisse un indice remplir une case.
tutor-right = Oui ! C’est sa place.
tutor-done = Bien joué !
tutor-wrong = Pas là : cette ligne contient déjà { $symbol }.
meet-joker = Voici Chu-Chu ! Touche une case vide : elle se remplit seule.
meet-spy = Voici Ymil ! Touche une case pour épier les réponses autour.
meet-life = Voici Loki ! Attends un peu, et tu gagnes une vie.
meet-curse = Voici Daya ! Elle affole le chrono pendant 30 secondes.

## Speech: heard through a screen reader, never seen

page-title = { $screen } – Nine Lives
page-title-play = { $game }, { $level } – Nine Lives
board-help = Déplace-toi avec les flèches. Le point d’interrogation affiche toutes les touches.
said-sentence = { $text }.
said-row = Ligne { $row } : { $cells }.
said-column = Colonne { $column } : { $cells }.
said-box = Bloc à partir de la ligne { $row }, colonne { $column } : { $cells }.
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
key-pause = Mettre en pause ou reprendre
key-escape = Désélectionner ou fermer une fenêtre
key-help = Afficher ces touches
key-row = Cette ligne
key-column = Cette colonne
key-box = Ce bloc
key-where = Où figure déjà la pièce, la valeur choisie ou celle de cette case
key-status = Pièce, vies, temps, annulations et indices
keys-colours = Les touches des couleurs
keys-screen-reader = Avec un lecteur d’écran, reste en mode formulaire sur la grille pour que ces touches parviennent au jeu.

## Relaxed play

setting-relaxed = Mode zen
setting-relaxed-help = Les nouvelles parties sont sans chrono ni Daya, et ont leurs propres records.
relaxed = Zen
level-no-curse = Sans Daya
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
