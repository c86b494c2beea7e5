### German. Model-translated, and not checked by a native speaker.

version = 1
language = de

and = { $first } und { $last }
or = { $first } oder { $last }
comma = { $first }, { $last }

# What follows the name of a line that has a number of its own.
marked = { $marked ->
    [yes] {" "}mit der Zahl { $number }
   *[no] {""}
    }

## The board

board-digits = Verwendet werden die Ziffern { $lowest } bis { $highest }.
board-each = { $overlap ->
    [yes] Für jedes der überlappenden Gitter gilt: In
   *[no] In
    } { $houses } steht jede Ziffer genau einmal.
board-each-house = { $house ->
    [row] jeder Zeile
    [column] jeder Spalte
    [box] jedem Block
   *[region] jedem dick umrandeten Gebiet
    }
board-any = Keine Ziffer steht zweimal in { $houses }.
board-any-house = { $house ->
    [row] einer Zeile
    [column] einer Spalte
    [box] einem Block
   *[region] einem dick umrandeten Gebiet
    }

## The whole grid

rule-diagonal = Auf einer markierten Diagonale wiederholt sich keine Ziffer.
rule-windoku = In jedem getönten Fenster steht jede Ziffer genau einmal.
rule-disjoint-groups = Felder an derselben Stelle ihrer Blöcke enthalten verschiedene Ziffern.
rule-anti-knight = Felder, die einen Springerzug voneinander entfernt sind, enthalten verschiedene Ziffern.
rule-anti-king = Felder, die sich an einer Ecke berühren, enthalten verschiedene Ziffern.
rule-anti-taxicab = Zwei Felder mit der Ziffer X liegen nie genau X waagerechte und senkrechte Schritte auseinander.
rule-global-entropy = Jedes 2×2-Quadrat enthält eine niedrige, eine mittlere und eine hohe Ziffer.
rule-global-mod = In jedem 2×2-Quadrat kommen beim Teilen der Ziffern durch 3 alle drei Reste vor.
rule-dutch-flatmates = Jede 5 hat eine 1 direkt über sich oder eine 9 direkt unter sich.
rule-suguru = Ein Gebiet aus N Feldern enthält die Ziffern bis N. Gleiche Ziffern berühren sich nie, auch nicht über Eck.
rule-connected = Die Felder mit { $digits } bilden eine einzige { $count ->
    [0] Fläche
   *[other] Fläche aus { $count } Feldern
    }, die über Kanten zusammenhängt.

## Lines

rule-thermo = Auf einem Thermometer steigen die Ziffern von der Kugel aus an.
rule-slow-thermo = Auf einem gestrichelten Thermometer werden die Ziffern von der Kugel aus nie kleiner.
rule-arrow = Die Ziffern auf einem Pfeil ergeben als Summe die Ziffer in seinem Kreis.
rule-pill-arrow = Die Ziffern auf einem Pfeil ergeben als Summe die Zahl in seinem Oval.
rule-double-arrow = Die Ziffern auf einem { $ink ->
    [grey] grauen
   *[colour] roten
    } Doppelpfeil haben dieselbe Summe wie die beiden Kreise an seinen Enden.
rule-product-arrow = Die Ziffern auf einem Pfeil mit × ergeben als Produkt die Ziffer in seinem Kreis.
rule-average-arrow = Die Ziffern auf einem Pfeil mit ø ergeben als Durchschnitt die Ziffer in seinem Kreis.
rule-value-indexer = Auf einem Pfeil mit # gibt die Ziffer nach dem Kreis an, wie viele Felder weiter die Ziffer des Kreises wiederkehrt.
rule-whisper = Nachbarn auf einer { $ink ->
    [grey] grauen
   *[colour] grünen
    } Flüsterlinie{ marked } unterscheiden sich um mindestens { $number }.
rule-dutch-whisper = Nachbarn auf einer { $ink ->
    [grey] grauen
   *[colour] orangen
    } holländischen Flüsterlinie{ marked } unterscheiden sich um mindestens { $number }.
rule-renban = Eine { $ink ->
    [grey] graue
   *[colour] violette
    } Renban-Linie enthält aufeinanderfolgende Ziffern, jede einmal und in beliebiger Reihenfolge.
