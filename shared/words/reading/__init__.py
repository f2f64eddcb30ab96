"""Reads word files as people really have them. Start at `reader.read`.

A file becomes a table of cells (`workbook`, or `decoding` and then `arrays` or `lines`). Its titles
and header are taken off (`titles`), the words are found in what is left (`columns` or `runs`),
and each is taken or left out with a reason (`reader`).
"""
