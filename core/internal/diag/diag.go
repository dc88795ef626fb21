// Package diag collects located messages. Stages add to one List and carry on,
// so a single pass reports every independent fault.
package diag

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"rosplay/core/internal/source"
)

// Severity says how much a diagnostic matters.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Info    Severity = "info"
)

// Error codes. Warnings and notes name their own codes where they are raised.
const (
	Syntax                = "syntax"
	DuplicateKey          = "duplicate-key"
	InvalidTemplate       = "invalid-template"
	InvalidResource       = "invalid-resource"
	InvalidParameter      = "invalid-parameter"
	InvalidParameterValue = "invalid-parameter-value"
	MissingParameter      = "missing-parameter"
	UnknownReference      = "unknown-reference"
	UnknownCondition      = "unknown-condition"
	UnknownFunction       = "unknown-function"
	FunctionNotAllowed    = "function-not-allowed"
	InvalidArguments      = "invalid-function-arguments"
	InvalidCount          = "invalid-count"
	CountNameCollision    = "count-name-collision"
	TooManyResources      = "too-many-resources"
	IndexOutsideCount     = "index-outside-count"
	InvalidDependsOn      = "invalid-depends-on"
	InvalidDeletionPolicy = "invalid-deletion-policy"
	DependencyCycle       = "dependency-cycle"
	RuleViolated          = "rule-violated"
	LimitExceeded         = "limit-exceeded"
	InvalidScenario       = "invalid-scenario"
	InvalidRequest        = "invalid-request"
	InternalError         = "internal-error"
)

// Diagnostic is one finding. Its message says what is wrong and what to do.
type Diagnostic struct {
	Severity Severity
	Code     string
	Message  string
	Range    source.Range
	Fix      *Fix
	// Parameter names the form field that the finding belongs to.
	Parameter string
	// Supplied means that the fault is in the request's parameter values, not in the template.
	Supplied bool
}

// Fix replaces a range of the template with Text.
type Fix struct {
	Title string
	Range source.Range
	Text  string
}

// WithFix attaches a one-click fix.
func (d *Diagnostic) WithFix(title string, at source.Range, text string) *Diagnostic {
	d.Fix = &Fix{title, at, text}
	return d
}

// List keeps one diagnostic per code and place, so a fault shared by many instances shows once.
// The zero List is ready to use.
type List struct {
	Items  []*Diagnostic
	seen   map[identity]bool
	errors int
}

type identity struct {
	severity      Severity
	code, subject string
	at            source.Range
}

// Errorf adds an error.
func (l *List) Errorf(code string, at source.Range, format string, args ...any) *Diagnostic {
	return l.Add(&Diagnostic{Severity: Error, Code: code, Range: at, Message: fmt.Sprintf(format, args...)})
}

// Warnf adds a warning.
func (l *List) Warnf(code string, at source.Range, format string, args ...any) *Diagnostic {
	return l.Add(&Diagnostic{Severity: Warning, Code: code, Range: at, Message: fmt.Sprintf(format, args...)})
}

// Infof adds a note.
func (l *List) Infof(code string, at source.Range, format string, args ...any) *Diagnostic {
	return l.Add(&Diagnostic{Severity: Info, Code: code, Range: at, Message: fmt.Sprintf(format, args...)})
}

// Add keeps d unless it repeats an earlier finding. It returns d either way, for chaining.
func (l *List) Add(d *Diagnostic) *Diagnostic {
	id := identity{d.Severity, d.Code, d.Parameter, d.Range}
	if d.Range.IsZero() {
		id.subject = d.Message
	}
	if l.seen[id] {
		return d
	}
	if l.seen == nil {
		l.seen = map[identity]bool{}
	}
	l.seen[id] = true
	l.Items = append(l.Items, d)
	if d.Severity == Error {
		l.errors++
	}
	return d
}

// Has reports whether an error with this code and place is listed, so that a caller can skip
// building a costly message for a repeat.
func (l *List) Has(code string, at source.Range) bool {
	return l.seen[identity{Error, code, "", at}]
}

// HasErrors reports whether any diagnostic is an error.
func (l *List) HasErrors() bool { return l.errors > 0 }

// Clone returns a list that can grow without changing l.
func (l *List) Clone() *List {
	clone := &List{}
	for _, d := range l.Items {
		clone.Add(d)
	}
	return clone
}

// Sentence ends text with a full stop, unless it has its own.
func Sentence(text string) string {
	text = strings.TrimSpace(text)
	if last, _ := utf8.DecodeLastRuneInString(text); strings.ContainsRune(".!?。！？", last) {
		return text
	}
	return text + "."
}

// Enumerate joins names as "a, b and c", cutting a long list short.
func Enumerate(names []string) string {
	const most = 6
	switch last := len(names) - 1; {
	case last < 1:
		return strings.Join(names, "")
	case last >= most:
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most-1], ", "), len(names)-most+1)
	default:
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
}

// Plural writes a number with its noun, such as "1 item" or "2 items".
func Plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
