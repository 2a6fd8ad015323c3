from ui import frame
from ui.scenes import logistic

frame.show("logistic", logistic.train, logistic.by_hand, logistic.landscape_)
