package simulate

import (
	"slices"
	"strings"

	"rosplay/core/internal/diag"
	"rosplay/core/internal/signals"
	"rosplay/core/internal/sketch"
	"rosplay/core/internal/source"
	"rosplay/core/internal/stack"
	"rosplay/core/internal/template"
	"rosplay/core/internal/value"
)

func (r *run) evaluateOutputs() {
	stack, failures := r.graph.Stack, &diag.List{}
	evaluator := stack.After(r, failures)
	sketcher := sketch.Sketcher{Name: r.label, Call: labelCall}
	r.outputs = []value.Entry{}
	for _, output := range inDisplayOrder(stack) {
		v := output.Evaluate(evaluator, nil)
		switch {
		case v.Has(value.Failed):
			v = value.NewNull(source.Range{})
		case output.NoEcho || v.Has(value.Secret):
			v = text(value.Mask)
		}
		r.outputs = append(r.outputs, value.Entry{Key: text(output.Name), Value: sketcher.Value(v)})
	}
	for _, d := range failures.Items {
		if d.Severity == diag.Error && r.graph == r.op.Graph {
			r.result.Template.Warnf(diag.OutputFailed, d.Range, "An output is null, because it fails on the stack's values: %s", d.Message)
		}
	}
}

// inDisplayOrder puts first the outputs that the template's ALIYUN::ROS::Interface lists.
func inDisplayOrder(s *stack.Stack) []*stack.Output {
	listed := s.Template.Root.Get("Metadata").Get("ALIYUN::ROS::Interface").Get("Outputs").Members()
	place := map[string]int{}
	for i, name := range listed {
		place[name.KeyText()] = i - len(listed)
	}
	outputs := slices.Clone(s.Outputs)
	slices.SortStableFunc(outputs, func(a, b *stack.Output) int { return place[a.Name] - place[b.Name] })
	return outputs
}

// Read gives the attributes that a simulation really knows: those of handles and WaitConditions.
func (r *run) Read(resource, attribute string) *value.Value {
	v := r.read(resource, attribute)
	if v != nil {
		r.ctx.SpendBytes(4 * int(v.Size))
	}
	return v
}

func (r *run) read(resource, attribute string) *value.Value {
	switch m := r.members[resource]; {
	case m == nil || r.ctx.Exhausted():
	case m.node.Type() == template.HandleType:
		return signals.Attribute(resource, attribute)
	case m.node.Type() == template.WaitConditionType && strings.Contains(attribute, "Last"):
		return signalData(m.lastReceived, strings.Replace(attribute, "Last", "", 1))
	case m.node.Type() == template.WaitConditionType:
		return signalData(m.received, attribute)
	}
	return nil
}

func signalData(mailbox []Stored, attribute string) *value.Value {
	var entries []value.Entry
	var lines []string
	for _, s := range mailbox {
		if attribute == "Data" || s.Status != signals.Success {
			entries = append(entries, value.Entry{Key: text(s.ID), Value: s.Data})
			if !s.Data.IsAbsent() {
				lines = append(lines, s.Data.KeyText())
			}
		}
	}
	switch attribute {
	case "Data", "ErrorData":
		return text(value.NewMap(entries, source.Range{}).JSONText())
	case "JoinedErrorData":
		return text(strings.Join(lines, "\n"))
	}
	return nil
}

// label takes the place of what only a real deployment could give.
func (s *Stack) label(name, attribute string) string {
	if m := s.members[name]; m != nil && (attribute == "" || strings.EqualFold(attribute, kindOf(m.node.Type())+"Id")) {
		return fakeID(m.node.Type(), m.serial)
	}
	return "<" + strings.TrimSuffix(name+"."+attribute, ".") + ">"
}

func labelCall(function string, args []string) string {
	return "<" + function + " of " + strings.Join(args, ", ") + ">"
}
