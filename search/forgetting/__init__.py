"""Which words of a text state what is to be forgotten.

Where a fact is known to have been said, a hint of it is enough for a clause to be cut. Anywhere
else a clause must say that fact and little more, since cutting another one loses a memory.
"""
