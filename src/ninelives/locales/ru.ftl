# Model-written translation.

## Engine errors

error-rules = Правил «{ $given }» нет. Выбери из списка: { $choices }.
error-size = Для этих правил нет поля размера «{ $given }». Выбери из списка: { $choices }.
error-level = В этой игре нет уровня «{ $given }». Выбери из списка: { $choices }.
error-variant = Варианта «{ $given }» нет. Выбери из: { $choices }.
error-variant-generated = Головоломки варианта «{ $given }» не создаются. Выбери один из: { $choices }.
error-variant-differs = В головоломке указан вариант «{ $stated }», а запрошен «{ $given }». Не указывайте вариант или перечислите все правила через «+».
error-variant-twice = У головоломки есть свои «{ $field }», но переданы и другие.
error-variant-needs-regions = Фигурному судоку нужны области, а в этой головоломке их нет.
error-variant-needs-cages = Киллер-судоку нужны группы с суммами, а в этой головоломке их нет.
error-windoku-size = В виндоку играют на поле 9×9, а это поле — { $size }×{ $size }.
error-killer-rules = В киллер-судоку играют только по правилам «paper».
error-marks-rules = В головоломку, которой нужны её пометки, играют только по правилам «paper».
error-board-code = Поле в этом адресе повреждено или обрезано. Попроси ссылку ещё раз.
error-no-daily = В этой игре нет судоку дня такого размера.
error-generator = В этой версии Nine Lives нет генератора судоку «{ $given }». Возможно, он есть в более новой.
error-relaxed = Режим «Без спешки» задаётся только значением true или false.
error-seed = Не удаётся прочитать этот сид. Введи целое число или обычный текст.
error-seed-too-long = Сид слишком длинный. Максимум символов: { $limit }.
error-no-puzzle = Из этого сида судоку не получилось. Попробуй другой.
error-order-rating = «{ $given }» — не диапазон рейтинга. Запиши его как 5-6.5, от 1 до 12.
error-order-technique = Нет приёма «{ $given }». Выбери из списка: { $choices }.
error-order-symmetry = Нет симметрии «{ $given }». Выбери из списка: { $choices }.
error-order-with = Для «{ $given }» нельзя выбрать рейтинг, приём или симметрию.
error-order-level = Рейтинг или приём заменяет уровень. Не указывай уровень.
error-order-unmet = Такое судоку не найдено (лимит шагов: { $limit }). Ближе всего { $rating } ({ $technique }): { $puzzle }
error-puzzle = Это судоку повреждено, сыграть в него нельзя.
error-board = Это поле нельзя использовать: параметр «{ $field }» неверен или неизвестен.
error-variant-part = В формате { $form } здесь не может стоять «{ $given }».
error-variant-cells = В этом судоку формата { $form } неверное число клеток: { $count } вместо { $needed }.
error-variant-size = Поля «{ $given }» не бывает. Размеры — от { $low } до { $high }, а блок не меньше 2×2.
error-solo-seed = Это случайное зерно Solo, в нём нет судоку. Нужен идентификатор игры.
error-solo-parts = В этом идентификаторе Solo неверное число частей, разделённых запятыми: { $count } вместо { $needed }.
error-solo-walls = Границы в этом идентификаторе Solo не подходят к его полю.
error-region-cells = У области в строке { $row }, столбце { $column } неверное число клеток: { $count } вместо { $needed }.
error-region-pieces = Область в строке { $row }, столбце { $column } несвязна: она распадается на отдельные части.
error-cage-cells = В группе в строке { $row }, столбце { $column } слишком много клеток, чтобы цифры не повторялись: { $count } при максимуме { $most }.
error-cage-sum = Группа в строке { $row }, столбце { $column } не может дать сумму { $sum }. Её клетки дают от { $low } до { $high }.
error-cage-two-sums = У группы в строке { $row }, столбце { $column } две суммы: { $one } и { $other }.
error-cage-no-sum = У группы в строке { $row }, столбце { $column } нет суммы.
error-cage-overlap = Клетка в строке { $row }, столбце { $column } входит в две группы или дважды в одну.
error-cage-outside = В группе { $number } есть клетка «{ $given }», которой нет на поле { $size }×{ $size }.
error-cage-empty = У группы { $number } нет списка клеток.
error-cage-total = Группы дают в сумме { $total }, а всё поле — { $needed }. Проверь суммы.
error-cage-arrow = Стрелка в строке { $row }, столбце { $column } указывает за край поля.
error-action = Ход должен быть объектом с полем «type».
error-action-type = Хода «{ $given }» нет. Выбери из списка: { $choices }.
error-action-field = Для хода «{ $type }» нужно поле «{ $field }».
error-cell = Клетки «{ $given }» нет. Номера клеток — целые числа от { $low } до { $high }.
error-value = Значения «{ $given }» нет. Значения — целые числа от { $low } до { $high }.
error-number-as-text = «{ $given }» — это текст, а нужно число.
error-step-limit = «{ $given }» не подходит как лимит шагов. Укажи целое число не меньше { $low }.
error-piece-number = «{ $given }» — не номер фишки.
error-time = «{ $given }» не подходит как время игры. Укажи целое число миллисекунд от 0 до { $high }.
error-time-backwards = Время не идёт вспять: в игре уже { $latest } мс, а у этого хода — { $given } мс.
error-move-limit = В этой игре достигнут предел ходов ({ $limit }), новые не принимаются.
error-save-damaged = Сохранение повреждено, открыть его нельзя.
error-save-newer = Игра сохранена в более новой версии Nine Lives. Обнови версию, чтобы открыть её.
error-save-too-long = Для сохранения это слишком длинно. Максимум символов: { $limit }.
error-run-review = Это сохранённый забег. Разобрать можно только отдельную игру.
error-game-closed = Эта игра уже закрыта.
error-request = Игра не поняла запрос «{ $given }».
error-line-length = В строке с судоку должно быть 16, 36, 81, 144 или 256 символов, а в этой — { $length }.
error-line-symbol = Символ № { $position }, «{ $given }», не подходит для судоку { $size }×{ $size }.
error-line-too-long = Строка слишком длинная, чтение остановлено. Максимум символов: { $limit }.
error-on-line = Строка { $line }: { $reason }
error-file = Не удаётся прочитать «{ $path }»: { $reason }.
error-no-puzzles = Во входных данных нет судоку.
error-picture = Фотографии и другие картинки прочитать нельзя. Заполни исходные клетки или вставь судоку как текст.
error-binary = Это не текстовый файл. Сохрани судоку как текст или CSV либо заполни исходные клетки.
error-no-solution = нет решения
error-several-solutions = несколько решений
error-too-hard = слишком сложно для этого лимита шагов

## Reading puzzles from text

error-grid-rows = В сетке { $size }×{ $size } строк должно быть { $size }, а в этой — { $count }.
error-grid-row = Клеток в этой строке должно быть { $size }, а их { $count }.
error-grid-symbol = «{ $given }» не подходит для судоку { $size }×{ $size }.
error-alphabet = Символами могут быть { $first } или { $second }. Уточни это строкой выше, например: «Symbols: { $first }».
error-rows-or-puzzles = Это может быть одно судоку 16×16 или шестнадцать судоку 4×4. Напиши строкой выше «Size: 16» или «Size: 4».
error-spreadsheet = В «{ $given }» не хватает цифр. Возможно, электронная таблица округлила число или убрала нули в начале: сохраняй такие ячейки как текст.
error-markup = { $format } в этом месте повреждён или обрывается.
error-nesting = Слишком глубокая вложенность. Максимум уровней: { $limit }.
error-read-variant = В этой головоломке есть правила, которые не поддерживаются: { $rule }.
error-read-drawn = В этой головоломке есть рисунки, которые могут означать правило, поэтому без них она не читается: { $rule }.
error-read-ruleset = Похоже, этой головоломке нужно правило, которое есть только в её описании: «{ $given }»
error-read-short-link = Это короткая ссылка, и головоломку знает только её сервер. Откройте её и скопируйте длинную ссылку f-puzzles.
error-read-sudokupad = Эта ссылка в собственном формате SudokuPad ({ $form }): в нём рисунок, а не правила. Возьмите ссылку f-puzzles.
error-read-seed = Этот адрес Nine Lives указывает на игру, но не содержит исходных цифр. Откройте его в браузере, чтобы сыграть.
error-read-map = Это карта областей фигурного судоку без исходных цифр. Поместите их прямо над ней или перед ней в той же строке.
error-read-unpacked = После распаковки этот код { $program } превышает предел в { $limit } символов.
error-write-form = Формат { $form } не вмещает эту головоломку. В нём нет места для: { $rule }.
error-read-link = Из этой ссылки нельзя прочитать цифры. Откройте её и скопируйте головоломку оттуда.
error-read-code = Этот код { $program } повреждён, обрывается или имеет версию, которую нельзя прочитать.

## Everywhere

app-name = Nine Lives
tagline = Судоку с котами и без угадывания.
home = Главная
close = Закрыть
cancel = Отмена
try-again = Ещё раз
copy-failed = Браузер не дал скопировать. Выдели текст и скопируй вручную.
about = Об игре
about-credit = Nine Lives объединяет идеи двух браузерных игр: Tedosu от Lejo и Pixeldoku.
about-privacy = Игра работает только на твоём устройстве и ничего никуда не отправляет.
about-licences = Лицензии

## Problems that the page finds

problem-title = Ёшкин кот!
error-engine-start = Игра не запустилась в этом браузере. Ей нужны WebAssembly и веб-воркеры. ({ $reason })
error-engine-crash = Игра неожиданно остановилась. Обнови страницу, чтобы продолжить. ({ $reason })
problem-unexpected = В игре что-то пошло не так: { $reason }
problem-part-missing = Часть игры не загрузилась. Проверь соединение и попробуй ещё раз.
problem-seed-long = Сид слишком длинный. Максимум символов: { $limit }.
problem-seed-broken = В сид попала половинка символа. Введи или вставь его заново.
problem-address-unknown = Страницы «{ $path }» нет.
problem-address-partial = Адрес неполный: игре нужны правила, размер и уровень.
problem-address-game = Игры с правилами «{ $rules }» и размером «{ $size }» нет.
problem-address-variant-size = В игре «{ $game }» нет поля размера «{ $size }». Есть такие: { $choices }.
problem-address-level = В этой игре нет уровня «{ $level }».
problem-address-value = В этом адресе { $name } не может быть «{ $given }». Варианты: { $choices }.
problem-address-level-size = В этой игре на поле { $size } нет уровня «{ $level }». Есть такие: { $choices }.
problem-address-version = Для этого адреса нужен генератор судоку «{ $version }», а в этой версии игры его нет. Возможно, поможет более новая.

## Games and levels

