package core

import (
	"cmp"
	"encoding/json"
	"slices"

	"rosplay/core/internal/diag"
	"rosplay/core/internal/graph"
	"rosplay/core/internal/msg"
	"rosplay/core/internal/signals"
	"rosplay/core/internal/simulate"
	"rosplay/core/internal/stack"
	"rosplay/core/internal/value"
)

// scenario is a SimulateRequest whose operations are decoded one by one, so that a malformed one is
// refused and the others still run.
type scenario struct {
	Operations []json.RawMessage `json:"operations"`
}

type rehearsedOperation struct {
	Operation
	// SendScriptSignals has each script send its success signal a few seconds after its resource is ready.
	SendScriptSignals bool `json:"sendScriptSignals,omitempty"`
}

// rehearsal is a result with all that the player shows.
type rehearsal struct {
	OperationResult
	Outputs orderedObject `json:"outputs"`
	// Graph is the template's, plus the nodes and edges that this operation removes.
	Graph          Graph          `json:"graph"`
	StatusesBefore []statusBefore `json:"statusesBefore"`
	Waits          []waitPeriod   `json:"waits"`
	Stored         []storedSignal `json:"stored"`
	// ScriptSignals are those that the scripts sent. Passing them as signals instead gives the same run.
	ScriptSignals []scriptSignal `json:"scriptSignals"`
}

type statusBefore struct {
	Resource string `json:"resource"`
	Status   string `json:"status"`
}

// waitPeriod is a time in which a WaitCondition waited.
type waitPeriod struct {
	Resource string  `json:"resource"`
	Handle   string  `json:"handle"`
	Needed   int     `json:"needed"`
	Start    float64 `json:"start"`
	Deadline float64 `json:"deadline"`
	End      float64 `json:"end"`
}

// storedSignal is held by a handle, from 0 if it was there before, until it is overwritten or deleted.
type storedSignal struct {
	Handle string   `json:"handle"`
	ID     string   `json:"id"`
	Status string   `json:"status"`
	Reason string   `json:"reason"`
	Data   any      `json:"data"`
	From   float64  `json:"from"`
	Until  *float64 `json:"until,omitempty"`
}

type scriptSignal struct {
	Signal
	Sender string `json:"sender"`
}

// orderedObject is written with its keys in their own order, at every level.
//
//ts:type Record<string, unknown>
type orderedObject []value.Entry

func (o orderedObject) MarshalJSON() ([]byte, error) {
	text := []byte{'{'}
	for i, entry := range o {
		member, err := json.Marshal(map[string]any{entry.Key.KeyText(): ordered(entry.Value)})
		if err != nil {
			return nil, err
		}
		if i > 0 {
			text = append(text, ',')
		}
		text = append(text, member[1:len(member)-1]...)
	}
	return append(text, '}'), nil
}

func ordered(v *value.Value) any {
	return plain(v, func(entries []value.Entry) any { return orderedObject(entries) })
}

// scenarioMethod answers with what present makes of each operation's outcome.
func scenarioMethod[Reply any](present func(outcome) Reply, mayRunScripts bool) method {
	reply := func(results []Reply) any { return map[string]any{"operations": append([]Reply{}, results...)} }
	return method{
		answer: func(j job, text string) (any, error) {
			var request scenario
			if err := json.Unmarshal([]byte(text), &request); err != nil {
				return nil, err
			}
			s := simulation{job: j}
			var results []Reply
			for _, written := range request.Operations {
				var op rehearsedOperation
				if err := json.Unmarshal(written, &op); err != nil {
					results = append(results, present(s.refuse(j.failure(diag.InvalidScenario, "scenario", misshapen("operation", err)))))
				} else {
					results = append(results, present(s.run(op.Operation, op.SendScriptSignals && mayRunScripts)))
				}
			}
			return reply(results), nil
		},
		refuse: func(text string, reason []Diagnostic) any {
			var request scenario
			_ = json.Unmarshal([]byte(text), &request) // If it cannot be read, one entry carries the reason.
			return reply(slices.Repeat([]Reply{present(new(simulation).refuse(reason))}, max(1, len(request.Operations))))
		},
	}
}

func rehearse(o outcome) rehearsal {
	r := rehearsal{
		OperationResult: o.OperationResult, Outputs: o.Result.Outputs, Graph: graphWithLeavers(o.graph, o.Before),
		StatusesBefore: []statusBefore{}, Waits: []waitPeriod{}, Stored: []storedSignal{}, ScriptSignals: []scriptSignal{},
	}
	for _, m := range o.Before {
		r.StatusesBefore = append(r.StatusesBefore, statusBefore{m.Node.Name, m.Status})
	}
	for _, period := range o.Waits {
		r.Waits = append(r.Waits, waitPeriod(period))
	}
	for _, s := range o.Stored {
		r.Stored = append(r.Stored, storedSignal{s.Handle, s.ID, s.Status, s.Reason, ordered(s.Data), s.From, s.Until})
	}
	for _, s := range o.ScriptSignals {
		r.ScriptSignals = append(r.ScriptSignals, scriptSignal{Signal{s.At, s.Handle, orderedObject(s.Body.Entries)}, s.Sender})
	}
	slices.SortStableFunc(r.ScriptSignals, func(a, b scriptSignal) int { return cmp.Compare(a.At, b.At) })
	return r
}

// graphWithLeavers adds to a template's graph the stack's members that it no longer creates.
func graphWithLeavers(g *graph.Graph, members []simulate.Member) Graph {
	if g == nil {
		return emptyGraph()
	}
	shown := publishGraph(g)
	leavers, drawn := map[*stack.Node]bool{}, map[string]bool{}
	var origins []*graph.Graph
	for _, m := range members {
		switch now, node := g.Stack.Node(m.Node.Name), publishNode(m.Node, m.Graph.Waves[m.Node.Order]); {
		case now == nil:
			shown.Nodes = append(shown.Nodes, node)
		case now.Excluded():
			shown.Nodes[now.Order] = node
		default:
			continue
		}
		if leavers[m.Node] = true; !slices.Contains(origins, m.Graph) {
			origins = append(origins, m.Graph)
		}
	}
	for _, node := range shown.Nodes {
		drawn[node.Name] = !node.Excluded
	}
	for _, origin := range origins {
		for _, edge := range origin.Edges {
			from := slices.DeleteFunc(slices.Clone(edge.From), func(n *stack.Node) bool { return !leavers[n] })
			to := slices.DeleteFunc(namesOf(edge.To), func(name string) bool { return !drawn[name] })
			if len(from) > 0 && len(to) > 0 {
				shown.Edges = append(shown.Edges, Edge{namesOf(from), to, string(edge.Kind)})
			}
		}
	}
	return shown
}

type pastedSignal struct {
	Body        *orderedObject `json:"body,omitempty" ts:"object"`
	Handle      string         `json:"handle,omitempty"`
	Diagnostics []Diagnostic   `json:"diagnostics"`
}

func (j job) readSignal(request textRequest) pastedSignal {
	body, handle, err := signals.ReadPasted(request.Text)
	if err != nil {
		return pastedSignal{Diagnostics: j.failure(diag.InvalidScenario, "scenario", msg.New("That is no signal: %s.", msg.Of(err)))}
	}
	return pastedSignal{new(orderedObject(body.Entries)), handle, []Diagnostic{}}
}
