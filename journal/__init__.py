"""The write-ahead journal, the session ledger, and delivery from them."""
