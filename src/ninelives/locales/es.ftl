# Model-written translation.

## Engine errors

error-rules = No hay reglas llamadas «{ $given }». Elige entre: { $choices }.
error-size = No hay tablero de tamaño «{ $given }» para estas reglas. Elige entre: { $choices }.
error-level = Este juego no tiene el nivel «{ $given }». Elige entre: { $choices }.
error-variant = No hay ninguna variante llamada «{ $given }». Elige entre: { $choices }.
error-variant-generated = No se generan sudokus de la variante «{ $given }». Elige una de estas: { $choices }.
error-variant-differs = Este sudoku dice ser «{ $stated }», pero se pidió «{ $given }». Omite la variante o nombra todas las reglas, unidas con «+».
error-variant-twice = Este sudoku trae sus propios «{ $field }», y además se dieron otros.
error-variant-needs-regions = Un sudoku irregular necesita sus regiones, y este viene sin ellas.
error-variant-needs-cages = Un killer necesita sus jaulas, y este viene sin ellas.
error-windoku-size = El windoku se juega en 9×9, y este tablero es de { $size }×{ $size }.
error-killer-rules = Un killer solo se juega con las reglas «paper».
error-marks-rules = Un sudoku que necesita sus notas solo se juega con las reglas «paper».
error-board-code = El tablero de esta dirección está dañado o cortado. Pide el enlace de nuevo.
error-no-daily = Este juego no tiene sudoku diario de este tamaño.
error-generator = Esta versión de Nine Lives no tiene el generador de sudokus «{ $given }». Quizá lo tenga una más reciente.
error-relaxed = El modo relax debe ser true o false.
error-seed = No se puede leer esa semilla. Usa un número entero o un texto normal.
error-seed-too-long = Esa semilla es demasiado larga. Puede tener hasta { $limit } caracteres.
error-no-puzzle = De esa semilla no salió ningún sudoku. Prueba con otra.
error-order-rating = «{ $given }» no es un intervalo de puntuación. Escríbelo como 5-6.5, entre 1 y 12.
error-order-technique = No existe la técnica «{ $given }». Elige entre: { $choices }.
error-order-symmetry = No existe la simetría «{ $given }». Elige entre: { $choices }.
error-order-with = Con «{ $given }» no se puede pedir puntuación, técnica ni simetría.
error-order-level = La puntuación o la técnica sustituyen al nivel. Omite el nivel.
error-order-unmet = No salió un sudoku así en { $limit } pasos. El más cercano tiene { $rating } ({ $technique }): { $puzzle }
error-puzzle = Ese sudoku está dañado y no se puede jugar.
error-board = No se puede usar este tablero: «{ $field }» es incorrecto o desconocido.
error-variant-part = «{ $given }» no vale aquí en el formato { $form }.
error-variant-cells = Este sudoku en formato { $form } tiene un número incorrecto de casillas: { $count } en vez de { $needed }.
error-variant-size = No existe el tablero «{ $given }». Los tamaños van de { $low } a { $high }, y un bloque mide al menos 2×2.
error-solo-seed = Es una semilla aleatoria de Solo, que no contiene ningún sudoku. Copia el ID de la partida.
error-solo-parts = Este ID de Solo tiene un número incorrecto de partes separadas por comas: { $count } en vez de { $needed }.
error-solo-walls = Las paredes de este ID de Solo no encajan en su tablero.
error-region-cells = La región de la fila { $row }, columna { $column } tiene un número incorrecto de casillas: { $count } en vez de { $needed }.
error-region-pieces = La región de la fila { $row }, columna { $column } no es conexa: se divide en trozos separados.
error-cage-cells = La jaula de la fila { $row }, columna { $column } tiene demasiadas casillas para no repetir cifras: { $count }, y el máximo es { $most }.
error-cage-sum = La jaula de la fila { $row }, columna { $column } no puede sumar { $sum }. Sus casillas suman de { $low } a { $high }.
error-cage-two-sums = La jaula de la fila { $row }, columna { $column } tiene dos sumas: { $one } y { $other }.
error-cage-no-sum = La jaula de la fila { $row }, columna { $column } no tiene suma.
error-cage-overlap = La casilla de la fila { $row }, columna { $column } está en dos jaulas, o dos veces en una.
error-cage-outside = La jaula { $number } tiene la casilla «{ $given }», que no está en el tablero de { $size }×{ $size }.
error-cage-empty = La jaula { $number } no tiene lista de casillas.
error-cage-total = Las jaulas suman { $total }, pero un tablero entero suma { $needed }. Revisa las sumas.
error-cage-arrow = La flecha de la fila { $row }, columna { $column } apunta fuera del tablero.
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
error-move-limit = Esta partida ha llegado al límite de { $limit } jugadas y no admite más.
error-save-damaged = Esta partida guardada está dañada y no se puede abrir.
error-save-newer = Esta partida se guardó con una versión más reciente de Nine Lives. Actualiza para abrirla.
error-save-too-long = Es demasiado largo para ser una partida guardada. El límite es de { $limit } caracteres.
error-run-review = Esto es una carrera guardada. Solo se puede repasar una partida suelta.
error-game-closed = Esa partida ya no está abierta.
error-request = El juego no entendió la petición «{ $given }».
error-line-length = Una línea de sudoku tiene 16, 36, 81, 144 o 256 caracteres, pero esta tiene { $length }.
error-line-symbol = El carácter { $position }, «{ $given }», no vale en un sudoku de { $size }×{ $size }.
error-line-too-long = Esta línea supera el límite de { $limit } caracteres, así que la lectura acaba aquí.
error-on-line = Línea { $line }: { $reason }
error-file = No se puede leer «{ $path }»: { $reason }.
error-no-puzzles = La entrada no contiene ningún sudoku.
error-picture = No se pueden leer fotos ni otras imágenes. Escribe las casillas fijas o pega el sudoku como texto.
error-binary = Esto no es un archivo de texto. Guarda el sudoku como texto o CSV, o escribe sus casillas fijas.
error-no-solution = sin solución
error-several-solutions = varias soluciones
error-too-hard = demasiado difícil para el límite de pasos

## Reading puzzles from text

error-grid-rows = Una cuadrícula de { $size }×{ $size } necesita { $size } filas, pero esta tiene { $count }.
error-grid-row = Esta fila necesita { $size } casillas, pero tiene { $count }.
error-grid-symbol = «{ $given }» no vale en un sudoku de { $size }×{ $size }.
error-alphabet = Los símbolos podrían ser { $first } o { $second }. Indica cuáles en una línea anterior, por ejemplo «Symbols: { $first }».
error-rows-or-puzzles = Puede ser un sudoku de 16×16 o dieciséis de 4×4. Pon «Size: 16» o «Size: 4» en una línea anterior.
error-spreadsheet = A «{ $given }» le faltan cifras. Quizá una hoja de cálculo lo redondeó o le quitó los ceros iniciales: guarda esas celdas como texto.
error-markup = El { $format } está dañado o cortado aquí.
error-nesting = El anidamiento supera el límite de { $limit } niveles.
error-read-variant = Este sudoku tiene reglas que no se admiten: { $rule }.
error-read-drawn = Este sudoku tiene dibujos que pueden indicar una regla, así que no se lee sin ellos: { $rule }.
error-read-ruleset = Este sudoku parece necesitar una regla que solo figura en su texto: «{ $given }»
error-read-short-link = Es un enlace corto y solo su servidor conoce el sudoku. Ábrelo y copia el enlace largo de f-puzzles.
error-read-sudokupad = Este enlace usa el formato propio de SudokuPad ({ $form }), que guarda un dibujo y no las reglas. Usa el enlace de f-puzzles del sudoku.
error-read-seed = Esta dirección de Nine Lives indica una partida, pero no contiene pistas. Ábrela en un navegador para jugarla.
error-read-map = Es el mapa de regiones de un sudoku irregular, sin sus pistas. Ponlas justo encima, o delante en la misma línea.
error-read-unpacked = Este código de { $program } supera, descomprimido, el límite de { $limit } caracteres.
error-write-form = El formato { $form } no puede guardar este sudoku. No admite: { $rule }.
error-read-link = No se pueden leer pistas de este enlace. Ábrelo y copia el sudoku desde allí.
error-read-code = Este código de { $program } está dañado, cortado o es de una versión que no se puede leer.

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
problem-part-missing = Una parte del juego no se ha cargado. Comprueba tu conexión e inténtalo de nuevo.
problem-seed-long = Esa semilla es demasiado larga. El máximo es de { $limit } caracteres.
problem-seed-broken = Esa semilla contiene medio carácter. Escríbela o pégala de nuevo.
problem-address-unknown = No existe la página «{ $path }».
problem-address-partial = Esta dirección está incompleta: un juego necesita reglas, tamaño y nivel.
problem-address-game = No hay ningún juego con las reglas «{ $rules }» y el tamaño «{ $size }».
problem-address-variant-size = { $game } no tiene un tablero de tamaño «{ $size }». Elige entre: { $choices }.
problem-address-level = Este juego no tiene el nivel «{ $level }».
problem-address-value = En esta dirección, { $name } no puede ser «{ $given }». Elige entre: { $choices }.
problem-address-level-size = Este juego no tiene un nivel llamado «{ $level }» en { $size }. Elige entre: { $choices }.
problem-address-version = Esta dirección necesita el generador de sudokus «{ $version }», que falta en esta versión del juego. Quizá la abra una más reciente.

## Games and levels