rule-nabner = Auf einer { $ink ->
    [grey] grauen Nabner-Linie
   *[colour] orangen Nabner-Linie mit Ringen
    } gibt es nirgends zwei gleiche oder aufeinanderfolgende Ziffern.
rule-palindrome = Eine graue Palindromlinie liest sich von beiden Enden gleich.
rule-zipper = Auf einer { $ink ->
    [grey] grauen
   *[colour] rosa
    } Reißverschlusslinie haben alle Ziffernpaare mit gleichem Abstand zur Mitte dieselbe Summe. Gibt es ein mittleres Feld, so steht sie darin.
rule-between = Die Ziffern auf einer dünnen Linie liegen echt zwischen denen in den Kreisen an ihren Enden.
rule-lockout = Die Rauten einer Sperrlinie{ marked } unterscheiden sich um mindestens { $number }. Auf der Linie steht keine dieser beiden Ziffern und keine dazwischen.
rule-region-sum = Die Blockgrenzen teilen eine gestrichelte { $ink ->
    [grey] graue
   *[colour] blaue
    } Linie in Stücke mit gleicher Summe.
rule-region-total = Eine { $ink ->
    [grey] graue
   *[colour] blaue
    } Linie mit dunklen Rändern hat in jedem Block dieselbe Summe, alle ihre Stücke darin zusammengezählt.
rule-entropic = Je drei aufeinanderfolgende Felder einer { $ink ->
    [grey] grauen
   *[colour] goldenen
    } Entropielinie enthalten eine niedrige Ziffer (bis { $low }), eine mittlere und eine hohe (ab { $high }).
rule-modular = Je { $number } aufeinanderfolgende Felder einer { $ink ->
    [grey] grauen
   *[colour] türkisen
    } Modulolinie{ marked } lassen beim Teilen durch { $number } verschiedene Reste.
rule-parity-line = Auf einer { $ink ->
    [grey] grauen
   *[colour] roten
    } Paritätslinie wechseln sich gerade und ungerade Ziffern ab.
rule-ten-line = Eine quer unterteilte graue Linie{ marked } zerfällt in Stücke, die jeweils die Summe { $number } haben.
rule-sequence = Auf einer Linie mit Δ steigen oder fallen die Ziffern in gleichen Schritten.
rule-lunchbox = Die Ziffern einer Lunchbox, eines Käfigs mit dünner Linie, sind verschieden. Die zwischen der kleinsten und der größten ergeben als Summe ihre Zahl.
rule-machine = Für die Ziffern auf einer dünnen Linie mit * gilt eine eigene Regel, deren Wortlaut fehlt.
rule-pair-table = Auf der Sonderlinie ab { $cell } sind direkt nach einer Ziffer nur diese erlaubt: { $table }.
rule-all-pairs-table = Auf der Sonderlinie ab { $cell } sind irgendwo nach einer Ziffer nur diese erlaubt: { $table }.
table-row = nach { $earlier } folgt { $later }

## Marks between cells

rule-white-dot = Die Ziffern an einem weißen Punkt { $marked ->
    [yes] mit Zahl unterscheiden sich um diese Zahl.
   *[no] unterscheiden sich um 1.
    }
rule-black-dot = An einem schwarzen Punkt { $marked ->
    [yes] mit Zahl ist eine Ziffer so viele Male so groß wie die andere.
   *[no] ist eine Ziffer doppelt so groß wie die andere.
    }
rule-x = Die Ziffern an einem X haben die Summe 10.
rule-v = Die Ziffern an einem V haben die Summe 5.
rule-greater-than = Die Spitze eines Größer-Zeichens zeigt auf die kleinere Ziffer.
rule-quadruple = Die Ziffern in einem Kreis auf einer Ecke kommen in den vier Feldern um ihn herum vor.
rule-non-consecutive = Benachbarte Ziffern unterscheiden sich nie um 1.
rule-negative-kropki = Benachbarte Ziffern ohne Punkt unterscheiden sich nie um 1, und keine ist das Doppelte der anderen.
rule-negative-white = Benachbarte Ziffern ohne Punkt unterscheiden sich nie um { $numbers }.
rule-negative-black = Benachbarte Ziffern ohne Punkt stehen nie im Verhältnis { $numbers } zu 1.
rule-negative-xv = Benachbarte Ziffern ohne X oder V haben nie die Summe { $numbers }.

## Cells and sets

