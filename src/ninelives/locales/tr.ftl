# Model-written translation.

## Engine errors

error-rules = “{ $given }” adında bir kural seti yok. Seçenekler: { $choices }.
error-size = Bu kurallar için “{ $given }” boyutunda bir tahta yok. Seçenekler: { $choices }.
error-level = Bu oyunda “{ $given }” adında bir seviye yok. Seçenekler: { $choices }.
error-variant = “{ $given }” adında bir çeşit yok. Seçenekler: { $choices }.
error-variant-generated = “{ $given }” çeşidi için bulmaca üretilmez. Şunlardan birini seç: { $choices }.
error-variant-differs = Bu bulmaca “{ $stated }” olduğunu söylüyor, ama “{ $given }” istendi. Çeşidi belirtme ya da tüm kuralları “+” ile birleştirerek yaz.
error-variant-twice = Bu bulmacanın kendi “{ $field }” alanı var, ayrıca başkası da verildi.
error-variant-needs-regions = Yapboz sudoku için bölgeler gerekir, ama bu bulmacada yok.
error-variant-needs-cages = Killer için kafesler gerekir, ama bu bulmacada yok.
error-windoku-size = Windoku 9×9 oynanır, bu tahta ise { $size }×{ $size }.
error-killer-rules = Killer yalnızca “paper” kurallarıyla oynanır.
error-marks-rules = Notlarına ihtiyaç duyan bir bulmaca yalnızca “paper” kurallarıyla oynanır.
error-board-code = Bu adresteki tahta bozuk ya da eksik. Bağlantıyı yeniden iste.
error-no-daily = Bu oyunun bu boyutta günlük bulmacası yok.
error-generator = Nine Lives’ın bu sürümünde “{ $given }” bulmaca üreticisi yok. Daha yeni bir sürümde olabilir.
error-relaxed = Rahat mod yalnızca true ya da false olabilir.
error-seed = Bu tohum okunamıyor. Bir tam sayı ya da düz bir metin kullan.
error-seed-too-long = Bu tohum çok uzun. Bir tohum en fazla { $limit } karakter olabilir.
error-no-puzzle = Bu tohumdan bulmaca çıkmadı. Başka bir tane dene.
error-order-rating = “{ $given }” bir puan aralığı değil. 1 ile 12 arasında, 5-6.5 gibi yaz.
error-order-technique = “{ $given }” adında bir teknik yok. Seçenekler: { $choices }.
error-order-symmetry = “{ $given }” adında bir simetri yok. Seçenekler: { $choices }.
error-order-with = “{ $given }” için puan, teknik ya da simetri seçilemez.
error-order-level = Puan ya da teknik, seviyenin yerini alır. Seviyeyi belirtme.
error-order-unmet = { $limit } adımda böyle bir bulmaca bulunamadı. En yakını { $rating } ({ $technique }): { $puzzle }
error-puzzle = Bu bulmaca bozuk, oynanamıyor.
error-board = Bu tahta kullanılamıyor: “{ $field }” hatalı ya da bilinmiyor.
error-variant-part = { $form } biçiminde “{ $given }” burada kullanılamaz.
error-variant-cells = { $form } biçimindeki bu bulmacanın hücre sayısı yanlış: { $needed } yerine { $count }.
error-variant-size = “{ $given }” diye bir tahta yok. Boyutlar { $low } ile { $high } arasındadır ve bir kutu en az 2×2 olur.
error-solo-seed = Bu, bulmaca içermeyen bir Solo tohumu. Bunun yerine oyun kimliği gerekli.
error-solo-parts = Bu Solo kimliğinde virgülle ayrılmış bölüm sayısı yanlış: { $needed } yerine { $count }.
error-solo-walls = Bu Solo kimliğindeki duvarlar tahtasına uymuyor.
error-region-cells = { $row }. satır, { $column }. sütundaki bölgenin hücre sayısı yanlış: { $needed } yerine { $count }.
error-region-pieces = { $row }. satır, { $column }. sütundaki bölge bitişik değil: ayrı parçalara bölünmüş.
error-cage-cells = { $row }. satır, { $column }. sütundaki kafeste rakamların farklı olması için çok fazla hücre var: { $count }; en çok { $most } olabilir.
error-cage-sum = { $row }. satır, { $column }. sütundaki kafesin toplamı { $sum } olamaz. Hücrelerinin toplamı { $low } ile { $high } arasındadır.
error-cage-two-sums = { $row }. satır, { $column }. sütundaki kafesin iki toplamı var: { $one } ve { $other }.
error-cage-no-sum = { $row }. satır, { $column }. sütundaki kafesin toplamı yok.
error-cage-overlap = { $row }. satır, { $column }. sütundaki hücre iki kafeste ya da bir kafeste iki kez yer alıyor.
error-cage-outside = { $number }. kafeste, { $size }×{ $size } tahtada olmayan “{ $given }” hücresi var.
error-cage-empty = { $number }. kafesin hücre listesi yok.
error-cage-total = Kafeslerin toplamı { $total }, oysa bütün tahta { $needed } eder. Toplamları kontrol et.
error-cage-arrow = { $row }. satır, { $column }. sütundaki ok tahtanın dışını gösteriyor.
error-action = Hamle, “type” alanı olan bir nesne olmalı.
error-action-type = “{ $given }” adında bir hamle yok. Seçenekler: { $choices }.
error-action-field = “{ $type }” hamlesi için “{ $field }” alanı gerekli.
error-cell = “{ $given }” diye bir hücre yok. Hücreler { $low } ile { $high } arasındaki tam sayılardır.
error-value = “{ $given }” diye bir değer yok. Değerler { $low } ile { $high } arasındaki tam sayılardır.
error-number-as-text = “{ $given }” bir metin, oysa burada sayı gerekli.
error-step-limit = “{ $given }” bir adım sınırı değil. En az { $low } olan bir tam sayı gir.
error-piece-number = “{ $given }” bir taş numarası değil.
error-time = “{ $given }” bir oyun süresi değil. Milisaniye olarak 0 ile { $high } arasında bir tam sayı gir.
error-time-backwards = Zaman geriye akmaz: oyun { $latest } ms anında, bu hamle ise { $given } ms anında.
error-move-limit = Bu oyun { $limit } hamle sınırına ulaştı ve yeni hamle almıyor.
error-save-damaged = Bu kayıtlı oyun bozuk, açılamıyor.
error-save-newer = Bu oyun Nine Lives’ın daha yeni bir sürümüyle kaydedilmiş. Açmak için güncelle.
error-save-too-long = Bu, kayıtlı bir oyun olamayacak kadar uzun. Sınır { $limit } karakter.
error-run-review = Bu, kaydedilmiş bir koşu. Yalnızca tek bir oyun incelenebilir.
error-game-closed = Bu oyun artık açık değil.
error-request = Oyun “{ $given }” isteğini anlamadı.
error-line-length = Bir bulmaca satırı 16, 36, 81, 144 ya da 256 karakter olur; bu satırda { $length } karakter var.
error-line-symbol = { $position }. karakter olan “{ $given }”, { $size }×{ $size } bulmacada kullanılamaz.
error-line-too-long = Bu satır { $limit } karakter sınırını aştığı için okuma burada duruyor.
error-on-line = Satır { $line }: { $reason }
error-file = “{ $path }” okunamıyor: { $reason }.
error-no-puzzles = Girdide bulmaca yok.
error-picture = Fotoğraflar ve diğer resimler okunamaz. Dolu hücreleri yaz ya da bulmacayı metin olarak yapıştır.
error-binary = Bu bir metin dosyası değil. Bulmacayı metin veya CSV olarak kaydet ya da dolu hücreleri yaz.
error-no-solution = çözüm yok
error-several-solutions = birden çok çözüm var
error-too-hard = bu adım sınırı için çok zor

## Reading puzzles from text

error-grid-rows = { $size }×{ $size } bir tabloda { $size } satır olmalı; bunda { $count } satır var.
error-grid-row = Bu satırda { $size } hücre olmalı ama { $count } hücre var.
error-grid-symbol = “{ $given }”, { $size }×{ $size } bulmacada kullanılamaz.
error-alphabet = Semboller { $first } ya da { $second } olabilir. Hangisi olduğunu üstte bir satırda belirt, örneğin “Symbols: { $first }”.
error-rows-or-puzzles = Bu, bir tane 16×16 ya da on altı tane 4×4 bulmaca olabilir. Üstte bir satıra “Size: 16” ya da “Size: 4” yaz.
error-spreadsheet = “{ $given }” içinde eksik rakamlar var. Bir hesap tablosu sayıyı yuvarlamış ya da baştaki sıfırları atmış olabilir: böyle hücreleri metin olarak kaydet.
error-markup = { $format } burada bozuk ya da yarım kalmış.
error-nesting = İç içe yapı çok derin. Sınır { $limit } düzey.
error-read-variant = Bu bulmacada desteklenmeyen kurallar var: { $rule }.
error-read-drawn = Bu bulmacada bir kural anlamına gelebilecek çizimler var; onlarsız okunmaz: { $rule }.
error-read-ruleset = Bu bulmaca, yalnızca metninde yazan bir kurala ihtiyaç duyuyor gibi: “{ $given }”
error-read-short-link = Bu kısa bir bağlantı; bulmacayı yalnızca sunucusu bilir. Aç ve uzun f-puzzles bağlantısını kopyala.
error-read-sudokupad = Bu bağlantı SudokuPad’in kendi biçiminde ({ $form }); kuralları değil, bir çizimi içerir. Bulmacanın f-puzzles bağlantısını kullan.
error-read-seed = Bu Nine Lives adresi bir oyunu gösteriyor ama ipucu içermiyor. Oynamak için tarayıcıda aç.
error-read-map = Bu, ipuçları olmayan bir yapboz bölge haritası. İpuçlarını hemen üstüne ya da aynı satırda önüne koy.
error-read-unpacked = Bu { $program } kodu açıldığında { $limit } karakter sınırını aşıyor.
error-write-form = { $form } biçimi bu bulmacayı tutamaz. Şunlara yer yok: { $rule }.
error-read-link = Bu bağlantıdan ipucu okunamıyor. Bağlantıyı aç ve bulmacayı oradan kopyala.
error-read-code = Bu { $program } kodu bozuk, yarım kalmış ya da okunamayan bir sürümde.

## Everywhere

app-name = Nine Lives
tagline = Bol kedili, tahminsiz sudoku.
home = Ana sayfa
close = Kapat
cancel = Vazgeç
try-again = Yine dene
copy-failed = Tarayıcı kopyalamaya izin vermedi. Metni seçip kendin kopyala.
about = Hakkında
about-credit = Nine Lives iki tarayıcı oyununun fikirlerini birleştirir: Lejo’nun Tedosu’su ve Pixeldoku.
about-privacy = Yalnızca senin cihazında çalışır, hiçbir yere bir şey göndermez.
about-licences = Lisanslar

## Problems that the page finds

problem-title = Yumak dolaştı!
error-engine-start = Oyun bu tarayıcıda başlatılamadı. WebAssembly ve web worker desteği gerekiyor. ({ $reason })
error-engine-crash = Oyun beklenmedik biçimde durdu. Devam etmek için sayfayı yenile. ({ $reason })
problem-unexpected = Oyunda bir şeyler ters gitti: { $reason }
problem-part-missing = Oyunun bir bölümü yüklenemedi. Bağlantını kontrol edip yeniden dene.
problem-seed-long = Bu tohum çok uzun. Bir tohum en fazla { $limit } karakter olabilir.
problem-seed-broken = Bu tohumda yarım kalmış bir karakter var. Yeniden yaz ya da yapıştır.
problem-address-unknown = “{ $path }” adında bir sayfa yok.
problem-address-partial = Bu adres eksik: bir oyun için kurallar, boyut ve seviye gerekir.
problem-address-game = Kuralları “{ $rules }”, boyutu “{ $size }” olan bir oyun yok.
problem-address-variant-size = { $game } oyununda “{ $size }” boyutunda bir tahta yok. Seçenekler: { $choices }.
problem-address-level = Bu oyunda “{ $level }” adında bir seviye yok.
problem-address-value = Bu adreste { $name } değeri “{ $given }” olamaz. Seçenekler: { $choices }.
problem-address-level-size = Bu oyunda { $size } için “{ $level }” adlı bir seviye yok. Seçenekler: { $choices }.
problem-address-version = Bu adres, oyunun bu sürümünde olmayan “{ $version }” bulmaca üreticisini gerektiriyor. Daha yeni bir sürüm açabilir.

