"""What a scene returns, and how it is drawn."""