rule-cage = In einem gestrichelten Käfig wiederholt sich keine Ziffer. Eine Zahl in seiner Ecke ist die Summe seiner Ziffern.
rule-sum = Die Ziffern in einem Käfig mit = ergeben als Summe seine Zahl und dürfen sich wiederholen.
rule-product = Die Ziffern in einem Käfig mit × ergeben als Produkt seine Zahl und dürfen sich wiederholen.
rule-block = Die Ziffern in einem dick umrandeten Gebiet ergeben mit seinem Rechenzeichen seine Zahl. Die Reihenfolge ist frei, und sie dürfen sich wiederholen.
rule-run = Die Ziffern jeder waagerechten oder senkrechten Folge sind verschieden und ergeben als Summe die Zahl davor.
rule-equal-sums = Gleich getönte Käfige mit = haben dieselbe Summe.
rule-magic-square = Die Zeilen, Spalten und Diagonalen eines getönten magischen Quadrats haben dieselbe Summe.
rule-rellik = In einem Käfig mit ≠ sind die Ziffern verschieden, und keine Auswahl von ihnen ergibt als Summe seine Zahl.
rule-equality-cage = Ein Käfig mit ½ enthält verschiedene Ziffern: gleich viele gerade wie ungerade und gleich viele niedrige wie hohe.
rule-counting-circles = Eine Ziffer in einem Kreis gibt an, in wie vielen Kreisen seiner Gruppe sie steht.
rule-count-distinct = Eine Ziffer in einem Kreis gibt an, wie viele verschiedene Ziffern sein Käfig enthält.
rule-contains = Ein Käfig enthält alle Ziffern, die er in eckigen Klammern nennt.
rule-look-and-say = Ein Käfig mit „2×3“ enthält genau zweimal die 3, und so weiter.
rule-one-of = Ein Feld mit eigenem Käfig enthält eine der Ziffern in seiner Ecke.
rule-one-of-unknowns = Manche Unbekannte sind { $digits }.
rule-odd = In einem grauen Kreis steht eine ungerade Ziffer.
rule-even = In einem grauen Quadrat steht eine gerade Ziffer.
rule-maximum = Ein graues Feld ist größer als jedes Feld, auf das seine Pfeile zeigen.
rule-minimum = Ein graues Feld ist kleiner als jedes Feld, dessen Pfeil auf es zeigt.
rule-clone = Formen mit { $ink ->
    [grey] demselben Eckzeichen
   *[colour] derselben Tönung
    } sind Klone: Sie enthalten dieselben Ziffern an denselben Stellen.
rule-same-digits = Diese Gruppen enthalten dieselben Ziffern, in beliebiger Reihenfolge: { $lists }.
rule-extra-region = In einem getönten Gebiet wiederholt sich keine Ziffer.
rule-column-indexer = Ein { $ink ->
    [grey] graues
   *[colour] rotes
    } Feld in Spalte S gibt an, in welcher Spalte seiner Zeile die Ziffer S steht.
rule-row-indexer = Ein { $ink ->
    [grey] graues
   *[colour] blaues
    } Feld in Zeile Z gibt an, in welcher Zeile seiner Spalte die Ziffer Z steht.
rule-box-indexer = Ein { $ink ->
    [grey] graues
   *[colour] grünes
    } Feld auf Platz P seines Blocks gibt an, auf welchem Platz des Blocks die Ziffer P steht.

## Outside clues

rule-little-killer = Eine Zahl mit Pfeil ist die Summe der Diagonale, in die er zeigt.
rule-sandwich = Eine einfache Zahl vor einer Zeile oder Spalte ist die Summe der Ziffern zwischen ihrer { $lowest } und ihrer { $highest }.
rule-x-sum = Eine Zahl in einem Kreis am Rand ist die Summe der ersten X Ziffern ihrer Reihe, wobei X die erste davon ist.
rule-skyscraper = Eine { $bare ->
    [yes] Zahl
   *[no] Zahl in einem Quadrat
    } am Rand zählt die Ziffern ihrer Reihe, die größer sind als alle davor.
