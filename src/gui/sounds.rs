//! Quiet sounds for both games, made here from a few notes each.
//!
//! The system's own player plays them, in a process of its own, so that nothing can go wrong but
//! silence. `gtk::MediaFile` aborts the program where GStreamer is installed without its plugins.

use std::f32::consts::TAU;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::LazyLock;
use std::thread;

use gtk::glib;

use super::folders;
use crate::storage::make_private_folder;

const SAMPLES_A_SECOND: u32 = 22_050;
const VOLUME: f32 = 0.09;

/// Those of PulseAudio, PipeWire and ALSA. Each is tried until one succeeds.
const PLAYERS: [&str; 3] = ["paplay", "pw-play", "aplay"];

/// A script of moves must not start a player for each.
const MOST_AT_ONCE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A flip, or a move.
    Move,
    Match,
    Miss,
    Win,
    Loss,
}

impl Sound {
    /// Starts it and returns. Pages go through the bridge, which knows if sounds are wanted.
    pub fn play(self) {
        /// Each sound that is playing holds a reference.
        static VOICES: LazyLock<Arc<()>> = LazyLock::new(Arc::default);
        if Arc::strong_count(&VOICES) <= MOST_AT_ONCE {
            let voice = VOICES.clone();
            let playing = move || (self.play_to_the_end(), drop(voice));
            thread::Builder::new().spawn(playing).ok();
        }
    }

    fn play_to_the_end(self) -> Option<&'static str> {
        let file = self.write()?;
        PLAYERS.into_iter().find(|player| {
            let mut command = Command::new(player);
            command.arg(&file).stdin(Stdio::null());
            command.output().is_ok_and(|it| it.status.success())
        })
    }

    /// Its notes in semitones above the A of 440 Hz, the seconds from each to the next, and the
    /// seconds for which each rings.
    fn tune(self) -> (&'static [i8], f32, f32) {
        match self {
            Self::Move => (&[-2], 0.0, 0.08),
            Self::Match => (&[3, 10], 0.09, 0.4),
            Self::Miss => (&[-9, -12], 0.09, 0.2),
            Self::Win => (&[3, 7, 10, 15], 0.11, 0.8),
            Self::Loss => (&[-2, -6, -9], 0.16, 0.6),
        }
    }

    /// Each note is a sine with a faint octave, struck softly and dying away, like a wooden bar.
    fn samples(self) -> impl Iterator<Item = i16> {
        let (notes, step, ring) = self.tune();
        let note = move |semitones: i8, age: f32| {
            let phase = TAU * 440.0 * (f32::from(semitones) / 12.0).exp2() * age;
            let loudness = (age / 0.005).clamp(0.0, 1.0) * (1.0 - age / ring).max(0.0).powi(3);
            loudness * (phase.sin() + 0.2 * (2.0 * phase).sin())
        };
        let rate = SAMPLES_A_SECOND as f32;
        let seconds = step * notes.len() as f32 + ring;
        (0..(seconds * rate) as u32).map(move |sample| {
            let ages = (0..).map(|index: u8| sample as f32 / rate - f32::from(index) * step);
            let level: f32 = notes.iter().zip(ages).map(|(&it, age)| note(it, age)).sum();
            (VOLUME * level * f32::from(i16::MAX)) as i16
        })
    }

    fn wav(self) -> hound::Result<Vec<u8>> {
        let format = hound::WavSpec {
            channels: 1,
            sample_rate: SAMPLES_A_SECOND,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let mut bytes = std::io::Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut bytes, format)?;
        self.samples().try_for_each(|it| writer.write_sample(it))?;
        writer.finalize()?;
        Ok(bytes.into_inner())
    }

    /// Not every player reads a pipe, so the sound goes through the cache.
    fn write(self) -> Option<PathBuf> {
        let folder = folders::cache().join("sounds");
        let path = folder.join(format!("{self:?}.wav").to_lowercase());
        let wav = self.wav().ok()?;
        if std::fs::read(&path).ok().as_ref() != Some(&wav) {
            make_private_folder(&folder).ok()?;
            glib::file_set_contents(&path, &wav).ok()?;
        }
        Some(path)
    }
}

#[cfg(test)]
mod tests {
    use super::Sound::*;

    #[test]
    fn each_sound_is_short_and_quiet_and_has_no_click_at_either_end() {
        for sound in [Move, Match, Miss, Win, Loss] {
            let wav = sound.wav().unwrap();
            let samples = hound::WavReader::new(&wav[..]).unwrap().into_samples();
            let levels: Vec<i16> = samples
                .map(|it: Result<i16, _>| it.unwrap().abs())
                .collect();
            let peak = *levels.iter().max().unwrap();
            assert!((i16::MAX / 20..i16::MAX / 4).contains(&peak), "{sound:?}");
            assert!(levels.len() < 30_000 && levels[0] == 0 && levels[levels.len() - 1] < 10);
        }
    }
}
