import { type Command, placeholderOf } from "./arguments";

const HELP_ROW = ["-h, --help", "Show this help"];

function table(rows: string[][]): string[] {
  const width = Math.max(...rows.map(([left = ""]) => left.length));
  return rows.map(([left = "", right]) => `  ${left.padEnd(width)}  ${right}`);
}

export function usageOf(name: string, { operands }: Command): string {
  return ["Usage: rosplay", name, ...operands, "[options]"].join(" ");
}

export function overview(commands: Map<string, Command>): string[] {
  return [
    "Usage: rosplay COMMAND [options]",
    "",
    "Shows what Alibaba Cloud ROS would make of a template, offline.",
    "",
    "Commands:",
    ...table([...commands].map(([name, { operands, summary }]) => [[name, ...operands].join(" "), summary])),
    "",
    "Options:",
    ...table([HELP_ROW, ["    --version", "Show the version, and the date of the resource catalog"]]),
    "",
    'Run "rosplay COMMAND --help" for the options of a command.',
    "Results go to standard output, and messages to standard error.",
    "Exit status: 0 done; 1 a template has errors; 2 bad usage, an unreadable file or another failure.",
  ];
}

export function helpOf(name: string, command: Command): string[] {
  const options = Object.entries(command.options).map(([long, option]) => [
    `${option.short ? `-${option.short},` : "   "} --${long} ${placeholderOf(option)}`,
    option.help,
  ]);
  const head = [usageOf(name, command), "", `${command.summary}.`];
  return [...head, "", "Options:", ...table([...options, HELP_ROW]), "", ...command.notes];
}
