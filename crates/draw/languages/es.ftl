### Spanish. Model-translated, and not checked by a native speaker.

version = 1
language = es

and = { $first } y { $last }
or = { $first } o { $last }
comma = { $first }, { $last }

# What follows the name of a line that has a number of its own.
marked = { $marked ->
    [yes] {" "}marcada con un { $number }
   *[no] {""}
    }

## The board

board-digits = Las cifras van del { $lowest } al { $highest }.
board-each = { $overlap ->
    [yes] En cada una de las cuadrículas que se solapan, cada cifra
   *[no] Cada cifra
    } aparece una sola vez en { $houses }.
board-each-house = cada { $house ->
    [row] fila
    [column] columna
    [box] bloque
   *[region] región de borde grueso
    }
board-any = Ninguna cifra se repite en { $houses }.
board-any-house = { $house ->
    [row] una fila
    [column] una columna
    [box] un bloque
   *[region] una región de borde grueso
    }

## The whole grid

rule-diagonal = Ninguna cifra se repite en una diagonal marcada.
rule-windoku = Cada ventana sombreada contiene cada cifra una sola vez.
rule-disjoint-groups = Las casillas que ocupan el mismo lugar en sus bloques contienen cifras distintas.
rule-anti-knight = Dos casillas a un salto de caballo contienen cifras distintas.
rule-anti-king = Dos casillas que se tocan por una esquina contienen cifras distintas.
rule-anti-taxicab = Dos casillas con la cifra X nunca están a exactamente X pasos, siguiendo filas y columnas.
rule-global-entropy = Cada cuadrado de 2×2 contiene una cifra baja, una media y una alta.
rule-global-mod = En cada cuadrado de 2×2, al dividir las cifras entre 3 aparecen los tres restos.
rule-dutch-flatmates = Cada 5 tiene un 1 justo encima o un 9 justo debajo.
rule-suguru = Una región de N casillas contiene las cifras hasta N. Las casillas que se tocan, aunque sea por una esquina, son distintas.
rule-connected = Las casillas con { $digits } forman una sola { $count ->
    [0] zona
   *[other] zona de { $count } casillas
    }, unida por los lados.

## Lines

rule-thermo = Las cifras crecen a lo largo de un termómetro, desde su bulbo.
rule-slow-thermo = Las cifras nunca decrecen a lo largo de un termómetro discontinuo, desde su bulbo.
rule-arrow = Las cifras de una flecha suman la cifra de su círculo.
rule-pill-arrow = Las cifras de una flecha suman el número de su óvalo.
rule-double-arrow = Las cifras de una flecha doble { $ink ->
    [grey] gris
   *[colour] roja
    } suman lo mismo que los dos círculos de sus extremos.
rule-product-arrow = El producto de las cifras de una flecha marcada con × es la cifra de su círculo.
rule-average-arrow = La media de las cifras de una flecha marcada con ø es la cifra de su círculo.
rule-value-indexer = En una flecha marcada con #, la cifra que sigue al círculo indica cuántas casillas más allá se repite la cifra del círculo.
rule-whisper = Las cifras vecinas de una línea de susurro { $ink ->
    [grey] gris
   *[colour] verde
    }{ marked } difieren al menos en { $number }.
rule-dutch-whisper = Las cifras vecinas de una línea de susurro holandés { $ink ->
    [grey] gris
   *[colour] naranja
    }{ marked } difieren al menos en { $number }.
rule-renban = Una línea renban { $ink ->
    [grey] gris
   *[colour] morada
    } contiene cifras consecutivas, una vez cada una y en cualquier orden.
rule-nabner = En toda una línea nabner { $ink ->
    [grey] gris
   *[colour] naranja con anillos
    } no hay dos cifras iguales ni consecutivas.
rule-palindrome = Una línea capicúa gris se lee igual desde ambos extremos.
rule-zipper = En una línea de cremallera { $ink ->
    [grey] gris
   *[colour] rosa
    }, los pares de cifras a igual distancia del centro suman lo mismo, que es la cifra de la casilla central si la hay.
rule-between = Las cifras de una línea fina están estrictamente entre las de los círculos de sus extremos.
rule-lockout = Los rombos de una línea de exclusión{ marked } difieren al menos en { $number }, y las cifras de la línea no son esas dos ni están entre ellas.
rule-region-sum = Los bordes de los bloques cortan una línea { $ink ->
    [grey] gris
   *[colour] azul
    } discontinua en tramos de igual suma.
