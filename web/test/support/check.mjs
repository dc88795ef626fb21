import { mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, run, useFolder, writeFiles } from "./command.mjs";

export const GOOD = `ROSTemplateFormatVersion: '2015-09-01'
Resources:
  Network:
    Type: ALIYUN::ROS::Sleep
  Job:
    Type: ALIYUN::ROS::Sleep
    DependsOn: Network
`;
/** Has an error at 7:16, with a fix that is certain. */
export const TYPO = GOOD.replace("On: Network", "On: Netwrok");

/** Gives a function that makes a repository of some files, to run `rosplay check` in. Call it at the top level. */
export function useRepositories() {
  const parent = useFolder();
  return (files) => {
    const cwd = mkdtempSync(join(parent, "repository-"));
    writeFiles(cwd, { ".git/HEAD": "", ...files });
    const env = { ...process.env, GITHUB_WORKSPACE: undefined };
    const check = (line, options) =>
      run(process.execPath, [CLI, "check", ...line.split(" ")], { cwd, env, ...options });
    const findings = (line, options) => JSON.parse(check(`${line} --format json`, options).stdout);
    const places = (line, options) =>
      findings(line, options).map(({ file, line, column }) => (line ? `${file}:${line}:${column}` : file));
    return { cwd, check, findings, places, read: (name, encoding) => readFileSync(join(cwd, name), encoding) };
  };
}
