"""What a run needs and is slow to make, kept in a cache: environments, the model and banks."""

import json
import os
import shutil
import subprocess
import tempfile
import zlib
from contextlib import contextmanager
from pathlib import Path

import corpus
import numpy as np
from contenders import HERE, MEMPALACE, SCOPE, STOCK, Install

from hermes_scope.testing.home import PLUGIN_SOURCE, ScratchHome, copy_plugin
from support import minilm
from support.environments import Environment, hermes_only


def copy_bank(source, target):
    target.parent.mkdir(parents=True)
    shutil.copyfile(source, target)
    with target.open("rb+") as copy:  # Or the first commits would wait for it.
        os.fsync(copy.fileno())


class Workshop:
    def __init__(self, cache, conversations):
        self.conversations = conversations
        self._cache = cache
        self._sentences = corpus.sentences(conversations)
        self._corpus = f"{zlib.crc32(json.dumps(self._sentences).encode()):08x}"
        self._environments = {}
        cache.mkdir(parents=True, exist_ok=True)

    @contextmanager
    def install(self, contender, mode="keyword", size=0, model_url="http://127.0.0.1:9/v1"):
        """Set a contender up in a new home, whose bank holds `size` memories."""
        environment = self.environment(contender)
        with tempfile.TemporaryDirectory(dir=self._cache, prefix="home-") as root:
            home = ScratchHome.create(Path(root), model_url, provider=contender.provider)
            if contender.provider == "mnemosyne":
                source = next(environment.root.glob("**/site-packages/mnemosyne_hermes"))
                copy_plugin(home.hermes_home, source, "mnemosyne")
                home.configure({"memory": {"mnemosyne": {"default_scope": "global"}}})
            if contender.provider == MEMPALACE.provider:
                self._add_mempalace(home, environment)
            install = Install(contender, environment, home, self._variables(home, mode))
            if size and contender is MEMPALACE:
                shutil.copytree(self._bank(contender, mode, size), home.root / ".mempalace/palace")
            elif size:
                copy_bank(self._bank(contender, mode, size), install.bank)
            yield install

    def environment(self, contender):
        if contender not in self._environments:
            root = self._cache / contender.name.replace(" ", "-")
            environment = Environment(root) if root.exists() else hermes_only(root)
            environment.install("--compile-bytecode", "hermes-agent", *contender.requirements)
            self._environments[contender] = environment
        return self._environments[contender]

    @property
    def model(self):
        """The folder of the embedding model's files."""
        return next(self._cached("models", minilm.load).glob("*/snapshots/*"))

    def _add_mempalace(self, home, environment):
        """Its default model is the same MiniLM, so it is put where Chroma would download it."""
        source = next(environment.root.glob("**/site-packages/mempalace/integrations/hermes"))
        copy_plugin(home.hermes_home, source, MEMPALACE.provider)
        folder = home.root / ".cache/chroma/onnx_models/all-MiniLM-L6-v2/onnx"
        shutil.copytree(self.model, folder)
        (folder / "onnx/model.onnx").rename(folder / "model.onnx")
        (folder / "vocab.txt").touch()  # Chroma checks for it, and reads only tokenizer.json.

    def _variables(self, home, mode):
        # Or the stock plugins' consolidation would download a language model.
        variables = home.environment(embeddings=mode != "keyword") | {"MNEMOSYNE_LLM_ENABLED": "0"}
        if mode == "keyword":
            return variables
        models = self._cached("models", minilm.load)
        return variables | {
            "PYTHONPATH": os.pathsep.join([variables["PYTHONPATH"], str(PLUGIN_SOURCE / "tests")]),
            "HF_HUB_OFFLINE": "1",
            "MNEMOSYNE_FASTEMBED_CACHE_DIR": str(models),
            "MNEMOSYNE_EMBEDDING_MODEL": minilm.NAME,
            "MNEMOSYNE_EMBEDDING_DIM": str(minilm.DIMENSIONS),
        }

    def _bank(self, contender, mode, size):
        """scope starts from a bank of the stock plugin's, as a user who moves in does."""
        author = STOCK[0] if contender is SCOPE else contender

        def seed(folder):
            draws = corpus.draws(len(self._sentences), size)
            texts = ["[USER] " + " ".join(self._sentences[n] for n in draw) for draw in draws]
            with self.install(author, mode) as install:
                inputs = [install.home.root / "texts.json"]
                inputs[0].write_text(json.dumps(texts))
                if mode != "keyword":
                    inputs.append(install.home.root / "vectors.npy")
                    np.save(inputs[1], self._vectors(draws))
                script = "seed_palace.py" if author is MEMPALACE else "seed.py"
                command = [install.environment.program("python"), HERE / script]
                subprocess.run(
                    [*command, folder / "bank", *inputs], env=install.variables, check=True
                )

        name = f"bank {self._corpus} {author.name} {mode} {size}"
        return self._cached(name, seed) / "bank"

    def _vectors(self, draws):
        """A memory's vector is the mean of its sentences', since the model pools by mean too."""

        def embed(folder):
            model = minilm.load(self._cached("models", minilm.load))
            np.save(folder / "vectors.npy", list(model.embed(self._sentences, batch_size=8)))

        each = np.load(self._cached(f"sentences {self._corpus}", embed) / "vectors.npy")
        sums = each[np.array(draws)].sum(axis=1, dtype=np.float32)
        return sums / np.linalg.norm(sums, axis=1, keepdims=True)

    def _cached(self, name, build):
        folder = self._cache / name.replace(" ", "-")
        if not folder.exists():
            draft = Path(tempfile.mkdtemp(dir=self._cache, prefix="draft-"))
            build(draft)
            draft.rename(folder)
        return folder
