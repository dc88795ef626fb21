package signals

import (
	"slices"
	"strings"

	"rosplay/core/internal/resolve"
	"rosplay/core/internal/sketch"
	"rosplay/core/internal/source"
	"rosplay/core/internal/syntax"
	"rosplay/core/internal/template"
	"rosplay/core/internal/value"
)

// Command is a place in a script that would send a signal.
type Command struct {
	Handle *resolve.Node
	// Body has no ID, and counts as a success, where the script computes those.
	Body Body
}

// marker fences a handle's name in a sketched script. No template text holds one unescaped.
const marker = "\x00"

// longestCommand bounds the reading of one command, and mostCommands the reading of one script.
const (
	longestCommand = 4096
	mostCommands   = 200
)

// Commands reads a sender's scripts. Instances that share their properties are read once.
func (w *Wiring) Commands(sender *resolve.Node) []Command {
	key := [2]*value.Value{sender.Properties.Value, sender.Metadata.Value}
	commands, found := w.commands[key]
	if found {
		return commands
	}
	for _, attribute := range key {
		attribute.Walk(func(v *value.Value) bool {
			if v.Kind == value.Unknown && w.holdsAddress(v) {
				commands = append(commands, w.commandsIn(w.sketcher.Text(v), v.Has(value.Secret))...)
			}
			return v.Kind != value.Unknown && v.Has(value.Pending) && len(commands) < mostCommands
		})
	}
	w.commands[key] = commands
	return commands
}

func (w *Wiring) isAddress(name, attribute string) bool {
	node := w.stack.Node(name)
	return node != nil && node.Type() == template.HandleType && attribute != "" && attribute != "Headers"
}

func (w *Wiring) holdsAddress(v *value.Value) (found bool) {
	sketch.Reads(v, func(name, attribute string) { found = found || w.isAddress(name, attribute) })
	return found
}

func (w *Wiring) newSketcher() sketch.Sketcher {
	return sketch.Sketcher{
		Name: func(name, attribute string) string {
			if w.isAddress(name, attribute) {
				return marker + name + marker
			}
			return "<" + strings.TrimSuffix(name+"."+attribute, ".") + ">"
		},
		Call: func(function string, args []string) string {
			// Whatever the function does, a command among its arguments may come out of it.
			if args = slices.DeleteFunc(args, func(arg string) bool { return !strings.Contains(arg, marker) }); len(args) > 0 {
				return strings.Join(args, "\n")
			}
			return "<" + function + ">"
		},
	}
}

func (w *Wiring) commandsIn(script string, secret bool) (commands []Command) {
	for len(commands) < mostCommands {
		before, rest, found := strings.Cut(script, marker)
		if !found {
			break
		}
		name, after, _ := strings.Cut(rest, marker)
		script = after
		lineStart := strings.TrimSpace(before[strings.LastIndexByte(before, '\n')+1:])
		isComment := strings.HasPrefix(lineStart, "#") && !strings.HasPrefix(lineStart, "#!")
		if handle := w.stack.Node(name); handle != nil && !isComment {
			// A quote right after the address closes one that began before it.
			line := strings.TrimLeft(after[:min(len(after), longestCommand)], `"'`)
			commands = append(commands, Command{handle, w.scriptedBody(words(line), secret)})
		}
	}
	return commands
}

func (w *Wiring) scriptedBody(line []string, secret bool) Body {
	text, _ := bodyText(line)
	object, err := syntax.ParseJSON(text)
	if err != nil {
		object = salvage(text)
	}
	body, _ := ReadBody(object)
	if isComputed(body.ID) {
		body.ID = ""
	}
	if isComputed(body.Status) {
		body.Status = Success
	}
	if secret {
		// Only what is written in the template is sure to hold no NoEcho value.
		hide := func(text string) string {
			if strings.Contains(w.stack.Template.File.Text, text) {
				return text
			}
			return value.Mask
		}
		if body.Reason = hide(body.Reason); !value.IsDigits(body.ID) && hide(body.ID) != body.ID {
			body.ID = ""
		}
		if data := body.Data.KeyText(); !body.Data.IsAbsent() && hide(data) != data {
			body.Data = value.NewString(value.Mask, source.Range{})
		}
	}
	return body
}

// isComputed spots a variable or command of a shell, PowerShell or batch file, and our own labels.
func isComputed(text string) bool { return strings.ContainsAny(text, "$%`<{") }

// Machines says on how many machines a resource runs its script; 0 if that is not known.
func Machines(node *resolve.Node) int {
	switch node.Type() {
	case "ALIYUN::ECS::Instance", "ALIYUN::ECS::InstanceClone":
		return 1
	case "ALIYUN::ECS::InstanceGroup", "ALIYUN::ECS::InstanceGroupClone", "ALIYUN::ECS::PrepayInstance":
		amount, _ := node.Property("MaxAmount").Integer()
		return int(max(0, min(amount, mostMachines)))
	}
	return len(node.Property("InstanceIds").Members())
}

// mostMachines is the service's cap on an instance group.
const mostMachines = 1000
