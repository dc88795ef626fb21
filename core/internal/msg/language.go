package msg

import (
	"fmt"
	"strings"
)

// Language writes messages out.
type Language struct {
	// Tag is "en", "zh" or "ja".
	Tag string
	// Translations are by ID. One that is missing is written in English.
	Translations map[ID]string
}

// English is the language of the IDs themselves.
var English = &Language{Tag: "en"}

// Tags are the languages that the engine speaks.
var Tags = []string{"en", "zh", "ja"}

// Text writes a message.
func (l *Language) Text(m Message) string {
	if m.row != nil {
		return l.sentences(m.row)
	}
	format := l.Translations[m.id]
	if format == "" {
		format = string(m.id)
	}
	args := make([]any, len(m.args))
	for i, arg := range m.args {
		switch arg := arg.(type) {
		case Message:
			args[i] = l.Text(arg)
		case ID:
			args[i] = l.Text(New(arg))
		default:
			args[i] = arg
		}
	}
	return fmt.Sprintf(format, args...)
}

// Say is Text of a new message.
func (l *Language) Say(id ID, args ...any) string { return l.Text(New(id, args...)) }

func (l *Language) sentences(row []Message) string {
	var text strings.Builder
	for _, sentence := range row {
		// Chinese and Japanese stops are wide, and take no space after them.
		if so := text.String(); so != "" && !hasWideStop(so) {
			text.WriteByte(' ')
		}
		text.WriteString(l.Text(sentence))
	}
	return text.String()
}

func hasWideStop(text string) bool {
	return strings.HasSuffix(text, "。") || strings.HasSuffix(text, "？") || strings.HasSuffix(text, "！")
}

// Sentence is someone else's text used as a sentence of ours: it gets a full stop unless it has one.
func Sentence(text string) Message {
	if text = strings.TrimSpace(text); text == "" || hasWideStop(text) || strings.ContainsAny(text[len(text)-1:], ".!?") {
		return Verbatim(text)
	}
	return New("%s.", text)
}
