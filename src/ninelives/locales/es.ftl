# Model-written translation.

## Engine errors

error-rules = No hay reglas llamadas «{ $given }». Elige entre: { $choices }.
error-size = No hay tablero de tamaño «{ $given }» para estas reglas. Elige entre: { $choices }.
error-level = Este juego no tiene el nivel «{ $given }». Elige entre: { $choices }.
error-generator = Esta versión de Nine Lives no tiene el generador de sudokus «{ $given }». Quizá lo tenga una más reciente.
error-relaxed = El modo relax debe ser true o false.
error-seed = No se puede leer esa semilla. Usa un número entero o un texto normal.
error-seed-too-long = Esa semilla es demasiado larga. Puede tener hasta { $limit } caracteres.
error-no-puzzle = De esa semilla no salió ningún sudoku. Prueba con otra.
error-puzzle = Ese sudoku está dañado y no se puede jugar.
error-action = Una jugada debe ser un objeto con «type».
error-action-type = No existe la jugada «{ $given }». Elige entre: { $choices }.
error-action-field = La jugada «{ $type }» necesita el campo «{ $field }».
error-cell = No existe la casilla «{ $given }». Las casillas son números enteros de { $low } a { $high }.
error-value = No existe el valor «{ $given }». Los valores son números enteros de { $low } a { $high }.
error-number-as-text = «{ $given }» es texto, y hace falta un número.
error-step-limit = «{ $given }» no es un límite de pasos. Indica un número entero a partir de { $low }.
error-piece-number = «{ $given }» no es el número de una ficha.
error-time = «{ $given }» no es un tiempo de juego. Indica milisegundos enteros, de 0 a { $high }.
error-time-backwards = El tiempo no retrocede: la partida va por { $latest } ms, y esta jugada, por { $given } ms.
error-save-damaged = Esta partida guardada está dañada y no se puede abrir.
error-save-newer = Esta partida se guardó con una versión más reciente de Nine Lives. Actualiza para abrirla.
error-save-too-long = Es demasiado largo para ser una partida guardada. El límite es de { $limit } caracteres.
error-game-closed = Esa partida ya no está abierta.
error-request = El juego no entendió la petición «{ $given }».
error-line-length = Una línea de sudoku tiene 16, 81 o 256 caracteres, pero esta tiene { $length }.
error-line-symbol = El carácter { $position }, «{ $given }», no vale en un sudoku de { $size }×{ $size }.
error-line-too-long = Esta línea supera el límite de { $limit } caracteres, así que la lectura acaba aquí.
error-on-line = Línea { $line }: { $reason }
error-file = No se puede leer «{ $path }»: { $reason }.
error-no-puzzles = La entrada no contiene ningún sudoku.
error-no-solution = sin solución
error-several-solutions = varias soluciones
error-too-hard = demasiado difícil para el límite de pasos

## Everywhere

app-name = Nine Lives
tagline = Sudoku con gatos y sin adivinar.
home = Inicio
close = Cerrar
cancel = Cancelar
try-again = Reintentar
copy-failed = El navegador no permitió copiarlo. Selecciona el texto y cópialo tú.
about = Acerca de
about-credit = Nine Lives une las ideas de dos juegos de navegador: Tedosu, de Lejo, y Pixeldoku.
about-privacy = Funciona solo en tu dispositivo y no envía nada a ninguna parte.
about-licences = Licencias

## Problems that the page finds

problem-title = ¡Por mis bigotes!
error-engine-start = El juego no pudo iniciarse en este navegador. Necesita WebAssembly y web workers. ({ $reason })
error-engine-crash = El juego se detuvo de repente. Recarga la página para seguir. ({ $reason })
problem-unexpected = Algo falló en el juego: { $reason }
problem-seed-long = Esa semilla es demasiado larga. El máximo es de { $limit } caracteres.
problem-seed-broken = Esa semilla contiene medio carácter. Escríbela o pégala de nuevo.
problem-address-unknown = No existe la página «{ $path }».
problem-address-partial = Esta dirección está incompleta: un juego necesita reglas, tamaño y nivel.
problem-address-game = No hay ningún juego con las reglas «{ $rules }» y el tamaño «{ $size }».
problem-address-level = Este juego no tiene el nivel «{ $level }».
problem-address-version = Esta dirección necesita el generador de sudokus «{ $version }», que falta en esta versión del juego. Quizá la abra una más reciente.

