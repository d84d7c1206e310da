"""Whisper's log-mel frames, with each recording's peak moved to one level. `saywell-audio` has the Rust twin."""

import numpy as np
import scipy.fft
from numpy.typing import NDArray

from .corpora import RATE, Samples

BANDS = 80
WINDOW = 400
HOP = 160
DECADES = 8.0  # of power that are kept below the peak
PEAK = 1.25  # about where Whisper's own scaling puts the peak of ordinary speech
FLOOR = PEAK - DECADES / 4


def mel_filters() -> NDArray[np.float32]:
    """Slaney's triangles of equal area, as [FFT bins, bands]."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2000) / step, BANDS + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))
    hertz = np.arange(WINDOW // 2 + 1)[:, None] * RATE / WINDOW
    low, middle, high = edges[:-2], edges[1:-1], edges[2:]
    triangles = np.minimum((hertz - low) / (middle - low), (high - hertz) / (high - middle)).clip(0)
    return np.asarray(triangles * 2 / (high - low), dtype=np.float32)


FILTERS = mel_filters()
HANN = np.hanning(WINDOW + 1)[:-1].astype(np.float32)


def mel_power(samples: Samples, centres: NDArray[np.int64]) -> NDArray[np.float32]:
    """Power in [frames, bands], for windows centred on the given samples."""
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(samples, WINDOW // 2), WINDOW)
    spectrum = scipy.fft.rfft(windows[centres] * HANN)
    return np.asarray((spectrum.real**2 + spectrum.imag**2) @ FILTERS, dtype=np.float32)


def compress(power: NDArray[np.float32]) -> NDArray[np.float32]:
    """Turn mel power into the network's input."""
    logs = np.log10(np.maximum(power, 1e-20))
    return np.asarray(np.maximum(logs - logs.max(), -DECADES) / 4 + PEAK, dtype=np.float32)


def log_mel(samples: Samples) -> NDArray[np.float32]:
    """The network's input for a whole recording: two frames for every 20 ms."""
    return compress(mel_power(samples, np.arange(len(samples) // (2 * HOP) * 2) * HOP))