games-label = Juegos
game-name-sudoku = Sudoku
game-name-kids = Peques
game-name-classic = Clásico
game-name-hex = Hex
game-name-killer = Killer
game-name-jigsaw = Irregular
game-name-diagonal = Diagonal
game-name-windoku = Windoku
variants = Variantes
variants-blurb = Killer y tres más
journey-run = Tablero a tablero
journey-path = Paso a paso
variants-about = Sudoku con una regla más, o con una cambiada.
rules-label = Forma de jugar
rules-name-paper = En papel
rules-name-deal = Con fichas
rules-name-free = En colores
rules-about-paper = Escribe, borra y anota a tu gusto.
rules-about-deal = Una cifra cada vez, contra el reloj.
rules-about-deal-relaxed = Una cifra cada vez, con tres vidas.
rules-about-free = Colores en vez de cifras. Un error se ve al instante.
rule-x = Tampoco se repite nada en ninguna de las dos diagonales largas.
rule-windoku = Las cuatro ventanas sombreadas también cuentan como cajas: en una ventana no se repite nada.
rule-jigsaw = Regiones irregulares sustituyen a las cajas: en una región no se repite nada.
rule-killer = Las cifras de una jaula punteada suman el número de su esquina, y ninguna se repite en la jaula.
rule-marks = Las cifras pequeñas también vienen dadas: la casilla que las tiene lleva una de ellas.
game-blurb-sudoku = El de siempre, con lápiz y goma
game-blurb-kids = Gatos en tableros mini
game-blurb-classic = Ficha a ficha, con tres vidas y reloj
game-blurb-hex = 16×16, para valientes
more-daily = Sudokus nuevos cada día
more-games = Continúa, repasa, comparte
more-learn = Técnicas, paso a paso
more-import = De un libro o un archivo
more-code = Compite con tus amigos
game-about-sudoku = Pon cada cifra una vez en cada fila, columna y caja. Escribe, borra y anota a tu gusto.
game-about-kids = Ayuda a cada gato a encontrar su sitio. Aparece una sola vez en cada fila, columna y bloque.
game-about-classic = Recibes los números de uno en uno. Toca su casilla antes de que se acabe el tiempo. Siempre puedes deducir cuál es.
game-about-hex = Dieciséis símbolos en un tablero enorme, de uno en uno. Cada ficha tiene un sitio que puedes deducir.
level-name-easy = Fácil
level-name-medium = Medio
level-name-hard = Difícil
level-name-expert = Experto
level-feel-deal-easy = Casi lleno. Los huecos se ven enseguida.
level-feel-deal-medium = Más o menos medio vacío: mira dos veces.
level-feel-deal-hard = Muy vacío. Hay que buscar cada hueco.
level-feel-free-easy = Busca el único sitio para un color.
level-feel-free-medium = Mira también qué le queda a cada casilla.
level-feel-free-hard = Toma notas y descarta colores.
level-feel-free-extreme = Patrones profundos, para pensar con calma.
level-feel-paper-easy = Busca el único sitio de una cifra.
level-feel-paper-medium = Mira qué le queda a cada casilla.
level-feel-paper-hard = Anota y busca parejas y tríos.
level-feel-paper-expert = Peces, alas y otros patrones.
level-feel-paper-extreme = Cadenas, para pensar con calma.
level-feel-killer-easy = Busca qué cifras dan cada suma.
level-feel-killer-medium = Suma también filas y cajas enteras.
level-feel-killer-hard = Anota y combina varias jaulas.
level-clues =
    { $clues ->
        [one] { $clues } casilla fija
       *[other] { $clues } casillas fijas
    }
level-timer = { $seconds } s por ficha
level-untimed = Sin reloj
level-givens-some = Algunas cifras dadas
level-givens-none = Solo sumas
level-cats-many = Muchos gatos
level-cats-some = Algunos gatos
level-cats-few = Pocos gatos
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
storage-full = El almacenamiento del navegador está lleno. No cierres esta página: tu progreso se guardará en cuanto haya sitio.
storage-blocked = Este navegador no deja que el juego guarde nada. Puedes jugar, pero no se guardará el progreso.
storage-unsaved = Sin guardar
storage-made-room = Faltaba espacio, así que se han quitado las partidas terminadas más antiguas. Sus resultados siguen en tus estadísticas.
save-damaged = Una partida guardada estaba dañada y no se pudo abrir. Se ha apartado tal cual.
save-newer = Una partida guardada es de una versión más reciente de Nine Lives. Se conserva y se abrirá cuando actualices.
settings-damaged = Tus ajustes estaban dañados. Se han apartado y se usan los predeterminados.
record-damaged = Parte de tus estadísticas estaba dañada y se ha apartado.
continue = Continuar
continue-label = Continuar: { $game }, { $level }, en { $time }
bring-back = Recuperar
bring-back-label = Recuperar la partida anterior: { $level }, en { $time }
other-tab-title = Abierta en otra pestaña
other-tab-text = Esta partida se abrió en otra pestaña, así que aquí se ha detenido. No se ha perdido nada.
other-tab-resume = Jugar aquí
games = Mis partidas
games-back = Volver a Mis partidas
games-unfinished = En curso
games-finished = Terminadas
games-none = Haz una jugada en cualquier partida y se quedará aquí hasta que la quites.
games-progress = { $filled } de { $total }
games-solved = Resuelto
games-lost = Perdida
games-stuck = Sin salida
games-shared = Compartida
remove = Quitar
games-removed = Quitada: { $game }, { $level }.
games-undo = Deshacer
games-gone = Esa partida ya no está en Mis partidas.
safety-backup = Tus partidas solo están en este navegador, y un navegador puede perderlas. Una copia las pone a salvo.
safety-install = Un navegador puede borrar tus partidas tras una semana sin jugar. Guarda una copia, o instala Nine Lives y restáurala allí.
safety-file = Algunos navegadores ligan tus partidas al nombre y la carpeta de este archivo. Haz una copia antes de moverlo o renombrarlo.
safety-restore = ¿Ya jugabas en el navegador? Descarga allí una copia y restáurala aquí.

## Settings

settings = Ajustes
setting-language = Idioma
setting-theme = Tema
setting-theme-own = Automático
setting-theme-pastel = Pastel
setting-theme-dark = Oscuro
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
backup-help = Partidas, progreso y ajustes en un archivo. Lo que restaures se suma a lo que ya tienes.
backup-download = Descargar
backup-restore = Restaurar
backup-restored = Se ha restaurado la copia.
backup-nothing-new = Todo lo de esta copia ya está aquí.
backup-count-added = Partidas añadidas
backup-count-advanced = Partidas más avanzadas
backup-count-records = Nuevas en las estadísticas
backup-count-stars = Estrellas añadidas
backup-count-prizes = Premios añadidos
backup-count-practice = Técnicas con más práctica
backup-count-leftOut = Partidas terminadas que no caben
backup-count-damaged = Partidas ilegibles, apartadas
backup-settings-kept = Tus ajustes no han cambiado. La copia tiene estos:
backup-settings-used = Ahora se usan estos ajustes de la copia:
backup-use-settings = Usarlos
backup-not-one = Este archivo no es una copia de seguridad de Nine Lives. No se ha cambiado nada.
backup-damaged = Esta copia está dañada en «{ $name }». No se ha cambiado nada.
backup-newer = Esta copia viene de una versión más reciente de Nine Lives. No se ha cambiado nada.
backup-too-big = Una copia ocupa como máximo { $megabytes } MB, y este archivo es mayor. No se ha cambiado nada.
backup-no-room = El navegador no permitió guardar la copia. No se ha cambiado nada.

## The daily puzzles

daily = Diario
daily-streak =
    { $days ->
        [one] { $days } día seguido
       *[other] { $days } días seguidos
    }
daily-help = Gana cualquier sudoku en su día para mantener la racha.
daily-back = Volver al calendario
daily-earlier = Mes anterior
daily-later = Mes siguiente
daily-day = { $date }: victorias, { $won } de { $total }
daily-counted = Cuenta para tu racha
daily-uncounted = No es el de hoy: una partida nueva no cuenta para tu racha.
daily-won = Ganado en { $time }
daily-attempt = Intento { $number }
daily-mistakes = Errores: { $number }
daily-hints = Pistas: { $number }
daily-copy = Copiar resultado
daily-copied = Copiado
problem-daily-date = No hay sudoku diario para «{ $date }».
problem-daily-early = El sudoku diario del { $date } aún no ha salido.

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
stats-top-score = Récord
stats-most-boards = Más tableros
stats-favourite = Nivel favorito
stats-total = Tiempo de juego
stats-unaided = Ganadas sin ayuda
stats-by-level = Por nivel
stats-none = Aún no has jugado.
trend = Últimas victorias
trend-chart = Tiempos de victoria, del más antiguo al último: { $times }
trend-faster = Vas más rápido: últimamente unos { $now }, antes { $before }.
trend-slower = Te tomas más tiempo: últimamente unos { $now }, antes { $before }.
trend-steady = Mantienes el ritmo: unos { $now }.
trend-early = Con unas victorias más se verá cómo vas.

## Playing

