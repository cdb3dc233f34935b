import { InkgateError } from "../../src/kernel/index.ts";
import { isInk, loadInk } from "../ink/index.ts";
import { type Command, EXIT } from "./command.ts";

const command: Command = {
  usage: "<file>",
  summary: "List the knots of an ink file that an adventure can play",
  async run([file = ""], _, terminal) {
    if (!isInk(file)) throw new InkgateError(`"${file}" is not an ink file.`, "Name one whose name ends in .ink.");
    const { story, files } = await loadInk(file, true);
    for (const name of Object.keys(story.knots)) terminal.say(name);
    terminal.report({ story, files: [...files.keys()] });
    return EXIT.fine;
  },
};
export default command;
