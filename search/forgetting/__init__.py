"""Which words of a text give away what is to be forgotten.

The less is known of a text, the less of it goes. In the turn where a fact was said, any clause that
hints at it is cut (`turns`). Elsewhere a clause must say that fact and little more (`claims`). A
clause that only mentions it loses just those words (`mentions`).
"""
