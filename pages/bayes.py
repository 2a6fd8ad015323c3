from ui import frame
from ui.scenes import bayes

frame.show("bayes", bayes.conditional, bayes.theorem)
