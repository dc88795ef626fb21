package diag

// Code names a kind of finding. Codes are released: they never change, with the language or otherwise.
type Code string

// The codes, in alphabetical order. Each comment is the code's entry in docs/problems.md: its
// severities, what it means, and an indented example that a test runs.
const (
	CountNameCollision Code = "count-name-collision"

	CountRename Code = "count-rename"

	CountedInOutputList Code = "counted-in-output-list"

	DependencyCycle Code = "dependency-cycle"

	DependsOnNestedList Code = "depends-on-nested-list"

	DoubtfulArguments Code = "doubtful-arguments"

	DuplicateKey Code = "duplicate-key"

	ExcludedReference Code = "excluded-reference"

	FunctionNotAllowed Code = "function-not-allowed"

	IndexOutsideCount Code = "index-outside-count"

	InternalError Code = "internal-error"

	InvalidCount Code = "invalid-count"

	InvalidDeletionPolicy Code = "invalid-deletion-policy"

	InvalidDependsOn Code = "invalid-depends-on"

	InvalidArguments Code = "invalid-function-arguments"

	InvalidParameter Code = "invalid-parameter"

	InvalidParameterValue Code = "invalid-parameter-value"

	// Error. A parameters file is neither a map of values nor a list of ParameterKey and ParameterValue pairs.
	InvalidParametersFile Code = "invalid-parameters-file"

	InvalidProperty Code = "invalid-property"

	InvalidRequest Code = "invalid-request"

	InvalidResource Code = "invalid-resource"

	InvalidScenario Code = "invalid-scenario"

	InvalidTemplate Code = "invalid-template"

	LateSignal Code = "late-signal"

	LimitExceeded Code = "limit-exceeded"

	ListForOneValue Code = "list-for-one-value"

	MalformedPattern Code = "malformed-pattern"

	MissingParameter Code = "missing-parameter"

	MissingProperty Code = "missing-property"

	MissingWorkspace Code = "missing-workspace"

	ModuleVersion Code = "module-version"

	MoreFindings Code = "more-findings"

	NeedsReplacement Code = "needs-replacement"

	NestedLocals Code = "nested-locals"

	NeverEqual Code = "never-equal"

	NoSignalSender Code = "no-signal-sender"

	// Warning. In a plan: a parameter or an output loses its NoEcho, so the service shows its value.
	NoEchoRemoved Code = "noecho-removed"

	NotACall Code = "not-a-call"

	NotComputed Code = "not-computed"

	NotOfAList Code = "not-of-a-list"

	OutputFailed Code = "output-failed"

	PatternNotChecked Code = "pattern-not-checked"

	PlaceholderOutsideSub Code = "placeholder-outside-sub"

	// Warning. In a plan: more may change than is listed, because of a Transform, a Count that is not known, or an edited
	// condition or mapping that cannot be evaluated.
	PlanIncomplete Code = "plan-incomplete"

	// Warning. In a plan or an update: a resource is removed, and one with the same type and properties is added. ROS
	// matches resources by name, so it deletes the old one.
	ResourceRename Code = "resource-rename"

	RuleViolated Code = "rule-violated"

	SameSignalID Code = "same-signal-id"

	SenderWaits Code = "sender-waits"

	StackIDInLocal Code = "stack-id-in-local"

	Syntax Code = "syntax"

	TooManyResources Code = "too-many-resources"

	TransformNotSimulated Code = "transform-not-simulated"

	UndeclaredParameter Code = "undeclared-parameter"

	UndocumentedFunction Code = "undocumented-function"

	UnknownAttribute Code = "unknown-attribute"

	UnknownCondition Code = "unknown-condition"

	UnknownFunction Code = "unknown-function"

	UnknownKey Code = "unknown-key"

	UnknownProperty Code = "unknown-property"

	UnknownReference Code = "unknown-reference"

	UnknownType Code = "unknown-type"

	UnquotedText Code = "unquoted-text"

	UnusedConstraint Code = "unused-constraint"

	UnusedDuration Code = "unused-duration"

	UnusedFailure Code = "unused-failure"

	// Info. In a simulation: disableRollback is set on an update, which always rolls back.
	UnusedOption Code = "unused-option"

	WrappedBoolean Code = "wrapped-boolean"
)