## Games and levels

games-label = Juegos
game-name-kids = Peques
game-name-classic = Clásico
game-name-hex = Hex
game-blurb-kids = 4×4 con cuatro gatos y sin prisa
game-blurb-classic = 9×9, ficha a ficha, contra el reloj
game-blurb-hex = 16×16, del 0 a la F, para valientes
game-about-kids = Ayuda a cada gato a encontrar su sitio. Aparece una sola vez en cada fila, columna y bloque.
game-about-classic = Recibes los números de uno en uno. Toca su casilla antes de que se acabe el tiempo. Siempre puedes deducir cuál es.
game-about-hex = Dieciséis símbolos en un tablero enorme, de uno en uno. Cada ficha tiene un sitio que puedes deducir.
level-name-easy = Fácil
level-name-medium = Medio
level-name-hard = Difícil
level-clues =
    { $clues ->
        [one] { $clues } casilla fija
       *[other] { $clues } casillas fijas
    }
level-lives =
    { $lives ->
        [one] { $lives } vida
       *[other] { $lives } vidas
    }
level-timer = { $seconds } s por ficha
level-untimed = Sin reloj
level-cats = Gatos: { $percent } %, mínimo 1 cada { $pieces } fichas
level-free-hints = Pistas sin límite
best-time = Récord: { $time }

## Seeds

seed = Semilla
seed-placeholder = Al azar
seed-help = Una palabra o un número. La misma semilla da a todos el mismo sudoku.
seed-copy = Copiar la semilla
seed-copied = Semilla copiada.

## Saving

dismiss = Cerrar
storage-full = El almacenamiento del navegador está lleno. Puedes jugar, pero no se guardará el nuevo progreso.
storage-blocked = Este navegador no deja que el juego guarde nada. Puedes jugar, pero no se guardará el progreso.
save-damaged = Una partida guardada estaba dañada y no se pudo abrir. Se ha apartado tal cual.
save-newer = Una partida guardada viene de una versión más reciente de Nine Lives. Se ha apartado tal cual.
settings-damaged = Tus ajustes estaban dañados. Se han apartado y se usan los predeterminados.
record-damaged = Parte de tus estadísticas estaba dañada y se ha apartado.
continue = Continuar
continue-label = Continuar: { $game }, { $level }, en { $time }
bring-back = Recuperar
bring-back-label = Recuperar la partida anterior: { $level }, en { $time }
other-tab-title = Abierta en otra pestaña
other-tab-text = Esta partida se abrió en otra pestaña, así que aquí se ha detenido. No se ha perdido nada.
other-tab-resume = Jugar aquí

## Settings

settings = Ajustes
setting-language = Idioma
setting-theme = Tema
setting-theme-own = Según juego
setting-theme-pastel = Pastel
setting-theme-crt = CRT
setting-theme-contrast = Alto contraste
setting-symbols = Símbolos en 9×9
setting-symbols-own = Según juego
setting-symbols-digits = Números
setting-symbols-colours = Colores
setting-markGivens = Marcar casillas fijas
setting-markGivens-own = Según juego
setting-markGivens-on = Sí
setting-markGivens-off = No
setting-patterns = Figuras en los colores
setting-patterns-help = Cada color lleva además su propia figura.
setting-motion = Movimiento y parpadeo
setting-motion-system = Del sistema
setting-motion-on = Sí
setting-motion-off = No
setting-keepColour = Mantener el color
setting-keepColour-help = Tras colocar un color, sigue en tu mano.
backup = Copia de seguridad
backup-help = Partidas, estadísticas y ajustes en un archivo. Lo que restaures se suma a lo que ya tienes.
backup-download = Descargar
backup-restore = Restaurar
backup-restored = Se ha restaurado la copia.
backup-not-one = Este archivo no es una copia de seguridad de Nine Lives. No se ha cambiado nada.
backup-damaged = Esta copia está dañada en «{ $name }». No se ha cambiado nada.
backup-newer = Esta copia viene de una versión más reciente de Nine Lives. No se ha cambiado nada.
backup-too-big = Una copia ocupa como máximo { $megabytes } MB, y este archivo es mayor. No se ha cambiado nada.
backup-no-room = El navegador no permitió guardar la copia. No se ha cambiado nada.

