import numpy as np

from zztpp.ui.toolkit.audio import Audio
from zztpp.ui.zzt.pc_speaker import BEAT_SAMPLES, RESTART_SAMPLES, VOLUME, speaker_of
from zztpp.zzt.sound.music import MUSIC_PRIORITY, Sound, tune


def samples_of(music):
    audio, beats, now = Audio(), [], 0.0
    audio.output = beats.append
    speaker_of(audio).offer(Sound(MUSIC_PRIORITY, tune(music)))
    while audio.playing:
        now = audio.advance(now)
    return np.concatenate(beats)


def silences(samples):
    """Where each silent stretch starts. A lone zero is only an edge of the wave."""
    silent = (samples[:-1] == 0) & (samples[1:] == 0)
    return np.flatnonzero(np.diff(silent.astype(int), prepend=0) == 1).tolist()


def test_a_repeated_note_is_heard_twice_and_takes_no_longer():
    repeated, long = samples_of(b"scc"), samples_of(b"ic")
    assert len(repeated) == len(long) == 4 * BEAT_SAMPLES
    assert silences(repeated) == [2 * BEAT_SAMPLES]
    assert repeated[2 * BEAT_SAMPLES + RESTART_SAMPLES] == VOLUME
    assert silences(long) == []


def test_different_notes_follow_without_a_gap_and_each_starts_its_wave_afresh():
    assert np.array_equal(samples_of(b"scd"), np.concatenate([samples_of(b"sc"), samples_of(b"sd")]))
    assert silences(samples_of(b"scd")) == []
