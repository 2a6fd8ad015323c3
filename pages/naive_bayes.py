from ui import frame
from ui.scenes import naive, naive_bayes

frame.show("naive_bayes", naive_bayes.table, naive_bayes.working, naive_bayes.zeros, naive.naive)
