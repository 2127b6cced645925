"""A small real embedding model, for Mnemosyne to use in place of its larger default."""

from fastembed import TextEmbedding
from fastembed.common.model_description import ModelSource, PoolingType

NAME = "Xenova/all-MiniLM-L6-v2"
DIMENSIONS = 384

TextEmbedding.add_custom_model(
    NAME, PoolingType.MEAN, normalization=True, sources=ModelSource(hf=NAME), dim=DIMENSIONS
)


def load(cache):
    """Download the model into a folder, unless it is there, and return it."""
    return TextEmbedding(NAME, cache_dir=str(cache))