rule-region-total = Una línea { $ink ->
    [grey] gris
   *[colour] azul
    } de bordes oscuros suma lo mismo en cada bloque, contando todos sus tramos.
rule-entropic = Tres casillas seguidas de una línea entrópica { $ink ->
    [grey] gris
   *[colour] dorada
    } contienen una cifra baja (hasta el { $low }), una media y una alta (desde el { $high }).
rule-modular = En una línea modular { $ink ->
    [grey] gris
   *[colour] turquesa
    }{ marked }, { $number } casillas seguidas dan restos distintos al dividirlas entre { $number }.
rule-parity-line = Las cifras pares e impares se alternan a lo largo de una línea de paridad { $ink ->
    [grey] gris
   *[colour] roja
    }.
rule-ten-line = Una línea gris segmentada{ marked } se divide en tramos que suman { $number } cada uno.
rule-sequence = Las cifras de una línea marcada con Δ suben o bajan a pasos iguales.
rule-lunchbox = Las cifras de una fiambrera, una jaula con una línea fina, son distintas. Las situadas entre la menor y la mayor suman su número.
rule-machine = Las cifras de una línea fina marcada con * siguen una regla propia, cuyo enunciado falta.
rule-pair-table = En la línea especial que sale de { $cell }, justo después de una cifra solo pueden ir estas: { $table }.
rule-all-pairs-table = En la línea especial que sale de { $cell }, en cualquier lugar después de una cifra solo pueden ir estas: { $table }.
table-row = { $later } tras el { $earlier }

## Marks between cells

rule-white-dot = Las cifras separadas por un punto blanco { $marked ->
    [yes] numerado difieren en ese número.
   *[no] son consecutivas.
    }
rule-black-dot = A los lados de un punto negro{ $marked ->
    [yes] {" "}numerado, una cifra es la otra multiplicada por ese número.
   *[no] , una cifra es el doble de la otra.
    }
rule-x = Las cifras separadas por una X suman 10.
rule-v = Las cifras separadas por una V suman 5.
rule-greater-than = Un signo de desigualdad apunta a la cifra menor.
rule-quadruple = Las cifras de un círculo situado en una esquina aparecen en las cuatro casillas que lo rodean.
rule-non-consecutive = Dos cifras vecinas nunca son consecutivas.
rule-negative-kropki = Dos cifras vecinas sin punto nunca son consecutivas, ni una el doble de la otra.
rule-negative-white = Dos cifras vecinas sin punto nunca difieren en { $numbers }.
rule-negative-black = Dos cifras vecinas sin punto nunca están en proporción de { $numbers } a 1.
rule-negative-xv = Dos cifras vecinas sin X ni V nunca suman { $numbers }.

## Cells and sets

rule-cage = Ninguna cifra se repite en una jaula de trazo discontinuo. Un número en su esquina es la suma de sus cifras.
rule-sum = Las cifras de una jaula marcada con = suman su número, y pueden repetirse.
rule-product = El producto de las cifras de una jaula marcada con × es su número, y pueden repetirse.
rule-block = Las cifras de una zona de borde grueso dan su número con su operación, en algún orden, y pueden repetirse.
rule-run = Las cifras de cada serie, horizontal o vertical, son distintas y suman el número que la precede.
rule-equal-sums = Las jaulas marcadas con = y del mismo tono suman lo mismo.
rule-magic-square = Las filas, columnas y diagonales de un cuadrado mágico sombreado suman lo mismo.
rule-rellik = En una jaula marcada con ≠, las cifras son distintas y ninguna selección de ellas suma su número.
rule-equality-cage = Una jaula marcada con ½ contiene cifras distintas: tantas pares como impares, y tantas bajas como altas.
rule-counting-circles = Una cifra en un círculo indica cuántos círculos de su grupo la contienen.
rule-count-distinct = Una cifra en un círculo indica cuántas cifras distintas contiene su jaula.
rule-contains = Una jaula contiene todas las cifras que indica entre corchetes.
rule-look-and-say = Una jaula marcada con «2×3» contiene exactamente dos treses, y así con las demás.
rule-one-of = Una casilla sola en su jaula contiene una de las cifras de su esquina.
rule-one-of-unknowns = Algunas incógnitas valen { $digits }.
rule-odd = Un círculo gris contiene una cifra impar.
rule-even = Un cuadrado gris contiene una cifra par.
rule-maximum = Una casilla gris es mayor que cada casilla a la que apuntan sus flechas.
rule-minimum = Una casilla gris es menor que cada casilla cuya flecha la señala.
rule-clone = Las figuras con { $ink ->
    [grey] la misma marca en la esquina
   *[colour] el mismo tono
    } son clones: contienen las mismas cifras en los mismos lugares.
