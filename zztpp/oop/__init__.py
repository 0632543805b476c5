"""The ZZT-OOP language. It knows no board: a program acts only through a `host.Host`.

A program is bytes. `decoding` reads the step at a position into an action, once, with the words of the
host's `dialect.Dialect`, and `interpreter` performs the actions. The reader also notes what it took each
word for, so `outline` can show tools exactly what the interpreter sees.
"""