## Games and levels

games-label = Oyunlar
game-name-sudoku = Sudoku
game-name-kids = Çocuk
game-name-classic = Klasik
game-name-hex = Hex
game-name-killer = Killer
game-name-jigsaw = Yapboz
game-name-diagonal = Köşegen
game-name-windoku = Windoku
variants = Çeşitler
variants-blurb = Killer ve üç çeşit daha
journey-run = Tahta tahta ilerle
journey-path = Adım adım
variants-about = Bir kuralı fazla ya da bir kuralı değişik Sudoku.
rules-label = Oynama biçimi
rules-name-paper = Kâğıtta
rules-name-deal = Taşlarla
rules-name-free = Renklerle
rules-about-paper = Dilediğin gibi yaz, sil ve not al.
rules-about-deal = Her seferinde bir rakam, zamana karşı.
rules-about-deal-relaxed = Her seferinde bir rakam, üç canla.
rules-about-free = Rakam yerine renk. Hata hemen görünür.
rule-x = İki uzun köşegende de hiçbir şey tekrarlanmaz.
rule-windoku = Dört gölgeli pencere de kutu sayılır: bir pencerede hiçbir şey tekrarlanmaz.
rule-jigsaw = Kutuların yerini kıvrımlı bölgeler alır: bir bölgede hiçbir şey tekrarlanmaz.
rule-killer = Kesik çizgili bir kafesteki rakamların toplamı köşesindeki sayıdır ve kafeste hiçbir rakam tekrarlanmaz.
rule-marks = Küçük rakamlar da verilmiştir: bunların bulunduğu hücreye içlerinden biri gelir.
game-blurb-sudoku = Bildiğin oyun, kalem ve silgiyle
game-blurb-kids = Küçük tahtada kediler
game-blurb-classic = Dağıtılan taşlar, üç can ve süre
game-blurb-hex = 16×16, cesurlara
more-daily = Her gün yeni bulmacalar
more-games = Sürdür, incele, paylaş
more-learn = Adım adım teknikler
more-import = Kitaptan ya da dosyadan
more-code = Arkadaşınla yarış
game-about-sudoku = Her satıra, sütuna ve kutuya her rakamı bir kez yaz. Dilediğin gibi yaz, sil ve not al.
game-about-kids = Kedilerin yerlerini bulmasına yardım et. Her satır, sütun ve kutuda her kediden yalnızca bir tane olur.
game-about-classic = Rakamlar tek tek gelir. Süre dolmadan doğru hücreye dokun. Yerini her zaman mantıkla bulabilirsin.
game-about-hex = Dev bir tahta ve tek tek gelen on altı simge. Her taşın mantıkla bulabileceğin bir yeri var.
level-name-easy = Kolay
level-name-medium = Orta
level-name-hard = Zor
level-name-expert = Uzman
level-feel-deal-easy = Çoğu dolu. Yerler hemen göze çarpar.
level-feel-deal-medium = Aşağı yukarı yarısı boş, iki kez bak.
level-feel-deal-hard = Çoğu boş. Yerleri araman gerekir.
level-feel-free-easy = Bir renge kalan tek yeri bul.
level-feel-free-medium = Hücreye hangi rengin kaldığına da bak.
level-feel-free-hard = Not al ve renkleri ele.
level-feel-free-extreme = Uzun uzun düşündüren derin örüntüler.
level-feel-paper-easy = Bir rakama kalan tek yeri bul.
level-feel-paper-medium = Hücreye ne kaldığına da bak.
level-feel-paper-hard = Not al, ikilileri ve üçlüleri bul.
level-feel-paper-expert = Balıklar, kanatlar, başka örüntüler.
level-feel-paper-extreme = Uzun uzun düşündüren zincirler.
level-feel-killer-easy = Her toplamı hangi rakamlar verir, bul.
level-feel-killer-medium = Bütün satırları ve kutuları da topla.
level-feel-killer-hard = Not al, birkaç kafesi birlikte düşün.
level-clues = { $clues } dolu hücre
level-timer = Taş başına { $seconds } sn
level-untimed = Süresiz
level-givens-some = Birkaç rakam verili
level-givens-none = Yalnızca toplamlar
level-cats-many = Bol kedi
level-cats-some = Biraz kedi
level-cats-few = Az kedi
level-free-hints = Sınırsız ipucu
best-time = Rekor: { $time }

## Seeds

seed = Tohum
seed-placeholder = Rastgele
seed-help = Herhangi bir kelime ya da sayı. Aynı tohum herkese aynı bulmacayı verir.
seed-copy = Tohumu kopyala
seed-copied = Tohum kopyalandı.

## Saving

dismiss = Gizle
storage-full = Tarayıcının depolama alanı dolu. Bu sayfayı açık tut: yer açılır açılmaz ilerlemen kaydedilir.
storage-blocked = Tarayıcı oyunun veri saklamasına izin vermiyor. Oynayabilirsin ama ilerlemen kaydedilmez.
storage-unsaved = Kaydedilmedi
storage-made-room = Yer azaldığı için bitmiş en eski oyunlar kaldırıldı. Sonuçları istatistiklerinde duruyor.
save-damaged = Kayıtlı bir oyun bozuk olduğu için açılamadı. Olduğu gibi bir kenara ayrıldı.
save-newer = Kayıtlı bir oyun Nine Lives’ın daha yeni bir sürümünden. Saklanıyor, güncellediğinde açılır.
settings-damaged = Ayarların bozulduğu için bir kenara ayrıldı. Varsayılan ayarlar kullanılıyor.
record-damaged = İstatistiklerinin bir kısmı bozulduğu için bir kenara ayrıldı.
continue = Devam et
continue-label = Devam et: { $game }, { $level }, süre { $time }
bring-back = Geri getir
bring-back-label = Önceki oyunu geri getir: { $level }, süre { $time }
other-tab-title = Başka sekmede açık
other-tab-text = Bu oyun başka bir sekmede açıldığı için burada durdu. Hiçbir şey kaybolmadı.
other-tab-resume = Burada oyna
games = Oyunlarım
games-back = Oyunlarım’a dön
games-unfinished = Devam edenler
games-finished = Bitenler
games-none = Herhangi bir oyunda hamle yap, sen kaldırana kadar burada kalsın.
games-progress = { $filled } / { $total }
games-solved = Çözüldü
games-lost = Kaybedildi
games-stuck = Çıkmazda
games-shared = Paylaşılan
remove = Kaldır
games-removed = Kaldırıldı: { $game }, { $level }.
games-undo = Geri al
games-gone = Bu oyun artık Oyunlarım’da yok.
safety-backup = Oyunların yalnızca bu tarayıcıda duruyor ve tarayıcı onları kaybedebilir. Yedek onları korur.
safety-install = Bir hafta uğramazsan tarayıcı oyunlarını silebilir. Yedek al ya da Nine Lives’ı kurup yedeği orada geri yükle.
safety-file = Bazı tarayıcılar oyunlarını bu dosyanın adına ve klasörüne bağlar. Taşımadan ya da adını değiştirmeden önce yedek al.
safety-restore = Daha önce tarayıcıda oynadın mı? Orada yedek indir, burada geri yükle.

## Settings

settings = Ayarlar
setting-language = Dil
setting-theme = Tema
setting-theme-own = Otomatik
setting-theme-pastel = Pastel
setting-theme-dark = Koyu
setting-theme-crt = CRT
setting-theme-contrast = Kontrastlı
setting-symbols = 9×9 simgeleri
setting-symbols-own = Oyuna göre
setting-symbols-digits = Rakamlar
setting-symbols-colours = Renkler
setting-markGivens = Verilenleri işaretle
setting-markGivens-own = Oyuna göre
setting-markGivens-on = Açık
setting-markGivens-off = Kapalı
setting-patterns = Renklerde desen
setting-patterns-help = Her rengin kendine özgü bir şekli de olur.
setting-motion = Hareket ve titreme
setting-motion-system = Sisteme göre
setting-motion-on = Açık
setting-motion-off = Kapalı
setting-keepColour = Renk seçili kalsın
setting-keepColour-help = Yerleştirdiğin renk elinde kalır.
backup = Yedek
backup-help = Oyunlar, ilerleme ve ayarlar tek dosyada. Yüklediğin yedek buradakilere eklenir.
backup-download = İndir
backup-restore = Geri yükle
backup-restored = Yedek geri yüklendi.
backup-nothing-new = Bu yedekteki her şey zaten burada.
backup-count-added = Eklenen oyunlar
backup-count-advanced = İlerletilen oyunlar
backup-count-records = İstatistiklere eklenenler
backup-count-stars = Eklenen yıldızlar
backup-count-prizes = Eklenen ödüller
backup-count-practice = İlerleyen teknikler
backup-count-leftOut = Yer kalmayan bitmiş oyunlar
backup-count-damaged = Okunamayıp ayrılan oyunlar
backup-settings-kept = Ayarların değişmedi. Yedekte şunlar var:
backup-settings-used = Yedekteki şu ayarlar artık geçerli:
backup-use-settings = Bunları kullan
backup-not-one = Bu dosya bir Nine Lives yedeği değil. Hiçbir şey değişmedi.
backup-damaged = Bu yedeğin “{ $name }” bölümü bozuk. Hiçbir şey değişmedi.
backup-newer = Bu yedek Nine Lives’ın daha yeni bir sürümüne ait. Hiçbir şey değişmedi.
backup-too-big = Bir yedek en fazla { $megabytes } MB olur, bu dosya daha büyük. Hiçbir şey değişmedi.
backup-no-room = Tarayıcı yedeği saklamaya izin vermedi. Hiçbir şey değişmedi.

## The daily puzzles

daily = Günlük
daily-streak = Üst üste { $days } gün
daily-help = Serini sürdürmek için herhangi bir bulmacayı gününde çöz.
daily-back = Takvime dön
daily-earlier = Önceki ay
daily-later = Sonraki ay
daily-day = { $date }: { $total } oyundan { $won } tanesi kazanıldı
daily-counted = Serine sayılır
daily-uncounted = Bugünün bulmacası değil: yeni oyun serine sayılmaz.
daily-won = { $time } içinde çözüldü
daily-attempt = { $number }. deneme
daily-mistakes = Hata: { $number }
daily-hints = İpucu: { $number }
daily-copy = Sonucu kopyala
daily-copied = Kopyalandı
problem-daily-date = “{ $date }” için günlük bulmaca yok.
problem-daily-early = { $date } tarihli günlük bulmaca henüz çıkmadı.

## Sound

setting-music = Müzik
setting-music-help = Oyun sırasında sakin bir ezgi çalar.
setting-effects = Ses efektleri
setting-effects-help = Hamlelerine ve oyunda olanlara kısa sesler eşlik eder.

## Statistics

stats = İstatistikler
stats-started = Başlanan
stats-finished = Biten
stats-best = Rekor
stats-top-score = En iyi puan
stats-most-boards = En çok tahta
stats-favourite = Favori seviye
stats-total = Oyun süresi
stats-unaided = Yardımsız kazanılan
stats-by-level = Seviyeye göre
stats-none = Henüz oynanmadı.
trend = Son galibiyetler
trend-chart = Kazanma süreleri, eskiden yeniye: { $times }
trend-faster = Hızlanıyorsun: son zamanlarda yaklaşık { $now }, önceden { $before }.
trend-slower = Daha çok zaman ayırıyorsun: son zamanlarda yaklaşık { $now }, önceden { $before }.
trend-steady = Tempon değişmiyor: yaklaşık { $now }.
trend-early = Birkaç galibiyet daha, gidişat belli olur.

## Playing