rule-same-digits = Estos grupos contienen las mismas cifras, en cualquier orden: { $lists }.
rule-extra-region = Ninguna cifra se repite en una región sombreada.
rule-column-indexer = Una casilla { $ink ->
    [grey] gris
   *[colour] roja
    } de la columna C indica en qué columna de su fila está la cifra C.
rule-row-indexer = Una casilla { $ink ->
    [grey] gris
   *[colour] azul
    } de la fila F indica en qué fila de su columna está la cifra F.
rule-box-indexer = Una casilla { $ink ->
    [grey] gris
   *[colour] verde
    } en la posición P de su bloque indica en qué posición del bloque está la cifra P.

## Outside clues

rule-little-killer = Un número con una flecha es la suma de la diagonal que esta señala.
rule-sandwich = Un número sin marco ante una fila o columna es la suma de las cifras situadas entre su { $lowest } y su { $highest }.
rule-x-sum = Un número en un círculo fuera de la cuadrícula es la suma de las X primeras cifras de su línea, siendo X la primera de ellas.
rule-skyscraper = Un { $bare ->
    [yes] número
   *[no] número en un cuadrado
    } fuera de la cuadrícula cuenta las cifras de su línea que superan a todas las anteriores.
rule-hidden-skyscraper = Un número marcado con h fuera de la cuadrícula es la primera cifra de su línea que queda oculta por otra mayor.
rule-numbered-room = Un número en un rombo fuera de la cuadrícula es la cifra en la posición X de su línea, siendo X la primera.
rule-rank = Cada fila y columna se lee como un número desde ambos extremos. Un número en un disco exterior es el puesto de su línea, desde la { $ties ->
    [yes] menor. Las líneas empatadas comparten el puesto más bajo.
   *[no] menor, y ninguna otra empata con ella.
    }
rule-no-ties = No hay dos filas o columnas que se lean igual, desde ningún extremo.

## Unknowns beyond digits

rule-yin-yang = Sombrea algunas casillas de modo que formen una sola zona, las demás también, y ningún cuadrado de 2×2 sea uniforme.
rule-shaded = Una casilla con un disco va sombreada.
rule-unshaded = Una casilla con un anillo va sin sombrear.
rule-doublers = Cada fila, columna y bloque tiene un duplicador, y cada cifra está una vez en un duplicador.
rule-doubled = { $rule } Ahí la cifra de un duplicador cuenta el doble.
rule-doppelganger = Cada fila, columna y bloque contiene el { $lowest } y omite otra cifra. No hay dos filas, columnas o bloques que omitan la misma, ni tampoco la fila, la columna y el bloque de un { $lowest }.
rule-drawn-regions = Divide la cuadrícula en regiones de { $count } casillas unidas por los lados. Ninguna cifra se repite en una región.
rule-region-arrow = Una cifra en un rombo cuenta las casillas de su región que ve siguiendo sus flechas, o si no su fila y su columna, { itself }.
rule-region-count = Una cifra en un círculo cuenta las casillas de su región entre las que la rodean, o las de su jaula, { itself }.
itself = { $number ->
    [0] incluida
   *[other] sin incluir
    } la suya
not-drawn = { $rule } Una pista así, no dibujada, abarca { $cells }.
unknown-region = la región de { $cell }
unknown-shade = el sombreado de { $cell }
unknown-weight = el peso de { $cell }
unknown-missing = la cifra que falta en { $house ->
    [row] la fila
    [column] la columna
    [box] el bloque
   *[region] la región
    } { $number }

## One thing or another, and a setter's formula

rule-either = Cada pista marcada con ? cumple al menos una de estas reglas: { $cases }
rule-either-place = Al menos uno de estos lugares cumple su regla: { $cases }
rule-own = { $name }: { $formula }.
rule-own-on = { $name }, en { $cells }: { $formula }.

## What fog leaves of a clue

rule-line-in-fog = Ninguna cifra se repite en una línea oculta en parte.
rule-region-in-fog = Ninguna cifra se repite en una región oculta en parte.
rule-cage-in-fog = Las cifras de una jaula oculta en parte son distintas y no superan su suma.
rule-arrow-in-fog = Las cifras de una flecha oculta en parte no superan su círculo.
rule-between-in-fog = Una línea intermedia oculta en parte queda por encima o por debajo de su círculo.

## What stands below a picture

