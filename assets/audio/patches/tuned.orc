; Leads

instr Saw
  kHertz sung 0.22
  aWave = vco2(1, kHertz * 1.003) + vco2(0.6, kHertz * 0.997, 0, 0, 0.3) + vco2(0.4, kHertz / 2, 10)
  send lowpass(aWave, expseg:k(6000, 0.25, 3400, 1, 3000), 0.9) * madsr:a(0.006, 0.2, 0.75, 0.09)
endin

instr Pulse
  aWave vco2 1, sung(0.25), 2, 0.3 + oscili:k(0.08, 1.3)
  send lowpass(centred(aWave), 4600, 0.7) * madsr:a(0.004, 0.15, 0.65, 0.06)
endin

instr Flute
  kHertz sung 0.16
  aTone = oscili(1, kHertz) + oscili(0.28, kHertz * 2) + oscili(0.14, kHertz * 3)
  aBreath = butterbp(noise(1, 0), kHertz * 2, 700) * linseg:a(0.8, 0.08, 0.15)
  send (aTone + aBreath) * madsr:a(0.025, 0.15, 0.8, 0.1)
endin

instr Brass
  kHertz = sung(0.14) * semitone(linseg:k(-0.35, 0.04, 0))
  aWave = vco2(1, kHertz * 1.002) + vco2(0.7, kHertz * 0.997, 0, 0, 0.4)
  kOpen expseg 700, 0.05, 4200, 0.3, 2400, 1, 2200
  send lowpass(aWave, kOpen, 0.8) * madsr:a(0.018, 0.2, 0.8, 0.1)
endin

instr Glass
  kHertz sung 0.3
  aWave foscili 1, kHertz, 1, 2, expseg:k(2, 0.3, 0.9, 1, 0.7), -1
  send aWave * madsr:a(0.012, 0.3, 0.7, 0.18)
endin

; Struck and plucked

instr Keys
  iHertz = cpsmidinn(p4)
  aBody foscili 1, iHertz, 1, 1, expseg:k(2, 0.5, 0.7, 2, 0.3), -1
  aTine = oscili(0.12, iHertz * 7) * expon:a(1, 0.15, 0.02)
  aWave = (centred(aBody) + aTine) * expon:a(1, 2, 0.2) * madsr:a(0.003, 0.01, 1, 0.12)
  kSway oscili 0.25, 3.1
  sendStereo aWave * (1 + kSway), aWave * (1 - kSway)
endin

instr Bell
  iHertz = cpsmidinn(p4)
  aShimmer = oscili(0.3, iHertz * 2) + oscili(0.25, iHertz * 4) * expon:a(1, 0.2, 0.05)
  send (oscili(1, iHertz) + aShimmer) * struck(p3 + 1)
endin

instr Marimba
  iHertz = cpsmidinn(p4)
  aKnock = oscili(0.55, iHertz * 4) * expon:a(1, 0.09, 0.02)
  send (oscili(1, iHertz) + oscili(0.12, iHertz * 2) + aKnock) * struck(0.55 + p3)
endin

instr Pluck
  iHertz = cpsmidinn(p4)
  aWave = vco2(1, iHertz) + vco2(0.5, iHertz * 1.004, 10)
  send lowpass(aWave, iHertz + expon:k(5500, 0.13, 700), 1.3) * struck(0.35 + p3)
endin

; A power chord: the fifth is added here.
instr Guitar
  iHertz = cpsmidinn(p4)
  aFifth vco2 0.7, iHertz * 1.5
  aShape madsr 0.003, 0.12, 0.6, 0.03
  aLeft = tanh((vco2(1, iHertz * 1.002) + aFifth) * 5)
  aRight = tanh((vco2(1, iHertz * 0.998, 0, 0, 0.37) + aFifth) * 5)
  kOpen expseg 3400, 0.12, 2000, 1, 1800
  sendStereo lowpass(butterhp(aLeft, 140), kOpen, 1) * aShape, \
             lowpass(butterhp(aRight, 140), kOpen, 1) * aShape
endin

; Sustained chords

instr Pad
  iHertz = cpsmidinn(p4)
  aShape madsr 0.25, 0.3, 0.85, 0.45
  aCentre vco2 0.7, iHertz, 0, 0, rnd(1)
  aLeft = butterlp(aCentre + vco2(1, iHertz * 1.004, 0, 0, rnd(1)), 1500)
  aRight = butterlp(aCentre + vco2(1, iHertz * 0.996, 0, 0, rnd(1)), 1500)
  sendStereo aLeft * aShape, aRight * aShape
endin

instr Strings
  iHertz = cpsmidinn(p4)
  aShape madsr 0.02, 0.2, 0.75, 0.14
  aCentre vco2 0.7, iHertz, 0, 0, rnd(1)
  aLeft = butterlp(aCentre + vco2(1, iHertz * 1.006, 0, 0, rnd(1)), 3600)
  aRight = butterlp(aCentre + vco2(1, iHertz * 0.994, 0, 0, rnd(1)), 3600)
  sendStereo aLeft * aShape, aRight * aShape
endin

; Basses. Each has overtones, for laptop speakers that cannot play the fundamental.

instr Bass
  iHertz = cpsmidinn(p4)
  aWave = lowpass(vco2(1, iHertz), expseg:k(2200, 0.11, 600, 1, 420), 1.4) + oscili(0.3, iHertz)
  send aWave * madsr:a(0.003, 0.15, 0.75, 0.03)
endin

instr RoundBass
  aWave foscili 1, cpsmidinn(p4), 1, 1, expseg:k(3.2, 0.1, 1.4, 1, 0.9), -1
  send (centred(aWave) + oscili(0.3, cpsmidinn(p4))) * madsr:a(0.004, 0.3, 0.6, 0.04)
endin

instr Growl
  iHertz = cpsmidinn(p4)
  aWave = vco2(1, iHertz * 1.005) + vco2(0.6, iHertz * 0.995, 10)
  aDriven = tanh(lowpass(aWave, expseg:k(1900, 0.14, 520, 1, 450), 2.5) * 1.8)
  send aDriven * madsr:a(0.003, 0.1, 0.8, 0.03)
endin
