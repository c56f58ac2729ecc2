; Building blocks of the sound effects. Each glides from p4 to p6 (MIDI pitches) over its length.

opcode glide, k, 0
  xout expon:k(cpsmidinn(p:i(4)), p3, cpsmidinn(p:i(6)))
endop

; Rises for the share of the note given in p7, then falls.
opcode swell, a, 0
  iRise = max(p3 * p:i(7), 0.002)
  xout transeg:a(0, iRise, 1, 1, p3 - iRise, -4, 0)
endop

instr Sine
  send oscili(1, glide()) * swell()
endin

instr Square
  kHertz glide
  send lowpass(vco2(0.8, kHertz, 10), kHertz * 4 + 500, 0.7) * swell()
endin

; p8: the rate of the tremolo, in hertz.
instr Buzz
  kHertz glide
  aWave = vco2(0.6, kHertz) + vco2(0.5, kHertz * 1.012)
  send lowpass(aWave, kHertz * 5 + 500, 1.5) * (0.7 + oscili:a(0.3, p8)) * swell()
endin

; p8: the ratio of the modulator; whole numbers ring, others clang.
instr Zap
  aWave foscili 1, glide(), 1, p8, line:k(1.8, p3, 0.2), -1
  send centred(aWave) * swell()
endin

; Noise through a band that glides.
instr Air
  kHertz glide
  send butterbp(noise(1, 0), kHertz, kHertz * 0.7) * sqrt(12000 / kHertz) * swell()
endin

; Crackling, overdriven noise under a closing filter.
instr Blast
  kHertz glide
  aRumble = lowpass(noise(1, 0), kHertz, 0.9) * sqrt(9000 / kHertz)
  send tanh(aRumble * (1.3 + randi:a(0.7, 55))) * swell()
endin
