from ui import frame
from ui.scenes import coin

frame.show("coin", coin.curve, coin.logs, coin.slope, coin.more_data)
