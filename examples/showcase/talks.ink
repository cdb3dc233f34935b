// Every conversation. A choice has a label, so that it can be reworded without troubling a save.

// The world's own variables, from world.ts.
VAR pipeLit = false
VAR mouseGone = false
VAR focused = false
VAR vaultOpen = false
VAR lonely = false
VAR freed = false
VAR oiled = false

=== sergeant ===
+ (moon) {not freed} You have locked up the Moon!
  Sergeant: Found loitering on the quay, miss. No collar, no fixed address.
  Wren (cross): He has a very fixed address. People navigate by it.
  Sergeant: Then he can tell that to Lost Property.
+ (rounds) {not freed} Do you guard the yard all night?
  Sergeant: Yard, square, yard, square. While I am here, nobody is watching the yard at all.
  Sergeant (glad): Which is why I keep it secret.
+ (code) {not vaultOpen} How do you remember the vault's combination?
  Sergeant: I don't. I chalked it on top of my sentry box.
  Sergeant (glad): You would have to be up a hill with a telescope.
* (job) Caught many criminals?
  Sergeant (worried): One goose. She had a very good lawyer.
+ (bye) Good night, Sergeant.
  Sergeant: Mind how you go.
  -> DONE
- -> sergeant

=== barnacle ===
+ (sea) Where has the sea gone?
  Barnacle: Out. No moon, no tide. And twelve boats sat on the mud beyond the bar.
  Barnacle (worried): My Agnes is on one. She has only packed the one sandwich.
* (saw) Did you see who took the Moon?
  Barnacle: The Sergeant. Rolled him off like a cheese.
  Wren (cross): And you said nothing?
  Barnacle: I said “mind the step”.
+ (net) {not pipeLit} May I borrow your net?
  Barnacle: I never lend on a cold pipe. Fetch me a light and we shall see.
+ (oil) {not oiled} What does the Moon burn?
  Barnacle (glad): Sardine oil. That is why he's silver.
  Barnacle: There's a tin in my boat, for anyone light enough to cross the mud.
+ (bye) Fair winds.
  Barnacle: I'd settle for water.
  -> DONE
- -> barnacle

=== crumb ===
+ (bread) {not mouseGone} Why are the shelves empty?
  Crumb (cross): There is a MOUSE in my flour. I shan't bake a crumb until he goes.
  Crumb: And no violence! Can't your cat have a word?
+ (doctor) Who buys bread at midnight?
  Crumb: Dr Parallax. It's her breakfast. She is a horror without her croissant.
+ (jar) {lies("yeast", "crumb")} What is in the chained-up jar?
  Crumb (glad): Grandmother's yeast. It will make anything rise.
  Crumb: We lost a tin of teacakes over Norway.
+ (yeast) {lies("yeast", "crumb")} Could I have some of that yeast?
  {mouseGone:
    Crumb (glad): For you, dear, the jar. Keep a hand on the lid.
    ~ give("yeast")
    ~ solved("yeast")
  - else:
    Crumb: It's behind the mouse, dear. Everything is behind the mouse.
  }
+ (bye) Good night, Mrs Crumb.
  -> DONE
- -> crumb

=== mouse ===
* (eat) I could simply eat you.
  Mouse (glad): You? You have your fish cut up for you.
  Bishop (cross): That was told in confidence.
+ (terms) What would it take to move you?
  Mouse: A place of my own. Leather walls, high ceiling, a smell of the sea.
  Mouse: Laces, if the budget allows.
+ (bye) I shall consult my portfolio.
  -> DONE
- -> mouse

=== quill ===
+ (claim) {lies("form", "quill")} I have come for the Moon.
  Quill: Can you describe it?
  -> describe
+ (stamp) {lies("stamp", "magpie")} Where did the magpie go?
  Quill (cross): Up. It is their way. I have written to her twice.
* (urgent) This is an emergency!
  Quill: Emergencies are Form 12. There is a waiting list.
