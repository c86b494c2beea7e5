//! The rows of rules that setters share but that have no kind of their own. Each is a formula.
//!
//! A `#` in a cue, or the number on a drawing, is the formula's `n`.

use super::Row;
use crate::layout::Layout::*;
use crate::sketch::Hue::*;
use crate::sketch::Outline::{Circle, Diamond, Square};

const PAIRS: &str = "each 2 cells in a row";
const TRIPLES: &str = "each 3 cells in a row";
const DOMINOES: &str = "each 2 adjacent cells";
const EACH: &str = "each cell";

/// How many cells in `a`'s row and column have its shade, with none of the other in between.
macro_rules! seen_alike {
    () => {
        "count(all(shaded(y) == shaded(a) for y in in_row(a) \
         if (column(y) - column(a)) * (column(y) - column(x)) <= 0) for x in in_row(a)) + \
         count(all(shaded(y) == shaded(a) for y in in_column(a) \
         if (row(y) - row(a)) * (row(y) - row(x)) <= 0) for x in in_column(a)) - 1"
    };
}

#[rustfmt::skip]
pub(super) static TWISTS: &[Row] = &[
    Row::new("same-parity-line", Lines, &["line same_parity !not", "line all_odd all_even"])
        .holds(PAIRS, "odd(a) == odd(b)", "Its digits are all odd or all even."),
    Row::new("close-line", Lines, &["line adjacent differ most_#"]).with("2")
        .holds(PAIRS, "abs(a - b) <= n", "Neighbours on it differ by at most its number."),
    Row::new("consecutive-line", Lines, &["line adjacent consecutive !not !set !order !least"]).with("2")
        .holds(PAIRS, "abs(a - b) == 1", "Neighbours on it are consecutive."),
    Row::new("non-consecutive-line", Lines, &["line adjacent not_consecutive !dot"]).with("2")
        .holds(PAIRS, "abs(a - b) != 1", "Neighbours on it are not consecutive."),
    Row::new("kropki-line", Lines, &["line adjacent consecutive ratio|double !not !region"]).with("1 2")
        .holds(PAIRS, "abs(a - b) == 1 or a == 2 * b or b == 2 * a", "Neighbours on it are consecutive, or one is double the other."),
    Row::new("prime-line", Lines, &["line adjacent sum_prime"]).with("2 pair")
        .holds(PAIRS, "prime(a + b)", "Neighbours on it add up to a prime."),
    Row::new("pair-sum-line", Lines, &["line adjacent sum ## !box !region !segment !least !most !between !set !3"]).with("2 pair").with_those_listed()
        .holds(PAIRS, "a + b in numbers", "Neighbours on it add up to one of its numbers."),
    Row::new("halved-line", Lines, &["line sum_first_2 last_2 equal|same"]).with("4")
        .holds("", "a + b == cells[len(rest)] + last", "Its first two digits add up to the same as its last two."),
    Row::new("factor-line", Lines, &["line adjacent factor|multiple|divisible|divisor|quotient !sum"]).with("2 pair integer")
        .holds(PAIRS, "a % b == 0 or b % a == 0", "Of two neighbours on it, one divides the other."),
    Row::new("same-difference-line", Lines, &["line same_differ"]).with("adjacent pair determine different").often(&[Teal])
        .holds(TRIPLES, "abs(a - b) == abs(b - c)", "All neighbours on it have the same difference."),
    Row::new("triple-sum-line", Lines, &["line 3 sum_multiple_#"]).with("set adjacent consecutive group")
        .holds(TRIPLES, "(a + b + c) % n == 0", "Any three digits in a row on it add up to a multiple of its number."),
    Row::new("triple-renban", Lines, &["line group_3|set_3|run_3 consecutive order"]).with("contiguous integer set")
        .holds(TRIPLES, "different(cells) and max(cells) - min(cells) == 2", "Any three digits in a row on it are consecutive, in any order."),
    Row::new("bulbless-thermo", Lines, &["line increase direction|end !segment !sum !slow", "bulbless|invisible thermo|bulb !slow"])
        .with("strictly bulb thermo determine")
        .holds(TRIPLES, "a < b and b < c or a > b and b > c", "Its digits rise from one end or from the other."),
    Row::new("bulbless-slow-thermo", Lines, &["slow thermo bulbless|invisible|hidden"]).with("line bulb end")
        .holds("", "all(cells[i] <= cells[i + 1] for i in 1..len(rest)) or all(cells[i] >= cells[i + 1] for i in 1..len(rest))",
            "From one end or from the other, its digits never fall."),
    Row::new("headless-arrow", Lines, &["line 1_end sum !circle !segment !increase"]).with("headless arrow")
        .holds("", "sum(cells) == 2 * first or sum(cells) == 2 * last", "The digit at one end is the sum of the others."),
    Row::new("index-line", Rooted, &["index_line", "nth line position !outside !room"]).with("start diamond circle n 1 first")
        .holds("", "all(cells[i] <= len(cells) and all((cells[i] == j) == (cells[j] == i) for j in 1..i - 1) for i in 1..len(cells))",
             "Its Nth digit says where on it the digit N is."),
    Row::new("line-of-ends", Lines, &["end line sum_#"])
        .holds("", "first + last == n", "The digits at its ends add up to its number."),
    Row::new("line-of-far-ends", Lines, &["end line differ least_# !diamond !lockout"])
        .holds("", "abs(first - last) >= n", "The digits at its ends differ by at least its number."),
    Row::new("anti-factor-line", Lines, &["line factor multiple length"]).with("anti sum 1")
        .holds("", "all(x == 1 or x % len(cells) != 0 and len(cells) % x != 0 for x in cells) and sum(cells) % len(cells) == 0",
            "But for 1, no digit on it is a factor or a multiple of its length. Its sum is a multiple."),
    Row::new("pea-line", Capped, &["line sum concatenation|concatenated|pea"]).with("split strictly between circle 2 equal some order").often(&[Green])
        .holds("", "sum(inner) == 10 * first + last or sum(inner) == 10 * last + first",
            "The digits between its ends add up to those two, read as a number in either order."),
    Row::new("product-sum-line", Capped, &["line sum product end"]).with("square circle 2 between equal same multiply")
        .holds("", "sum(inner) == first * last", "The digits between its ends add up to the product of those two."),
    Row::new("anti-diagonal", DiagonalCells, &["diagonal #_different", "antidiagonal|anti_diagonal #"]).with("only main")
        .holds("", "distinct(cells) == n", "It holds just as many different digits as its number."),

    Row::new("kropki-dot", Dots, &["dot consecutive_1_2|consecutive_ratio_1_2|consecutive_2_1 !white !black"]).with("ratio")
        .holds("", "abs(a - b) == 1 or a == 2 * b or b == 2 * a", "Its digits are consecutive, or one is double the other."),
    Row::new("xv-dot", Dots, &["dot x_v|sum_5_10"])
        .holds("", "a + b in [5, 10]", "Its digits add up to 5 or to 10."),
    Row::new("prime-dot", Dots, &["dot sum_prime"]).with("adjacent pair 2 between")
        .holds("", "prime(a + b)", "Its digits add up to a prime."),
    Row::new("factor-dot", Dots, &["dot multiple|divisible|factor !sum"]).with("2")
        .holds("", "a % b == 0 or b % a == 0", "One of its digits divides the other."),
    Row::new("double-or-triple-dot", Dots, &["dot double_triple"])
        .holds("", "max(a, b) in [2 * min(a, b), 3 * min(a, b)]", "One of its digits is double or triple the other."),
    Row::new("parity-dot", Dots, &["dot 1_odd|1_even|different_parity|opposite_parity !sum"]).with("odd even")
        .holds("", "odd(a + b)", "One of its digits is odd, and the other even."),
    Row::new("product-dot", Dots, &["circle|dot product 2"]).with("adjacent between")
        .holds("", "a * b == n", "Its digits multiply to its number."),
    Row::new("larger-dot", Dots, &["circle|dot larger|largest|maximum 2"]).with("adjacent touch between")
        .holds("", "max(a, b) == n", "Its number is the larger of its digits."),
    Row::new("smaller-dot", Dots, &["circle|dot smaller|smallest|minimum 2"]).with("adjacent touch between")
        .holds("", "min(a, b) == n", "Its number is the smaller of its digits."),
    Row::new("border-dot", Dots, &["dot different_coloured|opposite_coloured|shaded_unshaded"]).with("1 between border lie")
        .holds("", "shaded(a) != shaded(b)", "One of its cells is shaded, and the other is not."),
    Row::new("cross-sum", Blocks, &["diagonal pair|opposite same|equal sum corner|intersection|2x2"]).with("2 4 surround")
        .holds("", "a + d == b + c", "Its two diagonal pairs have the same sum."),
    Row::new("cross-difference", Blocks, &["diagonal same_differ corner|intersection|2x2"]).with("2 4 dot positive negative middle square")
        .holds("", "abs(a - d) == abs(b - c)", "Its two diagonal pairs have the same difference."),
    Row::new("quad-sum", Blocks, &["dot|circle 1_sum_3", "quad_sum|quadruple_sum"]).with("4 surround corner")
        .holds("", "sum(cells) == 2 * max(cells)", "One of its four digits is the sum of the other three."),
    Row::new("corner-sum", Blocks, &["circle sum 4|surround"]).with("around")
        .holds("", "sum(cells) == n", "Its four digits add up to its number."),

    Row::new("distance-arrow", CellArrows, &["arrow far|distance|away direction|point 9 !sum"]).with("how search")
        .holds("", "cells[a + 1] == 9", "Its digit says how far along it the 9 is."),
    Row::new("ten-arrow", CellArrows, &["arrow direction|point 10 !diagonal !outside"]).with("x n nth sum step away")
        .holds("", "a + cells[a + 1] == 10", "Its digit, and the one that many cells along it, add up to 10."),
    Row::new("echo-arrow", CellArrows, &["arrow n|x away direction|point !sum"]).with("same")
        .holds("", "cells[a + 1] == a", "Its digit comes again that many cells along it."),
    Row::new("next-arrow", CellArrows, &["point_adjacent arrow"]).with("direction somewhere n x")
        .holds("", "a + 1 in rest", "It points at the next digit up."),
    Row::new("peak-arrow", CellArrows, &["arrow larger direction|point all !outside"])
        .holds("", "all(a > x for x in rest)", "Its digit is larger than all that it points at."),
    Row::new("no-repeat-arrow", CellArrows, &["arrow not direction|point !outside !sum !all"]).with("repeat again same")
        .holds("", "all(a != x for x in rest)", "Its digit does not come again along it."),
    Row::new("variety-arrow", CellArrows, &["arrow different direction|point !outside !sum"]).with("count how many")
        .holds("", "a == distinct(rest)", "Its digit counts the different digits that it points at."),
    Row::new("shade-arrow", CellArrows, &["arrow shaded direction|point count|many|sum"]).with("see not counting itself")
        .holds("", "a == count(shaded(x) for x in rest)", "Its digit counts the shaded cells that it points at."),

    Row::new("position-cell", Shaded, &["shaded|@ equal|position box row column !index !line !outside !once !repeat"]).with("order read standard")
        .holds(EACH, "a in [row(a), column(a), box(a)]", "Its digit is the number of its row, its column or its box."),
    Row::new("king-twin", Shaded, &["diagonal touch same least_1"]).with("pro king")
        .holds(EACH, "a in around(a)", "Its digit touches a like one at a corner."),
    Row::new("half-turn-cell", Shaded, &["shaded|@ rotated|rotationally|180 sum_#"]).with("opposite degree around middle")
        .holds(EACH, "a + at(highest + 1 - row(a), highest + 1 - column(a)) == n", "Its digit and the opposite one add up to its number."),
    Row::new("prime-cell", Shaded, &["shaded|@ prime !sum !line !cage"]).with("only")
        .holds(EACH, "prime(a)", "Its digit is a prime."),
    Row::new("prime-circle", Tokens(Circle), &["circle prime !sum !line !cage"]).with("only")
        .holds(EACH, "prime(a)", "Its digit is a prime."),
    Row::new("low-circle", Tokens(Circle), &["circle low !line !middle"]).with("1 2 3 4")
        .holds(EACH, "2 * a <= highest", "Its digit is low."),
    Row::new("high-square", Tokens(Square), &["square high !line !middle"]).with("6 7 8 9")
        .holds(EACH, "2 * a > highest + 1", "Its digit is high."),
    Row::new("odd-sweeper", Tokens(Circle), &["circle odd adjacent|surround|king diagonal|surround|king !line"]).with("count orthogonal 8 excluding itself")
        .holds(EACH, "a == count(odd(x) for x in around(a))", "Its digit counts the odd digits around it."),
    Row::new("even-sweeper", Tokens(Circle), &["circle even adjacent|surround|king diagonal|surround|king !line"]).with("count orthogonal 8 excluding itself")
        .holds(EACH, "a == count(even(x) for x in around(a))", "Its digit counts the even digits around it."),
    Row::new("shade-sweeper", Tokens(Circle), &["circle shaded adjacent|surround 8|diagonal|surround"]).with("count how many")
        .holds(EACH, "a == count(shaded(x) for x in around(a))", "Its digit counts the shaded cells around it."),
    Row::new("sight-circle", Tokens(Circle), &["circle see same_coloured|same_shaded"]).with("count how many orthogonal include itself block vision")
        .holds(EACH, concat!("a == ", seen_alike!()), "Its digit counts the cells of its own shade that it sees, itself included."),
    Row::new("sight-square", Tokens(Square), &["square see same_coloured|same_shaded"]).with("count how many orthogonal include itself block vision")
        .holds(EACH, concat!("a == ", seen_alike!()), "Its digit counts the cells of its own shade that it sees, itself included."),
    Row::new("prime-diamond", Tokens(Diamond), &["diamond prime !sum !line"])
        .holds(EACH, "prime(a)", "Its digit is a prime."),

    Row::new("near-miss-cage", Cages, &["cage sum 1_larger_1_smaller|1_more_1_smaller|1_smaller_1_larger|1_smaller_1_more", "knapp_daneben cage"]).with("not repeat")
        .holds("", "different(cells) and abs(sum(cells) - n) == 1", "Its digits differ, and add up to one more or one less than its number."),
    Row::new("listed-sum-cage", Clued(&["cage"]), &["cage sum ## !box !row !least !most !between !once"]).with("not repeat").with_those_listed()
        .holds("", "sum(cells) in numbers", "Its digits add up to one of its numbers."),
    Row::new("multiple-cage", Cages, &["cage sum_multiple"]).with("small top left corner modular")
        .holds("", "sum(cells) % n == 0", "Its digits add up to a multiple of its number."),
    Row::new("sum-or-product-cage", Cages, &["cage sum product|multiply"]).with("small top left corner")
        .holds("", "sum(cells) == n or product(cells) == n", "Its number is the sum or the product of its digits."),
    Row::new("prime-cage", Clued(&["cage"]), &["cage sum_prime"])
        .holds("", "prime(sum(cells))", "Its digits add up to a prime."),
    Row::new("one-parity-cage", Clued(&["cage"]), &["cage all_odd all_even", "cage same_parity"]).with("only")
        .holds(PAIRS, "odd(a) == odd(b)", "Its digits are all odd or all even."),
    Row::new("prime-cage", BareCages, &["cage sum_prime"])
        .holds("", "prime(sum(cells))", "Its digits add up to a prime."),
    Row::new("entropic-cage", Clued(&["cage"]), &["cage low middle high"]).with("least 1 12 34 56 123 456 789")
        .holds("", "distinct(3 * (x - 1) // highest for x in cells) == 3", "It holds a low, a middle and a high digit."),
    Row::new("arrow-cage", BareCages, &["cage sum highest|largest"]).with("equal rest")
        .holds("", "sum(cells) == 2 * max(cells)", "Its largest digit is the sum of the others."),
    Row::new("pair-of-cages", CluePairs("cage"), &["cage sum unique|different_sum|sum_different !edge !adjacent", "not_2_cage same sum"])
        .holds("", "sum(cells[i] for i in 1..n) != sum(cells[i] for i in n + 1..len(cells))", "The two cages have different sums."),

    Row::new("frame-sum", Outside, &["outside sum first_3|nearest_3|3_nearest"]).with("row column direction")
        .holds("", "a + b + c == n", "The three nearest digits add up to it."),
    Row::new("outside-high-and-low", Outside, &["outside sum highest|largest lowest|smallest 3"]).with("row column direction first see")
        .holds("", "max([a, b, c]) + min([a, b, c]) == n", "The largest and the smallest of the three nearest digits add up to it."),
    Row::new("outside-range", Outside, &["outside differ highest|largest lowest|smallest 3"]).with("row column direction first see between")
        .holds("", "max([a, b, c]) - min([a, b, c]) == n", "The largest and the smallest of the three nearest digits differ by it."),
    Row::new("outside-largest", Outside, &["highest|largest 3 nearest|first !sum !differ !line"]).with("outside row column direction see")
        .holds("", "max([a, b, c]) == n", "It is the largest of the three nearest digits."),
    Row::new("outside-234", OutsideDigits, &["2nd_3rd_4th|second_third_fourth"]).with("outside adjacent row column direction")
        .holds("", "all(x in [b, c, d] for x in numbers)", "Its digits are among the second, third and fourth."),
    Row::new("sum-beside-nine", Outside, &["outside sum touch_9|adjacent_9"]).with("row column s")
        .holds("", "sum(cells[i] * (cells[i + 1] == 9) + cells[i + 1] * (cells[i] == 9) for i in 1..len(rest)) == n", "The digits next to the 9 add up to it."),
    Row::new("outside-digits", OutsideDigits, &["outside first_3|nearest_3|3_nearest !sum"]).with("row column direction order see 1")
        .holds("", "all(x in [a, b, c] for x in numbers)", "Its digits are among the nearest three."),
    Row::new("outside-pair", OutsideDigits, &["pair adjacent row column !sum !consecutive"]).with("order outside")
        .holds("", "any(cells[i] in numbers and cells[i + 1] in numbers for i in 1..len(rest))", "Its two digits stand side by side in its line."),
    Row::new("next-to-nine", OutsideDigits, &["outside adjacent_9 !sum"]).with("row column")
        .holds("", "all(any(cells[i] * cells[i + 1] == 9 * x and 9 in [cells[i], cells[i + 1]] for i in 1..len(rest)) for x in numbers)",
            "Its digits stand next to the 9 in its line."),
    Row::new("before-nine", Outside, &["outside sum before_9|prior_9"]).with("row column")
        .holds("", "any(cells[i] == 9 and sum(cells[j] for j in 1..i - 1) == n for i in 1..len(cells))", "The digits before the 9 add up to it."),
    Row::new("diagonal-count", Pointers, &["diagonal different outside|arrow !sum"]).with("point direction corresponding how many")
        .holds("", "distinct(cells) == n", "It counts the different digits of its diagonal."),
    Row::new("diagonal-skyscraper", Pointers, &["diagonal outside see|visible !sum"]).with("larger lower block view same")
        .holds("", "count(all(cells[j] < cells[i] for j in 1..i - 1) for i in 1..len(cells)) == n",
            "It counts the digits of its diagonal that are larger than all before them."),
    Row::new("little-product", Pointers, &["diagonal product|multiply outside|arrow"]).with("point")
        .holds("", "product(cells) == n", "The digits of its diagonal multiply to it."),

    Row::new("no-three-of-a-parity", Undrawn, &["not 3|more_2 odd even row column !line", "not 3 same_parity row column"])
        .with("adjacent consecutive contiguous more 2 same parity")
        .holds(TRIPLES, "odd(a) != odd(b) or odd(b) != odd(c)", "No three digits in a row are all odd or all even."),
    Row::new("no-run-of-three", Undrawn, &["vertical horizontal 3 not consecutive set"]).with("straight line")
        .holds(TRIPLES, "max(cells) - min(cells) != 2", "No three digits in a row are consecutive, in any order."),
    Row::new("border-parity-rule", Undrawn, &["region_border|box_border odd even !line"]).with("pair bold")
        .holds(DOMINOES, "box(a) == box(b) or odd(a + b)", "Across the border of a box, one digit is odd and the other even."),
    Row::new("no-odd-block", Undrawn, &["not_2x2 odd !even"]).with("square composed only")
        .holds("each 2x2", "any(even(x) for x in cells)", "No 2x2 block has only odd digits."),
    Row::new("knight-sum-rule", Undrawn, &["knight not_sum ##"]).with("chess move apart").with_those_listed()
        .holds(EACH, "all(not a + x in numbers for x in knights(a))", "Digits a knight's move apart add up to none of its numbers."),
    Row::new("knight-in-boxes-rule", Undrawn, &["box knight not_consecutive"]).with("chess move apart single 3x3")
        .holds(EACH, "all(abs(a - x) != 1 for x in knights(a) if box(x) == box(a))", "Within a box, digits a knight's move apart are not consecutive."),
    Row::new("rising-step-rule", Undrawn, &["positive_diagonal adjacent differ ## !least"]).with("only between").with_those_listed()
        .holds("each 2x2", "abs(b - c) in numbers", "Neighbours on a rising diagonal differ by one of its numbers."),
    Row::new("anti-even-rule", Undrawn, &["not even edge|adjacent|touch !odd !box !line !dot !diagonal"]).with("2 share orthogonal")
        .holds(DOMINOES, "odd(a) or odd(b)", "No two even digits share an edge."),
    Row::new("anti-even-rule-in-boxes", Undrawn, &["box even not edge|adjacent|touch !odd !line !dot !diagonal"]).with("2 share orthogonal")
        .holds(DOMINOES, "odd(a) or odd(b) or box(a) != box(b)", "Within a box, no two even digits share an edge."),
    Row::new("anti-sum-rule", Undrawn, &["not_domino sum_# !more", "adjacent not_sum_# !line !dot !x !v"]).with("orthogonal 2")
        .holds(DOMINOES, "a + b != n", "No two adjacent digits add up to its number."),
    Row::new("low-sum-rule", Undrawn, &["sum adjacent|domino most_# !line !dot !cage"]).with("orthogonal 2")
        .holds(DOMINOES, "a + b <= n", "Adjacent digits add up to at most its number."),
    Row::new("anti-ratio-rule", Undrawn, &["adjacent not ratio|double !dot !line"]).with("orthogonal 1 2")
        .holds(DOMINOES, "a != 2 * b and b != 2 * a", "No digit is double an adjacent one."),
    Row::new("box-whisper-rule", Undrawn, &["box|region orthogonal differ least_# !line !between"]).with("adjacent 3x3")
        .holds(DOMINOES, "box(a) != box(b) or abs(a - b) >= n", "Within a box, adjacent digits differ by at least its number."),
    Row::new("shaded-whisper-rule", Undrawn, &["shaded adjacent|orthogonal differ least_# !unshaded"]).with("german whisper region 2 act line")
        .holds(DOMINOES, "if shaded(a) and shaded(b) then abs(a - b) >= n", "Adjacent shaded digits differ by at least its number."),
    Row::new("anti-queen-rule", Undrawn, &["queen|antiqueen not_#|#_not"]).with("chess move same diagonal")
        .holds("every 2 cells", "a != n or b != n or abs(row(a) - row(b)) != abs(column(a) - column(b))",
            "The digit that is its number is never twice on a diagonal."),
    Row::new("non-consecutive-knight-rule", Undrawn, &["knight not_consecutive !box"]).with("chess move apart single")
        .holds(EACH, "all(abs(a - x) != 1 for x in knights(a))", "Digits a knight's move apart are not consecutive."),
    Row::new("half-turn-rule", Undrawn, &["rotationally|symmetric|180 sum_# !circle !shaded"]).with("opposite point 2 degree rotated")
        .holds(EACH, "a + at(highest + 1 - row(a), highest + 1 - column(a)) == n", "Digits that are opposite each other add up to its number."),
];