loading = Preparando tu sudoku…
loading-part = Cargando…
back-to-levels = Volver a los niveles
pause = Pausa
paused = En pausa
resume = Reanudar
print = Imprimir
sheet-puzzles = Sudokus
sheet-solutions = Soluciones
sheet-name = Nombre
sheet-rule = Cada fila, columna y { $shape } contiene { $what } una sola vez.
sheet-shape-box = bloque
sheet-shape-region = región
sheet-shape-either = bloque o región
sheet-each-digits = los números del 1 al { $size }
sheet-each-letters = del 1 al 9 y de la A a la C
sheet-each-hex = del 0 a la F
sheet-each-cats = cada gato
sheet-each-colours = cada color
sheet-each-symbol = cada símbolo
sheets = Fichas para clase
sheets-game = Juego
sheets-count = Fichas
sheets-each = Sudokus por ficha
sheets-heading = Título
sheets-help = La misma semilla y opciones dan las mismas fichas: las soluciones pueden esperar.
sheets-made = Sudokus listos: { $made } de { $wanted }
sheets-number = Ficha { $number }
sheets-key = Escribe sus números:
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
cat-name-frog = Kiwi
cat-name-flower = Sunny
cat-name-lucky = Mochi
cat-name-sleepy = Luna
cat-name-robot = Píxel
wardrobe-title = Armario
wardrobe-about = Elige el gato que te acompaña y lo que lleva puesto.
wardrobe-count = Conseguidos: { $count } de { $total }
wardrobe-missing = Aún sin conseguir.
setting-companion = Compañero
setting-companion-any = Sorpresa
setting-outfit = Atuendo
setting-outfit-none = Ninguno
setting-outfit-bow-tie = Pajarita
setting-outfit-scarf = Bufanda
setting-outfit-glasses = Gafas
setting-outfit-headphones = Auriculares
setting-outfit-mortarboard = Birrete
setting-outfit-pirate = Pirata
setting-outfit-helmet = Astronauta
setting-outfit-crown = Corona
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
remark-tried = Ya has probado esa casilla. ¡Elige otra!
remark-aim-stays = Esa casilla está ocupada. Sigues apuntando a la otra.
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
game-blurb-colours = Nueve colores, sin prisa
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
remark-ruled-out-variant = Aquí ya se ha descartado { $symbol }.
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
stuck-ways = ¡Sin salida! ¿Y ahora?
play-on = Seguir
play-again = Otra vez
return = Volver
fact-hints = Pistas usadas
redo = Rehacer
erase = Borrar
paper-check = Revisar
paper-options = Opciones
paper-check-cell = Revisar la selección
paper-rewind = A la última posición correcta
paper-mode-place = Números
paper-mode-note = Notas (en el centro)
paper-mode-corner = Notas en las esquinas
paper-mode-paint = Colorear casillas
paper-mode-tint = Colorear candidatos
paper-cycle = Siguiente tipo de entrada
paper-several = Seleccionar varias casillas
paper-zoom = Lupa
paper-select-all = Seleccionar todas las casillas
paper-select-alike = Seleccionar casillas iguales (o doble clic)
paper-filter = Mostrar un solo candidato
paper-pairs = Mostrar casillas con dos candidatos
paper-combinations = Killer: ir a las combinaciones de la jaula y volver
paper-bookmark = Poner el marcador
paper-return = Volver al marcador
paper-copy-line = Copiar como línea
paper-copy-marks = Copiar con notas
setting-checking = Mostrar mientras juego
setting-candidates = Candidatos automáticos
setting-candidates-help = El juego lleva las notas. Lo que taches no vuelve.
setting-checking-none = Nada
setting-checking-clashes = Conflictos
setting-checking-wrong = Errores
paper-checking-help = Con errores a la vista, revisiones o pistas no hay mejor tiempo.
setting-digitFirst = Primero el número
setting-digitFirst-help = Elige un número y toca luego sus casillas.
setting-clock = Reloj
setting-clock-help = Oculto, sigue contando.
setting-expert = Herramientas de experto
setting-expert-help = Notas en las esquinas, colores, filtros y marcador.
setting-centreNotes = Notas en el centro
setting-centreNotes-help = En fila, no cada una en su sitio.
setting-tints = Teñir jaulas y regiones
setting-tints-help = Las vecinas nunca son iguales.
swatch-left = { $symbol }, por poner: { $count }
cell-clash = { $cell }, en conflicto
cell-placed-in = { $cell }, { $place }
cell-repeat = { $cell }, se repite en su jaula
cell-sum = { $cell }, la suma no puede cuadrar
cage-name = jaula de { $count } con suma { $sum }
cage-left = faltan
cage-broken-repeat = Una cifra se repite en la jaula de { $sum }.
cage-broken-sum = Con estas cifras, la jaula no puede sumar { $sum }.
cage-strike = Tachar { $digits }
said-struck = Se ha tachado { $digits }.
said-unstruck = Se ha recuperado { $digits }.
said-combinations = Combinaciones posibles: { $ways }.
said-no-combinations = No queda ninguna combinación.
said-cage-left = Falta por sumar: { $rest }.
cell-cornered = { $cell }, en las esquinas { $notes }
cell-painted = { $cell }, color { $colour }
cell-note-painted = { $cell }, candidato { $symbol } { $colour }
prompt-long-press = Toca para escribir, mantén para anotar.
prompt-help-costs = Con Revisar o Pista no hay mejor tiempo.
prompt-erase = Toca lo que quieras borrar.
prompt-several = Casillas seleccionadas: { $cells }.
prompt-filter = Elige el candidato que quieres ver.
prompt-full-wrong = ¡Casi! Está lleno, pero algo falla. Revisar muestra dónde, pero sin mejor tiempo.
remark-given = Un número dado no se puede cambiar.
remark-select-first = Selecciona antes una casilla.
remark-nothing-to-redo = No hay nada que rehacer.
remark-nothing-to-check = No hay nada escrito que revisar.
remark-checked-right = Revisado: no hay errores.
remark-rewound = De vuelta en la última posición correcta.
remark-bookmarked = Marcador puesto.
remark-returned = De vuelta en el marcador.
remark-no-bookmark = No hay ningún marcador.
remark-position-copied = Posición copiada.
said-changed = Casillas cambiadas: { $cells }.
said-found = Casillas encontradas: { $cells }.
said-clashing = Casillas en conflicto: { $cells }.
said-on = { $name }: sí.
said-off = { $name }: no.
fact-help = Ayudas
help-none = Ninguna
help-rewind = Vuelta atrás
helped-ending = Con ayuda, así que sin mejor tiempo
replayed-ending = Ya jugado, así que sin mejor tiempo
help-mistakes = Errores a la vista
coach-mistake-paper = Primero, un error: { $symbol } no va en la fila { $row }, columna { $column }. Bórralo.
coach-bad-note = Primero, repasa la fila { $row }, columna { $column }: sus notas descartan la solución.

## The Coach

coach = Profe
key-coach = Colores: preguntar al Profe o saber más
coach-more = Cuéntame más
coach-strike = Tachar y seguir
coach-strike-help = Pregunta otra vez al Profe para tachar y seguir.
coach-fill-notes = Rellenar notas
coach-notes-filled = Todos los candidatos están anotados.
coach-struck-note = El Profe ha descartado { $symbol } aquí.
coach-thinking = Pensando…
coach-no-best = Una partida con Profe no marca récord.
coach-fewer-stars = Una partida con Profe da menos estrellas.
coach-your-turn = Ahora ponlo tú.
coach-mistake = Primero, un error: { $symbol } no va en la fila { $row }, columna { $column }. Deshaz hasta que desaparezca.
coach-mistake-stuck = { $symbol } en la fila { $row }, columna { $column } es un error que ya no puedes deshacer. Empieza de nuevo.
coach-beyond-ladder = Ninguna técnica que yo conozca permite avanzar aquí.
coach-beyond-budget = He buscado hasta mi límite y no he encontrado ningún paso.
coached = Con Profe
coached-ending = Con Profe, así que sin récord
link-strong = Al menos uno es verdadero
link-weak = Como mucho uno es verdadero
reasons-previous = Eslabón anterior
reasons-next = Eslabón siguiente
reasons-key = Qué significan las marcas
reasons-case = ¿Por qué?
reasons-fold = Plegar el caso
reasons-long = El razonamiento es largo. «Eslabón siguiente» lo lee línea a línea.
mark-answer = Va aquí
mark-struck = Descartado
mark-shut = Aquí no cabe
mark-blocker = Lo impide
mark-pattern = El patrón
mark-pivot = Pivote
mark-partner = Conjunto enlazado
mark-fin = Sobrante
mark-assumed = Supuesto
mark-on = Sería cierto
mark-off = Sería falso
mark-group = Grupo: verdadero si uno lo es
mark-base = Mira aquí
mark-cover = Actúa aquí
mark-cage = Jaula que cuenta
mark-inside = Sobra dentro
mark-outside = Sobresale

## Bringing a puzzle

import = Tu sudoku
import-back = Volver a tu sudoku
import-help = Escribe las casillas fijas, pega un sudoku o suelta aquí un archivo.
import-paste = Pegar un sudoku
import-open = Abrir archivo
import-clear = Vaciar
import-erase = Borrar
import-blank = Casilla vacía
import-size = Tamaño del tablero
import-board-rules = Killer, irregular y más
import-layer = Qué introducir
import-layer-clues = Cifras
import-layer-regions = Regiones
import-layer-cages = Jaulas
import-help-cages = Arrastra o toca las casillas de una jaula y escribe su suma.
import-keys-cages = Teclas: Mayús con las flechas dibuja, Espacio añade una casilla e Intro pasa a la siguiente jaula.
import-help-regions = Arrastra o toca las casillas de una región. Al llenarse, empieza la siguiente.
import-keys-regions = Teclas: escribe por orden la región de cada casilla, o dibuja con Mayús y las flechas.
import-regions-done = Las regiones están completas. Ahora elige «Cifras».
import-total = Suma { $total } de { $needed }
import-uncaged = Casillas libres: { $count }
import-unpainted = Casillas sin región: { $count }
import-cages-done = No hay más jaulas
import-next-cage = Siguiente jaula
import-region = Región { $number }, casillas: { $count } de { $needed }
import-no-region = sin región
import-no-cage = sin jaula
import-cage-open = jaula de { $count }, aún sin suma
import-cage-pieces = La jaula de la fila { $row }, columna { $column } está en trozos separados.
import-reading = Leyendo…
import-too-big = Es demasiado grande. El límite es de { $megabytes } MB.
import-collection = Sudokus: { $count }
import-unreadable = Ilegibles: { $count }
import-line = Línea { $line }
import-clash = Estas casillas fijas chocan: { $cells }.
import-suspects = Revisa estas casillas: { $cells }.
import-suspect-cages = Revisa las jaulas de { $cells }.
import-differ = Dos de ellas difieren en { $cells }.
import-unique = Este sudoku tiene solución única.
import-rating = Dificultad { $rating }; paso más difícil: { $technique }.
import-estimate = Esta puntuación es una estimación nuestra.
import-marks = Las notas forman parte del sudoku.
import-drop-marks = Quitar las notas
import-other-size = Este tablero es de { $size }. Aquí se puede jugar en { $choices }.
import-export = Copiar o imprimir
import-form-solo = Id de Solo
import-form-fpuzzles = Enlace de f-puzzles
import-unrated = Es demasiado difícil para valorarlo.
import-play-paper = Jugar
import-other-rules = Otras reglas
import-play-free = Jugar con errores a la vista
import-play-deal = Jugar ficha a ficha
import-rules-paper = Sudoku
import-rules-free = Errores a la vista
import-rules-deal = Ficha a ficha
import-about-free = Juega como en Colores: un error solo se quita con Deshacer, que es limitado.
import-about-deal = Juega como en Clásico: coloca cada ficha que recibes. Un error cuesta una vida.
import-draft-damaged = El sudoku que estabas escribiendo estaba dañado y se ha apartado.
error-import-none = Este sudoku no tiene solución.
error-import-several = Este sudoku tiene varias soluciones.
error-import-too-hard = Este sudoku es demasiado difícil para comprobarlo dentro del límite de pasos.
error-import-full = Este sudoku ya está resuelto.
error-import-singles = Este sudoku no se resuelve solo con únicos, así que no se puede jugar ficha a ficha.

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
tutor-rule-regions = Regiones irregulares sustituyen a las cajas: nada se repite en una fila, columna o región.
tutor-deal-try = Recibes una ficha cada vez. Toca la casilla vacía donde va.
tutor-deal-lives = Un error cuesta una vida. ¡Llena todo el tablero para ganar!
tutor-deal-timer = Si la ficha tiene reloj, agotar el tiempo también cuesta una vida.
tutor-deal-aim = En este tablero grande, el dedo o el lápiz apunta primero. Toca otra vez la casilla para poner la ficha.
tutor-free-try = Elige en la paleta y toca la casilla vacía donde va.
tutor-free-undo = Un error se marca con una cruz. Solo Deshacer lo quita. ¡Prueba!
tutor-free-help = ¿Dudas? Anota tus ideas o deja que una pista rellene una casilla.
tutor-paper-try = Toca una casilla y luego un número. Fallar no cuesta nada: escribe encima.
tutor-paper-check = Las repeticiones se ven al momento. Otros errores, solo con «Revisar».
tutor-right = ¡Sí! Ese es su sitio.
tutor-done = ¡Bien hecho!
tutor-wrong = Ahí no: esta fila ya tiene { $symbol }.
meet-joker = ¡Llega Chu-Chu! Toca una casilla vacía y la rellenará por ti.
meet-spy = ¡Llega Ymil! Toca una casilla y espía las respuestas cercanas.
meet-life = ¡Llega Loki! Espera un poco y tendrás una vida extra.
meet-curse = ¡Llega Daya! Hace que el reloj vuele durante 30 segundos.
cats-title = Los gatos
cats-about = A veces llega un gato en lugar de una ficha. Daya no aparece en el modo Relax.
cat-role-joker = Comodín
cat-role-spy = Espía
cat-role-life = Vida extra
cat-role-curse = Maldición

