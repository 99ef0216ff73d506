// The sound and buzz of the turn timer. An iPhone has no buzz, and its silent switch mutes the sound.

/** @type {AudioContext | undefined} */
let audio;

/** Browsers allow sound only from a context that a tap has started. */
export function unlockSound() {
  audio ??= new AudioContext();
  audio.resume();
}

export function chime() {
  navigator.vibrate?.([150, 100, 150]);
  if (!audio) return;
  for (const [note, frequency] of [660, 880].entries()) {
    const start = audio.currentTime + note * 0.22;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.9);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 1);
  }
}
