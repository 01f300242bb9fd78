"""Reading a mail message: who sent it, whether a person did, and what they wrote. No database here."""
