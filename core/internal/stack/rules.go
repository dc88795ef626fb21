package stack

import (
	"rosplay/core/internal/diag"
	"rosplay/core/internal/eval"
	"rosplay/core/internal/msg"
	"rosplay/core/internal/template"
	"rosplay/core/internal/value"
)

func (s *Stack) checkRules() {
	for _, rule := range s.Template.Rules {
		applies := true
		if rule.Condition != nil {
			truth := s.Test(rule.Condition, nil)
			applies = !truth.Has(value.Pending) && truth.Truthy()
		}
		for _, assertion := range rule.Assertions {
			if !applies {
				s.CheckTest(assertion.Assert)
				continue
			}
			var uses eval.Uses
			if truth := s.Test(assertion.Assert, &uses); truth.Kind == value.Bool && !truth.Truthy() {
				s.reportViolation(rule, assertion, uses)
			}
		}
	}
}

func (s *Stack) reportViolation(rule *template.Rule, assertion template.Assertion, uses eval.Uses) {
	message := msg.Verbatim(template.Localize(assertion.Description, s.Context().Language.Tag))
	if message.IsZero() {
		message = msg.New("The parameters break the rule %s: this assertion is false.", rule.Name)
	}
	d := &diag.Diagnostic{Severity: diag.Error, Code: diag.RuleViolated, Range: assertion.Assert.Range, Message: message}
	if len(uses.Parameters) > 0 {
		d.Parameter = uses.Parameters[0].Name
	}
	s.Diagnostics.Add(d)
}