rule-hidden-skyscraper = Eine Zahl mit h am Rand ist die erste Ziffer ihrer Reihe, die von einer größeren verdeckt wird.
rule-numbered-room = Eine Zahl in einer Raute am Rand ist die X-te Ziffer ihrer Reihe, wobei X die erste ist.
rule-rank = Jede Zeile und Spalte wird von beiden Enden als Zahl gelesen. Eine Zahl in einer Scheibe am Rand ist der Rang ihrer Reihe, von der kleinsten { $ties ->
    [yes] an. Gleiche Reihen teilen sich den niedrigeren Rang.
   *[no] an, und keine andere Reihe gleicht ihr.
    }
rule-no-ties = Keine zwei Zeilen oder Spalten lesen sich gleich, von welchem Ende auch immer.

## Unknowns beyond digits

rule-yin-yang = Einige Felder sind so zu schattieren, dass sie eine einzige Fläche bilden, die übrigen ebenfalls, und kein 2×2-Quadrat einfarbig ist.
rule-shaded = Ein Feld mit einer Scheibe ist schattiert.
rule-unshaded = Ein Feld mit einem Ring ist nicht schattiert.
rule-doublers = Jede Zeile, jede Spalte und jeder Block hat einen Verdoppler, und jede Ziffer steht einmal in einem Verdoppler.
rule-doubled = { $rule } Dabei zählt die Ziffer eines Verdopplers doppelt.
rule-doppelganger = Jede Zeile, jede Spalte und jeder Block enthält die { $lowest } und lässt eine andere Ziffer aus. Keine zwei Zeilen, Spalten oder Blöcke lassen dieselbe aus, auch nicht Zeile, Spalte und Block einer { $lowest }.
rule-drawn-regions = Das Gitter ist in Gebiete aus je { $count } Feldern zu teilen, die über Kanten zusammenhängen. In keinem wiederholt sich eine Ziffer.
rule-region-arrow = Eine Ziffer in einer Raute zählt die Felder ihres Gebiets, die sie entlang ihrer Pfeile sieht, oder sonst in ihrer Zeile und Spalte, { itself }.
rule-region-count = Eine Ziffer in einem Kreis zählt die Felder ihres Gebiets um sie herum, oder die in ihrem Käfig, { itself }.
itself = das eigene { $number ->
    [0] mitgezählt
   *[other] nicht mitgezählt
    }
not-drawn = { $rule } Nicht eingezeichnet ist ein solcher Hinweis für { $cells }.
unknown-region = das Gebiet von { $cell }
unknown-shade = die Schattierung von { $cell }
unknown-weight = das Gewicht von { $cell }
unknown-missing = die fehlende Ziffer von { $house ->
    [row] Zeile
    [column] Spalte
    [box] Block
   *[region] Gebiet
    } { $number }

## One thing or another, and a setter's formula

rule-either = Jeder Hinweis mit ? erfüllt mindestens eine dieser Regeln: { $cases }
rule-either-place = Mindestens eine dieser Stellen erfüllt ihre Regel: { $cases }
rule-own = { $name }: { $formula }.
rule-own-on = { $name }, für { $cells }: { $formula }.

## What fog leaves of a clue

rule-line-in-fog = Auf einer teils verdeckten Linie wiederholt sich keine Ziffer.
rule-region-in-fog = In einem teils verdeckten Gebiet wiederholt sich keine Ziffer.
rule-cage-in-fog = Die Ziffern eines teils verdeckten Käfigs sind verschieden und übersteigen seine Summe nicht.
rule-arrow-in-fog = Die Ziffern auf einem teils verdeckten Pfeil übersteigen seinen Kreis nicht.
rule-between-in-fog = Eine teils verdeckte Zwischenlinie bleibt über oder unter ihrem Kreis.

## What stands below a picture

untitled = Sudoku
fog = Nebel verdeckt die Hinweise, und richtige Ziffern lichten ihn.
symbols = Die Ziffern werden so geschrieben: { $symbols }.
key-look = wo man suchen muss
key-acts = wo es wirkt
key-cells = Felder, auf denen es beruht
key-other-cells = weitere beteiligte Felder
key-pattern = das Muster
key-other-side = die andere Seite
key-fin = Flosse, Drehpunkt oder Zusatz
key-true = wahr
key-false = falsch
key-one-set = eine Gruppe
key-another-set = eine andere Gruppe
key-strong = wenn nicht dies, dann das
key-weak = wenn dies, dann nicht das
key-group = diese zählen als eins
key-ruled-out = ausgeschlossen
key-placed = eingetragen
key-wrong = fehlerhaft

## Books