games-label = Игры
game-name-sudoku = Судоку
game-name-kids = Детям
game-name-classic = Классика
game-name-hex = Гекс
game-name-killer = Киллер
game-name-jigsaw = Фигурное
game-name-diagonal = Диагональ
game-name-windoku = Виндоку
variants = Варианты
variants-blurb = Киллер и ещё три
journey-run = Поле за полем
journey-path = Шаг за шагом
variants-about = Судоку, в котором одно правило добавлено или изменено.
rules-label = Способ игры
rules-name-paper = На бумаге
rules-name-deal = С фишками
rules-name-free = В цвете
rules-about-paper = Пиши, стирай и делай заметки как хочешь.
rules-about-deal = По одной цифре, на время.
rules-about-deal-relaxed = По одной цифре, с тремя жизнями.
rules-about-free = Цвета вместо цифр. Ошибка видна сразу.
rule-x = На каждой из двух больших диагоналей тоже ничто не повторяется.
rule-windoku = Четыре закрашенных окна тоже считаются блоками: в окне ничто не повторяется.
rule-jigsaw = Вместо блоков здесь фигурные области: в области ничто не повторяется.
rule-killer = Цифры в обведённой пунктиром группе дают сумму, указанную в её углу, и в группе не повторяются.
rule-marks = Маленькие цифры тоже даны в условии: в клетке с ними стоит одна из них.
game-blurb-sudoku = Обычное, с карандашом и ластиком
game-blurb-kids = Кошки на малом поле
game-blurb-classic = Фишка за фишкой, три жизни и таймер
game-blurb-hex = 16×16, для смелых
more-daily = Новые судоку каждый день
more-games = Продолжить, разобрать, поделиться
more-learn = Приёмы шаг за шагом
more-import = Из книги или файла
more-code = Наперегонки с другом
game-about-sudoku = Каждая цифра стоит один раз в строке, столбце и блоке. Пиши, стирай и делай заметки сколько хочешь.
game-about-kids = Помоги котикам найти свои места. В каждой строке, столбце и блоке каждый котик сидит только раз.
game-about-classic = Цифры выдаются по одной. Нажми на нужную клетку, пока не вышло время. Её всегда можно вычислить.
game-about-hex = Огромное поле и шестнадцать символов, которые выдаются по одному. Место для фишки всегда можно вычислить.
level-name-easy = Легко
level-name-medium = Средне
level-name-hard = Сложно
level-name-expert = Эксперт
level-feel-deal-easy = Поле почти заполнено. Места видно сразу.
level-feel-deal-medium = Около половины пусто: смотри в оба.
level-feel-deal-hard = Много пустого. Места придётся поискать.
level-feel-free-easy = Найди единственное место для цвета.
level-feel-free-medium = Ищи и клетки, где возможен один цвет.
level-feel-free-hard = Делай заметки и исключай цвета.
level-feel-free-extreme = Сложные приёмы для долгих раздумий.
level-feel-paper-easy = Найди единственное место цифры.
level-feel-paper-medium = Ищи и клетки с одной цифрой.
level-feel-paper-hard = Делай заметки, ищи пары и тройки.
level-feel-paper-expert = Рыбы, крылья и другие приёмы.
level-feel-paper-extreme = Цепочки для долгих раздумий.
level-feel-killer-easy = Ищи, из каких цифр складывается сумма.
level-feel-killer-medium = Складывай и целые строки и блоки.
level-feel-killer-hard = Делай заметки, сопоставляй группы.
level-clues =
    { $clues ->
        [one] { $clues } клетка дана
        [few] { $clues } клетки даны
        [many] { $clues } клеток дано
       *[other] { $clues } клетки дано
    }
level-timer = { $seconds } с на ход
level-untimed = Без таймера
level-givens-some = Несколько цифр дано
level-givens-none = Только суммы
level-cats-many = Много котов
level-cats-some = Коты иногда
level-cats-few = Мало котов
level-free-hints = Подсказки без лимита
best-time = Рекорд: { $time }

## Seeds

seed = Сид
seed-placeholder = Случайный
seed-help = Любое слово или число. С одним сидом у всех будет одно и то же судоку.
seed-copy = Скопировать сид
seed-copied = Сид скопирован.

## Saving

dismiss = Скрыть
storage-full = Хранилище браузера заполнено. Не закрывай страницу: прогресс сохранится, как только появится место.
storage-blocked = Браузер не даёт игре ничего хранить. Играть можно, но прогресс не сохранится.
storage-unsaved = Не сохранено
storage-made-room = Места не хватало, поэтому самые старые законченные игры удалены. Их результаты остались в статистике.
save-damaged = Одно сохранение повреждено и не открылось. Оно отложено без изменений.
save-newer = Одно сохранение сделано в более новой версии Nine Lives. Оно цело и откроется после обновления.
settings-damaged = Настройки повреждены. Они отложены, а пока действуют стандартные.
record-damaged = Часть статистики повреждена, поэтому она отложена.
continue = Продолжить
continue-label = Продолжить: { $game }, { $level }, время { $time }
bring-back = Вернуть
bring-back-label = Вернуть прошлую игру: { $level }, время { $time }
other-tab-title = Открыто в другой вкладке
other-tab-text = Эта игра открыта в другой вкладке, поэтому здесь она остановлена. Ничего не пропало.
other-tab-resume = Играть здесь
games = Мои игры
games-back = Назад к «Моим играм»
games-unfinished = Начатые
games-finished = Законченные
games-none = Сделай ход в любой игре, и она останется здесь, пока ты её не удалишь.
games-progress = { $filled } из { $total }
games-solved = Решено
games-lost = Проигрыш
games-stuck = Тупик
games-shared = По коду
remove = Удалить
games-removed = Удалено: { $game }, { $level }.
games-undo = Вернуть
games-gone = Этой игры больше нет в «Моих играх».
safety-backup = Твои игры хранятся только в этом браузере, а он может их потерять. Резервная копия их сбережёт.
safety-install = После недели перерыва браузер может стереть твои игры. Сохрани копию или установи Nine Lives и загрузи её туда.
safety-file = Некоторые браузеры привязывают игры к имени и папке этого файла. Сохрани копию, прежде чем переносить или переименовывать его.
safety-restore = Уже есть игры в браузере? Скачай там копию и загрузи её сюда.

## Settings

settings = Настройки
setting-language = Язык
setting-theme = Тема
setting-theme-own = Авто
setting-theme-pastel = Пастель
setting-theme-dark = Тёмная
setting-theme-crt = Ретро
setting-theme-contrast = Контраст
setting-symbols = Символы на 9×9
setting-symbols-own = Как в игре
setting-symbols-digits = Цифры
setting-symbols-colours = Цвета
setting-markGivens = Выделять исходные клетки
setting-markGivens-own = Как в игре
setting-markGivens-on = Вкл.
setting-markGivens-off = Выкл.
setting-patterns = Узоры на цветах
setting-patterns-help = У каждого цвета будет своя фигура.
setting-motion = Анимация и мерцание
setting-motion-system = Как в системе
setting-motion-on = Вкл.
setting-motion-off = Выкл.
setting-keepColour = Не сбрасывать цвет
setting-keepColour-help = После хода цвет остаётся выбранным.
backup = Резервная копия
backup-help = Игры, прогресс и настройки в одном файле. Данные из копии добавятся к нынешним.
backup-download = Скачать
backup-restore = Загрузить
backup-restored = Данные из копии восстановлены.
backup-nothing-new = Всё из этой копии уже здесь.
backup-count-added = Добавлено игр
backup-count-advanced = Игр с новыми ходами
backup-count-records = Новых в статистике
backup-count-stars = Добавлено звёзд
backup-count-prizes = Добавлено наград
backup-count-practice = Приёмы с новым прогрессом
backup-count-leftOut = Законченных игр, которым нет места
backup-count-damaged = Нечитаемых игр отложено
backup-settings-kept = Твои настройки не изменились. В копии такие:
backup-settings-used = Теперь действуют эти настройки из копии:
backup-use-settings = Применить
backup-not-one = Этот файл — не резервная копия Nine Lives. Ничего не изменилось.
backup-damaged = В копии повреждена запись «{ $name }». Ничего не изменилось.
backup-newer = Копия сделана в более новой версии Nine Lives. Ничего не изменилось.
backup-too-big = Копия занимает не больше { $megabytes } МБ, а этот файл крупнее. Ничего не изменилось.
backup-no-room = Браузер не дал сохранить данные из копии. Ничего не изменилось.

## The daily puzzles

daily = Судоку дня
daily-streak =
    { $days ->
        [one] { $days } день подряд
        [few] { $days } дня подряд
        [many] { $days } дней подряд
       *[other] { $days } дня подряд
    }
daily-help = Реши любое судоку в его день, чтобы не прервать серию.
daily-back = Назад к календарю
daily-earlier = Предыдущий месяц
daily-later = Следующий месяц
daily-day = { $date }: решено { $won } из { $total }
daily-counted = Идёт в зачёт серии
daily-uncounted = Задача не сегодняшняя: новая игра не идёт в зачёт серии.
daily-won = Решено за { $time }
daily-attempt = Попытка { $number }
daily-mistakes = Ошибки: { $number }
daily-hints = Подсказки: { $number }
daily-copy = Копировать итог
daily-copied = Скопировано
problem-daily-date = Для даты «{ $date }» нет судоку дня.
problem-daily-early = Судоку дня ({ $date }) ещё не вышло.

## Sound

setting-music = Музыка
setting-music-help = Во время игры звучит спокойная мелодия.
setting-effects = Звуки
setting-effects-help = Короткие звуки сопровождают ходы и события игры.

## Statistics

stats = Статистика
stats-started = Начато
stats-finished = Решено
stats-best = Рекорд
stats-top-score = Рекорд
stats-most-boards = Максимум полей
stats-favourite = Любимый уровень
stats-total = Время в игре
stats-unaided = Побед без помощи
stats-by-level = По уровням
stats-none = Игр пока не было.
trend = Последние победы
trend-chart = Время побед, от ранних к поздним: { $times }
trend-faster = Ты решаешь быстрее: теперь около { $now }, раньше { $before }.
trend-slower = Ты решаешь дольше: теперь около { $now }, раньше { $before }.
trend-steady = Ты держишь ровный темп: около { $now }.
trend-early = Ещё несколько побед, и станет видно, как идут дела.

## Playing

loading = Готовим судоку…
loading-part = Загрузка…
back-to-levels = Назад к уровням
pause = Пауза
paused = Пауза
resume = Продолжить
print = Печать
sheet-puzzles = Задания
sheet-solutions = Ответы
sheet-name = Имя
sheet-rule = Каждая строка, каждый столбец и { $shape } содержат { $what } ровно по разу.
sheet-shape-box = каждый блок
sheet-shape-region = каждая область
sheet-shape-either = каждый блок или область
sheet-each-digits = числа от 1 до { $size }
sheet-each-letters = знаки 1–9 и A–C
sheet-each-hex = знаки от 0 до F
sheet-each-cats = каждого кота
sheet-each-colours = каждый цвет
sheet-each-symbol = каждый символ
sheets = Набор для класса
sheets-game = Игра
sheets-count = Листов
sheets-each = Заданий на листе
sheets-heading = Заголовок
sheets-help = Тот же сид и настройки дают тот же набор, так что ответы можно напечатать позже.
sheets-made = Готово заданий: { $made } из { $wanted }
sheets-number = Лист { $number }
sheets-key = Пиши их номера:
reset = Заново
hint = Подсказка
elapsed-label = Время игры: { $time }
board-label = Поле { $size } на { $size }
cell-empty = Строка { $row }, столбец { $column }: пусто
cell-filled = Строка { $row }, столбец { $column }: { $symbol }
cell-given = Строка { $row }, столбец { $column }: { $symbol }, исходная клетка
said-placed = Верно: { $symbol }, строка { $row }, столбец { $column }.

## Deal rules

