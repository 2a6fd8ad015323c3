"""One function per scene: controls, picture, formula and result."""
