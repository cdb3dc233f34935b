import { say, sound } from "inkgate/adventure";
import { by, byHand, solved } from "./phrases.ts";
import { give, go, lose } from "./world.ts";

const unfold = by(go("chart"), "I never use one. Everywhere is on my way.");

export const items = {
  map: { look: unfold, use: unfold },
  rag: {
    look: "Guild issue. It could get a shine out of a potato.",
    with: {
      spoon: byHand(
        lose("spoon"),
        lose("rag"),
        give("silver"),
        solved,
        say("Dazzling. The rag has given its all.").mood("glad"),
      ),
    },
  },
  taper: { look: "It blew out while I was running about in a panic." },
  flame: { look: "Guild wax. It burns all night, even in a pocket." },
  net: { look: "For fishing small things out of deep places." },
  boot: { look: "One room, open plan. It would suit somebody small." },
  bottle: { look: "The bottom is as good as a lens." },
  tin: {
    look: "Sardines in oil. It opens with a ring, and a thumb.",
    use: byHand(sound("sounds.click"), lose("tin"), give("sardines"), "Open. I can feel Bishop listening."),
  },
  sardines: {
    look: by("Lovely oil, with fish in the way.", "Somebody should use these up. Somebody orange."),
    use: by("I would rather eat the tin. This is a job for Bishop.", [
      lose("sardines"),
      give("oil"),
      solved,
      say("I do this for the town.").mood("glad"),
      "The oil is left. I am not an animal.",
    ]),
  },
  oil: { look: "Enough to light one moon for one month." },
  spoon: { look: "Silver, somewhere under the brown. It needs a polish." },
  silver: { look: "A magpie would sell her mother for this." },
  stamp: { look: "It says DEVORPPA. Mr Quill will want it back." },
  form: {
    look: "Form 9: Reclaiming a Heavenly Body. An astronomer must sign it.",
    with: { stamp: "Only Mr Quill may stamp. There was a war about it." },
  },
  signed: {
    look: "Signed, and slightly buttered. Back to Mr Quill.",
    with: { stamp: "Only Mr Quill may stamp. There was a war about it." },
  },
  key: { look: "The label says “4,012: cage, moon in”." },
  croissant: { look: "Dr Parallax's breakfast.", use: "It is spoken for." },
  yeast: {
    look: "It will make anything rise. My pocket is up by my ear.",
    use: "I like it down here.",
  },
};