cat-name-joker = Чу-Чу
cat-name-spy = Имиль
cat-name-life = Локи
cat-name-curse = Дая
cat-name-frog = Киви
cat-name-flower = Санни
cat-name-lucky = Моти
cat-name-sleepy = Луна
cat-name-robot = Пиксель
wardrobe-title = Гардероб
wardrobe-about = Выбери кота, который будет с тобой, и его наряд.
wardrobe-count = Собрано: { $count } из { $total }
wardrobe-missing = Ещё не получено.
setting-companion = Спутник
setting-companion-any = Сюрприз
setting-outfit = Наряд
setting-outfit-none = Без наряда
setting-outfit-bow-tie = Бабочка
setting-outfit-scarf = Шарф
setting-outfit-glasses = Очки
setting-outfit-headphones = Наушники
setting-outfit-mortarboard = Магистр
setting-outfit-pirate = Пират
setting-outfit-helmet = Космонавт
setting-outfit-crown = Корона
drop = Поставить
piece-label = Твоя фишка: { $symbol }
lives-label =
    { $lives ->
        [one] { $lives } жизнь
        [few] { $lives } жизни
        [many] { $lives } жизней
       *[other] { $lives } жизни
    }
timer-label =
    { $seconds ->
        [one] На эту фишку осталась { $seconds } секунда
        [few] На эту фишку осталось { $seconds } секунды
        [many] На эту фишку осталось { $seconds } секунд
       *[other] На эту фишку осталось { $seconds } секунды
    }
cells-left-label =
    { $cells ->
        [one] Осталась { $cells } клетка
        [few] Осталось { $cells } клетки
        [many] Осталось { $cells } клеток
       *[other] Осталось { $cells } клетки
    }
prompt-place = Куда встанет { $symbol }?
prompt-aimed = Нажми ещё раз, чтобы поставить, или выбери другую клетку.
prompt-joker = Джокер Чу-Чу! Нажми на пустую клетку — она заполнится.
prompt-spy = Шпион Имиль! Нажми на клетку и подсмотри, что вокруг.
prompt-life = Локи несёт тебе жизнь…
prompt-curse = Ой-ой, Дая что-то затевает…
remark-wrong =
    { $lives ->
        [0] Не сюда. Это была последняя жизнь.
        [one] Не сюда. Осталась { $lives } жизнь!
        [few] Не сюда. Осталось { $lives } жизни.
        [many] Не сюда. Осталось { $lives } жизней.
       *[other] Не сюда. Осталось { $lives } жизни.
    }
remark-tried = Эта клетка уже была. Выбери другую!
remark-aim-stays = Эта клетка занята. Прицел остался на месте.
remark-timeout =
    { $lives ->
        [0] Время вышло. Это была последняя жизнь.
        [one] Время вышло. Осталась { $lives } жизнь!
        [few] Время вышло. Осталось { $lives } жизни.
        [many] Время вышло. Осталось { $lives } жизней.
       *[other] Время вышло. Осталось { $lives } жизни.
    }
remark-joker = Та-дам! Чу-Чу знает: здесь { $symbol }.
remark-spy = Смотри скорее, сейчас исчезнет!
remark-life = Ещё одна жизнь! Теперь их у тебя { $lives }.
remark-curse = Вот невезение! Таймер ускорился на 30 секунд.
remark-curse-end = Дая ушла гулять сама по себе. Таймер успокоился.

## Free rules

game-name-colours = Цвета
game-blurb-colours = Девять цветов, без спешки
game-about-colours = Заполняй клетки в любом порядке, пока в каждой строке, столбце и блоке не будет всех девяти цветов. Убрать цвет может только «Отмена».
level-name-extreme = Экстрим
level-undos =
    { $undos ->
        [one] { $undos } отмена
        [few] { $undos } отмены
        [many] { $undos } отмен
       *[other] { $undos } отмены
    }
level-free-undos = Отмены без лимита
level-hints =
    { $hints ->
        [one] { $hints } подсказка
        [few] { $hints } подсказки
        [many] { $hints } подсказок
       *[other] { $hints } подсказки
    }
colour-name-1 = оранжевый
colour-name-2 = голубой
colour-name-3 = красный
colour-name-4 = бирюзовый
colour-name-5 = бежевый
colour-name-6 = сиреневый
colour-name-7 = зелёный
colour-name-8 = жёлтый
colour-name-9 = фиолетовый
undo = Отмена
notes = Заметки
palette-label = Палитра
swatch-complete = { $symbol }, всё расставлено
cell-noted = Строка { $row }, столбец { $column }: пусто, заметки: { $notes }
cell-wrong = { $cell }, ошибка
cell-conflict = { $cell }, конфликт с ошибочной клеткой
prompt-pick-either =
    { $mode ->
        [note] Заметки: выбери
       *[place] Выбери
    } клетку или { $symbols ->
        [colours] цвет
        [cats] котика
       *[digits] цифру
    }.
prompt-pick-value =
    { $symbols ->
        [colours] Какой цвет
        [cats] Какой котик
       *[digits] Какая цифра
    } сюда { $mode ->
        [note] может подойти
       *[place] подходит
    }?
prompt-pick-cell =
    { $mode ->
        [note] Куда может встать { $symbol }?
       *[place] Куда встанет { $symbol }?
    }
prompt-undo = На поле ошибка. Отменяй ходы, пока она не исчезнет.
prompt-stuck = Эту игру уже не выиграть. Нажми «Заново».
remark-misplaced = Ой, { $symbol } сюда не подходит.
remark-hinted = Подсказка: { $symbol }, строка { $row }, столбец { $column }.
remark-complete = Теперь { $symbol } везде на своём месте!
remark-ruled-out = В этой строке, столбце или блоке уже есть { $symbol }.
remark-ruled-out-variant = Здесь уже исключено: { $symbol }.
remark-note-where = Для заметки сначала выбери пустую клетку.
remark-nothing-to-undo = Отменять нечего.
remark-no-undos = Отмены закончились.
remark-no-hints = Подсказки закончились.
said-undone = Ход отменён: { $symbol }, строка { $row }, столбец { $column }.
said-noted = Заметка добавлена: { $symbol }, строка { $row }, столбец { $column }.
said-unnoted = Заметка убрана: { $symbol }, строка { $row }, столбец { $column }.
said-notes-on = Заметки включены.
said-notes-off = Заметки выключены.
stuck-title = Тупик!
stuck-reason = Отмен не хватит, чтобы добраться до первой ошибки, так что эту игру уже не выиграть.
stuck-ways = Тупик! Что дальше?
play-on = Играть дальше
play-again = Ещё раз
return = Назад
fact-hints = Подсказки
redo = Вернуть
erase = Стереть
paper-check = Проверка
paper-options = Опции
paper-check-cell = Проверить выбранное
paper-rewind = К последней верной позиции
paper-mode-place = Цифры
paper-mode-note = Заметки (в центре)
paper-mode-corner = Угловые пометки
paper-mode-paint = Красить клетки
paper-mode-tint = Красить кандидатов
paper-cycle = Следующий режим ввода
paper-several = Выбрать несколько клеток
paper-zoom = Лупа
paper-select-all = Выбрать все клетки
paper-select-alike = Выбрать похожие клетки (или двойной щелчок)
paper-filter = Показать одного кандидата
paper-pairs = Показать клетки с двумя кандидатами
paper-combinations = Киллер: к комбинациям группы и обратно
paper-bookmark = Поставить закладку
paper-return = Вернуться к закладке
paper-copy-line = Копировать строкой
paper-copy-marks = Копировать с заметками
setting-checking = Показывать во время игры
setting-candidates = Автокандидаты
setting-candidates-help = Игра сама ведёт заметки. Вычеркнутое не вернётся.
setting-checking-none = Ничего
setting-checking-clashes = Повторы
setting-checking-wrong = Ошибки
paper-checking-help = С показом ошибок, проверкой или подсказкой рекорд не засчитывается.
setting-digitFirst = Сначала цифра
setting-digitFirst-help = Выбери цифру, затем нажимай на её клетки.
setting-clock = Часы
setting-clock-help = Скрытые часы всё равно идут.
setting-expert = Инструменты знатока
setting-expert-help = Угловые пометки, цвета, фильтры и закладка.
setting-centreNotes = Заметки в центре
setting-centreNotes-help = В строку, а не каждая на своём месте.
setting-tints = Подкрашивать группы и области
setting-tints-help = Соседние всегда различаются.
swatch-left = { $symbol }, осталось: { $count }
cell-clash = { $cell }, повтор
cell-placed-in = { $cell }, { $place }
cell-repeat = { $cell }, повтор в группе
cell-sum = { $cell }, сумма не сойдётся
cage-name = группа с суммой { $sum }, клеток: { $count }
cage-left = осталось
cage-broken-repeat = В группе с суммой { $sum } повторяется цифра.
cage-broken-sum = С этими цифрами группа не даст сумму { $sum }.
cage-strike = Вычеркнуть { $digits }
said-struck = Вычеркнуто: { $digits }.
said-unstruck = Возвращено: { $digits }.
said-combinations = Возможные комбинации: { $ways }.
said-no-combinations = Не осталось ни одной комбинации.
said-cage-left = Осталось набрать: { $rest }.
cell-cornered = { $cell }, в углах: { $notes }
cell-painted = { $cell }, цвет: { $colour }
cell-note-painted = { $cell }, кандидат { $symbol }: { $colour }
prompt-long-press = Нажми, чтобы вписать; удерживай для заметки.
prompt-help-costs = Проверка и подсказка лишают рекорда.
prompt-erase = Нажми на то, что нужно стереть.
prompt-several = Выбрано клеток: { $cells }.
prompt-filter = Выбери, какого кандидата показать.
prompt-full-wrong = Почти! Поле заполнено, но есть ошибка. Проверка покажет где, но лишит рекорда.
remark-given = Исходную цифру изменить нельзя.
remark-select-first = Сначала выбери клетку.
remark-nothing-to-redo = Возвращать нечего.
remark-nothing-to-check = Проверять пока нечего.
remark-checked-right = Проверено: ошибок нет.
remark-rewound = Это последняя верная позиция.
remark-bookmarked = Закладка поставлена.
remark-returned = Ты снова на закладке.
remark-no-bookmark = Закладки нет.
remark-position-copied = Позиция скопирована.
said-changed = Изменено клеток: { $cells }.
said-found = Найдено клеток: { $cells }.
said-clashing = Клеток с повтором: { $cells }.
said-on = { $name }: включено.
said-off = { $name }: выключено.
fact-help = Помощь
help-none = Не было
help-rewind = Откат
helped-ending = С помощью, поэтому без рекорда
replayed-ending = Уже решалось, поэтому без рекорда
help-mistakes = Показ ошибок
coach-mistake-paper = Сначала ошибка: { $symbol } в строке { $row }, столбце { $column } не подходит. Сотри эту запись.
coach-bad-note = Сначала взгляни на строку { $row }, столбец { $column }: заметки там исключают ответ.

## The Coach

