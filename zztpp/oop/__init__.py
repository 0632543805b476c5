"""ZZT-OOP.

A program is bytes. `decoding` reads the step at a position into an action, once, and `running` performs
actions. The reader also notes what each word was taken for, which is how tools see what the engine sees.
"""