contents = Inhalt
how-to-play = So wird gespielt
puzzles = Rätsel
solutions = Lösungen
puzzle-range = Rätsel { $first } bis { $last }
rules-of-puzzle = Regeln für Rätsel { $number }
rules-on-page = Die Regeln stehen auf Seite { $page }.
set-by = Von { $name }.
fog-on-paper = Dieses Rätsel ist für das Spiel im Nebel gemacht. Hier sind alle Hinweise zu sehen.

summary = { $count } Rätsel
summary-grade = { $count } Rätsel der Stufe „{ $grade }“
summary-grades = { $count } Rätsel von { $least } bis { $most }
grade-in-summary = { $grade ->
    [easy] leicht
    [medium] mittel
    [hard] schwer
    [expert] sehr schwer
    [extreme] extrem
   *[search] teuflisch
    }

grade = { $grade ->
    [easy] Leicht
    [medium] Mittel
    [hard] Schwer
    [expert] Sehr schwer
    [extreme] Extrem
   *[search] Teuflisch
    }
grade-and-solution = { $grade } · Lösung auf Seite { $page }
grade-and-solution-short = { $grade } · Lös. S. { $page }
solution-on-page = Lösung auf Seite { $page }
page = Seite { $page }
page-short = S. { $page }

task = In jedes leere Feld gehört eine Ziffer.
task-up-to = In jedes leere Feld gehört eine Ziffer von 1 bis { $highest }.
task-by-rows = In jedes leere Feld gehört eine Ziffer. Ein Gitter hat so viele Ziffern wie Zeilen.
rules-follow = Die Regeln jeder Rätselart stehen dort, wo sie beginnt.
rules-of-their-own = Manche Rätsel haben eigene Regeln, die bei ihnen abgedruckt sind.
solutions-at-the-back = Die Lösungen stehen am Ende. Jede nennt die Seite ihres Rätsels.
advice = { $grade ->
    [easy] In einem leichten Sudoku gibt es immer ein Feld, in das nur noch eine Ziffer passt, oder eine Ziffer mit nur noch einem Platz. Am besten beginnt man mit den häufigsten Ziffern.
    [medium] In einem mittleren Sudoku hilft es, die möglichen Ziffern jedes Feldes zu notieren. Teilen sich zwei Felder einer Zeile dieselben zwei Ziffern, so scheiden diese im Rest der Zeile aus.
    [hard] Ein schweres Sudoku verlangt ein Muster, das über mehrere Zeilen oder Spalten reicht.
    [expert] Ein sehr schweres Sudoku verlangt eine Kette von Schlüssen von Feld zu Feld.
    [extreme] Ein extremes Sudoku verlangt lange oder verzweigte Ketten.
   *[search] Bei einem teuflischen Sudoku hilft vielleicht nur Probieren.
    }
about-calcudoku = Bei − und ÷ beginnt man mit der größeren Ziffer. In ein Gebiet aus nur einem Feld gehört seine Zahl.
about-kakuro = Eine Zahl über der Diagonale eines Feldes gilt für die Folge nach rechts, eine darunter für die Folge nach unten.
about-skyscrapers = Jede Ziffer ist ein Haus dieser Höhe: Eine Zahl am Rand gibt an, wie viele Häuser von dort zu sehen sind.

kind-sudoku = Sudoku
kind-samurai = Samurai-Sudoku
kind-overlapping = Multi-Sudoku
kind-latin = Lateinisches Quadrat
kind-calcudoku = Calcudoku
kind-futoshiki = Futoshiki
kind-skyscrapers = Hochhäuser
kind-kakuro = Kakuro
kind-suguru = Suguru
kind-of-size = { $kind } { $side }×{ $side }
kind-of-variety = { $variety }-{ $kind }
two-varieties = { $first }-{ $second }
variety-other = Varianten
variety-jigsaw = Chaos
variety-killer = Killer
variety-thermo = Thermo
variety-arrow = Pfeil
variety-kropki = Kropki
variety-xv = XV
variety-whisper = Flüster
variety-renban = Renban
variety-sandwich = Sandwich
variety-diagonal = Diagonal
variety-windoku = Fenster
variety-anti-knight = Antispringer
variety-anti-king = Antikönig
variety-non-consecutive = Nichtnachbar
variety-odd-even = Gerade-Ungerade
variety-greater-than = Vergleichs
