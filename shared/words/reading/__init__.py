"""Reads word files as people really have them. `reader.read` runs these stages in order:

1. Bytes to text: `decoding`.
2. Text to rows of cells: `lines`, less their `surroundings`, are cut at `separators`. JSON goes
   through `arrays`, and an xlsx file through `workbook`.
3. Which rows are words: `titles`.
4. Which column holds them, and which the clues: `columns`, with `likeness` to tell languages apart.
5. Cells to words: `words`.

For a list that is kept as written, `spellings` takes over where phrases make a difference.

`terms` has what callers give and get, and `table` what the stages hand on. `cells` and `labels`
say what a piece of text is. Whatever a stage leaves out or guesses goes into the `Report`.
"""