untitled = Sudoku
fog = La niebla oculta las pistas, y las cifras correctas la despejan.
symbols = Las cifras se escriben { $symbols }.
key-look = dónde mirar
key-acts = dónde actúa
key-cells = casillas en las que se apoya
key-other-cells = otras casillas que usa
key-pattern = el patrón
key-other-side = el otro lado
key-fin = aleta, pivote o extra
key-true = verdadero
key-false = falso
key-one-set = un conjunto
key-another-set = otro conjunto
key-strong = si no es esto, es aquello
key-weak = si es esto, no es aquello
key-group = estos cuentan como uno
key-ruled-out = descartado
key-placed = colocado
key-wrong = erróneo

## Books

contents = Índice
how-to-play = Cómo se juega
puzzles = Pasatiempos
solutions = Soluciones
puzzle-range = Pasatiempos del { $first } al { $last }
rules-of-puzzle = Reglas del pasatiempo { $number }
rules-on-page = Las reglas están en la página { $page }.
set-by = Creado por { $name }.
fog-on-paper = Este pasatiempo se creó para jugar con niebla. Aquí se ven todas las pistas.

summary = { $count } { $count ->
    [one] pasatiempo
   *[other] pasatiempos
    }
summary-grade = { summary } de nivel { $grade }
summary-grades = { summary }, del nivel { $least } al { $most }
grade-in-summary = { $grade ->
    [easy] fácil
    [medium] medio
    [hard] difícil
    [expert] experto
    [extreme] extremo
   *[search] diabólico
    }

grade = { $grade ->
    [easy] Fácil
    [medium] Medio
    [hard] Difícil
    [expert] Experto
    [extreme] Extremo
   *[search] Diabólico
    }
grade-and-solution = { $grade } · solución en la página { $page }
grade-and-solution-short = { $grade } · sol. pág. { $page }
solution-on-page = Solución en la página { $page }
page = página { $page }
page-short = pág. { $page }

task = Escribe una cifra en cada casilla vacía.
task-up-to = Escribe una cifra del 1 al { $highest } en cada casilla vacía.
task-by-rows = Escribe una cifra en cada casilla vacía. Una cuadrícula tiene tantas cifras como filas.
rules-follow = Las reglas de cada tipo de pasatiempo están donde este empieza.
rules-of-their-own = Algunos pasatiempos tienen reglas propias, impresas junto a ellos.
solutions-at-the-back = Las soluciones están al final. Cada una indica la página de su pasatiempo.
advice = { $grade ->
    [easy] En un sudoku fácil siempre hay una casilla a la que solo le queda una cifra, o una cifra a la que solo le queda un sitio. Empieza por las cifras que más aparecen.
    [medium] En un sudoku medio conviene anotar lo que puede ir en cada casilla. Dos casillas de una fila que comparten las mismas dos cifras las excluyen del resto de esa fila.
    [hard] Un sudoku difícil depende de un patrón que abarca varias filas o columnas.
    [expert] Un sudoku experto exige una cadena de deducciones de casilla en casilla.
    [extreme] Un sudoku extremo exige cadenas largas o ramificadas.
   *[search] Un sudoku diabólico puede exigir ensayo y error.
    }
about-calcudoku = Con − y ÷, empieza por la cifra mayor. Una zona de una sola casilla contiene su número.
about-kakuro = Un número sobre la diagonal de una casilla corresponde a la serie hacia la derecha, y uno debajo, a la serie hacia abajo.
about-skyscrapers = Cada cifra es un edificio de esa altura: un número exterior indica cuántos se ven desde allí.

kind-sudoku = Sudoku
kind-samurai = Sudoku samurái
kind-overlapping = Multisudoku
kind-latin = Cuadrado latino
kind-calcudoku = Calcudoku
kind-futoshiki = Futoshiki
kind-skyscrapers = Rascacielos
kind-kakuro = Kakuro
kind-suguru = Suguru
kind-of-size = { $kind } { $side }×{ $side }
kind-of-variety = { $kind } { $variety }
two-varieties = { $first } { $second }
variety-other = con variantes
variety-jigsaw = irregular
variety-killer = killer
variety-thermo = termómetro
variety-arrow = de flechas
variety-kropki = kropki
variety-xv = XV
variety-whisper = susurro
variety-renban = renban
variety-sandwich = sándwich
variety-diagonal = diagonal
variety-windoku = de ventanas
variety-anti-knight = anticaballo
variety-anti-king = antirrey
variety-non-consecutive = no consecutivo
variety-odd-even = par-impar
variety-greater-than = de desigualdades
