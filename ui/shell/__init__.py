"""The page around a scene, and its conversation with the browser."""
