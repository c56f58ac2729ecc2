; What every patch shares. A note's p4 is its MIDI pitch and p5 its strength, from 0 to 1.
; Patches need not match in loudness: the script measures each part and sets its level.
; Inside an opcode they are read with p:i(), as a bare p4 is zero unless the patch names it too.

ksmps = 16
nchnls = 2
0dbfs = 1

gaLeft init 0
gaRight init 0

opcode sendStereo, 0, aa
  aLeft, aRight xin
  gaLeft += aLeft * p:i(5)
  gaRight += aRight * p:i(5)
endop

opcode send, 0, a
  aSignal xin
  sendStereo aSignal, aSignal
endop

; Strikes, then dies away by 60 dB over iSeconds, to which it sets the note's length.
opcode struck, a, i
  iSeconds xin
  p3 = iSeconds
  xout expon:a(1, iSeconds, 0.001) * linseg:a(0, 0.0015, 1, iSeconds - 0.0065, 1, 0.005, 0)
endop

; The note's frequency, with a vibrato that sets in only on long notes.
opcode sung, k, i
  iSemitones xin
  kDepth linseg 0, 0.16, 0, 0.3, iSemitones
  xout cpsmidinn(p:i(4)) * semitone(oscili:k(kDepth, 5.6))
endop

; A state-variable low-pass, kept below the frequency at which it would turn unstable.
opcode lowpass, a, akk
  aSignal, kHertz, kResonance xin
  xout zdf_2pole(aSignal, limit:k(kHertz, 30, 13000), kResonance)
endop

; Pulse and FM waves sit off centre, which would thump at the start of each note.
opcode centred, a, a
  aWave xin
  xout butterhp(aWave, cpsmidinn(p:i(4)) * 0.4)
endop

#include "tuned.orc"
#include "drums.orc"
#include "effects.orc"

; Defined last so that it runs last. p4: pan, p5: reverb, p6: room size, p7: echo, p8: beat seconds.
instr Desk
  aLeft = gaLeft * sqrt(1 - p4)
  aRight = gaRight * sqrt(1 + p4)
  clear gaLeft, gaRight
  if p7 > 0 then
    aBack init 0
    aPing delay butterlp((aLeft + aRight) * 0.5 * p7 + aBack * 0.5, 3200), p8 * 0.75
    aBack delay aPing * 0.7, p8 * 0.75
    aLeft += aPing
    aRight += aBack
  endif
  if p5 > 0 then
    aWetLeft, aWetRight reverbsc butterhp(aLeft, 220), butterhp(aRight, 220), p6, 7000
    aLeft += aWetLeft * p5
    aRight += aWetRight * p5
  endif
  outs butterhp(aLeft, 28), butterhp(aRight, 28)
endin
