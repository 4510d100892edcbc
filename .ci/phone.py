"""More scenarios for the phone rig, which runs the arm64 iOS executable on Linux. `.ci/run` passes it as `--model`."""

from rig import IPAD, PRO_MAX, SE, CString, Phone, Pointer, function, require, scenario, the
from rig.ios.audio_session import CATEGORY_CHANGE, CONFIGURATION_CHANGE, OVERRIDE
from rig.ios.controllers import BOTTOM_EDGE
from rig.ios.gles import Gpu
from rig.machine import memory
from rig.pictures import difference
from rig.scenarios import game
from rig.system import misc
from rig.system.files import HOME

MISS = (-600.0, -900.0)
"""A flick away from the glass, in points a second."""

environment: dict[str, str] = {}
"""What `simctl launch` would add to the app's environment."""


@function("getenv")
def getenv(name: CString) -> Pointer:
    return memory.place_text(environment[name]) if name in environment else misc.getenv(name)


def frames_in_a_second(phone: Phone) -> int:
    since = phone.now
    phone.wait(1)
    return len(phone.frames_since(since))


def loudness_in(phone: Phone, seconds: float) -> float:
    since = phone.now
    phone.wait(seconds)
    return phone.loudness(since)


@scenario
def held_in_one_hand(phone: Phone) -> str:
    phone.launch(PRO_MAX)
    phone.wait(0.2)
    phone.hand.press((434, 620), finger=1)
    phone.wait(0.5)
    phone.hand.move((0, -240), 0.1, finger=1)
    phone.hand.lift(finger=1)
    require(not phone.haptics, "a thumb that slips along the edge throws a cat")
    phone.hand.press((8, 700), finger=1)
    game.win_first_stage(phone)
    return "at 120 Hz, a slipping thumb throws nothing, and the flick wins beside a resting one"


@scenario
def quick_flicks(phone: Phone) -> str:
    phone.launch()
    phone.wait(0.2)
    for _ in range(9):
        phone.hand.flick(game.flick_start(phone), MISS, 0.05)
    require(phone.haptics, "a flick that the queue has no room for is not felt")
    phone.wait(0.1)
    game.require_cafe(phone.screenshot())
    return "the ones that there is no room for are refused"


@scenario
def back_in_mid_air(phone: Phone) -> str:
    phone.launch(SE)
    phone.wait(0.2)
    phone.hand.flick(game.flick_start(phone), game.WINNING_FLICK)
    phone.wait(0.3)
    phone.leave()
    phone.come_back()
    phone.wait(game.TIME_TO_LAND)
    game.require_picture(phone.screenshot())
    require(not game.paws(phone) and frames_in_a_second(phone) < 15, "the cat flies on")
    require(not phone.app.window().root.deferred_edges & BOTTOM_EDGE, "the pause card keeps the Home gesture")
    phone.hand.tap((187, 235))
    phone.wait_for(lambda: game.paws(phone), "the cat's landing after Carry on", game.TIME_TO_LAND)
    return "the pause card waits, gives the Home gesture back, and the cat then lands"


@scenario
def connects_in_background(phone: Phone) -> str:
    """iOS may launch an app unseen, to refresh the app switcher's picture of it."""
    phone.launch(SE, steps=[])
    the(Gpu).in_background = True
    for step in "resign_app_delegate", "connect", "draw", "enter_background", "resign_app_delegate":
        phone.step(step)
    phone.wait(1)
    require(not phone.frames and not phone.sound().size, "it draws or sounds in the background")
    phone.come_back()
    game.require_frames(phone)
    game.require_cafe(phone.screenshot())
    return "nothing is drawn until it is shown"


@scenario
def renamed_framebuffer(phone: Phone) -> str:
    phone.launch(IPAD, window=(600, 900))
    phone.wait(0.6)
    wanted = phone.screenshot("wanted")
    phone.launch(IPAD, window=(500, 700), renames_framebuffer=True)
    for size in (700, 500), (600, 900):
        phone.wait(0.2)
        phone.resize(size)
    phone.wait(0.2)
    unlike = difference(phone.screenshot(), wanted)
    require(unlike < 0.03 and not the(Gpu).errors, f"{unlike:.0%} unlike a window of that size: {the(Gpu).errors}")
    return "the picture follows the view through two new framebuffers"


@scenario
def saves_off_the_frame(phone: Phone) -> str:
    phone.launch(SE)
    phone.wait(0.2)
    game.win_first_stage(phone)
    phone.leave()
    writers = {call.thread for call in phone.calls if call.name in ("fsync", "renameat")}
    require(writers == {"saves"}, f"files are written on {writers}")
    return "only the saving thread writes"


@scenario
def flat_memory(phone: Phone) -> str:
    """The frame count is what the simulator's smoke test reads."""
    environment["PURRFAIT_FRAME_COUNT_FILE"] = f"{HOME}/tmp/frames"
    game.write_settings(phone, "music = false\neffects = false")
    phone.launch(PRO_MAX)
    # The first lesson's ghost paw has gone through all of its motion by then.
    phone.wait(4)
    before = phone.heap
    phone.wait(5)
    growth, counted = phone.heap - before, int((phone.home / "tmp/frames").read_text())
    require(growth < 4000, f"the heap grows by {growth} bytes in 600 frames")
    require(0 <= len(phone.frames) - counted <= 30, f"it counts {counted} of {len(phone.frames)} frames")
    return f"the heap grows by {growth} bytes in 600 frames"


@scenario
def own_music(phone: Phone) -> str:
    phone.launch(SE, other_audio=True)
    require(loudness_in(phone, 1) < game.AUDIBLE, "the tune plays over the owner's music")
    phone.on_main(lambda: phone.audio.set_other_audio(False))
    require(loudness_in(phone, 1.5) > game.AUDIBLE, "the tune does not start when the owner's music ends")
    phone.on_main(lambda: phone.audio.set_other_audio(True))
    phone.wait(2)
    require(loudness_in(phone, 0.5) < game.AUDIBLE, "the tune goes on when the owner's music begins")
    phone.hand.flick(game.flick_start(phone), MISS)
    require(loudness_in(phone, 0.5) > game.AUDIBLE, "the effects are silenced too")
    return "the tune gives way and comes back, and the effects stay"


@scenario
def route_changes(phone: Phone) -> str:
    phone.launch(SE)
    phone.wait(0.3)
    for reason in CATEGORY_CHANGE, OVERRIDE, CONFIGURATION_CHANGE:
        phone.on_main(lambda reason=reason: phone.audio.change_route(reason))
        phone.wait(0.05)
        require(loudness_in(phone, 1) > game.AUDIBLE, f"there is no sound for a second after route change {reason}")
    return "the sound is back within a second of each of three"
