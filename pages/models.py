from ui import frame
from ui.scenes import models

frame.show("models", models.compare, models.titanic)