loading = Bulmacan hazırlanıyor…
loading-part = Yükleniyor…
back-to-levels = Seviyelere dön
pause = Duraklat
paused = Duraklatıldı
resume = Devam et
print = Yazdır
sheet-puzzles = Bulmacalar
sheet-solutions = Çözümler
sheet-name = Ad
sheet-rule = Her satır, sütun ve { $shape } içinde { $what } tam bir kez bulunur.
sheet-shape-box = kutu
sheet-shape-region = bölge
sheet-shape-either = kutu ya da bölge
sheet-each-digits = 1–{ $size } arası her sayı
sheet-each-letters = 1–9 ve A–C arası her simge
sheet-each-hex = 0–F arası her simge
sheet-each-cats = her kedi
sheet-each-colours = her renk
sheet-each-symbol = her simge
sheets = Sınıf seti
sheets-game = Oyun
sheets-count = Kâğıt sayısı
sheets-each = Kâğıtta bulmaca
sheets-heading = Başlık
sheets-help = Aynı tohum ve seçimler aynı seti verir; çözümler sonra da yazdırılabilir.
sheets-made = Hazır bulmaca: { $made } / { $wanted }
sheets-number = Kâğıt { $number }
sheets-key = Numaralarını yaz:
reset = Sıfırla
hint = İpucu
elapsed-label = Geçen süre: { $time }
board-label = Tahta, { $size } çarpı { $size }
cell-empty = Satır { $row }, sütun { $column }: boş
cell-filled = Satır { $row }, sütun { $column }: { $symbol }
cell-given = Satır { $row }, sütun { $column }: { $symbol }, baştan verilmiş
said-placed = Doğru: { $symbol }, satır { $row }, sütun { $column }.

## Deal rules

cat-name-joker = Chu-Chu
cat-name-spy = Ymil
cat-name-life = Loki
cat-name-curse = Daya
cat-name-frog = Kivi
cat-name-flower = Sunny
cat-name-lucky = Mochi
cat-name-sleepy = Luna
cat-name-robot = Piksel
wardrobe-title = Gardırop
wardrobe-about = Sana eşlik edecek kediyi ve ne giyeceğini seç.
wardrobe-count = Toplanan: { $count } / { $total }
wardrobe-missing = Henüz kazanılmadı.
setting-companion = Arkadaş
setting-companion-any = Sürpriz
setting-outfit = Kıyafet
setting-outfit-none = Yok
setting-outfit-bow-tie = Papyon
setting-outfit-scarf = Atkı
setting-outfit-glasses = Gözlük
setting-outfit-headphones = Kulaklık
setting-outfit-mortarboard = Kep
setting-outfit-pirate = Korsan
setting-outfit-helmet = Astronot
setting-outfit-crown = Taç
drop = Buraya koy
piece-label = Taşın: { $symbol }
lives-label = { $lives } can
timer-label = Bu taş için { $seconds } saniye kaldı
cells-left-label = Doldurulacak { $cells } hücre var
prompt-place = { $symbol } nereye gelir?
prompt-aimed = Koymak için yine dokun ya da başka bir yer seç.
prompt-joker = Joker Chu-Chu! Boş bir hücreye dokun, doldursun.
prompt-spy = Casus Ymil! Bir hücreye dokun, çevresine göz at.
prompt-life = Loki sana bir can getiriyor…
prompt-curse = Eyvah, Daya bir işler çeviriyor…
remark-wrong =
    { $lives ->
        [0] Orası değil. Bu son canındı.
        [1] Orası değil. Tek canın kaldı!
       *[other] Orası değil. { $lives } canın kaldı.
    }
remark-tried = O kareyi denedin. Başka birini seç!
remark-aim-stays = O kare dolu. Hedefin olduğu yerde kaldı.
remark-timeout =
    { $lives ->
        [0] Süre doldu. Bu son canındı.
        [1] Süre doldu. Tek canın kaldı!
       *[other] Süre doldu. { $lives } canın kaldı.
    }
remark-joker = İşte bu! Chu-Chu hücreyi doldurdu: { $symbol }.
remark-spy = Çabuk bak, kayboluyor!
remark-life = Canına can katıldı! Artık { $lives } canın var.
remark-curse = Şansa bak! Sayaç 30 saniye boyunca hızlı akacak.
remark-curse-end = Daya çekip gitti. Sayaç yine sakin.

## Free rules

game-name-colours = Renkler
game-blurb-colours = Dokuz renk, acele yok
game-about-colours = Her satır, sütun ve kutuda dokuz renk de olana kadar hücreleri istediğin sırayla doldur. Bir hamleyi yalnızca “Geri al” siler.
level-name-extreme = Ekstrem
level-undos = { $undos } geri alma
level-free-undos = Sınırsız geri alma
level-hints = { $hints } ipucu
colour-name-1 = turuncu
colour-name-2 = gök mavisi
colour-name-3 = kırmızı
colour-name-4 = turkuaz
colour-name-5 = bej
colour-name-6 = lila
colour-name-7 = yeşil
colour-name-8 = sarı
colour-name-9 = mor
undo = Geri al
notes = Notlar
palette-label = Palet
swatch-complete = { $symbol }, tamamlandı
cell-noted = Satır { $row }, sütun { $column }: boş, notlar: { $notes }
cell-wrong = { $cell }, yanlış
cell-conflict = { $cell }, yanlış bir hücreyle çakışıyor
prompt-pick-either =
    { $mode ->
        [note] Notlar: bir
       *[place] Bir
    } hücre ya da { $symbols ->
        [colours] renk
        [cats] kedi
       *[digits] rakam
    } seç.
prompt-pick-value =
    Buraya hangi { $symbols ->
        [colours] renk
        [cats] kedi
       *[digits] rakam
    } { $mode ->
        [note] gelebilir
       *[place] gelir
    }?
prompt-pick-cell =
    { $mode ->
        [note] { $symbol } nereye gelebilir?
       *[place] { $symbol } nereye gelir?
    }
prompt-undo = Yanlış bir hücre var. Silinene kadar geri al.
prompt-stuck = Bu oyun artık kazanılamaz. “Sıfırla” ile baştan başla.
remark-misplaced = Hop, { $symbol } oraya gelmez.
remark-hinted = İpucu: { $symbol }, satır { $row }, sütun { $column }.
remark-complete = Her { $symbol } yerini buldu!
remark-ruled-out = Bu satır, sütun ya da kutuda zaten { $symbol } var.
remark-ruled-out-variant = { $symbol } burada zaten elendi.
remark-note-where = Not almak için önce boş bir hücre seç.
remark-nothing-to-undo = Geri alınacak bir şey yok.
remark-no-undos = Geri alma hakkın kalmadı.
remark-no-hints = İpucu hakkın kalmadı.
said-undone = Geri alındı: { $symbol }, satır { $row }, sütun { $column }.
said-noted = Not alındı: { $symbol }, satır { $row }, sütun { $column }.
said-unnoted = Not silindi: { $symbol }, satır { $row }, sütun { $column }.
said-notes-on = Notlar açık.
said-notes-off = Notlar kapalı.
stuck-title = Çıkmaz sokak!
stuck-reason = Geri alma hakların ilk yanlış hücreye dönmeye yetmiyor, bu yüzden oyun artık kazanılamaz.
stuck-ways = Çıkmaz! Şimdi ne olacak?
play-on = Devam et
play-again = Yine oyna
return = Geri dön
fact-hints = Alınan ipucu
redo = Yinele
erase = Sil
paper-check = Denetle
paper-options = Seçenekler
paper-check-cell = Seçimi denetle
paper-rewind = Son doğru konuma dön
paper-mode-place = Rakamlar
paper-mode-note = Notlar (ortada)
paper-mode-corner = Köşe notları
paper-mode-paint = Hücreleri boya
paper-mode-tint = Adayları boya
paper-cycle = Sonraki giriş türü
paper-several = Birden çok hücre seç
paper-zoom = Büyüteç
paper-select-all = Tüm hücreleri seç
paper-select-alike = Benzer hücreleri seç (ya da çift tıkla)
paper-filter = Tek adayı göster
paper-pairs = İki adaylı hücreleri göster
paper-combinations = Killer: kafesin kombinasyonlarına git ve dön
paper-bookmark = Yer imi koy
paper-return = Yer imine dön
paper-copy-line = Satır olarak kopyala
paper-copy-marks = Notlarla kopyala
setting-checking = Oynarken göster
setting-candidates = Otomatik adaylar
setting-candidates-help = Notları oyun tutar. Sildiklerin geri gelmez.
setting-checking-none = Hiçbir şey
setting-checking-clashes = Çakışmalar
setting-checking-wrong = Hatalar
paper-checking-help = Hata gösterimi, denetim ya da ipucuyla en iyi süre sayılmaz.
setting-digitFirst = Önce rakam
setting-digitFirst-help = Bir rakam seç, sonra hücrelerine dokun.
setting-clock = Saat
setting-clock-help = Gizliyken de sayar.
setting-expert = Uzman araçları
setting-expert-help = Köşe notları, renkler, süzgeçler ve yer imi.
setting-centreNotes = Notlar ortada
setting-centreNotes-help = Sabit yerlerde değil, yan yana.
setting-tints = Kafesleri ve bölgeleri renklendir
setting-tints-help = Komşular hep farklı görünür.
swatch-left = { $symbol }, kalan: { $count }
cell-clash = { $cell }, çakışıyor
cell-placed-in = { $cell }, { $place }
cell-repeat = { $cell }, kafesinde tekrarlanıyor
cell-sum = { $cell }, toplam tutmuyor
cage-name = toplamı { $sum } olan { $count } hücreli kafes
cage-left = kalan
cage-broken-repeat = Toplamı { $sum } olan kafeste bir rakam tekrarlanıyor.
cage-broken-sum = Bu rakamlarla kafesin toplamı { $sum } olamaz.
cage-strike = Üstünü çiz: { $digits }
said-struck = { $digits } çizildi.
said-unstruck = { $digits } geri geldi.
said-combinations = Açık kombinasyonlar: { $ways }.
said-no-combinations = Açık kombinasyon yok.
said-cage-left = Kalan toplam: { $rest }.
cell-cornered = { $cell }, köşe notları: { $notes }
cell-painted = { $cell }, renk: { $colour }
cell-note-painted = { $cell }, aday { $symbol }: { $colour }
prompt-long-press = Yazmak için dokun, not için basılı tut.
prompt-help-costs = Denetle ve İpucu ile en iyi süre sayılmaz.
prompt-erase = Silmek istediğine dokun.
prompt-several = Seçili hücre: { $cells }.
prompt-filter = Gösterilecek adayı seç.
prompt-full-wrong = Az kaldı! Tahta dolu ama hata var. Denetle yerini gösterir, ama en iyi süre sayılmaz.
remark-given = Verilen rakam değiştirilemez.
remark-select-first = Önce bir hücre seç.
remark-nothing-to-redo = Yinelenecek bir şey yok.
remark-nothing-to-check = Denetlenecek bir giriş yok.
remark-checked-right = Denetlendi: yanlış yok.
remark-rewound = Son doğru konuma dönüldü.
remark-bookmarked = Yer imi kondu.
remark-returned = Yer imine dönüldü.
remark-no-bookmark = Yer imi yok.
remark-position-copied = Konum kopyalandı.
said-changed = Değişen hücre: { $cells }.
said-found = Bulunan hücre: { $cells }.
said-clashing = Çakışan hücre: { $cells }.
said-on = { $name }: açık.
said-off = { $name }: kapalı.
fact-help = Yardım
help-none = Yok
help-rewind = Geri dönüş
helped-ending = Yardımla, bu yüzden en iyi süre yok
replayed-ending = Daha önce oynandı, bu yüzden en iyi süre yok
help-mistakes = Hata gösterimi
coach-mistake-paper = Önce bir hata: satır { $row }, sütun { $column } için { $symbol } yanlış. Onu sil.
coach-bad-note = Önce satır { $row }, sütun { $column } hücresine bak: notları doğru yanıtı dışlıyor.

## The Coach

coach = Koç
key-coach = Renkler: koça sor ya da devamını dinle
coach-more = Biraz daha anlat
coach-strike = Ele ve devam et
coach-strike-help = Eleyip devam etmek için koça yeniden sor.
coach-fill-notes = Notları doldur
coach-notes-filled = Tüm adaylar not edildi.
coach-struck-note = Koç burada { $symbol } adayını eledi.
coach-thinking = Düşünüyorum…
coach-no-best = Koçla oynanan oyun rekor sayılmaz.
coach-fewer-stars = Koçla oynanan oyun daha az yıldız kazandırır.
coach-your-turn = Şimdi kendin yerleştir.
coach-mistake = Önce bir hata: satır { $row }, sütun { $column } için { $symbol } yanlış. Silinene kadar geri al.
coach-mistake-stuck = Satır { $row }, sütun { $column } için { $symbol } yanlış ve artık geri alınamıyor. Baştan başla.
coach-beyond-ladder = Bildiğim hiçbir teknik burada bir adım bulamıyor.
coach-beyond-budget = Arayabildiğim kadar aradım ama bir adım bulamadım.
coached = Koçla
coached-ending = Koçla oynandı, rekor sayılmaz
link-strong = İkisinden biri doğru
link-weak = İkisi birden doğru olamaz
reasons-previous = Önceki halka
reasons-next = Sonraki halka
reasons-key = İşaretlerin anlamı
reasons-case = Neden?
reasons-fold = Durumu kapat
reasons-long = Gerekçe uzun. “Sonraki halka” onu satır satır okur.
mark-answer = Buraya gelir
mark-struck = Elendi
mark-shut = Buraya gelemez
mark-blocker = Engelliyor
mark-pattern = Desen
mark-pivot = Eksen
mark-partner = Bağlı küme
mark-fin = Fazlalık
mark-assumed = Varsayım
mark-on = O zaman doğru
mark-off = O zaman yanlış
mark-group = Grup: biri doğruysa doğru
mark-base = Buraya bak
mark-cover = Burayı etkiler
mark-cage = Sayılan kafes
mark-inside = İçeride kalan
mark-outside = Dışarı taşan

