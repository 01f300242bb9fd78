"""The words of every mail. They are made at the moment of sending, from what the reader may then see."""
