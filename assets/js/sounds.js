// The games' sounds, synthesised so that there is nothing to download.
{
  /** Notes are semitones above the A at 440 Hz, played `step` seconds apart.
   * @type {Record<string, { wave: OscillatorType, notes: number[], step: number, ring: number } | undefined>} */
  const SOUNDS = {
    flip: { wave: "triangle", notes: [0], step: 0, ring: 0.06 },
    draw: { wave: "triangle", notes: [-9, -7], step: 0.05, ring: 0.07 },
    miss: { wave: "sine", notes: [-7, -12], step: 0.09, ring: 0.14 },
    score: { wave: "triangle", notes: [7, 12], step: 0.07, ring: 0.18 },
    level: { wave: "triangle", notes: [3, 7, 10, 15], step: 0.07, ring: 0.22 },
    lastCard: { wave: "sine", notes: [19, 15, 19], step: 0.11, ring: 0.3 },
    lose: { wave: "triangle", notes: [-2, -3, -4, -9], step: 0.16, ring: 0.35 },
    win: { wave: "triangle", notes: [3, 7, 10, 15, 10, 15, 19], step: 0.1, ring: 0.4 },
  };
  const VOLUME = 0.16;

  /** @type {AudioContext | undefined} */
  let context;

  // iOS lets audio start only inside a tap, and a sound can follow its tap by a round trip.
  addEventListener("click", () => {
    if (!document.querySelector(".game") || !globalThis.AudioContext) return;
    context ??= new AudioContext();
    if (context.state !== "running") context.resume().catch(() => undefined);
  });

  /** @param {string} name */
  const play = (name) => {
    const sound = SOUNDS[name];
    if (!sound || context?.state !== "running" || document.hidden) return;
    for (const [index, note] of sound.notes.entries()) {
      const start = context.currentTime + index * sound.step;
      const tone = new OscillatorNode(context, { type: sound.wave, frequency: 440 * 2 ** (note / 12) });
      const envelope = new GainNode(context, { gain: 0 });
      envelope.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(VOLUME, start + 0.008)
        .exponentialRampToValueAtTime(0.001, start + sound.ring);
      tone.connect(envelope).connect(context.destination);
      tone.start(start);
      tone.stop(start + sound.ring);
    }
  };

  Object.assign(globalThis, { parlourSounds: { play } });
}
