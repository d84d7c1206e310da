// Scores run from 0 to 100, and higher is better. Times are seconds. Phones are ARPAbet without stress.

/** How a text is judged. */
export interface Options {
  /** Which standard pronunciations are right. The default is `any`. */
  accent?: "any" | "american" | "british";
  /** How sure the engine must be before it reports an error. The default is `normal`. */
  strictness?: "lenient" | "normal" | "strict";
  /** One for each space-separated word, such as `"K AE1 T"`. They replace the dictionary's. */
  pronunciations?: string[];
}

/** One channel, at any level. */
export interface Samples {
  samples: ArrayLike<number>;
  /** In hertz, from 8,000 to 384,000. */
  sampleRate: number;
}

/** Several channels, such as an `AudioBuffer` has. The liveliest is used. */
export interface Channels {
  numberOfChannels: number;
  getChannelData(channel: number): ArrayLike<number>;
  sampleRate: number;
}

export interface RecordOptions extends Options {
  /** The microphone, where not the default one. */
  deviceId?: string;
  /** Gets each piece of the audio. The first call is the moment to tell the learner to speak. */
  onSamples?: (samples: Float32Array, sampleRate: number) => void;
  /** Gets the number of the text's `words` that the reading has reached. It may go back. */
  onProgress?: (words: number) => void;
}

/** A recording from the microphone. */
export interface Take {
  /** Settles when the speaker has finished, or after `stop` or `cancel`. The microphone is free by then. */
  result: Promise<Assessment>;
  /** Has what was said so far assessed. */
  stop(): void;
  /** Rejects `result` with an `AbortError`. */
  cancel(): void;
}

/** What was made of one recording. */
export interface Assessment {
  /** Only `assessed` has scores and words. */
  status: "assessed" | "no_speech" | "different_text" | "too_noisy";
  scores?: Scores;
  /** The text's words, and any extra ones, in the order said. */
  words: WordResult[];
  /** Faults of the recording, as opposed to the speech. */
  notices?: ("noisy" | "narrowband" | "clipped" | "cut_off")[];
}

export interface Scores {
  overall: number;
  accuracy: number;
  fluency: number;
  prosody: number;
  /** The share of the words that were said. */
  completeness: number;
}

export interface WordResult {
  /** Without punctuation. An inserted word has the word that it repeats, or an empty text. */
  text: string;
  start: number;
  end: number;
  score: number;
  verdict: "correct" | "mispronounced" | "omitted" | "inserted";
  /** Where its expected phones came from. Absent for an inserted word. */
  source?: "dictionary" | "guessed" | "given";
  phones: PhoneResult[];
}

export interface PhoneResult {
  /** Absent when `inserted`. */
  expected?: string;
  /** Absent when `deleted`. */
  heard?: string;
  /** The expected phone in IPA, or else the one heard. */
  ipa: string;
  /** `accented` is recognisable but not yet clear, and is no error. */
  verdict: "correct" | "accented" | "substituted" | "deleted" | "inserted";
  score: number;
  /** From 0 to 1. */
  error_chance: number;
  start: number;
  end: number;
  /** What else may have been said, likeliest first. `phone` is absent for no sound, and `share` is from 0 to 1. */
  runners_up: { phone?: string; share: number }[];
  /** Set where the recording cannot carry this sound, so that it was not judged. */
  inaudible?: true;
}

export type Mark = PhoneResult["verdict"] | "unjudged";

/** An assessment in English words, for a learner. Example words stand between asterisks. */
export interface Feedback {
  headline: string;
  /** What to do about a recording that was refused or poor. */
  notes: string[];
  /** The one number to show. */
  score: number | null;
  flawless: boolean;
  /** One for each of the assessment's. */
  words: WordFeedback[];
}

export interface WordFeedback {
  text: string;
  mark: Mark;
  score: number | null;
  /** Such as "left out". */
  remark: string | null;
  /** One for each of the word's phones. */
  sounds: SoundFeedback[];
}

export interface SoundFeedback {
  ipa: string;
  mark: Mark;
  /** A word or two to stand beneath it; empty if it was right. */
  caption: string;
  /** Such as "you said /s/ as in *see*". */
  finding: string;
  /** How to mend it, where it needs mending. */
  tip: string | null;
}
