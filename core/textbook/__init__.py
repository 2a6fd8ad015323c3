"""The definitions that the lessons show, and that the rest of `core` calls.

They assume sound input: the checks and the numerical guards stand around them, one level up.
Each docstring ends with an example, which `core.listing` turns into the end of a runnable file.
"""
