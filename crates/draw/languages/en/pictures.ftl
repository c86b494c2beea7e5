### What stands below a picture.

untitled = Sudoku
fog = Fog hides the clues, and right digits lift it.
symbols = The digits are written { $symbols }.
key-look = where to look
key-acts = where it acts
key-cells = cells that it rests on
key-other-cells = other cells that it uses
key-pattern = the pattern
key-other-side = the other side
key-fin = fin, pivot or extra
key-true = true
key-false = false
key-one-set = one set
key-another-set = another set
key-strong = if not this, then that
key-weak = if this, then not that
key-group = these count as one
key-ruled-out = ruled out
key-placed = placed
key-wrong = wrong
