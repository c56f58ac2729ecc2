instr Kick
  aBody oscili 1, expseg:a(210, 0.025, 78, 0.1, 50, 1, 44)
  aClick = butterbp(noise(1, 0), 2600, 2200) * expon:a(0.6, 0.012, 0.02)
  send tanh((aBody + aClick) * struck(0.36) * 2)
endin

instr Snare
  aShell = oscili(1, expseg:a(280, 0.02, 185, 1, 170)) * expon:a(1, 0.12, 0.05)
  aWires = butterlp(butterhp(noise(1.7, 0), 1100), 7500)
  send tanh((aShell + aWires) * struck(0.36) * 1.6)
endin

instr Clap
  aHands linseg 1, 0.009, 0.1, 0.001, 1, 0.009, 0.1, 0.001, 1, 0.009, 0.2, 0.001, 1
  send tanh(butterbp(noise(4, 0), 1400, 1300) * aHands * struck(0.3))
endin

instr Rim
  send (oscili(1, 460) + oscili(0.6, 1690) + butterhp(noise(0.5, 0), 2500)) * struck(0.09)
endin

instr Hat
  send butterhp(noise(1, 0), 7000) * struck(0.09)
endin

instr OpenHat
  send butterhp(noise(1, 0), 6200) * struck(0.36)
endin

instr Shaker
  send butterbp(noise(1, 0), 6500, 3500) * linseg:a(0, 0.014, 1) * struck(0.13)
endin

instr Cymbal
  aRing foscili 0.25, 523, 1, 1.483, 14, -1
  aShape struck 2.6
  sendStereo butterhp(noise(1, 0) + aRing, 4200) * aShape, butterhp(noise(1, 0) - aRing, 4200) * aShape
endin

instr Tom
  iHertz = cpsmidinn(p4)
  aSkin oscili 1, expseg:a(iHertz * 1.7, 0.04, iHertz, 1, iHertz * 0.85)
  aStick = butterlp(noise(0.8, 0), 2500) * expon:a(1, 0.04, 0.03)
  send tanh((aSkin + aStick) * struck(0.5) * 1.5)
endin

instr Anvil
  aMetal foscili 1, cpsmidinn(p4), 1, 2.76, expon:k(4, 0.15, 0.8), -1
  send aMetal * struck(0.35)
endin