## Sound

setting-music = Música
setting-music-help = Suena una melodía tranquila durante la partida.
setting-effects = Efectos de sonido
setting-effects-help = Unos sonidos breves acompañan tus jugadas y lo que pasa en el juego.

## Statistics

stats = Estadísticas
stats-started = Iniciadas
stats-finished = Resueltas
stats-best = Récord
stats-favourite = Nivel favorito
stats-total = Tiempo de juego
stats-by-level = Por nivel
stats-none = Aún no has jugado.

## Playing

loading = Preparando tu sudoku…
back-to-levels = Volver a los niveles
pause = Pausa
paused = En pausa
resume = Reanudar
reset = Reiniciar
hint = Pista
elapsed-label = Tiempo de juego: { $time }
board-label = Tablero de { $size } por { $size }
cell-empty = Fila { $row }, columna { $column }: vacía
cell-filled = Fila { $row }, columna { $column }: { $symbol }
cell-given = Fila { $row }, columna { $column }: { $symbol }, casilla fija
said-placed = Correcto: { $symbol } en la fila { $row }, columna { $column }.

## Deal rules

cat-name-joker = Chu-Chu
cat-name-spy = Ymil
cat-name-life = Loki
cat-name-curse = Daya
drop = Poner aquí
piece-label = Tu ficha: { $symbol }
lives-label =
    { $lives ->
        [one] { $lives } vida
       *[other] { $lives } vidas
    }
timer-label =
    { $seconds ->
        [one] Queda { $seconds } segundo para esta ficha
       *[other] Quedan { $seconds } segundos para esta ficha
    }
cells-left-label =
    { $cells ->
        [one] { $cells } casilla por rellenar
       *[other] { $cells } casillas por rellenar
    }
prompt-place = ¿Dónde va { $symbol }?
prompt-aimed = Toca otra vez para ponerla, o apunta a otro sitio.
prompt-joker = ¡Chu-Chu, el Comodín! Toca una casilla vacía y la rellena.
prompt-spy = ¡Ymil, el Espía! Toca una casilla para espiar alrededor.
prompt-life = Loki te trae una vida…
prompt-curse = Uy, Daya… Aquí hay gato encerrado.
remark-wrong =
    { $lives ->
        [0] Ahí no. Era tu última vida.
        [one] Ahí no. ¡Te queda una vida!
       *[other] Ahí no. Te quedan { $lives } vidas.
    }
remark-timeout =
    { $lives ->
        [0] Se acabó el tiempo. Era tu última vida.
        [one] Se acabó el tiempo. ¡Te queda una vida!
       *[other] Se acabó el tiempo. Te quedan { $lives } vidas.
    }
remark-joker = ¡Tachán! Chu-Chu ha puesto { $symbol }.
remark-spy = ¡Mira rápido, que se borra!
remark-life = ¡Una vida extra! Ahora tienes { $lives }.
remark-curse = ¡Mala pata! El reloj vuela durante 30 segundos.
remark-curse-end = Daya se ha ido de paseo. El reloj vuelve a la calma.

## Free rules

game-name-colours = Colores
game-blurb-colours = 9×9 con nueve colores, a tu ritmo
game-about-colours = Rellena las casillas en el orden que quieras, hasta tener los nueve colores en cada fila, columna y bloque. Solo Deshacer retira una jugada.
level-name-extreme = Extremo
level-undos =
    { $undos ->
        [one] Deshacer { $undos } vez
       *[other] Deshacer { $undos } veces
    }
level-free-undos = Deshacer sin límite
level-hints =
    { $hints ->
        [one] { $hints } pista
       *[other] { $hints } pistas
    }
