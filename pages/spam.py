from ui import frame
from ui.scenes import spam

frame.show("spam", spam.filter_, spam.score, spam.rivals)
