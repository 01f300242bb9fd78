"""Reading and writing in threads: the thread page, the composer, its move picker, and polls."""
