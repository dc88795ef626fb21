package core

import (
	"slices"

	"rosplay/core/internal/diag"
	"rosplay/core/internal/graph"
	"rosplay/core/internal/plan"
)

// PlanRequest compares two versions of a template, or two sets of parameters.
type PlanRequest struct {
	Before   Input    `json:"before"`
	After    Input    `json:"after"`
	Language Language `json:"language,omitempty"`
}

// PlanResult is what an update would change.
type PlanResult struct {
	Changes []Change `json:"changes"`
	// Diagnostics are the errors of Before, all findings in After, and warnings about the changes.
	Diagnostics []Diagnostic `json:"diagnostics"`
}

// Change is what happens to one resource.
type Change struct {
	Resource string `json:"resource"`
	Type     string `json:"type"`
	// Action is "Add", "Modify" or "Remove".
	Action string `json:"action" ts:"'Add' | 'Modify' | 'Remove'"`
	// Replacement is "True", "False" or "Conditional" for a Modify.
	Replacement string         `json:"replacement,omitempty" ts:"'True' | 'False' | 'Conditional'"`
	Details     []ChangeDetail `json:"details,omitempty"`
	// Retained means that the old resource leaves the stack but keeps running.
	Retained bool `json:"retained,omitempty"`
}

// ChangeDetail is one reason for a Modify, in the words of a ROS change set.
type ChangeDetail struct {
	// Attribute is "Properties", "Metadata", "DeletionPolicy" or "Type", and Name the property.
	Attribute string `json:"attribute" ts:"'Properties' | 'Metadata' | 'DeletionPolicy' | 'Type'"`
	Name      string `json:"name,omitempty"`
	// RequiresRecreation is "Never", "Always", or "Conditionally" where the catalog does not say.
	RequiresRecreation string `json:"requiresRecreation" ts:"'Never' | 'Conditionally' | 'Always'"`
	// Evaluation is "Static" if the new value is known beforehand, else "Dynamic".
	Evaluation string `json:"evaluation" ts:"'Static' | 'Dynamic'"`
	// ChangeSource is "DirectModification", "ParameterReference", "ResourceReference",
	// "ResourceAttribute", "Automatic" or "System"; CausingEntity names what it refers to.
	ChangeSource  string `json:"changeSource" ts:"'DirectModification' | 'ParameterReference' | 'ResourceReference' | 'ResourceAttribute' | 'Automatic' | 'System'"`
	CausingEntity string `json:"causingEntity,omitempty"`
	// Before and After are the values, shortened, with secrets masked.
	Before string `json:"before,omitempty"`
	After  string `json:"after,omitempty"`
}

// Plan lists what an update from Before to After would change.
func (e *Engine) Plan(request PlanRequest) (result PlanResult) {
	j := e.start(request.Language)
	defer j.recoverAs(func(d []Diagnostic) { result = refusedPlan(d) })
	return j.plan(request)
}

func (j job) plan(request PlanRequest) (result PlanResult) {
	before := graph.Build(j.evaluate(request.Before))
	after, warnings := j.examine(request.After)
	result.Changes = []Change{}
	for _, change := range plan.Between(before.Stack, after, warnings) {
		result.Changes = append(result.Changes, publishChange(change))
	}
	result.Diagnostics = slices.DeleteFunc(j.findings(before, "before"), func(d Diagnostic) bool { return d.Severity != string(diag.Error) })
	for i, d := range result.Diagnostics {
		if d.Source != "before" {
			result.Diagnostics[i].Message = j.Language.Say("Before the update: %s", d.Message)
		}
	}
	result.Diagnostics = append(result.Diagnostics, j.findings(after, "template", warnings)...)
	return result
}

func refusedPlan(diagnostics []Diagnostic) PlanResult { return PlanResult{[]Change{}, diagnostics} }

func publishChange(c *plan.Change) Change {
	published := Change{
		Resource: c.Node().Name, Type: c.Node().Type(), Action: c.Action, Replacement: c.Replacement,
		Retained: (c.Action == plan.Remove || c.Replacement == plan.Replaced) && c.Before.Retained(),
	}
	for _, d := range c.Details {
		published.Details = append(published.Details, ChangeDetail{
			d.Attribute, d.Name, d.RequiresRecreation, d.Evaluation, d.ChangeSource, d.CausingEntity, d.Before, d.After,
		})
	}
	return published
}