coach = Тренер
key-coach = Цвета: спросить тренера или узнать больше
coach-more = Подробнее
coach-strike = Вычеркнуть и дальше
coach-strike-help = Спроси тренера ещё раз, чтобы вычеркнуть и идти дальше.
coach-fill-notes = Заполнить заметки
coach-notes-filled = Все кандидаты записаны.
coach-struck-note = Тренер исключил здесь вариант { $symbol }.
coach-thinking = Думаю…
coach-no-best = В игре с тренером рекорд не засчитывается.
coach-fewer-stars = За игру с тренером дают меньше звёзд.
coach-your-turn = А теперь твой ход.
coach-mistake = Сначала ошибка: { $symbol } в строке { $row }, столбце { $column } не подходит. Отменяй ходы, пока она не исчезнет.
coach-mistake-stuck = { $symbol } в строке { $row }, столбце { $column } — ошибка, и отмен до неё не хватит. Начните заново.
coach-beyond-ladder = Ни один из известных мне приёмов здесь не даёт шага.
coach-beyond-budget = Я искал, сколько мог, но шага не нашёл.
coached = С тренером
coached-ending = С тренером, поэтому без рекорда
link-strong = Одно из двух верно
link-weak = Оба сразу верны быть не могут
reasons-previous = Предыдущее звено
reasons-next = Следующее звено
reasons-key = Что значат пометки
reasons-case = Почему?
reasons-fold = Свернуть случай
reasons-long = Рассуждение длинное. «Следующее звено» читает его по строкам.
mark-answer = Встаёт сюда
mark-struck = Исключено
mark-shut = Сюда нельзя
mark-blocker = Мешает
mark-pattern = Узор
mark-pivot = Опора
mark-partner = Связанный набор
mark-fin = Лишнее
mark-assumed = Допущение
mark-on = Тогда верно
mark-off = Тогда неверно
mark-group = Группа: верна, если верно одно
mark-base = Искать здесь
mark-cover = Действует здесь
mark-cage = Учтённая группа
mark-inside = Остаётся внутри
mark-outside = Выступает

## Bringing a puzzle

import = Твоё судоку
import-back = Назад к твоему судоку
import-help = Заполни исходные клетки, вставь судоку или перетащи сюда файл.
import-paste = Вставить судоку
import-open = Открыть файл
import-clear = Очистить
import-erase = Стереть
import-blank = Пустая клетка
import-size = Размер поля
import-board-rules = Киллер, фигурное и другие
import-layer = Что вводить
import-layer-clues = Цифры
import-layer-regions = Области
import-layer-cages = Группы
import-help-cages = Проведи по клеткам группы или нажми на них и введи сумму.
import-keys-cages = Клавиши: Shift со стрелками рисует, пробел добавляет клетку, Enter ведёт к следующей группе.
import-help-regions = Проведи по клеткам области или нажми на них. За полной начнётся следующая.
import-keys-regions = Клавиши: вводи по порядку область каждой клетки или рисуй стрелками с Shift.
import-regions-done = Области готовы. Теперь выбери «Цифры».
import-total = Сумма { $total } из { $needed }
import-uncaged = Осталось клеток: { $count }
import-unpainted = Клеток без области: { $count }
import-cages-done = Больше групп нет
import-next-cage = Следующая группа
import-region = Область { $number }, клеток: { $count } из { $needed }
import-no-region = без области
import-no-cage = без группы
import-cage-open = группа пока без суммы, клеток: { $count }
import-cage-pieces = Группа в строке { $row }, столбце { $column } состоит из отдельных частей.
import-reading = Чтение…
import-too-big = Слишком большой объём. Максимум — { $megabytes } МБ.
import-collection = Судоку: { $count }
import-unreadable = Не прочитано: { $count }
import-line = Строка { $line }
import-clash = Эти клетки противоречат друг другу: { $cells }.
import-suspects = Проверь эти клетки: { $cells }.
import-suspect-cages = Проверь группы с этими клетками: { $cells }.
import-differ = Два из них различаются в { $cells }.
import-unique = У этого судоку одно решение.
import-rating = Оценка { $rating }, самый сложный шаг: { $technique }.
import-estimate = Этот рейтинг — наша собственная оценка.
import-marks = Пометки — часть головоломки.
import-drop-marks = Убрать пометки
import-other-size = Размер этого поля — { $size }. Здесь можно играть на { $choices }.
import-export = Копировать или печатать
import-form-solo = Код Solo
import-form-fpuzzles = Ссылка f-puzzles
import-unrated = Оно слишком сложное для оценки.
import-play-paper = Играть
import-other-rules = Другие правила
import-play-free = Играть с показом ошибок
import-play-deal = Играть по фишке
import-rules-paper = Судоку
import-rules-free = С показом ошибок
import-rules-deal = По фишке
import-about-free = Игра как в «Цветах»: ошибку убирает только отмена, а их немного.
import-about-deal = Игра как в «Классике»: ставь каждую выданную фишку. Ошибка стоит жизни.
import-draft-damaged = Недописанное судоку повреждено, поэтому оно отложено.
error-import-none = У этого судоку нет решения.
error-import-several = У этого судоку несколько решений.
error-import-too-hard = Это судоку слишком сложное: для проверки не хватает лимита шагов.
error-import-full = Это судоку уже решено.
error-import-singles = Одними одиночками это судоку не решить, поэтому играть по фишке не получится.

## How to play

how-to-play = Как играть
tutor-offer = Впервые здесь? Научим играть
tutor-step = Шаг { $step } из { $steps }
tutor-next = Далее
tutor-back = Назад
tutor-skip = Пропустить
tutor-play = Играем!
tutor-board = Учебное поле
tutor-rule =
    В каждой строке, столбце и блоке { $symbols ->
        [colours] цвета
        [cats] котики
       *[digits] цифры
    } не повторяются.
tutor-rule-regions = Вместо блоков здесь фигурные области: в строке, столбце и области ничто не повторяется.
tutor-deal-try = Фишки выдаются по одной. Нажми на подходящую пустую клетку.
tutor-deal-lives = Ошибка стоит жизни. Заполни всё поле, чтобы победить!
tutor-deal-timer = Если у фишки есть таймер, жизнь сгорает и когда истекает время.
tutor-deal-aim = На большом поле палец или стилус сначала целится. Нажми на клетку ещё раз, чтобы поставить.
tutor-free-try = Выбери фишку в палитре и нажми на подходящую пустую клетку.
tutor-free-undo = Ошибка помечается крестиком. Уберёт её только «Отмена». Попробуй!
tutor-free-help = Сомневаешься? Заметки сохранят идеи, а подсказка заполнит клетку.
tutor-paper-try = Нажми на клетку, потом на цифру. Ошибка ничего не стоит: просто впиши другую.
tutor-paper-check = Повторы видны сразу. Другие ошибки покажет только «Проверка».
tutor-right = Да! Именно сюда.
tutor-done = Молодец!
tutor-wrong = Не сюда: в этой строке уже есть { $symbol }.
meet-joker = Это Чу-Чу! Нажми на пустую клетку, и она заполнится сама.
meet-spy = Это Имиль! Нажми на клетку и подсмотри ответы вокруг.
meet-life = Это Локи! Просто подожди — и получишь ещё одну жизнь.
meet-curse = Это Дая! Она разгоняет таймер на 30 секунд.
cats-title = Котики
cats-about = Иногда вместо фишки приходит котик. В игре без спешки Дая не появляется.
cat-role-joker = Джокер
cat-role-spy = Шпион
cat-role-life = Ещё жизнь
cat-role-curse = Проклятие

## Telling a step: the parts of a sentence

cell-name = r{ $row }c{ $column }
cell-spoken = строка { $row } столбец { $column }
unit-row = строка { $number }
unit-column = столбец { $number }
unit-box = блок { $number }
unit-region = область { $number }
unit-diagonal = диагональ { $number }
unit-window = окно { $number }
in-unit-row = в строке { $number }
in-unit-column = в столбце { $number }
in-unit-box = в блоке { $number }
in-unit-region = в области { $number }
in-unit-diagonal = на диагонали { $number }
in-unit-window = в окне { $number }
list-and = { $head } и { $last }
list-or = { $head } или { $last }
list-separator = ,{" "}

## Telling a step: where to look, singles, locked candidates, subsets, and what follows

look-unit = Поищи { $in_unit }.
look-dead-cell = Найди кандидата, при котором в { $cell } не осталось бы ни одного.
look-dead-unit = Найди кандидата, при котором { $in_unit } не осталось бы места для { $value }.
look-value = Посмотри, куда ещё может встать { $value }.
look-cells = Посмотри сюда: { $cells }.
technique-clash = Конфликт
technique-full-house = Последняя клетка
technique-hidden-single = Скрытая одиночка
technique-naked-single = Голая одиночка
technique-pointing = Указывающая группа
technique-claiming = Сокращение блока
technique-naked-pair = Голая пара
technique-naked-triple = Голая тройка
technique-naked-quad = Голая четвёрка
technique-hidden-pair = Скрытая пара
technique-hidden-triple = Скрытая тройка
technique-hidden-quad = Скрытая четвёрка
tell-full-house = Пустая клетка { $in_unit } одна, и не хватает там только значения { $value }.
tell-one-place = Для значения { $value } { $in_unit } осталась только одна клетка.
tell-blocked = Раз { $value } уже стоит в { $blockers }, в { $cells } это значение не встанет.
tell-clash = { $value } уже есть { $in_unit }, в { $cell }.
tell-peers-hold = В строке, столбце и блоке клетки { $cell } уже есть { $values }.
tell-earlier = На прошлых шагах из { $cells } исключено: { $values }.
tell-only-places = Поставить { $values } { $in_unit } можно только в { $cells }.
tell-locked = Все они лежат { $in_unit }, поэтому в другие клетки там { $value } не встанет.
tell-only-candidates = В { $cells } остались только кандидаты { $values }.
tell-naked-subset = Эти клетки заберут их все, поэтому другим клеткам { $in_unit } они не достанутся.
tell-hidden-subset = Они займут эти клетки, и ни для чего другого места там не останется.
tell-place = Значит, { $value } встаёт в { $cell }.
tell-remove = Значит, исключаем из { $cells }: { $values }.
tell-remove-also = Ещё исключаем из { $cells }: { $values }.
kids-tell-clash = { $value } уже есть { $in_unit }. Одного раза хватит!
kids-tell-blocked = { $value } не сядет на крестик: такой котик уже есть в этой строке, столбце или блоке.
kids-tell-peers-hold = В строке, столбце и блоке этой клетки уже сидят { $values }.
kids-tell-place = Значит, { $value } садится в кружок.
kids-tell-link-peers = Тогда { $value } не может сидеть ещё и в другой клетке.

## Telling a step: chains, link by link

technique-x-chain = X-цепочка
technique-xy-chain = XY-цепочка
technique-aic = Чередующаяся цепочка
technique-grouped-aic = Цепочка с группами
technique-als-aic = Цепочка с узлами ALS
technique-remote-pair = Удалённая пара
technique-nishio = Нисио
technique-cell-forcing-chain = Форсирующая цепочка от клетки
technique-unit-forcing-chain = Форсирующая цепочка от области
technique-dynamic-forcing-chain = Динамическая форсирующая цепочка
technique-nested-forcing-chain = Вложенная форсирующая цепочка
tell-suppose = Допустим, в { $cell } стоит { $value }.
tell-suppose-not = Допустим, в { $cell } стоит не { $value }.
tell-suppose-none = Допустим, { $value } не стоит ни в одной из клеток { $cells }.
tell-link-last-value = Тогда в { $cell } встаёт { $value } — последний кандидат этой клетки.
tell-link-last-place = Тогда { $value } встаёт в { $cell } — на последнее возможное место { $in_unit }.
tell-link-same-cell = Это исключает из { $cell }: { $values }.
tell-link-peers = Из-за этого { $value } не встанет в { $cells }.
tell-link-last-places = Тогда { $value } встаёт в одну из клеток { $cells } — других мест { $in_unit } нет.
tell-either-end = Значит, в { $cell } стоит { $value } или в { $other_cell } стоит { $other_value }. Всё, что противоречит и тому и другому, неверно.
tell-either-group = Значит, верен один или другой конец цепочки. Всё, что противоречит обоим, неверно.
tell-loop = Цепочка замыкается в кольцо, поэтому у каждого звена верен один конец. Всё, что противоречит обоим концам звена, неверно.
tell-loop-set = В любом случае в { $cells } найдётся место для { $values }.
tell-loop-breaks = Это противоречит допущению.
tell-remote-pair = Каждая клетка видит следующую, поэтому одно значение стоит в { $one }, а другое — в { $other }. В клетку, которая видит обе стороны, не встанет ни одно.
tell-empty-cell = Теперь в { $cell } не осталось кандидатов, а так быть не может.
tell-empty-unit = Теперь для значения { $value } нет места { $in_unit }, а так быть не может.
tell-cases-agree = Один из этих случаев верен, и все они ведут к одному и тому же.
tell-case-fails = Тогда { $value } в { $cell } ведёт в тупик.
tell-counted-sum = По группам в этой области ({ $units }) сумма в { $cells } равна { $total }.
tell-counted-difference = По группам в этой области ({ $units }) сумма в { $more } минус сумма в { $less } равна { $gap }.
tell-sum-holds = Для этой суммы нужна цифра { $value }, поэтому она не встанет в { $cells }.
tell-sum-fails = Из оставшихся там кандидатов этого не получить.

