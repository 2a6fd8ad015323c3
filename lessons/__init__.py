"""One folder for each lesson: its settings, scenes, questions and words."""
