"""The interface text, its markup, and how numbers are written in it."""