## Telling a step: direct forms, fish, single-value patterns, wings, uniqueness and colouring

technique-direct-pointing = Прямая указывающая группа
technique-direct-claiming = Прямое сокращение блока
technique-direct-hidden-pair = Прямая скрытая пара
technique-direct-hidden-triple = Прямая скрытая тройка
technique-x-wing = X-крыло
technique-swordfish = Рыба-меч
technique-jellyfish = Медуза
technique-finned-x-wing = X-крыло с плавником
technique-finned-swordfish = Рыба-меч с плавником
technique-finned-jellyfish = Медуза с плавником
technique-skyscraper = Небоскрёб
technique-two-string-kite = Воздушный змей
technique-turbot-fish = Рыба тюрбо
technique-empty-rectangle = Пустой прямоугольник
technique-xy-wing = XY-крыло
technique-xyz-wing = XYZ-крыло
technique-w-wing = W-крыло
technique-wxyz-wing = WXYZ-крыло
technique-vwxyz-wing = VWXYZ-крыло
technique-uvwxyz-wing = UVWXYZ-крыло
technique-tuvwxyz-wing = TUVWXYZ-крыло
technique-als-xz = ALS-XZ
technique-als-xy-wing = ALS-XY-крыло
technique-als-chain = ALS-цепочка
technique-death-blossom = Цветок смерти
technique-sue-de-coq = Sue de Coq
technique-aligned-pair-exclusion = Исключение пары
technique-aligned-triplet-exclusion = Исключение тройки
technique-unique-rectangle-1 = Уникальный прямоугольник 1
technique-unique-rectangle-2 = Уникальный прямоугольник 2
technique-unique-rectangle-3 = Уникальный прямоугольник 3
technique-unique-rectangle-4 = Уникальный прямоугольник 4
technique-unique-rectangle-5 = Уникальный прямоугольник 5
technique-unique-rectangle-6 = Уникальный прямоугольник 6
technique-hidden-rectangle = Скрытый прямоугольник
technique-avoidable-rectangle-1 = Устранимый прямоугольник 1
technique-avoidable-rectangle-2 = Устранимый прямоугольник 2
technique-bug-plus-one = BUG+1
technique-unique-loop = Уникальный цикл
technique-bug-type-2 = BUG типа 2
technique-bug-type-3 = BUG типа 3
technique-bug-type-4 = BUG типа 4
technique-simple-colouring = Простая раскраска
technique-multi-colouring = Мультираскраска
technique-franken-fish = Франкен-рыба
technique-finned-franken-fish = Франкен-рыба с плавником
tell-fish = Из этих мест значение { $value } получают { $units }, поэтому в другие их клетки оно не встанет.
tell-fish-unless = Если не считать плавник в { $cells }, из этих мест значение { $value } получают { $units }.
tell-fin = Стоит { $value } в плавнике или нет, в другие клетки этих линий, видящие весь плавник, это значение не встанет.
tell-at-most-one = Из клеток { $cells } не больше чем в одной стоит { $value }, ведь они лежат { $in_unit }.
tell-at-least-one = Значит, { $value } стоит хотя бы в одной из клеток { $cells } и не встанет в клетку, которая видит каждую из них.
tell-wing = Если в { $cell } стоит { $value }, то для { $wing } остаётся { $forced }.
tell-almost-locked = Каждый из этих наборов почти заперт: без одного кандидата ему нужны все остальные.
tell-set-without = Без { $value } в { $cells } придётся поставить { $values }.
tell-set-with = Если же { $value } там есть, то не встанет в { $cells }.
tell-petal = Если в { $cell } стоит { $value }, то в { $cells } придётся поставить { $values }.
tell-no-repeat = В { $cells } нельзя повторить { $values }.
tell-just-enough = Этого едва хватает на эти клетки, поэтому каждое значение стоит там и не встанет в клетку, которая видит все эти места.
tell-excluded = При { $value } в { $cell } для { $other } ничего не останется.
tell-triplet = Вместе { $cells } не могут забрать всех кандидатов у клетки, которая видит все три.
tell-both-excluded = При { $value } в { $cell } и { $other_value } в { $other_cell } в { $third } ничего не подходит.
tell-rectangle = Будь в { $cells } только { $values }, их можно было бы поменять местами, и у судоку было бы два решения.
tell-one-way-out = Помешать этому может только { $cell }, приняв другое значение.
tell-way-out = Чтобы этого не случилось, одна из клеток { $cells } должна принять другое значение, а из других есть только { $values }.
tell-way-out-subset = Вместе с { $cells } эта клетка забирает { $in_unit } значения { $values }.
tell-way-out-locked = В одной из двух стоит { $value }, а во второй — то самое другое значение, поэтому { $other } не встанет ни в одну.
tell-rectangle-forced = Значит, при { $value } в { $cell } во всех четырёх углах остались бы только { $values }.
tell-no-clues = Клетки { $cells } вначале были пусты, так что их значения не заданы условием.
tell-bug = Без кандидата { $value } в { $cell } у каждой пустой клетки было бы по два кандидата, а у каждого из них — по два места в её строке, столбце и блоке.
tell-bug-end = У такого поля не бывает ровно одного решения, поэтому в { $cell } стоит { $value }.
tell-grave = Без лишних кандидатов в { $cells } у каждой пустой клетки было бы по два кандидата, а у каждого из них — по два места в её строке, столбце и блоке. У такого поля не бывает ровно одного решения.
tell-grave-way-out = Значит, в одной из этих клеток верен лишний кандидат. Лишние: { $values }.
tell-grave-locked = В одной из двух стоит { $value }, а во второй — её лишний кандидат.
tell-opposites = Если в строке, столбце или блоке для значения { $value } только два места, одно из них верное, а другое нет.
tell-sides = Получаются две стороны: { $value } стоит либо в { $one }, либо в { $other }.
tell-side-clash = Но { $cells } видят друг друга, поэтому на их стороне { $value } стоять не может.
tell-sides-meet = Но { $cells } видят друг друга, поэтому { $value } стоит на стороне с { $one }, на стороне с { $other } или на обеих.
tell-side-meets-both = Но { $one } видят друг друга, как и { $other }. На стороне, которая видит обе стороны другой пары, { $value } стоять не может.
tell-sees-both-sides = В клетку, которая видит обе стороны, { $value } не встанет.
technique-cage-last = Последняя клетка группы
technique-cage-combinations = Комбинации группы
technique-cage-must-hold = Обязательная цифра группы
technique-innies = Внутренние клетки
technique-outies = Выступающие клетки
technique-innies-outies = Внутренние и выступающие
technique-leftovers = Закон остатков
look-cage = Посмотри на группу с суммой { $total } у { $cell }.
look-units = Посмотри на край этой части: { $units }.
tell-unit-holds = В { $cell } нельзя повторить то, что уже есть { $in_unit }: { $values }.
tell-cage-holds = В { $cell } нельзя повторить то, что уже есть в её группе: { $values }.
tell-each-opposites = В каждой такой паре одно место верное, а другое нет.
kids-tell-blocked-variant = { $value } не сядет на крестик: такой котик уже видит эту клетку.
tell-cage = Сумма группы из { $cells } равна { $total }.
tell-cage-rest = В группе с суммой { $total } уже есть { $values }. На { $cells } остаётся { $rest }.
tell-cage-ways = Без повторов в группе { $total } — это только { $ways }.
tell-cage-lacks = Ни в одну из этих клеток не поставить { $values }. Это исключает { $ways }.
tell-cage-unfit = Ни один кандидат из { $cell } не входит в { $ways }.
tell-cage-open = Кандидаты допускают только { $ways }.
tell-cage-many = В комбинациях, которые допускают кандидаты, есть только { $values }.
tell-cage-needs = Группе не обойтись без { $value }, а место для этой цифры есть только в { $cells }.
tell-cage-claimed = Все они лежат в одной группе, поэтому { $value } стоит в ней именно там и больше нигде.
tell-cage-with = С цифрой { $value } остаётся только { $ways }.
tell-sum-too-large = При { $values } в { $cell } от суммы { $total } остальным ничего не останется.
tell-sum-misfit = Попробуй { $values } в { $cell }: на { $cells } останется { $rest }, а столько там не набрать.
tell-total = { $in_unit } стоят цифры от 1 до { $size }, в сумме { $total }.
tell-totals = { $units } содержат по набору от 1 до { $size }, то есть в сумме { $total }.
tell-cages-within = Группы, лежащие целиком внутри, дают { $total }.
tell-cages-over = Сложи группы, лежащие целиком внутри, и каждую, что пересекает край у { $cells }: { $total }.
tell-filled-inside = Прибавь остальное, что там уже стоит, в { $cells }: { $total }.
tell-filled-outside = Вычти то, что стоит в этих группах снаружи, в { $cells }: { $total }.
tell-innies = На { $cells } остаётся { $rest }.
tell-outies = Излишек — это то, что выступает наружу: { $rest } в { $cells }.
tell-innies-outies = В этот счёт не входит { $inside } внутри, зато входит { $outside } снаружи.
tell-difference = Значит, сумма в { $more } минус сумма в { $less } равна { $gap }.
tell-difference-misfit = При { $values } в { $cell } остальные клетки не дадут такой разности.
tell-same-values = Одни и те же значения заполняют обе части: { $lines }, а также { $units }.
tell-leftovers = Убери общие клетки. Остатки должны совпасть: с одной стороны { $inside }, с другой { $outside }.
tell-leftovers-matched = С обеих сторон уже есть { $values }. Отбрось то, что совпало.
tell-leftovers-owed = Для { $value } в { $cells } нужна пара с другой стороны, а там подходит только { $cell }.
tell-leftovers-lack = На стороне { $cells } ни в одну пустую клетку не поставить { $values }. Тогда и на другой стороне тоже.
tell-link-sum = Тогда сумма группы не сойдётся при { $values } в { $cell }.

## The explain command

explain-solved =
    { $steps ->
        [one] Решено за { $steps } шаг.
        [few] Решено за { $steps } шага.
        [many] Решено за { $steps } шагов.
       *[other] Решено за { $steps } шага.
    }
