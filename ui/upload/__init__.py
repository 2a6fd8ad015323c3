"""How a visitor's own table reaches a lesson."""
