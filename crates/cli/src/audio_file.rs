//! Reads an audio file.

use std::fs::File;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, anyhow, bail};
use saywell::Recording;
use symphonia::core::codecs::audio::well_known::CODEC_ID_AAC;
use symphonia::core::errors::Error;
use symphonia::core::formats::TrackType;
use symphonia::core::io::MediaSourceStream;

const NOT_AUDIO: &str = "it is not a WAV, FLAC, MP3, Ogg Vorbis or M4A file, or it is damaged";

pub fn read(path: &Path) -> anyhow::Result<Recording> {
    decode(path).with_context(|| format!("cannot read {}", path.display()))
}

fn decode(path: &Path) -> anyhow::Result<Recording> {
    if path.is_dir() {
        bail!("it is a folder");
    }
    let source = MediaSourceStream::new(Box::new(File::open(path)?), Default::default());
    let probed =
        symphonia::default::get_probe().probe(&Default::default(), source, Default::default(), Default::default());
    let mut format = probed.map_err(|_| anyhow!(NOT_AUDIO))?;
    let track = format.default_track(TrackType::Audio).context("it has no audio track")?;
    let parameters = track.codec_params.as_ref().and_then(|parameters| parameters.audio()).context(NOT_AUDIO)?;
    let decoder = symphonia::default::get_codecs().make_audio_decoder(parameters, &Default::default());
    let mut decoder = decoder.map_err(|_| anyhow!("its codec is not supported; convert it to WAV or FLAC"))?;
    let (track, mut rate) = (track.id, parameters.sample_rate.unwrap_or_default());
    // An AAC stream opens with a packet of the encoder's run-in, which browsers drop and symphonia does not.
    let mut run_in = parameters.codec == CODEC_ID_AAC;

    let (mut channels, mut planes) = (Vec::<Vec<f32>>::new(), Vec::new());
    loop {
        let packet = match format.next_packet() {
            Ok(Some(packet)) if packet.track_id != track => continue,
            Ok(Some(packet)) => packet,
            Ok(None) => break,
            // A recorder that streams its output cannot fill in the header's length.
            Err(Error::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof && !channels.is_empty() => break,
            Err(error) => bail!("it is damaged ({error})"),
        };
        let decoded = decoder.decode(&packet).map_err(|error| anyhow!("it is damaged ({error})"))?;
        if std::mem::take(&mut run_in) {
            continue;
        }
        decoded.copy_to_vecs_planar(&mut planes);
        rate = decoded.spec().rate();
        channels.resize(planes.len(), Vec::new());
        channels.iter_mut().zip(&planes).for_each(|(channel, plane)| channel.extend(plane));
        Recording::check(channels.first().map_or(0, Vec::len), rate)?;
    }
    Ok(Recording::new(&channels, rate)?)
}
