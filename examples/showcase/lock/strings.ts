export const strings = {
  en: {
    "lock.turn": "Click a dial to turn it.",
    "lock.stuck": "The handle will not budge.",
    "lock.pull": "Pull the handle",
    "lock.leave": "Step back",
    "lock.new": "New moon",
    "lock.crescent": "Crescent moon",
    "lock.half": "Half moon",
    "lock.gibbous": "Gibbous moon",
    "lock.full": "Full moon",
  },
  de: {
    "lock.turn": "Klicke auf ein Rad, um es zu drehen.",
    "lock.stuck": "Der Hebel rührt sich nicht.",
    "lock.pull": "Hebel ziehen",
    "lock.leave": "Zurücktreten",
    "lock.new": "Neumond",
    "lock.crescent": "Mondsichel",
    "lock.half": "Halbmond",
    "lock.gibbous": "Dreiviertelmond",
    "lock.full": "Vollmond",
  },
};
