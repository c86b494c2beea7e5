### Books.

contents = Contents
how-to-play = How to play
puzzles = Puzzles
solutions = Solutions
puzzle-range = Puzzles { $first } to { $last }
rules-of-puzzle = Rules of puzzle { $number }
rules-on-page = The rules are on page { $page }.
set-by = Set by { $name }.
fog-on-paper = This puzzle was set for play in fog. Here every clue shows.

## The title page

summary = { $count } { $count ->
    [1] puzzle
   *[other] puzzles
    }
summary-grade = { $count } { $grade } { $count ->
    [1] puzzle
   *[other] puzzles
    }
summary-grades = { $count } puzzles, from { $least } to { $most }
grade-in-summary = { $grade ->
    [easy] easy
    [medium] medium
    [hard] hard
    [expert] expert
    [extreme] extreme
   *[search] search
    }

## Above a grid

grade = { $grade ->
    [easy] Easy
    [medium] Medium
    [hard] Hard
    [expert] Expert
    [extreme] Extreme
   *[search] Search
    }
grade-and-solution = { $grade } · solution on page { $page }
grade-and-solution-short = { $grade } · sol. p. { $page }
solution-on-page = Solution on page { $page }
page = page { $page }
page-short = p. { $page }

## How to play

task = Write a digit in each empty cell.
task-up-to = Write a digit from 1 to { $highest } in each empty cell.
task-by-rows = Write a digit in each empty cell. A grid has as many digits as rows.
rules-follow = Each kind of puzzle has its rules where it starts.
rules-of-their-own = Some puzzles have rules of their own, which are printed with them.
solutions-at-the-back = The solutions are at the back. Each gives the page of its puzzle.
advice = { $grade ->
    [easy] In an easy Sudoku there is always a cell with one digit left, or a digit with one place left. Start with the digits that appear most.
    [medium] In a medium Sudoku it helps to pencil in what each cell may hold. Two cells of a row that share the same two digits keep them from the rest of that row.
    [hard] A hard Sudoku turns on a pattern that spans several rows or columns.
    [expert] An expert Sudoku needs a chain of reasoning from cell to cell.
    [extreme] An extreme Sudoku needs long or branching chains.
   *[search] A Sudoku marked “Search” may need trial and error.
    }
about-calcudoku = For − and ÷, start with the larger digit. A block of one cell holds its number.
about-kakuro = A number above a cell's diagonal is for the run to its right, and one below it for the run downward.
about-skyscrapers = Think of each digit as a building of that height: a number outside says how many you see from there.

## Kinds of puzzle

kind-sudoku = Sudoku
kind-samurai = Samurai Sudoku
kind-overlapping = Overlapping Sudoku
kind-latin = Latin Square
kind-calcudoku = Calcudoku
kind-futoshiki = Futoshiki
kind-skyscrapers = Skyscrapers
kind-kakuro = Kakuro
kind-suguru = Suguru
kind-of-size = { $kind } { $side }×{ $side }
kind-of-variety = { $variety } { $kind }
two-varieties = { $first } { $second }
variety-other = Variant
variety-jigsaw = Jigsaw
variety-killer = Killer
variety-thermo = Thermo
variety-arrow = Arrow
variety-kropki = Kropki
variety-xv = XV
variety-whisper = Whisper
variety-renban = Renban
variety-sandwich = Sandwich
variety-diagonal = Diagonal
variety-windoku = Window
variety-anti-knight = Anti-Knight
variety-anti-king = Anti-King
variety-non-consecutive = Non-Consecutive
variety-odd-even = Odd-Even
variety-greater-than = Greater-Than
