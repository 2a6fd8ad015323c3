from ui import start

start.show()
