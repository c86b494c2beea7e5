//! The table. Where a sentence fits two rows as well, the earlier is tried first.

use super::Row;
use crate::layout::Layout::*;
use crate::sketch::Hue::*;
use crate::sketch::Outline::{Circle, Diamond, Square};

const THERMO: &str = "thermo stay line bulb circle end tip start increase strictly order flat shape not \
    consecutive necessarily toward away move lowest highest smaller larger go";
const REGION_SUM: &str = "line box region border divide segment sum same equal pass through different \
    not necessarily visit time individual separately enter multiple more 3x3 2x3 2x2 n some single particular \
    cross section crossing total determine lie";
const OUTSIDE: &str = "outside row column first nearest direction start from side edge adjacent see \
    corresponding look position include count placed away continue";
const NEGATIVE: &str = "dot kropki negative constraint apply possible adjacent not consecutive ratio \
    double 1 2 x v sum 5 10 pair unmarked domino orthogonal";
const CAGE: &str = "cage killer sum small top left corner not repeat dashed allowed rule \
    upper own single outline region";
const COUNTING: &str = "circle diamond line how many time counting count sum";
const LINES: &[&str] = &[
    "zipper",
    "renban",
    "whisper",
    "region-sum",
    "palindrome",
    "entropic",
];
const MOVE: &str = "knight king move chess not same repeat different anti apart away single 1 equal \
    twice 2 constraint rule apply pair";

