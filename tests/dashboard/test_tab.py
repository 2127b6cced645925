"""The Memory tab's jobs, in Chromium against the real `hermes dashboard`."""

import re
from contextlib import closing

import httpx
import pytest

from hermes_scope.testing.home import ScratchHome
from support import dashboard
from support.chat import query

pytestmark = pytest.mark.slow

PHONE = {"width": 375, "height": 740}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """Besides the default profile, `fresh` has no memories and `broken` has a mistyped setting."""
    created = ScratchHome.create(tmp_path_factory.mktemp("dashboard"), "http://127.0.0.1:9/v1")
    for name, settings in {"fresh": "{}", "broken": "{backends: [mnemosine]}"}.items():
        folder = created.hermes_home / "profiles" / name
        folder.mkdir(parents=True)
        (folder / "config.yaml").write_text(f"memory: {{provider: scope, scope: {settings}}}")
    with pytest.MonkeyPatch.context() as patch:
        for name in ("HOME", "HERMES_HOME", "MNEMOSYNE_NO_EMBEDDINGS"):
            patch.setenv(name, created.environment()[name])
        dashboard.fill(created.hermes_home)
    return created


@pytest.fixture(scope="module")
def address(home):
    with dashboard.serving(home) as served:
        yield served


@pytest.fixture(scope="module")
def browser():
    with dashboard.chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def expect():
    from playwright.sync_api import expect

    expect.set_options(timeout=60_000)
    return expect


@pytest.fixture
def page(browser, address):
    """With the tab open. No script may fail on it."""
    with closing(browser.new_page(base_url=address, locale="en-GB")) as opened:
        errors = []
        opened.on("pageerror", lambda error: errors.append(error))
        opened.set_default_timeout(60_000)
        opened.goto("/memory")
        yield opened
        assert not errors


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def view(page, name):
    page.get_by_role("tab", name=name).click()
    return page.get_by_role("tabpanel")


def opened(page, text):
    """Open the first memory that has this text."""
    button(page.locator(".scope-memory", has_text=text).first, "Open").click()
    return page.locator(".scope-memory", has=button(page, "Close"))


def stored(home, words):
    bank = home.hermes_home / "mnemosyne" / "data" / "mnemosyne.db"
    return query(bank, "SELECT content FROM working_memory WHERE instr(content, ?)", words)


def test_every_request_is_behind_the_login(address):
    """Without the dashboard's token nothing answers, and our Python is not served."""
    from hermes_scope.dashboard.requests import REQUESTS

    for name in REQUESTS:
        assert httpx.post(f"{address}/api/plugins/scope/{name}", json={}).status_code == 401
    assert httpx.get(f"{address}/dashboard-plugins/scope/requests.py").status_code == 404


def test_the_timeline_pages_and_filters(page, expect):
    """A day is chosen on the calendar, and a period in words."""
    memories = page.locator(".scope-memory")
    expect(memories).to_have_count(20)
    button(page, "Show older").click()
    expect(memories).to_have_count(40)
    page.get_by_role("button", name=re.compile("^22 Dec 2026")).click()
    expect(memories).to_have_count(3)
    page.get_by_label("Period").fill("September 2026")
    page.get_by_label("Project").select_option(label="tidewatch")
    expect(memories.last).to_contain_text("surf forecast app")
    page.get_by_label("Period").fill("banana")
    expect(page.get_by_role("alert")).to_contain_text("is not a period")
    button(page, "Clear filters").click()
    expect(memories).to_have_count(20)


def test_search_answers_as_you_type_with_reasons(page, expect):
    """No key has to be pressed after the words."""
    page.get_by_label("Search memories").press_sequentially("staging db")
    best = page.get_by_role("region", name="Hermes would recall").locator("li").first
    expect(best).to_contain_text("10.40.2.17")
    expect(best.locator(".scope-reason")).to_contain_text("staging")
    page.get_by_label("Search memories").fill("xylophone")
    expect(page.get_by_text("Nothing matches")).to_be_visible()


def test_a_triple_opens_to_its_history(page, expect):
    """The value that holds comes first."""
    page.get_by_label("Kind").select_option("triple")
    history = opened(page, "Duarte reports to Henrike").get_by_role("list", name="History")
    expect(history.locator("bdi")).to_have_text(["Henrike", "Priyanka"])


def test_a_branch_hangs_under_its_session_and_leads_to_its_memories(page, expect):
    """Sessions have the titles that Hermes gave them."""
    branch = view(page, "Sessions").locator("[aria-level='2']")
    button(branch, "Quiet hours").click()
    expect(page.locator(".scope-memory .scope-quote")).to_have_text(["start at ten"])


