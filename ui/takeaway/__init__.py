"""What a visitor takes away: pictures, LaTeX and notebooks."""