explain-beyond-ladder = Ни один из приёмов, известных Nine Lives, дальше не ведёт, а угадывать игра не станет.
explain-beyond-budget = Поиск следующего шага достиг лимита и здесь остановился.
booklet-solutions-page = Ответы: с. { $page }.
booklet-solutions-pages = Ответы: с. { $first } и { $last }.
booklet-seed = Сид { $seed }
booklet-rating = Оценка { $rating }
booklet-estimate = Примерная оценка { $rating }
booklet-unrated = Слишком сложно для оценки
booklet-beyond = Сложнее экстрима
booklet-odd-x = На закрашенной диагонали ничто не повторяется.
booklet-odd-windoku = В закрашенном окне ничто не повторяется.
booklet-marks = Кандидаты
booklet-clues-cells = Исходные значения стоят в закрашенных клетках.
booklet-clues-discs = Исходные значения стоят в закрашенных кружках.
booklet-clues-either = Исходные значения стоят в закрашенных клетках или кружках.
error-draw-option = Для этой картинки { $option } не может быть «{ $given }». Варианты: { $choices }.
error-draw-title = Заголовок картинки должен быть текстом. Максимум символов: { $limit }.
error-draw-solution = Решение нарисовать нельзя: у этого судоку его нет, их несколько или оно слишком сложное.
booklet-tiles = Карточки для вырезания
booklet-tiles-help = Режь по пунктиру. В каждом задании на каждую пустую клетку есть одна карточка.
error-language = Языка «{ $given }» нет. Выбери из списка: { $choices }.
error-action-remove = Поле «remove» должно быть списком пар [клетка, значение].
error-action-cells = Укажите либо «cell», либо «cells» — список хотя бы из одной клетки.
error-action-choice = «{ $field }» не может быть «{ $given }». Варианты: { $choices }.
error-review-unfinished = Разобрать можно только законченную игру.
error-moment = Момента «{ $given }» нет. Моменты — целые числа от { $low } до { $high }.

## The review of a finished game

review = Разбор
review-none = Здесь нет законченной игры для разбора. Сначала доиграй до конца.
review-back = Назад к игре
review-timeline = Ход игры
review-move = Ход { $move } из { $moves }, время { $time }
review-move-untimed = Ход { $move } из { $moves }
review-previous = Предыдущий ход
review-next = Следующий ход
review-next-fault = Следующая ошибка
review-thinks = Самые долгие раздумья
review-think = Долгое раздумье: { $time }.
review-start = Поле в начале игры.
review-flawless = Ни единой ошибки!
review-wrong = Ошибка: { $symbol }, строка { $row }, столбец { $column }.
review-erased = Стёрто: { $symbol }, строка { $row }, столбец { $column }.
review-replaced = До этого здесь было: { $symbol }.
review-stood = Ошибка простояла { $time }, до хода { $move }.
review-checked-right = Проверка не нашла ошибок.
review-checked-wrong = Проверка нашла ошибки: { $cells }.
review-right = Верно: { $symbol }.
review-timeout = Время вышло. Фишка: { $symbol }.
review-cat = В гостях { $symbol }.
review-belongs = Верное место для значения { $symbol }: строка { $row }, столбец { $column }.
review-later = Судить было рано. Здесь поле решено дальше, до места, где это видно.
review-unproved = Для этого хода нет короткого доказательства.

## Lessons on the techniques

learn = Уроки
learn-intro = Как найти следующий ход: от простого до вариантов. r4c5 — это строка 4, столбец 5.
learn-all = Все уроки
learn-example = Пример
learn-practice = Практика
learn-ask-place = Нажми на клетку, которую заполняет этот приём.
learn-ask-remove = Нажми на клетку, где этот приём исключает кандидата.
miss-filled = Клетка { $cell } уже заполнена.
miss-other-technique = В { $cell } есть ход, но другим приёмом: { $technique }.
miss-elsewhere = Этот приём действует и на { $cell }, но не из указанного места.
miss-not-last = { $cell } — не единственная пустая клетка { $in_unit }.
miss-candidates = В { $cell } ещё несколько кандидатов: { $values }.
miss-no-extra = В { $cell } только два кандидата. Найди клетку, где их больше.
miss-other-place = { $value } подходит для { $cell }, но { $in_unit } есть и другое место.
miss-pattern = { $cell } входит в схему, но результат — в другой клетке.
miss-off-pattern = Здесь результат — в самой схеме, а { $cell } в неё не входит.
miss-lacks = Этот шаг исключает: { $values }. В { $cell } этого нет.
miss-base = { $cell } лежит { $in_unit }, где стоит схема. Посмотри, что её пересекает.
miss-area = { $cell } лежит вне зоны действия схемы: { $units }.
miss-fin = { $cell } не видит весь плавник: { $cells }.
miss-end = Цепочка начинается в { $cells }. Найди клетку, которая видит оба её конца: { $cell } не подходит.
miss-sides = { $cell } не видит значение { $value } на обеих отмеченных сторонах.
miss-unseen = В одной из клеток { $cells } стоит { $value }, но { $cell } не видит { $unseen }.
miss-no-contradiction = С этим приёмом ни один кандидат в { $cell } не ведёт к противоречию.
miss-no-agreement = Проследи каждый случай: насчёт { $cell } они расходятся.
miss-cage = { $cell } лежит вне этой группы с суммой { $total }.
miss-edge = { $cell } не остаётся внутри области и не выступает из неё.
miss-unchanged = Результат искомого шага — не в { $cell }.
learn-another = Ещё раунд
learn-position = Позиция { $number } из { $total }
learn-score = С первой попытки: { $right } из { $total }
learn-tally = Пройдено: { $done } из { $total }
learn-pattern = В рассуждении участвуют: { $cells }.
learn-whole = Целое судоку
learn-next = Следующий урок
path = Тропа
path-map = Карта
path-stage = Этап { $number }
path-stars = Звёзды: { $count } из { $total }
path-closed = Закрыт
path-not-yet = Этот этап пока закрыт. Пройди предыдущий или сдай тест его главы.
path-test = Тест
path-test-about = Уже всё это умеешь? Реши одну головоломку без подсказок, проверок и Тренера, и откроется вся глава.
path-test-passed = Тест сдан!
path-test-failed = Пока не сдан
path-chapter-done = Глава пройдена!
path-done = Вся Тропа пройдена!
path-next = Следующий этап
path-more-stars = Собрать ещё звёзды
path-show = Покажи
path-goal-finish = Заполни поле
path-goal-no-mistakes = Без ошибок
path-goal-no-help = Без помощи
path-goal-met = Выполнено
path-goal-missed = Не в этот раз
path-not-that = Это не { $symbol }. Посмотри ещё раз!
path-chapter-first-cats = Первые котики
path-chapter-crossings = Перекрёстки
path-chapter-six = Шесть котиков
path-chapter-nine = Большое поле
path-name-last-in-row = Строки
path-name-last-in-column = Столбцы
path-name-last-in-box = Блоки
path-name-crossing = Строка и столбец
path-name-crossing-box = Все три
path-name-last = Кого не хватает?
path-name-place-in-box = Место в блоке
path-name-place-in-line = Место в линии
path-name-digits = Девять цифр
path-card-row = В каждой строке каждый котик сидит один раз. Кого не хватает?
path-card-column = В каждом столбце каждый котик сидит один раз. Кого не хватает?
path-card-box = В каждом блоке каждый котик сидит один раз. Кого не хватает?
path-card-cross = Посмотри на строку и на столбец. Кого нет ни там, ни там?
path-card-cross-box = Посмотри на строку, столбец и блок. Кого там нигде нет?
path-card-only-place = Этому котику нужно место в подсвеченных клетках. Его близнецы закрывают все, кроме одной.
path-card-digits = У цифр то же правило, что у котиков: от 1 до 9, по разу в каждой строке, столбце и блоке.
path-card-notes = Сюда пока подходят две цифры. Включи Заметки и нажми обе, чтобы не держать их в голове.
path-card-last-note = Новая цифра в столбце исключает одну заметку. Последняя оставшаяся и есть ответ.
family-singles = Одиночки
family-locked-candidates = Запертые кандидаты
family-subsets = Пары и тройки
family-fish = Рыбы
family-single-value = Схемы с одним значением
family-wings = Крылья
family-almost-locked = Почти запертые наборы
family-uniqueness = Уникальность
family-colouring = Раскраска
family-chains = Цепочки
family-forcing-chains = Форсирующие цепочки
family-cages = Группы в киллере
family-innies-outies = Правило 45
family-leftovers = Закон остатков
lesson-singles = Значения, которые ещё подходят клетке, — это её кандидаты. Область — это строка, столбец или блок.
lesson-locked-candidates = Места значения — это клетки, которым оно ещё подходит. Линия — это строка или столбец.
lesson-subsets = В области (строке, столбце или блоке) каждое значение стоит ровно раз.
lesson-fish = Рыба строится на одном значении, а её строки и столбцы могут меняться ролями. Клетки одной области (строки, столбца или блока) видят друг друга.
lesson-single-value = Клетки одной области (строки, столбца или блока) видят друг друга. Единственные два места значения в области — сильная связь: одно из них верно.
lesson-wings = Клетки одной области (строки, столбца или блока) видят друг друга. У клетки XY только два кандидата, X и Y.
lesson-almost-locked = Клетки одной области (строки, столбца или блока) видят друг друга. Почти запертый набор (ALS) — клетки одной области, где значений на одно больше, чем клеток: без одного значения он содержит все остальные. Два набора связаны по X, если все их X видят друг друга, так что он может стоять лишь в одном.
lesson-uniqueness = У наших судоку одно решение. В четырёх углах, лежащих в двух строках, двух столбцах и двух блоках, не может остаться одна и та же пара: её можно было бы переставить. Значит, верен какой-то лишний кандидат, не из пары. Клетки одной области (строки, столбца или блока) видят друг друга.
lesson-colouring = Клетки одной области (строки, столбца или блока) видят друг друга. Единственные два места значения в области — сильная связь: одно из них верно.
lesson-chains = Клетки одной области (строки, столбца или блока) видят друг друга. Единственные два места значения в области — сильная связь: одно из них верно. Как и единственные два кандидата клетки. Цепочка соединяет сильные связи концами, которые не могут быть верны вместе, поэтому верен один из двух её дальних концов.
lesson-forcing-chains = Допусти, что кандидат верен, и проследи, что из этого следует: последний кандидат клетки или последнее место значения в области (строке, столбце или блоке).
lesson-cages = В киллере цифры группы различны и дают её сумму. Клетки одной области (строки, столбца или блока) видят друг друга.
lesson-innies-outies = В каждой строке, столбце и блоке стоят цифры от 1 до 9, в сумме 45. Две строки дают 90, а на поле 6×6 строка даёт 21.
lesson-leftovers = В фигурном судоку две строки содержат каждое значение дважды, как и две области.
about-full-house = В области осталась одна пустая клетка. В неё встаёт недостающее значение.
about-hidden-single = Значение подходит только одной клетке области, значит, его место там.
about-naked-single = У клетки только один кандидат, он в неё и встаёт.
about-pointing = Все места значения в блоке лежат на одной линии. Остальная часть линии теряет это значение.
about-claiming = Все места значения на линии лежат в одном блоке. Остальная часть блока теряет это значение.
about-direct = Тогда у значения остаётся одно место в строке, столбце или блоке, туда оно и встаёт.
about-naked = { $count } клетки области имеют на всех только { $count } кандидата. Они заберут их все, поэтому остальные клетки области их теряют.
about-hidden = { $count } значения помещаются только в одни и те же { $count } клетки области. Они займут их, и эти клетки теряют остальных кандидатов.
about-fish = В { $count } строках место для значения есть только в одних и тех же { $count } столбцах. Эти строки дают его столбцам, а остальные клетки столбцов его теряют.
about-franken = В двух–четырёх областях место для значения есть только внутри стольких же других, причём блоки тоже в счёт. Остальные клетки этих других его теряют.
about-fin = Здесь мешают лишние места, плавник: значение теряют лишь те из клеток, что видят и весь плавник.
about-skyscraper = В двух строках есть по сильной связи одного значения, и по одному их концу лежит в одном столбце (или наоборот). Клетка, которая видит оба дальних конца, теряет это значение.
about-two-string-kite = В строке и столбце есть по сильной связи одного значения, и по одному их концу лежит в одном блоке. Клетка, которая видит оба дальних конца, теряет это значение.
about-turbot-fish = У двух сильных связей одного значения концы видят друг друга; концом могут быть несколько клеток одной линии в блоке. Клетка, которая видит оба дальних конца, теряет это значение.
about-empty-rectangle = В блоке значение возможно только в одной строке и одном столбце, и на одной из этих линий лежит конец сильной связи. Клетка другой линии, которая видит дальний конец, теряет это значение.
about-xy-wing = Клетка XY видит два крыла, XZ и YZ. В одном из крыльев стоит Z, поэтому клетка, которая видит оба, теряет Z.
about-xyz-wing = Клетка XYZ видит два крыла, XZ и YZ. В одной из трёх стоит Z, поэтому клетка, которая видит все три, теряет Z.
about-w-wing = В области только два места для X, и каждое видит одну из двух клеток XZ. В одной из них стоит Z, поэтому клетка, которая видит обе, теряет Z.
about-large-wing = В { $count } клетках области значений на одно больше, чем клеток, среди них X и Z, а клетка XZ видит все их X. Где-то в них стоит Z, поэтому клетка, которая видит все их Z, теряет Z.
about-exclusion = Перебери способы заполнить { $count } клетки и отбрось те, что дают повтор или опустошают клетку, которая видит их все. Кандидат, которого нет в оставшихся, исключается.
about-unique-rectangle-1 = Лишние кандидаты есть только в одном углу. Он возьмёт одного из них и теряет пару.
about-side = Лишние кандидаты есть только в двух углах одной стороны.
about-opposite = Лишние кандидаты есть в двух противоположных углах или в трёх.
about-same-extra = Это везде одно значение, поэтому клетка, которая видит их все, его теряет.
about-extra-subset = Считай лишних кандидатов одной клеткой. С другими клетками области она даёт голую пару или набор побольше, и остальная область теряет его значения.
about-extra-link = В области X возможен только в двух клетках с лишними кандидатами. Одна возьмёт X, другая лишнего, поэтому обе теряют всё остальное.
about-unique-rectangle-6 = В двух противоположных углах только пара XY, а в обеих строках и столбцах X возможен только в прямоугольнике. Два других угла теряют X.
about-hidden-rectangle = В одном углу только пара XY. В строке и столбце противоположного угла X возможен только в прямоугольнике, поэтому тот угол теряет Y.
about-avoidable = Заполненные углы тоже можно было бы переставить, если ни один не дан изначально.
about-unique-loop = Шесть и более клеток с одной парой, по две в области, тоже можно было бы переставить. Единственная клетка с лишними кандидатами теряет пару; если их больше, рассуждай как в прямоугольниках 2–4.
about-bug = Не может и в каждой пустой клетке остаться по два кандидата с двумя местами в каждой области: это BUG. Лишние здесь — кандидаты сверх этого.
about-bug-plus-one = У одной клетки три кандидата. В неё встаёт тот, у которого три места в её строке.
about-remote-pair = У четырёх и более клеток одни и те же два кандидата, и каждая видит следующую, так что значения чередуются. Клетка, которая видит две из них через нечётное число шагов, теряет оба.
about-simple-colouring = Иди по сильным связям значения, помечая по очереди две стороны: одна целиком верна. Значение теряет клетка, которая видит обе стороны, а также сторона, которая видит саму себя.
about-multi-colouring = Пометь по две стороны в двух отдельных сетях сильных связей значения. Если стороны разных сетей видят друг друга, значение теряет клетка, которая видит обе противоположные. Как и сторона, которая видит обе стороны другой сети.
about-x-chain = Здесь все связи — на одном значении. Клетка, которая видит оба дальних конца, теряет это значение.
about-xy-chain = Здесь каждая сильная связь — клетка с двумя кандидатами, а цепочка начинается и кончается одним значением. Клетка, которая видит оба дальних конца, теряет это значение.
about-aic = Связи обоих видов можно смешивать. Кандидат, который противоречит обоим дальним концам, исключается; в замкнутом цикле это верно на каждом стыке.
about-grouped-aic = Здесь концом может быть группа: места значения на пересечении блока и линии, она верна, если верно одно из них.
about-als-aic = Почти запертый набор (ALS) — клетки одной области, где значений на одно больше, чем клеток: без одного значения он содержит все остальные. Поэтому любые два его значения сильно связаны.
about-als-xz = Два набора связаны по X, и в обоих есть Z. Где-то в них стоит Z, поэтому клетка, которая видит все их Z, теряет Z. При двух связующих значениях каждый набор содержит все свои остальные.
about-als-chain = Наборы ({ $count }) связаны по очереди, каждый раз другим значением, и в двух крайних есть Z. Где-то в них стоит Z, поэтому клетка, которая видит все их Z, теряет Z.
about-death-blossom = Каждый кандидат одной клетки связывает её с набором, и во всех этих наборах есть Z. Где-то в них стоит Z, поэтому клетка, которая видит все их Z, теряет Z.
about-sue-de-coq = В клетках на пересечении блока и линии и ещё нескольких в каждом из них значений столько же, сколько клеток, и повторы невозможны. Нужно каждое, поэтому его теряет клетка, которая видит там все его места.
about-nishio = Следи только за одним значением. Если в какой-то области ему не останется места, кандидат неверен.
about-cell-forcing-chain = Проверь каждого кандидата одной клетки. То, что следует из всех, верно.
about-unit-forcing-chain = Проверь каждое место значения в одной области. То, что следует из всех, верно.
about-dynamic-forcing-chain = Каждый шаг может опираться на прежние. Если клетка останется без кандидатов или значение без места, допущенный кандидат неверен.
about-nested-forcing-chain = Если дальше хода нет, допусти внутри второго кандидата, так же опровергни его и продолжай.
about-cage-last = В группе осталась одна пустая клетка. В неё встаёт то, чего не хватает до суммы.
about-innies-outies = Если есть и внутренние, и выступающие клетки, группы дают разность их сумм. Кандидат, с которым она не выходит, исключается.
about-cage-combinations = Таких комбинаций мало: две клетки дают 4 только как 1+3. Цифра, которой нет ни в одной, исключается.
about-cage-must-hold = Цифра, которая есть во всех комбинациях для суммы, обязана быть в группе, и её теряет клетка, видящая все её места там.
about-innies = Вычти группы, лежащие внутри, и получишь сумму оставшихся, внутренних клеток.
about-outies = Сложи группы, которые покрывают строку, столбец или блок: излишек сверх 45 лежит в выступающих клетках.
about-known-sum = Одна такая клетка равна этой сумме; несколько теряют кандидатов, с которыми она не выходит.
about-leftovers = Наложи одно на другое и убери общие клетки. В оставшихся клетках строк те же значения, что и в выступающих. Это верно и для столбцов, и для любого их числа.