## Telling a step: the parts of a sentence

cell-name = f{ $row }c{ $column }
cell-spoken = fila { $row } columna { $column }
unit-row = la fila { $number }
unit-column = la columna { $number }
unit-box = el bloque { $number }
unit-region = la región { $number }
unit-diagonal = la diagonal { $number }
unit-window = la ventana { $number }
in-unit-row = en la fila { $number }
in-unit-column = en la columna { $number }
in-unit-box = en el bloque { $number }
in-unit-region = en la región { $number }
in-unit-diagonal = en la diagonal { $number }
in-unit-window = en la ventana { $number }
list-and = { $head } y { $last }
list-or = { $head } o { $last }
list-separator = ,{" "}

## Telling a step: where to look, singles, locked candidates, subsets, and what follows

look-unit = Fíjate { $in_unit }.
look-dead-cell = Busca un candidato que, de ser cierto, dejaría { $cell } sin ninguno.
look-dead-unit = Busca un candidato que, de ser cierto, no dejaría sitio para { $value } { $in_unit }.
look-value = Fíjate en dónde puede ir aún { $value }.
look-cells = Fíjate en { $cells }.
technique-clash = Choque
technique-full-house = Última casilla
technique-hidden-single = Único oculto
technique-naked-single = Único desnudo
technique-pointing = Intersección bloque-línea
technique-claiming = Intersección línea-bloque
technique-naked-pair = Par desnudo
technique-naked-triple = Trío desnudo
technique-naked-quad = Cuarteto desnudo
technique-hidden-pair = Par oculto
technique-hidden-triple = Trío oculto
technique-hidden-quad = Cuarteto oculto
tell-full-house = Queda una casilla vacía { $in_unit }, y ahí solo falta { $value }.
tell-one-place = Solo queda una casilla para { $value } { $in_unit }.
tell-blocked = Como { $value } ya está en { $blockers }, no puede ir en { $cells }.
tell-clash = { $value } ya está { $in_unit }, en { $cell }.
tell-peers-hold = La fila, la columna y el bloque de { $cell } ya contienen { $values }.
tell-earlier = Los pasos anteriores descartaron { $values } en { $cells }.
tell-only-places = Los únicos sitios para { $values } { $in_unit } son { $cells }.
tell-locked = Todos están { $in_unit }, así que ninguna otra casilla de ahí puede llevar { $value }.
tell-only-candidates = Los únicos candidatos en { $cells } son { $values }.
tell-naked-subset = Estas casillas los usan todos, así que ninguna otra { $in_unit } puede llevarlos.
tell-hidden-subset = Esos valores llenan estas casillas y no dejan sitio para nada más.
tell-place = Así que { $value } va en { $cell }.
tell-remove = Así que descarta { $values } en { $cells }.
tell-remove-also = Descarta también { $values } en { $cells }.
kids-tell-clash = { $value } ya está { $in_unit }. ¡Con una vez basta!
kids-tell-blocked = { $value } no puede ir en una cruz: el mismo gato ya está en esa fila, columna o bloque.
kids-tell-peers-hold = En la fila, la columna y el bloque de esta casilla ya están { $values }.
kids-tell-place = Así que { $value } va en el círculo.
kids-tell-link-peers = Entonces { $value } no puede ir también en la otra casilla.

## Telling a step: chains, link by link

technique-x-chain = Cadena X
technique-xy-chain = Cadena XY
technique-aic = Cadena de inferencia alterna
technique-grouped-aic = Cadena con grupos
technique-als-aic = Cadena con nodos ALS
technique-remote-pair = Pareja remota
technique-nishio = Nishio
technique-cell-forcing-chain = Cadena forzada de casilla
technique-unit-forcing-chain = Cadena forzada de unidad
technique-dynamic-forcing-chain = Cadena forzada dinámica
technique-nested-forcing-chain = Cadena forzada anidada
tell-suppose = Supón que { $value } va en { $cell }.
tell-suppose-not = Supón que { $value } no va en { $cell }.
tell-suppose-none = Supón que { $value } no va en ninguna de las casillas { $cells }.
tell-link-last-value = Entonces { $cell } debe llevar { $value }, su último candidato.
tell-link-last-place = Entonces { $value } debe ir en { $cell }, su último sitio { $in_unit }.
tell-link-same-cell = Eso descarta { $values } en { $cell }.
tell-link-peers = Eso deja { $value } fuera de { $cells }.
tell-link-last-places = Entonces { $value } debe ir en una de las casillas { $cells }, sus últimos sitios { $in_unit }.
tell-either-end = Así que { $value } va en { $cell }, o { $other_value } va en { $other_cell }. Lo que choque con ambos es falso.
tell-either-group = Así que uno u otro extremo de la cadena es verdadero. Lo que choque con ambos es falso.
tell-loop = La cadena se cierra en un bucle, así que cada eslabón tiene un extremo verdadero. Lo que choque con ambos extremos de un eslabón es falso.
tell-loop-set = En ambos casos, { $cells } deben contener { $values }.
tell-loop-breaks = Eso contradice lo supuesto.
tell-remote-pair = Cada una ve a la siguiente, así que un valor va en { $one } y el otro en { $other }. Una casilla que ve ambos bandos no admite ninguno.
tell-empty-cell = Ahora { $cell } se queda sin candidatos, y eso es imposible.
tell-empty-unit = Ahora { $value } se queda sin sitio { $in_unit }, y eso es imposible.
tell-cases-agree = Uno de estos casos es verdadero, y todos acaban igual.
tell-case-fails = Entonces { $value } en { $cell } lleva a una contradicción.
tell-counted-sum = Por las jaulas que cubren { $units }, el total de { $cells } es { $total }.
tell-counted-difference = Por las jaulas que cubren { $units }, el total de { $more } menos el de { $less } es { $gap }.
tell-sum-holds = Esa suma necesita { $value }, que queda fuera de { $cells }.
tell-sum-fails = Con los candidatos que quedan ahí, eso es imposible.

## Telling a step: direct forms, fish, single-value patterns, wings, uniqueness and colouring

