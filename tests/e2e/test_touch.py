import pytest
from playwright.sync_api import expect

from .helpers import SMALL, choose, open_small


class Fingers:
    def __init__(self, player):
        self.player = player
        self._devtools = player.page.context.new_cdp_session(player.page)

    def send(self, kind, *points):
        touches = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def tap(self, *cells):
        for cell in cells:
            self.player.page.touchscreen.tap(*self.player.centre(cell))

    def drag(self, start, dx, dy):
        self.send("touchStart", start)
        for step in range(1, 5):
            self.send("touchMove", (start[0] + dx * step / 4, start[1] + dy * step / 4))
        self.send("touchEnd")

    def hold(self, cell, state):
        self.send("touchStart", self.player.centre(cell))
        expect(self.player.cell(cell)).to_have_attribute("data-state", state)


@pytest.fixture
def phone(visit):
    return visit(size=(360, 640), touch=True)


def test_taps_follow_the_mode_and_chord_on_a_number_without_zooming(phone):
    fingers = Fingers(open_small(phone))
    phone.control("mode").tap()
    fingers.tap(0, 10)
    phone.control("mode").tap()
    fingers.tap(6, 6)
    assert [phone.states()[cell] for cell in (0, 5, 10)] == ["flag", "2", "flag"]
    assert phone.page.evaluate("visualViewport.scale") == 1


@pytest.mark.parametrize("android", [False, True])
def test_a_long_press_flags_once_and_vibrates_while_the_finger_is_down(phone, android):
    phone.page.add_init_script("navigator.vibrate = () => window.buzzed = true")
    fingers = Fingers(open_small(phone))
    fingers.tap(6)
    fingers.hold(0, "flag")
    assert phone.page.evaluate("buzzed")
    if android:
        phone.cell(0).dispatch_event("contextmenu")
    fingers.send("touchEnd")
    assert (phone.states()[0], phone.status) == ("flag", "playing")


def test_in_flag_mode_a_long_press_opens(phone):
    fingers = Fingers(open_small(phone))
    phone.control("mode").tap()
    fingers.hold(6, "2")


def test_a_drift_taps_and_a_drag_pans(phone):
    choose(phone.open(), hold_ms=800)
    fingers = Fingers(phone.open("?level=expert&seed=a"))
    fingers.drag(phone.centre(160), 0, -60)
    phone.page.wait_for_function("() => document.querySelector('#viewport').scrollTop > 0")
    assert phone.status == "ready"
    fingers = Fingers(phone.open(SMALL))
    fingers.drag(phone.centre(7), 30, 0)
    assert phone.status == "ready"
    phone.open(SMALL)
    fingers.drag(phone.centre(6), 3, 0)
    expect(phone.cell(6)).to_have_attribute("data-state", "2")


def test_a_pinch_zooms_and_opens_nothing(phone):
    fingers = Fingers(phone.open("?level=expert"))
    before = phone.cell(0).bounding_box()["width"]
    fingers.send("touchStart", (150, 300), (210, 300))
    for spread in (40, 50, 60):
        fingers.send("touchMove", (180 - spread, 300), (180 + spread, 300))
    fingers.send("touchEnd")
    expect(phone.cell(0)).to_have_css("width", f"{2 * before:.0f}px")
    assert (phone.status, phone.page.evaluate("visualViewport.scale")) == ("ready", 1)


def test_expert_is_turned_reachable_and_survives_rotation(phone):
    phone.open("?level=expert&seed=a")
    assert phone.centre(1)[0] == phone.centre(0)[0]
    phone.control("mode").tap()
    corners = [0, 29, 450, 479]
    for corner in corners:
        phone.cell(corner).tap()
        for fixed in ("#timer", "#mines-left", "[data-action=back]:visible"):
            expect(phone.find(fixed)).to_be_in_viewport(ratio=1)
    assert phone.control("mode").bounding_box()["y"] > 560
    phone.page.set_viewport_size({"width": 844, "height": 390})
    expect(phone.find("#stage[data-turned]")).to_have_count(0)
    assert phone.marked("[data-state=flag]") == corners


def test_a_thumb_resting_off_the_field_does_not_block_a_tap(phone):
    choose(phone.open(), hold_ms=800)
    fingers = Fingers(open_small(phone))
    fingers.send("touchStart", (5, 635))
    fingers.send("touchStart", (5, 635), phone.centre(6))
    fingers.send("touchEnd")
    expect(phone.cell(6)).to_have_attribute("data-state", "2")


def test_the_last_move_is_in_view_after_a_reload_and_sideways_all_of_expert_is(phone):
    phone.open("?level=expert&seed=d").cell(479).tap()
    phone.reload().press("resume")
    expect(phone.cell(479)).to_be_in_viewport(ratio=1)
    phone.page.set_viewport_size({"width": 844, "height": 390})
    expect(phone.find("#field")).to_be_in_viewport(ratio=1)
