package core_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rosplay/core"
)

// The seed is fixed so that a run is repeatable; pass -rapid.seed and -rapid.checks to look further.
func TestMain(m *testing.M) {
	for name, setting := range map[string]string{"rapid.seed": "2015", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, setting); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// randomStack draws a template without errors: each resource may wait for, or read, earlier ones.
func randomStack(t *rapid.T) string {
	lines := []string{"Conditions: {Never: false}", "Resources:", "  H: {Type: $Handle, Properties: {Mode: " + rapid.SampledFrom([]string{"Full", "Increment"}).Draw(t, "mode") + "}}"}
	names := []string{"H"}
	for i := range rapid.IntRange(0, 7).Draw(t, "resources") {
		earlier := func() string { return rapid.SampledFrom(names).Draw(t, "earlier") }
		declaration := rapid.SampledFrom([]string{
			"Type: $Vpc, Properties: {VpcName: a}", "Type: $Vpc, Properties: {VpcName: b}", "Type: ALIYUN::ROS::Stack, Properties: {TemplateURL: u}",
			"Type: $Switch, Properties: {VpcId: v, CidrBlock: c, ZoneId: a}", "Type: $Switch, Properties: {VpcId: v, CidrBlock: c, ZoneId: b}",
			"Type: $Sleep, Properties: {CreateDuration: 3, Triggers: {T: {Ref: " + earlier() + "}}}",
			"Type: $Wait, Properties: {Handle: {Ref: H}, Count: 2, Timeout: 20}",
		}).Draw(t, "declaration")
		for _, attribute := range []string{"Count: " + fmt.Sprint(rapid.IntRange(0, 3).Draw(t, "count")), "DependsOn: [" + earlier() + ", " + earlier() + "]", "DeletionPolicy: Retain", "Condition: Never"} {
			if rapid.IntRange(0, 2).Draw(t, "has") == 2 {
				declaration += ", " + attribute
			}
		}
		names = append(names, fmt.Sprint("R", i))
		lines = append(lines, fmt.Sprintf("  R%d: {%s}", i, declaration))
	}
	return templateOf(lines...)
}

func randomOperation(t *rapid.T, action, text string, mayFail bool) core.Operation {
	op := core.Operation{Action: action, Template: &text, Durations: map[string]float64{}}
	statuses := []string{"SUCCESS"}
	if mayFail {
		statuses = append(statuses, "SUCCESS", "WARNING", "FAILURE")
		op.DisableRollback, op.Replacement = rapid.Bool().Draw(t, "disableRollback"), rapid.Bool().Draw(t, "replacement")
	}
	for _, node := range expand(text, "expanded", nil).Graph.Nodes {
		if node.Excluded {
			continue
		}
		op.Durations[node.Name] = float64(rapid.IntRange(0, 4).Draw(t, "seconds"))
		if mayFail && rapid.IntRange(0, 9).Draw(t, "fails") == 9 {
			op.Fail, op.FailRollback = append(op.Fail, node.Name), op.Fail
		}
	}
	for range rapid.IntRange(2, 4).Draw(t, "signals") {
		body := map[string]string{"status": rapid.SampledFrom(statuses).Draw(t, "status")}
		op.Signals = append(op.Signals, core.Signal{At: float64(rapid.IntRange(4, 15).Draw(t, "at")), Handle: "H", Body: body})
	}
	return op
}

func simulate(operations ...core.Operation) []core.OperationResult {
	return new(core.Engine).Simulate(core.SimulateRequest{Operations: operations}).Operations
}

func forEachWait(text string, visit func(from, to string)) {
	for _, edge := range expand(text, "expanded", nil).Graph.Edges {
		for _, from := range edge.From {
			for _, to := range edge.To {
				if edge.Kind != "signal" {
					visit(from, to)
				}
			}
		}
	}
}

func position(result core.OperationResult, resource, status string) int {
	return slices.IndexFunc(result.Events, func(e core.Event) bool { return e.Resource == resource && e.Status == status })
}

func TestNothingStartsBeforeWhatItWaitsFor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := randomStack(t)
		created := simulate(randomOperation(t, "create", text, true))[0]
		forEachWait(text, func(from, to string) {
			start, done := position(created, from, "CREATE_IN_PROGRESS"), position(created, to, "CREATE_COMPLETE")
			if created.Status == "REFUSED" || start >= 0 && (done < 0 || done > start) {
				t.Fatalf("%s started before %s: %v", from, to, created)
			}
		})
	})
}

