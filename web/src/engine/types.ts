// The public API. This file ships as the type declarations of dist/rosplay.js, so it imports nothing.

export interface Engine {
  /** Expands a template and draws its graph. A bad template gives diagnostics, never an exception. */
  expand(request: ExpandRequest): Promise<ExpandResult>;
  /** Lists what an update from `before` to `after` would change. */
  plan(request: PlanRequest): Promise<PlanResult>;
  /** Runs stack operations on a simulated clock. */
  simulate(request: SimulateRequest): Promise<SimulateResult>;
}

export interface Input {
  /** YAML or JSON text. */
  template: string;
  /** Values by name. Pseudo parameters count too: `{"ALIYUN::Region": "cn-beijing"}`. */
  parameters?: Record<string, unknown>;
}

export type View = "expanded" | "resolved";
export type Format = "yaml" | "json";

export interface ExpandRequest extends Input {
  /** Default: "expanded". */
  view?: View;
  /** Default: the template's own format. */
  format?: Format;
  /** The time for Fn::FormatTime, as from `Date.now()`. Without it those calls stay as written. */
  now?: number;
}

export interface ExpandResult {
  /** Empty only after a syntax error or a limit. */
  text: string;
  diagnostics: Diagnostic[];
  graph: Graph;
}

/** Lines and columns count from 1, columns in UTF-16 units; the end is exclusive. */
export interface Location {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

export interface Diagnostic extends Partial<Location> {
  severity: "error" | "warning" | "info";
  code: string;
  message: string;
  /** What the fault is in. In a plan, "template" is `after`. */
  source: "template" | "before" | "parameters" | "scenario";
  /** The parameter whose value is at fault or missing. */
  parameter?: string;
  fix?: Fix;
}

/** Replace the located text with `text`. */
export interface Fix extends Location {
  title: string;
  text: string;
}

export interface Graph {
  /** In declaration order. */
  nodes: GraphNode[];
  edges: GraphEdge[];
  /** Each path waits for its next name, and its last name waits for its first. */
  cycles: string[][];
}

export interface GraphNode {
  name: string;
  type: string;
  /** For an instance such as `Job[2]`, the counted resource it comes from. */
  group?: string;
  /** The creation wave, from 1. Absent when excluded, or in or behind a cycle. */
  wave?: number;
  /** The name in its Condition attribute. */
  condition?: string;
  /** Its condition is false. It has no edges. */
  excluded?: true;
  /** Its condition needs a value that is not known. */
  undecided?: true;
  /** Its DeletionPolicy is Retain. */
  retained?: true;
  /** It has a Count that is bad or not known, so it stays one node. */
  unexpanded?: true;
}

/**
 * A bundle: every `from` waits for every `to`. A "signal" edge is no wait: it runs from a
 * WaitCondition to the resources that use its handle's attributes.
 */
export interface GraphEdge {
  from: string[];
  to: string[];
  kind: "dependsOn" | "reference" | "signal";
}

export interface PlanRequest {
  before: Input;
  after: Input;
}

export interface PlanResult {
  changes: Change[];
  diagnostics: Diagnostic[];
}

export interface Change {
  resource: string;
  type: string;
  action: "Add" | "Modify" | "Remove";
  /** For Modify. */
  replacement?: "True" | "False" | "Conditional";
  /** For Modify: what changes, and why. */
  details?: ChangeDetail[];
  /** The old resource leaves the stack but keeps running. */
  retained?: true;
}

export interface ChangeDetail {
  attribute: "Properties" | "Metadata" | "DeletionPolicy" | "Type";
  /** The property. */
  name?: string;
  /** "Conditionally" also stands for "the catalog does not say". */
  requiresRecreation: "Never" | "Conditionally" | "Always";
  evaluation: "Static" | "Dynamic";
  changeSource:
    | "DirectModification"
    | "ParameterReference"
    | "ResourceReference"
    | "ResourceAttribute"
    | "Automatic"
    | "System";
  /** The parameter, resource or `Resource.Attribute` behind the change. */
  causingEntity?: string;
  /** The old and new value, shortened, with secrets masked. */
  before?: string;
  after?: string;
}

export interface SimulateRequest {
  operations: Operation[];
}

/** An update keeps the previous `template` or `parameters` where it omits that field. */
export interface Operation extends Partial<Input> {
  action: "create" | "update" | "delete";
  signals?: Signal[];
  /** Resources whose action fails. */
  fail?: string[];
  /** Resources whose undoing fails. */
  failRollback?: string[];
  /** Seconds, by resource name or type. Default: 1. */
  durations?: Record<string, number>;
  disableRollback?: boolean;
  /** Allows an update to replace resources. Default: false. */
  replacement?: boolean;
  /** 10 to 1,440. Default: 60. */
  timeoutMinutes?: number;
}

export interface Signal {
  /** Seconds since the operation began. */
  at: number;
  handle: string;
  /** Optional `status`, `id`, `reason` and `data`. */
  body: object;
}

export interface SimulateResult {
  operations: OperationResult[];
}

export interface OperationResult {
  /** The stack's final status, or "REFUSED", with an error, for an operation that cannot start. */
  status: string;
  events: StackEvent[];
  /** In the stack afterwards. */
  resources: string[];
  /** Left the stack in this operation, and still running. */
  retained: string[];
  outputs: Record<string, unknown>;
  /** Errors only when refused: a simulated failure is an event. */
  diagnostics: Diagnostic[];
}

export interface StackEvent {
  at: number;
  /** Absent for the stack itself. */
  resource?: string;
  /** Such as "CREATE_IN_PROGRESS"; "SIGNAL" on a handle. */
  status: string;
  reason?: string;
}