## Bringing a puzzle

import = Bulmacan
import-back = Bulmacana dön
import-help = Dolu hücreleri yaz, bir bulmaca yapıştır ya da buraya dosya bırak.
import-paste = Bulmaca yapıştır
import-open = Dosya aç
import-clear = Temizle
import-erase = Sil
import-blank = Boş hücre
import-size = Tahta boyutu
import-board-rules = Killer, yapboz ve dahası
import-layer = Ne girilecek
import-layer-clues = Sayılar
import-layer-regions = Bölgeler
import-layer-cages = Kafesler
import-help-cages = Kafesin hücrelerini sürükle ya da onlara dokun, sonra toplamı yaz.
import-keys-cages = Tuşlar: Shift ile oklar çizer, Boşluk hücre ekler, Enter sonraki kafese geçer.
import-help-regions = Bölgenin hücrelerini sürükle ya da onlara dokun. Dolunca sıradaki başlar.
import-keys-regions = Tuşlar: her hücrenin bölgesini sırayla yaz ya da Shift ve oklarla çiz.
import-regions-done = Bölgeler tamam. Şimdi “Sayılar”ı seç.
import-total = Toplam { $total } / { $needed }
import-uncaged = Kalan hücre: { $count }
import-unpainted = Bölgesiz hücre: { $count }
import-cages-done = Başka kafes yok
import-next-cage = Sonraki kafes
import-region = { $number }. bölge, hücre: { $count } / { $needed }
import-no-region = bölgesiz
import-no-cage = kafessiz
import-cage-open = henüz toplamı olmayan { $count } hücreli kafes
import-cage-pieces = { $row }. satır, { $column }. sütundaki kafes ayrı parçalardan oluşuyor.
import-reading = Okunuyor…
import-too-big = Bu çok büyük. Sınır { $megabytes } MB.
import-collection = Bulmaca: { $count }
import-unreadable = Okunamayan: { $count }
import-line = Satır { $line }
import-clash = Şu hücreler çakışıyor: { $cells }.
import-suspects = Şu hücreleri kontrol et: { $cells }.
import-suspect-cages = Şu hücrelerdeki kafesleri kontrol et: { $cells }.
import-differ = İkisi şurada ayrışıyor: { $cells }.
import-unique = Bu bulmacanın tek çözümü var.
import-rating = Zorluk puanı { $rating }, en zor adım: { $technique }.
import-estimate = Bu puan bizim kendi tahminimizdir.
import-marks = Notlar bulmacanın bir parçasıdır.
import-drop-marks = Notları kaldır
import-other-size = Bu tahta { $size }. Burada oynanabilen boyutlar: { $choices }.
import-export = Kopyala ya da yazdır
import-form-solo = Solo kimliği
import-form-fpuzzles = f-puzzles bağlantısı
import-unrated = Puanlanamayacak kadar zor.
import-play-paper = Oyna
import-other-rules = Diğer kurallar
import-play-free = Hataları görerek oyna
import-play-deal = Taş taş oyna
import-rules-paper = Sudoku
import-rules-free = Hatalar görünür
import-rules-deal = Taş taş
import-about-free = Renkler’deki gibi oyna: hatayı yalnızca sınırlı Geri al siler.
import-about-deal = Klasik’teki gibi oyna: verilen her taşı yerleştir. Her hata bir cana mal olur.
import-draft-damaged = Girmekte olduğun bulmaca bozulduğu için bir kenara ayrıldı.
error-import-none = Bu bulmacanın çözümü yok.
error-import-several = Bu bulmacanın birden çok çözümü var.
error-import-too-hard = Bu bulmaca, adım sınırı içinde kontrol edilemeyecek kadar zor.
error-import-full = Bu bulmaca zaten çözülmüş.
error-import-singles = Bu bulmaca yalnızca teklilerle çözülmüyor, o yüzden taş taş oynanamaz.

## How to play

how-to-play = Nasıl oynanır
tutor-offer = Yeni misin? Oynamayı öğren
tutor-step = Adım { $step } / { $steps }
tutor-next = İleri
tutor-back = Geri
tutor-skip = Atla
tutor-play = Başlayalım!
tutor-board = Alıştırma tahtası
tutor-rule =
    Her satır, sütun ve kutuda her { $symbols ->
        [colours] renk
        [cats] kedi
       *[digits] rakam
    } yalnızca bir kez bulunur.
tutor-rule-regions = Kutuların yerini kıvrımlı bölgeler alır: satırda, sütunda ve bölgede hiçbir şey tekrarlanmaz.
tutor-deal-try = Taşlar tek tek gelir. Taşın ait olduğu boş hücreye dokun.
tutor-deal-lives = Yanlış hücre bir can götürür. Kazanmak için tahtayı doldur!
tutor-deal-timer = Taşın süresi varsa, süre dolunca da bir can gider.
tutor-deal-aim = Bu büyük tahtada parmak ya da kalem önce nişan alır. Koymak için aynı kareye yine dokun.
tutor-free-try = Paletten birini seç, sonra ait olduğu boş hücreye dokun.
tutor-free-undo = Yanlış hamleye çarpı konur. Onu yalnızca “Geri al” siler. Dene!
tutor-free-help = Emin değil misin? Fikrini not al ya da ipucuyla bir hücre doldur.
tutor-paper-try = Bir hücreye, sonra bir rakama dokun. Hatanın bedeli yok: üstüne yazman yeter.
tutor-paper-check = Çakışmalar hemen görünür. Diğer hataları yalnızca “Denetle” gösterir.
tutor-right = Evet! Yeri tam orası.
tutor-done = Aferin!
tutor-wrong = Orası değil: bu satırda zaten { $symbol } var.
meet-joker = Bu Chu-Chu! Boş bir hücreye dokun, senin için doldursun.
meet-spy = Bu Ymil! Bir hücreye dokun, çevresindeki cevaplara göz at.
meet-life = Bu Loki! Biraz bekle, sana fazladan bir can versin.
meet-curse = Bu Daya! Sayacı 30 saniye boyunca hızlandırır.
cats-title = Kediler
cats-about = Ara sıra taş yerine bir kedi gelir. Daya rahat oyunlara uğramaz.
cat-role-joker = Joker
cat-role-spy = Casus
cat-role-life = Ek can
cat-role-curse = Lanet

## Telling a step: the parts of a sentence

cell-name = r{ $row }c{ $column }
cell-spoken = satır { $row } sütun { $column }
unit-row = { $number }. satır
unit-column = { $number }. sütun
unit-box = { $number }. kutu
unit-region = { $number }. bölge
unit-diagonal = { $number }. köşegen
unit-window = { $number }. pencere
in-unit-row = { $number }. satırda
in-unit-column = { $number }. sütunda
in-unit-box = { $number }. kutuda
in-unit-region = { $number }. bölgede
in-unit-diagonal = { $number }. köşegende
in-unit-window = { $number }. pencerede
list-and = { $head } ve { $last }
list-or = { $head } veya { $last }
list-separator = ,{" "}

## Telling a step: where to look, singles, locked candidates, subsets, and what follows

look-unit = { $in_unit } ara.
look-dead-cell = Doğru olsaydı { $cell } hücresini adaysız bırakacak bir aday bul.
look-dead-unit = Doğru olsaydı { $in_unit } { $value } için yer bırakmayacak bir aday bul.
look-value = Bak bakalım, { $value } hâlâ nerelere gelebilir?
look-cells = Şuraya bak: { $cells }.
technique-clash = Çakışma
technique-full-house = Son hücre
technique-hidden-single = Gizli tekli
technique-naked-single = Açık tekli
technique-pointing = İşaret etme
technique-claiming = Sahiplenme
technique-naked-pair = Açık ikili
technique-naked-triple = Açık üçlü
technique-naked-quad = Açık dörtlü
technique-hidden-pair = Gizli ikili
technique-hidden-triple = Gizli üçlü
technique-hidden-quad = Gizli dörtlü
tell-full-house = { $in_unit } tek bir hücre boş ve orada yalnızca { $value } eksik.
tell-one-place = { $in_unit } { $value } için tek bir hücre kaldı.
tell-blocked = { $blockers } içinde zaten { $value } olduğundan bu değer şuraya gelemez: { $cells }.
tell-clash = { $in_unit } zaten { $value } var: { $cell }.
tell-peers-hold = { $cell } hücresinin satır, sütun ve kutusunda zaten { $values } var.
tell-earlier = Önceki adımlarda { $cells } için { $values } elendi.
tell-only-places = { $in_unit } { $values } için olası yerler yalnızca { $cells }.
tell-locked = Hepsi { $in_unit } olduğundan oradaki başka hiçbir hücreye { $value } gelemez.
tell-only-candidates = { $cells } için adaylar yalnızca { $values }.
tell-naked-subset = Bu hücreler hepsini kullanır, yani bunlar { $in_unit } başka hiçbir hücreye gelemez.
tell-hidden-subset = Bunlar bu hücreleri doldurur ve başka hiçbir şeye yer bırakmaz.
tell-place = Demek ki { $cell } hücresine { $value } gelir.
tell-remove = Demek ki { $cells } için { $values } elenir.
tell-remove-also = Ayrıca { $cells } için { $values } elenir.
kids-tell-clash = { $in_unit } zaten { $value } var. Bir kez yeter!
kids-tell-blocked = { $value } çarpıya oturamaz: aynı kedi o satırda, sütunda ya da kutuda zaten var.
kids-tell-peers-hold = Bu karenin satırında, sütununda ve kutusunda zaten { $values } var.
kids-tell-place = Demek ki { $value } halkaya oturur.
kids-tell-link-peers = O zaman { $value } öbür kareye de oturamaz.

## Telling a step: chains, link by link

technique-x-chain = X-Zinciri
technique-xy-chain = XY-Zinciri
technique-aic = Dönüşümlü çıkarım zinciri
technique-grouped-aic = Gruplu zincir
technique-als-aic = ALS düğümlü zincir
technique-remote-pair = Uzak ikili
technique-nishio = Nishio
technique-cell-forcing-chain = Hücre zorlama zinciri
technique-unit-forcing-chain = Bölge zorlama zinciri
technique-dynamic-forcing-chain = Dinamik zorlama zinciri
technique-nested-forcing-chain = İç içe zorlama zinciri
tell-suppose = Diyelim ki { $cell } hücresine { $value } geliyor.
tell-suppose-not = Diyelim ki { $cell } hücresine { $value } gelmiyor.
tell-suppose-none = Diyelim ki { $cells } hücrelerinin hiçbirine { $value } gelmiyor.
tell-link-last-value = O zaman { $cell } hücresine son adayı olan { $value } gelmek zorunda.
tell-link-last-place = O zaman { $value }, { $in_unit } kalan son yeri olan { $cell } hücresine gelmek zorunda.
tell-link-same-cell = Böylece { $cell } için { $values } elenir.
tell-link-peers = Böylece { $value } şuraya gelemez: { $cells }.
tell-link-last-places = O zaman { $value }, { $in_unit } kalan son yerleri olan { $cells } hücrelerinden birine gelmek zorunda.
tell-either-end = Demek ki { $cell } hücresine { $value } veya { $other_cell } hücresine { $other_value } gelir. İkisiyle de çakışan her şey yanlıştır.
tell-either-group = Demek ki zincirin iki ucundan biri doğrudur. İkisiyle de çakışan her şey yanlıştır.
tell-loop = Zincir kapanıp döngü olur, yani her bağın bir ucu doğrudur. Bir bağın iki ucuyla da çakışan her şey yanlıştır.
tell-loop-set = Her iki durumda da { $cells } hücreleri şunu içerir: { $values }.
tell-loop-breaks = Bu, varsayımla çelişir.
tell-remote-pair = Her biri sonrakini görür; bu yüzden bir değer { $one } hücrelerine, öteki { $other } hücrelerine gelir. İki tarafı da gören hücre hiçbirini alamaz.
tell-empty-cell = Şimdi { $cell } için hiç aday kalmadı; bu olamaz.
tell-empty-unit = Şimdi { $in_unit } { $value } için hiç yer kalmadı; bu olamaz.
tell-cases-agree = Bu durumlardan biri doğru ve hepsi aynı sonuca varıyor.
tell-case-fails = O zaman { $cell } hücresinde { $value } çıkmaza götürür.
tell-counted-sum = { $units } üzerindeki kafeslere göre { $cells } toplamı: { $total }.
tell-counted-difference = { $units } üzerindeki kafeslere göre { $more } toplamı eksi { $less } toplamı: { $gap }.
tell-sum-holds = Bu toplam için { $value } gerekir; böylece şuraya gelemez: { $cells }.
tell-sum-fails = Orada kalan adaylarla bu elde edilemez.

