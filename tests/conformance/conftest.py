import pytest


@pytest.fixture
def template(tmp_path, monkeypatch):
    """Where to install a provider, for a search in this process. Its examples go beside it."""
    monkeypatch.setenv("MNEMOSYNE_NO_EMBEDDINGS", "1")
    monkeypatch.delenv("MNEMOSYNE_BANK", raising=False)
    return tmp_path / "template"


@pytest.fixture
def diary(tmp_path, request):
    """Gives the folder of a copy of the diary provider, with one piece of its source replaced."""

    def copy(old="", new=""):
        source = (request.path.parent / "diary" / "__init__.py").read_text()
        assert old in source
        (folder := tmp_path / "diary").mkdir()
        (folder / "__init__.py").write_text(source.replace(old, new))
        return folder

    return copy
