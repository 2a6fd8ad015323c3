"""The mathematics and the data behind the lessons. Logarithms are natural throughout."""
