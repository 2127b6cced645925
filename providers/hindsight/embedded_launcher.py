"""A script that starts the embedded daemon if need be, and prints its URL.

It reads a profile's name and configuration as JSON on standard input. It may run in an environment
that has hindsight-embed and nothing of ours.
"""

import json
import sys


def main() -> None:
    from hindsight_embed import get_embed_manager
    from hindsight_embed.profile_manager import ProfileManager

    request = json.load(sys.stdin)
    profile, wanted = request["profile"], request["config"]
    daemons, profiles = get_embed_manager(), ProfileManager()
    saved = profiles.load_profile_config(profile)
    config = {name: value for name, value in (saved | wanted).items() if value}
    if any(saved.get(name, "") != value for name, value in wanted.items()):
        profiles.create_profile(profile, config)
        if daemons.is_running(profile):  # It would go on with the old model or key.
            daemons.stop(profile)
    if not daemons.ensure_running(config, profile):
        sys.exit(1)
    print(daemons.get_url(profile))


if __name__ == "__main__":
    main()
