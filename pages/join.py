from ui.shell.page import show_phone

show_phone()
