"""How often forgetting leaks or loses text: python benchmarks/forgetting [CASES]"""

import argparse
import os
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent


def main():
    parser = argparse.ArgumentParser(prog="benchmarks/forgetting", description=__doc__)
    parser.add_argument("cases", type=Path, nargs="?", default=HERE / "cases.txt")
    parser.add_argument("--show", action="store_true", help="print what a failed case left")
    options = parser.parse_args()
    sys.path.append(str(HERE.parents[1] / "tests"))
    with tempfile.TemporaryDirectory() as folder:
        _isolate(folder)
        from support import forgetting_cases

        chosen = enumerate(forgetting_cases.read(options.cases))
        results = [_judge(case, Path(folder, str(n)), options.show) for n, case in chosen]
    leaked, lost = map(sum, zip(*results, strict=True))
    print(f"Of {len(results)} cases, {leaked} leaked and {lost} lost other text.")


def _isolate(folder):
    for name in [n for n in os.environ if n.startswith(("HERMES_", "MNEMOSYNE_", "HINDSIGHT_"))]:
        del os.environ[name]
    os.environ.update(HOME=folder, MNEMOSYNE_NO_EMBEDDINGS="1", AWS_EC2_METADATA_DISABLED="true")
    from hermes_scope.testing.loopback import restrict_sockets

    restrict_sockets()


def _judge(case, home, show):
    from support.chat import Profile

    os.environ["HERMES_HOME"] = str(home)
    profile = Profile(home)
    outcome = case.play(profile)
    leaks, losses = case.leaks(profile), case.losses(profile)
    if leaks or losses:
        print(f"{case.name}: leaked {leaks}, lost {losses}")
        if show:
            print(*(f"    {row[2]!r}" for row in profile.memories()), f"    {outcome}", sep="\n")
    profile.shut_down()
    profile.restart()
    return bool(leaks), bool(losses)


if __name__ == "__main__":
    main()