## Telling a step: direct forms, fish, single-value patterns, wings, uniqueness and colouring

technique-direct-pointing = Doğrudan işaret etme
technique-direct-claiming = Doğrudan sahiplenme
technique-direct-hidden-pair = Doğrudan gizli ikili
technique-direct-hidden-triple = Doğrudan gizli üçlü
technique-x-wing = X-Wing
technique-swordfish = Kılıç balığı
technique-jellyfish = Denizanası
technique-finned-x-wing = Yüzgeçli X-Wing
technique-finned-swordfish = Yüzgeçli kılıç balığı
technique-finned-jellyfish = Yüzgeçli denizanası
technique-skyscraper = Gökdelen
technique-two-string-kite = İki ipli uçurtma
technique-turbot-fish = Kalkan balığı
technique-empty-rectangle = Boş dikdörtgen
technique-xy-wing = XY-Wing
technique-xyz-wing = XYZ-Wing
technique-w-wing = W-Wing
technique-wxyz-wing = WXYZ-Wing
technique-vwxyz-wing = VWXYZ-Wing
technique-uvwxyz-wing = UVWXYZ-Wing
technique-tuvwxyz-wing = TUVWXYZ-Wing
technique-als-xz = ALS-XZ
technique-als-xy-wing = ALS-XY-Wing
technique-als-chain = ALS zinciri
technique-death-blossom = Death Blossom
technique-sue-de-coq = Sue de Coq
technique-aligned-pair-exclusion = Hizalı çift eleme
technique-aligned-triplet-exclusion = Hizalı üçlü eleme
technique-unique-rectangle-1 = Benzersiz dikdörtgen 1
technique-unique-rectangle-2 = Benzersiz dikdörtgen 2
technique-unique-rectangle-3 = Benzersiz dikdörtgen 3
technique-unique-rectangle-4 = Benzersiz dikdörtgen 4
technique-unique-rectangle-5 = Benzersiz dikdörtgen 5
technique-unique-rectangle-6 = Benzersiz dikdörtgen 6
technique-hidden-rectangle = Gizli dikdörtgen
technique-avoidable-rectangle-1 = Kaçınılabilir dikdörtgen 1
technique-avoidable-rectangle-2 = Kaçınılabilir dikdörtgen 2
technique-bug-plus-one = BUG+1
technique-unique-loop = Benzersiz döngü
technique-bug-type-2 = BUG tip 2
technique-bug-type-3 = BUG tip 3
technique-bug-type-4 = BUG tip 4
technique-simple-colouring = Basit boyama
technique-multi-colouring = Çoklu boyama
technique-franken-fish = Franken balığı
technique-finned-franken-fish = Yüzgeçli Franken balığı
tell-fish = { $units }, { $value } değerini bu yerlerden alır; yani oralardaki başka hiçbir hücreye bu değer gelemez.
tell-fish-unless = Yüzgeci ({ $cells }) saymazsak { $units }, { $value } değerini bu yerlerden alır.
tell-fin = Yüzgeçte { $value } olsa da olmasa da, oralarda yüzgecin tamamını gören başka hiçbir hücreye bu değer gelemez.
tell-at-most-one = { $cells } hücrelerinden en fazla biri { $value } olur, çünkü hepsi { $in_unit }.
tell-at-least-one = Demek ki { $cells } hücrelerinden en az biri { $value } olmalı; hepsini gören bir hücre ise olamaz.
tell-wing = { $cell } hücresi { $value } olursa { $wing } için geriye { $forced } kalır.
tell-almost-locked = Bu kümelerin her biri neredeyse kilitli: bir adayı giderse diğerlerinin hepsi gerekir.
tell-set-without = { $value } olmazsa { $cells } içinde { $values } bulunmalı.
tell-set-with = { $value } oradaysa şuraya gelemez: { $cells }.
tell-petal = { $cell } hücresi { $value } olursa { $cells } içinde { $values } bulunmalı.
tell-no-repeat = { $cells } içinde { $values } tekrarlanamaz.
tell-just-enough = Bu, hücreleri doldurmaya ancak yeter; yani her değer orada kullanılır ve o yerlerin hepsini gören bir hücreye gelemez.
tell-excluded = { $cell } hücresi { $value } olursa { $other } için hiçbir şey kalmaz.
tell-triplet = { $cells } birlikte, üçünü de gören bir hücrenin adaylarını tüketemez.
tell-both-excluded = { $cell } hücresi { $value }, { $other_cell } hücresi { $other_value } olursa { $third } için hiçbir değer uymaz.
tell-rectangle = { $cells } hücrelerinde yalnızca { $values } olsaydı bunlar yer değiştirebilir, bulmacanın da iki çözümü olurdu.
tell-one-way-out = Bunu yalnızca { $cell }, başka bir değer alarak önleyebilir.
tell-way-out = Bunu önlemek için { $cells } hücrelerinden biri başka bir değer almalı; geriye de { $values } kalıyor.
tell-way-out-subset = O hücre, { $cells } ile birlikte { $in_unit } { $values } değerlerini kullanıp bitirir.
tell-way-out-locked = İkisinden biri { $value }, öteki de o başka değer olur; yani hiçbiri { $other } olamaz.
tell-rectangle-forced = Yani { $cell } hücresi { $value } olsaydı dört köşede de yalnızca { $values } kalırdı.
tell-no-clues = { $cells } başta boştu; yani değerleri baştan verilmiş değil.
tell-bug = { $cell } hücresinde { $value } adayı olmasaydı her boş hücrenin iki adayı, her adayın da o satır, sütun ve kutuda ikişer yeri olurdu.
tell-bug-end = Böyle bir tahtanın asla tek bir çözümü olmaz, yani { $cell } hücresi { $value } olmalı.
tell-grave = { $cells } hücrelerindeki fazladan adaylar olmasaydı her boş hücrenin iki adayı, her adayın da o satır, sütun ve kutuda ikişer yeri olurdu. Böyle bir tahtanın asla tek bir çözümü olmaz.
tell-grave-way-out = Demek ki bu hücrelerden biri fazladan bir adayı alır. Fazladan olanlar: { $values }.
tell-grave-locked = İkisinden biri { $value } olur, öteki de kendi fazladan adayını alır.
tell-opposites = Bir satır, sütun ya da kutuda { $value } için yalnızca iki yer varsa biri doğru, öteki yanlıştır.
tell-sides = Böylece iki taraf oluşur: { $value } ya { $one } tarafına ya da { $other } tarafına gelir.
tell-side-clash = Ama { $cells } birbirini görüyor, yani onların tarafı { $value } olamaz.
tell-sides-meet = Ama { $cells } birbirini görüyor, yani { $value } ya { $one } tarafına ya { $other } tarafına ya da ikisine birden gelir.
tell-side-meets-both = Ama { $one } birbirini görüyor; { $other } de öyle. Öteki çiftin iki tarafını da gören bir taraf { $value } olamaz.
tell-sees-both-sides = İki tarafı da gören bir hücre { $value } olamaz.
technique-cage-last = Kafesin son hücresi
technique-cage-combinations = Kafes kombinasyonları
technique-cage-must-hold = Kafesin zorunlu değeri
technique-innies = İçeride kalanlar
technique-outies = Dışarı taşanlar
technique-innies-outies = İçeridekiler ve taşanlar
technique-leftovers = Artıklar kuralı
look-cage = { $cell } hücresindeki, toplamı { $total } olan kafese bak.
look-units = Şuranın kenarına bak: { $units }.
tell-unit-holds = { $in_unit } zaten { $values } var; { $cell } bunu tekrarlayamaz.
tell-cage-holds = Kafesinde zaten { $values } var; { $cell } bunu tekrarlayamaz.
tell-each-opposites = Böyle her iki yerden biri doğru, öteki yanlıştır.
kids-tell-blocked-variant = { $value } çarpıya oturamaz: aynı kedi o kareyi zaten görüyor.
tell-cage = { $cells } kafesinin toplamı { $total }.
tell-cage-rest = Toplamı { $total } olan kafeste zaten { $values } var. { $cells } için kalan: { $rest }.
tell-cage-ways = Kafeste tekrar olmadan { $total } yalnızca şöyle elde edilir: { $ways }.
tell-cage-lacks = Bu hücrelerin hiçbirine { $values } gelemez; böylece { $ways } elenir.
tell-cage-unfit = { $cell } hücresinin hiçbir adayı şurada yok: { $ways }.
tell-cage-open = Adaylar yalnızca şuna izin verir: { $ways }.
tell-cage-many = Adayların izin verdiği kombinasyonlarda yalnızca { $values } geçer.
tell-cage-needs = Kafes { $value } olmadan olmaz; bunun için olası yer yalnızca { $cells }.
tell-cage-claimed = Hepsi aynı kafeste; demek ki kafeste { $value } orada bulunur, başka yerde değil.
tell-cage-with = İçinde { $value } olanlar yalnızca { $ways }.
tell-sum-too-large = { $cell } için { $values } denenirse { $total } toplamından ötekilere bir şey kalmaz.
tell-sum-misfit = { $cell } için { $values } dene: { $cells } için { $rest } kalır, bu da orada elde edilemez.
tell-total = { $in_unit } 1–{ $size } arası değerler bulunur; toplamları { $total }.
tell-totals = { $units } ayrı ayrı 1–{ $size } arası değerleri içerir; hepsinin toplamı { $total }.
tell-cages-within = Tamamı içeride olan kafeslerin toplamı { $total }.
tell-cages-over = Tamamı içerideki kafesleri ve kenarı aşanları ({ $cells }) topla: { $total }.
tell-filled-inside = Oradaki öteki dolu hücreleri ({ $cells }) ekle: { $total }.
tell-filled-outside = Bu kafeslerin dışarıdaki dolu hücrelerini ({ $cells }) çıkar: { $total }.
tell-innies = { $cells } için kalan: { $rest }.
tell-outies = Fazlalık, dışarı taşan kısımdır: { $cells } için { $rest }.
tell-innies-outies = Bu hesapta içerideki { $inside } yok, dışarıdaki { $outside } ise var.
tell-difference = Demek ki { $more } toplamı eksi { $less } toplamı: { $gap }.
tell-difference-misfit = { $cell } için { $values } denenirse öteki hücreler bu farkı veremez.
tell-same-values = { $lines } ile { $units } aynı değerleri içerir.
tell-leftovers = Ortak hücreleri çıkar. Artanlar eşleşmeli: bir yanda { $inside }, öbür yanda { $outside }.
tell-leftovers-matched = İki yanda da zaten { $values } var. Eşleşenleri bir kenara bırak.
tell-leftovers-owed = { $cells } içindeki { $value } öbür yanda bir eş ister; orada uygun tek yer { $cell }.
tell-leftovers-lack = { $cells } yanında hiçbir boş hücreye { $values } gelemez. O hâlde öbür yanda da gelemez.
tell-link-sum = O zaman { $cell } için { $values } ile kafesin toplamı tutmaz.

## The explain command