technique-direct-pointing = Bloque-línea directa
technique-direct-claiming = Línea-bloque directa
technique-direct-hidden-pair = Par oculto directo
technique-direct-hidden-triple = Trío oculto directo
technique-x-wing = X-Wing
technique-swordfish = Pez espada
technique-jellyfish = Medusa
technique-finned-x-wing = X-Wing con aleta
technique-finned-swordfish = Pez espada con aleta
technique-finned-jellyfish = Medusa con aleta
technique-skyscraper = Rascacielos
technique-two-string-kite = Cometa de dos hilos
technique-turbot-fish = Rodaballo
technique-empty-rectangle = Rectángulo vacío
technique-xy-wing = XY-Wing
technique-xyz-wing = XYZ-Wing
technique-w-wing = W-Wing
technique-wxyz-wing = WXYZ-Wing
technique-vwxyz-wing = VWXYZ-Wing
technique-uvwxyz-wing = UVWXYZ-Wing
technique-tuvwxyz-wing = TUVWXYZ-Wing
technique-als-xz = ALS-XZ
technique-als-xy-wing = ALS-XY-Wing
technique-als-chain = Cadena ALS
technique-death-blossom = Death Blossom
technique-sue-de-coq = Sue de Coq
technique-aligned-pair-exclusion = Exclusión de par alineado
technique-aligned-triplet-exclusion = Exclusión de trío alineado
technique-unique-rectangle-1 = Rectángulo único 1
technique-unique-rectangle-2 = Rectángulo único 2
technique-unique-rectangle-3 = Rectángulo único 3
technique-unique-rectangle-4 = Rectángulo único 4
technique-unique-rectangle-5 = Rectángulo único 5
technique-unique-rectangle-6 = Rectángulo único 6
technique-hidden-rectangle = Rectángulo oculto
technique-avoidable-rectangle-1 = Rectángulo evitable 1
technique-avoidable-rectangle-2 = Rectángulo evitable 2
technique-bug-plus-one = BUG+1
technique-unique-loop = Bucle único
technique-bug-type-2 = BUG tipo 2
technique-bug-type-3 = BUG tipo 3
technique-bug-type-4 = BUG tipo 4
technique-simple-colouring = Coloreado simple
technique-multi-colouring = Coloreado múltiple
technique-franken-fish = Pez Franken
technique-finned-franken-fish = Pez Franken con aleta
tell-fish = Estos sitios aportan { $value } para { $units }, así que ninguna otra casilla de ahí puede llevar ese valor.
tell-fish-unless = Sin contar la aleta de { $cells }, estos sitios aportan { $value } para { $units }.
tell-fin = Lleve o no la aleta { $value }, ninguna otra casilla de ahí que vea toda la aleta puede llevar ese valor.
tell-at-most-one = Como mucho una de las casillas { $cells } lleva { $value }, porque están { $in_unit }.
tell-at-least-one = Así que al menos una de las casillas { $cells } lleva { $value }, y ninguna casilla que las vea todas puede llevar ese valor.
tell-wing = Si { $cell } lleva { $value }, a { $wing } solo le queda { $forced }.
tell-almost-locked = Cada uno de estos conjuntos está casi bloqueado: sin uno de sus candidatos, necesita todos los demás.
tell-set-without = Sin { $value }, hay que poner { $values } en { $cells }.
tell-set-with = Si en cambio { $value } va ahí, no puede ir en { $cells }.
tell-petal = Si { $cell } lleva { $value }, hay que poner { $values } en { $cells }.
tell-no-repeat = En { $cells } no es posible repetir { $values }.
tell-just-enough = Eso basta justo para estas casillas, así que cada valor se usa ahí y no cabe en ninguna casilla que vea todos esos lugares.
tell-excluded = Con { $value } en { $cell }, no quedaría nada para { $other }.
tell-triplet = Juntas, { $cells } no pueden agotar los candidatos de una casilla que vea las tres.
tell-both-excluded = Con { $value } en { $cell } y { $other_value } en { $other_cell }, ningún valor cabe en { $third }.
tell-rectangle = Si { $cells } solo tuvieran { $values }, estos podrían intercambiarse y el sudoku tendría dos soluciones.
tell-one-way-out = Solo { $cell } puede evitarlo, llevando otro valor.
tell-way-out = Para evitarlo, una de las casillas { $cells } debe llevar otro valor, lo que deja { $values }.
tell-way-out-subset = Junto con { $cells }, esa casilla acapara { $values } { $in_unit }.
tell-way-out-locked = Una de las dos lleva { $value } y la otra ese otro valor, así que ninguna lleva { $other }.
tell-rectangle-forced = Así que { $value } en { $cell } dejaría las cuatro esquinas solo con { $values }.
tell-no-clues = { $cells } estaban vacías al principio, así que ninguna pista las fija.
tell-bug = Sin { $value } en { $cell }, cada casilla vacía tendría dos candidatos, cada uno con dos sitios en su fila, en su columna y en su bloque.
tell-bug-end = Un tablero así nunca tiene exactamente una solución, así que { $cell } debe llevar { $value }.
tell-grave = Sin los candidatos sobrantes de { $cells }, cada casilla vacía tendría dos candidatos, cada uno con dos sitios en su fila, en su columna y en su bloque. Un tablero así nunca tiene exactamente una solución.
tell-grave-way-out = Así que una de esas casillas lleva un candidato sobrante. Sobran: { $values }.
tell-grave-locked = Una de las dos lleva { $value } y la otra su candidato sobrante.
tell-opposites = Cuando una fila, columna o bloque tiene solo dos sitios para { $value }, uno es correcto y el otro no.
tell-sides = Eso forma dos bandos: { $value } va o bien en { $one }, o bien en { $other }.
tell-side-clash = Pero { $cells } se ven entre sí, así que su bando no puede llevar { $value }.
tell-sides-meet = Pero { $cells } se ven entre sí, así que { $value } va en el bando de { $one }, en el de { $other } o en ambos.
tell-side-meets-both = Pero { $one } se ven entre sí, y también { $other }. Un bando que ve los dos bandos del otro par no puede llevar { $value }.
tell-sees-both-sides = Una casilla que ve ambos bandos no puede llevar { $value }.
technique-cage-last = Última casilla de la jaula
technique-cage-combinations = Combinaciones de la jaula
technique-cage-must-hold = Valor obligado de la jaula
technique-innies = Casillas interiores
technique-outies = Casillas salientes
technique-innies-outies = Interiores y salientes
technique-leftovers = Ley de las sobras
look-cage = Fíjate en la jaula de { $total } en { $cell }.
look-units = Fíjate en el borde de { $units }.
tell-unit-holds = { $cell } no puede repetir lo que ya está { $in_unit }: { $values }.
tell-cage-holds = { $cell } no puede repetir lo que ya está en su jaula: { $values }.
tell-each-opposites = En cada uno de esos pares, un sitio es correcto y el otro no.
kids-tell-blocked-variant = { $value } no puede ir en una cruz: el mismo gato ya ve esa casilla.
tell-cage = La jaula de { $cells } suma { $total }.
tell-cage-rest = La jaula de { $total } ya tiene { $values }. Para { $cells } queda { $rest }.
tell-cage-ways = Sin repetir en la jaula, { $total } solo puede ser { $ways }.
tell-cage-lacks = Ninguna de estas casillas admite { $values }, lo que descarta { $ways }.
tell-cage-unfit = Ningún candidato de { $cell } aparece en { $ways }.
tell-cage-open = Los candidatos solo permiten { $ways }.
tell-cage-many = Las combinaciones que permiten los candidatos solo usan { $values }.
tell-cage-needs = La jaula necesita { $value }, y solo le cabe en { $cells }.
tell-cage-claimed = Todos están en una misma jaula, que debe llevar { $value } ahí y en ningún otro sitio.
tell-cage-with = Con { $value }, solo queda { $ways }.
tell-sum-too-large = Con { $values } en { $cell }, no quedaría nada de { $total } para las demás.
tell-sum-misfit = Prueba { $values } en { $cell }: para { $cells } quedaría { $rest }, y ahí no se puede lograr.
tell-total = { $in_unit } van los valores del 1 al { $size }, que suman { $total }.
tell-totals = { $units } llevan del 1 al { $size }, así que en total suman { $total }.
tell-cages-within = Las jaulas que caben enteras dentro suman { $total }.
tell-cages-over = Suma las jaulas que haya enteras dentro y cada una que cruza el borde en { $cells }: { $total }.
tell-filled-inside = Suma lo demás que ya está puesto ahí, en { $cells }: { $total }.
tell-filled-outside = Resta lo que esas jaulas tienen fuera, en { $cells }: { $total }.
tell-innies = Para { $cells } queda { $rest }.
tell-outies = Lo que sobra es lo que sobresale: { $rest } en { $cells }.
tell-innies-outies = Esa cuenta omite { $inside }, dentro, e incluye { $outside }, fuera.
tell-difference = Así que el total de { $more } menos el de { $less } es { $gap }.
tell-difference-misfit = Con { $values } en { $cell }, las demás casillas no pueden dar esa diferencia.
tell-same-values = En { $lines } van los mismos valores que en { $units }.
tell-leftovers = Quita las casillas comunes. Lo que sobra debe coincidir: { $inside } por un lado, { $outside } por el otro.
tell-leftovers-matched = Ambos lados ya tienen { $values }. Aparta lo que coincide.
tell-leftovers-owed = { $value } en { $cells } necesita pareja en el otro lado, donde solo cabe en { $cell }.
tell-leftovers-lack = En el lado de { $cells }, ninguna casilla vacía admite { $values }. En el otro lado, tampoco.
tell-link-sum = Entonces la suma de la jaula no sale con { $values } en { $cell }.

## The explain command

explain-solved =
    { $steps ->
        [one] Resuelto en { $steps } paso.
       *[other] Resuelto en { $steps } pasos.
    }
explain-beyond-ladder = Ninguna técnica que Nine Lives conozca permite seguir desde aquí, y no va a adivinar.
explain-beyond-budget = La búsqueda del siguiente paso llegó a su límite y se detuvo aquí.
booklet-solutions-page = Soluciones: pág. { $page }.
booklet-solutions-pages = Soluciones: págs. { $first } y { $last }.
booklet-seed = Semilla { $seed }
booklet-rating = Dificultad { $rating }
booklet-estimate = Dificultad estimada { $rating }
booklet-unrated = Demasiado difícil de valorar
booklet-beyond = Más que extremo
booklet-odd-x = En una diagonal sombreada no se repite nada.
booklet-odd-windoku = En una ventana sombreada no se repite nada.
booklet-marks = Candidatos
booklet-clues-cells = Las pistas están en casillas sombreadas.
booklet-clues-discs = Las pistas están en círculos sombreados.
booklet-clues-either = Las pistas están en casillas o círculos sombreados.
error-draw-option = En esta imagen, { $option } no puede ser «{ $given }». Elige entre: { $choices }.
error-draw-title = El título de una imagen es un texto de hasta { $limit } caracteres.
error-draw-solution = No se puede dibujar la solución: este sudoku no tiene ninguna, tiene varias o es demasiado difícil.
booklet-tiles = Fichas para recortar
booklet-tiles-help = Recorta por las líneas discontinuas. Cada sudoku tiene una ficha por cada casilla vacía.
error-language = No existe el idioma «{ $given }». Elige entre: { $choices }.
error-action-remove = «remove» debe ser una lista de pares [casilla, valor].
error-action-cells = Indica «cell», o bien «cells» como una lista de al menos una casilla.
error-action-choice = «{ $field }» no puede ser «{ $given }». Elige entre: { $choices }.
error-review-unfinished = Solo se puede repasar una partida terminada.
error-moment = No existe el momento «{ $given }». Los momentos son números enteros de { $low } a { $high }.

## The review of a finished game

