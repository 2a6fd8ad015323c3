"""Everything that the lessons have in common. It knows none of them."""