## Speech: heard through a screen reader, never seen

page-title = { $screen } — Nine Lives
page-title-play = { $game }, { $level } — Nine Lives
board-help = Перемещайся стрелками. Вопросительный знак покажет все клавиши.
said-sentence = { $text }.
said-row = Строка { $row }: { $cells }.
said-column = Столбец { $column }: { $cells }.
said-box = Блок от строки { $row }, столбца { $column }: { $cells }.
said-region = Область от строки { $row }, столбца { $column }: { $cells }.
said-group = { $name }: { $cells }.
said-missing = Не хватает: { $symbols }.
said-item-empty = пусто
said-item-wrong = { $symbol } (ошибка)
said-place = Строка { $row }, столбец { $column }.
said-where =
    { $cells ->
        [0] { $symbol } на поле пока не встречается.
        [one] { $symbol } стоит в { $cells } клетке.
        [few] { $symbol } стоит в { $cells } клетках.
        [many] { $symbol } стоит в { $cells } клетках.
       *[other] { $symbol } стоит в { $cells } клетки.
    }
said-where-what = Сначала перейди на заполненную клетку.
said-taken = В этой клетке уже есть { $symbol }.
said-spy =
    { $cells ->
        [0] Имиль не находит здесь пустых клеток.
        [one] Имиль заглядывает в { $cells } пустую клетку.
        [few] Имиль заглядывает в { $cells } пустые клетки.
        [many] Имиль заглядывает в { $cells } пустых клеток.
       *[other] Имиль заглядывает в { $cells } пустой клетки.
    }
said-cursed =
    { $rate ->
        [one] Таймер идёт в { $rate } раз быстрее.
        [few] Таймер идёт в { $rate } раза быстрее.
        [many] Таймер идёт в { $rate } раз быстрее.
       *[other] Таймер идёт в { $rate } раза быстрее.
    }
said-selected = Выбрано: { $symbol }.
said-deselected = Ничего не выбрано.
said-clash = Конфликт: строка { $row }, столбец { $column }.
said-wrong-cells =
    { $cells ->
        [one] { $cells } клетка с ошибкой.
        [few] { $cells } клетки с ошибкой.
        [many] { $cells } клеток с ошибкой.
       *[other] { $cells } клетки с ошибкой.
    }
said-undos =
    { $undos ->
        [one] Осталась { $undos } отмена.
        [few] Осталось { $undos } отмены.
        [many] Осталось { $undos } отмен.
       *[other] Осталось { $undos } отмены.
    }
said-hints =
    { $hints ->
        [one] Осталась { $hints } подсказка.
        [few] Осталось { $hints } подсказки.
        [many] Осталось { $hints } подсказок.
       *[other] Осталось { $hints } подсказки.
    }
said-won = Победа! Время: { $time }.
said-lost = Игра проиграна.

## The help screen for keys

keys = Клавиатура
keys-group-move = Перемещение
keys-group-play = Игра
keys-group-read = Чтение вслух
key-name-enter = Enter
key-name-space = Пробел
key-name-escape = Esc
key-name-delete = Delete
key-name-home = Home
key-name-end = End
key-name-page-up = Page Up
key-name-page-down = Page Down
key-name-control = Ctrl
key-name-shift = Shift
key-step = На одну клетку
key-row-ends = В начало или конец строки
key-column-ends = В начало или конец столбца
key-corners = Первая или последняя клетка
key-next-empty = Следующая пустая клетка
key-previous-empty = Предыдущая пустая клетка
key-tap = Поставить фишку или нажать на клетку
key-value = Цвета: поставить значение
key-note = Цвета: сделать заметку
key-notes = Цвета: включить или выключить заметки
key-undo = Цвета: отменить ход
key-hint = Подсказка, если она доступна
key-choose = Выбрать подарок
key-keep = Обменять с карманом
key-call-joker = Позвать Чу-Чу
key-call-spy = Позвать Имиля
key-gifts = Твои подарки
key-tally = Откуда очки
key-pause = Пауза или продолжение
key-escape = Снять выбор или закрыть окно
key-help = Показать эти клавиши
key-row = Эта строка
key-column = Этот столбец
key-box = Этот блок или область, а также группа, диагональ или окно
key-where = Где уже стоит такая фишка, выбранное значение или значение этой клетки
key-status = Фишка, жизни, время, отмены и подсказки
keys-colours = Клавиши цветов
keys-screen-reader = На поле держи программу чтения с экрана в режиме форм, чтобы эти клавиши доходили до игры.

## Sharing and races. A ghost is the recording of a friend's finished game.

