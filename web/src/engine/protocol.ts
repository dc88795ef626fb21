// What the page asks of the engine beyond the public API. Private: it may change in any release.

import type {
  Diagnostic,
  ExpandRequest,
  ExpandResult,
  Format,
  Graph,
  Input,
  Operation,
  OperationResult,
  PlanRequest,
  PlanResult,
  Signal,
  SimulateRequest,
  SimulateResult,
} from "./types";

export interface Methods {
  expand(request: ExpandRequest): ExpandResult;
  plan(request: PlanRequest): PlanResult;
  simulate(request: SimulateRequest): SimulateResult;
  /** `expand`, with all that links the panes and builds the form. */
  analyze(request: ExpandRequest): Analysis;
  /** The evaluation behind the caret. On a resource's name: its Condition, Count and DependsOn. */
  explain(request: Caret & { instance?: string }): { explanation?: Explanation };
  hover(request: Caret & { instance?: string }): { hover?: Hover };
  /** Works in half-typed text. */
  complete(request: Caret): Completions;
  /** `simulate`, with all that the player shows. */
  rehearse(request: { operations: RehearsedOperation[] }): { operations: Rehearsal[] };
  /** Any YAML 1.1 or JSON document as data; `value` is absent after an error. */
  readData(request: { text: string }): { value?: unknown; diagnostics: Diagnostic[] };
  /** The body that a pasted curl or PowerShell line (or bare JSON) would send. */
  readSignal(request: { text: string }): { body?: object; handle?: string; diagnostics: Diagnostic[] };
}

export type Method = keyof Methods;
export type Request<M extends Method> = Parameters<Methods[M]>[0];
export type Reply<M extends Method> = ReturnType<Methods[M]>;

/** UTF-16 offsets, as an editor counts them. */
export type Span = [from: number, to: number];

export interface Caret extends Input {
  offset: number;
  now?: number;
}

export interface Analysis extends ExpandResult {
  sourceFormat: Format;
  outputFormat: Format;
  /** Four numbers each: output from, to, then source from, to. In output order, outer before inner. */
  spans: number[];
  /** The declarations under Resources, in order. */
  declarations: Declaration[];
  /** Where each of `graph.nodes` is in `text`; null when this view leaves it out. */
  nodeOutputs: (Span | null)[];
  /** The DependsOn entries, calls and placeholders behind each of `graph.edges`. */
  edgeCauses: Span[][];
  form: Form;
}

export interface Declaration {
  name: string;
  nameSpan: Span;
  span: Span;
  /** Its graph nodes: itself, or its instances. */
  nodes: string[];
}

/** Text by language ("en", "zh-cn", "default"…) in written order. Plain text has the language "default". */
export type Localized = [language: string, text: string][];

export interface Form {
  /** Every declared parameter, in declaration order. */
  fields: Field[];
  /** The template's groups, then one without a label for the rest. Hidden parameters are in none. */
  groups: { label: Localized; parameters: string[] }[];
  pseudo: { name: string; used: boolean }[];
}

export interface Field {
  name: string;
  /** "String", "Number", "Boolean", "CommaDelimitedList", "Json", an OOS type, or "" when malformed. */
  type: string;
  span: Span;
  label: Localized;
  description: Localized;
  placeholder: Localized;
  constraintDescription: Localized;
  /** As a user would type it; null for `Default: null`; absent without a Default. */
  default?: string | null;
  /** As a user would type them. */
  allowedValues?: string[];
  allowedPattern?: string;
  minLength?: number;
  maxLength?: number;
  minValue?: number;
  maxValue?: number;
  noEcho?: true;
  required?: true;
  textArea?: true;
  confirm?: true;
  readOnly?: true;
  hidden?: true;
}

export interface Explanation {
  /** Such as "Job[3] › DependsOn". */
  title: string;
  /** For a counted resource: its instances, and the one explained. */
  instances: string[];
  instance?: string;
  steps: Step[];
  /** The upshot in a sentence, such as "Job[3] waits for Job[1]." */
  conclusion: string;
  /** The parameters whose lack of a value keeps this unknown. */
  missing: string[];
}

export interface Step {
  /** Such as "Fn::Select" or "Ref N". */
  label: string;
  span: Span;
  /** Shortened, with secrets masked. */
  value: string;
  state: "known" | "unknown" | "failed" | "skipped";
  /** How the value follows from the children's. */
  note?: string;
  /** Evaluated before this step. */
  children: Step[];
}

export interface Hover {
  span: Span;
  /** A signature or a name, to show as code. */
  title: string;
  text: string;
  value?: string;
  definition?: Span;
}

export interface Completions {
  span: Span;
  items: {
    label: string;
    kind: "section" | "attribute" | "type" | "property" | "function" | "variable" | "constant";
    detail?: string;
    /** Default: the label. */
    insert?: string;
  }[];
}

/** An input as a link or a draft keeps it. */
export interface KeptInput extends Input {
  /** The parameters whose values were left out, as they may be secret. */
  withheld?: string[];
}

/** With a `sender` if it is a script's signal, or the user's edit of one. */
export type SentSignal = Signal & { sender?: string };

export interface RehearsedOperation extends Operation, Pick<KeptInput, "withheld"> {
  signals?: SentSignal[];
  /** Besides `signals`, each script sends its success signal a few seconds after its resource is ready. */
  sendScriptSignals?: boolean;
  /** The keys of the scripts' signals that the user removed or edited. */
  skipScriptSignals?: string[];
}

export interface Rehearsal extends OperationResult {
  /** The template's graph, plus the nodes and edges that this operation removes. */
  graph: Graph;
  /** The status of each resource in the stack before the operation. */
  statusesBefore: { resource: string; status: string }[];
  /** Each period in which a WaitCondition waited. */
  waits: { resource: string; handle: string; needed: number; start: number; deadline: number; end: number }[];
  /** Each signal that a handle held, from `from` (0 if it was there before) until it was overwritten or deleted. */
  stored: { handle: string; id: string; status: string; reason: string; data: unknown; from: number; until?: number }[];
  /** What `sendScriptSignals` sent. Passing these as `signals` instead gives the same run. */
  scriptSignals: (Signal & { sender: string })[];
}
