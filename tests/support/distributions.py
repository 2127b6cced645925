"""Packages that are installed for one test."""


def distribute(folder, group, name, target):
    """Declare an entry point as pip would. It is found while `folder` is on `sys.path`."""
    metadata = folder / f"{name}-1.0.dist-info"
    metadata.mkdir(parents=True)
    (metadata / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n")
    (metadata / "entry_points.txt").write_text(f"[{group}]\n{name} = {target}\n")
