// Written by `inkgate assets` from the strings files. Edit those, not this.
import type { I18n } from "inkgate";

const messages: I18n.CompiledMessages = {
  "again":"Play again",
  "back":"Back",
  "bank":[{"type":"cardinal","name":"pot","of":{"=0":"Bank","other":["Bank ",{"type":"count"}]}}],
  "language":"Українська",
  "leave.no":"Stay",
  "leave.question":"Leave this game?",
  "leave.yes":"Leave",
  "lost":"Out of turns",
  "menu":"Menu",
  "play":"Play",
  "record":[{"type":"cardinal","name":"wins","of":{"=0":"No wins yet","one":[{"type":"count"}," win"],"other":[{"type":"count"}," wins"]}}," · best purse ",{"type":"value","name":"best"}],
  "result":[{"type":"cardinal","name":"purse","of":{"one":[{"type":"count"}," coin"],"other":[{"type":"count"}," coins"]}}," in ",{"type":"cardinal","name":"turns","of":{"one":[{"type":"count"}," turn"],"other":[{"type":"count"}," turns"]}}],
  "roll":"Roll",
  "rules":["Roll to fill the pot. Doubles pay twice.\nBank it before a skull takes it.\nWin ",{"type":"value","name":"goal"}," coins in ",{"type":"value","name":"turns"}," turns."],
  "sound":["Sound: ",{"type":"select","name":"on","of":{"true":"on","other":"off"}}],
  "status":[{"type":"select","name":"luck","of":{"gain":["+",{"type":"value","name":"gain"}," in the pot. Again?"],"double":["Doubles! +",{"type":"value","name":"gain"}," in the pot"],"skull":"A skull takes the pot","banked":"Safe in your purse","other":"Roll the dice"}}],
  "title":"Skull Dice",
  "turn":["Turn ",{"type":"value","name":"turn"}," of ",{"type":"value","name":"turns"}],
  "won":"You win!",
};

export default messages;
