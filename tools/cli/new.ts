import { scaffold } from "../scaffold/index.ts";
import { type Command, EXIT, textOption } from "./command.ts";

const command: Command = {
  usage: "<folder>",
  summary: "Start a project: a small working game with its test",
  options: { "--inkgate <source>": "Where it gets the engine from, such as a git URL (default: a copy in vendor/)" },
  async run([folder = ""], options, terminal) {
    const files = await scaffold(folder, textOption(options, "inkgate"));
    const place = /^[\w./\\:-]+$/.test(folder) ? folder : `"${folder}"`;
    terminal.say(`The game is in ${folder}. To play it:\n\n  cd ${place}\n  npm install\n  npm run dev`);
    terminal.report({ folder, files });
    return EXIT.fine;
  },
};
export default command;
