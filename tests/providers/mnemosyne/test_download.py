"""Fetching the embedding model, with fastembed's own downloader."""

import socket
from types import SimpleNamespace

import pytest
from mnemosyne.core import embeddings

from hermes_scope.core.errors import Unavailable


def test_a_failed_download_is_told_with_its_cause(profile, monkeypatch, tmp_path):
    """fastembed only logs it, and raises an error that names none."""
    downloader = pytest.importorskip("fastembed.common.model_management")
    monkeypatch.delenv("MNEMOSYNE_NO_EMBEDDINGS")
    monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
    monkeypatch.setattr(embeddings, "_FASTEMBED_CACHE_DIR", str(tmp_path / "models"))
    monkeypatch.setattr(embeddings, "_embedding_model", None)
    monkeypatch.setattr(downloader, "time", SimpleNamespace(sleep=lambda seconds: None))
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        hub = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        monkeypatch.setattr("huggingface_hub.hf_api.api.endpoint", hub)
        with pytest.raises(Unavailable, match="Connection refused"):
            profile.application.mnemosyne.embedder().load()
