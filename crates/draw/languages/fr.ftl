### French. Model-translated, and not checked by a native speaker.

version = 1
language = fr

and = { $first } et { $last }
or = { $first } ou { $last }
comma = { $first }, { $last }

# What follows the name of a line that has a number of its own.
marked = { $marked ->
    [yes] {" "}marquée { $number }
   *[no] {""}
    }

## The board

board-digits = Les chiffres vont de { $lowest } à { $highest }.
board-each = { $overlap ->
    [yes] Dans chacune des grilles qui se chevauchent, chaque chiffre
   *[no] Chaque chiffre
    } figure une seule fois dans { $houses }.
board-each-house = chaque { $house ->
    [row] ligne
    [column] colonne
    [box] bloc
   *[region] région en trait épais
    }
board-any = Aucun chiffre ne se répète dans { $houses }.
board-any-house = { $house ->
    [row] une ligne
    [column] une colonne
    [box] un bloc
   *[region] une région en trait épais
    }

## The whole grid

rule-diagonal = Aucun chiffre ne se répète sur une diagonale marquée.
rule-windoku = Chaque fenêtre teintée contient chaque chiffre une seule fois.
rule-disjoint-groups = Les cases qui occupent la même place dans leurs blocs contiennent des chiffres différents.
rule-anti-knight = Deux cases séparées par un saut de cavalier contiennent des chiffres différents.
rule-anti-king = Deux cases qui se touchent par un coin contiennent des chiffres différents.
rule-anti-taxicab = Deux cases portant le chiffre X ne sont jamais à exactement X pas l’une de l’autre, en suivant les lignes et les colonnes.
rule-global-entropy = Chaque carré de 2×2 contient un chiffre bas, un moyen et un haut.
rule-global-mod = Dans chaque carré de 2×2, la division des chiffres par 3 donne les trois restes.
rule-dutch-flatmates = Chaque 5 a un 1 juste au-dessus ou un 9 juste au-dessous.
rule-suguru = Une région de N cases contient les chiffres jusqu’à N. Deux cases qui se touchent, même par un coin, diffèrent.
rule-connected = Les cases contenant { $digits } forment une seule { $count ->
    [0] zone
   *[other] zone de { $count } cases
    }, reliée par les côtés.

## Lines

rule-thermo = Les chiffres augmentent le long d’un thermomètre, à partir de son réservoir.
rule-slow-thermo = Les chiffres ne diminuent jamais le long d’un thermomètre en tirets, à partir de son réservoir.
rule-arrow = La somme des chiffres d’une flèche est le chiffre de son cercle.
rule-pill-arrow = La somme des chiffres d’une flèche est le nombre de son ovale.
rule-double-arrow = Les chiffres d’une double flèche { $ink ->
    [grey] grise
   *[colour] rouge
    } ont la même somme que les deux cercles de ses extrémités.
rule-product-arrow = Le produit des chiffres d’une flèche marquée × est le chiffre de son cercle.
rule-average-arrow = La moyenne des chiffres d’une flèche marquée ø est le chiffre de son cercle.
rule-value-indexer = Sur une flèche marquée #, le chiffre qui suit le cercle indique combien de cases plus loin revient le chiffre du cercle.
rule-whisper = Deux voisins sur une ligne de murmure { $ink ->
    [grey] grise
   *[colour] verte
    }{ marked } diffèrent d’au moins { $number }.
rule-dutch-whisper = Deux voisins sur une ligne de murmure hollandais { $ink ->
    [grey] grise
   *[colour] orange
    }{ marked } diffèrent d’au moins { $number }.
rule-renban = Une ligne renban { $ink ->
    [grey] grise
   *[colour] violette
    } contient des chiffres consécutifs, une fois chacun et dans n’importe quel ordre.
rule-nabner = Sur toute une ligne nabner { $ink ->
    [grey] grise
   *[colour] orange à anneaux
    }, deux chiffres ne sont jamais égaux ni consécutifs.
rule-palindrome = Une ligne palindrome grise se lit de la même façon dans les deux sens.
rule-zipper = Sur une ligne zip { $ink ->
    [grey] grise
   *[colour] rose
    }, les paires de chiffres à égale distance du milieu ont la même somme, qui est le chiffre de la case centrale s’il y en a une.
rule-between = Les chiffres d’une ligne fine sont strictement compris entre ceux des cercles de ses extrémités.
rule-lockout = Les losanges d’une ligne d’exclusion{ marked } diffèrent d’au moins { $number }, et les chiffres de la ligne ne sont ni ces deux-là ni compris entre eux.
rule-region-sum = Les bords des blocs coupent une ligne { $ink ->
    [grey] grise
   *[colour] bleue
    } en tirets en morceaux de même somme.