review = Repaso
review-none = Aquí no hay ninguna partida terminada que repasar. Juega antes una hasta el final.
review-back = Volver a la partida
review-timeline = Cronología
review-move = Jugada { $move } de { $moves }, en { $time }
review-move-untimed = Jugada { $move } de { $moves }
review-previous = Jugada anterior
review-next = Jugada siguiente
review-next-fault = Siguiente error
review-thinks = Las más pensadas
review-think = Una jugada muy pensada: { $time }.
review-start = El tablero al empezar.
review-flawless = ¡Ni un solo error!
review-wrong = Error: { $symbol } en la fila { $row }, columna { $column }.
review-erased = Has borrado { $symbol } de la fila { $row }, columna { $column }.
review-replaced = Antes había: { $symbol }.
review-stood = Siguió ahí { $time }, hasta la jugada { $move }.
review-checked-right = Una revisión no encontró errores.
review-checked-wrong = Una revisión encontró errores: { $cells }.
review-right = Ahí iba { $symbol }.
review-timeout = Se acabó el tiempo para { $symbol }.
review-cat = Una visita de { $symbol }.
review-belongs = El sitio para { $symbol } era la fila { $row }, columna { $column }.
review-later = Aún era pronto para saberlo. Aquí el tablero está resuelto hasta donde se ve.
review-unproved = No hay una demostración breve que mostrar para esta jugada.

## Lessons on the techniques

learn = Aprender
learn-intro = Formas de hallar la jugada, de las fáciles a las variantes. f4c5 significa fila 4, columna 5.
learn-all = Lecciones
learn-example = Ejemplo
learn-practice = Práctica
learn-ask-place = Toca una casilla que esta técnica rellene.
learn-ask-remove = Toca una casilla donde esta técnica descarte un candidato.
miss-filled = { $cell } ya está rellena.
miss-other-technique = Hay una jugada en { $cell }, pero con otra técnica: { $technique }.
miss-elsewhere = Esta técnica sí llega a { $cell }, pero no desde el lugar indicado.
miss-not-last = { $cell } no es la única casilla vacía { $in_unit }.
miss-candidates = { $cell } aún tiene varios candidatos: { $values }.
miss-no-extra = { $cell } solo tiene dos candidatos. Busca una casilla con más.
miss-other-place = { $value } cabe en { $cell }, pero tiene otro sitio { $in_unit }.
miss-pattern = { $cell } es parte del patrón, pero el resultado está en otra casilla.
miss-off-pattern = Aquí el resultado está en el propio patrón, y { $cell } no es parte de él.
miss-lacks = Este paso descarta { $values }, que { $cell } no tiene.
miss-base = { $cell } está { $in_unit }, donde se forma el patrón. Fíjate en lo que cruza por ahí.
miss-area = { $cell } queda fuera del alcance del patrón: { $units }.
miss-fin = { $cell } no ve toda la aleta, { $cells }.
miss-end = La cadena empieza en { $cells }. Busca una casilla que vea ambos extremos: { $cell } no lo hace.
miss-sides = { $cell } no ve { $value } en ambos bandos marcados.
miss-unseen = Una de { $cells } lleva { $value }, pero { $cell } no ve { $unseen }.
miss-no-contradiction = Con esta técnica, ningún candidato de { $cell } lleva a una contradicción.
miss-no-agreement = Sigue cada caso: no todos coinciden en { $cell }.
miss-cage = { $cell } queda fuera de esta jaula de { $total }.
miss-edge = { $cell } ni sobra en la zona ni sobresale de ella.
miss-unchanged = El resultado del paso que buscas no está en { $cell }.
learn-another = Otra ronda
learn-position = Posición { $number } de { $total }
learn-score = A la primera: { $right } de { $total }
learn-tally = Practicadas: { $done } de { $total }
learn-pattern = El razonamiento usa { $cells }.
learn-whole = Sudoku entero
learn-next = Siguiente lección
path = El Camino
path-map = Mapa
path-stage = Etapa { $number }
path-stars = Estrellas: { $count } de { $total }
path-closed = Cerrada
path-not-yet = Esta etapa sigue cerrada. Termina la anterior o supera la prueba de su capítulo.
path-test = Prueba
path-test-about = ¿Ya sabes todo esto? Resuelve un sudoku sin pistas, revisiones ni Profe y se abrirá todo el capítulo.
path-test-passed = ¡Prueba superada!
path-test-failed = Aún no superada
path-chapter-done = ¡Capítulo hecho!
path-done = ¡Has hecho todo el Camino!
path-next = Siguiente etapa
path-more-stars = Ganar más estrellas
path-show = Muéstrame
path-goal-finish = Llena el tablero
path-goal-no-mistakes = Sin errores
path-goal-no-help = Sin ayuda
path-goal-met = Logrado
path-goal-missed = Esta vez no
path-not-that = No es { $symbol }. ¡Mira otra vez!
path-chapter-first-cats = Primeros gatos
path-chapter-crossings = Cruces
path-chapter-six = Seis gatos
path-chapter-nine = El tablero grande
path-name-last-in-row = Filas
path-name-last-in-column = Columnas
path-name-last-in-box = Bloques
path-name-crossing = Fila y columna
path-name-crossing-box = Los tres
path-name-last = ¿Quién falta?
path-name-place-in-box = Un sitio en el bloque
path-name-place-in-line = Un sitio en la línea
path-name-digits = Nueve cifras
path-card-row = Cada gato está una vez en cada fila. ¿Quién falta?
path-card-column = Cada gato está una vez en cada columna. ¿Quién falta?
path-card-box = Cada gato está una vez en cada bloque. ¿Quién falta?
path-card-cross = Mira la fila y la columna. ¿Quién no está en ninguna?
path-card-cross-box = Mira la fila, la columna y el bloque. ¿Quién no está en ninguno?
path-card-only-place = Este gato busca sitio en las casillas iluminadas. Sus gemelos descartan todas menos una.
path-card-digits = Las cifras siguen la regla de los gatos: del 1 al 9, una vez en cada fila, columna y bloque.
path-card-notes = Aquí aún caben dos cifras. Activa Notas y toca las dos, para no tener que recordarlas.
path-card-last-note = Una cifra nueva en la columna descarta una nota. La última que queda es la respuesta.
family-singles = Únicos
family-locked-candidates = Intersecciones
family-subsets = Pares y tríos
family-fish = Peces
family-single-value = Patrones de un valor
family-wings = Alas
family-almost-locked = Conjuntos casi bloqueados
family-uniqueness = Unicidad
family-colouring = Coloreado
family-chains = Cadenas
family-forcing-chains = Cadenas forzadas
family-cages = Jaulas killer
family-innies-outies = La regla del 45
family-leftovers = Ley de las sobras
lesson-singles = Los valores que aún caben en una casilla son sus candidatos. Una unidad es una fila, columna o bloque.
lesson-locked-candidates = Los sitios de un valor son las casillas donde aún cabe. Una línea es una fila o columna.
lesson-subsets = Una unidad (fila, columna o bloque) lleva cada valor una sola vez.
lesson-fish = Un pez sigue un solo valor, y sus filas y columnas pueden cambiar de papel. Las casillas de una unidad (fila, columna o bloque) se ven entre sí.
lesson-single-value = Las casillas de una unidad (fila, columna o bloque) se ven entre sí. Los dos únicos sitios de un valor en una unidad son un enlace fuerte: uno de ellos es verdadero.
lesson-wings = Las casillas de una unidad (fila, columna o bloque) se ven entre sí. Una casilla XY solo tiene dos candidatos, X e Y.
lesson-almost-locked = Las casillas de una unidad (fila, columna o bloque) se ven entre sí. Un conjunto casi bloqueado (ALS) son casillas de una unidad con un valor más que casillas: sin uno, lleva todos los demás. Dos conjuntos están enlazados por X si todos sus X se ven, de modo que solo uno puede llevarlo.
lesson-uniqueness = Nuestros sudokus tienen una sola solución. Cuatro esquinas en dos filas, dos columnas y dos bloques no pueden quedarse con el mismo par, que podría intercambiarse. Así que un candidato extra, ajeno al par, es verdadero. Las casillas de una unidad (fila, columna o bloque) se ven entre sí.
lesson-colouring = Las casillas de una unidad (fila, columna o bloque) se ven entre sí. Los dos únicos sitios de un valor en una unidad son un enlace fuerte: uno de ellos es verdadero.
lesson-chains = Las casillas de una unidad (fila, columna o bloque) se ven entre sí. Los dos únicos sitios de un valor en una unidad son un enlace fuerte: uno de ellos es verdadero. También los dos únicos candidatos de una casilla. Una cadena une enlaces fuertes por extremos que no pueden ser ambos verdaderos, así que uno de sus dos extremos lejanos lo es.
lesson-forcing-chains = Supón que un candidato es verdadero y sigue lo que fuerza: el último candidato de una casilla o el último sitio de un valor en una unidad (fila, columna o bloque).
lesson-cages = En un killer, las cifras de una jaula son distintas y dan su suma. Las casillas de una unidad (fila, columna o bloque) se ven entre sí.
lesson-innies-outies = Cada fila, columna y bloque lleva del 1 al 9, que suman 45. Dos filas suman 90, y en un tablero de 6×6 una fila suma 21.
lesson-leftovers = En un sudoku irregular, dos filas llevan cada valor dos veces, igual que dos regiones.
about-full-house = A una unidad le queda una casilla vacía. Lleva el valor que falta.
about-hidden-single = Un valor solo cabe en una casilla de una unidad, así que va ahí.
about-naked-single = Una casilla tiene un solo candidato, así que debe llevarlo.
about-pointing = Todos los sitios de un valor en un bloque están en una línea. El resto de la línea pierde el valor.
about-claiming = Todos los sitios de un valor en una línea están en un bloque. El resto del bloque pierde el valor.
about-direct = Eso deja a un valor un solo sitio en una fila, columna o bloque, y va ahí.
about-naked = { $count } casillas de una unidad solo tienen { $count } candidatos entre todas. Los agotan, así que las demás casillas de la unidad los pierden.
about-hidden = { $count } valores solo caben en las mismas { $count } casillas de una unidad. Las llenan, y estas pierden los demás candidatos.
about-fish = { $count } filas solo tienen sitio para el valor en las mismas { $count } columnas. Lo aportan a esas columnas, cuyas demás casillas lo pierden.
about-franken = De dos a cuatro unidades solo tienen sitio para el valor dentro de otras tantas, bloques incluidos. Las demás casillas de estas lo pierden.
about-fin = Aquí lo estropean sitios de más, la aleta: solo pierden el valor las que también ven toda la aleta.
about-skyscraper = Dos filas tienen un enlace fuerte de un valor, con un extremo de cada uno en la misma columna (o al revés). Una casilla que ve ambos extremos lejanos pierde el valor.
about-two-string-kite = Una fila y una columna tienen un enlace fuerte de un valor, con un extremo de cada uno en el mismo bloque. Una casilla que ve ambos extremos lejanos pierde el valor.
about-turbot-fish = Dos enlaces fuertes de un valor tienen extremos que se ven; un extremo puede ser varias casillas alineadas en un bloque. Una casilla que ve ambos extremos lejanos pierde el valor.
about-empty-rectangle = Un bloque solo tiene un valor en una fila y una columna, y un enlace fuerte tiene un extremo en una de esas líneas. La casilla de la otra que ve el extremo lejano pierde el valor.
about-xy-wing = Una casilla XY ve dos alas, XZ e YZ. Un ala debe ser Z, así que una casilla que ve ambas pierde Z.
about-xyz-wing = Una casilla XYZ ve dos alas, XZ e YZ. Una de las tres debe ser Z, así que una casilla que ve las tres pierde Z.
about-w-wing = Una unidad solo tiene dos sitios para X, y cada uno ve una de dos casillas XZ. Una de estas debe ser Z, así que una casilla que ve ambas pierde Z.
about-large-wing = { $count } casillas de una unidad tienen un valor más que casillas, entre ellos X y Z, y una casilla XZ ve todos sus X. Z está en alguna de esas casillas, así que lo pierde la que vea todos sus Z.
about-exclusion = Enumera las formas de llenar { $count } casillas y quita las que chocan o vaciarían una casilla que las ve todas. Un candidato que no está en las restantes se descarta.
about-unique-rectangle-1 = Solo una esquina tiene candidatos extra. Debe llevar uno, así que pierde el par.
about-side = Solo dos esquinas, de un mismo lado, tienen candidatos extra.
about-opposite = Dos esquinas opuestas, o tres esquinas, tienen candidatos extra.
about-same-extra = Los extras son todos el mismo valor, así que lo pierde una casilla que los ve todos.
about-extra-subset = Cuenta los extras como una casilla. Con otras de su unidad forma un par desnudo o un conjunto mayor, cuyos valores pierde el resto de la unidad.
about-extra-link = Una unidad solo tiene X en las dos casillas con extras. Una lleva X y la otra un extra, así que ambas pierden todo lo demás.
about-unique-rectangle-6 = Dos esquinas opuestas solo tienen el par XY, y ambas filas y columnas solo tienen X en el rectángulo. Las otras dos esquinas pierden X.
about-hidden-rectangle = Una esquina solo tiene el par XY. La fila y la columna de la opuesta solo tienen X en el rectángulo, así que esta pierde Y.
about-avoidable = Las esquinas llenas también podrían intercambiarse, si ninguna venía dada.
about-unique-loop = Seis o más casillas con un par, dos por unidad, también podrían intercambiarse. Si solo una tiene extras, pierde el par; con más, razona como en los rectángulos 2 a 4.
about-bug = Tampoco pueden quedar todas las casillas vacías con dos candidatos, cada uno con dos sitios por unidad: un BUG. Aquí los extras son lo que sobra de eso.
about-bug-plus-one = Una casilla tiene tres candidatos. Lleva el que tiene tres sitios en su fila.
about-remote-pair = Cuatro o más casillas tienen los mismos dos candidatos y cada una ve la siguiente, así que los valores se alternan. Una casilla que ve dos a un número impar de pasos pierde ambos.
about-simple-colouring = Sigue los enlaces fuertes de un valor y marca dos bandos por turnos: uno es todo verdadero. Una casilla que ve ambos bandos pierde el valor, igual que un bando que se ve a sí mismo.
about-multi-colouring = Marca dos bandos en cada una de dos redes de enlaces fuertes de un valor. Si se ven un bando de cada red, una casilla que ve los dos opuestos pierde el valor. También un bando que ve ambos bandos de la otra red.
about-x-chain = Aquí todos los enlaces son de un mismo valor. Una casilla que ve ambos extremos lejanos pierde el valor.
about-xy-chain = Aquí cada enlace fuerte es una casilla con dos candidatos, y la cadena empieza y acaba en el mismo valor. Una casilla que ve ambos extremos lejanos pierde el valor.
about-aic = Pueden mezclarse enlaces de ambos tipos. Un candidato que choca con ambos extremos lejanos se descarta; en un bucle cerrado, vale para cada unión.
about-grouped-aic = Aquí un extremo puede ser un grupo: los sitios de un valor donde se cruzan un bloque y una línea, verdadero si uno lo es.
about-als-aic = Un conjunto casi bloqueado (ALS) son casillas de una unidad con un valor más que casillas: sin uno, lleva todos los demás. Así forma un enlace fuerte entre dos cualesquiera de sus valores.
about-als-xz = Dos conjuntos están enlazados por X y ambos tienen Z. Z está en alguna de esas casillas, así que lo pierde la que vea todos sus Z. Con dos valores de enlace, cada conjunto lleva todos sus demás valores.
about-als-chain = { $count } conjuntos están enlazados en serie, cambiando de valor a cada paso, y los dos de los extremos tienen Z. Z está en alguna de esas casillas, así que lo pierde la que vea todos sus Z.
about-death-blossom = Cada candidato de una casilla la enlaza con un conjunto, y todos esos conjuntos tienen Z. Z está en alguna de esas casillas, así que lo pierde la que vea todos sus Z.
about-sue-de-coq = Las casillas donde se cruzan un bloque y una línea, con algunas más de cada uno, tienen tantos valores como casillas, sin repetición posible. Se usan todos, y pierde cada uno la casilla que ve todos sus sitios ahí.
about-nishio = Sigue un solo valor. Si se queda sin sitio en alguna unidad, el candidato es falso.
about-cell-forcing-chain = Prueba cada candidato de una casilla. Lo que se sigue de todos es seguro.
about-unit-forcing-chain = Prueba cada sitio de un valor en una unidad. Lo que se sigue de todos es seguro.
about-dynamic-forcing-chain = Cada paso puede usar los anteriores. Si una casilla se queda sin candidatos, o un valor sin sitio, el candidato supuesto es falso.
about-nested-forcing-chain = Si te atascas, supón un segundo candidato dentro del primero, refútalo igual y continúa.
about-cage-last = A una jaula le queda una casilla vacía. Lleva lo que falta para la suma.
about-innies-outies = Si hay casillas que sobran dentro y otras que salen, las jaulas dan la diferencia de sus sumas. Un candidato que no la permite se descarta.
about-cage-combinations = Pocas combinaciones lo logran: dos casillas solo suman 4 como 1+3. Una cifra que no está en ninguna se descarta.
about-cage-must-hold = La cifra que está en todas las combinaciones de la suma debe ir en la jaula, y la pierde toda casilla que vea todos sus sitios en ella.
about-innies = Resta las jaulas que caben dentro y tendrás la suma de las casillas restantes, las interiores.
about-outies = Suma las jaulas que cubren una fila, columna o bloque: lo que pase de 45 está en las casillas salientes.
about-known-sum = Una sola casilla vale esa suma; varias pierden los candidatos que no la permiten.
about-leftovers = Superponlas y quita las casillas comunes. Las casillas que sobran en las filas llevan los mismos valores que las que sobresalen. Vale también para columnas, y para cualquier cantidad.

