"""`SessionScoped` is a real provider, and a scope opens whole and closes once."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from dependency_injector import containers, providers
from dependency_injector.wiring import Provide, inject

from hermes_scope import OpenError, Scopes, SessionKey, SessionScoped, WiringError


def resource(log, name, key, *_):
    log.append(f"open {name} {key}")
    yield [name, key]
    log.append(f"close {name} {key}")


def failing_finalizer(error):
    yield
    raise error


class Shop(containers.DeclarativeContainer):
    log = providers.ThreadSafeSingleton(list)
    key = SessionKey()
    cart = SessionScoped(resource, log, "cart", key)
    till = SessionScoped(resource, log, "till", key, cart)
    receipt = providers.Factory(tuple, cart)


@inject
def injected(cart=Provide[Shop.cart]):
    return cart


def test_a_scope_opens_whole_and_closes_in_reverse_after_its_last_lease():
    """Leases on one key share its objects, and other keys have their own."""
    shop = Shop()
    scopes = Scopes(shop)
    with scopes.lease("a"):
        assert shop.log() == ["open cart a", "open till a"]
        cart = shop.cart()
        with scopes.lease("a"):
            assert shop.cart() is cart
        with scopes.lease("b"):
            assert shop.receipt() == ("cart", "b")
        assert shop.cart() is cart
        assert "close cart a" not in shop.log()
    assert shop.log()[-2:] == ["close till a", "close cart a"]


def test_threads_that_arrive_together_open_it_once():
    """And it closes once."""
    shop = Shop()
    scopes, together = Scopes(shop), threading.Barrier(8)

    def visit(_):
        together.wait()
        with scopes.lease("a"):
            together.wait()

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(visit, range(8)))
    assert shop.log() == ["open cart a", "open till a", "close till a", "close cart a"]


def test_a_key_is_not_opened_again_until_its_finalizers_have_run():
    """A lease that arrives while the scope closes waits for the end of that."""
    shop, closing, arrived = Shop(), threading.Event(), threading.Event()

    def slow_to_close():
        yield
        if not closing.is_set():
            closing.set()
            arrived.wait(0.2)

    shop.till.override(SessionScoped(slow_to_close))
    scopes = Scopes(shop)
    with ThreadPoolExecutor(1) as pool:
        pool.submit(scopes.lease("a").release)
        closing.wait()
        with scopes.lease("a"):
            arrived.set()
            assert shop.log() == ["open cart a", "close cart a", "open cart a"]


def test_a_failed_open_closes_what_it_built_and_can_be_retried():
    """The error names the provider."""
    shop = Shop()
    scopes = Scopes(shop)
    with shop.till.override(providers.Callable(int, "x")), pytest.raises(OpenError, match="till"):
        scopes.lease("a")
    assert (shop.log(), scopes.open_keys) == (["open cart a", "close cart a"], [])
    with scopes.lease("a"):
        assert shop.till() == ["till", "a"]


def test_every_finalizer_runs_and_all_failures_are_reported():
    """They come back as one group."""

    class Broken(Shop):
        first = SessionScoped(failing_finalizer, KeyError())
        second = SessionScoped(failing_finalizer, OSError())

    shop = Broken()
    with pytest.raises(ExceptionGroup) as caught:
        Scopes(shop).lease("a").release()
    assert [type(error) for error in caught.value.exceptions] == [OSError, KeyError]
    assert shop.log()[-2:] == ["close till a", "close cart a"]


@pytest.mark.parametrize("lifetime", [providers.Singleton, providers.Resource])
def test_a_longer_lived_dependant_is_refused(lifetime):
    """Even through a factory. The error shows the path."""

    class Leaky(Shop):
        archive = lifetime(list, Shop.receipt)

    with pytest.raises(WiringError, match="archive -> receipt -> cart"):
        Scopes(Leaky())


def test_a_longer_lived_object_may_hold_the_provider_itself():
    """It then gets the object of whichever scope is leased."""

    class Careful(Shop):
        clerk = providers.Singleton(dict, cart=Shop.cart.provider)

    shop = Careful()
    scopes = Scopes(shop)
    for key in "ab":
        with scopes.lease(key):
            assert shop.clerk()["cart"]() == ["cart", key]


def test_it_is_refused_outside_a_lease():
    """There is no default scope to fall back to."""
    with pytest.raises(WiringError, match="outside any scope"):
        Shop().cart()


def test_it_works_with_inject_traverse_and_copies():
    """A copy has its own overrides, and keeps those that the original had."""
    shop = Shop()
    shop.wire(modules=[sys.modules[__name__]])
    with Scopes(shop).lease("a"):
        assert injected() is shop.cart()
    assert set(shop.till.traverse()) >= {shop.cart, shop.key, shop.log}

    shop.cart.override("basket")
    copy = providers.deepcopy(shop)
    shop.cart.reset_override()
    with Scopes(shop, copy).lease("a"):
        assert (shop.cart(), copy.cart()) == (["cart", "a"], "basket")