rule-region-total = Une ligne { $ink ->
    [grey] grise
   *[colour] bleue
    } à bords foncés a la même somme dans chaque bloc, tous ses passages réunis.
rule-entropic = Trois cases qui se suivent sur une ligne entropique { $ink ->
    [grey] grise
   *[colour] dorée
    } contiennent un chiffre bas (jusqu’à { $low }), un moyen et un haut (à partir de { $high }).
rule-modular = Sur une ligne modulaire { $ink ->
    [grey] grise
   *[colour] turquoise
    }{ marked }, { $number } cases qui se suivent donnent des restes différents dans la division par { $number }.
rule-parity-line = Les chiffres pairs et impairs alternent le long d’une ligne de parité { $ink ->
    [grey] grise
   *[colour] rouge
    }.
rule-ten-line = Une ligne grise segmentée{ marked } se découpe en morceaux dont chacun a pour somme { $number }.
rule-sequence = Les chiffres d’une ligne marquée Δ montent ou descendent par pas égaux.
rule-lunchbox = Les chiffres d’une lunchbox, une cage à ligne fine, diffèrent. Ceux placés entre le plus petit et le plus grand ont pour somme son nombre.
rule-machine = Les chiffres d’une ligne fine marquée * suivent une règle particulière, dont l’énoncé manque.
rule-pair-table = Sur la ligne spéciale partant de { $cell }, un chiffre ne peut être suivi immédiatement qu’ainsi : { $table }.
rule-all-pairs-table = Sur la ligne spéciale partant de { $cell }, un chiffre ne peut être suivi, où que ce soit, qu’ainsi : { $table }.
table-row = { $earlier } par { $later }

## Marks between cells

rule-white-dot = Les chiffres séparés par un point blanc { $marked ->
    [yes] numéroté diffèrent de ce nombre.
   *[no] sont consécutifs.
    }
rule-black-dot = De part et d’autre d’un point noir{ $marked ->
    [yes] {" "}numéroté, un chiffre est l’autre multiplié par ce nombre.
   *[no] , un chiffre est le double de l’autre.
    }
rule-x = Les chiffres séparés par un X ont pour somme 10.
rule-v = Les chiffres séparés par un V ont pour somme 5.
rule-greater-than = Un signe d’inégalité pointe vers le plus petit chiffre.
rule-quadruple = Les chiffres d’un cercle posé sur un coin figurent dans les quatre cases qui l’entourent.
rule-non-consecutive = Deux chiffres voisins ne sont jamais consécutifs.
rule-negative-kropki = Deux chiffres voisins sans point ne sont jamais consécutifs, ni le double l’un de l’autre.
rule-negative-white = Deux chiffres voisins sans point ne diffèrent jamais de { $numbers }.
rule-negative-black = Deux chiffres voisins sans point ne sont jamais dans un rapport de { $numbers } à 1.
rule-negative-xv = Deux chiffres voisins sans X ni V n’ont jamais pour somme { $numbers }.

## Cells and sets

rule-cage = Aucun chiffre ne se répète dans une cage en pointillés. Un nombre dans son coin est la somme de ses chiffres.
rule-sum = Les chiffres d’une cage marquée = ont pour somme son nombre, et peuvent se répéter.
rule-product = Les chiffres d’une cage marquée × ont pour produit son nombre, et peuvent se répéter.
rule-block = Les chiffres d’une zone en trait épais donnent son nombre par son opération, dans un ordre quelconque, et peuvent se répéter.
rule-run = Les chiffres de chaque suite, horizontale ou verticale, diffèrent et ont pour somme le nombre qui la précède.
rule-equal-sums = Les cages marquées = et de même teinte ont la même somme.
rule-magic-square = Les lignes, colonnes et diagonales d’un carré magique teinté ont la même somme.
rule-rellik = Dans une cage marquée ≠, les chiffres diffèrent, et aucun choix parmi eux n’a pour somme son nombre.
rule-equality-cage = Une cage marquée ½ contient des chiffres différents : autant de pairs que d’impairs, et autant de bas que de hauts.
rule-counting-circles = Un chiffre dans un cercle indique combien de cercles de son groupe le contiennent.
rule-count-distinct = Un chiffre dans un cercle indique combien de chiffres différents contient sa cage.
rule-contains = Une cage contient tous les chiffres qu’elle indique entre crochets.
rule-look-and-say = Une cage marquée « 2×3 » contient exactement deux 3, et ainsi de suite.
rule-one-of = Une case seule dans sa cage contient l’un des chiffres de son coin.
rule-one-of-unknowns = Certaines inconnues valent { $digits }.
rule-odd = Un cercle gris contient un chiffre impair.
rule-even = Un carré gris contient un chiffre pair.
rule-maximum = Une case grise est plus grande que chaque case visée par ses flèches.
rule-minimum = Une case grise est plus petite que chaque case dont la flèche la vise.
rule-clone = Les formes de même { $ink ->
    [grey] marque d’angle
   *[colour] teinte
    } sont des clones : elles contiennent les mêmes chiffres aux mêmes places.
