### The rules. A kind of clue has the message rule-ID. $ink is grey or colour, and $number is the
### clue's number, which is $marked on it unless it is the usual one.

and = { $first } and { $last }
or = { $first } or { $last }
comma = { $first }, { $last }

## The board

board-digits = The digits are { $lowest } to { $highest }.
board-each = { $overlap ->
    [yes] In each of the grids that overlap, each
   *[no] Each
    } { $houses } holds every digit once.
board-each-house = { $house ->
    [row] row
    [column] column
    [box] box
   *[region] outlined region
    }
board-any = No digit repeats in any { $houses }.
board-any-house = { $house ->
    [row] row
    [column] column
    [box] box
   *[region] outlined region
    }

## The whole grid

rule-diagonal = No digit repeats on a marked diagonal.
rule-windoku = Each shaded window holds every digit once.
rule-disjoint-groups = Cells with the same place in their boxes hold different digits.
rule-anti-knight = Cells a knight's move apart hold different digits.
rule-anti-king = Cells that touch at a corner hold different digits.
rule-anti-taxicab = No two cells with the digit X are exactly X steps apart, along rows and columns.
rule-global-entropy = Each 2x2 block holds a low, a middle and a high digit.
rule-global-mod = Each 2x2 block holds digits that leave all three remainders when divided by 3.
rule-dutch-flatmates = Every 5 has a 1 just above it or a 9 just below it.
rule-suguru = A region of N cells holds the digits up to N. Cells that touch, even at a corner, differ.
rule-connected = The cells that hold { $digits } make one { $count ->
    [0] area
   *[other] area of { $count } cells
    }, joined edge to edge.

## Lines

rule-thermo = Digits rise along a thermo, from its bulb.
rule-slow-thermo = Digits never fall along a dashed thermo, from its bulb.
rule-arrow = The digits along an arrow add up to the digit in its circle.
rule-pill-arrow = The digits along an arrow add up to the number in its pill.
rule-double-arrow = The digits on a { $ink ->
    [grey] grey
   *[colour] red
    } double arrow add up to the two circles at its ends together.
rule-product-arrow = The digits along an arrow marked × multiply to the digit in its circle.
rule-average-arrow = The digits along an arrow marked ø have the digit in its circle as their average.
rule-value-indexer = On an arrow marked #, the digit after the circle says how many cells further on the circle's digit comes again.
rule-whisper = Neighbours on a { $ink ->
    [grey] grey
   *[colour] green
    } whisper { $marked ->
    [yes] line marked { $number }
   *[no] line
    } differ by at least { $number }.
rule-dutch-whisper = Neighbours on { $ink ->
    [grey] a grey
   *[colour] an orange
    } Dutch whisper { $marked ->
    [yes] line marked { $number }
   *[no] line
    } differ by at least { $number }.
rule-renban = A { $ink ->
    [grey] grey
   *[colour] purple
    } renban line holds consecutive digits, once each and in any order.
rule-nabner = No two digits anywhere on { $ink ->
    [grey] a grey nabner line
   *[colour] an orange nabner line with rings
    } are equal or consecutive.
rule-palindrome = A grey palindrome line reads the same from both ends.
rule-zipper = Pairs of digits equally far from the middle of a { $ink ->
    [grey] grey
   *[colour] pink
    } zipper line have the same sum, which is the digit in its middle cell if it has one.
rule-between = The digits on a thin line lie strictly between those in the circles at its ends.
rule-lockout = The diamonds of a lockout { $marked ->
    [yes] line marked { $number }
   *[no] line
    } differ by at least { $number }, and the digits on the line are neither those two nor between them.
rule-region-sum = Box borders cut a dashed { $ink ->
    [grey] grey
   *[colour] blue
    } line into parts that have the same sum.
rule-region-total = A { $ink ->
    [grey] grey
   *[colour] blue
    } line with dark edges has the same sum in each box, over all its visits.
rule-entropic = Any three cells in a row on a { $ink ->
    [grey] grey
   *[colour] gold
    } entropic line hold a low digit (up to { $low }), a middle one and a high one (from { $high }).
rule-modular = Any { $number } cells in a row on a { $ink ->
    [grey] grey
   *[colour] teal
    } modular { $marked ->
    [yes] line marked { $number }
   *[no] line
    } leave different remainders when divided by { $number }.
rule-parity-line = Odd and even digits take turns along a { $ink ->
    [grey] grey
   *[colour] red
    } parity line.
rule-ten-line = A segmented grey { $marked ->
    [yes] line marked { $number }
   *[no] line
    } splits into pieces that each add up to { $number }.
rule-sequence = The digits along a line marked Δ go up or down in equal steps.
rule-lunchbox = The digits of a lunchbox, a cage with a thin line, differ. Those between the smallest and the largest add up to its number.
rule-machine = The digits along a thin line marked * obey a custom rule, which came without its words.
rule-pair-table = On the custom line from { $cell }, a digit may be followed at once only like this: { $table }.
rule-all-pairs-table = On the custom line from { $cell }, a digit may be followed anywhere only like this: { $table }.
table-row = { $earlier } by { $later }

## Marks between cells

rule-white-dot = The digits beside a { $marked ->
    [yes] numbered white dot differ by that number.
   *[no] white dot are consecutive.
    }
rule-black-dot = One digit beside a { $marked ->
    [yes] numbered black dot is that many times the other.
   *[no] black dot is twice the other.
    }