#[rustfmt::skip]
pub(super) static KINDS: &[Row] = &[
    Row::new("thermo", Bulbed, &["thermo !slow !same !equal !decrease", "bulb increase !slow !same !equal !decrease"])
        .with(THERMO).customary(&[Grey]),
    Row::new("slow-thermo", Bulbed, &["slow thermo", "thermo|bulb increase same|equal", "thermo|bulb not_decrease"])
        .with(THERMO).often(&[Grey]),
    Row::new("arrow", Arrows, &["arrow sum circle|bulb|pill", "arrow rule|standard apply|standard"])
        .with("equal repeat allowed rule line 2 read left right top bottom down oval path same start").or(&["pill-arrow"]).customary(&[]),
    Row::new("whisper", Lines, &["line|whisper differ|apart|different least_#|#_more|#_larger|minimum_#|minimum_differ_#", "german whisper", "@ adjacent differ least_#"])
        .with("adjacent line whisper german dutch 2 pair consecutive successive").or(&["dutch-whisper"]).customary(&[Green]),
    Row::new("dutch-whisper", Lines, &["dutch whisper !least !more"]).with("line").or(&["whisper"]).often(&[Orange]),
    Row::new("renban", Networks, &["renban", "line consecutive set|order|sequence|run|group !not_consecutive !nabner !not_2 !sum", "@ consecutive order !dot"])
        .with("line consecutive set order not repeat sequence run group necessarily different arrange string").customary(&[Purple, Pink]),
    Row::new("nabner", Networks, &["nabner", "line not_2 consecutive", "line not_consecutive not_repeat|repeat"])
        .with("line not 2 consecutive repeat same adjacent position regardless anywhere even different equal pair").often(&[Yellow]),
    Row::new("palindrome", Lines, &["palindrome", "line read same direction|backward|end"])
        .with("line read same direction forward backward end sequence way").often(&[Grey]),
    Row::new("between", Capped, &["line between circle|end !sum !lockout !diamond", "between_line"])
        .with("line strictly circle end 2 lie numerically larger smaller repeat allowed rule include not equal").often(&[Grey]),
    Row::new("lockout", Capped, &["lockout", "line diamond between|outside not|outside"])
        .with("line diamond end differ least 4 2 between not equal lie strictly outside range"),
    Row::new("double-arrow", Capped, &["double_arrow", "line sum circle end|2|between|equal|same !arrow !concatenate"])
        .with("line sum circle end 2 between equal same repeat allowed rule"),
    Row::new("region-sum", Segments, &["region_sum line", "line|segment box|region same|equal sum", "line segment same|equal sum", "box border divide line segment"])
        .with(REGION_SUM).or(&["region-total"]).customary(&[Blue]),
    Row::new("region-total", Networks, &["region_sum line", "line|segment box|region same|equal sum"])
.or(&["region-sum"]).often(&[Blue]),
    Row::new("entropic", Lines, &["entropy line", "line low middle high", "line 123|1_2_3 456|4_5_6", "line 1_2_3_4_5_6|12_34_56"])
        .with("line low middle high set 3 1 2 4 5 6 7 8 9 123 456 789 adjacent consecutive successive sequence run group")
        .often(&[Orange, Yellow]),
    Row::new("modular", Lines, &["modular line", "line 147|1_4|14 258|2_5|25", "line remainder different 3"])
        .with("line set 3 1 2 4 5 6 7 8 9 0 369 adjacent consecutive successive sequence run group remainder different divide modulo complete")
        .often(&[Teal]),
    Row::new("parity-line", Lines, &["line alternate odd|parity", "parity_line", "line adjacent odd even !sum", "line adjacent different_parity|not_same_parity"])
        .with("line alternate odd even parity adjacent between pair 2 consecutive").often(&[Red]),
    Row::new("zipper", Lines, &["zipper", "line distance|equidistant middle sum"])
        .with("line equal same distance equidistant middle sum pair 2 away spot dot circle opposite side").often(&[Purple]),
    Row::new("ten-line", Lines, &["line segment|group|string|divide sum_# !box !region !end !3", "10_line !sum"])
        .with("line segment group string divide sum 10 not overlap contiguous adjacent more consecutive repeat allowed rule").often(&[Grey]),
    Row::new("ten-line", Lines, &["line segment|group|string|divide sum_# !box !region"])
        .with("line segment group string divide sum not overlap contiguous adjacent more completely"),
    Row::new("sequence", Lines, &["line arithmetic|progression", "sequence_line"]).with("sequence same differ constant increase decrease order step"),
    Row::new("equal-sums", Lines, &["line same_sum !box !region !segment !end !pair !distance !first"]).with("all determine").joined_as_lists(),
    Row::new("average-arrow", Arrows, &["arrow average"]).with("circle bulb equal"),
    Row::new("product-arrow", Arrows, &["arrow product|multiply|multiplied"]).with("circle bulb equal"),
    Row::new("sum", Networks, &["line sum_# !sum_2 !sum_3 !sum_1 !segment !group !string !divide !end !adjacent !box !dot !x !v"]),
    Row::new("extra-region", Networks, &["line not_repeat !consecutive !renban !nabner !diagonal !cage !segment !sum"]).rider(),
    Row::new("extra-region", Networks, &["line 1_9 once !row"]),
    Row::new("odd", Networks, &["line only_odd"]),
    Row::new("even", Networks, &["line only_even"]),
    Row::new("diagonal", Diagonals, &["diagonal not_repeat|different|once|1_9|1_6 !outside !arrow !sum !adjacent !touch !3", "sudoku_x|diagonal_sudoku"])
        .with("main long not repeat line 2 1 9 6 positive negative once rule apply set").or(&["rising-diagonal", "falling-diagonal"]),

    Row::new("white-dot", Dots, &["dot|white_circle consecutive !not_consecutive", "dot differ_#", "dot differ !least !most", "kropki !black"])
        .with("kropki dot differ 1 2 adjacent pair between side n equal small").customary(&[White]),
    Row::new("black-dot", Dots, &["dot|black_circle ratio_1_#|ratio_#_1|1_#_ratio|#_1_ratio", "dot|black_circle double|twice|half", "dot ratio", "kropki !white", "@ 1_double|ratio_1_2|1_2_ratio|2_1_ratio"])
        .with("kropki dot ratio double twice half 1 2 adjacent pair between side time x n small").customary(&[Black]),
    Row::new("sum", Dots, &["dot sum_# !3", "dot sum !arrow !line !cage !prime !3"]).with("adjacent pair 2 between"),
    Row::new("x", Letters("X"), &["x 10", "xv"]).with("sum adjacent pair 2 between side domino letter").or(&["v"]).customary(&[]),
    Row::new("v", Letters("V"), &["v 5", "xv"]).with("sum adjacent pair 2 between side domino letter").or(&["x"]).customary(&[]),
    Row::new("greater-than", Signs, &["inequality !cage", "sign|symbol|chevron|arrow|larger point smaller|lower !cage", "larger_sign|larger_symbol !cage",
        "smaller !line !cage !dot !arrow !thermo !bulb !circle !adjacent !outside !sum"])
        .with("sign symbol point smaller lower larger 2 between adjacent toward open end").customary(&[]),
    Row::new("quadruple", Corners, &["quadruple", "circle|corner|intersection surround|4|around|touch !sum !odd !even !not_4 !not_surround"])
        .with("circle surround 4 around touch least once corner intersection order some 2x2 small twice 2 time 1 adjacent").customary(&[]),


    Row::new("cage", Cages, &["cage sum", "killer !little"]).with(CAGE).customary(&[]),
    Row::new("cage", BareCages, &["cage not_repeat|different|once|1_9|unique", "killer !little"]).with(CAGE).or(&["extra-region"]),
    Row::new("sum", Cages, &["cage repeat !not"]).with(CAGE).overruling("cage"),
    Row::new("sum", Cages, &["cage sum !not_repeat"]).or(&["cage"]),
    Row::new("extra-region", EachKind, &["constraint_region", "type not repeat|more"]).with("anywhere particular constraint once"),
    Row::new("renban", BareCages, &["cage consecutive set|order|sequence !not_consecutive"]).with("not repeat"),
    Row::new("renban", Areas, &["shaded|@ consecutive set|order|sequence !not_consecutive !line !dot"]).with("not repeat region area"),
    Row::new("magic-square", MiddleBox, &["magic middle|box_5"]).with("square 3x3 3 box row column diagonal main same sum"),
    Row::new("product", Cages, &["cage product|multiply|multiplied"]).with(CAGE),
    Row::new("rellik", Cages, &["rellik", "cage combination not_sum"]).with(CAGE),
    Row::new("contains", CageDigits, &["cage somewhere|least !sum", "zone cage"]).with(CAGE),
    Row::new("look-and-say", CageDigits, &["look_say cage"]).with(CAGE),
    Row::new("equality-cage", BareCages, &["equality cage", "cage equal low high odd even !repeat"]).with("1 2 3 4 6 7 8 9"),
    Row::new("equal-sums", Clued(&["cage"]), &["cage same_sum !not !box !edge !side !letter !more"]).with("all determine").joined_as_lists(),
    Row::new("equal-sums", LetteredCages, &["cage same_sum", "cage letter sum"]).with("letter determine"),
    Row::new("counting-circles", AllTokens(Circle), &["circle how_many|many_time|time_circle|time_circled|counting !not !adjacent"]).with(COUNTING).joined_in_one(),
    Row::new("counting-circles", Tokens(Diamond), &["diamond many|time !not !adjacent"]).with(COUNTING).joined_in_one(),
    Row::new("counting-circles", Clued(LINES), &["line how_many_time"]).with(COUNTING).joined_in_one(),
    Row::new("region-arrow", Tokens(Circle), &["circle see region"]).with("count how many include itself row column"),
    Row::new("region-count", Tokens(Circle), &["circle surround|3x3|adjacent same_region"]).with("count how many include itself 9"),
    Row::new("odd", Tokens(Circle), &["circle|dot odd !line !sum"]).with("shaded opaque filled large").often(&[Grey]),
    Row::new("even", Tokens(Square), &["square even !line !sum"]).with("shaded opaque filled large").often(&[Grey]),
    Row::new("odd", Shaded, &["shaded|coloured|@ odd !circle !line !sum !dot"]),
    Row::new("even", Shaded, &["shaded|coloured|@ even !circle !line !sum !dot"]).with("square"),
    Row::new("maximum", Shaded, &["larger adjacent !line !sum !circle", "fortress|maximum !line"])
        .with("shaded unshaded orthogonal arrow point outward 4 surround"),
    Row::new("minimum", Shaded, &["smaller|lower adjacent !line !sum !circle", "minimum !line !differ"])
        .with("shaded unshaded orthogonal arrow point inward 4 surround"),
    Row::new("extra-region", Areas, &["windoku|extra_region", "shaded|coloured|@ not_repeat|1_9|once !line !diagonal !cage"])
        .with("region area box 3x3 4 window set square extra 1 9 once not repeat shaded").or(&["windoku"]),
    Row::new("clone", Twins, &["clone", "same position|arrangement region|area|shape|cage !box"])
        .with("region area shape cage shaded same position arrangement relative corresponding 2 order coloured"),
    Row::new("column-indexer", Shaded, &["column index|159", "column row position|159|1_5_9 !outside !box !line", "first_column 1 located row"])
        .with("column row 1 5 9 position which where index x y z n same located"),
    Row::new("row-indexer", Shaded, &["row index", "row column position !outside !box !line"]).with("column row position which where x y z n same located"),

    Row::new("little-killer", Pointers, &["little_killer", "diagonal sum outside|arrow|indicate"])
        .with("diagonal sum outside arrow point repeat allowed rule small direction side").customary(&[]),
    Row::new("sandwich", Outside, &["sandwich", "outside sum between 1"])
        .with("outside sum between 1 9 6 8 row column not include corresponding crust lie located position smallest largest"),
    Row::new("x-sum", Outside, &["x_sum !10", "sum first_x|first_n|nearest_x|nearest_n"]).with(OUTSIDE),
    Row::new("skyscraper", Outside, &["skyscraper", "outside building"]).with(OUTSIDE),
    Row::new("numbered-room", Outside, &["room", "nth|xth first !line"]).with(OUTSIDE),
    Row::new("full-rank", Outside, &["rank|ranked|ranking row column"]).with(OUTSIDE),
    Row::new("hidden-skyscraper", Outside, &["hidden_skyscraper", "outside first hidden"]).with(OUTSIDE),

    Row::new("doublers", Undrawn, &["doubler row column"]).with("1 box 3x3 set 9 once doubled"),
    Row::new("yin-yang", Undrawn, &["yin_yang 2x2", "shaded unshaded orthogonal 2x2", "2_coloured|2_orthogonal 2x2"])
        .with("shade some such not square area region completely fully entirely orthogonal shaded unshaded coloured 2 single"),
    Row::new("drawn-regions", Undrawn, &["chaos_construction", "region orthogonal determine|divide row|9_region !2x2"])
        .with("divide 9 6 region orthogonal consisting row column determine once 1"),
    Row::new("connected", Undrawn, &["all_odd orthogonal single|1 !shaded"]).with("group area region").valued(&[0, 1, 3, 5, 7, 9]),
    Row::new("global-entropy", Undrawn, &["2x2 low middle high", "global_entropy"]).with("square area least 1 2 3 4 5 6 7 8 9 123 456 789 entropy"),
    Row::new("global-mod", Undrawn, &["2x2 147|1_4_7 258|2_5_8"]).with("square area least 1 3 6 9 369 set modulo"),
    Row::new("dutch-flatmates", Undrawn, &["5 1 above 9 below"]).with("dutch flatmate"),
    Row::new("anti-taxicab", Undrawn, &["taxicab"]).with("distance away x n not same"),
    Row::new("anti-knight", Undrawn, &["anti_knight|antiknight", "knight not_same|not_repeat|different|differ|same_not|not_equal|not_knight|not_2 !sum !consecutive"]).with(MOVE),
    Row::new("anti-king", Undrawn, &["anti_king|antiking", "king not_same|not_repeat|different|differ|same_not|not_equal|not_king|not_2 !sum !consecutive",
        "diagonal_adjacent|touch_diagonal|diagonal_touch not same|repeat !shaded !loop !region", "same not_touch diagonal !shaded !loop !region"]).with(MOVE),
    Row::new("disjoint-groups", Undrawn, &["disjoint", "same position box not|different !cage"])
        .with("same position box not repeat different relative group set 3x3 2 region respective"),
    Row::new("non-consecutive", Undrawn, &["adjacent|edge|touch|border not_consecutive !line !dot !cage !diagonal !knight !king", "nonconsecutive !line !cage", "not_domino consecutive", "consecutive not_adjacent|not_orthogonal !line !dot !cage"])
        .with("orthogonal share edge 2 not consecutive rule differ 1").or(&["negative-white"]),
    Row::new("negative-white", Undrawn, &["orthogonal adjacent differ least_# !line !dot !cage !@"]).with_those_below(),
    Row::new("whisper", Slopes { are_both: false }, &["positive_diagonal differ least_# !line !negative"]),
    Row::new("whisper", Slopes { are_both: true }, &["diagonal adjacent|pair differ least_# !line !positive !negative !orthogonal !@"]),
    Row::new("negative-kropki", Undrawn, &["all_dot|all_kropki|all_black_white|all_white_black !not_all !not_necessarily !consecutive_dot"])
        .with(NEGATIVE).or(&["negative-white", "negative-black", "non-consecutive"]),
    Row::new("negative-white", Undrawn, &["all_white_dot !not_all !not_necessarily"]).with(NEGATIVE).or(&["negative-kropki", "non-consecutive"]),
    Row::new("negative-black", Undrawn, &["all_black_dot !not_all !not_necessarily !all_white_black"]).with(NEGATIVE).or(&["negative-kropki"]),
    Row::new("negative-xv", Undrawn, &["all_x_v|all_v_x|all_xv !not_all !not_necessarily", "not_domino|adjacent_not_sum sum_5_10"]).with(NEGATIVE),
    Row::new("negative-xv", Undrawn, &["all_x !all_x_v !not_all !not_necessarily"]).with(NEGATIVE).valued(&[10]),
    Row::new("negative-xv", Undrawn, &["all_v !all_v_x !not_all !not_necessarily"]).with(NEGATIVE).valued(&[5]),
];