explain-solved = { $steps } adımda çözüldü.
explain-beyond-ladder = Nine Lives’ın bildiği hiçbir teknik buradan ileri götürmüyor; oyun tahmin de yürütmez.
explain-beyond-budget = Sonraki adımın aranması sınıra ulaştı ve burada durdu.
booklet-solutions-page = Çözümler: s. { $page }.
booklet-solutions-pages = Çözümler: s. { $first } ve { $last }.
booklet-seed = Tohum { $seed }
booklet-rating = Zorluk puanı { $rating }
booklet-estimate = Tahmini zorluk puanı { $rating }
booklet-unrated = Puanlanamayacak kadar zor
booklet-beyond = Ekstrem ötesi
booklet-odd-x = Gölgeli bir köşegende hiçbir şey tekrarlanmaz.
booklet-odd-windoku = Gölgeli bir pencerede hiçbir şey tekrarlanmaz.
booklet-marks = Adaylar
booklet-clues-cells = İpuçları gölgeli hücrelerdedir.
booklet-clues-discs = İpuçları gölgeli dairelerdedir.
booklet-clues-either = İpuçları gölgeli hücrelerde ya da dairelerdedir.
error-draw-option = Bu resimde { $option } “{ $given }” olamaz. Seçenekler: { $choices }.
error-draw-title = Bir resmin başlığı en fazla { $limit } karakterlik bir metindir.
error-draw-solution = Çözüm çizilemiyor: bu bulmacanın çözümü yok, birden fazla ya da bulmaca çok zor.
booklet-tiles = Kesilecek kartlar
booklet-tiles-help = Kesikli çizgilerden kes. Her bulmacada her boş hücre için bir kart vardır.
error-language = “{ $given }” diye bir dil yok. Seçenekler: { $choices }.
error-action-remove = “remove”, [hücre, değer] çiftlerinden oluşan bir liste olmalı.
error-action-cells = Ya “cell” ya da en az bir hücrelik bir liste olarak “cells” ver.
error-action-choice = “{ $field }”, “{ $given }” olamaz. Seçenekler: { $choices }.
error-review-unfinished = Yalnızca bitmiş bir oyun incelenebilir.
error-moment = “{ $given }” diye bir an yok. Anlar { $low } ile { $high } arasındaki tam sayılardır.

## The review of a finished game

review = İnceleme
review-none = Burada incelenecek bitmiş bir oyun yok. Önce bir oyunu sonuna kadar oyna.
review-back = Oyuna dön
review-timeline = Zaman çizelgesi
review-move = Hamle { $move } / { $moves }, süre { $time }
review-move-untimed = Hamle { $move } / { $moves }
review-previous = Önceki hamle
review-next = Sonraki hamle
review-next-fault = Sonraki hata
review-thinks = En çok düşündüklerin
review-think = Uzun düşündün: { $time }.
review-start = Tahtanın başlangıçtaki hâli.
review-flawless = Tek bir hata bile yok!
review-wrong = Yanlış: { $symbol }, satır { $row }, sütun { $column }.
review-erased = Silindi: { $symbol }, satır { $row }, sütun { $column }.
review-replaced = Önceki: { $symbol }.
review-stood = { $move }. hamleye kadar, { $time } boyunca kaldı.
review-checked-right = Denetimde yanlış çıkmadı.
review-checked-wrong = Denetimde çıkan yanlışlar: { $cells }.
review-right = Doğrusu: { $symbol }.
review-timeout = { $symbol } için süre doldu.
review-cat = { $symbol } ziyarete geldi.
review-belongs = { $symbol } için doğru yer: satır { $row }, sütun { $column }.
review-later = Bunu bilmek için erkendi. Burada tahta, bunun göründüğü yere kadar çözüldü.
review-unproved = Bu hamle için gösterilecek kısa bir kanıt yok.

## Lessons on the techniques

