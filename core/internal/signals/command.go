package signals

import (
	"errors"
	"slices"
	"strings"

	"rosplay/core/internal/source"
	"rosplay/core/internal/syntax"
	"rosplay/core/internal/value"
)

var bodyOptions = []string{"-d", "--data", "--data-binary", "--data-raw", "--data-ascii", "--json", "-body"}

// words splits the first command of text as a shell or PowerShell would, without expanding anything.
func words(text string) []string {
	var all []string
	var word strings.Builder
	inWord, quote := false, byte(0)
	endWord := func() {
		if inWord {
			all = append(all, word.String())
		}
		word.Reset()
		inWord = false
	}
	for i := 0; i < len(text); i++ {
		c, rest := text[i], text[i+1:]
		switch {
		case quote != 0 && c == quote:
			quote = 0
		case quote == '\'':
			word.WriteByte(c)
		case (c == '\\' || c == '`' || c == '^') && strings.HasPrefix(strings.TrimPrefix(rest, "\r"), "\n"):
			i += 1 + strings.IndexByte(rest, '\n')
		case rest != "" && (c == '\\' && (quote == 0 || strings.IndexByte(`"\$`+"`", rest[0]) >= 0) || c == '`' && rest[0] == '"'):
			word.WriteByte(rest[0])
			inWord = true
			i++
		case quote != 0:
			word.WriteByte(c)
		case c == '"' || c == '\'':
			quote, inWord = c, true
		case c == ' ' || c == '\t' || c == '\r':
			endWord()
		case strings.IndexByte("\n|&", c) >= 0, c == ';' && !strings.HasPrefix(word.String(), "@{"), c == '#' && !inWord:
			endWord()
			return all
		default:
			word.WriteByte(c)
			inWord = true
		}
	}
	endWord()
	return all
}

// bodyText finds what a command line would post.
func bodyText(line []string) (text string, found bool) {
	for i, word := range line {
		option, attached, hasEquals := strings.Cut(word, "=")
		switch {
		case slices.Contains(bodyOptions, strings.ToLower(word)) && word != "-D" && i+1 < len(line):
			return line[i+1], true
		case hasEquals && slices.Contains(bodyOptions, option):
			return attached, true
		case strings.HasPrefix(word, "-d{"):
			return word[len("-d"):], true
		}
	}
	return "", false
}

// salvage reads the fields of a body that is no JSON until the script's variables are filled in.
func salvage(text string) *value.Value {
	var entries []value.Entry
	for _, field := range bodyFields {
		for from := 0; from+len(field) < len(text); from++ {
			if !strings.EqualFold(text[from:from+len(field)], field) || from > 0 && !strings.Contains(`"'{, `, text[from-1:from]) {
				continue
			}
			rest, isKey := strings.CutPrefix(strings.TrimLeft(text[from+len(field):], `\"' `), ":")
			if isKey {
				rest = strings.TrimLeft(rest, `\"' `)
				end := strings.IndexAny(rest, `\"',}`)
				if end < 0 {
					break // The script adds the rest of the value, as in '{"id": "web-' + $name.
				}
				entries = append(entries, value.Entry{Key: value.NewString(field, source.Range{}), Value: value.NewString(rest[:end], source.Range{})})
				break
			}
		}
	}
	return value.NewMap(entries, source.Range{})
}

// ReadPasted gives the body that a curl or PowerShell line, or bare JSON, would send, and the handle
// in its address if that is a simulated one.
func ReadPasted(text string) (body *value.Value, handle string, err error) {
	text = strings.TrimSpace(text)
	if !strings.HasPrefix(text, "{") {
		line := words(strings.TrimPrefix(text, "$ "))
		for _, word := range line {
			if name, found := handleAt(word); found {
				handle = name
			}
		}
		found := false
		if text, found = bodyText(line); !found {
			if len(line) == 0 || !slices.ContainsFunc([]string{"curl", "invoke-", "notify"}, func(s string) bool { return strings.Contains(strings.ToLower(line[0]), s) }) {
				return nil, "", errors.New(`paste a curl or PowerShell command, or a body such as {"status": "SUCCESS"}`)
			}
			text = "{}"
		}
	}
	if body, err = syntax.ParseJSON(text); err != nil {
		return nil, "", errors.New("the body is not valid JSON: " + err.Error())
	}
	if _, err = ReadBody(body); err != nil {
		return nil, "", errors.New("the body is malformed: " + err.Error())
	}
	return body, handle, nil
}