func TestDeletionIsTheReverse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := randomStack(t)
		results := simulate(randomOperation(t, "create", text, false), randomOperation(t, "delete", text, false))
		if deleted := results[1]; results[0].Status != "CREATE_COMPLETE" || deleted.Status != "DELETE_COMPLETE" || len(deleted.Resources) > 0 {
			t.Fatal(results)
		}
		forEachWait(text, func(from, to string) {
			if gone := position(results[1], from, "DELETE_COMPLETE"); gone < 0 || gone > position(results[1], to, "DELETE_IN_PROGRESS") {
				t.Fatalf("%s went before %s: %v", to, from, results[1])
			}
		})
	})
}

func TestAPlanAgainstItselfListsOnlyHandlesAndNestedStacks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		input := core.Input{Template: randomStack(t)}
		var got, want []string
		for _, change := range new(core.Engine).Plan(core.PlanRequest{Before: input, After: input}).Changes {
			got = append(got, change.Resource+change.Action+change.Replacement)
		}
		for _, node := range expand(input.Template, "expanded", nil).Graph.Nodes {
			if !node.Excluded && (strings.HasSuffix(node.Type, "Handle") || strings.HasSuffix(node.Type, "Stack")) {
				want = append(want, node.Name+"ModifyFalse")
			}
		}
		if !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestAnyScenarioIsRepeatableAndOrderly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		operations := []core.Operation{randomOperation(t, "create", randomStack(t), rapid.Bool().Draw(t, "mayFail"))}
		for range 3 {
			operations = append(operations, randomOperation(t, "update", randomStack(t), true))
		}
		results := simulate(append(operations, core.Operation{Action: "delete"})...)
		if toJSON(results) != toJSON(simulate(append(operations, core.Operation{Action: "delete"})...)) {
			t.Fatal("two runs differ")
		}
		for i, result := range results {
			running := map[string]bool{}
			for j, event := range result.Events {
				if starts := strings.HasSuffix(event.Status, "_IN_PROGRESS"); event.Resource != "" && event.Status != "SIGNAL" {
					if running[event.Resource] == starts || event.At < result.Events[j-1].At {
						t.Fatalf("event %d is out of turn: %v", j, result.Events)
					}
					running[event.Resource] = starts
				}
			}
			if result.Status == "ROLLBACK_COMPLETE" && !slices.Equal(result.Resources, results[i-1].Resources) || strings.Contains(codes(result.Diagnostics, "error"), "internal") {
				t.Fatalf("operation %d: %v after %v", i, result, results[i-1].Resources)
			}
		}
		if last := results[len(results)-1]; last.Status != "DELETE_COMPLETE" || len(last.Resources) > 0 {
			t.Fatal(last)
		}
	})
}

func TestViewsAreStableAndAgreeAcrossFormats(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := randomStack(t)
		for _, view := range []string{"expanded", "resolved"} {
			asJSON := expand(text, view, nil).Text
			asYAML := new(core.Engine).Expand(core.ExpandRequest{Input: core.Input{Template: text}, View: view}).Text
			for _, output := range []string{asJSON, asYAML} {
				if again := expand(output, view, nil); again.Text != asJSON || codes(again.Diagnostics, "error") != "" {
					t.Fatalf("%s changed when expanded again:\n%s\n%s", output, again.Text, describe(again.Diagnostics))
				}
			}
		}
	})
}
