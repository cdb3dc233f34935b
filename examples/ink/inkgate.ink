// The words of an adventure that this story calls. Inkgate answers them. Inky plays the functions below instead.
EXTERNAL has(item)
EXTERNAL give(item)
EXTERNAL go(scene)

=== function has(item) ===
~ return true
=== function give(item) ===
~ return
=== function go(scene) ===
~ return