level-reasoning-easy = Únicos ocultos
level-reasoning-medium = También únicos desnudos
level-reasoning-hard = Intersecciones, pares, tríos
level-reasoning-extreme = Más allá de pares y tríos
colour-name-1 = naranja
colour-name-2 = celeste
colour-name-3 = rojo
colour-name-4 = turquesa
colour-name-5 = beis
colour-name-6 = lila
colour-name-7 = verde
colour-name-8 = amarillo
colour-name-9 = morado
undo = Deshacer
notes = Notas
palette-label = Paleta
swatch-complete = { $symbol }, al completo
cell-noted = Fila { $row }, columna { $column }: vacía, con las notas { $notes }
cell-wrong = { $cell }, error
cell-conflict = { $cell }, choca con una casilla errónea
prompt-pick-either =
    { $mode ->
        [note] Notas: elige
       *[place] Elige
    } una casilla o un { $symbols ->
        [colours] color
        [cats] gato
       *[digits] número
    }.
prompt-pick-value =
    ¿Qué { $symbols ->
        [colours] color
        [cats] gato
       *[digits] número
    } { $mode ->
        [note] podría ir
       *[place] va
    } aquí?
prompt-pick-cell =
    { $mode ->
        [note] ¿Dónde podría ir { $symbol }?
       *[place] ¿Dónde va { $symbol }?
    }
prompt-undo = Hay un error. Deshaz hasta que desaparezca.
prompt-stuck = Ya no puedes ganar. Toca Reiniciar para empezar de nuevo.
remark-misplaced = Uy, { $symbol } no va ahí.
remark-hinted = Pista: { $symbol } en la fila { $row }, columna { $column }.
remark-complete = ¡Ya está { $symbol } en todos sus sitios!
remark-ruled-out = Esta fila, columna o bloque ya tiene { $symbol }.
remark-note-where = Para anotar, elige antes una casilla vacía.
remark-nothing-to-undo = No hay nada que deshacer.
remark-no-undos = Ya no puedes deshacer más.
remark-no-hints = No te quedan pistas.
said-undone = Has quitado { $symbol } de la fila { $row }, columna { $column }.
said-noted = Has anotado { $symbol } en la fila { $row }, columna { $column }.
said-unnoted = Has borrado la nota { $symbol } de la fila { $row }, columna { $column }.
said-notes-on = Notas activadas.
said-notes-off = Notas desactivadas.
stuck-title = ¡Sin salida!
stuck-reason = No puedes deshacer hasta el primer error, así que esta partida ya no se puede ganar.
play-on = Seguir
play-again = Otra vez
return = Volver
fact-hints = Pistas usadas

## How to play

how-to-play = Cómo jugar
tutor-offer = ¿Primera vez? Aprende a jugar
tutor-step = Paso { $step } de { $steps }
tutor-next = Siguiente
tutor-back = Atrás
tutor-skip = Saltar
tutor-play = ¡A jugar!
tutor-board = Tablero de práctica
tutor-rule =
    Cada { $symbols ->
        [colours] color
        [cats] gato
       *[digits] número
    } aparece una sola vez por fila, columna y bloque.
tutor-deal-try = Recibes una ficha cada vez. Toca la casilla vacía donde va.
tutor-deal-lives = Un error cuesta una vida. ¡Llena todo el tablero para ganar!
tutor-deal-timer = En Clásico y Hex, agotar el tiempo también cuesta una vida.
tutor-free-try = Elige en la paleta y toca la casilla vacía donde va.
tutor-free-undo = Un error se marca con una cruz. Solo Deshacer lo quita. ¡Prueba!
tutor-free-help = ¿Dudas? Anota tus ideas o deja que una pista rellene una casilla.
tutor-right = ¡Sí! Ese es su sitio.
tutor-done = ¡Bien hecho!
tutor-wrong = Ahí no: esta fila ya tiene { $symbol }.
meet-joker = ¡Llega Chu-Chu! Toca una casilla vacía y la rellenará por ti.
meet-spy = ¡Llega Ymil! Toca una casilla y espía las respuestas cercanas.
meet-life = ¡Llega Loki! Espera un poco y tendrás una vida extra.
meet-curse = ¡Llega Daya! Hace que el reloj vuele durante 30 segundos.

## Speech: heard through a screen reader, never seen

