import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import type { ArtifactLocation, Log, Region, ReportingDescriptor, Result } from "sarif";
import CODES from "../../engine/codes.json";
import type { Location } from "../../engine/types";
import type { Finding } from "../findings";
import { settings } from "../settings";
import { pathInside } from "./config";

const LEVELS = { error: "error", warning: "warning", info: "note" } as const;

/** Code-scanning services want paths from the repository's top, even in a step that runs further down. */
export function pathInRepository(file: string): string {
  return pathInside(process.env.GITHUB_WORKSPACE ?? ".", file) || pathInside(".", file) || file;
}

export function toSarif(findings: Finding[], isSuccessful: boolean): Log {
  const codes = [...new Set(findings.map(({ code }) => code))].sort();
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "rosplay", version: PACKAGE_VERSION, rules: codes.map(ruleOf) } },
        invocations: [{ executionSuccessful: isSuccessful }],
        columnKind: "utf16CodeUnits",
        results: findings.map((finding) => resultOf(finding, codes.indexOf(finding.code))),
      },
    ],
  };
}

function ruleOf(id: string): ReportingDescriptor {
  const text = CODES.find(({ code }) => code === id)?.[settings.language];
  return { id, shortDescription: { text: id.replaceAll("-", " ") }, ...(text && { fullDescription: { text } }) };
}

function resultOf(finding: Finding, ruleIndex: number): Result {
  const { code, severity, file, fix } = finding;
  const artifactLocation = artifactOf(file);
  const replacements = fix && [{ deletedRegion: regionOf(fix), insertedContent: { text: fix.text } }];
  return {
    ruleId: code,
    ruleIndex,
    level: LEVELS[severity],
    message: { text: finding.message },
    locations: [{ physicalLocation: { artifactLocation, region: regionOf(finding) } }],
    ...(replacements && {
      fixes: [{ description: { text: fix.title }, artifactChanges: [{ artifactLocation, replacements }] }],
    }),
  };
}

function artifactOf(file: string): ArtifactLocation {
  const path = pathInRepository(file);
  if (isAbsolute(path) || path.startsWith("..")) return { uri: pathToFileURL(path).href };
  return { uri: path.split("/").map(encodeURIComponent).join("/"), uriBaseId: "%SRCROOT%" };
}

/** GitHub shows no result without a line. */
function regionOf({ line = 1, column, endLine, endColumn }: Partial<Location>): Region {
  return { startLine: line, startColumn: column, endLine, endColumn };
}
