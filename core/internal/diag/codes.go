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

	NotACall Code = "not-a-call"

	NotComputed Code = "not-computed"

	NotOfAList Code = "not-of-a-list"

	OutputFailed Code = "output-failed"

	PatternNotChecked Code = "pattern-not-checked"

	PlaceholderOutsideSub Code = "placeholder-outside-sub"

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

	WrappedBoolean Code = "wrapped-boolean"
)