page-title = { $screen } – Nine Lives
page-title-play = { $game }, { $level } – Nine Lives
board-help = Muévete con las flechas. Pulsa el signo de interrogación para ver todas las teclas.
said-sentence = { $text }.
said-row = Fila { $row }: { $cells }.
said-column = Columna { $column }: { $cells }.
said-box = Bloque desde la fila { $row }, columna { $column }: { $cells }.
said-missing = Falta poner: { $symbols }.
said-item-empty = vacía
said-item-wrong = { $symbol } (error)
said-place = Fila { $row }, columna { $column }.
said-where =
    { $cells ->
        [0] { $symbol } aún no está en el tablero.
        [one] { $symbol } está en una casilla.
       *[other] { $symbol } está en { $cells } casillas.
    }
said-where-what = Ve primero a una casilla ocupada.
said-taken = Esta casilla ya tiene { $symbol }.
said-spy =
    { $cells ->
        [0] Ymil no encuentra casillas vacías aquí.
        [one] Ymil espía una casilla vacía.
       *[other] Ymil espía { $cells } casillas vacías.
    }
said-cursed = El reloj va { $rate } veces más rápido.
said-selected = Selección: { $symbol }.
said-deselected = No hay nada seleccionado.
said-clash = Choca con la fila { $row }, columna { $column }.
said-wrong-cells =
    { $cells ->
        [one] Hay una casilla errónea.
       *[other] Hay { $cells } casillas erróneas.
    }
said-undos =
    { $undos ->
        [one] Puedes deshacer una vez más.
       *[other] Puedes deshacer { $undos } veces más.
    }
said-hints =
    { $hints ->
        [one] Te queda una pista.
       *[other] Te quedan { $hints } pistas.
    }
said-won = Has ganado en { $time }.
said-lost = Has perdido la partida.

## The help screen for keys

keys = Teclado
keys-group-move = Moverse
keys-group-play = Jugar
keys-group-read = Leer en voz alta
key-name-enter = Intro
key-name-space = Espacio
key-name-escape = Esc
key-name-home = Inicio
key-name-end = Fin
key-name-page-up = Re Pág
key-name-page-down = Av Pág
key-name-control = Ctrl
key-name-shift = Mayús
key-step = Moverse una casilla
key-row-ends = Principio o final de la fila
key-column-ends = Principio o final de la columna
key-corners = Primera o última casilla
key-next-empty = Casilla vacía siguiente
key-previous-empty = Casilla vacía anterior
key-tap = Poner la ficha o jugar la casilla
key-value = Colores: poner un valor
key-note = Colores: anotar un valor
key-notes = Colores: activar o desactivar notas
key-undo = Colores: deshacer
key-hint = Pista, si la hay
key-pause = Pausar o reanudar
key-escape = Quitar la selección o cerrar un diálogo
key-help = Mostrar estas teclas
key-row = Esta fila
key-column = Esta columna
key-box = Este bloque
key-where = Dónde está ya la ficha, el valor elegido o el de esta casilla
key-status = Ficha, vidas, tiempo, usos de Deshacer y pistas
keys-colours = Las teclas de los colores
keys-screen-reader = Si usas un lector de pantalla, mantenlo en modo foco en el tablero para que estas teclas lleguen al juego.

## Relaxed play

setting-relaxed = Modo relax
setting-relaxed-help = Las partidas nuevas van sin reloj y sin Daya, y tienen sus propios récords.
relaxed = Relax
level-no-curse = Sin Daya
game-about-classic-relaxed = Recibes los números de uno en uno. Tómate tu tiempo y toca su casilla. Siempre puedes deducir cuál es.
best-time-relaxed = Récord relax: { $time }
new-best-relaxed = ¡Nuevo récord relax!
stats-best-relaxed = Récord relax

## The end of a game

won-title = ¡Miau-ravilloso!
lost-title = Sin vidas
lost-progress = Has rellenado { $filled } de { $total } casillas.
new-best = ¡Nuevo récord!
fact-time = Tiempo
fact-level = Nivel
fact-lives = Vidas restantes
fact-mistakes = Errores
fact-timeouts = Fuera de tiempo
new-puzzle = Otro sudoku
same-puzzle = Mismo sudoku
levels = Niveles
show-result = Ver el resultado
