"""A Hermes process for tests to kill. It holds each turn that it reads, then says so.

A line of input is `USER SESSION [TURN]`. The user `owner` is at the CLI, any other on Telegram.
"""

import os
import sys
from pathlib import Path

from support.chat import Chat, dm


def main():
    chats = {}
    for line in sys.stdin:
        user, session, *turns = line.split()
        if user not in chats:
            identity = {} if user == "owner" else dm(user)
            chats[user] = Chat(Path(os.environ["HERMES_HOME"]), session, **identity)
        if chats[user].session != session:
            chats[user].switch(session)
        for words in turns:
            chats[user].say(words)
            print(words, flush=True)


if __name__ == "__main__":
    main()
