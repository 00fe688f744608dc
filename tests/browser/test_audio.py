import pytest
from playwright.sync_api import expect

from tests.support.chromium import button, mirror_text

SLUG = "cancao-dos-sonhos"
SPY = """window.started = [];
delete Navigator.prototype.userActivation;  // The test's own scripts would count as gestures.
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...given) {
    started.push(this);
    window.context = this.context;
    return start.apply(this, given);
};
addEventListener("pointerup", () => setTimeout(() => { window.startedInTheTap = started.length }), true);
BaseAudioContext.prototype.createScriptProcessor = () => { throw new Error("a main-thread audio node") };
"""
LOOPING = "started.some(source => source.loop)"


def test_music_waits_for_a_touch_loops_without_a_seam_and_cues_start_within_the_tap(open_game, host, built):
    page = open_game(SLUG, script=SPY)
    page.wait_for_timeout(500)
    assert not [path for path in host.requests if "forest-1" in path]
    button(page, "Começar a aventura").tap()
    page.wait_for_function(LOOPING)
    seconds, mismatch = page.evaluate("""() => {
        const {buffer, loopStart, loopEnd} = started[0], wave = buffer.getChannelData(0);
        const [a, b] = [loopStart, loopEnd].map(time => Math.round(time * buffer.sampleRate));
        let error = 0, power = 0;
        for (let at = -2000; at < 2000; at++) {
            error += (wave[a + at] - wave[b + at]) ** 2;
            power += wave[a + at] ** 2;
        }
        return [loopEnd - loopStart, error / power];
    }""")
    assert seconds >= 45 and mismatch < 0.02
    button(page, "Continuar").tap()
    page.wait_for_function("startedInTheTap == 2")
    assert not list(built.rglob("*.ogg"))


def test_a_later_tap_restores_interrupted_sound(open_game):
    page = open_game(SLUG, script=SPY)
    button(page, "Começar a aventura").tap()
    page.wait_for_function(LOOPING)
    page.evaluate("""async () => {
        await context.suspend();
        Object.defineProperty(context, "state", {value: "interrupted", configurable: true});
        context.resume = async () => { delete context.resume; delete context.state; throw new Error("busy") };
    }""")
    for _ in range(2):
        button(page, "Continuar").tap()
    page.wait_for_function("context.state == 'running'")


@pytest.mark.parametrize("fault", ["undecodable", "missing"])
def test_a_sound_that_fails_is_skipped(open_game, host, fault):
    refuse = "BaseAudioContext.prototype.decodeAudioData = () => Promise.reject(new Error('no codec'));"
    host.faults = {r"\.mp3$": "404"} if fault == "missing" else {}
    page = open_game(SLUG, script=SPY + refuse * (fault == "undecodable"))
    for name in ("Começar a aventura", *["Continuar"] * 3, "Pular"):
        button(page, name).tap()
    expect(mirror_text(page, "Poder: nenhum")).to_be_attached()
    assert page.evaluate("started.length") == 0 and page.locator("#notice").is_hidden()