learn = Öğren
learn-intro = Sonraki hamleyi bulma yolları, kolaydan varyantlara. r4c5, 4. satır 5. sütun demektir.
learn-all = Tüm dersler
learn-example = Örnek
learn-practice = Alıştırma
learn-ask-place = Bu tekniğin doldurduğu bir hücreye dokun.
learn-ask-remove = Bu tekniğin aday elediği bir hücreye dokun.
miss-filled = { $cell } zaten dolu.
miss-other-technique = { $cell } için bir hamle var, ama başka bir teknikle: { $technique }.
miss-elsewhere = Bu teknik { $cell } hücresine ulaşır, ama gösterilen yerden değil.
miss-not-last = { $in_unit } tek boş hücre { $cell } değil.
miss-candidates = { $cell } için hâlâ birkaç aday var: { $values }.
miss-no-extra = { $cell } için yalnızca iki aday var. Daha çok adaylı bir hücre bul.
miss-other-place = { $value }, { $cell } hücresine uyar, ama { $in_unit } başka yeri de var.
miss-pattern = { $cell } desenin bir parçası, ama sonuç başka bir hücrede.
miss-off-pattern = Burada sonuç desenin içinde, { $cell } ise desenin parçası değil.
miss-lacks = Bu adımda { $values } elenir, ama { $cell } hücresinde öyle bir aday yok.
miss-base = { $cell }, desenin bulunduğu yerde, { $in_unit }. Orayla kesişenlere bak.
miss-area = { $cell }, desenin etki alanının dışında: { $units }.
miss-fin = { $cell } yüzgecin tamamını görmüyor: { $cells }.
miss-end = Zincir şurada başlıyor: { $cells }. İki ucunu da gören bir hücre bul: { $cell } görmüyor.
miss-sides = { $cell }, { $value } değerini işaretli iki tarafta birden görmüyor.
miss-unseen = { $cells } hücrelerinden birinde { $value } var, ama { $cell }, { $unseen } hücresini görmüyor.
miss-no-contradiction = Bu teknikle { $cell } hücresinin hiçbir adayı çelişkiye yol açmaz.
miss-no-agreement = Her durumu izle: { $cell } için hepsi aynı sonucu vermiyor.
miss-cage = { $cell }, toplamı { $total } olan bu kafesin dışında.
miss-edge = { $cell } ne alanda artan ne de dışarı taşan bir hücre.
miss-unchanged = Aranan adımın sonucu { $cell } hücresinde değil.
learn-another = Bir tur daha
learn-position = Konum { $number }/{ $total }
learn-score = İlk denemede doğru: { $right }/{ $total }
learn-tally = Çalışılan: { $done }/{ $total }
learn-pattern = Çıkarım şunları kullanır: { $cells }.
learn-whole = Tam bulmaca
learn-next = Sonraki ders
path = Patika
path-map = Harita
path-stage = Aşama { $number }
path-stars = Yıldız: { $count }/{ $total }
path-closed = Kapalı
path-not-yet = Bu aşama henüz kapalı. Öncekini bitir ya da bölümünün sınavını geç.
path-test = Sınav
path-test-about = Bunları zaten biliyor musun? İpucu, denetleme ve Koç olmadan bir bulmaca çöz, bütün bölüm açılsın.
path-test-passed = Sınavı geçtin!
path-test-failed = Henüz geçemedin
path-chapter-done = Bölüm bitti!
path-done = Bütün Patika’yı yürüdün!
path-next = Sonraki aşama
path-more-stars = Daha çok yıldız kazan
path-show = Göster
path-goal-finish = Tahtayı doldur
path-goal-no-mistakes = Hatasız
path-goal-no-help = Yardımsız
path-goal-met = Başarıldı
path-goal-missed = Bu sefer olmadı
path-not-that = { $symbol } değil. Bir daha bak!
path-chapter-first-cats = İlk kediler
path-chapter-crossings = Kavşaklar
path-chapter-six = Altı kedi
path-chapter-nine = Büyük tahta
path-name-last-in-row = Satırlar
path-name-last-in-column = Sütunlar
path-name-last-in-box = Kutular
path-name-crossing = Satır ve sütun
path-name-crossing-box = Üçü birden
path-name-last = Kim eksik?
path-name-place-in-box = Kutuda bir yer
path-name-place-in-line = Sırada bir yer
path-name-digits = Dokuz rakam
path-card-row = Her kedi her satırda bir kez oturur. Kim eksik?
path-card-column = Her kedi her sütunda bir kez oturur. Kim eksik?
path-card-box = Her kedi her kutuda bir kez oturur. Kim eksik?
path-card-cross = Satıra ve sütuna bak. İkisinde de olmayan kim?
path-card-cross-box = Satıra, sütuna ve kutuya bak. Hiçbirinde olmayan kim?
path-card-only-place = Bu kediye aydınlık hücrelerde bir yer gerek. İkizleri biri dışında hepsini eliyor.
path-card-digits = Rakamlar da kedilerin kuralına uyar: 1’den 9’a, her satırda, sütunda ve kutuda bir kez.
path-card-notes = Buraya hâlâ iki rakam uyuyor. Notlar’ı aç ve ikisine de dokun, aklında tutman gerekmesin.
path-card-last-note = Sütundaki yeni rakam bir notu eler. Kalan son not cevaptır.
family-singles = Tekliler
family-locked-candidates = Kilitli adaylar
family-subsets = İkililer ve üçlüler
family-fish = Balıklar
family-single-value = Tek değerli kalıplar
family-wings = Kanatlar
family-almost-locked = Neredeyse kilitli kümeler
family-uniqueness = Benzersizlik
family-colouring = Boyama
family-chains = Zincirler
family-forcing-chains = Zorlama zincirleri
family-cages = Killer kafesleri
family-innies-outies = 45 kuralı
family-leftovers = Yapboz artıkları
lesson-singles = Bir hücreye hâlâ uyan değerler onun adaylarıdır. Bölge; satır, sütun ya da kutudur.
lesson-locked-candidates = Bir değerin yerleri, hâlâ uyduğu hücrelerdir. Hat, satır ya da sütundur.
lesson-subsets = Bir bölge (satır, sütun ya da kutu) her değeri tam bir kez içerir.
lesson-fish = Balık tek bir değeri izler; satırlarıyla sütunları rol değiştirebilir. Aynı bölgedeki (satır, sütun ya da kutu) hücreler birbirini görür.
lesson-single-value = Aynı bölgedeki (satır, sütun ya da kutu) hücreler birbirini görür. Bir değerin bir bölgedeki son iki yeri güçlü bağdır: biri doğrudur.
lesson-wings = Aynı bölgedeki (satır, sütun ya da kutu) hücreler birbirini görür. XY hücresinin yalnızca iki adayı vardır: X ve Y.
lesson-almost-locked = Aynı bölgedeki (satır, sütun ya da kutu) hücreler birbirini görür. Neredeyse kilitli küme (ALS), bir bölgede değer sayısı hücre sayısından bir fazla olan hücrelerdir: bir değer giderse diğerlerinin hepsini içerir. Bütün X’leri birbirini gören iki küme X ile bağlıdır; X’i yalnızca biri içerebilir.
lesson-uniqueness = Bulmacalarımızın tek çözümü vardır. İki satır, iki sütun ve iki kutudaki dört köşede yalnızca aynı ikili kalamaz, çünkü yer değiştirebilirdi. Demek ki ikilinin dışındaki bir fazla aday doğrudur. Aynı bölgedeki (satır, sütun ya da kutu) hücreler birbirini görür.
lesson-colouring = Aynı bölgedeki (satır, sütun ya da kutu) hücreler birbirini görür. Bir değerin bir bölgedeki son iki yeri güçlü bağdır: biri doğrudur.
lesson-chains = Aynı bölgedeki (satır, sütun ya da kutu) hücreler birbirini görür. Bir değerin bir bölgedeki son iki yeri güçlü bağdır: biri doğrudur. Bir hücrenin son iki adayı da öyle. Zincir, güçlü bağları ikisi birden doğru olamayan uçlardan birleştirir; böylece iki uzak ucundan biri doğrudur.
lesson-forcing-chains = Bir adayın doğru olduğunu varsay ve neyi zorladığını izle: bir hücrenin son adayını ya da bir değerin bir bölgedeki (satır, sütun ya da kutu) son yerini.
lesson-cages = Killer’da bir kafesin rakamları farklıdır ve kafesin toplamını verir. Aynı bölgedeki (satır, sütun ya da kutu) hücreler birbirini görür.
lesson-innies-outies = Her satır, sütun ve kutu 1–9 arası rakamları içerir; toplamları 45’tir. İki satır 90 eder, 6×6 tahtada ise bir satır 21 eder.
lesson-leftovers = Yapbozda iki satır her değeri iki kez içerir; iki bölge de öyle.
about-full-house = Bir bölgede tek boş hücre kalmıştır. Eksik değer oraya gelir.
about-hidden-single = Bir değer bir bölgenin tek bir hücresine uyar, yani oraya gelir.
about-naked-single = Bir hücrenin tek adayı kalmıştır, yani onu almak zorundadır.
about-pointing = Bir değerin bir kutudaki bütün yerleri tek hattadır. Hattın geri kalanı değeri yitirir.
about-claiming = Bir değerin bir hattaki bütün yerleri tek kutudadır. Kutunun geri kalanı değeri yitirir.
about-direct = Böylece bir değere bir satır, sütun ya da kutuda tek yer kalır ve değer oraya gelir.
about-naked = Bir bölgedeki { $count } hücrenin toplam yalnızca { $count } adayı vardır. Hepsini kullanırlar; bölgenin diğer hücreleri bunları yitirir.
about-hidden = { $count } değer bir bölgede yalnızca aynı { $count } hücreye uyar. Bu hücreleri doldururlar; oradaki diğer adaylar elenir.
about-fish = { $count } satırda değere yalnızca aynı { $count } sütunda yer vardır. Sütunlar değeri bu satırlardan alır; diğer hücreleri onu yitirir.
about-franken = İki ila dört bölgede değere yalnızca aynı sayıda başka bölgenin içinde yer vardır; kutular da sayılır. Bu ikincilerin diğer hücreleri değeri yitirir.
about-fin = Burada fazladan yerler, yani yüzgeç, bunu bozar: değeri yalnızca yüzgecin tümünü de görenler yitirir.
about-skyscraper = İki satırda bir değerin birer güçlü bağı vardır; birer uçları aynı sütundadır (ya da tersi). İki uzak ucu da gören hücre değeri yitirir.
about-two-string-kite = Bir satırla bir sütunda bir değerin birer güçlü bağı vardır; birer uçları aynı kutudadır. İki uzak ucu da gören hücre değeri yitirir.
about-turbot-fish = Bir değerin iki güçlü bağının birer ucu birbirini görür; uç, bir kutuda aynı hattaki birkaç hücre de olabilir. İki uzak ucu da gören hücre değeri yitirir.
about-empty-rectangle = Bir kutuda bir değer yalnızca bir satır ve bir sütundadır; bir güçlü bağın ucu bu hatlardan birindedir. Öteki hattın uzak ucu gören hücresi değeri yitirir.
about-xy-wing = Bir XY hücresi iki kanadı, XZ ile YZ’yi görür. Kanatlardan biri Z’dir; ikisini de gören hücre Z’yi yitirir.
about-xyz-wing = Bir XYZ hücresi iki kanadı, XZ ile YZ’yi görür. Üçünden biri Z’dir; üçünü de gören hücre Z’yi yitirir.
about-w-wing = Bir bölgede X için yalnızca iki yer vardır; her biri iki XZ hücresinden birini görür. Bunlardan biri Z’dir; ikisini de gören hücre Z’yi yitirir.
about-large-wing = Bir bölgedeki { $count } hücrede, X ile Z dahil, hücre sayısından bir fazla değer vardır; bir XZ hücresi bütün X’lerini görür. Z bunlardan birindedir; hepsinin Z’lerini gören hücre Z’yi yitirir.
about-exclusion = { $count } hücreyi doldurma yollarını sırala; çakışanları ve hepsini gören bir hücreyi adaysız bırakanları at. Kalanlarda geçmeyen aday elenir.
about-unique-rectangle-1 = Yalnızca bir köşede fazla aday vardır. Birini almak zorundadır, yani ikiliyi yitirir.
about-side = Yalnızca aynı kenardaki iki köşede fazla aday vardır.
about-opposite = Karşılıklı iki köşede ya da üç köşede fazla aday vardır.
about-same-extra = Fazlaların hepsi aynı değerdir; hepsini gören hücre onu yitirir.
about-extra-subset = Fazlaları tek hücre say. Bölgesindeki başka hücrelerle açık ikili ya da daha büyük bir küme kurar; bölgenin geri kalanı bu değerleri yitirir.
about-extra-link = Bir bölgede X yalnızca fazlası olan iki hücrededir. Biri X’i, öteki bir fazlayı alır; ikisi de geri kalanı yitirir.
about-unique-rectangle-6 = Karşılıklı iki köşede yalnızca XY ikilisi vardır; iki satır ve sütunda X yalnızca dikdörtgendedir. Öteki iki köşe X’i yitirir.
about-hidden-rectangle = Bir köşede yalnızca XY ikilisi vardır. Karşı köşenin satır ve sütununda X yalnızca dikdörtgendedir; o köşe Y’yi yitirir.
about-avoidable = Hiçbiri baştan verilmemişse dolu köşeler de yer değiştirebilirdi.
about-unique-loop = Her bölgede ikişer olmak üzere aynı ikiliyi taşıyan altı ya da daha çok hücre de yer değiştirebilirdi. Fazlası olan tek hücre ikiliyi yitirir; birden çoksa 2–4 numaralı dikdörtgenlerdeki gibi düşün.
about-bug = Her boş hücrede, her bölgede ikişer yeri olan iki aday da kalamaz: buna BUG denir. Burada fazlalar, bunun dışındaki adaylardır.
about-bug-plus-one = Bir hücrenin üç adayı vardır. Satırında üç yeri olanı alır.
about-remote-pair = Aynı iki adaylı dört ya da daha çok hücrenin her biri sonrakini görür; değerler sırayla değişir. Aralarında tek sayıda adım olan ikisini gören hücre iki değeri de yitirir.
about-simple-colouring = Bir değerin güçlü bağlarını izleyip sırayla iki taraf işaretle: biri tümüyle doğrudur. İki tarafı da gören hücre değeri yitirir; kendini gören taraf da öyle.
about-multi-colouring = Bir değerin iki ayrı güçlü bağ ağında ikişer taraf işaretle. İki ağın birer tarafı birbirini görüyorsa, ikisinin de zıddını gören hücre değeri yitirir. Öteki ağın iki tarafını da gören taraf da öyle.
about-x-chain = Burada bütün bağlar tek değer üzerindedir. İki uzak ucu da gören hücre değeri yitirir.
about-xy-chain = Burada her güçlü bağ iki adaylı bir hücredir; zincir aynı değerle başlar ve biter. İki uzak ucu da gören hücre değeri yitirir.
about-aic = İki tür bağ karışabilir. İki uzak uçla da çakışan aday elenir; kapalı döngüde bu her ek yerinde geçerlidir.
about-grouped-aic = Burada uç bir grup olabilir: bir değerin, kutuyla hattın kesişimindeki yerleri; biri doğruysa doğrudur.
about-als-aic = Neredeyse kilitli küme (ALS), bir bölgede değer sayısı hücre sayısından bir fazla olan hücrelerdir: bir değer giderse diğerlerinin hepsini içerir. Böylece herhangi iki değeri arasında güçlü bağ kurar.
about-als-xz = İki küme X ile bağlıdır ve ikisinde de Z vardır. Z bunlardan birindedir; hepsinin Z’lerini gören hücre Z’yi yitirir. İki değerle bağlıysalar her küme diğer bütün değerlerini içerir.
about-als-chain = { $count } küme, her adımda başka bir değerle art arda bağlıdır; uçtaki ikisinde Z vardır. Z bunlardan birindedir; hepsinin Z’lerini gören hücre Z’yi yitirir.
about-death-blossom = Bir hücrenin her adayı onu bir kümeye bağlar; bu kümelerin hepsinde Z vardır. Z bunlardan birindedir; hepsinin Z’lerini gören hücre Z’yi yitirir.
about-sue-de-coq = Kutuyla hattın kesişimindeki hücreler ve ikisinden birkaç hücre daha, hücre sayısı kadar değer taşır; hiçbiri yinelenemez. Her biri kullanılır; oradaki bütün yerlerini gören hücre onu yitirir.
about-nishio = Yalnızca bir değeri izle. Bir bölgede ona yer kalmıyorsa aday yanlıştır.
about-cell-forcing-chain = Bir hücrenin her adayını dene. Hepsinden çıkan sonuç kesindir.
about-unit-forcing-chain = Bir değerin bir bölgedeki her yerini dene. Hepsinden çıkan sonuç kesindir.
about-dynamic-forcing-chain = Her adım öncekileri kullanabilir. Bir hücre adaysız ya da bir değer yersiz kalırsa varsayılan aday yanlıştır.
about-nested-forcing-chain = Tıkanırsan ilkinin içinde ikinci bir aday varsay, onu aynı yolla çürüt ve devam et.
about-cage-last = Bir kafeste tek boş hücre kalmıştır. Toplamın eksiği oraya gelir.
about-innies-outies = Hem içeride kalan hem taşan hücreler varsa kafesler toplamlarının farkını verir. Bu farkı sağlayamayan aday elenir.
about-cage-combinations = Bunu az sayıda kombinasyon sağlar: iki hücreyle 4 yalnızca 1+3 olur. Hiçbirinde geçmeyen rakam elenir.
about-cage-must-hold = Toplamı veren her kombinasyonda geçen rakam kafeste olmalıdır; oradaki bütün yerlerini gören hücre onu kaybeder.
about-innies = İçerideki kafesleri çıkarırsan içeride kalan hücrelerin toplamını bulursun.
about-outies = Bir satırı, sütunu ya da kutuyu örten kafesleri topla: 45’in üstü dışarı taşan hücrelerdedir.
about-known-sum = Tek hücre bu toplamın kendisidir; birkaç hücre ise onu sağlayamayan adayları yitirir.
about-leftovers = Bunları üst üste koy ve ortak hücreleri çıkar. Satırlarda artan hücreler, dışarı taşanlarla aynı değerleri içerir. Bu, sütunlar için de, her sayı için de geçerlidir.

## Speech: heard through a screen reader, never seen

page-title = { $screen } – Nine Lives
page-title-play = { $game }, { $level } – Nine Lives
board-help = Ok tuşlarıyla gezin. Tüm tuşlar için soru işaretine bas.
said-sentence = { $text }.
said-row = Satır { $row }: { $cells }.
said-column = Sütun { $column }: { $cells }.
said-box = Satır { $row }, sütun { $column } ile başlayan kutu: { $cells }.
said-region = Satır { $row }, sütun { $column } ile başlayan bölge: { $cells }.
said-group = { $name }: { $cells }.
said-missing = Eksikler: { $symbols }.
said-item-empty = boş
said-item-wrong = { $symbol } (yanlış)
said-place = Satır { $row }, sütun { $column }.
said-where =
    { $cells ->
        [0] { $symbol } henüz tahtada yok.
       *[other] { $symbol }, toplam { $cells } hücrede var.
    }
said-where-what = Önce dolu bir hücreye git.
said-taken = Bu hücrede zaten { $symbol } var.
said-spy =
    { $cells ->
        [0] Ymil burada boş hücre bulamadı.
       *[other] Ymil { $cells } boş hücreye göz atıyor.
    }
said-cursed = Sayaç { $rate } kat hızlı akıyor.
said-selected = Seçildi: { $symbol }.
said-deselected = Hiçbir şey seçili değil.
said-clash = Satır { $row }, sütun { $column } ile çakışıyor.
said-wrong-cells = { $cells } hücre yanlış.
said-undos = { $undos } geri alma hakkın kaldı.
said-hints = { $hints } ipucu hakkın kaldı.
said-won = Kazandın! Süren: { $time }.
said-lost = Oyunu kaybettin.

## The help screen for keys

keys = Klavye
keys-group-move = Gezinme
keys-group-play = Oynama
keys-group-read = Sesli okuma
key-name-enter = Enter
key-name-space = Boşluk
key-name-escape = Esc
key-name-delete = Delete
key-name-home = Home
key-name-end = End
key-name-page-up = Page Up
key-name-page-down = Page Down
key-name-control = Ctrl
key-name-shift = Shift
key-step = Bir hücre ilerle
key-row-ends = Satırın başı ya da sonu
key-column-ends = Sütunun başı ya da sonu
key-corners = İlk ya da son hücre
key-next-empty = Sonraki boş hücre
key-previous-empty = Önceki boş hücre
key-tap = Taşı koy ya da hücreyi oyna
key-value = Renkler: değer yerleştir
key-note = Renkler: değeri not al
key-notes = Renkler: notları aç ya da kapat
key-undo = Renkler: geri al
key-hint = Varsa ipucu al
key-choose = Hediye seç
key-keep = Ceptekiyle değiştir
key-call-joker = Chu-Chu’yu çağır
key-call-spy = Ymil’i çağır
key-gifts = Hediyelerin
key-tally = Puanlar nereden geldi
key-pause = Duraklat ya da devam et
key-escape = Seçimi kaldır ya da pencereyi kapat
key-help = Bu tuşları göster
key-row = Bu satır
key-column = Bu sütun
key-box = Bu kutu ya da bölge; varsa kafes, köşegen ya da pencere
key-where = Taşın, seçili değerin ya da bu hücredeki değerin bulunduğu yerler
key-status = Taş, can, süre, geri alma ve ipuçları
keys-colours = Renklerin tuşları
keys-screen-reader = Ekran okuyucu kullanıyorsan, bu tuşların oyuna ulaşması için onu tahtada odak kipinde tut.