## Speech: heard through a screen reader, never seen

page-title = { $screen } – Nine Lives
page-title-play = { $game }, { $level } – Nine Lives
board-help = Muévete con las flechas. Pulsa el signo de interrogación para ver todas las teclas.
said-sentence = { $text }.
said-row = Fila { $row }: { $cells }.
said-column = Columna { $column }: { $cells }.
said-box = Bloque desde la fila { $row }, columna { $column }: { $cells }.
said-region = Región desde la fila { $row }, columna { $column }: { $cells }.
said-group = { $name }: { $cells }.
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
key-name-delete = Supr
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
key-choose = Elegir un regalo
key-keep = Cambiar con el bolsillo
key-call-joker = Llamar a Chu-Chu
key-call-spy = Llamar a Ymil
key-gifts = Tus regalos
key-tally = De dónde vienen los puntos
key-pause = Pausar o reanudar
key-escape = Quitar la selección o cerrar un diálogo
key-help = Mostrar estas teclas
key-row = Esta fila
key-column = Esta columna
key-box = Este bloque o región, con su jaula, diagonal o ventana
key-where = Dónde está ya la ficha, el valor elegido o el de esta casilla
key-status = Ficha, vidas, tiempo, usos de Deshacer y pistas
keys-colours = Las teclas de los colores
keys-screen-reader = Si usas un lector de pantalla, mantenlo en modo foco en el tablero para que estas teclas lleguen al juego.

## Sharing and races. A ghost is the recording of a friend's finished game.

error-share-damaged = Este enlace o código está cortado o alterado y no se puede abrir. Pídelo otra vez. Tus partidas guardadas siguen intactas.
error-share-newer = Este enlace o código viene de una versión más reciente de Nine Lives. Actualiza para abrirlo.
error-share-missing = En este texto no hay ningún enlace ni código de Nine Lives.
error-share-too-long = Es demasiado largo para ser un enlace o un código. El límite es de { $limit } caracteres.
share = Compartir
share-link-help = Este enlace abre el mismo sudoku.
share-code-help = En cualquier copia de Nine Lives, elige «Usar un código» en la pantalla de inicio y pega esto.
share-ghost = Añadir mi fantasma
share-ghost-help = La otra persona compite con tu progreso, sin ver nunca tus jugadas.
share-copy = Copiar
share-copied = Copiado
share-qr = Código QR
share-qr-too-long = Demasiado largo para un código QR.
share-enter = Usar un código
share-paste = Pega el código o enlace recibido
share-open = Abrir
race-you = Tú
race-ghost = Fantasma
race-filled = Llenas
race-beat-time = ¡Carrera! Tiempo a batir: { $time }
race-beat-cells = ¡Carrera! Casillas a batir: { $filled } de { $total }
race-second-title = Segundo puesto
race-ahead = ¡Has ganado al fantasma!
race-behind = Esta vez gana el fantasma.
race-level = ¡Empate!