+ (vault) {not vaultOpen} When does the vault open?
  Quill: Alternate Februaries. What you do in the meantime is not my department.
+ (bye) That will be all.
  Quill: It so rarely is.
  -> DONE
- -> quill

=== describe ===
* (round) Round. Pale. Pulls the sea about.
  Quill: That could be anybody.
* (cheese) Not made of cheese.
  Quill: So the Sergeant discovered.
+ (moon) He is THE MOON.
  Quill (glad): Ah. Item 4,012. Form 9, please: signed by an astronomer, and stamped by me.
  ~ give("form")
  Quill (cross): I cannot stamp it, of course. A magpie has my stamp.
  -> quill
- -> describe

=== magpie ===
+ (stamp) {lies("stamp", "magpie")} You have a stamp that is not yours.
  Magpie (cross): It's a PIECE, darling. It's called “Approved”.
  Magpie: I might swap it for silver. Something I can see my face in.
+ (where) {lies("spoon", "square")} Where does one find silver at this hour?
  Magpie: People throw it in the fountain. And they call ME a birdbrain.
* (moon) Did you never think of stealing the Moon?
  Magpie (glad): Every night. But where would one PUT it?
+ (bye) Sleep lightly.
  Magpie: You're too stout to be sinister, darling.
  -> DONE
- -> magpie

=== parallax ===
* (missing) Have you noticed that the Moon is missing?
  Parallax (glad): Noticed? I have published!
  Wren: I am going to put him back.
  Parallax (worried): Must you? It is my first discovery.
+ (rise) How do I get him up again?
  Parallax: Oil him, light him, and make him rise. From Moonrise Point, naturally.
  Parallax: The rising is poorly understood. My baker has a theory.
+ (lens) {not focused} What is wrong with the telescope?
  Parallax (worried): I sat on the lens. Any thick round glass would do. I am not proud.
+ (bye) Clear skies, Doctor.
  -> DONE
- -> parallax

=== apology ===
* (sorry) I am so sorry.
  Moon: Was it a good puppet show?
  Wren (worried): There was a crocodile.
  Moon (glad): Then I quite understand.
+ (out) {not freed} How do I get you out?
  Moon: Mr Quill has the key. Take a packed lunch.
+ (well) Are you all right?
  Moon (worried): Oh, it's only a phase.
  Wren: He is hiding something. People tell cats things.
+ (bye) Chin up.
  Moon: I am mostly chin.
  -> DONE
- -> apology

=== confession ===
+ (how) You look dreadful.
  Moon: I have gone out. I need oil, a flame, and something to make me rise.
* (secret) You do not seem keen to leave.
  Moon: May I tell you something? I like it here. There is a stuffed pike to talk to.
  Moon (worried): It is very quiet up there. Everyone I shine on is asleep.
  Bishop: I am awake all night.
  Moon (glad): I know. I have always enjoyed your singing.
  ~ lonely = true
  ~ solved("secret")
  Bishop (glad): Nobody has ever said that.
+ (bye) Stay there.
  Moon: Very droll.
  -> DONE
- -> confession

=== farewell ===
+ (alone) Up you go, then.
  ~ run("alone")
+ (together) {lonely} Bishop says that you could do with company.
  ~ run("together")
+ (wait) Wait. I am not ready.
  Moon: Take your time. I am only the tide.
- -> DONE

=== function solved(puzzle) ===
~ sound("sounds.solved")
~ award(5, puzzle)

// The engine's words. Inky plays these functions in their place.
EXTERNAL lies(item, place)
EXTERNAL give(item)
EXTERNAL sound(key)
EXTERNAL award(points, id)
EXTERNAL run(script)

=== function lies(item, place) ===
~ return true
=== function give(item) ===
~ return
=== function sound(key) ===
~ return
=== function award(points, id) ===
~ return
=== function run(script) ===
~ return
