from ui import frame
from ui.scenes import scoring, spam

frame.show("spam", spam.filter_, scoring.score, scoring.rivals)
