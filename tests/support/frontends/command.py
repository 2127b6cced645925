"""The `hermes` command, run to its end with no terminal."""

import subprocess

from support.environments import CURRENT


def hermes(home, *arguments, program="hermes", environment=CURRENT, variables=None):
    """Run `hermes ARGUMENTS`, require success, and return what it printed."""
    done = subprocess.run(
        [environment.program(program), *arguments],
        cwd=home.workdir,
        env=variables or home.environment(),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def one_shot(home, model, text, **options):
    """Run `hermes -z TEXT`, and return the model's last request of that turn."""
    since = len(model.exchanges)
    printed = hermes(home, "-z", text, **options)
    exchange = model.turn(text, since=since, timeout=0)
    assert exchange.reply in printed
    return exchange.request