rule-same-digits = Ces groupes contiennent les mêmes chiffres, dans n’importe quel ordre : { $lists }.
rule-extra-region = Aucun chiffre ne se répète dans une région teintée.
rule-column-indexer = Une case { $ink ->
    [grey] grise
   *[colour] rouge
    } de la colonne C indique dans quelle colonne sa ligne contient C.
rule-row-indexer = Une case { $ink ->
    [grey] grise
   *[colour] bleue
    } de la ligne L indique dans quelle ligne sa colonne contient L.
rule-box-indexer = Une case { $ink ->
    [grey] grise
   *[colour] verte
    } à la place P de son bloc indique à quelle place le bloc contient P.

## Outside clues

rule-little-killer = Un nombre avec une flèche est la somme de la diagonale qu’elle désigne.
rule-sandwich = Un simple nombre devant une ligne ou une colonne est la somme des chiffres placés entre son { $lowest } et son { $highest }.
rule-x-sum = Un nombre dans un cercle hors de la grille est la somme des X premiers chiffres de sa rangée, X étant le premier d’entre eux.
rule-skyscraper = Un { $bare ->
    [yes] nombre
   *[no] nombre dans un carré
    } hors de la grille compte les chiffres de sa rangée qui dépassent tous ceux qui les précèdent.
rule-hidden-skyscraper = Un nombre marqué h hors de la grille est le premier chiffre de sa rangée caché par un plus grand.
rule-numbered-room = Un nombre dans un losange hors de la grille est le X-ième chiffre de sa rangée, X étant le premier.
rule-rank = Chaque ligne et chaque colonne se lit dans les deux sens comme un nombre. Un nombre dans un disque extérieur est le rang de sa rangée, à partir de la plus { $ties ->
    [yes] petite. Les rangées égales partagent le rang le plus bas.
   *[no] petite, et aucune autre ne lui est égale.
    }
rule-no-ties = Deux lignes ou colonnes ne se lisent jamais de la même façon, dans un sens ou dans l’autre.

## Unknowns beyond digits

rule-yin-yang = Grisez des cases de sorte qu’elles forment une seule zone, les autres aussi, et qu’aucun carré de 2×2 ne soit uni.
rule-shaded = Une case portant un disque est grisée.
rule-unshaded = Une case portant un anneau n’est pas grisée.
rule-doublers = Chaque ligne, colonne et bloc a un doubleur, et chaque chiffre est une fois dans un doubleur.
rule-doubled = { $rule } Le chiffre d’un doubleur y compte double.
rule-doppelganger = Chaque ligne, colonne et bloc contient { $lowest } et omet un autre chiffre. Deux lignes, deux colonnes ou deux blocs n’omettent jamais le même, pas plus que la ligne, la colonne et le bloc d’un { $lowest }.
rule-drawn-regions = Divisez la grille en régions de { $count } cases reliées par les côtés. Aucun chiffre ne se répète dans une région.
rule-region-arrow = Un chiffre dans un losange compte les cases de sa région qu’il voit le long de ses flèches, ou sinon de sa ligne et de sa colonne, { itself }.
rule-region-count = Un chiffre dans un cercle compte les cases de sa région parmi celles qui l’entourent, ou celles de sa cage, { itself }.
itself = la sienne { $number ->
    [0] comprise
   *[other] non comprise
    }
not-drawn = { $rule } Un tel indice, non dessiné, porte sur { $cells }.
unknown-region = la région de { $cell }
unknown-shade = la teinte de { $cell }
unknown-weight = le poids de { $cell }
unknown-missing = le chiffre absent { $house ->
    [row] de la ligne
    [column] de la colonne
    [box] du bloc
   *[region] de la région
    } { $number }

## One thing or another, and a setter's formula

rule-either = Chaque indice marqué ? respecte au moins l’une de ces règles : { $cases }
rule-either-place = Au moins l’un de ces emplacements respecte sa règle : { $cases }
rule-own = { $name } : { $formula }.
rule-own-on = { $name }, sur { $cells } : { $formula }.

## What fog leaves of a clue

rule-line-in-fog = Aucun chiffre ne se répète sur une ligne en partie cachée.
rule-region-in-fog = Aucun chiffre ne se répète dans une région en partie cachée.
rule-cage-in-fog = Les chiffres d’une cage en partie cachée diffèrent, et ne dépassent pas sa somme.
rule-arrow-in-fog = Les chiffres d’une flèche en partie cachée ne dépassent pas son cercle.
rule-between-in-fog = Une ligne d’encadrement en partie cachée reste au-dessus ou au-dessous de son cercle.

