import { InkgateError } from "../../src/kernel/index.ts";
import { DEFAULT_PORT, openBrowser, serveGame } from "../dev/index.ts";
import { type Command, EXIT, numberOption } from "./command.ts";

const command: Command = {
  usage: "<game>",
  summary: "Serve a game and its editor on this machine, and show each edit as it is saved",
  options: {
    "--port <n>": `The port, or 0 for any (default: the first free one from ${DEFAULT_PORT})`,
    "--open": "Open the editor in a browser, or with --no-editor the game",
    "--no-editor": "Serve the game alone",
  },
  async run([file = ""], options, terminal) {
    const port = numberOption(options, "port", "whole");
    if (port !== undefined && (port < 0 || port > 65535)) {
      throw new InkgateError(`--port got ${port}.`, "Give a number from 0 to 65535.");
    }
    let broken = false;
    const server = await serveGame(file, {
      port,
      editor: !options.noEditor,
      onEdition(edition) {
        if (edition.type === "error") terminal.say(edition.text);
        else if (broken) terminal.say("The game loads again.");
        broken = edition.type === "error";
      },
    });
    const { url, editor } = server;
    terminal.say(editor ? `The editor is at ${editor}\nThe game alone is at ${url}` : `The game is at ${url}`);
    terminal.say("Edits show as you save them. Ctrl+C stops the server.");
    terminal.report({ url, editor });
    if (options.open)
      openBrowser(editor ?? url, () => terminal.say("No browser could be opened. Open that address yourself."));
    await new Promise((stopped) => process.once("SIGINT", stopped).once("SIGTERM", stopped));
    await server.close();
    return EXIT.fine;
  },
};
export default command;