rule-x = The digits beside each X add up to 10.
rule-v = The digits beside each V add up to 5.
rule-greater-than = A greater-than sign points at the smaller digit.
rule-quadruple = The digits in a circle on a corner appear in the four cells around it.
rule-non-consecutive = Adjacent digits are never consecutive.
rule-negative-kropki = Adjacent digits with no dot between them are never consecutive, nor one twice the other.
rule-negative-white = Adjacent digits with no dot between them never differ by { $numbers }.
rule-negative-black = Adjacent digits with no dot between them are never in a ratio of { $numbers } to 1.
rule-negative-xv = Adjacent digits with no X or V between them never add up to { $numbers }.

## Cells and sets

rule-cage = No digit repeats in a dashed cage. A number in its corner is the sum of its digits.
rule-sum = The digits in a cage marked with = add up to its number, and may repeat.
rule-product = The digits in a cage marked with × multiply to its number, and may repeat.
rule-block = The digits in an outlined block make its number by its sign, in some order, and may repeat.
rule-run = The digits of each run, across or down, differ and add up to the number before it.
rule-equal-sums = Cages that are marked = and have the same tint have the same sum.
rule-magic-square = The rows, columns and diagonals of a tinted magic square have the same sum.
rule-rellik = In a cage marked ≠, the digits differ, and no choice of them adds up to its number.
rule-equality-cage = A cage marked ½ holds different digits: as many odd as even, and as many low as high.
rule-counting-circles = A digit in a circle says how many circles of its set hold it.
rule-count-distinct = A digit in a circle says how many different digits its cage holds.
rule-contains = A cage holds any digits that it lists in square brackets.
rule-look-and-say = A cage marked "2×3" holds exactly two 3s, and so on.
rule-one-of = A cell in a cage of its own holds one of the digits in its corner.
rule-one-of-unknowns = Some unknowns are { $digits }.
rule-odd = A grey circle holds an odd digit.
rule-even = A grey square holds an even digit.
rule-maximum = A grey cell is larger than each cell that its arrows point at.
rule-minimum = A grey cell is smaller than each cell whose arrow points at it.
rule-clone = Shapes with the same { $ink ->
    [grey] corner mark
   *[colour] tint
    } are clones: they hold the same digits in the same places.
rule-same-digits = These hold the same digits, in any order: { $lists }.
rule-extra-region = No digit repeats in a tinted region.
rule-column-indexer = A { $ink ->
    [grey] grey
   *[colour] red
    } cell in column C gives the column in which its row has C.
rule-row-indexer = A { $ink ->
    [grey] grey
   *[colour] blue
    } cell in row R gives the row in which its column has R.
rule-box-indexer = A { $ink ->
    [grey] grey
   *[colour] green
    } cell at place P of its box gives the place at which the box has P.

## Outside clues

rule-little-killer = A number with an arrow is the sum of the diagonal that it points along.
rule-sandwich = A plain number outside a row or column is the sum of the digits between its { $lowest } and its { $highest }.
rule-x-sum = A number in a circle outside the grid is the sum of the first X digits of its line, where X is the first of them.
rule-skyscraper = A { $bare ->
    [yes] number
   *[no] number in a square
    } outside the grid counts the digits of its line that are larger than all before them.
rule-hidden-skyscraper = A number outside the grid that is marked h is the first digit of its line that a larger one hides.
rule-numbered-room = A number in a diamond outside the grid is the Xth digit of its line, where X is the first.
rule-rank = Read each row and column from both ends as a number. A number in a disc outside is its line's rank, from the { $ties ->
    [yes] smallest. Lines that tie share the lower rank.
   *[no] smallest, and no other line ties with it.
    }
rule-no-ties = No two rows or columns read the same, from either end.

## Unknowns beyond digits

rule-yin-yang = Shade some cells, so that the shaded cells make one area, the others make one too, and no 2x2 block is all alike.
rule-shaded = A cell with a disc is shaded.
rule-unshaded = A cell with a ring is unshaded.
rule-doublers = Each row, column and box has one doubler, and each digit is in a doubler once.
rule-doubled = { $rule } There a doubler's digit counts twice.
rule-doppelganger = Each row, column and box holds { $lowest } and goes without one other digit. No two rows, columns or boxes lack the same one, and nor do the row, column and box of a { $lowest }.
rule-drawn-regions = Divide the grid into regions of { $count } cells, joined edge to edge. No digit repeats in one.
rule-region-arrow = A digit in a diamond counts the cells of its region that it sees along its arrows, or else its row and column, itself { $number ->
    [0] included.
   *[other] not included.
    }
rule-region-count = A digit in a circle counts the cells of its region among those around it, or those in its cage, itself { $number ->
    [0] included.
   *[other] not included.
    }
not-drawn = { $rule } One that is not drawn has { $cells }.
unknown-region = the region of { $cell }
unknown-shade = the shade of { $cell }
unknown-weight = the weight of { $cell }
unknown-missing = the missing digit of { $house ->
    [row] row
    [column] column
    [box] box
   *[region] region
    } { $number }

## One thing or another, and a setter's formula

rule-either = Each clue marked ? obeys at least one of these rules: { $cases }
rule-either-place = At least one of these places obeys its rule: { $cases }
rule-own = The { $name }: { $formula }.
rule-own-on = The { $name }, on { $cells }: { $formula }.

## What fog leaves of a clue

rule-line-in-fog = No digit repeats on a part-hidden line.
rule-region-in-fog = No digit repeats in a part-hidden region.
rule-cage-in-fog = The digits of a part-hidden cage differ, and don't exceed its sum.
rule-arrow-in-fog = The digits along a part-hidden arrow don't exceed its circle.
rule-between-in-fog = A part-hidden between line stays above or below its circle.