## What stands below a picture

untitled = Sudoku
fog = Le brouillard cache les indices, et les chiffres justes le dissipent.
symbols = Les chiffres s’écrivent { $symbols }.
key-look = où chercher
key-acts = où cela agit
key-cells = cases sur lesquelles cela repose
key-other-cells = autres cases utilisées
key-pattern = le motif
key-other-side = l’autre côté
key-fin = nageoire, pivot ou ajout
key-true = vrai
key-false = faux
key-one-set = un ensemble
key-another-set = un autre ensemble
key-strong = si ceci est faux, cela est vrai
key-weak = si ceci est vrai, cela est faux
key-group = ceux-ci comptent pour un
key-ruled-out = exclu
key-placed = placé
key-wrong = erroné

## Books

contents = Sommaire
how-to-play = Comment jouer
puzzles = Grilles
solutions = Solutions
puzzle-range = Grilles { $first } à { $last }
rules-of-puzzle = Règles de la grille { $number }
rules-on-page = Les règles sont à la page { $page }.
set-by = Création : { $name }.
fog-on-paper = Cette grille a été conçue pour se jouer dans le brouillard. Ici, tous les indices sont visibles.

summary = { $count } { $count ->
    [one] grille
   *[other] grilles
    }
summary-grade = { summary } de niveau { $grade }
summary-grades = { summary }, du niveau { $least } au niveau { $most }
grade-in-summary = { $grade ->
    [easy] facile
    [medium] moyen
    [hard] difficile
    [expert] expert
    [extreme] extrême
   *[search] diabolique
    }

grade = { $grade ->
    [easy] Facile
    [medium] Moyen
    [hard] Difficile
    [expert] Expert
    [extreme] Extrême
   *[search] Diabolique
    }
grade-and-solution = { $grade } · solution page { $page }
grade-and-solution-short = { $grade } · sol. p. { $page }
solution-on-page = Solution page { $page }
page = page { $page }
page-short = p. { $page }

task = Inscrivez un chiffre dans chaque case vide.
task-up-to = Inscrivez un chiffre de 1 à { $highest } dans chaque case vide.
task-by-rows = Inscrivez un chiffre dans chaque case vide. Une grille a autant de chiffres que de lignes.
rules-follow = Les règles de chaque type de grille figurent là où il commence.
rules-of-their-own = Certaines grilles ont leurs propres règles, imprimées avec elles.
solutions-at-the-back = Les solutions sont à la fin. Chacune indique la page de sa grille.
advice = { $grade ->
    [easy] Dans un sudoku facile, il y a toujours une case où il ne reste qu’un chiffre, ou un chiffre auquel il ne reste qu’une place. Commencez par les chiffres les plus présents.
    [medium] Dans un sudoku moyen, il est utile de noter ce que chaque case peut contenir. Deux cases d’une ligne qui se partagent les deux mêmes chiffres les excluent du reste de cette ligne.
    [hard] Un sudoku difficile repose sur un motif qui couvre plusieurs lignes ou colonnes.
    [expert] Un sudoku expert demande une chaîne de déductions de case en case.
    [extreme] Un sudoku extrême demande des chaînes longues ou ramifiées.
   *[search] Un sudoku diabolique peut obliger à procéder par essais.
    }
about-calcudoku = Pour − et ÷, commencez par le plus grand chiffre. Une zone d’une seule case contient son nombre.
about-kakuro = Un nombre au-dessus de la diagonale d’une case vaut pour la suite vers la droite, un nombre au-dessous pour la suite vers le bas.
about-skyscrapers = Chaque chiffre est un immeuble de cette hauteur : un nombre extérieur indique combien on en voit depuis cet endroit.

kind-sudoku = Sudoku
kind-samurai = Sudoku samouraï
kind-overlapping = Multi-sudoku
kind-latin = Carré latin
kind-calcudoku = Calcudoku
kind-futoshiki = Futoshiki
kind-skyscrapers = Gratte-ciel
kind-kakuro = Kakuro
kind-suguru = Suguru
kind-of-size = { $kind } { $side }×{ $side }
kind-of-variety = { $kind } { $variety }
two-varieties = { $first } et { $second }
variety-other = à variantes
variety-jigsaw = irrégulier
variety-killer = killer
variety-thermo = thermo
variety-arrow = à flèches
variety-kropki = kropki
variety-xv = XV
variety-whisper = murmure
variety-renban = renban
variety-sandwich = sandwich
variety-diagonal = diagonal
variety-windoku = à fenêtres
variety-anti-knight = anti-cavalier
variety-anti-king = anti-roi
variety-non-consecutive = non consécutif
variety-odd-even = pair-impair
variety-greater-than = à inégalités
