"""The stock plugins, from the package index."""

import shutil

import pytest

from support.environments import CURRENT

STOCK = ("hindsight-client==0.6.1", "mnemosyne-hermes==0.7.1")


@pytest.fixture(scope="session")
def stock_packages(tmp_path_factory):
    """A folder with the stock Mnemosyne plugin, and the one client that stock Hindsight takes."""
    folder = tmp_path_factory.mktemp("stock")
    CURRENT.install("--target", folder, "--no-deps", *STOCK)
    return folder


def add_stock_mnemosyne(home, stock_packages):
    shutil.copytree(stock_packages / "mnemosyne_hermes", home.hermes_home / "plugins" / "mnemosyne")