#[rustfmt::skip]
pub(crate) static ASIDES: &[Row] = &[
    Row::aside(&["standard|irregular|jigsaw sudoku|rule !not_apply", "row column box|region", "sudoku rule apply !not", "1_9|1_6|1_8|1_4 empty|fill"])
        .with("sudoku rule apply standard irregular row column box region 1 4 6 7 8 9 once not repeat same 3x3 2x3 3x2 2x2 2x4 4x2 \
            4x4 6x6 8x8 9x9 fill empty outline bold through variant set"),
    Row::aside(&["not_all|not_necessarily dot|x|v|xv|kropki|circle|arrow|sign|line", "not_negative"])
        .with("dot x v xv kropki negative constraint apply necessarily adjacent pair consecutive ratio double 1 2 sum 5 10 differ not"),
    Row::aside(&["repeat allowed|rule"]).with("line arrow diagonal sudoku standard circle"),
    Row::aside(&["line order !not"]),
    Row::aside(&["different line different sum"]).with("n necessarily not same"),
    Row::aside(&["fog"])
        .with("cover partially correct clear reveal surround more new dynamic war 3x3 3 area around enter lift remove some \
            possibly start mostly adjacent hide initially part not anywhere elsewhere further"),
    Row::aside(&["guess not"]).with("require need necessary"),
    Row::aside(&["fun|luck|enjoy|thank"]).with("good solving puzzle"),
];
