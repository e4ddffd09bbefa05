"""The frame around the pages: the main window, its menus and the welcome page."""