## Relaxed play

setting-relaxed = Modo relax
setting-relaxed-help = Las partidas nuevas van sin reloj y sin Daya, y tienen sus propios récords.
relaxed = Relax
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
runs-title = La Carrera
prizes = Premios
prize-count = { $count } de { $total }
prize-won = Conseguido
prize-missing = Aún sin conseguir
prize-new = Nuevo premio
prize-new-several = Nuevos premios: { $count }
prize-brings = Para tu armario: { $item }
prize-group-explore = Exploración
prize-group-skill = Destreza
prize-group-habit = Práctica
prize-fair-skill = En 9×9 o más, al primer intento, sin pistas, comprobaciones, Profe ni modo relax. Los niveles superiores también cuentan.
prize-fair-run = Con reloj, al primer intento de una carrera.
prize-name-first-win = Primera huella
prize-name-killer = Fuera de la jaula
prize-name-jigsaw = Todo encaja
prize-name-diagonal = De esquina a esquina
prize-name-windoku = Junto a la ventana
prize-name-all-variants = Gato curioso
prize-name-all-sizes = Cualquier caja vale
prize-name-own-puzzle = Mira lo que traje
prize-name-flawless = Impecable
prize-name-last-life = Por un bigote
prize-name-hex = Gran felino
prize-name-no-undo = Sin mirar atrás
prize-name-no-notes = Todo de cabeza
prize-name-unaided = Cazador solitario
prize-name-extreme = Corazón de león
prize-name-ghost = Cazafantasmas
prize-name-daily = Pesca del día
prize-name-daily-days = Habitual
prize-name-round = Ojo de lince
prize-name-family = Gato sabio
prize-name-run-stage = Al acecho
prize-name-run-far = Lejos de casa
prize-name-run-combo = Patas veloces
prize-name-run-clean = Patas limpias
prize-name-run-score = Cuenco lleno
prize-name-run-high = Rey de los gatos
prize-name-path-chapter = En camino
prize-name-path-stars = Cielo estrellado
prize-name-path-test = Un gran salto
prize-name-path-end = Fin del viaje
prize-how-first-win = Gana una partida.
prize-how-variant = Gana una partida de { $game }.
prize-how-all-variants = Gana en todas las variantes.
prize-how-all-sizes = Gana en todos los tamaños, de 4×4 a 16×16.
prize-how-own-puzzle = Resuelve sin ayuda un sudoku tuyo con 40 o más casillas vacías.
prize-how-flawless = Gana en { $level } sin un solo fallo.
prize-how-last-life = Gana en { $level } con la última vida.
prize-how-level = Gana { $game } en { $level }.
prize-how-no-undo = Gana { $game } en { $level } sin deshacer.
prize-how-no-notes = Gana { $game } en { $level } sin notas ni pintura.
prize-how-extreme = Gana en { $level }.
prize-how-ghost = Mejora el tiempo del fantasma de un amigo.
prize-how-daily = Gana un reto diario.
prize-how-daily-days = Gana retos de { $count } días cualesquiera. Los pasados cuentan.
prize-how-round = Acierta a la primera toda una ronda de práctica.
prize-how-family = Practica todas las técnicas de una familia.
prize-how-run-boards = Supera el tablero { $count } de una carrera.
prize-how-run-combo = Logra un combo de { $count } en una carrera.
prize-how-run-clean = Supera sin fallos { $count } tableros de una carrera.
prize-how-run-points = Consigue { $count } puntos en una carrera.
prize-how-path-chapter = Termina todas las etapas de un capítulo.
prize-how-path-stars = Gana tres estrellas en cada etapa de un capítulo.
prize-how-path-test = Supera la prueba de un capítulo.
prize-how-path-end = Termina cada capítulo o supera su prueba.
run-stage = Tablero { $stage }
run-level = Sin fin
run-back = Volver a las carreras
run-cleared = ¡Tablero { $stage } superado!
run-choose = Elige un regalo
run-next = Tablero { $stage }: { $board }
run-rule-classic = Nada se repite en una fila, columna o caja.
run-combo = Combo { $combo }, puntos ×{ $multiplier }
run-ahead = Después: { $symbol }.
run-kept = En el bolsillo: { $symbol }.
run-shielded = Ahí no, ¡pero Loki te ha salvado!
run-banked = Ahora corre tu tiempo ahorrado.
run-gifts = Regalos
run-retire = Terminar
run-retire-title = ¿Terminar esta carrera?
run-retire-text = Tu puntuación de { $score } contará. Después no podrás seguir.
score-total = En total
score-for-piece = Fichas
score-why-piece = Por cada ficha en su sitio.
score-for-combo = Racha
score-why-combo =
    { $pace ->
        [relaxed] Sube con cada acierto y un fallo la corta.
       *[timed] Sube si colocas antes de que se vacíe la barra de la llama. Tardar la parte en dos y un fallo la corta.
    }
score-for-unit = Filas y cajas
score-why-unit = Por cada fila, columna, caja o región que completas.
score-for-board = Tablero
score-why-board = Por cada tablero que superas.
score-for-clean = Sin fallos
score-why-clean =
    { $pace ->
        [relaxed] Por un tablero sin errores.
       *[timed] Por un tablero sin errores y sin agotar el tiempo.
    }
score-for-risk = Riesgo
score-why-risk = Lo que han sumado tus regalos atrevidos.
score-for-treat = Golosinas
score-why-treat = Puntos que te han dado los gatos.
gift-name-time = Siesta
gift-does-time = Un { $amount } % más de tiempo por ficha.
gift-name-bank = Hucha
gift-does-bank = Guarda el { $amount } % del tiempo sobrante para un apuro.
gift-name-life = Tazón de nata
gift-does-life =
    { $amount ->
        [one] Recuperas { $amount } vida al instante.
       *[other] Recuperas { $amount } vidas al instante.
    }
gift-name-shield = Caer de pie
gift-does-shield = El primer error de cada tablero no cuenta.
gift-name-mend = Ronroneo
gift-does-mend =
    { $amount ->
        [one] Recuperas { $amount } vida tras cada tablero.
       *[other] Recuperas { $amount } vidas tras cada tablero.
    }
gift-name-peek = Ojos de gato
gift-does-peek =
    { $pace ->
        [relaxed] Ves la ficha siguiente.
       *[timed] Ves la ficha siguiente. Un { $amount } % más de margen para el combo.
    }
gift-name-spy = Catalejo
gift-does-spy = Cambia una ficha por Ymil, el Espía. Usos: { $amount }.
gift-name-pocket = Bolsillo
gift-does-pocket =
    { $pace ->
        [relaxed] Guarda una ficha para cambiarla luego.
       *[timed] Guarda una ficha para cambiarla luego. Llenarlo reinicia el reloj.
    }
gift-name-steady = Pata firme
gift-does-steady =
    { $pace ->
        [relaxed] Un fallo solo quita la mitad de la racha.
       *[timed] Tardar no rompe la racha; un fallo solo quita la mitad.
    }
gift-name-harvest = Cosecha
gift-does-harvest = Filas, columnas y cajas completas dan un { $amount } % más.
gift-name-joker = Pata amiga
gift-does-joker = Chu-Chu coloca una ficha por ti. Usos: { $amount }.
gift-name-treat = Golosina
gift-does-treat =
    { $amount ->
        [one] Ganas { $amount } punto al instante.
       *[other] Ganas { $amount } puntos al instante.
    }
gift-name-wager = Salto perfecto
gift-does-wager = Si no fallas en el próximo tablero, su bono vale ×{ $amount }.
gift-name-haste = Arrebato
gift-does-haste = Desde ahora, un { $amount } % más de puntos y menos tiempo.
gift-name-dare = Reto de Daya
gift-does-dare = Próximo tablero: +{ $amount } % de puntos, pero fallar cuesta dos vidas.
runs-about = Nueve vidas para un tablero tras otro, cada vez más difíciles. ¿Hasta dónde llegarás?
runs-about-more =
    { $pace ->
        [relaxed] Los aciertos suman combo, y los gatos traen un regalo tras cada tablero.
       *[timed] Las jugadas rápidas suman combo, y los gatos traen un regalo tras cada tablero.
    }
runs-new = Nueva carrera
runs-daily = Carrera del día
runs-daily-help = Hoy, los mismos tableros para todos
runs-seed-help = Una palabra o un número. La misma semilla da a todos los mismos tableros.
runs-daily-best = Tu récord de hoy: { $score }
runs-standing = Tablero { $stage } · Puntos { $score }
runs-best = Mejores carreras
runs-none = Aquí estarán tus mejores carreras.
runs-score = Puntos
runs-points =
    { $score ->
        [one] { $score } punto
       *[other] { $score } puntos
    }
runs-boards = Tableros
runs-cleared =
    { $boards ->
        [one] { $boards } tablero en { $time }
       *[other] { $boards } tableros en { $time }
    }
runs-replay = Jugar otra vez esta semilla
runs-over = ¡Qué carrera!
runs-over-early = Fin de la carrera
runs-new-best = ¡Nuevo récord!
runs-beyond = { $points } más que tu récord anterior
runs-short = A { $points } de tu récord
runs-level = Igualas tu récord
runs-next = Lo siguiente era: { $board }
runs-again = ¡Otra vez!
runs-same = Mismos tableros
runs-race = ¡Un duelo! Puntos a superar: { $score }
runs-ghost-coming = El fantasma está en camino…
runs-ghost-refused = Las jugadas de este fantasma no cuadran, así que corres sin él.