def test_an_edit_previews_the_turn_that_it_reaches(page, home, expect):
    """A fact is saved under Profile, and corrected there."""
    view(page, "Profile")
    page.get_by_label("A fact to remember").fill("Priyanka signs off on every schema change")
    button(page, "Remember").click()
    memory = opened(page, "Priyanka signs off on every")
    button(memory, "Edit").click()
    memory.get_by_label("Text").fill("Noor signs off on every schema change")
    button(memory, "Save").click()
    expect(memory.get_by_label("Preview")).to_contain_text("reply: Priyanka signs off")
    assert not stored(home, "Noor")
    button(memory, "Save and remove these").click()
    expect(page.locator(".scope-memory", has_text="Noor")).to_be_visible()
    expect(page.locator(".scope-note")).to_contain_text("Saved")
    assert not stored(home, "Priyanka signs off")


def test_forgetting_takes_only_the_keyboard_and_a_second_step(page, home, expect):
    """The preview starts on the button that changes nothing."""
    page.get_by_label("Search memories").fill("hollow knight boss")
    results = page.get_by_role("region", name="Hermes would recall")
    expect(results.locator("li").first).to_contain_text("hollow knight")
    for key in ("Tab", "Enter", "Escape", "Enter"):
        page.keyboard.press(key)
    expect(button(page, "Forget")).to_be_visible()
    for key in ("Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_label("Preview")).to_contain_text("hollow knight")
    expect(button(page, "Keep it")).to_be_focused()
    assert stored(home, "hollow knight")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".scope-note")).to_contain_text("Forgot")
    expect(page.get_by_role("tabpanel")).not_to_contain_text("hollow knight")
    assert not stored(home, "hollow knight")


def test_a_guest_is_shown_only_when_chosen_and_only_as_text(page, expect):
    """Reloading returns to the owner."""
    panel = page.get_by_role("tabpanel")
    expect(panel).to_contain_text("start at ten")
    expect(panel).not_to_contain_text("quince")
    page.get_by_label("Whose memory").select_option(label="telegram:111")
    expect(opened(page, "quince").locator(".scope-reply")).to_have_text(dashboard.HOSTILE)
    expect(panel).not_to_contain_text("start at ten")
    expect(view(page, "Sessions")).to_contain_text(dashboard.HOSTILE)
    assert (panel.locator("img, b").count(), page.title() == "ran") == (0, False)
    page.reload()
    expect(panel).to_contain_text("start at ten")


def test_health_has_the_checks_and_a_chart(page, expect):
    """The arrow keys move between the views."""
    page.get_by_role("tab", name="Memories").press("ArrowLeft")
    expect(page.get_by_role("region", name="Checks")).to_contain_text("All is well")
    expect(page.get_by_role("img", name=re.compile("^From .* on 3 Sept? 2026"))).to_be_visible()


def test_it_follows_the_chosen_profile(page, expect):
    """An empty one says how to begin, and a broken one what to mend."""
    panel = page.get_by_role("tabpanel")
    expect(panel).to_contain_text("start at ten")
    for name, words in {
        "fresh": "hermes scope import",
        "broken": "did you mean 'mnemosyne'",
    }.items():
        page.locator("#hermes-profile-switcher").click()
        page.get_by_role("option", name=name).click()
        expect(panel).to_contain_text(words)
    expect(view(page, "Health")).to_contain_text("1 fault")


def test_it_fits_a_phone_and_takes_the_themes_colours(page, expect):
    """No view is wider than the screen."""
    page.set_viewport_size(PHONE)
    for name in ("Memories", "Profile", "Sessions", "Health"):
        expect(view(page, name).locator(".scope-rows").first).to_be_visible()
        right = "tab => Math.max(tab.getBoundingClientRect().right, tab.scrollWidth)"
        assert page.locator(".scope").evaluate(right) <= PHONE["width"], name
    page.evaluate("document.documentElement.style.setProperty('--midground-base', '#123456')")
    expect(page.locator(".scope")).to_have_css("color", "rgb(18, 52, 86)")


def test_it_says_when_the_dashboard_has_stopped_answering(page, expect):
    """Trying again works once it is back."""
    page.route("**/api/plugins/scope/**", lambda route: route.abort())
    expect(view(page, "Sessions").get_by_role("alert")).to_contain_text("does not answer")
    page.unroute("**/api/plugins/scope/**")
    button(page, "Try again").click()
    expect(button(page, "Quiet hours")).to_be_visible()
