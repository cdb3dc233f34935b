INCLUDE inkgate.ink
VAR coins = 2
VAR warned = false

=== otto ===
Otto: {Evening. The ferry's done for today.|You again.}
- (topics)
* Is there no way across?
  Otto: There's my boat. Two coins, and you row.
+ {topics > 1 and not has("oars")} [Pay for the boat]
  {coins < 2: -> short}
  ~ coins -= 2
  Otto counts them twice.
  ~ give("oars")
  Otto (stern): Keep clear of the weir.
  ~ warned = true
+ {has("oars")} [Push off] -> crossing
+ Good night. -> DONE
- -> topics

= short
Otto: You have {coins}. I said two.
-> topics

=== crossing ===
The river takes the boat{warned:, and you pull hard, away from the weir}.
~ go("island")
-> DONE