## Sharing and races. A ghost is the recording of a friend's finished game.

error-share-damaged = Bu bağlantı ya da kod eksik veya değiştirilmiş, açılamıyor. Yeniden iste. Kayıtlı oyunlarına dokunulmadı.
error-share-newer = Bu bağlantı ya da kod Nine Lives’ın daha yeni bir sürümüne ait. Açmak için güncelle.
error-share-missing = Bu metinde Nine Lives bağlantısı ya da kodu yok.
error-share-too-long = Bu, bağlantı ya da kod olamayacak kadar uzun. Sınır { $limit } karakter.
share = Paylaş
share-link-help = Bu bağlantı aynı bulmacayı açar.
share-code-help = Nine Lives’ın herhangi bir kopyasında ana sayfadan “Kod gir”i seçip bunu yapıştır.
share-ghost = Hayaletimi ekle
share-ghost-help = Arkadaşın ilerlemenle yarışır ama hamlelerini hiç görmez.
share-copy = Kopyala
share-copied = Kopyalandı
share-qr = QR kodu
share-qr-too-long = QR kodu için çok uzun.
share-enter = Kod gir
share-paste = Arkadaşının kodunu ya da bağlantısını yapıştır
share-open = Aç
race-you = Sen
race-ghost = Hayalet
race-filled = Dolu
race-beat-time = Yarış! Geçilecek süre: { $time }
race-beat-cells = Yarış! Geçilecek hücre: { $filled }/{ $total }
race-second-title = İkincilik
race-ahead = Hayaleti yendin!
race-behind = Bu kez hayalet kazandı.
race-level = Berabere!

## Relaxed play

setting-relaxed = Rahat mod
setting-relaxed-help = Yeni oyunlarda taş sayacı ve Daya olmaz, rekorlar da ayrı tutulur.
relaxed = Rahat
game-about-classic-relaxed = Rakamlar tek tek gelir. Dilediğin kadar düşün ve doğru hücreye dokun. Yerini her zaman mantıkla bulabilirsin.
best-time-relaxed = Rahat mod rekoru: { $time }
new-best-relaxed = Rahat modda yeni rekor!
stats-best-relaxed = Rahat mod rekoru

## The end of a game

won-title = Mırr-kemmel!
lost-title = Canların bitti
lost-progress = { $total } hücreden { $filled } tanesini doldurdun.
new-best = Yeni rekor!
fact-time = Süre
fact-level = Seviye
fact-lives = Kalan can
fact-mistakes = Hata
fact-timeouts = Süre aşımı
new-puzzle = Yeni bulmaca
same-puzzle = Aynı bulmaca
levels = Seviyeler
show-result = Sonucu göster
runs-title = Koşu
prizes = Ödüller
prize-count = { $count } / { $total }
prize-won = Kazanıldı
prize-missing = Henüz kazanılmadı
prize-new = Yeni ödül
prize-new-several = Yeni ödüller: { $count }
prize-brings = Gardırop için: { $item }
prize-group-explore = Keşif
prize-group-skill = Ustalık
prize-group-habit = Alıştırma
prize-fair-skill = 9×9 veya üstünde, ilk denemede; ipucu, kontrol, koç ve rahat mod olmadan. Daha zor seviyeler de sayılır.
prize-fair-run = Süre açıkken, bir koşunun ilk denemesinde.
prize-name-first-win = İlk pati izi
prize-name-killer = Kafesten kaçış
prize-name-jigsaw = Tam oturdu
prize-name-diagonal = Köşeden köşeye
prize-name-windoku = Cam kenarı
prize-name-all-variants = Meraklı kedi
prize-name-all-sizes = Her kutuya sığar
prize-name-own-puzzle = Bak ne buldum
prize-name-flawless = Kusursuz
prize-name-last-life = Kıl payı
prize-name-hex = Büyük kedi
prize-name-no-undo = Geri dönüş yok
prize-name-no-notes = Hepsi akılda
prize-name-unaided = Yalnız avcı
prize-name-extreme = Aslan yürekli
prize-name-ghost = Hayalet avcısı
prize-name-daily = Günün avı
prize-name-daily-days = Müdavim
prize-name-round = Keskin göz
prize-name-family = Bilgin
prize-name-run-stage = Av peşinde
prize-name-run-far = Evden uzakta
prize-name-run-combo = Hızlı patiler
prize-name-run-clean = Temiz patiler
prize-name-run-score = Dolu kâse
prize-name-run-high = Kediler kralı
prize-name-path-chapter = Yolda
prize-name-path-stars = Yıldızlı gök
prize-name-path-test = Büyük sıçrayış
prize-name-path-end = Yolun sonu
prize-how-first-win = Bir oyun kazan.
prize-how-variant = Bir { $game } oyunu kazan.
prize-how-all-variants = Her çeşitte kazan.
prize-how-all-sizes = 4×4’ten 16×16’ya her boyutta kazan.
prize-how-own-puzzle = En az 40 boş hücreli kendi bulmacanı yardımsız çöz.
prize-how-flawless = { $level } seviyede hiç hatasız kazan.
prize-how-last-life = { $level } seviyede son canınla kazan.
prize-how-level = { $level } seviyede { $game } kazan.
prize-how-no-undo = { $level } seviyede geri almadan { $game } kazan.
prize-how-no-notes = { $level } seviyede notsuz ve boyasız { $game } kazan.
prize-how-extreme = { $level } seviyede kazan.
prize-how-ghost = Bir arkadaşının hayaletinin süresini geç.
prize-how-daily = Bir günlük bulmaca kazan.
prize-how-daily-days = Herhangi { $count } günün bulmacasını kazan. Geçmiş günler de sayılır.
prize-how-round = Bir alıştırma turunun tamamını ilk seferde bil.
prize-how-family = Bir ailenin tüm tekniklerini çalış.
prize-how-run-boards = Bir koşuda { $count }. tahtayı bitir.
prize-how-run-combo = Bir koşuda { $count } komboya ulaş.
prize-how-run-clean = Bir koşuda { $count } tahtayı hatasız bitir.
prize-how-run-points = Bir koşuda { $count } puan topla.
prize-how-path-chapter = Bir bölümün tüm aşamalarını bitir.
prize-how-path-stars = Bir bölümün her aşamasında üç yıldız kazan.
prize-how-path-test = Bir bölümün sınavını geç.
prize-how-path-end = Her bölümü bitir ya da sınavını geç.
run-stage = Tahta { $stage }
run-level = Sonsuz
run-back = Koşulara dön
run-cleared = Tahta { $stage } bitti!
run-choose = Bir hediye seç
run-next = Tahta { $stage }: { $board }
run-rule-classic = Satırda, sütunda ve kutuda hiçbir şey tekrarlanmaz.
run-combo = Kombo { $combo }, puan ×{ $multiplier }
run-ahead = Ardından: { $symbol }.
run-kept = Cepte: { $symbol }.
run-shielded = Orası değil, ama Loki canını kurtardı!
run-banked = Şimdi biriktirdiğin süre işliyor.
run-gifts = Hediyeler
run-retire = Koşuyu bitir
run-retire-title = Bu koşu bitsin mi?
run-retire-text = { $score } puanın sayılacak. Sonra devam edemezsin.
score-total = Toplam
score-for-piece = Taşlar
score-why-piece = Doğru yere konan her taş için.
score-for-combo = Kombo
score-why-combo =
    { $pace ->
        [relaxed] Her doğru taşla artar, hata bitirir.
       *[timed] Alev çubuğu bitmeden koyarsan artar. Yavaş hamle yarıya indirir, hata bitirir.
    }
score-for-unit = Satır ve kutu
score-why-unit = Bitirdiğin her satır, sütun, kutu ya da bölge için.
score-for-board = Tahta
score-why-board = Bitirdiğin her tahta için.
score-for-clean = Hatasız
score-why-clean =
    { $pace ->
        [relaxed] Yanlışsız bir tahta için.
       *[timed] Yanlışsız ve süre aşımsız bir tahta için.
    }
score-for-risk = Risk payı
score-why-risk = Cesur hediyelerinin kattığı puan.
score-for-treat = Ödül maması
score-why-treat = Kedilerin sana verdiği puanlar.
gift-name-time = Şekerleme
gift-does-time = Her taş için %{ $amount } daha çok süre.
gift-name-bank = Kumbara
gift-does-bank = Artan sürenin %{ $amount } kadarını zor anlara saklar.
gift-name-life = Bir kâse süt
gift-does-life = Hemen { $amount } can geri gelir.
gift-name-shield = Dört ayak üstü
gift-does-shield = Her tahtada ilk yanlışın sayılmaz.
gift-name-mend = Mırıltı
gift-does-mend = Her tahtadan sonra { $amount } can geri gelir.
gift-name-peek = Kedi gözü
gift-does-peek =
    { $pace ->
        [relaxed] Sıradaki taşı gör.
       *[timed] Sıradaki taşı gör. Kombo için %{ $amount } daha çok süre.
    }
gift-name-spy = Dürbün
gift-does-spy = Bir taşı Casus Ymil ile değiştir. Hak: { $amount }.
gift-name-pocket = Cep
gift-does-pocket =
    { $pace ->
        [relaxed] Takas için bir taş sakla.
       *[timed] Takas için bir taş sakla. Boş cebi doldurmak süreyi yeniler.
    }
gift-name-steady = Sağlam pati
gift-does-steady =
    { $pace ->
        [relaxed] Hata komboyu yalnızca yarılar.
       *[timed] Yavaş hamle komboyu bozmaz, hata yalnızca yarılar.
    }
gift-name-harvest = Hasat
gift-does-harvest = Biten satır, sütun ve kutular %{ $amount } fazla verir.
gift-name-joker = Yardım patisi
gift-does-joker = Chu-Chu senin yerine bir taş koyar. Hak: { $amount }.
gift-name-treat = Ödül maması
gift-does-treat = Hemen { $amount } puan kazan.
gift-name-wager = Kusursuz atlayış
gift-does-wager = Sıradaki tahta hatasız biterse bonusu ×{ $amount } olur.
gift-name-haste = Deli koşu
gift-does-haste = Artık %{ $amount } daha çok puan, ama daha az süre.
gift-name-dare = Daya’nın resti
gift-does-dare = Sıradaki tahta: +%{ $amount } puan, ama hata iki can götürür.
runs-about = Giderek zorlaşan tahtalar için dokuz can. Nereye kadar gidebilirsin?
runs-about-more =
    { $pace ->
        [relaxed] Doğru hamleler kombo yapar, kediler her tahtadan sonra bir hediye getirir.
       *[timed] Hızlı hamleler kombo yapar, kediler her tahtadan sonra bir hediye getirir.
    }
runs-new = Yeni koşu
runs-daily = Günün koşusu
runs-daily-help = Bugün herkese aynı tahtalar
runs-seed-help = Herhangi bir kelime ya da sayı. Aynı tohum herkese aynı tahtaları verir.
runs-daily-best = Bugünkü rekorun: { $score }
runs-standing = Tahta { $stage } · Puan { $score }
runs-best = En iyi koşular
runs-none = En iyi koşuların burada görünecek.
runs-score = Puan
runs-points = { $score } puan
runs-boards = Tahta
runs-cleared = { $time } sürede { $boards } tahta
runs-replay = Bu tohumu yeniden oyna
runs-over = Ne koşuydu!
runs-over-early = Koşu bitti
runs-new-best = Yeni rekor!
runs-beyond = Eski rekorundan { $points } fazla
runs-short = Rekoruna { $points } kaldı
runs-level = Rekorunla aynı
runs-next = Sırada bu vardı: { $board }
runs-again = Bir daha!
runs-same = Aynı tahtalar
runs-race = Yarış! Geçilecek puan: { $score }
runs-ghost-coming = Hayalet yolda…
runs-ghost-refused = Bu hayaletin hamleleri tutmuyor, tek başına koşuyorsun.
