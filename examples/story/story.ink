# title: The Last Ferry
# author: An example for Inkgate
VAR coins = 3
VAR lantern = false
-> quay

=== quay ===
The last ferry has gone. Its light is a small thing on the water now, and the quay smells of tar and rain.
- (look)
{|The rain comes on harder.|Somewhere a bell strikes ten.|}
* [Read the timetable]
  <i>First crossing, six o'clock.</i> You were expected at midnight, with the medicine.
* (shop) [Knock at the chandler's]
  The chandler opens the door by an inch. "Lanterns are a coin," she says.
  * * "I'll take one."
      ~ coins--
      ~ lantern = true
      It is warm in your hand. You have {coins} coins left.
  * * "Another time."
      The inch closes.
+ [Wake the boatman] -> boatman
- -> look

=== boatman ===
He is asleep under his own boat. "Two coins," he says, without opening his eyes{lantern:. "And put that light to use."|.}
* [Pay him]
  ~ coins -= 2
  -> river
+ [Go back along the quay] -> quay.look

=== river ===
You row. The weir is somewhere to the left, <>
{lantern: and the lantern finds it well before it finds you.|and you steer by the noise of it, and ship a good deal of water.}
On the far bank a door opens before you can knock.
-> END
