package grammar

import (
	"strings"

	"rosplay/core/internal/catalog"
	"rosplay/core/internal/request"
	"rosplay/core/internal/template"
)

// Facts describes a property in a few words, such as "String, required".
func Facts(p *catalog.Property) string {
	if p.Required {
		return p.Kind + ", required"
	}
	return p.Kind
}

// TypeMeaning describes the types that the engine gives a behaviour. The catalog has no such text.
func TypeMeaning(name string) string {
	switch {
	case template.IsDataSource(name):
		return "Queries what exists, and creates nothing."
	case template.IsCustom(name):
		return "Hands its work to the provider that ServiceToken names."
	case template.IsModule(name):
		return "A registered template that the service inlines. rosplay shows it as one resource."
	}
	return ownTypes[name].meaning
}

// PropertyMeaning is TypeMeaning for a property.
func PropertyMeaning(resourceType, name string) string {
	return Meaning(ownTypes[resourceType].properties, name)
}

// AttributeMeaning is TypeMeaning for an attribute.
func AttributeMeaning(resourceType, name string) string {
	if output, isOutput := strings.CutPrefix(name, "Outputs."); isOutput && resourceType == template.StackType {
		return "The nested stack's output " + output + "."
	}
	return Meaning(ownTypes[resourceType].attributes, name)
}

func propertyValues(ctx *request.Context, resourceType, name string) []Word {
	if p := catalog.Lookup(ctx, resourceType).Property(name); p != nil && p.Kind == "Boolean" {
		return booleans
	}
	return ownTypes[resourceType].values[name]
}

var ownTypes = map[string]struct {
	meaning                string
	properties, attributes []Word
	values                 map[string][]Word
}{
	template.HandleType: {
		meaning: "Receives the signals that a WaitCondition waits for.",
		properties: []Word{
			{"Mode", "Decides, with Count, which old signals an update deletes."},
			{"Count", "Decides, with Mode, which old signals an update deletes. It makes no instances."},
		},
		attributes: []Word{
			{"CurlCli", "The start of a curl command that sends a signal."},
			{"WindowsCurlCli", "The start of a curl command for Windows."},
			{"PowerShellCurlCli", "The start of a PowerShell command that sends a signal."},
			{"URL", "The address to POST a signal to."},
			{"Headers", "The headers of a signal's POST."},
		},
		values: map[string][]Word{"Mode": {
			{"Full", "An update keeps old signals, up to the id Count if that is given. This is the default."},
			{"Increment", "An update deletes all old signals, and waits for new ones."},
		}},
	},
	template.WaitConditionType: {
		meaning: "Holds the stack until its handle has received enough signals.",
		properties: []Word{
			{"Handle", "A Ref to a WaitConditionHandle."},
			{"Timeout", "How long to wait: 1 to 43200 seconds."},
			{"Count", "How many signals it needs; 1 unless given. It makes no instances."},
			{"ShowProgressEvent", "Whether each signal adds an event."},
		},
		attributes: []Word{
			{"Data", "JSON text with each signal's data, by its id."},
			{"ErrorData", "JSON text with each error signal's data, by its id."},
			{"JoinedErrorData", "The data of the error signals as one string."},
			{"LastData", "Data as it was before the latest update."},
			{"LastErrorData", "ErrorData as it was before the latest update."},
			{"JoinedLastErrorData", "JoinedErrorData as it was before the latest update."},
		},
		values: map[string][]Word{"ShowProgressEvent": {
			{"Disabled", "No events. This is the default."},
			{"Enabled", "An event for each signal."},
			{"EnabledIfCreateStack", "Events only while the stack is created."},
		}},
	},
	template.SleepType: {meaning: "Takes the given time, which delays whatever waits for it."},
	template.StackType: {meaning: "A nested stack. Read its outputs with the attribute Outputs.<name>."},
}