error-share-damaged = Ссылка или код обрезаны либо изменены, открыть их нельзя. Попроси прислать ещё раз. Твои сохранения не тронуты.
error-share-newer = Ссылка или код созданы в более новой версии Nine Lives. Обнови версию, чтобы открыть их.
error-share-missing = В этом тексте нет ни ссылки, ни кода Nine Lives.
error-share-too-long = Для ссылки или кода это слишком длинно. Максимум символов: { $limit }.
share = Поделиться
share-link-help = Эта ссылка откроет то же судоку.
share-code-help = В любой копии Nine Lives выбери на главной «Ввести код» и вставь это.
share-ghost = Добавить моего призрака
share-ghost-help = Друг сыграет с тобой наперегонки, но твоих ходов не увидит.
share-copy = Копировать
share-copied = Скопировано
share-qr = QR-код
share-qr-too-long = Слишком длинно для QR-кода.
share-enter = Ввести код
share-paste = Вставь код или ссылку от друга
share-open = Открыть
race-you = Ты
race-ghost = Призрак
race-filled = Клетки
race-beat-time = Гонка! Время соперника: { $time }
race-beat-cells = Гонка! Клеток у соперника: { $filled } из { $total }
race-second-title = Второе место
race-ahead = Призрак побеждён!
race-behind = На этот раз победил призрак.
race-level = Ничья!

## Relaxed play

setting-relaxed = Без спешки
setting-relaxed-help = В новых играх не будет таймера хода и Даи, а рекорды считаются отдельно.
relaxed = Без спешки
game-about-classic-relaxed = Цифры выдаются по одной. Думай сколько хочешь и нажимай на нужную клетку. Её всегда можно вычислить.
best-time-relaxed = Рекорд без спешки: { $time }
new-best-relaxed = Новый рекорд без спешки!
stats-best-relaxed = Рекорд без спешки

## The end of a game

won-title = Мур-р, красота!
lost-title = Жизни кончились
lost-progress = Заполнено клеток: { $filled } из { $total }.
new-best = Новый рекорд!
fact-time = Время
fact-level = Уровень
fact-lives = Жизни
fact-mistakes = Ошибки
fact-timeouts = Опоздания
new-puzzle = Новое судоку
same-puzzle = То же судоку
levels = Уровни
show-result = Показать итог
runs-title = Забег
prizes = Награды
prize-count = { $count } из { $total }
prize-won = Получена
prize-missing = Ещё не получена
prize-new = Новая награда
prize-new-several = Новые награды: { $count }
prize-brings = В гардероб: { $item }
prize-group-explore = Открытия
prize-group-skill = Мастерство
prize-group-habit = Практика
prize-fair-skill = От 9×9, с первой попытки, без подсказок, проверок, тренера и режима «Без спешки». Уровни выше тоже считаются.
prize-fair-run = С таймером, в первой попытке забега.
prize-name-first-win = Первый след
prize-name-killer = Вон из клетки
prize-name-jigsaw = Всё сложилось
prize-name-diagonal = Из угла в угол
prize-name-windoku = Место у окна
prize-name-all-variants = Любопытный кот
prize-name-all-sizes = Любая коробка впору
prize-name-own-puzzle = Своя добыча
prize-name-flawless = Безупречно
prize-name-last-life = На волоске
prize-name-hex = Большая кошка
prize-name-no-undo = Ни шагу назад
prize-name-no-notes = Всё в уме
prize-name-unaided = Сам по себе
prize-name-extreme = Львиное сердце
prize-name-ghost = Ловец призраков
prize-name-daily = Улов дня
prize-name-daily-days = Завсегдатай
prize-name-round = Зоркий глаз
prize-name-family = Кот учёный
prize-name-run-stage = На охоте
prize-name-run-far = Далеко от дома
prize-name-run-combo = Быстрые лапы
prize-name-run-clean = Чистые лапы
prize-name-run-score = Полная миска
prize-name-run-high = Король котов
prize-name-path-chapter = В пути
prize-name-path-stars = Звёздное небо
prize-name-path-test = Большой прыжок
prize-name-path-end = Конец пути
prize-how-first-win = Выиграй любую игру.
prize-how-variant = Выиграй в варианте «{ $game }».
prize-how-all-variants = Выиграй в каждом варианте.
prize-how-all-sizes = Выиграй на всех размерах, от 4×4 до 16×16.
prize-how-own-puzzle = Реши без помощи своё судоку, где пусто не меньше 40 клеток.
prize-how-flawless = Выиграй на уровне «{ $level }» без единого промаха.
prize-how-last-life = Выиграй на уровне «{ $level }» с последней жизнью.
prize-how-level = Выиграй «{ $game }» на уровне «{ $level }».
prize-how-no-undo = Выиграй «{ $game }» на уровне «{ $level }» без отмен.
prize-how-no-notes = Выиграй «{ $game }» на уровне «{ $level }» без заметок и раскраски.
prize-how-extreme = Выиграй на уровне «{ $level }».
prize-how-ghost = Побей время призрака друга.
prize-how-daily = Реши судоку дня.
prize-how-daily-days = Реши судоку дня за любые { $count } дней, можно прошедших.
prize-how-round = Пройди весь раунд практики с первого раза.
prize-how-family = Отработай все приёмы одного семейства.
prize-how-run-boards = Пройди поле { $count } в забеге.
prize-how-run-combo = Набери в забеге комбо { $count }.
prize-how-run-clean = Пройди без промаха { $count } полей за один забег.
prize-how-run-points = Набери { $count } очков за забег.
prize-how-path-chapter = Пройди все этапы главы.
prize-how-path-stars = Получи три звезды на каждом этапе главы.
prize-how-path-test = Сдай тест главы.
prize-how-path-end = Пройди каждую главу или сдай её тест.
run-stage = Поле { $stage }
run-level = Без конца
run-back = Назад к забегам
run-cleared = Поле { $stage } пройдено!
run-choose = Выбери подарок
run-next = Поле { $stage }: { $board }
run-rule-classic = В строке, столбце и блоке ничего не повторяется.
run-combo = Комбо { $combo }, очки ×{ $multiplier }
run-ahead = Затем: { $symbol }.
run-kept = В кармане: { $symbol }.
run-shielded = Не сюда, но Локи спас твою жизнь!
run-banked = Теперь идёт накопленное время.
run-gifts = Подарки
run-retire = Закончить забег
run-retire-title = Закончить этот забег?
run-retire-text = Твой счёт { $score } будет засчитан. Продолжить будет нельзя.
score-total = Всего
score-for-piece = Фишки
score-why-piece = За каждую фишку на своём месте.
score-for-combo = Комбо
score-why-combo =
    { $pace ->
        [relaxed] Растёт с каждым верным ходом, а промах его обнуляет.
       *[timed] Растёт, если успеть, пока не погасла полоска с огнём. Медленный ход делит его пополам, промах обнуляет.
    }
score-for-unit = Ряды и блоки
score-why-unit = За каждую заполненную строку, столбец, блок или область.
score-for-board = Поле
score-why-board = За каждое пройденное поле.
score-for-clean = Без промаха
score-why-clean =
    { $pace ->
        [relaxed] За поле без ошибок.
       *[timed] За поле без ошибок и без просрочек.
    }
score-for-risk = Риск
score-why-risk = Столько добавили рискованные подарки.
score-for-treat = Лакомства
score-why-treat = Очки, подаренные котами.
gift-name-time = Дрёма
gift-does-time = На { $amount }% больше времени на фишку.
gift-name-bank = Копилка
gift-does-bank = Копит { $amount }% оставшегося времени про запас.
gift-name-life = Миска сливок
gift-does-life =
    { $amount ->
        [one] Сразу вернёт { $amount } жизнь.
        [few] Сразу вернёт { $amount } жизни.
       *[many] Сразу вернёт { $amount } жизней.
    }
gift-name-shield = Мягкие лапы
gift-does-shield = Первая ошибка на каждом поле не считается.
gift-name-mend = Мурлыканье
gift-does-mend =
    { $amount ->
        [one] После каждого поля вернёт { $amount } жизнь.
        [few] После каждого поля вернёт { $amount } жизни.
       *[many] После каждого поля вернёт { $amount } жизней.
    }
gift-name-peek = Кошачий глаз
gift-does-peek =
    { $pace ->
        [relaxed] Видна следующая фишка.
       *[timed] Видна следующая фишка. На { $amount }% больше времени для комбо.
    }
gift-name-spy = Подзорная труба
gift-does-spy = Меняй фишку на шпиона Имиля. Вызовов: { $amount }.
gift-name-pocket = Карман
gift-does-pocket =
    { $pace ->
        [relaxed] Отложи фишку для обмена.
       *[timed] Отложи фишку для обмена. Пустой карман обновит время.
    }
gift-name-steady = Твёрдая лапа
gift-does-steady =
    { $pace ->
        [relaxed] Промах лишь делит комбо пополам.
       *[timed] Медленный ход хранит комбо, промах лишь делит пополам.
    }
gift-name-harvest = Урожай
gift-does-harvest = Полные строки, столбцы и блоки дают на { $amount }% больше.
gift-name-joker = Лапа помощи
gift-does-joker = Чу-Чу поставит фишку за тебя. Вызовов: { $amount }.
gift-name-treat = Лакомство
gift-does-treat =
    { $amount ->
        [one] Сразу получишь { $amount } очко.
        [few] Сразу получишь { $amount } очка.
       *[many] Сразу получишь { $amount } очков.
    }
gift-name-wager = Точный прыжок
gift-does-wager = Следующее поле без промаха даст бонус ×{ $amount }.
gift-name-haste = Тыгыдык
gift-does-haste = Отныне на { $amount }% больше очков, но меньше времени.
gift-name-dare = Вызов Даи
gift-does-dare = Следующее поле: +{ $amount }% очков, но промах стоит две жизни.
runs-about = Девять жизней на череду полей, одно труднее другого. Как далеко ты зайдёшь?
runs-about-more =
    { $pace ->
        [relaxed] Верные ходы растят комбо, а после каждого поля кошки приносят подарок.
       *[timed] Быстрые ходы растят комбо, а после каждого поля кошки приносят подарок.
    }
runs-new = Новый забег
runs-daily = Забег дня
runs-daily-help = Сегодня у всех одни и те же поля
runs-seed-help = Любое слово или число. С одним сидом у всех будут одни и те же поля.
runs-daily-best = Твой рекорд за сегодня: { $score }
runs-standing = Поле { $stage } · Счёт { $score }
runs-best = Лучшие забеги
runs-none = Здесь появятся твои лучшие забеги.
runs-score = Очки
runs-points =
    { $score ->
        [one] { $score } очко
        [few] { $score } очка
       *[many] { $score } очков
    }
runs-boards = Поля
runs-cleared =
    { $boards ->
        [one] { $boards } поле за { $time }
        [few] { $boards } поля за { $time }
       *[many] { $boards } полей за { $time }
    }
runs-replay = Сыграть этот сид ещё раз
runs-over = Вот это забег!
runs-over-early = Забег окончен
runs-new-best = Новый рекорд!
runs-beyond = На { $points } больше прежнего рекорда
runs-short = До рекорда не хватило { $points }
runs-level = Рекорд повторён
runs-next = Дальше ждало: { $board }
runs-again = Ещё раз!
runs-same = Те же поля
runs-race = Гонка! Нужно побить счёт: { $score }
runs-ghost-coming = Призрак уже в пути…
runs-ghost-refused = Ходы этого призрака не сходятся, поэтому забег идёт без него.
